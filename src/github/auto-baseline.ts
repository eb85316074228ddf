import { copyFileSync } from 'node:fs';
import path from 'node:path';
import { type Against, amended, type Evaluation, type Judgement } from '../evaluation/evaluation.js';
import { committedFiles, LfsMissing } from '../git/committed.js';
import type { ModelFiles } from '../input/models/requests.js';
import type { Settings } from '../options.js';
import { type BaselineCommit, waiveComparisons } from '../result/result.js';
import { InputError } from '../text/errors.js';
import { quote } from '../text/text.js';
import { explain } from './client.js';
import { ancestorsOf, baseCommit } from './commits.js';
import { type Job, scratchFolder } from './job.js';
import { warn } from './log.js';
import { SavedBaselines, uploadBaseline } from './saved-baselines.js';
import { serverTree, workTree } from './server-tree.js';

const MOST_ANCESTORS = 50;

interface Found {
  files: ModelFiles;
  commit: BaselineCommit;
}

async function nearestSaved(job: Job, sha: string, saved: SavedBaselines | null): Promise<Found | null> {
  if (!saved?.hasOthersThan(sha)) return null;
  let behind = 0;
  for await (const ancestor of ancestorsOf(job, sha, MOST_ANCESTORS)) {
    behind++;
    const files = await saved.at(ancestor, false);
    if (files) return { files, commit: { sha: ancestor, behind, from: 'artifact' } };
  }
  return null;
}

async function committedAt(job: Job, sha: string, settings: Settings): Promise<Found | null> {
  // A commit's own files are the candidate.
  if (sha === job.sha && !job.pull) return null;
  try {
    const files = await committedFiles(serverTree(job, sha, workTree(job, settings)), settings, scratchFolder());
    return files && { files, commit: { sha, behind: 0, from: 'repository' } };
  } catch (error) {
    if (!(error instanceof LfsMissing)) throw error;
    warn(`${error.message} The ancestors' saved baselines are tried instead.`);
    return null;
  }
}

/** The commit's artifact; else its committed files; else the nearest ancestor's artifact. */
async function findBaseline(job: Job, sha: string, evaluation: Evaluation): Promise<Against | null> {
  const { settings } = evaluation;
  const saved = job.hasArtifacts ? await SavedBaselines.list(job, settings.name) : null;
  const exact = await saved?.at(sha, true);
  const own: Found | null = exact
    ? { files: exact, commit: { sha, behind: 0, from: 'artifact' } }
    : await committedAt(job, sha, settings);
  const found = own ?? (await nearestSaved(job, sha, saved));
  if (!found) return null;
  const baseline = await evaluation.readBaseline(found.files);
  if ((baseline.history?.serial ?? 0) > 1 || baseline.form !== 'rows') return { baseline, commit: found.commit };
  // A cancelled push, or one whose own lookup failed, must not cut the history.
  const ancestor = await nearestSaved(job, found.commit.sha, saved)
    .then((older) => (older ? evaluation.readBaseline(older.files) : undefined))
    .catch(
      (error) => void warn(`The history could not be read. ${explain(error, ['actions: read', 'contents: read'])}`),
    );
  return { baseline, ancestor, commit: found.commit };
}

/** Saves the baseline of a model that did not run under this commit too, so that it neither expires nor falls behind. */
export async function keepBaseline(job: Job, settings: Settings): Promise<void> {
  await uploadBaseline(settings, async (file) => {
    const saved = await SavedBaselines.list(job, settings.name);
    const files = (await saved.at(job.sha, false)) ?? (await nearestSaved(job, job.sha, saved))?.files;
    if (files?.root && files.predictions) copyFileSync(path.join(files.root.folder, files.predictions), file);
  });
}

function howToGetOne(job: Job, sha: string | null): string {
  const none = sha
    ? `No baseline was found for ${quote(sha.slice(0, 7))}.`
    : `This ${quote(job.event ?? '')} event has no base commit to compare with.`;
  return job.hasArtifacts
    ? `${none} Run this workflow on pushes to the base branch: each one saves a baseline, which lasts as long as its artifacts.`
    : `${none} This server cannot keep baselines as artifacts. Commit the predictions, or keep the base branch's \`save-baseline\` file and give it as \`baseline\`.`;
}

/** Judges against the baseline that `baseline: auto` finds. */
export async function judgeAgainstBase(job: Job, evaluation: Evaluation): Promise<Judgement> {
  const { settings } = evaluation;
  // A push has already landed, and must get as far as saving the next baseline.
  const landed = job.event === 'push';
  const without = async (code: string, message: string, fatal: boolean): Promise<Judgement> => {
    if (fatal && !landed) throw new InputError(message);
    const judgement = await evaluation.judge();
    if (fatal || code === 'baseline-lookup') warn(message);
    return amended(judgement, { code, message });
  };
  const failed = (error: unknown): Promise<Judgement> => {
    const message = `The baseline lookup failed. ${explain(error, ['actions: read', 'contents: read'])}`;
    return without('baseline-lookup', message, settings.requireBaseline || evaluation.hasWrittenComparison);
  };

  let sha: string | null;
  let against: Against | null;
  try {
    sha = await baseCommit(job, workTree(job, settings));
    against = sha === null ? null : await findBaseline(job, sha, evaluation);
  } catch (error) {
    return failed(error);
  }
  if (!against) {
    const required = settings.requireBaseline ? '`require-baseline` is set. ' : '';
    return without('no-baseline', required + howToGetOne(job, sha), settings.requireBaseline);
  }
  if (!landed) return evaluation.judge(against);
  // A fault of the candidate's own is thrown again when it is judged alone.
  return evaluation
    .judge(against)
    .then((judgement) => ({ ...judgement, result: waiveComparisons(judgement.result, 'warn') }), failed);
}

import type { Evaluation, Judgement } from '../evaluate.js';
import type { ModelFiles } from '../input/models/sources.js';
import type { WrittenModel } from '../input/models/written.js';
import type { Settings } from '../options.js';
import { type BaselineCommit, waiveComparisons, withNotices } from '../result/result.js';
import { InputError } from '../text/errors.js';
import { quote } from '../text/text.js';
import { explain } from './client.js';
import { ancestorsOf, baseCommit } from './commits.js';
import { committedFiles } from './committed.js';
import type { Job } from './job.js';
import { warn } from './log.js';
import { SavedBaselines } from './saved-baselines.js';

const MOST_ANCESTORS = 50;

interface Found {
  files: ModelFiles;
  commit: BaselineCommit;
}

/** The commit's artifact; else its committed files; else the nearest ancestor's artifact. */
async function findBaseline(job: Job, sha: string, settings: Settings): Promise<Found | null> {
  const saved = job.hasArtifacts ? await SavedBaselines.list(job, settings.name) : null;
  const exact = await saved?.at(sha, true);
  if (exact) return { files: exact, commit: { sha, behind: 0, from: 'artifact' } };
  // A commit's own files are the candidate.
  const committed = sha === job.sha ? null : await committedFiles(job, sha, settings);
  if (committed) return { files: committed, commit: { sha, behind: 0, from: 'repository' } };
  if (!saved || saved.isEmpty) return null;
  let behind = 0;
  for await (const ancestor of ancestorsOf(job, sha, MOST_ANCESTORS)) {
    behind++;
    const files = await saved.at(ancestor, false);
    if (files) return { files, commit: { sha: ancestor, behind, from: 'artifact' } };
  }
  return null;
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
export async function judgeAgainstBase(job: Job, evaluation: Evaluation, settings: Settings): Promise<Judgement> {
  // A push has already landed, and must get as far as saving the next baseline.
  const landed = job.event === 'push';
  const without = (code: string, message: string, fatal: boolean): Judgement => {
    if (fatal && !landed) throw new InputError(message);
    const { result, counted } = evaluation.judge(null);
    if (fatal || code === 'baseline-lookup') warn(message);
    return { counted, result: withNotices(result, { code, message }) };
  };
  const failed = (error: unknown): Judgement => {
    const message = `The baseline lookup failed. ${explain(error, ['actions: read', 'contents: read'])}`;
    return without('baseline-lookup', message, settings.requireBaseline || evaluation.hasWrittenComparison);
  };

  let sha: string | null;
  let found: Found | null;
  let earlier: WrittenModel | null;
  try {
    sha = await baseCommit(job);
    found = sha === null ? null : await findBaseline(job, sha, settings);
    earlier = found && (await evaluation.readBaseline(found.files));
  } catch (error) {
    return failed(error);
  }
  if (!found) {
    const required = settings.requireBaseline ? '`require-baseline` is set. ' : '';
    return without('no-baseline', required + howToGetOne(job, sha), settings.requireBaseline);
  }
  if (!landed) return evaluation.judge(earlier, found.commit);
  try {
    const { result, counted } = evaluation.judge(earlier, found.commit);
    return { counted, result: waiveComparisons(result, 'warn') };
  } catch (error) {
    // A fault of the candidate's own is thrown again when it is judged alone.
    return failed(error);
  }
}

import { type Against, amended, type Evaluation, type EvaluationOutput } from '../evaluation/evaluation.js';
import { committedFiles } from '../git/committed.js';
import { GitError } from '../git/run.js';
import { ContentsMissing } from '../git/tree.js';
import type { ModelFiles } from '../input/models/requests.js';
import type { Settings } from '../options.js';
import { type BaselineCommit, waiveComparisons } from '../result/result.js';
import { InputError } from '../text/errors.js';
import { quote } from '../text/text.js';
import { explain } from './client.js';
import { ancestorsOf, baseCommit } from './commits.js';
import { type Job, scratchFolder } from './job.js';
import { warn } from './log.js';
import {
  type Ancestor,
  copyBaseline,
  inherited,
  type SavedBaseline,
  SavedBaselines,
  uploadBaseline,
} from './saved-baselines.js';
import { serverTree } from './server-tree.js';
import { otherCommit, workTree } from './workspace.js';

const MOST_ANCESTORS = 50;

interface Found {
  files: ModelFiles;
  commit: BaselineCommit;
}

interface Nearest {
  baseline: SavedBaseline;
  ancestor: Ancestor;
  /** The nearer ancestors, which have none. */
  passed: Ancestor[];
}

async function nearestSaved(job: Job, sha: string, saved: SavedBaselines | null): Promise<Nearest | null> {
  if (!saved?.hasOthersThan(sha)) return null;
  const passed: Ancestor[] = [];
  for await (const older of ancestorsOf(job, sha, MOST_ANCESTORS)) {
    const ancestor = { sha: older, behind: passed.length + 1 };
    const baseline = await saved.at(older, false);
    if (baseline) return { baseline, ancestor, passed };
    passed.push(ancestor);
  }
  return null;
}

/** A copy across a gap is named for the commit that it came from. */
function foundArtifact(baseline: SavedBaseline, at: Ancestor): Found {
  return { files: baseline.files, commit: { ...(inherited(baseline, at, []).gap?.source ?? at), from: 'artifact' } };
}

async function committedAt(job: Job, sha: string, settings: Settings): Promise<Found | null> {
  // The files of the commit that is checked out are the candidate.
  if (sha === job.sha && !job.pull && otherCommit(job, settings) === null) return null;
  const files = await committedFiles(serverTree(job, sha, workTree(job, settings)), settings, scratchFolder());
  return files && { files, commit: { sha, behind: 0, from: 'repository' } };
}

/** For a commit with no artifact of its own: its committed files, or else an older commit's artifact. */
async function committedOrOlder(
  job: Job,
  sha: string,
  settings: Settings,
  older: () => Promise<Found | null>,
): Promise<Found | null> {
  try {
    return (await committedAt(job, sha, settings)) ?? (await older());
  } catch (error) {
    const found = error instanceof ContentsMissing && (await older());
    if (!found) throw error;
    warn(`${error.message} An earlier commit's saved baseline is used instead.`);
    return found;
  }
}

async function findBaseline(job: Job, sha: string, evaluation: Evaluation): Promise<Against | null> {
  const { settings } = evaluation;
  const saved = job.hasArtifacts ? await SavedBaselines.list(job, settings.name) : null;
  const own = await saved?.at(sha, true);
  const artifact = async (): Promise<Found | null> => {
    if (own) return foundArtifact(own, { sha, behind: 0 });
    const nearest = await nearestSaved(job, sha, saved);
    return nearest && foundArtifact(nearest.baseline, nearest.ancestor);
  };
  const found = await (own && !own.gap ? artifact() : committedOrOlder(job, sha, settings, artifact));
  if (!found) return null;
  const baseline = await evaluation.readBaseline(found.files);
  if ((baseline.history?.serial ?? 0) > 1 || baseline.form !== 'rows') return { baseline, commit: found.commit };
  // A cancelled push, or one whose own lookup failed, must not cut the history.
  const older = async (): Promise<SavedBaseline | undefined> =>
    own && found.commit.from === 'repository' ? own : (await nearestSaved(job, found.commit.sha, saved))?.baseline;
  const ancestor = await older()
    .then((earlier) => earlier && evaluation.readBaseline(earlier.files))
    .catch(
      (error) => void warn(`The history could not be read. ${explain(error, ['actions: read', 'contents: read'])}`),
    );
  return { baseline, ancestor, commit: found.commit };
}

/** Saves the baseline of a model that did not run under this commit too, so that it neither expires nor falls behind. */
export async function keepBaseline(job: Job, settings: Settings): Promise<void> {
  await uploadBaseline(settings, async (file) => {
    const saved = await SavedBaselines.list(job, settings.name);
    const own = await saved.at(job.sha, false);
    if (own) return copyBaseline(own, file);
    const nearest = await nearestSaved(job, job.sha, saved);
    if (!nearest) return;
    const { baseline, ancestor, passed } = nearest;
    // `not-run` speaks for the commits of this push only. An earlier push may have changed the model.
    const before = [...passed, ancestor].findIndex(({ sha }) => sha === job.payload.before);
    copyBaseline(inherited(baseline, ancestor, passed.slice(Math.max(0, before))), file);
  });
}

/** An artifact is filed under `GITHUB_SHA`, so the model of any other commit is not saved. */
export async function saveBaseline(job: Job, evaluation: Evaluation, judgement: EvaluationOutput): Promise<void> {
  await uploadBaseline(evaluation.settings, async (file) => {
    const other = otherCommit(job, evaluation.settings);
    if (other !== null)
      throw new InputError(
        `This run is for ${quote(job.sha.slice(0, 7))}, but ${quote(other.slice(0, 7))} is checked out. To save one, check out the run's own commit, and run the gate before any step that commits.`,
      );
    await evaluation.saveBaseline(file, judgement, job.sha);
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
export async function judgeAgainstBase(job: Job, evaluation: Evaluation): Promise<EvaluationOutput> {
  const { settings } = evaluation;
  // A push has already landed, and must get as far as saving the next baseline.
  const landed = job.event === 'push';
  const without = async (code: string, message: string, fatal: boolean): Promise<EvaluationOutput> => {
    if (fatal && !landed) throw new InputError(message);
    const judgement = await evaluation.judge();
    if (fatal || code === 'baseline-lookup') warn(message);
    return amended(judgement, { code, message });
  };
  const failed = (error: unknown): Promise<EvaluationOutput> => {
    const message = `The baseline lookup failed. ${explain(error, ['actions: read', 'contents: read'])}`;
    // Unlike an outage, a fault of git's would leave every later run unchecked too.
    const fatal = settings.requireBaseline || evaluation.hasWrittenComparison || error instanceof GitError;
    return without('baseline-lookup', message, fatal);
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

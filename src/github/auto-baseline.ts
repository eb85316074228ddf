import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { type BaseModels, type ModelRows, modelsIn } from '../evaluation/column-models.js';
import type { Evaluation, Judgement } from '../evaluation/evaluation.js';
import type { Against } from '../evaluation/gate-input.js';
import { committedFiles } from '../git/committed.js';
import { ContentsMissing } from '../git/tree.js';
import type { Settings } from '../options.js';
import { WrongKey } from '../store/encryption.js';
import { InputError, quote } from '../text/text.js';
import { type Found, listSaved, nearestSaved, savedAt, savedBefore, uploadSaved } from './artifacts.js';
import { explain } from './client.js';
import { hasSavedBefore } from './gate-age.js';
import { type Job, scratchFolder } from './job.js';
import { warn } from './step.js';
import { baseCommit, commitTree, otherCommit, workTree } from './workspace.js';

const PERMISSIONS = ['actions: read', 'contents: read'];

class Expired extends InputError {}

async function committedAt(job: Job, sha: string, settings: Settings): Promise<Found | null> {
  // The files of the commit that is checked out are the candidate.
  if (sha === job.sha && !job.pull && otherCommit(job, settings) === null) return null;
  const files = await committedFiles(commitTree(job, sha, workTree(job, settings)), settings, scratchFolder());
  return files && { files, commit: { sha, behind: 0, from: 'repository' } };
}

async function savedModels(job: Job, sha: string, settings: Settings): Promise<ModelRows | null> {
  const list = await nearestSaved(job, 'models', settings, sha);
  return list && new Map(JSON.parse(readFileSync(list.file, 'utf8')));
}

/** The base commit's values of a `model-column`. Without them, a lost model would pass. */
export async function findModels(job: Job, settings: Settings): Promise<BaseModels> {
  try {
    const sha = await baseCommit(job, settings);
    if (sha === null) return { models: null };
    const committed = await committedAt(job, sha, settings).catch((error) =>
      error instanceof ContentsMissing ? null : Promise.reject(error),
    );
    if (committed) return { models: await modelsIn(committed.files, settings) };
    const models = await savedModels(job, sha, settings);
    return { models, areApart: models !== null };
  } catch (error) {
    if (job.event === 'push') return { models: null };
    throw new InputError(`The baseline's models could not be listed. ${explain(error, ...PERMISSIONS)}`);
  }
}

export async function saveModels(job: Job, settings: Settings, models: ModelRows): Promise<void> {
  if (job.savesBaseline && otherCommit(job, settings) === null)
    await uploadSaved('models', settings, (file) => writeFile(file, JSON.stringify([...models])));
}

/** A column's model is named by its value, after the name of its table where a config file gives that one. */
async function wasSaved(job: Job, sha: string, settings: Settings): Promise<boolean> {
  const { name = '', modelValue } = settings;
  if (modelValue === undefined) return hasSavedBefore(job, sha, settings);
  const table = { ...settings, name: name === modelValue ? job.step.name : name.slice(0, -`: ${modelValue}`.length) };
  return (await savedModels(job, sha, table))?.has(modelValue) ?? hasSavedBefore(job, sha, table);
}

/** Looks for a commit's artifact, or else its committed files, or else an older commit's artifact. */
async function findBaseline(job: Job, sha: string, evaluation: Evaluation): Promise<Against | null> {
  const { settings } = evaluation;
  const saved = await listSaved(job, 'baseline', settings, sha);
  const older = async (): Promise<Found | null> =>
    (await savedBefore(job, saved, sha)) ?? nearestSaved(job, 'copy', settings, sha);
  const instead = async (error: unknown): Promise<Found> => {
    const found = error instanceof ContentsMissing && (await older());
    if (!found) throw error;
    warn(`${error.message} An earlier commit's saved baseline is used instead.`);
    return found;
  };
  const found =
    (await savedAt(job, saved, sha)) ?? (await committedAt(job, sha, settings).catch(instead)) ?? (await older());
  if (!found) {
    if (!job.hasArtifacts || !(saved.some(({ expired }) => expired) || (await wasSaved(job, sha, settings))))
      return null;
    throw new Expired(
      `No baseline is left for ${quote(sha.slice(0, 7))}, so it has probably expired. Run the workflow on the base branch, and then update the pull request. A \`schedule\` trigger keeps a baseline alive, and \`baseline: none\` gates without one.`,
    );
  }
  let { commit } = found;
  const baseline = await evaluation.readBaseline(found.files).catch(async (error) => {
    const committed = error instanceof WrongKey && (await committedAt(job, sha, settings));
    if (!committed) throw error;
    commit = committed.commit;
    return evaluation.readBaseline(committed.files);
  });
  if ((baseline.history?.serial ?? 0) > 1 || baseline.form !== 'rows') return { baseline, commit };
  // A cancelled push, or one whose own lookup failed, must not cut the history. A new key does.
  try {
    const earlier = await (commit.from === 'repository' ? older() : savedBefore(job, saved, commit.sha));
    return { baseline, commit, ancestor: earlier ? await evaluation.readBaseline(earlier.files) : undefined };
  } catch (error) {
    if (!(error instanceof WrongKey)) warn(`The history could not be read. ${explain(error, ...PERMISSIONS)}`);
    return { baseline, commit };
  }
}

/** An artifact is filed under `GITHUB_SHA`, so the model of any other commit is not saved. */
export async function saveBaseline(
  job: Job,
  evaluation: Evaluation,
  judgement: Judgement,
  isPrivate: boolean,
): Promise<void> {
  await uploadSaved('baseline', evaluation.settings, async (file) => {
    const other = otherCommit(job, evaluation.settings);
    if (other !== null)
      throw new InputError(
        `This run is for ${quote(job.sha.slice(0, 7))}, but ${quote(other.slice(0, 7))} is checked out. To save one, check out the run's own commit, and run the gate before any step that commits.`,
      );
    await evaluation.saveBaseline(file, judgement, job.sha, isPrivate);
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
  let sha: string | null;
  let against: Against | null;
  try {
    sha = await baseCommit(job, settings);
    against = sha === null ? null : await findBaseline(job, sha, evaluation);
    // A fault of the candidate's own is thrown again when it is judged alone.
    if (against && landed) return await evaluation.judge({ ...against, onlyWarns: true });
  } catch (error) {
    const missing = `The model was not compared. ${explain(error, ...PERMISSIONS)}`;
    // A run that saves a baseline is the remedy for one that is gone.
    const mends = landed || (job.savesBaseline && (error instanceof Expired || error instanceof WrongKey));
    if (settings.requireBaseline && !mends) throw new InputError(missing);
    return evaluation.judge({ missing, onlyWarns: mends });
  }
  if (against) return evaluation.judge(against);
  const message = (settings.requireBaseline ? '`require-baseline` is set. ' : '') + howToGetOne(job, sha);
  if (settings.requireBaseline && !landed) throw new InputError(message);
  if (settings.requireBaseline) warn(message);
  return evaluation.judge({ advice: message });
}

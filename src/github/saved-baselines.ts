import { copyFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ModelFiles } from '../input/models/requests.js';
import type { Settings } from '../options.js';
import type { BaselineCommit } from '../result/result.js';
import { artifactName, download, FILES, type Kind, newestFirst, upload } from './artifacts.js';
import { type Artifact, orNullIfMissing } from './client.js';
import { type Job, scratchFolder, TRUSTED_EVENTS } from './job.js';

// Baselines as workflow artifacts.

const MOST_BYTES = 512 * 2 ** 20;
const MOST_LISTED = 500;
const MOST_RUNS = 20;
const MOST_ANCESTORS = 50;

export interface Found {
  files: ModelFiles;
  commit: BaselineCommit;
}

type Saved = Artifact & { file: string };
type Downloaded = Found & { file: string };

/** `save` writes to the file that it is given. */
export async function uploadSaved(
  kind: Kind,
  settings: Settings,
  save: (file: string) => Promise<void>,
): Promise<void> {
  const { name, retentionDays } = settings;
  const write = (folder: string): Promise<void> => save(path.join(folder, FILES[kind]));
  await upload('The baseline', artifactName(kind, name), write, { retentionDays });
}

/** The artifact of a commit, or else of its nearest ancestor that has one. */
export async function nearestSaved(job: Job, kind: Kind, model: Settings, sha: string): Promise<Downloaded | null> {
  const saved = await listSaved(job, kind, model, sha);
  return (await savedAt(job, saved, sha)) ?? savedBefore(job, saved, sha);
}

/** Saves the baseline of a model that did not run once more, so that it neither expires nor falls too far behind. */
export async function keepBaseline(job: Job, settings: Settings): Promise<void> {
  if (!job.savesBaseline || (settings.baseline ?? 'auto') !== 'auto') return;
  await uploadSaved('copy', settings, async (file) => {
    const last =
      (await nearestSaved(job, 'baseline', settings, job.sha)) ?? (await nearestSaved(job, 'copy', settings, job.sha));
    if (last) await copyFile(last.file, file);
  });
}

/** Whether this repository's own push, schedule or manual run made an artifact, and that run is not this one. */
async function isTrusted(job: Job, { workflow_run: run }: Artifact): Promise<boolean> {
  if (run?.id === undefined || run.id === job.runId) return false;
  const found = await job.client.rest.actions.getWorkflowRun({ ...job.repo, run_id: run.id }).catch(orNullIfMissing);
  return TRUSTED_EVENTS.includes(found?.data.event ?? '');
}

async function artifactsOfCommit({ client, repo }: Job, name: string, sha: string): Promise<Artifact[]> {
  const { data } = await client.rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha: sha, per_page: 100 });
  const found: Artifact[] = [];
  for (const { id } of data.workflow_runs.filter(({ event }) => TRUSTED_EVENTS.includes(event)).slice(0, MOST_RUNS))
    found.push(...(await client.rest.actions.listWorkflowRunArtifacts({ ...repo, run_id: id, name })).data.artifacts);
  return found;
}

/** What earlier runs saved for one model. The listing has no set order, so where it is cut, the runs of `base` are asked too. */
export async function listSaved(job: Job, kind: Kind, model: Settings, base: string): Promise<Saved[]> {
  if (!job.hasArtifacts) return [];
  const { client, repo } = job;
  const name = artifactName(kind, model.name);
  const listed: Artifact[] = [];
  const request = { ...repo, name, per_page: 100 };
  for await (const { data } of client.paginate.iterator(client.rest.actions.listArtifactsForRepo, request))
    if (listed.push(...data) >= MOST_LISTED) break;
  if (listed.length >= MOST_LISTED) listed.push(...(await artifactsOfCommit(job, name, base)));
  // A fork's branch can be called `main` too, so the repositories must be known and the same.
  const isOurs = ({ workflow_run: run }: Artifact): boolean =>
    typeof run?.repository_id === 'number' && run.repository_id === run.head_repository_id;
  return newestFirst(listed).flatMap((each) =>
    each.name === name && isOurs(each) ? { ...each, file: FILES[kind] } : [],
  );
}

/** The newest that a commit saved. One that turns out to be gone is marked as expired. */
export async function savedAt(job: Job, saved: Saved[], sha: string, behind = 0): Promise<Downloaded | null> {
  const live = saved.filter(({ expired, workflow_run: run }) => !expired && run?.head_sha === sha);
  for (const artifact of live.slice(0, MOST_RUNS)) {
    const bytes = (await isTrusted(job, artifact)) && (await download(job, artifact, artifact.file, MOST_BYTES));
    artifact.expired = bytes === null;
    if (!bytes) continue;
    const root = { folder: scratchFolder(), prefix: `${sha.slice(0, 7)}:` };
    const file = path.join(root.folder, artifact.file);
    await writeFile(file, bytes);
    return { file, files: { predictions: artifact.file, root }, commit: { sha, behind, from: 'artifact' } };
  }
  return null;
}

/** That of a commit's nearest ancestor, by first parents. A merged branch's own commits were never the base branch. */
export async function savedBefore(job: Job, saved: Saved[], base: string): Promise<Downloaded | null> {
  if (saved.every(({ workflow_run: run }) => run?.head_sha === base)) return null;
  const firstParents = new Map<string, string | undefined>();
  let sha: string | undefined = base;
  for (let behind = 1; sha && behind <= MOST_ANCESTORS; behind++) {
    if (!firstParents.has(sha)) {
      const { data } = await job.client.rest.repos.listCommits({ ...job.repo, sha, per_page: 100 });
      for (const commit of data) firstParents.set(commit.sha, commit.parents[0]?.sha);
    }
    sha = firstParents.get(sha);
    const found = sha && (await savedAt(job, saved, sha, behind));
    if (found) return found;
  }
  return null;
}

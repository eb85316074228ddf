import { hash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { mebibytes } from '../data/limits.js';
import type { ModelFiles } from '../input/models/requests.js';
import type { Settings } from '../options.js';
import type { BaselineCommit } from '../result/result.js';
import { InputError, messageOf, quote, quoteLong } from '../text/text.js';
import { type Artifact, explain, httpStatus, orNullIfMissing, STREAMED, timeoutMilliseconds } from './client.js';
import { type Job, keyOf, scratchFolder, TRUSTED_EVENTS } from './job.js';
import { warn } from './step.js';

/**
 * The artifacts that a later run reads, each with its one file. Later releases must keep finding these names.
 * A model that did not run gets a `copy`, which is only a last resort, because an earlier push may yet save a newer
 * model. `models` lists the values of a `model-column`, and a `result` waits for a `workflow_run` workflow to post it.
 */
export const FILES = {
  baseline: 'baseline.jsonl.gz',
  copy: 'baseline.jsonl.gz',
  models: 'models.json',
  result: 'result.json',
};
export type Write = (path: string) => Promise<unknown>;
export type Kind = keyof typeof FILES;

export const artifactName = (kind: Kind | 'report' | 'rows', model: string | undefined): string =>
  `confusion-gate-${kind}-${keyOf(model)}`;

/** A higher id is not a newer artifact, so it only breaks ties. */
export function newestFirst(artifacts: Artifact[]): Artifact[] {
  const time = ({ created_at: created }: Artifact): number => Date.parse(created ?? '') || 0;
  return artifacts.toSorted((a, b) => time(b) - time(a) || b.id - a.id);
}

function uploadFault(error: unknown): string {
  if (/\(409\)/.test(messageOf(error)))
    return 'This run already has one of that name. Give each evaluation its own `name`.';
  if (!/storage quota/i.test(messageOf(error))) return explain(error);
  return "The account's storage quota for artifacts is used up. Delete old artifacts or raise the quota, and set a lower `retention-days`.";
}

/**
 * Uploads whatever `write` puts in a folder, and gives the artifact's id. A failure is a warning.
 * With `skipArchive`, the one file is not zipped and names the artifact.
 */
export async function upload(
  what: string,
  name: string,
  write: Write,
  options: { skipArchive?: boolean; retentionDays?: number } = {},
): Promise<number | undefined> {
  try {
    const folder = scratchFolder();
    await write(folder);
    const files = readdirSync(folder).map((file) => path.join(folder, file));
    if (files.length === 0) return undefined;
    const { default: artifacts } = await import('@actions/artifact');
    const tooSlow = sleep(timeoutMilliseconds(true), null, { ref: false });
    const sent = await Promise.race([artifacts.uploadArtifact(name, files, folder, options), tooSlow]);
    if (!sent) throw new Error('it timed out');
    return sent.id;
  } catch (error) {
    warn(`${what} could not be uploaded. ${uploadFault(error)}`);
    return undefined;
  }
}

/** An artifact's file, or null when it has expired. It is unpacked in memory, so no path in the archive is used. */
export async function download(job: Job, artifact: Artifact, file: string, cap: number): Promise<Buffer | null> {
  const subject = `The artifact ${quote(artifact.name, 100)}`;
  const refuseOverCap = (size: number): void => {
    if (size > cap) throw new InputError(`${subject} is over ${mebibytes(cap)}, which is the limit.`);
  };
  const corrupt = (cause: unknown): never => {
    throw new InputError(
      `${subject} is corrupt (${quoteLong(messageOf(cause))}). Re-run the workflow run that made it.`,
    );
  };
  refuseOverCap(artifact.size_in_bytes);
  const response = await job.client.rest.actions
    .downloadArtifact({ ...job.repo, artifact_id: artifact.id, archive_format: 'zip', request: STREAMED })
    .catch((error) => (httpStatus(error) === 410 ? null : Promise.reject(error)));
  if (!response) return null;
  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of response.data as AsyncIterable<Uint8Array>) {
    received += chunk.length;
    refuseOverCap(received);
    chunks.push(chunk);
  }
  const zip = Buffer.concat(chunks);
  if (artifact.digest && artifact.digest !== `sha256:${hash('sha256', zip)}`) corrupt('its digest differs');
  const { openZip } = await import('../formats/binary/zip.js');
  const { sizes, unpack } = await openZip(zip).catch(corrupt);
  refuseOverCap(sizes.get(file) ?? 0);
  return unpack(file).catch(corrupt);
}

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
export async function uploadSaved(kind: Kind, settings: Settings, save: Write): Promise<void> {
  const { name, retentionDays } = settings;
  const write: Write = (folder) => save(path.join(folder, FILES[kind]));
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

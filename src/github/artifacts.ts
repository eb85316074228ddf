import { hash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { mebibytes } from '../data/limits.js';
import { InputError, messageOf } from '../text/errors.js';
import { quote, quoteLong } from '../text/text.js';
import { type Artifact, explain, httpStatus, STREAMED, timeoutMilliseconds } from './client.js';
import { type Job, keyOf, scratchFolder } from './job.js';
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
  write: (folder: string) => Promise<unknown>,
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

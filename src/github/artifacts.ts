import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { mebibytes } from '../data/limits.js';
import { sha256 } from '../git/lfs.js';
import { InputError, messageOf } from '../text/errors.js';
import { quote, quoteLong } from '../text/text.js';
import { explain, httpStatus, readCapped, TRANSFER_ALLOWANCE, timeoutMilliseconds } from './client.js';
import type { Job } from './job.js';
import { warn } from './log.js';

export interface Artifact {
  id: number;
  name: string;
  size_in_bytes: number;
  expired: boolean;
  created_at?: string | null;
  digest?: string | null;
  workflow_run?: { id?: number; repository_id?: number; head_repository_id?: number; head_sha?: string } | null;
}

/** A higher id is not a newer artifact, so it only breaks ties. */
export function newestFirst(artifacts: Artifact[]): Artifact[] {
  const time = ({ created_at: created }: Artifact): number => Date.parse(created ?? '') || 0;
  return artifacts.toSorted((a, b) => time(b) - time(a) || b.id - a.id);
}

function uploadFault(error: unknown): string {
  if (/\(409\)/.test(messageOf(error)))
    return 'This run already has one of that name. Give each evaluation its own `name`.';
  if (!/storage quota/i.test(messageOf(error))) return explain(error, []);
  return "The account's storage quota for artifacts is used up. Delete old artifacts or raise the quota, and set a lower `retention-days`.";
}

/** Gives the artifact's id. A failure is a warning. With `skipArchive`, the file is not zipped and names the artifact. */
export async function upload(
  what: string,
  name: string,
  files: string[],
  options: { skipArchive?: boolean; retentionDays?: number } = {},
): Promise<number | undefined> {
  try {
    const { DefaultArtifactClient } = await import('@actions/artifact');
    const tooSlow = async (): Promise<never> => {
      await sleep(timeoutMilliseconds() * TRANSFER_ALLOWANCE, undefined, { ref: false });
      throw new Error('it timed out');
    };
    const sent = new DefaultArtifactClient().uploadArtifact(name, files, path.dirname(files[0]), options);
    return (await Promise.race([sent, tooSlow()])).id;
  } catch (error) {
    warn(`${what} could not be uploaded. ${uploadFault(error)}`);
    return undefined;
  }
}

/**
 * Some files of an artifact, of which the first must be there. They are unpacked in memory, so that no path in the
 * archive is ever used. Null when it has expired.
 */
export async function download(
  job: Job,
  artifact: Artifact,
  files: string[],
  cap: number,
): Promise<Record<string, Uint8Array> | null> {
  const refusal = (problem: string): InputError =>
    new InputError(`The artifact ${quote(artifact.name, 100)} ${problem}.`);
  const tooLarge = (): InputError => refusal(`is over ${mebibytes(cap)}, which is the limit`);
  const corrupt = (cause: string): InputError => refusal(`is corrupt (${cause}). Re-run the workflow run that made it`);
  if (artifact.size_in_bytes > cap) throw tooLarge();
  const request = { parseSuccessResponseBody: false };
  const response = await job.client.rest.actions
    .downloadArtifact({ ...job.repo, artifact_id: artifact.id, archive_format: 'zip', request })
    .catch((error) => (httpStatus(error) === 410 ? null : Promise.reject(error)));
  if (!response) return null;
  const zip = await readCapped(response.data, cap, tooLarge);
  if (artifact.digest && artifact.digest !== `sha256:${sha256(zip)}`) throw corrupt('its digest differs');

  const { unzipSync } = await import('fflate');
  let unpacked: Record<string, Uint8Array>;
  let size = 0;
  try {
    // fflate unpacks into a buffer of the stated size, so a false one cannot take more memory.
    unpacked = unzipSync(zip, {
      filter: ({ name, originalSize }) => {
        if (files.includes(name)) size += originalSize;
        return files.includes(name) && size <= cap;
      },
    });
  } catch (error) {
    throw corrupt(quoteLong(messageOf(error)));
  }
  if (size > cap) throw tooLarge();
  if (!unpacked[files[0]]) throw corrupt(`it lacks ${quote(files[0])}`);
  return unpacked;
}

import { createHash } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { findFiles, findRuns } from '../input/find-files.js';
import { isOutcomes } from '../input/grids/outcomes.js';
import { eachCommitted } from './committed.js';
import { lfsHash, sha256 } from './lfs.js';
import { workTreeAround } from './repository.js';
import { git } from './run.js';
import type { Tree } from './tree.js';

/** One version of a file. A checkout can change its bytes, as `eol=crlf` does, but not what git would store. */
interface Version {
  contentHash: string;
  blobId: string;
}

/** git's name for some bytes. The length of any other name in the repository tells which hash it uses. */
function blobIdOf(bytes: Buffer, nameLength = 40): string {
  const hash = createHash(nameLength === 64 ? 'sha256' : 'sha1');
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

export async function committedVersions(tree: Tree, patterns: string[]): Promise<Version[]> {
  const versions: Version[] = [];
  for (const pattern of patterns)
    await eachCommitted(tree, pattern, (_, bytes, { sha }) =>
      versions.push({ contentHash: lfsHash(bytes) ?? sha256(bytes), blobId: blobIdOf(bytes, sha.length) }),
    );
  return versions;
}

function workingVersion(file: string): Version {
  const bytes = readFileSync(file);
  const root = workTreeAround(path.dirname(file));
  // Without git, `actions/checkout` unpacks an archive, whose line ends follow `.gitattributes` too.
  const blobId =
    (root && git(root, 'hash-object', '--', file)) ??
    blobIdOf(Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'));
  return { contentHash: sha256(bytes), blobId };
}

export async function workingVersions(patterns: string[]): Promise<Version[]> {
  const runs = await findRuns(
    'predictions',
    patterns.filter((pattern) => !isOutcomes(pattern)),
  );
  const files = await Promise.all(runs.map((run) => findFiles('predictions', run)));
  return files.flat().map((file) => workingVersion(realpathSync.native(file.path)));
}

export function areSameFiles(ours: Version[], theirs: Version[]): boolean {
  const isAmong = (others: Version[]) => (version: Version) =>
    others.some(({ contentHash, blobId }) => contentHash === version.contentHash || blobId === version.blobId);
  return ours.length === theirs.length && ours.every(isAmong(theirs)) && theirs.every(isAmong(ours));
}

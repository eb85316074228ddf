import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { lazy } from '../data/cached.js';
import { quote, quoteLong } from '../text/text.js';
import { git, gitBytes, unlessGitFails } from './run.js';
import { ContentsMissing, type Tree } from './tree.js';

const POINTER = /^version https:\/\/git-lfs\S*\n(?:.*\n)*?oid sha256:([\da-f]{64})\n/;
const FETCH_FOLDER_EVERY = 10;

/** Gives a file as it was committed or, for a Git LFS pointer, from the repository's own store or else through git-lfs. */
export function lfsReader({ root, sha }: Tree): (file: string, committed: Buffer) => Buffer {
  const store = lazy(() => path.resolve(root, git(root, 'rev-parse', '--git-common-dir') ?? '.git', 'lfs/objects'));
  let misses = 0;
  return (file, committed) => {
    const oid = POINTER.exec(committed.toString('latin1', 0, 1024))?.[1];
    if (!oid) return committed;
    const stored = path.join(store(), oid.slice(0, 2), oid.slice(2, 4), oid);
    // A folder of masks would otherwise take a download for each.
    if (!existsSync(stored) && ++misses % FETCH_FOLDER_EVERY === 0)
      unlessGitFails(() => git(root, 'lfs', 'fetch', `--include=/${path.posix.dirname(file)}`, 'origin', sha));
    const bytes = existsSync(stored)
      ? readFileSync(stored)
      : unlessGitFails(() => gitBytes(root, ['lfs', 'smudge'], committed));
    if (bytes && hash('sha256', bytes) === oid) return bytes;
    throw new ContentsMissing(
      `${quoteLong(file)} is in Git LFS at ${quote(sha.slice(0, 7))}, and could not be fetched. Install git-lfs, and run ${quote(`git lfs fetch origin ${sha}`, 100)}.`,
    );
  };
}

import { existsSync, lstatSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { withSlashes } from '../formats/files.js';
import { git, gitBytes, relativeWithin, workTreeAround } from './run.js';

// Which repository a path belongs to, and what it is called there.

/** The mode under which the surrounding repository tracks a path: empty if it does not, and null without a repository. */
function trackedMode(absolute: string): string | null {
  const root = workTreeAround(path.dirname(absolute));
  const inside = root && relativeWithin(root, absolute);
  if (!root || !inside) return null;
  const [, mode = '', name] =
    /^(\d+) .*?\t([^\0]*)/.exec(git(root, 'ls-files', '--stage', '-z', '--', inside) ?? '') ?? [];
  return mode && name !== inside ? '040000' : mode;
}

/**
 * Splits a path into the part that leads to the same place at every commit, with its links resolved, and the rest.
 * The rest starts at the first link that `isCommitted`, since that may have pointed elsewhere.
 */
function splitAtCommittedLink(written: string, isCommitted: (link: string) => boolean): [real: string, rest: string] {
  const absolute = path.resolve(withSlashes(written));
  let real = path.parse(absolute).root;
  const names = absolute.slice(real.length).split(path.sep);
  for (const [index, name] of names.entries()) {
    const next = path.join(real, name);
    if (!existsSync(next) || (lstatSync(next).isSymbolicLink() && isCommitted(next)))
      return [real, names.slice(index).join(path.sep)];
    // Only the native one expands a short name on Windows, such as `RUNNER~1`.
    real = realpathSync.native(next);
  }
  return [real, ''];
}

/** The top of the work tree whose commits say what a path holds. For a submodule that is its parent, unless we are in it. */
export function repositoryOf(written: string): string | null {
  const [real] = splitAtCommittedLink(written, (link) => Boolean(trackedMode(link)));
  const here = realpathSync.native('.');
  let root = workTreeAround(real);
  while (root !== null && relativeWithin(root, here) === null && trackedMode(root) === '160000')
    root = workTreeAround(path.dirname(root));
  return root;
}

/** A path or a glob as the repository at `root` names it, or null when it lies outside. */
export function pathWithin(root: string, written: string): string | null {
  const top = realpathSync.native(root);
  // In a checkout without git, any link may be a committed one.
  const isCommitted = (link: string): boolean => relativeWithin(top, link) !== null && trackedMode(link) !== '';
  return relativeWithin(top, path.join(...splitAtCommittedLink(written, isCommitted)));
}

/** Null without a repository or a commit. `cat-file` shows the parents even in a checkout of depth 1. */
export function checkedOut(root: string): { sha: string; parents: string[] } | null {
  const sha = git(root, 'rev-parse', '--verify', '--quiet', 'HEAD');
  if (sha === null) return null;
  const [header] = String(gitBytes(root, ['cat-file', 'commit', sha])).split('\n\n');
  return { sha, parents: header.match(/(?<=^parent )[\da-f]+$/gm) ?? [] };
}

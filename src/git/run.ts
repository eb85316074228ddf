import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { LIMITS, mebibytes } from '../data/limits.js';
import { withSlashes } from '../formats/files.js';
import { InputError, quote, quoteLong } from '../text/text.js';

/** git could not answer, which must never be taken for the answer "no". */
export class GitError extends InputError {}

/** A hook sets these for its own repository and working directory, and git is run in others too. */
const LOCATION_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX)$/;

/** The path from a folder to something in it, or null when that lies outside. Both are taken as they are written. */
export function relativeWithin(folder: string, absolute: string): string | null {
  const inside = withSlashes(path.relative(folder, absolute));
  return /^\.\.(\/|$)/.test(inside) || path.isAbsolute(inside) ? null : inside;
}

const hasDotGit = (folder: string): boolean => existsSync(path.join(folder, '.git'));

/** The nearest folder at or above this one that is the top of a work tree. */
export function workTreeAround(folder: string, isTop = (each: string) => gitDirOf(each) !== null): string | null {
  if (isTop(folder)) return folder;
  return path.dirname(folder) === folder ? null : workTreeAround(path.dirname(folder), isTop);
}

/** The repository of the work tree whose top is `folder`, or null when it is the top of none. */
export function gitDirOf(folder: string): string | null {
  if (hasDotGit(folder)) return path.join(folder, '.git');
  const { GIT_DIR, GIT_WORK_TREE } = process.env;
  // With `GIT_DIR` alone, git takes the working directory for the top, which is wrong below a `.git`.
  const top = GIT_DIR && (GIT_WORK_TREE || (workTreeAround(folder, hasDotGit) ? undefined : '.'));
  return GIT_DIR && pathFrom(top, folder) === '' ? path.resolve(GIT_DIR) : null;
}

function pathFrom(folder: string | undefined, inner: string): string | null {
  return folder && existsSync(folder) ? relativeWithin(realpathSync.native(folder), inner) : null;
}

/**
 * git refuses to discover a repository that another user owns, and opens one that it is told of. In a container job
 * the workspace is another user's, and is the job's own checkout all the same. Anywhere else the refusal stands.
 */
function locationOf(root: string, gitDir: string): string[] {
  const isNamed = gitDir !== path.join(root, '.git') || pathFrom(process.env.GITHUB_WORKSPACE, root) !== null;
  return isNamed ? [`--git-dir=${gitDir}`, `--work-tree=${root}`] : [];
}

function remedyFor(cause: string, root: string): string {
  if (/ENOBUFS/.test(cause)) return `The limit for committed files is ${mebibytes(LIMITS.unpackedBytes)}.`;
  if (/ENOENT/.test(cause)) return 'Install git, and put it on the `PATH`.';
  if (!/dubious ownership|unsafe repository/.test(cause)) return 'Mend the repository, or check it out afresh.';
  return `If you trust it, run ${quote(`git config --global --add safe.directory ${root}`, 300)}.`;
}

/** What git printed in the work tree at `root`. Null when there is no repository, or git says "no" with status 1. */
export function gitBytes(root: string, args: string[], input?: Buffer | string, variables = {}): Buffer | null {
  const gitDir = gitDirOf(root);
  if (gitDir === null) return null;
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !LOCATION_VARIABLES.test(name))),
    // Without a ceiling, git would pass over a damaged repository and answer for one further up.
    GIT_CEILING_DIRECTORIES: path.dirname(root),
    GIT_TERMINAL_PROMPT: '0',
    GIT_LFS_SKIP_SMUDGE: '0',
    LC_ALL: 'C',
    ...variables,
  };
  const { status, signal, stdout, stderr, error } = spawnSync(
    'git',
    [...locationOf(root, gitDir), '--literal-pathspecs', ...args],
    { cwd: root, input, env, timeout: 300_000, maxBuffer: LIMITS.unpackedBytes },
  );
  if (status === 0) return stdout;
  const complaint = /^(?:fatal|error): (.*)/m.exec(String(stderr))?.[1];
  if (status === 1 && complaint === undefined) return null;
  const cause = complaint ?? error?.message ?? `it ended with ${signal ?? `status ${status}`}`;
  throw new GitError(
    `${quote(`git ${args[0]}`)} failed in ${quoteLong(root)}: ${quoteLong(cause)}. ${remedyFor(cause, root)}`,
  );
}

export function git(root: string, ...args: string[]): string | null {
  return gitBytes(root, args)?.toString().trim() ?? null;
}

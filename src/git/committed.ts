import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { lazy } from '../data/cached.js';
import { expandBraces, isGlob, splitGlob } from '../input/find-files.js';
import { isOutcomes } from '../input/grids/outcomes.js';
import type { ModelFiles } from '../input/models/requests.js';
import { quote, quoteLong, unlessThrows } from '../text/text.js';
import { pathWithin } from './repository.js';
import { GitError, git, gitBytes, gitDirOf, relativeWithin } from './run.js';
import { ContentsMissing, type Entry, followed, locate, MODES, SubmoduleMissing, type Tree } from './tree.js';

const MAIN_OPTIONS = ['confusionMatrix', 'predictions', 'runs', 'scores'] as const;

const mainOption = (given: ModelFiles): (typeof MAIN_OPTIONS)[number] =>
  MAIN_OPTIONS.find((name) => given[name]?.length) ?? 'predictions';

/** The paths of the model's output. */
export const mainFiles = (given: ModelFiles): string[] => [given[mainOption(given)] ?? []].flat();

/** `name` is what the path calls it. */
type CommittedFile = Entry & { name: string };

function unlessSubmodule(error: unknown): undefined {
  if (error instanceof SubmoduleMissing) return undefined;
  throw error;
}

/** A glob, and how many folders down it can still match. */
type Search = { matches: (name: string) => boolean; depth: number };

/** The files at or below an entry, or those that a search finds. `above` are the folders that a link may lead back to. */
async function walk(
  at: Entry | undefined,
  name: string,
  search?: Search,
  above: string[] = [],
): Promise<CommittedFile[]> {
  if (at?.mode !== MODES.folder) return at && !search ? [{ ...at, name }] : [];
  const folder = path.join(at.tree.root, at.file);
  const found: CommittedFile[][] = [];
  for (const [child, entry] of above.includes(folder) ? [] : await at.tree.list(at)) {
    const inner = path.posix.join(name, child);
    // All that a matching folder holds is part of it.
    const deeper = search && !search.matches(inner) ? { ...search, depth: search.depth - 1 } : undefined;
    if (child.startsWith('.') || deeper?.depth === 0) continue;
    // A submodule that is not checked out gives the candidate no files either.
    const target = await followed(entry).catch((error) =>
      gitDirOf(path.join(folder, child)) === null ? unlessSubmodule(error) : Promise.reject(error),
    );
    found.push(await walk(target, inner, deeper, [...above, folder]));
  }
  return found.flat();
}

/** The files of a path, a folder or a glob within the repository. */
async function filesAt(tree: Tree, pattern: string | null): Promise<CommittedFile[]> {
  if (pattern === null) return [];
  const literal = await locate(tree, pattern);
  if (literal || !isGlob(pattern)) return walk(literal, pattern);
  const { folder, glob } = splitGlob(pattern, tree.root);
  const matchesGlob = (await import('picomatch')).default(await expandBraces(glob));
  return walk(await locate(tree, folder), folder, {
    matches: (name) => matchesGlob(name.slice(folder.length)),
    depth: glob.includes('**') ? Infinity : glob.split('/').length,
  });
}

async function filesOf(tree: Tree, patterns: (string | null)[]): Promise<CommittedFile[]> {
  return (await Promise.all(patterns.map((pattern) => filesAt(tree, pattern)))).flat();
}

/** It is the same for two commits that hold the same files there. */
export async function versionOf(tree: Tree, patterns: (string | null)[]): Promise<string> {
  return JSON.stringify((await filesOf(tree, patterns)).map(({ name, id }) => [name, id]));
}

export async function contentsOf(top: Tree, patterns: (string | null)[]): Promise<[name: string, bytes: Buffer][]> {
  const files = await filesOf(top, patterns);
  const all: [string, Buffer][] = [];
  for (const tree of new Set(files.map((file) => file.tree))) {
    const held = files.filter((file) => file.tree === tree);
    const [stored, throughLfs] = [await tree.read(held), lfsReader(tree)];
    for (const [index, { name, file }] of held.entries()) all.push([name, throughLfs(file, stored[index])]);
  }
  return all;
}

/** Copies the candidate's files, as they were committed, into `folder`. Null when the predictions were not committed. */
export async function committedFiles(tree: Tree, given: ModelFiles, folder: string): Promise<ModelFiles | null> {
  const copy = async (written?: string): Promise<string | undefined> => {
    const pattern = written === undefined || isOutcomes(written) ? null : pathWithin(tree.root, written);
    const files = await contentsOf(tree, [pattern]);
    for (const [name, bytes] of files) {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, name), bytes);
    }
    return pattern !== null && files.length > 0 ? pattern : undefined;
  };
  const option = mainOption(given);
  const found: string[] = [];
  for (const written of mainFiles(given)) found.push(...[(await copy(written)) ?? []].flat());
  if (found.length === 0) return null;
  // A truth that was not committed, or whose submodule commit is not here, is today's. Uncommitted scores are left out.
  return {
    scores: option === 'predictions' || option === 'runs' ? await copy(given.scores) : undefined,
    [option]: option === 'runs' ? found : found[0],
    truth: await copy(given.truth).catch(unlessSubmodule),
    root: { folder, prefix: `${tree.sha.slice(0, 7)}:` },
  };
}

/** Whether the checked-out commit holds these files as they are. A filter such as git-crypt stores something else. */
export function areAsCommitted(root: string | null, files: string[]): boolean {
  if (root === null || files.length === 0) return false;
  const names = files.map((file) => relativeWithin(root, realpathSync.native(file)) ?? '');
  const fields = (command: string, input?: string): string[] =>
    String(gitBytes(root, command.split(' '), input) ?? '')
      .split('\0')
      .slice(0, -1);
  const [tracked, changed] = ['ls-tree -r', 'diff --no-renames'].map(
    (command) => new Set(fields(`${command} --name-only -z HEAD`)),
  );
  if (!names.every((name) => tracked.has(name) && !changed.has(name))) return false;
  const filters = fields('check-attr --stdin -z filter', names.join('\0')).filter((_, index) => index % 3 === 2);
  return filters.every((filter) => ['unspecified', 'unset', 'lfs'].includes(filter));
}

const POINTER = /^version https:\/\/git-lfs\S*\n(?:.*\n)*?oid sha256:([\da-f]{64})\n/;
const FETCH_FOLDER_EVERY = 10;

/** Gives a file as it was committed or, for a Git LFS pointer, from the repository's own store or else through git-lfs. */
function lfsReader({ root, sha }: Tree): (file: string, committed: Buffer) => Buffer {
  const store = lazy(() => path.resolve(root, git(root, 'rev-parse', '--git-common-dir') ?? '.git', 'lfs/objects'));
  let misses = 0;
  return (file, committed) => {
    const oid = POINTER.exec(committed.toString('latin1', 0, 1024))?.[1];
    if (!oid) return committed;
    const stored = path.join(store(), oid.slice(0, 2), oid.slice(2, 4), oid);
    // A folder of masks would otherwise take a download for each.
    if (!existsSync(stored) && ++misses % FETCH_FOLDER_EVERY === 0)
      unlessThrows(GitError, () => git(root, 'lfs', 'fetch', `--include=/${path.posix.dirname(file)}`, 'origin', sha));
    const bytes = existsSync(stored)
      ? readFileSync(stored)
      : unlessThrows(GitError, () => gitBytes(root, ['lfs', 'smudge'], committed));
    if (bytes && hash('sha256', bytes) === oid) return bytes;
    throw new ContentsMissing(
      `${quoteLong(file)} is in Git LFS at ${quote(sha.slice(0, 7))}, and could not be fetched. Install git-lfs, and run ${quote(`git lfs fetch origin ${sha}`, 100)}.`,
    );
  };
}

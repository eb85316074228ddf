import path from 'node:path';
import { cached } from '../data/cached.js';
import { InputError, quote, quoteLong, unlessThrows } from '../text/text.js';
import { GitError, git, gitBytes, relativeWithin } from './run.js';

// A commit's files, with links and submodules followed as they were at that commit.

/** One commit, from git or from a server. */
export interface Tree {
  sha: string;
  /** The work tree that its paths are relative to. */
  root: string;
  /** What a folder holds, by name. */
  list: (folder: Entry) => Promise<Map<string, Entry>>;
  read: (files: Entry[]) => Promise<Buffer[]>;
}

/** A file, a folder, a link or a submodule. Its `tree` may be a submodule's. */
export interface Entry {
  tree: Tree;
  file: string;
  mode: string;
  id: string;
}

/** A file was committed, but its contents cannot be had here. */
export class ContentsMissing extends InputError {}
export class SubmoduleMissing extends ContentsMissing {}

/** A fetch that changes no ref. */
export const FETCH = ['fetch', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
export const MODES = { folder: '040000', link: '120000', submodule: '160000' };
/** As in Linux. */
const MOST_LINKS = 40;

/** Each answer of `cat-file --batch` is a line that ends in the size, then the bytes and a newline. */
function readBlobs(root: string, ids: string[], variables: object): Buffer[] {
  const output = gitBytes(root, ['cat-file', '--batch'], ids.join('\n'), variables) as Buffer;
  let end = -1;
  return ids.map((id) => {
    const start = output.indexOf('\n', end + 1) + 1;
    end = start + Number(output.toString('latin1', end + 1, start).split(' ')[2]);
    if (Number.isNaN(end))
      throw new GitError(
        `\`git cat-file\` failed in ${quoteLong(root)}: ${quote(id)} is missing. Check it out afresh.`,
      );
    return output.subarray(start, end);
  });
}

/** Gets what a partial clone lacks in one request, where `cat-file` would make one for each file. */
function fetchMissing(root: string, sha: string, ids: string[], variables: object): void {
  if (ids.length < 2 || git(root, 'config', 'remote.origin.promisor') !== 'true') return;
  const missing = new Set(
    git(root, 'rev-list', '--objects', '--missing=print', `${sha}^{tree}`)?.match(/(?<=^\?)\w+/gm),
  );
  const wanted = ids.filter((id) => missing.has(id)).join('\n');
  // These are the flags that git gives its own fetch of a missing object.
  const flags = ['-c', 'fetch.negotiationAlgorithm=noop', ...FETCH, '--filter=blob:none', '--stdin', 'origin'];
  if (wanted) unlessThrows(GitError, () => gitBytes(root, flags, wanted, variables));
}

/** It starts git a few times, however many files there are. `variables` are for a fetch. */
export function localTree(root: string, sha: string, variables = {}): Tree {
  const folders = new Map<string, Map<string, Entry>>();
  const tree: Tree = {
    sha,
    root,
    list: async ({ file }) => folders.get(file) ?? new Map(),
    read: async (files) => {
      const ids = files.map(({ id }) => id);
      fetchMissing(root, sha, ids, variables);
      return readBlobs(root, ids, variables);
    },
  };
  const listing = String(gitBytes(root, ['ls-tree', '-r', '-t', '-z', sha]));
  for (const [, mode, id, file] of listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)/g))
    cached(folders, path.posix.dirname(file), () => new Map()).set(path.posix.basename(file), { tree, file, mode, id });
  return tree;
}

/** `rev-parse` would have a partial clone fetch it, with its whole history. */
export function hasCommit(root: string, sha: string): boolean {
  return Boolean(
    git(root, 'rev-list', '--missing=allow-any', '--ignore-missing', '--no-walk', '--end-of-options', sha),
  );
}

function submoduleTree({ tree, file, id: pin }: Entry): Tree {
  const root = path.join(tree.root, file);
  if (hasCommit(root, pin)) return localTree(root, pin);
  throw new SubmoduleMissing(
    `At ${quote(tree.sha.slice(0, 7))} the submodule ${quoteLong(file)} is at ${quote(pin.slice(0, 7))}, which this checkout lacks. ` +
      `Run ${quote(`git fetch origin ${pin}`, 100)} in the submodule, or check out with \`submodules: true\` and \`fetch-depth: 0\`.`,
  );
}

/** The file or folder that an entry leads to. Nothing when a link takes it out of the repository. */
export async function followed(entry: Entry, links = 0): Promise<Entry | undefined> {
  const { tree, file, mode } = entry;
  if (mode === MODES.submodule) return locate(submoduleTree(entry), '');
  if (mode !== MODES.link) return entry;
  if (links >= MOST_LINKS)
    throw new InputError(`At ${quote(tree.sha.slice(0, 7))} the link ${quoteLong(file)} leads in a circle.`);
  const [target] = await tree.read([entry]);
  const inside = relativeWithin(tree.root, path.resolve(tree.root, file, '..', String(target)));
  return inside === null ? undefined : locate(tree, inside, links + 1);
}

/** The file or folder at a path, if one was committed. */
export async function locate(tree: Tree, file: string, links = 0): Promise<Entry | undefined> {
  if (file === '' || file === '.') return { tree, file: '.', mode: MODES.folder, id: tree.sha };
  const parent = await locate(tree, path.posix.dirname(file), links);
  if (parent?.mode !== MODES.folder) return undefined;
  const entry = (await parent.tree.list(parent)).get(path.posix.basename(file));
  return entry && followed(entry, links);
}

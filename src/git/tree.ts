import path from 'node:path';
import { InputError } from '../text/errors.js';
import { quote, quoteLong } from '../text/text.js';
import { git, gitBytes, relativeWithin } from './run.js';

// A commit's files, with links and submodules followed as they were at that commit.

export interface Child {
  name: string;
  /** A link or a submodule may be one too. */
  mayBeFolder: boolean;
}

type FileOrFolder = { type: 'file'; read: () => Promise<Buffer> } | { type: 'folder'; list: () => Child[] };
export type TreeEntry = FileOrFolder | { type: 'link'; target: string } | { type: 'submodule'; sha: string };

/** One commit, from git or from a server. */
export interface Tree {
  sha: string;
  /** The work tree that its paths are relative to. */
  root: string;
  /** Nothing for a path that goes through a link or a submodule. */
  entryAt: (file: string) => Promise<TreeEntry | undefined>;
}

/** Where a path ends up: in which commit, and under which name. */
export interface Location {
  tree: Tree;
  file: string;
  entry: FileOrFolder;
}

/** A file was committed, but its contents cannot be had here. */
export class ContentsMissing extends InputError {}
export class SubmoduleMissing extends ContentsMissing {}

const MODES = { folder: '040000', link: '120000', submodule: '160000' };
/** As in Linux. */
const MOST_LINKS = 40;

export function localTree(root: string, sha: string): Tree {
  const listing = (...args: string[]): { mode: string; id: string; name: string }[] =>
    [...String(gitBytes(root, ['ls-tree', '-z', ...args])).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)/g)].map(
      ([, mode, id, name]) => ({ mode, id, name }),
    );
  const blob = (id: string): Buffer => gitBytes(root, ['cat-file', 'blob', id]) as Buffer;
  const children = (id: string): Child[] =>
    listing(id).map(({ mode, name }) => ({ name, mayBeFolder: Object.values(MODES).includes(mode) }));

  const entryAt = async (file: string): Promise<TreeEntry | undefined> => {
    const [found] = file === '' ? [{ mode: MODES.folder, id: sha }] : listing(sha, '--', file);
    if (!found) return undefined;
    if (found.mode === MODES.folder) return { type: 'folder', list: () => children(found.id) };
    if (found.mode === MODES.link) return { type: 'link', target: String(blob(found.id)) };
    if (found.mode === MODES.submodule) return { type: 'submodule', sha: found.id };
    return { type: 'file', read: async () => blob(found.id) };
  };
  return { sha, root, entryAt };
}

function submoduleTree(parent: Tree, folder: string, pin: string): Tree {
  const root = path.join(parent.root, folder);
  if (git(root, 'rev-parse', '--verify', '--quiet', `${pin}^{commit}`) !== null) return localTree(root, pin);
  throw new SubmoduleMissing(
    `At ${quote(parent.sha.slice(0, 7))} the submodule ${quoteLong(folder)} is at ${quote(pin.slice(0, 7))}, which this checkout lacks. ` +
      `Run ${quote(`git fetch origin ${pin}`, 100)} in the submodule, or check out with \`submodules: true\` and \`fetch-depth: 0\`.`,
  );
}

const parentOf = (file: string): string => file.slice(0, Math.max(0, file.lastIndexOf('/')));

async function followLink(tree: Tree, link: string, target: string, links: number): Promise<Location | undefined> {
  if (links >= MOST_LINKS)
    throw new InputError(`At ${quote(tree.sha.slice(0, 7))} the link ${quoteLong(link)} leads in a circle.`);
  const inside = relativeWithin(tree.root, path.resolve(tree.root, parentOf(link), target));
  return inside === null ? undefined : locate(tree, inside, links + 1);
}

/** Nothing when the path was not committed, or a link takes it out of the repository. */
export async function locate(tree: Tree, file: string, links = 0): Promise<Location | undefined> {
  const entry = await tree.entryAt(file);
  if (entry?.type === 'link') return followLink(tree, file, entry.target, links);
  if (entry?.type === 'submodule') return locate(submoduleTree(tree, file, entry.sha), '', links);
  if (entry || file === '') return entry && { tree, file, entry };
  // Asking for the whole path first saves requests, since few paths go through a link.
  const parent = await locate(tree, parentOf(file), links);
  const isElsewhere = parent?.entry.type === 'folder' && (parent.tree !== tree || parent.file !== parentOf(file));
  return isElsewhere
    ? locate(parent.tree, path.posix.join(parent.file, path.posix.basename(file)), links + 1)
    : undefined;
}

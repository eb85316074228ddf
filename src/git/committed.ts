import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isGlob, isPart, splitGlob } from '../input/find-files.js';
import { isOutcomes } from '../input/grids/outcomes.js';
import type { ModelFiles } from '../input/models/requests.js';
import { quote, quoteLong } from '../text/text.js';
import { lfsHash, lfsObject } from './lfs.js';
import { pathWithin } from './repository.js';
import { gitDirOf } from './run.js';
import { ContentsMissing, type Location, locate, SubmoduleMissing, type Tree } from './tree.js';

/** The option that names the model's output, and its first path. */
export function mainFiles(
  given: ModelFiles,
): { option: 'confusionMatrix' | 'predictions' | 'runs' | 'scores'; written: string } | null {
  for (const option of ['confusionMatrix', 'predictions', 'runs', 'scores'] as const) {
    const [written] = [given[option] ?? []].flat();
    if (written !== undefined) return { option, written };
  }
  return null;
}

function contentsOf({ root, sha }: Tree, file: string, stored: Buffer): Buffer {
  const hash = lfsHash(stored);
  const bytes = hash === null ? stored : lfsObject(root, stored, hash);
  if (bytes) return bytes;
  throw new ContentsMissing(
    `${quoteLong(file)} is in Git LFS at ${quote(sha.slice(0, 7))}, and could not be fetched. Install git-lfs, and run ${quote(`git lfs fetch origin ${sha}`, 100)}.`,
  );
}

function unlessSubmodule(error: unknown): undefined {
  if (error instanceof SubmoduleMissing) return undefined;
  throw error;
}

/** Copies the candidate's files, as they were committed, into `folder`. Null when the predictions were not committed. */
export async function committedFiles(tree: Tree, given: ModelFiles, folder: string): Promise<ModelFiles | null> {
  const fetch = (written?: string): Promise<string | undefined> =>
    eachCommitted(tree, written, (file, stored, holder) => {
      mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      writeFileSync(path.join(folder, file), contentsOf(holder, file, stored));
    });
  const option = mainFiles(given)?.option;
  const found: string[] = [];
  for (const written of option ? [given[option] ?? []].flat() : [])
    found.push(...[(await fetch(written)) ?? []].flat());
  if (!option || found.length === 0) return null;
  // A truth that was not committed, or whose submodule commit is not here, is today's. Uncommitted scores are left out.
  const scores = option === 'predictions' || option === 'runs' ? await fetch(given.scores) : undefined;
  return {
    scores,
    [option]: option === 'runs' ? found : found[0],
    truth: await fetch(given.truth).catch(unlessSubmodule),
    root: { folder, prefix: `${tree.sha.slice(0, 7)}:` },
  };
}

/** `file` is the name that the path gives it, and `holder` the commit that has it, which may be a submodule's. */
type Visit = (file: string, bytes: Buffer, holder: Tree) => void;

interface Search {
  matches: (file: string) => boolean;
  depth: number;
  /** The folders above, which a link may lead back to. */
  within: string[];
}

const EVERYTHING = { matches: (): boolean => true, depth: Infinity };

/** Gives the number of files that it visited. */
async function walk(location: Location | undefined, name: string, search: Search, visit: Visit): Promise<number> {
  if (!location) return 0;
  const { tree, file, entry } = location;
  if (entry.type === 'file') {
    if (!search.matches(name)) return 0;
    visit(name, await entry.read(), tree);
    return 1;
  }
  const folder = path.join(tree.root, file);
  if (search.within.includes(folder)) return 0;
  let count = 0;
  for (const child of entry.list()) {
    const inner = path.posix.join(name, child.name);
    const isMatch = search.matches(inner);
    // A camera's `_DSC0001.jpg` has its YOLO labels in `_DSC0001.txt`.
    const isData = isPart(child.name) || child.name.endsWith('.txt');
    if (!isData || !(isMatch || (child.mayBeFolder && search.depth > 1))) continue;
    // A submodule that is not checked out gives the candidate no files either.
    const found = await locate(tree, path.posix.join(file, child.name)).catch((error) =>
      gitDirOf(path.join(folder, child.name)) === null ? unlessSubmodule(error) : Promise.reject(error),
    );
    // All that a matching folder holds is part of it.
    const deeper = isMatch ? EVERYTHING : { matches: search.matches, depth: search.depth - 1 };
    count += await walk(found, inner, { ...deeper, within: [...search.within, folder] }, visit);
  }
  return count;
}

/** Visits the files of a path, a folder or a glob. Gives its path within the repository, if it has any. */
export async function eachCommitted(
  tree: Tree,
  written: string | undefined,
  visit: Visit,
): Promise<string | undefined> {
  const pattern = written === undefined || isOutcomes(written) ? null : pathWithin(tree.root, written);
  if (pattern === null) return undefined;
  const literal = await locate(tree, pattern);
  if (literal || !isGlob(pattern))
    return (await walk(literal, pattern, { ...EVERYTHING, within: [] }, visit)) > 0 ? pattern : undefined;
  const { folder, glob } = splitGlob(pattern, tree.root);
  const matchesGlob = (await import('picomatch')).default(glob);
  const search = {
    matches: (file: string) => matchesGlob(file.slice(folder.length)),
    depth: glob.includes('**') ? Infinity : glob.split('/').length,
    within: [],
  };
  return (await walk(await locate(tree, folder.slice(0, -1)), folder, search, visit)) > 0 ? pattern : undefined;
}

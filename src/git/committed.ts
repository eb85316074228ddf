import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isGlob, isPart } from '../input/find-files.js';
import { isOutcomes } from '../input/grids/outcomes.js';
import type { ModelFiles } from '../input/models/requests.js';
import { InputError } from '../text/errors.js';
import { quote, quoteLong } from '../text/text.js';
import { lfsHash, lfsObject, pathWithin } from './repository.js';

export interface TreeEntry {
  /** For a file. */
  read?: () => Promise<Buffer>;
  /** For a folder. */
  children?: { name: string; isFolder: boolean }[];
}

/** One commit's files, from git or from a server. */
export interface Tree {
  sha: string;
  /** The work tree that its paths are relative to. */
  root: string;
  entryAt: (file: string) => Promise<TreeEntry | undefined>;
}

/** A file is in Git LFS, and its contents cannot be had. */
export class LfsMissing extends InputError {}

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

/** Copies the candidate's files, as they were committed, into `folder`. Null when the predictions were not committed. */
export async function committedFiles(tree: Tree, given: ModelFiles, folder: string): Promise<ModelFiles | null> {
  const fetch = (written?: string): Promise<string | undefined> =>
    eachCommitted(tree, written, (file, stored) => {
      const hash = lfsHash(stored);
      const bytes = hash === null ? stored : lfsObject(tree.root, stored, hash);
      if (!bytes)
        throw new LfsMissing(
          `${quoteLong(file)} is in Git LFS at ${quote(tree.sha.slice(0, 7))}, and could not be fetched. Install git-lfs, and run ${quote(`git lfs fetch origin ${tree.sha}`, 100)}.`,
        );
      mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      writeFileSync(path.join(folder, file), bytes);
    });
  const option = mainFiles(given)?.option;
  const found: string[] = [];
  for (const written of option ? [given[option] ?? []].flat() : [])
    found.push(...[(await fetch(written)) ?? []].flat());
  if (!option || found.length === 0) return null;
  // A truth that was not committed is today's, and scores that were not are left out.
  const scores = option === 'predictions' || option === 'runs' ? await fetch(given.scores) : undefined;
  return {
    scores,
    [option]: option === 'runs' ? found : found[0],
    truth: await fetch(given.truth),
    root: { folder, prefix: `${tree.sha.slice(0, 7)}:` },
  };
}

/** Visits the files of a path, a folder or a glob. Gives its path within the repository, if it has any. */
export async function eachCommitted(
  tree: Tree,
  written: string | undefined,
  visit: (file: string, bytes: Buffer) => void,
): Promise<string | undefined> {
  const pattern = written === undefined || isOutcomes(written) ? null : pathWithin(tree.root, written);
  if (pattern === null) return undefined;
  const walk = async (
    entry: TreeEntry | undefined,
    at: string,
    matches: (file: string) => boolean,
    depth: number,
  ): Promise<boolean> => {
    if (entry?.read) visit(at, await entry.read());
    let found = entry?.read !== undefined;
    for (const { name, isFolder } of entry?.children ?? []) {
      const inner = path.posix.join(at, name);
      const isMatch = matches(inner);
      if (!isPart(name) || !(isMatch || (isFolder && depth > 1))) continue;
      // All that a matching folder holds is part of it.
      if (await walk(await tree.entryAt(inner), inner, isMatch ? () => true : matches, depth - 1)) found = true;
    }
    return found;
  };
  const literal = await tree.entryAt(pattern);
  if (literal || !isGlob(pattern)) return (await walk(literal, pattern, () => true, Infinity)) ? pattern : undefined;
  const { default: picomatch } = await import('picomatch');
  const { base, glob } = picomatch.scan(pattern);
  return (await walk(
    await tree.entryAt(base),
    base,
    picomatch(pattern),
    glob.includes('**') ? Infinity : glob.split('/').length,
  ))
    ? pattern
    : undefined;
}

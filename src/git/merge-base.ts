import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { ModelFiles } from '../input/models/requests.js';
import { InputError } from '../text/errors.js';
import { quote, quoteLong, suggestion } from '../text/text.js';
import { committedFiles, mainFiles, type Tree, type TreeEntry } from './committed.js';
import { git, gitBytes, repositoryOf } from './repository.js';

function localTree(root: string, sha: string): Tree {
  const entryAt = async (file: string): Promise<TreeEntry | undefined> => {
    const object = `${sha}:${file}`;
    const type = git(root, 'cat-file', '-t', object);
    if (type === 'blob') {
      const bytes = gitBytes(root, ['cat-file', 'blob', object]);
      if (!bytes) throw new InputError(`git could not read ${quoteLong(object)}. Run \`git fetch\`.`);
      return { read: async () => bytes };
    }
    const lines = type === 'tree' ? git(root, 'ls-tree', '-z', object)?.split('\0').filter(Boolean) : undefined;
    return (
      lines && {
        children: lines.map((line) => ({
          name: line.slice(line.indexOf('\t') + 1),
          isFolder: line.split(' ')[1] === 'tree',
        })),
      }
    );
  };
  return { sha, root, entryAt };
}

function mergeBaseOf(root: string, ref: string): string {
  const commit = git(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  const base = commit && git(root, 'merge-base', commit, 'HEAD');
  if (base) return base;
  const deepen =
    git(root, 'rev-parse', '--is-shallow-repository') === 'true' &&
    'This clone is shallow: run `git fetch --unshallow`, or check out with `fetch-depth: 0`.';
  if (commit)
    throw new InputError(
      `\`base\` is ${quote(ref)}, which shares no commit with \`HEAD\` here. ${deepen || 'Name the branch that this one started from.'}`,
    );
  const refs = git(root, 'for-each-ref', '--format=%(refname:short)', '--count=1000')?.split('\n') ?? [];
  throw new InputError(
    `\`base\` is ${quote(ref)}, which git does not know. ${deepen || 'Check the name, or run `git fetch`.'}${suggestion(ref, refs, ref.length / 2)}`,
  );
}

/** Calls `use` with a copy of the model's files as they were committed at the merge base with `ref`. */
export async function withMergeBase<Value>(
  ref: string,
  given: ModelFiles,
  use: (files: ModelFiles, sha: string) => Promise<Value>,
): Promise<Value> {
  const written = mainFiles(given)?.written ?? '.';
  const root = repositoryOf(written);
  if (!root)
    throw new InputError(
      `\`base\` needs git, and ${quoteLong(written)} in a git repository. Give the old predictions as \`baseline\` instead.`,
    );
  const sha = mergeBaseOf(root, ref);
  const folder = mkdtempSync(path.join(tmpdir(), 'confusion-gate-'));
  try {
    const files = await committedFiles(localTree(root, sha), given, folder);
    if (files) return await use(files, sha);
    throw new InputError(
      `${quoteLong(written)} is not committed at ${quote(sha.slice(0, 7))}, the merge base with ${quote(ref)}. ` +
        "Commit the predictions there, or give that commit's as `baseline`.",
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { ModelFiles } from '../input/models/requests.js';
import { InputError, quote, quoteLong, suggestion } from '../text/text.js';
import { committedFiles, mainFiles } from './committed.js';
import { repositoryOf } from './repository.js';
import { git, relativeWithin } from './run.js';
import { localTree } from './tree.js';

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
    `\`base\` is ${quote(ref)}, which git does not know. ${deepen || 'Check the name, or run `git fetch`.'}${suggestion(ref, refs)}`,
  );
}

/** Calls `use` with a copy of the model's files as they were committed at the merge base with `ref`. */
export async function withMergeBase<Value>(
  ref: string,
  given: ModelFiles,
  use: (files: ModelFiles, sha: string) => Promise<Value>,
): Promise<Value> {
  const written = mainFiles(given)[0] ?? '.';
  const root = repositoryOf(written);
  if (!root)
    throw new InputError(
      `\`base\` needs ${quoteLong(written)} to be in a git repository. Give the old predictions as \`baseline\` instead.`,
    );
  const sha = mergeBaseOf(root, ref);
  const folder = mkdtempSync(path.join(tmpdir(), 'confusion-gate-'));
  try {
    const files = await committedFiles(localTree(root, sha), given, folder);
    if (files) return await use(files, sha);
    const leavesRepository = existsSync(written) && relativeWithin(root, realpathSync.native(written)) === null;
    throw new InputError(
      `${quoteLong(written)} is not committed at ${quote(sha.slice(0, 7))}, the merge base with ${quote(ref)}. ` +
        (leavesRepository ? 'It is reached through a link that leads out of the repository. ' : '') +
        "Commit the predictions there, or give that commit's as `baseline`.",
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

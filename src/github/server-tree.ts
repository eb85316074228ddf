import { mebibytes } from '../data/limits.js';
import { mainFiles, type Tree, type TreeEntry } from '../git/committed.js';
import { git, lfsHash, pathWithin, repositoryOf } from '../git/repository.js';
import type { ModelFiles } from '../input/models/requests.js';
import { InputError } from '../text/errors.js';
import { quoteLong } from '../text/text.js';
import { orNullIfMissing, readCapped } from './client.js';
import type { Job } from './job.js';

/** The contents API serves no larger file. */
const MOST_FILE_BYTES = 100 * 2 ** 20;
const MOST_BYTES = 512 * 2 ** 20;
const MOST_REQUESTS = 200;
const MEND = 'Set `baseline` to a file, or to `none`.';

interface Entry {
  type: string;
  path: string;
  size: number;
  content?: string | null;
  encoding?: string | null;
  entries?: Entry[];
}

/** The work tree of this repository that holds the model's files. `actions/checkout` can put it anywhere in the workspace. */
export function workTree(job: Job, given: ModelFiles): string {
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  const root = repositoryOf(mainFiles(given)?.written ?? '.');
  if (root === null || pathWithin(workspace, root) === null) return workspace;
  // A submodule, or a second checkout, has commits of its own.
  const origin = git(root, 'config', '--get', 'remote.origin.url')
    ?.replace(/(\.git)?\/*$/, '')
    .toLowerCase();
  const repositories = [`${job.repo.owner}/${job.repo.repo}`, job.pull?.head?.repo?.full_name];
  const isOurs =
    !origin ||
    !/^(https?|ssh):|@/.test(origin) ||
    repositories.some((name) => name && origin.endsWith(name.toLowerCase()));
  return isOurs ? root : workspace;
}

/** A commit's files, through the contents API. */
export function serverTree(job: Job, sha: string, root: string): Tree {
  let [requests, total] = [0, 0];
  const contents = (file: string, format: 'object' | 'raw'): Promise<{ data: unknown }> =>
    job.client.rest.repos.getContent({
      ...job.repo,
      path: file,
      ref: sha,
      mediaType: { format },
      request: { parseSuccessResponseBody: format !== 'raw' },
    });

  const read = async ({ size, content, encoding }: Entry, file: string): Promise<Buffer> => {
    const tooLarge = (): InputError =>
      new InputError(
        `${quoteLong(file)} is too large to fetch: the limits are ${mebibytes(MOST_FILE_BYTES)} a file and ${mebibytes(MOST_BYTES)} in all. ${MEND}`,
      );
    const inline = encoding === 'base64' && typeof content === 'string' ? Buffer.from(content, 'base64') : null;
    // A pointer's stated size can be that of the file that it stands for.
    if (inline && lfsHash(inline)) return inline;
    total += size;
    if (size > MOST_FILE_BYTES || total > MOST_BYTES) throw tooLarge();
    const bytes = inline ?? (await readCapped((await contents(file, 'raw')).data, MOST_FILE_BYTES, tooLarge));
    if (bytes.length !== size && !lfsHash(bytes))
      throw new InputError(`The server did not send ${quoteLong(file)} whole. ${MEND}`);
    return bytes;
  };

  const entryAt = async (file: string): Promise<TreeEntry | undefined> => {
    if (++requests > MOST_REQUESTS)
      throw new InputError(`The committed baseline has over ${MOST_REQUESTS} files and folders. ${MEND}`);
    const data = (await contents(file, 'object').catch(orNullIfMissing))?.data as Entry | Entry[] | undefined;
    if (data && !Array.isArray(data) && data.type === 'file') return { read: () => read(data, file) };
    const entries = Array.isArray(data) ? data : data?.entries;
    return (
      entries && {
        children: entries.map(({ type, path }) => ({
          name: path.slice(path.lastIndexOf('/') + 1),
          isFolder: type === 'dir',
        })),
      }
    );
  };
  return { sha, root, entryAt };
}

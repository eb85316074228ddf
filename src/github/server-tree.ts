import path from 'node:path';
import { json } from 'node:stream/consumers';
import { cached } from '../data/cached.js';
import { mebibytes } from '../data/limits.js';
import type { Entry, Tree } from '../git/tree.js';
import { InputError, quoteLong } from '../text/text.js';
import { httpStatus, STREAMED } from './client.js';
import type { Job } from './job.js';

const MOST_BYTES = 512 * 2 ** 20;
const MOST_REQUESTS = 200;
const LIMITS = `The limits are ${MOST_REQUESTS} files and folders, 100 MiB a file, and ${mebibytes(MOST_BYTES)} in all.`;

/** A commit's files, through the API, which takes a request for each and serves none over 100 MiB. */
export function serverTree({ client, repo }: Job, sha: string, root: string): Tree {
  let [requests, total] = [0, 0];
  const refuse = (file: string): never => {
    throw new InputError(
      `${quoteLong(file)} cannot be had whole through the server's API. ${LIMITS} Install git before the checkout, so that the commit can be fetched, or set \`baseline\` to a file.`,
    );
  };

  const list = async ({ tree, file, id }: Entry): Promise<Map<string, Entry>> => {
    if (++requests > MOST_REQUESTS) refuse(file);
    const { data } = await client.rest.git.getTree({ ...repo, tree_sha: id }).catch(async (error) => {
      if (id !== sha || httpStatus(error) !== 404) throw error;
      // A commit without files gives 404, as does one that the token cannot see.
      await client.rest.git.getCommit({ ...repo, commit_sha: sha });
      return { data: { tree: [], truncated: false } };
    });
    if (data.truncated) refuse(file);
    return new Map(
      data.tree.map(({ path: name, mode, sha: id }) => [name, { tree, file: path.posix.join(file, name), mode, id }]),
    );
  };

  const read = async (files: Entry[]): Promise<Buffer[]> => {
    const all: Buffer[] = [];
    for (const { file, id } of files) {
      if (++requests > MOST_REQUESTS) refuse(file);
      const { data } = await client.rest.git.getBlob({ ...repo, file_sha: id, request: STREAMED });
      const { content, size } = (await json(data as unknown as ReadableStream)) as typeof data;
      const bytes = Buffer.from(content ?? '', 'base64');
      total += bytes.length;
      all.push(bytes.length === size && total <= MOST_BYTES ? bytes : refuse(file));
    }
    return all;
  };
  const folders = new Map<string, ReturnType<typeof list>>();
  return { sha, root, read, list: (folder) => cached(folders, folder.file, () => list(folder)) };
}

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { mebibytes } from '../data/limits.js';
import { isGlob, isPart, withSlashes } from '../input/files.js';
import { isOutcomes } from '../input/grids/grid.js';
import type { ModelFiles } from '../input/models/sources.js';
import { InputError } from '../text/errors.js';
import { quoteLong } from '../text/text.js';
import { orNullIfMissing, readCapped } from './client.js';
import { type Job, scratchFolder } from './job.js';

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

/** The candidate's files as they were committed at `sha`. Null when the predictions were not. */
export async function committedFiles(job: Job, sha: string, given: ModelFiles): Promise<ModelFiles | null> {
  const copy = new CommitCopy(job, sha);
  const root = { folder: copy.folder, prefix: `${sha.slice(0, 7)}:` };
  const main = (['confusionMatrix', 'predictions', 'scores'] as const).find((option) => given[option] !== undefined);
  const found = main && (await copy.fetch(given[main]));
  if (!main || !found) return null;
  // A truth that was not committed is today's, and scores that were not are left out.
  const scores = main === 'predictions' ? await copy.fetch(given.scores) : undefined;
  return { scores, [main]: found, truth: await copy.fetch(given.truth), root };
}

class CommitCopy {
  readonly folder = scratchFolder();
  private requests = 0;
  private bytes = 0;

  constructor(
    private readonly job: Job,
    private readonly sha: string,
  ) {}

  /** Copies a file, a folder or a glob's files, and gives its path within the repository. */
  async fetch(written: string | undefined): Promise<string | undefined> {
    if (written === undefined || isOutcomes(written)) return undefined;
    const pattern = withSlashes(path.relative(process.env.GITHUB_WORKSPACE ?? '', path.resolve(withSlashes(written))));
    if (/^\.\.(\/|$)/.test(pattern) || path.isAbsolute(pattern)) return undefined;
    const literal = await this.entryAt(pattern);
    if (literal || !isGlob(pattern))
      return literal && (await this.copy(literal, pattern, () => true, Infinity)) ? pattern : undefined;

    const { default: picomatch } = await import('picomatch');
    const { base, glob } = picomatch.scan(pattern);
    const folder = await this.entryAt(base);
    const depth = glob.includes('**') ? Infinity : glob.split('/').length;
    return folder && (await this.copy(folder, base, picomatch(pattern), depth)) ? pattern : undefined;
  }

  private async entryAt(file: string): Promise<Entry | undefined> {
    if (++this.requests > MOST_REQUESTS)
      throw new InputError(`The committed baseline has over ${MOST_REQUESTS} files and folders. ${MEND}`);
    const response = await this.contents(file, 'object').catch(orNullIfMissing);
    const data = response?.data as Entry | Entry[] | undefined;
    return Array.isArray(data) ? { type: 'dir', path: file, size: 0, entries: data } : data;
  }

  private contents(file: string, format: 'object' | 'raw'): Promise<{ data: unknown }> {
    const request = { parseSuccessResponseBody: format !== 'raw' };
    return this.job.client.rest.repos.getContent({
      ...this.job.repo,
      path: file,
      ref: this.sha,
      mediaType: { format },
      request,
    });
  }

  /** Whether any file was copied. */
  private async copy(entry: Entry, at: string, matches: (file: string) => boolean, depth: number): Promise<boolean> {
    if (entry.type === 'file') await this.save(entry, at);
    let copied = entry.type === 'file';
    for (const { type, path: file } of entry.entries ?? []) {
      const name = path.posix.basename(file);
      const inner = path.posix.join(at, name);
      const wanted = isPart(name) && (type === 'dir' ? depth > 1 : matches(inner));
      const child = wanted ? await this.entryAt(inner) : undefined;
      if (child && (await this.copy(child, inner, matches, depth - 1))) copied = true;
    }
    return copied;
  }

  private async save({ size, content, encoding }: Entry, at: string): Promise<void> {
    const tooLarge = (): InputError =>
      new InputError(
        `${quoteLong(at)} is too large to fetch: the limits are ${mebibytes(MOST_FILE_BYTES)} a file and ${mebibytes(MOST_BYTES)} in all. ${MEND}`,
      );
    this.bytes += size;
    if (size > MOST_FILE_BYTES || this.bytes > MOST_BYTES) throw tooLarge();
    const inline = encoding === 'base64' && typeof content === 'string';
    const bytes = inline
      ? Buffer.from(content, 'base64')
      : await readCapped((await this.contents(at, 'raw')).data, MOST_FILE_BYTES, tooLarge);
    if (bytes.length !== size) throw new InputError(`The server did not send ${quoteLong(at)} whole. ${MEND}`);
    mkdirSync(path.dirname(path.join(this.folder, at)), { recursive: true });
    writeFileSync(path.join(this.folder, at), bytes);
  }
}

import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry } from 'yauzl';
import { messageOf } from '../../text/errors.js';
import { sumOf } from '../../text/numbers.js';
import { tooLarge, unreadable } from '../bytes.js';
import type { InputFile } from '../files.js';

export interface Zip {
  bytes: Buffer;
  names: string[];
  /** Fails unless the entry matches its checksum. */
  unpack: (name: string) => Promise<Buffer>;
}

/** Refuses an archive by its stated sizes. yauzl stops at an entry's stated size, so a false one takes no more memory. */
export async function openZip(file: InputFile, limit: number): Promise<Zip> {
  const explain = (error: unknown): Promise<never> => Promise.reject(unreadable(file, error));
  if ((await stat(file.path)).size >= limit) throw tooLarge(file, limit);
  const bytes = await readFile(file.path);
  const zip = await yauzl
    .fromBufferPromise(bytes)
    .catch((error) => explain(new Error(`invalid zip: ${messageOf(error)}`)));
  const entries = new Map<string, Entry>();
  const list = async (): Promise<void> => {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  };
  await list().catch(explain);
  if (sumOf([...entries.values()], ({ uncompressedSize }) => uncompressedSize) > limit) throw tooLarge(file, limit);
  const unpack = async (name: string): Promise<Buffer> => {
    const entry = entries.get(name);
    if (!entry) throw new Error(`it lacks ${name}`);
    const contents = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(contents) !== entry.crc32) throw new Error(`${name} does not match its checksum`);
    return contents;
  };
  return { bytes, names: [...entries.keys()], unpack: (name) => unpack(name).catch(explain) };
}

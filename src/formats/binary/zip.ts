import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry } from 'yauzl';
import { sumOf } from '../../data/rows.js';
import { messageOf } from '../../text/text.js';
import { bytesOf, type InputFile, tooLarge } from '../files.js';

export interface Zip {
  /** Each entry's stated size, by its name. yauzl stops there, so a false one takes no more memory. */
  sizes: Map<string, number>;
  /** Fails unless the entry matches its checksum. */
  unpack: (name: string) => Promise<Buffer>;
}

export async function openZip(bytes: Buffer): Promise<Zip> {
  const zip = await yauzl
    .fromBufferPromise(bytes)
    .catch((error) => Promise.reject(new Error(`invalid zip: ${messageOf(error)}`)));
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  const unpack = async (name: string): Promise<Buffer> => {
    const entry = entries.get(name);
    if (!entry) throw new Error(`it lacks ${name}`);
    const contents = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(contents) !== entry.crc32) throw new Error(`${name} does not match its checksum`);
    return contents;
  };
  return { sizes: new Map([...entries].map(([name, entry]) => [name, entry.uncompressedSize])), unpack };
}

/** Refuses an archive by its stated sizes. */
export async function openZipFile(file: InputFile, limit: number): Promise<Zip & { bytes: Buffer }> {
  const bytes = bytesOf(file, limit);
  const zip = await openZip(bytes);
  if (sumOf([...zip.sizes.values()], Number) > limit) throw tooLarge(file, limit);
  return { ...zip, bytes };
}

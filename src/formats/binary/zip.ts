import { readFile, stat } from 'node:fs/promises';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { sumOf } from '../../text/numbers.js';
import { tooLarge, unreadable } from '../bytes.js';
import type { InputFile } from '../files.js';

export interface Zip {
  bytes: Buffer;
  entries: UnzipFileInfo[];
  unpack: (name: string) => Buffer;
}

/** Refuses an archive by its stated sizes. fflate unpacks into a buffer of that size, so a false one takes no more memory. */
export async function openZip(file: InputFile, limit: number): Promise<Zip> {
  if ((await stat(file.path)).size >= limit) throw tooLarge(file, limit);
  const bytes = await readFile(file.path);
  const unzip = (filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(bytes, { filter });
    } catch (error) {
      throw unreadable(file, error);
    }
  };
  const entries: UnzipFileInfo[] = [];
  unzip((entry) => entries.push(entry) === 0);
  if (sumOf(entries, ({ originalSize }) => originalSize) > limit) throw tooLarge(file, limit);
  const unpack = (name: string): Buffer => {
    const { buffer, byteOffset, byteLength } = unzip((entry) => entry.name === name)[name];
    return Buffer.from(buffer, byteOffset, byteLength);
  };
  return { bytes, entries, unpack };
}

import { mkdirSync, statSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { constants, createGzip } from 'node:zlib';
import { withSlashes } from '../formats/files.js';
import { InputError, messageOf } from '../text/errors.js';
import { quote, quoteLong } from '../text/text.js';

function bytesOf(pieces: Iterable<string>, isGzipped: boolean, isNoise: boolean): Buffer | Promise<Buffer> {
  if (!isGzipped) return Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));
  // Looking for repeats in numbers that have none would take most of the time.
  const strategy = isNoise ? constants.Z_RLE : constants.Z_DEFAULT_STRATEGY;
  return buffer(Readable.from(pieces).compose(createGzip({ strategy, chunkSize: 2 ** 20 })));
}

/** A pipe or a device, which cannot be replaced. */
export function isStream(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return /^\/(dev\/(std|fd\/)|proc\/)/.test(file) || (stats !== undefined && !stats.isFile() && !stats.isDirectory());
}

/** Writes an option's file whole or not at all, with its folder, and gzips it if its name ends in `.gz`. */
export async function writeOutput(
  option: string,
  written: string,
  pieces: Iterable<string>,
  { isNoise = false } = {},
): Promise<void> {
  const file = withSlashes(written);
  try {
    const bytes = await bytesOf(pieces, /\.gz$/i.test(file), isNoise);
    if (file === '/dev/stdout') process.stdout.write(bytes);
    else if (isStream(file)) await appendFile(file, bytes);
    else {
      mkdirSync(path.dirname(file), { recursive: true });
      await (await import('write-file-atomic')).default(file, bytes);
    }
  } catch (error) {
    throw new InputError(
      `${quote(option)} is ${quoteLong(written)}, which cannot be written (${quoteLong(messageOf(error))}). Choose another path.`,
    );
  }
}

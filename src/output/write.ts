import { createWriteStream, mkdirSync } from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { withSlashes } from '../input/files.js';
import { InputError, messageOf } from '../text/errors.js';
import { quote, quoteLong } from '../text/text.js';

/** Writes an option's file, with its folder, and gzips it if its name ends in `.gz`. */
export async function writeOutput(option: string, written: string, pieces: Iterable<string>): Promise<void> {
  const file = withSlashes(written);
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    await pipeline([Readable.from(pieces), ...(/\.gz$/i.test(file) ? [createGzip()] : []), createWriteStream(file)]);
  } catch (error) {
    const cause = quoteLong(messageOf(error));
    throw new InputError(
      `${quote(option)} is ${quoteLong(written)}, which cannot be written (${cause}). Choose another path.`,
    );
  }
}

import { closeSync, createReadStream, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { LIMITS, mebibytes } from '../data/limits.js';
import { formatCount, InputError, messageOf, quoteLong } from '../text/text.js';

export interface InputFile {
  path: string;
  /** What messages call it. */
  shown: string;
  /** The columns that its folders' names hold. */
  partitions?: [name: string, value: string | null][];
  /** For a file that was unpacked from another. */
  contents?: Buffer;
}

/** Where relative paths start, when that is not the working directory, and what messages put before them. */
export interface Root {
  folder: string;
  prefix: string;
}

export type PositionUnit = 'line' | 'row';

export function placeIn(shown: string, position: number, unit: PositionUnit = 'line'): string {
  return `${quoteLong(shown)}, ${unit} ${formatCount(position)}`;
}

export function fileError(file: InputFile, problem: string, line?: number): InputError {
  return new InputError(`${line === undefined ? quoteLong(file.shown) : placeIn(file.shown, line)}: ${problem}`);
}

/** A backslash is a separator in every path option, so that one workflow serves Windows and Linux. */
export function withSlashes(pattern: string): string {
  return pattern.replaceAll('\\', '/');
}

export const NOT_UTF8 = 'this is not UTF-8 text. Save the file as UTF-8.';

const CHUNK = 64 * 1024;
/** A smaller file is read sooner than a stream is set up. */
const WORTH_A_STREAM = 2 ** 20;
const HEAD_LINES = 12;
/** Deflate cannot shrink anything more than this, so a larger stated size is a cut file's last bytes. */
const BEST_RATIO = 1032;

export interface OpenedFile extends InputFile {
  /** Its start, unpacked: enough lines to tell its format and its header. */
  head: Buffer;
  /** The head is the whole file. */
  complete: boolean;
  gzipped: boolean;
}

export function tooLarge(file: InputFile, limit: number = LIMITS.unpackedBytes): InputError {
  return fileError(file, `this unpacks to over ${mebibytes(limit)}, which is the limit. Split it into parts.`);
}

export function recordTooLong(file: InputFile, line: number): InputError {
  const problem = `this record is over ${mebibytes(LIMITS.recordBytes)}, which is the limit.`;
  return fileError(file, `${problem} Look for an unclosed quote, or drop long columns.`, line);
}

/** Some of a file's stored bytes, in memory of their own. Zeros stand for any past its end. */
export function bytesAt(file: InputFile, start: number, length: number): Buffer<ArrayBuffer> {
  const [bytes, handle] = [Buffer.alloc(length), openSync(file.path, 'r')];
  try {
    readSync(handle, bytes, 0, length, start);
    return bytes;
  } finally {
    closeSync(handle);
  }
}

function isGzipped(file: InputFile): boolean {
  if (file.contents || bytesAt(file, 0, 2).readUInt16BE() !== 0x1f8b) return false;
  // Gzip ends with the unpacked size, which allows a refusal before any unpacking.
  const { size } = statSync(file.path);
  const stated = bytesAt(file, Math.max(0, size - 4), 4).readUInt32LE();
  if (stated <= LIMITS.unpackedBytes || stated > size * BEST_RATIO) return true;
  throw new InputError(`${tooLarge(file).message} A file that was cut short can look like this too.`);
}

async function unpackedChunks(file: InputFile, gzipped: boolean, size: number): Promise<Buffer[] | Readable> {
  if (file.contents || (!gzipped && statSync(file.path).size < Math.max(size, WORTH_A_STREAM))) {
    const contents = file.contents ?? readFileSync(file.path);
    const length = Math.ceil(contents.length / size);
    return Array.from({ length }, (_, at) => contents.subarray(at * size, (at + 1) * size));
  }
  const gunzip = gzipped && (await import('node:zlib')).createGunzip({ chunkSize: size });
  const stored = createReadStream(file.path, { highWaterMark: size });
  // `pipeline` hands any error to the last stream, where its reader meets it.
  return gunzip ? pipeline(stored, gunzip, () => {}) : stored;
}

/** A file's bytes, unpacked. Text with a byte order mark comes as UTF-8 without one. */
export async function* chunksOf(file: InputFile, gzipped: boolean, chunkSize = CHUNK): AsyncGenerator<Buffer> {
  let size = 0;
  let utf16: TextDecoder | undefined;
  try {
    for await (const chunk of await unpackedChunks(file, gzipped, chunkSize)) {
      const mark = size === 0 ? chunk.toString('hex', 0, 3) : '';
      if (mark.startsWith('fffe')) utf16 = new TextDecoder('utf-16le');
      size += chunk.length;
      if (gzipped && size > LIMITS.unpackedBytes) throw tooLarge(file);
      yield utf16 ? Buffer.from(utf16.decode(chunk, { stream: true })) : chunk.subarray(mark === 'efbbbf' ? 3 : 0);
    }
  } catch (error) {
    throw unreadable(file, error);
  }
}

export function unreadable(file: InputFile, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const cause = quoteLong(messageOf(error));
  return fileError(file, `this cannot be read (${cause}). If it is cut short or corrupt, write it again.`);
}

/** Whatever goes wrong in `read` is a fault of the file. */
export function readFrom<Value>(file: InputFile, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** A whole file, as it is stored. */
export function bytesOf(file: InputFile, limit: number = LIMITS.unpackedBytes): Buffer {
  if (statSync(file.path).size >= limit) throw tooLarge(file, limit);
  return readFileSync(file.path);
}

export async function opened(file: InputFile): Promise<OpenedFile> {
  const gzipped = readFrom(file, () => isGzipped(file));
  const chunks: Buffer[] = [];
  let [size, lines] = [0, 0];
  for await (const chunk of chunksOf(file, gzipped)) {
    if (size >= CHUNK && (lines >= HEAD_LINES || size > LIMITS.recordBytes))
      return { ...file, head: Buffer.concat(chunks), complete: false, gzipped };
    chunks.push(chunk);
    size += chunk.length;
    // JSON is often one long line, which these two searches pass far sooner than the pattern.
    if (chunk.includes('\n') || chunk.includes('\r'))
      lines += chunk.toString('latin1').split(/\r\n?|\n/, HEAD_LINES + 1).length - 1;
  }
  return { ...file, head: Buffer.concat(chunks), complete: true, gzipped };
}

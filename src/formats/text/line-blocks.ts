import { LIMITS } from '../../data/limits.js';
import { formatCount } from '../../text/text.js';
import { chunksOf, fileError, type InputFile, type OpenedFile, recordTooLong } from '../files.js';
import { DELIMITERS, LINE_BREAK } from './records.js';

const BLOCK_BYTES = 256 * 1024;
const TOO_WIDE = `this has over ${formatCount(LIMITS.columns)} fields, which is the limit. Check that each row is on a line of its own.`;
const [NEWLINE, RETURN] = [10, 13];

/** A file in pieces that each end with a line, but for the last. `line` says where the reader is, for an error. */
export async function* lineBlocks(file: OpenedFile, line: () => number): AsyncGenerator<Buffer> {
  let [held, size]: [Buffer[], number] = [[], 0];
  for await (const chunk of chunksOf(file, file.gzipped, BLOCK_BYTES)) {
    const end = chunk.lastIndexOf(NEWLINE) + 1 || chunk.lastIndexOf(RETURN, -2) + 1;
    if (end > 0) {
      yield Buffer.concat([...held, chunk.subarray(0, end)]);
      [held, size] = [[], 0];
    }
    held.push(chunk.subarray(end));
    size += chunk.length - end;
    if (size > LIMITS.recordBytes) throw recordTooLong(file, line());
  }
  if (size > 0) yield Buffer.concat(held);
}

/** Hands over each line of a file, with its number. */
export async function eachLine(file: OpenedFile, onLine: (text: string, line: number) => void): Promise<void> {
  let line = 0;
  for await (const block of lineBlocks(file, () => line + 1)) {
    // Among line feeds, a carriage return ends no line. Windows may put two before each.
    const text = block.toString().replace(block.includes(NEWLINE) ? /(?<!\r)\r+\n/g : /\r/g, '\n');
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = text.indexOf('\n', start) + 1 || text.length + 1;
      onLine(text.slice(start, end - 1), ++line);
    }
  }
}

/** The number and the size of the first lines, of which there may be fewer than `most`. */
export function firstLines(bytes: Buffer, most: number): { lines: number; size: number } {
  let [lines, size] = [0, 0];
  for (; lines < most && size < bytes.length; size++)
    if (bytes[size] === NEWLINE || (bytes[size] === RETURN && bytes[size + 1] !== NEWLINE)) lines++;
  return { lines, size };
}

/** Refuses a line that is too long or too wide before csv-parse makes a string of each of its fields. */
export function refuseHugeLine(file: InputFile, bytes: Buffer, firstLine: number): void {
  if (bytes.length <= 2 * BLOCK_BYTES) return;
  for (const [index, line] of bytes.toString('latin1').split(LINE_BREAK).entries()) {
    if (line.length > LIMITS.recordBytes) throw recordTooLong(file, firstLine + index);
    const isWide = (delimiter: string): boolean => line.split(delimiter, LIMITS.columns + 1).length > LIMITS.columns;
    if (line.length > LIMITS.columns && !line.includes('"') && DELIMITERS.some(isWide))
      throw fileError(file, TOO_WIDE, firstLine + index);
  }
}

import { LIMITS } from '../../data/limits.js';
import { formatCount } from '../../text/text.js';
import { chunksOf, type Head, recordTooLong } from '../bytes.js';
import { fileError, type InputFile } from '../files.js';
import { DELIMITERS } from './records.js';

const BLOCK_BYTES = 256 * 1024;
const [NEWLINE, RETURN] = [10, 13];

/** A file in pieces that each end with a line, but for the last. `line` says where the reader is, for an error. */
export async function* lineBlocks(file: InputFile, head: Head, line: () => number): AsyncGenerator<Buffer> {
  let [held, size]: [Buffer[], number] = [[], 0];
  for await (const chunk of chunksOf(file, head.gzipped, BLOCK_BYTES)) {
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

/** A file's first lines are always a parser's, and not a fast path's, so they come as a block of their own. */
export async function* withShortStart(blocks: AsyncGenerator<Buffer>, lines: number): AsyncGenerator<Buffer> {
  let left = lines;
  for await (const block of blocks) {
    let end = 0;
    for (; left > 0 && end < block.length; left--) end = block.indexOf('\n', end) + 1 || block.length;
    yield* [block.subarray(0, end), block.subarray(end)].filter(({ length }) => length > 0);
  }
}

/** Refuses a line that is too long or too wide before csv-parse makes a string of each of its fields. */
export function refuseHugeLine(file: InputFile, bytes: Buffer, firstLine: number): void {
  if (bytes.length <= 2 * BLOCK_BYTES) return;
  for (const [index, line] of bytes
    .toString('latin1')
    .split(/\r\n?|\n/)
    .entries()) {
    if (line.length > LIMITS.recordBytes) throw recordTooLong(file, firstLine + index);
    const isWide = (delimiter: string): boolean => line.split(delimiter, LIMITS.columns + 1).length > LIMITS.columns;
    if (line.length > LIMITS.columns && !line.includes('"') && DELIMITERS.some(isWide))
      throw fileError(
        file,
        `this has over ${formatCount(LIMITS.columns)} fields, which is the limit. Check that each row is on a line of its own.`,
        firstLine + index,
      );
  }
}

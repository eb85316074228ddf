import { isAscii, isUtf8 } from 'node:buffer';
import { chunksOf, fileError, NOT_UTF8, type OpenedFile, placeIn } from '../../formats/files.js';
import { lineBlocks } from '../../formats/text/line-blocks.js';
import { BadValue, placed } from '../../input/cells/cells.js';
import { quickNumber } from '../../input/cells/number-columns.js';
import { parseDecimal } from '../../text/numbers.js';
import { measured, type Queries, SWAPPED, TOO_MANY } from './queries.js';

/** TREC's layouts, by their number of fields. With three, as in MS MARCO's runs, nothing is unused. */
const LAYOUTS: Record<number, string> = { 4: 'query unused document grade', 6: 'query unused document rank score tag' };
const [NEWLINE, RETURN, SPACE, HASH] = [10, 13, 32, 35];
const NAME_THEM = 'Otherwise, write a header with `query_id`, `doc_id` and `score`.';

/** The number of fields, if the file has such a layout and no header. */
export function trecWidth({ head: bytes }: OpenedFile): number | null {
  const [first = ''] = /^[ \t\ufeff]*[^\s#].*/m.exec(bytes.toString('utf8', 0, 4096)) ?? [];
  const fields = first.trim().split(/\s+/);
  const hasNumber = fields.slice(Math.min(3, fields.length - 1), 5).some((field) => parseDecimal(field) !== null);
  return [3, 4, 6].includes(fields.length) && hasNumber && !/^\s*[[{]|\0|^\S*[,;]/.test(first) ? fields.length : null;
}

export async function readTrec(queries: Queries, file: OpenedFile, width: number): Promise<void> {
  if (width === (queries.isTruth ? 6 : 4))
    throw fileError(file, `this looks like TREC ${width === 6 ? 'results' : 'qrels'}. ${SWAPPED} ${NAME_THEM}`, 1);
  // Counting lines is far quicker than reading them.
  let room = queries.room;
  for await (const chunk of chunksOf(file, file.gzipped, 2 ** 20))
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1))
      if (--room < 0) throw fileError(file, TOO_MANY);

  const measure = queries.isTruth ? 'grade' : width === 3 ? 'rank' : 'score';
  const layout = LAYOUTS[width] ?? `query document ${measure}`;
  const [documentAt, valueAt] = ['document', measure].map((name) => 2 * layout.split(' ').indexOf(name));
  queries.layout.how = `\`${layout}\``;
  let [line, hasFirst, areRanks] = [0, false, true];
  const readBlock = (bytes: Buffer): void => {
    if (!isUtf8(bytes)) throw fileError(file, NOT_UTF8);
    // A slice of one string is far quicker to make than a string from bytes.
    const [ascii, bounds] = [isAscii(bytes) && bytes.toString('latin1'), new Int32Array(2 * width)];
    const textAt = (at: number): string =>
      ascii ? ascii.slice(bounds[at], bounds[at + 1]) : bytes.toString('utf8', bounds[at], bounds[at + 1]).trim();
    const [numbers, end] = [{ bytes, bounds, first: valueAt, stride: 0 }, bytes.includes(NEWLINE) ? NEWLINE : RETURN];
    for (let at = 0, edges = 0; at < bytes.length; at++, edges = 0) {
      line++;
      for (; at < bytes.length && bytes[at] !== end; at++)
        if (bytes[at] > SPACE !== (edges % 2 === 1)) bounds[edges++] = at;
      if (edges % 2 === 1) bounds[edges++] = at;
      if (edges === 0 || bytes[bounds[0]] === HASH) continue;
      if (edges !== 2 * width) throw new BadValue(`this line is not \`${layout}\`, as the first is. Mend it.`);
      const value = measured(quickNumber(numbers, 0), measure);
      hasFirst ||= value >= -1;
      areRanks &&= Number.isInteger(value) && value <= 0;
      queries.add(textAt(0), textAt(documentAt), value);
    }
  };
  try {
    for await (const block of lineBlocks(file, () => line + 1)) readBlock(block);
  } catch (error) {
    throw placed(error, placeIn(file.shown, line));
  }
  if (measure === 'rank' && !(hasFirst && areRanks)) throw fileError(file, `field 3 must be a rank. ${NAME_THEM}`);
}

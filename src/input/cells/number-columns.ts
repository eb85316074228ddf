import { isMissing } from '../../data/labels.js';
import { GrowableArray } from '../../data/rows.js';
import { type Cells, cellAt, type Fields } from '../../formats/reader.js';
import { parseDecimal } from '../../text/numbers.js';
import { InputError, quote } from '../../text/text.js';
import type { ColumnBuilder, Reading } from './answer-format.js';
import { BadValue, flagOf, numberOf, shownValue, spellingOf } from './cells.js';

const POWERS = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const [MINUS, POINT, ZERO] = [45, 46, 48];

/** A plain decimal of up to 15 digits, which one division gives exactly. NaN for anything else. */
function shortDecimal({ bytes, bounds, first, stride }: Fields, row: number): number {
  const start = bounds[first + row * stride];
  const end = bounds[first + row * stride + 1];
  let digits = 0;
  let value = 0;
  let point = end - 1;
  for (let at = bytes[start] === MINUS ? start + 1 : start; at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit >= 0 && digit <= 9) {
      value = value * 10 + digit;
      digits++;
    } else if (bytes[at] === POINT && point === end - 1 && at < end - 1) point = at;
    else return Number.NaN;
  }
  if (digits === 0 || digits > 15) return Number.NaN;
  return (bytes[start] === MINUS ? -value : value) / POWERS[end - 1 - point];
}

/** The cell as a number where that is quick to tell, and else as it is. */
export function quickNumber(cells: Cells, row: number): unknown {
  const number = 'bytes' in cells ? shortDecimal(cells, row) : Number.NaN;
  return Number.isNaN(number) ? cellAt(cells, row) : number;
}

/** Fills a column of one number a row. A plain decimal from `leastPlain` up is taken without asking `read`. */
export function numberBuilder(read: (cell: unknown) => number, leastPlain = -Infinity): ColumnBuilder<Float64Array> {
  const numbers = new GrowableArray(Float64Array);
  return {
    push: (cell) => numbers.push(read(cell)),
    pushAll(cells, rows, visit) {
      const into = numbers.extend(rows);
      for (let row = 0; row < rows; row++) {
        const number = 'bytes' in cells ? shortDecimal(cells, row) : Number.NaN;
        into[row] = number >= leastPlain ? number : read(visit(row));
      }
    },
    finish: () => numbers.finish(),
  };
}

/** Their squares must stay within what a double holds. */
export const LARGEST_NUMBER = 1e100;

export function missingNumberOf(written: string | undefined): number | undefined {
  if (written === undefined) return undefined;
  const number = /^skip$/i.test(written) ? Number.NaN : parseDecimal(written);
  if (number === null || Math.abs(number) > LARGEST_NUMBER)
    throw new InputError(`\`missing-number\` is ${quote(written)}. Write a number such as \`0\`, or \`skip\`.`);
  return number;
}

/** An empty list is no missing number. */
const cellText = (cell: unknown): string => (Array.isArray(cell) ? '[]' : spellingOf(cell));

/** A cell of a column that a rule measures. `true` and `false` are 1 and 0. */
function modelNumberOf(cell: unknown, { name, decimalComma, marks, mapsNumbers, missingNumber }: Reading): number {
  const read = (value: unknown): number | null => numberOf(value, decimalComma) ?? flagOf(value);
  const written = read(cell);
  const mapped = marks?.size && (written === null || mapsNumbers) ? marks.get(cellText(cell)) : undefined;
  const number = mapped === undefined ? written : read(mapped);
  if (number !== null && Math.abs(number) <= LARGEST_NUMBER) return number;
  if (number !== null) throw new BadValue(`${quote(name)} is over 1e100, which is the limit. Use a larger unit.`);
  const text = mapped ?? cellText(cell);
  if (isMissing(text) && missingNumber !== undefined) return missingNumber;
  const remedy = isMissing(text)
    ? 'Set `missing-number` to the value that it counts as, such as `0`, or to `skip` to leave such rows out.'
    : /^\p{L}[\p{L}_ -]*$/u.test(text) && !/^inf/i.test(text)
      ? `If it is a mark, give each mark its number in \`label-map\`, as in ${quote(`${cellText(cell)}=1`)}.`
      : 'Write a number, `true` or `false` in every row, with no unit and no separator of thousands.';
  throw new BadValue(`${quote(name)} is ${shownValue(mapped ?? cell)}, which is no number. ${remedy}`);
}

export function modelNumbers(reading: Reading): ColumnBuilder<Float64Array> {
  const mayBeMarks = reading.mapsNumbers && reading.marks?.size;
  return numberBuilder((cell) => modelNumberOf(cell, reading), mayBeMarks ? Infinity : -Infinity);
}

/** For a column that `bands` cuts, or that a condition compares. A missing number is NaN. */
export function orderedNumbers({ name, decimalComma, mayBeEmpty }: Reading): ColumnBuilder<Float64Array> {
  const isBanded = mayBeEmpty?.includes(name);
  return numberBuilder((cell) => {
    const number = numberOf(cell, decimalComma);
    if (number !== null || (isBanded && isMissing(cellText(cell)))) return number ?? Number.NaN;
    const user = isBanded ? '`bands` cuts it as one' : 'a condition compares it as one';
    throw new BadValue(
      `${quote(name)} is ${shownValue(cell)}, which is no number, but ${user}. Write a number in every row.`,
    );
  });
}

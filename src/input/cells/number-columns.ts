import { GrowableArray } from '../../data/growable-array.js';
import { isMissing } from '../../data/labels.js';
import { LIMITS } from '../../data/limits.js';
import { type Cells, cellAt, type Fields } from '../../formats/reader.js';
import { formatCount, quote } from '../../text/text.js';
import { BadValue, decoded, flagOf, numberOf, shownValue } from './cells.js';
import { type NamedScore, namedScores, scoreCell, zipScores } from './named-scores.js';
import { LIST_REMEDY, startsPrinted } from './printed-list.js';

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

/** Scores as they were written, row after row. */
export interface ScoreColumns {
  /** Null when the scores came as a list of bare numbers in one column. */
  names: string[] | null;
  /** The names were found in another column, and have one order in all rows. So the scores can go by position too. */
  mayGoByPosition?: boolean;
  width: number;
  values: Float64Array;
}

export class ScoreBuilder {
  private readonly values = new GrowableArray(Float64Array);
  private width = 0;
  private places: Map<string, number> | null = null;
  private namesMove = false;

  /** With `besideNames`, a row's two cells are a list of scores and a list of their names. */
  constructor(private readonly besideNames = false) {}

  /** Makes room at once, where the format says how many rows are coming. */
  expect(rows: number): void {
    if (rows * this.width <= LIMITS.scores) this.values.reserve(rows * this.width);
  }

  push(cells: unknown[], columns: number[], decimalComma: boolean): void {
    const start = this.values.length;
    if (this.besideNames) this.addNamed(zipScores(scoreCell(cells[columns[1]]), scoreCell(cells[columns[0]])));
    else if (columns.length > 1) for (const column of columns) this.add(cells[column], decimalComma);
    else this.addCell(cells[columns[0]], decimalComma);
    const width = this.values.length - start;
    this.width ||= width;
    if (width !== this.width || width === 0) throw this.uneven(width);
    if (this.values.length > LIMITS.scores)
      throw new BadValue(
        `there are over ${formatCount(LIMITS.scores)} scores, which is the limit. Leave the scores out, or evaluate a sample of the rows.`,
      );
  }

  finish(columns: string[]): ScoreColumns {
    const names = this.places ? [...this.places.keys()] : columns;
    return {
      names: names.length === this.width ? names : null,
      mayGoByPosition: this.besideNames && !this.namesMove,
      width: this.width,
      values: this.values.finish(),
    };
  }

  private uneven(width: number): BadValue {
    return new BadValue(
      `this row has ${width} scores, but the first has ${this.width}. Give every row a score for each class.`,
    );
  }

  private addCell(cell: unknown, decimalComma: boolean): void {
    const items = typeof cell === 'number' ? cell : scoreCell(cell);
    const named = typeof items === 'object' ? namedScores(items) : null;
    if (named) this.addNamed(named);
    else if (Array.isArray(items)) for (let place = 0; place < items.length; place++) this.add(items[place], false);
    else this.add(items, decimalComma);
  }

  private addNamed(scores: NamedScore[]): void {
    this.places ??= new Map(scores.map(([label], place) => [label, place]));
    const { places } = this;
    if (this.width > 0 && scores.length !== places.size) throw this.uneven(scores.length);
    const inOrder: unknown[] = new Array(places.size);
    for (const [written, [label, score]] of scores.entries()) {
      const place = places.get(label);
      if (place === undefined)
        throw new BadValue(
          `${quote(label)} has a score here, but none in the first row. Give every row a score for every class. In transformers, \`top_k=None\` does that.`,
        );
      if (place in inOrder) throw new BadValue(`${quote(label)} has two scores in this row. Give each class one.`);
      this.namesMove ||= place !== written;
      inOrder[place] = score;
    }
    for (const score of inOrder) this.add(score, false);
  }

  private add(value: unknown, decimalComma: boolean): void {
    const score = numberOf(value, decimalComma) ?? numberOf([scoreCell(value)].flat(2).join(' '));
    if (score === null) {
      const remedy = startsPrinted(String(value)) ? LIST_REMEDY : 'Write one such as 0.25.';
      throw new BadValue(`the score ${shownValue(value)} is not a finite number. ${remedy}`);
    }
    this.values.push(score);
  }
}

/** A column of numbers that a rule names. */
export interface RawNumbers {
  name: string;
  width: 1;
  values: Float64Array;
}

/** Their squares must stay within what a double holds. */
const LARGEST_NUMBER = 1e100;

/** A cell of such a column. `true` and `false` are 1 and 0. */
export function rowNumberOf(value: unknown, column: string, decimalComma: boolean): number {
  const number = numberOf(value, decimalComma) ?? flagOf(value);
  if (number !== null && Math.abs(number) <= LARGEST_NUMBER) return number;
  if (number !== null) throw new BadValue(`${quote(column)} is over 1e100, which is the limit. Use a larger unit.`);
  throw new BadValue(
    `${quote(column)} is ${shownValue(value)}, which is no number. Write a number, \`true\` or \`false\` in every row, without a unit.`,
  );
}

/** A cell of a column that `bands` cuts, or that a condition compares. A missing number is NaN. */
export function orderedNumberOf(value: unknown, column: string, decimalComma: boolean, mayBeEmpty: boolean): number {
  const number = numberOf(value, decimalComma);
  if (number !== null) return number;
  if (mayBeEmpty && isMissing(String(decoded(value) ?? '').trim())) return Number.NaN;
  const user = mayBeEmpty ? '`bands` cuts it as one' : 'a condition compares it as one';
  throw new BadValue(
    `${quote(column)} is ${shownValue(value)}, which is no number, but ${user}. Write a number in every row.`,
  );
}

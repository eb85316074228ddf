import type { NumericColumn } from '../../data/dataset.js';
import { isMissing } from '../../data/labels.js';
import { LIMITS } from '../../data/limits.js';
import { GrowableArray } from '../../data/rows.js';
import type { Cells } from '../../formats/reader.js';
import { type Notice, quote, unlessThrows } from '../../text/text.js';
import type { Reading } from './answer-format.js';
import { BadValue, decoded, numberOf, textOf } from './cells.js';
import { LabelBuilder, type LabelColumn, type RawSlice } from './label-column.js';
import { quickNumber } from './number-columns.js';

const WHAT = 'searched column';

/** NaN is how a table of numbers leaves a cell empty. Free text often holds a broken character, which is no error here. */
function cellText(value: unknown): string {
  if (typeof value === 'number' && !Number.isFinite(value)) return '';
  return textOf(value, WHAT).replaceAll('\ufffd', '?').replaceAll('\0', '?');
}

/**
 * Fills a column of `find-slices`, whatever it turns out to hold. It keeps the values while they are few. Past that it
 * keeps each cell's number, or else its length.
 */
export class SearchedColumnBuilder {
  private categories: LabelBuilder | null = new LabelBuilder(WHAT, () => '', LIMITS.sliceValues, cellText);
  private readonly numbers = new GrowableArray(Float64Array);
  private readonly lengths = new GrowableArray(Uint32Array);
  private rows = 0;
  private readonly held = { numbers: 0, texts: 0, textsWithSpace: 0, lists: 0 };

  constructor(private readonly reading: Reading) {}

  push(cell: unknown): void {
    this.pushAll({ values: [cell] }, 1, () => cell);
  }

  pushAll(cells: Cells, rows: number, visit: (row: number) => unknown): void {
    if (unlessThrows(BadValue, () => this.categories?.pushAll(cells, rows, visit)) === null) this.dropCategories();
    if (!this.categories) this.measure(rows, (row) => quickNumber(cells, row));
    this.rows += rows;
  }

  /** Nothing for a column of ids, of lists or of one value. */
  finish(): RawSlice | NumericColumn | undefined {
    const { held } = this;
    const { name, hasCounts, decimalComma } = this.reading;
    const column = this.categories?.finish();
    if (column && column.values.length < 2) return undefined;
    const withPoint = (value: string): string =>
      decimalComma && numberOf(value, true) !== null ? value.replace(',', '.') : value;
    // With counts a line stands for many rows, so a value that stands once is no sign of an id.
    if (column && (hasCounts || !isMostlyUnique(column)))
      return { ...column, name, values: column.values.map(withPoint) };
    this.dropCategories();
    const values = this.numbers.finish();
    if (held.lists > 0) return undefined;
    // A stray word, such as `unknown`, does not make numbers into text.
    if (held.numbers > 10 * held.texts) return countsRows(values) ? undefined : { name, values };
    if (2 * held.textsWithSpace <= held.texts) return undefined;
    const lengthOf = (number: number, row: number): number =>
      Number.isNaN(number) ? this.lengths.data[row] : String(number).length;
    return { name: `length(${name})`, values: values.map(lengthOf) };
  }

  notices(column: unknown): Notice[] {
    const message = `\`find-slices\` passes over ${quote(this.reading.name)}, which holds ids, lists or a single value. If it holds numbers, write them with no unit and no separator of thousands.`;
    return !column && this.reading.isNamed ? [{ code: 'unsearched-column', message }] : [];
  }

  private dropCategories(): void {
    if (!this.categories) return;
    const { values, codes } = this.categories.finish();
    this.categories = null;
    const cells = values.map((value) => numberOf(value, this.reading.decimalComma) ?? value);
    this.measure(this.rows, (row) => cells[codes[row]]);
  }

  private measure(rows: number, cellAt: (row: number) => unknown): void {
    const { held, reading } = this;
    const [numbers, lengths] = [this.numbers.extend(rows), this.lengths.extend(rows)];
    for (let row = 0; row < rows && held.lists === 0; row++) {
      const cell = decoded(cellAt(row));
      const number = numberOf(cell, reading.decimalComma);
      numbers[row] = number ?? Number.NaN;
      if (number !== null) held.numbers++;
      else if (typeof cell === 'object' && cell !== null && !(cell instanceof Date)) held.lists++;
      else lengths[row] = this.measureText(cellText(cell).trim());
    }
  }

  /** Gives its length in characters. */
  private measureText(text: string): number {
    if (!isMissing(text)) this.held.texts++;
    if (text.includes(' ')) this.held.textsWithSpace++;
    return text.length - (text.match(/[\ud800-\udbff]/g)?.length ?? 0);
  }
}

/** Among the cells that are not empty. */
function isMostlyUnique({ values, codes }: LabelColumn): boolean {
  const isFilled = values.map((value) => Number(!isMissing(value.trim())));
  const distinct = isFilled.filter(Boolean).length;
  let filled = 0;
  for (let row = 0; row < codes.length && filled < 2 * distinct; row++) filled += isFilled[codes[row]];
  return filled < 2 * distinct;
}

/** Whole numbers with no gap and no repeat number the rows. */
function countsRows(numbers: Float64Array): boolean {
  if (!numbers.every((number) => Number.isInteger(number) && Math.abs(number - numbers[0]) < numbers.length))
    return false;
  return numbers.toSorted().every((number, row, sorted) => number === sorted[0] + row);
}

import { GrowableArray } from '../../data/growable-array.js';
import { isMissing } from '../../data/labels.js';
import { LIMITS } from '../../data/limits.js';
import type { Cells } from '../../formats/reader.js';
import { BadValue, decoded, numberOf, textOf } from './cells.js';
import type { RawSlice } from './label-column.js';
import { LabelBuilder } from './label-column.js';
import type { RawNumbers } from './number-columns.js';
import { quickNumber } from './number-columns.js';

const WHAT = 'searched column';

/** NaN is how a table of numbers leaves a cell empty. */
const cellText = (value: unknown): string => (Number.isNaN(value) ? '' : textOf(value, WHAT));

/**
 * Fills a column of `find-slices`, whatever it turns out to hold. It keeps the values while they are few. Past that it
 * keeps each cell's number, or else its length.
 */
export class SearchedColumnBuilder {
  private categories: LabelBuilder | null = new LabelBuilder(WHAT, () => '', LIMITS.sliceValues, cellText);
  private readonly numbers = new GrowableArray(Float64Array);
  private readonly lengths = new GrowableArray(Float64Array);
  private rows = 0;
  private texts = 0;
  private withSpace = 0;
  private holdsLists = false;

  constructor(
    private readonly name: string,
    private readonly decimalComma: boolean,
  ) {}

  pushAll(cells: Cells, rows: number): void {
    try {
      this.categories?.pushAll(cells, rows);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.dropCategories();
    }
    if (!this.categories)
      for (let row = 0; row < rows && !this.holdsLists; row++) this.measure(quickNumber(cells, row));
    this.rows += rows;
  }

  /** Nothing for a column of ids or of lists. */
  finish(): (RawSlice | RawNumbers)[] {
    const { name, rows } = this;
    const column = this.categories?.finish();
    if (column && column.values.length * 2 <= rows) {
      const areNumbers =
        this.decimalComma && column.values.every((value) => isMissing(value) || numberOf(value, true) !== null);
      return [
        { ...column, name, values: areNumbers ? column.values.map((value) => value.replace(',', '.')) : column.values },
      ];
    }
    this.dropCategories();
    if (this.holdsLists) return [];
    if (this.texts === 0)
      return countsRows(this.numbers.finish()) ? [] : [{ name, width: 1, values: this.numbers.finish() }];
    return this.withSpace * 2 > this.texts
      ? [{ name: `length(${name})`, width: 1, values: this.lengths.finish() }]
      : [];
  }

  private dropCategories(): void {
    const column = this.categories?.finish();
    this.categories = null;
    for (let row = 0; column && row < this.rows; row++) this.measure(column.values[column.codes[row]]);
  }

  private measure(cell: unknown): void {
    const value = decoded(cell);
    const number = numberOf(value, this.decimalComma);
    this.holdsLists ||= typeof value === 'object' && value !== null && !(value instanceof Date);
    const text = number === null && !this.holdsLists ? cellText(value).trim() : '';
    this.numbers.push(number ?? Number.NaN);
    this.lengths.push(text.length);
    if (text === '' || isMissing(text)) return;
    this.texts++;
    if (text.includes(' ')) this.withSpace++;
  }
}

/** Whole numbers with no gap and no repeat number the rows. */
function countsRows(numbers: Float64Array): boolean {
  if (!numbers.every(Number.isInteger)) return false;
  const least = numbers.reduce((a, b) => Math.min(a, b));
  const seen = new Uint8Array(numbers.length);
  return numbers.every((number) => seen[number - least]++ === 0);
}

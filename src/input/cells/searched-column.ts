import { GrowableArray } from '../../data/growable-array.js';
import { isMissing } from '../../data/labels.js';
import { LIMITS } from '../../data/limits.js';
import type { Cells } from '../../formats/reader.js';
import { BadValue, decoded, numberOf, textOf } from './cells.js';
import type { LabelColumn, RawSlice } from './label-column.js';
import { LabelBuilder } from './label-column.js';
import type { RawNumbers } from './number-columns.js';
import { quickNumber } from './number-columns.js';

const WHAT = 'searched column';

/** NaN is how a table of numbers leaves a cell empty. Free text often holds a broken character, which is no error here. */
function cellText(value: unknown): string {
  if (typeof value === 'number' && !Number.isFinite(value)) return '';
  return textOf(value, WHAT).replaceAll('\ufffd', '?').replaceAll('\0', '?');
}

const characters = (text: string): number => text.length - (text.match(/[\ud800-\udbff]/g)?.length ?? 0);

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

  /** With `hasCounts` a line stands for many rows, so a value that stands once is no sign of an id. */
  constructor(
    private readonly name: string,
    private readonly decimalComma: boolean,
    private readonly hasCounts = false,
  ) {}

  pushAll(cells: Cells, rows: number): void {
    try {
      this.categories?.pushAll(cells, rows);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.dropCategories();
    }
    if (!this.categories) this.measure(rows, (row) => quickNumber(cells, row));
    this.rows += rows;
  }

  /** Nothing for a column of ids, of lists or of one value. */
  finish(): (RawSlice | RawNumbers)[] {
    const { name, held } = this;
    const column = this.categories?.finish();
    if (column && column.values.length < 2) return [];
    if (column && (this.hasCounts || !isMostlyUnique(column)))
      return [{ ...column, name, values: this.withDecimalPoints(column.values) }];
    this.dropCategories();
    const values = this.numbers.finish();
    if (held.lists > 0) return [];
    // A stray word, such as `unknown`, does not make numbers into text.
    if (held.numbers > 10 * held.texts) return countsRows(values) ? [] : [{ name, width: 1, values }];
    if (2 * held.textsWithSpace <= held.texts) return [];
    const lengths = this.lengths.finish();
    const lengthOf = (number: number, row: number): number =>
      Number.isNaN(number) ? lengths[row] : String(number).length;
    return [{ name: `length(${name})`, width: 1, values: values.map(lengthOf) }];
  }

  private withDecimalPoints(values: string[]): string[] {
    if (!this.decimalComma) return values;
    return values.map((value) => (numberOf(value, true) === null ? value : value.replace(',', '.')));
  }

  private dropCategories(): void {
    if (!this.categories) return;
    const { values, codes } = this.categories.finish();
    this.categories = null;
    const cells = values.map((value) => numberOf(value, this.decimalComma) ?? value);
    this.measure(this.rows, (row) => cells[codes[row]]);
  }

  private measure(rows: number, cellAt: (row: number) => unknown): void {
    const { held } = this;
    const [numbers, lengths] = [this.numbers.extend(rows), this.lengths.extend(rows)];
    for (let row = 0; row < rows && held.lists === 0; row++) {
      const cell = decoded(cellAt(row));
      const number = numberOf(cell, this.decimalComma);
      numbers[row] = number ?? Number.NaN;
      if (number !== null) held.numbers++;
      else if (typeof cell === 'object' && cell !== null && !(cell instanceof Date)) held.lists++;
      else lengths[row] = this.measureText(cellText(cell).trim());
    }
  }

  private measureText(text: string): number {
    if (!isMissing(text)) this.held.texts++;
    if (text.includes(' ')) this.held.textsWithSpace++;
    return characters(text);
  }
}

/** Among the cells that are not empty. */
function isMostlyUnique({ values, codes }: LabelColumn): boolean {
  const isFilled = Uint8Array.from(values, (value) => Number(!isMissing(value.trim())));
  const distinct = isFilled.reduce((sum, one) => sum + one, 0);
  let filled = 0;
  for (let row = 0; row < codes.length && filled < 2 * distinct; row++) filled += isFilled[codes[row]];
  return filled < 2 * distinct;
}

/** Whole numbers with no gap and no repeat number the rows. */
function countsRows(numbers: Float64Array): boolean {
  if (!numbers.every((number) => Number.isInteger(number) && Math.abs(number - numbers[0]) < numbers.length))
    return false;
  const least = numbers.reduce((a, b) => Math.min(a, b));
  const seen = new Uint8Array(numbers.length);
  return numbers.every((number) => seen[number - least]++ === 0);
}

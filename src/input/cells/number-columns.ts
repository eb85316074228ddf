import { GrowableArray } from '../../data/growable-array.js';
import { LIMITS } from '../../data/limits.js';
import { type Cells, cellAt, type Fields, isRecord } from '../../formats/reader.js';
import { formatCount, quote } from '../../text/text.js';
import { BadValue, decoded, numberOf, shownValue, textOf } from './cells.js';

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
  width: number;
  values: Float64Array;
}

/** Scores that name their classes: `[{ label, score }]`, as transformers' pipelines give them, or `{ class: score }`. */
function namedScores(cell: unknown): [string, unknown][] | null {
  if (isRecord(cell) && !('label' in cell && 'score' in cell)) return Object.entries(cell);
  if (!Array.isArray(cell) || !cell.every(isRecord) || cell.length === 0) return null;
  return cell.map((item) => {
    const [label, score] = [/^(label|class|name|category)$/i, /score|prob|conf/i].map((name) =>
      Object.keys(item).find((key) => name.test(key)),
    );
    if (!label || !score)
      throw new BadValue('the scores are objects without a `label` and a `score`. Write each with both.');
    return [textOf(item[label], 'label'), item[score]];
  });
}

/** A list or a dictionary that pandas has printed into a cell. */
function printedScores(text: string): unknown {
  if (!text.includes('{'))
    return text
      .slice(1, -1)
      .trim()
      .split(/[\s,]+/);
  try {
    return JSON.parse(text.includes('"') ? text : text.replaceAll("'", '"'));
  } catch {
    return text;
  }
}

export class ScoreBuilder {
  private readonly values = new GrowableArray(Float64Array);
  private width = 0;
  private places: Map<string, number> | null = null;

  /** Makes room at once, where the format says how many rows are coming. */
  expect(rows: number): void {
    if (rows * this.width <= LIMITS.scores) this.values.reserve(rows * this.width);
  }

  push(cells: unknown[], columns: number[], decimalComma: boolean): void {
    const start = this.values.length;
    if (columns.length > 1) for (const column of columns) this.add(cells[column], decimalComma);
    else this.addCell(decoded(cells[columns[0]]), decimalComma);
    const width = this.values.length - start;
    this.width ||= width;
    if (width !== this.width || width === 0) throw this.uneven(width);
    if (this.values.length > LIMITS.scores)
      throw new BadValue(
        `the scores pass ${formatCount(LIMITS.scores)} here, which is the limit. Evaluate the labels alone, or a sample.`,
      );
  }

  finish(columns: string[]): ScoreColumns {
    const names = this.places ? [...this.places.keys()] : columns;
    return { names: names.length === this.width ? names : null, width: this.width, values: this.values.finish() };
  }

  private uneven(width: number): BadValue {
    return new BadValue(
      `this row has ${width} scores, but the first has ${this.width}. Give every row a score for each class.`,
    );
  }

  private addCell(cell: unknown, decimalComma: boolean): void {
    const parsed = typeof cell === 'string' && /^[[{]/.test(cell) ? printedScores(cell) : cell;
    const items = Array.isArray(parsed) && parsed.length === 1 && Array.isArray(parsed[0]) ? parsed[0] : parsed;
    const named = typeof items === 'object' ? namedScores(items) : null;
    if (named) this.addNamed(named);
    else if (Array.isArray(items)) for (let place = 0; place < items.length; place++) this.add(items[place], false);
    else this.add(cell, decimalComma);
  }

  private addNamed(scores: [string, unknown][]): void {
    this.places ??= new Map(scores.map(([label], place) => [label, place]));
    const { places } = this;
    if (scores.length !== places.size) throw this.uneven(scores.length);
    const inOrder: unknown[] = new Array(places.size);
    for (const [label, score] of scores) {
      const place = places.get(label);
      if (place === undefined)
        throw new BadValue(
          `${quote(label)} has a score here, but none in the first row. Give every row a score for each class: in transformers, \`top_k=None\`.`,
        );
      inOrder[place] = score;
    }
    for (const score of inOrder) this.add(score, false);
  }

  private add(value: unknown, decimalComma: boolean): void {
    const score = numberOf(value, decimalComma);
    if (score === null)
      throw new BadValue(`the score ${shownValue(value)} is not a finite number. Write one such as 0.25.`);
    this.values.push(score);
  }
}

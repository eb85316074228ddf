import { LIMITS } from '../../data/limits.js';
import { InputError } from '../../text/errors.js';
import { parseDecimal } from '../../text/numbers.js';
import { quote, whole } from '../../text/text.js';
import { NOT_UTF8 } from '../files.js';
import { Growing } from './growing.js';

/** A fault in one cell. Whoever knows the file and the line adds them. */
export class BadValue extends Error {}

/** Puts the place before a cell's fault. Any other error stays as it is. */
export function placed(error: unknown, place: string): unknown {
  return error instanceof BadValue ? new InputError(`${place}: ${error.message}`) : error;
}

export const SCORES_MEND = 'Give scores through `score-columns` or `scores`, and predicted labels here.';
export const MULTI_LABEL_MEND =
  'Multi-label data is not supported: gate each label as a binary task of its own, with its own `name`.';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** A label, an id or a slice value, as text. A null is empty. */
export function textOf(value: unknown, what: string): string {
  if (typeof value === 'string') return value;
  if (value === null || value === undefined) return '';
  if (value instanceof Uint8Array) return decoder.decode(value);
  if (value instanceof Date) return String(value.toJSON());
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw new BadValue(`the ${what} is NaN or infinite. Write a value, or null for an empty prediction.`);
  }
  if (typeof value !== 'object') return String(value);
  if (!Array.isArray(value))
    throw new BadValue(`the ${what} is an object. Name the field in it, such as \`output.label\`.`);
  const scores = value.some((item) => typeof item === 'number' && !Number.isInteger(item));
  throw new BadValue(
    scores ? `the ${what} is a list of scores. ${SCORES_MEND}` : `the ${what} is a list. ${MULTI_LABEL_MEND}`,
  );
}

function numberOf(value: unknown, decimalComma = false): number | null {
  if (typeof value === 'string') return parseDecimal(decimalComma ? value.trim().replace(',', '.') : value.trim());
  if (value instanceof Uint8Array) return numberOf(decoder.decode(value));
  if (typeof value === 'bigint') return Number(value);
  return typeof value === 'number' && Number.isFinite(value) ? value : null;
}

function shownValue(value: unknown): string {
  if (value instanceof Uint8Array) return quote(decoder.decode(value));
  return quote(typeof value === 'number' && !Number.isFinite(value) ? 'NaN' : String(value ?? ''));
}

export function countOf(value: unknown): number {
  const count = numberOf(value);
  // `1.000` is a thousand in much of the world.
  const grouped = typeof value === 'string' && /^[1-9]\d{0,2}\.000$/.test(value.trim());
  if (count !== null && Number.isSafeInteger(count) && count >= 0 && !grouped) return count;
  throw new BadValue(`the count ${shownValue(value)} is not a plain whole number of rows. Write digits only.`);
}

/** Labels as they were written: the distinct ones, and each row's place among them. */
export interface LabelColumn {
  values: string[];
  /** Where each value first stands, for messages. */
  places: string[];
  codes: Uint16Array;
}

export class LabelBuilder {
  private readonly known = new Map<unknown, number>();
  private readonly values: string[] = [];
  private readonly places: string[] = [];
  private readonly codes = new Growing(Uint16Array);

  constructor(
    private readonly what: string,
    private readonly place: () => string,
    private readonly most: number = LIMITS.classes,
  ) {}

  push(value: unknown): void {
    this.codes.push(this.known.get(value) ?? this.admit(value));
  }

  finish(): LabelColumn {
    return { values: this.values, places: this.places, codes: this.codes.finish() };
  }

  private admit(value: unknown): number {
    const text = textOf(value, this.what);
    if (typeof value === 'object' && value !== null) return this.known.get(text) ?? this.admit(text);
    if (text.includes('\ufffd') || text.includes('\0')) throw new BadValue(NOT_UTF8);
    if (text.length > LIMITS.labelLength) {
      throw new BadValue(
        `the ${this.what} is over ${whole(LIMITS.labelLength)} characters, which is the limit. Check the column.`,
      );
    }
    if (this.values.length === this.most) {
      const mend = /^-?\d*\.\d/.test(text)
        ? `They look like scores. ${SCORES_MEND}`
        : 'Check that it is the right column.';
      throw new BadValue(`the ${this.what} has over ${whole(this.most)} different values, which is the limit. ${mend}`);
    }
    this.known.set(value, this.values.length);
    this.places.push(this.place());
    return this.values.push(text) - 1;
  }
}

/** Scores as they were written, row after row. */
export interface ScoreColumns {
  /** Null when the scores came as a list in one column. */
  names: string[] | null;
  width: number;
  values: Float64Array;
}

export class ScoreBuilder {
  private readonly values = new Growing(Float64Array);
  private width = 0;

  push(cells: unknown[], columns: number[], decimalComma: boolean): void {
    const start = this.values.length;
    for (const column of columns) {
      const cell = cells[column] instanceof Uint8Array ? decoder.decode(cells[column]) : cells[column];
      // pandas writes a list in a CSV cell as `[0.1, 0.9]`, and an array as `[0.1 0.9]`.
      const items =
        typeof cell === 'string' && cell.startsWith('[')
          ? cell
              .slice(1, -1)
              .trim()
              .split(/[\s,]+/)
          : cell;
      if (Array.isArray(items) && columns.length === 1) for (const item of items) this.add(item, false);
      else this.add(cell, decimalComma);
    }
    const width = this.values.length - start;
    this.width ||= width;
    if (width !== this.width || width === 0) {
      throw new BadValue(
        `this row has ${width} scores, but the first has ${this.width}. Give every row a score for each class.`,
      );
    }
    if (this.values.length > LIMITS.scores) {
      throw new BadValue(
        `the scores pass ${whole(LIMITS.scores)} here, which is the limit. Evaluate the labels alone, or a sample.`,
      );
    }
  }

  finish(names: string[]): ScoreColumns {
    return { names: names.length === this.width ? names : null, width: this.width, values: this.values.finish() };
  }

  private add(value: unknown, decimalComma: boolean): void {
    const score = numberOf(value, decimalComma);
    if (score === null)
      throw new BadValue(`the score ${shownValue(value)} is not a finite number. Write one such as 0.25.`);
    this.values.push(score);
  }
}

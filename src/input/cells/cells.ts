import { NUMBER_REMEDY, normaliseLabel } from '../../data/labels.js';
import { isRecord } from '../../formats/reader.js';
import { parseDecimal } from '../../text/numbers.js';
import { formatCount, InputError, quote } from '../../text/text.js';

/** Some rows of a column, in the order wanted. Null stands for all, as they are. */
export type Order = Int32Array | null;

/** A fault in one cell. Whoever knows the file and the line adds them. */
export class BadValue extends InputError {}

/** Puts the place before a cell's fault. Any other error stays as it is. */
export function placed(error: unknown, place: string): unknown {
  return error instanceof BadValue ? new InputError(`${place}: ${error.message}`) : error;
}

/** Reads something that stands at `place`, which is then named with any fault in a cell. */
export function readAt<Value>(place: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw placed(error, place);
  }
}

export const SCORES_REMEDY = `If the column holds scores, name it in \`score-columns\`. ${NUMBER_REMEDY}`;
export const EXTRACT_REMEDY = 'If the label is only a part of the text, pick it out with `extract`.';
export const FIELD_REMEDY = 'If one field of it is the label, name that after the column, as in `answer.label`.';
export const MULTI_LABEL_REMEDY = 'If a row can have several labels, set `task: multi-label`.';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function decoded(value: unknown): unknown {
  return value instanceof Uint8Array ? decoder.decode(value) : value;
}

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
  if (!Array.isArray(value)) {
    const [key = 'label'] = Object.keys(value);
    throw new BadValue(
      `the ${what} is an object. Name one of its fields, by adding a path such as ${quote(`.${key}`)} to the column's name.`,
    );
  }
  if (value.flat().some((item) => isRecord(item) || (typeof item === 'number' && !Number.isInteger(item))))
    throw new BadValue(
      `the ${what} is a list of scores. ${SCORES_REMEDY} If the whole file does, give it as \`scores\`.`,
    );
  const ranked = "If the list ranks the classes, add `.0` to the column's name to take the first.";
  throw new BadValue(`the ${what} is a list. ${MULTI_LABEL_REMEDY} ${ranked}`);
}

export function numberOf(value: unknown, decimalComma = false): number | null {
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (typeof value === 'string') return parseDecimal(decimalComma ? value.trim().replace(',', '.') : value.trim());
  if (value instanceof Uint8Array) return numberOf(decoder.decode(value));
  return typeof value === 'bigint' ? Number(value) : null;
}

/** Any cell, spelt as a label is. A null is empty. */
export const spellingOf = (value: unknown): string => normaliseLabel(String(decoded(value) ?? ''));

export function shownValue(value: unknown): string {
  return quote(String(decoded(value) ?? ''));
}

export function countOf(value: unknown, decimalComma = false): number {
  const count = numberOf(value);
  // `1.000` is a thousand in much of the world.
  const grouped = typeof value === 'string' && /^[1-9]\d{0,2}\.000$/.test(value.trim());
  if (count !== null && Number.isSafeInteger(count) && count >= 0 && !grouped) return count;
  if (count !== null && count > Number.MAX_SAFE_INTEGER)
    throw new BadValue(
      `the count ${shownValue(value)} is over ${formatCount(Number.MAX_SAFE_INTEGER)}, which is the limit. Check the column.`,
    );
  const isFraction = !Number.isInteger(numberOf(value, decimalComma) ?? 0);
  const remedy = `Write it in digits only.${isFraction ? ' If it is a weight, name the column in `weight-column` instead.' : ''}`;
  throw new BadValue(`the count ${shownValue(value)} is not a plain whole number of rows. ${remedy}`);
}

/** Their squares, and the products of their sums, must stay within what a double holds. */
const WEIGHT_RANGE = [1e-50, 1e50];

export function weightOf(value: unknown, decimalComma = false): number {
  const weight = numberOf(value, decimalComma);
  if (weight === null || weight < 0)
    throw new BadValue(
      `the weight ${shownValue(value)} is not a finite number of 0 or more. Give every row a weight, such as 1 or 12.5.`,
    );
  if (weight > WEIGHT_RANGE[1])
    throw new BadValue(`the weight ${shownValue(value)} is over 1e50. Divide all weights by one number.`);
  return weight < WEIGHT_RANGE[0] ? 0 : weight;
}

/** 1 or 0 for a cell that says yes or no, and null for any other. */
export function flagOf(value: unknown): number | null {
  if (value === 0 || value === 1) return value;
  const text = typeof value === 'object' && !(value instanceof Uint8Array) ? '' : String(decoded(value)).trim();
  const number = /^true$/i.test(text) ? 1 : /^false$/i.test(text) ? 0 : parseDecimal(text);
  return number === 0 || number === 1 ? Math.abs(number) : null;
}

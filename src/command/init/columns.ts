import { isMissing } from '../../data/labels.js';
import { Enough, isNumbered, type Reader } from '../../formats/reader.js';
import { decoded, numberOf } from '../../input/cells/cells.js';
import { isId, isIndex, mayBeId } from '../../input/columns/column-names.js';
import { InputError } from '../../text/errors.js';

export const SAMPLE_ROWS = 2000;
const MOST_COLUMNS = 2000;

/** A column, as far as its first rows show it. */
export interface Column {
  name: string;
  holds: 'labels' | 'probabilities' | 'lists' | 'numbers' | 'other';
  cells: string[];
  /** The different cells, spelt so that `1.0` and `1`, or `True` and `true`, are one. */
  values: Set<string>;
}

export interface Sample {
  columns: Column[];
  /** Null when the file goes on past the sample, and does not state its length. */
  rows: number | null;
}

function columnOf(name: string, cells: string[], decimalComma?: boolean): Column {
  const plain = cells.map((cell) => String(numberOf(cell, decimalComma) ?? cell.trim()));
  const values = new Set(plain.filter((cell) => !isMissing(cell)).map((cell) => cell.toLowerCase()));
  const numbers = [...values].map(Number);
  let holds: Column['holds'] = values.size > 0 && values.size <= Math.max(20, cells.length / 2) ? 'labels' : 'other';
  if (isId(name) || isIndex(name) || mayBeId(name)) holds = 'other';
  else if (values.size > 0 && [...values].every((value) => /^\[.*\]$/s.test(value))) holds = 'lists';
  else if (numbers.every(Number.isFinite) && !numbers.every(Number.isInteger))
    holds = numbers.every((number) => number >= 0 && number <= 1) ? 'probabilities' : 'numbers';
  return { name, holds, cells: plain, values };
}

function cellText(cell: unknown): string {
  if (Array.isArray(cell)) return `[${cell.map(cellText).join()}]`;
  // A record from a parser may have no prototype, and so no text.
  const value = decoded(cell) ?? '';
  return typeof value === 'object' ? '{}' : String(value).slice(0, 1000);
}

export async function sampleOf(reader: Reader): Promise<Sample> {
  const names = isNumbered(reader) ? [] : reader.columns.slice(0, MOST_COLUMNS);
  const cells = names.map((): string[] => []);
  let rows = 0;
  try {
    await reader.read(names.length > 0 ? [...names.keys()] : [0], (values) => {
      for (const [column, own] of cells.entries()) own.push(cellText(values[column]));
      if (++rows === SAMPLE_ROWS) throw new Enough();
    });
  } catch (error) {
    // A fault is left for the evaluation to report, with its line.
    if (!(error instanceof InputError)) throw error;
  }
  return {
    columns: names.map((name, column) => columnOf(name, cells[column], reader.decimalComma)),
    rows: reader.rows ?? (rows < SAMPLE_ROWS ? rows : null),
  };
}

/** Whether two columns could hold the same classes: at least half of the values of one are in the other. */
export function shareClasses(first: Column, second: Column): boolean {
  const common = [...first.values].filter((value) => second.values.has(value)).length;
  const areLabels = first.holds === 'labels' && second.holds === 'labels';
  return areLabels && common * 2 >= Math.min(first.values.size, second.values.size);
}

import { CsvError, type Options } from 'csv-parse';
import { parse } from 'csv-parse/sync';

/** A separator that no file uses, for files of one column. */
export const NO_DELIMITER = '\u001f';
export const SPACES = ' ';
/** Tabs come first, because labels often hold commas and seldom tabs. */
export const DELIMITERS = ['\t', ',', ';', '|'];

export interface Row {
  cells: string[];
  line: number;
}

export function csvOptions(delimiter: string): Options {
  return { delimiter, bom: true, record_delimiter: ['\n', '\r\n', '\r'], relax_quotes: true, relax_column_count: true };
}

export function lineBreaksIn(cells: string[]): number {
  return cells.join(' ').match(/\r\n?|\n/g)?.length ?? 0;
}

export function filled({ cells }: Row): number {
  return cells.filter((cell) => cell !== '').length;
}

/** The rows that are not blank, trimmed, up to the first fault. */
export function readRows(
  text: Buffer | string,
  delimiter: string,
  options: Options = {},
): { rows: Row[]; fault: number | null } {
  const rows: Row[] = [];
  let line = 1;
  const keep = (record: string[]): null => {
    const trimmed = record.map((cell) => cell.trim());
    const row = { cells: delimiter === SPACES ? trimmed.filter((cell) => cell !== '') : trimmed, line };
    if (filled(row) > 0) rows.push(row);
    line += 1 + lineBreaksIn(record);
    return null;
  };
  try {
    parse(text, { ...csvOptions(delimiter), ltrim: true, ...options, on_record: keep });
    return { rows, fault: null };
  } catch (error) {
    if (error instanceof CsvError) return { rows, fault: line };
    throw error;
  }
}

/** The commonest number of cells; of equally common ones, the largest. */
export function usualWidth(rows: Row[]): number {
  const seen = new Map<number, number>();
  for (const { cells } of rows) seen.set(cells.length, (seen.get(cells.length) ?? 0) + 1);
  return [...seen].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

import { CsvError, type InfoRecord, type Options, parse } from 'csv-parse/sync';

/** A separator that no file uses, for files of one column. */
export const NO_DELIMITER = '\u001f';
export const SPACES = ' ';
/** Tabs come first, because labels often hold commas and seldom tabs. */
export const DELIMITERS = ['\t', ',', ';', '|'];

export const LINE_BREAK = /\r\n?|\n/;

const LENIENT = { record_delimiter: ['\n', '\r\n', '\r'], relax_quotes: true, relax_column_count: true };

export interface Row {
  cells: string[];
  line: number;
}

/** `breaks` counts the line breaks within the record's quotes. */
type OnRecord = (cells: string[], line: number, breaks: number) => void;

/** Hands over the records up to the first fault, and gives the line of that. An empty line is no record. */
export function eachRecord(text: string, delimiter: string, options: Options, onRecord: OnRecord): number | null {
  const lines = text.split(LINE_BREAK, options.to ? Number(options.to) : undefined);
  // Lines with no quote need no parser, which would take a tenth of a small run.
  if (!options.comment && !lines.some((line) => line.includes('"'))) {
    for (const [at, line] of lines.entries()) {
      const cells = line.split(delimiter);
      if (line !== '') onRecord(options.ltrim ? cells.map((cell) => cell.trimStart()) : cells, at + 1, 0);
    }
    return null;
  }
  // csv-parse's own count takes a quoted CRLF for two lines.
  let recordLines = 0;
  const lineOf = (info: InfoRecord): number => 1 + recordLines + info.empty_lines + info.comment_lines;
  const take = (cells: string[], info: InfoRecord): null => {
    const breaks = cells.join(' ').split(LINE_BREAK).length - 1;
    onRecord(cells, lineOf(info), breaks);
    recordLines += 1 + breaks;
    return null;
  };
  try {
    parse(text, { ...LENIENT, ...options, delimiter, skip_empty_lines: true, on_record: take });
    return null;
  } catch (error) {
    if (error instanceof CsvError) return lineOf(error as CsvError & InfoRecord);
    throw error;
  }
}

export function filled({ cells }: Row): number {
  return cells.filter((cell) => cell !== '').length;
}

/** The rows that are not blank, trimmed, up to the first fault. */
export function readRows(text: string, delimiter: string, options?: Options): { rows: Row[]; fault: number | null } {
  const rows: Row[] = [];
  const fault = eachRecord(text, delimiter, { ltrim: true, ...options }, (record, line) => {
    const cells = record.map((cell) => cell.trim()).filter((cell) => cell !== '' || delimiter !== SPACES);
    if (cells.some((cell) => cell !== '')) rows.push({ cells, line });
  });
  return { rows, fault };
}

/** The commonest number of cells; of equally common ones, the largest. */
export function usualWidth(rows: Row[]): number {
  const seen = new Map<number, number>();
  for (const { cells } of rows) seen.set(cells.length, (seen.get(cells.length) ?? 0) + 1);
  return [...seen].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

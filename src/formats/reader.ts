import type { Condition } from '../data/conditions.js';
import { InputError, type Notice } from '../text/text.js';
import type { OpenedFile, PositionUnit } from './files.js';

/**
 * `values` is indexed like `columns`, holds at least the wanted ones, and may be reused for the next row.
 * A handler gives `false` for a row that it leaves out, so that no notice counts it.
 */
export type RowHandler = (values: unknown[], position: number) => unknown;

/** Thrown by a `RowHandler` that needs no more rows. Readers pass this kind of error on as it is. */
class Enough extends InputError {}

/**
 * How sure the column names are. `likely`: a known name is among them, but it could be a label.
 * `guessed`: the first line only looks unlike the rest. `none`: the first line is read as data.
 * `unnamed`: the format has no names. For the last two, the columns are called `1`, `2` and so on.
 */
export type HeaderKind = 'certain' | 'likely' | 'guessed' | 'none' | 'unnamed';

/** An open file in any format. */
export interface Reader {
  columns: string[];
  header: HeaderKind;
  unit: PositionUnit;
  /** The number of rows, where the format states it. */
  rows?: number;
  /** An estimate, where it does not. */
  likelyRows?: number;
  /** Lines of title above the header. */
  titleLines?: number;
  decimalComma?: boolean;
  /** Columns that are not the file's own, and take a role only by their name or an option. */
  added?: number[];
  /** For each path into a column that an option names and no row has: a sentence on why. */
  absentPaths?: Map<string, string>;
  /** A format that can, hands whole batches of rows to `onBatch` in place of `onRow`. */
  read: (wanted: number[], onRow: RowHandler, onBatch?: (batch: Batch) => void) => Promise<ReadNotes | undefined>;
}

/** One column of some rows of text. Row `r` is the bytes from `bounds[first + r × stride]` to the next bound. */
export interface Fields {
  bytes: Buffer;
  bounds: Int32Array;
  first: number;
  stride: number;
}

/** One column of some rows, as places in a dictionary that later batches may share. */
export interface Coded {
  dictionary: ArrayLike<unknown>;
  places: ArrayLike<number>;
}

export type Cells = Fields | Coded | { values: ArrayLike<unknown> };

/** Some rows, by column. */
export interface Batch {
  rows: number;
  /** The line or row number of the first. The others follow it with no gap, unless `positions` has each row's. */
  position: number;
  positions?: Uint32Array;
  cells: (column: number) => Cells;
}

export function cellAt(cells: Cells, row: number): unknown {
  if ('values' in cells) return cells.values[row];
  if ('places' in cells) return cells.dictionary[cells.places[row]];
  const at = cells.first + row * cells.stride;
  return cells.bytes.toString('utf8', cells.bounds[at], cells.bounds[at + 1]);
}

export function cellsAt(cells: Cells, rows: Uint32Array): Cells {
  if ('values' in cells) return { values: Array.from(rows, (row) => cells.values[row]) };
  if ('places' in cells) return { ...cells, places: Array.from(rows, (row) => cells.places[row]) };
  const bounds = new Int32Array(2 * rows.length);
  for (let at = 0; at < rows.length; at++) {
    bounds[2 * at] = cells.bounds[cells.first + rows[at] * cells.stride];
    bounds[2 * at + 1] = cells.bounds[cells.first + rows[at] * cells.stride + 1];
  }
  return { bytes: cells.bytes, bounds, first: 0, stride: 2 };
}

/** Takes batches for a caller that wants rows. */
export function rowByRow(wanted: number[], onRow: RowHandler): (batch: Batch) => void {
  const values: unknown[] = [];
  return ({ rows, position, positions, cells }) => {
    const columns = wanted.map(cells);
    for (let row = 0; row < rows; row++) {
      for (let at = 0; at < wanted.length; at++) values[wanted[at]] = cellAt(columns[at], row);
      onRow(values, positions?.[row] ?? position + row);
    }
  };
}

export interface ReadNotes {
  notices: Notice[];
  /** In a file of one column: the rows that blank lines stood before. Those might have been empty labels. */
  blanksBefore: number[];
  /** Text is quoted, as R writes it, but some `NA` is not. */
  hasBareNA?: boolean;
}

/** What the caller knows, which helps to tell a header from data. */
export interface Hints {
  /** The columns and the labels that options name. */
  columns: string[];
  labels: string[];
  /** Only the records that meet these will be rows. */
  conditions?: Condition[];
  /** A row's answer is a list, so a list is one cell and not a row of fields. */
  holdsLists?: boolean;
  /** CoNLL files are read, and this many of their last columns are tags. */
  tagColumns?: 1 | 2;
}

/** Gives null for a file with nothing in it. */
export type OpenReader = (file: OpenedFile, hints: Hints) => Promise<Reader | null>;

/** Reads rows until `isEnough` says so. */
export async function readUntil(
  reader: Pick<Reader, 'read'>,
  wanted: number[],
  isEnough: (values: unknown[], position: number) => boolean,
): Promise<void> {
  const onRow: RowHandler = (values, position) => {
    if (isEnough(values, position)) throw new Enough();
  };
  await reader.read(wanted, onRow).catch((error) => error instanceof Enough || Promise.reject(error));
}

/** The cells of each wanted column in the first rows. A fault ends the sample, and is left for the real reading to report. */
export async function sampleColumns(reader: Reader, wanted: number[], rows: number): Promise<unknown[][]> {
  const sample = wanted.map((): unknown[] => []);
  let seen = 0;
  await readUntil(reader, wanted, (values) => {
    for (const [at, column] of wanted.entries()) sample[at].push(values[column]);
    return ++seen >= rows;
  }).catch((error) => error instanceof InputError || Promise.reject(error));
  return sample;
}

/** Whether the columns have numbers for names. */
export function isNumbered({ header }: Reader): boolean {
  return header === 'none' || header === 'unnamed';
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    !ArrayBuffer.isView(value) &&
    !(value instanceof Date)
  );
}

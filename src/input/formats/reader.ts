import type { Notice } from '../../data/evidence.js';
import type { SavedHeader } from '../../store/baseline-reader.js';
import type { InputFile, Unit } from '../files.js';
import type { Head } from './bytes.js';

/** `values` is indexed like `columns`, holds at least the wanted ones, and may be reused for the next row. */
export type RowHandler = (values: unknown[], position: number) => void;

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
  unit: Unit;
  /** The number of rows, where the format states it. */
  rows?: number;
  /** Lines of title above the header. */
  titleLines?: number;
  decimalComma?: boolean;
  saved?: SavedHeader;
  read: (wanted: number[], onRow: RowHandler) => Promise<Remarks | undefined>;
}

export interface Remarks {
  notices: Notice[];
  /** In a file of one column: the rows that blank lines stood before. Those might have been empty labels. */
  blanksBefore: number[];
}

/** What the options say, which helps to tell a header from data. */
export interface Hints {
  columns: string[];
  labels: string[];
}

/** Gives null for a file with nothing in it. */
export type OpenReader = (file: InputFile, head: Head, hints: Hints) => Promise<Reader | null>;

export function valueAt(value: unknown, path: string[]): unknown {
  let found = value;
  for (const key of path) {
    if (typeof found !== 'object' || found === null || !Object.hasOwn(found, key)) return null;
    found = (found as Record<string, unknown>)[key];
  }
  return found;
}

/** Whether the columns have numbers for names. */
export function isNumbered({ header }: Reader): boolean {
  return header === 'none' || header === 'unnamed';
}

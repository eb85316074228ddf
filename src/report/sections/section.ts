import type { Result } from '../../result/schema.js';
import type { Block } from '../blocks.js';

/** What the place of a report adds to the result. */
export interface ReportContext {
  /** The model's name, for an error, which holds none. */
  name?: string;
  /** The commit that was evaluated. */
  commit?: string;
  runUrl?: string;
  pageUrl?: string;
  /** The uploaded `rows-file`. */
  rowsUrl?: string;
  /** Said under the verdict. */
  remarks?: string[];
  /** The most rows in a long table. */
  mostRows?: number;
  /** A terminal has no folds, and its text may end up in a log, so it gets no `show-columns`. */
  isTerminal?: boolean;
  /** The page has room for more columns. */
  isPage?: boolean;
}

export type Section = (result: Result, reportContext: ReportContext) => Block[];

export const MOST_ROWS = 40;

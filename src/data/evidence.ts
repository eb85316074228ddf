import type { Penalty } from './margins.js';
import type { Subset } from './subsets.js';

// What `input/` hands to `gate/`: the files, counted.

export interface Notice {
  code: string;
  message: string;
}

export interface Classes {
  /** The label of each code. Code 0, the empty prediction, has the empty label. */
  names: string[];
  /** The codes of the `labels` option, when it is given. */
  declared: number[] | null;
  positive: number | null;
}

/** A file that was read, and how. */
export interface Source {
  role: string;
  path: string;
  rows: number;
  /** The columns that were chosen, in words. */
  columns: string;
}

export interface ChangedRow {
  id: string;
  truth: string;
  baseline: string | null;
  prediction: string | null;
}

export interface CellExamples {
  truth: string;
  prediction: string | null;
  ids: string[];
}

export interface BaselineFacts {
  rows: number;
  /** Why the rows do not pair; null when they do. */
  unpairedBecause: string | null;
  added: number;
  removed: number;
  relabelled: number;
  /** Rows are missing, and no separate truth file confirms that they were removed. */
  maybeTruncated: boolean;
  brokenRows: ChangedRow[];
  fixedRows: ChangedRow[];
}

export interface Evidence {
  classes: Classes;
  /** The whole test set first, then the slices. */
  groups: Subset[];
  cost: Penalty | null;
  baseline: BaselineFacts | null;
  examples: CellExamples[];
  sources: Source[];
  notices: Notice[];
}

/** The rules that a run was held to, kept with its baseline so that a later run can show what changed. */
export interface SavedGate {
  rules: string[];
  alpha: number;
  minSupport: number;
}

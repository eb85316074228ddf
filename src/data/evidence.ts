import type { Dataset, Model, Rival } from './dataset.js';
import type { Penalty } from './margins.js';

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
  /** The codes up to this are the candidate's. Those after it are only a baseline's. */
  lastOwn: number;
}

/** A file that was read, and how. */
export interface Source {
  role: string;
  path: string;
  rows: number;
  /** The columns that were chosen, in words. */
  columns: string;
}

/** How the baseline's rows relate to today's. */
export interface BaselineFacts {
  rows: number;
  /** Why the rows do not pair; null when they do. */
  unpairedBecause: string | null;
  added: number;
  removed: number;
  relabelled: number;
  /** Rows are missing, and no separate truth file confirms that they were removed. */
  maybeTruncated: boolean;
}

/** One save of the main branch's baseline. */
export interface Save {
  commit: string | null;
  metrics: Record<string, number | null>;
}

/** What a history knows of a model beside its predictions. */
export interface Lineage {
  commit: string | null;
  /** The number of the save that first held it. */
  serial: number;
  /** The checks for which it no longer counts. */
  settled: string[];
}

export type EarlierModel = Lineage & Rival & { isBaseline: boolean };

export interface Past {
  saves: Save[];
  /** Oldest first, and the baseline last. All are paired with today's rows. */
  models: EarlierModel[];
}

export interface Evidence {
  classes: Classes;
  dataset: Dataset;
  model: Model;
  baseline: (BaselineFacts & { rival: Rival }) | null;
  past: Past;
  cost: Penalty | null;
  /** The rows that `ignore-label` took out. */
  ignored: number;
  sources: Source[];
  notices: Notice[];
}

/** The rules that a run was held to, kept with its baseline so that a later run can show what changed. */
export interface SavedGate {
  rules: string[];
  alpha: number;
  minSupport: number;
  /** In words, or null for none. A version 1 baseline does not say. */
  decisionThreshold?: string | null;
}

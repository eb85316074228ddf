import type { ComparedModel, Dataset, Model } from './dataset.js';
import type { CostFunction } from './margins.js';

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
export interface SourceFile {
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
export interface HistoryEntry {
  commit: string | null;
  /** The number of the save that first held it. */
  serial: number;
  /** The checks for which it no longer counts. */
  settled: string[];
}

export type EarlierModel = HistoryEntry & ComparedModel & { isBaseline: boolean };

export interface History {
  saves: Save[];
  /** Oldest first, and the baseline last. All are paired with today's rows. */
  models: EarlierModel[];
}

export interface GateInput {
  classes: Classes;
  dataset: Dataset;
  model: Model;
  baseline: (BaselineFacts & { other: ComparedModel }) | null;
  past: History;
  cost: CostFunction | null;
  /** The rows that `ignore-label` took out. */
  ignored: number;
  sources: SourceFile[];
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

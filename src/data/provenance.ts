// Where a run's rows and rules came from.

/** How the baseline's rows relate to today's. */
export interface BaselineFacts {
  rows: number;
  /** Why the rows do not pair; null when they do. */
  unpairedBecause: string | null;
  /** They have the same ids, but seem not to be the same rows. */
  isMistrusted?: boolean;
  added: number;
  removed: number;
  relabelled: number;
  /** Rows are missing, and no separate truth file confirms that they were removed. */
  maybeTruncated: boolean;
}

/** The rules that a run was held to, kept with its baseline so that a later run can show what changed. */
export interface SavedGate {
  rules: string[];
  alpha: number;
  minSupport: number;
  /** In words, or null for none. A version 1 baseline does not say. */
  decisionThreshold?: string | null;
  /** The other options that change what is measured or checked. Baselines before version 2.0 do not say. */
  options?: Record<string, string>;
}

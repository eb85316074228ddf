import type { CellExamples, ChangedRow, Notice, Source } from '../data/evidence.js';
import type { Slice } from '../data/subsets.js';
import type { Fraction } from '../metrics/metric.js';
import type { Interval } from '../stats/intervals.js';
import { InputError, messageOf } from '../text/errors.js';
import { quoteLong } from '../text/text.js';

// The one plain result that feeds every report. docs/reports.md describes it; fields may be added, never removed.

/** Metric values by name. `null` is undefined, as from a zero denominator. */
export type Metrics = Record<string, number | null>;

export interface MatrixCell {
  truth: string;
  /** `null` for an empty prediction. */
  prediction: string | null;
  count: number;
}

export interface ClassResult {
  label: string;
  support: number;
  tp: number;
  fn: number;
  fp: number;
  tn: number;
  metrics: Metrics;
}

/** One model, measured on some rows. */
export interface Measured {
  metrics: Metrics;
  classes: ClassResult[];
  /** The cells above zero. */
  matrix: MatrixCell[];
}

/** The commit that a baseline was found at. */
export interface BaselineCommit {
  sha: string;
  /** How many commits before the one that was wanted. */
  behind: number;
  from: 'artifact' | 'repository';
}

/** The baseline, measured on the compared rows and averaged over the true classes. */
export interface BaselineResult extends Measured {
  rows: number;
  paired: boolean;
  added: number;
  removed: number;
  relabelled: number;
  fixed: number | null;
  broken: number | null;
  changed: number | null;
  /** The new model, measured in the same way. */
  candidate: Measured;
  brokenRows: ChangedRow[];
  fixedRows: ChangedRow[];
  commit: BaselineCommit | null;
}

export type CheckStatus = 'pass' | 'fail' | 'warn' | 'skip' | 'accepted';

export interface Check {
  rule: string;
  metric: string;
  class: string | null;
  slice: Slice | null;
  value: number | null;
  baseline: number | null;
  change: number | null;
  limit: number | null;
  p: number | null;
  reason: string;
  status: CheckStatus;
  /** It needs a baseline, so `accept-regression` can waive it. */
  comparison: boolean;
  default: boolean;
  /** The distance to the limit; negative when past it. */
  headroom: number | null;
  /** The rows that may still go wrong; when negative, the rows that must be put right. */
  headroomRows: number | null;
}

export interface SliceResult extends Slice {
  rows: number;
  /** It has fewer rows than `min-support`. */
  small: boolean;
  metrics: Metrics;
  /** The headline metrics, as the comparison measures them. */
  baseline: { rows: number; metrics: Metrics; change: Metrics } | null;
}

export interface CurvePoint {
  threshold: number;
  tp: number;
  fp: number;
}

export interface Curve {
  positives: number;
  negatives: number;
  points: CurvePoint[];
  calibration: { rows: number; probability: number; share: number }[];
}

export interface ClassCurves {
  label: string;
  now: Curve;
  baseline: Curve | null;
}

export interface Advice {
  /** `floors`: a threshold that meets the rules. `cost`: the cheapest one. */
  goal: 'floors' | 'cost';
  threshold: number | null;
  message: string;
}

export interface Result extends Measured {
  version: 1;
  status: 'pass' | 'fail' | 'unchecked';
  name: string | null;
  rows: number;
  labels: string[];
  positive: string | null;
  beta: number;
  /** 95% intervals of the overall metrics that have one. */
  intervals: Record<string, Interval>;
  /** The numerator and denominator of each overall metric. */
  fractions: Record<string, Fraction>;
  classes: (ClassResult & { intervals: Record<string, Interval> })[];
  baseline: BaselineResult | null;
  checks: Check[];
  notices: Notice[];
  advice: Advice[];
  slices: SliceResult[];
  curves: ClassCurves[];
  examples: CellExamples[];
  sources: Source[];
}

export interface ErrorResult {
  version: 1;
  status: 'error';
  error: string;
}

export type Outcome = Result | ErrorResult;

export function errorResult(error: unknown): ErrorResult {
  const unexpected = `Unexpected error: ${quoteLong(messageOf(error))}. If it happens again, report it as a bug.`;
  return { version: 1, status: 'error', error: error instanceof InputError ? error.message : unexpected };
}

export function statusOf(checks: Check[]): Result['status'] {
  if (checks.some((check) => check.status === 'fail')) return 'fail';
  return checks.some((check) => check.status !== 'skip') ? 'pass' : 'unchecked';
}

/** Turns failed comparisons into accepted ones, or into warnings. Floors and ceilings still count. */
export function waiveComparisons(result: Result, status: 'accepted' | 'warn'): Result {
  const checks = result.checks.map((check) =>
    check.comparison && check.status === 'fail' ? { ...check, status } : check,
  );
  return { ...result, checks, status: statusOf(checks) };
}

export function withNotices(result: Result, ...notices: Notice[]): Result {
  return { ...result, notices: [...notices, ...result.notices] };
}

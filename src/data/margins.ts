import { ABSENT } from './rows.js';
import type { Cell } from './tally.js';

/** What a row costs when its truth is predicted as something. */
export type CostFunction = (truth: number, prediction: number) => number;

/** The first places in `Margins.values`. Each class's support, predictions, hits and unknown rows follow. */
const TOTAL = 0;
export const CORRECT = 1;
export const COST = 2;
export const FIRST_CLASS = 3;
/** In the margins of one class alone. */
export const HITS = FIRST_CLASS + 2;

/** All that label metrics need of a tally. It is one vector of sums, so that units add to it and are taken off. */
export class Margins {
  readonly values: Float64Array;
  readonly support: Float64Array;
  readonly predicted: Float64Array;
  readonly hits: Float64Array;
  /** The rows whose truth does not say whether they have the class. */
  readonly unknown: Float64Array;
  /** For a metric of numbers that each row has: their weighted sums. */
  terms: number[] = [];

  /** `size` is the number of class codes. */
  constructor(readonly size: number) {
    this.values = new Float64Array(FIRST_CLASS + 4 * size);
    this.support = this.values.subarray(FIRST_CLASS, FIRST_CLASS + size);
    this.predicted = this.values.subarray(FIRST_CLASS + size, FIRST_CLASS + 2 * size);
    this.hits = this.values.subarray(FIRST_CLASS + 2 * size, FIRST_CLASS + 3 * size);
    this.unknown = this.values.subarray(FIRST_CLASS + 3 * size);
  }

  get total(): number {
    return this.values[TOTAL];
  }

  /** The rows whose prediction is exactly their truth. */
  get correct(): number {
    return this.values[CORRECT];
  }

  /** The rows' total `CostFunction`, for the metrics that have one. */
  get cost(): number {
    return this.values[COST];
  }

  copy(): Margins {
    const copy = new Margins(this.size);
    copy.values.set(this.values);
    return copy;
  }

  /** Adds to the sums that belong to no class. */
  addOutcome(truth: number, prediction: number, amount: number): void {
    this.values[TOTAL] += amount;
    if (truth === prediction) this.values[CORRECT] += amount;
  }
}

/** The sums of a metric that reads no class. */
export function termSums(total: number, ...terms: number[]): Margins {
  const sums = new Margins(0);
  sums.values[TOTAL] = total;
  sums.terms = terms;
  return sums;
}

/** One class against the rest. */
export interface Counts {
  tp: number;
  fn: number;
  fp: number;
  tn: number;
}

/** What subtracting sums of weights leaves where there should be nothing, as a share of the total. */
const ROUNDING_ERROR = 2 ** -48;

export function countsOf({ total, support, predicted, hits, unknown }: Margins, code: number): Counts {
  const tp = hits[code];
  const fn = support[code] - tp;
  const fp = predicted[code] - tp;
  const tn = total - unknown[code] - support[code] - fp;
  const roundingError = total * ROUNDING_ERROR;
  return { tp, fn: fn > roundingError ? fn : 0, fp: fp > roundingError ? fp : 0, tn: tn > roundingError ? tn : 0 };
}

/** The tally of one class against another, or against the rest. */
export function twoClassCells({ tp, fn, fp, tn }: Counts, one: number, rest: number): Cell[] {
  const cell = (truth: number, prediction: number, weight: number): Cell => ({
    truth,
    prediction,
    baseline: ABSENT,
    rows: weight,
    weight,
    squares: weight,
  });
  return [cell(one, one, tp), cell(one, rest, fn), cell(rest, one, fp), cell(rest, rest, tn)];
}

export function trueClasses({ support }: Margins): number[] {
  const codes: number[] = [];
  for (let code = 0; code < support.length; code++) if (support[code] > 0) codes.push(code);
  return codes;
}

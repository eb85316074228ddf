import type { PairedModels } from '../data/paired-models.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import type { MetricRef } from '../metrics/metric.js';

/** Two models, each measured in the same way. `pair` is null when they are on different rows. */
export interface Comparison {
  now: MetricCalculator;
  baseline: MetricCalculator;
  pair: PairedModels | null;
}

/** Did a metric move one way by more than a limit, beyond what chance explains? */
export interface Hypothesis extends MetricRef, Comparison {
  value: number;
  /** The baseline's value. */
  old: number;
  /** 1 asks about a rise, and −1 about a drop. */
  direction: 1 | -1;
  limit: number;
  /** The share of the baseline's value that the limit is. It is 0 for a fixed limit. */
  ofBaseline: number;
  /** How far it moved that way, less the limit. */
  excess: number;
}

/** Every row is a unit of one weight, and each model has one run. Only then are the exact tests exact. */
export function isSimple({ now, baseline, metric }: Hypothesis): boolean {
  return [now, baseline].every((each) => each.side.dataset.design.isSimple && each.distinctRuns(metric).length === 1);
}

/** The one-sided test of a `Hypothesis`. */
export interface NoiseTest {
  /** The smallest p-value that these units could have given. */
  smallest: number;
  /** A sampled test draws enough to reach `level`. */
  p: (level: number) => number;
  /** Of the change, from the units alone. */
  variance: () => number;
  /** Its p-value costs no draws. */
  isQuick?: boolean;
  /** The p-value if every row went wrong, where that is known. */
  ifAllBroke?: number;
  /** With runs: what they can show, which is null for too few units, and the test if every run gave the same. */
  overRuns?: { resolution: (level: number) => Resolution | null; overUnits: NoiseTest };
}

/** What some runs and rows can show. */
export interface Resolution {
  /** The standard deviation over runs. */
  spread: number;
  /** The smallest movement that would be beyond both the limit and noise. */
  smallest: number;
  /** The runs a side with which noise would be within the limit; null if no number up to the most allowed does it. */
  needed: number | null;
}

/** Tarone's correction: Bonferroni over only the tests that could reach the level that results. */
export function taroneLevel(tests: Pick<NoiseTest, 'smallest'>[], alpha: number): number {
  const smallest = tests.map((test) => test.smallest).sort((a, b) => a - b);
  let sharing = 1;
  while (sharing < smallest.length && smallest[sharing] <= alpha / sharing) sharing++;
  return alpha / sharing;
}

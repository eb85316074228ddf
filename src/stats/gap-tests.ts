import { sumOf } from '../data/rows.js';
import { excessTail } from './distributions.js';
import type { Misses } from './exact-tests.js';
import { twoShareTest } from './share-tests.js';

// The p-values of a gap or a ratio between `k` slices. Each is multiplied by the k (k − 1) ordered pairs.

/** A slice's value, and the independent rows that it is worth. */
export interface Estimate {
  value: number;
  rows: number;
  variance: number;
  /** Of that variance. A share's follows from its value, and has no doubt of its own. */
  freedom: number;
  /** How far capping moved the value. It counts only where it narrows a gap, so that the test stays valid. */
  shift?: number;
}

const asHigher = ({ value, shift = 0 }: Estimate): number => value + Math.min(0, shift);
const asLower = ({ value, shift = 0 }: Estimate): number => value + Math.max(0, shift);

/** Half a row is added to the right and to the wrong ones, so that a share of 0 or 1 still varies. */
export function shareEstimate(value: number, rows: number): Estimate {
  const share = (value * rows + 0.5) / (rows + 1);
  return { value, rows, variance: (share * (1 - share)) / rows, freedom: Infinity };
}

/** A few rows may all happen to agree, so no slice's rows vary less than those of all slices do. */
export function withUsualVariance(estimates: Estimate[]): Estimate[] {
  const usual =
    sumOf(estimates, ({ variance, rows }) => (variance || 0) * rows ** 2) / sumOf(estimates, ({ rows }) => rows);
  return estimates.map((each) => ({ ...each, variance: Math.max(each.variance || 0, usual / each.rows) }));
}

const corrected = (slices: unknown[], p: number): number => slices.length * (slices.length - 1) * p;

/** Whether some slice lies below another by more than `gap` and the share `ofHigher` of that one's value. */
export function gapP(slices: Estimate[], gap: number, ofHigher: number, isSimple: boolean): number {
  const counted = ({ value, rows }: Estimate): Misses => ({ misses: value * rows, rows });
  let least = 1;
  for (const high of slices) {
    const limit = gap + ofHigher * asHigher(high);
    for (const low of slices.filter(({ value }) => high.value - value > limit)) {
      const variance = (1 - ofHigher) ** 2 * high.variance + low.variance;
      const freedom = Math.min(high.freedom, low.freedom);
      const p = Number.isFinite(freedom)
        ? excessTail(asHigher(high) - asLower(low) - limit, variance, freedom)
        : twoShareTest(counted(high), counted(low), limit, isSimple).p(0);
      least = Math.min(least, p);
    }
  }
  return corrected(slices, least);
}

/** A slice in both models, and the variance of its change. */
export interface SliceChange {
  now: Estimate;
  baseline: Estimate;
  change: number;
}

/**
 * Whether today's gap exceeds the baseline's difference for every ordered pair, by more than the limit. The baseline's
 * true gap may lie between other slices than it seems to, so testing only one pair would alarm when slices change order.
 */
export function gapRiseP(slices: SliceChange[], high: number, low: number, limit: number): number {
  /** The variance of `own` times the slice's value, less `old` times the baseline's. Each is −1, 0 or 1. */
  const varianceIn = ({ now, baseline, change }: SliceChange, current: number, old: number): number =>
    Math.max(0, (current - old) * (current * now.variance - old * baseline.variance) + current * old * change);
  const gap = asHigher(slices[high].now) - asLower(slices[low].now);
  const freedom = Math.min(slices[high].now.freedom, slices[low].now.freedom);
  let largest = 0;
  for (const first of slices.keys())
    for (const second of slices.keys()) {
      if (first === second) continue;
      const variance = sumOf(new Set([high, low, first, second]), (at) =>
        varianceIn(slices[at], Number(at === high) - Number(at === low), Number(at === first) - Number(at === second)),
      );
      const excess = gap - (slices[first].baseline.value - slices[second].baseline.value) - limit;
      largest = Math.max(largest, excessTail(excess, variance, freedom));
      if (corrected(slices, largest) >= 1) return 1;
    }
  return corrected(slices, largest);
}

import { sumOf } from '../text/numbers.js';
import { excessTail } from './distributions.js';
import type { Misses } from './exact-tests.js';
import type { NoiseTest } from './noise-test.js';
import { twoShareTest } from './share-tests.js';

// Tests for the gap or the ratio between the shares of `k` slices. Each p-value is multiplied by the k (k − 1) ordered pairs.

/** A slice's share, and the independent rows that it is worth. */
export interface SliceShare {
  value: number;
  rows: number;
}

function corrected(slices: unknown[], p: () => number): NoiseTest {
  return { smallest: 0, p: () => Math.min(1, slices.length * (slices.length - 1) * p()), variance: () => Number.NaN };
}

/** Whether some pair is past the limit. `allowedBelow` gives how far a slice may lie below one with that value. */
export function gapTest(slices: SliceShare[], allowedBelow: (high: number) => number, isSimple: boolean): NoiseTest {
  const counted = ({ value, rows }: SliceShare): Misses => ({ misses: value * rows, rows });
  return corrected(slices, () => {
    let least = 1;
    for (const high of slices) {
      const limit = allowedBelow(high.value);
      for (const low of slices.filter(({ value }) => high.value - value > limit))
        least = Math.min(least, twoShareTest(counted(high), counted(low), limit, isSimple).p(0));
    }
    return least;
  });
}

/** A slice in both models, and the variance of its change. */
export interface SliceChange {
  now: SliceShare;
  baseline: SliceShare;
  changeVariance: () => number;
}

/** Half a row is added to the right and to the wrong ones, so that a share of 0 or 1 still varies. */
function shareVariance({ value, rows }: SliceShare): number {
  const share = (value * rows + 0.5) / (rows + 1);
  return (share * (1 - share)) / rows;
}

/**
 * Whether today's gap exceeds the baseline's difference for every ordered pair, by more than the limit. The baseline's
 * true gap may lie between other slices than it seems to, so testing only one pair would alarm when slices change order.
 */
export function gapRiseTest(slices: SliceChange[], high: number, low: number, limit: number): NoiseTest {
  return corrected(slices, () => {
    const variances = slices.map(({ now, baseline, changeVariance }) => ({
      now: shareVariance(now),
      baseline: shareVariance(baseline),
      // Half a row more that broke, and half a row more that was fixed.
      change: changeVariance() + 1 / now.rows ** 2,
    }));
    /** The variance of `own` times the slice's share, less `old` times the baseline's. Each is −1, 0 or 1. */
    const varianceIn = (slice: number, own: number, old: number): number => {
      const { now, baseline, change } = variances[slice];
      return Math.max(0, own ** 2 * now + old ** 2 * baseline - own * old * (now + baseline - change));
    };
    const gap = slices[high].now.value - slices[low].now.value;
    let largest = 0;
    for (const first of slices.keys()) {
      for (const second of slices.keys()) {
        if (first === second) continue;
        const variance = sumOf(new Set([high, low, first, second]), (slice) =>
          varianceIn(
            slice,
            Number(slice === high) - Number(slice === low),
            Number(slice === first) - Number(slice === second),
          ),
        );
        largest = Math.max(
          largest,
          excessTail(gap - (slices[first].baseline.value - slices[second].baseline.value) - limit, variance),
        );
      }
    }
    return largest;
  });
}

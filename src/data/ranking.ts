import type { Counts } from './margins.js';
import { type Copies, everyRow, gather } from './rows.js';

/** Rows sorted into steps, from the highest score down. */
export interface Order {
  steps: Uint32Array;
  /** The score of each step. NaN for one that merges several. */
  thresholds: Float64Array;
}

/** The sums at each step, when the rows at or above it are predicted positive. */
export interface Ranking {
  positives: number;
  negatives: number;
  thresholds: Float64Array;
  tp: Float64Array;
  fp: Float64Array;
  /** Rows, whatever they weigh. */
  rows: Float64Array;
}

type Totals = Pick<Ranking, 'positives' | 'negatives'>;

/** In place of whether a row is positive. */
export const UNKNOWN = 2;

const DIGIT_BITS = 11;
const DIGITS = 2 ** DIGIT_BITS;

/** The rows in the order of their words, and the words in that order. It uses `words` up. */
function sortByWord(words: Uint32Array): Record<'order' | 'keys', Uint32Array> {
  let [keys, nextKeys]: Uint32Array[] = [words, new Uint32Array(words.length)];
  let [order, nextOrder]: Uint32Array[] = [everyRow(words.length), new Uint32Array(words.length)];
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    const starts = new Uint32Array(DIGITS + 1);
    for (let at = 0; at < keys.length; at++) starts[((keys[at] >>> shift) & (DIGITS - 1)) + 1]++;
    for (let digit = 0; digit < DIGITS; digit++) starts[digit + 1] += starts[digit];
    for (let at = 0; at < keys.length; at++) {
      const to = starts[(keys[at] >>> shift) & (DIGITS - 1)]++;
      nextKeys[to] = keys[at];
      nextOrder[to] = order[at];
    }
    [keys, nextKeys, order, nextOrder] = [nextKeys, keys, nextOrder, order];
  }
  return { order, keys };
}

/** The rows from the highest score down. A radix sort, since the native one cannot carry the rows along without a comparator. */
export function descending(scores: ArrayLike<number>): Uint32Array {
  // Emptying the buckets would cost a small slice more than comparing its rows.
  if (scores.length < DIGITS / 4) return everyRow(scores.length).sort((a, b) => scores[b] - scores[a]);
  const [high, low] = [new Uint32Array(scores.length), new Uint32Array(scores.length)];
  const bits = new DataView(new ArrayBuffer(8));
  for (let row = 0; row < scores.length; row++) {
    // Adding 0 turns −0 into 0. The flips make a higher score a lower key.
    bits.setFloat64(0, scores[row] + 0);
    const flip = scores[row] < 0 ? 0 : -1;
    high[row] = bits.getUint32(0) ^ (flip >>> 1);
    low[row] = bits.getUint32(4) ^ flip;
  }
  const { order: sorted, keys } = sortByWord(high);
  for (let start = 0, end = 1; start < sorted.length; start = end++) {
    // Few rows share their high word and differ in the low one.
    let differs = false;
    for (; end < sorted.length && keys[end] === keys[start]; end++) differs ||= low[sorted[end]] !== low[sorted[start]];
    if (differs) sorted.subarray(start, end).sort((a, b) => low[a] - low[b]);
  }
  return sorted;
}

/** A step for each distinct score. */
export function orderOf(scores: Float64Array): Order {
  const sorted = descending(scores);
  const [steps, thresholds] = [new Uint32Array(scores.length), gather(scores, sorted)];
  let step = -1;
  for (let at = 0; at < sorted.length; at++) {
    if (at === 0 || thresholds[at] !== thresholds[step]) thresholds[++step] = thresholds[at];
    steps[sorted[at]] = step;
  }
  return { steps, thresholds: thresholds.subarray(0, step + 1) };
}

/** The places of some numbers, from the lowest number up. */
export function ascending(numbers: ArrayLike<number>): Uint32Array {
  return descending(numbers).reverse();
}

/** The first place at which a running total reaches `amount`, or else the last. */
export function firstReaching(running: ArrayLike<number>, amount: number): number {
  let [low, high] = [0, running.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (running[middle] >= amount) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A step for each positive row's score, and one for all between two of them. That is all that the areas need. */
export function orderAround(scores: Float64Array, isPositive: Uint8Array): Order {
  const distinct = new Set<number>();
  for (let row = isPositive.indexOf(1); row >= 0; row = isPositive.indexOf(1, row + 1)) distinct.add(scores[row]);
  const edges = Float64Array.from(distinct).sort().reverse();
  const steps = new Uint32Array(scores.length).fill(2 * edges.length);
  const least = edges.at(-1) ?? Infinity;
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row];
    if (score < least) continue;
    let above = 0;
    for (let end = edges.length; above < end; ) {
      const middle = (above + end) >>> 1;
      if (edges[middle] > score) above = middle + 1;
      else end = middle;
    }
    steps[row] = 2 * above + (edges[above] === score ? 1 : 0);
  }
  const thresholds = new Float64Array(2 * edges.length + 1).map((_, step) =>
    step % 2 ? edges[step >> 1] : Number.NaN,
  );
  return { steps, thresholds };
}

/** `copies` says how often each row was drawn, and `weights` what it then weighs in all. */
export function rank(
  { steps, thresholds }: Order,
  isPositive: Uint8Array,
  weights: Float64Array | null,
  copies: Copies,
): Ranking {
  // In a small slice, allocating takes longer than summing.
  const size = thresholds.length;
  const sums = new Float64Array(3 * size);
  for (let row = 0; row < steps.length; row++) {
    if (isPositive[row] === UNKNOWN) continue;
    sums[isPositive[row] * size + steps[row]] += weights ? weights[row] : 1;
    sums[2 * size + steps[row]] += copies ? copies[row] : 1;
  }
  const [fp, tp, rows] = [sums.subarray(0, size), sums.subarray(size, 2 * size), sums.subarray(2 * size)];
  for (let step = 1; step < size; step++) {
    tp[step] += tp[step - 1];
    fp[step] += fp[step - 1];
    rows[step] += rows[step - 1];
  }
  return { positives: tp.at(-1) ?? 0, negatives: fp.at(-1) ?? 0, thresholds, tp, fp, rows };
}

export function countsAt({ positives, negatives }: Totals, tp: number, fp: number): Counts {
  return { tp, fn: positives - tp, fp, tn: negatives - fp };
}

/** Step −1 predicts no row as positive. */
export function countsAtStep(ranking: Ranking, step: number): Counts {
  return step < 0 ? countsAt(ranking, 0, 0) : countsAt(ranking, ranking.tp[step], ranking.fp[step]);
}

/** The shortest decimal that makes the same cut as the score at `step`. */
export function thresholdAt({ thresholds }: Ranking, step: number): number {
  if (step < 0) return Math.floor(thresholds[0] * 100 + 2) / 100;
  const [high, low] = [thresholds[step], thresholds[step + 1] ?? -Infinity];
  for (let digits = 2; digits <= 15; digits++) {
    const rounded = Number((Math.floor(high * 10 ** digits + 1e-9) / 10 ** digits).toFixed(digits));
    if (rounded > low && rounded <= high) return rounded;
  }
  return high;
}

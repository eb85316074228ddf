import { type Margins, marginsOf, type Penalty } from '../data/margins.js';
import { ABSENT, type Cell, matrixOf, type Tally, TallyCounter } from '../data/tally.js';
import { sumOf, TOLERANCE } from '../text/numbers.js';
import type { NoiseTest } from './exact-tests.js';
import { Random } from './random.js';
import { addResample } from './resample.js';

/** What a sampled test measures. */
export interface Statistic {
  /** The number of class codes. */
  size: number;
  penalty: Penalty | undefined;
  /** How much worse `now` is than `before`; null when either is undefined. */
  worsening: (now: Margins, before: Margins) => number | null;
  /** The observed worsening less the limit. */
  excess: number;
}

type Draw = () => [now: Margins, before: Margins];

const FEWEST_DRAWS = 1999;
/** With this many times 1 / level draws, a few extreme ones still leave the p-value under the level. */
const DRAWS_PER_LEVEL = 4;
/** At a level that is not tiny, more draws are cheap, and settle the close cases. */
const PREFERRED_DRAWS = 4999;

/** Work is counted in swaps of one cell. A class, and a resampled cell, cost about this many. */
const [CLASS_WORK, RESAMPLE_WORK] = [5, 10];
/** About a second's work. */
const EFFORT = 150_000_000;
/** Enough to know the draws' spread within a few percent. */
const DRAWS_FOR_SPREAD = 499;

/** `work` is that of one draw. */
function sampledP(draw: Draw, work: number, { worsening, excess }: Statistic, level: number): number {
  const planned = Math.max(PREFERRED_DRAWS, Math.ceil(DRAWS_PER_LEVEL / level));
  const affordable = Math.max(DRAWS_FOR_SPREAD, Math.floor(EFFORT / work));
  let [draws, extreme, sum, squares] = [0, 0, 0, 0];
  while (draws < planned) {
    draws++;
    const value = worsening(...draw());
    // An undefined draw counts as extreme, which errs towards noise.
    if ((value ?? Infinity) >= excess - TOLERANCE) extreme++;
    sum += value ?? 0;
    squares += (value ?? 0) ** 2;
    if (draws >= FEWEST_DRAWS && extreme > level * (planned + 1)) break;
    if (draws !== affordable && draws !== PREFERRED_DRAWS) continue;
    // Thousands of classes make the level so small that reaching it by draws would take hours.
    const bound = extreme === 0 ? tailBound(excess, sum / draws, squares / draws) : 1;
    if (draws < planned && (draws === affordable || bound < level / 1000))
      return Math.min(bound, (extreme + 1) / (draws + 1));
  }
  return (extreme + 1) / (draws + 1);
}

/** Hoeffding's bound for a sum of coin tosses, which the draws are close to. It is well above the normal tail. */
function tailBound(observed: number, mean: number, meanSquare: number): number {
  const variance = meanSquare - mean * mean;
  return variance > 0 ? Math.exp(-((observed - mean) ** 2) / (2 * variance)) : 1;
}

/** The paired permutation test: in each draw, every row swaps its two predictions on the toss of a coin. */
export function permutationTest(tally: Tally, statistic: Statistic): NoiseTest {
  const changed = sumOf(tally, (cell) => (cell.prediction === cell.baseline ? 0 : cell.count));
  const work = tally.length + CLASS_WORK * statistic.size;
  return { smallest: 0.5 ** changed, p: (level) => sampledP(swapper(tally, statistic), work, statistic, level) };
}

function swapper(tally: Tally, { size, penalty }: Statistic): Draw {
  // Which model made which prediction is forgotten by the toss, so mirrored cells merge.
  const counter = new TallyCounter(size);
  for (const { truth, prediction, baseline, count } of tally) {
    counter.add(truth, Math.min(prediction, baseline), Math.max(prediction, baseline), count);
  }
  const merged = counter.finish();
  const low = marginsOf(merged, size, penalty);
  const high = marginsOf(matrixOf(merged, 'baseline', size), size, penalty);
  const swaps = merged.filter((cell) => cell.prediction !== cell.baseline);

  // This loop runs cells × draws times, so what a swap moves is laid out flat beforehand.
  const counts = Float64Array.from(swaps, (cell) => cell.count);
  const truths = Int32Array.from(swaps, (cell) => cell.truth);
  const from = Int32Array.from(swaps, (cell) => cell.prediction);
  const to = Int32Array.from(swaps, (cell) => cell.baseline);
  const hitGain = Int32Array.from(swaps, (cell) => +(cell.baseline === cell.truth) - +(cell.prediction === cell.truth));
  const penaltyGain = Float64Array.from(swaps, (cell) =>
    penalty ? penalty(cell.truth, cell.baseline) - penalty(cell.truth, cell.prediction) : 0,
  );
  const [now, before] = [marginsOf(merged, size), marginsOf(merged, size)];
  const random = new Random();
  return () => {
    const { predicted, hits } = now;
    predicted.set(low.predicted);
    hits.set(low.hits);
    let gained = 0;
    for (let swap = 0; swap < counts.length; swap++) {
      const moved = random.heads(counts[swap]);
      predicted[from[swap]] -= moved;
      predicted[to[swap]] += moved;
      hits[truths[swap]] += moved * hitGain[swap];
      gained += moved * penaltyGain[swap];
    }
    for (let code = 0; code < size; code++) {
      before.predicted[code] = low.predicted[code] + high.predicted[code] - predicted[code];
      before.hits[code] = low.hits[code] + high.hits[code] - hits[code];
    }
    now.penalty = low.penalty + gained;
    before.penalty = high.penalty - gained;
    return [now, before];
  };
}

/**
 * The two-sample bootstrap test, for models on different rows. Each model keeps its own number of rows in each
 * true class, and draws their predictions from both models' pooled, so a changed class mix is not blamed on it.
 */
export function twoSampleTest(now: Cell[], before: Cell[], statistic: Statistic): NoiseTest {
  const { size, penalty } = statistic;
  const p = (level: number): number => {
    const counter = new TallyCounter(size);
    for (const cell of [...now, ...before]) counter.add(cell.truth, cell.prediction, ABSENT, cell.count);
    const pools = Array.from({ length: size }, (): Cell[] => []);
    for (const cell of counter.finish()) pools[cell.truth].push(cell);
    const [supportNow, supportBefore] = [marginsOf(now, size).support, marginsOf(before, size).support];
    const random = new Random();
    const redraw = (support: Float64Array): Margins => {
      const margins = marginsOf([], size);
      for (const [code, pool] of pools.entries()) addResample(margins, pool, support[code], random, penalty);
      return margins;
    };
    const work = RESAMPLE_WORK * (now.length + before.length) + CLASS_WORK * size;
    return sampledP(() => [redraw(supportNow), redraw(supportBefore)], work, statistic, level);
  };
  return { smallest: 0, p };
}

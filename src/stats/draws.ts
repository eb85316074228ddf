import { lazy } from '../data/cached.js';
import { squaredDeviations } from '../data/rows.js';
import { TOLERANCE } from '../text/numbers.js';
import { excessTail } from './distributions.js';
import type { Hypothesis, NoiseTest } from './noise-test.js';

/** The movement of a metric in one seeded draw; null when it is undefined there. */
export type Draw = () => number | null;

const RESAMPLES = 1999;
/** Besag and Clifford's stopping rule (Biometrika 78, 1991). */
const ENOUGH_EXTREME = 30;
/** With this many times 1 / level draws, a few extreme ones still leave the p-value under the level. */
const DRAWS_PER_LEVEL = 4;
/** At a level that is not tiny, more draws are cheap, and settle the close cases. */
const PREFERRED_DRAWS = 4999;
/** Work is counted in additions to one margin. This is a few tenths of a second's. */
const EFFORT = 40_000_000;
/** Enough to know the draws' spread within a few percent. */
const DRAWS_FOR_SPREAD = 499;
/** For bootstraps, whose draws cost most. */
export const FEWEST_RESAMPLES = 200;
const FIRST_RESAMPLES = 50;

/** The share of draws under "no change" that reach `excess`. `work` is that of one draw. */
export function sampledP(draw: Draw, work: number, excess: number, level: number): number {
  const planned = Math.max(PREFERRED_DRAWS, Math.ceil(DRAWS_PER_LEVEL / level));
  const affordable = Math.max(DRAWS_FOR_SPREAD, Math.floor(EFFORT / work));
  let [draws, extreme, sum, squares] = [0, 0, 0, 0];
  while (draws < planned) {
    draws++;
    const value = draw();
    // An undefined draw counts as extreme, which errs towards noise.
    if ((value ?? Infinity) >= excess - TOLERANCE) extreme++;
    sum += value ?? 0;
    squares += (value ?? 0) ** 2;
    // Past this many, the p-value cannot come under the level, and is known well enough.
    if (extreme > Math.max(ENOUGH_EXTREME, level * (planned + 1))) break;
    if (draws !== affordable && draws !== DRAWS_FOR_SPREAD) continue;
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

function drawn(draw: Draw, times: number): number[] {
  return Array.from({ length: times }, draw).filter((value) => value !== null);
}

export function varianceOfDraws(draw: Draw): number {
  const values = drawn(draw, FEWEST_RESAMPLES);
  return squaredDeviations(values) / Math.max(1, values.length - 1);
}

/** Among this many units, a percentile bootstrap errs by less than this factor. */
const [ENOUGH_UNITS, PERCENTILE_MARGIN] = [30, 4];

/**
 * The larger p of the percentile and the basic bootstrap. Student's tail for the draws' spread is a third, which
 * guards against few units, and reaches the levels that the affordable draws cannot. It widens their variance.
 */
export function bootstrapTest(
  draw: Draw,
  work: number,
  { old, excess, limit }: Hypothesis,
  units: number,
  widening = 1,
): NoiseTest {
  const most = Math.max(FEWEST_RESAMPLES, Math.min(RESAMPLES, Math.floor(EFFORT / work)));
  const first = lazy(() => drawn(draw, FIRST_RESAMPLES));
  const all = lazy(() => [...first(), ...drawn(draw, most - FIRST_RESAMPLES)]);
  const varianceOf = (values: number[]): number =>
    widening * (squaredDeviations(values) / (values.length - 1)) * (units / (units - 1));
  const rounding = TOLERANCE * (limit + Math.abs(old));
  const withinLimit = (values: number[]): number => values.filter((value) => value <= limit + rounding).length;
  const pOf = (values: number[]): number => {
    const reflected = values.filter((value) => value - (limit + excess) >= excess - rounding).length;
    const student = excessTail(excess, varianceOf(values), units - 1);
    // One wild row spreads the draws upwards, which the other two take for noise.
    const ofPercentile = units < ENOUGH_UNITS ? 1 : (PERCENTILE_MARGIN * (withinLimit(values) + 1)) / values.length;
    return Math.min(ofPercentile, Math.max(withinLimit(values) / values.length, reflected / values.length, student));
  };
  const p = (level: number): number => {
    // Most checks are far from the level, and a few draws show that: even with half their variance, or with twice.
    const tailAt = (factor: number): number => excessTail(excess, factor * varianceOf(first()), units - 1);
    const mayBeWild = withinLimit(first()) <= 1 && PERCENTILE_MARGIN / most <= level;
    const isFar = (tailAt(0.5) > level && !mayBeWild) || Math.max(tailAt(2), pOf(first())) < level;
    if (isFar && first().length > FIRST_RESAMPLES / 2) return pOf(first());
    return all().length < FEWEST_RESAMPLES / 2 ? 1 : pOf(all());
  };
  return { smallest: 0, p, variance: () => varianceOf(all()) };
}

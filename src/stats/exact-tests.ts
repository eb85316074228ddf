import { TOLERANCE } from '../text/numbers.js';
import { excessTail } from './distributions.js';

// One-sided p-values for "the new model's share of bad rows is higher by more than `limit`".

/**
 * P(X ≥ least) for a distribution with one peak, where `ratio(k)` is P(k + 1) / P(k).
 * Summing outwards from the peak needs no factorial, so it stays exact for billions of rows.
 */
function upperTail(least: number, peak: number, ratio: (k: number) => number): number {
  let [total, tail] = [0, 0];
  const add = (k: number, weight: number): void => {
    total += weight;
    if (k >= least) tail += weight;
  };
  for (let k = peak, weight = 1; weight > 1e-300; weight *= ratio(k++)) add(k, weight);
  for (let k = peak - 1, weight = 1 / ratio(k); weight > 1e-300; weight /= ratio(--k)) add(k, weight);
  return tail / total;
}

/** P(X ≥ least) for the successes in some trials. */
export function binomialTail(least: number, trials: number, chance: number): number {
  return upperTail(least, Math.floor(trials * chance), (k) => ((trials - k) / (k + 1)) * (chance / (1 - chance)));
}

/** The exact McNemar test, after forgiving some broken rows. */
export function mcnemarP(broken: number, fixed: number, forgiven: number): number {
  const against = Math.max(0, broken - forgiven);
  return fixed === 0 ? 0.5 ** against : binomialTail(against, against + fixed, 0.5);
}

export interface Misses {
  misses: number;
  rows: number;
}

/** Fisher's exact test for models on different rows, after forgiving some of the new model's misses. */
export function fisherP(now: Misses, baseline: Misses, forgiven: number): number {
  const against = Math.max(0, now.misses - forgiven);
  const misses = against + baseline.misses;
  const peak = Math.floor(((now.rows + 1) * (misses + 1)) / (now.rows + baseline.rows + 2));
  const ratio = (k: number): number => ((misses - k) * (now.rows - k)) / ((k + 1) * (baseline.rows - misses + k + 1));
  return upperTail(against, peak, ratio);
}

/** The likeliest share of fixed rows, if the share of broken ones is exactly `limit` more. */
function fixedShareAtLimit(broken: number, fixed: number, rows: number, limit: number): number {
  const b = -broken - fixed + (2 * rows - broken + fixed) * limit;
  return (Math.sqrt(b * b + 8 * rows * fixed * limit * (1 - limit)) - b) / (4 * rows);
}

/** Tango's score test (Statistics in Medicine 17, 1998), with a continuity correction. The counts need not be whole. */
export function tangoP(broken: number, fixed: number, rows: number, limit: number): number {
  if (limit >= 1) return 1;
  const fixedShare = fixedShareAtLimit(broken, fixed, rows, limit);
  return excessTail(broken - fixed - rows * limit - 0.5, rows * (2 * fixedShare + limit * (1 - limit)));
}

/**
 * The root of the likelihood ratio for Tango's hypothesis, with half a row moved from broken to fixed. A search goes far
 * into the tail, where his z is too large for a few broken rows in a small slice, and too small for many.
 */
export function farTailZ(broken: number, fixed: number, rows: number, limit: number): number {
  const against = broken - 0.5;
  const mended = fixed + 0.5;
  const excess = against - mended - rows * limit;
  // A drop within the limit needs only a rank.
  if (excess <= 0) return excess / Math.sqrt(rows);
  const fixedShare = fixedShareAtLimit(against, mended, rows, limit);
  const term = (count: number, share: number): number =>
    count > TOLERANCE ? count * Math.log(count / (rows * Math.max(TOLERANCE, share))) : 0;
  const logRatio =
    term(against, fixedShare + limit) +
    term(mended, fixedShare) +
    term(rows - broken - fixed, 1 - 2 * fixedShare - limit);
  return Math.sqrt(2 * Math.max(0, logRatio));
}

/** Farrington and Manning's score test (Statistics in Medicine 9, 1990), likewise. The short names are the paper's. */
export function farringtonManningP(now: Misses, baseline: Misses, limit: number): number {
  if (limit >= 1) return 1;
  const [p1, p2, ratio] = [now.misses / now.rows, baseline.misses / baseline.rows, baseline.rows / now.rows];
  const a = 1 + ratio;
  const b = -(a + p1 + ratio * p2 + limit * (ratio + 2));
  const c = limit * limit + limit * (2 * p1 + a) + p1 + ratio * p2;
  const v = (b / (3 * a)) ** 3 - (b * c) / (6 * a * a) - (p1 * limit * (1 + limit)) / (2 * a);
  const u = (v < 0 ? -1 : 1) * Math.sqrt((b / (3 * a)) ** 2 - c / (3 * a));
  const w = (Math.PI + Math.acos(Math.max(-1, Math.min(1, v / u ** 3)))) / 3;
  const held = Math.max(limit, Math.min(1, 2 * u * Math.cos(w) - b / (3 * a)));
  const variance = (held * (1 - held)) / now.rows + ((held - limit) * (1 - held + limit)) / baseline.rows;
  return excessTail(p1 - p2 - limit - 0.5 / Math.min(now.rows, baseline.rows), variance);
}

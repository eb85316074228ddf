import type { ScoredRows } from '../data/scored-rows.js';
import { sumOf } from '../text/numbers.js';
import type { Fraction, ScoresMetric } from './metric.js';

const BINS = 10;

export interface Bin {
  rows: number;
  weight: number;
  /** The weighted sum of the rows' probabilities. */
  expected: number;
  /** The weight of the rows for which the event came true. */
  observed: number;
}

export function weightedMean(values: Float64Array, weights: Float64Array | null): Fraction {
  let [sum, total] = [0, 0];
  for (let index = 0; index < values.length; index++) {
    const weight = weights ? weights[index] : 1;
    sum += weight * values[index];
    total += weight;
  }
  return [sum, total];
}

/** The parts of a metric that is a mean of `value` over the rows. */
export function meanOverRows(
  name: string,
  value: (rows: ScoredRows, index: number) => number,
): Pick<ScoresMetric, 'fraction' | 'rowValues'> {
  const rowValues = (rows: ScoredRows): Float64Array => rows.rowValues(name, (index) => value(rows, index));
  return { rowValues, fraction: (rows) => weightedMean(rowValues(rows), rows.weights) };
}

export function logLoss(rows: ScoredRows, index: number): number {
  return -Math.log(Math.min(Math.max(rows.score(index, rows.truth[index]), Number.EPSILON), 1 - Number.EPSILON));
}

export function brierScore(rows: ScoredRows, index: number): number {
  const { classes } = rows.scores;
  const truth = rows.truth[index];
  let squares = (1 - rows.score(index, truth)) ** 2;
  for (const code of classes) if (code !== truth) squares += rows.score(index, code) ** 2;
  return classes.length === 2 ? squares / 2 : squares;
}

/** As in scikit-learn, the later class wins a tie, but a single score must be past the middle to win. */
function classesAhead(rows: ScoredRows, index: number): number {
  const { classes, width } = rows.scores;
  const truth = rows.truth[index];
  const own = rows.score(index, truth);
  let ahead = 0;
  for (const code of classes) {
    const score = rows.score(index, code);
    if (score > own || (score === own && code !== truth && (width === 1 ? code === classes[1] : code > truth))) ahead++;
  }
  return ahead;
}

export function isInTop(k: number): (rows: ScoredRows, index: number) => number {
  return (rows, index) => Number(rows.rowValues('ahead', (each) => classesAhead(rows, each))[index] < k);
}

/** Ten bins of equal width, each closed at the top, for the class that `classOf` picks in each row. */
export function calibrationBins(rows: ScoredRows, classOf: (index: number) => number): Bin[] {
  const bins = Array.from({ length: BINS }, (): Bin => ({ rows: 0, weight: 0, expected: 0, observed: 0 }));
  for (let index = 0; index < rows.truth.length; index++) {
    const code = classOf(index);
    const probability = rows.score(index, code);
    const weight = rows.weights ? rows.weights[index] : 1;
    const bin = bins[Math.min(BINS - 1, Math.max(0, Math.ceil(probability * BINS - 1e-9) - 1))];
    bin.rows++;
    bin.weight += weight;
    bin.expected += weight * probability;
    if (rows.holds(index, code)) bin.observed += weight;
  }
  return bins;
}

export function calibrationError(rows: ScoredRows): Fraction {
  const inOrder = rows.scores.classes.toSorted((a, b) => a - b);
  const likeliest = rows.rowValues('likeliest', (index) => {
    let [best, most] = [inOrder[0], -Infinity];
    for (const code of inOrder) {
      if (rows.score(index, code) <= most) continue;
      best = code;
      most = rows.score(index, code);
    }
    return best;
  });
  const bins = calibrationBins(rows, (index) => likeliest[index]);
  return [sumOf(bins, (bin) => Math.abs(bin.observed - bin.expected)), sumOf(bins, (bin) => bin.weight)];
}

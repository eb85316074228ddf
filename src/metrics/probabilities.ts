import type { RowNumber } from '../data/model-on-rows.js';
import { UNKNOWN } from '../data/ranking.js';
import { sumOf } from '../data/rows.js';
import type { ScoredRows } from '../data/scored-rows.js';
import type { Fraction } from './metric.js';

const BINS = 10;

export interface Bin {
  rows: number;
  weight: number;
  /** The weighted sum of the rows' probabilities. */
  expected: number;
  /** The weight of the rows for which the event came true. */
  observed: number;
}

/** A number that each row's scores give. */
export function scoreNumber(value: (rows: ScoredRows, index: number) => number, ofProbabilities = true): RowNumber {
  return ({ runs }, run) => {
    const { scored } = runs[run];
    if (!scored || (ofProbabilities && !scored.scores.probabilities)) return null;
    const values = new Float64Array(scored.truth.length);
    for (let index = 0; index < values.length; index++) values[index] = value(scored, index);
    return values;
  };
}

export function logLoss(rows: ScoredRows, index: number): number {
  return -Math.log(Math.min(Math.max(rows.score(index, rows.truth[index]), Number.EPSILON), 1 - Number.EPSILON));
}

export function brierScore(rows: ScoredRows, index: number): number {
  const { classes } = rows.scores;
  const truth = rows.truth[index];
  let squares = (1 - rows.score(index, truth)) ** 2;
  for (let column = 0; column < classes.length; column++) {
    const score = classes[column] === truth ? 0 : rows.scoreIn(index, column);
    squares += score * score;
  }
  return classes.length === 2 ? squares / 2 : squares;
}

/** As in scikit-learn, the later class wins a tie, but a single score must be past the middle to win. */
function classesAhead(rows: ScoredRows, index: number): number {
  const { classes, width } = rows.scores;
  const truth = rows.truth[index];
  const ofTruth = rows.score(index, truth);
  let ahead = 0;
  for (let column = 0; column < classes.length; column++) {
    const code = classes[column];
    const score = rows.scoreIn(index, column);
    if (score > ofTruth || (score === ofTruth && code !== truth && (width === 1 ? code === classes[1] : code > truth)))
      ahead++;
  }
  return ahead;
}

const AHEAD = scoreNumber(classesAhead, false);

export function isInTop(k: number): RowNumber {
  return (side, run) => side.numbers(AHEAD)[run]?.values.map((ahead) => Number(ahead < k)) ?? null;
}

/** Ten bins of equal width, each closed at the top, for one class or for a class a row. */
export function calibrationBins(rows: ScoredRows, classes: number | Uint16Array): Bin[] {
  const bins = Array.from({ length: BINS }, () => ({ rows: 0, weight: 0, expected: 0, observed: 0 }));
  for (let index = 0; index < rows.truth.length; index++) {
    const code = typeof classes === 'number' ? classes : classes[index];
    const isPositive = rows.isPositive(index, code);
    if (isPositive === UNKNOWN) continue;
    const probability = rows.score(index, code);
    const weight = rows.weights ? rows.weights[index] : 1;
    const bin = bins[Math.min(BINS - 1, Math.max(0, Math.ceil(probability * BINS - 1e-9) - 1)) | 0];
    bin.rows++;
    bin.weight += weight;
    bin.expected += weight * probability;
    if (isPositive) bin.observed += weight;
  }
  return bins;
}

export function calibrationError(rows: ScoredRows): Fraction {
  if (!rows.scores.probabilities) return [0, 0];
  const bins = calibrationBins(rows, rows.likeliest());
  return [sumOf(bins, (bin) => Math.abs(bin.observed - bin.expected)), sumOf(bins, (bin) => bin.weight)];
}

import type { ScoredRows } from '../data/scores.js';
import { sumOf } from '../text/numbers.js';
import type { Fraction } from './metric.js';

const BINS = 10;

export interface Bin {
  rows: number;
  /** The sum of the rows' probabilities. */
  expected: number;
  /** The rows for which the event came true. */
  observed: number;
}

function meanOverRows(rows: ScoredRows, value: (index: number, truth: number) => number): Fraction {
  let sum = 0;
  for (let index = 0; index < rows.truth.length; index++) sum += value(index, rows.truth[index]);
  return [sum, rows.truth.length];
}

export function logLoss(rows: ScoredRows): Fraction {
  const clip = (probability: number): number => Math.min(Math.max(probability, Number.EPSILON), 1 - Number.EPSILON);
  return meanOverRows(rows, (index, truth) => -Math.log(clip(rows.score(index, truth))));
}

export function brierScore(rows: ScoredRows): Fraction {
  const { classes } = rows.scores;
  return meanOverRows(rows, (index, truth) => {
    let squares = (1 - rows.score(index, truth)) ** 2;
    for (const code of classes) if (code !== truth) squares += rows.score(index, code) ** 2;
    return classes.length === 2 ? squares / 2 : squares;
  });
}

/** As in scikit-learn, the later class wins a tie, but a single score must be past the middle to win. */
export function topHits(rows: ScoredRows, k: number): Fraction {
  const { classes, width } = rows.scores;
  return meanOverRows(rows, (index, truth) => {
    const own = rows.score(index, truth);
    let ahead = 0;
    for (const code of classes) {
      const score = rows.score(index, code);
      const winsTie = width === 1 ? code === classes[1] : code > truth;
      if (code !== truth && (score > own || (score === own && winsTie))) ahead++;
    }
    return ahead < k ? 1 : 0;
  });
}

/** Ten bins of equal width, each closed at the top, for the class that `classOf` picks in each row. */
export function calibrationBins(rows: ScoredRows, classOf: (index: number) => number): Bin[] {
  const bins = Array.from({ length: BINS }, (): Bin => ({ rows: 0, expected: 0, observed: 0 }));
  for (let index = 0; index < rows.truth.length; index++) {
    const code = classOf(index);
    const probability = rows.score(index, code);
    const bin = bins[Math.min(BINS - 1, Math.max(0, Math.ceil(probability * BINS - 1e-9) - 1))];
    bin.rows++;
    bin.expected += probability;
    if (rows.truth[index] === code) bin.observed++;
  }
  return bins;
}

export function calibrationError(rows: ScoredRows): Fraction {
  const inOrder = rows.scores.classes.toSorted((a, b) => a - b);
  const mostLikely = (index: number): number =>
    inOrder.reduce((best, code) => (rows.score(index, code) > rows.score(index, best) ? code : best));
  return [sumOf(calibrationBins(rows, mostLikely), (bin) => Math.abs(bin.observed - bin.expected)), rows.truth.length];
}

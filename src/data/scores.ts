import type { Fraction } from '../metrics/metric.js';
import { type Ranking, type RankSums, rank, sumRanking } from '../metrics/ranking.js';

/** One model's scores, row after row. */
export interface Scores {
  /** The class of each column. A single score has a second, implied column for the other class. */
  classes: number[];
  /** The columns that `values` holds: 1 for a single score. */
  width: number;
  values: Float64Array;
  probabilities: boolean;
}

/** Allows for float32, and for probabilities rounded to two decimals. */
export function areProbabilities(values: Float64Array, width: number): boolean {
  const slack = Math.min(0.1, 0.005 * width) + 1e-9;
  for (let start = 0; start < values.length; start += width) {
    let sum = 0;
    for (let index = start; index < start + width; index++) {
      if (values[index] < -1e-6 || values[index] > 1 + 1e-6) return false;
      sum += values[index];
    }
    if (width > 1 && Math.abs(sum - 1) > slack) return false;
  }
  return true;
}

/** The scores of some rows, beside their truth. */
export class ScoredRows {
  readonly support: Float64Array;
  private readonly columnOfClass: Int32Array;
  private readonly sums = new Map<number, RankSums>();
  private readonly fractions = new Map<string, Fraction>();

  /** `truth[i]` belongs to row `rows[i]` of the scores. `size` is the number of class codes. */
  constructor(
    readonly scores: Scores,
    readonly truth: Uint16Array,
    private readonly rows: Uint32Array,
    size: number,
  ) {
    this.support = new Float64Array(size);
    for (const code of truth) this.support[code]++;
    this.columnOfClass = new Int32Array(size).fill(-1);
    for (const [column, code] of scores.classes.entries()) this.columnOfClass[code] = column;
  }

  hasScore(code: number): boolean {
    return this.columnOfClass[code] >= 0;
  }

  /** A class without a column, which only a baseline's true class can be, has the lowest score there is. */
  score(index: number, code: number): number {
    const { values, width, probabilities } = this.scores;
    const column = this.columnOfClass[code];
    if (column < 0) return probabilities ? 0 : -Infinity;
    if (column < width) return values[this.rows[index] * width + column];
    return (probabilities ? 1 : 0) - values[this.rows[index]];
  }

  ranking(code: number): Ranking {
    // 1 − score would round the smallest scores into ties, so the implied column is ranked by −score.
    const implied = this.columnOfClass[code] === this.scores.width;
    const positive = new Float64Array(this.support[code]);
    const negative = new Float64Array(this.truth.length - positive.length);
    let positives = 0;
    for (let index = 0; index < this.truth.length; index++) {
      const score = implied ? -this.scores.values[this.rows[index]] : this.score(index, code);
      if (this.truth[index] === code) positive[positives++] = score;
      else negative[index - positives] = score;
    }
    const ranking = rank(positive, negative);
    if (implied && this.scores.probabilities) ranking.thresholds = ranking.thresholds.map((score) => 1 + score);
    return ranking;
  }

  rankSums(code: number): RankSums {
    const sums = this.sums.get(code) ?? sumRanking(this.ranking(code));
    this.sums.set(code, sums);
    return sums;
  }

  /** For a metric that reads every score. Floors, comparisons, values and intervals all ask for it. */
  once(name: string, measure: (rows: ScoredRows) => Fraction): Fraction {
    const fraction = this.fractions.get(name) ?? measure(this);
    this.fractions.set(name, fraction);
    return fraction;
  }
}

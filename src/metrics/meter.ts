import type { Flips } from '../data/flips.js';
import { type Counts, countsOf, type Margins, marginsOf } from '../data/margins.js';
import type { ScoredRows } from '../data/scores.js';
import { type Cell, EMPTY } from '../data/tally.js';
import { type Basis, divide, type Fraction, type Metric } from './metric.js';

const UNDEFINED: Fraction = [0, 0];

/** One model on some rows. */
export interface Side {
  cells: Cell[];
  margins: Margins;
  scored: ScoredRows | null;
}

/** Measures a `Side`. A class metric takes a class code; an overall one ignores it. */
export class Meter {
  constructor(
    readonly side: Side,
    readonly basis: Basis,
    readonly flips: Flips | null = null,
  ) {}

  counts(code: number): Counts {
    return countsOf(this.side.margins, code);
  }

  fraction(metric: Metric, code: number = EMPTY): Fraction {
    const { cells, margins, scored } = this.side;
    switch (metric.reads) {
      case 'counts':
        return metric.fraction(this.counts(code), this.basis.beta);
      case 'margins': {
        const penalty = metric.penalty?.(this.basis);
        return metric.fraction(penalty ? marginsOf(cells, margins.support.length, penalty) : margins, this.basis);
      }
      case 'ranking':
        return scored?.hasScore(code) ? metric.fraction(scored.rankSums(code)) : UNDEFINED;
      case 'scores':
        if (!scored || (metric.needs === 'probabilities' && !scored.scores.probabilities)) return UNDEFINED;
        return metric.fraction(scored, this.basis);
      case 'flips':
        return this.flips ? metric.fraction(this.flips) : UNDEFINED;
    }
  }

  value(metric: Metric, code?: number): number | null {
    return divide(this.fraction(metric, code));
  }

  /** Whether the metric would be undefined on this truth whatever the model predicted. */
  undefinedByTruth(metric: Metric, code: number = EMPTY): boolean {
    const { rows, support } = this.side.margins;
    if (metric.reads === 'flips') return false;
    if (metric.reads === 'scores' && metric.needs) return false;
    if (metric.reads === 'ranking' || metric.reads === 'scores') return this.value(metric, code) === null;
    // A model that is half right and spreads the rest evenly has no zero of its own making.
    const spread = rows / 2 / (support.length - 1);
    const predicted = support.map((count, index) => (index === EMPTY ? 0 : count / 2 + spread));
    const margins: Margins = { rows, support, predicted, hits: support.map((count) => count / 2), penalty: 0 };
    const [own, rest] = [support[code] / 2, (rows - support[code]) / 2];
    const probe =
      metric.reads === 'counts'
        ? metric.fraction({ tp: own, fn: own, fp: rest, tn: rest }, this.basis.beta)
        : metric.fraction(margins, this.basis);
    return divide(probe) === null;
  }
}

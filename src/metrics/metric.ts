import type { Flips } from '../data/flips.js';
import type { Counts, Margins, Penalty } from '../data/margins.js';
import type { ScoredRows } from '../data/scores.js';
import type { RankSums } from './ranking.js';

/** Every metric is a numerator over a denominator, so a zero denominator is handled in one place. */
export type Fraction = [numerator: number, denominator: number];

export function divide([numerator, denominator]: Fraction): number | null {
  return denominator === 0 ? null : numerator / denominator;
}

/** The choices, beside the rows, that a metric's value rests on. */
export interface Basis {
  /** The classes that averages of label metrics run over. */
  averaged: number[];
  /** The same for score metrics. */
  averagedScores: number[];
  /** The classes from lowest to highest, when they have an order. */
  scale: number[] | null;
  beta: number;
  cost: Penalty | null;
}

interface Described {
  name: string;
  title: string;
  better: 'higher' | 'lower' | 'neither';
  range: readonly [number, number];
  formula: string;
  /** The fraction is a count of rows among rows, so it has a Wilson interval. */
  proportion?: boolean;
  /** The fraction is the right, or the wrong, rows among all of a class's or a test set's rows. */
  tracks?: 'hits' | 'misses';
  /** Why the denominator can be zero, as the end of a sentence. */
  undefinedWhen?: string;
}

export interface CountsMetric extends Described {
  reads: 'counts';
  /** It is measured on the rows outside the class, so these are what `min-support` counts. */
  ofTheRest?: boolean;
  fraction: (counts: Counts, beta: number) => Fraction;
}

export interface MarginsMetric extends Described {
  reads: 'margins';
  needs?: 'order' | 'costs';
  penalty?: (basis: Basis) => Penalty | undefined;
  fraction: (margins: Margins, basis: Basis) => Fraction;
}

export interface RankingMetric extends Described {
  reads: 'ranking';
  fraction: (sums: RankSums) => Fraction;
}

export interface ScoresMetric extends Described {
  reads: 'scores';
  needs?: 'probabilities';
  fraction: (rows: ScoredRows, basis: Basis) => Fraction;
}

export interface FlipsMetric extends Described {
  reads: 'flips';
  fraction: (flips: Flips) => Fraction;
}

export type Metric = CountsMetric | MarginsMetric | RankingMetric | ScoresMetric | FlipsMetric;

export function isClassMetric(metric: Metric): metric is CountsMetric | RankingMetric {
  return metric.reads === 'counts' || metric.reads === 'ranking';
}

export function needsScores(metric: Metric): metric is RankingMetric | ScoresMetric {
  return metric.reads === 'ranking' || metric.reads === 'scores';
}

import { cached } from '../data/cached.js';
import type { Flips } from '../data/flips.js';
import { type CostFunction, type Counts, countsOf, type Margins } from '../data/margins.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import type { Ranking } from '../data/ranking.js';
import type { ScoredRows } from '../data/scored-rows.js';
import type { Capability, Task, TaskSpec } from '../data/task.js';
import { can } from '../data/task.js';

/** Every metric is a numerator over a denominator, so a zero denominator is handled in one place. */
export type Fraction = [numerator: number, denominator: number];

export function divide([numerator, denominator]: Fraction): number | null {
  return denominator === 0 ? null : numerator / denominator;
}

/** The choices, beside the rows, that a metric's value rests on. */
export interface MetricParameters {
  /** The classes that averages of label metrics run over. */
  averaged: number[];
  /** Each run leaves out those of them that neither it nor the truth holds. */
  averagesSeen: boolean;
  /** The classes that averages of score metrics run over. */
  averagedScores: number[];
  /** The classes from lowest to highest, when they have an order. */
  scale: number[] | null;
  beta: number;
  cost: CostFunction | null;
  task: Task;
  /** How many classes the candidate knows. */
  classCount: number;
}

interface Described {
  name: string;
  title: string;
  better: 'higher' | 'lower' | 'neither';
  range: readonly [number, number];
  formula: string;
  /** The fraction is a count of rows among rows, so it has a Wilson interval. */
  proportion?: boolean;
  /** What a task must have for the metric to mean anything. Without it, classes are enough. */
  requires?: Capability;
  /** The truth alone decides it, so no model can move it. */
  isOfTruth?: boolean;
  /** The fraction is the good, or the bad, rows among all of a class's or a test set's rows. */
  tracks?: 'hits' | 'misses';
  /** Why the denominator can be zero, as the end of a sentence. */
  undefinedWhen?: string;
}

export interface CountsMetric extends Described {
  reads: 'counts';
  /** It is measured on the rows outside the class, so these are what `min-support` counts. */
  ofTheRest?: boolean;
  /** The same for all rows. */
  ofAllRows?: boolean;
  fraction: (counts: Counts, beta: number) => Fraction;
}

export interface MarginsMetric extends Described {
  reads: 'margins';
  needs?: 'order' | 'costs';
  costFunction?: (parameters: MetricParameters) => CostFunction | undefined;
  fraction: (margins: Margins, parameters: MetricParameters) => Fraction;
}

export interface RankingMetric extends Described {
  reads: 'ranking';
  /** For a metric at an operating point, which needs every step of the ranking. */
  at?: OperatingPoint;
  fraction: (ranking: Ranking, beta: number) => Fraction;
  /** How the value moves with the weight of a positive and of a negative row, at each step. */
  slopes?: (ranking: Ranking) => Record<'positive' | 'negative', Float64Array>;
}

export type ClassShare = [code: number, share: number];

export interface ScoresMetric extends Described {
  reads: 'scores';
  needs?: 'probabilities';
  fraction: (rows: ScoredRows, parameters: MetricParameters) => Fraction;
  /** For an average: the class metric, and each class's share in it. */
  average?: {
    of: RankingMetric;
    shares: (rows: ScoredRows, parameters: MetricParameters) => ClassShare[];
  };
  /** For a mean over rows: each row's value. */
  rowValues?: (rows: ScoredRows) => Float64Array;
}

export interface FlipsMetric extends Described {
  reads: 'flips';
  fraction: (flips: Flips) => Fraction;
}

/** One run on some rows, and the class that a metric is asked for. */
export interface RunRows {
  side: ModelOnRows;
  run: number;
  code: number;
}

/** A metric that no tally holds enough for, such as mAP or a quantile of latency. A bootstrap draws its rows. */
export interface RowsMetric extends Described {
  reads: 'rows';
  isOfClass?: boolean;
  /** With `copies`, each row is taken that many times. */
  fraction: (rows: RunRows, copies: Float64Array | null, parameters: MetricParameters) => Fraction;
  /** The additions that one draw takes for one run, where that is more than one a row. */
  work?: (rows: RunRows) => number;
  /** For a statistic of a column of numbers. */
  number?: NumberStatistic;
}

export interface NumberStatistic {
  column: string;
  statistic: 'mean' | 'sum' | 'quantile' | 'min' | 'max';
  /** For a quantile: the share of the rows below it. */
  share: number;
}

export function numberOfMetric(metric: Metric): NumberStatistic | undefined {
  return metric.reads === 'rows' ? metric.number : undefined;
}

export type Metric = RowsMetric | CountsMetric | MarginsMetric | RankingMetric | ScoresMetric | FlipsMetric;

export type LabelMetric = CountsMetric | MarginsMetric;
export type ScoreMetric = RankingMetric | ScoresMetric;

/** A metric with its parameters. `K`, an operating point and a pair of classes are bound into the metric itself. */
export interface MetricRef {
  metric: Metric;
  /** The class, or `EMPTY` for an overall metric. */
  code: number;
}

export interface OperatingPoint {
  metric: 'fpr' | 'recall' | 'precision' | 'specificity' | 'top';
  value: number;
  /** `top` is a share of the rows, and not a number of them. */
  isShare: boolean;
}

export function costFunctionOf(metric: Metric, parameters: MetricParameters): CostFunction | undefined {
  return metric.reads === 'margins' ? metric.costFunction?.(parameters) : undefined;
}

export function existsIn(spec: TaskSpec, metric: Metric): boolean {
  return numberOfMetric(metric) !== undefined || can(spec, metric.requires ?? 'classes');
}

export function isLabelMetric(metric: Metric): metric is LabelMetric {
  return metric.reads === 'counts' || metric.reads === 'margins';
}

/** The margins must hold the metric's penalty. */
export function labelFraction(
  metric: LabelMetric,
  code: number,
  margins: Margins,
  parameters: MetricParameters,
): Fraction {
  return metric.reads === 'counts'
    ? metric.fraction(countsOf(margins, code), parameters.beta)
    : metric.fraction(margins, parameters);
}

export function rankingFraction(
  metric: RankingMetric,
  code: number,
  rows: ScoredRows,
  { beta }: MetricParameters,
): Fraction {
  const byClass = rows.once(metric, () => new Map<number, Fraction>());
  // Only `top` can lie among negative rows. The others need every step just to agree with their printed threshold.
  const everyStep = metric.at !== undefined && (metric.at.metric === 'top' || !rows.isDrawn);
  return cached(byClass, code, () => metric.fraction(rows.ranking(code, everyStep), beta));
}

export function isClassMetric(metric: Metric): boolean {
  return (
    metric.reads === 'counts' || metric.reads === 'ranking' || (metric.reads === 'rows' && metric.isOfClass === true)
  );
}

export function needsScores(metric: Metric): metric is ScoreMetric {
  return metric.reads === 'ranking' || metric.reads === 'scores';
}

import type { Answers } from '../data/answers.js';
import type { CostFunction, Counts, Margins } from '../data/margins.js';
import type { ModelOnRows, RowNumber } from '../data/model-on-rows.js';
import type { PairedModels } from '../data/paired-models.js';
import type { Ranking } from '../data/ranking.js';
import type { Copies } from '../data/rows.js';
import type { ScoredRows } from '../data/scored-rows.js';

/** Every metric is a numerator over a denominator, so a zero denominator is handled in one place. */
export type Fraction = [numerator: number, denominator: number];

export function divide(fraction: Fraction): number | null {
  return fraction[1] === 0 ? null : fraction[0] / fraction[1];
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
  answers: Answers;
  /** How many classes the candidate knows. */
  classCount: number;
}

const NO_OPTIONS = { averagesSeen: false, scale: null, beta: 1, cost: null };

/** Those of averages over `classes`, with no option set. */
export function plainParameters(answers: Answers, classes: number[]): MetricParameters {
  return { ...NO_OPTIONS, averaged: classes, averagedScores: classes, answers, classCount: answers.size - 1 };
}

export interface Described {
  name: string;
  title: string;
  better: 'higher' | 'lower' | 'neither';
  range: readonly [number, number];
  formula: string;
  /** The fraction is a count of rows among rows, so it has a Wilson interval. */
  proportion?: boolean;
  /** The truth alone decides it, so no model can move it. */
  isOfTruth?: boolean;
  /** It measures each model's whole test set, and not only the rows that both have. */
  isOfTestSet?: boolean;
  /** The fraction is the good, or the bad, rows among all of a class's or a test set's rows. */
  tracks?: 'hits' | 'misses';
  /** Why the denominator can be zero, as the end of a sentence. */
  undefinedWhen?: string;
  /** It is asked of one class. */
  ofClass?: boolean;
  /** What it takes beside the truth and the answers. `pair` is a baseline on the same rows. */
  needs?: 'order' | 'costs' | 'scores' | 'pair';
  /** It is in the data's own unit, such as milliseconds, and so may be of any size. */
  hasUnit?: boolean;
  /** The model's column that it reads. */
  column?: string;
  /** Where it is a plain statistic of one number of each row. */
  number?: NumberStatistic;
  /** What a comparison measures in its place, as the size of a bias stands for the bias. */
  compared?: Metric;
  /** It says nothing unless more classes than this have scores. */
  top?: number;
}

/** A function of sums to which each row adds, such as recall or MAE. */
export interface SumsMetric extends Described {
  kind: 'sums';
  fraction: (sums: Margins, parameters: MetricParameters, code: number) => Fraction;
  /** Where the sums come from, if not from the tally of answers. Null when the model lacks what it takes. */
  sumsOf?: (rows: RunRows, copies: Copies) => Margins | null;
  /** What each row of the tally adds to `cost`. */
  costFunction?: (parameters: MetricParameters) => CostFunction | undefined;
  /** The same formula on one class's four counts, where those are all that it reads. */
  ofCounts?: (counts: Counts, beta: number) => Fraction;
  /** The rows that it rests on, and that `min-support` counts, if not the class's own. */
  among?: 'others' | 'all';
}

/** A function of ranked values, such as ROC AUC, AP or a percentile. */
export interface RankedMetric extends Described {
  kind: 'ranked';
  fraction: (rows: RunRows, copies: Copies, parameters: MetricParameters) => Fraction;
  /** The additions that one draw takes for one run, where that is more than one a row. */
  work?: (rows: RunRows) => number;
  /** For a metric of one class's scores, or an average of such. */
  curve?: ScoreCurve;
  /** For the average: each class's share in it. */
  average?: { isMacro: boolean; shares: (rows: ScoredRows, parameters: MetricParameters) => ClassShare[] };
}

export type Scope = 'class' | 'overall';
export type Metric = SumsMetric | RankedMetric;
export type CountsMetric = SumsMetric & Required<Pick<SumsMetric, 'ofCounts'>>;
export type CurveMetric = RankedMetric & { curve: ScoreCurve };
export type ClassShare = [code: number, share: number];

export interface ScoreCurve {
  fraction: (ranking: Ranking, beta: number) => Fraction;
  /** For a metric at an operating point, which needs every step of the ranking. */
  at?: OperatingPoint;
  reachOn?: (ranking: Ranking, beta: number) => Reached | null;
  /** How the value moves with the weight of a positive and of a negative row, at each step. */
  slopes?: (ranking: Ranking) => Record<'positive' | 'negative', Float64Array>;
}

/** One run on some rows, and the class that a metric is asked for. */
export interface RunRows {
  side: ModelOnRows;
  run: number;
  code: number;
  pair?: PairedModels | null;
}

export interface NumberStatistic {
  of: RowNumber;
  statistic: 'mean' | 'root-mean' | 'sum' | 'quantile';
  /** For a quantile: the share of the rows below it. */
  share: number;
}

/** A metric with its parameters. `K`, an operating point and a pair of classes are bound into the metric itself. */
export interface MetricRef {
  metric: Metric;
  /** The class, or `EMPTY` for an overall metric. */
  code: number;
}

/** Where a model reaches an operating point. `step` is null when it splits tied rows, which no threshold does. */
export interface Reached {
  counts: Counts;
  step: number | null;
}

export interface OperatingPoint {
  metric: 'fpr' | 'recall' | 'precision' | 'specificity' | 'top';
  value: number;
  /** `top` is a share of the rows, and not a number of them. */
  isShare: boolean;
}

/** Whether one of the four counts moves the metric. */
export function readsCount({ ofCounts }: Pick<CountsMetric, 'ofCounts'>, count: keyof Counts): boolean {
  const some = { tp: 5, fn: 2, fp: 3, tn: 7 };
  return divide(ofCounts(some, 1)) !== divide(ofCounts({ ...some, [count]: 1 }, 1));
}

/** Whether the tally of answers holds all that the metric reads. */
export function isLabelMetric(metric: Metric): metric is SumsMetric & { sumsOf: undefined } {
  return metric.kind === 'sums' && !metric.sumsOf;
}

export function isCountsMetric(metric: Metric): metric is CountsMetric {
  return metric.kind === 'sums' && metric.ofCounts !== undefined;
}

export function isCurveMetric(metric: Metric): metric is CurveMetric {
  return metric.kind === 'ranked' && metric.curve !== undefined && !metric.average;
}

export const UNDEFINED: Fraction = [0, 0];

/** Any metric on one run. With `copies`, each row is taken that many times, which a label metric cannot do. */
export function fractionOn(metric: Metric, rows: RunRows, copies: Copies, parameters: MetricParameters): Fraction {
  if (metric.kind === 'ranked') return metric.fraction(rows, copies, parameters);
  const { side, run } = rows;
  const sums = metric.sumsOf
    ? metric.sumsOf(rows, copies)
    : side.marginsIn('weight', metric.costFunction?.(parameters), side.runs[run]);
  return sums ? metric.fraction(sums, parameters, rows.code) : UNDEFINED;
}

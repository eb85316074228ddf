import type { Cell } from './tally.js';

/** What a row costs when its truth is predicted as something. */
export type Penalty = (truth: number, prediction: number) => number;

/** All that label metrics need of a confusion matrix. The arrays are indexed by class code. */
export interface Margins {
  rows: number;
  support: Float64Array;
  predicted: Float64Array;
  hits: Float64Array;
  /** The rows' total `Penalty`, for the metrics that have one. */
  penalty: number;
}

/** One class against the rest. */
export interface Counts {
  tp: number;
  fn: number;
  fp: number;
  tn: number;
}

export function marginsOf(cells: Cell[], size: number, penalty?: Penalty): Margins {
  const margins: Margins = {
    rows: 0,
    support: new Float64Array(size),
    predicted: new Float64Array(size),
    hits: new Float64Array(size),
    penalty: 0,
  };
  for (const cell of cells) addRows(margins, cell, cell.count, penalty);
  return margins;
}

export function addRows(margins: Margins, { truth, prediction }: Cell, count: number, penalty?: Penalty): void {
  margins.rows += count;
  margins.support[truth] += count;
  margins.predicted[prediction] += count;
  if (truth === prediction) margins.hits[truth] += count;
  if (penalty) margins.penalty += count * penalty(truth, prediction);
}

export function countsOf({ rows, support, predicted, hits }: Margins, code: number): Counts {
  const tp = hits[code];
  const fp = predicted[code] - tp;
  return { tp, fn: support[code] - tp, fp, tn: rows - support[code] - fp };
}

/** In a matrix collapsed to one class against the rest, the class and the rest have these codes. */
export const ONE = 1;
export const REST = 2;
export const COLLAPSED_SIZE = 3;

export function collapsedCells({ tp, fn, fp, tn }: Counts, one = ONE, rest = REST): Cell[] {
  return [
    { truth: one, prediction: one, count: tp },
    { truth: one, prediction: rest, count: fn },
    { truth: rest, prediction: one, count: fp },
    { truth: rest, prediction: rest, count: tn },
  ];
}

export function trueClasses({ support }: Margins): number[] {
  return [...support.keys()].filter((code) => support[code] > 0);
}

import { type Codes, sameNumbers, sortedByKey } from './rows.js';
import type { Scores } from './scores.js';
import type { Task } from './task.js';

/** A column that rules and reports name, as its distinct values and each row's place among them. */
export interface NamedColumn {
  name: string;
  values: string[];
  codes: Codes;
}

/** A column's value, which picks some rows. */
export interface Slice {
  column: string;
  value: string;
}

/** A test set's rows, by column. */
export interface Dataset {
  task: Task;
  truth: Codes;
  /** How many examples each row stands for. */
  counts: Float64Array | null;
  /** What each of a row's examples weighs. */
  weights: Float64Array | null;
  /** Rows with one number are not independent. The numbers run from 0. */
  groups: Uint32Array | null;
  columns: NamedColumn[];
  /** Null when the rows are counts, and so no examples. */
  idOf: ((row: number) => string) | null;
}

/** One run's answers and scores. */
export interface Predictions {
  labels: Codes;
  scores: Scores | null;
}

/** The candidate, the baseline, or an earlier model. */
export interface Model {
  runs: Predictions[];
  /** The places of the runs that repeat no run before them. Only these say how steady the model is. */
  distinct: number[];
}

/** A model to compare with: on the candidate's rows, through `match`, or else on a test set of its own. */
export type ComparedModel = { model: Model } & ({ match: Int32Array } | { match: null; dataset: Dataset });

export function modelOf(runs: Predictions[]): Model {
  const same = (a: Predictions, b: Predictions): boolean =>
    sameNumbers(a.labels, b.labels) && sameNumbers(a.scores?.values ?? [], b.scores?.values ?? []);
  const isFirst = (place: number): boolean => !runs.slice(0, place).some((other) => same(other, runs[place]));
  return { runs, distinct: [...runs.keys()].filter(isFirst) };
}

/** Those of `rows` that have each of the column's values. */
export function rowsByValue({ values, codes }: NamedColumn, rows: Uint32Array): Map<string, Uint32Array> {
  const { places, starts } = sortedByKey(rows, codes);
  const sorted = places.map((place) => rows[place]);
  const used = values.map(
    (value, code) => [value, sorted.subarray(starts[code] ?? rows.length, starts[code + 1])] as const,
  );
  return new Map(used.filter(([, some]) => some.length > 0));
}

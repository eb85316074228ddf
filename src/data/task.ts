import type { TaskName } from '../task-names.js';
import type { Change, Flips } from './flips.js';
import type { Cell } from './tally.js';

export type { TaskName };

/** What a metric can need of a task. */
export type Capability = 'classes' | 'true-negatives' | 'one-label' | 'label-sets' | 'items' | 'detections';

/** What is known of a task before any file is read. */
export interface TaskSpec {
  name: TaskName;
  capabilities: Capability[];
  /** What to use in place of a metric that the task lacks, as a sentence. */
  metricAdvice: string;
  /** The overall metric that stands for the model in slices and in the history. */
  headline: string;
  /** Beside the rules on recall and macro F1, which every task with classes has. */
  defaultRules: string[];
  /** Averages run over every class that is known, and not only over those that some row has. */
  averagesEveryClass?: boolean;
}

/** Sums by class code. */
export type ClassSums = Record<'support' | 'predicted' | 'hits' | 'unknown', Float64Array>;

/** One thing that a model gets right or wrong. It is right when the two are equal. */
export interface Decision {
  truth: number;
  prediction: number;
  /** Where a row holds items: the predicted one. */
  item?: number;
}

/** Turns rows into each class's counts. A row's truth and its prediction are each one code, an answer. */
export interface Task {
  readonly spec: TaskSpec;
  /** The number of class codes, `EMPTY` included. */
  readonly size: number;
  classesOf(answer: number): Iterable<number> & ArrayLike<number>;
  /** The classes for which a row with this truth does not count. */
  unknownIn?(truth: number): Uint16Array;
  /** Adds to each class's margins. */
  count(margins: ClassSums, truth: number, prediction: number, amount: number): void;
  countFlips(flips: Flips, change: Change): void;
  /** Cells of answers, as cells of classes. */
  confusions(cells: Cell[]): Cell[];
  /** A row's decisions: the row itself, or each of its true items, in the same order for every prediction. */
  decisions(truth: number, prediction: number): Decision[];
  /** The predicted items that match no true one. Their truth is `EMPTY`. */
  extras?(truth: number, prediction: number): Decision[];
  /** Whether either code of a decision holds a class. */
  holds(decided: number, code: number): boolean;
  /** The classes in either code of a decision. */
  labelsOf(decided: number): Iterable<number> & ArrayLike<number>;
}

export function can({ capabilities }: TaskSpec, capability: Capability): boolean {
  return capabilities.includes(capability);
}

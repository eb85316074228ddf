import type { Nouns } from '../result/nouns.js';
import type { Check, Result } from '../result/schema.js';
import type { Block } from './blocks.js';

/** A metric of the whole model, or of one class. */
export type Headline = Pick<Check, 'metric' | 'class'>;

/** The classes of a result, and those of them that a comment has room for. */
export interface ShownClasses {
  all: string[];
  kept: string[];
}

/** What a task's reports say in their own way. Each task has one, in src/tasks/. */
export interface TaskReport extends Nouns {
  /** The table's rows where no rule asks for them, the most telling first. Those that the result lacks are left out. */
  headlines: (result: Result) => Headline[];
  /** The overall metrics by which the field judges such a model. They open the table, even above a failure. */
  leadingMetrics?: string[];
  /** The overall metrics that a slice is shown with. The first ranks the slices. */
  sliceMetrics: string[];
  /** Metrics that go by another name in this task. */
  titles?: Record<string, string>;
  /** What stands for a prediction that is none. */
  noPrediction: string;
  /** What stands for the truth of a prediction that matches nothing, in a task that has such. */
  noTruth?: string;
  /** A prediction can be free text that is no class. */
  hasUnknownLabels?: boolean;
  /** The sentences on what broke and was fixed. `ofClass` is the worst check on a class that has broken rows. */
  flips: (result: Result, ofClass: Check | undefined) => string[];
  matrix: (result: Result, classes: ShownClasses) => Block[];
  /** What the matrix does not show. `areHidden` says that neither an open matrix nor the sentence shows the confusions. */
  errors: (result: Result, areHidden: boolean) => Block[];
}

export function overall(...metrics: string[]): Headline[] {
  return metrics.map((metric) => ({ metric, class: null }));
}

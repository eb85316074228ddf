import type { Noun } from '../text/text.js';

export const ROW_NOUNS = { row: ['row', 'rows'], item: ['row', 'rows'], unanswered: 'without a prediction' } as const;

/** All that reports know of a task, as plain data. What else it has to show goes in the result's `tables`. */
export interface TaskTerms {
  /** What `rows` counts, and what `support`, `broken` and `fixed` count. */
  row: Noun;
  item: Noun;
  /** Said of an item that has no prediction. */
  unanswered: string;
  /** The overall metrics that the comment shows where no rule asks for them, the most telling first. Empty: all. */
  headlines: string[];
  /** A failure on one class says more than one on the first headline, so the worst of them leads the comment. */
  classesLead?: boolean;
  /** The overall metrics that a slice is shown with. The first ranks the slices. */
  sliceMetrics: string[];
  /** Metrics that go by another name in this task. */
  titles?: Record<string, string>;
  /**
   * How the classes are shown: as a matrix of counts, as one of shares of each true class, or as a line for each label.
   * A task with no classes has none.
   */
  matrix?: 'counts' | 'shares' | 'labels';
  /** What stands for a prediction that is none. The default is "(empty)". */
  noPrediction?: string;
  /** What stands for the truth of a prediction that matches nothing, in a task that has such. */
  noTruth?: string;
  /** What a row's loss is called, where it is more than right or wrong. The default is "loss". */
  loss?: string;
  /** Where a row's loss is 1 less a score, lists show that score in its place, under this name. */
  score?: string;
}

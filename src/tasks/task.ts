import type { Metric } from '../metrics/metric.js';
import type { OptionName, Settings } from '../options.js';
import type { TaskTerms } from '../result/task-terms.js';
import type { TaskName } from '../task-names.js';
import type { TaskModule } from './task-module.js';

/** All that is particular to a task. It has no state, and is light: every run and the page load every task's. */
export interface Task extends TaskTerms {
  name: TaskName;
  /** The options that it takes, among those that not every task does. */
  options: OptionName[];
  /** The metrics that every result has. */
  metrics: Metric[];
  /** A metric with a parameter in its name, such as `top_7_accuracy`. Equal names must give the very same metric. */
  metricNamed?(name: string): Metric | undefined;
  /** What to use in place of a metric that the task lacks, as a sentence. */
  metricAdvice: string;
  /** The overall metric that stands for the model. A task with no metrics has none. */
  headline?: string;
  /** Each applies when its data is there, such as scores, a history or columns to search. */
  defaultRules: string[];
  /** A baseline beats chance if it does so in one of these. The default is the headline. */
  chanceMetrics?: string[];
  /** A row holds several things that are counted, and that may go right or wrong together. */
  holdsItems?: boolean;
  /** Averages run over every class that is known, and not only over those that some row has. */
  averagesEveryClass?: boolean;
  /** The ending of files that no other task reads, by which an error can tell which task is meant. */
  fileEnding?: string;
  /** The part that reads files and codes answers. It is in the task's `reading.ts`, which loads on first use. */
  reader(settings: Partial<Settings>): Promise<TaskModule>;
}

export const ANSWER_OPTIONS: OptionName[] = ['truth-column', 'prediction-column', 'baseline-column'];
export const LABEL_OPTIONS: OptionName[] = ['labels', 'labels-file', 'ignore-label', 'abstain', 'positive'];
export const SCORE_OPTIONS: OptionName[] = [
  'scores',
  'baseline-scores',
  'score-columns',
  'score-of',
  'decision-threshold',
  'baseline-decision-threshold',
];

/** The default rules on a headline that is a share, around some others. */
export function headlineRules(headline: string, ...others: string[]): string[] {
  const widerLimit = `${headline} drop <= 0.03 + noise`;
  return [`${headline} drop <= 0.01 + noise`, ...others, `${widerLimit} from best`, `${widerLimit} anywhere`];
}

/** The default rules of a task with classes, around its own. */
export function classRules(headline: string, ...others: string[]): string[] {
  return [
    'recall[*] drop <= 0.02 + noise',
    'macro_f1 drop <= 0.01 + noise',
    ...headlineRules(headline, ...others, 'recall[*] drop <= 0.05 + noise from best'),
  ];
}

/** With a positive class, the first two apply, and otherwise the averages. */
export const SCORE_RULES = ['', 'macro_'].flatMap((average) => [
  `${average}roc_auc drop <= 0.01 + noise`,
  `${average}average_precision drop <= 0.02 + noise`,
]);

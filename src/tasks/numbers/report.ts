import { overall, type TaskReport } from '../../report/task-report.js';
import { ROWS } from '../../result/nouns.js';

/** There are no labels, so the table of numbers is the whole report. */
export const numbersReport: TaskReport = {
  ...ROWS,
  noPrediction: '(empty)',
  sliceMetrics: [],
  headlines: ({ metrics }) => overall(...Object.keys(metrics)),
  flips: () => [],
  matrix: () => [],
  errors: () => [],
};

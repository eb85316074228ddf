import { overall, type TaskReport } from '../../report/task-report.js';
import { ROW } from '../../text/text.js';

/** There are no labels, so the table of numbers is the whole report. */
export const numbersReport: TaskReport = {
  row: ROW,
  item: ROW,
  sliceMetrics: [],
  headlines: ({ metrics }) => overall(...Object.keys(metrics)),
  flips: () => [],
  matrix: () => [],
  errors: () => [],
};

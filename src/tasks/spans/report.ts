import { overall, type TaskReport } from '../../report/task-report.js';
import { NOUNS } from '../../result/nouns.js';
import { itemReport } from '../items/report.js';

export const spansReport: TaskReport = {
  ...itemReport(NOUNS.spans, 'only a boundary that is off: the model marked the right type on overlapping text'),
  leadingMetrics: ['micro_f1'],
  headlines: () => overall('micro_f1', 'micro_precision', 'micro_recall', 'macro_f1'),
};

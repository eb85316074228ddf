import { itemReport } from '../../report/item-report.js';
import { overall, type TaskReport } from '../../report/task-report.js';

export const spansReport: TaskReport = {
  ...itemReport(['sentence', 'sentences'], ['entity', 'entities']),
  headlines: () => overall('micro_f1', 'micro_precision', 'micro_recall', 'macro_f1'),
};

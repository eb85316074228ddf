import { itemReport } from '../../report/item-report.js';
import { overall, type TaskReport } from '../../report/task-report.js';

export const boxesReport: TaskReport = {
  ...itemReport(['image', 'images'], ['box', 'boxes']),
  headlines: () => overall('map', 'map50', 'micro_f1', 'micro_precision', 'micro_recall'),
};

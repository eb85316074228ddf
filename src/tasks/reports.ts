import type { TaskReport } from '../report/task-report.js';
import type { Result } from '../result/schema.js';
import { boxesReport } from './boxes/report.js';
import { multiLabelReport } from './multi-label/report.js';
import { numbersReport } from './numbers/report.js';
import { singleLabelReport } from './single-label/report.js';
import { spansReport } from './spans/report.js';

const REPORTS = {
  'single-label': singleLabelReport,
  'multi-label': multiLabelReport,
  spans: spansReport,
  boxes: boxesReport,
  numbers: numbersReport,
};

export function taskReportOf({ task }: Pick<Result, 'task'>): TaskReport {
  return REPORTS[task];
}

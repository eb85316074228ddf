import { ROW_NOUNS } from '../../result/task-terms.js';
import { ANSWER_OPTIONS, type Task } from '../task.js';
import { errorPercentile, REGRESSION_METRICS } from './metrics.js';

export const regression: Task = {
  name: 'regression',
  options: [...ANSWER_OPTIONS, 'extract'],
  metrics: REGRESSION_METRICS,
  metricNamed: errorPercentile,
  metricAdvice: 'Use `mae`, `rmse` or `r2`.',
  headline: 'mae',
  defaultRules: [
    'mae rise <= 2% of baseline + noise',
    'rmse rise <= 2% of baseline + noise',
    'mae rise <= 5% of baseline + noise from best',
    'mae rise <= 10% of baseline + noise anywhere',
  ],
  // Where the truth is mostly 0, a useful model may be ahead in RMSE alone.
  chanceMetrics: ['mae', 'rmse'],
  ...ROW_NOUNS,
  loss: 'error',
  headlines: ['mae', 'rmse', 'r2', 'bias'],
  sliceMetrics: ['mae', 'bias'],
  reader: async () => (await import('./reading.js')).regressionReader,
};

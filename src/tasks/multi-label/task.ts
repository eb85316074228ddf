import { labelMetrics } from '../../metrics/metric-table.js';
import { ROW_NOUNS } from '../../result/task-terms.js';
import { ANSWER_OPTIONS, classRules, LABEL_OPTIONS, SCORE_OPTIONS, SCORE_RULES, type Task } from '../task.js';
import { LABEL_SET_METRICS } from './metrics.js';

export const multiLabel: Task = {
  name: 'multi-label',
  options: [
    ...ANSWER_OPTIONS,
    ...LABEL_OPTIONS,
    ...SCORE_OPTIONS,
    'extract',
    'label-columns',
    'label-separator',
    'unknown-flag',
  ],
  metrics: labelMetrics(LABEL_SET_METRICS, []),
  metricAdvice: 'Use a class metric, an average or `hamming_loss`.',
  headline: 'accuracy',
  defaultRules: classRules('accuracy', ...SCORE_RULES),
  // With many labels, a good model may never get a whole row right.
  chanceMetrics: ['accuracy', 'micro_f1'],
  // As in scikit-learn, a label that has a column counts even if no row has it.
  averagesEveryClass: true,
  ...ROW_NOUNS,
  headlines: ['accuracy', 'macro_f1', 'micro_f1', 'hamming_loss', 'macro_roc_auc'],
  classesLead: true,
  sliceMetrics: ['accuracy', 'macro_f1'],
  titles: { accuracy: 'accuracy (exact match)' },
  matrix: 'labels',
  reader: async () => (await import('./reading.js')).multiLabelReader,
};

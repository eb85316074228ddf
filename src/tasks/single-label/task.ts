import { labelMetrics, ONE_LABEL_METRICS, PROBABILITY_METRICS, topAccuracy } from '../../metrics/metric-table.js';
import { ROW_NOUNS } from '../../result/task-terms.js';
import { ANSWER_OPTIONS, classRules, LABEL_OPTIONS, SCORE_OPTIONS, SCORE_RULES, type Task } from '../task.js';

export const singleLabel: Task = {
  name: 'single-label',
  options: [...ANSWER_OPTIONS, ...LABEL_OPTIONS, ...SCORE_OPTIONS, 'extract', 'confusion-matrix', 'costs'],
  metrics: labelMetrics(ONE_LABEL_METRICS, PROBABILITY_METRICS),
  metricNamed: (name) => {
    const top = /^top_([1-9]\d{0,4})_accuracy$/.exec(name);
    return top ? topAccuracy(Number(top[1])) : undefined;
  },
  metricAdvice: 'Use `accuracy` or `macro_f1`.',
  headline: 'accuracy',
  defaultRules: classRules('accuracy', ...SCORE_RULES),
  ...ROW_NOUNS,
  headlines: ['accuracy', 'macro_f1', 'mcc', 'expected_cost', 'coverage', 'selective_accuracy', 'macro_roc_auc'],
  classesLead: true,
  sliceMetrics: ['accuracy', 'macro_f1'],
  matrix: 'counts',
  reader: async () => (await import('./reading.js')).singleLabelReader,
};

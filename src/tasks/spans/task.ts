import { ITEM_METRICS } from '../../metrics/metric-table.js';
import { ANSWER_OPTIONS, classRules, LABEL_OPTIONS, type Task } from '../task.js';

export const spans: Task = {
  name: 'spans',
  options: [...ANSWER_OPTIONS, ...LABEL_OPTIONS, 'extract', 'iou'],
  metrics: ITEM_METRICS,
  metricAdvice: 'Use `micro_f1`, or the recall or precision of a class.',
  headline: 'micro_f1',
  defaultRules: classRules('micro_f1'),
  holdsItems: true,
  row: ['sentence', 'sentences'],
  item: ['entity', 'entities'],
  unanswered: 'missed',
  headlines: ['micro_f1', 'micro_precision', 'micro_recall', 'macro_f1'],
  sliceMetrics: ['micro_f1', 'macro_f1'],
  matrix: 'counts',
  noPrediction: '(missed)',
  noTruth: '(extra)',
  reader: async (settings) => (await import('./reading.js')).spansModule(settings),
};

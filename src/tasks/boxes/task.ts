import { ITEM_METRICS } from '../../metrics/metric-table.js';
import { ANSWER_OPTIONS, classRules, LABEL_OPTIONS, type Task } from '../task.js';
import { DETECTION_METRICS } from './metrics.js';

export const boxes: Task = {
  name: 'boxes',
  options: [...ANSWER_OPTIONS, ...LABEL_OPTIONS, 'decision-threshold', 'baseline-decision-threshold', 'iou'],
  metrics: [...ITEM_METRICS, ...DETECTION_METRICS],
  metricAdvice: 'Use `micro_f1` or `map`.',
  headline: 'micro_f1',
  defaultRules: classRules('micro_f1', 'map drop <= 0.01 + noise'),
  // A good detector's scores may all lie under the threshold.
  chanceMetrics: ['micro_f1', 'map'],
  holdsItems: true,
  row: ['image', 'images'],
  item: ['box', 'boxes'],
  unanswered: 'missed',
  headlines: ['map', 'map50', 'micro_f1', 'micro_precision', 'micro_recall'],
  sliceMetrics: ['micro_f1', 'macro_f1'],
  matrix: 'counts',
  noPrediction: '(missed)',
  noTruth: '(extra)',
  reader: async (settings) => (await import('./reading.js')).boxesModule(settings),
};

import { countedMetrics, ONE_LABEL_METRICS } from '../../metrics/metric-table.js';
import { headlineRules, LABEL_OPTIONS, type Task } from '../task.js';
import { MASK_METRICS } from './metrics.js';

export const masks: Task = {
  name: 'masks',
  options: [...LABEL_OPTIONS, 'costs'],
  metrics: [...MASK_METRICS, ...countedMetrics(ONE_LABEL_METRICS)],
  metricAdvice: 'Use `miou`, `mean_dice` or `accuracy`.',
  headline: 'miou',
  defaultRules: ['iou[*] drop <= 0.02 + noise', ...headlineRules('miou')],
  holdsItems: true,
  fileEnding: '.png',
  row: ['image', 'images'],
  item: ['pixel', 'pixels'],
  unanswered: 'without a prediction',
  score: 'mIoU',
  headlines: ['miou', 'mean_dice', 'accuracy'],
  sliceMetrics: ['miou', 'accuracy'],
  titles: { accuracy: 'pixel accuracy' },
  matrix: 'shares',
  reader: async () => (await import('./reading.js')).masksReader,
};

import { countsOf } from '../../data/margins.js';
import { sumOf } from '../../data/rows.js';
import { type CountsMetric, divide, type SumsMetric } from '../../metrics/metric.js';
import { metricNamed } from '../../metrics/metric-table.js';

const renamed = (usual: string, name: string, title: string): CountsMetric => ({
  ...(metricNamed(usual, 'class') as CountsMetric),
  name,
  title,
});
const [IOU, DICE] = [renamed('jaccard', 'iou', 'IoU'), renamed('f1', 'dice', 'Dice')];

/** As in MMSegmentation, a class that neither side has leaves the mean, even if `labels` lists it. */
function meanOver(metric: CountsMetric, name: string, title: string): SumsMetric {
  return {
    name,
    title,
    kind: 'sums',
    better: 'higher',
    range: [0, 1],
    formula: `sum of ${metric.name} / classes that are true or predicted`,
    fraction: (margins, { averaged }) => {
      const values = averaged.flatMap((code) => divide(metric.ofCounts(countsOf(margins, code), 1)) ?? []);
      return [sumOf(values, Number), values.length];
    },
  };
}

export const MASK_METRICS = [IOU, DICE, meanOver(IOU, 'miou', 'mIoU'), meanOver(DICE, 'mean_dice', 'mean Dice')];

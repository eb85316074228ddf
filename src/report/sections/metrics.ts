import { valueText } from '../../result/metric-words.js';
import type { Interval } from '../../stats/intervals.js';
import { changeOf } from '../../text/numbers.js';
import { quote } from '../../text/text.js';
import { fold, table } from '../blocks.js';
import { comparedValue, valueIn, whyItDiffers } from '../figures.js';
import { overall } from '../task-report.js';
import { judgedChange } from '../tone.js';
import type { Section } from './section.js';

export function intervalText(interval: Interval | undefined, metric = ''): string {
  return interval?.map((end) => valueText(metric, end)).join(' to ') ?? '';
}

export const allMetrics: Section = (result) => {
  const { baseline, metrics, intervals } = result;
  const rows = overall(...Object.keys(metrics)).map((headline) => {
    const { metric } = headline;
    const [before, now] = [valueIn(baseline, headline), comparedValue(result, headline)];
    if (!baseline) return [quote(metric), valueText(metric, now), intervalText(intervals[metric], metric)];
    const change = changeOf(now, before);
    return [
      quote(metric) + whyItDiffers(result, headline, now),
      ...[before, now].map((value) => valueText(metric, value, change ?? 0)),
      judgedChange(change, metric, 'overall'),
    ];
  });
  const header = ['Metric', ...(baseline ? ['Baseline', 'Now', 'Change'] : ['Value', '95% interval'])];
  return fold('All metrics', rows.length > 0 ? [table(1, header, rows)] : []);
};

import { describeMetric, valueText } from '../../result/metric-words.js';
import type { Result } from '../../result/schema.js';
import type { Interval } from '../../stats/intervals.js';
import { plainNumber } from '../../text/numbers.js';
import { formatCount, quote } from '../../text/text.js';
import { fold, type Line } from '../blocks.js';
import { changeIn, comparedValue, type Headline, valueIn, whyItDiffers } from '../figures.js';
import { type Columns, changePieces, tableOf } from '../table.js';
import { MOST_ROWS, type Section } from './section.js';

export function intervalText(interval: Interval | undefined, metric = ''): string {
  return interval?.map((end) => valueText(metric, end)).join(' to ') ?? '';
}

function withNumbers(metric: string, { metrics, fractions }: Result): string | undefined {
  const written = (value: number): string =>
    Number.isInteger(value) || Math.abs(value) > 1e5 ? formatCount(Math.round(value)) : plainNumber(value, 6);
  const why = metrics[metric] === null && describeMetric(metric)?.undefinedWhen;
  return why ? `undefined: ${why}` : fractions[metric]?.map(written).join(' / ');
}

/** The page also has each metric's formula, and those that are undefined. */
export const allMetrics: Section = (result, { mostRows = MOST_ROWS, isPage }) => {
  const { baseline, metrics, intervals } = result;
  const all = Object.keys(metrics)
    .map((metric) => ({ metric, class: null }))
    .filter((row) => isPage || (comparedValue(result, row) ?? valueIn(baseline, row) ?? null) !== null);
  const written = (row: Headline, value?: number | null): string =>
    valueText(row.metric, value, changeIn(result, row) ?? 0);
  const name = (row: Headline): string => quote(row.metric) + whyItDiffers(result, row, comparedValue(result, row));
  const change = (row: Headline): Line => changePieces(changeIn(result, row), row.metric, undefined, true);
  const interval = ({ metric }: Headline): string | undefined => intervalText(intervals[metric], metric) || undefined;
  const columns: Columns<Headline> = [
    { title: 'Metric', kind: 'text', cell: name },
    baseline && { title: 'Baseline', kind: 'value', cell: (row) => written(row, valueIn(baseline, row)) },
    { title: baseline ? 'Now' : 'Value', kind: 'value', cell: (row) => written(row, comparedValue(result, row)) },
    baseline && { title: 'Change', kind: 'value', cell: change },
    (!baseline || isPage) && { title: '95% interval', kind: 'value', cell: interval },
    isPage && { title: 'Formula', kind: 'text', cell: ({ metric }) => describeMetric(metric)?.formula },
    isPage && { title: 'With these numbers', kind: 'text', cell: ({ metric }) => withNumbers(metric, result) },
  ];
  return fold('All metrics', tableOf(all, columns, { most: mostRows }));
};

import type * as Plot from '@observablehq/plot';
import type { PageResult } from '../report/page-data.js';
import { tableOf } from '../report/table.js';
import { quote, unquoted } from '../text/text.js';
import { nodeOf } from './blocks.js';
import { BOTH_LINES, bothLines, chart } from './chart.js';
import { element, figure, notes, section } from './dom.js';

type Distribution = NonNullable<PageResult['distributions']>[number];

const TABLED_PERCENTILES = { Lowest: 0, p5: 5, Median: 50, p95: 95, p99: 99, Highest: 100 };
/** Where the highest value is this many times the lowest, a linear axis would squeeze most rows against one edge. */
const LOG_FROM_RATIO = 20;

function distributionFigure(distribution: Distribution): HTMLElement {
  const { column, now, baseline } = distribution;
  const values = [...now, ...(baseline ?? [])];
  const isLog = Math.min(...values) > 0 && Math.max(...values) > LOG_FROM_RATIO * Math.min(...values);
  const scale: Plot.ScaleOptions = isLog
    ? { type: 'log', label: 'Value, on a log scale' }
    : { label: 'Value', nice: true };
  const plot = chart(`The distribution of ${unquoted(quote(column))}`, {
    height: 240,
    marginRight: 30,
    x: { ...scale, ticks: 3, tickFormat: ',~r' },
    y: { domain: [0, 100], label: '% of rows at or under the value', ticks: 5, grid: true },
    marks: [bothLines(distribution, (percentiles) => percentiles.map((value, percent) => [value, percent]))],
  });
  const table = tableOf(Object.entries(TABLED_PERCENTILES), [
    { title: 'Percentile', kind: 'text', cell: ([name]) => name },
    { title: 'Baseline', kind: 'value', cell: ([, percent]) => baseline?.[percent] },
    { title: 'Now', kind: 'value', cell: ([, percent]) => now[percent] },
  ]);
  return figure(quote(column), plot, ...table.map(nodeOf));
}

/** Both models' values in each column of numbers that a rule names. */
export function distributionsSection({ distributions = [], hasRuns }: PageResult): HTMLElement[] {
  const caption = notes(
    distributions.some(({ baseline }) => baseline) && BOTH_LINES,
    'A line further to the right has higher values.',
    hasRuns && 'Each percentile is the mean over the runs.',
  );
  const charts = element('div', { class: 'charts' }, ...distributions.map(distributionFigure));
  return distributions.length > 0 ? [section('distributions', 'Numbers', caption, charts)] : [];
}

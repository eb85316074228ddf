import * as Plot from '@observablehq/plot';
import { fold, table } from '../report/blocks.js';
import type { PageResult } from '../report/page-data.js';
import { trendMetrics } from '../report/sections/trend.js';
import { titleOf } from '../report/wording.js';
import { decimal } from '../text/numbers.js';
import { quote, visible } from '../text/text.js';
import { COLOURS } from './colours.js';
import { nodeOf, paragraph, section } from './dom.js';

export function historySection(result: PageResult): HTMLElement[] {
  const names = trendMetrics(result);
  if (names.length === 0) return [];
  const saves = [
    ...result.history.map(({ commit, metrics }, place) => ({
      name: commit ? visible(commit.slice(0, 7)) : `save ${place + 1}`,
      metrics,
    })),
    { name: 'now', metrics: result.metrics },
  ];
  const domain = names.map((name) => titleOf(name, 'overall'));
  const points = names.flatMap((name, line) =>
    saves.flatMap(({ metrics }, x) =>
      typeof metrics[name] === 'number' ? [{ x, y: metrics[name], metric: domain[line] }] : [],
    ),
  );
  const last = saves.length - 1;
  const plot = Plot.plot({
    ariaLabel: 'The headline metrics at each save',
    width: 720,
    height: 260,
    marginRight: 30,
    style: { fontSize: '12px' },
    x: {
      label: null,
      ticks: [...new Set([0, 1, 2, 3, 4].map((tick) => Math.round((tick * last) / 4)))],
      tickFormat: (place: number) => saves[place].name,
    },
    y: { grid: true, label: null, nice: true },
    color: { domain, range: Object.values(COLOURS) },
    symbol: { domain, legend: true },
    marks: [
      Plot.line(points, { x: 'x', y: 'y', stroke: 'metric' }),
      Plot.dot(points, { x: 'x', y: 'y', fill: 'metric', symbol: 'metric', r: 3 }),
    ],
  });
  const rows = saves
    .toReversed()
    .map(({ name, metrics }) => [quote(name), ...names.map((each) => decimal(metrics[each]))]);
  const figures = fold('The figures, newest first', [table(1, ['Commit', ...domain], rows)]);
  return [
    section(
      'history',
      'History',
      plot,
      paragraph('Each save was measured on the test set of its day.', 'small'),
      ...figures.map(nodeOf),
    ),
  ];
}

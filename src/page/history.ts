import * as Plot from '@observablehq/plot';
import type { Line } from '../report/blocks.js';
import type { PageResult } from '../report/page-data.js';
import { trendsOf } from '../report/sections/trend.js';
import { table } from '../report/table.js';
import { titleOf } from '../report/wording.js';
import type { Result } from '../result/schema.js';
import { decimal } from '../text/numbers.js';
import { quote, visible } from '../text/text.js';
import { chart } from './chart.js';
import { folded, notes, section } from './dom.js';
import { tableNode } from './table.js';

/** Okabe and Ito's colours, which stay apart in every common kind of colour blindness. */
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#d55e00', '#cc79a7'];
/** What a save's name needs on the axis, in pixels. */
const NAME_ROOM = 100;

/** A name for each save: its commit, with a count where several share one, or else its place. */
export function saveNames(history: Result['history']): string[] {
  const commits = history.map(({ commit }) => commit && visible(commit.slice(0, 7)));
  return commits.map((commit, index) => {
    if (!commit) return `save ${index + 1}`;
    const earlier = commits.slice(0, index).filter((other) => other === commit).length;
    return commits.indexOf(commit) === commits.lastIndexOf(commit) ? commit : `${commit} (${earlier + 1})`;
  });
}

export function historySection(result: PageResult): HTMLElement[] {
  const saves = [...saveNames(result.history), 'now'];
  const lines = trendsOf(result).map(({ name, saves: values, best, now }) => {
    const [metric, all] = [titleOf(name, 'overall'), [...values, { place: saves.length - 1, value: now }]];
    return all.map((save) => ({ ...save, metric, isBest: save === best }));
  });
  if (lines.length === 0) return [];
  const [points, metrics] = [lines.flat(), lines.map(([{ metric }]) => metric)];
  const title = ({ place, metric, value, isBest }: (typeof points)[number]): string =>
    `${saves[place]}: ${metric} ${decimal(value, 4)}${isBest ? ', the best' : ''}`;
  const at = { x: 'place', y: 'value' };
  // A narrow window would scale a wider chart down, and its text with it.
  const width = Math.min(Math.max(720, 20 * saves.length), document.querySelector('main')?.clientWidth || Infinity);
  const every = Math.ceil((NAME_ROOM * saves.length) / width);
  const ticks = [...saves.keys()].filter((place) => (saves.length - 1 - place) % every === 0);
  const plot = chart('The headline metrics at each save', {
    width,
    height: 280,
    marginLeft: 56,
    x: { type: 'point', label: null, ticks, tickFormat: (place) => saves[place] },
    y: { label: null, nice: true, ticks: 5, grid: true },
    color: { domain: metrics, range: COLOURS },
    symbol: { domain: metrics, legend: true },
    marks: [
      Plot.line(points, { ...at, stroke: 'metric' }),
      Plot.dot(points, { ...at, stroke: 'metric', symbol: 'metric', r: 3.5 }),
      Plot.dot(points, { ...at, filter: 'isBest', r: 9, ariaLabel: title }),
      Plot.tip(points, Plot.pointer({ ...at, title })),
    ],
  });
  const cell = (point?: (typeof points)[number]): Line =>
    point?.isBest ? [{ strong: `best: ${decimal(point.value, 4)}` }] : decimal(point?.value, 4);
  const rows = saves.map((save, place) => [
    quote(save),
    ...lines.map((line) => cell(line.find((each) => each.place === place))),
  ]);
  const figures = folded('The figures, newest first', tableNode(table(1, ['Save', ...metrics], rows.toReversed())));
  const caption = notes('A ring marks each metric’s best save. Each save was measured on the test set of its day.');
  return [section('history', 'History', plot, caption, figures)];
}

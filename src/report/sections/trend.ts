import { findMetric } from '../../metrics/metric-table.js';
import type { Result } from '../../result/schema.js';
import { decimal, digitsToShow } from '../../text/numbers.js';
import { quote } from '../../text/text.js';
import { fold, small, table } from '../blocks.js';
import { hasMoved, shortSha, titleOf } from '../wording.js';
import type { Section } from './section.js';

const BARS = '▁▂▃▄▅▆▇█';
const MOST_BARS = 30;

function sparkline(values: number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const size = Math.min(MOST_BARS, values.length);
  return Array.from({ length: size }, (_, bar) => {
    const value = values[Math.round((bar * (values.length - 1)) / (size - 1))];
    return BARS[high > low ? Math.round(((value - low) / (high - low)) * (BARS.length - 1)) : BARS.length >> 1];
  }).join('');
}

/** The metrics that the history has, and today's result too. */
export function trendMetrics({ history, metrics }: Pick<Result, 'history' | 'metrics'>): string[] {
  const isKnown = (name: string): boolean =>
    findMetric(name, 'overall')?.name === name && typeof metrics[name] === 'number';
  return history.length < 2
    ? []
    : Object.keys(history[history.length - 1].metrics)
        .filter((name) => isKnown(name) && history.some((save) => typeof save.metrics[name] === 'number'))
        .slice(0, 5);
}

export const trend: Section = (result) => {
  const lines = trendMetrics(result).map((name) => {
    const saves = result.history.flatMap(({ commit, metrics: { [name]: value } }) =>
      typeof value === 'number' ? [{ commit, value }] : [],
    );
    const best = saves.reduce((a, b) => (b.value >= a.value ? b : a));
    return { name, saves, best, gap: best.value - saves[saves.length - 1].value };
  });
  if (lines.length === 0) return [];
  const [{ name: first, gap }] = lines;
  const standing = hasMoved(gap) ? `${decimal(gap, digitsToShow(gap))} below` : 'at';
  const rows = lines.map(({ name, saves, best }) => [
    titleOf(name, 'overall'),
    quote(sparkline([...saves.map(({ value }) => value), result.metrics[name] ?? 0])),
    `${decimal(best.value)}${best.commit ? ` at ${shortSha(best.commit)}` : ''}`,
    decimal(saves[saves.length - 1].value),
    decimal(result.metrics[name]),
  ]);
  return fold(
    `Trend over ${result.history.length} saves: the baseline is ${standing} its best ${findMetric(first, 'overall')?.title}`,
    [
      table(2, ['Metric', 'Oldest to now', 'Best', 'Last saved', 'Now'], rows),
      small('Each save was measured on the test set of its day.'),
    ],
  );
};

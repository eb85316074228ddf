import { betterWay, metricTitle, valueText } from '../../result/metric-words.js';
import type { Result } from '../../result/schema.js';
import { findMetric } from '../../tasks/tasks.js';
import { quote } from '../../text/text.js';
import { fold, small } from '../blocks.js';
import { hasMoved, table } from '../table.js';
import { shortSha, titleOf } from '../wording.js';
import type { Section } from './section.js';

const BARS = '▁▂▃▄▅▆▇█';
const MOST_BARS = 30;
const MOST_METRICS = 5;

function sparkline(values: number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const size = Math.min(MOST_BARS, values.length);
  return Array.from({ length: size }, (_, bar) => {
    const value = values[Math.round((bar * (values.length - 1)) / (size - 1))];
    return BARS[high > low ? Math.round(((value - low) / (high - low)) * (BARS.length - 1)) : BARS.length >> 1];
  }).join('');
}

/** `place` is in the history. */
type Save = Record<'place' | 'value', number>;
type Trend = { name: string; saves: Save[]; best: Save; now: number };

/** Each metric that the history and today's result both have. Of equal saves, the latest is the best. */
export function trendsOf({ history, metrics }: Pick<Result, 'history' | 'metrics'>): Trend[] {
  const trends = Object.keys(history.length < 2 ? {} : history[history.length - 1].metrics).flatMap((name) => {
    const saves = history.flatMap(({ metrics: { [name]: value } }, index) =>
      typeof value === 'number' ? { place: index, value } : [],
    );
    const [now, sign] = [metrics[name], betterWay(name) === 'lower' ? -1 : 1];
    if (findMetric(name, 'overall')?.name !== name || typeof now !== 'number' || saves.length === 0) return [];
    return { name, saves, now, best: saves.reduce((a, b) => (sign * b.value >= sign * a.value ? b : a)) };
  });
  return trends.slice(0, MOST_METRICS);
}

export const trend: Section = (result) => {
  const lines = trendsOf(result);
  if (lines.length === 0) return [];
  const last = (saves: Save[]): number => saves[saves.length - 1].value;
  const [first, gap] = [lines[0].name, last(lines[0].saves) - lines[0].best.value];
  const standing = hasMoved(gap) ? `${valueText(first, Math.abs(gap), gap)} ${gap < 0 ? 'below' : 'above'}` : 'at';
  const at = (commit: string | null): string => (commit ? ` at ${shortSha(commit)}` : '');
  const rows = lines.map(({ name, saves, best, now }) => [
    titleOf(name, 'overall'),
    quote(sparkline([...saves.map(({ value }) => value), now])),
    valueText(name, best.value) + at(result.history[best.place].commit),
    valueText(name, last(saves)),
    valueText(name, now),
  ]);
  const title = `Trend over ${result.history.length} saves: the baseline is ${standing} its best ${metricTitle(first, 'overall')}`;
  const figures = table(2, ['Metric', 'Oldest to now', 'Best', 'Last saved', 'Now'], rows);
  return fold(title, [figures, small('Each save was measured on the test set of its day.')]);
};

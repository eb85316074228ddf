import { stringify } from 'yaml';
import type { Keys } from '../../evaluation/config.js';
import { describeMetric, valueText } from '../../result/metric-words.js';
import type { Result } from '../../result/schema.js';
import type { Interval } from '../../stats/intervals.js';
import { taskOf } from '../../tasks/tasks.js';
import { visible } from '../../text/text.js';

/** With more classes than this, one floor serves them all. */
const MOST_CLASS_FLOORS = 12;
const HEADLINES = 2;
/** The room that a metric without an interval gets, as a share of its value. */
const ROOM = 0.1;

/** A rule a little beyond an interval, with the reason for it. None where it could never fail. */
function floorLine(name: string, value: number | null | undefined, interval?: Interval, whose = ''): string[] {
  if (typeof value !== 'number') return [];
  const [low, high] = interval ?? [value * (1 - ROOM), value * (1 + ROOM)];
  const text = (figure: number): string => valueText(name.replace(/\[.*/s, ''), figure);
  const isError = describeMetric(name)?.better === 'lower';
  // Rounding to three digits takes off at most half a percent.
  const limit = isError ? Number((high * 1.01).toPrecision(3)) : Math.floor(Math.min(value, low) * 100 - 0.5) / 100;
  const margin = interval
    ? `95% interval ${interval.map((end) => text(end)).join(' to ')}`
    : 'with at least 10% to spare';
  const rule = JSON.stringify(`${name} ${isError ? '<=' : '>='} ${limit}`);
  return limit > 0 ? [`  - ${rule} # ${whose}${text(value)} today, ${margin}`] : [];
}

export function floorsOf(result: Result): string[] {
  const { metrics, intervals, classes } = result;
  const present = classes.filter(({ intervals: ofClass }) => ofClass.recall);
  const weakest = present.toSorted((a, b) => a.intervals.recall[0] - b.intervals.recall[0]).slice(0, 1);
  const target = (label: string): string =>
    /^[\p{L}\p{N}_.-]+$/u.test(label) ? label : `"${label.replace(/["\\]/g, '\\$&')}"`;
  const isFew = present.length <= MOST_CLASS_FLOORS && present.every(({ label }) => visible(label) === label);
  const overall = taskOf(result).headlines.slice(0, HEADLINES);
  return [
    ...overall.flatMap((name) => floorLine(name, metrics[name], intervals[name])),
    ...(isFew ? present : weakest).flatMap(({ label, metrics: ofClass, intervals: { recall } }) =>
      isFew
        ? floorLine(`recall[${target(label)}]`, ofClass.recall, recall)
        : floorLine('recall[*]', ofClass.recall, recall, 'the weakest class: '),
    ),
  ];
}

export function configText(keys: Keys, floors: string[]): string {
  const { thresholds = [], ...rest } = keys;
  const lines = Object.entries(rest).map(([name, items]) => {
    const note = name === 'find-slices' ? '# The values of these columns can appear in pull request comments.\n' : '';
    return note + stringify({ [name]: items.length > 1 ? items : items[0] }, { schema: 'failsafe', lineWidth: 0 });
  });
  const rules = [...thresholds.map((rule) => `  - ${JSON.stringify(rule)}`), ...floors];
  const note = '# With a baseline, the default rules also fail a drop that chance does not explain.';
  return `${lines.join('')}${note}\n${rules.length > 0 ? `thresholds:\n${rules.join('\n')}\n` : ''}`;
}

import { stringify } from 'yaml';
import type { Keys } from '../../evaluation/config.js';
import { OPTIONS, type OptionName, type OptionSpec } from '../../options.js';
import { intervalText } from '../../report/sections/metrics.js';
import type { Result } from '../../result/schema.js';
import type { Interval } from '../../stats/intervals.js';
import { decimal } from '../../text/numbers.js';
import { visible } from '../../text/text.js';

/** With more classes than this, one floor serves them all. */
const MOST_CLASS_FLOORS = 12;
/** Those that a task lacks are passed over. */
const OVERALL = ['map', 'map50', 'accuracy', 'micro_f1', 'macro_f1'];
/** A metric without an interval gets a floor at this share of its value. */
const SHARE_KEPT = 0.9;

/** A floor a little under an interval, with the reason for it. None where that would be 0. */
function floorLine(name: string, value: number | null | undefined, interval?: Interval, whose = ''): string[] {
  if (typeof value !== 'number') return [];
  const floor = Math.floor(Math.min(value, interval?.[0] ?? value * SHARE_KEPT) * 100 - 0.5) / 100;
  const margin = interval ? `95% interval ${intervalText(interval)}` : 'less a tenth';
  const rule = JSON.stringify(`${name} >= ${floor}`);
  return floor > 0 ? [`  - ${rule} # ${whose}${decimal(value)} today, ${margin}`] : [];
}

export function floorsOf({ metrics, intervals, classes }: Result): string[] {
  const present = classes.filter(({ intervals: own }) => own.recall);
  const weakest = present.toSorted((a, b) => a.intervals.recall[0] - b.intervals.recall[0]).slice(0, 1);
  const target = (label: string): string =>
    /^[\p{L}\p{N}_.-]+$/u.test(label) ? label : `"${label.replace(/["\\]/g, '\\$&')}"`;
  const isFew = present.length <= MOST_CLASS_FLOORS && present.every(({ label }) => visible(label) === label);
  const overall = OVERALL.filter((name) => name !== 'micro_f1' || typeof metrics.accuracy !== 'number');
  return [
    ...overall.flatMap((name) => floorLine(name, metrics[name], intervals[name])),
    ...(isFew ? present : weakest).flatMap(({ label, metrics: own, intervals: { recall } }) =>
      isFew
        ? floorLine(`recall[${target(label)}]`, own.recall, recall)
        : floorLine('recall[*]', own.recall, recall, 'the weakest class: '),
    ),
  ];
}

function yamlValue(name: string, items: string[]): unknown {
  const { type } = OPTIONS[name as OptionName] as OptionSpec;
  if (items.length > 1) return items;
  if (type === 'flag') return /true/i.test(items[0]);
  return type === 'number' ? Number(items[0]) : items[0];
}

export function configText(keys: Keys, floors: string[]): string {
  const { thresholds = [], ...rest } = keys;
  const lines = Object.entries(rest).map(([name, items]) => {
    const note = name === 'find-slices' ? '# The values of these columns can appear in pull request comments.\n' : '';
    return note + stringify({ [name]: yamlValue(name, items) }, { lineWidth: 0 });
  });
  const rules = [...thresholds.map((rule) => `  - ${JSON.stringify(rule)}`), ...floors];
  const note = '# With a baseline, the default rules also fail a drop that chance does not explain.';
  return `${lines.join('')}${note}\n${rules.length > 0 ? `thresholds:\n${rules.join('\n')}\n` : ''}`;
}

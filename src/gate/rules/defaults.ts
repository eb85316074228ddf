import type { Metric } from '../../metrics/metric.js';
import { ITEMS, ROWS, SUPPORT } from '../../metrics/test-set.js';
import type { Comparison } from '../../stats/noise-test.js';
import type { Task } from '../../tasks/task.js';
import { metricsOf } from '../../tasks/tasks.js';
import type { GateInput } from '../gate-input.js';
import { parseRules } from './parse.js';
import type { Rule } from './rule.js';

export function parseDefaults(lines: string[], task: Task): Rule[] {
  return parseRules(lines, 'default rules', task).map((rule) => ({ ...rule, isDefault: true }));
}

const GUARDS = new Map<Metric, string>([
  [ROWS, 'rows drop <= 10% of baseline'],
  [ITEMS, 'items drop <= 10% of baseline'],
  [SUPPORT, 'support[*] drop <= 50% of baseline'],
]);

export function allDefaultRules(task: Task): Rule[] {
  return parseDefaults([...metricsOf(task).flatMap((metric) => GUARDS.get(metric) ?? []), ...task.defaultRules], task);
}

/** The default rules whose data exists. */
export function defaultRulesFor({ now, baseline }: Comparison, { classes, dataset, earlier }: GateInput): Rule[] {
  const hasHistory = earlier.some(({ isBaseline }) => !isBaseline);
  return allDefaultRules(dataset.task).filter(({ metric, fromBest, anywhere }) => {
    if (metric.needs !== 'scores') return fromBest ? hasHistory : !anywhere || dataset.searched.length > 0;
    return now.side.hasScores && baseline.side.hasScores && Boolean(metric.ofClass) === (classes.positive !== null);
  });
}

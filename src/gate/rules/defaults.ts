import { cached } from '../../data/cached.js';
import type { TaskSpec } from '../../data/task.js';
import { existsIn } from '../../metrics/metric.js';
import type { Comparison } from '../../stats/noise-test.js';
import type { GateInput } from '../gate-input.js';
import { parseRules } from './parse.js';
import type { Rule } from './rule.js';

/** A task's default rules, by the data that they need. */
type Defaults = Record<'labels' | 'positiveScores' | 'allScores' | 'history' | 'search', Rule[]>;

const kept = new Map<TaskSpec, Defaults>();

function defaultsOf(spec: TaskSpec): Defaults {
  const parsed = (lines: string[], isFirm = false): Rule[] =>
    parseRules(lines, 'default rules')
      .filter(({ metric }) => existsIn(spec, metric))
      .map((rule) => ({ ...rule, isDefault: true, isFirm }));
  const onScores = (average: string): Rule[] =>
    parsed([`${average}roc_auc drop <= 0.01 + noise`, `${average}average_precision drop <= 0.02 + noise`]);
  return cached(kept, spec, () => ({
    labels: [
      ...parsed(['recall[*] drop <= 0.02 + noise', 'macro_f1 drop <= 0.01 + noise'], true),
      ...parsed(spec.defaultRules),
    ],
    positiveScores: onScores(''),
    allScores: onScores('macro_'),
    search: parsed(['accuracy drop <= 0.03 + noise anywhere']),
    history: parsed(['recall[*] drop <= 0.05 + noise from best', `${spec.headline} drop <= 0.03 + noise from best`]),
  }));
}

export function allDefaultRules(spec: TaskSpec): Rule[] {
  return Object.values(defaultsOf(spec)).flat();
}

/** The default rules whose data exists. */
export function defaultRulesFor(
  { now, baseline }: Comparison,
  { classes: { positive }, dataset }: GateInput,
  hasHistory: boolean,
): Rule[] {
  const { labels, positiveScores, allScores, history, search } = defaultsOf(now.parameters.task.spec);
  const ofScores = positive === null ? allScores : positiveScores;
  return [
    ...labels,
    ...(now.side.hasScores && baseline.side.hasScores ? ofScores : []),
    ...(hasHistory ? history : []),
    ...(dataset.searched.length > 0 ? search : []),
  ];
}

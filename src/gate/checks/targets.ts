import { cached } from '../../data/cached.js';
import type { Classes } from '../../data/dataset.js';
import { trueClasses } from '../../data/margins.js';
import { EMPTY, labelOf } from '../../data/rows.js';
import { confusionOf } from '../../metrics/metric-table.js';
import { ROWS } from '../../metrics/test-set.js';
import { conditionsText } from '../../result/check-words.js';
import { findMetric } from '../../tasks/tasks.js';
import { quote, quoteList, suggestion } from '../../text/text.js';
import type { GateInput } from '../gate-input.js';
import { defaultRulesFor } from '../rules/defaults.js';
import { checkNeeds } from '../rules/problems.js';
import { EVERY_CLASS, needsBaseline, numberColumnsOf, pointOf, type Rule, ruleError, ruleKey } from '../rules/rule.js';
import type { View, Views } from '../views.js';
import type { CheckTarget } from './measurement.js';

/** The written rules' targets, then those of the default rules that no written comparison covers. */
export function expandRules(rules: Rule[], views: Views): CheckTarget[] {
  const targetsOf = (rule: Rule): CheckTarget[] =>
    expand(rule, views).flatMap((target) => withSkippedRows(target, rules));
  const written = rules.filter(({ isDefault, guard }) => !isDefault && !guard).flatMap(targetsOf);
  const { compared } = views.whole;
  if (!compared) return written;
  const forms = new Map<Rule, string>();
  const keyOf = ({ rule, code }: CheckTarget): string => `${cached(forms, rule, () => ruleKey(rule))} ${code}`;
  const covered = new Set(written.map(keyOf));
  const ofTask = defaultRulesFor(compared, views.gateInput);
  const usual = [...ofTask, ...rules.filter(({ isDefault }) => isDefault)].flatMap(targetsOf);
  const usualRules = new Map(usual.map((target) => [keyOf(target), target.rule]));
  return [
    ...written.map((target) => ({ ...target, replaced: usualRules.get(keyOf(target)) })),
    ...usual.filter((target) => !covered.has(keyOf(target))),
  ];
}

/** A rule on `rows` also holds for the rows that have each number, where `missing-number` skips some. */
function withSkippedRows(target: CheckTarget, rules: Rule[]): CheckTarget[] {
  const { rule, metric, view } = target;
  const old = rule.change ? view.compared?.baseline.side : undefined;
  const columns = numberColumnsOf(metric === ROWS ? rules : []).filter(
    (column) => view.all.side.having(column) !== view.all.side && (old?.model.distinctInNumbers.has(column) ?? true),
  );
  const ofColumn = (column: string): CheckTarget => {
    const onlyWarns = rules.every((each) => each.metric.column !== column || each.warn);
    return { ...target, metric: { ...ROWS, column }, rule: onlyWarns ? { ...rule, warn: true } : rule };
  };
  return [target, ...columns.map(ofColumn)];
}

function expand(rule: Rule, views: Views): CheckTarget[] {
  const { whole, gateInput } = views;
  const { names } = gateInput.classes;
  checkNeeds(rule, whole, gateInput);
  const named = rule.className === EVERY_CLASS ? null : namedClass(rule, gateInput.classes);
  const metric = rule.into === null ? rule.metric : confusionOf(named ?? EMPTY, codeOf(rule.into, rule, names));
  const target = (view: View, code: number): CheckTarget => ({ rule, metric, view, code, label: labelOf(code, names) });
  const chosen = views
    .of(rule.where, rule.per)
    .map((view) => (metric.isOfTestSet ? views.ofTestSets(view) : views.having(view, metric.column)));
  if (chosen.length === 0)
    throw ruleError(rule, `no row has ${conditionsText(rule.where)}.${nearestValue(rule, gateInput)}`);
  // With nothing to compare, one skipped check stands for the whole rule.
  const isIdle = needsBaseline(rule) && !whole.compared && !(rule.fromBest && gateInput.earlier.length > 0);
  if (isIdle) return [target(whole, named ?? EMPTY)];
  const codesIn = ({ all, compared }: View): number[] => {
    // A class that is gone stands only in the baseline's test set.
    const { side } = (metric.isOfTestSet && rule.change && compared?.baseline) || all;
    return named === null ? trueClasses(side.marginsIn('rows')) : [named];
  };
  if (!rule.disparity) return chosen.flatMap((view) => codesIn(view).map((code) => target(view, code)));
  const [view] = views.of(rule.where, null);
  return codesIn(view).map((code) => ({ ...target(view, code), slices: chosen }));
}

function nearestValue({ where }: Rule, { dataset }: GateInput): string {
  for (const { column, value } of where.filter(({ operator }) => operator === '=')) {
    const values = dataset.columns.find(({ name }) => name === column)?.values ?? [];
    if (!values.includes(value)) return ` The values of ${quote(column)} are ${quoteList(values)}.`;
  }
  return where.length > 1 ? ' Check each condition, and that they can hold at once.' : ' Check the condition.';
}

function codeOf(label: string, rule: Rule, names: string[]): number {
  const code = names.indexOf(label);
  if (code > EMPTY) return code;
  const classes = names.slice(1);
  const help = suggestion(label, classes) || ` The classes are ${quoteList(classes)}.`;
  throw ruleError(rule, `there is no class ${quote(label)}.${help}`);
}

function namedClass(rule: Rule, classes: Classes): number {
  const { metric, className } = rule;
  if (typeof className === 'string') return codeOf(className, rule, classes.names);
  if (!metric.ofClass) return EMPTY;
  if (classes.positive !== null) return classes.positive;
  const average = !pointOf(rule) && findMetric(`macro_${metric.name}`, 'overall');
  const orAverage = average ? `${quote(average.name)} for their average, ` : '';
  const remedy = `Write ${quote(`${metric.name}[*]`)} for every class, ${orAverage}or set \`positive\`.`;
  throw ruleError(rule, `there is no positive class. ${remedy}`);
}

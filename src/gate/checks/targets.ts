import { cached } from '../../data/cached.js';
import type { Slice } from '../../data/dataset.js';
import type { Classes, GateInput } from '../../data/evidence.js';
import { trueClasses } from '../../data/margins.js';
import { EMPTY, labelOf } from '../../data/tally.js';
import { isClassMetric, type MetricRef, needsScores } from '../../metrics/metric.js';
import { confusionOf, findMetric } from '../../metrics/metric-table.js';
import { TOLERANCE } from '../../text/numbers.js';
import { quote, quoteList, suggestion } from '../../text/text.js';
import { DEFAULT_RULES, defaultsFor, FIRM_DEFAULTS } from '../rules/defaults.js';
import { EVERY_CLASS, formOf, needsBaseline, pointOf, type Rule, ruleError } from '../rules/rule.js';
import type { View, Views } from '../views.js';

/** One rule applied to one class in one view of the rows. */
export interface CheckTarget extends MetricRef {
  rule: Rule;
  view: View;
  label: string | null;
}

/** The written rules' subjects, then those of the default rules that no written comparison covers. */
export function expandRules(rules: Rule[], views: Views): CheckTarget[] {
  const written = rules.flatMap((rule) => expand(rule, views));
  const { compared } = views.whole;
  if (!compared) return written;
  const forms = new Map<Rule, string>();
  const keyOf = ({ rule, code }: CheckTarget): string => `${cached(forms, rule, () => formOf(rule))} ${code}`;
  const defaults = defaultsFor(compared, views.gateInput).flatMap((rule) => expand(rule, views));
  const replaced = new Map(defaults.map((target) => [keyOf(target), target.rule]));
  const loosens = (target: CheckTarget): boolean => {
    const { rule, metric, code } = target;
    // A default on scores or on history is loosened too while its data is missing.
    const usual = replaced.get(keyOf(target)) ?? DEFAULT_RULES.find((each) => formOf(each) === formOf(rule));
    return (
      usual !== undefined &&
      (rule.warn || limitOf(rule, compared.baseline.value(metric, code) ?? 0) > usual.limit + TOLERANCE)
    );
  };
  const isLoosened = written.some(({ rule }) => rule.change) && written.some(loosens);
  const covered = new Set(written.map(keyOf));
  const advisory = new Map<Rule, Rule>();
  const softened = (rule: Rule): Rule =>
    isLoosened && !FIRM_DEFAULTS.includes(rule) ? cached(advisory, rule, () => ({ ...rule, warn: true })) : rule;
  const remaining = defaults.filter((target) => !covered.has(keyOf(target)));
  return [...written, ...remaining.map((target) => ({ ...target, rule: softened(target.rule) }))];
}

export function limitOf({ relative, limit }: Rule, baseline: number): number {
  return relative ? limit * Math.abs(baseline) : limit;
}

function expand(rule: Rule, views: Views): CheckTarget[] {
  const { whole, gateInput } = views;
  const { classes } = gateInput;
  checkNeeds(rule, whole, gateInput);
  const named = rule.className === EVERY_CLASS ? null : namedClass(rule, classes);
  const metric = rule.into === null ? rule.metric : confusionOf(named ?? EMPTY, codeOf(rule.into, rule, classes));
  const target = (view: View, code: number): CheckTarget => ({
    rule,
    metric,
    view,
    code,
    label: labelOf(code, classes.names),
  });
  const chosen = views.of(rule.where, rule.per);
  if (chosen.length === 0)
    throw ruleError(rule, `no row has ${conditionsText(rule.where)}.${nearestValue(rule, gateInput)}`);
  // With nothing to compare, one skipped check stands for the whole rule.
  const isIdle = rule.fromBest ? gateInput.past.models.length === 0 : needsBaseline(rule) && !whole.compared;
  if (isIdle) return [target(whole, named ?? EMPTY)];
  const codesIn = (view: View): number[] => (named === null ? trueClasses(view.all.side.marginsIn('rows')) : [named]);
  return chosen.flatMap((view) => codesIn(view).map((code) => target(view, code)));
}

export function conditionsText(conditions: Slice[]): string {
  return conditions.map(({ column, value }) => `${quote(column)} = ${quote(value)}`).join(' and ');
}

function nearestValue({ where }: Rule, { dataset }: GateInput): string {
  for (const { column, value } of where) {
    const values = dataset.columns.find(({ name }) => name === column)?.values ?? [];
    if (!values.includes(value)) return ` The values of ${quote(column)} are ${quoteList(values)}.`;
  }
  return ' Each condition holds for some row, but not all at once.';
}

function codeOf(label: string, rule: Rule, { names }: Classes): number {
  const code = names.indexOf(label);
  if (code > EMPTY) return code;
  throw ruleError(rule, `there is no class ${quote(label)}.${suggestion(label, names.slice(1))}`);
}

function namedClass(rule: Rule, classes: Classes): number {
  const { metric, className } = rule;
  if (typeof className === 'string') return codeOf(className, rule, classes);
  if (!isClassMetric(metric)) return EMPTY;
  if (classes.positive !== null) return classes.positive;
  const average = !pointOf(rule) && findMetric(`macro_${metric.name}`, 'overall');
  throw ruleError(
    rule,
    `there is no positive class. Write ${quote(`${metric.name}[*]`)} for every class, ` +
      `${average ? `${quote(average.name)} for their average, ` : ''}or set \`positive\`.`,
  );
}

function checkNeeds(rule: Rule, { all }: View, { dataset }: GateInput): void {
  const { metric } = rule;
  const refuse = (need: string): never => {
    throw ruleError(rule, `${quote(pointOf(rule) ? 'at' : metric.name)} needs ${need}.`);
  };
  if (metric.only === 'multi-label' && dataset.task.name !== metric.only) refuse('sets of labels. Set `multi-label`');
  if (metric.only === 'single-label' && dataset.task.name !== metric.only)
    refuse(
      'one label a row, so it has no meaning with `multi-label`. Use a class metric, an average or `hamming_loss`',
    );
  if (needsScores(metric) && !all.side.hasScores) refuse('scores. Set `score-columns` or `scores`');
  if (rule.fromBest && !dataset.idOf)
    throw ruleError(rule, '`from best` needs rows, and counts or a matrix have none. Remove it.');
  if (metric.reads !== 'margins') return;
  if (metric.needs === 'costs' && !all.parameters.cost)
    refuse('the price of each error. Set `costs`, such as `fn=10,fp=1`');
  if (metric.needs === 'order' && !all.parameters.scale) refuse('an order. List every class in `labels`, lowest first');
}

import type { Classes } from '../../data/evidence.js';
import { trueClasses } from '../../data/margins.js';
import { EMPTY, labelOf } from '../../data/tally.js';
import { isClassMetric, needsScores } from '../../metrics/metric.js';
import { findMetric } from '../../metrics/metric-table.js';
import { quote, suggestion } from '../../text/text.js';
import type { View } from '../views.js';
import { DEFAULT_RULES, EVERY_CLASS, needsBaseline, type Rule, ruleError } from './rules.js';

/** One rule applied to one class in one group of rows. */
export interface Subject {
  rule: Rule;
  view: View;
  /** `EMPTY` for an overall metric. */
  code: number;
  label: string | null;
}

/** The written rules' subjects, then those of the default rules that no written comparison covers. */
export function expandRules(rules: Rule[], views: View[], classes: Classes): Subject[] {
  const written = rules.flatMap((rule) => expand(rule, views, classes));
  if (!views[0].compared) return written;
  const keyOf = ({ rule, code }: Subject): string => `${rule.metric.name} ${code}`;
  const covered = new Set(written.filter(({ rule }) => rule.change && !rule.per).map(keyOf));
  const defaults = DEFAULT_RULES.flatMap((rule) => expand(rule, views, classes));
  return [...written, ...defaults.filter((subject) => !covered.has(keyOf(subject)))];
}

function expand(rule: Rule, views: View[], classes: Classes): Subject[] {
  const [whole] = views;
  checkNeeds(rule, whole);
  const named = rule.target === EVERY_CLASS ? null : namedClass(rule, classes);
  const subject = (view: View, code: number): Subject => ({
    rule,
    view,
    code,
    label: labelOf(code, classes.names),
  });
  // With nothing to compare, one skipped check stands for the whole rule.
  if (needsBaseline(rule) && !whole.compared) return [subject(whole, named ?? EMPTY)];
  const codesIn = (view: View): number[] => (named === null ? trueClasses(view.all.side.margins) : [named]);
  return views
    .filter((view) => (view.slice?.column ?? null) === rule.per)
    .flatMap((view) => codesIn(view).map((code) => subject(view, code)));
}

function namedClass(rule: Rule, { names, positive }: Classes): number {
  const { metric, target } = rule;
  if (!isClassMetric(metric)) return EMPTY;
  if (typeof target === 'string') {
    const code = names.indexOf(target);
    if (code > EMPTY) return code;
    throw ruleError(rule, `there is no class ${quote(target)}.${suggestion(target, names.slice(1))}`);
  }
  if (positive !== null) return positive;
  const average = findMetric(`macro_${metric.name}`, 'overall');
  throw ruleError(
    rule,
    `there is no positive class. Write ${quote(`${metric.name}[*]`)} for every class, ` +
      `${average ? `${quote(average.name)} for their average, ` : ''}or set \`positive\`.`,
  );
}

function checkNeeds(rule: Rule, { all }: View): void {
  const { metric } = rule;
  const refuse = (need: string): never => {
    throw ruleError(rule, `${quote(metric.name)} needs ${need}.`);
  };
  if (needsScores(metric) && !all.side.scored) refuse('scores. Set `score-columns` or `scores`');
  if (metric.reads !== 'margins') return;
  if (metric.needs === 'costs' && !all.basis.cost) refuse('the price of each error. Set `costs`, such as `fn=10,fp=1`');
  if (metric.needs === 'order' && !all.basis.scale) refuse('an order. List every class in `labels`, lowest first');
}

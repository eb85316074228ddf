import { columnNumber } from '../../metrics/numbers.js';
import { quote } from '../../text/text.js';
import type { GateInput } from '../gate-input.js';
import type { View } from '../views.js';
import type { Rule } from './rule.js';
import { pointOf, ruleError } from './rule.js';

// Refuses a rule that the files cannot serve.

export function checkNeeds(rule: Rule, { all }: View, { dataset }: GateInput): void {
  const { metric } = rule;
  const refuse = (need: string): never => {
    throw ruleError(rule, `${quote(pointOf(rule) ? 'at' : metric.name)} needs ${need}.`);
  };
  if (pointOf(rule) && !dataset.task.options.includes('scores'))
    refuse(`a score for each row, so it has no meaning with ${quote(dataset.task.name)}. Remove it`);
  if (metric.needs === 'scores' && !all.side.hasScores) refuse('scores. Set `score-columns` or `scores`');
  const column = metric.needs === 'pair' ? metric.column : undefined;
  const flags = column === undefined ? [] : all.side.having(column).numbers(columnNumber(column));
  if (!flags.every(({ holdsOnlyFlags }) => holdsOnlyFlags))
    refuse('a column of `true` and `false`, or of 1 and 0. For other numbers, compare their `mean`');
  if (rule.anywhere && dataset.searched.length === 0 && !rule.isDefault)
    throw ruleError(rule, '`anywhere` has no column to search. Name some in `find-slices`.');
  for (const { column, value } of rule.where.filter(({ operator }) => operator === '!=')) {
    // A misspelt value would leave nothing out.
    const values = dataset.columns.find(({ name }) => name === column)?.values ?? [];
    const nearest = values.includes(value)
      ? undefined
      : values.find((each) => each.toLowerCase() === value.toLowerCase());
    if (nearest !== undefined)
      throw ruleError(rule, `no row has ${quote(value)} in ${quote(column)}. Did you mean ${quote(nearest)}?`);
  }
  if (rule.fromBest && !dataset.idOf)
    throw ruleError(rule, '`from best` needs rows, and counts or a matrix have none. Remove it.');
  if (metric.needs === 'costs' && !all.parameters.cost)
    refuse('the price of each error. Set `costs`, such as `fn=10,fp=1`');
  if (metric.needs === 'order' && !all.parameters.scale) refuse('an order. List every class in `labels`, lowest first');
}

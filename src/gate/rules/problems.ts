import { columnNumber, isExtreme } from '../../metrics/numbers.js';
import { TASKS } from '../../tasks/tasks.js';
import { plainNumber } from '../../text/numbers.js';
import { quote } from '../../text/text.js';
import type { GateInput } from '../gate-input.js';
import type { View } from '../views.js';
import { isFloor, pointOf, type Rule, ruleError } from './rule.js';

/** Why a rule that parses still makes no sense, or null. `percent` says how its limit was written. */
export function ruleProblem(rule: Rule, percent: boolean): string | null {
  const { metric, disparity, change, anywhere, noise } = rule;
  if (anywhere && !disparity && !isSearchable(rule))
    return "`anywhere` takes a task's headline metric or a statistic of a number, in this form: `accuracy drop <= 0.03 + noise anywhere`. For another metric, name the slices with `per`.";
  if (noise && (change || disparity) && isExtreme(metric.number))
    return `one row decides ${quote(metric.name)}, so no test can allow for its noise. Remove \`+ noise\`, or use a quantile such as \`p99\`.`;
  const problemOf = disparity ? disparityProblem : change ? comparisonProblem : boundProblem;
  return problemOf(rule, percent) ?? rangeProblem(rule, percent);
}

/** A search needs a loss for each row. */
function isSearchable({ metric, change, operator, noise, fromBest, where, per }: Rule): boolean {
  const hasLoss = metric.number !== undefined || TASKS.some(({ headline }) => headline === metric.name);
  return hasLoss && change !== null && operator === '<=' && noise && !fromBest && where.length === 0 && per === null;
}

function disparityProblem(rule: Rule): string | null {
  const { metric, disparity, change, relative, fromBest, anywhere, per } = rule;
  const isUsual =
    disparity === 'ratio'
      ? !change && isFloor(rule)
      : change
        ? change === 'rise' && rule.operator === '<='
        : !isFloor(rule);
  if (!isUsual || relative || fromBest || anywhere || per === null || metric.needs === 'pair')
    return 'compare slices in one of these forms: `recall gap <= 0.1 per sex`, `recall gap rise <= 0.02 per sex` or `selection_rate ratio >= 0.8 per sex`.';
  if (disparity === 'ratio' && metric.range[0] === -1)
    return `${quote(metric.name)} can be negative, so its ratio means nothing. Use \`gap\`.`;
  return null;
}

function boundProblem({ noise, relative, fromBest }: Rule): string | null {
  const part = noise ? '+ noise' : relative ? 'of baseline' : fromBest && 'from best';
  return part ? `${quote(part)} belongs to a comparison, such as \`recall[*] drop <= 0.02 + noise\`.` : null;
}

function comparisonProblem(rule: Rule, percent: boolean): string | null {
  const { metric, change, operator, relative, noise, fromBest } = rule;
  const name = quote(metric.name);
  if (metric.needs === 'pair')
    return `${name} already compares with the baseline. Write ${quote(`${metric.name} <= 0.05`)}.`;
  const [gain, loss] = metric.better === 'lower' ? ['drop', 'rise'] : ['rise', 'drop'];
  const isGain = metric.better === 'neither' ? isFloor(rule) : change === gain;
  if (isGain && !isFloor(rule))
    return `${metric.better} ${name} is better, so write ${quote(loss)}, not ${quote(gain)}. To demand a gain, write ${quote(`${gain} >=`)}.`;
  if (!isGain && operator !== '<=')
    return `a comparison gives the largest ${change} allowed, so write ${quote(`${change} <=`)}.`;
  if (relative && !percent) return 'write the share of the baseline with a percent sign, such as `5% of baseline`.';
  if (metric.hasUnit && percent && !relative)
    return `a percentage of what? Write ${quote(`${plainNumber(100 * rule.limit)}% of baseline`)}, or an amount in the column's own unit, without the percent sign.`;
  if ((noise || fromBest) && metric.isOfTruth)
    return `${name} does not depend on the model, so remove ${noise ? '`+ noise`' : '`from best`'}.`;
  if (fromBest && (metric.needs === 'scores' || metric.column !== undefined))
    return 'a history keeps only the answers, so `from best` works on neither scores nor columns of numbers. Remove it.';
  if (fromBest && isGain) return 'a gain is demanded over the baseline, so remove `from best`.';
  return null;
}

function rangeProblem({ metric, change, disparity, relative, limit }: Rule, percent: boolean): string | null {
  const widest = disparity === 'ratio' ? 1 : relative ? Infinity : metric.range[1] - metric.range[0];
  const [low, high] = change || disparity ? [0, widest] : metric.range;
  if (Number.isFinite(limit) && limit >= low && limit <= high) return null;
  const subject = change || disparity ? `a ${disparity ?? change} in ${quote(metric.name)}` : quote(metric.name);
  const range = high === Infinity ? `from ${low} up` : `from ${low} to ${high}`;
  const meant = !percent && limit > high && limit / 100 <= high;
  const remedy = meant ? `Did you mean ${limit}% or ${plainNumber(limit / 100)}?` : 'Give a limit in that range.';
  return `${subject} runs ${range}. ${remedy}`;
}

/** Refuses a rule that the files cannot serve. */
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

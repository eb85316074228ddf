import { isLabelMetric, numberOfMetric } from '../../metrics/metric.js';
import { plainNumber } from '../../text/numbers.js';
import { quote } from '../../text/text.js';
import { isFloor, type Rule } from './rule.js';

/** Why a rule that parses still makes no sense, or null. `percent` says how its limit was written. */
export function ruleProblem(rule: Rule, percent: boolean): string | null {
  return (rule.change ? comparisonProblem(rule, percent) : boundProblem(rule)) ?? rangeProblem(rule, percent);
}

function boundProblem({ noise, relative, fromBest }: Rule): string | null {
  const part = noise ? '+ noise' : relative ? 'of baseline' : fromBest && 'from best';
  return part ? `${quote(part)} belongs to a comparison, such as \`recall[*] drop <= 0.02 + noise\`.` : null;
}

function comparisonProblem(rule: Rule, percent: boolean): string | null {
  const { metric, change, operator, relative, noise, fromBest } = rule;
  const name = quote(metric.name);
  if (metric.reads === 'flips')
    return `${name} already compares with the baseline. Write ${quote(`${metric.name} <= 0.05`)}.`;
  const [gain, loss] = metric.better === 'lower' ? ['drop', 'rise'] : ['rise', 'drop'];
  const isGain = metric.better !== 'neither' && change === gain;
  if (isGain && !isFloor(rule))
    return `${metric.better} ${name} is better, so write ${quote(loss)}, not ${quote(gain)}. To demand a gain, write ${quote(`${gain} >=`)}.`;
  if (!isGain && operator !== '<=')
    return `a comparison gives the largest ${change} allowed, so write ${quote(`${change} <=`)}.`;
  if (relative && !percent) return 'write the share of the baseline with a percent sign, such as `5% of baseline`.';
  const number = numberOfMetric(metric);
  if (noise && (number?.statistic === 'min' || number?.statistic === 'max'))
    return `one row decides ${name}, so no test can allow for its noise. Remove \`+ noise\`, or use a quantile such as \`p99\`.`;
  if ((noise || fromBest) && metric.better === 'neither' && !number)
    return `${name} does not depend on the model, so remove ${noise ? '`+ noise`' : '`from best`'}.`;
  if (fromBest && !isLabelMetric(metric))
    return 'a history keeps only labels, so `from best` works on label metrics only. Remove it.';
  if (fromBest && isGain) return 'a gain is demanded over the baseline, so remove `from best`.';
  return null;
}

function rangeProblem({ metric, change, relative, limit }: Rule, percent: boolean): string | null {
  const [low, high] = change ? [0, relative ? Infinity : metric.range[1] - metric.range[0]] : metric.range;
  if (Number.isFinite(limit) && limit >= low && limit <= high) return null;
  const subject = change ? `a ${change} in ${quote(metric.name)}` : quote(metric.name);
  const range = high === Infinity ? `from ${low} up` : `from ${low} to ${high}`;
  const meant = !percent && limit > high && limit / 100 <= high;
  const remedy = meant ? `Did you mean ${limit}% or ${plainNumber(limit / 100)}?` : 'Give a limit in that range.';
  return `${subject} runs ${range}. ${remedy}`;
}

import { isClassMetric } from '../../metrics/metric.js';
import { pointText } from '../../metrics/operating-points.js';
import type { Check } from '../../result/schema.js';
import { decimal, digitsToCompare, digitsToShow, plainNumber, TOLERANCE } from '../../text/numbers.js';
import { capitalised, formatCount, plural, quote } from '../../text/text.js';
import { demandsGain, pointOf } from '../rules/rule.js';
import type { Measurement, Obstacle } from './measurement.js';
import type { CheckTarget } from './targets.js';

// The last step of a check: its sentences, for a reader who knows no statistics.

type Decided = Omit<Check, 'reason'>;
type Compared = Decided & Record<'value' | 'baseline' | 'change' | 'limit' | 'headroom', number>;

export function reasonOf(check: Decided, { target, obstacle, isMet, isBeyondNoise }: Measurement): string {
  if (obstacle) return obstacleReason(target, obstacle);
  const threshold = check.at?.threshold ?? null;
  return [
    check.earlier
      ? bestReason(target, check as Compared, check.earlier)
      : check.change === null
        ? boundReason(target, check.value ?? 0, isMet === true, check.headroomRows)
        : comparisonReason(target, check as Compared),
    isBeyondNoise === undefined ? '' : noiseReason(target, isBeyondNoise, check.tooFew),
    threshold === null ? '' : ` The threshold there is ${quote(String(threshold))}.`,
  ].join('');
}

function targetName({ rule, label, view }: CheckTarget): string {
  const { metric } = rule;
  const ofClass = label === null ? (isClassMetric(metric) ? ' of each class' : '') : ` of ${quote(label)}`;
  const named =
    rule.into === null ? capitalised(metric.title) + ofClass : `The share${ofClass} predicted as ${quote(rule.into)}`;
  const point = pointOf(rule);
  const scope = [...view.where, ...(view.slice ? [view.slice] : [])].map(
    ({ column, value }) => `${quote(column)} is ${quote(value)}`,
  );
  return `${named}${point ? ` ${pointText(point)}` : ''}${scope.length > 0 ? ` where ${scope.join(' and ')}` : ''}`;
}

function obstacleReason(target: CheckTarget, obstacle: Obstacle): string {
  const name = targetName(target);
  const why = target.rule.metric.undefinedWhen ?? 'it has no rows';
  switch (obstacle.kind) {
    case 'no-baseline':
      return `${name} was not compared: there is no baseline.`;
    case 'no-baseline-rows':
      return `${name} was not compared: the baseline has no rows there.`;
    case 'no-baseline-scores':
      return `${name} was not compared: the baseline has no scores.`;
    case 'no-history':
      return `${name} was not compared with its best: there is no history for it.`;
    case 'under-min-support':
      return `${name} rests on ${plural(obstacle.rows, 'row')}, under the \`min-support\` of ${obstacle.minSupport}.`;
    case 'undefined-for-baseline':
      return `${name} is undefined for the baseline: ${why}.`;
    default:
      return `${name} is undefined: ${why}.`;
  }
}

function rowsSentence({ label, metric, rule, view }: CheckTarget, spare: number | null, effect: string): string {
  if (spare === null) return '';
  const ofClass = label === null ? '' : `${quote(label)} `;
  const [good, bad] =
    metric.name === 'coverage'
      ? ['answered', 'unanswered']
      : ['correct', rule.into !== null ? 'confused' : label === null ? 'wrong' : 'missed'];
  if (view.all.side.dataset.design.isWeighted) {
    if (spare < 0) return ` It needs ${formatCount(-spare)} more weight in ${good} ${ofClass}rows.`;
    return ` Over ${formatCount(spare)} more weight in ${bad} ${ofClass}rows would ${effect}.`;
  }
  if (spare < 0) return ` It needs ${plural(-spare, `more ${good} ${ofClass}row`)}.`;
  return ` ${plural(spare + 1, `more ${bad} ${ofClass}row`)} would ${effect}.`;
}

function boundReason(target: CheckTarget, value: number, holds: boolean, spare: number | null): string {
  const { operator, limit, warn } = target.rule;
  const bound = `the ${operator.startsWith('>') ? 'floor' : 'ceiling'} of ${plainNumber(limit)}`;
  const side = Math.abs(value - limit) <= TOLERANCE ? 'at' : value > limit ? 'above' : 'below';
  const standing = side === 'at' && !holds ? `at ${bound}, which it must pass` : `${side} ${bound}`;
  const shown = decimal(value, digitsToShow(value - limit));
  return `${targetName(target)} is ${shown}, ${standing}.${rowsSentence(target, spare, warn ? 'warn' : 'fail this')}`;
}

function movedText({ value, baseline, headroom, change }: Compared, origin = ''): string {
  const digits = digitsToCompare(headroom, change);
  const [from, to] = [decimal(baseline, digits), decimal(value, digits)];
  return change === 0 ? `stayed at ${to}` : `${change < 0 ? 'fell' : 'rose'} from ${from}${origin} to ${to}`;
}

function allowedText(target: CheckTarget, limit: number): string {
  const { rule } = target;
  if (demandsGain(rule))
    return `The rule demands a ${rule.change}${limit === 0 ? '' : ` of ${limitText(target, limit)}`}.`;
  return `The ${rule.isDefault ? 'default ' : ''}limit is a ${rule.change} of ${limitText(target, limit)}.`;
}

function comparisonReason(target: CheckTarget, movement: Compared): string {
  const { rule, metric, code, view } = target;
  const { headroom, headroomRows, limit, value } = movement;
  const effect = rule.noise || rule.warn ? 'exceed it' : 'fail this';
  // Mending this many rows is more than a noise check asks for, so it would mislead.
  const rows = rule.noise && (headroom < 0 || demandsGain(rule)) ? '' : rowsSentence(target, headroomRows, effect);
  // A floor on the same metric can show another number.
  const differs = Math.abs((view.all.value(metric, code) ?? value) - value) >= 0.0005;
  const parameters = !differs
    ? ''
    : view.compared?.now.side === view.all.side
      ? ' over the true classes'
      : ' on the shared rows';
  const flips = flipsClause(movement);
  return `${targetName(target)}${parameters} ${movedText(movement)}${flips}. ${allowedText(target, limit)}${rows}`;
}

function bestReason(
  target: CheckTarget,
  movement: Compared,
  { commit, isBaseline, ownShare: share }: NonNullable<Check['earlier']>,
): string {
  const origin = ` at its best (${commit ? quote(commit.slice(0, 7)) : isBaseline ? 'the baseline' : 'an earlier model'})`;
  const size = Math.abs(movement.change);
  const own =
    share === null || share >= size - TOLERANCE ? 'all' : share > 0 ? decimal(share, digitsToShow(share)) : 'none';
  const blame =
    movement.headroom < 0 ? `: ${decimal(size, digitsToShow(size))} in all, ${own} of it from this change` : '';
  return `${targetName(target)} ${movedText(movement, origin)}${blame}. ${allowedText(target, movement.limit)}`;
}

function limitText({ rule }: CheckTarget, limit: number): string {
  if (rule.relative) return `${plainNumber(limit, 3)} (${plainNumber(rule.limit * 100)}% of the baseline)`;
  if (rule.metric.range[1] !== 1 || limit === 0) return plainNumber(limit);
  const points = plainNumber(limit * 100);
  return `${points} ${points === '1' ? 'point' : 'points'} (${plainNumber(limit)})`;
}

function flipsClause({ class: label, broken = null, fixed = null, movedTo, falseAlarms }: Decided): string {
  if (broken === null || fixed === null) return '';
  const clauses: string[] = [];
  if (broken + fixed > 0) {
    const most = label === null ? 0 : (movedTo?.rows ?? 0);
    const share =
      most === broken ? (broken === 1 ? '' : 'all ') : most * 2 > broken ? 'mostly ' : `${formatCount(most)} of them `;
    const where =
      most * 4 > broken && (most > 1 || broken === 1) ? `, ${share}now predicted ${quote(movedTo?.label ?? '')},` : '';
    const mended = fixed === 0 ? 'none was' : `${formatCount(fixed)} ${fixed === 1 ? 'was' : 'were'}`;
    clauses.push(`${plural(broken, 'row')} broke${where} and ${mended} fixed`);
  }
  if (falseAlarms && falseAlarms.raised + falseAlarms.cleared > 0) {
    clauses.push(`${plural(falseAlarms.raised, 'false alarm')} appeared and ${formatCount(falseAlarms.cleared)} went`);
  }
  return clauses.length > 0 ? `: ${clauses.join('; ')}` : '';
}

function noiseReason({ view }: CheckTarget, beyondNoise: boolean, tooFew: Check['tooFew']): string {
  const sides = [view.all, view.compared?.baseline ?? view.all];
  const hasRuns = sides.some(({ side }) => side.hasRuns);
  if (beyondNoise) return hasRuns ? ' Neither chance nor the seed explains this.' : ' Chance does not explain this.';
  return tooFew ? ` There are too few ${tooFew} to tell this from chance.` : ' Chance could explain this.';
}

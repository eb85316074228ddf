import {
  betweenOf,
  commonMoveOf,
  demandsChange,
  doubtOf,
  falseAlarmsText,
  flipsText,
  movementText,
  ownShareOf,
  subjectOf,
  titleOfSubject,
  worsenedText,
} from '../../result/check-words.js';
import { limitText } from '../../result/metric-words.js';
import type { Check } from '../../result/schema.js';
import { looksDifferent, plainNumber, significant } from '../../text/numbers.js';
import { capitalised, formatCount, quote } from '../../text/text.js';
import type { CheckTarget, Measurement } from './measurement.js';

// The last step of a check: its sentences, which stand alone in JSON, JUnit and annotations.

export function reasonOf(check: Check, { target, unmeasurable, isBeyondNoise }: Measurement): string {
  if (unmeasurable) return `${nameOf(check, target)} ${unmeasurable}.`;
  const between = betweenOf(check, target.view.all.side.dataset.task.row);
  const threshold = check.at?.threshold ?? null;
  const details = [between, flipsOf(check, target), falseAlarmsText(check)].filter(Boolean).join('; ');
  return [
    check.form?.anywhere && check.status === 'pass' && 'No slice fell clearly past the limit.',
    `${nameOf(check, target)}${whyItDiffers(check, target)} ${movementText(check)}${details && `: ${details}`}.`,
    (check.headroom ?? 0) < 0 && ownShareOf(check),
    limitSentence(check, target),
    rowsSentence(check, target),
    isBeyondNoise !== undefined && noiseSentence(check, target, isBeyondNoise),
    threshold !== null && `The threshold there is ${quote(String(threshold))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function nameOf(check: Check, { metric }: CheckTarget): string {
  if (metric.isOfTestSet && metric.column !== undefined)
    return `The count of rows with a number in ${quote(metric.column)}`;
  const isOfEachClass = check.class === null && metric.ofClass;
  return capitalised(subjectOf(check, isOfEachClass ? `${metric.title} of each class` : titleOfSubject(check)));
}

/** A floor on the same metric can show another number. */
function whyItDiffers({ value, from, form }: Check, { view, metric, code }: CheckTarget): string {
  if (value === null || from !== 'baseline' || !form?.change || form.disparity || form.anywhere) return '';
  if (!looksDifferent(view.all.value(metric, code) ?? value, value)) return '';
  return view.compared?.now.side === view.all.side && !view.isNarrowed
    ? ' over the true classes'
    : ' on the shared rows';
}

function flipsOf(check: Check, { metric, view }: CheckTarget): string | null {
  const { broken = null, fixed = null } = check;
  const { row, item, unanswered } = view.all.side.dataset.task;
  if (broken === null || fixed === null || broken + fixed === 0 || check.earlier) return null;
  if (metric.column !== undefined || view.all.side.dataset.answers.isGraded) return worsenedText(broken, fixed, row);
  const move = check.class === null ? null : commonMoveOf(check);
  if (!move) return flipsText(broken, fixed, item);
  const share = move.rows < broken ? `${formatCount(move.rows)} of them ` : broken === 1 ? '' : 'all ';
  const now = move.label === null ? unanswered : `predicted ${quote(move.label)}`;
  return flipsText(broken, fixed, item, `, ${share}now ${now},`);
}

function limitSentence(check: Check, { rule }: CheckTarget): string | null {
  const { metric, limit } = check;
  if (!rule.change || limit === null) return null;
  const points = plainNumber(limit * 100);
  const amount = rule.relative
    ? `${significant(limit)} (${plainNumber(rule.limit * 100)}% of the baseline)`
    : rule.metric.range[1] !== 1 || limit === 0
      ? limitText(metric, limit)
      : `${points} ${points === '1' ? 'point' : 'points'} (${plainNumber(limit)})`;
  if (demandsChange(check)) return `The rule demands a ${rule.change}${limit === 0 ? '' : ` of ${amount}`}.`;
  return `The ${rule.isDefault ? 'default ' : ''}limit is a ${rule.change} of ${amount}.`;
}

function rowsSentence(check: Check, { metric, rule, view }: CheckTarget): string | null {
  const { headroomRows: spare, class: label } = check;
  // Mending this many rows is more than a noise check asks for, so it would mislead.
  if (spare === null || check.earlier || (rule.noise && (spare < 0 || demandsChange(check)))) return null;
  const effect = rule.noise ? 'exceed it' : rule.warn ? 'warn' : 'fail this';
  const ofClass = label === null ? '' : `${quote(label)} `;
  const [good, bad] =
    metric.name === 'coverage'
      ? ['answered', 'unanswered']
      : ['correct', rule.into !== null ? 'confused' : label === null ? 'wrong' : 'missed'];
  const [one, many] = view.all.side.dataset.task.item;
  if (view.all.side.dataset.design.isWeighted) {
    if (spare < 0) return `It needs ${formatCount(-spare)} more weight in ${good} ${ofClass}${many}.`;
    return `Over ${formatCount(spare)} more weight in ${bad} ${ofClass}${many} would ${effect}.`;
  }
  const more = (count: number, kind: string): string =>
    `${formatCount(count)} more ${kind} ${ofClass}${count === 1 ? one : many}`;
  return spare < 0 ? `It needs ${more(-spare, good)}.` : `${more(spare + 1, bad)} would ${effect}.`;
}

function noiseSentence(check: Check, { view }: CheckTarget, isBeyondNoise: boolean): string {
  const hasRuns = [view.all, view.compared?.baseline ?? view.all].some(({ side }) => side.hasRuns);
  if (isBeyondNoise) return hasRuns ? 'Neither chance nor the seed explains this.' : 'Chance does not explain this.';
  if (demandsChange(check)) return 'Chance could explain the gain.';
  const { task, design } = view.all.side.dataset;
  return doubtOf(check, task, !hasRuns && !design.isWeighted && !design.groups && !check.earlier);
}

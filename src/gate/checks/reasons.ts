import { EMPTY } from '../../data/tally.js';
import { isClassMetric } from '../../metrics/metric.js';
import { decimal, digitsToShow, plainNumber, TOLERANCE } from '../../text/numbers.js';
import { capitalised, plural, quote, whole } from '../../text/text.js';
import type { Subject } from '../rules/expand.js';

// The sentences of checks, for a reader who knows no statistics.

export function subjectName({ rule, label, view }: Subject): string {
  const { metric } = rule;
  const ofClass = label === null ? (isClassMetric(metric) ? ' of each class' : '') : ` of ${quote(label)}`;
  const inSlice = view.slice ? ` where ${quote(view.slice.column)} is ${quote(view.slice.value)}` : '';
  return `${capitalised(metric.title)}${ofClass}${inSlice}`;
}

export function undefinedReason(subject: Subject, whose = ''): string {
  return `${subjectName(subject)} is undefined${whose}: ${subject.rule.metric.undefinedWhen ?? 'it has no rows'}.`;
}

function rowsSentence({ label }: Subject, spare: number | null, effect: string): string {
  if (spare === null) return '';
  const ofClass = label === null ? '' : `${quote(label)} `;
  if (spare < 0) return ` It needs ${plural(-spare, `more correct ${ofClass}row`)}.`;
  return ` ${plural(spare + 1, `more ${label === null ? 'wrong' : 'missed'} ${ofClass}row`)} would ${effect}.`;
}

export function boundReason(subject: Subject, value: number, holds: boolean, spare: number | null): string {
  const { operator, limit, warn } = subject.rule;
  const bound = `the ${operator.startsWith('>') ? 'floor' : 'ceiling'} of ${plainNumber(limit)}`;
  const side = Math.abs(value - limit) <= TOLERANCE ? 'at' : value > limit ? 'above' : 'below';
  const standing = side === 'at' && !holds ? `at ${bound}, which it must pass` : `${side} ${bound}`;
  const shown = decimal(value, digitsToShow(value - limit));
  return `${subjectName(subject)} is ${shown}, ${standing}.${rowsSentence(subject, spare, warn ? 'warn' : 'fail this')}`;
}

export interface Movement {
  value: number;
  baseline: number;
  limit: number;
  headroom: number;
  spare: number | null;
}

export function comparisonReason(subject: Subject, movement: Movement, names: string[]): string {
  const { value, baseline, limit, headroom, spare } = movement;
  const { rule } = subject;
  const digits = Math.max(digitsToShow(headroom), digitsToShow(value - baseline));
  const [from, to] = [decimal(baseline, digits), decimal(value, digits)];
  const moved =
    Math.abs(value - baseline) <= TOLERANCE
      ? `stayed at ${to}`
      : `${value < baseline ? 'fell' : 'rose'} from ${from} to ${to}`;
  const effect = rule.noise || rule.warn ? 'exceed it' : 'fail this';
  // Mending this many rows is more than a noise check asks for, so it would mislead.
  const rows = rule.noise && headroom < 0 ? '' : rowsSentence(subject, spare, effect);
  const allowed = `The ${rule.isDefault ? 'default ' : ''}limit is a ${rule.change} of ${limitText(subject, limit)}.`;
  return `${subjectName(subject)} ${moved}${flipsClause(subject, names)}. ${allowed}${rows}`;
}

function limitText({ rule }: Subject, limit: number): string {
  if (rule.relative) return `${plainNumber(limit, 3)} (${plainNumber(rule.limit * 100)}% of the baseline)`;
  if (rule.metric.range[1] !== 1 || limit === 0) return plainNumber(limit);
  const points = plainNumber(limit * 100);
  return `${points} ${points === '1' ? 'point' : 'points'} (${plainNumber(limit)})`;
}

function flipsClause({ rule, view, code }: Subject, names: string[]): string {
  const flips = view.compared?.now.flips;
  if (!flips || (rule.metric.reads !== 'counts' && rule.metric.reads !== 'margins')) return '';
  const ofClass = code === EMPTY ? null : flips.classes[code];
  const { broken, fixed } = ofClass ?? flips;
  const clauses: string[] = [];
  if (broken + fixed > 0) {
    const [into, most] = [...(ofClass?.brokenInto ?? [])].reduce((a, b) => (b[1] > a[1] ? b : a), [EMPTY, 0]);
    const share =
      most === broken ? (broken === 1 ? '' : 'all ') : most * 2 > broken ? 'mostly ' : `${whole(most)} of them `;
    const where =
      most * 4 > broken && (most > 1 || broken === 1) ? `, ${share}now predicted ${quote(names[into])},` : '';
    const mended = fixed === 0 ? 'none was' : `${whole(fixed)} ${fixed === 1 ? 'was' : 'were'}`;
    clauses.push(`${plural(broken, 'row')} broke${where} and ${mended} fixed`);
  }
  if (ofClass && !rule.metric.tracks && ofClass.alarmsRaised + ofClass.alarmsCleared > 0) {
    clauses.push(`${plural(ofClass.alarmsRaised, 'false alarm')} appeared and ${whole(ofClass.alarmsCleared)} went`);
  }
  return clauses.length > 0 ? `: ${clauses.join('; ')}` : '';
}

export function noiseReason(beyondNoise: boolean, tooFew: boolean): string {
  if (beyondNoise) return ' Chance does not explain this.';
  return tooFew ? ' There are too few rows to tell this from chance.' : ' Chance could explain this.';
}

import type { Condition } from '../../data/conditions.js';
import { isCurveMetric, type Metric, type OperatingPoint } from '../../metrics/metric.js';
import { TOLERANCE } from '../../text/numbers.js';
import { InputError, quoteLong } from '../../text/text.js';

export const EVERY_CLASS = Symbol('*');

export const GUARD_NAMES = ['no rows lost', 'baseline beats chance', 'baseline found'] as const;
export type GuardName = (typeof GUARD_NAMES)[number];

export interface Rule {
  /** As written, without its comment. */
  text: string;
  /** Where it was written, for errors. */
  place: string;
  /** For `confusion`, it has yet to be bound to its classes. */
  metric: Metric;
  /** Null for an overall metric, and for the positive class. */
  className: string | typeof EVERY_CLASS | null;
  /** The second class of `confusion[a -> b]`. */
  into: string | null;
  change: 'drop' | 'rise' | null;
  operator: '>=' | '>' | '<=' | '<';
  limit: number;
  /** The limit is a share of the baseline's absolute value. */
  relative: boolean;
  noise: boolean;
  fromBest: boolean;
  /** The rule holds in every slice that `find-slices` can form. */
  anywhere: boolean;
  /** It limits the difference, or the ratio, between the slices of `per`. */
  disparity: 'gap' | 'ratio' | null;
  where: Condition[];
  per: string | null;
  warn: boolean;
  isDefault: boolean;
  /** It is one of the guards that have a name. Of its other fields, only `warn` means anything. */
  guard?: GuardName;
}

export function ruleError({ place, text }: Pick<Rule, 'place' | 'text'>, problem: string): InputError {
  return new InputError(`${place}: ${quoteLong(text)}: ${problem}`);
}

export function needsBaseline(rule: Rule): boolean {
  return rule.change !== null || rule.metric.needs === 'pair';
}

export function isFloor({ operator }: Rule): boolean {
  return operator.startsWith('>');
}

export function demandsGain(rule: Rule): boolean {
  return rule.change !== null && isFloor(rule);
}

/** 1 if the rule takes a higher value for the worse one, and −1 if a lower. */
export function worseWay(rule: Rule): 1 | -1 {
  return isFloor(rule) === (rule.change === 'drop') ? 1 : -1;
}

export function pointOf({ metric }: Rule): OperatingPoint | null {
  return (isCurveMetric(metric) && metric.curve.at) || null;
}

/** What a rule asks, apart from its class and how strictly. A written rule replaces only a default of its own form. */
export function ruleKey(rule: Rule): string {
  const { guard, metric, into, change, fromBest, anywhere, disparity, where, per } = rule;
  const measured = [guard ?? metric.name, Boolean(metric.ofClass), pointOf(rule), into, disparity];
  return JSON.stringify([measured, change, isFloor(rule), fromBest, anywhere, where, per]);
}

export function sliceNames({ sliceBy }: { sliceBy: string[] }, rules: Rule[]): string[] {
  return [...new Set([...sliceBy, ...rules.flatMap(({ per }) => per ?? [])])];
}

/** The columns of numbers that the rules name. */
export function numberColumnsOf(rules: Rule[]): string[] {
  return [...new Set(rules.flatMap(({ metric }) => metric.column ?? []))];
}

/** The room that a value, or for a comparison its movement, has to the limit; negative when past it. */
export function headroomOf(rule: Rule, value: number, limit = rule.limit): number {
  return snapToZero(isFloor(rule) ? value - limit : limit - value, scaleOf(rule, value, limit));
}

export function holds({ operator }: Rule, headroom: number): boolean {
  return operator.endsWith('=') ? headroom >= 0 : headroom > 0;
}

/** What rounding errors are in proportion to. A column of numbers may be in any unit. */
export function scaleOf({ metric }: Rule, ...values: number[]): number {
  return metric.hasUnit ? Math.max(...values.map(Math.abs)) : 1;
}

export function snapToZero(difference: number, scale = 1): number {
  return Math.abs(difference) <= TOLERANCE * scale ? 0 : difference;
}

export function limitOf({ relative, limit }: Rule, baseline: number): number {
  return relative ? limit * Math.abs(baseline) : limit;
}

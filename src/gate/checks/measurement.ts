import type { MetricRef } from '../../metrics/metric.js';
import type { Check } from '../../result/schema.js';
import type { Comparison, Hypothesis, NoiseTest } from '../../stats/noise-test.js';
import { limitOf, type Rule, scaleOf, snapToZero } from '../rules/rule.js';
import type { Clauses } from '../search/slice-search.js';
import type { View } from '../views.js';

/** One rule applied to one class in one view of the rows. */
export interface CheckTarget extends MetricRef {
  rule: Rule;
  view: View;
  label: string | null;
  /** For a gap or a ratio: the slices that it is between. */
  slices?: View[];
  /** The default rule that a written one stands in for. */
  replaced?: Rule;
}

/** What was measured for a check, before it is tested and decided. */
export interface Measurement {
  target: CheckTarget;
  /** The check's fields that the measuring gives. */
  values: Partial<Check>;
  /** Why there is no value to hold to the limit, as the end of a sentence about the metric. */
  unmeasurable?: string;
  /** That is for want of a column which the baseline does not have. */
  isLacking?: boolean;
  /** Whether the value is within the rule's limit, noise aside. */
  isMet?: boolean;
  /** For `+ noise`: the test that is yet to be run. */
  test?: NoiseTest;
  /** For `+ noise`: what the test found, where that can change the decision. */
  isBeyondNoise?: boolean;
  /** For a gap or a ratio: the names of the slices that it does not cover. */
  leftOut?: string[];
  /** For `anywhere`: the slice that was found. */
  clauses?: Clauses;
}

/** A finished check, and what it was made from. */
export type CheckResult = Measurement & { check: Check };

/** What a named guard saw. Without `headroom`, nothing was compared. */
export type GuardFailure = Partial<Check> & Pick<Check, 'summary' | 'reason'>;

/** A check that is skipped. */
export function unmeasured(target: CheckTarget, why: string, values: Partial<Check> = {}): Measurement {
  return { target, values, unmeasurable: why };
}

/** A value that the new model leaves undefined meets no limit. `whose` may name a slice, or the baseline. */
export function undefinedValue(target: CheckTarget, values: Partial<Check> = {}, whose = ''): Measurement {
  const why = `is undefined${whose}: ${target.metric.undefinedWhen ?? 'it has no rows'}`;
  return { ...unmeasured(target, why, values), isMet: false };
}

/** For a baseline without the scores or the column that the metric reads. Otherwise null. */
export function lackingBaseline(target: CheckTarget, values: Partial<Check> = {}): Measurement | null {
  const [{ column, needs }, side] = [target.metric, target.view.compared?.baseline.side];
  const lacksColumn = column !== undefined && side?.model.distinctInNumbers.has(column) === false;
  if (!lacksColumn && !(needs === 'scores' && side?.hasScores === false)) return null;
  const why = `was not compared: the baseline ${lacksColumn ? 'lacks that column' : 'has no scores'}`;
  return { ...unmeasured(target, why, values), isLacking: true };
}

export function undefinedForBaseline(target: CheckTarget, values: Partial<Check> = {}): Measurement {
  return (
    lackingBaseline(target, values) ?? { ...undefinedValue(target, values, ' for the baseline'), isMet: undefined }
  );
}

/** How a metric moved in a comparison, as the rule asks it. Null when either value is undefined. */
export function movementOf({ rule, metric, code }: CheckTarget, comparison: Comparison): Hypothesis | null {
  const [value, old] = [comparison.now.value(metric, code), comparison.baseline.value(metric, code)];
  if (value === null || old === null) return null;
  const direction = rule.change === 'drop' ? -1 : 1;
  const limit = limitOf(rule, old);
  const scale = scaleOf(rule, value, old);
  const excess = snapToZero(direction * snapToZero(value - old, scale) - limit, scale);
  const ofBaseline = rule.relative ? rule.limit : 0;
  const { now, baseline, pair } = comparison;
  return { now, baseline, pair, metric, code, direction, limit, ofBaseline, excess, value, old };
}

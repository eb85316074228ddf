import type { Check } from '../../result/schema.js';
import { demandsGain, needsBaseline, pointOf } from '../rules/rule.js';
import type { Measurement } from './measurement.js';

// The third step of a check: its status, from what was measured and tested.

export const UNMEASURED = {
  at: null,
  where: null,
  value: null,
  baseline: null,
  change: null,
  p: null,
  headroom: null,
  headroomRows: null,
  broken: null,
  fixed: null,
  movedTo: null,
};

function statusOf(measurement: Measurement): Pick<Check, 'status' | 'withinNoise'> {
  const [{ unmeasurable, isMet, isBeyondNoise }, { rule }] = [measurement, measurement.target];
  const failed = { status: rule.warn ? 'warn' : 'fail' } as const;
  if (unmeasurable) return isMet === false && !rule.isDefault ? failed : { status: 'skip' };
  if (isBeyondNoise === false) return demandsGain(rule) ? failed : { status: 'warn', withinNoise: true };
  return isMet ? { status: 'pass' } : failed;
}

export function decide(measurement: Measurement): Check {
  const { rule, label, view } = measurement.target;
  const { operator, change, noise, into, per, disparity, anywhere } = rule;
  const point = pointOf(rule);
  return {
    rule: rule.text,
    metric: rule.metric.name,
    class: label,
    slice: view.slice,
    ...UNMEASURED,
    at: point && { metric: point.metric, value: point.value, threshold: null },
    where: rule.where.length > 0 ? rule.where : null,
    from: rule.fromBest ? 'best' : needsBaseline(rule) ? 'baseline' : null,
    limit: rule.relative ? null : rule.limit,
    ...measurement.values,
    ...statusOf(measurement),
    reason: '',
    comparison: needsBaseline(rule),
    default: rule.isDefault,
    form: { operator, change, noise, into, per, disparity, anywhere, ...(rule.relative && { ofBaseline: rule.limit }) },
  };
}

// The first step of a check: its value, and how far that is from the limit.

import type { Classes } from '../../data/dataset.js';
import { thresholdAt } from '../../data/ranking.js';
import { EMPTY } from '../../data/tally.js';
import type { MetricCalculator } from '../../metrics/calculator.js';
import type { MetricRef } from '../../metrics/metric.js';
import { isCurveMetric } from '../../metrics/metric.js';
import type { Comparison } from '../../stats/noise-test.js';
import { plural } from '../../text/text.js';
import type { GateInput } from '../gate-input.js';
import { EVERY_CLASS, headroomOf, holds, isFloor, needsBaseline, pointOf } from '../rules/rule.js';
import type { Measurement } from './measurement.js';
import {
  countsOfShare,
  lackingBaseline,
  measureMovement,
  movementOf,
  spareRows,
  undefinedForBaseline,
  undefinedValue,
  unmeasured,
} from './measurement.js';
import { testOf } from './noise.js';
import type { CheckTarget } from './targets.js';
import { limitOf } from './targets.js';

export function supportOf({ metric, code }: MetricRef, { side }: MetricCalculator): number {
  const among = metric.kind === 'sums' && metric.among;
  if (code === EMPTY || among === 'all') return side.size;
  const { support, unknown } = side.marginsIn('rows');
  return among === 'others' ? side.size - unknown[code] - support[code] : support[code];
}

/** A check that has nothing to compare with, or that `*` or `per` passes over. */
export function skipped(target: CheckTarget, { baseline }: GateInput, minSupport: number): Measurement | null {
  const { rule, metric, view, code } = target;
  const now = needsBaseline(rule) && !rule.fromBest ? view.compared?.now : view.all;
  if (!now) {
    if (view.isNarrowed) return unmeasured(target, 'was not compared: no row has the number in both models');
    if (!view.slice && view.where.length === 0) return unmeasured(target, 'was not compared: there is no baseline');
    return { ...unmeasured(target, 'was not compared: the baseline has no rows there'), isLacking: !baseline?.match };
  }
  const isOneOfMany = rule.className === EVERY_CLASS ? code !== EMPTY : rule.per !== null;
  if (!isOneOfMany || rule.disparity || metric.isOfTestSet) return null;
  const [value, rows] = [now.value(metric, code), Math.round(supportOf(target, now))];
  if (rows < minSupport) {
    const counted = plural(rows, ...now.side.dataset.task[code === EMPTY ? 'row' : 'item']);
    return unmeasured(target, `rests on ${counted}, under the \`min-support\` of ${minSupport}`, { value });
  }
  return value === null && now.undefinedByTruth(metric, code) ? { ...undefinedValue(target), isMet: undefined } : null;
}

export function measure(target: CheckTarget, classes: Classes): Measurement {
  const { rule, view } = target;
  const now = (needsBaseline(rule) && view.compared?.now) || view.all;
  const compared = rule.change && view.compared;
  const measurement = compared ? measureChange(target, compared, classes) : measureBound(target, now);
  const point = pointOf(rule);
  if (!point || (measurement.values.value ?? null) === null) return measurement;
  const baselineThreshold = (compared && thresholdOf(target, compared.baseline)) ?? undefined;
  measurement.values.at = {
    metric: point.metric,
    value: point.value,
    threshold: thresholdOf(target, now),
    baselineThreshold,
  };
  return measurement;
}

function measureBound(target: CheckTarget, now: MetricCalculator): Measurement {
  const { rule, metric, code } = target;
  const value = now.value(metric, code);
  if (value === null) return (metric.needs === 'pair' && lackingBaseline(target)) || undefinedValue(target);
  const headroom = headroomOf(rule, value);
  const headroomRows = metric.tracks === (isFloor(rule) ? 'hits' : 'misses') ? spareRows(target, now, headroom) : null;
  const values = { value, headroom, headroomRows, ...countsOfShare(target, now) };
  return { target, values, isMet: holds(rule, headroom) };
}

function measureChange(target: CheckTarget, compared: Comparison, classes: Classes): Measurement {
  const { rule, metric, code } = target;
  const movement = movementOf(target, compared);
  if (movement)
    return Object.assign(
      measureMovement(target, movement, classes),
      rule.noise && { test: testOf(target, compared, movement) },
    );
  const baseline = compared.baseline.value(metric, code);
  return baseline === null
    ? undefinedForBaseline(target, { value: compared.now.value(metric, code) })
    : undefinedValue(target, { baseline, limit: limitOf(rule, baseline) });
}

/** The threshold that reaches an operating point. Each of several runs has its own, so then there is none. */
function thresholdOf({ metric, code }: CheckTarget, { side, parameters }: MetricCalculator): number | null {
  const { scored } = side.runs[0];
  if (!isCurveMetric(metric) || side.hasRuns || !scored?.hasScore(code)) return null;
  const ranking = scored.ranking(code, true);
  const step = metric.curve.reachOn?.(ranking, parameters.beta)?.step ?? null;
  return step === null ? null : thresholdAt(ranking, step);
}

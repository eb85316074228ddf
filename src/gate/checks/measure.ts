import type { Classes } from '../../data/dataset.js';
import { noFlips } from '../../data/flips.js';
import type { PairedModels } from '../../data/paired-models.js';
import { thresholdAt } from '../../data/ranking.js';
import { RowLosses } from '../../data/row-losses.js';
import { EMPTY, labelOf } from '../../data/rows.js';
import type { MetricCalculator } from '../../metrics/calculator.js';
import { isCurveMetric, isLabelMetric, type MetricRef } from '../../metrics/metric.js';
import type { Check } from '../../result/schema.js';
import type { Comparison, Hypothesis } from '../../stats/noise-test.js';
import { wholeRows } from '../../text/numbers.js';
import { plural } from '../../text/text.js';
import type { GateInput } from '../gate-input.js';
import { numberLosses } from '../rows/number-rows.js';
import {
  demandsGain,
  EVERY_CLASS,
  headroomOf,
  holds,
  isFloor,
  limitOf,
  needsBaseline,
  pointOf,
  scaleOf,
  snapToZero,
} from '../rules/rule.js';
import {
  type CheckTarget,
  lackingBaseline,
  type Measurement,
  movementOf,
  undefinedForBaseline,
  undefinedValue,
  unmeasured,
} from './measurement.js';
import { testOf } from './noise.js';

// The first step of a check: its value, and how far that is from the limit.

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
  const [baseline, value] = [compared.baseline, compared.now].map((model) => model.value(metric, code));
  return baseline === null && !(metric.number && value === null)
    ? undefinedForBaseline(target, { value })
    : undefinedValue(target, { baseline, limit: baseline === null ? null : limitOf(rule, baseline) });
}

/** The threshold that reaches an operating point. Each of several runs has its own, so then there is none. */
function thresholdOf({ metric, code }: CheckTarget, { side, parameters }: MetricCalculator): number | null {
  const { scored } = side.runs[0];
  if (!isCurveMetric(metric) || side.hasRuns || !scored?.hasScore(code)) return null;
  const ranking = scored.ranking(code, true);
  const step = metric.curve.reachOn?.(ranking, parameters.beta)?.step ?? null;
  return step === null ? null : thresholdAt(ranking, step);
}

/** The rows, or with weights their weight, that some headroom comes to. Null for a metric that is no share of rows. */
function spareRows({ metric, code, rule }: CheckTarget, now: MetricCalculator, headroom: number): number | null {
  if (!metric.tracks) return null;
  const [, total] = now.fraction(metric, code);
  if (now.side.dataset.design.isWeighted) return headroom * total;
  const rows = Math.round(total);
  return rule.operator.endsWith('=') ? wholeRows(headroom, rows) : -wholeRows(-headroom, rows) - 1;
}

export function measureMovement(target: CheckTarget, movement: Hypothesis, { names }: Classes): Measurement {
  const { value, old, limit, excess, now, pair } = movement;
  const scale = scaleOf(target.rule, value, old);
  const headroom = snapToZero(demandsGain(target.rule) ? excess : -excess, scale);
  const values = {
    value,
    baseline: old,
    change: snapToZero(value - old, scale),
    limit,
    headroom,
    headroomRows: spareRows(target, now, headroom),
    ...countsOfShare(target, now, movement.baseline),
    ...(pair && flipValues(target, pair, names)),
  };
  return { target, values, isMet: holds(target.rule, headroom) };
}

/** How many of how many, for a share that is a plain count. */
function countsOfShare({ metric, code }: CheckTarget, ...models: MetricCalculator[]): Partial<Check> {
  const flags = metric.column !== undefined && metric.number?.statistic === 'mean' ? metric.number.of : null;
  const isCount = ({ side }: MetricCalculator): boolean =>
    side.runs.length === 1 &&
    !side.dataset.design.isWeighted &&
    (metric.proportion ?? (flags !== null && side.numbers(flags)[0].holdsOnlyFlags));
  if (!models.every(isCount)) return {};
  const [now, baseline = null] = models.map((model) => model.fraction(metric, code));
  return { counts: { now, baseline } };
}

function flipValues({ rule, code }: CheckTarget, pair: PairedModels, names: string[]): Partial<Check> {
  const { metric, into } = rule;
  if (metric.column !== undefined) return numberLosses(rule, pair.now, pair.baseline).counts();
  if (pair.now.dataset.answers.isGraded) return code === EMPTY ? new RowLosses(pair.now, pair.baseline).counts() : {};
  if (!isLabelMetric(metric) || into !== null || metric.name === 'coverage') return {};
  const flips = pair.flips();
  const ofClass = code === EMPTY ? null : (flips.classes.get(code) ?? noFlips());
  const moves = new Map<number, number>();
  for (const { brokenInto } of ofClass ? [ofClass] : flips.classes.values())
    for (const [other, rows] of brokenInto) moves.set(other, (moves.get(other) ?? 0) + rows);
  const [commonest] = [...moves].sort(([a, rowsOfA], [b, rowsOfB]) => rowsOfB - rowsOfA || a - b);
  const { broken, fixed } = ofClass ?? flips;
  return {
    broken,
    fixed,
    movedTo: commonest ? { label: labelOf(commonest[0], names), rows: commonest[1] } : null,
    ...(ofClass && !metric.tracks && { falseAlarms: { raised: ofClass.alarmsRaised, cleared: ofClass.alarmsCleared } }),
  };
}

import type { Classes } from '../../data/dataset.js';
import { noFlips } from '../../data/flips.js';
import type { PairedModels } from '../../data/paired-models.js';
import { RowLosses } from '../../data/row-losses.js';
import { EMPTY, labelOf } from '../../data/tally.js';
import type { MetricCalculator } from '../../metrics/calculator.js';
import { isLabelMetric } from '../../metrics/metric.js';
import type { Check } from '../../result/schema.js';
import type { Comparison, Hypothesis, NoiseTest } from '../../stats/noise-test.js';
import type { RunTest } from '../../stats/run-test.js';
import { wholeRows } from '../../text/numbers.js';
import { numberLosses } from '../rows/number-rows.js';
import { demandsGain, holds, scaleOf, snapToZero } from '../rules/rule.js';
import type { Clauses } from '../search/slice-search.js';
import type { CheckTarget } from './targets.js';
import { limitOf } from './targets.js';

export interface CheckSettings {
  alpha: number;
  minSupport: number;
  /** Hears how far the noise tests are, which can take long. */
  onProgress?: (done: number, all: number) => void;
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
  test?: NoiseTest | RunTest;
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

/** A comparison's hypothesis, with the two values. */
export type Movement = Hypothesis & { value: number; old: number };

/** How a metric moved in a comparison, as the rule asks it. Null when either value is undefined. */
export function movementOf({ rule, metric, code }: CheckTarget, comparison: Comparison): Movement | null {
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

/** The rows, or with weights their weight, that some headroom comes to. Null for a metric that is no share of rows. */
export function spareRows({ metric, code, rule }: CheckTarget, now: MetricCalculator, headroom: number): number | null {
  if (!metric.tracks) return null;
  const [, total] = now.fraction(metric, code);
  if (now.side.dataset.design.isWeighted) return headroom * total;
  const rows = Math.round(total);
  return rule.operator.endsWith('=') ? wholeRows(headroom, rows) : -wholeRows(-headroom, rows) - 1;
}

export function measureMovement(target: CheckTarget, movement: Movement, { names }: Classes): Measurement {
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
export function countsOfShare({ metric, code }: CheckTarget, ...models: MetricCalculator[]): Partial<Check> {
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

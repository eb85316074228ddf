import { cached } from '../../data/cached.js';
import { trueClasses } from '../../data/margins.js';
import type { MetricCalculator } from '../../metrics/calculator.js';
import type { Metric } from '../../metrics/metric.js';
import type { Check } from '../../result/schema.js';
import { noiseTest } from '../../stats/choose-test.js';
import { type Comparison, type Hypothesis, type NoiseTest, taroneLevel } from '../../stats/noise-test.js';
import { type RunTest, type Spread, sharedSpreads, spreadOf } from '../../stats/run-test.js';
import { TOLERANCE, wholeRows } from '../../text/numbers.js';
import { demandsGain, EVERY_CLASS, needsBaseline, pointOf, snapToZero } from '../rules/rule.js';
import { type CheckTarget, limitOf } from './targets.js';

export interface Judged {
  target: CheckTarget;
  check: Check;
  /** For `+ noise`: the test that has the last word. */
  test?: NoiseTest | RunTest;
  /** The check could not fail even if every row went wrong. */
  tooFew?: boolean;
}

export const UNMEASURED = {
  at: null,
  where: null,
  value: null,
  baseline: null,
  change: null,
  p: null,
  headroom: null,
  headroomRows: null,
};

export function conclude(
  target: CheckTarget,
  outcome: 'pass' | 'fail' | 'skip',
  reason: string,
  measured?: Partial<Check>,
): Judged {
  const { rule, label, view } = target;
  const point = pointOf(rule);
  const check: Check = {
    rule: rule.text,
    metric: rule.metric.name,
    class: label,
    slice: view.slice,
    ...UNMEASURED,
    at: point && { metric: point.metric, value: point.value, threshold: null },
    where: rule.where.length > 0 ? rule.where : null,
    from: rule.fromBest ? 'best' : needsBaseline(rule) ? 'baseline' : null,
    limit: rule.relative ? null : rule.limit,
    ...measured,
    reason,
    status: outcome === 'fail' && rule.warn ? 'warn' : outcome,
    comparison: needsBaseline(rule),
    default: rule.isDefault,
  };
  return { target, check };
}

/** The rows, or with weights their weight, that some headroom comes to. Null for a metric that is no share of rows. */
export function spareRows(
  { metric, code, rule }: CheckTarget,
  calculator: MetricCalculator,
  headroom: number,
): number | null {
  if (!metric.tracks) return null;
  const [, total] = calculator.fraction(metric, code);
  if (calculator.side.dataset.weights) return headroom * total;
  const rows = Math.round(total);
  return rule.operator.endsWith('=') ? wholeRows(headroom, rows) : -wholeRows(-headroom, rows) - 1;
}

/** How a metric moved in a comparison, as the rule asks it. Null when either value is undefined. */
export function hypothesisOf(
  { rule, metric, code }: CheckTarget,
  comparison: Comparison,
): (Hypothesis & { value: number; old: number }) | null {
  const [value, old] = [comparison.now.value(metric, code), comparison.baseline.value(metric, code)];
  if (value === null || old === null) return null;
  const direction = rule.change === 'drop' ? -1 : 1;
  const limit = limitOf(rule, old);
  return {
    ...comparison,
    metric,
    code,
    direction,
    limit,
    excess: snapToZero(direction * snapToZero(value - old) - limit),
    value,
    old,
  };
}

/** What a check records of a question. */
export function measuredOf(
  target: CheckTarget,
  { value, old, limit, excess, now }: Hypothesis & { value: number; old: number },
): Movement {
  const headroom = snapToZero(demandsGain(target.rule) ? excess : -excess);
  return {
    value,
    baseline: old,
    change: snapToZero(value - old),
    limit,
    headroom,
    headroomRows: spareRows(target, now, headroom),
  };
}

export type Movement = Record<'value' | 'baseline' | 'change' | 'limit' | 'headroom', number> &
  Pick<Check, 'headroomRows'>;

const sharedKept = new WeakMap<Comparison, Map<Metric, Map<number, Spread>>>();

export function testOf(
  { rule, metric, code }: CheckTarget,
  comparison: Comparison,
  hypothesis: Hypothesis,
): NoiseTest | RunTest {
  const hasRuns = [comparison.now, comparison.baseline].some(({ side }) => side.model.distinct.length > 1);
  if (!hasRuns || rule.className !== EVERY_CLASS)
    return noiseTest(hypothesis, hasRuns ? spreadOf(comparison, hypothesis) : null);
  const byMetric = cached(sharedKept, comparison, () => new Map<Metric, Map<number, Spread>>());
  const spreads = cached(byMetric, metric, () =>
    sharedSpreads(comparison, metric, trueClasses(comparison.now.side.margins)),
  );
  return noiseTest(hypothesis, spreads.get(code) ?? null);
}

export function isBeyondNoise(p: number, level: number): boolean {
  return p <= level * (1 + TOLERANCE);
}

/** Each test's level. Those of rules that can fail share `alpha`; a warning or a demanded gain has all of it. */
export function levelsOf(
  tested: { target: CheckTarget; test?: Pick<NoiseTest, 'smallest'> }[],
  alpha: number,
): (target: CheckTarget) => number {
  const shares = ({ rule }: CheckTarget): boolean => !rule.warn && !demandsGain(rule);
  const level = taroneLevel(
    tested.flatMap(({ target, test }) => (test && shares(target) ? [test] : [])),
    alpha,
  );
  return (target) => (shares(target) ? level : alpha);
}

import { cached } from '../../data/cached.js';
import { trueClasses } from '../../data/margins.js';
import type { Meter } from '../../metrics/calculator.js';
import type { Metric } from '../../metrics/metric.js';
import type { Check } from '../../result/schema.js';
import { noiseTest } from '../../stats/choose-test.js';
import { type Comparison, type NoiseTest, type Question, taroneLevel } from '../../stats/noise-test.js';
import { type RunTest, type Spread, sharedSpreads, spreadOf } from '../../stats/run-test.js';
import { TOLERANCE, wholeRows } from '../../text/numbers.js';
import { demandsGain, dustless, EVERY_CLASS, needsBaseline, pointOf } from '../rules/rule.js';
import { limitOf, type Subject } from './targets.js';

export interface Judged {
  subject: Subject;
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
  subject: Subject,
  outcome: 'pass' | 'fail' | 'skip',
  reason: string,
  measured?: Partial<Check>,
): Judged {
  const { rule, label, view } = subject;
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
  return { subject, check };
}

/** The rows, or with weights their weight, that some headroom comes to. Null for a metric that is no share of rows. */
export function spareRows({ metric, code, rule }: Subject, meter: Meter, headroom: number): number | null {
  if (!metric.tracks) return null;
  const [, total] = meter.fraction(metric, code);
  if (meter.side.dataset.weights) return headroom * total;
  const rows = Math.round(total);
  return rule.operator.endsWith('=') ? wholeRows(headroom, rows) : -wholeRows(-headroom, rows) - 1;
}

/** How a metric moved in a comparison, as the rule asks it. Null when either value is undefined. */
export function questionOf(
  { rule, metric, code }: Subject,
  comparison: Comparison,
): (Question & { value: number; old: number }) | null {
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
    excess: dustless(direction * dustless(value - old) - limit),
    value,
    old,
  };
}

/** What a check records of a question. */
export function measuredOf(
  subject: Subject,
  { value, old, limit, excess, now }: Question & { value: number; old: number },
): Movement {
  const headroom = dustless(demandsGain(subject.rule) ? excess : -excess);
  return {
    value,
    baseline: old,
    change: dustless(value - old),
    limit,
    headroom,
    headroomRows: spareRows(subject, now, headroom),
  };
}

export type Movement = Record<'value' | 'baseline' | 'change' | 'limit' | 'headroom', number> &
  Pick<Check, 'headroomRows'>;

const sharedKept = new WeakMap<Comparison, Map<Metric, Map<number, Spread>>>();

export function testOf(
  { rule, metric, code }: Subject,
  comparison: Comparison,
  question: Question,
): NoiseTest | RunTest {
  const hasRuns = [comparison.now, comparison.baseline].some(({ side }) => side.model.distinct.length > 1);
  if (!hasRuns || rule.target !== EVERY_CLASS)
    return noiseTest(question, hasRuns ? spreadOf(comparison, question) : null);
  const byMetric = cached(sharedKept, comparison, () => new Map<Metric, Map<number, Spread>>());
  const spreads = cached(byMetric, metric, () =>
    sharedSpreads(comparison, metric, trueClasses(comparison.now.side.margins)),
  );
  return noiseTest(question, spreads.get(code) ?? null);
}

export function isBeyondNoise(p: number, level: number): boolean {
  return p <= level * (1 + TOLERANCE);
}

/** Each test's level. Those of rules that can fail share `alpha`; a warning or a demanded gain has all of it. */
export function levelsOf(
  tested: { subject: Subject; test?: Pick<NoiseTest, 'smallest'> }[],
  alpha: number,
): (subject: Subject) => number {
  const shares = ({ rule }: Subject): boolean => !rule.warn && !demandsGain(rule);
  const level = taroneLevel(
    tested.flatMap(({ subject, test }) => (test && shares(subject) ? [test] : [])),
    alpha,
  );
  return (subject) => (shares(subject) ? level : alpha);
}

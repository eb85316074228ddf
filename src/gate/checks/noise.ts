import { cached } from '../../data/cached.js';
import { isLabelMetric, type Metric } from '../../metrics/metric.js';
import { noiseTest } from '../../stats/choose-test.js';
import { type Comparison, type Hypothesis, type NoiseTest, taroneLevel } from '../../stats/noise-test.js';
import { runTest, type Spread, sharedSpreads, spreadOf } from '../../stats/run-test.js';
import { TOLERANCE } from '../../text/numbers.js';
import { demandsGain, EVERY_CLASS, type Rule } from '../rules/rule.js';
import { type CheckTarget, type Measurement, movementOf } from './measurement.js';

// The second step of a check with `+ noise`: whether chance could explain it.

const sharedKept = new WeakMap<Comparison, Map<Metric, Map<number, Spread>>>();

function spreadFor({ rule, metric, code }: CheckTarget, comparison: Comparison, asked: Hypothesis): Spread | null {
  if ([comparison.now, comparison.baseline].every((side) => side.distinctRuns(metric).length === 1)) return null;
  if (rule.className !== EVERY_CLASS) return spreadOf(comparison, asked);
  const byMetric = cached(sharedKept, comparison, () => new Map<Metric, Map<number, Spread>>());
  return cached(byMetric, metric, () => sharedSpreads(comparison, metric)).get(code) ?? null;
}

export function testOf(target: CheckTarget, comparison: Comparison, hypothesis: Hypothesis): NoiseTest {
  const [overUnits, spread] = [noiseTest(hypothesis), spreadFor(target, comparison, hypothesis)];
  return spread ? runTest(hypothesis, overUnits, spread) : overUnits;
}

/** The limit is set at the change itself, where no test caps anything. */
export function varianceOfChange(target: CheckTarget, comparison: Comparison): number {
  const { metric, code } = target;
  const [value, old] = [comparison.now, comparison.baseline].map((calculator) => calculator.value(metric, code) ?? 0);
  const [direction, limit] = [value < old ? -1 : 1, Math.abs(value - old)] as const;
  const hypothesis = { metric, code, value, old, direction, limit, ofBaseline: 0, excess: 0, ...comparison };
  return testOf(target, comparison, hypothesis).variance();
}

export function isSignificant(p: number, level: number): boolean {
  return p <= level * (1 + TOLERANCE);
}

/** Whether a check takes a share of `alpha`. A default that is written again keeps its own, so no other check moves. */
export function sharesAlpha({ rule, replaced }: CheckTarget): boolean {
  return [rule, replaced].some((each) => each?.noise && !each.warn && !demandsGain(each) && !each.disparity);
}

type Tested = Pick<Measurement, 'target' | 'unmeasurable'> & { test?: Pick<NoiseTest, 'smallest'> };

/** A looser limit can put a test out of reach, which would leave more of `alpha` to the others. */
function testsOf({ target, test, unmeasurable }: Tested): Pick<NoiseTest, 'smallest'>[] {
  const { replaced: rule, view } = target;
  const isPlain = rule && !rule.fromBest && !rule.anywhere && !unmeasurable;
  const movement = isPlain && view.compared && movementOf({ ...target, rule }, view.compared);
  const usual = movement && testOf({ ...target, rule }, view.compared as Comparison, movement);
  const smallest = Math.min(test?.smallest ?? Infinity, usual ? usual.smallest : Infinity);
  return smallest === Infinity ? [] : [{ smallest }];
}

/** Each test's level. A warning or a demanded gain has all of `alpha`, and a gap shares it among the rule's classes. */
export function levelsOf(tested: Tested[], alpha: number): (target: CheckTarget) => number {
  const level = taroneLevel(tested.filter(({ target }) => sharesAlpha(target)).flatMap(testsOf), alpha);
  const classes = new Map<Rule, number>();
  for (const { target, test } of tested)
    if (test && target.rule.disparity) classes.set(target.rule, (classes.get(target.rule) ?? 0) + 1);
  return (target) => (sharesAlpha(target) ? level : alpha / (classes.get(target.rule) ?? 1));
}

/** Adds what the test finds to the measurement, and lets go of the test with all its sums. */
export function runNoiseTest(measurement: Measurement, level: number): Measurement {
  const { target, values, test, isMet } = measurement;
  if (!test) return measurement;
  const isGain = demandsGain(target.rule);
  // A sampled test takes time, and cannot change a drop within its limit, or a gain short of its demand.
  const matters = isMet === isGain;
  const p = matters || test.isQuick ? test.p(level) : null;
  const isBeyondNoise = matters && p !== null ? isSignificant(p, level) : undefined;
  values.p = p;
  if (test.overRuns) {
    const resolution = matters || isLabelMetric(target.metric) ? test.overRuns.resolution(level) : null;
    if (resolution) values.resolution = resolution;
    if (isBeyondNoise === false && isSignificant(test.overRuns.overUnits.p(level), level)) values.tooFew = 'runs';
  }
  if (!isGain && !isBeyondNoise && (test.ifAllBroke ?? 0) > level)
    values.tooFew = target.view.all.side.dataset.design.unitName;
  return Object.assign(measurement, { isBeyondNoise, test: undefined });
}

import { lazy } from '../data/cached.js';
import { LIMITS } from '../data/limits.js';
import { trueClasses } from '../data/margins.js';
import { squaredDeviations, sumOf } from '../data/rows.js';
import type { Metric, MetricRef } from '../metrics/metric.js';
import { excessTail, studentCritical } from './distributions.js';
import type { Comparison, Hypothesis, NoiseTest, Resolution } from './noise-test.js';

/** How much a metric varies from run to run, pooled within both models. */
export interface Spread {
  variance: number;
  freedom: number;
}

/** What the classes' common spread counts for in each one's own, in degrees of freedom. */
const SHARED_FREEDOM = 4;

/** A number that has risen by a share of the baseline's varies by that much more. */
function growthOf({ metric, direction, ofBaseline = 0 }: MetricRef & Partial<Hypothesis>): number {
  return metric.hasUnit && direction === 1 ? 1 + ofBaseline : 1;
}

/** Null when neither model has two runs that differ. */
export function spreadOf({ now, baseline }: Comparison, asked: MetricRef & Partial<Hypothesis>): Spread | null {
  const [current, old] = [now, baseline].map((calculator) => calculator.runValues(asked.metric, asked.code));
  const freedom = current.length + old.length - 2;
  if (freedom === 0 || [...current, ...old].includes(null)) return null;
  const squares = squaredDeviations(current as number[]) + growthOf(asked) ** 2 * squaredDeviations(old as number[]);
  return { variance: squares / freedom, freedom };
}

/** For a rule on every class. A few runs cannot estimate each class's spread alone, so each leans on all. */
export function sharedSpreads(comparison: Comparison, metric: Metric): Map<number, Spread> {
  const { support } = comparison.now.side.marginsIn('rows');
  const ofClasses = trueClasses(comparison.now.side.margins).flatMap((code) => {
    const spread = spreadOf(comparison, { metric, code });
    return spread ? [{ code, ...spread }] : [];
  });
  const usual = sumOf(ofClasses, ({ code, variance }) => variance * support[code]) / ofClasses.length;
  // The others can lend no more than they have.
  const ofOthers = sumOf(ofClasses.slice(1), ({ freedom }) => freedom);
  const lent = Math.min(SHARED_FREEDOM, ofOthers);
  const shared = ({ code, variance, freedom }: Spread & { code: number }): Spread => ({
    variance: (freedom * variance + (lent * usual) / support[code]) / (freedom + lent),
    freedom: freedom + lent,
  });
  return new Map(ofClasses.map((each) => [each.code, shared(each)]));
}

/** A t-test whose variance is the units' plus the runs'. The test over units must reject too. */
export function runTest(hypothesis: Hypothesis, overUnits: NoiseTest, spread: Spread): NoiseTest {
  const { now, baseline, metric, code, direction, excess, limit } = hypothesis;
  const runs = [now, baseline].map((side) => side.distinctRuns(metric).length);
  const ofUnits = lazy(overUnits.variance);
  const withUnits = (ofRuns: number, runFreedom: number): Spread => {
    const variance = ofUnits() + ofRuns;
    // Satterthwaite's degrees of freedom.
    const freedom = variance ** 2 / (ofRuns ** 2 / runFreedom + ofUnits() ** 2 / Math.max(1, now.side.unitCount() - 1));
    return { variance, freedom: variance > 0 ? freedom : Infinity };
  };
  const combined = ([current, old]: number[]): Spread =>
    withUnits(spread.variance * (1 / current + 1 / old), spread.freedom + current + old - runs[0] - runs[1]);
  /** One ruined run widens the spread enough to hide the others, so the best is also held to the baseline's alone. */
  const pOfBestRun = (): number => {
    const [current, old] = [now, baseline].map((side) => side.runValues(metric, code) as number[]);
    if (current.length < 2 || old.length < 2) return 1;
    const shortfall = Math.min(...current.map((value) => direction * (value - hypothesis.value)));
    const ofRun = (growthOf(hypothesis) ** 2 * squaredDeviations(old)) / (old.length - 1);
    const { variance, freedom } = withUnits(ofRun * (1 + 1 / old.length), old.length - 1);
    return excessTail(excess + shortfall, variance, freedom);
  };
  const p = (level: number): number => {
    const { variance, freedom } = combined(runs);
    const ofRuns = Math.min(excessTail(excess, variance, freedom), pOfBestRun());
    return ofRuns > level ? ofRuns : Math.max(ofRuns, overUnits.p(level));
  };
  const resolution = (level: number): Resolution | null => {
    const { variance, freedom } = combined(runs);
    if (!Number.isFinite(variance)) return null;
    const suffices = (each: number): boolean => {
      const then = combined([each, each]);
      return excessTail(limit, then.variance, then.freedom) <= level;
    };
    const needed = suffices(LIMITS.runs) ? [...Array(LIMITS.runs + 1).keys()].slice(2).find(suffices) : undefined;
    const smallest = limit + (variance > 0 ? studentCritical(level, freedom) * Math.sqrt(variance) : 0);
    return { spread: Math.sqrt(spread.variance), smallest, needed: needed ?? null };
  };
  const variance = (): number => combined(runs).variance;
  return { ...overUnits, isQuick: false, p, variance, overRuns: { resolution, overUnits } };
}

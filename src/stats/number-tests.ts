import { changesIn, UnitList } from '../data/units.js';
import type { NumberStatistic } from '../metrics/metric.js';
import { differenceOf } from '../text/numbers.js';
import { logGamma } from './distributions.js';
import { effectiveSize, unitsCompared, unitsWorth } from './effective-rows.js';
import { meanTest } from './mean-test.js';
import { type Comparison, type Hypothesis, isSimple, type NoiseTest } from './noise-test.js';
import { quantileTest } from './quantile-test.js';
import { missesOf, signFlipTest, twoShareTest } from './share-tests.js';

/** How much each paired row's number moved in the direction asked about. */
export function rowChanges({ now, baseline, direction }: Hypothesis, { of }: NumberStatistic): Float64Array {
  const [after, before] = [now, baseline].map(({ side }) => side.meanNumbers(of) as Float64Array);
  return after.map((value, index) => direction * differenceOf(value, before[index]));
}

export function holdsOnlyFlags({ now, baseline }: Comparison, { of }: NumberStatistic): boolean {
  return [now, baseline].every(({ side }) => side.numbers(of).every((sample) => sample.holdsOnlyFlags));
}

/** The mean of numbers that are all 0 or 1 is a share, and has the tests for shares. `scale` turns it into the metric. */
function flagTest(hypothesis: Hypothesis, number: NumberStatistic, scale: number): NoiseTest {
  const { now, baseline, pair } = hypothesis;
  const [limit, excess, total] = [hypothesis.limit / scale, hypothesis.excess / scale, now.side.weight];
  const old = missesOf(hypothesis.old / scale, hypothesis, unitsWorth(baseline));
  const current = missesOf(hypothesis.value / scale, hypothesis, unitsWorth(now));
  if (!pair) return twoShareTest(current, old, limit, isSimple(hypothesis));

  const list = new UnitList();
  for (const change of now.side.unitSums(rowChanges(hypothesis, number), true)) {
    if (Math.abs(change) > total * Number.EPSILON) list.put(0, change);
    list.close(1);
  }
  const changes = changesIn(list.finish(), 0);
  const rows = effectiveSize(now.side);
  const share = { changes, total, units: old.rows, rows, sound: old.rows - old.misses, isSimple: isSimple(hypothesis) };
  const test = signFlipTest(share, { now, limit, excess });
  return { ...test, variance: () => test.variance() * scale ** 2 };
}

/**
 * How often two equally good models would have every unit point the same way: of all units, and of those that changed.
 * No p-value is smaller, although a few units that agree have no variance.
 */
function chanceOfAgreement(hypothesis: Hypothesis, number: NumberStatistic): { all: number; changed: number } {
  const [units, others] = [hypothesis.now, hypothesis.baseline].map(({ side }) => side.unitCount());
  if (!hypothesis.pair) {
    const all = Math.exp(logGamma(units + 1) + logGamma(others + 1) - logGamma(units + others + 1));
    return { all, changed: all };
  }
  const changed = rowChanges(hypothesis, number).reduce((count, change) => count + Number(change !== 0), 0);
  return { all: 0.5 ** units, changed: 0.5 ** Math.min(units, changed) };
}

export function numberTest(hypothesis: Hypothesis, number: NumberStatistic): NoiseTest {
  const { now, pair, ofBaseline } = hypothesis;
  const units = unitsCompared(hypothesis);
  const test = (number.statistic === 'quantile' ? quantileTest : meanTest)(hypothesis, number, units);
  // Sums over different rows are no shares of one total.
  const isShare = number.statistic === 'mean' || (number.statistic === 'sum' && pair !== null);
  if (isShare && holdsOnlyFlags(hypothesis, number)) {
    const ofShare = flagTest(hypothesis, number, number.statistic === 'sum' ? now.side.weight : 1);
    // A limit that is a share of the baseline's value varies with that value, which only the mean's test allows for.
    return ofBaseline ? { ...ofShare, p: (level) => Math.max(test.p(level), ofShare.p(level)) } : ofShare;
  }
  const { all, changed } = chanceOfAgreement(hypothesis, number);
  return { ...test, smallest: changed, ifAllBroke: all, p: (level) => Math.max(changed, test.p(level)) };
}

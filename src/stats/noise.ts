import { collapsedTally } from '../data/flips.js';
import { COLLAPSED_SIZE, collapsedCells, countsOf, type Margins, ONE } from '../data/margins.js';
import type { Compared } from '../gate/views.js';
import type { Meter } from '../metrics/meter.js';
import { divide, type Metric } from '../metrics/metric.js';
import { wholeRows } from '../text/numbers.js';
import { fisherTest, type Misses, mcnemarTest, type NoiseTest } from './exact-tests.js';
import { permutationTest, type Statistic, twoSampleTest } from './sampled-tests.js';

/** The wrong rows among all, for a metric that tracks rows. */
export function missesOf(meter: Meter, metric: Metric, code: number): Misses {
  const [counted, rows] = meter.fraction(metric, code);
  return { misses: metric.tracks === 'hits' ? rows - counted : counted, rows };
}

/** The test of whether `worsening` passes `limit` by more than chance explains. */
export function noiseTest(
  metric: Metric,
  code: number,
  compared: Compared,
  worsening: number,
  limit: number,
): NoiseTest {
  const { now, before, tally } = compared;
  const { flips, basis } = now;
  const ofClass = metric.reads === 'counts';
  if (metric.tracks) {
    const current = missesOf(now, metric, code);
    const forgiven = wholeRows(limit, current.rows);
    if (!flips) return fisherTest(current, missesOf(before, metric, code), forgiven);
    const { broken, fixed } = ofClass ? flips.classes[code] : flips;
    return mcnemarTest(broken, fixed, forgiven);
  }
  if (!ofClass && metric.reads !== 'margins') throw new Error(`${metric.name} has no noise test`);

  const value = (margins: Margins): number | null =>
    divide(ofClass ? metric.fraction(countsOf(margins, ONE), basis.beta) : metric.fraction(margins, basis));
  const statistic: Statistic = {
    size: ofClass ? COLLAPSED_SIZE : now.side.margins.support.length,
    penalty: ofClass ? undefined : metric.penalty?.(basis),
    excess: worsening - limit,
    worsening: (drawnNow, drawnBefore) => {
      const [after, earlier] = [value(drawnNow), value(drawnBefore)];
      if (after === null || earlier === null) return null;
      return metric.better === 'lower' ? after - earlier : earlier - after;
    },
  };
  if (tally && flips) {
    return permutationTest(ofClass ? collapsedTally(now.counts(code), flips.classes[code]) : tally, statistic);
  }
  const [cellsNow, cellsBefore] = [now, before].map((meter) =>
    ofClass ? collapsedCells(meter.counts(code)) : meter.side.cells,
  );
  return twoSampleTest(cellsNow, cellsBefore, statistic);
}

/** Whether the check would stay within noise even if every one of its rows went wrong. */
export function tooFewRows(
  metric: Metric,
  code: number,
  { now, before }: Compared,
  limit: number,
  level: number,
): boolean {
  if (!metric.tracks) return false;
  const [{ rows }, earlier] = [missesOf(now, metric, code), missesOf(before, metric, code)];
  const forgiven = wholeRows(limit, rows);
  const worst = now.flips
    ? mcnemarTest(earlier.rows - earlier.misses, 0, forgiven).smallest
    : fisherTest({ misses: rows, rows }, earlier, forgiven).p(level);
  return worst > level;
}

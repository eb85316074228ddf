import type { Slice } from '../../data/dataset.js';
import { LIMITS } from '../../data/limits.js';
import { NumberSample } from '../../data/number-sample.js';
import type { MetricCalculator } from '../../metrics/calculator.js';
import { isLabelMetric, type Metric } from '../../metrics/metric.js';
import { meanOf } from '../../metrics/numbers.js';
import { conditionsText } from '../../result/check-words.js';
import { designRows, unitsWorth } from '../../stats/effective-rows.js';
import { type Estimate, gapP, gapRiseP, shareEstimate, withUsualVariance } from '../../stats/gap-tests.js';
import type { Comparison } from '../../stats/noise-test.js';
import { plural, quote } from '../../text/text.js';
import { EVERY_CLASS, headroomOf, holds, ruleError, scaleOf, snapToZero } from '../rules/rule.js';
import type { View } from '../views.js';
import { supportOf } from './measure.js';
import { type CheckTarget, type Measurement, undefinedForBaseline, undefinedValue, unmeasured } from './measurement.js';
import { varianceOfChange } from './noise.js';

// Measures a gap or a ratio between slices.

/** One slice's value in the new model, and for `gap rise` in the baseline. */
interface SliceValue {
  view: View;
  now: MetricCalculator;
  value: number;
  old: number;
}

function extremes(values: number[]): { low: number; high: number } {
  const low = values.reduce((best, value, index) => (value < values[best] ? index : best), 0);
  // Searching from the end names two different slices even when all are equal.
  return { low, high: values.reduce((best, value, index) => (value >= values[best] ? index : best), 0) };
}

/** The slices that count, or why they cannot be compared. */
function sliceValues(target: CheckTarget, minSupport: number): SliceValue[] | Measurement {
  const { rule, metric, code, slices = [] } = target;
  const hasRows = (side: MetricCalculator): boolean => Math.round(supportOf(target, side)) >= minSupport;
  const found: SliceValue[] = [];
  for (const view of slices) {
    const now = rule.change ? view.compared?.now : view.all;
    if (!now || !hasRows(now)) continue;
    const value = now.value(metric, code);
    if (value === null && now.undefinedByTruth(metric, code)) continue;
    if (value === null) return undefinedValue(target, {}, ` where ${conditionsText([view.slice as Slice])}`);
    const old = rule.change ? (view.compared?.baseline.value(metric, code) ?? null) : value;
    if (old !== null) found.push({ view, now, value, old });
  }
  if (found.length >= 2) return found;
  if (rule.change && target.view.compared?.baseline.value(metric, code) === null) return undefinedForBaseline(target);
  // A test set that has only now gained its second slice is no fault of the rule.
  if (rule.className === EVERY_CLASS || (rule.change && slices.filter(({ all }) => hasRows(all)).length >= 2))
    return unmeasured(target, 'was not checked: fewer than two slices have enough rows');
  throw ruleError(
    rule,
    `a ${rule.disparity} needs two slices in which ${quote(metric.name)} is defined on at least ${plural(minSupport, 'row')}, but there ${found.length === 1 ? 'is one' : 'are none'}. Lower \`min-support\`, or check the column.`,
  );
}

/** The p-value of a gap among the first so many slices. Their variances are those of the metric `capped`. */
function pAmong(target: CheckTarget, slices: SliceValue[], capped: Metric): (count: number) => number {
  const { rule, metric, code, view } = target;
  const varianceOf = (comparison: Comparison): number => varianceOfChange({ ...target, metric: capped }, comparison);
  const estimatesOf = (sides: MetricCalculator[]): Estimate[] => {
    const valueIn = (side: MetricCalculator, each = metric): number => side.value(each, code) as number;
    if (metric.proportion && isLabelMetric(metric))
      return sides.map((side) => shareEstimate(valueIn(side), designRows(side, metric, code)));
    const estimates = sides.map((side) => {
      // Two samples of one model differ by twice the variance of one.
      const variance = varianceOf({ now: side, baseline: side, pair: null }) / 2;
      const [value, rows] = [valueIn(side), Math.min(unitsWorth(side), supportOf(target, side))];
      return { value, rows, variance, freedom: rows - 1, shift: valueIn(side, capped) - value };
    });
    return withUsualVariance(estimates);
  };
  const now = estimatesOf(slices.map((slice) => slice.now));
  const [gap, ofHigher] = rule.disparity === 'gap' ? [rule.limit, 0] : [0, 1 - rule.limit];
  if (!rule.change) return () => gapP(now, gap, ofHigher, view.all.side.isSimple);
  const compared = slices.map((slice) => slice.view.compared as Comparison);
  const old = estimatesOf(compared.map(({ baseline }) => baseline));
  const ofChanges = now.map((each, index) => ({ ...each, variance: varianceOf(compared[index]) }));
  // For a share, half a row more broke, and half a row more was fixed.
  const variances = Number.isFinite(now[0].freedom)
    ? withUsualVariance(ofChanges).map(({ variance }) => variance)
    : ofChanges.map(({ variance, rows }) => variance + 1 / rows ** 2);
  const changes = now.map((each, index) => ({ now: each, baseline: old[index], change: variances[index] }));
  return (count) => {
    const { high, low } = extremes(slices.slice(0, count).map(({ value }) => value));
    // Half of the level goes to all slices, and half to the others.
    const correction = slices.length === 2 ? 1 : count === slices.length ? 2 : 2 * (slices.length - 2);
    return correction * gapRiseP(changes.slice(0, count), high, low, rule.limit);
  };
}

/** A number is capped where it lies this many widths of the middle 90% beyond them. */
const WIDTHS = 2;

/** A mean with the new model's wildest numbers capped, since one timeout would widen every slice's noise until it hid their gap. */
function cappedMean({ metric, view }: CheckTarget): Metric[] {
  if (metric.number?.statistic !== 'mean') return [];
  const [{ of }, { model }] = [metric.number, view.all.side];
  const all = new NumberSample(view.all.side.having(metric.column).meanNumbers(of) as Float64Array, null);
  const [lowest, low, high, highest] = [0, 0.05, 0.95, 1].map((share) => all.quantile(share) as number);
  const [least, most] = [low - WIDTHS * (high - low), high + WIDTHS * (high - low)];
  if (low === high || (lowest >= least && highest <= most)) return [];
  const cap = (value: number): number => Math.min(most, Math.max(least, value));
  return [
    { ...metric, ...meanOf((side, run) => (side.model === model ? (of(side, run)?.map(cap) ?? null) : of(side, run))) },
  ];
}

function measureAmong(target: CheckTarget, slices: SliceValue[]): Measurement {
  const { rule } = target;
  const ends = extremes(slices.map(({ value }) => value));
  const [low, high] = [slices[ends.low], slices[ends.high]];
  const scale = scaleOf(rule, low.value, high.value);
  // Slices that are all at 0 are all alike.
  const ratio = high.value === low.value ? 1 : low.value / high.value;
  const value = rule.disparity === 'gap' ? snapToZero(high.value - low.value, scale) : ratio;
  if (rule.disparity === 'ratio' && low.value < 0)
    throw ruleError(rule, 'a slice has a negative value, so the ratio means nothing. Use `gap`.');
  const oldEnds = extremes(slices.map(({ old }) => old));
  const baseline = rule.change ? snapToZero(slices[oldEnds.high].old - slices[oldEnds.low].old, scale) : null;
  const change = baseline === null ? null : snapToZero(value - baseline, scale);
  const headroom = headroomOf(rule, change ?? value);
  const between = { low: low.view.slice?.value ?? '', high: high.view.slice?.value ?? '' };
  const [ofLow, ofHigh] = [low, high].map((slice) => ({ value: slice.value, rows: supportOf(target, slice.now) }));
  const values = { value, baseline, change, headroom, between, betweenValues: { low: ofLow, high: ofHigh } };
  return { target, values, isMet: holds(rule, headroom) };
}

/** A rise is also sought among the two largest slices, the three largest and so on, since a tiny one can hide it. */
export function measureDisparity(target: CheckTarget, minSupport: number): Measurement {
  const { rule } = target;
  const found = sliceValues(target, minSupport);
  if (!Array.isArray(found)) return found;
  if (rule.noise && found.length > LIMITS.testedSlices)
    throw ruleError(
      rule,
      `there are over ${LIMITS.testedSlices} slices, which is the limit for \`+ noise\` here. Raise \`min-support\`, or use \`bands\`.`,
    );
  const slices = found.toSorted((a, b) => supportOf(target, b.now) - supportOf(target, a.now));
  const candidates = [{ count: slices.length, measurement: measureAmong(target, found) }];
  let [low, high] = [slices[0].value, slices[0].value];
  for (let count = 2; rule.change && count < slices.length; count++) {
    const { value } = slices[count - 1];
    // One more slice that leaves today's gap as it is can only widen the baseline's.
    if (value < low || value > high)
      candidates.push({ count, measurement: measureAmong(target, slices.slice(0, count)) });
    [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  const broken = candidates.filter(({ measurement }) => !measurement.isMet);
  const kept = new Set(found.map(({ view }) => view));
  const ofClass = rule.className === EVERY_CLASS ? ` for ${target.label}` : '';
  const leftOut = target.slices
    ?.filter((view) => !kept.has(view))
    .map(({ slice }) => `${slice?.column} = ${slice?.value}${ofClass}`);
  if (!rule.noise) return { ...(broken[0] ?? candidates[0]).measurement, leftOut };
  const tests =
    broken.length > 0 ? [target.metric, ...cappedMean(target)].map((each) => pAmong(target, slices, each)) : [];
  const tested = broken.map((each) => ({ ...each, p: Math.min(1, ...tests.map((pOf) => pOf(each.count))) }));
  const { measurement, p } = tested.sort((a, b) => a.p - b.p)[0] ?? { ...candidates[0], p: 1 };
  return { ...measurement, leftOut, test: { smallest: 0, p: () => p, variance: () => Number.NaN } };
}

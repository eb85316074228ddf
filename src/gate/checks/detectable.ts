import { EMPTY, sumOf } from '../../data/rows.js';
import type { Result } from '../../result/schema.js';
import { studentCritical } from '../../stats/distributions.js';
import { unitsCompared } from '../../stats/effective-rows.js';
import { type Comparison, type Hypothesis, taroneLevel } from '../../stats/noise-test.js';
import { demandsGain } from '../rules/rule.js';
import { supportOf } from './measure.js';
import { type CheckResult, type CheckTarget, movementOf } from './measurement.js';
import { sharesAlpha, varianceOfChange } from './noise.js';

// What a pass is worth: the smallest worsening that would have failed four times in five.

/** The normal quantile of four in five. */
const Z_80 = 0.8416;
/** A row that worsens is taken to become as bad as the baseline's rows are at this share from their worst. */
const WORST_SHARE = 0.02;
const STEPS = 12;

/** How much one row worsens, in the metric's unit, and how far the metric can worsen at all. */
function scopeOf({ metric, baseline, direction, old }: Hypothesis): { jump: number; room: number } {
  const samples = metric.number ? baseline.side.numbers(metric.number.of) : [];
  const isShare = samples.every(({ holdsOnlyFlags }) => holdsOnlyFlags);
  const [low, high] = isShare ? [0, 1] : metric.range;
  const worst = sumOf(samples, (each) => each.quantile(direction > 0 ? 1 - WORST_SHARE : WORST_SHARE) ?? 0);
  const jump = isShare ? 1 : Math.abs(worst / samples.length - old) || Math.abs(old);
  return { jump, room: direction > 0 ? high - old : old - low };
}

function smallestCaught({ target, check }: CheckResult, others: CheckTarget[], alpha: number): number {
  const movement = movementOf(target, target.view.compared as Comparison) as Hypothesis;
  const { now, limit, excess } = movement;
  const units = unitsCompared(movement);
  const { jump, room } = scopeOf(movement);
  // The rows that worsen add a variance of their own, and those that already did are taken out.
  const added = (change: number): number => (change * Math.max(jump - change, jump / 2)) / units;
  const seen = varianceOfChange(target, target.view.compared as Comparison) - added(Math.max(0, limit + excess));
  const variance = Math.max(0, seen || 0);
  let [caught, threshold] = [limit + jump / units, limit];
  for (let step = 0; step < STEPS; step++) {
    // A class that is too small for enough of its rows to break takes no share of `alpha`.
    const tests = others.map((other) => ({
      smallest: other.code === EMPTY ? 0 : 0.5 ** ((caught / jump) * supportOf(other, now)),
    }));
    const z = target.rule.noise ? studentCritical(Math.min(0.5, taroneLevel(tests, alpha)), Infinity) : 0;
    // Rows break whole, so on average it takes half a row more.
    threshold = limit + jump / units / 2 + z * Math.sqrt(variance + (threshold * jump) / units);
    // A few runs leave their spread in doubt, which takes more again.
    caught = Math.max(threshold, check.resolution?.smallest ?? 0) + Z_80 * Math.sqrt(variance + added(caught));
  }
  return caught <= room ? caught : Infinity;
}

/** For the task's headline, or without one, for the first mean that a rule compares. */
export function detectableOf(checked: CheckResult[], alpha: number): Pick<Result, 'detectable'> {
  const compared = checked.filter(({ target: { rule }, check }) => check.change !== null && !rule.fromBest);
  const overall = compared.filter(
    ({ target: { rule, view } }) =>
      !rule.anywhere && !rule.disparity && !demandsGain(rule) && !view.slice && view.where.length === 0,
  );
  const headline =
    overall.at(0)?.target.view.all.side.dataset.task.headline ??
    overall.find(({ target }) => target.metric.number?.statistic === 'mean')?.check.metric;
  const ofHeadline = overall.filter(({ check }) => check.metric === headline);
  if (headline === undefined || ofHeadline.length === 0) return {};
  const sharing = compared.map(({ target }) => target).filter((target) => sharesAlpha(target) && !target.rule.anywhere);
  const caught = ofHeadline
    .filter(({ target, check }) => !target.rule.warn && !(check.tooFew && check.tooFew !== 'runs'))
    .map((each) => smallestCaught(each, sharing, alpha));
  const least = Math.min(...caught);
  return { detectable: { metric: headline, change: Number.isFinite(least) ? least : null } };
}

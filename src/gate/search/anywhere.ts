import { farTailZ } from '../../stats/exact-tests.js';
import type { Comparison } from '../../stats/noise-test.js';
import type { Measurement, Movement } from '../checks/measurement.js';
import { measureMovement, movementOf } from '../checks/measurement.js';
import { isSignificant, testOf } from '../checks/noise.js';
import type { CheckTarget } from '../checks/targets.js';
import type { View, Views } from '../views.js';
import type { CandidateSlice } from './slice-search.js';
import { searchOf, sliceViewOf } from './slice-search.js';
import { effectiveRowsOf } from './slice-sums.js';

/** The slice behind each `anywhere` check that failed. */
export const failedSlices = new WeakMap<View, CandidateSlice>();

/** One check, on the slice with the least corrected p. Some tiny slice is always past the limit, so only that p decides. */
export function measureAnywhere(
  target: CheckTarget,
  views: Views,
  { alpha, minSupport }: { alpha: number; minSupport: number },
): Measurement {
  const { dataset, classes } = views.gateInput;
  const pair = target.view.compared?.pair;
  if (!pair) return { target, values: {}, unmeasurable: { kind: 'unpaired' } };
  const search = searchOf(pair, dataset.searched, minSupport);
  const ranked = search.best(({ sums }) => {
    const rows = effectiveRowsOf(sums);
    return farTailZ((sums.broken / sums.weight) * rows, (sums.fixed / sums.weight) * rows, rows, target.rule.limit);
  });

  let best: (Measurement & { p: number; slice: CandidateSlice }) | undefined;
  for (const slice of ranked) {
    if (best && (slice.p >= best.p || !isSignificant(slice.p, alpha))) break;
    const own = { ...target, ...sliceViewOf(slice, search, views) };
    const compared = own.view.compared as Comparison;
    const movement = movementOf(own, compared) as Movement;
    // The search takes every row as a unit, in one run. Other data must also fail its own test.
    const needsOwnTest = !pair.isSimple && isSignificant(slice.p, alpha);
    const ownP = needsOwnTest ? testOf(own, compared, movement).p(alpha / slice.correction) * slice.correction : 0;
    const p = Math.min(1, Math.max(slice.p, ownP));
    if (!best || p < best.p) best = { ...measureMovement(own, movement, classes), p, slice };
    if (isSignificant(p, alpha)) break;
  }
  if (!best) return { target, values: {}, unmeasurable: { kind: 'nothing-to-search' } };

  const { view } = best.target;
  const isMet = !isSignificant(best.p, alpha);
  if (!isMet) failedSlices.set(view, best.slice);
  const found = {
    p: best.p,
    where: view.where.length > 0 ? view.where : null,
    rows: view.all.side.size,
    headroomRows: null,
  };
  return { target: best.target, values: { ...best.values, ...found }, isMet, isBeyondNoise: isMet ? undefined : true };
}

import { farTailZ } from '../../stats/exact-tests.js';
import { type Comparison, isSimple } from '../../stats/noise-test.js';
import { measure, measureMovement } from '../checks/measure.js';
import { type CheckTarget, type Measurement, movementOf, unmeasured } from '../checks/measurement.js';
import { isSignificant, testOf } from '../checks/noise.js';
import type { Views } from '../views.js';
import { effectiveRowsOf } from './losses.js';
import { type Clauses, SliceSearch } from './slice-search.js';

/** One check, on the slice with the least corrected p. Some tiny slice is always past the limit, so only that p decides. */
export function measureAnywhere(target: CheckTarget, views: Views): Measurement {
  const [{ dataset, classes }, { alpha, minSupport }] = [views.gateInput, views.settings];
  const whole = target.view.compared;
  if (!whole?.pair)
    return unmeasured(target, "was not searched for slices: the baseline's rows do not pair with these");
  const hypothesis = movementOf(target, whole);
  if (!hypothesis) return measure(target, classes);
  const search = new SliceSearch(hypothesis, dataset.searched, minSupport);
  const { isShare } = search.losses.changed;
  const ranked = search.best(({ sums }) => {
    const { broken, fixed, weight, lossSquares } = sums;
    if (!isShare) return lossSquares > 0 ? (broken - fixed) / Math.sqrt(lossSquares) : 0;
    const rows = effectiveRowsOf(sums);
    return farTailZ((broken / weight) * rows, (fixed / weight) * rows, rows, target.rule.limit);
  });
  // The search is exact for a share of plain rows in one run. On other data, a slice must also fail its own test.
  const isExact = isShare && isSimple(hypothesis);

  let best: (Measurement & { p: number; clauses: Clauses }) | undefined;
  for (const slice of ranked) {
    if (best && (slice.p >= best.p || !isSignificant(slice.p, alpha))) break;
    const { clauses, correction } = slice;
    const inSlice = { ...target, ...search.viewOf(clauses, views) };
    const compared = inSlice.view.compared as Comparison;
    const movement = movementOf(inSlice, compared);
    if (!movement) continue;
    const needsOwnTest = !isExact && isSignificant(slice.p, alpha);
    const ownP = needsOwnTest ? testOf(inSlice, compared, movement).p(alpha / correction) * correction : 0;
    const p = Math.min(1, Math.max(slice.p, ownP));
    if (!best || p < best.p) best = { ...measureMovement(inSlice, movement, classes), p, clauses };
    if (isSignificant(p, alpha)) break;
  }
  if (!best) return unmeasured(target, 'was not searched for slices: no column gives one with enough rows');

  const { view } = best.target;
  const isMet = !isSignificant(best.p, alpha);
  const where = view.where.length > 0 ? view.where : null;
  const values = { ...best.values, p: best.p, where, rows: view.all.side.size, headroomRows: null };
  return { target: best.target, clauses: best.clauses, values, isMet, isBeyondNoise: isMet ? undefined : true };
}

import { can } from '../../data/task.js';
import { isLabelMetric } from '../../metrics/metric.js';
import { metricNamed } from '../../metrics/metric-table.js';
import type { Result } from '../../result/schema.js';
import { excessTail } from '../../stats/distributions.js';
import { varianceOfInfluence } from '../../stats/influence.js';
import type { Comparison } from '../../stats/noise-test.js';
import { TOLERANCE } from '../../text/numbers.js';
import type { CheckResult } from '../checks/measurement.js';
import { isSignificant } from '../checks/noise.js';
import { snapToZero } from '../rules/rule.js';
import { partsOf } from '../slice-columns.js';
import type { Views } from '../views.js';
import { failedSlices } from './anywhere.js';
import type { CandidateSlice, RankedSlice } from './slice-search.js';
import { type SliceSearch, searchOf, sliceViewOf } from './slice-search.js';
import type { SliceSums } from './slice-sums.js';
import { withoutSums } from './slice-sums.js';

// Where a loss is concentrated. That is not always its cause: it may be only a neighbour of it.

const dropOf = ({ broken, fixed, weight }: SliceSums): number => (broken - fixed) / weight;

/** The variance of one row's loss, and the rows that the slice is worth. Half a row keeps it above 0. */
function lossVariance(sums: SliceSums): { ofRow: number; rows: number } {
  const rows = sums.weight ** 2 / sums.squares;
  return { ofRow: Math.max(0, sums.lossSquares / sums.squares - dropOf(sums) ** 2) + 0.5 / rows, rows };
}

/** At most a third of the rows, with a drop outside of under a third of its own. */
function qualifies({ sums, parent }: CandidateSlice, { pair, leastRows }: SliceSearch): boolean {
  const { size, margins } = pair.now;
  const rest = withoutSums(parent, sums);
  // Rows that weigh next to nothing hold next to nothing of the loss, however many of them broke.
  const weighsEnough = sums.weight * size * (1 + TOLERANCE) >= leastRows * margins.total;
  return (
    3 * sums.rows <= size &&
    weighsEnough &&
    rest.weight > parent.weight * 1e-9 &&
    dropOf(sums) > 3 * Math.max(0, dropOf(rest))
  );
}

/** The two-sample z of the drop in the slice against the drop outside it. */
function contrastOf({ sums, parent }: CandidateSlice): number {
  const rest = withoutSums(parent, sums);
  const [inside, outside] = [sums, rest].map(lossVariance);
  // A slice whose rows all broke varies little by chance, so the variance outside it is its least.
  const variance = Math.max(inside.ofRow, outside.ofRow) / inside.rows + outside.ofRow / outside.rows;
  return (dropOf(sums) - dropOf(rest)) / Math.sqrt(variance);
}

/** The same contrast with groups as the units, since one broken group would otherwise pass for a slice. */
function pOverGroups(slice: RankedSlice, search: SliceSearch): number {
  const side = search.pair.now;
  const rest = withoutSums(slice.parent, slice.sums);
  const ofClass = slice.parts.length > 1 && slice.parts[0].range.code !== undefined;
  const [isInside, isInParent] = [slice.parts, slice.parts.slice(0, Number(ofClass))].map((parts) =>
    search.holds({ parts }),
  );
  const losses = new Float64Array(side.rows.length);
  for (const { place, loss } of search.losses.changed) losses[place] = loss;
  const { design } = side.dataset;
  const influences = losses.map((loss, place) => {
    const weight = isInParent(place) ? design.weightOf(side.rows[place]) * design.countOf(side.rows[place]) : 0;
    return isInside(place)
      ? (weight * (loss - dropOf(slice.sums))) / slice.sums.weight
      : (-weight * (loss - dropOf(rest))) / rest.weight;
  });
  const groups = design.groupsAmong(side.rows.filter((_, place) => isInside(place))) ?? 0;
  return (
    slice.correction * excessTail(dropOf(slice.sums) - dropOf(rest), varianceOfInfluence(influences, side), groups - 1)
  );
}

/** Sought only when a comparison of a label metric fails. */
export function causeOf(
  checked: CheckResult[],
  views: Views,
  { alpha, minSupport, sliceBy }: { alpha: number; minSupport: number; sliceBy: string[] },
): Pick<Result, 'cause' | 'searchedColumns'> {
  const { dataset } = views.gateInput;
  const pair = views.whole.compared?.pair;
  const failed = checked.filter(
    ({ target, check }) => check.status === 'fail' && target.rule.change && isLabelMetric(target.metric),
  );
  const reported = sliceBy
    .flatMap((name) => partsOf(dataset, name, views.bands))
    .filter((part) => typeof part !== 'string');
  const columns = [...new Map([...reported, ...dataset.searched].map((column) => [column.name, column])).values()];
  if (!pair || failed.length === 0 || columns.length === 0 || can(dataset.task.spec, 'items')) return { cause: null };

  const search = searchOf(pair, columns.length === dataset.searched.length ? dataset.searched : columns, minSupport);
  const searchedColumns = columns.map(({ name }) => name);
  const isReal = (slice: RankedSlice): boolean =>
    isSignificant(slice.p, alpha) && (!dataset.design.groups || isSignificant(pOverGroups(slice, search), alpha));
  const slice =
    failed.flatMap(({ target }) => failedSlices.get(target.view) ?? []).find((each) => qualifies(each, search)) ??
    search.best((each) => (qualifies(each, search) ? contrastOf(each) : null)).find(isReal);
  if (!slice) return { cause: null, searchedColumns };

  const { view, label } = sliceViewOf(slice, search, views);
  const { now, baseline } = view.compared as Comparison;
  const accuracy = metricNamed('accuracy', 'overall');
  const cause = {
    where: view.where,
    class: label,
    rows: view.all.side.size,
    value: now.value(accuracy) ?? 0,
    baseline: baseline.value(accuracy) ?? 0,
    changeElsewhere: snapToZero(-dropOf(withoutSums(slice.parent, slice.sums))),
  };
  return { cause, searchedColumns };
}

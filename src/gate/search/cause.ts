import { EMPTY } from '../../data/rows.js';
import type { MetricCalculator } from '../../metrics/calculator.js';
import { metricNamed } from '../../metrics/metric-table.js';
import type { Result } from '../../result/schema.js';
import { excessTail } from '../../stats/distributions.js';
import { varianceOfInfluence } from '../../stats/effective-rows.js';
import type { Comparison } from '../../stats/noise-test.js';
import { headlineOf } from '../../tasks/tasks.js';
import { TOLERANCE } from '../../text/numbers.js';
import { type CheckResult, movementOf } from '../checks/measurement.js';
import { isSignificant } from '../checks/noise.js';
import { demandsGain, type Rule, snapToZero, worseWay } from '../rules/rule.js';
import { partsOf } from '../slice-columns.js';
import type { Views } from '../views.js';
import { effectiveRowsOf, type SliceSums, withoutSums } from './losses.js';
import { type CandidateSlice, type Clauses, holds, parentOf, type RankedSlice, SliceSearch } from './slice-search.js';

// Where a loss is concentrated. That is not always its cause: it may be only a neighbour of it.

type Cause = NonNullable<Result['cause']>;

const MOST_CLASSES = 100;

const dropOf = ({ broken, fixed, weight }: SliceSums): number => (broken - fixed) / weight;

/** The variance of one row's loss, and the rows that the slice is worth. Half a row keeps it above 0. */
function lossVariance(sums: SliceSums): { ofRow: number; rows: number } {
  const rows = effectiveRowsOf(sums);
  const meanSquare = Math.min(1, (sums.lossSquares * rows) / sums.weight ** 2);
  return { ofRow: Math.max(0, meanSquare - dropOf(sums) ** 2) + 0.5 / rows, rows };
}

/** The rows weigh less than the fewest that a slice needs, while the others clearly lost more weight than they did. */
function isOutweighed(sums: SliceSums, { losses: { all }, leastRows }: SliceSearch): boolean {
  if (sums.weight * all.rows * (1 + TOLERANCE) >= leastRows * all.weight) return false;
  const { broken, fixed, lossSquares } = withoutSums(all, sums);
  return broken - fixed > Math.max(sums.broken - sums.fixed, 2 * Math.sqrt(Math.max(0, lossSquares)));
}

/** Under half of the rows, with a drop outside of under a third of its own. */
function qualifies({ sums, parent }: CandidateSlice, search: SliceSearch): boolean {
  if (2 * sums.rows >= search.losses.all.rows || dropOf(sums) <= TOLERANCE) return false;
  const rest = withoutSums(parent, sums);
  // A class that held outside the slice says little when all other classes lost about as much.
  if (2 * dropOf(withoutSums(search.losses.all, sums)) > dropOf(sums)) return false;
  return (
    rest.weight > parent.weight * 1e-9 && dropOf(sums) > 3 * dropOf(rest) + TOLERANCE && !isOutweighed(sums, search)
  );
}

/** The two-sample z of the drop in the slice against the drop outside it. */
function contrastOf({ sums, parent }: CandidateSlice): number {
  const rest = withoutSums(parent, sums);
  const [inside, outside] = [sums, rest].map(lossVariance);
  // A slice whose rows all broke varies little by chance, so the variance outside it is its least.
  const variance = Math.max(inside.ofRow, outside.ofRow) / inside.rows + outside.ofRow / outside.rows;
  // The same goes for a few rows outside of which none broke.
  const pooled = lossVariance(parent).ofRow * (1 / inside.rows + 1 / outside.rows);
  return (dropOf(sums) - dropOf(rest)) / Math.sqrt(Math.max(variance, pooled));
}

/** The same contrast with groups as the units, since one broken group would otherwise pass for a slice. */
function pOverGroups({ clauses, sums, parent, correction }: RankedSlice, search: SliceSearch): number {
  const { side } = search;
  const [rest, ofClass] = [withoutSums(parent, sums), parentOf(clauses)];
  const losses = new Float64Array(side.rows.length);
  const { changed } = search.losses;
  for (const [next, index] of changed.places.entries()) losses[index] = changed.losses[next];
  const { design } = side.dataset;
  const influences = losses.map((loss, index) => {
    const weight = holds(ofClass, index) ? design.weightOf(side.rows[index]) * design.countOf(side.rows[index]) : 0;
    return holds(clauses, index)
      ? (weight * (loss - dropOf(sums))) / sums.weight
      : (-weight * (loss - dropOf(rest))) / rest.weight;
  });
  const groups = design.groupsAmong(side.rows.filter((_, index) => holds(clauses, index)))?.count ?? 0;
  return correction * excessTail(dropOf(sums) - dropOf(rest), varianceOfInfluence(influences, side), groups - 1);
}

/** The classes whose recall clearly fell, the furthest first. */
function fallenClasses({ now, baseline, pair }: Comparison, names: string[]): NonNullable<Cause['alsoFell']> {
  const recall = (model: MetricCalculator, code: number): number =>
    model.value(metricNamed('recall', 'class'), code) ?? 0;
  return [...(pair?.flips().classes ?? [])]
    .filter(([, { broken, fixed }]) => broken - fixed > 2 * Math.sqrt(broken + fixed))
    .sort(([a], [b]) => a - b)
    .map(([code]) => ({ class: names[code], value: recall(now, code), baseline: recall(baseline, code) }))
    .sort((a, b) => a.value - a.baseline - (b.value - b.baseline));
}

function describe({ clauses, sums, parent }: CandidateSlice, search: SliceSearch, views: Views): Cause {
  const { metric, direction } = search.hypothesis;
  const [ofClass, { view, label }] = [parentOf(clauses), search.viewOf(clauses, views)];
  const among = (within: Clauses, but?: Clauses): Comparison => {
    const rows = search.side.rows.filter((_, index) => holds(within, index) && !(but && holds(but, index)));
    return views.onRows(rows, view.where).compared as Comparison;
  };
  const valuesIn = ({ now, baseline }: Comparison): number[] => [now.value(metric) ?? 0, baseline.value(metric) ?? 0];
  const [value, baseline] = valuesIn(view.compared as Comparison);
  // The sums of a share hold its change, which spares counting all other rows again.
  const [rest, oldRest] = search.losses.changed.isShare
    ? [direction * dropOf(withoutSums(parent, sums)), 0]
    : valuesIn(among(ofClass, clauses));
  const fallen = ofClass.length > 0 ? fallenClasses(among(clauses.slice(1)), views.gateInput.classes.names) : [];
  const alsoFell = fallen.filter((each) => each.class !== label).slice(0, MOST_CLASSES);
  return {
    where: view.where,
    class: label,
    rows: view.all.side.size,
    value,
    baseline,
    changeElsewhere: snapToZero(rest - oldRest, metric.hasUnit ? Math.abs(oldRest) : 1),
    ...(metric.name !== 'accuracy' && { metric: metric.name }),
    ...(alsoFell.length > 0 && { alsoFell }),
  };
}

/** Sought when a comparison fails: in the task's headline if that is about the answers, and otherwise in its number. */
export function causeOf(checked: CheckResult[], views: Views): Pick<Result, 'cause' | 'searchedColumns'> {
  const [{ dataset }, { alpha, minSupport, sliceBy }] = [views.gateInput, views.settings];
  const comparisons = checked.filter(
    ({ target: { rule, metric }, check }) =>
      check.status === 'fail' && rule.change && metric.needs !== 'scores' && !metric.isOfTruth,
  );
  const first = (comparisons.find(({ target }) => target.metric.column === undefined) ?? comparisons.at(0))?.target;
  const failed = comparisons.filter(({ target }) => target.metric.column === first?.metric.column);
  const reported = sliceBy
    .flatMap((name) => partsOf(dataset, name, views.bands))
    .filter((part) => typeof part !== 'string');
  const columns = [...dataset.searched, ...reported].filter(
    ({ name }, index, all) => all.findIndex((other) => other.name === name) === index,
  );
  const metric = first?.metric.column === undefined ? headlineOf(dataset.task) : first.metric;
  const { compared } = views.having(views.whole, metric?.column);
  if (!first || !metric || !compared?.pair || columns.length === 0) return { cause: null };
  const isRise = metric.better === 'neither' ? worseWay(first.rule) > 0 : metric.better === 'lower';
  const rule: Rule = { ...first.rule, change: isRise ? 'rise' : 'drop', limit: 0 };
  const hypothesis = movementOf({ ...first, rule, metric, code: EMPTY }, compared);
  if (!hypothesis) return { cause: null };

  const search = new SliceSearch(hypothesis, columns, minSupport);
  const searchedColumns = columns.map(({ name }) => name);
  const isReal = (slice: RankedSlice): boolean =>
    isSignificant(slice.p, alpha) && (!dataset.design.groups || isSignificant(pOverGroups(slice, search), alpha));
  const found = failed.flatMap(({ clauses }) => (clauses ? search.candidate(clauses) : []));
  const slice =
    found.find((each) => qualifies(each, search)) ??
    search.best((each) => (qualifies(each, search) ? contrastOf(each) : null)).find(isReal);
  // A wider gap, a missing gain or a drop from an earlier model may come with no loss that could be spread out.
  const isLoss = failed.some(({ target: { rule } }) => !rule.disparity && !rule.fromBest && !demandsGain(rule));
  if (!slice) return isLoss && search.hasConditions ? { cause: null, searchedColumns } : { cause: null };
  return { cause: describe(slice, search, views), searchedColumns };
}

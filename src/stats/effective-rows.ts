import { cached } from '../data/cached.js';
import { type Counts, countsOf, FIRST_CLASS, Margins } from '../data/margins.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import { dot, EMPTY, sumOf } from '../data/rows.js';
import { addUnit, unitsOf } from '../data/units.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import { type Fraction, isCountsMetric, type SumsMetric } from '../metrics/metric.js';
import { metricNamed } from '../metrics/metric-table.js';
import { TOLERANCE } from '../text/numbers.js';
import { studentCritical } from './distributions.js';
import type { Comparison } from './noise-test.js';

// How many independent rows of one weight would say as much about a share as these do.

export const Z_95 = 1.959963984540054;

const PARTS = ['tp', 'fn', 'fp', 'tn'] as const;
const WIDTH = PARTS.length;

/** Kish's (Σw)² / Σw², over all rows. */
export function effectiveSize({ weight, cells }: ModelOnRows): number {
  return weight ** 2 / sumOf(cells, ({ squares }) => squares);
}

/** The same, over the rows in the share's denominator. */
export function effectiveRows(calculator: MetricCalculator, metric: SumsMetric, code: number): number {
  const [, total] = calculator.fractionIn('weight', metric, code);
  if (!calculator.side.dataset.design.isWeighted || total === 0) return total;
  return total * (total / calculator.fractionIn('squares', metric, code)[1]);
}

/** For each class, the sums over groups of the products of its four counts. Under `EMPTY`, right and wrong rows. */
function groupProducts(side: ModelOnRows): Float64Array {
  const { size } = side.margins;
  const units = unitsOf(side);
  const products = new Float64Array(size * WIDTH * WIDTH);
  const one = new Margins(size);
  let totalSquares = 0;
  for (const [unit, copies] of units.copies.entries()) {
    addUnit(one.values, units, unit, 1);
    const slots = units.slots.slice(units.starts[unit], units.starts[unit + 1]);
    const touched = slots.map((slot) => (slot < FIRST_CLASS ? EMPTY : (slot - FIRST_CLASS) % size));
    for (const code of new Set(touched)) {
      const counts =
        code === EMPTY ? { tp: one.correct, fn: one.total - one.correct, fp: 0, tn: 0 } : countsOf(one, code);
      for (let at = 0; at < WIDTH * WIDTH; at++)
        products[code * WIDTH * WIDTH + at] += copies * counts[PARTS[at % WIDTH]] * counts[PARTS[at >> 2]];
      products[(code + 1) * WIDTH * WIDTH - 1] -= copies * one.total ** 2;
    }
    totalSquares += copies * one.total ** 2;
    for (const slot of slots) one.values[slot] = 0;
  }
  // A group without the class is all true negatives.
  for (let code = 1; code <= size; code++) products[code * WIDTH * WIDTH - 1] += totalSquares;
  return products;
}

const productsKept = new WeakMap<ModelOnRows, Float64Array>();

/** The sum over groups of the square of a linear function of the four counts. */
function sumOfSquares({ side }: MetricCalculator, code: number, linear: (counts: Counts) => number): number {
  const products = cached(productsKept, side, () => groupProducts(side));
  const factors = PARTS.map((part) => linear({ tp: 0, fn: 0, fp: 0, tn: 0, [part]: 1 }));
  return sumOf(
    Array(WIDTH * WIDTH).keys(),
    (at) => products[code * WIDTH * WIDTH + at] * factors[at % WIDTH] * factors[at >> 2],
  );
}

/** The same over units. Groups count as if their rows always went right or wrong together. */
export function effectiveUnits(calculator: MetricCalculator, metric: SumsMetric, code: number): number {
  const rows = effectiveRows(calculator, metric, code);
  if (!calculator.side.dataset.design.isClustered || rows === 0) return rows;
  const [, total] = calculator.fractionIn('weight', metric, code);
  if (isCountsMetric(metric))
    return total ** 2 / sumOfSquares(calculator, code, (counts) => metric.ofCounts(counts, 1)[1]);
  const whole = code === EMPTY ? calculator.side.margins.total : total;
  return Math.min(rows, whole ** 2 / sumOfSquares(calculator, code, ({ tp, fn }) => tp + fn));
}

/** What a side's rows are worth as independent units of one weight. */
export function unitsWorth(calculator: MetricCalculator): number {
  return effectiveUnits(calculator, metricNamed('accuracy', 'overall') as SumsMetric, EMPTY);
}

/** The same for the smaller of two models' test sets. */
export function unitsCompared({ now, baseline, pair }: Comparison): number {
  return Math.min(...(pair ? [now] : [now, baseline]).map(unitsWorth));
}

/** The units among a class's rows, and among the others. */
export function unitsOfSides(calculator: MetricCalculator, code: number): number[] {
  return ['recall', 'specificity'].map((name) =>
    effectiveUnits(calculator, metricNamed(name, 'class') as SumsMetric, code),
  );
}

/** The rows for an interval or an unpaired test: from how much the units really vary, and never more than Kish's. */
export function designRows(calculator: MetricCalculator, metric: SumsMetric, code: number): number {
  const { design } = calculator.side.dataset;
  const rows = effectiveRows(calculator, metric, code);
  if (design.isSimple) return rows;
  const [counted, total] = calculator.fractionIn('weight', metric, code);
  const share = counted / total;
  const units = effectiveUnits(calculator, metric, code);
  let scatter = 0;
  if (!design.isClustered) {
    const [squares, all] = calculator.fractionIn('squares', metric, code);
    scatter = squares * (1 - share) ** 2 + (all - squares) * share ** 2;
  } else if (isCountsMetric(metric) || (metric.tracks && !metric.costFunction)) {
    const fraction = (counts: Counts): Fraction =>
      isCountsMetric(metric)
        ? metric.ofCounts(counts, 1)
        : [metric.tracks === 'hits' ? counts.tp : counts.fn, counts.tp + counts.fn];
    scatter = sumOfSquares(calculator, code, (counts) => fraction(counts)[0] - share * fraction(counts)[1]);
    // The scatter of few groups is itself uncertain.
    scatter *= units > 2 ? (units / (units - 1)) * (studentCritical(0.025, units - 1) / Z_95) ** 2 : 0;
  }
  return scatter > TOLERANCE * total * (total / rows)
    ? Math.min(rows, (share * (1 - share) * total * total) / scatter)
    : units;
}

/** The variance that the rows' influences add up to, over the side's units. */
export function varianceOfInfluence(influences: Float64Array, side: ModelOnRows): number {
  const sums = side.unitSums(influences);
  return dot(sums, sums) * (side.dataset.design.isClustered ? sums.length / (sums.length - 1) : 1);
}

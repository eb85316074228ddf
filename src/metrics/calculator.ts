import { cached, lazy } from '../data/cached.js';
import { type Counts, countsOf, Margins } from '../data/margins.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import type { PairedModels } from '../data/paired-models.js';
import { EMPTY, squaredDeviations, sumOf } from '../data/rows.js';
import type { Amount } from '../data/tally.js';
import { TOLERANCE } from '../text/numbers.js';
import {
  divide,
  type Fraction,
  fractionOn,
  isCountsMetric,
  isCurveMetric,
  isLabelMetric,
  type Metric,
  type MetricParameters,
  type SumsMetric,
  UNDEFINED,
} from './metric.js';

/** The mean of some runs' fractions. One that is undefined makes it undefined. */
function meanFraction(fractions: Fraction[]): Fraction {
  const [[, denominator]] = fractions;
  if (fractions.length === 1) return fractions[0];
  if (fractions.every(([, other]) => Math.abs(other - denominator) <= TOLERANCE * denominator))
    return [sumOf(fractions, ([numerator]) => numerator) / fractions.length, denominator];
  if (fractions.some(([, other]) => other === 0)) return UNDEFINED;
  return [sumOf(fractions, ([numerator, other]) => numerator / other), fractions.length];
}

/** Measures a `ModelOnRows`: each value is the mean over its runs. A class metric takes a class code; an overall one ignores it. */
export class MetricCalculator {
  private readonly overall = new Map<Metric, Fraction[]>();

  /** A label that only one run predicts must not lower the others' averages. */
  private readonly runParameters = lazy(() => {
    const { side, parameters } = this;
    return side.runs.map((run): MetricParameters => {
      if (!parameters.averagesSeen || side.runs.length === 1) return parameters;
      const { support, predicted } = side.marginsIn('rows', undefined, run);
      return { ...parameters, averaged: parameters.averaged.filter((code) => support[code] + predicted[code] > 0) };
    });
  });

  constructor(
    readonly side: ModelOnRows,
    readonly parameters: MetricParameters,
    readonly pair: PairedModels | null = null,
  ) {}

  counts(code: number): Counts {
    return countsOf(this.side.margins, code);
  }

  fraction(metric: Metric, code: number = EMPTY): Fraction {
    const { side, parameters } = this;
    // Thousands of classes each ask this of a dozen metrics.
    if (isCountsMetric(metric) && side.runs.length === 1) return metric.fraction(side.margins, parameters, code);
    return meanFraction(this.fractions(metric, code));
  }

  value(metric: Metric, code?: number): number | null {
    return divide(this.fraction(metric, code));
  }

  /** The runs that differ in what the metric reads. */
  distinctRuns(metric: Metric): number[] {
    const { model } = this.side;
    return metric.column === undefined ? model.distinct : (model.distinctInNumbers.get(metric.column) ?? [0]);
  }

  /** The values of those runs. */
  runValues(metric: Metric, code: number = EMPTY): (number | null)[] {
    const fractions = this.fractions(metric, code);
    return this.distinctRuns(metric).map((run) => divide(fractions[run] ?? UNDEFINED));
  }

  /** The standard deviation over all runs. */
  spread(metric: Metric, code: number = EMPTY): number | null {
    const values = this.fractions(metric, code).map(divide);
    if (values.length < 2 || values.includes(null)) return null;
    return Math.sqrt(squaredDeviations(values as number[]) / (values.length - 1));
  }

  /** A label metric of the mean cells, in rows or in squared weights. */
  fractionIn(amount: Amount, metric: SumsMetric, code: number = EMPTY): Fraction {
    const margins = this.side.marginsIn(amount, metric.costFunction?.(this.parameters));
    return metric.fraction(margins, this.parameters, code);
  }

  /** Whether the metric would be undefined on this truth whatever the model predicted. */
  undefinedByTruth(metric: Metric, code: number = EMPTY): boolean {
    const { total, support, unknown, size } = this.side.margins;
    if (metric.needs === 'pair') return false;
    if (isCurveMetric(metric) && metric.curve.at)
      return support[code] === 0 || this.counts(code).fp + this.counts(code).tn === 0;
    // One row without a number, such as MAPE's with a truth of 0, must not excuse all the others.
    if (metric.column !== undefined || metric.number) return this.side.weight === 0;
    // Scores that are no probabilities are the model's doing.
    if (metric.needs === 'scores' && !(metric.kind === 'ranked' && metric.curve)) return false;
    if (!isLabelMetric(metric)) return this.value(metric, code) === null;
    // A model that is half right and spreads the rest evenly has no zero of its own making.
    if (metric.ofCounts) {
      const [half, rest] = [support[code] / 2, (total - unknown[code] - support[code]) / 2];
      return divide(metric.ofCounts({ tp: half, fn: half, fp: rest, tn: rest }, this.parameters.beta)) === null;
    }
    const probe = new Margins(size);
    probe.values.set([total, total / 2]);
    probe.support.set(support);
    probe.hits.set(support.map((count) => count / 2));
    probe.predicted.set(support.map((count, index) => (index === EMPTY ? 0 : count / 2 + total / 2 / (size - 1))));
    return divide(metric.fraction(probe, this.parameters, code)) === null;
  }

  private fractions(metric: Metric, code: number): Fraction[] {
    const [side, pair] = [this.side.having(metric.column), this.pair];
    const ofRun = (_: unknown, run: number): Fraction => {
      const parameters = isLabelMetric(metric) ? this.runParameters()[run] : this.parameters;
      return fractionOn(metric, { side, run, code, pair }, null, parameters);
    };
    // Two models differ as wholes, and not run by run.
    const measure = (): Fraction[] => (metric.needs === 'pair' ? [side.runs[0]] : side.runs).map(ofRun);
    return metric.ofClass ? measure() : cached(this.overall, metric, measure);
  }
}

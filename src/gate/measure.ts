import { cached } from '../data/cached.js';
import type { Side } from '../data/model-on-rows.js';
import { labelOf } from '../data/tally.js';
import type { Meter } from '../metrics/calculator.js';
import { type Fraction, isClassMetric, type MarginsMetric, type Metric, needsScores } from '../metrics/metric.js';
import { METRICS } from '../metrics/metric-table.js';
import type { ClassResult, MatrixCell, Measured, Metrics } from '../result/result.js';
import type { Result } from '../result/schema.js';
import { areaInterval, bootstrapIntervals, type Interval, shareInterval } from '../stats/intervals.js';

const BOOTSTRAPPED = ['macro_f1', 'mcc'];

/** The table's metrics that the side has the inputs for, and any other top-K that a rule names. */
export function metricsFor({ side, basis }: Meter, ruled: Metric[] = []): Metric[] {
  const useful = METRICS.filter((metric) => {
    const top = /^top_(\d+)_/.exec(metric.name);
    return !top || Number(top[1]) < (side.runs[0].scored?.scores.classes.length ?? 0);
  });
  return [...new Set([...useful, ...ruled.filter(({ name }) => name.startsWith('top_'))])].filter((metric) => {
    if (metric.reads === 'flips' || (metric.only ?? basis.task.name) !== basis.task.name) return false;
    if (metric.reads === 'margins' && metric.needs === 'costs') return basis.cost !== null;
    return !needsScores(metric) || side.hasScores;
  });
}

export function runsOf(meter: Meter, metrics: Metric[]): Pick<Result, 'runs' | 'spread'> {
  const runs = meter.side.runs.length;
  return {
    runs,
    spread: runs > 1 ? Object.fromEntries(overall(metrics).map((metric) => [metric.name, meter.spread(metric)])) : null,
  };
}

export function valuesOf(meter: Meter, metrics: Metric[], code?: number): Metrics {
  const values: Metrics = {};
  for (const metric of metrics) values[metric.name] = meter.value(metric, code);
  return values;
}

export function overall(metrics: Metric[]): Metric[] {
  return metrics.filter((metric) => !isClassMetric(metric));
}

const matrices = new WeakMap<Side, MatrixCell[]>();

function matrixCells(side: Side, names: string[]): MatrixCell[] {
  return cached(matrices, side, () =>
    side.dataset.task.confusions(side.cells).map(({ truth, prediction, weight }) => ({
      truth: names[truth],
      prediction: labelOf(prediction, names),
      count: weight,
    })),
  );
}

export function measure(meter: Meter, metrics: Metric[], codes: number[], names: string[]): Measured {
  const ofClasses = metrics.filter(isClassMetric);
  const classes = codes.map(
    (code): ClassResult => ({
      label: names[code],
      support: meter.side.margins.support[code],
      ...meter.counts(code),
      metrics: valuesOf(meter, ofClasses, code),
    }),
  );
  return { matrix: matrixCells(meter.side, names), metrics: valuesOf(meter, overall(metrics)), classes };
}

export function fractionsOf(meter: Meter, metrics: Metric[]): Record<string, Fraction> {
  return Object.fromEntries(overall(metrics).map((metric) => [metric.name, meter.fraction(metric)]));
}

export function intervalsOf(meter: Meter, metrics: Metric[], code?: number): Record<string, Interval> {
  const intervals: Record<string, Interval> = {};
  for (const metric of metrics) {
    const interval = shareInterval(meter, metric, code) ?? areaInterval(meter, metric, code);
    if (interval) intervals[metric.name] = interval;
  }
  return intervals;
}

export function overallIntervals(meter: Meter, metrics: Metric[]): Record<string, Interval> {
  const drawn = metrics.filter(
    (metric): metric is MarginsMetric => metric.reads === 'margins' && BOOTSTRAPPED.includes(metric.name),
  );
  const intervals = bootstrapIntervals(meter, drawn).flatMap((interval, index) =>
    interval ? [[drawn[index].name, interval]] : [],
  );
  return { ...intervalsOf(meter, overall(metrics)), ...Object.fromEntries(intervals) };
}

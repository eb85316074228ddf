import type { Margins } from '../data/margins.js';
import { type Cell, labelOf } from '../data/tally.js';
import type { Meter } from '../metrics/meter.js';
import { divide, type Fraction, isClassMetric, type Metric, needsScores } from '../metrics/metric.js';
import { METRICS, metricNamed } from '../metrics/metric-table.js';
import type { ClassResult, MatrixCell, Measured, Metrics } from '../result/result.js';
import { bootstrap, type Interval, wilson } from '../stats/intervals.js';

const BOOTSTRAPPED = ['macro_f1', 'mcc'];

/** The table's metrics that this sample has the inputs for, and any other top-K that a rule names. */
export function metricsFor(meter: Meter, ruled: Metric[] = []): Metric[] {
  const { scored } = meter.side;
  const useful = METRICS.filter((metric) => {
    const top = /^top_(\d+)_/.exec(metric.name);
    return !top || Number(top[1]) < (scored?.scores.classes.length ?? 0);
  });
  return [...new Set([...useful, ...ruled])].filter((metric) => {
    if (metric.reads === 'flips') return false;
    if (metric.reads === 'margins' && metric.needs === 'costs') return meter.basis.cost !== null;
    return !needsScores(metric) || scored !== null;
  });
}

export function valuesOf(meter: Meter, metrics: Metric[], code?: number): Metrics {
  const values: Metrics = {};
  for (const metric of metrics) values[metric.name] = meter.value(metric, code);
  return values;
}

export function overall(metrics: Metric[]): Metric[] {
  return metrics.filter((metric) => !isClassMetric(metric));
}

function matrixCells(cells: Cell[], names: string[]): MatrixCell[] {
  return cells.map(({ truth, prediction, count }) => ({
    truth: names[truth],
    prediction: labelOf(prediction, names),
    count,
  }));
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
  return { matrix: matrixCells(meter.side.cells, names), metrics: valuesOf(meter, overall(metrics)), classes };
}

export function fractionsOf(meter: Meter, metrics: Metric[]): Record<string, Fraction> {
  return Object.fromEntries(overall(metrics).map((metric) => [metric.name, meter.fraction(metric)]));
}

export function wilsonIntervals(meter: Meter, metrics: Metric[], code?: number): Record<string, Interval> {
  const intervals: Record<string, Interval> = {};
  for (const metric of metrics) {
    const interval = metric.proportion && wilson(meter.fraction(metric, code));
    if (interval) intervals[metric.name] = interval;
  }
  return intervals;
}

export function bootstrapIntervals({ side, basis }: Meter): Record<string, Interval> {
  const measures = BOOTSTRAPPED.map((name) => {
    const metric = metricNamed(name, 'overall');
    return (margins: Margins): number | null =>
      metric.reads === 'margins' ? divide(metric.fraction(margins, basis)) : null;
  });
  const intervals = bootstrap(side.cells, side.margins, measures);
  return Object.fromEntries(
    intervals.flatMap((interval, index) => (interval ? [[BOOTSTRAPPED[index], interval]] : [])),
  );
}

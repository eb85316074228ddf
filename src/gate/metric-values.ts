import { cached } from '../data/cached.js';
import type { Slice } from '../data/dataset.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import { labelOf } from '../data/rows.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import { isCountsMetric, isLabelMetric, type Metric, readsCount } from '../metrics/metric.js';
import { metricNamed } from '../metrics/metric-table.js';
import type { ClassResult, MatrixCell, Measured, Metrics, SliceResult } from '../result/result.js';
import type { Result } from '../result/schema.js';
import { areaInterval, bootstrapIntervals, type Interval, shareInterval } from '../stats/intervals.js';
import type { Comparison } from '../stats/noise-test.js';
import { changeOf } from '../text/numbers.js';
import { allDefaultRules } from './rules/defaults.js';
import type { Rule } from './rules/rule.js';
import type { View } from './views.js';

const BOOTSTRAPPED = ['macro_f1', 'mcc'];

/** The task's metrics that the side has the inputs for, and the others that rules and reports name. */
export function metricsFor({ side, parameters }: MetricCalculator, rules: Rule[]): Metric[] {
  const { task } = side.dataset;
  const scored = side.runs[0].scored?.scores.classes.length ?? 0;
  const named = [...rules, ...(task.metricNamed ? allDefaultRules(task) : [])].flatMap(({ metric }) =>
    metric.column === undefined ? (task.metricNamed?.(metric.name) ?? []) : metric,
  );
  return [...new Set([...task.metrics.filter(({ top = -1 }) => top < scored), ...named])].filter(({ needs }) =>
    needs === 'costs' ? parameters.cost !== null : needs !== 'pair' && (needs !== 'scores' || side.hasScores),
  );
}

export function runsOf(calculator: MetricCalculator, metrics: Metric[]): Pick<Result, 'runs' | 'spread'> {
  const runs = calculator.side.runs.length;
  return { runs, spread: runs > 1 ? byName(overall(metrics), (metric) => calculator.spread(metric)) : null };
}

/** Leaves out the metrics for which `of` gives `undefined`. */
export function byName<Value>(metrics: Metric[], of: (metric: Metric) => Value | undefined): Record<string, Value> {
  const record: Record<string, Value> = {};
  for (const metric of metrics) {
    const value = of(metric);
    if (value !== undefined) record[metric.name] = value;
  }
  return record;
}

function valuesOf(calculator: MetricCalculator, metrics: Metric[], code?: number): Metrics {
  return byName(metrics, (metric) => calculator.value(metric, code));
}

export function overall(metrics: Metric[]): Metric[] {
  return metrics.filter((metric) => !metric.ofClass);
}

const matrices = new WeakMap<ModelOnRows, MatrixCell[]>();

function matrixCells(side: ModelOnRows, names: string[]): MatrixCell[] {
  return cached(matrices, side, () =>
    side.dataset.answers.confusions(side.cells).map(({ truth, prediction, weight }) => ({
      truth: labelOf(truth, names),
      prediction: labelOf(prediction, names),
      count: weight,
    })),
  );
}

export function measuredOn(model: MetricCalculator, metrics: Metric[], codes: number[], names: string[]): Measured {
  const ofClasses = metrics.filter(({ ofClass }) => ofClass);
  const hasNegatives = ofClasses.some((metric) => isCountsMetric(metric) && readsCount(metric, 'tn'));
  const classes = codes.map(
    (code): ClassResult => ({
      label: names[code],
      support: model.side.margins.support[code],
      ...model.counts(code),
      ...(!hasNegatives && { tn: null }),
      metrics: valuesOf(model, ofClasses, code),
    }),
  );
  return { matrix: matrixCells(model.side, names), metrics: valuesOf(model, overall(metrics)), classes };
}

export function intervalsOf(model: MetricCalculator, metrics: Metric[], code?: number): Record<string, Interval> {
  return byName(
    metrics,
    (metric) => shareInterval(model, metric, code) ?? areaInterval(model, metric, code) ?? undefined,
  );
}

export function overallIntervals(calculator: MetricCalculator, metrics: Metric[]): Record<string, Interval> {
  const names = [...BOOTSTRAPPED, calculator.side.dataset.task.headline];
  const drawn = metrics.filter(isLabelMetric).filter(({ name, proportion }) => !proportion && names.includes(name));
  const intervals = bootstrapIntervals(calculator, drawn);
  return { ...intervalsOf(calculator, overall(metrics)), ...byName(drawn, (metric) => intervals.get(metric)) };
}

export function sliceResult(view: View, metrics: Metric[], names: string[], minSupport: number): SliceResult {
  const { slice, all, compared } = view;
  const { size: rows, dataset } = all.side;
  const isOfNumbers = (metric: Metric): boolean => !isLabelMetric(metric) && metric.needs !== 'scores';
  const headlines = metrics.filter(
    (each) => [dataset.task.headline, 'macro_f1'].includes(each.name) || isOfNumbers(each),
  );
  const baseline = compared && {
    rows: compared.baseline.side.size,
    metrics: valuesOf(compared.baseline, headlines),
    change: byName(headlines, (metric) => changeOf(compared.now.value(metric), compared.baseline.value(metric))),
  };
  const [small, fell] = [rows < minSupport, compared && fallenClass(compared, names)];
  return { ...(slice as Slice), rows, small, metrics: valuesOf(all, metrics), baseline, ...(fell && { fell }) };
}

/** The class whose broken rows most outnumber its fixed ones, for how many changed. */
function fallenClass({ now, baseline, pair }: Comparison, names: string[]): SliceResult['fell'] {
  const recall = metricNamed('recall', 'class');
  const [worst] = [...(pair?.flips().classes ?? [])]
    .map(([code, { broken, fixed }]) => ({ code, z: (broken - fixed) / Math.sqrt(broken + fixed) }))
    .filter(({ z }) => z > 0)
    .sort((a, b) => b.z - a.z || a.code - b.code);
  const [value, old] = [now, baseline].map((calculator) => worst && calculator.value(recall, worst.code));
  if (!worst || value === null || old === null || value >= old) return undefined;
  return { class: names[worst.code], rows: now.side.marginsIn('rows').support[worst.code], value, baseline: old };
}

import { cached } from '../data/cached.js';
import type { Counts } from '../data/margins.js';
import { divide } from '../metrics/metric.js';
import { COUNTS_METRICS } from '../metrics/metric-table.js';
import { type CheckSubject, subjectOf } from '../result/check-words.js';
import type { ClassResult, Measured } from '../result/result.js';
import type { Check, Result } from '../result/schema.js';
import { taskOf } from '../tasks/tasks.js';
import { changeOf, looksDifferent } from '../text/numbers.js';

// Looking up and naming a metric of a result.

/** A metric of the whole model, or of one class. */
export type Headline = Pick<Check, 'metric' | 'class'>;

/** Whether it is on all the rows, at the model's own threshold, so that the result's `metrics` hold the same figure. */
export function isPlain({ slice, where, at, form }: Partial<Check>): boolean {
  return !slice && !where && !at && !form?.disparity && !form?.anywhere && (form?.into ?? null) === null;
}

export function isOn(check: Check, headline: Headline): boolean {
  return check.metric === headline.metric && check.class === headline.class && isPlain(check);
}

/** Whether either model has several. */
export function hasRuns({ runs, baseline }: Result): boolean {
  return runs + (baseline?.runs ?? 1) > 2;
}

/** Where a row is not just right or wrong, it has a loss, and gets worse or better. */
export function isRightOrWrong(result: Result): boolean {
  const { matrix } = taskOf(result);
  return matrix === 'counts' || matrix === 'labels';
}

const byLabel = new WeakMap<Measured, Map<string, ClassResult>>();

export function classIn(measured: Measured | null | undefined, label: string): ClassResult | undefined {
  if (!measured) return undefined;
  return cached(byLabel, measured, () => new Map(measured.classes.map((entry) => [entry.label, entry]))).get(label);
}

/** Undefined where it was not measured. */
export function valueIn(measured: Measured | null | undefined, headline: Headline): number | null | undefined {
  const metrics = (headline.class === null ? measured : classIn(measured, headline.class))?.metrics;
  return metrics && Object.hasOwn(metrics, headline.metric) ? metrics[headline.metric] : undefined;
}

/** From the baseline, on the compared rows. */
export function changeIn({ baseline }: Result, headline: Headline): number | null {
  return changeOf(valueIn(baseline?.candidate, headline), valueIn(baseline, headline));
}

export type MetricFigure = { metric: string } & Record<'value' | 'change', number | null>;

export function figureIn(result: Result, headline: Headline): MetricFigure {
  return { metric: headline.metric, value: valueIn(result, headline) ?? null, change: changeIn(result, headline) };
}

/** Today's value as comparisons see it: on the shared rows, and averaged over the true classes. */
export function comparedValue(result: Result, headline: Headline): number | null | undefined {
  const compared = valueIn(result.baseline?.candidate, headline);
  return compared === undefined ? valueIn(result, headline) : compared;
}

/** Floors and the JSON result see another value of the same name, so a label must say which this is. */
export function whyItDiffers(result: Result, headline: Headline, value: number | null | undefined): string {
  const whole = valueIn(result, headline);
  if (typeof whole !== 'number' || typeof value !== 'number' || !looksDifferent(whole, value)) return '';
  if (!result.baseline?.added && result.classes.length === 0) return '';
  return result.baseline?.paired && result.baseline.added > 0 ? ' on the shared rows' : ' over the true classes';
}

/** A metric of one class against the rest. */
export function measureOf(name: string, counts: Counts): number | null {
  return divide(COUNTS_METRICS.find((metric) => metric.name === name)?.ofCounts(counts, 1) ?? [0, 0]);
}

/** What a check measures, in the task's words. */
export function subjectIn(result: Result, subject: CheckSubject): string {
  const { titles = {} } = taskOf(result);
  const isRenamed = subject.class === null && Object.hasOwn(titles, subject.metric);
  return subjectOf(subject, isRenamed ? titles[subject.metric] : undefined);
}

export function metricIn(result: Result, metric: string): string {
  return subjectIn(result, { metric, class: null });
}

/** They say nothing of a model that answers every row. */
const OF_ABSTAINING = ['coverage', 'selective_accuracy'];

/** The table's rows where no rule asks for them, the most telling first. A positive class's own come before the task's. */
export function headlinesOf(result: Result): Headline[] {
  const { positive, metrics, baseline } = result;
  const { headlines } = taskOf(result);
  const abstains = [metrics, baseline?.metrics].some((each) => (each?.coverage ?? 1) < 1);
  const ofPositive = (...names: string[]): Headline[] =>
    positive === null ? [] : names.map((metric) => ({ metric, class: positive }));
  const overall = (headlines.length > 0 ? headlines : Object.keys(metrics))
    .filter((metric) => (OF_ABSTAINING.includes(metric) ? abstains : positive === null || metric !== 'macro_roc_auc'))
    .map((metric) => ({ metric, class: null }));
  return [...ofPositive('recall', 'precision'), ...overall, ...ofPositive('roc_auc', 'average_precision')].filter(
    (headline) => valueIn(result, headline) !== undefined,
  );
}

import { type CheckSubject, subjectOf } from '../result/check-words.js';
import type { Measured } from '../result/result.js';
import type { Result } from '../result/schema.js';
import { taskReportOf } from '../tasks/reports.js';
import { looksDifferent } from '../text/numbers.js';
import type { Headline } from './task-report.js';

// Looking up and naming a metric of a result.

/** Undefined where it was not measured. */
export function valueIn(
  measured: Measured | null | undefined,
  { metric, class: label }: Headline,
): number | null | undefined {
  const metrics = (label === null ? measured : measured?.classes.find((entry) => entry.label === label))?.metrics;
  return metrics && Object.hasOwn(metrics, metric) ? metrics[metric] : undefined;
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
  return result.baseline?.paired && result.baseline.added > 0 ? ' on the shared rows' : ' over the true classes';
}

/** What a check measures, in the task's words. */
export function subjectIn(result: Result, subject: CheckSubject): string {
  const { titles = {} } = taskReportOf(result);
  const isRenamed = subject.class === null && Object.hasOwn(titles, subject.metric);
  return subjectOf(subject, isRenamed ? titles[subject.metric] : undefined);
}

export function headlinesOf(result: Result): Headline[] {
  return taskReportOf(result)
    .headlines(result)
    .filter((headline) => valueIn(result, headline) !== undefined);
}

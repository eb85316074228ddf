import type { Dataset, Model } from '../../data/dataset.js';
import { ModelOnRows, seenClasses } from '../../data/model-on-rows.js';
import { ABSENT, type Codes, everyRow } from '../../data/rows.js';
import { MetricCalculator } from '../../metrics/calculator.js';
import { plainParameters } from '../../metrics/metric.js';
import { headlineOf } from '../../tasks/tasks.js';

// A row is not trusted to be the same row. When ids shift or a text is edited, today's truth makes the baseline look bad.

/** How much today's truth may cost the baseline: of a share, and of an error, as a part of its size. */
const MOST_COST = { share: 0.01, error: 0.02 };
/** The share of the rows that a paired comparison may leave out, where their predictions cannot be judged again. */
const MOST_UNJUDGED = 0.1;

type ModelAndTruth = { model: Model; truth: Codes };

/** Without the rows whose prediction says nothing about today's truth. */
export function judgedRows({ answers, truth }: Dataset, { runs }: Model, match: Int32Array): Int32Array {
  if (!answers.canJudge) return match;
  return match.map((at, row) => (at === ABSENT || answers.canJudge?.(truth[row], runs[0].labels[at]) ? at : ABSENT));
}

/** The rows whose truth and prediction both changed, if they are too costly to take for the same. Otherwise 0. */
export function mistrustedRows(dataset: Dataset, now: Model, old: ModelAndTruth, match: Int32Array): number {
  const { answers, task, truth } = dataset;
  const shared = everyRow(match.length).filter((row) => match[row] !== ABSENT);
  if (answers.canJudge) {
    const unjudged = shared.filter((row) => !answers.canJudge?.(truth[row], old.model.runs[0].labels[match[row]]));
    return unjudged.length > MOST_UNJUDGED * shared.length ? unjudged.length : 0;
  }
  const [labels, oldLabels] = [now, old.model].map(({ runs }) => runs[0].labels);
  const isOther = (row: number, oldTruth: number): boolean =>
    truth[row] !== oldTruth && !answers.isSameRow?.(oldTruth, truth[row]);
  const changed = shared.filter((row) => labels[row] !== oldLabels[match[row]] && isOther(row, old.truth[match[row]]));
  const metric = headlineOf(task);
  if (changed.length === 0 || !metric) return 0;
  const ownTruth = truth.slice();
  for (const row of changed) ownTruth[row] = old.truth[match[row]];
  const at = shared.map((row) => match[row]);
  const sides = [ownTruth, truth].map((each) => new ModelOnRows({ ...dataset, truth: each }, shared, old.model, at));
  const parameters = plainParameters(answers, seenClasses(...sides));
  const [onOwnTruth, today] = sides.map((side) => new MetricCalculator(side, parameters).value(metric) ?? 0);
  const cost = metric.better === 'lower' ? today - onOwnTruth : onOwnTruth - today;
  return cost > (metric.hasUnit ? MOST_COST.error * onOwnTruth : MOST_COST.share) ? changed.length : 0;
}

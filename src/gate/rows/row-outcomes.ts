import type { Decision } from '../../data/answers.js';
import type { Dataset } from '../../data/dataset.js';
import { ABSENT, EMPTY, sumOf } from '../../data/rows.js';
import { isCountsMetric, readsCount } from '../../metrics/metric.js';
import { differenceOf } from '../../text/numbers.js';
import type { CheckTarget } from '../checks/measurement.js';
import type { GateInput } from '../gate-input.js';

/** How the runs of two models did on one decision of one row. Its codes are a decision's. */
export interface RowOutcome extends Decision {
  /** The dataset's row, and which of that row's decisions this is: `ABSENT` for an extra item. */
  row: number;
  index: number;
  /** Null when no baseline has the row. */
  baseline: number | null;
  /** The mean over the runs, which for right and wrong is the share that are wrong, and how much it grew. */
  loss: number;
  worsening: number;
  /** The row's whole answers in the runs that are shown. */
  answers: { prediction: number; baseline: number | null };
}

export type Loss = (truth: number, prediction: number) => number;

/** The run with the commonest prediction, among those that pass the test if any does. */
function usualRun(predictions: number[], test: (prediction: number) => boolean): number {
  if (predictions.length <= 1) return 0;
  const chosen = predictions.some(test) ? predictions.filter(test) : predictions;
  const times = (prediction: number): number => chosen.filter((other) => other === prediction).length;
  const commonest = chosen.reduce((best, prediction) => (times(prediction) > times(best) ? prediction : best));
  return predictions.indexOf(commonest);
}

/** The decisions in a row that either model gets wrong in any run. One that got better shows a right run, unless `showsWrong`. */
export function outcomesAt(
  { dataset, model, baseline }: GateInput,
  row: number,
  lossOf: Loss = (truth, prediction) => dataset.answers.loss(truth, prediction),
  showsWrong = false,
): RowOutcome[] {
  const at = baseline?.match?.[row] ?? ABSENT;
  const answers = model.runs.map(({ labels }) => labels[row]);
  const oldAnswers = baseline && at !== ABSENT ? baseline.model.runs.map(({ labels }) => labels[at]) : [];
  const decide = (answer: number): Decision[] => dataset.answers.decisions(dataset.truth[row], answer);
  const [runs, oldRuns] = [answers.map(decide), oldAnswers.map(decide)];
  const outcomes: RowOutcome[] = [];
  for (let index = 0; index < runs[0].length; index++) {
    const { truth } = runs[0][index];
    const meanLoss = (all: number[]): number => sumOf(all, (each) => lossOf(truth, each)) / (all.length || 1);
    const predicted = (decisions: Decision[]): number => decisions[index].prediction;
    const [current, old] = [runs.map(predicted), oldRuns.map(predicted)];
    const [loss, oldLoss] = [current, old].map(meanLoss);
    const worsening = differenceOf(loss, oldLoss);
    if (loss === 0 && worsening === 0) continue;
    // The runs that are shown differ in the same way as the means do.
    const runOf = (all: number[], mean: number, isWorse: boolean): number =>
      usualRun(all, (each) => (isWorse ? lossOf(truth, each) >= mean : lossOf(truth, each) <= mean));
    const [run, oldRun] = [runOf(current, loss, showsWrong || worsening >= 0), runOf(old, oldLoss, worsening <= 0)];
    const { prediction, item } = runs[run][index];
    const shown = { prediction: answers[run], baseline: oldAnswers[oldRun] ?? null };
    outcomes.push({
      row,
      index,
      truth,
      prediction,
      item,
      baseline: old[oldRun] ?? null,
      loss,
      worsening,
      answers: shown,
    });
  }
  if (!dataset.answers.extras) return outcomes;
  const extras = extrasIn(dataset, row, { prediction: answers[0], baseline: oldAnswers[0] ?? null });
  return [...outcomes, ...extras.filter(({ truth, prediction }) => lossOf(truth, prediction) > 0)];
}

/** The extra items in one run's answer. */
function extrasIn({ answers: kind, truth }: Dataset, row: number, answers: RowOutcome['answers']): RowOutcome[] {
  const { prediction, baseline } = answers;
  const extras = kind.extras?.(truth[row], prediction) ?? [];
  const added =
    baseline === null || extras.length === 0 ? undefined : kind.newlyFalse?.(truth[row], prediction, baseline);
  // Objects that are spread and then extended each get a shape of their own, which costs V8 much memory.
  return extras.map(({ truth, prediction, item }) => {
    const isNew = added?.has(item as number) ?? true;
    const [baseline, worsening] = isNew ? [null, 1] : [prediction, 0];
    return { row, index: ABSENT, truth, prediction, item, baseline, loss: 1, worsening, answers };
  });
}

/** The errors that count against a metric: for precision the false alarms, and for recall the misses. */
export function errorsAgainst({ rule, metric, code }: CheckTarget, { dataset, classes }: GateInput): Loss | undefined {
  const [{ answers }, into] = [dataset, classes.names.indexOf(rule.into ?? '')];
  if (answers.isGraded) return undefined;
  if (rule.into !== null) return (truth, prediction) => Number(truth === code && prediction === into);
  if (metric.name === 'coverage') return (_, prediction) => Number(prediction === EMPTY);
  if (code === EMPTY) return undefined;
  const [countsMisses, countsAlarms] = (['fn', 'fp'] as const).map(
    (count) => !isCountsMetric(metric) || readsCount(metric, count),
  );
  return (truth, prediction) =>
    Number(
      answers.holds(truth, code)
        ? countsMisses && !answers.holds(prediction, code)
        : countsAlarms && answers.holds(prediction, code),
    );
}

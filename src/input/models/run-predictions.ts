import type { Notice } from '../../data/notice.js';
import { type DecisionThresholds, decisionThresholdsText, type Settings } from '../../options.js';
import { InputError } from '../../text/errors.js';
import { formatCount, quote, quoteLong } from '../../text/text.js';
import { type LabelColumn, rowTexts } from '../cells/label-column.js';
import type { ScoreColumns } from '../cells/number-columns.js';
import { classOf, isIgnored, type LabelOptions, spellingKey } from '../labels/label-options.js';
import type { RawRun } from '../rows/raw-model.js';
import type { ReadContext } from './task-reader.js';

/** One run's columns, lined up. */
export interface RunColumns {
  scores?: ScoreColumns;
  prediction?: LabelColumn;
  truth?: LabelColumn;
  shown: string;
  isBaseline: boolean;
}

/** The cut for one side's scores, if it has one. */
export function decisionThresholdsFor(
  { decisionThreshold, baselineDecisionThreshold }: Settings,
  isBaseline: boolean,
): DecisionThresholds | undefined {
  const decisionThresholds = isBaseline ? (baselineDecisionThreshold ?? decisionThreshold) : decisionThreshold;
  return decisionThresholds === 'none' ? undefined : decisionThresholds;
}

/** Binds a run's scores to classes, and settles whether they or its own column give the predictions. */
export function runPredictions(
  columns: RunColumns,
  { settings, task, labelOptions }: ReadContext,
  notices: Notice[],
): RawRun {
  const { prediction: own, shown, isBaseline } = columns;
  const truth = columns.truth?.values.filter((raw) => !isIgnored(raw, labelOptions)) ?? [];
  const scores =
    (columns.scores && task.scores?.bind(columns.scores, { truth, prediction: own, shown }, labelOptions)) ?? null;
  const decisionThresholds = decisionThresholdsFor(settings, isBaseline);
  if (scores && columns.scores && task.scores?.suspicions)
    notices.push(
      ...task.scores.suspicions({
        written: columns.scores,
        scores,
        prediction: own,
        labelOptions,
        shown,
        isCut: decisionThresholds !== undefined,
      }),
    );
  if (!scores || !task.scores || (own && !decisionThresholds)) {
    if (own) return { prediction: own, scores };
    throw new InputError(`${quoteLong(shown)} holds neither predictions nor scores. Set \`prediction-column\`.`);
  }
  const prediction = task.scores.predict(scores, decisionThresholds, labelOptions, shown);
  if (own && decisionThresholds && !isBaseline) {
    const message = `Predictions come from the scores at \`decision-threshold\` ${quote(decisionThresholdsText(decisionThresholds))}, not from the prediction column.`;
    notices.push({ code: 'decision-threshold', message });
  }
  const overridden =
    own && decisionThresholds && isBaseline && !settings.baselineDecisionThreshold
      ? differingRows(own, prediction, labelOptions)
      : 0;
  if (overridden > 0) {
    const message =
      `Today's \`decision-threshold\` overrides ${formatCount(overridden)} of the predictions that ${quoteLong(shown)} holds, so a change ` +
      "of threshold does not show. Set `baseline-decision-threshold` to the baseline's own, or to `none` for its predictions.";
    notices.push({ code: 'baseline-threshold', message });
  }
  return { prediction, scores };
}

function differingRows(a: LabelColumn, b: LabelColumn, labelOptions: LabelOptions): number {
  const [first, second] = [a, b].map((column) => rowTexts(column, (raw) => spellingKey(classOf(raw, labelOptions))));
  let rows = 0;
  for (let row = 0; row < a.codes.length; row++) if (first(row) !== second(row)) rows++;
  return rows;
}

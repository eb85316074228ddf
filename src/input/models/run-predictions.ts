import { type DecisionThresholds, decisionThresholdsText, type Settings } from '../../options.js';
import { formatCount, InputError, type Notice, quote, quoteLong } from '../../text/text.js';
import { type LabelColumn, rowTexts } from '../cells/label-column.js';
import { classOf, type LabelOptions, spellingKey } from '../labels/label-options.js';
import { knownClasses } from '../labels/score-classes.js';
import type { RawRun } from '../rows/raw-model.js';
import type { Table } from '../tables/table.js';
import type { ReadContext } from './task-reader.js';

/** The cut for one side's scores, if it has one. */
export function decisionThresholdsFor(
  { decisionThreshold, baselineDecisionThreshold }: Settings,
  isBaseline: boolean,
): DecisionThresholds | undefined {
  const decisionThresholds = isBaseline ? (baselineDecisionThreshold ?? decisionThreshold) : decisionThreshold;
  return decisionThresholds === 'none' ? undefined : decisionThresholds;
}

type RunColumns = Pick<Table, 'scores' | 'prediction' | 'truth' | 'shown'>;

/** Binds a run's scores to classes, and settles whether they or the written column give the predictions. */
export function runPredictions(columns: RunColumns, context: ReadContext, notices: Notice[]): RawRun {
  const { settings, task, labelOptions, candidate } = context;
  const { prediction: written, shown } = columns;
  if (!columns.scores || !task.scores) {
    if (written) return { prediction: written, scores: null };
    throw new InputError(`${quoteLong(shown)} holds neither predictions nor scores. Set \`prediction-column\`.`);
  }
  const scores = task.scores.bind(columns.scores, knownClasses(columns, labelOptions));
  const cuts = decisionThresholdsFor(settings, candidate !== undefined);
  const facts = { scores, cuts, prediction: written, labelOptions, shown };
  notices.push(...(task.scores.suspicions?.(facts) ?? []));
  if (written && !cuts) return { prediction: written, scores };
  const prediction = task.scores.predict(facts);
  const overridden = written ? differingRows(written, prediction, labelOptions) : 0;
  if (!cuts || overridden === 0) return { prediction, scores };
  if (!candidate) {
    const message = `Predictions come from the scores at \`decision-threshold\` ${quote(decisionThresholdsText(cuts))}, not from the prediction column.`;
    notices.push({ code: 'decision-threshold', message });
  } else if (!settings.baselineDecisionThreshold) {
    const differs = `Today's \`decision-threshold\` would change ${formatCount(overridden)} of the predictions that ${quoteLong(shown)} holds`;
    // Unless today's column is overridden too, the columns are what was served, and the threshold has changed.
    if (written && !candidate.notices.some(({ code }) => code === 'decision-threshold')) {
      const message = `${differs}, so they are used as written. To cut its scores anew, set \`baseline-decision-threshold\`.`;
      notices.push({ code: 'uncut-baseline', message });
      return { prediction: written, scores };
    }
    const message = `${differs}, and is applied to both models. If the threshold has changed, set \`baseline-decision-threshold\` to the old one.`;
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

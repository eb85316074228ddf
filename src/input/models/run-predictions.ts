import type { Notice } from '../../data/evidence.js';
import { type Cuts, cutsText, type Settings } from '../../options.js';
import { InputError } from '../../text/errors.js';
import { quote, quoteLong, whole } from '../../text/text.js';
import { type LabelColumn, rowTexts } from '../cells/label-column.js';
import type { ScoreColumns } from '../cells/number-columns.js';
import { classOf, type Naming, spellingKey } from '../labels/label-options.js';
import { predictFromScores } from '../labels/predict.js';
import { bindScores } from '../labels/score-classes.js';
import type { WrittenRun } from '../rows/raw-model.js';
import { scoreSuspicions } from '../suspicions/of-scores.js';
import type { ReadContext } from './context.js';
import { isIgnored } from './ignored.js';

/** One run's columns, lined up. */
export interface RunColumns {
  scores?: ScoreColumns;
  prediction?: LabelColumn;
  truth?: LabelColumn;
  shown: string;
  isBaseline: boolean;
}

/** The cut for one side's scores, if it has one. */
export function cutsFor(
  { decisionThreshold, baselineDecisionThreshold }: Settings,
  isBaseline: boolean,
): Cuts | undefined {
  const cuts = isBaseline ? (baselineDecisionThreshold ?? decisionThreshold) : decisionThreshold;
  return cuts === 'none' ? undefined : cuts;
}

/** Binds a run's scores to classes, and settles whether they or its own column give the predictions. */
export function decideRun(columns: RunColumns, { settings, naming }: ReadContext, notices: Notice[]): WrittenRun {
  const { prediction: own, shown, isBaseline } = columns;
  const truth = columns.truth?.values.filter((raw) => !isIgnored(raw, naming)) ?? [];
  const scores = columns.scores ? bindScores(columns.scores, { truth, prediction: own, shown }, naming) : null;
  const cuts = cutsFor(settings, isBaseline);
  if (scores && columns.scores)
    notices.push(
      ...scoreSuspicions({
        written: columns.scores,
        scores,
        prediction: own,
        naming,
        shown,
        isCut: cuts !== undefined,
      }),
    );
  if (!scores || (own && !cuts)) {
    if (own) return { prediction: own, scores };
    throw new InputError(`${quoteLong(shown)} holds neither predictions nor scores. Set \`prediction-column\`.`);
  }
  const prediction = predictFromScores(scores, cuts, naming, shown);
  if (own && cuts && !isBaseline) {
    const message = `Predictions come from the scores at \`decision-threshold\` ${quote(cutsText(cuts))}, not from the prediction column.`;
    notices.push({ code: 'decision-threshold', message });
  }
  const overridden =
    own && cuts && isBaseline && !settings.baselineDecisionThreshold ? differingRows(own, prediction, naming) : 0;
  if (overridden > 0) {
    const message =
      `Today's \`decision-threshold\` overrides ${whole(overridden)} of the predictions that ${quoteLong(shown)} holds, so a change ` +
      "of threshold does not show. Set `baseline-decision-threshold` to the baseline's own, or to `none` for its predictions.";
    notices.push({ code: 'baseline-threshold', message });
  }
  return { prediction, scores };
}

function differingRows(a: LabelColumn, b: LabelColumn, naming: Naming): number {
  const [first, second] = [a, b].map((column) => rowTexts(column, (raw) => spellingKey(classOf(raw, naming))));
  let rows = 0;
  for (let row = 0; row < a.codes.length; row++) if (first(row) !== second(row)) rows++;
  return rows;
}

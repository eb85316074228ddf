import { GrowableArray } from '../../data/growable-array.js';
import { normaliseLabel, sortLabels, usualPositive } from '../../data/labels.js';
import { everyRow } from '../../data/rows.js';
import type { DecisionThresholds } from '../../options.js';
import { InputError } from '../../text/errors.js';
import { quote, quoteList, quoteLong, suggestion } from '../../text/text.js';
import type { LabelColumn } from '../cells/label-column.js';
import { classOf, type LabelOptions } from './label-options.js';
import type { BoundScores } from './score-classes.js';

const USUAL_CUT = 0.5;

function checkCut(cut: number, { probabilities }: BoundScores): void {
  if (probabilities && (cut < 0 || cut > 1.1))
    throw new InputError(
      `\`decision-threshold\` is ${cut}, but the scores run from 0 to 1. Write it as a share, such as 0.35.`,
    );
}

function noProbability(shown: string): InputError {
  return new InputError(
    `${quoteLong(shown)}: the score is no probability, so set \`decision-threshold\` to predict from it.`,
  );
}

function predictSets(
  scores: BoundScores,
  classes: string[],
  { all, byLabel }: DecisionThresholds,
  shown: string,
): Pick<LabelColumn, 'codes' | 'sets'> {
  const { width, values, probabilities } = scores;
  const own = new Map(byLabel.map(([label, cut]) => [normaliseLabel(label), cut]));
  const unknown = [...own.keys()].find((label) => !classes.includes(label));
  if (unknown !== undefined)
    throw new InputError(
      `\`decision-threshold\` names ${quote(unknown)}, which has no score.${suggestion(unknown, classes)}`,
    );
  if (!probabilities && all === undefined && own.size < width) throw noProbability(shown);
  const decisionThresholds = Float64Array.from(classes, (label) => own.get(label) ?? all ?? USUAL_CUT);
  for (const cut of decisionThresholds) checkCut(cut, scores);
  const [members, starts] = [new GrowableArray(Uint16Array), new Uint32Array(values.length / width + 1)];
  for (let row = 0; row + 1 < starts.length; row++) {
    for (let column = 0; column < width; column++)
      if (values[row * width + column] >= decisionThresholds[column]) members.push(column);
    starts[row + 1] = members.length;
  }
  return { codes: everyRow(starts.length - 1), sets: { starts, members: members.finish() } };
}

/** The column of each row's highest score. A tie goes to the earlier class, whatever the order of the columns. */
export function highestScores({ width, values }: BoundScores, classes: string[]): Uint16Array {
  const columns = new Map(classes.map((label, column) => [label, column]));
  const inOrder = Uint16Array.from(sortLabels(classes), (label) => columns.get(label) ?? 0);
  const codes = new Uint16Array(values.length / width);
  for (let row = 0, start = 0; row < codes.length; row++, start += width) {
    let best = inOrder[0];
    for (let at = 1; at < width; at++) if (values[start + inOrder[at]] > values[start + best]) best = inOrder[at];
    codes[row] = best;
  }
  return codes;
}

function cutScores(scores: BoundScores, classes: string[], cut: number, labelOptions: LabelOptions): Uint16Array {
  const { width, values, probabilities } = scores;
  if (classes.length !== 2)
    throw new InputError(`\`decision-threshold\` needs two classes, but the scores have ${classes.length}. Remove it.`);
  checkCut(cut, scores);
  const positive = classes.indexOf(labelOptions.positive ?? usualPositive(classes) ?? (width === 1 ? classes[0] : ''));
  if (positive < 0)
    throw new InputError(`\`decision-threshold\` needs \`positive\`, set to one of ${quoteList(classes)}.`);
  return new Uint16Array(values.length / width).map((_, row) => {
    const score = positive < width ? values[row * width + positive] : (probabilities ? 1 : 0) - values[row];
    return score >= cut ? positive : 1 - positive;
  });
}

/** Predicts by the cuts when there are any, and else by the highest score. */
export function predictFromScores(
  scores: BoundScores,
  decisionThresholds: DecisionThresholds | undefined,
  labelOptions: LabelOptions,
  shown: string,
): LabelColumn {
  const { labels, width, values, probabilities } = scores;
  const column = { values: labels, places: new Array(labels.length).fill(quoteLong(shown)) };
  const classes = labels.map((raw) => classOf(raw, labelOptions));
  if (labelOptions.isMultiLabel)
    return { ...column, ...predictSets(scores, classes, decisionThresholds ?? { byLabel: [] }, shown) };
  if (decisionThresholds?.byLabel.length)
    throw new InputError('`decision-threshold` takes `label=cut` lines only with `multi-label`. Give one number.');
  if (decisionThresholds?.all !== undefined)
    return { ...column, codes: cutScores(scores, classes, decisionThresholds.all, labelOptions) };
  if (width > 1) return { ...column, codes: highestScores(scores, classes) };
  if (!probabilities) throw noProbability(shown);
  return { ...column, codes: new Uint16Array(values.length).map((_, row) => (values[row] > USUAL_CUT ? 0 : 1)) };
}

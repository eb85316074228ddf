import { sortLabels, usualPositive } from '../../data/labels.js';
import { areProbabilities } from '../../data/scores.js';
import { checkThreshold, noProbability, USUAL_THRESHOLD } from '../../input/labels/decision-threshold.js';
import { classOf, type LabelOptions, labelFinder, OF_PREDICTION } from '../../input/labels/label-options.js';
import { type BoundScores, bindEachClass, classFinder, type KnownClasses } from '../../input/labels/score-classes.js';
import type { ScoreReader } from '../../input/models/task-reader.js';
import { InputError, quote, quoteList, quoteLong } from '../../text/text.js';
import { scoreSuspicions } from './score-suspicions.js';

function withLabels(labels: string[], width: number, values: Float64Array): BoundScores {
  const [probabilities, sum] = [areProbabilities(values, width), values[0] + values[1]];
  const hasOtherSum = (score: number, at: number): boolean =>
    at % 2 === 0 && Math.abs(score + values[at + 1] - sum) > 0.011 * Math.abs(sum) + 1e-9;
  if (probabilities || width !== 2 || !values.some(hasOtherSum)) return { labels, width, values, probabilities };
  // Of two logits, neither alone gives the order. A softmax ranks the rows by their difference.
  return { labels, width, values: values.map((score, at) => score - values[at ^ 1]), probabilities };
}

function fromConfidences(values: Float64Array, [scored, other]: string[], known: KnownClasses): Float64Array {
  const { prediction } = known;
  if (!prediction || !areProbabilities(values, 1))
    throw new InputError(
      `${quoteLong(known.shown)}: \`score-of: prediction\` needs a predicted label and a confidence from 0 to 1. Set \`prediction-column\`, and check \`score-columns\`.`,
    );
  const classes = prediction.values.map(classFinder(known));
  // Rounding takes off what the subtraction adds, so that equal confidences stay tied.
  const rest = (score: number): number => Math.max(0, Math.round((1 - score) * 1e15) / 1e15);
  return values.map((score, row) => {
    const predicted = classes[prediction.codes[row]];
    return predicted === scored ? score : predicted === other ? rest(score) : 0.5;
  });
}

/** The one of `labels` that a single score's name ends in, as `prob_spam` does. */
function classInName(name: string, labels: string[], labelOptions: LabelOptions): string | undefined {
  const find = labelFinder(labels);
  const endings = [name, ...[...name.matchAll(/[_. :-]/g)].map((match) => name.slice(match.index + 1))];
  return endings.map((ending) => find(classOf(ending, labelOptions))).find((label) => label !== undefined);
}

function bindSingle(name: string, known: KnownClasses): string[] {
  const { labelOptions, required, rawOf, shown } = known;
  const usual = usualPositive(required);
  const pair = usual === '1' ? ['0', '1'] : ['false', 'true'];
  const classes = required.length === 2 ? required : usual ? pair : [...rawOf.keys()];
  if (classes.length !== 2) {
    throw new InputError(
      `${quoteLong(shown)}: a single score needs two classes, but there are ${quoteList(sortLabels(classes))}. ` +
        (classes.length < 2 ? 'List both classes in `labels`.' : 'Give a score for each class.'),
    );
  }
  const given =
    labelOptions.scoreOf === OF_PREDICTION
      ? (labelOptions.positive ?? usual ?? sortLabels(classes)[1])
      : (labelOptions.scoreOf ?? labelOptions.positive);
  const scored = given ?? classInName(name, classes, labelOptions) ?? usual;
  if (scored === null || !classes.includes(scored)) {
    const either = classes.map((label) => quote(label)).join(' or ');
    const unknown = scored === null ? '' : `, and ${quote(scored)} is neither`;
    const remedy = `Set ${labelOptions.scoreOf ? '`score-of`' : '`positive`'} to its class.`;
    throw new InputError(`${quoteLong(shown)}: the score could be that of either ${either}${unknown}. ${remedy}`);
  }
  return [scored, ...classes.filter((label) => label !== scored)].map((label) => rawOf.get(label) ?? label);
}

/** The column of each row's highest score. A tie goes to the earlier class, whatever the order of the columns. */
function highestScores({ width, values }: BoundScores, classes: string[]): Uint16Array {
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
  checkThreshold(cut, scores);
  const positive = classes.indexOf(labelOptions.positive ?? usualPositive(classes) ?? (width === 1 ? classes[0] : ''));
  if (positive < 0)
    throw new InputError(
      `\`decision-threshold\` needs to know the positive class. Set \`positive\` to one of ${quoteList(classes)}.`,
    );
  return new Uint16Array(values.length / width).map((_, row) => {
    const score = positive < width ? values[row * width + positive] : (probabilities ? 1 : 0) - values[row];
    return score >= cut ? positive : 1 - positive;
  });
}

/** Predicts by the cuts when there are any, and else by the highest score. */
const predict: ScoreReader['predict'] = ({ scores, cuts, labelOptions, shown }) => {
  const { labels, width, values, probabilities } = scores;
  const column = { values: labels, places: new Array(labels.length).fill(quoteLong(shown)) };
  const classes = labels.map((raw) => classOf(raw, labelOptions));
  if (cuts?.byLabel.length)
    throw new InputError(
      '`decision-threshold` takes `label=cut` lines only with `task: multi-label`. Give one number.',
    );
  if (cuts?.all !== undefined) return { ...column, codes: cutScores(scores, classes, cuts.all, labelOptions) };
  if (width > 1) return { ...column, codes: highestScores(scores, classes) };
  if (!probabilities) throw noProbability(shown);
  return { ...column, codes: new Uint16Array(values.length).map((_, row) => (values[row] > USUAL_THRESHOLD ? 0 : 1)) };
};

export const classScores: ScoreReader = {
  bind(scores, known) {
    const { names, width, values } = scores;
    const labels = width === 1 ? bindSingle(names?.[0] ?? '', known) : bindEachClass(scores, known);
    const areConfidences = known.labelOptions.scoreOf === OF_PREDICTION;
    return withLabels(labels, width, areConfidences ? fromConfidences(values, labels, known) : values);
  },
  withLabels,
  predict,
  suspicions: scoreSuspicions,
};

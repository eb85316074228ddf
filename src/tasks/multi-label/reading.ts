import { normaliseLabel } from '../../data/labels.js';
import { everyRow, GrowableArray } from '../../data/rows.js';
import { areProbabilities } from '../../data/scores.js';
import type { SeveralLabels } from '../../input/coding/class-coder.js';
import { checkThreshold, noProbability, USUAL_THRESHOLD } from '../../input/labels/decision-threshold.js';
import { classOf } from '../../input/labels/label-options.js';
import { type BoundScores, bindEachClass } from '../../input/labels/score-classes.js';
import type { ScoreReader, TaskReader } from '../../input/models/task-reader.js';
import { InputError, quote, quoteLong, suggestion } from '../../text/text.js';
import { SetCoder } from './answers.js';
import { LabelSetBuilder } from './label-sets.js';

const PUNCTUATION = /[|;,]/;
const ANY_SEPARATOR = /[\s|;,/+&]+/;

const wordsOf = (label: string): string[] => label.replace(/^\[|\]$/g, '').split(ANY_SEPARATOR);

/** Without the right `label-separator`, each row's text would pass for one label. */
const unsplitLabels: SeveralLabels = {
  remedy: (label, { separator }) => {
    const mark = PUNCTUATION.exec(label)?.[0] ?? /[/+&]/.exec(label)?.[0] ?? 'space';
    const also = separator === undefined ? '' : ', and use the same separator in every row';
    return `Set ${quote(`label-separator: ${mark === '|' || mark === ',' || mark === '&' ? `"${mark}"` : mark}`)} to split it${also}.`;
  },
  sign: ({ isUnsplit }, other, known, { separator }) => {
    if (!isUnsplit) return () => false;
    const uses = new Map<string, number>();
    for (const label of known) for (const word of new Set(wordsOf(label))) uses.set(word, (uses.get(word) ?? 0) + 1);
    // Where no row of either column has two labels, words that recur from label to label are the likelier labels.
    const mayBeWords = separator === undefined && other.isUnsplit === true;
    const isLabel = (word: string): boolean => known.has(word) || known.has(`[${word}]`);
    const recurs = (word: string): boolean => (uses.get(word) ?? 0) > 1;
    const areLabels = (words: string[]): boolean =>
      words.length > 1 && (words.every(isLabel) || (mayBeWords && words.some(recurs)));
    return (label) => PUNCTUATION.test(label) || areLabels(wordsOf(label));
  },
};

const predict: ScoreReader['predict'] = ({ scores, cuts: thresholds, labelOptions, shown }) => {
  const { all, byLabel = [] } = thresholds ?? {};
  const classes = scores.labels.map((raw) => classOf(raw, labelOptions));
  const { labels, width, values, probabilities } = scores;
  const cuts = new Map(byLabel.map(([label, cut]) => [normaliseLabel(label), cut]));
  const unknown = [...cuts.keys()].find((label) => !classes.includes(label));
  if (unknown !== undefined)
    throw new InputError(
      `\`decision-threshold\` names ${quote(unknown)}, which has no score.${suggestion(unknown, classes)}`,
    );
  if (!probabilities && all === undefined && cuts.size < width) throw noProbability(shown);
  const decisionThresholds = Float64Array.from(classes, (label) => cuts.get(label) ?? all ?? USUAL_THRESHOLD);
  for (const cut of decisionThresholds) checkThreshold(cut, scores);
  const [members, starts] = [new GrowableArray(Uint16Array), new Uint32Array(values.length / width + 1)];
  for (let row = 0; row + 1 < starts.length; row++) {
    for (let column = 0; column < width; column++)
      if (values[row * width + column] >= decisionThresholds[column]) members.push(column);
    starts[row + 1] = members.length;
  }
  return {
    values: labels,
    places: labels.map(() => quoteLong(shown)),
    codes: everyRow(starts.length - 1),
    sets: { starts, members: members.finish() },
  };
};

/** Each label's probability stands by itself, so a row's need not add up. */
function withLabels(labels: string[], width: number, values: Float64Array): BoundScores {
  return { labels, width, values, probabilities: areProbabilities(values, 1) };
}

export const multiLabelReader: TaskReader = {
  holdsLists: true,
  readsBaselinesOf: ['single-label'],
  answerBuilder: (what, place, form) => new LabelSetBuilder(what, place, form),
  answerCoder: () => new SetCoder(),
  severalLabels: unsplitLabels,
  scores: {
    bind: (columns, known) => withLabels(bindEachClass(columns, known), columns.width, columns.values),
    withLabels,
    predict,
  },
};

import { normaliseLabel, sortLabels, usualPositive } from '../../data/labels.js';
import { areProbabilities } from '../../data/scores.js';
import { InputError } from '../../text/errors.js';
import { plural, quote, quoteList, quoteLong } from '../../text/text.js';
import type { LabelColumn } from '../cells/label-column.js';
import type { ScoreColumns } from '../cells/number-columns.js';
import { classOf, type LabelOptions, labelFinder, OF_PREDICTION } from './label-options.js';

/** Scores whose columns are bound to classes. */
export interface BoundScores {
  /** The raw label of each column. A single score has a second, for the other class. */
  labels: string[];
  width: number;
  values: Float64Array;
  probabilities: boolean;
}

/** What the rows' labels say about the classes that need a score. */
interface Known {
  labelOptions: LabelOptions;
  /** The true classes. */
  required: string[];
  /** Each class that is seen or declared, and a raw label for it. */
  rawOf: Map<string, string>;
  shown: string;
}

/** A run's rows, as far as binding needs them. */
export interface ScoredLabels {
  truth: string[];
  prediction: LabelColumn | undefined;
  shown: string;
}

export function bindScores(
  scores: ScoreColumns,
  { truth, prediction, shown }: ScoredLabels,
  labelOptions: LabelOptions,
): BoundScores {
  const required = [...new Set(truth.map((raw) => classOf(raw, labelOptions)))].filter((label) => label !== '');
  const findTrue = labelFinder(required);
  const onlyPredicted =
    prediction?.values.filter(
      (raw) =>
        findTrue(classOf(raw, labelOptions)) === undefined &&
        !labelOptions.abstentions.has(normaliseLabel(raw).toLowerCase()),
    ) ?? [];
  const rawOf = new Map((labelOptions.declared ?? []).map((label) => [label, label]));
  for (const raw of [...onlyPredicted, ...truth]) rawOf.set(classOf(raw, labelOptions), raw);
  rawOf.delete('');
  const known = { labelOptions, required, rawOf, shown };
  const { names, width, values } = scores;
  if (labelOptions.scoreOf !== undefined && (width > 1 || labelOptions.isMultiLabel))
    throw new InputError(
      `${quoteLong(shown)}: \`score-of\` is for a single score, but each row has one for each class. Remove it.`,
    );
  const isSingle = width === 1 && !labelOptions.isMultiLabel;
  const labels = isSingle
    ? bindSingle(names?.[0] ?? '', known)
    : names
      ? bindNamed(names, known)
      : bindNumbered(width, known);
  return scoresFor(
    labels,
    width,
    labelOptions.scoreOf === OF_PREDICTION ? fromConfidences(values, labels, prediction, known) : values,
    labelOptions,
  );
}

export function scoresFor(
  labels: string[],
  width: number,
  values: Float64Array,
  { isMultiLabel }: LabelOptions,
): BoundScores {
  const probabilities = areProbabilities(values, isMultiLabel ? 1 : width);
  if (probabilities || isMultiLabel || !areTwoLogits({ width, values }))
    return { labels, width, values, probabilities };
  // A softmax of two ranks the rows by their difference.
  return { labels, width, values: values.map((score, at) => score - values[at ^ 1]), probabilities };
}

/** Two scores a row that do not add up to one number, so that neither alone gives the order. */
export function areTwoLogits({ width, values }: Pick<ScoreColumns, 'width' | 'values'>): boolean {
  const sum = values[0] + values[1];
  return (
    width === 2 &&
    values.some((score, at) => at % 2 === 0 && Math.abs(score + values[at + 1] - sum) > 0.011 * Math.abs(sum) + 1e-9)
  );
}

function fromConfidences(
  values: Float64Array,
  [own, other]: string[],
  prediction: LabelColumn | undefined,
  known: Known,
): Float64Array {
  if (!prediction || !areProbabilities(values, 1))
    throw new InputError(
      `${quoteLong(known.shown)}: \`score-of: prediction\` needs a predicted label and a confidence from 0 to 1. Set \`prediction-column\`, and check \`score-columns\`.`,
    );
  const classes = prediction.values.map(finder(known));
  // Rounding takes off what the subtraction adds, so that equal confidences stay tied.
  const rest = (score: number): number => Math.max(0, Math.round((1 - score) * 1e15) / 1e15);
  return values.map((score, row) => {
    const predicted = classes[prediction.codes[row]];
    return predicted === own ? score : predicted === other ? rest(score) : 0.5;
  });
}

/** The raw label of the class that a column name spells, in any way that is unambiguous. */
function finder({ labelOptions, rawOf }: Known): (name: string) => string | undefined {
  const find = labelFinder(rawOf.keys());
  return (name) => rawOf.get(find(classOf(name, labelOptions)) ?? '');
}

/** The one of `labels` that a single score's name ends in, as `prob_spam` does. */
export function classInName(name: string, labels: string[], labelOptions: LabelOptions): string | undefined {
  const find = labelFinder(labels);
  const endings = [name, ...[...name.matchAll(/[_. :-]/g)].map((match) => name.slice(match.index + 1))];
  return endings.map((ending) => find(classOf(ending, labelOptions))).find((label) => label !== undefined);
}

function bindNamed(names: string[], known: Known): string[] {
  const { labelOptions, required, shown } = known;
  const find = finder(known);
  const sharedAffixes = (affix: (name: string, length: number) => string): number[] =>
    [...Array(names[0].length).keys()].filter((length) =>
      names.every((name) => affix(name, length) === affix(names[0], length)),
    );
  let missing = required;
  for (const prefix of sharedAffixes((name, length) => name.slice(0, length))) {
    for (const suffix of sharedAffixes((name, length) => name.slice(name.length - length))) {
      const labels = names.map((name) => name.slice(prefix, name.length - suffix)).map((name) => find(name) ?? name);
      const classes = new Set(labels.map((raw) => classOf(raw, labelOptions)));
      const lacking = required.filter((label) => !classes.has(label));
      if (lacking.length === 0) return labels;
      if (lacking.length < missing.length) missing = lacking;
    }
  }
  throw new InputError(
    `${quoteLong(shown)}: no score column is named for ${quoteList(missing)}. The score columns are ${quoteList(names)}. ` +
      'Give every true class one, named for it after a common prefix such as `prob_`.',
  );
}

function bindNumbered(width: number, { labelOptions, required, rawOf, shown }: Known): string[] {
  const covers = (labels: string[]): boolean => {
    const classes = new Set(labels.map((raw) => classOf(raw, labelOptions)));
    return required.every((label) => classes.has(label));
  };
  const listed = labelOptions.declared?.map((label) => rawOf.get(label) ?? label);
  const labels = listed ?? Array.from({ length: width }, (_, column) => String(column));
  if (labels.length === width && covers(labels)) return labels;
  throw new InputError(
    `${quoteLong(shown)}: each row has ${plural(width, 'score')} without names. List exactly their classes in \`labels\`, ` +
      "in the order of the columns (scikit-learn's `classes_`). Only classes numbered from 0 need no list.",
  );
}

function bindSingle(name: string, known: Known): string[] {
  const { labelOptions, required, rawOf, shown } = known;
  const usual = usualPositive(required);
  const pair = usual === '1' ? ['0', '1'] : ['false', 'true'];
  const classes = required.length === 2 ? required : usual ? pair : [...rawOf.keys()];
  if (classes.length !== 2) {
    throw new InputError(
      `${quoteLong(shown)}: a single score needs two classes, but there are ${quoteList(sortLabels(classes))}. ` +
        'Give a score for each class, or list both in `labels`.',
    );
  }
  const given =
    labelOptions.scoreOf === OF_PREDICTION
      ? (labelOptions.positive ?? usual ?? sortLabels(classes)[1])
      : (labelOptions.scoreOf ?? labelOptions.positive);
  const own = given ?? classInName(name, classes, labelOptions) ?? usual;
  if (own === null || !classes.includes(own)) {
    const [either, option] = [
      classes.map((label) => quote(label)).join(' or '),
      labelOptions.scoreOf ? '`score-of`' : '`positive`',
    ];
    const unknown = own === null ? '' : `, and ${quote(own)} is neither`;
    throw new InputError(
      `${quoteLong(shown)}: the score could be that of either ${either}${unknown}. Set ${option} to its class.`,
    );
  }
  return [own, ...classes.filter((label) => label !== own)].map((label) => rawOf.get(label) ?? label);
}

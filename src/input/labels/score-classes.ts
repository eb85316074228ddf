import { byLowerCase, sortLabels, usualPositive } from '../../data/labels.js';
import { areProbabilities } from '../../data/scores.js';
import { InputError } from '../../text/errors.js';
import { plural, quote, quoteList, quoteLong } from '../../text/text.js';
import type { LabelColumn, ScoreColumns } from '../tables/cells.js';
import { classOf, type Naming } from './naming.js';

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
  naming: Naming;
  /** The true classes. */
  required: string[];
  /** Each class that is seen or declared, and a raw label for it. */
  rawOf: Map<string, string>;
  shown: string;
}

export function bindScores(
  scores: ScoreColumns,
  truth: string[],
  predicted: string[],
  naming: Naming,
  shown: string,
): BoundScores {
  const required = [...new Set(truth.map((raw) => classOf(raw, naming)))].filter((label) => label !== '');
  const folded = new Set(required.map((label) => label.toLowerCase()));
  const onlyPredicted = predicted.filter((raw) => !folded.has(classOf(raw, naming).toLowerCase()));
  const rawOf = new Map((naming.declared ?? []).map((label) => [label, label]));
  for (const raw of [...onlyPredicted, ...truth]) rawOf.set(classOf(raw, naming), raw);
  rawOf.delete('');
  const known = { naming, required, rawOf, shown };
  const { names, width, values } = scores;
  const labels =
    width === 1 ? bindSingle(names?.[0] ?? '', known) : names ? bindNamed(names, known) : bindNumbered(width, known);
  return { labels, width, values, probabilities: areProbabilities(values, width) };
}

/** The raw label of the class that a column name spells, in any letter case if that is unambiguous. */
function finder({ naming, rawOf }: Known): (name: string) => string | undefined {
  const folded = byLowerCase(rawOf.keys());
  return (name) => {
    const label = classOf(name, naming);
    return rawOf.get(folded.get(label.toLowerCase()) ?? label);
  };
}

function bindNamed(names: string[], known: Known): string[] {
  const { naming, required, shown } = known;
  const find = finder(known);
  const sharedAffixes = (affix: (name: string, length: number) => string): number[] =>
    [...Array(names[0].length).keys()].filter((length) =>
      names.every((name) => affix(name, length) === affix(names[0], length)),
    );
  let missing = required;
  for (const prefix of sharedAffixes((name, length) => name.slice(0, length))) {
    for (const suffix of sharedAffixes((name, length) => name.slice(name.length - length))) {
      const labels = names.map((name) => name.slice(prefix, name.length - suffix)).map((name) => find(name) ?? name);
      const classes = new Set(labels.map((raw) => classOf(raw, naming)));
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

function bindNumbered(width: number, { naming, required, rawOf, shown }: Known): string[] {
  const covers = (labels: string[]): boolean => {
    const classes = new Set(labels.map((raw) => classOf(raw, naming)));
    return required.every((label) => classes.has(label));
  };
  const listed = naming.declared?.map((label) => rawOf.get(label) ?? label);
  const labels = listed ?? Array.from({ length: width }, (_, column) => String(column));
  if (labels.length === width && covers(labels)) return labels;
  throw new InputError(
    `${quoteLong(shown)}: each row has ${plural(width, 'score')} without names. List exactly their classes in \`labels\`, ` +
      "in the order of the columns (scikit-learn's `classes_`). Only classes numbered from 0 need no list.",
  );
}

function bindSingle(name: string, known: Known): string[] {
  const { naming, required, rawOf, shown } = known;
  const usual = usualPositive(required);
  const pair = usual === '1' ? ['0', '1'] : ['false', 'true'];
  const classes = required.length === 2 ? required : usual ? pair : [...rawOf.keys()];
  if (classes.length !== 2) {
    throw new InputError(
      `${quoteLong(shown)}: a single score needs two classes, but there are ${quoteList(sortLabels(classes))}. ` +
        'Give a score for each class, or list both in `labels`.',
    );
  }
  const find = finder(known);
  const endings = [name, ...[...name.matchAll(/[_. :-]/g)].map((match) => name.slice(match.index + 1))];
  const spelled = endings.map(find).find((raw) => raw !== undefined);
  const own = spelled === undefined ? (naming.positive ?? usual) : classOf(spelled, naming);
  if (own === null || !classes.includes(own)) {
    throw new InputError(
      `${quoteLong(shown)}: the score could be that of either ${classes.map((label) => quote(label)).join(' or ')}. Set \`positive\` to its class.`,
    );
  }
  return [own, ...classes.filter((label) => label !== own)].map((label) => rawOf.get(label) ?? label);
}

/** Predicts by `decision-threshold` when it is given, and else by the highest score. */
export function predictFromScores(
  scores: BoundScores,
  threshold: number | undefined,
  naming: Naming,
  shown: string,
): LabelColumn {
  const { labels, width, values, probabilities } = scores;
  const codes = new Uint16Array(values.length / width);
  const column = { values: labels, places: labels.map(() => quoteLong(shown)), codes };
  const classes = labels.map((raw) => classOf(raw, naming));
  if (threshold === undefined && width > 1) {
    // A tie goes to the earlier class, whatever the order of the columns.
    const inOrder = sortLabels(classes).map((label) => classes.indexOf(label));
    for (let row = 0; row < codes.length; row++) {
      codes[row] = inOrder.reduce((best, at) => (values[row * width + at] > values[row * width + best] ? at : best));
    }
    return column;
  }
  if (threshold === undefined) {
    if (!probabilities)
      throw new InputError(
        `${quoteLong(shown)}: the score is no probability, so set \`decision-threshold\` to predict from it.`,
      );
    for (let row = 0; row < codes.length; row++) codes[row] = values[row] > 0.5 ? 0 : 1;
    return column;
  }
  if (labels.length !== 2)
    throw new InputError(`\`decision-threshold\` needs two classes, but the scores have ${labels.length}. Remove it.`);
  if (probabilities && (threshold < 0 || threshold > 1.1)) {
    throw new InputError(
      `\`decision-threshold\` is ${threshold}, but the scores run from 0 to 1. Write it as a share, such as 0.35.`,
    );
  }
  const positive = classes.indexOf(naming.positive ?? usualPositive(classes) ?? (width === 1 ? classes[0] : ''));
  if (positive < 0)
    throw new InputError(`\`decision-threshold\` needs \`positive\`, set to one of ${quoteList(classes)}.`);
  for (let row = 0; row < codes.length; row++) {
    const score = positive < width ? values[row * width + positive] : (probabilities ? 1 : 0) - values[row];
    codes[row] = score >= threshold ? positive : 1 - positive;
  }
  return column;
}

import { normaliseLabel } from '../../data/labels.js';
import type { Scores } from '../../data/scores.js';
import type { DecisionThresholds } from '../../options.js';
import { InputError, plural, quoteList, quoteLong } from '../../text/text.js';
import { MULTI_LABEL_REMEDY } from '../cells/cells.js';
import type { LabelColumn } from '../cells/label-column.js';
import type { ScoreColumns } from '../cells/score-columns.js';
import type { Table } from '../tables/table.js';
import { classOf, isIgnored, type LabelOptions, labelFinder } from './label-options.js';

/** Scores whose columns are bound to classes. */
export interface BoundScores extends Omit<Scores, 'classes'> {
  /** The raw label of each column. A single score has a second, for the other class. */
  labels: string[];
}

/** What the rows' labels say about the classes that need a score. */
export interface KnownClasses {
  labelOptions: LabelOptions;
  /** The true classes. */
  required: string[];
  /** Each class that is seen or declared, and a raw label for it. */
  rawOf: Map<string, string>;
  prediction?: LabelColumn;
  shown: string;
}

/** One run's scores, and the predictions that its file holds. */
export interface ScoreFacts extends Pick<KnownClasses, 'labelOptions' | 'prediction' | 'shown'> {
  scores: BoundScores;
  cuts: DecisionThresholds | undefined;
}

export function knownClasses(
  run: Pick<Table, 'truth' | 'prediction' | 'shown'>,
  labelOptions: LabelOptions,
): KnownClasses {
  const { prediction, shown } = run;
  const truth = run.truth?.values.filter((raw) => !isIgnored(raw, labelOptions)) ?? [];
  const required = [...new Set(truth.map((raw) => classOf(raw, labelOptions)))].filter((label) => label !== '');
  const findTrue = labelFinder(required);
  const isOnlyPredicted = (raw: string): boolean =>
    findTrue(classOf(raw, labelOptions)) === undefined &&
    !labelOptions.abstentions.has(normaliseLabel(raw).toLowerCase());
  const onlyPredicted = prediction?.values.filter(isOnlyPredicted) ?? [];
  const rawOf = new Map((labelOptions.declared ?? []).map((label) => [label, label]));
  for (const raw of [...onlyPredicted, ...truth]) rawOf.set(classOf(raw, labelOptions), raw);
  rawOf.delete('');
  return { labelOptions, required, rawOf, prediction, shown };
}

/** The raw label of each column, where every class has one. */
export function bindEachClass({ names, width, mayGoByPosition }: ScoreColumns, known: KnownClasses): string[] {
  if (known.labelOptions.scoreOf !== undefined)
    throw new InputError(
      `${quoteLong(known.shown)}: \`score-of\` is for a single score, but each row has one for each class. Remove it.`,
    );
  const find = classFinder(known);
  const areUnknown = mayGoByPosition && names?.every((name) => find(name) === undefined);
  return names && !areUnknown ? bindNamed(names, known) : bindNumbered(width, known);
}

/** The raw label of the class that a column name spells, in any way that is unambiguous. */
export function classFinder({ labelOptions, rawOf }: KnownClasses): (name: string) => string | undefined {
  const find = labelFinder(rawOf.keys());
  return (name) => rawOf.get(find(classOf(name, labelOptions)) ?? '');
}

function bindNamed(names: string[], known: KnownClasses): string[] {
  const { labelOptions, required, shown } = known;
  const find = classFinder(known);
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
      'Give every true class a score under its own name, which may follow a prefix such as `prob_`. If the scores have other names for the classes, rename them with `label-map`.' +
      (missing.some((label) => /[|;,]/.test(label)) ? ` ${MULTI_LABEL_REMEDY}` : ''),
  );
}

function bindNumbered(width: number, { labelOptions, required, rawOf, shown }: KnownClasses): string[] {
  const covers = (labels: string[]): boolean => {
    const classes = new Set(labels.map((raw) => classOf(raw, labelOptions)));
    return required.every((label) => classes.has(label));
  };
  const listed = labelOptions.declared?.map((label) => rawOf.get(label) ?? label);
  const labels = listed ?? Array.from({ length: width }, (_, column) => String(column));
  if (labels.length === width && covers(labels)) return labels;
  throw new InputError(
    `${quoteLong(shown)}: each row has ${plural(width, 'score')} without names. List the class of each score in \`labels\`, ` +
      "in the same order. In scikit-learn, that list is the model's `classes_`.",
  );
}

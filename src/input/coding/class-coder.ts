import type { Answers } from '../../data/answers.js';
import { cached } from '../../data/cached.js';
import { type Classes, type Model, modelOf, type NamedColumn } from '../../data/dataset.js';
import { normaliseLabel, sortLabels, usualPositive } from '../../data/labels.js';
import { LIMITS } from '../../data/limits.js';
import type { Codes } from '../../data/rows.js';
import type { Scores } from '../../data/scores.js';
import { formatCount, InputError, listed, type Notice, quote, quoteLong, suggestion } from '../../text/text.js';
import type { LabelColumn, RawSlice } from '../cells/label-column.js';
import { classOf, type LabelOptions, labelFinder } from '../labels/label-options.js';
import type { BoundScores } from '../labels/score-classes.js';
import type { Candidate, RawModel } from '../rows/raw-model.js';
import type { CodedModel } from './pairing.js';

/** Gives each row's answer a code. `classes` has the class of each of the column's values. */
export interface AnswerCoder {
  predictionCodes(column: LabelColumn, classes: number[]): Codes;
  /** Where the truth is coded in another way. */
  truthCodes?(column: LabelColumn, classes: number[]): Codes;
  /** Changes, in place, the predictions that depend on their row's truth. `match` gives each true row's prediction. */
  fitToTruth?(labels: Codes, truth: Codes, match: Int32Array | null): void;
  /** It knows the answers that have been coded so far. */
  answers(size: number): Answers;
}

/** A column, with the class of each of its values. */
export interface ClassifiedColumn {
  column: LabelColumn;
  classes: string[];
}

/** What a task does about a label that looks like several. */
export interface SeveralLabels {
  remedy: (label: string, labelOptions: LabelOptions) => string;
  /** A further sign of that, in `column`. `other` is the other of the truth and the prediction. */
  sign?: (
    column: LabelColumn,
    other: LabelColumn,
    known: Set<string>,
    labelOptions: LabelOptions,
  ) => (label: string) => boolean;
}

export interface AnswerCoding {
  answerCoder(): AnswerCoder;
  severalLabels?: SeveralLabels;
}

export function recode(codes: Codes, table: number[]): Uint16Array {
  const recoded = new Uint16Array(codes.length);
  for (let row = 0; row < codes.length; row++) recoded[row] = table[codes[row]];
  return recoded;
}

export function codeColumn({ name, ...column }: RawSlice): NamedColumn {
  const normalised = column.values.map(normaliseLabel);
  const values = sortLabels(new Set(normalised));
  const codes = new Map(values.map((value, code) => [value, code]));
  const table = normalised.map((value) => codes.get(value) ?? 0);
  return { name, values, codes: recode(column.codes, table) };
}

/** Settles the candidate's classes, and turns raw labels into their codes. A baseline's other classes are added last. */
export class ClassCoder {
  readonly classes: Classes = { names: [''], declared: null, positive: null, lastOwn: 0 };
  private readonly codes = new Map([['', 0]]);
  readonly truth: ClassifiedColumn;
  private readonly exact: Set<string>;
  private readonly findTrue: (label: string) => string | undefined;
  private readonly coder: AnswerCoder;
  private readonly ownTruth: Codes;
  private readonly recased = new Map<string, string>();

  constructor(
    readonly candidate: Candidate,
    readonly labelOptions: LabelOptions,
    readonly coding: AnswerCoding,
  ) {
    this.coder = coding.answerCoder();
    this.truth = this.nameTruth(candidate.truth);
    this.exact = new Set([...this.truth.classes, ...(labelOptions.declared ?? [])]);
    this.findTrue = labelFinder(this.truth.classes);
    const written = new Set(
      candidate.runs.flatMap(({ prediction, scores }) => [...prediction.values, ...(scores?.labels ?? [])]),
    );
    const predicted = [...written].map((raw) => this.predicted(raw));
    this.classes.declared = labelOptions.declared?.map((label) => this.codeOf(label)) ?? null;
    this.codesOf([...new Set([...this.truth.classes, ...predicted])]);
    this.classes.positive = this.positiveCode();
    this.classes.lastOwn = this.classes.names.length - 1;
    // An empty truth is refused here, before any other sign of a misread file.
    this.ownTruth = this.truthCodes(candidate.truth);
    const muted = this.truth.classes.find((label) => labelOptions.abstentions.has(label.toLowerCase()));
    if (muted !== undefined)
      throw new InputError(
        `\`abstain\` names ${quote(muted)}, which is a true class. Remove it there, or leave its rows out with \`ignore-label\`.`,
      );
  }

  namePredictions(column: LabelColumn): ClassifiedColumn {
    return { column, classes: column.values.map((raw) => this.predicted(raw)) };
  }

  predictionCodes(column: LabelColumn): Codes {
    return this.coder.predictionCodes(column, this.codesOf(this.namePredictions(column).classes));
  }

  code(written: RawModel): CodedModel {
    const { truth, runs, shown } = written;
    return {
      written,
      truth: truth === this.candidate.truth ? this.ownTruth : truth ? this.truthCodes(truth) : new Uint16Array(),
      model: modelOf(
        runs.map(({ prediction, scores, numbers }) => ({
          labels: this.predictionCodes(prediction),
          numbers: new Map(numbers?.map(({ name, values }) => [name, values])),
          scores: this.scoresOf(scores, shown),
        })),
      ),
    };
  }

  fitToTruth({ runs }: Model, truth: Codes, match: Int32Array | null = null): void {
    for (const { labels } of runs) this.coder.fitToTruth?.(labels, truth, match);
  }

  /** It knows the classes and the sets that have been coded so far. */
  answers(): Answers {
    return this.coder.answers(this.classes.names.length);
  }

  notices(): Notice[] {
    const isCase = ([from, to]: [string, string]): boolean => from.toLowerCase() === to.toLowerCase();
    return Object.entries({ 'letter-case': 'letter case', spelling: 'how it is spelt' }).flatMap(([code, how]) => {
      const pairs = [...this.recased].filter((pair) => isCase(pair) === (code === 'letter-case'));
      const examples = pairs.slice(0, 3).map(([from, to]) => `${quote(from)} as ${quote(to)}`);
      const message = `Predictions that differ from a true label only in ${how} count as that label: ${listed(examples, pairs.length)}.`;
      return pairs.length > 0 ? { code, message } : [];
    });
  }

  private truthCodes(column: LabelColumn): Codes {
    const classes = this.codesOf(this.nameTruth(column).classes);
    return this.coder.truthCodes?.(column, classes) ?? this.coder.predictionCodes(column, classes);
  }

  /** New classes get their codes in order, so that the order of the rows changes nothing. */
  private codesOf(labels: string[]): number[] {
    for (const label of sortLabels(labels.filter((each) => !this.codes.has(each)))) this.codeOf(label);
    return labels.map((label) => this.codeOf(label));
  }

  private scoresOf(scores: BoundScores | null, shown: string): Scores | null {
    if (!scores) return null;
    const classes = scores.labels.map((raw) => this.codeOf(this.predicted(raw)));
    if (new Set(classes).size < classes.length || classes.includes(0)) {
      throw new InputError(
        `${quoteLong(shown)}: the score columns do not each name a class of their own. Add up the scores of merged classes first.`,
      );
    }
    return { classes, width: scores.width, values: scores.values, probabilities: scores.probabilities };
  }

  private nameTruth(column: LabelColumn): ClassifiedColumn {
    return { column, classes: column.values.map((raw) => classOf(raw, this.labelOptions)) };
  }

  private predicted(raw: string): string {
    const label = classOf(raw, this.labelOptions);
    if ([normaliseLabel(raw), label].some((each) => this.labelOptions.abstentions.has(each.toLowerCase()))) return '';
    const recased = this.exact.has(label) ? null : this.findTrue(label);
    if (recased) this.recased.set(label, recased);
    return recased ?? label;
  }

  private codeOf(label: string): number {
    return cached(this.codes, label, () => {
      if (this.codes.size > LIMITS.classes)
        throw new InputError(
          `There are over ${formatCount(LIMITS.classes)} classes, which is the limit. Merge some with \`label-map\`.`,
        );
      return this.classes.names.push(label) - 1;
    });
  }

  private positiveCode(): number | null {
    const labels = this.classes.names.slice(1);
    const given = this.labelOptions.positive ?? this.candidate.positive;
    if (given === undefined && !this.answers().isOneLabel) return null;
    const usual = usualPositive(labels);
    if (given === undefined) return usual === null ? null : this.codeOf(usual);
    // A shard of a binary set may well lack the positive class.
    if (given === usual || labels.includes(given)) return this.codeOf(given);
    throw new InputError(`\`positive\` is ${quote(given)}, but there is no such class.${suggestion(given, labels)}`);
  }
}

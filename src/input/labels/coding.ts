import type { Classes, Notice } from '../../data/evidence.js';
import { byLowerCase, normaliseLabel, sortLabels, usualPositive } from '../../data/labels.js';
import { LIMITS } from '../../data/limits.js';
import type { Scores } from '../../data/scores.js';
import type { CodedRows, SliceColumn } from '../../data/subsets.js';
import { InputError } from '../../text/errors.js';
import { listed, quote, quoteList, quoteLong, suggestion, whole } from '../../text/text.js';
import type { Candidate, WrittenModel } from '../models/written.js';
import type { LabelColumn } from '../tables/cells.js';
import { type Named, refuseEmptyTruth, refuseMisreadLabels } from './label-checks.js';
import { classOf, type Naming } from './naming.js';

function recode(codes: Uint16Array, table: number[]): Uint16Array {
  const recoded = new Uint16Array(codes.length);
  for (let row = 0; row < codes.length; row++) recoded[row] = table[codes[row]];
  return recoded;
}

function codeSlice([name, column]: [string, LabelColumn]): SliceColumn {
  const normalised = column.values.map(normaliseLabel);
  const values = sortLabels(new Set(normalised));
  const codes = new Map(values.map((value, code) => [value, code]));
  return {
    name,
    values,
    codes: recode(
      column.codes,
      normalised.map((value) => codes.get(value) ?? 0),
    ),
  };
}

/** Settles the candidate's classes, and turns raw labels into their codes. A baseline's other classes are added last. */
export class ClassCoder {
  readonly classes: Classes = { names: [''], declared: null, positive: null };
  private readonly codes = new Map([['', 0]]);
  private readonly truth: Named;
  private readonly exact: Set<string>;
  private readonly trueByLowerCase: Map<string, string | null>;
  private readonly recased = new Map<string, string>();

  constructor(
    private readonly candidate: Candidate,
    private readonly naming: Naming,
  ) {
    this.truth = this.nameTruth(candidate.truth);
    this.exact = new Set([...this.truth.classes, ...(naming.declared ?? [])]);
    this.trueByLowerCase = byLowerCase(this.truth.classes);
    const predicted = [...candidate.prediction.values, ...(candidate.scores?.labels ?? [])].map((raw) =>
      this.predicted(raw),
    );
    const seen = sortLabels(new Set([...this.truth.classes, ...predicted].filter((label) => label !== '')));
    this.classes.declared = naming.declared?.map((label) => this.codeOf(label)) ?? null;
    for (const label of seen) this.codeOf(label);
    this.classes.positive = this.positiveCode();
  }

  /** Refuses labels that are probably something else. */
  checkLabels(prediction: LabelColumn, shown: string): void {
    const named = { column: prediction, classes: prediction.values.map((raw) => this.predicted(raw)) };
    const { declared } = this.naming;
    if (declared && !declared.some((label) => this.truth.classes.includes(label))) {
      throw new InputError(
        `\`labels\` lists ${quoteList(declared)}, but the truth holds ${quoteList(sortLabels(new Set(this.truth.classes)))}. ` +
          'List the classes one a line, under their names after `label-map`.',
      );
    }
    refuseMisreadLabels(this.truth, named, declared ?? [], shown);
  }

  predictionCodes({ values, codes }: LabelColumn): Uint16Array {
    return recode(
      codes,
      values.map((raw) => this.codeOf(this.predicted(raw))),
    );
  }

  /** A run without truth gets an empty truth column. */
  rowsOf(run: WrittenModel): CodedRows {
    const truth =
      run.truth &&
      recode(
        run.truth.codes,
        this.nameTruth(run.truth).classes.map((label) => this.codeOf(label)),
      );
    return {
      truth: truth ?? new Uint16Array(),
      prediction: this.predictionCodes(run.prediction),
      counts: run.counts,
      scores: this.scoresOf(run),
      slices: run.slices.map(codeSlice),
    };
  }

  notices(): Notice[] {
    const examples = [...this.recased].slice(0, 3).map(([from, to]) => `${quote(from)} as ${quote(to)}`);
    if (examples.length === 0) return [];
    const message = `Predictions that differ from a true label only in letter case count as that label: ${listed(examples, this.recased.size)}.`;
    return [{ code: 'letter-case', message }];
  }

  private scoresOf({ scores, shown }: WrittenModel): Scores | null {
    if (!scores) return null;
    const classes = scores.labels.map((raw) => this.codeOf(this.predicted(raw)));
    if (new Set(classes).size < classes.length || classes.includes(0)) {
      throw new InputError(
        `${quoteLong(shown)}: the score columns do not each name a class of their own. Add up the scores of merged classes first.`,
      );
    }
    return { classes, width: scores.width, values: scores.values, probabilities: scores.probabilities };
  }

  private nameTruth(column: LabelColumn): Named {
    const named = { column, classes: column.values.map((raw) => classOf(raw, this.naming)) };
    refuseEmptyTruth(named);
    return named;
  }

  private predicted(raw: string): string {
    const label = classOf(raw, this.naming);
    const recased = this.exact.has(label) ? null : this.trueByLowerCase.get(label.toLowerCase());
    if (recased) this.recased.set(label, recased);
    return recased ?? label;
  }

  private codeOf(label: string): number {
    const known = this.codes.get(label);
    if (known !== undefined) return known;
    if (this.codes.size > LIMITS.classes) {
      throw new InputError(
        `There are over ${whole(LIMITS.classes)} classes, which is the limit. Merge some with \`label-map\`.`,
      );
    }
    this.codes.set(label, this.codes.size);
    return this.classes.names.push(label) - 1;
  }

  private positiveCode(): number | null {
    const labels = this.classes.names.slice(1);
    const given = this.naming.positive ?? this.candidate.positive;
    const label = given ?? usualPositive(labels);
    // A shard of a binary set may well lack the positive class.
    if (label !== null && label === usualPositive(labels)) return this.codeOf(label);
    if (given === undefined) return null;
    if (labels.includes(given)) return this.codeOf(given);
    throw new InputError(`\`positive\` is ${quote(given)}, but there is no such class.${suggestion(given, labels)}`);
  }
}

import type { SavedHeader } from '../../store/baseline-reader.js';
import { plural, quote, quoteList, suggestion } from '../../text/text.js';
import { fileError, type InputFile } from '../files.js';
import { isNumbered, type Reader } from '../formats/reader.js';
import type { IdKind } from '../tables/ids.js';
import * as named from './column-names.js';

/** What is wanted of a file, and what the options say about its columns. */
export interface ColumnRequest {
  role: 'predictions' | 'truth' | 'scores' | 'baseline';
  truth: 'required' | 'optional' | 'none';
  prediction: 'required' | 'optional' | 'none';
  idColumn?: string;
  truthColumn?: string;
  predictionColumn?: string;
  /** The baseline's prediction: in a baseline file, the prediction; elsewhere, a column beside it. */
  baselineColumn?: string;
  /** Take a column named `baseline` in saved counts, without `baseline-column`. */
  baselineBeside?: boolean;
  countColumn?: string;
  scoreColumns: string[];
  sliceColumns: string[];
  /** The columns of the file that this one is paired with. */
  otherColumns: string[];
}

/** Column indexes. */
export interface Choice {
  id?: number;
  idKind: IdKind;
  truth?: number;
  prediction?: number;
  previous?: number;
  compared?: number;
  count?: number;
  scores: number[];
  slices: [name: string, column: number][];
}

const LISTED_COLUMNS = 20;

export function chooseColumns(file: InputFile, reader: Reader, request: ColumnRequest): Choice {
  return reader.saved ? savedChoice(file, reader.saved, request) : new Chooser(file, reader, request).choose();
}

/** A saved baseline's reader has its columns in a fixed order. */
function savedChoice(file: InputFile, saved: SavedHeader, { role }: ColumnRequest): Choice {
  if (role !== 'baseline')
    throw fileError(file, `this is a saved baseline. Give it as \`baseline\`, not as ${quote(role)}.`);
  return {
    id: saved.ids ? 0 : undefined,
    idKind: saved.ids ?? 'id',
    truth: 1,
    prediction: 2,
    count: saved.counts ? 3 : undefined,
    scores: saved.scores ? [4] : [],
    slices: saved.slices.map((name, index) => [name, 5 + index]),
  };
}

class Chooser {
  private readonly names: string[];
  private readonly taken = new Set<number>();
  private readonly headerless: boolean;
  /** A baseline may be in another format or from before a column was added, so named columns may be missing. */
  private readonly lenient: boolean;

  constructor(
    private readonly file: InputFile,
    reader: Reader,
    private readonly request: ColumnRequest,
  ) {
    this.names = reader.columns;
    this.headerless = isNumbered(reader);
    this.lenient = request.role === 'baseline';
  }

  choose(): Choice {
    const { request } = this;
    const { role, idColumn, countColumn, baselineColumn } = request;
    const choice: Choice = { idKind: 'id', scores: [], slices: [] };
    if (request.truth !== 'none') choice.truth = this.given('truth-column', request.truthColumn, this.lenient);
    if (role === 'baseline') choice.prediction = this.given('baseline-column', baselineColumn);
    else choice.previous = this.given('baseline-column', baselineColumn);
    if (request.prediction !== 'none') {
      choice.prediction ??= this.given('prediction-column', request.predictionColumn, this.lenient);
    }
    // The count and the slices may be in either file, so their absence is judged once both are read.
    if (countColumn !== 'none') choice.count = this.given('count-column', countColumn, true);
    if (choice.count !== undefined) this.chooseSavedCounts(choice);
    choice.scores = this.scoreColumns();
    choice.slices = request.sliceColumns.flatMap((name) => {
      const column = this.find('slice-by', name);
      return column === undefined ? [] : [[name, column]];
    });
    if (idColumn !== 'none') choice.id = this.given('id-column', idColumn, true);
    if (idColumn !== 'none' && choice.id === undefined) Object.assign(choice, this.usualId(choice));
    if (idColumn && idColumn !== 'none' && choice.id === undefined && !this.lenient) this.given('id-column', idColumn);
    if (choice.id !== undefined) this.taken.add(choice.id);

    if (role === 'scores' && request.scoreColumns.length === 0)
      choice.scores = this.free((name) => !this.isIdLike(name));
    this.chooseLabels(choice);
    this.refuseUnusedCount(choice);
    return choice;
  }

  private fail(problem: string): never {
    const columns = this.headerless
      ? `It has no header that is known, and ${plural(this.names.length, 'column')}, numbered from 1.`
      : `Its columns are ${quoteList(this.names, LISTED_COLUMNS)}.`;
    throw fileError(this.file, `${problem} ${columns}`);
  }

  private free(test: (name: string) => boolean): number[] {
    return [...this.names.keys()].filter((column) => !this.taken.has(column) && test(this.names[column]));
  }

  private list(columns: number[]): string {
    return quoteList(columns.map((column) => this.names[column]));
  }

  private find(option: string, wanted: string): number | undefined {
    const where = (test: (name: string) => boolean): number[] =>
      [...this.names.keys()].filter((at) => test(this.names[at]));
    const exact = where((name) => name === wanted);
    const found =
      exact.length > 0 ? exact : where((name) => name !== '' && named.plainName(name) === named.plainName(wanted));
    if (found.length > 1)
      this.fail(`${quote(wanted)} names ${found.length} columns. Give ${quote(option)} the number of one.`);
    const byNumber = /^[1-9]\d*$/.test(wanted) && Number(wanted) <= this.names.length ? Number(wanted) - 1 : undefined;
    return found[0] ?? byNumber;
  }

  private given(option: string, wanted: string | undefined, optional = false): number | undefined {
    if (wanted === undefined) return undefined;
    const column = this.find(option, wanted);
    if (column === undefined) {
      if (optional) return undefined;
      this.fail(
        `there is no column ${quote(wanted)} for ${quote(option)}.${this.headerless ? '' : suggestion(wanted, this.names, wanted.length / 2)}`,
      );
    }
    if (this.taken.has(column)) this.fail(`${quote(option)} names ${quote(wanted)}, which another option has taken.`);
    this.taken.add(column);
    return column;
  }

  private chooseSavedCounts(choice: Choice): void {
    if (this.request.baselineBeside) choice.previous ??= this.given('baseline-column', 'baseline', true);
    if (choice.previous !== undefined) choice.compared = this.given('count-column', 'in_baseline', true);
  }

  private scoreColumns(): number[] {
    return this.request.scoreColumns.flatMap((wanted) => {
      if (!wanted.endsWith('*')) return this.given('score-columns', wanted, this.lenient) ?? [];
      const found = this.free((name) => name.toLowerCase().startsWith(wanted.slice(0, -1).toLowerCase()));
      if (found.length === 0 && !this.lenient) this.fail(`no column matches ${quote(wanted)} for \`score-columns\`.`);
      for (const column of found) this.taken.add(column);
      return found;
    });
  }

  private isIdLike(name: string): boolean {
    return !this.headerless && (named.isId(name) || named.isIndex(name) || named.mayBeId(name));
  }

  private usualId(choice: Choice): Partial<Choice> {
    const { otherColumns, role, truth, prediction } = this.request;
    const oneLabel = role !== 'scores' && !(truth === 'required' && prediction === 'required');
    const firstOfTwo = oneLabel && this.names.length === 2 && !this.taken.has(0) && choice.scores.length === 0;
    if (this.headerless) return firstOfTwo ? { id: 0 } : {};

    const others = new Set(otherColumns.map(named.plainName));
    const isShared = (column: number): boolean => others.has(named.plainName(this.names[column]));
    const only = (columns: number[]): number | undefined => {
      const likeliest = columns.length > 1 && columns.some(isShared) ? columns.filter(isShared) : columns;
      if (likeliest.length < 2) return likeliest[0];
      // By itself a file needs no ids, but a wrong pairing of two would go unnoticed.
      if (otherColumns.length === 0) return undefined;
      return this.fail(
        `${this.list(likeliest)} could each be the id. Set \`id-column\`, to \`none\` for pairing by position.`,
      );
    };
    const id = only(this.free(named.isId));
    if (id !== undefined || choice.count !== undefined) return { id };
    const guess = only(this.free(named.mayBeId));
    if (guess !== undefined) return { id: guess, idKind: firstOfTwo ? 'id' : 'guess' };
    const index = this.free((name) => name !== '' && named.isIndex(name))[0] ?? (this.names[0] === '' ? 0 : undefined);
    if (index !== undefined) return { id: index, idKind: 'index' };
    const [first] = this.names;
    const mayBeLabel = named.isTruth(first) || named.isLabel(first) || named.isPrediction(first);
    return isShared(0) && !this.taken.has(0) && this.names.length > 1 && !mayBeLabel ? { id: 0, idKind: 'shared' } : {};
  }

  private single(what: string, columns: number[]): number | undefined {
    if (columns.length > 1)
      this.fail(`${this.list(columns)} could each be the ${what}. Set ${quote(`${what}-column`)}.`);
    if (columns.length === 1) this.taken.add(columns[0]);
    return columns[0];
  }

  /** The one column that is left, when nothing about it says that it is something else. */
  private lastLeft(choice: Choice, isOther: (name: string) => boolean): number | undefined {
    const slices = new Set(choice.slices.map(([, column]) => column));
    const left = this.free(
      (name) => !this.isIdLike(name) && !named.isFreeText(name) && !named.isConfidence(name),
    ).filter((column) => !slices.has(column));
    if (left.length !== 1 || isOther(this.names[left[0]]) || named.mayBeScore(this.names[left[0]])) return undefined;
    this.taken.add(left[0]);
    return left[0];
  }

  private chooseLabels(choice: Choice): void {
    const { truth, prediction } = this.request;
    const truthLike = (name: string): boolean => named.isTruth(name) || named.isLabel(name);
    if (prediction !== 'none') choice.prediction ??= this.single('prediction', this.free(named.isPrediction));
    const needsPrediction =
      prediction === 'required' || (prediction === 'optional' && choice.scores.length === 0 && this.lenient);
    if (needsPrediction && truth !== 'required') choice.prediction ??= this.lastLeft(choice, named.isTruth);
    if (truth === 'required' || (truth === 'optional' && this.free(truthLike).length === 1)) {
      choice.truth ??= this.single('truth', this.free(truthLike));
    }
    if (truth === 'required') choice.truth ??= this.lastLeft(choice, named.isPrediction);
    if (truth === 'required' && choice.truth === undefined) {
      const elsewhere = this.request.role === 'truth' ? '' : ', or give the true labels as `truth`';
      this.fail(`no column is known as the truth. Set \`truth-column\`${elsewhere}.`);
    }
    if (!needsPrediction) return;
    // Beside a separate truth, `label` and one more column could be either way round.
    if (truth === 'required') choice.prediction ??= this.lastLeft(choice, named.isTruth);
    if (choice.prediction !== undefined) return;
    const scores = this.free(named.mayBeScore);
    const fromScores = scores.length > 0 ? `, or \`score-columns\` to predict from ${this.list(scores)}` : '';
    this.fail(
      `no column is known as the prediction. Set \`${this.lenient ? 'baseline' : 'prediction'}-column\`${fromScores}.`,
    );
  }

  private refuseUnusedCount({ id, idKind, truth }: Choice): void {
    const [count] = this.free(named.isCount);
    const hasIds = id !== undefined && idKind !== 'index';
    if (count === undefined || hasIds || truth === undefined || this.request.countColumn === 'none') return;
    const option = quote(`count-column: ${this.names[count]}`);
    this.fail(`each row may stand for several. Set ${option} if so, and \`count-column: none\` if not.`);
  }
}

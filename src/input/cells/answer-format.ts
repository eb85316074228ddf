import type { Cells } from '../../formats/reader.js';
import type { Notice } from '../../text/text.js';
import type { IdKind } from './ids.js';
import type { LabelColumn } from './label-column.js';

/** Says where the row being read stands, or a line `ahead` of it, for a message. */
export type Place = (ahead?: number) => string;

/** What the options and the file say about cells. */
export interface LabelForm {
  declared: string[] | null;
  separator?: string;
  extract?: RegExp;
  /** The file may write `0,5`. */
  decimalComma?: boolean;
  /** What a missing number counts as. NaN is `skip`. */
  missingNumber?: number;
  /** The values of a true flag that mean that it is not known. */
  unknownFlags?: string[];
  /** The lines of `label-map`, which may give a mark its number. */
  marks?: Map<string, string>;
  /** The task has no labels, so a mark may itself be a number, as in `5=1`. */
  mapsNumbers?: boolean;
  /** The columns of `bands`, in which a cell may be empty. */
  mayBeEmpty?: string[];
}

/** Fills a column: a cell at a time, or a batch where that is quicker. */
export interface ColumnBuilder<Column> {
  push(cell: unknown): void;
  /** `visit` gives a row's cell, and makes that the row which a message names. */
  pushAll?(cells: Cells, rows: number, visit: (row: number) => unknown): void;
  finish(): Column;
  /** What the report should say about the finished column. */
  notices?(column: Column): Notice[];
}

export interface AnswerBuilder extends ColumnBuilder<LabelColumn> {
  /** Takes a 0 or 1 for each of `names`, in a task that has `label-columns`. */
  pushFlags?(flags: unknown[], names: string[]): void;
}

/** How a task reads the cells of its truth and its predictions, if it does. `what` names the column in messages. */
export interface AnswerFormat {
  answerBuilder?(what: string, place: Place, form: LabelForm): AnswerBuilder;
}

/** All that the builder of a role's column may need to know. */
export interface Reading extends LabelForm {
  name: string;
  /** For a role whose columns go together: the names of all, if the file names them. */
  names: string[];
  place: Place;
  answers(what: string): AnswerBuilder;
  likelyRows: number;
  idKind: IdKind;
  labelsAre: 'truth' | 'prediction' | null;
  hasCounts: boolean;
  hasScoreNames: boolean;
  /** An option names the column by itself, and not with `*`. */
  isNamed: boolean;
}

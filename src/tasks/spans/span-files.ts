import type { LabelColumn } from '../../input/cells/label-column.js';
import type { LabelOptions } from '../../input/labels/label-options.js';
import type { RawModel } from '../../input/rows/raw-model.js';
import { placeOfRow, type Table } from '../../input/tables/table.js';
import { InputError, quoteLong } from '../../text/text.js';
import type { WrittenColumn } from './span-cells.js';
import { formOf, type SpanForm, spanAt } from './spans.js';

/** A column on a model's rows, and its table. A row's code is its place among the file's rows. */
export interface SpanFile extends WrittenColumn {
  table: Table;
}

/** A file that has the sentences too, in the column `name`. */
export interface SentenceFile extends SpanFile {
  name: string;
  /** The one of `show-columns` that holds the sentences, and so allows them in the comment. */
  shownAs?: string;
}

/** A truth as it was written. It says which of any model's tokens and spans count. */
export interface Truth {
  file: SpanFile;
  form: SpanForm;
  labelOptions: LabelOptions;
  sentences?: SentenceFile;
  /** Each row's text, if the spans are offsets into one. */
  texts: string[];
  /** If the spans are compared by their texts: those of every model so far, by their hashes. */
  words: Map<number, string>;
}

const WORDS: Record<SpanForm, string> = {
  tags: 'a tag for each token',
  offsets: 'character offsets',
  texts: 'texts without offsets',
};

/** The truth if the model has one, its runs, and any baseline that stands beside those. */
export function filesOf({ truth, origins, runs, inlineBaseline = [] }: RawModel): SpanFile[] {
  const fileOf = (column: LabelColumn, table?: Table): SpanFile => ({ ...column, table }) as SpanFile;
  return [
    ...(truth ? [fileOf(truth, origins.find(({ table }) => table.truth)?.table)] : []),
    ...runs.map(({ prediction, table }) => fileOf(prediction, table)),
    ...inlineBaseline.map((column, run) => fileOf(column, runs[run].table)),
  ];
}

export function placeOf({ codes, table }: SpanFile, row: number): string {
  return placeOfRow({ ...table, fileRows: undefined }, codes[row]);
}

/** The most exact form that all the files have. With `today`, they are a baseline, which must have that one. */
export function sharedForm(files: SpanFile[], today?: SpanForm): SpanForm {
  // Any two files' forms are either apart, or those of one are among the other's.
  const [narrowest] = files.toSorted((a, b) => a.forms.length - b.forms.length);
  const form = today ?? narrowest.forms[0];
  const odd = files.find(({ forms }) => !forms.includes(form));
  if (!odd) return form;
  const others = today ? "today's spans are compared as" : `those at ${narrowest.places[0]} are`;
  throw new InputError(
    `${odd.places[0]}: these spans are ${WORDS[odd.forms[0]]}, but ${others} ${WORDS[form]}, so the two cannot be compared. Write both in the same way.`,
  );
}

export function refuseOtherSavedForm({ truth, runs, shown }: RawModel, today: SpanForm): void {
  const columns = [truth, ...runs.map(({ prediction }) => prediction)];
  const details = columns.map((column) => column?.sets?.details?.values).find((values) => values?.length);
  const saved = details ? formOf(spanAt(details, 0, '')) : today;
  if (saved !== today)
    throw new InputError(
      `${quoteLong(shown)}: this baseline was saved from ${WORDS[saved]}, but today's spans are compared as ${WORDS[today]}, so the two cannot be compared. ` +
        "Save it again from predictions in today's form, or set `baseline: none` for this change.",
    );
}

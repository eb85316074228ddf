import { isFreeText } from '../../formats/column-names.js';
import { BadValue, decoded } from '../../input/cells/cells.js';
import { scanColumns } from '../../input/tables/table.js';
import { InputError, plainName, unlessThrows } from '../../text/text.js';
import { listIn } from '../items/list-cells.js';
import type { SentenceFile } from './span-files.js';
import { placeOf, type SpanFile } from './span-files.js';
import type { SpanForm } from './spans.js';
import { textIn } from './written-span.js';

export const TOKEN_COLUMNS = ['tokens', 'words'];

const isTokens = (name: string): boolean => TOKEN_COLUMNS.includes(plainName(name));
const isText = (name: string): boolean => /^(text|sentence)$/.test(plainName(name));

export function withSentences(file: SpanFile, form: SpanForm, showColumns: string[]): SentenceFile[] {
  const { columns, choice } = file.table;
  const answers = [...choice.roles.truth, ...choice.roles.prediction].map(({ name }) => name);
  const tests = form === 'tags' ? [isTokens, isText] : [isText, isFreeText];
  const [name] = tests.flatMap((test) => columns.filter((each) => test(each) && !answers.includes(each)));
  if (name === undefined) return [];
  const isSame = (shown: string): boolean => plainName(shown) === plainName(name);
  const shownAs = showColumns.find(isSame) ?? (isTokens(name) ? showColumns.find(isText) : undefined);
  return [{ ...file, name, shownAs }];
}

export function tokensIn(cell: unknown): string[] {
  const list = unlessThrows(BadValue, () => listIn(cell, 'sentence'));
  // A list that was printed with `...` has lost tokens, but no count rests on them.
  if (list === null) return [];
  return Array.isArray(list) ? list.map((token) => String(decoded(token))) : (textIn(cell).match(/\S+/g) ?? []);
}

/** Reads the file again, for the sentences of some of the model's rows. Each is at the index of its row. */
export async function sentencesAt<Sentence>(
  { codes, table, name }: SentenceFile,
  rows: Iterable<number>,
  read: (cell: unknown) => Sentence,
): Promise<Sentence[]> {
  const wanted = new Map(Array.from(rows, (row) => [codes[row], row]));
  const found: Sentence[] = [];
  const keep = ([cell]: unknown[], fileRow: number): void => {
    const row = wanted.get(fileRow);
    if (row !== undefined) found[row] = read(cell);
  };
  const last = [...wanted.keys()].reduce((most, fileRow) => Math.max(most, fileRow), -1);
  await scanColumns(table, [name], keep, last + 1);
  return found;
}

export const textsOf = (file: SentenceFile): Promise<string[]> => sentencesAt(file, file.codes.keys(), textIn);

/** `texts` are those of `truth`, on the file's rows. `match` has the truth's row for each of those, where they differ. */
export async function refuseOtherLengths(
  file: SentenceFile,
  truth: SentenceFile,
  texts: string[],
  match?: Int32Array,
): Promise<void> {
  if (file.table === truth.table || plainName(file.name) !== plainName(truth.name)) return;
  for (const [row, text] of (await textsOf(file)).entries()) {
    const [length, trueLength] = [text, texts[row]].map((each = '') => each.trimEnd().length);
    if (length !== trueLength && length * trueLength > 0)
      throw new InputError(
        `${placeOf(file, row)}: this text has another length than its truth (${placeOf(truth, match?.[row] ?? row)}), so their offsets cannot be compared. ` +
          'Run the model on the same text, and give both files the same ids.',
      );
  }
}

import { fileError, type InputFile, type OpenedFile, placeIn } from '../../formats/files.js';
import { isNamedLines, scanJson } from '../../formats/json/json-records.js';
import { isRecord, type Reader, sampleColumns } from '../../formats/reader.js';
import { BadValue, placed, textOf } from '../../input/cells/cells.js';
import { columnsNamed } from '../../input/columns/by-options.js';
import { type OptionHints, openTable } from '../../input/tables/open-table.js';
import { InputError, quote, quoteList, quoteLong } from '../../text/text.js';
import { listIn } from '../items/list-cells.js';
import { measured, type Queries, SWAPPED } from './queries.js';

/** The names that each column may have, the likeliest first. */
const NAMES = {
  query: ['query_id', 'qid', 'question_id', 'topic_id'],
  text: ['query', 'question', 'user_input'],
  document: ['docno', 'doc_id', 'corpus_id', 'document_id', 'passage_id', 'pid', 'item_id', 'document', 'doc'],
  grade: ['grade', 'relevance', 'rel', 'label'],
  rank: ['rank', 'position', 'distance'],
  relevant: ['relevant', 'relevant_ids', 'expected_ids', 'reference_context_ids'],
  retrieved: ['retrieved', 'retrieved_ids', 'retrieved_context_ids'],
};
const NO_TRUTH = 'this holds no judgments. Set `truth`, or name its grades or lists of ids in `truth-column`.';
const NO_RUN = 'this holds no ranking. Write `query_id`, `doc_id` and `score`, or set `prediction-column` to a list.';

export interface Source {
  shown: string;
  files: InputFile[];
  hints: OptionHints;
  idColumn?: string;
  /** The column of the lists, or else of each document's grade, score or rank. */
  answerColumn?: string;
  /** The files hold both the truth and a run. */
  isCombined: boolean;
}

export class NoColumn extends InputError {}

const usualNames = ({ hints }: Source): string[] => [...hints.columns, ...Object.values(NAMES).flat(), 'score'];
const columnOf = (columns: string[], names: string[]): number | undefined =>
  names.flatMap((name) => columnsNamed(columns, name))[0];

function idOf(cell: unknown, what = 'document'): string {
  const id = textOf(isRecord(cell) ? (cell.doc_id ?? cell.id) : cell, what).trim();
  if (id === '') throw new BadValue(`the ${what} has no id. Give it one.`);
  return id.replaceAll('\n', ' ');
}

/** One query's documents: a list of ids, an object from id to grade or score, or a single id. */
function addCell(queries: Queries, key: string, cell: unknown): void {
  const [value, { isTruth }] = [listIn(cell, 'list') ?? [cell], queries];
  queries.query(key).isList = !isRecord(value);
  for (const [name, item] of Object.entries(value as object))
    if (isRecord(value)) queries.add(key, idOf(name), measured(item, isTruth ? 'grade' : 'score'));
    else queries.add(key, idOf(item), isTruth ? 1 : -name);
}

/** Whether it is JSON from each query to its documents, as BEIR and ranx write it. */
export function isKeyedJson(file: OpenedFile, source: Source): boolean {
  const start = file.head.toString('utf8', 0, 4096);
  const keys = Array.from(start.matchAll(/"([^"]*)"\s*:/g), ([, key]) => key);
  const hasColumn = columnOf(keys, usualNames(source)) !== undefined;
  return !hasColumn && !isNamedLines(file) && /^\s*\{\s*"([^"\\]|\\.)*"\s*:\s*[[{]/.test(start);
}

export async function readKeyedJson(queries: Queries, file: OpenedFile): Promise<void> {
  queries.layout = { how: 'an object of queries', mayBeText: true, decimalComma: false };
  let key = '';
  await scanJson(file, (record) => {
    for (key of Object.keys(record ?? {})) addCell(queries, idOf(key, 'query'), Reflect.get(record as object, key));
  }).catch((error) => Promise.reject(placed(error, `${quoteLong(file.shown)}, query ${quote(key)}`)));
}

/** Without a `document`, the answer is a list. A truth of bare pairs has no `answer`, and all are relevant. */
async function chooseColumns(isTruth: boolean, file: InputFile, reader: Reader, source: Source) {
  const { idColumn, answerColumn, isCombined } = source;
  const find = (...names: string[]): number | undefined => columnOf(reader.columns, names);
  const refuse = (problem: string): never => {
    throw new NoColumn(fileError(file, `${problem} The columns are ${quoteList(reader.columns, 20)}.`).message);
  };
  const named = (name: string): number => find(name) ?? refuse(`there is no column ${quote(name)}.`);
  const given = answerColumn ? named(answerColumn) : find(...NAMES[isTruth ? 'relevant' : 'retrieved']);
  const [cells] = given === undefined ? [[]] : await sampleColumns(reader, [given], 20);
  const holdsLists = cells.some((cell) => Array.isArray(cell) || /^\s*[[{(]/.test(String(cell)));
  const document = holdsLists || find(...NAMES.document) === given ? undefined : find(...NAMES.document);
  const arePairs = isTruth && document !== undefined && reader.columns.length === 2;
  // BEIR calls its grades `score`.
  const usual = isTruth ? [...NAMES.grade, ...(isCombined ? [] : ['score'])] : ['score', ...NAMES.rank];
  const answer = given ?? (document === undefined ? undefined : find(...usual));
  if (isTruth && !isCombined && (given ?? find(...NAMES.grade)) === undefined && find('rank') !== undefined)
    refuse(`this has ranks and no grades. ${SWAPPED}`);
  if (answer === undefined && !arePairs) refuse(isTruth ? NO_TRUTH : NO_RUN);
  const id = idColumn ? named(idColumn) : find(...NAMES.query, ...(document === undefined ? ['id'] : []));
  const query = id ?? find(...NAMES.text);
  if (query === undefined && document !== undefined) refuse('no column says the query. Name it in `id-column`.');
  const isRank = answer !== undefined && columnOf([reader.columns[answer]], NAMES.rank) === 0;
  return { query, document, answer, isRank, mayBeText: id === undefined };
}

/** A row for each query and document, or a row for each query with a list. */
export async function readTable(queries: Queries, file: InputFile, source: Source): Promise<void> {
  const reader = await openTable(file, { ...source.hints, columns: usualNames(source) });
  if (!reader || reader.rows === 0) return;
  const { columns, decimalComma = false } = reader;
  const { query, document, answer, isRank, mayBeText } = await chooseColumns(queries.isTruth, file, reader, source);
  const measure = queries.isTruth ? 'grade' : isRank ? 'rank' : 'score';
  const roles = Object.entries({ query, document, [document === undefined ? 'list' : measure]: answer });
  const how = roles.flatMap(([role, column]) => (column === undefined ? [] : `${role} ${quote(columns[column])}`));
  queries.layout = { how: how.join(', '), mayBeText, decimalComma };
  const list = `${columns[answer ?? -1]}.`;
  const describesQuery = (column: number): boolean => column !== document && !`${columns[column]}.`.startsWith(list);
  const named = source.hints.columns.flatMap((name) => columnOf(columns, [name]) ?? []).filter(describesQuery);
  const kept = queries.isTruth && !source.isCombined ? [...columns.keys()].filter(describesQuery) : named;
  await reader.read([...new Set([...roles.flatMap(([, column]) => column ?? []), ...kept])], (values, position) => {
    try {
      const key = query === undefined ? String(queries.byKey.size + 1) : idOf(values[query], 'query');
      const [cell, own] = [answer === undefined ? 1 : values[answer], queries.query(key)];
      if (own.fields && document === undefined)
        throw new BadValue('this query has an earlier row too. Give each query one row, and an id in `id-column`.');
      own.fields ??= Object.fromEntries(kept.map((column) => [columns[column], values[column]]));
      for (const column of named)
        if (String(own.fields[columns[column]]) !== String(values[column]))
          throw new BadValue(`${quote(columns[column])} differs from the query’s first row. Give a query one value.`);
      if (document === undefined) addCell(queries, key, cell);
      // In one table for both, a document may be only judged, or only retrieved.
      else if (!source.isCombined || (cell ?? '') !== '')
        queries.add(key, idOf(values[document]), measured(cell, measure, decimalComma));
    } catch (error) {
      throw placed(error, placeIn(file.shown, position, reader.unit));
    }
  });
}

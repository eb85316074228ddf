import { plainName } from '../../text/plain-name.js';
import { formatCount, plural, quote, quoteList } from '../../text/text.js';
import { fileError, type InputFile } from '../files.js';
import { askedColumns } from '../paths.js';
import { type Hints, isRecord, type KnownNames } from '../reader.js';
import { isNamedLines } from './json-records.js';
import { listsWithColumns, type RecordList, recordLists } from './lists.js';
import { type Entries, entriesOf, parseInOrder, plain } from './ordered.js';

// JSON that is one object and holds all the rows. Each shape is an adapter from its entries to records.

interface Document {
  entries: Entries;
  /** Whether a key is a name that columns usually have, or that an option gives. */
  isName: (key: string) => boolean;
  names: KnownNames;
  holdsLists?: boolean;
  refuse: (problem: string) => never;
}

/** Keys become a column: an index where they only count, or where the rows have ids of their own. */
function keyed(keys: unknown[], records: unknown[], names: KnownNames): unknown[] {
  const hasIds = Object.keys(records[0] ?? {}).some(names.mayBeKey);
  const name = hasIds || keys.every((key) => /^\d+$/.test(String(key)) && Number(key) < keys.length) ? 'index' : 'id';
  return records.map((record, row) => ({ [name]: keys[row], ...(record as object) }));
}

const isLists = (value: unknown): value is unknown[] => Array.isArray(value);

function rowsOfLikeliest(lists: RecordList[], { isName, refuse }: Document): unknown[] | null {
  const named = lists.filter(({ records }) => entriesOf(records[0]).some(([key]) => isName(key)));
  const likeliest = named.length > 0 ? named : lists;
  if (likeliest.length > 1) {
    const paths = likeliest.map(({ path }) => path.join('.'));
    refuse(
      `${quoteList(paths)} could each hold the rows. Name the columns with their list, as in ${quote(`prediction-column: ${paths[0]}.prediction`, 120)}.`,
    );
  }
  return likeliest[0]?.records.map(plain) ?? null;
}

const SHAPES: ((document: Document) => unknown[] | null)[] = [
  /** pandas' `orient="split"`, of a data frame or a series. */
  ({ entries, names }) => {
    const { columns, index, data, name } = Object.fromEntries(entries);
    if (!isLists(data) || isRecord(data[0]) || !(isLists(columns) || isLists(index))) return null;
    const recordOf = (row: unknown): unknown =>
      isLists(columns)
        ? Object.fromEntries(columns.map((column, at) => [column, plain((row as unknown[])[at])]))
        : { [String(name ?? 'label')]: plain(row) };
    return isLists(index) ? keyed(index, data.map(recordOf), names) : data.map(recordOf);
  },

  /** A list for each column. Other lists, such as that of the classes, are passed over. */
  ({ entries, isName, names, refuse }) => {
    const lists = entries.filter((entry): entry is [string, unknown[]] => isLists(entry[1]));
    const named = lists.filter(([key, list]) => isName(key) && !isRecord(list[0]));
    if (named.length === 0 || lists.some(([, list]) => entriesOf(list[0]).some(([key]) => names.isOutput(key))))
      return null;
    const [[first, { length }]] = named;
    const other = named.find(([, list]) => list.length !== length);
    if (other)
      refuse(
        `${quote(first)} has ${plural(length, 'item')}, but ${quote(other[0])} has ${formatCount(other[1].length)}. Give each column one for every row.`,
      );
    const columns = lists.filter(([, list]) => list.length === length);
    return Array.from({ length }, (_, row) =>
      Object.fromEntries(columns.map(([key, list]) => [key, plain(list[row])])),
    );
  },

  /** Rows under one key, as in pandas' `orient="table"`. */
  (document) => {
    const { entries, isName, holdsLists } = document;
    if (entries.length > 1 && entries.every(([, value]) => entriesOf(value).some(([key]) => isName(key)))) return null;
    const lists = recordLists(entries, 2).filter(({ path }) => path[0] !== 'schema' || path.length === 1);
    // From id to a list of records, such as a sentence's entities. Rows would hold lists of their own.
    const hasList = ({ records }: RecordList): boolean => entriesOf(records[0]).some(([, value]) => isLists(value));
    if (holdsLists && lists.length > 1 && entries.every(([, value]) => isLists(value)) && !lists.some(hasList))
      return null;
    return rowsOfLikeliest(lists, document);
  },

  /** pandas' `orient="columns"` and `orient="index"`, and from id to record. */
  ({ entries: all, isName, names, refuse }) => {
    // Beside named columns, other keys are remarks such as the model's name.
    const entries = all.some(([key]) => isName(key))
      ? all.filter(([key, value]) => isName(key) || isRecord(value))
      : all;
    if (!entries.every(([, value]) => isRecord(value))) return null;
    const inner = entriesOf(entries[0][1]).map(([key]) => key);
    const byColumn = entries.some(([key]) => isName(key));
    if (byColumn === inner.some(isName))
      refuse(
        `either ${quoteList(
          entries.map(([key]) => key),
          3,
        )} or ${quoteList(inner, 3)} could be the columns. Name one in \`prediction-column\` or \`truth-column\`.`,
      );
    if (!byColumn)
      return keyed(
        entries.map(([key]) => key),
        entries.map(([, record]) => plain(record)),
        names,
      );
    const columns = entries.map(([name, cells]) => ({ name, cells: new Map(entriesOf(cells)) }));
    const keys = columns.some(({ cells }) => cells.size > new Set(inner).size)
      ? [...new Set(columns.flatMap(({ cells }) => [...cells.keys()]))]
      : inner;
    return keyed(
      keys,
      keys.map((key) => Object.fromEntries(columns.map(({ name, cells }) => [name, plain(cells.get(key) ?? null)]))),
      names,
    );
  },

  /** From id to label, as a series is written too. */
  ({ entries, names }) =>
    keyed(
      entries.map(([key]) => key),
      entries.map(([, label]) => ({ label: plain(label) })),
      names,
    ),
];

/** The rows of a file that is one object. Null when that object is itself the only row. */
export function rowsOfDocument(file: InputFile, text: string, hints: Hints): unknown[] | null {
  const { names, holdsLists } = hints;
  const parsed = parseInOrder(text);
  const entries = entriesOf(parsed);
  const refuse = (problem: string): never => {
    throw fileError(file, problem);
  };
  const { version, status } = Object.fromEntries(entries.slice(0, 5));
  if (version === 1 && status !== undefined)
    refuse('this is a JSON result, which holds no rows. Write a baseline with `save-baseline`.');
  const asked = askedColumns(hints);
  const isName = (key: string): boolean => asked.has(plainName(key)) || names.isColumn(key);
  const document = { entries, isName, names, holdsLists, refuse };
  const meant = listsWithColumns(parsed, hints.columns);
  if (meant.length > 0) return rowsOfLikeliest(meant, document);
  const holdsTable = entries.some(([key, value]) => !isName(key) && isLists(value) && isRecord(value[0]));
  // In JSON Lines, a list of labels is one row's set, and not a column.
  const isCell = (value: unknown): boolean =>
    typeof value !== 'object' ||
    value === null ||
    (isNamedLines(file) && isLists(value) && (holdsLists === true || !isRecord(value[0])));
  const isRow = entries.some(([key, value]) => isName(key) && isCell(value) && !(holdsTable && names.isKey(key)));
  if (isRow || entries.length === 0) return entries.length === 0 ? [] : null;
  for (const shape of SHAPES) {
    const rows = shape(document);
    if (rows) return rows;
  }
  return null;
}

import { firstRepeat } from '../../data/labels.js';
import { formatCount, plainName, plural, quote, quoteList } from '../../text/text.js';
import { isId, isPrediction, mayBeId, namesAnswer } from '../column-names.js';
import { fileError, type InputFile } from '../files.js';
import { askedColumns, holdsPath, valueAt } from '../paths.js';
import { type Hints, isRecord } from '../reader.js';
import { isNamedLines } from './json-records.js';

// JSON that is one object and holds all the rows. Each shape gives its records, or null if the object has another.

const DEEPEST = 6;
const SAMPLE_RECORDS = 200;
const KEY_OR_BRACE = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;

interface Document extends Hints {
  file: InputFile;
  text: string;
  object: Record<string, unknown>;
  entries: [key: string, value: unknown][];
  /** Whether a key is a name that columns usually have, or that an option gives. */
  isName: (key: string) => boolean;
}

/** A list of records, and the keys that lead to it. */
interface RecordList {
  path: string[];
  records: unknown[];
}

const keysOf = (value: unknown): string[] => (isRecord(value) ? Object.keys(value) : []);

/** The rows of a file that is one object. Null when that object is itself the only row. */
export function rowsOfDocument(
  file: InputFile,
  object: Document['object'],
  text: string,
  hints: Hints,
): unknown[] | null {
  const entries = Object.entries(object);
  if (entries.length === 0) return [];
  const { version, status } = Object.fromEntries(entries.slice(0, 5));
  if (version === 1 && status !== undefined)
    throw fileError(file, 'this is a JSON result, which holds no rows. Write a baseline with `save-baseline`.');
  const asked = askedColumns(hints);
  const isName = (key: string): boolean => asked.has(plainName(key)) || isId(key) || namesAnswer(key);
  const document = { ...hints, file, text, object, entries, isName };
  const meant = listWithColumns(document);
  if (meant) return meant;
  const holdsTable = entries.some(([key, value]) => !isName(key) && Array.isArray(value) && isRecord(value[0]));
  // In JSON Lines, a list of labels is one row's set, and not a column.
  const isCell = (value: unknown): boolean =>
    Array.isArray(value) ? isNamedLines(file) && (hints.holdsLists === true || !isRecord(value[0])) : !isRecord(value);
  if (entries.some(([key, value]) => isName(key) && isCell(value) && !(holdsTable && isId(key)))) return null;
  return (
    splitFrame(document) ??
    listsOfCells(document) ??
    listUnderKey(document) ??
    keyedRecords(document) ??
    keyedLabels(document)
  );
}

/** The keys of the object, or of its value under `parent`. `JSON.parse` sorts whole numbers and drops repeats. */
function keysAsWritten({ file, text }: Document, parent?: string): string[] {
  const [keys, open]: string[][] = [[], []];
  let key = '';
  for (const [token, string, colon] of text.matchAll(KEY_OR_BRACE)) {
    if (token === '{') open.push(key);
    else if (token === '}') open.pop();
    else if (colon && open.length <= 2) {
      key = JSON.parse(string);
      if (open[1] === parent) keys.push(key);
    }
  }
  const twice = firstRepeat(keys);
  if (twice !== undefined) throw fileError(file, `the key ${quote(twice)} stands twice. Give each row its own.`);
  return keys;
}

/** Keys become a column: an index where they only count, or where the rows have ids of their own. */
function keyed(keys: unknown[], records: unknown[]): unknown[] {
  const hasIds = keysOf(records[0]).some((key) => isId(key) || mayBeId(key));
  const name = hasIds || keys.every((key) => /^\d+$/.test(String(key)) && Number(key) < keys.length) ? 'index' : 'id';
  return records.map((record, row) => ({ [name]: keys[row], ...(record as object) }));
}

function recordLists(value: unknown, depth: number, path: string[] = []): RecordList[] {
  if (Array.isArray(value)) return isRecord(value[0]) ? [{ path, records: value }] : [];
  if (!isRecord(value) || depth === 0) return [];
  return Object.entries(value).flatMap(([key, inner]) => recordLists(inner, depth - 1, [...path, key]));
}

function likeliest({ file, isName }: Document, lists: RecordList[]): unknown[] | null {
  const named = lists.filter(({ records }) => keysOf(records[0]).some(isName));
  const best = named.length > 0 ? named : lists;
  if (best.length < 2) return best[0]?.records ?? null;
  const paths = best.map(({ path }) => path.join('.'));
  const example = quote(`prediction-column: ${paths[0]}.prediction`, 120);
  throw fileError(
    file,
    `${quoteList(paths)} could each hold the rows. Name the columns with their list, as in ${example}.`,
  );
}

/** The list that holds the most of the named columns, unless the object itself, or its first entry, holds as many. */
function listWithColumns(document: Document): unknown[] | null {
  const { object, entries, columns } = document;
  const countHeld = (sample: unknown[]): number =>
    columns.filter((name) => sample.some((record) => holdsPath(record, name.split('.')))).length;
  const counted = recordLists(object, DEEPEST).map(({ path, records }) => {
    // Columns that are named from the top, as `test.label` is, count for more than all others.
    const fromTop = (record: unknown): unknown => path.reduceRight((inner, key) => ({ [key]: inner }), record);
    const sample = records.slice(0, SAMPLE_RECORDS);
    const held = columns.some((name) => name.startsWith(`${path.join('.')}.`)) ? countHeld(sample.map(fromTop)) : 0;
    return held > 0
      ? { path, records: records.map(fromTop), held: columns.length + held }
      : { path, records, held: countHeld(sample) };
  });
  const most = counted.reduce((best, { held }) => Math.max(best, held), 0);
  const fullest = counted.filter(({ held }) => held === most);
  return most > countHeld([object, entries[0][1]]) ? likeliest(document, fullest) : null;
}

/** pandas' `orient="split"`, of a data frame or a series. */
function splitFrame(document: Document): unknown[] | null {
  const { columns, index, data, name } = document.object;
  if (!Array.isArray(data) || isRecord(data[0]) || !(Array.isArray(columns) || Array.isArray(index))) return null;
  const records = data.map((row) =>
    Array.isArray(columns)
      ? Object.fromEntries(columns.map((column, at) => [column, row?.[at]]))
      : { [String(name ?? 'label')]: row },
  );
  return Array.isArray(index) ? keyed(index, records) : records;
}

/** A list for each column. Other lists, such as that of the classes, are passed over. */
function listsOfCells({ file, entries, isName }: Document): unknown[] | null {
  const lists = entries.filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const named = lists.filter(([key, list]) => isName(key) && !isRecord(list[0]));
  if (named.length === 0 || lists.some(([, list]) => keysOf(list[0]).some(isPrediction))) return null;
  const [[first, { length }]] = named;
  const other = named.find(([, list]) => list.length !== length);
  if (other) {
    const sizes = `${quote(first)} has ${plural(length, 'item')}, but ${quote(other[0])} has ${formatCount(other[1].length)}`;
    throw fileError(file, `${sizes}. Give each column one for every row.`);
  }
  const columns = lists.filter(([, list]) => list.length === length);
  return Array.from({ length }, (_, row) => Object.fromEntries(columns.map(([key, list]) => [key, list[row]])));
}

/** Rows under one key, as in pandas' `orient="table"`. */
function listUnderKey(document: Document): unknown[] | null {
  const { object, entries, isName, holdsLists } = document;
  if (entries.length > 1 && entries.every(([, value]) => keysOf(value).some(isName))) return null;
  const lists = recordLists(object, 2).filter(({ path }) => path[0] !== 'schema' || path.length === 1);
  // From id to a list of records, such as a sentence's entities. Rows would hold lists of their own.
  const hasList = ({ records }: RecordList): boolean => Object.values(records[0] as object).some(Array.isArray);
  const areAnswers =
    holdsLists && lists.length > 1 && Object.values(object).every(Array.isArray) && !lists.some(hasList);
  return areAnswers ? null : likeliest(document, lists);
}

/** pandas' `orient="columns"` and `orient="index"`, and from id to record. */
function keyedRecords(document: Document): unknown[] | null {
  const { file, object, isName } = document;
  const byColumn = Object.keys(object).some(isName);
  // Beside named columns, other keys are remarks such as the model's name.
  const outer = Object.keys(object).filter((key) => !byColumn || isName(key) || isRecord(object[key]));
  if (!outer.every((key) => isRecord(object[key]))) return null;
  const inner = keysOf(object[outer[0]]);
  if (byColumn === inner.some(isName)) {
    const either = `either ${quoteList(outer, 3)} or ${quoteList(inner, 3)} could be the columns`;
    throw fileError(file, `${either}. Name one in \`prediction-column\` or \`truth-column\`.`);
  }
  const written = keysAsWritten(document, byColumn ? outer[0] : undefined);
  const keys = byColumn ? [...new Set([...written, ...outer.flatMap((name) => keysOf(object[name]))])] : written;
  const across = (key: string): unknown =>
    Object.fromEntries(outer.map((name) => [name, valueAt(object, [name, key])]));
  const records = keys.map((key) => (byColumn ? across(key) : object[key]));
  return keyed(keys, records);
}

/** From id to label, as a series is written too. */
function keyedLabels(document: Document): unknown[] {
  const keys = keysAsWritten(document);
  const records = keys.map((key) => ({ label: document.object[key] }));
  return keyed(keys, records);
}

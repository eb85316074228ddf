import { holdsPath } from '../paths.js';
import { isRecord } from '../reader.js';
import { type Entries, entriesOf, plain } from './ordered.js';

// Finds the lists of records in one object, and which of them the options mean.

const DEEPEST = 6;
const SAMPLE_RECORDS = 200;

export interface RecordList {
  /** The keys that lead to it. */
  path: string[];
  records: unknown[];
}

export function recordLists(entries: Entries, depth = DEEPEST): RecordList[] {
  return entries.flatMap(([key, value]): RecordList[] => {
    if (Array.isArray(value)) return isRecord(value[0]) ? [{ path: [key], records: value }] : [];
    const inner = depth > 1 ? recordLists(entriesOf(value), depth - 1) : [];
    return inner.map(({ path, records }) => ({ path: [key, ...path], records }));
  });
}

function countHeld(records: unknown[], columns: string[]): number {
  const sample = records.slice(0, SAMPLE_RECORDS).map(plain);
  return columns.filter((name) => sample.some((record) => holdsPath(record, name.split('.')))).length;
}

/** Each record under the list's keys, for columns that are named from the top, as `test.label` is. */
function underPath({ path, records }: RecordList): RecordList {
  // The keys of records that are parsed in order have a serial number before a colon.
  return { path, records: records.map((record) => path.reduceRight((inner, key) => ({ [`:${key}`]: inner }), record)) };
}

/** The lists that hold the most of the named columns, unless the object itself, or its first entry, holds as many. */
export function listsWithColumns(document: unknown, columns: string[]): RecordList[] {
  if (columns.length === 0) return [];
  const entries = entriesOf(document);
  const counted = recordLists(entries).map((list) => {
    const start = `${list.path.join('.')}.`;
    const fromTop = columns.filter((name) => name.startsWith(start)).map((name) => name.slice(start.length));
    const heldFromTop = fromTop.length > 0 ? countHeld(list.records, fromTop) : 0;
    if (heldFromTop > 0) return { list: underPath(list), held: columns.length + heldFromTop };
    return { list, held: countHeld(list.records, columns) };
  });
  const most = counted.reduce((best, { held }) => Math.max(best, held), 0);
  if (most === 0 || most <= countHeld([document, entries[0][1]], columns)) return [];
  return counted.filter(({ held }) => held === most).map(({ list }) => list);
}

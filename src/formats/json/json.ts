import { fileError, type InputFile, NOT_UTF8, type PositionUnit } from '../files.js';
import { holdsPath, PathFollower } from '../paths.js';
import { type Batch, type Hints, isRecord, type OpenReader, type Reader } from '../reader.js';
import { rowsOfDocument } from './document.js';
import { scanJson, scanJsonLines } from './json-records.js';
import { SameShape } from './same-shape.js';

/** Spark leaves out null fields, so one record does not show them all. */
const SAMPLE_RECORDS = 200;
const DEEPEST = 6;

/** With `batches`, it may hand over the wanted columns of many records at once. */
type EachRecord = (
  onRecord: (record: unknown, position: number) => void,
  batches?: { paths: Map<number, string[]>; onBatch: (batch: Batch) => void },
) => Promise<void>;

export const openJson: OpenReader = async (file, head, hints): Promise<Reader | null> => {
  if (head.bytes.subarray(0, 4).includes(0)) throw fileError(file, NOT_UTF8, 1);
  const sample: unknown[] = [];
  let first: string | undefined;
  let startKeys: Set<string> | undefined;
  // In a log with several types of record, a named field may come late. It is sought if the sample has its first key.
  let sought = hints.columns.filter((name) => name.includes('.') && !name.endsWith('*')).map((name) => name.split('.'));
  const full = (): boolean => sample.length >= SAMPLE_RECORDS && sought.length === 0;
  const keep = (record: unknown, _line: number, text?: string): void => {
    if (sample.length === 0) first = text;
    const lacking = sought.filter((path) => !holdsPath(record, path));
    if (sample.length < SAMPLE_RECORDS || lacking.length < sought.length) sample.push(record);
    sought = lacking;
    if (sample.length === SAMPLE_RECORDS) startKeys ??= new Set(sample.filter(isRecord).flatMap(Object.keys));
    if (startKeys) sought = sought.filter(([key]) => startKeys?.has(key));
  };
  await scanJson(file, head, keep, full);
  if (sample.length === 0) return null;
  const rows = sample.length === 1 && isRecord(sample[0]) && first ? rowsOfDocument(file, first, hints) : null;
  if (!rows) {
    // A pipeline that is given one text answers with a list of one object.
    const areWrapped = sample.every((record) => isRecord(unwrapped(record)));
    const areLines = first !== undefined && isRecord(sample[0]);
    const each: EachRecord = (onRecord, batches) => {
      const take: typeof onRecord = areWrapped ? (record, line) => onRecord(unwrapped(record), line) : onRecord;
      return batches && areLines
        ? scanJsonLines(file, head, take, new SameShape(batches.paths), batches.onBatch)
        : scanJson(file, head, take);
    };
    return readerOf(file, areWrapped ? sample.map(unwrapped) : sample, each, 'line', hints);
  }
  const each: EachRecord = async (onRecord) => {
    for (const [row, record] of rows.entries()) onRecord(record, row + 1);
  };
  return { ...readerOf(file, rows.slice(0, SAMPLE_RECORDS), each, 'row', hints), rows: rows.length };
};

function unwrapped(record: unknown): unknown {
  return Array.isArray(record) && record.length === 1 && isRecord(record[0]) ? record[0] : record;
}

/** Lists are rows of fields, as pandas' `orient="values"` writes them, unless they could be a row's labels or scores. */
function areFields(sample: unknown[], { columns, holdsLists }: Hints): sample is unknown[][] {
  const [first] = sample;
  if (
    !Array.isArray(first) ||
    first.length < 2 ||
    !sample.every((row) => Array.isArray(row) && row.length === first.length)
  )
    return false;
  const startsWithIds =
    new Set(sample.map((row) => (row as unknown[])[0])).size === sample.length &&
    first.some((cell) => typeof cell === 'string');
  return columns.some((name) => Number(name) > 1) || (startsWithIds && !holdsLists && !columns.includes('1'));
}

function readerOf(file: InputFile, sample: unknown[], each: EachRecord, unit: PositionUnit, hints: Hints): Reader {
  const paths = new Map<string, string[]>();
  const isNamed = isRecord(sample[0]);
  if (isNamed) for (const record of sample) collectPaths(record, [], paths, hints);
  else if (areFields(sample, hints))
    for (const place of sample[0].keys()) paths.set(String(place + 1), [String(place)]);
  else paths.set('1', []);
  const own = paths.size;
  // An option may name any place in a record: a later item of a list, or a whole list or object.
  for (const name of isNamed ? hints.columns.filter((each) => !paths.has(each)) : []) {
    const path = name.split('.');
    if (sample.some((record) => holdsPath(record, path))) paths.set(name, path);
  }
  const [columns, columnPaths] = [[...paths.keys()], [...paths.values()]];
  const read: Reader['read'] = async (wanted, onRow, onBatch) => {
    const follower = new PathFollower(file, unit);
    const values: unknown[] = [];
    const onRecord = (record: unknown, position: number): void => {
      if (isNamed && !isRecord(record))
        throw fileError(file, 'this record is not an object like the first. Mend or remove it.', position);
      for (const column of wanted) values[column] = follower.cell(record, columnPaths[column], columns[column]);
      follower.endRow(onRow, values, position);
    };
    const wantedPaths = new Map(wanted.map((column) => [column, columnPaths[column]]));
    await each(onRecord, onBatch && { paths: wantedPaths, onBatch });
    return { notices: follower.notices(), blanksBefore: [] };
  };
  return {
    columns,
    added: [...columnPaths.keys()].slice(own),
    header: isNamed ? 'certain' : 'unnamed',
    unit,
    read,
  };
}

/** A list of objects gives the fields of its first, unless an answer is a list. */
function collectPaths(value: unknown, path: string[], paths: Map<string, string[]>, hints: Hints): void {
  if (path.length < DEEPEST && isRecord(value)) {
    for (const [key, inner] of Object.entries(value)) collectPaths(inner, [...path, key], paths, hints);
  } else if (path.length < DEEPEST && Array.isArray(value) && isRecord(value[0]) && !hints.holdsLists) {
    collectPaths(value[0], [...path, '0'], paths, hints);
  } else if (path.length > 0) paths.set(path.join('.'), path);
}

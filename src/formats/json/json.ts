import { conditionTest } from '../../data/conditions.js';
import { plainName } from '../../text/text.js';
import { fileError } from '../files.js';
import { holdsPath, pathReading, valueAt } from '../paths.js';
import { type Hints, isRecord, type OpenReader, type Reader, readUntil } from '../reader.js';
import { rowsOfDocument } from './document.js';
import { scanJson, type TakeBlock } from './json-records.js';
import { SameShape } from './same-shape.js';

/** Spark leaves out null fields, so one record does not show them all. */
const SAMPLE_RECORDS = 200;
const DEEPEST = 6;

type EachRecord = (onRecord: (record: unknown, position: number) => void, takeBlock?: TakeBlock) => Promise<undefined>;

export const openJson: OpenReader = async (file, hints) => {
  let firstText: string | undefined;
  const eachWritten: EachRecord = (onRecord) =>
    scanJson(file, (record, line, text) => {
      firstText ??= text;
      onRecord(record, line);
    });
  const start = await sampleOf(eachWritten, hints);
  if (start.length === 0) return null;
  const rows =
    firstText && start.length === 1 && isRecord(start[0]) ? rowsOfDocument(file, start[0], firstText, hints) : null;
  // A pipeline that is given one text answers with a list of one object.
  const unwrap = start.every((record) => isRecord(unwrapped(record))) ? unwrapped : (record: unknown) => record;
  const each: EachRecord = async (onRecord, takeBlock) => {
    if (rows) for (const [row, record] of rows.entries()) onRecord(record, row + 1);
    else await scanJson(file, (record, line) => onRecord(unwrap(record), line), takeBlock);
  };
  const sample = await keptSample(each, rows?.slice(0, SAMPLE_RECORDS) ?? start.map(unwrap), hints);
  const columns = [...pathsIn(sample, hints)].map(([name, path]) => ({ name, source: 0, path }));
  const [isNamed, unit] = [isRecord(sample[0]), rows ? 'row' : 'line'] as const;

  const read: Reader['read'] = (wanted, onRow, onBatch) => {
    const fastPath = new SameShape(new Map(wanted.map((column) => [column, columns[column].path])));
    const takeBlock: TakeBlock = (block, position) => {
      const batch = fastPath.split(block);
      if (batch) onBatch?.({ ...batch, position });
      return batch?.rows ?? 0;
    };
    // The records are a table of one column, into which each of the file's columns is a path.
    const readRecords: Reader['read'] = (_, onRecord) =>
      each((record, position) => {
        if (isNamed && !isRecord(record))
          throw fileError(file, 'this record is not an object like the first. Mend or remove it.', position);
        onRecord([record], position);
      }, onBatch && takeBlock);
    return pathReading({ read: readRecords, unit }, file, hints, columns)(wanted, onRow);
  };
  return {
    columns: columns.map(({ name }) => name),
    added: [...columns.keys()].slice(pathsIn(sample, hints, []).size),
    header: isNamed ? 'certain' : 'unnamed',
    unit,
    rows: rows?.length,
    read,
  };
};

function unwrapped(record: unknown): unknown {
  return Array.isArray(record) && record.length === 1 && isRecord(record[0]) ? record[0] : record;
}

/** The records that show the columns: the first, and any later one that is the first to hold a path of the options. */
async function sampleOf(each: EachRecord, { columns }: Hints): Promise<unknown[]> {
  const sample: unknown[] = [];
  let sought = columns.filter((name) => name.includes('.') && !name.endsWith('*')).map((name) => name.split('.'));
  const isInSample = ([key]: string[]): boolean =>
    sample.some((record) => isRecord(record) && Object.hasOwn(record, key));
  await readUntil({ read: (_, onRow) => each((record, line) => onRow([record], line)) }, [0], ([record]) => {
    const lacking = sought.filter((path) => !holdsPath(record, path));
    if (sample.length >= SAMPLE_RECORDS && lacking.length === sought.length) return false;
    sample.push(record);
    // The whole file is searched only for a path whose first key it has.
    sought = sample.length === SAMPLE_RECORDS ? lacking.filter(isInSample) : lacking;
    return sample.length >= SAMPLE_RECORDS && sought.length === 0;
  });
  return sample;
}

/** In a log of several kinds of record, the columns are those of the records that will be kept, if any will. */
async function keptSample(each: EachRecord, sample: unknown[], hints: Hints): Promise<unknown[]> {
  const tests = (hints.conditions ?? []).flatMap((condition) => {
    const [, path] =
      [...pathsIn(sample, hints)].find(([name]) => plainName(name) === plainName(condition.column)) ?? [];
    const meets = conditionTest(condition);
    return path ? [(record: unknown) => meets(String(valueAt(record, path) ?? '')) === true] : [];
  });
  if (tests.length === 0) return sample;
  const eachKept: EachRecord = (onRecord) =>
    each((record, line) => tests.every((test) => test(record)) && onRecord(record, line));
  const kept = await sampleOf(eachKept, hints);
  return kept.length > 0 ? kept : sample;
}

/** Lists are rows of fields, as pandas' `orient="values"` writes them, unless they could be a row's labels or scores. */
function areFields(sample: unknown[], { columns, holdsLists }: Hints): sample is unknown[][] {
  const [first] = sample;
  if (!Array.isArray(first) || first.length < 2) return false;
  if (!sample.every((row): row is unknown[] => Array.isArray(row) && row.length === first.length)) return false;
  const startsWithIds =
    new Set(sample.map(([id]) => id)).size === sample.length && first.some((cell) => typeof cell === 'string');
  return columns.some((name) => Number(name) > 1) || (startsWithIds && !holdsLists && !columns.includes('1'));
}

/** Each column's path. After the sample's own come those that only an option names, such as a list's later item. */
function pathsIn(sample: unknown[], hints: Hints, asked = hints.columns): Map<string, string[]> {
  if (areFields(sample, hints)) return new Map(sample[0].map((_, at) => [String(at + 1), [String(at)]]));
  if (!isRecord(sample[0])) return new Map([['1', []]]);
  const paths = new Map(sample.flatMap((record) => leavesOf(record, [], hints)).map((path) => [path.join('.'), path]));
  for (const name of asked.filter((each) => !paths.has(each)))
    if (sample.some((record) => holdsPath(record, name.split('.')))) paths.set(name, name.split('.'));
  return paths;
}

/** A list of objects gives the fields of its first, unless an answer is a list. */
function leavesOf(value: unknown, path: string[], hints: Hints): string[][] {
  if (path.length < DEEPEST && isRecord(value))
    return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key], hints));
  if (path.length < DEEPEST && Array.isArray(value) && isRecord(value[0]) && !hints.holdsLists)
    return leavesOf(value[0], [...path, '0'], hints);
  return path.length > 0 ? [path] : [];
}

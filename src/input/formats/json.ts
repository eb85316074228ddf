import { fileError, type InputFile, NOT_UTF8 } from '../files.js';
import { isRecord, scanJson } from './json-records.js';
import { type OpenReader, type Reader, type RowHandler, valueAt } from './reader.js';

/** Spark leaves out null fields, so one record does not show them all. */
const SAMPLE_RECORDS = 200;
const DEEPEST = 6;

export const openJson: OpenReader = async (file, head): Promise<Reader | null> => {
  if (head.bytes.subarray(0, 4).includes(0)) throw fileError(file, NOT_UTF8, 1);
  const sample: unknown[] = [];
  const full = (): boolean => sample.length >= SAMPLE_RECORDS;
  await scanJson(file, head, (record) => full() || sample.push(record), full);
  if (sample.length === 0) return null;
  if (!isRecord(sample[0])) {
    const read = (_wanted: number[], onRow: RowHandler): Promise<undefined> =>
      scanJson(file, head, (value, line) => onRow([value], line)).then(() => undefined);
    return { columns: ['1'], header: 'unnamed', unit: 'line', read };
  }
  if (sample.length === 1) refuseWrapped(file, sample[0]);

  const paths = new Map<string, string[]>();
  for (const record of sample) collectPaths(record, [], paths);
  const columnPaths = [...paths.values()];
  const read = async (wanted: number[], onRow: RowHandler): Promise<undefined> => {
    const values: unknown[] = [];
    await scanJson(file, head, (record, line) => {
      if (!isRecord(record))
        throw fileError(file, 'this record is not an object like the first. Mend or remove it.', line);
      for (const column of wanted) values[column] = valueAt(record, columnPaths[column]);
      onRow(values, line);
    });
  };
  return { columns: [...paths.keys()], header: 'certain', unit: 'line', read };
};

function refuseWrapped(file: InputFile, only: Record<string, unknown>): void {
  if (only.version === 1 && 'status' in only) {
    throw fileError(file, 'this is a JSON result, which holds no rows. Write a baseline with `save-baseline`.');
  }
  const values = Object.values(only);
  const holdsRows = (value: unknown): boolean => Array.isArray(value) && isRecord(value[0]);
  if (values.some(holdsRows) || values.every((value) => typeof value === 'object' && value !== null)) {
    throw fileError(
      file,
      'this is one object that holds all the rows. Write an array of objects, or one object a line: ' +
        'in pandas, `to_json(orient="records")`.',
    );
  }
}

function collectPaths(value: unknown, path: string[], paths: Map<string, string[]>): void {
  if (path.length < DEEPEST && isRecord(value)) {
    for (const [key, inner] of Object.entries(value)) collectPaths(inner, [...path, key], paths);
  } else if (path.length < DEEPEST && Array.isArray(value) && isRecord(value[0])) {
    collectPaths(value[0], [...path, '0'], paths);
  } else if (path.length > 0) paths.set(path.join('.'), path);
}

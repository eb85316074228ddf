import type { SavedGate } from '../data/evidence.js';
import { fileError, type InputFile } from '../input/files.js';
import { isRecord, scanJson } from '../input/formats/json-records.js';
import type { OpenReader, RowHandler } from '../input/formats/reader.js';
import type { Form } from '../input/models/written.js';
import type { IdKind } from '../input/tables/ids.js';

// docs/baselines.md describes this format. Every released version of it must keep opening.

/** The first line of a saved baseline. */
export interface SavedHeader {
  format: 'confusion-gate-baseline';
  version: 1;
  rows: number;
  form: Form;
  ids: IdKind | null;
  counts: boolean;
  /** The raw label of each score column. */
  scores: string[] | null;
  slices: string[];
  gate: SavedGate;
}

/** Labels as a list of the distinct ones, and each row's place in that list. */
export interface SavedLabels {
  values: string[];
  codes: number[];
}

/** Each later line: some rows, column by column. */
export interface SavedBlock {
  truth: SavedLabels;
  prediction: SavedLabels;
  ids?: string[];
  counts?: number[];
  scores?: number[][];
  slices: SavedLabels[];
}

/** The reader's columns. The slices follow them. */
const SAVED_COLUMNS = ['id', 'truth', 'prediction', 'count', 'scores'];

const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === 'string');

function corrupt(file: InputFile, line: number): Error {
  return fileError(file, 'this saved baseline is cut short or corrupt. Save it again from the base branch.', line);
}

function checkHeader(file: InputFile, header: unknown): SavedHeader {
  if (!isRecord(header)) throw corrupt(file, 1);
  if (typeof header.version === 'number' && header.version > 1) {
    throw fileError(file, `this baseline has format version ${header.version}. Upgrade confusion-gate to read it.`);
  }
  const { gate } = header;
  const valid =
    header.version === 1 &&
    Number.isInteger(header.rows) &&
    ['rows', 'counts', 'matrix'].includes(header.form as string) &&
    [null, 'id', 'index', 'guess'].includes(header.ids as string) &&
    typeof header.counts === 'boolean' &&
    (header.scores === null || isTexts(header.scores)) &&
    isTexts(header.slices) &&
    isRecord(gate) &&
    isTexts(gate.rules) &&
    typeof gate.alpha === 'number' &&
    typeof gate.minSupport === 'number';
  if (!valid) throw corrupt(file, 1);
  return header as unknown as SavedHeader;
}

function decodeLabels(labels: unknown): unknown[] | undefined {
  if (!isRecord(labels) || !isTexts(labels.values) || !Array.isArray(labels.codes)) return undefined;
  const decoded = labels.codes.map((code) => (Number.isInteger(code) ? (labels.values as string[])[code] : undefined));
  return decoded.includes(undefined) ? undefined : decoded;
}

export const openSavedBaseline: OpenReader = async (file, head) => {
  const first: unknown[] = [];
  await scanJson(
    file,
    head,
    (record) => first.push(record),
    () => first.length > 0,
  );
  const saved = checkHeader(file, first[0]);

  const read = async (wanted: number[], onRow: RowHandler): Promise<undefined> => {
    const values: unknown[] = [];
    let [rows, records, lastLine] = [0, 0, 1];
    await scanJson(file, head, (block, line) => {
      lastLine = line;
      if (records++ === 0) return;
      if (!isRecord(block) || !Array.isArray(block.slices)) throw corrupt(file, line);
      const truth = decodeLabels(block.truth);
      const data = [
        block.ids,
        truth,
        decodeLabels(block.prediction),
        block.counts,
        block.scores,
        ...block.slices.map(decodeLabels),
      ];
      const complete = (cells: unknown): boolean => Array.isArray(cells) && cells.length === truth?.length;
      if (!truth || !wanted.every((column) => complete(data[column]))) throw corrupt(file, line);
      for (let row = 0; row < truth.length; row++) {
        for (const column of wanted) values[column] = (data[column] as unknown[])[row];
        onRow(values, ++rows);
      }
    });
    if (rows !== saved.rows) throw corrupt(file, lastLine);
  };
  return {
    columns: [...SAVED_COLUMNS, ...saved.slices],
    header: 'certain',
    unit: 'row',
    rows: saved.rows,
    saved,
    read,
  };
};

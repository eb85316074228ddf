import { deflateRawSync } from 'node:zlib';
import type { Model } from '../data/dataset.js';
import type { SavedGate } from '../data/provenance.js';
import { ABSENT, sumOf } from '../data/rows.js';
import type { GateInput } from '../gate/gate-input.js';
import { eachDifference, type NextHistory } from '../history/next-history.js';
import { idAt } from '../input/cells/ids.js';
import { type LabelColumn, membersOf } from '../input/cells/label-column.js';
import { type Candidate, type HistoryEntry, rowsOf } from '../input/rows/raw-model.js';
import { writeOutput } from '../output/write.js';
import type { SavedBlock, SavedDifferences, SavedHeader, SavedLabels } from './baseline-schema.js';
import { withChecksums } from './checksum.js';
import { type BaselineKey, encrypted } from './encryption.js';
import { packScores } from './packed-scores.js';

/** Escapes can make a line six times this, which is still under the limit on a record. */
const BLOCK_CHARACTERS = 2 ** 20;
const SCORE_CHARACTERS = 11;
const NUMBER_CHARACTERS = 25;

/** The model as it was read and as it was coded, and what is kept beside it. */
type Saving = { candidate: Candidate; gateInput: GateInput; gate: SavedGate; history: NextHistory };

export function writeBaseline(path: string, saving: Saving, key?: BaselineKey): Promise<void> {
  const [{ candidate }, lines] = [saving, withChecksums(recordsOf(saving))];
  const scores = sumOf(candidate.runs, (run) => run.scores?.values.length ?? 0);
  const isNoise = key !== undefined || (scores > 10 * rowsOf(candidate) && scores > 1e6);
  return writeOutput('save-baseline', path, key ? encrypted(lines, key) : lines, isNoise);
}

/** The characters that each of a column's rows takes at most. */
function widthOf({ values, sets, codes, encoded }: LabelColumn): (row: number) => number {
  if (encoded) return (row) => encoded[codes[row]].length;
  const longest =
    values.reduce((most, value) => Math.max(most, value.length), 8) + (sets?.details?.width ?? 0) * SCORE_CHARACTERS;
  return (row) => longest * (sets ? 1 + sets.starts[codes[row] + 1] - sets.starts[codes[row]] : 1);
}

/** Cuts some rows into stretches that each fit a line. */
function* chunks(rows: Iterable<number>, width: (row: number) => number): Generator<number[]> {
  let [chunk, size]: [number[], number] = [[], 0];
  for (const row of rows) {
    chunk.push(row);
    size += width(row);
    if (size < BLOCK_CHARACTERS) continue;
    yield chunk;
    [chunk, size] = [[], 0];
  }
  if (chunk.length > 0) yield chunk;
}

function savedTexts(texts: string[]): string[] | string {
  const json = JSON.stringify(texts);
  return json.length < BLOCK_CHARACTERS / 4 ? texts : deflateRawSync(json, { level: 1 }).toString('base64');
}

/** With `isWhole`, the labels that no row has are listed too. */
function savedLabels(column: LabelColumn, rows: number[], isWhole = false): SavedLabels {
  const { numbers, encoded } = column;
  const entries = numbers
    ? packScores(Float64Array.from(rows, (row) => numbers[column.codes[row]]))
    : encoded && savedTexts(rows.map((row) => encoded[column.codes[row]]));
  if (entries) return { values: [], codes: [], plain: { rows: rows.length, entries } };
  const indexes = new Map<number, number>(isWhole && column.sets ? column.values.map((_, code) => [code, code]) : []);
  const [codes, sizes]: number[][] = [[], []];
  for (const row of rows) {
    const members = membersOf(column, row);
    for (const member of members) codes.push(indexes.get(member) ?? indexes.set(member, indexes.size).size - 1);
    sizes.push(members.length);
  }
  return {
    values: [...indexes.keys()].map((code) => column.values[code]),
    codes,
    sizes: column.sets && sizes,
    details: savedDetails(column, rows),
  };
}

function savedDetails({ codes, sets }: LabelColumn, rows: number[]): SavedLabels['details'] {
  if (!sets?.details) return undefined;
  const { width, values } = sets.details;
  const items: number[] = [];
  for (const row of rows)
    for (let item = sets.starts[codes[row]]; item < sets.starts[codes[row] + 1]; item++) items.push(item);
  return Array.from({ length: width }, (_, part) =>
    packScores(Float64Array.from(items, (item) => values[item * width + part])),
  );
}

function differenceLines(model: Model, { earlier }: NextHistory): SavedDifferences[] {
  const changed = earlier.map((each) => each.model.runs.map((): number[] => []));
  eachDifference(model, earlier, (index, run, row) => changed[index][run].push(row));
  const gapsOf = (rows: number[]): number[] => rows.map((row, at) => row - (rows[at - 1] ?? 0));
  return earlier.flatMap(({ match, written }, index) => {
    const absent = match.includes(ABSENT) ? [...match.keys()].filter((row) => match[row] === ABSENT) : [];
    const lines: SavedDifferences[] = [];
    for (const rows of chunks(absent, () => 8)) lines.push({ model: index, run: 0, gaps: gapsOf(rows) });
    for (const [run, column] of written.entries()) {
      const width = widthOf(column);
      for (const rows of chunks(changed[index][run], (row) => width(match[row]))) {
        const own = rows.map((row) => match[row]);
        lines.push({ model: index, run, gaps: gapsOf(rows), labels: savedLabels(column, own) });
      }
    }
    return lines;
  });
}

function savedEntry({ commit, serial, retired }: HistoryEntry): NonNullable<SavedHeader['history']>['own'] {
  return { commit, serial, settled: retired };
}

function* recordsOf({ candidate, gateInput: { model, dataset }, gate, history }: Saving): Generator<object> {
  const { truth, ids, runs, counts, weights, groups, slices, numericColumns = [], form } = candidate;
  const differences = differenceLines(model, history);
  const numberNames = runs[0].numbers?.map(({ name }) => name) ?? [];
  const { isGraded } = dataset.answers;
  const hasNumbers = numberNames.length + numericColumns.length > 0 || truth.sets?.details;
  const header: SavedHeader = {
    format: 'confusion-gate-baseline',
    numericColumns: numericColumns.length > 0 ? numericColumns.map(({ name }) => name) : undefined,
    version: isGraded ? 4 : hasNumbers ? 3 : 2,
    numbers: numberNames.length > 0 ? numberNames : undefined,
    task: dataset.task.name,
    rows: rowsOf(candidate),
    form,
    ids: ids && ids.kind !== 'shared' ? ids.kind : null,
    idsCountRows: ids?.wereCounter ?? false,
    counts: counts !== undefined,
    weights: weights !== undefined,
    groups: groups !== undefined,
    runs: runs.map(({ scores }) => ({ scores: scores?.labels ?? null, width: scores?.width ?? 0 })),
    slices: slices.map(({ name }) => name),
    gate,
    history: {
      ...history,
      own: savedEntry(history.own),
      earlier: history.earlier.map((each) => ({ ...savedEntry(each), rows: each.rows, runs: each.written.length })),
    },
    differences: differences.length,
  };
  yield header;

  const widths = [truth, ...runs.map(({ prediction }) => prediction), ...slices].map(widthOf);
  const fixed =
    NUMBER_CHARACTERS +
    numericColumns.length * SCORE_CHARACTERS +
    sumOf(runs, ({ scores }) => ((scores?.width ?? 0) + numberNames.length) * SCORE_CHARACTERS);
  const rowWidth = (row: number): number =>
    widths.reduce((sum, width) => sum + width(row), fixed + (ids ? ids.bounds[row + 1] - ids.bounds[row] : 0));
  for (const rows of chunks(truth.codes.keys(), rowWidth)) {
    const [start, end] = [rows[0], rows[0] + rows.length];
    const numbers = (column?: Float64Array | Uint32Array): number[] | undefined =>
      column && [...column.subarray(start, end)];
    const block: SavedBlock = {
      truth: savedLabels(truth, rows, start === 0),
      ids: ids && rows.map((row) => idAt(ids, row)),
      counts: numbers(counts),
      weights: numbers(weights),
      groups: numbers(groups),
      numericColumns:
        header.numericColumns && numericColumns.map(({ values }) => packScores(values.subarray(start, end))),
      slices: slices.map((column) => savedLabels(column, rows)),
      runs: runs.map(({ prediction, scores, numbers: ofRun }) => ({
        prediction: savedLabels(prediction, rows),
        numbers: ofRun?.length ? ofRun.map(({ values }) => packScores(values.subarray(start, end))) : undefined,
        scores: scores ? packScores(scores.values.subarray(start * scores.width, end * scores.width)) : undefined,
      })),
    };
    yield block;
  }
  yield* differences;
}

import type { SavedGate } from '../data/evidence.js';
import type { Candidate } from '../input/models/written.js';
import type { LabelColumn } from '../input/tables/cells.js';
import { idAt } from '../input/tables/ids.js';
import { writeOutput } from '../output/write.js';
import { sumOf } from '../text/numbers.js';
import type { SavedBlock, SavedHeader, SavedLabels } from './baseline-reader.js';

/** Escapes can make a line six times this, which is still under the limit on a record. */
const BLOCK_CHARACTERS = 2 ** 20;
const SCORE_CHARACTERS = 25;

export function writeBaseline(path: string, run: Candidate, gate: SavedGate): Promise<void> {
  return writeOutput('save-baseline', path, linesOf(run, gate));
}

function* linesOf(run: Candidate, gate: SavedGate): Generator<string> {
  const rows = run.prediction.codes.length;
  const header: SavedHeader = {
    format: 'confusion-gate-baseline',
    version: 1,
    rows,
    form: run.form,
    ids: run.ids?.kind ?? null,
    counts: run.counts !== null,
    scores: run.scores?.labels ?? null,
    slices: run.slices.map(([name]) => name),
    gate,
  };
  yield `${JSON.stringify(header)}\n`;

  const columns = [run.truth, run.prediction, ...run.slices.map(([, column]) => column)];
  const longest = ({ values }: LabelColumn): number => values.reduce((most, value) => Math.max(most, value.length), 8);
  const perRow = sumOf(columns, longest) + (run.scores?.width ?? 1) * SCORE_CHARACTERS;
  const charactersBefore = (row: number): number => row * perRow + (run.ids?.bounds[row] ?? 0);
  for (let start = 0, end = 1; end <= rows; end++) {
    if (end < rows && charactersBefore(end + 1) - charactersBefore(start) <= BLOCK_CHARACTERS) continue;
    yield `${JSON.stringify(blockOf(run, start, end))}\n`;
    start = end;
  }
}

function blockOf(
  { truth, prediction, ids, counts, scores, slices }: Candidate,
  start: number,
  end: number,
): SavedBlock {
  const eachRow = <Value>(value: (row: number) => Value): Value[] =>
    Array.from({ length: end - start }, (_, index) => value(start + index));
  const labels = ({ values, codes }: LabelColumn): SavedLabels => {
    const used = [...new Set(codes.subarray(start, end))];
    const places = new Map(used.map((code, place) => [code, place]));
    return { values: used.map((code) => values[code]), codes: eachRow((row) => places.get(codes[row]) ?? 0) };
  };
  return {
    truth: labels(truth),
    prediction: labels(prediction),
    ids: ids ? eachRow((row) => idAt(ids, row)) : undefined,
    counts: counts ? eachRow((row) => counts[row]) : undefined,
    scores: scores
      ? eachRow((row) => [...scores.values.subarray(row * scores.width, (row + 1) * scores.width)])
      : undefined,
    slices: slices.map(([, column]) => labels(column)),
  };
}

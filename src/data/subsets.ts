import type { Side } from '../metrics/meter.js';
import { InputError } from '../text/errors.js';
import { sumOf } from '../text/numbers.js';
import { whole } from '../text/text.js';
import { LIMITS } from './limits.js';
import { marginsOf } from './margins.js';
import { ScoredRows, type Scores } from './scores.js';
import { ABSENT, type Cell, matrixOf, type Tally, TallyCounter } from './tally.js';

export interface Slice {
  column: string;
  value: string;
}

export interface SliceColumn {
  name: string;
  values: string[];
  codes: Uint16Array;
}

/** One model's rows, as columns of class codes. */
export interface CodedRows {
  truth: Uint16Array;
  prediction: Uint16Array;
  counts: Float64Array | null;
  scores: Scores | null;
  slices: SliceColumn[];
}

export interface CodedBaseline {
  rows: CodedRows;
  /** For each of the candidate's rows, the baseline's row or `ABSENT`. Null when the comparison is unpaired. */
  match: Int32Array | null;
}

export interface Comparison {
  now: Side;
  before: Side;
  /** The shared rows; null when unpaired. */
  tally: Tally | null;
}

/** The whole test set, or one slice of it. */
export interface Subset {
  slice: Slice | null;
  all: Side;
  comparison: Comparison | null;
}

/** The whole test set first, then every slice that has rows. `size` is the number of class codes. */
export function groupRows(candidate: CodedRows, baseline: CodedBaseline | null, size: number): Subset[] {
  const slices = sumOf(candidate.slices, ({ values }) => values.length);
  if (slices * (size - 1) > LIMITS.sliceClasses) {
    throw new InputError(
      `${whole(slices)} slices of ${whole(size - 1)} classes are over ${whole(LIMITS.sliceClasses)} pairs, which is the limit. Slice by a column with fewer values.`,
    );
  }
  const everyRow = ({ prediction }: CodedRows): Uint32Array => {
    const rows = new Uint32Array(prediction.length);
    for (let row = 0; row < rows.length; row++) rows[row] = row;
    return rows;
  };

  const sideOf = (cells: Cell[], scored: ScoredRows | null): Side => ({
    cells,
    scored,
    margins: marginsOf(cells, size),
  });

  const scoredRows = (scores: Scores | null, truth: Uint16Array, rows: Uint32Array, at = rows): ScoredRows | null =>
    scores &&
    new ScoredRows(
      scores,
      new Uint16Array(rows.length).map((_, index) => truth[rows[index]]),
      at,
      size,
    );

  const count = ({ truth, prediction, counts }: CodedRows, rows: Uint32Array, against: CodedBaseline | null): Tally => {
    const counter = new TallyCounter(size);
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      counter.add(truth[row], prediction[row], baselinePrediction(against, row), counts ? counts[row] : 1);
    }
    return counter.finish();
  };

  const paired = (tally: Tally, all: Side, rows: Uint32Array, scores: Scores | null, match: Int32Array): Comparison => {
    const shared = tally.filter((cell) => cell.baseline !== ABSENT);
    const sharedRows = candidate.scores ? rows.filter((row) => match[row] !== ABSENT) : new Uint32Array();
    const baselineRows = sharedRows.map((row) => match[row]);
    const now =
      shared.length === tally.length
        ? all
        : sideOf(matrixOf(shared, 'prediction', size), scoredRows(candidate.scores, candidate.truth, sharedRows));
    const scoredBefore = candidate.scores && scoredRows(scores, candidate.truth, sharedRows, baselineRows);
    return { now, before: sideOf(matrixOf(shared, 'baseline', size), scoredBefore), tally: shared };
  };

  const groupOf = (slice: Slice | null, rows: Uint32Array, ownRows: Uint32Array | undefined): Subset => {
    const tally = count(candidate, rows, baseline);
    const all = sideOf(matrixOf(tally, 'prediction', size), scoredRows(candidate.scores, candidate.truth, rows));
    let comparison: Comparison | null = null;
    if (baseline?.match) comparison = paired(tally, all, rows, baseline.rows.scores, baseline.match);
    else if (baseline && ownRows) {
      const { scores, truth } = baseline.rows;
      const before = sideOf(count(baseline.rows, ownRows, null), scoredRows(scores, truth, ownRows));
      comparison = { now: all, before, tally: null };
    }
    return { slice, all, comparison: comparison?.before.margins.rows ? comparison : null };
  };

  const unpaired = baseline && !baseline.match ? baseline.rows : undefined;
  const sliced = candidate.slices.flatMap((column) => {
    const before = unpaired?.slices.find(({ name }) => name === column.name);
    const rowsBefore = before && rowsByValue(before);
    return [...rowsByValue(column)].map(([value, rows]) =>
      groupOf({ column: column.name, value }, rows, rowsBefore?.get(value)),
    );
  });
  const everything = groupOf(null, everyRow(candidate), unpaired && everyRow(unpaired));
  return [everything, ...sliced.filter((group) => group.all.margins.rows > 0)];
}

export function baselinePrediction(baseline: CodedBaseline | null, row: number): number {
  const partner = baseline?.match ? baseline.match[row] : ABSENT;
  return baseline && partner !== ABSENT ? baseline.rows.prediction[partner] : ABSENT;
}

function rowsByValue({ values, codes }: SliceColumn): Map<string, Uint32Array> {
  const sizes = new Uint32Array(values.length);
  for (const code of codes) sizes[code]++;
  const rows = values.map((_, code) => new Uint32Array(sizes[code]));
  for (let row = codes.length - 1; row >= 0; row--) rows[codes[row]][--sizes[codes[row]]] = row;
  return new Map(values.map((value, code) => [value, rows[code]]));
}

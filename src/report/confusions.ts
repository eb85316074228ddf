import { cached } from '../data/cached.js';
import type { MatrixCell } from '../result/result.js';
import type { Result } from '../result/schema.js';
import { TOLERANCE } from '../text/numbers.js';

/** A cell, with how much it grew on the compared rows. */
export interface ChangedCell extends MatrixCell {
  change: number;
}

export function cellKey(truth: string, prediction: string | null): string {
  return `${truth}\0${prediction ?? ''}`;
}

/** Counts from test sets of different sizes cannot be subtracted. */
export function countsCompare({ baseline, rows }: Result): boolean {
  return baseline !== null && (baseline.paired || baseline.rows === rows);
}

/** Every cell that either model fills. */
export function changedCells(result: Result): ChangedCell[] {
  const { matrix, baseline } = result;
  const cells = new Map(matrix.map((cell) => [cellKey(cell.truth, cell.prediction), { ...cell, change: 0 }]));
  const add = ({ truth, prediction, count }: MatrixCell, sign: number): void => {
    const cell = cells.get(cellKey(truth, prediction)) ?? { truth, prediction, count: 0, change: 0 };
    cell.change += sign * count;
    cells.set(cellKey(truth, prediction), cell);
  };
  if (baseline && countsCompare(result)) {
    for (const cell of baseline.candidate.matrix) add(cell, 1);
    for (const cell of baseline.matrix) add(cell, -1);
  }
  // Sums of weights and means over runs leave dust where nothing changed.
  for (const cell of cells.values()) if (Math.abs(cell.change) <= TOLERANCE * cell.count) cell.change = 0;
  return [...cells.values()];
}

const kept = new WeakMap<Result, ChangedCell[]>();

/** The cells off the diagonal, largest first. */
export function confusionsOf(result: Result): ChangedCell[] {
  return cached(kept, result, () =>
    changedCells(result)
      .filter(({ truth, prediction }) => truth !== prediction)
      .sort((a, b) => b.count - a.count),
  );
}

export function grownConfusions(result: Result): ChangedCell[] {
  return confusionsOf(result)
    .filter(({ change }) => change > 0)
    .sort((a, b) => b.change - a.change);
}

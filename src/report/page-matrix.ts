import { cached } from '../data/cached.js';
import type { Result } from '../result/schema.js';
import { cellKey, changedCells } from './changed-cells.js';
import { classLabels } from './unknown-labels.js';

const MOST_CELLS = 30_000;
const IDS_PER_CELL = 5;

/** A sum of cells, and its change from the baseline. */
export type Amounts = [count: number, change: number];

/** Places among the classes. The columns after the last class are `otherColumns`, and the row after it is `extraRow`. */
export type PageCell = [row: number, column: number, count: number, change: number, ids: string[]];

export interface OtherColumn {
  holds: 'no prediction' | 'unknown labels';
  amounts: Amounts;
}

export interface PageMatrix {
  cells: PageCell[];
  /** The rows and the columns that have a cell which the page does not hold. */
  cut: Record<'rows' | 'columns', number[]>;
  otherColumns: OtherColumn[];
  /** The predicted spans or boxes that match no true one. */
  extraRow: Amounts | null;
  total: Amounts;
}

/** Null where the page leaves out the class. */
export type CellPlace = Record<'row' | 'column', number | null>;

/** The matrix over `labels`, and a function that finds a truth and a prediction in it. */
export function pageMatrix(
  result: Result,
  labels: string[],
): { matrix: PageMatrix; placeOf: (truth: string | null, prediction: string | null) => CellPlace } {
  const places = new Map(labels.map((label, place) => [label, place]));
  const known = new Set(classLabels(result));
  const ids = new Map(result.examples.map((cell) => [cellKey(cell.truth, cell.prediction), cell.ids]));
  const otherColumns: OtherColumn[] = [];
  const holderOf = (prediction: string | null): OtherColumn['holds'] | null =>
    prediction === null ? 'no prediction' : known.has(prediction) ? null : 'unknown labels';
  const placeOf = (truth: string | null, prediction: string | null): CellPlace => {
    const other = otherColumns.findIndex(({ holds }) => holds === holderOf(prediction));
    return {
      row: truth === null ? labels.length : (places.get(truth) ?? null),
      column: other >= 0 ? labels.length + other : (places.get(prediction ?? '') ?? null),
    };
  };

  const total: Amounts = [0, 0];
  let extraRow: Amounts | null = null;
  const merged = new Map<string, PageCell>();
  for (const { truth, prediction, count, change } of changedCells(result)) {
    const holds = holderOf(prediction);
    if (holds && !otherColumns.some((other) => other.holds === holds)) otherColumns.push({ holds, amounts: [0, 0] });
    const plus = ([sum, moved]: Amounts): Amounts => [sum + count, moved + change];
    const other = otherColumns.find((each) => each.holds === holds);
    if (other) other.amounts = plus(other.amounts);
    if (truth === null) extraRow = plus(extraRow ?? [0, 0]);
    Object.assign(total, plus(total));
    const { row, column } = placeOf(truth, prediction);
    if (row === null || column === null) continue;
    const [, , sum, moved, earlier] = cached(merged, `${row} ${column}`, (): PageCell => [row, column, 0, 0, []]);
    const examples = [...earlier, ...(ids.get(cellKey(truth, prediction)) ?? [])].slice(0, IDS_PER_CELL);
    merged.set(`${row} ${column}`, [row, column, ...plus([sum, moved]), examples]);
  }
  const size = ([row, column, count, change]: PageCell): number =>
    row === column ? Number.MAX_VALUE : count + Math.abs(change);
  const cells = [...merged.values()].sort((a, b) => size(b) - size(a));
  const leftOut = cells.slice(MOST_CELLS);
  const cut = {
    rows: [...new Set(leftOut.map(([row]) => row))],
    columns: [...new Set(leftOut.map(([, column]) => column))],
  };
  return { matrix: { cells: cells.slice(0, MOST_CELLS), cut, otherColumns, extraRow, total }, placeOf };
}

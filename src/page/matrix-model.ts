import type { PageCell, PageResult } from '../report/page-data.js';
import { signedWhole } from '../report/wording.js';
import { sumOf } from '../text/numbers.js';
import { quote, whole } from '../text/text.js';

export const MODES = ['Counts', 'Share of row', 'Share of column', 'Change from baseline'] as const;
export type Mode = (typeof MODES)[number];

/** Blue is right or better, and orange is wrong or worse. `depth` runs from 0 to 1. */
export interface Shade {
  text: string;
  good: boolean;
  depth: number;
}

/** The matrix's cells, and how each mode shows them. */
export class MatrixModel {
  /** The classes, and one more column when some predictions are empty. */
  readonly columns: number;
  private readonly cells: Map<string, PageCell>;
  private readonly largest: { right: number; wrong: number; change: number };

  constructor(readonly result: PageResult) {
    const { cells, classes } = result;
    const most = (size: (cell: PageCell) => number): number =>
      cells.reduce((top, cell) => Math.max(top, size(cell)), 1);
    this.cells = new Map(cells.map((cell) => [`${cell[0]} ${cell[1]}`, cell]));
    this.columns = classes.length + Number(cells.some(([, column]) => column === classes.length));
    this.largest = {
      right: most(([row, column, count]) => (row === column ? count : 0)),
      wrong: most(([row, column, count]) => (row === column ? 0 : count)),
      change: most(([, , , change]) => Math.abs(change)),
    };
  }

  cell(row: number, column: number): PageCell {
    return this.cells.get(`${row} ${column}`) ?? [row, column, 0, 0, []];
  }

  label(place: number): string {
    return this.result.classes[place]?.label ?? '';
  }

  cellName(row: number, column: number): string {
    return `${quote(this.label(row))} predicted as ${quote(this.label(column))}`;
  }

  support(row: number): number {
    return this.result.classes[row].tp + this.result.classes[row].fn;
  }

  predicted(column: number): number {
    const entry = this.result.classes[column];
    return entry ? entry.tp + entry.fp : sumOf(this.result.cells, ([, at, count]) => (at === column ? count : 0));
  }

  shade([row, column, count, change]: PageCell, mode: Mode): Shade {
    const right = row === column;
    if (mode === 'Change from baseline') {
      return {
        text: change === 0 ? '0' : signedWhole(change),
        good: right === change > 0,
        depth: Math.sqrt(Math.abs(change) / this.largest.change),
      };
    }
    // Errors have a scale of their own, or the diagonal would wash them out.
    if (mode === 'Counts')
      return {
        text: whole(count),
        good: right,
        depth: Math.sqrt(count / (right ? this.largest.right : this.largest.wrong)),
      };
    const share = count === 0 ? 0 : count / (mode === 'Share of row' ? this.support(row) : this.predicted(column));
    return { text: count === 0 ? '0' : `${(100 * share).toFixed(1)}%`, good: right, depth: Math.sqrt(share) };
  }

  /** A class, then those that it is most confused with in either direction, then the most confused of all. */
  around(anchors: number[], size: number): number[] {
    const { cells, classes } = this.result;
    const wrong = cells.filter(([row, column]) => row !== column && column < classes.length);
    const near = wrong.filter(([row, column]) => anchors.includes(row) || anchors.includes(column));
    return [
      ...new Set([...anchors, ...[...near, ...wrong].flatMap((cell) => [cell[0], cell[1]]), ...classes.keys()]),
    ].slice(0, size);
  }
}

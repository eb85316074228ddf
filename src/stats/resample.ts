import { addRows, type Margins, type Penalty } from '../data/margins.js';
import type { Cell } from '../data/tally.js';
import { sumOf } from '../text/numbers.js';
import type { Random } from './random.js';

/** Adds to `margins` a draw of `rows` rows from the cells, with replacement: a multinomial, one cell at a time. */
export function addResample(margins: Margins, cells: Cell[], rows: number, random: Random, penalty?: Penalty): void {
  let pool = sumOf(cells, (cell) => cell.count);
  let left = rows;
  for (const cell of cells) {
    if (left === 0) return;
    const drawn = random.binomial(left, cell.count / pool);
    addRows(margins, cell, drawn, penalty);
    left -= drawn;
    pool -= cell.count;
  }
}

import { InputError } from '../text/errors.js';
import { whole } from '../text/text.js';
import { LIMITS } from './limits.js';

/** The code of an empty prediction. Classes have the codes from 1 on. */
export const EMPTY = 0;
/** In place of a row or an answer that the baseline does not have. */
export const ABSENT = -1;

/** A code's label, or null for `EMPTY`. */
export function labelOf(code: number, names: string[]): string | null {
  return code === EMPTY ? null : names[code];
}

/** The examples with one truth and one prediction. With several runs, the amounts are means over the runs. */
export interface Cell {
  truth: number;
  prediction: number;
  /** `ABSENT` in the tally of one model. */
  baseline: number;
  /** The evidence: how many examples there are. */
  rows: number;
  /** The mass, which metrics measure. Without weights it equals `rows`. */
  weight: number;
  /** The sum of the squared weights, which says how uneven they are. */
  squares: number;
}

export type Amount = 'rows' | 'weight' | 'squares';

/** The cells above zero, sorted, so that nothing computed from them depends on the order of rows. */
export type Tally = Cell[];

function hashOf(truth: number, prediction: number, baseline: number): number {
  const mixed = Math.imul(truth, 0x9e3779b1) ^ Math.imul(prediction + 1, 0x85ebca6b) ^ Math.imul(baseline, 0xc2b2ae35);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 7;
}

/** Three codes of label sets do not fit one number, so this is a hash table of its own and not a `Map`. */
export class TallyCounter {
  private readonly cells: Cell[] = [];
  /** A place in `cells` plus one, or 0 when free. */
  private slots = new Int32Array(64);

  add(truth: number, prediction: number, baseline: number, rows: number, weight = rows, squares = rows): void {
    const slot = this.slotOf(truth, prediction, baseline);
    if (this.slots[slot] === 0) {
      if (rows > 0) this.open(slot, { truth, prediction, baseline, rows, weight, squares });
      return;
    }
    const cell = this.cells[this.slots[slot] - 1];
    cell.rows += rows;
    cell.weight += weight;
    cell.squares += squares;
  }

  finish(): Tally {
    return this.cells.sort((a, b) => a.truth - b.truth || a.prediction - b.prediction || a.baseline - b.baseline);
  }

  private slotOf(truth: number, prediction: number, baseline: number): number {
    const { slots, cells } = this;
    const mask = slots.length - 1;
    let slot = hashOf(truth, prediction, baseline) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const cell = cells[slots[slot] - 1];
      if (cell.truth === truth && cell.prediction === prediction && cell.baseline === baseline) break;
    }
    return slot;
  }

  private open(slot: number, cell: Cell): void {
    if (this.cells.length === LIMITS.tallyCells) {
      throw new InputError(
        `The rows hold over ${whole(LIMITS.tallyCells)} different combinations of truth and prediction, ` +
          'which is the limit. Merge classes with `label-map`, or evaluate a sample.',
      );
    }
    this.slots[slot] = this.cells.push(cell);
    if (this.cells.length * 3 < this.slots.length) return;
    this.slots = new Int32Array(this.slots.length * 4);
    for (let place = 0; place < this.cells.length; place++) {
      const { truth, prediction, baseline } = this.cells[place];
      this.slots[this.slotOf(truth, prediction, baseline)] = place + 1;
    }
  }
}

/** The sum of some tallies, divided by `divisor`. Dividing last keeps whole numbers whole. */
export function pooledTally(tallies: Tally[], divisor = 1): Tally {
  const counter = new TallyCounter();
  for (const { truth, prediction, baseline, rows, weight, squares } of tallies.flat())
    counter.add(truth, prediction, baseline, rows, weight, squares);
  return dividedTally(counter.finish(), divisor);
}

export function dividedTally(tally: Tally, divisor: number): Tally {
  if (divisor === 1) return tally;
  return tally.map((cell) => ({
    ...cell,
    rows: cell.rows / divisor,
    weight: cell.weight / divisor,
    squares: cell.squares / divisor,
  }));
}

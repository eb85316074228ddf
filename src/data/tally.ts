import { formatCount, InputError } from '../text/text.js';
import { LIMITS } from './limits.js';
import { everyRow, sortedByKey } from './rows.js';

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

/** A cell is stored as its three codes and its three amounts. */
const WIDTH = 6;

/** Three codes of label sets do not fit one number, so this is a hash table of its own and not a `Map`. */
export class TallyCounter {
  /** Each holds where a cell ends, or 0 while it is free. */
  private slots = new Int32Array(16);
  private cells = new Float64Array(8 * WIDTH);
  private size = 0;

  add(truth: number, prediction: number, baseline: number, rows: number, weight = rows, squares = rows): void {
    if (rows === 0) return;
    const end = this.slots[this.slotOf(truth, prediction, baseline)] || this.open(truth, prediction, baseline);
    const { cells } = this;
    cells[end - 3] += rows;
    cells[end - 2] += weight;
    cells[end - 1] += squares;
  }

  /** Each amount is divided by `divisor`. Dividing last keeps whole numbers whole. */
  finish(divisor = 1): Tally {
    const { cells, size } = this;
    const truths = new Uint32Array(size).map((_, index) => cells[index * WIDTH]);
    const tally: Tally = [];
    // Counting the cells into the order of their truths leaves the comparisons little to do.
    for (const index of sortedByKey(everyRow(size), truths).places) {
      const at = index * WIDTH;
      tally.push({
        truth: cells[at] | 0,
        prediction: cells[at + 1] | 0,
        baseline: cells[at + 2] | 0,
        rows: cells[at + 3] / divisor,
        weight: cells[at + 4] / divisor,
        squares: cells[at + 5] / divisor,
      });
    }
    return tally.sort((a, b) => a.truth - b.truth || a.prediction - b.prediction || a.baseline - b.baseline);
  }

  /** The slot that has these codes, or else the free one that they would take. */
  private slotOf(truth: number, prediction: number, baseline: number): number {
    const { slots, cells } = this;
    for (let slot = hashOf(truth, prediction, baseline); ; slot++) {
      const at = slots[slot & (slots.length - 1)] - WIDTH;
      if (at < 0 || (cells[at] === truth && cells[at + 1] === prediction && cells[at + 2] === baseline))
        return slot & (slots.length - 1);
    }
  }

  private open(truth: number, prediction: number, baseline: number): number {
    if (this.size === LIMITS.tallyCells) {
      throw new InputError(
        `The rows hold over ${formatCount(LIMITS.tallyCells)} different combinations of truth and prediction, ` +
          'which is the limit. Merge classes with `label-map`, or evaluate a sample.',
      );
    }
    if (this.size * WIDTH === this.cells.length) this.grow();
    const at = WIDTH * this.size++;
    this.slots[this.slotOf(truth, prediction, baseline)] = at + WIDTH;
    this.cells[at] = truth;
    this.cells[at + 1] = prediction;
    this.cells[at + 2] = baseline;
    return at + WIDTH;
  }

  private grow(): void {
    const { cells } = this;
    this.slots = new Int32Array(4 * this.slots.length);
    this.cells = new Float64Array(4 * cells.length);
    this.cells.set(cells);
    for (let at = 0; at < cells.length; at += WIDTH)
      this.slots[this.slotOf(cells[at], cells[at + 1], cells[at + 2])] = at + WIDTH;
  }
}

/** The sum of some tallies, divided by `divisor`. */
export function pooledTally(tallies: Tally[], divisor = 1): Tally {
  const counter = new TallyCounter();
  for (const { truth, prediction, baseline, rows, weight, squares } of tallies.flat())
    counter.add(truth, prediction, baseline, rows, weight, squares);
  return counter.finish(divisor);
}

import { InputError } from '../text/errors.js';
import { formatCount } from '../text/text.js';
import { LIMITS } from './limits.js';
import { everyRow, sortedByKey } from './rows.js';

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

/** A slot holds a cell's three codes and its place plus one, which is 0 while it is free. */
const SLOT = 4;

/** Three codes of label sets do not fit one number, so this is a hash table of its own and not a `Map`. */
export class TallyCounter {
  private slots = new Int32Array(16 * SLOT);
  /** Each cell's rows, weight and squares. */
  private amounts = new Float64Array(8 * 3);
  private size = 0;

  add(truth: number, prediction: number, baseline: number, rows: number, weight = rows, squares = rows): void {
    if (rows === 0) return;
    const slot = slotOf(this.slots, truth, prediction, baseline);
    const at = 3 * ((this.slots[slot + 3] || this.open(slot, truth, prediction, baseline)) - 1);
    const { amounts } = this;
    amounts[at] += rows;
    amounts[at + 1] += weight;
    amounts[at + 2] += squares;
  }

  /** Each amount is divided by `divisor`. Dividing last keeps whole numbers whole. */
  finish(divisor = 1): Tally {
    const { slots, amounts, size } = this;
    const [slotOfCell, truths] = [new Uint32Array(size), new Uint32Array(size)];
    for (let slot = 0; slot < slots.length; slot += SLOT) {
      if (slots[slot + 3] === 0) continue;
      slotOfCell[slots[slot + 3] - 1] = slot;
      truths[slots[slot + 3] - 1] = slots[slot];
    }
    const cellAt = (at: number): Cell => ({
      truth: truths[at],
      prediction: slots[slotOfCell[at] + 1],
      baseline: slots[slotOfCell[at] + 2],
      rows: amounts[3 * at] / divisor,
      weight: amounts[3 * at + 1] / divisor,
      squares: amounts[3 * at + 2] / divisor,
    });
    // Counting them into the order of their truths leaves the comparisons little to do.
    return Array.from(sortedByKey(everyRow(size), truths).places, cellAt).sort(
      (a, b) => a.truth - b.truth || a.prediction - b.prediction || a.baseline - b.baseline,
    );
  }

  private open(slot: number, truth: number, prediction: number, baseline: number): number {
    if (this.size === LIMITS.tallyCells) {
      throw new InputError(
        `The rows hold over ${formatCount(LIMITS.tallyCells)} different combinations of truth and prediction, ` +
          'which is the limit. Merge classes with `label-map`, or evaluate a sample.',
      );
    }
    this.slots[slot] = truth;
    this.slots[slot + 1] = prediction;
    this.slots[slot + 2] = baseline;
    this.slots[slot + 3] = ++this.size;
    if (3 * this.size === this.amounts.length) this.grow();
    return this.size;
  }

  private grow(): void {
    const { slots, amounts } = this;
    this.slots = new Int32Array(4 * slots.length);
    this.amounts = new Float64Array(4 * amounts.length);
    this.amounts.set(amounts);
    for (let from = 0; from < slots.length; from += SLOT) {
      if (slots[from + 3] === 0) continue;
      const to = slotOf(this.slots, slots[from], slots[from + 1], slots[from + 2]);
      for (let part = 0; part < SLOT; part++) this.slots[to + part] = slots[from + part];
    }
  }
}

function slotOf(slots: Int32Array, truth: number, prediction: number, baseline: number): number {
  const mask = slots.length - 1;
  let slot = (hashOf(truth, prediction, baseline) * SLOT) & mask;
  while (
    slots[slot + 3] !== 0 &&
    (slots[slot] !== truth || slots[slot + 1] !== prediction || slots[slot + 2] !== baseline)
  )
    slot = (slot + SLOT) & mask;
  return slot;
}

/** The sum of some tallies, divided by `divisor`. */
export function pooledTally(tallies: Tally[], divisor = 1): Tally {
  const counter = new TallyCounter();
  for (const { truth, prediction, baseline, rows, weight, squares } of tallies.flat())
    counter.add(truth, prediction, baseline, rows, weight, squares);
  return counter.finish(divisor);
}

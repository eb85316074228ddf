import { GrowableArray } from '../../data/rows.js';
import type { LabelColumn } from '../../input/cells/label-column.js';
import type { AnswerCoder } from '../../input/coding/class-coder.js';
import { NumberAnswers } from './answers.js';

const one = new Float64Array(1);
const words = new Int32Array(one.buffer);
const BATCH = 256;
const loaded = new Float64Array(BATCH);

function hashOf(value: number): number {
  // Adding 0 turns −0 into 0.
  one[0] = value + 0;
  const mixed = Math.imul(words[0] ^ Math.imul(words[1] ^ (words[1] >>> 15), 0x85ebca6b), 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Gives each different number a code. There can be more of them than a `Map` holds, so this is a table of its own. */
export class NumberCoder implements AnswerCoder {
  private readonly values = new GrowableArray(Float64Array);
  /** Codes by their value's hash. 0 is free, since that code is `EMPTY`. */
  private slots = new Uint32Array(1);

  constructor() {
    this.values.push(Number.NaN);
  }

  predictionCodes({ codes, numbers = new Float64Array() }: LabelColumn): Uint32Array {
    this.makeRoom(this.values.length + codes.length);
    const coded = new Uint32Array(codes.length);
    for (let row = 0; row < codes.length; row++) {
      if (row % BATCH === 0) this.prefetch(numbers, codes.subarray(row, row + BATCH));
      const value = numbers[codes[row]] + 0;
      const slot = this.slotOf(value);
      if (this.slots[slot] === 0) {
        this.slots[slot] = this.values.length;
        this.values.push(value);
      }
      coded[row] = this.slots[slot];
    }
    return coded;
  }

  answers(): NumberAnswers {
    return new NumberAnswers(this.values.data);
  }

  /** A lookup waits for memory. Loops that only load let the processor wait for a whole batch at once. */
  private prefetch(numbers: Float64Array, codes: ArrayLike<number>): void {
    const { slots } = this;
    for (let at = 0; at < codes.length; at++) loaded[at] = numbers[codes[at]];
    for (let at = 0; at < codes.length; at++) loaded[at] = slots[hashOf(loaded[at]) & (slots.length - 1)];
    for (let at = 0; at < codes.length; at++) loaded[at] = this.values.data[loaded[at]];
  }

  private makeRoom(values: number): void {
    if (1.5 * values < this.slots.length) return;
    this.slots = new Uint32Array(2 ** Math.ceil(Math.log2(4 * values)));
    for (let code = 1; code < this.values.length; code++) this.slots[this.slotOf(this.values.data[code])] = code;
  }

  private slotOf(value: number): number {
    const { slots } = this;
    let slot = hashOf(value) & (slots.length - 1);
    while (slots[slot] !== 0 && this.values.data[slots[slot]] !== value) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}

import type { Maker, Numbers } from './rows.js';

const MOST_EXPECTED = 2 ** 28;

/** A typed array that grows as it is filled. */
export class GrowableArray<Array extends Numbers> {
  data: Array;
  length = 0;

  /** Memory that is never filled costs nothing, and growing costs a copy, so `expected` may well be too high. */
  constructor(
    private readonly Type: Maker<Array>,
    expected = 0,
  ) {
    this.data = new Type(1024 + Math.min(expected, MOST_EXPECTED));
  }

  push(value: number): void {
    if (this.length === this.data.length) this.reserve(1);
    this.data[this.length++] = value;
  }

  /** Adds `more` places, and gives them to be filled. */
  extend(more: number): Array {
    this.reserve(more);
    this.length += more;
    return this.data.subarray(this.length - more, this.length) as Array;
  }

  reserve(more: number): void {
    if (this.length + more <= this.data.length) return;
    const larger = new this.Type(Math.max(this.length + more, this.data.length * 2));
    larger.set(this.data);
    this.data = larger;
  }

  finish(): Array {
    return this.data.subarray(0, this.length) as Array;
  }
}

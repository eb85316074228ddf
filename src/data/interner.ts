import { GrowableArray, sameBytes, viewOf } from './rows.js';

const MIX = 0x9e3779b1 | 0;

/** Numbers the distinct spellings of a column as they come, without making a string of any. */
export class Interner {
  private readonly bytes = new GrowableArray(Uint8Array);
  private readonly ends: number[] = [0];
  private readonly hashes: number[] = [];
  /** A place plus one, or 0 when free. */
  private slots = new Int32Array(256);
  private known = viewOf(this.bytes.data);
  private source: Uint8Array = this.bytes.data;
  private view = this.known;

  indexOf(source: Uint8Array, start: number, end: number): number {
    if (source !== this.source) {
      this.source = source;
      this.view = viewOf(source);
    }
    const { slots, ends, view } = this;
    const size = end - start;
    let hash = size < 4 ? 0 : view.getInt32(end - 4, true);
    if (size < 4) for (let at = start; at < end; at++) hash = (hash << 8) | source[at];
    for (let at = start; at + 4 < end; at += 4) hash = Math.imul(hash ^ (hash >>> 15), MIX) ^ view.getInt32(at, true);
    hash = Math.imul(hash ^ (hash >>> 15), MIX) >>> 10;
    let slot = hash & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const index = slots[slot] - 1;
      if (ends[index + 1] - ends[index] === size && sameBytes(view, start, this.known, ends[index], size)) return index;
    }
    return this.open(slot, hash, source.subarray(start, end));
  }

  private open(slot: number, hash: number, spelling: Uint8Array): number {
    this.bytes.extend(spelling.length).set(spelling);
    this.known = viewOf(this.bytes.data);
    this.ends.push(this.bytes.length);
    this.slots[slot] = this.hashes.push(hash);
    if (this.hashes.length * 4 > this.slots.length) {
      this.slots = new Int32Array(this.slots.length * 4);
      for (const [index, each] of this.hashes.entries()) {
        let free = each & (this.slots.length - 1);
        while (this.slots[free] !== 0) free = (free + 1) & (this.slots.length - 1);
        this.slots[free] = index + 1;
      }
    }
    return this.hashes.length - 1;
  }
}

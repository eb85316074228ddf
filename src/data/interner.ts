import { FNV_OFFSET, FNV_PRIME } from '../input/cells/ids.js';
import { GrowableArray } from './growable-array.js';

/** Numbers the distinct spellings of a column as they come, without making a string of any. */
export class Interner {
  private readonly bytes = new GrowableArray(Uint8Array);
  private readonly ends: number[] = [0];
  private readonly hashes: number[] = [];
  /** A place plus one, or 0 when free. */
  private slots = new Int32Array(256);

  placeOf(source: Uint8Array, start: number, end: number): number {
    let hash = FNV_OFFSET;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ source[at], FNV_PRIME);
    hash = (hash ^ (hash >>> 15)) & 0x3fffffff;
    const { slots, ends } = this;
    const { data } = this.bytes;
    let slot = hash & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const place = slots[slot] - 1;
      const offset = ends[place] - start;
      if (ends[place + 1] !== end + offset) continue;
      let at = start;
      while (at < end && data[at + offset] === source[at]) at++;
      if (at === end) return place;
    }
    return this.open(slot, hash, source.subarray(start, end));
  }

  private open(slot: number, hash: number, spelling: Uint8Array): number {
    this.bytes.extend(spelling.length).set(spelling);
    this.ends.push(this.bytes.length);
    this.slots[slot] = this.hashes.push(hash);
    if (this.hashes.length * 4 > this.slots.length) {
      this.slots = new Int32Array(this.slots.length * 4);
      for (const [place, each] of this.hashes.entries()) {
        let free = each & (this.slots.length - 1);
        while (this.slots[free] !== 0) free = (free + 1) & (this.slots.length - 1);
        this.slots[free] = place + 1;
      }
    }
    return this.hashes.length - 1;
  }
}

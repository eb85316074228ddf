import { ABSENT, sameBytes, viewOf } from '../../data/rows.js';
import type { Ids, Repeats } from './ids.js';

/** Open addressing. A slot holds the top bits of a hash and a row plus one, or is 0 when free. */
type Slots = Int32Array;

const EXAMPLES = 3;
/** Room for more rows than the limit. */
const ROW_BITS = 2 ** 25 - 1;
const BATCH = 256;

function tableOf(ids: Ids): Slots {
  if (ids.slots) return ids.slots;
  const { hashes } = ids;
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(hashes.length * 2 + 2)));
  const found: Repeats = { count: 0, examples: [] };
  for (let row = 0; row < hashes.length; row++) {
    if (row % BATCH === 0) prefetchSlots(slots, hashes, row);
    const slot = slotOf(slots, ids, ids, row);
    if (slots[slot] === 0) slots[slot] = (hashes[row] & ~ROW_BITS) | (row + 1);
    else if (found.count++ < EXAMPLES) found.examples.push([row, rowIn(slots[slot])]);
  }
  ids.slots = slots;
  ids.repeats = found;
  return slots;
}

export function repeatsOf(ids: Ids): Repeats {
  if (!ids.repeats) tableOf(ids);
  return ids.repeats as Repeats;
}

export function sameSequence(a: Ids, b: Ids): boolean {
  const bytesOf = ({ buffer, byteOffset, byteLength }: Uint32Array): Uint8Array =>
    new Uint8Array(buffer, byteOffset, byteLength);
  const same = Buffer.compare(a.bytes, b.bytes) === 0 && Buffer.compare(bytesOf(a.bounds), bytesOf(b.bounds)) === 0;
  if (same) a.repeats = repeatsOf(b);
  return same;
}

/** For each row of `wanted`, the row of `index` with the same id, or `ABSENT`. */
export function matchIds(wanted: Ids, index: Ids): Int32Array {
  const slots = tableOf(index);
  const match = new Int32Array(wanted.hashes.length);
  const views = [viewOf(wanted.bytes), viewOf(index.bytes)];
  for (let start = 0; start < match.length; start += BATCH) {
    const batch = match.subarray(start, start + BATCH);
    guessMatches(slots, wanted.hashes, batch, start);
    prefetchIds(index, batch);
    confirmMatches(index, wanted, views, batch, start);
  }
  if (!wanted.repeats && allDifferent(match, index.hashes.length)) wanted.repeats = { count: 0, examples: [] };
  return match;
}

/** The first slot with a hash's top bits nearly always holds the id. */
function guessMatches(slots: Slots, hashes: Int32Array, batch: Int32Array, start: number): void {
  prefetchSlots(slots, hashes, start);
  for (let at = 0; at < batch.length; at++)
    batch[at] = rowIn(slots[probe(slots, hashes[start + at], hashes[start + at])]);
}

/** Compares the ids themselves, and searches on where a guess was wrong. */
function confirmMatches(index: Ids, wanted: Ids, views: DataView[], batch: Int32Array, start: number): void {
  const slots = index.slots as Slots;
  for (let at = 0; at < batch.length; at++) {
    if (batch[at] === ABSENT) continue;
    const from = wanted.bounds[start + at];
    const size = wanted.bounds[start + at + 1] - from;
    const other = index.bounds[batch[at]];
    if (size !== index.bounds[batch[at] + 1] - other || !sameBytes(views[0], from, views[1], other, size))
      batch[at] = rowIn(slots[slotOf(slots, index, wanted, start + at)]);
  }
}

/** A number for each row, from 0, which rows with the same id share. */
export function numberIds(ids: Ids): Uint32Array {
  const first = matchIds(ids, ids);
  const numbers = new Uint32Array(first.length);
  for (let row = 0, next = 0; row < first.length; row++)
    numbers[row] = first[row] === row ? next++ : numbers[first[row]];
  return numbers;
}

function allDifferent(match: Int32Array, rows: number): boolean {
  const taken = new Uint8Array(rows);
  for (let row = 0; row < match.length; row++) if (match[row] === ABSENT || taken[match[row]]++ > 0) return false;
  return true;
}

function rowIn(slot: number): number {
  return (slot & ROW_BITS) + ABSENT;
}

/** The first slot, from `from` on, that is free or has the top bits of this hash. */
function probe(slots: Slots, hash: number, from: number): number {
  const mask = slots.length - 1;
  let slot = from & mask;
  while (slots[slot] !== 0 && ((slots[slot] ^ hash) & ~ROW_BITS) !== 0) slot = (slot + 1) & mask;
  return slot;
}

/** The slot of `index` that holds the id of `other`'s row, or the free one where it would go. */
function slotOf(slots: Slots, index: Ids, other: Ids, row: number): number {
  const hash = other.hashes[row];
  let slot = probe(slots, hash, hash);
  while (slots[slot] !== 0 && !sameId(index, rowIn(slots[slot]), other, row)) slot = probe(slots, hash, slot + 1);
  return slot;
}

function sameId(a: Ids, rowA: number, b: Ids, rowB: number): boolean {
  const startA = a.bounds[rowA];
  const startB = b.bounds[rowB];
  const length = a.bounds[rowA + 1] - startA;
  if (length !== b.bounds[rowB + 1] - startB) return false;
  const bytesA = a.bytes;
  const bytesB = b.bytes;
  for (let index = 0; index < length; index++) if (bytesA[startA + index] !== bytesB[startB + index]) return false;
  return true;
}

// A lookup waits for memory. A loop that only loads lets the processor wait for a whole batch at once.

const loaded = new Int32Array(BATCH);

function prefetchSlots(slots: Slots, hashes: Int32Array, start: number): void {
  const size = Math.min(BATCH, hashes.length - start);
  for (let at = 0; at < size; at++) loaded[at] = slots[hashes[start + at] & (slots.length - 1)];
}

function prefetchIds({ bytes, bounds }: Ids, rows: Int32Array): void {
  for (let at = 0; at < rows.length; at++) loaded[at] = bounds[Math.max(0, rows[at])];
  for (let at = 0; at < rows.length; at++) loaded[at] = bytes[loaded[at]];
}

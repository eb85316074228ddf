import { LIMITS, mebibytes } from '../../data/limits.js';
import { GrowableArray, gather, viewOf } from '../../data/rows.js';
import { NOT_UTF8 } from '../../formats/files.js';
import type { Cells, Fields } from '../../formats/reader.js';
import { BadValue, type Order, textOf } from './cells.js';

/**
 * `id`: named as one. `index`: a row counter or a data frame's index. `guess`: such as `user_id`, an id if it is unique.
 * `shared`: some other column that both files start with, which lines them up and is then forgotten.
 */
export type IdKind = 'id' | 'index' | 'guess' | 'shared';

/** Ids as one run of UTF-8: a fraction of the memory of strings in a `Map`. */
export interface Ids {
  kind: IdKind;
  column: string;
  /** They only counted rows before some rows were left out. */
  wereCounter?: boolean;
  bytes: Uint8Array;
  /** Row `r` is the bytes from `bounds[r]` to `bounds[r + 1]`. */
  bounds: Uint32Array;
  hashes: Int32Array;
  /** Of two files that pair one to one, only one needs a hash table, so these two are filled on first use. */
  slots?: Int32Array;
  repeats?: Repeats;
}

/** The number of rows whose id an earlier row has, and the first few of them with that earlier row. */
export interface Repeats {
  count: number;
  examples: [row: number, earlier: number][];
}

/** Bytes enough for a UUID. */
const ROOM_FOR_EACH = 36;
const SPACE = 32;
const LAST_ASCII = 126;
const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export class IdBuilder {
  private readonly bytes: GrowableArray<Uint8Array>;
  private readonly bounds: GrowableArray<Uint32Array>;
  private readonly hashes: GrowableArray<Int32Array>;

  /** `faultOf` says what is wrong with an id of so many bytes, if anything is. */
  constructor(
    private readonly column = 'id',
    private readonly kind: IdKind = 'id',
    likelyRows = 0,
    private readonly faultOf?: (length: number) => string | false,
  ) {
    this.bytes = new GrowableArray(Uint8Array, ROOM_FOR_EACH * likelyRows);
    this.bounds = new GrowableArray(Uint32Array, likelyRows);
    this.hashes = new GrowableArray(Int32Array, likelyRows);
    this.bounds.push(0);
  }

  push(value: unknown): void {
    const start = this.bytes.length;
    const id = textOf(value, 'id');
    if (!this.copyText(id)) this.encode(id.trim());
    const { data, length: end } = this.bytes;
    if (end > LIMITS.idBytes)
      throw new BadValue(`the ids pass ${mebibytes(LIMITS.idBytes)} here, which is the limit. Use shorter ids.`);
    const fault = this.faultOf?.(end - start);
    if (fault) throw new BadValue(fault);
    let hash = FNV_OFFSET;
    for (let index = start; index < end; index++) hash = Math.imul(hash ^ data[index], FNV_PRIME);
    this.bounds.push(end);
    this.hashes.push(hash ^ (hash >>> 15));
  }

  pushAll(cells: Cells, rows: number, visit: (row: number) => unknown): void {
    for (let row = 0; row < rows; row++) {
      if ('bytes' in cells) row = this.copyFields(cells, row, rows);
      if (row < rows) this.push(visit(row));
    }
  }

  // Most ids are ASCII without spaces. Copying those by hand avoids a call into the encoder for each.

  /** Copies and hashes in one pass, up to the first id that needs more care or room, whose row it gives. */
  private copyFields({ bytes, bounds, first, stride }: Fields, from: number, rows: number): number {
    this.bounds.reserve(rows - from);
    this.hashes.reserve(rows - from);
    const data = this.bytes.data;
    const source = viewOf(bytes);
    const target = viewOf(data);
    const ends = this.bounds.data;
    const hashes = this.hashes.data;
    let size = this.bytes.length;
    let count = this.hashes.length;
    let row = from;
    for (; row < rows && size < LIMITS.idBytes; row++) {
      const start = bounds[first + row * stride];
      const end = bounds[first + row * stride + 1];
      if (start === end || size + end - start > data.length) break;
      let hash = FNV_OFFSET;
      let unusual = 0;
      let at = start;
      for (; at + 4 <= end; at += 4, size += 4) {
        const word = source.getInt32(at, true);
        target.setInt32(size, word, true);
        hash = Math.imul(Math.imul(hash ^ (word & 255), FNV_PRIME) ^ ((word >> 8) & 255), FNV_PRIME);
        hash = Math.imul(Math.imul(hash ^ ((word >> 16) & 255), FNV_PRIME) ^ (word >>> 24), FNV_PRIME);
        // The high bit of each byte that is a space or below, or past `~`.
        unusual |= (word - 0x21212121) | (word + 0x01010101) | word;
      }
      for (; at < end; at++) {
        const byte = bytes[at];
        data[size++] = byte;
        hash = Math.imul(hash ^ byte, FNV_PRIME);
        unusual |= ((byte - SPACE - 1) | (LAST_ASCII - byte)) >> 31;
      }
      if (unusual & 0x80808080) break;
      hashes[count++] = hash ^ (hash >>> 15);
      ends[count] = size;
      // Set after the loop, these would be code that the optimiser has never seen run, and it would start again.
      this.bytes.length = size;
      this.hashes.length = count;
      this.bounds.length = count + 1;
    }
    return row;
  }

  private copyText(id: string): boolean {
    this.bytes.reserve(id.length);
    const { data, length: start } = this.bytes;
    for (let index = 0; index < id.length; index++) {
      const code = id.charCodeAt(index);
      if (code <= SPACE || code > LAST_ASCII) return false;
      data[start + index] = code;
    }
    this.bytes.length += id.length;
    return true;
  }

  private encode(id: string): void {
    if (id.includes('\ufffd')) throw new BadValue(NOT_UTF8);
    const normal = id.normalize('NFC');
    this.bytes.reserve(normal.length * 3);
    this.bytes.length += encoder.encodeInto(normal, this.bytes.data.subarray(this.bytes.length)).written;
  }

  finish(): Ids {
    const { kind, column } = this;
    return { kind, column, bytes: this.bytes.finish(), bounds: this.bounds.finish(), hashes: this.hashes.finish() };
  }
}

export function idAt({ bytes, bounds }: Ids, row: number): string {
  return decoder.decode(bytes.subarray(bounds[row], bounds[row + 1]));
}

/** Whether the ids are just 0, 1, 2… or 1, 2, 3…, which says nothing about which example a row is. */
export function onlyCountRows({ bytes, bounds, wereCounter }: Ids): boolean {
  if (wereCounter) return true;
  const first = bytes[0] - 48;
  if (first !== 0 && first !== 1) return false;
  for (let row = 0; row + 1 < bounds.length; row++) {
    let value = 0;
    for (let index = bounds[row]; index < bounds[row + 1]; index++) value = value * 10 + bytes[index] - 48;
    if (value !== first + row) return false;
  }
  return true;
}

export function takeIds(ids: Ids, order: Order): Ids {
  if (!order) return ids;
  const bounds = new Uint32Array(order.length + 1);
  for (let row = 0; row < order.length; row++)
    bounds[row + 1] = bounds[row] + ids.bounds[order[row] + 1] - ids.bounds[order[row]];
  const bytes = new Uint8Array(bounds[order.length]);
  for (let row = 0; row < order.length; row++)
    for (let to = bounds[row], from = ids.bounds[order[row]]; to < bounds[row + 1]; ) bytes[to++] = ids.bytes[from++];
  return { kind: ids.kind, column: ids.column, bytes, bounds, hashes: gather(ids.hashes, order) };
}

import { LIMITS, mebibytes } from '../../data/limits.js';
import { NOT_UTF8 } from '../files.js';
import { BadValue, textOf } from './cells.js';
import { Growing } from './growing.js';

/**
 * `id`: named as one. `index`: a row counter or a data frame's index. `guess`: such as `user_id`, an id if it is unique.
 * `shared`: some other column that both files start with, which lines them up and is then forgotten.
 */
export type IdKind = 'id' | 'index' | 'guess' | 'shared';

/** Ids as one run of UTF-8: a fraction of the memory of strings in a `Map`. */
export interface Ids {
  kind: IdKind;
  column: string;
  bytes: Uint8Array;
  /** Row `r` is the bytes from `bounds[r]` to `bounds[r + 1]`. */
  bounds: Uint32Array;
  hashes: Int32Array;
}

const SPACE = 32;
const LAST_ASCII = 126;
const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export class IdBuilder {
  private readonly bytes = new Growing(Uint8Array);
  private readonly bounds = new Growing(Uint32Array);
  private readonly hashes = new Growing(Int32Array);

  constructor() {
    this.bounds.push(0);
  }

  /** Gives the id's length in bytes. */
  push(value: unknown): number {
    const start = this.bytes.length;
    const copied =
      typeof value === 'string' ? this.copyText(value) : value instanceof Uint8Array && this.copyBytes(value);
    if (!copied) this.encode(textOf(value, 'id').trim());
    const { data, length: end } = this.bytes;
    if (end > LIMITS.idBytes) {
      throw new BadValue(`the ids pass ${mebibytes(LIMITS.idBytes)} here, which is the limit. Use shorter ids.`);
    }
    let hash = FNV_OFFSET;
    for (let index = start; index < end; index++) hash = Math.imul(hash ^ data[index], FNV_PRIME);
    this.bounds.push(end);
    this.hashes.push(hash ^ (hash >>> 15));
    return end - start;
  }

  // Most ids are ASCII without spaces. Copying those by hand avoids a call into the encoder for each.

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

  private copyBytes(id: Uint8Array): boolean {
    this.bytes.reserve(id.length);
    const { data, length: start } = this.bytes;
    for (let index = 0; index < id.length; index++) {
      if (id[index] <= SPACE || id[index] > LAST_ASCII) return false;
      data[start + index] = id[index];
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

  finish(kind: IdKind, column: string): Ids {
    return { kind, column, bytes: this.bytes.finish(), bounds: this.bounds.finish(), hashes: this.hashes.finish() };
  }
}

export function idAt({ bytes, bounds }: Ids, row: number): string {
  return decoder.decode(bytes.subarray(bounds[row], bounds[row + 1]));
}

/** Whether the ids are just 0, 1, 2… or 1, 2, 3…, which says nothing about which example a row is. */
export function onlyCountRows({ bytes, bounds }: Ids): boolean {
  const first = bytes[0] - 48;
  if (first !== 0 && first !== 1) return false;
  for (let row = 0; row + 1 < bounds.length; row++) {
    let value = 0;
    for (let index = bounds[row]; index < bounds[row + 1]; index++) value = value * 10 + bytes[index] - 48;
    if (value !== first + row) return false;
  }
  return true;
}

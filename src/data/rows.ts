/** The code of an empty prediction. Classes have the codes from 1 on. */
export const EMPTY = 0;
/** In place of a row or an answer that the baseline does not have. */
export const ABSENT = -1;

/** A code's label, or null for `EMPTY`. */
export function labelOf(code: number, names: string[]): string | null {
  return code === EMPTY ? null : names[code];
}

/** An answer for each row: a class's code, or in a multi-label task the code of a set of classes. */
export type Codes = Uint16Array | Uint32Array;

export type Numbers = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array;
export type Maker<Array> = new (length: number) => Array;

/** How often each row is in a draw of the bootstrap. Null takes each once. */
export type Copies = Float64Array | null;

export function sameNumbers(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++)
    if (a[index] !== b[index] && !Object.is(a[index], b[index])) return false;
  return true;
}

export function everyRow(size: number): Uint32Array {
  const rows = new Uint32Array(size);
  for (let row = 0; row < size; row++) rows[row] = row;
  return rows;
}

/** The rows at `order`, each `width` values long. Without an order, the rows as they are. */
export function gather<Array extends Numbers>(data: Array, order: Int32Array | Uint32Array | null, width = 1): Array {
  if (!order) return data;
  const result = new (data.constructor as Maker<Array>)(order.length * width);
  if (width === 1) {
    for (let row = 0; row < order.length; row++) result[row] = data[order[row]];
    return result;
  }
  for (let row = 0; row < order.length; row++) {
    for (let column = 0; column < width; column++) result[row * width + column] = data[order[row] * width + column];
  }
  return result;
}

/** A column on some of its rows, which are in order. All of them need no copy. */
export function onRows<Array extends Numbers>(column: Array, rows: Uint32Array): Array {
  return rows.length === column.length ? column : gather(column, rows);
}

/** The places in `rows`, sorted by each row's key. Those with key `k` run from `starts[k]` to `starts[k + 1]`. */
export function sortedByKey(rows: Uint32Array, keys: Codes): { places: Uint32Array; starts: Uint32Array } {
  let last = 0;
  for (let index = 0; index < rows.length; index++) last = Math.max(last, keys[rows[index]]);
  const starts = new Uint32Array(last + 2);
  for (let index = 0; index < rows.length; index++) starts[keys[rows[index]] + 1]++;
  for (let key = 0; key <= last; key++) starts[key + 1] += starts[key];
  const [indexes, next] = [new Uint32Array(rows.length), starts.slice()];
  for (let index = 0; index < rows.length; index++) indexes[next[keys[rows[index]]]++] = index;
  return { places: indexes, starts };
}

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

export function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

/** Compares four bytes at a time, of which the last four may overlap those before them. */
export function sameBytes(a: DataView, startA: number, b: DataView, startB: number, size: number): boolean {
  let differs = size < 4 ? 0 : a.getInt32(startA + size - 4, true) ^ b.getInt32(startB + size - 4, true);
  if (size < 4) for (let at = 0; at < size; at++) differs |= a.getUint8(startA + at) ^ b.getUint8(startB + at);
  for (let at = 0; at + 4 < size; at += 4) differs |= a.getInt32(startA + at, true) ^ b.getInt32(startB + at, true);
  return differs === 0;
}

export function sumOf<Item>(items: Iterable<Item>, value: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

export function squaredDeviations(values: number[]): number {
  const mean = sumOf(values, Number) / values.length;
  return sumOf(values, (value) => (value - mean) ** 2);
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

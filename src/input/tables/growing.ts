type Numbers = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array;
type Maker<Array> = new (length: number) => Array;

const MOST_EXPECTED = 2 ** 28;

/** A typed array that grows as it is filled. */
export class Growing<Array extends Numbers> {
  data: Array;
  length = 0;

  constructor(private readonly Type: Maker<Array>) {
    this.data = new Type(1024);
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

  /** Makes room for `times` as much as it holds. Memory that is never filled costs nothing, and growing costs a copy. */
  expect(times: number): void {
    this.reserve(Math.min(MOST_EXPECTED, Math.ceil(this.length * (times - 1))));
  }

  finish(): Array {
    return this.data.subarray(0, this.length) as Array;
  }
}

/** The rows at `order`, each `width` values long. Without an order, the rows as they are. */
export function gather<Array extends Numbers>(data: Array, order: Int32Array | null, width = 1): Array {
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

/** An answer for each row: a class's code, or in a multi-label task the code of a set of classes. */
export type Codes = Uint16Array | Uint32Array;

export type Numbers = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array;
export type Maker<Array> = new (length: number) => Array;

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

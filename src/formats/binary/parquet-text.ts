import { type Cells, cellAt, type Fields } from '../reader.js';

/**
 * Finds the strings of a plainly encoded page, each of which follows its length, and makes no object for any.
 * Null unless exactly `rows` of them fill the page, so one with a null or a fault is left to hyparquet.
 */
export function plainStrings(page: Uint8Array, rows: number, hasLevels: boolean): Fields | null {
  if (4 * rows > page.length) return null;
  const bytes = Buffer.from(page.buffer, page.byteOffset, page.length);
  const view = new DataView(page.buffer, page.byteOffset, page.length);
  const bounds = new Int32Array(2 * rows);
  let at = hasLevels ? 4 + view.getUint32(0, true) : 0;
  for (let row = 0; row < rows; row++) {
    if (at + 4 > page.length) return null;
    bounds[2 * row] = at + 4;
    at += 4 + view.getUint32(at, true);
    bounds[2 * row + 1] = at;
  }
  return at === page.length ? { bytes, bounds, first: 0, stride: 2 } : null;
}

/** The strings at some places of a dictionary that `plainStrings` found. */
export function stringsAt(dictionary: Fields, places: ArrayLike<number | null>): Cells {
  const bounds = new Int32Array(2 * places.length);
  for (let row = 0; row < places.length; row++) {
    const place = places[row];
    if (place === null)
      return { values: Array.from(places, (each) => (each === null ? null : cellAt(dictionary, each))) };
    bounds[2 * row] = dictionary.bounds[2 * place];
    bounds[2 * row + 1] = dictionary.bounds[2 * place + 1];
  }
  return { ...dictionary, bounds };
}

import type { ColumnMetaData, SchemaElement } from 'hyparquet';
import { viewOf } from '../../data/rows.js';
import { type Cells, type Coded, cellAt, cellsAt, type Fields } from '../reader.js';
import type { Page } from './columnar.js';
import type { UnpackedPage } from './parquet-pages.js';

// The fast path for Parquet, for text and numbers as most programs write them. It goes a page at a time, and makes
// no string of an id.

/** A dictionary with more entries is likely to hold ids, so its text stays bytes. */
const LARGE_DICTIONARY = 10_000;
const NUMBERS = { INT32: Int32Array, INT64: BigInt64Array, FLOAT: Float32Array, DOUBLE: Float64Array };

type PlainCells = Exclude<Cells, Coded>;

export function hasFastPath({ type, encodings }: ColumnMetaData, element: SchemaElement): boolean {
  const { converted_type: converted = '', logical_type: logical } = element;
  return (
    (type === 'BYTE_ARRAY' || type in NUMBERS) &&
    /^(|UTF8|INT_\d+)$/.test(converted) &&
    (!logical || logical.type === 'STRING' || (logical.type === 'INTEGER' && logical.isSigned)) &&
    encodings.every((encoding) => /^(PLAIN|RLE)(_DICTIONARY)?$|^BIT_PACKED$/.test(encoding))
  );
}

/** Each string follows its length. */
function plainStrings({ bytes, count }: UnpackedPage): Fields {
  const view = viewOf(bytes);
  const bounds = new Int32Array(2 * count);
  for (let next = 0, at = 0; next < bounds.length; next += 2) {
    const length = view.getInt32(at, true);
    bounds[next] = at + 4;
    at += 4 + length;
    if (length < 0 || at > bytes.length) throw new Error('a column lacks a value');
    bounds[next + 1] = at;
  }
  return { bytes, bounds, first: 0, stride: 2 };
}

function plainCells(page: UnpackedPage, { type }: ColumnMetaData): PlainCells {
  if (type === 'BYTE_ARRAY') return plainStrings(page);
  // The copy starts where an array of numbers can.
  return { values: new NUMBERS[type as keyof typeof NUMBERS](new Uint8Array(page.bytes).buffer, 0, page.count) };
}

function dictionaryOf(cells: PlainCells, length: number): PlainCells {
  return length > LARGE_DICTIONARY ? cells : { values: Array.from({ length }, (_, at) => cellAt(cells, at)) };
}

function lookedUp(dictionary: PlainCells, entries: number, indexes: Uint32Array): Cells {
  for (let row = 0; row < indexes.length; row++)
    if (indexes[row] >= entries) throw new Error('a value lies outside its dictionary');
  return 'values' in dictionary ? { dictionary: dictionary.values, places: indexes } : cellsAt(dictionary, indexes);
}

function withNulls(cells: Cells, levels: Uint32Array): Page {
  const values: unknown[] = [];
  for (let row = 0, next = 0; row < levels.length; row++) values.push(levels[row] ? cellAt(cells, next++) : null);
  return { rows: levels.length, cells: { values } };
}

export function* fastPages(pages: Iterable<UnpackedPage>, chunk: ColumnMetaData): Generator<Page> {
  let dictionary: PlainCells = { values: [] };
  let entries = 0;
  for (const page of pages) {
    const { count, places, levels } = page;
    if (page.isDictionary) {
      [dictionary, entries] = [dictionaryOf(plainCells(page, chunk), count), count];
      continue;
    }
    const cells = places ? lookedUp(dictionary, entries, places) : plainCells(page, chunk);
    yield levels ? withNulls(cells, levels) : { rows: count, cells };
  }
}

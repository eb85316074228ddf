import { crc32 } from 'node:zlib';
import type { AsyncBuffer, ColumnMetaData, Compressors, PageHeader, SchemaTree } from 'hyparquet';
import { parquetHeader, readPage } from 'hyparquet/src/column.js';
import { convert, DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { decompressPage } from 'hyparquet/src/datapage.js';
import { compressors as codecs } from 'hyparquet-compressors';
import { LIMITS } from '../../data/limits.js';
import { everyRow } from '../../data/rows.js';
import type { Cells, Fields } from '../reader.js';
import { decimalText, timeText } from './columnar.js';
import { plainStrings, stringsAt } from './parquet-text.js';

// hyparquet's own functions decode a row group at once. A page at a time takes half the time and memory.
// That takes modules from hyparquet/src, which are not its public interface, so package.json pins its version.

/** A column of nulls has an empty dictionary page, which the LZ4 codecs take for a corrupt one. */
export const compressors: Compressors = Object.fromEntries(
  Object.entries(codecs).map(([name, decompress]) => [
    name,
    (packed: Uint8Array, size: number) => (size === 0 ? new Uint8Array(0) : decompress(packed, size)),
  ]),
);

/** A dictionary with more entries is likely to hold ids, so its text stays bytes. */
const LARGE_DICTIONARY = 10_000;

export interface Page {
  rows: number;
  cells: Cells;
}

/** A null is null. An undefined value is that of a page which ends early, or points outside its dictionary. */
export function pageOf(data: ArrayLike<unknown>, dictionary?: ArrayLike<unknown> | Fields): Page {
  if (Array.isArray(data) && data.includes(undefined)) throw new Error('a column lacks a value');
  const [rows, places] = [data.length, data as ArrayLike<number | null>];
  if (!dictionary) return { rows, cells: { values: data } };
  return { rows, cells: 'bounds' in dictionary ? stringsAt(dictionary, places) : { dictionary, places } };
}

export type Pages = Iterator<Page, undefined>;

type Reader = Parameters<typeof parquetHeader>[0];

async function readerOf(file: AsyncBuffer, chunk: ColumnMetaData): Promise<Reader> {
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const end = start + Number(chunk.total_compressed_size);
  if (!(start >= 0 && end >= start && end <= file.byteLength)) throw new Error('a column lies outside the file');
  return { view: new DataView(await file.slice(start, end)), offset: 0 };
}

/** A corrupt size must not become an allocation, or a step back into a loop. */
function nextHeader(reader: Reader, chunk: ColumnMetaData): ReturnType<typeof parquetHeader> | null {
  if (reader.offset >= reader.view.byteLength - 1) return null;
  const header = parquetHeader(reader);
  const values = (header.data_page_header ?? header.data_page_header_v2)?.num_values ?? 0;
  const entries = header.dictionary_page_header?.num_values ?? 0;
  const size = header.uncompressed_page_size;
  const fits =
    values <= Math.min(Number(chunk.num_values), LIMITS.scores) &&
    size <= chunk.total_uncompressed_size &&
    entries <= size * 8;
  const v2 = header.data_page_header_v2;
  const lengths = [
    header.compressed_page_size,
    ...(v2 ? [v2.repetition_levels_byte_length, v2.definition_levels_byte_length] : []),
  ];
  if (!fits || !lengths.every((length) => Number.isInteger(length) && length >= 0))
    throw new Error('a page is corrupt');
  const { buffer, byteOffset } = reader.view;
  if (
    header.crc !== undefined &&
    crc32(new Uint8Array(buffer, byteOffset + reader.offset, header.compressed_page_size)) !== header.crc >>> 0
  )
    throw new Error('a page does not match its checksum');
  return header;
}

/** For a nested column, before hyparquet reads it whole. */
export async function checkPages(file: AsyncBuffer, chunk: ColumnMetaData): Promise<void> {
  const reader = await readerOf(file, chunk);
  for (let header = nextHeader(reader, chunk); header; header = nextHeader(reader, chunk))
    reader.offset += header.compressed_page_size;
}

/** The pages of a column that is not nested. Text outside a dictionary stays bytes, which is what ids are stored as. */
export async function pagesOf(file: AsyncBuffer, chunk: ColumnMetaData, schemaPath: SchemaTree[]): Promise<Pages> {
  const reader = await readerOf(file, chunk);
  const stored = schemaPath[schemaPath.length - 1].element;
  const isDecimal = stored.converted_type === 'DECIMAL' || stored.logical_type?.type === 'DECIMAL';
  // hyparquet would pass a decimal through a double, so it is asked for the stored integer.
  const element = isDecimal ? { name: stored.name, type: stored.type, type_length: stored.type_length } : stored;
  const exact = (data: ArrayLike<unknown>): ArrayLike<unknown> =>
    isDecimal ? Array.from(data, (value) => decimalText(value, stored.scale ?? 0)) : data;
  const decoder = {
    ...chunk,
    pathInSchema: chunk.path_in_schema,
    element,
    schemaPath,
    compressors,
    parsers: PARSERS,
    utf8: !isDecimal,
  };
  const keepingBytes = { ...decoder, parsers: { ...PARSERS, stringFromBytes: (bytes: Uint8Array) => bytes } };

  const isText =
    stored.type === 'BYTE_ARRAY' && (stored.converted_type === 'UTF8' || stored.logical_type?.type === 'STRING');
  /** The strings of a plainly encoded page, which is then passed. */
  const textOf = (header: PageHeader, count: number, hasLevels: boolean): Fields | null => {
    const size = header.compressed_page_size;
    const packed = new Uint8Array(reader.view.buffer, reader.view.byteOffset + reader.offset, size);
    const page = decompressPage(packed, header.uncompressed_page_size, chunk.codec, compressors);
    const fields = plainStrings(page, count, hasLevels);
    if (fields) reader.offset += size;
    return fields;
  };

  function* pages(): Generator<Page, undefined> {
    let dictionary: ArrayLike<unknown> | Fields | undefined;
    // Given this in place of the dictionary, hyparquet looks up each value's own place.
    let places: Uint32Array | undefined;
    for (let header = nextHeader(reader, chunk); header; header = nextHeader(reader, chunk)) {
      const own = header.data_page_header;
      const text =
        isText &&
        own?.encoding === 'PLAIN' &&
        own.num_values > 0 &&
        textOf(header, own.num_values, stored.repetition_type !== 'REQUIRED');
      if (text) {
        yield { rows: own.num_values, cells: text };
        continue;
      }
      const entries = header.dictionary_page_header?.num_values ?? 0;
      const textEntries = isText && entries > LARGE_DICTIONARY && textOf(header, entries, false);
      if (textEntries) {
        [dictionary, places] = [textEntries, everyRow(entries)];
        continue;
      }
      const { data } = readPage(reader, header, keepingBytes, places, 0);
      const isCoded = (own ?? header.data_page_header_v2)?.encoding.endsWith('_DICTIONARY');
      if (data && header.type === 'DICTIONARY_PAGE') {
        dictionary = exact(convert(data, data.length > LARGE_DICTIONARY ? keepingBytes : decoder));
        places = everyRow(data.length);
      } else if (data && data.length > 0) yield isCoded && dictionary ? pageOf(data, dictionary) : pageOf(exact(data));
    }
  }
  return pages();
}

export const PARSERS = {
  ...DEFAULT_PARSERS,
  timestampFromMicroseconds: (microseconds: bigint): string => timeText(microseconds * 1000n),
  timestampFromNanoseconds: timeText,
};

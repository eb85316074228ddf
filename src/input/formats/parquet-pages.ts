import type { AsyncBuffer, ColumnMetaData, SchemaTree } from 'hyparquet';
import { parquetHeader, readPage } from 'hyparquet/src/column.js';
import { convert, DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { compressors } from 'hyparquet-compressors';
import { LIMITS } from '../../data/limits.js';

// hyparquet's own functions decode a row group at once. A page at a time takes half the time and memory.

export type Pages = Iterator<ArrayLike<unknown>, undefined>;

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
  const { element } = schemaPath[schemaPath.length - 1];
  const decoder = {
    ...chunk,
    pathInSchema: chunk.path_in_schema,
    element,
    schemaPath,
    compressors,
    parsers: DEFAULT_PARSERS,
  };
  const keepingBytes = { ...decoder, parsers: { ...DEFAULT_PARSERS, stringFromBytes: (bytes: Uint8Array) => bytes } };

  function* pages(): Generator<ArrayLike<unknown>, undefined> {
    let dictionary: ReturnType<typeof convert> | undefined;
    for (let header = nextHeader(reader, chunk); header; header = nextHeader(reader, chunk)) {
      const { data } = readPage(reader, header, keepingBytes, dictionary, 0);
      if (data && header.type === 'DICTIONARY_PAGE') dictionary = convert(data, decoder);
      else if (data && data.length > 0) yield data;
    }
  }
  return pages();
}

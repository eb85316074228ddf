import { statSync } from 'node:fs';
import {
  type ColumnMetaData,
  type FileMetaData,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type RowGroup,
  type SchemaElement,
  type SchemaTree,
} from 'hyparquet';
import { LIMITS } from '../../data/limits.js';
import { sumOf } from '../../data/rows.js';
import { bytesAt, tooLarge } from '../files.js';
import { valueAt } from '../paths.js';
import type { OpenReader } from '../reader.js';
import { columnarReader, decimalText, type Page, timeText } from './columnar.js';
import { compressors, type Slices, unpackedPages } from './parquet-pages.js';
import { fastPages, hasFastPath } from './parquet-values.js';

const PARSERS = {
  timestampFromMicroseconds: (microseconds: bigint): string => timeText(microseconds * 1000n),
  timestampFromNanoseconds: timeText,
};

export const openParquet: OpenReader = async (file, hints) => {
  const { size } = statSync(file.path);
  // hyparquet's own reader streams each part in small pieces, which takes longer.
  const buffer = { byteLength: size, slice: (start: number, end = size) => bytesAt(file, start, end - start).buffer };
  const metadata = await parquetMetadataAsync(buffer);
  const { row_groups: groups, num_rows: rows, key_value_metadata: remarks } = metadata;
  if (sumOf(groups, (group) => Number(group.num_rows)) !== Number(rows))
    throw new Error('its row groups do not add up');
  return columnarReader(hints, {
    leaves: parquetSchema(metadata).children.flatMap(leafPaths),
    rows: Number(rows),
    pandas: remarks?.find(({ key }) => key === 'pandas')?.value,
    pagesOf: (paths) => {
      const names = [...new Set(paths.map(([name]) => name))];
      const chunks = groups.flatMap((group) => names.flatMap((name) => chunksOf(group, name)));
      if (sumOf(chunks, (chunk) => Number(chunk.total_uncompressed_size)) > LIMITS.unpackedBytes) throw tooLarge(file);
      return paths.map((path) => pagesOf(buffer, metadata, path));
    },
  });
};

/** A struct gives a column for each field. A list or a map is one column. */
function leafPaths({ element, children, path }: SchemaTree): string[][] {
  const isStruct = children.length > 0 && !element.converted_type && !element.logical_type;
  return isStruct ? children.flatMap(leafPaths) : [path];
}

function chunksOf({ columns }: RowGroup, name: string): ColumnMetaData[] {
  return columns.flatMap(({ meta_data: chunk }) => (chunk?.path_in_schema[0] === name ? [chunk] : []));
}

function elementsAlong({ children }: SchemaTree, [name, ...rest]: string[]): SchemaElement[] {
  const child = children.find(({ element }) => element.name === name);
  if (!child) throw new Error('a column is not in its schema');
  return [child.element, ...(rest.length > 0 ? elementsAlong(child, rest) : [])];
}

/** Some rows of any column, as hyparquet decodes them. */
async function decodedPages(
  file: Slices,
  whole: FileMetaData,
  [name, ...inner]: string[],
  range: { rowStart: number; rowEnd: number },
): Promise<Page[]> {
  const [element] = elementsAlong(parquetSchema(whole), [name]);
  const isDecimal = element.converted_type === 'DECIMAL' || element.logical_type?.type === 'DECIMAL';
  // hyparquet would pass a decimal through a double, so it is asked for the stored integer.
  const bare = { ...element, converted_type: undefined, logical_type: undefined };
  const metadata = { ...whole, schema: whole.schema.map((each) => (isDecimal && each === element ? bare : each)) };
  const parts: ArrayLike<unknown>[] = [];
  await parquetRead({
    ...{ file, metadata, ...range, columns: [name], compressors, parsers: PARSERS, utf8: !isDecimal },
    onChunk: ({ columnData }) => parts.push(columnData),
  });
  const plain = (value: unknown): unknown => {
    if (value === undefined && !element.num_children) throw new Error('a column lacks a value');
    return isDecimal ? decimalText(value, element.scale ?? 0) : (valueAt(value, inner) ?? null);
  };
  return parts.map((part) => ({ rows: part.length, cells: { values: Array.from(part, plain) } }));
}

async function* pagesOf(file: Slices, metadata: FileMetaData, path: string[]): AsyncGenerator<Page> {
  const schema = parquetSchema(metadata);
  let rowEnd = 0;
  for (const group of metadata.row_groups.filter(({ num_rows: rows }) => rows > 0)) {
    const rowStart = rowEnd;
    rowEnd += Number(group.num_rows);
    let fast: Iterable<Page> | undefined;
    for (const chunk of chunksOf(group, path[0])) {
      const elements = elementsAlong(schema, chunk.path_in_schema);
      const pages = unpackedPages(file, chunk, elements);
      const isFlat = elements.length === 1 && elements[0].repetition_type !== 'REPEATED';
      if (isFlat && hasFastPath(chunk, elements[0])) fast = fastPages(pages, chunk);
      // Other pages are only checked here.
      else while (!pages.next().done);
    }
    let row = rowStart;
    for (const page of fast ?? (await decodedPages(file, metadata, path, { rowStart, rowEnd }))) {
      row += page.rows;
      if (row > rowEnd) break;
      if (page.rows > 0) yield page;
    }
    if (row !== rowEnd) throw new Error('a column is not as long as its row group');
  }
}

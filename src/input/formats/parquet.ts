import type { AsyncBuffer, RowGroup, SchemaTree } from 'hyparquet';
import {
  asyncBufferFromFile,
  type FileMetaData,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { LIMITS } from '../../data/limits.js';
import { sumOf } from '../../text/numbers.js';
import type { InputFile } from '../files.js';
import { tooLarge, unreadable } from './bytes.js';
import { checkPages, type Pages, pagesOf } from './parquet-pages.js';
import { type OpenReader, type RowHandler, valueAt } from './reader.js';

/** pandas stores an evenly spaced index in its metadata, and not as a column. */
interface RangeIndex {
  name: string;
  start: number;
  step: number;
}

export const openParquet: OpenReader = async (file) => {
  const explain = (error: unknown): Promise<never> => Promise.reject(unreadable(file, error));
  const describe = async (): Promise<Parquet> => {
    const buffer = await asyncBufferFromFile(file.path);
    const metadata = await parquetMetadataAsync(buffer);
    const paths = parquetSchema(metadata).children.flatMap(leafPaths);
    return { file, buffer, metadata, paths, index: rangeIndex(metadata) };
  };
  const parquet = await describe().catch(explain);
  const { paths, index, metadata } = parquet;
  return {
    columns: [...paths.map((path) => path.join('.')), ...(index ? [index.name] : [])],
    header: 'certain',
    unit: 'row',
    rows: Number(metadata.num_rows),
    read: (wanted, onRow) => readRows(parquet, wanted, onRow).catch(explain),
  };
};

interface Parquet {
  file: InputFile;
  buffer: AsyncBuffer;
  metadata: FileMetaData;
  paths: string[][];
  index: RangeIndex | undefined;
}

/** A struct gives a column for each field. A list or a map is one column. */
function leafPaths({ element, children, path }: SchemaTree): string[][] {
  const isStruct = children.length > 0 && !element.converted_type && !element.logical_type;
  return isStruct ? children.flatMap(leafPaths) : [path];
}

function rangeIndex({ key_value_metadata: entries }: FileMetaData): RangeIndex | undefined {
  const pandas = JSON.parse(entries?.find(({ key }) => key === 'pandas')?.value ?? '{}');
  return pandas.index_columns?.find((index: RangeIndex & { kind?: string }) => index.kind === 'range' && index.name);
}

function checkSizes({ file, metadata }: Parquet, columns: string[]): void {
  if (sumOf(metadata.row_groups, (group) => Number(group.num_rows)) !== Number(metadata.num_rows)) {
    throw new Error('its row groups do not add up');
  }
  const chunks = metadata.row_groups
    .flatMap((group) => group.columns)
    .filter((chunk) => columns.includes(chunk.meta_data?.path_in_schema[0] ?? ''));
  if (sumOf(chunks, (chunk) => Number(chunk.meta_data?.total_uncompressed_size)) > LIMITS.unpackedBytes)
    throw tooLarge(file);
}

/** One column of one row group. A nested one comes as a single page. */
async function groupPages(
  { buffer, metadata, paths }: Parquet,
  group: RowGroup,
  rowStart: number,
  column: number,
): Promise<Pages> {
  const [name, ...inner] = paths[column];
  const root = parquetSchema(metadata);
  const field = root.children.find(({ element }) => element.name === name);
  const chunks = group.columns.flatMap(({ meta_data: meta }) => (meta?.path_in_schema[0] === name ? [meta] : []));
  if (!field || chunks.length === 0) throw new Error('a row group lacks a column');
  if (field.children.length === 0 && field.element.repetition_type !== 'REPEATED')
    return pagesOf(buffer, chunks[0], [root, field]);
  for (const chunk of chunks) await checkPages(buffer, chunk);
  const rowEnd = rowStart + Number(group.num_rows);
  const rows = await parquetReadObjects({ file: buffer, metadata, columns: [name], rowStart, rowEnd, compressors });
  return [rows.map((row) => valueAt(row[name], inner))].values();
}

async function readRows(parquet: Parquet, wanted: number[], onRow: RowHandler): Promise<undefined> {
  const { metadata, paths, index } = parquet;
  const stored = wanted.filter((column) => column < paths.length);
  checkSizes(
    parquet,
    stored.map((column) => paths[column][0]),
  );
  const values: unknown[] = [];
  let row = 0;
  for (const group of metadata.row_groups.filter(({ num_rows: rows }) => rows > 0)) {
    const cursors: Cursor[] = [];
    for (const column of stored)
      cursors.push({ column, pages: await groupPages(parquet, group, row, column), page: [], next: 0 });
    for (const end = row + Number(group.num_rows); row < end; row++) {
      for (const cursor of cursors) values[cursor.column] = advance(cursor);
      if (index) values[paths.length] = index.start + row * index.step;
      onRow(values, row + 1);
    }
  }
}

interface Cursor {
  column: number;
  pages: Pages;
  page: ArrayLike<unknown>;
  next: number;
}

function advance(cursor: Cursor): unknown {
  if (cursor.next === cursor.page.length) {
    cursor.page = cursor.pages.next().value ?? [];
    cursor.next = 0;
  }
  const value = cursor.page[cursor.next++];
  // A null is null. This is a page that ends early, or points outside its dictionary.
  if (value === undefined) throw new Error('a column lacks a value');
  return value;
}

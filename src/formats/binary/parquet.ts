import type { AsyncBuffer, RowGroup, SchemaTree } from 'hyparquet';
import {
  asyncBufferFromFile,
  type FileMetaData,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
} from 'hyparquet';
import { LIMITS } from '../../data/limits.js';
import { sumOf } from '../../text/numbers.js';
import { tooLarge, unreadable } from '../bytes.js';
import type { InputFile } from '../files.js';
import { valueAt } from '../paths.js';
import type { Batch, Cells, OpenReader } from '../reader.js';
import { columnPaths, indexCells, type RangeIndex, rangeIndex, rowByRow } from './columnar.js';
import { checkPages, compressors, PARSERS, type Pages, pageOf, pagesOf } from './parquet-pages.js';

export const openParquet: OpenReader = async (file, _head, hints) => {
  const explain = (error: unknown): Promise<never> => Promise.reject(unreadable(file, error));
  const describe = async (): Promise<Parquet> => {
    const buffer = await asyncBufferFromFile(file.path);
    const metadata = await parquetMetadataAsync(buffer);
    const leaves = parquetSchema(metadata).children.flatMap(leafPaths);
    const index = rangeIndex(metadata.key_value_metadata?.find(({ key }) => key === 'pandas')?.value);
    return { file, buffer, metadata, index, ...columnPaths(leaves, hints) };
  };
  const parquet = await describe().catch(explain);
  const { paths, added, index, metadata } = parquet;
  return {
    columns: [...paths.map((path) => path.join('.')), ...(index ? [index.name] : [])],
    added,
    header: 'certain',
    unit: 'row',
    rows: Number(metadata.num_rows),
    read: (wanted, onRow, onBatch) => readGroups(parquet, wanted, onBatch ?? rowByRow(wanted, onRow)).catch(explain),
  };
};

interface Parquet {
  file: InputFile;
  buffer: AsyncBuffer;
  metadata: FileMetaData;
  paths: string[][];
  added?: number[];
  index: RangeIndex | undefined;
}

/** A struct gives a column for each field. A list or a map is one column. */
function leafPaths({ element, children, path }: SchemaTree): string[][] {
  const isStruct = children.length > 0 && !element.converted_type && !element.logical_type;
  return isStruct ? children.flatMap(leafPaths) : [path];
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
  const rows = await parquetReadObjects({
    file: buffer,
    metadata,
    columns: [name],
    rowStart,
    rowEnd,
    compressors,
    parsers: PARSERS,
  });
  return [pageOf(rows.map((row) => valueAt(row[name], inner) ?? null))].values();
}

/** Walks one column's pages, which need not end where another's do. */
class Cursor {
  private page = pageOf([]);
  private next = 0;

  constructor(private readonly pages: Pages) {}

  /** How many rows the page has left. */
  ready(): number {
    if (this.next === this.page.rows) {
      [this.page, this.next] = [this.pages.next().value ?? pageOf([]), 0];
      if (this.page.rows === 0) throw new Error('a column lacks a value');
    }
    return this.page.rows - this.next;
  }

  take(rows: number): Cells {
    const [{ cells }, start] = [this.page, this.next];
    this.next += rows;
    if (rows === this.page.rows) return cells;
    if ('bytes' in cells) return { ...cells, first: start * cells.stride };
    const part = <Item>(all: ArrayLike<Item>): Item[] => (all as Item[]).slice(start, start + rows);
    return 'places' in cells ? { ...cells, places: part(cells.places) } : { values: part(cells.values) };
  }
}

async function readGroups(parquet: Parquet, wanted: number[], onBatch: (batch: Batch) => void): Promise<undefined> {
  const { metadata, paths, index } = parquet;
  const stored = wanted.filter((column) => column < paths.length);
  checkSizes(
    parquet,
    stored.map((column) => paths[column][0]),
  );
  let row = 0;
  for (const group of metadata.row_groups.filter(({ num_rows: rows }) => rows > 0)) {
    const cursors = new Map<number, Cursor>();
    for (const column of stored) cursors.set(column, new Cursor(await groupPages(parquet, group, row, column)));
    for (const end = row + Number(group.num_rows); row < end; ) {
      const rows = Math.min(end - row, ...[...cursors.values()].map((cursor) => cursor.ready()));
      const taken = new Map([...cursors].map(([column, cursor]) => [column, cursor.take(rows)]));
      onBatch({ rows, position: row + 1, cells: (column) => taken.get(column) ?? indexCells(index, row, rows) });
      row += rows;
    }
  }
}

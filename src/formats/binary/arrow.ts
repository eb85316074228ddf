import { readFile, stat } from 'node:fs/promises';
import { CompressionType, type Field, setCompressionCodec, type Table, Type, tableFromIPC } from '@uwdata/flechette';
import { decompressZstd } from 'hyparquet-compressors';
import lz4 from 'lz4js';
import { LIMITS } from '../../data/limits.js';
import { tooLarge, unreadable } from '../bytes.js';
import { fileError, type InputFile } from '../files.js';
import { valueAt } from '../paths.js';
import type { Cells, OpenReader, Reader } from '../reader.js';
import { checkBatch, plainValue } from './arrow-values.js';
import { columnPaths, indexCells, rangeIndex, rowByRow } from './columnar.js';

const BATCH_ROWS = 2 ** 14;

/** An Arrow file, which is also Feather 2, or an Arrow stream. */
export const openArrow: OpenReader = async (file, _head, hints) => {
  const explain = (error: unknown): Promise<never> => Promise.reject(unreadable(file, error));
  const describe = async (): Promise<Reader> => {
    const table = await tableOf(file);
    const { fields, metadata } = table.schema;
    const { paths, added } = columnPaths(fields.flatMap(leafPaths), hints);
    const index = rangeIndex(metadata?.get('pandas'));
    const read: Reader['read'] = async (wanted, onRow, onBatch = rowByRow(wanted, onRow)) => {
      const stored = wanted.filter((column) => column < paths.length);
      const takers = new Map(stored.map((column) => [column, takerOf(table, paths[column])]));
      for (let row = 0; row < table.numRows; row += BATCH_ROWS) {
        const rows = Math.min(BATCH_ROWS, table.numRows - row);
        const taken = new Map([...takers].map(([column, take]) => [column, take(rows)]));
        onBatch({ rows, position: row + 1, cells: (column) => taken.get(column) ?? indexCells(index, row, rows) });
      }
      return undefined;
    };
    return {
      columns: [...paths.map((path) => path.join('.')), ...(index ? [index.name] : [])],
      added,
      header: 'certain',
      unit: 'row',
      rows: table.numRows,
      read: (...args) => read(...args).catch(explain),
    };
  };
  return describe().catch(explain);
};

async function tableOf(file: InputFile): Promise<Table> {
  if ((await stat(file.path)).size >= LIMITS.unpackedBytes) throw tooLarge(file);
  const bytes = await readFile(file.path);
  // A stream that is cut between two batches would be valid, and lack rows.
  const ending = bytes.toString('latin1', 0, 6) === 'ARROW1' ? 'ARROW1' : '\xff\xff\xff\xff\0\0\0\0';
  if (bytes.toString('latin1', bytes.length - ending.length) !== ending)
    throw fileError(
      file,
      'this Arrow data lacks its end, so it may be cut short. Write it again, and close the writer.',
    );
  let unpacked = 0;
  const register = (type: 0 | 1, decompress: (packed: Uint8Array, size: number) => Uint8Array): void => {
    const decode = (packed: Uint8Array, size: number): Uint8Array => {
      unpacked += size;
      if (unpacked > LIMITS.unpackedBytes) throw tooLarge(file);
      const contents = decompress(packed, size);
      if (contents.length !== size) throw new Error('a buffer is not of its stated size');
      // Zstandard may give a view of the packed bytes, where no array of 64-bit numbers can start.
      return contents.byteOffset % 8 === 0 ? contents : new Uint8Array(contents);
    };
    setCompressionCodec(type, { decode, encode: (plain) => plain });
  };
  register(CompressionType.LZ4_FRAME, lz4.decompress);
  register(CompressionType.ZSTD, (packed) => decompressZstd(packed));
  // Each option keeps digits that a double would lose.
  return tableFromIPC(bytes, { useBigInt: true, useBigIntTimestamp: true, useDecimalInt: true, useDate: true });
}

/** A struct gives a column for each field. A list or a map is one column. */
function leafPaths({ name, type }: Field): string[][] {
  return type.typeId === Type.Struct ? type.children.flatMap(leafPaths).map((path) => [name, ...path]) : [[name]];
}

/** Gives the column's next rows at each call. */
function takerOf(table: Table, [name, ...inner]: string[]): (rows: number) => Cells {
  const column = table.getChild(name);
  if (column.length !== table.numRows) throw new Error('the columns differ in length');
  for (const batch of column.data) checkBatch(batch);
  const [stored, plain] = [column[Symbol.iterator](), plainValue(column.type)];
  return (rows) => ({ values: Array.from({ length: rows }, () => valueAt(plain(stored.next().value), inner)) });
}

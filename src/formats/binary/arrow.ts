import {
  CompressionType,
  Endianness,
  type Field,
  setCompressionCodec,
  type Table,
  Type,
  tableFromIPC,
} from '@uwdata/flechette';
import { decompressZstd } from 'hyparquet-compressors';
import xxhash from 'xxhash-wasm';
import { LIMITS } from '../../data/limits.js';
import { bytesOf, fileError, type InputFile, tooLarge } from '../files.js';
import { valueAt } from '../paths.js';
import type { OpenReader } from '../reader.js';
import { fileMessages, streamMessages } from './arrow-messages.js';
import { checkBatch, plainValue } from './arrow-values.js';
import { columnarReader, type Page } from './columnar.js';
import { unpackLz4 } from './lz4.js';

const PAGE_ROWS = 2 ** 14;

/** An Arrow file, which is also Feather 2, or an Arrow stream. */
export const openArrow: OpenReader = async (file, hints) => {
  const table = await tableOf(file);
  return columnarReader(hints, {
    leaves: table.schema.fields.flatMap(leafPaths),
    pandas: table.schema.metadata?.get('pandas'),
    rows: table.numRows,
    pagesOf: (paths) => paths.map((path) => pagesOf(table, path)),
  });
};

async function tableOf(file: InputFile): Promise<Table> {
  const [bytes, { h32Raw }] = [bytesOf(file), await xxhash()];
  const isFile = bytes.toString('latin1', 0, 6) === 'ARROW1';
  // A stream that is cut between two batches would be valid, and lack rows.
  const ending = isFile ? 'ARROW1' : '\xff\xff\xff\xff\0\0\0\0';
  if (bytes.toString('latin1', bytes.length - ending.length) !== ending)
    throw fileError(
      file,
      'this Arrow data lacks its end, so it may be cut short. Write it again, and close the writer.',
    );
  const messages = isFile ? fileMessages(bytes) : streamMessages(bytes);
  // The schema is decoded alone first, since big-endian values would pass for huge sizes.
  if (tableFromIPC(messages.slice(0, 1)).schema.endianness === Endianness.Big)
    throw fileError(file, 'this Arrow data is big-endian, which is not read. Save it as Parquet.');
  let unpacked = 0;
  const register = (type: 0 | 1, unpack: (packed: Uint8Array, size: number) => Uint8Array): void => {
    const decode = (packed: Uint8Array, size: number): Uint8Array => {
      unpacked += size;
      if (unpacked > LIMITS.unpackedBytes) throw tooLarge(file);
      const contents = unpack(packed, size);
      if (contents.length !== size) throw new Error('a buffer is not of its stated size');
      // Zstandard may give a view of the packed bytes, where no array of 64-bit numbers can start.
      return contents.byteOffset % 8 === 0 ? contents : new Uint8Array(contents);
    };
    setCompressionCodec(type, { decode, encode: (plain) => plain });
  };
  register(CompressionType.LZ4_FRAME, (packed, size) => unpackLz4(packed, size, h32Raw));
  register(CompressionType.ZSTD, (packed) => decompressZstd(packed));
  // Each option keeps digits that a double would lose.
  return tableFromIPC(messages, { useBigInt: true, useBigIntTimestamp: true, useDecimalInt: true, useDate: true });
}

/** A struct gives a column for each field. A list or a map is one column. */
function leafPaths({ name, type }: Field): string[][] {
  return type.typeId === Type.Struct ? type.children.flatMap(leafPaths).map((path) => [name, ...path]) : [[name]];
}

async function* pagesOf(table: Table, [name, ...inner]: string[]): AsyncGenerator<Page> {
  const column = table.getChild(name);
  if (column.length !== table.numRows) throw new Error('the columns differ in length');
  for (const batch of column.data) checkBatch(batch);
  const [stored, plain] = [column[Symbol.iterator](), plainValue(column.type)];
  for (let left = column.length; left > 0; left -= PAGE_ROWS) {
    const rows = Math.min(left, PAGE_ROWS);
    yield { rows, cells: { values: Array.from({ length: rows }, () => valueAt(plain(stored.next().value), inner)) } };
  }
}

import { statSync } from 'node:fs';
import { LIMITS } from '../../data/limits.js';
import { formatCount, quote } from '../../text/text.js';
import { bytesOf, fileError, type InputFile } from '../files.js';
import type { OpenReader, RowHandler } from '../reader.js';

// The format is described in numpy.lib.format. The readers on npm overflow the stack on arrays of strings.

type Decode = (view: DataView, offset: number, little: boolean, size: number) => unknown;

function halfFloat(bits: number): number {
  const [sign, exponent, fraction] = [bits & 0x8000 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return Number.NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}

const DECODERS: Record<string, Decode> = {
  b1: (view, offset) => view.getUint8(offset) !== 0,
  i1: (view, offset) => view.getInt8(offset),
  u1: (view, offset) => view.getUint8(offset),
  i2: (view, offset, little) => view.getInt16(offset, little),
  u2: (view, offset, little) => view.getUint16(offset, little),
  i4: (view, offset, little) => view.getInt32(offset, little),
  u4: (view, offset, little) => view.getUint32(offset, little),
  i8: (view, offset, little) => view.getBigInt64(offset, little),
  u8: (view, offset, little) => view.getBigUint64(offset, little),
  f2: (view, offset, little) => halfFloat(view.getUint16(offset, little)),
  f4: (view, offset, little) => view.getFloat32(offset, little),
  f8: (view, offset, little) => view.getFloat64(offset, little),
  S: (view, offset, _little, size) =>
    String(Buffer.from(view.buffer, view.byteOffset + offset, size)).replace(/\0+$/, ''),
  U: (view, offset, little, size) => {
    let text = '';
    for (let at = offset; at < offset + size; at += 4) {
      const point = view.getUint32(at, little);
      if (point > 0) text += point > 0x10ffff ? '\ufffd' : String.fromCodePoint(point);
    }
    return text;
  },
};

export interface ArrayHeader {
  dataStart: number;
  /** NumPy's code without the byte order, such as `u1`. */
  type: string;
  decode: Decode;
  little: boolean;
  itemSize: number;
  shape: number[];
  isColumnMajor: boolean;
}

/** `bytes` are at least the header of an array of `size` bytes. */
export function npyHeader(file: InputFile, bytes: Buffer, size: number): ArrayHeader {
  const broken = (): Error => fileError(file, 'the `.npy` header is cut short or corrupt. Write the file again.');
  if (bytes.length < 12) throw broken();
  const dataStart = bytes[6] === 1 ? 10 + bytes.readUInt16LE(8) : 12 + bytes.readUInt32LE(8);
  const header = bytes.toString('latin1', 0, dataStart);
  if (/'descr':\s*'[|<>]?O/.test(header)) {
    throw fileError(file, 'this array holds pickled objects, which are never loaded. Save it after `.astype(str)`.');
  }
  if (/'descr':\s*\[/.test(header)) throw fileError(file, 'this is a structured array. Save it as CSV or Parquet.');
  const type = /'descr':\s*'([<>|])([a-zA-Z])(\d+)/.exec(header);
  const shape = /'shape':\s*\(([\d, ]*)\)/.exec(header)?.[1].match(/\d+/g)?.map(Number);
  const order = /'fortran_order':\s*(True|False)/.exec(header);
  if (!type || !shape || !order) throw broken();
  const [, endian, kind, bytesEach] = type;
  const decode = DECODERS[kind + bytesEach] ?? DECODERS[kind];
  if (!decode)
    throw fileError(file, `arrays of type ${quote(kind + bytesEach)} are not read. Save integers, floats or strings.`);
  const itemSize = Number(bytesEach) * (kind === 'U' ? 4 : 1);
  if (itemSize === 0) throw broken();
  if (size !== dataStart + shape.reduce((product, length) => product * length, itemSize))
    throw fileError(
      file,
      'the array is not the size that its header states. It is cut short or appended to; write it again.',
    );
  const [little, isColumnMajor] = [endian !== '>', order[1] === 'True'];
  return { dataStart, type: kind + bytesEach, decode, little, itemSize, shape, isColumnMajor };
}

/** The header of an array of rows. A row of a matrix is a list. */
export function tableHeader(file: InputFile, bytes: Buffer, size: number): ArrayHeader {
  const header = npyHeader(file, bytes, size);
  const { 1: width = 1, length: dimensions } = header.shape;
  if (dimensions > 2)
    throw fileError(file, `this array has ${dimensions} dimensions. Save one label a row: \`.ravel()\`.`);
  if (width > 0 && width <= LIMITS.classes) return header;
  const problem = `each row has ${formatCount(width)} values, and the limit is ${formatCount(LIMITS.classes)} classes`;
  throw fileError(file, `${problem}. For one label a row, save it after \`.ravel()\`.`);
}

export function cellOf(header: ArrayHeader, bytes: Buffer): (row: number) => unknown {
  const { dataStart, decode, little, itemSize, shape, isColumnMajor } = header;
  const [rows, width = 1] = shape;
  const view = new DataView(bytes.buffer, bytes.byteOffset + dataStart);
  const [down, across] = isColumnMajor ? [itemSize, rows * itemSize] : [width * itemSize, itemSize];
  return (row) => {
    if (width === 1) return decode(view, row * down, little, itemSize);
    const items: unknown[] = new Array(width);
    for (let at = 0; at < width; at++) items[at] = decode(view, row * down + at * across, little, itemSize);
    return items;
  };
}

export const openNpy: OpenReader = async (file) => {
  const header = tableHeader(file, file.head, statSync(file.path).size);
  const [rows] = header.shape;
  const read = async (_wanted: number[], onRow: RowHandler): Promise<undefined> => {
    const cell = cellOf(header, bytesOf(file));
    for (let row = 0; row < rows; row++) onRow([cell(row)], row + 1);
  };
  return { columns: ['1'], header: 'unnamed', unit: 'row', rows, read };
};

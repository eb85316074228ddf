import { crc32 } from 'node:zlib';
import type { ColumnMetaData, Compressors, SchemaElement } from 'hyparquet';
import { compressors as codecs } from 'hyparquet-compressors';
import { LIMITS } from '../../data/limits.js';
import { type Struct, Unpacker } from './parquet-encodings.js';

// hyparquet verifies no checksum and trusts every length, so that a corrupt one would fill the memory. So each page
// is unpacked here first. The numbers below are those of parquet.thrift.

const [DICTIONARY_PAGE, DATA_PAGE_V2] = [2, 3];
const [PLAIN_DICTIONARY, RLE, RLE_DICTIONARY] = [2, 3, 8];

/** A column of nulls has an empty dictionary page, which the LZ4 codecs take for a corrupt one. */
export const compressors: Compressors = Object.fromEntries(
  Object.entries(codecs).map(([name, decompress]) => [
    name,
    (packed: Uint8Array, size: number) => (size === 0 ? new Uint8Array(0) : decompress(packed, size)),
  ]),
);

/** A file, as hyparquet takes one. */
export interface Slices {
  byteLength: number;
  slice: (start: number, end?: number) => ArrayBuffer;
}

export interface UnpackedPage {
  isDictionary?: boolean;
  /** The encoded values that are not null, and their number. */
  bytes: Buffer;
  count: number;
  /** Where there are nulls: each value's definition level. */
  levels?: Uint32Array;
  /** Where the values are places in the dictionary. */
  places?: Uint32Array;
}

function headerOf(struct: Struct) {
  const { 1: type, 2: size, 3: packedSize, 4: crc } = struct as Record<number, number>;
  const inner = (struct[5] ?? struct[7] ?? struct[8] ?? {}) as Record<number, number>;
  const isV2 = type === DATA_PAGE_V2;
  // Version 2 states the sizes of the repetition and definition levels, and never compresses them.
  const levelSizes = isV2 ? [inner[6], inner[5]] : null;
  const isCompressed = !(isV2 && (inner as Struct)[7] === false);
  return { type, size, packedSize, crc, values: inner[1], encoding: inner[isV2 ? 4 : 2], levelSizes, isCompressed };
}

type Header = ReturnType<typeof headerOf>;

/** A header and its length, which nothing states. It is short, unless its statistics quote long text. */
function headerAt(file: Slices, start: number, end: number, guess = 1024): [Header, number] {
  const unpacker = new Unpacker(Buffer.from(file.slice(start, Math.min(end, start + guess))));
  try {
    return [headerOf(unpacker.struct()), unpacker.at];
  } catch (error) {
    if (start + guess >= end) throw error;
    return headerAt(file, start, end, 16 * guess);
  }
}

function decompressed(packed: Buffer, { size, levelSizes, isCompressed }: Header, { codec }: ColumnMetaData): Buffer {
  if (codec === 'UNCOMPRESSED' || !isCompressed) return packed;
  const decompress = compressors[codec];
  if (!decompress) throw new Error(`its compression is ${codec}`);
  const plain = levelSizes ? levelSizes[0] + levelSizes[1] : 0;
  const rest = decompress(packed.subarray(plain), size - plain);
  return plain
    ? Buffer.concat([packed.subarray(0, plain), rest])
    : Buffer.from(rest.buffer, rest.byteOffset, rest.length);
}

function unpack(bytes: Buffer, header: Header, chunk: ColumnMetaData, maxLevels: number[]): UnpackedPage {
  const { type, values, encoding, levelSizes } = header;
  if (bytes.length !== header.size) throw new Error('a page is not of its stated size');
  if (type === DICTIONARY_PAGE) return { isDictionary: true, bytes, count: values };
  let start = 0;
  const [, levels] = maxLevels.map((most, kind) => {
    const from = levelSizes || most === 0 ? start : start + 4;
    start = from + (levelSizes?.[kind] ?? (most && bytes.readUInt32LE(start)));
    if (most === 0 || values === 0 || new Unpacker(bytes, from).repeats(most, values)) return undefined;
    return new Unpacker(bytes, from).runs(32 - Math.clz32(most), values);
  });
  let count = values;
  if (levels) for (let at = 0; at < values; at++) if (levels[at] !== maxLevels[1]) count--;
  const [from, width] = chunk.type === 'BOOLEAN' ? [start + 4, 1] : [start + 1, bytes[start]];
  const hasRuns = [PLAIN_DICTIONARY, RLE, RLE_DICTIONARY].includes(encoding);
  const places = hasRuns ? new Unpacker(bytes, from).runs(width, count) : undefined;
  return { bytes: bytes.subarray(start), count, places, levels: count < values ? levels : undefined };
}

/** The pages of one column of one row group, each checked as it is reached. `elements` lead from the root to it. */
export function* unpackedPages(
  file: Slices,
  chunk: ColumnMetaData,
  elements: SchemaElement[],
): Generator<UnpackedPage> {
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const end = start + Number(chunk.total_compressed_size);
  if (!(start >= 0 && end >= start && end <= file.byteLength)) throw new Error('a column lies outside the file');
  const kinds = elements.map(({ repetition_type: kind }) => kind);
  const maxLevels = [
    kinds.filter((kind) => kind === 'REPEATED').length,
    kinds.filter((kind) => kind !== 'REQUIRED').length,
  ];
  for (let at = start; at < end - 1; ) {
    const [header, length] = headerAt(file, at, end);
    const { type, size, packedSize, values, crc } = header;
    const packed = Buffer.from(file.slice(at + length, Math.min(end, at + length + packedSize)));
    at += length + packedSize;
    const most = type === DICTIONARY_PAGE ? 8 * size : Math.min(Number(chunk.num_values), LIMITS.scores);
    if (!(packed.length === packedSize && size <= chunk.total_uncompressed_size && values <= most))
      throw new Error('a page is corrupt');
    if (crc !== undefined && crc32(packed) !== crc) throw new Error('a page does not match its checksum');
    yield unpack(decompressed(packed, header, chunk), header, chunk, maxLevels);
  }
}

import { readFileSync, statSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { decode, hasPngSignature } from 'fast-png';
import { viewOf } from '../../data/rows.js';
import { type ArrayHeader, npyHeader } from '../../formats/binary/npy.js';
import { bytesAt, fileError, type InputFile, readFrom } from '../../formats/files.js';
import { formatCount } from '../../text/text.js';

const MOST_PIXELS = 2 ** 26;
/** Added to a colour's 24 bits, to tell it from a class number. */
export const COLOUR = 2 ** 24;
const HEAD_BYTES = 1024;
/** By a PNG's colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

/** A mask's file. With `index`, the file is an array of all masks. */
export type MaskFile = InputFile & { index?: number };

/** Each pixel's class number or colour, row by row. */
export interface Mask {
  width: number;
  height: number;
  pixels: Uint8Array | Uint16Array | Int32Array;
}

function withHead<Result>(file: InputFile, read: (head: Buffer, size: number) => Result): Result {
  return readFrom(file, () => {
    const { size } = statSync(file.path);
    return read(bytesAt(file, 0, Math.min(size, HEAD_BYTES)), size);
  });
}

function checkSize(file: InputFile, width: number, height: number): void {
  if (width * height > 0 && width * height <= MOST_PIXELS) return;
  const limit = `A mask has from 1 to ${formatCount(MOST_PIXELS)} pixels. Cut a larger one into tiles.`;
  throw fileError(file, `this mask is ${formatCount(width)} by ${formatCount(height)} pixels. ${limit}`);
}

/** Each row as a byte that names its filter, and its filtered bytes. It stops at the size that the header states. */
function inflatedRows(png: Buffer, least: number, most: number): Buffer {
  const parts: Buffer[] = [];
  for (let at = 16, type = ''; type !== 'IEND'; at += 12 + png.readUInt32BE(at - 8)) {
    type = png.toString('latin1', at - 4, at);
    if (type === 'IDAT') parts.push(png.subarray(at, at + png.readUInt32BE(at - 8)));
  }
  const rows = inflateSync(Buffer.concat(parts), { chunkSize: most + 64, maxOutputLength: most });
  if (rows.length < least) throw new Error('pixels are missing');
  return rows;
}

/** Undoes the filters in place, several times quicker than fast-png. `step` is the bytes in a pixel. */
function unfiltered(rows: Buffer, rowBytes: number, step: number): Buffer {
  const view = viewOf(rows);
  let start = 0;
  for (let from = 0; from < rows.length; from += rowBytes + 1, start += rowBytes) {
    const filter = rows[from];
    if (filter > 4) throw new Error('a row has no known filter');
    rows.copyWithin(start, from + 1, from + 1 + rowBytes);
    const [end, followsUp] = [filter ? start + rowBytes : 0, filter % 2 === 0 && start > 0 && step <= 4];
    for (let at = start; at < end; at++) {
      // Most of a mask is like the row above, and there both Up and Paeth predict that row exactly.
      if (followsUp && at >= start + 4 && view.getInt32(at - 4) === view.getInt32(at - 4 - rowBytes))
        for (; at + 4 < end && view.getInt32(at) === 0; at += 4) view.setInt32(at, view.getInt32(at - rowBytes));
      const left = at - step >= start ? rows[at - step] : 0;
      const up = start > 0 ? rows[at - rowBytes] : 0;
      if (filter < 4) rows[at] += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
      else rows[at] += paeth(left, up, start > 0 && at - step >= start ? rows[at - rowBytes - step] : 0);
    }
  }
  return rows.subarray(0, start);
}

function paeth(left: number, up: number, corner: number): number {
  const [toLeft, toUp, toCorner] = [Math.abs(up - corner), Math.abs(left - corner), Math.abs(left + up - 2 * corner)];
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}

function decodePng(file: InputFile, head: Buffer): Mask {
  const [width, height, depth, channels] = [head.readUInt32BE(16), head.readUInt32BE(20), head[24], CHANNELS[head[25]]];
  const [isPalette, isInterlaced] = [head[25] === 3, head[28] === 1];
  checkSize(file, width, height);
  if (isInterlaced && depth < 8)
    throw fileError(file, 'an interlaced PNG of under 8 bits a pixel is not read. Save it without interlacing.');
  const [png, rowBytes] = [readFileSync(file.path), Math.ceil((width * depth * channels) / 8)];
  // Interlacing cuts a row into several, each with its filter.
  const rows = inflatedRows(png, height * (rowBytes + 1), height * (rowBytes + (isInterlaced ? 9 : 1)));
  const bytes = isInterlaced ? null : unfiltered(rows, rowBytes, Math.ceil((depth * channels) / 8));
  const words = depth === 16 && bytes && new Uint16Array(bytes.swap16().buffer, bytes.byteOffset, bytes.length / 2);
  const data = words || bytes || decode(png).data;
  if (channels === 1 && depth >= 8) return { width, height, pixels: data as Mask['pixels'] };

  const pixels = new Int32Array(width * height);
  if (depth < 8) {
    // As Pillow does, stretch 2 and 4 bits of grey over 0 to 255. A row starts at a whole byte, and the high bits are first.
    const most = 2 ** depth - 1;
    const scale = isPalette || depth === 1 ? 1 : 255 / most;
    for (let y = 0, at = 0; y < height; y++)
      for (let bit = 0; bit < width * depth; bit += depth)
        pixels[at++] = scale * ((data[y * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & most);
  } else {
    const shift = depth - 8;
    for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += channels)
      pixels[pixel] =
        channels < 3
          ? data[at]
          : COLOUR | ((data[at] >> shift) << 16) | ((data[at + 1] >> shift) << 8) | (data[at + 2] >> shift);
  }
  return { width, height, pixels };
}

/** The array's last `axes` sizes, which it must have apart from an axis for a single channel. */
function shapeOf(file: InputFile, { shape, isColumnMajor }: ArrayHeader, axes: 2 | 3): number[] {
  const channel = shape.length > axes ? [axes, axes - 2].find((axis) => shape[axis] === 1) : undefined;
  const sizes = shape.filter((_, axis) => axis !== channel);
  const wanted = axes === 2 ? 'A mask has (height, width)' : 'One array of all masks has (images, height, width)';
  const remedy = 'with a class number for each pixel. Take the `argmax` of scores first.';
  if (sizes.length !== axes) throw fileError(file, `this has the shape (${shape.join(', ')}). ${wanted}, ${remedy}`);
  if (axes === 3 && isColumnMajor)
    throw fileError(file, 'this array is in Fortran order. Save it after `numpy.ascontiguousarray`.');
  return sizes;
}

function decodeArray(file: MaskFile, header: ArrayHeader): Mask {
  const { dataStart, itemSize, type, isColumnMajor, little, decode: itemAt } = header;
  const [height, width] = shapeOf(file, header, file.index === undefined ? 2 : 3).slice(-2);
  checkSize(file, width, height);
  const length = width * height * itemSize;
  const bytes = bytesAt(file, dataStart + (file.index ?? 0) * length, length);
  if (type === 'u1' && !isColumnMajor) return { width, height, pixels: bytes };
  const [view, pixels] = [viewOf(bytes), new Int32Array(width * height)];
  for (let item = 0; item < pixels.length; item++) {
    const value = Number(itemAt(view, item * itemSize, little, itemSize));
    if (!Number.isInteger(value) || Math.abs(value) >= COLOUR)
      throw fileError(file, `this holds ${value}, which is no class number. It may be scores, or blurred by resizing.`);
    pixels[isColumnMajor ? (item % height) * width + Math.floor(item / height) : item] = value;
  }
  return { width, height, pixels };
}

const isArray = (head: Buffer): boolean => head.toString('latin1', 0, 6) === '\x93NUMPY';

export function readMask(file: MaskFile): Mask {
  return withHead(file, (head, size) => {
    if (isArray(head)) return decodeArray(file, npyHeader(file, head, size));
    if (hasPngSignature(head)) return decodePng(file, head);
    const isJpeg = head[0] === 0xff && head[1] === 0xd8;
    const what = isJpeg ? 'a JPEG, whose compression changes the classes' : 'neither a PNG nor a `.npy` array';
    throw fileError(file, `this is ${what}. Write the mask again as a PNG, from its source.`);
  });
}

/** How many masks are in a file that is given in place of a folder. */
export function masksInArray(file: InputFile): number {
  return withHead(file, (head, size) => {
    if (isArray(head)) return shapeOf(file, npyHeader(file, head, size), 3)[0];
    throw fileError(file, 'this is no `.npy` array of all masks. Give such an array, or a folder of masks.');
  });
}

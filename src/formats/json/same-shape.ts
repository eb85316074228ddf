import { isUtf8 } from 'node:buffer';
import { valueAt } from '../paths.js';
import { type Batch, type Cells, isRecord } from '../reader.js';
import { BlockScanner, findByte, fourOf } from '../text/block-scanner.js';
import { parsedOrNot, parseRecord } from './parse.js';

// The fast path for JSON Lines. A program writes every line with the same keys in the same order, so a line is valid
// if it differs from the block's first only in its scalars. Any other block is left to `JSON.parse`, which alone gives
// errors. A property test holds the two to the same columns.

const [QUOTE, MINUS, POINT, ZERO, NINE, BACKSLASH] = [34, 45, 46, 48, 57, 92];
const [QUOTES, BACKSLASHES] = [fourOf(QUOTE), fourOf(BACKSLASH)];
const UNUSUAL = -1;
/** A scalar, or with the group a key. */
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|[-\w.+]+/g;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const BARE = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;

interface Shape {
  /** The text before each scalar, and last that which ends the line. */
  gaps: DataView[];
  /** For each wanted column, which scalar it is. */
  slots: Map<number, number>;
}

function shapeOf(line: string, paths: Map<number, string[]>): Shape | null {
  const gaps: string[] = [];
  let end = 0;
  for (const { 0: token, 1: colon, index } of line.matchAll(SCALAR)) {
    if (colon) continue;
    gaps.push(line.slice(end, index));
    end = index + token.length;
  }
  gaps.push(line.slice(end));
  const numbered = parsedOrNot(gaps.reduce((text, gap, at) => `${text} ${at - 1} ${gap}`));
  if (!isRecord(numbered)) return null;
  // Named items may change places from line to line, which only the slow path notices.
  const named: unknown[] = [];
  const onNames = (list: unknown[]): number => named.push(list);
  const slots = new Map([...paths].map(([column, path]) => [column, valueAt(numbered, path, onNames) as number]));
  if (named.length > 0 || [...slots.values()].some((slot) => typeof slot !== 'number')) return null;
  return { gaps: gaps.map((gap) => new DataView(new TextEncoder().encode(gap).buffer)), slots };
}

export class SameShape extends BlockScanner {
  /** For each scalar of the shape, whether in some line its bytes are not its text. */
  private needsParsing = new Uint8Array(0);
  private latin1: string | undefined;

  /** `paths` has the wanted columns. */
  constructor(private readonly paths: Map<number, string[]>) {
    super();
  }

  /** The block's rows, or null unless all its lines have the first's shape, with a scalar at each wanted path. */
  split(block: Buffer): Omit<Batch, 'position'> | null {
    const shape = shapeOf(block.toString('utf8', 0, block.indexOf('\n') + 1), this.paths);
    if (!shape || !isUtf8(block)) return null;
    const { gaps, slots } = shape;
    this.load(block);
    this.latin1 = undefined;
    this.needsParsing = new Uint8Array(gaps.length);
    const stride = 2 * (gaps.length - 1);
    let rows = 0;
    for (let at = 0; at < block.length; rows++) {
      at = this.splitLine(at, rows * stride, gaps);
      if (at === UNUSUAL) return null;
    }
    return { rows, cells: (column) => this.cellsOf(slots.get(column) as number, rows, stride) };
  }

  /** Writes the bounds of a line's scalars from `first` on, and gives where the next line starts. */
  private splitLine(from: number, first: number, gaps: DataView[]): number {
    const { bytes, bounds } = this;
    let at = this.afterGap(from, gaps[0]);
    for (let slot = 0; slot < gaps.length - 1 && at !== UNUSUAL; slot++) {
      const quotes = bytes[at] === QUOTE ? 1 : 0;
      const end = quotes ? this.closingQuote(at + 1, slot) : this.bareEnd(at, slot);
      if (end === UNUSUAL) return UNUSUAL;
      bounds[first + 2 * slot] = at + quotes;
      bounds[first + 2 * slot + 1] = end;
      at = this.afterGap(end + quotes, gaps[slot + 1]);
    }
    return at;
  }

  private afterGap(from: number, gap: DataView): number {
    const { view } = this;
    const size = gap.byteLength;
    if (from + size > this.length) return UNUSUAL;
    let at = 0;
    for (; at + 4 <= size; at += 4) if (view.getInt32(from + at, true) !== gap.getInt32(at, true)) return UNUSUAL;
    for (; at < size; at++) if (view.getUint8(from + at) !== gap.getUint8(at)) return UNUSUAL;
    return from + size;
  }

  private closingQuote(from: number, slot: number): number {
    for (let at = from; at !== UNUSUAL; at = this.matchEnd(ESCAPE, at)) {
      at = findByte(this.view, at, QUOTES, BACKSLASHES);
      if (this.bytes[at] === QUOTE) return at;
      this.needsParsing[slot] = 1;
    }
    return UNUSUAL;
  }

  /** A whole number's digits are its text, as a label or an id. */
  private bareEnd(from: number, slot: number): number {
    const { bytes } = this;
    let at = from;
    while (bytes[at] >= ZERO && bytes[at] <= NINE) at++;
    const isWhole =
      at > from && (bytes[from] !== ZERO || at === from + 1) && bytes[at] !== POINT && (bytes[at] | 32) !== 101;
    if (isWhole) return at;
    this.needsParsing[slot] = 1;
    return this.matchEnd(BARE, from);
  }

  private text(): string {
    this.latin1 ??= this.bytes.toString('latin1', 0, this.length);
    return this.latin1;
  }

  private matchEnd(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.test(this.text()) ? pattern.lastIndex : UNUSUAL;
  }

  private cellsOf(slot: number, rows: number, stride: number): Cells {
    const { bytes, bounds } = this;
    if (!this.needsParsing[slot]) return { bytes, bounds, first: 2 * slot, stride };
    const values: unknown[] = [];
    for (let row = 0, at = 2 * slot; row < rows; row++, at += stride) {
      const start = bounds[at];
      const end = bounds[at + 1];
      if (bytes[start - 1] === QUOTE) values.push(JSON.parse(bytes.toString('utf8', start - 1, end + 1)));
      else {
        const token = this.text().slice(start, end);
        values.push(bytes[start + (bytes[start] === MINUS ? 2 : 1)] === POINT ? Number(token) : parseRecord(token));
      }
    }
    return { values };
  }
}

import { isUtf8 } from 'node:buffer';
import type { Batch, Fields } from '../reader.js';
import { BlockScanner, findByte, fourOf } from './block-scanner.js';
import type { Layout } from './layout.js';

// The fast path finds the fields of a block of ordinary rows, and makes no string. Whatever is the least bit unusual
// is left to csv-parse, which alone gives errors. A property test holds the two to the same columns.

const [NEWLINE, RETURN, SPACE, QUOTE] = [10, 13, 32, 34];
const QUOTES = fourOf(QUOTE);
/** The first bytes of the spaces beyond ASCII. */
const WIDE_SPACES = [0xc2, 0xe1, 0xe2, 0xe3, 0xef];
/** What a search gives in place of a position. */
const [UNUSUAL, UNFINISHED] = [-1, -2];

/** Rows, and the line and the byte that follow them. A row whose quoted text goes on in the next block starts there. */
type SplitBlock = Batch & { nextLine: number; end: number };

export class FastPath extends BlockScanner {
  private positions = new Uint32Array(0);
  /** The line breaks within the quotes of the row that is being split. */
  private breaks = 0;
  private readonly delimiter: number;
  private readonly stride: number;
  private readonly heading: Buffer;
  /** For each column, whether the block still has doubled quotes in it. */
  private readonly hasEscapes: Uint8Array;

  /** With `ltrim`, as in csv-parse, spaces before a field do not count. */
  constructor(
    private readonly layout: Layout,
    private readonly ltrim: boolean,
  ) {
    super();
    this.delimiter = layout.delimiter.charCodeAt(0);
    this.stride = 2 * layout.columns.length;
    this.heading = Buffer.from(layout.columns[0].split('"')[0]);
    this.hasEscapes = new Uint8Array(layout.columns.length);
  }

  /** The rows from line `position` on, or null unless they are all ordinary. `findsStrayQuotes` asks for that check. */
  split(block: Buffer, position: number, findsStrayQuotes: boolean): SplitBlock | null {
    if (block.at(-1) !== NEWLINE || !isUtf8(block)) return null;
    this.load(block);
    if (this.positions.length < this.length) this.positions = new Uint32Array(this.bytes.length);
    this.hasEscapes.fill(0);
    let [at, rows, line] = [0, 0, position];
    while (at < this.length) {
      const end = this.splitRow(at, rows * this.stride);
      if (end === UNFINISHED) break;
      if (end === UNUSUAL || this.mayBeSkipped(at, end, rows * this.stride)) return null;
      if (this.breaks > 0 && findsStrayQuotes && this.mayHoldRows(at, end)) return null;
      this.positions[rows++] = line;
      // Python on Windows puts an empty line after each row. In a single column, that might be an empty label.
      const blanks = this.stride > 2 && this.bytes[end] === RETURN && this.bytes[end + 1] === NEWLINE ? 1 : 0;
      line += 1 + this.breaks + blanks;
      at = end + 2 * blanks;
    }
    const cells = (column: number): Fields => this.fieldsOf(column, rows);
    return { rows, position, positions: this.positions.subarray(0, rows), cells, nextLine: line, end: at };
  }

  /** Writes the bounds of a row's fields from `first` on, and gives where the next row starts. */
  private splitRow(from: number, first: number): number {
    const { bytes, view, bounds, delimiter } = this;
    const delimiters = fourOf(delimiter);
    const last = first + this.stride - 2;
    this.breaks = 0;
    for (let at = from, next = first; ; at++, next += 2) {
      if (this.ltrim) {
        while (bytes[at] === SPACE) at++;
        if (!this.endsField(bytes[at]) && this.isSpaceAt(at)) return UNUSUAL;
      }
      if (bytes[at] === QUOTE) {
        bounds[next] = at + 1;
        at = this.closingQuote(at + 1, (next - first) >> 1);
        if (at < 0) return at;
        bounds[next + 1] = at++;
      } else {
        bounds[next] = at;
        at = findByte(view, at, delimiters, delimiters);
        while (!this.endsField(bytes[at])) at = findByte(view, at + 1, delimiters, delimiters);
        bounds[next + 1] = at;
      }
      if (next === last) {
        if (bytes[at] === RETURN && bytes[at + 1] === NEWLINE) at++;
        return bytes[at] === NEWLINE || bytes[at] === RETURN ? at + 1 : UNUSUAL;
      }
      if (bytes[at] !== delimiter) return UNUSUAL;
    }
  }

  private endsField(byte: number): boolean {
    return byte === this.delimiter || byte === NEWLINE || byte === RETURN;
  }

  private closingQuote(from: number, column: number): number {
    const { bytes, view } = this;
    for (let at = from; ; at++) {
      at = findByte(view, at, QUOTES, QUOTES);
      if (bytes[at] === QUOTE) {
        if (bytes[at + 1] !== QUOTE) return at;
        this.hasEscapes[column] = 1;
        at++;
      } else if (at >= this.length) return UNFINISHED;
      else if (bytes[at] === NEWLINE) this.breaks++;
      else if (bytes[at] === RETURN && bytes[at + 1] !== NEWLINE) return UNUSUAL;
    }
  }

  private isSpaceAt(at: number): boolean {
    const byte = this.bytes[at];
    if (byte < 128) return byte <= SPACE;
    return WIDE_SPACES.includes(byte) && /^\s/.test(this.bytes.toString('utf8', at, at + 3));
  }

  /** Whether the row could be blank, or the header again. */
  private mayBeSkipped(from: number, to: number, first: number): boolean {
    const { bytes, heading } = this;
    const start = this.bounds[first];
    const size = this.bounds[first + 1] - start;
    if (size === 0 || this.isSpaceAt(start))
      return bytes.toString('utf8', from, to).replaceAll(this.layout.delimiter, '').replaceAll('"', '').trim() === '';
    const isAlike = size === heading.length || bytes[start + heading.length] === QUOTE;
    return isAlike && heading.every((byte, at) => byte === bytes[start + at]);
  }

  /** Whether each line of a row has every column, as when a stray quote swallows rows. */
  private mayHoldRows(from: number, to: number): boolean {
    const { delimiter, columns } = this.layout;
    const lines = this.bytes.toString('latin1', from, to).split('\n');
    return (
      columns.length > 1 &&
      lines.every((line) => /^[ "\r]*$/.test(line) || line.split(delimiter).length === columns.length)
    );
  }

  /** A column's doubled quotes become single, in place, when it is first asked for. Text that is not read costs nothing. */
  private fieldsOf(column: number, rows: number): Fields {
    const { bytes, bounds, stride } = this;
    for (let at = 2 * column; this.hasEscapes[column] && at < rows * stride; at += stride) {
      if (bytes[bounds[at] - 1] !== QUOTE) continue;
      let to = bounds[at];
      for (let from = to; from < bounds[at + 1]; from += bytes[from] === QUOTE ? 2 : 1) bytes[to++] = bytes[from];
      bounds[at + 1] = to;
    }
    this.hasEscapes[column] = 0;
    return { bytes, bounds, first: 2 * column, stride };
  }
}

import { isUtf8 } from 'node:buffer';
import type { Batch } from '../reader.js';
import type { Layout } from './layout.js';

// The fast path: it finds the fields of a block that needs no parser, and makes no string. Whatever is the least bit
// unusual is left to csv-parse, which alone gives errors. A property test holds the two to the same columns.

const [NEWLINE, RETURN, SPACE, QUOTE] = [10, 13, 32, 34];
/** The first bytes of the spaces beyond ASCII. A row that starts with one may be blank. */
const WIDE_SPACES = [0xc2, 0xe1, 0xe2, 0xe3, 0xef];

export class FastPath {
  private bounds = new Int32Array(0);
  private readonly delimiter: number;
  private readonly width: number;
  private readonly heading: Buffer;

  constructor({ delimiter, columns }: Layout) {
    this.delimiter = delimiter.charCodeAt(0);
    this.width = columns.length;
    this.heading = Buffer.from(columns[0]);
  }

  /** The block's rows, or null unless it is all whole lines of UTF-8 with no quote and the expected number of fields. */
  split(bytes: Buffer): Omit<Batch, 'position'> | null {
    if (bytes.at(-1) !== NEWLINE || bytes.includes(QUOTE) || !isUtf8(bytes)) return null;
    if (this.bounds.length < 2 * bytes.length) this.bounds = new Int32Array(3 * bytes.length);
    const { bounds, delimiter } = this;
    const stride = 2 * this.width;
    let rows = 0;
    let next = 0;
    let start = 0;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte !== delimiter && byte > RETURN) continue;
      if (byte !== delimiter && byte !== NEWLINE && byte !== RETURN) continue;
      bounds[next++] = start;
      bounds[next++] = at;
      if (byte === RETURN && bytes[++at] !== NEWLINE) return null;
      start = at + 1;
      if (
        byte !== delimiter &&
        (next !== ++rows * stride || this.mayBeSkipped(bytes, bounds[next - stride], bounds[next - stride + 1]))
      )
        return null;
    }
    return { rows, cells: (column) => ({ bytes, bounds, first: 2 * column, stride }) };
  }

  /** Whether a row with this first field could be blank, or the header again. */
  private mayBeSkipped(bytes: Buffer, start: number, end: number): boolean {
    const first = bytes[start];
    if (start === end || first <= SPACE || (first > 127 && WIDE_SPACES.includes(first))) return true;
    return (
      end - start === this.heading.length && first === this.heading[0] && this.heading.compare(bytes, start, end) === 0
    );
  }
}

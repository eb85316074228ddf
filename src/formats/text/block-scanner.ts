const ONES = 0x01010101;
const HIGH_BITS = 0x80808080 | 0;
const SPACES = 0x20 * ONES;

/** A copy of a block of lines, which is searched four bytes at a time. Its memory serves the next block too. */
export class BlockScanner {
  bytes = Buffer.alloc(0);
  view = new DataView(this.bytes.buffer);
  length = 0;
  /** Where each field starts and ends. A string's are inside its quotes. */
  bounds = new Int32Array(0);

  /** Zeros follow the copy, so that no search passes its end. */
  load(block: Buffer): void {
    if (this.bytes.length < block.length + 8) {
      this.bytes = Buffer.alloc(2 * block.length + 8);
      this.view = new DataView(this.bytes.buffer);
      this.bounds = new Int32Array(2 * this.bytes.length);
    }
    this.length = block.copy(this.bytes);
    this.bytes.fill(0, this.length, this.length + 8);
  }
}

/** A byte, as `findByte` takes it. */
export const fourOf = (byte: number): number => byte * ONES;

/** The first place, from `from` on, of one of two bytes or of a control character. */
export function findByte(view: DataView, from: number, one: number, other: number): number {
  for (let at = from; ; at += 4) {
    const word = view.getInt32(at, true);
    // A subtraction borrows from the high bit of the first byte that is smaller. Bytes past ASCII are masked out.
    const found = (((word ^ one) - ONES) | ((word ^ other) - ONES) | (word - SPACES)) & ~word & HIGH_BITS;
    if (found !== 0) return at + ((31 - Math.clz32(found & -found)) >> 3);
  }
}

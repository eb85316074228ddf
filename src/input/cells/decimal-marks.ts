import { InputError, quote } from '../../text/text.js';

// A file with semicolons may come from a country that writes 1,5 and 1.200, or from one that writes 1.5 and 1,200.

const EITHER = /^[-+]?[1-9]\d{0,2}([.,])\d{3}$/;
const DECIMAL = /^[-+]?\d*([.,])\d+(?:e[-+]?\d+)?$/i;

/** Watches some numbers for one such as `1,200`, and for others that show what its mark means. */
export class DecimalMarks {
  private readonly decimalMarks = new Set<string>();
  /** The first doubtful number with each mark. */
  private readonly doubtful = new Map<string, { text: string; place: string }>();

  add(cells: unknown[], place: () => string): void {
    for (const text of cells.map((cell) => (typeof cell === 'string' ? cell.trim() : ''))) {
      const [, mark] = DECIMAL.exec(text) ?? [];
      if (mark && !EITHER.test(text)) this.decimalMarks.add(mark);
      else if (mark && !this.doubtful.has(mark)) this.doubtful.set(mark, { text, place: place() });
    }
  }

  refuseDoubtful(): void {
    for (const [mark, { text, place }] of this.doubtful)
      if (this.decimalMarks.size !== 1 || !this.decimalMarks.has(mark))
        throw new InputError(
          `${place}: in a file with semicolons, ${quote(text)} could be a decimal or have a separator of thousands. ` +
            `Write it as ${quote(`${text}0`)} or as ${quote(text.replace(/[.,]/, ''))}, and the others alike, or save the file with commas between its fields.`,
        );
  }
}

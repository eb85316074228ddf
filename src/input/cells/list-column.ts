import { GrowableArray } from '../../data/growable-array.js';
import { LIMITS } from '../../data/limits.js';
import { everyRow } from '../../data/rows.js';
import { formatCount } from '../../text/text.js';
import { BadValue } from './cells.js';
import type { LabelColumn } from './label-column.js';
import { Dictionary } from './label-column.js';

/** Fills a column of a list of labels a row. */
export class ListBuilder {
  readonly dictionary: Dictionary;
  private readonly members = new GrowableArray(Uint16Array);
  private readonly starts = new GrowableArray(Uint32Array);

  private readonly details = new GrowableArray(Float64Array);

  /** `width` is how many numbers each label comes with. */
  constructor(
    what: string,
    place: () => string,
    private readonly width = 0,
  ) {
    this.dictionary = new Dictionary(what, place);
    this.starts.push(0);
  }

  get isEmpty(): boolean {
    return this.members.length === 0;
  }

  /** Adds a label, by its code in the dictionary, to the open row. */
  add(code: number, details?: ArrayLike<number>): void {
    this.members.push(code);
    if (details) this.details.extend(this.width).set(details);
  }

  endRow(): void {
    if (this.members.length > LIMITS.answers)
      throw new BadValue(
        `the rows' labels pass ${formatCount(LIMITS.answers)} here, which is the limit. Evaluate a sample.`,
      );
    this.starts.push(this.members.length);
  }

  finish(): LabelColumn {
    const { values, places } = this.dictionary;
    const details = this.width > 0 ? { width: this.width, values: this.details.finish() } : undefined;
    const sets = { starts: this.starts.finish(), members: this.members.finish(), details };
    return { values, places, codes: everyRow(sets.starts.length - 1), sets };
  }
}

import { GrowableArray } from '../../data/growable-array.js';
import { LIMITS } from '../../data/limits.js';
import { everyRow } from '../../data/rows.js';
import { formatCount, quote } from '../../text/text.js';
import { BadValue, decoded, flagOf, numberOf, shownValue, textOf } from './cells.js';
import { Dictionary, type LabelColumn } from './label-column.js';
import { printedList } from './printed-list.js';

// Cells that hold a list: of one label, of a 0 or 1 for each class, or of a row's labels.

function isIndicator(items: unknown[]): boolean {
  return items.length > 1 && items.every((item) => typeof item !== 'string' && flagOf(item) !== null);
}

/** The classes of a list with a 0 or 1 for each. */
function indicated(width: number, declared: string[] | null, what: string): string[] {
  if (declared && declared.length !== width)
    throw new BadValue(
      `the ${what} has a 0 or 1 for ${width} classes, but \`labels\` lists ${declared.length}. List one for each, in order.`,
    );
  return declared ?? Array.from({ length: width }, (_, place) => String(place));
}

/** Reads a cell as one label, which may stand in a list of one, or be one-hot. */
export function oneLabelReader(what: string, declared: string[] | null): (value: unknown) => string {
  let width: number | undefined;
  return (cell) => {
    const value = decoded(cell);
    const printed = typeof value === 'string' && !declared?.includes(value) ? printedList(value.trim()) : null;
    // `[1]` and `(0, 1)` can be labels as they stand.
    const isPrinted =
      printed &&
      (printed.length === 1 ? typeof printed[0] === 'string' : String(value).startsWith('[') && isIndicator(printed));
    const items = isPrinted ? printed : value;
    if (!Array.isArray(items)) return textOf(items, what);
    if (items.length === 0) return '';
    width ??= items.length;
    if (items.length === 1 && width === 1) return textOf(items[0], what);
    const ones = isIndicator(items) ? [...items.keys()].filter((place) => flagOf(items[place])) : [];
    return ones.length === 1 && items.length === width
      ? indicated(width, declared, what)[ones[0]]
      : textOf(items, what);
  };
}

/** Fills a column of a set of labels a row. */
export class LabelSetBuilder {
  private readonly dictionary: Dictionary;
  private readonly members = new GrowableArray(Uint16Array);
  private readonly starts = new GrowableArray(Uint32Array);
  private indicators: number[] | null = null;
  /** `[0, 1]` is two labels, unless every row is such a pair. */
  private pairs: unknown[][] | null = [];

  constructor(
    private readonly what: string,
    place: () => string,
    private readonly declared: string[] | null,
    private readonly separator?: string,
  ) {
    this.dictionary = new Dictionary(what, place);
    this.starts.push(0);
  }

  push(cell: unknown): void {
    const items = this.itemsOf(decoded(cell));
    const isFlags = isIndicator(items);
    if (isFlags && items.length === 2) this.pairs?.push([...items]);
    else this.pairs = null;
    if (isFlags && items.length > 2) {
      this.pushFlags(items);
      return;
    }
    if (this.indicators)
      throw new BadValue(
        `the ${this.what} is not a 0 or 1 for each label, as those above it are. Write all rows alike.`,
      );
    if (items.some((item) => typeof item === 'number' && !Number.isInteger(item))) textOf(items, this.what);
    this.pushLabels(items);
  }

  pushLabels(items: Iterable<unknown>): void {
    for (const item of items) if (item !== '' && item !== null) this.members.push(this.dictionary.codeOf(item));
    this.endRow();
  }

  /** Makes labels known that no row may have. */
  declare(labels: string[]): void {
    for (const label of labels) this.dictionary.codeOf(label);
  }

  /** A 0 or 1 for each label. */
  pushFlags(flags: unknown[], names?: string[]): void {
    if (!this.indicators && this.members.length > 0)
      throw new BadValue(`the ${this.what} repeats a label. Write each once.`);
    this.indicators ??= (names ?? indicated(flags.length, this.declared, this.what)).map((label) =>
      this.dictionary.codeOf(label),
    );
    if (flags.length !== this.indicators.length)
      throw new BadValue(
        `the ${this.what} has a 0 or 1 for ${flags.length} labels, but the first has ${this.indicators.length}. Write all rows alike.`,
      );
    for (let place = 0; place < flags.length; place++) {
      const flag = flags[place] === '0' ? 0 : flagOf(flags[place]);
      if (flag === 1) this.members.push(this.indicators[place]);
      if (flag !== null) continue;
      const remedy =
        numberOf(flags[place]) === null
          ? 'Name the columns of labels in `label-columns`.'
          : 'Give scores through `score-columns`.';
      throw new BadValue(`${shownValue(flags[place])} under ${quote(names?.[place] ?? '')} is not 0 or 1. ${remedy}`);
    }
    this.endRow();
  }

  finish(): LabelColumn {
    if (this.pairs?.length) {
      const flags = new LabelSetBuilder(this.what, () => this.dictionary.places[0], this.declared);
      for (const pair of this.pairs) flags.pushFlags(pair);
      return flags.finish();
    }
    const { values, places } = this.dictionary;
    return {
      values,
      places,
      codes: everyRow(this.starts.length - 1),
      sets: { starts: this.starts.finish(), members: this.members.finish() },
    };
  }

  private itemsOf(value: unknown): unknown[] {
    if (Array.isArray(value)) return value;
    const text = textOf(value, this.what).trim();
    const printed = this.declared?.includes(text) ? null : printedList(text);
    if (printed) return printed;
    if (this.separator === undefined) return /^[01]( [01]){2,}$/.test(text) ? text.split(' ').map(Number) : [text];
    return text.split(/^(space|tab)$/i.test(this.separator) ? /\s+/ : this.separator).map((item) => item.trim());
  }

  private endRow(): void {
    if (this.members.length > LIMITS.answers)
      throw new BadValue(
        `the rows' labels pass ${formatCount(LIMITS.answers)} here, which is the limit. Evaluate a sample.`,
      );
    this.starts.push(this.members.length);
  }
}

import { BadValue, decoded, flagOf, numberOf, shownValue, textOf } from '../../input/cells/cells.js';
import { indicated, isIndicator } from '../../input/cells/indicators.js';
import type { LabelColumn } from '../../input/cells/label-column.js';
import { ListBuilder } from '../../input/cells/list-column.js';
import { printedList } from '../../input/cells/printed-list.js';
import { quote } from '../../text/text.js';

/** Fills a column of a set of labels a row. */
export class LabelSetBuilder {
  private readonly list: ListBuilder;
  private indicators: number[] | null = null;
  /** `[0, 1]` is two labels, unless every row is such a pair. */
  private pairs: unknown[][] | null = [];

  constructor(
    private readonly what: string,
    place: () => string,
    private readonly declared: string[] | null,
    private readonly separator?: string,
  ) {
    this.list = new ListBuilder(what, place);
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
    for (const item of items) if (item !== '' && item !== null) this.list.add(this.list.dictionary.codeOf(item));
    this.list.endRow();
  }

  /** A 0 or 1 for each label. */
  pushFlags(flags: unknown[], names?: string[]): void {
    if (!this.indicators && !this.list.isEmpty)
      throw new BadValue(`the ${this.what} repeats a label. Write each once.`);
    this.indicators ??= (names ?? indicated(flags.length, this.declared, this.what)).map((label) =>
      this.list.dictionary.codeOf(label),
    );
    if (flags.length !== this.indicators.length)
      throw new BadValue(
        `the ${this.what} has a 0 or 1 for ${flags.length} labels, but the first has ${this.indicators.length}. Write all rows alike.`,
      );
    for (let place = 0; place < flags.length; place++) {
      const flag = flags[place] === '0' ? 0 : flagOf(flags[place]);
      if (flag === 1) this.list.add(this.indicators[place]);
      if (flag !== null) continue;
      const remedy =
        numberOf(flags[place]) === null
          ? 'Name the columns of labels in `label-columns`.'
          : 'Give scores through `score-columns`.';
      throw new BadValue(`${shownValue(flags[place])} under ${quote(names?.[place] ?? '')} is not 0 or 1. ${remedy}`);
    }
    this.list.endRow();
  }

  finish(): LabelColumn {
    if (this.pairs?.length) {
      const flags = new LabelSetBuilder(this.what, () => this.list.dictionary.places[0], this.declared);
      for (const pair of this.pairs) flags.pushFlags(pair);
      return flags.finish();
    }
    return this.list.finish();
  }

  private itemsOf(value: unknown): unknown[] {
    if (Array.isArray(value)) return value;
    const text = textOf(value, this.what).trim();
    const printed = this.declared?.includes(text) ? null : printedList(text);
    if (printed) return printed;
    if (this.separator === undefined) return /^[01]( [01]){2,}$/.test(text) ? text.split(' ').map(Number) : [text];
    return text.split(/^(space|tab)$/i.test(this.separator) ? /\s+/ : this.separator).map((item) => item.trim());
  }
}

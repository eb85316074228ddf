import type { Notice } from '../../data/notice.js';
import { BadValue, flagOf, numberOf, shownValue, textOf } from '../../input/cells/cells.js';
import { indicated, isIndicator } from '../../input/cells/indicators.js';
import type { LabelColumn } from '../../input/cells/label-column.js';
import { ListBuilder } from '../../input/cells/list-column.js';
import type { LabelForm } from '../../input/tables/sinks.js';
import { quote } from '../../text/text.js';
import { CellLabels } from './cell-labels.js';
import { RepeatedLabels, SEQUENCE_REMEDY } from './repeated-labels.js';

/** Fills a column of a set of labels a row. */
export class LabelSetBuilder {
  private readonly list: ListBuilder;
  private readonly cells: CellLabels;
  private readonly repeats: RepeatedLabels;
  private indicators: number[] | null = null;
  /** `[0, 1]` is two labels, unless every row is such a pair. */
  private pairs: unknown[][] | null = [];

  constructor(
    private readonly what: string,
    place: () => string,
    private readonly form: LabelForm,
  ) {
    this.list = new ListBuilder(what, place);
    this.cells = new CellLabels(what, form);
    this.repeats = new RepeatedLabels(what, place);
  }

  push(cell: unknown): void {
    const items = this.cells.itemsOf(cell);
    const isFlags = isIndicator(items);
    if (isFlags && items.length === 2) this.pairs?.push([...items]);
    else this.pairs = null;
    if (isFlags && items.length > 2) {
      this.pushFlags(items);
      return;
    }
    if (this.indicators)
      throw new BadValue(
        `the ${this.what} is not a 0 or 1 for each label, as those above it are. Write all rows alike. ${SEQUENCE_REMEDY}`,
      );
    if (items.some((item) => typeof item === 'number' && !Number.isInteger(item))) textOf(items, this.what);
    for (const item of items) {
      if (item === '' || item === null) continue;
      const code = this.list.dictionary.codeOf(item);
      this.list.add(code);
      this.repeats.add(code, this.list.dictionary.values[code]);
    }
    this.repeats.endRow();
    this.list.endRow();
  }

  /** A 0 or 1 for each label. */
  pushFlags(flags: unknown[], names?: string[]): void {
    if (!this.indicators && !this.list.isEmpty)
      throw new BadValue(
        `the ${this.what} is a list of 0s and 1s, but the rows above it list labels. Write all rows alike. ${SEQUENCE_REMEDY}`,
      );
    this.indicators ??= (names ?? indicated(flags.length, this.form.declared, this.what)).map((label) =>
      this.list.dictionary.codeOf(label),
    );
    if (flags.length !== this.indicators.length)
      throw new BadValue(
        `the ${this.what} has a 0 or 1 for ${flags.length} labels, but the first has ${this.indicators.length}. Write all rows alike. ${SEQUENCE_REMEDY}`,
      );
    for (let place = 0; place < flags.length; place++) {
      const flag = flags[place] === '0' ? 0 : flagOf(flags[place]);
      if (flag === 1) this.list.add(this.indicators[place]);
      if (flag !== null) continue;
      const remedy =
        numberOf(flags[place]) === null
          ? 'Name the columns of labels in `label-columns`.'
          : 'If these are scores, name the columns in `score-columns`.';
      throw new BadValue(`${shownValue(flags[place])} under ${quote(names?.[place] ?? '')} is not 0 or 1. ${remedy}`);
    }
    this.list.endRow();
  }

  finish(): LabelColumn {
    if (this.pairs?.length) {
      const flags = new LabelSetBuilder(this.what, () => this.list.dictionary.places[0], this.form);
      for (const pair of this.pairs) flags.pushFlags(pair);
      return flags.finish();
    }
    this.repeats.refuseSequences();
    const column = this.list.finish();
    const values = column.values.map((label) => this.cells.finalLabel(label));
    return { ...column, values, isUnsplit: this.cells.isUnsplit && !this.indicators };
  }

  notices(): Notice[] {
    return this.pairs?.length ? [] : this.repeats.notices();
  }
}

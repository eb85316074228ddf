import { isMissing, normaliseLabel } from '../../data/labels.js';
import type { Notice } from '../../data/notice.js';
import type { LabelForm } from '../../input/cells/answer-format.js';
import { BadValue, decoded, flagOf, numberOf, shownValue, textOf } from '../../input/cells/cells.js';
import { indicated, isIndicator } from '../../input/cells/indicators.js';
import type { LabelColumn } from '../../input/cells/label-column.js';
import { ListBuilder } from '../../input/cells/list-column.js';
import { quote } from '../../text/text.js';
import { CellLabels } from './cell-labels.js';
import { RepeatedLabels, SEQUENCE_REMEDY } from './repeated-labels.js';

/** Null and NaN are how tables leave a cell empty. */
const flagText = (flag: unknown): string => (Number.isNaN(flag) ? '' : normaliseLabel(String(decoded(flag) ?? '')));

/** Fills a column of a set of labels a row. */
export class LabelSetBuilder {
  private readonly list: ListBuilder;
  private readonly cells: CellLabels;
  private readonly repeats: RepeatedLabels;
  private readonly unknownFlags: Set<string>;
  private indicators: number[] | null = null;
  /** `[0, 1]` is two labels, unless every row is such a pair. */
  private pairs: unknown[][] | null = [];

  constructor(
    private readonly what: string,
    place: () => string,
    private readonly form: LabelForm,
  ) {
    this.unknownFlags = new Set(what === 'truth' ? form.unknownFlags : []);
    // With unknown flags, each member has one number: 1 if it is unknown, and 0 if the row has the label.
    this.list = new ListBuilder(what, place, this.unknownFlags.size > 0 ? 1 : 0);
    this.cells = new CellLabels(what, form);
    this.repeats = new RepeatedLabels(what, place);
  }

  push(cell: unknown): void {
    const items = this.cells.itemsOf(cell);
    const isFlags = isIndicator(
      this.unknownFlags.size > 0 ? items.map((item) => (this.isUnknown(item) ? 0 : item)) : items,
    );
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
      this.add(code);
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
      if (this.isUnknown(flags[place])) {
        this.add(this.indicators[place], true);
        continue;
      }
      const flag = flags[place] === '0' ? 0 : flagOf(flags[place]);
      if (flag === 1) this.add(this.indicators[place]);
      if (flag !== null) continue;
      const mayBeUnknown =
        this.what === 'truth' && (isMissing(flagText(flags[place])) || Number.isInteger(numberOf(flags[place])));
      const remedy = mayBeUnknown
        ? `If it means that the label is not known, add ${quote(flagText(flags[place]) || '""')} to \`unknown-flag\`.`
        : numberOf(flags[place]) === null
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

  private add(code: number, isUnknown = false): void {
    this.list.add(code, this.unknownFlags.size > 0 ? [Number(isUnknown)] : undefined);
  }

  private isUnknown(flag: unknown): boolean {
    return this.unknownFlags.size > 0 && this.unknownFlags.has(flagText(flag));
  }

  notices(): Notice[] {
    return this.pairs?.length ? [] : this.repeats.notices();
  }
}

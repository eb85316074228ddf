import { isMissing } from '../../data/labels.js';
import type { LabelForm } from '../../input/cells/answer-format.js';
import { BadValue, decoded, flagOf, numberOf, shownValue, spellingOf, textOf } from '../../input/cells/cells.js';
import { indicated, isIndicator } from '../../input/cells/indicators.js';
import { type LabelColumn, ListBuilder } from '../../input/cells/label-column.js';
import { cutShort, LIST_REMEDY, printedValue, startsPrinted, withoutBatch } from '../../input/cells/printed-list.js';
import { plural, quote } from '../../text/text.js';

const SEQUENCE_REMEDY = 'If these are tags of tokens, set `task: spans`.';
/** One true row in this many with a repeated label is more than a slip. */
const RARE = 10;
/** `[a, b]` as Spark and pandas print it, or `{a,b}` as PostgreSQL does. */
const BARE_LIST = /^(?:\[([^[\]{}()]*)\]|\{([^[\]{}():]*)\})$/s;
const CUT = /(^|[\s,])(\.\.\.|…)[\s,\])}]|(\.\.\.|…)$/;

const isBalanced = (text: string): boolean => text.split(/[[({]/).length === text.split(/[\])}]/).length;
const split = (text: string, separator: string): string[] =>
  text.split(/^(space|tab)$/i.test(separator) ? /\s+/ : separator).map((item) => item.trim());
/** Null and NaN are how tables leave a cell empty. */
const flagText = (flag: unknown): string => (Number.isNaN(flag) ? '' : spellingOf(flag));

/** Fills a column of a set of labels a row. */
export class LabelSetBuilder {
  private readonly list: ListBuilder;
  private readonly unknownFlags: Set<string>;
  /** For each label's code, the last row that had it. */
  private readonly lastRows: number[] = [];
  private rows = 0;
  private repeatingRows = 0;
  /** Every cell so far was text, and none was taken apart. */
  private isUnsplit = true;
  private hasBareLists = false;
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
  }

  push(cell: unknown): void {
    const value = decoded(cell);
    const list = Array.isArray(value) ? value : this.fromText(textOf(value, this.what).trim());
    if (Array.isArray(list)) this.isUnsplit = false;
    const items = Array.isArray(list) ? (withoutBatch(list) as unknown[]) : [list];
    const isFlags = isIndicator(
      this.unknownFlags.size > 0 ? items.map((item) => (this.isUnknown(item) ? 0 : item)) : items,
    );
    if (isFlags && items.length === 2) this.pairs?.push([...items]);
    else this.pairs = null;
    if (isFlags && items.length > 2) this.pushFlags(items);
    else this.pushLabels(items);
  }

  private pushLabels(items: unknown[]): void {
    if (this.indicators) throw this.unlike('is not a 0 or 1 for each label, as those above it are');
    if (items.some((item) => typeof item === 'number' && !Number.isInteger(item))) textOf(items, this.what);
    this.rows++;
    let repeats = false;
    for (const item of items) {
      if (item === '' || item === null) continue;
      const code = this.list.dictionary.codeOf(item);
      this.add(code);
      repeats ||= this.lastRows[code] === this.rows;
      this.lastRows[code] = this.rows;
    }
    if (repeats && this.what === 'truth') this.repeatingRows++;
    this.list.endRow();
  }

  /** A 0 or 1 for each label. */
  pushFlags(flags: unknown[], names?: string[]): void {
    if (!this.indicators && !this.list.isEmpty)
      throw this.unlike('is a list of 0s and 1s, but the rows above it list labels');
    this.indicators ??= (names ?? indicated(flags.length, this.form.declared, this.what)).map((label) =>
      this.list.dictionary.codeOf(label),
    );
    if (flags.length !== this.indicators.length)
      throw this.unlike(`has a 0 or 1 for ${flags.length} labels, but the first has ${this.indicators.length}`);
    for (let at = 0; at < flags.length; at++) {
      if (this.isUnknown(flags[at])) {
        this.add(this.indicators[at], true);
        continue;
      }
      const flag = flags[at] === '0' ? 0 : flagOf(flags[at]);
      if (flag === 1) this.add(this.indicators[at]);
      if (flag !== null) continue;
      const mayBeUnknown =
        this.what === 'truth' && (isMissing(flagText(flags[at])) || Number.isInteger(numberOf(flags[at])));
      const remedy = mayBeUnknown
        ? `If it means that the label is not known, add ${quote(flagText(flags[at]) || '""')} to \`unknown-flag\`.`
        : numberOf(flags[at]) === null
          ? 'Name the columns of labels in `label-columns`.'
          : 'If these are scores, name the columns in `score-columns`.';
      throw new BadValue(`${shownValue(flags[at])} under ${quote(names?.[at] ?? '')} is not 0 or 1. ${remedy}`);
    }
    this.list.endRow();
  }

  finish(): LabelColumn {
    if (this.pairs?.length) {
      const flags = new LabelSetBuilder(this.what, () => this.list.dictionary.places[0], this.form);
      for (const pair of this.pairs) flags.pushFlags(pair);
      return flags.finish();
    }
    if (this.repeatingRows > 0 && this.repeatingRows * RARE >= this.rows)
      throw new BadValue(
        `the truth repeats a label in ${plural(this.repeatingRows, 'row')}, so it is not a set of labels. ${SEQUENCE_REMEDY} Otherwise write each label once.`,
      );
    const column = this.list.finish();
    // `[a]` could be a label with brackets, unless another row shows that the column holds lists without quotes.
    const bare = (label: string): string => (BARE_LIST.test(label) && label.slice(1, -1).trim()) || label;
    const values = this.hasBareLists ? column.values.map(bare) : column.values;
    return { ...column, values, isUnsplit: this.isUnsplit && !this.indicators };
  }

  private fromText(text: string): unknown[] | string {
    const { declared, separator } = this.form;
    const mayBeList = startsPrinted(text) && !declared?.includes(text);
    const printed = mayBeList ? printedValue(text, this.what) : undefined;
    if (printed !== undefined) return Array.isArray(printed) ? printed : [printed];
    if (mayBeList && CUT.test(text) && text !== '[...]') throw cutShort(this.what);
    const bare = mayBeList && BARE_LIST.test(text) ? split(text.slice(1, -1), separator ?? ',') : [];
    this.hasBareLists ||= bare.length > 1;
    if (bare.length > 1) return bare;
    if (separator === undefined && /^[01]( [01]){2,}$/.test(text)) return text.split(' ').map(Number);
    const parts = separator === undefined ? [text] : split(text, separator);
    const isBroken = (part: string): boolean => !isBalanced(part) && !declared?.includes(part);
    if (/^[\w.<: ]*[[({]/.test(text) && isBroken(parts[0]) && (mayBeList || parts.length > 1))
      throw new BadValue(`the ${this.what} ${shownValue(text)} looks like a list, but cannot be read. ${LIST_REMEDY}`);
    if (parts.length > 2 && parts.every((part) => /^[01]$/.test(part)) && separator !== undefined)
      return parts.map(Number);
    if (parts.length > 1 && parts.some((part) => /^(\.\.\.|…)$/.test(part) && !declared?.includes(part)))
      throw cutShort(this.what);
    return parts.length > 1 ? parts : text;
  }

  private unlike(problem: string): BadValue {
    return new BadValue(`the ${this.what} ${problem}. Write all rows alike. ${SEQUENCE_REMEDY}`);
  }

  private add(code: number, isUnknown = false): void {
    this.list.add(code, this.unknownFlags.size > 0 ? [Number(isUnknown)] : undefined);
  }

  private isUnknown(flag: unknown): boolean {
    return this.unknownFlags.size > 0 && this.unknownFlags.has(flagText(flag));
  }
}

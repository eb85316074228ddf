import { cached } from '../../data/cached.js';
import { Interner } from '../../data/interner.js';
import { LIMITS } from '../../data/limits.js';
import { type Codes, everyRow, GrowableArray, gather } from '../../data/rows.js';
import { NOT_UTF8 } from '../../formats/files.js';
import { type Cells, cellAt } from '../../formats/reader.js';
import { formatCount } from '../../text/text.js';
import { BadValue, EXTRACT_REMEDY, MULTI_LABEL_REMEDY, type Order, SCORES_REMEDY, textOf } from './cells.js';

/** Where a row's labels are items, such as spans or boxes: `width` numbers for each member. The task says what they mean. */
export interface ItemDetails {
  width: number;
  values: Float64Array;
}

/**
 * A column of answers as they were written. Only `codes` goes by row: it points to each row's entry among `values`,
 * `sets`, `numbers` or `encoded`. So rows are filtered and reordered alike for every task.
 */
export interface LabelColumn {
  /** The distinct labels, if the answers have any. */
  values: string[];
  /** Where each value first stands, for messages. */
  places: string[];
  codes: Codes;
  /** In a column of lists: every cell was text that was kept whole. */
  isUnsplit?: boolean;
  /** In a column of lists: their order counts, as that of a sentence's tags does. */
  isOrdered?: boolean;
  /** With these, a row's code is that of a set, whose `members` are indices of the values. */
  sets?: { starts: Uint32Array; members: Uint16Array; details?: ItemDetails };
  /** With these, a row's answer is the number at its code. */
  numbers?: Float64Array;
  /** With these, it is the text at its code, which only its task can read. */
  encoded?: string[];
}

/** A column in which each row has an entry of its own. */
export function plainColumn(entries: Float64Array | string[]): LabelColumn {
  const held = Array.isArray(entries) ? { encoded: entries } : { numbers: entries };
  return { values: [], places: [], codes: everyRow(entries.length), ...held };
}

export function takeCodes<Column extends LabelColumn>(column: Column, rows: Order): Column {
  return { ...column, codes: gather(column.codes, rows) };
}

/** A column that rules and reports name. */
export type RawSlice = LabelColumn & { name: string };

/** The indices of one row's labels among the values. */
export function membersOf({ codes, sets }: LabelColumn, row: number): ArrayLike<number> & Iterable<number> {
  return sets ? sets.members.subarray(sets.starts[codes[row]], sets.starts[codes[row] + 1]) : [codes[row]];
}

/** Each row's labels as one text, which is the same for equal sets. `nameOf` gives the text of one. */
export function rowTexts(column: LabelColumn, nameOf: (raw: string) => string): (row: number) => string {
  const names = column.values.map(nameOf);
  const { codes, sets, numbers, encoded } = column;
  const plain = numbers ?? encoded;
  if (plain) return (row) => String(plain[codes[row]]);
  if (!sets) return (row) => names[codes[row]];
  const { width = 0, values } = sets.details ?? {};
  const textAt = (at: number): string =>
    [names[sets.members[at]], ...(values?.subarray(at * width, (at + 1) * width) ?? [])].join(' ');
  return (row) => {
    const texts = Array.from(membersOf(column, row), (_, index) => textAt(sets.starts[codes[row]] + index));
    return (column.isOrdered ? texts : texts.sort()).join(', ');
  };
}

/** Without the values that no row has any more, and without those that `drops` names. */
export function withoutUnused<Column extends LabelColumn>(column: Column, drops: (value: string) => boolean): Column {
  const { values, places, codes, sets } = column;
  if (values.length === 0) return column;
  // A set's labels may come from columns, which count even when no row has them.
  const used = Uint8Array.from(values, (value) => Number(sets !== undefined && !drops(value)));
  for (let row = 0; row < codes.length; row++) for (const member of membersOf(column, row)) used[member] = 1;
  const kept = [...values.keys()].filter((code) => used[code]);
  const recoded = new Uint16Array(values.length);
  for (const [index, code] of kept.entries()) recoded[code] = index;
  return {
    ...column,
    values: kept.map((code) => values[code]),
    places: kept.map((code) => places[code]),
    ...(sets
      ? { codes, sets: { ...sets, members: sets.members.map((code) => recoded[code]) } }
      : { codes: codes.map((code) => recoded[code]) }),
  };
}

/** The distinct values of a column. */
export class Dictionary {
  readonly values: string[] = [];
  readonly places: string[] = [];
  private readonly known = new Map<unknown, number>();

  /** `read` gives a cell's text. */
  constructor(
    private readonly what: string,
    private readonly place: () => string,
    private readonly most: number = LIMITS.classes,
    private readonly read = (value: unknown): string => textOf(value, what),
  ) {}

  codeOf(value: unknown): number {
    return this.known.get(value) ?? this.admit(value);
  }

  private admit(value: unknown): number {
    const text = this.read(value);
    const code = (text === value ? undefined : this.known.get(text)) ?? this.open(text);
    if (typeof value !== 'object' || value === null) this.known.set(value, code);
    return code;
  }

  private open(text: string): number {
    if (text.includes('\ufffd') || text.includes('\0')) throw new BadValue(NOT_UTF8);
    if (text.length > LIMITS.labelLength && [...text.slice(0, 4 * LIMITS.labelLength)].length > LIMITS.labelLength)
      throw new BadValue(
        `the ${this.what} is over ${formatCount(LIMITS.labelLength)} characters, which is the limit. Check that it is the right column.${this.what.endsWith('prediction') ? ` ${EXTRACT_REMEDY}` : ''}`,
      );
    if (this.values.length === this.most) {
      const several = /^[[({].*,/.test(text) ? ` ${MULTI_LABEL_REMEDY}` : '';
      const remedy = /^-?\d*\.\d/.test(text)
        ? `They look like scores. ${SCORES_REMEDY}`
        : `Check that it is the right column.${several}`;
      throw new BadValue(
        `the ${this.what} has over ${formatCount(this.most)} different values, which is the limit. ${remedy}`,
      );
    }
    this.known.set(text, this.values.length);
    this.places.push(this.place());
    return this.values.push(text) - 1;
  }
}

/** Fills a column of one label a row. */
export class LabelBuilder {
  private readonly dictionary: Dictionary;
  private readonly codes = new GrowableArray(Uint16Array);
  private readonly spellings = new Interner();
  private readonly codeOfSpelling: number[] = [];
  private readonly recoded = new WeakMap<object, Int32Array>();

  constructor(what: string, place: () => string, most?: number, read?: (value: unknown) => string) {
    this.dictionary = new Dictionary(what, place, most, read);
  }

  push(value: unknown): void {
    this.codes.push(this.dictionary.codeOf(value));
  }

  /** Makes a string only for a spelling that is new. */
  pushAll(cells: Cells, rows: number, visit = (row: number) => cellAt(cells, row)): void {
    const into = this.codes.extend(rows);
    const admit = (row: number): number => this.dictionary.codeOf(visit(row));
    if ('bytes' in cells) {
      const { bytes, bounds, stride } = cells;
      const { spellings, codeOfSpelling } = this;
      for (let row = 0, at = cells.first; row < rows; row++, at += stride) {
        const spelling = spellings.indexOf(bytes, bounds[at], bounds[at + 1]);
        if (spelling === codeOfSpelling.length) codeOfSpelling.push(admit(row));
        into[row] = codeOfSpelling[spelling];
      }
    } else if ('places' in cells) {
      const known = cached(this.recoded, cells.dictionary, () => new Int32Array(cells.dictionary.length).fill(-1));
      for (let row = 0; row < rows; row++) {
        const entry = cells.places[row];
        if (known[entry] < 0) known[entry] = admit(row);
        into[row] = known[entry];
      }
    } else for (let row = 0; row < rows; row++) into[row] = admit(row);
  }

  finish(): LabelColumn {
    return { values: this.dictionary.values, places: this.dictionary.places, codes: this.codes.finish() };
  }
}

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

import type { LabelForm } from '../../input/cells/answer-format.js';
import { BadValue, decoded, shownValue, textOf } from '../../input/cells/cells.js';
import { cutShort, LIST_REMEDY, printedValue, startsPrinted, withoutBatch } from '../../input/cells/printed-list.js';

/** `[a, b]` as Spark and pandas print it, or `{a,b}` as PostgreSQL does. */
const BARE_LIST = /^(?:\[([^[\]{}()]*)\]|\{([^[\]{}():]*)\})$/s;
const CUT = /(^|[\s,])(\.\.\.|…)[\s,\])}]|(\.\.\.|…)$/;

function isBalanced(text: string): boolean {
  return text.split(/[[({]/).length === text.split(/[\])}]/).length;
}

/** Takes the cells of one column apart into their labels. */
export class CellLabels {
  /** Every cell so far was text, and none was taken apart. */
  isUnsplit = true;
  private hasBareLists = false;

  constructor(
    private readonly what: string,
    private readonly form: LabelForm,
  ) {}

  itemsOf(cell: unknown): unknown[] {
    const value = decoded(cell);
    const list = Array.isArray(value) ? value : this.fromText(textOf(value, this.what).trim());
    if (Array.isArray(list)) this.isUnsplit = false;
    const items = withoutBatch(list);
    return Array.isArray(items) ? items : [items];
  }

  /** `[a]` could be a label with brackets, until another row shows that the column holds lists without quotes. */
  finalLabel(label: string): string {
    return (this.hasBareLists && BARE_LIST.test(label) && label.slice(1, -1).trim()) || label;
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
}

function split(text: string, separator: string): string[] {
  return text.split(/^(space|tab)$/i.test(separator) ? /\s+/ : separator).map((item) => item.trim());
}

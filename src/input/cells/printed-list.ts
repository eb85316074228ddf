import { BadValue } from './cells.js';

// A list that is saved in a CSV becomes the text that Python, NumPy, PyTorch, TensorFlow or R prints for it.

const WRAPPER = /(?:(?:np|numpy|torch|tf)\.\w+|tensor|[aA]rray|list|set|frozenset|c)\(/y;
const OPENER = /[[({]/y;
const TEXT = /b?(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')/sy;
const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?![\w.])/iy;
const WORD = /(?:true|false|none|null|nan)\b/iy;
const DOTS = /\.\.\.|…/y;
/** What follows the values of an array or a tensor, such as `dtype=float32` or `shape=(3,)`. */
const KEYWORD = /\w+=(?:\([^()]*\)|[^,()]*)/y;
const GAP = /[\s,]*/y;
const COLON = /\s*:\s*/y;
const CLOSERS: Record<string, string> = { '[': ']', '(': ')', '{': '}' };
const WORDS: Record<string, unknown> = { true: 1, false: 0, none: null, null: null, nan: Number.NaN };
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };
const DEEPEST = 20;
const UNREADABLE = Symbol('unreadable');

export const LIST_REMEDY = 'Write each list with `json.dumps`, after calling `.tolist()` on an array or a tensor.';

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, long, short, other) =>
    other === undefined ? String.fromCharCode(Number.parseInt(long ?? short, 16)) : (ESCAPES[other] ?? other),
  );
}

class PrintedText {
  at = 0;
  hasDots = false;

  constructor(private readonly text: string) {}

  value(depth = 0): unknown {
    const number = this.take(NUMBER);
    if (number) return Number(number[0]);
    const quoted = this.take(TEXT);
    if (quoted) return unescaped(quoted[1] ?? quoted[2]);
    const word = this.take(WORD);
    if (word) return WORDS[word[0].toLowerCase()];
    const opener = depth < DEEPEST && (this.take(OPENER) ?? this.take(WRAPPER))?.[0];
    if (!opener) return UNREADABLE;
    const inside = this.items(CLOSERS[opener] ?? ')', depth + 1);
    const isWrapped = opener.length > 1 && opener !== 'c(' && Array.isArray(inside) && inside.length === 1;
    return isWrapped ? inside[0] : inside;
  }

  private items(closer: string, depth: number): unknown {
    const items: unknown[] = [];
    const entries: [string, unknown][] = [];
    for (this.take(GAP); this.text[this.at] !== closer; this.take(GAP)) {
      if (this.take(DOTS)) this.hasDots = true;
      else if (closer !== ')' || items.length === 0 || !this.take(KEYWORD)) {
        const first = this.value(depth);
        const isKey = closer === '}' && this.take(COLON);
        const item = isKey ? this.value(depth) : first;
        if (first === UNREADABLE || item === UNREADABLE) return UNREADABLE;
        if (isKey) entries.push([String(first), item]);
        else items.push(item);
      }
    }
    this.at++;
    // `[...]` alone can be a label.
    if (items.length > 0 ? entries.length > 0 : this.hasDots && entries.length === 0) return UNREADABLE;
    return entries.length > 0 ? Object.fromEntries(entries) : items;
  }

  private take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.at;
    const match = token.exec(this.text);
    if (match) this.at = token.lastIndex;
    return match;
  }
}

/** Whether the text starts as a printed list, dictionary, array or tensor does. */
export function startsPrinted(text: string): boolean {
  WRAPPER.lastIndex = 0;
  return Object.hasOwn(CLOSERS, text[0]) || WRAPPER.test(text);
}

export function cutShort(what: string): BadValue {
  return new BadValue(
    `the ${what} is a list that was cut short with \`...\` when it was printed, so some of its values are lost. ${LIST_REMEDY}`,
  );
}

/** The list, dictionary or tensor that the text prints. Undefined for any other text. `what` names the cell in messages. */
export function printedValue(text: string, what: string): unknown {
  if (!startsPrinted(text)) return undefined;
  const printed = new PrintedText(text);
  const value = printed.value();
  if (value === UNREADABLE || printed.at < text.length) return undefined;
  if (printed.hasDots) throw cutShort(what);
  return value;
}

/** A batch of one row, as in `[[0, 1, 0]]`, is that row. */
export function withoutBatch(value: unknown): unknown {
  return Array.isArray(value) && value.length === 1 && Array.isArray(value[0]) ? value[0] : value;
}

/** The same as `printedValue`, but null for anything other than a list. */
export function printedList(text: string, what = 'cell'): unknown[] | null {
  const value = printedValue(text, what);
  return Array.isArray(value) ? value : null;
}

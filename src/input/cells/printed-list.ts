import { BadValue } from './cells.js';

// A list that is saved in a CSV becomes the text that Python, NumPy, PyTorch, TensorFlow or R prints for it.

const OPENER = /[[({]|(?:(?:np|numpy|torch|tf)\.\w+|tensor|[aA]rray|list|set|frozenset|c)\(/y;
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

export const LIST_REMEDY = 'Write each list with `json.dumps`, after calling `.tolist()` on an array or a tensor.';

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, long, short, other) =>
    other === undefined ? String.fromCharCode(Number.parseInt(long ?? short, 16)) : (ESCAPES[other] ?? other),
  );
}

/** Whether the text starts as a printed list, dictionary, array or tensor does. */
export function startsPrinted(text: string): boolean {
  OPENER.lastIndex = 0;
  return OPENER.test(text);
}

export function cutShort(what: string): BadValue {
  return new BadValue(
    `the ${what} is a list that was cut short with \`...\` when it was printed, so some of its values are lost. ${LIST_REMEDY}`,
  );
}

/** The list, dictionary or tensor that the text prints. Undefined for any other text. `what` names the cell in messages. */
export function printedValue(text: string, what: string): unknown {
  if (!startsPrinted(text)) return undefined;
  let [at, hasDots] = [0, false];
  const take = (token: RegExp): RegExpExecArray | null => {
    token.lastIndex = at;
    const match = token.exec(text);
    if (match) at = token.lastIndex;
    return match;
  };
  const value = (depth: number): unknown => {
    const number = take(NUMBER);
    if (number) return Number(number[0]);
    const quoted = take(TEXT);
    if (quoted) return unescaped(quoted[1] ?? quoted[2]);
    const word = take(WORD);
    if (word) return WORDS[word[0].toLowerCase()];
    const opener = depth < DEEPEST && take(OPENER)?.[0];
    const inside = opener ? contents(CLOSERS[opener] ?? ')', depth + 1) : undefined;
    const isWrapped = opener && opener.length > 1 && opener !== 'c(' && Array.isArray(inside) && inside.length === 1;
    return isWrapped ? inside[0] : inside;
  };
  const contents = (closer: string, depth: number): unknown => {
    const items: unknown[] = [];
    const entries: [string, unknown][] = [];
    for (take(GAP); text[at] !== closer; take(GAP)) {
      if (take(DOTS)) hasDots = true;
      else if (closer !== ')' || items.length === 0 || !take(KEYWORD)) {
        const first = value(depth);
        const isKey = closer === '}' && take(COLON);
        const item = isKey ? value(depth) : first;
        if (first === undefined || item === undefined) return undefined;
        if (isKey) entries.push([String(first), item]);
        else items.push(item);
      }
    }
    at++;
    // `[...]` alone can be a label.
    if (items.length > 0 ? entries.length > 0 : hasDots && entries.length === 0) return undefined;
    return entries.length > 0 ? Object.fromEntries(entries) : items;
  };
  const whole = value(0);
  if (whole === undefined || at < text.length) return undefined;
  if (hasDots) throw cutShort(what);
  return whole;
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

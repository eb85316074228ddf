import { distance } from 'fastest-levenshtein';
import { withThousands } from './numbers.js';

// Messages are plain strings in which users' text stands between backticks, as in a Markdown code span.
// `quote` writes such a span and `spans` finds them again, so that each report can keep them inert.

const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]/gu;
const SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/gs;

/** Spells out control, zero-width and bidirectional characters. */
export function visible(text: string): string {
  return text.replace(HIDDEN, (character) =>
    character === '\n' ? '\\n' : `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}

/** Cuts the middle, since long labels and paths tend to differ at their ends. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  const half = Math.floor(most / 2);
  const head = text.slice(0, half).replace(/\p{Cs}$/u, '');
  return `${head}…${text.slice(1 - half).replace(/^\p{Cs}/u, '')}`;
}

export function codeSpan(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 || /^ .*[^ ].* $/.test(text) ? ' ' : '';
  return `${fence}${padding}${text}${padding}${fence}`;
}

export function quote(text: string, most = 60): string {
  return text === '' ? '(empty)' : codeSpan(visible(shorten(text, most)));
}

/** For paths, rules and other programs' messages, which need more room than a label. */
export function quoteLong(text: string): string {
  return quote(text, 240);
}

export interface Span {
  text: string;
  quoted: boolean;
}

export function spans(message: string): Span[] {
  const found: Span[] = [];
  let end = 0;
  for (const match of message.matchAll(SPAN)) {
    if (match.index > end) found.push({ text: message.slice(end, match.index), quoted: false });
    const padded = match[2].startsWith(' ') && match[2].endsWith(' ') && match[2].trim() !== '';
    found.push({ text: padded ? match[2].slice(1, -1) : match[2], quoted: true });
    end = match.index + match[0].length;
  }
  if (end < message.length) found.push({ text: message.slice(end), quoted: false });
  return found;
}

export function unquoted(message: string): string {
  return spans(message)
    .map((span) => span.text)
    .join('');
}

/** A count. Sums of weights and means over runs keep a decimal, or three digits when they are small. */
export function formatCount(count: number): string {
  const size = Math.abs(count);
  const rounded = size < 1 ? count.toPrecision(2) : count.toFixed(size < 1000 ? 1 : 0);
  return withThousands(String(Number(rounded)));
}

export type Noun = readonly [one: string, many: string];

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** A word such as mAP keeps its case. */
export function capitalised(text: string): string {
  return /^.[A-Z]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b and c", or "a, b and 7 more" when `total` says that there are more. */
export function listed(items: string[], total = items.length): string {
  const all = total > items.length ? [...items, `${formatCount(total - items.length)} more`] : items;
  return all.length < 2 ? all.join('') : `${all.slice(0, -1).join(', ')} and ${all.at(-1)}`;
}

export function quoteList(items: string[], most = 5): string {
  const shown = items.slice(0, most).map((item) => quote(item));
  return listed(shown, items.length);
}

const MOST_SLIPS = 3;
const NEGATING_PREFIX = /(?<![a-z])(?:no[nt]?|never|without|anti|dis|mis|un|i[nmlr]|de|e[nx]|ab?)[-_ ]?/g;

/** Whether two names differ by a negation, as `unsupported` and `supported`, or `increase` and `decrease`, do. */
export function areOpposites(first: string, second: string): boolean {
  const [own, others] = [first, second].map((name) => {
    const words = name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .replace(/[-_]/g, ' ');
    const cut = [...words.matchAll(NEGATING_PREFIX)].map(
      ({ index, 0: prefix }) => words.slice(0, index) + words.slice(index + prefix.length),
    );
    return [words, ...cut];
  });
  const gap = distance(own[0], others[0]);
  return own.some((one) => others.some((other) => distance(one, other) < gap));
}

/** " Did you mean `x`?", for a near spelling only. Word order does not count, so `F1_Macro` finds `macro_f1`. */
export function suggestion(name: string, known: readonly string[]): string {
  const plain = (text: string): string => text.slice(0, 200).toLowerCase();
  const words = (text: string): string => plain(text).split(/[-_ ]/).sort().join('_');
  const letters = (text: string): string => [...plain(text)].sort().join('');
  let nearest = { name: '', gap: Infinity };
  for (const candidate of known) {
    const edits = Math.min(distance(plain(name), plain(candidate)), distance(words(name), words(candidate)));
    // Two letters in each other's place are one slip.
    const gap = edits === 2 && letters(name) === letters(candidate) ? 1 : edits;
    if (gap < nearest.gap) nearest = { name: candidate, gap };
  }
  const isNear = nearest.gap <= Math.min(Math.max(name.length, nearest.name.length) / 3, MOST_SLIPS);
  return isNear && !areOpposites(name.slice(0, 200), nearest.name.slice(0, 200))
    ? ` Did you mean ${quote(nearest.name)}?`
    : '';
}

/** A fault that the user can mend. Entry points print its message and no stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Null where `run` throws this kind of error. Any other is thrown on. */
export function unlessThrows<Value>(Kind: new () => Error, run: () => Value): Value | null {
  try {
    return run();
  } catch (error) {
    if (error instanceof Kind) return null;
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A remark for the reader of a report. It changes no verdict. */
export interface Notice {
  code: string;
  message: string;
}

/** Column names compare without case, spaces or punctuation: `Y_True` and `y true` are `ytrue`. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

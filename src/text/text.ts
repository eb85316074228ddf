import { distance } from 'fastest-levenshtein';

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
  return String(Number(rounded)).replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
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

/** " Did you mean `x`?" Word order does not count, so `F1_Macro` finds `macro_f1`. */
export function suggestion(name: string, known: readonly string[], farthest = Infinity): string {
  const plain = (text: string): string => text.slice(0, 200).toLowerCase();
  const sorted = (text: string): string => plain(text).split(/[-_ ]/).sort().join('_');
  let nearest = { name: '', gap: Infinity };
  for (const candidate of known) {
    const gap = Math.min(distance(plain(name), plain(candidate)), distance(sorted(name), sorted(candidate)));
    if (gap < nearest.gap) nearest = { name: candidate, gap };
  }
  return known.length > 0 && nearest.gap <= farthest ? ` Did you mean ${quote(nearest.name)}?` : '';
}

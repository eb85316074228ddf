import { parseDecimal } from '../text/numbers.js';

const WHOLE_FLOAT = /^(-?(?:0|[1-9]\d*))\.0+$/;
/** How `numpy.savetxt` writes every number. */
const SCIENTIFIC = /^-?\d\.\d+e[-+]\d+$/i;

/** Labels are text, except for the spellings that tools change on their own. */
export function normaliseLabel(raw: string): string {
  const text = raw.trim().normalize('NFC');
  if (/^(true|false)$/i.test(text)) return text.toLowerCase();
  if (SCIENTIFIC.test(text) && Number.isSafeInteger(Number(text))) return String(Number(text));
  return WHOLE_FLOAT.exec(text)?.[1].replace(/^-0$/, '0') ?? text;
}

/** JavaScript's own order is by UTF-16 unit, which misplaces characters past U+FFFF. */
function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

export function allNumeric(labels: string[]): boolean {
  return labels.every((label) => parseDecimal(label) !== null);
}

export function sortLabels(labels: Iterable<string>): string[] {
  const sorted = [...labels].sort(byCodePoint);
  return allNumeric(sorted) ? sorted.sort((a, b) => Number(a) - Number(b)) : sorted;
}

/** `1` among 0 and 1, or `true` among false and true. */
export function usualPositive(labels: string[]): string | null {
  if (labels.every((label) => label === '0' || label === '1')) return '1';
  return labels.every((label) => label === 'false' || label === 'true') ? 'true' : null;
}

/** The first label that stands a second time. */
export function firstRepeat(labels: string[]): string | undefined {
  const seen = new Set<string>();
  return labels.find((label) => seen.size === seen.add(label).size);
}

/** A line of `label-map`. */
export function renameLine(from: string, to: string): string {
  return [from, to].map((label) => (/[="\r\n]/.test(label) ? `"${label.replaceAll('"', '""')}"` : label)).join('=');
}

/** How tools write a number that is missing. */
export function isMissing(text: string): boolean {
  return /^(|na|nan|n\/a|null|none|\?)$/i.test(text);
}

export const NUMBER_REMEDY = 'To gate a number, set `task: regression`.';

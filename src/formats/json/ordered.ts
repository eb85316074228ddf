import { isRecord } from '../reader.js';
import { parseRecord, TOKEN } from './parse.js';

export type Entries = [key: string, value: unknown][];

/** JavaScript would sort whole-number keys and drop repeated ones, so each key is parsed with a serial number. */
export function parseInOrder(text: string): unknown {
  let serial = 0;
  const isKey = (end: number): boolean => /^\s*:/.test(text.slice(end, end + 80));
  return parseRecord(
    text.replace(TOKEN, (token, at) =>
      token.startsWith('"') && isKey(at + token.length) ? `"${serial++}:${token.slice(1)}` : token,
    ),
  );
}

export function entriesOf(value: unknown): Entries {
  return isRecord(value) ? Object.entries(value).map(([key, inner]) => [key.slice(key.indexOf(':') + 1), inner]) : [];
}

/** The value without the serial numbers. */
export function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  return isRecord(value) ? Object.fromEntries(entriesOf(value).map(([key, inner]) => [key, plain(inner)])) : value;
}

import { createHash } from 'node:crypto';
import { isRecord } from '../../formats/reader.js';
import { BadValue, decoded, numberOf } from '../../input/cells/cells.js';
import { plainName, quoteList } from '../../text/text.js';

/** One item of a list of spans. It has offsets, a text, or both. */
export interface WrittenSpan {
  label: unknown;
  offsets?: [start: number, end: number];
  text?: string;
}

/** The keys that transformers, spaCy and annotation tools use, as plain names. The first that has a value counts. */
const KEYS = {
  label: ['label', 'entitygroup', 'entitytype', 'type', 'labels', 'tag', 'category', 'entity'],
  start: ['startchar', 'start', 'startoffset', 'begin'],
  end: ['endchar', 'end', 'endoffset'],
  text: ['text', 'word', 'mention', 'entity'],
};
const HASH_BYTES = 6;
const FORMS = 'Write a span as `{start, end, label}`, `[start, end, label]` or `{text, label}`.';

/** A list or an object is no text. */
export function textIn(cell: unknown): string {
  const value = decoded(cell) ?? '';
  return typeof value === 'object' ? '' : String(value);
}

export function textHash(text: string): number {
  return createHash('sha256').update(text).digest().readUIntBE(0, HASH_BYTES);
}

function offsetsOf(start: unknown, end: unknown): [start: number, end: number] {
  const [first, last] = [start, end].map((written) => {
    const offset = numberOf(written);
    if (offset !== null && Number.isSafeInteger(offset) && offset >= 0) return offset;
    throw new BadValue(`an offset is not a whole number of 0 or more. ${FORMS}`);
  });
  if (last > first) return [first, last];
  throw new BadValue(
    `a span starts at ${first} and ends at ${last}, so it ${last < first ? 'ends before its start' : 'is empty'}. ` +
      'Give as its end the offset just after its last character.',
  );
}

function fromRecord(record: Record<string, unknown>): WrittenSpan {
  const given = new Map<string, unknown>();
  for (const key of Object.keys(record)) if ((record[key] ?? null) !== null) given.set(plainName(key), record[key]);
  const take = (keys: string[]): unknown => {
    const key = keys.find((each) => given.has(each)) ?? '';
    const value = decoded(given.get(key));
    given.delete(key);
    return value;
  };
  const [label, start, end, written] = [KEYS.label, KEYS.start, KEYS.end, KEYS.text].map(take);
  const text = textIn(written).trim().normalize('NFC');
  const hasOffsets = start !== undefined || end !== undefined;
  // Where no key is known, the keys may be the entities' own words.
  const keys = (label ?? start ?? written) ? ` Its keys are ${quoteList(Object.keys(record), 8)}.` : '';
  if (label === undefined || (!hasOffsets && text === ''))
    throw new BadValue(
      `a span has ${label === undefined ? 'no label' : 'neither offsets nor a text'}.${keys} ${FORMS}`,
    );
  return {
    label: Array.isArray(label) && label.length === 1 ? label[0] : label,
    offsets: hasOffsets ? offsetsOf(start, end) : undefined,
    text: text || undefined,
  };
}

export function writtenSpan(item: unknown): WrittenSpan {
  if (isRecord(item)) return fromRecord(item);
  if (!Array.isArray(item)) throw new BadValue(`a plain value stands among the spans. ${FORMS}`);
  if (item.length !== 3)
    throw new BadValue(
      `a span is a list of ${item.length} values, not 3. ${FORMS} If these are a token's scores, give the tag of the highest.`,
    );
  const [start, end, label] = item;
  return { label, offsets: offsetsOf(start, end) };
}

import { cached } from '../../data/cached.js';
import { type LabelColumn, ListBuilder } from '../../input/cells/label-column.js';
import { classOf, isIgnored } from '../../input/labels/label-options.js';
import { neighbourFinder } from '../items/items.js';
import type { Truth } from './span-files.js';
import { extentOf, type Span, type SpansByRow, spanAt, WIDTH } from './spans.js';

export function spansIn({ values, codes, sets }: LabelColumn): SpansByRow {
  return (row) => {
    const spans: Span[] = [];
    if (sets?.details)
      for (let item = sets.starts[codes[row]]; item < sets.starts[codes[row] + 1]; item++)
        spans.push(spanAt(sets.details.values, item, values[sets.members[item]]));
    return spans;
  };
}

/** A tokenizer may count the space before a word as a part of it. */
function trimmed(spans: Span[], text?: string): Span[] {
  if (!text) return spans;
  // Offsets count code points, as Python does.
  const characters = /[\ud800-\udbff]/.test(text) ? [...text] : text;
  const isSpace = (offset: number): boolean => characters[offset]?.trim() === '';
  for (const span of spans) {
    while (span.start + 1 < span.end && isSpace(span.start)) span.start++;
    while (span.start + 1 < span.end && isSpace(span.end - 1)) span.end--;
  }
  return spans;
}

export const liesInside = (span: Span, other: Span): boolean =>
  other.end === 0 ? span.start === other.start : span.start >= other.start && span.end <= other.end;

/**
 * A column of the spans that count, sorted so that their order in a row changes nothing. Offsets point into `written.texts`.
 * A true span whose type is ignored is left out, and so is any predicted span inside it. Without `truth`, these are the true spans.
 */
export function spanColumn(column: LabelColumn, spansOf: SpansByRow, written: Truth, truth?: SpansByRow): LabelColumn {
  const [{ codes, places }, { texts, labelOptions }] = [column, written];
  const list = new ListBuilder('span', () => places[0], WIDTH);
  const types = new Map<string, { name: string; isIgnored: boolean }>();
  const typeOf = ({ label }: Span): { name: string; isIgnored: boolean } =>
    cached(types, label, () => ({ name: classOf(label, labelOptions), isIgnored: isIgnored(label, labelOptions) }));
  const inOrder = (a: Span, b: Span): number =>
    a.start - b.start || a.end - b.end || (typeOf(a).name < typeOf(b).name ? -1 : 1);
  for (let row = 0; row < codes.length; row++) {
    const ignored = truth && labelOptions.ignored.size > 0 ? truth(row).filter((span) => typeOf(span).isIgnored) : [];
    const neighbours = neighbourFinder(trimmed(ignored, texts[row]), extentOf);
    for (const span of trimmed(spansOf(row), texts[row]).sort(inOrder)) {
      const isLeftOut = truth ? neighbours(span).some((other) => liesInside(span, other)) : typeOf(span).isIgnored;
      if (!isLeftOut && typeOf(span).name !== 'O')
        list.add(list.dictionary.codeOf(span.label), [span.start, span.end, span.tokens]);
    }
    list.endRow();
  }
  return list.finish();
}

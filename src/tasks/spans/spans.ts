import { errorNames, ItemAnswers } from '../items/answers.js';
import type { Extent, Items } from '../items/items.js';

/** How a file says where a span is. Spans of different forms cannot be compared. */
export type SpanForm = 'tags' | 'offsets' | 'texts';

/**
 * A span's numbers, which saved baselines keep as they are.
 * - Tags: the first token, the token after the last, and the sentence's length in tokens.
 * - Offsets: the first character, the character after the last, and 0.
 * - Texts: the text's hash, 0 and 0.
 */
const [START, END, TOKENS] = [0, 1, 2];
export const WIDTH = 3;

export interface Span {
  label: string;
  start: number;
  end: number;
  tokens: number;
}

/** Gives each row's spans. */
export type SpansByRow = (row: number) => Span[];

export function spanAt(details: Float64Array, item: number, label: string): Span {
  const at = item * WIDTH;
  return { label, start: details[at + START], end: details[at + END], tokens: details[at + TOKENS] };
}

export function formOf({ end, tokens }: Span): SpanForm {
  return tokens > 0 ? 'tags' : end > 0 ? 'offsets' : 'texts';
}

/** A text has no end, and overlaps only its equals. */
export const extentOf = ({ start, end }: Span): Extent => [start, end || start + 1];

export class SpanAnswers extends ItemAnswers {
  protected readonly nearOverlap = Number.MIN_VALUE;
  readonly errorNames: ItemAnswers['errorNames'];

  constructor(size: number, items: Items, iou: number, form: SpanForm) {
    super(size, items, iou);
    const ofPlaces = form !== 'texts' && { place: 'wrong boundary' };
    this.errorNames = errorNames({ ...ofPlaces, both: 'wrong class and boundary' });
  }

  protected extent(item: number): Extent {
    return extentOf(spanAt(this.items.details, item, ''));
  }

  protected overlap(predicted: number, truth: number): number {
    const { details } = this.items;
    const [a, b] = [predicted * WIDTH, truth * WIDTH];
    if (details[a + END] === 0) return Number(details[a + START] === details[b + START]);
    const shared = Math.min(details[a + END], details[b + END]) - Math.max(details[a + START], details[b + START]);
    const whole = Math.max(details[a + END], details[b + END]) - Math.min(details[a + START], details[b + START]);
    return Math.max(0, shared) / whole;
  }
}

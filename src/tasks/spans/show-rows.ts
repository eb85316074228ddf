import { ABSENT } from '../../data/tally.js';
import type { GateInput } from '../../gate/gate-input.js';
import type { RowOutcome } from '../../gate/row-outcomes.js';
import { shorten } from '../../text/text.js';
import type { ItemTask } from '../items/counting.js';
import { itemsOf } from '../items/items.js';
import type { Sentence } from './sentences.js';
import { formOf, type Span, spanAt } from './spans.js';

/** The characters that are shown on each side of an entity, and of a span itself. */
const CONTEXT = 40;
const LONGEST_SPAN = 80;
const MOST_SPANS = 3;

/** The tokens that tags count, or none if the file's tokens are others. A dropped piece such as `##ing` joins its word. */
export function keptTokens(tokens: string[], kept: boolean[]): string[] {
  if (tokens.length !== kept.length) return tokens.length === kept.filter(Boolean).length ? tokens : [];
  const words: string[] = [];
  for (const [place, token] of tokens.entries())
    if (kept[place]) words.push(token);
    else if (token.startsWith('##') && words.length > 0) words[words.length - 1] += token.slice(2);
  return words;
}

/** Finds spans in one sentence, which may be unknown. */
class Passage {
  /** Offsets count code points, as Python does. */
  private readonly units: string[];
  private readonly gap: string;

  constructor(
    sentence: Sentence,
    private readonly texts: Map<number, string>,
  ) {
    this.units = [...sentence];
    this.gap = typeof sentence === 'string' ? '' : ' ';
  }

  textOf(span: Span): string {
    const { start, end } = span;
    if (formOf(span) === 'texts') return this.texts.get(start) ?? '(not saved)';
    if (end <= this.units.length) return this.between(start, end);
    if (formOf(span) === 'offsets') return `offsets ${start} to ${end}`;
    return end - start === 1 ? `token ${end}` : `tokens ${start + 1} to ${end}`;
  }

  touches(a: Span, b: Span): boolean {
    if (formOf(a) !== 'texts') return a.start < b.end && b.start < a.end;
    const [first, second] = [a, b].map((span) => this.textOf(span).toLowerCase());
    return first.includes(second) || second.includes(first);
  }

  /** The sentence near a span, with the span in brackets. */
  around(span: Span): string {
    const [whole, own] = [this.between(0), this.textOf(span)];
    const isPlaced = formOf(span) !== 'texts' && span.end <= this.units.length;
    const at = isPlaced ? this.between(0, span.end).length - own.length : whole.indexOf(own);
    if (at < 0) return cutAfter(whole, 2 * CONTEXT);
    return `${cutBefore(whole.slice(0, at), CONTEXT)}[${shorten(own, LONGEST_SPAN)}]${cutAfter(whole.slice(at + own.length), CONTEXT)}`;
  }

  private between(start: number, end?: number): string {
    return this.units.slice(start, end).join(this.gap);
  }
}

// Both cut at a space where there is one near, and never inside a character.
const cutAfter = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most).replace(/(?<=\s)\S{1,15}$|\p{Cs}$/u, '')}…`;
const cutBefore = (text: string, most: number): string =>
  text.length <= most ? text : `…${text.slice(-most).replace(/^\S{1,15}(?=\s)|^\p{Cs}/u, '')}`;

/** An example's sentence, and what the truth and each model marked where its entity is. */
export function shownSpans(
  { row, index, item, answers }: RowOutcome,
  { dataset, classes }: GateInput,
  sentence: Sentence | undefined,
  texts: Map<number, string>,
): Record<string, string> {
  const { items } = dataset.task as ItemTask;
  const spanOf = (at: number): Span => spanAt(items.details, at, classes.names[items.classes[at]]);
  const entity = spanOf(index === ABSENT ? (item as number) : itemsOf(items, dataset.truth[row])[index]);
  const passage = new Passage(sentence ?? '', texts);
  const marked = (answer: number): string => {
    const spans = itemsOf(items, answer)
      .map(spanOf)
      .filter((span) => passage.touches(span, entity));
    const shown = spans
      .slice(0, MOST_SPANS)
      .map((span) => `${shorten(passage.textOf(span), LONGEST_SPAN)} (${span.label})`);
    return [...shown, ...(spans.length > MOST_SPANS ? ['…'] : [])].join(', ') || '(nothing)';
  };
  return {
    ...(sentence !== undefined && { sentence: passage.around(entity) }),
    'truth marks': marked(dataset.truth[row]),
    ...(answers.baseline !== null && { 'baseline marks': marked(answers.baseline) }),
    'model marks': marked(answers.prediction),
  };
}

import { cached } from '../../data/cached.js';
import { ABSENT } from '../../data/rows.js';
import type { GateInput } from '../../gate/gate-input.js';
import { membersOf } from '../../input/cells/label-column.js';
import { shorten } from '../../text/text.js';
import { type Examples, withErrors } from '../items/error-tables.js';
import { itemsOf, neighbourFinder } from '../items/items.js';
import { sentencesAt, tokensIn } from './sentences.js';
import type { SpanFile, Truth } from './span-files.js';
import { extentOf, formOf, type Span, type SpanAnswers, spanAt } from './spans.js';
import { ignoredTags } from './tags.js';
import { textIn } from './written-span.js';

/** The characters that are shown on each side of an entity, and of a span itself. */
const CONTEXT = 40;
const LONGEST_SPAN = 80;
const MOST_SPANS = 3;

/** A sentence's tokens, or its code points as Python counts them, and what stands between two. */
interface Sentence {
  units: string[];
  space: string;
}

/** The tokens that tags count, or none if the file's tokens are others. A dropped piece such as `##ing` joins its word. */
function keptTokens(tokens: string[], kept: boolean[]): string[] {
  if (tokens.length !== kept.length) return tokens.length === kept.filter(Boolean).length ? tokens : [];
  const words: string[] = [];
  for (const [index, token] of tokens.entries())
    if (kept[index]) words.push(token);
    else if (token.startsWith('##') && words.length > 0) words[words.length - 1] += token.slice(2);
  return words;
}

async function sentencesOf(truth: Truth, examples: Examples): Promise<(row: number) => Sentence> {
  const { file, form, sentences, texts, labelOptions } = truth;
  const rows = Array.from(examples.values(), ({ row }) => row);
  if (form !== 'tags') {
    const found = form === 'texts' && sentences ? await sentencesAt(sentences, rows, textIn) : texts;
    return (row) => ({ units: [...(found[row] ?? '')], space: '' });
  }
  const tokens = sentences ? await sentencesAt(sentences, rows, tokensIn) : [];
  const isIgnored = ignoredTags(file, labelOptions);
  const keptIn = (row: number): boolean[] => Array.from(membersOf(file, row), (code) => !isIgnored[code]);
  return (row) => ({ units: keptTokens(tokens[row] ?? [], keptIn(row)), space: ' ' });
}

// Both cut at a space where there is one near, and never inside a character.
const cutAfter = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most).replace(/(?<=\s)\S{1,15}$|\p{Cs}$/u, '')}…`;
const cutBefore = (text: string, most: number): string =>
  text.length <= most ? text : `…${text.slice(-most).replace(/^\S{1,15}(?=\s)|^\p{Cs}/u, '')}`;

/** Where a span is, which gives away none of its words. */
function positionOf(span: Span): string {
  const { start, end } = span;
  if (formOf(span) === 'offsets') return `offsets ${start} to ${end}`;
  return end - start === 1 ? `token ${end}` : `tokens ${start + 1} to ${end}`;
}

/** The sentence near a span, with the span's words in brackets. */
function around({ units, space }: Sentence, span: Span, words: string): string {
  const bracketed = (before: string, after: string): string =>
    `${cutBefore(before, CONTEXT)}[${shorten(words, LONGEST_SPAN)}]${cutAfter(after, CONTEXT)}`;
  const { start, end } = span;
  if (formOf(span) !== 'texts' && end <= units.length)
    return bracketed(
      [...units.slice(Math.max(0, start - CONTEXT - 1), start), ''].join(space),
      ['', ...units.slice(end, end + CONTEXT + 1)].join(space),
    );
  const text = units.join(space);
  const at = text.indexOf(words);
  return at < 0 ? cutAfter(text, 2 * CONTEXT) : bracketed(text.slice(0, at), text.slice(at + words.length));
}

/** Names a sentence by its first line, and by its file where there are several. */
function lineOf({ codes, table: { parts, positions } }: SpanFile, row: number): string {
  const file = parts.length > 1 ? `${parts.findLast(({ firstRow }) => firstRow <= codes[row])?.file.shown}, ` : '';
  return `${file}line ${positions[codes[row]]}`;
}

/** Gives each example its sentence, and what each side marks there. */
export async function showSpans(examples: Examples, { dataset, classes }: GateInput, truth: Truth): Promise<void> {
  const { items } = dataset.answers as SpanAnswers;
  const hasPlaces = truth.form !== 'texts';
  const shownAs = truth.sentences?.shownAs;
  const sentenceAt = await sentencesOf(truth, examples);
  const [sentences, finders] = [new Map<number, Sentence>(), new Map<number, (span: Span) => Span[]>()];
  const spanOf = (item: number): Span => spanAt(items.details, item, classes.names[items.classes[item]]);

  for (const [example, { row, index, answers }, error] of withErrors(examples, dataset)) {
    const sentence = cached(sentences, row, () => sentenceAt(row));
    const span = spanOf(index === ABSENT ? error.item : error.trueItem);
    const wordsOf = (each: Span): string => {
      if (!hasPlaces) return truth.words.get(each.start) ?? '(not saved)';
      const { units, space } = sentence;
      return each.end <= units.length ? units.slice(each.start, each.end).join(space) : positionOf(each);
    };
    const touches = (other: Span): boolean => {
      if (hasPlaces) return other.start < span.end && span.start < other.end;
      const [first, second] = [other, span].map((each) => wordsOf(each).toLowerCase());
      return first.includes(second) || second.includes(first);
    };
    const marksOf = (answer: number): string => {
      const neighbours = cached(finders, answer, () => neighbourFinder(itemsOf(items, answer).map(spanOf), extentOf));
      const spans = neighbours(span).filter(touches);
      const marks = spans.slice(0, MOST_SPANS).map((each) => `${shorten(wordsOf(each), LONGEST_SPAN)} (${each.label})`);
      return [...marks, ...(spans.length > MOST_SPANS ? ['…'] : [])].join(', ') || '(nothing)';
    };
    const quotes = {
      ...(truth.sentences && { [shownAs ?? 'sentence']: around(sentence, span, wordsOf(span)) }),
      'truth marks': marksOf(dataset.truth[row]),
      ...(answers.baseline !== null && { 'baseline marks': marksOf(answers.baseline) }),
      'model marks': marksOf(answers.prediction),
    };
    const wordless = {
      ...(hasPlaces && { position: positionOf(span) }),
      ...(error.kind === 'both' && index !== ABSENT && { 'marked as': spanOf(error.item).label }),
    };
    if (shownAs === undefined) example.quotes = quotes;
    example.shown = { ...example.shown, ...(shownAs ? quotes : wordless) };
    if (truth.file.isConll) example.id = lineOf(truth.file, row);
  }
}

import { isRecord } from '../../formats/reader.js';
import { SentenceColumn } from '../../formats/text/conll.js';
import type { AnswerBuilder, Place } from '../../input/cells/answer-format.js';
import { BadValue, textOf } from '../../input/cells/cells.js';
import { type LabelColumn, ListBuilder } from '../../input/cells/label-column.js';
import { LIST_REMEDY, startsPrinted } from '../../input/cells/printed-list.js';
import { quote } from '../../text/text.js';
import { listIn } from '../items/list-cells.js';
import { type SpanForm, WIDTH } from './spans.js';
import { textHash, writtenSpan } from './written-span.js';

/**
 * A column as its file has it. Tags stay tags, without numbers, until the truth says which tokens count.
 * Other spans have a start, an end and a hash, of which those that the file lacks are 0.
 */
export interface WrittenColumn extends LabelColumn {
  /** The forms that all its spans have, the most exact first. An empty column has every form. */
  forms: SpanForm[];
  /** The spans' texts, by their hashes. */
  texts: Map<number, string>;
  isConll: boolean;
}

const isSpan = (item: unknown): boolean => isRecord(item) || Array.isArray(item);

/** Fills a column with each row's tags, or with its spans. */
export class SpanCells implements AnswerBuilder {
  private readonly list: ListBuilder;
  private readonly texts = new Map<number, string>();
  private forms: SpanForm[] = ['tags', 'offsets', 'texts'];
  private isConll = false;
  /** How many lines below its row's first the tag stands that is being read. */
  private ahead = 0;
  /** The rows that are one tag, and in no list. */
  private bareRows = 0;
  private longest = 0;

  constructor(
    private readonly what: string,
    place: Place,
  ) {
    this.list = new ListBuilder(what, () => place(this.ahead), WIDTH);
  }

  push(cell: unknown): void {
    const items = this.itemsOf(cell);
    this.isConll = cell instanceof SentenceColumn;
    this.longest = Math.max(this.longest, items.length);
    if (isSpan(items[0])) for (const item of items) this.addSpan(item);
    else if (items.length > 0) this.addTags(items);
    this.list.endRow();
  }

  finish(): WrittenColumn {
    const { forms, texts, isConll } = this;
    if (this.bareRows > 1 && this.longest === 1)
      throw new BadValue(
        `each row's ${this.what} is a single value, but \`task: spans\` needs whole sentences. Give a list for each sentence, ` +
          'or CoNLL columns: tabs or spaces between them, and a blank line after each sentence.',
      );
    return { ...this.list.finish(), isOrdered: this.longest > 0 && forms[0] === 'tags', forms, texts, isConll };
  }

  private itemsOf(cell: unknown): unknown[] {
    const list = listIn(cell, this.what);
    if (list === undefined) return this.wordsOf(textOf(cell, this.what).trim());
    if (!Array.isArray(list)) {
      // Any other key may be an entity's own words.
      const key = Object.entries(list as object).find(([, value]) => Array.isArray(value) && isSpan(value[0]))?.[0];
      const remedy = key
        ? `Add a path such as ${quote(`.${key}`)} to the column's name.`
        : 'Put each row’s spans in a list, or add the path of their list to the column’s name.';
      throw new BadValue(`the ${this.what} is an object, not a list. ${remedy}`);
    }
    // A batch of one sentence.
    const [first] = list;
    const isBatch = list.length === 1 && Array.isArray(first) && (first.length === 0 || isRecord(first[0]));
    return isBatch ? first : list;
  }

  /** Tags with spaces or commas between them, or a list without quotes as Spark prints it. */
  private wordsOf(text: string): string[] {
    const bare = /^\[([^[\]{}'"]*)\]$/.exec(text)?.[1];
    if (bare === undefined && (startsPrinted(text) || /[[{]/.test(text)))
      throw new BadValue(`the ${this.what} cannot be read as a list. ${LIST_REMEDY}`);
    const words = (bare ?? text).split(/[\s,]+/).filter(Boolean);
    if (bare === undefined && words.length === 1) this.bareRows++;
    return words;
  }

  private addTags(tags: unknown[]): void {
    this.keepForms(['tags']);
    for (let token = 0; token < tags.length; token++) {
      if (isSpan(tags[token])) throw new BadValue(`the ${this.what} mixes tags and spans. Give one of the two.`);
      this.ahead = this.isConll ? token : 0;
      this.list.add(this.list.dictionary.codeOf(tags[token]));
    }
    this.ahead = 0;
  }

  private addSpan(item: unknown): void {
    const { label, offsets, text } = writtenSpan(item);
    this.keepForms(offsets && text ? ['offsets', 'texts'] : [offsets ? 'offsets' : 'texts']);
    const code = this.list.dictionary.codeOf(label);
    if (this.list.dictionary.values[code].trim() === '')
      throw new BadValue('a span has an empty label. Give it its type, or leave it out.');
    const hash = text ? textHash(text) : 0;
    if (text) this.texts.set(hash, text);
    this.list.add(code, [...(offsets ?? [0, 0]), hash]);
  }

  private keepForms(forms: SpanForm[]): void {
    const shared = this.forms.filter((form) => forms.includes(form));
    if (shared.length === 0)
      throw new BadValue(
        `the ${this.what} has ${forms[0]} here, but ${this.forms[0]} before. Write every row's spans in the same way.`,
      );
    this.forms = shared;
  }
}

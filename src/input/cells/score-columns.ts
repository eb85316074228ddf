import { LIMITS } from '../../data/limits.js';
import { GrowableArray } from '../../data/rows.js';
import { isRecord } from '../../formats/reader.js';
import { formatCount, plural, quote } from '../../text/text.js';
import type { Reading } from './answer-format.js';
import { BadValue, decoded, numberOf, shownValue, textOf } from './cells.js';
import { LIST_REMEDY, printedValue, startsPrinted, withoutBatch } from './printed-list.js';

/** Scores as they were written, row after row. */
export interface ScoreColumns {
  /** Null when the scores came as a list of bare numbers in one column. */
  names: string[] | null;
  /** The names were found in another column, and have one order in all rows. So the scores can go by position too. */
  mayGoByPosition?: boolean;
  width: number;
  values: Float64Array;
}

type NamedScore = [label: string, score: unknown];

const NAME_KEY = /^(display_?)?(label|class|name|categor(y|ie))(e?s)?$/i;
const SCORE_KEY = /score|prob|conf|logit/i;

/** What a cell of scores, or of their names, holds once a printed list is read. */
export function scoreCell(cell: unknown): unknown {
  const value = decoded(cell);
  if (typeof value !== 'string') return withoutBatch(value);
  const text = value.trim();
  return withoutBatch(printedValue(text, 'row of scores') ?? text);
}

export function isNumberList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && value.every((item) => numberOf(item) !== null);
}

const isText = (value: unknown): boolean => typeof decoded(value) === 'string' && numberOf(value) === null;

function zipScores(names: unknown, scores: unknown): NamedScore[] {
  const [labels, values] = [names, scores].map((list) => (Array.isArray(list) ? list : []));
  if (labels.length !== values.length)
    throw new BadValue(
      `this row has ${plural(labels.length, 'class name')} beside ${plural(values.length, 'score')}. Give each score its name.`,
    );
  return labels.map((label, index) => [textOf(label, 'name of a score'), values[index]]);
}

function fieldsOf(item: Record<string, unknown>): [name: unknown, score: unknown] | null {
  const [name, score] = [NAME_KEY, SCORE_KEY].map((pattern) => Object.keys(item).find((key) => pattern.test(key)));
  return name && score ? [item[name], item[score]] : null;
}

function fromRecord(cell: Record<string, unknown>): NamedScore[] | null {
  const [names, scores] = fieldsOf(cell) ?? [];
  if (Array.isArray(names)) return zipScores(names, scores);
  return 'label' in cell && 'score' in cell ? null : Object.entries(cell);
}

function fromItem(item: unknown): NamedScore {
  const pair = isRecord(item) ? fieldsOf(item) : (item as unknown[]);
  if (pair?.length !== 2)
    throw new BadValue('an item in the list of scores is not a label with its score. Write each as `{label, score}`.');
  const isFraction = (value: unknown): boolean => !Number.isInteger(numberOf(value) ?? 0);
  const [label, score] = isText(pair[1]) || (!isRecord(item) && isFraction(pair[0])) ? pair.toReversed() : pair;
  return [textOf(label, 'name of a score'), score];
}

/**
 * Scores that name their classes: `{ class: score }`, a list of `{ label, score }` or of pairs, or a list of names and
 * a list of scores in one object or tuple. Null for anything else.
 */
function namedScores(cell: unknown): NamedScore[] | null {
  if (isRecord(cell)) return fromRecord(cell);
  if (!Array.isArray(cell) || cell.length === 0 || !cell.every((item) => isRecord(item) || Array.isArray(item)))
    return null;
  const [names, scores] = cell;
  if (cell.length === 2 && Array.isArray(names) && names.every(isText) && isNumberList(scores))
    return zipScores(names, scores);
  // Rows of one number each are a column vector, and no pairs.
  return cell.every((item) => Array.isArray(item) && item.length === 1) ? null : cell.map(fromItem);
}

export class ScoreBuilder {
  private readonly values = new GrowableArray(Float64Array);
  private width = 0;
  private indices: Map<string, number> | null = null;
  private namesMove = false;

  constructor(private readonly reading: Reading) {}

  /** With `hasScoreNames`, a row's two cells are a list of scores and a list of their names. */
  push(cells: unknown[]): void {
    const { hasScoreNames, decimalComma, likelyRows } = this.reading;
    const start = this.values.length;
    if (hasScoreNames) this.addNamed(zipScores(scoreCell(cells[1]), scoreCell(cells[0])));
    else if (cells.length > 1) for (let at = 0; at < cells.length; at++) this.add(cells[at], decimalComma);
    else this.addCell(cells[0], decimalComma);
    const width = this.values.length - start;
    if (start === 0) this.values.reserve(Math.min(width * likelyRows, LIMITS.scores));
    this.width ||= width;
    if (width !== this.width || width === 0) throw this.uneven(width);
    if (this.values.length > LIMITS.scores)
      throw new BadValue(
        `there are over ${formatCount(LIMITS.scores)} scores, which is the limit. Leave the scores out, or evaluate a sample of the rows.`,
      );
  }

  finish(): ScoreColumns {
    const { width, reading } = this;
    const names = this.indices ? [...this.indices.keys()] : reading.names;
    const mayGoByPosition = reading.hasScoreNames && !this.namesMove;
    return { names: names.length === width ? names : null, mayGoByPosition, width, values: this.values.finish() };
  }

  private uneven(width: number): BadValue {
    return new BadValue(
      `this row has ${width} scores, but the first has ${this.width}. Give every row a score for each class.`,
    );
  }

  private addCell(cell: unknown, decimalComma = false): void {
    const items = typeof cell === 'number' ? cell : scoreCell(cell);
    const named = typeof items === 'object' ? namedScores(items) : null;
    if (named) this.addNamed(named);
    else if (Array.isArray(items)) for (let index = 0; index < items.length; index++) this.add(items[index]);
    else this.add(items, decimalComma);
  }

  private addNamed(scores: NamedScore[]): void {
    this.indices ??= new Map(scores.map(([label], index) => [label, index]));
    const { indices } = this;
    if (this.width > 0 && scores.length !== indices.size) throw this.uneven(scores.length);
    const inOrder: unknown[] = new Array(indices.size);
    for (const [written, [label, score]] of scores.entries()) {
      const index = indices.get(label);
      if (index === undefined)
        throw new BadValue(
          `${quote(label)} has a score here, but none in the first row. Give every row a score for every class. In transformers, \`top_k=None\` does that.`,
        );
      if (index in inOrder) throw new BadValue(`${quote(label)} has two scores in this row. Give each class one.`);
      this.namesMove ||= index !== written;
      inOrder[index] = score;
    }
    for (const score of inOrder) this.add(score);
  }

  private add(value: unknown, decimalComma = false): void {
    const score = numberOf(value, decimalComma) ?? numberOf([scoreCell(value)].flat(2).join(' '));
    if (score === null) {
      const remedy = startsPrinted(String(value)) ? LIST_REMEDY : 'Write one such as 0.25.';
      throw new BadValue(`the score ${shownValue(value)} is not a finite number. ${remedy}`);
    }
    this.values.push(score);
  }
}

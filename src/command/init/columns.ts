import { isMissing } from '../../data/labels.js';
import { Enough, isNumbered, type Reader } from '../../formats/reader.js';
import { SentenceColumn } from '../../formats/text/conll.js';
import { areTags } from '../../formats/text/conll-layout.js';
import { decoded, numberOf } from '../../input/cells/cells.js';
import { isId, isIndex, isLabel, mayBeId } from '../../input/columns/column-names.js';
import { InputError } from '../../text/errors.js';

import { saysPredicted, saysTrue } from './names.js';

export const SAMPLE_ROWS = 2000;
const MOST_COLUMNS = 2000;
/** Of a wide file, fewer rows are kept. */
const MOST_CELLS = 40_000;
const MOST_ITEMS = 100;
const LONGEST_CELL = 1000;

/** A column, as far as its first rows show it. */
export interface Column {
  name: string;
  holds: 'labels' | 'probabilities' | 'spans' | 'lists' | 'numbers' | 'other';
  /** What its name suggests. A `label` may be on either side. */
  says: 'predicted' | 'true' | 'label' | null;
  cells: string[];
  /** The different cells, spelt so that `1.0` and `1`, or `True` and `true`, are one. For spans, the different tags. */
  values: Set<string>;
}

export interface Sample {
  columns: Column[];
  /** Null when the file goes on past the sample, and does not state its length. */
  rows: number | null;
}

/** The start of a list of offsets, or of texts with their labels. */
const SPAN_LIST = /^\[\s*([[(]\d+,\s*\d+,\s*\W?\p{L}|\{(?=[^}]*\b(label|type|entity))[^}]*\b(start|text\b|word\b))/u;

/** The tags in cells that each hold a sentence's. Empty for spans in another form, and null for cells of anything else. */
function tagsIn(cells: string[]): Set<string> | null {
  if (cells.some((cell) => SPAN_LIST.test(cell))) return new Set();
  if (!cells.some((cell) => /\b[BIESLU]-/.test(cell))) return null;
  const words = cells.flatMap((cell) => cell.match(/[^\s,'"[\]]+/g) ?? []);
  const tags = [...new Set(words)];
  return words.length > cells.length && areTags(tags) ? new Set(tags.filter((tag) => tag !== 'O')) : null;
}

function columnOf(name: string, cells: string[], decimalComma?: boolean): Column {
  const says = saysPredicted(name) ? 'predicted' : saysTrue(name) ? 'true' : isLabel(name) ? 'label' : null;
  const tags = tagsIn(cells);
  if (tags) return { name, says, holds: 'spans', cells, values: tags };
  const plainOf = new Map(
    [...new Set(cells)].map((cell) => [cell, String(numberOf(cell, decimalComma) ?? cell.trim())]),
  );
  const values = new Set([...plainOf.values()].filter((cell) => !isMissing(cell)).map((cell) => cell.toLowerCase()));
  const numbers = [...values].map(Number);
  let holds: Column['holds'] = values.size > 0 && values.size <= Math.max(20, cells.length / 2) ? 'labels' : 'other';
  if (isId(name) || isIndex(name) || mayBeId(name)) holds = 'other';
  else if (values.size > 0 && [...values].every((value) => /^\[.*[\]\s,]$/s.test(value))) holds = 'lists';
  else if (numbers.every(Number.isFinite) && !numbers.every(Number.isInteger))
    holds = numbers.every((number) => number >= 0 && number <= 1) ? 'probabilities' : 'numbers';
  return { name, says, holds, cells: cells.map((cell) => plainOf.get(cell) as string), values };
}

/** Of an object only the keys matter, and of a long text only the start. */
function cellText(cell: unknown): string {
  const value = cell instanceof SentenceColumn ? cell.fields : (decoded(cell) ?? '');
  if (Array.isArray(value)) return `[${value.slice(0, MOST_ITEMS).map(cellText).join()}]`;
  if (typeof value === 'object') return `{${Object.keys(value).join()}}`;
  return String(value).length > LONGEST_CELL
    ? String(value)
        .slice(0, LONGEST_CELL)
        .replace(/[^\s,]*$/, '')
    : String(value);
}

export async function sampleOf(reader: Reader): Promise<Sample> {
  const names = isNumbered(reader) ? [] : reader.columns.slice(0, MOST_COLUMNS);
  const cells = names.map((): string[] => []);
  let rows = 0;
  try {
    await reader.read(names.length > 0 ? [...names.keys()] : [0], (values) => {
      if (rows * names.length < MOST_CELLS)
        for (const [column, own] of cells.entries()) own.push(cellText(values[column]));
      if (++rows === SAMPLE_ROWS) throw new Enough();
    });
  } catch (error) {
    // A fault is left for the evaluation to report, with its line.
    if (!(error instanceof InputError)) throw error;
  }
  return {
    columns: names.map((name, column) => columnOf(name, cells[column], reader.decimalComma)),
    rows: reader.rows ?? (rows < SAMPLE_ROWS ? rows : null),
  };
}

/** Whether two columns could hold the same classes: at least half of the values of one are in the other. */
export function shareClasses(first: Column, second: Column): boolean {
  const common = [...first.values].filter((value) => second.values.has(value)).length;
  const areLabels = first.holds === second.holds && ['labels', 'spans'].includes(first.holds);
  return areLabels && common * 2 >= Math.min(first.values.size, second.values.size);
}

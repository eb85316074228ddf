import type { Dataset, NamedColumn, NumericColumn } from '../data/dataset.js';
import { firstRepeat } from '../data/labels.js';
import { LIMITS } from '../data/limits.js';
import { parseDecimal } from '../text/numbers.js';
import { formatCount, InputError, quote, quoteLong } from '../text/text.js';
import { withoutQuotes } from './rules/conditions.js';

// The columns of `per` and `slice-by`: plain, cut into bands, or crossed.

const AND = ' and ';

/** For each column, the edges between its bands. */
export type Bands = Map<string, number[]>;

export function parseBands(lines: string[]): Bands {
  const bands: Bands = new Map();
  for (const line of lines) {
    const [, written = '', list = ''] = /^(.+?)\s*=([^=]*)$/.exec(line) ?? [];
    const column = withoutQuotes(written);
    const edges = list.split(',').map((edge) => parseDecimal(edge.trim()) ?? Number.NaN);
    if (!edges.every((edge, index) => edge > (edges[index - 1] ?? -Infinity)) || edges.length > LIMITS.sliceValues)
      throw new InputError(
        `\`bands\` has ${quoteLong(line)}, but takes a column and rising numbers, such as \`age=25,45,65\`.`,
      );
    if (bands.has(column)) throw new InputError(`\`bands\` names ${quote(column)} twice. Give it one line.`);
    bands.set(column, edges);
  }
  return bands;
}

/** Every column that a name could stand for: `a and b` is one column if a file has it, and otherwise two. */
export function possibleColumns(name: string): string[] {
  const words = name.split(AND);
  return words.flatMap((_, start) =>
    words.slice(start).map((_, more) => words.slice(start, start + more + 1).join(AND)),
  );
}

function banded({ name, values }: NumericColumn, edges: number[]): NamedColumn {
  const between = edges.slice(1).map((edge, index) => `${edges[index]} to < ${edge}`);
  const codes = new Uint16Array(values.length);
  for (let row = 0; row < codes.length; row++) {
    let band = 0;
    while (band < edges.length && values[row] >= edges[band]) band++;
    codes[row] = Number.isNaN(values[row]) ? edges.length + 1 : band;
  }
  return { name, values: [`< ${edges[0]}`, ...between, `>= ${edges.at(-1)}`, ''], codes };
}

function crossed(a: NamedColumn, b: NamedColumn): NamedColumn {
  const name = a.name + AND + b.name;
  const keyOf = (row: number): number => a.codes[row] * b.values.length + b.codes[row];
  const used = new Set<number>();
  for (let row = 0; row < a.codes.length && used.size <= LIMITS.sliceValues; row++) used.add(keyOf(row));
  if (used.size > LIMITS.sliceValues)
    throw new InputError(
      `${quote(name)} has over ${formatCount(LIMITS.sliceValues)} slices, which is the limit. Cross fewer columns, or use \`bands\`.`,
    );
  const keys = [...used].sort((x, y) => x - y);
  const codes = new Map(keys.map((key, code) => [key, code]));
  const pairs = keys.map((key) => [a.values[Math.floor(key / b.values.length)], b.values[key % b.values.length]]);
  const plain = pairs.map((pair) => pair.join(AND));
  // `x and y` with `z`, and `x` with `y and z`, are two slices.
  const values = firstRepeat(plain) ? pairs.map((pair) => pair.map((text) => JSON.stringify(text)).join(AND)) : plain;
  return { name, values, codes: new Uint16Array(a.codes.length).map((_, row) => codes.get(keyOf(row)) ?? 0) };
}

type Part = NamedColumn | NumericColumn | string;

/** The dataset's columns that a name stands for, the longest names first. A part that it lacks is given as text. */
export function partsOf({ columns, numericColumns }: Dataset, name: string, bands: Bands): Part[] {
  const words = name.split(AND);
  const lacking = (parts: Part[]): number => parts.filter((part) => typeof part === 'string').length;
  // For each word, the best reading of the name from there on.
  const readings: Part[][] = [...words.map(() => []), []];
  for (let start = words.length - 1; start >= 0; start--) {
    readings[start] = [words[start], ...readings[start + 1]];
    for (let end = start + 1; end <= words.length; end++) {
      const wanted = words.slice(start, end).join(AND);
      const column = (bands.has(wanted) ? numericColumns : columns).find((each) => each.name === wanted);
      if (column && lacking(readings[end]) <= lacking(readings[start])) readings[start] = [column, ...readings[end]];
    }
  }
  return readings[0];
}

/** Null when the dataset lacks one of the columns. */
export function sliceColumnOf(dataset: Dataset, name: string, bands: Bands): NamedColumn | null {
  const parts = partsOf(dataset, name, bands);
  if (!parts.every((part) => typeof part !== 'string')) return null;
  return parts.map((part) => ('codes' in part ? part : banded(part, bands.get(part.name) ?? []))).reduce(crossed);
}

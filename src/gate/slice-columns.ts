import type { Dataset, NamedColumn, NumericColumn } from '../data/dataset.js';
import { LIMITS } from '../data/limits.js';
import { InputError } from '../text/errors.js';
import { parseDecimal } from '../text/numbers.js';
import { formatCount, quote, quoteLong } from '../text/text.js';

// The columns of `per` and `slice-by`: plain, cut into bands, or crossed.

const AND = ' and ';

/** For each column, the edges between its bands. */
export type Bands = Map<string, number[]>;

export function parseBands(lines: string[]): Bands {
  const bands: Bands = new Map();
  for (const line of lines) {
    const [, column, list = ''] = /^(.+?)\s*=([^=]*)$/.exec(line) ?? [];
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
  return {
    name,
    values: keys.map((key) => a.values[Math.floor(key / b.values.length)] + AND + b.values[key % b.values.length]),
    codes: Uint16Array.from(a.codes, (_, row) => codes.get(keyOf(row)) ?? 0),
  };
}

/** The dataset's columns that a name stands for, the longest names first. A part that it lacks is given as text. */
export function partsOf(
  { columns, numericColumns }: Dataset,
  name: string,
  bands: Bands,
): (NamedColumn | NumericColumn | string)[] {
  const words = name.split(AND);
  const parts: (NamedColumn | NumericColumn | string)[] = [];
  while (words.length > 0) {
    const find = (length: number): NamedColumn | NumericColumn | undefined => {
      const wanted = words.slice(0, length).join(AND);
      return (bands.has(wanted) ? numericColumns : columns).find((column) => column.name === wanted);
    };
    let length = words.length;
    while (length > 1 && !find(length)) length--;
    parts.push(find(length) ?? words[0]);
    words.splice(0, length);
  }
  return parts;
}

/** Null when the dataset lacks one of the columns. */
export function sliceColumnOf(dataset: Dataset, name: string, bands: Bands): NamedColumn | null {
  const parts = partsOf(dataset, name, bands);
  if (!parts.every((part) => typeof part !== 'string')) return null;
  return parts.map((part) => ('codes' in part ? part : banded(part, bands.get(part.name) ?? []))).reduce(crossed);
}

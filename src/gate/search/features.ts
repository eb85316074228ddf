import type { Condition } from '../../data/conditions.js';
import type { NamedColumn, NumericColumn } from '../../data/dataset.js';
import { isMissing } from '../../data/labels.js';
import type { ModelOnRows } from '../../data/model-on-rows.js';
import { firstReaching } from '../../data/ranking.js';
import { type Codes, everyRow } from '../../data/rows.js';
import { parseDecimal } from '../../text/numbers.js';
import { cutsOf, type Frequency } from './cuts.js';

/** A condition that holds for the bins from `from` up to, and without, `to`. The true class has a code in its place. */
export interface BinRange {
  from: number;
  to: number;
  conditions: Condition[];
  code?: number;
}

export type Bins = Uint8Array | Uint16Array;

/** A column as the search sees it: a bin for each compared row, and the conditions that it can form. */
export interface Feature {
  bins: Bins;
  size: number;
  ranges: BinRange[];
  /** Its conditions also join another column's. A second feature has the rare values, or a number's ends and ranges. */
  isPaired: boolean;
}

/** A column with more numbers than this is cut, and one with fewer is a category. */
const FEW_NUMBERS = 10;
/** The cuts of a longer column are taken from about this many of its rows. */
const SAMPLED_ROWS = 20_000;
/** Only a column's commonest values are paired with another column's. */
const PAIRED_VALUES = 100;

function rowsOfCodes(codes: Codes, size: number, { rows, dataset }: ModelOnRows): Float64Array {
  const { counts } = dataset.design;
  const sums = new Float64Array(size);
  for (let index = 0; index < rows.length; index++) sums[codes[rows[index]]] += counts ? counts[rows[index]] : 1;
  return sums;
}

function binsOfCodes(codes: Codes, binOf: Bins, { rows }: ModelOnRows): Bins {
  const bins = binOf instanceof Uint8Array ? new Uint8Array(rows.length) : new Uint16Array(rows.length);
  for (let index = 0; index < rows.length; index++) bins[index] = binOf[codes[rows[index]]];
  return bins;
}

/** How many of at most 127 edges lie below each row's number. It halves without a branch, which is far quicker. */
function binsOfNumbers(values: Float64Array, rows: Uint32Array, edges: Float64Array): Uint8Array {
  const [padded, bins] = [new Float64Array(128).fill(Infinity), new Uint8Array(rows.length)];
  padded.set(edges);
  for (let index = 0; index < rows.length; index++) {
    const value = values[rows[index]];
    let bin = 0;
    for (let step = 64; step > 0; step >>= 1) bin += step & -Number(value > padded[bin + step - 1]);
    bins[index] = Number.isNaN(value) ? edges.length : bin;
  }
  return bins;
}

/** Each value with enough rows has a bin, the commonest first. The last bin holds the rest. */
function categories(
  codes: Codes,
  values: number,
  side: ModelOnRows,
  leastRows: number,
  rangeOf: (code: number) => Omit<BinRange, 'from' | 'to'>,
): Feature[] {
  const sizes = rowsOfCodes(codes, values, side);
  const all = [...sizes.keys()]
    .filter((code) => sizes[code] >= leastRows && sizes[code] < side.size)
    .sort((a, b) => sizes[b] - sizes[a] || a - b);
  return [all.slice(0, PAIRED_VALUES), all.slice(PAIRED_VALUES)].flatMap((kept, index) => {
    if (kept.length === 0) return [];
    const binOf = (index === 0 ? new Uint8Array(values) : new Uint16Array(values)).fill(kept.length);
    for (const [bin, code] of kept.entries()) binOf[code] = bin;
    const ranges = kept.map((code, bin) => ({ from: bin, to: bin + 1, ...rangeOf(code) }));
    return { bins: binsOfCodes(codes, binOf, side), size: kept.length + 1, ranges, isPaired: index === 0 };
  });
}

/** The last bin holds the cells with no number, which `emptyText` names. */
function cutNumbers(
  column: string,
  frequencies: Frequency[],
  emptyText: string,
  binsBy: (edges: Float64Array) => Bins,
): Feature[] {
  const { main, low, high, ranges } = cutsOf(frequencies);
  const [coarse, fine] = [main, [...main, ...low, ...high, ...ranges.flat()]].map((cuts) =>
    Float64Array.from(new Set([...cuts, Infinity])).sort(),
  );
  const range = (edges: Float64Array, above?: number, upTo?: number): BinRange => ({
    from: above === undefined ? 0 : edges.indexOf(above) + 1,
    to: edges.indexOf(upTo ?? Infinity) + 1,
    conditions: [
      ...(above === undefined ? [] : [{ column, operator: '>', value: String(above) } as const]),
      ...(upTo === undefined ? [] : [{ column, operator: '<=', value: String(upTo) } as const]),
    ],
  });
  const coarseOf = Uint8Array.from([...fine.map((edge) => firstReaching(coarse, edge)), coarse.length]);
  const fineBins = binsBy(fine);
  const bins = new Uint8Array(fineBins.length);
  for (let index = 0; index < bins.length; index++) bins[index] = coarseOf[fineBins[index]];
  const paired: BinRange[] = [
    ...main.flatMap((cut) => [range(coarse, undefined, cut), range(coarse, cut)]),
    { from: coarse.length, to: coarse.length + 1, conditions: [{ column, operator: '=', value: emptyText }] },
  ];
  const alone = [
    ...low.map((cut) => range(fine, undefined, cut)),
    ...high.map((cut) => range(fine, cut)),
    ...ranges.map(([above, upTo]) => range(fine, above, upTo)),
  ];
  return [
    { bins, size: coarse.length + 1, ranges: paired, isPaired: true },
    { bins: fineBins, size: fine.length + 1, ranges: alone, isPaired: false },
  ];
}

/** The ids choose the sample, so that the order of the rows does not. */
function sampleOf(values: Float64Array, { rows, dataset }: ModelOnRows): Frequency[] {
  const { idHashes, counts } = dataset.design;
  let filled = 0;
  for (let index = 0; index < rows.length; index++) filled += Number(!Number.isNaN(values[rows[index]]));
  const step = counts ? 1 : Math.ceil(filled / SAMPLED_ROWS);
  const sample: number[] = [];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (!Number.isNaN(values[row]) && (!idHashes || (idHashes[row] >>> 8) % step === 0)) sample.push(row);
  }
  if (counts) return sample.map((row) => ({ value: values[row], rows: counts[row] })).sort(byValue);
  const sorted = new Float64Array(sample.map((row) => values[row])).sort();
  return Array.from(sorted, (value) => ({ value, rows: 1 }));
}

const byValue = (a: Frequency, b: Frequency): number => a.value - b.value;

export function featuresOf(column: NamedColumn | NumericColumn, side: ModelOnRows, leastRows: number): Feature[] {
  if (!('codes' in column))
    return cutNumbers(column.name, sampleOf(column.values, side), '', (edges) =>
      binsOfNumbers(column.values, side.rows, edges),
    );
  const { name, values, codes } = column;
  const parsed = values.map((value) => parseDecimal(value) ?? Number.NaN);
  const others = values.filter((_, code) => Number.isNaN(parsed[code]));
  // A stray word, such as `unknown`, does not make numbers into a category.
  if (values.length - others.length <= FEW_NUMBERS * Math.max(1, others.filter((text) => !isMissing(text)).length))
    return categories(codes, values.length, side, leastRows, (code) => ({
      conditions: [{ column: name, operator: '=', value: values[code] }],
    }));
  const sizes = rowsOfCodes(codes, values.length, side);
  const frequencies = parsed.flatMap((value, code) => (Number.isNaN(value) ? [] : { value, rows: sizes[code] }));
  const emptyText = others.length === 1 ? others[0] : '';
  return cutNumbers(name, frequencies.sort(byValue), emptyText, (edges) =>
    binsOfCodes(codes, binsOfNumbers(new Float64Array(parsed), everyRow(parsed.length), edges), side),
  );
}

export function classFeatures(side: ModelOnRows, leastRows: number): Feature[] {
  const { truth, answers } = side.dataset;
  return categories(truth, answers.size, side, leastRows, (code) => ({ conditions: [], code }));
}

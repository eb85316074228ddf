import type { Condition, Operator } from '../../data/conditions.js';
import type { NamedColumn, NumericColumn } from '../../data/dataset.js';
import { isMissing } from '../../data/labels.js';
import type { ModelOnRows } from '../../data/model-on-rows.js';
import { gather } from '../../data/rows.js';
import { parseDecimal } from '../../text/numbers.js';

/** A condition that holds for the bins from `from` up to, and without, `to`. The true class has a code in its place. */
export interface BinRange {
  from: number;
  to: number;
  conditions: Condition[];
  code?: number;
}

/** A column as the search sees it: a bin for each compared row, and the conditions that it can form. */
export interface Feature {
  bins: Uint16Array;
  size: number;
  ranges: BinRange[];
  /** Two conditions on this one column, such as `age > 30 and age <= 40`. */
  intervals: BinRange[];
}

/** A column with more numbers than this is cut, and one with fewer is a category. */
const FEW_NUMBERS = 10;
/** The deciles of a longer column are taken from this many of its rows. */
const SAMPLED_ROWS = 20_000;

/** Each value with enough rows has a bin, the commonest first. The last bin holds the rest. */
function categories(
  codes: ArrayLike<number>,
  values: number,
  { side, leastRows }: Searched,
  rangeOf: (code: number) => Omit<BinRange, 'from' | 'to'>,
): Feature {
  const { rows, dataset } = side;
  const sizes = new Float64Array(values);
  for (let place = 0; place < rows.length; place++) sizes[codes[rows[place]]] += dataset.design.countOf(rows[place]);
  const kept = [...sizes.keys()]
    .filter((code) => sizes[code] >= leastRows && sizes[code] < side.size)
    .sort((a, b) => sizes[b] - sizes[a] || a - b);
  const binOf = new Uint16Array(values).fill(kept.length);
  for (const [bin, code] of kept.entries()) binOf[code] = bin;
  const bins = new Uint16Array(rows.length);
  for (let place = 0; place < rows.length; place++) bins[place] = binOf[codes[rows[place]]];
  return {
    bins,
    size: kept.length + 1,
    ranges: kept.map((code, bin) => ({ from: bin, to: bin + 1, ...rangeOf(code) })),
    intervals: [],
  };
}

/** The rows that are searched, and the fewest that a slice needs. */
export interface Searched {
  side: ModelOnRows;
  leastRows: number;
}

/** The commonest value, such as 0 for no capital gain, and the deciles of the rest. */
function edgesOf(sorted: Float64Array): number[] {
  let commonest = { value: sorted[0], rows: 0 };
  for (let start = 0, end = 1; start < sorted.length; start = end++) {
    while (sorted[end] === sorted[start]) end++;
    if (end - start > commonest.rows) commonest = { value: sorted[start], rows: end - start };
  }
  const rest = sorted.filter((value) => value !== commonest.value);
  const deciles = Array.from({ length: 9 }, (_, index) => rest[Math.floor(((index + 1) * (rest.length - 1)) / 10)]);
  const edges = new Set([...(commonest.rows > 1 ? [commonest.value] : []), ...deciles]);
  return [...edges].filter((edge) => edge < sorted[sorted.length - 1]).sort((a, b) => a - b);
}

function numbers({ name, values }: NumericColumn, { side }: Searched): Feature {
  const own = gather(values, side.rows);
  const { idHashes } = side.dataset.design;
  // The ids choose the sample, so that the order of the rows does not.
  const step = idHashes ? Math.ceil(own.length / SAMPLED_ROWS) : 1;
  const sample = own.filter(
    (value, place) => !Number.isNaN(value) && (step === 1 || ((idHashes?.[side.rows[place]] ?? 0) >>> 8) % step === 0),
  );
  const edges = edgesOf(sample.sort());
  const empty = edges.length + 1;
  const bins = new Uint16Array(own.length);
  for (let place = 0; place < own.length; place++) {
    let bin = 0;
    for (let edge = 0; edge < edges.length; edge++) bin += Number(own[place] > edges[edge]);
    bins[place] = Number.isNaN(own[place]) ? empty : bin;
  }
  const at = (operator: Operator, edge: number): Condition => ({ column: name, operator, value: String(edges[edge]) });
  const ranges = edges.flatMap((_, edge) => [
    { from: 0, to: edge + 1, conditions: [at('<=', edge)] },
    { from: edge + 1, to: empty, conditions: [at('>', edge)] },
  ]);
  const intervals = edges.flatMap((_, low) =>
    edges
      .slice(low + 1)
      .map((_, more) => ({ from: low + 1, to: low + more + 2, conditions: [at('>', low), at('<=', low + more + 1)] })),
  );
  return {
    bins,
    size: empty + 1,
    ranges: [...ranges, { from: empty, to: empty + 1, conditions: [{ column: name, operator: '=', value: '' }] }],
    intervals,
  };
}

export function featureOf(column: NamedColumn | NumericColumn, searched: Searched): Feature {
  if (!('codes' in column)) return numbers(column, searched);
  const { name, values, codes } = column;
  const parsed = values.map((value) => (isMissing(value) ? Number.NaN : parseDecimal(value)));
  if (!parsed.includes(null) && parsed.filter((value) => !Number.isNaN(value)).length > FEW_NUMBERS) {
    const own = new Float64Array(codes.length);
    for (let row = 0; row < own.length; row++) own[row] = parsed[codes[row]] as number;
    return numbers({ name, values: own }, searched);
  }
  return categories(codes, values.length, searched, (code) => ({
    conditions: [{ column: name, operator: '=', value: values[code] }],
  }));
}

export function classFeatureOf(searched: Searched): Feature {
  const { truth, task } = searched.side.dataset;
  return categories(truth, task.size, searched, (code) => ({ conditions: [], code }));
}

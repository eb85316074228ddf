import { cached } from '../data/cached.js';
import { termSums } from '../data/margins.js';
import type { RowNumber } from '../data/model-on-rows.js';
import { gather, sumOf } from '../data/rows.js';
import { quote } from '../text/text.js';
import type { Metric, NumberStatistic, RankedMetric, SumsMetric } from './metric.js';

// Metrics of a number that each row has: its error, or a column that the model wrote, such as its latency.

/** The parts of a metric that is a function of the weighted sums of `terms`. */
export function ofTerms(...terms: RowNumber[]): Pick<SumsMetric, 'kind' | 'sumsOf'> {
  const sumsOf: SumsMetric['sumsOf'] = ({ side, run }, copies) => {
    const samples = terms.map((term) => side.numbers(term)[run]);
    if (!samples[0]) return null;
    // A draw is scaled to the test set's own weight, so that a sum varies only as its mean does.
    const { weight } = samples[0].totals();
    const drawn = samples.map((sample) => sample.totals(copies));
    return termSums(weight, ...drawn.map((each) => (copies ? (each.sum * weight) / (each.weight || 1) : each.sum)));
  };
  return { kind: 'sums', sumsOf };
}

export function meanOf(of: RowNumber): Pick<SumsMetric, 'kind' | 'sumsOf' | 'number' | 'fraction'> {
  return {
    ...ofTerms(of),
    number: { of, statistic: 'mean', share: 0 },
    fraction: ({ terms, total }) => [terms[0], total],
  };
}

export function quantileOf(of: RowNumber, share: number): Pick<RankedMetric, 'kind' | 'number' | 'fraction'> {
  return {
    kind: 'ranked',
    number: { of, statistic: 'quantile', share },
    fraction: ({ side, run }, copies) => {
      const value = side.numbers(of)[run]?.quantile(share, copies) ?? null;
      return value === null ? [0, 0] : [value, 1];
    },
  };
}

const SHARES = new Map(Object.entries({ min: 0, median: 0.5, max: 1 }));

export const STATISTIC_NAMES = ['mean', 'sum', ...SHARES.keys(), 'p95'];

/** The share of the rows below `median`, `p95` and the like. */
export function shareNamed(name: string): number | undefined {
  return /^p(100|\d\d?(\.\d{1,4})?)$/.test(name) ? Number(name.slice(1)) / 100 : SHARES.get(name);
}

const [columns, metrics] = [new Map<string, RowNumber>(), new Map<string, Metric>()];

export function columnNumber(column: string): RowNumber {
  return cached(columns, column, () => ({ model, at }, run) => {
    const values = model.runs[run].numbers?.get(column);
    return values ? gather(values, at) : null;
  });
}

/** Rules that name the same statistic share one metric, so that it is measured once. */
function columnMetric(statistic: string, column: string): Metric {
  const [name, of, share] = [`${statistic}[${column}]`, columnNumber(column), shareNamed(statistic)];
  const total: Pick<SumsMetric, 'number' | 'fraction'> = {
    number: { of, statistic: 'sum', share: 0 },
    fraction: ({ terms, total }) => [terms[0], Math.sign(total)],
  };
  return cached(metrics, name, () => ({
    name,
    title: `${statistic} of ${quote(column)}`,
    better: 'neither',
    range: [-Infinity, Infinity],
    formula: `the ${statistic} over the rows`,
    undefinedWhen: 'no row has both the number and a weight above 0',
    hasUnit: true,
    column,
    ...(share === undefined ? { ...meanOf(of), ...(statistic === 'sum' && total) } : quantileOf(of, share)),
  }));
}

/** The parts of a share of the rows on which two models differ in some way. */
export const OF_FLIPS = {
  kind: 'sums',
  better: 'lower',
  range: [0, 1],
  needs: 'pair',
  proportion: true,
  undefinedWhen: "the baseline's rows do not pair with these",
  fraction: ({ terms, total }) => [terms[0], total],
} satisfies Partial<SumsMetric>;

/** The share of the rows whose flag was true and is now false. */
function flagFlips(column: string): Metric {
  const of = columnNumber(column);
  const sumsOf: SumsMetric['sumsOf'] = ({ pair }) => {
    const [now, before] = [pair?.now.meanNumbers(of), pair?.baseline.meanNumbers(of)];
    if (!pair || !now || !before) return null;
    const weightAt = (index: number): number => pair.now.dataset.design.weightOf(pair.now.rows[index]);
    const known = [...now.keys()].filter((index) => !Number.isNaN(now[index] + before[index]));
    const flipped = sumOf(known, (index) => weightAt(index) * Math.max(0, before[index] - now[index]));
    return termSums(sumOf(known, weightAt), flipped);
  };
  return cached(metrics, `${FLIP_RATE}[${column}]`, () => ({
    name: `${FLIP_RATE}[${column}]`,
    title: `negative flip rate of ${quote(column)}`,
    formula: 'rows whose flag was true and is now false / shared rows',
    ...OF_FLIPS,
    column,
    sumsOf,
  }));
}

const FLIP_RATE = 'negative_flip_rate';

/** A metric of a column, by the word before its brackets. */
export function metricOfColumn(word: string, column: string): Metric | undefined {
  if (word === FLIP_RATE) return flagFlips(column);
  return STATISTIC_NAMES.includes(word) || shareNamed(word) !== undefined ? columnMetric(word, column) : undefined;
}

/** One row decides a minimum or a maximum. */
export function isExtreme(number: NumberStatistic | undefined): boolean {
  return number?.statistic === 'quantile' && (number.share === 0 || number.share === 1);
}

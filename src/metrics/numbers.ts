import { cached } from '../data/cached.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import type { NumberSample } from '../data/number-sample.js';
import { sumOf } from '../text/numbers.js';
import { quote } from '../text/text.js';
import type { Fraction, NumberStatistic, RowsMetric } from './metric.js';

// Statistics of a number that the model wrote for each row, such as its latency or its cost.

const NAMED: Record<string, Omit<NumberStatistic, 'column'>> = {
  mean: { statistic: 'mean', share: 0 },
  sum: { statistic: 'sum', share: 0 },
  median: { statistic: 'quantile', share: 0.5 },
  min: { statistic: 'min', share: 0 },
  max: { statistic: 'max', share: 1 },
};

export const STATISTIC_NAMES = [...Object.keys(NAMED), 'p95'];

export function statisticNamed(name: string): Omit<NumberStatistic, 'column'> | undefined {
  if (Object.hasOwn(NAMED, name)) return NAMED[name];
  return /^p(100|\d\d?(\.\d{1,4})?)$/.test(name)
    ? { statistic: 'quantile', share: Number(name.slice(1)) / 100 }
    : undefined;
}

function fractionOf(
  sample: NumberSample | null,
  { statistic, share }: NumberStatistic,
  copies: Float64Array | null,
): Fraction {
  if (!sample) return [0, 0];
  if (statistic === 'mean' || statistic === 'sum') {
    const { sum, weight } = sample.totals(copies);
    return [sum, statistic === 'mean' ? weight : 1];
  }
  const value = sample.quantile(share, copies);
  return value === null ? [0, 0] : [value, 1];
}

const kept = new Map<string, RowsMetric>();

/** Rules that name the same statistic share one metric, so that it is measured once. */
export function numberMetric(name: string, number: NumberStatistic): RowsMetric {
  const fullName = `${name}[${number.column}]`;
  return cached(kept, fullName, () => ({
    name: fullName,
    title: `${name} of ${quote(number.column)}`,
    better: 'neither',
    range: [-Infinity, Infinity],
    formula: `the ${name} over the rows`,
    undefinedWhen: 'every row has a weight of 0',
    reads: 'rows',
    number,
    fraction: ({ side, run }, copies) => fractionOf(side.numbers(number.column, run), number, copies),
  }));
}

/** Each row's number, as the mean over the runs. Null when the model has no such column. */
export function meanNumbers(side: ModelOnRows, column: string): Float64Array | null {
  const samples = side.runs.flatMap((_, run) => side.numbers(column, run) ?? []);
  if (samples.length <= 1) return samples[0]?.values ?? null;
  return samples[0].values.map((_, place) => sumOf(samples, ({ values }) => values[place]) / samples.length);
}

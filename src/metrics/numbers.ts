import { cached } from '../data/cached.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import type { NumberSample } from '../data/number-sample.js';
import { TOLERANCE } from '../text/numbers.js';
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
  if (!/^p(100|\d\d?(\.\d{1,4})?)$/.test(name)) return undefined;
  const share = Number(name.slice(1)) / 100;
  return share === 0 ? NAMED.min : share === 1 ? NAMED.max : { statistic: 'quantile', share };
}

function fractionOf(
  sample: NumberSample | null,
  { statistic, share }: NumberStatistic,
  copies: Float64Array | null,
): Fraction {
  if (!sample) return [0, 0];
  if (statistic === 'mean' || statistic === 'sum') {
    const { sum, weight } = sample.totals(copies);
    // A draw's sum is for the test set's own weight, so that only its mean is left to chance.
    return [sum, statistic === 'mean' ? weight : weight > 0 ? weight / sample.totals().weight : 1];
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

/** A sample for each run, or none when the model has no such column. */
export function samplesOf(side: ModelOnRows, column: string): NumberSample[] {
  return side.runs.flatMap((_, run) => side.numbers(column, run) ?? []);
}

/** Each row's number, as the mean over the runs. Null when the model has no such column. */
export function meanNumbers(side: ModelOnRows, column: string): Float64Array | null {
  const samples = samplesOf(side, column);
  if (samples.length <= 1) return samples[0]?.values ?? null;
  const sums = new Float64Array(side.rows.length);
  for (const { values } of samples) for (let place = 0; place < sums.length; place++) sums[place] += values[place];
  return sums.map((sum) => sum / samples.length);
}

/** The same runs in another order give a mean that differs in its last digits, which is no change. */
export function differenceOf(value: number, other: number): number {
  return Math.abs(value - other) > TOLERANCE * Math.abs(other) ? value - other : 0;
}

import { cached } from '../../data/cached.js';
import { type Margins, termSums } from '../../data/margins.js';
import type { RowNumber } from '../../data/model-on-rows.js';
import type { NumberSample } from '../../data/number-sample.js';
import { rowLoss } from '../../data/row-losses.js';
import type { Copies } from '../../data/rows.js';
import type { Fraction, Metric, RunRows, SumsMetric } from '../../metrics/metric.js';
import { meanOf, ofTerms, quantileOf, shareNamed } from '../../metrics/numbers.js';
import { TOLERANCE } from '../../text/numbers.js';
import { samplesOf } from './answers.js';

function fromError(convert: (error: number, truth: number) => number): RowNumber {
  return (side, run) => {
    const [{ values: truth }, { values: prediction }] = samplesOf(side, run);
    const numbers = new Float64Array(truth.length);
    for (let index = 0; index < truth.length; index++)
      numbers[index] = convert(prediction[index] - truth[index], truth[index]);
    return numbers;
  };
}

const error = fromError((each) => each);
const squaredError = fromError((each) => each * each);
const relativeError = fromError((each, truth) => Math.abs(each / truth));
const definedRelativeError: RowNumber = (side, run) =>
  samplesOf(side, run)[0].values.includes(0) ? null : relativeError(side, run);

/** The weighted sums of squares and products about the means, by Welford's update, which keeps a constant's at 0. */
function scatterOf(x: Float64Array, y: Float64Array, weightAt: (index: number) => number): number[] {
  let [total, meanX, meanY, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
  for (let index = 0; index < x.length; index++) {
    const weight = weightAt(index);
    if (weight === 0) continue;
    const dx = x[index] - meanX;
    const dy = y[index] - meanY;
    const share = (weight * total) / (total + weight);
    total += weight;
    meanX += dx * (weight / total);
    meanY += dy * (weight / total);
    xx += share * dx * dx;
    yy += share * dy * dy;
    xy += share * dx * dy;
  }
  return [xx, yy, xy];
}

function weightsOf({ weights }: NumberSample, copies: Copies): (index: number) => number {
  return (index) => (weights ? weights[index] : 1) * (copies ? copies[index] : 1);
}

const scatterSums: SumsMetric['sumsOf'] = ({ side, run }, copies) => {
  const [truth, prediction] = samplesOf(side, run);
  const { sum } = side.numbers(squaredError)[run].totals(copies);
  return termSums(side.size, ...scatterOf(truth.values, prediction.values, weightsOf(truth, copies)), sum);
};

const correlation = ([xx, yy, xy]: number[]): Fraction => [xy, Math.sqrt(xx) * Math.sqrt(yy)];

/** Both models of a pair have the same rows, whose truth is ranked once. */
const trueRanks = new WeakMap<Uint32Array, WeakMap<object, Float64Array>>();

function spearman({ side, run }: RunRows, copies: Copies): Fraction {
  const [truth, prediction] = samplesOf(side, run);
  const known = cached(trueRanks, side.rows, () => new WeakMap());
  const ranks = copies ? truth.ranks(copies) : cached(known, side.dataset, () => truth.ranks());
  return correlation(scatterOf(ranks, prediction.ranks(copies), weightsOf(truth, copies)));
}

/** Where the weights split exactly in half, scikit-learn takes the mean of the two errors in the middle. */
function medianError({ side, run }: RunRows, copies: Copies): Fraction {
  const errors = side.numbers(rowLoss)[run];
  const [low, high] = [0.5, errors.weights ? 0.5 + 2 * TOLERANCE : 0.5].map((share) => errors.quantile(share, copies));
  return low === null || high === null ? [0, 0] : [(low + high) / 2, 1];
}

function largestError({ side, run }: RunRows): Fraction {
  return [side.numbers(rowLoss)[run].values.reduce((most, each) => Math.max(most, each), 0), 1];
}

const rootMean = ({ terms, total }: Margins): Fraction => [Math.sqrt(terms[0]), Math.sqrt(total)];
const sizeOfMean = ({ terms, total }: Margins): Fraction => [Math.abs(terms[0]), total];

const ERROR = { better: 'lower', range: [0, Infinity], hasUnit: true } as const;
const CORRELATION = {
  better: 'higher',
  range: [-1, 1],
  undefinedWhen: 'the truth or the predictions never vary',
} as const;
const BIAS = { name: 'bias', title: 'bias', formula: 'mean of prediction − truth' };

// biome-ignore format: an entry reads best as a few full lines
export const REGRESSION_METRICS: Metric[] = [
  { name: 'mae', title: 'MAE', ...ERROR, formula: 'mean absolute error', ...meanOf(rowLoss) },
  { name: 'rmse', title: 'RMSE', ...ERROR, formula: '√mse', ...ofTerms(squaredError),
    number: { of: squaredError, statistic: 'root-mean', share: 0 },
    fraction: rootMean },
  { name: 'mse', title: 'MSE', ...ERROR, formula: 'mean squared error', ...meanOf(squaredError) },
  { name: 'r2', title: 'R²', better: 'higher', range: [-Infinity, 1], undefinedWhen: 'there is only one row',
    formula: '1 − mse / variance of the truth', kind: 'sums', sumsOf: scatterSums,
    // As in scikit-learn, a truth that never varies gives 1 if every prediction is exact, and otherwise 0.
    fraction: ({ terms: [spread, , , squares], total }) =>
      spread > 0 ? [spread - squares, spread] : [Number(squares === 0), Number(total > 1)] },
  { name: 'mape', title: 'MAPE', better: 'lower', range: [0, Infinity], undefinedWhen: 'a true value is 0',
    formula: 'mean of abs(error / truth), as a fraction', ...meanOf(definedRelativeError) },
  { name: 'median_ae', title: 'median absolute error', ...ERROR, formula: 'median absolute error',
    ...quantileOf(rowLoss, 0.5), fraction: medianError },
  { name: 'max_error', title: 'largest error', ...ERROR, formula: 'largest absolute error, whatever its weight',
    ...quantileOf(rowLoss, 1), fraction: largestError },
  { ...BIAS, better: 'neither', range: [-Infinity, Infinity], hasUnit: true, ...meanOf(error),
    compared: { ...BIAS, title: 'the size of the bias', ...ERROR, ...ofTerms(error), fraction: sizeOfMean } },
  { name: 'pearson', title: 'Pearson’s r', ...CORRELATION, formula: 'correlation of truth and prediction',
    kind: 'sums', sumsOf: scatterSums, fraction: ({ terms }) => correlation(terms) },
  { name: 'spearman', title: 'Spearman’s rho', ...CORRELATION, formula: 'correlation of their ranks, with ties averaged',
    kind: 'ranked', fraction: spearman },
];

const percentiles = new Map<string, Metric>();

/** Such as `p95_ae`. */
export function errorPercentile(name: string): Metric | undefined {
  const [, percentile = ''] = /^(p.+)_ae$/.exec(name) ?? [];
  const share = shareNamed(percentile);
  if (share === undefined) return undefined;
  const title = `${percentile} of the absolute error`;
  return cached(percentiles, name, () => ({ name, title, ...ERROR, formula: title, ...quantileOf(rowLoss, share) }));
}

import type { ModelOnRows } from '../data/model-on-rows.js';
import { UNKNOWN } from '../data/ranking.js';
import type { ScoredRows } from '../data/scored-rows.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import type { ClassShare, RankedMetric } from '../metrics/metric.js';
import { dot } from '../text/numbers.js';
import type { Comparison } from './noise-test.js';

// A score metric's variance without any draw: from each row's influence on the value.

/** The classes whose curves a score metric rests on, and each one's share in it. */
export function classShares(
  { side, parameters }: MetricCalculator,
  { average }: RankedMetric,
  code: number,
): ClassShare[] {
  return average?.shares(side.runs[0].scored as ScoredRows, parameters) ?? [[code, 1]];
}

/** Adds `sign` times each row's influence on the mean over the runs. */
function addInfluence(
  influences: Float64Array,
  calculator: MetricCalculator,
  metric: RankedMetric,
  asked: number,
  sign: number,
): Float64Array {
  const { side } = calculator;
  for (const [code, share] of classShares(calculator, metric, asked)) {
    // DeLong's variances divide by one less than the number of rows.
    const support = side.marginsIn('rows').support[code];
    const [ofPositive, ofNegative] = [support, side.size - support].map(
      (size) => ((sign * share) / side.runs.length) * Math.sqrt(size / Math.max(1, size - 1)),
    );
    for (const { scored } of side.runs) {
      const ranking = scored?.ranking(code);
      if (!scored || !metric.curve?.slopes || !ranking?.positives || !ranking.negatives) continue;
      const { positive, negative } = metric.curve.slopes(ranking);
      const [{ steps, isPositive }, { weights }] = [scored.order(code), scored];
      for (let row = 0; row < influences.length; row++) {
        if (isPositive[row] === UNKNOWN) continue;
        const influence = isPositive[row] ? ofPositive * positive[steps[row]] : ofNegative * negative[steps[row]];
        influences[row] += weights ? weights[row] * influence : influence;
      }
    }
  }
  return influences;
}

/** Each unit's sum of the values of its rows, which with `weighs` are multiplied by the rows' weights. */
export function unitSums(values: Float64Array, side: ModelOnRows, weighs = false): Float64Array {
  const { design } = side.dataset;
  const weighted =
    weighs && design.weights ? values.map((value, at) => value * design.weightOf(side.rows[at])) : values;
  if (!design.groups) return weighted;
  const sums = new Float64Array(side.unitCount());
  let unit = 0;
  const add = (index: number): void => {
    sums[unit] += weighted[index];
  };
  design.eachUnit(side.rows, add, () => unit++);
  return sums;
}

/** The variance that the rows' influences add up to, over the side's units. */
export function varianceOfInfluence(influences: Float64Array, side: ModelOnRows): number {
  const sums = unitSums(influences, side);
  return dot(sums, sums) * (side.dataset.design.isClustered ? sums.length / (sums.length - 1) : 1);
}

export function scoreVariance(calculator: MetricCalculator, metric: RankedMetric, code: number): number {
  const { side } = calculator;
  return varianceOfInfluence(addInfluence(new Float64Array(side.rows.length), calculator, metric, code, 1), side);
}

/** The variance of the difference between two models. For ROC AUC on plain rows, it is DeLong's. */
export function changeVariance({ now, baseline, pair }: Comparison, metric: RankedMetric, code: number): number {
  if (!pair) return scoreVariance(now, metric, code) + scoreVariance(baseline, metric, code);
  const influences = addInfluence(new Float64Array(now.side.rows.length), now, metric, code, 1);
  return varianceOfInfluence(addInfluence(influences, baseline, metric, code, -1), now.side);
}

import { lazy } from '../data/cached.js';
import { UNKNOWN } from '../data/ranking.js';
import { sumOf } from '../data/rows.js';
import type { ScoredRows } from '../data/scored-rows.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import { type ClassShare, isCurveMetric, type RankedMetric } from '../metrics/metric.js';
import { rocArea } from '../metrics/scores.js';
import { excessTail } from './distributions.js';
import { unitsOfSides, unitsWorth, varianceOfInfluence } from './effective-rows.js';
import type { Comparison, Hypothesis, NoiseTest } from './noise-test.js';
import { rowBootstrapTest } from './row-bootstrap.js';

/** Past this many scores in a draw, a bootstrap would take many seconds, and the change is as good as normal. */
const MOST_RESAMPLED = 500_000;

/** The classes whose curves a score metric rests on, and each one's share in it. */
function classShares({ side, parameters }: MetricCalculator, { average }: RankedMetric, code: number): ClassShare[] {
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

/** A score metric's variance without any draw: from each row's influence on the value. */
export function scoreVariance(calculator: MetricCalculator, metric: RankedMetric, code: number): number {
  const { side } = calculator;
  return varianceOfInfluence(addInfluence(new Float64Array(side.rows.length), calculator, metric, code, 1), side);
}

/** The variance of the difference between two models. For ROC AUC on plain rows, it is DeLong's. */
function changeVariance({ now, baseline, pair }: Comparison, metric: RankedMetric, code: number): number {
  if (!pair) return scoreVariance(now, metric, code) + scoreVariance(baseline, metric, code);
  const influences = addInfluence(new Float64Array(now.side.rows.length), now, metric, code, 1);
  return varianceOfInfluence(addInfluence(influences, baseline, metric, code, -1), now.side);
}

/** DeLong's test for ROC AUC, and otherwise the bootstrap, or on many rows its normal approximation. */
export function scoreTest(hypothesis: Hypothesis, metric: RankedMetric): NoiseTest {
  const { code, now, baseline, pair, excess } = hypothesis;
  const calculators = pair ? [now] : [now, baseline];
  const shares = classShares(now, metric, code);
  // One class's value rests on the units of its smaller side, however many the other has.
  const unitsIn = (calculator: MetricCalculator): number =>
    isCurveMetric(metric) ? Math.min(...unitsOfSides(calculator, code)) : unitsWorth(calculator);
  const units = Math.min(...calculators.map(unitsIn));

  const work = shares.length * sumOf([now, baseline], ({ side }) => side.runs.length * side.rows.length);
  const isRoc = metric.curve?.fraction === rocArea;
  if (!isRoc && (work <= MOST_RESAMPLED || !metric.curve?.slopes))
    return rowBootstrapTest(hypothesis, units, shares.length);

  // With few rows on one side, the rare row that ranks far better is often missing, and its variance with it.
  const ofSide = (size: number): number => (size > 0 ? 0.25 / size ** 2 : 0);
  const unseen = (calculator: MetricCalculator): number =>
    sumOf(shares, ([each, share]) => share ** 2 * sumOf(unitsOfSides(calculator, each), ofSide));
  const variance = lazy(() => changeVariance(hypothesis, metric, code) + sumOf(calculators, unseen));
  const { isSimple } = now.side.dataset.design;
  return { smallest: 0, variance, p: () => excessTail(excess, variance(), isRoc && isSimple ? Infinity : units - 1) };
}

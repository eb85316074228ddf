import type { Side } from '../data/model-on-rows.js';
import type { ScoredRows } from '../data/scored-rows.js';
import { eachUnit, unitCount } from '../data/units.js';
import type { Meter } from '../metrics/calculator.js';
import type { Basis, RankingMetric, ScoresMetric } from '../metrics/metric.js';
import { weightedMean } from '../metrics/probabilities.js';
import { dot } from '../text/numbers.js';
import type { Comparison } from './noise-test.js';

// A score metric's variance without any draw: from how much each row pulls on the value.

type ScoreMetric = RankingMetric | ScoresMetric;

/** The class metric that a score metric rests on, and each class's share in it. */
export function classShares(
  metric: ScoreMetric,
  code: number,
  rows: ScoredRows,
  basis: Basis,
): [RankingMetric, [number, number][]] | null {
  if (metric.reads === 'ranking') return [metric, [[code, 1]]];
  return metric.average ? [metric.average.of, metric.average.shares(rows, basis)] : null;
}

export function hasPulls(metric: ScoreMetric): boolean {
  return Boolean(metric.reads === 'ranking' ? metric.slopes : (metric.average ?? metric.rowValues));
}

function addClassPulls(
  pulls: Float64Array,
  { slopes }: RankingMetric,
  code: number,
  rows: ScoredRows,
  side: Side,
  share: number,
): void {
  const order = rows.order(code);
  const ranking = rows.ranking(code);
  if (!slopes || ranking.positives === 0 || ranking.negatives === 0) return;
  const { positive, negative } = slopes(ranking);
  // DeLong's variances divide by one less than the number of rows.
  const own = side.marginsIn('rows').support[code];
  const [ofPositive, ofNegative] = [own, side.size - own].map(
    (size) => share * Math.sqrt(size / Math.max(1, size - 1)),
  );
  const { steps, isPositive } = order;
  const { weights } = rows;
  for (let row = 0; row < pulls.length; row++) {
    const pull = isPositive[row] ? ofPositive * positive[steps[row]] : ofNegative * negative[steps[row]];
    pulls[row] += weights ? weights[row] * pull : pull;
  }
}

/** Adds `sign` times each row's pull on the mean over the runs. */
export function addPulls(
  pulls: Float64Array,
  { side, basis }: Meter,
  metric: ScoreMetric,
  code: number,
  sign: number,
): Float64Array {
  const factor = sign / side.runs.length;
  for (const { scored } of side.runs) {
    if (!scored) continue;
    const [ofClass, shares = []] = classShares(metric, code, scored, basis) ?? [];
    if (ofClass) for (const [each, share] of shares) addClassPulls(pulls, ofClass, each, scored, side, factor * share);
    if (metric.reads !== 'scores' || !metric.rowValues) continue;
    const values = metric.rowValues(scored);
    const [sum, total] = weightedMean(values, scored.weights);
    for (let row = 0; row < pulls.length; row++)
      pulls[row] += (factor * (scored.weights?.[row] ?? 1) * (values[row] - sum / total)) / total;
  }
  return pulls;
}

/** The variance that the rows' pulls add up to, over the side's units. */
export function varianceOfPulls(pulls: Float64Array, side: Side): number {
  if (!side.dataset.groups) return dot(pulls, pulls);
  let [variance, pull] = [0, 0];
  const add = (place: number): void => {
    pull += pulls[place];
  };
  eachUnit(side, add, () => {
    variance += pull * pull;
    pull = 0;
  });
  return (variance * unitCount(side)) / (unitCount(side) - 1);
}

export function scoreVariance(meter: Meter, metric: ScoreMetric, code: number): number {
  return varianceOfPulls(addPulls(new Float64Array(meter.side.rows.length), meter, metric, code, 1), meter.side);
}

/** The variance of the difference between two models. For ROC AUC on plain rows, it is DeLong's. */
export function changeVariance({ now, baseline, pair }: Comparison, metric: ScoreMetric, code: number): number {
  if (!pair) return scoreVariance(now, metric, code) + scoreVariance(baseline, metric, code);
  const pulls = addPulls(new Float64Array(now.side.rows.length), now, metric, code, 1);
  return varianceOfPulls(addPulls(pulls, baseline, metric, code, -1), now.side);
}

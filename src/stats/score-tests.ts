import { lazy } from '../data/cached.js';
import { rocArea } from '../metrics/areas.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import { isCurveMetric, type RankedMetric } from '../metrics/metric.js';
import { sumOf } from '../text/numbers.js';
import { excessTail } from './distributions.js';
import { unitsOfSides, unitsWorth } from './effective-rows.js';
import { changeVariance, classShares } from './influence.js';
import type { Hypothesis, NoiseTest } from './noise-test.js';
import { rowBootstrapTest } from './row-bootstrap.js';

/** Past this many scores in a draw, a bootstrap would take many seconds, and the change is as good as normal. */
const MOST_RESAMPLED = 500_000;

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

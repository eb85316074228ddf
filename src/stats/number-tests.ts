import { lazy } from '../data/cached.js';
import type { NumberSample } from '../data/number-sample.js';
import { UnitList } from '../data/units.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import type { NumberStatistic, RowsMetric } from '../metrics/metric.js';
import { meanNumbers } from '../metrics/numbers.js';
import { sumOf } from '../text/numbers.js';
import { excessTail } from './distributions.js';
import type { Misses } from './exact-tests.js';
import { varianceOfInfluence } from './influence.js';
import type { Hypothesis, NoiseTest } from './noise-test.js';
import { rowBootstrapTest, unitsWorth } from './row-bootstrap.js';
import { signFlipTest, twoShareTest } from './share-tests.js';

/** Past this many numbers in a draw, a bootstrap would take seconds, and the change is as good as normal. */
const MOST_RESAMPLED = 100_000;

function samplesOf({ side }: MetricCalculator, column: string): NumberSample[] {
  return side.runs.flatMap((_, run) => side.numbers(column, run) ?? []);
}

/** The mean or the sum of numbers that are all 0 or 1 is a share, and has the tests for shares. */
function flagTest(hypothesis: Hypothesis, { column, statistic }: NumberStatistic): NoiseTest {
  const { now, baseline, pair, metric, direction } = hypothesis;
  const { total } = now.side.margins;
  const [limit, excess] = [hypothesis.limit, hypothesis.excess].map((amount) =>
    statistic === 'sum' ? amount / total : amount,
  );
  const missesOf = (calculator: MetricCalculator): Misses => {
    const share = (calculator.value(metric) ?? 0) / (statistic === 'sum' ? calculator.side.margins.total : 1);
    const rows = unitsWorth(calculator);
    return { misses: (direction > 0 ? share : 1 - share) * rows, rows };
  };
  const isSimple = [now, baseline].every(
    (each) => each.side.dataset.design.isSimple && each.distinctRuns(metric).length === 1,
  );
  const old = missesOf(baseline);
  if (!pair) return twoShareTest(missesOf(now), old, limit, isSimple);

  const {
    dataset: { design },
    rows,
  } = now.side;
  const [after, before] = [now, baseline].map(({ side }) => meanNumbers(side, column) as Float64Array);
  const list = new UnitList();
  let change = 0;
  const add = (place: number): void => {
    change += direction * design.weightOf(rows[place]) * (after[place] - before[place]);
  };
  design.eachUnit(rows, add, (copies) => {
    if (Math.abs(change) > total * Number.EPSILON) list.put(0, change);
    list.close(copies);
    change = 0;
  });
  const { amounts, copies } = list.finish();
  const changes = amounts.map((amount, unit) => ({ amount, copies: copies[unit] }));
  const worth = design.isWeighted ? total ** 2 / now.side.marginsIn('squares').total : total;
  return signFlipTest(
    { changes, total, units: old.rows, rows: worth, sound: old.rows - old.misses, isSimple },
    { now, limit, excess },
  );
}

/** Adds `sign` times each row's influence on the statistic. A quantile's is Bahadur's, with the density read off nearby quantiles. */
function addNumberInfluence(
  influences: Float64Array,
  calculator: MetricCalculator,
  { column, statistic, share }: NumberStatistic,
  sign: number,
): Float64Array {
  const samples = samplesOf(calculator, column);
  const reach = Math.min(share, 1 - share, 3 * Math.sqrt((share * (1 - share)) / unitsWorth(calculator)));
  for (const sample of samples) {
    const { values, weights } = sample;
    const { sum, weight } = sample.totals(null);
    const at = (quantile: number): number => sample.quantile(quantile) ?? 0;
    const [centre, slope] =
      statistic === 'quantile'
        ? [at(share), (at(share + reach) - at(share - reach)) / (2 * reach)]
        : [sum / weight, statistic === 'sum' ? weight : 1];
    const factor = (sign * slope) / weight / samples.length;
    for (let place = 0; place < values.length; place++) {
      const deviation = statistic === 'quantile' ? share - Number(values[place] <= centre) : values[place] - centre;
      influences[place] += factor * (weights ? weights[place] : 1) * deviation;
    }
  }
  return influences;
}

function normalTest({ now, baseline, pair, excess }: Hypothesis, number: NumberStatistic): NoiseTest {
  const own = (calculator: MetricCalculator): Float64Array =>
    addNumberInfluence(new Float64Array(calculator.side.rows.length), calculator, number, 1);
  const variance = lazy(() =>
    pair
      ? varianceOfInfluence(addNumberInfluence(own(now), baseline, number, -1), now.side)
      : sumOf([now, baseline], (calculator) => varianceOfInfluence(own(calculator), calculator.side)),
  );
  return {
    smallest: 0,
    variance,
    p: () => excessTail(excess, variance(), Math.min(unitsWorth(now), unitsWorth(baseline)) - 1),
  };
}

export function numberTest(hypothesis: Hypothesis, metric: RowsMetric, number: NumberStatistic): NoiseTest {
  const { now, baseline, pair } = hypothesis;
  const samples = [now, baseline].flatMap((calculator) => samplesOf(calculator, number.column));
  // Sums over different rows are no shares of one total.
  const isShare = number.statistic === 'mean' || (number.statistic === 'sum' && pair !== null);
  if (isShare && samples.every(({ holdsOnlyFlags }) => holdsOnlyFlags)) return flagTest(hypothesis, number);
  return sumOf(samples, ({ values }) => values.length) > MOST_RESAMPLED
    ? normalTest(hypothesis, number)
    : rowBootstrapTest(hypothesis, metric);
}

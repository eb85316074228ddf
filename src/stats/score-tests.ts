import { lazy } from '../data/cached.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import type { ScoredRows } from '../data/scored-rows.js';
import { EMPTY } from '../data/tally.js';
import { eachUnit } from '../data/units.js';
import { type MetricCalculator, scoreFraction } from '../metrics/calculator.js';
import {
  type CountsMetric,
  divide,
  type MarginsMetric,
  type RankingMetric,
  type ScoresMetric,
} from '../metrics/metric.js';
import { metricNamed } from '../metrics/metric-table.js';
import { changeOf, sumOf } from '../text/numbers.js';
import { excessTail } from './distributions.js';
import { bootstrapTest, type Draw } from './draws.js';
import { effectiveUnits } from './effective-rows.js';
import { changeVariance, classShares, hasInfluence } from './influence.js';
import type { Hypothesis, NoiseTest } from './noise-test.js';
import { Random } from './random.js';

type ScoreMetric = RankingMetric | ScoresMetric;

/** Past this many scores in a draw, a bootstrap would take many seconds, and the change is as good as normal. */
const MOST_RESAMPLED = 500_000;

/** From this many units on, drawing each by itself varies their total too little to matter, and is far quicker. */
const INDEPENDENT_FROM = 10_000;
const [RECALL, SPECIFICITY] = ['recall', 'specificity'].map((name) => metricNamed(name, 'class') as CountsMetric);

/** How often each of the side's rows is in a draw of its units. */
function drawCopies(side: ModelOnRows, random: Random): () => Float64Array {
  const unitOf = new Uint32Array(side.rows.length);
  let units = 0;
  eachUnit(
    side,
    (place) => {
      unitOf[place] = units;
    },
    () => units++,
  );
  const times = new Float64Array(units);
  const copies = side.dataset.groups ? new Float64Array(unitOf.length) : times;
  return () => {
    if (units >= INDEPENDENT_FROM) random.ones(times);
    else {
      times.fill(0);
      for (let draw = 0; draw < units; draw++) times[Math.floor(random.uniform() * units)]++;
    }
    if (copies !== times) for (let row = 0; row < copies.length; row++) copies[row] = times[unitOf[row]];
    return copies;
  };
}

function resampled({ code, now, baseline, pair, direction }: Hypothesis, metric: ScoreMetric): Draw {
  const random = new Random();
  const [ofNow, ofBaseline] = [now, baseline].map(({ side }) => lazy(() => drawCopies(side, random)));
  const value = ({ side, parameters }: MetricCalculator, copies: Float64Array): number | null => {
    const values = side.runs.map(({ scored }) =>
      divide(scoreFraction(metric, code, scored?.drawn(copies) ?? null, parameters)),
    );
    return values.includes(null) ? null : sumOf(values, Number) / values.length;
  };
  return () => {
    const copies = ofNow()();
    const change = changeOf(value(now, copies), value(baseline, pair ? copies : ofBaseline()()));
    return change === null ? null : direction * change;
  };
}

export function scoreTest(hypothesis: Hypothesis, metric: ScoreMetric): NoiseTest {
  const { code, now, baseline, pair, excess } = hypothesis;
  const calculators = pair ? [now] : [now, baseline];
  const [ofClass, shares = []] = classShares(metric, code, now.side.runs[0].scored as ScoredRows, now.parameters) ?? [];
  const sizes = (calculator: MetricCalculator, each: number): number[] =>
    [RECALL, SPECIFICITY].map((rate) => effectiveUnits(calculator, rate, each));
  // One class's value rests on the units of its smaller side, however many the other has.
  const unitsIn = (calculator: MetricCalculator): number =>
    metric.reads === 'ranking'
      ? Math.min(...sizes(calculator, code))
      : effectiveUnits(calculator, metricNamed('accuracy', 'overall') as MarginsMetric, EMPTY);
  const units = Math.min(...calculators.map(unitsIn));

  const work =
    (now.side.rows.length * now.side.runs.length + baseline.side.rows.length * baseline.side.runs.length) *
    Math.max(1, shares.length);
  const isRoc = ofClass?.name === 'roc_auc';
  if (!isRoc && (work <= MOST_RESAMPLED || !hasInfluence(metric)))
    return bootstrapTest(resampled(hypothesis, metric), work, hypothesis, units);

  // With few rows on one side, the rare row that ranks far better is often missing, and its variance with it.
  const unseen = (calculator: MetricCalculator): number =>
    sumOf(
      shares,
      ([each, share]) => share ** 2 * sumOf(sizes(calculator, each), (size) => (size > 0 ? 0.25 / size ** 2 : 0)),
    );
  const variance = lazy(() => changeVariance(hypothesis, metric, code) + sumOf(calculators, unseen));
  const isPlain = !now.side.dataset.groups && !now.side.dataset.weights;
  return { smallest: 0, variance, p: () => excessTail(excess, variance(), isRoc && isPlain ? Infinity : units - 1) };
}

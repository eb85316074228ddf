import { lazy } from '../data/cached.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import { sumOf } from '../data/rows.js';
import type { NumberStatistic } from '../metrics/metric.js';
import { excessTail } from './distributions.js';
import type { Hypothesis, NoiseTest } from './noise-test.js';

/** The new model is just at the limit when the mean of its numbers is `edge`, which moves by `slope` with the old mean. */
interface Boundary {
  oldMean: number;
  edge: number;
  slope: number;
  /** How the metric moves with the mean there. */
  perMean: number;
}

function boundaryOf(hypothesis: Hypothesis, { of, statistic }: NumberStatistic): Boundary {
  const { now, baseline, direction, limit, ofBaseline } = hypothesis;
  const samples = baseline.side.numbers(of);
  const oldMean = sumOf(samples, (sample) => sample.totals().sum / sample.totals().weight) / samples.length;
  const growth = 1 + direction * ofBaseline * Math.sign(oldMean);
  if (statistic === 'root-mean') {
    const old = Math.sqrt(oldMean);
    const root = ofBaseline ? growth * old : old + direction * limit;
    return { oldMean, edge: root * Math.abs(root), slope: old && (growth * root) / old, perMean: root && 0.5 / root };
  }
  const [perMean, oldPerMean] = statistic === 'sum' ? [now.side.weight, baseline.side.weight] : [1, 1];
  const edge = oldMean * (oldPerMean / perMean) + (direction * limit) / perMean;
  return { oldMean, edge, slope: growth * (oldPerMean / perMean), perMean };
}

/** How far each row is past the limit. A paired row is held to its own old number, and any other to the old mean. */
export function rowExcesses(hypothesis: Hypothesis, number: NumberStatistic): Float64Array {
  const { now, baseline, pair, direction } = hypothesis;
  const { oldMean, edge, slope } = boundaryOf(hypothesis, number);
  const before = pair && baseline.side.meanNumbers(number.of);
  const offset = edge - slope * oldMean;
  return (now.side.meanNumbers(number.of) as Float64Array).map(
    (value, index) => direction * (value - (before ? slope * before[index] + offset : edge)),
  );
}

/** Of a sum of units: its value, its variance, and its third moment. */
type Moments = Record<'sum' | 'variance' | 'third', number>;

function momentsOf(units: Float64Array, cap = Infinity): Moments {
  let [sum, squares, third] = [0, 0, 0];
  for (let unit = 0; unit < units.length; unit++) sum += Math.min(cap, units[unit]);
  for (let unit = 0; unit < units.length; unit++) {
    const deviation = Math.min(cap, units[unit]) - sum / units.length;
    squares += deviation * deviation;
    third += deviation * deviation * deviation;
  }
  return { sum, variance: (squares * units.length) / (units.length - 1), third };
}

/** What an unpaired baseline's own rows add to the sum of the excesses. */
function baselineMoments(hypothesis: Hypothesis, number: NumberStatistic, side: ModelOnRows): Moments {
  const { oldMean, slope } = boundaryOf(hypothesis, number);
  const factor = (-hypothesis.direction * slope * hypothesis.now.side.weight) / side.weight;
  const influences = (side.meanNumbers(number.of) as Float64Array).map((value) => factor * (value - oldMean));
  return momentsOf(side.unitSums(influences, true));
}

/**
 * The cap that gives some excesses over a limit their largest t. An excess above it adds more to the variance than to
 * the mean, so it would hide the others. Capping can only lower the true mean, so a test on the capped values is valid.
 * `otherSquares` is the variance of their sum that has another source.
 */
function bestCap(excesses: Float64Array, otherSquares: number): number {
  for (let cap = Infinity; ; ) {
    let [sum, squares] = [0, otherSquares];
    for (let unit = 0; unit < excesses.length; unit++) {
      if (excesses[unit] > cap) continue;
      sum += excesses[unit];
      squares += excesses[unit] ** 2;
    }
    if (!(sum > 0 && squares / sum < cap)) return cap;
    cap = squares / sum;
  }
}

/** The best cap for t is not always the best after the correction for skewness. */
const CAP_FACTORS = [1, 2, 4, 8, Infinity];

/**
 * Student's test of a mean on capped excesses, so that making a row worse hides nothing. Where they are skewed towards
 * gains it takes Hall's correction (JRSS B 54, 1992): a sample that lacks the rare large gains has a small variance too.
 */
export function meanTest(hypothesis: Hypothesis, number: NumberStatistic, units: number): NoiseTest {
  const { now, baseline, pair } = hypothesis;
  const sample = lazy(() => {
    const excesses = now.side.unitSums(rowExcesses(hypothesis, number), true);
    const old = pair ? { variance: 0, third: 0 } : baselineMoments(hypothesis, number, baseline.side);
    return { excesses, old, cap: bestCap(excesses, old.variance) };
  });
  const momentsAt = (factor: number): Moments => {
    const { excesses, old, cap } = sample();
    const { sum, variance, third } = momentsOf(excesses, factor * cap);
    return { sum, variance: variance + old.variance, third: third + old.third };
  };
  const pAt = (factor: number): number => {
    const { sum, variance, third } = momentsAt(factor);
    const [t, skewness] = [sum / Math.sqrt(variance), third / variance ** 1.5];
    const bent = t * (1 + (skewness * t) / 3 + (skewness * t) ** 2 / 27) + skewness / 6;
    const student = skewness < 0 ? excessTail(Math.min(t, bent), 1, units - 1) : excessTail(sum, variance, units - 1);
    // A few capped units are much alike, and say no more than their signs do.
    return Math.max(student, excessTail(sum, variance + sum ** 2 / sample().excesses.length));
  };
  return {
    smallest: 0,
    p: lazy(() => Math.min(...CAP_FACTORS.map(pAt))),
    variance: () => momentsAt(1).variance * (boundaryOf(hypothesis, number).perMean / now.side.weight) ** 2,
  };
}

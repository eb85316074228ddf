import { lazy } from '../data/cached.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import { sumOf } from '../data/rows.js';
import type { NumberStatistic } from '../metrics/metric.js';
import { studentCritical } from './distributions.js';
import { type Draw, sampledP, varianceOfDraws } from './draws.js';
import { varianceOfInfluence, Z_95 } from './effective-rows.js';
import type { Hypothesis, NoiseTest } from './noise-test.js';
import { Random } from './random.js';

/** Each row's influence on the share of rows under the quantile. Of many that tie there, the nearer edge counts. */
function influencesOn(side: ModelOnRows, { of, share }: NumberStatistic): Float64Array {
  const samples = side.numbers(of);
  const influences = new Float64Array(side.rows.length);
  for (const sample of samples) {
    const [{ values, weights }, quantile, { weight }] = [sample, sample.quantile(share) ?? 0, sample.totals()];
    let [under, tied] = [0, 0];
    for (let index = 0; index < values.length; index++) {
      if (values[index] < quantile) under += weights ? weights[index] : 1;
      else if (values[index] === quantile) tied += weights ? weights[index] : 1;
    }
    const takesTies = under + tied / 2 < share * weight;
    const mean = (takesTies ? under + tied : under) / weight;
    for (let index = 0; index < values.length; index++) {
      const isUnder = Number(takesTies ? values[index] <= quantile : values[index] < quantile);
      influences[index] += ((weights ? weights[index] : 1) * (isUnder - mean)) / weight / samples.length;
    }
  }
  return influences;
}

/**
 * Draws the excess as a bootstrap would, at a cost that does not grow with the rows. What is drawn is the share of rows
 * under each model's quantile, which is normal even where the quantile itself jumps between tied values.
 */
function excessDraw(hypothesis: Hypothesis, number: NumberStatistic, units: number): Draw {
  const { now, baseline, pair, direction, limit, ofBaseline } = hypothesis;
  const widening = studentCritical(0.025, Math.max(1, units - 1)) / Z_95;
  const [current, old] = [now, baseline].map(({ side }) => {
    const [influences, samples] = [influencesOn(side, number), side.numbers(number.of)];
    const variance = varianceOfInfluence(influences, side);
    const at = (z: number): number => {
      const share = Math.max(0, Math.min(1, number.share + z * widening * Math.sqrt(variance)));
      return sumOf(samples, (sample) => sample.quantile(share) ?? 0) / samples.length;
    };
    return { influences, variance, at };
  });
  let correlation = 0;
  if (pair && current.variance > 0 && old.variance > 0) {
    const differences = current.influences.map((influence, index) => influence - old.influences[index]);
    // Half a row more crosses the quantile each way, since a few rows may all happen to agree.
    const apart = varianceOfInfluence(differences, now.side) + 1 / units ** 2;
    const covariance = (current.variance + old.variance - apart) / 2;
    correlation = Math.max(-1, covariance / Math.sqrt(current.variance * old.variance));
  }
  const random = new Random();
  return () => {
    const z = random.normal();
    const before = old.at(correlation * z + Math.sqrt(Math.max(0, 1 - correlation ** 2)) * random.normal());
    const allowed = limit + ofBaseline * (Math.abs(before) - Math.abs(hypothesis.old));
    return direction * (current.at(z) - before) - allowed;
  };
}

/** The share of draws that are within the limit. How far the others are past it does not count, so timeouts hide nothing. */
export function quantileTest(hypothesis: Hypothesis, number: NumberStatistic, units: number): NoiseTest {
  const { now, baseline, value, old, excess } = hypothesis;
  const scale = Math.abs(old || value || 1);
  const draw = lazy(() => excessDraw(hypothesis, number, units));
  const drawn = (): number => draw()() as number;
  return {
    smallest: 0,
    p: (level) => sampledP(() => -drawn() / scale, now.side.runs.length + baseline.side.runs.length, 0, level),
    // From the lower half, of which a normal has this share of its variance.
    variance: () => varianceOfDraws(() => Math.min(excess, drawn())) / (0.5 - 0.5 / Math.PI),
  };
}

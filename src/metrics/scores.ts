import { cached } from '../data/cached.js';
import type { Ranking } from '../data/ranking.js';
import type { ScoredRows } from '../data/scored-rows.js';
import {
  type CurveMetric,
  divide,
  type Fraction,
  type MetricParameters,
  type RankedMetric,
  type ScoreCurve,
} from './metric.js';

type OfScores = Pick<RankedMetric, 'kind' | 'needs' | 'fraction'>;

/** The parts of a metric that reads a run's scores. */
export function ofScores(
  fraction: (rows: ScoredRows, parameters: MetricParameters, code: number) => Fraction,
): OfScores {
  return {
    kind: 'ranked',
    needs: 'scores',
    fraction: ({ side, run, code }, copies, parameters) => {
      const { scored } = side.runs[run];
      return scored ? fraction(copies ? scored.drawn(copies) : scored, parameters, code) : [0, 0];
    },
  };
}

export function ofCurve(curve: ScoreCurve): OfScores & Pick<CurveMetric, 'curve' | 'ofClass'> {
  const fraction = (rows: ScoredRows, { beta }: MetricParameters, code: number): Fraction =>
    rows.hasScore(code) ? curveFraction(curve, code, rows, beta) : [0, 0];
  return { ...ofScores(fraction), curve, ofClass: true };
}

export function curveFraction(curve: ScoreCurve, code: number, rows: ScoredRows, beta: number): Fraction {
  const byClass = cached(rows.measured, curve, () => new Map<number, Fraction>());
  // Only `top` can lie among negative rows. The others need every step just to agree with their printed threshold.
  const everyStep = curve.at !== undefined && (curve.at.metric === 'top' || !rows.copies);
  return cached(byClass, code, () => curve.fraction(rows.ranking(code, everyStep), beta));
}

// The areas under the ROC and the precision-recall curves, and how each row's weight moves them.

type Slopes = Record<'positive' | 'negative', Float64Array>;

export function rocArea({ positives, negatives, tp, fp }: Ranking): Fraction {
  let [pairsInOrder, tpBefore, fpBefore] = [0, 0, 0];
  for (let step = 0; step < tp.length; step++) {
    pairsInOrder += ((fp[step] - fpBefore) * (tp[step] + tpBefore)) / 2;
    tpBefore = tp[step];
    fpBefore = fp[step];
  }
  return [pairsInOrder, positives * negatives];
}

/** DeLong's placement values, less the area. */
export function rocSlopes(ranking: Ranking): Slopes {
  const { positives, negatives, tp, fp } = ranking;
  const area = divide(rocArea(ranking)) ?? 0;
  const above = (sums: Float64Array, step: number): number => (sums[step] + (step > 0 ? sums[step - 1] : 0)) / 2;
  return {
    positive: tp.map((_, step) => (1 - above(fp, step) / negatives - area) / positives),
    negative: fp.map((_, step) => (above(tp, step) / positives - area) / negatives),
  };
}

export function precisionArea({ positives, tp, fp }: Ranking): Fraction {
  let [sum, tpBefore] = [0, 0];
  for (let step = 0; step < tp.length; step++) {
    if (tp[step] > tpBefore) sum += ((tp[step] - tpBefore) * tp[step]) / (tp[step] + fp[step]);
    tpBefore = tp[step];
  }
  return [sum, positives];
}

/** A row also moves the precision at every positive row from its own step down. */
export function precisionSlopes(ranking: Ranking): Slopes {
  const { positives, tp, fp } = ranking;
  const area = divide(precisionArea(ranking)) ?? 0;
  const slopes = { positive: new Float64Array(tp.length), negative: new Float64Array(tp.length) };
  let [raises, lowers] = [0, 0];
  for (let step = tp.length - 1; step >= 0 && positives > 0 && tp[step] + fp[step] > 0; step--) {
    const predicted = tp[step] + fp[step];
    const influence = (tp[step] - (step > 0 ? tp[step - 1] : 0)) / predicted / predicted;
    raises += influence * fp[step];
    lowers += influence * tp[step];
    slopes.positive[step] = (tp[step] / predicted - area + raises) / positives;
    slopes.negative[step] = -lowers / positives;
  }
  return slopes;
}

import type { Ranking } from '../data/ranking.js';
import { divide, type Fraction } from './metric.js';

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

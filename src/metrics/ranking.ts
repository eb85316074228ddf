/** The counts at each distinct score, from the highest down, when rows at or above it are predicted positive. */
export interface Ranking {
  positives: number;
  negatives: number;
  thresholds: Float64Array;
  tp: Uint32Array;
  fp: Uint32Array;
}

export interface RankSums {
  positives: number;
  negatives: number;
  pairsInOrder: number;
  precisionSum: number;
}

/** Sorts both arrays in place. Merging two native sorts is much quicker than sorting rows by a comparator. */
export function rank(positive: Float64Array, negative: Float64Array): Ranking {
  positive.sort();
  negative.sort();
  const rows = positive.length + negative.length;
  const [thresholds, tp, fp] = [new Float64Array(rows), new Uint32Array(rows), new Uint32Array(rows)];
  let [positivesLeft, negativesLeft, steps] = [positive.length, negative.length, 0];
  while (positivesLeft + negativesLeft > 0) {
    const score = Math.max(
      positivesLeft > 0 ? positive[positivesLeft - 1] : -Infinity,
      negativesLeft > 0 ? negative[negativesLeft - 1] : -Infinity,
    );
    while (positivesLeft > 0 && positive[positivesLeft - 1] === score) positivesLeft--;
    while (negativesLeft > 0 && negative[negativesLeft - 1] === score) negativesLeft--;
    thresholds[steps] = score;
    tp[steps] = positive.length - positivesLeft;
    fp[steps++] = negative.length - negativesLeft;
  }
  return {
    positives: positive.length,
    negatives: negative.length,
    thresholds: thresholds.subarray(0, steps),
    tp: tp.subarray(0, steps),
    fp: fp.subarray(0, steps),
  };
}

export function sumRanking({ positives, negatives, tp, fp }: Ranking): RankSums {
  let [pairsInOrder, precisionSum, tpBefore, fpBefore] = [0, 0, 0, 0];
  for (let step = 0; step < tp.length; step++) {
    pairsInOrder += ((fp[step] - fpBefore) * (tp[step] + tpBefore)) / 2;
    precisionSum += ((tp[step] - tpBefore) * tp[step]) / (tp[step] + fp[step]);
    tpBefore = tp[step];
    fpBefore = fp[step];
  }
  return { positives, negatives, pairsInOrder, precisionSum };
}

/** A one-sided test of "the new model is worse by more than the limit". */
export interface NoiseTest {
  /** The smallest p-value that these rows could have given. */
  smallest: number;
  /** A sampled test draws enough to reach `level`. */
  p: (level: number) => number;
}

/**
 * P(X ≥ least) for a distribution with one peak, where `ratio(k)` is P(k + 1) / P(k).
 * Summing outwards from the peak needs no factorial, so it stays exact for billions of rows.
 */
function upperTail(least: number, peak: number, ratio: (k: number) => number): number {
  let [total, tail] = [0, 0];
  const add = (k: number, weight: number): void => {
    total += weight;
    if (k >= least) tail += weight;
  };
  for (let k = peak, weight = 1; weight > 1e-300; weight *= ratio(k++)) add(k, weight);
  for (let k = peak - 1, weight = 1 / ratio(k); weight > 1e-300; weight /= ratio(--k)) add(k, weight);
  return tail / total;
}

/** The exact McNemar test, after forgiving some broken rows. */
export function mcnemarTest(broken: number, fixed: number, forgiven: number): NoiseTest {
  const against = Math.max(0, broken - forgiven);
  const tosses = against + fixed;
  return {
    smallest: 0.5 ** Math.max(0, broken + fixed - forgiven),
    p: () => upperTail(against, Math.floor(tosses / 2), (k) => (tosses - k) / (k + 1)),
  };
}

export interface Misses {
  misses: number;
  rows: number;
}

/** Fisher's exact test for models on different rows, after forgiving some of the new model's misses. */
export function fisherTest(now: Misses, before: Misses, forgiven: number): NoiseTest {
  const tail = (missesNow: number, missesBefore: number): number => {
    const against = Math.max(0, missesNow - forgiven);
    const misses = against + missesBefore;
    const peak = Math.floor(((now.rows + 1) * (misses + 1)) / (now.rows + before.rows + 2));
    return upperTail(
      against,
      peak,
      (k) => ((misses - k) * (now.rows - k)) / ((k + 1) * (before.rows - misses + k + 1)),
    );
  };
  const all = now.misses + before.misses;
  const worst = Math.min(all, now.rows);
  return { smallest: tail(worst, all - worst), p: () => tail(now.misses, before.misses) };
}

/** Tarone's correction: Bonferroni over only the tests that could reach the level that results. */
export function taroneLevel(tests: NoiseTest[], alpha: number): number {
  const smallest = tests.map((test) => test.smallest).sort((a, b) => a - b);
  let sharing = 1;
  while (sharing < smallest.length && smallest[sharing] <= alpha / sharing) sharing++;
  return alpha / sharing;
}

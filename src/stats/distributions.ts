// Two tails, which tests hold to SciPy. No library fits: stdlib's take 227 packages and 300 kB, and jStat's normal tail
// is 0 by z = 9, where the search for slices still ranks by it.

/** Stirling's series, after a shift to where it is exact to double precision. */
export function logGamma(x: number): number {
  if (x < 15) return logGamma(x + 1) - Math.log(x);
  const series = (1 / 12 - (1 / 360 - (1 / 1260 - 1 / (1680 * x * x)) / (x * x)) / (x * x)) / x;
  return (x - 0.5) * Math.log(x) - x + 0.5 * Math.log(2 * Math.PI) + series;
}

/** P(Z ≥ z): a power series near the middle, and Laplace's continued fraction in the tail. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  if (z < 3) {
    let sum = 0;
    for (let [term, odd] = [z, 3]; term > 1e-17; term *= (z * z) / odd, odd += 2) sum += term;
    return 0.5 - density * sum;
  }
  let fraction = z;
  for (let depth = 60; depth > 0; depth--) fraction = z + depth / fraction;
  return density / fraction;
}

/** The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22). */
function incompleteBeta(x: number, a: number, b: number): number {
  if (x <= 0) return 0;
  if (x > (a + 1) / (a + b + 2)) return 1 - incompleteBeta(1 - x, b, a);
  let fraction = 1;
  for (let m = 30 + Math.ceil(2 * Math.sqrt(a + b)); m >= 0; m--) {
    fraction = 1 + ((m + 1) * (b - m - 1) * x) / ((a + 2 * m + 1) * (a + 2 * m + 2)) / fraction;
    fraction = 1 - ((a + m) * (a + b + m) * x) / ((a + 2 * m) * (a + 2 * m + 1)) / fraction;
  }
  return Math.exp(a * Math.log(x) + b * Math.log1p(-x) + logGamma(a + b) - logGamma(a) - logGamma(b)) / (a * fraction);
}

/** Past this many degrees of freedom, Student's distribution is taken as normal. */
const NORMAL_FROM = 10_000;

/** P(T ≥ t) */
export function studentTail(t: number, freedom: number): number {
  if (freedom > NORMAL_FROM) return normalTail(t);
  const tail = incompleteBeta(freedom / (freedom + t * t), freedom / 2, 0.5) / 2;
  return t < 0 ? 1 - tail : tail;
}

/** The t whose tail is `level`, which is at most a half. */
export function studentCritical(level: number, freedom: number): number {
  let [low, high] = [0, 4];
  while (studentTail(high, freedom) > level) [low, high] = [high, high * 2];
  while (high - low > 1e-6 * Math.max(1, high)) {
    const middle = (low + high) / 2;
    if (studentTail(middle, freedom) > level) low = middle;
    else high = middle;
  }
  return high;
}

/** The p-value of an excess with this variance. Without any variance, an excess is certain. */
export function excessTail(excess: number, variance: number, freedom = Infinity): number {
  if (!Number.isFinite(variance) || !(freedom > 0)) return 1;
  return variance > 0 ? studentTail(excess / Math.sqrt(variance), freedom) : Number(excess <= 0);
}

/** The logarithm of P(Z ≥ z), also where that is too small for a double. */
export function logNormalTail(z: number): number {
  return z < 30 ? Math.log(normalTail(z)) : (-z * z) / 2 - Math.log(z * Math.sqrt(2 * Math.PI));
}

/** A double's sign, its exponent and the first eight bits of its fraction. */
const BUCKETS = 2 ** 20;
/** Fewer numbers are sorted sooner than the buckets are counted. */
const BUCKETS_FROM = 100_000;

/** The first place at which a running total reaches `amount`, or else the last. */
export function firstReaching(running: ArrayLike<number>, amount: number): number {
  let [low, high] = [0, running.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (running[middle] >= amount) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Gives the value at each rank, counted from 0. Many values are dealt into buckets by their leading bits, and only the
 * buckets that are asked for get sorted.
 */
export function orderStatistics(values: Float64Array): (rank: number) => number {
  if (values.length < BUCKETS_FROM) {
    const sorted = values.slice().sort();
    return (rank) => sorted[rank];
  }
  const bits = new DataView(new ArrayBuffer(8));
  const bucketOf = (value: number): number => {
    bits.setFloat64(0, value);
    const word = bits.getInt32(0);
    // The flips make a lower value a lower bucket, on both sides of 0.
    return (word ^ ((word >> 31) | 0x80000000)) >>> 12;
  };
  const ends = new Uint32Array(BUCKETS + 1);
  for (let at = 0; at < values.length; at++) ends[bucketOf(values[at]) + 1]++;
  for (let bucket = 0; bucket < BUCKETS; bucket++) ends[bucket + 1] += ends[bucket];
  // Dealing moves each bucket's entry from its start to its end.
  const dealt = new Float64Array(values.length);
  for (let at = 0; at < values.length; at++) dealt[ends[bucketOf(values[at])]++] = values[at];
  const sortedBuckets = new Set<number>();
  return (rank) => {
    const bucket = firstReaching(ends, rank + 1);
    if (!sortedBuckets.has(bucket)) dealt.subarray(ends[bucket - 1] ?? 0, ends[bucket]).sort();
    sortedBuckets.add(bucket);
    return dealt[rank];
  };
}

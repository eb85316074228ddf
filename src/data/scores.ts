/** One model's scores, row after row. */
export interface Scores {
  /** The class of each column. A single score has a second, implied column for the other class. */
  classes: number[];
  /** The columns that `values` holds: 1 for a single score. */
  width: number;
  values: Float64Array;
  probabilities: boolean;
}

/** fastText adds 1e-5 to every probability. */
const SLACK = 2e-5;

/** Allows for float32, and for probabilities rounded to two decimals. Those of label sets need not add up. */
export function areProbabilities(values: Float64Array, width: number): boolean {
  const slack = Math.min(0.1, 0.005 * width) + 1e-9;
  for (let start = 0; start < values.length; start += width) {
    let sum = 0;
    for (let index = start; index < start + width; index++) {
      if (values[index] < -SLACK || values[index] > 1 + SLACK) return false;
      sum += values[index];
    }
    if (width > 1 && Math.abs(sum - 1) > slack) return false;
  }
  return true;
}

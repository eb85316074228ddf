import { TOLERANCE } from '../text/numbers.js';
import { lazy } from './cached.js';
import { ascending, firstReaching } from './ranking.js';
import { type Copies, gather } from './rows.js';

/** The sum of the weighted values, and of the weights. */
export interface Totals {
  sum: number;
  weight: number;
}

/** One run's numbers in one column, on some rows. */
export class NumberSample {
  private readonly order = lazy(() => ascending(this.values));
  private readonly runningWeights = lazy(() => this.runningTotals(null));
  private readonly ownTotals = lazy(() => ({
    sum: carefulSum(this.values, this.weights),
    weight: this.weights ? carefulSum(this.weights, null) : this.values.length,
  }));

  constructor(
    readonly values: Float64Array,
    readonly weights: Float64Array | null,
  ) {}

  totals(copies: Copies = null): Totals {
    if (!copies) return this.ownTotals();
    const { values, weights } = this;
    let [sum, weight] = [0, 0];
    for (let index = 0; index < values.length; index++) {
      const own = weights ? copies[index] * weights[index] : copies[index];
      sum += own * values[index];
      weight += own;
    }
    return { sum, weight };
  }

  /** NumPy's default, which interpolates. With weights, its `inverted_cdf`. Null when no row weighs anything. */
  quantile(share: number, copies: Copies = null): number | null {
    if (!this.weights && !copies)
      return interpolated(share, this.values.length, (rank) => this.values[this.order()[rank]]);
    const running = copies ? this.runningTotals(copies) : this.runningWeights();
    const total = running[running.length - 1];
    if (!(total > 0)) return null;
    const reaching = (amount: number): number => this.values[this.order()[firstReaching(running, amount)]];
    return this.weights
      ? reaching(Math.max(Number.MIN_VALUE, share * total * (share < 1 ? 1 - TOLERANCE : 1)))
      : interpolated(share, total, (rank) => reaching(rank + 1));
  }

  /** The weight below each value, and half of that of its equals. */
  ranks(copies: Copies = null): Float64Array {
    const [order, running] = [this.order(), this.runningTotals(copies)];
    const sorted = gather(this.values, order);
    const ranks = new Float64Array(order.length);
    for (let start = 0, end = 1; start < order.length; end++) {
      if (end < order.length && sorted[end] === sorted[start]) continue;
      const rank = ((start > 0 ? running[start - 1] : 0) + running[end - 1]) / 2;
      for (; start < end; start++) ranks[order[start]] = rank;
    }
    return ranks;
  }

  get holdsOnlyFlags(): boolean {
    for (let index = 0; index < this.values.length; index++)
      if (this.values[index] !== 0 && this.values[index] !== 1) return false;
    return true;
  }

  private runningTotals(copies: Copies): Float64Array {
    const { weights } = this;
    const order = this.order();
    const running = new Float64Array(order.length);
    for (let rank = 0, total = 0; rank < order.length; rank++) {
      total += (copies ? copies[order[rank]] : 1) * (weights ? weights[order[rank]] : 1);
      running[rank] = total;
    }
    return running;
  }
}

/** Knuth's error-free addition. A plain sum of a million costs drifts far enough to pass a limit that it should equal. */
function carefulSum(values: Float64Array, weights: Float64Array | null): number {
  let [sum, lost, size] = [0, 0, 0];
  for (let index = 0; index < values.length; index++) {
    const term = weights ? weights[index] * values[index] : values[index];
    const next = sum + term;
    const added = next - sum;
    lost += sum - (next - added) + (term - added);
    sum = next;
    size += Math.abs(term);
  }
  // 0.1 + 0.2 − 0.3 must count as 0.
  return Math.abs(sum + lost) <= Number.EPSILON * size ? 0 : sum + lost;
}

function interpolated(share: number, size: number, valueAt: (rank: number) => number): number | null {
  if (size === 0) return null;
  const position = share * (size - 1);
  const [low, high] = [valueAt(Math.floor(position)), valueAt(Math.ceil(position))];
  return low + (position - Math.floor(position)) * (high - low);
}

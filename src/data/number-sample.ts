import { TOLERANCE } from '../text/numbers.js';
import { lazy } from './cached.js';
import { ascending } from './ranking.js';

/** One run's numbers in one column, on some rows. */
export class NumberSample {
  private readonly sorted = lazy(() => this.values.slice().sort());
  private readonly order = lazy(() => ascending(this.values));
  private readonly runningWeights = lazy(() => this.runningTotals(null));

  constructor(
    readonly values: Float64Array,
    readonly weights: Float64Array | null,
  ) {}

  /** The sum of the weighted values, and of the weights. With `copies`, each row is taken that many times. */
  totals(copies: Float64Array | null): { sum: number; weight: number } {
    const { values, weights } = this;
    let [sum, weight] = [0, 0];
    for (let place = 0; place < values.length; place++) {
      const own = (copies ? copies[place] : 1) * (weights ? weights[place] : 1);
      sum += own * values[place];
      weight += own;
    }
    return { sum, weight };
  }

  /** NumPy's default, which interpolates. With weights, its `inverted_cdf`. Null when no row weighs anything. */
  quantile(share: number, copies: Float64Array | null = null): number | null {
    if (!this.weights && !copies) return interpolated(share, this.values.length, (rank) => this.sorted()[rank]);
    const running = copies ? this.runningTotals(copies) : this.runningWeights();
    const total = running[running.length - 1];
    if (!(total > 0)) return null;
    const reaching = (amount: number): number => this.values[this.order()[firstReaching(running, amount)]];
    return this.weights
      ? reaching(Math.max(Number.MIN_VALUE, share * total * (1 - TOLERANCE)))
      : interpolated(share, total, (rank) => reaching(rank + 1));
  }

  get holdsOnlyFlags(): boolean {
    return this.values.every((value) => value === 0 || value === 1);
  }

  private runningTotals(copies: Float64Array | null): Float64Array {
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

function interpolated(share: number, size: number, valueAt: (rank: number) => number): number {
  const position = share * (size - 1);
  const [low, high] = [valueAt(Math.floor(position)), valueAt(Math.ceil(position))];
  return low + (position - Math.floor(position)) * (high - low);
}

function firstReaching(running: Float64Array, amount: number): number {
  let [low, high] = [0, running.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (running[middle] >= amount) high = middle;
    else low = middle + 1;
  }
  return low;
}

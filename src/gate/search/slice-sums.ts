import type { ModelOnRows } from '../../data/model-on-rows.js';
import type { PairedModels } from '../../data/paired-models.js';
import { gather } from '../../data/rows.js';
import { sumOf } from '../../text/numbers.js';
import type { BinRange, Feature } from './features.js';

/** What some rows hold. A row's loss is how much less often it is right now, from −1 to 1. */
export interface SliceSums {
  rows: number;
  weight: number;
  /** The sum of the squared weights. */
  squares: number;
  /** The weighted losses above 0, and below it. */
  broken: number;
  fixed: number;
  /** The sum of the squared weighted losses. */
  lossSquares: number;
}

const PARTS = 6;
/** Only a column's commonest values are paired with another column's. */
const PAIRED_BINS = 100;

export function withoutSums(all: SliceSums, some: SliceSums): SliceSums {
  const rest = { ...all };
  for (const part of Object.keys(rest) as (keyof SliceSums)[]) rest[part] -= some[part];
  return rest;
}

/** The paired rows' weights and losses, summed over the bins of one feature or two. */
export class LossTable {
  /** The places of the rows that changed, and their losses. */
  readonly changed: { place: number; loss: number }[] = [];
  private readonly counts: Float64Array | null;
  private readonly weights: Float64Array | null;

  constructor(pair: PairedModels) {
    const { rows, dataset } = pair.now;
    const { counts, weights } = dataset.design;
    this.counts = counts && gather(counts, rows);
    this.weights = weights && gather(weights, rows);
    const right = ({ model, at }: ModelOnRows, place: number): number =>
      sumOf(model.runs, ({ labels }) => Number(labels[at[place]] === dataset.truth[rows[place]])) / model.runs.length;
    for (const place of pair.differing()) {
      const loss = right(pair.baseline, place) - right(pair.now, place);
      if (loss !== 0) this.changed.push({ place, loss });
    }
  }

  /** Gives the sums over a range of the first feature's bins and one of the second's, each in constant time. */
  sumsOver(first: Feature, second?: Feature): (a: BinRange, b?: BinRange) => SliceSums {
    const [height, width] = second
      ? [first.size, second.size].map((size) => Math.min(size, PAIRED_BINS + 1))
      : [first.size, 1];
    const table = this.filled(first.bins, second?.bins ?? first.bins, height, width);
    const stride = (width + 1) * PARTS;
    for (let at = stride; at < table.length; at++)
      if (at % stride >= PARTS) table[at] += table[at - PARTS] + table[at - stride] - table[at - stride - PARTS];
    return (a, b) => {
      const [top, bottom, left, right] = [a.from * stride, a.to * stride, (b?.from ?? 0) * PARTS, (b?.to ?? 1) * PARTS];
      const sum = (part: number): number =>
        table[bottom + right + part] -
        table[bottom + left + part] -
        table[top + right + part] +
        table[top + left + part];
      return {
        rows: sum(0),
        weight: sum(1),
        squares: sum(2),
        broken: Math.max(0, sum(3)),
        fixed: Math.max(0, sum(4)),
        lossSquares: sum(5),
      };
    };
  }

  /** The table has an empty first row and column, for the running sums. */
  private filled(down: Uint16Array, across: Uint16Array, height: number, width: number): Float64Array {
    const { counts, weights } = this;
    const table = new Float64Array((height + 1) * (width + 1) * PARTS);
    const cellOf = (place: number): number =>
      (Math.min(down[place] + 1, height) * (width + 1) + Math.min(across[place] + 1, width)) * PARTS;
    if (counts || weights) {
      for (let place = 0; place < down.length; place++) {
        const [cell, count, weight] = [cellOf(place), counts ? counts[place] : 1, weights ? weights[place] : 1];
        table[cell] += count;
        table[cell + 1] += count * weight;
        table[cell + 2] += count * weight * weight;
      }
    } else {
      for (let place = 0; place < down.length; place++) table[cellOf(place)]++;
      for (let cell = 0; cell < table.length; cell += PARTS) table.fill(table[cell], cell + 1, cell + 3);
    }
    for (const { place, loss } of this.changed) {
      const [cell, count, amount] = [cellOf(place), counts ? counts[place] : 1, loss * (weights ? weights[place] : 1)];
      table[cell + (loss > 0 ? 3 : 4)] += count * Math.abs(amount);
      table[cell + 5] += count * amount * amount;
    }
    return table;
  }
}

/** The ranges that can be paired. */
export function pairedRanges({ ranges }: Feature): BinRange[] {
  return ranges.filter(({ to }) => to <= PAIRED_BINS);
}

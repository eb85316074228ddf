import type { ModelOnRows } from '../../data/model-on-rows.js';
import { ascending } from '../../data/ranking.js';
import { everyRow, sumOf } from '../../data/rows.js';
import { rowExcesses } from '../../stats/mean-test.js';
import type { Hypothesis } from '../../stats/noise-test.js';
import { holdsOnlyFlags, rowChanges } from '../../stats/number-tests.js';
import type { BinRange, Bins, Feature } from './features.js';

/** How much worse each paired row got, from −1 to 1. A place that is not listed has 0. */
interface Losses {
  places: Uint32Array;
  losses: Float64Array;
  /** A row is right or wrong. Other losses are less what the limit allows the row, and only rank the slices. */
  isShare: boolean;
}

/** So many of the largest losses are capped, or this share of those above 0, so that a few timeouts hide no slice. */
const [FEWEST_CAPPED, CAPPED_SHARE] = [10, 0.05];

function capped(excesses: Float64Array): Losses {
  const worse = excesses.filter((excess) => excess > 0);
  const rank = Math.max(0, worse.length - Math.max(FEWEST_CAPPED, Math.ceil(CAPPED_SHARE * worse.length)));
  const cap = worse[ascending(worse)[rank]] ?? 1;
  const losses = excesses.map((excess) => Math.max(-1, Math.min(1, excess / cap)));
  return { places: everyRow(losses.length), losses, isShare: false };
}

/** By the metric's own number for each row if it has one, and otherwise by the task's loss. */
function lossesOf(hypothesis: Hypothesis): Losses {
  const { now, baseline, pair, metric, limit, ofBaseline } = hypothesis;
  const { rows, dataset } = now.side;
  const { number } = metric;
  if (number?.statistic === 'mean' && !ofBaseline && holdsOnlyFlags(hypothesis, number))
    return { places: everyRow(rows.length), losses: rowChanges(hypothesis, number), isShare: true };
  if (number) return capped(rowExcesses(hypothesis, number));

  const { answers, truth, task } = dataset;
  const lossAt = ({ model, at }: ModelOnRows, index: number): number =>
    sumOf(model.runs, ({ labels }) => answers.rowLoss(truth[rows[index]], labels[at[index]])) / model.runs.length;
  const indexes = pair?.differing() ?? new Uint32Array();
  const losses = Float64Array.from(indexes, (index) => lossAt(now.side, index) - lossAt(baseline.side, index));
  if (metric.tracks && !task.holdsItems && !ofBaseline) return { places: indexes, losses, isShare: true };
  // The loss has a unit of its own, such as wrong entities. All of it stands for all that the metric lacks of 1.
  const sizeOf = (answer: number): number => (task.holdsItems ? answers.itemsIn(answer) : 1);
  const perSize =
    sumOf(now.side.cells, (cell) => cell.weight * answers.rowLoss(cell.truth, cell.prediction)) /
    sumOf(now.side.cells, (cell) => cell.weight * sizeOf(cell.truth));
  const allowed = (limit * perSize) / (1 - hypothesis.value) || 0;
  const excesses = new Float64Array(rows.length).map((_, index) => -allowed * sizeOf(truth[rows[index]]));
  for (const [next, index] of indexes.entries()) excesses[index] += losses[next];
  return capped(excesses);
}

/** What some rows hold. */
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

export function withoutSums(all: SliceSums, some: SliceSums): SliceSums {
  return {
    rows: all.rows - some.rows,
    weight: all.weight - some.weight,
    squares: all.squares - some.squares,
    broken: all.broken - some.broken,
    fixed: all.fixed - some.fixed,
    lossSquares: all.lossSquares - some.lossSquares,
  };
}

/** Kish's number. Rounding can wipe out the squares of light rows beside heavy ones, so it is held to the rows. */
export function effectiveRowsOf({ rows, weight, squares }: SliceSums): number {
  return Math.min(rows, weight ** 2 / Math.max(0, squares));
}

type Axis = Pick<Feature, 'bins' | 'size'>;

/** The sums over a range of one feature's bins and one of another's, in constant time. Null for too few rows. */
export type RangeSums = (first: BinRange, second?: BinRange) => SliceSums | null;

/** The paired rows' weights and losses, summed over the bins of one feature or two. */
export class LossTable {
  readonly changed: Losses;
  readonly all: SliceSums;
  private readonly side: ModelOnRows;
  private readonly oneBin: Axis;

  /** The hypothesis is about two paired models. */
  constructor(hypothesis: Hypothesis) {
    this.side = hypothesis.now.side;
    this.changed = lossesOf(hypothesis);
    this.oneBin = { bins: new Uint8Array(this.side.rows.length), size: 1 };
    this.all = this.sumsOver(0, this.oneBin)({ from: 0, to: 1, conditions: [] }) as SliceSums;
  }

  sumsOver(leastRows: number, first: Axis, second = this.oneBin): RangeSums {
    const table = this.runningSums(first, second);
    const stride = (second.size + 1) * PARTS;
    return (a, b) => {
      const top = a.from * stride;
      const bottom = a.to * stride;
      const left = (b?.from ?? 0) * PARTS;
      const right = (b?.to ?? 1) * PARTS;
      const sum = (part: number): number =>
        table[bottom + right + part] -
        table[bottom + left + part] -
        table[top + right + part] +
        table[top + left + part];
      if (sum(0) < leastRows) return null;
      const broken = Math.max(0, sum(3));
      const fixed = Math.max(0, sum(4));
      return { rows: sum(0), weight: sum(1), squares: sum(2), broken, fixed, lossSquares: sum(5) };
    };
  }

  /** Each cell holds the sums over all bins before it, on both axes. So the first row and column are empty. */
  private runningSums(first: Axis, second: Axis): Float64Array {
    const stride = (second.size + 1) * PARTS;
    const table = new Float64Array((first.size + 1) * stride);
    const cells = table.subarray(stride + PARTS);
    const { counts, weights } = this.side.dataset.design;
    if (counts || weights) this.addWeights(cells, first.bins, second.bins, stride);
    else addRows(cells, first.bins, second.bins, stride);
    this.addLosses(cells, first.bins, second.bins, stride);
    for (let start = stride; start < table.length; start += stride) {
      for (let at = start + PARTS; at < start + stride; at++) table[at] += table[at - PARTS];
      for (let at = start + PARTS; at < start + stride; at++) table[at] += table[at - stride];
    }
    return table;
  }

  private addWeights(cells: Float64Array, down: Bins, across: Bins, stride: number): void {
    const [{ rows }, { design }] = [this.side, this.side.dataset];
    for (let index = 0; index < down.length; index++) {
      const cell = down[index] * stride + across[index] * PARTS;
      const count = design.countOf(rows[index]);
      const weight = design.weightOf(rows[index]);
      cells[cell] += count;
      cells[cell + 1] += count * weight;
      cells[cell + 2] += count * weight * weight;
    }
  }

  private addLosses(cells: Float64Array, down: Bins, across: Bins, stride: number): void {
    const [{ rows }, { design }, { places, losses }] = [this.side, this.side.dataset, this.changed];
    for (let next = 0; next < places.length; next++) {
      const index = places[next];
      const cell = down[index] * stride + across[index] * PARTS;
      const count = design.countOf(rows[index]);
      const amount = losses[next] * design.weightOf(rows[index]);
      cells[cell + 3 + Number(amount < 0)] += count * Math.abs(amount);
      cells[cell + 5] += count * amount * amount;
    }
  }
}

/** Most of the search's time is spent here, once for each pair of columns. */
function addRows(cells: Float64Array, down: Bins, across: Bins, stride: number): void {
  const rows = new Int32Array(cells.length / PARTS);
  const width = stride / PARTS;
  for (let index = 0; index < down.length; index++) rows[down[index] * width + across[index]]++;
  for (let cell = 0; cell < rows.length; cell++)
    for (let part = 0; part < 3; part++) cells[cell * PARTS + part] = rows[cell];
}

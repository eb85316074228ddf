import { sortedByKey } from './rows.js';

/** How a test set's rows were sampled. A unit is what chance acts on: a row, or a group of rows. */
export class SamplingDesign {
  constructor(
    /** How many examples each row stands for. */
    readonly counts: Float64Array | null = null,
    /** What each of a row's examples weighs. */
    readonly weights: Float64Array | null = null,
    /** Rows with one number are not independent. The numbers run from 0. */
    readonly groups: Uint32Array | null = null,
    /** A number for each row that its id fixes, so that draws do not depend on the order of the rows. */
    readonly idHashes: Int32Array | null = null,
    /** A row is a sentence or an image, and what is counted are the items in it. */
    private readonly rowsHoldItems = false,
  ) {}

  /** A unit holds several things that are counted, and that may go right or wrong together. */
  get isClustered(): boolean {
    return this.groups !== null || this.rowsHoldItems;
  }

  get isWeighted(): boolean {
    return this.weights !== null;
  }

  /** A simple random sample, on which the exact tests are exact. */
  get isSimple(): boolean {
    return !this.isWeighted && !this.isClustered;
  }

  get unitName(): 'rows' | 'groups' {
    return this.groups ? 'groups' : 'rows';
  }

  countOf(row: number): number {
    return this.counts ? this.counts[row] : 1;
  }

  weightOf(row: number): number {
    return this.weights ? this.weights[row] : 1;
  }

  /** Calls `add` for each of `rows`, by its place among them, and `close` after each unit. */
  eachUnit(rows: Uint32Array, add: (index: number, times: number) => void, close: (copies: number) => void): void {
    if (!this.groups) {
      for (let index = 0; index < rows.length; index++) {
        add(index, 1);
        close(this.countOf(rows[index]));
      }
      return;
    }
    const { places, starts } = sortedByKey(rows, this.groups);
    for (let group = 0; group + 1 < starts.length; group++) {
      for (let at = starts[group]; at < starts[group + 1]; at++) add(places[at], this.countOf(rows[places[at]]));
      if (starts[group + 1] > starts[group]) close(1);
    }
  }

  /** How many groups hold any of `rows`, and the place of each row's among them. Null without groups. */
  groupsAmong(rows: Uint32Array): { count: number; places: Uint32Array } | null {
    if (!this.groups) return null;
    const found = { count: 0, places: new Uint32Array(rows.length) };
    const add = (index: number): void => {
      found.places[index] = found.count;
    };
    this.eachUnit(rows, add, () => found.count++);
    return found;
  }
}

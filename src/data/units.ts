import { TOLERANCE } from '../text/numbers.js';
import { cached } from './cached.js';
import { type CostFunction, FIRST_CLASS, Margins } from './margins.js';
import type { ModelOnRows } from './model-on-rows.js';
import { sortedByKey } from './rows.js';
import type { Task } from './task.js';

/**
 * What chance acts on: rows, or groups of rows. Unit `u` stands `copies[u]` times, and adds `amounts` to the `slots`
 * of some margins, from `starts[u]` to the next start.
 */
export interface Units {
  copies: number[];
  starts: number[];
  slots: number[];
  amounts: number[];
}

/** Collects units, and keeps equal ones once, so that a draw costs little however many rows there are. */
export class UnitList {
  readonly units: Units = { copies: [], starts: [0], slots: [], amounts: [] };
  private readonly known = new Map<number, number>();
  private hash = 0;

  put(slot: number, amount: number): void {
    this.units.slots.push(slot);
    this.units.amounts.push(amount);
    this.hash = (Math.imul(this.hash ^ slot, 0x9e3779b1) + ((amount * 1_000_003) | 0)) & 0x3fffffff;
  }

  /** Ends the unit that `put` has filled. */
  close(times: number): void {
    const { copies, starts, slots, amounts } = this.units;
    const start = starts[copies.length];
    const twin = this.known.get(this.hash);
    if (twin !== undefined && this.equals(twin, start)) {
      copies[twin] += times;
      slots.length = start;
      amounts.length = start;
    } else if (slots.length > start) {
      this.known.set(this.hash, copies.push(times) - 1);
      starts.push(slots.length);
    }
    this.hash = 0;
  }

  private equals(unit: number, start: number): boolean {
    const { starts, slots, amounts } = this.units;
    const offset = start - starts[unit];
    if (starts[unit + 1] + offset !== slots.length) return false;
    for (let at = starts[unit]; at < starts[unit + 1]; at++)
      if (slots[at] !== slots[at + offset] || amounts[at] !== amounts[at + offset]) return false;
    return true;
  }
}

/** Sums answers into units. */
export class UnitCounter {
  private list = new UnitList();
  private readonly sums: Margins;
  private readonly touched: number[] = [];
  private largest = 0;

  constructor(
    private readonly task: Task,
    private readonly costFunction?: CostFunction,
  ) {
    this.sums = new Margins(task.size);
  }

  get units(): Units {
    return this.list.units;
  }

  /** Gives the units so far, and starts another list. */
  restart(): Units {
    const { units } = this.list;
    this.list = new UnitList();
    return units;
  }

  add(truth: number, prediction: number, amount: number): void {
    this.sums.add(this.task, truth, prediction, amount, this.costFunction);
    this.largest += Math.abs(amount);
    for (const code of this.task.classesOf(truth)) this.touched.push(code);
    if (truth !== prediction) for (const code of this.task.classesOf(prediction)) this.touched.push(code);
  }

  /** Adds a row as the mean of the side's runs has it. */
  addRow({ dataset, rows, model, at }: ModelOnRows, place: number, times: number): void {
    const amount = (times * (dataset.weights?.[rows[place]] ?? 1)) / model.runs.length;
    for (const { labels } of model.runs) this.add(dataset.truth[rows[place]], labels[at[place]], amount);
  }

  close(copies: number): void {
    for (let slot = 0; slot < FIRST_CLASS; slot++) this.take(slot);
    for (const code of this.touched)
      for (let slot = FIRST_CLASS + code; slot < this.sums.values.length; slot += this.task.size) this.take(slot);
    this.list.close(copies);
    this.touched.length = 0;
    this.largest = 0;
  }

  private take(slot: number): void {
    const amount = this.sums.values[slot];
    this.sums.values[slot] = 0;
    if (Math.abs(amount) > this.largest * TOLERANCE) this.list.put(slot, amount);
  }
}

/** Calls `add` for each of the side's rows, by its place, and `close` after each unit. */
export function eachUnit(
  { dataset: { groups, counts }, rows }: ModelOnRows,
  add: (place: number, times: number) => void,
  close: (copies: number) => void,
): void {
  if (!groups) {
    for (let place = 0; place < rows.length; place++) {
      add(place, 1);
      close(counts ? counts[rows[place]] : 1);
    }
    return;
  }
  const { places, starts } = sortedByKey(rows, groups);
  for (let group = 0; group + 1 < starts.length; group++) {
    for (let at = starts[group]; at < starts[group + 1]; at++) add(places[at], counts ? counts[rows[places[at]]] : 1);
    if (starts[group + 1] > starts[group]) close(1);
  }
}

const unitCounts = new WeakMap<ModelOnRows, number>();

export function unitCount(side: ModelOnRows): number {
  if (!side.dataset.groups) return side.size;
  return cached(unitCounts, side, () => {
    const { starts } = sortedByKey(side.rows, side.dataset.groups as Uint32Array);
    return starts.filter((start, group) => starts[group + 1] > start).length;
  });
}

/** What each unit adds to the side's margins. */
export function unitsOf(side: ModelOnRows, costFunction?: CostFunction): Units {
  const counter = new UnitCounter(side.dataset.task, costFunction);
  if (side.dataset.groups) {
    eachUnit(
      side,
      (place, times) => counter.addRow(side, place, times),
      (copies) => counter.close(copies),
    );
    return counter.units;
  }
  // A cell of uneven weights varies as much as this many rows of one weight.
  for (const { truth, prediction, weight, squares } of side.cells.filter((cell) => cell.weight > 0)) {
    counter.add(truth, prediction, squares / weight);
    counter.close(weight * (weight / squares));
  }
  return counter.units;
}

/** Adds a unit to some margins' values. */
export function addUnit(values: Float64Array, { starts, slots, amounts }: Units, unit: number, times: number): void {
  for (let at = starts[unit], end = starts[unit + 1]; at < end; at++) values[slots[at]] += times * amounts[at];
}

/** For each class, the units that touch it, as units of margins that have that one class, with the code 0. */
export function unitsByClass({ copies, starts, slots, amounts }: Units, size: number): Map<number, Units> {
  const lists = new Map<number, UnitList>();
  const open = new Set<UnitList>();
  for (let unit = 0; unit < copies.length; unit++) {
    for (let at = starts[unit]; at < starts[unit + 1]; at++) {
      const place = slots[at] - FIRST_CLASS;
      if (place < 0) continue;
      const list = cached(lists, place % size, () => new UnitList());
      list.put(FIRST_CLASS + Math.floor(place / size), amounts[at]);
      open.add(list);
    }
    for (const list of open) list.close(copies[unit]);
    open.clear();
  }
  return new Map([...lists].map(([code, { units }]) => [code, units]));
}

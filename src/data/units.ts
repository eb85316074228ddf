import { TOLERANCE } from '../text/numbers.js';
import type { Answers } from './answers.js';
import { cached } from './cached.js';
import { COST, type CostFunction, FIRST_CLASS, Margins } from './margins.js';
import type { ModelOnRows } from './model-on-rows.js';
import { ascending } from './ranking.js';
import { EMPTY, everyRow, onRows } from './rows.js';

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

/** A fixed number from 1 to 2 for each whole number. Sums of multiples of these tell contents apart. */
export function signatureOf(index: number): number {
  const mixed = Math.imul(index + 1, 0x9e3779b1);
  return 1 + (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** Collects units, and keeps equal ones once, so that a draw costs little however many rows there are. */
export class UnitList {
  private readonly units: Units = { copies: [], starts: [0], slots: [], amounts: [] };
  private readonly signatures: number[] = [];
  private readonly known = new Map<number, number>();
  private signature = 0;

  put(slot: number, amount: number): void {
    this.units.slots.push(slot);
    this.units.amounts.push(amount);
    this.signature += amount * signatureOf(slot);
  }

  /** Ends the unit that `put` has filled. */
  close(times: number): void {
    const { copies, starts, slots, amounts } = this.units;
    const start = starts[copies.length];
    const twin = this.known.get(this.signature);
    if (twin !== undefined && this.isLike(twin, start, slots.length)) {
      copies[twin] += times;
      slots.length = start;
      amounts.length = start;
    } else if (slots.length > start) {
      this.known.set(this.signature, copies.push(times) - 1);
      this.signatures.push(this.signature);
      starts.push(slots.length);
    }
    this.signature = 0;
  }

  /** The units in an order that their contents fix, so that no draw depends on the order of the rows. */
  finish(): Units {
    const { copies, starts, slots, amounts } = this.units;
    const sorted: Units = { copies: [], starts: [0], slots: [], amounts: [] };
    let last = -1;
    for (const unit of ascending(this.signatures)) {
      // Weights that were added up in another order differ in their last digits.
      if (last >= 0 && this.isLike(last, starts[unit], starts[unit + 1])) {
        sorted.copies[sorted.copies.length - 1] += copies[unit];
        continue;
      }
      for (let at = starts[unit]; at < starts[unit + 1]; at++) {
        sorted.slots.push(slots[at]);
        sorted.amounts.push(amounts[at]);
      }
      sorted.copies.push(copies[unit]);
      sorted.starts.push(sorted.slots.length);
      last = unit;
    }
    return sorted;
  }

  private isLike(unit: number, start: number, end: number): boolean {
    const { starts, slots, amounts } = this.units;
    const offset = start - starts[unit];
    if (starts[unit + 1] + offset !== end) return false;
    for (let at = starts[unit]; at < starts[unit + 1]; at++)
      if (slots[at] !== slots[at + offset] || Math.abs(amounts[at] / amounts[at + offset] - 1) > TOLERANCE)
        return false;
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
    private readonly answers: Answers,
    private readonly costFunction?: CostFunction,
    size = answers.size,
  ) {
    this.sums = new Margins(size);
  }

  /** Gives the units so far, and starts another list. */
  finish(): Units {
    const units = this.list.finish();
    this.list = new UnitList();
    return units;
  }

  add(truth: number, prediction: number, amount: number): void {
    this.answers.count(this.sums, truth, prediction, amount);
    if (this.costFunction) this.sums.values[COST] += amount * this.answers.cost(truth, prediction, this.costFunction);
    this.largest += Math.abs(amount);
    for (const code of this.answers.classesOf(truth)) this.touched.push(code);
    for (const code of this.answers.unknownIn?.(truth) ?? []) this.touched.push(code);
    if (truth !== prediction) for (const code of this.answers.classesOf(prediction)) this.touched.push(code);
  }

  /** Makes units of the rows at some places, as the mean of a side's runs has them, less that of `other`'s. */
  addRows(indexes: Uint32Array, side: ModelOnRows, other?: ModelOnRows): void {
    const { truth, design } = side.dataset;
    const addRow = ({ rows, model, at }: ModelOnRows, index: number, times: number): void => {
      const amount = (times * design.weightOf(rows[index])) / model.runs.length;
      for (const { labels } of model.runs) this.add(truth[rows[index]], labels[at[index]], amount);
    };
    const add = (next: number, times: number): void => {
      addRow(side, indexes[next], times);
      if (other) addRow(other, indexes[next], -times);
    };
    design.eachUnit(onRows(side.rows, indexes), add, (copies) => this.close(copies));
  }

  close(copies: number): void {
    for (let slot = 0; slot < FIRST_CLASS; slot++) this.take(slot);
    for (const code of this.touched.sort((a, b) => a - b))
      for (let slot = FIRST_CLASS + code; slot < this.sums.values.length; slot += this.sums.size) this.take(slot);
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

/** What each unit adds to the side's margins. */
export function unitsOf(side: ModelOnRows, costFunction?: CostFunction): Units {
  const counter = new UnitCounter(side.dataset.answers, costFunction);
  if (side.dataset.design.groups) {
    counter.addRows(everyRow(side.rows.length), side);
    return counter.finish();
  }
  // A cell of uneven weights varies as much as this many rows of one weight.
  for (const { truth, prediction, weight, squares } of side.cells.filter((cell) => cell.weight > 0)) {
    counter.add(truth, prediction, squares / weight);
    counter.close(weight * (weight / squares));
  }
  return counter.finish();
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
      const index = slots[at] - FIRST_CLASS;
      if (index < 0) continue;
      const list = cached(lists, index % size, () => new UnitList());
      list.put(FIRST_CLASS + Math.floor(index / size), amounts[at]);
      open.add(list);
    }
    for (const list of open) list.close(copies[unit]);
    open.clear();
  }
  return new Map([...lists].map(([code, list]) => [code, list.finish()]));
}

/** How many units change one sum by each amount. */
export type Changes = { amount: number; copies: number }[];

/** Equal amounts are kept once. */
export function changesIn({ copies, starts, slots, amounts }: Units, slot: number, sign = 1): Changes {
  const list = new UnitList();
  for (let unit = 0; unit < copies.length; unit++) {
    for (let at = starts[unit]; at < starts[unit + 1]; at++) if (slots[at] === slot) list.put(0, amounts[at]);
    list.close(copies[unit]);
  }
  const merged = list.finish();
  return merged.amounts.map((amount, unit) => ({ amount: sign * amount, copies: merged.copies[unit] }));
}

const classUnitsKept = new WeakMap<ModelOnRows, Float64Array>();

/** How many units hold each class, and under `EMPTY` how many there are. Those are what a fresh test set draws. */
export function unitsHolding(side: ModelOnRows): Float64Array {
  return cached(classUnitsKept, side, () => {
    const { answers, truth, design } = side.dataset;
    const [units, held] = [new Float64Array(answers.size), new Set<number>()];
    const add = (index: number): void => {
      for (const code of answers.classesOf(truth[side.rows[index]])) held.add(code);
    };
    design.eachUnit(side.rows, add, (copies) => {
      for (const code of held.add(EMPTY)) units[code] += copies;
      held.clear();
    });
    return units;
  });
}

import { cached, lazy } from './cached.js';
import { differingPlaces, eachChange, type Flips, flipsOf, noFlips } from './flips.js';
import { CORRECT, type CostFunction, FIRST_CLASS, hitsSlot } from './margins.js';
import type { ModelOnRows } from './model-on-rows.js';
import { TallyCounter } from './tally.js';
import { eachUnit, UnitCounter, UnitList, type Units, unitsByClass } from './units.js';

/** How many units change a sum by each amount. */
export type Changes = Map<number, number>;

/** Two models on the same rows. What is derived from them is made on first use. */
export class PairedModels {
  readonly differing = lazy(() => differingPlaces(this.now, this.baseline));
  readonly flips: () => Flips = lazy(() => flipsOf(this));
  /** Sorted, so that sampled tests do not depend on the order of rows. */
  private readonly changed = lazy(() => {
    const counter = new TallyCounter();
    eachChange(this, (truth, prediction, baseline, rows) => counter.add(truth, prediction, baseline, rows));
    return counter.finish();
  });
  private readonly shiftsKept = new Map<CostFunction | undefined, Units>();
  private readonly changesKept = new Map<CostFunction | undefined, Map<number, Changes>>();
  private readonly byClass = lazy(() => unitsByClass(this.shifts(), this.now.margins.size));

  constructor(
    readonly now: ModelOnRows,
    readonly baseline: ModelOnRows,
  ) {}

  /** For each unit in which the models differ, what it adds to the new model's margins less to the baseline's. */
  shifts(costFunction?: CostFunction): Units {
    return cached(this.shiftsKept, costFunction, () => {
      const counter = new UnitCounter(this.now.dataset.task, costFunction);
      if (arePlain(this.now, this.baseline)) this.countCells(counter);
      else this.countRows(counter);
      return counter.units;
    });
  }

  classShifts(code: number): Units {
    return this.byClass().get(code) ?? new UnitList().units;
  }

  /** The shifts of one slot of the margins: a class's hits, the correct rows, or the penalty. */
  changesIn(slot: number, costFunction?: CostFunction): Changes {
    // The flips hold the same, and are there already.
    if (!costFunction && arePlain(this.now, this.baseline)) {
      const { broken, fixed } =
        slot === CORRECT
          ? this.flips()
          : (this.flips().classes.get(slot - hitsSlot(this.now.margins.size, 0)) ?? noFlips());
      return new Map([
        [-1, broken],
        [1, fixed],
      ]);
    }
    const bySlot = cached(this.changesKept, costFunction, () => {
      const { copies, starts, slots, amounts } = this.shifts(costFunction);
      const firstHit = hitsSlot(this.now.margins.size, 0);
      const all = new Map<number, Changes>();
      for (let unit = 0; unit < copies.length; unit++) {
        for (let at = starts[unit]; at < starts[unit + 1]; at++) {
          if (slots[at] >= FIRST_CLASS && slots[at] < firstHit) continue;
          const changes = cached(all, slots[at], (): Changes => new Map());
          changes.set(amounts[at], (changes.get(amounts[at]) ?? 0) + copies[unit]);
        }
      }
      return all;
    });
    return bySlot.get(slot) ?? new Map();
  }

  private countCells(counter: UnitCounter): void {
    for (const { truth, prediction, baseline, rows } of this.changed()) {
      counter.add(truth, prediction, 1);
      counter.add(truth, baseline, -1);
      counter.close(rows);
    }
  }

  private countRows(counter: UnitCounter): void {
    const { now, baseline } = this;
    const differs = new Uint8Array(now.rows.length);
    for (const place of this.differing()) differs[place] = 1;
    let isOpen = false;
    const add = (place: number, times: number): void => {
      if (!differs[place]) return;
      counter.addRow(now, place, times);
      counter.addRow(baseline, place, -times);
      isOpen = true;
    };
    eachUnit(now, add, (copies) => {
      if (isOpen) counter.close(copies);
      isOpen = false;
    });
  }
}

/** Whether every row is a unit of one weight, with one answer on each side. Only then are the exact tests exact. */
export function arePlain(...sides: ModelOnRows[]): boolean {
  return sides.every(({ dataset, model }) => !dataset.weights && !dataset.groups && model.distinct.length === 1);
}

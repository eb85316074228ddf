import { cached, lazy } from './cached.js';
import { type Change, dividedFlips, type Flips } from './flips.js';
import type { CostFunction } from './margins.js';
import type { ModelOnRows } from './model-on-rows.js';
import { sumOf } from './rows.js';
import { TallyCounter } from './tally.js';
import { UnitCounter, UnitList, type Units, unitsByClass } from './units.js';

/** Two models on the same rows. What is derived from them is made on first use. */
export class PairedModels {
  /** The places at which any two runs differ. */
  readonly differing = lazy(() => differingPlaces(this.now, this.baseline));
  readonly flips = lazy(() => {
    const flips = this.meanFlips(this.now, this.baseline);
    // Two seeds of one model disagree too, and that is no churn.
    const ofSeeds = [this.now, this.baseline].flatMap((side) =>
      side.runs.length > 1 ? this.meanFlips(side, side) : [],
    );
    for (const key of ofSeeds.length > 0 ? (['changed', 'broken'] as const) : [])
      flips.weights[key] = Math.max(
        0,
        flips.weights[key] - sumOf(ofSeeds, ({ weights }) => weights[key]) / ofSeeds.length,
      );
    return flips;
  });

  private readonly shiftsKept = new Map<CostFunction | undefined, Units>();
  private readonly byClass = lazy(() => unitsByClass(this.shifts(), this.now.margins.size));

  constructor(
    readonly now: ModelOnRows,
    readonly baseline: ModelOnRows,
  ) {}

  get isSimple(): boolean {
    return this.now.isSimple && this.baseline.isSimple;
  }

  /** For each unit in which the models differ, what it adds to the new model's margins less to the baseline's. */
  shifts(costFunction?: CostFunction): Units {
    return cached(this.shiftsKept, costFunction, () => {
      const counter = new UnitCounter(this.now.dataset.answers, costFunction);
      if (this.isSimple) this.countCells(counter);
      else counter.addRows(this.differing(), this.now, this.baseline);
      return counter.finish();
    });
  }

  classShifts(code: number): Units {
    return this.byClass().get(code) ?? new UnitList().finish();
  }

  /** Visits each row in which two sides differ, for each pair of their runs. The change is reused for the next visit. */
  private eachChange(now: ModelOnRows, baseline: ModelOnRows, visit: (change: Change) => void): void {
    const [indexes, { truth, design }] = [this.differing(), now.dataset];
    const change: Change = { truth: 0, prediction: 0, baseline: 0, rows: 0, weight: 0 };
    for (const { labels } of now.model.runs)
      for (const { labels: old } of baseline.model.runs)
        for (let next = 0; next < indexes.length; next++) {
          const index = indexes[next];
          const row = now.rows[index];
          change.truth = truth[row];
          change.prediction = labels[now.at[index]];
          change.baseline = old[baseline.at[index]];
          change.rows = design.countOf(row);
          change.weight = change.rows * design.weightOf(row);
          if (change.prediction !== change.baseline && change.rows > 0) visit(change);
        }
  }

  private meanFlips(now: ModelOnRows, baseline: ModelOnRows): Flips {
    const flips: Flips = { changed: 0, broken: 0, fixed: 0, weights: { changed: 0, broken: 0 }, classes: new Map() };
    this.eachChange(now, baseline, (change) => now.dataset.answers.countFlips(flips, change));
    return dividedFlips(flips, now.runs.length * (baseline.runs.length - Number(now === baseline)));
  }

  /** The kinds of change are far fewer than the rows, and enough where every row is a unit. */
  private countCells(counter: UnitCounter): void {
    const changed = new TallyCounter();
    this.eachChange(this.now, this.baseline, ({ truth, prediction, baseline, rows }) =>
      changed.add(truth, prediction, baseline, rows),
    );
    for (const { truth, prediction, baseline, rows } of changed.finish()) {
      counter.add(truth, prediction, 1);
      counter.add(truth, baseline, -1);
      counter.close(rows);
    }
  }
}

function differingPlaces(now: ModelOnRows, baseline: ModelOnRows): Uint32Array {
  const [first, ...others] = [now, baseline].flatMap(({ model, at }) =>
    model.runs.map(({ labels }) => ({ labels, at })),
  );
  const differs = new Uint8Array(first.at.length);
  for (const { labels, at } of others)
    for (let index = 0; index < at.length; index++)
      if (labels[at[index]] !== first.labels[first.at[index]]) differs[index] = 1;
  const indexes: number[] = [];
  for (let index = differs.indexOf(1); index >= 0; index = differs.indexOf(1, index + 1)) indexes.push(index);
  return Uint32Array.from(indexes);
}

import { cached } from './cached.js';
import type { Side } from './side.js';
import { dividedTally, type Tally, TallyCounter } from './tally.js';

/** How two models differ on the same rows, in rows. With several runs, each is a mean over pairs of runs. */
export interface Flips {
  changed: number;
  /** Right in the baseline and wrong now. */
  broken: number;
  fixed: number;
  weights: { total: number; changed: number; broken: number };
  classes: Map<number, ClassFlips>;
}

export interface ClassFlips {
  broken: number;
  fixed: number;
  /** Rows of other classes that only the new model gives to this class. */
  alarmsRaised: number;
  alarmsCleared: number;
  /** The broken rows, by the answer that they now have. */
  brokenInto: Map<number, number>;
}

export function noFlips(): ClassFlips {
  return { broken: 0, fixed: 0, alarmsRaised: 0, alarmsCleared: 0, brokenInto: new Map() };
}

/** The cells in which two sides on the same rows differ. */
export function changedTally(now: Side, baseline: Side): Tally {
  const { rows, dataset } = now;
  const { truth, counts, weights } = dataset;
  const counter = new TallyCounter();
  for (const { labels } of now.model.runs) {
    for (const { labels: old } of baseline.model.runs) {
      for (let place = 0; place < rows.length; place++) {
        const prediction = labels[now.at[place]];
        const before = old[baseline.at[place]];
        if (prediction === before) continue;
        const row = rows[place];
        const count = counts ? counts[row] : 1;
        counter.add(truth[row], prediction, before, count, weights ? count * weights[row] : count);
      }
    }
  }
  return dividedTally(counter.finish(), now.runs.length * baseline.runs.length);
}

export function flipsOf(changed: Tally, { dataset: { task }, margins }: Side): Flips {
  const flips: Flips = {
    changed: 0,
    broken: 0,
    fixed: 0,
    weights: { total: margins.total, changed: 0, broken: 0 },
    classes: new Map(),
  };
  for (const { truth, prediction, baseline, rows, weight } of changed) {
    flips.changed += rows;
    flips.weights.changed += weight;
    if (prediction === truth) flips.fixed += rows;
    if (baseline === truth) {
      flips.broken += rows;
      flips.weights.broken += weight;
    }
    for (const code of task.classesOf(baseline)) {
      if (task.holds(prediction, code)) continue;
      const ofClass = cached(flips.classes, code, noFlips);
      ofClass[task.holds(truth, code) ? 'broken' : 'alarmsCleared'] += rows;
      if (baseline === truth && task.name === 'single-label') ofClass.brokenInto.set(prediction, rows);
    }
    for (const code of task.classesOf(prediction)) {
      if (!task.holds(baseline, code))
        cached(flips.classes, code, noFlips)[task.holds(truth, code) ? 'fixed' : 'alarmsRaised'] += rows;
    }
  }
  return flips;
}

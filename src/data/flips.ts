import { cached } from './cached.js';
import type { ModelOnRows } from './model-on-rows.js';
import type { Codes } from './rows.js';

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

type Visit = (truth: number, prediction: number, baseline: number, rows: number, weight: number) => void;

/** The places at which any two runs of two sides on the same rows differ. */
export function differingPlaces(now: ModelOnRows, baseline: ModelOnRows): Uint32Array {
  const { at, model } = now;
  const first = model.runs[0].labels;
  const differs = new Uint8Array(at.length);
  for (const side of [now, baseline])
    for (const { labels } of side.model.runs.slice(side === now ? 1 : 0))
      markDifferences(differs, first, at, labels, side.at);
  const places: number[] = [];
  for (let place = differs.indexOf(1); place >= 0; place = differs.indexOf(1, place + 1)) places.push(place);
  return Uint32Array.from(places);
}

function markDifferences(differs: Uint8Array, own: Codes, at: Uint32Array, other: Codes, otherAt: Uint32Array): void {
  for (let place = 0; place < at.length; place++) if (own[at[place]] !== other[otherAt[place]]) differs[place] = 1;
}

/** Two sides on the same rows, and the places at which they differ. */
export interface Differences {
  now: ModelOnRows;
  baseline: ModelOnRows;
  differing: () => Uint32Array;
}

/** Visits each row in which the sides differ, for each pair of their runs. */
export function eachChange({ now, baseline, differing }: Differences, visit: Visit): void {
  const places = differing();
  const { rows, dataset } = now;
  const { truth, counts, weights } = dataset;
  for (const { labels } of now.model.runs) {
    for (const { labels: old } of baseline.model.runs) {
      for (let next = 0; next < places.length; next++) {
        const place = places[next];
        const prediction = labels[now.at[place]];
        const before = old[baseline.at[place]];
        if (prediction === before) continue;
        const row = rows[place];
        const count = counts ? counts[row] : 1;
        if (count > 0) visit(truth[row], prediction, before, count, weights ? count * weights[row] : count);
      }
    }
  }
}

export function flipsOf(sides: Differences): Flips {
  const { now, baseline: old } = sides;
  const { task } = now.dataset;
  const flips: Flips = {
    changed: 0,
    broken: 0,
    fixed: 0,
    weights: { total: now.margins.total, changed: 0, broken: 0 },
    classes: new Map(),
  };
  eachChange(sides, (truth, prediction, baseline, rows, weight) => {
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
      if (baseline === truth && task.name === 'single-label')
        ofClass.brokenInto.set(prediction, (ofClass.brokenInto.get(prediction) ?? 0) + rows);
    }
    for (const code of task.classesOf(prediction)) {
      if (!task.holds(baseline, code))
        cached(flips.classes, code, noFlips)[task.holds(truth, code) ? 'fixed' : 'alarmsRaised'] += rows;
    }
  });
  return averaged(flips, now.runs.length * old.runs.length);
}

/** Dividing last keeps whole numbers whole. */
function averaged(flips: Flips, pairs: number): Flips {
  for (const key of ['changed', 'broken', 'fixed'] as const) flips[key] /= pairs;
  for (const key of ['changed', 'broken'] as const) flips.weights[key] /= pairs;
  for (const ofClass of flips.classes.values()) {
    for (const key of ['broken', 'fixed', 'alarmsRaised', 'alarmsCleared'] as const) ofClass[key] /= pairs;
    ofClass.brokenInto = new Map(
      [...ofClass.brokenInto].sort(([a], [b]) => a - b).map(([code, rows]) => [code, rows / pairs]),
    );
  }
  return flips;
}

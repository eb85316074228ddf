import { type Counts, ONE, REST } from './margins.js';
import type { Tally } from './tally.js';

/** How two models differ on the same rows. */
export interface Flips {
  rows: number;
  changed: number;
  /** Right in the baseline and wrong now. */
  broken: number;
  fixed: number;
  classes: ClassFlips[];
}

export interface ClassFlips {
  broken: number;
  fixed: number;
  /** Rows of other classes that only the new model gives to this class. */
  alarmsRaised: number;
  alarmsCleared: number;
  /** The broken rows, by what they are now predicted as. */
  brokenInto: Map<number, number>;
}

export function flipsOf(tally: Tally, size: number): Flips {
  const classes = Array.from(
    { length: size },
    (): ClassFlips => ({ broken: 0, fixed: 0, alarmsRaised: 0, alarmsCleared: 0, brokenInto: new Map() }),
  );
  const flips: Flips = { rows: 0, changed: 0, broken: 0, fixed: 0, classes };
  for (const { truth, prediction, baseline, count } of tally) {
    flips.rows += count;
    if (prediction === baseline) continue;
    flips.changed += count;
    if (baseline === truth) {
      flips.broken += count;
      classes[truth].broken += count;
      classes[truth].brokenInto.set(prediction, count);
    } else classes[baseline].alarmsCleared += count;
    if (prediction === truth) {
      flips.fixed += count;
      classes[truth].fixed += count;
    } else classes[prediction].alarmsRaised += count;
  }
  return flips;
}

/** The tally of one class against the rest, from the new model's counts and the class's flips. */
export function collapsedTally(now: Counts, flips: ClassFlips): Tally {
  return [
    [ONE, ONE, ONE, now.tp - flips.fixed],
    [ONE, ONE, REST, flips.fixed],
    [ONE, REST, ONE, flips.broken],
    [ONE, REST, REST, now.fn - flips.broken],
    [REST, ONE, ONE, now.fp - flips.alarmsRaised],
    [REST, ONE, REST, flips.alarmsRaised],
    [REST, REST, ONE, flips.alarmsCleared],
    [REST, REST, REST, now.tn - flips.alarmsCleared],
  ].map(([truth, prediction, baseline, count]) => ({ truth, prediction, baseline, count }));
}

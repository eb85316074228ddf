/** How two models differ on the same rows, in rows. With several runs, each is a mean over pairs of runs. */
export interface Flips {
  changed: number;
  /** Right in the baseline and wrong now. */
  broken: number;
  fixed: number;
  /** What churn and the negative flip rate measure. With runs, only what is beyond the runs' own differences. */
  weights: { changed: number; broken: number };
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

/** Some rows with one truth, on which two models differ. */
export interface Change {
  truth: number;
  prediction: number;
  baseline: number;
  rows: number;
  weight: number;
}

/** Turns sums over pairs of runs into means. Dividing last keeps whole numbers whole. */
export function dividedFlips(flips: Flips, pairs: number): Flips {
  for (const key of ['changed', 'broken', 'fixed'] as const) flips[key] /= pairs;
  for (const key of ['changed', 'broken'] as const) flips.weights[key] /= pairs;
  for (const ofClass of flips.classes.values()) {
    for (const key of ['broken', 'fixed', 'alarmsRaised', 'alarmsCleared'] as const) ofClass[key] /= pairs;
    for (const [code, rows] of ofClass.brokenInto) ofClass.brokenInto.set(code, rows / pairs);
  }
  return flips;
}

import type { Evidence } from '../data/evidence.js';
import { flipsOf } from '../data/flips.js';
import { allNumeric } from '../data/labels.js';
import { trueClasses } from '../data/margins.js';
import type { Slice, Subset } from '../data/subsets.js';
import { EMPTY, type Tally } from '../data/tally.js';
import { Meter, type Side } from '../metrics/meter.js';
import type { Basis } from '../metrics/metric.js';

export interface Compared {
  now: Meter;
  before: Meter;
  /** Null when unpaired. */
  tally: Tally | null;
}

/** A group of rows, with the classes that its averages run over settled. */
export interface View {
  slice: Slice | null;
  /** Every row, for floors and ceilings. */
  all: Meter;
  compared: Compared | null;
}

/** The classes in the truth or the predictions of any of the sides. */
export function seenClasses(...sides: Side[]): number[] {
  const seen = (code: number): boolean =>
    sides.some(({ margins }) => margins.support[code] + margins.predicted[code] > 0);
  return [...sides[0].margins.support.keys()].filter((code) => code !== EMPTY && seen(code));
}

export function viewOf({ slice, all, comparison }: Subset, { classes, cost }: Evidence, beta: number): View {
  const { declared, names } = classes;
  const listed = declared && new Set(declared);

  const scaleOf = (seen: number[]): number[] | null => {
    if (listed) return seen.every((code) => listed.has(code)) ? declared : null;
    if (!allNumeric(seen.map((code) => names[code]))) return null;
    return seen.toSorted((a, b) => Number(names[a]) - Number(names[b]));
  };

  const seen = seenClasses(all);
  const averagedScores = declared ?? all.scored?.scores.classes ?? [];
  const whole = new Meter(all, { averaged: declared ?? seen, averagedScores, scale: scaleOf(seen), beta, cost });
  if (!comparison) return { slice, all: whole, compared: null };

  // Both models average over the true classes alone, so a stray label can neither cause nor hide a regression.
  const { now, before, tally } = comparison;
  const averaged = trueClasses(now.margins).filter(
    (code) => before.margins.support[code] > 0 && (listed?.has(code) ?? true),
  );
  const basis: Basis = { averaged, averagedScores: averaged, scale: scaleOf(seenClasses(now, before)), beta, cost };
  const flips = tally && flipsOf(tally, names.length);
  return {
    slice,
    all: whole,
    compared: { now: new Meter(now, basis, flips), before: new Meter(before, basis), tally },
  };
}

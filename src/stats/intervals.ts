import { type Margins, marginsOf } from '../data/margins.js';
import type { Cell } from '../data/tally.js';
import type { Fraction } from '../metrics/metric.js';
import { Random } from './random.js';
import { addResample } from './resample.js';

export type Interval = [low: number, high: number];

const Z_95 = 1.959963984540054;
const MOST_DRAWS = 1000;
const FEWEST_DRAWS = 200;
/** Cells times draws: a fraction of a second. A matrix too large for the fewest draws at four times this gets none. */
const EFFORT = 2_500_000;

export function wilson([hits, rows]: Fraction): Interval | null {
  if (rows === 0) return null;
  const squared = Z_95 * Z_95;
  const centre = (hits + squared / 2) / (rows + squared);
  const reach = (Z_95 * Math.sqrt((hits * (rows - hits)) / rows + squared / 4)) / (rows + squared);
  return [hits === 0 ? 0 : centre - reach, hits === rows ? 1 : centre + reach];
}

/** Percentile intervals from resampling the rows. Draws in which a measure is undefined are left out. */
export function bootstrap(
  cells: Cell[],
  { rows, support }: Margins,
  measures: ((margins: Margins) => number | null)[],
): (Interval | null)[] {
  if (cells.length * FEWEST_DRAWS > 4 * EFFORT) return measures.map(() => null);
  const draws = Math.max(FEWEST_DRAWS, Math.min(MOST_DRAWS, Math.floor(EFFORT / cells.length)));
  const random = new Random();
  const values = measures.map((): number[] => []);
  for (let draw = 0; draw < draws; draw++) {
    const margins = marginsOf([], support.length);
    addResample(margins, cells, rows, random);
    for (const [index, measure] of measures.entries()) {
      const value = measure(margins);
      if (value !== null) values[index].push(value);
    }
  }
  return values.map((drawn) => {
    const tail = Math.floor(drawn.length * 0.025);
    drawn.sort((a, b) => a - b);
    return drawn.length === 0 ? null : [drawn[tail], drawn[drawn.length - 1 - tail]];
  });
}

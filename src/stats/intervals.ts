import { Margins } from '../data/margins.js';
import { EMPTY, squaredDeviations, sumOf } from '../data/rows.js';
import { addUnit, unitsOf } from '../data/units.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import { divide, isCurveMetric, isLabelMetric, type Metric, type SumsMetric } from '../metrics/metric.js';
import { TOLERANCE } from '../text/numbers.js';
import { studentCritical } from './distributions.js';
import { FEWEST_RESAMPLES } from './draws.js';
import { designRows, unitsOfSides, unitsWorth, Z_95 } from './effective-rows.js';
import { Random } from './random.js';
import { scoreVariance } from './score-tests.js';

export type Interval = [low: number, high: number];

const MOST_DRAWS = 500;
/** In classes of a row or two, the draws show only about half of an average's bias. */
const BIAS_FACTOR = 2;
/** Additions to a margin, in all draws: a fraction of a second. What needs eight times this for the fewest gets none. */
const EFFORT = 10_000_000;
/** Rows times classes, past which the areas get no intervals. */
const MOST_SCORES = 20_000_000;

export function wilson(share: number, rows: number): Interval | null {
  if (!(rows > 0)) return null;
  const [hits, squared] = [share * rows, Z_95 * Z_95];
  const centre = (hits + squared / 2) / (rows + squared);
  const reach = (Z_95 * Math.sqrt(Math.max(0, (hits * (rows - hits)) / rows) + squared / 4)) / (rows + squared);
  return [hits <= 0 ? 0 : centre - reach, hits >= rows ? 1 : centre + reach];
}

/** Wilson's interval for a share, on the rows that its evidence is worth. */
export function shareInterval(calculator: MetricCalculator, metric: Metric, code: number = EMPTY): Interval | null {
  const value = metric.proportion ? calculator.value(metric, code) : null;
  if (value === null) return null;
  const rows = isLabelMetric(metric) ? designRows(calculator, metric, code) : unitsWorth(calculator);
  return wilson(value, rows);
}

/** Wilson's interval for a share with the same variance. Without any variance, it rests on the units. */
function likeShare(value: number, variance: number, units: number): Interval | null {
  const size =
    variance > TOLERANCE ** 2 && units > 1 && value > 0 && value < 1
      ? ((value * (1 - value)) / variance) * (Z_95 / studentCritical(0.025, units - 1)) ** 2
      : units;
  return wilson(value, size);
}

export function areaInterval(calculator: MetricCalculator, metric: Metric, code: number = EMPTY): Interval | null {
  const { rows, runs } = calculator.side;
  if (metric.kind !== 'ranked' || !metric.curve || metric.average?.isMacro === false) return null;
  if (rows.length * runs.length * (runs[0].scored?.scores.classes.length ?? 0) > MOST_SCORES) return null;
  const value = calculator.value(metric, code);
  if (value === null) return null;
  const units = isCurveMetric(metric) ? Math.min(...unitsOfSides(calculator, code)) : calculator.side.unitCount();
  return likeShare(value, scoreVariance(calculator, metric, code), units);
}

/** Each metric's values when the units are drawn again. Draws in which it is undefined are left out. */
function resampled({ side, parameters }: MetricCalculator, metrics: SumsMetric[]): number[][] {
  const values = metrics.map((): number[] => []);
  if (metrics.length === 0 || side.cells.length * FEWEST_RESAMPLES > EFFORT) return values;
  const units = unitsOf(side);
  const work = units.slots.length + 10 * parameters.answers.size;
  if (work * FEWEST_RESAMPLES > 8 * EFFORT) return values;
  const draws = Math.max(FEWEST_RESAMPLES, Math.min(MOST_DRAWS, Math.floor(EFFORT / work)));
  const random = new Random();
  const margins = new Margins(parameters.answers.size);
  const holds = ({ support, predicted }: Margins, code: number): boolean => support[code] + predicted[code] > 0;
  for (let draw = 0; draw < draws; draw++) {
    margins.values.fill(0);
    // Drawing each kind of unit by itself varies the total too, which no metric depends on.
    for (let unit = 0; unit < units.copies.length; unit++) {
      const taken = random.poisson(units.copies[unit]);
      if (taken > 0) addUnit(margins.values, units, unit, taken);
    }
    // A class that a draw happens to lack must not count as 0.
    const averaged = parameters.averaged.filter((code) => holds(margins, code) || !holds(side.margins, code));
    for (const [index, metric] of metrics.entries()) {
      const value = divide(metric.fraction(margins, { ...parameters, averaged }, EMPTY));
      if (value !== null) values[index].push(value);
    }
  }
  return values;
}

/**
 * Intervals from the variance of a bootstrap. An average over small classes is too low, as the draws show by falling
 * below it, so the interval spans both the value and the value without that bias.
 */
export function bootstrapIntervals(calculator: MetricCalculator, metrics: SumsMetric[]): Map<Metric, Interval> {
  const intervals = new Map<Metric, Interval>();
  for (const [index, drawn] of resampled(calculator, metrics).entries()) {
    const [value, [low, high]] = [calculator.value(metrics[index]), metrics[index].range];
    if (value === null || drawn.length < 2) continue;
    const variance = squaredDeviations(drawn) / drawn.length / (high - low) ** 2;
    const ends = [value, value + BIAS_FACTOR * (value - sumOf(drawn, Number) / drawn.length)].flatMap((centre) => {
      const share = Math.max(0, Math.min(1, (centre - low) / (high - low)));
      return likeShare(share, variance, unitsWorth(calculator)) ?? [share];
    });
    intervals.set(metrics[index], [low + (high - low) * Math.min(...ends), low + (high - low) * Math.max(...ends)]);
  }
  return intervals;
}

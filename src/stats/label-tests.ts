import { lazy } from '../data/cached.js';
import { Margins, twoClassCells } from '../data/margins.js';
import type { PairedModels } from '../data/paired-models.js';
import { sumOf } from '../data/rows.js';
import { pooledTally } from '../data/tally.js';
import { addUnit, UnitCounter, type Units, unitsHolding, unitsOf } from '../data/units.js';
import { divide, isCountsMetric, readsCount, type SumsMetric } from '../metrics/metric.js';
import { changeOf } from '../text/numbers.js';
import { bootstrapTest, type Draw, sampledP, varianceOfDraws } from './draws.js';
import type { Hypothesis, NoiseTest } from './noise-test.js';
import { Random } from './random.js';

// Tests for label metrics that are no plain share, such as precision or macro F1.

/** What measuring one class, and drawing one unit with replacement, cost in additions. */
const [CLASS_WORK, RESAMPLE_WORK] = [8, 10];

/** How far the metric moves between two margins, in the direction asked about. */
type Moved = (after: Margins, before: Margins) => number | null;

function movement({ direction, now }: Hypothesis, metric: SumsMetric, code: number): Moved {
  const value = (margins: Margins): number | null => divide(metric.fraction(margins, now.parameters, code));
  return (after, before) => {
    const change = changeOf(value(after), value(before));
    return change === null ? null : direction * change;
  };
}

/** One class's part of some margins, as the class 0. */
function narrowed({ total, support, predicted, hits, unknown }: Margins, code: number): Margins {
  const margins = new Margins(1);
  margins.values.set([total, 0, 0, support[code], predicted[code], hits[code], unknown[code]]);
  return margins;
}

/** In each draw, every unit exchanges the two models' answers on the toss of a coin. */
export function permutationTest(hypothesis: Hypothesis, metric: SumsMetric, pair: PairedModels): NoiseTest {
  const { code, now, excess } = hypothesis;
  const ofClass = isCountsMetric(metric);
  const costFunction = metric.costFunction?.(now.parameters);
  const shifts = lazy(() => (ofClass ? pair.classShifts(code) : pair.shifts(costFunction)));
  const moved = movement(hypothesis, metric, ofClass ? 0 : code);
  const swap = (): Draw => {
    const [current, old] = [pair.now, pair.baseline].map((side) =>
      ofClass ? narrowed(side.margins, code) : side.marginsIn('weight', costFunction),
    );
    const [after, before] = [current.copy(), old.copy()];
    const [units, shift] = [shifts(), new Float64Array(current.values.length)];
    // A slice touches few of thousands of classes.
    const touched = Uint32Array.from(new Set(units.slots));
    const random = new Random();
    return () => {
      for (let unit = 0; unit < units.copies.length; unit++) {
        const swapped = random.heads(units.copies[unit]);
        if (swapped > 0) addUnit(shift, units, unit, swapped);
      }
      for (const slot of touched) {
        after.values[slot] = current.values[slot] - shift[slot];
        before.values[slot] = old.values[slot] + shift[slot];
        shift[slot] = 0;
      }
      return moved(after, before);
    };
  };
  const work = (): number => shifts().slots.length + CLASS_WORK * (ofClass ? 1 : now.parameters.answers.size);
  const changed = !ofClass && pair.isSimple ? pair.flips().changed : sumOf(shifts().copies, Number);
  // However many pixels or spans a class has, they can be lost only in the rows that hold them.
  const isOfItems = ofClass && now.side.dataset.task.holdsItems && readsCount(metric, 'fn');
  return {
    smallest: 0.5 ** changed,
    ifAllBroke: 0.5 ** (isOfItems ? unitsHolding(now.side)[code] : now.side.unitCount()),
    p: (level) => sampledP(swap(), work(), excess, level),
    variance: () => varianceOfDraws(swap()),
  };
}

/** Adds to `margins` a draw of `times` units with replacement: a multinomial, one kind of unit at a time. */
function addResample(margins: Margins, units: Units, random: Random, times?: number): Margins {
  let pool = sumOf(units.copies, Number);
  let left = Math.round(times ?? pool);
  for (let unit = 0; unit < units.copies.length && left > 0; unit++) {
    const taken =
      unit === units.copies.length - 1 ? left : random.binomial(left, Math.min(1, units.copies[unit] / pool));
    if (taken > 0) addUnit(margins.values, units, unit, taken);
    left -= taken;
    pool -= units.copies[unit];
  }
  return margins;
}

/**
 * For simple samples of single labels, on different rows. Each keeps its own number of rows in each true class, and draws their
 * predictions from both models' pooled, so a changed class mix is not blamed on it.
 */
export function stratifiedBootstrapTest(hypothesis: Hypothesis, metric: SumsMetric): NoiseTest {
  const { code, now, baseline, excess } = hypothesis;
  const [one, rest] = [1, 2];
  const ofClass = isCountsMetric(metric);
  const { answers } = now.parameters;
  const size = ofClass ? rest + 1 : answers.size;
  const tallies = [now, baseline].map((calculator) =>
    ofClass ? twoClassCells(calculator.counts(code), one, rest) : calculator.side.cells,
  );
  const moved = movement(hypothesis, metric, ofClass ? one : code);
  const redraw = (): Draw => {
    const counter = new UnitCounter(answers, metric.costFunction?.(now.parameters), size);
    const pools = new Map<number, Units>();
    const cells = pooledTally(tallies);
    for (const [index, { truth, prediction, rows }] of cells.entries()) {
      counter.add(truth, prediction, 1);
      counter.close(rows);
      if (cells[index + 1]?.truth !== truth) pools.set(truth, counter.finish());
    }
    const supports = tallies.map((tally) => {
      const support = new Float64Array(size);
      for (const { truth, weight } of tally) support[truth] += weight;
      return support;
    });
    const random = new Random();
    return () => {
      const [after, before] = supports.map((support) => {
        const margins = new Margins(size);
        for (const [truth, pool] of pools) addResample(margins, pool, random, support[truth]);
        return margins;
      });
      return moved(after, before);
    };
  };
  const work = RESAMPLE_WORK * (tallies[0].length + tallies[1].length) + CLASS_WORK * size;
  const p = (level: number): number => sampledP(redraw(), work, excess, level);
  return { smallest: 0, p, variance: () => varianceOfDraws(redraw()) };
}

/** Each model's own units are drawn with replacement. */
export function unpairedBootstrapTest(hypothesis: Hypothesis, metric: SumsMetric): NoiseTest {
  const { code, now, baseline } = hypothesis;
  const { answers } = now.parameters;

  const sides = [now.side, baseline.side];
  const units = lazy(() => sides.map((side) => unitsOf(side, metric.costFunction?.(now.parameters))));
  const moved = movement(hypothesis, metric, code);
  const random = new Random();
  const draw: Draw = () => {
    const [after, before] = units().map((ofModel) => addResample(new Margins(answers.size), ofModel, random));
    return moved(after, before);
  };
  const work =
    RESAMPLE_WORK * sumOf(sides, (side) => (side.dataset.design.groups ? side.unitCount() : side.cells.length)) +
    CLASS_WORK * answers.size;
  return bootstrapTest(draw, work, hypothesis, Math.min(...sides.map((side) => side.unitCount())));
}

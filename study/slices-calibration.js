// Simulations of the search, the cause and the gaps in which the truth is known, and lies exactly at the rule's limit.
import { seeded } from './random.js';
import { datasetOf, gateOn, times } from './slices-engine.js';

const ANYWHERE = 'accuracy drop <= 0.03 + noise anywhere';

/** Six columns that say nothing of a row's loss. The categories have `values` values each. */
function unrelatedColumns({ uniform }, rows, values) {
  const category = () => times(rows, () => `v${Math.floor(uniform() * values)}`);
  const number = () => times(rows, () => Math.floor(uniform() * 100));
  return { a: category(), b: category(), c: category(), d: category(), x: number(), y: number() };
}

/**
 * Each unit breaks with one chance and is fixed with another, so every slice has the same true drop.
 * With `runs`, each run draws its own errors, and all of a run's rows share a shift of its own.
 */
function evenLoss({ rows, values, broken, fixed = 0, weightOf, groupSize = 1, runs = 1 }) {
  return (random) => {
    const units = Math.ceil(rows / groupSize);
    const unitOf = (row) => Math.floor(row / groupSize);
    const truth = times(rows, () => Number(random.uniform() < 0.5));
    const columns = Object.entries(unrelatedColumns(random, units, values)).map(([name, cells]) => [
      name,
      times(rows, (row) => cells[unitOf(row)]),
    ]);
    const dataset = datasetOf({
      truth,
      columns: Object.fromEntries(columns),
      weights: weightOf && times(rows, () => weightOf(random)),
      groups: groupSize > 1 ? times(rows, unitOf) : undefined,
    });
    return () => {
      const draws = times(units, random.uniform);
      const model = (from, to) =>
        times(runs, () => {
          const ofSeed = runs > 1 ? 0.02 + 0.005 * random.normal() : 0;
          const isWrong = (draw) => (draw >= from && draw < to) || (draw > 0.5 && random.uniform() < 2 * ofSeed);
          return truth.map((label, row) => label ^ isWrong(draws[unitOf(row)]));
        });
      return { dataset, before: model(broken, broken + fixed), now: model(0, broken) };
    };
  };
}

/** Slices of positive rows, each as its rows and its true recall before and now. A row is hard for both models alike. */
function recalls(slices, { weightOf, groupSize = 1, isIndependent = false } = {}) {
  return (random) => {
    const sliceOfRow = slices.flatMap(([rows], slice) => times(rows, () => slice));
    const unitOf = (row) => Math.floor(row / groupSize);
    const columns = { slice: sliceOfRow.map((slice) => `s${slice}`) };
    const truth = sliceOfRow.map(() => 1);
    const groups = groupSize > 1 ? times(truth.length, unitOf) : undefined;
    const plain = datasetOf({ truth, columns, groups, isSearched: false });
    return () => {
      const weights = weightOf && truth.map(() => weightOf(random));
      const draws = () => times(truth.length / groupSize, random.uniform);
      const first = draws();
      const model = (own, at) => [sliceOfRow.map((slice, row) => Number(own[unitOf(row)] < slices[slice].at(at)))];
      const dataset = weights ? datasetOf({ truth, columns, weights, isSearched: false }) : plain;
      return { dataset, before: model(first, 1), now: model(isIndependent ? draws() : first, -1) };
    };
  };
}

const heavyTailed = ({ normal }) => Math.exp(normal());
const [GAP, RATIO, RISE] = ['recall gap <= 0.1', 'selection_rate ratio >= 0.8', 'recall gap rise <= 0.02'].map(
  (rule) => `${rule} + noise per slice`,
);
const alternating = (count, even, odd) => times(count, (slice) => (slice % 2 ? odd : even));

/** Each case's `tighter` is a limit that the truth is well past, so that the same test has to fail. */
// biome-ignore format: a case reads best as one line
export const CASES = [
  ...Object.entries({
    '2,000 rows, none fixed': { rows: 2000, values: 5, broken: 0.03 },
    '2,000 rows, 5% fixed': { rows: 2000, values: 5, broken: 0.08, fixed: 0.05 },
    '2,000 rows, tiny slices': { rows: 2000, values: 80, broken: 0.03 },
    '10,000 rows, tiny slices': { rows: 10_000, values: 20, broken: 0.03 },
    '2,000 rows, uneven weights': { rows: 2000, values: 5, broken: 0.04, fixed: 0.01, weightOf: heavyTailed },
    '400 groups of 5 that change as one': { rows: 2000, values: 5, broken: 0.04, fixed: 0.01, groupSize: 5 },
    '2,000 rows, five runs a side': { rows: 2000, values: 5, broken: 0.03, runs: 5 },
  }).map(([name, data]) => ({ name, rule: ANYWHERE, make: evenLoss(data), tighter: ANYWHERE.replace('0.03', '0') })),
  ...Object.entries({
    '2 slices of 500 rows': recalls([[500, 0.8], [500, 0.7]]),
    '6 slices of 200 rows, half at each end': recalls(alternating(6, [200, 0.8], [200, 0.7])),
    '2 slices of 1,000 rows and 10 of 5': recalls([[1000, 0.95], [1000, 0.85], ...alternating(10, [5, 0.95], [5, 0.85])]),
    '1,000 rows against 5': recalls([[1000, 0.98], [5, 0.88]]),
    '2 slices of 500 rows, uneven weights': recalls([[500, 0.8], [500, 0.7]], { weightOf: heavyTailed }),
    '2 slices of 100 groups that change as one': recalls([[500, 0.8], [500, 0.7]], { groupSize: 5 }),
  }).map(([name, make]) => ({ name, rule: GAP, make, tighter: GAP.replace('0.1', '0') })),
  ...Object.entries({
    '2 slices of 500 rows': recalls([[500, 0.5], [500, 0.4]]),
    '2 slices of 1,000 rows and 10 of 5': recalls([[1000, 0.5], [1000, 0.4], ...alternating(10, [5, 0.5], [5, 0.4])]),
    '2,000 rows against 50': recalls([[2000, 0.9], [50, 0.72]]),
  }).map(([name, make]) => ({ name, rule: RATIO, make, tighter: RATIO.replace('0.8', '1') })),
  ...Object.entries({
    '2 slices of 500 rows': recalls([[500, 0.8, 0.8], [500, 0.7, 0.68]]),
    '2 slices of 500 rows, unrelated errors': recalls([[500, 0.8, 0.8], [500, 0.7, 0.68]], { isIndependent: true }),
    '2 slices of 500 rows that change order': recalls([[500, 0.8, 0.68], [500, 0.7, 0.8]]),
    '4 slices of 300 rows that change order': recalls([[300, 0.8, 0.75], [300, 0.7, 0.75], [300, 0.75, 0.81], [300, 0.75, 0.69]]),
    '2 slices of 1,000 rows and 10 of 5': recalls([[1000, 0.9, 0.9], [1000, 0.8, 0.78], ...alternating(10, [5, 0.8, 0.9], [5, 0.9, 0.78])]),
    '1,000 rows against 5, unrelated errors': recalls([[1000, 0.95, 0.95], [5, 0.85, 0.83]], { isIndependent: true }),
    '2 slices of 20 rows, unrelated errors': recalls([[20, 0.9, 0.9], [20, 0.6, 0.58]], { isIndependent: true }),
    '2 slices of 500 rows, uneven weights': recalls([[500, 0.8, 0.8], [500, 0.7, 0.68]], { weightOf: heavyTailed }),
    '2 slices of 100 groups that change as one': recalls([[500, 0.8, 0.8], [500, 0.7, 0.68]], { groupSize: 5 }),
  }).map(([name, make]) => ({ name, rule: RISE, make, tighter: RISE.replace('0.02', '0') })),
];

/** Losses that are the same in every slice, and so have no place to name. */
export const EVEN_LOSSES = Object.entries({
  '5 points': { rows: 2000, values: 5, broken: 0.06, fixed: 0.01 },
  '5 points, tiny slices': { rows: 2000, values: 80, broken: 0.06, fixed: 0.01 },
  '3 points, none fixed, tiny slices': { rows: 2000, values: 80, broken: 0.03 },
  '10 points, uneven weights': { rows: 2000, values: 5, broken: 0.11, fixed: 0.01, weightOf: heavyTailed },
  '10 points, 400 groups of 5 that change as one': { rows: 2000, values: 5, broken: 0.11, fixed: 0.01, groupSize: 5 },
}).map(([name, data]) => ({ name, make: evenLoss(data) }));

/** The gate's outcome in each trial. Without `rule`, the default rules apply. */
export function simulate({ make, rule }, trials) {
  const draw = make(seeded(3));
  return times(trials, () => {
    const { dataset, before, now } = draw();
    return gateOn(dataset, before, now, rule && [rule]);
  });
}

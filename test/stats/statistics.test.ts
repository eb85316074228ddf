import { describe, expect, test } from 'vitest';
import { computeMetrics } from '../../src/index.js';
import { fisherP, mcnemarP } from '../../src/stats/exact-tests.js';
import { wilson } from '../../src/stats/intervals.js';
import { taroneLevel } from '../../src/stats/noise-test.js';
import { Random } from '../../src/stats/random.js';
import { compare, fixture, read } from '../support/files.js';
import { seeded } from '../support/random.js';

const cases = (kind) => JSON.parse(read(fixture('statistics.json'))).filter((entry) => entry.test === kind);
/** Four standard errors of a share of the fewest draws that a test makes. */
const sampling = (p) => 4 * Math.sqrt((p * (1 - p)) / 2000) + 1 / 2000;

describe('SciPy and statsmodels', () => {
  test.for(cases('mcnemar'))('McNemar on $flips', ({ flips, p }) =>
    expect(mcnemarP(...flips, 0) / p).toBeCloseTo(1, 8),
  );

  test.for(cases('fisher'))('Fisher on $misses', ({ misses: [a, n, b, k], p }) => {
    expect(fisherP({ misses: a, rows: n }, { misses: b, rows: k }, 0) / p).toBeCloseTo(1, 8);
  });

  test.for(cases('wilson'))('Wilson on $fraction', ({ fraction, interval }) =>
    expect(wilson(fraction[0] / fraction[1], fraction[1])).toEqual(interval.map((end) => expect.closeTo(end, 9))),
  );

  test.for(cases('permutation'))(
    'the permutation test of $metric, case %#',
    async ({ metric, truth, before, now, drop, p }) => {
      const { checks } = await compare(
        truth.map((label, row) => [label, now[row], before[row], 1]),
        { thresholds: `${metric} drop <= 0 + noise` },
      );
      expect(checks[0].change).toBeCloseTo(-drop, 9);
      expect(Math.abs(checks[0].p - p)).toBeLessThan(sampling(p));
    },
  );
});

describe('every way to swap the two predictions of a few rows', () => {
  const share = (rows, side, test, among) =>
    rows.filter((row) => among(row, side) && test(row, side)).length / rows.filter((row) => among(row, side)).length;
  const right = (row, side) => row[0] === row[side];
  const MEASURES = {
    accuracy: (rows, side) => share(rows, side, right, () => true),
    'recall[a]': (rows, side) => share(rows, side, right, (row) => row[0] === 'a'),
    'precision[a]': (rows, side) => share(rows, side, right, (row) => row[side] === 'a'),
  };
  const ROWS = 'aaa aba aca aba aab bab bab bbb cac cba bca ccb'.split(' ').map((row) => [...row]);

  test.for([
    ['accuracy', 0],
    ['recall[a]', 0],
    ['precision[a]', 0],
    ['precision[a]', 0.1],
  ])('gives the p-value of %s at limit %d', async ([name, limit]) => {
    const drop = (rows) => MEASURES[name](rows, 2) - MEASURES[name](rows, 1);
    const drops = Array.from({ length: 2 ** ROWS.length }, (_, mask) =>
      drop(ROWS.map(([truth, a, b], row) => ((mask >> row) & 1 ? [truth, b, a] : [truth, a, b]))),
    );
    const exact = drops.filter((value) => value >= drop(ROWS) - limit - 1e-12).length / drops.length;
    const { checks } = await compare(
      ROWS.map((row) => [...row, 1]),
      { thresholds: `${name} drop <= ${limit} + noise` },
    );
    expect(Math.abs(checks[0].p - exact)).toBeLessThan(name.startsWith('precision') ? sampling(exact) : 1e-12);
  });
});

test("Tarone's level counts only the tests that could reach it", () => {
  const level = (...smallest) =>
    taroneLevel(
      smallest.map((value) => ({ smallest: value })),
      0.05,
    );
  expect({
    allCanReach: level(0, 0, 0, 0),
    oneCanReach: level(0.001, 0.5, 1, 1),
    twoCanReach: level(0.001, 0.001, 0.03),
    none: level(),
  }).toEqual({ allCanReach: 0.0125, oneCanReach: 0.05, twoCanReach: 0.025, none: 0.05 });
});

test.for([
  [8, 0.5],
  [40, 0.1],
  [500, 0.3],
  [1e9, 0.75],
])('binomial draws of %d at %d have the right mean and variance', ([trials, chance]) => {
  const random = new Random();
  const scores = Array.from(
    { length: 20_000 },
    () => (random.binomial(trials, chance) - trials * chance) / Math.sqrt(trials * chance * (1 - chance)),
  );
  expect(Math.abs(scores.reduce((sum, z) => sum + z) / scores.length)).toBeLessThan(0.03);
  expect(scores.reduce((sum, z) => sum + z * z, 0) / scores.length).toBeCloseTo(1, 1);
});

test('a large bootstrap takes each unit as often as Poisson says', () => {
  const times = new Random().ones(new Uint8Array(100_001));
  for (const [count, factorial] of [1, 1, 2, 6].entries())
    expect(times.filter((each) => each === count).length / times.length).toBeCloseTo(Math.exp(-1) / factorial, 2);
});

test('an interval over many tiny classes holds its own value', () => {
  const truth = Array.from({ length: 300 }, (_, row) => `c${row % 100}`);
  const { metrics, intervals } = computeMetrics(
    truth,
    truth.map((label, row) => (row < 100 && row % 4 === 0 ? truth[row + 1] : label)),
  );
  expect(metrics.macro_f1).toBeCloseTo(0.914, 3);
  expect(intervals.macro_f1[0]).toBeLessThan(0.9);
  expect(intervals.macro_f1[1]).toBeGreaterThan(0.93);
});

test('bootstrap intervals cover the true macro F1 and MCC about 95 times in 100, and repeat', () => {
  // Two equal classes at 80% recall have macro F1 0.8 and MCC 0.6.
  const random = seeded(3);
  const intervals = Array.from({ length: 200 }, () => {
    const truth = Array.from({ length: 300 }, () => random.below(2));
    return computeMetrics(
      truth,
      truth.map((label) => (random.uniform() < 0.8 ? label : 1 - label)),
    ).intervals;
  });
  for (const [name, value] of [
    ['macro_f1', 0.8],
    ['mcc', 0.6],
  ]) {
    const covered = intervals.filter(({ [name]: [low, high] }) => low <= value && value <= high).length;
    expect(covered).toBeGreaterThan(178);
    expect(covered).toBeLessThan(199);
  }
  expect(computeMetrics([...'aabbb'], [...'abbba']).intervals).toEqual(
    computeMetrics([...'bbbaa'], [...'abbba']).intervals,
  );
});

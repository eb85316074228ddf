import { expect, test } from 'vitest';
import { normalTail, studentTail } from '../../src/stats/distributions.js';
import { farringtonManningP } from '../../src/stats/exact-tests.js';
import { CASES, simulate } from '../../study/calibration.js';
import { checksOn } from '../../study/engine.js';
import { fixture, read } from '../support/files.js';

const { normal, student } = JSON.parse(read(fixture('weighted.json')));

test("the tails are SciPy's", () => {
  for (const [z, tail] of normal) expect(normalTail(z) / tail).toBeCloseTo(1, 9);
  for (const [t, freedom, tail] of student) expect(studentTail(t, freedom) / tail).toBeCloseTo(1, 7);
});

test("Farrington and Manning's variance is at the restricted likelihood's peak", () => {
  const likelihood = (p) =>
    30 * Math.log(p + 0.05) + 70 * Math.log(0.95 - p) + 20 * Math.log(p) + 180 * Math.log(1 - p);
  const peak = Array.from({ length: 90_000 }, (_, step) => (step + 1) / 1e5).reduce((a, b) =>
    likelihood(b) > likelihood(a) ? b : a,
  );
  const z = (0.3 - 0.1 - 0.05 - 0.005) / Math.sqrt(((peak + 0.05) * (0.95 - peak)) / 100 + (peak * (1 - peak)) / 200);
  expect(farringtonManningP({ misses: 30, rows: 100 }, { misses: 20, rows: 200 }, 0.05) / normalTail(z)).toBeCloseTo(
    1,
    3,
  );
});

test.for(JSON.parse(read(fixture('delong.json'))))(
  "DeLong's variance is pROC's on case %#",
  ({ truth, now, before, drop, variance }) => {
    const rows = truth.map((label, row) => ({ truth: label + 1, now: now[row], before: before[row] }));
    const positives = truth.filter(Boolean).length;
    const [{ change, p }] = checksOn(rows, ['roc_auc drop <= 0 + noise'], { scored: true });
    expect(change).toBeCloseTo(-drop, 12);
    expect(
      p / normalTail(drop / Math.sqrt(variance + 0.25 / positives ** 2 + 0.25 / (truth.length - positives) ** 2)),
    ).toBeCloseTo(1, 8);
  },
);

// `npm run study` runs these at length, with more cases.
const QUICK = {
  'accuracy 1,000 rows': 400,
  'accuracy 5,000 rows': 400,
  'accuracy 200 rows, none fixed': 400,
  'accuracy 100 rows, unpaired': 400,
  'accuracy 1,000 rows, a demanded gain': 400,
  'accuracy 1,000 rows, 20 weigh 20 and 3 of those are fixed': 100,
  'accuracy 100 groups that change as one': 100,
  'accuracy 1,000 rows, 5 runs before and 1 now': 100,
  'roc_auc 1,000 rows, tied scores': 100,
  'precision[3] 1,500 rows': 100,
  'log_loss 60 rows': 400,
};

test.for(Object.entries(QUICK))(
  'with the true drop at the limit, %s alarms as seldom as alpha allows',
  ([wanted, trials]) => {
    const entry = CASES.find(({ metric, name }) => `${metric} ${name}` === wanted);
    const [alarms] = simulate(entry, trials, { shares: [1], population: 100_000 }).rates;
    expect(alarms).toBeLessThanOrEqual(0.05 + 2.5 * Math.sqrt((0.05 * 0.95) / trials));
    // A test that never spoke up would pass the line above.
    expect(simulate(entry, 20, { shares: [0], population: 20_000 }).rates[0]).toBeGreaterThan(0);
  },
);

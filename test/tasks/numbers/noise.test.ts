import { expect, test } from 'vitest';
import { checksOn } from '../../../study/engine.js';
import { failures, NUMBER_CASES, nameOf } from '../../../study/numbers.js';
import { seeded } from '../../../study/random.js';
import { times } from '../../support/cases.js';

const checkOn = (rows, rule, options) =>
  checksOn(
    rows.map((row) => ({ truth: 1, ...row })),
    [rule],
    { number: 'x', ...options },
  )[0];
const RISE = 'mean[x] rise <= 0 + noise';

function latencies(rows, factor) {
  const { normal } = seeded(5);
  return times(rows, () => {
    const length = normal();
    const [before, now] = times(2, () => Math.exp(0.5 * length + 0.3 * normal()));
    return { before, now: factor * now };
  });
}

test("flags have McNemar's exact test", () => {
  const rows = times(100, (row) => ({ before: Number(row >= 2), now: Number(row < 2 || row >= 12) }));
  // Ten rows broke and two were fixed: (1 + 12 + 66) / 2¹².
  for (const statistic of ['mean', 'sum'])
    expect(checkOn(rows, `${statistic}[x] drop <= 0 + noise`).p).toBeCloseTo(79 / 4096, 12);
});

test("flags on different rows have Fisher's", () => {
  const flags = (ones) => times(4, (row) => ({ truth: 1, before: Number(row < ones), now: Number(row < ones) }));
  expect(checkOn(flags(1), 'mean[x] drop <= 0 + noise', { others: flags(3) }).p).toBeCloseTo(17 / 70, 12);
});

test.for([
  [2, 'warn', 'rows'],
  [4, 'warn', 'rows'],
  [5, 'fail', undefined],
])('%i rows that all worsen alike give %s', ([rows, status, tooFew]) => {
  const check = checkOn(
    times(rows, () => ({ before: 3, now: 4 })),
    RISE,
  );
  expect([check.status, check.p, check.tooFew]).toEqual([status, 0.5 ** rows, tooFew]);
});

test('a group counts once, however many rows it has', () => {
  const rows = times(200, (row) => ({ before: 10, now: row < 40 ? 12 : 10 }));
  expect(checkOn(rows, RISE).status).toBe('fail');
  const grouped = rows.map((row, place) => ({ ...row, group: Math.floor(place / 20) }));
  expect(checkOn(grouped, RISE)).toMatchObject({ status: 'warn', withinNoise: true });
});

test('a heavy row counts once, however much it weighs', () => {
  const rows = times(200, (row) => ({ before: 10, now: row ? 10 + (row % 3) - 1 : 15, weight: row ? 1 : 100 }));
  expect(checkOn(rows, RISE)).toMatchObject({ status: 'warn', withinNoise: true });
});

test.for(['mean', 'sum', 'p95'].flatMap((statistic) => [200, 6000].map((rows) => [statistic, rows])))(
  'the p-value of a %s on %i rows does not depend on the unit',
  ([statistic, size]) => {
    const rows = latencies(size, 1.5);
    const { value, baseline } = checkOn(rows, `${statistic}[x] rise <= 0`);
    const rule = `${statistic}[x] rise <= ${100 * (value / baseline - 1 - 1 / Math.sqrt(size))}% of baseline + noise`;
    const [plain, ...others] = [1, 2 ** -60, 2 ** 60].map(
      (unit) =>
        checkOn(
          rows.map(({ before, now }) => ({ before: unit * before, now: unit * now })),
          rule,
        ).p,
    );
    expect(Math.min(plain, 0.75 - plain)).toBeGreaterThan(0.02);
    // Without ids, the order of the draws goes by the values, so the p-values agree only roughly.
    for (const p of others) expect(Math.abs(p - plain)).toBeLessThan(0.15);
  },
);

test.for(['mean', 'median', 'p95'])('the approximation of a %s takes over where the bootstrap ends', (statistic) => {
  const rows = latencies(5001, 1.2);
  // With runs, a check says how large a change it could see. These runs hardly differ, so that is the rows' noise.
  const [drawn, approximated] = [rows.slice(0, -1), rows].map((some) => {
    const withRuns = some.map(({ before, now }) => ({ before, now: [now, now + 1e-9] }));
    return checkOn(withRuns, `${statistic}[x] rise <= 0 + noise`).resolution.smallest;
  });
  expect(Math.abs(approximated / drawn - 1)).toBeLessThan(0.15);
});

// study/numbers.js runs these at length, with more cases.
const QUICK = {
  'mean, skewed, 50 rows': 200,
  'mean, skewed, three times as large, 50 rows': 200,
  'mean, flags, 50 rows': 200,
  'p95, skewed, 50 rows': 100,
  'median, whole marks, 10000 rows': 10,
};

test.for(Object.entries(QUICK))('with the true change at the limit, %s alarms seldom', ([name, trials]) => {
  const entry = NUMBER_CASES.find((each) => nameOf(each) === name);
  expect(failures(entry, trials, 1)).toBeLessThanOrEqual(0.05 + 2.5 * Math.sqrt((0.05 * 0.95) / trials));
  // A test that never spoke up would pass the line above.
  expect(failures(entry, 10, 0)).toBeGreaterThan(0);
});

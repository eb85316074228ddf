import { expect, test } from 'vitest';
import { logGamma, normalTail } from '../../../src/stats/distributions.js';
import { farTailZ } from '../../../src/stats/exact-tests.js';
import { CASES, EVEN_LOSSES, simulate } from '../../../study/slices-calibration.js';
import { EXPECTED } from './rows.js';

test.for(EXPECTED.z)("the z of %d broken and %d fixed rows in %d is SciPy's", ([broken, fixed, rows, limit, z]) =>
  expect(farTailZ(broken, fixed, rows, limit)).toBeCloseTo(z, 6),
);

/** Over every outcome of a slice whose true drop is the limit, the chance of a z that reaches `z`. */
function exactTail(z, rows, limit, fixedShare) {
  const logTerm = (count, share) => (count ? count * Math.log(share) : 0) - logGamma(count + 1);
  let chance = 0;
  for (let broken = 0; broken <= rows; broken++)
    for (let fixed = 0; fixed < broken && broken + fixed <= rows; fixed++)
      if (farTailZ(broken, fixed, rows, limit) >= z)
        chance += Math.exp(
          logGamma(rows + 1) +
            logTerm(broken, fixedShare + limit) +
            logTerm(fixed, fixedShare) +
            logTerm(rows - broken - fixed, 1 - 2 * fixedShare - limit),
        );
  return chance;
}

test.for([20, 50, 150])('far into the tail, a slice of %i rows alarms no more often than its z says', (rows) => {
  const ratios = [3.5, 4.7].flatMap((z) =>
    [0, 0.03, 0.2].flatMap((limit) => [0, 0.02, 0.3].map((fixed) => exactTail(z, rows, limit, fixed) / normalTail(z))),
  );
  expect(Math.max(...ratios)).toBeLessThanOrEqual(1);
  expect(Math.max(...ratios)).toBeGreaterThan(0.1);
});

const shareOf = (outcomes, holds) => outcomes.filter(holds).length / outcomes.length;
const allowed = (trials) => 0.05 + 2.5 * Math.sqrt((0.05 * 0.95) / trials);

// `npm run study -- slices` runs these at length, with more cases.
test.for([
  ['anywhere', '2,000 rows, none fixed', 40],
  ['gap <=', '2 slices of 1,000 rows and 10 of 5', 100],
  ['ratio', '2 slices of 500 rows', 150],
  ['gap rise', '2 slices of 500 rows', 150],
  ['gap rise', '2 slices of 500 rows that change order', 150],
])('at its limit, `%s` on %s alarms as seldom as alpha allows', ([form, wanted, trials]) => {
  const entry = CASES.find(({ rule, name }) => rule.includes(form) && name === wanted);
  expect(shareOf(simulate(entry, trials), ({ fails }) => fails)).toBeLessThanOrEqual(allowed(trials));
  // A test that never spoke up would pass the line above. Slices that only change order give no limit that the truth is past.
  if (!wanted.includes('order'))
    expect(simulate({ ...entry, rule: entry.tighter }, 10).some(({ fails }) => fails)).toBe(true);
});

test('an even loss over tiny slices is seldom given a place', () => {
  const outcomes = simulate(
    EVEN_LOSSES.find(({ name }) => name === '5 points, tiny slices'),
    40,
  );
  expect(shareOf(outcomes, ({ fails }) => fails)).toBe(1);
  expect(shareOf(outcomes, ({ cause }) => cause() !== null)).toBeLessThanOrEqual(allowed(40));
});

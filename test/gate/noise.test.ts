import { expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { evaluateFiles, lines, times } from '../support/cases.js';
import { catsAndDogs, compare, file } from '../support/files.js';

test('the default rules see a worse ranking behind the same labels', async () => {
  const model = (isGood) =>
    file(
      lines(
        'id,truth,prediction,score',
        times(
          400,
          (row) => `r${row},${Number(row < 40)},0,${(isGood || row % 2) && row < 40 ? 0.45 : (row % 37) / 100}`,
        ),
      ),
    );
  const { checks } = await evaluate({ predictions: model(false), baseline: model(true), scoreColumns: 'score' });
  expect(checks.filter(({ status }) => status === 'fail').map(({ metric }) => metric)).toEqual([
    'roc_auc',
    'average_precision',
  ]);
});

test('one customer with many rows is one piece of evidence', async () => {
  const files = {
    'p.csv': lines(
      'customer,truth,prediction,old',
      times(400, (row) => `c${Math.floor(row / 20)},a,${row < 40 ? 'b' : 'a'},a`),
    ),
  };
  const [rows, groups] = await Promise.all(
    [{}, { 'group-column': 'customer' }].map((more) =>
      evaluateFiles(files, { predictions: 'p.csv', 'baseline-column': 'old', ...more }),
    ),
  );
  expect({ rowsStatus: rows.status, groupsStatus: groups.status, groups: groups.groups }).toEqual({
    rowsStatus: 'fail',
    groupsStatus: 'pass',
    groups: 20,
  });
  expect(groups.intervals.accuracy[0]).toBeLessThan(rows.intervals.accuracy[0] - 0.1);
  expect(render(groups)).toContain('too few groups');
});

test('a demanded gain must be there, and beyond noise where it says so', async () => {
  const gained = async (rows, thresholds) =>
    compare(
      [
        ['a', 'a', 'b', rows],
        ['a', 'a', 'a', 100 - rows],
      ],
      { thresholds },
    );
  const status = async (...given) => (await gained(...given)).checks[0].status;
  expect({
    atTheDemand: await status(3, 'accuracy rise >= 0.03'),
    underTheDemand: await status(3, 'accuracy rise >= 5% of baseline'),
    withinNoise: await status(3, 'accuracy rise >= 0 + noise'),
    beyondNoise: await status(9, 'accuracy rise >= 0 + noise'),
  }).toEqual({ atTheDemand: 'pass', underTheDemand: 'fail', withinNoise: 'fail', beyondNoise: 'pass' });
  expect(render(await gained(9, 'accuracy rise >= 0 + noise'))).toContain('could come from the training seed');
  expect((await evaluate({ predictions: file(catsAndDogs(1)), thresholds: 'accuracy rise >= 0.1' })).status).toBe(
    'unchecked',
  );
});

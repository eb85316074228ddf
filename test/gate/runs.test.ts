import { describe, expect, test } from 'vitest';
import { render } from '../../src/index.js';
import { evaluateFiles, lines, times } from '../support/cases.js';

const flipped = (row, isWrong) => `r${row}x,${'ab'[row % 2]},${'ab'[(row + isWrong) % 2]}`;
const run = (rows, isWrong) =>
  lines(
    'id,label,prediction',
    times(rows, (row) => flipped(row, isWrong(row))),
  );
const named = (prefix, files) => Object.fromEntries(files.map((file, index) => [`${prefix}${index}.csv`, file]));
const bothSides = (old, now) => ({ ...named('old', old), ...named('new', now) });
const RUNS = { runs: 'new*.csv', 'baseline-runs': 'old*.csv' };

describe('a column that differs between runs', () => {
  const files = named('new', [
    lines('id,label,prediction,band,w', 'x,a,a,high,1', 'y,b,b,high,1'),
    lines('id,label,prediction,band,w', 'x,a,a,high,1', 'y,b,a,low,2'),
  ]);

  test.for([
    [{ thresholds: 'accuracy >= 0.7 per band' }, /new1.csv`, line 3: `band` is `low`, but `high` in the first run/],
    [{ thresholds: 'accuracy >= 0.7 where w > 1' }, /`w` is `2`, but `1`/],
    [{ 'weight-column': 'w' }, /the weight in `w` is `2`, but `1`/],
    [{ 'group-column': 'band' }, /the group in `band` is `low`/],
  ])('is refused with %j', ([options, message]) =>
    expect(evaluateFiles(files, { runs: 'new*.csv', ...options })).rejects.toThrow(message),
  );

  test('is taken from the truth file, as the error advises', async () => {
    const truth = lines('id,label,band', 'x,a,high', 'y,b,low');
    const options = { runs: 'new*.csv', truth: 't.csv', 'slice-by': 'band' };
    const { slices } = await evaluateFiles({ ...files, 't.csv': truth }, options);
    expect(slices.map(({ value, metrics }) => [value, metrics.accuracy])).toEqual([
      ['high', 1],
      ['low', 0.5],
    ]);
  });

  test('cannot be the run itself', () => {
    const table = lines('id,label,prediction,run', 'x,a,a,1', 'y,b,b,1', 'x,a,b,2', 'y,b,a,2');
    const options = { predictions: 'p.csv', 'run-column': 'run', thresholds: 'accuracy >= 0.5 per run' };
    return expect(evaluateFiles({ 'p.csv': table }, options)).rejects.toThrow('`run` is `2`, but `1`');
  });
});

test("a label that one run predicts stays out of the others' averages", async () => {
  const files = named(
    'new',
    ['b', 'c'].map((last) => lines('id,label,prediction', 'x,a,a', 'y,b,b', `z,b,${last}`)),
  );
  // scikit-learn gives 1 for the first run, and (1 + 2/3 + 0) / 3 for the second.
  expect((await evaluateFiles(files, { runs: 'new*.csv' })).metrics.macro_f1).toBeCloseTo(7 / 9, 12);
});

test("churn counts only what is beyond the runs' own differences", async () => {
  const seeds = (alsoWrong) => times(3, (seed) => run(10, (row) => row === seed || row === alsoWrong));
  const metrics = async (now) => (await evaluateFiles(bothSides(seeds(), now), RUNS)).metrics;
  expect(await metrics(seeds())).toMatchObject({ churn: 0, negative_flip_rate: 0 });
  // Across the models, 2/3 of the pairs differ in two rows and all in one more. Within one, all differ in two.
  expect((await metrics(seeds(9))).churn).toBeCloseTo((4 / 3 + 1 - 2) / 10, 12);
});

const gateErrors = (...sides) =>
  evaluateFiles(bothSides(...sides.map((counts) => counts.map((wrong) => run(1000, (row) => row < wrong)))), RUNS);

test('two runs that collapse by different amounts fail', async () => {
  const { checks } = await gateErrors([40, 44], [500, 900]);
  expect(checks.find(({ metric }) => metric === 'accuracy').status).toBe('fail');
});

test('a collapse that two unsteady runs cannot prove is in the heading, and asks for runs', async () => {
  const result = await gateErrors([40, 240], [300, 900]);
  expect(result.checks.find(({ metric }) => metric === 'accuracy')).toMatchObject({
    withinNoise: true,
    tooFew: 'runs',
  });
  const [heading, ...rest] = render(result).split('<details>')[0].split('\n');
  expect(heading).toMatch(/too few runs|uncertain/);
  expect(rest.join('\n')).not.toMatch(/more rows/);
});

test('an operating point on one positive row has a p-value', async () => {
  const scored = (scores) =>
    lines(
      'id,label,score',
      scores.map((score, row) => `r${row}x,${Number(row === 1)},${score}`),
    );
  const files = bothSides(
    [
      [0.29, 0.55, 0.38, 0.23],
      [0.58, 0.67, 0.08, 0.19],
    ].map(scored),
    [
      [0.98, 0.77, 0.67, 0.8],
      [0.2, 0.91, 0.19, 0.73],
    ].map(scored),
  );
  const options = { ...RUNS, 'score-columns': 'score', thresholds: 'recall at fpr=20% drop <= 0.01 + noise' };
  expect((await evaluateFiles(files, options)).checks[0]).toMatchObject({ status: 'warn', p: 1 });
});

test('a failed floor lists a row that is wrong in fewer runs than before, with its wrong answer', async () => {
  const model = (wrong, stray) =>
    lines(
      'id,label,prediction,region',
      times(40, (row) => `${flipped(row, Number(row < wrong || row === stray))},${row < 20 ? 'north' : 'south'}`),
    );
  const files = bothSides([model(4, 30), model(4, 31)], [model(4, 30), model(0, 31)]);
  const { checks } = await evaluateFiles(files, { ...RUNS, thresholds: 'accuracy >= 0.95 where region=north' });
  expect(checks[0].wrongRows.map(({ id, prediction }) => `${id} ${prediction}`)).toEqual([
    'r0x b',
    'r1x a',
    'r2x b',
    'r3x a',
  ]);
});

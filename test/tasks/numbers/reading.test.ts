import { expect, test } from 'vitest';
import { evaluateFiles, expectCase, jsonl, lines, times } from '../../support/cases.js';
import { csv } from '../../support/files.js';
import { firstCheck, gateNumbers, table } from './files.js';

const MEAN = 'mean[x] <= 100';

test.for([
  ['flags as words', lines('id,x', 'a,true', 'b,FALSE', 'c,True', 'd,1'), 0.75],
  ['decimal commas', lines('id;x', 'a;1,5', 'b;2,5'), 2],
  ['spaces, signs and exponents', lines('id,x', 'a, 1e1 ', 'b,+2', 'c,-.3E1'), 3],
  ['a heading in capitals', lines('ID,X', 'a,1', 'b,2'), 1.5],
  ['a title', lines('Latencies of May', '', 'id,x', 'a,1', 'b,2'), 1.5],
  ['one column', lines('x', 1, 2, 6), 3],
  ['a last test that is called sum', lines('id,x', 'a,1', 'b,2', 'sum,6'), 3],
])('a file with %s is read', async ([, text, mean]) => {
  expect((await firstCheck(text, null, MEAN)).value).toBe(mean);
});

test('flags and nested numbers are read from JSON', async () => {
  const records = [true, false, true, true].map((pass, id) => ({ id, pass, usage: { tokens: 10 * id } }));
  const options = {
    task: 'numbers',
    predictions: 'a.jsonl',
    thresholds: ['mean[pass] >= 0', 'sum[usage.tokens] >= 0'],
  };
  expect(await evaluateFiles({ 'a.jsonl': jsonl(records) }, options)).toMatchObject({
    task: 'numbers',
    metrics: { 'mean[pass]': 0.75, 'sum[usage.tokens]': 60 },
    labels: [],
    classes: [],
    matrix: [],
  });
});

test.for(['', 'NaN', 'NA', 'inf', '12 ms', '$3', '1,250', '0x10', 'yes', '1e999', '1e101'])(
  'the cell %j is an error with its line, in either model',
  async (cell) => {
    await expect(gateNumbers([1, cell, 3], null, MEAN)).rejects.toThrow(/new\.csv`, line 3: `x` is /);
    await expect(gateNumbers([1, 2, 3], [1, 2, cell], MEAN)).rejects.toThrow(/old\.csv`, line 4: `x` is /);
  },
);

test.for([null, undefined, [1], { ms: 1 }].map((x) => ({ x })))(
  'the JSON value $x is an error with its line',
  ({ x }) =>
    expectCase({
      files: { 'a.jsonl': jsonl([1, x].map((value, id) => ({ id, x: value }))) },
      options: { task: 'numbers', predictions: 'a.jsonl', thresholds: MEAN },
      expect: { error: /line 2: `x` is .*no number/ },
    }),
);

test.for([
  [lines('x', 1, '', 3), /line 4: the line before this one is blank/],
  [lines('id,x', 'a,1', 'b,3', 'Total,4'), /line 4: this row sums up the others/],
  [lines('id,x', 'a,1', 'b,1', 'c,2', 'Average,1.33'), /line 5: this row sums up the others/],
  [lines('id,xx', 'a,1'), /no column `x` for a rule/],
])('the file %j is refused', async ([text, error]) => {
  await expect(gateNumbers(text, null, MEAN)).rejects.toThrow(error);
});

const LABELS = times(20, (row) => (row % 2 ? 'cat' : 'dog'));

test.for([
  ['single-label', LABELS],
  ['multi-label', LABELS.map((label) => JSON.stringify([label, 'pet']))],
  ['spans', LABELS.map((label) => JSON.stringify([`B-${label}`, 'O']))],
])('a number is gated beside the task %s, whose own checks stay the same', async ([task, labels]) => {
  const [now, before] = [500, 100].map((ms) => ({ truth: labels, prediction: labels, ms: labels.map(() => ms) }));
  const without = await gateNumbers(now, before, [], { task });
  const { status, checks } = await gateNumbers(now, before, 'p95[ms] rise <= 50% of baseline + noise', { task });
  expect([without.status, status]).toEqual(['pass', 'fail']);
  expect(checks).toEqual([expect.objectContaining({ value: 500, baseline: 100, limit: 50 }), ...without.checks]);
});

test.for(['x', 'X'])('a column %s that only the truth has is an error', async (name) => {
  const files = { 'truth.csv': table({ label: LABELS, [name]: LABELS.map(() => 1) }) };
  await expect(
    gateNumbers({ prediction: LABELS }, null, MEAN, { task: 'single-label', truth: 'truth.csv' }, files),
  ).rejects.toThrow(/Only the truth has the column `x`/);
});

test("a model's own column wins over the truth's", async () => {
  const files = { 'truth.csv': table({ x: [7, 7] }) };
  expect(await firstCheck([3, 5], [1, 1], 'mean[x] rise <= 0', { truth: 'truth.csv' }, files)).toMatchObject({
    value: 4,
    baseline: 1,
  });
});

test('under `baseline-column` a ceiling works, and a comparison is an error', async () => {
  const columns = { truth: LABELS, prediction: LABELS, old: LABELS, x: LABELS.map(() => 2) };
  const options = { task: 'single-label', 'baseline-column': 'old' };
  const { checks, baseline } = await gateNumbers(columns, null, MEAN, options);
  expect([checks[0].value, baseline.metrics['mean[x]']]).toEqual([2, null]);
  await expect(gateNumbers(columns, null, 'mean[x] rise <= 1', options)).rejects.toThrow(/the same cells/);
});

test('counts have no numbers', async () => {
  const columns = { truth: LABELS, prediction: LABELS, n: LABELS.map(() => 2), x: LABELS.map(() => 2) };
  await expect(gateNumbers(columns, null, MEAN, { task: 'single-label', 'count-column': 'n' })).rejects.toThrow(
    /cannot be combined with `count-column`/,
  );
});

// The same unique whole numbers in each file, in another order: just what ids look like.
const UNIQUE = times(20, (row) => 1000 + 37 * row);
const NAMES = [
  'latency',
  'id',
  'idx',
  'index',
  'request_id',
  'label',
  'target',
  'y',
  'actual',
  'pred',
  'n',
  'count',
  'score',
];

test.for(NAMES.map((name, index) => [name, index % 4 === 3 ? 1 : 0]))(
  'a number called %s in column %i decides neither the pairing nor the truth',
  async ([name, place]) => {
    const file = (heading, numbers) =>
      csv(
        [heading].toSpliced(place, 0, name).join(),
        LABELS.map((label, row) => [label].toSpliced(place, 0, numbers[row])),
      );
    const files = {
      'truth.csv': lines('gold', LABELS),
      'new.csv': file('prediction', UNIQUE),
      'old.csv': file('prediction', UNIQUE.toReversed()),
    };
    const options = { truth: 'truth.csv', predictions: 'new.csv', baseline: 'old.csv' };
    const result = await evaluateFiles(files, { ...options, thresholds: `mean[${name}] rise <= 0` });
    expect(result).toMatchObject({ rows: 20, metrics: { accuracy: 1 }, baseline: { changed: 0 }, notices: [] });
    expect(result.checks[0]).toMatchObject({ broken: 10, fixed: 10 });
  },
);

test.for(NAMES)('a number called %s is no id, truth or count in a file by itself', async (name) => {
  const columns = (numbers) => lines(name, numbers);
  const rule = `sum[${name}] rise <= 0`;
  expect(await firstCheck(columns(UNIQUE), columns(UNIQUE.toReversed()), rule)).toMatchObject({
    broken: 10,
    fixed: 10,
  });
  const labelled = lines(`${name},truth,prediction`, '5,a,a', '9,b,a', '7,b,b');
  expect(await gateNumbers(labelled, null, rule, { task: 'single-label' })).toMatchObject({
    rows: 3,
    labels: ['a', 'b'],
  });
});

const besideLabels = (...header) =>
  lines(
    header,
    LABELS.map((label, row) => `${label},${UNIQUE[row]}`),
  );

test.for([
  ['the predictions have no header', lines('gold', LABELS), besideLabels(), 'mean[2] <= 100'],
  ['the truth has a copy of the number', besideLabels('answer,x'), besideLabels('prediction,x'), MEAN],
])('the labels are still found when %s', async ([, truth, model, rule]) => {
  const options = { task: 'single-label', truth: 'truth.csv' };
  expect((await gateNumbers(model, null, rule, options, { 'truth.csv': truth })).metrics.accuracy).toBe(1);
});

import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { evaluateFiles, jsonl, lines, times } from '../support/cases.js';
import { csv, folderWith } from '../support/files.js';
import { advised, messageOf } from './advice.js';

// Every third row is for training, with a class of its own. Of the 20 test rows, those from 21 on are wrong: 6.
const ROWS = times(30, (i) => {
  const [isTest, label] = [i % 3 > 0, i % 2 ? 'a' : 'b'];
  return {
    id: `r${i}`,
    split: isTest ? 'test' : 'train',
    age: i,
    note: `n${i}`,
    label: isTest ? label : 'z',
    prediction: !isTest ? 'z' : i < 21 ? label : { a: 'b', b: 'a' }[label],
  };
});
const ALL = Object.keys(ROWS[0]);
const table = (names, rows = ROWS) =>
  csv(
    names.join(),
    rows.map((row) => names.map((name) => row[name])),
  );
const TEST = { predictions: 'p', 'keep-rows': 'split = test' };
const summary = ({ rows, labels, metrics }) => [rows, labels.join(), metrics.accuracy];
const EXPECTED = [20, 'a,b', 0.7];
const noticeOf = ({ notices }, code) => notices.find((notice) => notice.code === code)?.message;

test.for([
  ['CSV', table(ALL)],
  ['JSON Lines', jsonl(ROWS)],
  ['a JSON array', JSON.stringify(ROWS)],
  [
    'Parquet',
    Buffer.from(parquetWriteBuffer({ columnData: ALL.map((name) => ({ name, data: ROWS.map((row) => row[name]) })) })),
  ],
])('%s: the rest is counted, and shown rows keep their own cells', async ([, p]) => {
  const result = await evaluateFiles(
    {
      p,
      b: table(
        ALL,
        ROWS.map((row) => ({ ...row, prediction: row.label })),
      ),
    },
    { ...TEST, baseline: 'b', 'show-columns': 'note' },
  );
  expect(summary(result)).toEqual(EXPECTED);
  expect(noticeOf(result, 'kept-rows')).toMatch('leaves out 10 of 30 rows');
  const shown = result.baseline.brokenRows.map(({ id, shown }) => `${id} ${shown.note}`);
  expect(shown.sort()).toEqual([22, 23, 25, 26, 28, 29].map((row) => `r${row} n${row}`));
});

test.for([
  [['split != train'], 20],
  [['Split=test', 'age < 10'], 6],
  [['age >= 10 and age <= 12'], 3],
  [['age > 27.5'], 2],
])('%j keeps %i rows', async ([conditions, rows]) =>
  expect((await evaluateFiles({ p: table(ALL) }, { ...TEST, 'keep-rows': conditions, 'slice-by': 'split' })).rows).toBe(
    rows,
  ),
);

test.for([
  ['by id', ['id', 'split', 'label'], ['id', 'prediction'], ROWS.toReversed()],
  ['by id, with the column in the predictions', ['id', 'label'], ['id', 'split', 'prediction'], ROWS.toReversed()],
  ['by position', ['split', 'label'], ['prediction'], ROWS],
  ['when it has the kept rows alone', ['split', 'label'], ['prediction'], ROWS.filter(({ split }) => split === 'test')],
])('a file without the column follows the other %s', async ([, truth, own, rows]) =>
  expect(summary(await evaluateFiles({ t: table(truth), p: table(own, rows) }, { ...TEST, truth: 't' }))).toEqual(
    EXPECTED,
  ),
);

test('conditions on two files that pair by position keep the rows that meet both', async () => {
  const files = { t: table(['split', 'label']), p: table(['age', 'prediction']) };
  expect(
    summary(await evaluateFiles(files, { predictions: 'p', truth: 't', 'keep-rows': ['split = test', 'age >= 15'] })),
  ).toEqual([10, 'a,b', 0.4]);
});

test('a prediction that no file accounts for is still an error', () =>
  expect(
    evaluateFiles(
      { t: table(['id', 'split', 'label']), p: `${table(['id', 'prediction'])}x,a\n` },
      { ...TEST, truth: 't' },
    ),
  ).rejects.toThrow(/1 id.*has no truth: `x`/));

test.for([[ALL], [['id', 'prediction']]])('a baseline with the columns %j loses the same rows', async ([names]) => {
  const { status, baseline } = await evaluateFiles({ p: table(ALL), b: table(names) }, { ...TEST, baseline: 'b' });
  expect([status, baseline.rows, baseline.metrics.accuracy]).toEqual(['pass', 20, 0.7]);
});

test('a saved baseline holds the kept rows, and keeping fewer than it has fails', async () => {
  const folder = folderWith({ p: table(ALL) });
  await evaluateFiles({}, { ...TEST, 'save-baseline': 's.json' }, folder);
  expect((await evaluateFiles({}, { ...TEST, baseline: 's.json' }, folder)).status).toBe('pass');
  expect(
    (await evaluateFiles({}, { ...TEST, 'keep-rows': 'split = test and age < 21', baseline: 's.json' }, folder)).status,
  ).toBe('fail');
});

test('runs are each filtered, and a part with no kept row is not called empty', async () => {
  const runs = csv(
    `seed,${ALL}`,
    [1, 2].flatMap((seed) => ROWS.map((row) => [seed, ...Object.values(row)])),
  );
  expect(summary(await evaluateFiles({ p: runs }, { ...TEST, 'run-column': 'seed' }))).toEqual(EXPECTED);
  const part = (split) =>
    table(
      ['id', 'label', 'prediction'],
      ROWS.filter((row) => row.split === split),
    );
  const result = await evaluateFiles(
    { 'p/split=train/0.csv': part('train'), 'p/split=test/0.csv': part('test') },
    TEST,
  );
  expect(summary(result)).toEqual(EXPECTED);
});

test('lines and row numbers are the file’s own, and faults in other rows do not count', async () => {
  const broken = (at) =>
    table(
      ALL,
      ROWS.map((row, i) => (i === at ? { ...row, label: '' } : row)),
    );
  await expect(evaluateFiles({ p: broken(25) }, TEST)).rejects.toThrow('line 27: the truth is empty');
  expect(summary(await evaluateFiles({ p: broken(24) }, TEST))).toEqual(EXPECTED);
  const { examples } = await evaluateFiles({ p: table(['split', 'label', 'prediction']) }, TEST);
  expect(
    examples
      .filter(({ truth, prediction }) => truth !== prediction)
      .flatMap(({ ids }) => ids)
      .sort(),
  ).toEqual([23, 24, 26, 27, 29, 30].map((row) => `row ${row}`));
  const answers = jsonl(
    [
      ['train', 'oops'],
      ['test', '{"y":"a"}'],
      ['test', 'oops'],
    ].map(([split, out]) => ({ split, label: 'a', out })),
  );
  expect(
    noticeOf(await evaluateFiles({ p: answers }, { ...TEST, 'prediction-column': 'out.y' }), 'invalid-json'),
  ).toMatch(/^1 answer.*line 3/);
});

test.for([
  ['spilt = test', /no column `spilt` for `keep-rows`.*Did you mean `split`/],
  ['split = dev', /no row meets `split = dev`.*`train` and `test`/],
  ['split != Train', /`split != Train` in `keep-rows` leaves no row out, because the rows have `train`/],
  ['split', /`keep-rows`, `split`: this is no condition/],
  ['note > 3', /line 2: `n0` is not a number/],
])('%s is an error', ([condition, message]) =>
  expect(evaluateFiles({ p: table(ALL) }, { ...TEST, 'keep-rows': condition })).rejects.toThrow(message),
);

test('an earlier condition shields a comparison from rows without a number', async () => {
  const p = lines('type,age,label,prediction', 'spec,,,', 'match,5,a,a', 'match,1,b,a');
  expect((await evaluateFiles({ p }, { ...TEST, 'keep-rows': ['type = match', 'age > 3'] })).rows).toBe(1);
});

test('numbers may have a decimal comma in a file with semicolons', async () => {
  const p = lines('age;label;prediction', '1,5;a;a', '3,5;a;a', '4;b;b');
  expect((await evaluateFiles({ p }, { ...TEST, 'keep-rows': 'age > 3.2' })).rows).toBe(2);
});

const twoModels = (key, first) =>
  csv(
    `${key},model name,label,prediction`,
    [first, 'small'].flatMap((model) =>
      ROWS.map((row) => [row.id, model, row.label, model === first ? row.label : 'z']),
    ),
  );
test.for([
  ['training rows', table(ALL), 0.7],
  [
    'a flag for them',
    table(ALL).replace('split', 'is_train').replaceAll(',train,', ',1,').replaceAll(',test,', ',0,'),
    0.7,
  ],
  ['two models', twoModels('doc_id', 'openai:gpt-4o'), 1],
  ['a value that needs quotes', twoModels('doc_id', 'a: "b" #1 = it\'s'), 1],
  ['an id twice', twoModels('id', 'big'), 1],
])('the advice on %s works', async ([, p, accuracy]) => {
  const message = await messageOf({ p }, { predictions: 'p' }, 'pooled-rows');
  const result = await evaluateFiles({ p }, { predictions: 'p', ...advised(message, 'keep-rows') });
  expect([result.metrics.accuracy, noticeOf(result, 'pooled-rows')]).toEqual([accuracy, undefined]);
});

test.for([
  ['id', '', 'the id is empty'],
  ['prediction', 'x'.repeat(1001), 'the prediction is over'],
  ['w', '-1', 'the weight `-1`'],
  ['score', 'high', 'the score `high`'],
])('a fault in %s names its line, deep in a file and after rows that are left out', async ([name, cell, words]) => {
  const rows = times(900, (i) => ({ id: `r${i}`, fold: i % 3, label: i % 2, prediction: i % 2, w: 1, score: 0.5 }));
  const p = table(Object.keys(rows[0]), rows.with(800, { ...rows[800], [name]: cell }));
  const options = { predictions: 'p', 'weight-column': 'w', 'score-columns': 'score' };
  for (const more of [{}, { 'keep-rows': 'fold != 0' }])
    await expect(evaluateFiles({ p }, { ...options, ...more })).rejects.toThrow(`line 802: ${words}`);
});

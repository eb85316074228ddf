import { expect, test } from 'vitest';
import { parseRules } from '../../src/gate/rules/parse.js';
import { evaluateFiles, jsonl, times } from '../support/cases.js';
import { folderWith } from '../support/files.js';

const condition = (column, operator, value) => ({ column, operator, value });

test.for([
  ['age>=60 and state != NY', [condition('age', '>=', '60'), condition('state', '!=', 'NY')]],
  ['age ≥ 60 AND home state ≠ New York', [condition('age', '>=', '60'), condition('home state', '!=', 'New York')]],
  ['balance < -1e3', [condition('balance', '<', '-1e3')]],
  ['"R and D" == "a and b = c"', [condition('R and D', '=', 'a and b = c')]],
  [`'age>=65'=yes and "a!=b" > 2`, [condition('age>=65', '=', 'yes'), condition('a!=b', '>', '2')]],
  ['group=≥65 and age≥65=yes', [condition('group', '=', '≥65'), condition('age≥65', '=', 'yes')]],
  ['note = ""', [condition('note', '=', '')]],
])('reads `where %s`', ([text, where]) =>
  expect(parseRules([`accuracy >= 0.5 where ${text} per x`], 'rules')[0]).toMatchObject({ where, per: 'x' }),
);

/** The model is right on the first of every three rows, and on those whose number is a square. */
const ROWS = times(60, (row) => ({
  id: `r${row}x`,
  label: 'a',
  prediction: row % 3 === 0 || Number.isInteger(Math.sqrt(row)) ? 'a' : 'b',
  age: row + 10,
  state: ['NY', 'CA', '', 'TX'][row % 4],
  sex: row < 30 ? 'f' : 'm',
}));
const gate = (options, rows = ROWS) =>
  evaluateFiles({ 'p.jsonl': jsonl(rows) }, { predictions: 'p.jsonl', ...options });
const accuracyOf = (rows) => rows.filter(({ prediction }) => prediction === 'a').length / rows.length;

test.for([
  ['age < 19', ({ age }) => age < 19],
  ['age <= 19', ({ age }) => age <= 19],
  ['age > 59', ({ age }) => age > 59],
  ['age >= 59', ({ age }) => age >= 59],
  ['age != 10.0', ({ age }) => age !== 10],
  ['state != NY', ({ state }) => state !== 'NY'],
  ['state = ""', ({ state }) => state === ''],
  ['age >= 20 and age < 50 and state != "" and sex = f', ({ age, state }) => age >= 20 && age < 40 && state !== ''],
])('`where %s` picks its rows', async ([text, holds]) =>
  expect((await gate({ thresholds: `accuracy >= 0 where ${text}` })).checks[0].value).toBe(
    accuracyOf(ROWS.filter(holds)),
  ),
);

test.for([
  ['age > old', /compares numbers, but `old` is none/],
  ['state > 3', /line 1.*`state` is `NY`, which is no number/],
  ['age > 100', /no row has `age` > /],
  ['state != ny', /Did you mean `NY`/],
  ['height > 3', /height/],
])('`where %s` is an error', ([text, message]) =>
  expect(gate({ thresholds: `accuracy >= 0 where ${text}` })).rejects.toThrow(message),
);

const slicesOf = async (options, rows) =>
  (await gate(options, rows)).slices.map(({ column, value, rows: size }) => [column, value, size]);

test('bands hold their lower edge, stand in order, and keep empty cells apart', async () => {
  const rows = ROWS.map((row) => (row.age > 67 ? { ...row, age: null } : row));
  expect(await slicesOf({ 'slice-by': ['age'], bands: 'age = 25, 45,65' }, rows)).toEqual([
    ['age', '< 25', 15],
    ['age', '25 to < 45', 20],
    ['age', '45 to < 65', 20],
    ['age', '>= 65', 3],
    ['age', '', 2],
  ]);
});

test.for(['age', 'age=', 'age=45,25', 'age=25,25', 'age=young', '=25'])('`bands: %s` is an error', (bands) =>
  expect(gate({ 'slice-by': ['age'], bands })).rejects.toThrow(/takes a column and rising numbers/),
);

test('`and` crosses columns, in `per` too', async () => {
  expect(await slicesOf({ thresholds: 'accuracy >= 0 per sex and age', bands: 'age=30' })).toEqual([
    ['sex and age', 'f and < 30', 20],
    ['sex and age', 'f and >= 30', 10],
    ['sex and age', 'm and >= 30', 30],
  ]);
  await expect(gate({ 'slice-by': ['sex and rank'] })).rejects.toThrow(/no column `rank` to cross/);
});

test.for([
  ['sex and state', ['x', 'y']],
  ['"sex and state"', ['x', 'y']],
  ['"age>=65"', ['no']],
  ['"age>=65" and sex', ['no and f', 'no and m']],
  ['sex and state and sex', ['x and f', 'x and m', 'y and f', 'y and m']],
  ['sex and state and town', ['f and t', 'm and t']],
])('`per %s` takes a column of that name before it crosses two', async ([per, values]) => {
  const rows = ROWS.map((row) => ({
    ...row,
    'sex and state': 'xy'[row.age % 2],
    'age>=65': 'no',
    'state and town': 't',
  }));
  expect((await gate({ thresholds: `accuracy >= 0 per ${per}` }, rows)).checks.map(({ slice }) => slice.value)).toEqual(
    values,
  );
});

test('crossed values that would read alike stay apart', async () => {
  const rows = ROWS.map((row) => ({ ...row, ...(row.age < 20 ? { u: 'x and y', v: 'z' } : { u: 'x', v: 'y and z' }) }));
  expect((await slicesOf({ 'slice-by': ['u and v'] }, rows)).map(([, ...rest]) => rest)).toEqual([
    ['"x" and "y and z"', 50],
    ['"x and y" and "z"', 10],
  ]);
});

test.for([
  ['the same rows', ''],
  ['other rows', 'old '],
])('a saved baseline on %s is compared under conditions and bands', async ([, prefix]) => {
  const old = ROWS.map((row) => ({ ...row, id: prefix + row.id, prediction: row.age < 30 ? 'b' : 'a' }));
  const folder = folderWith({ 'old.jsonl': jsonl(old), 'p.jsonl': jsonl(ROWS) });
  const options = { thresholds: ['accuracy drop <= 1 where age >= 20', 'accuracy drop <= 1 per age'], bands: 'age=40' };
  await evaluateFiles({}, { ...options, predictions: 'old.jsonl', 'save-baseline': 'saved.jsonl' }, folder);
  const { checks } = await evaluateFiles({}, { ...options, predictions: 'p.jsonl', baseline: 'saved.jsonl' }, folder);
  expect(checks.filter((check) => !check.default).map(({ baseline }) => baseline)).toEqual([40 / 50, 10 / 30, 1]);
});

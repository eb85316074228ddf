import { expect, test } from 'vitest';
import { render } from '../../../src/index.js';
import { answers, anywhereOf, people, search, sliceOf } from './rows.js';

const ROWS = people(3000, (row, random) => ({ team: row < 100 ? 'red' : 'blue', luck: random.uniform() }));
const COLUMNS = { 'find-slices': ['region', 'age', 'team'] };
const isRed = ({ team }) => team === 'red';

test('an even loss fails, and names no slice', async () => {
  const result = await search(ROWS, ({ luck }) => luck < 0.08, COLUMNS);
  expect(result).toMatchObject({ status: 'fail', cause: null, searchedColumns: COLUMNS['find-slices'] });
  expect(render(result)).toContain('spread out');
});

test('a loss is not called spread out when no slice was large enough to search', async () => {
  const result = await search(ROWS, isRed, { 'find-slices': 'team', 'min-support': ROWS.length });
  expect(result).toMatchObject({ status: 'fail', cause: null });
  expect(render(result)).not.toContain('spread out');
});

test('a bug on top of an even loss is named, though a large slice fails `anywhere`', async () => {
  const isWrong = (row) => row.luck < (isRed(row) ? 0.5 : 0.1);
  const result = await search(ROWS, isWrong, COLUMNS);
  const dropAmong = (rows) => rows.filter(isWrong).length / rows.length;
  expect(anywhereOf(result).rows).toBeGreaterThan(1000);
  expect(result.cause).toEqual({
    where: [{ column: 'team', operator: '=', value: 'red' }],
    class: null,
    rows: 100,
    baseline: 1,
    value: expect.closeTo(1 - dropAmong(ROWS.slice(0, 100)), 12),
    changeElsewhere: expect.closeTo(-dropAmong(ROWS.slice(100)), 12),
  });
});

test('a loss in one class is not blamed on a column that only holds more of that class', async () => {
  const rows = ROWS.map((row, place) => ({ ...row, label: isRed(row) || place % 7 === 0 ? 'a' : 'b' }));
  expect(sliceOf((await search(rows, ({ label, luck }) => label === 'a' && luck < 0.5, COLUMNS)).cause)).toBe(
    'class a',
  );
});

test.for([
  [240, 'half = first'],
  [300, null],
])('a slice of %i rows in 600 is named as %s', async ([size, slice]) => {
  const rows = people(600, (row) => ({ half: row < size ? 'first' : 'second', luck: row % 7 }));
  const { cause } = await search(
    rows.map((row) => ({ ...row, label: 'a' })),
    ({ half, luck }) => half === 'first' && luck < 3,
    { 'find-slices': ['half'] },
  );
  expect(sliceOf(cause)).toBe(slice);
});

test('`slice-by` alone gives a cause, and adds no check', async () => {
  const result = await search(ROWS, isRed, { 'find-slices': [], 'slice-by': ['region and team'] });
  expect([sliceOf(result.cause), anywhereOf(result)]).toEqual(['team = red', undefined]);
});

test('a slice shows the class that fell in it', async () => {
  const { slices } = await search(ROWS, (row) => isRed(row) && row.label === 'b', { 'slice-by': ['team'], ...COLUMNS });
  const rows = ROWS.filter((row) => isRed(row) && row.label === 'b').length;
  expect(slices.map(({ fell }) => fell)).toEqual([undefined, { class: 'b', rows, value: 0, baseline: 1 }]);
});

test.for(['accuracy >= 0.99', 'accuracy rise >= 0.01'])('a failure of `%s` is not called a loss', async (rule) => {
  const isWrong = ({ luck }) => luck < 0.1;
  const result = await search(ROWS, isWrong, { ...COLUMNS, thresholds: rule }, { 'old.csv': answers(ROWS, isWrong) });
  expect(result).toMatchObject({ status: 'fail', cause: null });
  expect(render(result)).not.toContain('spread out');
});

test('a slice of light rows is named, unless the heavy ones clearly lost more', async () => {
  const rows = ROWS.map((row) => ({ ...row, w: isRed(row) ? 1 : 1000 }));
  const causeOf = async (isWrong) => sliceOf((await search(rows, isWrong, { ...COLUMNS, 'weight-column': 'w' })).cause);
  expect(await causeOf(isRed)).toBe('team = red');
  expect(await causeOf((row) => isRed(row) || row.luck < 0.02)).toBeNull();
});

test('one broken group is not taken for a slice', async () => {
  const causeOf = async (userOf) => {
    const rows = ROWS.map((row, place) => ({ ...row, user: userOf(place) }));
    const options = { ...COLUMNS, 'group-column': 'user', thresholds: 'accuracy drop <= 0' };
    return sliceOf((await search(rows, isRed, options)).cause);
  };
  expect([await causeOf((row) => Math.floor(row / 100)), await causeOf((row) => row >> 1)]).toEqual([
    null,
    'team = red',
  ]);
});

test('the other classes that fell in the slice are named', async () => {
  const ofB = ROWS.filter((row) => isRed(row) && row.label === 'b');
  const isWrong = (row) => isRed(row) && ofB.indexOf(row) < 5;
  const { cause } = await search(ROWS, isWrong, { 'find-slices': [], 'slice-by': ['team'] });
  expect(sliceOf(cause)).toBe('class a and team = red');
  const value = expect.closeTo(1 - 5 / ofB.length, 12);
  expect(cause.alsoFell).toEqual([{ class: 'b', value, baseline: 1 }]);
});

import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/data/limits.js';
import { cutsOf } from '../../../src/gate/search/cuts.js';
import { SearchedColumnBuilder } from '../../../src/input/cells/searched-column.js';
import { jsonl, times } from '../../support/cases.js';
import { anywhereOf, people, search, sliceOf, table } from './rows.js';

const causeWith = async (cellOf, isWrong, options) =>
  sliceOf(
    (
      await search(
        people(600, (row) => ({ x: cellOf(row) })),
        (_, row) => isWrong(row),
        options,
      )
    ).cause,
  );

test.for([
  ['ten numbers are a category', (row) => Math.floor(row / 60), (row) => row >= 540, 'x = 9'],
  ['more numbers are cut', (row) => Math.floor(row / 30), (row) => row >= 510, 'x > 16'],
  ['the commonest number is a cut', (row) => (row < 500 ? 0 : row / 2), (row) => row >= 500, 'x > 0'],
  ['the last twentieth is a slice', (row) => row / 2, (row) => row >= 570, 'x > 284.5'],
  ['so is an interval', (row) => row / 2, (row) => row >= 120 && row < 180, 'x > 59.5 and x <= 89.5'],
  ['an empty category', (row) => (row < 50 ? '' : 'uv'[row % 2]), (row) => row < 50, 'x = '],
  ['an empty number', (row) => (row < 50 ? '' : row / 2), (row) => row < 50, 'x = '],
  ['a missing number keeps its spelling', (row) => (row < 50 ? 'NA' : row % 37), (row) => row < 50, 'x = NA'],
  ['a word among few numbers', (row) => (row ? Math.floor(row / 30) : 'unknown'), (row) => row >= 510, 'x > 16'],
  ['a word among unique numbers', (row) => (row ? row / 2 : 'unknown'), (row) => row >= 570, 'x > 284.5'],
  ['text goes by its length', (row) => `🙂 ${1000 + row}${row < 50 ? '!!!' : ''}`, (row) => row < 50, 'length(x) > 6'],
  [
    'so does text that is mostly empty',
    (row) => (row < 50 ? `note ${row + 10}` : ''),
    (row) => row < 50,
    'length(x) > 0',
  ],
  ['and text too long for a label', (row) => 'so long '.repeat(row < 50 ? 200 : 1), (row) => row < 50, 'length(x) > 7'],
  ['a broken character is no error', (row) => (row < 50 ? 'Z\ufffdrich' : 'Bern'), (row) => row < 50, 'x = Z?rich'],
])('%s', async ([, cellOf, isWrong, slice]) => expect(await causeWith(cellOf, isWrong)).toBe(slice));

test('decimal commas are numbers', async () => {
  const rows = people(600, (row) => ({ x: Math.floor(row / 30) + 0.5 }));
  const truth = table(rows).replaceAll(',', ';').replaceAll('.', ',');
  expect(sliceOf((await search(rows, ({ x }) => x > 17, {}, { 'truth.csv': truth })).cause)).toBe('x > 16.5');
});

test('ids, row numbers, lists, single values, weights and groups are passed over', async () => {
  const rows = people(600, (row) => ({
    key: `k-${row}`,
    line: 700 - row,
    tags: [row],
    version: 'v1',
    w: 1 + (row % 2),
    user: row >> 1,
  }));
  const options = { truth: 'truth.jsonl', 'id-column': 'id', 'weight-column': 'w', 'group-column': 'user' };
  const { searchedColumns } = await search(rows, (_, row) => row < 100, options, { 'truth.jsonl': jsonl(rows) });
  expect(searchedColumns).toEqual(['region', 'age']);
});

test('a column that the model wrote is searched only by name', async () => {
  const rows = people(600);
  const predictions = table(
    rows.map(({ id, label }, row) => ({ id, prediction: row < 50 ? 'c' : label, route: row < 50 ? 'fast' : 'slow' })),
  );
  const causeOf = async (names) =>
    sliceOf((await search(rows, undefined, { 'find-slices': names }, { 'new.csv': predictions })).cause);
  expect([await causeOf(['*']), await causeOf(['*', 'route'])]).toEqual([null, 'route = fast']);
});

test('a value too rare to be paired is still a slice alone', async () => {
  const rows = people(2400, (row) => ({ shop: row < 20 ? 'last' : `s${row % 110}` }));
  expect(sliceOf((await search(rows, ({ shop }) => shop === 'last')).cause)).toBe('shop = last');
});

test('the most columns are searched, and one more is refused', async () => {
  const wide = (columns) =>
    people(100, (row, random) =>
      Object.fromEntries(times(columns - 2, (at) => [`c${at}`, at === 150 ? Number(row < 30) : random.below(2)])),
    );
  const check = anywhereOf(await search(wide(LIMITS.searchedColumns), (_, row) => row < 30));
  expect([sliceOf(check), check.status]).toEqual(['c150 = 1', 'fail']);
  await expect(search(wide(LIMITS.searchedColumns + 1))).rejects.toThrow(/201 columns here, and the limit is 200/);
});

test('a column that outgrows the limit on values keeps its earlier cells', () => {
  const read = (cells) => {
    const builder = new SearchedColumnBuilder({ name: 'x' });
    for (let start = 0; start < cells.length; start += 4000) {
      const values = cells.slice(start, start + 4000);
      builder.pushAll({ values }, values.length, (row) => values[row]);
    }
    const { name, values } = builder.finish();
    return [[name, [...values].join()]];
  };
  const numbers = times(LIMITS.sliceValues + 2500, (row) => (row % 1000 ? row / 4 : Number.NaN));
  expect(read(numbers)).toEqual([['x', numbers.join()]]);
  const texts = numbers.map((number, row) => (row % 50 ? `text ${number}` : String(row)));
  expect(read(texts)).toEqual([['length(x)', texts.map(({ length }) => length).join()]]);
});

test('no cut leaves a side empty', () => {
  const cuts = (...rows) => cutsOf(rows.map((count, value) => ({ value, rows: count })));
  expect(cuts(0, 50)).toEqual({ main: [], low: [], high: [], ranges: [] });
  expect(cuts(1, 50)).toEqual({ main: [0], low: [], high: [], ranges: [] });
});

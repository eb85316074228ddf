import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/index.js';
import { saveNames } from '../../src/page/history.js';
import { csvOf, filtered } from '../../src/page/table-data.js';
import { pageData } from '../../src/report/page-data.js';
import { times } from '../support/cases.js';
import { csv, file } from '../support/files.js';

async function pageOf(header, rows, options = {}) {
  const result = await evaluate({ predictions: file(csv(header, rows)), baselineColumn: 'old', ...options });
  return pageData(result).pages[0].result;
}

const foldOf = (blocks, id) => blocks.find((block) => block.id === id);
const tableIn = (blocks, id) => foldOf(blocks, id).blocks.find(({ kind }) => kind === 'table');

test('a broken row knows its cell, and a list that is cut says so', async () => {
  const rows = (size) => [...times(size, (row) => [`r${row}`, 'a', row ? 'b' : '', 'a']), ['s', 'b', 'b', 'b']];
  const { broken, blocks } = await pageOf('id,truth,prediction,old', rows(2));
  expect(broken).toEqual({
    places: [
      { truth: 0, prediction: -3 },
      { truth: 0, prediction: 1 },
    ],
    isCut: false,
  });
  expect(csvOf(tableIn(blocks.rows, 'broken'))).toMatch(/^Id,Truth,Now\nr0,a,\nr1,a,b\n$/);
  const cut = await pageOf('id,truth,prediction,old', rows(2001));
  expect(cut.broken).toMatchObject({ places: { length: 2000 }, isCut: true });
  expect(foldOf(cut.blocks.rows, 'broken').title).toBe('Rows that broke (2,000 of 2,001)');
});

test('saved rows keep their text, and hold no cell that a spreadsheet would run', () => {
  const columns = ['Id', 'Truth', 'Now', '@text'].map((title) => ({ title, kind: 'quoted' }));
  expect(parse(csvOf({ columns, rows: [['=1+1', '-1', null, '+a,"b"\nc']] }))).toEqual([
    ['Id', 'Truth', 'Now', "'@text"],
    ["'=1+1", '-1', '', `'+a,"b"\nc`],
  ]);
});

test('a slice carries the worst check of each rule, and a failed slice comes first', async () => {
  const answers = { north: ['aa', 'aa', 'aa', 'aa', 'aa', 'aa', 'bb', 'ba', 'ba'], south: ['aa', 'ab', 'bb', 'ba'] };
  const rows = Object.entries(answers).flatMap(([region, pairs]) =>
    pairs.map(([truth, now], row) => [region + row, truth, now, now, region]),
  );
  const { blocks } = await pageOf('id,truth,prediction,old,region', rows, {
    thresholds: 'recall[*] >= 0.5 per region',
    minSupport: 1,
  });
  const slices = tableIn(blocks.details, 'slices');
  expect(slices.failed).toEqual([true, false]);
  expect(slices.rows.map(([name, , rule]) => [name, rule])).toMatchObject([
    [expect.stringContaining('north'), { value: 1 / 3, detail: 'of `b`' }],
    [expect.stringContaining('south'), { value: 1 / 2 }],
  ]);
});

test('a filter puts an exact match first', () => {
  expect(filtered(['18', '80', '7', '8'], ' 8 ', (label) => [label])).toEqual(['8', '18', '80']);
});

test('saves that share a commit have names of their own', () => {
  const history = ['aaaaaaa1', 'bbbbbbb1', 'aaaaaaa1', null].map((commit) => ({ commit, metrics: {} }));
  expect(saveNames(history)).toEqual(['aaaaaaa (1)', 'bbbbbbb', 'aaaaaaa (2)', 'save 4']);
});

import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/index.js';
import { filtered } from '../../src/page/row-order.js';
import { brokenRowsCsv } from '../../src/page/rows-csv.js';
import { saveNames } from '../../src/page/save-names.js';
import { pageData } from '../../src/report/page-data.js';
import { times } from '../support/cases.js';
import { csv, file } from '../support/files.js';

async function pageOf(header, rows, options = {}) {
  const result = await evaluate({ predictions: file(csv(header, rows)), baselineColumn: 'old', ...options });
  return pageData(result).pages[0].result;
}

test('a broken row knows its cell, and a list that is cut says so', async () => {
  const rows = (size) => [...times(size, (row) => [`r${row}`, 'a', row ? 'b' : '', 'a']), ['s', 'b', 'b', 'b']];
  const { broken } = await pageOf('id,truth,prediction,old', rows(2));
  expect(broken).toMatchObject({
    listed: [
      { id: 'r0', row: 0, column: 2 },
      { id: 'r1', row: 0, column: 1 },
    ],
    total: 2,
    isCut: false,
  });
  expect((await pageOf('id,truth,prediction,old', rows(2001))).broken).toMatchObject({
    listed: { length: 2000 },
    total: 2001,
    isCut: true,
  });
});

test('saved rows keep their text, and hold no cell that a spreadsheet would run', () => {
  const row = { id: '=1+1', truth: '-1', baseline: '-1', prediction: null, shown: { '@text': '+a,"b"\nc' } };
  expect(parse(brokenRowsCsv([row]))).toEqual([
    ['id', 'outcome', 'truth', 'baseline', 'prediction', "'@text"],
    ["'=1+1", 'broke', '-1', '-1', '', `'+a,"b"\nc`],
  ]);
});

test('a slice carries the worst check of each rule, and a failed slice comes first', async () => {
  const answers = { north: ['aa', 'aa', 'aa', 'aa', 'aa', 'aa', 'bb', 'ba', 'ba'], south: ['aa', 'ab', 'bb', 'ba'] };
  const rows = Object.entries(answers).flatMap(([region, pairs]) =>
    pairs.map(([truth, now], row) => [region + row, truth, now, now, region]),
  );
  const { slices } = await pageOf('id,truth,prediction,old,region', rows, {
    thresholds: 'recall[*] >= 0.5 per region',
    minSupport: 1,
  });
  expect(slices).toMatchObject([
    { value: 'north', checks: [{ metric: 'recall', class: 'b', value: 1 / 3, status: 'fail' }] },
    { value: 'south', checks: [{ value: 1 / 2, status: 'pass' }] },
  ]);
});

test('a filter puts an exact match first', () => {
  expect(filtered(['18', '80', '7', '8'], ' 8 ', (label) => [label])).toEqual(['8', '18', '80']);
});

test('saves that share a commit have names of their own', () => {
  const history = ['aaaaaaa1', 'bbbbbbb1', 'aaaaaaa1', null].map((commit) => ({ commit, metrics: {} }));
  expect(saveNames(history)).toEqual(['aaaaaaa (1)', 'bbbbbbb', 'aaaaaaa (2)', 'save 4']);
});

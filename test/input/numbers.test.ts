import { describe, expect, test } from 'vitest';
import { evaluateFiles, jsonl, lines, times } from '../support/cases.js';

const mean = async (p, options = {}) =>
  (await evaluateFiles({ p }, { task: 'numbers', predictions: 'p', thresholds: 'mean[x] >= 0', ...options })).checks[0]
    .value;
const column = (cells, delimiter = ',') =>
  lines(
    `id${delimiter}x`,
    cells.map((cell, row) => `r${row}${delimiter}${cell}`),
  );

describe('missing numbers', () => {
  const asPython = lines('{"x": 3}', '{"x": NaN}', '{"x": NaN}', '{"x": 5}');
  const files = [
    asPython,
    column([3, '', 'NaN', 5]),
    jsonl([{ id: 1, x: 3 }, { id: 2, x: null }, { id: 3 }, { id: 4, x: 5 }]),
  ];
  test.for(files)('count as `missing-number`, and are an error without it: %#', async (p) => {
    expect(await mean(p, { 'missing-number': '-2' })).toBe(1);
    await expect(mean(p)).rejects.toThrow(/line [23]: `x` is .*`missing-number`/);
  });

  test.for(['inf', '12 ms', '[]'])('%s is not missing', (cell) =>
    expect(mean(column([1, cell]), { 'missing-number': '0' })).rejects.toThrow('which is no number'),
  );

  test('the option takes a number or `skip`', () =>
    expect(mean(column([1]), { 'missing-number': 'drop' })).rejects.toThrow('or `skip`'));
});

describe('marks', () => {
  test('become numbers by `label-map`, which the error names', async () => {
    const p = column([...'CCPI']);
    expect(await mean(p, { 'label-map': ['C=1', 'P=0.5', 'I=0'] })).toBe(0.625);
    await expect(mean(p, { 'label-map': ['C=1'] })).rejects.toThrow('`label-map`, as in `P=1`');
  });

  test('may be numbers themselves, unless the map is for labels', async () => {
    expect(await mean(column([1, 5, '5.0', 5]), { 'label-map': ['1=0', '5=1'] })).toBe(0.75);
    const labelled = lines('label,prediction,x', '0,0,1', '1,1,1');
    expect(await mean(labelled, { task: 'single-label', 'label-map': ['1=7'] })).toBe(1);
  });
});

describe('in a file with semicolons', () => {
  test.for([
    [['950', '1,200']],
    [['950', '1.200']],
    [['0,5', '1.200']],
    [['0.5', '1,200']],
    [[...times(3000, () => '7'), '1,200']],
  ])('a number that may have a separator of thousands is refused: %#', ([cells]) =>
    expect(mean(column(cells, ';'))).rejects.toThrow(
      new RegExp(`line ${(cells.length + 1).toLocaleString('en')}: .*thousands`),
    ),
  );

  test.for([[['1,200', '0,8']], [['1.200', '0.800']], [['1,2000', '0,8']]])(
    'other numbers settle it: %j',
    async ([cells]) => expect(await mean(column(cells, ';'))).toBe(1),
  );

  test.for([{ 'weight-column': 'x' }, { 'keep-rows': 'x > 1' }, { thresholds: 'accuracy >= 0 where x > 1' }])(
    'the same holds for %j',
    (options) =>
      expect(
        evaluateFiles({ p: lines('label;prediction;x', 'a;a;950', 'b;b;1,200') }, { predictions: 'p', ...options }),
      ).rejects.toThrow('thousands'),
  );

  test('and for costs', () =>
    expect(
      evaluateFiles(
        { p: lines('label,prediction', 'a,a', 'b,a'), c: lines(';a;b', 'a;0;5', 'b;1.000;0') },
        { predictions: 'p', costs: 'c' },
      ),
    ).rejects.toThrow('thousands'));
});

test('a column that a rule measures is still one of a glob of scores', async () => {
  const p = lines('label,p_a,p_b,p_c', 'a,0.5,0.25,0.25', 'b,0.25,0.5,0.25', 'c,0,0.25,0.75');
  expect(await mean(p, { task: 'single-label', 'score-columns': 'p_*', thresholds: 'mean[p_a] >= 0' })).toBe(0.25);
});

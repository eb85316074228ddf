import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { evaluateFiles, lines, times } from '../support/cases.js';
import { folderWith, read } from '../support/files.js';

test.for([
  ['precision[x] >= 0.9', times(3, (row) => `alarm${row}`)],
  ['recall[x] >= 0.9', times(4, (row) => `miss${row}`)],
  ['f1[x] >= 0.9', [...times(4, (row) => `miss${row}`), ...times(3, (row) => `alarm${row}`)]],
])('a failed %s lists the errors that move it', async ([rule, ids]) => {
  const table = lines(
    'id,label,prediction,region',
    times(4, (row) => `miss${row},x,y,north`),
    times(3, (row) => `alarm${row},y,x,north`),
    'hit,x,x,north',
    'other,y,x,south',
  );
  const { checks } = await evaluateFiles(
    { 'p.csv': table },
    { predictions: 'p.csv', thresholds: `${rule} where region=north` },
  );
  expect(checks[0].wrongRows.map(({ id }) => id)).toEqual(ids);
});

test('the worst rows include one that the baseline lacks', async () => {
  const shared = times(20, (row) => `r${row},${row},${row + 0.5}`);
  const files = {
    'old.csv': lines('id,label,prediction', shared),
    'new.csv': lines('id,label,prediction', shared, 'added,3,40'),
  };
  const { worstRows } = await evaluateFiles(files, { task: 'regression', predictions: 'new.csv', baseline: 'old.csv' });
  expect(worstRows[0]).toMatchObject({ id: 'added', loss: 37, baseline: null, baselineLoss: null });
});

describe('rows-file', () => {
  async function rowsOf(files, options) {
    const folder = folderWith(files);
    const result = await evaluateFiles({}, { ...options, 'rows-file': 'rows.csv' }, folder).catch((error) => error);
    return { result, text: read(folder, 'rows.csv') };
  }

  test('has each outcome, and no cell that a spreadsheet would run', async () => {
    const files = {
      't.csv': lines('id,label,text', 'k1,a,=1+1', 'k2,a,"two, lines\nhere"', 'k3,-1,-5', 'k4,b,fine', 'k5,b,@new'),
      'old.csv': lines('id,label,prediction', 'k1,a,a', 'k2,a,b', 'k3,-1,a', 'k4,b,b'),
      'new.csv': lines('id,prediction', 'k1,b', 'k2,a', 'k3,b', 'k4,b', 'k5,a'),
    };
    const { text } = await rowsOf(files, {
      truth: 't.csv',
      predictions: 'new.csv',
      baseline: 'old.csv',
      'show-columns': 'text',
    });
    expect(parse(text)).toEqual([
      ['id', 'outcome', 'truth', 'baseline', 'prediction', 'text'],
      ['k1', 'broke', 'a', 'a', 'b', "'=1+1"],
      ['k2', 'fixed', 'a', 'b', 'a', 'two, lines\nhere'],
      ['k3', 'still wrong', '-1', 'a', 'b', '-5'],
      ['k5', 'wrong', 'b', '', 'a', "'@new"],
    ]);
  });

  test('has every broken row, where the result has the first 2,000', async () => {
    const model = (broken) =>
      lines(
        'id,label,prediction',
        times(5000, (row) => `r${row}x,${'ab'[row % 2]},${'ab'[(row + (row < broken)) % 2]}`),
      );
    const { result, text } = await rowsOf(
      { 'old.csv': model(0), 'new.csv': model(2500) },
      { predictions: 'new.csv', baseline: 'old.csv' },
    );
    expect(text.match(/,broke,/g)).toHaveLength(2500);
    expect(result.baseline.listedBrokenRows).toHaveLength(2000);
  });

  test("keeps none of an earlier run's rows after an error", async () => {
    const files = { 'rows.csv': 'id,outcome\nold,broke\n', 'p.csv': lines('truth,prediction,count', 'a,b,3', 'b,b,2') };
    const { result, text } = await rowsOf(files, { predictions: 'p.csv', 'count-column': 'count' });
    expect(result.message).toContain('`rows-file` needs rows');
    expect(text).not.toContain('broke');
  });
});

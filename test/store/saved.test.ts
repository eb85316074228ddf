import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/index.js';
import { csv, DIGITS, example, file, fixture, folderWith, newPath, pairs, read } from '../support/files.js';

const verdict = ({
  rows,
  matrix,
  metrics,
  intervals,
  classes,
  checks,
  slices,
  baseline: { broken, fixed, added },
}) => ({ rows, matrix, metrics, intervals, classes, checks, slices, broken, fixed, added });

describe('saved counts', () => {
  test('of shards add up to exactly the whole result, with slices and rows that the baseline lacks', async () => {
    const rules = { thresholds: ['mcc drop <= 0 + noise', 'accuracy drop <= 0.01 + noise per ink'] };
    const shard = (name, test) =>
      file(
        read(example(name))
          .split('\n')
          .filter((line, index) => index === 0 || test(line))
          .join('\n'),
      );
    const inBaseline = (line) => !line.startsWith('img-00');
    const folder = folderWith();
    for (const digits of ['012', '3456', '789']) {
      const inShard = (line) => digits.includes(line[7]);
      const files = {
        predictions: shard('regressed', inShard),
        truth: shard('labels', inShard),
        baseline: shard('baseline', (line) => inShard(line) && inBaseline(line)),
      };
      await evaluate({ ...files, sliceBy: 'ink', saveCounts: `${folder}/${digits}.csv` });
    }
    const whole = await evaluate({ ...DIGITS, ...rules, baseline: shard('baseline', inBaseline) });
    expect(whole.baseline.added).toBeGreaterThan(0);
    expect(verdict(await evaluate({ ...rules, predictions: `${folder}/*.csv`, countColumn: 'count' }))).toEqual(
      verdict(whole),
    );
  });

  test.for(['csv', 'parquet'])("from Spark's GROUP BY, as %s, give the result of the rows", async (format) => {
    expect(verdict(await evaluate({ predictions: fixture(`spark/${format}`), countColumn: 'count' }))).toEqual(
      verdict(await evaluate(DIGITS)),
    );
  });

  test('hold no formula for a spreadsheet, and read back whole', async () => {
    const labels = ['=SUM(A1)', '+a', '@b', "'=c", '-1', 'd;e', 'x"y'];
    const saveCounts = newPath('counts.csv');
    const { matrix } = await evaluate({ predictions: file(pairs(labels, [...labels.slice(1), ''])), saveCounts });
    expect(read(saveCounts)).not.toMatch(/(^|,)"?[=+@]/m);
    expect((await evaluate({ predictions: saveCounts, countColumn: 'count' })).matrix).toEqual(matrix);
  });
});

describe('a saved baseline', () => {
  test('gives what its files would', async () => {
    const saveBaseline = newPath('deep/folder/b.jsonl.gz');
    await evaluate({ ...DIGITS, predictions: DIGITS.baseline, baseline: 'none', saveBaseline });
    expect(verdict(await evaluate({ ...DIGITS, baseline: saveBaseline }))).toEqual(verdict(await evaluate(DIGITS)));
  });

  test('keeps raw labels, so that label-map renames them once, over many blocks', async () => {
    const predictions = file(
      csv(
        'id,truth,prediction',
        Array.from({ length: 60_000 }, (_, row) => [`é${row}`, 'ab'[row % 2], 'abb'[row % 3]]),
      ),
    );
    const [options, saveBaseline] = [{ predictions, labelMap: ['a=b', 'b=a'] }, newPath('b')];
    await evaluate({ ...options, saveBaseline });
    expect(read(saveBaseline).split('\n').length).toBeGreaterThan(3);
    expect((await evaluate({ ...options, baseline: saveBaseline })).baseline).toMatchObject({
      rows: 60_000,
      changed: 0,
      relabelled: 0,
      added: 0,
    });
  });

  test('may be a folder of parts, whose rows add up', async () => {
    const [header, ...rows] = ['id,truth,prediction', 'q1,a,a', 'q2,b,a', 'q3,b,b', 'q4,c,a'];
    const table = (some) => file([header, ...some].join('\n'));
    const baseline = folderWith();
    await evaluate({ predictions: table(rows.slice(0, 2)), saveBaseline: `${baseline}/0.jsonl` });
    await evaluate({ predictions: table(rows.slice(2)), saveBaseline: `${baseline}/1.jsonl`, baselineKey: 'a secret' });
    const result = await evaluate({ predictions: table(rows), baseline, baselineKey: 'a secret' });
    expect(result.baseline).toMatchObject({ rows: 4, changed: 0, added: 0, matrix: result.matrix });
  });

  test('from a later release asks for an upgrade', async () => {
    const baseline = file(read(fixture('released/baseline-1.jsonl')).replace('"version":1', '"version":5'));
    await expect(evaluate({ ...DIGITS, baseline })).rejects.toThrow('Upgrade confusion-gate');
  });
});

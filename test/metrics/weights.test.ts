import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/index.js';
import { evaluateFiles, lines } from '../support/cases.js';
import { file, fixture, newPath, read } from '../support/files.js';
import { evaluated, expectAgreement } from '../support/weighted.js';

// test/fixtures/make_weighted.py wrote the expected values.
const { oneLabel } = JSON.parse(read(fixture('weighted.json')));

describe('weights', () => {
  test.for(oneLabel)("agree with scikit-learn's sample_weight on case %#", async (expected) =>
    expectAgreement(await evaluated(expected), expected),
  );

  test('times a constant change no metric, interval or count of rows', async () => {
    const [plain, scaled] = [await evaluated(oneLabel[3]), await evaluated(oneLabel[3], { scale: 1024 })];
    for (const field of ['metrics', 'intervals', 'rows', 'effectiveRows'])
      expect(scaled[field], field).toEqual(plain[field]);
  });

  const weighted = (rows, options) =>
    evaluateFiles(
      { 'p.csv': lines('truth,prediction,old,w', rows) },
      { predictions: 'p.csv', 'weight-column': 'w', ...options },
    );

  test('are no evidence, and headroom is in their unit', async () => {
    const result = await weighted(['a,b,a,1000', 'a,a,a,1000', 'b,b,b,2000'], {
      'baseline-column': 'old',
      thresholds: 'recall[a] >= 0.25',
    });
    expect(result).toMatchObject({ status: 'pass', rows: 3, effectiveRows: expect.closeTo(16 / 6, 9) });
    expect(result.checks.slice(0, 2)).toMatchObject([{ headroomRows: 500 }, { change: -0.5, withinNoise: true }]);
  });

  test.for(['-1', '', 'inf', 'NaN'])('refuse "%s", by its line', (weight) =>
    expect(weighted(['a,a,a,1', `a,a,a,${weight}`])).rejects.toThrow(/line 3: the weight/),
  );

  test('must not add up to 0, and a fractional count points to them', async () => {
    await expect(weighted(['a,a,a,0'])).rejects.toThrow('add up to 0');
    await expect(evaluate({ predictions: file('truth,prediction,n\na,a,1.5\n'), countColumn: 'n' })).rejects.toThrow(
      '`weight-column`',
    );
  });

  test('price costs, and stay whole in saved counts', async () => {
    const saveCounts = newPath('counts.csv.gz');
    const options = { costs: 'fn=10,fp=1', positive: 'a' };
    const rows = await evaluate({
      predictions: file(lines('truth,prediction,old,w', 'a,b,a,3', 'a,b,a,3', 'b,a,b,4', 'b,b,b,10')),
      weightColumn: 'w',
      baselineColumn: 'old',
      saveCounts,
      ...options,
    });
    expect(rows.metrics.expected_cost).toBe((6 * 10 + 4) / 20);
    const counted = await evaluate({ predictions: saveCounts, countColumn: 'count', ...options });
    for (const field of ['metrics', 'effectiveRows', 'checks']) expect(counted[field], field).toEqual(rows[field]);
  });

  test("of today are both models'", async () => {
    const saved = newPath('main.jsonl');
    const model = (weight) => file(lines('id,truth,prediction,w', `x,a,b,${weight}`, 'y,b,b,1'));
    await evaluate({ predictions: model(1), weightColumn: 'w', saveBaseline: saved });
    expect(
      (await evaluate({ predictions: model(3), weightColumn: 'w', baseline: saved })).baseline.metrics.accuracy,
    ).toBe(0.25);
  });
});

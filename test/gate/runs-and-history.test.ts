import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { evaluateFiles, lines, times } from '../support/cases.js';
import { catsAndDogs, compare, file, newPath, read } from '../support/files.js';

const runsOf = (...missed) => missed.map((each) => file(catsAndDogs(each)));
const recallOfCat = ({ checks }) => checks.find((check) => check.class === 'cat');

describe('runs', () => {
  test('give means, and their spread', async () => {
    const result = await evaluate({ runs: runsOf(10, 20, 30), thresholds: 'recall[cat] >= 0.8' });
    expect(result).toMatchObject({ status: 'pass', runs: 3, rows: 200, spread: { accuracy: expect.closeTo(0.05, 9) } });
    expect(result.matrix).toContainEqual({ truth: 'cat', prediction: 'dog', count: 20 });
    expect(result.classes[1].metrics.precision).toBeCloseTo((100 / 110 + 100 / 120 + 100 / 130) / 3, 9);
    expect(render(result)).toContain('0.900 ± 0.050');
  });

  test('tell an unlucky seed from a regression', async () => {
    const baselineRuns = runsOf(2, 30, 8, 22, 15);
    const alone = await evaluate({ runs: runsOf(32), baseline: baselineRuns[0] });
    expect(alone).toMatchObject({ status: 'fail', baseline: { broken: 30, fixed: 0 } });
    expect(render(alone)).not.toContain('training seed');
    const unlucky = await evaluate({ runs: runsOf(32), baselineRuns });
    expect(recallOfCat(unlucky)).toMatchObject({ status: 'warn', withinNoise: true });
    expect(render(unlucky)).toMatch(/smallest drop that these runs could show is 0\.\d+ in recall of `cat`/);
    expect(render(unlucky)).toContain("fewer than the baseline's 5");
    const worse = await evaluate({ runs: runsOf(60, 70, 55), baselineRuns });
    expect(recallOfCat(worse).status).toBe('fail');
    expect(worse.baseline.brokenRows[0]).toMatchObject({ id: 'r60', wrongRuns: 3 });
    expect(render(worse)).not.toContain('training seed');
  });

  test('are the same from a glob, a column and a saved baseline', async () => {
    const files = { 'seed-1/p.csv': catsAndDogs(5), 'seed-2/p.csv': catsAndDogs(9) };
    const table = lines(
      'id,truth,prediction,seed',
      Object.values(files).flatMap((text, seed) =>
        text
          .trim()
          .split('\n')
          .slice(1)
          .map((line) => `${line},${seed}`),
      ),
    );
    const saved = newPath('main.jsonl');
    const globbed = await evaluateFiles(files, { runs: 'seed-*/p.csv' });
    const { metrics, spread } = await evaluate({ predictions: file(table), runColumn: 'seed', saveBaseline: saved });
    expect(globbed).toMatchObject({ metrics, spread, runs: 2 });
    expect((await evaluate({ runs: runsOf(5), baseline: saved })).baseline).toMatchObject({
      runs: 2,
      spread,
      metrics: { accuracy: 0.965 },
    });
    await expect(evaluateFiles(files, { predictions: 'seed-*/p.csv' })).rejects.toThrow('give them as `runs`');
  });

  test('must cover the same rows', () =>
    expect(evaluateFiles({ 'a.csv': catsAndDogs(1), 'b.csv': catsAndDogs(1, 199) }, { runs: '*.csv' })).rejects.toThrow(
      /`r199`.*b\.csv/,
    ));

  test('that are identical count once', async () => {
    const [thrice, once] = await Promise.all(
      [3, 1].map((runs) =>
        evaluate({ runs: runsOf(...times(runs, () => 12)), baselineRuns: runsOf(...times(runs, () => 5)) }),
      ),
    );
    expect(recallOfCat(thrice).p).toBe(recallOfCat(once).p);
    expect(thrice.notices.map(({ code }) => code)).toContain('identical-runs');
  });
});

describe('a history', () => {
  /** Saves each model on the one before, of 400 cats and 400 dogs. */
  async function chain(missed, options) {
    const results = [];
    let baseline: string | undefined;
    for (const each of missed) {
      const saveBaseline = newPath('main.jsonl');
      results.push({
        ...(await evaluate({ predictions: file(catsAndDogs(each, 800)), baseline, saveBaseline, ...options })),
        saved: saveBaseline,
      });
      baseline = saveBaseline;
    }
    return results;
  }
  const failures = (results) => results.flatMap(({ status }, merge) => (status === 'fail' ? [merge] : []));

  test.for([
    [6, 6],
    [2, 20],
  ])('stops a loss of %i cats in 400 a merge by merge %i', async ([step, latest]) => {
    const results = await chain(times(latest + 1, (merge) => 20 + step * merge));
    const [first] = failures(results);
    expect(first).toBeGreaterThan((0.05 * 400) / step);
    const { reason, from } = recallOfCat({ checks: results[first].checks.filter(({ status }) => status === 'fail') });
    expect({ from, reason }).toEqual({
      from: 'best',
      reason: expect.stringMatching(
        `from 0.950 .commit .[0-9a-f]{7}.. to .* in all, ${(step / 400).toFixed(3)} of it from this change`,
      ),
    });
    expect(render(results[first])).toMatch(
      /<summary>Trend over \d+ saves: the baseline is 0\.0\d+ below its best accuracy/,
    );
  });

  test('lets an accepted regression block nobody, and still stops a decline that goes on', async () => {
    const failed = failures(await chain([20, 22, 120, 120, 122, 128, 134, 140, 146, 152, 158]));
    expect(failed[0]).toBe(2);
    expect(failed[1]).toBeGreaterThan(6);
  });

  test('does not blame a change that improves on a baseline which is far below its best', async () => {
    expect(failures(await chain([20, 26, 32, 38, 44, 50, 56, 62, 60])).includes(8)).toBe(false);
  });

  test('keeps its peak through a long slow decline, in a bounded file', async () => {
    const results = await chain([60, 10, ...times(100, (merge) => 11 + (merge >> 1))]);
    expect(results[failures(results)[0]].classes[0].metrics.recall).toBeGreaterThan(0.85);
    expect(results.at(-1).history).toHaveLength(100);
    expect(JSON.parse(read(results.at(-1).saved).split('\n')[0]).history.earlier.length).toBeLessThanOrEqual(30);
    expect(fs.statSync(results.at(-1).saved).size).toBeLessThan(4 * fs.statSync(results[0].saved).size);
  });

  test('is needed for from best, which also needs rows', async () => {
    const thresholds = 'accuracy drop <= 0.01 from best';
    expect((await chain([5], { thresholds }))[0].checks).toMatchObject([{ status: 'skip', from: 'best' }]);
    await expect(compare([['a', 'a', 'a', 5]], { thresholds })).rejects.toThrow('needs rows');
  });

  test('refuses a saved baseline that is cut at any line', async () => {
    const [, , { saved }] = await chain([5, 9, 12]);
    const all = read(saved).trim().split('\n');
    for (let kept = 1; kept < all.length; kept++)
      await expect(
        evaluate({ predictions: file(catsAndDogs(5, 800)), baseline: file(lines(all.slice(0, kept))) }),
      ).rejects.toThrow('cut short');
  });
});

import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { lines, times } from '../support/cases.js';
import { catsAndDogs, compare, file, newPath, read } from '../support/files.js';

const recallOfCat = ({ checks }) => checks.find((check) => check.class === 'cat');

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

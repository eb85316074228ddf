import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { csv, file, pairs } from '../support/files.js';

// From the highest score down, the truth runs 1 1 0 1 0 1 0 0 0 0.
const RANKED = [...'1101010000'].map((label, rank) => [label, (0.95 - rank / 10).toFixed(2)]);
const binary = (options) =>
  evaluate({ predictions: file(csv('truth,score', RANKED)), scoreColumns: 'score', ...options });

describe('threshold advice', () => {
  test('names a threshold that really meets the floors, and what it costs', async () => {
    const thresholds = ['recall >= 0.9', 'precision >= 0.5'];
    const [{ threshold, message }] = (await binary({ thresholds })).advice;
    expect(message).toMatch(/precision from 0\.600 to 0\.667.*chosen on this test set/);
    expect((await binary({ thresholds, decisionThreshold: threshold })).status).toBe('pass');
  });

  test('says when none would', async () => {
    expect(render(await binary({ thresholds: ['recall >= 0.9', 'precision >= 0.7'] }))).toContain(
      'No decision threshold meets all the floors',
    );
  });
});

describe('costs', () => {
  test('a miss and a false alarm give the expected cost and the cheapest threshold', async () => {
    const { metrics, advice, status } = await binary({ costs: 'fn=10, fp=1', thresholds: 'expected_cost <= 1' });
    expect({ expected_cost: metrics.expected_cost, status, threshold: advice[0].threshold }).toEqual({
      expected_cost: 1.2,
      status: 'fail',
      threshold: 0.45,
    });
  });

  test('a matrix prices each confusion, and must have every class', async () => {
    const costs = file(';A;B\na;0;1,5\nb;7,25;0\n');
    expect((await evaluate({ predictions: file(pairs('aabb', 'abaa')), costs })).metrics.expected_cost).toBe(4);
    await expect(evaluate({ predictions: file(pairs('ac', 'aa')), costs })).rejects.toThrow('no row for `c`');
  });

  test.for([
    ['after', ',a,A,b\na,0,1,10\nA,1,0,2\nb,3,7,0\n'],
    ['before', ',A,a,b\nA,0,1,2\na,1,0,10\nb,7,3,0\n'],
  ])('a heading in another letter case, %s the exact one, lends it no prices', async ([, costs]) => {
    const { metrics } = await evaluate({ predictions: file(pairs('ab', 'ba')), costs: file(costs) });
    expect(metrics.expected_cost).toBe((10 + 3) / 2);
  });

  test('a heading that could be either of two classes prices neither', async () => {
    const predictions = file(pairs(['Cat', 'cat', 'dog'], ['dog', 'dog', 'dog']));
    const costs = file(',CAT,Cat,dog\nCAT,0,1,10\nCat,1,0,2\ndog,1,1,0\n');
    await expect(evaluate({ predictions, costs })).rejects.toThrow('no row for `cat`');
  });

  test('headings that `label-map` merges must agree on a price', async () => {
    const merged = (price) =>
      evaluate({
        predictions: file(pairs('ab', 'bb')),
        costs: file(`,a,c,b\na,0,0,10\nc,0,0,${price}\nb,3,3,0\n`),
        labelMap: 'c=a',
      });
    expect((await merged(10)).metrics.expected_cost).toBe(10 / 2);
    await expect(merged(2)).rejects.toThrow(/line 3: `a` predicted as `b` costs 2 here and 10 before/);
  });
});

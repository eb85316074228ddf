import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { csv, example, file, fixture, newPath, pairs } from '../support/files.js';

// From the highest score down, the truth runs 1 1 0 1 0 1 0 0 0 0.
const RANKED = [...'1101010000'].map((label, rank) => [label, (0.95 - rank / 10).toFixed(2)]);
const binary = (options) =>
  evaluate({ predictions: file(csv('truth,score', RANKED)), scoreColumns: 'score', ...options });

describe('scores', () => {
  test('a lone score column is never guessed to be a probability', async () => {
    await expect(binary({ scoreColumns: [] })).rejects.toThrow('`score-columns`');
    const { metrics } = await evaluate({ predictions: file('truth,prediction,score\n0,0,0.9\n1,1,0.8\n') });
    expect(metrics).not.toHaveProperty('log_loss');
    await expect(
      evaluate({ predictions: file('truth,score\nham,0.1\nspam,0.9\n'), scoreColumns: 'score' }),
    ).rejects.toThrow('Set `positive`');
  });

  test('a score at the decision threshold is positive', async () => {
    expect((await binary({ decisionThreshold: 0.45 })).classes[1]).toMatchObject({ tp: 4, fp: 2 });
  });

  test('rounded probabilities count, and other scores give only the ranking metrics', async () => {
    const options = { scoreColumns: 'a,b,c', thresholds: 'log_loss <= 2' };
    expect(
      (await evaluate({ ...options, predictions: file('truth,a,b,c\na,0.33,0.33,0.33\n') })).metrics.log_loss,
    ).toBeCloseTo(-Math.log(0.33), 9);
    for (const rows of ['a,3,-1,0\nb,0,2,1\nc,0,0,9', 'a,1,1,1\nb,1,1,1\nc,1,1,1']) {
      const { metrics, checks } = await evaluate({ ...options, predictions: file(`truth,a,b,c\n${rows}\n`) });
      expect(metrics).toMatchObject({ log_loss: null, macro_roc_auc: rows.includes('9') ? 1 : 0.5 });
      expect(checks[0]).toMatchObject({ status: 'fail', reason: expect.stringContaining('not probabilities') });
    }
  });

  test('columns bind by name, and lists by `labels`', async () => {
    const named = await evaluate({
      predictions: file('truth,spam,ham\nspam,.9,.1\nham,.2,.8\n'),
      scoreColumns: 'spam,ham',
    });
    const listed = {
      predictions: file('{"label":"spam","p":[0.9,0.1]}\n{"label":"ham","p":[0.2,0.8]}\n', 'p.jsonl'),
      scoreColumns: 'p',
    };
    for (const { metrics } of [named, await evaluate({ ...listed, labels: ['spam', 'ham'] })])
      expect(metrics.log_loss).toBeCloseTo(0.1643, 4);
    await expect(evaluate(listed)).rejects.toThrow('`labels`');
    await expect(evaluate({ predictions: file('truth,p_a,p_b\nc,.5,.5\n'), scoreColumns: 'p_*' })).rejects.toThrow(
      'no score column is named for `c`',
    );
  });

  test('a matrix file, in either layout, gives what lists in Parquet do', async () => {
    const options = { truth: fixture('formats/truth.csv'), labels: ['cat', 'dog', 'ネコ'] };
    const { metrics } = await evaluate({
      ...options,
      predictions: fixture('formats/nested.parquet'),
      predictionColumn: 'output.label',
      scoreColumns: 'output.scores',
    });
    for (const name of ['scores', 'scores-fortran']) {
      const result = await evaluate({ ...options, scores: fixture(`formats/${name}.npy`) });
      expect(result.metrics).toMatchObject({
        accuracy: metrics.accuracy,
        log_loss: expect.closeTo(metrics.log_loss, 6),
      });
    }
  });

  test('a comparison that the baseline has none for is named in the verdict', async () => {
    const result = await binary({
      baseline: file(
        csv(
          'prediction',
          RANKED.map(([label]) => [label]),
        ),
      ),
      thresholds: 'brier rise <= 0',
    });
    expect(render(result)).toMatch(/^###.*rules skipped/);
    expect(render(result)).toContain('the baseline has no scores');
  });

  test('a saved baseline keeps them', async () => {
    const [options, saveBaseline] = [{ truth: example('labels'), scoreColumns: 'prob_*' }, newPath('b.gz')];
    const before = await evaluate({ ...options, predictions: example('baseline'), saveBaseline });
    const { checks } = await evaluate({
      ...options,
      predictions: example('regressed'),
      baseline: saveBaseline,
      thresholds: 'log_loss rise <= 5% of baseline',
    });
    expect(checks[0]).toMatchObject({ status: 'fail', baseline: before.metrics.log_loss });
  });
});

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

describe('slices', () => {
  const rows = [
    ['EU', 60, 0],
    ['US', 60, 30],
    ['Mars', 2, 2],
  ].flatMap(([region, size, wrong]) =>
    Array.from({ length: size }, (_, row) => ({
      id: `${region}-${row}`,
      region,
      label: row % 2,
      prediction: row < wrong ? 1 - (row % 2) : row % 2,
    })),
  );
  const table = (...columns) =>
    file(
      csv(
        columns.join(),
        rows.map((row) => columns.map((column) => row[column])),
      ),
    );

  test.for([
    ['truth', { truth: ['id', 'label', 'region'], predictions: ['id', 'prediction'] }],
    ['predictions', { truth: ['id', 'label'], predictions: ['id', 'prediction', 'region'] }],
  ])('from the %s file are checked, compared and named', async ([, columns]) => {
    const thresholds = ['accuracy >= 0.9 per region', 'accuracy drop <= 0.02 + noise per region'];
    const result = await evaluate({
      truth: table(...columns.truth),
      predictions: table(...columns.predictions),
      baseline: table('id', 'label'),
      thresholds,
      minSupport: 10,
    });
    const sliced = result.checks.filter(({ slice }) => slice).map(({ slice, status }) => `${slice.value} ${status}`);
    expect(sliced).toEqual(['EU pass', 'Mars skip', 'US fail', 'EU pass', 'Mars skip', 'US fail']);
    expect(render(result)).toContain('| `region` = `US` | 60 | 0.500 (−0.500) |');
    expect(render(result)).toContain('**Slices:** Accuracy fell most for `region` = `US` (−0.500, 60 rows)');
  });

  test('a column that neither file has is an error', async () => {
    await expect(evaluate({ predictions: table('label', 'prediction', 'region'), sliceBy: 'regoin' })).rejects.toThrow(
      'Did you mean `region`?',
    );
  });
});

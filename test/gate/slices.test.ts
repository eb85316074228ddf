import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { evaluateFiles, lines } from '../support/cases.js';
import { csv, file } from '../support/files.js';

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

test('a slice is skipped where its truth leaves a metric undefined, and fails where the model does', async () => {
  const table = lines(
    'region,label,prediction,score',
    ['sound,1,1,0.9', 'sound,0,0,0.1'],
    ['negative,0,0,0.1', 'negative,0,1,0.8'],
    ['collapsed,1,0,0.3', 'collapsed,0,0,0.2'],
  );
  const statusesOf = async (rule) => {
    const options = { predictions: 'p.csv', 'score-columns': 'score', thresholds: `${rule} per region` };
    const { checks } = await evaluateFiles({ 'p.csv': table }, options);
    return Object.fromEntries(checks.map(({ slice, status }) => [slice.value, status]));
  };
  expect(await statusesOf('mcc >= 0')).toEqual({ sound: 'pass', negative: 'skip', collapsed: 'fail' });
  expect(await statusesOf('recall at fpr=10% >= 1')).toEqual({ sound: 'pass', negative: 'skip', collapsed: 'pass' });
});

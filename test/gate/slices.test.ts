import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { csv, file } from '../support/files.js';

// From the highest score down, the truth runs 1 1 0 1 0 1 0 0 0 0.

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

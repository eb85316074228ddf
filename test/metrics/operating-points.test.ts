import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { lines, times } from '../support/cases.js';
import { file, read } from '../support/files.js';

const FRAUD = {
  predictions: 'examples/fraud/baseline.csv',
  truth: 'examples/fraud/labels.csv',
  scoreColumns: 'score',
  positive: 'fraud',
  weightColumn: 'weight',
};

describe('operating points', () => {
  test.for([
    'recall at fpr=1%',
    'precision at recall=90%',
    'recall at precision=50%',
    'precision at top=100',
    'fpr at recall=0.5',
  ])('the threshold of %s gives its value', async (point) => {
    const result = await evaluate({ ...FRAUD, thresholds: `${point} >= 0` });
    const [{ metric, value, at }] = result.checks;
    expect((await evaluate({ ...FRAUD, decisionThreshold: at.threshold })).classes[0].metrics[metric]).toBeCloseTo(
      value,
      12,
    );
    expect(render(result)).toContain(`(threshold \`${at.threshold}\`)`);
    expect(result.checks[0].reason).toContain(`The threshold there is \`${at.threshold}\``);
    expect(result.curves[0].marks).toMatchObject([{ threshold: at.threshold }]);
  });

  test('every stop of a curve is reproduced by its threshold', async () => {
    const predictions = file(
      lines(
        'truth,score',
        times(240, (row) => `${Number(row % 3 === 0 || row > 200)},${1 / (1 + Math.exp(20 - row / 5))}`),
      ),
    );
    const [{ now }] = (await evaluate({ predictions, scoreColumns: 'score' })).curves;
    const rows = read(predictions)
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(',').map(Number));
    expect(now.points.length).toBeGreaterThan(100);
    for (const { threshold, tp, fp } of now.points) {
      const above = rows.filter(([, score]) => score >= Number(String(threshold)));
      expect({ tp: above.filter(([truth]) => truth).length, all: above.length }).toEqual({ tp, all: tp + fp });
    }
  });

  test('rows tied at the edge of top count in proportion, and a point out of reach is undefined', async () => {
    const { checks } = await evaluate({
      predictions: file(lines('truth,score', '0,0.9', '1,0.4', '0,0.4', '1,0.4', '0,0.1')),
      scoreColumns: 'score',
      thresholds: ['precision at top=2 >= 0', 'recall at precision=0.9 >= 0', 'auroc >= 0'],
    });
    expect(checks).toMatchObject([
      { value: expect.closeTo(1 / 3, 9), at: { threshold: null } },
      { value: null, status: 'fail' },
      { metric: 'roc_auc' },
    ]);
  });
});

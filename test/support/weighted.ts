// Runs a case of test/fixtures/weighted.json, and holds the result to scikit-learn's values.
import { expect } from 'vitest';
import { evaluate } from '../../src/index.js';
import { jsonl } from './cases.js';
import { file } from './files.js';

export const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 9)]));

export function evaluated({ truth, predicted, scores, weights, classes }, { scale = 1, ...options } = {}) {
  const records = truth.map((label, row) => ({
    label,
    prediction: predicted[row],
    scores: scores[row],
    w: weights[row] * scale,
  }));
  const thresholds = classes.flatMap(({ points }, label) =>
    Object.keys(points).map((rule) => `${rule.replace(' ', `[${label}] `)} >= 0`),
  );
  return evaluate({
    predictions: file(jsonl(records), 'p.jsonl'),
    scoreColumns: 'scores',
    weightColumn: 'w',
    thresholds,
    ...options,
  });
}

export function expectAgreement(result, { overall, classes }) {
  expect(result.metrics).toMatchObject(near(overall));
  expect(result.classes).toMatchObject(classes.map(({ metrics }) => ({ metrics: near(metrics) })));
  expect(result.checks.map(({ value }) => value)).toEqual(classes.flatMap(({ points }) => Object.values(near(points))));
}

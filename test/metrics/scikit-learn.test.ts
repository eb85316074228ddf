import { expect, test } from 'vitest';
import { computeMetrics, evaluate } from '../../src/index.js';
import { csv, file, fixture, read } from '../support/files.js';

// test/fixtures/make_metrics.py wrote the expected values.

const cases = (name) => JSON.parse(read(fixture(name)));
const within = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value === null ? null : expect.closeTo(value, 9)]),
  );

function expectAgreement(result, { overall, classes }) {
  expect(result.metrics).toMatchObject(within(overall));
  for (const [label, values] of Object.entries(classes)) {
    expect(result.classes.find((entry) => entry.label === label).metrics, label).toMatchObject(within(values));
  }
}

test.for(cases('labels.json'))('label metrics agree on case %#', (expected) => {
  expectAgreement(computeMetrics(expected.truth, expected.predicted, { labels: expected.labels ?? [] }), expected);
});

test.for(cases('scores.json'))('score metrics agree on case %#, with the columns in reverse', async (expected) => {
  const names = expected.scores[0].map((_, label) => `prob_${label}`).reverse();
  const rows = expected.scores.map((scores, row) => [expected.truth[row], ...scores.toReversed()]);
  expectAgreement(await evaluate({ predictions: file(csv(`truth,${names}`, rows)), scoreColumns: names }), expected);
});

test.for(cases('scores.json').filter(({ scores }) => scores[0].length === 2))(
  'a single score gives the same on binary case %#',
  async (expected) => {
    const rows = expected.scores.map((scores, row) => [expected.truth[row], scores[1]]);
    expectAgreement(await evaluate({ predictions: file(csv('truth,score', rows)), scoreColumns: 'score' }), expected);
  },
);

import { termSums } from '../data/margins.js';
import type { RunRows, SumsMetric } from './metric.js';

// Metrics of each model's whole test set. Weights change none of them.

function countOf(name: string, formula: string, count: (rows: RunRows) => number): SumsMetric {
  return {
    name,
    title: name,
    formula,
    kind: 'sums',
    better: 'neither',
    range: [0, Infinity],
    hasUnit: true,
    isOfTruth: true,
    isOfTestSet: true,
    sumsOf: (rows) => termSums(count(rows)),
    fraction: ({ total }) => [total, 1],
  };
}

export const ROWS = countOf('rows', 'rows in the test set', ({ side }) => side.size);

export const ITEMS = countOf('items', 'true items in the test set', ({ side: { dataset, rows } }) =>
  rows.reduce((sum, row) => sum + dataset.design.countOf(row) * dataset.answers.itemsIn(dataset.truth[row]), 0),
);

export const SUPPORT: SumsMetric = {
  ...countOf('support', 'true rows or items of the class', ({ side, code }) => side.marginsIn('rows').support[code]),
  ofClass: true,
};

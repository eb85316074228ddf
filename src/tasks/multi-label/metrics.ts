import type { Answers } from '../../data/answers.js';
import type { CostFunction } from '../../data/margins.js';
import { sumOf } from '../../data/rows.js';
import { divide, type Fraction, type MetricParameters, type SumsMetric } from '../../metrics/metric.js';

/** How well one row's labels match, from the sizes of both sets and of their overlap. 0 / 0 is 0, as in scikit-learn. */
type Overlap = (shared: number, truth: number, predicted: number) => Fraction;

const OVERLAPS: [name: string, title: string, Overlap][] = [
  ['precision', 'precision', (shared, _, predicted) => [shared, predicted]],
  ['recall', 'recall', (shared, truth) => [shared, truth]],
  ['f1', 'F1', (shared, truth, predicted) => [2 * shared, truth + predicted]],
  ['jaccard', 'Jaccard index', (shared, truth, predicted) => [shared, truth + predicted - shared]],
];

function overlapByRow(answers: Answers, overlap: Overlap): CostFunction {
  return (truth, prediction) => {
    const predicted = answers.classesOf(prediction);
    let shared = truth === prediction ? predicted.length : 0;
    if (truth !== prediction)
      for (let at = 0; at < predicted.length; at++) if (answers.holds(truth, predicted[at])) shared++;
    return divide(overlap(shared, answers.classesOf(truth).length, predicted.length)) ?? 0;
  };
}

const SHARED = { kind: 'sums', range: [0, 1] } as const;

export const LABEL_SET_METRICS: SumsMetric[] = [
  {
    ...SHARED,
    name: 'hamming_loss',
    title: 'Hamming loss',
    better: 'lower',
    formula: 'missed and extra labels / (rows × labels)',
    fraction: ({ total, support, predicted, hits, unknown }, { classCount }) => [
      support.reduce((sum, rows, code) => sum + (rows - hits[code]) + (predicted[code] - hits[code]), 0),
      total * classCount - sumOf(unknown, Number),
    ],
  },
  ...OVERLAPS.map(
    ([name, title, overlap]): SumsMetric => ({
      ...SHARED,
      name: `samples_${name}`,
      title: `${title} by row`,
      better: 'higher',
      formula: `sum of each row's ${name} / rows`,
      costFunction: ({ answers }: MetricParameters) => overlapByRow(answers, overlap),
      fraction: ({ cost, total }) => [cost, total],
    }),
  ),
];

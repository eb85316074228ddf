import { expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { csv, file } from '../support/files.js';

const COUNTS = [
  [90, 4, 3, 3, 5],
  [2, 85, 1, 4, 3],
  [1, 3, 95, 2, 1],
  [4, 2, 4, 87, 3],
  [3, 1, 3, 2, 92],
];
const ENGLISH = ['apple', 'lemon', 'grape', 'melon', 'orange'];
const JAPANESE = ['りんご', 'レモン', 'ぶどう', 'メロン', 'みかん'];
const fruits = (labels) =>
  evaluate({
    confusionMatrix: file(
      csv(
        `,${labels}`,
        COUNTS.map((row, index) => [labels[index], ...row]),
      ),
    ),
    labels,
    positive: labels[0],
  });

test.for([ENGLISH, JAPANESE])('five fruits, from %s on', async (labels) => {
  const result = await fruits(labels);
  const shown = (name) => result.classes.map(({ metrics }) => metrics[name].toFixed(3)).join(' ');
  expect(shown('recall')).toBe('0.857 0.895 0.931 0.870 0.911');
  expect(shown('precision')).toBe('0.900 0.895 0.896 0.888 0.885');
  const comment = render(result);
  for (const line of [
    `| \`${labels[0]}\` | **90** | 4 | 3 | 3 | 5 | 105 | 0.857 |`,
    '| Total | 100 | 95 | 106 | 98 | 104 | 503 | |',
    '| Precision | 0.900 | 0.895 | 0.896 | 0.888 | 0.885 | | |',
    '| Accuracy | 0.893 |',
    '| **TP 90** | FN 15 | 105 | Recall 0.857 |',
    '| FP 10 | **TN 388** | 398 | Specificity 0.975 |',
    '| Precision 0.900 | NPV 0.963 | | F1 0.878 |',
  ])
    expect(comment).toContain(line);
});

test('the terminal matrix stays aligned with labels of double width', async () => {
  const table = render(await fruits(JAPANESE), 'text')
    .split('\n\n')
    .find((block) => block.startsWith('truth'));
  const widths = table
    .split('\n')
    .filter((line) => !/^(Total|Precision)/.test(line))
    .map((line) => line.replace(/[\u3040-\u30ff]/g, '..').length);
  expect(widths).toEqual(new Array(7).fill(widths[0]));
});

test.for([
  ['tp=90,fn=15,fp=10,tn=85', 3, { precision: 0.9, recall: 0.857, f1: 0.878 }],
  ['tp=40,fn=10,fp=20,tn=130', 4, { precision: 0.6667, recall: 0.8, f1: 0.7273 }],
  ['tp=45,fn=45,fp=5,tn=105', 9, { precision: 0.9, recall: 0.5, accuracy: 0.75 }],
])('%s', async ([confusionMatrix, digits, expected]) => {
  const { metrics, classes, positive } = await evaluate({ confusionMatrix });
  const all = { ...metrics, ...classes.find(({ label }) => label === positive).metrics };
  for (const [name, value] of Object.entries(expected)) expect(all[name]).toBeCloseTo(value, digits);
});

test('always negative', async () => {
  const comment = render(await evaluate({ confusionMatrix: 'tp=0,fn=10,fp=0,tn=990' }));
  for (const part of [
    '| Accuracy | 0.990 |',
    '| Recall of `positive` | 0.000 |',
    '| Precision of `positive` | – |',
    '| MCC | – |',
    'Accuracy of 0.990 hides that recall of `positive` is only 0.000',
  ]) {
    expect(comment).toContain(part);
  }
});

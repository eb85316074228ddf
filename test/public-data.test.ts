import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { render } from '../src/index.js';
import { evaluateFiles } from './support/cases.js';
import { read } from './support/files.js';

// Other people's files, which are not in this repository. CONFUSION_GATE_DATA names a folder that holds them.

const DATA = process.env.CONFUSION_GATE_DATA;
const SETS = {
  'yardstick-two-class': '--predictions two_class_example.csv',
  'yardstick-hpc-cv': '--predictions hpc_cv.csv',
  'dvc-get-started': '--predictions head.json',
  tweeteval: '--predictions emotion.predictions.txt --truth emotion.test_labels.txt',
  'semeval2010-rbert': '--predictions proposed_answers.txt --truth answer_keys.txt',
  'cleanlab-cifar10': '--predictions *predicted_labels.npy --truth *original_labels.npy',
  'cleanlab-imagenet': '--predictions *predicted_labels.npy --truth *original_labels.npy',
};
const resultOf = (set, flags, more) =>
  evaluateFiles(
    {},
    { ...Object.fromEntries([...flags.matchAll(/--(\S+) (\S+)/g)].map((match) => match.slice(1))), ...more },
    path.join(DATA, set),
  );
const expectedOf = (set) => JSON.parse(read(DATA, set, 'expected.json'));

function expectFigures({ rows, metrics }, expected) {
  const names = Object.keys(expected).filter((name) => name in metrics);
  expect({ rows, hasNineMetrics: names.length >= 9 }).toEqual({ rows: expected.n, hasNineMetrics: true });
  for (const name of names) expect(metrics[name], name).toBeCloseTo(expected[name], 9);
}

describe.skipIf(!DATA).concurrent('public data', () => {
  test.for(Object.entries(SETS))("%s gives scikit-learn's label metrics with no option", async ([set, flags]) => {
    const [result, expected] = [await resultOf(set, flags), expectedOf(set)];
    expect(result.labels).toEqual(expected.labels);
    expectFigures(result, expected);
    for (const { label, metrics } of expected.per_class ? result.classes : []) {
      for (const name of ['precision', 'recall', 'f1'])
        expect(metrics[name] ?? 0).toBeCloseTo(expected.per_class[label][name], 9);
    }
  });

  test.for([
    ...Object.entries(SETS),
    ['yardstick-two-class', `${SETS['yardstick-two-class']} --score-columns Class1 --positive Class1`],
    ['yardstick-two-class', `${SETS['yardstick-two-class']} --score-columns Class*`],
    ['yardstick-hpc-cv', `${SETS['yardstick-hpc-cv']} --score-columns VF,F,M,L`],
    ['cleanlab-cifar10', `${SETS['cleanlab-cifar10']} --scores *pyx.npy`],
  ])('%s raises no suspicion with %s', async ([set, flags]) => {
    const codes = (await resultOf(set, flags)).notices.map(({ code }) => code);
    expect(codes.filter((code) => !['imbalance', 'zero-division'].includes(code))).toEqual([]);
  });

  test('dvc-get-started passes, and fails when swapped', async () => {
    expect(await resultOf('dvc-get-started', '--predictions head.json --baseline base.json')).toMatchObject({
      status: 'pass',
      baseline: { fixed: 73, broken: 31 },
    });
    expect(await resultOf('dvc-get-started', '--predictions base.json --baseline head.json')).toMatchObject({
      status: 'fail',
      baseline: { fixed: 31, broken: 73 },
    });
  });

  test('scores give the published ROC AUC, and the accuracy of the labels', async () => {
    const { classes } = await resultOf(
      'yardstick-two-class',
      `${SETS['yardstick-two-class']} --score-columns Class1 --positive Class1`,
    );
    expect(classes[0].metrics.roc_auc).toBeCloseTo(expectedOf('yardstick-two-class').roc_auc_Class1, 9);
    expect(
      (await resultOf('cleanlab-cifar10', '--scores *pyx.npy --truth *original_labels.npy')).metrics.accuracy,
    ).toBe(0.9294);
  });

  test('yardstick-hpc-cv gives its figures in each fold', async () => {
    const { slices } = await resultOf(
      'yardstick-hpc-cv',
      `${SETS['yardstick-hpc-cv']} --slice-by Resample --score-columns VF,F,M,L`,
    );
    const folds = Object.entries(expectedOf('yardstick-hpc-cv').by_Resample);
    expect(slices.map(({ value }) => value)).toEqual(folds.map(([name]) => name));
    for (const [index, [, expected]] of folds.entries()) expectFigures(slices[index], expected);
  });

  test("tweeteval's file of names is a label-map", async () => {
    expect((await resultOf('tweeteval', `${SETS.tweeteval} --label-map emotion.mapping.txt`)).labels).toEqual([
      'anger',
      'joy',
      'optimism',
      'sadness',
    ]);
  });

  test('1,000 classes and hundreds of failed checks fit one comment', async () => {
    const comment = render(
      await resultOf('cleanlab-imagenet', SETS['cleanlab-imagenet'], { thresholds: 'recall[*] >= 70%' }),
    );
    expect(comment).toMatch(
      /^### ❌ Failed: recall misses its limit in \d{3} of 1,000 classes.*Commonest confusions.*truth ↓/s,
    );
    expect(comment.length).toBeLessThan(65_536);
  });
});

import path from 'node:path';
import { expect, test } from 'vitest';
import { evaluateFiles, jsonl } from '../../support/cases.js';
import { fixture, read } from '../../support/files.js';

const CASES = JSON.parse(read(fixture('spans/seqeval.json')));
const DATA = process.env.CONFUSION_GATE_DATA;
const close = (value) => expect.closeTo(value, 9);

test.for(CASES)('$name is read as seqeval reads it', async ({ truth, predictions, report }) => {
  const conll = truth.map((tags, row) =>
    tags
      .split(' ')
      .map((tag, at) => `w ${tag} ${predictions[row].split(' ')[at]}\n`)
      .join(''),
  );
  const { metrics, classes } = await evaluateFiles(
    { 'a.txt': conll.join('\n') },
    { task: 'spans', predictions: 'a.txt' },
  );
  expect(metrics).toMatchObject({
    micro_precision: close(report['micro avg'].precision),
    micro_recall: close(report['micro avg'].recall),
    micro_f1: close(report['micro avg']['f1-score']),
    macro_f1: close(report['macro avg']['f1-score']),
  });
  expect(classes.length).toBe(Object.keys(report).length - 3);
  for (const { label, support, metrics: own } of classes)
    expect([support, own.recall, own.precision]).toEqual(
      ['support', 'recall', 'precision'].map((key) => close(report[label][key])),
    );
});

test('offsets in any order count as their tags do', async () => {
  const { entities, report } = CASES[3];
  const records = entities.map((spans) => ({ truth: spans, prediction: spans.toReversed() }));
  const { metrics, matrix } = await evaluateFiles(
    { 'a.jsonl': jsonl(records) },
    { task: 'spans', predictions: 'a.jsonl' },
  );
  expect([metrics.micro_f1, matrix.reduce((sum, { count }) => sum + count, 0)]).toEqual([
    1,
    report['micro avg'].support,
  ]);
});

test.skipIf(!DATA).for(['uh_ritual', 'spinningbytes.txt'])("WNUT-17's %s gates as it is", async (predictions) => {
  const folder = path.join(DATA, 'wnut17');
  const { classes: expected, ...overall } = JSON.parse(read(folder, 'expected.json'))[predictions];
  const { metrics, classes } = await evaluateFiles(
    {},
    { task: 'spans', truth: 'emerging.test.annotated', predictions },
    folder,
  );
  for (const [name, value] of Object.entries(overall)) expect(metrics[name], name).toBeCloseTo(value, 9);
  for (const [name, { support, recall, precision }] of Object.entries(expected))
    expect(classes.find(({ label }) => label === name)).toMatchObject({
      support,
      metrics: { recall: close(recall), precision: close(precision) },
    });
});

import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { evaluateFiles } from '../../support/cases.js';
import { read } from '../../support/files.js';
import { countsOf, gateCoco, SETS, TABLES, tableFiles, YOLO, yoloFiles } from './sets.js';

const near = (value) => (value === null ? null : expect.closeTo(value, 9));
const nearAll = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, near(value)]));
const counted = ({ classes }, key = 'counts') =>
  Object.fromEntries(
    Object.entries(classes).flatMap(([label, { [key]: own }]) => (own.tp + own.fp + own.fn > 0 ? [[label, own]] : [])),
  );

function expectAnswers(result, set, metrics = set.metrics) {
  expect(result.metrics).toMatchObject(nearAll(metrics));
  expect(countsOf(result)).toEqual(counted(set));
  for (const { label, metrics: own } of result.classes) {
    const { ap, ap50 } = set.classes[label];
    expect(own, label).toMatchObject(nearAll({ ap, ap50 }));
  }
}

test.for(Object.entries(SETS))("%s gives pycocotools' answers", async ([, set]) => {
  const result = await gateCoco(set);
  expectAnswers(result, set);
  for (const { label, now } of result.curves) {
    const { tp = 0, fp = 0 } = now.points.findLast(({ threshold }) => threshold >= 0.25) ?? {};
    expect({ tp, fp, fn: now.positives - tp }, `the curve of ${label}`).toEqual(set.classes[label].counts);
  }
});

test.for(['crowds', 'equal overlaps'])('`iou` moves the counts, and not mAP, with %s', async (kind) => {
  const set = SETS[`${kind}, seed 0`];
  const result = await gateCoco(set, { iou: 0.7 });
  expect(countsOf(result)).toEqual(counted(set, 'countsAt70'));
  expect(result.metrics.map).toEqual(near(set.metrics.map));
});

test('a table gives the same', async () => {
  const set = SETS['everything, seed 0'];
  expectAnswers(await evaluateFiles(tableFiles(set), TABLES), set);
});

test.for(['empty images', 'equal overlaps'])('YOLO folders give the same, but no sizes, with %s', async (kind) => {
  const set = SETS[`${kind}, seed 1`];
  const metrics = { ...set.metrics, map_small: null, map_medium: null, map_large: null };
  expectAnswers(await evaluateFiles(yoloFiles(set), YOLO), set, metrics);
});

const DATA = process.env.CONFUSION_GATE_DATA;

describe.skipIf(!DATA)('public data', () => {
  test.for(['val2', 'val4'])("deeplabscan's %s gives pycocotools' answers", async (model) => {
    const options = { task: 'boxes', truth: 'truth.json', predictions: `${model}.json.gz` };
    const result = await evaluateFiles({}, options, path.join(DATA, 'deeplabscan'));
    const { classes, ...metrics } = JSON.parse(read(DATA, 'deeplabscan/expected.json'))[model];
    expect(result.metrics).toMatchObject(nearAll(metrics));
    expect(
      Object.fromEntries(result.classes.map(({ label, tp, fp, fn, metrics: { ap } }) => [label, { tp, fp, fn, ap }])),
    ).toEqual(Object.fromEntries(Object.entries(classes).map(([label, own]) => [label, nearAll(own)])));
  });
});

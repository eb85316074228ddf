import { expect, test } from 'vitest';
import { evaluateFiles, lines, times } from '../../support/cases.js';
import { folderWith, read } from '../../support/files.js';
import { gateCoco, REGRESSED, STREETS, TABLES, withResults, withTruth } from './sets.js';

const QUICK = { thresholds: ['recall[*]', 'macro_f1', 'micro_f1', 'map'].map((name) => `${name} drop <= 1`) };
const tableIn = ({ tables }, id) => tables.find((table) => table.id === id);
const values = ({ rows }) => rows.map((row) => row.map((cell) => cell?.value ?? cell));

/** Boxes of 10 by 10 in one row of an image, each given as its class, its left edge and any score. */
const table = (header, images) =>
  lines(
    `image,label,x1,y1,x2,y2${header}`,
    Object.entries(images).flatMap(([image, boxes]) =>
      boxes.map(([label, left, ...score]) => [image, label, left, 0, left + 10, 10, ...score].join()),
    ),
  );
const compare = (truth, old, now, options = {}) =>
  evaluateFiles(
    { 'truth.csv': table('', truth), 'old.csv': table(',score', old), 'results.csv': table(',score', now) },
    { ...TABLES, baseline: 'old.csv', ...QUICK, ...options },
  );

test('each error has one kind, and only what is new is listed', async () => {
  const cats = times(5, (at) => ['cat', 100 * at]);
  const scored = (boxes) => boxes.map((box) => [...box, 0.9]);
  const result = await compare(
    { a: cats, b: [['dog', 0]] },
    // The baseline misses the last cat, and sees one at 700.
    { a: scored([...cats.slice(0, 4), ['cat', 700]]), b: scored([['dog', 0]]) },
    {
      a: [
        ['cat', 0, 0.1],
        ...scored([
          ['dog', 100],
          ['cat', 206],
          ['dog', 306],
          ['cat', 600],
          ['cat', 701],
        ]),
      ],
      b: scored([
        ['dog', 0],
        ['dog', 50],
      ]),
    },
  );
  const kinds = tableIn(result, 'error-kinds');
  expect(values(kinds)).toEqual([
    ['missed', 1, 2],
    ['wrong class', 0, 1],
    ['box is off', 0, 1],
    ['wrong class, and box is off', 0, 1],
    ['extra', 1, 3],
  ]);
  expect(kinds.rows.map(([{ link }]) => link.to)).toEqual([...times(4, () => 'broken'), 'new-false']);
  expect(result.baseline.brokenRows.map(({ kind, shown, link }) => [kind, shown.score, link.to])).toEqual([
    ['missed', '0.100', 'image-1'],
    ['wrong class', '0.900', 'image-1'],
    ['box is off', '0.900', 'image-1'],
    ['wrong class, and box is off', '0.900', 'image-1'],
  ]);
  expect(
    result.newFalse.rows.map(({ id, kind, prediction, shown }) => [id, kind, prediction, ...Object.values(shown)]),
  ).toEqual([
    ['a', 'extra', 'cat', '600, 0, 610, 10', '0.900'],
    ['b', 'extra', 'dog', '50, 0, 60, 10', '0.900'],
  ]);
  const edges = (boxes, wanted) => boxes.filter((box) => !box.isMatched && box.isNew === wanted).map(({ x1 }) => x1);
  const [{ truth, prediction }, second] = result.images;
  expect([edges(truth, true), edges(truth, false), edges(prediction, false)]).toEqual([
    [0, 100, 200, 300],
    [400],
    [701],
  ]);
  expect(second).toMatchObject({ id: 'b', broken: 0, added: 1 });
});

test('the rows file tells a new false box from an old one by its place', async () => {
  const cats = (...lefts) => ({ a: lefts.map((left) => ['cat', left, 0.9]) });
  const folder = folderWith({
    'truth.csv': table('', { a: [['cat', 0]] }),
    'old.csv': table(',score', cats(0, 200)),
    'results.csv': table(',score', cats(0, 100, 201)),
  });
  await evaluateFiles({}, { ...TABLES, ...QUICK, baseline: 'old.csv', 'rows-file': 'rows.csv' }, folder);
  expect(read(folder, 'rows.csv')).toMatch(/\na,wrong,.*"100, .*\s+a,still wrong,.*"201, /);
});

test('a broken box has its image’s name, and each size has the baseline’s mAP', async () => {
  const result = await gateCoco(REGRESSED, { baseline: 'old.json', ...QUICK }, { old: STREETS.results });
  for (const { id, shown } of result.baseline.brokenRows) expect(shown.image).toBe(`street-0${id.slice(1)}.jpg`);
  const before = (await gateCoco(STREETS)).metrics;
  expect(values(tableIn(result, 'sizes'))).toEqual(
    ['small', 'medium', 'large'].map((size) => [size, before[`map_${size}`], result.metrics[`map_${size}`]]),
  );
});

test('a threshold of the view of all classes gives its figures when it is set', async () => {
  // A class that only has faint boxes, and a crowd, must count as the matrix counts them.
  const set = withTruth(
    withResults(REGRESSED, (box) => (box.score < 0.25 ? [box, { ...box, category_id: 9 }] : box)),
    {
      categories: [...STREETS.truth.categories, { id: 9, name: 'kite' }],
      annotations: STREETS.truth.annotations.map((box, at) => ({ ...box, iscrowd: Number(at % 20 === 0) })),
    },
  );
  const first = await gateCoco(set);
  const { now, marks, today } = first.pageData.allClasses;
  const figures = ({ tp, fp }) => [tp / (tp + fp), tp / now.positives];
  const measured = ({ metrics }) => [metrics.micro_precision, metrics.micro_recall];
  expect(figures(today)).toEqual(measured(first));
  for (const point of [marks[0], now.points[3], now.points.at(-1)]) {
    const result = await gateCoco(set, { 'decision-threshold': String(point.threshold) });
    expect(measured(result)).toEqual(figures(point));
    expect(result.metrics.micro_f1).toBeLessThanOrEqual(marks[0].value);
  }
  expect(now.points.map(({ threshold }) => threshold)).toContain(marks[0].threshold);
});

test('a class that lost all its predictions keeps its curve', async () => {
  const set = withResults(STREETS, (box) => (box.category_id === 3 ? [] : box));
  const { curves } = await gateCoco(set, { baseline: 'old.json', ...QUICK }, { old: STREETS.results });
  expect(curves[0]).toMatchObject({
    label: 'bicycle',
    now: { points: [{ tp: 0, fp: 0 }] },
    baseline: { positives: 51 },
  });
});

test.for([
  [100, 100, []],
  [101, 150, ['crowded-images']],
])('with %i true boxes of a class in an image, %i predictions count', async ([count, counted, codes]) => {
  const boxes = (length, ...score) => ({ a: times(length, (at) => ['can', 20 * at, ...score]) });
  const files = { 'truth.csv': table('', boxes(count)), 'results.csv': table(',score', boxes(150, 0.9)) };
  const { classes, metrics, notices } = await evaluateFiles(files, TABLES);
  expect([classes[0].tp, classes[0].fp, metrics.map]).toEqual([count, counted - count, 1]);
  expect(notices.map(({ code }) => code)).toEqual(codes);
});

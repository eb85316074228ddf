import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { findFiles } from '../../../src/input/find-files.js';
import { boxesHeldBy } from '../../../src/tasks/boxes/files/recognise.js';
import { evaluateFiles, expectCase, jsonl, lines, times } from '../../support/cases.js';
import { folderWith } from '../../support/files.js';
import {
  COCO,
  cocoFiles,
  countsOf,
  SETS,
  STREETS,
  TABLES,
  tableFiles,
  withResults,
  withTruth,
  YOLO,
  yoloFiles,
} from './sets.js';

const PLAIN = SETS['plain, seed 0'];
const { truth, results } = PLAIN;
const SAME = { 'metrics.map': PLAIN.metrics.map, labels: ['class-0', 'class-1', 'class-2'] };
const renamed = (box, names) => Object.fromEntries(Object.values(box).map((value, at) => [names[at], value]));
const named = withTruth(PLAIN, { images: truth.images.map(({ id }) => ({ id, file_name: `val/00${id + 1000}.jpg` })) });
const asPolygon = (line) => {
  const [label, x, y, w, h, ...score] = line.split(' ').map(Number);
  return [label, x - w / 2, y, x, y - h / 2, x + w / 2, y + h / 2, ...score].join(' ');
};
const mapped = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, name.endsWith('.txt') ? change(text) : text]));
const table = tableFiles(PLAIN);
const eachLine = (change) =>
  mapped(yoloFiles(PLAIN), (text) =>
    text.replace(/^\d.*/gm, (line) =>
      change(...line.split(' ').map(Number))
        .flat()
        .join(' '),
    ),
  );
const withKeypoints = (...flag) =>
  eachLine((label, x, y, w, h, ...score) => [label, x, y, w, h, x, y, flag, x + w / 4, y, flag, score]);
const { 'labels-file': _, ...UNNAMED } = YOLO;
const POSE_YAML = { 'data.yaml': 'kpt_shape: [2, 3]\nnames: [class-0, class-1, class-2]' };
const outlined = ({ bbox: [x, y, w, h], ...box }) => ({ ...box, segmentation: [[x, y, x + w, y, x, y + h]] });
const ids = truth.images.map(({ id }) => id);
const nextId = (id) => ids.at(ids.indexOf(id) - 1);
const shuffledNames = withTruth(PLAIN, { images: ids.map((id) => ({ id, file_name: `${nextId(id)}.jpg` })) });
const perImage = ids.map((image_id) => {
  const own = results.filter((box) => box.image_id === image_id);
  const boxes = own.map(({ bbox: [x, y, w, h] }) => [x, y, x + w, y + h]);
  return { image_id, boxes, labels: own.map((box) => box.category_id), scores: own.map((box) => box.score) };
});
const inLists = (records) => [
  { ...cocoFiles(PLAIN), 'p.jsonl': jsonl(records) },
  { ...COCO, predictions: 'p.jsonl' },
];

// biome-ignore format: an entry reads best on a line or two
const FORMS = {
  'gzipped COCO': [Object.fromEntries(Object.entries(cocoFiles(PLAIN)).map(([name, text]) => [name, gzipSync(text)])), COCO],
  'indented COCO with a byte order mark': [{ ...cocoFiles(PLAIN), 'truth.json': `\ufeff${JSON.stringify({ info: {}, ...truth }, null, 2)}` }, COCO],
  'results as JSON Lines': [{ ...cocoFiles(PLAIN), 'results.json': jsonl(results) }, COCO],
  'results in parts': [cocoFiles(PLAIN, { 'parts/0': results.slice(0, 9), 'parts/1': [], 'parts/2': results.slice(9) }), { ...COCO, predictions: 'parts' }],
  'predictions as annotations': [cocoFiles({ truth, results: { ...truth, annotations: results } }), COCO],
  'results that name images by their files': [cocoFiles(withResults(named, (box) => ({ ...box, image_id: box.image_id + 1000 }))), COCO],
  'results whose file names contradict their ids': [cocoFiles(withResults(named, (box) => ({ ...box, image_id: truth.images.at(truth.images.findIndex(({ id }) => id === box.image_id) - 1).id, file_name: `00${box.image_id + 1000}.jpg` }))), COCO],
  'ids that `label-map` names': [cocoFiles(withResults(PLAIN, (box) => ({ ...box, category_id: (box.category_id - 1) / 3 }))), { ...COCO, 'label-map': ['0=class-0', '1=class-1', '2=class-2'] }],
  'a table against COCO': [{ ...cocoFiles(PLAIN), ...table }, { ...COCO, predictions: 'results.csv' }],
  'a table of ids in JSON Lines': [{ ...cocoFiles(PLAIN), 'results.jsonl': jsonl(results.map(({ image_id, category_id, bbox: [x, y, w, h], score }) => renamed([image_id, category_id, x, y, x + w, y + h, score], ['filename', 'class', 'xmin', 'ymin', 'xmax', 'ymax', 'confidence']))) }, { ...COCO, predictions: 'results.jsonl' }],
  'a table with decimal commas': [{ ...table, 'results.csv': table['results.csv'].replaceAll(',', ';').replaceAll('.', ',') }, TABLES],
  'a table whose columns the options name': [Object.fromEntries(Object.entries(table).map(([name, text]) => [name, text.replace('image,label', 'photo,kind')])), { ...TABLES, 'id-column': 'photo', 'truth-column': 'kind', 'prediction-column': 'kind' }],
  'results whose ids are the names of other images’ files': [cocoFiles(withResults(shuffledNames, (box) => ({ ...box, image_id: nextId(box.image_id) }))), COCO],
  'results whose ids are right, though files have them as names': [cocoFiles(shuffledNames), COCO],
  'results with outlines and no box': [cocoFiles(withResults(PLAIN, outlined)), COCO],
  'a record for each image': inLists(perImage),
  'printed lists for each image': [{ ...cocoFiles(PLAIN), 'p.csv': lines('image;xyxy;class_id;confidence', perImage.map((record) => Object.values(record).map((value) => JSON.stringify(value)).join(';'))) }, { ...COCO, predictions: 'p.csv' }],
  'YOLO with keypoints': [{ ...withKeypoints(2), ...POSE_YAML }, YOLO],
  'YOLO polygons, and an empty mask': [mapped(yoloFiles(PLAIN), (text) => text.replace(/^\d.*/gm, (line) => asPolygon(line) + (line.split(' ').length > 5 ? '\n0 0.9' : ''))), YOLO],
  'YOLO polygons': [mapped(yoloFiles(PLAIN), (text) => text.replace(/^\d.*/gm, asPolygon)), YOLO],
  'YOLO with tabs, Windows line ends and a list of classes': [{ ...mapped(yoloFiles(PLAIN), (text) => text.replaceAll('\n', ' \r\n').replaceAll(' ', '\t')), 'truth/classes.txt': 'class-0\n' }, YOLO],
  'YOLO with a camera’s names': [yoloFiles(PLAIN, '_DSC'), { ...YOLO, baseline: 'results' }],
  'YOLO with names in a list': [{ ...yoloFiles(PLAIN), 'data.yaml': "nc: 4\nnames: ['class-0', 'class-1', 'class-2', 'unused']" }, YOLO],
  'YOLO with names in a text file': [{ ...yoloFiles(PLAIN), 'names.txt': lines(SAME.labels) }, { ...YOLO, 'labels-file': 'names.txt' }],
};

test.for(Object.entries(FORMS))('reads %s', ([, [files, options]]) => expectCase({ files, options, expect: SAME }));

const changed = (change) => [cocoFiles(withResults(STREETS, (box) => ({ ...box, ...change(box) }))), COCO];
const moved = (change) => changed(({ bbox }) => ({ bbox: change(...bbox) }));
const fromZero = withTruth(STREETS, { categories: [{ id: 0, name: 'street' }, ...STREETS.truth.categories] });
const inYolo = (change) => [mapped(yoloFiles(PLAIN), change), YOLO];
const option = (more) => [cocoFiles(STREETS), { ...COCO, ...more }];
const corners = (box) => ({ ...box, bbox: box.bbox.map((value, at) => value + (box.bbox[at - 2] ?? 0)) });

// biome-ignore format: an entry reads best on a line or two
const MISTAKES = {
  'ids from 0': [changed(({ category_id }) => ({ category_id: category_id - 1 })), /result \d+: .* no class with the id `0`.*off by one\. Add 1/],
  'ids that are one too high': [changed(({ category_id }) => ({ category_id: category_id + 1 })), /off by one\. Subtract 1/],
  'ids that are off by one and all exist': [[cocoFiles(withResults(fromZero, (box) => ({ ...box, category_id: box.category_id - 1 }))), COCO], /the class next to the predicted one.*Add 1/],
  'ids without gaps': [[cocoFiles(withResults(PLAIN, (box) => ({ ...box, category_id: (box.category_id + 2) / 3 }))), COCO], /without gaps/],
  'fractions against pixels': [moved((...box) => box.map((value) => value / 1280)), /truth.json` are in pixels.*results.json` are in fractions/],
  'pixels against YOLO': [[{ ...yoloFiles(PLAIN), ...table }, { ...YOLO, predictions: 'results.csv' }], /are in pixels.*save_txt=True/],
  'an empty root category': [[cocoFiles(withResults(withTruth(STREETS, { categories: [{ id: 0, name: 'street' }, ...STREETS.truth.categories.map((one) => ({ ...one, supercategory: 'street' }))] }), (box) => ({ ...box, category_id: box.category_id - 1 }))), COCO], /empty root category `street`.*Add 1/],
  'rotated boxes': [[eachLine((label, x, y, w, h, ...score) => [label, x - w, y, x, y - h, x + w, y, x, y + h, score]), YOLO], /rotated boxes/],
  'an angle in a table': [[{ ...table, 'results.csv': lines('image,label,x1,y1,x2,y2,angle,score', 'a,b,1,1,5,5,30,1') }, TABLES], /are rotated/],
  'keypoints without their `data.yaml`': [[withKeypoints(), UNNAMED], /polygon, or a box with keypoints.*`kpt_shape`/],
  'the confidence second, in pixels': [[eachLine((label, x, y, w, h, ...score) => [label, score, ...[x, y, w, h].map((value) => value * 1024)]), YOLO], /confidence second/],
  'the confidence second, in fractions': [[eachLine((label, x, y, w, h, ...score) => [label, score, x, y, w, h]), YOLO], /confidence second/],
  'corners in all text files': [[eachLine((label, x, y, w, h, ...score) => [label, ...[x, y, x + w, y + h].map((value) => value * 1024), score]), YOLO], /corners x1, y1/],
  'a line that was cut, among boxes': [inYolo((text) => text.replace(/^(\S+ \S+)( \S+){4}$/m, '$1')), /line 1: this line has 2 fields.*cut short/],
  'digits in another order': [[yoloFiles(PLAIN), { ...UNNAMED, labels: ['1', '2', '0'] }], /another order.*`labels-file`/],
  'a mask without a box': [changed(() => ({ bbox: undefined, segmentation: { counts: 'a1' } })), /result 1: this has a mask but no `bbox`/],
  'lists of different lengths': [inLists(perImage.map((record) => ({ ...record, scores: [] }))), /`boxes` and `scores` differ in length/],
  'a negative width': [moved((x, y, w, h) => [x, y, -w, h]), /result 1: this box has a negative width/],
  'sizes in a table': [[{ ...table, 'results.csv': lines('image,label,x1,y1,x2,y2,score', 'a,b,50,50,20,20,1') }, TABLES], /line 2: this box has a negative width.*not a width/],
  'corners in the results': [changed(corners), /results.json` probably has corners/],
  'corners in the truth': [[cocoFiles(withTruth(STREETS, { annotations: STREETS.truth.annotations.map(corners) })), COCO], /truth.json` probably has corners/],
  'corners in the baseline': [[cocoFiles(STREETS, { old: STREETS.results.map(corners) }), { ...COCO, baseline: 'old.json' }], /old.json` probably has corners/],
  centres: [moved((x, y, w, h) => [x + w / 2, y + h / 2, w, h]), /centre where its top left corner belongs/],
  'x and y swapped': [moved((x, y, w, h) => [y, x, h, w]), /x and y swapped/],
  'another scale': [moved((...box) => box.map((value) => value / 4)), /no prediction overlaps.*corners.*scaled/],
  'no image in common': [changed(({ image_id }) => ({ image_id: `a${image_id}` })), /no image in common/],
  'an unknown image': [changed(({ image_id }) => ({ image_id: image_id === 101 ? 7 : image_id })), /lacks 1 image of the predictions: `7`/],
  'a YOLO image without a file': [[{ ...yoloFiles(PLAIN), 'results/sky.txt': '0 .5 .5 .1 .1 .9' }, YOLO], /`sky`.*an empty file/],
  'no result': [[cocoFiles({ truth, results: [] }), COCO], /has no boxes.*ran to its end/],
  'a cut file': [[{ ...cocoFiles(PLAIN), 'results.json': JSON.stringify(results).slice(0, 999) }, COCO], /cut short/],
  'a score that is no number': [[{ ...cocoFiles(PLAIN), 'results.json': JSON.stringify(results).replace(/"score":[\d.]+/, '"score":NaN') }, COCO], /result 1: `score` is .*no number/],
  'the truth as predictions': [option({ predictions: 'truth.json' }), /annotation 1: this box has no `score`/],
  'results as the truth': [option({ truth: 'results.json' }), /these are COCO results/],
  'an image that is listed twice': [[cocoFiles(withTruth(PLAIN, { images: [...truth.images, truth.images[0]] })), COCO], /image 13: the id .* earlier image/],
  'an annotation of no image': [[cocoFiles(withTruth(PLAIN, { images: truth.images.slice(1) })), COCO], /`images` has no image/],
  'YOLO without confidences': [[yoloFiles(PLAIN), { ...YOLO, predictions: 'truth' }], /line 1: this line has 5 fields.*save_conf=True/],
  'YOLO predictions as the truth': [[yoloFiles(PLAIN), { ...YOLO, truth: 'results' }], /6 fields.*no confidence/],
  'YOLO with a word for a number': [inYolo((text) => text.replace(/ \S+/, ' left')), /line 1: a field is `left`/],
  'two YOLO splits': [[{ ...yoloFiles(PLAIN), 'truth/train/a.txt': '', 'truth/val/a.txt': '' }, YOLO], /same name.*one split/],
  'a `data.yaml` that lacks a class': [[{ ...yoloFiles(PLAIN), 'data.yaml': 'names: [a, b]' }, YOLO], /data.yaml` has no class with the id `2`/],
  'a table without corners': [[{ ...table, 'results.csv': lines('image,label,x,y,w,h,score', 'a,b,1,1,1,1,1') }, TABLES], /no column `x1`/],
  'a slice that varies within an image': [[table, { ...TABLES, 'slice-by': 'label' }], /describe whole images/],
  'a slice of YOLO files': [[yoloFiles(PLAIN), { ...YOLO, 'slice-by': 'light' }], /no column `light`.*The columns are `image`/],
  'a misspelt slice': [option({ 'slice-by': 'ligth' }), /no column `ligth`.*`light`/],
  'a condition that no file has': [option({ 'keep-rows': 'split = test' }), /no column `split`/],
  'a condition that keeps nothing': [option({ 'keep-rows': 'light = dusk' }), /no row meets `light = dusk`/],
  'a condition in the wrong case': [option({ 'keep-rows': 'light != Night' }), /the rows have `night`/],
  'a rule on accuracy': [option({ thresholds: 'accuracy >= 0.5' }), /no meaning.*`micro_f1`/],
  'a rule on a number that no file has': [option({ thresholds: 'mean[ms] <= 5' }), /no column `ms`/],
  '`run-column`': [option({ 'run-column': 'seed' }), /`runs`/],
  '`baseline-column`': [option({ 'baseline-column': 'old' }), /a file of its own/],
  'a threshold for one class': [option({ 'decision-threshold': 'car=0.5' }), /one number/],
  'one table as both': [[table, { ...TABLES, truth: 'results.csv' }], /given as the truth too/],
  'every class ignored': [option({ 'ignore-label': ['person', 'car', 'bicycle'] }), /leaves no true box/],
  'no truth': [[cocoFiles(PLAIN), { task: 'boxes', predictions: 'results.json' }], /Set `truth`/],
  'COCO without the task': [[cocoFiles(PLAIN), { truth: 'truth.json', predictions: 'results.json' }], /COCO’s format. Set `task: boxes`/],
  'YOLO without the task': [[yoloFiles(PLAIN), { truth: 'truth', predictions: 'results' }], /YOLO’s format. Set `task: boxes`/],
  'too many boxes in an image': [[cocoFiles({ truth, results: times(10_001, () => results[0]) }), COCO], /result 10,001: the image .* over 10,000 boxes/],
};

test.for(Object.entries(MISTAKES))('names %s', ([, [[files, options], error]]) =>
  expect(evaluateFiles(files, options)).rejects.toThrow(error),
);

test('a file of names that are digits names YOLO’s classes by their lines', async () => {
  const files = { ...yoloFiles(PLAIN), 'truth/classes.txt': lines('1', '2', '0') };
  const [named, digits] = [
    await evaluateFiles(files, YOLO),
    await evaluateFiles(files, { ...YOLO, 'labels-file': 'truth/classes.txt' }),
  ].map(countsOf);
  expect(digits).toEqual({ 1: named['class-0'], 2: named['class-1'], 0: named['class-2'] });
});

test('tells COCO files and YOLO folders from other data', async () => {
  const others = { 'rows.json': '[{"image_id": 1, "label": "cat"}]', 'parts/a.txt': '1 2 3 4 5\n' };
  const folder = folderWith({ ...cocoFiles(PLAIN), ...yoloFiles(PLAIN), ...others });
  const formatOf = async (name) =>
    (await boxesHeldBy(await findFiles('truth', path.join(folder, name))))?.match(/COCO|YOLO/)[0];
  const names = ['truth.json', 'results.json', 'truth', 'results', 'rows.json', 'parts'];
  expect(await Promise.all(names.map(formatOf))).toEqual(['COCO', 'COCO', 'YOLO', 'YOLO', undefined, undefined]);
});

test("a classifier's rows with COCO's fields need no task", () => {
  const rows = results.map((box) => ({ ...box, truth: 'cat', prediction: 'cat' }));
  const options = { predictions: 'rows.jsonl' };
  return expectCase({ files: { 'rows.jsonl': jsonl(rows) }, options, expect: { task: 'single-label' } });
});

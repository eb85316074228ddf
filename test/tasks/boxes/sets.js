import fs from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { evaluateFiles, lines } from '../../support/cases.js';
import { csv, fixture } from '../../support/files.js';

/** Seeded sets with pycocotools' answers, from test/fixtures/boxes/make.py. */
export const SETS = JSON.parse(gunzipSync(fs.readFileSync(fixture('boxes/pycocotools.json.gz'))).toString());

export const cocoFiles = ({ truth, results }, more = {}) =>
  Object.fromEntries(
    Object.entries({ truth, results, ...more }).map(([name, value]) => [`${name}.json`, JSON.stringify(value)]),
  );

export const COCO = { task: 'boxes', truth: 'truth.json', predictions: 'results.json' };
export const gateCoco = (set, options, more) => evaluateFiles(cocoFiles(set, more), { ...COCO, ...options });

/** As a table, with a row for each image that has no box, and the images' `columns`. */
export function tableFiles({ truth, results }, columns = []) {
  const nameOf = (id) => truth.categories.find((category) => category.id === id).name;
  const rowOf = ({ image_id, category_id, bbox: [x, y, w, h] }) => [image_id, nameOf(category_id), x, y, x + w, y + h];
  const rows = truth.images.flatMap((image) => {
    const own = truth.annotations.filter(({ image_id }) => image_id === image.id);
    const boxes = own.map((box) => [...rowOf(box), box.area, box.iscrowd]);
    return (own.length > 0 ? boxes : [[image.id, ...Array(7).fill('')]]).map((row) => [
      ...row,
      ...columns.map((name) => image[name]),
    ]);
  });
  return {
    'truth.csv': csv(['image,label,x1,y1,x2,y2,area,iscrowd', ...columns].join(), rows),
    'results.csv': csv(
      'image,label,x1,y1,x2,y2,score',
      results.map((box) => [...rowOf(box), box.score]),
    ),
  };
}
export const TABLES = { task: 'boxes', truth: 'truth.csv', predictions: 'results.csv' };

/** As YOLO folders, on images 1,024 pixels square. */
export function yoloFiles({ truth, results }, prefix = '') {
  const lineOf = ({ category_id, bbox: [x, y, w, h], score = [] }) => {
    const place = [x + w / 2, y + h / 2, w, h].map((value) => value / 1024);
    return [truth.categories.findIndex(({ id }) => id === category_id), place, score].flat().join(' ');
  };
  const folder = (name, boxes) =>
    truth.images.map(({ id }) => [
      `${name}/${prefix}${String(id).padStart(4, '0')}.txt`,
      lines(boxes.filter(({ image_id }) => image_id === id).map(lineOf)),
    ]);
  return Object.fromEntries([
    ...folder('truth', truth.annotations),
    ...folder('results', results).filter(([, text]) => text.trim()),
    ['data.yaml', `path: ../data\nnames:\n${lines(truth.categories.map(({ name }, id) => `  ${id}: ${name}`))}`],
  ]);
}
export const YOLO = { task: 'boxes', truth: 'truth', predictions: 'results', 'labels-file': 'data.yaml' };

/** The example's truth, and its two models. */
export const [STREETS, REGRESSED] = ['baseline', 'regressed'].map((name) => {
  const parsed = (file) => JSON.parse(fs.readFileSync(fixture(`../../examples/boxes/${file}.json`), 'utf8'));
  return { truth: parsed('labels'), results: parsed(name) };
});

export const withResults = (set, change) => ({ ...set, results: set.results.flatMap(change) });
export const withTruth = (set, lists) => ({ ...set, truth: { ...set.truth, ...lists } });
export const countsOf = ({ classes }) =>
  Object.fromEntries(classes.map(({ label, tp, fp, fn }) => [label, { tp, fp, fn }]));

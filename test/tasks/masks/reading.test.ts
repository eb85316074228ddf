import fs from 'node:fs';
import path from 'node:path';
import { deflateSync } from 'node:zlib';
import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../../../src/index.js';
import { readMask } from '../../../src/tasks/masks/decode.js';
import { seeded, times } from '../../suite/generator.js';
import { npy } from '../../suite/tasks/masks.js';
import { command, file, fixture, folderWith, newPath, read } from '../../support/files.js';

const bytesOf = (name) => fs.readFileSync(fixture(`masks/${name}`));
const png = (data, width = data.length, channels = 1) =>
  encode({ width, height: data.length / width / channels, data: Uint8Array.from(data), channels });
/** A folder of masks of one row, each given as its pixels or as a file's bytes. */
const masks = (files) =>
  folderWith(
    Object.fromEntries(
      Object.entries(files).map(([name, mask]) => (Array.isArray(mask) ? [`${name}.png`, png(mask)] : [name, mask])),
    ),
  );
const gate = (truth, predictions, options = {}) =>
  evaluate({ task: 'masks', truth: masks(truth), predictions: masks(predictions), ...options });
const ious = ({ classes }) => Object.fromEntries(classes.map(({ label, metrics }) => [label, metrics.iou]));

/** A PNG with the header of another, and these filtered rows. */
function withRows(other, rows) {
  const chunk = Buffer.concat([Buffer.from('\0\0\0\0IDAT'), deflateSync(rows), Buffer.alloc(4)]);
  chunk.writeUInt32BE(chunk.length - 12);
  return Buffer.concat([other.subarray(0, 33), chunk, other.subarray(-12)]);
}

function expectFigures(result, labels, expected) {
  const countOf = (truth, prediction) =>
    result.matrix.find((cell) => cell.truth === truth && cell.prediction === prediction)?.count ?? 0;
  expect(result.labels.toSorted()).toEqual(labels.toSorted());
  expect(labels.map((truth) => labels.map((prediction) => countOf(truth, prediction)))).toEqual(expected.matrix);
  for (const name of ['miou', 'mean_dice', 'accuracy']) expect(result.metrics[name]).toBeCloseTo(expected[name], 12);
}

describe('the counts are those of Pillow and scikit-learn', () => {
  test.for(Object.entries(JSON.parse(read(fixture('masks/expected.json')))))('%s', async ([form, expected]) => {
    const name = `${form}.${form.startsWith('npy') ? 'npy' : 'png'}`;
    // The prediction is a plain PNG, in which 100 stands for the first label.
    const names = expected.labels.map((_, place) => `class ${place}`);
    const labelMap = [
      ...expected.labels.map((label, place) => `${label}=${names[place]}`),
      ...names.map((own, place) => `${100 + place}=${own}`),
    ];
    const shifted = png(
      [...expected.prediction].map((place) => 100 + Number(place)),
      13,
    );
    expectFigures(await gate({ [name]: bytesOf(name) }, { [`${form}.png`]: shifted }, { labelMap }), names, expected);
  });
});

test.for([
  [1, 8],
  [1, 16],
  [2, 8],
  [3, 8],
  [4, 8],
  [4, 16],
])('every filter is undone as fast-png does it, in %i channels of %i bits', ([channels, depth]) => {
  const [random, width, height] = [seeded(channels + depth), 37, 300];
  const blank = encode({ width, height, channels, depth, data: new Uint16Array(width * height * channels) });
  const row = () => [
    random.below(5),
    ...times((width * channels * depth) / 8, () => (random.below(20) ? 0 : random.below(256))),
  ];
  const filtered = withRows(blank, Uint8Array.from(times(height, row).flat()));
  const [own, expected] = [filtered, encode(decode(filtered))].map(
    (bytes) => readMask({ path: file(bytes), shown: '' }).pixels,
  );
  expect(own.join()).toBe(expected.join());
});

describe.runIf(process.env.CONFUSION_GATE_DATA)('PASCAL VOC', () => {
  const at = (name) => path.join(process.env.CONFUSION_GATE_DATA, 'voc-masks', name);
  const voc = (truth, predictions, options) =>
    evaluate({ task: 'masks', truth: at(truth), predictions: at(predictions), ignoreLabel: '255', ...options });
  /** VOC deals the bits of a class's number out to the channels, from the highest bit down. */
  const colourOf = (number) =>
    `#${[0, 1, 2].map((channel) => (128 * ((number >> channel) & 1) + 64 * ((number >> (channel + 3)) & 1)).toString(16).padStart(2, '0')).join('')}`;

  test.for([
    ['palette', 'truth', 'deeplab', String],
    ['grey', 'truth', 'coarse', String],
    ['RGB', 'truth-rgb', 'deeplab-rgb', colourOf],
  ])('in %s', async ([form, truth, predictions, labelOf]) => {
    const expected = JSON.parse(read(at('expected.json')))[predictions.replace('-rgb', '')];
    const result = await voc(truth, predictions, form === 'RGB' && { ignoreLabel: '#E0E0C0' });
    expectFigures(result, expected.classes.map(labelOf), expected);
    for (const number of expected.classes) expect(ious(result)[labelOf(number)]).toBeCloseTo(expected.iou[number], 12);
  });

  test('the coarse masks fail against DeepLab', async () => {
    expect((await voc('truth', 'coarse', { baseline: at('deeplab') })).status).toBe('fail');
  });
});

describe('255', () => {
  test.for([
    [255, 1],
    [255, 255],
    [1, 255],
  ])('in binary masks a true %i is a predicted %i', async ([own, predicted]) => {
    const files = [
      { a: [0, own, own, 0], b: [0, 0] },
      { a: [0, predicted, 0, 0], b: [0, 0] },
    ];
    const result = await gate(...files);
    expect(ious(result)).toEqual({ 0: 0.8, [own]: 0.5 });
    expect(render(result)).toContain('255 as the object');
    expect(ious(await gate(...files, { labels: ['skin', 'mole'] }))).toEqual({ skin: 0.8, mole: 0.5 });
  });

  test('beside other classes, it needs an option', async () => {
    const files = [
      { a: [0, 1, 1], b: [0, 255, 255] },
      { a: [0, 1, 255], b: [0, 1, 255] },
    ];
    await expect(gate(...files)).rejects.toThrow(/b\.png.*255 beside other classes.*`ignore-label: 255`/);
    // Only the truth decides what is ignored, so the predicted 255 is a miss, and no class.
    expect(ious(await gate(...files, { ignoreLabel: '255' }))).toEqual({ 0: 1, 1: 0.5 });
    expect(ious(await gate(...files, { labelMap: '255=sky' }))).toEqual({ 0: 1, 1: 1 / 3, sky: 1 / 3 });
  });

  test('an image that is all ignored counts for nothing', async () => {
    const result = await gate({ a: [0, 1], b: [255, 255] }, { a: [0, 1], b: [2, 2] }, { ignoreLabel: '255' });
    expect([result.rows, ious(result)]).toEqual([2, { 0: 1, 1: 1 }]);
  });
});

test('`labels` names the numbers, and a class that neither side has leaves the mean', async () => {
  const [files, labels] = [
    [{ a: [0, 0, 1, 1] }, { a: [0, 0, 1, 2] }],
    ['road', 'car', 'bus', 'tram'],
  ];
  const result = await gate(...files, { labels });
  expect([ious(result), result.metrics.miou]).toEqual([{ road: 1, car: 0.5, bus: 0, tram: null }, 0.5]);
  await expect(gate(...files, { labels: ['car'] })).rejects.toThrow(/a\.png.*`1`, which `labels` does not name/);
});

test('a saved baseline follows today’s names, merges and ignored labels', async () => {
  const [files, baseline] = [[{ a: [0, 1, 2, 3, 3] }, { a: [0, 2, 3, 0, 3] }], newPath('saved.jsonl')];
  await gate(...files, { saveBaseline: baseline });
  const result = await gate(...files, { baseline, labels: ['road', 'car'], labelMap: '2=1', ignoreLabel: '3' });
  expect([ious(result), ious(result.baseline), result.baseline.paired]).toEqual([
    { road: 1, car: 0.5 },
    { road: 1, car: 0.5 },
    true,
  ]);
});

test('the same pixels in another format are the same truth, and moved pixels are not', async () => {
  const baseline = newPath('saved.jsonl');
  await gate({ a: [0, 1, 1] }, { a: [0, 0, 1] }, { saveBaseline: baseline });
  const isPaired = async (truth) => (await gate(truth, { a: [0, 0, 1] }, { baseline })).baseline.paired;
  expect([await isPaired({ 'a.npy': npy([1, 3], [0, 1, 1]) }), await isPaired({ a: [1, 1, 0] })]).toEqual([
    true,
    false,
  ]);
});

test('a shuffled baseline is no better than chance, though every object lies in the middle', async () => {
  const random = seeded(1);
  const [radii, stripe] = [
    times(60, () => 2 + random.below(12)),
    (radius) => times(40, (at) => Number(Math.abs(at - 20) < radius)),
  ];
  const all = (some) => file(npy([60, 1, 40], some.flatMap(stripe)), 'masks.npy');
  const files = { task: 'masks', truth: all(radii), predictions: all(radii.map((radius) => radius + 1)) };
  const failed = async (old) =>
    (await evaluate({ ...files, baseline: all(old) })).checks.flatMap(({ status, rule }) =>
      status === 'fail' ? rule : [],
    );
  expect(await failed(random.shuffled(radii))).toEqual(['baseline beats chance']);
  expect(await failed(radii.map((radius) => radius + random.below(9) - 4))).toEqual([]);
});

test('a table beside the masks gives them columns, however its header is spelt', async () => {
  const [files, table] = [{ a: [0, 1], b: [1, 1] }, 'File Name;city\r\nb.jpg;Oslo\r\na.jpg;Rome\r\n'];
  const { slices } = await gate({ ...files, 'metadata.csv': table }, { ...files, b: [0, 1] }, { sliceBy: 'city' });
  expect(Object.fromEntries(slices.map(({ value, metrics }) => [value, metrics.accuracy]))).toEqual({
    Oslo: 0.5,
    Rome: 1,
  });
});

test('the comment names the confusion that grew most, in all images and in each', async () => {
  const [truth, old] = [
    { a: [0, 0, 1, 1, 2, 2], b: [0, 1, 1] },
    { a: [1, 0, 1, 1, 2, 2], b: [0, 0, 1] },
  ];
  const options = { baseline: masks(old), thresholds: 'iou[2] drop <= 0' };
  const result = await gate(truth, { ...truth, a: [1, 1, 1, 1, 0, 0] }, options);
  expect(render(result)).toContain('100.0% of `2` pixels are now predicted as `0`, up from 0.0%.');
  expect(result.baseline).toMatchObject({
    brokenRows: [{ id: 'a', truth: '2', baseline: '2', prediction: '0' }],
    fixedRows: [{ id: 'b', truth: '1', baseline: '0', prediction: '1' }],
  });
});

test('without the task, the error names it', () =>
  expect(gate({ a: [0, 1] }, { a: [0, 1] }, { task: undefined })).rejects.toThrow(/a\.png.*`task: masks`/));

test('one array holds all masks, and folders hold masks of one name', async () => {
  const [truth, predictions] = [
    [0, 1, 1, 1],
    [0, 1, 0, 1],
  ].map((pixels) => file(npy([2, 1, 1, 2], pixels), 'masks'));
  const nested = await gate({ 'x/a': [0, 1], 'y/a': [1, 1], 'x/a.jpg': 'a photo' }, { 'x/a': [0, 1], 'y/a': [0, 1] });
  for (const result of [await evaluate({ task: 'masks', truth, predictions }), nested])
    expect([result.rows, ious(result)]).toEqual([2, { 0: 0.5, 1: 2 / 3 }]);
});

describe('bad input names the file', () => {
  const whole = Buffer.from(
    png(
      times(400, (at) => at % 3),
      20,
    ),
  );
  const withData = (data) => withRows(whole, data);
  const changed = (at, ...bytes) =>
    Buffer.concat([whole.subarray(0, at), Buffer.from(bytes), whole.subarray(at + bytes.length)]);

  test.for([
    [
      'another size',
      {
        'a.png': png(
          times(400, () => 0),
          40,
        ),
      },
      /40 by 10 pixels, but .*a\.png` is 20 by 20/,
    ],
    ['a JPEG', { 'a.jpg': bytesOf('refused/photo.jpg') }, /is a JPEG/],
    ['a JPEG by another name', { 'a.png': bytesOf('refused/photo.jpg') }, /is a JPEG/],
    ['a TIFF', { 'a.tif': 'II*' }, /neither a PNG/],
    ['an empty file', { 'a.png': '' }, /neither a PNG/],
    ['a PNG that is cut short', { 'a.png': whole.subarray(0, -20) }, /cut short/],
    ['a PNG that is cut in its header', { 'a.png': whole.subarray(0, 18) }, /cut short/],
    ['a PNG with a changed byte', { 'a.png': changed(50, whole[50] ^ 1) }, /corrupt/],
    ['a PNG that lacks some pixels', { 'a.png': withData(Buffer.alloc(415)) }, /corrupt/],
    ['a PNG with more pixels than it states', { 'a.png': withData(Buffer.alloc(1e6)) }, /corrupt/],
    ['a huge header', { 'a.png': changed(16, 0, 1, 0, 0, 0, 1, 0, 0) }, /65,536 by 65,536.*67,108,864/],
    ['few bits, interlaced', { 'a.png': bytesOf('refused/interlaced-2.png') }, /interlaced/],
    ['an array that is cut short', { 'a.npy': npy([20, 20], [0]) }, /cut short/],
    ['scores', { 'a.npy': bytesOf('refused/scores.npy') }, /0\.5, which is no class/],
    [
      'a channel for each class',
      {
        'a.npy': npy(
          [2, 2, 2],
          times(8, () => 0),
        ),
      },
      /\(2, 2, 2\).*argmax/,
    ],
    ['two of one name', { 'a.npy': '', 'a.png': whole }, /same name/],
    ['no prediction', { 'b.png': whole }, /1 mask has no prediction.*a\.png.*1 mask has no truth.*b\.png/],
  ])('%s', async ([, predictions, message]) => {
    const error = await gate({ 'a.png': whole }, predictions).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
    expect(error.message).toMatch(/\/a\.\w+`/);
  });

  test.for(['bilinear.png', 'bicubic-rgb.png'])('%s is blurred', (name) => {
    const files = { [name]: bytesOf(`refused/${name}`) };
    return expect(gate(files, files)).rejects.toThrow(new RegExp(`${name}.*blurred.*nearest neighbour`));
  });

  test('noise and thin layers are not blurred', async () => {
    const random = seeded(1);
    const files = { noise: times(9000, () => random.below(150)), layers: times(9000, (at) => at % 12) };
    expect((await gate(files, files)).metrics.miou).toBe(1);
  });

  test('a truth that is only in the alpha channel', () => {
    const files = { 'a.png': png([0, 0, 0, 255], 2, 2) };
    return expect(gate(files, files)).rejects.toThrow(/fewer than two classes.*alpha/);
  });
});

test('threads count as one thread does, and report the first fault', async () => {
  // Threads start only for work that takes long.
  const mask = (shift) =>
    png(
      times(2 ** 21, (at) => ((at + shift) >> 5) % 3),
      512,
    );
  const copies = (bytes) => Object.fromEntries(times(80, (index) => [`${index}.png`, bytes]));
  const [truth, predictions] = [masks(copies(mask(0))), masks(copies(mask(8)))];
  const run = () => command(['--task=masks', `--truth=${truth}`, `--predictions=${predictions}`, '--format=json']);
  const { metrics, rows } = JSON.parse((await run()).stdout);
  expect([rows, metrics.accuracy]).toEqual([80, 0.75]);
  for (const index of [78, 79]) fs.writeFileSync(path.join(predictions, `${index}.png`), '');
  expect((await run()).stderr).toContain('78.png');
});

test('the page’s pictures mark what broke, and are few and small whatever the masks', async () => {
  const baseline = masks({ a: [0, 1, 0, 0, 0, 0, 1] });
  const files = [{ a: [0, 1, 1, 1, 0, 255, 1] }, { a: [0, 0, 1, 0, 0, 0, 0] }];
  const colours = (picture) =>
    Buffer.from(decode(Buffer.from(picture, 'base64')).data)
      .toString('hex')
      .match(/.{6}/g);
  const [{ pictures, key }] = (await gate(...files, { baseline, ignoreLabel: '255' })).pageData;
  const named = new Map(key.map(([name, colour]) => [colour.toString(16).padStart(6, '0'), name]));
  const marks = colours(pictures.Changes).map((colour) => named.get(colour)?.replace(/.*: /, '') ?? '');
  expect(marks).toEqual(['', 'broke', 'fixed', 'wrong in both', '', '', 'broke']);

  const wide = (value) =>
    Object.fromEntries(times(9, (index) => [`m${index}`, times(2048, (at) => Number(at < value))]));
  const { pageData } = await gate(wide(100), wide(200));
  expect(pageData.map(({ pictures }) => colours(pictures.Errors).length)).toEqual(times(6, () => 256));
});

test('a failed floor on coverage lists the images', async () => {
  const metadata = ['a', 'b'].map((name) => JSON.stringify({ file_name: `${name}.png`, site: 'north' })).join('\n');
  const { checks } = await gate(
    { a: [1, 2], b: [1, 2], 'metadata.jsonl': metadata },
    { a: [1, 255], b: [1, 2] },
    { ignoreLabel: '255', thresholds: 'coverage >= 0.9 where site=north' },
  );
  expect(checks[0].wrongRows.map(({ id }) => id)).toEqual(['a']);
});

test('a class that too few images hold is named as too small to guard', async () => {
  const images = (last) => Object.fromEntries(times(12, (at) => [`m${at}`, [0, 1, at < 2 ? last : 1]]));
  const { checks } = await gate(images(2), images(0), { baseline: masks(images(2)) });
  const tooFew = checks.filter(({ metric }) => metric === 'iou').map((check) => [check.class, check.tooFew]);
  expect(Object.fromEntries(tooFew)).toEqual({ 2: 'rows' });
});

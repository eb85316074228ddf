import { classOf } from '../../input/labels/label-options.js';
import { formatCount, InputError, quote, quoteLong } from '../../text/text.js';
import { itemsOf } from '../items/items.js';
import { BOX_WIDTH, overlapOf } from './box.js';
import { offByOneAdvice, shifted } from './class-names.js';
import type { BoxColumn, BoxFile, BoxRecords, Truth } from './files/box-file.js';

// The usual ways to write boxes wrongly. Each would pass for a bad model, or in a baseline make any model look good.

/** A sample shows a mistake that is in every box. Steps of the golden ratio fall in with no pattern of the file. */
const [MOST_TRIED, GOLDEN_RATIO] = [1000, 1.618034];
const LEAST_OVERLAP = 0.5;
/** Fewer boxes than this can look like a mistake by chance. */
const ENOUGH = 5;

type Reading = (box: Float64Array) => Float64Array;
const asWritten: Reading = (box) => box;
const asCorners: Reading = ([x1, y1, x2, y2]) => Float64Array.of(x1, y1, x2 - x1, y2 - y1);
const fromCentre: Reading = ([x, y, width, height]) => Float64Array.of(x - width / 2, y - height / 2, width, height);
const swapped: Reading = ([y, x, height, width]) => Float64Array.of(x, y, width, height);
/** YOLO's reader has moved the box by half its size, which this undoes first. */
const unmoved: Reading = ([x, y, w, h, score]) => Float64Array.of(x + w / 2, y + h / 2, w, h, score);

const CORNERS = 'has corners where a width and a height belong';
/** The first of a format's is that of corners. */
const MISREADINGS: Record<BoxFile['format'], [Reading, string][]> = {
  COCO: [
    [asCorners, `${CORNERS}. Write \`bbox\` as \`[x1, y1, x2 - x1, y2 - y1]\``],
    [fromCentre, 'has each box’s centre where its top left corner belongs. Subtract half the width and the height'],
  ],
  YOLO: [
    [
      (box) => asCorners(unmoved(box)),
      `${CORNERS}. Write the centre’s x and y, the width and the height, or a table with the corners x1, y1, x2 and y2`,
    ],
    [unmoved, 'has each box’s top left corner where its centre belongs. Add half the width and the height'],
    [(box) => fromCentre(unmoved(box).subarray(1)), 'has the confidence second. Write it last'],
  ],
  table: [],
};

/**
 * Tries a sample of the true boxes in images with predictions. Each gives its label, and that of the prediction with the
 * highest score that overlaps it enough, if there is one.
 */
function tryBoxes(truth: BoxColumn, run: BoxColumn, readTruth = asWritten, readRun = asWritten): number[][] {
  const boxAt = ({ sets }: BoxColumn, box: number): Float64Array => sets.details.values.subarray(box * BOX_WIDTH);
  const share = MOST_TRIED / truth.sets.members.length;
  return Array.from(truth.codes).flatMap((row) => {
    const sample = itemsOf(truth.sets, row).filter((box) => (box * GOLDEN_RATIO) % 1 < share);
    const others = sample.length > 0 ? itemsOf(run.sets, row).map((box) => readRun(boxAt(run, box))) : [];
    return (others.length > 0 ? sample : []).map((box) => {
      const [label, trueBox] = [truth.sets.members[box], readTruth(boxAt(truth, box))];
      const at = others.findIndex((other) => overlapOf(other, 0, trueBox, 0) >= LEAST_OVERLAP);
      return at < 0 ? [label] : [label, run.sets.members[run.sets.starts[row] + at]];
    });
  });
}

const foundAmong = (tried: number[][]): number[][] => tried.filter(({ length }) => length > 1);

/** Under the wrong reading of the images' ids, boxes fit only by chance. The first stands unless the second is clearly better. */
export function bestReading(truth: BoxColumn, readings: BoxColumn[]): number {
  const [first, second] = readings.length > 1 ? readings.map((each) => foundAmong(tryBoxes(truth, each)).length) : [];
  return Number(second > 1.1 * first + 2);
}

/** Where both sides have corners, the boxes still match, but are far too large to tell a good one. */
function refuseCorners({ format, shown, images, imageOf, details, size }: BoxFile): void {
  let overEdge = 0;
  for (let box = 0; box < size; box++) {
    const written = details.data.subarray(box * BOX_WIDTH);
    const [x, y, width, height] = written;
    const [, , across, down] = MISREADINGS[format][0]?.[0](written) ?? [];
    if (!(across > 0 && down > 0)) return;
    const frame = format === 'YOLO' ? { width: 1, height: 1 } : images[imageOf.data[box]].fields;
    overEdge += Number(x + width > 1.1 * Number(frame?.width) || y + height > 1.1 * Number(frame?.height));
  }
  if (size >= 2 * ENOUGH && overEdge * 4 > size)
    throw new InputError(
      `${quoteLong(shown)} probably ${MISREADINGS[format][0][1]}. As written, its boxes reach far outside their images.`,
    );
}

function refuseOtherUnits(truth: BoxFile, run: BoxFile): void {
  if (truth.isInFractions === run.isInFractions) return;
  const [fractions, pixels] = truth.isInFractions ? [truth, run] : [run, truth];
  const yolo = truth.format === 'YOLO' ? ' Ultralytics writes fractions with `save_txt=True save_conf=True`.' : '';
  throw new InputError(
    `The boxes in ${quoteLong(pixels.shown)} are in pixels, but those in ${quoteLong(fractions.shown)} are in fractions of the image. Write both in the same unit.${yolo}`,
  );
}

export function refuseMistakes(truth: Truth, run: BoxRecords): void {
  refuseCorners(truth.boxes);
  refuseOtherUnits(truth.boxes, run.boxes);
  const tried = tryBoxes(truth.answers, run.answers);
  const found = foundAmong(tried);
  for (const side of found.length * 2 < tried.length ? [run, truth] : []) {
    const readings = [...MISREADINGS[side.boxes.format], [swapped, 'has x and y swapped. Write x first'] as const];
    for (const [read, problem] of readings) {
      const [readTruth, readRun] = side === truth ? [read, asWritten] : [asWritten, read];
      const { length } = foundAmong(tryBoxes(truth.answers, run.answers, readTruth, readRun));
      if (length >= Math.max(2 * found.length + ENOUGH / 2, tried.length / 4))
        throw new InputError(
          `${quoteLong(side.shown)} probably ${problem}. Read that way, the predictions find ${formatCount(length)} of ${formatCount(tried.length)} true boxes that were tried, and as written ${formatCount(found.length)}.`,
        );
    }
  }
  if (found.length === 0 && tried.length >= 2 * ENOUGH)
    throw run.boxes.error(
      `no prediction overlaps a true box by half, among ${formatCount(tried.length)} that were tried. ` +
        'Check that corners were not given for the width and the height, and that the boxes are scaled to the original images.',
    );

  const classesOf = (labels: string[]): string[] =>
    labels.map((label) => classOf(label, run.boxes.context.labelOptions));
  const [trueClasses, ownClasses] = [classesOf(truth.answers.values), classesOf(run.answers.values)];
  const ids = run.boxes.labels.values;
  const agreeing = (classes: string[]): number[][] => found.filter(([label, id]) => trueClasses[label] === classes[id]);
  for (const by of [1, -1]) {
    const names = ids.map((id) => truth.categories?.names.get(shifted(id, by)) ?? shifted(id, by));
    const better = agreeing(classesOf(names));
    // A model that calls one class by its neighbour's id is just wrong.
    const moved = [...new Set(better.map(([, id]) => ownClasses[id]))];
    const isSystematic = moved.length > 1 || !trueClasses.includes(moved[0]);
    if (!isSystematic || better.length < Math.max(ENOUGH, 4 * agreeing(ownClasses).length, found.length / 2)) continue;
    const [[label, id]] = better;
    throw run.boxes.error(
      `${formatCount(better.length)} of ${formatCount(found.length)} true boxes that were tried and found have the class next to the predicted one, ` +
        `as ${quote(trueClasses[label])} is predicted with the id ${quote(ids[id])}. ${offByOneAdvice(by)}`,
    );
  }
}

import path from 'node:path';
import { type InputFile, placeIn } from '../../../formats/files.js';
import { BadValue, placed } from '../../../input/cells/cells.js';
import { readSmallFile } from '../../../input/find-files.js';
import { plural, quoteLong } from '../../../text/text.js';
import { NO_AREA } from '../box.js';
import { type BoxFile, boundsOf, coordinateOf } from './box-file.js';

const FORM =
  'A line is the class, and then the centre’s x and y, the width and the height, or the points of a polygon.';
const POSE_REMEDY = 'give the `data.yaml` with their `kpt_shape` as `labels-file`';
/** Coordinates are rounded, and a keypoint may lie a little outside its box. */
const SLACK = 0.01;

function wrongLength(fields: number, isTruth: boolean): BadValue {
  const cause = isTruth
    ? 'A true box has no confidence, so check that these are not predictions.'
    : `A prediction ends in its confidence. ${fields >= 5 ? 'Ultralytics writes it with `save_conf=True`.' : 'Check that the file was not cut short.'}`;
  const other = fields > 7 ? ` If the line holds keypoints, ${POSE_REMEDY}.` : '';
  return new BadValue(`this line has ${plural(fields, 'field')}. ${FORM} ${cause}${other}`);
}

/** In fractions of an image that is not square, a rotated rectangle is a parallelogram. */
function isTilted(points: number[]): boolean {
  const [x1, y1, x2, y2, x3, y3, x4, y4] = points;
  const [across, down] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  const skew = Math.abs(x1 + x3 - x2 - x4) + Math.abs(y1 + y3 - y2 - y4);
  const slack = SLACK * (across + down);
  return points.length === 8 && skew <= slack && Math.min(across, down) > slack;
}

/** Whether the numbers can be a box and then the keypoints in it, with or without flags. An unseen keypoint is at 0. */
function mayBePose([x, y, width, height, ...rest]: number[]): boolean {
  const isInside = (at: number): boolean =>
    rest[at] === 0 || (Math.abs(rest[at] - x) <= width / 2 + SLACK && Math.abs(rest[at + 1] - y) <= height / 2 + SLACK);
  const fits = (step: number): boolean => rest.length % step === 0 && rest.every((_, at) => at % step || isInside(at));
  return rest.length > 0 && (fits(2) || fits(3));
}

/** A text file for each image, which is named after it. `hasKeypoints` is unknown without a `data.yaml`. */
export function readYolo(boxes: BoxFile, files: InputFile[], hasKeypoints?: boolean): void {
  const { isTruth } = boxes;
  // Other layouts have lines as long as YOLO's, so only all the lines together tell them apart.
  const lengths = new Set<number>();
  let [tilted, poses] = [0, 0];
  /** The first prediction without an outline. A segmentation model writes one for an empty mask. */
  let withoutShape: unknown;
  const addLine = (image: number, [label, ...fields]: string[]): void => {
    const numbers = fields.map((field) => coordinateOf(field, 'a field', true));
    const score = isTruth ? NO_AREA : (numbers.pop() as number);
    if (!isTruth && (fields.length === 1 || fields.length === 3)) {
      withoutShape ??= placed(wrongLength(fields.length + 1, isTruth), boxes.place());
      return;
    }
    const isBox = numbers.length === 4 || hasKeypoints;
    if (numbers.length < 4 || (!isBox && numbers.length % 2 === 1)) throw wrongLength(fields.length + 1, isTruth);
    const [x, y, width, height] = numbers;
    boxes.add(image, label, isBox ? [x - width / 2, y - height / 2, width, height] : boundsOf(numbers), [score, 0]);
    lengths.add(isBox ? 4 : numbers.length);
    tilted += Number(!isBox && isTilted(numbers));
    poses += Number(!isBox && mayBePose(numbers));
  };

  [boxes.format, boxes.how] = ['YOLO', `YOLO, ${plural(files.length, 'file')}`];
  for (const file of files) {
    const name = path.basename(file.path);
    const root = { folder: path.dirname(file.path), prefix: file.shown.slice(0, -name.length) };
    let line = 0;
    boxes.place = () => (line === 0 ? quoteLong(file.shown) : placeIn(file.shown, line));
    const known = boxes.images.length;
    const image = boxes.image(name.slice(0, -'.txt'.length));
    if (image < known)
      throw new BadValue(
        `${boxes.images[image].place} has the same name. Give the folder of one split, such as \`labels/val\`.`,
      );
    for (const written of readSmallFile(boxes.option, name, root).text.split(/\r\n?|\n/)) {
      line++;
      if (written.trim() !== '') addLine(image, written.trim().split(/\s+/));
    }
  }

  if (withoutShape && [...lengths].every((length) => length === 4)) throw withoutShape;
  if (lengths.size === 1 && tilted * 4 > boxes.size)
    throw boxes.error(
      'these are rotated boxes (OBB), but only upright boxes can be compared. To gate the upright boxes around them, write those.',
    );
  if (lengths.size === 1 && poses * 2 > boxes.size && hasKeypoints === undefined)
    throw boxes.error(
      `each line may be a polygon, or a box with keypoints. For keypoints, ${POSE_REMEDY}. For polygons, give one without it.`,
    );
}

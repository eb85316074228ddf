import path from 'node:path';
import { type InputFile, placeIn } from '../../../formats/files.js';
import { BadValue, placed } from '../../../input/cells/cells.js';
import { readSmallFile } from '../../../input/find-files.js';
import { plural, quoteLong } from '../../../text/text.js';
import { NO_AREA } from '../box.js';
import { type BoxFile, coordinateOf } from './box-file.js';

function refuseForm(count: number, isTruth: boolean): never {
  const form = `A line is the class, and then the centre’s x and y, the width and the height, or the points of a polygon.`;
  const problem = `this line has ${plural(count, 'field')}.`;
  if (isTruth)
    throw new BadValue(`${problem} ${form} A true box has no confidence, so check that these are not predictions.`);
  const remedy = count >= 5 ? 'Ultralytics writes it with `save_conf=True`.' : 'Check that the file was not cut short.';
  throw new BadValue(`${problem} ${form} A prediction ends in its confidence. ${remedy}`);
}

function addLine(boxes: BoxFile, image: number, [label, ...fields]: string[]): void {
  const isTruth = boxes.side === 'truth';
  const places = isTruth ? fields.length : fields.length - 1;
  if (places < 4 || places % 2 === 1) refuseForm(fields.length + 1, isTruth);
  const numbers = fields.map((field) => coordinateOf(field, 'a field', true));
  const rest = [isTruth ? NO_AREA : numbers[places], 0];
  if (places === 4) {
    const [x, y, width, height] = numbers;
    boxes.add(image, label, [x - width / 2, y - height / 2, width, height, ...rest]);
    return;
  }
  const edge = (axis: number, pick: typeof Math.min): number =>
    numbers.reduce((best, value, at) => (at < places && at % 2 === axis ? pick(best, value) : best), numbers[axis]);
  const [left, top] = [edge(0, Math.min), edge(1, Math.min)];
  boxes.add(image, label, [left, top, edge(0, Math.max) - left, edge(1, Math.max) - top, ...rest]);
}

/** A text file for each image, which is named after it. */
export function readYolo(boxes: BoxFile, option: string, files: InputFile[]): void {
  boxes.how = `YOLO, ${plural(files.length, 'file')}`;
  for (const file of files) {
    const name = path.basename(file.path);
    const root = { folder: path.dirname(file.path), prefix: file.shown.slice(0, -name.length) };
    const { text } = readSmallFile(option, name, root);
    let line = 0;
    boxes.place = () => (line === 0 ? quoteLong(file.shown) : placeIn(file.shown, line));
    try {
      const known = boxes.images.length;
      const image = boxes.image(name.slice(0, -'.txt'.length));
      if (image < known)
        throw new BadValue(
          `${boxes.images[image].place} has the same name. Give the folder of one split, such as \`labels/val\`.`,
        );
      for (const written of text.split(/\r\n?|\n/)) {
        line++;
        if (written.trim() !== '') addLine(boxes, image, written.trim().split(/\s+/));
      }
    } catch (error) {
      throw placed(error, boxes.place());
    }
  }
}

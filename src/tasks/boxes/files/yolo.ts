import path from 'node:path';
import { firstRepeat, normaliseLabel } from '../../../data/labels.js';
import { fileError, type InputFile, placeIn } from '../../../formats/files.js';
import { isRecord } from '../../../formats/reader.js';
import { BadValue, placed } from '../../../input/cells/cells.js';
import { readSmallFile } from '../../../input/find-files.js';
import { messageOf } from '../../../text/errors.js';
import { plural, quote, quoteLong } from '../../../text/text.js';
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

/** The name of each class number, from Ultralytics' `data.yaml`. */
export async function namesInYaml(written: string): Promise<Map<string, string>> {
  const { file, text } = readSmallFile('labels-file', written);
  const { parse } = await import('yaml');
  let data: unknown;
  try {
    data = parse(text.replace(/\r\n?/g, '\n'), { schema: 'failsafe', logLevel: 'error' });
  } catch (error) {
    throw fileError(
      file,
      `this is not valid YAML (${quoteLong(messageOf(error).split(':\n')[0])}). Check the indentation.`,
    );
  }
  const { names, kpt_shape: keypoints } = isRecord(data) ? data : ({} as Record<string, unknown>);
  if (keypoints)
    throw fileError(file, 'these labels hold keypoints, which would be read as polygons. Give boxes alone.');
  const entries = typeof names === 'object' && names !== null ? Object.entries(names) : [];
  if (entries.length === 0 || entries.some(([, name]) => typeof name !== 'string' || name.trim() === ''))
    throw fileError(
      file,
      '`names` must list the classes, as in `names: [person, car]`, or in lines such as `0: person`.',
    );
  const found = new Map(entries.map(([id, name]) => [normaliseLabel(id), normaliseLabel(name)]));
  const twice = firstRepeat([...found.values()]);
  if (twice !== undefined) throw fileError(file, `\`names\` lists ${quote(twice)} twice. Rename one.`);
  return found;
}

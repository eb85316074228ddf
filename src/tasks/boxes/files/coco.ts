import { firstRepeat, normaliseLabel } from '../../../data/labels.js';
import { fileError, type InputFile, type OpenedFile } from '../../../formats/files.js';
import { scanJson } from '../../../formats/json/json-records.js';
import { isRecord } from '../../../formats/reader.js';
import { BadValue, textOf } from '../../../input/cells/cells.js';
import { sharedRequest } from '../../../input/models/requests.js';
import { formatCount, quote, quoteLong } from '../../../text/text.js';
import { areaAndCrowd, type BoxFile, boundsOf, coordinateOf } from './box-file.js';

type Entry = Record<string, unknown>;

const NO_SCORE = 'this box has no `score`. Give every prediction one, and check that the file is not the truth.';

/** As in pycocotools, an entry without a box has the one around its outline. */
function bboxOf({ bbox, segmentation }: Entry): number[] {
  if (Array.isArray(bbox) && bbox.length === 4) return bbox.map((value) => coordinateOf(value, 'a part of `bbox`'));
  const isMissing = !bbox || (Array.isArray(bbox) && bbox.length === 0);
  const points = isMissing && Array.isArray(segmentation) ? segmentation.flat() : [];
  if (points.length > 1) return boundsOf(points.map((value) => coordinateOf(value, 'a part of `segmentation`')));
  if (isMissing && isRecord(segmentation))
    throw new BadValue('this has a mask but no `bbox`. Add the box that `pycocotools.mask.toBbox` gives.');
  throw new BadValue(
    '`bbox` is not a list of four numbers. Write the left, the top, the width and the height. Rotated boxes cannot be compared.',
  );
}

function addBox(boxes: BoxFile, image: number, entry: Entry): void {
  const { category_id: label, score, area, iscrowd } = entry;
  const bbox = bboxOf(entry);
  if (!boxes.isTruth && score === undefined) throw new BadValue(NO_SCORE);
  boxes.add(image, label, bbox, boxes.isTruth ? areaAndCrowd(area, iscrowd) : [coordinateOf(score, '`score`'), 0]);
}

/** Gives a function that hands each entry of a list to `take`. COCO files are mostly one line, so a place is an entry's number. */
function entryTaker(
  boxes: BoxFile,
  { shown }: InputFile,
  what: string,
  take: (entry: Entry) => void,
): (entry: unknown) => void {
  let position = 0;
  boxes.place = () => `${quoteLong(shown)}, ${what} ${formatCount(position)}`;
  return (entry) => {
    position++;
    if (!isRecord(entry)) throw new BadValue('this is not an object. Write it as COCO does.');
    take(entry);
  };
}

export async function readCocoResults(boxes: BoxFile, file: OpenedFile): Promise<void> {
  const { model } = sharedRequest(boxes.context).hints;
  if (boxes.isTruth)
    throw boxes.error('these are COCO results, which list no images or categories. Give the annotations as `truth`.');
  [boxes.format, boxes.how] = ['COCO', 'COCO results'];
  const take = (entry: Entry): void => {
    if (model && textOf(entry[model.column] ?? model.value, 'model') !== model.value) return;
    const image = boxes.image(entry.image_id);
    for (const name of boxes.context.numberColumns) if (name in entry) boxes.describe(image, name, entry[name], true);
    if (typeof entry.file_name === 'string') boxes.images[image].fileName = entry.file_name;
    addBox(boxes, image, entry);
  };
  await scanJson(file, entryTaker(boxes, file, 'result', take));
}

function readCategories(boxes: BoxFile, file: InputFile, entries: unknown[]): void {
  const categories = new Map<string, string>();
  const parents = new Set<unknown>();
  const take = ({ id: written, name = written, supercategory }: Entry): void => {
    if (supercategory !== name) parents.add(supercategory);
    const id = normaliseLabel(textOf(written, 'id'));
    if (id === '' || categories.has(id)) throw new BadValue('this category needs an `id` that no other has.');
    categories.set(id, normaliseLabel(textOf(name, 'name')) || id);
  };
  entries.forEach(entryTaker(boxes, file, 'category', take));
  // Roboflow lists a parent category that has no box, and may give it the name of its only child.
  const used = boxes.labels.values.flatMap((id) => categories.get(id) ?? []);
  const twice = firstRepeat(used);
  if (twice !== undefined) throw fileError(file, `two categories are called ${quote(twice)}. Rename one.`);
  const isRoot = (name: string): boolean =>
    !used.includes(name) && (parents.has(name) || /^_*background_*$/i.test(name));
  const rootId = [...categories].find(([, name]) => isRoot(name))?.[0];
  boxes.categories = { names: categories, source: quoteLong(boxes.shown), rootId };
}

/** Some tools write predictions in this form too, with a score in each annotation. */
export async function readCocoAnnotations(boxes: BoxFile, file: OpenedFile): Promise<void> {
  const documents: unknown[] = [];
  await scanJson(file, (document) => {
    if (documents.push(document) > 1) throw fileError(file, 'more follows the COCO object. Write one object.');
  });
  const listOf = (key: string): unknown[] => {
    const list = (documents[0] as Entry)[key];
    if (Array.isArray(list)) return list;
    throw fileError(file, `there is no list ${quote(key)}. COCO has \`images\`, \`annotations\` and \`categories\`.`);
  };
  const [images, annotations, categories] = ['images', 'annotations', 'categories'].map(listOf);
  [boxes.format, boxes.how] = ['COCO', 'COCO annotations'];

  const takeImage = (entry: Entry): void => {
    const image = boxes.images[boxes.image(entry.id)];
    if (image.fields)
      throw new BadValue(`the id ${quote(image.id)} is that of an earlier image too. Give each its own.`);
    image.fileName = textOf(entry.file_name, '`file_name`');
    image.fields = entry;
  };
  images.forEach(entryTaker(boxes, file, 'image', takeImage));
  const listed = boxes.images.length;
  const take = (entry: Entry): void => {
    const image = boxes.image(entry.image_id);
    if (image >= listed)
      throw new BadValue(`\`images\` has no image ${quote(boxes.images[image].id)}. Add it there, or remove this box.`);
    addBox(boxes, image, entry);
  };
  annotations.forEach(entryTaker(boxes, file, 'annotation', take));
  readCategories(boxes, file, categories);
}

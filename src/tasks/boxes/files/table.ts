import { fileError, type InputFile, placeIn } from '../../../formats/files.js';
import type { Reader } from '../../../formats/reader.js';
import { BadValue } from '../../../input/cells/cells.js';
import { columnsNamed } from '../../../input/columns/by-options.js';
import { sharedRequest } from '../../../input/models/requests.js';
import { openTable } from '../../../input/tables/open-table.js';
import { quote, quoteList } from '../../../text/text.js';
import { listIn } from '../../items/list-cells.js';
import { areaAndCrowd, type BoxFile, coordinateOf, isBlank } from './box-file.js';

/** The names that each column may have, the likeliest first. */
const NAMES = {
  image: ['image', 'imageid', 'imagename', 'filename', 'file', 'imagepath', 'path'],
  label: [
    'label',
    'classname',
    'class',
    'category',
    'categoryid',
    'classid',
    'name',
    'labels',
    'classes',
    'predclasses',
  ],
  x1: ['x1', 'xmin'],
  y1: ['y1', 'ymin'],
  x2: ['x2', 'xmax'],
  y2: ['y2', 'ymax'],
  score: ['score', 'confidence', 'conf', 'scores', 'confidences'],
  /** With a row for each image: a list of its boxes' corners, as torchvision, MMDetection and supervision give them. */
  boxes: ['boxes', 'bboxes', 'predboxes', 'xyxy'],
  area: ['area'],
  iscrowd: ['iscrowd'],
};
type Role = keyof typeof NAMES;
const CORNERS = ['x1', 'y1', 'x2', 'y2'] as const;

/** Gives a function that finds a role's column, or -1 where the table needs none. */
function columnFinder(boxes: BoxFile, file: InputFile, columns: string[]): (role: Role) => number {
  const { option, isTruth, context } = boxes;
  const { idColumn, truthColumn, predictionColumn, baselineColumn = predictionColumn } = context.settings;
  const label = { truth: truthColumn, predictions: predictionColumn, baseline: baselineColumn }[option];
  const given: Partial<Record<Role, string>> = { image: idColumn, label };
  const find = (names: string[]): number[] | undefined =>
    names.map((name) => columnsNamed(columns, name)).find(({ length }) => length > 0);
  if (!isTruth && find(['angle', 'rotation', 'theta']))
    throw fileError(file, 'these boxes are rotated, but only upright boxes can be compared. Write those around them.');
  const shape = find(NAMES.boxes) && !find(NAMES.x1) ? ['boxes'] : CORNERS;
  const needed = ['image', 'label', ...shape, ...(isTruth ? [] : ['score'])];
  return (role) => {
    if (!needed.includes(role) && !(isTruth && (role === 'area' || role === 'iscrowd'))) return -1;
    const [column = -1, twin] = find(given[role] ? [given[role]] : NAMES[role]) ?? [];
    if (twin !== undefined) throw fileError(file, `two columns are called ${quote(columns[column])}. Rename one.`);
    if (column >= 0 || !needed.includes(role)) return column;
    throw fileError(
      file,
      `there is no column ${quote(given[role] ?? role)}. A table of ${isTruth ? 'true' : 'predicted'} boxes needs ${quoteList(needed, 7)}. The columns are ${quoteList(columns, 20)}.`,
    );
  };
}

/** A row with a list in each of some columns, of which the first has the corners, as a row for each box. */
function unnested(values: unknown[], columns: number[], names: string[]): unknown[][] {
  const lists = columns.map((column) => {
    const list = listIn(values[column], `cell in ${names[column]}`);
    if (Array.isArray(list)) return list;
    throw new BadValue(`${names[column]} is not a list. Give it a value for each of the image’s boxes.`);
  });
  const odd = columns[lists.findIndex(({ length }) => length !== lists[0].length)];
  if (odd !== undefined)
    throw new BadValue(`${names[columns[0]]} and ${names[odd]} differ in length. Give each a value for every box.`);
  return lists[0].map((corners, box) => {
    if (!Array.isArray(corners) || corners.length !== 4)
      throw new BadValue(`a box in ${names[columns[0]]} is not a list of four numbers. Write \`[x1, y1, x2, y2]\`.`);
    const row: unknown[] = [];
    for (const [index, list] of lists.entries()) row[columns[index]] = list[box];
    return row;
  });
}

/** A row for each box, or for each image with lists. A row with nothing but an image stands for an image without any. */
export async function readBoxTable(boxes: BoxFile, file: InputFile): Promise<void> {
  const { isTruth, context, filter } = boxes;
  const { given, hints } = sharedRequest(context);
  const columns = [...hints.columns, 'image', ...CORNERS, 'xmin', ...NAMES.boxes];
  const reader = await openTable(file, { ...hints, columns, labels: [] });
  if (!reader || reader.rows === 0) return;
  const columnOf = columnFinder(boxes, file, reader.columns);
  const chosen = (['image', 'label', 'boxes', 'score', 'area', 'iscrowd', ...CORNERS] as const).map(columnOf);
  const [imageColumn, label, list, score, area, crowd, ...corners] = chosen;
  const lists = [list, label, score, area, crowd].filter((column) => column >= 0);
  const names = reader.columns.map((name) => quote(name));
  const { decimalComma } = reader;
  // The columns that options or rules name must have one value for an image.
  const ofImages = isTruth
    ? [given.slices, given.numericColumns, given.weights, given.groupNames, given.searched, given.shownColumns]
    : [given.numbers];
  const named = ofImages
    .flatMap((each) => each ?? [])
    .flatMap((name) => columnsNamed(reader.columns, name).slice(0, 1));
  const described = [...reader.columns.keys()].filter(
    (column) => named.includes(column) || (isTruth && !lists.includes(column) && !corners.includes(column)),
  );
  let position = 0;
  boxes.how = `image ${names[imageColumn]}, class ${names[label]}`;
  boxes.decimalComma = decimalComma;
  boxes.place = () => placeIn(file.shown, position, reader.unit);

  const addBox = (image: number, values: unknown[]): void => {
    const numberOf = (value: unknown, column: number): number => coordinateOf(value, names[column], decimalComma);
    const [x1, y1, x2, y2] =
      list < 0
        ? corners.map((column) => numberOf(values[column], column))
        : (values[list] as unknown[]).map((value) => numberOf(value, list));
    const rest = isTruth
      ? areaAndCrowd(values[area], values[crowd], decimalComma)
      : [numberOf(values[score], score), 0];
    boxes.add(image, values[label], [x1, y1, x2 - x1, y2 - y1], rest);
  };
  // The truth notes an image before the filter sees the row, so that predictions on one that is left out are no error.
  const read: Reader['read'] = (wanted, onRow) =>
    reader.read(wanted, (values, at) => {
      position = at;
      if (isTruth) boxes.images[boxes.image(values[imageColumn])].isLeftOut ??= true;
      onRow(values, at);
    });
  const wanted = [...new Set([...chosen, ...described])].filter((column) => column >= 0);
  await filter.apply({ ...reader, read }, file).read(wanted, (values) => {
    const image = boxes.image(values[imageColumn]);
    boxes.images[image].isLeftOut = false;
    for (const column of described)
      boxes.describe(image, reader.columns[column], values[column], named.includes(column));
    if (list >= 0) for (const row of unnested(values, lists, names)) addBox(image, row);
    else if (!isBlank(values[label]) || !corners.every((column) => isBlank(values[column]))) addBox(image, values);
  });
}

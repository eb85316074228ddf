import { fileError, type InputFile } from '../../../formats/files.js';
import type { Reader } from '../../../formats/reader.js';
import { BadValue, decoded, flagOf, shownValue } from '../../../input/cells/cells.js';
import { columnsNamed } from '../../../input/columns/by-options.js';
import { openTable } from '../../../input/tables/open-table.js';
import type { RowFilter } from '../../../input/tables/row-filter.js';
import { plainName } from '../../../text/plain-name.js';
import { quote, quoteList } from '../../../text/text.js';
import { NO_AREA } from '../box.js';
import { type BoxFile, coordinateOf } from './box-file.js';
import { type BoxRequest, readRecords } from './records.js';

/** The names that each column may have, the likeliest first. */
const NAMES = {
  image: ['image', 'imageid', 'imagename', 'filename', 'file', 'imagepath', 'path'],
  label: ['label', 'classname', 'class', 'category', 'categoryid', 'classid', 'name'],
  x1: ['x1', 'xmin'],
  y1: ['y1', 'ymin'],
  x2: ['x2', 'xmax'],
  y2: ['y2', 'ymax'],
  score: ['score', 'confidence', 'conf'],
  area: ['area'],
  iscrowd: ['iscrowd'],
};
type Part = keyof typeof NAMES;
const CORNERS = ['x1', 'y1', 'x2', 'y2'] as const;

const isBlank = (value: unknown): boolean => typeof value !== 'number' && String(decoded(value) ?? '').trim() === '';

export function crowdOf(value: unknown): number {
  const flag = isBlank(value) ? 0 : flagOf(value);
  if (flag === null) throw new BadValue(`\`iscrowd\` is ${shownValue(value)}. Write 0 or 1.`);
  return flag;
}

export function areaOf(value: unknown, decimalComma = false): number {
  if (isBlank(value)) return NO_AREA;
  const area = coordinateOf(value, '`area`', decimalComma);
  if (area < 0) throw new BadValue('`area` is negative. Write the area in square pixels, or leave it out.');
  return area;
}

function chooseParts(boxes: BoxFile, file: InputFile, { columns }: Reader, request: BoxRequest): Map<Part, number> {
  const given: Partial<Record<Part, string>> = { image: request.idColumn, label: request.labelColumn };
  const needed: Part[] = ['image', 'label', ...CORNERS, ...(boxes.side === 'truth' ? [] : (['score'] as const))];
  const chosen = new Map<Part, number>();
  for (const part of [...needed, ...(boxes.side === 'truth' ? (['area', 'iscrowd'] as const) : [])]) {
    const named = given[part];
    const usual = NAMES[part].map((name) => [...columns.keys()].filter((at) => plainName(columns[at]) === name));
    const found = named === undefined ? (usual.find(({ length }) => length > 0) ?? []) : columnsNamed(columns, named);
    if (found.length > 1) throw fileError(file, `two columns are called ${quote(columns[found[0]])}. Rename one.`);
    if (found.length === 1) chosen.set(part, found[0]);
    else if (needed.includes(part))
      throw fileError(
        file,
        `there is no column ${quote(named ?? part)}. A table of ${boxes.side === 'truth' ? 'true' : 'predicted'} boxes has a row for each box, with ${quoteList(needed, 7)}. The columns are ${quoteList(columns, 20)}.`,
      );
  }
  return chosen;
}

/** A row for each box. A row with nothing but an image stands for an image without any. */
export async function readBoxTable(
  boxes: BoxFile,
  file: InputFile,
  request: BoxRequest,
  filter: RowFilter,
): Promise<void> {
  const { imageColumns, conditions, idColumn = [], labelColumn = [] } = request;
  const asked = [idColumn, labelColumn, imageColumns, conditions.map(({ column }) => column)].flat();
  const reader = await openTable(file, { columns: [...asked, 'image', ...CORNERS, 'xmin'], labels: [] });
  if (!reader || reader.rows === 0) return;
  const chosen = chooseParts(boxes, file, reader, request);
  const [imageColumn, label, score, area, crowd] = (['image', 'label', 'score', 'area', 'iscrowd'] as const).map(
    (part) => chosen.get(part) ?? -1,
  );
  const corners = CORNERS.map((part) => chosen.get(part) ?? -1);
  const names = reader.columns.map((name) => quote(name));
  const { decimalComma } = reader;
  boxes.how = `image ${names[imageColumn]}, class ${names[label]}`;
  const onRecord = (image: number, values: unknown[]): void => {
    if (isBlank(values[label]) && corners.every((column) => isBlank(values[column]))) return;
    const numberAt = (column: number): number => coordinateOf(values[column], names[column], decimalComma);
    const [x1, y1, x2, y2] = corners.map(numberAt);
    const rest = score < 0 ? [areaOf(values[area], decimalComma), crowdOf(values[crowd])] : [numberAt(score), 0];
    boxes.add(image, values[label], [x1, y1, x2 - x1, y2 - y1, ...rest]);
  };
  await readRecords(boxes, { file, reader, filter }, request, { imageColumn, wanted: [...chosen.values()], onRecord });
}

import { normaliseLabel } from '../../../data/labels.js';
import { everyRow, GrowableArray, gather, sortedByKey } from '../../../data/rows.js';
import { BadValue, decoded, flagOf, numberOf, shownValue, spellingOf, textOf } from '../../../input/cells/cells.js';
import { Dictionary, type LabelColumn } from '../../../input/cells/label-column.js';
import type { AnsweredRecords } from '../../../input/models/read-model.js';
import type { ReadContext } from '../../../input/models/task-reader.js';
import { RowFilter } from '../../../input/tables/row-filter.js';
import { formatCount, InputError, quote, quoteLong } from '../../../text/text.js';
import { AREA, BOX_WIDTH, HEIGHT, IS_KEPT, LEFT, NO_AREA, SCORE, TOP, WIDTH } from '../box.js';

/** docs/boxes.md states these. */
export const BOX_LIMITS = {
  /** In the truth, and in all the runs of one model. */
  boxes: 5_000_000,
  images: 1_000_000,
  inOneImage: 10_000,
  /** True boxes times predictions, summed over the images and the runs. */
  pairs: 1_000_000_000,
} as const;

/** Products of such numbers stay finite. */
const LARGEST = 1e15;
/** A box in fractions may reach a little past the image's edge. */
const LARGEST_FRACTION = 2;

const FORMS = {
  COCO: '`bbox` is the left, the top, the width and the height',
  YOLO: 'A line is the class, the centre’s x and y, the width and the height',
  table: '`x1` and `y1` are the top left corner, and `x2` and `y2` the bottom right one, not a width and a height',
};

/** The name of each class id, and what lists them. */
export interface Categories {
  names: Map<string, string>;
  source: string;
  /** The id of a category that has no box, and only heads the others or stands for the background. */
  rootId?: string;
}

/** A list of boxes for each image. The members are places among the labels of the file that it came from. */
export type BoxColumn = LabelColumn & { sets: Required<NonNullable<LabelColumn['sets']>> };

/** The truth or a run: its file, and its boxes on the truth's rows. */
export type BoxRecords = AnsweredRecords & { boxes: BoxFile; answers: BoxColumn };
export type Truth = BoxRecords & { categories: Categories | null };

export interface WrittenImage {
  id: string;
  /** Where it first stands, for messages. */
  place: string;
  boxes: number;
  fileName?: string;
  fields?: Record<string, unknown>;
  /** `keep-rows` left out all of its rows. */
  isLeftOut?: boolean;
  /** Only a true image that is kept has one. */
  row?: number;
}

export function coordinateOf(value: unknown, what: string, decimalComma = false): number {
  const number = numberOf(value, decimalComma);
  if (number !== null && Math.abs(number) <= LARGEST) return number + 0;
  throw new BadValue(
    `${what} is ${shownValue(value)}, which is ${number === null ? 'no number' : 'too large'}. Check the step that writes the file.`,
  );
}

export const isBlank = (value: unknown): boolean => typeof value !== 'number' && spellingOf(value) === '';

/** A true box's last two numbers. */
export function areaAndCrowd(area: unknown, isCrowd: unknown, decimalComma = false): number[] {
  const size = isBlank(area) ? null : coordinateOf(area, '`area`', decimalComma);
  if (size && size < 0) throw new BadValue('`area` is negative. Write the area in square pixels, or leave it out.');
  const flag = isBlank(isCrowd) ? 0 : flagOf(isCrowd);
  if (flag === null) throw new BadValue(`\`iscrowd\` is ${shownValue(isCrowd)}. Write 0 or 1.`);
  return [size ?? NO_AREA, flag];
}

/** The left, the top, the width and the height around some points, given as x, y, x, y and so on. */
export function boundsOf(points: number[]): number[] {
  const edge = (axis: number, pick: typeof Math.min): number =>
    points.reduce((best, value, at) => (at % 2 === axis ? pick(best, value) : best), points[axis]);
  const [left, top] = [edge(0, Math.min), edge(1, Math.min)];
  return [left, top, edge(0, Math.max) - left, edge(1, Math.max) - top];
}

function classIn(value: unknown): string {
  const label = normaliseLabel(textOf(value, 'class'));
  if (label === '') throw new BadValue('this box has no class. Give every box one.');
  return label;
}

/** The boxes of one file or folder, as they were written. Every format fills one. */
export class BoxFile {
  readonly images: WrittenImage[] = [];
  readonly labels = new Dictionary('class', () => this.place(), undefined, classIn);
  /** For each box: its places among the images and the labels, and its numbers. */
  readonly imageOf = new GrowableArray(Uint32Array);
  private readonly labelOf = new GrowableArray(Uint16Array);
  readonly details = new GrowableArray(Float64Array);
  format: keyof typeof FORMS = 'table';
  categories?: Categories;
  /** Holds a table's rows to `keep-rows`. */
  readonly filter: RowFilter;
  readonly isTruth: boolean;
  decimalComma?: boolean;
  /** How it was read, in words. */
  how = '';
  /** Where the reader is, for messages. */
  place: () => string = () => '';
  private readonly known = new Map<unknown, number>();
  private readonly varying = new Set<string>();
  private largest = 0;

  /** `room` is how many boxes it may hold. */
  constructor(
    readonly shown: string,
    readonly option: 'truth' | 'predictions' | 'baseline',
    readonly context: ReadContext,
    private readonly room: number = BOX_LIMITS.boxes,
  ) {
    this.filter = new RowFilter({ conditions: context.keepRows });
    this.isTruth = option === 'truth';
  }

  get size(): number {
    return this.imageOf.length;
  }

  get isInFractions(): boolean {
    return this.largest <= LARGEST_FRACTION;
  }

  error(problem: string): InputError {
    return new InputError(`${quoteLong(this.shown)}: ${problem}`);
  }

  imageWithId(id: string): WrittenImage | undefined {
    return this.images[this.known.get(id) ?? -1];
  }

  /** The place of an image, which is added if it is new. */
  image(written: unknown): number {
    const known = this.known.get(written);
    if (known !== undefined) return known;
    const id = normaliseLabel(textOf(written, 'image'));
    if (id === '') throw new BadValue('this names no image. Give every box the id of its image.');
    const index = this.known.get(id) ?? this.images.push({ id, place: this.place(), boxes: 0 }) - 1;
    if (index === BOX_LIMITS.images)
      throw new BadValue(`there are over ${formatCount(index)} images, which is the limit. Evaluate a sample of them.`);
    this.known.set(id, index);
    if (typeof written !== 'object') this.known.set(written, index);
    return index;
  }

  /** Keeps a value that stands beside each of an image's boxes. A column that varies within an image describes none. */
  describe(index: number, name: string, value: unknown, isNamed: boolean): void {
    if (this.varying.has(name)) return;
    const image = this.images[index];
    const fields = image.fields ?? Object.create(null);
    image.fields = fields;
    if (!(name in fields)) fields[name] = decoded(value);
    if (fields[name] === value || spellingOf(fields[name]) === spellingOf(value)) return;
    if (isNamed)
      throw new BadValue(
        `${quote(name)} has another value for an earlier box of the image ${quote(image.id)}. ` +
          'Slices, weights, groups, numbers and shown columns describe whole images, so give all of an image’s rows the same value.',
      );
    this.varying.add(name);
    for (const each of this.images) delete each.fields?.[name];
  }

  /** `box` and `rest` are the first four and the last two of the numbers that box.ts describes. */
  add(image: number, label: unknown, box: number[], rest: number[]): void {
    if (this.size === this.room)
      throw new BadValue(
        `the boxes pass ${formatCount(BOX_LIMITS.boxes)} here, which is the limit${this.isTruth ? '' : ' for all runs together'}. Keep fewer in each image, or evaluate a sample of the images.`,
      );
    if (++this.images[image].boxes > BOX_LIMITS.inOneImage)
      throw new BadValue(
        `the image ${quote(this.images[image].id)} has over ${formatCount(BOX_LIMITS.inOneImage)} boxes, which is the limit. Leave out those with the lowest scores, or cut the image into tiles.`,
      );
    if (box[WIDTH] < 0 || box[HEIGHT] < 0)
      throw new BadValue(`this box has a negative ${box[WIDTH] < 0 ? 'width' : 'height'}. ${FORMS[this.format]}.`);
    this.largest = Math.max(this.largest, box[LEFT], box[TOP], box[WIDTH], box[HEIGHT]);
    this.labelOf.push(this.labels.codeOf(label));
    this.imageOf.push(image);
    for (let part = 0; part < BOX_WIDTH; part++) this.details.push(part < AREA ? box[part] : rest[part - AREA]);
  }

  /** Sorts the boxes into rows. `trueImages` has the truth's image for each of the file's. */
  column(labels: string[], trueImages: WrittenImage[], rows: number, threshold = 0): BoxColumn {
    const [written, { isTruth, isInFractions }] = [this.details.data, this];
    const keys = this.imageOf.finish().map((image) => trueImages[image].row ?? rows);
    const sorted = sortedByKey(everyRow(keys.length), keys);
    const starts = everyRow(rows + 1).map((row) => sorted.starts[row] ?? keys.length);
    const order = sorted.places.subarray(0, starts[rows]);
    const byScore = (a: number, b: number): number =>
      written[b * BOX_WIDTH + SCORE] - written[a * BOX_WIDTH + SCORE] || a - b;
    for (let row = 0; row < rows && !isTruth; row++) order.subarray(starts[row], starts[row + 1]).sort(byScore);

    const values = gather(written, order, BOX_WIDTH);
    for (let at = 0; at < values.length; at += BOX_WIDTH) {
      if (!isTruth) values[at + IS_KEPT] = Number(values[at + SCORE] >= threshold);
      else if (isInFractions) values[at + AREA] = NO_AREA;
      else if (values[at + AREA] === NO_AREA) values[at + AREA] = values[at + WIDTH] * values[at + HEIGHT];
    }
    const sets = { starts, members: gather(this.labelOf.data, order), details: { width: BOX_WIDTH, values } };
    return { values: labels, places: this.labels.places, codes: everyRow(rows), sets };
  }
}

import { existsSync } from 'node:fs';
import { encode } from 'fast-png';
import { RowLosses } from '../../data/row-losses.js';
import type { GateOutput } from '../../gate/gate.js';
import { classOf, isIgnored } from '../../input/labels/label-options.js';
import { shorten } from '../../text/text.js';
import { type Mask, type MaskFile, readMask } from './decode.js';
import type { MaskRecords, Truth } from './mask-set.js';

/** How many images the page draws, and the longer side of a picture in pixels. */
const [DRAWN, PICTURE] = [6, 256];
const IGNORED = -1;
const [WHITE, BROKE, FIXED, WRONG, RIGHT] = [0xffffff, 0xd53e00, 0x0072b2, 0x969696, 0xf0f0f0];

export interface DrawnImage {
  id: string;
  /** Each title's PNG, in base64. */
  pictures: Record<string, string>;
  key: [name: string, colour: number][];
  /** There is a baseline, but no pixels of it. */
  lacksBaseline: boolean;
}

/** The first class is usually the background. The others' hues are a golden angle apart, at three levels of light. */
function colourOf(code: number): number {
  const channel = (turn: number): number => [160, 120, 190][code % 3] + 64 * Math.cos(2.4 * code + 2.1 * turn);
  return code === IGNORED ? WHITE : code <= 1 ? 0x32363e : (channel(0) << 16) | (channel(1) << 8) | channel(2);
}

function scaledDown({ width: wide, height: high, pixels }: Mask): Mask {
  const step = Math.max(1, wide / PICTURE, high / PICTURE);
  const [width, height] = [Math.ceil(wide / step), Math.ceil(high / step)];
  const nearest = (at: number): number =>
    Math.floor(Math.floor(at / width) * step) * wide + Math.floor((at % width) * step);
  return { width, height, pixels: new Int32Array(width * height).map((_, at) => pixels[nearest(at)]) };
}

function drawnImage(id: string, sides: [Truth, ...MaskRecords[]], names: string[]): Omit<DrawnImage, 'lacksBaseline'> {
  const { labelOptions } = sides[0];
  const codeOf = (label: string): number =>
    isIgnored(label, labelOptions) ? IGNORED : names.indexOf(classOf(label, labelOptions));
  const masks = sides.map((side) => scaledDown(readMask(side.masks.files.get(id) as MaskFile)));
  const coded = sides.map(({ values, answers }, side) => {
    const codes = new Map(values.map((value, at) => [value, codeOf(answers.values[at])]));
    return masks[side].pixels.map((value) => codes.get(value) ?? IGNORED);
  });
  const [truth, now, before] = coded;
  const png = (colours: Mask['pixels']): string => {
    const data = new Uint8Array(3 * colours.length).map((_, at) => colours[Math.floor(at / 3)] >> (16 - 8 * (at % 3)));
    return Buffer.from(encode({ ...masks[0], data, channels: 3 })).toString('base64');
  };
  const marks = truth.map((code, at) => {
    const wasRight = !before || before[at] === code;
    return code === IGNORED ? WHITE : now[at] === code ? (wasRight ? RIGHT : FIXED) : wasRight ? BROKE : WRONG;
  });
  const [Truth, Now, Baseline] = coded.map((codes) => png(codes.map(colourOf)));
  const classes = [...new Set(coded.flatMap((codes) => [...new Set(codes)]))].filter((code) => code > 0);
  classes.sort((a, b) => a - b);
  const ofMarks = before ? { 'Changes: broke': BROKE, fixed: FIXED, 'wrong in both': WRONG } : { Errors: BROKE };
  return {
    id: shorten(id, 60),
    pictures: before ? { Truth, Baseline, Now, Changes: png(marks) } : { Truth, Now, Errors: png(marks) },
    key: [
      ...classes.map((code): [string, number] => [shorten(names[code], 40), colourOf(code)]),
      ...Object.entries(ofMarks),
    ],
  };
}

/** The images that lost most, or without a baseline the worst. Their rows in the lists get a link to them. */
export function drawImages({ whole, gateInput, exampleOutcomes }: GateOutput, truth: Truth): DrawnImage[] {
  const pair = whole.compared?.pair;
  const losses = new RowLosses(pair?.now ?? whole.all.side, pair?.baseline);
  const rows = (pair ? losses.worsened(DRAWN) : losses.worst(DRAWN)).map((index) => losses.side.rows[index]);
  for (const [example, { row }] of exampleOutcomes)
    if (rows.includes(row)) example.link = { to: `image-${rows.indexOf(row) + 1}` };
  const models = truth.firstRuns.slice(0, pair ? 2 : 1);
  return rows.map((row) => {
    const id = gateInput.dataset.idOf?.(row) ?? '';
    // A baseline from another commit was checked out only while it was read.
    const atHand = models.filter(({ masks }) => existsSync(masks.files.get(id)?.path ?? ''));
    return { ...drawnImage(id, [truth, ...atHand], gateInput.classes.names), lacksBaseline: !!pair && !atHand[1] };
  });
}

import { createHash } from 'node:crypto';
import { cached } from '../../data/cached.js';
import { GrowableArray } from '../../data/rows.js';
import { fileError } from '../../formats/files.js';
import { formatCount, quoteLong } from '../../text/text.js';
import { type Mask, type MaskFile, readMask } from './decode.js';

const MOST_VALUES = 1000;
const NEAREST = 'Resize masks by nearest neighbour, as with `Image.NEAREST` or `cv2.INTER_NEAREST`.';

/** A mask as stretches of equal pixels, which are far fewer. They do not depend on how it was stored. */
interface Stretches {
  ends: Uint32Array;
  values: Int32Array;
}

export type PixelCount = [trueValue: number, value: number, pixels: number];

/** An image's true mask and then each run's, counted against the first. */
export interface CountedImage {
  hash: number;
  counts: PixelCount[][];
}

function stretchesOf({ pixels }: Mask): Stretches {
  const [ends, values] = [new GrowableArray(Uint32Array), new GrowableArray(Int32Array)];
  const view = new DataView(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  const lastWord = pixels.BYTES_PER_ELEMENT === 1 ? pixels.length - 4 : -1;
  for (let at = 0; at < pixels.length; ) {
    const value = pixels[at];
    for (const word = Math.imul(value, 0x01010101); at <= lastWord && view.getInt32(at, true) === word; ) at += 4;
    while (at < pixels.length && pixels[at] === value) at++;
    ends.push(at);
    values.push(value);
  }
  return { ends: ends.finish(), values: values.finish() };
}

/** Blending leaves steps at the edges: a pixel or two whose value lies between its neighbours', and is no layer between them. */
function refuseBlurred(file: MaskFile, { ends, values }: Stretches): void {
  const steps = values.filter((value, at) => {
    const [before, after] = [values[at - 1], values[at + 1]];
    return ends[at] - ends[at - 1] <= 2 && before < value === value < after && Math.abs(after - before) > 2;
  });
  // Pixels drawn at random make a third of the stretches steps. So may ringing, but in many shades between flat areas.
  const shades = new Set(steps).size;
  const share = shades >= 100 && 2 * values.length < ends[ends.length - 1] ? 0.25 : 0.42;
  if (shades >= 5 && steps.length >= Math.max(100, share * values.length))
    throw fileError(file, `this mask is blurred: its edges hold values between those of the classes. ${NEAREST}`);
  if (values.length > MOST_VALUES && new Set(values).size > MOST_VALUES)
    throw fileError(file, `this has over ${MOST_VALUES} values, which is the limit. It may be blurred. ${NEAREST}`);
}

function countAgainst(truth: Stretches, other: Stretches): PixelCount[] {
  const rows = new Map<number, Map<number, PixelCount>>();
  for (let trueRun = 0, next = 0, at = 0; trueRun < truth.ends.length; trueRun++) {
    const row = cached(rows, truth.values[trueRun], () => new Map());
    while (at < truth.ends[trueRun]) {
      const [value, end] = [other.values[next], Math.min(truth.ends[trueRun], other.ends[next])];
      const count = row.get(value);
      if (count) count[2] += end - at;
      else row.set(value, [truth.values[trueRun], value, end - at]);
      if (end === other.ends[next]) next++;
      at = end;
    }
  }
  return [...rows.values()].flatMap((row) => [...row.values()]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** The first file is the truth. */
export function countPixels(files: MaskFile[]): CountedImage {
  const sizes: string[] = [];
  const all = files.map((file, at) => {
    const mask = readMask(file);
    sizes.push(`${formatCount(mask.width)} by ${formatCount(mask.height)}`);
    if (sizes[at] !== sizes[0])
      throw fileError(file, `this is ${sizes[at]} pixels, but ${quoteLong(files[0].shown)} is ${sizes[0]}. ${NEAREST}`);
    const stretches = stretchesOf(mask);
    refuseBlurred(file, stretches);
    return stretches;
  });
  // Saved baselines hold this hash, so it must stay as it is.
  const hash = createHash('sha256').update(all[0].ends).update(all[0].values).digest().readUIntBE(0, 6);
  return { hash, counts: all.map((each) => countAgainst(all[0], each)) };
}

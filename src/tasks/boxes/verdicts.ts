import { type Items, neighbourFinder } from '../items/items.js';
import { AREA, boxOverlap, extentOf, HEIGHT, IS_CROWD, NO_AREA, partOf, WIDTH } from './box.js';
import type { BoxSize } from './metrics.js';

// pycocotools' matching of one image, at every overlap and size. Unlike the matrix's, it has boxes that do not count.

/** Rounded as `numpy.linspace(0.5, 0.95, 10)` is. */
export const COCO_OVERLAPS = Array.from({ length: 10 }, (_, step) => step * ((0.95 - 0.5) / 9) + 0.5).with(9, 0.95);
/** After COCO's overlaps comes that of the matrix, for the curves. */
export const MATRIX_STEP = COCO_OVERLAPS.length;

export const SIZES: BoxSize[] = ['all', 'small', 'medium', 'large'];
/** Both ends are included, so a box on a limit has two sizes. */
const AREAS: [least: number, most: number][] = [
  [0, Infinity],
  [0, 32 ** 2],
  [32 ** 2, 96 ** 2],
  [96 ** 2, Infinity],
];

/** A verdict has a bit for each overlap at which the box is a hit, and this much higher one for each at which it is ignored. */
export const IGNORED_SHIFT = 16;

export const isHit = (verdict: number, step: number): boolean => ((verdict >> step) & 1) === 1;
export const isIgnored = (verdict: number, step: number): boolean => isHit(verdict, step + IGNORED_SHIFT);

const hasSize = (area: number, size: number): boolean => area >= AREAS[size][0] && area <= AREAS[size][1];

/** Whether a true box is one to find, among those of a size. */
export function isWanted(items: Items, box: number, size: number): boolean {
  const area = partOf(items, box, AREA);
  return !partOf(items, box, IS_CROWD) && (area === NO_AREA ? size === 0 : hasSize(area, size));
}

/** For each of `boxes`, a verdict for each size. */
export function verdictsOf(items: Items, overlaps: number[], trueBoxes: number[], boxes: number[]): Int32Array {
  const bits = new Int32Array(boxes.length * SIZES.length);
  /** For each true box and size, a bit for each overlap at which it is taken. */
  const taken = new Int32Array(trueBoxes.length * SIZES.length);
  /** At each of the `open` overlaps, takes the first free box that is `wanted` or is not. Gives those at which it took one. */
  const take = (near: { box: number; overlap: number }[], size: number, open: number, wanted: boolean): number => {
    let found = 0;
    for (const { box, overlap } of near) {
      if (isWanted(items, box, size) !== wanted) continue;
      const slot = (box - trueBoxes[0]) * SIZES.length + size;
      let reached = 0;
      for (let step = 0; step < overlaps.length; step++) if (overlap >= overlaps[step]) reached |= 1 << step;
      const won = reached & open & ~found & ~taken[slot];
      // A crowd can be covered any number of times.
      if (!partOf(items, box, IS_CROWD)) taken[slot] |= won;
      found |= won;
    }
    return found;
  };
  const [loosest, everyOverlap] = [Math.min(...overlaps), 2 ** overlaps.length - 1];
  const neighbours = neighbourFinder(trueBoxes, (box) => extentOf(items, box));
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index];
    const near = [];
    for (const trueBox of neighbours(box)) {
      const overlap = items.classes[trueBox] === items.classes[box] ? boxOverlap(items, box, trueBox) : 0;
      if (overlap >= loosest) near.push({ box: trueBox, overlap });
    }
    // Of equal overlaps, the later true box is taken.
    if (near.length > 1) near.sort((a, b) => b.overlap - a.overlap || b.box - a.box);
    const area = partOf(items, box, WIDTH) * partOf(items, box, HEIGHT);
    for (let size = 0; size < SIZES.length; size++) {
      const hits = near.length > 0 ? take(near, size, everyOverlap, true) : 0;
      const left = everyOverlap & ~hits;
      const excused = near.length > 0 ? take(near, size, left, false) : 0;
      bits[index * SIZES.length + size] = hits | ((hasSize(area, size) ? excused : left) << IGNORED_SHIFT);
    }
  }
  return bits;
}

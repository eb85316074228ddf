import type { Extent, Items } from '../items/items.js';

// A box is six numbers, and saved baselines keep them in this order. It has a width and a height, as in COCO, so that
// overlaps are rounded as pycocotools rounds them. An image's predictions are in order of falling score.

export const BOX_WIDTH = 6;
export const [LEFT, TOP, WIDTH, HEIGHT] = [0, 1, 2, 3];
/** Of a true box. */
export const [AREA, IS_CROWD] = [4, 5];
/** Of a predicted box. It is kept when it reached `decision-threshold`, so a saved baseline keeps its own threshold. */
export const [SCORE, IS_KEPT] = [4, 5];
/** The area of a box that is not in pixels. */
export const NO_AREA = -1;

/** More boxes could not be told apart in a drawing. */
export const MOST_DRAWN = 100;

export function partOf({ details }: Items, box: number, part: number): number {
  return details[box * BOX_WIDTH + part];
}

export function extentOf(items: Items, box: number): Extent {
  return [partOf(items, box, LEFT), partOf(items, box, LEFT) + partOf(items, box, WIDTH)];
}

/** Intersection over union, or for a crowd over the predicted box's own area. The offsets are those of the first numbers. */
export function overlapOf(ours: Float64Array, at: number, theirs: Float64Array, to: number, isCrowd = false): number {
  const width =
    Math.min(ours[at + LEFT] + ours[at + WIDTH], theirs[to + LEFT] + theirs[to + WIDTH]) -
    Math.max(ours[at + LEFT], theirs[to + LEFT]);
  if (width <= 0) return 0;
  const height =
    Math.min(ours[at + TOP] + ours[at + HEIGHT], theirs[to + TOP] + theirs[to + HEIGHT]) -
    Math.max(ours[at + TOP], theirs[to + TOP]);
  if (height <= 0) return 0;
  const shared = width * height;
  const area = ours[at + WIDTH] * ours[at + HEIGHT];
  return shared / (isCrowd ? area : area + theirs[to + WIDTH] * theirs[to + HEIGHT] - shared);
}

export function boxOverlap(items: Items, predicted: number, truth: number): number {
  const { details } = items;
  return overlapOf(details, predicted * BOX_WIDTH, details, truth * BOX_WIDTH, partOf(items, truth, IS_CROWD) === 1);
}

import { cached } from '../../data/cached.js';
import type { ModelOnRows } from '../../data/model-on-rows.js';
import { EMPTY } from '../../data/rows.js';
import { errorNames, ItemAnswers } from '../items/answers.js';
import { type Extent, type Items, itemsOf } from '../items/items.js';
import { boxOverlap, extentOf, IS_KEPT, partOf } from './box.js';
import { RankedBoxes, type Verdicts } from './ranked-boxes.js';
import { COCO_OVERLAPS, isIgnored, isWanted, SIZES, verdictsOf } from './verdicts.js';

/** pycocotools counts only so many predictions of a class in an image. */
export const MOST_OF_A_CLASS = 100;
/** Rounding can leave two equal boxes with an overlap just under 1. */
const FULL_OVERLAP = 1 - 1e-10;

/** Counts boxes as any items are counted, and ranks them by score for average precision. */
export class BoxAnswers extends ItemAnswers {
  readonly errorNames = errorNames({ place: 'box is off', both: 'wrong class, and box is off' });
  /** With more true boxes than the cap, a fall in recall would not show, so every prediction counts. */
  readonly isCrowded: boolean;
  /** TIDE takes a box with less overlap for one on the background. */
  protected readonly nearOverlap = 0.1;
  private readonly verdicts = new Map<number, Int32Array>();
  private readonly rankings = new WeakMap<ModelOnRows, Map<number, RankedBoxes>>();

  constructor(size: number, items: Items, iou: number, truths: Uint32Array[]) {
    super(size, items, Math.min(iou, FULL_OVERLAP));
    const passesCap = (boxes: number[]): boolean => this.capped(boxes).length < boxes.length;
    this.isCrowded = truths.some((codes) => codes.some((answer) => passesCap(this.counted(answer, EMPTY)[0])));
  }

  ranked(side: ModelOnRows, run: number): RankedBoxes {
    const { items } = this;
    const overlaps = [...COCO_OVERLAPS, this.leastOverlap];
    const judge = (truth: number, prediction: number): Verdicts => {
      const boxes = this.capped(itemsOf(items, prediction));
      const key = truth * items.starts.length + prediction;
      return {
        boxes,
        bits: cached(this.verdicts, key, () => verdictsOf(items, overlaps, itemsOf(items, truth), boxes)),
      };
    };
    const ofSide = cached(this.rankings, side, () => new Map());
    return cached(ofSide, run, () => new RankedBoxes(items, side, run, judge));
  }

  protected extent(box: number): Extent {
    return extentOf(this.items, box);
  }

  protected overlap(predicted: number, truth: number): number {
    return boxOverlap(this.items, predicted, truth);
  }

  /** A crowd need not be found, and a prediction that only covers one is dropped. */
  protected override counted(truth: number, prediction: number): [number[], number[]] {
    const { items, leastOverlap } = this;
    const kept = this.capped(itemsOf(items, prediction)).filter((box) => partOf(items, box, IS_KEPT));
    const bits = verdictsOf(items, [leastOverlap], itemsOf(items, truth), kept);
    const wanted = itemsOf(items, truth).filter((box) => isWanted(items, box, 0));
    return [wanted, kept.filter((_, index) => !isIgnored(bits[index * SIZES.length], 0))];
  }

  private capped(boxes: number[]): number[] {
    if (boxes.length <= MOST_OF_A_CLASS || this.isCrowded) return boxes;
    const counts: number[] = [];
    return boxes.filter((box) => {
      const code = this.items.classes[box];
      counts[code] = (counts[code] ?? 0) + 1;
      return counts[code] <= MOST_OF_A_CLASS;
    });
  }
}

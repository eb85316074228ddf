import { cached } from '../../data/cached.js';
import type { ModelOnRows } from '../../data/model-on-rows.js';
import { orderOf } from '../../data/ranking.js';
import { everyRow, gather, sortedByKey } from '../../data/rows.js';
import { sumOf } from '../../text/numbers.js';
import type { Items } from '../items/items.js';
import { itemsOf } from '../items/items.js';
import { partOf, SCORE } from './box.js';
import type { Verdicts } from './verdicts.js';
import { IGNORED_SHIFT, isWanted, SIZES } from './verdicts.js';

/** One class's predictions by falling score, as they fare among the boxes of one size. */
export interface ClassRanking {
  boxes: Uint32Array;
  /** The place of each one's image among the side's rows. */
  images: Uint32Array;
  verdicts: Int32Array;
  /** The image of each true box. */
  trueImages: number[];
}

/** One run's predictions on some images, matched and sorted once. A draw only weighs them anew. */
export class RankedBoxes {
  /** Null when all images weigh the same. */
  readonly weights: Float64Array | null;
  private readonly boxes: Uint32Array;
  private readonly images: Uint32Array;
  private readonly bits: Int32Array;
  /** Places in those three, by class and then by falling score. */
  private readonly byClass: { places: Uint32Array; starts: Uint32Array };
  private readonly trueBoxes = new Map<number, { box: number; image: number }[]>();
  private readonly kept = new Map<number, ClassRanking>();

  constructor(
    private readonly items: Items,
    { dataset, rows, model, at }: ModelOnRows,
    run: number,
    verdictsOf: (truth: number, prediction: number) => Verdicts,
  ) {
    const { truth, design } = dataset;
    const all = Array.from(rows, (row, image) => verdictsOf(truth[row], model.runs[run].labels[at[image]]));
    const count = sumOf(all, ({ boxes }) => boxes.length);
    this.weights = design.weights && gather(design.weights, rows);
    this.boxes = new Uint32Array(count);
    this.images = new Uint32Array(count);
    this.bits = new Int32Array(count * SIZES.length);
    let next = 0;
    for (const [image, { boxes, bits }] of all.entries()) {
      this.boxes.set(boxes, next);
      this.images.fill(image, next, next + boxes.length);
      this.bits.set(bits, next * SIZES.length);
      next += boxes.length;
      for (const box of itemsOf(items, truth[rows[image]]))
        cached(this.trueBoxes, items.classes[box], () => []).push({ box, image });
    }
    // The rows are in the order of their ids, and both sorts are stable, which settles ties as pycocotools does.
    const scores = new Float64Array(count);
    for (let place = 0; place < count; place++) scores[place] = partOf(items, this.boxes[place], SCORE);
    const byScore = sortedByKey(everyRow(count), orderOf(scores).steps).places;
    const { places, starts } = sortedByKey(byScore, gather(items.classes, this.boxes));
    this.byClass = { places: gather(byScore, places), starts };
  }

  ofClass(code: number, size: number): ClassRanking {
    return cached(this.kept, code * SIZES.length + size, () => {
      const { places, starts } = this.byClass;
      const own = code + 1 < starts.length ? places.subarray(starts[code], starts[code + 1]) : new Uint32Array();
      const verdicts = new Int32Array(own.length);
      for (let rank = 0; rank < own.length; rank++) verdicts[rank] = this.bits[own[rank] * SIZES.length + size];
      const wanted = this.trueBoxes.get(code)?.filter(({ box }) => isWanted(this.items, box, size)) ?? [];
      return {
        boxes: gather(this.boxes, own),
        images: gather(this.images, own),
        verdicts,
        trueImages: wanted.map(({ image }) => image),
      };
    });
  }
}

export const isHit = (verdict: number, step: number): boolean => ((verdict >> step) & 1) === 1;
export const isIgnored = (verdict: number, step: number): boolean => isHit(verdict, step + IGNORED_SHIFT);

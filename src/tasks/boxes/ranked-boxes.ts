import { cached } from '../../data/cached.js';
import { trueClasses } from '../../data/margins.js';
import type { ModelOnRows } from '../../data/model-on-rows.js';
import { descending } from '../../data/ranking.js';
import { ABSENT, type Copies, EMPTY, everyRow, gather, sortedByKey, sumOf } from '../../data/rows.js';
import type { Fraction } from '../../metrics/metric.js';
import { type Items, itemsOf } from '../items/items.js';
import { averagePrecision, type Events, eventsOf, precisionWork } from './average-precision.js';
import { IS_KEPT, partOf, SCORE } from './box.js';
import type { PrecisionScope } from './metrics.js';
import { COCO_OVERLAPS, isWanted, SIZES } from './verdicts.js';

const STEPS = { all: [...COCO_OVERLAPS.keys()], 0.5: [0], 0.75: [5] };

/** An image's predictions that count, and for each a verdict for each size. */
export type Verdicts = { boxes: number[]; bits: Int32Array };

/** One run's predictions on some images, matched and sorted once. A draw only weighs them anew. */
export class RankedBoxes {
  /** Each image's. */
  readonly weights: Float64Array;
  /** These three are in order of class, and then of falling score. An image is a place among the side's rows. */
  readonly scores: Float64Array;
  readonly images: Uint32Array;
  private readonly bits: Int32Array;
  /** Where each class's predictions begin. */
  private readonly starts: Uint32Array;
  /** Each one's rank by score among all classes. */
  private readonly ranks: Uint32Array;
  /** The lowest score that reached `decision-threshold`. */
  readonly leastKept: number = Infinity;
  private readonly trueBoxes = new Map<number, { box: number; image: number }[]>();
  private readonly events = new Map<number, Events>();

  constructor(
    private readonly items: Items,
    private readonly side: ModelOnRows,
    run: number,
    verdictsOf: (truth: number, prediction: number) => Verdicts,
  ) {
    const { dataset, rows, model, at } = side;
    const answers = Array.from(at, (index) => model.runs[run].labels[index]);
    const most = sumOf(answers, (answer) => items.starts[answer + 1] - items.starts[answer]);
    const [scores, classes, images] = [new Float64Array(most), new Uint16Array(most), new Uint32Array(most)];
    const allBits = new Int32Array(most * SIZES.length);
    let count = 0;
    for (const [image, row] of rows.entries()) {
      const { boxes, bits } = verdictsOf(dataset.truth[row], answers[image]);
      allBits.set(bits, count * SIZES.length);
      for (const box of boxes) {
        if (partOf(items, box, IS_KEPT)) this.leastKept = Math.min(this.leastKept, partOf(items, box, SCORE));
        scores[count] = partOf(items, box, SCORE);
        classes[count] = items.classes[box];
        images[count++] = image;
      }
      for (const box of itemsOf(items, dataset.truth[row]))
        cached(this.trueBoxes, items.classes[box], () => []).push({ box, image });
    }
    // The rows are in the order of their ids, and both sorts are stable, which settles ties as pycocotools does.
    const byScore = descending(scores.subarray(0, count));
    ({ places: this.ranks, starts: this.starts } = sortedByKey(byScore, classes));
    const order = gather(byScore, this.ranks);
    [this.scores, this.images] = [gather(scores, order), gather(images, order)];
    this.bits = gather(allBits, order, SIZES.length);
    this.weights = Float64Array.from(rows, (row) => dataset.design.weightOf(row));
  }

  /** Some classes' predictions, by falling score. */
  ofClasses(codes: number[]): Uint32Array {
    const { starts, ranks } = this;
    const [first, end] = [starts[codes[0]] ?? 0, starts[codes[0] + 1] ?? 0];
    if (codes.length === 1) return everyRow(Math.max(0, end - first)).map((rank) => first + rank);
    const byRank = new Int32Array(ranks.length).fill(ABSENT);
    for (const code of codes) for (let at = starts[code]; at < starts[code + 1]; at++) byRank[ranks[at]] = at;
    return new Uint32Array(byRank.filter((at) => at !== ABSENT));
  }

  verdictOf(prediction: number, size: number): number {
    return this.bits[prediction * SIZES.length + size];
  }

  /** The image of each true box of a class and a size. */
  trueImages(code: number, size: number): number[] {
    const wanted = this.trueBoxes.get(code)?.filter(({ box }) => isWanted(this.items, box, size)) ?? [];
    return wanted.map(({ image }) => image);
  }

  /** The sum of the classes' average precisions, over the number of those that have a true box. */
  meanPrecision(codes: number[], scope: PrecisionScope, copies: Copies): Fraction {
    const weights =
      copies && this.side.dataset.design.isWeighted
        ? this.weights.map((weight, image) => weight * copies[image])
        : (copies ?? this.weights);
    const values = codes.flatMap(
      (code) => averagePrecision(this.eventsOf(code, scope), STEPS[scope.overlap], weights) ?? [],
    );
    return [sumOf(values, Number), values.length];
  }

  /** The additions that this takes, for one class or else for all. */
  work(code: number, scope: PrecisionScope): number {
    const codes = code === EMPTY ? trueClasses(this.side.margins) : [code];
    return (
      this.weights.length + sumOf(codes, (each) => precisionWork(this.eventsOf(each, scope), STEPS[scope.overlap]))
    );
  }

  private eventsOf(code: number, scope: PrecisionScope): Events {
    const size = SIZES.indexOf(scope.size);
    return cached(this.events, code * SIZES.length + size, () => {
      const order = this.ofClasses([code]);
      const verdicts = new Int32Array(order.length);
      for (let rank = 0; rank < order.length; rank++) verdicts[rank] = this.verdictOf(order[rank], size);
      return eventsOf(verdicts, gather(this.images, order), this.trueImages(code, size));
    });
  }
}

import { GradedAnswers } from '../../data/answers.js';
import type { CostFunction, Margins } from '../../data/margins.js';
import { ABSENT, EMPTY, sumOf } from '../../data/rows.js';
import { type Cell, TallyCounter } from '../../data/tally.js';
import { type Items, itemsOf } from '../items/items.js';

/**
 * An answer is a list of counts, each with a class and these details, in the order of their true values. A truth has a
 * count for each of its values, and a prediction one for each pair of a true value and a predicted class. So a saved
 * prediction holds no true class, and follows today's `label-map` and `ignore-label`.
 */
export const [TRUE_VALUE, PIXELS, TRUTH_HASH, COUNT_WIDTH] = [0, 1, 2, 3];

type Visit = (truth: number, prediction: number, pixels: number) => void;

export class MaskAnswers extends GradedAnswers {
  constructor(
    size: number,
    private readonly counts: Items,
  ) {
    super(size);
  }

  /** Any prediction may leave some pixels empty. */
  override classesOf(answer: number): number[] {
    const { classes, starts } = this.counts;
    return [...new Set(classes.subarray(starts[answer], starts[answer + 1])), EMPTY];
  }

  override itemsIn(truth: number): number {
    return sumOf(itemsOf(this.counts, truth), (count) => this.detail(count, PIXELS));
  }

  override canJudge(truth: number, prediction: number): boolean {
    const hashOf = (answer: number): number => this.detail(this.counts.starts[answer], TRUTH_HASH);
    return truth === EMPTY || prediction === EMPTY || hashOf(truth) === hashOf(prediction);
  }

  override count(sums: Margins, truth: number, prediction: number, amount: number): void {
    this.eachCell(truth, prediction, (trueClass, predicted, pixels) => {
      sums.addOutcome(trueClass, predicted, amount * pixels);
      sums.support[trueClass] += amount * pixels;
      sums.predicted[predicted] += amount * pixels;
      if (trueClass === predicted) sums.hits[trueClass] += amount * pixels;
    });
  }

  override cost(truth: number, prediction: number, costFunction: CostFunction): number {
    let total = 0;
    this.eachCell(truth, prediction, (trueClass, predicted, pixels) => {
      total += pixels * costFunction(trueClass, predicted);
    });
    return total;
  }

  override confusions(cells: Cell[]): Cell[] {
    const counter = new TallyCounter();
    for (const { truth, prediction, rows, weight, squares } of cells)
      this.eachCell(truth, prediction, (trueClass, predicted, pixels) =>
        counter.add(trueClass, predicted, ABSENT, rows * pixels, weight * pixels, squares * pixels),
      );
    return counter.finish();
  }

  /** One less the mean IoU of the image's true classes. A stray pixel of another class would add a 0 to them. */
  override loss(truth: number, prediction: number): number {
    const sums = new Map(
      itemsOf(this.counts, truth).map((count) => [this.counts.classes[count], { hits: 0, union: 0 }]),
    );
    this.eachCell(truth, prediction, (trueClass, predicted, pixels) => {
      const [ofTruth, ofPrediction] = [sums.get(trueClass), sums.get(predicted)];
      if (ofTruth) ofTruth.union += pixels;
      if (ofPrediction) ofPrediction[trueClass === predicted ? 'hits' : 'union'] += pixels;
    });
    return sumOf(sums.values(), ({ hits, union }) => 1 - hits / union) / (sums.size || 1);
  }

  private detail(count: number, part: number): number {
    return this.counts.details[count * COUNT_WIDTH + part];
  }

  /** The true pixels that the prediction has no count for were predicted as a label that is ignored, or abstains. */
  eachCell(truth: number, prediction: number, visit: Visit): void {
    const { starts, classes } = this.counts;
    for (let trueCount = starts[truth], next = starts[prediction]; trueCount < starts[truth + 1]; trueCount++) {
      const value = this.detail(trueCount, TRUE_VALUE);
      let left = this.detail(trueCount, PIXELS);
      for (; next < starts[prediction + 1] && this.detail(next, TRUE_VALUE) <= value; next++) {
        if (this.detail(next, TRUE_VALUE) < value) continue;
        visit(classes[trueCount], classes[next], this.detail(next, PIXELS));
        left -= this.detail(next, PIXELS);
      }
      if (left > 0) visit(classes[trueCount], EMPTY, left);
    }
  }
}

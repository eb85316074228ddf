import { differenceOf } from '../text/numbers.js';
import { cached } from './cached.js';
import { type Change, type Flips, noFlips } from './flips.js';
import { type CostFunction, Margins } from './margins.js';
import type { Codes } from './rows.js';
import { EMPTY } from './rows.js';
import type { Cell } from './tally.js';

/** One thing that a model gets right or wrong: a row, or a true item in it. */
export interface Decision {
  truth: number;
  prediction: number;
  /** Where a row holds items: the predicted one. */
  item?: number;
}

export type ClassCodes = Iterable<number> & ArrayLike<number>;

const NO_CLASSES: ClassCodes = [];

/**
 * What the codes of one evaluation's answers mean. A row's truth and its prediction are each one code, and equal answers
 * have equal codes. As it stands, this is for answers that hold no class; a task overrides what differs.
 */
export class Answers {
  /** An answer's code is that of its class. */
  readonly isOneLabel: boolean = false;
  /** A row is more or less wrong, and not only right or wrong. */
  readonly isGraded: boolean = false;

  /** `size` is the number of class codes, `EMPTY` included. */
  constructor(readonly size = 1) {}

  get hasClasses(): boolean {
    return this.size > 1;
  }

  classesOf(_answer: number): ClassCodes {
    return NO_CLASSES;
  }

  /** The classes for which a row with this truth does not count. */
  unknownIn?(truth: number): Uint16Array;

  /** What the metric `items` counts in a truth. */
  itemsIn(truth: number): number {
    return this.classesOf(truth).length;
  }

  /** False for a prediction that was stored as counts against another truth, and so says nothing about this one. */
  canJudge?(truth: number, prediction: number): boolean;

  /** Whether a truth that changed plainly still belongs to the same row, as when it only gained judgments. */
  isSameRow?(oldTruth: number, truth: number): boolean;

  /** Adds a row to the sums. */
  count(sums: Margins, truth: number, prediction: number, amount: number): void {
    sums.addOutcome(truth, prediction, amount);
  }

  /** Each class's support among some true answers. */
  supportIn(truth: Codes, weights?: Float64Array | null): Float64Array {
    const margins = new Margins(this.size);
    for (let row = 0; row < truth.length; row++) this.count(margins, truth[row], EMPTY, weights ? weights[row] : 1);
    return margins.support;
  }

  cost(truth: number, prediction: number, costFunction: CostFunction): number {
    return costFunction(truth, prediction);
  }

  /** Cells of answers, as cells of classes. */
  confusions(_cells: Cell[]): Cell[] {
    return [];
  }

  /** A row's decisions, in the same order for every prediction. */
  decisions(truth: number, prediction: number): Decision[] {
    return [{ truth, prediction }];
  }

  /** The predicted items that match no true one. Their truth is `EMPTY`. */
  extras?(truth: number, prediction: number): Decision[];

  /** The wrong predicted items that a baseline's answer has no like of. */
  newlyFalse?(truth: number, prediction: number, baseline: number): Set<number>;

  /** How wrong a decision is, from 0 up. */
  loss(truth: number, prediction: number): number {
    return Number(truth !== prediction);
  }

  /** How wrong a row is. */
  rowLoss(truth: number, prediction: number): number {
    return this.loss(truth, prediction);
  }

  /** The classes in either code of a decision. */
  labelsOf(decided: number): ClassCodes {
    return this.classesOf(decided);
  }

  holds(_decided: number, _code: number): boolean {
    return false;
  }

  /** Either code of a decision, as reports write it. Null is no answer. */
  textOf(decided: number, names: string[]): string | null {
    return decided === EMPTY ? null : Array.from(this.labelsOf(decided), (code) => names[code]).join(', ');
  }

  countFlips(flips: Flips, { truth, prediction, baseline, rows, weight }: Change): void {
    flips.changed += rows;
    flips.weights.changed += weight;
    if (prediction === truth) flips.fixed += rows;
    if (baseline === truth) {
      flips.broken += rows;
      flips.weights.broken += weight;
      // A row or an item with one class has now moved to another.
      const moves = (this.isOneLabel || this.extras) && cached(flips.classes, truth, noFlips).brokenInto;
      if (moves) moves.set(prediction, (moves.get(prediction) ?? 0) + rows);
    }
    for (const code of this.labelsOf(baseline))
      if (!this.holds(prediction, code))
        cached(flips.classes, code, noFlips)[this.holds(truth, code) ? 'broken' : 'alarmsCleared'] += rows;
    for (const code of this.labelsOf(prediction))
      if (!this.holds(baseline, code))
        cached(flips.classes, code, noFlips)[this.holds(truth, code) ? 'fixed' : 'alarmsRaised'] += rows;
  }
}

/** Answers that are never simply right. A row broke if its loss rose, and was fixed if it fell. */
export abstract class GradedAnswers extends Answers {
  override readonly isGraded = true;

  abstract override loss(truth: number, prediction: number): number;

  override countFlips(flips: Flips, { truth, prediction, baseline, rows }: Change): void {
    const worsening = differenceOf(this.loss(truth, prediction), this.loss(truth, baseline));
    flips.changed += rows;
    if (worsening !== 0) flips[worsening > 0 ? 'broken' : 'fixed'] += rows;
  }
}

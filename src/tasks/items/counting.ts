import type { Decision } from '../../data/answers.js';
import { Answers } from '../../data/answers.js';
import { cached } from '../../data/cached.js';
import type { Change, Flips } from '../../data/flips.js';
import { countDecisionFlip, countMove, noFlips } from '../../data/flips.js';
import type { Margins } from '../../data/margins.js';
import type { Cell } from '../../data/tally.js';
import { ABSENT, EMPTY, TallyCounter } from '../../data/tally.js';
import { sumOf } from '../../text/numbers.js';
import { errorChanges } from './errors.js';
import type { ItemGeometry, Items } from './items.js';
import type { Matching } from './matcher.js';
import { countNearMisses, matchItems } from './matcher.js';

/** An answer is a list of items. Each true item is a decision, whose codes are classes. */
export class ItemAnswers extends Answers {
  private readonly matchings = new Map<number, Matching>();

  constructor(
    size: number,
    readonly items: Items,
    readonly geometry: ItemGeometry,
    readonly leastOverlap: number,
  ) {
    super(size);
  }

  matching(truth: number, prediction: number): Matching {
    return cached(this.matchings, truth * this.items.starts.length + prediction, () =>
      matchItems(this.items, this.geometry, this.leastOverlap, truth, prediction),
    );
  }

  override classesOf(answer: number): Uint16Array {
    return this.items.classes.subarray(this.items.starts[answer], this.items.starts[answer + 1]);
  }

  override labelsOf(decided: number): number[] {
    return decided === EMPTY ? [] : [decided];
  }

  override holds(decided: number, code: number): boolean {
    return decided === code;
  }

  override decisions(truth: number, prediction: number): Decision[] {
    const { trueItems, partners } = this.matching(truth, prediction);
    const { classes } = this.items;
    return partners.map((item, index) => ({
      truth: classes[trueItems[index]],
      prediction: item === ABSENT ? EMPTY : classes[item],
      item,
    }));
  }

  override extras(truth: number, prediction: number): Decision[] {
    return this.matching(truth, prediction).extras.map((item) => ({
      truth: EMPTY,
      prediction: this.items.classes[item],
      item,
    }));
  }

  override newlyFalse(truth: number, prediction: number, baseline: number): Set<number> {
    return errorChanges(this, truth, prediction, baseline).newlyFalse;
  }

  /** The items that are missed, of the wrong class, or extra. */
  override rowLoss(truth: number, prediction: number): number {
    const wrong = sumOf(this.decisions(truth, prediction), (decision) =>
      this.loss(decision.truth, decision.prediction),
    );
    return wrong + this.matching(truth, prediction).extras.length;
  }

  override count(sums: Margins, truth: number, prediction: number, amount: number): void {
    const { support, predicted, hits } = sums;
    sums.addOutcome(truth, prediction, amount);
    const { trueItems, partners, extras } = this.matching(truth, prediction);
    const { classes } = this.items;
    for (let index = 0; index < partners.length; index++) {
      const trueClass = classes[trueItems[index]];
      support[trueClass] += amount;
      if (partners[index] === ABSENT) continue;
      predicted[classes[partners[index]]] += amount;
      if (classes[partners[index]] === trueClass) hits[trueClass] += amount;
    }
    for (const item of extras) predicted[classes[item]] += amount;
  }

  override countFlips(flips: Flips, { truth, prediction, baseline, rows, weight }: Change): void {
    const old = this.decisions(truth, baseline);
    for (const [index, decision] of this.decisions(truth, prediction).entries()) {
      if (decision.prediction === old[index].prediction) continue;
      const change = {
        truth: decision.truth,
        prediction: decision.prediction,
        baseline: old[index].prediction,
        rows,
        weight,
      };
      countDecisionFlip(flips, this, change);
      if (change.baseline === change.truth) countMove(flips, change);
    }
    // Extra items have no identity across models, so only a class's net change in the row counts.
    const growth = new Map<number, number>();
    for (const [answer, sign] of [
      [prediction, 1],
      [baseline, -1],
    ])
      for (const extra of this.extras(truth, answer))
        growth.set(extra.prediction, (growth.get(extra.prediction) ?? 0) + sign);
    for (const [code, more] of growth)
      cached(flips.classes, code, noFlips)[more > 0 ? 'alarmsRaised' : 'alarmsCleared'] += Math.abs(more) * rows;
  }

  override confusions(cells: Cell[]): Cell[] {
    const counter = new TallyCounter();
    for (const cell of cells)
      for (const { truth, prediction } of [
        ...this.decisions(cell.truth, cell.prediction),
        ...this.extras(cell.truth, cell.prediction),
      ])
        counter.add(truth, prediction, ABSENT, cell.rows, cell.weight, cell.squares);
    return counter.finish();
  }

  /** The missed items that an extra item of their own class overlaps, but too little. */
  nearMisses(cells: Cell[]): number {
    return sumOf(
      cells,
      ({ truth, prediction, weight }) =>
        weight * countNearMisses(this.items, this.geometry, this.matching(truth, prediction)),
    );
  }
}

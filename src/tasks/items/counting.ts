import { cached } from '../../data/cached.js';
import { type Change, countMove, type Flips, noFlips } from '../../data/flips.js';
import type { Margins } from '../../data/margins.js';
import { ABSENT, type Cell, EMPTY, TallyCounter } from '../../data/tally.js';
import { sumOf } from '../../text/numbers.js';
import { ItemMatcher, type Pair, type PairKind } from './matcher.js';

type ErrorNames = Partial<Record<PairKind, string>>;

/** A task's name for each kind of error that it can have, in the order of the table. */
export function errorNames(misplaced: Pick<ErrorNames, 'place' | 'both'>): ErrorNames {
  return { missed: 'missed', class: 'wrong class', ...misplaced, extra: 'extra' };
}

/** Counts the pairs of a matching. Each true item is a decision, whose codes are classes. */
export abstract class ItemAnswers extends ItemMatcher {
  abstract readonly errorNames: ErrorNames;

  override classesOf(answer: number): Uint16Array {
    return this.items.classes.subarray(this.items.starts[answer], this.items.starts[answer + 1]);
  }

  override labelsOf(decided: number): number[] {
    return decided === EMPTY ? [] : [decided];
  }

  override holds(decided: number, code: number): boolean {
    return decided === code;
  }

  override decisions(truth: number, prediction: number): Pair[] {
    return this.matching(truth, prediction).filter(({ kind }) => kind !== 'extra');
  }

  override extras(truth: number, prediction: number): Pair[] {
    return this.matching(truth, prediction).filter(({ kind }) => kind === 'extra');
  }

  override newlyFalse(truth: number, prediction: number, baseline: number): Set<number> {
    return new Set(this.errorChanges(truth, prediction, baseline).newlyFalse.map(({ item }) => item));
  }

  override rowLoss(truth: number, prediction: number): number {
    return sumOf(this.matching(truth, prediction), ({ kind }) => Number(kind !== 'hit'));
  }

  override count(sums: Margins, truth: number, prediction: number, amount: number): void {
    sums.addOutcome(truth, prediction, amount);
    for (const pair of this.matching(truth, prediction)) {
      if (pair.truth !== EMPTY) sums.support[pair.truth] += amount;
      if (pair.prediction !== EMPTY) sums.predicted[pair.prediction] += amount;
      if (pair.kind === 'hit') sums.hits[pair.truth] += amount;
    }
  }

  override countFlips(flips: Flips, { truth, prediction, baseline, rows, weight }: Change): void {
    const old = this.matching(truth, baseline);
    for (const [index, now] of this.decisions(truth, prediction).entries()) {
      if (now.prediction === old[index].prediction) continue;
      const change = { truth: now.truth, prediction: now.prediction, baseline: old[index].prediction, rows, weight };
      super.countFlips(flips, change);
      if (change.baseline === change.truth) countMove(flips, change);
    }
    // Extra items have no identity across models, so only a class's net change in the row counts.
    const growth = new Map<number, number>();
    for (const { prediction: code } of this.extras(truth, prediction)) growth.set(code, (growth.get(code) ?? 0) + 1);
    for (const { prediction: code } of this.extras(truth, baseline)) growth.set(code, (growth.get(code) ?? 0) - 1);
    for (const [code, more] of growth)
      cached(flips.classes, code, noFlips)[more > 0 ? 'alarmsRaised' : 'alarmsCleared'] += Math.abs(more) * rows;
  }

  override confusions(cells: Cell[]): Cell[] {
    const counter = new TallyCounter();
    for (const cell of cells)
      for (const { truth, prediction } of this.matching(cell.truth, cell.prediction))
        counter.add(truth, prediction, ABSENT, cell.rows, cell.weight, cell.squares);
    return counter.finish();
  }
}

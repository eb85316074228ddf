import { Answers, type Decision } from '../../data/answers.js';
import { cached } from '../../data/cached.js';
import { type Change, type Flips, noFlips } from '../../data/flips.js';
import type { Margins } from '../../data/margins.js';
import { ABSENT, EMPTY, sumOf } from '../../data/rows.js';
import { type Cell, TallyCounter } from '../../data/tally.js';
import { type Extent, type Items, itemsOf, neighbourFinder } from './items.js';

/** `place` is a wrong boundary or a box that is off, and `both` is that with the wrong class too. */
export type PairKind = 'hit' | 'missed' | 'class' | 'place' | 'both' | 'extra';

/** A true item and the predicted one that took it, with their classes. Either item may be `ABSENT`. */
export interface Pair extends Decision {
  kind: PairKind;
  trueItem: number;
  item: number;
}

/** How one row's errors changed from the baseline's. */
export interface ErrorChanges {
  /** The true items that only the baseline found. */
  broken: Set<number>;
  fixed: number;
  /** The errors whose predicted item has no like among the baseline's: one of its class, in about its place. */
  newlyFalse: Pair[];
}

type ErrorNames = Partial<Record<PairKind, string>>;

/** A task's name for each kind of error that it can have, in the order of the table. */
export function errorNames(misplaced: Pick<ErrorNames, 'place' | 'both'>): ErrorNames {
  return { missed: 'missed', class: 'wrong class', ...misplaced, extra: 'extra' };
}

/**
 * An answer is a list of items. This pairs the predicted ones with the true ones and counts the pairs, and a task says
 * how items overlap. Each true item is a decision, whose codes are classes.
 */
export abstract class ItemAnswers extends Answers {
  abstract readonly errorNames: ErrorNames;
  private readonly matchings = new Map<number, Pair[]>();
  /** With less overlap than this, a wrong item is no attempt at a true one. */
  protected abstract readonly nearOverlap: number;

  constructor(
    size: number,
    readonly items: Items,
    readonly leastOverlap: number,
  ) {
    super(size);
  }

  protected abstract extent(item: number): Extent;

  /** The intersection over union of two items. */
  protected abstract overlap(predicted: number, truth: number): number;

  /** The true items that count, and the predicted ones in the order in which they choose. */
  protected counted(truth: number, prediction: number): [trueItems: number[], items: number[]] {
    return [itemsOf(this.items, truth), itemsOf(this.items, prediction)];
  }

  /** What the metrics count: a pair for each true item, in the same order for every prediction, and then the extras. */
  matching(truth: number, prediction: number): Pair[] {
    const { classes, starts } = this.items;
    return cached(this.matchings, truth * starts.length + prediction, () => {
      const [trueItems, items] = this.counted(truth, prediction);
      const pairs: Pair[] = [];
      for (const trueItem of trueItems)
        pairs.push({ kind: 'missed', trueItem, item: ABSENT, truth: classes[trueItem], prediction: EMPTY });
      for (const item of items)
        pairs.push({ kind: 'extra', trueItem: ABSENT, item, truth: EMPTY, prediction: classes[item] });
      return this.pairUp(pairs, this.leastOverlap);
    });
  }

  /** Also pairs a missed item with an extra one that is near it. No metric counts these pairs, which only explain. */
  errors(truth: number, prediction: number): Pair[] {
    const wrong = this.matching(truth, prediction).filter(({ kind }) => kind !== 'hit');
    const copies = wrong.map((pair) => ({ ...pair }));
    return this.pairUp(copies, this.nearOverlap);
  }

  errorChanges(truth: number, prediction: number, baseline: number): ErrorChanges {
    const [errors, oldErrors] = [prediction, baseline].map((answer) => this.errors(truth, answer));
    const lostIn = (all: Pair[]): number[] => all.map(({ trueItem }) => trueItem).filter((item) => item !== ABSENT);
    const [lost, oldLost] = [lostIn(errors), new Set(lostIn(oldErrors))];
    const broken = new Set(lost.filter((item) => !oldLost.has(item)));

    const neighbours = this.neighboursAmong(oldErrors.filter(({ item }) => item !== ABSENT));
    const taken = new Set<Pair>();
    const newlyFalse = errors.filter((error) => {
      if (error.item === ABSENT) return false;
      const isLike = (old: Pair): boolean =>
        old.prediction === error.prediction && this.overlap(error.item, old.item) >= this.nearOverlap;
      const like = neighbours(error).find((old) => !taken.has(old) && isLike(old));
      if (like) taken.add(like);
      return !like;
    });
    return { broken, fixed: oldLost.size - lost.length + broken.size, newlyFalse };
  }

  /** How many missed items an extra item of their own class overlaps, but too little. */
  nearMisses(truth: number, prediction: number): number {
    const pairs = this.matching(truth, prediction);
    const neighbours = this.neighboursAmong(pairs.filter(({ kind }) => kind === 'extra'));
    const isNear = (miss: Pair): boolean =>
      neighbours(miss).some((extra) => extra.prediction === miss.truth && this.overlap(extra.item, miss.trueItem) > 0);
    return pairs.filter((pair) => pair.kind === 'missed' && isNear(pair)).length;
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

  private neighboursAmong(pairs: Pair[]): (other: Pair) => Pair[] {
    return neighbourFinder(pairs, ({ trueItem, item }) => this.extent(item === ABSENT ? trueItem : item));
  }

  /**
   * Lets each extra item take the missed one that it overlaps most: first within its class, and then across classes.
   * Of equals it takes the later, as pycocotools does. The missed item's pair is changed in place.
   */
  private pairUp(pairs: Pair[], leastOverlap: number): Pair[] {
    const neighbours = this.neighboursAmong(pairs.filter(({ kind }) => kind === 'missed'));
    const takes = (extra: Pair, inOwnClass: boolean): boolean => {
      let best: Pair | undefined;
      let most = leastOverlap;
      for (const pair of neighbours(extra)) {
        if (pair.item !== ABSENT || (pair.truth === extra.prediction) !== inOwnClass) continue;
        const overlap = this.overlap(extra.item, pair.trueItem);
        if (overlap >= most) [best, most] = [pair, overlap];
      }
      if (!best) return false;
      if (most >= this.leastOverlap) best.kind = inOwnClass ? 'hit' : 'class';
      else best.kind = inOwnClass ? 'place' : 'both';
      [best.item, best.prediction] = [extra.item, extra.prediction];
      return true;
    };
    return pairs
      .filter((pair) => pair.kind !== 'extra' || !takes(pair, true))
      .filter((pair) => pair.kind !== 'extra' || !takes(pair, false));
  }
}

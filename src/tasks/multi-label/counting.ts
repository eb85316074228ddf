import { Answers } from '../../data/answers.js';
import type { Margins } from '../../data/margins.js';
import type { Cell } from '../../data/tally.js';
import { ABSENT, EMPTY, TallyCounter } from '../../data/tally.js';

/** A row that has more pairs of a missed and an extra label says little about any one of them. */
const MOST_SWAPS = 25;
const NONE = new Uint16Array();

/** An answer is a set of classes: `members` from `starts[answer]` to the next start. `EMPTY` is the empty set. */
export class MultiLabel extends Answers {
  constructor(
    size: number,
    private readonly starts: Uint32Array,
    private readonly members: Uint16Array,
    /** Where each set's known members end. Its unknown labels follow, after one `EMPTY`. */
    private readonly ends = starts.subarray(1),
  ) {
    super(size);
  }

  override unknownIn(answer: number): Uint16Array {
    const [start, end] = [this.ends[answer] + 1, this.starts[answer + 1]];
    return start < end ? this.members.subarray(start, end) : NONE;
  }

  override classesOf(answer: number): Uint16Array {
    return this.members.subarray(this.starts[answer], this.ends[answer]);
  }

  /** A set's members are in order. */
  override holds(answer: number, code: number): boolean {
    let [low, high] = [this.starts[answer], this.ends[answer]];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.members[middle] === code) return true;
      if (this.members[middle] < code) low = middle + 1;
      else high = middle;
    }
    return false;
  }

  override count(sums: Margins, truth: number, prediction: number, amount: number): void {
    const { support, predicted, hits, unknown } = sums;
    sums.addOutcome(truth, prediction, amount);
    const { starts, ends, members } = this;
    for (let at = ends[truth] + 1; at < starts[truth + 1]; at++) unknown[members[at]] += amount;
    for (let at = starts[truth]; at < ends[truth]; at++) support[members[at]] += amount;
    for (let at = starts[prediction]; at < ends[prediction]; at++) {
      predicted[members[at]] += amount;
      if (truth === prediction || this.holds(truth, members[at])) hits[members[at]] += amount;
    }
  }

  /** Hits on the diagonal, and each missed label against each extra one in its row, or against none. */
  override confusions(cells: Cell[]): Cell[] {
    const { starts, ends, members } = this;
    const counter = new TallyCounter();
    for (const { truth, prediction, rows, weight, squares } of cells) {
      const extra: number[] = [];
      const missed: number[] = [];
      for (let at = starts[prediction]; at < ends[prediction]; at++)
        if (this.holds(truth, members[at])) counter.add(members[at], members[at], ABSENT, rows, weight, squares);
        else extra.push(members[at]);
      for (let at = starts[truth]; at < ends[truth]; at++)
        if (!this.holds(prediction, members[at])) missed.push(members[at]);
      const others = extra.length > 0 && extra.length * missed.length <= MOST_SWAPS ? extra : [EMPTY];
      for (const code of missed) for (const other of others) counter.add(code, other, ABSENT, rows, weight, squares);
    }
    return counter.finish();
  }
}

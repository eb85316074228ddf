import type { Change, Flips } from '../../data/flips.js';
import { countDecisionFlip } from '../../data/flips.js';
import type { Cell } from '../../data/tally.js';
import { ABSENT, EMPTY, TallyCounter } from '../../data/tally.js';
import type { ClassSums, Decision, Task, TaskSpec } from '../../data/task.js';

export const MULTI_LABEL: TaskSpec = {
  name: 'multi-label',
  capabilities: ['classes', 'true-negatives', 'label-sets'],
  metricAdvice: 'Use a class metric, an average or `hamming_loss`.',
  headline: 'accuracy',
  defaultRules: ['accuracy drop <= 0.01 + noise'],
  // As in scikit-learn, a label that has a column counts even if no row has it.
  averagesEveryClass: true,
};

/** A row that has more pairs of a missed and an extra label says little about any one of them. */
const MOST_SWAPS = 25;
const NONE = new Uint16Array();

/** An answer is a set of classes: `members` from `starts[answer]` to the next start. `EMPTY` is the empty set. */
export class MultiLabel implements Task {
  constructor(
    readonly size: number,
    private readonly starts: Uint32Array,
    private readonly members: Uint16Array,
    readonly spec = MULTI_LABEL,
    /** Where each set's known members end. Its unknown labels follow, after one `EMPTY`. */
    private readonly ends = starts.subarray(1),
  ) {}

  unknownIn(answer: number): Uint16Array {
    const [start, end] = [this.ends[answer] + 1, this.starts[answer + 1]];
    return start < end ? this.members.subarray(start, end) : NONE;
  }

  classesOf(answer: number): Uint16Array {
    return this.members.subarray(this.starts[answer], this.ends[answer]);
  }

  labelsOf(decided: number): Uint16Array {
    return this.classesOf(decided);
  }

  decisions(truth: number, prediction: number): Decision[] {
    return [{ truth, prediction }];
  }

  countFlips(flips: Flips, change: Change): void {
    countDecisionFlip(flips, this, change);
  }

  /** A set's members are in order. */
  holds(answer: number, code: number): boolean {
    let [low, high] = [this.starts[answer], this.ends[answer]];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.members[middle] === code) return true;
      if (this.members[middle] < code) low = middle + 1;
      else high = middle;
    }
    return false;
  }

  count({ support, predicted, hits, unknown }: ClassSums, truth: number, prediction: number, amount: number): void {
    const { starts, ends, members } = this;
    for (let at = ends[truth] + 1; at < starts[truth + 1]; at++) unknown[members[at]] += amount;
    for (let at = starts[truth]; at < ends[truth]; at++) support[members[at]] += amount;
    for (let at = starts[prediction]; at < ends[prediction]; at++) {
      predicted[members[at]] += amount;
      if (truth === prediction || this.holds(truth, members[at])) hits[members[at]] += amount;
    }
  }

  /** Hits on the diagonal, and each missed label against each extra one in its row, or against none. */
  confusions(cells: Cell[]): Cell[] {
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

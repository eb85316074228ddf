import { ABSENT, type Cell, EMPTY, TallyCounter } from './tally.js';

export type TaskName = 'single-label' | 'multi-label';

/** Sums by class code. */
type ClassSums = Record<'support' | 'predicted' | 'hits', Float64Array>;

/** Turns rows into each class's four counts. A row's truth and its prediction are each one code, an answer. */
export interface Task {
  readonly name: TaskName;
  /** The number of class codes, `EMPTY` included. */
  readonly size: number;
  classesOf(answer: number): Iterable<number> & ArrayLike<number>;
  holds(answer: number, code: number): boolean;
  /** Adds to each class's margins. */
  count(margins: ClassSums, truth: number, prediction: number, amount: number): void;
  /** Cells of answers, as cells of classes. */
  confusions(cells: Cell[]): Cell[];
}

/** An answer is a class. */
export class SingleLabel implements Task {
  readonly name = 'single-label';

  constructor(readonly size: number) {}

  classesOf(answer: number): number[] {
    return [answer];
  }

  holds(answer: number, code: number): boolean {
    return answer === code;
  }

  count({ support, predicted, hits }: ClassSums, truth: number, prediction: number, amount: number): void {
    support[truth] += amount;
    predicted[prediction] += amount;
    if (truth === prediction) hits[truth] += amount;
  }

  confusions(cells: Cell[]): Cell[] {
    return cells;
  }
}

/** A row that has more pairs of a missed and an extra label says little about any one of them. */
const MOST_SWAPS = 25;

/** An answer is a set of classes: `members` from `starts[answer]` to the next start. `EMPTY` is the empty set. */
export class MultiLabel implements Task {
  readonly name = 'multi-label';

  constructor(
    readonly size: number,
    private readonly starts: Uint32Array,
    private readonly members: Uint16Array,
  ) {}

  classesOf(answer: number): Uint16Array {
    return this.members.subarray(this.starts[answer], this.starts[answer + 1]);
  }

  /** A set's members are in order. */
  holds(answer: number, code: number): boolean {
    let [low, high] = [this.starts[answer], this.starts[answer + 1]];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.members[middle] === code) return true;
      if (this.members[middle] < code) low = middle + 1;
      else high = middle;
    }
    return false;
  }

  count({ support, predicted, hits }: ClassSums, truth: number, prediction: number, amount: number): void {
    const { starts, members } = this;
    for (let at = starts[truth]; at < starts[truth + 1]; at++) support[members[at]] += amount;
    for (let at = starts[prediction]; at < starts[prediction + 1]; at++) {
      predicted[members[at]] += amount;
      if (truth === prediction || this.holds(truth, members[at])) hits[members[at]] += amount;
    }
  }

  /** Hits on the diagonal, and each missed label against each extra one in its row, or against none. */
  confusions(cells: Cell[]): Cell[] {
    const { starts, members } = this;
    const counter = new TallyCounter();
    for (const { truth, prediction, rows, weight, squares } of cells) {
      const extra: number[] = [];
      const missed: number[] = [];
      for (let at = starts[prediction]; at < starts[prediction + 1]; at++)
        if (this.holds(truth, members[at])) counter.add(members[at], members[at], ABSENT, rows, weight, squares);
        else extra.push(members[at]);
      for (let at = starts[truth]; at < starts[truth + 1]; at++)
        if (!this.holds(prediction, members[at])) missed.push(members[at]);
      const others = extra.length > 0 && extra.length * missed.length <= MOST_SWAPS ? extra : [EMPTY];
      for (const code of missed) for (const other of others) counter.add(code, other, ABSENT, rows, weight, squares);
    }
    return counter.finish();
  }
}

/** An answer in words, or null for none. */
export function answerText(task: Task, answer: number, names: string[]): string | null {
  return answer === EMPTY ? null : Array.from(task.classesOf(answer), (code) => names[code]).join(', ');
}

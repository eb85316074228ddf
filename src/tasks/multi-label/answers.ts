import { Answers } from '../../data/answers.js';
import { Interner } from '../../data/interner.js';
import { LIMITS } from '../../data/limits.js';
import type { Margins } from '../../data/margins.js';
import { ABSENT, type Codes, EMPTY, GrowableArray } from '../../data/rows.js';
import { type Cell, TallyCounter } from '../../data/tally.js';
import type { LabelColumn } from '../../input/cells/label-column.js';
import type { AnswerCoder } from '../../input/coding/class-coder.js';

/** A row that has more pairs of a missed and an extra label says little about any one of them. */
const MOST_SWAPS = 25;
const NONE = new Uint16Array();

/** An answer is a set of classes: `members` from `starts[answer]` to the next start. `EMPTY` is the empty set. */
class MultiLabel extends Answers {
  constructor(
    size: number,
    private readonly starts: Uint32Array,
    private readonly members: Uint16Array,
    /** Where each set's known members end. Its unknown labels follow. */
    private readonly ends: Uint32Array,
  ) {
    super(size);
  }

  override unknownIn(answer: number): Uint16Array {
    const [start, end] = [this.ends[answer], this.starts[answer + 1]];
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
    for (let at = ends[truth]; at < starts[truth + 1]; at++) unknown[members[at]] += amount;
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

/** Gives each different set of classes a code. */
export class SetCoder implements AnswerCoder {
  private readonly table = new Interner();
  private readonly starts = new GrowableArray(Uint32Array);
  private readonly ends = new GrowableArray(Uint32Array);
  private readonly members = new GrowableArray(Uint16Array);
  /** The open set in order: twice each class's code, plus 1 if it is unknown. */
  private readonly set = new Uint32Array(LIMITS.classes);
  private readonly bytes = new Uint8Array(this.set.buffer);
  private size = 0;

  constructor() {
    this.starts.push(0);
    this.close();
  }

  /** A baseline that was saved with one label a row has no `sets`. */
  predictionCodes({ codes, sets }: LabelColumn, classes: number[]): Uint32Array {
    const coded = new Uint32Array(codes.length);
    for (let row = 0; row < codes.length; row++) {
      if (!sets) this.add(classes[codes[row]], 0);
      else
        for (let at = sets.starts[codes[row]]; at < sets.starts[codes[row] + 1]; at++)
          this.add(classes[sets.members[at]], sets.details?.values[at] ?? 0);
      coded[row] = this.close();
    }
    return coded;
  }

  /** A prediction takes on its truth's unknown labels, so that the two are equal when all known flags agree. */
  fitToTruth(labels: Codes, truth: Codes, match: Int32Array | null): void {
    const sets = this.answers(0);
    for (let row = 0; row < truth.length; row++) {
      const [at, unknown] = [match ? match[row] : row, sets.unknownIn(truth[row])];
      if (at === ABSENT || unknown.length === 0) continue;
      for (const code of sets.classesOf(labels[at])) if (!unknown.includes(code)) this.add(code, 0);
      for (const code of unknown) this.add(code, 1);
      labels[at] = this.close();
    }
  }

  answers(size: number): MultiLabel {
    return new MultiLabel(size, this.starts.finish(), this.members.finish(), this.ends.finish());
  }

  /** Where `label-map` merges a label that the row has with an unknown one, the row has it. */
  private add(code: number, unknown: number): void {
    const { set } = this;
    let index = this.size;
    while (index > 0 && set[index - 1] >> 1 > code) index--;
    if (index > 0 && set[index - 1] >> 1 === code) set[index - 1] = Math.min(set[index - 1], 2 * code + unknown);
    else if (code !== EMPTY) {
      for (let move = this.size++; move > index; move--) set[move] = set[move - 1];
      set[index] = 2 * code + unknown;
    }
  }

  /** The open set's code. */
  private close(): number {
    const { set, size, members } = this;
    const code = this.table.indexOf(this.bytes, 0, size * set.BYTES_PER_ELEMENT);
    this.size = 0;
    if (code < this.ends.length) return code;
    for (let at = 0; at < size; at++) if (set[at] % 2 === 0) members.push(set[at] >> 1);
    this.ends.push(members.length);
    for (let at = 0; at < size; at++) if (set[at] % 2 === 1) members.push(set[at] >> 1);
    this.starts.push(members.length);
    return code;
  }
}

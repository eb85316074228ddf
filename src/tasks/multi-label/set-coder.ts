import { GrowableArray } from '../../data/growable-array.js';
import { Interner } from '../../data/interner.js';
import { LIMITS } from '../../data/limits.js';
import { ABSENT, EMPTY } from '../../data/tally.js';
import type { Task, TaskSpec } from '../../data/task.js';
import type { LabelColumn } from '../../input/cells/label-column.js';
import type { AnswerCoder } from '../../input/coding/class-coder.js';
import { MultiLabel } from './counting.js';

/** Gives each different set of classes a code, with `EMPTY` for the empty one. */
export class SetCoder implements AnswerCoder {
  private readonly table = new Interner();
  private readonly starts = new GrowableArray(Uint32Array);
  private readonly members = new GrowableArray(Uint16Array);
  private readonly set = new Uint16Array(LIMITS.classes + 1);
  private readonly bytes = new Uint8Array(this.set.buffer);

  constructor(private readonly spec?: TaskSpec) {
    this.starts.push(0);
    this.codeOf(0);
  }

  truthCodes(column: LabelColumn, classes: number[]): Uint32Array {
    return this.predictionCodes(column, classes);
  }

  predictionCodes({ codes, sets }: LabelColumn, classes: number[]): Uint32Array {
    const { set } = this;
    const known = new Int32Array(sets ? sets.starts.length : classes.length).fill(ABSENT);
    const coded = new Uint32Array(codes.length);
    for (let row = 0; row < codes.length; row++) {
      const own = codes[row];
      if (known[own] === ABSENT) {
        let size = 0;
        for (let at = sets ? sets.starts[own] : own, end = sets ? sets.starts[own + 1] : own + 1; at < end; at++) {
          const code = classes[sets ? sets.members[at] : at];
          let place = size;
          while (place > 0 && set[place - 1] > code) place--;
          if (code === EMPTY || (place > 0 && set[place - 1] === code)) continue;
          for (let move = size++; move > place; move--) set[move] = set[move - 1];
          set[place] = code;
        }
        known[own] = this.codeOf(size);
      }
      coded[row] = known[own];
    }
    return coded;
  }

  task(size: number): Task {
    return new MultiLabel(size, this.starts.finish(), this.members.finish(), this.spec);
  }

  private codeOf(size: number): number {
    const code = this.table.placeOf(this.bytes, 0, 2 * size);
    if (code === this.starts.length - 1) {
      for (let place = 0; place < size; place++) this.members.push(this.set[place]);
      this.starts.push(this.members.length);
    }
    return code;
  }
}

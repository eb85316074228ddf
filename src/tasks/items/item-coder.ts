import type { Answers } from '../../data/answers.js';
import { EMPTY, GrowableArray, sameNumbers } from '../../data/rows.js';
import type { LabelColumn } from '../../input/cells/label-column.js';
import type { AnswerCoder } from '../../input/coding/class-coder.js';
import type { Items } from './items.js';

/** Gives each different list of items a code, with `EMPTY` for the empty one. */
export class ItemCoder implements AnswerCoder {
  private readonly starts = new GrowableArray(Uint32Array);
  private readonly classes = new GrowableArray(Uint16Array);
  private readonly details = new GrowableArray(Float64Array);
  private readonly truths: Uint32Array[] = [];
  /** Each code is under its list's hash, or under the next free number. */
  private readonly known = new Map<number, number>();

  constructor(
    private readonly width: number,
    private readonly answersOf: (size: number, items: Items, truths: Uint32Array[]) => Answers,
  ) {
    this.starts.extend(2);
  }

  truthCodes(column: LabelColumn, classes: number[]): Uint32Array {
    const codes = this.predictionCodes(column, classes);
    this.truths.push(codes);
    return codes;
  }

  /** An item whose label is mapped to nothing, or abstains, is left out. */
  predictionCodes({ codes, sets }: LabelColumn, classes: number[]): Uint32Array {
    const { width, details } = this;
    if (sets?.details?.width !== width) throw new Error('a column of items has no details');
    const { starts, members } = sets;
    const { values } = sets.details;
    const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
    // Growing leaves a copy behind, and room that is never filled costs nothing, so this makes room for a baseline too.
    if (details.length + values.length > details.data.length) details.reserve(3 * values.length);
    return Uint32Array.from(codes, (list) => {
      let hash = 0;
      for (let item = starts[list]; item < starts[list + 1]; item++) {
        if (classes[members[item]] === EMPTY) continue;
        this.classes.push(classes[members[item]]);
        hash = mixed(hash, classes[members[item]]);
        for (let at = item * width; at < (item + 1) * width; at++) {
          details.push(values[at]);
          hash = mixed(mixed(hash, words[2 * at]), words[2 * at + 1]);
        }
      }
      return this.endList(hash >> 1);
    });
  }

  answers(size: number): Answers {
    const { starts, classes, details, truths } = this;
    const items = { starts: starts.finish(), classes: classes.finish(), details: details.finish() };
    return this.answersOf(size, items, truths);
  }

  /** The code of the items that were added last. They are taken back if an earlier list has the same. */
  private endList(hash: number): number {
    const { starts, classes, details, width, known } = this;
    const first = starts.data[starts.length - 1];
    if (first === classes.length) return EMPTY;
    let key = hash;
    for (let code = known.get(key); code !== undefined; code = known.get(++key)) {
      const isSame = ({ data, length }: typeof classes | typeof details, each: number): boolean =>
        sameNumbers(
          data.subarray(starts.data[code] * each, starts.data[code + 1] * each),
          data.subarray(first * each, length),
        );
      if (!isSame(classes, 1) || !isSame(details, width)) continue;
      [classes.length, details.length] = [first, first * width];
      return code;
    }
    known.set(key, starts.length - 1);
    starts.push(classes.length);
    return starts.length - 2;
  }
}

const mixed = (hash: number, word: number): number => Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);

import { InputError } from '../text/errors.js';
import { whole } from '../text/text.js';
import { LIMITS } from './limits.js';

/** The code of an empty prediction. Classes have the codes from 1 on. */
export const EMPTY = 0;
/** The baseline prediction of a row that the baseline does not have. */
export const ABSENT = -1;

/** A code's label, or null for `EMPTY`. */
export function labelOf(code: number, names: string[]): string | null {
  return code === EMPTY ? null : names[code];
}

export interface Cell {
  truth: number;
  prediction: number;
  count: number;
}

export interface TallyCell extends Cell {
  baseline: number;
}

/** The counts above zero, sorted, so that nothing computed from them depends on the order of rows. */
export type Tally = TallyCell[];

export class TallyCounter {
  private readonly cells = new Map<number, TallyCell>();

  /** `size` is the number of codes, `EMPTY` included. */
  constructor(private readonly size: number) {}

  add(truth: number, prediction: number, baseline: number, count: number): void {
    const key = ((baseline + 1) * this.size + truth) * this.size + prediction;
    const cell = this.cells.get(key);
    if (cell) cell.count += count;
    else if (count > 0) this.open(key, { truth, prediction, baseline, count });
  }

  finish(): Tally {
    return [...this.cells.values()].sort(
      (a, b) => a.truth - b.truth || a.prediction - b.prediction || a.baseline - b.baseline,
    );
  }

  private open(key: number, cell: TallyCell): void {
    if (this.cells.size === LIMITS.tallyCells) {
      throw new InputError(
        `The rows hold over ${whole(LIMITS.tallyCells)} different combinations of truth and prediction, ` +
          'which is the limit. Merge classes with `label-map`, or evaluate a sample.',
      );
    }
    this.cells.set(key, cell);
  }
}

/** One model's confusion matrix, as its cells above zero. */
export function matrixOf(tally: Tally, model: 'prediction' | 'baseline', size: number): Cell[] {
  const counter = new TallyCounter(size);
  for (const cell of tally) counter.add(cell.truth, cell[model], ABSENT, cell.count);
  return counter.finish();
}

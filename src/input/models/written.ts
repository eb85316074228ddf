import type { Notice, SavedGate, Source } from '../../data/evidence.js';
import { InputError } from '../../text/errors.js';
import { quoteLong } from '../../text/text.js';
import type { BoundScores } from '../labels/score-classes.js';
import type { LabelColumn } from '../tables/cells.js';
import type { Ids } from '../tables/ids.js';

/** What a row is: one example, a group of them with a count, or a cell of a confusion matrix. */
export type Form = 'rows' | 'counts' | 'matrix';

/** One model's rows, lined up, with their labels still as they were written. */
export interface WrittenModel {
  shown: string;
  form: Form;
  ids: Ids | null;
  /** Only a baseline may lack it. */
  truth: LabelColumn | null;
  /** The truth came from a file of its own, which confirms that missing rows were removed on purpose. */
  separateTruth: boolean;
  prediction: LabelColumn;
  /** The baseline's predictions, where they stand beside the new ones. */
  previous: LabelColumn | null;
  /** Which rows `previous` has, when not all. */
  compared: LabelColumn | null;
  counts: Float64Array | null;
  scores: BoundScores | null;
  slices: [name: string, column: LabelColumn][];
  /** The positive class that the input itself implies. */
  positive?: string;
  savedGate?: SavedGate;
  sources: Source[];
  notices: Notice[];
}

export type Candidate = WrittenModel & { truth: LabelColumn };

/** A run of labels alone. */
export function plainRun(shown: string, truth: LabelColumn, prediction: LabelColumn): Candidate {
  const absent = { ids: null, previous: null, compared: null, counts: null, scores: null };
  return {
    shown,
    form: 'rows',
    truth,
    prediction,
    separateTruth: false,
    ...absent,
    slices: [],
    sources: [],
    notices: [],
  };
}

/** The number of examples that the rows stand for. */
export function sizeOf({ counts, prediction }: Pick<WrittenModel, 'counts' | 'prediction'>): number {
  return counts ? counts.reduce((sum, count) => sum + count, 0) : prediction.codes.length;
}

/** The size, which must be above zero and exact. `suspect` is what the error asks the user to check. */
export function checkedSize(run: Pick<WrittenModel, 'shown' | 'counts' | 'prediction'>, suspect: string): number {
  const rows = sizeOf(run);
  if (rows === 0 || !Number.isSafeInteger(rows)) {
    throw new InputError(`${quoteLong(run.shown)}: the counts add up to ${rows}. Check ${suspect}.`);
  }
  return rows;
}

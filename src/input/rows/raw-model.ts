import type { NumericColumn } from '../../data/dataset.js';
import type { SavedGate } from '../../data/provenance.js';
import { gather, sumOf } from '../../data/rows.js';
import type { Save, SourceFile } from '../../result/result.js';
import { InputError, type Notice, quoteLong } from '../../text/text.js';
import { type Ids, onlyCountRows } from '../cells/ids.js';
import { type LabelColumn, type RawSlice, takeCodes } from '../cells/label-column.js';
import { type Frame, type TestSetRole, take } from '../columns/roles.js';
import type { BoundScores } from '../labels/score-classes.js';
import type { Table } from '../tables/table.js';

/** What a row is: one example, several with a count, or a cell of a confusion matrix. */
export type RowForm = 'rows' | 'counts' | 'matrix';

export interface RawRun {
  prediction: LabelColumn;
  scores: BoundScores | null;
  numbers?: NumericColumn[];
  /** The table that it was read from. */
  table?: Table;
}

/** A table, and for each of the model's rows its own; null when they are in the same order. */
export interface AlignedTable {
  table: Table;
  order: Int32Array | null;
}

/** What a history knows of a model beside its predictions. */
export interface HistoryEntry {
  commit: string | null;
  /** The number of the save that first held it. */
  serial: number;
  /** The checks for which it no longer counts, because a later model lost to it and was merged all the same. */
  retired: string[];
}

/** An earlier model in a saved baseline, on that baseline's rows. */
export interface RawEarlierModel extends HistoryEntry {
  /** How many rows it had when it was first saved. */
  rows: number;
  runs: LabelColumn[];
  /** 1 for each row that it lacks. */
  absent: Uint8Array | null;
}

export interface RawHistory {
  saves: Save[];
  /** How many saves there have been. */
  serial: number;
  own: HistoryEntry;
  /** Oldest first. */
  earlier: RawEarlierModel[];
}

/** One model's rows, lined up, with their labels still as they were written. */
export interface RawModel extends Pick<Frame, 'ids' | TestSetRole> {
  shown: string;
  form: RowForm;
  /** Only a baseline may lack it. */
  truth?: LabelColumn;
  /** The truth came from a file of its own, which confirms that missing rows were removed on purpose. */
  separateTruth?: boolean;
  runs: RawRun[];
  /** The baseline's predictions for each run, where they stand beside the new ones. */
  inlineBaseline?: LabelColumn[];
  /** A number for each row's group. A saved baseline keeps these, and not the names. */
  groups?: Uint32Array;
  slices: RawSlice[];
  /** The positive class that the input itself implies. */
  positive?: string;
  /** `labels` lists the tags that its spans were written in, and not its classes. */
  labelsAreTags?: boolean;
  /** The tables of the truth and the first run. */
  origins: AlignedTable[];
  /** The rows as they were before `ignore-label`, and those of them that were kept. */
  unfiltered?: { ids?: Ids; rows: number; size: number; kept: Int32Array };
  savedGate?: SavedGate;
  history?: RawHistory;
  sources: SourceFile[];
  notices: Notice[];
}

export type Candidate = RawModel & { truth: LabelColumn };

export function rowsOf({ runs }: Pick<RawModel, 'runs'>): number {
  return runs[0].prediction.codes.length;
}

/** The number of examples that the rows stand for. */
export function sizeOf(model: Pick<RawModel, 'counts' | 'runs'>): number {
  return model.counts ? model.counts.reduce((sum, count) => sum + count, 0) : rowsOf(model);
}

/** The size, which must be above zero and exact. `suspect` is what the error asks the user to check. */
export function checkedSize(model: Pick<RawModel, 'shown' | 'counts' | 'runs'>, suspect: string): number {
  const rows = sizeOf(model);
  if (rows === 0 || !Number.isSafeInteger(rows))
    throw new InputError(`${quoteLong(model.shown)}: the counts add up to ${rows}. Check ${suspect}.`);
  return rows;
}

/** The model's rows at `order`. */
export function selectRows(model: RawModel, order: Int32Array): RawModel {
  const { ids, runs, inlineBaseline, groups, origins, history } = model;
  const taken = take(model, order);
  const takeAll = (columns: LabelColumn[]): LabelColumn[] => columns.map((column) => takeCodes(column, order));
  const takeEarlier = (earlier: RawEarlierModel): RawEarlierModel => ({
    ...earlier,
    runs: takeAll(earlier.runs),
    absent: earlier.absent && gather(earlier.absent, order),
  });
  return {
    ...taken,
    ids: ids && taken.ids && { ...taken.ids, wereCounter: onlyCountRows(ids) },
    runs: runs.map((run) => take(run, order)),
    inlineBaseline: inlineBaseline && takeAll(inlineBaseline),
    groups: groups && gather(groups, order),
    origins: origins.map(({ table, order: earlier }) => ({ table, order: earlier ? gather(earlier, order) : order })),
    history: history && { ...history, earlier: history.earlier.map(takeEarlier) },
  };
}

type Rewrite = (column: LabelColumn) => LabelColumn;

/** The model with its truth, its runs and its earlier models rewritten. */
export function withAnswers(model: RawModel, ofTruth: Rewrite, ofPrediction: Rewrite): RawModel {
  const { truth, runs, history } = model;
  return {
    ...model,
    truth: truth && ofTruth(truth),
    runs: runs.map((run) => ({ ...run, prediction: ofPrediction(run.prediction) })),
    history: history && {
      ...history,
      earlier: history.earlier.map((each) => ({ ...each, runs: each.runs.map(ofPrediction) })),
    },
  };
}

/** A spreadsheet's last row would double every total. */
export function refuseTotalRow({ truth, counts }: Candidate): void {
  const total = truth.values.findIndex((label) => /^\s*(grand )?total\s*$/i.test(label));
  if (!counts || total < 0) return;
  const inTotal = sumOf(counts.keys(), (row) => (truth.codes[row] === total ? counts[row] : 0));
  if (2 * inTotal === sumOf(counts, Number))
    throw new InputError(`${truth.places[total]}: this row is the total of the others. Remove it.`);
}

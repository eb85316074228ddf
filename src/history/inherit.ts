import { type Model, modelOf, type Predictions } from '../data/dataset.js';
import { ABSENT } from '../data/rows.js';
import type { EarlierModel } from '../gate/gate-input.js';
import type { LabelColumn } from '../input/cells/label-column.js';
import type { ClassCoder } from '../input/coding/class-coder.js';
import type { CodedModel, Pairing } from '../input/coding/pairing.js';
import { type HistoryEntry, type RawEarlierModel, type RawModel, rowsOf } from '../input/rows/raw-model.js';
import type { Save } from '../result/result.js';
import { InputError, type Notice, plural, unlessThrows } from '../text/text.js';

export const MOST_SAVES = 100;

/** With all that the next save needs of it. */
export type InheritedModel = EarlierModel & HistoryEntry & { written: LabelColumn[]; rows: number };

export interface History {
  saves: Save[];
  serial: number;
  /** Oldest first, and the baseline last. */
  models: InheritedModel[];
  notices: Notice[];
}

export type PairedModel = CodedModel & { pairing: Pairing };

/** Whether a model gives an earlier one's answers on every row that both have. Without `match`, it has today's rows. */
export function answerAlike(earlier: InheritedModel, { runs }: Model, match?: Int32Array): boolean {
  const agree = ({ labels }: Predictions, run: number): boolean =>
    earlier.match.every((theirs, row) => {
      const ours = match ? match[row] : row;
      return ours === ABSENT || theirs === ABSENT || labels[ours] === earlier.model.runs[run].labels[theirs];
    });
  return runs.length === earlier.model.runs.length && runs.every(agree);
}

function asEarlierModel({ model, written, pairing }: PairedModel, entry: HistoryEntry): InheritedModel | undefined {
  const match = pairing.match ?? pairing.sameTruth;
  if (!match || written.form !== 'rows') return undefined;
  const labels = written.runs.map(({ prediction }) => prediction);
  return { ...entry, model, match, isBaseline: false, written: labels, rows: rowsOf(written) };
}

function earlierOf({ runs, absent, ...rest }: RawEarlierModel, match: Int32Array, coder: ClassCoder): InheritedModel[] {
  const own = absent ? match.map((row) => (row === ABSENT || absent[row] ? ABSENT : row)) : match;
  if (own.reduce((shared, row) => shared + Number(row !== ABSENT), 0) * 2 < rest.rows) return [];
  const model = modelOf(runs.map((run) => ({ labels: coder.predictionCodes(run), scores: null })));
  return [{ ...rest, model, match: own, isBaseline: false, written: runs }];
}

/** The history that an ancestor holds, or else the baseline, with the baseline as its newest model. */
export function inheritHistory(
  baseline: PairedModel | undefined,
  { ancestor, commit }: { ancestor?: RawModel; commit?: { sha: string } },
  coder: ClassCoder,
  pair: (other: RawModel) => PairedModel,
): History {
  const [inherited, ofBaseline] = [ancestor?.history, baseline?.written.history];
  const { saves = [], serial = 0, earlier = [], own } = inherited ?? ofBaseline ?? {};
  // An ancestor that cannot be compared with must not stop the comparison with the baseline.
  const holder = ancestor && inherited ? unlessThrows(InputError, () => pair(ancestor)) : baseline;
  const match = holder?.pairing.match ?? holder?.pairing.sameTruth;
  const models = match ? earlier.flatMap((each) => earlierOf(each, match, coder)) : [];
  const lost = earlier.length - models.length;
  const message = `${plural(lost, 'earlier model')} cannot be paired with today's rows, so \`from best\` passes over ${lost === 1 ? 'it' : 'them'}.`;

  const saved = holder && own && asEarlierModel(holder, own);
  const entry = { commit: ofBaseline?.own.commit ?? commit?.sha ?? null, serial, retired: [] };
  const newest = baseline && asEarlierModel(baseline, entry);
  // A baseline that answers as the saved model does is that model.
  const isSaved = saved && newest && (!inherited || answerAlike(saved, newest.model, newest.match));
  if (saved && !isSaved) models.push(saved);
  if (newest) models.push({ ...newest, ...(isSaved && own), isBaseline: true });
  return {
    saves: [...saves, ...(inherited ? (ofBaseline?.saves ?? []) : [])].slice(-MOST_SAVES),
    serial,
    models,
    notices: lost > 0 ? [{ code: 'history-unpaired', message }] : [],
  };
}

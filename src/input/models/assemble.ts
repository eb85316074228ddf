import { areProbabilities } from '../../data/scores.js';
import type { Settings } from '../../options.js';
import { withoutFormulaGuard } from '../../store/formula-guard.js';
import { InputError } from '../../text/errors.js';
import { quoteLong } from '../../text/text.js';
import type { Naming } from '../labels/naming.js';
import { type BoundScores, bindScores, predictFromScores } from '../labels/score-classes.js';
import { joinTables, uniqueIds } from '../rows/join.js';
import type { LabelColumn } from '../tables/cells.js';
import { gather } from '../tables/growing.js';
import type { Table } from '../tables/table.js';
import type { Reading } from '../tables/threads.js';
import { type Candidate, checkedSize, type WrittenModel } from './written.js';

export interface ReadContext {
  settings: Settings;
  naming: Naming;
  /** `slice-by`, and the columns that rules name with `per`. */
  sliceColumns: string[];
  reading: Reading;
}

export type Tables = Partial<Record<'predictions' | 'truth' | 'scores', Table>>;

/** A table, and for each of the run's rows its own; null when they are in the same order. */
interface Aligned {
  table: Table;
  order: Int32Array | null;
}

/** Lines the tables up in the truth's order. With `candidate`, the run is its baseline. */
export function assembleRun(
  tables: Tables,
  { settings, naming, sliceColumns }: ReadContext,
  candidate?: Candidate,
): WrittenModel {
  const model = (tables.predictions ?? tables.scores) as Table;
  const toTruth = tables.truth && joinTables(tables.truth, model, ['truth', 'prediction']);
  const own: Aligned = { table: model, order: toTruth?.order ?? null };
  const aligned = [...(tables.truth ? [{ table: tables.truth, order: null }] : []), own];
  const notices = [...(toTruth?.notices ?? [])];

  let scoring = own;
  if (tables.scores && tables.scores !== model) {
    const toScores = joinTables(model, tables.scores, ['prediction', 'scores']);
    scoring = { table: tables.scores, order: toScores.order ? gather(toScores.order, own.order) : own.order };
    notices.push(...toScores.notices);
  }

  const withCounts = aligned.find(({ table }) => table.counts);
  const counts = withCounts?.table.counts ? gather(withCounts.table.counts, withCounts.order) : null;
  const labels = (pick: (table: Table) => LabelColumn | null | undefined, from = aligned): LabelColumn | null => {
    const holder = from.find(({ table }) => pick(table));
    const column = holder && pick(holder.table);
    if (!holder || !column) return null;
    const values = counts && !holder.table.saved ? column.values.map(withoutFormulaGuard) : column.values;
    return { ...column, values, codes: gather(column.codes, holder.order) };
  };
  const truth = labels((table) => table.truth);
  let prediction = labels((table) => table.prediction);

  const scores = scoresOf(scoring, (truth ?? candidate?.truth)?.values ?? [], prediction?.values ?? [], naming);
  if (scores && counts) throw new InputError('Scores cannot be combined with `count-column`. Remove one of the two.');
  const threshold = model.saved ? undefined : settings.decisionThreshold;
  if (scores && (!prediction || threshold !== undefined)) {
    if (prediction && !candidate) {
      notices.push({
        code: 'decision-threshold',
        message: `Predictions come from the scores at \`decision-threshold\` ${threshold}, not from the prediction column.`,
      });
    }
    prediction = predictFromScores(scores, threshold, naming, scoring.table.shown);
  }
  if (!prediction)
    throw new InputError(`${quoteLong(model.shown)} holds neither predictions nor scores. Set \`prediction-column\`.`);

  const rows = checkedSize({ shown: model.shown, counts, prediction }, '`count-column`');
  const source = (role: string, { shown, chosen }: Table, how = ''): WrittenModel['sources'][number] => ({
    role: candidate ? `baseline${role === 'predictions' ? '' : ` ${role}`}` : role,
    path: shown,
    rows,
    columns: chosen + how,
  });
  return {
    shown: model.shown,
    form: model.saved?.form ?? (counts ? 'counts' : 'rows'),
    ids: aligned.map(({ table, order }) => (order ? null : uniqueIds(table))).find(Boolean) ?? null,
    truth,
    separateTruth: tables.truth !== undefined,
    prediction,
    previous: labels((table) => table.previous),
    compared: labels((table) => table.compared),
    counts,
    scores,
    slices: sliceColumns.flatMap((name) => {
      const column = labels((table) => table.slices.find(([found]) => found === name)?.[1]);
      return column ? [[name, column]] : [];
    }),
    savedGate: model.saved?.gate,
    sources: Object.entries(tables).map(([part, table]) =>
      source(part, table, part === 'truth' ? `, paired by ${toTruth?.by}` : ''),
    ),
    notices,
  };
}

function scoresOf({ table, order }: Aligned, truth: string[], predicted: string[], naming: Naming): BoundScores | null {
  if (!table.scores) return null;
  const { width } = table.scores;
  const values = gather(table.scores.values, order, width);
  const labels = table.saved?.scores;
  if (!labels) return bindScores({ ...table.scores, values }, truth, predicted, naming, table.shown);
  if (labels.length !== Math.max(2, width))
    throw new InputError(`${quoteLong(table.shown)}: the saved scores are corrupt. Save the baseline again.`);
  return { labels, width, values, probabilities: areProbabilities(values, width) };
}

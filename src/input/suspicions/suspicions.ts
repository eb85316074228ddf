import { comparesNumbers } from '../../data/conditions.js';
import { normaliseLabel } from '../../data/labels.js';
import { LIMITS } from '../../data/limits.js';
import { sumOf } from '../../data/rows.js';
import { isCount } from '../../formats/column-names.js';
import { areTags } from '../../formats/text/conll-layout.js';
import { parseDecimal } from '../../text/numbers.js';
import { InputError, type Notice, plainName, quote, quoteLong } from '../../text/text.js';
import { DecimalMarks } from '../cells/decimal-marks.js';
import { idAt } from '../cells/ids.js';
import { classOf, isIgnored, mentionedLabels } from '../labels/label-options.js';
import type { ReadContext } from '../models/task-reader.js';
import type { RawModel } from '../rows/raw-model.js';
import { placeOfRow, scanColumns, type Table } from '../tables/table.js';
import { pooledRows } from './pooled-rows.js';

type TableFacts = Pick<ReadContext, 'labelOptions' | 'candidate'> & { model: RawModel; tables: Table[] };

type Messages = string[] | string | false | null | undefined;

const ANSWERS = ['truth', 'prediction'] as const;
const COUNT_LIKE =
  /^(n|num|number|nrows|numrows|rowcount|nobs|nsamples|counts|total|frequency|cases|size|support|tally)$/;
const SUMMARY = /^\s*((grand )?total|sum|mean|average)\s*$/i;
/** A spreadsheet rounds what it shows. */
const ROUNDING = 0.01;

function refuse(message: string): never {
  throw new InputError(message);
}

/** A model's own numbers, and answers that are numbers. */
const numbersIn = ({ numbers = [], truth, prediction }: Table): Float64Array[] =>
  [...numbers.map(({ values }) => values), truth?.numbers, prediction?.numbers].filter((each) => each !== undefined);

function noPairRepeats({ truth, runs, slices, inlineBaseline = [] }: RawModel): boolean {
  if (!truth || truth.sets || truth.numbers || truth.codes.length > LIMITS.sliceValues) return false;
  const columns = [truth, runs[0].prediction, ...inlineBaseline, ...slices];
  const pairs = Array.from(truth.codes, (_, row) => columns.map(({ codes }) => codes[row]).join());
  return new Set(pairs).size === pairs.length;
}

/** The first cell of each column of labels, in the files whose first line may be a header or data. */
function firstCells({ parts, choice, ids, ...table }: Table): Record<'shown' | 'role' | 'header' | 'text', string>[] {
  return parts.flatMap(({ file: { shown }, header, columns, firstRow }) => {
    // An id with a digit in it is no column name.
    const isData = header === 'none' && ids && /\d/.test(idAt(ids, firstRow));
    if (header === 'certain' || header === 'unnamed' || isData) return [];
    return ANSWERS.flatMap((role) => {
      const [column, chosen] = [table[role], choice.roles[role][0]];
      if (!column || !chosen) return [];
      const text = header === 'none' ? column.values[column.codes[firstRow]] : columns[chosen.column];
      return { shown, role, header, text: normaliseLabel(text ?? '') };
    });
  });
}

/** Makes sure that no header was counted as a row, and no row dropped as a header, in silence. */
function firstLines({ tables, labelOptions, candidate }: TableFacts): string[] {
  const { hints, extract } = tables[0].request;
  const cells = hints.holdsLists ? [] : tables.flatMap(firstCells);
  if (cells.length === 0) return [];
  const knownLabels = [...mentionedLabels(labelOptions), ...(candidate?.truth?.values ?? [])];
  const rowsWith = new Map(knownLabels.map((label) => [label, Infinity]));
  const count = (label: string, rows: number): unknown => rowsWith.set(label, (rowsWith.get(label) ?? 0) + rows);
  for (const { values, codes } of tables.flatMap((table) => ANSWERS.flatMap((role) => table[role] ?? []))) {
    const rows = new Uint32Array(values.length);
    for (let row = 0; row < codes.length; row++) rows[codes[row]]++;
    for (const [code, value] of values.entries()) count(normaliseLabel(value), rows[code]);
  }
  for (const { text, header } of cells) if (header === 'none') count(text, -1);

  for (const { shown, role, text, header } of cells) {
    const isAnswer = role === 'prediction' && header === 'none' && extract !== undefined;
    const isLabel = isAnswer || Boolean(rowsWith.get(text)) || text === '' || parseDecimal(text) !== null;
    if (isLabel !== (header === 'none'))
      throw new InputError(
        `${quoteLong(shown)}, first line: ${quote(text)} could be a header or a label. ` +
          `If it is a header, set ${quote(`${role}-column: ${text}`)}. If it is a label, add a header line ${quote(role)} above it.`,
      );
  }
  // Where only one file has it, the lengths differ, which is an error of its own.
  if (cells.length > 1 && cells.every(({ text, shown }) => text === '0' && shown.endsWith('.csv')))
    return [
      'The files start with `0`, which is counted as a row. If it is the header that pandas gives an unnamed series, write them with `header=False`.',
    ];
  return cells
    .filter(({ header }) => header === 'guessed')
    .map(({ shown, text }) => `${quoteLong(shown)}: ${quote(text)} is read as a header, since no row has that label.`);
}

/**
 * Each way to misread a file that no guard would stop, mostly because the baseline is misread alike.
 * An entry gives its notices, and throws where no reading is safe.
 */
const SUSPICIONS: Record<string, (facts: TableFacts) => Messages | Promise<Messages>> = {
  'first-line': firstLines,

  'truth-as-prediction': ({ tables }) => {
    const sourceOf = ({ request, choice: { roles, labelsAre } }: Table, role: 'truth' | 'prediction'): string =>
      JSON.stringify([request.files, roles[labelsAre === role ? 'labels' : role].map(({ column }) => column)]);
    const truth = tables.find((table) => table.request.kind === 'truth' && table.truth);
    if (!truth || !tables.some((table) => sourceOf(table, 'prediction') === sourceOf(truth, 'truth'))) return null;
    return refuse(
      `${quoteLong(truth.shown)}: the same column is read as the truth and as the prediction. Point \`predictions\` at the model's output, or set \`prediction-column\`.`,
    );
  },

  'unread-counts': ({ model, tables }) => {
    const table = tables.find(({ truth }) => truth);
    if (!table || (table.ids && table.ids.kind !== 'index') || table.request.given.counts.length) return null;
    const named = Object.values(table.request.given).flat().map(plainName);
    const name = table.choice.spare
      .filter((each) => !named.includes(plainName(each)))
      .find((each) => isCount(each) || (COUNT_LIKE.test(plainName(each)) && noPairRepeats(model)));
    if (name === undefined) return null;
    return refuse(
      `${quoteLong(table.shown)}: the column ${quote(name)} may say how many examples each row stands for. Set ${quote(`count-column: ${name}`)} if so, and \`count-column: none\` if not.`,
    );
  },

  thousands: async ({ tables }) => {
    for (const table of tables.filter(({ parts }) => parts.some(({ decimalComma }) => decimalComma))) {
      const { numbers, weights, numericColumns, conditions, truth, prediction, baseline, scores } = table.choice.roles;
      const ordered = table.request.keepRows.conditions.filter(comparesNumbers).map(({ column }) => column);
      const answers = (table.truth ?? table.prediction)?.numbers ? [truth, prediction, baseline] : [];
      const chosen = [numbers, weights, numericColumns, conditions.filter(({ name }) => ordered.includes(name))];
      const judged = [...chosen, ...answers].flat();
      if (judged.length === 0) continue;
      const names = [...judged, ...scores.slice(0, 1)].map(({ column }) => table.columns[column]);
      const marks = new DecimalMarks();
      await scanColumns(table, names, (cells, row) => marks.add(cells, () => placeOfRow(table, row)));
      marks.refuseDoubtful();
    }
    return null;
  },

  // In a file of one column, a missing number leaves a blank line.
  'blank-line': ({ tables }) => {
    for (const table of tables.filter((each) => numbersIn(each).length > 0))
      for (const { firstRow, notes } of table.parts)
        for (const row of notes?.blanksBefore ?? [])
          refuse(
            `${placeOfRow(table, Math.min(firstRow + row, table.rows - 1))}: the line before this one is blank, so a number may be missing. Write a number or \`NaN\` there, or remove the line.`,
          );
    return null;
  },

  'summary-row': ({ tables }) => {
    const sumsUp = (values: Float64Array): boolean => {
      const [last, others] = [values[values.length - 1], values.subarray(0, -1).filter(Number.isFinite)];
      const sum = sumOf(others, Number);
      return [sum, sum / others.length].some((summary) => Math.abs(last - summary) <= ROUNDING * Math.abs(summary));
    };
    const table = tables.find(
      (each) => each.ids && SUMMARY.test(idAt(each.ids, each.rows - 1)) && numbersIn(each).some(sumsUp),
    );
    return table && refuse(`${placeOfRow(table, table.rows - 1)}: this row sums up the others. Remove it.`);
  },

  // A baseline most often repeats the same rows, which need not be said twice.
  'pooled-rows': ({ model, candidate }) => {
    const [message] = model.origins.flatMap((origin) => pooledRows(origin, model));
    return !candidate?.notices.some(({ code }) => code === 'pooled-rows') && message;
  },

  'looks-like-spans': ({ model: { truth }, tables, labelOptions, candidate }) =>
    !candidate &&
    !tables[0].request.hints.tagColumns &&
    areTags(truth?.values.map((raw) => classOf(raw, labelOptions)) ?? []) &&
    'The labels are tags such as `B-PER`, and each is counted as a class, so the figures say little about whole entities. To gate those, set `task: spans`, and give CoNLL columns or a list of tags for each sentence.',

  padding: ({ model: { truth }, labelOptions, candidate }) =>
    !candidate &&
    !truth?.isOrdered &&
    truth?.values.some((raw) => classOf(raw, labelOptions) === '-100' && !isIgnored(raw, labelOptions)) &&
    !labelOptions.declared?.includes('-100') &&
    'The true label `-100` is counted as a class. If it marks padding, set `ignore-label: -100`.',

  'bare-na': ({ tables, labelOptions }) => {
    const isSettled = mentionedLabels(labelOptions).includes('NA') || labelOptions.abstentions.has('na');
    const holdsNA = ({ truth, prediction }: Table): boolean =>
      [truth, prediction].some((column) => column?.values.includes('NA'));
    const table =
      !isSettled && tables.find((each) => each.parts.some(({ notes }) => notes?.hasBareNA) && holdsNA(each));
    return (
      table &&
      `${quoteLong(table.shown)}: \`NA\` is counted as a class, but without quotes it is how R writes a missing value. Set \`ignore-label: NA\` for a missing truth, and \`abstain: NA\` for a missing prediction.`
    );
  },
};

export async function tableSuspicions(facts: TableFacts): Promise<Notice[]> {
  const notices: Notice[] = [];
  for (const [code, judge] of Object.entries(SUSPICIONS))
    for (const message of [(await judge(facts)) || []].flat()) notices.push({ code, message });
  return notices;
}

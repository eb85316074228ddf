import type { NumericColumn } from '../../data/dataset.js';
import { LIMITS } from '../../data/limits.js';
import { gather } from '../../data/rows.js';
import { mayNameExample, mayNameSubset } from '../../formats/column-names.js';
import type { OptionName } from '../../options.js';
import { quote } from '../../text/text.js';
import type { ColumnBuilder, Reading } from '../cells/answer-format.js';
import { countOf, type Order, weightOf } from '../cells/cells.js';
import { IdBuilder, type Ids, takeIds } from '../cells/ids.js';
import { LabelBuilder, type LabelColumn, takeCodes } from '../cells/label-column.js';
import { modelNumbers, numberBuilder, orderedNumbers } from '../cells/number-columns.js';
import { ScoreBuilder } from '../cells/score-columns.js';
import { SearchedColumnBuilder } from '../cells/searched-column.js';

/** What a file is given as. */
export type FileKind = 'predictions' | 'truth' | 'scores' | 'baseline';

export interface Role {
  /** The files in which an option may name it. */
  files: readonly FileKind[];
  /** The option that names its columns. */
  option?: OptionName;
  /** What names its columns, for a message, where that is more than the option. */
  namedBy?: string;
  /** Without one, its cells are read only when they are needed. Columns are plain data, so that they can come from a thread. */
  builder?: (reading: Reading) => ColumnBuilder<unknown>;
  /** `each` of its columns is kept by itself under its name, or they make one column `together`. Else it has one. */
  several?: 'each' | 'together';
  /** It describes the test set, so the truth's file gives it, or else the first run. */
  ofTestSet?: boolean;
  /** Any one of the files may hold it, so its absence is judged once all are read. */
  anyFile?: boolean;
  /** It may name a column that has another role too. */
  shares?: boolean;
  /** It takes some spare columns by their names, only to look for pooled rows, and drops any that does not suit it. */
  watches?: { most: number; names: (name: string) => boolean };
  /** What the report's footer calls it. */
  word?: string;
}

const MODEL = ['predictions', 'baseline'] as const;
const ROWS = [...MODEL, 'truth'] as const;
const ALL = [...ROWS, 'scores'] as const;
const TODAY = ['predictions', 'truth'] as const;
const DESCRIBES = { ofTestSet: true, anyFile: true, shares: true } as const;
const LONGEST_KEY = 500;
const NO_ID = 'the id is empty. Give every row an id, or set `id-column: none`.';
const NO_GROUP =
  'the group is empty. Give every row a group. A row that belongs with no other needs a group name of its own.';

const ids = ({ name, idKind, likelyRows }: Reading): IdBuilder =>
  new IdBuilder(name, idKind, likelyRows, (length) => length === 0 && idKind === 'id' && NO_ID);
const groupNames = ({ name, likelyRows }: Reading): IdBuilder =>
  new IdBuilder(name, 'id', likelyRows, (length) => length === 0 && NO_GROUP);
const keys = ({ name }: Reading): IdBuilder =>
  new IdBuilder(name, 'guess', 0, (length) => (length === 0 || length > LONGEST_KEY) && 'this is no key');
// A count is checked as it is written, since `1.000` may be a thousand.
const counts = ({ decimalComma }: Reading): ColumnBuilder<Float64Array> =>
  numberBuilder((cell) => countOf(cell, decimalComma), Infinity);
const weights = ({ decimalComma }: Reading): ColumnBuilder<Float64Array> =>
  numberBuilder((cell) => weightOf(cell, decimalComma), 0);

/** A column of 0s and 1s for each label. */
function flags({ answers, labelsAre, names }: Reading): ColumnBuilder<LabelColumn> {
  const builder = answers(labelsAre ?? 'truth');
  return { push: (cells: unknown[]) => builder.pushFlags?.(cells, names), finish: () => builder.finish() };
}

// biome-ignore format: an entry reads best on one line
const TABLE = {
  ids: { option: 'id-column', files: ALL, builder: ids, anyFile: true, word: 'id' },
  truth: { option: 'truth-column', files: ROWS, builder: ({ answers }) => answers('truth'), ofTestSet: true, word: 'truth' },
  prediction: { option: 'prediction-column', files: MODEL, builder: ({ answers }) => answers('prediction'), word: 'prediction' },
  /** Once read, these are the truth or the prediction. */
  labels: { option: 'label-columns', files: ROWS, builder: flags, several: 'together', anyFile: true, word: 'labels' },
  baseline: { option: 'baseline-column', files: ['predictions'], builder: ({ answers }) => answers('baseline prediction'), word: 'baseline' },
  /** In saved counts: whether the baseline has the row. */
  compared: { files: ['predictions'], builder: ({ place }) => new LabelBuilder('`in_baseline` column', place), ofTestSet: true },
  counts: { option: 'count-column', files: ALL, builder: counts, ofTestSet: true, anyFile: true, word: 'count' },
  weights: { option: 'weight-column', files: ROWS, builder: weights, ...DESCRIBES, word: 'weight' },
  groupNames: { option: 'group-column', files: ROWS, builder: groupNames, ...DESCRIBES, word: 'group' },
  run: { option: 'run-column', files: [...MODEL, 'scores'], builder: ({ place }) => new LabelBuilder('run', place, LIMITS.runs), word: 'run' },
  scores: { option: 'score-columns', files: [...MODEL, 'scores'], builder: (reading) => new ScoreBuilder(reading), several: 'together', word: 'scores' },
  /** A list of class names beside a list of scores. It is found by what it holds, and read with the scores. */
  scoreNames: { files: [], word: 'their names' },
  /** The columns that rules such as `mean[cost]` name. */
  numbers: { namedBy: 'a rule', files: MODEL, builder: modelNumbers, several: 'each', anyFile: true, shares: true, word: 'numbers' },
  slices: { namedBy: '`slice-by` or `per` or `where`', files: ROWS, builder: ({ name, place }) => new LabelBuilder(`slice ${quote(name)}`, place, LIMITS.sliceValues), several: 'each', ...DESCRIBES, word: 'slices' },
  numericColumns: { namedBy: '`bands` or `where`', files: ROWS, builder: orderedNumbers, several: 'each', ...DESCRIBES },
  searched: { option: 'find-slices', files: TODAY, builder: (reading) => new SearchedColumnBuilder(reading), several: 'each', ...DESCRIBES },
  conditions: { namedBy: '`keep-rows`', files: ALL, anyFile: true, shares: true, word: 'rows chosen by' },
  model: { option: 'model-column', files: ALL, anyFile: true, shares: true },
  shownColumns: { option: 'show-columns', files: TODAY, anyFile: true, shares: true },
  possibleKeys: { files: [], builder: keys, several: 'each', watches: { most: 3, names: mayNameExample } },
  possibleSubsets: { files: [], builder: ({ name, place }) => new LabelBuilder(name, place, LIMITS.runs), several: 'each', watches: { most: 12, names: mayNameSubset } },
} as const satisfies Record<string, Role>;

export type RoleName = keyof typeof TABLE;

/** Each role that a column can have. Options, reading, lining up and `take` all go by this table. */
export const ROLES: Record<RoleName, Role> = TABLE;
export const ROLE_NAMES = Object.keys(TABLE) as RoleName[];

type Named<Column> = Column extends Float64Array ? NumericColumn : Column & { name: string };
type ColumnOf<Entry> = Entry extends { builder(reading: Reading): { finish(): infer Column } }
  ? Entry extends { several: 'each' }
    ? Named<NonNullable<Column>>[]
    : Column
  : never;

/** Columns that have the same rows, by role. */
export type Frame = { -readonly [Name in RoleName]?: ColumnOf<(typeof TABLE)[Name]> };

/** The roles that describe the test set. */
export type TestSetRole = {
  [Name in RoleName]: (typeof TABLE)[Name] extends { ofTestSet: true } ? Name : never;
}[RoleName];

/** What names a role's columns, for a message. */
export const namerOf = (role: RoleName): string => ROLES[role].namedBy ?? quote(ROLES[role].option ?? role);

/** The columns of saved counts, which come with `count-column`. */
export const COUNTS_COLUMNS = { baseline: 'baseline', compared: 'in_baseline', weights: 'weight_of_each' } as const;

export type Column = Float64Array | Ids | LabelColumn | { width?: number; values: Float64Array };

export function takeColumn(column: Column, rows: Order): Column {
  if (column instanceof Float64Array) return gather(column, rows);
  if ('hashes' in column) return takeIds(column, rows);
  return 'codes' in column ? takeCodes(column, rows) : { ...column, values: gather(column.values, rows, column.width) };
}

/** The frame with only `rows`, in that order. What is no column of a role stays as it is. */
export function take<Frame extends Partial<Record<RoleName, unknown>>>(frame: Frame, rows: Order): Frame {
  const taken = ROLE_NAMES.filter((role) => rows && frame[role]).map((role) => {
    const held = frame[role] as Column | Column[];
    return [role, Array.isArray(held) ? held.map((column) => takeColumn(column, rows)) : takeColumn(held, rows)];
  });
  return { ...frame, ...Object.fromEntries(taken) };
}

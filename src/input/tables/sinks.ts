import { GrowableArray } from '../../data/growable-array.js';
import { LIMITS } from '../../data/limits.js';
import type { Notice } from '../../data/notice.js';
import { type Cells, isNumbered, type Reader } from '../../formats/reader.js';
import { quote } from '../../text/text.js';
import type { AnswerBuilder, AnswerFormat, LabelForm, Place } from '../cells/answer-format.js';
import { BadValue, countOf, weightOf } from '../cells/cells.js';
import { IdBuilder, type Ids } from '../cells/ids.js';
import type { RawSlice } from '../cells/label-column.js';
import { LabelBuilder, type LabelColumn } from '../cells/label-column.js';
import type { RawNumbers } from '../cells/number-columns.js';
import { orderedNumberOf, rowNumberOf, ScoreBuilder, type ScoreColumns } from '../cells/number-columns.js';
import { SearchedColumnBuilder } from '../cells/searched-column.js';
import type { ColumnChoice } from '../columns/assignment.js';
import { ROLE_NAMES, type RoleName } from '../columns/roles.js';

/** The chosen columns of a table, by role. */
export interface Columns {
  ids?: Ids;
  truth?: LabelColumn;
  prediction?: LabelColumn;
  baseline?: LabelColumn;
  compared?: LabelColumn;
  run?: LabelColumn;
  counts?: Float64Array;
  weights?: Float64Array;
  groups?: Ids;
  scores?: ScoreColumns;
  slices: RawSlice[];
  watchedKeys: Ids[];
  watchedParts: RawSlice[];
  notices: Notice[];
  numbers: RawNumbers[];
  numericColumns: RawNumbers[];
  searched: (RawSlice | RawNumbers)[];
}

/** The part of a table that is being read. */
export interface Part {
  choice: ColumnChoice;
  reader: Reader;
}

/** Fills one of the `Columns`: a row at a time, or a batch where that is quicker. */
export interface Sink {
  /** The reader's columns that it reads. */
  reads: (choice: ColumnChoice) => number[];
  push: (values: unknown[], columns: number[], part: Part) => void;
  pushAll?: (cells: Cells, rows: number, part: Part) => void;
  /** Says how many times the rows so far there are likely to be. */
  expect?: (times: number) => void;
  /** It takes a number in place of its text. */
  isNumeric?: boolean;
  finish: (into: Columns) => void;
}

const columnsIn =
  (role: RoleName) =>
  (choice: ColumnChoice): number[] =>
    choice.roles[role].map(({ column }) => column);

function labelSink(
  reads: Sink['reads'],
  builder: AnswerBuilder,
  keep: (into: Columns, column: LabelColumn) => void,
): Sink {
  return {
    reads,
    push: (values, columns) => builder.push(values[columns[0]]),
    pushAll: builder.pushAll?.bind(builder),
    expect: (times) => builder.expect?.(times),
    finish: (into) => {
      keep(into, builder.finish());
      into.notices.push(...(builder.notices?.() ?? []));
    },
  };
}

function idSink(role: 'id' | 'group', { choice }: Part): Sink {
  const builder = new IdBuilder();
  const refuseEmpty = (length: number, { choice: { idKind } }: Part): void => {
    if (length === 0 && role === 'group')
      throw new BadValue(
        'the group is empty. Give every row a group. A row that belongs with no other needs a group name of its own.',
      );
    if (length === 0 && idKind === 'id')
      throw new BadValue('the id is empty. Give every row an id, or set `id-column: none`.');
  };
  return {
    reads: columnsIn(role),
    push: (values, columns, part) => refuseEmpty(builder.push(values[columns[0]]), part),
    pushAll: (cells, rows, part) => refuseEmpty(builder.pushAll(cells, rows), part),
    expect: (times) => builder.expect(times),
    finish: (into) => {
      into[role === 'id' ? 'ids' : 'groups'] = builder.finish(choice.idKind, choice.roles[role][0].name);
    },
  };
}

function numberSink(
  reads: Sink['reads'],
  read: (value: unknown, decimalComma: boolean) => number,
  keep: (into: Columns, numbers: Float64Array) => void,
): Sink {
  const numbers = new GrowableArray(Float64Array);
  return {
    reads,
    // A count is checked as it is written, since `1.000` may be a thousand.
    isNumeric: read !== countOf,
    push: (values, columns, { reader }) => numbers.push(read(values[columns[0]], reader.decimalComma ?? false)),
    expect: (times) => numbers.expect(times),
    finish: (into) => keep(into, numbers.finish()),
  };
}

function searchedSink(name: string, index: number, { reader, choice: { roles } }: Part, isNamed: boolean): Sink {
  const builder = new SearchedColumnBuilder(name, reader.decimalComma ?? false, roles.count.length > 0);
  return {
    reads: (choice) => [choice.roles.searched[index].column],
    push: (values, columns) => builder.pushAll({ values: [values[columns[0]]] }, 1),
    pushAll: (cells, rows) => builder.pushAll(cells, rows),
    finish: (into) => {
      const [column] = builder.finish();
      const message = `\`find-slices\` passes over ${quote(name)}, which holds ids, lists or a single value. If it holds numbers, write them with no unit and no separator of thousands.`;
      if (column) into.searched.push(column);
      else if (isNamed) into.notices.push({ code: 'unsearched-column', message });
    },
  };
}

function scoreSink({ choice, reader }: Part): Sink {
  const builder = new ScoreBuilder(choice.roles.scoreNames.length > 0);
  let current: Reader | undefined;
  return {
    reads: (each) => [...columnsIn('scores')(each), ...columnsIn('scoreNames')(each)],
    isNumeric: true,
    push: (values, columns, part) => {
      builder.push(values, columns, part.reader.decimalComma ?? false);
      if (current !== part.reader) builder.expect(part.reader.rows ?? 0);
      current = part.reader;
    },
    finish: (into) => {
      into.scores = builder.finish(isNumbered(reader) ? [] : choice.roles.scores.map(({ name }) => name));
    },
  };
}

function flagSink({ choice }: Part, role: 'truth' | 'prediction', builder: AnswerBuilder): Sink {
  const names = choice.roles.labels.map(({ name }) => name);
  return {
    reads: columnsIn('labels'),
    isNumeric: true,
    push: (values, columns) =>
      builder.pushFlags?.(
        columns.map((column) => values[column]),
        names,
      ),
    finish: (into) => {
      into[role] = builder.finish();
    },
  };
}

/** A sink for each role that the first part has. */
export function sinksFor(
  first: Part,
  form: LabelForm & { mayBeEmpty: string[]; given: { searched?: string[] } },
  task: AnswerFormat,
  place: Place,
): Sink[] {
  const { roles, labelsAre } = first.choice;
  const single = (role: 'truth' | 'prediction' | 'baseline' | 'compared' | 'run', builder: AnswerBuilder): Sink =>
    labelSink(columnsIn(role), builder, (into, column) => {
      into[role] = column;
    });
  const answers = (what: string): AnswerBuilder => task.answerBuilder(what, place, form);
  const makers: Record<RoleName, () => Sink | Sink[]> = {
    id: () => idSink('id', first),
    truth: () => single('truth', answers('truth')),
    prediction: () => single('prediction', answers('prediction')),
    labels: () => (labelsAre ? flagSink(first, labelsAre, answers(labelsAre)) : []),
    baseline: () => single('baseline', answers('baseline prediction')),
    compared: () => single('compared', new LabelBuilder('`in_baseline` column', place)),
    count: () => numberSink(columnsIn('count'), countOf, (into, counts) => Object.assign(into, { counts })),
    weight: () => numberSink(columnsIn('weight'), weightOf, (into, weights) => Object.assign(into, { weights })),
    numbers: () =>
      roles.numbers.map(({ name }, index) =>
        numberSink(
          (choice) => [choice.roles.numbers[index].column],
          (value, decimalComma) => rowNumberOf(value, name, decimalComma),
          (into, values) => into.numbers.push({ name, width: 1, values }),
        ),
      ),
    group: () => idSink('group', first),
    run: () => single('run', new LabelBuilder('run', place, LIMITS.runs)),
    scores: () => scoreSink(first),
    scoreNames: () => [],
    conditions: () => [],
    slices: () =>
      roles.slices.map(({ name }, index) =>
        labelSink(
          (choice) => [choice.roles.slices[index].column],
          new LabelBuilder(`slice ${quote(name)}`, place, LIMITS.sliceValues),
          (into, column) => into.slices.push({ ...column, name }),
        ),
      ),
    numeric: () =>
      roles.numeric.map(({ name }, index) =>
        numberSink(
          (choice) => [choice.roles.numeric[index].column],
          (value, decimalComma) => orderedNumberOf(value, name, decimalComma, form.mayBeEmpty.includes(name)),
          (into, values) => into.numericColumns.push({ name, width: 1, values }),
        ),
      ),
    searched: () =>
      roles.searched.map(({ name }, index) =>
        searchedSink(name, index, first, form.given.searched?.includes(name) ?? false),
      ),
    // Only the example rows' text is ever held, so it is read once they are known.
    shown: () => [],
  };
  return ROLE_NAMES.flatMap((role) => (roles[role].length > 0 ? makers[role]() : []));
}

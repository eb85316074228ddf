import { LIMITS } from '../../data/limits.js';
import { GrowableArray } from '../../data/rows.js';
import { fileError } from '../../formats/files.js';
import { type Batch, cellAt, isNumbered, type Reader } from '../../formats/reader.js';
import { formatCount, InputError, type Notice, quote, quoteLong } from '../../text/text.js';
import type { AnswerBuilder, AnswerFormat, ColumnBuilder } from '../cells/answer-format.js';
import { BadValue, placed, readAt } from '../cells/cells.js';
import { withExtract } from '../cells/extract.js';
import { quickNumber } from '../cells/number-columns.js';
import type { ColumnChoice } from '../columns/assignment.js';
import { chooseColumns } from '../columns/choose.js';
import { type Frame, ROLE_NAMES, ROLES, type RoleName } from '../columns/roles.js';
import { openTable } from './open-table.js';
import { RowFilter } from './row-filter.js';
import type { Table, TablePart, TableRequest } from './table.js';
import { placeAt, type TableFile } from './table-file.js';

export type Progress = (shown: string, rows: number) => void;

const PROGRESS_ROWS = 2 ** 17;
/** Later rows may be a little more than the first suggest. */
const SPARE_ROOM = 1.1;
const TOO_MANY_ROWS = `there are over ${formatCount(LIMITS.rows)} rows, which is the limit. Split the rows into shards, evaluate each with \`save-counts\`, and gate the saved counts together.`;

export async function readTable(request: TableRequest, task: AnswerFormat, progress?: Progress): Promise<Table> {
  const filter = new RowFilter(request.keepRows);
  let builder: TableBuilder | undefined;
  for (const file of request.files) {
    const whole = await openTable(file, request.hints);
    if (!whole || whole.rows === 0) continue;
    // Choosing the columns may look at the first rows, which the table's own filter must not count.
    const preview = new RowFilter({ conditions: request.keepRows.conditions }).apply(whole, file);
    const choice = await chooseColumns(file, preview, request);
    const reader = filter.apply(whole, file);
    builder ??= new TableBuilder(request, task, reader, choice, progress);
    try {
      await builder.readPart(file, reader, choice);
    } catch (error) {
      // A binary format may be unable to decode a column that is only watched.
      const isWatching = ROLE_NAMES.some((role) => ROLES[role].watches && choice.roles[role].length > 0);
      if (isWatching && reader.unit === 'row') return readTable({ ...request, watchesNone: true }, task, progress);
      throw error;
    }
  }
  const [fault, shown] = [filter.fault(), quoteLong(request.shown)];
  if (fault) throw new InputError(`${shown}: ${fault}`);
  const ofModel = request.hints.model ? ` of the model ${quote(request.hints.model.value)}` : '';
  if (!builder?.positions.length)
    throw new InputError(`${shown} has no rows${ofModel}. Check that the step which writes it ran to its end.`);
  return { ...readAt(shown, () => builder.finish()), selection: filter.finish() };
}

/** A function of its own, since the optimiser is slow to reach a loop in a large one. */
function countFrom(first: number, into: Uint32Array): void {
  for (let row = 0; row < into.length; row++) into[row] = first + row;
}

/** What must be the same in every part. */
function shapeOf({ roles }: ColumnChoice): string {
  const chosen = ROLE_NAMES.filter((role) => !ROLES[role].watches);
  return JSON.stringify(chosen.map((role) => roles[role].map(({ name }) => ROLES[role].several && name)));
}

/** One column of the frame, and the part's columns that fill it. */
interface Filling {
  role: RoleName;
  name: string;
  builder: ColumnBuilder<unknown>;
  columns: number[];
  /** For a role whose columns go together: the row's cells. */
  cells?: unknown[];
}

/** Fills a column for each role that the first part of a table has. */
class TableBuilder {
  readonly positions: GrowableArray<Uint32Array>;
  private readonly parts: TablePart[] = [];
  private fillings: Filling[] = [];
  /** The row that a message names. */
  private row = 0;

  constructor(
    private readonly request: TableRequest,
    task: AnswerFormat,
    reader: Reader,
    private readonly choice: ColumnChoice,
    private readonly progress?: Progress,
  ) {
    const { roles, idKind, labelsAre } = choice;
    const rows = SPARE_ROOM * (reader.rows ?? reader.likelyRows ?? 0) * request.files.length;
    const likelyRows = Math.min(Math.ceil(rows), LIMITS.rows);
    this.positions = new GrowableArray(Uint32Array, likelyRows);
    const [form, place] = [{ ...request, decimalComma: reader.decimalComma }, this.place];
    const answers = (what: string): AnswerBuilder => {
      const builder = task.answerBuilder?.(what, place, form) as AnswerBuilder;
      const whose = request.kind === 'baseline' && what === 'prediction' ? 'baseline prediction' : what;
      return request.extract ? withExtract(builder, request.extract, whose, place) : builder;
    };
    const [hasCounts, hasScoreNames] = [roles.counts.length > 0, roles.scoreNames.length > 0];
    const reading = { ...form, place, answers, likelyRows, idKind, labelsAre, hasCounts, hasScoreNames };
    for (const role of ROLE_NAMES.filter((each) => each !== 'labels' || labelsAre)) {
      const { builder: builderOf, several } = ROLES[role];
      const all = roles[role].map(({ name }) => name);
      const names = role === 'scores' && isNumbered(reader) ? [] : all;
      for (const name of several === 'each' ? all : all.slice(0, 1)) {
        const builder = builderOf?.({ ...reading, name, names, isNamed: request.given[role].includes(name) });
        const cells = several === 'together' ? [] : undefined;
        if (builder) this.fillings.push({ role, name, builder, columns: [], cells });
      }
    }
  }

  async readPart(file: TableFile, reader: Reader, choice: ColumnChoice): Promise<void> {
    const { unit, header, columns, decimalComma } = reader;
    const part: TablePart = { file, unit, header, columns, decimalComma, firstRow: this.positions.length };
    if (part.firstRow + (reader.rows ?? 0) > LIMITS.rows) throw fileError(file, TOO_MANY_ROWS);
    if (shapeOf(choice) !== shapeOf(this.choice))
      throw fileError(
        file,
        `this part has ${choice.words}, but ${quoteLong(this.parts[0].file.shown)} has ${this.choice.words}. Give every part the same columns.`,
      );
    this.parts.push(part);
    for (const filling of this.fillings) {
      const { role, name } = filling;
      const chosen = [...choice.roles[role], ...(role === 'scores' ? choice.roles.scoreNames : [])];
      const named = ROLES[role].several === 'each' ? chosen.filter((each) => each.name === name) : chosen;
      filling.columns = named.map(({ column }) => column);
    }
    const wanted = new Set(this.fillings.flatMap((filling) => filling.columns));
    part.notes = await reader.read([...wanted], this.addRow, this.addBatch);
  }

  finish(): Table {
    const { request, parts, choice } = this;
    const frame: Partial<Record<RoleName, unknown>> = {};
    const notices: Notice[] = parts.flatMap(({ notes }) => notes?.notices ?? []);
    for (const { role, name, builder } of this.fillings) {
      const column = builder.finish();
      notices.push(...(builder.notices?.(column) ?? []));
      const named = column instanceof Float64Array ? { name, values: column } : { name, ...Object(column) };
      if (ROLES[role].several !== 'each') frame[(role === 'labels' && choice.labelsAre) || role] = column;
      else if (column) frame[role] = [...((frame[role] ?? []) as unknown[]), named];
    }
    const [{ shown }, { columns }, positions] = [request, parts[0], this.positions.finish()];
    return { ...(frame as Frame), request, shown, rows: positions.length, positions, parts, columns, choice, notices };
  }

  private readonly place = (ahead = 0): string => {
    const { file, unit } = this.parts[this.parts.length - 1];
    return placeAt(file, this.positions.data[this.row] + ahead, unit);
  };

  private readonly addRow = (values: unknown[], position: number): void => {
    this.row = this.positions.length;
    this.positions.push(position);
    this.countRows(1);
    for (const filling of this.fillings) {
      const { builder, columns, cells } = filling;
      if (cells) for (let at = 0; at < columns.length; at++) cells[at] = values[columns[at]];
      try {
        builder.push(cells ?? values[columns[0]]);
      } catch (error) {
        this.dropOrRefuse(filling, error);
      }
    }
  };

  private readonly addBatch = (batch: Batch): void => {
    const { rows, position, positions } = batch;
    if (positions) this.positions.extend(rows).set(positions);
    else countFrom(position, this.positions.extend(rows));
    this.countRows(rows);
    for (const filling of this.fillings) {
      try {
        this.fill(filling, batch);
      } catch (error) {
        this.dropOrRefuse(filling, error);
      }
    }
  };

  private fill({ builder, columns, cells }: Filling, batch: Batch): void {
    const [firstRow, read] = [this.positions.length - batch.rows, columns.map(batch.cells)];
    // A part may lack a column that is only watched.
    const [first = { values: [] }] = read;
    const visit = (row: number): unknown => {
      this.row = firstRow + row;
      if (cells) for (let at = 0; at < read.length; at++) cells[at] = quickNumber(read[at], row);
      return cells ?? cellAt(first, row);
    };
    if (builder.pushAll) builder.pushAll(first, batch.rows, visit);
    else for (let row = 0; row < batch.rows; row++) builder.push(visit(row));
  }

  private countRows(added: number): void {
    const { length } = this.positions;
    if (length > LIMITS.rows) {
      this.row = LIMITS.rows;
      throw new InputError(`${this.place()}: ${TOO_MANY_ROWS}`);
    }
    if (length % PROGRESS_ROWS < added) this.progress?.(this.request.shown, length);
  }

  private dropOrRefuse(filling: Filling, error: unknown): void {
    if (!(error instanceof BadValue && ROLES[filling.role].watches)) throw placed(error, this.place());
    this.fillings = this.fillings.filter((other) => other !== filling);
  }
}

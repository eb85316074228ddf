import { GrowableArray } from '../../data/growable-array.js';
import { LIMITS } from '../../data/limits.js';
import { fileError, type InputFile, placeIn } from '../../formats/files.js';
import { type Batch, cellAt, type Reader, type RowHandler } from '../../formats/reader.js';
import { InputError } from '../../text/errors.js';
import { formatCount, quoteLong } from '../../text/text.js';
import type { AnswerFormat } from '../cells/answer-format.js';
import { BadValue, placed } from '../cells/cells.js';
import { quickNumber } from '../cells/number-columns.js';
import { chooseColumns } from '../columns/choose.js';
import { describeChoice } from '../columns/describe-choice.js';
import { ROLE_NAMES } from '../columns/roles.js';
import { withExtract } from './extracting.js';
import { firstLineOf } from './first-line.js';
import { openTable } from './open-table.js';
import { type KeptBatch, RowFilter } from './row-filter.js';
import { type Columns, type Part, type Sink, sinksFor } from './sinks.js';
import type { Table, TableRequest } from './table.js';
import { watchersFor } from './watch.js';

export type Progress = (shown: string, rows: number) => void;

const PROGRESS_ROWS = 2 ** 17;
/** Later rows may be a little more, or longer, than the first suggest. */
const SPARE_ROOM = 1.1;
const TOO_MANY_ROWS = `there are over ${formatCount(LIMITS.rows)} rows, which is the limit. Split the rows into shards, evaluate each with \`save-counts\`, and gate the saved counts together.`;

/** The shortcuts that are given up when a fault may be theirs. */
interface Shortcuts {
  /** A batch is filled a column at a time, so its first fault need not be the file's. */
  inBatches: boolean;
  /** A binary format may be unable to decode a column that is only watched. */
  watches: boolean;
}

export async function readTable(
  request: TableRequest,
  task: AnswerFormat,
  progress?: Progress,
  inBatches = true,
  watches = true,
): Promise<Table> {
  const builder = new TableBuilder(request, withExtract(task, request), progress, { inBatches, watches });
  try {
    for (const file of request.files) await builder.addPart(file, await openTable(file, request.hints));
  } catch (error) {
    if (builder.batchFailed) return readTable(request, task, progress, false, false);
    if (builder.watchesBinary) return readTable(request, task, progress, inBatches, false);
    throw error;
  }
  return builder.finish();
}

class TableBuilder {
  batchFailed = false;
  watchesBinary = false;
  private readonly place = (ahead = 0): string =>
    placeIn(this.parts.at(-1)?.shown ?? '', this.positionAt(this.row + ahead), this.parts.at(-1)?.unit);
  private sinks: Sink[] = [];
  private readonly positions = new GrowableArray(Uint32Array);
  private readonly parts: Table['parts'] = [];
  private readonly remarks: Pick<Table, 'firstLines' | 'blanksBefore' | 'notices' | 'emptyParts' | 'hasBareNA'> = {
    firstLines: [],
    blanksBefore: [],
    notices: [],
    emptyParts: [],
    hasBareNA: false,
  };
  private first: (Part & { file: InputFile }) | undefined;
  private readonly filter: RowFilter;
  /** The row that is being read, within its batch, and the line or row number of each there. */
  private row = 0;
  private batch: Pick<KeptBatch, 'position' | 'positions'> = { position: 0 };

  constructor(
    private readonly request: TableRequest,
    private readonly task: AnswerFormat,
    private readonly progress: Progress | undefined,
    private readonly shortcuts: Shortcuts,
  ) {
    this.filter = new RowFilter(request.keepRows);
  }

  async addPart(file: InputFile, reader: Reader | null): Promise<void> {
    const firstRow = this.positions.length;
    const { records } = this.filter;
    if (reader && reader.rows !== 0) await this.readPart(file, reader, firstRow);
    if (this.positions.length === firstRow && this.filter.records === records) this.remarks.emptyParts.push(file.shown);
  }

  private positionAt(row: number): number {
    return this.batch.positions?.[row] ?? this.batch.position + row;
  }

  private async readPart(file: InputFile, whole: Reader, firstRow: number): Promise<void> {
    const reader = this.filter.apply(whole, file);
    if (firstRow + (reader.rows ?? 0) > LIMITS.rows) throw fileError(file, TOO_MANY_ROWS);
    // Choosing the columns may look at the first rows, which the table's own filter must not count.
    const preview = new RowFilter({ conditions: this.request.keepRows.conditions }).apply(whole, file);
    const part = { choice: await chooseColumns(file, preview, this.request), reader };
    this.checkLikeFirst(file, part);
    this.parts.push({ shown: file.shown, unit: reader.unit, firstRow });
    const { sinks } = this;
    const reads = sinks.map((sink) => sink.reads(part.choice));
    const onRow: RowHandler = (values, position) => {
      this.row = 0;
      this.batch = { position };
      if (this.positions.length === firstRow)
        this.remarks.firstLines.push(...firstLineOf(part, values, firstRow, file));
      try {
        if (this.positions.length === LIMITS.rows) throw new BadValue(TOO_MANY_ROWS);
        for (let sink = 0; sink < sinks.length; sink++) sinks[sink].push(values, reads[sink], part);
      } catch (error) {
        throw placed(error, this.place());
      }
      this.positions.push(position);
      if (this.positions.length % PROGRESS_ROWS === 0) this.progress?.(this.request.shown, this.positions.length);
    };
    let likelyRows = reader.rows ?? reader.likelyRows;
    const onBatch = (batch: Batch): void => {
      this.addBatch(batch, reads, part, file);
      if (likelyRows) this.expect(firstRow + likelyRows);
      likelyRows = undefined;
    };
    const remarks = await reader.read(
      [...new Set(reads.flat())],
      onRow,
      this.shortcuts.inBatches ? onBatch : undefined,
    );
    this.remarks.notices.push(...(remarks?.notices ?? []));
    this.remarks.hasBareNA ||= remarks?.hasBareNA ?? false;
    this.parts[this.parts.length - 1].endsAbruptly = remarks?.endsAbruptly;
    for (const row of remarks?.blanksBefore ?? []) this.remarks.blanksBefore.push(firstRow + row);
  }

  private addBatch(batch: KeptBatch, reads: number[][], part: Part, file: InputFile): void {
    const { rows, cells } = batch;
    const before = this.positions.length;
    this.batch = batch;
    if (before + rows > LIMITS.rows) throw fileError(file, TOO_MANY_ROWS, this.positionAt(LIMITS.rows - before));
    this.batchFailed = true;
    for (const [index, sink] of this.sinks.entries()) {
      const columns = reads[index].map(cells);
      this.row = 0;
      if (sink.pushAll) {
        sink.pushAll(columns[0], rows, part);
        continue;
      }
      const [values, places, read] = [[] as unknown[], [...columns.keys()], sink.isNumeric ? quickNumber : cellAt];
      for (let row = 0; row < rows; row++, this.row++) {
        for (let column = 0; column < columns.length; column++) values[column] = read(columns[column], row);
        sink.push(values, places, part);
      }
    }
    this.batchFailed = false;
    const positions = this.positions.extend(rows);
    if (batch.positions) positions.set(batch.positions);
    else for (let row = 0; row < rows; row++) positions[row] = batch.position + row;
    if ((before % PROGRESS_ROWS) + rows >= PROGRESS_ROWS) this.progress?.(this.request.shown, before + rows);
  }

  private expect(rows: number): void {
    const times = (SPARE_ROOM * Math.min(rows, LIMITS.rows)) / this.positions.length;
    for (const part of [this.positions, ...this.sinks]) part.expect?.(times);
  }

  private checkLikeFirst(file: InputFile, part: Part): void {
    if (!this.first) {
      this.first = { ...part, file };
      const watchers = this.shortcuts.watches ? watchersFor(part.choice) : [];
      this.watchesBinary = watchers.length > 0 && part.reader.unit === 'row';
      this.sinks = [...sinksFor(part, this.request, this.task, this.place), ...watchers];
    }
    const shape = ({ choice: { roles } }: Part): string =>
      JSON.stringify(
        ROLE_NAMES.map((role) =>
          roles[role].map(({ name }) =>
            ['scores', 'labels', 'slices', 'numbers', 'numeric', 'searched'].includes(role) ? name : role,
          ),
        ),
      );
    if (shape(part) === shape(this.first)) return;
    const other = `${quoteLong(this.first.file.shown)} has ${describeChoice(this.first.choice, this.first.reader)}`;
    throw fileError(
      file,
      `this part has ${describeChoice(part.choice, part.reader)}, but ${other}. Give every part the same columns.`,
    );
  }

  finish(): Table {
    const { request, parts } = this;
    const selection = this.filter.finish();
    if (selection && this.positions.length === 0)
      throw new InputError(`${quoteLong(request.shown)}: ${this.filter.whyNoneIsKept()}`);
    const wrongCase = this.filter.wrongCase();
    if (wrongCase) throw new InputError(`${quoteLong(request.shown)}: ${wrongCase}`);
    if (!this.first || this.positions.length === 0) {
      throw new InputError(
        `${quoteLong(request.shown)} has no rows. Check that the step which writes it ran to its end.`,
      );
    }
    const { choice, reader } = this.first;
    const columns: Columns = {
      slices: [],
      numbers: [],
      numericColumns: [],
      searched: [],
      watchedKeys: [],
      watchedParts: [],
      notices: this.remarks.notices,
    };
    try {
      for (const sink of this.sinks) sink.finish(columns);
    } catch (error) {
      throw placed(error, quoteLong(request.shown));
    }
    return {
      request,
      shown: request.shown,
      rows: this.positions.length,
      positions: this.positions.finish(),
      parts,
      selection,
      columns: reader.columns,
      choice,
      chosen: describeChoice(choice, reader) + (parts.length > 1 ? `, ${parts.length} files` : ''),
      ...columns,
      ...this.remarks,
    };
  }
}

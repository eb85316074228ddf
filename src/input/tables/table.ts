import { rowsByValue } from '../../data/dataset.js';
import { sortLabels } from '../../data/labels.js';
import { everyRow } from '../../data/rows.js';
import { type Reader, type ReadNotes, readUntil } from '../../formats/reader.js';
import type { TaskName } from '../../task-names.js';
import { InputError, type Notice, unlessThrows } from '../../text/text.js';
import type { LabelForm } from '../cells/answer-format.js';
import { BadValue } from '../cells/cells.js';
import { IdBuilder, type Ids, onlyCountRows } from '../cells/ids.js';
import type { ColumnChoice, ColumnRequest } from '../columns/assignment.js';
import { type Frame, take } from '../columns/roles.js';
import { type OptionHints, openTable } from './open-table.js';
import { type RowChoice, RowFilter, type Selection } from './row-filter.js';
import { placeAt, type TableFile } from './table-file.js';

/** Plain data, so that it can go to a worker thread. */
export interface TableRequest extends ColumnRequest, LabelForm {
  task: TaskName;
  /** The option's value, for messages. */
  shown: string;
  files: TableFile[];
  hints: OptionHints;
  keepRows: RowChoice;
}

/** One of a table's files. */
export interface TablePart extends Pick<Reader, 'unit' | 'header' | 'columns' | 'decimalComma'> {
  file: TableFile;
  firstRow: number;
  notes?: ReadNotes;
}

/** The wanted columns of one option's files. Plain data, so that it can come from a worker thread. */
export interface Table extends Frame {
  request: TableRequest;
  shown: string;
  rows: number;
  /** The line or row number of each of the files' rows. */
  positions: Uint32Array;
  parts: TablePart[];
  /** For one run of a table that holds several: each row's index among the files' rows. */
  fileRows?: Int32Array;
  /** With `keep-rows`: which of the files' records are its rows. */
  selection?: Selection;
  columns: string[];
  choice: ColumnChoice;
  notices: Notice[];
}

export function placeOfRow({ parts, positions, fileRows }: Table, row: number): string {
  const fileRow = fileRows ? fileRows[row] : row;
  const { file, unit } = parts.findLast(({ firstRow }) => firstRow <= fileRow) ?? parts[0];
  return placeAt(file, positions[fileRow], unit);
}

/** A table for each value of `run-column`, in the order of the values. */
export function splitRuns(table: Table): Table[] {
  const { run, ids } = table;
  if (!run) return [table];
  const empty = run.values.findIndex((value) => value.trim() === '');
  if (empty >= 0) throw new InputError(`${run.places[empty]}: the run is empty. Name every row's run.`);
  const byRun = rowsByValue({ ...run, name: 'run' }, everyRow(table.rows));
  return sortLabels(byRun.keys()).map((name) => {
    const rows = Int32Array.from(byRun.get(name) ?? []);
    return {
      ...take(table, rows),
      shown: `${table.shown} (run ${name})`,
      rows: rows.length,
      fileRows: rows,
      // An index that counts the whole table's rows says nothing within a run.
      ...(ids?.kind === 'index' && onlyCountRows(ids) && { ids: undefined }),
    };
  });
}

/** Reads some of a table's columns again, by name, as far as `rows` rows into its files. */
export async function scanColumns(
  { request }: Pick<Table, 'request'>,
  names: string[],
  onRow: (values: unknown[], row: number) => void,
  rows = Infinity,
): Promise<void> {
  let row = 0;
  const filter = new RowFilter(request.keepRows);
  for (const file of request.files) {
    const reader = row < rows && names.length > 0 && (await openTable(file, request.hints));
    if (!reader || reader.rows === 0) continue;
    const columns = names.map((name) => reader.columns.indexOf(name));
    const wanted = columns.filter((column) => column >= 0);
    await readUntil(filter.apply(reader, file), wanted, (values) => {
      const cells = columns.map((column) => (column < 0 ? null : values[column]));
      onRow(cells, row++);
      return row >= rows;
    });
  }
}

/** Reads some more columns of a table as ids, and gives those that can be. */
export async function scanIds(table: Pick<Table, 'request'>, names: string[], rows?: number): Promise<Ids[]> {
  const builders = new Map(names.map((name, at) => [at, new IdBuilder(name, 'shared')]));
  const keep = (values: unknown[]): void => {
    for (const [at, builder] of builders)
      if (unlessThrows(BadValue, () => builder.push(values[at])) === null) builders.delete(at);
  };
  await scanColumns(table, names, keep, rows);
  return [...builders.values()].map((builder) => builder.finish());
}

import { readUntil } from '../../formats/reader.js';
import { attempt, BadValue } from '../cells/cells.js';
import { IdBuilder, type Ids } from '../cells/ids.js';
import { openTable } from './open-table.js';
import { RowFilter } from './row-filter.js';
import type { Table } from './table.js';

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
      if (attempt(() => builder.push(values[at])) instanceof BadValue) builders.delete(at);
  };
  await scanColumns(table, names, keep, rows);
  return [...builders.values()].map((builder) => builder.finish());
}

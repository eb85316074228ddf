import { ABSENT } from '../../data/rows.js';
import { formatCount, listed, type Notice, plural, quoteLong } from '../../text/text.js';
import { matchIds } from '../cells/id-index.js';
import { type Ids, takeIds } from '../cells/ids.js';
import type { ReadContext } from '../models/task-reader.js';
import { readTable } from '../tables/read-table.js';
import type { Selection } from '../tables/row-filter.js';
import { scanIds, type Table, type TableRequest } from '../tables/table.js';
import { readTables } from '../tables/threads.js';

const realIds = ({ ids }: Table): Ids | undefined => (ids?.kind === 'index' ? undefined : ids);
const recordsOf = ({ selection, rows }: Table): number => selection?.records ?? rows;

/** 1 for each record that is no row. */
export function leftOutOf({ records, kept }: Omit<Selection, 'applied'>): Uint8Array {
  const leftOut = new Uint8Array(records).fill(1);
  for (const record of kept) leftOut[record] = 0;
  return leftOut;
}

/** The records of `table` that `source` left out, by a condition whose column `table` lacks. */
async function leftOutBy(source: Table, table: Table): Promise<number[]> {
  const { selection, request } = source;
  if (!selection?.applied.some((condition) => !table.selection?.applied.includes(condition))) return [];
  const [ours, theirs] = [table, source].map(realIds);
  if (!ours || !theirs) {
    const leftOut = recordsOf(table) === selection.records ? leftOutOf(selection) : [];
    return [...leftOut.keys()].filter((record) => leftOut[record]);
  }
  const [all] = await scanIds({ request: { ...request, keepRows: { conditions: [] } } }, [theirs.column]);
  if (!all) return [];
  const [inAll, inKept] = [matchIds(ours, all), matchIds(ours, takeIds(all, selection.kept))];
  const rows = [...inAll.keys()].filter((row) => inAll[row] !== ABSENT && inKept[row] === ABSENT);
  return rows.map((row) => table.selection?.kept[row] ?? row);
}

/** A file that lacks a column of `keep-rows` is read again, without the rows that the file with that column left out. */
export async function readKeptRows(requests: TableRequest[], context: ReadContext): Promise<Table[]> {
  const { task, readOptions, candidate } = context;
  const tables = await readTables(requests, task, readOptions);
  const sources = [...tables, ...(candidate?.origins.map(({ table }) => table) ?? [])];
  for (const [index, table] of tables.entries()) {
    let records: number[] = [];
    for (const source of sources) records = records.concat(await leftOutBy(source, table));
    if (records.length === 0) continue;
    const { request } = table;
    const leftOut = request.keepRows.leftOut?.slice() ?? new Uint8Array(recordsOf(table));
    for (const record of records) leftOut[record] = 1;
    const keepRows = { ...request.keepRows, leftOut };
    tables[index] = await readTable({ ...request, keepRows }, task, readOptions.progress);
  }
  return tables;
}

export function keptRowsNotices(tables: Pick<Table, 'shown' | 'selection'>[]): Notice[] {
  const counts = tables.flatMap(({ shown, selection }) => {
    const { records = 0, kept = [] } = selection ?? {};
    const leftOut = records - kept.length;
    return leftOut > 0 ? `${formatCount(leftOut)} of ${plural(records, 'row')} in ${quoteLong(shown)}` : [];
  });
  const message = `\`keep-rows\` leaves out ${listed(counts.slice(0, 3), counts.length)}.`;
  return counts.length === 0 ? [] : [{ code: 'kept-rows', message }];
}

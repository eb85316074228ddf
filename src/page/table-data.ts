import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Cell, ReportTable } from '../report/blocks.js';
import { type ColumnOf, cellLine, figureOf, hasMoved, holdsWords, toneOf } from '../report/table.js';
import { signedText } from '../result/metric-words.js';
import type { Column, Figure } from '../result/table-schema.js';
import { FOR_SPREADSHEETS } from '../text/formula-guard.js';
import { parseDecimal } from '../text/numbers.js';
import { unquoted } from '../text/text.js';

// A table's cells as data, to sort, filter and save.

/** A cell as plain data: users' text as they wrote it, and a number with every digit. */
export function cellText(cell: Cell, column: Column): string {
  const { value } = figureOf(cell);
  if (column.kind === 'quoted' || (!holdsWords(column) && typeof value !== 'string')) return String(value ?? '');
  const pieces = cellLine(cell, column).map((piece) =>
    typeof piece === 'string' ? piece : 'strong' in piece ? piece.strong : '',
  );
  return unquoted(pieces.join(''));
}

export function csvOf({ columns, rows }: ReportTable): string {
  const records = rows.map((row) => columns.map((column, at) => cellText(row[at] ?? null, column)));
  return stringify([columns.map(({ title }) => unquoted(title)), ...records], FOR_SPREADSHEETS);
}

/** Gives the changes in each column a column of their own, so that they sort and are saved too. */
export function withChangeColumns(table: ReportTable): ReportTable {
  const changeIn = (cell: Cell = null): number | null => figureOf(cell).change ?? null;
  const columns = table.columns.flatMap((column, at): ColumnOf<Cell[]>[] => {
    const values = { ...column, cell: (row: Cell[]): Cell => ({ ...figureOf(row[at] ?? null), change: null }) };
    const cell = (row: Cell[]): Cell => {
      const value = changeIn(row[at]);
      return { value, shown: [{ change: signedText(value, column.kind), tone: toneOf(value, column.better) }] };
    };
    const hasChanges = table.rows.some((row) => hasMoved(changeIn(row[at])));
    return hasChanges ? [values, { ...column, title: `${column.title} change`, cell }] : [values];
  });
  return { ...table, columns, rows: table.rows.map((row) => columns.map(({ cell }) => cell(row) ?? null)) };
}

const collator = new Intl.Collator('en', { numeric: true });

/** A null comes last in either direction. A collator alone would put −2 after −1, and 0.5 before 0.25. */
export function compareKeys(a: Figure['value'], b: Figure['value'], direction: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  const [first, second] = [a, b].map((key) => (typeof key === 'number' ? key : parseDecimal(key)));
  if (first !== null && second !== null) return direction * (first - second);
  return direction * (Number(first === null) - Number(second === null) || collator.compare(String(a), String(b)));
}

/**
 * The rows with a text that holds `wanted`. Those with a text that is just that come first, the earliest text leading.
 * In quotation marks, it finds only those.
 */
export function filtered<Row>(rows: Row[], wanted: string, textsOf: (row: Row) => string[]): Row[] {
  const [, whole] = /^"(.*)"$/s.exec(wanted.trim()) ?? [];
  const sought = (whole ?? wanted.trim()).toLowerCase();
  if (sought === '') return rows;
  const ranked = rows.flatMap((row) => {
    const texts = textsOf(row).map((text) => text.toLowerCase());
    if (texts.includes(sought)) return [{ row, rank: texts.indexOf(sought) }];
    return !whole && texts.some((text) => text.includes(sought)) ? [{ row, rank: Number.MAX_VALUE }] : [];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ row }) => row);
}

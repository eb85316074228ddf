import { cached } from '../../data/cached.js';
import { type Condition, conditionTest } from '../../data/conditions.js';
import { everyRow, GrowableArray } from '../../data/rows.js';
import { type Batch, cellAt, cellsAt, type Reader, type RowHandler } from '../../formats/reader.js';
import { quote, quoteList } from '../../text/text.js';
import { BadValue, placed, shownValue, textOf } from '../cells/cells.js';
import { columnsNamed } from '../columns/by-options.js';
import { placeAt, type TableFile } from './table-file.js';

/** Which records of a table's files are its rows. */
export interface RowChoice {
  /** `keep-rows`. A file is held only to those whose column it has. */
  conditions: Condition[];
  /** 1 for each record that goes because another file left its counterpart out. */
  leftOut?: Uint8Array;
}

/** What a filter did to a table. */
export interface Selection {
  records: number;
  /** The number of each row among the records, from 0. */
  kept: Int32Array;
  /** The indices of the conditions that applied. */
  applied: number[];
}

const MOST_REMEMBERED = 10_000;

/** Tests cells, and remembers the `answers`, since such a column mostly has few values. */
function cellTest(
  condition: Condition,
  answers: Map<unknown, boolean>,
  decimalComma = false,
): (cell: unknown) => boolean {
  const [{ column, operator }, test] = [condition, conditionTest(condition)];
  const what = `column ${quote(column)} of \`keep-rows\``;
  return (cell) => {
    const known = answers.get(cell);
    if (known !== undefined) return known;
    const text = textOf(cell, what);
    const meets = test(text) ?? (decimalComma ? test(text.replace(',', '.')) : null);
    if (meets === null)
      throw new BadValue(
        `${shownValue(text)} is not a number, so \`keep-rows\` cannot compare it by ${quote(operator)}. Write a number in ${quote(column)}, or leave such rows out with a condition above this one.`,
      );
    if (answers.size < MOST_REMEMBERED) answers.set(typeof cell === 'object' && cell ? text : cell, meets);
    return meets;
  };
}

/** Leaves records out of one pass over a table's files, before any of their cells is judged. */
export class RowFilter {
  private records = 0;
  private readonly kept = new GrowableArray(Int32Array);
  /** For each condition that applied, by its index: what it said of each value. */
  private readonly answers = new Map<number, Map<unknown, boolean>>();

  constructor(private readonly choice: RowChoice) {}

  /** The next part of the table, with only the records that are kept. */
  apply(reader: Reader, file: TableFile): Reader {
    const tests = this.choice.conditions.flatMap((condition, index) => {
      const [column] = columnsNamed(reader.columns, condition.column);
      if (column === undefined) return [];
      const answers = cached(this.answers, index, () => new Map());
      return { column, meets: cellTest(condition, answers, reader.decimalComma) };
    });
    const tested = tests.map(({ column }) => column);
    if (tests.length === 0 && !this.choice.leftOut) return reader;
    const keeps = (cellOf: (test: number) => unknown, position: number): boolean => {
      const record = this.records++;
      try {
        if (this.choice.leftOut?.[record] || !tests.every(({ meets }, at) => meets(cellOf(at)))) return false;
      } catch (error) {
        throw placed(error, placeAt(file, position, reader.unit));
      }
      this.kept.push(record);
      return true;
    };
    const read: Reader['read'] = (wanted, onRow, onBatch) => {
      const takeRow: RowHandler = (values, position) =>
        keeps((at) => values[tested[at]], position) && onRow(values, position);
      const takeBatch = ({ rows, position, positions, cells }: Batch): void => {
        const [columns, positionOf] = [tested.map(cells), (row: number): number => positions?.[row] ?? position + row];
        const kept = everyRow(rows).filter((row) => keeps((at) => cellAt(columns[at], row), positionOf(row)));
        const batch = { rows: kept.length, position, positions: kept.map(positionOf) };
        if (kept.length > 0) onBatch?.({ ...batch, cells: (column) => cellsAt(cells(column), kept) });
      };
      return reader.read([...new Set([...wanted, ...tested])], takeRow, onBatch && takeBatch);
    };
    return { ...reader, rows: undefined, likelyRows: undefined, read };
  }

  /** Undefined if no filter applied. */
  finish(): Selection | undefined {
    const { records } = this;
    return records === 0 ? undefined : { records, kept: this.kept.finish(), applied: [...this.answers.keys()] };
  }

  /** Why no row is kept, or a `!=` that left none out only because of letter case, which would pass unnoticed. */
  fault(): string | undefined {
    const keepsNone = this.records > 0 && this.kept.length === 0;
    for (const [index, answers] of this.answers) {
      const { column, operator, value } = this.choice.conditions[index];
      const said = new Set(answers.values());
      const values = new Set([...answers.keys()].map((cell) => String(cell ?? '')));
      const condition = `${quote(`${column} ${operator} ${value}`, 130)} in \`keep-rows\``;
      if (keepsNone && said.size > 0 && !said.has(true))
        return `no row meets ${condition}${index > 0 ? ' together with the conditions above it' : ''}. ${quote(column)} holds ${quoteList([...values])}.`;
      const meant = [...values].find((cell) => cell.trim().toLowerCase() === value.toLowerCase());
      if (meant && operator === '!=' && !said.has(false))
        return `${condition} leaves no row out, because the rows have ${quote(meant)}. Write the value as they do.`;
    }
    return keepsNone
      ? '`keep-rows` keeps none of its rows. Check the conditions: a row must meet all of them.'
      : undefined;
  }
}

import { type Condition, conditionTest } from '../../data/conditions.js';
import { GrowableArray } from '../../data/growable-array.js';
import { type InputFile, placeIn } from '../../formats/files.js';
import { type Batch, type Cells, cellAt, type Reader, type RowHandler } from '../../formats/reader.js';
import { quote, quoteList } from '../../text/text.js';
import { BadValue, placed, shownValue, textOf } from '../cells/cells.js';
import { columnsNamed } from '../columns/by-options.js';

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
  /** The places among the conditions of those that applied. */
  applied: number[];
}

/** Some rows of a batch, which need not follow one another in the file. */
export type KeptBatch = Batch & { positions?: Uint32Array };

const MOST_REMEMBERED = 10_000;

function cellsAt(cells: Cells, rows: Uint32Array): Cells {
  if ('values' in cells) return { values: Array.from(rows, (row) => cells.values[row]) };
  if ('places' in cells) return { ...cells, places: Array.from(rows, (row) => cells.places[row]) };
  const bounds = new Int32Array(2 * rows.length);
  for (let at = 0; at < rows.length; at++) {
    bounds[2 * at] = cells.bounds[cells.first + rows[at] * cells.stride];
    bounds[2 * at + 1] = cells.bounds[cells.first + rows[at] * cells.stride + 1];
  }
  return { bytes: cells.bytes, bounds, first: 0, stride: 2 };
}

/** Leaves records out of one pass over a table's files, before any of their cells is judged. */
export class RowFilter {
  records = 0;
  /** For each condition, some of its column's cells, and whether they meet it. */
  private readonly answers: Map<unknown, boolean>[];
  private readonly kept = new GrowableArray(Int32Array);
  private readonly applied = new Set<number>();

  constructor(private readonly choice: RowChoice) {
    this.answers = choice.conditions.map(() => new Map());
  }

  /** The next part of the table, with only the records that are kept. */
  apply(reader: Reader, file: InputFile): Reader {
    const tests = this.choice.conditions.flatMap(({ column: name }, index) => {
      const [column] = columnsNamed(reader.columns, name);
      if (column === undefined) return [];
      this.applied.add(index);
      return [{ column, meets: this.testOf(index) }];
    });
    if (tests.length === 0 && !this.choice.leftOut) return reader;
    const keeps = (cellOf: (test: number) => unknown, position: number): boolean => {
      const record = this.records++;
      if (this.choice.leftOut?.[record]) return false;
      try {
        for (let test = 0; test < tests.length; test++) if (!tests[test].meets(cellOf(test))) return false;
      } catch (error) {
        throw placed(error, placeIn(file.shown, position, reader.unit));
      }
      this.kept.push(record);
      return true;
    };
    const read: Reader['read'] = (wanted, onRow, onBatch) => {
      const takeRow: RowHandler = (values, position) =>
        keeps((test) => values[tests[test].column], position) ? onRow(values, position) : false;
      const takeBatch = ({ rows, position, cells }: Batch): void => {
        const columns = tests.map(({ column }) => cells(column));
        const all = new Uint32Array(rows);
        let [row, count] = [0, 0];
        const cellOf = (test: number): unknown => cellAt(columns[test], row);
        for (; row < rows; row++) if (keeps(cellOf, position + row)) all[count++] = row;
        const kept = all.subarray(0, count);
        const positions = kept.map((each) => position + each);
        const batch: KeptBatch = { rows: count, position, positions, cells: (column) => cellsAt(cells(column), kept) };
        if (count > 0) onBatch?.(batch);
      };
      return reader.read(
        [...new Set([...wanted, ...tests.map(({ column }) => column)])],
        takeRow,
        onBatch && takeBatch,
      );
    };
    return { ...reader, rows: undefined, likelyRows: undefined, read };
  }

  /** Undefined if no filter applied. */
  finish(): Selection | undefined {
    const { records } = this;
    return records === 0 ? undefined : { records, kept: this.kept.finish(), applied: [...this.applied] };
  }

  whyNoneIsKept(): string {
    const index = this.answers.findIndex((answers) => answers.size > 0 && ![...answers.values()].includes(true));
    if (index < 0) return '`keep-rows` keeps none of its rows. Check the conditions: a row must meet all of them.';
    const { column, operator, value } = this.choice.conditions[index];
    const values = [...new Set([...this.answers[index].keys()].map((cell) => String(cell ?? '')))];
    const others = index > 0 ? ' together with the conditions above it' : '';
    return `no row meets ${quote(`${column} ${operator} ${value}`, 130)} in \`keep-rows\`${others}. The column holds ${quoteList(values)}.`;
  }

  private testOf(index: number): (cell: unknown) => boolean {
    const [condition, answers] = [this.choice.conditions[index], this.answers[index]];
    const test = conditionTest(condition);
    return (cell) => {
      const known = answers.get(cell);
      if (known !== undefined) return known;
      const text = textOf(cell, `column ${quote(condition.column)} of \`keep-rows\``);
      const meets = test(text);
      if (meets === null)
        throw new BadValue(
          `${shownValue(text)} is not a number, so \`keep-rows\` cannot compare it by ${quote(condition.operator)}. Write a number in ${quote(condition.column)}, or leave such rows out with a condition above this one.`,
        );
      if (answers.size < MOST_REMEMBERED) answers.set(typeof cell === 'object' && cell !== null ? text : cell, meets);
      return meets;
    };
  }
}

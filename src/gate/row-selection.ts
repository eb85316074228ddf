import { cached } from '../data/cached.js';
import { type Condition, comparesNumbers, orderTest } from '../data/conditions.js';
import { type Dataset, type NamedColumn, rowsByValue } from '../data/dataset.js';
import { everyRow } from '../data/rows.js';
import { type Bands, sliceColumnOf } from './slice-columns.js';

/** Finds a dataset's rows by conditions, and splits them by a column. */
export class RowSelection {
  private readonly all: Uint32Array;
  private readonly kept = new Map<string, Map<string, Uint32Array>>();
  private readonly indexes = new Map<NamedColumn, Map<string, Uint32Array>>();

  constructor(
    private readonly dataset: Dataset,
    private readonly bands: Bands,
  ) {
    this.all = everyRow(dataset.truth.length);
  }

  /** Without `per`, all that meet the conditions, under the empty value. */
  rowsPer(conditions: Condition[], per: string | null): Map<string, Uint32Array> {
    return cached(this.kept, JSON.stringify([conditions, per]), () => {
      const equalFirst = conditions.toSorted((a, b) => Number(b.operator === '=') - Number(a.operator === '='));
      const rows = equalFirst.reduce((some, condition) => this.meeting(condition, some), this.all);
      if (per === null) return new Map([['', rows]]);
      const column = sliceColumnOf(this.dataset, per, this.bands);
      return column ? rowsByValue(column, rows) : new Map();
    });
  }

  private meeting(condition: Condition, rows: Uint32Array): Uint32Array {
    const { columns, numericColumns } = this.dataset;
    if (comparesNumbers(condition)) {
      const [column, test] = [numericColumns.find(({ name }) => name === condition.column), orderTest(condition)];
      return rows.filter((row) => column !== undefined && test(column.values[row]));
    }
    const column = columns.find(({ name }) => name === condition.column);
    if (!column) return new Uint32Array();
    // Thousands of rules may each name one value, so the column is sorted once.
    if (condition.operator === '=' && rows === this.all)
      return cached(this.indexes, column, () => rowsByValue(column, rows)).get(condition.value) ?? new Uint32Array();
    const code = column.values.indexOf(condition.value);
    return rows.filter((row) => (column.codes[row] === code) === (condition.operator === '='));
  }
}

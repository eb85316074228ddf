import { normaliseLabel } from '../../data/labels.js';
import { InputError } from '../../text/errors.js';
import { plainNumber } from '../../text/numbers.js';
import { quote } from '../../text/text.js';
import { idAt } from '../cells/ids.js';
import { rowTexts } from '../cells/label-column.js';
import type { LabelOptions } from '../labels/label-options.js';
import { classOf } from '../labels/label-options.js';
import type { AlignedTable } from '../rows/raw-model.js';
import type { Table } from '../tables/table.js';
import { placeOfRow } from '../tables/table.js';

/** A column that belongs to the test set, and so must be the same in every run. */
interface SharedColumn {
  what: string;
  textAt: (row: number) => string;
}

function sharedColumns({ table, order }: AlignedTable, labelOptions: LabelOptions): SharedColumn[] {
  const { truth, slices, numericColumns, weights, groups, choice } = table;
  const columns: (SharedColumn | undefined)[] = [
    truth && { what: 'the truth', textAt: rowTexts(truth, (raw) => classOf(raw, labelOptions)) },
    weights && {
      what: `the weight in ${quote(choice.roles.weight[0].name)}`,
      textAt: (row) => plainNumber(weights[row], 6),
    },
    groups && { what: `the group in ${quote(choice.roles.group[0].name)}`, textAt: (row) => idAt(groups, row) },
    ...numericColumns.map(({ name, values }) => ({ what: quote(name), textAt: (row: number) => String(values[row]) })),
    ...slices.map((slice) => ({ what: quote(slice.name), textAt: rowTexts(slice, normaliseLabel) })),
  ];
  return columns.flatMap((column) =>
    column ? { what: column.what, textAt: (row: number) => column.textAt(order ? order[row] : row) } : [],
  );
}

/** Only the first run's copy of such a column is kept, so the others must agree with it. The truth file's copy wins over all. */
export function refuseDifferentRuns(
  [first, ...others]: AlignedTable[],
  truth: Table | undefined,
  labelOptions: LabelOptions,
): void {
  if (others.length === 0) return;
  const inTruth = truth ? sharedColumns({ table: truth, order: null }, labelOptions).map(({ what }) => what) : [];
  const place = ({ table, order }: AlignedTable, row: number): string => placeOfRow(table, order ? order[row] : row);
  const kept = sharedColumns(first, labelOptions).filter(({ what }) => !inTruth.includes(what));
  for (const other of others) {
    for (const { what, textAt } of sharedColumns(other, labelOptions)) {
      const own = kept.find((column) => column.what === what);
      for (let row = 0; own && row < first.table.rows; row++) {
        if (own.textAt(row) === textAt(row)) continue;
        const remedy =
          what === 'the truth'
            ? 'All runs must cover the same rows: give them ids, or one `truth` file.'
            : 'Slices, weights and groups must be the same in every run. Put the column in the `truth` file, or gate each run by itself.';
        throw new InputError(
          `${place(other, row)}: ${what} is ${quote(textAt(row))}, but ${quote(own.textAt(row))} in the first run (${place(first, row)}). ${remedy}`,
        );
      }
    }
  }
}

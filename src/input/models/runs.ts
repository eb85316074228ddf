import { normaliseLabel } from '../../data/labels.js';
import { LIMITS } from '../../data/limits.js';
import { plainNumber } from '../../text/numbers.js';
import { formatCount, InputError, quote, quoteLong } from '../../text/text.js';
import { idAt } from '../cells/ids.js';
import { rowTexts } from '../cells/label-column.js';
import { classOf, type LabelOptions } from '../labels/label-options.js';
import type { AlignedTable } from '../rows/raw-model.js';
import { placeOfRow, type Table } from '../tables/table.js';

// What a model's runs must have in common.

const TRUTH = 'the truth';

export function tooManyRuns(runs: number): InputError {
  return new InputError(
    `There are ${runs} runs. The limits are ${LIMITS.runs} runs, and ${formatCount(LIMITS.answers)} rows in all of them. Give fewer.`,
  );
}

export function refuseDifferentColumns(runs: Table[]): void {
  const held = runs.map(({ scores, numbers = [] }) =>
    [scores ? 'scores' : [], numbers.map(({ name }) => quote(name))].flat(),
  );
  for (const column of held.flat()) {
    const [full, bare] = [true, false].map((has) => runs.find((_, run) => held[run].includes(column) === has));
    if (full && bare)
      throw new InputError(
        `${quoteLong(full.shown)} has ${column}, but ${quoteLong(bare.shown)} has none. Give every run the same columns.`,
      );
  }
}

/** Each column that describes the test set, under the words for it in a message. */
function testSetTexts(table: Table, labelOptions: LabelOptions): Map<string, (row: number) => string> {
  const { truth, weights, groupNames, slices = [], numericColumns = [], choice } = table;
  const texts = new Map(truth && [[TRUTH, rowTexts(truth, (raw) => classOf(raw, labelOptions))]]);
  if (weights) texts.set(`the weight in ${quote(choice.roles.weights[0].name)}`, (row) => plainNumber(weights[row], 6));
  if (groupNames) texts.set(`the group in ${quote(groupNames.column)}`, (row) => idAt(groupNames, row));
  for (const slice of slices) texts.set(quote(slice.name), rowTexts(slice, String));
  for (const { name, values } of numericColumns) texts.set(quote(name), (row) => String(values[row]));
  return texts;
}

/** Only the first run's copy of such a column is kept, so the others must agree with it. The truth file's copy wins over all. */
export function refuseDifferentRows(
  [first, ...others]: AlignedTable[],
  truth: Table | undefined,
  labelOptions: LabelOptions,
): void {
  const inTruth = truth && testSetTexts(truth, labelOptions);
  const kept = testSetTexts(first.table, labelOptions);
  for (const other of others) {
    for (const [what, textAt] of testSetTexts(other.table, labelOptions)) {
      const firstTextAt = inTruth?.has(what) ? undefined : kept.get(what);
      for (let row = 0; firstTextAt && row < first.table.rows; row++) {
        const [ours, theirs] = [first.order?.[row] ?? row, other.order?.[row] ?? row];
        const [expected, found] = [firstTextAt(ours), textAt(theirs)];
        if (expected === found || normaliseLabel(expected) === normaliseLabel(found)) continue;
        const remedy =
          what === TRUTH
            ? 'All runs must cover the same rows: give them ids, or one `truth` file.'
            : 'Slices, weights and groups must be the same in every run. Put the column in the `truth` file, or gate each run by itself.';
        throw new InputError(
          `${placeOfRow(other.table, theirs)}: ${what} is ${quote(found)}, but ${quote(expected)} in the first run (${placeOfRow(first.table, ours)}). ${remedy}`,
        );
      }
    }
  }
}

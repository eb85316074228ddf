import { ABSENT, everyRow } from '../../data/rows.js';
import { InputError, quoteLong } from '../../text/text.js';
import { matchIds } from '../cells/id-index.js';
import { onlyCountRows } from '../cells/ids.js';
import { type LabelColumn, membersOf, withoutUnused } from '../cells/label-column.js';
import { isIgnored, type LabelOptions } from '../labels/label-options.js';
import { leftOutOf } from '../rows/kept-rows.js';
import { type RawModel, rowsOf, selectRows, sizeOf, withAnswers } from '../rows/raw-model.js';

/** The rows of a baseline that the candidate has, and ignores. */
function ignoredToday(model: RawModel, { unfiltered }: RawModel): (row: number) => boolean {
  if (!unfiltered) return () => false;
  const leftOut = leftOutOf({ records: unfiltered.rows, kept: unfiltered.kept });
  if (model.ids && unfiltered.ids && ![model.ids, unfiltered.ids].every(onlyCountRows)) {
    const match = matchIds(model.ids, unfiltered.ids);
    return (row) => match[row] !== ABSENT && leftOut[match[row]] === 1;
  }
  return (row) => !model.truth && rowsOf(model) === unfiltered.rows && leftOut[row] === 1;
}

/** Leaves out the rows whose truth `ignore-label` names. With `candidate`, the model is its baseline. */
export function withoutIgnored(model: RawModel, labelOptions: LabelOptions, candidate?: RawModel): RawModel {
  if (labelOptions.ignored.size === 0) return model;
  const { truth, ids } = model;
  const ignored = truth?.values.map((raw) => isIgnored(raw, labelOptions)) ?? [];
  const isToday = ignoredToday(model, candidate ?? model);
  const hasIgnoredTruth = (row: number): boolean =>
    truth !== undefined && Array.from(membersOf(truth, row)).some((code) => ignored[code]);
  const kept = Int32Array.from(everyRow(rowsOf(model)).filter((row) => !hasIgnoredTruth(row) && !isToday(row)));
  if (kept.length === 0)
    throw new InputError(`${quoteLong(model.shown)}: \`ignore-label\` leaves no row. Check the labels that it names.`);
  const selected = selectRows(model, kept);
  const tidy = <Column extends LabelColumn>(column: Column): Column =>
    withoutUnused(column, (raw) => isIgnored(raw, labelOptions));
  return {
    ...withAnswers(selected, tidy, tidy),
    inlineBaseline: selected.inlineBaseline?.map(tidy),
    slices: selected.slices.map(tidy),
    unfiltered: { ids, rows: rowsOf(model), size: sizeOf(model), kept },
  };
}

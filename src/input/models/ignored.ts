import { normaliseLabel } from '../../data/labels.js';
import { everyRow } from '../../data/rows.js';
import { ABSENT } from '../../data/tally.js';
import { InputError } from '../../text/errors.js';
import { quoteLong } from '../../text/text.js';
import { matchIds } from '../cells/id-index.js';
import { onlyCountRows } from '../cells/ids.js';
import { membersOf, withoutUnused } from '../cells/label-column.js';
import { classOf, type LabelOptions } from '../labels/label-options.js';
import { type RawModel, rowsOf, selectRows, sizeOf } from '../rows/raw-model.js';

export function isIgnored(raw: string, labelOptions: LabelOptions): boolean {
  return labelOptions.ignored.has(normaliseLabel(raw)) || labelOptions.ignored.has(classOf(raw, labelOptions));
}

/** The rows of a baseline that the candidate has, and ignores. */
function ignoredToday(model: RawModel, { unfiltered }: RawModel): (row: number) => boolean {
  if (!unfiltered) return () => false;
  const isKept = new Uint8Array(unfiltered.rows);
  for (const row of unfiltered.kept) isKept[row] = 1;
  if (model.ids && unfiltered.ids && ![model.ids, unfiltered.ids].every(onlyCountRows)) {
    const match = matchIds(model.ids, unfiltered.ids);
    return (row) => match[row] !== ABSENT && !isKept[match[row]];
  }
  return (row) => !model.truth && rowsOf(model) === unfiltered.rows && !isKept[row];
}

/** Leaves out the rows whose truth `ignore-label` names. With `candidate`, the model is its baseline. */
export function withoutIgnored(model: RawModel, labelOptions: LabelOptions, candidate?: RawModel): RawModel {
  if (labelOptions.ignored.size === 0) return model;
  const { truth, ids } = model;
  const ignored = truth?.values.map((raw) => isIgnored(raw, labelOptions)) ?? [];
  const isToday = ignoredToday(model, candidate ?? model);
  const isOwn = (row: number): boolean =>
    truth !== undefined && Array.from(membersOf(truth, row)).some((code) => ignored[code]);
  const kept = Int32Array.from(everyRow(rowsOf(model)).filter((row) => !isOwn(row) && !isToday(row)));
  if (kept.length === 0)
    throw new InputError(`${quoteLong(model.shown)}: \`ignore-label\` leaves no row. Check the labels that it names.`);
  const selected = selectRows(model, kept, (column) => withoutUnused(column, (raw) => isIgnored(raw, labelOptions)));
  return { ...selected, unfiltered: { ids, rows: rowsOf(model), size: sizeOf(model), kept } };
}

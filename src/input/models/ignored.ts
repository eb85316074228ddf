import { normaliseLabel } from '../../data/labels.js';
import { everyRow } from '../../data/rows.js';
import { ABSENT } from '../../data/tally.js';
import { InputError } from '../../text/errors.js';
import { quoteLong } from '../../text/text.js';
import { matchIds } from '../cells/id-index.js';
import { onlyCountRows } from '../cells/ids.js';
import { membersOf, withoutUnused } from '../cells/label-column.js';
import { classOf, type Naming } from '../labels/label-options.js';
import { rowsOf, selectRows, sizeOf, type WrittenModel } from '../rows/raw-model.js';

export function isIgnored(raw: string, naming: Naming): boolean {
  return naming.ignored.has(normaliseLabel(raw)) || naming.ignored.has(classOf(raw, naming));
}

/** The rows of a baseline that the candidate has, and ignores. */
function ignoredToday(model: WrittenModel, { unfiltered }: WrittenModel): (row: number) => boolean {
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
export function withoutIgnored(model: WrittenModel, naming: Naming, candidate?: WrittenModel): WrittenModel {
  if (naming.ignored.size === 0) return model;
  const { truth, ids } = model;
  const ignored = truth?.values.map((raw) => isIgnored(raw, naming)) ?? [];
  const isToday = ignoredToday(model, candidate ?? model);
  const isOwn = (row: number): boolean =>
    truth !== undefined && Array.from(membersOf(truth, row)).some((code) => ignored[code]);
  const kept = Int32Array.from(everyRow(rowsOf(model)).filter((row) => !isOwn(row) && !isToday(row)));
  if (kept.length === 0)
    throw new InputError(`${quoteLong(model.shown)}: \`ignore-label\` leaves no row. Check the labels that it names.`);
  const selected = selectRows(model, kept, (column) => withoutUnused(column, (raw) => isIgnored(raw, naming)));
  return { ...selected, unfiltered: { ids, rows: rowsOf(model), size: sizeOf(model), kept } };
}

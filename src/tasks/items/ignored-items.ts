import { everyRow, gather } from '../../data/rows.js';
import type { LabelColumn } from '../../input/cells/label-column.js';
import { isIgnored, type LabelOptions } from '../../input/labels/label-options.js';
import type { RawModel } from '../../input/rows/raw-model.js';
import { withAnswers } from '../../input/rows/raw-model.js';

/** `ignore-label` leaves out a class's items, true and predicted, and not the rows that hold them. */
export function withoutIgnoredItems(model: RawModel, labelOptions: LabelOptions): RawModel {
  const without = (column: LabelColumn): LabelColumn => {
    const ignored = column.values.map((raw) => isIgnored(raw, labelOptions));
    if (!column.sets?.details || !ignored.includes(true)) return column;
    const { starts, members, details } = column.sets;
    const kept = everyRow(members.length).filter((item) => !ignored[members[item]]);
    let before = 0;
    const keptBefore = (start: number): number => {
      while (kept[before] < start) before++;
      return before;
    };
    const values = gather(details.values, kept, details.width);
    return {
      ...column,
      sets: { starts: starts.map(keptBefore), members: gather(members, kept), details: { ...details, values } },
    };
  };
  return withAnswers(model, without, without);
}

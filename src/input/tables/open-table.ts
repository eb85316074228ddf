import type { Condition } from '../../data/conditions.js';
import { openFile } from '../../formats/formats.js';
import { withPaths } from '../../formats/paths.js';
import type { Hints, KnownNames, Reader } from '../../formats/reader.js';
import { isId, isKnownName, isLabel, isPrediction, isTruth, mayBeId } from '../columns/column-names.js';
import { RowFilter } from './row-filter.js';
import { recordReader, type TableFile } from './table-file.js';

const KNOWN_NAMES: KnownNames = {
  isHeading: isKnownName,
  isColumn: (name) => [isId, isTruth, isLabel, isPrediction].some((test) => test(name)),
  isKey: isId,
  mayBeKey: (name) => isId(name) || mayBeId(name),
  isOutput: isPrediction,
};

/** The hints that are plain data, and so can go to a worker thread. `model` picks its rows by `model-column`. */
export type OptionHints = Omit<Hints, 'names'> & { conditions?: Condition[]; model?: Condition };

/** Opens a file, and tells its format the names that columns usually have. Gives null when it is empty. */
export async function openTable(file: TableFile, { model, ...given }: OptionHints): Promise<Reader | null> {
  const conditions = [...(model ? [model] : []), ...(given.conditions ?? [])];
  const columns = [...given.columns, ...conditions.map(({ column }) => column)];
  const hints = { ...given, columns, conditions, names: KNOWN_NAMES };
  if (file.records) return withPaths(recordReader(file.records), file, hints);
  const reader = await openFile(file, hints);
  return reader && model ? new RowFilter({ conditions: [model] }).apply(reader, file) : reader;
}

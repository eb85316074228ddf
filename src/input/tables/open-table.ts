import type { Condition } from '../../data/conditions.js';
import { openFile } from '../../formats/formats.js';
import { withPaths } from '../../formats/paths.js';
import type { Hints, Reader } from '../../formats/reader.js';
import { RowFilter } from './row-filter.js';
import { recordReader, type TableFile } from './table-file.js';

/** `model` picks the rows of the model under test, in a file that has `model-column`. */
export type OptionHints = Hints & { model?: Condition };

/** Opens a file, or a task's own records. Gives null when it is empty. */
export async function openTable(file: TableFile, { model, ...given }: OptionHints): Promise<Reader | null> {
  const conditions = [...(model ? [model] : []), ...(given.conditions ?? [])];
  const columns = [...given.columns, ...conditions.map(({ column }) => column)];
  const hints = { ...given, columns, conditions };
  if (file.records) return withPaths(recordReader(file.records), file, hints);
  const reader = await openFile(file, hints);
  return reader && model ? new RowFilter({ conditions: [model] }).apply(reader, file) : reader;
}

import { plainName } from '../text/text.js';
import type { InputFile } from './files.js';
import type { Batch, Reader, RowHandler } from './reader.js';

/** Adds the columns that the file's folders name. The file's own column of the same name wins. */
export function withPartitions(reader: Reader, { partitions = [] }: InputFile): Reader {
  const inFile = new Set(reader.columns.map(plainName));
  const added = [...new Map(partitions)].filter(([name]) => !inFile.has(plainName(name)));
  if (added.length === 0) return reader;
  const first = reader.columns.length;
  const read: Reader['read'] = (wanted, onRow, onBatch) => {
    const withRow: RowHandler = (values, position) => {
      for (let at = 0; at < added.length; at++) values[first + at] = added[at][1];
      return onRow(values, position);
    };
    const withBatch = (batch: Batch): void =>
      onBatch?.({
        ...batch,
        cells: (column) =>
          column < first
            ? batch.cells(column)
            : { dictionary: [added[column - first][1]], places: new Uint8Array(batch.rows) },
      });
    const stored = wanted.filter((column) => column < first);
    return reader.read(stored, withRow, onBatch && withBatch);
  };
  return {
    ...reader,
    columns: [...reader.columns, ...added.map(([name]) => name)],
    added: [...(reader.added ?? []), ...added.map((_, at) => first + at)],
    read,
  };
}

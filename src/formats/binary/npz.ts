import { LIMITS } from '../../data/limits.js';
import { plural, quote } from '../../text/text.js';
import { fileError } from '../files.js';
import type { OpenReader, RowHandler } from '../reader.js';
import { cellOf, tableHeader } from './npy.js';
import { openZipFile } from './zip.js';

/** Each array is a column. Only those that are wanted are unpacked. */
export const openNpz: OpenReader = async (file) => {
  const zip = await openZipFile(file, LIMITS.unpackedBytes);
  const names = [...zip.sizes.keys()].filter((name) => name.endsWith('.npy'));
  const columns = names.map((name) => name.slice(0, -'.npy'.length));
  const read = async (wanted: number[], onRow: RowHandler): Promise<undefined> => {
    const arrays = await Promise.all(
      wanted.map(async (column) => {
        const bytes = await zip.unpack(names[column]);
        const header = tableHeader({ ...file, shown: `${file.shown}/${names[column]}` }, bytes, bytes.length);
        return { column, rows: header.shape[0], cell: cellOf(header, bytes) };
      }),
    );
    const [first] = arrays;
    const other = arrays.find(({ rows }) => rows !== first.rows);
    if (other) {
      const sizes = [first, other].map(({ column, rows }) => `${quote(columns[column])} has ${plural(rows, 'row')}`);
      throw fileError(file, `${sizes.join(', but ')}. Save arrays of one length.`);
    }
    const values: unknown[] = [];
    for (let row = 0; row < (first?.rows ?? 0); row++) {
      for (const { column, cell } of arrays) values[column] = cell(row);
      onRow(values, row + 1);
    }
  };
  return { columns, header: 'certain', unit: 'row', read };
};

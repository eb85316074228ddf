import type { Codes, Numbers } from '../../data/rows.js';
import { gather } from '../../data/rows.js';
import type { Ids } from './ids.js';
import { gatherIds } from './ids.js';

// A frame is any object whose columns all have the same rows, such as a table or a model. Its other fields are no columns.

type Order = Int32Array | null;

/** One column's rows at `order`, whatever its kind. A list is taken item by item, and anything else stays as it is. */
export function takeColumn<Column>(column: Column, order: Order): Column {
  if (!order || typeof column !== 'object' || column === null) return column;
  if (Array.isArray(column)) return column.map((item) => takeColumn(item, order)) as Column;
  if (ArrayBuffer.isView(column)) return gather(column as unknown as Numbers, order) as Column;
  if ('codes' in column) return { ...column, codes: gather(column.codes as Codes, order) };
  if ('hashes' in column) return gatherIds(column as unknown as Ids, order) as Column;
  if ('width' in column && 'values' in column)
    return { ...column, values: gather(column.values as Float64Array, order, column.width as number) };
  return column;
}

/** The frame with only the rows at `order`, in that order. Without an order, the rows as they are. */
export function takeRows<Frame extends object>(frame: Frame, order: Order): Frame {
  return Object.fromEntries(Object.entries(frame).map(([name, column]) => [name, takeColumn(column, order)])) as Frame;
}

import { gather } from '../../data/rows.js';
import type { Order } from '../cells/cells.js';
import { type Ids, takeIds } from '../cells/ids.js';
import { type LabelColumn, takeCodes } from '../cells/label-column.js';
import { ROLE_NAMES, type RoleName } from './roles.js';

export type Column = Float64Array | Ids | LabelColumn | { width: number; values: Float64Array };

export function takeColumn(column: Column, rows: Order): Column {
  if (column instanceof Float64Array) return gather(column, rows);
  if ('hashes' in column) return takeIds(column, rows);
  return 'codes' in column ? takeCodes(column, rows) : { ...column, values: gather(column.values, rows, column.width) };
}

/** The frame with only `rows`, in that order. What is no column of a role stays as it is. */
export function take<Frame extends Partial<Record<RoleName, unknown>>>(frame: Frame, rows: Order): Frame {
  const taken = ROLE_NAMES.filter((role) => rows && frame[role]).map((role) => {
    const held = frame[role] as Column | Column[];
    return [role, Array.isArray(held) ? held.map((column) => takeColumn(column, rows)) : takeColumn(held, rows)];
  });
  return { ...frame, ...Object.fromEntries(taken) };
}

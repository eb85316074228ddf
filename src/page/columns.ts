import { findMetric, type Scope } from '../metrics/metric-table.js';
import { hasMoved, titleOf } from '../report/wording.js';
import { decimal, signed } from '../text/numbers.js';
import { formatCount, quote } from '../text/text.js';
import { type Child, element, inline } from './dom.js';
import type { Column } from './sortable.js';

// The kinds of column that the sortable tables share.

const LONGEST_TEXT = 400;

/** Users' text. */
export function textColumn<Row>(title: string, key: (row: Row) => string | null): Column<Row> {
  return { title, words: true, key, cell: (row) => inline(quote(key(row) ?? '', LONGEST_TEXT)) };
}

export function countColumn<Row>(title: string, key: (row: Row) => number): Column<Row> {
  return { title, key, cell: (row) => [formatCount(key(row))] };
}

export function valueColumn<Row>(name: string, scope: Scope, key: (row: Row) => number | null): Column<Row> {
  return { title: titleOf(name, scope), key, cell: (row) => [decimal(key(row))] };
}

/** A metric's change, in the colour of better or worse. */
export function colouredChange(change: number | null, name: string, scope: Scope): Child {
  const better = findMetric(name, scope)?.better ?? 'neither';
  if (!hasMoved(change) || better === 'neither') return signed(change);
  const verdict = change > 0 === (better === 'higher') ? 'better' : 'worse';
  return element('span', { class: verdict, title: verdict }, signed(change));
}

export function changeColumn<Row>(name: string, scope: Scope, key: (row: Row) => number | null): Column<Row> {
  return { title: `${titleOf(name, scope)} change`, key, cell: (row) => [colouredChange(key(row), name, scope)] };
}

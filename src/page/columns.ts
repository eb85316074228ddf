import type { Scope } from '../metrics/metric-table.js';
import { toneOf } from '../report/tone.js';
import { titleOf } from '../report/wording.js';
import { changeText, valueText } from '../result/metric-words.js';
import type { Check } from '../result/schema.js';
import { formatCount, quote } from '../text/text.js';
import { type Child, element, inline } from './dom.js';
import type { Column } from './sortable.js';

// The kinds of column that the sortable tables share.

const LONGEST_TEXT = 400;
/** Text past this length gets room for several words a line. */
const LONG_TEXT = 30;

/** Users' text. `empty` stands where there is none. */
export function textColumn<Row>(title: string, key: (row: Row) => string | null, empty = quote('')): Column<Row> {
  const cell = (row: Row): Child[] => {
    const text = key(row);
    if (!text) return [empty];
    return [element('span', text.length > LONG_TEXT ? { class: 'long' } : {}, ...inline(quote(text, LONGEST_TEXT)))];
  };
  return { title, words: true, key, cell };
}

export function countColumn<Row>(title: string, key: (row: Row) => number): Column<Row> {
  return { title, key, cell: (row) => [formatCount(key(row))] };
}

export function valueColumn<Row>(name: string, scope: Scope, key: (row: Row) => number | null): Column<Row> {
  return { title: titleOf(name, scope), key, cell: (row) => [valueText(name, key(row))] };
}

/** A metric's change, in the colour of better or worse. */
export function colouredChange(change: number | null, name: string, scope: Scope, form?: Check['form']): Child {
  const tone = toneOf(change, name, scope, form);
  return element('span', tone ? { class: tone, title: tone } : {}, changeText(name, change));
}

export function changeColumn<Row>(name: string, scope: Scope, key: (row: Row) => number | null): Column<Row> {
  return { title: `${titleOf(name, scope)} change`, key, cell: (row) => [colouredChange(key(row), name, scope)] };
}

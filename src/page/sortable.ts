import { whole } from '../text/text.js';
import { button, type Child, element } from './dom.js';

export interface Column<Row> {
  title: string;
  words?: boolean;
  cell: (row: Row) => Child[];
  /** What the column sorts by. An undefined value comes last either way. */
  key: (row: Row) => number | string | null;
}

const FIRST_ROWS = 15;
const collator = new Intl.Collator('en', { numeric: true });

export function sortableTable<Row>(rows: Row[], columns: Column<Row>[]): HTMLElement {
  let [sorted, shown] = [rows, FIRST_ROWS];
  const body = element('tbody');
  const more = button(
    [`Show all ${whole(rows.length)}`],
    () => {
      shown = rows.length;
      draw();
    },
    { class: 'more' },
  );
  const draw = (): void => {
    more.hidden = shown >= rows.length;
    const line = (row: Row): HTMLElement =>
      element('tr', {}, ...columns.map(({ cell, words }) => element('td', { class: words ? 'l' : 'r' }, ...cell(row))));
    body.replaceChildren(...sorted.slice(0, shown).map(line));
  };
  const heads = columns.map(({ title, key, words }, index) => {
    const sort = (): void => {
      const sign = heads[index].ariaSort === 'ascending' ? -1 : 1;
      for (const head of heads) head.ariaSort = null;
      heads[index].ariaSort = sign > 0 ? 'ascending' : 'descending';
      sorted = rows.toSorted((first, second) => {
        const [a, b] = [key(first), key(second)];
        if (a === null || b === null) return Number(a === null) - Number(b === null);
        return sign * (typeof a === 'string' ? collator.compare(a, String(b)) : a - Number(b));
      });
      draw();
    };
    return element('th', { class: words ? 'l' : 'r', scope: 'col' }, button([title], sort));
  });
  draw();
  return element(
    'div',
    {},
    element('div', { class: 'scroll' }, element('table', {}, element('thead', {}, element('tr', {}, ...heads)), body)),
    more,
  );
}

import { parseDecimal } from '../text/numbers.js';
import { formatCount } from '../text/text.js';
import { remember, viewed, viewedPlace } from './address.js';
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

/** A collator alone would put −2 after −1, and 0.5 before 0.25. */
function compare(a: number | string, b: number | string): number {
  const [first, second] = [a, b].map((key) => (typeof key === 'number' ? key : parseDecimal(key)));
  if (first !== null && second !== null) return first - second;
  return Number(first === null) - Number(second === null) || collator.compare(String(a), String(b));
}

/** `name` keeps its order and its filter in the address. */
export function sortableTable<Row>(
  name: string,
  rows: Row[],
  columns: Column<Row>[],
  hasFailed: (row: Row) => boolean,
): HTMLElement {
  const [sortKey, filterKey, allKey] = ['sort', 'filter', 'all'].map((part) => `${name}-${part}`);
  const body = element('tbody');
  const change = (values: Parameters<typeof remember>[0]): void => {
    remember(values);
    draw();
  };
  const more = button([], () => change({ [allKey]: 1 }), { class: 'more' });
  const filter = element('input', {
    type: 'search',
    'aria-label': `Filter the ${name}`,
    placeholder: `Filter the ${name}`,
    autocomplete: 'off',
  });
  filter.value = viewed(filterKey) ?? '';
  filter.addEventListener('input', () => change({ [filterKey]: filter.value }));
  const wordsOf = (row: Row): string =>
    columns
      .flatMap(({ words, cell }) =>
        words ? cell(row).map((child) => (typeof child === 'string' ? child : child.textContent)) : [],
      )
      .join(' ');
  // Twice a column's place sorts it upwards, and one more downwards.
  const order = (): number => viewedPlace(sortKey, 2 * columns.length, -2);
  const heads = columns.map(({ title, words }, index) =>
    element(
      'th',
      { class: words ? 'l' : 'r', scope: 'col' },
      button([title], () => change({ [sortKey]: 2 * index + Number(order() === 2 * index) })),
    ),
  );

  const draw = (): void => {
    const [by, sign] = [order() >> 1, order() % 2 ? -1 : 1];
    for (const [index, head] of heads.entries())
      head.ariaSort = index !== by ? null : sign > 0 ? 'ascending' : 'descending';
    const wanted = filter.value.trim().toLowerCase();
    const sorted = rows
      .filter((row) => wanted === '' || wordsOf(row).toLowerCase().includes(wanted))
      .map((row) => ({ row, key: columns[by]?.key(row) ?? null }))
      .sort(({ key: a }, { key: b }) =>
        a === null || b === null ? Number(a === null) - Number(b === null) : sign * compare(a, b),
      );
    const shown = viewed(allKey) ? sorted : sorted.slice(0, FIRST_ROWS);
    more.hidden = shown.length === sorted.length;
    more.textContent = `Show all ${formatCount(sorted.length)}`;
    const line = ({ row }: (typeof sorted)[number]): HTMLElement =>
      element(
        'tr',
        hasFailed(row) ? { class: 'failed' } : {},
        ...columns.map(({ cell, words }) => element('td', { class: words ? 'l' : 'r' }, ...cell(row))),
      );
    body.replaceChildren(...shown.map(line));
  };
  draw();
  const scroller = element(
    'div',
    { class: 'scroll tall', tabindex: '0' },
    element('table', {}, element('thead', {}, element('tr', {}, ...heads)), body),
  );
  return element('div', {}, filter, scroller, more);
}

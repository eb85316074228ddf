import { cached } from '../data/cached.js';
import { formatCount } from '../text/text.js';
import { remember, viewed, viewedPlace } from './address.js';
import { button, type Child, element, inline, scroller } from './dom.js';
import { compareKeys, filtered, type SortKey } from './row-order.js';

export interface Column<Row> {
  /** A message, in which users' text is quoted. */
  title: string;
  /** It holds text, which the filter searches. */
  words?: boolean;
  cell: (row: Row) => Child[];
  key: (row: Row) => SortKey;
}

interface TableOptions<Row> {
  hasFailed?: (row: Row) => boolean;
  /** Buttons beside the filter. They can ask for the rows that pass it. */
  tools?: (matching: () => Row[]) => HTMLElement[];
}

const FIRST_ROWS = 15;

function addressKeys(name: string): Record<'sort' | 'filter' | 'all', string> {
  const prefix = name.replaceAll(' ', '-');
  return { sort: `${prefix}-sort`, filter: `${prefix}-filter`, all: `${prefix}-all` };
}

/** For a table that is about to hold other rows. */
export function forgetTable(name: string): void {
  remember(Object.fromEntries(Object.values(addressKeys(name)).map((key) => [key, null])));
}

/** The first column names a row. `name` keeps the table's order and its filter in the address. */
export function sortableTable<Row>(
  name: string,
  rows: Row[],
  columns: Column<Row>[],
  { hasFailed, tools }: TableOptions<Row> = {},
): HTMLElement {
  const keys = addressKeys(name);
  const body = element('tbody');
  const change = (values: Parameters<typeof remember>[0]): void => {
    remember(values);
    draw();
  };
  const showAll = (): void => {
    change({ [keys.all]: 1 });
    // The button goes, so the focus moves to the first row that it brought.
    body.rows[FIRST_ROWS].tabIndex = -1;
    body.rows[FIRST_ROWS].focus();
  };
  const more = button([], showAll, { class: 'outlined more' });
  const label = `Filter the ${name}`;
  const filter = element('input', { type: 'search', 'aria-label': label, placeholder: label, autocomplete: 'off' });
  filter.value = viewed(keys.filter) ?? '';
  filter.addEventListener('input', () => change({ [keys.filter]: filter.value }));

  const texts = new Map<Row, string[]>();
  const textsOf = (row: Row): string[] =>
    cached(texts, row, () => {
      const cells = columns.filter(({ words }) => words).map(({ cell }) => element('td', {}, ...cell(row)));
      const quoted = cells.flatMap((cell) => [...cell.querySelectorAll('code')]);
      return [...quoted, ...cells].map(({ textContent }) => textContent ?? '');
    });
  // Twice a column's place sorts it upwards, and one more downwards.
  const order = (): number => viewedPlace(keys.sort, 2 * columns.length, -2);
  const direction = (): number => (order() % 2 ? -1 : 1);
  const matching = (): Row[] => {
    const [by, sign] = [columns[order() >> 1], direction()];
    return filtered(
      by ? rows.toSorted((a, b) => compareKeys(by.key(a), by.key(b), sign)) : rows,
      filter.value,
      textsOf,
    );
  };
  const classOf = (place: number): string => `${columns[place].words ? 'l' : 'r'}${place === 0 ? ' row-name' : ''}`;
  const heads = columns.map(({ title }, place) =>
    element(
      'th',
      { class: classOf(place), scope: 'col' },
      button(inline(title), () => change({ [keys.sort]: 2 * place + Number(order() === 2 * place) })),
    ),
  );
  const line = (row: Row): HTMLElement =>
    element(
      'tr',
      hasFailed?.(row) ? { class: 'failed' } : {},
      ...columns.map(({ cell }, place) => element('td', { class: classOf(place) }, ...cell(row))),
    );
  const draw = (): void => {
    for (const [place, head] of heads.entries())
      head.ariaSort = place !== order() >> 1 ? null : direction() > 0 ? 'ascending' : 'descending';
    const all = matching();
    const shown = viewed(keys.all) ? all : all.slice(0, FIRST_ROWS);
    more.hidden = shown.length === all.length;
    more.textContent = `Show all ${formatCount(all.length)}`;
    body.replaceChildren(...shown.map(line));
  };
  draw();
  const table = element('table', {}, element('thead', {}, element('tr', {}, ...heads)), body);
  return element(
    'div',
    {},
    element('div', { class: 'tools' }, filter, ...(tools?.(matching) ?? [])),
    scroller(table, { class: 'scroll tall', tabindex: '0' }),
    more,
  );
}

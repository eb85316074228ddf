import type { ReportTable } from '../report/blocks.js';
import { cellLine, figureOf, holdsWords } from '../report/table.js';
import type { Column } from '../result/table-schema.js';
import { formatCount } from '../text/text.js';
import { remember, viewed, viewedPlace, watching } from './address.js';
import { button, element, follow, inline } from './dom.js';
import { cellText, compareKeys, csvOf, filtered, withChangeColumns } from './table-data.js';

const FIRST_ROWS = 15;
/** Users' text past this length gets room for several words a line. */
const LONG_TEXT = 30;

/** The first column with a title names a row. A column of icons has none. */
function classOf(columns: Column[], at: number): string {
  return `${holdsWords(columns[at]) ? 'l' : 'r'}${at === columns.findIndex(({ title }) => title !== '') ? ' row-name' : ''}`;
}

function rowNode({ columns, rows, failed }: ReportTable, index: number): HTMLElement {
  const cells = columns.map((column, at) => {
    const { [at]: cell = [] } = rows[index];
    const { value, link, detail } = figureOf(cell);
    let content = inline(cellLine(cell, column));
    if (detail) content.push(element('small', {}, ...inline(detail)));
    if (column.kind === 'quoted' && String(value).length > LONG_TEXT)
      content = [element('span', { class: 'long' }, ...content)];
    if (link) content = [button(content, () => follow(link), { class: 'link' })];
    return element('td', { class: classOf(columns, at) }, ...content);
  });
  return element('tr', failed?.[index] ? { class: 'failed' } : {}, ...cells);
}

export function rowGroup(tag: 'thead' | 'tbody' | 'tfoot', rows: HTMLElement[][]): HTMLElement {
  return element(tag, {}, ...rows.map((cells) => element('tr', {}, ...cells)));
}

export function tableNode(table: ReportTable): HTMLElement {
  const { name, columns, rows } = table;
  if (name) return sortableTable(name, withChangeColumns(table));
  const heads = columns.map(({ title }, at) => element('th', { class: classOf(columns, at) }, ...inline(title)));
  const body = element('tbody', {}, ...rows.map((_, index) => rowNode(table, index)));
  return element('div', { class: 'scroll' }, element('table', {}, rowGroup('thead', [heads]), body));
}

export const filterKey = (name: string): string => `${name} filter`;

/** `name` keeps the table's order and its filter in the address. */
function sortableTable(name: string, table: ReportTable): HTMLElement {
  const { columns, rows } = table;
  const keys = { sort: `${name} sort`, filter: filterKey(name), all: `${name} all` };
  const textsOf = (index: number): string[] =>
    columns.flatMap((column, at) => (holdsWords(column) ? cellText(rows[index][at], column) : []));
  // Twice a column's index sorts it upwards, and one more downwards.
  const order = (): number => viewedPlace(keys.sort, 2 * columns.length, -2);
  const matching = (): number[] => {
    const [by, direction, all] = [order() >> 1, order() % 2 ? -1 : 1, [...rows.keys()]];
    if (by >= 0) all.sort((a, b) => compareKeys(figureOf(rows[a][by]).value, figureOf(rows[b][by]).value, direction));
    return filtered(all, viewed(keys.filter) ?? '', textsOf);
  };
  const save = (): void => {
    const csv = csvOf({ ...table, rows: matching().map((index) => rows[index]) });
    const href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
    element('a', { href, download: `${name.replaceAll(' ', '-')}.csv` }).click();
  };
  const showAll = (): void => {
    remember({ [keys.all]: 1 });
    // The button goes, so the focus moves to the first row that it brought.
    body.rows[FIRST_ROWS].tabIndex = -1;
    body.rows[FIRST_ROWS].focus();
  };
  const filter = element('input', {
    type: 'search',
    'aria-label': `Filter the ${name}`,
    placeholder: 'Filter',
    autocomplete: 'off',
  });
  filter.value = viewed(keys.filter) ?? '';
  filter.addEventListener('input', () => remember({ [keys.filter]: filter.value }));
  const heads = columns.map(({ title }, at) => {
    const sort = button(inline(title), () => remember({ [keys.sort]: 2 * at + Number(order() === 2 * at) }));
    return element('th', { class: classOf(columns, at), scope: 'col' }, sort);
  });
  const [body, more] = [element('tbody'), button([], showAll, { class: 'more' })];
  const grid = element('table', {}, rowGroup('thead', [heads]), body);
  const frame = element('div', { class: 'scroll tall', tabindex: '0' }, grid);
  const whole = element('div', {}, filter, button(['Save as CSV'], save, { class: 'save' }), frame, more);
  return watching(whole, Object.values(keys), () => {
    for (const [at, head] of heads.entries()) head.ariaSort = ['ascending', 'descending'][order() - 2 * at] ?? null;
    const all = matching();
    const shown = viewed(keys.all) ? all : all.slice(0, FIRST_ROWS);
    more.hidden = shown.length === all.length;
    more.textContent = `Show all ${formatCount(all.length)}`;
    body.replaceChildren(...shown.map((index) => rowNode(table, index)));
  });
}

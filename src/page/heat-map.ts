import { measureOf } from '../report/measures.js';
import type { PageCell } from '../report/page-data.js';
import { CORNER } from '../report/sections/matrix.js';
import { decimal } from '../text/numbers.js';
import { quote, unquoted, whole } from '../text/text.js';
import { button, type Child, element, inline } from './dom.js';
import type { MatrixModel, Mode } from './matrix-model.js';

export interface HeatMapEvents {
  showClass: (index: number) => void;
  showCell: (cell: PageCell) => void;
}

/** Text keeps its contrast up to this share of colour, in light and in dark. */
const DEEPEST_PERCENT = 62;
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The matrix over some classes, with margins that count all of them. It is a table, so that it can be read aloud. */
export function heatMap(
  model: MatrixModel,
  shown: number[],
  mode: Mode,
  { showClass, showCell }: HeatMapEvents,
): HTMLElement {
  const { classes, rows, metrics } = model.result;
  const columns = [...shown, ...(model.columns > classes.length ? [classes.length] : [])];
  const heading = (place: number, scope: string): HTMLElement => {
    const label = inline(quote(model.label(place), 20));
    const title = unquoted(quote(model.label(place), 100));
    return element(
      'th',
      { scope },
      ...(place < classes.length
        ? [button(label, () => showClass(place), { title, tabindex: scope === 'row' ? '0' : '-1' })]
        : label),
    );
  };
  const margin = (text: string): HTMLElement => element('td', { class: 'margin' }, text);
  const line = (...cells: Child[]): HTMLElement => element('tr', {}, ...cells);
  const word = (text: string, scope: string): HTMLElement => element('th', { scope, class: 'margin' }, text);

  const buttons = shown.map((row) =>
    columns.map((column) => {
      const { text, good, depth } = model.shade(model.cell(row, column), mode);
      const name = unquoted(`${model.cellName(row, column)}: ${text}`);
      const attributes = {
        tabindex: '-1',
        'aria-label': name,
        class: `cell${row === column ? ' diagonal' : ''}${depth === 0 ? ' zero' : ''}`,
      };
      const made = button([text], () => showCell(model.cell(row, column)), attributes);
      made.style.background = `color-mix(in srgb, var(${good ? '--good' : '--bad'}) ${depth * DEEPEST_PERCENT}%, transparent)`;
      return made;
    }),
  );
  const body = shown.map((row, index) =>
    line(
      heading(row, 'row'),
      ...buttons[index].map((made) => element('td', {}, made)),
      margin(whole(model.support(row))),
      margin(decimal(measureOf('recall', classes[row]))),
    ),
  );
  const precision = (column: number): string =>
    classes[column] ? decimal(measureOf('precision', classes[column])) : '';
  const table = element(
    'table',
    {
      class: `heat${columns.length <= 5 ? ' roomy' : ''}${columns.length > 5 && shown.some((place) => model.label(place).length > 5) ? ' upright' : ''}`,
    },
    element(
      'thead',
      {},
      line(
        word(CORNER, 'col'),
        ...columns.map((column) => heading(column, 'col')),
        word('Total', 'col'),
        word('Recall', 'col'),
      ),
    ),
    element('tbody', {}, ...body),
    element(
      'tfoot',
      {},
      line(
        word('Total', 'row'),
        ...columns.map((column) => margin(whole(model.predicted(column)))),
        margin(whole(rows)),
        margin(''),
      ),
      line(
        word('Precision', 'row'),
        ...columns.map((column) => margin(precision(column))),
        element('td', { class: 'margin', colspan: '2' }, `Accuracy ${decimal(metrics.accuracy)}`),
      ),
    ),
  );
  moveByArrows(table, buttons);
  return element('div', { class: 'scroll' }, table);
}

/** The cells are one stop for the Tab key, and the arrow keys move among them. */
function moveByArrows(table: HTMLElement, buttons: HTMLElement[][]): void {
  buttons[0][0].tabIndex = 0;
  table.addEventListener('keydown', (event) => {
    const from = event.target as HTMLElement;
    const row = buttons.findIndex((cells) => cells.includes(from));
    const step = ARROWS[event.key];
    const to = row >= 0 && step && buttons[row + step[0]]?.[buttons[row].indexOf(from) + step[1]];
    if (!to) return;
    event.preventDefault();
    for (const cell of buttons.flat()) cell.tabIndex = cell === to ? 0 : -1;
    to.focus();
  });
}

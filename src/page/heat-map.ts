import type { PageCell } from '../report/page-data.js';
import { CORNER } from '../report/sections/matrix.js';
import { distinctLength } from '../report/wording.js';
import { decimal, signed } from '../text/numbers.js';
import { formatCount, unquoted } from '../text/text.js';
import { button, type Child, element, inline } from './dom.js';
import { type Amounts, changeText, type MatrixModel, type Mode, REST } from './matrix-model.js';
import { changeIn } from './tables.js';

export interface HeatMapEvents {
  showClass: (index: number) => void;
  showCell: (row: number, column: number, cell: PageCell | null) => void;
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
  const { classes, extras, total, metrics, accuracyChange } = model.result;
  const isChange = mode === 'Change from baseline';
  const own = [...shown, ...extras.map((_, extra) => classes.length + extra)];
  const rest = shown.length < classes.length ? [REST] : [];
  const [rows, columns] = [
    [...shown, ...rest],
    [...own, ...rest],
  ];
  const length = distinctLength(
    shown.map((place) => classes[place].label),
    20,
  );
  const heading = (place: number, scope: string): HTMLElement => {
    const label = inline(model.name(place, length));
    const attributes = { title: unquoted(model.name(place)), tabindex: scope === 'row' ? '0' : '-1' };
    return element(
      'th',
      { scope, class: classes[place]?.failed ? 'failed' : '' },
      ...(classes[place] ? [button(label, () => showClass(place), attributes)] : label),
    );
  };
  const margin = (text: string): HTMLElement => element('td', { class: 'margin' }, text);
  const line = (...cells: Child[]): HTMLElement => element('tr', {}, ...cells);
  const word = (text: string, scope: string): HTMLElement => element('th', { scope, class: 'margin' }, text);
  const amount = ([count, change]: Amounts): HTMLElement => margin(isChange ? changeText(change) : formatCount(count));
  const share = (name: string, place: number): HTMLElement =>
    margin(
      !classes[place] ? '' : isChange ? signed(changeIn(name, classes[place])) : decimal(classes[place].metrics[name]),
    );

  const cellAt = (row: number, column: number): HTMLElement => {
    // Right and wrong rows would mix here.
    if (row === REST && column === REST) return element('span');
    const cell =
      row === REST || column === REST ? model.rest(row, column, row === REST ? shown : own) : model.cell(row, column);
    const { text, good, depth } = cell ? model.shade(cell, mode) : { text: '?', good: true, depth: 0 };
    const made = button([text], () => showCell(row, column, cell), {
      tabindex: '-1',
      'aria-label': unquoted(`${model.cellName(row, column)}: ${text}`),
      class: `cell${row === column ? ' diagonal' : ''}${depth === 0 ? ' zero' : ''}`,
    });
    made.style.background = `color-mix(in srgb, var(${good ? '--good' : '--bad'}) ${depth * DEEPEST_PERCENT}%, transparent)`;
    return made;
  };
  const buttons = rows.map((row) => columns.map((column) => cellAt(row, column)));
  const body = rows.map((row, index) =>
    line(
      heading(row, 'row'),
      ...buttons[index].map((made) => element('td', {}, made)),
      row === REST ? margin('') : amount(model.support(row)),
      share('recall', row),
    ),
  );
  const isUpright = columns.length > 5 && shown.some((place) => classes[place].label.length > 5);
  const table = element(
    'table',
    { class: `heat${columns.length <= 5 ? ' roomy' : ''}${isUpright ? ' upright' : ''}` },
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
        ...columns.map((column) => (column === REST ? margin('') : amount(model.predicted(column)))),
        amount(total),
        margin(''),
      ),
      line(
        word('Precision', 'row'),
        ...columns.map((column) => share('precision', column)),
        margin('Accuracy'),
        margin(isChange ? signed(accuracyChange) : decimal(metrics.accuracy)),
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
    if (!(to instanceof HTMLButtonElement)) return;
    event.preventDefault();
    for (const cell of buttons.flat()) cell.tabIndex = cell === to ? 0 : -1;
    to.focus();
  });
}

import type { PageCell, PageResult } from '../report/page-data.js';
import { signedWhole } from '../report/wording.js';
import { formatCount, listed, plural, quote } from '../text/text.js';
import { remember, viewedPlace } from './address.js';
import { element, inline, paragraph, picker, section, switcher } from './dom.js';
import { type HeatMapEvents, heatMap } from './heat-map.js';
import { MatrixModel, MODES, REST } from './matrix-model.js';
import { overview } from './overview.js';

const MOST_WHOLE = 20;
const WINDOW = 10;

function describeCell(model: MatrixModel, row: number, column: number, cell: PageCell | null): string {
  if (!cell)
    return `${model.cellName(row, column)}: this page does not hold its count, which may be above 0. The JSON result has it.`;
  const [, , count, change, ids] = cell;
  const { isWeighted, runs } = model.result;
  const amount = `${isWeighted ? `a weight of ${formatCount(count)}` : plural(count, 'row')}${runs > 1 ? ' in the average run' : ''}`;
  const moved = change === 0 ? '' : ` (${signedWhole(change)} from the baseline)`;
  const named = listed(
    ids.map((id) => quote(id, 120)),
    isWeighted || runs > 1 ? 0 : count,
  );
  const examples =
    ids.length > 0
      ? ` Ids${change > 0 ? ', the new ones first' : ''}: ${named}.`
      : count > 0
        ? ' No ids were kept for this cell.'
        : '';
  return `${model.cellName(row, column)}: ${amount}${moved}.${examples}`;
}

export function matrixSection(result: PageResult, showClass: (index: number) => void): HTMLElement {
  const { classes, extras, focus, hasChanges } = result;
  const model = new MatrixModel(result);
  const large = classes.length > MOST_WHOLE;
  const [grid, map] = [element('div'), element('div', { id: 'overview' })];
  const detail = element(
    'p',
    { id: 'cell', 'aria-live': 'polite' },
    'Choose a cell for its example ids, or a class for its two-by-two.',
  );
  const describe = (row: number, column: number, cell: PageCell | null): void =>
    detail.replaceChildren(...inline(describeCell(model, row, column, cell)));
  const showCell: HeatMapEvents['showCell'] = (row, column, cell) => {
    remember({ row, column });
    describe(row, column, cell);
  };
  const drawGrid = (): void => {
    const anchors = [centre.place(), viewedPlace('beside', classes.length, centre.place())];
    grid.replaceChildren(
      heatMap(model, large ? model.around(anchors, WINDOW) : [...classes.keys()], MODES[modes.place()], {
        showClass,
        showCell,
      }),
    );
  };
  const centre = picker(
    'around',
    'Around',
    classes.map(({ label }) => label),
    focus,
    () => {
      remember({ beside: null });
      drawGrid();
    },
  );
  const pickDot = (cell: PageCell): void => {
    centre.choose(cell[0]);
    remember({ beside: cell[1] });
    drawGrid();
    showCell(cell[0], cell[1], cell);
  };
  const draw = (): void => {
    drawGrid();
    if (large) map.replaceChildren(overview(model, MODES[modes.place()], pickDot));
  };
  const modes = switcher('show', 'Show', hasChanges ? MODES : MODES.slice(0, -1), draw);
  draw();
  const [row, column] = [
    viewedPlace('row', classes.length, REST),
    viewedPlace('column', classes.length + extras.length, REST),
  ];
  if (row !== REST && column !== REST) describe(row, column, model.cell(row, column));

  const partial = large
    ? ` The table shows ${WINDOW} of ${formatCount(classes.length)} classes, and “other” holds the rest of their errors. The map has a dot for each of the larger confusions; choose one to see it in the table.`
    : '';
  return section(
    'matrix',
    'Confusion matrix',
    element('div', { class: 'controls' }, modes.node, ...(large ? [centre.node] : [])),
    element('div', { class: 'beside' }, grid, ...(large ? [map] : [])),
    detail,
    paragraph(
      `Truth is in rows and predictions in columns. Blue is right or better, and orange is wrong or worse.${partial}`,
      'small',
    ),
  );
}

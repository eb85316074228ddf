import type { PageCell, PageResult } from '../report/page-data.js';
import { signedWhole } from '../report/wording.js';
import { listed, plural, quote, visible, whole } from '../text/text.js';
import { element, inline, paragraph, picker, section, switcher } from './dom.js';
import { heatMap } from './heat-map.js';
import { MatrixModel, MODES, type Mode } from './matrix-model.js';
import { overview } from './overview.js';

const MOST_WHOLE = 20;
const WINDOW = 10;

function describeCell(model: MatrixModel, [row, column, count, change, ids]: PageCell): string {
  const moved = change === 0 ? '' : ` (${signedWhole(change)} from the baseline)`;
  const examples =
    ids.length > 0
      ? ` Ids: ${listed(
          ids.map((id) => quote(id, 120)),
          count,
        )}.`
      : count > 0
        ? ' No ids were kept for this cell.'
        : '';
  return `${model.cellName(row, column)}: ${plural(count, 'row')}${moved}.${examples}`;
}

export function matrixSection(result: PageResult, showClass: (index: number) => void): HTMLElement {
  const { classes, focus, hasChanges } = result;
  const model = new MatrixModel(result);
  const large = classes.length > MOST_WHOLE;
  let mode: Mode = MODES[0];
  let anchors = [focus];
  const [grid, map] = [element('div'), element('div', { id: 'overview' })];
  const detail = element(
    'p',
    { id: 'cell', 'aria-live': 'polite' },
    'Choose a cell for its example ids, or a class for its two-by-two.',
  );
  const showCell = (cell: PageCell): void => detail.replaceChildren(...inline(describeCell(model, cell)));

  const drawGrid = (): void =>
    grid.replaceChildren(
      heatMap(model, large ? model.around(anchors, WINDOW) : [...classes.keys()], mode, { showClass, showCell }),
    );
  const centre = picker(
    'Around',
    classes.map(({ label }) => visible(label)),
    (index) => {
      anchors = [index];
      drawGrid();
    },
  );
  centre.select.selectedIndex = focus;
  const pickDot = (cell: PageCell): void => {
    anchors = [cell[0], cell[1]];
    centre.select.selectedIndex = cell[0];
    drawGrid();
    showCell(cell);
  };
  const draw = (): void => {
    drawGrid();
    if (large) map.replaceChildren(overview(model, mode, pickDot));
  };
  const modes = switcher('Show', hasChanges ? MODES : MODES.slice(0, -1), (chosen) => {
    mode = chosen;
    draw();
  });
  draw();
  const partial = large
    ? ` The table shows ${WINDOW} of ${whole(classes.length)} classes, with margins over all of them. The map has a dot for each of the larger confusions; choose one to see it in the table.`
    : '';
  return section(
    'matrix',
    'Confusion matrix',
    element('div', { class: 'controls' }, modes, ...(large ? [centre.node] : [])),
    element('div', { class: 'beside' }, grid, ...(large ? [map] : [])),
    detail,
    paragraph(
      `Truth is in rows and predictions in columns. Blue is right or better, and orange is wrong or worse.${partial}`,
      'small',
    ),
  );
}

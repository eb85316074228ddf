import { LIMITS } from '../data/limits.js';
import type { Line } from '../report/blocks.js';
import type { MetricFigure } from '../report/figures.js';
import { CORNER, type Matrix, type Place, type PlacedCell, type Side, TOTAL } from '../report/matrix.js';
import type { PageResult } from '../report/page-data.js';
import { changePieces } from '../report/table.js';
import { distinctLength, titleOf } from '../report/wording.js';
import { signedText } from '../result/metric-words.js';
import { decimal, percent } from '../text/numbers.js';
import { formatCount, unquoted } from '../text/text.js';
import { viewed, watching } from './address.js';
import { button, element, follow, inline } from './dom.js';
import { rowGroup } from './table.js';

export const MODES = ['Counts', 'Share of row', 'Share of column', 'Change from baseline'] as const;
export type Mode = (typeof MODES)[number];

/** Text keeps its contrast up to this share of colour, in light and in dark. */
const DEEPEST_PERCENT = 62;
const ARROWS: Record<string, number[]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** How a cell is shown. Blue is right or better, and orange is wrong or worse. `depth` runs from 0 to 1. */
export type Shade = { text: string; colour: string; depth: number };

/** `matrix` must have the cell's classes in sight. */
export function shaderOf(matrix: Matrix, mode: Mode): (place: Place) => Shade {
  const most = (size: (cell: PlacedCell) => number): number =>
    matrix.data.cells.reduce((top, cell) => Math.max(top, size(cell)), Number.MIN_VALUE);
  // Errors have a scale of their own, or the diagonal would wash them out.
  const right = most(({ truth, prediction, count }) => (truth === prediction ? count : 0));
  const wrong = most(({ truth, prediction, count }) => (truth === prediction ? 0 : count));
  const largestChange = most(({ now, before }) => Math.abs(now - before));
  return (place) => {
    const [{ count }, change] = [matrix.amounts(place), matrix.changeAt(place)];
    const isRight = place.truth === place.prediction;
    const shade = (text: string, share: number, isGood = isRight): Shade => ({
      text,
      colour: isGood ? 'var(--good)' : 'var(--bad)',
      depth: Math.min(1, Math.sqrt(share)),
    });
    if (mode === 'Change from baseline')
      return shade(signedText(change, 'count'), Math.abs(change) / largestChange, isRight === change > 0);
    if (mode === 'Counts' || count === 0) return shade(formatCount(count), count / (isRight ? right : wrong));
    const side = mode === 'Share of row' ? 'truth' : 'prediction';
    const share = count / matrix.total(side, place[side]).count;
    return shade(percent(share), share);
  };
}

/** What stands for a cell in the address. */
export const cellKey = ({ truth, prediction }: Place): string => `${truth}_${prediction}`;

/** It is a table, so that it can be read aloud. */
export function heatMap(matrix: Matrix, { failed, corner }: PageResult, mode: Mode): HTMLElement {
  const { rows, columns, data } = matrix;
  const [shade, isChange] = [shaderOf(matrix, mode), mode === 'Change from baseline'];
  const margin = (content: Line = ''): HTMLElement => element('td', { class: 'margin' }, ...inline(content));
  const share = (figure?: MetricFigure): HTMLElement =>
    margin(figure && (isChange ? changePieces(figure.change, figure.metric) : decimal(figure.value)));
  const cell = (place: Place): HTMLElement => {
    if (place.truth === TOTAL || place.prediction === TOTAL)
      return margin(isChange ? signedText(matrix.changeAt(place), 'count') : formatCount(matrix.amounts(place).count));
    if (!matrix.exists(place)) return element('td');
    const { text, colour, depth } = matrix.isCut(place) ? { text: '?', colour: 'gray', depth: 0 } : shade(place);
    const attributes = {
      value: cellKey(place),
      'aria-label': unquoted(`${matrix.cellName(place, LIMITS.labelLength)}: ${text}`),
      class: `cell${place.truth === place.prediction ? ' diagonal' : ''}${depth === 0 ? ' zero' : ''}`,
      style: `background: color-mix(in srgb, ${colour} ${depth * DEEPEST_PERCENT}%, transparent)`,
    };
    return element('td', {}, element('button', attributes, text));
  };
  const labels = rows.flatMap((place) => data.labels[place] ?? []);
  const length = distinctLength(labels, 20);
  const heading = (side: Side, place: number, name = inline(matrix.name(side, place, length))): HTMLElement => {
    const attributes = { title: data.labels[place], tabindex: side === 'truth' ? '0' : '-1' };
    const content =
      place < 0 ? name : [button(name, () => follow({ to: 'one-class', filter: String(place) }), attributes)];
    const ofRow = { scope: 'row', class: `row-name${failed[place] ? ' failed' : ''}` };
    return element('th', side === 'truth' ? ofRow : { scope: 'col' }, ...content);
  };
  const head = [
    element('th', { class: 'row-name' }, CORNER),
    ...columns.map((place) => heading('prediction', place)),
    heading('prediction', TOTAL, ['Recall']),
  ];
  const lines = rows.map((truth) => [
    heading('truth', truth),
    ...columns.map((prediction) => cell({ truth, prediction })),
    share(data.margins.truth[truth]),
  ]);
  const overall = share(corner);
  overall.prepend(element('small', {}, titleOf(corner.metric, 'overall')));
  const precisions = columns.map((place) => share(data.margins.prediction[place]));
  const foot = [...lines.splice(-1), [heading('truth', TOTAL, ['Precision']), ...precisions, overall]];
  const look = columns.length <= 6 ? 'roomy' : labels.some((label) => label.length > 5) ? 'upright' : '';
  const parts = [rowGroup('thead', [head]), rowGroup('tbody', lines), rowGroup('tfoot', foot)];
  return element('div', { class: 'scroll' }, withKeys(element('table', { class: `heat ${look}` }, ...parts)));
}

/** The cells are one stop for the Tab key, at the chosen one, and the arrow keys move among them. */
function withKeys(table: HTMLTableElement): HTMLElement {
  const cells = [...table.querySelectorAll<HTMLButtonElement>('.cell')];
  const makeTabStop = (stop: Element): void => {
    for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
  };
  table.addEventListener('keydown', (event) => {
    const [from, step] = [(event.target as Element).closest('td'), ARROWS[event.key]];
    if (!from || !step) return;
    const row = table.rows[(from.parentElement as HTMLTableRowElement).rowIndex + step[0]];
    const to = row?.cells[from.cellIndex + step[1]]?.querySelector<HTMLElement>('.cell');
    if (!to) return;
    event.preventDefault();
    makeTabStop(to);
    to.focus();
    // The focus alone leaves a cell where it is if a part of it shows.
    to.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
  return watching(table, ['cell'], () => {
    const chosen = cells.find(({ value }) => value === viewed('cell'));
    for (const cell of cells) cell.ariaCurrent = cell === chosen ? 'true' : null;
    makeTabStop(chosen ?? cells.find((cell) => cell.tabIndex === 0) ?? cells[0]);
  });
}

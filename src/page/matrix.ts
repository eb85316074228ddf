import { Matrix, type MatrixData, type Place } from '../report/matrix.js';
import type { PageResult } from '../report/page-data.js';
import { figureOf } from '../report/table.js';
import { signedText } from '../result/metric-words.js';
import { taskOf } from '../tasks/tasks.js';
import { formatCount, listed, plural, quote } from '../text/text.js';
import { type Choices, remember, viewed, viewedPlace } from './address.js';
import { button, live, notes, paragraph, picker, section, switcher } from './dom.js';
import { cellKey, heatMap, MODES } from './heat-map.js';
import { mixUpsIn, overview } from './overview.js';
import { filterKey, tableNode } from './table.js';

const MOST_WHOLE = 20;
const WINDOW = 10;
const GAP = 8;
const CELL_TABLE = 'rows of this cell';
const [MOST_IDS, LONGEST_TEXT] = [5, 120];

/** Some classes, then those that they are most confused with in either direction, then the most confused of all. */
function around(anchors: number[], data: MatrixData): number[] {
  const wrong = mixUpsIn(data).map(({ truth, prediction }) => [truth, prediction]);
  const near = wrong.filter((pair) => pair.some((place) => anchors.includes(place)));
  return [...new Set([...anchors, ...near.flat(), ...wrong.flat(), ...data.labels.keys()])].slice(0, WINDOW);
}

/** The details stick to the bottom of the window, where they may cover the cell. */
function scrollClear(cell: Element): void {
  const ofCell = cell.getBoundingClientRect();
  const cover = document.querySelector('#cell:has(.close)')?.getBoundingClientRect();
  const overlaps = cover && ofCell.right > cover.left && ofCell.left < cover.right && ofCell.bottom > cover.top - GAP;
  if (overlaps) scrollBy(0, ofCell.bottom - cover.top + GAP);
}

const chosenButton = (): HTMLElement | null => document.querySelector('.cell[aria-current]');

function choose(choices: Choices): void {
  remember({ ...choices, [filterKey(CELL_TABLE)]: null });
  const [cell, details] = [chosenButton(), document.getElementById('cell')];
  if (!cell || !details) return;
  cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  // The details cannot rise above the matrix's top, so the window may have to move instead.
  scrollBy(0, Math.max(0, details.getBoundingClientRect().bottom - innerHeight));
  scrollClear(cell);
}

function close(): void {
  chosenButton()?.focus({ preventScroll: true });
  remember({ cell: null });
}

/** A cell's count, its broken rows, and some ids of its other rows. On the diagonal, the broken rows are those that left it. */
function cellDetails(matrix: Matrix, place: Place, result: PageResult): HTMLElement[] {
  const { isWeighted, runs, hasRuns, broken, examples, blocks } = result;
  const { item } = taskOf(result);
  const name = matrix.cellName(place, LONGEST_TEXT);
  if (matrix.isCut(place))
    return [paragraph(`${name}: this page does not hold its count, which may be above 0. The JSON result has it.`)];

  const isRight = place.truth === place.prediction;
  const isHere = (each: Place): boolean => cellKey(matrix.inSight(each)) === cellKey(place);
  const list = blocks.rows.flatMap((block) => (block.kind === 'fold' && block.id === 'broken' ? block.blocks : []));
  const all = list.find((block) => block.kind === 'table');
  const isInCell = broken.places.map((each) => (isRight ? each.truth === place.truth : isHere(each)));
  const rows = all?.rows.filter((_, at) => isInCell[at]) ?? [];
  const brokenIds = isRight ? [] : rows.map(([id]) => figureOf(id).value);
  const otherIds = examples
    .flatMap((each) => (isHere(each) ? each.ids : []))
    .filter((id) => !brokenIds.includes(id))
    .slice(0, MOST_IDS)
    .map((id) => quote(id, LONGEST_TEXT));
  const [{ count }, change] = [matrix.amounts(place), matrix.changeAt(place)];
  // Weights and means over runs are no number of rows, and a list that is cut does not tell how many broke.
  const others = isWeighted || hasRuns || broken.isCut ? 0 : count - brokenIds.length;
  const othersAre = brokenIds.length === 0 ? 'Ids' : others > 0 ? `${formatCount(others)} did not break` : 'Other ids';
  const amount = isWeighted ? `a weight of ${formatCount(count)}` : plural(count, ...item);
  const moved = change === 0 ? '' : ` (${signedText(change, 'count')} from the baseline)`;
  const said = [
    `${name}: ${amount}${runs > 1 ? ' in the average run' : ''}${moved}. `,
    otherIds.length > 0 ? `${othersAre}: ${listed(otherIds, others)}. ` : '',
    broken.isCut && count > 0 ? `This page lists only some of the broken ${item[1]}. ` : '',
  ];
  if (!all || rows.length === 0) return [paragraph(said)];
  const lead = `${plural(rows.length, ...item)} ${isRight ? 'of this class broke, and left this cell' : 'broke'}:`;
  return [paragraph([...said, { strong: lead }]), tableNode({ ...all, name: CELL_TABLE, rows })];
}

export function matrixSection(result: PageResult): HTMLElement[] {
  const { focus, matrix: data } = result;
  const terms = taskOf(result);
  if (!data) return [];
  const isLarge = data.labels.length > MOST_WHOLE;
  const whole = new Matrix(data);
  const offered = data.hasChanges ? MODES : MODES.slice(0, -1);
  const modes = switcher('show', 'Show', offered, Number(terms.matrix === 'shares'));
  const centre = picker('around', 'Around', data.labels, focus, { beside: null, cell: null });
  const pickDot = (place: Place): void =>
    choose({ cell: cellKey(place), around: place.truth, beside: place.prediction });

  const figures = live({ class: 'beside' }, ['show', 'around'], () => {
    const anchors = [centre.place(), viewedPlace('beside', data.labels.length, centre.place())];
    const [matrix, mode] = [isLarge ? new Matrix(data, around(anchors, data)) : whole, MODES[modes.place()]];
    const places = matrix.rows.flatMap((truth) => matrix.columns.map((prediction) => ({ truth, prediction })));
    const chosen = (): Place | undefined => places.find((place) => cellKey(place) === viewed('cell'));
    const map = isLarge ? [live({ id: 'overview' }, ['cell'], () => [overview(whole, mode, chosen(), pickDot)])] : [];
    const details = live({ id: 'cell', 'aria-live': 'polite' }, ['cell'], () => {
      const place = chosen();
      if (!place) return [paragraph(`Choose a cell for its ${terms.item[1]}, or a class for its counts.`)];
      return [button(['×'], close, { class: 'close', 'aria-label': 'Close' }), ...cellDetails(matrix, place, result)];
    });
    const grid = heatMap(matrix, result, mode);
    for (const cell of grid.querySelectorAll<HTMLButtonElement>('.cell'))
      cell.addEventListener('click', () => choose({ cell: cell.value }));
    grid.addEventListener('keyup', ({ target }) => scrollClear(target as Element));
    return [grid, ...map, details];
  });
  const caption = notes(
    'Truth is in rows and predictions in columns. Blue is right or better, and orange is wrong or worse.',
    result.isWeighted && 'Counts are sums of weights, not rows.',
    isLarge &&
      `The table shows ${WINDOW} of ${formatCount(data.labels.length)} classes, and “other” holds the rest of their errors.`,
    isLarge && 'The map has a dot for each of the larger confusions; choose one to see it in the table.',
  );
  return [section('matrix', 'Confusion matrix', modes.node, isLarge ? centre.node : '', figures, caption)];
}

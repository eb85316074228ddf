import type { PageResult } from '../report/page-data.js';
import { signedWhole } from '../report/wording.js';
import { formatCount, listed, plural, quote } from '../text/text.js';
import { paragraph } from './dom.js';
import type { HeatMap } from './heat-map.js';
import { type MatrixModel, type Place, REST } from './matrix-model.js';
import { brokenRowTable } from './rows.js';

export const CELL_TABLE = 'cell';
const LONGEST_ID = 120;

/** On the diagonal, those that left it. */
function brokenIn(
  { row, column }: Place,
  { rows, columns }: HeatMap,
  { broken }: PageResult,
): PageResult['broken']['listed'] {
  const isAt = (own: number | null, place: number, shown: number[]): boolean =>
    place === REST ? own === null || !shown.includes(own) : own === place;
  return broken.listed.filter(
    (each) => isAt(each.row, row, rows) && (row === column || isAt(each.column, column, columns)),
  );
}

/** A cell's count, its broken rows, and some ids of its other rows. */
export function cellDetails(model: MatrixModel, heatMap: HeatMap, place: Place): HTMLElement[] {
  const { row, column } = place;
  const { result } = model;
  const { item: noun } = result;
  const cell = heatMap.cell(place);
  const name = model.cellName(row, column);
  if (!cell)
    return [paragraph(`${name}: this page does not hold its count, which may be above 0. The JSON result has it.`)];

  const [, , count, change, ids] = cell;
  const {
    isWeighted,
    runs,
    baselineRuns,
    broken: { isCut },
  } = result;
  const amount = `${isWeighted ? `a weight of ${formatCount(count)}` : plural(count, ...noun)}${runs > 1 ? ' in the average run' : ''}`;
  const moved = change === 0 ? '' : ` (${signedWhole(change)} from the baseline)`;
  const broken = brokenIn(place, heatMap, result);
  const inCell = row === column ? [] : broken;
  const brokenIds = new Set(inCell.map(({ id }) => id));
  const otherIds = ids.filter((id) => !brokenIds.has(id)).map((id) => quote(id, LONGEST_ID));
  // Weights and means over runs are no number of rows, and a list that is cut does not tell how many broke.
  const isExact = !isWeighted && runs + baselineRuns === 2 && !isCut;
  const others = isExact ? count - inCell.length : 0;
  const named = listed(otherIds, others);

  const sentences = [`${name}: ${amount}${moved}.`];
  if (inCell.length > 0 && others > 0)
    sentences.push(`${formatCount(others)} did not break${otherIds.length > 0 ? `: ${named}` : ''}.`);
  else if (otherIds.length > 0) sentences.push(`${inCell.length > 0 ? 'Other ids' : 'Ids'}: ${named}.`);
  const howMany = `${isCut ? 'At least ' : ''}${plural(broken.length, ...noun)}`;
  if (broken.length === 0)
    return [
      paragraph(
        [
          ...sentences,
          ...(isCut && count > 0 ? [`This page lists only some of the broken ${noun[1]}, and none here.`] : []),
        ].join(' '),
      ),
    ];
  const lead = row === column ? `${howMany} of this class broke, and left this cell:` : `${howMany} broke:`;
  const isOneAnswer = row !== column && (column in result.classes || model.hasNoPrediction(column));
  const known = [...(row === REST ? [] : ['Truth']), ...(isOneAnswer ? ['Now'] : [])];
  return [
    paragraph([`${sentences.join(' ')} `, { strong: lead }]),
    brokenRowTable(CELL_TABLE, broken, result, model.terms.empty, known),
  ];
}

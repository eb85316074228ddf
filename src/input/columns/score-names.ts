import { firstRepeat } from '../../data/labels.js';
import { isFreeText, isPrediction, isTruth, lastKey } from '../../formats/column-names.js';
import { type Reader, sampleColumns } from '../../formats/reader.js';
import { unlessThrows } from '../../text/text.js';
import { BadValue, decoded, numberOf } from '../cells/cells.js';
import { isIndicator } from '../cells/indicators.js';
import { isNumberList, scoreCell } from '../cells/score-columns.js';
import type { ChosenColumn, RoleAssignment } from './assignment.js';

// A zero-shot pipeline writes a list of class names beside its list of scores, and sorts both by score in each row.

const SAMPLE_ROWS = 200;
const MOST_COLUMNS = 30;
const NAMES = /label|class|name|categor|choice|option|indices|intent|topic|tag/i;
/** Such a list may be the classes from best to worst, beside scores that stay in the classes' order. */
const RANKING = /rank|top|sort|order|pred/i;

/** The first cells of each column, with printed lists read. A fault is left for the full reading to report. */
async function firstCells(reader: Reader, columns: ChosenColumn[], rows: number): Promise<unknown[][]> {
  const wanted = columns.map(({ column }) => column);
  return (await sampleColumns(reader, wanted, rows)).map((cells) =>
    cells.map((cell) => unlessThrows(BadValue, () => scoreCell(cell))),
  );
}

const mayBeName = (item: unknown): boolean =>
  Number.isInteger(numberOf(item) ?? (typeof decoded(item) === 'string' ? 0 : null));

/** How likely a column is to name the scores. Zero rules it out. */
function likelihood(name: string, cells: unknown[], scores: unknown[][], scoreName: string): number {
  const fits = (cell: unknown, row: number): cell is unknown[] =>
    Array.isArray(cell) && cell.length === scores[row].length && cell.every(mayBeName);
  if (!cells.every(fits)) return 0;
  const lists = cells.map((cell) => cell.map((item) => String(decoded(item))));
  if (lists.some((list) => firstRepeat(list) !== undefined)) return 0;
  const key = lastKey(name);
  const isSameSet = new Set(lists.map((list) => list.toSorted().join())).size === 1;
  const moves = new Set(lists.map(String)).size > 1;
  const areSorted = scores.every((row) => row.every((score, at) => at === 0 || Number(score) <= Number(row[at - 1])));
  const isOneHot = cells.every(isIndicator) && !/classes|indices/i.test(key);
  const isNamed = NAMES.test(key);
  if (isOneHot || (!isNamed && !(isSameSet && areSorted)) || (!areSorted && RANKING.test(key))) return 0;
  const parent = (path: string): string => path.slice(0, -lastKey(path).length);
  const signs = [moves, parent(name) === parent(scoreName), isNamed, !isNumberList(cells[0])];
  return signs.reduce((rank, sign) => 2 * rank + Number(sign), 1);
}

/** Gives the list of names that goes with a list of scores its role. `score-columns` may name both. */
export async function findScoreNames(assignment: RoleAssignment): Promise<void> {
  const { roles, reader } = assignment;
  if (roles.scores.length === 0 || roles.scores.length > 2) return;
  const others = assignment
    .free((name) => !assignment.isIdLike(name) && !isFreeText(name) && !isTruth(name) && !isPrediction(name))
    .slice(0, MOST_COLUMNS);
  if (roles.scores.length === 1 && others.length === 0) return;
  const first = (await firstCells(reader, roles.scores, 1)).flat();
  if (!first.every(Array.isArray) || !first.some(isNumberList)) return;
  if (first.length === 2) {
    const at = first.findIndex((list) => (first.every(isNumberList) ? list.every(mayBeName) : !isNumberList(list)));
    if (at >= 0) roles.scoreNames = roles.scores.splice(at, 1);
    return;
  }
  const [scores, ...cells] = await firstCells(reader, [...roles.scores, ...others], SAMPLE_ROWS);
  if (!scores.every(isNumberList)) return;
  const ranks = others.map(({ name }, at) => likelihood(name, cells[at], scores, roles.scores[0].name));
  const best = Math.max(...ranks);
  if (best > 0) assignment.take('scoreNames', [others[ranks.indexOf(best)]]);
}

import { cached } from '../data/cached.js';
import type { Result } from '../result/schema.js';
import { taskOf } from '../tasks/tasks.js';
import { differenceOf } from '../text/numbers.js';
import { quote } from '../text/text.js';
import { figureIn, type MetricFigure } from './figures.js';
import { unknownLabelsOf } from './unknown-labels.js';

// The one model of a confusion matrix, which the comment and the page both draw.

export const CORNER = 'truth ↓ predicted →';
const MOST_CELLS = 30_000;
/** A class's place is its index. These are the places of the classes out of sight, what is no class, and nothing. */
const [OTHER, UNKNOWN, NOTHING] = [-1, -2, -3];
export const TOTAL = -4;

export type Side = 'truth' | 'prediction';
export type Place<Key = number> = Record<Side, Key>;
/** On all rows, and for each model on the compared rows. */
export type Amounts = Record<'count' | 'now' | 'before', number>;
export type LabelledCell = Place<string | null> & Amounts;
export type PlacedCell = Place & Amounts;

/** A sparse matrix, whose cells start at zero. */
class Cells<Key> {
  readonly all: (Place<Key> & Amounts)[] = [];
  private readonly rows = new Map<Key, Map<Key, Place<Key> & Amounts>>();

  at({ truth, prediction }: Place<Key>): Place<Key> & Amounts {
    const row = cached(this.rows, truth, () => new Map<Key, Place<Key> & Amounts>());
    let cell = row.get(prediction);
    if (!cell) {
      cell = { truth, prediction, count: 0, now: 0, before: 0 };
      row.set(prediction, cell);
      this.all.push(cell);
    }
    return cell;
  }

  add(place: Place<Key>, { count, now, before }: Amounts): void {
    const cell = this.at(place);
    cell.count += count;
    cell.now += now;
    cell.before += before;
  }
}

/** Every cell that either model fills, the largest first, and those that changed, by how much. */
type FilledCells = Record<'all' | 'changed', LabelledCell[]>;

function filledCells(result: Result): FilledCells {
  const { matrix, baseline } = result;
  const cells = new Cells<string | null>();
  for (const each of matrix) cells.at(each).count = each.count;
  // On the same rows the two are one list, which may have a million cells.
  if (baseline?.candidate.matrix === matrix) for (const cell of cells.all) cell.now = cell.count;
  else for (const each of baseline?.candidate.matrix ?? []) cells.at(each).now = each.count;
  for (const each of baseline?.matrix ?? []) cells.at(each).before = each.count;
  const all = cells.all.sort((a, b) => b.count - a.count);
  const size = (cell: LabelledCell): number => Math.abs(countChange(result, cell));
  return { all, changed: all.filter(size).sort((a, b) => size(b) - size(a)) };
}

const kept = new WeakMap<Result, FilledCells>();

export function cellsOf(result: Result): FilledCells {
  return cached(kept, result, () => filledCells(result));
}

/** Counts from test sets of different sizes cannot be subtracted. */
function countsCompare({ baseline, rows }: Result): boolean {
  return baseline !== null && (baseline.paired || baseline.rows === rows);
}

export function countChange(result: Result, { now, before }: Omit<Amounts, 'count'>): number {
  return countsCompare(result) ? differenceOf(now, before) : 0;
}

export function placeFinder(result: Result, labels: string[]): (cell: Place<string | null>) => Place {
  const places = new Map<string | null, number>([
    [null, NOTHING],
    ...unknownLabelsOf(result).map(({ label }) => [label, UNKNOWN] as const),
    ...labels.map((label, index) => [label, index] as const),
  ]);
  const placeOf = (label: string | null): number => places.get(label) ?? OTHER;
  return ({ truth, prediction }) => ({ truth: placeOf(truth), prediction: placeOf(prediction) });
}

export interface MatrixData {
  labels: string[];
  /** The diagonal, and then the largest. */
  cells: PlacedCell[];
  totals: PlacedCell[];
  /** The rows and the columns that have a cell which is left out for size. */
  cut: Place<number[]>;
  /** Each row's recall, and each column's precision. */
  margins: Place<MetricFigure[]>;
  /** The names of the row and the column for nothing. */
  nothing: Partial<Place<string>>;
  hasChanges: boolean;
}

export function matrixData(result: Result, labels: string[]): MatrixData {
  const [placeOf, placed, totals] = [placeFinder(result, labels), new Cells<number>(), new Cells<number>()];
  for (const cell of cellsOf(result).all) placed.add(placeOf(cell), cell);
  const size = ({ truth, prediction, count, now, before }: PlacedCell): number =>
    truth === prediction ? Number.MAX_VALUE : count + Math.abs(now - before);
  const cells = placed.all.sort((a, b) => size(b) - size(a));
  for (const cell of cells) {
    totals.add({ truth: cell.truth, prediction: TOTAL }, cell);
    totals.add({ truth: TOTAL, prediction: cell.prediction }, cell);
    totals.add({ truth: TOTAL, prediction: TOTAL }, cell);
  }
  const leftOut = cells.splice(MOST_CELLS);
  const cut = (side: Side): number[] => [...new Set(leftOut.map((cell) => cell[side]))];
  const margin = (metric: string): MetricFigure[] => labels.map((label) => figureIn(result, { metric, class: label }));
  const { noTruth, noPrediction = '(empty)' } = taskOf(result);
  return {
    labels,
    cells,
    totals: totals.all,
    cut: { truth: cut('truth'), prediction: cut('prediction') },
    margins: { truth: margin('recall'), prediction: margin('precision') },
    nothing: { truth: noTruth, prediction: noPrediction },
    hasChanges: countsCompare(result),
  };
}

const isFilled = ({ count, now, before }: Amounts): boolean => count + now + before > 0;

/** A matrix with the `shown` classes in sight. Its last row and its last column are the totals. */
export class Matrix {
  readonly rows: number[];
  readonly columns: number[];
  private readonly cells = new Cells<number>();

  constructor(
    readonly data: MatrixData,
    private readonly shown = [...data.labels.keys()],
  ) {
    for (const cell of [...data.cells, ...data.totals]) this.cells.add(this.inSight(cell), cell);
    const isUsed = (place: number): boolean =>
      isFilled(this.total('truth', place)) || isFilled(this.total('prediction', place));
    const classes = shown.length < data.labels.length || isUsed(OTHER) ? [...shown, OTHER] : shown;
    this.rows = [...classes, ...(data.nothing.truth ? [NOTHING] : []), TOTAL];
    this.columns = [
      ...classes,
      ...[UNKNOWN, NOTHING, TOTAL].filter((place) => isUsed(place) || this.rows.includes(place)),
    ];
  }

  /** Where a cell of the whole matrix is counted in this one. */
  inSight({ truth, prediction }: Place): Place {
    const placeOf = (place: number): number => (place < 0 || this.shown.includes(place) ? place : OTHER);
    return { truth: placeOf(truth), prediction: placeOf(prediction) };
  }

  /** Right and wrong rows would mix where the other classes meet. */
  exists({ truth, prediction }: Place): boolean {
    return truth !== prediction || truth >= 0 || truth === TOTAL;
  }

  amounts(place: Place): Amounts {
    return this.cells.at(place);
  }

  total(side: Side, place: number): Amounts {
    return this.cells.at({ truth: TOTAL, prediction: TOTAL, [side]: place });
  }

  /** Whether some of a cell may have been left out, so that it must not pass for a zero. */
  isCut(place: Place): boolean {
    const isCutIn = (side: Side): boolean =>
      this.data.cut[side].some((each) => each === place[side] || place[side] === OTHER);
    const isWhole = place.truth !== OTHER && place.prediction !== OTHER && isFilled(this.amounts(place));
    return !isWhole && isCutIn('truth') && isCutIn('prediction');
  }

  changeAt(place: Place): number {
    const { now, before } = this.amounts(place);
    return this.data.hasChanges ? differenceOf(now, before) : 0;
  }

  /** Users' text in it is quoted. */
  name(side: Side, place: number, most?: number): string {
    const words = { [OTHER]: 'other', [UNKNOWN]: 'not a class', [NOTHING]: this.data.nothing[side], [TOTAL]: 'Total' };
    return words[place] ?? quote(this.data.labels[place], most);
  }

  cellName(place: Place, most?: number): string {
    const [truth, prediction] = [
      this.name('truth', place.truth, most),
      this.name('prediction', place.prediction, most),
    ];
    if (place.prediction === NOTHING) return `${truth} with no prediction`;
    return place.truth === NOTHING
      ? `${prediction} predicted where there is nothing`
      : `${truth} predicted as ${prediction}`;
  }
}

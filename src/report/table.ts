import { betterWay, changeText, kindOfMetric, numberText, signedText } from '../result/metric-words.js';
import type { Check } from '../result/schema.js';
import type { Column, Figure } from '../result/table-schema.js';
import { TOLERANCE } from '../text/numbers.js';
import { formatCount, quote } from '../text/text.js';
import {
  type Block,
  type Cell,
  type Line,
  type Piece,
  piecesOf,
  type ReportTable,
  small,
  type TableFigure,
  type Tone,
} from './blocks.js';

// Making a table, and writing its cells.

/** A column, and how to fill it. */
export type ColumnOf<Row> = Column & { cell: (row: Row) => Cell | undefined };
export type Columns<Row> = (ColumnOf<Row> | false | null | undefined)[];

export function leftOut(shown: number, all: number): Block[] {
  return all > shown ? [small(`${formatCount(all - shown)} more are in the JSON result.`)] : [];
}

/** A table of the first `most` rows, if there are any. A column that has no cell in any of them is left out. */
export function tableOf<Row>(
  all: Row[],
  columns: Columns<Row>,
  { name, most = Infinity, hasFailed }: { name?: string; most?: number; hasFailed?: (row: Row) => boolean } = {},
): Block[] {
  if (all.length === 0) return [];
  const shown = all.slice(0, most);
  const filled = columns
    .flatMap((column) => column || [])
    .map(({ cell, ...column }) => ({ column, cells: shown.map(cell) }))
    .filter(({ cells }) => cells.some((cell) => cell !== undefined));
  const rows = shown.map((_, row) => filled.map(({ cells }) => (cells[row] === undefined ? [] : cells[row])));
  const failed = hasFailed && shown.map(hasFailed);
  return [
    { kind: 'table', name, columns: filled.map(({ column }) => column), rows, failed },
    ...leftOut(most, all.length),
  ];
}

/** A column of numbers that sort by their value, and are written in a way of their own. */
export function numberColumn<Row>(
  title: string,
  numberOf: (row: Row) => number | null | undefined,
  write: (value: number, row: Row) => Line,
): ColumnOf<Row> {
  const cell = (row: Row): Cell | undefined => {
    const value = numberOf(row);
    return typeof value === 'number' ? { value, shown: write(value, row) } : undefined;
  };
  return { title, kind: 'value', cell };
}

/** A table whose first `left` columns are words, and the others numbers of one `kind`. */
export function table(left: number, titles: string[], rows: Cell[][], kind: Column['kind'] = 'value'): ReportTable {
  return { kind: 'table', columns: titles.map((title, at) => ({ title, kind: at < left ? 'text' : kind })), rows };
}

export function holdsWords({ kind }: Column): boolean {
  return kind === 'text' || kind === 'quoted';
}

export function figureOf(cell: Cell): TableFigure {
  if (Array.isArray(cell)) return { value: null, shown: cell };
  return typeof cell === 'object' && cell !== null ? cell : { value: cell };
}

export function hasMoved(change: number | null | undefined): change is number {
  return Math.abs(change ?? 0) > TOLERANCE;
}

export function toneOf(change: number | null | undefined, better: Column['better']): Tone {
  if (!hasMoved(change) || !better) return null;
  return change > 0 === (better === 'higher') ? 'better' : 'worse';
}

/** A table's column of one metric's values. */
export function metricColumn(title: string, metric: string, form?: Check['form']): Column {
  return { title, kind: kindOfMetric(metric), better: betterWay(metric, form) };
}

/** `inWords` gives "−0.042 worse", so that no one needs to know which way a metric runs. */
export function changePieces(change: number | null, metric: string, form?: Check['form'], inWords = false): Piece[] {
  const tone = toneOf(change, betterWay(metric, form));
  return [{ change: changeText(metric, change) + (inWords && tone ? ` ${tone}` : ''), tone }];
}

/** Longer than what `show-columns` keeps, even where each character takes two units. */
const LONGEST_QUOTE = 400;

function valueLine({ value, strong }: Figure, { kind, better, empty }: Column): Line {
  if (value === null || (value === '' && kind === 'quoted')) return empty ?? (kind === 'quoted' ? quote('') : '–');
  if (typeof value === 'number' && kind === 'change')
    return [{ change: signedText(value, kind), tone: toneOf(value, better) }];
  const written =
    kind === 'quoted'
      ? quote(String(value), LONGEST_QUOTE)
      : typeof value === 'number'
        ? numberText(value, kind)
        : value;
  return strong ? [{ strong: written }] : written;
}

export function cellLine(cell: Cell, column: Column): Piece[] {
  const figure = figureOf(cell);
  const { shown = valueLine(figure, column), change, mark } = figure;
  return [
    ...piecesOf(shown),
    ...(hasMoved(change) ? [{ aside: signedText(change, column.kind), tone: toneOf(change, column.better) }] : []),
    ...(mark ? [mark] : []),
  ];
}

/** Every cell as it is written, the titles first. */
export function linesOf({ columns, rows }: ReportTable): Line[][] {
  return [
    columns.map(({ title }) => title),
    ...rows.map((row) => columns.map((column, at) => cellLine(at < row.length ? row[at] : [], column))),
  ];
}

import { firstRepeat, normaliseLabel } from '../../data/labels.js';
import { sumOf } from '../../data/rows.js';
import { isCount, isIndex, isPrediction, isTruth, namesTruth } from '../../formats/column-names.js';
import { fileError, type InputFile, placeIn, type Root } from '../../formats/files.js';
import { DELIMITERS, filled, type Row, readRows, SPACES, usualWidth } from '../../formats/text/records.js';
import { parseDecimal } from '../../text/numbers.js';
import { type InputError, plainName, plural, quote } from '../../text/text.js';
import { DecimalMarks } from '../cells/decimal-marks.js';
import { readSmallFile } from '../find-files.js';

// A number for each truth and prediction, which confusion matrices and costs share.

export interface GridCell {
  truth: string;
  prediction: string;
  text: string;
  place: string;
}

/** Reads a CSV with truth in rows and predictions in columns. Bare numbers take their classes from `labels`. */
export function readGrid(option: string, path: string, labels: string[] | null, root?: Root): GridCell[] {
  const { file, text } = readSmallFile(option, path, root);
  const all = withOneHeader(gridRows(file, text));
  const long = longGrid(file, all);
  if (long) return long;
  const width = usualWidth(all);
  // The header is the last line before the numbers; what stands above it is a title.
  const firstNumbers = all.findIndex(
    ({ cells }) => cells.length >= Math.max(2, width - 1) && cells.filter(isNumber).length * 2 >= width - 1,
  );
  const remedy = 'Write a header of predicted classes, then a row of numbers for each true class.';
  if (firstNumbers < 0) throw fileError(file, `this holds no matrix. ${remedy}`);
  const above = all[firstNumbers - 1];
  const hasWords = above !== undefined && (filled(above) > 1 || above.cells[0] === '');
  const rows = all.slice(hasWords ? firstNumbers - 1 : firstNumbers);
  if (rows.length !== width || !rows.every(({ cells }) => cells.every(isNumber)))
    return labelledGrid(file, rows, width);
  if (labels && labels.length !== width)
    throw fileError(
      file,
      `the matrix has ${width} rows, but \`labels\` lists ${labels.length} classes. List one for each row.`,
    );
  const classes = labels ?? rows.map((_, index) => String(index));
  return cellsOf(file, rows, { rows: classes, columns: classes, isTransposed: false });
}

/** pandas prints a crosstab with the columns' name in the corner, and the rows' name on a line of its own below. */
function withOneHeader(rows: Row[]): Row[] {
  const [header, names, ...body] = rows;
  const areNames = body.length > 0 && header.cells[0] !== '' && names.cells[0] !== '' && filled(names) === 1;
  if (!areNames || filled(header) <= 2 || filled(header) !== filled(body[0])) return rows;
  return [{ ...header, cells: header.cells.with(0, `${names.cells[0]} \\ ${header.cells[0]}`) }, ...body];
}

function isNumber(cell: string): boolean {
  return parseDecimal(cell) !== null;
}

/** Without the empty columns that a spreadsheet leaves, and with points for decimals. */
export function gridRows(file: InputFile, text: string): Row[] {
  const readings = [...DELIMITERS, SPACES].map((delimiter) => ({ delimiter, ...readRows(text, delimiter) }));
  const wide = readings.filter(({ rows }) => usualWidth(rows) > 1);
  // Semicolons go first, because decimal commas would split their lines too.
  const { rows, fault, delimiter } = wide.find((each) => each.delimiter === ';') ?? wide[0] ?? readings[0];
  if (fault !== null) throw fileError(file, 'a quote opens here and never closes. Close it.', fault);
  const marks = new DecimalMarks();
  for (const { cells, line } of delimiter === ';' ? rows : [])
    marks.add(cells.slice(1), () => placeIn(file.shown, line));
  marks.refuseDoubtful();
  const used = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  const withPoint = (cell: string): string =>
    delimiter === ';' && /^\d+,\d+$/.test(cell) ? cell.replace(',', '.') : cell;
  return rows.map(({ cells, line }) => ({ cells: cells.slice(0, used).map(withPoint), line }));
}

function cellsOf(file: InputFile, body: Row[], { rows, columns, isTransposed }: Headings): GridCell[] {
  return body.flatMap(({ cells, line }, row) => {
    const sizes = `${plural(cells.length, 'number')} for ${plural(columns.length, 'class', 'classes')}`;
    if (cells.length !== columns.length) throw fileError(file, `this has ${sizes}. Give one for each.`, line);
    const place = placeIn(file.shown, line);
    return cells.map((text, column) => {
      const [truth, prediction] = isTransposed ? [columns[column], rows[row]] : [rows[row], columns[column]];
      return { truth, prediction, text, place };
    });
  });
}

function labelledGrid(file: InputFile, [header, ...body]: Row[], width: number): GridCell[] {
  const firsts = body.map(({ cells }) => cells[0]);
  const headsOnlyColumns = header.cells.length === width && body.length === width && header.cells[0] !== '';
  if (headsOnlyColumns && firsts.every(isNumber)) {
    const { side, labels = header.cells } = sideOf(header.cells) ?? {};
    return cellsOf(file, body, { rows: labels, columns: labels, isTransposed: side === 'truth' });
  }
  const [corner, ...columns] = header.cells.length === width - 1 ? ['', ...header.cells] : header.cells;
  const headings = orient(corner, firsts, columns);
  const refuse = (problem: string): InputError => fileError(file, problem, header.line);
  if (!headings)
    throw refuse(
      'the rows could be the truth or, transposed, the predictions. Transpose the matrix, or write the corner as `actual \\ predicted` or `predicted \\ actual`, rows first.',
    );
  const isText = (column: number): boolean => body.every(({ cells }) => /^\p{L}/u.test(cells[column + 1] ?? ''));
  const text = columns.find(
    (name, column) => isText(column) || (isTruth(name) && !/true/i.test(name) && firsts.every(isNumber)),
  );
  if (text !== undefined)
    throw refuse(
      `${quote(text)} heads no column of numbers. The true classes must be the first column, and only numbers may follow.`,
    );
  const [twice] = [headings.columns, headings.rows].flatMap((names) => firstRepeat(names.map(normaliseLabel)) ?? []);
  if (twice !== undefined) throw refuse(`${quote(twice)} heads two rows or two columns. Give each class one of each.`);
  const numbers = body.map(({ cells, line }) => ({ cells: cells.slice(1), line }));
  return withoutTotals(withoutTotals(cellsOf(file, numbers, headings), 'truth'), 'prediction');
}

/** A line for each cell, under a header such as `actual,predicted,count`. */
function longGrid(file: InputFile, rows: Row[]): GridCell[] | null {
  const isAmount = (name: string): boolean =>
    isCount(name) || /^(n|counts|total|value|cost|frequency|rows|0)$/.test(plainName(name));
  const tests = [namesTruth, isPrediction, isAmount];
  // pandas heads a count with `0`, which beside more columns is a class.
  const hasClass = (cells: string[]): boolean =>
    cells.includes('0') && cells.filter((name) => !isIndex(name)).length > 3;
  const header = rows.findIndex(({ cells }) => !hasClass(cells) && tests.every((test) => cells.some(test)));
  if (header < 0 || isPrediction(rows[header + 1]?.cells[0] ?? '')) return null;
  const [truth, prediction, amount] = tests.map((test) => rows[header].cells.findIndex(test));
  return rows.slice(header + 1).map(({ cells, line }) => {
    if (cells.length !== rows[header].cells.length)
      throw fileError(file, 'this line needs a true class, a predicted class and a number.', line);
    const place = placeIn(file.shown, line);
    return { truth: cells[truth], prediction: cells[prediction], text: cells[amount], place };
  });
}

/** Drops the margins of `pandas.crosstab` and of pivot tables, when they really are the sums. */
function withoutTotals(cells: GridCell[], axis: Axis): GridCell[] {
  const rest = cells.filter((cell) => !TOTAL.test(cell[axis]));
  const sum = (some: GridCell[]): number => sumOf(some, ({ text }) => Number(text));
  return sum(cells) === 2 * sum(rest) ? rest : cells;
}

// What a matrix's corner and headings say about which way round it is.

type Axis = 'truth' | 'prediction';

const WORDS: Record<Axis, string> = {
  truth: 'actual(?:ly)?|true|truth|real|gold|observed|obs|reference|ref|expected|ground[ _]?truth|gt|is',
  prediction: 'predicted|predictions?|predict|pred',
};
const CAMEL_CASE = /^([Aa]ctual|[Pp]red(?:icted)?)(?=[A-Z\d])/;
const AXES = ['truth', 'prediction'] as const;
const TOTAL = /^(all|sum|(grand )?total)$/i;

/** The axis that every heading names, as in `Actual 0` or `cat (pred)`, and the labels without it. */
function sideOf(headings: string[]): { side: Axis; labels: string[] } | null {
  for (const side of AXES) {
    const pattern = new RegExp(
      `^(?:${WORDS[side]})(?:[ _](?:class|label|as))?[\\s_:=.]+(.+)$|^(.+?)[\\s_]+\\(?(?:${WORDS[side]})\\)?$`,
      'i',
    );
    const labels = headings.map((heading) =>
      TOTAL.test(heading) ? heading : pattern.exec(heading.replace(CAMEL_CASE, '$1 '))?.slice(1).find(Boolean),
    );
    if (labels.every((label) => label !== undefined)) return { side, labels };
  }
  return null;
}

/** The axis of the rows by a corner such as `predicted \ actual` or `truth → predicted ↓`; `unclear` when it could be either. */
function rowsByCorner(corner: string): Axis | 'unclear' | null {
  const [truth, prediction] = AXES.map((axis) => corner.search(new RegExp(`(?<![a-z])(${WORDS[axis]})(?![a-z])`, 'i')));
  if (truth < 0 || prediction < 0) return isPrediction(corner) ? 'unclear' : null;
  const [first, second]: Axis[] = truth < prediction ? ['truth', 'prediction'] : ['prediction', 'truth'];
  const [down, across] = [corner.search(/↓|\brows?\b/i), corner.search(/→|\bcol(umn)?s?\b/i)];
  if (down >= 0 && across >= 0) return down < across ? first : second;
  return first === 'truth' || corner.includes('\\') ? first : 'unclear';
}

interface Headings {
  rows: string[];
  columns: string[];
  /** The rows are the predictions. */
  isTransposed: boolean;
}

/** Null where the matrix could be either way round. */
function orient(corner: string, rows: string[], columns: string[]): Headings | null {
  // Headings that are the same on both axes are the classes' own names.
  const areNames = rows.some((row) => !TOTAL.test(row) && columns.includes(row));
  const [ofRows, ofColumns] = areNames ? [] : [rows, columns].map(sideOf);
  const signs = [ofRows?.side, ofColumns && AXES.find((axis) => axis !== ofColumns.side), rowsByCorner(corner)];
  const sides = AXES.filter((axis) => signs.includes(axis));
  if (sides.length > 1 || (sides.length === 0 && signs.includes('unclear'))) return null;
  return {
    rows: ofRows?.labels ?? rows,
    columns: ofColumns?.labels ?? columns,
    isTransposed: sides[0] === 'prediction',
  };
}

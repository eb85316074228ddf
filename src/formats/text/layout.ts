import { normaliseLabel } from '../../data/labels.js';
import { parseDecimal } from '../../text/numbers.js';
import { plainName } from '../../text/text.js';
import { isKnownName } from '../column-names.js';
import type { OpenedFile } from '../files.js';
import { askedColumns } from '../paths.js';
import type { HeaderKind, Hints } from '../reader.js';
import { DELIMITERS, filled, NO_DELIMITER, type Row, readRows, SPACES, usualWidth } from './records.js';

const SAMPLE_ROWS = 100;
const LAST_HEADER_ROW = 20;

/** How a delimited file is laid out. */
export interface Layout {
  delimiter: string;
  columns: string[];
  header: HeaderKind;
  /** The header's line, or 0 without one. */
  headerLine: number;
  titleLines: number;
}

interface Split {
  delimiter: string;
  rows: Row[];
  width: number;
}

/** Finds the separator and the header from a file's first lines. Gives null when they are all blank. */
export function findLayout(file: OpenedFile, hints: Hints): Layout | null {
  const text = file.head.toString();
  if (/^[\s,;|]*$/.test(text)) return null;
  const splitBy = (delimiter: string): Split => {
    const { rows } = readRows(text, delimiter, { to: SAMPLE_ROWS });
    // The head may end in the middle of a line.
    if (!file.complete && rows.length > 1) rows.pop();
    return { delimiter, rows, width: usualWidth(rows) };
  };
  const separated = DELIMITERS.filter((delimiter) => text.includes(delimiter)).map(splitBy);
  const named = separated.flatMap((split) => namedHeader(split, hints) ?? []).sort((a, b) => b.known - a.known);
  if (named.length > 0) return named[0].layout;
  const [single, spaced] = [splitBy(NO_DELIMITER), splitBy(SPACES)];
  const namedLast = namedHeader(single, hints) ?? namedHeader(spaced, hints);
  return (
    namedLast?.layout ?? unnamedLayout([...separated, spaced].find((split) => isRegular(split, hints)) ?? single, hints)
  );
}

/** Whether the cell stands again further down its column, as a label does and a name does not. */
function recurs(rows: Row[], index: number, column: number): boolean {
  const { cells } = rows[index];
  const isRepeatedHeader = (row: Row): boolean => cells.length > 1 && row.cells.join() === cells.join();
  return rows.slice(index + 1).some((row) => row.cells[column] === cells[column] && !isRepeatedHeader(row));
}

function withHeader({ delimiter, rows, width }: Split, index: number, header: HeaderKind): Layout {
  const { cells, line } = rows[index];
  // R's write.table gives the row names no heading.
  const lacksFirst = cells.length === width - 1 && rows.slice(index + 1).some((row) => row.cells[width - 1]);
  const columns = lacksFirst ? ['', ...cells] : cells;
  // numpy.savetxt makes its header a comment.
  if (columns[0] === '#' && columns.length === width + 1) columns.shift();
  return { delimiter, columns, header, headerLine: line, titleLines: index };
}

function namedHeader(split: Split, hints: Hints): { layout: Layout; known: number } | null {
  const { rows, width, delimiter } = split;
  const asked = askedColumns(hints);
  let best: { layout: Layout; known: number } | null = null;
  for (const [index, { cells }] of rows.slice(0, LAST_HEADER_ROW).entries()) {
    if ((cells.length === 1 && delimiter !== NO_DELIMITER) || cells.length <= (best?.known ?? 0)) continue;
    const isAsked = (cell: string): boolean => cell !== '' && asked.has(plainName(cell));
    const isName = (cell: string, column: number): boolean =>
      isKnownName(cell) && !hints.labels.includes(normaliseLabel(cell)) && !recurs(rows, index, column);
    const found = new Set(cells.filter((cell, column) => isAsked(cell) || isName(cell, column)).map(plainName));
    if (found.size === 1 && found.has('true')) continue;
    const certain = found.size > 1 || cells.some(isAsked);
    const fits = Math.abs(cells.length - width) <= (width > 1 ? 1 : 0) || (found.size > 1 && delimiter !== SPACES);
    const belowTitles = rows.slice(0, index).every((row) => isTitle(row, cells.length));
    if (fits && (found.size > 1 || belowTitles) && found.size > (best?.known ?? 0)) {
      best = { layout: withHeader(split, index, certain ? 'certain' : 'likely'), known: found.size };
    }
  }
  return best;
}

function isTitle(row: Row, width: number): boolean {
  return width === 1 ? /^#|\s/.test(row.cells[0]) : filled(row) === 1 || row.cells.length !== width;
}

/** Whether a separator really separates, and is not just part of the labels. */
function isRegular({ delimiter, rows, width }: Split, hints: Hints): boolean {
  if (width < 2) return false;
  const regular = rows.filter(({ cells }) => cells.length === width);
  const firsts = regular.map(({ cells }) => cells[0]);
  const startsWithIds = new Set(firsts).size > 0.8 * firsts.length && firsts.slice(1).every((cell) => /\d/.test(cell));
  const byNumber = hints.columns.some((name) => Number(name) > 1);
  if (delimiter === '\t' || byNumber) return true;
  if (delimiter === SPACES) return regular.length === rows.length && startsWithIds && /\d/.test(firsts.at(-1) ?? '');
  return regular.length === rows.length || startsWithIds;
}

function unnamedLayout(split: Split, hints: Hints): Layout {
  const { delimiter, rows, width } = split;
  const index = width > 1 ? rows.findIndex((row) => row.cells[0] === '' || !isTitle(row, width)) : 0;
  if (index >= 0 && rows.length > 0) {
    if (width > 1 && rows[index].cells[0] === '') return withHeader(split, index, 'certain');
    if (looksLikeHeader(rows, index, hints)) return withHeader(split, index, 'guessed');
  }
  const columns = Array.from({ length: Math.max(1, width) }, (_, column) => String(column + 1));
  return { delimiter, columns, header: 'none', headerLine: 0, titleLines: 0 };
}

/** A word above a column of numbers, on a line that holds no known label. */
function looksLikeHeader(rows: Row[], index: number, hints: Hints): boolean {
  const { cells } = rows[index];
  const below = rows.slice(index + 1);
  const isLabel = (cell: string, column: number): boolean =>
    hints.labels.includes(normaliseLabel(cell)) || recurs(rows, index, column);
  const headsNumbers = (cell: string, column: number): boolean =>
    cell !== '' && parseDecimal(cell) === null && below.every((row) => parseDecimal(row.cells[column] ?? '') !== null);
  return below.length > 0 && !cells.some(isLabel) && cells.some(headsNumbers);
}

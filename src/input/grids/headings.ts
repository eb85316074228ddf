import { isPrediction } from '../columns/column-names.js';

// What a matrix's corner and headings say about which way round it is.

type Axis = 'truth' | 'prediction';

const WORDS: Record<Axis, string> = {
  truth: 'actual(?:ly)?|true|truth|real|gold|observed|obs|reference|ref|expected|ground[ _]?truth|gt|is',
  prediction: 'predicted|predictions?|predict|pred',
};
const CAMEL_CASE = /^([Aa]ctual|[Pp]red(?:icted)?)(?=[A-Z\d])/;
const AXES = ['truth', 'prediction'] as const;
export const TOTAL = /^(all|sum|(grand )?total)$/i;

/** The axis that every heading names, as in `Actual 0` or `cat (pred)`, and the labels without it. */
export function sideOf(headings: string[]): { side: Axis; labels: string[] } | null {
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

export interface Headings {
  rows: string[];
  columns: string[];
  /** The rows are the predictions. */
  isTransposed: boolean;
}

/** Null where the matrix could be either way round. */
export function orient(corner: string, rows: string[], columns: string[]): Headings | null {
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

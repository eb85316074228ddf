import { divide } from '../../metrics/metric.js';
import { commonMoveOf } from '../../result/check-words.js';
import { signedText } from '../../result/metric-words.js';
import type { Result } from '../../result/schema.js';
import type { Figure } from '../../result/table-schema.js';
import { taskOf } from '../../tasks/tasks.js';
import { changeOf, decimal, signed } from '../../text/numbers.js';
import { formatCount, listed, plural, quote } from '../../text/text.js';
import { type Cell, fold, type Line, labelled, type ReportTable, sentences, text } from '../blocks.js';
import { leadingCheck } from '../findings.js';
import {
  type Amounts,
  CORNER,
  cellsOf,
  countChange,
  type LabelledCell,
  Matrix,
  matrixData,
  type Place,
  type Side,
  TOTAL,
} from '../matrix.js';
import { type Columns, hasMoved, table, tableOf } from '../table.js';
import { classLabels, hasManyClasses } from '../unknown-labels.js';
import { classesWith, distinctLength, failureMark } from '../wording.js';
import { labelTable } from './classes.js';
import { MOST_ROWS, type Section } from './section.js';

const KEPT_CLASSES = 10;
const MOST_ROOMY_COLUMNS = 7;
const LABEL_LENGTH = 28;
/** Under this, a change in a share of the matrix would read as 0.0%. */
const LEAST_SHARE = 0.0005;
const MOST_NAMED = 3;

/** The first cells off the diagonal that pass a test. There may be a million, so it stops at `most`. */
function confusions(cells: LabelledCell[], most: number, test = (_: LabelledCell): boolean => true): LabelledCell[] {
  const found: LabelledCell[] = [];
  for (const cell of cells) {
    if (found.length === most) break;
    if (cell.truth !== cell.prediction && test(cell)) found.push(cell);
  }
  return found;
}

/** All of a few classes. Of many: those that failed, then those that changed most, then the most confused. */
function keptClasses(result: Result): string[] {
  const labels = classLabels(result);
  if (!hasManyClasses(result)) return labels;
  const { all, changed } = cellsOf(result);
  const failed = [...new Set([...classesWith(result, 'fail'), ...classesWith(result, 'accepted')])];
  // A failed row says little without the column that its errors went to.
  const withRival = (label: string): unknown[] => [
    label,
    confusions(all, 1, ({ truth }) => truth === label)[0]?.prediction,
  ];
  const ranked = [
    ...failed.slice(0, MOST_NAMED).flatMap(withRival),
    ...failed,
    // The comment's sentences name these, so the matrix should show them.
    ...classesWith(result, 'warn').slice(0, MOST_NAMED),
    ...[changed, all]
      .flatMap((cells) => confusions(cells, 100))
      .flatMap(({ truth, prediction }) => [truth, prediction]),
    ...labels,
  ];
  const known = new Set<unknown>(labels);
  const kept = [...new Set(ranked)].filter((label) => known.has(label)).slice(0, KEPT_CLASSES);
  return labels.filter((label) => kept.includes(label));
}

/** A cell's share of its true class, or a total's share of all. */
function shareAt(matrix: Matrix, place: Place): Figure {
  const among = matrix.total('truth', place.prediction === TOTAL ? TOTAL : place.truth);
  const share = (part: keyof Amounts): number | null => divide([matrix.amounts(place)[part], among[part]]);
  const rounded = (value: number | null): number | null => (value && Math.abs(value) < LEAST_SHARE ? 0 : value);
  return { value: rounded(share('count')), change: rounded(changeOf(share('now'), share('before'))) };
}

/** The matrix over the `kept` classes, with its totals, recall and precision in the margins. */
function matrixTable(result: Result, kept: string[]): ReportTable {
  const { matrix: form, noTruth } = taskOf(result);
  const matrix = new Matrix(matrixData(result, kept));
  const { rows, columns, data } = matrix;
  const wide = columns.length > MOST_ROOMY_COLUMNS;
  const cell = (place: Place): Cell => {
    const [{ count }, strong] = [matrix.amounts(place), place.truth === place.prediction];
    if (!matrix.exists(place)) return '';
    if (strong && place.truth === TOTAL) return noTruth || form === 'shares' ? '' : count;
    return {
      ...(form === 'shares' ? shareAt(matrix, place) : { value: count, change: matrix.changeAt(place) }),
      strong,
    };
  };
  const margin = (side: Side, place: number, digits = 3): Line => {
    if (place < 0) return '';
    const { metric, value, change } = data.margins[side][place];
    const shown = change !== null && digits < 3 ? Number(change.toFixed(digits)) : change;
    const aside = hasMoved(shown) ? [{ aside: signed(shown, digits) }] : [];
    return [decimal(value), ...aside, failureMark(result, kept[place], metric)];
  };
  const length = distinctLength(kept, LABEL_LENGTH);
  const titles = [CORNER, ...columns.map((place) => matrix.name('prediction', place, length)), 'Recall'];
  const lines = rows.map((truth) => [
    matrix.name('truth', truth, length),
    ...columns.map((prediction) => cell({ truth, prediction })),
    margin('truth', truth),
  ]);
  const precisions = ['Precision', ...columns.map((place) => margin('prediction', place, wide ? 2 : 3))];
  return { ...table(1, titles, [...lines, precisions], form === 'shares' ? 'percent' : 'count'), wide };
}

/** Where a row has a set of labels, each has a line. Among many classes the matrix is mostly zeros, so it is folded. */
export const matrix: Section = (result) => {
  const { baseline, effectiveRows, classes } = result;
  const { matrix: form, item, noTruth } = taskOf(result);
  const kept = keptClasses(result);
  if (!form || kept.length === 0) return [];
  const rest = classLabels(result).length - kept.length;
  const shown = classes.filter(({ label }) => kept.includes(label));
  const blocks = [
    ...(form === 'labels' ? labelTable(result, shown, {}) : [matrixTable(result, kept)]),
    ...sentences('small', [
      effectiveRows !== null && 'These counts are sums of weights, not rows.',
      baseline &&
        `Signed numbers are changes from the baseline${baseline.paired && baseline.added > 0 ? ', on the shared rows' : ''}.`,
    ]),
    ...sentences('small', [
      form === 'shares' && `A cell is a share of its true class, and a total a share of all ${item[1]}.`,
      noTruth && 'Here, one that is a little off counts as both missed and extra.',
      rest > 0 && form === 'labels' && `The table of classes has ${plural(rest, 'more label')}.`,
      rest > 0 && form !== 'labels' && `Other stands for ${plural(rest, 'more class', 'more classes')}.`,
    ]),
  ];
  return hasManyClasses(result) ? fold(`The matrix, for the ${kept.length} classes that matter most`, blocks) : blocks;
};

const isMixUp = ({ truth, prediction }: LabelledCell): boolean => truth !== null && prediction !== null;

/** The mix-ups of two classes that grew most, or where none grew, the commonest. Said where nothing else shows them. */
export const errors: Section = (result) => {
  const lead = leadingCheck(result);
  const isInSentence = result.status === 'fail' && lead && lead.class !== null && commonMoveOf(lead) !== null;
  const areSwaps = taskOf(result).matrix === 'labels';
  if (!areSwaps && (!hasManyClasses(result) || isInSentence)) return [];
  const [noun, verb] = areSwaps ? ['Swaps', 'replaced by'] : ['Confusions', 'predicted as'];
  const { all, changed } = cellsOf(result);
  const grown = confusions(changed, MOST_NAMED, (cell) => isMixUp(cell) && cell.now > cell.before);
  const commonest = confusions(all, MOST_NAMED, (cell) => isMixUp(cell) && cell.count > 0);
  const items = (grown.length > 0 ? grown : commonest).map((cell) => {
    const amount = grown.length > 0 ? signedText(countChange(result, cell), 'count') : formatCount(cell.count);
    return `${quote(cell.truth ?? '')} ${verb} ${quote(cell.prediction ?? '')} (${amount})`;
  });
  const title = grown.length > 0 ? `${noun} that grew most` : `Commonest ${noun.toLowerCase()}`;
  return items.length > 0 ? [text(labelled(title, `${listed(items)}.`))] : [];
};

/** What stands for the page's matrix where a row has a set of labels. */
export const labelsAndSwaps: Section = (result, reportContext) => {
  if (taskOf(result).matrix !== 'labels') return [];
  const swaps = confusions(cellsOf(result).all, reportContext.mostRows ?? MOST_ROWS, isMixUp);
  const columns: Columns<LabelledCell> = [
    { title: 'Missed label', kind: 'quoted', cell: ({ truth }) => truth },
    { title: 'Extra label', kind: 'quoted', cell: ({ prediction }) => prediction },
    {
      title: result.effectiveRows === null ? 'Rows' : 'Weight',
      kind: 'count',
      better: 'lower',
      cell: (cell) => ({ value: cell.count, change: countChange(result, cell) }),
    },
  ];
  return [
    ...fold('Labels', labelTable(result, result.classes, reportContext), 'matrix'),
    ...fold('Swaps of a missed label for an extra one', tableOf(swaps, columns, { name: 'swaps' }), 'swaps'),
  ];
};

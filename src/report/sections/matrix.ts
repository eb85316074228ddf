import { divide } from '../../metrics/metric.js';
import type { MatrixCell } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import { changeOf, decimal, signed, sumOf, TOLERANCE } from '../../text/numbers.js';
import { formatCount, plural, quote } from '../../text/text.js';
import { type Block, fold, type Line, type Piece, small, table } from '../blocks.js';
import { countsCompare } from '../changed-cells.js';
import { classLabels, hasManyClasses } from '../unknown-labels.js';
import { distinctLength, hasMoved, signedWhole } from '../wording.js';
import { failureMark, keptClasses } from './kept-classes.js';
import { labelTable } from './label-table.js';
import type { Section } from './section.js';

export const CORNER = 'truth ↓ predicted →';
const MOST_ROOMY_COLUMNS = 6;
const LABEL_LENGTH = 28;
/** The places after the kept classes. */
const [OTHER, STRAY, NONE] = [0, 1, 2];

/** A matrix over the kept classes, then the other classes, then columns for what is no class and for what is empty. */
class Folded {
  readonly counts: number[][];
  readonly hits: number[];

  constructor(cells: MatrixCell[], kept: string[], isStray: (label: string) => boolean) {
    const places = new Map(kept.map((label, place) => [label, place]));
    this.counts = Array.from({ length: kept.length + 1 }, () => new Array(kept.length + NONE + 1).fill(0));
    this.hits = new Array(kept.length + NONE + 1).fill(0);
    for (const { truth, prediction, count } of cells) {
      const row = places.get(truth) ?? kept.length + OTHER;
      const column =
        prediction === null
          ? kept.length + NONE
          : (places.get(prediction) ?? kept.length + (isStray(prediction) && truth !== prediction ? STRAY : OTHER));
      this.counts[row][column] += count;
      if (truth === prediction) this.hits[row] += count;
    }
  }

  support(row: number): number {
    return sumOf(this.counts[row], Number);
  }

  predicted(column: number): number {
    return sumOf(this.counts, (row) => row[column]);
  }

  rows(): number {
    return sumOf(this.counts.flat(), Number);
  }
}

type Sum = (side: Folded) => number;

function classMatrix(result: Result, kept: string[]): Block[] {
  const { baseline } = result;
  const labels = new Set(classLabels(result));
  const isStray = (label: string): boolean => labels.size < result.labels.length && !labels.has(label);
  const [all, after, before] = [result, baseline?.candidate, baseline].map(
    (side) => new Folded(side?.matrix ?? [], kept, isStray),
  );
  const count = (pick: Sum, strong = false): Piece[] => {
    const change = countsCompare(result) ? pick(after) - pick(before) : 0;
    const shown: Piece = strong ? { strong: formatCount(pick(all)) } : formatCount(pick(all));
    return Math.abs(change) <= TOLERANCE * pick(after) ? [shown] : [shown, { aside: signedWhole(change) }];
  };
  const share = (hits: Sum, among: Sum, narrow = false): Piece[] => {
    const [now, compared, earlier] = [all, after, before].map((side) => divide([hits(side), among(side)]));
    const exact = changeOf(compared, earlier);
    const change = narrow && exact !== null ? Number(exact.toFixed(2)) : exact;
    return hasMoved(change) ? [decimal(now), { aside: signed(change, narrow ? 2 : 3) }] : [decimal(now)];
  };

  const [other, stray, none] = [OTHER, STRAY, NONE].map((place) => kept.length + place);
  const folded = labels.size - kept.length;
  const isUsed = (column: number): boolean =>
    all.predicted(column) + before.predicted(column) > 0 || (column === other && folded > 0);
  const rows = [...kept.keys(), ...(folded > 0 ? [other] : [])];
  const columns = [...kept.keys(), ...[other, stray, none].filter(isUsed)];
  const wide = columns.length > MOST_ROOMY_COLUMNS;
  const length = distinctLength(kept, LABEL_LENGTH);
  const heading = (place: number): string =>
    place === other ? 'other' : place === stray ? 'not a class' : quote(kept[place] ?? '', length);
  const cell = (row: number, column: number): Line =>
    row === other && column === other
      ? [
          ...count((side) => side.hits[other], true),
          ' right, ',
          ...count((side) => side.counts[other][other] - side.hits[other]),
          ' wrong',
        ]
      : count((side) => side.counts[row][column], row === column);
  const body = rows.map((row): Line[] => [
    heading(row),
    ...columns.map((column) => cell(row, column)),
    count((side) => side.support(row)),
    [
      ...share(
        (side) => side.hits[row],
        (side) => side.support(row),
      ),
      failureMark(result, kept[row], 'recall'),
    ],
  ]);
  const totals = [
    'Total',
    ...columns.map((column) => count((side) => side.predicted(column))),
    formatCount(all.rows()),
    '',
  ];
  const precisions = columns.map((column) =>
    column > other
      ? ''
      : share(
          (side) => side.hits[column],
          (side) => side.predicted(column),
          wide,
        ),
  );
  const accuracy = [
    'Accuracy ',
    ...share(
      (side) => sumOf(side.hits, Number),
      (side) => side.rows(),
    ),
  ];
  const notes = [
    baseline &&
      `Signed numbers are changes from the baseline${baseline.paired && baseline.added > 0 ? ', on the shared rows' : ''}.`,
    folded > 0 &&
      `Other stands for ${plural(folded, 'more class', 'more classes')}; its margins count only exact hits.`,
  ].filter(Boolean);
  const header = [CORNER, ...columns.map(heading), 'Total', 'Recall'];
  return [
    { ...table(1, header, [...body, totals, ['Precision', ...precisions, '', accuracy]]), wide },
    ...(notes.length > 0 ? [small(notes.join(' '))] : []),
  ];
}

/** Among many classes it is mostly zeros, so it is folded. */
export const matrix: Section = (result) => {
  const kept = keptClasses(result);
  const blocks = (result.task === 'multi-label' ? labelTable : classMatrix)(result, kept);
  return hasManyClasses(result) ? fold(`The matrix, for the ${kept.length} classes that matter most`, blocks) : blocks;
};

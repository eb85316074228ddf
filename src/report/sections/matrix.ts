import { divide } from '../../metrics/metric.js';
import type { MatrixCell, Result } from '../../result/result.js';
import { changeOf, decimal, signed, sumOf } from '../../text/numbers.js';
import { plural, whole } from '../../text/text.js';
import { type Line, type Piece, small, table } from '../blocks.js';
import { confusionsOf, countsCompare } from '../confusions.js';
import { hasMoved, labelText, signedWhole, withStatus } from '../wording.js';
import type { Section } from './section.js';

export const CORNER = 'truth ↓ predicted →';
export const MOST_CLASSES = 12;
const KEPT_CLASSES = 10;
const MOST_ROOMY_COLUMNS = 6;
const LABEL_LENGTH = 28;

/** The classes that failed, then those that changed most, then the most confused. */
function keptClasses(result: Result): string[] {
  if (result.labels.length <= MOST_CLASSES) return result.labels;
  const confusions = confusionsOf(result);
  const changed = confusions
    .filter(({ change }) => change !== 0)
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const failed = [
    ...new Set(
      [...withStatus(result, 'fail'), ...withStatus(result, 'accepted')].flatMap((check) => check.class ?? []),
    ),
  ];
  // A failed row says little without the column that its errors went to.
  const withRival = (label: string): (string | null)[] => [
    label,
    confusions.find(({ truth }) => truth === label)?.prediction ?? null,
  ];
  const ranked = [
    ...failed.slice(0, KEPT_CLASSES).flatMap((label, index) => (index < 3 ? withRival(label) : label)),
    // The comment's sentences name these, so the matrix should show them.
    ...withStatus(result, 'warn')
      .flatMap((check) => check.class ?? [])
      .slice(0, 3),
    ...[...changed, ...confusions].flatMap(({ truth, prediction }) => [truth, prediction]),
    ...result.labels,
  ];
  const kept = new Set([...new Set(ranked)].filter((label) => label !== null).slice(0, KEPT_CLASSES));
  return result.labels.filter((label) => kept.has(label));
}

/** A matrix over the kept classes, then "other", then a column for empty predictions. */
class Folded {
  readonly counts: number[][];
  readonly hits: number[];

  constructor(cells: MatrixCell[], kept: string[]) {
    const places = new Map(kept.map((label, place) => [label, place]));
    this.counts = Array.from({ length: kept.length + 1 }, () => new Array(kept.length + 2).fill(0));
    this.hits = new Array(kept.length + 2).fill(0);
    for (const { truth, prediction, count } of cells) {
      const row = places.get(truth) ?? kept.length;
      this.counts[row][prediction === null ? kept.length + 1 : (places.get(prediction) ?? kept.length)] += count;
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

export const matrix: Section = (result) => {
  const { baseline, labels } = result;
  const kept = keptClasses(result);
  const all = new Folded(result.matrix, kept);
  const [after, before] = [baseline?.candidate, baseline].map((side) => new Folded(side?.matrix ?? [], kept));

  const count = (pick: (side: Folded) => number, strong = false): Line => {
    const change = countsCompare(result) ? pick(after) - pick(before) : 0;
    const shown: Piece = strong ? { strong: whole(pick(all)) } : whole(pick(all));
    return change === 0 ? [shown] : [shown, { aside: signedWhole(change) }];
  };
  const share = (hits: (side: Folded) => number, among: (side: Folded) => number, narrow = false): Piece[] => {
    const [now, compared, earlier] = [all, after, before].map((side) => divide([hits(side), among(side)]));
    const exact = changeOf(compared, earlier);
    const change = narrow && exact !== null ? Number(exact.toFixed(2)) : exact;
    return hasMoved(change) ? [decimal(now), { aside: signed(change, narrow ? 2 : 3) }] : [decimal(now)];
  };

  const [other, empty] = [kept.length, kept.length + 1];
  const folded = labels.length - kept.length;
  const isUsed = (column: number): boolean => all.predicted(column) + before.predicted(column) > 0;
  const rows = [...kept.keys(), ...(folded > 0 ? [other] : [])];
  const columns = [...kept.keys(), ...(folded > 0 || isUsed(other) ? [other] : []), ...(isUsed(empty) ? [empty] : [])];
  const wide = columns.length > MOST_ROOMY_COLUMNS;
  const missed = new Set(
    withStatus(result, 'fail').flatMap((check) => (check.metric === 'recall' && !check.slice ? [check.class] : [])),
  );
  const heading = (place: number): string => (place === other ? 'other' : labelText(kept[place] ?? null, LABEL_LENGTH));
  const body = rows.map((row): Line[] => [
    heading(row),
    ...columns.map((column) => count((side) => side.counts[row][column], row === column && row !== other)),
    count((side) => side.support(row)),
    [
      ...share(
        (side) => side.hits[row],
        (side) => side.support(row),
      ),
      missed.has(kept[row]) ? ' ❌' : '',
    ],
  ]);
  const totals = ['Total', ...columns.map((column) => count((side) => side.predicted(column))), whole(all.rows()), ''];
  const precisions = columns.map((column) =>
    column === empty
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
};

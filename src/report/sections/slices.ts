import type { SliceResult } from '../../result/result.js';
import { decimal } from '../../text/numbers.js';
import { formatCount, plural } from '../../text/text.js';
import { fold, type Line, table, text } from '../blocks.js';
import { hasMoved, judgedChange, sliceName } from '../wording.js';
import { leftOut, MOST_ROWS, type Section } from './section.js';

const accuracyOf = ({ metrics }: SliceResult): number => metrics.accuracy ?? 0;
const changeIn = ({ baseline }: SliceResult): number | null => baseline?.change.accuracy ?? null;

/** Worst first, but those under `min-support` last. */
export function rankedSlices(slices: SliceResult[]): SliceResult[] {
  return slices.toSorted(
    (a, b) => Number(a.small) - Number(b.small) || accuracyOf(a) - accuracyOf(b) || b.rows - a.rows,
  );
}

export const notableSlices: Section = ({ slices }) => {
  const ranked = rankedSlices(slices).filter(({ small }) => !small);
  const size = (slice: SliceResult): number => Math.abs(changeIn(slice) ?? 0);
  const changed = ranked.filter((slice) => hasMoved(changeIn(slice))).sort((a, b) => size(b) - size(a));
  const groups: [string, SliceResult[], (slice: SliceResult) => string][] = [
    ['Worst slices by accuracy:', ranked, (slice) => decimal(accuracyOf(slice))],
    ['Most changed slices:', changed, (slice) => judgedChange(changeIn(slice), 'accuracy', 'overall')],
  ];
  return groups.flatMap(([title, some, amount]) => {
    const items = some
      .slice(0, 3)
      .map((slice) => `${sliceName(slice)} (${amount(slice)}, ${plural(slice.rows, 'row')})`);
    return items.length > 0 ? [text([{ strong: title }, ` ${items.join('; ')}.`])] : [];
  });
};

export const sliceTable: Section = ({ slices, baseline }, { mostRows = MOST_ROWS }) => {
  if (slices.length === 0) return [];
  const measured = (slice: SliceResult, name: string): Line[] => [
    decimal(slice.metrics[name]),
    ...(baseline ? [judgedChange(slice.baseline?.change[name] ?? null, name, 'overall')] : []),
  ];
  const rows = rankedSlices(slices)
    .slice(0, mostRows)
    .map((slice) => [
      sliceName(slice),
      formatCount(slice.rows),
      ...measured(slice, 'accuracy'),
      ...measured(slice, 'macro_f1'),
    ]);
  const change = baseline ? ['Change'] : [];
  const header = ['Slice', 'Rows', 'Accuracy', ...change, 'Macro F1', ...change];
  return fold(`Slices (${formatCount(slices.length)})`, [table(1, header, rows), ...leftOut(mostRows, slices.length)]);
};

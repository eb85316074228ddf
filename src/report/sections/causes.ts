import { cached } from '../../data/cached.js';
import type { SliceResult } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import { sumOf, TOLERANCE } from '../../text/numbers.js';
import { formatCount, quote } from '../../text/text.js';
import { text } from '../blocks.js';
import { type ChangedCell, grownConfusions } from '../changed-cells.js';
import { labelText, sliceName } from '../wording.js';
import type { Section } from './section.js';

// Patterns in the errors that a change added, each of which points to one kind of bug.

/** Under this many new errors, any pattern may be chance. */
const FEWEST_ROWS = 5;

/** `grown` are the confusions that grew, the largest growth first, and `total` is their growth. */
type Cause = (result: Result, grown: ChangedCell[], total: number) => string | null;

const growthOf = (cells: ChangedCell[]): number => sumOf(cells, ({ change }) => change);
const shareText = (part: number, total: number): string => `${Math.floor((100 * part) / total + TOLERANCE)}%`;

/** Two classes that merely got harder to tell apart lose less of their rows to each other than this. */
const SWAPPED_SHARE = 0.3;

const swapped: Cause = ({ classes }, grown, total) => {
  const isSwept = (cell: ChangedCell): boolean =>
    cell.change >= SWAPPED_SHARE * (classes.find(({ label }) => label === cell.truth)?.support ?? 0);
  const [{ truth, prediction, change }] = grown;
  const back = grown.find((cell) => cell.truth === prediction && cell.prediction === truth);
  if (!back || ![grown[0], back].every(isSwept) || (change + back.change) * 2 <= total) return null;
  return `${quote(truth)} and ${labelText(prediction)} swapped: ${shareText(change + back.change, total)} of the new errors take one for the other. Check how labels are mapped.`;
};

const toNoClass: Cause = ({ classes, task }, grown, total) => {
  const known = new Set<string | null>(classes.filter(({ support }) => support > 0).map(({ label }) => label));
  const lost = growthOf(grown.filter(({ prediction }) => !known.has(prediction)));
  if (lost * 2 <= total) return null;
  const what =
    task === 'multi-label'
      ? 'of the newly missed labels have no other in their place'
      : 'of the new errors went to no class: the prediction is empty, or is no true label';
  return `${shareText(lost, total)} ${what}.`;
};

const toOneClass: Cause = (_, grown, total) => {
  const columns = new Map<string | null, ChangedCell[]>();
  for (const cell of grown) cached(columns, cell.prediction, () => []).push(cell);
  // With one true class behind it, that class's own sentence says this.
  const sink = [...columns.values()].find((cells) => cells.length > 1 && growthOf(cells) * 2 > total);
  if (!sink) return null;
  return `${shareText(growthOf(sink), total)} of the new errors went to one class, ${labelText(sink[0].prediction)}, from ${formatCount(sink.length)} others.`;
};

function inOneSlice({ slices, rows }: Result): string | null {
  const lossOf = (slice: SliceResult): number => Math.max(0, -(slice.baseline?.change.accuracy ?? 0)) * slice.rows;
  const totals = new Map<string, number>();
  for (const slice of slices) totals.set(slice.column, (totals.get(slice.column) ?? 0) + lossOf(slice));
  const shareOf = (slice: SliceResult): number => lossOf(slice) / (totals.get(slice.column) ?? 0);
  const slice = slices.find(
    (each) => lossOf(each) >= FEWEST_ROWS && shareOf(each) >= 0.8 && shareOf(each) - each.rows / rows >= 0.4,
  );
  return slice
    ? `${sliceName(slice)} holds ${shareText(shareOf(slice), 1)} of the loss in accuracy, with ${shareText(slice.rows, rows)} of the rows.`
    : null;
}

export const causes: Section = (result) => {
  const { baseline, checks } = result;
  if (
    !baseline ||
    !checks.some(({ status, withinNoise }) => ['fail', 'accepted', 'warn'].includes(status) && !withinNoise)
  )
    return [];
  const grown = grownConfusions(result);
  const isEnough =
    grown.length > 0 &&
    (baseline.broken ?? growthOf(grown)) >= FEWEST_ROWS &&
    (baseline.broken ?? 1) > (baseline.fixed ?? 0) / 2;
  const found = (isEnough ? [swapped, toNoClass, toOneClass] : [])
    .map((cause) => cause(result, grown, growthOf(grown)))
    .find(Boolean);
  const sentences = [found, inOneSlice(result)].filter(Boolean);
  return sentences.length > 0 ? [text([{ strong: 'Likely cause:' }, ` ${sentences.join(' ')}`])] : [];
};

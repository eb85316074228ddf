import type { BaselineResult } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import { changeOf, decimal, signed } from '../../text/numbers.js';
import { formatCount, listed, plural, quote } from '../../text/text.js';
import { note, text } from '../blocks.js';
import { qualifiesVerdict } from '../verdict.js';
import { hasMoved, worstFirst } from '../wording.js';
import type { Section } from './section.js';

const MOST_POINTS = 3;

export const caveats: Section = ({ notices }) =>
  notices.filter(qualifiesVerdict).map(({ message }) => text(note(message)));

/** A failed one is among the findings. */
export const operatingPoints: Section = ({ checks }) =>
  worstFirst(checks.filter(({ at, status, slice }) => at && status === 'pass' && !slice))
    .slice(0, MOST_POINTS)
    .map(({ reason }) => text([{ strong: 'Passed:' }, ` ${reason}`]));

export const advice: Section = (result) =>
  result.advice.map(({ message }) => text([{ strong: 'Threshold:' }, ` ${message}`]));

/** Whether nothing at all differs from the baseline, scores included. */
export function isIdentical({ baseline }: Result): boolean {
  if (baseline?.changed !== 0 || baseline.added + baseline.removed + baseline.relabelled > 0) return false;
  return Object.entries(baseline.metrics).every(
    ([name, before]) => !hasMoved(changeOf(baseline.candidate.metrics[name], before)),
  );
}

export const identical: Section = ({ rows, metrics }) => [
  text(
    `The predictions are identical to the baseline's on all ${plural(rows, 'row')}: accuracy ${decimal(metrics.accuracy)}, macro F1 ${decimal(metrics.macro_f1)}.`,
  ),
];

function gains({ classes, candidate }: BaselineResult): string {
  const moves = candidate.classes
    .map(({ label, metrics }, index) => ({
      label,
      change: changeOf(metrics.recall, classes[index]?.metrics.recall) ?? 0,
    }))
    .filter(({ change }) => hasMoved(change) && change > 0)
    .sort((a, b) => b.change - a.change);
  const shown = moves.slice(0, 3).map(({ label, change }) => `${quote(label)} (${signed(change)})`);
  return moves.length === 0 ? '' : `Recall improved for ${listed(shown, moves.length)}.`;
}

/** The change in rows, with what improved. */
export const movement: Section = ({ baseline, runs }) => {
  if (!baseline) return [];
  const { fixed, broken } = baseline;
  const flips =
    fixed === null || broken === null
      ? ''
      : `Against the baseline, ${plural(fixed, 'row was', 'rows were')} fixed and ${formatCount(broken)} broke${runs + baseline.runs > 2 ? ' in the average run' : ''}.`;
  const line = `${flips} ${gains(baseline)}`.trim();
  return line === '' ? [] : [text(line)];
};

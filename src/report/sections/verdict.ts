import type { BaselineResult, CheckStatus, Outcome, Result } from '../../result/result.js';
import { changeOf, decimal, signed } from '../../text/numbers.js';
import { listed, plural, quote, whole } from '../../text/text.js';
import { type Block, type Line, list, note, text } from '../blocks.js';
import { hasMoved, STATUS_WORDS, VERDICT_ICONS, verdictOf, withStatus } from '../wording.js';
import type { Section, Venue } from './section.js';

const MOST_SENTENCES = { fail: 8, accepted: 5, warn: 3 };

/** These qualify the verdict, so they stand beside it and not among the other notices. */
export const VERDICT_NOTICES = ['rules-changed', 'skipped-rules', 'baseline-lookup'];

export function verdictLine(outcome: Outcome, { name }: Venue): Block[] {
  return [
    { kind: 'verdict', status: outcome.status, icon: VERDICT_ICONS[outcome.status], text: verdictOf(outcome, name) },
  ];
}

function sentences(result: Result, status: CheckStatus, most: number): Line[] {
  const checks = withStatus(result, status);
  // One rule that fails in every class must not crowd out the others.
  const seen = new Set<string>();
  const leading = checks.filter(({ rule }) => seen.size < seen.add(rule).size);
  // A line that counts one hidden check might as well show it.
  const hidden = checks.length > most + 1 ? checks.length - most : 0;
  const chosen = new Set([...new Set([...leading, ...checks])].slice(0, checks.length - hidden));
  const label = { strong: `${STATUS_WORDS[status]}:` };
  const lines = checks.filter((check) => chosen.has(check)).map(({ reason }): Line => [label, ` ${reason}`]);
  return hidden > 0 ? [...lines, [label, ` ${plural(hidden, 'more check')}.`]] : lines;
}

export const findings: Section = (result) =>
  list(Object.entries(MOST_SENTENCES).flatMap(([status, most]) => sentences(result, status as CheckStatus, most)));

export const caveats: Section = ({ notices }) =>
  notices.filter(({ code }) => VERDICT_NOTICES.includes(code)).map(({ message }) => text(note(message)));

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
export const movement: Section = ({ baseline }) => {
  if (!baseline) return [];
  const { fixed, broken } = baseline;
  const flips =
    fixed === null || broken === null
      ? ''
      : `Against the baseline, ${plural(fixed, 'row was', 'rows were')} fixed and ${whole(broken)} broke.`;
  const line = `${flips} ${gains(baseline)}`.trim();
  return line === '' ? [] : [text(line)];
};

import { commonMoveOf, falseAlarmsText, flipsText } from '../result/check-words.js';
import type { Nouns } from '../result/nouns.js';
import type { Check, Result } from '../result/schema.js';
import { capitalised, formatCount, type Noun, quote } from '../text/text.js';

// The sentences on what broke, which the tasks fill with their own words.

export function inAverageRun({ runs, baseline }: Result): string {
  return runs + (baseline?.runs ?? 1) > 2 ? ' in the average run' : '';
}

/** "31 rows broke and 7 were fixed." */
export function totalFlips(result: Result, item: Noun): string[] {
  const { broken = null, fixed = null } = result.baseline ?? {};
  return broken === null || fixed === null
    ? []
    : [`${capitalised(flipsText(broken, fixed, item))}${inAverageRun(result)}.`];
}

/** "Of the 25 broken `8` rows, 10 are now predicted `1`."  */
export function classFlips(
  { checks, baseline, effectiveRows }: Result,
  check: Check | undefined,
  { item: [one, many], unanswered }: Nouns,
): string[] {
  // With weights, counts of one class's rows would seem to contradict the matrix.
  if (effectiveRows !== null) return [];
  const nowOf = ({ label, rows }: NonNullable<Check['movedTo']>): string =>
    `${rows === 1 ? 'is' : 'are'} now ${label === null ? unanswered : `predicted ${quote(label)}`}`;
  const whole = checks.find((each) => each.class === null && !each.slice && !each.where && each.movedTo);
  const wholeMove = whole && commonMoveOf(whole);
  // Where most broken rows went to one class, from several, that says more than any one of those does.
  if (wholeMove && wholeMove.rows * 2 > (whole.broken ?? 0) && wholeMove.rows > (check?.broken ?? 0))
    return [
      `Of the broken ${many}, ${wholeMove.rows === whole.broken && wholeMove.rows > 1 ? 'all' : formatCount(wholeMove.rows)} ${nowOf(wholeMove)}.`,
    ];
  if (!check) return [];
  const [label, broken, move] = [quote(check.class ?? ''), check.broken ?? 0, commonMoveOf(check)];
  const alarms = falseAlarmsText(check);
  if (alarms && (check.falseAlarms?.raised ?? 0) > broken) return [`For ${label}, ${alarms}.`];
  if (broken === 0) return [];
  const all = broken === 1 ? `The broken ${label} ${one}` : `All ${formatCount(broken)} broken ${label} ${many}`;
  if (move?.rows === broken && broken === baseline?.broken)
    return [`${broken === 1 ? `The broken ${one} is` : `The broken ${many} are all`} ${label}, and ${nowOf(move)}.`];
  if (move?.rows === broken) return [`${all} ${nowOf(move)}.`];
  if (move) return [`Of the ${formatCount(broken)} broken ${label} ${many}, ${formatCount(move.rows)} ${nowOf(move)}.`];
  return [`Of the broken ${many}, ${formatCount(broken)} ${broken === 1 ? 'is' : 'are'} ${label}.`];
}

import {
  commonMoveOf,
  conditionsText,
  doubtOf,
  falseAlarmsText,
  flipsText,
  isClearLoss,
  lackingOf,
  ownShareOf,
  worsenedText,
} from '../../result/check-words.js';
import { isNumberMetric, kindOfMetric, valueText } from '../../result/metric-words.js';
import type { Check, Result } from '../../result/schema.js';
import { taskOf } from '../../tasks/tasks.js';
import { changeOf, decimal, signed } from '../../text/numbers.js';
import { capitalised, formatCount, listed, plural, quote, quoteList } from '../../text/text.js';
import { sentences, text } from '../blocks.js';
import { changeIn, hasRuns, headlinesOf, isPlain, isRightOrWrong, subjectIn, valueIn } from '../figures.js';
import {
  brokeFewRows,
  type Finding,
  findingsOf,
  leadingCheck,
  troublesOf,
  uncertainChecks,
  untestedDrop,
} from '../findings.js';
import { hasMoved } from '../table.js';
import type { Section } from './section.js';

// The words between the heading and the table.

function labelFlips(check: Check): string {
  const [label, lost, found] = [quote(check.class ?? ''), check.broken ?? 0, check.fixed ?? 0];
  return (check.falseAlarms?.raised ?? 0) > lost
    ? `For ${label}, ${falseAlarmsText(check)}`
    : `${label} is newly missed in ${plural(lost, 'row')}, and newly found in ${found === 0 ? 'none' : formatCount(found)}`;
}

/** "Of the 25 broken `8` rows, 10 are now predicted `1`."  */
function classFlips(result: Result, check: Check | undefined): string[] {
  const { checks, baseline, effectiveRows } = result;
  const { item, unanswered, noTruth } = taskOf(result);
  const [one, many] = item;
  // With weights, counts of one class's rows would seem to contradict the matrix.
  if (effectiveRows !== null) return [];
  const nowOf = ({ label, rows }: NonNullable<Check['movedTo']>): string =>
    `${rows === 1 ? 'is' : 'are'} now ${label === null ? unanswered : `predicted ${quote(label)}`}`;
  // An item that nothing matches may be only a little off. The kinds of error tell, so "missed" would mislead.
  const moveOf = (each: Check): Check['movedTo'] =>
    noTruth && each.movedTo?.label === null ? null : commonMoveOf(each);
  const whole = checks.find((each) => each.class === null && !each.slice && !each.where && each.movedTo);
  const wholeMove = whole && moveOf(whole);
  // Where most broken rows went to one class, from several, that says more than any one of those does.
  if (wholeMove && wholeMove.rows * 2 > (whole.broken ?? 0) && wholeMove.rows > (check?.broken ?? 0))
    return [
      `Of the broken ${many}, ${wholeMove.rows === whole.broken && wholeMove.rows > 1 ? 'all' : formatCount(wholeMove.rows)} ${nowOf(wholeMove)}.`,
    ];
  if (!check) return [];
  const [label, broken, move] = [quote(check.class ?? ''), check.broken ?? 0, moveOf(check)];
  const alarms = falseAlarmsText(check);
  if (alarms && (check.falseAlarms?.raised ?? 0) > broken) return [`For ${label}, ${alarms}.`];
  if (broken === 0) return [];
  const all = broken === 1 ? `The broken ${label} ${one}` : `All ${formatCount(broken)} broken ${label} ${many}`;
  if (move?.rows === broken && broken === baseline?.broken)
    return [`${broken === 1 ? `The broken ${one} is` : `The broken ${many} are all`} ${label}, and ${nowOf(move)}.`];
  if (move?.rows === broken) return [`${all} ${nowOf(move)}.`];
  if (!move && broken > 1 && broken === baseline?.broken) return [`The broken ${many} are all ${label}.`];
  if (move) return [`Of the ${formatCount(broken)} broken ${label} ${many}, ${formatCount(move.rows)} ${nowOf(move)}.`];
  return [`Of the broken ${many}, ${formatCount(broken)} ${broken === 1 ? 'is' : 'are'} ${label}.`];
}

function worstClassCheck(result: Result): Check | undefined {
  const isTelling = ({ comparison: check, standing }: Finding): unknown =>
    check &&
    (standing !== 'uncertain' || (result.status !== 'fail' && !brokeFewRows(check))) &&
    check.class !== null &&
    isPlain(check) &&
    check.from !== 'best' &&
    (check.broken || check.falseAlarms?.raised);
  return troublesOf(result).find(isTelling)?.comparison;
}

/** What broke, overall and in the worst class that has broken rows. */
function flipsOf(result: Result, lead: Check | undefined): string[] {
  const terms = taskOf(result);
  const inRun = hasRuns(result) ? ' in the average run' : '';
  if (lead ? isNumberMetric(lead.metric) : terms.metrics.length === 0) {
    const compared = (lead ? troublesOf : findingsOf)(result).find(
      ({ comparison }) => comparison && isNumberMetric(comparison.metric),
    )?.comparison;
    const { broken = null, fixed = null, counts } = compared ?? {};
    if (!compared || broken === null || fixed === null) return [];
    const flips = (counts ? flipsText : worsenedText)(broken, fixed, terms.row);
    return [`For ${subjectIn(result, compared)}, ${flips}${inRun && ', by each one’s mean over the runs'}.`];
  }
  // A slice says more about the broken rows than their class does.
  const hasSlice = Boolean(result.cause?.where.length);
  const ofClass = hasSlice ? undefined : worstClassCheck(result);
  // A row that was already wrong can lose a label, so a label's count is no part of the broken rows. One of them is said.
  if (terms.matrix === 'labels' && ofClass) return [`${labelFlips(ofClass)}${inRun}.`];
  const { broken = null, fixed = null } = result.baseline ?? {};
  const all = terms.matrix === 'counts' ? classFlips(result, ofClass) : [];
  if (broken !== null && fixed !== null) {
    const total = isRightOrWrong(result)
      ? flipsText(broken, fixed, terms.item)
      : worsenedText(broken, fixed, terms.row);
    all.unshift(`${capitalised(total)}${inRun}.`);
  }
  // With two classes, a broken row has only one place to go.
  return !lead || (hasSlice && result.labels.length <= 2) ? all.slice(0, 1) : all;
}

/** A change elsewhere counts as none when it is under this, or for a number with a unit, this share of it. */
const HELD = 0.01;

function placeOfLoss(result: Result, lead: Check | undefined): string | false {
  const { cause, searchedColumns = [] } = result;
  if (!cause)
    return (
      searchedColumns.length > 0 &&
      !troublesOf(result).some(({ standing, checks }) => standing === 'fail' && checks[0].form?.anywhere) &&
      `No slice of ${quoteList(searchedColumns, 3)} stands out: the loss is spread out.`
    );
  const { where, rows, value, baseline, changeElsewhere, alsoFell = [] } = cause;
  const metric = cause.class === null ? (cause.metric ?? 'accuracy') : 'recall';
  // The heading has this class's figures.
  if (where.length === 0 && lead?.class === cause.class)
    return `The loss is concentrated in the class ${quote(cause.class ?? '')}.`;
  const place = where.length > 0 ? `where ${conditionsText(where)}` : `in the class ${quote(cause.class ?? '')}`;
  const measured = where.length === 0 ? 'its recall' : subjectIn(result, { metric, class: cause.class });
  const isShare = kindOfMetric(metric) === 'share';
  const size = (change: number): string =>
    isShare ? decimal(Math.abs(change), 2) : valueText(metric, Math.abs(change));
  const hasHeld = changeElsewhere * Math.sign(value - baseline) < HELD * (isShare ? 1 : Math.abs(baseline));
  const elsewhere = hasHeld ? 'held elsewhere' : `by ${size(changeElsewhere)} elsewhere`;
  const others = alsoFell.map((each) => each.class);
  const [only] = where;
  const isOneSlice = where.length === 1 && (only.operator ?? '=') === '=' && cause.class === null;
  const fell =
    isOneSlice && result.slices.find((each) => each.column === only.column && each.value === only.value)?.fell;
  const loss = `The loss is concentrated ${place}: ${measured} ${value < baseline ? 'fell' : 'rose'} by ${size(value - baseline)} on those ${plural(rows, ...taskOf(result).row)}, and ${elsewhere}.`;
  if (others.length > 0) return `${loss} There, recall also fell for ${quoteList(others, 3)}.`;
  if (!fell) return loss;
  return `${loss} There, recall of ${quote(fell.class)} fell from ${decimal(fell.baseline)} to ${decimal(fell.value)}.`;
}

/** Why a pass let a drop through, and what would settle it. */
function doubt(result: Result, lead: Check): string {
  const nouns = taskOf(result);
  const isSimpleSample = result.groups === null && result.effectiveRows === null && !hasRuns(result);
  const check = lead === untestedDrop(result) ? lead : (uncertainChecks(result).find(isClearLoss) ?? lead);
  const remedy = check.tooFew ? ` Add ${lackingOf(check, nouns)}, or set a floor.` : '';
  return doubtOf(check, nouns, isSimpleSample, subjectIn(result, check)) + remedy;
}

function gains(result: Result): string | false {
  const moves = result.classes
    .map(({ label }) => ({ label, change: changeIn(result, { metric: 'recall', class: label }) ?? 0 }))
    .filter(({ change }) => hasMoved(change))
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const clauses = Object.entries({ rose: 1, fell: -1 }).flatMap(([verb, sign]) => {
    const most = moves.find(({ change }) => change * sign > 0);
    return most ? `${verb} most for ${quote(most.label)} (${signed(most.change)})` : [];
  });
  return clauses.length > 0 && `Recall ${clauses.join(', and ')}.`;
}

/** What broke and where, or for a pass, what moved. */
export const sentence: Section = (result) => {
  const lead = leadingCheck(result);
  return sentences('text', [
    lead && ownShareOf(lead),
    ...flipsOf(result, lead),
    placeOfLoss(result, lead),
    result.status !== 'fail' && lead?.withinNoise && doubt(result, lead),
    !lead && result.status !== 'fail' && gains(result),
  ]);
};

/** Whether nothing at all differs from the baseline, scores and numbers included. */
export function isIdentical({ baseline, checks }: Result): boolean {
  if (baseline?.changed !== 0 || baseline.added + baseline.removed + baseline.relabelled > 0) return false;
  const moved = (name: string): boolean => hasMoved(changeOf(baseline.candidate.metrics[name], baseline.metrics[name]));
  return (
    checks.every(({ status }) => status === 'pass' || status === 'skip') && !Object.keys(baseline.metrics).some(moved)
  );
}

export const identical: Section = (result) => {
  const figures = headlinesOf(result)
    .slice(0, 2)
    .map((headline) => `${subjectIn(result, headline)} is ${valueText(headline.metric, valueIn(result, headline))}`);
  const rows = plural(result.rows, ...taskOf(result).row);
  return [text(`The results are identical to the baseline's on all ${rows}: ${listed(figures)}.`)];
};

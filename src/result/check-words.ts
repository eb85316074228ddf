import type { OperatingPoint } from '../metrics/metric.js';
import { pointText } from '../metrics/operating-points.js';
import { parseDecimal, plainNumber, TOLERANCE } from '../text/numbers.js';
import { formatCount, type Noun, plural, quote } from '../text/text.js';
import { changeText, describeMetric, isNumberMetric, limitText, metricTitle, valueText } from './metric-words.js';
import type { Check } from './schema.js';
import type { TaskTerms } from './task-terms.js';

// The phrases that a check's reason and the reports are both made of. Each is written from the check's fields.

/** What a check measures, and on which rows. */
export type CheckSubject = Pick<Check, 'metric' | 'class'> & Partial<Pick<Check, 'slice' | 'where' | 'at' | 'form'>>;

export function conditionsText(conditions: NonNullable<Check['where']>): string {
  return conditions
    .map(({ column, operator = '=', value }) => {
      const isOrder = operator !== '=' && operator !== '!=' && parseDecimal(value) !== null;
      return `${quote(column)} ${operator.replace('!=', '≠')} ${isOrder ? value : quote(value)}`;
    })
    .join(' and ');
}

/** "recall of `cat` where `region` = `north`". */
export function subjectOf(subject: CheckSubject, title = titleOfSubject(subject)): string {
  const { class: label, slice, where, at, form } = subject;
  const ofClass = label === null ? '' : ` of ${quote(label)}`;
  const into = form?.into ?? null;
  const measured = into === null ? title + ofClass : `the share${ofClass} predicted as ${quote(into)}`;
  const point = at ? ` ${pointText({ ...at, isShare: at.value < 1 } as OperatingPoint)}` : '';
  const conditions = [...(where ?? []), ...(slice ? [slice] : [])];
  const scope = conditions.length > 0 ? ` where ${conditionsText(conditions)}` : '';
  if (!form?.disparity) return measured + point + scope;
  return `the ${form.disparity === 'gap' ? 'gap in' : 'ratio of'} ${measured}${point} by ${quote(form.per ?? '')}${scope}`;
}

export function titleOfSubject({ metric, class: label, form }: CheckSubject): string {
  // Accuracy on the rows of one true class is that class's recall.
  if (form?.anywhere && label !== null) return 'recall';
  const compared = form?.change && describeMetric(metric)?.compared;
  return compared ? compared.title : metricTitle(metric, label === null ? 'overall' : 'class');
}

export function isLowerBound({ form }: Check): boolean {
  return form?.operator.startsWith('>') ?? false;
}

/** Its rule demands that the metric moves, as `accuracy rise >= 0.01` does. */
export function demandsChange(check: Check): boolean {
  return Boolean(check.form?.change) && isLowerBound(check);
}

/** For `from best`: the model that the check compares with, unless that is the baseline. */
export function earlierModelOf({ earlier }: Check): string | null {
  if (!earlier || earlier.isBaseline) return null;
  return earlier.commit ? `commit ${quote(earlier.commit.slice(0, 7))}` : 'an earlier model';
}

/** "fell from 0.931 to 0.644", or "is 0.644, below the floor of 0.70". */
export function movementText(check: Check): string {
  const { metric, value, baseline, change, limit, headroom } = check;
  if (value === null) return 'is undefined';
  const shown = (number: number): string => valueText(metric, number, headroom ?? 0, change ?? 0);
  if (baseline !== null && change !== null) {
    const earlier = earlierModelOf(check);
    const origin = shown(baseline) + (earlier ? ` (${earlier})` : '');
    return change === 0
      ? `stayed at ${shown(value)}`
      : `${change < 0 ? 'fell' : 'rose'} from ${origin} to ${shown(value)}`;
  }
  if (limit === null) return `is ${shown(value)}`;
  const [some, all] = check.counts?.now.map(formatCount) ?? [];
  if (limit === 1 && some !== all && isLowerBound(check)) return `is ${some} of ${all}, and must be all ${all}`;
  const bound = `the ${isLowerBound(check) ? 'floor' : 'ceiling'} of ${limitText(metric, limit)}`;
  if (Math.abs(value - limit) > TOLERANCE) return `is ${shown(value)}, ${value > limit ? 'above' : 'below'} ${bound}`;
  return `is ${shown(value)}, at ${bound}${check.form?.operator.endsWith('=') ? '' : ', which it must pass'}`;
}

const BOUNDS = { '>=': 'at least', '>': 'above', '<=': 'at most', '<': 'below' };

/** "may drop 0.02", or "at least 0.70". */
export function demandOf(check: Check): string {
  const { metric, form, limit } = check;
  if (!form || limit === null) return quote(check.rule, 100);
  const amount = form.ofBaseline ? `${plainNumber(form.ofBaseline * 100)}%` : limitText(metric, limit);
  if (!form.change) return `${BOUNDS[form.operator]} ${amount}`;
  if (demandsChange(check))
    return `must ${form.change}${limit === 0 ? '' : ` ${form.operator === '>' ? 'over ' : ''}${amount}`}`;
  const allowed =
    limit === 0 ? `may not ${form.change}` : `may ${form.change} ${form.operator === '<' ? 'under ' : ''}${amount}`;
  return allowed + (form.anywhere ? ' in any slice' : earlierModelOf(check) ? ' in all' : '');
}

/** For `from best`: how much of the whole drop is this change's own. */
export function ownShareOf(check: Check): string | null {
  const { metric, earlier, change } = check;
  if (!earlier || earlier.isBaseline || earlier.ownShare === null || !change) return null;
  const size = (amount: number): string => changeText(metric, amount).slice(1);
  const isAll = earlier.ownShare >= Math.abs(change) - TOLERANCE;
  return `That is ${size(change)} in all, ${isAll ? 'all' : earlier.ownShare > 0 ? size(earlier.ownShare) : 'none'} of it from this change.`;
}

/** For a gap or a ratio: the two slices, with their values and rows. */
export function betweenOf({ metric, between, betweenValues }: Check, row: Noun): string | null {
  if (!between || !betweenValues) return null;
  return (['high', 'low'] as const)
    .map((end) => {
      const { value, rows } = betweenValues[end];
      return `${valueText(metric, value)} for ${quote(between[end])} (${plural(rows, ...row)})`;
    })
    .join(' against ');
}

/** "31 rows broke and 7 were fixed". An `aside` is about those that broke. */
export function flipsText(broken: number, fixed: number, item: Noun, aside = ''): string {
  const were = fixed === 1 || fixed === 0 ? 'was' : 'were';
  if (broken > 0)
    return `${plural(broken, ...item)} broke${aside} and ${fixed === 0 ? 'none' : formatCount(fixed)} ${were} fixed`;
  return fixed > 0
    ? `${plural(fixed, ...item)} ${were} fixed and none broke`
    : `no ${item[0]} broke, and none was fixed`;
}

/** The same for a number, whose rows are neither right nor wrong. */
export function worsenedText(worse: number, better: number, row: Noun): string {
  if (worse + better === 0) return `no ${row[0]} got worse or better`;
  return `${plural(worse, ...row)} got worse and ${better === 0 ? 'none' : formatCount(better)} got better`;
}

/** From this many rows on, a share says enough. */
const MANY_ROWS = 100;

/** "36 of 40 → 24 of 40". A flag's mean always has them, since its rows are tests that pass or fail. */
export function countsText({ counts, metric }: Pick<Check, 'counts' | 'metric'>): string | null {
  if (!counts || (counts.now[1] >= MANY_ROWS && !isNumberMetric(metric))) return null;
  return [counts.baseline, counts.now].flatMap((pair) => pair?.map(formatCount).join(' of ') ?? []).join(' → ');
}

export function falseAlarmsText({ falseAlarms }: Check): string | null {
  if (!falseAlarms || falseAlarms.raised + falseAlarms.cleared === 0) return null;
  const { raised, cleared } = falseAlarms;
  return `${plural(raised, 'false alarm')} appeared and ${cleared === 0 ? 'none' : formatCount(cleared)} went away`;
}

/** The commonest new prediction, where enough of the broken rows share it to be worth a look. */
export function commonMoveOf({ broken, movedTo }: Check): NonNullable<Check['movedTo']> | null {
  return broken && movedTo && movedTo.rows * 4 > broken && (movedTo.rows > 1 || broken === 1) ? movedTo : null;
}

/** What there are too few of, in the task's words. */
export function lackingOf({ tooFew }: Check, { row }: TaskTerms): string | undefined {
  return tooFew === 'rows' ? row[1] : tooFew;
}

/** The metrics whose change is the broken rows less the fixed ones. */
const OF_RIGHT_ROWS = ['accuracy', 'error_rate', 'recall', 'fnr'];

/** More rows broke than were fixed, by three standard errors of a sign test. */
export function isClearLoss({ broken, fixed, metric, tooFew }: Check): boolean {
  const [worse, better] = [broken ?? 0, fixed ?? 0];
  return !tooFew && OF_RIGHT_ROWS.includes(metric) && worse > 0 && worse - better >= 3 * Math.sqrt(worse + better);
}

/** Of a check that is past its limit, but within noise. `isSimpleSample`: one run, with no weights or groups. */
export function doubtOf(check: Check, nouns: TaskTerms, isSimpleSample: boolean, subject?: string): string {
  const move = `${check.form?.change ?? 'value'}${subject ? ` ${check.form?.change ? 'in' : 'of'} ${subject}` : ''}`;
  if (check.tooFew) return `There are too few ${lackingOf(check, nouns)} to tell the ${move} from chance.`;
  // The items of one row break together, so the sign test would overstate them.
  return isSimpleSample && nouns.item[0] === nouns.row[0] && isClearLoss(check)
    ? `The ${move} is real, but not clearly larger than the limit.`
    : `The ${move} is past its limit, but could be chance.`;
}

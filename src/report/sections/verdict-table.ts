import {
  betweenOf,
  type CheckSubject,
  countsText,
  demandOf,
  earlierModelOf,
  isLowerBound,
  lackingOf,
} from '../../result/check-words.js';
import { signedText, valueText } from '../../result/metric-words.js';
import type { Check, Result } from '../../result/schema.js';
import { taskOf } from '../../tasks/tasks.js';
import { changeOf, TOLERANCE } from '../../text/numbers.js';
import { capitalised, formatCount, listed, plural, quote } from '../../text/text.js';
import { type Block, type Line, small } from '../blocks.js';
import {
  comparedValue,
  type Headline,
  headlinesOf,
  isOn,
  isPlain,
  metricIn,
  subjectIn,
  valueIn,
  whyItDiffers,
} from '../figures.js';
import { type Finding, findingsOf, groupBy, leadingCheck, STANDINGS, type Standing, troublesOf } from '../findings.js';
import { type ColumnOf, changePieces, tableOf } from '../table.js';
import { intervalText } from './metrics.js';
import type { Section } from './section.js';

// The table under the verdict: what failed or warned, the written rules that hold, and the task's main metrics.

const MOST = { troubles: 10, ofOneRule: 5, rows: 13, headlines: 2, rowsWithHeadlines: 7 };

/** A figure that some rule checks, or one that is only shown. */
type Row = Finding | Headline;

/** Where not all fit, the rules take turns, so that one with many classes hides no other. */
function shownTroubles(result: Result): Finding[] {
  const troubles = troublesOf(result);
  if (troubles.length <= MOST.troubles) return troubles;
  const lead = leadingCheck(result);
  const chosen = groupBy(troubles, ({ standing, checks }) => standing + checks[0].rule)
    .flatMap((ofRule) => ofRule.map((finding, turn) => ({ finding, turn: finding.checks[0] === lead ? 0 : turn })))
    .filter(({ turn }) => turn < MOST.ofOneRule)
    .sort((a, b) => STANDINGS.indexOf(a.finding.standing) - STANDINGS.indexOf(b.finding.standing) || a.turn - b.turn)
    .slice(0, MOST.troubles)
    .map(({ finding }) => finding);
  return troubles.filter((finding) => chosen.includes(finding));
}

function rowsOf(result: Result): Row[] {
  const findings = findingsOf(result);
  const troubled = new Set(troublesOf(result).flatMap(({ checks }) => checks.map(({ rule }) => rule)));
  const isWritten = (check: Check): boolean =>
    (!check.default || Boolean(check.form?.anywhere)) && !troubled.has(check.rule);
  // Of a rule that holds for many classes or slices, the one that is nearest to its limit.
  const written = groupBy(
    findings.flatMap((finding) =>
      finding.standing === 'pass' ? finding.checks.filter(isWritten).map((check) => ({ finding, check })) : [],
    ),
    ({ check }) => check.rule,
  ).map((all) => all.reduce((a, b) => ((b.check.headroom ?? 0) < (a.check.headroom ?? 0) ? b : a)).finding);

  const headlines = headlinesOf(result).map((headline): Row => {
    const alike = findings.filter(({ checks: [check] }) => isOn(check, headline) && !earlierModelOf(check));
    return alike.find(({ comparison }) => comparison) ?? alike[0] ?? headline;
  });
  const asked = new Set<Row>([...shownTroubles(result), ...written]);
  const unasked = headlines.filter(
    (row, index) => !asked.has(row) && (index < MOST.headlines || asked.size < MOST.rowsWithHeadlines),
  );
  const room = Math.max(MOST.headlines, MOST.rowsWithHeadlines - asked.size);
  const rankOf = (row: Row): number => ('standing' in row ? STANDINGS.indexOf(row.standing) : STANDINGS.length);
  return [...asked, ...unasked.slice(0, room)].slice(0, MOST.rows).sort((a, b) => rankOf(a) - rankOf(b));
}

const MARKS: Record<Standing, Record<'icon' | 'word' | 'noun', string>> = {
  fail: { icon: '❌', word: 'fail', noun: 'failure' },
  accepted: { icon: '☑️', word: 'accepted', noun: 'accepted regression' },
  warn: { icon: '⚠️', word: 'warn', noun: 'warning' },
  uncertain: { icon: '⚠️', word: 'warn', noun: 'warning' },
  pass: { icon: '✅', word: 'pass', noun: 'pass' },
};

function remarkOn(check: Check, result: Result): string | false {
  const { status, withinNoise, headroom, headroomRows, form } = check;
  const tooFew = lackingOf(check, taskOf(result));
  if (status === 'accepted') return 'accepted';
  if (withinNoise) return tooFew ? `too few ${tooFew} to tell` : 'uncertain';
  if (status === 'pass' && check.from === 'best' && (headroom ?? 0) < 0) return 'not from this change';
  if (status === 'pass') return tooFew ? `too few ${tooFew} to fail` : false;
  if (form?.noise && (headroom ?? -1) >= 0) return 'not beyond chance';
  // A rule that allows for noise asks for fewer rows than these, and with weights they are no rows.
  const isShort = headroomRows !== null && headroomRows < 0 && !form?.noise && result.effectiveRows === null;
  return (
    isShort &&
    `${plural(-headroomRows, ...taskOf(result).item)} ${form?.change || isLowerBound(check) ? 'short' : 'too many'}`
  );
}

function ruleCell({ checks, standing }: Finding, result: Result): string {
  const demands = checks.map((check) => {
    const remark = remarkOn(check, result);
    const alike =
      standing === 'pass' && !check.default
        ? result.checks.filter(({ rule, status }) => rule === check.rule && status === 'pass').length
        : 1;
    return demandOf(check) + (remark ? ` (${remark})` : alike > 1 ? ` (closest of ${formatCount(alike)})` : '');
  });
  const distinct = [...new Set(demands)];
  return (
    distinct.slice(0, 3).join('; ') + (distinct.length > 3 ? `; and ${formatCount(distinct.length - 3)} more` : '')
  );
}

function labelOf(result: Result, subject: CheckSubject | Check, value: number | null | undefined): string {
  const name = capitalised(subjectIn(result, subject)) + (isPlain(subject) ? whyItDiffers(result, subject, value) : '');
  if (!('rule' in subject)) return name;
  const { row } = taskOf(result);
  const counts = countsText(subject);
  const [earlier, between, threshold] = [earlierModelOf(subject), betweenOf(subject, row), subject.at?.threshold];
  return [
    name.replace(/^The (?=share |gap |ratio )(.)/, (_, letter) => letter.toUpperCase()),
    earlier && `, since ${earlier}`,
    between && `: ${between}`,
    counts ? `: ${counts}` : subject.rows !== undefined && ` (${plural(subject.rows, ...row)})`,
    typeof threshold === 'number' && ` (threshold ${quote(String(threshold))})`,
  ]
    .filter(Boolean)
    .join('');
}

/** The baseline, now and the change, or with no baseline the value and its interval. */
function figureCells(result: Result, subject: CheckSubject, now: number | null | undefined, finding?: Finding): Line[] {
  const { baseline } = result;
  const { metric } = subject;
  const isOwn = isPlain(subject) && !(finding && earlierModelOf(finding.checks[0]));
  const isCompared = isOwn && Math.abs(changeOf(now, comparedValue(result, subject)) ?? 1) <= TOLERANCE;
  const before = finding?.comparison?.baseline ?? (isCompared ? valueIn(baseline, subject) : undefined);
  const change = finding?.comparison?.change ?? changeOf(now, before);
  const gaps = [change ?? 0, ...(finding?.checks.map(({ headroom }) => headroom ?? 0) ?? [])];
  const shown = (value: number | null | undefined, { spread }: Pick<Result, 'spread'>): string => {
    const deviation = isOwn && subject.class === null ? spread?.[metric] : null;
    return value === undefined
      ? ''
      : valueText(metric, value, ...gaps) + (typeof deviation === 'number' ? ` ± ${valueText(metric, deviation)}` : '');
  };
  const isRelative = change && before && finding?.checks.some(({ form }) => form?.ofBaseline);
  const relative = isRelative ? [{ aside: signedText(change / Math.abs(before), 'percent') }] : [];
  if (baseline)
    return [
      shown(before, baseline),
      shown(now, result),
      change === null ? '' : [...changePieces(change, metric, subject.form), ...relative],
    ];
  const { intervals } = result.classes.find(({ label }) => label === subject.class) ?? result;
  return [shown(now, result), isOwn ? intervalText(intervals[metric], metric) : ''];
}

function cellsOf(row: Row, result: Result): Line[] {
  if (!('checks' in row)) {
    const now = comparedValue(result, row);
    return ['', labelOf(result, row, now), ...figureCells(result, row, now), ''];
  }
  const [check] = row.checks;
  const [mark, figures] = [[MARKS[row.standing]], figureCells(result, check, check.value, row)];
  if (!check.form?.anywhere || row.standing !== 'pass')
    return [mark, labelOf(result, check, check.value), ...figures, ruleCell(row, result)];
  // The search always finds some slice that fell. Where none fell clearly, its figures would only alarm.
  const label = `${capitalised(metricIn(result, check.metric))} in every slice`;
  return [mark, label, ...figures.map(() => ''), `no clear ${check.form.change}`];
}

function notShown(result: Result, rows: Row[]): Block[] {
  const rest = troublesOf(result).filter((finding) => !rows.includes(finding));
  const parts = groupBy(rest, ({ standing }) => MARKS[standing].noun).map((alike) =>
    plural(alike.length, `more ${MARKS[alike[0].standing].noun}`),
  );
  return parts.length > 0 ? [small(`The table leaves out ${listed(parts)}.`)] : [];
}

export const verdictTable: Section = (result) => {
  const rows = rowsOf(result);
  const figures = result.baseline ? ['Baseline', 'Now', 'Change'] : ['Value', '95% interval'];
  const columns = ['', 'Metric', ...figures, 'Rule'].map(
    (title, at): ColumnOf<Line[]> => ({
      title,
      kind: figures.includes(title) ? 'value' : 'text',
      cell: (cells) => cells[at] || undefined,
    }),
  );
  const lines = rows.map((row) => cellsOf(row, result));
  return [...tableOf(lines, columns), ...notShown(result, rows)];
};

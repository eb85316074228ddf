import type { BaselineFacts } from '../../data/evidence.js';
import { EMPTY } from '../../data/tally.js';
import type { Meter } from '../../metrics/meter.js';
import { needsScores } from '../../metrics/metric.js';
import type { Check } from '../../result/result.js';
import { type NoiseTest, taroneLevel } from '../../stats/exact-tests.js';
import { missesOf, noiseTest, tooFewRows } from '../../stats/noise.js';
import { TOLERANCE, wholeRows } from '../../text/numbers.js';
import { plural } from '../../text/text.js';
import type { Subject } from '../rules/expand.js';
import { EVERY_CLASS, needsBaseline, type Rule, ruleError } from '../rules/rules.js';
import type { Compared } from '../views.js';
import { boundReason, comparisonReason, noiseReason, subjectName, undefinedReason } from './reasons.js';

export interface CheckSettings {
  alpha: number;
  minSupport: number;
}

export interface Judged {
  subject: Subject;
  check: Check;
  /** For `+ noise`: the test that has the last word. */
  test?: NoiseTest;
  /** The check could not fail even if every row went wrong. */
  tooFew?: boolean;
}

const UNMEASURED = { value: null, baseline: null, change: null, p: null, headroom: null, headroomRows: null };

export function runChecks(subjects: Subject[], names: string[], { alpha, minSupport }: CheckSettings): Judged[] {
  const judged = subjects.map((subject) => judge(subject, names, minSupport));
  refuseIdleBounds(judged);
  const sharing = judged.flatMap(({ subject, test }) => (test && !subject.rule.warn ? [test] : []));
  const level = taroneLevel(sharing, alpha);
  return judged.map((entry) => allowForNoise(entry, entry.subject.rule.warn ? alpha : level));
}

function conclude(
  subject: Subject,
  outcome: 'pass' | 'fail' | 'skip',
  reason: string,
  measured?: Partial<Check>,
): Judged {
  const { rule, label, view } = subject;
  const check: Check = {
    rule: rule.text,
    metric: rule.metric.name,
    class: label,
    slice: view.slice,
    ...UNMEASURED,
    limit: rule.relative ? null : rule.limit,
    ...measured,
    reason,
    status: outcome === 'fail' && rule.warn ? 'warn' : outcome,
    comparison: needsBaseline(rule),
    default: rule.isDefault,
  };
  return { subject, check };
}

function judge(subject: Subject, names: string[], minSupport: number): Judged {
  const { rule, view, code } = subject;
  const meter = needsBaseline(rule) ? view.compared?.now : view.all;
  if (!meter) {
    const why = view.slice ? 'the baseline has no rows there' : 'there is no baseline';
    return conclude(subject, 'skip', `${subjectName(subject)} was not compared: ${why}.`);
  }
  const value = meter.value(rule.metric, code);
  if (rule.target === EVERY_CLASS || rule.per !== null) {
    const rows = supportOf(subject, meter);
    if (rows < minSupport) {
      const reason = `${subjectName(subject)} rests on ${plural(rows, 'row')}, under the \`min-support\` of ${minSupport}.`;
      return conclude(subject, 'skip', reason, { value });
    }
    if (value === null && meter.undefinedByTruth(rule.metric, code)) {
      return conclude(subject, 'skip', undefinedReason(subject));
    }
  }
  if (rule.change && view.compared) return judgeChange(subject, value, view.compared, names);
  return value === null ? conclude(subject, 'fail', undefinedReason(subject)) : judgeBound(subject, value, meter);
}

function supportOf({ rule: { metric }, code }: Subject, meter: Meter): number {
  const { rows, support } = meter.side.margins;
  if (code === EMPTY) return rows;
  return metric.reads === 'counts' && metric.ofTheRest ? rows - support[code] : support[code];
}

export function headroomOf({ operator, limit }: Rule, value: number): number {
  return dustless(operator.startsWith('>') ? value - limit : limit - value);
}

export function holds({ operator }: Rule, headroom: number): boolean {
  return operator.endsWith('=') ? headroom >= 0 : headroom > 0;
}

function judgeBound(subject: Subject, value: number, meter: Meter): Judged {
  const { rule, code } = subject;
  const headroom = headroomOf(rule, value);
  let headroomRows: number | null = null;
  if (rule.metric.tracks === (rule.operator.startsWith('>') ? 'hits' : 'misses')) {
    const { rows } = missesOf(meter, rule.metric, code);
    headroomRows = rule.operator.endsWith('=') ? wholeRows(headroom, rows) : -wholeRows(-headroom, rows) - 1;
  }
  const passes = holds(rule, headroom);
  const reason = boundReason(subject, value, passes, headroomRows);
  return conclude(subject, passes ? 'pass' : 'fail', reason, { value, headroom, headroomRows });
}

function judgeChange(subject: Subject, value: number | null, compared: Compared, names: string[]): Judged {
  const { rule, code } = subject;
  const baseline = compared.before.value(rule.metric, code);
  if (baseline === null) {
    const unscored = needsScores(rule.metric) && !compared.before.side.scored;
    const reason = unscored
      ? `${subjectName(subject)} was not compared: the baseline has no scores.`
      : undefinedReason(subject, ' for the baseline');
    return conclude(subject, 'skip', reason, { value });
  }
  const limit = rule.relative ? rule.limit * Math.abs(baseline) : rule.limit;
  if (value === null) return conclude(subject, 'fail', undefinedReason(subject), { baseline, limit });

  const change = dustless(value - baseline);
  const worsening = rule.change === 'drop' ? -change : change;
  const headroom = dustless(limit - worsening);
  const spare = rule.metric.tracks ? wholeRows(headroom, missesOf(compared.now, rule.metric, code).rows) : null;
  const reason = comparisonReason(subject, { value, baseline, limit, headroom, spare }, names);
  const measured = { value, baseline, change, limit, headroom, headroomRows: spare };
  const judged = conclude(subject, headroom >= 0 ? 'pass' : 'fail', reason, measured);
  return rule.noise ? { ...judged, test: noiseTest(rule.metric, code, compared, worsening, limit) } : judged;
}

function dustless(difference: number): number {
  return Math.abs(difference) <= TOLERANCE ? 0 : difference;
}

function allowForNoise(judged: Judged, level: number): Judged {
  const { subject, check, test } = judged;
  const { rule, code, view } = subject;
  if (!test || !view.compared) return judged;
  const tooFew = tooFewRows(rule.metric, code, view.compared, check.limit ?? 0, level);
  // A sampled test takes time, and cannot change a check that is within its limit.
  if (check.status === 'pass')
    return { subject, tooFew, check: { ...check, p: rule.metric.tracks ? test.p(level) : null } };
  const p = test.p(level);
  const beyondNoise = p <= level * (1 + TOLERANCE);
  const reason = check.reason + noiseReason(beyondNoise, tooFew);
  return { subject, tooFew, check: { ...check, p, reason, status: beyondNoise ? check.status : 'warn' } };
}

/** The checks of the rules that skipped every one. */
export function idleChecks(judged: Judged[]): Judged[] {
  const checked = new Set<Rule>(
    judged.filter(({ check }) => check.status !== 'skip').map(({ subject }) => subject.rule),
  );
  return judged.filter(({ subject }) => !checked.has(subject.rule));
}

function refuseIdleBounds(judged: Judged[]): void {
  const idle = idleChecks(judged).find(({ subject }) => !needsBaseline(subject.rule));
  if (!idle) return;
  throw ruleError(
    idle.subject.rule,
    `every check of this rule is skipped, so it guards nothing. ${idle.check.reason} ` +
      'Lower `min-support`, or remove the rule.',
  );
}

/** The comparison that catches a run which stopped early and took its truth with it. */
export function truncationCheck({ rows, removed }: BaselineFacts, rowsNow: number): Check {
  return {
    rule: 'no rows lost',
    metric: 'rows',
    class: null,
    slice: null,
    ...UNMEASURED,
    value: rowsNow,
    baseline: rows,
    change: rowsNow - rows,
    limit: 0,
    headroom: -removed,
    reason:
      `The predictions lack ${plural(removed, 'row')} that the baseline had, so the run may have stopped early. ` +
      'If the rows were removed on purpose, give a separate `truth` file or accept the regression.',
    status: 'fail',
    comparison: true,
    default: true,
  };
}

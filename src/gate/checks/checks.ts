import type { BaselineFacts } from '../../data/evidence.js';
import { thresholdAt } from '../../data/ranking.js';
import { EMPTY } from '../../data/tally.js';
import type { Meter } from '../../metrics/calculator.js';
import { isLabelMetric, needsScores } from '../../metrics/metric.js';
import { reachedOn } from '../../metrics/operating-points.js';
import type { Check } from '../../result/schema.js';
import type { Comparison } from '../../stats/noise-test.js';
import { plural, quote } from '../../text/text.js';
import { FIRM_DEFAULTS } from '../rules/defaults.js';
import {
  demandsGain,
  EVERY_CLASS,
  headroomOf,
  holds,
  isFloor,
  needsBaseline,
  type Rule,
  ruleError,
} from '../rules/rule.js';
import type { Views } from '../views.js';
import { judgeFromBest, type Standing } from './from-best.js';
import {
  conclude,
  isBeyondNoise,
  type Judged,
  levelsOf,
  measuredOf,
  questionOf,
  spareRows,
  testOf,
  UNMEASURED,
} from './judged.js';
import { boundReason, comparisonReason, noiseReason, subjectName, undefinedReason } from './reasons.js';
import { limitOf, type Subject } from './targets.js';

export interface CheckSettings {
  alpha: number;
  minSupport: number;
}

export function runChecks(
  subjects: Subject[],
  views: Views,
  { alpha, minSupport }: CheckSettings,
): { judged: Judged[]; standing: Standing } {
  const { names } = views.evidence.classes;
  const first = subjects.map(
    (subject) => skipped(subject, minSupport) ?? (subject.rule.fromBest ? null : judge(subject, names)),
  );
  const direct = first.filter((entry) => entry !== null);
  refuseIdleBounds(direct);
  const levelOf = levelsOf(direct, alpha);
  const best = judgeFromBest(
    subjects.filter((_, index) => first[index] === null),
    views,
    alpha,
  );
  const judged = first.map((entry, index) =>
    entry ? allowForNoise(entry, levelOf(entry.subject)) : (best.judged.get(subjects[index]) as Judged),
  );
  return { judged: judged.map(withThreshold), standing: best.standing };
}

function meterOf({ rule, view }: Subject): Meter | undefined {
  return needsBaseline(rule) && !rule.fromBest ? view.compared?.now : view.all;
}

function skipped(subject: Subject, minSupport: number): Judged | null {
  const { rule, metric, view, code } = subject;
  const meter = meterOf(subject);
  if (!meter) {
    const why = view.slice || view.where.length > 0 ? 'the baseline has no rows there' : 'there is no baseline';
    return conclude(subject, 'skip', `${subjectName(subject)} was not compared: ${why}.`);
  }
  const isOneOfMany = rule.target === EVERY_CLASS ? code !== EMPTY : rule.per !== null;
  if (!isOneOfMany) return null;
  const value = meter.value(metric, code);
  const rows = Math.round(supportOf(subject, meter));
  if (rows < minSupport) {
    const reason = `${subjectName(subject)} rests on ${plural(rows, 'row')}, under the \`min-support\` of ${minSupport}.`;
    return conclude(subject, 'skip', reason, { value });
  }
  return value === null && meter.undefinedByTruth(metric, code)
    ? conclude(subject, 'skip', undefinedReason(subject))
    : null;
}

function supportOf({ metric, code }: Subject, { side }: Meter): number {
  if (code === EMPTY) return side.size;
  const support = side.marginsIn('rows').support[code];
  return metric.reads === 'counts' && metric.ofTheRest ? side.size - support : support;
}

function judge(subject: Subject, names: string[]): Judged {
  const { rule, metric, view, code } = subject;
  if (rule.change && view.compared) return judgeChange(subject, view.compared, names);
  const meter = meterOf(subject) as Meter;
  const value = meter.value(metric, code);
  if (value === null) return conclude(subject, 'fail', undefinedReason(subject));
  const headroom = headroomOf(rule, value);
  const headroomRows =
    metric.tracks === (isFloor(rule) ? 'hits' : 'misses') ? spareRows(subject, meter, headroom) : null;
  const passes = holds(rule, headroom);
  return conclude(subject, passes ? 'pass' : 'fail', boundReason(subject, value, passes, headroomRows), {
    value,
    headroom,
    headroomRows,
  });
}

function judgeChange(subject: Subject, compared: Comparison, names: string[]): Judged {
  const { rule, metric, code } = subject;
  const question = questionOf(subject, compared);
  if (question) {
    const movement = measuredOf(subject, question);
    const reason = comparisonReason(subject, movement, compared, names);
    const judged = conclude(subject, holds(rule, movement.headroom) ? 'pass' : 'fail', reason, movement);
    return rule.noise ? { ...judged, test: testOf(subject, compared, question) } : judged;
  }
  const baseline = compared.baseline.value(metric, code);
  if (baseline !== null) {
    const outcome = rule.isDefault && !FIRM_DEFAULTS.includes(rule) ? 'skip' : 'fail';
    return conclude(subject, outcome, undefinedReason(subject), { baseline, limit: limitOf(rule, baseline) });
  }
  const unscored = needsScores(metric) && !compared.baseline.side.hasScores;
  const reason = unscored
    ? `${subjectName(subject)} was not compared: the baseline has no scores.`
    : undefinedReason(subject, ' for the baseline');
  return conclude(subject, 'skip', reason, { value: compared.now.value(metric, code) });
}

function allowForNoise(judged: Judged, level: number): Judged {
  const { subject, check, test } = judged;
  if (!test) return judged;
  const { rule, metric } = subject;
  const isGain = demandsGain(rule);
  const tooFew = !isGain && (test.ifAllBroke ?? 0) > level;
  // A sampled test takes time, and cannot change a drop within its limit, or a gain short of its demand.
  const matters = (check.status === 'pass') === isGain;
  const resolution =
    'resolution' in test && (matters || isLabelMetric(metric)) ? { resolution: test.resolution(level) } : {};
  if (!matters) return { subject, tooFew, check: { ...check, ...resolution, p: test.isQuick ? test.p(level) : null } };
  const p = test.p(level);
  const isReal = isBeyondNoise(p, level);
  const doubted: Partial<Check> = isGain
    ? { status: rule.warn ? 'warn' : 'fail' }
    : { status: 'warn', withinNoise: true };
  const reason = check.reason + noiseReason(subject, isReal, tooFew);
  return { subject, tooFew, check: { ...check, ...resolution, p, reason, ...(isReal ? {} : doubted) } };
}

/** Adds the threshold that reaches an operating point. Each of several runs has its own, so then there is none. */
function withThreshold(judged: Judged): Judged {
  const { subject, check } = judged;
  const { metric, code } = subject;
  const meter = meterOf(subject);
  const scored = meter?.side.model.distinct.length === 1 && meter.side.runs[0].scored;
  if (!check.at || check.value === null || metric.reads !== 'ranking' || !scored) return judged;
  const step = reachedOn(metric, code, scored, meter.basis.beta)?.step ?? null;
  if (step === null) return judged;
  const threshold = thresholdAt(scored.ranking(code, true), step);
  const reason = `${check.reason} The threshold there is ${quote(String(threshold))}.`;
  return { ...judged, check: { ...check, reason, at: { ...check.at, threshold } } };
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
    from: 'baseline',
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

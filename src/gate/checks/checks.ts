import type { BaselineFacts } from '../../data/evidence.js';
import { thresholdAt } from '../../data/ranking.js';
import { EMPTY } from '../../data/tally.js';
import type { MetricCalculator } from '../../metrics/calculator.js';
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
import { type HistoryUpdate, judgeFromBest } from './from-best.js';
import {
  conclude,
  hypothesisOf,
  isBeyondNoise,
  type Judged,
  levelsOf,
  measuredOf,
  spareRows,
  testOf,
  UNMEASURED,
} from './judged.js';
import { boundReason, comparisonReason, noiseReason, targetName, undefinedReason } from './reasons.js';
import { type CheckTarget, limitOf } from './targets.js';

export interface CheckSettings {
  alpha: number;
  minSupport: number;
}

export function runChecks(
  targets: CheckTarget[],
  views: Views,
  { alpha, minSupport }: CheckSettings,
): { judged: Judged[]; standing: HistoryUpdate } {
  const { names } = views.gateInput.classes;
  const first = targets.map(
    (target) => skipped(target, minSupport) ?? (target.rule.fromBest ? null : judge(target, names)),
  );
  const direct = first.filter((entry) => entry !== null);
  refuseIdleBounds(direct);
  const levelOf = levelsOf(direct, alpha);
  const best = judgeFromBest(
    targets.filter((_, index) => first[index] === null),
    views,
    alpha,
  );
  const judged = first.map((entry, index) =>
    entry ? allowForNoise(entry, levelOf(entry.target)) : (best.judged.get(targets[index]) as Judged),
  );
  return { judged: judged.map(withThreshold), standing: best.standing };
}

function calculatorOf({ rule, view }: CheckTarget): MetricCalculator | undefined {
  return needsBaseline(rule) && !rule.fromBest ? view.compared?.now : view.all;
}

function skipped(target: CheckTarget, minSupport: number): Judged | null {
  const { rule, metric, view, code } = target;
  const calculator = calculatorOf(target);
  if (!calculator) {
    const why = view.slice || view.where.length > 0 ? 'the baseline has no rows there' : 'there is no baseline';
    return conclude(target, 'skip', `${targetName(target)} was not compared: ${why}.`);
  }
  const isOneOfMany = rule.className === EVERY_CLASS ? code !== EMPTY : rule.per !== null;
  if (!isOneOfMany) return null;
  const value = calculator.value(metric, code);
  const rows = Math.round(supportOf(target, calculator));
  if (rows < minSupport) {
    const reason = `${targetName(target)} rests on ${plural(rows, 'row')}, under the \`min-support\` of ${minSupport}.`;
    return conclude(target, 'skip', reason, { value });
  }
  return value === null && calculator.undefinedByTruth(metric, code)
    ? conclude(target, 'skip', undefinedReason(target))
    : null;
}

function supportOf({ metric, code }: CheckTarget, { side }: MetricCalculator): number {
  if (code === EMPTY) return side.size;
  const support = side.marginsIn('rows').support[code];
  return metric.reads === 'counts' && metric.ofTheRest ? side.size - support : support;
}

function judge(target: CheckTarget, names: string[]): Judged {
  const { rule, metric, view, code } = target;
  if (rule.change && view.compared) return judgeChange(target, view.compared, names);
  const calculator = calculatorOf(target) as MetricCalculator;
  const value = calculator.value(metric, code);
  if (value === null) return conclude(target, 'fail', undefinedReason(target));
  const headroom = headroomOf(rule, value);
  const headroomRows =
    metric.tracks === (isFloor(rule) ? 'hits' : 'misses') ? spareRows(target, calculator, headroom) : null;
  const passes = holds(rule, headroom);
  return conclude(target, passes ? 'pass' : 'fail', boundReason(target, value, passes, headroomRows), {
    value,
    headroom,
    headroomRows,
  });
}

function judgeChange(target: CheckTarget, compared: Comparison, names: string[]): Judged {
  const { rule, metric, code } = target;
  const hypothesis = hypothesisOf(target, compared);
  if (hypothesis) {
    const movement = measuredOf(target, hypothesis);
    const reason = comparisonReason(target, movement, compared, names);
    const judged = conclude(target, holds(rule, movement.headroom) ? 'pass' : 'fail', reason, movement);
    return rule.noise ? { ...judged, test: testOf(target, compared, hypothesis) } : judged;
  }
  const baseline = compared.baseline.value(metric, code);
  if (baseline !== null) {
    const outcome = rule.isDefault && !FIRM_DEFAULTS.includes(rule) ? 'skip' : 'fail';
    return conclude(target, outcome, undefinedReason(target), { baseline, limit: limitOf(rule, baseline) });
  }
  const unscored = needsScores(metric) && !compared.baseline.side.hasScores;
  const reason = unscored
    ? `${targetName(target)} was not compared: the baseline has no scores.`
    : undefinedReason(target, ' for the baseline');
  return conclude(target, 'skip', reason, { value: compared.now.value(metric, code) });
}

function allowForNoise(judged: Judged, level: number): Judged {
  const { target, check, test } = judged;
  if (!test) return judged;
  const { rule, metric } = target;
  const isGain = demandsGain(rule);
  const tooFew = !isGain && (test.ifAllBroke ?? 0) > level;
  // A sampled test takes time, and cannot change a drop within its limit, or a gain short of its demand.
  const matters = (check.status === 'pass') === isGain;
  const resolution =
    'resolution' in test && (matters || isLabelMetric(metric)) ? { resolution: test.resolution(level) } : {};
  if (!matters) return { target, tooFew, check: { ...check, ...resolution, p: test.isQuick ? test.p(level) : null } };
  const p = test.p(level);
  const isReal = isBeyondNoise(p, level);
  const doubted: Partial<Check> = isGain
    ? { status: rule.warn ? 'warn' : 'fail' }
    : { status: 'warn', withinNoise: true };
  const reason = check.reason + noiseReason(target, isReal, tooFew);
  return { target, tooFew, check: { ...check, ...resolution, p, reason, ...(isReal ? {} : doubted) } };
}

/** Adds the threshold that reaches an operating point. Each of several runs has its own, so then there is none. */
function withThreshold(judged: Judged): Judged {
  const { target, check } = judged;
  const { metric, code } = target;
  const calculator = calculatorOf(target);
  const scored = calculator?.side.model.distinct.length === 1 && calculator.side.runs[0].scored;
  if (!check.at || check.value === null || metric.reads !== 'ranking' || !scored) return judged;
  const step = reachedOn(metric, code, scored, calculator.parameters.beta)?.step ?? null;
  if (step === null) return judged;
  const threshold = thresholdAt(scored.ranking(code, true), step);
  const reason = `${check.reason} The threshold there is ${quote(String(threshold))}.`;
  return { ...judged, check: { ...check, reason, at: { ...check.at, threshold } } };
}

/** The checks of the rules that skipped every one. */
export function idleChecks(judged: Judged[]): Judged[] {
  const checked = new Set<Rule>(judged.filter(({ check }) => check.status !== 'skip').map(({ target }) => target.rule));
  return judged.filter(({ target }) => !checked.has(target.rule));
}

function refuseIdleBounds(judged: Judged[]): void {
  const idle = idleChecks(judged).find(({ target }) => !needsBaseline(target.rule));
  if (!idle) return;
  throw ruleError(
    idle.target.rule,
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

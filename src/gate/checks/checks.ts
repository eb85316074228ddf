import type { Check } from '../../result/schema.js';
import { quote } from '../../text/text.js';
import type { GateInput } from '../gate-input.js';
import { allowingForFreshDraws, testSetWords } from '../guards/test-set.js';
import { demandsGain, needsBaseline, pointOf, type Rule, ruleError } from '../rules/rule.js';
import { measureAnywhere } from '../search/anywhere.js';
import type { Views } from '../views.js';
import { measureDisparity } from './disparity.js';
import { FromBest } from './from-best.js';
import { measure, skipped } from './measure.js';
import type { CheckResult, CheckTarget, Measurement } from './measurement.js';
import { levelsOf, runNoiseTest } from './noise.js';
import { reasonOf } from './reasons.js';
import { expandRules } from './targets.js';

export const UNMEASURED = {
  at: null,
  where: null,
  value: null,
  baseline: null,
  change: null,
  p: null,
  headroom: null,
  headroomRows: null,
  broken: null,
  fixed: null,
  movedTo: null,
};

/** Each check is measured, tested, decided and then worded. */
export function runChecks(rules: Rule[], views: Views): CheckResult[] {
  const { gateInput, settings } = views;
  const { alpha, minSupport } = settings;
  const measureOne = (target: CheckTarget): Measurement | null => {
    const { rule } = target;
    // Until there is a history, the best model is the baseline.
    if (rule.fromBest && (gateInput.earlier.length > 0 || !target.view.compared)) return null;
    if (rule.disparity) return measureDisparity(target, minSupport);
    if (rule.anywhere) return measureAnywhere(target, views);
    return allowingForFreshDraws(measure(target, gateInput.classes), gateInput);
  };
  const targets = expandRules(rules, views);
  const measured = targets.map((target) => skipped(target, gateInput, minSupport) ?? measureOne(target));
  const [ofBaseline, ofHistory] = [measured.filter((each) => each !== null), targets.filter((_, at) => !measured[at])];
  const [levelOf, fromBest] = [levelsOf(ofBaseline, alpha), new FromBest(views).measure(ofHistory, alpha).values()];
  const checked = measured.flatMap((measurement, index) => {
    const { rule, metric, view } = targets[index];
    settings.onProgress?.(index, targets.length);
    const tested = measurement
      ? runNoiseTest(measurement, levelOf(targets[index]))
      : (fromBest.next().value as Measurement);
    const hasShrunk = rule.change === 'drop' && tested.isMet === false && tested.isBeyondNoise !== false;
    const isGuard = metric.isOfTestSet && (hasShrunk || rule.isDefault);
    if (isGuard && !hasShrunk) return [];
    const check = decide(tested);
    check.reason = reasonOf(check, tested);
    if (isGuard && !view.slice && !check.where) Object.assign(check, testSetWords(check, tested.target));
    return Object.assign(tested, { check });
  });
  failIdleRules(checked, gateInput);
  return checked;
}

function statusOf(measurement: Measurement): Pick<Check, 'status' | 'withinNoise'> {
  const [{ unmeasurable, isMet, isBeyondNoise }, { rule }] = [measurement, measurement.target];
  const failed = { status: rule.warn ? 'warn' : 'fail' } as const;
  if (unmeasurable) return isMet === false && !rule.isDefault ? failed : { status: 'skip' };
  if (isBeyondNoise === false) return demandsGain(rule) ? failed : { status: 'warn', withinNoise: true };
  return isMet ? { status: 'pass' } : failed;
}

function decide(measurement: Measurement): Check {
  const { rule, label, view } = measurement.target;
  const { operator, change, noise, into, per, disparity, anywhere } = rule;
  const point = pointOf(rule);
  return {
    rule: rule.text,
    metric: rule.metric.name,
    class: label,
    slice: view.slice,
    ...UNMEASURED,
    at: point && { metric: point.metric, value: point.value, threshold: null },
    where: rule.where.length > 0 ? rule.where : null,
    from: rule.fromBest ? 'best' : needsBaseline(rule) ? 'baseline' : null,
    limit: rule.relative ? null : rule.limit,
    ...measurement.values,
    ...statusOf(measurement),
    reason: '',
    comparison: needsBaseline(rule),
    default: rule.isDefault,
    form: { operator, change, noise, into, per, disparity, anywhere, ...(rule.relative && { ofBaseline: rule.limit }) },
  };
}

/** The checks of the rules that skipped every one. */
export function idleChecks(checked: CheckResult[]): CheckResult[] {
  const active = new Set<Rule>(checked.filter(({ check }) => check.status !== 'skip').map(({ target }) => target.rule));
  return checked.filter(({ target }) => !active.has(target.rule));
}

/** A rule that skips every check guards nothing, so it does not pass. */
function failIdleRules(checked: CheckResult[], { baseline }: GateInput): void {
  const failed = new Set<Rule>();
  for (const { target, check, isLacking } of idleChecks(checked)) {
    const { rule } = target;
    if (!needsBaseline(rule))
      throw ruleError(
        rule,
        `every check of this rule is skipped, so it guards nothing. ${check.reason} Lower \`min-support\`, or remove the rule.`,
      );
    // A rule that is new in this change may name a column that the saved baseline could not have kept.
    const isExcused = isLacking && baseline?.savedRules?.includes(rule.text) === false;
    if (!baseline || rule.isDefault || isExcused || failed.size === failed.add(rule).size) continue;
    const summary = `${quote(rule.text, 100)} could not be compared`;
    Object.assign(check, { status: rule.warn ? 'warn' : 'fail', form: undefined, summary });
    check.reason += ' A comparison that cannot be made does not pass. Give it what it lacks, or remove the rule.';
  }
}

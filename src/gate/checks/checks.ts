import type { Save } from '../../data/provenance.js';
import type { Rule } from '../rules/rule.js';
import { needsBaseline, ruleError } from '../rules/rule.js';
import { measureAnywhere } from '../search/anywhere.js';
import type { Views } from '../views.js';
import { decide } from './decide.js';
import { measureDisparity } from './disparity.js';
import { measure, skipped } from './measure.js';
import type { CheckResult, Measurement } from './measurement.js';
import { levelsOf, runNoiseTest } from './noise.js';
import { reasonOf } from './reasons.js';
import type { CheckTarget } from './targets.js';

export interface CheckSettings {
  alpha: number;
  minSupport: number;
  /** Hears how far the noise tests are, which can take long. */
  onProgress?: (done: number, all: number) => void;
}

/** What the gate needs of the earlier models. `history/` has the rest. */
export interface EarlierModels {
  saves: Save[];
  /** How many there are, the baseline included. */
  count: number;
  hasOlderThanBaseline: boolean;
  /** Measures and tests the checks with `from best`, which have an `alpha` of their own. */
  measure(targets: CheckTarget[], views: Views, alpha: number): Measurement[];
}

/** Each check is measured, tested, decided and then worded. */
export function runChecks(
  targets: CheckTarget[],
  views: Views,
  { alpha, minSupport, onProgress }: CheckSettings,
  history?: EarlierModels,
): CheckResult[] {
  const measureOne = (target: CheckTarget): Measurement | null => {
    const { rule } = target;
    if (rule.fromBest) return null;
    if (rule.disparity) return measureDisparity(target, minSupport);
    return rule.anywhere
      ? measureAnywhere(target, views, { alpha, minSupport })
      : measure(target, views.gateInput.classes);
  };
  const measured = targets.map((target) => skipped(target, minSupport) ?? measureOne(target));
  const levelOf = levelsOf(
    measured.filter((measurement) => measurement !== null),
    alpha,
  );
  const fromBest = history
    ?.measure(
      targets.filter((_, index) => !measured[index]),
      views,
      alpha,
    )
    .values();
  const checked = targets.map((target, index) => {
    const own = measured[index];
    onProgress?.(index, targets.length);
    const tested: Measurement = own
      ? runNoiseTest(own, levelOf(target))
      : (fromBest?.next().value ?? { target, values: {}, unmeasurable: { kind: 'no-history' } });
    const check = decide(tested);
    return { target: tested.target, check: Object.assign(check, { reason: reasonOf(check, tested) }) };
  });
  refuseIdleBounds(checked);
  return checked;
}

/** The checks of the rules that skipped every one. */
export function idleChecks(checked: CheckResult[]): CheckResult[] {
  const active = new Set<Rule>(checked.filter(({ check }) => check.status !== 'skip').map(({ target }) => target.rule));
  return checked.filter(({ target }) => !active.has(target.rule));
}

function refuseIdleBounds(checked: CheckResult[]): void {
  const idle = idleChecks(checked).find(({ target }) => !needsBaseline(target.rule));
  if (!idle) return;
  throw ruleError(
    idle.target.rule,
    `every check of this rule is skipped, so it guards nothing. ${idle.check.reason} ` +
      'Lower `min-support`, or remove the rule.',
  );
}

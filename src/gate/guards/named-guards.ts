import type { Check } from '../../result/schema.js';
import { plural, quote } from '../../text/text.js';
import { UNMEASURED } from '../checks/checks.js';
import type { GuardFailure } from '../checks/measurement.js';
import type { GateInput, LostRows } from '../gate-input.js';
import { type GuardName, type Rule, ruleError } from '../rules/rule.js';
import type { Views } from '../views.js';
import { chanceFailure, chanceMetricsOf, passRateFailure } from './chance.js';
import { misleadingErrorFailure } from './misleading-error.js';

// The guards that have a name in place of a metric and a limit. Each is listed only when it fails.

export function guardCheck(name: GuardName, failure: GuardFailure, written?: Rule): Check {
  const loosening = written ? '' : ` To make this a warning, write ${quote(`warn ${name}`)}.`;
  return {
    rule: written?.text ?? name,
    metric: 'rows',
    class: null,
    slice: null,
    ...UNMEASURED,
    from: 'baseline',
    limit: null,
    ...failure,
    reason: failure.reason + loosening,
    status: written?.warn ? 'warn' : 'fail',
    comparison: true,
    default: !written,
  };
}

export function lostRowsFailure({ now, before, removed, reason }: LostRows): GuardFailure {
  const summary = 'predictions are missing';
  return { value: now, baseline: before, change: now - before, limit: 0, headroom: -removed, summary, reason };
}

/** A run that stopped early may have taken its truth with it. */
function truncation({ baseline }: GateInput, now: number): LostRows | null {
  if (!baseline?.maybeTruncated) return null;
  const reason =
    `The predictions lack ${plural(baseline.removed, 'row')} that the baseline had, so the run may have stopped early. ` +
    'If the rows were removed on purpose, give a separate `truth` file or accept the regression.';
  return { now, before: baseline.rows, removed: baseline.removed, reason };
}

export function namedGuardChecks(rules: Rule[], views: Views): Check[] {
  const [{ gateInput, settings }, { all, compared }] = [views, views.whole];
  const { task } = gateInput.dataset;
  const written = (name: string): Rule | undefined => rules.find(({ guard }) => guard === name);
  const onChance = written('baseline beats chance');
  // A format's own default rules start with its pass rate.
  const passRate = rules.find(({ isDefault, change }) => isDefault && change === 'drop')?.metric;
  if (onChance && !passRate && chanceMetricsOf(task).length === 0)
    throw ruleError(onChance, `chance has no meaning with ${quote(task.name)}, which has no truth. Remove the rule.`);
  const isDemanded = written('baseline found') && !gateInput.baseline;
  const missing =
    settings.missingBaseline ?? (isDemanded && 'There is no baseline. Set `baseline`, or remove the rule.');
  const lost = truncation(gateInput, all.side.size) ?? (compared && settings.lostRows?.(compared, settings.alpha));
  const ofChance = compared && (passRate ? passRateFailure(compared, passRate) : chanceFailure(compared));
  const failures: Record<GuardName, GuardFailure | null | undefined> = {
    'baseline found': missing ? { summary: 'nothing was compared', reason: missing } : null,
    'no rows lost': lost && lostRowsFailure(lost),
    'baseline beats chance': ofChance ?? (compared && misleadingErrorFailure(compared, views)),
  };
  return Object.entries(failures).flatMap(([name, failure]) =>
    failure ? guardCheck(name as GuardName, failure, written(name)) : [],
  );
}

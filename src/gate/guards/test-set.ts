import { trueClasses } from '../../data/margins.js';
import { EMPTY } from '../../data/rows.js';
import { unitsHolding } from '../../data/units.js';
import { ITEMS, SUPPORT } from '../../metrics/test-set.js';
import type { Check } from '../../result/schema.js';
import { binomialTail, fisherP, type Misses } from '../../stats/exact-tests.js';
import { formatCount, plural, quote } from '../../text/text.js';
import type { CheckTarget, Measurement } from '../checks/measurement.js';
import type { GateInput } from '../gate-input.js';

// The guards on a test set that no longer tests what it did. They are ordinary rules, with words of their own.

/** How often a fresh draw of the test set may trip the guard on `support`, over all classes. */
const SUPPORT_LEVEL = 0.001;

/** A rare class comes and goes when a test set is drawn anew, so the guard on `support`, or a looser one, allows for that. */
export function allowingForFreshDraws(measurement: Measurement, { baseline }: GateInput): Measurement {
  const { rule, metric, view, code } = measurement.target;
  const isGuard = metric === SUPPORT && rule.change === 'drop' && rule.relative && rule.limit >= 0.5;
  if (!isGuard || measurement.isMet !== false || !view.compared) return measurement;
  const [now, old] = [view.all, view.compared.baseline].map(({ side }): Misses => {
    const units = unitsHolding(side);
    return { misses: units[EMPTY] - units[code], rows: units[EMPTY] };
  });
  // A baseline that shares no rows was itself only one draw.
  const p = baseline?.match ? binomialTail(now.misses, now.rows, old.misses / old.rows) : fisherP(now, old, 0);
  const isBeyondNoise = p < SUPPORT_LEVEL / trueClasses(view.compared.baseline.side.marginsIn('rows')).length;
  return { ...measurement, values: { ...measurement.values, p }, isBeyondNoise };
}

/** What a failed guard saw, the usual causes, and the line that loosens it. */
export function testSetWords({ value, baseline }: Check, { metric, label, view }: CheckTarget): Partial<Check> {
  const { row, item } = view.all.side.dataset.task;
  const [one, many] = metric === ITEMS || metric === SUPPORT ? item : row;
  const [now, before] = [value ?? 0, baseline ?? 0];
  const which =
    label !== null
      ? ` of ${quote(label)}`
      : metric.column !== undefined
        ? ` with a number in ${quote(metric.column)}`
        : '';
  const causes =
    metric.column !== undefined
      ? 'The missing numbers are skipped, and may be those of the calls that failed.'
      : label !== null
        ? 'The class may have been filtered out, merged or relabelled.'
        : 'A filter, a join or a missing file may have taken the rest.';
  const subject = label === null ? metric.name : `${metric.name}[${JSON.stringify(label)}]`;
  const line = `${subject} drop <= ${Math.ceil(10 - (10 * now) / before) * 10}% of baseline`;
  return {
    form: undefined,
    summary: `the test set lost ${formatCount(before - now)} of its ${plural(before, one, many)}${which}`,
    reason:
      `The test set has ${plural(now, one, many)}${which}, and the baseline's had ${formatCount(before)}. ${causes} ` +
      `If that is meant, accept the regression, or write ${quote(line, 200)}.`,
  };
}

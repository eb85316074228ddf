import { findMetric, type Scope } from '../metrics/metric-table.js';
import { changeText } from '../result/metric-words.js';
import type { Check } from '../result/schema.js';
import { signed } from '../text/numbers.js';
import { hasMoved } from './wording.js';

/** A column of numbers has no direction of its own, so its rule says which way is better. */
function betterWay(metric: string, scope: Scope, form: Check['form']): 'higher' | 'lower' | 'neither' {
  if (form?.disparity) return form.disparity === 'gap' ? 'lower' : 'higher';
  const known = findMetric(metric, scope)?.better;
  if (known || !form) return known ?? 'neither';
  return (form.change ? form.change === 'drop' : form.operator.startsWith('>')) ? 'higher' : 'lower';
}

/** Whether a change is for the better or the worse. Null when it is neither. */
export function toneOf(
  change: number | null,
  metric: string,
  scope: Scope,
  form?: Check['form'],
): 'better' | 'worse' | null {
  const way = betterWay(metric, scope, form);
  if (!hasMoved(change) || way === 'neither') return null;
  return change > 0 === (way === 'higher') ? 'better' : 'worse';
}

/** "−0.042 worse", so that no one needs to know which way a metric runs. */
export function judgedChange(change: number | null, name: string, scope: Scope): string {
  const tone = toneOf(change, name, scope);
  return tone ? `${signed(change)} ${tone}` : changeText(name, change);
}

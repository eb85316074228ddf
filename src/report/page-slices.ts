import { cached } from '../data/cached.js';
import type { Slice } from '../data/dataset.js';
import type { SliceResult } from '../result/result.js';
import type { Check } from '../result/schema.js';

export type SliceCheck = Pick<Check, 'rule' | 'metric' | 'class' | 'form' | 'value' | 'change' | 'status'>;

export interface PageSlice extends SliceResult {
  /** Each rule's worst check in this slice. */
  checks: SliceCheck[];
}

const keyOf = ({ column, value }: Slice): string => JSON.stringify([column, value]);

export function hasFailed({ checks }: PageSlice): boolean {
  return checks.some(({ status }) => status === 'fail');
}

/** The slices with their checks, which must come worst first. The slices that failed move to the front. */
export function withChecks(slices: SliceResult[], checks: Check[]): PageSlice[] {
  const bySlice = new Map<string, Map<string, SliceCheck>>();
  for (const { slice, rule, metric, class: label, form, value, change, status } of checks) {
    if (!slice) continue;
    const byRule = cached(bySlice, keyOf(slice), () => new Map<string, SliceCheck>());
    cached(byRule, rule, () => ({ rule, metric, class: label, form, value, change, status }));
  }
  return slices
    .map((slice) => ({ ...slice, checks: [...(bySlice.get(keyOf(slice))?.values() ?? [])] }))
    .sort((a, b) => Number(hasFailed(b)) - Number(hasFailed(a)));
}

import { LIMITS } from '../data/limits.js';
import type { Scope } from '../metrics/metric.js';
import { conditionsText } from '../result/check-words.js';
import { metricTitle } from '../result/metric-words.js';
import type { CheckStatus, ModelResult } from '../result/result.js';
import type { Check, Result } from '../result/schema.js';
import { capitalised, quote, shorten } from '../text/text.js';
import { isOn } from './figures.js';

// Words and orders that the reports share.

export const STATUS_WORDS: Record<CheckStatus, string> = {
  fail: 'Failed',
  accepted: 'Accepted',
  warn: 'Warning',
  pass: 'Passed',
  skip: 'Skipped',
};

export const VERDICTS: Record<ModelResult['status'], Record<'icon' | 'words', string>> = {
  error: { icon: '🛑', words: 'could not be evaluated' },
  fail: { icon: '❌', words: 'failed' },
  unchecked: { icon: '⚪', words: 'unchecked' },
  pass: { icon: '✅', words: 'passed' },
  'not-run': { icon: '⏭️', words: 'not run' },
};

export function titleOf(name: string, scope: Scope): string {
  return capitalised(metricTitle(name, scope));
}

/** The length, from `least` on, to which labels can be shortened and still differ. */
export function distinctLength(labels: string[], least: number): number {
  let length = least;
  const differ = (): boolean => new Set(labels.map((label) => shorten(label, length))).size === labels.length;
  while (length < LIMITS.labelLength && !differ()) length = Math.ceil(length * 1.25);
  return length;
}

/** Failures first, and within a status those furthest past their limit, or nearest to it. */
export function worstFirst(checks: Check[]): Check[] {
  const order = Object.keys(STATUS_WORDS);
  const room = ({ headroom }: Check): number => headroom ?? -Number.MAX_VALUE;
  return checks.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status) || room(a) - room(b));
}

export function withStatus({ checks }: Result, status: CheckStatus): Check[] {
  return worstFirst(checks.filter((check) => check.status === status));
}

export function classesWith(result: Result, status: CheckStatus): string[] {
  return withStatus(result, status).flatMap((check) => check.class ?? []);
}

/** What a check was applied to: its class, and its slice or the slice that it found. */
export function scopeOf({ class: label, slice, where, form }: Check): string {
  const parts = [
    label !== null && quote(label),
    slice && conditionsText([slice]),
    form?.anywhere && where && conditionsText(where),
  ];
  return parts.filter(Boolean).join(', ');
}

export function shortSha(sha: string): string {
  return quote(sha.slice(0, 7));
}

/** The mark beside a class's margin where a check on it failed. */
export function failureMark({ checks }: Result, label: string, metric: string): string {
  return checks.some((check) => check.status === 'fail' && isOn(check, { metric, class: label })) ? ' ❌' : '';
}

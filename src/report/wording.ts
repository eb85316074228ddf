import type { Slice } from '../data/subsets.js';
import { findMetric, type Scope } from '../metrics/metric-table.js';
import type { Check, CheckStatus, Outcome, Result } from '../result/result.js';
import { signed, TOLERANCE } from '../text/numbers.js';
import { capitalised, plural, quote, whole } from '../text/text.js';

// Words and orders that the reports share.

export const STATUS_WORDS: Record<CheckStatus, string> = {
  fail: 'Failed',
  accepted: 'Accepted',
  warn: 'Warning',
  pass: 'Passed',
  skip: 'Skipped',
};

export const VERDICT_ICONS: Record<Outcome['status'], string> = {
  pass: '✅',
  fail: '❌',
  unchecked: '⚪',
  error: '🛑',
};

export function titleOf(name: string, scope: Scope): string {
  return capitalised(findMetric(name, scope)?.title ?? name);
}

export function labelText(label: string | null, most?: number): string {
  return quote(label ?? '', most);
}

export function hasMoved(change: number | null): change is number {
  return change !== null && Math.abs(change) > TOLERANCE;
}

export function signedWhole(change: number): string {
  return `${change < 0 ? '−' : '+'}${whole(Math.abs(change))}`;
}

/** "−0.042 worse", so that no one needs to know which way a metric runs. */
export function judgedChange(change: number | null, name: string, scope: Scope): string {
  const better = findMetric(name, scope)?.better ?? 'neither';
  if (!hasMoved(change) || better === 'neither') return signed(change);
  return `${signed(change)} ${change > 0 === (better === 'higher') ? 'better' : 'worse'}`;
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

export function sliceName({ column, value }: Slice): string {
  return `${quote(column)} = ${quote(value)}`;
}

/** What a check was applied to: its class and its slice. */
export function scopeOf(check: Check): string {
  const slice = check.slice ? [sliceName(check.slice)] : [];
  return [...(check.class === null ? [] : [quote(check.class)]), ...slice].join(', ');
}

/** The verdict in one line. An error has no name in it, so `name` gives one. */
export function verdictOf(outcome: Outcome, name?: string): string {
  const named = outcome.status === 'error' ? name : outcome.name;
  const model = named ? quote(named) : 'The model';
  if (outcome.status === 'error') return `${model} could not be evaluated`;
  const count = (status: CheckStatus): number => outcome.checks.filter((check) => check.status === status).length;
  const checks = plural(outcome.checks.length - count('skip'), 'check');
  const headline = {
    fail: `failed ${whole(count('fail'))} of ${checks}`,
    pass: count('warn') + count('accepted') > 0 ? 'passed' : `passed ${checks}`,
    unchecked: 'is unchecked: no rule applies',
  }[outcome.status];
  const has = (code: string): boolean => outcome.notices.some((notice) => notice.code === code);
  const caveats = [
    count('accepted') > 0 && `${plural(count('accepted'), 'regression')} accepted`,
    count('warn') > 0 && plural(count('warn'), 'warning'),
    !outcome.baseline && `not compared${has('baseline-lookup') ? ', as the baseline lookup failed' : ''}`,
    outcome.baseline?.paired === false && 'unpaired comparison',
    has('rules-changed') && 'rules changed',
    has('skipped-rules') && 'rules skipped',
  ];
  return [`${model} ${headline}`, ...caveats.filter(Boolean)].join(' · ');
}

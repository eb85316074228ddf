import { cached } from '../data/cached.js';
import { earlierModelOf } from '../result/check-words.js';
import { betterWay, isNumberMetric, kindOfMetric } from '../result/metric-words.js';
import type { Check, Result } from '../result/schema.js';
import { taskOf } from '../tasks/tasks.js';
import { plainNumber } from '../text/numbers.js';
import { isOn } from './figures.js';

/** A check's status, with the warnings that noise gave apart from those that the user asked for. Worst first. */
export const STANDINGS = ['fail', 'accepted', 'warn', 'uncertain', 'pass'] as const;
export type Standing = (typeof STANDINGS)[number];

/** One figure and the checks on it, which make one row of the table. */
export interface Finding {
  standing: Standing;
  /** Those that have this standing, a comparison first. */
  checks: Check[];
  /** The comparison that has the figure's baseline, whatever its standing. */
  comparison: Check | undefined;
  /** What the findings sort by, the worst first. */
  order: [standing: number, priority: number, room: number];
}

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) cached(groups, keyOf(item), () => []).push(item);
  return [...groups.values()];
}

function rankOf({ status, withinNoise }: Check): number {
  return STANDINGS.indexOf(withinNoise ? 'uncertain' : (status as Standing));
}

function figureKey(check: Check): string {
  const { metric, class: label, slice, where, at, form, value } = check;
  const disparity = form?.disparity && [form.disparity, form.per];
  const measured = [metric, label, form?.into, slice, where, at?.metric, at?.value, disparity, form?.anywhere];
  return JSON.stringify([...measured, value === null ? null : plainNumber(value), earlierModelOf(check)]);
}

/** A number's headroom is in its own unit, so it counts as a share of the number. */
function roomOf({ headroom, metric, baseline, limit, value }: Check): number {
  if (headroom === null) return -Number.MAX_VALUE;
  return kindOfMetric(metric) !== 'share'
    ? headroom / (Math.max(...[baseline, limit, value].map((each) => Math.abs(each ?? 0))) || 1)
    : headroom;
}

/**
 * Quality comes before cost, the rules that the user wrote before the defaults, and what this change did before what
 * built up. The slice that a search found comes late too, since the sentence names it.
 */
function priorityOf(checks: Check[], result: Result): number {
  const [worst] = checks;
  const { headlines, classesLead } = taskOf(result);
  const isLeading = !classesLead && isOn(worst, { metric: headlines[0], class: null });
  const kind = earlierModelOf(worst) || worst.form?.anywhere ? 2 : isLeading ? 0 : 1;
  // A cost is a number that should be low, such as a price or a latency. A flag, which has counts, is right or wrong.
  const isCost = isNumberMetric(worst.metric) && !worst.counts && betterWay(worst.metric, worst.form) === 'lower';
  return (isCost ? 6 : 0) + (checks.every((check) => check.default) ? 3 : 0) + kind;
}

/** A slice must have fallen this many times as far as the whole to tell something new. */
const STANDS_OUT = 1.25;

/** Where a whole metric or class failed, the search also finds parts of it that fell hardly further. */
function repeatsAFailure(found: Check, { checks }: Result): boolean {
  if (!found.form?.anywhere || found.status !== 'fail') return false;
  const headline = { metric: found.class === null ? found.metric : 'recall', class: found.class };
  const isAsLarge = ({ change }: Check): boolean => STANDS_OUT * Math.abs(change ?? 0) > Math.abs(found.change ?? 0);
  return checks.some((whole) => whole.status === 'fail' && isOn(whole, headline) && isAsLarge(whole));
}

function findingOf(all: Check[], result: Result): Finding {
  const rank = Math.min(...all.map(rankOf));
  const compares = ({ baseline }: Check): boolean => baseline !== null;
  const checks = all
    .filter((check) => rankOf(check) === rank)
    .sort((a, b) => Number(compares(b)) - Number(compares(a)) || roomOf(a) - roomOf(b));
  const order: Finding['order'] = [rank, priorityOf(checks, result), roomOf(checks[0])];
  return { standing: STANDINGS[rank], checks, comparison: all.find(compares), order };
}

const kept = new WeakMap<Result, Finding[]>();

/** The worst first. Skipped checks have no figure, and those without a `form` have only their reason. */
export function findingsOf(result: Result): Finding[] {
  const hasFigure = (check: Check): unknown => check.form && check.status !== 'skip' && !repeatsAFailure(check, result);
  return cached(kept, result, () =>
    groupBy(result.checks.filter(hasFigure), figureKey)
      .map((checks) => findingOf(checks, result))
      .sort(({ order: a }, { order: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]),
  );
}

export function troublesOf(result: Result): Finding[] {
  return findingsOf(result).filter(({ standing }) => standing !== 'pass');
}

export function uncertainChecks(result: Result): Check[] {
  return findingsOf(result).flatMap(({ standing, checks }) => (standing === 'uncertain' ? checks[0] : []));
}

/** A drop of this share of the baseline's value is too large to pass without a word. */
const LARGE_SHARE = 0.25;
/** Fewer broken rows than this show no pattern, however small their class. */
const FEW_ROWS = 3;

export function brokeFewRows({ broken }: Check): boolean {
  return (broken ?? FEW_ROWS) < FEW_ROWS;
}

/** Of the drops that passed as uncertain, the one that the heading names: a large one, or one that could not be tested. */
export function untestedDrop(result: Result): Check | undefined {
  const isOverall = (check: Check): boolean => check.class === null && !check.slice;
  const isLarge = ({ change, baseline }: Check): boolean =>
    Math.abs(change ?? 0) >= LARGE_SHARE * Math.abs(baseline ?? 0);
  const drops = uncertainChecks(result).filter((check) =>
    isOverall(check) ? check.tooFew || isLarge(check) : isLarge(check) && !brokeFewRows(check),
  );
  const [headline] = taskOf(result).headlines;
  return drops.find((check) => isOverall(check) && check.metric === headline) ?? drops.find(isOverall) ?? drops[0];
}

/** A guard has no `form`. Nor has any check of the oldest results, and those are no guards. */
export function failedGuard({ checks }: Result): Check | undefined {
  const mayBeOld = checks.every(({ form }) => !form);
  return checks.find(
    ({ status, form, summary, metric }) => status === 'fail' && !form && (summary || metric === 'rows' || !mayBeOld),
  );
}

/** The check that the heading and the sentence are about. */
export function leadingCheck(result: Result): Check | undefined {
  return (result.status !== 'fail' && untestedDrop(result)) || troublesOf(result)[0]?.checks[0];
}

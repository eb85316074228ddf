import { cached } from '../../data/cached.js';
import type { CheckStatus } from '../../result/result.js';
import type { Check, Result } from '../../result/schema.js';
import { decimal, sumOf } from '../../text/numbers.js';
import { formatCount, listed, plural, quote, quoteList } from '../../text/text.js';
import { fold, type Line, list } from '../blocks.js';
import { hasManyClasses } from '../unknown-labels.js';
import { STATUS_WORDS, scopeOf, titleOf, withStatus, worstFirst } from '../wording.js';
import { leftOut, type Section } from './section.js';

const MOST_LINES = { few: 12, many: 5 };
/** What the lines may take of the characters before the first fold, at many classes. */
const MOST_CHARACTERS = 1900;
/** A rule that more checks than this share is said once. */
const FEW_CHECKS = 3;
const NAMED = 3;

function groupBy(checks: Check[], keyOf: (check: Check) => unknown): Check[][] {
  const groups = new Map<unknown, Check[]>();
  for (const check of checks) cached(groups, keyOf(check), () => []).push(check);
  return [...groups.values()];
}

/** One sentence for a rule's checks, which are the worst first. */
function sharedSentence(checks: Check[], { checks: all }: Result): string {
  const [{ rule, metric, class: label, slice, from, change, default: isDefault }] = checks;
  const total = all.filter(
    (check) => check.rule === rule && check.default === isDefault && check.status !== 'skip',
  ).length;
  const parts = label === null ? 'slices' : slice ? 'classes and slices' : 'classes';
  const moved =
    change === null || checks.some((check) => (check.change ?? 0) * change <= 0)
      ? 'misses its limit'
      : `${change < 0 ? 'fell' : 'rose'}${from === 'best' ? ' from its best' : ''}`;
  const worst = checks.slice(0, NAMED).map((check) => {
    const now = check.value === null ? 'undefined' : decimal(check.value);
    return `${scopeOf(check)} (${check.baseline === null ? '' : `${decimal(check.baseline)} to `}${now})`;
  });
  const example =
    from === 'best' ? ` ${checks[0].reason}` : ` The ${isDefault ? 'default ' : ''}rule is ${quote(rule, 100)}.`;
  return `${titleOf(metric, label === null ? 'overall' : 'class')} ${moved} in ${formatCount(checks.length)} of ${formatCount(total)} ${parts}; the worst are ${listed(worst)}.${example}`;
}

const IN_FULL = 2;

/** The checks of one class, in one line. Where not all fit, the written rules and the history come first. */
function mergedSentence(all: Check[]): string {
  const rank = (check: Check): number => Number(all.length > IN_FULL && check.default && check.from !== 'best');
  const checks = all.toSorted((a, b) => rank(a) - rank(b));
  const rest = checks.slice(IN_FULL).map(({ rule }) => rule);
  const reasons = checks.slice(0, IN_FULL).map(({ reason }) => reason);
  return reasons.join(' ') + (rest.length > 0 ? ` It also misses ${quoteList(rest, NAMED)}.` : '');
}

interface Finding {
  status: CheckStatus;
  checks: Check[];
  sentence: string;
}

function findingsWith(result: Result, status: CheckStatus): Finding[] {
  const byRule = groupBy(
    withStatus(result, status).filter(({ withinNoise }) => !withinNoise),
    ({ rule }) => rule,
  );
  const single = worstFirst(byRule.filter(({ length }) => length <= FEW_CHECKS).flat());
  const shared = byRule.filter(({ length }) => length > FEW_CHECKS);
  return [
    ...shared.map((checks) => ({ status, checks, sentence: sharedSentence(checks, result) })),
    ...groupBy(single, (check) => (check.class === null ? check : scopeOf(check))).map((checks) => ({
      status,
      checks,
      sentence: mergedSentence(checks),
    })),
  ];
}

/** What failed, what was accepted and what only warns, each said once. */
export const findings: Section = (result) => {
  const isMany = hasManyClasses(result);
  const all = (['fail', 'accepted', 'warn'] as const).flatMap((status) => findingsWith(result, status));
  const most = MOST_LINES[isMany ? 'many' : 'few'];
  let kept = all.length > most ? most - 1 : all.length;
  while (isMany && kept > 1 && sumOf(all.slice(0, kept), ({ sentence }) => sentence.length) > MOST_CHARACTERS) kept--;
  const line = (status: CheckStatus, sentence: string): Line => [
    { strong: `${STATUS_WORDS[status]}:` },
    ` ${sentence}`,
  ];
  const rest = all.slice(kept).flatMap(({ checks }) => checks);
  const alike = rest.filter(({ status }) => status === rest[0].status);
  const others =
    rest.length > alike.length
      ? `, and ${formatCount(rest.length - alike.length)} that ${rest[0].status === 'fail' ? 'do not fail' : 'only warn'}`
      : '';
  return list([
    ...all.slice(0, kept).map(({ status, sentence }) => line(status, sentence)),
    ...(rest.length > 0 ? [line(rest[0].status, `${plural(alike.length, 'more check')}${others}.`)] : []),
  ]);
};

const MOST_WITHIN_NOISE = 10;

export const withinNoise: Section = ({ checks }) => {
  const doubted = worstFirst(checks.filter((check) => check.withinNoise));
  return fold(`${plural(doubted.length, 'drop')} past the limit, but within noise`, [
    ...list(doubted.slice(0, MOST_WITHIN_NOISE).map(({ reason }) => reason)),
    ...leftOut(MOST_WITHIN_NOISE, doubted.length),
  ]);
};

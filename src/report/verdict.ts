import type { Notice } from '../data/notice.js';
import { type AnyResult, type CheckStatus, type ModelResult, WORST_FIRST } from '../result/result.js';
import { formatCount, plural, quote } from '../text/text.js';
import type { Block } from './blocks.js';
import type { ReportContext } from './sections/section.js';
import { VERDICT_ICONS } from './wording.js';

/** These qualify the verdict, so they stand beside it and not among the other notices. Some have words in its line. */
export const VERDICT_NOTICES: Record<string, string | null> = {
  'not-checked-out': 'the pull request was not checked out',
  'rules-changed': 'rules changed',
  'skipped-rules': 'rules skipped',
  'baseline-lookup': null,
  'baseline-threshold': 'baseline cut anew',
  'new-classes': 'new classes unchecked',
  'empty-parts': 'empty parts',
  'cut-counts': 'counts may be cut short',
  'scores-are-confidences': 'scores in doubt',
  'scores-reversed': 'scores in doubt',
  'scores-contradict': 'scores in doubt',
  'score-name': 'scores in doubt',
  'many-logits': null,
  'maybe-ids': 'pairing in doubt',
  padding: null,
  'bare-na': null,
  'unweighted-baseline': null,
  'identical-runs': null,
  'few-groups': null,
};

export function qualifiesVerdict({ code }: Notice): boolean {
  return Object.hasOwn(VERDICT_NOTICES, code);
}

/** How a model did, as the end of a sentence about it. */
export function standingOf(model: ModelResult): string {
  if (model.status === 'error') return 'could not be evaluated';
  if (model.status === 'not-run') return 'was not run';
  const count = (status: CheckStatus): number => model.checks.filter((check) => check.status === status).length;
  const checks = plural(model.checks.length - count('skip'), 'check');
  const headline = {
    fail: `failed ${formatCount(count('fail'))} of ${checks}`,
    pass: count('warn') + count('accepted') > 0 ? 'passed' : `passed ${checks}`,
    unchecked: 'is unchecked: no rule applies',
  }[model.status];
  const has = (code: string): boolean => model.notices.some((notice) => notice.code === code);
  const warnings = count('warn') - model.checks.filter(({ withinNoise }) => withinNoise).length;
  const caveats = [
    count('accepted') > 0 && `${plural(count('accepted'), 'regression')} accepted`,
    warnings > 0 && plural(warnings, 'warning'),
    !model.baseline && `not compared${has('baseline-lookup') ? ', as the baseline lookup failed' : ''}`,
    model.baseline?.paired === false && 'unpaired comparison',
    ...Object.entries(VERDICT_NOTICES).map(([code, words]) => has(code) && words),
  ];
  return [headline, ...new Set(caveats.filter(Boolean))].join(' · ');
}

const OF_SEVERAL = {
  error: 'could not be evaluated',
  fail: 'failed',
  unchecked: 'unchecked',
  pass: 'passed',
  'not-run': 'not run',
};

/** The verdict in one line. An error may have no name in it, so `name` gives one. */
export function verdictOf(anyResult: AnyResult, name?: string): string {
  if (!('models' in anyResult)) {
    const named = anyResult.name ?? name;
    return `${named ? quote(named) : 'The model'} ${standingOf(anyResult)}`;
  }
  const counts = WORST_FIRST.map((status) => ({
    status,
    count: anyResult.models.filter((model) => model.status === status).length,
  }));
  return counts
    .filter(({ count }) => count > 0)
    .map(
      ({ status, count }, index) =>
        `${count}${index === 0 ? ` of ${plural(anyResult.models.length, 'model')}` : ''} ${OF_SEVERAL[status]}`,
    )
    .join(' · ');
}

export function verdictLine(anyResult: AnyResult, { name }: ReportContext): Block[] {
  return [
    {
      kind: 'verdict',
      status: anyResult.status,
      icon: VERDICT_ICONS[anyResult.status],
      text: verdictOf(anyResult, name),
    },
  ];
}

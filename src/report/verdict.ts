import { countsText, movementText, titleOfSubject } from '../result/check-words.js';
import { valueText } from '../result/metric-words.js';
import { type AnyResult, type ModelResult, worstModelsFirst } from '../result/result.js';
import type { Check, Result, Results } from '../result/schema.js';
import { capitalised, formatCount, listed, type Notice, plural, quote } from '../text/text.js';
import type { Block, Line } from './blocks.js';
import { changeIn, comparedValue, headlinesOf, isOn, isPlain, subjectIn } from './figures.js';
import { failedGuard, groupBy, leadingCheck, uncertainChecks, untestedDrop } from './findings.js';
import { changePieces, table } from './table.js';
import { scopeOf, VERDICTS, withStatus, worstFirst } from './wording.js';

/** These qualify the verdict, so they stand beside it and not among the other notices. Some have words in its line. */
const VERDICT_NOTICES: Record<string, string | null> = {
  'not-checked-out': 'the pull request was not checked out',
  'rules-changed': 'rules changed',
  'skipped-rules': 'rules skipped',
  'own-truth': 'each model on its own truth',
  'left-out-slices': 'a gap leaves out slices',
  'baseline-threshold': 'baseline cut anew',
  'new-classes': 'new classes unchecked',
  'scores-are-confidences': 'scores in doubt',
  'scores-reversed': 'scores in doubt',
  'scores-contradict': 'scores in doubt',
  'unsaved-scores': null,
  'many-logits': null,
  'maybe-ids': 'pairing in doubt',
  'pooled-rows': 'rows may be pooled',
  padding: null,
  'bare-na': null,
  'unweighted-baseline': null,
  'identical-runs': null,
  'few-groups': null,
  'unsearched-column': null,
  'looks-like-numbers': 'numbers scored as labels',
  'looks-like-spans': 'tags scored as plain labels',
};

export function qualifiesVerdict({ code }: Notice): boolean {
  return Object.hasOwn(VERDICT_NOTICES, code);
}

/** A rule that fails for more classes or slices than this is named in place of its worst. */
const FEW_FAILURES = 3;

function statementOf(check: Check, result: Result): string {
  return `${subjectIn(result, check)} ${movementText(check)}`;
}

function failureOf(result: Result): string {
  const made = result.checks.filter(({ status }) => status !== 'skip');
  const failed = made.filter(({ status }) => status === 'fail');
  // A guard says that the comparison means little, so it may explain every other failure.
  const guard = failedGuard(result);
  if (guard)
    return `: ${guard.summary ?? (guard.metric === 'rows' ? 'predictions are missing' : `${quote(guard.rule)} does not hold`)}`;
  const lead = leadingCheck(result);
  if (!lead) return ` ${formatCount(failed.length)} of ${plural(made.length, 'check')}`;
  const [alike, all] = [failed, made].map((checks) => checks.filter(({ rule }) => rule === lead.rule));
  if (alike.length <= FEW_FAILURES) return `: ${statementOf(lead, result)}`;
  const moved =
    alike.every(({ change }) => (change ?? 0) * (lead.change ?? 0) > 0) && ((lead.change ?? 0) < 0 ? 'fell' : 'rose');
  const hasClasses = !lead.slice || new Set(all.map((check) => check.class)).size > 1;
  const parts = [hasClasses && 'classes', lead.slice && 'slices'].filter(Boolean).join(' and ');
  return `: ${titleOfSubject(lead)} ${moved || 'misses its limit'} in ${formatCount(alike.length)} of ${formatCount(all.length)} ${parts}, worst for ${scopeOf(worstFirst(alike)[0])}`;
}

/** What a pass let through. A check that could not have failed is not counted as passed. */
function passOf(result: Result): string {
  const count = (test: (check: Check) => unknown): number => result.checks.filter(test).length;
  const accepted = count(({ status }) => status === 'accepted');
  const warnings = count(({ status, withinNoise }) => status === 'warn' && !withinNoise);
  const uncertain = uncertainChecks(result).length + count(({ withinNoise, form }) => withinNoise && !form);
  const drop = untestedDrop(result);
  const kinds = result.checks.flatMap(({ withinNoise, form }) =>
    withinNoise ? [!form?.disparity && (form?.change ?? 'drop')] : [],
  );
  const noun = (new Set(kinds).size === 1 && kinds[0]) || 'result';
  const through = [
    accepted > 0 && `${plural(accepted, 'regression')} accepted`,
    warnings > 0 && plural(warnings, 'warning'),
    uncertain > 0 && `${plural(uncertain, noun)} too uncertain to block${drop ? `: ${statementOf(drop, result)}` : ''}`,
  ].filter((part) => part !== false);
  if (through.length > 0) return `, with ${listed(through)}`;
  const passed = count(({ status, tooFew }) => status === 'pass' && !tooFew);
  return passed > 0 ? ` ${plural(passed, 'check')}` : '';
}

/** Said where it holds for most classes. */
function unguardedClasses({ checks, classes }: Result): string | false {
  const ofClasses = checks.filter(
    (check) => check.class !== null && check.from !== 'best' && !check.slice && !check.where,
  );
  const isSmall = ({ tooFew, status, value }: Check): boolean =>
    tooFew ? tooFew !== 'runs' : status === 'skip' && value !== null;
  const small = groupBy(ofClasses, (check) => check.class).filter(
    (ofOneClass) =>
      ofOneClass.some(isSmall) &&
      ofOneClass.every(({ tooFew, status }) => status === 'skip' || (tooFew && status !== 'fail')),
  ).length;
  const all = classes.filter(({ support }) => support > 0).length;
  return small * 2 > all && `${formatCount(small)} of ${plural(all, 'class is', 'classes are')} too small to guard`;
}

/** What follows the word for its status in a model's heading. */
function afterStatus(model: ModelResult): string {
  if (!('checks' in model)) return '';
  const has = (code: string): boolean => model.notices.some((notice) => notice.code === code);
  const caveats = [
    unguardedClasses(model),
    !model.baseline && 'not compared',
    model.baseline?.paired === false && 'unpaired comparison',
    ...Object.entries(VERDICT_NOTICES).map(([code, words]) => has(code) && words),
  ];
  const rest = ['', ...new Set(caveats.filter(Boolean))].join(' · ');
  if (model.status === 'unchecked') return `: no rule applies${rest}`;
  return (model.status === 'fail' ? failureOf(model) : passOf(model)) + rest;
}

/** The heading of a model with no name. */
function standingOf(model: ModelResult): string {
  return capitalised(VERDICTS[model.status].words + afterStatus(model));
}

/** The verdict in one line. An error may have no name in it, so `name` gives one. */
export function verdictOf(anyResult: AnyResult, name?: string): string {
  if (!('models' in anyResult)) {
    const named = anyResult.name ?? name;
    if (!named) return anyResult.status === 'error' ? 'The model could not be evaluated' : standingOf(anyResult);
    return `${quote(named)} ${anyResult.status === 'unchecked' ? 'is ' : ''}${VERDICTS[anyResult.status].words}${afterStatus(anyResult)}`;
  }
  const { models } = anyResult;
  const groups = groupBy(worstModelsFirst(anyResult), ({ status }) => status);
  const ofAll = ` of ${plural(models.length, 'model')}`;
  return groups
    .map((alike, index) => `${alike.length}${index === 0 ? ofAll : ''} ${VERDICTS[alike[0].status].words}`)
    .join(' · ');
}

export function verdictLine(anyResult: AnyResult, name?: string): Block {
  return { kind: 'verdict', status: anyResult.status, text: verdictOf(anyResult, name) };
}

/** What failed worst, if that is an overall metric, and else the task's first. */
function headlineCells(result: Result): Line[] {
  const failed = withStatus(result, 'fail').find(
    (check) => check.class === null && isPlain(check) && Object.hasOwn(result.metrics, check.metric),
  );
  const headline = failed ?? headlinesOf(result)[0];
  if (!headline) return [];
  const check = failed ?? result.checks.find((each) => isOn(each, headline));
  return [
    capitalised(subjectIn(result, headline)),
    (check && countsText(check)) ?? valueText(headline.metric, comparedValue(result, headline)),
    changePieces(changeIn(result, headline), headline.metric, check?.form, true),
  ];
}

export function modelTable(results: Results): Block {
  const rows = worstModelsFirst(results).map((model) => [
    quote(model.name ?? ''),
    [{ icon: VERDICTS[model.status].icon }, ` ${standingOf(model)}`],
    ...('checks' in model ? headlineCells(model) : []),
  ]);
  return table(3, ['Model', 'Verdict', 'Metric', 'Now', 'Change'], rows);
}

import { demandsChange } from '../../result/check-words.js';
import { betterWay, isNumberMetric } from '../../result/metric-words.js';
import type { AnyResult, BaselineCommit } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import { taskOf } from '../../tasks/tasks.js';
import { plural, quoteLong } from '../../text/text.js';
import { type Block, labelled, list, type Piece, small, text } from '../blocks.js';
import { isRightOrWrong } from '../figures.js';
import { failedGuard, leadingCheck } from '../findings.js';
import { toneOf } from '../table.js';
import { notAClass } from '../unknown-labels.js';
import { qualifiesVerdict } from '../verdict.js';
import { STATUS_WORDS, shortSha, worstFirst } from '../wording.js';
import type { ReportContext, Section } from './section.js';

// What the gate itself has worded, the next step, and the footer.

const MOST_REASONS = 5;
const MOST_NOTICES = 20;
const HOW_TO_ACCEPT = 'how-to-accept';

/** The checks that the table cannot explain: guards, undefined values, and all those of an older result. */
export const reasons: Section = ({ checks }) => {
  const unexplained = worstFirst(
    checks.filter(({ status, form, value }) => status !== 'pass' && status !== 'skip' && (!form || value === null)),
  );
  const lines = unexplained.slice(0, MOST_REASONS).map(({ status, reason }) => labelled(STATUS_WORDS[status], reason));
  const rest = unexplained.length - lines.length;
  return list([...lines, ...(rest > 0 ? [`And ${plural(rest, 'more check')}.`] : [])]);
};

export const caveats: Section = ({ notices }) =>
  notices.filter(qualifiesVerdict).map(({ message }) => text(labelled('Note', message)));

export const advice: Section = (result) => result.advice.map(({ message }) => text(labelled('Threshold', message)));

/** Those that no other part of the report has said. */
export const notices: Section = (result) => {
  const hasFailedRecall = result.checks.some(({ status, metric }) => status === 'fail' && metric === 'recall');
  const said = [
    HOW_TO_ACCEPT,
    ...(hasFailedRecall ? ['imbalance'] : []),
    ...(notAClass(result, {}).length > 0 ? ['prediction-only-classes', 'look-alikes'] : []),
  ];
  const rest = result.notices.filter((notice) => !qualifiesVerdict(notice) && !said.includes(notice.code));
  return list(rest.slice(0, MOST_NOTICES).map(({ message }) => labelled('Note', message)));
};

/** What to do about the failure that leads the comment. A guard's reason has said so already. */
function remedyOf(result: Result, rowsUrl: string | undefined): Piece[] {
  const lead = leadingCheck(result);
  if (failedGuard(result)) return [];
  if (lead && demandsChange(lead) && toneOf(lead.change, betterWay(lead.metric, lead.form)) !== 'worse')
    return [
      ' The rule asks for a gain that this change does not show. If it was not meant to bring one, loosen the rule.',
    ];
  const { rowsFile, examples, baseline, worstRows, checks } = result;
  const isGraded = lead && isNumberMetric(lead.metric) ? !lead.counts : !isRightOrWrong(result);
  const rows = `the ${taskOf(result).row[1]} that ${!isGraded ? 'went wrong' : lead?.comparison ? 'got worse' : 'did worst'}`;
  if (rowsUrl) return [' Look at ', { link: rows, url: rowsUrl }, '.'];
  const lists = [examples, baseline?.brokenRows, worstRows, ...checks.map(({ wrongRows }) => wrongRows)];
  if (!lists.some((some) => some?.length)) return [];
  return [
    ` Look at ${rows}${rowsFile ? `, in ${quoteLong(rowsFile)}.` : '. The option `rows-file` writes them all to a file.'}`,
  ];
}

export const nextStep: Section = (result, { rowsUrl }) => {
  if (result.status !== 'fail') return [];
  const accept = result.notices.filter(({ code }) => code === HOW_TO_ACCEPT).map(({ message }) => ` ${message}`);
  const steps = [...remedyOf(result, rowsUrl), ...accept];
  return steps.length > 0 ? [text([{ strong: 'Next:' }, ...steps])] : [];
};

function baselineOrigin({ sha, behind, from }: BaselineCommit): string {
  const distance = behind === 0 ? 'the base commit' : `${plural(behind, 'commit')} before the base commit`;
  return `Baseline ${shortSha(sha)}: ${distance}, from its ${from === 'artifact' ? 'saved baseline' : 'committed files'}`;
}

export function footer(outcome: AnyResult, { commit, runUrl, pageUrl, rowsUrl }: ReportContext): Block[] {
  const result = 'checks' in outcome ? outcome : null;
  const parts: (Piece | false | null | undefined)[] = [
    pageUrl && { link: 'Interactive report', url: pageUrl },
    rowsUrl && { link: 'All wrong rows', url: rowsUrl },
    runUrl && { link: 'Workflow run', url: runUrl },
    commit && `Commit ${shortSha(commit)}`,
    result?.baseline?.commit && baselineOrigin(result.baseline.commit),
    ...(result?.sources ?? []).map(
      ({ role, path, rows, columns }) => `${role} ${quoteLong(path)}: ${plural(rows, 'row')}, ${columns}`,
    ),
    'confusion-gate',
  ];
  return [small(parts.flatMap((part) => (part ? [' · ', part] : [])).slice(1))];
}

import type { Notice } from '../../data/notice.js';
import type { AnyResult, BaselineCommit } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import { plural, quoteLong } from '../../text/text.js';
import { type Block, fold, list, note, type Piece, small, text } from '../blocks.js';
import { qualifiesVerdict } from '../verdict.js';
import { shortSha } from '../wording.js';
import { notAClass } from './not-a-class.js';
import type { ReportContext, Section } from './section.js';

const MOST_NOTICES = 20;
const HOW_TO_ACCEPT = 'how-to-accept';

/** The line on what is no class says most of what these do, so they are folded. */
const ON_UNKNOWN_LABELS = ['prediction-only-classes', 'look-alikes'];

function isOnUnknownLabels(result: Result): (notice: Notice) => boolean {
  const isSaid = notAClass(result, {}).length > 0;
  return ({ code }) => isSaid && ON_UNKNOWN_LABELS.includes(code);
}

function noteList(notices: Notice[]): Block[] {
  return list(notices.slice(0, MOST_NOTICES).map(({ message }) => note(message)));
}

export const notices: Section = (result) => {
  const isRepeat = isOnUnknownLabels(result);
  // Accuracy hides no weak class when the table shows a failed recall.
  const hasFailedRecall = result.checks.some(({ status, metric }) => status === 'fail' && metric === 'recall');
  const said = [HOW_TO_ACCEPT, ...(hasFailedRecall ? ['imbalance'] : [])];
  return noteList(
    result.notices.filter((notice) => !qualifiesVerdict(notice) && !said.includes(notice.code) && !isRepeat(notice)),
  );
};

export const spellingNotices: Section = (result) =>
  fold('Notes on spellings', noteList(result.notices.filter(isOnUnknownLabels(result))));

export const nextStep: Section = (result, { rowsUrl }) => {
  if (result.status !== 'fail') return [];
  const hasIds = [
    result.examples,
    result.baseline?.brokenRows,
    ...result.checks.map(({ wrongRows }) => wrongRows),
  ].some((rows) => rows?.length);
  const rows: Piece[] = rowsUrl
    ? [' Look at ', { link: 'every row that went wrong', url: rowsUrl }, '.']
    : hasIds
      ? [' Look at the rows that went wrong. The option `rows-file` writes them all to a file.']
      : [];
  const accept = result.notices.filter(({ code }) => code === HOW_TO_ACCEPT).map(({ message }) => ` ${message}`);
  return rows.length + accept.length > 0 ? [text([{ strong: 'Next:' }, ...rows, ...accept])] : [];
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
  return [
    small(
      parts
        .filter((part): part is Piece => Boolean(part))
        .flatMap((part, index) => (index === 0 ? [part] : [' · ', part])),
    ),
  ];
}

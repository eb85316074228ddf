import type { AnyResult, BaselineCommit } from '../../result/result.js';
import { plural, quoteLong } from '../../text/text.js';
import { type Block, list, note, type Piece, small } from '../blocks.js';
import { qualifiesVerdict } from '../verdict.js';
import { shortSha } from '../wording.js';
import type { ReportContext, Section } from './section.js';

const MOST_NOTICES = 20;

export const notices: Section = (result) =>
  list(
    result.notices
      .filter((notice) => !qualifiesVerdict(notice))
      .slice(0, MOST_NOTICES)
      .map(({ message }) => note(message)),
  );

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

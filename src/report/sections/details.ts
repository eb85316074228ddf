import type { ChangedRow } from '../../data/evidence.js';
import type { BaselineCommit, Outcome } from '../../result/result.js';
import { plural, quote, quoteLong, whole } from '../../text/text.js';
import { type Block, fold, type Line, list, note, type Piece, small, table } from '../blocks.js';
import { labelText } from '../wording.js';
import type { Section, Venue } from './section.js';
import { VERDICT_NOTICES } from './verdict.js';

const MOST_NOTICES = 20;

export const notices: Section = (result) =>
  list(
    result.notices
      .filter(({ code }) => !VERDICT_NOTICES.includes(code))
      .slice(0, MOST_NOTICES)
      .map(({ message }) => note(message)),
  );

export const changedRows: Section = ({ baseline }) => {
  if (!baseline) return [];
  const cells = (change: string, { id, truth, baseline: before, prediction }: ChangedRow): Line[] => [
    change,
    ...[id, truth, before, prediction].map((value) => labelText(value)),
  ];
  const rows = [
    ...baseline.brokenRows.map((row) => cells('Broke', row)),
    ...baseline.fixedRows.map((row) => cells('Fixed', row)),
  ];
  if (rows.length === 0) return [];
  const all = (baseline.broken ?? 0) + (baseline.fixed ?? 0);
  const title = `Changed rows (${rows.length < all ? `a sample of ${rows.length} from ` : ''}${whole(all)})`;
  return fold(title, [table(5, ['Change', 'Id', 'Truth', 'Baseline', 'Now'], rows)]);
};

const shortSha = (sha: string): string => quote(sha.slice(0, 7));

function baselineOrigin({ sha, behind, from }: BaselineCommit): string {
  const distance = behind === 0 ? 'the base commit' : `${plural(behind, 'commit')} before the base commit`;
  return `Baseline ${shortSha(sha)}: ${distance}, from its ${from === 'artifact' ? 'saved run' : 'committed files'}`;
}

export function footer(outcome: Outcome, { commit, runUrl, pageUrl }: Venue): Block[] {
  const result = outcome.status === 'error' ? null : outcome;
  const parts: (Piece | false | null | undefined)[] = [
    pageUrl && { link: 'Interactive report', url: pageUrl },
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

import type { PageResult } from '../report/page-data.js';
import { CHECK_COLUMNS, checkCells } from '../report/sections/check-table.js';
import { STATUS_WORDS, scopeOf } from '../report/wording.js';
import type { Check } from '../result/schema.js';
import { unquoted } from '../text/text.js';
import { inline, section } from './dom.js';
import { type Column, sortableTable } from './sortable.js';

const SORT_KEYS: Record<string, Column<Check>['key']> = {
  Result: ({ status }) => Object.keys(STATUS_WORDS).indexOf(status),
  Baseline: ({ baseline }) => baseline,
  Now: ({ value }) => value,
  Headroom: ({ headroom }) => headroom,
  'p-value': ({ p }) => p,
  Threshold: ({ at }) => at?.threshold ?? null,
  Spread: ({ resolution }) => resolution?.spread ?? null,
  'Smallest drop seen': ({ resolution }) => resolution?.smallest ?? null,
};

export function checksSection({ checks, isWeighted, item }: PageResult): HTMLElement[] {
  if (checks.length === 0) return [];
  const cells = new Map(checks.map((check) => [check, checkCells(check, isWeighted, item)]));
  const cellOf = (check: Check, title: string): string => cells.get(check)?.[CHECK_COLUMNS.indexOf(title)] ?? '';
  // One column names the check, so that it can stay in sight while the others scroll.
  const name: Column<Check> = {
    title: 'Rule',
    words: true,
    key: (check) => `${check.rule} ${unquoted(scopeOf(check))}`,
    cell: (check) => inline([cellOf(check, 'Rule'), cellOf(check, 'For')].filter(Boolean).join(' for ')),
  };
  const others = Object.entries(SORT_KEYS)
    .filter(([title]) => checks.some((check) => cellOf(check, title) !== ''))
    .map(
      ([title, key]): Column<Check> => ({
        title,
        key,
        words: title === 'Result',
        cell: (check) => inline(cellOf(check, title)),
      }),
    );
  const hasFailed = ({ status }: Check): boolean => status === 'fail';
  return [section('checks', 'Checks', sortableTable('checks', checks, [name, ...others], { hasFailed }))];
}

import type { Check } from '../../result/schema.js';
import { decimal, digitsToShow, plainNumber, signed } from '../../text/numbers.js';
import { formatCount, plural, quote } from '../../text/text.js';
import { fold, type Line, table } from '../blocks.js';
import { STATUS_WORDS, scopeOf, worstFirst } from '../wording.js';
import { leftOut, MOST_ROWS, type Section } from './section.js';

function headroomText({ headroom, headroomRows: spare, metric }: Check, isWeighted: boolean): string {
  if (headroom === null) return '';
  if (metric === 'rows') return `${plural(-headroom, 'row')} lost`;
  if (spare === null) return signed(headroom);
  const amount = isWeighted ? `a weight of ${formatCount(Math.abs(spare))}` : plural(Math.abs(spare), 'row');
  return `${signed(headroom)} (${amount} ${spare < 0 ? 'short' : 'to spare'})`;
}

/** A check's cells under `CHECK_COLUMNS`. */
export function checkCells(check: Check, isWeighted: boolean): string[] {
  const number = (value: number | null): string =>
    decimal(value, check.metric === 'rows' ? 0 : digitsToShow(check.headroom ?? 0));
  return [
    check.withinNoise ? 'Within noise' : STATUS_WORDS[check.status],
    `${quote(check.rule, 100)}${check.default ? ' (default)' : ''}`,
    scopeOf(check),
    check.baseline === null ? '' : number(check.baseline),
    number(check.value),
    headroomText(check, isWeighted),
    check.p === null ? '' : check.p < 0.0001 ? 'under 0.0001' : plainNumber(check.p, 2),
    typeof check.at?.threshold === 'number' ? quote(String(check.at.threshold)) : '',
    check.resolution ? decimal(check.resolution.spread) : '',
    check.resolution ? decimal(check.resolution.smallest) : '',
  ];
}

export const CHECK_COLUMNS = [
  'Result',
  'Rule',
  'For',
  'Baseline',
  'Now',
  'Headroom',
  'p-value',
  'Threshold',
  'Spread',
  'Smallest drop seen',
];

export const allChecks: Section = ({ checks, effectiveRows }, { mostRows = MOST_ROWS }) => {
  if (checks.length === 0) return [];
  const rows = worstFirst(checks)
    .slice(0, mostRows)
    .map((check) => checkCells(check, effectiveRows !== null));
  const used = (cells: string[]): Line[] =>
    cells.filter((_, column) => column < 3 || rows.some((row) => row[column] !== ''));
  return fold(`All checks (${formatCount(checks.length)})`, [
    table(3, used(CHECK_COLUMNS), rows.map(used)),
    ...leftOut(mostRows, checks.length),
  ]);
};

import { changeText, valueText } from '../../result/metric-words.js';
import { ROWS } from '../../result/nouns.js';
import type { Check } from '../../result/schema.js';
import { taskReportOf } from '../../tasks/reports.js';
import { plainNumber, signed } from '../../text/numbers.js';
import { formatCount, type Noun, plural, quote } from '../../text/text.js';
import { fold, type Line, table } from '../blocks.js';
import { STATUS_WORDS, scopeOf, worstFirst } from '../wording.js';
import { leftOut, MOST_ROWS, type Section } from './section.js';

function headroomText({ headroom, headroomRows: spare, metric }: Check, isWeighted: boolean, item: Noun): string {
  if (headroom === null) return '';
  if (metric === 'rows') return `${plural(-headroom, 'row')} lost`;
  if (spare === null) return changeText(metric, headroom);
  const amount = isWeighted ? `a weight of ${formatCount(Math.abs(spare))}` : plural(Math.abs(spare), ...item);
  return `${signed(headroom)} (${amount} ${spare < 0 ? 'short' : 'to spare'})`;
}

/** A check's cells under `CHECK_COLUMNS`. */
export function checkCells(check: Check, isWeighted: boolean, item = ROWS.item): string[] {
  const number = (value: number | null): string =>
    check.metric === 'rows' ? formatCount(value ?? 0) : valueText(check.metric, value, check.headroom ?? 0);
  return [
    check.withinNoise ? 'Within noise' : STATUS_WORDS[check.status],
    `${quote(check.rule, 100)}${check.default ? ' (default)' : ''}`,
    scopeOf(check),
    check.baseline === null ? '' : number(check.baseline),
    number(check.value),
    headroomText(check, isWeighted, item),
    check.p === null ? '' : check.p < 0.0001 ? 'under 0.0001' : plainNumber(check.p, 2),
    typeof check.at?.threshold === 'number' ? quote(String(check.at.threshold)) : '',
    check.resolution ? valueText(check.metric, check.resolution.spread) : '',
    check.resolution ? valueText(check.metric, check.resolution.smallest) : '',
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

export const allChecks: Section = (result, { mostRows = MOST_ROWS }) => {
  const { checks, effectiveRows } = result;
  if (checks.length === 0) return [];
  const rows = worstFirst(checks)
    .slice(0, mostRows)
    .map((check) => checkCells(check, effectiveRows !== null, taskReportOf(result).item));
  const used = (cells: string[]): Line[] =>
    cells.filter((_, column) => column < 3 || rows.some((row) => row[column] !== ''));
  return fold(`All checks (${formatCount(checks.length)})`, [
    table(3, used(CHECK_COLUMNS), rows.map(used)),
    ...leftOut(mostRows, checks.length),
  ]);
};

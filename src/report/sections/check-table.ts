import { changeText, valueText } from '../../result/metric-words.js';
import type { Check } from '../../result/schema.js';
import { taskOf } from '../../tasks/tasks.js';
import { plainNumber, signed } from '../../text/numbers.js';
import { formatCount, plural, quote } from '../../text/text.js';
import { type Cell, fold, sentences } from '../blocks.js';
import { type Columns, numberColumn, tableOf } from '../table.js';
import { STATUS_WORDS, scopeOf, worstFirst } from '../wording.js';
import { MOST_ROWS, type Section } from './section.js';

function ruleText(check: Check): string {
  return `${quote(check.rule, 100)}${check.default ? ' (default)' : ''}${scopeOf(check) && ` for ${scopeOf(check)}`}`;
}

function statusCell({ status, withinNoise }: Check): Cell {
  return {
    value: Object.keys(STATUS_WORDS).indexOf(status),
    shown: withinNoise ? 'Within noise' : STATUS_WORDS[status],
  };
}

export const allChecks: Section = (result, { mostRows = MOST_ROWS }) => {
  const checks = worstFirst(result.checks);
  const inUnit = (value: number, { metric, headroom }: Check): string => valueText(metric, value, headroom ?? 0);
  const pText = (p: number): string => (p < 0.0001 ? 'under 0.0001' : plainNumber(p, 2));
  const thresholdText = (threshold: number): string => quote(String(threshold));
  const headroomText = (headroom: number, { headroomRows: spare, metric }: Check): string => {
    if (spare === null) return changeText(metric, headroom);
    const size = Math.abs(spare);
    const amount =
      result.effectiveRows === null ? plural(size, ...taskOf(result).item) : `a weight of ${formatCount(size)}`;
    return `${signed(headroom)} (${amount} ${spare < 0 ? 'short' : 'to spare'})`;
  };
  const columns: Columns<Check> = [
    { title: 'Rule', kind: 'text', cell: ruleText },
    { title: 'Result', kind: 'text', cell: statusCell },
    numberColumn('Baseline', ({ baseline }) => baseline, inUnit),
    numberColumn('Now', ({ value }) => value, inUnit),
    numberColumn('Headroom', ({ headroom }) => headroom, headroomText),
    numberColumn('p-value', ({ p }) => p, pText),
    numberColumn('Threshold', ({ at }) => at?.threshold, thresholdText),
    numberColumn('Spread', ({ resolution }) => resolution?.spread, inUnit),
    numberColumn('Smallest drop seen', ({ resolution }) => resolution?.smallest, inUnit),
  ];
  const blocks = tableOf(checks, columns, {
    name: 'checks',
    most: mostRows,
    hasFailed: ({ status }) => status === 'fail',
  });
  const shown = checks.slice(0, mostRows);
  const caption = sentences('small', [
    shown.some(({ withinNoise }) => withinNoise) &&
      'Checks share `alpha`, so each needs a smaller p-value than that to fail.',
    shown.some((check) => check.form?.anywhere && check.class !== null) &&
      'Accuracy within one true class is that class’s recall.',
  ]);
  return fold(`All checks (${formatCount(checks.length)})`, blocks.toSpliced(1, 0, ...caption), 'checks');
};

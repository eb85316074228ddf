import type { Slice } from '../../data/dataset.js';
import { conditionsText } from '../../result/check-words.js';
import { betterWay, changeText, isNumberMetric, valueText } from '../../result/metric-words.js';
import type { SliceResult } from '../../result/result.js';
import type { Check, Result } from '../../result/schema.js';
import { taskOf } from '../../tasks/tasks.js';
import { decimal } from '../../text/numbers.js';
import { capitalised, formatCount, listed, plural, quote, quoteLong } from '../../text/text.js';
import { type Cell, fold, labelled, small, text } from '../blocks.js';
import { metricIn } from '../figures.js';
import { groupBy } from '../findings.js';
import { type ColumnOf, type Columns, hasMoved, metricColumn, tableOf } from '../table.js';
import { worstFirst } from '../wording.js';
import { MOST_ROWS, type Section } from './section.js';

const MOST_NAMED = 2;
const MOST_METRICS = 5;

const changeIn = ({ baseline }: SliceResult, metric: string): number | null => baseline?.change[metric] ?? null;

const signOf = (metric: string): number => (betterWay(metric) === 'lower' ? -1 : 1);

/** Worst first, but those under `min-support` last. */
function rankedSlices(slices: SliceResult[], metric = ''): SliceResult[] {
  const quality = ({ metrics }: SliceResult): number => signOf(metric) * (metrics[metric] ?? 0);
  return slices.toSorted((a, b) => Number(a.small) - Number(b.small) || quality(a) - quality(b) || b.rows - a.rows);
}

/** The slices that fell most, or with no baseline the weakest. After a search, the sentence has said where it broke. */
export const notableSlices: Section = (result) => {
  const { sliceMetrics, row } = taskOf(result);
  const [metric] = sliceMetrics;
  if (!metric || result.cause || result.searchedColumns?.length) return [];
  const ranked = rankedSlices(result.slices, metric).filter(({ small }) => !small);
  const gain = (slice: SliceResult): number => signOf(metric) * (changeIn(slice, metric) ?? 0);
  const fallen = ranked.filter((slice) => hasMoved(gain(slice)) && gain(slice) < 0).sort((a, b) => gain(a) - gain(b));
  const items = (fallen.length > 0 ? fallen : ranked).slice(0, MOST_NAMED).map((slice) => {
    const figure =
      fallen.length > 0 ? changeText(metric, changeIn(slice, metric)) : valueText(metric, slice.metrics[metric]);
    return `${conditionsText([slice])} (${figure}, ${plural(slice.rows, ...row)})`;
  });
  const name = capitalised(metricIn(result, metric));
  const [moved, is] = signOf(metric) > 0 ? ['fell most', 'is lowest'] : ['rose most', 'is highest'];
  return items.length > 0
    ? [text(labelled('Slices', `${name} ${fallen.length > 0 ? moved : is} for ${listed(items)}.`))]
    : [];
};

/** The task's own, those that rules check in each slice, and then the columns of numbers. */
function metricsOfSlices(result: Result): string[] {
  const { metrics } = result.slices[0];
  const checked = result.checks.filter((check) => check.class === null && check.form?.per).map(({ metric }) => metric);
  const wanted = [...taskOf(result).sliceMetrics, ...checked, ...Object.keys(metrics).filter(isNumberMetric)];
  return [...new Set(wanted)].filter((metric) => Object.hasOwn(metrics, metric)).slice(0, MOST_METRICS);
}

/** What a rule checked in each slice. Where it checks every class, that is the worst class. */
function ruleColumn(checks: Check[]): ColumnOf<SliceResult> {
  const [{ rule, metric, form }] = checks;
  const worstIn = new Map(checks.toReversed().map((check) => [check.slice && sliceKey(check.slice), check]));
  const cell: ColumnOf<SliceResult>['cell'] = (slice) => {
    const check = worstIn.get(sliceKey(slice));
    if (!check) return null;
    const { value, change, status, class: label } = check;
    const notes = [label !== null && `of ${quote(label, 30)}`, status === 'skip' && 'not checked'];
    return { value, change, mark: status === 'fail' ? ' ✗' : '', detail: notes.filter(Boolean).join(', ') };
  };
  return { ...metricColumn(quoteLong(rule), metric, form), cell };
}

const sliceKey = ({ column, value }: Slice): string => JSON.stringify([column, value]);

export const sliceTable: Section = (result, { mostRows = MOST_ROWS, isPage }) => {
  const { length } = result.slices;
  if (length === 0) return [];
  const { row, item, sliceMetrics } = taskOf(result);
  const checks = worstFirst(result.checks.filter(({ slice }) => slice));
  const failed = new Set(checks.flatMap(({ slice, status }) => (slice && status === 'fail' ? sliceKey(slice) : [])));
  const hasFailed = (slice: Slice): boolean => failed.has(sliceKey(slice));
  const slices = rankedSlices(result.slices, sliceMetrics[0]).sort(
    (a, b) => Number(hasFailed(b)) - Number(hasFailed(a)),
  );
  const ofRules = isPage ? groupBy(checks, ({ rule }) => rule).map(ruleColumn) : [];
  const ofMetric = (metric: string): ColumnOf<SliceResult> => ({
    ...metricColumn(capitalised(metricIn(result, metric)), metric),
    cell: (slice) => ({ value: slice.metrics[metric], change: changeIn(slice, metric) }),
  });
  const fellCell = ({ class: label, baseline, value, rows }: NonNullable<SliceResult['fell']>): Cell => ({
    value: value - baseline,
    shown: `${quote(label)}: ${decimal(baseline)} to ${decimal(value)} (${plural(rows, ...item)})`,
  });
  const columns: Columns<SliceResult> = [
    { title: 'Slice', kind: 'text', cell: (slice) => conditionsText([slice]) },
    { title: capitalised(row[1]), kind: 'count', cell: ({ rows }) => rows },
    ...ofRules,
    ...metricsOfSlices(result).map(ofMetric),
    { title: 'Recall that fell', kind: 'share', cell: ({ fell }) => fell && fellCell(fell) },
  ];
  const key = small(
    'Under a rule stands the value that it checked. For a rule on every class, that is the worst class’s.',
  );
  const blocks = tableOf(slices, columns, { name: 'slices', most: mostRows, hasFailed });
  return fold(`Slices (${formatCount(length)})`, ofRules.length > 0 ? [key, ...blocks] : blocks, 'slices');
};

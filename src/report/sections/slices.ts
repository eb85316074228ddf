import { changeText, valueText } from '../../result/metric-words.js';
import type { SliceResult } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import { taskReportOf } from '../../tasks/reports.js';
import { decimal } from '../../text/numbers.js';
import { capitalised, formatCount, listed, plural, quote } from '../../text/text.js';
import { fold, type Line, table, text } from '../blocks.js';
import { subjectIn } from '../figures.js';
import { hasMoved, sliceName } from '../wording.js';
import { leftOut, MOST_ROWS, type Section } from './section.js';

const MOST_NAMED = 2;
const MOST_METRICS = 5;

const changeIn = ({ baseline }: SliceResult, metric: string): number | null => baseline?.change[metric] ?? null;

/** Worst first, but those under `min-support` last. */
export function rankedSlices(slices: SliceResult[], metric = 'accuracy'): SliceResult[] {
  const quality = ({ metrics }: SliceResult): number => metrics[metric] ?? 0;
  return slices.toSorted((a, b) => Number(a.small) - Number(b.small) || quality(a) - quality(b) || b.rows - a.rows);
}

/** The slices that fell most, or with no baseline the weakest. After a search, the sentence has said where it broke. */
export const notableSlices: Section = (result) => {
  const {
    sliceMetrics: [metric],
    row,
  } = taskReportOf(result);
  if (!metric || result.cause || result.searchedColumns?.length) return [];
  const ranked = rankedSlices(result.slices, metric).filter(({ small }) => !small);
  const change = (slice: SliceResult): number => changeIn(slice, metric) ?? 0;
  const fallen = ranked
    .filter((slice) => hasMoved(change(slice)) && change(slice) < 0)
    .sort((a, b) => change(a) - change(b));
  const items = (fallen.length > 0 ? fallen : ranked).slice(0, MOST_NAMED).map((slice) => {
    const figure = fallen.length > 0 ? changeText(metric, change(slice)) : valueText(metric, slice.metrics[metric]);
    return `${sliceName(slice)} (${figure}, ${plural(slice.rows, ...row)})`;
  });
  const name = capitalised(subjectIn(result, { metric, class: null }));
  const sentence = ` ${name} ${fallen.length > 0 ? 'fell most' : 'is lowest'} for ${listed(items)}.`;
  return items.length > 0 ? [text([{ strong: 'Slices:' }, sentence])] : [];
};

/** The task's own, and those that rules check in each slice. */
function metricsOfSlices(result: Result): string[] {
  const own = taskReportOf(result).sliceMetrics;
  const { metrics } = result.slices[0];
  const checked = result.checks.filter((check) => check.class === null && check.form?.per).map(({ metric }) => metric);
  const wanted = [...own, ...checked, ...(own.length === 0 ? Object.keys(metrics) : [])];
  return [...new Set(wanted)].filter((metric) => Object.hasOwn(metrics, metric)).slice(0, MOST_METRICS);
}

export const sliceTable: Section = (result, { mostRows = MOST_ROWS }) => {
  const { slices } = result;
  if (slices.length === 0) return [];
  const { row, item, sliceMetrics } = taskReportOf(result);
  const metrics = metricsOfSlices(result);
  const hasFallen = slices.some(({ fell }) => fell);
  const fellCell = ({ fell }: SliceResult): string =>
    fell
      ? `${quote(fell.class)}: ${decimal(fell.baseline)} to ${decimal(fell.value)} (${plural(fell.rows, ...item)})`
      : '';
  const rows = rankedSlices(slices, sliceMetrics[0])
    .slice(0, mostRows)
    .map((slice): Line[] => [
      sliceName(slice),
      formatCount(slice.rows),
      ...metrics.map((metric): Line => {
        const change = changeIn(slice, metric);
        return [
          valueText(metric, slice.metrics[metric]),
          ...(hasMoved(change) ? [{ aside: changeText(metric, change) }] : []),
        ];
      }),
      ...(hasFallen ? [fellCell(slice)] : []),
    ]);
  const titles = metrics.map((metric) => capitalised(subjectIn(result, { metric, class: null })));
  const header = ['Slice', capitalised(row[1]), ...titles, ...(hasFallen ? ['Recall that fell'] : [])];
  return fold(`Slices (${formatCount(slices.length)})`, [table(1, header, rows), ...leftOut(mostRows, slices.length)]);
};

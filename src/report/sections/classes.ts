import type { Counts } from '../../data/margins.js';
import type { Result } from '../../result/schema.js';
import { taskOf } from '../../tasks/tasks.js';
import { decimal } from '../../text/numbers.js';
import { capitalised, formatCount, quote } from '../../text/text.js';
import { type Block, type Cell, fold, type ReportTable, small } from '../blocks.js';
import { changeIn, classIn, measureOf } from '../figures.js';
import { CORNER, countChange } from '../matrix.js';
import { type ColumnOf, type Columns, leftOut, metricColumn, table, tableOf } from '../table.js';
import { classLabels, isBinary } from '../unknown-labels.js';
import { classesWith, distinctLength, failureMark, titleOf } from '../wording.js';
import { intervalText } from './metrics.js';
import { MOST_ROWS, type ReportContext, type Section } from './section.js';

const METRICS = ['iou', 'dice', 'precision', 'recall', 'f1', 'specificity', 'mcc', 'roc_auc', 'ap', 'ap50'];
const OUTCOMES = { tp: 'Found', fn: 'Missed', fp: 'Extra', tn: 'Rightly absent' };

/** One class against the rest, with its margins. */
export function twoByTwo(label: string, counts: Counts): ReportTable {
  const { tp, fn, fp, tn } = counts;
  const margin = (name: string): string => `${titleOf(name, 'class')} ${decimal(measureOf(name, counts))}`;
  const rows = [
    [quote(label), [{ strong: `TP ${formatCount(tp)}` }], `FN ${formatCount(fn)}`, tp + fn, margin('recall')],
    ['the rest', `FP ${formatCount(fp)}`, [{ strong: `TN ${formatCount(tn)}` }], fp + tn, margin('specificity')],
    ['Total', tp + fp, fn + tn, tp + fn + fp + tn],
    ['', margin('precision'), margin('npv'), '', margin('f1')],
  ];
  return table(1, [CORNER, quote(label), 'the rest', 'Total', ''], rows, 'count');
}

/** With two classes, the matrix is the same table. */
export const againstTheRest: Section = (result, { mostRows = MOST_ROWS }) => {
  if (isBinary(result) || taskOf(result).matrix === 'shares') return [];
  const tables = [...new Set([result.positive, ...classesWith(result, 'fail')])].flatMap((label) => {
    const entry = label !== null && classIn(result, label);
    return entry && entry.tn !== null ? [twoByTwo(entry.label, { ...entry, tn: entry.tn })] : [];
  });
  const most = Math.ceil(mostRows / 5);
  return fold('Single classes against the rest', [...tables.slice(0, most), ...leftOut(most, tables.length)]);
};

type ClassEntry = Result['classes'][number];

/** A line for each class, with `counts` and `metrics` and their changes. On the page, the failed come first. */
function tableOfClasses(
  result: Result,
  classes: ClassEntry[],
  { name, counts, metrics }: { name: string; counts: Columns<ClassEntry>; metrics: string[] },
  { isPage, mostRows: most = MOST_ROWS }: ReportContext,
): Block[] {
  const failed = new Set(classesWith(result, 'fail'));
  const hasFailed = ({ label }: ClassEntry): boolean => failed.has(label);
  const labels = classes.slice(0, most).map(({ label }) => label);
  const length = distinctLength(labels, 60);
  const nameCell = (entry: ClassEntry): Cell => ({
    value: entry.label,
    shown: quote(entry.label, length),
    link: { to: 'one-class', filter: String(result.classes.indexOf(entry)) },
  });
  const ofMetric = (metric: string): ColumnOf<ClassEntry> => ({
    ...metricColumn(titleOf(metric, 'class'), metric),
    cell: ({ label, metrics: { [metric]: value }, intervals }) => {
      if (value === undefined) return undefined;
      const [change, detail] = [changeIn(result, { metric, class: label }), intervalText(intervals[metric])];
      return {
        value,
        change,
        detail: detail || undefined,
        mark: isPage ? undefined : failureMark(result, label, metric),
      };
    },
  });
  const names: ColumnOf<ClassEntry> = { title: name === 'labels' ? 'Label' : 'Class', kind: 'quoted', cell: nameCell };
  const rows = isPage ? classes.toSorted((a, b) => Number(hasFailed(b)) - Number(hasFailed(a))) : classes;
  return tableOf(rows, [names, ...counts, ...metrics.map(ofMetric)], { name, most, hasFailed });
}

/** What stands for the matrix where a row has a set of labels. */
export function labelTable(result: Result, kept: ClassEntry[], reportContext: ReportContext): Block[] {
  const ofOutcome = (outcome: keyof Counts): ColumnOf<ClassEntry> => ({
    title: OUTCOMES[outcome],
    kind: 'count',
    cell: ({ label, [outcome]: value }) => {
      const [now, before] = [result.baseline?.candidate, result.baseline].map(
        (side) => classIn(side, label)?.[outcome],
      );
      return {
        value,
        change: typeof now === 'number' && typeof before === 'number' ? countChange(result, { now, before }) : null,
      };
    },
  });
  const counts = (['tp', 'fn', 'fp', 'tn'] as const).map(ofOutcome);
  return tableOfClasses(result, kept, { name: 'labels', counts, metrics: ['recall', 'precision'] }, reportContext);
}

export const classTable: Section = (result, reportContext) => {
  const { mostRows = MOST_ROWS, isPage } = reportContext;
  const labels = new Set(classLabels(result));
  const classes = result.classes.filter(({ label }) => labels.has(label));
  if (classes.length === 0) return [];
  const isCut = classes.length > mostRows;
  if (isCut) classes.sort((a, b) => (a.metrics.f1 ?? 1) - (b.metrics.f1 ?? 1));
  const title = result.effectiveRows === null ? capitalised(taskOf(result).item[1]) : 'Weight';
  const counts: Columns<ClassEntry> = [{ title, kind: 'count', cell: ({ support }) => support }];
  const metrics = isPage ? [...METRICS, 'average_precision'] : METRICS;
  const key = small('A heading sorts the table. The small figures are 95% intervals, and ✗ marks a failed check.');
  const blocks = [
    ...(isPage ? [key] : []),
    ...tableOfClasses(result, classes, { name: 'classes', counts, metrics }, reportContext),
  ];
  return fold(`Classes (${formatCount(classes.length)}${isCut ? ', lowest F1 first' : ''})`, blocks, 'classes');
};

import type { Counts } from '../../data/margins.js';
import type { ClassResult } from '../../result/result.js';
import { taskReportOf } from '../../tasks/reports.js';
import { changeOf, decimal, signed } from '../../text/numbers.js';
import { capitalised, formatCount, quote } from '../../text/text.js';
import { fold, type Line, type Table, table } from '../blocks.js';
import { CORNER } from '../class-matrix.js';
import { measureOf } from '../measures.js';
import { classLabels } from '../unknown-labels.js';
import { distinctLength, hasMoved, titleOf, withStatus } from '../wording.js';
import { leftOut, MOST_ROWS, type Section } from './section.js';

const COLUMNS = ['precision', 'recall', 'f1', 'specificity', 'mcc', 'roc_auc', 'ap', 'ap50'];

/** One class against the rest, with its margins. */
export function twoByTwo(label: string, counts: Counts): Table {
  const { tp, fn, fp, tn } = counts;
  const margin = (name: string): string => `${titleOf(name, 'class')} ${decimal(measureOf(name, counts))}`;
  return table(
    1,
    [CORNER, quote(label), 'the rest', 'Total', ''],
    [
      [
        quote(label),
        [{ strong: `TP ${formatCount(tp)}` }],
        `FN ${formatCount(fn)}`,
        formatCount(tp + fn),
        margin('recall'),
      ],
      [
        'the rest',
        `FP ${formatCount(fp)}`,
        [{ strong: `TN ${formatCount(tn)}` }],
        formatCount(fp + tn),
        margin('specificity'),
      ],
      ['Total', formatCount(tp + fp), formatCount(fn + tn), formatCount(tp + fn + fp + tn), ''],
      ['', margin('precision'), margin('npv'), '', margin('f1')],
    ],
  );
}

export const againstTheRest: Section = (result, { mostRows = MOST_ROWS }) => {
  const failed = withStatus(result, 'fail').map((check) => check.class);
  const byLabel = new Map<string | null, ClassResult>(result.classes.map((entry) => [entry.label, entry]));
  const classes = [...new Set([result.positive, ...failed])].flatMap((label) => {
    const entry = byLabel.get(label);
    // Without true negatives there is no two-by-two.
    return entry && entry.tn !== null ? { ...entry, tn: entry.tn } : [];
  });
  const most = Math.ceil(mostRows / 5);
  const tables = classes.slice(0, most).map((entry) => twoByTwo(entry.label, entry));
  const which = failed.some((label) => label !== null)
    ? `Failed${result.positive === null ? '' : ' and positive'} classes`
    : 'The positive class';
  return fold(`${which} against the rest`, [...tables, ...leftOut(most, classes.length)]);
};

export const classTable: Section = (result, { mostRows = MOST_ROWS }) => {
  const { baseline, effectiveRows } = result;
  const labels = new Set(classLabels(result));
  const classes = result.classes.filter(({ label }) => labels.has(label));
  if (classes.length === 0) return [];
  const names = COLUMNS.filter((name) => name in classes[0].metrics);
  const [after, before] = [baseline?.candidate, baseline].map(
    (side) => new Map(side?.classes.map(({ label, metrics }) => [label, metrics])),
  );
  const cut = classes.length > mostRows;
  const shown = cut
    ? classes.toSorted((a, b) => (a.metrics.f1 ?? 1) - (b.metrics.f1 ?? 1)).slice(0, mostRows)
    : classes;
  const length = distinctLength(
    shown.map(({ label }) => label),
    60,
  );
  const rows = shown.map(({ label, support, metrics }): Line[] => [
    quote(label, length),
    formatCount(support),
    ...names.map((name) => {
      const change = changeOf(after.get(label)?.[name], before.get(label)?.[name]);
      return decimal(metrics[name]) + (hasMoved(change) ? ` (${signed(change)})` : '');
    }),
  ]);
  const header = [
    'Class',
    effectiveRows === null ? capitalised(taskReportOf(result).item[1]) : 'Weight',
    ...names.map((name) => titleOf(name, 'class')),
  ];
  const title = `Classes (${formatCount(classes.length)}${cut ? ', lowest F1 first' : ''})`;
  return fold(title, [table(1, header, rows), ...leftOut(mostRows, classes.length)]);
};

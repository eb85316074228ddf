import { measureOf } from '../report/measures.js';
import { type PageCell, type PageClass, type PageResult, TABLE_METRICS } from '../report/page-data.js';
import { CHECK_COLUMNS, checkCells } from '../report/sections/check-table.js';
import { intervalText } from '../report/sections/metrics.js';
import { distinctLength, STATUS_WORDS, scopeOf, sliceName, titleOf } from '../report/wording.js';
import type { SliceResult } from '../result/result.js';
import type { Check } from '../result/schema.js';
import { changeOf, decimal, signed } from '../text/numbers.js';
import { formatCount, quote, unquoted } from '../text/text.js';
import { button, type Child, element, inline, paragraph, section } from './dom.js';
import { changeText } from './matrix-model.js';
import { type Column, sortableTable } from './sortable.js';

function numbers<Row>(
  title: string,
  key: (row: Row) => number | null,
  format: (value: number | null) => string = decimal,
): Column<Row> {
  return { title, key, cell: (row) => [format(key(row))] };
}

const count = (value: number | null): string => formatCount(value ?? 0);

export function changeIn(name: string, { compared }: PageClass): number | null {
  return compared && changeOf(measureOf(name, compared.now), measureOf(name, compared.before));
}

export function checksSection({ checks, isWeighted }: PageResult): HTMLElement[] {
  if (checks.length === 0) return [];
  const keys: Column<Check>['key'][] = [
    ({ status }) => Object.keys(STATUS_WORDS).indexOf(status),
    ({ rule }) => rule,
    (check) => (check.slice ? unquoted(scopeOf(check)) : check.class),
    ...(['baseline', 'value', 'headroom', 'p'] as const).map((field) => (check: Check) => check[field]),
    ({ at }) => at?.threshold ?? null,
    ...(['spread', 'smallest'] as const).map(
      (field) =>
        ({ resolution }: Check) =>
          resolution?.[field] ?? null,
    ),
  ];
  const cells = new Map(checks.map((check) => [check, checkCells(check, isWeighted)]));
  const columns = CHECK_COLUMNS.map(
    (title, index): Column<Check> => ({
      title,
      words: index < 3,
      cell: (check) => inline(cells.get(check)?.[index] ?? ''),
      key: keys[index],
    }),
  );
  const used = columns.filter((_, index) => [...cells.values()].some((row) => row[index] !== ''));
  return [
    section(
      'checks',
      'Checks',
      sortableTable('checks', checks, used, ({ status }) => status === 'fail'),
    ),
  ];
}

/** The failed classes first. */
function tableOfClasses(
  name: string,
  { classes }: PageResult,
  showClass: (index: number) => void,
  columns: Column<PageClass>[],
): HTMLElement {
  const length = distinctLength(
    classes.map(({ label }) => label),
    60,
  );
  const first: Column<PageClass> = {
    title: 'Class',
    words: true,
    key: ({ label }) => label,
    cell: (entry) => [button(inline(quote(entry.label, length)), () => showClass(classes.indexOf(entry)))],
  };
  return sortableTable(
    name,
    classes.toSorted((a, b) => Number(b.failed) - Number(a.failed)),
    [first, ...columns],
    ({ failed }) => failed,
  );
}

function metricColumns({ classes }: PageResult, name: string, withChange: boolean): Column<PageClass>[] {
  const title = titleOf(name, 'class');
  const cell = ({ metrics, intervals }: PageClass): Child[] => [
    decimal(metrics[name]),
    element('small', {}, intervalText(intervals[name])),
  ];
  const changes =
    withChange && classes.some(({ compared }) => compared)
      ? [numbers(`${title} change`, (entry: PageClass) => changeIn(name, entry), signed)]
      : [];
  return [{ title, key: ({ metrics }) => metrics[name], cell }, ...changes];
}

export function classesSection(result: PageResult, showClass: (index: number) => void): HTMLElement {
  const names = new Set([...TABLE_METRICS, ...Object.keys(result.classes[0]?.metrics ?? {})]);
  const columns = [
    numbers(result.isWeighted ? 'Weight' : 'Rows', ({ tp, fn }: PageClass) => tp + fn, count),
    ...[...names].flatMap((name) => metricColumns(result, name, name === 'recall')),
  ];
  return section(
    'classes',
    'Classes',
    paragraph('A heading sorts the table. The small figures are 95% intervals, and ✗ marks a failed check.', 'small'),
    tableOfClasses('classes', result, showClass, columns),
  );
}

/** What stands for the matrix where a row has a set of labels. */
export function labelsSection(result: PageResult, showClass: (index: number) => void): HTMLElement {
  const { classes, cells, hasChanges } = result;
  const parts = [
    ['Found', 'tp'],
    ['Missed', 'fn'],
    ['Extra', 'fp'],
    ['Rightly absent', 'tn'],
  ] as const;
  const columns = [
    ...parts.map(([title, part]) => numbers(title, (entry: PageClass) => entry[part], count)),
    ...['recall', 'precision'].flatMap((name) => metricColumns(result, name, true)),
  ];
  const named = (title: string, axis: 0 | 1): Column<PageCell> => ({
    title,
    words: true,
    key: (cell) => classes[cell[axis]].label,
    cell: (cell) => inline(quote(classes[cell[axis]].label, 100)),
  });
  const swaps = cells.filter(([row, column]) => row !== column && column < classes.length);
  const swapColumns = [
    named('Missed label', 0),
    named('Extra label', 1),
    numbers(result.isWeighted ? 'Weight' : 'Rows', (cell: PageCell) => cell[2], count),
    ...(hasChanges
      ? [
          numbers(
            'Change',
            (cell: PageCell) => cell[3],
            (change) => changeText(change ?? 0),
          ),
        ]
      : []),
  ];
  return section(
    'matrix',
    'Labels',
    tableOfClasses('labels', result, showClass, columns),
    ...(swaps.length > 0
      ? [
          element('h3', {}, 'Swaps of a missed label for an extra one'),
          sortableTable('swaps', swaps, swapColumns, () => false),
        ]
      : []),
  );
}

export function slicesSection({ slices, failedSlices }: PageResult): HTMLElement[] {
  if (slices.length === 0) return [];
  const compared = slices.some(({ baseline }) => baseline);
  const measured = ['accuracy', 'macro_f1', 'mcc']
    .filter((name) => name in slices[0].metrics)
    .flatMap((name) => [
      numbers(titleOf(name, 'overall'), (slice: SliceResult) => slice.metrics[name]),
      ...(compared && name !== 'mcc'
        ? [numbers('Change', (slice: SliceResult) => slice.baseline?.change[name] ?? null, signed)]
        : []),
    ]);
  const columns: Column<SliceResult>[] = [
    { title: 'Slice by', words: true, key: ({ column }) => column, cell: ({ column }) => inline(quote(column)) },
    { title: 'Value', words: true, key: ({ value }) => value, cell: ({ value }) => inline(quote(value, 200)) },
    numbers('Rows', ({ rows }) => rows, count),
    ...measured,
  ];
  return [
    section(
      'slices',
      'Slices',
      sortableTable('slices', slices, columns, (slice) => failedSlices.includes(sliceName(slice))),
    ),
  ];
}

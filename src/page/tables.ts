import { fractionOf, measureOf } from '../report/measures.js';
import type { PageClass, PageResult } from '../report/page-data.js';
import { CHECK_COLUMNS, checkCells } from '../report/sections/checks.js';
import { intervalText } from '../report/sections/metrics.js';
import { sliceName, titleOf } from '../report/wording.js';
import type { Check, SliceResult } from '../result/result.js';
import { wilson } from '../stats/intervals.js';
import { changeOf, decimal, signed } from '../text/numbers.js';
import { quote, whole } from '../text/text.js';
import { button, element, inline, paragraph, section } from './dom.js';
import { type Column, sortableTable } from './sortable.js';

function numbers<Row>(
  title: string,
  key: (row: Row) => number | null,
  format: (value: number | null) => string = decimal,
): Column<Row> {
  return { title, key, cell: (row) => [format(key(row))] };
}

const count = (value: number | null): string => whole(value ?? 0);

export function checksSection({ checks }: PageResult): HTMLElement[] {
  if (checks.length === 0) return [];
  const sortKeys = [undefined, undefined, undefined, 'baseline', 'value', 'headroom', 'p'] as const;
  const columns = CHECK_COLUMNS.map((title, index): Column<Check> => {
    const field = sortKeys[index];
    return {
      title,
      words: !field,
      cell: (check) => inline(checkCells(check)[index]),
      key: (check) => (field ? check[field] : checkCells(check)[index]),
    };
  });
  const used = columns.filter((_, index) => checks.some((check) => checkCells(check)[index] !== ''));
  return [section('checks', 'Checks', sortableTable(checks, used))];
}

export function classesSection({ classes }: PageResult, showClass: (index: number) => void): HTMLElement {
  const withInterval = (name: string): Column<PageClass> => ({
    title: titleOf(name, 'class'),
    key: (entry) => measureOf(name, entry),
    cell: (entry) => [
      decimal(measureOf(name, entry)),
      element('small', {}, intervalText(wilson(fractionOf(name, entry)) ?? undefined)),
    ],
  });
  const recallChange = ({ compared }: PageClass): number | null =>
    compared && changeOf(measureOf('recall', compared.now), measureOf('recall', compared.before));
  const columns: Column<PageClass>[] = [
    {
      title: 'Class',
      words: true,
      key: ({ label }) => label,
      cell: (entry) => [button(inline(quote(entry.label)), () => showClass(classes.indexOf(entry)))],
    },
    numbers('Rows', ({ tp, fn }) => tp + fn, count),
    withInterval('recall'),
    ...(classes.some(({ compared }) => compared) ? [numbers('Recall change', recallChange, signed)] : []),
    withInterval('precision'),
    withInterval('specificity'),
    ...['f1', 'mcc'].map((name) => numbers(titleOf(name, 'class'), (entry: PageClass) => measureOf(name, entry))),
    ...Object.keys(classes[0].scoreMetrics).map((name) =>
      numbers(titleOf(name, 'class'), (entry: PageClass) => entry.scoreMetrics[name]),
    ),
  ];
  return section(
    'classes',
    'Classes',
    paragraph('A heading sorts the table. The small figures are 95% intervals.', 'small'),
    sortableTable(classes, columns),
  );
}

export function slicesSection({ slices }: PageResult): HTMLElement[] {
  if (slices.length === 0) return [];
  const compared = slices.some(({ baseline }) => baseline);
  const measured = ['accuracy', 'macro_f1'].flatMap((name) => [
    numbers(titleOf(name, 'overall'), (slice: SliceResult) => slice.metrics[name]),
    ...(compared ? [numbers('Change', (slice: SliceResult) => slice.baseline?.change[name] ?? null, signed)] : []),
  ]);
  const columns: Column<SliceResult>[] = [
    { title: 'Slice', words: true, key: sliceName, cell: (slice) => inline(sliceName(slice)) },
    numbers('Rows', ({ rows }) => rows, count),
    ...measured,
    numbers('MCC', (slice) => slice.metrics.mcc),
  ];
  return [section('slices', 'Slices', sortableTable(slices, columns))];
}

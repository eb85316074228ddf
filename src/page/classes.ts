import { measureOf } from '../report/measures.js';
import type { PageClass, PageResult } from '../report/page-data.js';
import { intervalText } from '../report/sections/metrics.js';
import { distinctLength } from '../report/wording.js';
import { changeOf, decimal } from '../text/numbers.js';
import { capitalised, quote } from '../text/text.js';
import { changeColumn, countColumn, valueColumn } from './columns.js';
import { button, element, inline, paragraph, section } from './dom.js';
import { type Column, sortableTable } from './sortable.js';
import type { ShowClass } from './task-page.js';

export function changeIn(name: string, { compared }: PageClass): number | null {
  return compared && changeOf(measureOf(name, compared.now), measureOf(name, compared.before));
}

/** The failed classes first. */
export function tableOfClasses(
  name: string,
  { classes }: PageResult,
  showClass: ShowClass,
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
    { hasFailed: ({ failed }) => failed },
  );
}

export function metricColumns({ classes }: PageResult, name: string, withChange: boolean): Column<PageClass>[] {
  const value: Column<PageClass> = {
    ...valueColumn(name, 'class', ({ metrics }: PageClass) => metrics[name]),
    cell: ({ metrics, intervals }) => [decimal(metrics[name]), element('small', {}, intervalText(intervals[name]))],
  };
  return withChange && classes.some(({ compared }) => compared)
    ? [value, changeColumn(name, 'class', (entry) => changeIn(name, entry))]
    : [value];
}

export function classesSection(result: PageResult, showClass: ShowClass): HTMLElement[] {
  if (result.classes.length === 0) return [];
  const columns = [
    countColumn(result.isWeighted ? 'Weight' : capitalised(result.item[1]), ({ tp, fn }: PageClass) => tp + fn),
    ...Object.keys(result.classes[0].metrics).flatMap((name) => metricColumns(result, name, name === 'recall')),
  ];
  return [
    section(
      'classes',
      'Classes',
      paragraph('A heading sorts the table. The small figures are 95% intervals, and ✗ marks a failed check.', 'small'),
      tableOfClasses('classes', result, showClass, columns),
    ),
  ];
}

import { metricColumns, tableOfClasses } from '../../page/classes.js';
import { countColumn, textColumn } from '../../page/columns.js';
import { element, section } from '../../page/dom.js';
import { changeText } from '../../page/matrix-model.js';
import { type Column, sortableTable } from '../../page/sortable.js';
import { EMPTY_LABELS, type ShowClass, type TaskPage } from '../../page/task-page.js';
import type { PageClass, PageResult } from '../../report/page-data.js';
import type { PageCell } from '../../report/page-matrix.js';
import { quoteLong } from '../../text/text.js';

const OUTCOMES = { tp: 'Found', fn: 'Missed', fp: 'Extra', tn: 'Rightly absent' } as const;

function swapTable({ classes, cells, hasChanges, isWeighted }: PageResult): HTMLElement[] {
  const swaps = cells.filter(([row, column]) => row !== column && column < classes.length);
  if (swaps.length === 0) return [];
  const change: Column<PageCell> = {
    title: 'Change',
    key: ([, , , change]) => change,
    cell: ([, , , change]) => [changeText(change)],
  };
  const columns: Column<PageCell>[] = [
    textColumn('Missed label', ([row]) => classes[row].label),
    textColumn('Extra label', ([, column]) => classes[column].label),
    countColumn(isWeighted ? 'Weight' : 'Rows', ([, , count]) => count),
    ...(hasChanges ? [change] : []),
  ];
  return [element('h3', {}, 'Swaps of a missed label for an extra one'), sortableTable('swaps', swaps, columns)];
}

/** What stands for the matrix where a row has a set of labels. */
function labelsSection(result: PageResult, showClass: ShowClass): HTMLElement {
  const columns = [
    ...Object.entries(OUTCOMES).map(([outcome, title]) =>
      countColumn(title, (entry: PageClass) => entry[outcome as keyof typeof OUTCOMES]),
    ),
    ...['recall', 'precision'].flatMap((name) => metricColumns(result, name, true)),
  ];
  return section('matrix', 'Labels', tableOfClasses('labels', result, showClass, columns), ...swapTable(result));
}

export const multiLabelPage: TaskPage = {
  empty: EMPTY_LABELS,
  sections: (result, showClass) => [labelsSection(result, showClass)],
  thresholdAdvice: (_, label, threshold) =>
    `To predict this label at this threshold, add the line ${quoteLong(`${label}=${threshold}`)} to \`decision-threshold\`.`,
};

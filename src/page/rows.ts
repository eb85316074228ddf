import { LIMITS } from '../data/limits.js';
import type { ListedRows, PageResult } from '../report/page-data.js';
import { scopeOf } from '../report/wording.js';
import { isNumberMetric } from '../result/metric-words.js';
import type { ExampleRow } from '../result/result.js';
import { shownColumnsOf, shownIn } from '../result/shown.js';
import { capitalised, formatCount, plural, quote, quoteLong } from '../text/text.js';
import { textColumn } from './columns.js';
import { button, element, folded, paragraph, section } from './dom.js';
import { brokenRowsCsv } from './rows-csv.js';
import { type Column, sortableTable } from './sortable.js';
import type { EmptyAnswers } from './task-page.js';

/** `known` are the titles of columns that would tell the reader nothing new. */
function rowColumns(
  rows: ExampleRow[],
  { runs }: PageResult,
  empty: EmptyAnswers & { baseline?: string },
  known: string[] = [],
): Column<ExampleRow>[] {
  const wrongIn: Column<ExampleRow> = {
    title: 'Wrong in',
    key: ({ wrongRuns = 0 }) => wrongRuns,
    cell: ({ wrongRuns = 0 }) => [`${formatCount(wrongRuns)} of ${plural(runs, 'run')}`],
  };
  return [
    textColumn<ExampleRow>('Id', ({ id }) => id),
    ...(rows.some(({ truth }) => truth) ? [textColumn<ExampleRow>('Truth', ({ truth }) => truth, empty.truth)] : []),

    ...(!empty.baseline || rows.some(({ baseline }) => baseline)
      ? [textColumn<ExampleRow>('Baseline', ({ baseline }) => baseline, empty.baseline ?? empty.prediction)]
      : []),
    textColumn<ExampleRow>('Now', ({ prediction }) => prediction, empty.prediction),
    ...(rows.some(({ wrongRuns }) => wrongRuns !== undefined) ? [wrongIn] : []),
    ...shownColumnsOf(rows).map((name) => textColumn<ExampleRow>(quote(name), (row) => shownIn(row, name))),
  ].filter(({ title }) => !known.includes(title));
}

function saveAsCsv(rows: ExampleRow[]): void {
  const href = URL.createObjectURL(new Blob([brokenRowsCsv(rows)], { type: 'text/csv' }));
  element('a', { href, download: 'broken-rows.csv' }).click();
}

/** Its button saves the rows that pass the filter. */
export function brokenRowTable(
  name: string,
  rows: ExampleRow[],
  result: PageResult,
  empty: EmptyAnswers,
  known: string[] = [],
): HTMLElement {
  const repeated = rows.every(({ truth, baseline }) => truth === baseline) ? ['Baseline'] : [];
  return sortableTable(name, rows, rowColumns(rows, result, empty, [...known, ...repeated]), {
    tools: (matching) => [button(['Save as CSV'], () => saveAsCsv(matching()), { class: 'outlined save' })],
  });
}

export function changedRowsSection(result: PageResult, empty: EmptyAnswers): HTMLElement[] {
  const { broken, fixed } = result;
  const [, many] = result.item;
  if (broken.listed.length + fixed.listed.length === 0) return [];
  const amount = ({ listed, total, isCut }: ListedRows): string =>
    `${formatCount(listed.length)}${isCut && total !== null ? ` of ${formatCount(total)}` : ''}`;
  const notes = [
    broken.total === null
      ? `These ${many} are wrong in a larger share of the runs than they were for the baseline.`
      : `The baseline got these ${many} right, and this model gets them wrong.`,
    broken.isCut && 'This page cannot list them all. Set `rows-file` to get every one.',
  ];
  const brokenPart = [
    paragraph(notes.filter(Boolean).join(' '), 'small'),
    brokenRowTable(`broken ${many}`, broken.listed, result, empty),
  ];
  const fixedPart = folded(
    `${fixed.isCut ? `Some ${many}` : capitalised(many)} that were fixed (${amount(fixed)})`,
    sortableTable(`fixed ${many}`, fixed.listed, rowColumns(fixed.listed, result, empty)),
  );
  return [
    section(
      'broken',
      `${capitalised(many)} that broke (${amount(broken)})`,
      ...(broken.listed.length > 0 ? brokenPart : []),
      ...(fixed.listed.length > 0 ? [fixedPart] : []),
    ),
  ];
}

/** The rows that count against a failed check, such as golden rows. */
export function wrongRowsSection(result: PageResult, empty: EmptyAnswers): HTMLElement[] {
  const listing = result.checks.filter(({ wrongRows }) => wrongRows?.length);
  const folds = listing.map((check, place) => {
    const { rule, metric, wrongRows = [] } = check;
    const title = `${quoteLong(rule)}${scopeOf(check) && ` for ${scopeOf(check)}`}`;
    const notes = [
      isNumberMetric(metric) && 'The worst come first.',
      wrongRows.length >= LIMITS.exampleRows &&
        `This table stops at ${plural(wrongRows.length, 'row')}. Set \`rows-file\` to get them all.`,
    ];
    // Here a row may be one that the baseline lacks, which cannot be told from one that it left empty.
    const columns = rowColumns(wrongRows, result, { ...empty, baseline: '–' });
    const fold = folded(
      title,
      paragraph(notes.filter(Boolean).join(' '), 'small'),
      sortableTable(`rows of rule ${place + 1}`, wrongRows, columns),
    );
    fold.open = place === 0;
    return fold;
  });
  return folds.length > 0 ? [section('against', 'The rows behind the failed rules', ...folds)] : [];
}

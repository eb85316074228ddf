import { isNumberMetric } from '../../result/metric-words.js';
import type { ExampleRow } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import { shownColumnsOf, shownIn } from '../../result/shown.js';
import { taskReportOf } from '../../tasks/reports.js';
import { parseDecimal, significant } from '../../text/numbers.js';
import { capitalised, formatCount, listed, plural, quote } from '../../text/text.js';
import { fold, type Table, table, text } from '../blocks.js';
import { subjectIn } from '../figures.js';
import { findingsOf, groupBy } from '../findings.js';
import type { Section } from './section.js';

const MOST_LISTED = 2;
const MOST_IDS = 5;
const OPEN_ROWS = 3;
/** Longer than what `show-columns` keeps, even where each character takes two units. */
const SHOWN_LENGTH = 400;

type Column = [title: string, cell: (row: ListedRow) => string];
type ListedRow = ExampleRow & { change?: string };

function rowTable(rows: ListedRow[], result: Result, isOfNumber = false): Table {
  const { runs, baseline } = result;
  const { noPrediction, noTruth = '(empty)' } = taskReportOf(result);
  const answer = (label: string | null, other: string | null): string => {
    if (label === null) return noPrediction;
    const [number, beside] = [label, other ?? label].map(parseDecimal);
    return isOfNumber && number !== null ? significant(number, number - (beside ?? number)) : quote(label);
  };
  const shown = shownColumnsOf(rows);
  const columns: (Column | false | null)[] = [
    rows.some(({ change }) => change) && ['Change', ({ change }) => change ?? ''],
    ['Id', ({ id }) => quote(id)],
    rows.some(({ truth }) => truth) && ['Truth', ({ truth }) => (truth === '' ? noTruth : quote(truth))],
    // Of rows that broke, the baseline's answer is the truth.
    baseline && rows.some((row) => row.change ?? (row.baseline !== null && row.baseline !== row.truth))
      ? ['Baseline', (row) => answer(row.baseline, row.prediction)]
      : null,
    ['Now', (row) => answer(row.prediction, row.baseline)],
    rows.some(({ wrongRuns }) => wrongRuns !== undefined) && [
      'Wrong in',
      ({ wrongRuns = 0 }) => `${formatCount(wrongRuns)} of ${plural(runs, 'run')}`,
    ],
    ...shown.map((name): Column => [quote(name), (row) => quote(shownIn(row, name), SHOWN_LENGTH)]),
  ];
  const used = columns.flatMap((column) => (column ? [column] : []));
  return table(
    used.length,
    used.map(([title]) => title),
    rows.map((row) => used.map(([, cell]) => cell(row))),
  );
}

export const changedRows: Section = (result) => {
  const { baseline } = result;
  if (!baseline) return [];
  const rows = [
    ...baseline.brokenRows.map((row) => ({ ...row, change: 'Broke' })),
    ...baseline.fixedRows.map((row) => ({ ...row, change: 'Fixed' })),
  ];
  if (rows.length === 0) return [];
  const noun = taskReportOf(result).item[1];
  const all = (baseline.broken ?? 0) + (baseline.fixed ?? 0);
  const title =
    result.runs + baseline.runs > 2
      ? `${capitalised(noun)} that changed in most runs`
      : `Changed ${noun} (${rows.length < all ? `a sample of ${rows.length} from ` : ''}${formatCount(all)})`;
  return fold(title, [rowTable(rows, result)]);
};

interface Listing {
  title: string;
  rows: ExampleRow[];
  isOfNumber: boolean;
  /** A search found these rows, and no rule names them. */
  isFound: boolean;
}

/** The rows that failed checks name, the worst check's first. Checks that name the same rows share a listing. */
function listings(result: Result): Listing[] {
  const checks = [
    ...findingsOf(result).flatMap((finding) => finding.checks),
    ...result.checks.filter(({ form }) => !form),
  ];
  const listing = checks.filter((check) => check.wrongRows?.length);
  return groupBy(listing, (check) => JSON.stringify(check.wrongRows)).map(([check]) => {
    const isOfNumber = isNumberMetric(check.metric);
    const lead = isOfNumber
      ? check.comparison
        ? 'Rows that worsened most'
        : 'Worst rows'
      : check.comparison
        ? 'Rows that broke'
        : 'Wrong rows';
    return {
      title: `${lead} for ${subjectIn(result, check)}:`,
      rows: check.wrongRows ?? [],
      isOfNumber,
      isFound: Boolean(check.form?.anywhere),
    };
  });
}

/** Ids alone, since a log gets these too. A comment has a table for a number's. */
export const wrongIds: Section = (result, { isTerminal }) =>
  listings(result)
    .filter(({ isOfNumber, isFound }) => !isFound && (isTerminal || !isOfNumber))
    .slice(0, MOST_LISTED)
    .map(({ title, rows }) => {
      const ids = rows.slice(0, MOST_IDS).map(({ id }) => quote(id));
      return text(`${title} ${listed(rows.length > MOST_IDS ? [...ids, 'more'] : ids)}.`);
    });

/** A few rows above the first fold, where they hold more than an id: a number, or the columns of `show-columns`. */
export const sampleRows: Section = (result) => {
  const all = listings(result);
  const noun = taskReportOf(result).item[1];
  const ofLabels = [
    { title: `Some ${noun} that broke:`, rows: result.baseline?.brokenRows ?? [], isOfNumber: false },
    ...all.filter(({ isOfNumber }) => !isOfNumber).map((listing) => ({ ...listing, title: `Some wrong ${noun}:` })),
  ];
  const ofNumbers = all.filter(({ isOfNumber }) => isOfNumber);
  const samples = [
    ofLabels.find(({ rows }) => shownColumnsOf(rows).length > 0),
    ofNumbers.find(({ rows }) => rows[0].baseline !== null) ?? ofNumbers[0],
  ];
  return samples.flatMap((sample) =>
    sample ? [text(sample.title), rowTable(sample.rows.slice(0, OPEN_ROWS), result, sample.isOfNumber)] : [],
  );
};

export const wrongRows: Section = (result) =>
  fold(
    'The rows behind the failed rules',
    listings(result).flatMap(({ title, rows, isOfNumber }) => [text(title), rowTable(rows, result, isOfNumber)]),
  );

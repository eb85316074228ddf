import { LIMITS } from '../../data/limits.js';
import { describeMetric, isNumberMetric, numberText, signedText } from '../../result/metric-words.js';
import { type ExampleRow, LISTED_NUMBERS } from '../../result/result.js';
import type { Check, Result } from '../../result/schema.js';
import type { Column } from '../../result/table-schema.js';
import { taskOf } from '../../tasks/tasks.js';
import { changeOf, parseDecimal } from '../../text/numbers.js';
import { capitalised, formatCount, listed, plural, quote } from '../../text/text.js';
import { type Block, fold, sentences, text } from '../blocks.js';
import { hasRuns, isPlain, isRightOrWrong, subjectIn } from '../figures.js';
import { findingsOf, groupBy } from '../findings.js';
import { type ColumnOf, type Columns, numberColumn, tableOf } from '../table.js';
import { MOST_ROWS, type ReportContext, type Section } from './section.js';

// Lists of rows. The comment has a sample of each, and the page the whole list, with the text that it may quote.

const MOST_LISTED = 2;
const MOST_IDS = 5;
/** Above the first fold. Rows whose flag turned false are tests that broke, and a reviewer wants each by name. */
const OPEN_ROWS = { answers: 3, numbers: 3, none: 10 };

interface RowList {
  title: string;
  rows: ExampleRow[];
  /** What stands beside a row's id. For `numbers`, its `baseline` and `prediction` are the two values of one number. */
  values: 'answers' | 'numbers' | 'none';
  /** How many there are, where `rows` may not hold them all. Null where that is not known. */
  total?: number | null;
  /** The page folds it. */
  isClosed?: boolean;
  /** The comment has fewer of its rows. */
  isMinor?: boolean;
}

function shownColumnsOf(rows: ExampleRow[]): string[] {
  return [...new Set(rows.flatMap(({ shown }) => Object.keys(shown)))];
}

/** Two models' numbers in each row, with the digits that tell them apart, and the change. */
function pairColumns(
  titles: string[],
  kind: Column['kind'],
  pairOf: (row: ExampleRow) => (number | null)[],
): Columns<ExampleRow> {
  const change = (row: ExampleRow): number | null => changeOf(pairOf(row)[1], pairOf(row)[0]);
  const write = (value: number, row: ExampleRow): string => numberText(value, kind, change(row) ?? 0);
  return [
    ...titles.map((title, model) => numberColumn(title, (row: ExampleRow) => pairOf(row)[model], write)),
    numberColumn('Change', change, (value) => signedText(value, kind)),
  ];
}

function answerColumns(rows: ExampleRow[], result: Result): Columns<ExampleRow> {
  const { noPrediction: empty, noTruth, loss = 'loss', score } = taskOf(result);
  const hasAnswers = rows.some(({ truth, baseline, prediction }) => truth || baseline || prediction);
  // False items have none.
  const hasTruth = noTruth ? rows.some(({ truth }) => truth) : hasAnswers;
  // Of rows that broke, the baseline's answer is the truth.
  const hasBaseline = result.baseline && rows.some((row) => (row.baseline ?? row.truth) !== row.truth);
  const lossesOf = (row: ExampleRow): (number | null)[] => [row.baselineLoss ?? null, row.loss ?? null];
  const scoresOf = (row: ExampleRow): (number | null)[] => lossesOf(row).map((each) => changeOf(1, each));
  const figure = `${hasRuns(result) ? 'mean ' : ''}${score ?? loss}`;
  const titles = [`Baseline’s ${figure}`, figure === score ? score : capitalised(figure)];
  return [
    hasTruth && { title: 'Truth', kind: 'quoted', empty: noTruth, cell: ({ truth }) => truth },
    hasAnswers && hasBaseline && { title: 'Baseline', kind: 'quoted', empty, cell: ({ baseline }) => baseline },
    hasAnswers && { title: 'Now', kind: 'quoted', empty, cell: ({ prediction }) => prediction },
    ...pairColumns(titles, score ? 'share' : 'value', score ? scoresOf : lossesOf),
  ];
}

function rowTable(rows: ExampleRow[], result: Result, values: RowList['values'], name?: string): Block[] {
  const numbersOf = (row: ExampleRow): (number | null)[] =>
    [row.baseline, row.prediction].map((cell) => parseDecimal(cell ?? ''));
  const ofRuns = (count: number): string => `${formatCount(count)} of ${plural(result.runs, 'run')}`;
  const shownColumn = (column: string): ColumnOf<ExampleRow> => ({
    title: quote(column),
    kind: 'quoted',
    cell: ({ shown }) => (Object.hasOwn(shown, column) ? shown[column] : ''),
  });
  const columns: Columns<ExampleRow> = [
    { title: 'Id', kind: 'quoted', cell: ({ id, link }) => (link ? { value: id, link } : id) },
    { title: 'Error', kind: 'text', cell: ({ kind }) => kind },
    ...(values === 'numbers' ? pairColumns(['Baseline', 'Now'], 'value', numbersOf) : []),
    ...(values === 'answers' ? answerColumns(rows, result) : []),
    numberColumn('Wrong in', ({ wrongRuns }) => wrongRuns, ofRuns),
    ...shownColumnsOf(rows).map(shownColumn),
  ];
  return tableOf(rows, columns, { name });
}

/** On the page, links lead to its `id`, which also names the saved file. */
function listFold(list: RowList, id: string, result: Result, { isPage, mostRows = MOST_ROWS }: ReportContext): Block[] {
  const { title, values, isClosed, isMinor } = list;
  const rows = isPage
    ? list.rows.map((row) => ({ ...row, shown: { ...row.quotes, ...row.shown } }))
    : list.rows.slice(0, Math.min(isMinor ? Math.ceil(mostRows / 4) : mostRows, LIMITS.exampleRows));
  if (rows.length === 0) return [];
  // The fixed rows end at the shorter limit, as does every list in a fork's result.
  const mayBeCut = list.rows.length >= LIMITS.listedRows || list.rows.length === LIMITS.exampleRows;
  const { total = mayBeCut ? null : list.rows.length } = list;
  const shown = formatCount(rows.length);
  const size =
    total === null ? `the first ${shown}` : total > rows.length ? `${shown} of ${formatCount(total)}` : shown;
  const remedy = sentences('small', [isPage && size !== shown && 'Set `rows-file` to get them all.']);
  return fold(`${title} (${size})`, [...rowTable(rows, result, values, `${id} rows`), ...remedy], id, isClosed);
}

export function brokenRowsOf({ baseline }: Result): ExampleRow[] {
  return baseline?.listedBrokenRows ?? baseline?.brokenRows ?? [];
}

/** What a list of rows holds, and what is said of them. */
function listedNoun(result: Result): Record<'many' | 'broke' | 'fixed' | 'wrong', string> {
  const { row, item } = taskOf(result);
  return isRightOrWrong(result)
    ? { many: item[1], broke: 'broke', fixed: 'were fixed', wrong: 'Wrong' }
    : { many: row[1], broke: 'got worse', fixed: 'got better', wrong: 'Worst' };
}

/** The rows that changed, and those that are wrong. With a baseline, only the page has the last. */
export const changedRows: Section = (result, reportContext) => {
  const { baseline, newFalse, worstRows } = result;
  const { many, wrong, broke, fixed } = listedNoun(result);
  const overRuns = isRightOrWrong(result) ? ' in most runs' : ' on average';
  const [inMost, inFirst] = hasRuns(result) ? [overRuns, ' in the first run'] : ['', ''];
  const changed = (verb: string): string => `${capitalised(many)} that ${verb}${inMost}`;
  const totals = hasRuns(result) ? undefined : baseline;
  const list = (id: string, title: string, rows: ExampleRow[] = [], more: Partial<RowList> = {}): Block[] =>
    listFold({ title, rows, values: 'answers', ...more }, id, result, reportContext);
  const broken = list('broken', changed(broke), brokenRowsOf(result), { total: totals?.broken });
  const hasWorst = reportContext.isPage || !baseline?.paired;
  return [
    ...broken,
    ...list('new-false', `New false ${many}${inFirst}`, newFalse?.rows, { total: newFalse?.total, isMinor: true }),
    ...list('fixed', changed(fixed), baseline?.fixedRows, { total: totals?.fixed, isMinor: true, isClosed: true }),
    ...list('worst', `${wrong} ${many}`, hasWorst ? worstRows : [], { isClosed: broken.length > 0 }),
  ];
};

export const numberRows: Section = (result, reportContext) =>
  (result.distributions ?? []).flatMap(({ column, worstRows = [], worsenedRows = [] }, index) => {
    const list = (title: string, id: string, rows: ExampleRow[], isClosed = false): Block[] => {
      const total = rows.length < LISTED_NUMBERS ? rows.length : null;
      const ofColumn: RowList = { title: `${title} for ${quote(column)}`, rows, values: 'numbers', isClosed, total };
      return listFold(ofColumn, `${id}-${index + 1}`, result, reportContext);
    };
    return [
      ...list('Rows that worsened most', 'worsened', worsenedRows),
      ...list('Worst rows', 'worst', worstRows, worsenedRows.length > 0),
    ];
  });

/** The rows that checks name, the worst check's first. Checks that name the same rows share a list. */
function listsOfChecks(result: Result): (RowList & { check: Check })[] {
  const checks = [
    ...findingsOf(result).flatMap((finding) => finding.checks),
    ...result.checks.filter(({ form }) => !form),
  ];
  const naming = checks.filter((check) => check.wrongRows?.length);
  const [, many] = taskOf(result).row;
  return groupBy(naming, (check) => JSON.stringify(check.wrongRows)).map(([check]) => {
    const { metric, counts, comparison, broken, wrongRows: rows = [] } = check;
    const values = !isNumberMetric(metric) ? 'answers' : counts ? 'none' : 'numbers';
    const [changed, bad] =
      values === 'numbers' || rows[0].loss !== undefined ? ['worsened most', 'Worst'] : ['broke', 'Wrong'];
    const title = `${comparison ? `${capitalised(many)} that ${changed}` : `${bad} ${many}`} for ${subjectIn(result, check)}`;
    const total = comparison && !hasRuns(result) ? broken : rows.length < LIMITS.exampleRows ? rows.length : null;
    return { title, rows, values, check, total };
  });
}

/** On the page, a column of numbers has longer lists of its own. The comment may have shown a whole list above. */
export const wrongRows: Section = (result, reportContext) => {
  const { isPage } = reportContext;
  const whole = samplesOf(result).filter(({ rows, values }) => rows.length <= OPEN_ROWS[values]);
  const isListed = ({ check, rows }: RowList & { check: Check }): boolean => {
    if (!isPage) return whole.some((sample) => sample.rows === rows);
    const lists = result.distributions?.find(({ column }) => column === describeMetric(check.metric)?.column);
    return isPlain(check) && (check.comparison ? lists?.worsenedRows : lists?.worstRows)?.[0]?.id === rows[0].id;
  };
  return listsOfChecks(result)
    .filter((list) => !isListed(list))
    .slice(0, isPage ? MOST_ROWS : MOST_LISTED)
    .flatMap((list, index) => {
      const isClosed = index >= MOST_LISTED || list.check.form?.anywhere;
      return listFold({ ...list, isClosed }, `against-${index + 1}`, result, reportContext);
    });
};

/** Whether it says more than an id: a number, a loss, or the columns of `show-columns`. */
function isOpen({ values, rows }: RowList): boolean {
  return values === 'numbers' || rows[0]?.loss !== undefined || shownColumnsOf(rows).length > 0;
}

/** Ids alone, since a log gets these too. */
export const wrongIds: Section = (result, { isTerminal }) =>
  listsOfChecks(result)
    .filter((list) => !list.check.form?.anywhere && (isTerminal || list.values === 'answers' || !isOpen(list)))
    .slice(0, MOST_LISTED)
    .map(({ title, rows }) => {
      const ids = rows.slice(0, MOST_IDS).map(({ id, shown }) => quote(shown.description || id));
      return text(`${title}: ${listed(rows.length > MOST_IDS ? [...ids, 'more'] : ids)}.`);
    });

/** For above the first fold: the first list of each kind. */
function samplesOf(result: Result): RowList[] {
  const { many, broke } = listedNoun(result);
  const broken: RowList = {
    title: isRightOrWrong(result) ? `Some ${many} that ${broke}` : `${capitalised(many)} that worsened most`,
    rows: result.baseline?.brokenRows ?? [],
    values: 'answers',
  };
  const lists = [broken, ...listsOfChecks(result)].filter(isOpen);
  return groupBy(lists, ({ values }) => values).map(([first]) => first);
}

export const sampleRows: Section = (result) =>
  samplesOf(result).flatMap(({ title, rows, values }) => [
    text(`${title}:`),
    ...rowTable(rows.slice(0, OPEN_ROWS[values]), result, values),
  ]);

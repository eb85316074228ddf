import type { ExampleRow } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import { formatCount, plural, quote } from '../../text/text.js';
import { fold, type Table, table, text } from '../blocks.js';
import { labelText, scopeOf } from '../wording.js';
import type { Section } from './section.js';

const MOST_LISTED = 3;
const MOST_IDS = 10;
/** Longer than what `show-columns` keeps, even where each character takes two units. */
const SHOWN_LENGTH = 400;

function rowTable(rows: (ExampleRow & { change?: string })[], { runs, baseline }: Result): Table {
  const shown = [...new Set(rows.flatMap((row) => Object.keys(row.shown)))];
  const columns: ([title: string, cell: (row: (typeof rows)[number]) => string] | false | null)[] = [
    rows.some(({ change }) => change) && ['Change', ({ change }) => change ?? ''],
    ['Id', ({ id }) => quote(id)],
    ['Truth', ({ truth }) => quote(truth)],
    baseline && rows.some((row) => row.change ?? row.baseline) ? ['Baseline', (row) => labelText(row.baseline)] : null,
    ['Now', ({ prediction }) => labelText(prediction)],
    runs > 1 && ['Wrong in', ({ wrongRuns = 0 }) => `${formatCount(wrongRuns)} of ${plural(runs, 'run')}`],
    ...shown.map((name): (typeof columns)[number] => [
      quote(name),
      (row) => quote(Object.hasOwn(row.shown, name) ? row.shown[name] : '', SHOWN_LENGTH),
    ]),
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
  const all = (baseline.broken ?? 0) + (baseline.fixed ?? 0);
  const title =
    result.runs + baseline.runs > 2
      ? 'Rows that changed in most runs'
      : `Changed rows (${rows.length < all ? `a sample of ${rows.length} from ` : ''}${formatCount(all)})`;
  return fold(title, [rowTable(rows, result)]);
};

function listings({ checks }: Result): { name: string; rows: ExampleRow[] }[] {
  return checks.flatMap((check) =>
    check.wrongRows?.length
      ? [{ name: `${quote(check.rule, 100)}${scopeOf(check) && ` for ${scopeOf(check)}`}`, rows: check.wrongRows }]
      : [],
  );
}

/** Ids alone, since a log gets these too. */
export const wrongIds: Section = (result) =>
  listings(result)
    .slice(0, MOST_LISTED)
    .map(({ name, rows }) =>
      text([
        { strong: 'Rows against' },
        ` ${name}: ${rows
          .slice(0, MOST_IDS)
          .map(({ id }) => quote(id))
          .join(', ')}${rows.length > MOST_IDS ? ' and more' : ''}.`,
      ]),
    );

export const wrongRows: Section = (result) =>
  fold(
    'The rows against the rules',
    listings(result).flatMap(({ name, rows }) => [text(`${name}:`), rowTable(rows, result)]),
  );

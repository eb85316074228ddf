import { everyRow } from '../../data/rows.js';
import { ABSENT } from '../../data/tally.js';
import { InputError } from '../../text/errors.js';
import { capitalised, listed, plural, quote, quoteLong } from '../../text/text.js';
import { matchIds, numberIds, repeatsOf, sameSequence } from '../cells/id-index.js';
import { type Ids, idAt, onlyCountRows } from '../cells/ids.js';
import { placeOfRow, type Table } from '../tables/table.js';
import { copiesAdvice, copiesAmong } from './copies.js';
import { type Join, joinByHiddenIds } from './hidden-ids.js';

const EXAMPLES = 3;
const OTHER_COLUMN =
  'If that column is not the id, name the right one in `id-column`, or set `id-column: none` to pair the rows by position.';

/** The table's ids, if they identify its rows. Repeats are an error in a column that is named as an id. */
export function uniqueIds(table: Table): Ids | null {
  const { ids } = table;
  if (!ids || ids.kind === 'shared') return null;
  if (repeatsOf(ids).count > 0 && ids.kind === 'id') throw repeatedIds(table, ids);
  return repeatsOf(ids).count > 0 ? null : ids;
}

function repeatedIds(table: Table, ids: Ids): InputError {
  const examples = repeatsOf(ids).examples.map(
    ([row, earlier]) => `${quote(idAt(ids, row))} (${placeOfRow(table, row)}, first at ${placeOfRow(table, earlier)})`,
  );
  const { count } = repeatsOf(ids);
  const [copies] = copiesAmong(table.possibleSubsets ?? [], numberIds(ids), table.rows - count);
  const asRuns = `If these are runs of one model, ${table.parts.length > 1 ? 'give the files as `runs` or `baseline-runs`' : 'set `run-column`'}.`;
  const remedy = copies
    ? capitalised(copiesAdvice(copies, ids.column))
    : `Keep one row for each id${count * 2 >= table.rows ? `, or choose the rows with \`keep-rows\`. ${asRuns}` : '.'}`;
  return new InputError(
    `${quoteLong(table.shown)}: ${plural(count, 'row has', 'rows have')} a duplicate id in column ${quote(ids.column)}: ` +
      `${listed(examples, count)}. ${remedy} ${OTHER_COLUMN}`,
  );
}

/** Pairs every row of `lead` with one of `other`. `nouns` say what each holds, such as `truth` and `prediction`. */
export async function joinRows(lead: Table, other: Table, nouns: string[]): Promise<Join> {
  if (lead === other) return { order: null, by: 'id', notices: [] };
  const join = joinByIds(lead, other, nouns);
  const onlyCount = [lead, other].every(({ ids }) => ids && ids.kind !== 'id' && onlyCountRows(ids));
  return ((join.by === 'position' || onlyCount) && (await joinByHiddenIds(lead, other))) || join;
}

function joinByIds(lead: Table, other: Table, nouns: string[]): Join {
  const [a, b] = [lead.ids, other.ids];
  // Matching first often shows that the lead has no repeats, which saves indexing it.
  const match = a && b && !sameSequence(a, b) ? matchIds(a, b) : null;
  uniqueIds(lead);
  uniqueIds(other);
  if (!a || !b) return byPosition(lead, other);
  if (!match) return { order: null, by: repeatsOf(a).count > 0 ? 'position' : 'id', notices: [] };

  const order = repeatsOf(a).count + repeatsOf(b).count === 0 ? match : null;
  const complete = order !== null && lead.rows === other.rows && !order.includes(ABSENT);
  const counter = [a, b].find((ids) => ids.kind === 'index' && onlyCountRows(ids));
  if (counter && !complete && lead.rows === other.rows) return byPosition(lead, other, counter);
  if (!order) throw repeatsOf(a).count > 0 ? repeatedIds(lead, a) : repeatedIds(other, b);
  if (!complete) throw unmatchedIds([lead, other], [a, b], nouns);
  if (counter?.column === '') {
    throw new InputError(
      `${quoteLong(lead.shown)} and ${quoteLong(other.shown)} have the same index values in different orders, but in one file the index may only be ` +
        'a row number. So the rows could be paired by the index or by position. Set `id-column: 1` to pair by the index, or `id-column: none` to pair by position.',
    );
  }
  return { order, by: 'id', notices: [] };
}

function byPosition(lead: Table, other: Table, counter?: Ids): Join {
  const tables = [lead, other];
  if (lead.rows !== other.rows) {
    const sizes = tables.map(({ shown, rows }) => `${quoteLong(shown)} has ${plural(rows, 'row')}`).join(', but ');
    const parts = tables.flatMap((table) => table.parts);
    const hasBlanks = parts.some(({ notes }) => notes?.blanksBefore.length);
    const mayBeHeader =
      Math.abs(lead.rows - other.rows) === 1 && parts.some(({ header }) => !/certain|unnamed/.test(header));
    throw new InputError(
      `${sizes}. They do not both have ids, so they are paired by position. Give them the same rows, or give both an id column.` +
        (hasBlanks ? ' Blank lines are skipped; write `""` for an empty prediction.' : '') +
        (mayBeHeader ? ' Check whether a first line is a header.' : ''),
    );
  }
  const message = `The index in column ${quote(counter?.column ?? '')} only counts rows and does not match the other file's ids, so rows are paired by position.`;
  return { order: null, by: 'position', notices: counter ? [{ code: 'paired-by-position', message }] : [] };
}

function unmatchedIds(tables: Table[], ids: Ids[], nouns: string[]): InputError {
  const sentences = [0, 1].flatMap((side) => {
    const match = matchIds(ids[side], ids[1 - side]);
    const rows = everyRow(match.length).filter((row) => match[row] === ABSENT);
    const example = (row: number): string => `${quote(idAt(ids[side], row))} (${placeOfRow(tables[side], row)})`;
    const [count, examples] = [rows.length, Array.from(rows.subarray(0, EXAMPLES), example)];
    const subject = `${plural(count, 'id')} in ${quoteLong(tables[side].shown)} ${count === 1 ? 'has' : 'have'}`;
    return count === 0 ? [] : [`${subject} no ${nouns[1 - side]}: ${listed(examples, count)}.`];
  });
  const remedy =
    sentences.length > 1
      ? `Ids are text, so \`007\` is not \`7\`: write them alike in both. ${OTHER_COLUMN}`
      : `Give ${tables.map(({ shown }) => quoteLong(shown)).join(' and ')} the same rows.`;
  return new InputError([...sentences, remedy].join(' '));
}

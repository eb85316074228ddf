import { ABSENT, everyRow, sameNumbers } from '../../data/rows.js';
import { isFreeText } from '../../formats/column-names.js';
import { isFraction } from '../../text/numbers.js';
import { capitalised, InputError, listed, type Notice, plural, quote, quoteLong } from '../../text/text.js';
import { matchIds, numberIds, repeatsOf, sameSequence } from '../cells/id-index.js';
import { type Ids, idAt, onlyCountRows } from '../cells/ids.js';
import { copiesAdvice, copiesAmong } from '../suspicions/pooled-rows.js';
import { placeOfRow, scanIds, type Table } from '../tables/table.js';

export interface Join {
  /** For each row of the leading table, the other's row. Null when they are in the same order. */
  order: Int32Array | null;
  by: 'id' | 'position';
  notices: Notice[];
}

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

// Two files that would pair by position may still hold ids, under any name.

const SAMPLE_ROWS = 200;
const MOST_COLUMNS = 8;

/** The columns without a role whose first values are all different, and no fractions. */
async function likelyColumns(table: Table): Promise<string[]> {
  const { spare } = table.choice;
  const differs = (ids: Ids): boolean =>
    repeatsOf(ids).count === 0 && everyId(ids, (id) => id !== '' && !isFraction(id));
  const sample = await scanIds(table, table.fileRows ? [] : spare, SAMPLE_ROWS);
  const likely = sample.filter(differs).map(({ column }) => column);
  return likely.sort((a, b) => Number(isFreeText(a)) - Number(isFreeText(b))).slice(0, MOST_COLUMNS);
}

async function uniqueColumns(table: Table, names: string[]): Promise<Ids[]> {
  return [table.ids ?? [], await scanIds(table, names)].flat().filter((ids) => repeatsOf(ids).count === 0);
}

const everyId = (ids: Ids, test: (id: string) => boolean): boolean =>
  ids.hashes.every((_, row) => test(idAt(ids, row)));

/** Such numbers may be ranks or line numbers. */
const areSmallNumbers = (ids: Ids): boolean =>
  everyId(ids, (id) => /^\d+$/.test(id) && Number(id) <= Math.max(10, 2 * ids.hashes.length));

/** Pairs two tables by a column each, if those hold the same unique values in another order. */
export async function joinByHiddenIds(lead: Table, other: Table): Promise<Join | null> {
  const mayHold = ({ ids, choice }: Table): boolean => ids !== undefined || choice.spare.length > 0;
  if (lead.rows !== other.rows || lead.request.given.ids.length > 0 || !mayHold(lead) || !mayHold(other)) return null;
  const names = [await likelyColumns(lead), await likelyColumns(other)];
  if ([lead, other].some((table, side) => names[side].length === 0 && !table.ids)) return null;
  const [ours, theirs] = [await uniqueColumns(lead, names[0]), await uniqueColumns(other, names[1])];
  const pairs = ours
    .flatMap((a) => theirs.map((b) => ({ a, b, order: sameSequence(a, b) ? null : matchIds(a, b) })))
    .filter(({ order }) => !order?.includes(ABSENT))
    .map((pair) => ({ ...pair, isSure: !areSmallNumbers(pair.a) }));
  const sure = pairs.filter(({ isSure }) => isSure);
  const moved = (sure.length > 0 ? sure : pairs).find(({ order }) => order);
  if (!moved) return null;
  const columns = `${quote(moved.a.column)} in ${quoteLong(lead.shown)} and ${quote(moved.b.column)} in ${quoteLong(other.shown)}`;
  if (!moved.isSure) {
    const message = `Rows are paired by position, but ${columns} hold the same numbers in another order. If they are ids, give both columns one name and set \`id-column\` to it.`;
    return { order: null, by: 'position', notices: [{ code: 'maybe-ids', message }] };
  }
  const conflicting = sure.find(({ order }) => !order || !sameNumbers(order, moved.order ?? []));
  if (conflicting) {
    throw new InputError(
      `${columns} pair the rows in one way, and ${quote(conflicting.a.column)} and ${quote(conflicting.b.column)} in another. ` +
        'Name the right column in `id-column`, or set `id-column: none` to pair the rows by position.',
    );
  }
  const message = `Rows are paired by ${columns}, which hold the same unique values in another order.`;
  return { order: moved.order, by: 'id', notices: [{ code: 'paired-by-values', message }] };
}

import type { Notice } from '../../data/notice.js';
import { sameNumbers } from '../../data/rows.js';
import { ABSENT } from '../../data/tally.js';
import { InputError } from '../../text/errors.js';
import { isFraction } from '../../text/numbers.js';
import { quote, quoteLong } from '../../text/text.js';
import { matchIds, repeatsOf, sameSequence } from '../cells/id-index.js';
import { type Ids, idAt } from '../cells/ids.js';
import { isFreeText } from '../columns/column-names.js';
import { scanIds } from '../tables/scan.js';
import type { Table } from '../tables/table.js';

// Two files that would pair by position may still hold ids, under any name.

export interface Join {
  /** For each row of the leading table, the other's row. Null when they are in the same order. */
  order: Int32Array | null;
  by: 'id' | 'position';
  notices: Notice[];
}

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
  const remedy = 'give both columns one name and set `id-column` to it';
  if (!moved.isSure) {
    const message = `Rows are paired by position, but ${columns} hold the same numbers in another order. If they are ids, ${remedy}.`;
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

import { parseRecord } from '../json/parse.js';
import { type Cells, type Hints, type Reader, rowByRow } from '../reader.js';

// What Parquet and Arrow share.

/** Some consecutive cells of one column. */
export interface Page {
  rows: number;
  cells: Cells;
}

export interface ColumnarFile {
  /** The path of each column, with a column for each field of a struct. */
  leaves: string[][];
  rows: number;
  /** pandas' metadata. */
  pandas?: string;
  pagesOf: (paths: string[][]) => AsyncIterator<Page>[];
}

/** pandas stores an evenly spaced index in its metadata, and not as a column. */
interface RangeIndex {
  kind?: string;
  name: string;
  start: number;
  step: number;
}

/** Walks one column's pages, which need not end where another's do. */
class Cursor {
  private page: Page = { rows: 0, cells: { values: [] } };
  private next = 0;

  constructor(private readonly pages: AsyncIterator<Page>) {}

  /** How many rows the page has left. */
  async ready(): Promise<number> {
    if (this.next === this.page.rows) {
      [this.page, this.next] = [(await this.pages.next()).value, 0];
      if (!this.page) throw new Error('a column lacks a value');
    }
    return this.page.rows - this.next;
  }

  take(rows: number): Cells {
    const [{ cells }, start] = [this.page, this.next];
    this.next += rows;
    if (rows === this.page.rows) return cells;
    if ('bytes' in cells) return { ...cells, first: start * cells.stride };
    const slice = <Item>(all: ArrayLike<Item>): Item[] => (all as Item[]).slice(start, start + rows);
    return 'places' in cells ? { ...cells, places: slice(cells.places) } : { values: slice(cells.values) };
  }
}

/** The columns are every leaf of the schema, each whole struct that an option names, and pandas' index. */
export function columnarReader(hints: Hints, stored: ColumnarFile): Reader {
  const { leaves, rows, pandas = '{}' } = stored;
  const structs = [...new Set(hints.columns)]
    .map((name) => name.split('.'))
    .filter((keys) => leaves.some((leaf) => leaf.length > keys.length && keys.every((key, at) => key === leaf[at])));
  const paths = [...leaves, ...structs];
  const { index_columns: indexes = [] } = parseRecord(pandas) as { index_columns?: RangeIndex[] };
  const index = indexes.find(({ kind, name }) => kind === 'range' && name);
  const indexCells = (first: number, length: number): Cells => ({
    values: Array.from({ length }, (_, at) => index && index.start + (first + at) * index.step),
  });
  const read: Reader['read'] = async (wanted, onRow, onBatch = rowByRow(wanted, onRow)) => {
    const columns = wanted.filter((column) => column < paths.length);
    const cursors = stored.pagesOf(columns.map((column) => paths[column])).map((pages) => new Cursor(pages));
    for (let row = 0; row < rows; ) {
      let size = rows - row;
      for (const cursor of cursors) size = Math.min(size, await cursor.ready());
      const [first, taken] = [row, new Map(columns.map((column, at) => [column, cursors[at].take(size)]))];
      onBatch({ rows: size, position: row + 1, cells: (column) => taken.get(column) ?? indexCells(first, size) });
      row += size;
    }
    return undefined;
  };
  return {
    columns: [...paths.map((path) => path.join('.')), ...(index ? [index.name] : [])],
    added: structs.map((_, at) => leaves.length + at),
    header: 'certain',
    unit: 'row',
    rows,
    read,
  };
}

export function decimalText(value: unknown, scale: number): string | null {
  if (value === null) return null;
  const integer =
    value instanceof Uint8Array
      ? BigInt.asIntN(8 * value.length, BigInt(`0x0${Buffer.from(value).toString('hex')}`))
      : BigInt(value as number);
  const digits = String(integer < 0n ? -integer : integer).padStart(scale + 1, '0');
  const text = `${digits.slice(0, digits.length - scale)}.${digits.slice(digits.length - scale)}`.replace(/\.?0*$/, '');
  return integer < 0n ? `-${text}` : text;
}

/** As a `Date` is written, with the digits past milliseconds where there are any. */
export function timeText(nanoseconds: bigint): string {
  const rest = ((nanoseconds % 1_000_000n) + 1_000_000n) % 1_000_000n;
  const text = String(new Date(Number((nanoseconds - rest) / 1_000_000n)).toJSON());
  const digits = String(rest).padStart(6, '0');
  return text.replace('Z', `${digits.replace(/(000)+$/, '')}Z`);
}

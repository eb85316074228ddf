import type { Notice } from '../data/notice.js';
import { plainName } from '../text/plain-name.js';
import { formatCount, quote } from '../text/text.js';
import { type InputFile, type PositionUnit, placeIn } from './files.js';
import { jsonInText, NOT_JSON } from './json/parse.js';
import { Enough, type Hints, isRecord, type Reader, type RowHandler } from './reader.js';

// A path, such as `choices.-1.content.label`, names a place inside a cell or a record of any format.

/** What stands at a path: null where nothing does, and `NOT_JSON` where it goes into text that is no JSON. */
export function valueAt(value: unknown, path: string[]): unknown {
  let found = value;
  for (const key of path) {
    if (typeof found === 'string' || found instanceof Uint8Array) found = jsonInText(found);
    if (found === NOT_JSON) break;
    if (Array.isArray(found) && /^-?\d+$/.test(key)) found = found.at(Number(key)) ?? null;
    else if (typeof found === 'object' && found !== null && Object.hasOwn(found, key))
      found = (found as Record<string, unknown>)[key];
    else return null;
  }
  return found;
}

export function holdsPath(value: unknown, path: string[]): boolean {
  const found = valueAt(value, path);
  return found !== null && found !== NOT_JSON;
}

/** The columns that options name, or name a place in, as plain names. Numbers are left out. */
export function askedColumns({ columns }: Hints): Set<string> {
  const names = columns.flatMap((name) => [name, name.split('.')[0]]);
  return new Set(names.filter((name) => !/^\d*$/.test(name)).map(plainName));
}

/** Follows paths in the rows of one file. Text that should be JSON and is not gives an empty cell, and is counted. */
export class PathFollower {
  private readonly faults = new Map<string, { rows: number; first: number }>();
  private readonly faultsInRow: string[] = [];

  constructor(
    private readonly file: InputFile,
    private readonly unit: PositionUnit,
  ) {}

  cell(value: unknown, path: string[], column: string): unknown {
    const found = valueAt(value, path);
    if (found === NOT_JSON) this.faultsInRow.push(column);
    return found === NOT_JSON ? null : found;
  }

  /** Hands the row over, and counts its faults unless it is left out. */
  endRow(onRow: RowHandler, values: unknown[], position: number): unknown {
    const isKept = onRow(values, position) !== false;
    for (let column = this.faultsInRow.shift(); column !== undefined; column = this.faultsInRow.shift()) {
      const { rows, first } = this.faults.get(column) ?? { rows: 0, first: position };
      if (isKept) this.faults.set(column, { rows: rows + 1, first });
    }
    return isKept;
  }

  notices(): Notice[] {
    return [...this.faults].map(([column, { rows, first }]) => {
      const cells = rows === 1 ? '1 answer is' : `${formatCount(rows)} answers are`;
      const place = `${rows === 1 ? 'It' : 'The first'} is in ${placeIn(this.file.shown, first, this.unit)}.`;
      return { code: 'invalid-json', message: `${cells} not valid JSON, so ${quote(column)} is empty there. ${place}` };
    });
  }
}

/** A place that an option names inside the column `source`. */
interface InnerColumn {
  name: string;
  source: number;
  path: string[];
}

/** The column with the longest name that starts the path. */
function innerColumn(name: string, columns: string[]): InnerColumn | null {
  const keys = name.split('.');
  for (let length = keys.length - 1; length > 0; length--) {
    const start = keys.slice(0, length).join('.');
    const exact = columns.indexOf(start);
    const source = exact >= 0 ? exact : columns.findIndex((own) => own !== '' && plainName(own) === plainName(start));
    if (source >= 0) return { name, source, path: keys.slice(length) };
  }
  return null;
}

/** The places that no row has, each with the reason. A file with no rows lacks none. It reads only until all are found. */
async function absentAmong(reader: Reader, inner: InnerColumn[]): Promise<Map<string, string>> {
  const absent = new Set(inner);
  const hasJson = new Set<InnerColumn>();
  let hasRows = false;
  const look = (values: unknown[]): void => {
    hasRows = true;
    for (const column of absent) {
      const [cell, { path }] = [values[column.source], column];
      if (holdsPath(cell, path)) absent.delete(column);
      else if (valueAt(cell, path) === null && (isRecord(cell) || String(cell ?? '').trim())) hasJson.add(column);
    }
    if (absent.size === 0) throw new Enough();
  };
  try {
    await reader.read([...new Set(inner.map(({ source }) => source))], look);
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
  const reason = (column: InnerColumn): string =>
    `No cell of ${quote(reader.columns[column.source])} ${hasJson.has(column) ? `has ${quote(column.path.join('.'))}` : 'is valid JSON'}.`;
  return new Map(hasRows ? [...absent].map((column) => [column.name, reason(column)]) : []);
}

/** Adds a column for each place inside a cell that an option names, if some row has it. */
export async function withPaths(reader: Reader, file: InputFile, hints: Hints): Promise<Reader> {
  const { columns } = reader;
  const named = [...new Set(hints.columns)]
    .filter((name) => !columns.includes(name) && !name.endsWith('*'))
    .flatMap((name) => innerColumn(name, columns) ?? []);
  if (named.length === 0) return reader;
  const absentPaths = await absentAmong(reader, named);
  const inner = named.filter(({ name }) => !absentPaths.has(name));
  const read: Reader['read'] = async (wanted, onRow, onBatch) => {
    const followed = wanted.filter((column) => column >= columns.length);
    if (followed.length === 0) return reader.read(wanted, onRow, onBatch);
    const follower = new PathFollower(file, reader.unit);
    const own = new Set(wanted.map((column) => inner[column - columns.length]?.source ?? column));
    const notes = await reader.read([...own], (values, position) => {
      for (const column of followed) {
        const { name, source, path } = inner[column - columns.length];
        values[column] = follower.cell(values[source], path, name);
      }
      return follower.endRow(onRow, values, position);
    });
    return { blanksBefore: [], ...notes, notices: [...(notes?.notices ?? []), ...follower.notices()] };
  };
  return {
    ...reader,
    columns: [...columns, ...inner.map(({ name }) => name)],
    added: [...(reader.added ?? []), ...inner.map((_, at) => columns.length + at)],
    absentPaths,
    read,
  };
}

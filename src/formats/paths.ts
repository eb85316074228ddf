import { cached } from '../data/cached.js';
import { formatCount, InputError, type Notice, plainName, quote } from '../text/text.js';
import { type InputFile, placeIn } from './files.js';
import { jsonInText, NOT_JSON } from './json/parse.js';
import { type Hints, isRecord, type Reader, type ReadNotes, type RowHandler, readUntil } from './reader.js';

// A path, such as `choices.-1.content.label` or `marks.Faithfulness.score`, leads into a cell or a record of any format.

const isPosition = (key: string): boolean => /^-?\d+$/.test(key);
const nameOf = (item: unknown): unknown => (isRecord(item) ? item.name : undefined);
const opened = (value: unknown): unknown =>
  typeof value === 'string' || value instanceof Uint8Array ? jsonInText(value) : value;

/** The items of that name. As with columns, a name that is not found as written may differ in case and punctuation. */
function itemsNamed(list: unknown[], name: string): unknown[] {
  const exact = list.filter((item) => nameOf(item) === name);
  const isAlike = (other: unknown): boolean => typeof other === 'string' && plainName(other) === plainName(name);
  return exact.length > 0 ? exact : list.filter((item) => isAlike(nameOf(item)));
}

/** Told of each list of named items that a path enters, and of how many keys led to it. */
type OnNames = (list: unknown[], depth: number) => void;

/** What stands at a path: null where nothing does, and `NOT_JSON` where it goes into text that is no JSON. */
export function valueAt(value: unknown, path: string[], onNames?: OnNames): unknown {
  let found = value;
  for (let depth = 0; depth < path.length; depth++) {
    const key = path[depth];
    found = opened(found);
    if (found === NOT_JSON) break;
    if (Array.isArray(found)) {
      if (nameOf(found[0]) !== undefined) onNames?.(found, depth);
      found = (isPosition(key) ? found.at(Number(key)) : itemsNamed(found, key)[0]) ?? null;
    } else if (typeof found === 'object' && found !== null && Object.hasOwn(found, key))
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

/** A column that is a place inside the cells of the column `source`. */
export interface PathColumn {
  name: string;
  source: number;
  path: string[];
}

/** A name must pick one item, and a position must not mix items that change places. `first` has an earlier row's names. */
function ambiguity(
  column: PathColumn,
  list: unknown[],
  depth: number,
  first: unknown[],
  asked: string[],
): string | false {
  const key = column.path[depth];
  const keys = column.name.split('.');
  const at = keys.length - column.path.length + depth;
  if (!isPosition(key))
    return (
      itemsNamed(list, key).length > 1 &&
      `several items of ${quote(keys.slice(0, at).join('.'))} have the name ${quote(key)}. Give each a name of its own.`
    );
  const names = list.map(nameOf);
  const [was, is] = [first.at(Number(key)), names.at(Number(key))];
  if (was === is || was === undefined || is === undefined || !(names.includes(was) || first.includes(is))) return false;
  // A list of classes, best first, is read by position on purpose, and its `name` is then a column too.
  const isRanked = asked.includes([...keys.slice(0, at + 1), 'name'].join('.'));
  return (
    asked.includes(column.name) &&
    !isRanked &&
    `${quote(column.name)} is of ${quote(String(is))} here, but of ${quote(String(was))} in an earlier row. Pick the item by its name, as in ${quote(keys.with(at, String(was)).join('.'), 120)}.`
  );
}

/** Reads `columns` out of a reader's. Text that should be JSON and is not gives an empty cell, and is counted. */
export function pathReading(
  reader: Pick<Reader, 'read' | 'unit'>,
  file: InputFile,
  hints: Hints,
  columns: PathColumn[],
): Reader['read'] {
  return async (wanted, onRow): Promise<ReadNotes> => {
    const faults = new Map<string, { rows: number; first: number }>();
    const firstNames = new Map<string, unknown[]>();
    const cells: unknown[] = [];
    const follow: RowHandler = (values, position) => {
      // Only a row that is kept is judged.
      const ifKept: (() => void)[] = [];
      for (const index of wanted) {
        const column = columns[index];
        const judge = (list: unknown[], depth: number): void => {
          const first = cached(firstNames, `${depth} ${column.name}`, () => list.map(nameOf));
          const problem = ambiguity(column, list, depth, first, hints.columns);
          if (problem) throw new InputError(`${placeIn(file.shown, position, reader.unit)}: ${problem}`);
        };
        const found = valueAt(values[column.source], column.path, (list, depth) =>
          ifKept.push(() => judge(list, depth)),
        );
        if (found === NOT_JSON)
          ifKept.push(() => cached(faults, column.name, () => ({ rows: 0, first: position })).rows++);
        cells[index] = found === NOT_JSON ? null : found;
      }
      if (onRow(cells, position) === false) return false;
      for (const step of ifKept) step();
      return true;
    };
    const notes = await reader.read([...new Set(wanted.map((index) => columns[index].source))], follow);
    const notices = [...faults].map(([column, { rows, first }]): Notice => {
      const answers = rows === 1 ? '1 answer is' : `${formatCount(rows)} answers are`;
      const place = `${rows === 1 ? 'It' : 'The first'} is in ${placeIn(file.shown, first, reader.unit)}.`;
      return {
        code: 'invalid-json',
        message: `${answers} not valid JSON, so ${quote(column)} is empty there. ${place}`,
      };
    });
    return { blanksBefore: [], ...notes, notices: [...(notes?.notices ?? []), ...notices] };
  };
}

/** The column with the longest name that starts the path. */
function innerColumn(name: string, columns: string[]): PathColumn | null {
  const keys = name.split('.');
  for (let length = keys.length - 1; length > 0; length--) {
    const start = keys.slice(0, length).join('.');
    const exact = columns.indexOf(start);
    const source =
      exact >= 0 ? exact : columns.findIndex((column) => column !== '' && plainName(column) === plainName(start));
    if (source >= 0) return { name, source, path: keys.slice(length) };
  }
  return null;
}

/** The places that no row has, each with the reason. A file with no rows lacks none. It reads only until all are found. */
async function absentAmong(reader: Reader, inner: PathColumn[]): Promise<Map<string, string>> {
  const absent = new Set(inner);
  const hasJson = new Set<PathColumn>();
  let hasRows = false;
  await readUntil(reader, [...new Set(inner.map(({ source }) => source))], (values) => {
    hasRows = true;
    for (const column of absent) {
      const [cell, { path }] = [values[column.source], column];
      if (holdsPath(cell, path)) absent.delete(column);
      else if (valueAt(cell, path) === null && (isRecord(cell) || String(cell ?? '').trim())) hasJson.add(column);
    }
    return absent.size === 0;
  });
  const reason = (column: PathColumn): string =>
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
  const all = [...columns.map((name, source) => ({ name, source, path: [] })), ...inner];
  const readPaths = pathReading(reader, file, hints, all);
  return {
    ...reader,
    columns: all.map(({ name }) => name),
    added: [...(reader.added ?? []), ...inner.map((_, at) => columns.length + at)],
    absentPaths,
    read: (wanted, ...handlers) =>
      (wanted.some((column) => column >= columns.length) ? readPaths : reader.read)(wanted, ...handlers),
  };
}

import { parseRecord } from '../json/parse.js';
import { type Batch, type Cells, cellAt, type Hints, type Reader, type RowHandler } from '../reader.js';

// What Parquet and Arrow share.

/** pandas stores an evenly spaced index in its metadata, and not as a column. */
export interface RangeIndex {
  name: string;
  start: number;
  step: number;
}

export function rangeIndex(pandasMetadata = '{}'): RangeIndex | undefined {
  const pandas = parseRecord(pandasMetadata) as { index_columns?: (RangeIndex & { kind?: string })[] };
  return pandas.index_columns?.find((index) => index.kind === 'range' && index.name);
}

export function indexCells(index: RangeIndex | undefined, firstRow: number, rows: number): Cells {
  return {
    values: Array.from({ length: rows }, (_, at) => (index ? index.start + (firstRow + at) * index.step : null)),
  };
}

/** The paths of the columns: every leaf of the schema, and then each whole struct that an option names. */
export function columnPaths(leaves: string[][], hints: Hints): { paths: string[][] } & Pick<Reader, 'added'> {
  const structs = [...new Set(hints.columns)].flatMap((name) => {
    const keys = name.split('.');
    return leaves.some((leaf) => leaf.length > keys.length && keys.every((key, at) => key === leaf[at])) ? [keys] : [];
  });
  return { paths: [...leaves, ...structs], added: structs.map((_, at) => leaves.length + at) };
}

export function rowByRow(wanted: number[], onRow: RowHandler): (batch: Batch) => void {
  const values: unknown[] = [];
  return ({ rows, position, cells }) => {
    const columns = wanted.map(cells);
    for (let row = 0; row < rows; row++) {
      for (let at = 0; at < wanted.length; at++) values[wanted[at]] = cellAt(columns[at], row);
      onRow(values, position + row);
    }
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
  return text.replace(
    'Z',
    `${String(rest)
      .padStart(6, '0')
      .replace(/(000)+$/, '')}Z`,
  );
}

import { type Batch, type DataType, type StructType, Type } from '@uwdata/flechette';
import { decimalText, timeText } from './columnar.js';

type Convert = (value: unknown) => unknown;

/** For each of Arrow's units of time, from seconds down. */
const NANOSECONDS = [1_000_000_000n, 1_000_000n, 1_000n, 1n];

/** Makes a value what the other formats give: an array for any list, an object for a map, and text for a decimal or a time. */
export function plainValue(type: DataType): Convert {
  const convert = converterFor(type);
  return (value) => {
    if (value === undefined) throw new Error('a column lacks a value');
    return value === null ? null : convert(value);
  };
}

function converterFor(type: DataType): Convert {
  switch (type.typeId) {
    case Type.Dictionary:
      return converterFor(type.dictionary);
    case Type.Decimal:
      return (value) => decimalText(value, type.scale);
    case Type.Timestamp:
      return (value) => timeText((value as bigint) * NANOSECONDS[type.unit]);
    case Type.List:
    case Type.LargeList:
    case Type.FixedSizeList:
    case Type.ListView:
    case Type.LargeListView: {
      const item = plainValue(type.children[0].type);
      return (list) => Array.from(list as unknown[], item);
    }
    case Type.Struct: {
      const fields = type.children.map(({ name, type: inner }) => ({ name, plain: plainValue(inner) }));
      return (struct) =>
        Object.fromEntries(fields.map(({ name, plain }) => [name, plain((struct as Record<string, unknown>)[name])]));
    }
    case Type.Map: {
      const entry = type.children[0].type;
      const plain = plainValue((entry as StructType).children[1].type);
      return (entries) => Object.fromEntries((entries as [string, unknown][]).map(([key, item]) => [key, plain(item)]));
    }
    default:
      return (value) => value;
  }
}

/** Arrow has no checksums, and flechette trusts what it reads. A corrupt offset must not become a huge list, or other text. */
export function checkBatch({ type, length, offsets, sizes, values, children = [] }: Batch<unknown>): void {
  for (const child of children) checkBatch(child);
  const items = (children[0] ?? values)?.length ?? 0;
  let isSound = type.typeId !== Type.FixedSizeList || type.stride * length <= items;
  if (offsets && type.typeId !== Type.Union)
    for (let row = 0; row < length && isSound; row++) {
      const start = Number(offsets[row]);
      const end = sizes ? start + Number(sizes[row]) : Number(offsets[row + 1]);
      isSound = start >= 0 && end >= start && end <= items;
    }
  if (!isSound) throw new Error('a value lies outside its column');
}

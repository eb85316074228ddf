import type { ExampleRow } from '../../result/result.js';
import { decoded } from '../cells/cells.js';
import type { Candidate } from '../rows/raw-model.js';
import { scanColumns } from '../tables/table.js';

/** A shown cell is cut to this many characters. */
const LONGEST_SHOWN = 200;

function shownText(value: unknown): string {
  const plain = decoded(value) ?? '';
  const text =
    typeof plain === 'object'
      ? JSON.stringify(plain, (_, inner) => (typeof inner === 'bigint' ? String(inner) : decoded(inner)))
      : String(plain);
  const characters = [...text.slice(0, 2 * LONGEST_SHOWN + 2)];
  return characters.length > LONGEST_SHOWN ? `${characters.slice(0, LONGEST_SHOWN - 1).join('')}…` : text;
}

/** Reads the files again for `show-columns`, and keeps only the example rows' text. The truth's column wins. */
export async function fillShown(
  { origins }: Candidate,
  examples: Map<ExampleRow, { row: number }>,
  names: string[],
): Promise<void> {
  /** For each name, the text in each of the examples' rows. */
  const texts = new Map<string, (row: number) => string | undefined>();
  for (const { table, order } of origins) {
    const chosen = table.choice.roles.shownColumns.filter(({ name }) => !texts.has(name));
    const fileRowOf = (row: number): number => table.fileRows?.[order?.[row] ?? row] ?? order?.[row] ?? row;
    const cells = new Map([...examples.values()].map(({ row }) => [fileRowOf(row), [] as string[]]));
    const last = [...cells.keys()].reduce((most, row) => Math.max(most, row), -1);
    const columns = chosen.map(({ column }) => table.columns[column]);
    await scanColumns(table, columns, (values, row) => cells.get(row)?.push(...values.map(shownText)), last + 1);
    for (const [at, { name }] of chosen.entries()) texts.set(name, (row) => cells.get(fileRowOf(row))?.[at]);
  }
  for (const [example, { row }] of texts.size > 0 ? examples : [])
    example.shown = Object.fromEntries(names.map((name) => [name, texts.get(name)?.(row) ?? '']));
}

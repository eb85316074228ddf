import { type InputFile, opened } from '../../formats/files.js';
import { sampleColumns } from '../../formats/reader.js';
import { areTags, conllLayout } from '../../formats/text/conll-layout.js';
import { decoded } from '../../input/cells/cells.js';
import { openTable } from '../../input/tables/open-table.js';
import { listIn } from '../items/list-cells.js';

const SAMPLE_ROWS = 200;

/** What some files hold, in words, if the first rows are CoNLL columns, or have lists of tags such as `B-PER`. */
export async function spansHeldBy([first]: InputFile[]): Promise<string | null> {
  const file = await opened(first);
  if (/\s[BIESLU]-\S/.test(file.head.toString('latin1')) && conllLayout(file)) return 'CoNLL columns';
  const reader = await openTable(file, { columns: [], labels: [], holdsLists: true });
  const sample = reader ? await sampleColumns(reader, [...reader.columns.keys()], SAMPLE_ROWS) : [];
  const tagOf = (item: unknown): string => (typeof decoded(item) === 'string' ? String(decoded(item)) : '?');
  const holdsTags = (cells: unknown[]): boolean =>
    areTags([...new Set(cells.flatMap((cell) => listIn(cell, 'cell') ?? []).map(tagOf))]);
  return sample.some(holdsTags) ? 'lists of tags' : null;
}

import { stringify } from 'csv-stringify/sync';
import type { WrongRow } from '../gate/rows/wrong-rows.js';
import { FOR_SPREADSHEETS } from '../text/formula-guard.js';

const LINES_AT_ONCE = 10_000;
/** The last columns, each of which is there only if some row has it. */
const EXTRAS = [
  { name: 'number', cellOf: ({ column }: WrongRow) => column },
  { name: 'error', cellOf: ({ example }: WrongRow) => example.kind },
];

export function* rowsFileOf(rows: WrongRow[], showColumns: string[]): Generator<string> {
  const shown = new Set(showColumns);
  for (const { example } of rows) {
    for (const name in example.shown) shown.add(name);
    for (const name in example.quotes) shown.add(name);
  }
  const extras = EXTRAS.filter(({ cellOf }) => rows.some((row) => cellOf(row) !== undefined));
  const header = ['id', 'outcome', 'truth', 'baseline', 'prediction', ...shown, ...extras.map(({ name }) => name)];
  yield stringify([header], FOR_SPREADSHEETS);
  const recordOf = (row: WrongRow): string[] => {
    const { id, truth, baseline, prediction, shown: cells, quotes = {} } = row.example;
    const texts = Array.from(shown, (name) => [cells, quotes].find((each) => Object.hasOwn(each, name))?.[name]);
    const last = extras.map(({ cellOf }) => cellOf(row));
    return [id, row.outcome, truth, baseline, prediction, ...texts, ...last].map((cell) => cell ?? '');
  };
  for (let start = 0; start < rows.length; start += LINES_AT_ONCE)
    yield stringify(rows.slice(start, start + LINES_AT_ONCE).map(recordOf), FOR_SPREADSHEETS);
}

import { openTable } from '../../src/input/tables/open-table.js';

/** The cells of some columns, as a format hands them over. */
export async function columnsOf(path, names, hints = {}) {
  const reader = await openTable({ path, shown: 'p' }, { columns: names, labels: [], ...hints });
  const wanted = names.map((name) => reader.columns.indexOf(name));
  if (wanted.includes(-1)) throw new Error(`The columns are ${reader.columns}.`);
  const cells = names.map(() => []);
  const notes = await reader.read(wanted, (values) => {
    for (const [at, column] of wanted.entries()) cells[at].push(values[column]);
  });
  return { cells, notices: notes?.notices ?? [] };
}

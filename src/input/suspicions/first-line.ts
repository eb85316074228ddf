import { normaliseLabel } from '../../data/labels.js';
import { InputError } from '../../text/errors.js';
import { parseDecimal } from '../../text/numbers.js';
import { quote, quoteLong } from '../../text/text.js';
import { idAt } from '../cells/ids.js';
import type { Table } from '../tables/table.js';

const ANSWERS = ['truth', 'prediction'] as const;

/** The first cell of each column of labels, in the files whose first line may be a header or data. */
function firstCells({ parts, choice, ids, ...table }: Table): Record<'shown' | 'role' | 'header' | 'text', string>[] {
  return parts.flatMap(({ file: { shown }, header, columns, firstRow }) => {
    // An id with a digit in it is no column name.
    const isData = header === 'none' && ids && /\d/.test(idAt(ids, firstRow));
    if (header === 'certain' || header === 'unnamed' || isData) return [];
    return ANSWERS.flatMap((role) => {
      const [column, chosen] = [table[role], choice.roles[role][0]];
      if (!column || !chosen) return [];
      const text = header === 'none' ? column.values[column.codes[firstRow]] : columns[chosen.column];
      return { shown, role, header, text: normaliseLabel(text ?? '') };
    });
  });
}

/** Makes sure that no header was counted as a row, and no row dropped as a header, in silence. */
export function firstLines(tables: Table[], knownLabels: string[]): string[] {
  const { hints, extract } = tables[0].request;
  const cells = hints.holdsLists ? [] : tables.flatMap(firstCells);
  if (cells.length === 0) return [];
  const rowsWith = new Map(knownLabels.map((label) => [label, Infinity]));
  const count = (label: string, rows: number): unknown => rowsWith.set(label, (rowsWith.get(label) ?? 0) + rows);
  for (const { values, codes } of tables.flatMap((table) => ANSWERS.flatMap((role) => table[role] ?? []))) {
    const rows = new Uint32Array(values.length);
    for (let row = 0; row < codes.length; row++) rows[codes[row]]++;
    for (const [code, value] of values.entries()) count(normaliseLabel(value), rows[code]);
  }
  for (const { text, header } of cells) if (header === 'none') count(text, -1);

  for (const { shown, role, text, header } of cells) {
    const isAnswer = role === 'prediction' && header === 'none' && extract !== undefined;
    const isLabel = isAnswer || Boolean(rowsWith.get(text)) || text === '' || parseDecimal(text) !== null;
    if (isLabel !== (header === 'none'))
      throw new InputError(
        `${quoteLong(shown)}, first line: ${quote(text)} could be a header or a label. ` +
          `If it is a header, set ${quote(`${role}-column: ${text}`)}. If it is a label, add a header line ${quote(role)} above it.`,
      );
  }
  // Where only one file has it, the lengths differ, which is an error of its own.
  if (cells.length > 1 && cells.every(({ text, shown }) => text === '0' && shown.endsWith('.csv')))
    return [
      'The files start with `0`, which is counted as a row. If it is the header that pandas gives an unnamed series, write them with `header=False`.',
    ];
  return cells
    .filter(({ header }) => header === 'guessed')
    .map(({ shown, text }) => `${quoteLong(shown)}: ${quote(text)} is read as a header, since no row has that label.`);
}

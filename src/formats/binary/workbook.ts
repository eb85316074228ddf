import { stringify } from 'csv-stringify/sync';
import readWorkbook from 'read-excel-file/universal';
import { LIMITS } from '../../data/limits.js';
import { quote, quoteList } from '../../text/text.js';
import { fileError, type InputFile, opened } from '../files.js';
import type { Hints, OpenReader, Reader } from '../reader.js';
import { openDelimited } from '../text/delimited.js';
import { type CellAddress, sheetFacts } from './sheets.js';
import { openZipFile } from './zip.js';

/** With the cell's name, it stands in for a formula that was never computed. */
const UNCOMPUTED = '=uncomputed formula in ';

interface Sheet {
  name: string;
  isHidden: boolean;
  reader: Reader;
}

export const openWorkbook: OpenReader = async (file, hints) => {
  const zip = await openZipFile(file, LIMITS.documentBytes);
  const parts = [...zip.sizes.keys()];
  if (!parts.some((name) => name.startsWith('xl/')))
    throw fileError(file, 'this is an archive other than gzip. Unpack it, or use gzip.');
  // read-excel-file verifies no checksum.
  for (const name of parts.filter((each) => /\.(xml|rels)$/.test(each))) await zip.unpack(name);
  const facts = await sheetFacts(zip);
  // Excel stores 1.1 as 1.1000000000000001. Whole numbers stay as they are stored, so that long ids keep their digits.
  const parseNumber = (text: string): string => (/^-?\d+$/.test(text) ? text : String(Number(text)));
  const stored = await readWorkbook(new Uint8Array(zip.bytes).buffer, { trim: false, parseNumber });
  const sheets: Sheet[] = [];
  // A sheet that is a chart has no data.
  for (const [at, { sheet: name, data = [] }] of stored.entries()) {
    const reader = await openSheet(file, name, data, facts[at].uncomputed, hints);
    if (reader) sheets.push({ name, isHidden: facts[at].isHidden, reader });
  }
  return chooseSheet(file, sheets)?.reader ?? null;
};

/** A sheet becomes delimited text, so that titles, blank rows and headers are read alike. */
async function openSheet(
  file: InputFile,
  name: string,
  cells: unknown[][],
  uncomputed: CellAddress[],
  hints: Hints,
): Promise<Reader | null> {
  for (const { name: cell, row, column } of uncomputed) {
    while (cells.length <= row) cells.push([]);
    cells[row][column] = UNCOMPUTED + cell;
  }
  const width = cells.reduce((widest, row) => Math.max(widest, row.length), 0);
  for (const row of cells) row.length = width;
  const text = stringify(cells, { delimiter: '\t', cast: { boolean: String, date: (date) => date.toJSON() } });
  const unpacked = { ...file, contents: Buffer.from(text) };
  const reader = await openDelimited(await opened(unpacked), hints);
  if (!reader || uncomputed.length === 0) return reader && { ...reader, unit: 'row' };

  const isFormula = (cell: unknown): boolean => String(cell).startsWith(UNCOMPUTED);
  const read: Reader['read'] = (wanted, onRow) =>
    reader.read([...reader.columns.keys()], (values, position) => {
      const formula = wanted.map((column) => String(values[column])).find(isFormula);
      if (formula)
        throw fileError(
          file,
          `the formula in cell ${formula.slice(UNCOMPUTED.length)} of ${quote(name)} was never computed. Open the workbook in a spreadsheet program and save it, or write values.`,
        );
      // A total below a column that is not read is no row.
      return !values.every((cell) => cell === '' || isFormula(cell)) && onRow(values, position);
    });
  return { ...reader, unit: 'row', read };
}

/** The one sheet that holds a table. A hidden one is often an old copy, so it counts only when no other has any cell. */
function chooseSheet(file: InputFile, sheets: Sheet[]): Sheet | undefined {
  const names = (some: Sheet[]): string => quoteList(some.map(({ name }) => name));
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const eligible = visible.length > 0 ? visible : sheets;
  const hasNames = ({ reader }: Sheet): boolean => reader.header === 'certain';
  if (!eligible.some(hasNames) && sheets.some(hasNames))
    throw fileError(
      file,
      `the known columns are in ${names(sheets.filter(hasNames))}, which is hidden. Unhide it, or name the columns of ${names(visible)} in \`truth-column\` and \`prediction-column\`.`,
    );
  const likeliest = eligible.some(hasNames) ? eligible.filter(hasNames) : eligible;
  if (likeliest.length > 1)
    throw fileError(file, `the sheets ${names(likeliest)} could each hold the rows. Export the one that does as CSV.`);
  return likeliest[0];
}

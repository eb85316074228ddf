import { posix } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import type { Zip } from './zip.js';

// What read-excel-file does not tell: which sheets are hidden, and which formulas were never computed.

/** A cell's name, such as `C3`, and its row and column from 0. */
export interface CellAddress {
  name: string;
  row: number;
  column: number;
}

export interface SheetFacts {
  isHidden: boolean;
  uncomputed: CellAddress[];
}

/** A cell with a formula: its attributes, and what follows the formula. */
const FORMULA_CELL =
  /<(?:\w+:)?c\s([^<>]*[^/])>\s*<(?:\w+:)?f\b[^<>]*>(?:[^<]*<\/(?:\w+:)?f>)?\s*(<(?:\w+:)?v\b[^<>]*>[^<]*)?/g;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  removeNSPrefix: true,
  isArray: (name) => name === 'sheet' || name === 'Relationship',
});

function addressOf(attributes: string): CellAddress {
  const [, letters, digits] = /\br=["']([A-Z]+)(\d+)/.exec(attributes) ?? [];
  if (!letters) throw new Error('a formula has no stored value');
  const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1;
  return { name: letters + digits, row: Number(digits) - 1, column };
}

/** openpyxl stores no value with a formula. XlsxWriter stores 0 with each, and asks Excel to compute them on opening. */
function uncomputedIn(sheet: string, computesOnLoad: boolean): CellAddress[] {
  const formulas = [...sheet.matchAll(FORMULA_CELL)].map(([, attributes, stored = '']) => ({
    attributes,
    value: stored.slice(stored.indexOf('>') + 1).trim(),
    isText: /\bt=["']str/.test(attributes),
  }));
  const arePlaceholders = computesOnLoad && formulas.every(({ value }) => value === '0');
  return formulas
    .filter(({ value, isText }) => arePlaceholders || (value === '' && !isText))
    .map(({ attributes }) => addressOf(attributes));
}

/** In the workbook's order. */
export async function sheetFacts({ unpack }: Zip): Promise<SheetFacts[]> {
  const { workbook } = parser.parse(await unpack('xl/workbook.xml'));
  const parts: { Id: string; Target: string }[] = parser.parse(await unpack('xl/_rels/workbook.xml.rels')).Relationships
    .Relationship;
  const computesOnLoad = /^(1|true)$/.test(workbook.calcPr?.fullCalcOnLoad);
  const facts: SheetFacts[] = [];
  for (const { id, state = 'visible' } of workbook.sheets.sheet) {
    const target = parts.find(({ Id }) => Id === id)?.Target;
    const text = target ? (await unpack(posix.resolve('/xl', target).slice(1))).toString('latin1') : '';
    facts.push({ isHidden: state !== 'visible', uncomputed: uncomputedIn(text, computesOnLoad) });
  }
  return facts;
}

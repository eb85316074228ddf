import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/index.js';
import { file } from '../support/files.js';

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A cell is text, or `{ xml, type }` for what stands inside its element. */
function sheetXml(rows) {
  const cellXml = (cell, address) =>
    typeof cell === 'string'
      ? `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`
      : `<c r="${address}"${cell.type ? ` t="${cell.type}"` : ''}>${cell.xml}</c>`;
  const rowXml = (cells, at) =>
    `<row r="${at + 1}">${cells.map((cell, column) => (cell ? cellXml(cell, 'ABCD'[column] + (at + 1)) : '')).join('')}</row>`;
  return `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`;
}

/** A sheet without rows is a chart. */
function workbook(sheets, calculation = '') {
  const each = (make) => sheets.map(make).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${TYPES}"><sheets>${each(({ name, state = 'visible' }, at) => `<sheet name="${name}" sheetId="${at + 1}" state="${state}" r:id="r${at}"/>`)}</sheets>${calculation}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(({ rows }, at) => `<Relationship Id="r${at}" Type="${TYPES}/${rows ? 'worksheet' : 'chartsheet'}" Target="s${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(sheets.map(({ rows }, at) => [`xl/s${at}.xml`, rows ? sheetXml(rows) : '<chartsheet/>'])),
  };
  const bytes = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(bytes), { level: 0 }));
}

const resultOf = (bytes, options) => evaluate({ predictions: file(bytes, 'p.xlsx'), ...options });
const accuracyOf = async (sheets, options) => (await resultOf(workbook(sheets), options)).metrics.accuracy;
const HEADER = ['label', 'prediction'];
const half = { name: 'now', rows: [HEADER, ['cat', 'cat'], ['dog', 'cat']] };
const old = { name: 'old', rows: [HEADER, ['cat', 'cat'], ['dog', 'dog']] };

test('a chart sheet is passed over', async () => {
  expect(await accuracyOf([{ name: 'chart' }, half])).toBe(0.5);
});

test.for(['hidden', 'veryHidden'])('a %s sheet is never read in place of a visible one', async (state) => {
  expect(await accuracyOf([{ ...old, state }, half])).toBe(0.5);
  const renamed = [
    { ...old, state },
    { ...half, rows: half.rows.with(0, ['animal', 'answer']) },
  ];
  await expect(accuracyOf(renamed)).rejects.toThrow('`old`, which is hidden. Unhide it, or name the columns of `now`');
  expect(await accuracyOf(renamed, { truthColumn: 'animal', predictionColumn: 'answer' })).toBe(0.5);
});

test('numbers read as Excel shows them, and whole ones keep their digits', async () => {
  const pairs = [
    ['1.1000000000000001', '1.1'],
    ['7.0000000000000007E-2', '0.07'],
    ['9007199254740993', '9007199254740993'],
  ];
  const rows = [HEADER, ...pairs.map(([stored, text]) => [{ xml: `<v>${stored}</v>` }, text])];
  expect(await accuracyOf([{ name: 'a', rows }])).toBe(1);
});

test.for([
  ['<f>A3</f><v></v>', ''],
  ['<f>A3</f><v/>', ''],
  ['<f t="shared" si="0"/>', ''],
  ['<f>A3</f><v>0</v>', '<calcPr calcId="124519" fullCalcOnLoad="1"/>'],
])('a formula that was never computed is an error: %s', async ([xml, calculation]) => {
  const rows = [[], [null, ...HEADER], [null, 'cat', { xml }], [null, 'dog', 'dog']];
  await expect(resultOf(workbook([{ name: 'a', rows }], calculation))).rejects.toThrow(
    'the formula in cell C3 of `a` was never computed',
  );
});

test('computed formulas are read, and those in other columns do not matter', async () => {
  const never = { xml: '<f>A2=B2</f><v/>' };
  const rows = [
    [...HEADER, 'right'],
    ['cat', { type: 'str', xml: '<f>A2</f><v>cat</v>' }, never],
    ['0', { xml: '<f>1-1</f><v>0</v>' }, never],
    ['cat', { type: 'str', xml: '<f>""</f><v></v>' }, never],
    [null, null, never],
  ];
  expect(await accuracyOf([{ name: 'a', rows }])).toBe(2 / 3);
});

test('a changed byte fails the checksum', async () => {
  const bytes = workbook([half]);
  bytes.write('cat', bytes.indexOf('dog'));
  await expect(resultOf(bytes)).rejects.toThrow('does not match its checksum');
});

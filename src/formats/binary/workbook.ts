import { stringify } from 'csv-stringify/sync';
import readWorkbook from 'read-excel-file/universal';
import { LIMITS } from '../../data/limits.js';
import { quoteList } from '../../text/text.js';
import { headOf, unreadable } from '../bytes.js';
import { fileError } from '../files.js';
import type { OpenReader, Reader } from '../reader.js';
import { openDelimited } from '../text/delimited.js';
import { openZip } from './zip.js';

/** The one sheet that holds a table becomes delimited text, so that titles, blank rows and headers are read alike. */
export const openWorkbook: OpenReader = async (file, _head, hints) => {
  const { bytes, entries } = await openZip(file, LIMITS.documentBytes);
  if (!entries.some(({ name }) => name.startsWith('xl/')))
    throw fileError(file, 'this is an archive other than gzip. Unpack it, or use gzip.');
  // Numbers stay as they are stored, so that long ids keep their digits.
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer, {
    trim: false,
    parseNumber: (text: string) => text,
  }).catch((error) => Promise.reject(unreadable(file, error)));
  const tables: { sheet: string; reader: Reader }[] = [];
  for (const { sheet, data } of sheets) {
    const text = stringify(data, { delimiter: '\t', cast: { boolean: String, date: (date) => date.toJSON() } });
    const unpacked = { ...file, contents: Buffer.from(text) };
    const reader = text.trim() === '' ? null : await openDelimited(unpacked, await headOf(unpacked), hints);
    if (reader) tables.push({ sheet, reader: { ...reader, unit: 'row' } });
  }
  const named = tables.filter(({ reader }) => reader.header === 'certain');
  const likeliest = named.length > 0 ? named : tables;
  if (likeliest.length > 1)
    throw fileError(
      file,
      `the sheets ${quoteList(likeliest.map(({ sheet }) => sheet))} could each hold the rows. Export the one that does as CSV.`,
    );
  return likeliest[0]?.reader ?? null;
};

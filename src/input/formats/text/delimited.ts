import { pipeline } from 'node:stream/promises';
import { CsvError, Parser } from 'csv-parse';
import { LIMITS } from '../../../data/limits.js';
import { plural, quoteLong } from '../../../text/text.js';
import { fileError, type InputFile, NOT_UTF8, placeIn } from '../../files.js';
import { chunksOf, type Head, recordTooLong } from '../bytes.js';
import type { OpenReader, Remarks, RowHandler } from '../reader.js';
import { findLayout, type Layout } from './layout.js';
import { csvOptions, lineBreaksIn, NO_DELIMITER, SPACES } from './records.js';

export const openDelimited: OpenReader = async (file, head, hints) => {
  if (head.bytes.length > LIMITS.recordBytes && !head.bytes.includes('\n') && !head.bytes.includes('\r'))
    throw recordTooLong(file, 1);
  const layout = findLayout(head, hints);
  if (!layout) return null;
  const { columns, header, titleLines, delimiter } = layout;
  const unmarked = !head.bytes.subarray(0, 2).equals(Buffer.from([0xff, 0xfe]));
  if (unmarked && head.bytes.subarray(0, 64).includes(0)) throw fileError(file, NOT_UTF8, 1);
  return {
    columns,
    header,
    titleLines,
    unit: 'line',
    decimalComma: delimiter === ';',
    read: (_wanted, onRow) => new RecordStream(file, head, layout, onRow).readAll(),
  };
};

/** Takes each record as it is parsed. Going through the stream's queue, or `on_record`, is much slower. */
class RecordStream extends Parser {
  private readonly remarks: Remarks = { notices: [], blanksBefore: [] };
  private fault: unknown;
  private rows = 0;
  private bytesSinceRecord = 0;
  private nextLine: number;
  private seenLines: number;
  private seenBlanks = 0;

  constructor(
    private readonly file: InputFile,
    private readonly head: Head,
    private readonly layout: Layout,
    private readonly onRow: RowHandler,
  ) {
    super({
      ...csvOptions(layout.delimiter),
      skip_empty_lines: true,
      // The header is parsed again, and passed over, so that blank lines are counted from one place.
      from_line: Math.max(1, layout.headerLine),
      // Trimming costs time, and only matters before a quote.
      ltrim: head.bytes.includes(`${layout.delimiter} "`),
    });
    this.nextLine = Math.max(1, layout.headerLine);
    this.seenLines = this.nextLine - 1;
  }

  async readAll(): Promise<Remarks> {
    try {
      await pipeline(this.guarded(chunksOf(this.file, this.head.gzipped)), this.resume());
    } catch (error) {
      this.fault ??= error instanceof CsvError ? this.explain(error) : error;
    }
    if (this.fault) throw this.fault;
    return this.remarks;
  }

  override push(record: string[] | null): boolean {
    if (record === null) return super.push(null);
    if (this.fault) return true;
    try {
      this.takeRecord(record);
    } catch (error) {
      this.fault = error;
    }
    return true;
  }

  private async *guarded(chunks: AsyncGenerator<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      if (this.fault) throw this.fault;
      if (this.bytesSinceRecord > LIMITS.recordBytes) throw recordTooLong(this.file, this.nextLine);
      this.bytesSinceRecord += chunk.length;
      yield chunk;
    }
  }

  private explain(error: CsvError): Error {
    const line = this.nextLine + this.info.empty_lines - this.seenBlanks;
    const problem =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'a quote opens here and never closes. Close it, or quote the whole field and double the quotes in it.'
        : `this cannot be parsed (${quoteLong(error.message)}). Write the file with a CSV library.`;
    return fileError(this.file, problem, line);
  }

  private takeRecord(record: string[]): void {
    const blanks = this.info.empty_lines - this.seenBlanks;
    // csv-parse counts a quoted CRLF as two lines, so its count only says when to look.
    const breaks = this.info.lines - this.seenLines > blanks + 1 ? lineBreaksIn(record) : 0;
    const line = this.nextLine + blanks;
    this.seenBlanks += blanks;
    this.seenLines = this.info.lines;
    this.nextLine = line + breaks + 1;
    this.bytesSinceRecord = 0;
    if (line === this.layout.headerLine) return;
    if (blanks > 0 && this.layout.delimiter === NO_DELIMITER) this.remarks.blanksBefore.push(this.rows);
    if (breaks > 0 && this.splitSwallowed(record, line)) return;
    this.emitRow(this.layout.delimiter === SPACES ? record.filter((cell) => cell !== '') : record, line);
  }

  /** A stray quote in a text column swallows the rows up to the next one. Each of its lines then has every column. */
  private splitSwallowed(record: string[], line: number): boolean {
    const { delimiter, columns } = this.layout;
    const lines = record.join(delimiter).split(/\r\n?|\n/);
    const rows = lines.filter((text) => text !== '').map((text) => text.split(delimiter));
    if (columns.length === 1 || rows.length < 2 || rows.some((cells) => cells.length !== columns.length)) return false;
    // Quoted text seldom holds tabs, but often commas.
    const split = delimiter === '\t';
    if (this.remarks.notices.length === 0) {
      const reading = split
        ? 'rows of their own, and the quote as text'
        : 'one row. If they are rows, close or double the quote';
      const message = `${placeIn(this.file.shown, line)}: a quote spans ${rows.length} lines that each look like a row. They are read as ${reading}.`;
      this.remarks.notices.push({ code: 'stray-quote', message });
    }
    if (split) for (const [index, cells] of rows.entries()) this.emitRow(cells, line + index);
    return split;
  }

  private emitRow(cells: string[], line: number): void {
    const { columns, header } = this.layout;
    const first = cells[0] ?? '';
    // In a file of one column, `""` is an empty label and only spaces are a blank line.
    if (first.trim() === '' && (columns.length > 1 ? cells.join('').trim() === '' : first !== '')) return;
    if (
      cells.length !== columns.length &&
      (cells.length < columns.length || cells.slice(columns.length).join('').trim() !== '')
    ) {
      const expected = `${header === 'none' ? 'the other lines have' : 'the header has'} ${columns.length}`;
      const problem = `this has ${plural(cells.length, 'field')}, but ${expected}. Complete or remove the line, and quote any field that holds the separator.`;
      throw fileError(this.file, problem, line);
    }
    // Files joined with `cat` repeat their header.
    if (first === columns[0] && header !== 'none' && columns.length > 1 && cells.join() === columns.join()) return;
    this.rows++;
    this.onRow(cells, line);
  }
}

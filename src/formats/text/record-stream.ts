import { finished } from 'node:stream/promises';
import { CsvError, Parser } from 'csv-parse';
import { LIMITS } from '../../data/limits.js';
import { plural, quoteLong } from '../../text/text.js';
import { recordTooLong } from '../bytes.js';
import { fileError, type InputFile, placeIn } from '../files.js';
import type { ReadNotes, RowHandler } from '../reader.js';
import type { Layout } from './layout.js';
import { csvOptions, lineBreaksIn, NO_DELIMITER, SPACES } from './records.js';

/** How far the reading of a file has come, whether csv-parse or the fast path is at it. */
export interface ReadState {
  rows: number;
  nextLine: number;
  notes: ReadNotes;
}

/**
 * Takes each record as it is parsed. Going through the stream's queue, or `on_record`, is much slower.
 * csv-parse does not promise that `info` is up to date when it pushes a record, so package.json pins its version.
 */
export class RecordStream extends Parser {
  private fault: unknown;
  private fedBytes = 0;
  private recordEnd = 0;
  private seenLines: number;
  private seenBlanks = 0;

  constructor(
    private readonly file: InputFile,
    private readonly layout: Layout,
    private readonly at: ReadState,
    private readonly onRow: RowHandler,
    ltrim: boolean,
  ) {
    // The header is parsed again, and passed over, so that blank lines are counted from one place.
    const fromLine = at.rows === 0 ? at.nextLine : 1;
    super({ ...csvOptions(layout.delimiter), bom: at.rows === 0, skip_empty_lines: true, from_line: fromLine, ltrim });
    this.seenLines = fromLine - 1;
    this.on('error', (error) => {
      this.fault ??= error instanceof CsvError ? this.explain(error) : error;
    }).resume();
  }

  /** How many of the bytes that it was fed follow its last record. */
  get unreadBytes(): number {
    return this.fedBytes - this.recordEnd;
  }

  async feed(block: Buffer): Promise<void> {
    if (this.unreadBytes > LIMITS.recordBytes) throw recordTooLong(this.file, this.at.nextLine);
    this.fedBytes += block.length;
    await new Promise((resolve) => this.write(block, resolve));
    if (this.fault) throw this.fault;
  }

  async finish(): Promise<void> {
    await finished(this.end()).catch(() => {});
    if (this.fault) throw this.fault;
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

  private explain(error: CsvError): Error {
    const line = this.at.nextLine + this.info.empty_lines - this.seenBlanks;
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
    const line = this.at.nextLine + blanks;
    this.seenBlanks += blanks;
    this.seenLines = this.info.lines;
    this.at.nextLine = line + breaks + 1;
    this.recordEnd = this.info.bytes;
    if (line === this.layout.headerLine) return;
    if (blanks > 0 && this.layout.delimiter === NO_DELIMITER) this.at.notes.blanksBefore.push(this.at.rows);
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
    if (this.at.notes.notices.length === 0) {
      const reading = split
        ? 'rows of their own, and the quote as text'
        : 'one row. If they are rows, close or double the quote';
      const message = `${placeIn(this.file.shown, line)}: a quote spans ${rows.length} lines that each look like a row. They are read as ${reading}.`;
      this.at.notes.notices.push({ code: 'stray-quote', message });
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
    this.at.rows++;
    this.onRow(cells, line);
  }
}

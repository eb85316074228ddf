import { statSync } from 'node:fs';
import { LIMITS } from '../../data/limits.js';
import { plural } from '../../text/text.js';
import { fileError, type OpenedFile, placeIn, recordTooLong } from '../files.js';
import { type Batch, type OpenReader, type ReadNotes, type RowHandler, rowByRow } from '../reader.js';
import { FastPath } from './fast-path.js';
import { findLayout, type Layout } from './layout.js';
import { firstLines, lineBlocks, refuseHugeLine } from './line-blocks.js';
import { eachRecord, LINE_BREAK, NO_DELIMITER, SPACES } from './records.js';

const OPEN_QUOTE =
  'a quote opens here and never closes. Close it, or quote the whole field and double the quotes in it.';

export const openDelimited: OpenReader = async (file, hints) => {
  refuseHugeLine(file, file.head, 1);
  const layout = findLayout(file, hints);
  if (!layout) return null;
  const { columns, header, titleLines, delimiter } = layout;
  const heads = file.complete || file.gzipped || file.contents ? 0 : statSync(file.path).size / file.head.length;
  return {
    columns,
    header,
    titleLines,
    unit: 'line',
    likelyRows: heads > 0 ? heads * firstLines(file.head, Infinity).lines : undefined,
    decimalComma: delimiter === ';',
    read: (wanted, onRow, onBatch = rowByRow(wanted, onRow)) => new Rows(file, layout, onRow).read(onBatch),
  };
};

/** One reading of a file's rows. Each block of lines goes to the fast path, or else to the parser. */
class Rows {
  private readonly notes: ReadNotes = { notices: [], blanksBefore: [] };
  private rows = 0;
  /** The first line that is still to be read. */
  private line = 1;
  /** The line after the last record, which is earlier if blank lines have followed. */
  private afterRecord = 1;

  constructor(
    private readonly file: OpenedFile,
    private readonly layout: Layout,
    private readonly onRow: RowHandler,
  ) {}

  async read(onBatch: (batch: Batch) => void): Promise<ReadNotes> {
    const { file, layout, notes } = this;
    const { delimiter, headerLine, columns } = layout;
    // Trimming costs time, and only matters before a quote.
    const ltrim = file.head.includes(`${delimiter} "`);
    const fastPath = new FastPath(layout, ltrim);
    const quotesText = file.head.subarray(0, 65_536).includes(`"${columns.at(-1)}"`);
    const bareNA = new RegExp(`(^|[${delimiter}])NA([${delimiter}]|$)`, 'm');
    // The start of a record whose quoted text goes on.
    let rest: Buffer = Buffer.alloc(0);
    for await (const block of lineBlocks(file, () => this.line)) {
      refuseHugeLine(file, block, this.line);
      notes.hasBareNA ||= quotesText && block.includes('NA') && bareNA.test(block.toString('latin1'));
      let unread = rest.length > 0 ? Buffer.concat([rest, block]) : block;
      if (this.line <= headerLine) unread = this.parse(unread, ltrim, headerLine + 1 - this.line);
      // A stray quote gets one notice, but among tabs it also changes the rows.
      const findsStrayQuotes = delimiter === '\t' || notes.notices.length === 0;
      const followsBlanks = delimiter === NO_DELIMITER && this.line > this.afterRecord;
      const mayBeOrdinary = delimiter !== SPACES && !followsBlanks && this.line > headerLine;
      const batch = mayBeOrdinary && fastPath.split(unread, this.line, findsStrayQuotes);
      if (batch) {
        if (batch.rows > 0) onBatch(batch);
        this.rows += batch.rows;
        this.line = this.afterRecord = batch.nextLine;
      }
      // Only a quote can end a record that is open, so the parser need not go over it again.
      const staysOpen = rest.length > 0 && !block.includes('"');
      if (batch) rest = unread.subarray(batch.end);
      else rest = staysOpen ? unread : this.parse(unread, ltrim);
      if (rest.length + this.line - this.afterRecord > LIMITS.recordBytes) throw recordTooLong(file, this.afterRecord);
    }
    if (rest.length > 0) throw fileError(file, OPEN_QUOTE, this.line);
    return notes;
  }

  /** Takes the records that end within the first `most` lines, and gives the bytes after them. */
  private parse(bytes: Buffer, ltrim: boolean, most = Infinity): Buffer {
    const before = this.line - 1;
    const whole = firstLines(bytes, most);
    const text = bytes.toString('utf8', 0, whole.size);
    const fault = eachRecord(text, this.layout.delimiter, { ltrim }, (cells, line, breaks) =>
      this.takeRecord(cells, before + line, breaks),
    );
    const { lines, size } = fault === null ? whole : firstLines(bytes, fault - 1);
    this.line += lines;
    return bytes.subarray(size);
  }

  private takeRecord(cells: string[], line: number, breaks: number): void {
    const { delimiter, headerLine } = this.layout;
    const followsBlanks = line > this.afterRecord;
    this.afterRecord = line + breaks + 1;
    if (line <= headerLine) return;
    if (followsBlanks && delimiter === NO_DELIMITER) this.notes.blanksBefore.push(this.rows);
    if (breaks > 0 && this.splitSwallowed(cells, line)) return;
    this.takeRow(delimiter === SPACES ? cells.filter((cell) => cell !== '') : cells, line);
  }

  /** A stray quote in a text column swallows the rows up to the next one. Each of its lines then has every column. */
  private splitSwallowed(record: string[], line: number): boolean {
    const { delimiter, columns } = this.layout;
    const lines = record.join(delimiter).split(LINE_BREAK);
    const rows = lines.filter((text) => text !== '').map((text) => text.split(delimiter));
    if (columns.length === 1 || rows.length < 2 || rows.some((cells) => cells.length !== columns.length)) return false;
    // Quoted text seldom holds tabs, but often commas.
    const split = delimiter === '\t';
    const reading = split
      ? 'rows of their own, and the quote as text'
      : 'one row. If they are rows, close or double the quote';
    const message = `${placeIn(this.file.shown, line)}: a quote spans ${rows.length} lines that each look like a row. They are read as ${reading}.`;
    this.notes.notices[0] ??= { code: 'stray-quote', message };
    if (split) for (const [index, cells] of rows.entries()) this.takeRow(cells, line + index);
    return split;
  }

  private takeRow(cells: string[], line: number): void {
    const { columns, header } = this.layout;
    const first = cells[0] ?? '';
    // In a file of one column, `""` is an empty label and only spaces are a blank line.
    if (first.trim() === '' && (columns.length > 1 ? cells.join('').trim() === '' : first !== '')) return;
    if (cells.length < columns.length || cells.slice(columns.length).join('').trim() !== '') {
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

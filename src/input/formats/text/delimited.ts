import { finished } from 'node:stream/promises';
import { CsvError, Parser } from 'csv-parse';
import { LIMITS } from '../../../data/limits.js';
import { plural, quoteLong } from '../../../text/text.js';
import { fileError, type InputFile, NOT_UTF8, placeIn } from '../../files.js';
import { type Head, recordTooLong } from '../bytes.js';
import type { Batch, OpenReader, Remarks, RowHandler } from '../reader.js';
import { lineBlocks, refuseHugeLine } from './blocks.js';
import { Lane } from './lane.js';
import { findLayout, type Layout } from './layout.js';
import { csvOptions, lineBreaksIn, NO_DELIMITER, SPACES } from './records.js';

export const openDelimited: OpenReader = async (file, head, hints) => {
  refuseHugeLine(file, head.bytes, 1);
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
    read: (_wanted, onRow, onBatch) => readBlocks(file, head, layout, onRow, unmarked ? onBatch : undefined),
  };
};

/** How far the reading of a file has come, whichever parser or lane is at it. */
interface Progression {
  rows: number;
  nextLine: number;
  remarks: Remarks;
}

/** The header and the first rows are always the parser's, so they come as a block of their own. */
async function* withShortStart(blocks: AsyncGenerator<Buffer>, lines: number): AsyncGenerator<Buffer> {
  let left = lines;
  for await (const block of blocks) {
    let end = 0;
    for (; left > 0 && end < block.length; left--) end = block.indexOf('\n', end) + 1 || block.length;
    yield* [block.subarray(0, end), block.subarray(end)].filter(({ length }) => length > 0);
  }
}

async function readBlocks(
  file: InputFile,
  head: Head,
  layout: Layout,
  onRow: RowHandler,
  onBatch?: (batch: Batch) => void,
): Promise<Remarks> {
  const { delimiter, headerLine, columns } = layout;
  const at: Progression = { rows: 0, nextLine: Math.max(1, headerLine), remarks: { notices: [], blanksBefore: [] } };
  // Trimming costs time, and only matters before a quote.
  const ltrim = head.bytes.includes(`${delimiter} "`);
  const lane = onBatch && !ltrim && delimiter !== SPACES ? new Lane(layout) : null;
  const quotesText = head.bytes.subarray(0, 65_536).includes(`"${columns.at(-1)}"`);
  const bareNA = new RegExp(`(^|[${delimiter}])NA([${delimiter}]|$)`, 'm');
  let parser: RecordStream | null = null;
  for await (const block of withShortStart(
    lineBlocks(file, head, () => at.nextLine),
    // The parser holds its last line back.
    headerLine + 2,
  )) {
    refuseHugeLine(file, block, at.nextLine);
    at.remarks.hasBareNA ||= quotesText && block.includes('NA') && bareNA.test(block.toString('latin1'));
    at.remarks.endsAbruptly =
      !head.gzipped && !/[\r\n]\0?$/.test(block.toString('latin1', Math.max(0, block.length - 2))) && block.length > 1;
    const batch = lane && at.rows > 0 && (parser?.isBetweenRows ?? true) ? lane.split(block) : null;
    if (!batch) {
      parser ??= new RecordStream(file, layout, at, onRow, ltrim);
      await parser.feed(block);
      continue;
    }
    await parser?.finish();
    parser = null;
    onBatch?.({ ...batch, position: at.nextLine });
    at.rows += batch.rows;
    at.nextLine += batch.rows;
  }
  await parser?.finish();
  return at.remarks;
}

/** Takes each record as it is parsed. Going through the stream's queue, or `on_record`, is much slower. */
class RecordStream extends Parser {
  /** Whether the last block surely ended with a row, and with no quote open. */
  isBetweenRows = false;
  private fault: unknown;
  private bytesSinceRecord = 0;
  private seenLines: number;
  private seenBlanks = 0;

  constructor(
    private readonly file: InputFile,
    private readonly layout: Layout,
    private readonly at: Progression,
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

  async feed(block: Buffer): Promise<void> {
    if (this.bytesSinceRecord > LIMITS.recordBytes) throw recordTooLong(this.file, this.at.nextLine);
    this.bytesSinceRecord += block.length;
    await new Promise((resolve) => this.write(block, resolve));
    if (this.fault) throw this.fault;
    // The parser holds a block's last bytes back, so these must be too plain to change its state.
    const { quoting } = (this as unknown as { state: { quoting: boolean } }).state;
    const tail = block.toString('latin1', Math.max(0, block.length - 4));
    this.isBetweenRows = quoting === false && !tail.includes('"') && /[^\r\n]\r?\n$/.test(tail);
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
    this.bytesSinceRecord = 0;
    if (line === this.layout.headerLine) return;
    if (blanks > 0 && this.layout.delimiter === NO_DELIMITER) this.at.remarks.blanksBefore.push(this.at.rows);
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
    if (this.at.remarks.notices.length === 0) {
      const reading = split
        ? 'rows of their own, and the quote as text'
        : 'one row. If they are rows, close or double the quote';
      const message = `${placeIn(this.file.shown, line)}: a quote spans ${rows.length} lines that each look like a row. They are read as ${reading}.`;
      this.at.remarks.notices.push({ code: 'stray-quote', message });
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

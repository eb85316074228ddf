import { LIMITS, mebibytes } from '../../data/limits.js';
import { messageOf, quoteLong } from '../../text/text.js';
import { chunksOf, fileError, type InputFile, type OpenedFile, recordTooLong } from '../files.js';
import { lineBlocks } from '../text/line-blocks.js';
import { NOT_JSON, parsedOrNot, parseRecord } from './parse.js';

const [NEWLINE, SPACE, QUOTE, COMMA, BACKSLASH] = [10, 32, 34, 44, 92];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];

/** A list, unless it ends on its first line and another follows, as in JSON Lines. */
const ONE_ARRAY = /^\s*\[(?![^\n]*\][ \t\r]*\n\s*\[)/;

export const isNamedLines = ({ path }: InputFile): boolean => /\.(jsonl|ndjson)(\.gz)?$/i.test(path);

/** `text` is the record as it was written. An array's items come without it. */
type OnRecord = (record: unknown, line: number, text?: string) => void;
/** Reads a block of JSON Lines that starts at `line`, and gives their number. With 0, it leaves them to `JSON.parse`. */
export type TakeBlock = (block: Buffer, line: number) => number;

/** Hands over the records of JSON Lines, the items of one array, or the one object that a file is. */
export async function scanJson(file: OpenedFile, onRecord: OnRecord, takeBlock?: TakeBlock): Promise<undefined> {
  const records = new JsonRecords(file, onRecord);
  const inBlocks = takeBlock && records.isBetweenLines;
  for await (const block of inBlocks ? lineBlocks(file, () => records.line) : chunksOf(file, file.gzipped)) {
    const taken = inBlocks && records.isBetweenLines && takeBlock(block, records.line);
    if (taken) records.line += taken;
    else records.write(block);
  }
  records.end();
}

/**
 * Cuts the text into records as it streams in, and hands each to `JSON.parse`.
 * A streaming parser would do, but for the line numbers and for Python's `NaN`.
 */
class JsonRecords {
  private readonly decoder = new TextDecoder();
  private pending = '';
  line = 1;
  /** The line on which the open record began, or 0 between records. */
  private recordLine = 0;
  private depth = 0;
  private inString = false;
  private escaped = false;
  private array: 'none' | 'ahead' | 'open' | 'closed';
  /** The open record is the first, and may hold all the rows. */
  private mayBeDocument: boolean;

  constructor(
    private readonly file: OpenedFile,
    private readonly onRecord: OnRecord,
  ) {
    this.array = ONE_ARRAY.test(file.head.toString('latin1')) ? 'ahead' : 'none';
    this.mayBeDocument = this.array === 'none' && !isNamedLines(file) && file.head.includes(',');
  }

  get isBetweenLines(): boolean {
    return this.array === 'none' && this.recordLine === 0;
  }

  write(chunk: Uint8Array): void {
    this.scan(this.decoder.decode(chunk, { stream: true }));
    if (this.pending.length <= (this.mayBeDocument ? LIMITS.documentBytes : LIMITS.recordBytes)) return;
    const problem = `this object is over ${mebibytes(LIMITS.documentBytes)}, which is the limit. Write one row a line, as JSON Lines.`;
    throw this.mayBeDocument ? fileError(this.file, problem) : recordTooLong(this.file, this.recordLine);
  }

  end(): void {
    this.scan(this.decoder.decode());
    if (this.recordLine > 0 && this.depth === 0 && this.array === 'none') this.finish('');
    if (this.recordLine > 0 || this.array === 'open') {
      const problem = 'the JSON stops before its last bracket. The file is cut short; write it again.';
      throw fileError(this.file, problem, this.recordLine || this.line);
    }
  }

  private scan(text: string): void {
    let start = 0;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (this.recordLine === 0 && code > SPACE && this.begins(code)) {
        start = index;
        // Most records are one whole line, which needs no scanning.
        const end = this.array === 'none' ? text.indexOf('\n', start) : -1;
        const record = end > 0 ? parsedOrNot(text.slice(start, end)) : NOT_JSON;
        if (record !== NOT_JSON) {
          this.take(record, text.slice(start, end));
          index = end - 1;
        }
      }
      if (this.recordLine > 0 && this.ends(code)) {
        this.finish(text.slice(start, index));
        if (code === CLOSE_ARRAY) this.array = 'closed';
      }
      if (code === NEWLINE) this.line++;
    }
    if (this.recordLine > 0) this.pending += text.slice(start);
  }

  private begins(code: number): boolean {
    if (this.array === 'closed') {
      const problem = 'more follows the JSON array. Write one array of objects, or one object a line.';
      throw fileError(this.file, problem, this.line);
    }
    if (this.array === 'ahead') this.array = 'open';
    else if (this.array === 'open' && code === CLOSE_ARRAY) this.array = 'closed';
    else this.recordLine = this.line;
    return this.recordLine > 0;
  }

  /** Whether this character is the first after the open record. */
  private ends(code: number): boolean {
    if (this.inString) {
      this.inString = this.escaped || code !== QUOTE;
      this.escaped = !this.escaped && code === BACKSLASH;
      return code === NEWLINE;
    }
    if (this.depth === 0 && (this.array === 'open' ? code === COMMA || code === CLOSE_ARRAY : code < SPACE))
      return true;
    if (code === QUOTE) this.inString = true;
    else if (code === OPEN_OBJECT || code === OPEN_ARRAY) this.depth++;
    else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY) return --this.depth < 0;
    return false;
  }

  private finish(rest: string): void {
    const text = this.pending + rest;
    let record: unknown;
    try {
      if (this.depth < 0) throw new SyntaxError('a bracket closes that never opened');
      record = parseRecord(text);
    } catch (error) {
      // The parser's message may go on to quote the record, which can be private.
      const cause = quoteLong(messageOf(error).replace(/, (\.{3})?".*/s, ''));
      const problem = `this is not valid JSON (${cause}). Write each record with \`json.dumps\`.`;
      throw fileError(this.file, problem, this.recordLine);
    }
    this.take(record, text);
  }

  private take(record: unknown, text: string): void {
    this.onRecord(record, this.recordLine, this.array === 'none' ? text : undefined);
    this.pending = '';
    this.recordLine = 0;
    this.mayBeDocument = false;
  }
}

export const id = 6049;
export const ids = [6049];
export const modules = {

/***/ 66049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isNamedLines),
/* harmony export */   scanJson: () => (/* binding */ scanJson)
/* harmony export */ });
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83301);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66368);
/* harmony import */ var _text_line_blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79828);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52849);





const [NEWLINE, SPACE, QUOTE, COMMA, BACKSLASH] = [10, 32, 34, 44, 92];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
/** A list, unless it ends on its first line and another follows, as in JSON Lines. */
const ONE_ARRAY = /^\s*\[(?![^\n]*\][ \t\r]*\n\s*\[)/;
const isNamedLines = ({ path }) => /\.(jsonl|ndjson)(\.gz)?$/i.test(path);
/** Hands over the records of JSON Lines, the items of one array, or the one object that a file is. */
async function scanJson(file, onRecord, takeBlock) {
    const records = new JsonRecords(file, onRecord);
    const inBlocks = takeBlock && records.isBetweenLines;
    for await (const block of inBlocks ? (0,_text_line_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .lineBlocks */ .Dr)(file, () => records.line) : (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(file, file.gzipped)) {
        const taken = inBlocks && records.isBetweenLines && takeBlock(block, records.line);
        if (taken)
            records.line += taken;
        else
            records.write(block);
    }
    records.end();
}
/**
 * Cuts the text into records as it streams in, and hands each to `JSON.parse`.
 * A streaming parser would do, but for the line numbers and for Python's `NaN`.
 */
class JsonRecords {
    file;
    onRecord;
    decoder = new TextDecoder();
    pending = '';
    line = 1;
    /** The line on which the open record began, or 0 between records. */
    recordLine = 0;
    depth = 0;
    inString = false;
    escaped = false;
    array;
    /** The open record is the first, and may hold all the rows. */
    mayBeDocument;
    constructor(file, onRecord) {
        this.file = file;
        this.onRecord = onRecord;
        this.array = ONE_ARRAY.test(file.head.toString('latin1')) ? 'ahead' : 'none';
        this.mayBeDocument = this.array === 'none' && !isNamedLines(file) && file.head.includes(',');
    }
    get isBetweenLines() {
        return this.array === 'none' && this.recordLine === 0;
    }
    write(chunk) {
        this.scan(this.decoder.decode(chunk, { stream: true }));
        if (this.pending.length <= (this.mayBeDocument ? _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.documentBytes : _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes))
            return;
        const problem = `this object is over ${(0,_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .mebibytes */ .j)(_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.documentBytes)}, which is the limit. Write one row a line, as JSON Lines.`;
        throw this.mayBeDocument ? (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(this.file, problem) : (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .recordTooLong */ .oV)(this.file, this.recordLine);
    }
    end() {
        this.scan(this.decoder.decode());
        if (this.recordLine > 0 && this.depth === 0 && this.array === 'none')
            this.finish('');
        if (this.recordLine > 0 || this.array === 'open') {
            const problem = 'the JSON stops before its last bracket. The file is cut short; write it again.';
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(this.file, problem, this.recordLine || this.line);
        }
    }
    scan(text) {
        let start = 0;
        for (let index = 0; index < text.length; index++) {
            const code = text.charCodeAt(index);
            if (this.recordLine === 0 && code > SPACE && this.begins(code)) {
                start = index;
                // Most records are one whole line, which needs no scanning.
                const end = this.array === 'none' ? text.indexOf('\n', start) : -1;
                const record = end > 0 ? (0,_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parsedOrNot */ .ep)(text.slice(start, end)) : _parse_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_JSON */ .Jw;
                if (record !== _parse_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_JSON */ .Jw) {
                    this.take(record, text.slice(start, end));
                    index = end - 1;
                }
            }
            if (this.recordLine > 0 && this.ends(code)) {
                this.finish(text.slice(start, index));
                if (code === CLOSE_ARRAY)
                    this.array = 'closed';
            }
            if (code === NEWLINE)
                this.line++;
        }
        if (this.recordLine > 0)
            this.pending += text.slice(start);
    }
    begins(code) {
        if (this.array === 'closed') {
            const problem = 'more follows the JSON array. Write one array of objects, or one object a line.';
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(this.file, problem, this.line);
        }
        if (this.array === 'ahead')
            this.array = 'open';
        else if (this.array === 'open' && code === CLOSE_ARRAY)
            this.array = 'closed';
        else
            this.recordLine = this.line;
        return this.recordLine > 0;
    }
    /** Whether this character is the first after the open record. */
    ends(code) {
        if (this.inString) {
            this.inString = this.escaped || code !== QUOTE;
            this.escaped = !this.escaped && code === BACKSLASH;
            return code === NEWLINE;
        }
        if (this.depth === 0 && (this.array === 'open' ? code === COMMA || code === CLOSE_ARRAY : code < SPACE))
            return true;
        if (code === QUOTE)
            this.inString = true;
        else if (code === OPEN_OBJECT || code === OPEN_ARRAY)
            this.depth++;
        else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY)
            return --this.depth < 0;
        return false;
    }
    finish(rest) {
        const text = this.pending + rest;
        let record;
        try {
            if (this.depth < 0)
                throw new SyntaxError('a bracket closes that never opened');
            record = (0,_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRecord */ .Hh)(text);
        }
        catch (error) {
            // The parser's message may go on to quote the record, which can be private.
            const cause = (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteLong */ .pg)((0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/, (\.{3})?".*/s, ''));
            const problem = `this is not valid JSON (${cause}). Write each record with \`json.dumps\`.`;
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(this.file, problem, this.recordLine);
        }
        this.take(record, text);
    }
    take(record, text) {
        this.onRecord(record, this.recordLine, this.array === 'none' ? text : undefined);
        this.pending = '';
        this.recordLine = 0;
        this.mayBeDocument = false;
    }
}


/***/ }),

/***/ 79828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ lineBlocks),
/* harmony export */   IM: () => (/* binding */ eachLine),
/* harmony export */   S2: () => (/* binding */ refuseHugeLine),
/* harmony export */   UV: () => (/* binding */ firstLines)
/* harmony export */ });
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83301);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66368);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5673);




const BLOCK_BYTES = 256 * 1024;
const TOO_WIDE = `this has over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCount */ .B4)(_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns)} fields, which is the limit. Check that each row is on a line of its own.`;
const [NEWLINE, RETURN] = [10, 13];
/** A file in pieces that each end with a line, but for the last. `line` says where the reader is, for an error. */
async function* lineBlocks(file, line) {
    let [held, size] = [[], 0];
    for await (const chunk of (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(file, file.gzipped, BLOCK_BYTES)) {
        const end = chunk.lastIndexOf(NEWLINE) + 1 || chunk.lastIndexOf(RETURN, -2) + 1;
        if (end > 0) {
            yield Buffer.concat([...held, chunk.subarray(0, end)]);
            [held, size] = [[], 0];
        }
        held.push(chunk.subarray(end));
        size += chunk.length - end;
        if (size > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes)
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .recordTooLong */ .oV)(file, line());
    }
    if (size > 0)
        yield Buffer.concat(held);
}
/** Hands over each line of a file, with its number. */
async function eachLine(file, onLine) {
    let line = 0;
    for await (const block of lineBlocks(file, () => line + 1)) {
        // Among line feeds, a carriage return ends no line. Windows may put two before each.
        const text = block.toString().replace(block.includes(NEWLINE) ? /(?<!\r)\r+\n/g : /\r/g, '\n');
        for (let start = 0, end = 0; start < text.length; start = end) {
            end = text.indexOf('\n', start) + 1 || text.length + 1;
            onLine(text.slice(start, end - 1), ++line);
        }
    }
}
/** The number and the size of the first lines, of which there may be fewer than `most`. */
function firstLines(bytes, most) {
    let [lines, size] = [0, 0];
    for (; lines < most && size < bytes.length; size++)
        if (bytes[size] === NEWLINE || (bytes[size] === RETURN && bytes[size + 1] !== NEWLINE))
            lines++;
    return { lines, size };
}
/** Refuses a line that is too long or too wide before csv-parse makes a string of each of its fields. */
function refuseHugeLine(file, bytes, firstLine) {
    if (bytes.length <= 2 * BLOCK_BYTES)
        return;
    for (const [index, line] of bytes.toString('latin1').split(_records_js__WEBPACK_IMPORTED_MODULE_3__/* .LINE_BREAK */ .Fb).entries()) {
        if (line.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes)
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .recordTooLong */ .oV)(file, firstLine + index);
        const isWide = (delimiter) => line.split(delimiter, _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns + 1).length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns;
        if (line.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns && !line.includes('"') && _records_js__WEBPACK_IMPORTED_MODULE_3__/* .DELIMITERS */ .lb.some(isWide))
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(file, TOO_WIDE, firstLine + index);
    }
}


/***/ })

};

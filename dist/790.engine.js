export const id = 790;
export const ids = [790,143];
export const modules = {

/***/ 51790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openWorkbook: () => (/* binding */ openWorkbook)
/* harmony export */ });
/* harmony import */ var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96789);
/* harmony import */ var read_excel_file_universal__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88773);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83301);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7744);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19639);
/* harmony import */ var _text_delimited_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80143);
/* harmony import */ var _zip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90251);








/** The one sheet that holds a table becomes delimited text, so that titles, blank rows and headers are read alike. */
const openWorkbook = async (file, _head, hints) => {
    const { bytes, entries } = await (0,_zip_js__WEBPACK_IMPORTED_MODULE_6__/* .openZip */ .Q)(file, _data_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.documentBytes);
    if (!entries.some(({ name }) => name.startsWith('xl/')))
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, 'this is an archive other than gzip. Unpack it, or use gzip.');
    // Numbers stay as they are stored, so that long ids keep their digits.
    const sheets = await (0,read_excel_file_universal__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A)(new Uint8Array(bytes).buffer, {
        trim: false,
        parseNumber: (text) => text,
    }).catch((error) => Promise.reject((0,_bytes_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadable */ .O$)(file, error)));
    const tables = [];
    for (const { sheet, data } of sheets) {
        const text = (0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)(data, { delimiter: '\t', cast: { boolean: String, date: (date) => date.toJSON() } });
        const unpacked = { ...file, contents: Buffer.from(text) };
        const reader = text.trim() === '' ? null : await (0,_text_delimited_js__WEBPACK_IMPORTED_MODULE_5__.openDelimited)(unpacked, await (0,_bytes_js__WEBPACK_IMPORTED_MODULE_4__/* .headOf */ .Uo)(unpacked), hints);
        if (reader)
            tables.push({ sheet, reader: { ...reader, unit: 'row' } });
    }
    const named = tables.filter(({ reader }) => reader.header === 'certain');
    const likeliest = named.length > 0 ? named : tables;
    if (likeliest.length > 1)
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, `the sheets ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteList */ .JN)(likeliest.map(({ sheet }) => sheet))} could each hold the rows. Export the one that does as CSV.`);
    return likeliest[0]?.reader ?? null;
};


/***/ }),

/***/ 90251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ openZip)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51306);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78296);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19639);




/** Refuses an archive by its stated sizes. fflate unpacks into a buffer of that size, so a false one takes no more memory. */
async function openZip(file, limit) {
    if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file.path)).size >= limit)
        throw (0,_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .tooLarge */ .g$)(file, limit);
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file.path);
    const unzip = (filter) => {
        try {
            return (0,fflate__WEBPACK_IMPORTED_MODULE_2__.unzipSync)(bytes, { filter });
        }
        catch (error) {
            throw (0,_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .unreadable */ .O$)(file, error);
        }
    };
    const entries = [];
    unzip((entry) => entries.push(entry) === 0);
    if ((0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .sumOf */ .XN)(entries, ({ originalSize }) => originalSize) > limit)
        throw (0,_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .tooLarge */ .g$)(file, limit);
    const unpack = (name) => {
        const { buffer, byteOffset, byteLength } = unzip((entry) => entry.name === name)[name];
        return Buffer.from(buffer, byteOffset, byteLength);
    };
    return { bytes, entries, unpack };
}


/***/ }),

/***/ 80143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openDelimited: () => (/* binding */ openDelimited)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/input/files.js
var files = __webpack_require__(7744);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./build/input/formats/text/lane.js

// The fast lane: it finds the fields of a block that needs no parser, and makes no string. Whatever is the least bit
// unusual is left to csv-parse, which alone gives errors. A property test holds the two to the same columns.
const [NEWLINE, RETURN, SPACE, QUOTE] = [10, 13, 32, 34];
/** The first bytes of the spaces beyond ASCII. A row that starts with one may be blank. */
const WIDE_SPACES = [0xc2, 0xe1, 0xe2, 0xe3, 0xef];
class Lane {
    bounds = new Int32Array(0);
    delimiter;
    width;
    heading;
    constructor({ delimiter, columns }) {
        this.delimiter = delimiter.charCodeAt(0);
        this.width = columns.length;
        this.heading = Buffer.from(columns[0]);
    }
    /** The block's rows, or null unless it is all whole lines of UTF-8 with no quote and the expected number of fields. */
    split(bytes) {
        if (bytes.at(-1) !== NEWLINE || bytes.includes(QUOTE) || !(0,external_node_buffer_.isUtf8)(bytes))
            return null;
        if (this.bounds.length < 2 * bytes.length)
            this.bounds = new Int32Array(3 * bytes.length);
        const { bounds, delimiter } = this;
        const stride = 2 * this.width;
        let rows = 0;
        let next = 0;
        let start = 0;
        for (let at = 0; at < bytes.length; at++) {
            const byte = bytes[at];
            if (byte !== delimiter && byte > RETURN)
                continue;
            if (byte !== delimiter && byte !== NEWLINE && byte !== RETURN)
                continue;
            bounds[next++] = start;
            bounds[next++] = at;
            if (byte === RETURN && bytes[++at] !== NEWLINE)
                return null;
            start = at + 1;
            if (byte !== delimiter &&
                (next !== ++rows * stride || this.mayBeSkipped(bytes, bounds[next - stride], bounds[next - stride + 1])))
                return null;
        }
        return { rows, cells: (column) => ({ bytes, bounds, first: 2 * column, stride }) };
    }
    /** Whether a row with this first field could be blank, or the header again. */
    mayBeSkipped(bytes, start, end) {
        const first = bytes[start];
        if (start === end || first <= SPACE || (first > 127 && WIDE_SPACES.includes(first)))
            return true;
        return (end - start === this.heading.length && first === this.heading[0] && this.heading.compare(bytes, start, end) === 0);
    }
}

// EXTERNAL MODULE: ./build/data/labels.js
var labels = __webpack_require__(14126);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/input/columns/column-names.js
var column_names = __webpack_require__(70204);
// EXTERNAL MODULE: ./build/input/formats/text/records.js + 1 modules
var records = __webpack_require__(41000);
;// CONCATENATED MODULE: ./build/input/formats/text/layout.js




const SAMPLE_ROWS = 100;
const SAMPLE_BYTES = 256 * 1024;
const LAST_HEADER_ROW = 20;
/** Finds the separator and the header from a file's first lines. Gives null when they are all blank. */
function findLayout(head, hints) {
    const splitBy = (delimiter) => {
        const { rows } = (0,records/* readRows */.aK)(head.bytes, delimiter, { to: SAMPLE_ROWS });
        // The head may end in the middle of a line.
        if (!head.complete && rows.length > 1)
            rows.pop();
        return { delimiter, rows, width: (0,records/* usualWidth */.DY)(rows) };
    };
    const start = head.bytes.subarray(0, SAMPLE_BYTES);
    const separated = records/* DELIMITERS */.lb.filter((delimiter) => start.includes(delimiter)).map(splitBy);
    if (separated.some(({ rows }) => rows.length === 0) && /^[\s,;|\ufeff]*$/.test(String(head.bytes)))
        return null;
    const named = separated.flatMap((split) => namedHeader(split, hints) ?? []).sort((a, b) => b.known - a.known);
    if (named.length > 0)
        return named[0].layout;
    const [single, spaced] = [splitBy(records/* NO_DELIMITER */.io), splitBy(records/* SPACES */.mp)];
    if (single.rows.length === 0 && String(head.bytes).trim() === '')
        return null;
    const namedLast = namedHeader(single, hints) ?? namedHeader(spaced, hints);
    return (namedLast?.layout ?? unnamedLayout([...separated, spaced].find((split) => isRegular(split, hints)) ?? single, hints));
}
/** Whether the cell stands again further down its column, as a label does and a name does not. */
function recurs(rows, index, column) {
    const { cells } = rows[index];
    const isRepeatedHeader = (row) => cells.length > 1 && row.cells.join() === cells.join();
    return rows.slice(index + 1).some((row) => row.cells[column] === cells[column] && !isRepeatedHeader(row));
}
function withHeader({ delimiter, rows, width }, index, header) {
    const { cells, line } = rows[index];
    // R's write.table gives the row names no heading.
    const lacksFirst = cells.length === width - 1 && rows.slice(index + 1).some((row) => row.cells[width - 1]);
    const columns = lacksFirst ? ['', ...cells] : cells;
    // numpy.savetxt makes its header a comment.
    if (columns[0] === '#' && columns.length === width + 1)
        columns.shift();
    return { delimiter, columns, header, headerLine: line, titleLines: index };
}
function namedHeader(split, hints) {
    const { rows, width, delimiter } = split;
    const asked = new Set(hints.columns.filter((name) => !/^\d+$/.test(name)).map(column_names/* plainName */.MH));
    let best = null;
    for (const [index, { cells }] of rows.slice(0, LAST_HEADER_ROW).entries()) {
        if (cells.length === 1 && delimiter !== records/* NO_DELIMITER */.io)
            continue;
        const isAsked = (cell) => cell !== '' && asked.has((0,column_names/* plainName */.MH)(cell));
        const isName = (cell, column) => (0,column_names/* isKnownName */.XU)(cell) && !hints.labels.includes((0,labels/* normaliseLabel */.rR)(cell)) && !recurs(rows, index, column);
        const found = new Set(cells.filter((cell, column) => isAsked(cell) || isName(cell, column)).map(column_names/* plainName */.MH));
        if (found.size === 1 && found.has('true'))
            continue;
        const certain = found.size > 1 || cells.some(isAsked);
        const fits = Math.abs(cells.length - width) <= (width > 1 ? 1 : 0) || (found.size > 1 && delimiter !== records/* SPACES */.mp);
        const belowTitles = rows.slice(0, index).every((row) => isTitle(row, cells.length));
        if (fits && (found.size > 1 || belowTitles) && found.size > (best?.known ?? 0)) {
            best = { layout: withHeader(split, index, certain ? 'certain' : 'likely'), known: found.size };
        }
    }
    return best;
}
function isTitle(row, width) {
    return width === 1 ? /^#|\s/.test(row.cells[0]) : (0,records/* filled */.Bq)(row) === 1 || row.cells.length !== width;
}
/** Whether a separator really separates, and is not just part of the labels. */
function isRegular({ delimiter, rows, width }, hints) {
    if (width < 2)
        return false;
    const regular = rows.filter(({ cells }) => cells.length === width);
    const firsts = regular.map(({ cells }) => cells[0]);
    const startsWithIds = new Set(firsts).size > 0.8 * firsts.length && firsts.slice(1).every((cell) => /\d/.test(cell));
    const byNumber = hints.columns.some((name) => Number(name) > 1);
    if (delimiter === '\t' || byNumber)
        return true;
    if (delimiter === records/* SPACES */.mp)
        return regular.length === rows.length && startsWithIds && /\d/.test(firsts.at(-1) ?? '');
    return regular.length === rows.length || startsWithIds;
}
function unnamedLayout(split, hints) {
    const { delimiter, rows, width } = split;
    const index = width > 1 ? rows.findIndex((row) => row.cells[0] === '' || !isTitle(row, width)) : 0;
    if (index >= 0 && rows.length > 0) {
        if (width > 1 && rows[index].cells[0] === '')
            return withHeader(split, index, 'certain');
        if (looksLikeHeader(rows, index, hints))
            return withHeader(split, index, 'guessed');
    }
    const columns = Array.from({ length: Math.max(1, width) }, (_, column) => String(column + 1));
    return { delimiter, columns, header: 'none', headerLine: 0, titleLines: 0 };
}
/** A word above a column of numbers, on a line that holds no known label. */
function looksLikeHeader(rows, index, hints) {
    const { cells } = rows[index];
    const below = rows.slice(index + 1);
    const isLabel = (cell, column) => hints.labels.includes((0,labels/* normaliseLabel */.rR)(cell)) || recurs(rows, index, column);
    const headsNumbers = (cell, column) => cell !== '' && (0,numbers/* parseDecimal */.$Q)(cell) === null && below.every((row) => (0,numbers/* parseDecimal */.$Q)(row.cells[column] ?? '') !== null);
    return below.length > 0 && !cells.some(isLabel) && cells.some(headsNumbers);
}

// EXTERNAL MODULE: ./build/input/formats/text/line-blocks.js
var line_blocks = __webpack_require__(38033);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./node_modules/csv-parse/lib/index.js
var lib = __webpack_require__(68075);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/input/formats/bytes.js
var bytes = __webpack_require__(19639);
;// CONCATENATED MODULE: ./build/input/formats/text/record-stream.js







/** Takes each record as it is parsed. Going through the stream's queue, or `on_record`, is much slower. */
class RecordStream extends lib/* Parser */.iX {
    file;
    layout;
    at;
    onRow;
    /** Whether the last block surely ended with a row, and with no quote open. */
    isBetweenRows = false;
    fault;
    bytesSinceRecord = 0;
    seenLines;
    seenBlanks = 0;
    constructor(file, layout, at, onRow, ltrim) {
        // The header is parsed again, and passed over, so that blank lines are counted from one place.
        const fromLine = at.rows === 0 ? at.nextLine : 1;
        super({ ...(0,records/* csvOptions */.pd)(layout.delimiter), bom: at.rows === 0, skip_empty_lines: true, from_line: fromLine, ltrim });
        this.file = file;
        this.layout = layout;
        this.at = at;
        this.onRow = onRow;
        this.seenLines = fromLine - 1;
        this.on('error', (error) => {
            this.fault ??= error instanceof lib/* CsvError */.J$ ? this.explain(error) : error;
        }).resume();
    }
    async feed(block) {
        if (this.bytesSinceRecord > limits/* LIMITS */.b.recordBytes)
            throw (0,bytes/* recordTooLong */.oV)(this.file, this.at.nextLine);
        this.bytesSinceRecord += block.length;
        await new Promise((resolve) => this.write(block, resolve));
        if (this.fault)
            throw this.fault;
        // The parser holds a block's last bytes back, so these must be too plain to change its state.
        const { quoting } = this.state;
        const tail = block.toString('latin1', Math.max(0, block.length - 4));
        this.isBetweenRows = quoting === false && !tail.includes('"') && /[^\r\n]\r?\n$/.test(tail);
    }
    async finish() {
        await (0,external_node_stream_promises_.finished)(this.end()).catch(() => { });
        if (this.fault)
            throw this.fault;
    }
    push(record) {
        if (record === null)
            return super.push(null);
        if (this.fault)
            return true;
        try {
            this.takeRecord(record);
        }
        catch (error) {
            this.fault = error;
        }
        return true;
    }
    explain(error) {
        const line = this.at.nextLine + this.info.empty_lines - this.seenBlanks;
        const problem = error.code === 'CSV_QUOTE_NOT_CLOSED'
            ? 'a quote opens here and never closes. Close it, or quote the whole field and double the quotes in it.'
            : `this cannot be parsed (${(0,text_text/* quoteLong */.pg)(error.message)}). Write the file with a CSV library.`;
        return (0,files/* fileError */.zS)(this.file, problem, line);
    }
    takeRecord(record) {
        const blanks = this.info.empty_lines - this.seenBlanks;
        // csv-parse counts a quoted CRLF as two lines, so its count only says when to look.
        const breaks = this.info.lines - this.seenLines > blanks + 1 ? (0,records/* lineBreaksIn */.CQ)(record) : 0;
        const line = this.at.nextLine + blanks;
        this.seenBlanks += blanks;
        this.seenLines = this.info.lines;
        this.at.nextLine = line + breaks + 1;
        this.bytesSinceRecord = 0;
        if (line === this.layout.headerLine)
            return;
        if (blanks > 0 && this.layout.delimiter === records/* NO_DELIMITER */.io)
            this.at.remarks.blanksBefore.push(this.at.rows);
        if (breaks > 0 && this.splitSwallowed(record, line))
            return;
        this.emitRow(this.layout.delimiter === records/* SPACES */.mp ? record.filter((cell) => cell !== '') : record, line);
    }
    /** A stray quote in a text column swallows the rows up to the next one. Each of its lines then has every column. */
    splitSwallowed(record, line) {
        const { delimiter, columns } = this.layout;
        const lines = record.join(delimiter).split(/\r\n?|\n/);
        const rows = lines.filter((text) => text !== '').map((text) => text.split(delimiter));
        if (columns.length === 1 || rows.length < 2 || rows.some((cells) => cells.length !== columns.length))
            return false;
        // Quoted text seldom holds tabs, but often commas.
        const split = delimiter === '\t';
        if (this.at.remarks.notices.length === 0) {
            const reading = split
                ? 'rows of their own, and the quote as text'
                : 'one row. If they are rows, close or double the quote';
            const message = `${(0,files/* placeIn */.VV)(this.file.shown, line)}: a quote spans ${rows.length} lines that each look like a row. They are read as ${reading}.`;
            this.at.remarks.notices.push({ code: 'stray-quote', message });
        }
        if (split)
            for (const [index, cells] of rows.entries())
                this.emitRow(cells, line + index);
        return split;
    }
    emitRow(cells, line) {
        const { columns, header } = this.layout;
        const first = cells[0] ?? '';
        // In a file of one column, `""` is an empty label and only spaces are a blank line.
        if (first.trim() === '' && (columns.length > 1 ? cells.join('').trim() === '' : first !== ''))
            return;
        if (cells.length !== columns.length &&
            (cells.length < columns.length || cells.slice(columns.length).join('').trim() !== '')) {
            const expected = `${header === 'none' ? 'the other lines have' : 'the header has'} ${columns.length}`;
            const problem = `this has ${(0,text_text/* plural */.LS)(cells.length, 'field')}, but ${expected}. Complete or remove the line, and quote any field that holds the separator.`;
            throw (0,files/* fileError */.zS)(this.file, problem, line);
        }
        // Files joined with `cat` repeat their header.
        if (first === columns[0] && header !== 'none' && columns.length > 1 && cells.join() === columns.join())
            return;
        this.at.rows++;
        this.onRow(cells, line);
    }
}

;// CONCATENATED MODULE: ./build/input/formats/text/delimited.js







const openDelimited = async (file, head, hints) => {
    (0,line_blocks/* refuseHugeLine */.S)(file, head.bytes, 1);
    const layout = findLayout(head, hints);
    if (!layout)
        return null;
    const { columns, header, titleLines, delimiter } = layout;
    const unmarked = !head.bytes.subarray(0, 2).equals(Buffer.from([0xff, 0xfe]));
    if (unmarked && head.bytes.subarray(0, 64).includes(0))
        throw (0,files/* fileError */.zS)(file, files/* NOT_UTF8 */.mM, 1);
    return {
        columns,
        header,
        titleLines,
        unit: 'line',
        likelyRows: head.complete || head.gzipped || file.contents ? undefined : await likelyLines(file, head),
        decimalComma: delimiter === ';',
        read: (_wanted, onRow, onBatch) => readBlocks(file, head, layout, onRow, unmarked ? onBatch : undefined),
    };
};
async function likelyLines({ path }, { bytes }) {
    let lines = 0;
    for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1))
        lines++;
    return (lines * (await (0,promises_.stat)(path)).size) / bytes.length;
}
/** The header and the first rows are always the parser's, so they come as a block of their own. */
async function* withShortStart(blocks, lines) {
    let left = lines;
    for await (const block of blocks) {
        let end = 0;
        for (; left > 0 && end < block.length; left--)
            end = block.indexOf('\n', end) + 1 || block.length;
        yield* [block.subarray(0, end), block.subarray(end)].filter(({ length }) => length > 0);
    }
}
async function readBlocks(file, head, layout, onRow, onBatch) {
    const { delimiter, headerLine, columns } = layout;
    const at = { rows: 0, nextLine: Math.max(1, headerLine), remarks: { notices: [], blanksBefore: [] } };
    // Trimming costs time, and only matters before a quote.
    const ltrim = head.bytes.includes(`${delimiter} "`);
    const lane = onBatch && !ltrim && delimiter !== records/* SPACES */.mp ? new Lane(layout) : null;
    const quotesText = head.bytes.subarray(0, 65_536).includes(`"${columns.at(-1)}"`);
    const bareNA = new RegExp(`(^|[${delimiter}])NA([${delimiter}]|$)`, 'm');
    let parser = null;
    for await (const block of withShortStart((0,line_blocks/* lineBlocks */.D)(file, head, () => at.nextLine), 
    // The parser holds its last line back.
    headerLine + 2)) {
        (0,line_blocks/* refuseHugeLine */.S)(file, block, at.nextLine);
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


/***/ }),

/***/ 38033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ lineBlocks),
/* harmony export */   S: () => (/* binding */ refuseHugeLine)
/* harmony export */ });
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83301);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7744);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19639);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41000);





const BLOCK_BYTES = 256 * 1024;
const [NEWLINE, RETURN] = [10, 13];
/** A file in pieces that each end with a line, but for the last. `line` says where the reader is, for an error. */
async function* lineBlocks(file, head, line) {
    let [held, size] = [[], 0];
    for await (const chunk of (0,_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .chunksOf */ .U_)(file, head.gzipped, BLOCK_BYTES)) {
        const end = chunk.lastIndexOf(NEWLINE) + 1 || chunk.lastIndexOf(RETURN, -2) + 1;
        if (end > 0) {
            yield Buffer.concat([...held, chunk.subarray(0, end)]);
            [held, size] = [[], 0];
        }
        held.push(chunk.subarray(end));
        size += chunk.length - end;
        if (size > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes)
            throw (0,_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .recordTooLong */ .oV)(file, line());
    }
    if (size > 0)
        yield Buffer.concat(held);
}
/** Refuses a line that is too long or too wide before csv-parse makes a string of each of its fields. */
function refuseHugeLine(file, bytes, firstLine) {
    if (bytes.length <= 2 * BLOCK_BYTES)
        return;
    for (const [index, line] of bytes
        .toString('latin1')
        .split(/\r\n?|\n/)
        .entries()) {
        if (line.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes)
            throw (0,_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .recordTooLong */ .oV)(file, firstLine + index);
        const isWide = (delimiter) => line.split(delimiter, _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns + 1).length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns;
        if (line.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns && !line.includes('"') && _records_js__WEBPACK_IMPORTED_MODULE_4__/* .DELIMITERS */ .lb.some(isWide))
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(file, `this has over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns)} fields, which is the limit. Check that each row is on a line of its own.`, firstLine + index);
    }
}


/***/ })

};

export const id = 8748;
export const ids = [8748,325,3602];
export const modules = {

/***/ 8748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openWorkbook: () => (/* binding */ openWorkbook)
});

// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(96789);
// EXTERNAL MODULE: ./node_modules/read-excel-file/modules/export/readXlsxFileUniversal.js + 28 modules
var readXlsxFileUniversal = __webpack_require__(88773);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/formats/files.js
var files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/formats/text/delimited.js + 2 modules
var delimited = __webpack_require__(90325);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/xmlparser/XMLParser.js + 23 modules
var XMLParser = __webpack_require__(41143);
;// CONCATENATED MODULE: ./build/formats/binary/sheets.js


/** A cell with a formula: its attributes, and what follows the formula. */
const FORMULA_CELL = /<(?:\w+:)?c\s([^<>]*[^/])>\s*<(?:\w+:)?f\b[^<>]*>(?:[^<]*<\/(?:\w+:)?f>)?\s*(<(?:\w+:)?v\b[^<>]*>[^<]*)?/g;
const parser = new XMLParser/* default */.A({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    removeNSPrefix: true,
    isArray: (name) => name === 'sheet' || name === 'Relationship',
});
function addressOf(attributes) {
    const [, letters, digits] = /\br=["']([A-Z]+)(\d+)/.exec(attributes) ?? [];
    if (!letters)
        throw new Error('a formula has no stored value');
    const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1;
    return { name: letters + digits, row: Number(digits) - 1, column };
}
/** openpyxl stores no value with a formula. XlsxWriter stores 0 with each, and asks Excel to compute them on opening. */
function uncomputedIn(sheet, computesOnLoad) {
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
async function sheetFacts({ unpack }) {
    const { workbook } = parser.parse(await unpack('xl/workbook.xml'));
    const parts = parser.parse(await unpack('xl/_rels/workbook.xml.rels')).Relationships
        .Relationship;
    const computesOnLoad = /^(1|true)$/.test(workbook.calcPr?.fullCalcOnLoad);
    const facts = [];
    for (const { id, state = 'visible' } of workbook.sheets.sheet) {
        const target = parts.find(({ Id }) => Id === id)?.Target;
        const text = target ? (await unpack(external_node_path_.posix.resolve('/xl', target).slice(1))).toString('latin1') : '';
        facts.push({ isHidden: state !== 'visible', uncomputed: uncomputedIn(text, computesOnLoad) });
    }
    return facts;
}

// EXTERNAL MODULE: ./build/formats/binary/zip.js
var binary_zip = __webpack_require__(3602);
;// CONCATENATED MODULE: ./build/formats/binary/workbook.js








/** With the cell's name, it stands in for a formula that was never computed. */
const UNCOMPUTED = '=uncomputed formula in ';
const openWorkbook = async (file, hints) => {
    const zip = await (0,binary_zip/* openZipFile */.o)(file, limits/* LIMITS */.b.documentBytes);
    const parts = [...zip.sizes.keys()];
    if (!parts.some((name) => name.startsWith('xl/')))
        throw (0,files/* fileError */.zS)(file, 'this is an archive other than gzip. Unpack it, or use gzip.');
    // read-excel-file verifies no checksum.
    for (const name of parts.filter((each) => /\.(xml|rels)$/.test(each)))
        await zip.unpack(name);
    const facts = await sheetFacts(zip);
    // Excel stores 1.1 as 1.1000000000000001. Whole numbers stay as they are stored, so that long ids keep their digits.
    const parseNumber = (text) => (/^-?\d+$/.test(text) ? text : String(Number(text)));
    const stored = await (0,readXlsxFileUniversal/* default */.A)(new Uint8Array(zip.bytes).buffer, { trim: false, parseNumber });
    const sheets = [];
    // A sheet that is a chart has no data.
    for (const [at, { sheet: name, data = [] }] of stored.entries()) {
        const reader = await openSheet(file, name, data, facts[at].uncomputed, hints);
        if (reader)
            sheets.push({ name, isHidden: facts[at].isHidden, reader });
    }
    return chooseSheet(file, sheets)?.reader ?? null;
};
/** A sheet becomes delimited text, so that titles, blank rows and headers are read alike. */
async function openSheet(file, name, cells, uncomputed, hints) {
    for (const { name: cell, row, column } of uncomputed) {
        while (cells.length <= row)
            cells.push([]);
        cells[row][column] = UNCOMPUTED + cell;
    }
    const width = cells.reduce((widest, row) => Math.max(widest, row.length), 0);
    for (const row of cells)
        row.length = width;
    const text = (0,sync/* stringify */.A)(cells, { delimiter: '\t', cast: { boolean: String, date: (date) => date.toJSON() } });
    const unpacked = { ...file, contents: Buffer.from(text) };
    const reader = await (0,delimited.openDelimited)(await (0,files/* opened */.Sg)(unpacked), hints);
    if (!reader || uncomputed.length === 0)
        return reader && { ...reader, unit: 'row' };
    const isFormula = (cell) => String(cell).startsWith(UNCOMPUTED);
    const read = (wanted, onRow) => reader.read([...reader.columns.keys()], (values, position) => {
        const formula = wanted.map((column) => String(values[column])).find(isFormula);
        if (formula)
            throw (0,files/* fileError */.zS)(file, `the formula in cell ${formula.slice(UNCOMPUTED.length)} of ${(0,text_text/* quote */.hD)(name)} was never computed. Open the workbook in a spreadsheet program and save it, or write values.`);
        // A total below a column that is not read is no row.
        return !values.every((cell) => cell === '' || isFormula(cell)) && onRow(values, position);
    });
    return { ...reader, unit: 'row', read };
}
/** The one sheet that holds a table. A hidden one is often an old copy, so it counts only when no other has any cell. */
function chooseSheet(file, sheets) {
    const names = (some) => (0,text_text/* quoteList */.JN)(some.map(({ name }) => name));
    const visible = sheets.filter(({ isHidden }) => !isHidden);
    const eligible = visible.length > 0 ? visible : sheets;
    const hasNames = ({ reader }) => reader.header === 'certain';
    if (!eligible.some(hasNames) && sheets.some(hasNames))
        throw (0,files/* fileError */.zS)(file, `the known columns are in ${names(sheets.filter(hasNames))}, which is hidden. Unhide it, or name the columns of ${names(visible)} in \`truth-column\` and \`prediction-column\`.`);
    const likeliest = eligible.some(hasNames) ? eligible.filter(hasNames) : eligible;
    if (likeliest.length > 1)
        throw (0,files/* fileError */.zS)(file, `the sheets ${names(likeliest)} could each hold the rows. Export the one that does as CSV.`);
    return likeliest[0];
}


/***/ }),

/***/ 3602:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ openZipFile),
/* harmony export */   openZip: () => (/* binding */ openZip)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var yauzl__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20663);
/* harmony import */ var _data_rows_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86872);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66368);






async function openZip(bytes) {
    const zip = await yauzl__WEBPACK_IMPORTED_MODULE_2__.fromBufferPromise(bytes)
        .catch((error) => Promise.reject(new Error(`invalid zip: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`)));
    const entries = new Map();
    for await (const entry of zip.eachEntry())
        entries.set(entry.fileName, entry);
    const unpack = async (name) => {
        const entry = entries.get(name);
        if (!entry)
            throw new Error(`it lacks ${name}`);
        const contents = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.buffer)(await zip.openReadStreamPromise(entry));
        if ((0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.crc32)(contents) !== entry.crc32)
            throw new Error(`${name} does not match its checksum`);
        return contents;
    };
    return { sizes: new Map([...entries].map(([name, entry]) => [name, entry.uncompressedSize])), unpack };
}
/** Refuses an archive by its stated sizes. */
async function openZipFile(file, limit) {
    const bytes = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .bytesOf */ .$$)(file, limit);
    const zip = await openZip(bytes);
    if ((0,_data_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .sumOf */ .XN)([...zip.sizes.values()], Number) > limit)
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g$)(file, limit);
    return { ...zip, bytes };
}


/***/ }),

/***/ 34937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ findByte),
/* harmony export */   MZ: () => (/* binding */ BlockScanner),
/* harmony export */   Sk: () => (/* binding */ fourOf)
/* harmony export */ });
const ONES = 0x01010101;
const HIGH_BITS = 0x80808080 | 0;
const SPACES = 0x20 * ONES;
/** A copy of a block of lines, which is searched four bytes at a time. Its memory serves the next block too. */
class BlockScanner {
    bytes = Buffer.alloc(0);
    view = new DataView(this.bytes.buffer);
    length = 0;
    /** Where each field starts and ends. A string's are inside its quotes. */
    bounds = new Int32Array(0);
    /** Zeros follow the copy, so that no search passes its end. */
    load(block) {
        if (this.bytes.length < block.length + 8) {
            this.bytes = Buffer.alloc(2 * block.length + 8);
            this.view = new DataView(this.bytes.buffer);
            this.bounds = new Int32Array(2 * this.bytes.length);
        }
        this.length = block.copy(this.bytes);
        this.bytes.fill(0, this.length, this.length + 8);
    }
}
/** A byte, as `findByte` takes it. */
const fourOf = (byte) => byte * ONES;
/** The first place, from `from` on, of one of two bytes or of a control character. */
function findByte(view, from, one, other) {
    for (let at = from;; at += 4) {
        const word = view.getInt32(at, true);
        // A subtraction borrows from the high bit of the first byte that is smaller. Bytes past ASCII are masked out.
        const found = (((word ^ one) - ONES) | ((word ^ other) - ONES) | (word - SPACES)) & ~word & HIGH_BITS;
        if (found !== 0)
            return at + ((31 - Math.clz32(found & -found)) >> 3);
    }
}


/***/ }),

/***/ 90325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openDelimited: () => (/* binding */ openDelimited)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/formats/files.js
var files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/formats/reader.js
var reader = __webpack_require__(80236);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./build/formats/text/block-scanner.js
var block_scanner = __webpack_require__(34937);
;// CONCATENATED MODULE: ./build/formats/text/fast-path.js


// The fast path finds the fields of a block of ordinary rows, and makes no string. Whatever is the least bit unusual
// is left to csv-parse, which alone gives errors. A property test holds the two to the same columns.
const [NEWLINE, RETURN, SPACE, QUOTE] = [10, 13, 32, 34];
const QUOTES = (0,block_scanner/* fourOf */.Sk)(QUOTE);
/** The first bytes of the spaces beyond ASCII. */
const WIDE_SPACES = [0xc2, 0xe1, 0xe2, 0xe3, 0xef];
/** What a search gives in place of a position. */
const [UNUSUAL, UNFINISHED] = [-1, -2];
class FastPath extends block_scanner/* BlockScanner */.MZ {
    layout;
    ltrim;
    positions = new Uint32Array(0);
    /** The line breaks within the quotes of the row that is being split. */
    breaks = 0;
    delimiter;
    stride;
    heading;
    /** For each column, whether the block still has doubled quotes in it. */
    hasEscapes;
    /** With `ltrim`, as in csv-parse, spaces before a field do not count. */
    constructor(layout, ltrim) {
        super();
        this.layout = layout;
        this.ltrim = ltrim;
        this.delimiter = layout.delimiter.charCodeAt(0);
        this.stride = 2 * layout.columns.length;
        this.heading = Buffer.from(layout.columns[0].split('"')[0]);
        this.hasEscapes = new Uint8Array(layout.columns.length);
    }
    /** The rows from line `position` on, or null unless they are all ordinary. `findsStrayQuotes` asks for that check. */
    split(block, position, findsStrayQuotes) {
        if (block.at(-1) !== NEWLINE || !(0,external_node_buffer_.isUtf8)(block))
            return null;
        this.load(block);
        if (this.positions.length < this.length)
            this.positions = new Uint32Array(this.bytes.length);
        this.hasEscapes.fill(0);
        let [at, rows, line] = [0, 0, position];
        while (at < this.length) {
            const end = this.splitRow(at, rows * this.stride);
            if (end === UNFINISHED)
                break;
            if (end === UNUSUAL || this.mayBeSkipped(at, end, rows * this.stride))
                return null;
            if (this.breaks > 0 && findsStrayQuotes && this.mayHoldRows(at, end))
                return null;
            this.positions[rows++] = line;
            // Python on Windows puts an empty line after each row. In a single column, that might be an empty label.
            const blanks = this.stride > 2 && this.bytes[end] === RETURN && this.bytes[end + 1] === NEWLINE ? 1 : 0;
            line += 1 + this.breaks + blanks;
            at = end + 2 * blanks;
        }
        const cells = (column) => this.fieldsOf(column, rows);
        return { rows, position, positions: this.positions.subarray(0, rows), cells, nextLine: line, end: at };
    }
    /** Writes the bounds of a row's fields from `first` on, and gives where the next row starts. */
    splitRow(from, first) {
        const { bytes, view, bounds, delimiter } = this;
        const delimiters = (0,block_scanner/* fourOf */.Sk)(delimiter);
        const last = first + this.stride - 2;
        this.breaks = 0;
        for (let at = from, next = first;; at++, next += 2) {
            if (this.ltrim) {
                while (bytes[at] === SPACE)
                    at++;
                if (!this.endsField(bytes[at]) && this.isSpaceAt(at))
                    return UNUSUAL;
            }
            if (bytes[at] === QUOTE) {
                bounds[next] = at + 1;
                at = this.closingQuote(at + 1, (next - first) >> 1);
                if (at < 0)
                    return at;
                bounds[next + 1] = at++;
            }
            else {
                bounds[next] = at;
                at = (0,block_scanner/* findByte */.EJ)(view, at, delimiters, delimiters);
                while (!this.endsField(bytes[at]))
                    at = (0,block_scanner/* findByte */.EJ)(view, at + 1, delimiters, delimiters);
                bounds[next + 1] = at;
            }
            if (next === last) {
                if (bytes[at] === RETURN && bytes[at + 1] === NEWLINE)
                    at++;
                return bytes[at] === NEWLINE || bytes[at] === RETURN ? at + 1 : UNUSUAL;
            }
            if (bytes[at] !== delimiter)
                return UNUSUAL;
        }
    }
    endsField(byte) {
        return byte === this.delimiter || byte === NEWLINE || byte === RETURN;
    }
    closingQuote(from, column) {
        const { bytes, view } = this;
        for (let at = from;; at++) {
            at = (0,block_scanner/* findByte */.EJ)(view, at, QUOTES, QUOTES);
            if (bytes[at] === QUOTE) {
                if (bytes[at + 1] !== QUOTE)
                    return at;
                this.hasEscapes[column] = 1;
                at++;
            }
            else if (at >= this.length)
                return UNFINISHED;
            else if (bytes[at] === NEWLINE)
                this.breaks++;
            else if (bytes[at] === RETURN && bytes[at + 1] !== NEWLINE)
                return UNUSUAL;
        }
    }
    isSpaceAt(at) {
        const byte = this.bytes[at];
        if (byte < 128)
            return byte <= SPACE;
        return WIDE_SPACES.includes(byte) && /^\s/.test(this.bytes.toString('utf8', at, at + 3));
    }
    /** Whether the row could be blank, or the header again. */
    mayBeSkipped(from, to, first) {
        const { bytes, heading } = this;
        const start = this.bounds[first];
        const size = this.bounds[first + 1] - start;
        if (size === 0 || this.isSpaceAt(start))
            return bytes.toString('utf8', from, to).replaceAll(this.layout.delimiter, '').replaceAll('"', '').trim() === '';
        const isAlike = size === heading.length || bytes[start + heading.length] === QUOTE;
        return isAlike && heading.every((byte, at) => byte === bytes[start + at]);
    }
    /** Whether each line of a row has every column, as when a stray quote swallows rows. */
    mayHoldRows(from, to) {
        const { delimiter, columns } = this.layout;
        const lines = this.bytes.toString('latin1', from, to).split('\n');
        return (columns.length > 1 &&
            lines.every((line) => /^[ "\r]*$/.test(line) || line.split(delimiter).length === columns.length));
    }
    /** A column's doubled quotes become single, in place, when it is first asked for. Text that is not read costs nothing. */
    fieldsOf(column, rows) {
        const { bytes, bounds, stride } = this;
        for (let at = 2 * column; this.hasEscapes[column] && at < rows * stride; at += stride) {
            if (bytes[bounds[at] - 1] !== QUOTE)
                continue;
            let to = bounds[at];
            for (let from = to; from < bounds[at + 1]; from += bytes[from] === QUOTE ? 2 : 1)
                bytes[to++] = bytes[from];
            bounds[at + 1] = to;
        }
        this.hasEscapes[column] = 0;
        return { bytes, bounds, first: 2 * column, stride };
    }
}

// EXTERNAL MODULE: ./build/data/labels.js
var labels = __webpack_require__(14126);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/formats/column-names.js
var column_names = __webpack_require__(2896);
// EXTERNAL MODULE: ./build/formats/paths.js
var paths = __webpack_require__(26711);
// EXTERNAL MODULE: ./build/formats/text/records.js + 10 modules
var records = __webpack_require__(5673);
;// CONCATENATED MODULE: ./build/formats/text/layout.js






const SAMPLE_ROWS = 100;
const LAST_HEADER_ROW = 20;
/** Finds the separator and the header from a file's first lines. Gives null when they are all blank. */
function findLayout(file, hints) {
    const text = file.head.toString();
    if (/^[\s,;|]*$/.test(text))
        return null;
    const splitBy = (delimiter) => {
        const { rows } = (0,records/* readRows */.aK)(text, delimiter, { to: SAMPLE_ROWS });
        // The head may end in the middle of a line.
        if (!file.complete && rows.length > 1)
            rows.pop();
        return { delimiter, rows, width: (0,records/* usualWidth */.DY)(rows) };
    };
    const separated = records/* DELIMITERS */.lb.filter((delimiter) => text.includes(delimiter)).map(splitBy);
    const named = separated.flatMap((split) => namedHeader(split, hints) ?? []).sort((a, b) => b.known - a.known);
    if (named.length > 0)
        return named[0].layout;
    const [single, spaced] = [splitBy(records/* NO_DELIMITER */.io), splitBy(records/* SPACES */.mp)];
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
    const asked = (0,paths/* askedColumns */.WV)(hints);
    let best = null;
    for (const [index, { cells }] of rows.slice(0, LAST_HEADER_ROW).entries()) {
        if ((cells.length === 1 && delimiter !== records/* NO_DELIMITER */.io) || cells.length <= (best?.known ?? 0))
            continue;
        const isAsked = (cell) => cell !== '' && asked.has((0,text_text/* plainName */.MH)(cell));
        const isName = (cell, column) => (0,column_names/* isKnownName */.XU)(cell) && !hints.labels.includes((0,labels/* normaliseLabel */.rR)(cell)) && !recurs(rows, index, column);
        const found = new Set(cells.filter((cell, column) => isAsked(cell) || isName(cell, column)).map(text_text/* plainName */.MH));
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

// EXTERNAL MODULE: ./build/formats/text/line-blocks.js
var line_blocks = __webpack_require__(79828);
;// CONCATENATED MODULE: ./build/formats/text/delimited.js









const OPEN_QUOTE = 'a quote opens here and never closes. Close it, or quote the whole field and double the quotes in it.';
const openDelimited = async (file, hints) => {
    (0,line_blocks/* refuseHugeLine */.S2)(file, file.head, 1);
    const layout = findLayout(file, hints);
    if (!layout)
        return null;
    const { columns, header, titleLines, delimiter } = layout;
    const heads = file.complete || file.gzipped || file.contents ? 0 : (0,external_node_fs_.statSync)(file.path).size / file.head.length;
    return {
        columns,
        header,
        titleLines,
        unit: 'line',
        likelyRows: heads > 0 ? heads * (0,line_blocks/* firstLines */.UV)(file.head, Infinity).lines : undefined,
        decimalComma: delimiter === ';',
        read: (wanted, onRow, onBatch = (0,reader/* rowByRow */.e3)(wanted, onRow)) => new Rows(file, layout, onRow).read(onBatch),
    };
};
/** One reading of a file's rows. Each block of lines goes to the fast path, or else to the parser. */
class Rows {
    file;
    layout;
    onRow;
    notes = { notices: [], blanksBefore: [] };
    rows = 0;
    /** The first line that is still to be read. */
    line = 1;
    /** The line after the last record, which is earlier if blank lines have followed. */
    afterRecord = 1;
    constructor(file, layout, onRow) {
        this.file = file;
        this.layout = layout;
        this.onRow = onRow;
    }
    async read(onBatch) {
        const { file, layout, notes } = this;
        const { delimiter, headerLine, columns } = layout;
        // Trimming costs time, and only matters before a quote.
        const ltrim = file.head.includes(`${delimiter} "`);
        const fastPath = new FastPath(layout, ltrim);
        const quotesText = file.head.subarray(0, 65_536).includes(`"${columns.at(-1)}"`);
        const bareNA = new RegExp(`(^|[${delimiter}])NA([${delimiter}]|$)`, 'm');
        // The start of a record whose quoted text goes on.
        let rest = Buffer.alloc(0);
        for await (const block of (0,line_blocks/* lineBlocks */.Dr)(file, () => this.line)) {
            (0,line_blocks/* refuseHugeLine */.S2)(file, block, this.line);
            notes.hasBareNA ||= quotesText && block.includes('NA') && bareNA.test(block.toString('latin1'));
            let unread = rest.length > 0 ? Buffer.concat([rest, block]) : block;
            if (this.line <= headerLine)
                unread = this.parse(unread, ltrim, headerLine + 1 - this.line);
            // A stray quote gets one notice, but among tabs it also changes the rows.
            const findsStrayQuotes = delimiter === '\t' || notes.notices.length === 0;
            const followsBlanks = delimiter === records/* NO_DELIMITER */.io && this.line > this.afterRecord;
            const mayBeOrdinary = delimiter !== records/* SPACES */.mp && !followsBlanks && this.line > headerLine;
            const batch = mayBeOrdinary && fastPath.split(unread, this.line, findsStrayQuotes);
            if (batch) {
                if (batch.rows > 0)
                    onBatch(batch);
                this.rows += batch.rows;
                this.line = this.afterRecord = batch.nextLine;
            }
            // Only a quote can end a record that is open, so the parser need not go over it again.
            const staysOpen = rest.length > 0 && !block.includes('"');
            if (batch)
                rest = unread.subarray(batch.end);
            else
                rest = staysOpen ? unread : this.parse(unread, ltrim);
            if (rest.length + this.line - this.afterRecord > limits/* LIMITS */.b.recordBytes)
                throw (0,files/* recordTooLong */.oV)(file, this.afterRecord);
        }
        if (rest.length > 0)
            throw (0,files/* fileError */.zS)(file, OPEN_QUOTE, this.line);
        return notes;
    }
    /** Takes the records that end within the first `most` lines, and gives the bytes after them. */
    parse(bytes, ltrim, most = Infinity) {
        const before = this.line - 1;
        const whole = (0,line_blocks/* firstLines */.UV)(bytes, most);
        const text = bytes.toString('utf8', 0, whole.size);
        const fault = (0,records/* eachRecord */.n$)(text, this.layout.delimiter, { ltrim }, (cells, line, breaks) => this.takeRecord(cells, before + line, breaks));
        const { lines, size } = fault === null ? whole : (0,line_blocks/* firstLines */.UV)(bytes, fault - 1);
        this.line += lines;
        return bytes.subarray(size);
    }
    takeRecord(cells, line, breaks) {
        const { delimiter, headerLine } = this.layout;
        const followsBlanks = line > this.afterRecord;
        this.afterRecord = line + breaks + 1;
        if (line <= headerLine)
            return;
        if (followsBlanks && delimiter === records/* NO_DELIMITER */.io)
            this.notes.blanksBefore.push(this.rows);
        if (breaks > 0 && this.splitSwallowed(cells, line))
            return;
        this.takeRow(delimiter === records/* SPACES */.mp ? cells.filter((cell) => cell !== '') : cells, line);
    }
    /** A stray quote in a text column swallows the rows up to the next one. Each of its lines then has every column. */
    splitSwallowed(record, line) {
        const { delimiter, columns } = this.layout;
        const lines = record.join(delimiter).split(records/* LINE_BREAK */.Fb);
        const rows = lines.filter((text) => text !== '').map((text) => text.split(delimiter));
        if (columns.length === 1 || rows.length < 2 || rows.some((cells) => cells.length !== columns.length))
            return false;
        // Quoted text seldom holds tabs, but often commas.
        const split = delimiter === '\t';
        const reading = split
            ? 'rows of their own, and the quote as text'
            : 'one row. If they are rows, close or double the quote';
        const message = `${(0,files/* placeIn */.VV)(this.file.shown, line)}: a quote spans ${rows.length} lines that each look like a row. They are read as ${reading}.`;
        this.notes.notices[0] ??= { code: 'stray-quote', message };
        if (split)
            for (const [index, cells] of rows.entries())
                this.takeRow(cells, line + index);
        return split;
    }
    takeRow(cells, line) {
        const { columns, header } = this.layout;
        const first = cells[0] ?? '';
        // In a file of one column, `""` is an empty label and only spaces are a blank line.
        if (first.trim() === '' && (columns.length > 1 ? cells.join('').trim() === '' : first !== ''))
            return;
        if (cells.length < columns.length || cells.slice(columns.length).join('').trim() !== '') {
            const expected = `${header === 'none' ? 'the other lines have' : 'the header has'} ${columns.length}`;
            const problem = `this has ${(0,text_text/* plural */.LS)(cells.length, 'field')}, but ${expected}. Complete or remove the line, and quote any field that holds the separator.`;
            throw (0,files/* fileError */.zS)(this.file, problem, line);
        }
        // Files joined with `cat` repeat their header.
        if (first === columns[0] && header !== 'none' && columns.length > 1 && cells.join() === columns.join())
            return;
        this.rows++;
        this.onRow(cells, line);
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

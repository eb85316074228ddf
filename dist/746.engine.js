export const id = 746;
export const ids = [746];
export const modules = {

/***/ 71746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openParquet: () => (/* binding */ openParquet)
});

// EXTERNAL MODULE: ./node_modules/hyparquet/src/node.js
var node = __webpack_require__(51609);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/metadata.js + 1 modules
var src_metadata = __webpack_require__(96367);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/read.js + 8 modules
var read = __webpack_require__(27992);
// EXTERNAL MODULE: ./node_modules/hyparquet-compressors/src/index.js + 16 modules
var src = __webpack_require__(20138);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/input/formats/bytes.js
var bytes = __webpack_require__(19639);
// EXTERNAL MODULE: ./build/input/formats/json/json-records.js
var json_records = __webpack_require__(11246);
// EXTERNAL MODULE: ./build/input/formats/reader.js
var reader = __webpack_require__(98957);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/column.js
var column = __webpack_require__(16167);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/convert.js + 1 modules
var convert = __webpack_require__(69234);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/datapage.js + 4 modules
var datapage = __webpack_require__(53002);
// EXTERNAL MODULE: ./build/data/rows.js
var rows = __webpack_require__(86872);
;// CONCATENATED MODULE: ./build/input/formats/binary/parquet-text.js
/**
 * Finds the strings of a plainly encoded page, each of which follows its length, and makes no object for any.
 * Null unless exactly `rows` of them fill the page, so one with a null or a fault is left to hyparquet.
 */
function plainStrings(page, rows, hasLevels) {
    if (4 * rows > page.length)
        return null;
    const bytes = Buffer.from(page.buffer, page.byteOffset, page.length);
    const view = new DataView(page.buffer, page.byteOffset, page.length);
    const bounds = new Int32Array(2 * rows);
    let at = hasLevels ? 4 + view.getUint32(0, true) : 0;
    for (let row = 0; row < rows; row++) {
        if (at + 4 > page.length)
            return null;
        bounds[2 * row] = at + 4;
        at += 4 + view.getUint32(at, true);
        bounds[2 * row + 1] = at;
    }
    return at === page.length ? { bytes, bounds, first: 0, stride: 2 } : null;
}

;// CONCATENATED MODULE: ./build/input/formats/binary/parquet-pages.js








/** A null is null. An undefined value is that of a page which ends early, or points outside its dictionary. */
function pageOf(data, dictionary) {
    if (Array.isArray(data) && data.includes(undefined))
        throw new Error('a column lacks a value');
    return {
        rows: data.length,
        cells: dictionary ? { dictionary, places: data } : { values: data },
    };
}
async function readerOf(file, chunk) {
    const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
    const end = start + Number(chunk.total_compressed_size);
    if (!(start >= 0 && end >= start && end <= file.byteLength))
        throw new Error('a column lies outside the file');
    return { view: new DataView(await file.slice(start, end)), offset: 0 };
}
/** A corrupt size must not become an allocation, or a step back into a loop. */
function nextHeader(reader, chunk) {
    if (reader.offset >= reader.view.byteLength - 1)
        return null;
    const header = (0,column/* parquetHeader */.wK)(reader);
    const values = (header.data_page_header ?? header.data_page_header_v2)?.num_values ?? 0;
    const entries = header.dictionary_page_header?.num_values ?? 0;
    const size = header.uncompressed_page_size;
    const fits = values <= Math.min(Number(chunk.num_values), limits/* LIMITS */.b.scores) &&
        size <= chunk.total_uncompressed_size &&
        entries <= size * 8;
    const v2 = header.data_page_header_v2;
    const lengths = [
        header.compressed_page_size,
        ...(v2 ? [v2.repetition_levels_byte_length, v2.definition_levels_byte_length] : []),
    ];
    if (!fits || !lengths.every((length) => Number.isInteger(length) && length >= 0))
        throw new Error('a page is corrupt');
    const { buffer, byteOffset } = reader.view;
    if (header.crc !== undefined &&
        (0,external_node_zlib_.crc32)(new Uint8Array(buffer, byteOffset + reader.offset, header.compressed_page_size)) !== header.crc >>> 0)
        throw new Error('a page does not match its checksum');
    return header;
}
/** For a nested column, before hyparquet reads it whole. */
async function checkPages(file, chunk) {
    const reader = await readerOf(file, chunk);
    for (let header = nextHeader(reader, chunk); header; header = nextHeader(reader, chunk))
        reader.offset += header.compressed_page_size;
}
/** The pages of a column that is not nested. Text outside a dictionary stays bytes, which is what ids are stored as. */
async function pagesOf(file, chunk, schemaPath) {
    const reader = await readerOf(file, chunk);
    const stored = schemaPath[schemaPath.length - 1].element;
    const isDecimal = stored.converted_type === 'DECIMAL' || stored.logical_type?.type === 'DECIMAL';
    // hyparquet would pass a decimal through a double, so it is asked for the stored integer.
    const element = isDecimal ? { name: stored.name, type: stored.type, type_length: stored.type_length } : stored;
    const exact = (data) => isDecimal ? Array.from(data, (value) => decimalText(value, stored.scale ?? 0)) : data;
    const decoder = {
        ...chunk,
        pathInSchema: chunk.path_in_schema,
        element,
        schemaPath,
        compressors: src/* compressors */.Vm,
        parsers: PARSERS,
        utf8: !isDecimal,
    };
    const keepingBytes = { ...decoder, parsers: { ...PARSERS, stringFromBytes: (bytes) => bytes } };
    const isText = stored.type === 'BYTE_ARRAY' && (stored.converted_type === 'UTF8' || stored.logical_type?.type === 'STRING');
    const textPage = ({ data_page_header: own, compressed_page_size: size, uncompressed_page_size: unpacked, }) => {
        if (!isText || own?.encoding !== 'PLAIN' || own.num_values === 0)
            return null;
        const packed = new Uint8Array(reader.view.buffer, reader.view.byteOffset + reader.offset, size);
        const page = (0,datapage/* decompressPage */.tC)(packed, unpacked, chunk.codec, src/* compressors */.Vm);
        const cells = plainStrings(page, own.num_values, stored.repetition_type !== 'REQUIRED');
        if (cells)
            reader.offset += size;
        return cells && { rows: own.num_values, cells };
    };
    function* pages() {
        let dictionary;
        // Given this in place of the dictionary, hyparquet looks up each value's own place.
        let places;
        for (let header = nextHeader(reader, chunk); header; header = nextHeader(reader, chunk)) {
            const text = textPage(header);
            if (text) {
                yield text;
                continue;
            }
            const { data } = (0,column/* readPage */.SP)(reader, header, keepingBytes, places, 0);
            const isCoded = (header.data_page_header ?? header.data_page_header_v2)?.encoding.endsWith('_DICTIONARY');
            if (data && header.type === 'DICTIONARY_PAGE') {
                dictionary = exact((0,convert/* convert */.C6)(data, data.length > limits/* LIMITS */.b.classes ? keepingBytes : decoder));
                places = (0,rows/* everyRow */.UJ)(data.length);
            }
            else if (data && data.length > 0)
                yield isCoded && dictionary ? pageOf(data, dictionary) : pageOf(exact(data));
        }
    }
    return pages();
}
function decimalText(value, scale) {
    if (value === null)
        return null;
    const integer = value instanceof Uint8Array
        ? BigInt.asIntN(8 * value.length, BigInt(`0x0${Buffer.from(value).toString('hex')}`))
        : BigInt(value);
    const digits = String(integer < 0n ? -integer : integer).padStart(scale + 1, '0');
    const text = `${digits.slice(0, digits.length - scale)}.${digits.slice(digits.length - scale)}`.replace(/\.?0*$/, '');
    return integer < 0n ? `-${text}` : text;
}
/** As a `Date` is written, with the digits past milliseconds where there are any. */
function timeText(nanoseconds) {
    const rest = ((nanoseconds % 1000000n) + 1000000n) % 1000000n;
    const text = String(new Date(Number((nanoseconds - rest) / 1000000n)).toJSON());
    return text.replace('Z', `${String(rest)
        .padStart(6, '0')
        .replace(/(000)+$/, '')}Z`);
}
const PARSERS = {
    ...convert/* DEFAULT_PARSERS */.Rc,
    timestampFromMicroseconds: (microseconds) => timeText(microseconds * 1000n),
    timestampFromNanoseconds: timeText,
};

;// CONCATENATED MODULE: ./build/input/formats/binary/parquet.js








const openParquet = async (file, _head, hints) => {
    const explain = (error) => Promise.reject((0,bytes/* unreadable */.O$)(file, error));
    const describe = async () => {
        const buffer = await (0,node/* asyncBufferFromFile */.Rv)(file.path);
        const metadata = await (0,src_metadata/* parquetMetadataAsync */.Ei)(buffer);
        const leaves = (0,src_metadata/* parquetSchema */.YR)(metadata).children.flatMap(leafPaths);
        // An option may name a place inside a list.
        const inner = hints.columns.flatMap((name) => {
            const leaf = leaves.find((path) => name.startsWith(`${path.join('.')}.`));
            return leaf && !leaves.some((path) => path.join('.') === name)
                ? [[...leaf, ...name.slice(leaf.join('.').length + 1).split('.')]]
                : [];
        });
        const paths = [...leaves, ...inner];
        return { file, buffer, metadata, paths, index: rangeIndex(metadata) };
    };
    const parquet = await describe().catch(explain);
    const { paths, index, metadata } = parquet;
    return {
        columns: [...paths.map((path) => path.join('.')), ...(index ? [index.name] : [])],
        header: 'certain',
        unit: 'row',
        rows: Number(metadata.num_rows),
        read: (wanted, onRow, onBatch) => readGroups(parquet, wanted, onBatch ?? rowByRow(wanted, onRow)).catch(explain),
    };
};
/** A struct gives a column for each field. A list or a map is one column. */
function leafPaths({ element, children, path }) {
    const isStruct = children.length > 0 && !element.converted_type && !element.logical_type;
    return isStruct ? children.flatMap(leafPaths) : [path];
}
function rangeIndex({ key_value_metadata: entries }) {
    const pandas = (0,json_records/* parseRecord */.Hh)(entries?.find(({ key }) => key === 'pandas')?.value ?? '{}');
    return pandas.index_columns?.find((index) => index.kind === 'range' && index.name);
}
function checkSizes({ file, metadata }, columns) {
    if ((0,numbers/* sumOf */.XN)(metadata.row_groups, (group) => Number(group.num_rows)) !== Number(metadata.num_rows)) {
        throw new Error('its row groups do not add up');
    }
    const chunks = metadata.row_groups
        .flatMap((group) => group.columns)
        .filter((chunk) => columns.includes(chunk.meta_data?.path_in_schema[0] ?? ''));
    if ((0,numbers/* sumOf */.XN)(chunks, (chunk) => Number(chunk.meta_data?.total_uncompressed_size)) > limits/* LIMITS */.b.unpackedBytes)
        throw (0,bytes/* tooLarge */.g$)(file);
}
/** One column of one row group. A nested one comes as a single page. */
async function groupPages({ buffer, metadata, paths }, group, rowStart, column) {
    const [name, ...inner] = paths[column];
    const root = (0,src_metadata/* parquetSchema */.YR)(metadata);
    const field = root.children.find(({ element }) => element.name === name);
    const chunks = group.columns.flatMap(({ meta_data: meta }) => (meta?.path_in_schema[0] === name ? [meta] : []));
    if (!field || chunks.length === 0)
        throw new Error('a row group lacks a column');
    if (field.children.length === 0 && field.element.repetition_type !== 'REPEATED')
        return pagesOf(buffer, chunks[0], [root, field]);
    for (const chunk of chunks)
        await checkPages(buffer, chunk);
    const rowEnd = rowStart + Number(group.num_rows);
    const rows = await (0,read/* parquetReadObjects */.pS)({
        file: buffer,
        metadata,
        columns: [name],
        rowStart,
        rowEnd,
        compressors: src/* compressors */.Vm,
        parsers: PARSERS,
    });
    return [pageOf(rows.map((row) => (0,reader/* valueAt */.fK)(row[name], inner) ?? null))].values();
}
function rowByRow(wanted, onRow) {
    const values = [];
    return ({ rows, position, cells }) => {
        const columns = wanted.map(cells);
        for (let row = 0; row < rows; row++) {
            for (let at = 0; at < wanted.length; at++)
                values[wanted[at]] = (0,reader/* cellAt */.G0)(columns[at], row);
            onRow(values, position + row);
        }
    };
}
/** Walks one column's pages, which need not end where another's do. */
class Cursor {
    pages;
    page = pageOf([]);
    next = 0;
    constructor(pages) {
        this.pages = pages;
    }
    /** How many rows the page has left. */
    ready() {
        if (this.next === this.page.rows) {
            [this.page, this.next] = [this.pages.next().value ?? pageOf([]), 0];
            if (this.page.rows === 0)
                throw new Error('a column lacks a value');
        }
        return this.page.rows - this.next;
    }
    take(rows) {
        const [{ cells }, start] = [this.page, this.next];
        this.next += rows;
        if (rows === this.page.rows)
            return cells;
        if ('bytes' in cells)
            return { ...cells, first: start * cells.stride };
        const part = (all) => all.slice(start, start + rows);
        return 'places' in cells ? { ...cells, places: part(cells.places) } : { values: part(cells.values) };
    }
}
async function readGroups(parquet, wanted, onBatch) {
    const { metadata, paths, index } = parquet;
    const stored = wanted.filter((column) => column < paths.length);
    checkSizes(parquet, stored.map((column) => paths[column][0]));
    let row = 0;
    for (const group of metadata.row_groups.filter(({ num_rows: rows }) => rows > 0)) {
        const cursors = new Map();
        for (const column of stored)
            cursors.set(column, new Cursor(await groupPages(parquet, group, row, column)));
        for (const end = row + Number(group.num_rows); row < end;) {
            const rows = Math.min(end - row, ...[...cursors.values()].map((cursor) => cursor.ready()));
            const taken = new Map([...cursors].map(([column, cursor]) => [column, cursor.take(rows)]));
            const counted = () => ({
                values: Array.from({ length: rows }, (_, at) => (index ? index.start + (row + at) * index.step : null)),
            });
            onBatch({ rows, position: row + 1, cells: (column) => taken.get(column) ?? counted() });
            row += rows;
        }
    }
}


/***/ }),

/***/ 11246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ TOKEN),
/* harmony export */   Ey: () => (/* binding */ scanJson),
/* harmony export */   Hh: () => (/* binding */ parseRecord),
/* harmony export */   Ll: () => (/* binding */ isNamedLines)
/* harmony export */ });
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83301);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7744);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19639);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98957);






const [NEWLINE, SPACE, QUOTE, COMMA, BACKSLASH] = [10, 32, 34, 44, 92];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
/** A long run of digits counts only where a number can start, which spares floats and saves most of the search. */
const NEEDS_CARE = /(?:^|[\s:,[])-?\d{16}|NaN|Infinity/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|Infinity|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/g;
/** A whole list on the first line, and another after it. */
const LIST_A_LINE = /^(\xef\xbb\xbf)?\s*\[[^\n]*\][ \t\r]*\n\s*\[/;
const isNamedLines = ({ path }) => /\.(jsonl|ndjson)(\.gz)?$/i.test(path);
/** Long integers become strings, so they keep their digits. Python's `NaN` becomes a number that no column accepts. */
function parseRecord(text) {
    if (!NEEDS_CARE.test(text))
        return JSON.parse(text);
    const mend = (token) => {
        if (token === 'NaN' || token === 'Infinity')
            return '1e999';
        return /^-?\d{16,}$/.test(token) ? `"${token}"` : token;
    };
    return JSON.parse(text.replace(TOKEN, mend));
}
/**
 * Cuts JSON Lines, or one JSON array, into records as the text streams in, and hands each to `JSON.parse`.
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
    records = 0;
    /** Commas outside strings, which tell an object of many rows from an unclosed quote. */
    keys = 0;
    depth = 0;
    inString = false;
    escaped = false;
    array;
    constructor(file, onRecord, head) {
        this.file = file;
        this.onRecord = onRecord;
        this.array = LIST_A_LINE.test(head.bytes.toString('latin1')) ? 'none' : 'unknown';
    }
    write(chunk) {
        this.scan(this.decoder.decode(chunk, { stream: true }));
        const isDocument = !isNamedLines(this.file) && this.array === 'none' && this.records === 0 && this.keys > 1;
        if (isDocument && this.pending.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.documentBytes)
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(this.file, `this object is over ${(0,_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .mebibytes */ .j)(_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.documentBytes)}, which is the limit. Write one row a line, as JSON Lines.`);
        if (!isDocument && this.pending.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes)
            throw (0,_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .recordTooLong */ .oV)(this.file, this.recordLine);
    }
    end() {
        this.scan(`${this.decoder.decode()} `);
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
            if (this.recordLine === 0 && this.array === 'none')
                index = this.takeLines(text, index);
            if (index === text.length)
                break;
            const code = text.charCodeAt(index);
            if (this.recordLine === 0 && code > SPACE && this.begins(code))
                start = index;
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
    /** Most records are one whole line, which needs no scanning. Gives the place of the first that is not. */
    takeLines(text, from) {
        let start = from;
        for (let end = text.indexOf('\n', start); end > start && text.charCodeAt(start) === OPEN_OBJECT; end = text.indexOf('\n', start)) {
            let record;
            try {
                record = parseRecord(text.slice(start, end));
            }
            catch {
                break;
            }
            this.onRecord(record, this.line++);
            start = end + 1;
        }
        return start;
    }
    begins(code) {
        if (this.array === 'closed') {
            const problem = 'more follows the JSON array. Write one array of objects, or one object a line.';
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(this.file, problem, this.line);
        }
        if (this.array === 'unknown' && code === OPEN_ARRAY)
            this.array = 'open';
        else if (this.array === 'open' && code === CLOSE_ARRAY)
            this.array = 'closed';
        else {
            if (this.array === 'unknown')
                this.array = 'none';
            this.recordLine = this.line;
        }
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
        if (code === COMMA)
            this.keys++;
        else if (code === QUOTE)
            this.inString = true;
        else if (code === OPEN_OBJECT || code === OPEN_ARRAY)
            this.depth++;
        else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY)
            return --this.depth < 0;
        return false;
    }
    finish(rest) {
        const line = this.recordLine;
        const text = this.pending + rest;
        let record;
        try {
            if (this.depth < 0)
                throw new SyntaxError('a bracket closes that never opened');
            record = parseRecord(text);
        }
        catch (error) {
            const cause = (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteLong */ .pg)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error));
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(this.file, `this is not valid JSON (${cause}). Write each record with \`json.dumps\`.`, line);
        }
        this.pending = '';
        this.recordLine = 0;
        this.records++;
        // A pipeline that is given one text answers with a list of one object.
        if (Array.isArray(record) && record.length === 1 && (0,_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)(record[0]))
            this.onRecord(record[0], line);
        else
            this.onRecord(record, line, this.array === 'none' ? text : undefined);
    }
}
/** Reads records until the file ends, or until `enough` says so between two chunks. */
async function scanJson(file, head, onRecord, enough) {
    const records = new JsonRecords(file, onRecord, head);
    for await (const chunk of (0,_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .chunksOf */ .U_)(file, head.gzipped)) {
        records.write(chunk);
        if (enough?.())
            return;
    }
    records.end();
}


/***/ })

};

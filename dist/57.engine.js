export const id = 57;
export const ids = [57];
export const modules = {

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


/***/ }),

/***/ 92057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openJson: () => (/* binding */ openJson)
});

// EXTERNAL MODULE: ./build/input/files.js
var files = __webpack_require__(7744);
// EXTERNAL MODULE: ./build/input/formats/reader.js
var reader = __webpack_require__(98957);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/input/columns/column-names.js
var column_names = __webpack_require__(70204);
// EXTERNAL MODULE: ./build/input/formats/json/json-records.js
var json_records = __webpack_require__(11246);
;// CONCATENATED MODULE: ./build/input/formats/json/document.js





/** JavaScript would sort whole-number keys and drop repeated ones, so each key is parsed with a serial number. */
function parseInOrder(text) {
    let serial = 0;
    const isKey = (end) => /^\s*:/.test(text.slice(end, end + 80));
    return (0,json_records/* parseRecord */.Hh)(text.replace(json_records/* TOKEN */.CV, (token, at) => token.startsWith('"') && isKey(at + token.length) ? `"${serial++}:${token.slice(1)}` : token));
}
function entriesOf(value) {
    return (0,reader/* isRecord */.u4)(value) ? Object.entries(value).map(([key, inner]) => [key.slice(key.indexOf(':') + 1), inner]) : [];
}
function plain(value) {
    if (Array.isArray(value))
        return value.map(plain);
    return (0,reader/* isRecord */.u4)(value) ? Object.fromEntries(entriesOf(value).map(([key, inner]) => [key, plain(inner)])) : value;
}
/** Keys become a column: an index where they only count, or where the rows have ids of their own. */
function keyed(keys, records) {
    const hasIds = Object.keys(records[0] ?? {}).some((name) => (0,column_names/* isId */.eQ)(name) || (0,column_names/* mayBeId */.Kn)(name));
    const name = hasIds || keys.every((key) => /^\d+$/.test(String(key)) && Number(key) < keys.length) ? 'index' : 'id';
    return records.map((record, row) => ({ [name]: keys[row], ...record }));
}
const isLists = (value) => Array.isArray(value);
const SHAPES = [
    /** pandas' `orient="split"`, of a data frame or a series. */
    ({ entries }) => {
        const { columns, index, data, name } = Object.fromEntries(entries);
        if (!isLists(data) || (0,reader/* isRecord */.u4)(data[0]) || !(isLists(columns) || isLists(index)))
            return null;
        const recordOf = (row) => isLists(columns)
            ? Object.fromEntries(columns.map((column, at) => [column, plain(row[at])]))
            : { [String(name ?? 'label')]: plain(row) };
        return isLists(index) ? keyed(index, data.map(recordOf)) : data.map(recordOf);
    },
    /** A list for each column. Other lists, such as that of the classes, are passed over. */
    ({ entries, isName, refuse }) => {
        const lists = entries.filter((entry) => isLists(entry[1]));
        const named = lists.filter(([key, list]) => isName(key) && !(0,reader/* isRecord */.u4)(list[0]));
        if (named.length === 0 || lists.some(([, list]) => entriesOf(list[0]).some(([key]) => (0,column_names/* isPrediction */.yU)(key))))
            return null;
        const [[first, { length }]] = named;
        const other = named.find(([, list]) => list.length !== length);
        if (other)
            refuse(`${(0,text_text/* quote */.hD)(first)} has ${(0,text_text/* plural */.LS)(length, 'item')}, but ${(0,text_text/* quote */.hD)(other[0])} has ${(0,text_text/* whole */.WQ)(other[1].length)}. Give each column one for every row.`);
        const columns = lists.filter(([, list]) => list.length === length);
        return Array.from({ length }, (_, row) => Object.fromEntries(columns.map(([key, list]) => [key, plain(list[row])])));
    },
    /** Rows under one key, as in pandas' `orient="table"`. */
    ({ entries, isName, refuse }) => {
        const nested = [
            ...entries,
            ...entries.filter(([key]) => key !== 'schema').flatMap(([, value]) => entriesOf(value)),
        ];
        const tables = nested.filter((entry) => isLists(entry[1]) && (0,reader/* isRecord */.u4)(entry[1][0]));
        if (entries.length > 1 && entries.every(([, value]) => entriesOf(value).some(([key]) => isName(key))))
            return null;
        const named = tables.filter(([, rows]) => entriesOf(rows[0]).some(([key]) => isName(key)));
        const likeliest = named.length > 0 ? named : tables;
        if (likeliest.length > 1)
            refuse(`${(0,text_text/* quoteList */.JN)(likeliest.map(([key]) => key))} could each hold the rows. Write the one that does by itself, as with \`jq .key\`.`);
        return likeliest[0]?.[1].map(plain) ?? null;
    },
    /** pandas' `orient="columns"` and `orient="index"`, and from id to record. */
    ({ entries: all, isName, refuse }) => {
        // Beside named columns, other keys are remarks such as the model's name.
        const entries = all.some(([key]) => isName(key))
            ? all.filter(([key, value]) => isName(key) || (0,reader/* isRecord */.u4)(value))
            : all;
        if (!entries.every(([, value]) => (0,reader/* isRecord */.u4)(value)))
            return null;
        const inner = entriesOf(entries[0][1]).map(([key]) => key);
        const byColumn = entries.some(([key]) => isName(key));
        if (byColumn === inner.some(isName))
            refuse(`either ${(0,text_text/* quoteList */.JN)(entries.map(([key]) => key), 3)} or ${(0,text_text/* quoteList */.JN)(inner, 3)} could be the columns. Name one in \`prediction-column\` or \`truth-column\`.`);
        if (!byColumn)
            return keyed(entries.map(([key]) => key), entries.map(([, record]) => plain(record)));
        const columns = entries.map(([name, cells]) => ({ name, cells: new Map(entriesOf(cells)) }));
        const keys = columns.some(({ cells }) => cells.size > new Set(inner).size)
            ? [...new Set(columns.flatMap(({ cells }) => [...cells.keys()]))]
            : inner;
        return keyed(keys, keys.map((key) => Object.fromEntries(columns.map(({ name, cells }) => [name, plain(cells.get(key) ?? null)]))));
    },
    /** From id to label, as a series is written too. */
    ({ entries }) => keyed(entries.map(([key]) => key), entries.map(([, label]) => ({ label: plain(label) }))),
];
/** The rows of a file that is one object. Null when that object is itself the only row. */
function rowsOfDocument(file, text, hints) {
    const entries = entriesOf(parseInOrder(text));
    const refuse = (problem) => {
        throw (0,files/* fileError */.zS)(file, problem);
    };
    const { version, status } = Object.fromEntries(entries.slice(0, 5));
    if (version === 1 && status !== undefined)
        refuse('this is a JSON result, which holds no rows. Write a baseline with `save-baseline`.');
    const asked = new Set(hints.columns.filter((name) => !/^\d+$/.test(name)).map((name) => (0,column_names/* plainName */.MH)(name.split('.')[0])));
    const isName = (key) => asked.has((0,column_names/* plainName */.MH)(key)) || [column_names/* isId */.eQ, column_names/* isTruth */.Us, column_names/* isLabel */.J2, column_names/* isPrediction */.yU].some((test) => test(key));
    const holdsTable = entries.some(([key, value]) => !isName(key) && isLists(value) && (0,reader/* isRecord */.u4)(value[0]));
    // In JSON Lines, a list of labels is one row's set, and not a column.
    const isCell = (value) => typeof value !== 'object' || value === null || ((0,json_records/* isNamedLines */.Ll)(file) && isLists(value) && !(0,reader/* isRecord */.u4)(value[0]));
    const isRow = entries.some(([key, value]) => isName(key) && isCell(value) && !(holdsTable && (0,column_names/* isId */.eQ)(key)));
    if (isRow || entries.length === 0)
        return entries.length === 0 ? [] : null;
    for (const shape of SHAPES) {
        const rows = shape({ entries, isName, refuse });
        if (rows)
            return rows;
    }
    return null;
}

;// CONCATENATED MODULE: ./build/input/formats/json/json.js




/** Spark leaves out null fields, so one record does not show them all. */
const SAMPLE_RECORDS = 200;
const DEEPEST = 6;
const openJson = async (file, head, hints) => {
    if (head.bytes.subarray(0, 4).includes(0))
        throw (0,files/* fileError */.zS)(file, files/* NOT_UTF8 */.mM, 1);
    const sample = [];
    let first;
    const full = () => sample.length >= SAMPLE_RECORDS;
    const keep = (record, _line, text) => {
        if (sample.length === 0)
            first = text;
        if (!full())
            sample.push(record);
    };
    await (0,json_records/* scanJson */.Ey)(file, head, keep, full);
    if (sample.length === 0)
        return null;
    const rows = sample.length === 1 && (0,reader/* isRecord */.u4)(sample[0]) && first ? rowsOfDocument(file, first, hints) : null;
    if (!rows)
        return readerOf(file, sample, (onRecord) => (0,json_records/* scanJson */.Ey)(file, head, onRecord), hints);
    const each = async (onRecord) => {
        for (const [row, record] of rows.entries())
            onRecord(record, row + 1);
    };
    return { ...readerOf(file, rows.slice(0, SAMPLE_RECORDS), each, hints), unit: 'row', rows: rows.length };
};
/** Lists are rows of fields, as pandas' `orient="values"` writes them, unless they could be a row's labels or scores. */
function areFields(sample, { columns, isMultiLabel }) {
    const [first] = sample;
    if (!Array.isArray(first) ||
        first.length < 2 ||
        !sample.every((row) => Array.isArray(row) && row.length === first.length))
        return false;
    const startsWithIds = new Set(sample.map((row) => row[0])).size === sample.length &&
        first.some((cell) => typeof cell === 'string');
    return columns.some((name) => Number(name) > 1) || (startsWithIds && !isMultiLabel && !columns.includes('1'));
}
function readerOf(file, sample, each, hints) {
    const paths = new Map();
    const isNamed = (0,reader/* isRecord */.u4)(sample[0]);
    if (isNamed)
        for (const record of sample)
            collectPaths(record, [], paths);
    else if (areFields(sample, hints))
        for (const place of sample[0].keys())
            paths.set(String(place + 1), [String(place)]);
    else
        paths.set('1', []);
    const own = paths.size;
    // An option may name any place in a record: a later item of a list, or a whole list or object.
    for (const name of isNamed ? hints.columns.filter((each) => !paths.has(each)) : []) {
        const path = name.split('.');
        if (sample.some((record) => (0,reader/* valueAt */.fK)(record, path) !== null))
            paths.set(name, path);
    }
    const columnPaths = [...paths.values()];
    const read = async (wanted, onRow) => {
        const values = [];
        await each((record, position) => {
            if (isNamed && !(0,reader/* isRecord */.u4)(record))
                throw (0,files/* fileError */.zS)(file, 'this record is not an object like the first. Mend or remove it.', position);
            for (const column of wanted)
                values[column] = (0,reader/* valueAt */.fK)(record, columnPaths[column]);
            onRow(values, position);
        });
    };
    return {
        columns: [...paths.keys()],
        added: [...columnPaths.keys()].slice(own),
        header: isNamed ? 'certain' : 'unnamed',
        unit: 'line',
        read,
    };
}
function collectPaths(value, path, paths) {
    if (path.length < DEEPEST && (0,reader/* isRecord */.u4)(value)) {
        for (const [key, inner] of Object.entries(value))
            collectPaths(inner, [...path, key], paths);
    }
    else if (path.length < DEEPEST && Array.isArray(value) && (0,reader/* isRecord */.u4)(value[0])) {
        collectPaths(value[0], [...path, '0'], paths);
    }
    else if (path.length > 0)
        paths.set(path.join('.'), path);
}


/***/ })

};

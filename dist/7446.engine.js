export const id = 7446;
export const ids = [7446,6049];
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

/***/ 37446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openJson: () => (/* binding */ openJson)
});

// EXTERNAL MODULE: ./build/data/conditions.js
var conditions = __webpack_require__(82983);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/formats/files.js
var files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/formats/paths.js
var formats_paths = __webpack_require__(26711);
// EXTERNAL MODULE: ./build/formats/reader.js
var reader = __webpack_require__(80236);
// EXTERNAL MODULE: ./build/data/labels.js
var labels = __webpack_require__(14126);
// EXTERNAL MODULE: ./build/formats/column-names.js
var column_names = __webpack_require__(2896);
// EXTERNAL MODULE: ./build/formats/json/json-records.js
var json_records = __webpack_require__(66049);
;// CONCATENATED MODULE: ./build/formats/json/document.js







// JSON that is one object and holds all the rows. Each shape gives its records, or null if the object has another.
const DEEPEST = 6;
const SAMPLE_RECORDS = 200;
const KEY_OR_BRACE = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;
const keysOf = (value) => ((0,reader/* isRecord */.u4)(value) ? Object.keys(value) : []);
/** The rows of a file that is one object. Null when that object is itself the only row. */
function rowsOfDocument(file, object, text, hints) {
    const entries = Object.entries(object);
    if (entries.length === 0)
        return [];
    const { version, status } = Object.fromEntries(entries.slice(0, 5));
    if (version === 1 && status !== undefined)
        throw (0,files/* fileError */.zS)(file, 'this is a JSON result, which holds no rows. Write a baseline with `save-baseline`.');
    const asked = (0,formats_paths/* askedColumns */.WV)(hints);
    const isName = (key) => asked.has((0,text_text/* plainName */.MH)(key)) || (0,column_names/* isId */.eQ)(key) || (0,column_names/* namesAnswer */.NM)(key);
    const document = { ...hints, file, text, object, entries, isName };
    const meant = listWithColumns(document);
    if (meant)
        return meant;
    const holdsTable = entries.some(([key, value]) => !isName(key) && Array.isArray(value) && (0,reader/* isRecord */.u4)(value[0]));
    // In JSON Lines, a list of labels is one row's set, and not a column.
    const isCell = (value) => Array.isArray(value) ? (0,json_records/* isNamedLines */.L)(file) && (hints.holdsLists === true || !(0,reader/* isRecord */.u4)(value[0])) : !(0,reader/* isRecord */.u4)(value);
    if (entries.some(([key, value]) => isName(key) && isCell(value) && !(holdsTable && (0,column_names/* isId */.eQ)(key))))
        return null;
    return (splitFrame(document) ??
        listsOfCells(document) ??
        listUnderKey(document) ??
        keyedRecords(document) ??
        keyedLabels(document));
}
/** The keys of the object, or of its value under `parent`. `JSON.parse` sorts whole numbers and drops repeats. */
function keysAsWritten({ file, text }, parent) {
    const [keys, open] = [[], []];
    let key = '';
    for (const [token, string, colon] of text.matchAll(KEY_OR_BRACE)) {
        if (token === '{')
            open.push(key);
        else if (token === '}')
            open.pop();
        else if (colon && open.length <= 2) {
            key = JSON.parse(string);
            if (open[1] === parent)
                keys.push(key);
        }
    }
    const twice = (0,labels/* firstRepeat */.S1)(keys);
    if (twice !== undefined)
        throw (0,files/* fileError */.zS)(file, `the key ${(0,text_text/* quote */.hD)(twice)} stands twice. Give each row its own.`);
    return keys;
}
/** Keys become a column: an index where they only count, or where the rows have ids of their own. */
function keyed(keys, records) {
    const hasIds = keysOf(records[0]).some((key) => (0,column_names/* isId */.eQ)(key) || (0,column_names/* mayBeId */.Kn)(key));
    const name = hasIds || keys.every((key) => /^\d+$/.test(String(key)) && Number(key) < keys.length) ? 'index' : 'id';
    return records.map((record, row) => ({ [name]: keys[row], ...record }));
}
function recordLists(value, depth, path = []) {
    if (Array.isArray(value))
        return (0,reader/* isRecord */.u4)(value[0]) ? [{ path, records: value }] : [];
    if (!(0,reader/* isRecord */.u4)(value) || depth === 0)
        return [];
    return Object.entries(value).flatMap(([key, inner]) => recordLists(inner, depth - 1, [...path, key]));
}
function likeliest({ file, isName }, lists) {
    const named = lists.filter(({ records }) => keysOf(records[0]).some(isName));
    const best = named.length > 0 ? named : lists;
    if (best.length < 2)
        return best[0]?.records ?? null;
    const paths = best.map(({ path }) => path.join('.'));
    const example = (0,text_text/* quote */.hD)(`prediction-column: ${paths[0]}.prediction`, 120);
    throw (0,files/* fileError */.zS)(file, `${(0,text_text/* quoteList */.JN)(paths)} could each hold the rows. Name the columns with their list, as in ${example}.`);
}
/** The list that holds the most of the named columns, unless the object itself, or its first entry, holds as many. */
function listWithColumns(document) {
    const { object, entries, columns } = document;
    const countHeld = (sample) => columns.filter((name) => sample.some((record) => (0,formats_paths/* holdsPath */.WD)(record, name.split('.')))).length;
    const counted = recordLists(object, DEEPEST).map(({ path, records }) => {
        // Columns that are named from the top, as `test.label` is, count for more than all others.
        const fromTop = (record) => path.reduceRight((inner, key) => ({ [key]: inner }), record);
        const sample = records.slice(0, SAMPLE_RECORDS);
        const held = columns.some((name) => name.startsWith(`${path.join('.')}.`)) ? countHeld(sample.map(fromTop)) : 0;
        return held > 0
            ? { path, records: records.map(fromTop), held: columns.length + held }
            : { path, records, held: countHeld(sample) };
    });
    const most = counted.reduce((best, { held }) => Math.max(best, held), 0);
    const fullest = counted.filter(({ held }) => held === most);
    return most > countHeld([object, entries[0][1]]) ? likeliest(document, fullest) : null;
}
/** pandas' `orient="split"`, of a data frame or a series. */
function splitFrame(document) {
    const { columns, index, data, name } = document.object;
    if (!Array.isArray(data) || (0,reader/* isRecord */.u4)(data[0]) || !(Array.isArray(columns) || Array.isArray(index)))
        return null;
    const records = data.map((row) => Array.isArray(columns)
        ? Object.fromEntries(columns.map((column, at) => [column, row?.[at]]))
        : { [String(name ?? 'label')]: row });
    return Array.isArray(index) ? keyed(index, records) : records;
}
/** A list for each column. Other lists, such as that of the classes, are passed over. */
function listsOfCells({ file, entries, isName }) {
    const lists = entries.filter((entry) => Array.isArray(entry[1]));
    const named = lists.filter(([key, list]) => isName(key) && !(0,reader/* isRecord */.u4)(list[0]));
    if (named.length === 0 || lists.some(([, list]) => keysOf(list[0]).some(column_names/* isPrediction */.yU)))
        return null;
    const [[first, { length }]] = named;
    const other = named.find(([, list]) => list.length !== length);
    if (other) {
        const sizes = `${(0,text_text/* quote */.hD)(first)} has ${(0,text_text/* plural */.LS)(length, 'item')}, but ${(0,text_text/* quote */.hD)(other[0])} has ${(0,text_text/* formatCount */.B4)(other[1].length)}`;
        throw (0,files/* fileError */.zS)(file, `${sizes}. Give each column one for every row.`);
    }
    const columns = lists.filter(([, list]) => list.length === length);
    return Array.from({ length }, (_, row) => Object.fromEntries(columns.map(([key, list]) => [key, list[row]])));
}
/** Rows under one key, as in pandas' `orient="table"`. */
function listUnderKey(document) {
    const { object, entries, isName, holdsLists } = document;
    if (entries.length > 1 && entries.every(([, value]) => keysOf(value).some(isName)))
        return null;
    const lists = recordLists(object, 2).filter(({ path }) => path[0] !== 'schema' || path.length === 1);
    // From id to a list of records, such as a sentence's entities. Rows would hold lists of their own.
    const hasList = ({ records }) => Object.values(records[0]).some(Array.isArray);
    const areAnswers = holdsLists && lists.length > 1 && Object.values(object).every(Array.isArray) && !lists.some(hasList);
    return areAnswers ? null : likeliest(document, lists);
}
/** pandas' `orient="columns"` and `orient="index"`, and from id to record. */
function keyedRecords(document) {
    const { file, object, isName } = document;
    const byColumn = Object.keys(object).some(isName);
    // Beside named columns, other keys are remarks such as the model's name.
    const outer = Object.keys(object).filter((key) => !byColumn || isName(key) || (0,reader/* isRecord */.u4)(object[key]));
    if (!outer.every((key) => (0,reader/* isRecord */.u4)(object[key])))
        return null;
    const inner = keysOf(object[outer[0]]);
    if (byColumn === inner.some(isName)) {
        const either = `either ${(0,text_text/* quoteList */.JN)(outer, 3)} or ${(0,text_text/* quoteList */.JN)(inner, 3)} could be the columns`;
        throw (0,files/* fileError */.zS)(file, `${either}. Name one in \`prediction-column\` or \`truth-column\`.`);
    }
    const written = keysAsWritten(document, byColumn ? outer[0] : undefined);
    const keys = byColumn ? [...new Set([...written, ...outer.flatMap((name) => keysOf(object[name]))])] : written;
    const across = (key) => Object.fromEntries(outer.map((name) => [name, (0,formats_paths/* valueAt */.fK)(object, [name, key])]));
    const records = keys.map((key) => (byColumn ? across(key) : object[key]));
    return keyed(keys, records);
}
/** From id to label, as a series is written too. */
function keyedLabels(document) {
    const keys = keysAsWritten(document);
    const records = keys.map((key) => ({ label: document.object[key] }));
    return keyed(keys, records);
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./build/formats/text/block-scanner.js
var block_scanner = __webpack_require__(34937);
// EXTERNAL MODULE: ./build/formats/json/parse.js
var parse = __webpack_require__(52849);
;// CONCATENATED MODULE: ./build/formats/json/same-shape.js





// The fast path for JSON Lines. A program writes every line with the same keys in the same order, so a line is valid
// if it differs from the block's first only in its scalars. Any other block is left to `JSON.parse`, which alone gives
// errors. A property test holds the two to the same columns.
const [QUOTE, MINUS, POINT, ZERO, NINE, BACKSLASH] = [34, 45, 46, 48, 57, 92];
const [QUOTES, BACKSLASHES] = [(0,block_scanner/* fourOf */.Sk)(QUOTE), (0,block_scanner/* fourOf */.Sk)(BACKSLASH)];
const UNUSUAL = -1;
/** A scalar, or with the group a key. */
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|[-\w.+]+/g;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const BARE = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;
function shapeOf(line, paths) {
    const gaps = [];
    let end = 0;
    for (const { 0: token, 1: colon, index } of line.matchAll(SCALAR)) {
        if (colon)
            continue;
        gaps.push(line.slice(end, index));
        end = index + token.length;
    }
    gaps.push(line.slice(end));
    const numbered = (0,parse/* parsedOrNot */.ep)(gaps.reduce((text, gap, at) => `${text} ${at - 1} ${gap}`));
    if (!(0,reader/* isRecord */.u4)(numbered))
        return null;
    // Named items may change places from line to line, which only the slow path notices.
    const named = [];
    const onNames = (list) => named.push(list);
    const slots = new Map([...paths].map(([column, path]) => [column, (0,formats_paths/* valueAt */.fK)(numbered, path, onNames)]));
    if (named.length > 0 || [...slots.values()].some((slot) => typeof slot !== 'number'))
        return null;
    return { gaps: gaps.map((gap) => new DataView(new TextEncoder().encode(gap).buffer)), slots };
}
class SameShape extends block_scanner/* BlockScanner */.MZ {
    paths;
    /** For each scalar of the shape, whether in some line its bytes are not its text. */
    needsParsing = new Uint8Array(0);
    latin1;
    /** `paths` has the wanted columns. */
    constructor(paths) {
        super();
        this.paths = paths;
    }
    /** The block's rows, or null unless all its lines have the first's shape, with a scalar at each wanted path. */
    split(block) {
        const shape = shapeOf(block.toString('utf8', 0, block.indexOf('\n') + 1), this.paths);
        if (!shape || !(0,external_node_buffer_.isUtf8)(block))
            return null;
        const { gaps, slots } = shape;
        this.load(block);
        this.latin1 = undefined;
        this.needsParsing = new Uint8Array(gaps.length);
        const stride = 2 * (gaps.length - 1);
        let rows = 0;
        for (let at = 0; at < block.length; rows++) {
            at = this.splitLine(at, rows * stride, gaps);
            if (at === UNUSUAL)
                return null;
        }
        return { rows, cells: (column) => this.cellsOf(slots.get(column), rows, stride) };
    }
    /** Writes the bounds of a line's scalars from `first` on, and gives where the next line starts. */
    splitLine(from, first, gaps) {
        const { bytes, bounds } = this;
        let at = this.afterGap(from, gaps[0]);
        for (let slot = 0; slot < gaps.length - 1 && at !== UNUSUAL; slot++) {
            const quotes = bytes[at] === QUOTE ? 1 : 0;
            const end = quotes ? this.closingQuote(at + 1, slot) : this.bareEnd(at, slot);
            if (end === UNUSUAL)
                return UNUSUAL;
            bounds[first + 2 * slot] = at + quotes;
            bounds[first + 2 * slot + 1] = end;
            at = this.afterGap(end + quotes, gaps[slot + 1]);
        }
        return at;
    }
    afterGap(from, gap) {
        const { view } = this;
        const size = gap.byteLength;
        if (from + size > this.length)
            return UNUSUAL;
        let at = 0;
        for (; at + 4 <= size; at += 4)
            if (view.getInt32(from + at, true) !== gap.getInt32(at, true))
                return UNUSUAL;
        for (; at < size; at++)
            if (view.getUint8(from + at) !== gap.getUint8(at))
                return UNUSUAL;
        return from + size;
    }
    closingQuote(from, slot) {
        for (let at = from; at !== UNUSUAL; at = this.matchEnd(ESCAPE, at)) {
            at = (0,block_scanner/* findByte */.EJ)(this.view, at, QUOTES, BACKSLASHES);
            if (this.bytes[at] === QUOTE)
                return at;
            this.needsParsing[slot] = 1;
        }
        return UNUSUAL;
    }
    /** A whole number's digits are its text, as a label or an id. */
    bareEnd(from, slot) {
        const { bytes } = this;
        let at = from;
        while (bytes[at] >= ZERO && bytes[at] <= NINE)
            at++;
        const isWhole = at > from && (bytes[from] !== ZERO || at === from + 1) && bytes[at] !== POINT && (bytes[at] | 32) !== 101;
        if (isWhole)
            return at;
        this.needsParsing[slot] = 1;
        return this.matchEnd(BARE, from);
    }
    text() {
        this.latin1 ??= this.bytes.toString('latin1', 0, this.length);
        return this.latin1;
    }
    matchEnd(pattern, from) {
        pattern.lastIndex = from;
        return pattern.test(this.text()) ? pattern.lastIndex : UNUSUAL;
    }
    cellsOf(slot, rows, stride) {
        const { bytes, bounds } = this;
        if (!this.needsParsing[slot])
            return { bytes, bounds, first: 2 * slot, stride };
        const values = [];
        for (let row = 0, at = 2 * slot; row < rows; row++, at += stride) {
            const start = bounds[at];
            const end = bounds[at + 1];
            if (bytes[start - 1] === QUOTE)
                values.push(JSON.parse(bytes.toString('utf8', start - 1, end + 1)));
            else {
                const token = this.text().slice(start, end);
                values.push(bytes[start + (bytes[start] === MINUS ? 2 : 1)] === POINT ? Number(token) : (0,parse/* parseRecord */.Hh)(token));
            }
        }
        return { values };
    }
}

;// CONCATENATED MODULE: ./build/formats/json/json.js








/** Spark leaves out null fields, so one record does not show them all. */
const json_SAMPLE_RECORDS = 200;
const json_DEEPEST = 6;
const openJson = async (file, hints) => {
    let firstText;
    const eachWritten = (onRecord) => (0,json_records.scanJson)(file, (record, line, text) => {
        firstText ??= text;
        onRecord(record, line);
    });
    const start = await sampleOf(eachWritten, hints);
    if (start.length === 0)
        return null;
    const rows = firstText && start.length === 1 && (0,reader/* isRecord */.u4)(start[0]) ? rowsOfDocument(file, start[0], firstText, hints) : null;
    // A pipeline that is given one text answers with a list of one object.
    const unwrap = start.every((record) => (0,reader/* isRecord */.u4)(unwrapped(record))) ? unwrapped : (record) => record;
    const each = async (onRecord, takeBlock) => {
        if (rows)
            for (const [row, record] of rows.entries())
                onRecord(record, row + 1);
        else
            await (0,json_records.scanJson)(file, (record, line) => onRecord(unwrap(record), line), takeBlock);
    };
    const sample = await keptSample(each, rows?.slice(0, json_SAMPLE_RECORDS) ?? start.map(unwrap), hints);
    const columns = [...pathsIn(sample, hints)].map(([name, path]) => ({ name, source: 0, path }));
    const [isNamed, unit] = [(0,reader/* isRecord */.u4)(sample[0]), rows ? 'row' : 'line'];
    const read = (wanted, onRow, onBatch) => {
        const fastPath = new SameShape(new Map(wanted.map((column) => [column, columns[column].path])));
        const takeBlock = (block, position) => {
            const batch = fastPath.split(block);
            if (batch)
                onBatch?.({ ...batch, position });
            return batch?.rows ?? 0;
        };
        // The records are a table of one column, into which each of the file's columns is a path.
        const readRecords = (_, onRecord) => each((record, position) => {
            if (isNamed && !(0,reader/* isRecord */.u4)(record))
                throw (0,files/* fileError */.zS)(file, 'this record is not an object like the first. Mend or remove it.', position);
            onRecord([record], position);
        }, onBatch && takeBlock);
        return (0,formats_paths/* pathReading */._d)({ read: readRecords, unit }, file, hints, columns)(wanted, onRow);
    };
    return {
        columns: columns.map(({ name }) => name),
        added: [...columns.keys()].slice(pathsIn(sample, hints, []).size),
        header: isNamed ? 'certain' : 'unnamed',
        unit,
        rows: rows?.length,
        read,
    };
};
function unwrapped(record) {
    return Array.isArray(record) && record.length === 1 && (0,reader/* isRecord */.u4)(record[0]) ? record[0] : record;
}
/** The records that show the columns: the first, and any later one that is the first to hold a path of the options. */
async function sampleOf(each, { columns }) {
    const sample = [];
    let sought = columns.filter((name) => name.includes('.') && !name.endsWith('*')).map((name) => name.split('.'));
    const isInSample = ([key]) => sample.some((record) => (0,reader/* isRecord */.u4)(record) && Object.hasOwn(record, key));
    await (0,reader/* readUntil */.LC)({ read: (_, onRow) => each((record, line) => onRow([record], line)) }, [0], ([record]) => {
        const lacking = sought.filter((path) => !(0,formats_paths/* holdsPath */.WD)(record, path));
        if (sample.length >= json_SAMPLE_RECORDS && lacking.length === sought.length)
            return false;
        sample.push(record);
        // The whole file is searched only for a path whose first key it has.
        sought = sample.length === json_SAMPLE_RECORDS ? lacking.filter(isInSample) : lacking;
        return sample.length >= json_SAMPLE_RECORDS && sought.length === 0;
    });
    return sample;
}
/** In a log of several kinds of record, the columns are those of the records that will be kept, if any will. */
async function keptSample(each, sample, hints) {
    const tests = (hints.conditions ?? []).flatMap((condition) => {
        const [, path] = [...pathsIn(sample, hints)].find(([name]) => (0,text_text/* plainName */.MH)(name) === (0,text_text/* plainName */.MH)(condition.column)) ?? [];
        const meets = (0,conditions/* conditionTest */.yV)(condition);
        return path ? [(record) => meets(String((0,formats_paths/* valueAt */.fK)(record, path) ?? '')) === true] : [];
    });
    if (tests.length === 0)
        return sample;
    const eachKept = (onRecord) => each((record, line) => tests.every((test) => test(record)) && onRecord(record, line));
    const kept = await sampleOf(eachKept, hints);
    return kept.length > 0 ? kept : sample;
}
/** Lists are rows of fields, as pandas' `orient="values"` writes them, unless they could be a row's labels or scores. */
function areFields(sample, { columns, holdsLists }) {
    const [first] = sample;
    if (!Array.isArray(first) || first.length < 2)
        return false;
    if (!sample.every((row) => Array.isArray(row) && row.length === first.length))
        return false;
    const startsWithIds = new Set(sample.map(([id]) => id)).size === sample.length && first.some((cell) => typeof cell === 'string');
    return columns.some((name) => Number(name) > 1) || (startsWithIds && !holdsLists && !columns.includes('1'));
}
/** Each column's path. After the sample's own come those that only an option names, such as a list's later item. */
function pathsIn(sample, hints, asked = hints.columns) {
    if (areFields(sample, hints))
        return new Map(sample[0].map((_, at) => [String(at + 1), [String(at)]]));
    if (!(0,reader/* isRecord */.u4)(sample[0]))
        return new Map([['1', []]]);
    const paths = new Map(sample.flatMap((record) => leavesOf(record, [], hints)).map((path) => [path.join('.'), path]));
    for (const name of asked.filter((each) => !paths.has(each)))
        if (sample.some((record) => (0,formats_paths/* holdsPath */.WD)(record, name.split('.'))))
            paths.set(name, name.split('.'));
    return paths;
}
/** A list of objects gives the fields of its first, unless an answer is a list. */
function leavesOf(value, path, hints) {
    if (path.length < json_DEEPEST && (0,reader/* isRecord */.u4)(value))
        return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key], hints));
    if (path.length < json_DEEPEST && Array.isArray(value) && (0,reader/* isRecord */.u4)(value[0]) && !hints.holdsLists)
        return leavesOf(value[0], [...path, '0'], hints);
    return path.length > 0 ? [path] : [];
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

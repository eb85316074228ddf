export const id = 9584;
export const ids = [9584,5585,6049];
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


/***/ }),

/***/ 49584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSavedBaseline: () => (/* binding */ readSavedBaseline)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./build/data/cached.js
var cached = __webpack_require__(33671);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/data/rows.js
var data_rows = __webpack_require__(86872);
// EXTERNAL MODULE: ./build/formats/files.js
var formats_files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/formats/json/json-records.js
var json_records = __webpack_require__(66049);
// EXTERNAL MODULE: ./build/formats/reader.js
var reader = __webpack_require__(80236);
// EXTERNAL MODULE: ./build/input/cells/cells.js
var cells = __webpack_require__(21704);
// EXTERNAL MODULE: ./build/input/cells/id-index.js
var id_index = __webpack_require__(74805);
// EXTERNAL MODULE: ./build/input/cells/ids.js
var ids = __webpack_require__(93899);
// EXTERNAL MODULE: ./build/input/cells/label-column.js
var label_column = __webpack_require__(95846);
// EXTERNAL MODULE: ./build/input/rows/raw-model.js
var raw_model = __webpack_require__(82743);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(28395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js + 1 modules
var api = __webpack_require__(73305);
// EXTERNAL MODULE: ./build/task-names.js
var task_names = __webpack_require__(78370);
// EXTERNAL MODULE: ./build/store/packed-scores.js
var packed_scores = __webpack_require__(37542);
;// CONCATENATED MODULE: ./build/store/baseline-schema.js




// docs/baselines.md describes this format. Every released version of it must keep opening.
const count = schemas/* int */.Whr().check(api/* _nonnegative */.UI());
const texts = schemas/* array */.YOg(schemas/* string */.YjP());
/** One pass, where a schema for each of a million items would take most of the time that reading does. */
const listOf = (test) => schemas/* custom */.IeY((list) => Array.isArray(list) && list.every(test));
const isCount = (item) => Number.isSafeInteger(item) && item >= 0;
const counts = listOf(isCount);
const amounts = listOf((item) => Number.isFinite(item) && item >= 0);
const packed = schemas/* object */.Ikc({ type: schemas/* enum */.k5n(['u8', 'u16', 'u32', 'f32', 'f64']), decimals: count, bytes: schemas/* string */.YjP() });
/** The distinct labels, and each row's place among them. With `sizes`, a row has that many places in turn. */
const labels = schemas/* object */.Ikc({
    values: texts,
    codes: counts,
    sizes: schemas/* optional */.lqM(counts),
    /** For spans and boxes: a column for each of the numbers that an item has. */
    details: schemas/* optional */.lqM(schemas/* array */.YOg(packed)),
    /** In place of all those: each row's answer as a number, or as a text of the task's. Long texts are one string: their JSON, deflated, in Base64. */
    plain: schemas/* optional */.lqM(schemas/* object */.Ikc({ rows: count, entries: schemas/* union */.KCZ([packed, texts, schemas/* string */.YjP()]) })),
});
/** `settled` is the stored name of the checks that a model is retired from. */
const entry = { commit: schemas/* nullable */.mee(schemas/* string */.YjP()), serial: count, settled: texts };
const header = schemas/* object */.Ikc({
    format: schemas/* literal */.euz('confusion-gate-baseline'),
    /** Version 3 is version 2 with numbers or items. Version 4 has `plain` answers, or counts of pixels. The lowest that serves is written. */
    version: schemas/* literal */.euz([2, 3, 4]),
    rows: count.check(api/* _lte */.Zm(limits/* LIMITS */.b.rows)),
    form: schemas/* enum */.k5n(['rows', 'counts', 'matrix']),
    ids: schemas/* nullable */.mee(schemas/* enum */.k5n(['id', 'index', 'guess'])),
    counts: schemas/* boolean */.zMY(),
    slices: texts,
    gate: schemas/* object */.Ikc({
        rules: texts,
        alpha: schemas/* number */.aig(),
        minSupport: schemas/* number */.aig(),
        decisionThreshold: schemas/* optional */.lqM(schemas/* nullable */.mee(schemas/* string */.YjP())),
        options: schemas/* optional */.lqM(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())),
    }),
    task: schemas/* enum */.k5n(task_names/* TASK_NAMES */.T),
    /** The names of each run's own numbers, and of the test set's numeric columns. */
    numbers: schemas/* optional */.lqM(texts),
    numericColumns: schemas/* optional */.lqM(texts),
    idsCountRows: schemas/* boolean */.zMY(),
    weights: schemas/* boolean */.zMY(),
    groups: schemas/* boolean */.zMY(),
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ scores: schemas/* nullable */.mee(texts), width: count })).check(api/* _minLength */.m9(1), api/* _maxLength */.Eb(limits/* LIMITS */.b.runs)),
    history: schemas/* optional */.lqM(schemas/* object */.Ikc({
        saves: schemas/* array */.YOg(schemas/* object */.Ikc({ commit: schemas/* nullable */.mee(schemas/* string */.YjP()), metrics: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* nullable */.mee(schemas/* number */.aig())) })),
        serial: count,
        own: schemas/* object */.Ikc(entry),
        earlier: schemas/* array */.YOg(schemas/* object */.Ikc({ ...entry, rows: count, runs: count.check(api/* _positive */.NC(), api/* _lte */.Zm(limits/* LIMITS */.b.runs)) })),
    })),
    /** How many lines of differences follow the rows. */
    differences: count,
});
const block = schemas/* object */.Ikc({
    truth: labels,
    ids: schemas/* optional */.lqM(listOf((item) => typeof item === 'string')),
    counts: schemas/* optional */.lqM(counts),
    slices: schemas/* array */.YOg(labels),
    weights: schemas/* optional */.lqM(amounts),
    groups: schemas/* optional */.lqM(listOf((item) => isCount(item) && item < limits/* LIMITS */.b.rows)),
    numericColumns: schemas/* optional */.lqM(schemas/* array */.YOg(packed)),
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ prediction: labels, scores: schemas/* optional */.lqM(packed), numbers: schemas/* optional */.lqM(schemas/* array */.YOg(packed)) })),
});
/** Without `labels`, the rows are those that the model lacks. */
const differences = schemas/* object */.Ikc({ model: count, run: count, gaps: counts, labels: schemas/* optional */.lqM(labels) });
/** Version 1 has one run, whose fields stand in the header and the blocks themselves. Its scores are a list for each row. */
const VERSION_1 = { task: 'single-label', idsCountRows: false, weights: false, groups: false, differences: 0 };
function parseHeader(line) {
    const runs = [{ scores: line.scores, width: 0 }];
    return header.parse(line.version === 1 ? { ...line, ...VERSION_1, version: 2, runs } : line);
}
function parseBlock({ prediction, scores, ...line }) {
    const flat = schemas/* optional */.lqM(schemas/* array */.YOg(listOf(Number.isFinite)))
        .parse(scores)
        ?.flat();
    return block.parse({ runs: [{ prediction, scores: flat && (0,packed_scores/* packScores */.f)(Float64Array.from(flat)) }], ...line });
}

// EXTERNAL MODULE: ./build/store/checksum.js
var checksum = __webpack_require__(48367);
// EXTERNAL MODULE: ./build/store/encryption.js
var encryption = __webpack_require__(5585);
;// CONCATENATED MODULE: ./build/store/baseline-reader.js

















/** Something in the file contradicts the rest. */
function must(holds) {
    if (!holds)
        throw new RangeError('the lines do not agree');
}
function append(column, values) {
    column.extend(values.length).set(values);
}
/** Fills one column of answers from the blocks. */
class SavedColumn {
    place;
    room;
    builder;
    numbers = new data_rows/* GrowableArray */.hv(Float64Array);
    encoded = [];
    /** The deflated texts of all columns share one `room`. */
    constructor(place, room) {
        this.place = place;
        this.room = room;
    }
    add({ values, codes, sizes, details, plain }) {
        must(codes.every((code) => code < values.length));
        const entries = typeof plain?.entries === 'string' ? this.inflated(plain.entries) : plain?.entries;
        if (Array.isArray(entries))
            for (const entry of entries)
                this.encoded.push(entry);
        else if (entries)
            append(this.numbers, (0,packed_scores/* unpackScores */.o)(entries));
        else if (sizes)
            this.addLists(values, codes, sizes, details);
        else {
            this.builder ??= new label_column/* LabelBuilder */.aS('label', this.place);
            must(this.builder instanceof label_column/* LabelBuilder */.aS);
            this.builder.pushAll({ dictionary: values, places: codes }, codes.length);
        }
    }
    inflated(stored) {
        const maxOutputLength = Math.min(this.room.bytes, limits/* LIMITS */.b.documentBytes);
        const json = (0,external_node_zlib_.inflateRawSync)(Buffer.from(stored, 'base64'), { maxOutputLength });
        this.room.bytes -= json.length;
        return JSON.parse(String(json)).map(String);
    }
    addLists(values, codes, sizes, packed) {
        const details = packed?.map((part) => (0,packed_scores/* unpackScores */.o)(part));
        this.builder ??= new label_column/* ListBuilder */.yo('label', this.place, details?.length);
        const { builder } = this;
        must(builder instanceof label_column/* ListBuilder */.yo && (0,data_rows/* sumOf */.XN)(sizes, Number) === codes.length);
        must(details?.every(({ length }) => length === codes.length) ?? true);
        const known = values.map((label) => builder.dictionary.codeOf(label));
        let at = 0;
        for (const size of sizes) {
            for (const end = at + size; at < end; at++) {
                const numbers = details?.map((part) => part[at]);
                builder.add(known[codes[at]], numbers);
            }
            builder.endRow();
        }
    }
    finish(rows) {
        const column = this.builder?.finish() ?? (0,label_column/* plainColumn */.lU)(this.encoded.length > 0 ? this.encoded : this.numbers.finish());
        must(column.codes.length === rows);
        return column;
    }
}
/** Gathers each column of the blocks under a name. The header says in the end which there must be. */
class BaselineBuilder {
    header;
    place;
    rows = 0;
    ids = new ids/* IdBuilder */.v4();
    answerColumns = new Map();
    numberColumns = new Map();
    room = { bytes: limits/* LIMITS */.b.unpackedBytes };
    /** Their labels follow the first run's rows in its column, from `at` on, so that all share one list of values. */
    differences = [];
    patches = 0;
    constructor(header, place) {
        this.header = header;
        this.place = place;
        const { rows, runs, history } = header;
        must((runs.length + (0,data_rows/* sumOf */.XN)(history?.earlier ?? [], (model) => model.runs)) * rows <= 2 * limits/* LIMITS */.b.answers);
        must(runs.every(({ width }) => width * rows <= limits/* LIMITS */.b.scores));
        for (const [run, { width }] of runs.entries())
            this.numbers(`scores ${run}`).reserve(width * rows);
    }
    answers(name) {
        return (0,cached/* cached */.P)(this.answerColumns, name, () => new SavedColumn(this.place, this.room));
    }
    numbers(name) {
        return (0,cached/* cached */.P)(this.numberColumns, name, () => new data_rows/* GrowableArray */.hv(Float64Array));
    }
    /** Takes in the header of a further part, which must have the same columns. Only the rows of parts add up. */
    addPart(part) {
        const { header } = this;
        const shape = ({ rows, gate, history, differences, idsCountRows, ...columns }) => JSON.stringify(columns);
        must(shape(part) === shape(header) && this.rows === header.rows);
        must(!part.groups && part.differences + header.differences === 0);
        header.rows += part.rows;
        header.history = undefined;
    }
    add(line) {
        if (this.rows < this.header.rows)
            this.addBlock(parseBlock(line));
        else {
            const { gaps, labels, ...whose } = differences.parse(line);
            this.differences.push({ ...whose, gaps, labels, at: this.rows + this.patches });
            if (labels)
                this.answers('prediction 0').add(labels);
            this.patches += labels ? gaps.length : 0;
        }
    }
    addBlock({ truth, ids = [], slices, numericColumns = [], runs, ...block }) {
        this.rows += truth.plain?.rows ?? (truth.sizes ?? truth.codes).length;
        this.answers('truth').add(truth);
        for (const id of ids)
            this.ids.push(id);
        for (const name of ['counts', 'weights', 'groups'])
            append(this.numbers(name), block[name] ?? []);
        for (const [at, slice] of slices.entries())
            this.answers(`slice ${at}`).add(slice);
        for (const [at, column] of numericColumns.entries())
            append(this.numbers(`column ${at}`), (0,packed_scores/* unpackScores */.o)(column, true));
        for (const [run, { prediction, scores, numbers = [] }] of runs.entries()) {
            this.answers(`prediction ${run}`).add(prediction);
            if (scores)
                append(this.numbers(`scores ${run}`), (0,packed_scores/* unpackScores */.o)(scores));
            for (const [at, column] of numbers.entries())
                append(this.numbers(`run ${run} ${at}`), (0,packed_scores/* unpackScores */.o)(column, true));
        }
    }
    /** The file has the newest first, and each of its runs agrees with the one before it but for its differences. */
    earlierModels(first) {
        let codes = first.codes.subarray(0, this.rows);
        const models = [...(this.header.history?.earlier ?? []).entries()].reverse().map(([index, model]) => {
            const lines = this.differences.filter((line) => line.model === index);
            const absent = lines.every(({ labels }) => labels) ? null : new Uint8Array(this.rows);
            const runs = Array.from({ length: model.runs }, (_, run) => {
                codes = codes.slice();
                for (const { gaps, labels, at } of lines.filter((line) => line.run === run))
                    for (let offset = 0, row = 0; offset < gaps.length; offset++) {
                        row += gaps[offset];
                        must(row < this.rows);
                        if (labels)
                            codes[row] = first.codes[at + offset];
                        else if (absent)
                            absent[row] = 1;
                    }
                return { ...first, codes };
            });
            return { ...model, retired: model.settled, runs, absent };
        });
        return models.reverse();
    }
    finish(shown, task) {
        const { header, rows, patches } = this;
        must(rows === header.rows && rows > 0 && this.differences.length === header.differences);
        const numbersOf = (name) => {
            must(this.numbers(name).length === rows);
            return this.numbers(name).finish();
        };
        const named = (names, prefix) => names?.map((name, at) => ({ name, values: numbersOf(`${prefix} ${at}`) }));
        const predictions = header.runs.map((_, run) => this.answers(`prediction ${run}`).finish(run ? rows : rows + patches));
        const runs = header.runs.map(({ scores: labels }, run) => {
            const [prediction, scores] = [predictions[run], this.numbers(`scores ${run}`).finish()];
            const width = scores.length / rows;
            // One score may stand for two classes.
            must(!labels || (width > 0 && labels.length === (width === 1 && !prediction.sets ? 2 : width)));
            return {
                prediction: { ...prediction, codes: prediction.codes.subarray(0, rows) },
                numbers: named(header.numbers, `run ${run}`),
                scores: (labels && task.scores?.withLabels(labels, width, scores)) ?? null,
            };
        });
        const ids = header.ids ? { ...this.ids.finish(), kind: header.ids, wereCounter: header.idsCountRows } : undefined;
        must(!ids || (ids.hashes.length === rows && (0,id_index/* repeatsOf */.UY)(ids).count === 0));
        const counts = header.counts ? numbersOf('counts') : undefined;
        const cut = header.gate.decisionThreshold ? `, cut at ${(0,text_text/* quote */.hD)(header.gate.decisionThreshold)}` : '';
        const columns = `a saved baseline${runs.length > 1 ? `, ${runs.length} runs` : ''}${cut}`;
        return {
            shown,
            form: header.form,
            truth: this.answers('truth').finish(rows),
            runs,
            counts,
            savedGate: header.gate,
            origins: [],
            notices: [],
            ids,
            weights: header.weights ? numbersOf('weights') : undefined,
            groups: header.groups ? new Uint32Array(numbersOf('groups')) : undefined,
            slices: header.slices.map((name, at) => ({ ...this.answers(`slice ${at}`).finish(rows), name })),
            numericColumns: named(header.numericColumns, 'column'),
            history: header.history && {
                ...header.history,
                own: { ...header.history.own, retired: header.history.own.settled },
                earlier: this.earlierModels(predictions[0]),
            },
            sources: [{ role: 'baseline', path: shown, rows: (0,raw_model/* sizeOf */.$d)({ counts, runs }), columns }],
        };
    }
}
const JOINED = 'a second saved baseline starts here, as when two are joined with `cat`. Keep them as two files in one folder, and name that folder.';
/** Opens a saved baseline of any version. Several files are parts of one. */
async function readSavedBaseline(files, shown, context) {
    const { task } = context;
    let builder;
    let [file, line] = [files[0], 1];
    const readPart = async (part) => {
        const isIntact = (0,checksum/* checksumTest */.M)();
        const sealed = [];
        [file, line] = [part, 0];
        await (0,json_records.scanJson)(await (0,formats_files/* opened */.Sg)(file), (record, at) => {
            const isFirst = line === 0;
            line = at;
            must((0,reader/* isRecord */.u4)(record));
            const version = Number(record.version);
            if (version > 4)
                throw (0,formats_files/* fileError */.zS)(file, `this baseline has format version ${version}. Upgrade confusion-gate to read it.`);
            if (!isFirst && 'format' in record)
                throw (0,formats_files/* fileError */.zS)(file, JOINED, line);
            must(isIntact(record));
            if (isFirst ? 'encrypted' in record : sealed.length > 0)
                sealed.push(record);
            else if (!isFirst)
                builder?.add(record);
            else if (builder)
                builder.addPart(parseHeader(record));
            else
                builder = new BaselineBuilder(parseHeader(record), () => (0,formats_files/* placeIn */.VV)(file.shown, line));
        });
        if (sealed.length > 0)
            await readPart((0,encryption/* decrypted */.J9)(file, sealed, context));
    };
    try {
        for (const part of files)
            await readPart(part);
        must(builder);
        const saved = builder.header.task;
        if (saved === task.name || task.readsBaselinesOf?.includes(saved))
            return builder.finish(shown, task);
        const option = (0,text_text/* quote */.hD)(`task: ${saved}`);
        throw (0,formats_files/* fileError */.zS)(file, `this baseline was saved with ${option}. Set that, or save the baseline again.`);
    }
    catch (error) {
        if (error instanceof text_text/* InputError */.dz)
            throw (0,cells/* placed */.GS)(error, (0,formats_files/* placeIn */.VV)(file.shown, line));
        throw (0,formats_files/* fileError */.zS)(file, 'this saved baseline is cut short or corrupt. Save it again from the base branch.', line);
    }
}


/***/ }),

/***/ 48367:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ withChecksums),
/* harmony export */   M: () => (/* binding */ checksumTest)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);

// Each line of a saved baseline ends in the CRC-32 of itself and of all lines before it. It is taken of the line as
// `JSON.stringify` writes it, so other line ends or spacing change nothing.
function* withChecksums(records) {
    let checksum = 0;
    for (const record of records) {
        const bytes = Buffer.from(JSON.stringify(record));
        checksum = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32)(bytes, checksum);
        yield bytes.subarray(0, -1);
        yield Buffer.from(`,"checksum":${checksum}}\n`);
    }
}
/** Gives a test for each line of one file, in turn. An older file has a checksum in no line. */
function checksumTest() {
    let [expected, hasChecksums] = [0, undefined];
    return ({ checksum, ...record }) => {
        hasChecksums ??= checksum !== undefined;
        if (!hasChecksums)
            return checksum === undefined;
        expected = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32)(JSON.stringify(record), expected);
        return checksum === expected;
    };
}


/***/ }),

/***/ 5585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ WrongKey),
/* harmony export */   J9: () => (/* binding */ decrypted),
/* harmony export */   NR: () => (/* binding */ encrypted),
/* harmony export */   baselineKeyOf: () => (/* binding */ baselineKeyOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83301);
/* harmony import */ var _formats_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66368);
/* harmony import */ var _input_cells_ids_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93899);
/* harmony import */ var _input_cells_label_column_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95846);
/* harmony import */ var _input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82743);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74043);
/* harmony import */ var _checksum_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48367);









/** The baseline is whole, but none of the keys at hand opens it. */
class WrongKey extends _text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz {
}
const CIPHER = 'aes-256-gcm';
const SCRYPT = { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 };
const TAG_BYTES = 16;
const LINE_BYTES = 3 * 2 ** 18;
/** A row without an id is known by its position. The classes' sizes alone would be no secret, as the report has them. */
function truthDigest(candidate) {
    const { ids, truth } = candidate;
    const answerOf = (0,_input_cells_label_column_js__WEBPACK_IMPORTED_MODULE_5__/* .rowTexts */ .vB)(truth, (label) => label);
    const rows = Array.from({ length: (0,_input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_6__/* .rowsOf */ .RO)(candidate) }, (_, row) => JSON.stringify([ids ? (0,_input_cells_ids_js__WEBPACK_IMPORTED_MODULE_4__/* .idAt */ .jj)(ids, row) : String(row), answerOf(row)]));
    return rows
        .sort()
        .reduce((hash, row) => hash.update(row), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256'))
        .digest('hex');
}
/** The key that `baseline-key` asks for. Without that option, it is made from `privateTruth`, if one is given. */
function baselineKeyOf(option, privateTruth) {
    if (option === undefined)
        return privateTruth && { from: 'truth', password: () => truthDigest(privateTruth) };
    return option.toLowerCase() === 'none' ? undefined : { from: 'secret', password: () => option };
}
function encrypted(pieces, { from, password }) {
    const [salt, iv] = [(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(16), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(12)];
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)(CIPHER, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(password(), salt, 32, SCRYPT), iv);
    const plain = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gzipSync)(Buffer.concat([...pieces]));
    const sealed = Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    const data = Array.from({ length: Math.ceil(sealed.length / LINE_BYTES) }, (_, line) => ({
        data: sealed.toString('base64', line * LINE_BYTES, (line + 1) * LINE_BYTES),
    }));
    const header = { key: from, salt: salt.toString('base64'), iv: iv.toString('base64'), bytes: sealed.length };
    return (0,_checksum_js__WEBPACK_IMPORTED_MODULE_8__/* .withChecksums */ .H)([{ format: 'confusion-gate-baseline', version: 4, encrypted: header }, ...data]);
}
const WRONG_KEY = {
    truth: 'this baseline was encrypted with a key made from the truth, and the truth has changed since. Accept the change, and the next baseline is saved with the new truth. To compare across such changes, set `baseline-key` to a secret, or to `none`.',
    secret: "this baseline was encrypted with a `baseline-key` that this run does not have. Give the same one, or save the baseline again. A fork's run gets no secrets.",
};
/** The file with its plain contents, from its lines. One that is missing is a `RangeError`. */
function decrypted(file, lines, context) {
    const { key: from, salt, iv, bytes } = lines[0].encrypted;
    const sealed = Buffer.concat(lines.slice(1).map(({ data }) => Buffer.from(String(data), 'base64')));
    if (sealed.length !== Number(bytes))
        throw new RangeError('a line is missing');
    const key = from === 'truth' ? baselineKeyOf(undefined, context.candidate) : baselineKeyOf(context.settings.baselineKey);
    const secret = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(key?.password() ?? '', Buffer.from(salt, 'base64'), 32, SCRYPT);
    const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)(CIPHER, secret, Buffer.from(iv, 'base64'), { authTagLength: TAG_BYTES });
    const plain = decipher.setAuthTag(sealed.subarray(-TAG_BYTES)).update(sealed.subarray(0, -TAG_BYTES));
    if ((0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .unlessThrows */ .kQ)(Error, () => decipher.final()) === null)
        throw new WrongKey((0,_formats_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, WRONG_KEY[from]).message);
    return { ...file, contents: (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(plain, { maxOutputLength: _data_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.unpackedBytes }) };
}


/***/ }),

/***/ 37542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ packScores),
/* harmony export */   o: () => (/* binding */ unpackScores)
/* harmony export */ });
// Scores in the fewest bytes that give them back exactly. Each byte of all the numbers stands together, so that
// gzip finds the ones that hardly vary. Typed arrays are little-endian wherever Node runs the action.
const TYPES = { u8: Uint8Array, u16: Uint16Array, u32: Uint32Array, f32: Float32Array, f64: Float64Array };
const MOST_DECIMALS = 9;
function narrowest(scores) {
    let [decimals, scale, most] = [0, 1, 0];
    for (let at = 0; at < scores.length && decimals <= MOST_DECIMALS; at++) {
        const score = scores[at];
        while (decimals <= MOST_DECIMALS && !(score >= 0 && Math.round(score * scale) / scale === score))
            scale = 10 ** ++decimals;
        most = Math.max(most, score);
    }
    const bits = [8, 16, 32].find((size) => decimals <= MOST_DECIMALS && most * scale < 2 ** size - 1);
    if (bits)
        return { type: `u${bits}`, decimals };
    for (let at = 0; at < scores.length; at++)
        if (Math.fround(scores[at]) !== scores[at])
            return { type: 'f64', decimals: 0 };
    return { type: 'f32', decimals: 0 };
}
/** Reads `from` as rows of `width` bytes, and writes it column after column, or back. */
function transposed(from, width, back) {
    const [to, rows] = [new Uint8Array(from.length), from.length / width];
    for (let byte = 0; byte < width; byte++) {
        if (back)
            for (let row = 0; row < rows; row++)
                to[row * width + byte] = from[byte * rows + row];
        else
            for (let row = 0; row < rows; row++)
                to[byte * rows + row] = from[row * width + byte];
    }
    return to;
}
function packScores(scores) {
    const { type, decimals } = narrowest(scores);
    const scale = 10 ** decimals;
    const numbers = new TYPES[type](scores.length);
    numbers.set(type.startsWith('u') ? scores.map((score) => Math.round(score * scale)) : scores);
    const bytes = transposed(new Uint8Array(numbers.buffer), numbers.BYTES_PER_ELEMENT, false);
    return { type, decimals, bytes: Buffer.from(bytes.buffer).toString('base64') };
}
function unpackScores({ type, decimals, bytes }, mayBeEmpty = false) {
    const { buffer } = transposed(Buffer.from(bytes, 'base64'), TYPES[type].BYTES_PER_ELEMENT, true);
    const [scores, scale] = [new Float64Array(new TYPES[type](buffer)), 10 ** decimals];
    for (let at = 0; at < scores.length; at++) {
        scores[at] /= scale;
        if (!Number.isFinite(scores[at]) && !mayBeEmpty)
            throw new RangeError('a score is not finite');
    }
    return scores;
}


/***/ })

};

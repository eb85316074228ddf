export const id = 584;
export const ids = [584];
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

/***/ 49584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSavedBaseline: () => (/* binding */ readSavedBaseline)
});

// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/input/files.js
var input_files = __webpack_require__(7744);
// EXTERNAL MODULE: ./build/input/formats/bytes.js
var bytes = __webpack_require__(19639);
// EXTERNAL MODULE: ./build/input/formats/json/json-records.js
var json_records = __webpack_require__(11246);
// EXTERNAL MODULE: ./build/input/formats/reader.js
var reader = __webpack_require__(98957);
// EXTERNAL MODULE: ./build/input/labels/score-classes.js + 1 modules
var score_classes = __webpack_require__(38153);
// EXTERNAL MODULE: ./build/input/models/written.js
var written = __webpack_require__(75825);
// EXTERNAL MODULE: ./build/input/rows/id-index.js
var id_index = __webpack_require__(77773);
// EXTERNAL MODULE: ./build/input/tables/growing.js
var growing = __webpack_require__(99056);
// EXTERNAL MODULE: ./build/input/tables/ids.js
var ids = __webpack_require__(72211);
// EXTERNAL MODULE: ./build/input/tables/label-column.js
var label_column = __webpack_require__(95326);
// EXTERNAL MODULE: ./build/input/tables/list-cells.js + 1 modules
var list_cells = __webpack_require__(94564);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(84863);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(28395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js + 1 modules
var api = __webpack_require__(73305);
// EXTERNAL MODULE: ./build/store/packed-scores.js
var packed_scores = __webpack_require__(37542);
;// CONCATENATED MODULE: ./build/store/baseline-schema.js



// docs/baselines.md describes this format. Every released version of it must keep opening.
const count = schemas/* int */.Whr().check(api/* _nonnegative */.UI());
const texts = schemas/* array */.YOg(schemas/* string */.YjP());
/** One pass, where a schema for each of a million items would take most of the time that reading does. */
const listOf = (test) => schemas/* custom */.IeY((list) => Array.isArray(list) && list.every(test));
const counts = listOf((item) => Number.isSafeInteger(item) && item >= 0);
const amounts = listOf((item) => Number.isFinite(item) && item >= 0);
/** The distinct labels, and each row's place among them. With `sizes`, a row has that many places in turn. */
const labels = schemas/* object */.Ikc({ values: texts, codes: counts, sizes: schemas/* optional */.lqM(counts) });
const lineage = { commit: schemas/* nullable */.mee(schemas/* string */.YjP()), serial: count, settled: texts };
const shared = {
    format: schemas/* literal */.euz('confusion-gate-baseline'),
    rows: count,
    form: schemas/* enum */.k5n(['rows', 'counts', 'matrix']),
    ids: schemas/* nullable */.mee(schemas/* enum */.k5n(['id', 'index', 'guess'])),
    counts: schemas/* boolean */.zMY(),
    slices: texts,
    gate: schemas/* object */.Ikc({
        rules: texts,
        alpha: schemas/* number */.aig(),
        minSupport: schemas/* number */.aig(),
        decisionThreshold: schemas/* optional */.lqM(schemas/* nullable */.mee(schemas/* string */.YjP())),
    }),
};
const header = schemas/* object */.Ikc({
    ...shared,
    version: schemas/* literal */.euz(2),
    task: schemas/* enum */.k5n(['single-label', 'multi-label']),
    idsCountRows: schemas/* boolean */.zMY(),
    weights: schemas/* boolean */.zMY(),
    groups: schemas/* boolean */.zMY(),
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ scores: schemas/* nullable */.mee(texts), width: count })).check(api/* _minLength */.m9(1), api/* _maxLength */.Eb(limits/* LIMITS */.b.runs)),
    history: schemas/* optional */.lqM(schemas/* object */.Ikc({
        saves: schemas/* array */.YOg(schemas/* object */.Ikc({ commit: schemas/* nullable */.mee(schemas/* string */.YjP()), metrics: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* nullable */.mee(schemas/* number */.aig())) })),
        serial: count,
        own: schemas/* object */.Ikc(lineage),
        earlier: schemas/* array */.YOg(schemas/* object */.Ikc({ ...lineage, rows: count, runs: count.check(api/* _positive */.NC(), api/* _lte */.Zm(limits/* LIMITS */.b.runs)) })),
    })),
    /** How many lines of differences follow the rows. */
    differences: count,
});
const packed = schemas/* object */.Ikc({ type: schemas/* enum */.k5n(['u8', 'u16', 'u32', 'f32', 'f64']), decimals: count, bytes: schemas/* string */.YjP() });
const columns = {
    truth: labels,
    ids: schemas/* optional */.lqM(listOf((item) => typeof item === 'string')),
    counts: schemas/* optional */.lqM(counts),
    slices: schemas/* array */.YOg(labels),
};
const block = schemas/* object */.Ikc({
    ...columns,
    weights: schemas/* optional */.lqM(amounts),
    groups: schemas/* optional */.lqM(counts),
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ prediction: labels, scores: schemas/* optional */.lqM(packed) })),
});
/** Without `labels`, the rows are those that the model lacks. */
const differences = schemas/* object */.Ikc({ model: count, run: count, gaps: counts, labels: schemas/* optional */.lqM(labels) });
const header1 = schemas/* object */.Ikc({ ...shared, version: schemas/* literal */.euz(1), scores: schemas/* nullable */.mee(texts) });
const block1 = schemas/* object */.Ikc({
    ...columns,
    prediction: labels,
    scores: schemas/* optional */.lqM(schemas/* array */.YOg(listOf(Number.isFinite))),
});
/** Version 1 is a model with one run and no history. It leaves the number of scores in a row to the blocks. */
function parseHeader(line) {
    const parsed = schemas/* discriminatedUnion */.gMt('version', [header, header1]).parse(line);
    if (parsed.version === 2)
        return { header: parsed, version: 2 };
    const plain = { task: 'single-label', idsCountRows: false, weights: false, groups: false, differences: 0 };
    return { header: { ...parsed, ...plain, version: 2, runs: [{ scores: parsed.scores, width: 0 }] }, version: 1 };
}
function parseBlock(line, version) {
    if (version === 1) {
        const { prediction, scores, ...rest } = block1.parse(line);
        return { ...rest, runs: [{ prediction, scores: scores?.flat() }] };
    }
    const { runs, ...rest } = block.parse(line);
    return {
        ...rest,
        runs: runs.map(({ prediction, scores }) => ({ prediction, scores: scores && (0,packed_scores/* unpackScores */.o)(scores) })),
    };
}
function parseDifferences(line) {
    return differences.parse(line);
}

;// CONCATENATED MODULE: ./build/store/baseline-reader.js
















/** Something in the file contradicts the rest. */
function must(holds) {
    if (!holds)
        throw new RangeError('the lines do not agree');
}
/** Fills one column of labels from the blocks. */
class SavedColumn {
    builder;
    constructor(what, { task }, place) {
        this.builder = task === 'multi-label' ? new list_cells/* LabelSetBuilder */.c(what, place, null) : new label_column/* LabelBuilder */.aS(what, place);
    }
    add({ values, codes, sizes }, rows) {
        const { builder } = this;
        must(codes.every((code) => code < values.length) && (sizes ?? codes).length === rows);
        if (builder instanceof label_column/* LabelBuilder */.aS) {
            builder.pushAll({ dictionary: values, places: codes }, rows);
            return;
        }
        must(sizes && (0,numbers/* sumOf */.XN)(sizes, Number) === codes.length);
        builder.declare(values);
        let at = 0;
        for (const size of sizes) {
            builder.pushLabels(codes.slice(at, at + size).map((code) => values[code]));
            at += size;
        }
    }
    finish() {
        return this.builder.finish();
    }
}
class BaselineBuilder {
    header;
    version;
    rows = 0;
    truth;
    runs;
    slices;
    ids = new ids/* IdBuilder */.v4();
    numbers = {
        counts: new growing/* Growing */.G(Float64Array),
        weights: new growing/* Growing */.G(Float64Array),
        groups: new growing/* Growing */.G(Uint32Array),
    };
    /** Their labels follow the first run's rows in its column, so that all share one list of values. */
    differences = [];
    patches = 0;
    constructor(header, version, place) {
        this.header = header;
        this.version = version;
        this.truth = new SavedColumn('truth', header, place);
        this.runs = header.runs.map(() => ({
            prediction: new SavedColumn('prediction', header, place),
            scores: new growing/* Growing */.G(Float64Array),
        }));
        this.slices = header.slices.map((name) => new SavedColumn(`slice ${(0,text_text/* quote */.hD)(name)}`, { task: 'single-label' }, place));
        const answers = (header.runs.length + (0,numbers/* sumOf */.XN)(header.history?.earlier ?? [], ({ runs }) => runs)) * header.rows;
        must(header.rows <= limits/* LIMITS */.b.rows &&
            answers <= 2 * limits/* LIMITS */.b.answers &&
            header.runs.every(({ width }) => width * header.rows <= limits/* LIMITS */.b.scores));
        for (const [run, { width }] of header.runs.entries())
            this.runs[run].scores.reserve(width * header.rows);
    }
    add(line) {
        if (this.rows < this.header.rows)
            this.addBlock(parseBlock(line, this.version));
        else {
            const differences = parseDifferences(line);
            this.differences.push({ ...differences, at: this.rows + this.patches });
            if (differences.labels)
                this.runs[0].prediction.add(differences.labels, differences.gaps.length);
            this.patches += differences.labels ? differences.gaps.length : 0;
        }
    }
    addBlock(block) {
        const { header } = this;
        const rows = (block.truth.sizes ?? block.truth.codes).length;
        must(block.runs.length === this.runs.length && block.slices.length === this.slices.length);
        this.truth.add(block.truth, rows);
        for (const [run, { prediction, scores = [] }] of block.runs.entries()) {
            this.runs[run].prediction.add(prediction, rows);
            this.runs[run].scores.extend(scores.length).set(scores);
        }
        for (const [slice, labels] of block.slices.entries())
            this.slices[slice].add(labels, rows);
        if (header.ids)
            must(block.ids?.length === rows);
        for (const id of block.ids ?? [])
            this.ids.push(id);
        for (const name of ['counts', 'weights', 'groups'].filter((each) => header[each])) {
            must(block[name]?.length === rows && (name !== 'groups' || block[name].every((group) => group < limits/* LIMITS */.b.rows)));
            this.numbers[name].extend(rows).set(block[name]);
        }
        this.rows += rows;
    }
    earlierModels(first) {
        const stored = this.header.history?.earlier ?? [];
        const rowsIn = ({ gaps }) => {
            let row = 0;
            const rows = gaps.map((gap) => {
                row += gap;
                return row;
            });
            must(row < this.rows);
            return rows;
        };
        let carried = first.codes.subarray(0, this.rows);
        const rebuild = (model, place) => {
            const own = this.differences.filter((line) => line.model === place);
            const lacking = own.filter(({ labels }) => !labels).flatMap(rowsIn);
            const absent = lacking.length > 0 ? new Uint8Array(this.rows) : null;
            for (const row of lacking)
                absent?.fill(1, row, row + 1);
            const runs = Array.from({ length: model.runs }, (_, run) => {
                carried = carried.slice();
                for (const line of own.filter((each) => each.labels && each.run === run))
                    for (const [offset, row] of rowsIn(line).entries())
                        carried[row] = first.codes[line.at + offset];
                return { ...first, codes: carried };
            });
            return { ...model, runs, absent };
        };
        return [...stored.keys()]
            .reverse()
            .map((place) => rebuild(stored[place], place))
            .reverse();
    }
    finish(shown, naming) {
        const { header, rows } = this;
        must(rows === header.rows && rows > 0 && this.differences.length === header.differences);
        const predictions = this.runs.map(({ prediction }) => prediction.finish());
        const runs = header.runs.map(({ scores: labels }, run) => {
            const values = this.runs[run].scores.finish();
            const width = values.length / rows;
            must(!labels ||
                (Number.isInteger(width) &&
                    width > 0 &&
                    labels.length === (header.task === 'multi-label' ? width : Math.max(2, width))));
            return {
                prediction: { ...predictions[run], codes: predictions[run].codes.subarray(0, rows) },
                scores: labels && (0,score_classes/* scoresFor */.$1)(labels, width, values, naming),
            };
        });
        const counts = header.counts ? this.numbers.counts.finish() : undefined;
        const cut = header.gate.decisionThreshold ? `, cut at ${(0,text_text/* quote */.hD)(header.gate.decisionThreshold)}` : '';
        const columns = `a saved baseline${runs.length > 1 ? `, ${runs.length} runs` : ''}${cut}`;
        return {
            shown,
            form: header.form,
            truth: this.truth.finish(),
            runs,
            counts,
            savedGate: header.gate,
            origins: [],
            notices: [],
            ids: header.ids ? { ...this.ids.finish(header.ids, 'id'), wereCounter: header.idsCountRows } : undefined,
            weights: header.weights ? this.numbers.weights.finish() : undefined,
            groups: header.groups ? this.numbers.groups.finish() : undefined,
            slices: header.slices.map((name, slice) => [name, this.slices[slice].finish()]),
            history: header.history && { ...header.history, earlier: this.earlierModels(predictions[0]) },
            sources: [{ role: 'baseline', path: shown, rows: (0,written/* sizeOf */.$d)({ counts, runs }), columns }],
        };
    }
    /** Takes in the header of a further part, which must have the same columns. Only the rows of parts add up. */
    addPart(part) {
        const shape = ({ task, form, ids, counts, weights, groups, runs, slices }) => JSON.stringify([task, form, ids, counts, weights, groups, runs, slices]);
        must(shape(part) === shape(this.header) &&
            !part.groups &&
            part.differences + this.header.differences === 0 &&
            this.rows === this.header.rows);
        this.header.rows += part.rows;
        this.header.history = undefined;
    }
}
/** Opens a saved baseline of any version. Several files are parts of one. */
async function readSavedBaseline(files, shown, naming) {
    let builder;
    let [file, line] = [files[0], 1];
    try {
        for (file of files) {
            let isFirst = true;
            await (0,json_records/* scanJson */.Ey)(file, await (0,bytes/* headOf */.Uo)(file), (record, at) => {
                line = at;
                if (isFirst && (0,reader/* isRecord */.u4)(record) && Number(record.version) > 2)
                    throw (0,input_files/* fileError */.zS)(file, `this baseline has format version ${Number(record.version)}. Upgrade confusion-gate to read it.`);
                if (!isFirst)
                    builder?.add(record);
                else if (builder)
                    builder.addPart(parseHeader(record).header);
                else {
                    const { header, version } = parseHeader(record);
                    builder = new BaselineBuilder(header, version, () => (0,input_files/* placeIn */.VV)(file.shown, line));
                }
                isFirst = false;
            });
        }
        must(builder);
        const model = builder.finish(shown, naming);
        must(!model.ids || (0,id_index/* repeatsOf */.UY)(model.ids).count === 0);
        return model;
    }
    catch (error) {
        if (error instanceof errors/* InputError */.d)
            throw error;
        throw (0,input_files/* fileError */.zS)(file, 'this saved baseline is cut short or corrupt. Save it again from the base branch.', line);
    }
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
function unpackScores({ type, decimals, bytes }) {
    const { buffer } = transposed(Buffer.from(bytes, 'base64'), TYPES[type].BYTES_PER_ELEMENT, true);
    const [scores, scale] = [new Float64Array(new TYPES[type](buffer)), 10 ** decimals];
    for (let at = 0; at < scores.length; at++) {
        scores[at] /= scale;
        if (!Number.isFinite(scores[at]))
            throw new RangeError('a score is not finite');
    }
    return scores;
}


/***/ })

};

export const id = 2222;
export const ids = [2222,2735,6049];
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

/***/ 82735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SentenceColumn: () => (/* binding */ SentenceColumn),
/* harmony export */   openConll: () => (/* binding */ openConll)
/* harmony export */ });
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66368);
/* harmony import */ var _conll_layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50606);
/* harmony import */ var _line_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79828);




const MOST_TOKENS = 1_000_000;
const TOO_LONG = `this sentence has over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(MOST_TOKENS, 'token')}, which is the limit. Put a blank line after each sentence.`;
const [TAB, SPACE] = [9, 32];
/** One column of one sentence. Its fields stand on consecutive lines, which lets an error name the token's own. */
class SentenceColumn {
    fields = [];
    toJSON() {
        return this.fields;
    }
}
/** Where the text before `end` stops, without the blanks that follow it. */
function trimmedEnd(text, end) {
    let at = end;
    while (at > 0 && (text.charCodeAt(at - 1) === SPACE || text.charCodeAt(at - 1) === TAB))
        at--;
    return at;
}
function sentenceReading(file, { fields, byTabs, headerLine }) {
    return async (wanted, onRow) => {
        const values = [];
        let [tokens, firstLine] = [0, 0];
        await (0,_line_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .eachLine */ .IM)(file, (text, line) => {
            let end = trimmedEnd(text, text.length);
            const mayBeRemark = end > 0 && (text[0] === '-' || (text[0] === '#' && tokens === 0));
            if (end === 0 || line === headerLine || (mayBeRemark && (0,_conll_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .isRemark */ .bd)(text.slice(0, end)))) {
                if (tokens > 0)
                    onRow(values, firstLine);
                tokens = 0;
                return;
            }
            if (tokens++ === 0) {
                firstLine = line;
                for (const column of wanted)
                    values[column] = new SentenceColumn();
            }
            if (tokens > MOST_TOKENS)
                throw (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .fileError */ .zS)(file, TOO_LONG, firstLine);
            // Fields are counted from the end, since a token may hold a space, or be one.
            for (let column = fields - 1; column > 0; column--) {
                let at = end;
                while (at > 0 && text.charCodeAt(at - 1) !== TAB && (byTabs || text.charCodeAt(at - 1) !== SPACE))
                    at--;
                if (at === 0) {
                    const remedy = `Give every token its tags, with ${byTabs ? 'tabs' : 'spaces'} between the columns.`;
                    throw (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .fileError */ .zS)(file, `this line has ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(fields - column, 'column')}, but most have ${fields}. ${remedy}`, line);
                }
                values[column]?.fields.push(text.slice(at, end));
                end = trimmedEnd(text, at);
            }
            values[0]?.fields.push(text.slice(0, end));
        });
        if (tokens > 0)
            onRow(values, firstLine);
    };
}
/** A row is a sentence. The tags' columns get the names that give them their roles. */
const openConll = async (file, { tagColumns = 1 }) => {
    const layout = (0,_conll_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .conllLayout */ .nr)(file);
    const { hasTokens, hasScores } = layout;
    const fields = layout.fields - Number(hasScores);
    const holdsBoth = tagColumns === 2 && fields - Number(hasTokens) > 1;
    const tags = holdsBoth ? ['truth', 'prediction'] : [tagColumns === 2 ? 'prediction' : 'tag'];
    const others = Array.from({ length: fields - tags.length }, (_, column) => column === 0 && hasTokens ? 'tokens' : String(column + 1));
    const read = sentenceReading(file, layout);
    // No column stands for the confidence, which nothing reads.
    return { columns: [...others, ...tags], added: [...others.keys()], header: 'certain', unit: 'line', read };
};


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

/***/ 62788:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ listIn)
/* harmony export */ });
/* harmony import */ var _formats_json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52849);
/* harmony import */ var _formats_text_conll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82735);
/* harmony import */ var _input_cells_cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21704);
/* harmony import */ var _input_cells_printed_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23080);




/** The list that a cell holds or prints. Undefined for other text. */
function listIn(cell, what) {
    if (cell instanceof _formats_text_conll_js__WEBPACK_IMPORTED_MODULE_1__.SentenceColumn)
        return cell.fields;
    const value = (0,_input_cells_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .decoded */ .DH)(cell) ?? '';
    if (typeof value !== 'string')
        return typeof value === 'object' ? value : undefined;
    const text = value.trim();
    if (text === '')
        return [];
    const json = /^[[{]\s*["{[\d-]|```/.test(text) ? (0,_formats_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonInText */ .rw)(text) : _formats_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_JSON */ .Jw;
    return json === _formats_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_JSON */ .Jw ? (0,_input_cells_printed_list_js__WEBPACK_IMPORTED_MODULE_3__/* .printedValue */ .i$)(text, what) : json;
}


/***/ }),

/***/ 52222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rankingReader: () => (/* binding */ rankingReader)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/formats/files.js
var files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/input/cells/label-column.js
var label_column = __webpack_require__(95846);
// EXTERNAL MODULE: ./build/input/find-files.js + 1 modules
var find_files = __webpack_require__(11472);
// EXTERNAL MODULE: ./build/input/models/read-model.js + 4 modules
var read_model = __webpack_require__(37863);
// EXTERNAL MODULE: ./build/input/models/requests.js
var requests = __webpack_require__(88854);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/data/answers.js
var answers = __webpack_require__(35306);
// EXTERNAL MODULE: ./build/data/cached.js
var cached = __webpack_require__(33671);
// EXTERNAL MODULE: ./build/tasks/ranking/metrics.js
var metrics = __webpack_require__(86673);
;// CONCATENATED MODULE: ./build/tasks/ranking/answers.js




// Saved baselines hold these texts. A truth is JSON: pairs of a document and its grade, sorted by document.
// A prediction is its documents, one a line.
function encodedTruth(documents, grades) {
    const judgments = new Map(documents.map((document, at) => [document, grades[at]]));
    return JSON.stringify([...judgments].sort(([a], [b]) => (a < b ? -1 : 1)));
}
/** The order is trec_eval's: by score, and then by id as bytes, both descending. */
function encodedList(documents, scores) {
    const byBytes = (a, b) => /[\ud800-\udfff]/.test(a + b) ? Buffer.compare(Buffer.from(a), Buffer.from(b)) : a < b ? -1 : 1;
    const order = [...scores.keys()].sort((a, b) => scores[b] - scores[a] || byBytes(documents[b], documents[a]));
    return order.map((at) => documents[at]).join('\n');
}
const documentsIn = (text, most) => (text ? text.split('\n', most) : []);
const judgmentsIn = (text) => new Map(JSON.parse(text || '[]'));
class RankingAnswers extends answers/* GradedAnswers */.D {
    texts;
    parsed = new Map();
    found = new Map();
    constructor(texts) {
        super();
        this.texts = texts;
    }
    judgments(truth) {
        return (0,cached/* cached */.P)(this.parsed, truth, () => judgmentsIn(this.texts[truth]));
    }
    /** Those of the relevant documents, highest first. */
    grades(truth) {
        return [...this.judgments(truth).values()].filter((grade) => grade > 0).sort((a, b) => b - a);
    }
    /** A document that comes again gains nothing. */
    hits(truth, prediction, k = Infinity) {
        // The guard on chance tries many pairs once each, and needs only the top.
        const depth = k <= metrics/* TOP */.wv ? metrics/* TOP */.wv : undefined;
        const find = () => {
            const [judgments, hits] = [this.judgments(truth), new Map()];
            documentsIn(this.texts[prediction], depth).forEach((document, at) => {
                const grade = judgments.get(document) ?? 0;
                if (grade > 0 && !hits.has(document))
                    hits.set(document, { rank: at + 1, grade });
            });
            return [...hits.values()];
        };
        return (depth ? find() : (0,cached/* cached */.P)(this.found, `${truth} ${prediction}`, find)).filter(({ rank }) => rank <= k);
    }
    /** Infinite when no relevant document is found. */
    firstRank(truth, prediction) {
        return this.hits(truth, prediction)[0]?.rank ?? Infinity;
    }
    /** A query whose documents are all still judged has only gained judgments, or had some corrected. */
    isSameRow(oldTruth, truth) {
        return [...this.judgments(oldTruth).keys()].every((document) => this.judgments(truth).has(document));
    }
    itemsIn(truth) {
        return this.grades(truth).length;
    }
    loss(truth, prediction) {
        return 1 - (0,metrics/* ndcg */.xo)(this.hits(truth, prediction, metrics/* TOP */.wv), this.grades(truth), metrics/* TOP */.wv);
    }
}
function rankingCoder() {
    const [texts, codes] = [[''], new Map([['', 0]])];
    // A `Map` hashes a very long string by its length alone.
    const codeOf = (text) => (0,cached/* cached */.P)(codes, text && (0,external_node_crypto_.hash)('sha256', text), () => texts.push(text) - 1);
    return {
        predictionCodes: ({ codes: entries, encoded = [] }) => Uint32Array.from(entries, (entry) => codeOf(encoded[entry])),
        answers: () => new RankingAnswers(texts),
    };
}

// EXTERNAL MODULE: ./build/input/cells/cells.js
var cells = __webpack_require__(21704);
;// CONCATENATED MODULE: ./build/tasks/ranking/queries.js




const [MOST_QUERIES, LONGEST_LIST] = [1_000_000, 100_000];
const TOO_MANY = `this is past the limit of ${(0,text_text/* formatCount */.B4)(limits/* LIMITS */.b.rows)} lines or documents in all of a model’s runs, ${(0,text_text/* formatCount */.B4)(MOST_QUERIES)} queries, or ${(0,text_text/* formatCount */.B4)(LONGEST_LIST)} documents for one query. Keep fewer.`;
const SWAPPED = 'Check that `truth` and `predictions` are not swapped.';
/** Millions of ids take far less memory as a few long strings. */
const JOINED_FROM = 16;
/** A higher value is better, so a rank is negated. */
function measured(cell, measure, decimalComma = false) {
    const value = (0,cells/* numberOf */.rl)(cell, decimalComma) ?? (typeof cell === 'boolean' ? Number(cell) : null);
    if (value === null)
        throw new cells/* BadValue */.FQ(`the ${measure} ${(0,cells/* shownValue */.JJ)(cell)} is no finite number. Write one.`);
    if (measure === 'grade' && !Number.isInteger(value))
        throw new cells/* BadValue */.FQ(`the grade ${(0,cells/* shownValue */.JJ)(cell)} is no whole number. ${SWAPPED}`);
    return measure === 'rank' ? -value : value;
}
/** The queries of the truth or of one run, as its files are read. */
class Queries {
    isTruth;
    room;
    watched;
    byKey = new Map();
    /** With `mayBeText`, no column holds ids, so the keys may be the queries' own words. */
    layout = { how: '', mayBeText: false, decimalComma: false };
    last;
    watchedDocuments = new Set();
    /** `room` is how many more documents may come. A document that is repeated in the query `watched` is an error. */
    constructor(isTruth, room, watched) {
        this.isTruth = isTruth;
        this.room = room;
        this.watched = watched;
    }
    query(key) {
        if (key === this.last?.key)
            return this.last.query;
        const left = this.last?.query;
        if (left && left.fresh.length >= JOINED_FROM)
            left.joined += `${left.fresh.splice(0).join('\n')}\n`;
        this.last = { key, query: (0,cached/* cached */.P)(this.byKey, key, () => ({ joined: '', fresh: [], values: [] })) };
        return this.last.query;
    }
    add(key, document, value) {
        const { fresh, values } = this.query(key);
        fresh.push(document);
        if (values.push(value) > LONGEST_LIST || --this.room < 0 || this.byKey.size > MOST_QUERIES)
            throw new cells/* BadValue */.FQ(TOO_MANY);
        if (key === this.watched && this.watchedDocuments.add(document).size < values.length)
            throw new cells/* BadValue */.FQ(`the document ${(0,text_text/* quote */.hD)(document)} comes twice for this query. Keep one of the two.`);
    }
}

// EXTERNAL MODULE: ./build/data/row-losses.js
var row_losses = __webpack_require__(67189);
// EXTERNAL MODULE: ./build/data/rows.js
var data_rows = __webpack_require__(86872);
// EXTERNAL MODULE: ./build/stats/exact-tests.js
var exact_tests = __webpack_require__(59855);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
;// CONCATENATED MODULE: ./build/tasks/ranking/results.js







/** Each range of ranks, and its last. */
const RANGES = { 1: 1, '2 to 3': 3, '4 to 10': 10, later: Number.MAX_VALUE, 'not found': Infinity };
const [MOST_DRAWN, LONGEST_ID] = [200, 80];
/** The least rise in the share of unjudged documents, and the least hidden loss of nDCG@10, that matter. */
const NOTABLE = 0.01;
const firstRank = (0,metrics/* ofQueries */.CQ)((answers, truth, list) => answers.firstRank(truth, list));
const unjudgedShare = (0,metrics/* ofQueries */.CQ)((answers, truth, list) => {
    const top = documentsIn(answers.texts[list], metrics/* TOP */.wv);
    return top.filter((document) => !answers.judgments(truth).has(document)).length / (top.length || 1);
});
function unjudgedSentence(...sides) {
    const [now, old] = sides.map((side) => (0,data_rows/* sumOf */.XN)(side.meanNumbers(unjudgedShare) ?? [], Number) / side.size);
    const sentence = `Unjudged documents rose from ${(0,numbers/* percent */.KN)(old)} to ${(0,numbers/* percent */.KN)(now)} of the top ten. They count as irrelevant, so a better model can look worse until they are judged.`;
    return now - old >= NOTABLE && sentence;
}
function rankTable({ all, compared }) {
    const [names, ends, pair] = [Object.keys(RANGES), Object.values(RANGES), compared?.pair];
    const ranksOf = (side) => Array.from(side.numbers(firstRank)[0].values);
    const [ranks, oldRanks] = [ranksOf(pair?.now ?? all.side), compared ? ranksOf(compared.baseline.side) : []];
    const rangeOf = (rank) => ends.findIndex((end) => rank <= end);
    const count = (ranges) => names.map((_, at) => ranges.filter((each) => each === at).length);
    const [now, before] = [ranks.map(rangeOf), oldRanks.map(rangeOf)];
    const matrix = names.map((_, old) => count(now.filter((_, at) => before[at] === old)));
    const worse = pair ? ranks.filter((rank, at) => rank > oldRanks[at]) : [];
    const fell = worse.filter(Number.isFinite).length;
    const vanished = worse.length - fell;
    const moves = `The first relevant document ranks lower in ${(0,text_text/* plural */.LS)(fell, 'query', 'queries')}.${vanished ? ` In ${(0,text_text/* formatCount */.B4)(vanished)}, none is retrieved any more.` : ''}`;
    const unjudged = compared && unjudgedSentence(compared.now.side, compared.baseline.side);
    const counts = names.map((title) => ({ title, kind: 'count' }));
    return {
        id: 'first-relevant',
        title: `Queries by the rank of their first relevant document${all.side.runs.length > 1 ? ', in the first run' : ''}`,
        sentence: [fell + vanished > 0 && moves, unjudged].filter(Boolean).join(' ') || undefined,
        columns: [{ title: pair ? 'Baseline ↓ Now →' : 'Rank', kind: 'text' }, ...counts],
        rows: pair
            ? matrix.map((row, old) => [names[old], ...row.map((value, at) => ({ value, strong: at > old && value > 0 }))])
            : [...(compared ? [['Baseline', ...count(before)]] : []), ['Now', ...count(now)]],
        comment: 'open',
    };
}
/** A list's top, and then the best of its other relevant documents. */
function shownList(documents, grades) {
    const top = documents.slice(0, metrics/* TOP */.wv);
    const others = [...grades].filter(([id, grade]) => grade > 0 && !top.includes(id)).sort((a, b) => b[1] - a[1]);
    return [...top, ...others.slice(0, metrics/* TOP */.wv / 2).map(([id]) => id)].map((id, at) => {
        const rank = at < top.length ? at + 1 : documents.indexOf(id) + 1 || null;
        return [rank, (0,text_text/* shorten */.ml)(id, LONGEST_ID), grades.get(id) ?? null];
    });
}
const rankingResults = ({ result, exampleOutcomes, whole }) => {
    const { paired, listedBrokenRows = [], fixedRows = [] } = result.baseline ?? {};
    const worst = paired ? listedBrokenRows : (result.worstRows ?? []);
    const all = whole.all.side.dataset.answers;
    const pageData = [...worst.slice(0, MOST_DRAWN), ...fixedRows].map((example, index) => {
        const { truth, baseline, prediction } = exampleOutcomes.get(example);
        const listOf = (list) => shownList(documentsIn(all.texts[list]), all.judgments(truth));
        example.link = { to: 'lists', filter: String(index) };
        const { id, shown } = example;
        return { id, shown, now: listOf(prediction), baseline: baseline === null ? null : listOf(baseline) };
    });
    return { tables: [rankTable(whole)], pageData };
};
/** A list is too long for a cell, so a query's row says where its first relevant document stands. */
const showQueries = (examples, { dataset }) => {
    const answers = dataset.answers;
    const worded = (rank) => (rank === Infinity ? 'not found' : `first at ${rank}`);
    for (const [example, { truth, baseline, prediction }] of examples) {
        example.truth = `${answers.itemsIn(truth)} relevant`;
        example.baseline = baseline === null ? null : worded(answers.firstRank(truth, baseline));
        example.prediction = worded(answers.firstRank(truth, prediction));
    }
};
/** A baseline that stopped early scores 0 on its last queries, and the gain on those can hide a loss on all the others. */
const lostQueries = ({ pair }, alpha) => {
    if (!pair)
        return null;
    const [{ rows }, { model, at }] = [pair.now, pair.baseline];
    const hasList = (index) => model.runs.every(({ labels }) => labels[at[index]] !== data_rows/* EMPTY */.wg);
    const losses = new row_losses/* RowLosses */.S(pair.now, pair.baseline);
    const changes = [...rows.keys()].filter(hasList).map((index) => losses.worsening(index));
    const [worse, better] = [1, -1].map((sign) => changes.filter((change) => Math.sign(change) === sign).length);
    const [before, removed] = [changes.length, rows.length - changes.length];
    const isHidden = removed > 0 && (0,data_rows/* sumOf */.XN)(changes, Number) > NOTABLE * before && (0,exact_tests/* mcnemarP */.QL)(worse, better, 0) <= alpha;
    const reason = `The baseline has no document for ${(0,text_text/* plural */.LS)(removed, 'query', 'queries')}, as when a run stops early. That flatters the new model: of the others, ${(0,text_text/* formatCount */.B4)(worse)} got worse and ${(0,text_text/* formatCount */.B4)(better)} better. Mend the baseline, or accept the regression.`;
    return isHidden ? { now: rows.length, before, removed, reason } : null;
};

// EXTERNAL MODULE: ./build/formats/json/json-records.js
var json_records = __webpack_require__(66049);
// EXTERNAL MODULE: ./build/formats/reader.js
var formats_reader = __webpack_require__(80236);
// EXTERNAL MODULE: ./build/input/columns/by-options.js
var by_options = __webpack_require__(66761);
// EXTERNAL MODULE: ./build/input/tables/open-table.js
var open_table = __webpack_require__(66444);
// EXTERNAL MODULE: ./build/tasks/items/list-cells.js
var list_cells = __webpack_require__(62788);
;// CONCATENATED MODULE: ./build/tasks/ranking/tables.js









/** The names that each column may have, the likeliest first. */
const NAMES = {
    query: ['query_id', 'qid', 'question_id', 'topic_id'],
    text: ['query', 'question', 'user_input'],
    document: ['docno', 'doc_id', 'corpus_id', 'document_id', 'passage_id', 'pid', 'item_id', 'document', 'doc'],
    grade: ['grade', 'relevance', 'rel', 'label'],
    rank: ['rank', 'position', 'distance'],
    relevant: ['relevant', 'relevant_ids', 'expected_ids', 'reference_context_ids'],
    retrieved: ['retrieved', 'retrieved_ids', 'retrieved_context_ids'],
};
const NO_TRUTH = 'this holds no judgments. Set `truth`, or name its grades or lists of ids in `truth-column`.';
const NO_RUN = 'this holds no ranking. Write `query_id`, `doc_id` and `score`, or set `prediction-column` to a list.';
class NoColumn extends text_text/* InputError */.dz {
}
const usualNames = ({ hints }) => [...hints.columns, ...Object.values(NAMES).flat(), 'score'];
const columnOf = (columns, names) => names.flatMap((name) => (0,by_options/* columnsNamed */.T)(columns, name))[0];
function idOf(cell, what = 'document') {
    const id = (0,cells/* textOf */.b6)((0,formats_reader/* isRecord */.u4)(cell) ? (cell.doc_id ?? cell.id) : cell, what).trim();
    if (id === '')
        throw new cells/* BadValue */.FQ(`the ${what} has no id. Give it one.`);
    return id.replaceAll('\n', ' ');
}
/** One query's documents: a list of ids, an object from id to grade or score, or a single id. */
function addCell(queries, key, cell) {
    const [value, { isTruth }] = [(0,list_cells/* listIn */.O)(cell, 'list') ?? [cell], queries];
    queries.query(key).isList = !(0,formats_reader/* isRecord */.u4)(value);
    for (const [name, item] of Object.entries(value))
        if ((0,formats_reader/* isRecord */.u4)(value))
            queries.add(key, idOf(name), measured(item, isTruth ? 'grade' : 'score'));
        else
            queries.add(key, idOf(item), isTruth ? 1 : -name);
}
/** Whether it is JSON from each query to its documents, as BEIR and ranx write it. */
function isKeyedJson(file, source) {
    const start = file.head.toString('utf8', 0, 4096);
    const keys = Array.from(start.matchAll(/"([^"]*)"\s*:/g), ([, key]) => key);
    const hasColumn = columnOf(keys, usualNames(source)) !== undefined;
    return !hasColumn && !(0,json_records/* isNamedLines */.L)(file) && /^\s*\{\s*"([^"\\]|\\.)*"\s*:\s*[[{]/.test(start);
}
async function readKeyedJson(queries, file) {
    queries.layout = { how: 'an object of queries', mayBeText: true, decimalComma: false };
    let key = '';
    await (0,json_records.scanJson)(file, (record) => {
        for (key of Object.keys(record ?? {}))
            addCell(queries, idOf(key, 'query'), Reflect.get(record, key));
    }).catch((error) => Promise.reject((0,cells/* placed */.GS)(error, `${(0,text_text/* quoteLong */.pg)(file.shown)}, query ${(0,text_text/* quote */.hD)(key)}`)));
}
/** Without a `document`, the answer is a list. A truth of bare pairs has no `answer`, and all are relevant. */
async function chooseColumns(isTruth, file, reader, source) {
    const { idColumn, answerColumn, isCombined } = source;
    const find = (...names) => columnOf(reader.columns, names);
    const refuse = (problem) => {
        throw new NoColumn((0,files/* fileError */.zS)(file, `${problem} The columns are ${(0,text_text/* quoteList */.JN)(reader.columns, 20)}.`).message);
    };
    const named = (name) => find(name) ?? refuse(`there is no column ${(0,text_text/* quote */.hD)(name)}.`);
    const given = answerColumn ? named(answerColumn) : find(...NAMES[isTruth ? 'relevant' : 'retrieved']);
    const [cells] = given === undefined ? [[]] : await (0,formats_reader/* sampleColumns */.sU)(reader, [given], 20);
    const holdsLists = cells.some((cell) => Array.isArray(cell) || /^\s*[[{(]/.test(String(cell)));
    const document = holdsLists || find(...NAMES.document) === given ? undefined : find(...NAMES.document);
    const arePairs = isTruth && document !== undefined && reader.columns.length === 2;
    // BEIR calls its grades `score`.
    const usual = isTruth ? [...NAMES.grade, ...(isCombined ? [] : ['score'])] : ['score', ...NAMES.rank];
    const answer = given ?? (document === undefined ? undefined : find(...usual));
    if (isTruth && !isCombined && (given ?? find(...NAMES.grade)) === undefined && find('rank') !== undefined)
        refuse(`this has ranks and no grades. ${SWAPPED}`);
    if (answer === undefined && !arePairs)
        refuse(isTruth ? NO_TRUTH : NO_RUN);
    const id = idColumn ? named(idColumn) : find(...NAMES.query, ...(document === undefined ? ['id'] : []));
    const query = id ?? find(...NAMES.text);
    if (query === undefined && document !== undefined)
        refuse('no column says the query. Name it in `id-column`.');
    const isRank = answer !== undefined && columnOf([reader.columns[answer]], NAMES.rank) === 0;
    return { query, document, answer, isRank, mayBeText: id === undefined };
}
/** A row for each query and document, or a row for each query with a list. */
async function readTable(queries, file, source) {
    const reader = await (0,open_table/* openTable */.R)(file, { ...source.hints, columns: usualNames(source) });
    if (!reader || reader.rows === 0)
        return;
    const { columns, decimalComma = false } = reader;
    const { query, document, answer, isRank, mayBeText } = await chooseColumns(queries.isTruth, file, reader, source);
    const measure = queries.isTruth ? 'grade' : isRank ? 'rank' : 'score';
    const roles = Object.entries({ query, document, [document === undefined ? 'list' : measure]: answer });
    const how = roles.flatMap(([role, column]) => (column === undefined ? [] : `${role} ${(0,text_text/* quote */.hD)(columns[column])}`));
    queries.layout = { how: how.join(', '), mayBeText, decimalComma };
    const list = `${columns[answer ?? -1]}.`;
    const describesQuery = (column) => column !== document && !`${columns[column]}.`.startsWith(list);
    const named = source.hints.columns.flatMap((name) => columnOf(columns, [name]) ?? []).filter(describesQuery);
    const kept = queries.isTruth && !source.isCombined ? [...columns.keys()].filter(describesQuery) : named;
    await reader.read([...new Set([...roles.flatMap(([, column]) => column ?? []), ...kept])], (values, position) => {
        try {
            const key = query === undefined ? String(queries.byKey.size + 1) : idOf(values[query], 'query');
            const [cell, own] = [answer === undefined ? 1 : values[answer], queries.query(key)];
            if (own.fields && document === undefined)
                throw new cells/* BadValue */.FQ('this query has an earlier row too. Give each query one row, and an id in `id-column`.');
            own.fields ??= Object.fromEntries(kept.map((column) => [columns[column], values[column]]));
            for (const column of named)
                if (String(own.fields[columns[column]]) !== String(values[column]))
                    throw new cells/* BadValue */.FQ(`${(0,text_text/* quote */.hD)(columns[column])} differs from the query’s first row. Give a query one value.`);
            if (document === undefined)
                addCell(queries, key, cell);
            // In one table for both, a document may be only judged, or only retrieved.
            else if (!source.isCombined || (cell ?? '') !== '')
                queries.add(key, idOf(values[document]), measured(cell, measure, decimalComma));
        }
        catch (error) {
            throw (0,cells/* placed */.GS)(error, (0,files/* placeIn */.VV)(file.shown, position, reader.unit));
        }
    });
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./build/formats/text/line-blocks.js
var line_blocks = __webpack_require__(79828);
// EXTERNAL MODULE: ./build/input/cells/number-columns.js
var number_columns = __webpack_require__(82894);
;// CONCATENATED MODULE: ./build/tasks/ranking/trec.js







/** TREC's layouts, by their number of fields. With three, as in MS MARCO's runs, nothing is unused. */
const LAYOUTS = { 4: 'query unused document grade', 6: 'query unused document rank score tag' };
const [NEWLINE, RETURN, SPACE, HASH] = [10, 13, 32, 35];
const NAME_THEM = 'Otherwise, write a header with `query_id`, `doc_id` and `score`.';
/** The number of fields, if the file has such a layout and no header. */
function trecWidth({ head: bytes }) {
    const [first = ''] = /^[ \t\ufeff]*[^\s#].*/m.exec(bytes.toString('utf8', 0, 4096)) ?? [];
    const fields = first.trim().split(/\s+/);
    const hasNumber = fields.slice(Math.min(3, fields.length - 1), 5).some((field) => (0,numbers/* parseDecimal */.$Q)(field) !== null);
    return [3, 4, 6].includes(fields.length) && hasNumber && !/^\s*[[{]|\0|^\S*[,;]/.test(first) ? fields.length : null;
}
async function readTrec(queries, file, width) {
    if (width === (queries.isTruth ? 6 : 4))
        throw (0,files/* fileError */.zS)(file, `this looks like TREC ${width === 6 ? 'results' : 'qrels'}. ${SWAPPED} ${NAME_THEM}`, 1);
    // Counting lines is far quicker than reading them.
    let room = queries.room;
    for await (const chunk of (0,files/* chunksOf */.U_)(file, file.gzipped, 2 ** 20))
        for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1))
            if (--room < 0)
                throw (0,files/* fileError */.zS)(file, TOO_MANY);
    const measure = queries.isTruth ? 'grade' : width === 3 ? 'rank' : 'score';
    const layout = LAYOUTS[width] ?? `query document ${measure}`;
    const [documentAt, valueAt] = ['document', measure].map((name) => 2 * layout.split(' ').indexOf(name));
    queries.layout.how = `\`${layout}\``;
    let [line, hasFirst, areRanks] = [0, false, true];
    const readBlock = (bytes) => {
        if (!(0,external_node_buffer_.isUtf8)(bytes))
            throw (0,files/* fileError */.zS)(file, files/* NOT_UTF8 */.mM);
        // A slice of one string is far quicker to make than a string from bytes.
        const [ascii, bounds] = [(0,external_node_buffer_.isAscii)(bytes) && bytes.toString('latin1'), new Int32Array(2 * width)];
        const textAt = (at) => ascii ? ascii.slice(bounds[at], bounds[at + 1]) : bytes.toString('utf8', bounds[at], bounds[at + 1]).trim();
        const [numbers, end] = [{ bytes, bounds, first: valueAt, stride: 0 }, bytes.includes(NEWLINE) ? NEWLINE : RETURN];
        for (let at = 0, edges = 0; at < bytes.length; at++, edges = 0) {
            line++;
            for (; at < bytes.length && bytes[at] !== end; at++)
                if (bytes[at] > SPACE !== (edges % 2 === 1))
                    bounds[edges++] = at;
            if (edges % 2 === 1)
                bounds[edges++] = at;
            if (edges === 0 || bytes[bounds[0]] === HASH)
                continue;
            if (edges !== 2 * width)
                throw new cells/* BadValue */.FQ(`this line is not \`${layout}\`, as the first is. Mend it.`);
            const value = measured((0,number_columns/* quickNumber */.Th)(numbers, 0), measure);
            hasFirst ||= value >= -1;
            areRanks &&= Number.isInteger(value) && value <= 0;
            queries.add(textAt(0), textAt(documentAt), value);
        }
    };
    try {
        for await (const block of (0,line_blocks/* lineBlocks */.Dr)(file, () => line + 1))
            readBlock(block);
    }
    catch (error) {
        throw (0,cells/* placed */.GS)(error, (0,files/* placeIn */.VV)(file.shown, line));
    }
    if (measure === 'rank' && !(hasFirst && areRanks))
        throw (0,files/* fileError */.zS)(file, `field 3 must be a rank. ${NAME_THEM}`);
}

;// CONCATENATED MODULE: ./build/tasks/ranking/reading.js













/** As `rows drop <= 10% of baseline` allows. */
const MOST_LOST = 0.1;
const refusal = ({ shown }, problem) => new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(shown)} ${problem}`);
async function readFiles(queries, source) {
    for (const given of source.files) {
        const file = await (0,files/* opened */.Sg)(given);
        const width = trecWidth(file);
        if (width && source.isCombined)
            throw new NoColumn('A TREC run holds no judgments. Set `truth` to the qrels.');
        if (width)
            await readTrec(queries, file, width);
        else if (!source.isCombined && isKeyedJson(file, source))
            await readKeyedJson(queries, file);
        else
            await readTable(queries, file, source);
    }
}
async function read(queries, source) {
    await readFiles(queries, source);
    const { byKey, isTruth, layout } = queries;
    const all = [...byKey].filter(([, { values }]) => values.length > 0 || !isTruth);
    if (!all.some(([, { values }]) => values.some((value) => value > 0 || !isTruth)))
        throw refusal(source, `has no ${isTruth ? 'relevant ' : ''}documents. Check the step that writes it.`);
    const encoded = [];
    for (const [key, query] of all) {
        const documents = query.joined.split('\n').slice(0, -1).concat(query.fresh);
        // No line numbers are kept, so a second reading finds where a document is repeated.
        if (!query.isList && new Set(documents).size < documents.length)
            await readFiles(new Queries(isTruth, Infinity, key), source);
        encoded.push((isTruth ? encodedTruth : encodedList)(documents, query.values));
        Object.assign(query, { joined: '', fresh: [], values: [] });
    }
    // A query's own words may appear only through `show-columns`, so a hash of them stands for its id.
    const [keys, fields] = [all.map(([key]) => key), all.map(([, query]) => query.fields)];
    const areWords = layout.mayBeText && keys.some((key) => /\s|\P{ASCII}/u.test(key));
    const ids = keys.map((key) => (areWords ? (0,external_node_crypto_.hash)('sha256', key).slice(0, 12) : key));
    return { ...layout, shown: source.shown, idName: 'query_id', ids, keys, fields, answers: (0,label_column/* plainColumn */.lU)(encoded) };
}
/** Gives each of the truth's queries a list. */
function aligned(run, truth, isBaseline) {
    const rowOf = new Map(run.keys.map((key, row) => [key, row]));
    const rows = truth.keys.map((key) => rowOf.get(key) ?? -1);
    const [lists, truths] = [run, truth].map(({ answers }) => answers.encoded ?? []);
    const encoded = rows.map((row) => lists[row] ?? '');
    const sharesNo = (what, retrieved = '', judged = '') => refusal(run, `shares no ${what} with the truth: ${(0,text_text/* quote */.hD)(retrieved)} against ${(0,text_text/* quote */.hD)(judged)}. Write the ids alike.`);
    if (rows.every((row) => row < 0))
        throw sharesNo('query', run.ids[0], truth.ids[0]);
    const judged = new Set(truths.flatMap((text) => [...judgmentsIn(text).keys()]));
    if (!encoded.some((text) => documentsIn(text).some((document) => judged.has(document))))
        throw sharesNo('document', documentsIn(lists.find(Boolean) ?? '')[0], [...judged][0]);
    for (const key of truth.keys)
        rowOf.delete(key);
    if (!isBaseline)
        truth.unjudged = new Set([...(truth.unjudged ?? []), ...rowOf.keys()]);
    const gone = [...rowOf.keys()].filter((key) => !truth.unjudged?.has(key)).length;
    const counted = (queries) => (0,text_text/* plural */.LS)(queries, 'query', 'queries');
    const shrunk = `has ${counted(gone)} that neither the truth nor the new model has, so the test set may have shrunk.`;
    if (gone > MOST_LOST * (gone + rows.length))
        throw refusal(run, `${shrunk} If that is meant, remove them here too.`);
    const [shown, lacking] = [(0,text_text/* quoteLong */.pg)(run.shown), truth.ids.filter((_, row) => !encoded[row])];
    const message = `${shown} scores 0 on ${counted(lacking.length)} for which it has no document: ${(0,text_text/* quoteList */.JN)(lacking)}.`;
    const notices = lacking.length > 0 ? [{ code: 'missing-queries', message }] : [];
    const unjudged = `${counted(rowOf.size)} with no judgment, which no metric counts.`;
    if (rowOf.size > 0 && !isBaseline)
        notices.push({ code: 'unjudged-queries', message: `${shown} has ${unjudged}` });
    const fields = rows.map((row) => run.fields?.[row]);
    return { ...run, ids: truth.ids, fields, answers: (0,label_column/* plainColumn */.lU)(encoded), notices };
}
async function readModel(files, context) {
    // Before reading, since several runs in one table would look like repeated queries.
    (0,read_model/* refuseColumnsOfRows */.S_)(context);
    const [{ candidate }, { truthColumn, predictionColumn, baselineColumn, idColumn }] = [context, context.settings];
    const [option, patterns] = [candidate ? 'baseline' : 'predictions', await (0,requests/* runPatterns */.Ze)(files, context)];
    const sourceOf = async (name, pattern, isCombined, answerColumn) => {
        const [shown, { hints }] = [(files.root?.prefix ?? '') + pattern, (0,requests/* sharedRequest */.Ld)(context)];
        return { shown, files: await (0,find_files/* findFiles */.lY)(name, pattern, files.root), hints, idColumn, isCombined, answerColumn };
    };
    const isCombined = files.truth === undefined && !candidate?.separateTruth;
    const todays = candidate && (0,read_model/* truthRecordsOf */.JS)(candidate);
    let truth = todays;
    try {
        const source = await sourceOf(files.truth ? 'truth' : option, files.truth ?? patterns[0], isCombined, truthColumn);
        if (files.truth || isCombined)
            truth = await read(new Queries(true, limits/* LIMITS */.b.rows), source);
    }
    catch (error) {
        // A baseline need not hold a truth.
        if (!(todays && isCombined && error instanceof NoColumn))
            throw error;
    }
    let room = limits/* LIMITS */.b.rows;
    const readRuns = async (column) => {
        const runs = [];
        for (const pattern of patterns) {
            const queries = new Queries(false, room);
            const run = await read(queries, await sourceOf(option, pattern, isCombined && truth !== todays, column));
            if (run.shown === truth.shown && run.how.split(' ').at(-1) === truth.how.split(' ').at(-1))
                throw refusal(run, `is read as the truth too. Point ${(0,text_text/* quote */.hD)(option)} at the model’s output.`);
            runs.push(aligned(run, truth, truth === todays));
            room = queries.room;
        }
        return runs;
    };
    const runs = await readRuns((candidate && baselineColumn) ?? predictionColumn);
    const model = await (0,read_model/* modelOfRecords */.zK)(truth, runs, context);
    const inline = !candidate && !(0,requests/* namedBaselineFiles */.ys)(context.settings) && baselineColumn ? await readRuns(baselineColumn) : null;
    const inlineBaseline = inline?.map(({ answers }, run) => ({ ...answers, codes: model.runs[run].prediction.codes }));
    return { ...model, inlineBaseline, separateTruth: !isCombined };
}
const rankingReader = {
    holdsLists: true,
    answerCoder: rankingCoder,
    readModel,
    lostRows: lostQueries,
    resultFields: rankingResults,
    showRows: showQueries,
};


/***/ })

};

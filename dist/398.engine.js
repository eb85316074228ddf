export const id = 398;
export const ids = [398,735];
export const modules = {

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




const [TAB, NEWLINE, RETURN, SPACE, HASH, DASH] = [9, 10, 13, 32, 35, 45];
const MOST_TOKENS = 1_000_000;
const isBlank = (code) => code === SPACE || code === TAB;
/** One column of one sentence. Its fields stand on consecutive lines, which lets an error name the token's own. */
class SentenceColumn {
    fields = [];
    toJSON() {
        return this.fields;
    }
}
class Sentences {
    file;
    layout;
    wanted;
    onRow;
    line = 0;
    firstLine = 0;
    tokens = 0;
    values;
    constructor(file, layout, wanted, onRow) {
        this.file = file;
        this.layout = layout;
        this.wanted = wanted;
        this.onRow = onRow;
        this.values = Array.from({ length: layout.fields }, () => undefined);
    }
    addBlock(text) {
        const lineEnd = text.includes('\n') ? '\n' : '\r';
        for (let start = this.line === 0 && text.startsWith('\ufeff') ? 1 : 0; start < text.length;) {
            const next = text.indexOf(lineEnd, start) + 1 || text.length;
            let end = next;
            for (; end > start; end--) {
                const code = text.charCodeAt(end - 1);
                if (!isBlank(code) && code !== NEWLINE && code !== RETURN)
                    break;
            }
            this.line++;
            if (end === start)
                this.endSentence();
            else
                this.addLine(text, start, end);
            start = next;
        }
    }
    endSentence() {
        if (this.tokens > 0)
            this.onRow(this.values, this.firstLine);
        this.tokens = 0;
    }
    /** Fields are counted from the end, since a token may hold a space, or be one. */
    addLine(text, start, lineEnd) {
        const { fields, byTabs, headerLine } = this.layout;
        const first = text.charCodeAt(start);
        const mayBeRemark = first === DASH || (first === HASH && this.tokens === 0);
        if (this.line === headerLine || (mayBeRemark && (0,_conll_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .isRemark */ .bd)(text.slice(start, lineEnd)))) {
            this.endSentence();
            return;
        }
        if (this.tokens++ === 0) {
            this.firstLine = this.line;
            for (const column of this.wanted)
                this.values[column] = new SentenceColumn();
        }
        if (this.tokens > MOST_TOKENS)
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .fileError */ .zS)(this.file, `this sentence has over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(MOST_TOKENS, 'token')}, which is the limit. Put a blank line after each sentence.`, this.firstLine);
        let end = lineEnd;
        for (let column = fields - 1; column > 0; column--) {
            let at = end;
            while (at > start && text.charCodeAt(at - 1) !== TAB && (byTabs || text.charCodeAt(at - 1) !== SPACE))
                at--;
            if (at === start)
                throw (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .fileError */ .zS)(this.file, `this line has ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(fields - column, 'column')}, but most have ${fields}. Give every token its tags, with ${byTabs ? 'tabs' : 'spaces'} between the columns.`, this.line);
            this.values[column]?.fields.push(text.slice(at, end));
            for (end = at; end > start && isBlank(text.charCodeAt(end - 1));)
                end--;
        }
        this.values[0]?.fields.push(text.slice(start, end));
    }
}
/** A row is a sentence. The tags' columns get the names that give them their roles. */
const openConll = async (file, head, { tagColumns = 1 }) => {
    const layout = (0,_conll_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .conllLayout */ .nr)(head, file.path);
    const { fields, hasTokens } = layout;
    const holdsBoth = tagColumns === 2 && fields - Number(hasTokens) > 1;
    const tags = holdsBoth ? ['truth', 'prediction'] : [tagColumns === 2 ? 'prediction' : 'tag'];
    const others = Array.from({ length: fields - tags.length }, (_, column) => column === 0 && hasTokens ? 'tokens' : String(column + 1));
    const read = async (wanted, onRow) => {
        const sentences = new Sentences(file, layout, wanted, onRow);
        for await (const block of (0,_line_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .lineBlocks */ .Dr)(file, head, () => sentences.line + 1))
            sentences.addBlock(block.toString());
        sentences.endSentence();
    };
    return { columns: [...others, ...tags], added: [...others.keys()], header: 'certain', unit: 'line', read };
};


/***/ }),

/***/ 79828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ lineBlocks),
/* harmony export */   S2: () => (/* binding */ refuseHugeLine),
/* harmony export */   rm: () => (/* binding */ withShortStart)
/* harmony export */ });
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83301);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65812);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66368);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14344);





const BLOCK_BYTES = 256 * 1024;
const [NEWLINE, RETURN] = [10, 13];
/** A file in pieces that each end with a line, but for the last. `line` says where the reader is, for an error. */
async function* lineBlocks(file, head, line) {
    let [held, size] = [[], 0];
    for await (const chunk of (0,_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(file, head.gzipped, BLOCK_BYTES)) {
        const end = chunk.lastIndexOf(NEWLINE) + 1 || chunk.lastIndexOf(RETURN, -2) + 1;
        if (end > 0) {
            yield Buffer.concat([...held, chunk.subarray(0, end)]);
            [held, size] = [[], 0];
        }
        held.push(chunk.subarray(end));
        size += chunk.length - end;
        if (size > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes)
            throw (0,_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .recordTooLong */ .oV)(file, line());
    }
    if (size > 0)
        yield Buffer.concat(held);
}
/** A file's first lines are always a parser's, and not a fast path's, so they come as a block of their own. */
async function* withShortStart(blocks, lines) {
    let left = lines;
    for await (const block of blocks) {
        let end = 0;
        for (; left > 0 && end < block.length; left--)
            end = block.indexOf('\n', end) + 1 || block.length;
        yield* [block.subarray(0, end), block.subarray(end)].filter(({ length }) => length > 0);
    }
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
            throw (0,_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .recordTooLong */ .oV)(file, firstLine + index);
        const isWide = (delimiter) => line.split(delimiter, _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns + 1).length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns;
        if (line.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns && !line.includes('"') && _records_js__WEBPACK_IMPORTED_MODULE_4__/* .DELIMITERS */ .lb.some(isWide))
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, `this has over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCount */ .B4)(_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns)} fields, which is the limit. Check that each row is on a line of its own.`, firstLine + index);
    }
}


/***/ }),

/***/ 31398:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withSpansAdvice: () => (/* binding */ withSpansAdvice)
/* harmony export */ });
/* harmony import */ var _formats_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65812);
/* harmony import */ var _formats_reader_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80236);
/* harmony import */ var _formats_text_conll_layout_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50606);
/* harmony import */ var _input_cells_cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21704);
/* harmony import */ var _input_find_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11472);
/* harmony import */ var _input_tables_open_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66444);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74043);
/* harmony import */ var _span_cells_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11064);









const SAMPLE_ROWS = 200;
async function hasListsOfTags(file) {
    const reader = await (0,_input_tables_open_table_js__WEBPACK_IMPORTED_MODULE_3__/* .openTable */ .R)(file, { columns: [], labels: [], holdsLists: true });
    const seen = reader?.columns.map(() => new Set()) ?? [];
    let rows = 0;
    try {
        await reader?.read([...seen.keys()], (values) => {
            for (const [column, labels] of seen.entries()) {
                const list = (0,_span_cells_js__WEBPACK_IMPORTED_MODULE_5__/* .listIn */ .O)(values[column], 'cell');
                if (Array.isArray(list))
                    for (const item of list)
                        labels.add(typeof (0,_input_cells_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .decoded */ .DH)(item) === 'string' ? String((0,_input_cells_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .decoded */ .DH)(item)) : '?');
            }
            if (++rows === SAMPLE_ROWS)
                throw new _formats_reader_js__WEBPACK_IMPORTED_MODULE_6__/* .Enough */ .jl();
        });
    }
    catch (error) {
        if (!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .d || error instanceof _input_cells_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .BadValue */ .FQ))
            throw error;
    }
    return seen.some((labels) => (0,_formats_text_conll_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .areTags */ .w7)([...labels]));
}
/** Whether a file's first rows are CoNLL columns, or have lists of tags such as `B-PER`. Null also when it cannot be read. */
async function spansHeldBy(file) {
    try {
        const head = await (0,_formats_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .headOf */ .Uo)(file);
        if (/\s[BIESLU]-\S/.test(head.bytes.toString('latin1')) && (0,_formats_text_conll_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .conllLayout */ .nr)(head, file.path))
            return 'conll';
        return (await hasListsOfTags(file)) ? 'tags' : null;
    }
    catch (error) {
        if (error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .d)
            return null;
        throw error;
    }
}
/** An error of another task, which names `task: spans` where the files seem to need it. */
async function withSpansAdvice(error, { truth, predictions, runs }) {
    const pattern = truth ?? predictions ?? runs[0];
    const [file] = pattern === undefined ? [] : await (0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findFiles */ .lY)('truth', pattern).catch(() => []);
    const held = file && (await spansHeldBy(file));
    if (!held)
        return error;
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteLong */ .pg)(file.shown)} seems to hold ${held === 'conll' ? 'CoNLL columns' : 'lists of tags'}. To gate its entities, set \`task: spans\`. As plain labels it cannot be read: ${error.message}`);
}


/***/ }),

/***/ 11064:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ SpanCells),
  O: () => (/* binding */ listIn)
});

// EXTERNAL MODULE: ./build/formats/json/parse.js
var parse = __webpack_require__(52849);
// EXTERNAL MODULE: ./build/formats/reader.js
var reader = __webpack_require__(80236);
// EXTERNAL MODULE: ./build/formats/text/conll.js
var conll = __webpack_require__(82735);
// EXTERNAL MODULE: ./build/input/cells/cells.js
var cells = __webpack_require__(21704);
// EXTERNAL MODULE: ./build/input/cells/list-column.js
var list_column = __webpack_require__(51344);
// EXTERNAL MODULE: ./build/input/cells/printed-list.js
var printed_list = __webpack_require__(23080);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/text/plain-name.js
var plain_name = __webpack_require__(99544);
;// CONCATENATED MODULE: ./build/tasks/spans/written-span.js





/** The keys that transformers, spaCy and annotation tools use, as plain names. The first that has a value counts. */
const KEYS = {
    label: ['label', 'entitygroup', 'entitytype', 'type', 'labels', 'tag', 'category', 'entity'],
    start: ['startchar', 'start', 'startoffset', 'begin'],
    end: ['endchar', 'end', 'endoffset'],
    text: ['text', 'word', 'mention', 'entity'],
};
const HASH_BYTES = 6;
const FORMS = 'Write a span as `{start, end, label}`, `[start, end, label]` or `{text, label}`.';
function textHash(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest().readUIntBE(0, HASH_BYTES);
}
function offsetsOf(start, end) {
    const [first, last] = [start, end].map((written) => {
        const offset = (0,cells/* numberOf */.rl)(written);
        if (offset !== null && Number.isSafeInteger(offset) && offset >= 0)
            return offset;
        throw new cells/* BadValue */.FQ(`the offset ${(0,cells/* shownValue */.JJ)(written)} is not a whole number of 0 or more. ${FORMS}`);
    });
    if (last > first)
        return [first, last];
    throw new cells/* BadValue */.FQ(`a span starts at ${first} and ends at ${last}, so it ${last < first ? 'ends before its start' : 'is empty'}. ` +
        'Give as its end the offset just after its last character.');
}
function fromRecord(record) {
    const given = new Map();
    for (const key of Object.keys(record))
        if ((record[key] ?? null) !== null)
            given.set((0,plain_name/* plainName */.M)(key), record[key]);
    const take = (keys) => {
        const key = keys.find((each) => given.has(each)) ?? '';
        const value = (0,cells/* decoded */.DH)(given.get(key));
        given.delete(key);
        return value;
    };
    const [label, start, end, written] = [KEYS.label, KEYS.start, KEYS.end, KEYS.text].map(take);
    const text = typeof written === 'object'
        ? ''
        : String(written ?? '')
            .trim()
            .normalize('NFC');
    const hasOffsets = start !== undefined || end !== undefined;
    if (label === undefined || (!hasOffsets && text === ''))
        throw new cells/* BadValue */.FQ(`a span has ${label === undefined ? 'no label' : 'neither offsets nor a text'}. Its keys are ${(0,text_text/* quoteList */.JN)(Object.keys(record), 8) || 'none'}. ${FORMS}`);
    return {
        label: Array.isArray(label) && label.length === 1 ? label[0] : label,
        offsets: hasOffsets ? offsetsOf(start, end) : undefined,
        text: text || undefined,
    };
}
function writtenSpan(item) {
    if ((0,reader/* isRecord */.u4)(item))
        return fromRecord(item);
    if (!Array.isArray(item))
        throw new cells/* BadValue */.FQ(`${(0,cells/* shownValue */.JJ)(item)} stands among spans, but is none. ${FORMS}`);
    if (item.length !== 3)
        throw new cells/* BadValue */.FQ(`a span is a list of ${item.length} values, not 3. ${FORMS} If these are a token's scores, give the tag of the highest.`);
    const [start, end, label] = item;
    return { label, offsets: offsetsOf(start, end) };
}

;// CONCATENATED MODULE: ./build/tasks/spans/span-cells.js








const WRITTEN_WIDTH = 3;
/** A file's only sentence is probably several from this length on. */
const LONG_SENTENCE = 200;
const isSpan = (item) => (0,reader/* isRecord */.u4)(item) || Array.isArray(item);
/** The list that a cell holds or prints. Undefined for other text. */
function listIn(cell, what) {
    if (cell instanceof conll.SentenceColumn)
        return cell.fields;
    const value = (0,cells/* decoded */.DH)(cell) ?? '';
    if (typeof value !== 'string')
        return typeof value === 'object' ? value : undefined;
    const text = value.trim();
    if (text === '')
        return [];
    const json = /^[[{]\s*["{[\d-]|```/.test(text) ? (0,parse/* jsonInText */.rw)(text) : parse/* NOT_JSON */.Jw;
    return json === parse/* NOT_JSON */.Jw ? (0,printed_list/* printedValue */.i$)(text, what) : json;
}
/** Fills a column with each row's tags, or with its spans. */
class SpanCells {
    what;
    tags;
    spans;
    texts = new Map();
    forms = ['tags', 'offsets', 'texts'];
    /** How many lines below its row's first the tag stands that is being read. */
    ahead = 0;
    rows = 0;
    /** The rows that are one tag, and in no list. */
    bareRows = 0;
    longest = 0;
    constructor(what, place) {
        this.what = what;
        this.tags = new list_column/* ListBuilder */.y(what, () => place(this.ahead));
        this.spans = new list_column/* ListBuilder */.y(what, place, WRITTEN_WIDTH);
    }
    push(cell) {
        const items = this.itemsOf(cell);
        if (isSpan(items[0]))
            for (const item of items)
                this.addSpan(item);
        else if (items.length > 0)
            this.addTags(items, Number(cell instanceof conll.SentenceColumn));
        this.rows++;
        this.tags.endRow();
        this.spans.endRow();
    }
    finish() {
        if (this.bareRows > 1 && this.longest === 1)
            throw new cells/* BadValue */.FQ(`each row's ${this.what} is a single value, but \`task: spans\` needs whole sentences. Give a list for each sentence, ` +
                'or CoNLL columns: tabs or spaces between them, and a blank line after each sentence.');
        const isOrdered = !this.tags.isEmpty;
        const column = (isOrdered ? this.tags : this.spans).finish();
        return { ...column, isOrdered, forms: this.forms, texts: this.texts };
    }
    notices() {
        const message = `The ${this.what} is one sentence of ${(0,text_text/* plural */.LS)(this.longest, 'token')}. If it is several, put a blank line after each, because \`+ noise\` draws whole sentences.`;
        return this.rows === 1 && this.longest >= LONG_SENTENCE ? [{ code: 'one-sentence', message }] : [];
    }
    itemsOf(cell) {
        const list = listIn(cell, this.what);
        if (list === undefined)
            return this.wordsOf((0,cells/* textOf */.b6)(cell, this.what).trim());
        if (!Array.isArray(list)) {
            const key = Object.entries(list).find(([, value]) => Array.isArray(value))?.[0];
            throw new cells/* BadValue */.FQ(`the ${this.what} is an object, not a list. ` +
                (key === undefined
                    ? 'Put each row’s spans in a list.'
                    : `Add a path such as ${(0,text_text/* quote */.hD)(`.${key}`)} to the column's name.`));
        }
        // A batch of one sentence.
        const [first] = list;
        const isBatch = list.length === 1 && Array.isArray(first) && (first.length === 0 || (0,reader/* isRecord */.u4)(first[0]));
        return isBatch ? first : list;
    }
    /** Tags with spaces or commas between them, or a list without quotes as Spark prints it. */
    wordsOf(text) {
        const bare = /^\[([^[\]{}'"]*)\]$/.exec(text)?.[1];
        if (bare === undefined && ((0,printed_list/* startsPrinted */.c2)(text) || /[[{]/.test(text)))
            throw new cells/* BadValue */.FQ(`the ${this.what} ${(0,cells/* shownValue */.JJ)(text)} cannot be read as a list. ${printed_list/* LIST_REMEDY */.UK}`);
        const words = (bare ?? text).split(/[\s,]+/).filter(Boolean);
        if (bare === undefined && words.length === 1)
            this.bareRows++;
        return words;
    }
    addTags(tags, linesEach) {
        this.keepForms(['tags']);
        this.longest = Math.max(this.longest, tags.length);
        const { dictionary } = this.tags;
        for (let token = 0; token < tags.length; token++) {
            if (isSpan(tags[token]))
                throw new cells/* BadValue */.FQ(`the ${this.what} mixes tags and spans. Give one of the two.`);
            this.ahead = token * linesEach;
            this.tags.add(dictionary.codeOf(tags[token]));
        }
        this.ahead = 0;
    }
    addSpan(item) {
        const { label, offsets, text } = writtenSpan(item);
        this.keepForms(offsets && text ? ['offsets', 'texts'] : [offsets ? 'offsets' : 'texts']);
        const code = this.spans.dictionary.codeOf(label);
        if (this.spans.dictionary.values[code].trim() === '')
            throw new cells/* BadValue */.FQ('a span has an empty label. Give it its type, or leave it out.');
        const hash = text === undefined ? 0 : textHash(text);
        if (text !== undefined)
            this.texts.set(hash, text);
        this.spans.add(code, [...(offsets ?? [0, 0]), hash]);
    }
    keepForms(own) {
        const shared = this.forms.filter((form) => own.includes(form));
        if (shared.length === 0)
            throw new cells/* BadValue */.FQ(`the ${this.what} has ${own[0]} here, but ${this.forms[0]} before. Write every row's spans in the same way.`);
        this.forms = shared;
    }
}


/***/ })

};

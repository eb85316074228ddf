export const id = 654;
export const ids = [654,735];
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

/***/ 49545:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ ItemTask)
});

// EXTERNAL MODULE: ./build/data/cached.js
var cached = __webpack_require__(33671);
// EXTERNAL MODULE: ./build/data/flips.js
var data_flips = __webpack_require__(47029);
// EXTERNAL MODULE: ./build/data/tally.js
var tally = __webpack_require__(74291);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/tasks/items/items.js
var items_items = __webpack_require__(66370);
;// CONCATENATED MODULE: ./build/tasks/items/matcher.js


/** Items are matched within their class first, which gives the hits. What is left is matched across classes. */
function matchItems(items, geometry, leastOverlap, truth, prediction) {
    const trueItems = geometry.trueItems?.(items, truth) ?? (0,items_items/* itemsOf */.S)(items, truth);
    const partners = trueItems.map(() => tally/* ABSENT */.sj);
    /** Lets an item take the free true item that it overlaps most. Of equals it takes the later, as pycocotools does. */
    const takes = (item, inOwnClass) => {
        let [best, most] = [tally/* ABSENT */.sj, leastOverlap];
        for (let place = 0; place < trueItems.length; place++) {
            if (partners[place] !== tally/* ABSENT */.sj || (items.classes[trueItems[place]] === items.classes[item]) !== inOwnClass)
                continue;
            const overlap = geometry.overlap(items, item, trueItems[place]);
            if (overlap < most)
                continue;
            best = place;
            most = overlap;
        }
        if (best !== tally/* ABSENT */.sj)
            partners[best] = item;
        return best !== tally/* ABSENT */.sj;
    };
    const predicted = geometry.predictedItems?.(items, prediction) ?? (0,items_items/* itemsOf */.S)(items, prediction);
    const withoutHit = predicted.filter((item) => !takes(item, true) && !geometry.isExcused?.(items, item, truth));
    return { trueItems, partners, extras: withoutHit.filter((item) => !takes(item, false)) };
}

;// CONCATENATED MODULE: ./build/tasks/items/counting.js





/** An answer is a list of items. Each true item is a decision, whose codes are classes. */
class ItemTask {
    spec;
    size;
    items;
    geometry;
    leastOverlap;
    matchings = new Map();
    constructor(spec, size, items, geometry, leastOverlap) {
        this.spec = spec;
        this.size = size;
        this.items = items;
        this.geometry = geometry;
        this.leastOverlap = leastOverlap;
    }
    matching(truth, prediction) {
        return (0,cached/* cached */.P)(this.matchings, truth * this.items.starts.length + prediction, () => matchItems(this.items, this.geometry, this.leastOverlap, truth, prediction));
    }
    classesOf(answer) {
        return this.items.classes.subarray(this.items.starts[answer], this.items.starts[answer + 1]);
    }
    labelsOf(decided) {
        return decided === tally/* EMPTY */.wg ? [] : [decided];
    }
    holds(decided, code) {
        return decided === code;
    }
    decisions(truth, prediction) {
        const { trueItems, partners } = this.matching(truth, prediction);
        const { classes } = this.items;
        return partners.map((item, place) => ({
            truth: classes[trueItems[place]],
            prediction: item === tally/* ABSENT */.sj ? tally/* EMPTY */.wg : classes[item],
            item,
        }));
    }
    extras(truth, prediction) {
        return this.matching(truth, prediction).extras.map((item) => ({
            truth: tally/* EMPTY */.wg,
            prediction: this.items.classes[item],
            item,
        }));
    }
    count({ support, predicted, hits }, truth, prediction, amount) {
        const { trueItems, partners, extras } = this.matching(truth, prediction);
        const { classes } = this.items;
        for (let place = 0; place < partners.length; place++) {
            const own = classes[trueItems[place]];
            support[own] += amount;
            if (partners[place] === tally/* ABSENT */.sj)
                continue;
            predicted[classes[partners[place]]] += amount;
            if (classes[partners[place]] === own)
                hits[own] += amount;
        }
        for (const item of extras)
            predicted[classes[item]] += amount;
    }
    countFlips(flips, { truth, prediction, baseline, rows, weight }) {
        const old = this.decisions(truth, baseline);
        for (const [index, decision] of this.decisions(truth, prediction).entries()) {
            const change = { ...decision, baseline: old[index].prediction, rows, weight };
            if (change.prediction === change.baseline)
                continue;
            (0,data_flips/* countDecisionFlip */.lW)(flips, this, change);
            if (change.baseline === change.truth)
                (0,data_flips/* countMove */.NA)(flips, change);
        }
        // Extra items have no identity across models, so only a class's net change in the row counts.
        const growth = new Map();
        for (const [answer, sign] of [
            [prediction, 1],
            [baseline, -1],
        ])
            for (const extra of this.extras(truth, answer))
                growth.set(extra.prediction, (growth.get(extra.prediction) ?? 0) + sign);
        for (const [code, more] of growth)
            (0,cached/* cached */.P)(flips.classes, code, data_flips/* noFlips */.ub)[more > 0 ? 'alarmsRaised' : 'alarmsCleared'] += Math.abs(more) * rows;
    }
    confusions(cells) {
        const counter = new tally/* TallyCounter */.Xi();
        for (const cell of cells)
            for (const { truth, prediction } of [
                ...this.decisions(cell.truth, cell.prediction),
                ...this.extras(cell.truth, cell.prediction),
            ])
                counter.add(truth, prediction, tally/* ABSENT */.sj, cell.rows, cell.weight, cell.squares);
        return counter.finish();
    }
    /** The missed items that an extra item of their own class overlaps, but too little. */
    nearMisses(cells) {
        const { items, geometry } = this;
        return (0,numbers/* sumOf */.XN)(cells, ({ truth, prediction, weight }) => {
            const { trueItems, partners, extras } = this.matching(truth, prediction);
            const isNear = (own) => extras.some((item) => items.classes[item] === items.classes[own] && geometry.overlap(items, item, own) > 0);
            return weight * trueItems.filter((own, place) => partners[place] === tally/* ABSENT */.sj && isNear(own)).length;
        });
    }
}


/***/ }),

/***/ 61243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ ItemCoder)
/* harmony export */ });
/* harmony import */ var _data_growable_array_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52962);
/* harmony import */ var _data_interner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33546);
/* harmony import */ var _data_tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74291);



/** Gives each different list of items a code, with `EMPTY` for the empty one. */
class ItemCoder {
    width;
    taskOf;
    known = new _data_interner_js__WEBPACK_IMPORTED_MODULE_1__/* .Interner */ .M();
    starts = new _data_growable_array_js__WEBPACK_IMPORTED_MODULE_2__/* .GrowableArray */ .h(Uint32Array);
    classes = new _data_growable_array_js__WEBPACK_IMPORTED_MODULE_2__/* .GrowableArray */ .h(Uint16Array);
    details = new _data_growable_array_js__WEBPACK_IMPORTED_MODULE_2__/* .GrowableArray */ .h(Float64Array);
    /** The open list: each item's class, and then its details. */
    list = new Float64Array(64);
    constructor(width, taskOf) {
        this.width = width;
        this.taskOf = taskOf;
        this.starts.push(0);
        this.codeOf(0);
    }
    truthCodes(column, classes) {
        return this.predictionCodes(column, classes);
    }
    /** An item whose label is mapped to nothing, or abstains, is left out. */
    predictionCodes({ codes, sets }, classes) {
        const { width } = this;
        if (sets?.details?.width !== width)
            throw new Error('a column of items has no details');
        const { starts, members, details } = sets;
        const coded = new Uint32Array(codes.length);
        for (let row = 0; row < codes.length; row++) {
            const [first, end] = [starts[codes[row]], starts[codes[row] + 1]];
            if (this.list.length < (end - first) * (width + 1))
                this.list = new Float64Array(2 * (end - first) * (width + 1));
            let length = 0;
            for (let at = first; at < end; at++) {
                if (classes[members[at]] === _data_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY */ .wg)
                    continue;
                this.list[length++] = classes[members[at]];
                for (let part = 0; part < width; part++)
                    this.list[length++] = details.values[at * width + part];
            }
            coded[row] = this.codeOf(length);
        }
        return coded;
    }
    task(size) {
        const { starts, classes, details, width } = this;
        return this.taskOf(size, { starts: starts.finish(), classes: classes.finish(), details: details.finish(), width });
    }
    codeOf(length) {
        const { list, width } = this;
        const code = this.known.placeOf(new Uint8Array(list.buffer), 0, length * list.BYTES_PER_ELEMENT);
        if (code < this.starts.length - 1)
            return code;
        for (let at = 0; at < length; at += width + 1) {
            this.classes.push(list[at]);
            for (let part = 1; part <= width; part++)
                this.details.push(list[at + part]);
        }
        this.starts.push(this.classes.length);
        return code;
    }
}


/***/ }),

/***/ 66370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ itemsOf)
/* harmony export */ });
// Spans and boxes are both items: a class, and some numbers that say where the item is.
function itemsOf({ starts }, answer) {
    const items = [];
    for (let item = starts[answer]; item < starts[answer + 1]; item++)
        items.push(item);
    return items;
}


/***/ }),

/***/ 60654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SpansReader: () => (/* binding */ SpansReader)
});

// EXTERNAL MODULE: ./build/data/rows.js
var data_rows = __webpack_require__(86872);
// EXTERNAL MODULE: ./build/data/tally.js
var tally = __webpack_require__(74291);
// EXTERNAL MODULE: ./build/input/coding/pairing.js
var pairing = __webpack_require__(92042);
// EXTERNAL MODULE: ./build/input/models/read-model.js + 4 modules
var read_model = __webpack_require__(24931);
// EXTERNAL MODULE: ./build/input/rows/raw-model.js
var raw_model = __webpack_require__(82743);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(84863);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/tasks/items/counting.js + 1 modules
var counting = __webpack_require__(49545);
// EXTERNAL MODULE: ./build/tasks/items/item-coder.js
var item_coder = __webpack_require__(61243);
;// CONCATENATED MODULE: ./build/tasks/spans/spans.js
const SPANS = {
    name: 'spans',
    capabilities: ['classes', 'items'],
    metricAdvice: 'Use `micro_f1`, or the recall or precision of a class.',
    headline: 'micro_f1',
    defaultRules: ['micro_f1 drop <= 0.01 + noise'],
};
/**
 * A span's numbers, which saved baselines keep as they are.
 * - Tags: the first token, the token after the last, and the sentence's length in tokens.
 * - Offsets: the first character, the character after the last, and 0.
 * - Texts: the text's hash, 0 and 0.
 */
const [START, END, TOKENS] = [0, 1, 2];
const WIDTH = 3;
function spanAt(details, item, label) {
    const at = item * WIDTH;
    return { label, start: details[at + START], end: details[at + END], tokens: details[at + TOKENS] };
}
function formOf({ end, tokens }) {
    return tokens > 0 ? 'tags' : end > 0 ? 'offsets' : 'texts';
}
const SPAN_GEOMETRY = {
    overlap({ details }, predicted, truth) {
        const [a, b] = [predicted * WIDTH, truth * WIDTH];
        if (details[a + END] === 0)
            return Number(details[a + START] === details[b + START]);
        const shared = Math.min(details[a + END], details[b + END]) - Math.max(details[a + START], details[b + START]);
        const whole = Math.max(details[a + END], details[b + END]) - Math.min(details[a + START], details[b + START]);
        return Math.max(0, shared) / whole;
    },
};

;// CONCATENATED MODULE: ./build/tasks/spans/forms.js



const WORDS = {
    tags: 'a tag for each token',
    offsets: 'character offsets',
    texts: 'texts without offsets',
};
function unlike(subject, own, other, others, remedy) {
    return new errors/* InputError */.d(`${subject} ${WORDS[own]}, but ${other} ${WORDS[others]}, so the two cannot be compared. ${remedy}`);
}
/** The most exact form that all the files have. With `today`, they are a baseline, which must have that one. */
function sharedForm(files, today) {
    let shared = today ? [today] : ['tags', 'offsets', 'texts'];
    let other = "today's spans are compared as";
    for (const { column, table } of files) {
        const left = shared.filter((form) => column.forms.includes(form));
        if (left.length === 0)
            throw unlike(`${column.places[0]}: these spans are`, column.forms[0], other, shared[0], 'Write both in the same way.');
        if (left.length < shared.length)
            other = `those of the ${column === files[0].column ? 'truth' : 'predictions'} in ${(0,text_text/* quoteLong */.pg)(table.shown)} are`;
        shared = left;
    }
    return shared[0];
}
function refuseOtherSavedForm(columns, shown, today) {
    const details = columns.map(({ sets }) => sets?.details?.values).find((values) => values?.length);
    const saved = details ? formOf(spanAt(details, 0, '')) : today;
    if (saved !== today)
        throw unlike(`${(0,text_text/* quoteLong */.pg)(shown)}: this baseline was saved from`, saved, "today's spans are compared as", today, "Save it again from predictions in today's form, or set `baseline: none` for this change.");
}

// EXTERNAL MODULE: ./build/data/cached.js
var cached = __webpack_require__(33671);
// EXTERNAL MODULE: ./build/input/cells/list-column.js
var list_column = __webpack_require__(51344);
// EXTERNAL MODULE: ./build/input/labels/label-options.js + 1 modules
var label_options = __webpack_require__(20718);
;// CONCATENATED MODULE: ./build/tasks/spans/span-columns.js





function spansIn({ values, codes, sets }) {
    return (row) => {
        const spans = [];
        if (sets?.details)
            for (let item = sets.starts[codes[row]]; item < sets.starts[codes[row] + 1]; item++)
                spans.push(spanAt(sets.details.values, item, values[sets.members[item]]));
        return spans;
    };
}
/** The rows of a truth, for another model's rows. Without `match`, they are the same rows. */
function matchedRows(truth, match) {
    return match ? (row) => (match[row] === tally/* ABSENT */.sj ? [] : truth(match[row])) : truth;
}
const liesInside = (span, other) => other.end === 0 ? span.start === other.start : span.start >= other.start && span.end <= other.end;
/**
 * A column of the spans that count, sorted so that their order in a row changes nothing.
 * A true span whose type is ignored is left out, and so is any predicted span inside it. Without `truth`, these are the true spans.
 */
function spanColumn({ codes, places }, spansOf, labelOptions, truth) {
    const list = new list_column/* ListBuilder */.y('span', () => places[0], WIDTH);
    const types = new Map();
    const typeOf = ({ label }) => (0,cached/* cached */.P)(types, label, () => ({ name: (0,label_options/* classOf */.Kl)(label, labelOptions), isIgnored: (0,label_options/* isIgnored */.pi)(label, labelOptions) }));
    const inOrder = (a, b) => a.start - b.start || a.end - b.end || (typeOf(a).name < typeOf(b).name ? -1 : 1);
    for (let row = 0; row < codes.length; row++) {
        const spans = spansOf(row);
        const ignored = truth && labelOptions.ignored.size > 0 ? truth(row).filter((span) => typeOf(span).isIgnored) : [];
        for (const span of spans.sort(inOrder)) {
            const isLeftOut = truth ? ignored.some((other) => liesInside(span, other)) : typeOf(span).isIgnored;
            if (!isLeftOut && typeOf(span).name !== 'O')
                list.add(list.dictionary.codeOf(span.label), [span.start, span.end, span.tokens]);
        }
        list.endRow();
    }
    return list.finish();
}

;// CONCATENATED MODULE: ./build/tasks/spans/retokenised.js





/**
 * Unpairs the sentences that have another length in a baseline's own truth. Held against today's truth,
 * its spans there would be shifted, and any model would look better. `match` has today's row for each of its rows.
 */
function withoutRetokenised(baseline, today, match) {
    const columns = [baseline.truth, ...baseline.runs.map(({ prediction }) => prediction)].map(spansIn);
    const isAlike = (row) => {
        const [span] = match[row] === tally/* ABSENT */.sj ? [] : columns.flatMap((spansOf) => spansOf(row));
        return !span || span.tokens === today.tokensKept(match[row]).filter(Boolean).length;
    };
    const rows = (0,raw_model/* rowsOf */.RO)(baseline);
    const kept = Int32Array.from((0,data_rows/* everyRow */.UJ)(rows).filter(isAlike));
    if (kept.length === rows)
        return baseline;
    const areFew = (rows - kept.length) * 10 <= rows;
    const message = `${(0,text_text/* quoteLong */.pg)(baseline.shown)} has ${(0,text_text/* plural */.LS)(rows - kept.length, 'sentence')} with another number of tokens than today. ` +
        (areFew ? 'The comparison leaves those out.' : 'So each model is measured against its own truth.');
    const model = areFew ? (0,raw_model/* selectRows */.A5)(baseline, kept) : { ...baseline, ids: undefined };
    return { ...model, notices: [...model.notices, { code: 'retokenised', message }] };
}

// EXTERNAL MODULE: ./build/input/cells/cells.js
var cells = __webpack_require__(21704);
// EXTERNAL MODULE: ./build/input/columns/column-names.js
var column_names = __webpack_require__(70204);
// EXTERNAL MODULE: ./build/input/tables/scan.js
var scan = __webpack_require__(66468);
// EXTERNAL MODULE: ./build/tasks/spans/span-cells.js + 1 modules
var span_cells = __webpack_require__(11064);
// EXTERNAL MODULE: ./build/input/tables/table.js
var tables_table = __webpack_require__(80585);
;// CONCATENATED MODULE: ./build/tasks/spans/written-file.js

function truthFile({ truth, origins }) {
    const origin = origins.find(({ table }) => table.truth);
    return origin && { column: truth, table: origin.table };
}
/** A run's predictions, or another column of its table. */
function runFile({ prediction, table }, column = prediction) {
    return { column: column, table: table };
}
function placeOf({ column: { codes }, table }, row) {
    return (0,tables_table/* placeOfRow */.t)(table, table.fileRows ? table.fileRows.indexOf(codes[row]) : codes[row]);
}

;// CONCATENATED MODULE: ./build/tasks/spans/sentences.js








const TOKEN_COLUMNS = ['tokens', 'words'];
const isTokens = (name) => TOKEN_COLUMNS.includes((0,column_names/* plainName */.MH)(name));
const isText = (name) => /^(text|sentence)$/.test((0,column_names/* plainName */.MH)(name));
function withSentences(file, form) {
    const { columns, choice } = file.table;
    const answers = [...choice.roles.truth, ...choice.roles.prediction].map(({ name }) => name);
    const tests = form === 'tags' ? [isTokens, isText] : [isText, column_names/* isFreeText */.ik];
    const [name] = tests.flatMap((test) => columns.filter((each) => test(each) && !answers.includes(each)));
    return name === undefined ? [] : [{ ...file, name, form }];
}
function sentenceIn(cell, form) {
    const value = (0,cells/* decoded */.DH)(cell) ?? '';
    if (form !== 'tags')
        return typeof value === 'object' ? '' : String(value);
    try {
        const list = (0,span_cells/* listIn */.O)(value, 'sentence');
        if (!Array.isArray(list))
            return typeof value === 'string' ? value.trim().split(/\s+/) : [];
        return list.every((token) => typeof token === 'string') ? list : list.map((token) => String((0,cells/* decoded */.DH)(token)));
    }
    catch (error) {
        // A list that was printed with `...` has lost tokens, but no count rests on them.
        if (error instanceof cells/* BadValue */.FQ)
            return [];
        throw error;
    }
}
/** The sentences of some of the model's rows. */
async function sentencesAt(file, rows) {
    const wanted = new Map([...rows].map((row) => [file.column.codes[row], row]));
    const found = new Map();
    const keep = ([cell], fileRow) => {
        const row = wanted.get(fileRow);
        if (row !== undefined)
            found.set(row, sentenceIn(cell, file.form));
    };
    const last = [...wanted.keys()].reduce((most, fileRow) => Math.max(most, fileRow), -1);
    if (last >= 0)
        await (0,scan/* scanColumns */.d)(file.table, [file.name], keep, last + 1);
    return found;
}
/** Each sentence's FNV-1a hash and its length, by the file's rows. */
async function fingerprintsOf({ table, name, form, column, }) {
    const [hashes, lengths] = [0, 1].map(() => new Int32Array(column.sets.starts.length - 1));
    await (0,scan/* scanColumns */.d)(table, [name], ([cell], row) => {
        const sentence = sentenceIn(cell, form);
        const text = typeof sentence === 'string' ? sentence.trimEnd() : sentence.join(' ');
        let hash = 0x811c9dc5 | 0;
        for (let at = 0; at < text.length; at++)
            hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
        hashes[row] = hash;
        lengths[row] = text.length;
    });
    return { hashes, lengths };
}
async function firstDifference(truth, trueRow, other, row) {
    const wordsAt = async (file, at) => {
        const sentence = (await sentencesAt(file, [at])).get(at) ?? [];
        return typeof sentence === 'string' ? sentence.split(' ') : sentence;
    };
    const [ours, theirs] = [await wordsAt(truth, trueRow), await wordsAt(other, row)];
    const at = [...ours, ''].findIndex((word, place) => word !== theirs[place]);
    return `${(0,text_text/* quote */.hD)(theirs[at] ?? '')} for ${(0,text_text/* quote */.hD)(ours[at] ?? '')}`;
}
/**
 * Says which of another file's sentences are spelt otherwise. `match` has the truth's row for each of its rows.
 * Its offsets are an error in a text of another length, unless it has a truth of its own.
 */
async function spellingNotices(truth, other, { match, hasOwnTruth } = {}) {
    if (truth.form === 'texts' || truth.table === other.table || (0,column_names/* plainName */.MH)(truth.name) !== (0,column_names/* plainName */.MH)(other.name))
        return [];
    const [ours, theirs] = [await fingerprintsOf(truth), await fingerprintsOf(other)];
    const trueRowOf = (row) => (match ? match[row] : row);
    let [count, first] = [0, 0];
    for (const [row, own] of other.column.codes.entries()) {
        if (trueRowOf(row) === tally/* ABSENT */.sj)
            continue;
        const trueOwn = truth.column.codes[trueRowOf(row)];
        if (theirs.hashes[own] === ours.hashes[trueOwn] || theirs.lengths[own] * ours.lengths[trueOwn] === 0)
            continue;
        if (truth.form === 'offsets' && !hasOwnTruth && theirs.lengths[own] !== ours.lengths[trueOwn])
            throw new errors/* InputError */.d(`${placeOf(other, row)}: this text has another length than its truth (${placeOf(truth, trueRowOf(row))}), so their offsets cannot be compared. ` +
                'Run the model on the same text, and give both files the same ids.');
        if (count++ === 0)
            first = row;
    }
    if (count === 0)
        return [];
    const message = `${(0,text_text/* quoteLong */.pg)(other.table.shown)} spells ${(0,text_text/* plural */.LS)(count, 'sentence')} otherwise than ${(0,text_text/* quoteLong */.pg)(truth.table.shown)} does. ` +
        `The first (${placeOf(other, first)}) has ${await firstDifference(truth, trueRowOf(first), other, first)}. Spans are compared by position all the same.`;
    return [{ code: 'token-spelling', message }];
}

// EXTERNAL MODULE: ./build/tasks/items/items.js
var items_items = __webpack_require__(66370);
;// CONCATENATED MODULE: ./build/tasks/spans/show-rows.js




/** The characters that are shown on each side of an entity, and of a span itself. */
const CONTEXT = 40;
const LONGEST_SPAN = 80;
const MOST_SPANS = 3;
/** The tokens that tags count, or none if the file's tokens are others. A dropped piece such as `##ing` joins its word. */
function keptTokens(tokens, kept) {
    if (tokens.length !== kept.length)
        return tokens.length === kept.filter(Boolean).length ? tokens : [];
    const words = [];
    for (const [place, token] of tokens.entries())
        if (kept[place])
            words.push(token);
        else if (token.startsWith('##') && words.length > 0)
            words[words.length - 1] += token.slice(2);
    return words;
}
/** Finds spans in one sentence, which may be unknown. */
class Passage {
    texts;
    /** Offsets count code points, as Python does. */
    units;
    gap;
    constructor(sentence, texts) {
        this.texts = texts;
        this.units = [...sentence];
        this.gap = typeof sentence === 'string' ? '' : ' ';
    }
    textOf(span) {
        const { start, end } = span;
        if (formOf(span) === 'texts')
            return this.texts.get(start) ?? '(not saved)';
        if (end <= this.units.length)
            return this.between(start, end);
        if (formOf(span) === 'offsets')
            return `offsets ${start} to ${end}`;
        return end - start === 1 ? `token ${end}` : `tokens ${start + 1} to ${end}`;
    }
    touches(a, b) {
        if (formOf(a) !== 'texts')
            return a.start < b.end && b.start < a.end;
        const [first, second] = [a, b].map((span) => this.textOf(span).toLowerCase());
        return first.includes(second) || second.includes(first);
    }
    /** The sentence near a span, with the span in brackets. */
    around(span) {
        const [whole, own] = [this.between(0), this.textOf(span)];
        const isPlaced = formOf(span) !== 'texts' && span.end <= this.units.length;
        const at = isPlaced ? this.between(0, span.end).length - own.length : whole.indexOf(own);
        if (at < 0)
            return cutAfter(whole, 2 * CONTEXT);
        return `${cutBefore(whole.slice(0, at), CONTEXT)}[${(0,text_text/* shorten */.ml)(own, LONGEST_SPAN)}]${cutAfter(whole.slice(at + own.length), CONTEXT)}`;
    }
    between(start, end) {
        return this.units.slice(start, end).join(this.gap);
    }
}
// Both cut at a space where there is one near, and never inside a character.
const cutAfter = (text, most) => text.length <= most ? text : `${text.slice(0, most).replace(/(?<=\s)\S{1,15}$|\p{Cs}$/u, '')}…`;
const cutBefore = (text, most) => text.length <= most ? text : `…${text.slice(-most).replace(/^\S{1,15}(?=\s)|^\p{Cs}/u, '')}`;
/** An example's sentence, and what the truth and each model marked where its entity is. */
function shownSpans({ row, index, item, answers }, { dataset, classes }, sentence, texts) {
    const { items } = dataset.task;
    const spanOf = (at) => spanAt(items.details, at, classes.names[items.classes[at]]);
    const entity = spanOf(index === tally/* ABSENT */.sj ? item : (0,items_items/* itemsOf */.S)(items, dataset.truth[row])[index]);
    const passage = new Passage(sentence ?? '', texts);
    const marked = (answer) => {
        const spans = (0,items_items/* itemsOf */.S)(items, answer)
            .map(spanOf)
            .filter((span) => passage.touches(span, entity));
        const shown = spans
            .slice(0, MOST_SPANS)
            .map((span) => `${(0,text_text/* shorten */.ml)(passage.textOf(span), LONGEST_SPAN)} (${span.label})`);
        return [...shown, ...(spans.length > MOST_SPANS ? ['…'] : [])].join(', ') || '(nothing)';
    };
    return {
        ...(sentence !== undefined && { sentence: passage.around(entity) }),
        'truth marks': marked(dataset.truth[row]),
        ...(answers.baseline !== null && { 'baseline marks': marked(answers.baseline) }),
        'model marks': marked(answers.prediction),
    };
}

// EXTERNAL MODULE: ./build/data/labels.js
var labels = __webpack_require__(14126);
// EXTERNAL MODULE: ./build/formats/text/conll-layout.js
var conll_layout = __webpack_require__(50606);
;// CONCATENATED MODULE: ./build/tasks/spans/tags.js





/** seqeval's name for the type of a bare `B` or `I`. */
const NO_TYPE = '_';
const OUTSIDE = { type: null, continues: false, staysOpen: false };
/** Whether `labels` names the numbers of tags. Otherwise it lists the classes. */
function listsTags(labels) {
    return labels.some((label) => /^o$/i.test(label)) || labels.every((label) => (0,conll_layout/* tagParts */.$q)(label)?.type);
}
/** What a column's values mean as tags. One is refused only when a token that counts has it. */
class Tags {
    column;
    labelOptions;
    tags = [];
    isIgnored;
    constructor(column, labelOptions) {
        this.column = column;
        this.labelOptions = labelOptions;
        this.isIgnored = column.values.map((raw) => [(0,labels/* normaliseLabel */.rR)(raw), this.nameOf(raw)].some((name) => labelOptions.ignored.has(name) && !this.isOutside(name)));
    }
    /** The entities in a sentence's tags. As in seqeval's default mode, any tag but `O` belongs to one. */
    spansOf(codes) {
        const spans = [];
        let before = OUTSIDE;
        for (let token = 0; token < codes.length; token++) {
            const tag = this.tags[codes[token]] ?? this.read(codes[token]);
            if (before.staysOpen && tag.continues && tag.type === before.type)
                spans[spans.length - 1].end++;
            else if (tag.type !== null)
                spans.push({ label: tag.type, start: token, end: token + 1, tokens: codes.length });
            before = tag;
        }
        return spans;
    }
    /** Dropping every `O` would hide each false alarm, and join entities that stand apart. */
    isOutside(name) {
        if ((0,conll_layout/* tagParts */.$q)(name)?.prefix !== 'O')
            return false;
        throw new errors/* InputError */.d('`ignore-label` names `O`, which would hide every extra entity. Remove it: `O` is never counted as a class.');
    }
    nameOf(raw) {
        const { declared, renames } = this.labelOptions;
        const label = (0,labels/* normaliseLabel */.rR)(raw);
        const number = /^(?:LABEL_)?(\d+)$/.exec(label)?.[1];
        const listed = number !== undefined && !renames.has(label) ? declared?.[Number(number)] : undefined;
        return (0,label_options/* classOf */.Kl)(listed ?? label, this.labelOptions);
    }
    read(code) {
        const name = this.nameOf(this.column.values[code]);
        const parts = (0,conll_layout/* tagParts */.$q)(this.labelOptions.abstentions.has(name.toLowerCase()) ? 'O' : name);
        if (!parts)
            throw new errors/* InputError */.d(`${this.column.places[code]}: ${this.problemOf(name)}`);
        const { prefix, type } = parts;
        this.tags[code] =
            prefix === 'O'
                ? OUTSIDE
                : { type: type || NO_TYPE, continues: 'IEL'.includes(prefix), staysOpen: 'BI'.includes(prefix) };
        return this.tags[code];
    }
    problemOf(name) {
        const { declared } = this.labelOptions;
        if (name === '-100')
            return 'the tag `-100` marks padding. Set `ignore-label: -100`, which drops the tokens whose true tag it is.';
        if (/^(LABEL_)?\d+$/.test(name))
            return declared
                ? `the tag ${(0,text_text/* quote */.hD)(name)} is past the end of \`labels\`, which lists ${(0,text_text/* plural */.LS)(declared.length, 'tag')}. List every tag, from number 0 on.`
                : `the tag ${(0,text_text/* quote */.hD)(name)} is a number. List the tags in \`labels\`, from number 0 on, such as \`O\`, \`B-PER\` and \`I-PER\`.`;
        return (`the tag ${(0,text_text/* quote */.hD)(name)} is in no scheme. A tag is \`O\`, or a type after \`B-\`, \`I-\`, \`E-\`, \`S-\`, \`L-\` or \`U-\`. ` +
            'Mend it, or rename it with `label-map`.');
    }
}

;// CONCATENATED MODULE: ./build/tasks/spans/true-spans.js






function tagsAt({ codes, sets }, row) {
    return sets.members.subarray(sets.starts[codes[row]], sets.starts[codes[row] + 1]);
}
/** A truth, which says what counts of it and of any model's predictions. */
class TrueSpans {
    file;
    form;
    labelOptions;
    tags;
    dropsTokens;
    /** Those of an ignored type are still among them. */
    all;
    constructor(file, form, labelOptions) {
        this.file = file;
        this.form = form;
        this.labelOptions = labelOptions;
        const { column } = file;
        const tags = form === 'tags' ? new Tags(column, labelOptions) : null;
        this.tags = tags;
        this.dropsTokens = tags?.isIgnored.includes(true) ?? false;
        this.all = tags ? (row) => tags.spansOf(this.kept(tagsAt(column, row), row)) : this.listed(column);
    }
    column() {
        return spanColumn(this.file.column, this.all, this.labelOptions);
    }
    /** `match` has the truth's row for each of the file's, where they differ. */
    predicted(file, match) {
        const spansOf = this.tags ? this.tagged(file, match) : this.listed(file.column);
        return spanColumn(file.column, spansOf, this.labelOptions, matchedRows(this.all, match));
    }
    /** For each of a sentence's tokens, whether it counts. */
    tokensKept(row) {
        return Array.from(tagsAt(this.file.column, row), (code) => !this.tags?.isIgnored[code]);
    }
    kept(tags, row) {
        if (!this.dropsTokens)
            return tags;
        const truth = tagsAt(this.file.column, row);
        return tags.filter((_, token) => !this.tags?.isIgnored[truth[token]]);
    }
    tagged(file, match) {
        const tags = new Tags(file.column, this.labelOptions);
        return (row) => {
            const trueRow = match ? match[row] : row;
            if (trueRow === tally/* ABSENT */.sj)
                return [];
            const [own, { length }] = [tagsAt(file.column, row), tagsAt(this.file.column, trueRow)];
            if (own.length === length)
                return tags.spansOf(this.kept(own, trueRow));
            throw new errors/* InputError */.d(`${placeOf(file, row)}: this sentence has ${(0,text_text/* plural */.LS)(own.length, 'tag')}, but its truth has ${length} (${placeOf(this.file, trueRow)}). ` +
                'Give every token one tag in both. Check whether the model cuts long sentences short, or tags pieces of words.');
        };
    }
    listed(column) {
        const pieces = column.values.filter((label) => label !== 'O');
        const isPiece = (label) => /^[BIESLU]-/.test(label) && !this.labelOptions.declared?.includes(label);
        if (pieces.length > 0 && pieces.every(isPiece))
            throw new errors/* InputError */.d(`${column.places[column.values.indexOf(pieces[0])]}: a span's label is the tag ${(0,text_text/* quote */.hD)(pieces[0])}, so these are tokens and not whole entities. ` +
                'Give a transformers pipeline an `aggregation_strategy`. If these are types, list them in `labels`.');
        const written = spansIn(column);
        // A written span's third number is its text's hash.
        return (row) => written(row).map(({ label, start, end, tokens: hash }) => this.form === 'texts' ? { label, start: hash, end: 0, tokens: 0 } : { label, start, end, tokens: 0 });
    }
}

;// CONCATENATED MODULE: ./build/tasks/spans/reading.js



















/** For each of a baseline's rows, the candidate's row with its id. */
function matchByIds(baseline, candidate, { settings: { idColumn } }) {
    return (0,pairing/* matchById */.On)(baseline, candidate, idColumn !== undefined && idColumn !== 'none');
}
function matchByPosition(baseline, candidate) {
    const rows = (0,raw_model/* rowsOf */.RO)(baseline);
    return rows === (0,raw_model/* rowsOf */.RO)(candidate) ? Int32Array.from((0,data_rows/* everyRow */.UJ)(rows)) : new Int32Array(rows).fill(tally/* ABSENT */.sj);
}
function filesOf(model) {
    const inlineBaseline = model.inlineBaseline?.map((column, run) => runFile(model.runs[run], column)) ?? [];
    return [truthFile(model) ?? [], model.runs.map((run) => runFile(run)), inlineBaseline].flat();
}
function withSpans(model, truth, match) {
    return {
        ...model,
        truth: model.truth && truth.column(),
        runs: model.runs.map((run) => ({ ...run, prediction: truth.predicted(runFile(run), match) })),
        inlineBaseline: model.inlineBaseline?.map((column, run) => truth.predicted(runFile(model.runs[run], column))),
    };
}
/** Serves one evaluation. It remembers the candidate's truth, since that says which of a baseline's tokens count. */
class SpansReader {
    iou;
    spec = SPANS;
    holdsLists = true;
    columnNames = {
        answers: ['ner', 'nertags', 'nerlabels', 'tags', 'entities', 'ents', 'spans'],
        others: TOKEN_COLUMNS,
    };
    truth;
    sentences;
    texts = new Map();
    constructor(iou = 1) {
        this.iou = iou;
    }
    /** A CoNLL file that stands alone holds both the true and the predicted tag. */
    formatHints({ truth }) {
        return { tagColumns: truth === undefined ? 2 : 1 };
    }
    answerBuilder(what, place) {
        return new span_cells/* SpanCells */.W(what, place);
    }
    answerCoder() {
        return new item_coder/* ItemCoder */.X(WIDTH, (size, items) => new counting/* ItemTask */.H(SPANS, size, items, SPAN_GEOMETRY, this.iou));
    }
    declaredClasses(labels) {
        return this.truth.form === 'tags' && listsTags(labels) ? null : labels;
    }
    readModel = async (paths, context, candidate) => {
        const written = await (0,read_model/* readModel */.k)(paths, context, candidate);
        const files = filesOf(written);
        const form = sharedForm(files, candidate && this.truth.form);
        for (const { column } of form === 'texts' ? files : [])
            for (const [hash, text] of column.texts)
                this.texts.set(hash, text);
        const own = written.truth && new TrueSpans(files[0], form, context.labelOptions);
        const byId = candidate && matchByIds(written, candidate, context);
        const match = candidate && (byId ?? matchByPosition(written, candidate));
        const model = own ? withSpans(written, own) : withSpans(written, this.truth, match);
        const sources = [...new Map(files.toReversed().map((file) => [file.table, file])).values()]
            .reverse()
            .flatMap((file) => withSentences(file, form));
        if (!candidate && own)
            this.settle(model, own, sources[0]);
        const notices = [...model.notices];
        for (const source of candidate && own ? sources.slice(0, 1) : sources)
            if (this.sentences)
                notices.push(...(await spellingNotices(this.sentences, source, { match, hasOwnTruth: Boolean(candidate && own) })));
        return own && byId && form === 'tags'
            ? withoutRetokenised({ ...model, notices }, this.truth, byId)
            : { ...model, notices };
    };
    adoptSaved(saved, context, candidate) {
        const { truth, runs, history, shown } = saved;
        refuseOtherSavedForm([truth, ...runs.map(({ prediction }) => prediction)], shown, this.truth.form);
        const predicted = (column) => spanColumn(column, spansIn(column), context.labelOptions, spansIn(truth));
        const { ignored, renames } = context.labelOptions;
        const model = ignored.size + renames.size === 0
            ? saved
            : {
                ...saved,
                truth: spanColumn(truth, spansIn(truth), context.labelOptions),
                runs: runs.map((run) => ({ ...run, prediction: predicted(run.prediction) })),
                history: history && {
                    ...history,
                    earlier: history.earlier.map((each) => ({ ...each, runs: each.runs.map(predicted) })),
                },
            };
        const byId = this.truth.form === 'tags' && matchByIds(saved, candidate, context);
        return byId ? withoutRetokenised(model, this.truth, byId) : model;
    }
    resultFields({ gateInput, whole }) {
        if (this.truth.form === 'texts')
            return {};
        return { nearMisses: gateInput.dataset.task.nearMisses(whole.all.side.cells) };
    }
    async showRows(examples, gateInput) {
        const rows = [...examples.values()].map(({ row }) => row);
        const sentences = this.sentences && (await sentencesAt(this.sentences, rows));
        for (const [example, outcome] of examples) {
            const written = sentences?.get(outcome.row);
            const sentence = Array.isArray(written) ? keptTokens(written, this.truth.tokensKept(outcome.row)) : written;
            example.shown = { ...example.shown, ...shownSpans(outcome, gateInput, sentence, this.texts) };
        }
    }
    settle(candidate, truth, sentences) {
        if (candidate.truth?.values.length === 0)
            throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(truth.file.table.shown)}: the truth holds no entity. Check \`truth-column\`, and any \`ignore-label\` or \`label-map\`.`);
        if (truth.form === 'texts' && this.iou < 1)
            throw new errors/* InputError */.d('`iou` needs to know where spans are, and these are compared by their texts. Remove it, or give offsets.');
        this.truth = truth;
        this.sentences = sentences;
    }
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

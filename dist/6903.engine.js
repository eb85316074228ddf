export const id = 6903;
export const ids = [6903,2735];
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

/***/ 67537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ ItemAnswers),
/* harmony export */   t: () => (/* binding */ errorNames)
/* harmony export */ });
/* harmony import */ var _data_answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35306);
/* harmony import */ var _data_cached_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33671);
/* harmony import */ var _data_flips_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47029);
/* harmony import */ var _data_rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86872);
/* harmony import */ var _data_tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74291);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66370);






/** A task's name for each kind of error that it can have, in the order of the table. */
function errorNames(misplaced) {
    return { missed: 'missed', class: 'wrong class', ...misplaced, extra: 'extra' };
}
/**
 * An answer is a list of items. This pairs the predicted ones with the true ones and counts the pairs, and a task says
 * how items overlap. Each true item is a decision, whose codes are classes.
 */
class ItemAnswers extends _data_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .Answers */ .C {
    items;
    leastOverlap;
    matchings = new Map();
    constructor(size, items, leastOverlap) {
        super(size);
        this.items = items;
        this.leastOverlap = leastOverlap;
    }
    /** The true items that count, and the predicted ones in the order in which they choose. */
    counted(truth, prediction) {
        return [(0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S)(this.items, truth), (0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S)(this.items, prediction)];
    }
    /** What the metrics count: a pair for each true item, in the same order for every prediction, and then the extras. */
    matching(truth, prediction) {
        const { classes, starts } = this.items;
        return (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)(this.matchings, truth * starts.length + prediction, () => {
            const [trueItems, items] = this.counted(truth, prediction);
            const pairs = [];
            for (const trueItem of trueItems)
                pairs.push({ kind: 'missed', trueItem, item: _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .ABSENT */ .sj, truth: classes[trueItem], prediction: _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg });
            for (const item of items)
                pairs.push({ kind: 'extra', trueItem: _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .ABSENT */ .sj, item, truth: _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg, prediction: classes[item] });
            return this.pairUp(pairs, this.leastOverlap);
        });
    }
    /** Also pairs a missed item with an extra one that is near it. No metric counts these pairs, which only explain. */
    errors(truth, prediction) {
        const wrong = this.matching(truth, prediction).filter(({ kind }) => kind !== 'hit');
        const copies = wrong.map((pair) => ({ ...pair }));
        return this.pairUp(copies, this.nearOverlap);
    }
    errorChanges(truth, prediction, baseline) {
        const [errors, oldErrors] = [prediction, baseline].map((answer) => this.errors(truth, answer));
        const lostIn = (all) => all.map(({ trueItem }) => trueItem).filter((item) => item !== _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .ABSENT */ .sj);
        const [lost, oldLost] = [lostIn(errors), new Set(lostIn(oldErrors))];
        const broken = new Set(lost.filter((item) => !oldLost.has(item)));
        const neighbours = this.neighboursAmong(oldErrors.filter(({ item }) => item !== _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .ABSENT */ .sj));
        const taken = new Set();
        const newlyFalse = errors.filter((error) => {
            if (error.item === _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .ABSENT */ .sj)
                return false;
            const isLike = (old) => old.prediction === error.prediction && this.overlap(error.item, old.item) >= this.nearOverlap;
            const like = neighbours(error).find((old) => !taken.has(old) && isLike(old));
            if (like)
                taken.add(like);
            return !like;
        });
        return { broken, fixed: oldLost.size - lost.length + broken.size, newlyFalse };
    }
    /** How many missed items an extra item of their own class overlaps, but too little. */
    nearMisses(truth, prediction) {
        const pairs = this.matching(truth, prediction);
        const neighbours = this.neighboursAmong(pairs.filter(({ kind }) => kind === 'extra'));
        const isNear = (miss) => neighbours(miss).some((extra) => extra.prediction === miss.truth && this.overlap(extra.item, miss.trueItem) > 0);
        return pairs.filter((pair) => pair.kind === 'missed' && isNear(pair)).length;
    }
    classesOf(answer) {
        return this.items.classes.subarray(this.items.starts[answer], this.items.starts[answer + 1]);
    }
    labelsOf(decided) {
        return decided === _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg ? [] : [decided];
    }
    holds(decided, code) {
        return decided === code;
    }
    decisions(truth, prediction) {
        return this.matching(truth, prediction).filter(({ kind }) => kind !== 'extra');
    }
    extras(truth, prediction) {
        return this.matching(truth, prediction).filter(({ kind }) => kind === 'extra');
    }
    newlyFalse(truth, prediction, baseline) {
        return new Set(this.errorChanges(truth, prediction, baseline).newlyFalse.map(({ item }) => item));
    }
    rowLoss(truth, prediction) {
        return (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .XN)(this.matching(truth, prediction), ({ kind }) => Number(kind !== 'hit'));
    }
    count(sums, truth, prediction, amount) {
        sums.addOutcome(truth, prediction, amount);
        for (const pair of this.matching(truth, prediction)) {
            if (pair.truth !== _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg)
                sums.support[pair.truth] += amount;
            if (pair.prediction !== _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg)
                sums.predicted[pair.prediction] += amount;
            if (pair.kind === 'hit')
                sums.hits[pair.truth] += amount;
        }
    }
    countFlips(flips, { truth, prediction, baseline, rows, weight }) {
        const old = this.matching(truth, baseline);
        for (const [index, now] of this.decisions(truth, prediction).entries()) {
            if (now.prediction === old[index].prediction)
                continue;
            const change = { truth: now.truth, prediction: now.prediction, baseline: old[index].prediction, rows, weight };
            super.countFlips(flips, change);
        }
        // Extra items have no identity across models, so only a class's net change in the row counts.
        const growth = new Map();
        for (const { prediction: code } of this.extras(truth, prediction))
            growth.set(code, (growth.get(code) ?? 0) + 1);
        for (const { prediction: code } of this.extras(truth, baseline))
            growth.set(code, (growth.get(code) ?? 0) - 1);
        for (const [code, more] of growth)
            (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)(flips.classes, code, _data_flips_js__WEBPACK_IMPORTED_MODULE_5__/* .noFlips */ .u)[more > 0 ? 'alarmsRaised' : 'alarmsCleared'] += Math.abs(more) * rows;
    }
    confusions(cells) {
        const counter = new _data_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .TallyCounter */ .X();
        for (const cell of cells)
            for (const { truth, prediction } of this.matching(cell.truth, cell.prediction))
                counter.add(truth, prediction, _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .ABSENT */ .sj, cell.rows, cell.weight, cell.squares);
        return counter.finish();
    }
    neighboursAmong(pairs) {
        return (0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .neighbourFinder */ .y)(pairs, ({ trueItem, item }) => this.extent(item === _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .ABSENT */ .sj ? trueItem : item));
    }
    /**
     * Lets each extra item take the missed one that it overlaps most: first within its class, and then across classes.
     * Of equals it takes the later, as pycocotools does. The missed item's pair is changed in place.
     */
    pairUp(pairs, leastOverlap) {
        const neighbours = this.neighboursAmong(pairs.filter(({ kind }) => kind === 'missed'));
        const takes = (extra, inOwnClass) => {
            let best;
            let most = leastOverlap;
            for (const pair of neighbours(extra)) {
                if (pair.item !== _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .ABSENT */ .sj || (pair.truth === extra.prediction) !== inOwnClass)
                    continue;
                const overlap = this.overlap(extra.item, pair.trueItem);
                if (overlap >= most)
                    [best, most] = [pair, overlap];
            }
            if (!best)
                return false;
            if (most >= this.leastOverlap)
                best.kind = inOwnClass ? 'hit' : 'class';
            else
                best.kind = inOwnClass ? 'place' : 'both';
            [best.item, best.prediction] = [extra.item, extra.prediction];
            return true;
        };
        return pairs
            .filter((pair) => pair.kind !== 'extra' || !takes(pair, true))
            .filter((pair) => pair.kind !== 'extra' || !takes(pair, false));
    }
}


/***/ }),

/***/ 43928:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ changedRows),
/* harmony export */   FA: () => (/* binding */ errorResults),
/* harmony export */   u$: () => (/* binding */ withErrors)
/* harmony export */ });
/* harmony import */ var _data_cached_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33671);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83301);
/* harmony import */ var _data_rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86872);
/* harmony import */ var _gate_rows_examples_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13059);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74043);





/** Gives each example its kind, and yields it with its error: today's, or for one that was fixed, the baseline's. */
function* withErrors(examples, dataset) {
    const answers = dataset.answers;
    const known = new Map();
    for (const [example, outcome] of examples) {
        const truth = dataset.truth[outcome.row];
        const answer = outcome.answers[outcome.truth === outcome.prediction ? 'baseline' : 'prediction'];
        const byItem = (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)(known, `${truth} ${answer}`, () => {
            const found = new Map();
            for (const error of answers.errors(truth, answer))
                found.set(error.trueItem, error).set(error.item, error);
            return found;
        });
        const item = outcome.index === _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .ABSENT */ .sj ? outcome.item : answers.matching(truth, answer)[outcome.index].trueItem;
        const error = byItem.get(item);
        example.kind = answers.errorNames[error.kind];
        yield [example, outcome, error];
    }
}
function changedRows({ whole: { compared } }) {
    if (!compared?.pair)
        return [];
    const { now, baseline: old, differing } = compared.pair;
    const { truth, answers } = now.dataset;
    return Array.from(differing(), (index) => {
        const [prediction, baseline] = [now, old].map(({ model, at }) => model.runs[0].labels[at[index]]);
        const row = now.rows[index];
        const changes = answers.errorChanges(truth[row], prediction, baseline);
        const added = changes.newlyFalse.filter(({ trueItem }) => !changes.broken.has(trueItem));
        return { ...changes, added, row, answers: { prediction, baseline } };
    });
}
function countKinds({ dataset, cells }) {
    const counts = { hit: 0, missed: 0, class: 0, place: 0, both: 0, extra: 0 };
    for (const { truth, prediction, weight } of cells)
        for (const { kind } of dataset.answers.errors(truth, prediction))
            counts[kind] += weight;
    return counts;
}
/** Each kind of error before and now. A count leads to the page's list that has rows of its kind. */
function kindsTable({ whole: { all, compared }, result }, newFalse) {
    const [now, before] = [countKinds((compared?.now ?? all).side), compared && countKinds(compared.baseline.side)];
    const lists = { broken: result.baseline?.listedBrokenRows, 'new-false': newFalse, worst: result.worstRows };
    const rowOf = ([kind, name]) => {
        const to = Object.entries(lists).find(([, rows]) => rows?.some((row) => row.kind === name))?.[0];
        const title = to ? { value: name, link: { to, filter: name } } : name;
        return before ? [title, before[kind], { value: now[kind], change: now[kind] - before[kind] }] : [title, now[kind]];
    };
    const kinds = Object.entries(all.side.dataset.answers.errorNames);
    const grown = kinds
        .map(([kind, name]) => ({ name, growth: before ? now[kind] - before[kind] : 0 }))
        .filter(({ growth }) => growth >= 1)
        .sort((a, b) => b.growth - a.growth)
        .map(({ name, growth }) => `${name} (+${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B4)(growth)})`);
    return {
        id: 'error-kinds',
        title: 'Kinds of error',
        sentence: grown.length > 0 ? `What grew: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(grown)}.` : undefined,
        columns: [
            { title: 'Error', kind: 'text' },
            ...(before ? ['Baseline', 'Now'] : ['Now']).map((title) => ({ title, kind: 'count', better: 'lower' })),
        ],
        rows: kinds.filter(([kind]) => kind !== 'both' || now.both + (before?.both ?? 0) > 0).map(rowOf),
        comment: result.status === 'fail' ? 'open' : 'folded',
    };
}
/** The tables of errors. With `show`, the task describes the first new false items as it does the broken ones. */
async function errorResults(output, changed, show) {
    const newFalse = new Map();
    const wrong = { index: _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .ABSENT */ .sj, truth: _data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg, baseline: null, loss: 1, worsening: 1 };
    for (const { row, added, answers } of changed)
        for (const { item, prediction } of added.slice(0, _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.listedRows - newFalse.size)) {
            const outcome = { ...wrong, row, item, prediction, answers };
            // Only the first run is known to have it.
            newFalse.set(Object.assign((0,_gate_rows_examples_js__WEBPACK_IMPORTED_MODULE_1__/* .exampleRowOf */ .S$)(outcome, output.gateInput), { wrongRuns: undefined }), outcome);
        }
    await show(newFalse);
    const [rows, total] = [[...newFalse.keys()], (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .XN)(changed, ({ added }) => added.length)];
    const results = { tables: [kindsTable(output, rows)], ...(total > 0 && { newFalse: { total, rows } }) };
    const { cells, dataset } = output.whole.all.side;
    const answers = dataset.answers;
    if (!answers.errorNames.place)
        return results;
    const nearMisses = (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .XN)(cells, (cell) => cell.weight * answers.nearMisses(cell.truth, cell.prediction));
    return { ...results, nearMisses };
}


/***/ }),

/***/ 61243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ ItemCoder)
/* harmony export */ });
/* harmony import */ var _data_rows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86872);

/** Gives each different list of items a code, with `EMPTY` for the empty one. */
class ItemCoder {
    width;
    answersOf;
    starts = new _data_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .GrowableArray */ .hv(Uint32Array);
    classes = new _data_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .GrowableArray */ .hv(Uint16Array);
    details = new _data_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .GrowableArray */ .hv(Float64Array);
    truths = [];
    /** Each code is under its list's hash, or under the next free number. */
    known = new Map();
    constructor(width, answersOf) {
        this.width = width;
        this.answersOf = answersOf;
        this.starts.extend(2);
    }
    truthCodes(column, classes) {
        const codes = this.predictionCodes(column, classes);
        this.truths.push(codes);
        return codes;
    }
    /** An item whose label is mapped to nothing, or abstains, is left out. */
    predictionCodes({ codes, sets }, classes) {
        const { width, details } = this;
        if (sets?.details?.width !== width)
            throw new Error('a column of items has no details');
        const { starts, members } = sets;
        const { values } = sets.details;
        const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
        // Growing leaves a copy behind, and room that is never filled costs nothing, so this makes room for a baseline too.
        if (details.length + values.length > details.data.length)
            details.reserve(3 * values.length);
        return Uint32Array.from(codes, (list) => {
            let hash = 0;
            for (let item = starts[list]; item < starts[list + 1]; item++) {
                if (classes[members[item]] === _data_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY */ .wg)
                    continue;
                this.classes.push(classes[members[item]]);
                hash = mixed(hash, classes[members[item]]);
                for (let at = item * width; at < (item + 1) * width; at++) {
                    details.push(values[at]);
                    hash = mixed(mixed(hash, words[2 * at]), words[2 * at + 1]);
                }
            }
            return this.endList(hash >> 1);
        });
    }
    answers(size) {
        const { starts, classes, details, truths } = this;
        const items = { starts: starts.finish(), classes: classes.finish(), details: details.finish() };
        return this.answersOf(size, items, truths);
    }
    /** The code of the items that were added last. They are taken back if an earlier list has the same. */
    endList(hash) {
        const { starts, classes, details, width, known } = this;
        const first = starts.data[starts.length - 1];
        if (first === classes.length)
            return _data_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY */ .wg;
        let key = hash;
        for (let code = known.get(key); code !== undefined; code = known.get(++key)) {
            const isSame = ({ data, length }, each) => (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .sameNumbers */ .pB)(data.subarray(starts.data[code] * each, starts.data[code + 1] * each), data.subarray(first * each, length));
            if (!isSame(classes, 1) || !isSame(details, width))
                continue;
            [classes.length, details.length] = [first, first * width];
            return code;
        }
        known.set(key, starts.length - 1);
        starts.push(classes.length);
        return starts.length - 2;
    }
}
const mixed = (hash, word) => Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);


/***/ }),

/***/ 66370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ itemsOf),
/* harmony export */   y: () => (/* binding */ neighbourFinder)
/* harmony export */ });
// Spans and boxes are both items: a class, and some numbers that say where the item is.
function itemsOf({ starts }, answer) {
    const items = [];
    for (let item = starts[answer]; item < starts[answer + 1]; item++)
        items.push(item);
    return items;
}
/** With so few items, trying them all is quicker than a search. */
const FEW = 24;
/**
 * Gives a function that finds those of `among` that may overlap another, in their order. Many items are kept in an
 * interval tree, so that a long document costs no more than its sentences would.
 */
function neighbourFinder(among, extentOf) {
    if (among.length <= FEW)
        return () => among;
    const extents = among.map(extentOf);
    const indexes = [...among.keys()].sort((a, b) => extents[a][0] - extents[b][0]);
    /** The middle of a range of `indexes` is its root, and holds the furthest end in the range. */
    const reach = new Float64Array(indexes.length);
    const build = (low, high) => {
        if (low === high)
            return -Infinity;
        const root = (low + high) >> 1;
        reach[root] = Math.max(extents[indexes[root]][1], build(low, root), build(root + 1, high));
        return reach[root];
    };
    build(0, indexes.length);
    return (other) => {
        const [start, end] = extentOf(other);
        const found = [];
        const search = (low, high) => {
            const root = (low + high) >> 1;
            if (low === high || reach[root] <= start)
                return;
            search(low, root);
            if (extents[indexes[root]][0] >= end)
                return;
            if (extents[indexes[root]][1] > start)
                found.push(indexes[root]);
            search(root + 1, high);
        };
        search(0, indexes.length);
        return found.sort((a, b) => a - b).map((index) => among[index]);
    };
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


/***/ })

};

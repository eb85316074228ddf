export const id = 3025;
export const ids = [3025,7954];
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

/***/ 97954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   boxesHeldBy: () => (/* binding */ boxesHeldBy),
/* harmony export */   cocoFormatOf: () => (/* binding */ cocoFormatOf),
/* harmony export */   isYoloName: () => (/* binding */ isYoloName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _formats_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66368);


/** A class, and at least four numbers from 0 to 1. */
const YOLO_LINE = /^\s*\d+(\.0+)?([ \t]+-?([01]?\.\d+|[01]\.?|\d(\.\d+)?e-\d+)){4,}\s*$/i;
/** The files of images without an object are empty, so the first need not tell. */
const FILES_TRIED = 50;
function cocoFormatOf({ head: bytes }) {
    const start = bytes.toString('utf8', 0, 2 ** 20).trimStart();
    const opensList = /"(images|annotations)"\s*:\s*\[\s*(\]|\{)/.test(start);
    if (start.startsWith('{') && opensList && /"(categories|file_name|image_id|width|id)"/.test(start))
        return 'annotations';
    const isResult = /"image_id"/.test(start) && /"category_id"/.test(start) && /"(bbox|segmentation)"/.test(start);
    return /^[[{]/.test(start) && isResult ? 'results' : null;
}
/** A folder's text files, without the list of classes that labelling tools leave there. */
function isYoloName(name) {
    return /\.txt$/i.test(name) && !/^(\.|(classes|labels)\.txt$)/i.test(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(name));
}
/** What some files hold, in words, if that is COCO's or YOLO's boxes. */
async function boxesHeldBy(files) {
    if (cocoFormatOf(await (0,_formats_files_js__WEBPACK_IMPORTED_MODULE_1__/* .opened */ .Sg)(files[0])))
        return 'an object detector’s boxes, in COCO’s format';
    for (const file of files.filter((each) => isYoloName(each.path)).slice(0, FILES_TRIED)) {
        const [line] = (await (0,_formats_files_js__WEBPACK_IMPORTED_MODULE_1__/* .opened */ .Sg)(file)).head.toString().trim().split(/\r|\n/, 1);
        if (line !== '')
            return YOLO_LINE.test(line) ? 'an object detector’s boxes, in YOLO’s format' : null;
    }
    return null;
}


/***/ }),

/***/ 33025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  boxesModule: () => (/* binding */ boxesModule)
});

// EXTERNAL MODULE: ./build/data/rows.js
var data_rows = __webpack_require__(86872);
// EXTERNAL MODULE: ./build/input/columns/by-options.js
var by_options = __webpack_require__(66761);
// EXTERNAL MODULE: ./build/input/labels/label-options.js
var label_options = __webpack_require__(15878);
// EXTERNAL MODULE: ./build/input/models/read-model.js + 4 modules
var read_model = __webpack_require__(37863);
// EXTERNAL MODULE: ./build/input/models/requests.js
var requests = __webpack_require__(88854);
// EXTERNAL MODULE: ./build/input/models/run-predictions.js
var run_predictions = __webpack_require__(2152);
// EXTERNAL MODULE: ./build/input/rows/kept-rows.js
var kept_rows = __webpack_require__(92939);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/tasks/items/ignored-items.js
var ignored_items = __webpack_require__(71241);
// EXTERNAL MODULE: ./build/tasks/items/item-coder.js
var item_coder = __webpack_require__(61243);
;// CONCATENATED MODULE: ./build/tasks/boxes/box.js
// A box is six numbers, and saved baselines keep them in this order. It has a width and a height, as in COCO, so that
// overlaps are rounded as pycocotools rounds them. An image's predictions are in order of falling score.
const BOX_WIDTH = 6;
const [LEFT, TOP, WIDTH, HEIGHT] = [0, 1, 2, 3];
/** Of a true box. */
const [AREA, IS_CROWD] = [4, 5];
/** Of a predicted box. It is kept when it reached `decision-threshold`, so a saved baseline keeps its own threshold. */
const [SCORE, IS_KEPT] = [4, 5];
/** The area of a box that is not in pixels. */
const NO_AREA = -1;
/** More boxes could not be told apart in a drawing. */
const MOST_DRAWN = 100;
function partOf({ details }, box, part) {
    return details[box * BOX_WIDTH + part];
}
function extentOf(items, box) {
    return [partOf(items, box, LEFT), partOf(items, box, LEFT) + partOf(items, box, WIDTH)];
}
/** Intersection over union, or for a crowd over the predicted box's own area. The offsets are those of the first numbers. */
function overlapOf(ours, at, theirs, to, isCrowd = false) {
    const width = Math.min(ours[at + LEFT] + ours[at + WIDTH], theirs[to + LEFT] + theirs[to + WIDTH]) -
        Math.max(ours[at + LEFT], theirs[to + LEFT]);
    if (width <= 0)
        return 0;
    const height = Math.min(ours[at + TOP] + ours[at + HEIGHT], theirs[to + TOP] + theirs[to + HEIGHT]) -
        Math.max(ours[at + TOP], theirs[to + TOP]);
    if (height <= 0)
        return 0;
    const shared = width * height;
    const area = ours[at + WIDTH] * ours[at + HEIGHT];
    return shared / (isCrowd ? area : area + theirs[to + WIDTH] * theirs[to + HEIGHT] - shared);
}
function boxOverlap(items, predicted, truth) {
    const { details } = items;
    return overlapOf(details, predicted * BOX_WIDTH, details, truth * BOX_WIDTH, partOf(items, truth, IS_CROWD) === 1);
}

// EXTERNAL MODULE: ./build/data/cached.js
var cached = __webpack_require__(33671);
// EXTERNAL MODULE: ./build/tasks/items/answers.js
var answers = __webpack_require__(67537);
// EXTERNAL MODULE: ./build/tasks/items/items.js
var items_items = __webpack_require__(66370);
// EXTERNAL MODULE: ./build/data/margins.js
var data_margins = __webpack_require__(38890);
// EXTERNAL MODULE: ./build/data/ranking.js
var ranking = __webpack_require__(92287);
;// CONCATENATED MODULE: ./build/tasks/boxes/verdicts.js


// pycocotools' matching of one image, at every overlap and size. Unlike the matrix's, it has boxes that do not count.
/** Rounded as `numpy.linspace(0.5, 0.95, 10)` is. */
const COCO_OVERLAPS = Array.from({ length: 10 }, (_, step) => step * ((0.95 - 0.5) / 9) + 0.5).with(9, 0.95);
/** After COCO's overlaps comes that of the matrix, for the curves. */
const MATRIX_STEP = COCO_OVERLAPS.length;
const SIZES = ['all', 'small', 'medium', 'large'];
/** Both ends are included, so a box on a limit has two sizes. */
const AREAS = [
    [0, Infinity],
    [0, 32 ** 2],
    [32 ** 2, 96 ** 2],
    [96 ** 2, Infinity],
];
/** A verdict has a bit for each overlap at which the box is a hit, and this much higher one for each at which it is ignored. */
const IGNORED_SHIFT = 16;
const isHit = (verdict, step) => ((verdict >> step) & 1) === 1;
const isIgnored = (verdict, step) => isHit(verdict, step + IGNORED_SHIFT);
const hasSize = (area, size) => area >= AREAS[size][0] && area <= AREAS[size][1];
/** Whether a true box is one to find, among those of a size. */
function isWanted(items, box, size) {
    const area = partOf(items, box, AREA);
    return !partOf(items, box, IS_CROWD) && (area === NO_AREA ? size === 0 : hasSize(area, size));
}
/** For each of `boxes`, a verdict for each size. */
function verdictsOf(items, overlaps, trueBoxes, boxes) {
    const bits = new Int32Array(boxes.length * SIZES.length);
    /** For each true box and size, a bit for each overlap at which it is taken. */
    const taken = new Int32Array(trueBoxes.length * SIZES.length);
    /** At each of the `open` overlaps, takes the first free box that is `wanted` or is not. Gives those at which it took one. */
    const take = (near, size, open, wanted) => {
        let found = 0;
        for (const { box, overlap } of near) {
            if (isWanted(items, box, size) !== wanted)
                continue;
            const slot = (box - trueBoxes[0]) * SIZES.length + size;
            let reached = 0;
            for (let step = 0; step < overlaps.length; step++)
                if (overlap >= overlaps[step])
                    reached |= 1 << step;
            const won = reached & open & ~found & ~taken[slot];
            // A crowd can be covered any number of times.
            if (!partOf(items, box, IS_CROWD))
                taken[slot] |= won;
            found |= won;
        }
        return found;
    };
    const [loosest, everyOverlap] = [Math.min(...overlaps), 2 ** overlaps.length - 1];
    const neighbours = (0,items_items/* neighbourFinder */.y)(trueBoxes, (box) => extentOf(items, box));
    for (let index = 0; index < boxes.length; index++) {
        const box = boxes[index];
        const near = [];
        for (const trueBox of neighbours(box)) {
            const overlap = items.classes[trueBox] === items.classes[box] ? boxOverlap(items, box, trueBox) : 0;
            if (overlap >= loosest)
                near.push({ box: trueBox, overlap });
        }
        // Of equal overlaps, the later true box is taken.
        if (near.length > 1)
            near.sort((a, b) => b.overlap - a.overlap || b.box - a.box);
        const area = partOf(items, box, WIDTH) * partOf(items, box, HEIGHT);
        for (let size = 0; size < SIZES.length; size++) {
            const hits = near.length > 0 ? take(near, size, everyOverlap, true) : 0;
            const left = everyOverlap & ~hits;
            const excused = near.length > 0 ? take(near, size, left, false) : 0;
            bits[index * SIZES.length + size] = hits | ((hasSize(area, size) ? excused : left) << IGNORED_SHIFT);
        }
    }
    return bits;
}

;// CONCATENATED MODULE: ./build/tasks/boxes/average-precision.js


const EVERY_OVERLAP = 2 ** COCO_OVERLAPS.length - 1;
const LEVELS = 100;
/** Sums of weights are rounded, so a recall this near a level is on it. */
const NEAR = 1e-9;
/** pycocotools' levels are `level × 0.01`. A few round upwards, and then a recall right on one does not reach it. */
const LEVEL_REACHED_ON = Uint8Array.from({ length: LEVELS + 1 }, (_, level) => level / LEVELS < level * 0.01 ? level - 1 : level);
const bestAtLevel = new Float64Array(LEVELS + 1);
/** `verdicts` and `imageOf` are those of one class's predictions, by falling score. */
function eventsOf(verdicts, imageOf, trueImages) {
    const [images, ranks] = [[], []];
    const [hits, ignored] = [0, 1].map(() => COCO_OVERLAPS.map(() => []));
    const end = verdicts.findLastIndex((verdict) => verdict & EVERY_OVERLAP);
    for (let rank = 0; rank <= end; rank++) {
        const verdict = verdicts[rank];
        if (((verdict >> IGNORED_SHIFT) & EVERY_OVERLAP) === EVERY_OVERLAP)
            continue;
        for (let step = 0; verdict !== 0 && step < COCO_OVERLAPS.length; step++) {
            if (isHit(verdict, step))
                hits[step].push(ranks.length);
            else if (isIgnored(verdict, step))
                ignored[step].push(ranks.length);
        }
        if (verdict !== 0)
            ranks.push(images.length);
        images.push(imageOf[rank]);
    }
    const [own, upTo] = [new Float64Array(ranks.length), new Float64Array(ranks.length)];
    return { trueImages, images: new Uint32Array(images), ranks: new Uint32Array(ranks), hits, ignored, own, upTo };
}
function precisionAt({ own, upTo }, hits, ignored, support) {
    const scale = LEVELS / support;
    let found = 0;
    let skipped = 0;
    bestAtLevel.fill(0);
    for (let hit = 0, next = 0; hit < hits.length; hit++) {
        const event = hits[hit];
        while (next < ignored.length && ignored[next] < event)
            skipped += own[ignored[next++]];
        found += own[event];
        const below = (found * scale + NEAR) | 0;
        const level = found * scale - below < NEAR ? LEVEL_REACHED_ON[below] : below;
        const precision = found / (upTo[event] - skipped);
        if (precision > bestAtLevel[level])
            bestAtLevel[level] = precision;
    }
    let sum = 0;
    for (let level = LEVELS, best = 0; level >= 0; level--) {
        best = Math.max(best, bestAtLevel[level]);
        sum += Math.min(1, best);
    }
    return sum / (LEVELS + 1);
}
/** COCO's average precision, as the mean over some of its overlaps. Null without a true box. */
function averagePrecision(events, steps, weights) {
    const { trueImages, images, ranks, own, upTo } = events;
    let support = 0;
    for (const image of trueImages)
        support += weights[image];
    if (support === 0)
        return null;
    for (let event = 0, rank = 0, sum = 0; event < ranks.length; event++) {
        for (const last = ranks[event]; rank <= last; rank++)
            sum += weights[images[rank]];
        own[event] = weights[images[ranks[event]]];
        upTo[event] = sum;
    }
    return (0,data_rows/* sumOf */.XN)(steps, (step) => precisionAt(events, events.hits[step], events.ignored[step], support)) / steps.length;
}
function precisionWork({ trueImages, images, hits }, steps) {
    return trueImages.length + images.length + (0,data_rows/* sumOf */.XN)(steps, (step) => hits[step].length + LEVELS);
}

;// CONCATENATED MODULE: ./build/tasks/boxes/ranked-boxes.js








const STEPS = { all: [...COCO_OVERLAPS.keys()], 0.5: [0], 0.75: [5] };
/** One run's predictions on some images, matched and sorted once. A draw only weighs them anew. */
class RankedBoxes {
    items;
    side;
    /** Each image's. */
    weights;
    /** These three are in order of class, and then of falling score. An image is a place among the side's rows. */
    scores;
    images;
    bits;
    /** Where each class's predictions begin. */
    starts;
    /** Each one's rank by score among all classes. */
    ranks;
    /** The lowest score that reached `decision-threshold`. */
    leastKept = Infinity;
    trueBoxes = new Map();
    events = new Map();
    constructor(items, side, run, verdictsOf) {
        this.items = items;
        this.side = side;
        const { dataset, rows, model, at } = side;
        const answers = Array.from(at, (index) => model.runs[run].labels[index]);
        const most = (0,data_rows/* sumOf */.XN)(answers, (answer) => items.starts[answer + 1] - items.starts[answer]);
        const [scores, classes, images] = [new Float64Array(most), new Uint16Array(most), new Uint32Array(most)];
        const allBits = new Int32Array(most * SIZES.length);
        let count = 0;
        for (const [image, row] of rows.entries()) {
            const { boxes, bits } = verdictsOf(dataset.truth[row], answers[image]);
            allBits.set(bits, count * SIZES.length);
            for (const box of boxes) {
                if (partOf(items, box, IS_KEPT))
                    this.leastKept = Math.min(this.leastKept, partOf(items, box, SCORE));
                scores[count] = partOf(items, box, SCORE);
                classes[count] = items.classes[box];
                images[count++] = image;
            }
            for (const box of (0,items_items/* itemsOf */.S)(items, dataset.truth[row]))
                (0,cached/* cached */.P)(this.trueBoxes, items.classes[box], () => []).push({ box, image });
        }
        // The rows are in the order of their ids, and both sorts are stable, which settles ties as pycocotools does.
        const byScore = (0,ranking/* descending */.rG)(scores.subarray(0, count));
        ({ places: this.ranks, starts: this.starts } = (0,data_rows/* sortedByKey */.AN)(byScore, classes));
        const order = (0,data_rows/* gather */.kg)(byScore, this.ranks);
        [this.scores, this.images] = [(0,data_rows/* gather */.kg)(scores, order), (0,data_rows/* gather */.kg)(images, order)];
        this.bits = (0,data_rows/* gather */.kg)(allBits, order, SIZES.length);
        this.weights = Float64Array.from(rows, (row) => dataset.design.weightOf(row));
    }
    /** Some classes' predictions, by falling score. */
    ofClasses(codes) {
        const { starts, ranks } = this;
        const [first, end] = [starts[codes[0]] ?? 0, starts[codes[0] + 1] ?? 0];
        if (codes.length === 1)
            return (0,data_rows/* everyRow */.UJ)(Math.max(0, end - first)).map((rank) => first + rank);
        const byRank = new Int32Array(ranks.length).fill(data_rows/* ABSENT */.sj);
        for (const code of codes)
            for (let at = starts[code]; at < starts[code + 1]; at++)
                byRank[ranks[at]] = at;
        return new Uint32Array(byRank.filter((at) => at !== data_rows/* ABSENT */.sj));
    }
    verdictOf(prediction, size) {
        return this.bits[prediction * SIZES.length + size];
    }
    /** The image of each true box of a class and a size. */
    trueImages(code, size) {
        const wanted = this.trueBoxes.get(code)?.filter(({ box }) => isWanted(this.items, box, size)) ?? [];
        return wanted.map(({ image }) => image);
    }
    /** The sum of the classes' average precisions, over the number of those that have a true box. */
    meanPrecision(codes, scope, copies) {
        const weights = copies && this.side.dataset.design.isWeighted
            ? this.weights.map((weight, image) => weight * copies[image])
            : (copies ?? this.weights);
        const values = codes.flatMap((code) => averagePrecision(this.eventsOf(code, scope), STEPS[scope.overlap], weights) ?? []);
        return [(0,data_rows/* sumOf */.XN)(values, Number), values.length];
    }
    /** The additions that this takes, for one class or else for all. */
    work(code, scope) {
        const codes = code === data_rows/* EMPTY */.wg ? (0,data_margins/* trueClasses */.Ly)(this.side.margins) : [code];
        return (this.weights.length + (0,data_rows/* sumOf */.XN)(codes, (each) => precisionWork(this.eventsOf(each, scope), STEPS[scope.overlap])));
    }
    eventsOf(code, scope) {
        const size = SIZES.indexOf(scope.size);
        return (0,cached/* cached */.P)(this.events, code * SIZES.length + size, () => {
            const order = this.ofClasses([code]);
            const verdicts = new Int32Array(order.length);
            for (let rank = 0; rank < order.length; rank++)
                verdicts[rank] = this.verdictOf(order[rank], size);
            return eventsOf(verdicts, (0,data_rows/* gather */.kg)(this.images, order), this.trueImages(code, size));
        });
    }
}

;// CONCATENATED MODULE: ./build/tasks/boxes/box-answers.js







/** pycocotools counts only so many predictions of a class in an image. */
const MOST_OF_A_CLASS = 100;
/** Rounding can leave two equal boxes with an overlap just under 1. */
const FULL_OVERLAP = 1 - 1e-10;
/** Counts boxes as any items are counted, and ranks them by score for average precision. */
class BoxAnswers extends answers/* ItemAnswers */.l {
    errorNames = (0,answers/* errorNames */.t)({ place: 'box is off', both: 'wrong class, and box is off' });
    /** With more true boxes than the cap, a fall in recall would not show, so every prediction counts. */
    isCrowded;
    /** TIDE takes a box with less overlap for one on the background. */
    nearOverlap = 0.1;
    verdicts = new Map();
    rankings = new WeakMap();
    constructor(size, items, iou, truths) {
        super(size, items, Math.min(iou, FULL_OVERLAP));
        const passesCap = (boxes) => this.capped(boxes).length < boxes.length;
        this.isCrowded = truths.some((codes) => codes.some((answer) => passesCap(this.counted(answer, data_rows/* EMPTY */.wg)[0])));
    }
    ranked(side, run) {
        const { items } = this;
        const overlaps = [...COCO_OVERLAPS, this.leastOverlap];
        const judge = (truth, prediction) => {
            const boxes = this.capped((0,items_items/* itemsOf */.S)(items, prediction));
            const key = truth * items.starts.length + prediction;
            return {
                boxes,
                bits: (0,cached/* cached */.P)(this.verdicts, key, () => verdictsOf(items, overlaps, (0,items_items/* itemsOf */.S)(items, truth), boxes)),
            };
        };
        const ofSide = (0,cached/* cached */.P)(this.rankings, side, () => new Map());
        return (0,cached/* cached */.P)(ofSide, run, () => new RankedBoxes(items, side, run, judge));
    }
    extent(box) {
        return extentOf(this.items, box);
    }
    overlap(predicted, truth) {
        return boxOverlap(this.items, predicted, truth);
    }
    /** A crowd need not be found, and a prediction that only covers one is dropped. */
    counted(truth, prediction) {
        const { items, leastOverlap } = this;
        const kept = this.capped((0,items_items/* itemsOf */.S)(items, prediction)).filter((box) => partOf(items, box, IS_KEPT));
        const bits = verdictsOf(items, [leastOverlap], (0,items_items/* itemsOf */.S)(items, truth), kept);
        const wanted = (0,items_items/* itemsOf */.S)(items, truth).filter((box) => isWanted(items, box, 0));
        return [wanted, kept.filter((_, index) => !isIgnored(bits[index * SIZES.length], 0))];
    }
    capped(boxes) {
        if (boxes.length <= MOST_OF_A_CLASS || this.isCrowded)
            return boxes;
        const counts = [];
        return boxes.filter((box) => {
            const code = this.items.classes[box];
            counts[code] = (counts[code] ?? 0) + 1;
            return counts[code] <= MOST_OF_A_CLASS;
        });
    }
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/data/labels.js
var data_labels = __webpack_require__(14126);
// EXTERNAL MODULE: ./build/formats/files.js
var formats_files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/formats/reader.js
var reader = __webpack_require__(80236);
// EXTERNAL MODULE: ./build/input/find-files.js + 1 modules
var find_files = __webpack_require__(11472);
;// CONCATENATED MODULE: ./build/tasks/boxes/class-names.js






const isDataYaml = (path) => /\.ya?ml$/i.test(path);
/** Where `labels-file` is Ultralytics' `data.yaml`: the name of each class number, and whether labels hold keypoints. */
function readDataYaml({ labelsFile = '' }) {
    if (!isDataYaml(labelsFile))
        return null;
    const { file, text } = (0,find_files/* readSmallFile */.EW)('labels-file', labelsFile);
    let data;
    try {
        data = (0,dist.parse)(text.replace(/\r\n?/g, '\n'), { schema: 'failsafe', logLevel: 'error' });
    }
    catch (error) {
        throw (0,formats_files/* fileError */.zS)(file, `this is not valid YAML (${(0,text_text/* quoteLong */.pg)((0,text_text/* messageOf */.bD)(error).split(':\n')[0])}). Check the indentation.`);
    }
    const { names, kpt_shape: keypoints } = (0,reader/* isRecord */.u4)(data) ? data : {};
    const entries = typeof names === 'object' && names !== null ? Object.entries(names) : [];
    if (entries.length === 0 || entries.some(([, name]) => typeof name !== 'string' || name.trim() === ''))
        throw (0,formats_files/* fileError */.zS)(file, '`names` must list the classes, as in `names: [person, car]`, or in lines such as `0: person`.');
    const found = new Map(entries.map(([id, name]) => [(0,data_labels/* normaliseLabel */.rR)(id), (0,data_labels/* normaliseLabel */.rR)(name)]));
    const twice = (0,data_labels/* firstRepeat */.S1)([...found.values()]);
    if (twice !== undefined)
        throw (0,formats_files/* fileError */.zS)(file, `\`names\` lists ${(0,text_text/* quote */.hD)(twice)} twice. Rename one.`);
    return { names: found, source: (0,text_text/* quoteLong */.pg)(labelsFile), hasKeypoints: Boolean(keypoints) };
}
const shifted = (id, by) => String(Number(id) + by);
function offByOneAdvice(by) {
    return `The class ids seem to be off by one. ${by > 0 ? 'Add 1 to' : 'Subtract 1 from'} each, or name each in \`label-map\`, in lines such as \`0=person\`.`;
}
/** The names of the truth's class numbers. Null where nothing names them, or `labels` lists the numbers themselves. */
function categoriesOf(truth) {
    const { settings, labelOptions } = truth.context;
    const named = truth.categories ?? readDataYaml(settings);
    const [ids, { declared }] = [truth.labels.values, labelOptions];
    const isNumber = (label) => /^\d+$/.test(label);
    if (named || !declared || !ids.every(isNumber))
        return named;
    const categories = { names: new Map(declared.map((name, id) => [String(id), name])), source: '`labels`' };
    if (!ids.some((id) => declared.includes(id)))
        return categories;
    // The names are digits too. YOLO's numbers are always places in a list, but a table's may be its labels.
    if (truth.format !== 'YOLO' || !ids.every((id) => categories.names.has(id)))
        return null;
    if (settings.labelsFile || !declared.every(isNumber))
        return categories;
    if (declared.join() === (0,data_labels/* sortLabels */.CL)(declared).join())
        return null;
    throw new text_text/* InputError */.dz('`labels` lists digits in another order, which may be the class numbers or their names. Give names in `labels-file`, or list the numbers in order.');
}
function unknownId({ labels, isTruth }, index, { names, source, rootId }) {
    const { values, places } = labels;
    const id = values[index];
    const by = [1, -1].find((step) => values.every((each) => names.has(shifted(each, step))));
    let advice = 'Add it there, or remove those boxes.';
    if (!isTruth && by !== undefined)
        advice = offByOneAdvice(by);
    else if (!isTruth && values.every((each) => /^\d+$/.test(each) && Number(each) <= names.size))
        advice =
            'The model may number its classes without gaps, as with COCO’s 80 classes and 91 ids. Write the truth’s ids.';
    const problem = id === rootId
        ? `the class id ${(0,text_text/* quote */.hD)(id)} is the truth’s empty root category ${(0,text_text/* quote */.hD)(names.get(id) ?? '')}`
        : `${source} has no class with the id ${(0,text_text/* quote */.hD)(id)}. Its ids are ${(0,text_text/* quoteList */.JN)((0,data_labels/* sortLabels */.CL)(names.keys()))}`;
    return new text_text/* InputError */.dz(`${places[index]}: ${problem}. ${advice}`);
}
/** The label of each of a file's classes. An id that `label-map` renames is left for it to rename. */
function labelsOf(boxes, shared) {
    const [{ values }, { renames }] = [boxes.labels, boxes.context.labelOptions];
    const categories = boxes.categories ?? shared;
    if (!categories)
        return values;
    const names = new Set(categories.names.values());
    const areNames = values.every((label) => names.has(label)) || values.some((label) => !/^-?\d+$/.test(label));
    if (boxes.format === 'table' && areNames)
        return values;
    // A model that was trained without the root category counts the others from the root's id.
    const lacksRoot = !boxes.categories && values.every((id) => categories.names.has(shifted(id, 1)));
    return values.map((id, index) => {
        if (!boxes.categories && renames.has(id) && !names.has(id))
            return id;
        const name = categories.names.get(id) ?? (boxes.format === 'YOLO' && names.has(id) ? id : undefined);
        if (name === undefined || (lacksRoot && id === categories.rootId))
            throw unknownId(boxes, index, categories);
        return name;
    });
}

// EXTERNAL MODULE: ./build/input/cells/cells.js
var cells = __webpack_require__(21704);
// EXTERNAL MODULE: ./build/input/cells/label-column.js
var label_column = __webpack_require__(95846);
// EXTERNAL MODULE: ./build/input/tables/row-filter.js
var row_filter = __webpack_require__(66448);
;// CONCATENATED MODULE: ./build/tasks/boxes/files/box-file.js







/** docs/boxes.md states these. */
const BOX_LIMITS = {
    /** In the truth, and in all the runs of one model. */
    boxes: 5_000_000,
    images: 1_000_000,
    inOneImage: 10_000,
    /** True boxes times predictions, summed over the images and the runs. */
    pairs: 1_000_000_000,
};
/** Products of such numbers stay finite. */
const LARGEST = 1e15;
/** A box in fractions may reach a little past the image's edge. */
const LARGEST_FRACTION = 2;
const FORMS = {
    COCO: '`bbox` is the left, the top, the width and the height',
    YOLO: 'A line is the class, the centre’s x and y, the width and the height',
    table: '`x1` and `y1` are the top left corner, and `x2` and `y2` the bottom right one, not a width and a height',
};
function coordinateOf(value, what, decimalComma = false) {
    const number = (0,cells/* numberOf */.rl)(value, decimalComma);
    if (number !== null && Math.abs(number) <= LARGEST)
        return number + 0;
    throw new cells/* BadValue */.FQ(`${what} is ${(0,cells/* shownValue */.JJ)(value)}, which is ${number === null ? 'no number' : 'too large'}. Check the step that writes the file.`);
}
const isBlank = (value) => typeof value !== 'number' && (0,cells/* spellingOf */.k2)(value) === '';
/** A true box's last two numbers. */
function areaAndCrowd(area, isCrowd, decimalComma = false) {
    const size = isBlank(area) ? null : coordinateOf(area, '`area`', decimalComma);
    if (size && size < 0)
        throw new cells/* BadValue */.FQ('`area` is negative. Write the area in square pixels, or leave it out.');
    const flag = isBlank(isCrowd) ? 0 : (0,cells/* flagOf */.iP)(isCrowd);
    if (flag === null)
        throw new cells/* BadValue */.FQ(`\`iscrowd\` is ${(0,cells/* shownValue */.JJ)(isCrowd)}. Write 0 or 1.`);
    return [size ?? NO_AREA, flag];
}
/** The left, the top, the width and the height around some points, given as x, y, x, y and so on. */
function boundsOf(points) {
    const edge = (axis, pick) => points.reduce((best, value, at) => (at % 2 === axis ? pick(best, value) : best), points[axis]);
    const [left, top] = [edge(0, Math.min), edge(1, Math.min)];
    return [left, top, edge(0, Math.max) - left, edge(1, Math.max) - top];
}
function classIn(value) {
    const label = (0,data_labels/* normaliseLabel */.rR)((0,cells/* textOf */.b6)(value, 'class'));
    if (label === '')
        throw new cells/* BadValue */.FQ('this box has no class. Give every box one.');
    return label;
}
/** The boxes of one file or folder, as they were written. Every format fills one. */
class BoxFile {
    shown;
    option;
    context;
    room;
    images = [];
    labels = new label_column/* Dictionary */.bT('class', () => this.place(), undefined, classIn);
    /** For each box: its places among the images and the labels, and its numbers. */
    imageOf = new data_rows/* GrowableArray */.hv(Uint32Array);
    labelOf = new data_rows/* GrowableArray */.hv(Uint16Array);
    details = new data_rows/* GrowableArray */.hv(Float64Array);
    format = 'table';
    categories;
    /** Holds a table's rows to `keep-rows`. */
    filter;
    isTruth;
    decimalComma;
    /** How it was read, in words. */
    how = '';
    /** Where the reader is, for messages. */
    place = () => '';
    known = new Map();
    varying = new Set();
    largest = 0;
    /** `room` is how many boxes it may hold. */
    constructor(shown, option, context, room = BOX_LIMITS.boxes) {
        this.shown = shown;
        this.option = option;
        this.context = context;
        this.room = room;
        this.filter = new row_filter/* RowFilter */.F({ conditions: context.keepRows });
        this.isTruth = option === 'truth';
    }
    get size() {
        return this.imageOf.length;
    }
    get isInFractions() {
        return this.largest <= LARGEST_FRACTION;
    }
    error(problem) {
        return new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(this.shown)}: ${problem}`);
    }
    imageWithId(id) {
        return this.images[this.known.get(id) ?? -1];
    }
    /** The place of an image, which is added if it is new. */
    image(written) {
        const known = this.known.get(written);
        if (known !== undefined)
            return known;
        const id = (0,data_labels/* normaliseLabel */.rR)((0,cells/* textOf */.b6)(written, 'image'));
        if (id === '')
            throw new cells/* BadValue */.FQ('this names no image. Give every box the id of its image.');
        const index = this.known.get(id) ?? this.images.push({ id, place: this.place(), boxes: 0 }) - 1;
        if (index === BOX_LIMITS.images)
            throw new cells/* BadValue */.FQ(`there are over ${(0,text_text/* formatCount */.B4)(index)} images, which is the limit. Evaluate a sample of them.`);
        this.known.set(id, index);
        if (typeof written !== 'object')
            this.known.set(written, index);
        return index;
    }
    /** Keeps a value that stands beside each of an image's boxes. A column that varies within an image describes none. */
    describe(index, name, value, isNamed) {
        if (this.varying.has(name))
            return;
        const image = this.images[index];
        const fields = image.fields ?? Object.create(null);
        image.fields = fields;
        if (!(name in fields))
            fields[name] = (0,cells/* decoded */.DH)(value);
        if (fields[name] === value || (0,cells/* spellingOf */.k2)(fields[name]) === (0,cells/* spellingOf */.k2)(value))
            return;
        if (isNamed)
            throw new cells/* BadValue */.FQ(`${(0,text_text/* quote */.hD)(name)} has another value for an earlier box of the image ${(0,text_text/* quote */.hD)(image.id)}. ` +
                'Slices, weights, groups, numbers and shown columns describe whole images, so give all of an image’s rows the same value.');
        this.varying.add(name);
        for (const each of this.images)
            delete each.fields?.[name];
    }
    /** `box` and `rest` are the first four and the last two of the numbers that box.ts describes. */
    add(image, label, box, rest) {
        if (this.size === this.room)
            throw new cells/* BadValue */.FQ(`the boxes pass ${(0,text_text/* formatCount */.B4)(BOX_LIMITS.boxes)} here, which is the limit${this.isTruth ? '' : ' for all runs together'}. Keep fewer in each image, or evaluate a sample of the images.`);
        if (++this.images[image].boxes > BOX_LIMITS.inOneImage)
            throw new cells/* BadValue */.FQ(`the image ${(0,text_text/* quote */.hD)(this.images[image].id)} has over ${(0,text_text/* formatCount */.B4)(BOX_LIMITS.inOneImage)} boxes, which is the limit. Leave out those with the lowest scores, or cut the image into tiles.`);
        if (box[WIDTH] < 0 || box[HEIGHT] < 0)
            throw new cells/* BadValue */.FQ(`this box has a negative ${box[WIDTH] < 0 ? 'width' : 'height'}. ${FORMS[this.format]}.`);
        this.largest = Math.max(this.largest, box[LEFT], box[TOP], box[WIDTH], box[HEIGHT]);
        this.labelOf.push(this.labels.codeOf(label));
        this.imageOf.push(image);
        for (let part = 0; part < BOX_WIDTH; part++)
            this.details.push(part < AREA ? box[part] : rest[part - AREA]);
    }
    /** Sorts the boxes into rows. `trueImages` has the truth's image for each of the file's. */
    column(labels, trueImages, rows, threshold = 0) {
        const [written, { isTruth, isInFractions }] = [this.details.data, this];
        const keys = this.imageOf.finish().map((image) => trueImages[image].row ?? rows);
        const sorted = (0,data_rows/* sortedByKey */.AN)((0,data_rows/* everyRow */.UJ)(keys.length), keys);
        const starts = (0,data_rows/* everyRow */.UJ)(rows + 1).map((row) => sorted.starts[row] ?? keys.length);
        const order = sorted.places.subarray(0, starts[rows]);
        const byScore = (a, b) => written[b * BOX_WIDTH + SCORE] - written[a * BOX_WIDTH + SCORE] || a - b;
        for (let row = 0; row < rows && !isTruth; row++)
            order.subarray(starts[row], starts[row + 1]).sort(byScore);
        const values = (0,data_rows/* gather */.kg)(written, order, BOX_WIDTH);
        for (let at = 0; at < values.length; at += BOX_WIDTH) {
            if (!isTruth)
                values[at + IS_KEPT] = Number(values[at + SCORE] >= threshold);
            else if (isInFractions)
                values[at + AREA] = NO_AREA;
            else if (values[at + AREA] === NO_AREA)
                values[at + AREA] = values[at + WIDTH] * values[at + HEIGHT];
        }
        const sets = { starts, members: (0,data_rows/* gather */.kg)(this.labelOf.data, order), details: { width: BOX_WIDTH, values } };
        return { values: labels, places: this.labels.places, codes: (0,data_rows/* everyRow */.UJ)(rows), sets };
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/formats/json/json-records.js
var json_records = __webpack_require__(66049);
;// CONCATENATED MODULE: ./build/tasks/boxes/files/coco.js








const NO_SCORE = 'this box has no `score`. Give every prediction one, and check that the file is not the truth.';
/** As in pycocotools, an entry without a box has the one around its outline. */
function bboxOf({ bbox, segmentation }) {
    if (Array.isArray(bbox) && bbox.length === 4)
        return bbox.map((value) => coordinateOf(value, 'a part of `bbox`'));
    const isMissing = !bbox || (Array.isArray(bbox) && bbox.length === 0);
    const points = isMissing && Array.isArray(segmentation) ? segmentation.flat() : [];
    if (points.length > 1)
        return boundsOf(points.map((value) => coordinateOf(value, 'a part of `segmentation`')));
    if (isMissing && (0,reader/* isRecord */.u4)(segmentation))
        throw new cells/* BadValue */.FQ('this has a mask but no `bbox`. Add the box that `pycocotools.mask.toBbox` gives.');
    throw new cells/* BadValue */.FQ('`bbox` is not a list of four numbers. Write the left, the top, the width and the height. Rotated boxes cannot be compared.');
}
function addBox(boxes, image, entry) {
    const { category_id: label, score, area, iscrowd } = entry;
    const bbox = bboxOf(entry);
    if (!boxes.isTruth && score === undefined)
        throw new cells/* BadValue */.FQ(NO_SCORE);
    boxes.add(image, label, bbox, boxes.isTruth ? areaAndCrowd(area, iscrowd) : [coordinateOf(score, '`score`'), 0]);
}
/** Gives a function that hands each entry of a list to `take`. COCO files are mostly one line, so a place is an entry's number. */
function entryTaker(boxes, { shown }, what, take) {
    let position = 0;
    boxes.place = () => `${(0,text_text/* quoteLong */.pg)(shown)}, ${what} ${(0,text_text/* formatCount */.B4)(position)}`;
    return (entry) => {
        position++;
        if (!(0,reader/* isRecord */.u4)(entry))
            throw new cells/* BadValue */.FQ('this is not an object. Write it as COCO does.');
        take(entry);
    };
}
async function readCocoResults(boxes, file) {
    const { model } = (0,requests/* sharedRequest */.Ld)(boxes.context).hints;
    if (boxes.isTruth)
        throw boxes.error('these are COCO results, which list no images or categories. Give the annotations as `truth`.');
    [boxes.format, boxes.how] = ['COCO', 'COCO results'];
    const take = (entry) => {
        if (model && (0,cells/* textOf */.b6)(entry[model.column] ?? model.value, 'model') !== model.value)
            return;
        const image = boxes.image(entry.image_id);
        for (const name of boxes.context.numberColumns)
            if (name in entry)
                boxes.describe(image, name, entry[name], true);
        if (typeof entry.file_name === 'string')
            boxes.images[image].fileName = entry.file_name;
        addBox(boxes, image, entry);
    };
    await (0,json_records.scanJson)(file, entryTaker(boxes, file, 'result', take));
}
function readCategories(boxes, file, entries) {
    const categories = new Map();
    const parents = new Set();
    const take = ({ id: written, name = written, supercategory }) => {
        if (supercategory !== name)
            parents.add(supercategory);
        const id = (0,data_labels/* normaliseLabel */.rR)((0,cells/* textOf */.b6)(written, 'id'));
        if (id === '' || categories.has(id))
            throw new cells/* BadValue */.FQ('this category needs an `id` that no other has.');
        categories.set(id, (0,data_labels/* normaliseLabel */.rR)((0,cells/* textOf */.b6)(name, 'name')) || id);
    };
    entries.forEach(entryTaker(boxes, file, 'category', take));
    // Roboflow lists a parent category that has no box, and may give it the name of its only child.
    const used = boxes.labels.values.flatMap((id) => categories.get(id) ?? []);
    const twice = (0,data_labels/* firstRepeat */.S1)(used);
    if (twice !== undefined)
        throw (0,formats_files/* fileError */.zS)(file, `two categories are called ${(0,text_text/* quote */.hD)(twice)}. Rename one.`);
    const isRoot = (name) => !used.includes(name) && (parents.has(name) || /^_*background_*$/i.test(name));
    const rootId = [...categories].find(([, name]) => isRoot(name))?.[0];
    boxes.categories = { names: categories, source: (0,text_text/* quoteLong */.pg)(boxes.shown), rootId };
}
/** Some tools write predictions in this form too, with a score in each annotation. */
async function readCocoAnnotations(boxes, file) {
    const documents = [];
    await (0,json_records.scanJson)(file, (document) => {
        if (documents.push(document) > 1)
            throw (0,formats_files/* fileError */.zS)(file, 'more follows the COCO object. Write one object.');
    });
    const listOf = (key) => {
        const list = documents[0][key];
        if (Array.isArray(list))
            return list;
        throw (0,formats_files/* fileError */.zS)(file, `there is no list ${(0,text_text/* quote */.hD)(key)}. COCO has \`images\`, \`annotations\` and \`categories\`.`);
    };
    const [images, annotations, categories] = ['images', 'annotations', 'categories'].map(listOf);
    [boxes.format, boxes.how] = ['COCO', 'COCO annotations'];
    const takeImage = (entry) => {
        const image = boxes.images[boxes.image(entry.id)];
        if (image.fields)
            throw new cells/* BadValue */.FQ(`the id ${(0,text_text/* quote */.hD)(image.id)} is that of an earlier image too. Give each its own.`);
        image.fileName = (0,cells/* textOf */.b6)(entry.file_name, '`file_name`');
        image.fields = entry;
    };
    images.forEach(entryTaker(boxes, file, 'image', takeImage));
    const listed = boxes.images.length;
    const take = (entry) => {
        const image = boxes.image(entry.image_id);
        if (image >= listed)
            throw new cells/* BadValue */.FQ(`\`images\` has no image ${(0,text_text/* quote */.hD)(boxes.images[image].id)}. Add it there, or remove this box.`);
        addBox(boxes, image, entry);
    };
    annotations.forEach(entryTaker(boxes, file, 'annotation', take));
    readCategories(boxes, file, categories);
}

// EXTERNAL MODULE: ./build/tasks/boxes/files/recognise.js
var recognise = __webpack_require__(97954);
// EXTERNAL MODULE: ./build/input/tables/open-table.js
var open_table = __webpack_require__(66444);
// EXTERNAL MODULE: ./build/tasks/items/list-cells.js
var list_cells = __webpack_require__(62788);
;// CONCATENATED MODULE: ./build/tasks/boxes/files/table.js








/** The names that each column may have, the likeliest first. */
const NAMES = {
    image: ['image', 'imageid', 'imagename', 'filename', 'file', 'imagepath', 'path'],
    label: [
        'label',
        'classname',
        'class',
        'category',
        'categoryid',
        'classid',
        'name',
        'labels',
        'classes',
        'predclasses',
    ],
    x1: ['x1', 'xmin'],
    y1: ['y1', 'ymin'],
    x2: ['x2', 'xmax'],
    y2: ['y2', 'ymax'],
    score: ['score', 'confidence', 'conf', 'scores', 'confidences'],
    /** With a row for each image: a list of its boxes' corners, as torchvision, MMDetection and supervision give them. */
    boxes: ['boxes', 'bboxes', 'predboxes', 'xyxy'],
    area: ['area'],
    iscrowd: ['iscrowd'],
};
const CORNERS = ['x1', 'y1', 'x2', 'y2'];
/** Gives a function that finds a role's column, or -1 where the table needs none. */
function columnFinder(boxes, file, columns) {
    const { option, isTruth, context } = boxes;
    const { idColumn, truthColumn, predictionColumn, baselineColumn = predictionColumn } = context.settings;
    const label = { truth: truthColumn, predictions: predictionColumn, baseline: baselineColumn }[option];
    const given = { image: idColumn, label };
    const find = (names) => names.map((name) => (0,by_options/* columnsNamed */.T)(columns, name)).find(({ length }) => length > 0);
    if (!isTruth && find(['angle', 'rotation', 'theta']))
        throw (0,formats_files/* fileError */.zS)(file, 'these boxes are rotated, but only upright boxes can be compared. Write those around them.');
    const shape = find(NAMES.boxes) && !find(NAMES.x1) ? ['boxes'] : CORNERS;
    const needed = ['image', 'label', ...shape, ...(isTruth ? [] : ['score'])];
    return (role) => {
        if (!needed.includes(role) && !(isTruth && (role === 'area' || role === 'iscrowd')))
            return -1;
        const [column = -1, twin] = find(given[role] ? [given[role]] : NAMES[role]) ?? [];
        if (twin !== undefined)
            throw (0,formats_files/* fileError */.zS)(file, `two columns are called ${(0,text_text/* quote */.hD)(columns[column])}. Rename one.`);
        if (column >= 0 || !needed.includes(role))
            return column;
        throw (0,formats_files/* fileError */.zS)(file, `there is no column ${(0,text_text/* quote */.hD)(given[role] ?? role)}. A table of ${isTruth ? 'true' : 'predicted'} boxes needs ${(0,text_text/* quoteList */.JN)(needed, 7)}. The columns are ${(0,text_text/* quoteList */.JN)(columns, 20)}.`);
    };
}
/** A row with a list in each of some columns, of which the first has the corners, as a row for each box. */
function unnested(values, columns, names) {
    const lists = columns.map((column) => {
        const list = (0,list_cells/* listIn */.O)(values[column], `cell in ${names[column]}`);
        if (Array.isArray(list))
            return list;
        throw new cells/* BadValue */.FQ(`${names[column]} is not a list. Give it a value for each of the image’s boxes.`);
    });
    const odd = columns[lists.findIndex(({ length }) => length !== lists[0].length)];
    if (odd !== undefined)
        throw new cells/* BadValue */.FQ(`${names[columns[0]]} and ${names[odd]} differ in length. Give each a value for every box.`);
    return lists[0].map((corners, box) => {
        if (!Array.isArray(corners) || corners.length !== 4)
            throw new cells/* BadValue */.FQ(`a box in ${names[columns[0]]} is not a list of four numbers. Write \`[x1, y1, x2, y2]\`.`);
        const row = [];
        for (const [index, list] of lists.entries())
            row[columns[index]] = list[box];
        return row;
    });
}
/** A row for each box, or for each image with lists. A row with nothing but an image stands for an image without any. */
async function readBoxTable(boxes, file) {
    const { isTruth, context, filter } = boxes;
    const { given, hints } = (0,requests/* sharedRequest */.Ld)(context);
    const columns = [...hints.columns, 'image', ...CORNERS, 'xmin', ...NAMES.boxes];
    const reader = await (0,open_table/* openTable */.R)(file, { ...hints, columns, labels: [] });
    if (!reader || reader.rows === 0)
        return;
    const columnOf = columnFinder(boxes, file, reader.columns);
    const chosen = ['image', 'label', 'boxes', 'score', 'area', 'iscrowd', ...CORNERS].map(columnOf);
    const [imageColumn, label, list, score, area, crowd, ...corners] = chosen;
    const lists = [list, label, score, area, crowd].filter((column) => column >= 0);
    const names = reader.columns.map((name) => (0,text_text/* quote */.hD)(name));
    const { decimalComma } = reader;
    // The columns that options or rules name must have one value for an image.
    const ofImages = isTruth
        ? [given.slices, given.numericColumns, given.weights, given.groupNames, given.searched, given.shownColumns]
        : [given.numbers];
    const named = ofImages
        .flatMap((each) => each ?? [])
        .flatMap((name) => (0,by_options/* columnsNamed */.T)(reader.columns, name).slice(0, 1));
    const described = [...reader.columns.keys()].filter((column) => named.includes(column) || (isTruth && !lists.includes(column) && !corners.includes(column)));
    let position = 0;
    boxes.how = `image ${names[imageColumn]}, class ${names[label]}`;
    boxes.decimalComma = decimalComma;
    boxes.place = () => (0,formats_files/* placeIn */.VV)(file.shown, position, reader.unit);
    const addBox = (image, values) => {
        const numberOf = (value, column) => coordinateOf(value, names[column], decimalComma);
        const [x1, y1, x2, y2] = list < 0
            ? corners.map((column) => numberOf(values[column], column))
            : values[list].map((value) => numberOf(value, list));
        const rest = isTruth
            ? areaAndCrowd(values[area], values[crowd], decimalComma)
            : [numberOf(values[score], score), 0];
        boxes.add(image, values[label], [x1, y1, x2 - x1, y2 - y1], rest);
    };
    // The truth notes an image before the filter sees the row, so that predictions on one that is left out are no error.
    const read = (wanted, onRow) => reader.read(wanted, (values, at) => {
        position = at;
        if (isTruth)
            boxes.images[boxes.image(values[imageColumn])].isLeftOut ??= true;
        onRow(values, at);
    });
    const wanted = [...new Set([...chosen, ...described])].filter((column) => column >= 0);
    await filter.apply({ ...reader, read }, file).read(wanted, (values) => {
        const image = boxes.image(values[imageColumn]);
        boxes.images[image].isLeftOut = false;
        for (const column of described)
            boxes.describe(image, reader.columns[column], values[column], named.includes(column));
        if (list >= 0)
            for (const row of unnested(values, lists, names))
                addBox(image, row);
        else if (!isBlank(values[label]) || !corners.every((column) => isBlank(values[column])))
            addBox(image, values);
    });
}

;// CONCATENATED MODULE: ./build/tasks/boxes/files/yolo.js







const FORM = 'A line is the class, and then the centre’s x and y, the width and the height, or the points of a polygon.';
const POSE_REMEDY = 'give the `data.yaml` with their `kpt_shape` as `labels-file`';
/** Coordinates are rounded, and a keypoint may lie a little outside its box. */
const SLACK = 0.01;
function wrongLength(fields, isTruth) {
    const cause = isTruth
        ? 'A true box has no confidence, so check that these are not predictions.'
        : `A prediction ends in its confidence. ${fields >= 5 ? 'Ultralytics writes it with `save_conf=True`.' : 'Check that the file was not cut short.'}`;
    const other = fields > 7 ? ` If the line holds keypoints, ${POSE_REMEDY}.` : '';
    return new cells/* BadValue */.FQ(`this line has ${(0,text_text/* plural */.LS)(fields, 'field')}. ${FORM} ${cause}${other}`);
}
/** In fractions of an image that is not square, a rotated rectangle is a parallelogram. */
function isTilted(points) {
    const [x1, y1, x2, y2, x3, y3, x4, y4] = points;
    const [across, down] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
    const skew = Math.abs(x1 + x3 - x2 - x4) + Math.abs(y1 + y3 - y2 - y4);
    const slack = SLACK * (across + down);
    return points.length === 8 && skew <= slack && Math.min(across, down) > slack;
}
/** Whether the numbers can be a box and then the keypoints in it, with or without flags. An unseen keypoint is at 0. */
function mayBePose([x, y, width, height, ...rest]) {
    const isInside = (at) => rest[at] === 0 || (Math.abs(rest[at] - x) <= width / 2 + SLACK && Math.abs(rest[at + 1] - y) <= height / 2 + SLACK);
    const fits = (step) => rest.length % step === 0 && rest.every((_, at) => at % step || isInside(at));
    return rest.length > 0 && (fits(2) || fits(3));
}
/** A text file for each image, which is named after it. `hasKeypoints` is unknown without a `data.yaml`. */
function readYolo(boxes, files, hasKeypoints) {
    const { isTruth } = boxes;
    // Other layouts have lines as long as YOLO's, so only all the lines together tell them apart.
    const lengths = new Set();
    let [tilted, poses] = [0, 0];
    /** The first prediction without an outline. A segmentation model writes one for an empty mask. */
    let withoutShape;
    const addLine = (image, [label, ...fields]) => {
        const numbers = fields.map((field) => coordinateOf(field, 'a field', true));
        const score = isTruth ? NO_AREA : numbers.pop();
        if (!isTruth && (fields.length === 1 || fields.length === 3)) {
            withoutShape ??= (0,cells/* placed */.GS)(wrongLength(fields.length + 1, isTruth), boxes.place());
            return;
        }
        const isBox = numbers.length === 4 || hasKeypoints;
        if (numbers.length < 4 || (!isBox && numbers.length % 2 === 1))
            throw wrongLength(fields.length + 1, isTruth);
        const [x, y, width, height] = numbers;
        boxes.add(image, label, isBox ? [x - width / 2, y - height / 2, width, height] : boundsOf(numbers), [score, 0]);
        lengths.add(isBox ? 4 : numbers.length);
        tilted += Number(!isBox && isTilted(numbers));
        poses += Number(!isBox && mayBePose(numbers));
    };
    [boxes.format, boxes.how] = ['YOLO', `YOLO, ${(0,text_text/* plural */.LS)(files.length, 'file')}`];
    for (const file of files) {
        const name = external_node_path_.basename(file.path);
        const root = { folder: external_node_path_.dirname(file.path), prefix: file.shown.slice(0, -name.length) };
        let line = 0;
        boxes.place = () => (line === 0 ? (0,text_text/* quoteLong */.pg)(file.shown) : (0,formats_files/* placeIn */.VV)(file.shown, line));
        const known = boxes.images.length;
        const image = boxes.image(name.slice(0, -'.txt'.length));
        if (image < known)
            throw new cells/* BadValue */.FQ(`${boxes.images[image].place} has the same name. Give the folder of one split, such as \`labels/val\`.`);
        for (const written of (0,find_files/* readSmallFile */.EW)(boxes.option, name, root).text.split(/\r\n?|\n/)) {
            line++;
            if (written.trim() !== '')
                addLine(image, written.trim().split(/\s+/));
        }
    }
    if (withoutShape && [...lengths].every((length) => length === 4))
        throw withoutShape;
    if (lengths.size === 1 && tilted * 4 > boxes.size)
        throw boxes.error('these are rotated boxes (OBB), but only upright boxes can be compared. To gate the upright boxes around them, write those.');
    if (lengths.size === 1 && poses * 2 > boxes.size && hasKeypoints === undefined)
        throw boxes.error(`each line may be a polygon, or a box with keypoints. For keypoints, ${POSE_REMEDY}. For polygons, give one without it.`);
}

;// CONCATENATED MODULE: ./build/tasks/boxes/files/read-boxes.js












/** In a folder of parts a name such as `_SUCCESS` is no data, but cameras call their images `_DSC0001`. */
async function filesOf(option, pattern, root) {
    const folder = (0,find_files/* fileAt */.Wd)((0,formats_files/* withSlashes */.sq)(pattern), root).path;
    const isFolder = (0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory();
    const names = isFolder ? (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: 'utf8' }).map(formats_files/* withSlashes */.sq) : [];
    const texts = names.filter((name) => (0,recognise.isYoloName)(name) && !name.includes('/.') && !name.startsWith('.')).sort();
    if (texts.length === 0)
        return (0,find_files/* findFiles */.lY)(option, pattern, root);
    return texts.map((name) => (0,find_files/* fileAt */.Wd)(external_node_path_.posix.join((0,formats_files/* withSlashes */.sq)(pattern), name), root));
}
/** Reads one option's boxes, in whichever format they come. `room` is how many it may hold. */
async function readBoxes(option, pattern, root, context, room) {
    const boxes = new BoxFile((root?.prefix ?? '') + pattern, option, context, room);
    const files = await filesOf(option, pattern, root);
    const texts = files.filter((file) => (0,recognise.isYoloName)(file.path));
    // A table may be a `.txt` file too, but it starts with the names of its columns.
    const isYolo = texts.length > 0 && !/\b(x1|x_?min|b?boxes)\b/i.test((await (0,formats_files/* opened */.Sg)(texts[0])).head.toString('latin1'));
    try {
        if (isYolo)
            readYolo(boxes, texts, readDataYaml(context.settings)?.hasKeypoints);
        for (const given of isYolo ? [] : files) {
            const file = await (0,formats_files/* opened */.Sg)(given);
            const format = (0,recognise.cocoFormatOf)(file);
            if (format === 'annotations' && files.length > 1)
                throw boxes.error(`this matches the COCO annotations ${(0,text_text/* quoteLong */.pg)(file.shown)}, and more. Name one file.`);
            if (format === 'annotations')
                await readCocoAnnotations(boxes, file);
            else if (format === 'results')
                await readCocoResults(boxes, file);
            else
                await readBoxTable(boxes, file);
        }
    }
    catch (error) {
        throw (0,cells/* placed */.GS)(error, boxes.place());
    }
    const problem = boxes.filter.fault();
    if (problem)
        throw boxes.error(problem);
    if (boxes.size > 0)
        return boxes;
    throw new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(boxes.shown)} has no boxes. Check that the step which writes it ran to its end.`);
}

;// CONCATENATED MODULE: ./build/tasks/boxes/mistakes.js





// The usual ways to write boxes wrongly. Each would pass for a bad model, or in a baseline make any model look good.
/** A sample shows a mistake that is in every box. Steps of the golden ratio fall in with no pattern of the file. */
const [MOST_TRIED, GOLDEN_RATIO] = [1000, 1.618034];
const LEAST_OVERLAP = 0.5;
/** Fewer boxes than this can look like a mistake by chance. */
const ENOUGH = 5;
const asWritten = (box) => box;
const asCorners = ([x1, y1, x2, y2]) => Float64Array.of(x1, y1, x2 - x1, y2 - y1);
const fromCentre = ([x, y, width, height]) => Float64Array.of(x - width / 2, y - height / 2, width, height);
const swapped = ([y, x, height, width]) => Float64Array.of(x, y, width, height);
/** YOLO's reader has moved the box by half its size, which this undoes first. */
const unmoved = ([x, y, w, h, score]) => Float64Array.of(x + w / 2, y + h / 2, w, h, score);
const mistakes_CORNERS = 'has corners where a width and a height belong';
/** The first of a format's is that of corners. */
const MISREADINGS = {
    COCO: [
        [asCorners, `${mistakes_CORNERS}. Write \`bbox\` as \`[x1, y1, x2 - x1, y2 - y1]\``],
        [fromCentre, 'has each box’s centre where its top left corner belongs. Subtract half the width and the height'],
    ],
    YOLO: [
        [
            (box) => asCorners(unmoved(box)),
            `${mistakes_CORNERS}. Write the centre’s x and y, the width and the height, or a table with the corners x1, y1, x2 and y2`,
        ],
        [unmoved, 'has each box’s top left corner where its centre belongs. Add half the width and the height'],
        [(box) => fromCentre(unmoved(box).subarray(1)), 'has the confidence second. Write it last'],
    ],
    table: [],
};
/**
 * Tries a sample of the true boxes in images with predictions. Each gives its label, and that of the prediction with the
 * highest score that overlaps it enough, if there is one.
 */
function tryBoxes(truth, run, readTruth = asWritten, readRun = asWritten) {
    const boxAt = ({ sets }, box) => sets.details.values.subarray(box * BOX_WIDTH);
    const share = MOST_TRIED / truth.sets.members.length;
    return Array.from(truth.codes).flatMap((row) => {
        const sample = (0,items_items/* itemsOf */.S)(truth.sets, row).filter((box) => (box * GOLDEN_RATIO) % 1 < share);
        const others = sample.length > 0 ? (0,items_items/* itemsOf */.S)(run.sets, row).map((box) => readRun(boxAt(run, box))) : [];
        return (others.length > 0 ? sample : []).map((box) => {
            const [label, trueBox] = [truth.sets.members[box], readTruth(boxAt(truth, box))];
            const at = others.findIndex((other) => overlapOf(other, 0, trueBox, 0) >= LEAST_OVERLAP);
            return at < 0 ? [label] : [label, run.sets.members[run.sets.starts[row] + at]];
        });
    });
}
const foundAmong = (tried) => tried.filter(({ length }) => length > 1);
/** Under the wrong reading of the images' ids, boxes fit only by chance. The first stands unless the second is clearly better. */
function bestReading(truth, readings) {
    const [first, second] = readings.length > 1 ? readings.map((each) => foundAmong(tryBoxes(truth, each)).length) : [];
    return Number(second > 1.1 * first + 2);
}
/** Where both sides have corners, the boxes still match, but are far too large to tell a good one. */
function refuseCorners({ format, shown, images, imageOf, details, size }) {
    let overEdge = 0;
    for (let box = 0; box < size; box++) {
        const written = details.data.subarray(box * BOX_WIDTH);
        const [x, y, width, height] = written;
        const [, , across, down] = MISREADINGS[format][0]?.[0](written) ?? [];
        if (!(across > 0 && down > 0))
            return;
        const frame = format === 'YOLO' ? { width: 1, height: 1 } : images[imageOf.data[box]].fields;
        overEdge += Number(x + width > 1.1 * Number(frame?.width) || y + height > 1.1 * Number(frame?.height));
    }
    if (size >= 2 * ENOUGH && overEdge * 4 > size)
        throw new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(shown)} probably ${MISREADINGS[format][0][1]}. As written, its boxes reach far outside their images.`);
}
function refuseOtherUnits(truth, run) {
    if (truth.isInFractions === run.isInFractions)
        return;
    const [fractions, pixels] = truth.isInFractions ? [truth, run] : [run, truth];
    const yolo = truth.format === 'YOLO' ? ' Ultralytics writes fractions with `save_txt=True save_conf=True`.' : '';
    throw new text_text/* InputError */.dz(`The boxes in ${(0,text_text/* quoteLong */.pg)(pixels.shown)} are in pixels, but those in ${(0,text_text/* quoteLong */.pg)(fractions.shown)} are in fractions of the image. Write both in the same unit.${yolo}`);
}
function refuseMistakes(truth, run) {
    refuseCorners(truth.boxes);
    refuseOtherUnits(truth.boxes, run.boxes);
    const tried = tryBoxes(truth.answers, run.answers);
    const found = foundAmong(tried);
    for (const side of found.length * 2 < tried.length ? [run, truth] : []) {
        const readings = [...MISREADINGS[side.boxes.format], [swapped, 'has x and y swapped. Write x first']];
        for (const [read, problem] of readings) {
            const [readTruth, readRun] = side === truth ? [read, asWritten] : [asWritten, read];
            const { length } = foundAmong(tryBoxes(truth.answers, run.answers, readTruth, readRun));
            if (length >= Math.max(2 * found.length + ENOUGH / 2, tried.length / 4))
                throw new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(side.shown)} probably ${problem}. Read that way, the predictions find ${(0,text_text/* formatCount */.B4)(length)} of ${(0,text_text/* formatCount */.B4)(tried.length)} true boxes that were tried, and as written ${(0,text_text/* formatCount */.B4)(found.length)}.`);
        }
    }
    if (found.length === 0 && tried.length >= 2 * ENOUGH)
        throw run.boxes.error(`no prediction overlaps a true box by half, among ${(0,text_text/* formatCount */.B4)(tried.length)} that were tried. ` +
            'Check that corners were not given for the width and the height, and that the boxes are scaled to the original images.');
    const classesOf = (labels) => labels.map((label) => (0,label_options/* classOf */.Kl)(label, run.boxes.context.labelOptions));
    const [trueClasses, ownClasses] = [classesOf(truth.answers.values), classesOf(run.answers.values)];
    const ids = run.boxes.labels.values;
    const agreeing = (classes) => found.filter(([label, id]) => trueClasses[label] === classes[id]);
    for (const by of [1, -1]) {
        const names = ids.map((id) => truth.categories?.names.get(shifted(id, by)) ?? shifted(id, by));
        const better = agreeing(classesOf(names));
        // A model that calls one class by its neighbour's id is just wrong.
        const moved = [...new Set(better.map(([, id]) => ownClasses[id]))];
        const isSystematic = moved.length > 1 || !trueClasses.includes(moved[0]);
        if (!isSystematic || better.length < Math.max(ENOUGH, 4 * agreeing(ownClasses).length, found.length / 2))
            continue;
        const [[label, id]] = better;
        throw run.boxes.error(`${(0,text_text/* formatCount */.B4)(better.length)} of ${(0,text_text/* formatCount */.B4)(found.length)} true boxes that were tried and found have the class next to the predicted one, ` +
            `as ${(0,text_text/* quote */.hD)(trueClasses[label])} is predicted with the id ${(0,text_text/* quote */.hD)(ids[id])}. ${offByOneAdvice(by)}`);
    }
}

// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/tasks/items/error-tables.js
var error_tables = __webpack_require__(43928);
// EXTERNAL MODULE: ./build/metrics/metric.js
var metric = __webpack_require__(94796);
;// CONCATENATED MODULE: ./build/tasks/boxes/curves.js




const MOST_CLASSES = 100;
/** A point is kept once recall and precision together have moved this far. */
const SPACING = 0.02;
/** The first run's hits and extras at each score, at the overlap of the matrix, summed over some classes. */
function sweep(side, codes) {
    const ranked = side.dataset.answers.ranked(side, 0);
    const { scores, images, weights, leastKept } = ranked;
    const order = ranked.ofClasses(codes);
    const trueImages = codes.flatMap((code) => ranked.trueImages(code, 0));
    const positives = (0,data_rows/* sumOf */.XN)(trueImages, (image) => weights[image]);
    const points = [];
    let today = { threshold: 0, tp: 0, fp: 0 };
    let [tp, fp, recall, precision, best, bestF1] = [0, 0, -1, -1, today, -1];
    for (let rank = 0; rank < order.length; rank++) {
        const verdict = ranked.verdictOf(order[rank], 0);
        if (isHit(verdict, MATRIX_STEP))
            tp += weights[images[order[rank]]];
        else if (!isIgnored(verdict, MATRIX_STEP))
            fp += weights[images[order[rank]]];
        const threshold = scores[order[rank]];
        const next = rank + 1 < order.length ? scores[order[rank + 1]] : -Infinity;
        if (tp + fp === 0 || threshold === next)
            continue;
        const f1 = (2 * tp) / (tp + fp + positives);
        if (f1 > bestF1)
            [best, bestF1] = [{ threshold, tp, fp }, f1];
        const moved = Math.abs(tp / positives - recall) + Math.abs(tp / (tp + fp) - precision);
        const isToday = threshold >= leastKept && next < leastKept;
        if (moved < SPACING && !isToday && next > -Infinity)
            continue;
        points.push({ threshold, tp, fp });
        if (isToday)
            today = { threshold, tp, fp };
        [recall, precision] = [tp / positives, tp / (tp + fp)];
    }
    // A class without any prediction still gets a point, so that the page shows it beside the baseline.
    if (!points.some(({ threshold }) => threshold === best.threshold))
        points.push(best);
    points.sort((a, b) => b.threshold - a.threshold);
    const areaAt = (overlap) => (0,metric/* divide */.Qr)(ranked.meanPrecision(codes, { overlap, size: 'all' }, null));
    const areas = codes.length === 1 ? { ap: areaAt('all'), ap50: areaAt(0.5) } : undefined;
    const curve = { positives, negatives: 0, points, calibration: [], areas };
    return { curve, today, best: { ...best, value: Math.max(0, bestF1) } };
}
/** The curves of some classes together: the new model's, the baseline's, and the first on the rows that they share. */
function curvesOf({ whole: { all, compared } }, label, codes) {
    const now = sweep(all.side, codes);
    const old = compared && sweep(compared.baseline.side, codes);
    const baseline = old?.curve.positives ? old : undefined;
    const shared = compared && baseline && compared.now.side !== all.side ? sweep(compared.now.side, codes) : undefined;
    return {
        label,
        now: now.curve,
        baseline: baseline?.curve ?? null,
        compared: shared?.curve,
        marks: [{ name: 'Best F1', ...now.best, baseline: baseline?.best, compared: shared?.best }],
        today: (shared ?? now).today,
    };
}
/** The failed classes come first, and then those with the lowest recall. */
function classCurves(output) {
    const { whole, checked, gateInput } = output;
    const { margins } = whole.all.side;
    const failed = new Set(checked.filter(({ check }) => check.status === 'fail').map(({ target }) => target.code));
    const rankOf = (code) => margins.hits[code] / margins.support[code] - (failed.has(code) ? 2 : 0);
    return (0,data_margins/* trueClasses */.Ly)(margins)
        .sort((a, b) => rankOf(a) - rankOf(b))
        .slice(0, MOST_CLASSES)
        .map((code) => curvesOf(output, gateInput.classes.names[code], [code]))
        .map(({ today: _, ...curves }) => curves);
}
/** One `decision-threshold` serves all classes. These are the counts behind the micro averages at each value of it. */
function allClassCurves(output) {
    const { declared, names } = output.gateInput.classes;
    return curvesOf(output, 'All classes', declared ?? [...names.keys()].slice(1));
}

;// CONCATENATED MODULE: ./build/tasks/boxes/results.js









/** The page draws so many, and also those of the boxes that the comment lists. */
const WORST_IMAGES = 30;
const NAMED_IMAGES = 3;
const LONGEST_NAME = 120;
function fileNameOf(candidate, { dataset }, row) {
    return (0,read_model/* truthRecordsOf */.JS)(candidate).boxes.imageWithId(dataset.idOf?.(row) ?? '')?.fileName || undefined;
}
function cornersOf(items, box) {
    const [x1, y1, width, height] = items.details.subarray(box * BOX_WIDTH);
    const rounded = (value) => Number(value.toPrecision(6));
    return { x1: rounded(x1), y1: rounded(y1), x2: rounded(x1 + width), y2: rounded(y1 + height) };
}
/** Gives each example its kind of error, its image's name, its place and its scores. */
function showBoxes(examples, gateInput, candidate) {
    const answers = gateInput.dataset.answers;
    const { items } = answers;
    const scoreOf = (box = data_rows/* ABSENT */.sj) => (box === data_rows/* ABSENT */.sj ? '' : (0,numbers/* decimal */._)(partOf(items, box, SCORE)));
    for (const [example, outcome, { trueItem, item }] of (0,error_tables/* withErrors */.u$)(examples, gateInput.dataset)) {
        const isExtra = outcome.index === data_rows/* ABSENT */.sj;
        // A box is often missed only because its score fell under the threshold.
        const fits = (box) => items.classes[box] === items.classes[trueItem] && boxOverlap(items, box, trueItem) >= answers.leastOverlap;
        const partnerIn = (answer) => {
            const partner = answers.matching(gateInput.dataset.truth[outcome.row], answer)[outcome.index].item;
            return partner === data_rows/* ABSENT */.sj ? (0,items_items/* itemsOf */.S)(items, answer).find(fits) : partner;
        };
        const { prediction, baseline } = outcome.answers;
        const image = fileNameOf(candidate, gateInput, outcome.row);
        example.shown = {
            ...(image && !Object.values(example.shown).includes(image) && { image }),
            box: Object.values(cornersOf(items, isExtra ? item : trueItem)).join(', '),
            ...(baseline !== null && !isExtra && { 'baseline score': scoreOf(partnerIn(baseline)) }),
            score: scoreOf(item === data_rows/* ABSENT */.sj || outcome.truth === outcome.prediction ? partnerIn(prediction) : item),
            ...example.shown,
        };
    }
}
/** The true boxes of an image, and those of both models' first runs. Where there are too many, the right ones go first. */
function drawnImage(change, { dataset, classes }, name) {
    const answers = dataset.answers;
    const drawn = (answer, side, newlyWrong) => {
        const rankOf = (pair) => Number(pair.kind !== 'hit') + Number(newlyWrong.has(pair[side]));
        return answers
            .matching(dataset.truth[change.row], answer)
            .filter((pair) => pair[side] !== data_rows/* ABSENT */.sj)
            .sort((a, b) => rankOf(b) - rankOf(a))
            .slice(0, MOST_DRAWN)
            .map(({ kind, [side]: box }) => ({
            label: classes.names[answers.items.classes[box]],
            ...cornersOf(answers.items, box),
            score: side === 'item' ? partOf(answers.items, box, SCORE) : null,
            isMatched: kind === 'hit',
            isNew: newlyWrong.has(box),
        }));
    };
    return {
        id: (0,text_text/* shorten */.ml)(dataset.idOf?.(change.row) ?? '', LONGEST_NAME),
        name: name && (0,text_text/* shorten */.ml)(name, LONGEST_NAME),
        broken: change.broken.size,
        fixed: change.fixed,
        added: change.added.length,
        truth: drawn(change.answers.prediction, 'trueItem', change.broken),
        baseline: drawn(change.answers.baseline, 'item', new Set()),
        prediction: drawn(change.answers.prediction, 'item', new Set(change.newlyFalse.map(({ item }) => item))),
    };
}
function sizeTable({ metrics, baseline }) {
    const rows = ['small', 'medium', 'large'].flatMap((size) => {
        const [now, before] = [baseline?.candidate.metrics ?? metrics, baseline?.metrics].map((of) => of?.[`map_${size}`]);
        if (typeof now !== 'number')
            return [];
        return [baseline ? [size, before ?? null, { value: now, change: (0,numbers/* changeOf */.C2)(now, before) }] : [size, now]];
    });
    const titles = baseline ? ['Baseline', 'Now'] : ['Now'];
    return {
        id: 'sizes',
        title: 'mAP by size of box',
        caption: 'A small box has an area of up to 32² pixels, and a large one of 96² or more.',
        columns: [
            { title: 'Size', kind: 'text' },
            ...titles.map((title) => ({ title, kind: 'share', better: 'higher' })),
        ],
        rows,
        comment: 'folded',
    };
}
function worstImages(images) {
    const named = images
        .filter(({ broken }) => broken > 0)
        .slice(0, NAMED_IMAGES)
        .map(({ id, name, broken }) => `${(0,text_text/* quote */.hD)(name ?? id)} (${(0,text_text/* plural */.LS)(broken, 'box', 'boxes')})`);
    const title = 'Images that lost most';
    const sentence = `${title}: ${(0,text_text/* listed */.KE)(named)}.`;
    const table = { id: 'worst-images', title, sentence, columns: [], rows: [], namesRows: true };
    return named.length > 0 ? [{ ...table, comment: 'none' }] : [];
}
async function boxResults(output, candidate, show) {
    const { result, whole, gateInput, exampleOutcomes } = output;
    const changed = (0,error_tables/* changedRows */.CH)(output);
    const worsened = changed
        .filter(({ broken, added }) => broken.size + added.length > 0)
        .sort((a, b) => b.broken.size - a.broken.size || b.added.length - a.added.length || a.fixed - b.fixed);
    const inComment = new Set(result.baseline?.brokenRows.map((example) => exampleOutcomes.get(example)?.row));
    const drawn = worsened.filter(({ row }, rank) => rank < WORST_IMAGES || inComment.has(row));
    const images = drawn.map((change) => drawnImage(change, gateInput, fileNameOf(candidate, gateInput, change.row)));
    const links = new Map(drawn.map(({ row }, rank) => [row, { to: `image-${rank + 1}` }]));
    const { tables = [], ...errors } = await (0,error_tables/* errorResults */.FA)(output, changed, async (newFalse) => {
        await show(newFalse);
        for (const [example, { row }] of [...exampleOutcomes, ...newFalse])
            if (links.has(row))
                example.link = links.get(row);
    });
    const { isCrowded } = gateInput.dataset.answers;
    const message = `An image has over ${MOST_OF_A_CLASS} true boxes of one class, so every prediction counts, where pycocotools counts the best ${MOST_OF_A_CLASS} of a class in an image.`;
    return {
        ...errors,
        curves: classCurves(output),
        notices: [...result.notices, ...(isCrowded ? [{ code: 'crowded-images', message }] : [])],
        tables: [...tables, ...worstImages(images), sizeTable(result)],
        pageData: { allClasses: allClassCurves(output), worsened: worsened.length },
        ...(whole.compared?.pair && { images }),
    };
}

// EXTERNAL MODULE: ./build/input/rows/raw-model.js
var raw_model = __webpack_require__(82743);
// EXTERNAL MODULE: ./build/stats/exact-tests.js
var exact_tests = __webpack_require__(59855);
;// CONCATENATED MODULE: ./build/tasks/boxes/silent-images.js





// A detector writes nothing for an image in which it finds nothing, so its file does not say which images it was run on.
// An image is silent if it has true boxes and no prediction. A run that stopped early has more than chance explains.
/** A guard must hardly ever block a harmless retrain. A smaller loss still counts as missed boxes. */
const LEVEL = 0.001;
const SHORTEST_GAP = 5;
/** With a smaller share of the images, a comparison would say little about the test set. */
const LEAST_COVERED = 0.25;
/** 1 for each silent image. */
function silenceOf({ model, at, dataset, rows }, run) {
    const { labels } = model.runs[run % model.runs.length];
    return rows.map((row, index) => Number(labels[at[index]] === data_rows/* EMPTY */.wg && dataset.truth[row] !== data_rows/* EMPTY */.wg));
}
/** The sign test on the units that lost or gained images, or how likely it is that just the last images fell silent. */
function pairedP({ dataset, rows }, now, old, misses) {
    let [net, lost, gained] = [0, 0, 0];
    const add = (index) => {
        net += now[index] - old[index];
    };
    dataset.design.eachUnit(rows, add, () => {
        lost += Number(net > 0);
        gained += Number(net < 0);
        net = 0;
    });
    const filled = (0,data_rows/* everyRow */.UJ)(rows.length).filter((index) => dataset.truth[rows[index]] !== data_rows/* EMPTY */.wg);
    const tail = filled.length - 1 - filled.findLastIndex((index) => now[index] <= old[index]);
    const tailP = (0,exact_tests/* fisherP */.oB)({ misses: tail, rows: tail }, { misses: misses - tail, rows: filled.length - tail }, 0);
    return Math.min((0,exact_tests/* mcnemarP */.QL)(lost, gained, 0), tailP);
}
function lostImages({ now: { side }, baseline: { side: old }, pair }) {
    for (const run of side.runs.keys()) {
        const [silent, oldSilent] = [silenceOf(side, run), silenceOf(old, run)];
        const [misses, oldMisses] = [(0,data_rows/* sumOf */.XN)(silent, Number), (0,data_rows/* sumOf */.XN)(oldSilent, Number)];
        const p = pair
            ? pairedP(side, silent, oldSilent, misses)
            : (0,exact_tests/* fisherP */.oB)({ misses, rows: side.size }, { misses: oldMisses, rows: old.size }, 0);
        if (p > LEVEL / side.runs.length)
            continue;
        const removed = Math.max(1, Math.round(misses - (oldMisses * side.size) / old.size));
        const reason = `${(0,text_text/* plural */.LS)(misses, 'image has', 'images have')} no prediction at all${side.runs.length > 1 ? ` in run ${run + 1}` : ''}, against ${(0,text_text/* formatCount */.B4)(oldMisses)} in the baseline, so the run may have stopped early. ` +
            'If the model now writes fewer boxes on purpose, accept the regression.';
        return { now: side.size - misses, before: old.size - oldMisses, removed, reason };
    }
    return null;
}
/**
 * If a baseline stopped early, or images were added since, it seems to miss all their boxes, and any model passes. So a
 * run of silent images that is longer than its other silent images explain counts as images that the baseline lacks.
 */
function withoutUnseenImages(baseline) {
    const rows = (0,data_rows/* everyRow */.UJ)((0,raw_model/* rowsOf */.RO)(baseline));
    const filled = rows.filter((row) => (0,label_column/* membersOf */.lS)(baseline.truth, row).length);
    let [silent, length, longest, last] = [0, 0, 0, 0];
    for (const [at, row] of filled.entries()) {
        length = baseline.runs.every(({ prediction }) => (0,label_column/* membersOf */.lS)(prediction, row).length) ? 0 : length + 1;
        silent += Number(length > 0);
        if (length > longest)
            [longest, last] = [length, at];
    }
    const usualShare = (silent - longest + 1) / (filled.length - longest + 2);
    if (longest < SHORTEST_GAP || filled.length * usualShare ** longest > LEVEL)
        return baseline;
    const gap = `${(0,text_text/* quoteLong */.pg)(baseline.shown)} has no prediction for ${(0,text_text/* formatCount */.B4)(longest)} images in a row that have true boxes, so it probably never saw them.`;
    if (filled.length - longest < LEAST_COVERED * filled.length)
        throw new text_text/* InputError */.dz(`${gap} Predict again with the old model, or set \`baseline: none\` for this change.`);
    const [from, to] = [filled[last - longest + 1], filled[last]];
    const model = (0,raw_model/* selectRows */.A5)(baseline, Int32Array.from(rows.filter((row) => row < from || row > to)));
    const notice = { code: 'short-baseline', message: `${gap} The comparison leaves those out.` };
    return { ...model, notices: [...model.notices, notice] };
}

;// CONCATENATED MODULE: ./build/tasks/boxes/true-images.js



const WITHOUT_OBJECT = {
    COCO: 'List every image under `images`, even one without an object',
    YOLO: 'Give an image without an object an empty file there',
    table: 'Give an image without an object a row there, with an empty label and empty corners',
};
/** Gives each image that is kept its row. They are in the order of their ids, which settles tied scores. */
function trueImages(truth) {
    const ids = (0,data_labels/* sortLabels */.CL)(truth.images.map(({ id }) => id));
    const images = ids.map((id) => truth.imageWithId(id)).filter(({ isLeftOut }) => !isLeftOut);
    for (const [row, image] of images.entries())
        image.row = row;
    return images;
}
/** What is left of a file's name in every tool: `images/0042.jpg` is `42` in Ultralytics' results. */
function stemOf({ id, fileName }) {
    return (fileName || id)
        .replace(/^.*[/\\]/, '')
        .replace(/\.(jpe?g|png|bmp|gif|tiff?|webp|heic|avif|dng)$/i, '')
        .replace(/^0+(?=\d+$)/, '');
}
/**
 * The true image for each of a file's images. Ultralytics makes up its ids from the files' names, so they can be the
 * truth's ids of other images. Then there is a second reading, by name.
 */
function imageReadings(boxes, truth) {
    const byStem = new Map();
    for (const image of truth.images)
        (0,cached/* cached */.P)(byStem, stemOf(image), () => []).push(image);
    const byId = boxes.images.map(({ id }) => truth.imageWithId(id));
    const byName = boxes.images.map((image) => {
        const found = byStem.get(stemOf(image)) ?? [];
        return found.length === 1 ? found[0] : found.find(({ fileName }) => fileName === (image.fileName || image.id));
    });
    const lacking = (found) => boxes.images.filter((_, index) => !found[index]);
    const namesWin = [boxes, truth].every(({ images }) => images.every(({ fileName }) => fileName));
    const found = lacking(byName).length < lacking(byId).length + Number(namesWin) ? byName : byId;
    const unknown = lacking(found);
    const isAmbiguous = byName.every(Boolean) && byName.some((image, index) => image !== found[index]);
    if (unknown.length === 0)
        return (isAmbiguous ? [found, byName] : [found]);
    const [ours, theirs] = [boxes, truth].map(({ images }) => images.map(({ id }) => id));
    const examples = unknown.slice(0, 3).map(({ id, place }) => `${(0,text_text/* quote */.hD)(id)} (${place})`);
    throw new text_text/* InputError */.dz(unknown.length === boxes.images.length
        ? `${(0,text_text/* quoteLong */.pg)(boxes.shown)} and ${(0,text_text/* quoteLong */.pg)(truth.shown)} have no image in common. The first has ${(0,text_text/* quoteList */.JN)(ours, 3)}, and the second ${(0,text_text/* quoteList */.JN)(theirs, 3)}. Check that both are of the same split, and name the images alike.`
        : `${(0,text_text/* quoteLong */.pg)(truth.shown)} lacks ${(0,text_text/* plural */.LS)(unknown.length, 'image')} of the predictions: ${(0,text_text/* listed */.KE)(examples, unknown.length)}. ${WITHOUT_OBJECT[truth.format]}, or remove those predictions.`);
}

;// CONCATENATED MODULE: ./build/tasks/boxes/reading.js



















const DEFAULT_IOU = 0.5;
const DEFAULT_THRESHOLD = 0.25;
function recordsOf(boxes, answers, ids) {
    const { shown, decimalComma, filter } = boxes;
    const notices = (0,kept_rows/* keptRowsNotices */.Hd)([{ shown, selection: filter.finish() }]);
    const how = `${boxes.how}, ${(0,text_text/* plural */.LS)(boxes.size, 'box', 'boxes')}`;
    return { boxes, answers, shown, how, idName: 'image', ids, decimalComma, notices };
}
async function readTruth(pattern, root, context) {
    const boxes = await readBoxes('truth', pattern, root, context);
    const categories = categoriesOf(boxes);
    const labels = labelsOf(boxes, categories);
    if (labels.every((label) => (0,label_options/* isIgnored */.pi)(label, context.labelOptions)))
        throw boxes.error('`ignore-label` leaves no true box. Check the labels that it names.');
    const images = trueImages(boxes);
    const ids = images.map(({ id }) => id);
    const [fields, places] = [images.map((image) => image.fields), images.map(({ place }) => place)];
    return { ...recordsOf(boxes, boxes.column(labels, boxes.images, ids.length), ids), fields, places, categories };
}
/** One run's boxes, with a row for each of the truth's images. */
function runOf(boxes, truth) {
    const threshold = (0,run_predictions/* decisionThresholdsFor */.Q)(boxes.context.settings, boxes.option === 'baseline')?.all ?? DEFAULT_THRESHOLD;
    const labels = labelsOf(boxes, truth.categories);
    const readings = imageReadings(boxes, truth.boxes);
    const columns = readings.map((images) => boxes.column(labels, images, truth.ids.length, threshold));
    const chosen = bestReading(truth.answers, columns);
    const run = recordsOf(boxes, columns[chosen], truth.ids);
    run.how += `${chosen > 0 ? ', matched by the images’ file names' : ''}, kept from a score of ${threshold}`;
    run.fields = [];
    for (const [image, { row }] of readings[chosen].entries())
        if (row !== undefined)
            run.fields[row] = boxes.images[image].fields;
    const isKept = run.answers.sets.details.values.some((value, at) => at % BOX_WIDTH === IS_KEPT && value);
    const message = `No box in ${(0,text_text/* quoteLong */.pg)(boxes.shown)} has a score of ${threshold} or more, so the matrix counts every true box as missed. Check \`decision-threshold\`.`;
    if (!isKept)
        run.notices?.push({ code: 'no-box-kept', message });
    return run;
}
async function readModel(files, context) {
    const { candidate } = context;
    if (!candidate)
        refuseOptions(context.settings);
    const truth = files.truth === undefined
        ? (0,read_model/* truthRecordsOf */.JS)(candidate)
        : await readTruth(files.truth, files.root, context);
    const option = candidate ? 'baseline' : 'predictions';
    const sizeAt = ({ answers }, row) => answers.sets.starts[row + 1] - answers.sets.starts[row];
    const runs = [];
    const metInRuns = [];
    let [room, pairs] = [BOX_LIMITS.boxes, 0];
    for (const pattern of await (0,requests/* runPatterns */.Ze)(files, context)) {
        const boxes = await readBoxes(option, pattern, files.root, context, room);
        if (boxes.shown === truth.shown)
            throw boxes.error(`this is given as the truth too, so it would always be right. Point ${(0,text_text/* quote */.hD)(option)} at the model’s output.`);
        const run = runOf(boxes, truth);
        room -= boxes.size;
        pairs += (0,data_rows/* sumOf */.XN)(truth.ids.keys(), (row) => sizeAt(truth, row) * sizeAt(run, row));
        if (pairs > BOX_LIMITS.pairs)
            throw boxes.error(`over ${(0,text_text/* formatCount */.B4)(BOX_LIMITS.pairs)} pairs of a true and a predicted box share an image, which is the limit. Leave out the boxes with the lowest scores, or evaluate a sample of the images.`);
        refuseMistakes(truth, run);
        metInRuns.push(...(boxes.filter.finish()?.applied ?? []));
        // The model keeps its records, so they go without their file's copy of every box.
        const { boxes: _, ...records } = run;
        runs.push(records);
    }
    // A table's rows have met their conditions already. The other conditions choose images.
    const metInTruth = truth.boxes.filter.finish()?.applied;
    const describes = (name) => (0,by_options/* columnsNamed */.T)(Object.keys(truth.fields?.[0] ?? {}), name).length > 0;
    const keepRows = context.keepRows.filter(({ column }, at) => !metInTruth?.includes(at) && (describes(column) || !metInRuns.includes(at)));
    const model = await (0,read_model/* modelOfRecords */.zK)(truth, runs, { ...context, keepRows });
    return candidate ? asBaseline(model, context) : (0,ignored_items/* withoutIgnoredItems */.v)(model, context.labelOptions);
}
const asBaseline = (model, { labelOptions }) => withoutUnseenImages((0,ignored_items/* withoutIgnoredItems */.v)(model, labelOptions));
function refuseOptions(settings) {
    const { truth, idColumn, baselineColumn, decisionThreshold, baselineDecisionThreshold } = settings;
    if (truth === undefined)
        throw new text_text/* InputError */.dz('Boxes need their truth in a file or folder of its own. Set `truth`.');
    if (idColumn === 'none')
        throw new text_text/* InputError */.dz('`id-column: none` does not work with boxes, which always name their image. Remove it.');
    if (baselineColumn && !(0,requests/* namedBaselineFiles */.ys)(settings))
        throw new text_text/* InputError */.dz('`baseline-column` does not work with boxes, since two models do not predict the same ones. Set `baseline` to a file of its own.');
    if ([decisionThreshold, baselineDecisionThreshold].some((cuts) => cuts !== 'none' && cuts?.byLabel.length))
        throw new text_text/* InputError */.dz('`decision-threshold` takes one number for boxes, which holds for every class.');
}
function boxesModule({ iou = DEFAULT_IOU }) {
    return {
        holdsLists: true,
        // A detector's `data.yaml` only gives the class numbers their names.
        readsLabelsFile: isDataYaml,
        answerCoder: () => new item_coder/* ItemCoder */.X(BOX_WIDTH, (size, items, truths) => new BoxAnswers(size, items, iou, truths)),
        readModel,
        adoptSaved: asBaseline,
        lostRows: lostImages,
        resultFields: boxResults,
        showRows: showBoxes,
    };
}


/***/ }),

/***/ 71241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ withoutIgnoredItems)
/* harmony export */ });
/* harmony import */ var _data_rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86872);
/* harmony import */ var _input_labels_label_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15878);
/* harmony import */ var _input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82743);



/** `ignore-label` leaves out a class's items, true and predicted, and not the rows that hold them. */
function withoutIgnoredItems(model, labelOptions) {
    const without = (column) => {
        const ignored = column.values.map((raw) => (0,_input_labels_label_options_js__WEBPACK_IMPORTED_MODULE_0__/* .isIgnored */ .pi)(raw, labelOptions));
        if (!column.sets?.details || !ignored.includes(true))
            return column;
        const { starts, members, details } = column.sets;
        const kept = (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .everyRow */ .UJ)(members.length).filter((item) => !ignored[members[item]]);
        let before = 0;
        const keptBefore = (start) => {
            while (kept[before] < start)
                before++;
            return before;
        };
        const values = (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .gather */ .kg)(details.values, kept, details.width);
        return {
            ...column,
            sets: { starts: starts.map(keptBefore), members: (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .gather */ .kg)(members, kept), details: { ...details, values } },
        };
    };
    return (0,_input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_1__/* .withAnswers */ .mk)(model, without, without);
}


/***/ })

};

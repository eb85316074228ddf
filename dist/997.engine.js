export const id = 997;
export const ids = [997,954];
export const modules = {

/***/ 66049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ scanJson),
/* harmony export */   Ll: () => (/* binding */ isNamedLines),
/* harmony export */   lK: () => (/* binding */ scanJsonLines)
/* harmony export */ });
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83301);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65812);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66368);
/* harmony import */ var _text_line_blocks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79828);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52849);







const [NEWLINE, SPACE, QUOTE, COMMA, BACKSLASH] = [10, 32, 34, 44, 92];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
/** A whole list on the first line, and another after it. */
const LIST_A_LINE = /^(\xef\xbb\xbf)?\s*\[[^\n]*\][ \t\r]*\n\s*\[/;
const isNamedLines = ({ path }) => /\.(jsonl|ndjson)(\.gz)?$/i.test(path);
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
    get isBetweenLines() {
        return this.array === 'none' && this.recordLine === 0;
    }
    write(chunk) {
        this.scan(this.decoder.decode(chunk, { stream: true }));
        const isDocument = !isNamedLines(this.file) && this.array === 'none' && this.records === 0 && this.keys > 1;
        if (isDocument && this.pending.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.documentBytes)
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(this.file, `this object is over ${(0,_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .mebibytes */ .j)(_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.documentBytes)}, which is the limit. Write one row a line, as JSON Lines.`);
        if (!isDocument && this.pending.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes)
            throw (0,_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .recordTooLong */ .oV)(this.file, this.recordLine);
    }
    end() {
        this.scan(`${this.decoder.decode()} `);
        if (this.recordLine > 0 && this.depth === 0 && this.array === 'none')
            this.finish('');
        if (this.recordLine > 0 || this.array === 'open') {
            const problem = 'the JSON stops before its last bracket. The file is cut short; write it again.';
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(this.file, problem, this.recordLine || this.line);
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
                record = (0,_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRecord */ .Hh)(text.slice(start, end));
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
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(this.file, problem, this.line);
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
            record = (0,_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRecord */ .Hh)(text);
        }
        catch (error) {
            const cause = (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteLong */ .pg)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error));
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(this.file, `this is not valid JSON (${cause}). Write each record with \`json.dumps\`.`, line);
        }
        this.pending = '';
        this.recordLine = 0;
        this.records++;
        this.onRecord(record, line, this.array === 'none' ? text : undefined);
    }
}
/** Reads records until the file ends, or until `enough` says so between two chunks. */
async function scanJson(file, head, onRecord, enough) {
    const records = new JsonRecords(file, onRecord, head);
    for await (const chunk of (0,_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(file, head.gzipped)) {
        records.write(chunk);
        if (enough?.())
            return;
    }
    records.end();
}
/** Reads JSON Lines, in batches wherever the fast path can. */
async function scanJsonLines(file, head, onRecord, fastPath, onBatch) {
    const records = new JsonRecords(file, onRecord, head);
    for await (const block of (0,_text_line_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .withShortStart */ .rm)((0,_text_line_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .lineBlocks */ .Dr)(file, head, () => records.line), 1)) {
        const batch = records.isBetweenLines ? fastPath.split(block) : null;
        if (batch) {
            onBatch({ ...batch, position: records.line });
            records.line += batch.rows;
        }
        else
            records.write(block);
    }
    records.end();
}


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

/***/ 97954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   boxFormatOf: () => (/* binding */ boxFormatOf),
/* harmony export */   cocoFormatOf: () => (/* binding */ cocoFormatOf),
/* harmony export */   isYoloName: () => (/* binding */ isYoloName)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _formats_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65812);



/** A class, and at least four numbers from 0 to 1. */
const YOLO_LINE = /^\s*\d+(\.0+)?([ \t]+-?([01]?\.\d+|[01]\.?|\d(\.\d+)?e-\d+)){4,}\s*$/i;
/** The files of images without an object are empty, so the first need not tell. */
const FILES_TRIED = 50;
function cocoFormatOf({ bytes }) {
    const start = bytes.toString('utf8', 0, 2 ** 20).trimStart();
    const opensList = /"(images|annotations)"\s*:\s*\[\s*(\]|\{)/.test(start);
    if (start.startsWith('{') && opensList && /"(categories|file_name|image_id|width|id)"/.test(start))
        return 'coco-annotations';
    const isResult = /"image_id"/.test(start) && /"category_id"/.test(start) && /"(bbox|segmentation)"/.test(start);
    return /^[[{]/.test(start) && isResult ? 'coco-results' : null;
}
/** A folder's text files, without the list of classes that labelling tools leave there. */
function isYoloName(name) {
    return /\.txt$/i.test(name) && !/^(\.|(classes|labels)\.txt$)/i.test(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(name));
}
/** What a file or a folder holds, if that is COCO's or YOLO's boxes. It never throws. */
async function boxFormatOf(at) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(at);
        if (!stats.isDirectory())
            return stats.isFile() ? cocoFormatOf(await (0,_formats_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .headOf */ .Uo)({ path: at, shown: at })) : null;
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(at).filter(isYoloName).slice(0, FILES_TRIED)) {
            const { bytes } = await (0,_formats_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .headOf */ .Uo)({ path: node_path__WEBPACK_IMPORTED_MODULE_1__.join(at, name), shown: name });
            const [line] = bytes.toString().trim().split(/\r|\n/, 1);
            if (line === '')
                continue;
            if (!YOLO_LINE.test(line))
                return null;
            return line.trim().split(/\s+/).length % 2 === 0 ? 'yolo-predictions' : 'yolo-truth';
        }
        return null;
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 96997:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  boxesModule: () => (/* binding */ boxesModule)
});

// EXTERNAL MODULE: ./build/data/tally.js
var tally = __webpack_require__(74291);
// EXTERNAL MODULE: ./build/input/models/shown-columns.js
var shown_columns = __webpack_require__(48229);
// EXTERNAL MODULE: ./build/options.js
var options = __webpack_require__(3614);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(84863);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/tasks/items/item-coder.js
var item_coder = __webpack_require__(61243);
// EXTERNAL MODULE: ./build/gate/checks/lost-rows.js
var lost_rows = __webpack_require__(62954);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
;// CONCATENATED MODULE: ./build/tasks/boxes/baseline-doubts.js




// A baseline that looks worse than it was lets any model pass.
/** A baseline with a smaller share of the new model's hits than this was not made for today's truth. */
const LEAST_FOUND = 0.1;
const NOTICE_LEVEL = 0.01;
/** The baseline's boxes are held to today's truth, whose units or class ids may have changed. */
function refuseStaleBaseline({ whole: { compared }, gateInput: { baseline } }) {
    if (!compared?.pair || !baseline || baseline.relabelled * 2 <= compared.now.side.size)
        return;
    const [now, before] = [compared.now, compared.baseline].map(({ side }) => (0,numbers/* sumOf */.XN)(side.margins.hits, Number));
    if (before >= LEAST_FOUND * now)
        return;
    throw new errors/* InputError */.d(`The true boxes of ${(0,text_text/* plural */.LS)(baseline.relabelled, 'image')} changed since the baseline, whose predictions now find almost none. ` +
        'The images were probably resized, or the units or the class ids changed. Predict again with the old model, or set `baseline: none` for this change.');
}
/** A file of predictions does not say which images it was run on. */
function shortBaselineNotices({ whole: { compared } }) {
    const reversed = compared && { ...compared, now: compared.baseline, baseline: compared.now };
    if (!reversed || (0,lost_rows/* emptiedRowsChecks */.R)(reversed, NOTICE_LEVEL).length === 0)
        return [];
    const message = 'The baseline has no prediction for many images that have some now. If its run stopped early, or those images are new, it looks worse than it was. Predict again with the old model.';
    return [{ code: 'short-baseline', message }];
}

// EXTERNAL MODULE: ./build/tasks/items/items.js
var items_items = __webpack_require__(66370);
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
/** pycocotools counts only so many predictions of a class in an image. */
const MOST_OF_A_CLASS = 100;
function partOf({ details }, box, part) {
    return details[box * BOX_WIDTH + part];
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
    const own = ours[at + WIDTH] * ours[at + HEIGHT];
    return shared / (isCrowd ? own : own + theirs[to + WIDTH] * theirs[to + HEIGHT] - shared);
}
function boxOverlap(items, predicted, truth) {
    const { details } = items;
    return overlapOf(details, predicted * BOX_WIDTH, details, truth * BOX_WIDTH, partOf(items, truth, IS_CROWD) === 1);
}
/** An image's predictions that count at all, whatever their scores. */
function countedBoxes(items, answer) {
    const boxes = (0,items_items/* itemsOf */.S)(items, answer);
    if (boxes.length <= MOST_OF_A_CLASS)
        return boxes;
    const counts = new Map();
    return boxes.filter((box) => {
        const count = (counts.get(items.classes[box]) ?? 0) + 1;
        counts.set(items.classes[box], count);
        return count <= MOST_OF_A_CLASS;
    });
}
function boxGeometry(leastOverlap) {
    return {
        overlap: boxOverlap,
        trueItems: (items, answer) => (0,items_items/* itemsOf */.S)(items, answer).filter((box) => !partOf(items, box, IS_CROWD)),
        predictedItems: (items, answer) => countedBoxes(items, answer).filter((box) => partOf(items, box, IS_KEPT)),
        isExcused: (items, predicted, answer) => (0,items_items/* itemsOf */.S)(items, answer).some((box) => partOf(items, box, IS_CROWD) === 1 &&
            items.classes[box] === items.classes[predicted] &&
            boxOverlap(items, predicted, box) >= leastOverlap),
    };
}
function cornersOf(items, box) {
    const [x1, y1, width, height] = items.details.subarray(box * BOX_WIDTH);
    const rounded = (value) => Number(value.toPrecision(6));
    return { x1: rounded(x1), y1: rounded(y1), x2: rounded(x1 + width), y2: rounded(y1 + height) };
}

// EXTERNAL MODULE: ./build/data/cached.js
var cached = __webpack_require__(33671);
// EXTERNAL MODULE: ./build/data/margins.js
var data_margins = __webpack_require__(38890);
// EXTERNAL MODULE: ./build/tasks/items/counting.js + 1 modules
var counting = __webpack_require__(49545);
;// CONCATENATED MODULE: ./build/tasks/boxes/verdicts.js


// pycocotools' matching of one image, at every overlap and size. Unlike the matrix's, it has boxes that do not count.
/** Rounded as `numpy.linspace(0.5, 0.95, 10)` is. */
const COCO_OVERLAPS = Array.from({ length: 10 }, (_, step) => step * ((0.95 - 0.5) / 9) + 0.5).with(9, 0.95);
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
function hasSize(area, size) {
    return area >= AREAS[size][0] && area <= AREAS[size][1];
}
/** Whether a true box is one to find, among those of a size. */
function isWanted(items, box, size) {
    const area = partOf(items, box, AREA);
    return !partOf(items, box, IS_CROWD) && (area === NO_AREA ? size === 0 : hasSize(area, size));
}
function verdictsOf(items, overlaps, truth, prediction) {
    const { classes } = items;
    const [trueBoxes, boxes] = [(0,items_items/* itemsOf */.S)(items, truth), countedBoxes(items, prediction)];
    const bits = new Int32Array(boxes.length * SIZES.length);
    /** For each true box and size, a bit for each overlap at which it is taken. */
    const taken = new Int32Array(trueBoxes.length * SIZES.length);
    const [loosest, everyOverlap] = [Math.min(...overlaps), 2 ** overlaps.length - 1];
    for (let place = 0; place < boxes.length; place++) {
        const box = boxes[place];
        const near = [];
        for (let at = 0; at < trueBoxes.length; at++) {
            const overlap = classes[trueBoxes[at]] === classes[box] ? boxOverlap(items, box, trueBoxes[at]) : 0;
            if (overlap >= loosest)
                near.push({ box: trueBoxes[at], slot: at * SIZES.length, overlap });
        }
        // Of equal overlaps, the later true box is taken.
        if (near.length > 1)
            near.sort((a, b) => b.overlap - a.overlap || b.box - a.box);
        const area = partOf(items, box, WIDTH) * partOf(items, box, HEIGHT);
        for (let size = 0; size < SIZES.length; size++) {
            const hits = near.length > 0 ? take(items, near, overlaps, taken, size, everyOverlap, true) : 0;
            const left = everyOverlap & ~hits;
            const excused = near.length > 0 ? take(items, near, overlaps, taken, size, left, false) : 0;
            bits[place * SIZES.length + size] = hits | ((hasSize(area, size) ? excused : left) << IGNORED_SHIFT);
        }
    }
    return { boxes, bits };
}
/** At each of the `open` overlaps, takes the first free box that is `wanted` or is not. Gives those at which it took one. */
function take(items, near, overlaps, taken, size, open, wanted) {
    let found = 0;
    for (const { box, slot, overlap } of near) {
        if (isWanted(items, box, size) !== wanted)
            continue;
        let reached = 0;
        for (let step = 0; step < overlaps.length; step++)
            if (overlap >= overlaps[step])
                reached |= 1 << step;
        const won = reached & open & ~found & ~taken[slot + size];
        // A crowd can be covered any number of times.
        if (!partOf(items, box, IS_CROWD))
            taken[slot + size] |= won;
        found |= won;
    }
    return found;
}

;// CONCATENATED MODULE: ./build/tasks/boxes/average-precision.js



const EVERY_OVERLAP = 2 ** COCO_OVERLAPS.length - 1;
const LEVELS = 100;
/** Sums of weights are rounded, so a recall this near a level is on it. */
const NEAR = 1e-9;
/** pycocotools' levels are `level × 0.01`. A few round upwards, and then a recall right on one does not reach it. */
const LEVEL_REACHED_ON = Uint8Array.from({ length: LEVELS + 1 }, (_, level) => level / LEVELS < level * 0.01 ? level - 1 : level);
const eventsKept = new WeakMap();
const bestAtLevel = new Float64Array(LEVELS + 1);
function eventsOf(ranking) {
    return (0,cached/* cached */.P)(eventsKept, ranking, () => {
        const { verdicts } = ranking;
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
            images.push(ranking.images[rank]);
        }
        const [own, upTo] = [new Float64Array(ranks.length), new Float64Array(ranks.length)];
        return { images: new Uint32Array(images), ranks: new Uint32Array(ranks), hits, ignored, own, upTo };
    });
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
function averagePrecision(ranking, steps, weights) {
    let support = 0;
    for (const image of ranking.trueImages)
        support += weights[image];
    if (support === 0)
        return null;
    const events = eventsOf(ranking);
    const { images, ranks, own, upTo } = events;
    for (let event = 0, rank = 0, sum = 0; event < ranks.length; event++) {
        for (const last = ranks[event]; rank <= last; rank++)
            sum += weights[images[rank]];
        own[event] = weights[images[ranks[event]]];
        upTo[event] = sum;
    }
    let sum = 0;
    for (const step of steps)
        sum += precisionAt(events, events.hits[step], events.ignored[step], support);
    return sum / steps.length;
}
function precisionWork(ranking, steps) {
    const { images, hits } = eventsOf(ranking);
    return ranking.trueImages.length + images.length + (0,numbers/* sumOf */.XN)(steps, (step) => hits[step].length + LEVELS);
}

// EXTERNAL MODULE: ./build/data/ranking.js
var ranking = __webpack_require__(92287);
// EXTERNAL MODULE: ./build/data/rows.js
var data_rows = __webpack_require__(86872);
;// CONCATENATED MODULE: ./build/tasks/boxes/ranked-boxes.js







/** One run's predictions on some images, matched and sorted once. A draw only weighs them anew. */
class RankedBoxes {
    items;
    /** Each image's. */
    weights;
    /** These three are in order of class, and then of falling score. A class's part begins at its place in `starts`. */
    scores;
    images;
    bits;
    starts;
    kept = new Map();
    trueBoxes = new Map();
    rankings = new Map();
    constructor(items, { dataset, rows, model, at }, run, verdictsOf) {
        this.items = items;
        const { truth, design } = dataset;
        const all = Array.from(rows, (row, image) => verdictsOf(truth[row], model.runs[run].labels[at[image]]));
        const count = (0,numbers/* sumOf */.XN)(all, ({ boxes }) => boxes.length);
        const [scores, classes, images] = [new Float64Array(count), new Uint16Array(count), new Uint32Array(count)];
        const bits = new Int32Array(count * SIZES.length);
        let next = 0;
        for (const [image, own] of all.entries()) {
            bits.set(own.bits, next * SIZES.length);
            for (const box of own.boxes) {
                const code = items.classes[box];
                if (partOf(items, box, IS_KEPT))
                    this.kept.set(code, (this.kept.get(code) ?? 0) + 1);
                scores[next] = partOf(items, box, SCORE);
                classes[next] = code;
                images[next++] = image;
            }
            for (const box of (0,items_items/* itemsOf */.S)(items, truth[rows[image]]))
                (0,cached/* cached */.P)(this.trueBoxes, items.classes[box], () => []).push({ box, image });
        }
        // The rows are in the order of their ids, and both sorts are stable, which settles ties as pycocotools does.
        const byScore = (0,data_rows/* sortedByKey */.AN)((0,data_rows/* everyRow */.UJ)(count), (0,ranking/* orderOf */.mJ)(scores).steps).places;
        const { places, starts } = (0,data_rows/* sortedByKey */.AN)(byScore, classes);
        const order = (0,data_rows/* gather */.kg)(byScore, places);
        this.scores = (0,data_rows/* gather */.kg)(scores, order);
        this.images = (0,data_rows/* gather */.kg)(images, order);
        this.bits = (0,data_rows/* gather */.kg)(bits, order, SIZES.length);
        this.starts = starts;
        this.weights = Float64Array.from(rows, (row) => design.weightOf(row));
    }
    ofClass(code, size) {
        return (0,cached/* cached */.P)(this.rankings, code * SIZES.length + size, () => {
            const [start, end] = code + 1 < this.starts.length ? this.starts.subarray(code, code + 2) : [0, 0];
            const verdicts = new Int32Array(end - start);
            for (let at = start; at < end; at++)
                verdicts[at - start] = this.bits[at * SIZES.length + size];
            const wanted = this.trueBoxes.get(code)?.filter(({ box }) => isWanted(this.items, box, size)) ?? [];
            return {
                scores: this.scores.subarray(start, end),
                images: this.images.subarray(start, end),
                verdicts,
                kept: this.kept.get(code) ?? 0,
                trueImages: wanted.map(({ image }) => image),
            };
        });
    }
}

;// CONCATENATED MODULE: ./build/tasks/boxes/box-task.js









const BOXES = {
    name: 'boxes',
    capabilities: ['classes', 'items', 'detections'],
    metricAdvice: 'Use `micro_f1` or `map`.',
    headline: 'micro_f1',
    defaultRules: ['micro_f1 drop <= 0.01 + noise', 'map drop <= 0.01 + noise'],
};
const STEPS = { all: [...COCO_OVERLAPS.keys()], 0.5: [0], 0.75: [5] };
/** After COCO's overlaps comes that of the matrix, for the curves. */
const MATRIX_STEP = COCO_OVERLAPS.length;
/** Rounding can leave two equal boxes with an overlap just under 1. */
const FULL_OVERLAP = 1 - 1e-10;
/** Counts boxes as any items are counted, and ranks them by score for average precision. */
class BoxTask extends counting/* ItemTask */.H {
    verdicts = new Map();
    rankings = new WeakMap();
    constructor(size, items, iou) {
        super(BOXES, size, items, boxGeometry(Math.min(iou, FULL_OVERLAP)), Math.min(iou, FULL_OVERLAP));
    }
    ranked(side, run) {
        const { items, leastOverlap } = this;
        const judge = (truth, prediction) => (0,cached/* cached */.P)(this.verdicts, truth * items.starts.length + prediction, () => verdictsOf(items, [...COCO_OVERLAPS, leastOverlap], truth, prediction));
        const ofSide = (0,cached/* cached */.P)(this.rankings, side, () => new Map());
        return (0,cached/* cached */.P)(ofSide, run, () => new RankedBoxes(items, side, run, judge));
    }
    meanPrecision({ side, run }, codes, scope, copies) {
        const ranked = this.ranked(side, run);
        const weights = copies && side.dataset.design.isWeighted
            ? ranked.weights.map((weight, image) => weight * copies[image])
            : (copies ?? ranked.weights);
        const size = SIZES.indexOf(scope.size);
        const values = codes.flatMap((code) => averagePrecision(ranked.ofClass(code, size), STEPS[scope.overlap], weights) ?? []);
        return [(0,numbers/* sumOf */.XN)(values, Number), values.length];
    }
    precisionWork({ side, run, code }, { size, overlap }) {
        const ranked = this.ranked(side, run);
        const ofClass = (own) => precisionWork(ranked.ofClass(own, SIZES.indexOf(size)), STEPS[overlap]);
        return side.rows.length + (0,numbers/* sumOf */.XN)(code === tally/* EMPTY */.wg ? (0,data_margins/* trueClasses */.Ly)(side.margins) : [code], ofClass);
    }
}

;// CONCATENATED MODULE: ./build/tasks/boxes/broken-images.js



const MOST_IMAGES = 12;
/** More could not be told apart in a drawing. Those that are wrong come first. */
const MOST_BOXES = 100;
/** The images in which the first run lost most true boxes, the worst first. */
function brokenImages({ now, baseline, differing }, names) {
    const { truth, idOf } = now.dataset;
    const task = now.dataset.task;
    const { items } = task;
    const hitsOf = ({ trueItems, partners }) => partners.map((box, place) => box !== tally/* ABSENT */.sj && items.classes[box] === items.classes[trueItems[place]]);
    const changes = Array.from(differing(), (place) => {
        const [ours, theirs] = [now, baseline].map(({ model, at }) => task.matching(truth[now.rows[place]], model.runs[0].labels[at[place]]));
        const [hits, oldHits] = [hitsOf(ours), hitsOf(theirs)];
        const broken = hits.filter((isHit, box) => !isHit && oldHits[box]).length;
        const fixed = hits.filter((isHit, box) => isHit && !oldHits[box]).length;
        return { row: now.rows[place], ours, theirs, broken, fixed };
    });
    const drawn = (boxes, areHits, isTruth) => boxes
        .map((box, place) => ({ box, isMatched: areHits[place] ?? false }))
        .filter(({ box }) => box !== tally/* ABSENT */.sj)
        .sort((a, b) => Number(a.isMatched) - Number(b.isMatched))
        .slice(0, MOST_BOXES)
        .map(({ box, isMatched }) => ({
        label: names[items.classes[box]],
        ...cornersOf(items, box),
        score: isTruth ? null : partOf(items, box, SCORE),
        isMatched,
    }));
    const predicted = (matching) => drawn([...matching.partners, ...matching.extras], hitsOf(matching), false);
    return changes
        .filter(({ broken }) => broken > 0)
        .sort((a, b) => b.broken - a.broken || a.fixed - b.fixed || a.row - b.row)
        .slice(0, MOST_IMAGES)
        .map(({ row, ours, theirs, broken, fixed }) => ({
        id: (0,text_text/* shorten */.ml)(idOf?.(row) ?? '', 120),
        broken,
        fixed,
        truth: drawn(ours.trueItems, hitsOf(ours), true),
        baseline: predicted(theirs),
        prediction: predicted(ours),
    }));
}

// EXTERNAL MODULE: ./build/metrics/metric.js
var metric = __webpack_require__(94796);
// EXTERNAL MODULE: ./build/metrics/metric-table.js + 5 modules
var metric_table = __webpack_require__(86277);
;// CONCATENATED MODULE: ./build/tasks/boxes/curves.js






const MOST_CLASSES = 100;
/** A point is kept once recall and precision together have moved this far. */
const SPACING = 0.02;
/** The first run's hits and extras at each score, at the overlap of the matrix. */
function curveOf({ side, parameters }, code) {
    const ranked = side.dataset.task.ranked(side, 0);
    const { scores, images, verdicts, kept, trueImages } = ranked.ofClass(code, 0);
    const positives = (0,numbers/* sumOf */.XN)(trueImages, (image) => ranked.weights[image]);
    if (positives === 0)
        return null;
    const points = [];
    let [tp, fp, recall, precision] = [0, 0, -1, -1];
    for (let rank = 0; rank < scores.length; rank++) {
        if (isHit(verdicts[rank], MATRIX_STEP))
            tp += ranked.weights[images[rank]];
        else if (!isIgnored(verdicts[rank], MATRIX_STEP))
            fp += ranked.weights[images[rank]];
        const isLast = rank + 1 === scores.length;
        if (tp + fp === 0 || (!isLast && scores[rank] === scores[rank + 1]))
            continue;
        const moved = Math.abs(tp / positives - recall) + Math.abs(tp / (tp + fp) - precision);
        // The last box that the matrix keeps is where the slider starts.
        if (moved < SPACING && !isLast && rank + 1 !== kept)
            continue;
        points.push({ threshold: scores[rank], tp, fp });
        [recall, precision] = [tp / positives, tp / (tp + fp)];
    }
    const areaOf = (name) => (0,metric/* divide */.Qr)((0,metric_table/* metricNamed */.SB)(name, 'class').fraction({ side, run: 0, code }, null, parameters));
    return { positives, negatives: 0, points, calibration: [], areas: { ap: areaOf('ap'), ap50: areaOf('ap50') } };
}
/** The failed classes come first, and then those with the lowest recall. */
function boxCurves({ whole: { all, compared }, checked, gateInput }) {
    const { margins } = all.side;
    const failed = new Set(checked.filter(({ check }) => check.status === 'fail').map(({ target }) => target.code));
    const rankOf = (code) => margins.hits[code] / margins.support[code] - (failed.has(code) ? 2 : 0);
    return (0,data_margins/* trueClasses */.Ly)(margins)
        .sort((a, b) => rankOf(a) - rankOf(b))
        .slice(0, MOST_CLASSES)
        .flatMap((code) => {
        const [now, baseline] = [curveOf(all, code), compared && curveOf(compared.baseline, code)];
        const shared = compared && baseline && compared.now.side !== all.side ? curveOf(compared.now, code) : null;
        const label = gateInput.classes.names[code];
        return now?.points.length ? [{ label, now, baseline, ...(shared && { compared: shared }), marks: [] }] : [];
    });
}

// EXTERNAL MODULE: ./build/input/labels/label-options.js + 1 modules
var label_options = __webpack_require__(20718);
;// CONCATENATED MODULE: ./build/tasks/boxes/ignored-boxes.js


/** `ignore-label` leaves out a class's boxes, true and predicted, and not the images that hold them. */
function withoutIgnoredBoxes(model, labelOptions) {
    const without = (column) => {
        const ignored = column.values.map((raw) => (0,label_options/* isIgnored */.pi)(raw, labelOptions));
        if (!column.sets?.details || !ignored.includes(true))
            return column;
        const { starts, members, details } = column.sets;
        const kept = (0,data_rows/* everyRow */.UJ)(members.length).filter((box) => !ignored[members[box]]);
        let before = 0;
        const keptBefore = (start) => {
            while (kept[before] < start)
                before++;
            return before;
        };
        const values = (0,data_rows/* gather */.kg)(details.values, kept, details.width);
        return {
            ...column,
            sets: { starts: starts.map(keptBefore), members: (0,data_rows/* gather */.kg)(members, kept), details: { ...details, values } },
        };
    };
    const { truth, runs, history } = model;
    return {
        ...model,
        truth: truth && without(truth),
        runs: runs.map((run) => ({ ...run, prediction: without(run.prediction) })),
        history: history && {
            ...history,
            earlier: history.earlier.map((each) => ({ ...each, runs: each.runs.map(without) })),
        },
    };
}

// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/input/find-files.js + 1 modules
var find_files = __webpack_require__(11472);
// EXTERNAL MODULE: ./build/input/models/assemble.js + 1 modules
var assemble = __webpack_require__(9770);
;// CONCATENATED MODULE: ./build/tasks/boxes/box-column.js



/** Sorts a file's boxes into rows. `rowOf` has the row of each of its images. */
function boxColumn(boxes, labels, rowOf, rows, threshold) {
    const written = boxes.details.finish();
    const keys = boxes.imageOf.finish().map((image) => (rowOf[image] === tally/* ABSENT */.sj ? rows : rowOf[image]));
    const sorted = (0,data_rows/* sortedByKey */.AN)((0,data_rows/* everyRow */.UJ)(keys.length), keys);
    const starts = (0,data_rows/* everyRow */.UJ)(rows + 1).map((row) => sorted.starts[row] ?? keys.length);
    const order = sorted.places.subarray(0, starts[rows]);
    const isTruth = boxes.side === 'truth';
    const byScore = (a, b) => written[b * BOX_WIDTH + SCORE] - written[a * BOX_WIDTH + SCORE] || a - b;
    for (let row = 0; row < rows && !isTruth; row++)
        order.subarray(starts[row], starts[row + 1]).sort(byScore);
    const values = new Float64Array(order.length * BOX_WIDTH);
    const { isInFractions } = boxes;
    for (let box = 0, at = 0; box < order.length; box++, at += BOX_WIDTH) {
        for (let part = 0; part < BOX_WIDTH; part++)
            values[at + part] = written[order[box] * BOX_WIDTH + part];
        if (!isTruth)
            values[at + IS_KEPT] = Number(values[at + SCORE] >= threshold);
        else if (isInFractions)
            values[at + AREA] = NO_AREA;
        else if (values[at + AREA] === NO_AREA)
            values[at + AREA] = values[at + WIDTH] * values[at + HEIGHT];
    }
    const members = new Uint16Array(order.length);
    for (let box = 0; box < order.length; box++)
        members[box] = boxes.labelOf.data[order[box]];
    return {
        values: labels,
        places: boxes.labels.places,
        codes: (0,data_rows/* everyRow */.UJ)(rows),
        sets: { starts, members, details: { width: BOX_WIDTH, values } },
    };
}

// EXTERNAL MODULE: ./build/data/labels.js
var labels = __webpack_require__(14126);
;// CONCATENATED MODULE: ./build/tasks/boxes/class-names.js



const shifted = (id, by) => String(Number(id) + by);
function offByOneAdvice(by) {
    return `The class ids seem to be off by one. ${by > 0 ? 'Add 1 to' : 'Subtract 1 from'} each, or name each in \`label-map\`, in lines such as \`0=person\`.`;
}
function unknownId(boxes, place, { names, source }) {
    const { values, places } = boxes.labels;
    const by = [1, -1].find((step) => values.every((id) => names.has(shifted(id, step))));
    const arePlaces = values.every((id) => /^\d+$/.test(id) && Number(id) <= names.size);
    let advice = 'Add it there, or remove those boxes.';
    if (by !== undefined && boxes.side === 'predictions')
        advice = offByOneAdvice(by);
    else if (arePlaces && boxes.side === 'predictions')
        advice =
            'The model may number its classes without gaps, as with COCO’s 80 classes and 91 ids. Write the truth’s ids.';
    return new errors/* InputError */.d(`${places[place]}: ${source} has no class with the id ${(0,text_text/* quote */.hD)(values[place])}. Its ids are ${(0,text_text/* quoteList */.JN)((0,labels/* sortLabels */.CL)(names.keys()))}. ${advice}`);
}
/** The label of each of a file's classes. An id that `label-map` renames is left for it to rename. */
function labelsOf(boxes, shared, { renames }) {
    const { values } = boxes.labels;
    const categories = boxes.categories ? { names: boxes.categories, source: '`categories`' } : shared;
    if (!categories)
        return values;
    const names = new Set(categories.names.values());
    const areNames = values.every((label) => names.has(label)) || values.some((label) => !/^-?\d+$/.test(label));
    if (boxes.format === 'table' && areNames)
        return values;
    return values.map((id, place) => {
        if (!boxes.categories && renames.has(id) && !names.has(id))
            return id;
        const name = categories.names.get(id) ?? (boxes.format === 'YOLO' && names.has(id) ? id : undefined);
        if (name === undefined)
            throw unknownId(boxes, place, categories);
        return name;
    });
}

// EXTERNAL MODULE: ./build/data/growable-array.js
var growable_array = __webpack_require__(52962);
// EXTERNAL MODULE: ./build/input/cells/cells.js
var cells = __webpack_require__(21704);
// EXTERNAL MODULE: ./build/input/cells/label-column.js
var label_column = __webpack_require__(95846);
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
function coordinateOf(value, what, decimalComma = false) {
    const number = (0,cells/* numberOf */.rl)(value, decimalComma);
    if (number !== null && Math.abs(number) <= LARGEST)
        return number + 0;
    throw new cells/* BadValue */.FQ(`${what} is ${(0,cells/* shownValue */.JJ)(value)}, which is ${number === null ? 'no number' : 'too large'}. Check the step that writes the file.`);
}
/** The boxes of one file or folder, as they were written. Every format fills one. */
class BoxFile {
    shown;
    side;
    format;
    room;
    images = [];
    labels;
    /** For each box: its places among the images and the labels, and its numbers. */
    imageOf = new growable_array/* GrowableArray */.h(Uint32Array);
    labelOf = new growable_array/* GrowableArray */.h(Uint16Array);
    details = new growable_array/* GrowableArray */.h(Float64Array);
    /** The name of each class id, where the file has them. */
    categories = null;
    /** The columns that its images have, among those that were asked for, and all others. */
    columns = [];
    /** How it was read, in words. */
    how = '';
    /** Where the reader is, for messages. */
    place = () => '';
    known = new Map();
    largest = 0;
    /** `room` is how many boxes it may hold. */
    constructor(shown, side, format, room = BOX_LIMITS.boxes) {
        this.shown = shown;
        this.side = side;
        this.format = format;
        this.room = room;
        const read = (value) => {
            const label = (0,labels/* normaliseLabel */.rR)((0,cells/* textOf */.b6)(value, 'class'));
            if (label === '')
                throw new cells/* BadValue */.FQ('this box has no class. Give every box one.');
            return label;
        };
        this.labels = new label_column/* Dictionary */.bT('class', () => this.place(), undefined, read);
    }
    get size() {
        return this.imageOf.length;
    }
    get isInFractions() {
        return this.largest <= LARGEST_FRACTION;
    }
    /** The place of an image, which is added if it is new. */
    image(written) {
        const known = this.known.get(written);
        if (known !== undefined)
            return known;
        const id = (0,labels/* normaliseLabel */.rR)((0,cells/* textOf */.b6)(written, 'image'));
        if (id === '')
            throw new cells/* BadValue */.FQ('this names no image. Give every box the id of its image.');
        const place = this.known.get(id) ?? this.images.push({ id, place: this.place(), boxes: 0 }) - 1;
        if (place === BOX_LIMITS.images)
            throw new cells/* BadValue */.FQ(`there are over ${(0,text_text/* formatCount */.B4)(place)} images, which is the limit. Evaluate a sample of them.`);
        this.known.set(id, place);
        if (typeof written !== 'object')
            this.known.set(written, place);
        return place;
    }
    /** `box` has the numbers that box.ts describes. */
    add(image, label, box) {
        if (this.size === this.room)
            throw new cells/* BadValue */.FQ(`the boxes pass ${(0,text_text/* formatCount */.B4)(BOX_LIMITS.boxes)} here, which is the limit${this.side === 'truth' ? '' : ' for all runs together'}. Keep fewer in each image, or evaluate a sample of the images.`);
        if (++this.images[image].boxes > BOX_LIMITS.inOneImage)
            throw new cells/* BadValue */.FQ(`the image ${(0,text_text/* quote */.hD)(this.images[image].id)} has over ${(0,text_text/* formatCount */.B4)(BOX_LIMITS.inOneImage)} boxes, which is the limit. Leave out those with the lowest scores, or cut the image into tiles.`);
        if (box[WIDTH] < 0 || box[HEIGHT] < 0)
            throw this.negativeSize(box[WIDTH] < 0 ? 'width' : 'height');
        this.largest = Math.max(this.largest, box[LEFT], box[TOP], box[WIDTH], box[HEIGHT]);
        this.labelOf.push(this.labels.codeOf(label));
        this.imageOf.push(image);
        for (let part = 0; part < BOX_WIDTH; part++)
            this.details.push(box[part]);
    }
    negativeSize(what) {
        const form = {
            COCO: '`bbox` is the left, the top, the width and the height',
            YOLO: 'A line is the class, the centre’s x and y, the width and the height',
            table: '`x1` and `y1` are the top left corner, and `x2` and `y2` the bottom right one, not a width and a height',
        };
        return new cells/* BadValue */.FQ(`this box has a negative ${what}. ${form[this.format]}.`);
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/formats/bytes.js
var formats_bytes = __webpack_require__(65812);
// EXTERNAL MODULE: ./build/formats/files.js
var formats_files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/input/tables/row-filter.js
var row_filter = __webpack_require__(66448);
// EXTERNAL MODULE: ./build/formats/json/json-records.js
var json_records = __webpack_require__(66049);
// EXTERNAL MODULE: ./build/formats/reader.js
var reader = __webpack_require__(80236);
// EXTERNAL MODULE: ./build/input/columns/by-options.js
var by_options = __webpack_require__(66761);
;// CONCATENATED MODULE: ./build/tasks/boxes/files/records.js





const textOfCell = (value) => (0,labels/* normaliseLabel */.rR)(String((0,cells/* decoded */.DH)(value) ?? ''));
function keepCell(image, name, value, decimalComma) {
    image.cells ??= new Map();
    const earlier = image.cells.get(name);
    if (!earlier)
        image.cells.set(name, { value: (0,cells/* decoded */.DH)(value), decimalComma });
    else if (textOfCell(earlier.value) !== textOfCell(value))
        throw new cells/* BadValue */.FQ(`${(0,text_text/* quote */.hD)(name)} is ${(0,cells/* shownValue */.JJ)(value)} here, but ${(0,cells/* shownValue */.JJ)(earlier.value)} for another box of the image ${(0,text_text/* quote */.hD)(image.id)}. ` +
            'Slices, weights, groups and shown columns describe whole images, so give all of an image’s rows the same value.');
}
/** Reads records that each name an image: the rows of a table, or COCO's `images`. */
async function readRecords(boxes, { file, reader, filter }, { imageColumns }, { imageColumn, wanted, onRecord }, placeOf = (position) => (0,formats_files/* placeIn */.VV)(file.shown, position, reader.unit)) {
    const described = imageColumns.flatMap((name) => (0,by_options/* columnsNamed */.T)(reader.columns, name)
        .slice(0, 1)
        .map((column) => ({ name, column })));
    let [at, image] = [0, 0];
    boxes.place = () => placeOf(at);
    boxes.columns = reader.columns;
    // The truth notes an image before the filter sees the record, so that predictions on one that is left out are no error.
    const noting = (onRow) => (values, position) => {
        at = position;
        try {
            if (boxes.side === 'truth') {
                image = boxes.image(values[imageColumn]);
                boxes.images[image].isLeftOut ??= true;
            }
            onRow(values, position);
        }
        catch (error) {
            throw (0,cells/* placed */.GS)(error, boxes.place());
        }
    };
    const noted = { ...reader, read: (columns, onRow) => reader.read(columns, noting(onRow)) };
    const columns = new Set([imageColumn, ...wanted, ...described.map(({ column }) => column)]);
    await filter.apply(noted, file).read([...columns], (values) => {
        if (boxes.side !== 'truth')
            image = boxes.image(values[imageColumn]);
        boxes.images[image].isLeftOut = false;
        for (const { name, column } of described)
            keepCell(boxes.images[image], name, values[column], reader.decimalComma ?? false);
        onRecord(image, values);
    });
}

// EXTERNAL MODULE: ./build/input/tables/open-table.js
var open_table = __webpack_require__(66444);
// EXTERNAL MODULE: ./build/text/plain-name.js
var plain_name = __webpack_require__(99544);
;// CONCATENATED MODULE: ./build/tasks/boxes/files/table.js









/** The names that each column may have, the likeliest first. */
const NAMES = {
    image: ['image', 'imageid', 'imagename', 'filename', 'file', 'imagepath', 'path'],
    label: ['label', 'classname', 'class', 'category', 'categoryid', 'classid', 'name'],
    x1: ['x1', 'xmin'],
    y1: ['y1', 'ymin'],
    x2: ['x2', 'xmax'],
    y2: ['y2', 'ymax'],
    score: ['score', 'confidence', 'conf'],
    area: ['area'],
    iscrowd: ['iscrowd'],
};
const CORNERS = ['x1', 'y1', 'x2', 'y2'];
const isBlank = (value) => typeof value !== 'number' && String((0,cells/* decoded */.DH)(value) ?? '').trim() === '';
function crowdOf(value) {
    const flag = isBlank(value) ? 0 : (0,cells/* flagOf */.iP)(value);
    if (flag === null)
        throw new cells/* BadValue */.FQ(`\`iscrowd\` is ${(0,cells/* shownValue */.JJ)(value)}. Write 0 or 1.`);
    return flag;
}
function areaOf(value, decimalComma = false) {
    if (isBlank(value))
        return NO_AREA;
    const area = coordinateOf(value, '`area`', decimalComma);
    if (area < 0)
        throw new cells/* BadValue */.FQ('`area` is negative. Write the area in square pixels, or leave it out.');
    return area;
}
function chooseParts(boxes, file, { columns }, request) {
    const given = { image: request.idColumn, label: request.labelColumn };
    const needed = ['image', 'label', ...CORNERS, ...(boxes.side === 'truth' ? [] : ['score'])];
    const chosen = new Map();
    for (const part of [...needed, ...(boxes.side === 'truth' ? ['area', 'iscrowd'] : [])]) {
        const named = given[part];
        const usual = NAMES[part].map((name) => [...columns.keys()].filter((at) => (0,plain_name/* plainName */.M)(columns[at]) === name));
        const found = named === undefined ? (usual.find(({ length }) => length > 0) ?? []) : (0,by_options/* columnsNamed */.T)(columns, named);
        if (found.length > 1)
            throw (0,formats_files/* fileError */.zS)(file, `two columns are called ${(0,text_text/* quote */.hD)(columns[found[0]])}. Rename one.`);
        if (found.length === 1)
            chosen.set(part, found[0]);
        else if (needed.includes(part))
            throw (0,formats_files/* fileError */.zS)(file, `there is no column ${(0,text_text/* quote */.hD)(named ?? part)}. A table of ${boxes.side === 'truth' ? 'true' : 'predicted'} boxes has a row for each box, with ${(0,text_text/* quoteList */.JN)(needed, 7)}. The columns are ${(0,text_text/* quoteList */.JN)(columns, 20)}.`);
    }
    return chosen;
}
/** A row for each box. A row with nothing but an image stands for an image without any. */
async function readBoxTable(boxes, file, request, filter) {
    const { imageColumns, conditions, idColumn = [], labelColumn = [] } = request;
    const asked = [idColumn, labelColumn, imageColumns, conditions.map(({ column }) => column)].flat();
    const reader = await (0,open_table/* openTable */.R)(file, { columns: [...asked, 'image', ...CORNERS, 'xmin'], labels: [] });
    if (!reader || reader.rows === 0)
        return;
    const chosen = chooseParts(boxes, file, reader, request);
    const [imageColumn, label, score, area, crowd] = ['image', 'label', 'score', 'area', 'iscrowd'].map((part) => chosen.get(part) ?? -1);
    const corners = CORNERS.map((part) => chosen.get(part) ?? -1);
    const names = reader.columns.map((name) => (0,text_text/* quote */.hD)(name));
    const { decimalComma } = reader;
    boxes.how = `image ${names[imageColumn]}, class ${names[label]}`;
    const onRecord = (image, values) => {
        if (isBlank(values[label]) && corners.every((column) => isBlank(values[column])))
            return;
        const numberAt = (column) => coordinateOf(values[column], names[column], decimalComma);
        const [x1, y1, x2, y2] = corners.map(numberAt);
        const rest = score < 0 ? [areaOf(values[area], decimalComma), crowdOf(values[crowd])] : [numberAt(score), 0];
        boxes.add(image, values[label], [x1, y1, x2 - x1, y2 - y1, ...rest]);
    };
    await readRecords(boxes, { file, reader, filter }, request, { imageColumn, wanted: [...chosen.values()], onRecord });
}

;// CONCATENATED MODULE: ./build/tasks/boxes/files/coco.js









const NO_SCORE = 'this box has no `score`. Give every prediction one, and check that the file is not the truth.';
/** COCO files are mostly one line, so a place is an entry's number. */
function placeOf(file, what, position) {
    return `${(0,text_text/* quoteLong */.pg)(file.shown)}, ${what} ${(0,text_text/* formatCount */.B4)(position)}`;
}
function addBox(boxes, image, { bbox, category_id: label, score, area, iscrowd }) {
    if (!Array.isArray(bbox) || bbox.length !== 4)
        throw new cells/* BadValue */.FQ('`bbox` is not a list of four numbers. Write the left, the top, the width and the height.');
    const isTruth = boxes.side === 'truth';
    if (!isTruth && score === undefined)
        throw new cells/* BadValue */.FQ(NO_SCORE);
    boxes.add(image, label, [
        coordinateOf(bbox[0], 'a part of `bbox`'),
        coordinateOf(bbox[1], 'a part of `bbox`'),
        coordinateOf(bbox[2], 'a part of `bbox`'),
        coordinateOf(bbox[3], 'a part of `bbox`'),
        isTruth ? areaOf(area) : coordinateOf(score, '`score`'),
        isTruth ? crowdOf(iscrowd) : 0,
    ]);
}
/** Gives a function that hands each entry of a list to `take`, and places its faults. */
function entryTaker(boxes, file, what, take) {
    let position = 0;
    boxes.place = () => placeOf(file, what, position);
    return (entry) => {
        position++;
        try {
            if (!(0,reader/* isRecord */.u4)(entry))
                throw new cells/* BadValue */.FQ('this is not an object. Write it as COCO does.');
            take(entry);
        }
        catch (error) {
            throw (0,cells/* placed */.GS)(error, boxes.place());
        }
    };
}
async function readCocoResults(boxes, file, head) {
    if (boxes.side === 'truth')
        throw (0,formats_files/* fileError */.zS)(file, 'these are COCO results, which list no images or categories. Give the annotations as `truth`.');
    boxes.how = 'COCO results';
    const take = (entry) => {
        const image = boxes.image(entry.image_id);
        if (typeof entry.file_name === 'string')
            boxes.images[image].fileName = entry.file_name;
        addBox(boxes, image, entry);
    };
    await (0,json_records/* scanJson */.Ey)(file, head, entryTaker(boxes, file, 'result', take));
}
function readCategories(boxes, file, entries) {
    const categories = new Map();
    const take = ({ id: written, name = written }) => {
        const id = (0,labels/* normaliseLabel */.rR)((0,cells/* textOf */.b6)(written, 'id'));
        if (id === '' || categories.has(id))
            throw new cells/* BadValue */.FQ('this category needs an `id` that no other has.');
        categories.set(id, (0,labels/* normaliseLabel */.rR)((0,cells/* textOf */.b6)(name, 'name')) || id);
    };
    entries.forEach(entryTaker(boxes, file, 'category', take));
    // Roboflow lists a parent category that has no box, and may give it the name of its only child.
    const used = boxes.labels.values.flatMap((id) => categories.get(id) ?? []);
    const twice = (0,labels/* firstRepeat */.S1)(used);
    if (twice !== undefined)
        throw (0,formats_files/* fileError */.zS)(file, `two categories are called ${(0,text_text/* quote */.hD)(twice)}. Rename one.`);
    boxes.categories = categories;
}
function readerOf(entries) {
    const records = entries.map((entry) => ((0,reader/* isRecord */.u4)(entry) ? entry : {}));
    const keys = new Set(['id', 'file_name']);
    for (const record of records)
        for (const key in record)
            keys.add(key);
    const columns = [...keys];
    const read = async (wanted, onRow) => {
        const values = [];
        for (const [row, record] of records.entries()) {
            for (const column of wanted)
                values[column] = record[columns[column]] ?? null;
            onRow(values, row + 1);
        }
        return undefined;
    };
    return { columns, header: 'certain', unit: 'row', read };
}
/** Some tools write predictions in this form too, with a score in each annotation. */
async function readCocoAnnotations(boxes, file, head, request, filter) {
    const documents = [];
    await (0,json_records/* scanJson */.Ey)(file, head, (document) => {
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
    boxes.how = 'COCO annotations';
    const onRecord = (image, [, fileName]) => {
        const own = boxes.images[image];
        if (own.fileName !== undefined)
            throw new cells/* BadValue */.FQ(`the id ${(0,text_text/* quote */.hD)(own.id)} is that of an earlier image too. Give each its own.`);
        own.fileName = (0,cells/* textOf */.b6)(fileName, '`file_name`');
    };
    const handler = { imageColumn: 0, wanted: [1], onRecord };
    const source = { file, reader: readerOf(images), filter };
    await readRecords(boxes, source, request, handler, (position) => placeOf(file, 'image', position));
    const listed = boxes.images.length;
    const take = (entry) => {
        const image = boxes.image(entry.image_id);
        if (image < listed ? boxes.images[image].isLeftOut : boxes.side !== 'truth' && filter.records > 0)
            return;
        if (image >= listed)
            throw new cells/* BadValue */.FQ(`\`images\` has no image ${(0,text_text/* quote */.hD)(boxes.images[image].id)}. Add it there, or remove this box.`);
        addBox(boxes, image, entry);
    };
    annotations.forEach(entryTaker(boxes, file, 'annotation', take));
    readCategories(boxes, file, categories);
}

// EXTERNAL MODULE: ./build/tasks/boxes/files/recognise.js
var recognise = __webpack_require__(97954);
;// CONCATENATED MODULE: ./build/tasks/boxes/files/yolo.js







function refuseForm(count, isTruth) {
    const form = `A line is the class, and then the centre’s x and y, the width and the height, or the points of a polygon.`;
    const problem = `this line has ${(0,text_text/* plural */.LS)(count, 'field')}.`;
    if (isTruth)
        throw new cells/* BadValue */.FQ(`${problem} ${form} A true box has no confidence, so check that these are not predictions.`);
    const remedy = count >= 5 ? 'Ultralytics writes it with `save_conf=True`.' : 'Check that the file was not cut short.';
    throw new cells/* BadValue */.FQ(`${problem} ${form} A prediction ends in its confidence. ${remedy}`);
}
function addLine(boxes, image, [label, ...fields]) {
    const isTruth = boxes.side === 'truth';
    const places = isTruth ? fields.length : fields.length - 1;
    if (places < 4 || places % 2 === 1)
        refuseForm(fields.length + 1, isTruth);
    const numbers = fields.map((field) => coordinateOf(field, 'a field', true));
    const rest = [isTruth ? NO_AREA : numbers[places], 0];
    if (places === 4) {
        const [x, y, width, height] = numbers;
        boxes.add(image, label, [x - width / 2, y - height / 2, width, height, ...rest]);
        return;
    }
    const edge = (axis, pick) => numbers.reduce((best, value, at) => (at < places && at % 2 === axis ? pick(best, value) : best), numbers[axis]);
    const [left, top] = [edge(0, Math.min), edge(1, Math.min)];
    boxes.add(image, label, [left, top, edge(0, Math.max) - left, edge(1, Math.max) - top, ...rest]);
}
/** A text file for each image, which is named after it. */
function readYolo(boxes, option, files) {
    boxes.how = `YOLO, ${(0,text_text/* plural */.LS)(files.length, 'file')}`;
    for (const file of files) {
        const name = external_node_path_.basename(file.path);
        const root = { folder: external_node_path_.dirname(file.path), prefix: file.shown.slice(0, -name.length) };
        const { text } = (0,find_files/* readSmallFile */.EW)(option, name, root);
        let line = 0;
        boxes.place = () => (line === 0 ? (0,text_text/* quoteLong */.pg)(file.shown) : (0,formats_files/* placeIn */.VV)(file.shown, line));
        try {
            const known = boxes.images.length;
            const image = boxes.image(name.slice(0, -'.txt'.length));
            if (image < known)
                throw new cells/* BadValue */.FQ(`${boxes.images[image].place} has the same name. Give the folder of one split, such as \`labels/val\`.`);
            for (const written of text.split(/\r\n?|\n/)) {
                line++;
                if (written.trim() !== '')
                    addLine(boxes, image, written.trim().split(/\s+/));
            }
        }
        catch (error) {
            throw (0,cells/* placed */.GS)(error, boxes.place());
        }
    }
}

;// CONCATENATED MODULE: ./build/tasks/boxes/files/read-boxes.js













/** In a folder of parts a name such as `_SUCCESS` is no data, but cameras call their images `_DSC0001`. */
async function filesOf({ option, pattern, root }) {
    const folder = external_node_path_.resolve(root?.folder ?? '', (0,formats_files/* withSlashes */.sq)(pattern));
    const isFolder = (0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory();
    const names = isFolder ? (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: 'utf8' }).map(formats_files/* withSlashes */.sq) : [];
    const texts = names.filter((name) => (0,recognise.isYoloName)(name) && !name.includes('/.') && !name.startsWith('.')).sort();
    if (texts.length === 0)
        return (0,find_files/* findFiles */.lY)(option, pattern, root);
    return texts.map((name) => ({
        path: external_node_path_.join(folder, name),
        shown: (root?.prefix ?? '') + external_node_path_.posix.join((0,formats_files/* withSlashes */.sq)(pattern), name),
    }));
}
/** A table may be a `.txt` file too, but it starts with the names of its columns. */
async function areYolo(files) {
    if (!files.some((file) => (0,recognise.isYoloName)(file.path)))
        return false;
    const { bytes } = await (0,formats_bytes/* headOf */.Uo)(files.find((file) => (0,recognise.isYoloName)(file.path)));
    return !/\b(x1|x_?min)\b/i.test(bytes.toString('latin1'));
}
/** Reads one option's boxes, in whichever format they come. */
async function readBoxes(source, request) {
    const { option, pattern, root, side, room } = source;
    const shown = (root?.prefix ?? '') + pattern;
    const files = await filesOf(source);
    const filter = new row_filter/* RowFilter */.F({ conditions: request.conditions });
    const isYolo = await areYolo(files);
    const isCoco = !isYolo && (0,recognise.cocoFormatOf)(await (0,formats_bytes/* headOf */.Uo)(files[0])) !== null;
    const boxes = new BoxFile(shown, side, isYolo ? 'YOLO' : isCoco ? 'COCO' : 'table', room);
    if (isYolo)
        readYolo(boxes, option, files.filter((file) => (0,recognise.isYoloName)(file.path)));
    for (const file of isYolo ? [] : files) {
        const head = await (0,formats_bytes/* headOf */.Uo)(file);
        const format = (0,recognise.cocoFormatOf)(head);
        if (format === 'coco-annotations' && files.length > 1)
            throw (0,formats_files/* fileError */.zS)(file, `these are COCO annotations, but ${(0,text_text/* quoteLong */.pg)(shown)} matches other files too. Name one file.`);
        if (format === 'coco-annotations')
            await readCocoAnnotations(boxes, file, head, request, filter);
        else if (format === 'coco-results')
            await readCocoResults(boxes, file, head);
        else
            await readBoxTable(boxes, file, request, filter);
    }
    if (filter.finish()?.kept.length === 0)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: ${filter.whyNoneIsKept()}`);
    const wrongCase = filter.wrongCase();
    if (wrongCase)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: ${wrongCase}`);
    if (boxes.size === 0)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)} has no boxes. Check that the step which writes it ran to its end.`);
    return { boxes, filter };
}

// EXTERNAL MODULE: ./build/input/cells/id-index.js
var id_index = __webpack_require__(74805);
// EXTERNAL MODULE: ./build/input/cells/ids.js
var cells_ids = __webpack_require__(93899);
// EXTERNAL MODULE: ./build/input/cells/number-columns.js
var number_columns = __webpack_require__(82894);
// EXTERNAL MODULE: ./build/input/rows/raw-model.js
var raw_model = __webpack_require__(82743);
;// CONCATENATED MODULE: ./build/tasks/boxes/image-columns.js









/** The columns that options and rules name. Each describes an image. */
function imageColumnNames({ settings, sliceColumns, numericColumns }) {
    const { weightColumn = [], groupColumn = [], showColumns } = settings;
    return [
        ...new Set([sliceColumns, numericColumns.map(({ name }) => name), weightColumn, groupColumn, showColumns].flat()),
    ];
}
const hasColumn = ({ rows }, name) => rows.some(({ cells }) => cells?.has(name));
function missingColumn({ truth }, name) {
    const remedy = truth.format === 'YOLO'
        ? 'YOLO files have no columns. Give the truth as COCO or as a table.'
        : `Its ${truth.format === 'COCO' ? '`images` have' : 'columns are'} ${(0,text_text/* quoteList */.JN)(truth.columns, 20)}.`;
    return new errors/* InputError */.d(`There is no column ${(0,text_text/* quote */.hD)(name)} in ${(0,text_text/* quoteLong */.pg)(truth.shown)}, and only the truth describes every image.${(0,text_text/* suggestion */.h)(name, truth.columns)} ${remedy}`);
}
function refuseMissingColumns(images, context) {
    const missing = imageColumnNames(context).find((name) => !hasColumn(images, name) && !context.optionalColumns.includes(name));
    if (missing !== undefined)
        throw missingColumn(images, missing);
}
/** Those of the columns that the truth has. A baseline's may be from before one was added. */
function imageColumns(images, { settings, sliceColumns, numericColumns }) {
    let place = '';
    const each = (name, read) => images.rows.map((image) => {
        const cell = image.cells?.get(name);
        place = image.place;
        try {
            return read(cell?.value ?? null, cell?.decimalComma ?? false);
        }
        catch (error) {
            throw (0,cells/* placed */.GS)(error, place);
        }
    });
    const has = (name) => name !== undefined && hasColumn(images, name);
    const groupsIn = (name) => {
        const builder = new cells_ids/* IdBuilder */.v4();
        each(name, (value) => {
            if (builder.push(value) === 0)
                throw new cells/* BadValue */.FQ('the group is empty. Give every image a group.');
        });
        return (0,id_index/* numberIds */.e$)(builder.finish('id', name));
    };
    const ids = new cells_ids/* IdBuilder */.v4();
    for (const { id } of images.rows)
        ids.push(id);
    const { weightColumn, groupColumn } = settings;
    const weights = has(weightColumn) ? new Float64Array(each(weightColumn, cells/* weightOf */.mm)) : undefined;
    if (weights && !(0,raw_model/* hasWeight */.TO)(weights))
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(images.truth.shown)}: the weights add up to 0. Check \`weight-column\`.`);
    return {
        ids: ids.finish('id', 'image'),
        weights,
        groups: has(groupColumn) ? groupsIn(groupColumn) : undefined,
        slices: sliceColumns.filter(has).map((name) => {
            const builder = new label_column/* LabelBuilder */.aS(`slice ${(0,text_text/* quote */.hD)(name)}`, () => place, limits/* LIMITS */.b.sliceValues);
            each(name, (value) => builder.push(value));
            return { ...builder.finish(), name };
        }),
        numericColumns: numericColumns
            .filter(({ name }) => has(name))
            .map(({ name, mayBeEmpty }) => ({
            name,
            width: 1,
            values: new Float64Array(each(name, (value, comma) => (0,number_columns/* orderedNumberOf */.yp)(value, name, comma, mayBeEmpty))),
        })),
    };
}

;// CONCATENATED MODULE: ./build/tasks/boxes/mistakes.js





/** A sample shows a mistake that is in every box. */
const SAMPLED = { images: 200, trueBoxesOfEach: 100, predictions: 100_000 };
const LEAST_OVERLAP = 0.5;
/** Fewer boxes than this can look like a mistake by chance. */
const ENOUGH = 5;
const asWritten = (box) => box;
const asCorners = ([x1, y1, x2, y2]) => Float64Array.of(x1, y1, x2 - x1, y2 - y1);
const fromCentre = ([x, y, width, height]) => Float64Array.of(x - width / 2, y - height / 2, width, height);
const swapped = ([y, x, height, width]) => Float64Array.of(x, y, width, height);
/** YOLO's reader has moved the box by half its size, which this undoes first. */
const unmoved = ([x, y, width, height]) => Float64Array.of(x + width / 2, y + height / 2, width, height);
const mistakes_CORNERS = 'has corners where a width and a height belong';
const MISREADINGS = {
    COCO: [
        [asCorners, `${mistakes_CORNERS}. Write \`bbox\` as \`[x1, y1, x2 - x1, y2 - y1]\``],
        [fromCentre, 'has each box’s centre where its top left corner belongs. Subtract half the width and the height'],
    ],
    YOLO: [
        [(box) => asCorners(unmoved(box)), `${mistakes_CORNERS}. Write the centre’s x and y, the width and the height`],
        [unmoved, 'has each box’s top left corner where its centre belongs. Add half the width and the height'],
    ],
    table: [],
};
/** Any of an image's predictions may be the one for a true box, so only the true boxes are a sample. */
function sampleOf({ file, column: { sets } }, rows, read) {
    return rows.map((row) => {
        const [start, end] = sets.starts.subarray(row, row + 2);
        const length = file.side === 'truth' ? Math.min(end - start, SAMPLED.trueBoxesOfEach) : end - start;
        return Array.from({ length }, (_, place) => {
            const box = start + Math.floor((place * (end - start)) / length);
            return {
                label: sets.members[box],
                box: read(sets.details.values.subarray(box * BOX_WIDTH, (box + 1) * BOX_WIDTH)),
            };
        });
    });
}
/** For each true box that some prediction overlaps enough: its label, and that of the prediction with the highest score. */
function foundLabels(truth, predicted) {
    return truth.flatMap((boxes, image) => boxes.flatMap(({ label, box }) => {
        const found = predicted[image].find((other) => overlapOf(other.box, 0, box, 0) >= LEAST_OVERLAP);
        return found ? [{ truth: label, prediction: found.label }] : [];
    }));
}
function refuseOtherUnits(truth, predictions) {
    if (truth.isInFractions === predictions.isInFractions)
        return;
    const [fractions, pixels] = truth.isInFractions ? [truth, predictions] : [predictions, truth];
    const yolo = truth.format === 'YOLO' ? ' Ultralytics writes fractions with `save_txt=True save_conf=True`.' : '';
    throw new errors/* InputError */.d(`The boxes in ${(0,text_text/* quoteLong */.pg)(pixels.shown)} are in pixels, but those in ${(0,text_text/* quoteLong */.pg)(fractions.shown)} are in fractions of the image. Write both in the same unit.${yolo}`);
}
function refuseMistakes(truth, predictions, categories, labelOptions) {
    refuseOtherUnits(truth.file, predictions.file);
    const hasBoxes = (row) => [truth, predictions].every(({ column: { sets } }) => sets.starts[row + 1] > sets.starts[row]);
    const filled = [...truth.column.codes].filter(hasBoxes);
    const stride = Math.ceil(Math.max(filled.length / SAMPLED.images, predictions.column.sets.members.length / SAMPLED.predictions));
    const rows = filled.filter((_, place) => place % stride === 0);
    const [trueBoxes, predicted] = [truth, predictions].map((side) => sampleOf(side, rows, asWritten));
    const found = foundLabels(trueBoxes, predicted);
    const total = trueBoxes.flat().length;
    for (const side of found.length * 2 < total ? [predictions, truth] : []) {
        const readings = [...MISREADINGS[side.file.format], [swapped, 'has x and y swapped. Write x first']];
        for (const [read, problem] of readings) {
            const reread = sampleOf(side, rows, read);
            const { length } = side === truth ? foundLabels(reread, predicted) : foundLabels(trueBoxes, reread);
            if (length >= Math.max(2 * found.length + ENOUGH / 2, total / 4))
                throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(side.file.shown)} probably ${problem}. Read that way, the predictions find ${(0,text_text/* formatCount */.B4)(length)} of ${(0,text_text/* formatCount */.B4)(total)} true boxes that were tried, and as written ${(0,text_text/* formatCount */.B4)(found.length)}.`);
        }
    }
    if (found.length === 0 && total >= 2 * ENOUGH)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(predictions.file.shown)}: no prediction overlaps a true box by half, among ${(0,text_text/* formatCount */.B4)(total)} that were tried. ` +
            'Check that corners were not given for the width and the height, and that the boxes are scaled to the original images.');
    const trueClasses = truth.column.values.map((label) => (0,label_options/* classOf */.Kl)(label, labelOptions));
    const ids = predictions.file.labels.values;
    const agreeing = (classes) => found.filter((pair) => trueClasses[pair.truth] === classes[pair.prediction]);
    const ownClasses = predictions.column.values.map((label) => (0,label_options/* classOf */.Kl)(label, labelOptions));
    const right = agreeing(ownClasses).length;
    for (const by of [1, -1]) {
        const nameOf = (id) => categories?.names.get(shifted(id, by)) ?? shifted(id, by);
        const better = agreeing(ids.map((id) => (0,label_options/* classOf */.Kl)(nameOf(id), labelOptions)));
        // A model that calls one class by its neighbour's id is just wrong.
        const moved = [...new Set(better.map(({ prediction }) => ownClasses[prediction]))];
        const isSystematic = moved.length > 1 || !trueClasses.includes(moved[0]);
        if (!isSystematic || better.length < Math.max(ENOUGH, 4 * right, found.length / 2))
            continue;
        const [{ truth: label, prediction }] = better;
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(predictions.file.shown)}: ${(0,text_text/* formatCount */.B4)(better.length)} of ${(0,text_text/* formatCount */.B4)(found.length)} true boxes that were tried and found have the class next to the predicted one, ` +
            `as ${(0,text_text/* quote */.hD)(trueClasses[label])} is predicted with the id ${(0,text_text/* quote */.hD)(ids[prediction])}. ${offByOneAdvice(by)}`);
    }
}

;// CONCATENATED MODULE: ./build/tasks/boxes/true-images.js





/** What is left of a file's name in every tool: `images/0042.jpg` is `42` in Ultralytics' results. */
function stemOf(name) {
    return name
        .replace(/^.*[/\\]/, '')
        .replace(/\.(jpe?g|png|bmp|gif|tiff?|webp|heic|avif|dng)$/i, '')
        .replace(/^0+(?=\d+$)/, '');
}
/** The truth's images. Those that are kept are the rows, in the order of their ids, which settles tied scores. */
class TrueImages {
    truth;
    rows;
    rowOf;
    byId;
    byStem = (0,cached/* lazy */.R)(() => {
        const found = new Map();
        for (const image of this.truth.images)
            (0,cached/* cached */.P)(found, stemOf(image.fileName || image.id), () => []).push(image);
        return found;
    });
    constructor(truth) {
        this.truth = truth;
        this.byId = new Map(truth.images.map((image) => [image.id, image]));
        this.rows = (0,labels/* sortLabels */.CL)(this.byId.keys())
            .map((id) => this.byId.get(id))
            .filter(({ isLeftOut }) => !isLeftOut);
        this.rowOf = new Map(this.rows.map((image, row) => [image, row]));
    }
    /** The row of each of a file's images, or `ABSENT` where `keep-rows` left it out. */
    rowsOf(boxes) {
        const byId = boxes.images.map(({ id }) => this.byId.get(id));
        const lacking = (found) => found.filter((image) => image === undefined).length;
        // Ultralytics makes up its ids from the files' names, so they can be the truth's ids of other images.
        const namesWin = [boxes, this.truth].every(({ images }) => images.every(({ fileName }) => fileName));
        const byName = lacking(byId) === 0 && !namesWin ? byId : boxes.images.map((image) => this.named(image));
        const found = lacking(byName) < lacking(byId) + Number(namesWin) ? byName : byId;
        const unknown = boxes.images.filter((_, place) => found[place] === undefined);
        if (unknown.length > 0)
            throw this.unknownImages(boxes, unknown);
        return Int32Array.from(found, (image) => this.rowOf.get(image) ?? tally/* ABSENT */.sj);
    }
    named({ id, fileName }) {
        const found = this.byStem().get(stemOf(fileName || id)) ?? [];
        return found.length === 1 ? found[0] : found.find((image) => image.fileName === (fileName || id));
    }
    unknownImages(boxes, unknown) {
        const { truth } = this;
        const [ours, theirs] = [boxes, truth].map(({ images }) => images.map(({ id }) => id));
        if (unknown.length === boxes.images.length)
            return new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(boxes.shown)} and ${(0,text_text/* quoteLong */.pg)(truth.shown)} have no image in common. The first has ${(0,text_text/* quoteList */.JN)(ours, 3)}, and the second ${(0,text_text/* quoteList */.JN)(theirs, 3)}. ` +
                'Check that both are of the same split, and name the images alike.');
        const remedy = {
            COCO: 'List every image under `images`, even one without an object',
            YOLO: 'Give an image without an object an empty file there',
            table: 'Give an image without an object a row there, with an empty label and empty corners',
        };
        const examples = unknown.slice(0, 3).map(({ id, place }) => `${(0,text_text/* quote */.hD)(id)} (${place})`);
        return new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(truth.shown)} lacks ${(0,text_text/* plural */.LS)(unknown.length, 'image')} of the predictions: ${(0,text_text/* listed */.KE)(examples, unknown.length)}. ` +
            `${remedy[truth.format]}, or remove those predictions.`);
    }
}

;// CONCATENATED MODULE: ./build/tasks/boxes/read-model.js















async function categoriesOf(truth, { settings, labelOptions }) {
    const { labelsFile = '' } = settings;
    if (truth.categories)
        return { names: truth.categories, source: (0,text_text/* quoteLong */.pg)(truth.shown) };
    if (/\.ya?ml$/i.test(labelsFile))
        return { names: (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(403)]).then(__webpack_require__.bind(__webpack_require__, 82403))).namesInYaml(labelsFile), source: (0,text_text/* quoteLong */.pg)(labelsFile) };
    const { declared } = labelOptions;
    // Where `labels` lists the numbers themselves, they need no names.
    if (!declared || truth.labels.values.some((label) => declared.includes(label) || !/^\d+$/.test(label)))
        return null;
    return { names: new Map(declared.map((name, id) => [String(id), name])), source: '`labels`' };
}
async function readTruth(pattern, root, context) {
    const { settings, labelOptions, keepRows: conditions } = context;
    const read = await readBoxes({ option: 'truth', pattern, root, side: 'truth' }, {
        imageColumns: imageColumnNames(context),
        conditions,
        idColumn: settings.idColumn,
        labelColumn: settings.truthColumn,
    });
    const { boxes } = read;
    const [images, categories] = [new TrueImages(boxes), await categoriesOf(boxes, context)];
    const labels = labelsOf(boxes, categories, labelOptions);
    if (labels.every((label) => (0,label_options/* isIgnored */.pi)(label, labelOptions)))
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(boxes.shown)}: \`ignore-label\` leaves no true box. Check the labels that it names.`);
    return { ...read, images, categories, column: boxColumn(boxes, labels, images.rowsOf(boxes), images.rows.length, 0) };
}
function keptRowsNotices(files) {
    return files.flatMap(({ boxes, filter }) => {
        const { records = 0, kept = [] } = filter.finish() ?? {};
        const among = (0,text_text/* plural */.LS)(records, boxes.format === 'COCO' ? 'image' : 'row');
        const message = `\`keep-rows\` leaves out ${(0,text_text/* formatCount */.B4)(records - kept.length)} of ${among} in ${(0,text_text/* quoteLong */.pg)(boxes.shown)}.`;
        return records > kept.length ? [{ code: 'kept-rows', message }] : [];
    });
}
function thresholdNotices({ sets }, shown, threshold) {
    const { values, width } = sets.details;
    for (let at = IS_KEPT; at < values.length; at += width)
        if (values[at])
            return [];
    const message = `No box in ${(0,text_text/* quoteLong */.pg)(shown)} has a score of ${threshold} or more, so the matrix counts every true box as missed. Check \`decision-threshold\`.`;
    return [{ code: 'no-box-kept', message }];
}
function pairsOf(truth, prediction) {
    const sizeAt = ({ sets: { starts } }, row) => starts[row + 1] - starts[row];
    return (0,numbers/* sumOf */.XN)(truth.codes, (row) => sizeAt(truth, row) * sizeAt(prediction, row));
}
/** A model's runs, with a row for each of the truth's images. */
async function readBoxModel(files, truth, context, { isBaseline, threshold }) {
    const { settings, labelOptions, keepRows: conditions } = context;
    const { images, categories } = truth;
    const rows = images.rows.length;
    if (!isBaseline)
        refuseMissingColumns(images, context);
    const option = isBaseline ? 'baseline' : 'predictions';
    const found = await (0,find_files/* findRuns */.sj)(isBaseline ? 'baseline-runs' : 'runs', files.runs ?? [], files.root);
    if (found.length > limits/* LIMITS */.b.runs)
        throw (0,assemble/* tooManyRuns */.y)(found.length);
    const labelColumn = (isBaseline ? settings.baselineColumn : undefined) ?? settings.predictionColumn;
    const request = { imageColumns: [], conditions, idColumn: settings.idColumn, labelColumn };
    const [runs, read, notices] = [[], [], []];
    let pairs = 0;
    for (const pattern of files.predictions === undefined ? found : [files.predictions]) {
        const room = BOX_LIMITS.boxes - (0,numbers/* sumOf */.XN)(read, ({ boxes }) => boxes.size);
        read.push(await readBoxes({ option, pattern, root: files.root, side: 'predictions', room }, request));
        const { boxes } = read[read.length - 1];
        if (boxes.shown === truth.boxes.shown)
            throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(boxes.shown)} is given as the truth too, so it would always be right. Point ${(0,text_text/* quote */.hD)(option)} at the model’s output.`);
        const column = boxColumn(boxes, labelsOf(boxes, categories, labelOptions), images.rowsOf(boxes), rows, threshold);
        pairs += pairsOf(truth.column, column);
        if (pairs > BOX_LIMITS.pairs)
            throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(boxes.shown)}: over ${(0,text_text/* formatCount */.B4)(BOX_LIMITS.pairs)} pairs of a true and a predicted box share an image, which is the limit. Leave out the boxes with the lowest scores, or evaluate a sample of the images.`);
        if (column.sets.members.length === 0)
            throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(boxes.shown)} has no box in the images that \`keep-rows\` keeps. Check the conditions.`);
        refuseMistakes({ file: truth.boxes, column: truth.column }, { file: boxes, column }, categories, labelOptions);
        notices.push(...thresholdNotices(column, boxes.shown, threshold));
        runs.push({ prediction: column, scores: null });
    }
    const applied = [truth, ...read].flatMap(({ filter }) => filter.finish()?.applied ?? []);
    const idle = conditions.find((_, place) => !applied.includes(place));
    if (idle && !isBaseline)
        throw missingColumn(images, idle.column);
    const [{ boxes }] = read;
    const ofRuns = runs.length > 1 ? `, the first of ${runs.length} runs` : '';
    const how = `${boxes.how}, ${(0,text_text/* plural */.LS)(boxes.size, 'box', 'boxes')}${ofRuns}, kept from a score of ${threshold}`;
    const ofTruth = {
        path: truth.boxes.shown,
        rows,
        columns: `${truth.boxes.how}, ${(0,text_text/* plural */.LS)(truth.boxes.size, 'box', 'boxes')}`,
    };
    return {
        shown: boxes.shown,
        form: 'rows',
        ...imageColumns(images, context),
        truth: truth.column,
        separateTruth: true,
        runs,
        origins: [],
        sources: [
            { role: option, path: boxes.shown, rows, columns: how },
            ...(files.truth === undefined ? [] : [{ role: isBaseline ? 'baseline truth' : 'truth', ...ofTruth }]),
        ],
        notices: [...keptRowsNotices([truth, ...read]), ...notices],
    };
}

;// CONCATENATED MODULE: ./build/tasks/boxes/reading.js













const DEFAULT_IOU = 0.5;
const DEFAULT_THRESHOLD = 0.25;
function refuseOptions({ settings, numberColumns }) {
    const refusals = [
        [settings.truth === undefined, 'Boxes need their truth in a file or folder of its own. Set `truth`.'],
        [settings.runColumn, '`run-column` does not work with boxes. Write a file for each run, and give them as `runs`.'],
        [
            settings.countColumn && settings.countColumn !== 'none',
            '`count-column` does not work with boxes. To weigh images, set `weight-column`.',
        ],
        [
            settings.idColumn === 'none',
            '`id-column: none` does not work with boxes, which always name their image. Remove it.',
        ],
        [
            settings.baselineColumn && !(0,options/* namesBaseline */.es)(settings),
            '`baseline-column` does not work with boxes, since two models do not predict the same ones. Set `baseline` to a file of its own.',
        ],
        [
            settings.decisionThreshold !== 'none' && settings.decisionThreshold?.byLabel.length,
            '`decision-threshold` takes one number for boxes, which holds for every class.',
        ],
        [
            numberColumns.length,
            `A rule on the numbers in ${(0,text_text/* quote */.hD)(numberColumns[0] ?? '')} needs a row for each image, which a file of boxes lacks. Gate them as a model of their own, with \`task: numbers\`.`,
        ],
    ];
    const refusal = refusals.find(([isSet]) => isSet);
    if (refusal)
        throw new errors/* InputError */.d(refusal[1]);
}
function resultFields(output) {
    refuseStaleBaseline(output);
    const { whole, gateInput } = output;
    const pair = whole.compared?.pair;
    return {
        nearMisses: gateInput.dataset.task.nearMisses(whole.all.side.cells),
        curves: boxCurves(output),
        notices: [...output.result.notices, ...shortBaselineNotices(output)],
        ...(pair && { images: brokenImages(pair, gateInput.classes.names) }),
    };
}
/** Each evaluation has one of its own, which keeps the candidate's truth for the baseline and the example rows. */
function boxesModule({ iou = DEFAULT_IOU, decisionThreshold }) {
    const threshold = (decisionThreshold !== 'none' ? decisionThreshold?.all : undefined) ?? DEFAULT_THRESHOLD;
    let today;
    return {
        spec: BOXES,
        holdsLists: true,
        // A detector's `data.yaml` only gives the class numbers their names.
        readsLabelsFile: (path) => /\.ya?ml$/i.test(path),
        answerBuilder: () => {
            throw new Error('boxes are never read from a cell');
        },
        answerCoder: () => new item_coder/* ItemCoder */.X(BOX_WIDTH, (size, items) => new BoxTask(size, items, iou)),
        async readModel(files, context, candidate) {
            if (!candidate)
                refuseOptions(context);
            const truth = files.truth === undefined ? today.truth : await readTruth(files.truth, files.root, context);
            if (!candidate)
                today = { truth, shown: context.settings.showColumns };
            const model = await readBoxModel(files, truth, context, { isBaseline: candidate !== undefined, threshold });
            return withoutIgnoredBoxes(model, context.labelOptions);
        },
        adoptSaved: (saved, { labelOptions }) => withoutIgnoredBoxes(saved, labelOptions),
        resultFields,
        showRows(examples, { dataset }) {
            const task = dataset.task;
            for (const [example, { row, index, item = tally/* ABSENT */.sj, answers }] of examples) {
                const box = index === tally/* ABSENT */.sj ? item : task.matching(dataset.truth[row], answers.prediction).trueItems[index];
                const { cells } = today.truth.images.rows[row];
                example.shown = {
                    box: Object.values(cornersOf(task.items, box)).join(', '),
                    ...Object.fromEntries(today.shown.map((name) => [name, (0,shown_columns/* shownText */.f)(cells?.get(name)?.value)])),
                };
            }
        },
    };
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


/***/ })

};

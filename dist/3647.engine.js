export const id = 3647;
export const ids = [3647,4004];
export const modules = {

/***/ 44004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cellOf: () => (/* binding */ cellOf),
/* harmony export */   npyHeader: () => (/* binding */ npyHeader),
/* harmony export */   openNpy: () => (/* binding */ openNpy),
/* harmony export */   tableHeader: () => (/* binding */ tableHeader)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83301);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66368);




function halfFloat(bits) {
    const [sign, exponent, fraction] = [bits & 0x8000 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
    if (exponent === 31)
        return Number.NaN;
    return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}
const DECODERS = {
    b1: (view, offset) => view.getUint8(offset) !== 0,
    i1: (view, offset) => view.getInt8(offset),
    u1: (view, offset) => view.getUint8(offset),
    i2: (view, offset, little) => view.getInt16(offset, little),
    u2: (view, offset, little) => view.getUint16(offset, little),
    i4: (view, offset, little) => view.getInt32(offset, little),
    u4: (view, offset, little) => view.getUint32(offset, little),
    i8: (view, offset, little) => view.getBigInt64(offset, little),
    u8: (view, offset, little) => view.getBigUint64(offset, little),
    f2: (view, offset, little) => halfFloat(view.getUint16(offset, little)),
    f4: (view, offset, little) => view.getFloat32(offset, little),
    f8: (view, offset, little) => view.getFloat64(offset, little),
    S: (view, offset, _little, size) => String(Buffer.from(view.buffer, view.byteOffset + offset, size)).replace(/\0+$/, ''),
    U: (view, offset, little, size) => {
        let text = '';
        for (let at = offset; at < offset + size; at += 4) {
            const point = view.getUint32(at, little);
            if (point > 0)
                text += point > 0x10ffff ? '\ufffd' : String.fromCodePoint(point);
        }
        return text;
    },
};
/** `bytes` are at least the header of an array of `size` bytes. */
function npyHeader(file, bytes, size) {
    const broken = () => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, 'the `.npy` header is cut short or corrupt. Write the file again.');
    if (bytes.length < 12)
        throw broken();
    const dataStart = bytes[6] === 1 ? 10 + bytes.readUInt16LE(8) : 12 + bytes.readUInt32LE(8);
    const header = bytes.toString('latin1', 0, dataStart);
    if (/'descr':\s*'[|<>]?O/.test(header)) {
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, 'this array holds pickled objects, which are never loaded. Save it after `.astype(str)`.');
    }
    if (/'descr':\s*\[/.test(header))
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, 'this is a structured array. Save it as CSV or Parquet.');
    const type = /'descr':\s*'([<>|])([a-zA-Z])(\d+)/.exec(header);
    const shape = /'shape':\s*\(([\d, ]*)\)/.exec(header)?.[1].match(/\d+/g)?.map(Number);
    const order = /'fortran_order':\s*(True|False)/.exec(header);
    if (!type || !shape || !order)
        throw broken();
    const [, endian, kind, bytesEach] = type;
    const decode = DECODERS[kind + bytesEach] ?? DECODERS[kind];
    if (!decode)
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, `arrays of type ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(kind + bytesEach)} are not read. Save integers, floats or strings.`);
    const itemSize = Number(bytesEach) * (kind === 'U' ? 4 : 1);
    if (itemSize === 0)
        throw broken();
    if (size !== dataStart + shape.reduce((product, length) => product * length, itemSize))
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, 'the array is not the size that its header states. It is cut short or appended to; write it again.');
    const [little, isColumnMajor] = [endian !== '>', order[1] === 'True'];
    return { dataStart, type: kind + bytesEach, decode, little, itemSize, shape, isColumnMajor };
}
/** The header of an array of rows. A row of a matrix is a list. */
function tableHeader(file, bytes, size) {
    const header = npyHeader(file, bytes, size);
    const { 1: width = 1, length: dimensions } = header.shape;
    if (dimensions > 2)
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, `this array has ${dimensions} dimensions. Save one label a row: \`.ravel()\`.`);
    if (width > 0 && width <= _data_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.classes)
        return header;
    const problem = `each row has ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B4)(width)} values, and the limit is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B4)(_data_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.classes)} classes`;
    throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, `${problem}. For one label a row, save it after \`.ravel()\`.`);
}
function cellOf(header, bytes) {
    const { dataStart, decode, little, itemSize, shape, isColumnMajor } = header;
    const [rows, width = 1] = shape;
    const view = new DataView(bytes.buffer, bytes.byteOffset + dataStart);
    const [down, across] = isColumnMajor ? [itemSize, rows * itemSize] : [width * itemSize, itemSize];
    return (row) => {
        if (width === 1)
            return decode(view, row * down, little, itemSize);
        const items = new Array(width);
        for (let at = 0; at < width; at++)
            items[at] = decode(view, row * down + at * across, little, itemSize);
        return items;
    };
}
const openNpy = async (file) => {
    const header = tableHeader(file, file.head, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file.path).size);
    const [rows] = header.shape;
    const read = async (_wanted, onRow) => {
        const cell = cellOf(header, (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOf */ .$$)(file));
        for (let row = 0; row < rows; row++)
            onRow([cell(row)], row + 1);
    };
    return { columns: ['1'], header: 'unnamed', unit: 'row', rows, read };
};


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

/***/ 43647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  masksReader: () => (/* binding */ masksReader)
});

// EXTERNAL MODULE: ./build/formats/files.js
var formats_files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/input/cells/label-column.js
var label_column = __webpack_require__(95846);
// EXTERNAL MODULE: ./build/input/labels/label-options.js
var label_options = __webpack_require__(15878);
// EXTERNAL MODULE: ./build/input/models/read-model.js + 4 modules
var read_model = __webpack_require__(37863);
// EXTERNAL MODULE: ./build/input/models/requests.js
var requests = __webpack_require__(88854);
// EXTERNAL MODULE: ./build/input/tables/threads.js
var threads = __webpack_require__(79492);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/tasks/items/ignored-items.js
var ignored_items = __webpack_require__(71241);
// EXTERNAL MODULE: ./build/tasks/items/item-coder.js
var item_coder = __webpack_require__(61243);
// EXTERNAL MODULE: ./build/data/answers.js
var answers = __webpack_require__(35306);
// EXTERNAL MODULE: ./build/data/rows.js
var data_rows = __webpack_require__(86872);
// EXTERNAL MODULE: ./build/data/tally.js
var tally = __webpack_require__(74291);
// EXTERNAL MODULE: ./build/tasks/items/items.js
var items = __webpack_require__(66370);
;// CONCATENATED MODULE: ./build/tasks/masks/answers.js




/**
 * An answer is a list of counts, each with a class and these details, in the order of their true values. A truth has a
 * count for each of its values, and a prediction one for each pair of a true value and a predicted class. So a saved
 * prediction holds no true class, and follows today's `label-map` and `ignore-label`.
 */
const [TRUE_VALUE, PIXELS, TRUTH_HASH, COUNT_WIDTH] = [0, 1, 2, 3];
class MaskAnswers extends answers/* GradedAnswers */.D {
    counts;
    constructor(size, counts) {
        super(size);
        this.counts = counts;
    }
    /** Any prediction may leave some pixels empty. */
    classesOf(answer) {
        const { classes, starts } = this.counts;
        return [...new Set(classes.subarray(starts[answer], starts[answer + 1])), data_rows/* EMPTY */.wg];
    }
    itemsIn(truth) {
        return (0,data_rows/* sumOf */.XN)((0,items/* itemsOf */.S)(this.counts, truth), (count) => this.detail(count, PIXELS));
    }
    canJudge(truth, prediction) {
        const hashOf = (answer) => this.detail(this.counts.starts[answer], TRUTH_HASH);
        return truth === data_rows/* EMPTY */.wg || prediction === data_rows/* EMPTY */.wg || hashOf(truth) === hashOf(prediction);
    }
    count(sums, truth, prediction, amount) {
        this.eachCell(truth, prediction, (trueClass, predicted, pixels) => {
            sums.addOutcome(trueClass, predicted, amount * pixels);
            sums.support[trueClass] += amount * pixels;
            sums.predicted[predicted] += amount * pixels;
            if (trueClass === predicted)
                sums.hits[trueClass] += amount * pixels;
        });
    }
    cost(truth, prediction, costFunction) {
        let total = 0;
        this.eachCell(truth, prediction, (trueClass, predicted, pixels) => {
            total += pixels * costFunction(trueClass, predicted);
        });
        return total;
    }
    confusions(cells) {
        const counter = new tally/* TallyCounter */.X();
        for (const { truth, prediction, rows, weight, squares } of cells)
            this.eachCell(truth, prediction, (trueClass, predicted, pixels) => counter.add(trueClass, predicted, data_rows/* ABSENT */.sj, rows * pixels, weight * pixels, squares * pixels));
        return counter.finish();
    }
    /** One less the mean IoU of the image's true classes. A stray pixel of another class would add a 0 to them. */
    loss(truth, prediction) {
        const sums = new Map((0,items/* itemsOf */.S)(this.counts, truth).map((count) => [this.counts.classes[count], { hits: 0, union: 0 }]));
        this.eachCell(truth, prediction, (trueClass, predicted, pixels) => {
            const [ofTruth, ofPrediction] = [sums.get(trueClass), sums.get(predicted)];
            if (ofTruth)
                ofTruth.union += pixels;
            if (ofPrediction)
                ofPrediction[trueClass === predicted ? 'hits' : 'union'] += pixels;
        });
        return (0,data_rows/* sumOf */.XN)(sums.values(), ({ hits, union }) => 1 - hits / union) / (sums.size || 1);
    }
    detail(count, part) {
        return this.counts.details[count * COUNT_WIDTH + part];
    }
    /** The true pixels that the prediction has no count for were predicted as a label that is ignored, or abstains. */
    eachCell(truth, prediction, visit) {
        const { starts, classes } = this.counts;
        for (let trueCount = starts[truth], next = starts[prediction]; trueCount < starts[truth + 1]; trueCount++) {
            const value = this.detail(trueCount, TRUE_VALUE);
            let left = this.detail(trueCount, PIXELS);
            for (; next < starts[prediction + 1] && this.detail(next, TRUE_VALUE) <= value; next++) {
                if (this.detail(next, TRUE_VALUE) < value)
                    continue;
                visit(classes[trueCount], classes[next], this.detail(next, PIXELS));
                left -= this.detail(next, PIXELS);
            }
            if (left > 0)
                visit(classes[trueCount], data_rows/* EMPTY */.wg, left);
        }
    }
}

// EXTERNAL MODULE: ./build/data/cached.js
var cached = __webpack_require__(33671);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
;// CONCATENATED MODULE: ./build/tasks/masks/confusions.js




/** An image is listed with the confusion that gained most pixels, or if it got better, with the one that lost most. */
const showConfusion = (examples, { dataset, classes: { names } }) => {
    for (const [example, { truth, prediction, baseline, worsening }] of examples) {
        const [cells, isBetter] = [new Map(), worsening < 0];
        for (const [model, answer] of (isBetter ? [baseline, prediction] : [prediction, baseline]).entries())
            dataset.answers.eachCell(truth, answer ?? truth, (trueClass, other, pixels) => {
                if (trueClass !== other)
                    (0,cached/* cached */.P)(cells, trueClass * names.length + other, () => [trueClass, other, 0])[2] += model ? -pixels : pixels;
            });
        const [trueClass, other] = [...cells.values()].reduce((a, b) => (b[2] > a[2] ? b : a));
        const [right, wrong] = [names[trueClass], (0,data_rows/* labelOf */.Wy)(other, names)];
        [example.truth, example.prediction] = [right, isBetter ? right : wrong];
        example.baseline = baseline === null ? null : isBetter || worsening === 0 ? wrong : right;
    }
};
/** On a failure, the confusion whose share of its true class rose most. A class that failed comes first. */
function confusionSentence({ status, baseline, checks }) {
    if (status !== 'fail' || !baseline)
        return [];
    const failed = checks.flatMap((check) => (check.status === 'fail' && check.class) || []);
    const sharesOf = ({ matrix, classes }) => {
        const supports = new Map(classes.map(({ label, support }) => [label, support]));
        return new Map(matrix.flatMap(({ truth, prediction, count }) => !truth || !prediction || truth === prediction || (failed.length > 0 && !failed.includes(truth))
            ? []
            : [[`${(0,text_text/* quote */.hD)(truth)} pixels are now predicted as ${(0,text_text/* quote */.hD)(prediction)}`, count / (supports.get(truth) || 1)]]));
    };
    const [now, before] = [sharesOf(baseline.candidate), sharesOf(baseline)];
    const rises = [...now].map(([words, share]) => ({ words, share, old: before.get(words) ?? 0 }));
    const [worst] = rises
        .filter(({ share, old }) => share - old >= 0.01)
        .sort((a, b) => b.share - b.old - (a.share - a.old));
    const sentence = worst && `${(0,numbers/* percent */.KN)(worst.share)} of ${worst.words}, up from ${(0,numbers/* percent */.KN)(worst.old)}.`;
    return worst ? [{ id: 'confusion', title: '', sentence, columns: [], rows: [], comment: 'none' }] : [];
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/fast-png/lib/index.js + 13 modules
var lib = __webpack_require__(79673);
// EXTERNAL MODULE: ./build/formats/binary/npy.js
var npy = __webpack_require__(44004);
;// CONCATENATED MODULE: ./build/tasks/masks/decode.js







const MOST_PIXELS = 2 ** 26;
/** Added to a colour's 24 bits, to tell it from a class number. */
const COLOUR = 2 ** 24;
const HEAD_BYTES = 1024;
/** By a PNG's colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
function withHead(file, read) {
    return (0,formats_files/* readFrom */.zP)(file, () => {
        const { size } = (0,external_node_fs_.statSync)(file.path);
        return read((0,formats_files/* bytesAt */.L1)(file, 0, Math.min(size, HEAD_BYTES)), size);
    });
}
function checkSize(file, width, height) {
    if (width * height > 0 && width * height <= MOST_PIXELS)
        return;
    const limit = `A mask has from 1 to ${(0,text_text/* formatCount */.B4)(MOST_PIXELS)} pixels. Cut a larger one into tiles.`;
    throw (0,formats_files/* fileError */.zS)(file, `this mask is ${(0,text_text/* formatCount */.B4)(width)} by ${(0,text_text/* formatCount */.B4)(height)} pixels. ${limit}`);
}
/** Each row as a byte that names its filter, and its filtered bytes. It stops at the size that the header states. */
function inflatedRows(png, least, most) {
    const parts = [];
    for (let at = 16, type = ''; type !== 'IEND'; at += 12 + png.readUInt32BE(at - 8)) {
        type = png.toString('latin1', at - 4, at);
        if (type === 'IDAT')
            parts.push(png.subarray(at, at + png.readUInt32BE(at - 8)));
    }
    const rows = (0,external_node_zlib_.inflateSync)(Buffer.concat(parts), { chunkSize: most + 64, maxOutputLength: most });
    if (rows.length < least)
        throw new Error('pixels are missing');
    return rows;
}
/** Undoes the filters in place, several times quicker than fast-png. `step` is the bytes in a pixel. */
function unfiltered(rows, rowBytes, step) {
    const view = (0,data_rows/* viewOf */.du)(rows);
    let start = 0;
    for (let from = 0; from < rows.length; from += rowBytes + 1, start += rowBytes) {
        const filter = rows[from];
        if (filter > 4)
            throw new Error('a row has no known filter');
        rows.copyWithin(start, from + 1, from + 1 + rowBytes);
        const [end, followsUp] = [filter ? start + rowBytes : 0, filter % 2 === 0 && start > 0 && step <= 4];
        for (let at = start; at < end; at++) {
            // Most of a mask is like the row above, and there both Up and Paeth predict that row exactly.
            if (followsUp && at >= start + 4 && view.getInt32(at - 4) === view.getInt32(at - 4 - rowBytes))
                for (; at + 4 < end && view.getInt32(at) === 0; at += 4)
                    view.setInt32(at, view.getInt32(at - rowBytes));
            const left = at - step >= start ? rows[at - step] : 0;
            const up = start > 0 ? rows[at - rowBytes] : 0;
            if (filter < 4)
                rows[at] += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
            else
                rows[at] += paeth(left, up, start > 0 && at - step >= start ? rows[at - rowBytes - step] : 0);
        }
    }
    return rows.subarray(0, start);
}
function paeth(left, up, corner) {
    const [toLeft, toUp, toCorner] = [Math.abs(up - corner), Math.abs(left - corner), Math.abs(left + up - 2 * corner)];
    return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}
function decodePng(file, head) {
    const [width, height, depth, channels] = [head.readUInt32BE(16), head.readUInt32BE(20), head[24], CHANNELS[head[25]]];
    const [isPalette, isInterlaced] = [head[25] === 3, head[28] === 1];
    checkSize(file, width, height);
    if (isInterlaced && depth < 8)
        throw (0,formats_files/* fileError */.zS)(file, 'an interlaced PNG of under 8 bits a pixel is not read. Save it without interlacing.');
    const [png, rowBytes] = [(0,external_node_fs_.readFileSync)(file.path), Math.ceil((width * depth * channels) / 8)];
    // Interlacing cuts a row into several, each with its filter.
    const rows = inflatedRows(png, height * (rowBytes + 1), height * (rowBytes + (isInterlaced ? 9 : 1)));
    const bytes = isInterlaced ? null : unfiltered(rows, rowBytes, Math.ceil((depth * channels) / 8));
    const words = depth === 16 && bytes && new Uint16Array(bytes.swap16().buffer, bytes.byteOffset, bytes.length / 2);
    const data = words || bytes || (0,lib/* decode */.D4)(png).data;
    if (channels === 1 && depth >= 8)
        return { width, height, pixels: data };
    const pixels = new Int32Array(width * height);
    if (depth < 8) {
        // As Pillow does, stretch 2 and 4 bits of grey over 0 to 255. A row starts at a whole byte, and the high bits are first.
        const most = 2 ** depth - 1;
        const scale = isPalette || depth === 1 ? 1 : 255 / most;
        for (let y = 0, at = 0; y < height; y++)
            for (let bit = 0; bit < width * depth; bit += depth)
                pixels[at++] = scale * ((data[y * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & most);
    }
    else {
        const shift = depth - 8;
        for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += channels)
            pixels[pixel] =
                channels < 3
                    ? data[at]
                    : COLOUR | ((data[at] >> shift) << 16) | ((data[at + 1] >> shift) << 8) | (data[at + 2] >> shift);
    }
    return { width, height, pixels };
}
/** The array's last `axes` sizes, which it must have apart from an axis for a single channel. */
function shapeOf(file, { shape, isColumnMajor }, axes) {
    const channel = shape.length > axes ? [axes, axes - 2].find((axis) => shape[axis] === 1) : undefined;
    const sizes = shape.filter((_, axis) => axis !== channel);
    const wanted = axes === 2 ? 'A mask has (height, width)' : 'One array of all masks has (images, height, width)';
    const remedy = 'with a class number for each pixel. Take the `argmax` of scores first.';
    if (sizes.length !== axes)
        throw (0,formats_files/* fileError */.zS)(file, `this has the shape (${shape.join(', ')}). ${wanted}, ${remedy}`);
    if (axes === 3 && isColumnMajor)
        throw (0,formats_files/* fileError */.zS)(file, 'this array is in Fortran order. Save it after `numpy.ascontiguousarray`.');
    return sizes;
}
function decodeArray(file, header) {
    const { dataStart, itemSize, type, isColumnMajor, little, decode: itemAt } = header;
    const [height, width] = shapeOf(file, header, file.index === undefined ? 2 : 3).slice(-2);
    checkSize(file, width, height);
    const length = width * height * itemSize;
    const bytes = (0,formats_files/* bytesAt */.L1)(file, dataStart + (file.index ?? 0) * length, length);
    if (type === 'u1' && !isColumnMajor)
        return { width, height, pixels: bytes };
    const [view, pixels] = [(0,data_rows/* viewOf */.du)(bytes), new Int32Array(width * height)];
    for (let item = 0; item < pixels.length; item++) {
        const value = Number(itemAt(view, item * itemSize, little, itemSize));
        if (!Number.isInteger(value) || Math.abs(value) >= COLOUR)
            throw (0,formats_files/* fileError */.zS)(file, `this holds ${value}, which is no class number. It may be scores, or blurred by resizing.`);
        pixels[isColumnMajor ? (item % height) * width + Math.floor(item / height) : item] = value;
    }
    return { width, height, pixels };
}
const isArray = (head) => head.toString('latin1', 0, 6) === '\x93NUMPY';
function readMask(file) {
    return withHead(file, (head, size) => {
        if (isArray(head))
            return decodeArray(file, (0,npy.npyHeader)(file, head, size));
        if ((0,lib/* hasPngSignature */._G)(head))
            return decodePng(file, head);
        const isJpeg = head[0] === 0xff && head[1] === 0xd8;
        const what = isJpeg ? 'a JPEG, whose compression changes the classes' : 'neither a PNG nor a `.npy` array';
        throw (0,formats_files/* fileError */.zS)(file, `this is ${what}. Write the mask again as a PNG, from its source.`);
    });
}
/** How many masks are in a file that is given in place of a folder. */
function masksInArray(file) {
    return withHead(file, (head, size) => {
        if (isArray(head))
            return shapeOf(file, (0,npy.npyHeader)(file, head, size), 3)[0];
        throw (0,formats_files/* fileError */.zS)(file, 'this is no `.npy` array of all masks. Give such an array, or a folder of masks.');
    });
}

;// CONCATENATED MODULE: ./build/tasks/masks/count-pixels.js






const MOST_VALUES = 1000;
const NEAREST = 'Resize masks by nearest neighbour, as with `Image.NEAREST` or `cv2.INTER_NEAREST`.';
function stretchesOf({ pixels }) {
    const [ends, values] = [new data_rows/* GrowableArray */.hv(Uint32Array), new data_rows/* GrowableArray */.hv(Int32Array)];
    const view = new DataView(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    const lastWord = pixels.BYTES_PER_ELEMENT === 1 ? pixels.length - 4 : -1;
    for (let at = 0; at < pixels.length;) {
        const value = pixels[at];
        for (const word = Math.imul(value, 0x01010101); at <= lastWord && view.getInt32(at, true) === word;)
            at += 4;
        while (at < pixels.length && pixels[at] === value)
            at++;
        ends.push(at);
        values.push(value);
    }
    return { ends: ends.finish(), values: values.finish() };
}
/** Blending leaves steps at the edges: a pixel or two whose value lies between its neighbours', and is no layer between them. */
function refuseBlurred(file, { ends, values }) {
    const steps = values.filter((value, at) => {
        const [before, after] = [values[at - 1], values[at + 1]];
        return ends[at] - ends[at - 1] <= 2 && before < value === value < after && Math.abs(after - before) > 2;
    });
    // Pixels drawn at random make a third of the stretches steps. So may ringing, but in many shades between flat areas.
    const shades = new Set(steps).size;
    const share = shades >= 100 && 2 * values.length < ends[ends.length - 1] ? 0.25 : 0.42;
    if (shades >= 5 && steps.length >= Math.max(100, share * values.length))
        throw (0,formats_files/* fileError */.zS)(file, `this mask is blurred: its edges hold values between those of the classes. ${NEAREST}`);
    if (values.length > MOST_VALUES && new Set(values).size > MOST_VALUES)
        throw (0,formats_files/* fileError */.zS)(file, `this has over ${MOST_VALUES} values, which is the limit. It may be blurred. ${NEAREST}`);
}
function countAgainst(truth, other) {
    const rows = new Map();
    for (let trueRun = 0, next = 0, at = 0; trueRun < truth.ends.length; trueRun++) {
        const row = (0,cached/* cached */.P)(rows, truth.values[trueRun], () => new Map());
        while (at < truth.ends[trueRun]) {
            const [value, end] = [other.values[next], Math.min(truth.ends[trueRun], other.ends[next])];
            const count = row.get(value);
            if (count)
                count[2] += end - at;
            else
                row.set(value, [truth.values[trueRun], value, end - at]);
            if (end === other.ends[next])
                next++;
            at = end;
        }
    }
    return [...rows.values()].flatMap((row) => [...row.values()]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
/** The first file is the truth. */
function countPixels(files) {
    const sizes = [];
    const all = files.map((file, at) => {
        const mask = readMask(file);
        sizes.push(`${(0,text_text/* formatCount */.B4)(mask.width)} by ${(0,text_text/* formatCount */.B4)(mask.height)}`);
        if (sizes[at] !== sizes[0])
            throw (0,formats_files/* fileError */.zS)(file, `this is ${sizes[at]} pixels, but ${(0,text_text/* quoteLong */.pg)(files[0].shown)} is ${sizes[0]}. ${NEAREST}`);
        const stretches = stretchesOf(mask);
        refuseBlurred(file, stretches);
        return stretches;
    });
    // Saved baselines hold this hash, so it must stay as it is.
    const hash = (0,external_node_crypto_.createHash)('sha256').update(all[0].ends).update(all[0].values).digest().readUIntBE(0, 6);
    return { hash, counts: all.map((each) => countAgainst(all[0], each)) };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/data/labels.js
var labels = __webpack_require__(14126);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/input/find-files.js + 1 modules
var find_files = __webpack_require__(11472);
// EXTERNAL MODULE: ./build/input/tables/open-table.js
var open_table = __webpack_require__(66444);
;// CONCATENATED MODULE: ./build/tasks/masks/mask-set.js









const [MASK, OTHER_IMAGE] = [/\.(png|npy)$/i, /\.(jpe?g|tiff?|bmp|gif|webp)$/i];
/** As in Hugging Face's image folders. */
const [METADATA, FILE_NAME] = [/(^|\/)metadata\.(csv|jsonl|parquet)$/, 'file_name'];
const stemOf = (name) => name.replace(MASK, '').replace(OTHER_IMAGE, '').normalize('NFC');
async function readMetadata(file, nameOf) {
    const reader = await (0,open_table/* openTable */.R)(file, { columns: [FILE_NAME], labels: [] });
    const key = reader?.columns.find((column) => (0,text_text/* plainName */.MH)(column) === (0,text_text/* plainName */.MH)(FILE_NAME));
    if (!reader || !key)
        throw (0,formats_files/* fileError */.zS)(file, `there is no column ${(0,text_text/* quote */.hD)(FILE_NAME)}. Add one that names the masks.`);
    const fields = new Map();
    await reader.read([...reader.columns.keys()], (values, position) => {
        const row = Object.fromEntries(reader.columns.map((column, at) => [column, values[at]]));
        const name = nameOf(external_node_path_.resolve(external_node_path_.dirname(file.path), (0,formats_files/* withSlashes */.sq)(String(row[key]).trim())));
        if (fields.has(name))
            throw (0,formats_files/* fileError */.zS)(file, `${(0,text_text/* quote */.hD)(name)} has a row already. Keep one of the two.`, position);
        fields.set(name, row);
    });
    return { fields, decimalComma: reader.decimalComma };
}
async function findMasks(option, shown, root) {
    const found = await (0,find_files/* findFiles */.lY)(option, shown, root);
    const [pattern, cwd] = [(0,formats_files/* withSlashes */.sq)(shown), root?.folder ?? process.cwd()];
    const stats = (0,external_node_fs_.statSync)(external_node_path_.resolve(cwd, pattern), { throwIfNoEntry: false });
    if (stats?.isFile()) {
        const [[file], length] = [found, masksInArray(found[0])];
        if (length === 0 || length > limits/* LIMITS */.b.tallyCells)
            throw (0,formats_files/* fileError */.zS)(file, `this holds ${(0,text_text/* plural */.LS)(length, 'mask')}. Give from 1 to ${(0,text_text/* formatCount */.B4)(limits/* LIMITS */.b.tallyCells)}.`);
        const maskAt = (index) => ({ path: file.path, shown: `${file.shown}[${index}]`, index });
        return { shown: file.shown, files: new Map(Array.from({ length }, (_, index) => [String(index), maskAt(index)])) };
    }
    // An image of another kind is a mask to refuse, unless it is the photograph beside a mask.
    const stems = new Set(found.flatMap((file) => (MASK.test(file.path) ? stemOf(file.path) : [])));
    const masks = found.filter(({ path: name }) => MASK.test(name) || (OTHER_IMAGE.test(name) && !stems.has(stemOf(name))));
    if (masks.length === 0)
        throw new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(shown)} holds no PNG or \`.npy\` file. Check ${(0,text_text/* quote */.hD)(option)}.`);
    const folder = external_node_path_.resolve(cwd, stats ? pattern : (0,find_files/* splitGlob */.VK)(pattern, cwd).folder);
    const needsFolders = (0,labels/* firstRepeat */.S1)(masks.map((file) => stemOf(external_node_path_.basename(file.path)))) !== undefined;
    const nameOf = (file) => stemOf(needsFolders ? (0,formats_files/* withSlashes */.sq)(external_node_path_.relative(folder, file)) : external_node_path_.basename(file));
    const files = new Map();
    for (const file of masks) {
        const twin = files.get(nameOf(file.path));
        if (twin)
            throw (0,formats_files/* fileError */.zS)(file, `this has the same name as ${(0,text_text/* quoteLong */.pg)(twin.shown)}. Keep one of the two.`);
        files.set(nameOf(file.path), { path: file.path, shown: file.shown });
    }
    const metadata = found.find((file) => METADATA.test(file.shown));
    return { shown: (root?.prefix ?? '') + shown, files, ...(metadata && (await readMetadata(metadata, nameOf))) };
}
function refuseUnpaired(truth, run) {
    const lone = (masks, other, partner) => {
        const names = [...masks.files].flatMap(([name, { shown }]) => (other.files.has(name) ? [] : (0,text_text/* quoteLong */.pg)(shown)));
        const subject = `${(0,text_text/* plural */.LS)(names.length, 'mask has', 'masks have')} no ${partner} in ${(0,text_text/* quoteLong */.pg)(other.shown)}`;
        return names.length > 0 ? [`${subject}: ${(0,text_text/* listed */.KE)(names.slice(0, 3), names.length)}.`] : [];
    };
    const faults = [...lone(truth, run, 'prediction'), ...lone(run, truth, 'truth')];
    const remedy = 'Masks pair by their names without the ending, or by their place in one array. Give both the same.';
    if (faults.length > 0)
        throw new text_text/* InputError */.dz([...faults, remedy].join(' '));
}

// EXTERNAL MODULE: ./build/data/row-losses.js
var row_losses = __webpack_require__(67189);
;// CONCATENATED MODULE: ./build/tasks/masks/pictures.js






/** How many images the page draws, and the longer side of a picture in pixels. */
const [DRAWN, PICTURE] = [6, 256];
const IGNORED = -1;
const [WHITE, BROKE, FIXED, WRONG, RIGHT] = [0xffffff, 0xd53e00, 0x0072b2, 0x969696, 0xf0f0f0];
/** The first class is usually the background. The others' hues are a golden angle apart, at three levels of light. */
function colourOf(code) {
    const channel = (turn) => [160, 120, 190][code % 3] + 64 * Math.cos(2.4 * code + 2.1 * turn);
    return code === IGNORED ? WHITE : code <= 1 ? 0x32363e : (channel(0) << 16) | (channel(1) << 8) | channel(2);
}
function scaledDown({ width: wide, height: high, pixels }) {
    const step = Math.max(1, wide / PICTURE, high / PICTURE);
    const [width, height] = [Math.ceil(wide / step), Math.ceil(high / step)];
    const nearest = (at) => Math.floor(Math.floor(at / width) * step) * wide + Math.floor((at % width) * step);
    return { width, height, pixels: new Int32Array(width * height).map((_, at) => pixels[nearest(at)]) };
}
function drawnImage(id, sides, names) {
    const { labelOptions } = sides[0];
    const codeOf = (label) => (0,label_options/* isIgnored */.pi)(label, labelOptions) ? IGNORED : names.indexOf((0,label_options/* classOf */.Kl)(label, labelOptions));
    const masks = sides.map((side) => scaledDown(readMask(side.masks.files.get(id))));
    const coded = sides.map(({ values, answers }, side) => {
        const codes = new Map(values.map((value, at) => [value, codeOf(answers.values[at])]));
        return masks[side].pixels.map((value) => codes.get(value) ?? IGNORED);
    });
    const [truth, now, before] = coded;
    const png = (colours) => {
        const data = new Uint8Array(3 * colours.length).map((_, at) => colours[Math.floor(at / 3)] >> (16 - 8 * (at % 3)));
        return Buffer.from((0,lib/* encode */.lF)({ ...masks[0], data, channels: 3 })).toString('base64');
    };
    const marks = truth.map((code, at) => {
        const wasRight = !before || before[at] === code;
        return code === IGNORED ? WHITE : now[at] === code ? (wasRight ? RIGHT : FIXED) : wasRight ? BROKE : WRONG;
    });
    const [Truth, Now, Baseline] = coded.map((codes) => png(codes.map(colourOf)));
    const classes = [...new Set(coded.flatMap((codes) => [...new Set(codes)]))].filter((code) => code > 0);
    classes.sort((a, b) => a - b);
    const ofMarks = before ? { 'Changes: broke': BROKE, fixed: FIXED, 'wrong in both': WRONG } : { Errors: BROKE };
    return {
        id: (0,text_text/* shorten */.ml)(id, 60),
        pictures: before ? { Truth, Baseline, Now, Changes: png(marks) } : { Truth, Now, Errors: png(marks) },
        key: [
            ...classes.map((code) => [(0,text_text/* shorten */.ml)(names[code], 40), colourOf(code)]),
            ...Object.entries(ofMarks),
        ],
    };
}
/** The images that lost most, or without a baseline the worst. Their rows in the lists get a link to them. */
function drawImages({ whole, gateInput, exampleOutcomes }, truth) {
    const pair = whole.compared?.pair;
    const losses = new row_losses/* RowLosses */.S(pair?.now ?? whole.all.side, pair?.baseline);
    const rows = (pair ? losses.worsened(DRAWN) : losses.worst(DRAWN)).map((index) => losses.side.rows[index]);
    for (const [example, { row }] of exampleOutcomes)
        if (rows.includes(row))
            example.link = { to: `image-${rows.indexOf(row) + 1}` };
    const models = truth.firstRuns.slice(0, pair ? 2 : 1);
    return rows.map((row) => {
        const id = gateInput.dataset.idOf?.(row) ?? '';
        // A baseline from another commit was checked out only while it was read.
        const atHand = models.filter(({ masks }) => (0,external_node_fs_.existsSync)(masks.files.get(id)?.path ?? ''));
        return { ...drawnImage(id, [truth, ...atHand], gateInput.classes.names), lacksBaseline: !!pair && !atHand[1] };
    });
}

;// CONCATENATED MODULE: ./build/tasks/masks/reading.js















/** Gives the object its one label, if the masks are binary. */
function relabelObject({ values }, object) {
    const [label, other] = values.filter((value) => value !== '0');
    if (object && other === undefined && ['1', '255'].includes(label))
        values[values.indexOf(label)] = object;
}
function objectOf({ values, places }, labelOptions) {
    const [others, isNamed] = [values.filter((value) => value !== '0'), (0,label_options/* mentionedLabels */.dv)(labelOptions).includes('255')];
    if ((0,label_options/* isIgnored */.pi)('255', labelOptions))
        return undefined;
    if (others.join() === '1')
        return '1';
    // `labels` names the numbers from 0, so its second name is for 1.
    if (others.join() === '255')
        return labelOptions.declared && !isNamed ? '1' : '255';
    if (!others.includes('255') || isNamed || labelOptions.ignored.size > 0)
        return undefined;
    throw new text_text/* InputError */.dz(`${places[values.indexOf('255')]}: the truth has 255 beside other classes. If it marks pixels to leave out, as in VOC and Cityscapes, set \`ignore-label: 255\`. If it is a class, name it in \`label-map\`, as in \`255=sky\`.`);
}
function checkTrueClasses({ answers: { values, places }, masks, labelOptions }) {
    const { declared, renames } = labelOptions;
    const kept = values.filter((raw) => !(0,label_options/* isIgnored */.pi)(raw, labelOptions));
    const unnamed = renames.has('0') && kept.find((raw) => !renames.has(raw) && declared?.includes(raw) === false);
    if (unnamed)
        throw new text_text/* InputError */.dz(`${places[values.indexOf(unnamed)]}: this holds ${(0,text_text/* quote */.hD)(unnamed)}, which \`labels\` does not name. List a name for each number from 0, the background too, or set \`ignore-label\`.`);
    // Every model would be right about a truth that was misread as blank.
    if (new Set(kept.map((raw) => (0,label_options/* classOf */.Kl)(raw, labelOptions))).size < 2)
        throw new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(masks.shown)}: the true masks hold fewer than two classes. Check \`ignore-label\`, and that the classes are not in the alpha channel, which is not read.`);
}
/** The truth's counts at `side` 0, and each run's after it. */
function recordsOf(all, side, images, { labelOptions }) {
    const [masks, ids, codes] = [all[side], [...all[0].files.keys()], new Map()];
    const spellings = new Map((0,label_options/* mentionedLabels */.dv)(labelOptions).map((label) => [label.toLowerCase(), label]));
    const labelOf = (value) => {
        const label = value < COLOUR ? String(value) : `#${value.toString(16).slice(1)}`;
        return spellings.get(label) ?? label;
    };
    let file;
    const builder = new label_column/* ListBuilder */.yo('mask', () => (0,text_text/* quoteLong */.pg)(file?.shown ?? ''), COUNT_WIDTH);
    for (const [row, { hash, counts }] of images.entries()) {
        file = masks.files.get(ids[row]);
        for (const [trueValue, value, pixels] of counts[side]) {
            if (!codes.has(value))
                codes.set(value, builder.dictionary.codeOf(labelOf(value)));
            builder.add(codes.get(value), [trueValue, pixels, hash]);
        }
        builder.endRow();
    }
    const { shown, decimalComma, fields } = masks;
    const rest = { idName: 'image', how: (0,text_text/* plural */.LS)(ids.length, 'mask'), fields: ids.map((id) => fields?.get(id)) };
    return { ...rest, masks, values: [...codes.keys()], ids, shown, decimalComma, answers: builder.finish() };
}
function adoptSaved(saved, { labelOptions }, candidate) {
    const earlier = saved.history?.earlier.flatMap(({ runs }) => runs) ?? [];
    for (const column of [saved.truth ?? [], saved.runs.map(({ prediction }) => prediction), earlier].flat())
        relabelObject(column, (0,read_model/* truthRecordsOf */.JS)(candidate).object);
    return (0,ignored_items/* withoutIgnoredItems */.v)(saved, labelOptions);
}
async function readModel(files, context) {
    const { labelOptions, readOptions, task, candidate } = context;
    const today = candidate && (0,read_model/* truthRecordsOf */.JS)(candidate);
    const trueMasks = files.truth === undefined ? today?.masks : await findMasks('truth', files.truth, files.root);
    if (!trueMasks)
        throw new text_text/* InputError */.dz('Masks need their truth in a folder or an array of its own. Set `truth`.');
    const [all, option] = [[trueMasks], candidate ? 'baseline' : 'predictions'];
    for (const pattern of await (0,requests/* runPatterns */.Ze)(files, context)) {
        all.push(await findMasks(option, pattern, files.root));
        refuseUnpaired(trueMasks, all[all.length - 1]);
    }
    const jobs = [...trueMasks.files.keys()].map((id) => all.map((each) => each.files.get(id)));
    const [twice] = jobs.find(([mask, ...others]) => others.some(({ path }) => path === mask.path)) ?? [];
    if (twice)
        throw (0,formats_files/* fileError */.zS)(twice, `this is the truth too. Point ${(0,text_text/* quote */.hD)(option)} at the model’s output.`);
    const images = await (0,threads/* runJobs */.Ag)(task.name, countPixels, jobs, readOptions);
    const [ofTruth, ...runs] = all.map((_, side) => recordsOf(all, side, images, context));
    const object = today ? today.object : objectOf(ofTruth.answers, labelOptions);
    for (const records of [ofTruth, ...runs]) {
        relabelObject(records.answers, object);
        if (object && records.values.includes(255))
            records.how += ', with 255 as the object';
    }
    const truth = trueMasks === today?.masks ? today : { ...ofTruth, object, labelOptions, firstRuns: [] };
    if (!today)
        checkTrueClasses(truth);
    (today ?? truth).firstRuns[today ? 1 : 0] = runs[0];
    return (0,ignored_items/* withoutIgnoredItems */.v)(await (0,read_model/* modelOfRecords */.zK)(truth, runs, context), labelOptions);
}
const masksReader = {
    holdsLists: true,
    holdsClassNumbers: true,
    answerCoder: () => new item_coder/* ItemCoder */.X(COUNT_WIDTH, (size, counts) => new MaskAnswers(size, counts)),
    readModel,
    doJob: countPixels,
    adoptSaved,
    showRows: showConfusion,
    resultFields: (output, candidate) => ({
        tables: confusionSentence(output.result),
        pageData: drawImages(output, (0,read_model/* truthRecordsOf */.JS)(candidate)),
    }),
};


/***/ })

};

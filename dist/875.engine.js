export const id = 875;
export const ids = [875];
export const modules = {

/***/ 9875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   writeBaseline: () => (/* binding */ writeBaseline)
/* harmony export */ });
/* harmony import */ var _data_tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74291);
/* harmony import */ var _data_task_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88032);
/* harmony import */ var _history_next_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36259);
/* harmony import */ var _input_cells_ids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93899);
/* harmony import */ var _input_cells_label_column_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95846);
/* harmony import */ var _input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82743);
/* harmony import */ var _output_write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5935);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78296);
/* harmony import */ var _checksum_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48367);
/* harmony import */ var _packed_scores_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37542);










/** Escapes can make a line six times this, which is still under the limit on a record. */
const BLOCK_CHARACTERS = 2 ** 20;
const SCORE_CHARACTERS = 11;
const NUMBER_CHARACTERS = 25;
function writeBaseline(path, candidate, gateInput, gate, history) {
    const scores = (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_8__/* .sumOf */ .XN)(candidate.runs, (run) => run.scores?.values.length ?? 0);
    return (0,_output_write_js__WEBPACK_IMPORTED_MODULE_5__/* .writeOutput */ .zh)('save-baseline', path, (0,_checksum_js__WEBPACK_IMPORTED_MODULE_6__/* .withChecksums */ .H)(recordsOf(candidate, gateInput, gate, history)), {
        isNoise: scores > 10 * (0,_input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_4__/* .rowsOf */ .RO)(candidate) && scores > 1e6,
    });
}
/** The characters that each of a column's rows takes at most. */
function widthOf({ values, sets, codes }) {
    const longest = values.reduce((most, value) => Math.max(most, value.length), 8) + (sets?.details?.width ?? 0) * SCORE_CHARACTERS;
    return (row) => longest * (sets ? 1 + sets.starts[codes[row] + 1] - sets.starts[codes[row]] : 1);
}
/** Cuts the numbers below `count` into stretches that each fit a line. */
function* chunks(count, width) {
    let [chunk, size] = [[], 0];
    for (let index = 0; index < count; index++) {
        chunk.push(index);
        size += width(index);
        if (size < BLOCK_CHARACTERS && index < count - 1)
            continue;
        yield chunk;
        [chunk, size] = [[], 0];
    }
}
/** With `isWhole`, the labels that no row has are listed too. */
function savedLabels(column, rows, isWhole = false) {
    const places = new Map(isWhole && column.sets ? column.values.map((_, code) => [code, code]) : []);
    const [codes, sizes] = [[], []];
    for (const row of rows) {
        const members = (0,_input_cells_label_column_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(column, row);
        for (const member of members)
            codes.push(places.get(member) ?? places.set(member, places.size).size - 1);
        sizes.push(members.length);
    }
    return {
        values: [...places.keys()].map((code) => column.values[code]),
        codes,
        sizes: column.sets && sizes,
        details: savedDetails(column, rows),
    };
}
function savedDetails({ codes, sets }, rows) {
    if (!sets?.details)
        return undefined;
    const { width, values } = sets.details;
    const items = [];
    for (const row of rows)
        for (let item = sets.starts[codes[row]]; item < sets.starts[codes[row] + 1]; item++)
            items.push(item);
    return Array.from({ length: width }, (_, part) => (0,_packed_scores_js__WEBPACK_IMPORTED_MODULE_7__/* .packScores */ .f)(Float64Array.from(items, (item) => values[item * width + part])));
}
function differenceLines(model, { earlier }) {
    const changed = earlier.map((each) => each.model.runs.map(() => []));
    (0,_history_next_history_js__WEBPACK_IMPORTED_MODULE_1__/* .eachDifference */ .R)(model, earlier, (place, run, row) => changed[place][run].push(row));
    const gapsOf = (rows) => rows.map((row, at) => row - (rows[at - 1] ?? 0));
    const cut = (rows, width) => [...chunks(rows.length, (at) => width(rows[at]))].map((chunk) => chunk.map((at) => rows[at]));
    return earlier.flatMap(({ match, written }, place) => [
        ...cut(match.includes(_data_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj) ? [...match.keys()].filter((row) => match[row] === _data_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj) : [], () => 8).map((rows) => ({ model: place, run: 0, gaps: gapsOf(rows) })),
        ...written.flatMap((column, run) => {
            const width = widthOf(column);
            return cut(changed[place][run], (row) => width(match[row])).map((rows) => ({
                model: place,
                run,
                gaps: gapsOf(rows),
                labels: savedLabels(column, rows.map((row) => match[row])),
            }));
        }),
    ]);
}
function savedEntry({ commit, serial, retired }) {
    return { commit, serial, settled: retired };
}
function* recordsOf(candidate, { model, dataset }, gate, history) {
    const { truth, ids, runs, counts, weights, groups, slices, numericColumns = [], form } = candidate;
    const differences = differenceLines(model, history);
    const numberNames = runs[0].numbers?.map(({ name }) => name) ?? [];
    const header = {
        format: 'confusion-gate-baseline',
        numericColumns: numericColumns.length > 0 ? numericColumns.map(({ name }) => name) : undefined,
        version: numberNames.length + numericColumns.length > 0 || truth.sets?.details || !(0,_data_task_js__WEBPACK_IMPORTED_MODULE_9__/* .can */ .$)(dataset.task.spec, 'classes')
            ? 3
            : 2,
        numbers: numberNames.length > 0 ? numberNames : undefined,
        task: dataset.task.spec.name,
        rows: (0,_input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_4__/* .rowsOf */ .RO)(candidate),
        form,
        ids: ids && ids.kind !== 'shared' ? ids.kind : null,
        idsCountRows: ids?.wereCounter ?? false,
        counts: counts !== undefined,
        weights: weights !== undefined,
        groups: groups !== undefined,
        runs: runs.map(({ scores }) => ({ scores: scores?.labels ?? null, width: scores?.width ?? 0 })),
        slices: slices.map(({ name }) => name),
        gate,
        history: {
            ...history,
            own: savedEntry(history.own),
            earlier: history.earlier.map((each) => ({ ...savedEntry(each), rows: each.rows, runs: each.written.length })),
        },
        differences: differences.length,
    };
    yield header;
    const widths = [truth, ...runs.map(({ prediction }) => prediction), ...slices].map(widthOf);
    const fixed = NUMBER_CHARACTERS +
        numericColumns.length * SCORE_CHARACTERS +
        (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_8__/* .sumOf */ .XN)(runs, ({ scores }) => ((scores?.width ?? 0) + numberNames.length) * SCORE_CHARACTERS);
    const rowWidth = (row) => widths.reduce((sum, width) => sum + width(row), fixed + (ids ? ids.bounds[row + 1] - ids.bounds[row] : 0));
    for (const rows of chunks(header.rows, rowWidth)) {
        const [start, end] = [rows[0], rows[0] + rows.length];
        const numbers = (column) => column && [...column.subarray(start, end)];
        const block = {
            truth: savedLabels(truth, rows, start === 0),
            ids: ids && rows.map((row) => (0,_input_cells_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .idAt */ .jj)(ids, row)),
            counts: numbers(counts),
            weights: numbers(weights),
            groups: numbers(groups),
            numericColumns: header.numericColumns && numericColumns.map(({ values }) => (0,_packed_scores_js__WEBPACK_IMPORTED_MODULE_7__/* .packScores */ .f)(values.subarray(start, end))),
            slices: slices.map((column) => savedLabels(column, rows)),
            runs: runs.map(({ prediction, scores, numbers: own }) => ({
                prediction: savedLabels(prediction, rows),
                numbers: own?.length ? own.map(({ values }) => (0,_packed_scores_js__WEBPACK_IMPORTED_MODULE_7__/* .packScores */ .f)(values.subarray(start, end))) : undefined,
                scores: scores ? (0,_packed_scores_js__WEBPACK_IMPORTED_MODULE_7__/* .packScores */ .f)(scores.values.subarray(start * scores.width, end * scores.width)) : undefined,
            })),
        };
        yield block;
    }
    yield* differences;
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
        const text = JSON.stringify(record);
        checksum = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32)(text, checksum);
        yield `${text.slice(0, -1)},"checksum":${checksum}}\n`;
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

export const id = 875;
export const ids = [875];
export const modules = {

/***/ 9875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   writeBaseline: () => (/* binding */ writeBaseline)
/* harmony export */ });
/* harmony import */ var _data_tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74291);
/* harmony import */ var _input_models_written_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75825);
/* harmony import */ var _input_tables_ids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72211);
/* harmony import */ var _input_tables_label_column_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95326);
/* harmony import */ var _output_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61169);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78296);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16182);
/* harmony import */ var _packed_scores_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37542);








/** Escapes can make a line six times this, which is still under the limit on a record. */
const BLOCK_CHARACTERS = 2 ** 20;
const SCORE_CHARACTERS = 11;
const NUMBER_CHARACTERS = 25;
function writeBaseline(path, candidate, model, gate, history) {
    const scores = (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .sumOf */ .XN)(candidate.runs, (run) => run.scores?.values.length ?? 0);
    return (0,_output_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .z)('save-baseline', path, linesOf(candidate, model, gate, history), {
        isNoise: scores > 10 * (0,_input_models_written_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsOf */ .RO)(candidate) && scores > 1e6,
    });
}
/** The characters that each of a column's rows takes at most. */
function widthOf({ values, sets, codes }) {
    const longest = values.reduce((most, value) => Math.max(most, value.length), 8);
    return (row) => longest * (sets ? 1 + sets.starts[codes[row] + 1] - sets.starts[codes[row]] : 1);
}
/** Cuts the numbers below `count` into stretches that each fit a line. */
function* stretches(count, width) {
    let [stretch, size] = [[], 0];
    for (let index = 0; index < count; index++) {
        stretch.push(index);
        size += width(index);
        if (size < BLOCK_CHARACTERS && index < count - 1)
            continue;
        yield stretch;
        [stretch, size] = [[], 0];
    }
}
/** With `isWhole`, the labels that no row has are listed too. */
function savedLabels(column, rows, isWhole = false) {
    const places = new Map(isWhole && column.sets ? column.values.map((_, code) => [code, code]) : []);
    const [codes, sizes] = [[], []];
    for (const row of rows) {
        const members = (0,_input_tables_label_column_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(column, row);
        for (const member of members)
            codes.push(places.get(member) ?? places.set(member, places.size).size - 1);
        sizes.push(members.length);
    }
    return { values: [...places.keys()].map((code) => column.values[code]), codes, sizes: column.sets && sizes };
}
function differenceLines(model, { earlier }) {
    const changed = earlier.map((each) => each.model.runs.map(() => []));
    (0,_history_js__WEBPACK_IMPORTED_MODULE_5__/* .eachDifference */ .R)(model, earlier, (place, run, row) => changed[place][run].push(row));
    const gapsOf = (rows) => rows.map((row, at) => row - (rows[at - 1] ?? 0));
    const cut = (rows, width) => [...stretches(rows.length, (at) => width(rows[at]))].map((stretch) => stretch.map((at) => rows[at]));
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
function* linesOf(candidate, model, gate, history) {
    const { truth, ids, runs, counts, weights, groups, slices, form } = candidate;
    const differences = differenceLines(model, history);
    const header = {
        format: 'confusion-gate-baseline',
        version: 2,
        task: truth.sets ? 'multi-label' : 'single-label',
        rows: (0,_input_models_written_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsOf */ .RO)(candidate),
        form,
        ids: ids && ids.kind !== 'shared' ? ids.kind : null,
        idsCountRows: ids?.wereCounter ?? false,
        counts: counts !== undefined,
        weights: weights !== undefined,
        groups: groups !== undefined,
        runs: runs.map(({ scores }) => ({ scores: scores?.labels ?? null, width: scores?.width ?? 0 })),
        slices: slices.map(([name]) => name),
        gate,
        history: {
            ...history,
            earlier: history.earlier.map(({ commit, serial, settled, rows, written }) => ({
                commit,
                serial,
                settled,
                rows,
                runs: written.length,
            })),
        },
        differences: differences.length,
    };
    yield `${JSON.stringify(header)}\n`;
    const widths = [truth, ...runs.map(({ prediction }) => prediction), ...slices.map(([, column]) => column)].map(widthOf);
    const fixed = NUMBER_CHARACTERS + (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .sumOf */ .XN)(runs, ({ scores }) => (scores?.width ?? 0) * SCORE_CHARACTERS);
    const rowWidth = (row) => widths.reduce((sum, width) => sum + width(row), fixed + (ids ? ids.bounds[row + 1] - ids.bounds[row] : 0));
    for (const rows of stretches(header.rows, rowWidth)) {
        const [start, end] = [rows[0], rows[0] + rows.length];
        const numbers = (column) => column && [...column.subarray(start, end)];
        const block = {
            truth: savedLabels(truth, rows, start === 0),
            ids: ids && rows.map((row) => (0,_input_tables_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .idAt */ .jj)(ids, row)),
            counts: numbers(counts),
            weights: numbers(weights),
            groups: numbers(groups),
            slices: slices.map(([, column]) => savedLabels(column, rows)),
            runs: runs.map(({ prediction, scores }) => ({
                prediction: savedLabels(prediction, rows),
                scores: scores ? (0,_packed_scores_js__WEBPACK_IMPORTED_MODULE_6__/* .packScores */ .f)(scores.values.subarray(start * scores.width, end * scores.width)) : undefined,
            })),
        };
        yield `${JSON.stringify(block)}\n`;
    }
    for (const line of differences)
        yield `${JSON.stringify(line)}\n`;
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

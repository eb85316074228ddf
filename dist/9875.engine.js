export const id = 9875;
export const ids = [9875,5585];
export const modules = {

/***/ 9875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   writeBaseline: () => (/* binding */ writeBaseline)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _data_rows_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86872);
/* harmony import */ var _history_next_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36259);
/* harmony import */ var _input_cells_ids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93899);
/* harmony import */ var _input_cells_label_column_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95846);
/* harmony import */ var _input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82743);
/* harmony import */ var _output_write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5935);
/* harmony import */ var _checksum_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48367);
/* harmony import */ var _encryption_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5585);
/* harmony import */ var _packed_scores_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37542);










/** Escapes can make a line six times this, which is still under the limit on a record. */
const BLOCK_CHARACTERS = 2 ** 20;
const SCORE_CHARACTERS = 11;
const NUMBER_CHARACTERS = 25;
function writeBaseline(path, saving, key) {
    const [{ candidate }, lines] = [saving, (0,_checksum_js__WEBPACK_IMPORTED_MODULE_6__/* .withChecksums */ .H)(recordsOf(saving))];
    const scores = (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_9__/* .sumOf */ .XN)(candidate.runs, (run) => run.scores?.values.length ?? 0);
    const isNoise = key !== undefined || (scores > 10 * (0,_input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_4__/* .rowsOf */ .RO)(candidate) && scores > 1e6);
    return (0,_output_write_js__WEBPACK_IMPORTED_MODULE_5__/* .writeOutput */ .zh)('save-baseline', path, key ? (0,_encryption_js__WEBPACK_IMPORTED_MODULE_7__/* .encrypted */ .NR)(lines, key) : lines, isNoise);
}
/** The characters that each of a column's rows takes at most. */
function widthOf({ values, sets, codes, encoded }) {
    if (encoded)
        return (row) => encoded[codes[row]].length;
    const longest = values.reduce((most, value) => Math.max(most, value.length), 8) + (sets?.details?.width ?? 0) * SCORE_CHARACTERS;
    return (row) => longest * (sets ? 1 + sets.starts[codes[row] + 1] - sets.starts[codes[row]] : 1);
}
/** Cuts some rows into stretches that each fit a line. */
function* chunks(rows, width) {
    let [chunk, size] = [[], 0];
    for (const row of rows) {
        chunk.push(row);
        size += width(row);
        if (size < BLOCK_CHARACTERS)
            continue;
        yield chunk;
        [chunk, size] = [[], 0];
    }
    if (chunk.length > 0)
        yield chunk;
}
function savedTexts(texts) {
    const json = JSON.stringify(texts);
    return json.length < BLOCK_CHARACTERS / 4 ? texts : (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(json, { level: 1 }).toString('base64');
}
/** With `isWhole`, the labels that no row has are listed too. */
function savedLabels(column, rows, isWhole = false) {
    const { numbers, encoded } = column;
    const entries = numbers
        ? (0,_packed_scores_js__WEBPACK_IMPORTED_MODULE_8__/* .packScores */ .f)(Float64Array.from(rows, (row) => numbers[column.codes[row]]))
        : encoded && savedTexts(rows.map((row) => encoded[column.codes[row]]));
    if (entries)
        return { values: [], codes: [], plain: { rows: rows.length, entries } };
    const indexes = new Map(isWhole && column.sets ? column.values.map((_, code) => [code, code]) : []);
    const [codes, sizes] = [[], []];
    for (const row of rows) {
        const members = (0,_input_cells_label_column_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(column, row);
        for (const member of members)
            codes.push(indexes.get(member) ?? indexes.set(member, indexes.size).size - 1);
        sizes.push(members.length);
    }
    return {
        values: [...indexes.keys()].map((code) => column.values[code]),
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
    return Array.from({ length: width }, (_, part) => (0,_packed_scores_js__WEBPACK_IMPORTED_MODULE_8__/* .packScores */ .f)(Float64Array.from(items, (item) => values[item * width + part])));
}
function differenceLines(model, { earlier }) {
    const changed = earlier.map((each) => each.model.runs.map(() => []));
    (0,_history_next_history_js__WEBPACK_IMPORTED_MODULE_1__/* .eachDifference */ .R)(model, earlier, (index, run, row) => changed[index][run].push(row));
    const gapsOf = (rows) => rows.map((row, at) => row - (rows[at - 1] ?? 0));
    return earlier.flatMap(({ match, written }, index) => {
        const absent = match.includes(_data_rows_js__WEBPACK_IMPORTED_MODULE_9__/* .ABSENT */ .sj) ? [...match.keys()].filter((row) => match[row] === _data_rows_js__WEBPACK_IMPORTED_MODULE_9__/* .ABSENT */ .sj) : [];
        const lines = [];
        for (const rows of chunks(absent, () => 8))
            lines.push({ model: index, run: 0, gaps: gapsOf(rows) });
        for (const [run, column] of written.entries()) {
            const width = widthOf(column);
            for (const rows of chunks(changed[index][run], (row) => width(match[row]))) {
                const own = rows.map((row) => match[row]);
                lines.push({ model: index, run, gaps: gapsOf(rows), labels: savedLabels(column, own) });
            }
        }
        return lines;
    });
}
function savedEntry({ commit, serial, retired }) {
    return { commit, serial, settled: retired };
}
function* recordsOf({ candidate, gateInput: { model, dataset }, gate, history }) {
    const { truth, ids, runs, counts, weights, groups, slices, numericColumns = [], form } = candidate;
    const differences = differenceLines(model, history);
    const numberNames = runs[0].numbers?.map(({ name }) => name) ?? [];
    const { isGraded } = dataset.answers;
    const hasNumbers = numberNames.length + numericColumns.length > 0 || truth.sets?.details;
    const header = {
        format: 'confusion-gate-baseline',
        numericColumns: numericColumns.length > 0 ? numericColumns.map(({ name }) => name) : undefined,
        version: isGraded ? 4 : hasNumbers ? 3 : 2,
        numbers: numberNames.length > 0 ? numberNames : undefined,
        task: dataset.task.name,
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
        (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_9__/* .sumOf */ .XN)(runs, ({ scores }) => ((scores?.width ?? 0) + numberNames.length) * SCORE_CHARACTERS);
    const rowWidth = (row) => widths.reduce((sum, width) => sum + width(row), fixed + (ids ? ids.bounds[row + 1] - ids.bounds[row] : 0));
    for (const rows of chunks(truth.codes.keys(), rowWidth)) {
        const [start, end] = [rows[0], rows[0] + rows.length];
        const numbers = (column) => column && [...column.subarray(start, end)];
        const block = {
            truth: savedLabels(truth, rows, start === 0),
            ids: ids && rows.map((row) => (0,_input_cells_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .idAt */ .jj)(ids, row)),
            counts: numbers(counts),
            weights: numbers(weights),
            groups: numbers(groups),
            numericColumns: header.numericColumns && numericColumns.map(({ values }) => (0,_packed_scores_js__WEBPACK_IMPORTED_MODULE_8__/* .packScores */ .f)(values.subarray(start, end))),
            slices: slices.map((column) => savedLabels(column, rows)),
            runs: runs.map(({ prediction, scores, numbers: ofRun }) => ({
                prediction: savedLabels(prediction, rows),
                numbers: ofRun?.length ? ofRun.map(({ values }) => (0,_packed_scores_js__WEBPACK_IMPORTED_MODULE_8__/* .packScores */ .f)(values.subarray(start, end))) : undefined,
                scores: scores ? (0,_packed_scores_js__WEBPACK_IMPORTED_MODULE_8__/* .packScores */ .f)(scores.values.subarray(start * scores.width, end * scores.width)) : undefined,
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
        const bytes = Buffer.from(JSON.stringify(record));
        checksum = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32)(bytes, checksum);
        yield bytes.subarray(0, -1);
        yield Buffer.from(`,"checksum":${checksum}}\n`);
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

/***/ 5585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ WrongKey),
/* harmony export */   J9: () => (/* binding */ decrypted),
/* harmony export */   NR: () => (/* binding */ encrypted),
/* harmony export */   baselineKeyOf: () => (/* binding */ baselineKeyOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83301);
/* harmony import */ var _formats_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66368);
/* harmony import */ var _input_cells_ids_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93899);
/* harmony import */ var _input_cells_label_column_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95846);
/* harmony import */ var _input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82743);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74043);
/* harmony import */ var _checksum_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48367);









/** The baseline is whole, but none of the keys at hand opens it. */
class WrongKey extends _text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz {
}
const CIPHER = 'aes-256-gcm';
const SCRYPT = { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 };
const TAG_BYTES = 16;
const LINE_BYTES = 3 * 2 ** 18;
/** A row without an id is known by its position. The classes' sizes alone would be no secret, as the report has them. */
function truthDigest(candidate) {
    const { ids, truth } = candidate;
    const answerOf = (0,_input_cells_label_column_js__WEBPACK_IMPORTED_MODULE_5__/* .rowTexts */ .vB)(truth, (label) => label);
    const rows = Array.from({ length: (0,_input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_6__/* .rowsOf */ .RO)(candidate) }, (_, row) => JSON.stringify([ids ? (0,_input_cells_ids_js__WEBPACK_IMPORTED_MODULE_4__/* .idAt */ .jj)(ids, row) : String(row), answerOf(row)]));
    return rows
        .sort()
        .reduce((hash, row) => hash.update(row), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256'))
        .digest('hex');
}
/** The key that `baseline-key` asks for. Without that option, it is made from `privateTruth`, if one is given. */
function baselineKeyOf(option, privateTruth) {
    if (option === undefined)
        return privateTruth && { from: 'truth', password: () => truthDigest(privateTruth) };
    return option.toLowerCase() === 'none' ? undefined : { from: 'secret', password: () => option };
}
function encrypted(pieces, { from, password }) {
    const [salt, iv] = [(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(16), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(12)];
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)(CIPHER, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(password(), salt, 32, SCRYPT), iv);
    const plain = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gzipSync)(Buffer.concat([...pieces]));
    const sealed = Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    const data = Array.from({ length: Math.ceil(sealed.length / LINE_BYTES) }, (_, line) => ({
        data: sealed.toString('base64', line * LINE_BYTES, (line + 1) * LINE_BYTES),
    }));
    const header = { key: from, salt: salt.toString('base64'), iv: iv.toString('base64'), bytes: sealed.length };
    return (0,_checksum_js__WEBPACK_IMPORTED_MODULE_8__/* .withChecksums */ .H)([{ format: 'confusion-gate-baseline', version: 4, encrypted: header }, ...data]);
}
const WRONG_KEY = {
    truth: 'this baseline was encrypted with a key made from the truth, and the truth has changed since. Accept the change, and the next baseline is saved with the new truth. To compare across such changes, set `baseline-key` to a secret, or to `none`.',
    secret: "this baseline was encrypted with a `baseline-key` that this run does not have. Give the same one, or save the baseline again. A fork's run gets no secrets.",
};
/** The file with its plain contents, from its lines. One that is missing is a `RangeError`. */
function decrypted(file, lines, context) {
    const { key: from, salt, iv, bytes } = lines[0].encrypted;
    const sealed = Buffer.concat(lines.slice(1).map(({ data }) => Buffer.from(String(data), 'base64')));
    if (sealed.length !== Number(bytes))
        throw new RangeError('a line is missing');
    const key = from === 'truth' ? baselineKeyOf(undefined, context.candidate) : baselineKeyOf(context.settings.baselineKey);
    const secret = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(key?.password() ?? '', Buffer.from(salt, 'base64'), 32, SCRYPT);
    const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)(CIPHER, secret, Buffer.from(iv, 'base64'), { authTagLength: TAG_BYTES });
    const plain = decipher.setAuthTag(sealed.subarray(-TAG_BYTES)).update(sealed.subarray(0, -TAG_BYTES));
    if ((0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .unlessThrows */ .kQ)(Error, () => decipher.final()) === null)
        throw new WrongKey((0,_formats_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, WRONG_KEY[from]).message);
    return { ...file, contents: (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(plain, { maxOutputLength: _data_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.unpackedBytes }) };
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

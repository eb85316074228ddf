export const id = 4698;
export const ids = [4698];
export const modules = {

/***/ 64698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openFastText: () => (/* binding */ openFastText)
/* harmony export */ });
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78296);
/* harmony import */ var _line_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79828);


const PREFIX = '__label__';
/** A line of a test file has labels among its words. A line of output has only labels, best first, or a probability after each. */
function cellsOf(line, holdsLists) {
    const words = line.trim().split(/\s+/);
    const isLabel = (word) => word.startsWith(PREFIX);
    const labels = words.filter(isLabel).map((word) => word.slice(PREFIX.length));
    const isScored = words.length % 2 === 0 && words.every((word, at) => (at % 2 === 0 ? isLabel(word) : (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDecimal */ .$Q)(word) !== null));
    const scores = isScored ? labels.map((label, at) => ({ label, score: Math.min(1, Number(words[2 * at + 1])) })) : [];
    const isRanked = isScored || labels.length === words.length;
    return [holdsLists || (labels.length > 1 && !isRanked) ? labels : (labels[0] ?? ''), scores[0]?.score, scores];
}
const openFastText = async (file, { holdsLists = false }) => {
    const read = async (_wanted, onRow) => {
        await (0,_line_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .eachLine */ .IM)(file, (text, line) => {
            // fastText writes an empty line where no label passes its threshold.
            if (text.trim() !== '' || holdsLists)
                onRow(cellsOf(text, holdsLists), line);
        });
    };
    return { columns: ['label', 'score', 'scores'], added: [1, 2], header: 'certain', unit: 'line', read };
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


/***/ })

};

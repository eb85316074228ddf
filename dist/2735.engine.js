export const id = 2735;
export const ids = [2735];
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


/***/ })

};

export const id = 5158;
export const ids = [5158];
export const modules = {

/***/ 65158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rowsFileOf: () => (/* binding */ rowsFileOf)
/* harmony export */ });
/* harmony import */ var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96789);
/* harmony import */ var _text_formula_guard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7136);


const LINES_AT_ONCE = 10_000;
/** The last columns, each of which is there only if some row has it. */
const EXTRAS = [
    { name: 'number', cellOf: ({ column }) => column },
    { name: 'error', cellOf: ({ example }) => example.kind },
];
function* rowsFileOf(rows, showColumns) {
    const shown = new Set(showColumns);
    for (const { example } of rows) {
        for (const name in example.shown)
            shown.add(name);
        for (const name in example.quotes)
            shown.add(name);
    }
    const extras = EXTRAS.filter(({ cellOf }) => rows.some((row) => cellOf(row) !== undefined));
    const header = ['id', 'outcome', 'truth', 'baseline', 'prediction', ...shown, ...extras.map(({ name }) => name)];
    yield (0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)([header], _text_formula_guard_js__WEBPACK_IMPORTED_MODULE_1__/* .FOR_SPREADSHEETS */ .g);
    const recordOf = (row) => {
        const { id, truth, baseline, prediction, shown: cells, quotes = {} } = row.example;
        const texts = Array.from(shown, (name) => [cells, quotes].find((each) => Object.hasOwn(each, name))?.[name]);
        const last = extras.map(({ cellOf }) => cellOf(row));
        return [id, row.outcome, truth, baseline, prediction, ...texts, ...last].map((cell) => cell ?? '');
    };
    for (let start = 0; start < rows.length; start += LINES_AT_ONCE)
        yield (0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)(rows.slice(start, start + LINES_AT_ONCE).map(recordOf), _text_formula_guard_js__WEBPACK_IMPORTED_MODULE_1__/* .FOR_SPREADSHEETS */ .g);
}


/***/ })

};

export const id = 9080;
export const ids = [9080];
export const modules = {

/***/ 59080:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   writeCounts: () => (/* binding */ writeCounts)
/* harmony export */ });
/* harmony import */ var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96789);
/* harmony import */ var _data_cached_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33671);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83301);
/* harmony import */ var _data_rows_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86872);
/* harmony import */ var _data_tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74291);
/* harmony import */ var _input_columns_roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36119);
/* harmony import */ var _output_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5935);
/* harmony import */ var _text_formula_guard_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7136);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74043);









/** Why counts cannot stand for these rows, and what to do. */
function unmeasurable({ dataset, model, baseline }) {
    const instead = 'Remove `save-counts`, and give the shards’ rows to one run as a glob.';
    if (!dataset.answers.isOneLabel)
        return `works for one label a row only, since counts lose what else a row holds. ${instead}`;
    if (dataset.numericColumns.length + dataset.searched.length > 0)
        return `cannot hold the columns of \`find-slices\` or \`bands\`, or those that a condition compares as numbers. ${instead}`;
    if (model.distinctInNumbers.size > 0)
        return `cannot hold the numbers that the rules name. ${instead}`;
    if (model.runs[0].scores && baseline?.model.runs[0].scores)
        return `cannot hold scores, so a run on the counts would not compare ROC AUC. ${instead} To do without that rule, write the predicted labels and leave the scores out.`;
    if (dataset.design.groups)
        return `cannot hold groups, and the tests need to know which rows are in one. ${instead}`;
    if ([model, baseline?.model].some((each) => each && each.runs.length > 1))
        return `cannot hold several runs, since counts do not say which rows are the same in each. ${instead}`;
    if (!baseline?.unpairedBecause)
        return null;
    return `cannot hold this baseline, because ${baseline.unpairedBecause}. Give the baseline's predictions for these same rows, or leave the baseline out.`;
}
/** Writes the tally as CSV: a row for each truth, prediction, baseline prediction, weight and combination of slices. */
async function writeCounts(path, gateInput) {
    const { dataset, baseline, classes } = gateInput;
    const problem = unmeasurable(gateInput);
    if (problem)
        throw new _text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`\`save-counts\` ${problem}`);
    const first = ['truth', 'prediction', ...(baseline ? [_input_columns_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .COUNTS_COLUMNS */ .$p.baseline, _input_columns_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .COUNTS_COLUMNS */ .$p.compared] : [])];
    const last = [...(dataset.design.isWeighted ? [_input_columns_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .COUNTS_COLUMNS */ .$p.weights] : []), 'count'];
    const clash = dataset.columns.find(({ name }) => [...first, ...last].includes(name));
    if (clash)
        throw new _text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`\`save-counts\` has a column ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(clash.name)} of its own. Rename the slice column.`);
    const { names } = classes;
    const records = [...talliesOf(gateInput)].flatMap(({ values, counter }) => counter.finish().map((cell) => {
        const compared = baseline ? [names[cell.baseline] ?? '', String(cell.baseline !== _data_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .ABSENT */ .sj)] : [];
        return [names[cell.truth], names[cell.prediction], ...compared, ...values, String(cell.rows)];
    }));
    const header = [...first, ...dataset.columns.map(({ name }) => name), ...last];
    await (0,_output_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .zh)('save-counts', path, [(0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)([header, ...records], _text_formula_guard_js__WEBPACK_IMPORTED_MODULE_5__/* .FOR_SPREADSHEETS */ .g)]);
}
function talliesOf({ dataset, model, baseline }) {
    const { truth, columns } = dataset;
    const { counts, weights } = dataset.design;
    const tallies = new Map();
    for (let row = 0; row < truth.length; row++) {
        let key = '';
        for (const { codes } of columns)
            key += String.fromCharCode(codes[row]);
        const weight = weights ? [String(weights[row])] : [];
        const { counter } = (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .P)(tallies, key + weight.join(), () => ({
            values: [...columns.map(({ values, codes }) => values[codes[row]]), ...weight],
            counter: new _data_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .TallyCounter */ .X(),
        }));
        if (tallies.size > _data_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.tallyCells)
            throw new _text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`\`save-counts\` would have over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .formatCount */ .B4)(_data_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.tallyCells)} lines, which is the limit. Round the weights, or slice by fewer columns.`);
        const partner = baseline?.match?.[row] ?? _data_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .ABSENT */ .sj;
        const old = baseline && partner !== _data_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .ABSENT */ .sj ? baseline.model.runs[0].labels[partner] : _data_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .ABSENT */ .sj;
        counter.add(truth[row], model.runs[0].labels[row], old, counts?.[row] ?? 1);
    }
    return tallies.values();
}


/***/ })

};

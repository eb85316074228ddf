export const id = 2168;
export const ids = [2168];
export const modules = {

/***/ 32168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   numbersReader: () => (/* binding */ numbersReader)
/* harmony export */ });
/* harmony import */ var _data_answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35306);
/* harmony import */ var _input_models_read_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74043);



/** The files hold no answers. A saved baseline writes an empty list for each. */
const numbersReader = {
    holdsLists: true,
    answerCoder: () => ({ predictionCodes: ({ codes }) => new Uint16Array(codes.length), answers: () => new _data_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .Answers */ .C() }),
    withoutColumn: (rows) => ({
        values: [],
        places: [],
        codes: new Uint16Array(rows),
        sets: { starts: new Uint32Array(2), members: new Uint16Array() },
    }),
    readModel(files, context) {
        if (context.numberColumns.length === 0)
            throw new _text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz('`task: numbers` has no default rule, so nothing would be measured. Name a column in `thresholds`, as in `mean[score] >= 0.8`.');
        return (0,_input_models_read_model_js__WEBPACK_IMPORTED_MODULE_1__/* .readModel */ .ko)(files, context);
    },
};


/***/ })

};

export const id = 3602;
export const ids = [3602];
export const modules = {

/***/ 3602:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ openZipFile),
/* harmony export */   openZip: () => (/* binding */ openZip)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var yauzl__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20663);
/* harmony import */ var _data_rows_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86872);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66368);






async function openZip(bytes) {
    const zip = await yauzl__WEBPACK_IMPORTED_MODULE_2__.fromBufferPromise(bytes)
        .catch((error) => Promise.reject(new Error(`invalid zip: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`)));
    const entries = new Map();
    for await (const entry of zip.eachEntry())
        entries.set(entry.fileName, entry);
    const unpack = async (name) => {
        const entry = entries.get(name);
        if (!entry)
            throw new Error(`it lacks ${name}`);
        const contents = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.buffer)(await zip.openReadStreamPromise(entry));
        if ((0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.crc32)(contents) !== entry.crc32)
            throw new Error(`${name} does not match its checksum`);
        return contents;
    };
    return { sizes: new Map([...entries].map(([name, entry]) => [name, entry.uncompressedSize])), unpack };
}
/** Refuses an archive by its stated sizes. */
async function openZipFile(file, limit) {
    const bytes = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .bytesOf */ .$$)(file, limit);
    const zip = await openZip(bytes);
    if ((0,_data_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .sumOf */ .XN)([...zip.sizes.values()], Number) > limit)
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g$)(file, limit);
    return { ...zip, bytes };
}


/***/ })

};

export const id = 5585;
export const ids = [5585];
export const modules = {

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


/***/ })

};

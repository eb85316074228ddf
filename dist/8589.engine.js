export const id = 8589;
export const ids = [8589,4004,3602];
export const modules = {

/***/ 44004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cellOf: () => (/* binding */ cellOf),
/* harmony export */   npyHeader: () => (/* binding */ npyHeader),
/* harmony export */   openNpy: () => (/* binding */ openNpy),
/* harmony export */   tableHeader: () => (/* binding */ tableHeader)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83301);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66368);




function halfFloat(bits) {
    const [sign, exponent, fraction] = [bits & 0x8000 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
    if (exponent === 31)
        return Number.NaN;
    return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}
const DECODERS = {
    b1: (view, offset) => view.getUint8(offset) !== 0,
    i1: (view, offset) => view.getInt8(offset),
    u1: (view, offset) => view.getUint8(offset),
    i2: (view, offset, little) => view.getInt16(offset, little),
    u2: (view, offset, little) => view.getUint16(offset, little),
    i4: (view, offset, little) => view.getInt32(offset, little),
    u4: (view, offset, little) => view.getUint32(offset, little),
    i8: (view, offset, little) => view.getBigInt64(offset, little),
    u8: (view, offset, little) => view.getBigUint64(offset, little),
    f2: (view, offset, little) => halfFloat(view.getUint16(offset, little)),
    f4: (view, offset, little) => view.getFloat32(offset, little),
    f8: (view, offset, little) => view.getFloat64(offset, little),
    S: (view, offset, _little, size) => String(Buffer.from(view.buffer, view.byteOffset + offset, size)).replace(/\0+$/, ''),
    U: (view, offset, little, size) => {
        let text = '';
        for (let at = offset; at < offset + size; at += 4) {
            const point = view.getUint32(at, little);
            if (point > 0)
                text += point > 0x10ffff ? '\ufffd' : String.fromCodePoint(point);
        }
        return text;
    },
};
/** `bytes` are at least the header of an array of `size` bytes. */
function npyHeader(file, bytes, size) {
    const broken = () => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, 'the `.npy` header is cut short or corrupt. Write the file again.');
    if (bytes.length < 12)
        throw broken();
    const dataStart = bytes[6] === 1 ? 10 + bytes.readUInt16LE(8) : 12 + bytes.readUInt32LE(8);
    const header = bytes.toString('latin1', 0, dataStart);
    if (/'descr':\s*'[|<>]?O/.test(header)) {
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, 'this array holds pickled objects, which are never loaded. Save it after `.astype(str)`.');
    }
    if (/'descr':\s*\[/.test(header))
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, 'this is a structured array. Save it as CSV or Parquet.');
    const type = /'descr':\s*'([<>|])([a-zA-Z])(\d+)/.exec(header);
    const shape = /'shape':\s*\(([\d, ]*)\)/.exec(header)?.[1].match(/\d+/g)?.map(Number);
    const order = /'fortran_order':\s*(True|False)/.exec(header);
    if (!type || !shape || !order)
        throw broken();
    const [, endian, kind, bytesEach] = type;
    const decode = DECODERS[kind + bytesEach] ?? DECODERS[kind];
    if (!decode)
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, `arrays of type ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(kind + bytesEach)} are not read. Save integers, floats or strings.`);
    const itemSize = Number(bytesEach) * (kind === 'U' ? 4 : 1);
    if (itemSize === 0)
        throw broken();
    if (size !== dataStart + shape.reduce((product, length) => product * length, itemSize))
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, 'the array is not the size that its header states. It is cut short or appended to; write it again.');
    const [little, isColumnMajor] = [endian !== '>', order[1] === 'True'];
    return { dataStart, type: kind + bytesEach, decode, little, itemSize, shape, isColumnMajor };
}
/** The header of an array of rows. A row of a matrix is a list. */
function tableHeader(file, bytes, size) {
    const header = npyHeader(file, bytes, size);
    const { 1: width = 1, length: dimensions } = header.shape;
    if (dimensions > 2)
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, `this array has ${dimensions} dimensions. Save one label a row: \`.ravel()\`.`);
    if (width > 0 && width <= _data_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.classes)
        return header;
    const problem = `each row has ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B4)(width)} values, and the limit is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B4)(_data_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.classes)} classes`;
    throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, `${problem}. For one label a row, save it after \`.ravel()\`.`);
}
function cellOf(header, bytes) {
    const { dataStart, decode, little, itemSize, shape, isColumnMajor } = header;
    const [rows, width = 1] = shape;
    const view = new DataView(bytes.buffer, bytes.byteOffset + dataStart);
    const [down, across] = isColumnMajor ? [itemSize, rows * itemSize] : [width * itemSize, itemSize];
    return (row) => {
        if (width === 1)
            return decode(view, row * down, little, itemSize);
        const items = new Array(width);
        for (let at = 0; at < width; at++)
            items[at] = decode(view, row * down + at * across, little, itemSize);
        return items;
    };
}
const openNpy = async (file) => {
    const header = tableHeader(file, file.head, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file.path).size);
    const [rows] = header.shape;
    const read = async (_wanted, onRow) => {
        const cell = cellOf(header, (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOf */ .$$)(file));
        for (let row = 0; row < rows; row++)
            onRow([cell(row)], row + 1);
    };
    return { columns: ['1'], header: 'unnamed', unit: 'row', rows, read };
};


/***/ }),

/***/ 68589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openNpz: () => (/* binding */ openNpz)
/* harmony export */ });
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83301);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66368);
/* harmony import */ var _npy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44004);
/* harmony import */ var _zip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3602);





/** Each array is a column. Only those that are wanted are unpacked. */
const openNpz = async (file) => {
    const zip = await (0,_zip_js__WEBPACK_IMPORTED_MODULE_4__/* .openZipFile */ .o)(file, _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.unpackedBytes);
    const names = [...zip.sizes.keys()].filter((name) => name.endsWith('.npy'));
    const columns = names.map((name) => name.slice(0, -'.npy'.length));
    const read = async (wanted, onRow) => {
        const arrays = await Promise.all(wanted.map(async (column) => {
            const bytes = await zip.unpack(names[column]);
            const header = (0,_npy_js__WEBPACK_IMPORTED_MODULE_3__.tableHeader)({ ...file, shown: `${file.shown}/${names[column]}` }, bytes, bytes.length);
            return { column, rows: header.shape[0], cell: (0,_npy_js__WEBPACK_IMPORTED_MODULE_3__.cellOf)(header, bytes) };
        }));
        const [first] = arrays;
        const other = arrays.find(({ rows }) => rows !== first.rows);
        if (other) {
            const sizes = [first, other].map(({ column, rows }) => `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(columns[column])} has ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(rows, 'row')}`);
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(file, `${sizes.join(', but ')}. Save arrays of one length.`);
        }
        const values = [];
        for (let row = 0; row < (first?.rows ?? 0); row++) {
            for (const { column, cell } of arrays)
                values[column] = cell(row);
            onRow(values, row + 1);
        }
    };
    return { columns, header: 'certain', unit: 'row', read };
};


/***/ }),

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

export const id = 975;
export const ids = [975];
export const modules = {

/***/ 63975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openArrow: () => (/* binding */ openArrow)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/@uwdata/flechette/dist/flechette.cjs
var flechette = __webpack_require__(25619);
// EXTERNAL MODULE: ./node_modules/hyparquet-compressors/src/index.js + 16 modules
var src = __webpack_require__(20138);
// EXTERNAL MODULE: ./node_modules/lz4js/lz4.js
var lz4 = __webpack_require__(29103);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/formats/bytes.js
var formats_bytes = __webpack_require__(65812);
// EXTERNAL MODULE: ./build/formats/files.js
var files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/formats/paths.js
var paths = __webpack_require__(26711);
// EXTERNAL MODULE: ./build/formats/binary/columnar.js
var columnar = __webpack_require__(67816);
;// CONCATENATED MODULE: ./build/formats/binary/arrow-values.js


/** For each of Arrow's units of time, from seconds down. */
const NANOSECONDS = [1000000000n, 1000000n, 1000n, 1n];
/** Makes a value what the other formats give: an array for any list, an object for a map, and text for a decimal or a time. */
function plainValue(type) {
    const convert = converterFor(type);
    return (value) => {
        if (value === undefined)
            throw new Error('a column lacks a value');
        return value === null ? null : convert(value);
    };
}
function converterFor(type) {
    switch (type.typeId) {
        case flechette.Type.Dictionary:
            return converterFor(type.dictionary);
        case flechette.Type.Decimal:
            return (value) => (0,columnar/* decimalText */.Nx)(value, type.scale);
        case flechette.Type.Timestamp:
            return (value) => (0,columnar/* timeText */.Tc)(value * NANOSECONDS[type.unit]);
        case flechette.Type.List:
        case flechette.Type.LargeList:
        case flechette.Type.FixedSizeList:
        case flechette.Type.ListView:
        case flechette.Type.LargeListView: {
            const item = plainValue(type.children[0].type);
            return (list) => Array.from(list, item);
        }
        case flechette.Type.Struct: {
            const fields = type.children.map(({ name, type: inner }) => ({ name, plain: plainValue(inner) }));
            return (struct) => Object.fromEntries(fields.map(({ name, plain }) => [name, plain(struct[name])]));
        }
        case flechette.Type.Map: {
            const entry = type.children[0].type;
            const plain = plainValue(entry.children[1].type);
            return (entries) => Object.fromEntries(entries.map(([key, item]) => [key, plain(item)]));
        }
        default:
            return (value) => value;
    }
}
/** Arrow has no checksums, and flechette trusts what it reads. A corrupt offset must not become a huge list, or other text. */
function checkBatch({ type, length, offsets, sizes, values, children = [] }) {
    for (const child of children)
        checkBatch(child);
    const items = (children[0] ?? values)?.length ?? 0;
    let isSound = type.typeId !== flechette.Type.FixedSizeList || type.stride * length <= items;
    if (offsets && type.typeId !== flechette.Type.Union)
        for (let row = 0; row < length && isSound; row++) {
            const start = Number(offsets[row]);
            const end = sizes ? start + Number(sizes[row]) : Number(offsets[row + 1]);
            isSound = start >= 0 && end >= start && end <= items;
        }
    if (!isSound)
        throw new Error('a value lies outside its column');
}

;// CONCATENATED MODULE: ./build/formats/binary/arrow.js










const BATCH_ROWS = 2 ** 14;
/** An Arrow file, which is also Feather 2, or an Arrow stream. */
const openArrow = async (file, _head, hints) => {
    const explain = (error) => Promise.reject((0,formats_bytes/* unreadable */.O$)(file, error));
    const describe = async () => {
        const table = await tableOf(file);
        const { fields, metadata } = table.schema;
        const { paths, added } = (0,columnar/* columnPaths */.vX)(fields.flatMap(leafPaths), hints);
        const index = (0,columnar/* rangeIndex */.UE)(metadata?.get('pandas'));
        const read = async (wanted, onRow, onBatch = (0,columnar/* rowByRow */.e3)(wanted, onRow)) => {
            const stored = wanted.filter((column) => column < paths.length);
            const takers = new Map(stored.map((column) => [column, takerOf(table, paths[column])]));
            for (let row = 0; row < table.numRows; row += BATCH_ROWS) {
                const rows = Math.min(BATCH_ROWS, table.numRows - row);
                const taken = new Map([...takers].map(([column, take]) => [column, take(rows)]));
                onBatch({ rows, position: row + 1, cells: (column) => taken.get(column) ?? (0,columnar/* indexCells */.cZ)(index, row, rows) });
            }
            return undefined;
        };
        return {
            columns: [...paths.map((path) => path.join('.')), ...(index ? [index.name] : [])],
            added,
            header: 'certain',
            unit: 'row',
            rows: table.numRows,
            read: (...args) => read(...args).catch(explain),
        };
    };
    return describe().catch(explain);
};
async function tableOf(file) {
    if ((await (0,promises_.stat)(file.path)).size >= limits/* LIMITS */.b.unpackedBytes)
        throw (0,formats_bytes/* tooLarge */.g$)(file);
    const bytes = await (0,promises_.readFile)(file.path);
    // A stream that is cut between two batches would be valid, and lack rows.
    const ending = bytes.toString('latin1', 0, 6) === 'ARROW1' ? 'ARROW1' : '\xff\xff\xff\xff\0\0\0\0';
    if (bytes.toString('latin1', bytes.length - ending.length) !== ending)
        throw (0,files/* fileError */.zS)(file, 'this Arrow data lacks its end, so it may be cut short. Write it again, and close the writer.');
    let unpacked = 0;
    const register = (type, decompress) => {
        const decode = (packed, size) => {
            unpacked += size;
            if (unpacked > limits/* LIMITS */.b.unpackedBytes)
                throw (0,formats_bytes/* tooLarge */.g$)(file);
            const contents = decompress(packed, size);
            if (contents.length !== size)
                throw new Error('a buffer is not of its stated size');
            // Zstandard may give a view of the packed bytes, where no array of 64-bit numbers can start.
            return contents.byteOffset % 8 === 0 ? contents : new Uint8Array(contents);
        };
        (0,flechette.setCompressionCodec)(type, { decode, encode: (plain) => plain });
    };
    register(flechette.CompressionType.LZ4_FRAME, lz4.decompress);
    register(flechette.CompressionType.ZSTD, (packed) => (0,src/* decompressZstd */.l8)(packed));
    // Each option keeps digits that a double would lose.
    return (0,flechette.tableFromIPC)(bytes, { useBigInt: true, useBigIntTimestamp: true, useDecimalInt: true, useDate: true });
}
/** A struct gives a column for each field. A list or a map is one column. */
function leafPaths({ name, type }) {
    return type.typeId === flechette.Type.Struct ? type.children.flatMap(leafPaths).map((path) => [name, ...path]) : [[name]];
}
/** Gives the column's next rows at each call. */
function takerOf(table, [name, ...inner]) {
    const column = table.getChild(name);
    if (column.length !== table.numRows)
        throw new Error('the columns differ in length');
    for (const batch of column.data)
        checkBatch(batch);
    const [stored, plain] = [column[Symbol.iterator](), plainValue(column.type)];
    return (rows) => ({ values: Array.from({ length: rows }, () => (0,paths/* valueAt */.fK)(plain(stored.next().value), inner)) });
}


/***/ }),

/***/ 67816:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nx: () => (/* binding */ decimalText),
/* harmony export */   Tc: () => (/* binding */ timeText),
/* harmony export */   UE: () => (/* binding */ rangeIndex),
/* harmony export */   cZ: () => (/* binding */ indexCells),
/* harmony export */   e3: () => (/* binding */ rowByRow),
/* harmony export */   vX: () => (/* binding */ columnPaths)
/* harmony export */ });
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52849);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80236);


function rangeIndex(pandasMetadata = '{}') {
    const pandas = (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRecord */ .Hh)(pandasMetadata);
    return pandas.index_columns?.find((index) => index.kind === 'range' && index.name);
}
function indexCells(index, firstRow, rows) {
    return {
        values: Array.from({ length: rows }, (_, at) => (index ? index.start + (firstRow + at) * index.step : null)),
    };
}
/** The paths of the columns: every leaf of the schema, and then each whole struct that an option names. */
function columnPaths(leaves, hints) {
    const structs = [...new Set(hints.columns)].flatMap((name) => {
        const keys = name.split('.');
        return leaves.some((leaf) => leaf.length > keys.length && keys.every((key, at) => key === leaf[at])) ? [keys] : [];
    });
    return { paths: [...leaves, ...structs], added: structs.map((_, at) => leaves.length + at) };
}
function rowByRow(wanted, onRow) {
    const values = [];
    return ({ rows, position, cells }) => {
        const columns = wanted.map(cells);
        for (let row = 0; row < rows; row++) {
            for (let at = 0; at < wanted.length; at++)
                values[wanted[at]] = (0,_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .cellAt */ .G0)(columns[at], row);
            onRow(values, position + row);
        }
    };
}
function decimalText(value, scale) {
    if (value === null)
        return null;
    const integer = value instanceof Uint8Array
        ? BigInt.asIntN(8 * value.length, BigInt(`0x0${Buffer.from(value).toString('hex')}`))
        : BigInt(value);
    const digits = String(integer < 0n ? -integer : integer).padStart(scale + 1, '0');
    const text = `${digits.slice(0, digits.length - scale)}.${digits.slice(digits.length - scale)}`.replace(/\.?0*$/, '');
    return integer < 0n ? `-${text}` : text;
}
/** As a `Date` is written, with the digits past milliseconds where there are any. */
function timeText(nanoseconds) {
    const rest = ((nanoseconds % 1000000n) + 1000000n) % 1000000n;
    const text = String(new Date(Number((nanoseconds - rest) / 1000000n)).toJSON());
    return text.replace('Z', `${String(rest)
        .padStart(6, '0')
        .replace(/(000)+$/, '')}Z`);
}


/***/ })

};

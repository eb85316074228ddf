export const id = 444;
export const ids = [444];
export const modules = {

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


/***/ }),

/***/ 93444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openParquet: () => (/* binding */ openParquet)
});

// EXTERNAL MODULE: ./node_modules/hyparquet/src/node.js
var node = __webpack_require__(51609);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/metadata.js + 1 modules
var src_metadata = __webpack_require__(96367);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/read.js + 8 modules
var read = __webpack_require__(27992);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/formats/bytes.js
var bytes = __webpack_require__(65812);
// EXTERNAL MODULE: ./build/formats/paths.js
var formats_paths = __webpack_require__(26711);
// EXTERNAL MODULE: ./build/formats/binary/columnar.js
var columnar = __webpack_require__(67816);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/column.js
var column = __webpack_require__(16167);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/convert.js + 1 modules
var convert = __webpack_require__(69234);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/datapage.js + 4 modules
var datapage = __webpack_require__(53002);
// EXTERNAL MODULE: ./node_modules/hyparquet-compressors/src/index.js + 16 modules
var src = __webpack_require__(20138);
// EXTERNAL MODULE: ./build/data/rows.js
var rows = __webpack_require__(86872);
// EXTERNAL MODULE: ./build/formats/reader.js
var reader = __webpack_require__(80236);
;// CONCATENATED MODULE: ./build/formats/binary/parquet-text.js

/**
 * Finds the strings of a plainly encoded page, each of which follows its length, and makes no object for any.
 * Null unless exactly `rows` of them fill the page, so one with a null or a fault is left to hyparquet.
 */
function plainStrings(page, rows, hasLevels) {
    if (4 * rows > page.length)
        return null;
    const bytes = Buffer.from(page.buffer, page.byteOffset, page.length);
    const view = new DataView(page.buffer, page.byteOffset, page.length);
    const bounds = new Int32Array(2 * rows);
    let at = hasLevels ? 4 + view.getUint32(0, true) : 0;
    for (let row = 0; row < rows; row++) {
        if (at + 4 > page.length)
            return null;
        bounds[2 * row] = at + 4;
        at += 4 + view.getUint32(at, true);
        bounds[2 * row + 1] = at;
    }
    return at === page.length ? { bytes, bounds, first: 0, stride: 2 } : null;
}
/** The strings at some places of a dictionary that `plainStrings` found. */
function stringsAt(dictionary, places) {
    const bounds = new Int32Array(2 * places.length);
    for (let row = 0; row < places.length; row++) {
        const place = places[row];
        if (place === null)
            return { values: Array.from(places, (each) => (each === null ? null : (0,reader/* cellAt */.G0)(dictionary, each))) };
        bounds[2 * row] = dictionary.bounds[2 * place];
        bounds[2 * row + 1] = dictionary.bounds[2 * place + 1];
    }
    return { ...dictionary, bounds };
}

;// CONCATENATED MODULE: ./build/formats/binary/parquet-pages.js









// hyparquet's own functions decode a row group at once. A page at a time takes half the time and memory.
// That takes modules from hyparquet/src, which are not its public interface, so package.json pins its version.
/** A column of nulls has an empty dictionary page, which the LZ4 codecs take for a corrupt one. */
const compressors = Object.fromEntries(Object.entries(src/* compressors */.Vm).map(([name, decompress]) => [
    name,
    (packed, size) => (size === 0 ? new Uint8Array(0) : decompress(packed, size)),
]));
/** A dictionary with more entries is likely to hold ids, so its text stays bytes. */
const LARGE_DICTIONARY = 10_000;
/** A null is null. An undefined value is that of a page which ends early, or points outside its dictionary. */
function pageOf(data, dictionary) {
    if (Array.isArray(data) && data.includes(undefined))
        throw new Error('a column lacks a value');
    const [rows, places] = [data.length, data];
    if (!dictionary)
        return { rows, cells: { values: data } };
    return { rows, cells: 'bounds' in dictionary ? stringsAt(dictionary, places) : { dictionary, places } };
}
async function readerOf(file, chunk) {
    const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
    const end = start + Number(chunk.total_compressed_size);
    if (!(start >= 0 && end >= start && end <= file.byteLength))
        throw new Error('a column lies outside the file');
    return { view: new DataView(await file.slice(start, end)), offset: 0 };
}
/** A corrupt size must not become an allocation, or a step back into a loop. */
function nextHeader(reader, chunk) {
    if (reader.offset >= reader.view.byteLength - 1)
        return null;
    const header = (0,column/* parquetHeader */.wK)(reader);
    const values = (header.data_page_header ?? header.data_page_header_v2)?.num_values ?? 0;
    const entries = header.dictionary_page_header?.num_values ?? 0;
    const size = header.uncompressed_page_size;
    const fits = values <= Math.min(Number(chunk.num_values), limits/* LIMITS */.b.scores) &&
        size <= chunk.total_uncompressed_size &&
        entries <= size * 8;
    const v2 = header.data_page_header_v2;
    const lengths = [
        header.compressed_page_size,
        ...(v2 ? [v2.repetition_levels_byte_length, v2.definition_levels_byte_length] : []),
    ];
    if (!fits || !lengths.every((length) => Number.isInteger(length) && length >= 0))
        throw new Error('a page is corrupt');
    const { buffer, byteOffset } = reader.view;
    if (header.crc !== undefined &&
        (0,external_node_zlib_.crc32)(new Uint8Array(buffer, byteOffset + reader.offset, header.compressed_page_size)) !== header.crc >>> 0)
        throw new Error('a page does not match its checksum');
    return header;
}
/** For a nested column, before hyparquet reads it whole. */
async function checkPages(file, chunk) {
    const reader = await readerOf(file, chunk);
    for (let header = nextHeader(reader, chunk); header; header = nextHeader(reader, chunk))
        reader.offset += header.compressed_page_size;
}
/** The pages of a column that is not nested. Text outside a dictionary stays bytes, which is what ids are stored as. */
async function pagesOf(file, chunk, schemaPath) {
    const reader = await readerOf(file, chunk);
    const stored = schemaPath[schemaPath.length - 1].element;
    const isDecimal = stored.converted_type === 'DECIMAL' || stored.logical_type?.type === 'DECIMAL';
    // hyparquet would pass a decimal through a double, so it is asked for the stored integer.
    const element = isDecimal ? { name: stored.name, type: stored.type, type_length: stored.type_length } : stored;
    const exact = (data) => isDecimal ? Array.from(data, (value) => (0,columnar/* decimalText */.Nx)(value, stored.scale ?? 0)) : data;
    const decoder = {
        ...chunk,
        pathInSchema: chunk.path_in_schema,
        element,
        schemaPath,
        compressors,
        parsers: PARSERS,
        utf8: !isDecimal,
    };
    const keepingBytes = { ...decoder, parsers: { ...PARSERS, stringFromBytes: (bytes) => bytes } };
    const isText = stored.type === 'BYTE_ARRAY' && (stored.converted_type === 'UTF8' || stored.logical_type?.type === 'STRING');
    /** The strings of a plainly encoded page, which is then passed. */
    const textOf = (header, count, hasLevels) => {
        const size = header.compressed_page_size;
        const packed = new Uint8Array(reader.view.buffer, reader.view.byteOffset + reader.offset, size);
        const page = (0,datapage/* decompressPage */.tC)(packed, header.uncompressed_page_size, chunk.codec, compressors);
        const fields = plainStrings(page, count, hasLevels);
        if (fields)
            reader.offset += size;
        return fields;
    };
    function* pages() {
        let dictionary;
        // Given this in place of the dictionary, hyparquet looks up each value's own place.
        let places;
        for (let header = nextHeader(reader, chunk); header; header = nextHeader(reader, chunk)) {
            const own = header.data_page_header;
            const text = isText &&
                own?.encoding === 'PLAIN' &&
                own.num_values > 0 &&
                textOf(header, own.num_values, stored.repetition_type !== 'REQUIRED');
            if (text) {
                yield { rows: own.num_values, cells: text };
                continue;
            }
            const entries = header.dictionary_page_header?.num_values ?? 0;
            const textEntries = isText && entries > LARGE_DICTIONARY && textOf(header, entries, false);
            if (textEntries) {
                [dictionary, places] = [textEntries, (0,rows/* everyRow */.UJ)(entries)];
                continue;
            }
            const { data } = (0,column/* readPage */.SP)(reader, header, keepingBytes, places, 0);
            const isCoded = (own ?? header.data_page_header_v2)?.encoding.endsWith('_DICTIONARY');
            if (data && header.type === 'DICTIONARY_PAGE') {
                dictionary = exact((0,convert/* convert */.C6)(data, data.length > LARGE_DICTIONARY ? keepingBytes : decoder));
                places = (0,rows/* everyRow */.UJ)(data.length);
            }
            else if (data && data.length > 0)
                yield isCoded && dictionary ? pageOf(data, dictionary) : pageOf(exact(data));
        }
    }
    return pages();
}
const PARSERS = {
    ...convert/* DEFAULT_PARSERS */.Rc,
    timestampFromMicroseconds: (microseconds) => (0,columnar/* timeText */.Tc)(microseconds * 1000n),
    timestampFromNanoseconds: columnar/* timeText */.Tc,
};

;// CONCATENATED MODULE: ./build/formats/binary/parquet.js







const openParquet = async (file, _head, hints) => {
    const explain = (error) => Promise.reject((0,bytes/* unreadable */.O$)(file, error));
    const describe = async () => {
        const buffer = await (0,node/* asyncBufferFromFile */.Rv)(file.path);
        const metadata = await (0,src_metadata/* parquetMetadataAsync */.Ei)(buffer);
        const leaves = (0,src_metadata/* parquetSchema */.YR)(metadata).children.flatMap(leafPaths);
        const index = (0,columnar/* rangeIndex */.UE)(metadata.key_value_metadata?.find(({ key }) => key === 'pandas')?.value);
        return { file, buffer, metadata, index, ...(0,columnar/* columnPaths */.vX)(leaves, hints) };
    };
    const parquet = await describe().catch(explain);
    const { paths, added, index, metadata } = parquet;
    return {
        columns: [...paths.map((path) => path.join('.')), ...(index ? [index.name] : [])],
        added,
        header: 'certain',
        unit: 'row',
        rows: Number(metadata.num_rows),
        read: (wanted, onRow, onBatch) => readGroups(parquet, wanted, onBatch ?? (0,columnar/* rowByRow */.e3)(wanted, onRow)).catch(explain),
    };
};
/** A struct gives a column for each field. A list or a map is one column. */
function leafPaths({ element, children, path }) {
    const isStruct = children.length > 0 && !element.converted_type && !element.logical_type;
    return isStruct ? children.flatMap(leafPaths) : [path];
}
function checkSizes({ file, metadata }, columns) {
    if ((0,numbers/* sumOf */.XN)(metadata.row_groups, (group) => Number(group.num_rows)) !== Number(metadata.num_rows)) {
        throw new Error('its row groups do not add up');
    }
    const chunks = metadata.row_groups
        .flatMap((group) => group.columns)
        .filter((chunk) => columns.includes(chunk.meta_data?.path_in_schema[0] ?? ''));
    if ((0,numbers/* sumOf */.XN)(chunks, (chunk) => Number(chunk.meta_data?.total_uncompressed_size)) > limits/* LIMITS */.b.unpackedBytes)
        throw (0,bytes/* tooLarge */.g$)(file);
}
/** One column of one row group. A nested one comes as a single page. */
async function groupPages({ buffer, metadata, paths }, group, rowStart, column) {
    const [name, ...inner] = paths[column];
    const root = (0,src_metadata/* parquetSchema */.YR)(metadata);
    const field = root.children.find(({ element }) => element.name === name);
    const chunks = group.columns.flatMap(({ meta_data: meta }) => (meta?.path_in_schema[0] === name ? [meta] : []));
    if (!field || chunks.length === 0)
        throw new Error('a row group lacks a column');
    if (field.children.length === 0 && field.element.repetition_type !== 'REPEATED')
        return pagesOf(buffer, chunks[0], [root, field]);
    for (const chunk of chunks)
        await checkPages(buffer, chunk);
    const rowEnd = rowStart + Number(group.num_rows);
    const rows = await (0,read/* parquetReadObjects */.pS)({
        file: buffer,
        metadata,
        columns: [name],
        rowStart,
        rowEnd,
        compressors: compressors,
        parsers: PARSERS,
    });
    return [pageOf(rows.map((row) => (0,formats_paths/* valueAt */.fK)(row[name], inner) ?? null))].values();
}
/** Walks one column's pages, which need not end where another's do. */
class Cursor {
    pages;
    page = pageOf([]);
    next = 0;
    constructor(pages) {
        this.pages = pages;
    }
    /** How many rows the page has left. */
    ready() {
        if (this.next === this.page.rows) {
            [this.page, this.next] = [this.pages.next().value ?? pageOf([]), 0];
            if (this.page.rows === 0)
                throw new Error('a column lacks a value');
        }
        return this.page.rows - this.next;
    }
    take(rows) {
        const [{ cells }, start] = [this.page, this.next];
        this.next += rows;
        if (rows === this.page.rows)
            return cells;
        if ('bytes' in cells)
            return { ...cells, first: start * cells.stride };
        const part = (all) => all.slice(start, start + rows);
        return 'places' in cells ? { ...cells, places: part(cells.places) } : { values: part(cells.values) };
    }
}
async function readGroups(parquet, wanted, onBatch) {
    const { metadata, paths, index } = parquet;
    const stored = wanted.filter((column) => column < paths.length);
    checkSizes(parquet, stored.map((column) => paths[column][0]));
    let row = 0;
    for (const group of metadata.row_groups.filter(({ num_rows: rows }) => rows > 0)) {
        const cursors = new Map();
        for (const column of stored)
            cursors.set(column, new Cursor(await groupPages(parquet, group, row, column)));
        for (const end = row + Number(group.num_rows); row < end;) {
            const rows = Math.min(end - row, ...[...cursors.values()].map((cursor) => cursor.ready()));
            const taken = new Map([...cursors].map(([column, cursor]) => [column, cursor.take(rows)]));
            onBatch({ rows, position: row + 1, cells: (column) => taken.get(column) ?? (0,columnar/* indexCells */.cZ)(index, row, rows) });
            row += rows;
        }
    }
}


/***/ })

};

export const id = 506;
export const ids = [506];
export const modules = {

/***/ 67816:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ columnarReader),
/* harmony export */   Nx: () => (/* binding */ decimalText),
/* harmony export */   Tc: () => (/* binding */ timeText)
/* harmony export */ });
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52849);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80236);


/** Walks one column's pages, which need not end where another's do. */
class Cursor {
    pages;
    page = { rows: 0, cells: { values: [] } };
    next = 0;
    constructor(pages) {
        this.pages = pages;
    }
    /** How many rows the page has left. */
    async ready() {
        if (this.next === this.page.rows) {
            [this.page, this.next] = [(await this.pages.next()).value, 0];
            if (!this.page)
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
        const slice = (all) => all.slice(start, start + rows);
        return 'places' in cells ? { ...cells, places: slice(cells.places) } : { values: slice(cells.values) };
    }
}
/** The columns are every leaf of the schema, each whole struct that an option names, and pandas' index. */
function columnarReader(hints, stored) {
    const { leaves, rows, pandas = '{}' } = stored;
    const structs = [...new Set(hints.columns)]
        .map((name) => name.split('.'))
        .filter((keys) => leaves.some((leaf) => leaf.length > keys.length && keys.every((key, at) => key === leaf[at])));
    const paths = [...leaves, ...structs];
    const { index_columns: indexes = [] } = (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRecord */ .Hh)(pandas);
    const index = indexes.find(({ kind, name }) => kind === 'range' && name);
    const indexCells = (first, length) => ({
        values: Array.from({ length }, (_, at) => index && index.start + (first + at) * index.step),
    });
    const read = async (wanted, onRow, onBatch = (0,_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .rowByRow */ .e3)(wanted, onRow)) => {
        const columns = wanted.filter((column) => column < paths.length);
        const cursors = stored.pagesOf(columns.map((column) => paths[column])).map((pages) => new Cursor(pages));
        for (let row = 0; row < rows;) {
            let size = rows - row;
            for (const cursor of cursors)
                size = Math.min(size, await cursor.ready());
            const [first, taken] = [row, new Map(columns.map((column, at) => [column, cursors[at].take(size)]))];
            onBatch({ rows: size, position: row + 1, cells: (column) => taken.get(column) ?? indexCells(first, size) });
            row += size;
        }
        return undefined;
    };
    return {
        columns: [...paths.map((path) => path.join('.')), ...(index ? [index.name] : [])],
        added: structs.map((_, at) => leaves.length + at),
        header: 'certain',
        unit: 'row',
        rows,
        read,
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
    const digits = String(rest).padStart(6, '0');
    return text.replace('Z', `${digits.replace(/(000)+$/, '')}Z`);
}


/***/ }),

/***/ 50506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openParquet: () => (/* binding */ openParquet)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/metadata.js + 1 modules
var src_metadata = __webpack_require__(96367);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/read.js + 17 modules
var read = __webpack_require__(42123);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/data/rows.js
var data_rows = __webpack_require__(86872);
// EXTERNAL MODULE: ./build/formats/files.js
var files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/formats/paths.js
var paths = __webpack_require__(26711);
// EXTERNAL MODULE: ./build/formats/binary/columnar.js
var columnar = __webpack_require__(67816);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/hyparquet-compressors/src/index.js + 16 modules
var src = __webpack_require__(20138);
;// CONCATENATED MODULE: ./build/formats/binary/parquet-encodings.js
// Parquet's two ways to pack integers: Thrift's compact protocol for a page's header, and runs within a page.
const [TRUE, FALSE, I16, I64, BINARY, STRUCT] = [1, 2, 4, 6, 8, 12];
/** A bit-packed run is padded, by DuckDB to 256 values. */
const PADDING = 1024;
class Unpacker {
    bytes;
    at;
    constructor(bytes, at = 0) {
        this.bytes = bytes;
        this.at = at;
    }
    unsigned() {
        let value = 0;
        for (let scale = 1;; scale *= 128) {
            const byte = this.bytes.readUInt8(this.at++);
            value += (byte & 127) * scale;
            if (byte < 128)
                return value;
        }
    }
    /** No number in a page's header is negative but its checksum, which is wanted without a sign. */
    integer() {
        const zigzag = this.unsigned();
        return (zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2) >>> 0;
    }
    /** Binary fields, which are statistics, are passed over. */
    struct() {
        const fields = {};
        for (let id = 0, byte = this.bytes.readUInt8(this.at++); byte !== 0; byte = this.bytes.readUInt8(this.at++)) {
            id = byte >> 4 ? id + (byte >> 4) : this.integer();
            const type = byte & 15;
            if (type === TRUE || type === FALSE)
                fields[id] = type === TRUE;
            else if (type >= I16 && type <= I64)
                fields[id] = this.integer();
            else if (type === BINARY)
                this.at = this.unsigned() + this.at;
            else if (type === STRUCT)
                fields[id] = this.struct();
            else
                throw new Error('a page is corrupt');
        }
        return fields;
    }
    /** Whether one run repeats a small value `count` times, as the levels of a column without nulls do. */
    repeats(value, count) {
        return this.unsigned() === 2 * count && this.bytes[this.at] === value;
    }
    /** `count` values of `width` bits. Each run repeats one value, or is bit-packed. */
    runs(width, count) {
        const values = new Uint32Array(count);
        for (let done = 0; done < count && (width > 0 || this.at < this.bytes.length);) {
            const header = this.unsigned();
            const length = header % 2 ? 4 * (header - 1) : header / 2;
            if (done + length > count + PADDING)
                throw new Error('a run of values is longer than its page');
            const [end, size] = [Math.min(count, done + length), header % 2 ? (length * width) / 8 : Math.ceil(width / 8)];
            if (header % 2)
                unpackBits(this.bytes, this.at, width, values, done, end);
            else if (size > 0)
                values.fill(this.bytes.readUIntLE(this.at, size), done, end);
            this.at += size;
            done = end;
        }
        return values;
    }
}
function unpackBits(bytes, from, width, values, start, end) {
    if (width > 32 || from + ((end - start) * width) / 8 > bytes.length)
        throw new Error('a column lacks a value');
    const mask = width === 32 ? -1 : ~(-1 << width);
    for (let row = start, at = from, used = 0; row < end; row++) {
        let value = bytes[at] >> used;
        for (let held = 8 - used, next = at + 1; held < width; held += 8)
            value |= bytes[next++] << held;
        values[row] = value & mask;
        at += (used + width) >> 3;
        used = (used + width) & 7;
    }
}

;// CONCATENATED MODULE: ./build/formats/binary/parquet-pages.js




// hyparquet verifies no checksum and trusts every length, so that a corrupt one would fill the memory. So each page
// is unpacked here first. The numbers below are those of parquet.thrift.
const [DICTIONARY_PAGE, DATA_PAGE_V2] = [2, 3];
const [PLAIN_DICTIONARY, RLE, RLE_DICTIONARY] = [2, 3, 8];
/** A column of nulls has an empty dictionary page, which the LZ4 codecs take for a corrupt one. */
const compressors = Object.fromEntries(Object.entries(src/* compressors */.Vm).map(([name, decompress]) => [
    name,
    (packed, size) => (size === 0 ? new Uint8Array(0) : decompress(packed, size)),
]));
function headerOf(struct) {
    const { 1: type, 2: size, 3: packedSize, 4: crc } = struct;
    const inner = (struct[5] ?? struct[7] ?? struct[8] ?? {});
    const isV2 = type === DATA_PAGE_V2;
    // Version 2 states the sizes of the repetition and definition levels, and never compresses them.
    const levelSizes = isV2 ? [inner[6], inner[5]] : null;
    const isCompressed = !(isV2 && inner[7] === false);
    return { type, size, packedSize, crc, values: inner[1], encoding: inner[isV2 ? 4 : 2], levelSizes, isCompressed };
}
/** A header and its length, which nothing states. It is short, unless its statistics quote long text. */
function headerAt(file, start, end, guess = 1024) {
    const unpacker = new Unpacker(Buffer.from(file.slice(start, Math.min(end, start + guess))));
    try {
        return [headerOf(unpacker.struct()), unpacker.at];
    }
    catch (error) {
        if (start + guess >= end)
            throw error;
        return headerAt(file, start, end, 16 * guess);
    }
}
function decompressed(packed, { size, levelSizes, isCompressed }, { codec }) {
    if (codec === 'UNCOMPRESSED' || !isCompressed)
        return packed;
    const decompress = compressors[codec];
    if (!decompress)
        throw new Error(`its compression is ${codec}`);
    const plain = levelSizes ? levelSizes[0] + levelSizes[1] : 0;
    const rest = decompress(packed.subarray(plain), size - plain);
    return plain
        ? Buffer.concat([packed.subarray(0, plain), rest])
        : Buffer.from(rest.buffer, rest.byteOffset, rest.length);
}
function unpack(bytes, header, chunk, maxLevels) {
    const { type, values, encoding, levelSizes } = header;
    if (bytes.length !== header.size)
        throw new Error('a page is not of its stated size');
    if (type === DICTIONARY_PAGE)
        return { isDictionary: true, bytes, count: values };
    let start = 0;
    const [, levels] = maxLevels.map((most, kind) => {
        const from = levelSizes || most === 0 ? start : start + 4;
        start = from + (levelSizes?.[kind] ?? (most && bytes.readUInt32LE(start)));
        if (most === 0 || values === 0 || new Unpacker(bytes, from).repeats(most, values))
            return undefined;
        return new Unpacker(bytes, from).runs(32 - Math.clz32(most), values);
    });
    let count = values;
    if (levels)
        for (let at = 0; at < values; at++)
            if (levels[at] !== maxLevels[1])
                count--;
    const [from, width] = chunk.type === 'BOOLEAN' ? [start + 4, 1] : [start + 1, bytes[start]];
    const hasRuns = [PLAIN_DICTIONARY, RLE, RLE_DICTIONARY].includes(encoding);
    const places = hasRuns ? new Unpacker(bytes, from).runs(width, count) : undefined;
    return { bytes: bytes.subarray(start), count, places, levels: count < values ? levels : undefined };
}
/** The pages of one column of one row group, each checked as it is reached. `elements` lead from the root to it. */
function* unpackedPages(file, chunk, elements) {
    const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
    const end = start + Number(chunk.total_compressed_size);
    if (!(start >= 0 && end >= start && end <= file.byteLength))
        throw new Error('a column lies outside the file');
    const kinds = elements.map(({ repetition_type: kind }) => kind);
    const maxLevels = [
        kinds.filter((kind) => kind === 'REPEATED').length,
        kinds.filter((kind) => kind !== 'REQUIRED').length,
    ];
    for (let at = start; at < end - 1;) {
        const [header, length] = headerAt(file, at, end);
        const { type, size, packedSize, values, crc } = header;
        const packed = Buffer.from(file.slice(at + length, Math.min(end, at + length + packedSize)));
        at += length + packedSize;
        const most = type === DICTIONARY_PAGE ? 8 * size : Math.min(Number(chunk.num_values), limits/* LIMITS */.b.scores);
        if (!(packed.length === packedSize && size <= chunk.total_uncompressed_size && values <= most))
            throw new Error('a page is corrupt');
        if (crc !== undefined && (0,external_node_zlib_.crc32)(packed) !== crc)
            throw new Error('a page does not match its checksum');
        yield unpack(decompressed(packed, header, chunk), header, chunk, maxLevels);
    }
}

// EXTERNAL MODULE: ./build/formats/reader.js
var reader = __webpack_require__(80236);
;// CONCATENATED MODULE: ./build/formats/binary/parquet-values.js


// The fast path for Parquet, for text and numbers as most programs write them. It goes a page at a time, and makes
// no string of an id.
/** A dictionary with more entries is likely to hold ids, so its text stays bytes. */
const LARGE_DICTIONARY = 10_000;
const NUMBERS = { INT32: Int32Array, INT64: BigInt64Array, FLOAT: Float32Array, DOUBLE: Float64Array };
function hasFastPath({ type, encodings }, element) {
    const { converted_type: converted = '', logical_type: logical } = element;
    return ((type === 'BYTE_ARRAY' || type in NUMBERS) &&
        /^(|UTF8|INT_\d+)$/.test(converted) &&
        (!logical || logical.type === 'STRING' || (logical.type === 'INTEGER' && logical.isSigned)) &&
        encodings.every((encoding) => /^(PLAIN|RLE)(_DICTIONARY)?$|^BIT_PACKED$/.test(encoding)));
}
/** Each string follows its length. */
function plainStrings({ bytes, count }) {
    const view = (0,data_rows/* viewOf */.du)(bytes);
    const bounds = new Int32Array(2 * count);
    for (let next = 0, at = 0; next < bounds.length; next += 2) {
        const length = view.getInt32(at, true);
        bounds[next] = at + 4;
        at += 4 + length;
        if (length < 0 || at > bytes.length)
            throw new Error('a column lacks a value');
        bounds[next + 1] = at;
    }
    return { bytes, bounds, first: 0, stride: 2 };
}
function plainCells(page, { type }) {
    if (type === 'BYTE_ARRAY')
        return plainStrings(page);
    // The copy starts where an array of numbers can.
    return { values: new NUMBERS[type](new Uint8Array(page.bytes).buffer, 0, page.count) };
}
function dictionaryOf(cells, length) {
    return length > LARGE_DICTIONARY ? cells : { values: Array.from({ length }, (_, at) => (0,reader/* cellAt */.G0)(cells, at)) };
}
function lookedUp(dictionary, entries, indexes) {
    for (let row = 0; row < indexes.length; row++)
        if (indexes[row] >= entries)
            throw new Error('a value lies outside its dictionary');
    return 'values' in dictionary ? { dictionary: dictionary.values, places: indexes } : (0,reader/* cellsAt */.Zd)(dictionary, indexes);
}
function withNulls(cells, levels) {
    const values = [];
    for (let row = 0, next = 0; row < levels.length; row++)
        values.push(levels[row] ? (0,reader/* cellAt */.G0)(cells, next++) : null);
    return { rows: levels.length, cells: { values } };
}
function* fastPages(pages, chunk) {
    let dictionary = { values: [] };
    let entries = 0;
    for (const page of pages) {
        const { count, places, levels } = page;
        if (page.isDictionary) {
            [dictionary, entries] = [dictionaryOf(plainCells(page, chunk), count), count];
            continue;
        }
        const cells = places ? lookedUp(dictionary, entries, places) : plainCells(page, chunk);
        yield levels ? withNulls(cells, levels) : { rows: count, cells };
    }
}

;// CONCATENATED MODULE: ./build/formats/binary/parquet.js









const PARSERS = {
    timestampFromMicroseconds: (microseconds) => (0,columnar/* timeText */.Tc)(microseconds * 1000n),
    timestampFromNanoseconds: columnar/* timeText */.Tc,
};
const openParquet = async (file, hints) => {
    const { size } = (0,external_node_fs_.statSync)(file.path);
    // hyparquet's own reader streams each part in small pieces, which takes longer.
    const buffer = { byteLength: size, slice: (start, end = size) => (0,files/* bytesAt */.L1)(file, start, end - start).buffer };
    const metadata = await (0,src_metadata/* parquetMetadataAsync */.Ei)(buffer);
    const { row_groups: groups, num_rows: rows, key_value_metadata: remarks } = metadata;
    if ((0,data_rows/* sumOf */.XN)(groups, (group) => Number(group.num_rows)) !== Number(rows))
        throw new Error('its row groups do not add up');
    return (0,columnar/* columnarReader */.Bv)(hints, {
        leaves: (0,src_metadata/* parquetSchema */.YR)(metadata).children.flatMap(leafPaths),
        rows: Number(rows),
        pandas: remarks?.find(({ key }) => key === 'pandas')?.value,
        pagesOf: (paths) => {
            const names = [...new Set(paths.map(([name]) => name))];
            const chunks = groups.flatMap((group) => names.flatMap((name) => chunksOf(group, name)));
            if ((0,data_rows/* sumOf */.XN)(chunks, (chunk) => Number(chunk.total_uncompressed_size)) > limits/* LIMITS */.b.unpackedBytes)
                throw (0,files/* tooLarge */.g$)(file);
            return paths.map((path) => pagesOf(buffer, metadata, path));
        },
    });
};
/** A struct gives a column for each field. A list or a map is one column. */
function leafPaths({ element, children, path }) {
    const isStruct = children.length > 0 && !element.converted_type && !element.logical_type;
    return isStruct ? children.flatMap(leafPaths) : [path];
}
function chunksOf({ columns }, name) {
    return columns.flatMap(({ meta_data: chunk }) => (chunk?.path_in_schema[0] === name ? [chunk] : []));
}
function elementsAlong({ children }, [name, ...rest]) {
    const child = children.find(({ element }) => element.name === name);
    if (!child)
        throw new Error('a column is not in its schema');
    return [child.element, ...(rest.length > 0 ? elementsAlong(child, rest) : [])];
}
/** Some rows of any column, as hyparquet decodes them. */
async function decodedPages(file, whole, [name, ...inner], range) {
    const [element] = elementsAlong((0,src_metadata/* parquetSchema */.YR)(whole), [name]);
    const isDecimal = element.converted_type === 'DECIMAL' || element.logical_type?.type === 'DECIMAL';
    // hyparquet would pass a decimal through a double, so it is asked for the stored integer.
    const bare = { ...element, converted_type: undefined, logical_type: undefined };
    const metadata = { ...whole, schema: whole.schema.map((each) => (isDecimal && each === element ? bare : each)) };
    const parts = [];
    await (0,read/* parquetRead */.bA)({
        ...{ file, metadata, ...range, columns: [name], compressors: compressors, parsers: PARSERS, utf8: !isDecimal },
        onChunk: ({ columnData }) => parts.push(columnData),
    });
    const plain = (value) => {
        if (value === undefined && !element.num_children)
            throw new Error('a column lacks a value');
        return isDecimal ? (0,columnar/* decimalText */.Nx)(value, element.scale ?? 0) : ((0,paths/* valueAt */.fK)(value, inner) ?? null);
    };
    return parts.map((part) => ({ rows: part.length, cells: { values: Array.from(part, plain) } }));
}
async function* pagesOf(file, metadata, path) {
    const schema = (0,src_metadata/* parquetSchema */.YR)(metadata);
    let rowEnd = 0;
    for (const group of metadata.row_groups.filter(({ num_rows: rows }) => rows > 0)) {
        const rowStart = rowEnd;
        rowEnd += Number(group.num_rows);
        let fast;
        for (const chunk of chunksOf(group, path[0])) {
            const elements = elementsAlong(schema, chunk.path_in_schema);
            const pages = unpackedPages(file, chunk, elements);
            const isFlat = elements.length === 1 && elements[0].repetition_type !== 'REPEATED';
            if (isFlat && hasFastPath(chunk, elements[0]))
                fast = fastPages(pages, chunk);
            // Other pages are only checked here.
            else
                while (!pages.next().done)
                    ;
        }
        let row = rowStart;
        for (const page of fast ?? (await decodedPages(file, metadata, path, { rowStart, rowEnd }))) {
            row += page.rows;
            if (row > rowEnd)
                break;
            if (page.rows > 0)
                yield page;
        }
        if (row !== rowEnd)
            throw new Error('a column is not as long as its row group');
    }
}


/***/ })

};

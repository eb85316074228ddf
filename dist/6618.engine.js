export const id = 6618;
export const ids = [6618];
export const modules = {

/***/ 26618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openArrow: () => (/* binding */ openArrow)
});

// EXTERNAL MODULE: ./node_modules/@uwdata/flechette/dist/flechette.cjs
var flechette = __webpack_require__(25619);
// EXTERNAL MODULE: ./node_modules/hyparquet-compressors/src/index.js + 16 modules
var src = __webpack_require__(20138);
// EXTERNAL MODULE: ./node_modules/xxhash-wasm/esm/xxhash-wasm.js
var xxhash_wasm = __webpack_require__(77261);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/formats/files.js
var files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/formats/paths.js
var paths = __webpack_require__(26711);
;// CONCATENATED MODULE: ./build/formats/binary/arrow-messages.js
// Arrow's metadata is FlatBuffers, laid out in its Message.fbs, Schema.fbs and File.fbs. No JavaScript reader verifies
// it, so one corrupt length would fill the memory. A number such as 6 below is a field's slot in its table.
const [SCHEMA, DICTIONARY, UNION] = [1, 2, 14];
const follow = (bytes, at) => at + bytes.readUInt32LE(at);
/** Where a table's field is, or 0 when it is absent. */
function field(bytes, table, slot) {
    const slots = table - bytes.readInt32LE(table);
    const offset = slot < bytes.readInt16LE(slots) ? bytes.readInt16LE(slots + slot) : 0;
    return offset && table + offset;
}
/** Where each item of a vector is. */
function items(bytes, table, slot, size) {
    if (!field(bytes, table, slot))
        return [];
    const start = follow(bytes, field(bytes, table, slot));
    const length = bytes.readUInt32LE(start);
    if (start + 4 + length * size > bytes.length)
        throw new Error('a list in its metadata is too long');
    return Array.from({ length }, (_, at) => start + 4 + at * size);
}
const arrow_messages_long = (bytes, at) => at && Number(bytes.readBigUInt64LE(at));
function verifyField(bytes, table) {
    items(bytes, table, 16, 4);
    if (bytes[field(bytes, table, 8)] === UNION)
        items(bytes, follow(bytes, field(bytes, table, 10)), 6, 4);
    for (const child of items(bytes, table, 14, 4))
        verifyField(bytes, follow(bytes, child));
}
function verifySchema(bytes, table) {
    items(bytes, table, 8, 4);
    for (const child of items(bytes, table, 6, 4))
        verifyField(bytes, follow(bytes, child));
}
function verifyBatch(bytes, table) {
    const [[first], buffers] = [items(bytes, table, 6, 16), items(bytes, table, 8, 16)];
    const hasBuffers = items(bytes, table, 12, 8).every((count) => arrow_messages_long(bytes, count) <= buffers.length);
    if (!hasBuffers || (first && arrow_messages_long(bytes, first) !== arrow_messages_long(bytes, field(bytes, table, 4))))
        throw new Error('a batch is not of its stated size');
}
/** The verified message that `bytes` start with. */
function firstMessage(bytes) {
    const start = bytes.readInt32LE() === -1 ? 8 : 4;
    const metadata = bytes.subarray(start, start + bytes.readUInt32LE(start - 4));
    const message = follow(metadata, 0);
    const [type, header] = [metadata[field(metadata, message, 6)], follow(metadata, field(metadata, message, 8))];
    items(metadata, message, 12, 4);
    if (type === SCHEMA)
        verifySchema(metadata, header);
    else
        verifyBatch(metadata, type === DICTIONARY ? follow(metadata, field(metadata, header, 6)) : header);
    return bytes.subarray(0, start + metadata.length + arrow_messages_long(metadata, field(metadata, message, 10)));
}
/** A message whose schema is the footer's. The copy at a file's start has no fixed form. */
function schemaMessage(footer, root) {
    // Its length, its root, the slots, and a table of the schema's offset, the version and the type.
    const start = Buffer.from('00000000100000000a000c0008000a00040000000c0000000000000000000100', 'hex');
    start.writeUInt32LE(start.length - 4 + footer.length);
    start.writeUInt32LE(8 + follow(footer, field(footer, root, 6)), 24);
    if (field(footer, root, 4))
        start[28] = footer[field(footer, root, 4)];
    return firstMessage(Buffer.concat([start, footer]));
}
/** A file's messages in the order of a stream. polars writes the dictionaries last, where flechette misses them. */
function fileMessages(bytes) {
    const footer = bytes.subarray(-10 - bytes.readUInt32LE(bytes.length - 10), -10);
    const root = follow(footer, 0);
    const schema = schemaMessage(footer, root);
    const blocks = [...items(footer, root, 8, 24), ...items(footer, root, 10, 24)];
    return [schema, ...blocks.map((block) => firstMessage(bytes.subarray(arrow_messages_long(footer, block))))];
}
/** All but the eight bytes that mark a stream's end. */
function streamMessages(bytes) {
    const messages = [];
    for (let rest = bytes.subarray(0, -8); rest.length > 0; rest = rest.subarray(messages[messages.length - 1].length)) {
        if (rest.readUInt32LE(4) === 0)
            throw new Error('more follows the end of the stream');
        messages.push(firstMessage(rest));
    }
    return messages;
}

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

;// CONCATENATED MODULE: ./build/formats/binary/lz4.js
// LZ4 frames, as lz4_Frame_format.md and lz4_Block_format.md describe them. The decoders on npm are native addons,
// load a separate WebAssembly file, or misread a frame that has block checksums.
const MAGIC = 0x184d2204;
const [HAS_CONTENT_SUM, HAS_SIZE, HAS_BLOCK_SUMS] = [4, 8, 16];
const IS_STORED = 2 ** 31;
/** Unpacks a block to `from` on, and gives where it ends. A match may reach back into earlier blocks. */
function unpackBlock(block, output, from) {
    let [at, to] = [0, from];
    const lengthFrom = (nibble) => {
        let length = nibble;
        for (let more = nibble === 15; more; more = block[at++] === 255)
            length += block[at];
        if (!(to + length <= output.length))
            throw new Error('an LZ4 block is too long');
        return length;
    };
    while (at < block.length) {
        const token = block[at++];
        for (let left = lengthFrom(token >> 4); left > 0; left--)
            output[to++] = block[at++];
        if (at === block.length)
            break;
        const distance = block.readUInt16LE(at);
        at += 2;
        if (distance === 0 || distance > to)
            throw new Error('an LZ4 match lies outside the data');
        for (const end = lengthFrom(token & 15) + 4 + to; to < end; to++)
            output[to] = output[to - distance];
    }
    return to;
}
/** `xxh32` is the hash of the frame's checksums. */
function unpackLz4(packed, size, xxh32) {
    const frame = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
    if (frame.readUInt32LE() !== MAGIC)
        throw new Error('a buffer is no LZ4 frame');
    const [flags, output] = [frame[4], Buffer.alloc(size)];
    let [at, to] = [flags & HAS_SIZE ? 15 : 7, 0];
    const nextWord = () => {
        at += 4;
        return frame.readUInt32LE(at - 4);
    };
    const verify = (bytes) => {
        if (xxh32(bytes) >>> 0 !== nextWord())
            throw new Error('a buffer does not match its checksum');
    };
    for (let word = nextWord(); word !== 0; word = nextWord()) {
        const block = frame.subarray(at, at + (word % IS_STORED));
        at += block.length;
        if (flags & HAS_BLOCK_SUMS)
            verify(block);
        to = word >= IS_STORED ? to + block.copy(output, to) : unpackBlock(block, output, to);
    }
    if (to !== size)
        throw new Error('a buffer is not of its stated size');
    if (flags & HAS_CONTENT_SUM)
        verify(output);
    return output;
}

;// CONCATENATED MODULE: ./build/formats/binary/arrow.js










const PAGE_ROWS = 2 ** 14;
/** An Arrow file, which is also Feather 2, or an Arrow stream. */
const openArrow = async (file, hints) => {
    const table = await tableOf(file);
    return (0,columnar/* columnarReader */.Bv)(hints, {
        leaves: table.schema.fields.flatMap(leafPaths),
        pandas: table.schema.metadata?.get('pandas'),
        rows: table.numRows,
        pagesOf: (paths) => paths.map((path) => pagesOf(table, path)),
    });
};
async function tableOf(file) {
    const [bytes, { h32Raw }] = [(0,files/* bytesOf */.$$)(file), await (0,xxhash_wasm/* default */.A)()];
    const isFile = bytes.toString('latin1', 0, 6) === 'ARROW1';
    // A stream that is cut between two batches would be valid, and lack rows.
    const ending = isFile ? 'ARROW1' : '\xff\xff\xff\xff\0\0\0\0';
    if (bytes.toString('latin1', bytes.length - ending.length) !== ending)
        throw (0,files/* fileError */.zS)(file, 'this Arrow data lacks its end, so it may be cut short. Write it again, and close the writer.');
    const messages = isFile ? fileMessages(bytes) : streamMessages(bytes);
    // The schema is decoded alone first, since big-endian values would pass for huge sizes.
    if ((0,flechette.tableFromIPC)(messages.slice(0, 1)).schema.endianness === flechette.Endianness.Big)
        throw (0,files/* fileError */.zS)(file, 'this Arrow data is big-endian, which is not read. Save it as Parquet.');
    let unpacked = 0;
    const register = (type, unpack) => {
        const decode = (packed, size) => {
            unpacked += size;
            if (unpacked > limits/* LIMITS */.b.unpackedBytes)
                throw (0,files/* tooLarge */.g$)(file);
            const contents = unpack(packed, size);
            if (contents.length !== size)
                throw new Error('a buffer is not of its stated size');
            // Zstandard may give a view of the packed bytes, where no array of 64-bit numbers can start.
            return contents.byteOffset % 8 === 0 ? contents : new Uint8Array(contents);
        };
        (0,flechette.setCompressionCodec)(type, { decode, encode: (plain) => plain });
    };
    register(flechette.CompressionType.LZ4_FRAME, (packed, size) => unpackLz4(packed, size, h32Raw));
    register(flechette.CompressionType.ZSTD, (packed) => (0,src/* decompressZstd */.l8)(packed));
    // Each option keeps digits that a double would lose.
    return (0,flechette.tableFromIPC)(messages, { useBigInt: true, useBigIntTimestamp: true, useDecimalInt: true, useDate: true });
}
/** A struct gives a column for each field. A list or a map is one column. */
function leafPaths({ name, type }) {
    return type.typeId === flechette.Type.Struct ? type.children.flatMap(leafPaths).map((path) => [name, ...path]) : [[name]];
}
async function* pagesOf(table, [name, ...inner]) {
    const column = table.getChild(name);
    if (column.length !== table.numRows)
        throw new Error('the columns differ in length');
    for (const batch of column.data)
        checkBatch(batch);
    const [stored, plain] = [column[Symbol.iterator](), plainValue(column.type)];
    for (let left = column.length; left > 0; left -= PAGE_ROWS) {
        const rows = Math.min(left, PAGE_ROWS);
        yield { rows, cells: { values: Array.from({ length: rows }, () => (0,paths/* valueAt */.fK)(plain(stored.next().value), inner)) } };
    }
}


/***/ }),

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


/***/ })

};

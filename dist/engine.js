import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 42613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 49140:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("constants");

/***/ }),

/***/ 76982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 91943:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs/promises");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 73339:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("module");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 34589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 16698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 37540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 53053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 51455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 32467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 44708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 98995:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 46466:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 46193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 73429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 75919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 53557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 52018:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tty");

/***/ }),

/***/ 87016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 28167:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("worker_threads");

/***/ }),

/***/ 43106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ }),

/***/ 33671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ cached),
/* harmony export */   R: () => (/* binding */ lazy)
/* harmony export */ });
/** The value under `key`, which is made on first use. */
function cached(store, key, make) {
    let value = store.get(key);
    if (value === undefined) {
        value = make();
        store.set(key, value);
    }
    return value;
}
/** Makes the value when it is first asked for. */
function lazy(make) {
    let made;
    return () => {
        made ??= [make()];
        return made[0];
    };
}


/***/ }),

/***/ 59577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ modelOf),
/* harmony export */   I: () => (/* binding */ rowsByValue)
/* harmony export */ });
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(86872);

function modelOf(runs) {
    const same = (a, b) => (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .sameNumbers */ .pB)(a.labels, b.labels) && (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .sameNumbers */ .pB)(a.scores?.values ?? [], b.scores?.values ?? []);
    const isFirst = (place) => !runs.slice(0, place).some((other) => same(other, runs[place]));
    return { runs, distinct: [...runs.keys()].filter(isFirst) };
}
/** Those of `rows` that have each of the column's values. */
function rowsByValue({ values, codes }, rows) {
    const { places, starts } = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedByKey */ .AN)(rows, codes);
    const sorted = places.map((place) => rows[place]);
    const used = values.map((value, code) => [value, sorted.subarray(starts[code] ?? rows.length, starts[code + 1])]);
    return new Map(used.filter(([, some]) => some.length > 0));
}


/***/ }),

/***/ 14126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ sortLabels),
/* harmony export */   LF: () => (/* binding */ byLowerCase),
/* harmony export */   S1: () => (/* binding */ firstRepeat),
/* harmony export */   Z0: () => (/* binding */ renameLine),
/* harmony export */   o6: () => (/* binding */ usualPositive),
/* harmony export */   rR: () => (/* binding */ normaliseLabel),
/* harmony export */   x9: () => (/* binding */ allNumeric)
/* harmony export */ });
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(78296);

const WHOLE_FLOAT = /^(-?(?:0|[1-9]\d*))\.0+$/;
/** How `numpy.savetxt` writes every number. */
const SCIENTIFIC = /^-?\d\.\d+e[-+]\d+$/i;
/** Labels are text, except for the spellings that tools change on their own. */
function normaliseLabel(raw) {
    const text = raw.trim().normalize('NFC');
    if (/^(true|false)$/i.test(text))
        return text.toLowerCase();
    if (SCIENTIFIC.test(text) && Number.isSafeInteger(Number(text)))
        return String(Number(text));
    return WHOLE_FLOAT.exec(text)?.[1].replace(/^-0$/, '0') ?? text;
}
/** JavaScript's own order is by UTF-16 unit, which misplaces characters past U+FFFF. */
function byCodePoint(a, b) {
    let index = 0;
    while (index < a.length && a[index] === b[index])
        index++;
    return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
function allNumeric(labels) {
    return labels.every((label) => (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDecimal */ .$Q)(label) !== null);
}
function sortLabels(labels) {
    const sorted = [...labels].sort(byCodePoint);
    return allNumeric(sorted) ? sorted.sort((a, b) => Number(a) - Number(b)) : sorted;
}
/** `1` among 0 and 1, or `true` among false and true. */
function usualPositive(labels) {
    if (labels.every((label) => label === '0' || label === '1'))
        return '1';
    return labels.every((label) => label === 'false' || label === 'true') ? 'true' : null;
}
/** Each label under its lower-case form, or null where several share that form. */
function byLowerCase(labels) {
    const found = new Map();
    for (const label of new Set(labels))
        found.set(label.toLowerCase(), found.has(label.toLowerCase()) ? null : label);
    return found;
}
/** The first label that stands a second time. */
function firstRepeat(labels) {
    const seen = new Set();
    return labels.find((label) => seen.size === seen.add(label).size);
}
/** A line of `label-map`. */
function renameLine(from, to) {
    return [from, to].map((label) => (/[="\r\n]/.test(label) ? `"${label.replaceAll('"', '""')}"` : label)).join('=');
}


/***/ }),

/***/ 83301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS),
/* harmony export */   j: () => (/* binding */ mebibytes)
/* harmony export */ });
const MIB = 2 ** 20;
/** Input past one of these is refused. docs/inputs.md states them. */
const LIMITS = {
    rows: 20_000_000,
    /** Class codes are stored in 16 bits. */
    classes: 50_000,
    tallyCells: 2_000_000,
    sliceValues: 10_000,
    /** Every slice keeps counts for every class. */
    sliceClasses: 1_000_000,
    scores: 100_000_000,
    /** The runs of one model. */
    runs: 50,
    /** Runs times rows, and also the labels in all the different label sets. */
    answers: 100_000_000,
    columns: 100_000,
    labelLength: 1_000,
    recordBytes: 8 * MIB,
    unpackedBytes: 2048 * MIB,
    /** JSON that is one object, and a workbook, which are parsed whole. */
    documentBytes: 256 * MIB,
    idBytes: 1024 * MIB,
    /** Rules, label maps, confusion matrices and cost matrices, which are read whole. */
    smallFileBytes: 32 * MIB,
};
function mebibytes(bytes) {
    return `${Math.round(bytes / MIB)} MiB`;
}


/***/ }),

/***/ 38890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GR: () => (/* binding */ PENALTY),
/* harmony export */   Ly: () => (/* binding */ trueClasses),
/* harmony export */   Nv: () => (/* binding */ hitsSlot),
/* harmony export */   Xt: () => (/* binding */ CORRECT),
/* harmony export */   aL: () => (/* binding */ FIRST_CLASS),
/* harmony export */   e_: () => (/* binding */ Margins),
/* harmony export */   mQ: () => (/* binding */ countsOf),
/* harmony export */   pY: () => (/* binding */ marginsOf),
/* harmony export */   wr: () => (/* binding */ twoClassCells)
/* harmony export */ });
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74291);

/** The first places in `Margins.values`. Each class's support, predictions and hits follow. */
const TOTAL = 0;
const CORRECT = 1;
const PENALTY = 2;
const FIRST_CLASS = 3;
/** All that label metrics need of a tally. It is one vector of sums, so that units add to it and are taken off. */
class Margins {
    size;
    values;
    support;
    predicted;
    hits;
    /** `size` is the number of class codes. */
    constructor(size) {
        this.size = size;
        this.values = new Float64Array(FIRST_CLASS + 3 * size);
        this.support = this.values.subarray(FIRST_CLASS, FIRST_CLASS + size);
        this.predicted = this.values.subarray(FIRST_CLASS + size, FIRST_CLASS + 2 * size);
        this.hits = this.values.subarray(FIRST_CLASS + 2 * size);
    }
    get total() {
        return this.values[TOTAL];
    }
    /** The rows whose prediction is exactly their truth. */
    get correct() {
        return this.values[CORRECT];
    }
    /** The rows' total `Penalty`, for the metrics that have one. */
    get penalty() {
        return this.values[PENALTY];
    }
    add(task, truth, prediction, amount, penalty) {
        this.values[TOTAL] += amount;
        if (truth === prediction)
            this.values[CORRECT] += amount;
        if (penalty)
            this.values[PENALTY] += amount * penalty(truth, prediction);
        task.count(this, truth, prediction, amount);
    }
}
function hitsSlot(size, code) {
    return FIRST_CLASS + 2 * size + code;
}
function marginsOf(cells, task, penalty, amount = 'weight') {
    const margins = new Margins(task.size);
    for (const cell of cells)
        margins.add(task, cell.truth, cell.prediction, cell[amount], penalty);
    return margins;
}
/** What subtracting sums of weights leaves where there should be nothing, as a share of the total. */
const DUST = 2 ** -48;
function countsOf({ total, support, predicted, hits }, code) {
    const tp = hits[code];
    const fn = support[code] - tp;
    const fp = predicted[code] - tp;
    const tn = total - support[code] - fp;
    const dust = total * DUST;
    return { tp, fn: fn > dust ? fn : 0, fp: fp > dust ? fp : 0, tn: tn > dust ? tn : 0 };
}
/** The tally of one class against another, or against the rest. */
function twoClassCells({ tp, fn, fp, tn }, one, rest) {
    const cell = (truth, prediction, weight) => ({
        truth,
        prediction,
        baseline: _tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj,
        rows: weight,
        weight,
        squares: weight,
    });
    return [cell(one, one, tp), cell(one, rest, fn), cell(rest, one, fp), cell(rest, rest, tn)];
}
function trueClasses({ support }) {
    const codes = [];
    for (let code = 0; code < support.length; code++)
        if (support[code] > 0)
            codes.push(code);
    return codes;
}


/***/ }),

/***/ 92287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Jo: () => (/* binding */ thresholdAt),
/* harmony export */   Tm: () => (/* binding */ rank),
/* harmony export */   U: () => (/* binding */ countsAtStep),
/* harmony export */   We: () => (/* binding */ countsAt),
/* harmony export */   _d: () => (/* binding */ orderAround),
/* harmony export */   mJ: () => (/* binding */ orderOf)
/* harmony export */ });
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(86872);

const DIGIT_BITS = 11;
const DIGITS = 2 ** DIGIT_BITS;
/** The rows in the order of their words, and the words in that order. It uses `words` up. */
function sortByWord(words) {
    let [keys, nextKeys] = [words, new Uint32Array(words.length)];
    let [order, nextOrder] = [(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .everyRow */ .UJ)(words.length), new Uint32Array(words.length)];
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
        const starts = new Uint32Array(DIGITS + 1);
        for (let at = 0; at < keys.length; at++)
            starts[((keys[at] >>> shift) & (DIGITS - 1)) + 1]++;
        for (let digit = 0; digit < DIGITS; digit++)
            starts[digit + 1] += starts[digit];
        for (let at = 0; at < keys.length; at++) {
            const to = starts[(keys[at] >>> shift) & (DIGITS - 1)]++;
            nextKeys[to] = keys[at];
            nextOrder[to] = order[at];
        }
        [keys, nextKeys, order, nextOrder] = [nextKeys, keys, nextOrder, order];
    }
    return { order, keys };
}
/** A step for each distinct score. A radix sort, since the native one cannot carry the rows along without a comparator. */
function orderOf(scores) {
    const [high, low] = [new Uint32Array(scores.length), new Uint32Array(scores.length)];
    const bits = new DataView(new ArrayBuffer(8));
    for (let row = 0; row < scores.length; row++) {
        // Adding 0 turns −0 into 0. The flips make a higher score a lower key.
        bits.setFloat64(0, scores[row] + 0);
        const flip = scores[row] < 0 ? 0 : -1;
        high[row] = bits.getUint32(0) ^ (flip >>> 1);
        low[row] = bits.getUint32(4) ^ flip;
    }
    const { order: sorted, keys } = sortByWord(high);
    const [steps, thresholds] = [new Uint32Array(scores.length), new Float64Array(scores.length)];
    let step = -1;
    for (let start = 0, end = 1; start < sorted.length; start = end++) {
        // Few rows share their high word and differ in the low one.
        let differs = false;
        for (; end < sorted.length && keys[end] === keys[start]; end++)
            differs ||= low[sorted[end]] !== low[sorted[start]];
        if (differs)
            sorted.subarray(start, end).sort((a, b) => low[a] - low[b]);
        for (let at = start; at < end; at++) {
            if (at === start || (differs && low[sorted[at]] !== low[sorted[at - 1]]))
                thresholds[++step] = scores[sorted[at]];
            steps[sorted[at]] = step;
        }
    }
    return { steps, thresholds: thresholds.subarray(0, step + 1) };
}
/** A step for each positive row's score, and one for all between two of them. That is all that the areas need. */
function orderAround(scores, positiveScores) {
    const edges = positiveScores
        .sort()
        .reverse()
        .filter((score, at, all) => score !== all[at - 1]);
    const steps = new Uint32Array(scores.length).fill(2 * edges.length);
    const least = edges.at(-1) ?? Infinity;
    for (let row = 0; row < scores.length; row++) {
        const score = scores[row];
        if (score < least)
            continue;
        let above = 0;
        for (let end = edges.length; above < end;) {
            const middle = (above + end) >>> 1;
            if (edges[middle] > score)
                above = middle + 1;
            else
                end = middle;
        }
        steps[row] = 2 * above + (edges[above] === score ? 1 : 0);
    }
    const thresholds = new Float64Array(2 * edges.length + 1).map((_, step) => step % 2 ? edges[step >> 1] : Number.NaN);
    return { steps, thresholds };
}
/** `copies` says how often each row was drawn, and `weights` what it then weighs in all. */
function rank({ steps, thresholds }, isPositive, weights, copies) {
    const [tp, fp, rows] = [0, 1, 2].map(() => new Float64Array(thresholds.length));
    for (let row = 0; row < steps.length; row++) {
        (isPositive[row] ? tp : fp)[steps[row]] += weights ? weights[row] : 1;
        rows[steps[row]] += copies ? copies[row] : 1;
    }
    for (let step = 1; step < thresholds.length; step++) {
        tp[step] += tp[step - 1];
        fp[step] += fp[step - 1];
        rows[step] += rows[step - 1];
    }
    return { positives: tp.at(-1) ?? 0, negatives: fp.at(-1) ?? 0, thresholds, tp, fp, rows };
}
function countsAt({ positives, negatives }, tp, fp) {
    return { tp, fn: positives - tp, fp, tn: negatives - fp };
}
/** Step −1 predicts no row as positive. */
function countsAtStep(ranking, step) {
    return step < 0 ? countsAt(ranking, 0, 0) : countsAt(ranking, ranking.tp[step], ranking.fp[step]);
}
/** The shortest decimal that makes the same cut as the score at `step`. */
function thresholdAt({ thresholds }, step) {
    if (step < 0)
        return Math.floor(thresholds[0] * 100 + 2) / 100;
    const [high, low] = [thresholds[step], thresholds[step + 1] ?? -Infinity];
    for (let digits = 2; digits <= 15; digits++) {
        const rounded = Number((Math.floor(high * 10 ** digits + 1e-9) / 10 ** digits).toFixed(digits));
        if (rounded > low && rounded <= high)
            return rounded;
    }
    return high;
}


/***/ }),

/***/ 86872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ sortedByKey),
/* harmony export */   UJ: () => (/* binding */ everyRow),
/* harmony export */   kg: () => (/* binding */ gather),
/* harmony export */   pB: () => (/* binding */ sameNumbers)
/* harmony export */ });
function sameNumbers(a, b) {
    if (a.length !== b.length)
        return false;
    for (let index = 0; index < a.length; index++)
        if (a[index] !== b[index])
            return false;
    return true;
}
function everyRow(size) {
    const rows = new Uint32Array(size);
    for (let row = 0; row < size; row++)
        rows[row] = row;
    return rows;
}
/** The rows at `order`, each `width` values long. Without an order, the rows as they are. */
function gather(data, order, width = 1) {
    if (!order)
        return data;
    const result = new data.constructor(order.length * width);
    if (width === 1) {
        for (let row = 0; row < order.length; row++)
            result[row] = data[order[row]];
        return result;
    }
    for (let row = 0; row < order.length; row++) {
        for (let column = 0; column < width; column++)
            result[row * width + column] = data[order[row] * width + column];
    }
    return result;
}
/** The places in `rows`, sorted by each row's key. Those with key `k` run from `starts[k]` to `starts[k + 1]`. */
function sortedByKey(rows, keys) {
    let last = 0;
    for (let place = 0; place < rows.length; place++)
        last = Math.max(last, keys[rows[place]]);
    const starts = new Uint32Array(last + 2);
    for (let place = 0; place < rows.length; place++)
        starts[keys[rows[place]] + 1]++;
    for (let key = 0; key <= last; key++)
        starts[key + 1] += starts[key];
    const [places, next] = [new Uint32Array(rows.length), starts.slice()];
    for (let place = 0; place < rows.length; place++)
        places[next[keys[rows[place]]]++] = place;
    return { places, starts };
}


/***/ }),

/***/ 74291:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   Xi: () => (/* binding */ TallyCounter),
/* harmony export */   s9: () => (/* binding */ pooledTally),
/* harmony export */   sj: () => (/* binding */ ABSENT),
/* harmony export */   wg: () => (/* binding */ EMPTY)
/* harmony export */ });
/* unused harmony export dividedTally */
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(83301);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(86872);




/** The code of an empty prediction. Classes have the codes from 1 on. */
const EMPTY = 0;
/** In place of a row or an answer that the baseline does not have. */
const ABSENT = -1;
/** A code's label, or null for `EMPTY`. */
function labelOf(code, names) {
    return code === EMPTY ? null : names[code];
}
function hashOf(truth, prediction, baseline) {
    const mixed = Math.imul(truth, 0x9e3779b1) ^ Math.imul(prediction + 1, 0x85ebca6b) ^ Math.imul(baseline, 0xc2b2ae35);
    return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 7;
}
/** A slot holds a cell's three codes and its place plus one, which is 0 while it is free. */
const SLOT = 4;
/** Three codes of label sets do not fit one number, so this is a hash table of its own and not a `Map`. */
class TallyCounter {
    slots = new Int32Array(16 * SLOT);
    /** Each cell's rows, weight and squares. */
    amounts = new Float64Array(8 * 3);
    size = 0;
    add(truth, prediction, baseline, rows, weight = rows, squares = rows) {
        if (rows === 0)
            return;
        const slot = slotOf(this.slots, truth, prediction, baseline);
        const at = 3 * ((this.slots[slot + 3] || this.open(slot, truth, prediction, baseline)) - 1);
        const { amounts } = this;
        amounts[at] += rows;
        amounts[at + 1] += weight;
        amounts[at + 2] += squares;
    }
    finish() {
        const { slots, amounts, size } = this;
        const [codes, truths] = [new Int32Array(2 * size), new Uint32Array(size)];
        for (let slot = 0; slot < slots.length; slot += SLOT) {
            const place = slots[slot + 3] - 1;
            if (place < 0)
                continue;
            truths[place] = slots[slot];
            codes[2 * place] = slots[slot + 1];
            codes[2 * place + 1] = slots[slot + 2];
        }
        const { places, starts } = (0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedByKey */ .AN)((0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .everyRow */ .UJ)(size), truths);
        const cells = [];
        for (let truth = 0; truth + 1 < starts.length; truth++) {
            const own = [];
            for (let next = starts[truth]; next < starts[truth + 1]; next++) {
                const at = places[next];
                own.push({
                    truth,
                    prediction: codes[2 * at],
                    baseline: codes[2 * at + 1],
                    rows: amounts[3 * at],
                    weight: amounts[3 * at + 1],
                    squares: amounts[3 * at + 2],
                });
            }
            for (const cell of own.sort((a, b) => a.prediction - b.prediction || a.baseline - b.baseline))
                cells.push(cell);
        }
        return cells;
    }
    open(slot, truth, prediction, baseline) {
        if (this.size === _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.tallyCells) {
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(`The rows hold over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.tallyCells)} different combinations of truth and prediction, ` +
                'which is the limit. Merge classes with `label-map`, or evaluate a sample.');
        }
        fill(this.slots, slot, truth, prediction, baseline, ++this.size);
        if (3 * this.size === this.amounts.length)
            this.grow();
        return this.size;
    }
    grow() {
        const { slots, amounts } = this;
        this.slots = new Int32Array(4 * slots.length);
        this.amounts = new Float64Array(4 * amounts.length);
        this.amounts.set(amounts);
        for (let at = 0; at < slots.length; at += SLOT)
            if (slots[at + 3] > 0)
                fill(this.slots, slotOf(this.slots, slots[at], slots[at + 1], slots[at + 2]), slots[at], slots[at + 1], slots[at + 2], slots[at + 3]);
    }
}
function slotOf(slots, truth, prediction, baseline) {
    const mask = slots.length - 1;
    let slot = (hashOf(truth, prediction, baseline) * SLOT) & mask;
    while (slots[slot + 3] !== 0 &&
        (slots[slot] !== truth || slots[slot + 1] !== prediction || slots[slot + 2] !== baseline))
        slot = (slot + SLOT) & mask;
    return slot;
}
function fill(slots, slot, truth, prediction, baseline, place) {
    slots[slot] = truth;
    slots[slot + 1] = prediction;
    slots[slot + 2] = baseline;
    slots[slot + 3] = place;
}
/** The sum of some tallies, divided by `divisor`. Dividing last keeps whole numbers whole. */
function pooledTally(tallies, divisor = 1) {
    const counter = new TallyCounter();
    for (const { truth, prediction, baseline, rows, weight, squares } of tallies.flat())
        counter.add(truth, prediction, baseline, rows, weight, squares);
    return dividedTally(counter.finish(), divisor);
}
function dividedTally(tally, divisor) {
    if (divisor === 1)
        return tally;
    return tally.map((cell) => ({
        ...cell,
        rows: cell.rows / divisor,
        weight: cell.weight / divisor,
        squares: cell.squares / divisor,
    }));
}


/***/ }),

/***/ 88032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ MultiLabel),
/* harmony export */   Fg: () => (/* binding */ SingleLabel),
/* harmony export */   yy: () => (/* binding */ answerText)
/* harmony export */ });
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74291);

/** An answer is a class. */
class SingleLabel {
    size;
    name = 'single-label';
    constructor(size) {
        this.size = size;
    }
    classesOf(answer) {
        return [answer];
    }
    holds(answer, code) {
        return answer === code;
    }
    count({ support, predicted, hits }, truth, prediction, amount) {
        support[truth] += amount;
        predicted[prediction] += amount;
        if (truth === prediction)
            hits[truth] += amount;
    }
    confusions(cells) {
        return cells;
    }
}
/** A row that has more pairs of a missed and an extra label says little about any one of them. */
const MOST_SWAPS = 25;
/** An answer is a set of classes: `members` from `starts[answer]` to the next start. `EMPTY` is the empty set. */
class MultiLabel {
    size;
    starts;
    members;
    name = 'multi-label';
    constructor(size, starts, members) {
        this.size = size;
        this.starts = starts;
        this.members = members;
    }
    classesOf(answer) {
        return this.members.subarray(this.starts[answer], this.starts[answer + 1]);
    }
    /** A set's members are in order. */
    holds(answer, code) {
        let [low, high] = [this.starts[answer], this.starts[answer + 1]];
        while (low < high) {
            const middle = (low + high) >>> 1;
            if (this.members[middle] === code)
                return true;
            if (this.members[middle] < code)
                low = middle + 1;
            else
                high = middle;
        }
        return false;
    }
    count({ support, predicted, hits }, truth, prediction, amount) {
        const { starts, members } = this;
        for (let at = starts[truth]; at < starts[truth + 1]; at++)
            support[members[at]] += amount;
        for (let at = starts[prediction]; at < starts[prediction + 1]; at++) {
            predicted[members[at]] += amount;
            if (truth === prediction || this.holds(truth, members[at]))
                hits[members[at]] += amount;
        }
    }
    /** Hits on the diagonal, and each missed label against each extra one in its row, or against none. */
    confusions(cells) {
        const { starts, members } = this;
        const counter = new _tally_js__WEBPACK_IMPORTED_MODULE_0__/* .TallyCounter */ .Xi();
        for (const { truth, prediction, rows, weight, squares } of cells) {
            const extra = [];
            const missed = [];
            for (let at = starts[prediction]; at < starts[prediction + 1]; at++)
                if (this.holds(truth, members[at]))
                    counter.add(members[at], members[at], _tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj, rows, weight, squares);
                else
                    extra.push(members[at]);
            for (let at = starts[truth]; at < starts[truth + 1]; at++)
                if (!this.holds(prediction, members[at]))
                    missed.push(members[at]);
            const others = extra.length > 0 && extra.length * missed.length <= MOST_SWAPS ? extra : [_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY */ .wg];
            for (const code of missed)
                for (const other of others)
                    counter.add(code, other, _tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj, rows, weight, squares);
        }
        return counter.finish();
    }
}
/** An answer in words, or null for none. */
function answerText(task, answer, names) {
    return answer === _tally_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY */ .wg ? null : Array.from(task.classesOf(answer), (code) => names[code]).join(', ');
}


/***/ }),

/***/ 68857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  J: () => (/* binding */ Evaluation),
  P: () => (/* binding */ amended)
});

// EXTERNAL MODULE: ./build/gate/gate.js + 31 modules
var gate = __nccwpck_require__(94753);
// EXTERNAL MODULE: ./build/gate/rules/parse.js + 1 modules
var parse = __nccwpck_require__(92389);
// EXTERNAL MODULE: ./build/gate/rules/rule.js
var rules_rule = __nccwpck_require__(10174);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __nccwpck_require__(84863);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/gate/rules/defaults.js
var defaults = __nccwpck_require__(62334);
;// CONCATENATED MODULE: ./build/gate/rules/rule-changes.js





const SHOWN = 8;
function subjectKey(rule) {
    return JSON.stringify([(0,rules_rule/* formOf */.QU)(rule), rule.target === rules_rule/* EVERY_CLASS */.lb ? 0 : rule.target]);
}
/** Rules that differ only in spelling, such as `85%` and `0.85`, have the same key. */
function meaningKey(rule) {
    return JSON.stringify([subjectKey(rule), rule.operator, rule.limit, rule.relative, rule.noise, rule.warn]);
}
function parseSaved(text) {
    try {
        return (0,parse/* parseRules */.N)([text], 'baseline');
    }
    catch (error) {
        // A later release may have saved a rule that this one cannot read.
        if (error instanceof errors/* InputError */.d)
            return [];
        throw error;
    }
}
/** Says which of the baseline's rules were removed or changed, so that a loosened gate gets reviewed. */
function ruleChanges(saved, rules, now) {
    const shown = (rule) => (0,text_text/* quote */.hD)(rule.text, 100);
    const before = saved.rules.flatMap(parseSaved);
    const onlyIn = (these, those) => {
        const kept = new Set(those.map(meaningKey));
        return these.filter((rule) => !kept.has(meaningKey(rule)));
    };
    const added = new Set(onlyIn(rules, before));
    const changes = onlyIn(before, rules).map((old) => {
        const successor = [...added].find((rule) => subjectKey(rule) === subjectKey(old));
        if (!successor)
            return `${shown(old)} was removed`;
        added.delete(successor);
        return `${shown(old)} changed to ${shown(successor)}`;
    });
    for (const rule of onlyIn([...added], defaults/* DEFAULT_RULES */.ck)) {
        const replaced = defaults/* DEFAULT_RULES */.ck.find((usual) => (0,rules_rule/* formOf */.QU)(usual) === (0,rules_rule/* formOf */.QU)(rule));
        if (replaced)
            changes.push(`${shown(rule)} overrides the default ${shown(replaced)}`);
    }
    if (saved.alpha !== now.alpha)
        changes.push(`\`alpha\` changed from ${saved.alpha} to ${now.alpha}`);
    if (saved.minSupport !== now.minSupport) {
        changes.push(`\`min-support\` changed from ${saved.minSupport} to ${now.minSupport}`);
    }
    const [oldCut, cut] = [saved, now].map(({ decisionThreshold }) => (0,text_text/* quote */.hD)(decisionThreshold ?? 'none', 100));
    if (saved.decisionThreshold !== undefined && oldCut !== cut)
        changes.push(`\`decision-threshold\` changed from ${oldCut} to ${cut}`);
    if (changes.length === 0)
        return [];
    const message = `The rules differ from the baseline's: ${(0,text_text/* listed */.KE)(changes.slice(0, SHOWN), changes.length)}.`;
    return [{ code: 'rules-changed', message }];
}

// EXTERNAL MODULE: ./build/input/find-files.js
var find_files = __nccwpck_require__(94298);
// EXTERNAL MODULE: ./build/input/labels/naming.js + 1 modules
var labels_naming = __nccwpck_require__(81467);
// EXTERNAL MODULE: ./build/input/models/compare.js + 7 modules
var compare = __nccwpck_require__(82722);
// EXTERNAL MODULE: ./build/options.js
var options = __nccwpck_require__(3614);
// EXTERNAL MODULE: ./build/data/labels.js
var labels = __nccwpck_require__(14126);
// EXTERNAL MODULE: ./build/data/rows.js
var data_rows = __nccwpck_require__(86872);
// EXTERNAL MODULE: ./build/input/tables/growing.js
var growing = __nccwpck_require__(99056);
;// CONCATENATED MODULE: ./build/input/labels/predict.js






const USUAL_CUT = 0.5;
function checkCut(cut, { probabilities }) {
    if (probabilities && (cut < 0 || cut > 1.1))
        throw new errors/* InputError */.d(`\`decision-threshold\` is ${cut}, but the scores run from 0 to 1. Write it as a share, such as 0.35.`);
}
function noProbability(shown) {
    return new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: the score is no probability, so set \`decision-threshold\` to predict from it.`);
}
function predictSets(scores, classes, { all, byLabel }, shown) {
    const { width, values, probabilities } = scores;
    const own = new Map(byLabel.map(([label, cut]) => [(0,labels/* normaliseLabel */.rR)(label), cut]));
    const unknown = [...own.keys()].find((label) => !classes.includes(label));
    if (unknown !== undefined)
        throw new errors/* InputError */.d(`\`decision-threshold\` names ${(0,text_text/* quote */.hD)(unknown)}, which has no score.${(0,text_text/* suggestion */.h)(unknown, classes)}`);
    if (!probabilities && all === undefined && own.size < width)
        throw noProbability(shown);
    const cuts = Float64Array.from(classes, (label) => own.get(label) ?? all ?? USUAL_CUT);
    for (const cut of cuts)
        checkCut(cut, scores);
    const [members, starts] = [new growing/* Growing */.G(Uint16Array), new Uint32Array(values.length / width + 1)];
    for (let row = 0; row + 1 < starts.length; row++) {
        for (let column = 0; column < width; column++)
            if (values[row * width + column] >= cuts[column])
                members.push(column);
        starts[row + 1] = members.length;
    }
    return { codes: (0,data_rows/* everyRow */.UJ)(starts.length - 1), sets: { starts, members: members.finish() } };
}
/** The column of each row's highest score. A tie goes to the earlier class, whatever the order of the columns. */
function highestScores({ width, values }, classes) {
    const columns = new Map(classes.map((label, column) => [label, column]));
    const inOrder = Uint16Array.from((0,labels/* sortLabels */.CL)(classes), (label) => columns.get(label) ?? 0);
    const codes = new Uint16Array(values.length / width);
    for (let row = 0, start = 0; row < codes.length; row++, start += width) {
        let best = inOrder[0];
        for (let at = 1; at < width; at++)
            if (values[start + inOrder[at]] > values[start + best])
                best = inOrder[at];
        codes[row] = best;
    }
    return codes;
}
function cutScores(scores, classes, cut, naming) {
    const { width, values, probabilities } = scores;
    if (classes.length !== 2)
        throw new errors/* InputError */.d(`\`decision-threshold\` needs two classes, but the scores have ${classes.length}. Remove it.`);
    checkCut(cut, scores);
    const positive = classes.indexOf(naming.positive ?? (0,labels/* usualPositive */.o6)(classes) ?? (width === 1 ? classes[0] : ''));
    if (positive < 0)
        throw new errors/* InputError */.d(`\`decision-threshold\` needs \`positive\`, set to one of ${(0,text_text/* quoteList */.JN)(classes)}.`);
    return new Uint16Array(values.length / width).map((_, row) => {
        const score = positive < width ? values[row * width + positive] : (probabilities ? 1 : 0) - values[row];
        return score >= cut ? positive : 1 - positive;
    });
}
/** Predicts by the cuts when there are any, and else by the highest score. */
function predictFromScores(scores, cuts, naming, shown) {
    const { labels, width, values, probabilities } = scores;
    const column = { values: labels, places: new Array(labels.length).fill((0,text_text/* quoteLong */.pg)(shown)) };
    const classes = labels.map((raw) => (0,labels_naming/* classOf */.Kl)(raw, naming));
    if (naming.isMultiLabel)
        return { ...column, ...predictSets(scores, classes, cuts ?? { byLabel: [] }, shown) };
    if (cuts?.byLabel.length)
        throw new errors/* InputError */.d('`decision-threshold` takes `label=cut` lines only with `multi-label`. Give one number.');
    if (cuts?.all !== undefined)
        return { ...column, codes: cutScores(scores, classes, cuts.all, naming) };
    if (width > 1)
        return { ...column, codes: highestScores(scores, classes) };
    if (!probabilities)
        throw noProbability(shown);
    return { ...column, codes: new Uint16Array(values.length).map((_, row) => (values[row] > USUAL_CUT ? 0 : 1)) };
}

// EXTERNAL MODULE: ./build/input/labels/score-classes.js + 1 modules
var score_classes = __nccwpck_require__(38153);
;// CONCATENATED MODULE: ./build/input/suspicions/of-scores.js




/** Fewer rows than this can all lie on one side by chance. */
const FEWEST_ROWS = 5;
/** For each row, the column of the predicted class, or −1. */
function predictedColumns({ scores, prediction, naming }) {
    if (!prediction || prediction.sets)
        return null;
    const classes = scores.labels.map((raw) => (0,labels_naming/* classOf */.Kl)(raw, naming));
    const [find, places] = [(0,labels_naming/* labelFinder */.$x)(classes), new Map(classes.map((label, column) => [label, column]))];
    const columns = prediction.values.map((raw) => places.get(find((0,labels_naming/* classOf */.Kl)(raw, naming)) ?? '') ?? -1);
    return (row) => columns[prediction.codes[row]];
}
/** A single score among the rows predicted as its class, and among those predicted as the other. */
function byPrediction(facts) {
    const columnOf = facts.scores.width === 1 && facts.naming.scoreOf !== labels_naming/* OF_PREDICTION */.ue ? predictedColumns(facts) : null;
    if (!columnOf)
        return null;
    const sides = [0, 1].map(() => ({ least: Infinity, most: -Infinity, sum: 0, rows: 0 }));
    for (let row = 0; row < facts.scores.values.length; row++) {
        const [side, score] = [sides[columnOf(row)], facts.scores.values[row]];
        if (!side)
            continue;
        side.least = Math.min(side.least, score);
        side.most = Math.max(side.most, score);
        side.sum += score;
        side.rows++;
    }
    return sides.every(({ rows }) => rows > 0) ? sides.map((side) => ({ ...side, mean: side.sum / side.rows })) : null;
}
function seemConfidences({ scores: { width, values, probabilities }, naming }) {
    const isOpen = width === 1 && !naming.isMultiLabel && naming.scoreOf === undefined && values.length >= FEWEST_ROWS;
    return isOpen && values.every((score) => (probabilities ? score >= 0.5 : score >= 50 && score <= 100));
}
/** Such scores can be valid, so none of these is an error. Each gives its message, or null. */
const SUSPICIONS = {
    'scores-are-confidences': (facts) => {
        const [own, other] = (seemConfidences(facts) && byPrediction(facts)) || [];
        // A high threshold of the model's own explains the predictions.
        if (!seemConfidences(facts) || (own && own.least > other.most && facts.isCut))
            return null;
        const mend = facts.prediction
            ? 'set `score-of: prediction`'
            : 'check that the label column is the truth, and give the predicted label with `score-of: prediction`';
        return `no score is under one half, so it may be the confidence in the predicted label, and not the probability of ${(0,text_text/* quote */.hD)(facts.scores.labels[0])}. If so, ${mend}.`;
    },
    'scores-reversed': (facts) => {
        const [own, other] = byPrediction(facts) ?? [];
        if (!own || own.mean >= other.mean || seemConfidences(facts))
            return null;
        const [ours, theirs] = facts.scores.labels.map((raw) => (0,labels_naming/* classOf */.Kl)(raw, facts.naming));
        return `the rows predicted ${(0,text_text/* quote */.hD)(ours)} have the lower scores, so the score may be that of the other class. If so, set ${(0,text_text/* quote */.hD)(`score-of: ${theirs}`)}.`;
    },
    'score-name': ({ written, scores, naming }) => {
        const classes = scores.labels.map((raw) => (0,labels_naming/* classOf */.Kl)(raw, naming));
        const named = scores.width === 1 &&
            naming.scoreOf === undefined &&
            written.names &&
            (0,score_classes/* classInName */.LK)(written.names[0], classes, naming);
        if (!named || named === classes[0])
            return null;
        return `${(0,text_text/* quote */.hD)(written.names?.[0] ?? '')} is read as the score of ${(0,text_text/* quote */.hD)(classes[0])}, because that is \`positive\`. If it is that of ${(0,text_text/* quote */.hD)(named)}, set ${(0,text_text/* quote */.hD)(`score-of: ${named}`)}.`;
    },
    'scores-contradict': (facts) => {
        const { scores, naming } = facts;
        const columnOf = scores.width > 1 && !naming.isMultiLabel ? predictedColumns(facts) : null;
        const rows = Math.min(1000, scores.values.length / scores.width);
        if (!columnOf || rows < FEWEST_ROWS)
            return null;
        const isTop = (row) => {
            const own = scores.values.subarray(row * scores.width, (row + 1) * scores.width);
            return columnOf(row) < 0 || own.every((score) => score <= own[columnOf(row)]);
        };
        if ([...(0,data_rows/* everyRow */.UJ)(rows)].filter(isTop).length * 4 > rows)
            return null;
        return 'the predicted class seldom has the highest score, so the scores may be those of other classes. Check their names, and the order of `labels`.';
    },
    'two-logits': ({ written, scores }) => scores.values === written.values || scores.width !== 2
        ? null
        : 'the two scores are ranked, and cut, by their difference, as a softmax would rank them.',
    'many-logits': ({ scores, naming }) => scores.width > 2 && !scores.probabilities && !naming.isMultiLabel
        ? 'the scores do not add up to 1, and each class is ranked by its own column. If they are logits, apply a softmax first, which ranks the rows differently.'
        : null,
};
function scoreSuspicions(facts) {
    return Object.entries(SUSPICIONS).flatMap(([code, describe]) => {
        const message = describe(facts);
        return message === null ? [] : [{ code, message: `${(0,text_text/* quoteLong */.pg)(facts.shown)}: ${message}` }];
    });
}

// EXTERNAL MODULE: ./build/input/tables/label-column.js
var label_column = __nccwpck_require__(95326);
// EXTERNAL MODULE: ./build/data/tally.js
var tally = __nccwpck_require__(74291);
// EXTERNAL MODULE: ./build/input/rows/id-index.js
var id_index = __nccwpck_require__(77773);
// EXTERNAL MODULE: ./build/input/tables/ids.js
var tables_ids = __nccwpck_require__(72211);
// EXTERNAL MODULE: ./build/input/models/written.js
var written = __nccwpck_require__(75825);
;// CONCATENATED MODULE: ./build/input/models/ignored.js










function isIgnored(raw, naming) {
    return naming.ignored.has((0,labels/* normaliseLabel */.rR)(raw)) || naming.ignored.has((0,labels_naming/* classOf */.Kl)(raw, naming));
}
/** The rows of a baseline that the candidate has, and ignores. */
function ignoredToday(model, { unfiltered }) {
    if (!unfiltered)
        return () => false;
    const isKept = new Uint8Array(unfiltered.rows);
    for (const row of unfiltered.kept)
        isKept[row] = 1;
    if (model.ids && unfiltered.ids && ![model.ids, unfiltered.ids].every(tables_ids/* onlyCountRows */.tX)) {
        const match = (0,id_index/* matchIds */.aS)(model.ids, unfiltered.ids);
        return (row) => match[row] !== tally/* ABSENT */.sj && !isKept[match[row]];
    }
    return (row) => !model.truth && (0,written/* rowsOf */.RO)(model) === unfiltered.rows && !isKept[row];
}
/** Leaves out the rows whose truth `ignore-label` names. With `candidate`, the model is its baseline. */
function withoutIgnored(model, naming, candidate) {
    if (naming.ignored.size === 0)
        return model;
    const { truth, ids } = model;
    const ignored = truth?.values.map((raw) => isIgnored(raw, naming)) ?? [];
    const isToday = ignoredToday(model, candidate ?? model);
    const isOwn = (row) => truth !== undefined && Array.from((0,label_column/* membersOf */.lS)(truth, row)).some((code) => ignored[code]);
    const kept = Int32Array.from((0,data_rows/* everyRow */.UJ)((0,written/* rowsOf */.RO)(model)).filter((row) => !isOwn(row) && !isToday(row)));
    if (kept.length === 0)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(model.shown)}: \`ignore-label\` leaves no row. Check the labels that it names.`);
    const selected = (0,written/* selectRows */.A5)(model, kept, (column) => (0,label_column/* withoutUnused */.H7)(column, (raw) => isIgnored(raw, naming)));
    return { ...selected, unfiltered: { ids, rows: (0,written/* rowsOf */.RO)(model), size: (0,written/* sizeOf */.$d)(model), kept } };
}

;// CONCATENATED MODULE: ./build/input/models/decide.js









/** The cut for one side's scores, if it has one. */
function cutsFor({ decisionThreshold, baselineDecisionThreshold }, isBaseline) {
    const cuts = isBaseline ? (baselineDecisionThreshold ?? decisionThreshold) : decisionThreshold;
    return cuts === 'none' ? undefined : cuts;
}
/** Binds a run's scores to classes, and settles whether they or its own column give the predictions. */
function decideRun(columns, { settings, naming }, notices) {
    const { prediction: own, shown, isBaseline } = columns;
    const truth = columns.truth?.values.filter((raw) => !isIgnored(raw, naming)) ?? [];
    const scores = columns.scores ? (0,score_classes/* bindScores */.fB)(columns.scores, { truth, prediction: own, shown }, naming) : null;
    const cuts = cutsFor(settings, isBaseline);
    if (scores && columns.scores)
        notices.push(...scoreSuspicions({
            written: columns.scores,
            scores,
            prediction: own,
            naming,
            shown,
            isCut: cuts !== undefined,
        }));
    if (!scores || (own && !cuts)) {
        if (own)
            return { prediction: own, scores };
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)} holds neither predictions nor scores. Set \`prediction-column\`.`);
    }
    const prediction = predictFromScores(scores, cuts, naming, shown);
    if (own && cuts && !isBaseline) {
        const message = `Predictions come from the scores at \`decision-threshold\` ${(0,text_text/* quote */.hD)((0,options/* cutsText */.tt)(cuts))}, not from the prediction column.`;
        notices.push({ code: 'decision-threshold', message });
    }
    const overridden = own && cuts && isBaseline && !settings.baselineDecisionThreshold ? differingRows(own, prediction, naming) : 0;
    if (overridden > 0) {
        const message = `Today's \`decision-threshold\` overrides ${(0,text_text/* whole */.WQ)(overridden)} of the predictions that ${(0,text_text/* quoteLong */.pg)(shown)} holds, so a change ` +
            "of threshold does not show. Set `baseline-decision-threshold` to the baseline's own, or to `none` for its predictions.";
        notices.push({ code: 'baseline-threshold', message });
    }
    return { prediction, scores };
}
function differingRows(a, b, naming) {
    const [first, second] = [a, b].map((column) => (0,label_column/* rowTexts */.vB)(column, (raw) => (0,labels_naming/* spellingKey */.iB)((0,labels_naming/* classOf */.Kl)(raw, naming))));
    let rows = 0;
    for (let row = 0; row < a.codes.length; row++)
        if (first(row) !== second(row))
            rows++;
    return rows;
}

// EXTERNAL MODULE: ./build/data/cached.js
var cached = __nccwpck_require__(33671);
// EXTERNAL MODULE: ./build/input/tables/cells.js
var tables_cells = __nccwpck_require__(97952);
// EXTERNAL MODULE: ./build/input/formats/formats.js + 1 modules
var formats = __nccwpck_require__(63153);
;// CONCATENATED MODULE: ./build/input/tables/scan.js



/** Readers pass this kind of error on as it is. */
class Enough extends errors/* InputError */.d {
}
/** Reads some of a table's columns again, by name, as far as `rows` rows into its files. */
async function scanColumns({ request }, names, onRow, rows = Infinity) {
    let row = 0;
    try {
        for (const file of request.files) {
            const reader = await (0,formats/* openFile */.k)(file, request.hints);
            if (!reader || reader.rows === 0)
                continue;
            const columns = names.map((name) => reader.columns.indexOf(name));
            await reader.read(columns.filter((column) => column >= 0), (values) => {
                onRow(columns.map((column) => (column < 0 ? null : values[column])), row++);
                if (row >= rows)
                    throw new Enough();
            });
        }
    }
    catch (error) {
        if (!(error instanceof Enough))
            throw error;
    }
}
const SAMPLE_ROWS = 200;
/** The first cells of some columns, as text. A list or an object is null. */
async function sampleColumns(table, names) {
    const sample = new Map(names.map((name) => [name, []]));
    const keep = (values) => {
        for (const [index, cell] of values.map(tables_cells/* decoded */.DH).entries())
            sample.get(names[index])?.push(typeof cell === 'object' && !(cell instanceof Date) ? null : String(cell).trim());
    };
    if (names.length > 0)
        await scanColumns(table, names, keep, SAMPLE_ROWS);
    return sample;
}

;// CONCATENATED MODULE: ./build/input/models/shown.js



/** A shown cell is cut to this many characters. */
const LONGEST_SHOWN = 200;
function shownText(value) {
    const plain = (0,tables_cells/* decoded */.DH)(value) ?? '';
    const text = typeof plain === 'object'
        ? JSON.stringify(plain, (_, inner) => (typeof inner === 'bigint' ? String(inner) : (0,tables_cells/* decoded */.DH)(inner)))
        : String(plain);
    const characters = [...text.slice(0, 2 * LONGEST_SHOWN + 2)];
    return characters.length > LONGEST_SHOWN
        ? `${characters.slice(0, LONGEST_SHOWN - 1).join('')}…`
        : characters.join('');
}
/** Reads the files again for `show-columns`, and keeps only the example rows' text. The truth's column wins. */
async function fillShown({ origins }, examples, names) {
    const found = new Map();
    const left = new Set(names);
    for (const { table, order } of examples.size > 0 ? origins : []) {
        const chosen = table.choice.roles.shown.filter(({ name }) => left.delete(name));
        const byRow = new Map();
        for (const [example, row] of examples) {
            const own = order ? order[row] : row;
            (0,cached/* cached */.P)(byRow, table.fileRows ? table.fileRows[own] : own, () => []).push(example);
        }
        const keep = (values, row) => {
            for (const example of byRow.get(row) ?? [])
                for (const [index, { name }] of chosen.entries())
                    (0,cached/* cached */.P)(found, example, () => new Map()).set(name, shownText(values[index]));
        };
        if (chosen.length > 0)
            await scanColumns(table, chosen.map(({ column }) => table.columns[column]), keep, Math.max(...byRow.keys()) + 1);
    }
    for (const [example, cells] of found)
        example.shown = Object.fromEntries(names.map((name) => [name, cells.get(name) ?? '']));
}

// EXTERNAL MODULE: ./build/result/result.js
var result_result = __nccwpck_require__(37167);
// EXTERNAL MODULE: ./build/store/history.js
var store_history = __nccwpck_require__(16182);
// EXTERNAL MODULE: ./build/input/formats/bytes.js
var bytes = __nccwpck_require__(19639);
// EXTERNAL MODULE: ./build/input/grids/grid.js + 1 modules
var grid = __nccwpck_require__(96340);
// EXTERNAL MODULE: ./build/input/columns/column-names.js
var column_names = __nccwpck_require__(70204);
// EXTERNAL MODULE: ./build/input/files.js
var files = __nccwpck_require__(7744);
;// CONCATENATED MODULE: ./build/input/grids/named-counts.js




function outcomeNamed(name) {
    return /^(t|f)(?:rue|alse)?(p|n)(?:os(?:itives?)?|eg(?:atives?)?)?$/.exec((0,column_names/* plainName */.MH)(name))?.slice(1).join('');
}
/** A file of four named counts: as a header and a row, as a line each, or as JSON. Null for any other file. */
function readOutcomes(option, path, root) {
    const { file, text } = (0,find_files/* readSmallFile */.EW)(option, path, root);
    const inLines = [...text.matchAll(/([a-z][a-z _-]*)"?[ \t]*[:=,;\t][ \t]*"?([^\s,;"}]+)/gi)].map(([, name, count]) => [name, count]);
    const rows = text.length < 10_000 && !text.trimStart().startsWith('{') ? (0,grid/* gridRows */.e)(file, text) : [];
    const header = rows.findIndex(({ cells }) => cells.filter(outcomeNamed).length === 4);
    if (header >= 0 && rows.length !== header + 2)
        throw (0,files/* fileError */.zS)(file, 'four named counts take one line of numbers. Keep the one that is meant.', rows[header].line);
    const pairs = header < 0 ? inLines : rows[header].cells.map((name, column) => [name, rows[header + 1].cells[column] ?? '']);
    const named = pairs.flatMap(([name, count]) => (outcomeNamed(name) ? [[outcomeNamed(name), count]] : []));
    const outcomes = Object.fromEntries(named);
    return named.length === 4 && Object.keys(outcomes).length === 4 ? outcomes : null;
}

// EXTERNAL MODULE: ./build/input/grids/outcomes.js
var grids_outcomes = __nccwpck_require__(51456);
;// CONCATENATED MODULE: ./build/input/grids/matrix.js







/** Reads a confusion matrix in either form as a run whose rows are its cells. */
function readMatrix(option, text, naming, root) {
    const outcomes = (0,grids_outcomes/* parseOutcomes */.F)(option, text, ['tp', 'fn', 'fp', 'tn']) ?? readOutcomes(option, text, root);
    const [negative, positive] = binaryClasses(naming);
    const cells = outcomes
        ? outcomeCells(outcomes, positive, negative, (0,grids_outcomes/* isOutcomes */.s)(text) ? (0,text_text/* quote */.hD)(option) : (0,text_text/* quoteLong */.pg)(text))
        : (0,grid/* readGrid */.r)(option, text, naming.declared, root);
    let place = '';
    const [truth, prediction] = [new label_column/* LabelBuilder */.aS('truth', () => place), new label_column/* LabelBuilder */.aS('prediction', () => place)];
    const counts = [];
    try {
        for (const cell of cells) {
            place = cell.place;
            const count = (0,tables_cells/* countOf */.pq)(cell.text);
            // A zero on the diagonal is kept, so that its class stays known.
            if (count === 0 && cell.truth !== cell.prediction)
                continue;
            truth.push(cell.truth);
            prediction.push(cell.prediction);
            counts.push(count);
        }
    }
    catch (error) {
        throw (0,tables_cells/* placed */.GS)(error, place);
    }
    const shown = (root?.prefix ?? '') + text;
    const run = { ...(0,written/* plainModel */.qc)(shown, truth.finish(), prediction.finish()), counts: Float64Array.from(counts) };
    const rows = (0,written/* checkedSize */.NL)(run, 'the matrix');
    const source = { role: option, path: shown, rows, columns: 'truth in rows, predictions in columns' };
    return { ...run, form: 'matrix', positive: outcomes ? positive : undefined, sources: [source] };
}
/** With `labels`, the second is the positive class unless `positive` says otherwise. */
function binaryClasses({ declared, positive: given }) {
    const positive = given ?? declared?.[1] ?? 'positive';
    const opposite = new Map([
        ['1', '0'],
        ['0', '1'],
        ['true', 'false'],
        ['negative', 'positive'],
    ]).get(positive);
    return [declared?.find((label) => label !== positive) ?? opposite ?? 'negative', positive];
}
function outcomeCells({ tp = '', fn = '', fp = '', tn = '' }, positive, negative, place) {
    return [
        { truth: positive, prediction: positive, text: tp, place },
        { truth: positive, prediction: negative, text: fn, place },
        { truth: negative, prediction: positive, text: fp, place },
        { truth: negative, prediction: negative, text: tn, place },
    ];
}

// EXTERNAL MODULE: ./build/input/columns/roles.js
var roles = __nccwpck_require__(68074);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __nccwpck_require__(78296);
// EXTERNAL MODULE: ./build/data/dataset.js
var dataset = __nccwpck_require__(59577);
;// CONCATENATED MODULE: ./build/input/tables/table.js







function placeOfRow({ parts, positions, fileRows }, own) {
    const row = fileRows ? fileRows[own] : own;
    const part = parts.findLast(({ firstRow }) => firstRow <= row) ?? parts[0];
    return (0,files/* placeIn */.VV)(part.shown, positions[row], part.unit);
}
/** A table for each value of `run-column`, in the order of the values. */
function splitRuns(table) {
    const { run, ids, truth, prediction, baseline, counts, weights, groups, scores, slices } = table;
    if (!run)
        return [table];
    const empty = run.values.findIndex((value) => value.trim() === '');
    if (empty >= 0)
        throw new errors/* InputError */.d(`${run.places[empty]}: the run is empty. Name every row's run.`);
    const byRun = (0,dataset/* rowsByValue */.I)({ name: '', ...run }, (0,data_rows/* everyRow */.UJ)(table.rows));
    return (0,labels/* sortLabels */.CL)(byRun.keys()).map((name) => {
        const rows = Int32Array.from(byRun.get(name) ?? []);
        const labels = (column) => column && (0,label_column/* gatherLabels */.Dv)(column, rows);
        return {
            ...table,
            shown: `${table.shown} (run ${name})`,
            rows: rows.length,
            fileRows: rows,
            // An index that counts the whole table's rows says nothing within a run.
            ids: ids && !(ids.kind === 'index' && (0,tables_ids/* onlyCountRows */.tX)(ids)) ? (0,tables_ids/* gatherIds */.qE)(ids, rows) : undefined,
            truth: labels(truth),
            prediction: labels(prediction),
            baseline: labels(baseline),
            counts: counts && (0,data_rows/* gather */.kg)(counts, rows),
            weights: weights && (0,data_rows/* gather */.kg)(weights, rows),
            groups: groups && (0,tables_ids/* gatherIds */.qE)(groups, rows),
            scores: scores && { ...scores, values: (0,data_rows/* gather */.kg)(scores.values, rows, scores.width) },
            slices: slices.map(([column, values]) => [column, (0,label_column/* gatherLabels */.Dv)(values, rows)]),
        };
    });
}

;// CONCATENATED MODULE: ./build/input/rows/join.js






const EXAMPLES = 3;
const OTHER_COLUMN = 'If the column is no id, set `id-column`, to `none` for pairing by position.';
/** The table's ids, if they identify its rows. Repeats are an error in a column that is named as an id. */
function uniqueIds(table) {
    const { ids } = table;
    if (!ids || ids.kind === 'shared')
        return null;
    if ((0,id_index/* repeatsOf */.UY)(ids).count > 0 && ids.kind === 'id')
        throw repeatedIds(table, ids);
    return (0,id_index/* repeatsOf */.UY)(ids).count > 0 ? null : ids;
}
function repeatedIds(table, ids) {
    const examples = (0,id_index/* repeatsOf */.UY)(ids).examples.map(([row, earlier]) => `${(0,text_text/* quote */.hD)((0,tables_ids/* idAt */.jj)(ids, row))} (${placeOfRow(table, row)}, first at ${placeOfRow(table, earlier)})`);
    const { count } = (0,id_index/* repeatsOf */.UY)(ids);
    const isModel = table.request.kind !== 'truth' && !table.fileRows;
    const asRuns = table.parts.length > 1 ? `as \`${table.request.kind === 'baseline' ? 'baseline-' : ''}runs\`` : 'a `run-column`';
    const runs = isModel && count * 2 >= table.rows ? ` If these are several runs of one model, give them ${asRuns}.` : '';
    return new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(table.shown)}: ${(0,text_text/* plural */.LS)((0,id_index/* repeatsOf */.UY)(ids).count, 'row has', 'rows have')} a duplicate id in column ${(0,text_text/* quote */.hD)(ids.column)}: ` +
        `${(0,text_text/* listed */.KE)(examples, (0,id_index/* repeatsOf */.UY)(ids).count)}. Keep one row for each id.${runs} ${OTHER_COLUMN}`);
}
/** Pairs every row of `lead` with one of `other`. `nouns` say what each holds, such as `truth` and `prediction`. */
function joinTables(lead, other, nouns) {
    const [a, b] = [lead.ids, other.ids];
    // Matching first often shows that the lead has no repeats, which saves indexing it.
    const match = a && b && !(0,id_index/* sameSequence */.UO)(a, b) ? (0,id_index/* matchIds */.aS)(a, b) : null;
    uniqueIds(lead);
    uniqueIds(other);
    if (!a || !b)
        return byPosition(lead, other);
    if (!match)
        return { order: null, by: (0,id_index/* repeatsOf */.UY)(a).count > 0 ? 'position' : 'id', notices: [] };
    const order = (0,id_index/* repeatsOf */.UY)(a).count + (0,id_index/* repeatsOf */.UY)(b).count === 0 ? match : null;
    const complete = order !== null && lead.rows === other.rows && !order.includes(tally/* ABSENT */.sj);
    const counter = [a, b].find((ids) => ids.kind === 'index' && (0,tables_ids/* onlyCountRows */.tX)(ids));
    if (counter && !complete && lead.rows === other.rows)
        return byPosition(lead, other, counter);
    if (!order)
        throw (0,id_index/* repeatsOf */.UY)(a).count > 0 ? repeatedIds(lead, a) : repeatedIds(other, b);
    if (!complete)
        throw unmatchedIds([lead, other], [a, b], nouns);
    if (counter?.column === '') {
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(lead.shown)} and ${(0,text_text/* quoteLong */.pg)(other.shown)} have the same index in different orders, and one only counts ` +
            'its rows, so they could pair either way. Set `id-column: 1` to pair by it, or `id-column: none` to pair by position.');
    }
    return { order, by: 'id', notices: [] };
}
function byPosition(lead, other, counter) {
    const tables = [lead, other];
    const blanks = tables.filter(({ blanksBefore }) => blanksBefore.length > 0);
    const blankMend = 'Blank lines are skipped; write `""` for an empty prediction.';
    if (lead.rows !== other.rows) {
        const sizes = tables.map(({ shown, rows }) => `${(0,text_text/* quoteLong */.pg)(shown)} has ${(0,text_text/* plural */.LS)(rows, 'row')}`);
        const header = Math.abs(lead.rows - other.rows) === 1 && tables.some(({ firstLines }) => firstLines.length > 0);
        const hints = [
            ...(blanks.length > 0 ? [blankMend] : []),
            ...(header ? ['Check whether a first line is a header.'] : []),
        ];
        throw new errors/* InputError */.d([
            `${sizes.join(', but ')}. Without ids in both they pair by position, so give them the same rows, or ids.`,
            ...hints,
        ].join(' '));
    }
    const gaps = tables.map(({ blanksBefore }) => blanksBefore.filter((row) => row > 0).join());
    if (gaps[0] && gaps[1] && gaps[0] !== gaps[1]) {
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(lead.shown)} and ${(0,text_text/* quoteLong */.pg)(other.shown)} have blank lines in different places, so their rows may not line up. ${blankMend}`);
    }
    const message = `The index in column ${(0,text_text/* quote */.hD)(counter?.column ?? '')} only counts rows and does not match the other file's ids, so rows are paired by position.`;
    return { order: null, by: 'position', notices: counter ? [{ code: 'paired-by-position', message }] : [] };
}
function unmatchedIds(tables, ids, nouns) {
    const sentences = [0, 1].flatMap((side) => {
        const match = (0,id_index/* matchIds */.aS)(ids[side], ids[1 - side]);
        const rows = [];
        let count = 0;
        for (let row = 0; row < match.length; row++)
            if (match[row] === tally/* ABSENT */.sj && count++ < EXAMPLES)
                rows.push(row);
        const examples = rows.map((row) => `${(0,text_text/* quote */.hD)((0,tables_ids/* idAt */.jj)(ids[side], row))} (${placeOfRow(tables[side], row)})`);
        const subject = `${(0,text_text/* plural */.LS)(count, 'id')} in ${(0,text_text/* quoteLong */.pg)(tables[side].shown)} ${count === 1 ? 'has' : 'have'}`;
        return count === 0 ? [] : [`${subject} no ${nouns[1 - side]}: ${(0,text_text/* listed */.KE)(examples, count)}.`];
    });
    const mend = sentences.length > 1
        ? `Ids are text, so \`007\` is not \`7\`: write them alike in both. ${OTHER_COLUMN}`
        : `Give ${tables.map(({ shown }) => (0,text_text/* quoteLong */.pg)(shown)).join(' and ')} the same rows.`;
    return new errors/* InputError */.d([...sentences, mend].join(' '));
}

;// CONCATENATED MODULE: ./build/input/rows/hidden-ids.js











// Two files that would pair by position may still hold ids, under any name.
const MOST_COLUMNS = 8;
function mayIdentify(cells) {
    return new Set(cells).size === cells.length && cells.every((cell) => cell && !(0,numbers/* isFraction */.fU)(cell));
}
/** The columns without a role whose first values are all different. */
async function likelyColumns(table) {
    const sample = await sampleColumns(table, table.fileRows ? [] : table.choice.spare);
    const likely = [...sample].filter(([, cells]) => mayIdentify(cells)).map(([name]) => name);
    return likely.sort((a, b) => Number((0,column_names/* isFreeText */.ik)(a)) - Number((0,column_names/* isFreeText */.ik)(b))).slice(0, MOST_COLUMNS);
}
async function uniqueColumns(table, names) {
    const builders = names.map(() => new tables_ids/* IdBuilder */.v4());
    const keep = (values) => {
        for (const [index, value] of values.entries()) {
            try {
                builders[index]?.push(value);
            }
            catch (error) {
                if (!(error instanceof tables_cells/* BadValue */.FQ))
                    throw error;
                builders[index] = null;
            }
        }
    };
    if (names.length > 0)
        await scanColumns(table, names, keep);
    const found = builders.flatMap((builder, index) => builder?.finish('shared', names[index]) ?? []);
    return [...(table.ids ? [table.ids] : []), ...found].filter((ids) => (0,id_index/* repeatsOf */.UY)(ids).count === 0);
}
/** Such numbers may be ranks or line numbers. */
function areSmallNumbers(ids) {
    const rows = ids.hashes.length;
    for (let row = 0; row < rows; row++)
        if (!/^\d+$/.test((0,tables_ids/* idAt */.jj)(ids, row)) || Number((0,tables_ids/* idAt */.jj)(ids, row)) > Math.max(10, 2 * rows))
            return false;
    return true;
}
/** Pairs two tables by a column each, if those hold the same unique values in another order. */
async function joinByHiddenIds(lead, other) {
    const mayHold = ({ ids, choice }) => ids !== undefined || choice.spare.length > 0;
    if (lead.rows !== other.rows || lead.request.given.id?.length || !mayHold(lead) || !mayHold(other))
        return null;
    const names = [await likelyColumns(lead), await likelyColumns(other)];
    if ([lead, other].some((table, side) => names[side].length === 0 && !table.ids))
        return null;
    const [ours, theirs] = [await uniqueColumns(lead, names[0]), await uniqueColumns(other, names[1])];
    const pairs = ours
        .flatMap((a) => theirs.map((b) => ({ a, b, order: (0,id_index/* sameSequence */.UO)(a, b) ? null : (0,id_index/* matchIds */.aS)(a, b) })))
        .filter(({ order }) => !order?.includes(tally/* ABSENT */.sj))
        .map((pair) => ({ ...pair, isSure: !areSmallNumbers(pair.a) }));
    const sure = pairs.filter(({ isSure }) => isSure);
    const moved = (sure.length > 0 ? sure : pairs).find(({ order }) => order);
    if (!moved)
        return null;
    const columns = `${(0,text_text/* quote */.hD)(moved.a.column)} in ${(0,text_text/* quoteLong */.pg)(lead.shown)} and ${(0,text_text/* quote */.hD)(moved.b.column)} in ${(0,text_text/* quoteLong */.pg)(other.shown)}`;
    const mend = 'give both columns one name and set `id-column` to it';
    if (!moved.isSure) {
        const message = `Rows are paired by position, but ${columns} hold the same numbers in another order. If they are ids, ${mend}.`;
        return { order: null, by: 'position', notices: [{ code: 'maybe-ids', message }] };
    }
    const rival = sure.find(({ order }) => !order || !(0,data_rows/* sameNumbers */.pB)(order, moved.order ?? []));
    if (rival) {
        throw new errors/* InputError */.d(`${columns} pair the rows in one way, and ${(0,text_text/* quote */.hD)(rival.a.column)} and ${(0,text_text/* quote */.hD)(rival.b.column)} in another. ` +
            'Set `id-column` to the id, or to `none` for pairing by position.');
    }
    const message = `Rows are paired by ${columns}, which hold the same unique values in another order.`;
    return { order: moved.order, by: 'id', notices: [{ code: 'paired-by-values', message }] };
}
/** `joinTables`, which looks for ids under other names before it settles for position. */
async function joinRows(lead, other, nouns) {
    const join = joinTables(lead, other, nouns);
    const onlyCount = [lead, other].every(({ ids }) => ids && ids.kind !== 'id' && (0,tables_ids/* onlyCountRows */.tX)(ids));
    return ((join.by === 'position' || onlyCount) && (await joinByHiddenIds(lead, other))) || join;
}

// EXTERNAL MODULE: ./build/data/limits.js
var limits = __nccwpck_require__(83301);
;// CONCATENATED MODULE: ./build/input/suspicions/of-tables.js








const COUNT_LIKE = /^(n|num|number|nrows|numrows|rowcount|nobs|nsamples|counts|total|frequency|cases|size|support|tally)$/;
function noPairRepeats({ truth, runs, slices, beside }) {
    if (!truth || truth.sets || truth.codes.length > limits/* LIMITS */.b.sliceValues)
        return false;
    const columns = [truth, runs[0].prediction, ...(beside ?? []), ...slices.map(([, column]) => column)];
    return (new Set(Array.from(truth.codes, (_, row) => columns.map(({ codes }) => codes[row]).join())).size ===
        truth.codes.length);
}
/** Each gives its message, or null. One that leaves no valid reading throws. */
const of_tables_SUSPICIONS = {
    'unread-counts': async ({ model, tables: [table, other] }) => {
        const names = table.choice.spare.filter((name) => COUNT_LIKE.test((0,column_names/* plainName */.MH)(name)));
        const hasIds = table.ids !== undefined && table.ids.kind !== 'index';
        if (names.length === 0 ||
            other ||
            hasIds ||
            table.weights ||
            table.request.given.count?.length ||
            !noPairRepeats(model))
            return null;
        const isCounts = (cells) => cells.every((cell) => /^\d+(\.0)?$/.test(cell ?? '')) &&
            cells.some((cell, row) => Number(cell) !== Number(cells[0]) + row && Number(cell) > 1);
        const [name] = [...(await sampleColumns(table, names))].find(([, cells]) => isCounts(cells)) ?? [];
        if (name === undefined)
            return null;
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(table.shown)}: no pair of labels stands twice, so ${(0,text_text/* quote */.hD)(name)} may count the rows that each stands for. ` +
            `Set ${(0,text_text/* quote */.hD)(`count-column: ${name}`)} if so, and \`count-column: none\` if not.`);
    },
    'unread-labels': async ({ tables, naming }) => {
        const [truth, model] = [tables.find((table) => table.truth), tables.find((table) => table.prediction)];
        if (!truth ||
            !model ||
            truth === model ||
            naming.isMultiLabel ||
            truth.request.given.truth?.length ||
            !truth.truth?.values.every((value) => (0,tables_cells/* flagOf */.iP)(value) !== null))
            return null;
        const own = truth.choice.roles.truth[0].name;
        const shared = truth.choice.spare.filter((name) => model.choice.spare.includes(name));
        if (shared.length < 2 || !model.columns.includes(own) || (0,column_names/* isPrediction */.yU)(model.choice.roles.prediction[0].name))
            return null;
        const flags = [...(await sampleColumns(truth, shared))].filter(([, cells]) => cells.every((cell) => (0,tables_cells/* flagOf */.iP)(cell) !== null));
        if (flags.length < 2)
            return null;
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(truth.shown)}: ${(0,text_text/* quoteList */.JN)([own, ...flags.map(([name]) => name)])} all hold 0 or 1, in both files. If each is a label, ` +
            `set \`multi-label: true\` and \`label-columns\`. If only one is, set ${(0,text_text/* quote */.hD)(`truth-column: ${own}`)}.`);
    },
    padding: ({ model: { truth, runs }, naming, isBaseline }) => {
        const classes = isBaseline
            ? []
            : (truth?.values.filter((raw) => !isIgnored(raw, naming)).map((raw) => (0,labels_naming/* classOf */.Kl)(raw, naming)) ?? []);
        const isPredicted = (label) => runs[0].prediction.values.some((raw) => (0,labels_naming/* classOf */.Kl)(raw, naming) === label);
        const isUnlabelled = (label) => label === '-1' &&
            classes.includes('0') &&
            classes.length > 2 &&
            classes.every((other) => /^(-1|\d+)$/.test(other));
        const found = classes.find((label) => !naming.declared?.includes(label) && (label === '-100' || (isUnlabelled(label) && !isPredicted(label))));
        return found === undefined
            ? null
            : `The true label ${(0,text_text/* quote */.hD)(found)} is counted as a class. If it marks padding or rows without a label, set ${(0,text_text/* quote */.hD)(`ignore-label: ${found}`)}.`;
    },
    'bare-na': ({ tables, naming }) => {
        const holdsNA = (column) => column?.values.includes('NA') ?? false;
        const isSettled = naming.ignored.has('NA') || naming.abstentions.has('na') || (0,labels_naming/* mentionedLabels */.dv)(naming).includes('NA');
        const table = tables.find(({ hasBareNA, truth, prediction }) => hasBareNA && (holdsNA(truth) || holdsNA(prediction)));
        if (!table || isSettled)
            return null;
        return `${(0,text_text/* quoteLong */.pg)(table.shown)}: \`NA\` is counted as a class, but without quotes it is how R writes a missing value. Set \`ignore-label: NA\` for a missing truth, and \`abstain: NA\` for a missing prediction.`;
    },
    'empty-parts': ({ tables }) => {
        const empty = tables.flatMap((table) => table.emptyParts);
        if (empty.length === 0)
            return null;
        return `${(0,text_text/* listed */.KE)(empty.slice(0, 3).map(text_text/* quoteLong */.pg), empty.length)} ${empty.length === 1 ? 'holds' : 'hold'} no rows. If a part should have some, the step that writes it stopped early.`;
    },
    'cut-counts': ({ tables }) => {
        const cut = tables.flatMap(({ counts, parts }) => (counts ? parts.filter(({ endsAbruptly }) => endsAbruptly) : []));
        if (cut.length === 0)
            return null;
        return `The last line of ${(0,text_text/* listed */.KE)(cut.slice(0, 3).map(({ shown }) => (0,text_text/* quoteLong */.pg)(shown)), cut.length)} has no line end, so its count may be cut short. Counts saved under a name that ends in \`.gz\` have a checksum.`;
    },
};
/** Signs that the columns which were read are not all that the files mean. */
async function tableSuspicions(facts) {
    const notices = [];
    for (const [code, describe] of Object.entries(of_tables_SUSPICIONS)) {
        const message = await describe(facts);
        if (message !== null)
            notices.push({ code, message });
    }
    return notices;
}

// EXTERNAL MODULE: ./build/input/tables/first-line.js
var first_line = __nccwpck_require__(64774);
// EXTERNAL MODULE: ./build/input/tables/threads.js + 9 modules
var threads = __nccwpck_require__(8360);
// EXTERNAL MODULE: ./build/input/tables/formula-guard.js
var formula_guard = __nccwpck_require__(50351);
;// CONCATENATED MODULE: ./build/input/models/assemble.js
















/** Lines the tables up in the truth's order, or else the first run's. With `candidate`, the model is its baseline. */
async function assembleModel(tables, context, candidate) {
    const own = tables.predictions.length > 0 ? tables.predictions : tables.scores;
    const lead = tables.truth ?? own[0];
    checkRuns(tables, own, lead);
    const notices = [];
    const joins = [];
    for (const table of own) {
        const nouns = tables.truth
            ? ['truth', 'prediction']
            : ['row in the first run', 'row in this run'];
        joins.push(table === lead ? { order: null, by: 'id', notices: [] } : await joinRows(lead, table, nouns));
    }
    const models = own.map((table, run) => ({ table, order: joins[run].order }));
    const scorings = [...models];
    for (const [run, table] of tables.predictions.length > 0 ? tables.scores.entries() : []) {
        const { order, notices: more } = await joinRows(own[run], table, ['prediction', 'scores']);
        scorings[run] = { table, order: order ? (0,data_rows/* gather */.kg)(order, models[run].order) : models[run].order };
        notices.push(...more);
    }
    const origins = [...(tables.truth ? [{ table: tables.truth, order: null }] : []), models[0]];
    const numbers = (pick) => {
        const holder = origins.find(({ table }) => pick(table));
        return holder && (0,data_rows/* gather */.kg)(pick(holder.table), holder.order);
    };
    const counts = numbers((table) => table.counts);
    const labels = (pick, from = origins) => {
        const holder = from.find(({ table }) => pick(table));
        const column = holder && pick(holder.table);
        return (column &&
            (0,label_column/* gatherLabels */.Dv)({ ...column, values: counts ? column.values.map(formula_guard/* withoutFormulaGuard */.q) : column.values }, holder.order));
    };
    const truth = labels((table) => table.truth);
    if (truth && !tables.truth)
        for (const model of models.slice(1))
            refuseOtherTruth(truth, model, lead, context.naming);
    if (counts && own.length > 1)
        throw new errors/* InputError */.d('Counts do not say which rows are the same in each run. Give rows, or one run.');
    const isBaseline = candidate !== undefined;
    const runs = models.map((model, run) => {
        const { table, order } = scorings[run];
        if (table.scores && counts)
            throw new errors/* InputError */.d('Scores cannot be combined with `count-column`. Remove one of the two.');
        const scores = table.scores && { ...table.scores, values: (0,data_rows/* gather */.kg)(table.scores.values, order, table.scores.width) };
        const prediction = labels((each) => each.prediction, [model]);
        return decideRun({ scores, prediction, truth: truth ?? candidate?.truth, shown: table.shown, isBaseline }, context, notices);
    });
    const shown = own[0].request.shown;
    const rows = (0,written/* checkedSize */.NL)({ shown, counts, runs }, '`count-column`');
    const cuts = runs[0].scores && cutsFor(context.settings, isBaseline);
    const source = (role, table, how) => {
        const named = isBaseline ? `baseline${role === 'predictions' ? '' : ` ${role}`}` : role;
        return table ? [{ role: named, path: table.request.shown, rows, columns: table.chosen + how }] : [];
    };
    const ofRuns = own.length > 1 ? `, ${own[0].fileRows ? '' : 'the first of '}${own.length} runs` : '';
    const ofModel = ofRuns + (cuts ? `, cut at ${(0,text_text/* quote */.hD)((0,options/* cutsText */.tt)(cuts))}` : '');
    return {
        shown,
        form: counts ? 'counts' : 'rows',
        ids: idsOf(origins),
        truth,
        separateTruth: tables.truth !== undefined,
        runs,
        beside: own[0].baseline && models.flatMap((model) => labels((table) => table.baseline, [model]) ?? []),
        compared: labels((table) => table.compared),
        counts,
        weights: checkedWeights(numbers((table) => table.weights), counts, origins),
        groups: numbers(lazyGroups()),
        slices: context.sliceColumns.flatMap((name) => {
            const column = labels((table) => table.slices.find(([found]) => found === name)?.[1]);
            return column ? [[name, column]] : [];
        }),
        origins,
        sources: [
            ...source('predictions', tables.predictions[0], ofModel),
            ...source('truth', tables.truth, `, paired by ${joins[0].by}`),
            ...source('scores', tables.scores[0], tables.predictions.length > 0 ? '' : ofModel),
        ],
        notices: [...joins.flatMap((join) => join.notices), ...notices],
    };
}
/** The truth's ids, or else the first run's. */
function idsOf(origins) {
    for (const { table, order } of origins) {
        const ids = uniqueIds(table);
        if (ids)
            return (0,tables_ids/* gatherIds */.qE)(ids, order);
    }
    return undefined;
}
function lazyGroups() {
    const numbered = new Map();
    return ({ groups }) => groups && (0,cached/* cached */.P)(numbered, groups, () => (0,id_index/* numberIds */.e$)(groups));
}
function checkRuns({ predictions, scores }, own, lead) {
    if (predictions.length > 0 && scores.length > 0 && predictions.length !== scores.length)
        throw new errors/* InputError */.d(`There are ${(0,text_text/* plural */.LS)(predictions.length, 'run')}, but \`scores\` has ${scores.length}. Give a glob that matches one for each.`);
    if (own.length > limits/* LIMITS */.b.runs || own.length * lead.rows > limits/* LIMITS */.b.answers)
        throw tooManyRuns(own.length);
    const scored = own.find((table) => table.scores);
    const bare = own.find((table) => !table.scores);
    if (scored && bare)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(scored.shown)} has scores, but ${(0,text_text/* quoteLong */.pg)(bare.shown)} has none. Give every run the same columns.`);
}
function tooManyRuns(runs) {
    return new errors/* InputError */.d(`There are ${runs} runs. The limits are ${limits/* LIMITS */.b.runs} runs, and ${(0,text_text/* whole */.WQ)(limits/* LIMITS */.b.answers)} rows in all of them. Give fewer.`);
}
function refuseOtherTruth(truth, { table, order }, lead, naming) {
    const own = table.truth && (0,label_column/* gatherLabels */.Dv)(table.truth, order);
    if (!own)
        return;
    const [ours, theirs] = [truth, own].map((column) => (0,label_column/* rowTexts */.vB)(column, (raw) => (0,labels_naming/* classOf */.Kl)(raw, naming)));
    for (let row = 0; row < truth.codes.length; row++) {
        if (ours(row) === theirs(row))
            continue;
        throw new errors/* InputError */.d(`${placeOfRow(table, order ? order[row] : row)}: the truth is ${(0,text_text/* quote */.hD)(theirs(row))}, but ${(0,text_text/* quote */.hD)(ours(row))} in the first run ` +
            `(${placeOfRow(lead, row)}). All runs must cover the same rows: give them ids, or one \`truth\` file.`);
    }
}
function checkedWeights(weights, counts, origins) {
    if (!weights || weights.some((weight, row) => weight > 0 && counts?.[row] !== 0))
        return weights;
    const { table } = origins.find((each) => each.table.weights) ?? origins[0];
    throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(table.shown)}: the weights in ${(0,text_text/* quote */.hD)(table.choice.roles.weight[0].name)} add up to 0. Check \`weight-column\`.`);
}

;// CONCATENATED MODULE: ./build/input/models/requests.js







async function requestsFor(files, context, candidate) {
    const { settings, naming, sliceColumns } = context;
    const ownFile = (0,options/* namesBaseline */.es)(settings);
    const given = Object.fromEntries(roles/* ROLE_NAMES */.ST.map((role) => [
        role,
        [settings[(0,options/* camelCase */.xQ)(roles/* ROLES */.gg[role].option)] ?? []].flat(),
    ]));
    Object.assign(given, { slices: sliceColumns, compared: [] });
    const hints = {
        columns: Object.values(given)
            .flat()
            .filter((name) => name !== 'none'),
        labels: (0,labels_naming/* mentionedLabels */.dv)(naming),
        isMultiLabel: settings.multiLabel,
    };
    const shared = {
        given,
        hints,
        otherColumns: [],
        countsHoldBaseline: false,
        isMultiLabel: settings.multiLabel,
        declared: naming.declared,
        separator: settings.labelSeparator,
        labelColumns: candidate?.origins.flatMap(({ table }) => table.choice.roles.labels.map(({ name }) => name)) ?? [],
    };
    const fromScores = (files.scores !== undefined || given.scores.length > 0) && naming.scoreOf !== labels_naming/* OF_PREDICTION */.ue;
    const wants = {
        predictions: {
            ...shared,
            kind: candidate ? 'baseline' : 'predictions',
            needs: {
                truth: files.truth ? 'none' : candidate ? 'optional' : 'required',
                prediction: fromScores ? 'optional' : 'required',
            },
            given: { ...given, scores: files.scores ? [] : given.scores, baseline: ownFile ? [] : given.baseline },
            baselineColumn: candidate && settings.baselineColumn,
            countsHoldBaseline: !candidate && !ownFile,
        },
        truth: { ...shared, kind: 'truth', needs: { truth: 'required', prediction: 'none' } },
        scores: { ...shared, kind: 'scores', needs: { truth: 'none', prediction: 'none' } },
    };
    const requests = [];
    const add = async (part, option, patterns) => {
        for (const pattern of patterns.filter((each) => each !== undefined)) {
            const found = await (0,find_files/* findFiles */.lY)(candidate ? 'baseline' : option, pattern, files.root);
            requests.push({ ...wants[part], shown: (files.root?.prefix ?? '') + pattern, files: found });
        }
    };
    const runs = await (0,find_files/* findRuns */.sj)(candidate ? 'baseline-runs' : 'runs', files.runs ?? [], files.root);
    if (runs.length > limits/* LIMITS */.b.runs)
        throw tooManyRuns(runs.length);
    await add('predictions', 'predictions', [files.predictions, ...runs]);
    await add('truth', 'truth', [files.truth]);
    await add('scores', 'scores', runs.length > 0 && files.scores ? await (0,find_files/* findRuns */.sj)('scores', [files.scores], files.root) : [files.scores]);
    // Which column is the id can depend on what the other files have.
    const columns = [];
    if (requests.length > 1)
        for (const request of requests)
            columns.push(await firstColumns(request));
    const isJoined = (a, b) => a !== b && (a.kind !== b.kind || files.truth === undefined);
    for (const request of requests)
        request.otherColumns = columns.filter((_, at) => isJoined(request, requests[at])).flat();
    return requests;
}
async function firstColumns({ files, hints }) {
    for (const file of files) {
        const reader = await (0,formats/* openFile */.k)(file, hints);
        if (reader)
            return reader.columns;
    }
    return [];
}

;// CONCATENATED MODULE: ./build/input/models/read-model.js















/** Reads and lines up a model's files. With `candidate`, the model is its baseline. */
async function readModel(files, context, candidate) {
    const requests = await requestsFor(files, context, candidate);
    const read = await (0,threads/* readTables */.g)(requests, context.reading);
    const ofKind = (...kinds) => read.filter(({ request }) => kinds.includes(request.kind)).flatMap(splitRuns);
    const tables = {
        predictions: ofKind('predictions', 'baseline'),
        truth: ofKind('truth')[0],
        scores: ofKind('scores'),
    };
    const firstLines = (0,first_line/* settleFirstLines */.p)(read, [...(0,labels_naming/* mentionedLabels */.dv)(context.naming), ...(candidate?.truth.values ?? [])]);
    if (!candidate)
        checkNamedColumns(read, context);
    refuseOwnTruth(tables);
    const model = await assembleModel(tables, context, candidate);
    const suspicions = await tableSuspicions({
        model,
        tables: read,
        naming: context.naming,
        isBaseline: candidate !== undefined,
    });
    const notices = [...read.flatMap((table) => table.notices), ...firstLines, ...model.notices, ...suspicions];
    return candidate ? inCandidateOrder({ ...model, notices }, candidate) : { ...model, notices };
}
/** A baseline that would pair by position may hold ids under another name too. */
async function inCandidateOrder(model, candidate) {
    const hasIds = [model, candidate].every(({ ids }) => ids) && ![model, candidate].every(({ ids }) => ids && (0,tables_ids/* onlyCountRows */.tX)(ids));
    if (hasIds || model.form !== 'rows' || candidate.form !== 'rows')
        return model;
    for (const ours of candidate.origins) {
        const theirs = model.origins[0];
        const join = await joinByHiddenIds(ours.table, theirs.table);
        if (!join)
            continue;
        const notices = [...model.notices, ...join.notices];
        if (!join.order)
            return { ...model, notices };
        const order = (0,data_rows/* gather */.kg)(join.order, candidate.unfiltered ? null : ours.order);
        return { ...(0,written/* selectRows */.A5)(model, order), ids: undefined, notices };
    }
    return model;
}
/** The roles that any one file may hold must be in one. */
function checkNamedColumns(tables, { settings }) {
    const columns = [...new Set(tables.flatMap((table) => table.columns))];
    for (const role of roles/* ROLE_NAMES */.ST.filter((each) => 'anyFile' in roles/* ROLES */.gg[each])) {
        const chosen = tables.flatMap(({ choice }) => choice.roles[role]);
        const isFound = (name) => 'shares' in roles/* ROLES */.gg[role] || (role === 'labels' && !name.endsWith('*'))
            ? chosen.some((each) => (0,column_names/* plainName */.MH)(each.name) === (0,column_names/* plainName */.MH)(name))
            : chosen.length > 0 || name === 'none';
        const missing = tables[0].request.given[role]?.find((name) => !isFound(name));
        if (missing === undefined)
            continue;
        const option = role === 'slices' ? '`slice-by` or `per` or `where`' : (0,text_text/* quote */.hD)(roles/* ROLES */.gg[role].option);
        const files = (0,text_text/* listed */.KE)(tables.slice(0, 3).map(({ shown }) => (0,text_text/* quoteLong */.pg)(shown))).replace(/ and (?=`[^`]*`$)/, ' or ');
        throw new errors/* InputError */.d(`There is no column ${(0,text_text/* quote */.hD)(missing)} for ${option} in ${files}.${(0,text_text/* suggestion */.h)(missing, columns, missing.length / 2)} The columns are ${(0,text_text/* quoteList */.JN)(columns, 20)}.`);
    }
    const needsScores = ['decisionThreshold', 'scoreOf'].find((option) => settings[option] !== undefined);
    if (needsScores && !tables.some(({ scores }) => scores))
        throw new errors/* InputError */.d(`${needsScores === 'scoreOf' ? '`score-of`' : '`decision-threshold`'} needs scores. Set \`score-columns\` or \`scores\`.`);
}
/** One file given as both, with one column read as both, would always be right. */
function refuseOwnTruth({ predictions, truth }) {
    const keyOf = ({ request, choice: { roles, labelsAre } }, role) => JSON.stringify([
        request.files.map(({ path }) => path),
        roles[labelsAre === role ? 'labels' : role].map(({ column }) => column),
    ]);
    if (!truth || !predictions.some((table) => keyOf(table, 'prediction') === keyOf(truth, 'truth')))
        return;
    throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(truth.shown)}: the same column is read as the truth and as the prediction. ` +
        "Point `predictions` at the model's output, or set `prediction-column`.");
}

;// CONCATENATED MODULE: ./build/evaluation/sources.js












// Which reader the candidate and the baseline each need.
const isSet = (value) => Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;
// biome-ignore format: an entry reads best on one line
const NEEDING_ROWS = [
    'predictions', 'runs', 'truth', 'scores', 'score-columns', 'baseline-column', 'decision-threshold', 'weight-column',
    'group-column', 'run-column', 'show-columns', 'multi-label',
];
const EXCLUSIVE = [
    ['predictions', 'runs'],
    ['runs', 'run-column'],
    ['multi-label', 'costs'],
];
const MOST_SHOWN = 5;
function refuseClashes({ settings, sliceColumns }) {
    const has = (name) => isSet(settings[(0,options/* camelCase */.xQ)(name)]);
    const needy = has('confusion-matrix') &&
        (NEEDING_ROWS.filter(has).map((name) => (0,text_text/* quote */.hD)(name))[0] ?? (sliceColumns.length > 0 && 'A slice'));
    if (needy)
        throw new errors/* InputError */.d(`${needy} needs rows, which \`confusion-matrix\` replaces. Remove one of the two.`);
    const both = EXCLUSIVE.find((pair) => pair.every(has)) ??
        ((0,options/* namedBaseline */.rR)(settings) && has('baseline-runs') && ['baseline', 'baseline-runs']);
    if (both)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteList */.JN)(both)} cannot be combined. Remove one of the two.`);
    const forSets = ['label-columns', 'label-separator'].find(has);
    if (forSets && !settings.multiLabel)
        throw new errors/* InputError */.d(`${(0,text_text/* quote */.hD)(forSets)} is for sets of labels. Set \`multi-label: true\`.`);
    if (settings.showColumns.length > MOST_SHOWN)
        throw new errors/* InputError */.d(`\`show-columns\` takes up to ${MOST_SHOWN} columns. Name fewer.`);
}
async function readCandidate(context) {
    const { settings, naming } = context;
    const { predictions, runs, truth, scores, confusionMatrix } = settings;
    refuseClashes(context);
    if (![predictions, runs, scores, confusionMatrix].some(isSet))
        throw new errors/* InputError */.d('There is nothing to evaluate. Set `predictions`, or `confusion-matrix`.');
    const read = confusionMatrix === undefined
        ? await readModel({ predictions, runs, truth, scores }, context)
        : readMatrix('confusion-matrix', confusionMatrix, naming);
    const model = withoutIgnored(read, naming);
    if (!model.truth)
        throw new errors/* InputError */.d('`scores` holds no true labels. Give them as `truth`.');
    return { ...model, truth: model.truth };
}
/** What `baseline` or `baseline-runs` names: a saved baseline, or files in the same form as the candidate's. */
async function namedBaselineFiles(settings) {
    const baseline = (0,options/* namedBaseline */.rR)(settings);
    if (baseline === undefined)
        return settings.baselineRuns.length > 0 ? { runs: settings.baselineRuns } : null;
    if ((0,grids_outcomes/* isOutcomes */.s)(baseline))
        return { confusionMatrix: baseline };
    if (isSet(settings.predictions) || isSet(settings.runs) || (await savedFiles({ predictions: baseline })))
        return { predictions: baseline };
    return settings.confusionMatrix === undefined ? { scores: baseline } : { confusionMatrix: baseline };
}
async function savedFiles({ predictions, root }) {
    const files = predictions === undefined ? [] : await (0,find_files/* findFiles */.lY)('baseline', predictions, root);
    return files.length > 0 && (0,formats/* isSavedBaseline */.T)(await (0,bytes/* headOf */.Uo)(files[0])) ? files : null;
}
async function readAnyBaseline(files, context, candidate) {
    const { settings, naming } = context;
    if (files.confusionMatrix !== undefined)
        return readMatrix('baseline', files.confusionMatrix, naming, files.root);
    const saved = await savedFiles(files);
    if (!saved)
        return readModel(files, context, candidate);
    const { readSavedBaseline } = await Promise.all(/* import() */[__nccwpck_require__.e(395), __nccwpck_require__.e(584)]).then(__nccwpck_require__.bind(__nccwpck_require__, 49584));
    const model = await readSavedBaseline(saved, (files.root?.prefix ?? '') + files.predictions, naming);
    // A saved baseline keeps the predictions that it made, unless the option says otherwise.
    const cuts = settings.baselineDecisionThreshold && cutsFor(settings, true);
    if (!cuts)
        return model;
    const runs = model.runs.map((run) => run.scores ? { ...run, prediction: predictFromScores(run.scores, cuts, naming, model.shown) } : run);
    return {
        ...model,
        runs,
        sources: model.sources.map((source) => ({
            ...source,
            columns: `${source.columns}, cut anew at ${(0,text_text/* quote */.hD)((0,options/* cutsText */.tt)(cuts))}`,
        })),
    };
}
async function readBaseline(files, context, candidate) {
    const model = await readAnyBaseline(files, context, candidate);
    const { baselineDecisionThreshold: cuts } = context.settings;
    if (cuts && cuts !== 'none' && !model.runs[0].scores)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(model.shown)} has no scores for \`baseline-decision-threshold\` to cut. Set it to \`none\`.`);
    return withoutIgnored(model, context.naming, candidate);
}

;// CONCATENATED MODULE: ./build/evaluation/evaluation.js















/** One model's evaluation, in steps, so that a caller can look for a baseline between them. */
class Evaluation {
    context;
    rules;
    candidate;
    constructor(context, rules, candidate) {
        this.context = context;
        this.rules = rules;
        this.candidate = candidate;
    }
    /** Reads the rules first, so that a typo is reported before any large file is read. */
    static async start(settings, reading = {}) {
        const rules = readRules(settings);
        const sliceColumns = [...new Set([...settings.sliceBy, ...(0,rules_rule/* columnsOf */.PL)(rules)])];
        const context = { settings, naming: (0,labels_naming/* namingOf */.aI)(settings), sliceColumns, reading };
        return new Evaluation(context, rules, await readCandidate(context));
    }
    get settings() {
        return this.context.settings;
    }
    get hasWrittenComparison() {
        return this.rules.some(rules_rule/* needsBaseline */.ZQ);
    }
    /** Whether the options leave the baseline to be found. */
    get leavesBaselineOpen() {
        return (this.settings.baseline ?? 'auto') === 'auto' && !(0,options/* namesBaseline */.es)(this.settings) && !this.candidate.beside;
    }
    readBaseline(files) {
        return readBaseline(files, this.context, this.candidate);
    }
    async judge({ baseline, ancestor, commit } = {}) {
        const { settings, naming } = this.context;
        const gathered = (0,compare/* gatherEvidence */.h)(this.candidate, { baseline, ancestor, commit: commit?.sha }, { ...settings, naming });
        const verdict = (0,gate/* gate */.G)(gathered.evidence, this.rules, settings);
        if (settings.showColumns.length > 0)
            await fillShown(this.candidate, verdict.exampleRows, settings.showColumns);
        const result = (0,result_result/* withNotices */.co)(verdict.result, ...ruleChanges(this.gateOf(baseline, ancestor), this.rules, this.savedGate()));
        if (result.baseline && commit)
            result.baseline.commit = commit;
        return {
            ...gathered,
            ...verdict,
            result: settings.acceptRegression ? (0,result_result/* waiveComparisons */.XZ)(result, 'accepted') : result,
        };
    }
    /** Judges against what `baseline`, `baseline-runs` or `baseline-column` names. */
    async judgeAsGiven() {
        const files = await namedBaselineFiles(this.settings);
        const judgement = await this.judge(files ? { baseline: await this.readBaseline(files) } : {});
        if (judgement.result.baseline)
            return judgement;
        const mend = 'Set `baseline` to the old predictions, or to a file from `save-baseline`.';
        if (this.settings.requireBaseline)
            throw new errors/* InputError */.d(`\`require-baseline\` is set, but there is no baseline. ${mend}`);
        const notice = {
            code: 'no-baseline',
            message: `The comparisons are skipped, because there is no baseline. ${mend}`,
        };
        return this.hasWrittenComparison ? amended(judgement, notice) : judgement;
    }
    async saveBaseline(path, judgement, commit) {
        const { writeBaseline } = await __nccwpck_require__.e(/* import() */ 875).then(__nccwpck_require__.bind(__nccwpck_require__, 9875));
        const { evidence, lineage } = judgement;
        await writeBaseline(path, this.candidate, evidence.model, this.savedGate(), (0,store_history/* nextHistory */.O)(evidence.model, lineage, judgement, commit));
    }
    /** Writes `save-counts` and `save-baseline`. */
    async saveData(judgement, commit) {
        const { saveCounts, saveBaseline } = this.settings;
        if (saveCounts !== undefined)
            await (await Promise.all(/* import() */[__nccwpck_require__.e(789), __nccwpck_require__.e(80)]).then(__nccwpck_require__.bind(__nccwpck_require__, 59080))).writeCounts(saveCounts, judgement.evidence);
        if (saveBaseline !== undefined)
            await this.saveBaseline(saveBaseline, judgement, await commit());
    }
    savedGate() {
        const { alpha, minSupport } = this.settings;
        const cuts = cutsFor(this.settings, false);
        return {
            rules: this.rules.map(({ text }) => text),
            alpha,
            minSupport,
            decisionThreshold: cuts ? (0,options/* cutsText */.tt)(cuts) : null,
        };
    }
    /** What the baseline was held to, as far as that is known. */
    gateOf(baseline, ancestor) {
        const cuts = baseline && this.settings.baselineDecisionThreshold && cutsFor(this.settings, true);
        const known = baseline?.savedGate ?? {
            ...this.savedGate(),
            decisionThreshold: ancestor?.savedGate?.decisionThreshold,
        };
        return cuts ? { ...known, decisionThreshold: (0,options/* cutsText */.tt)(cuts) } : known;
    }
}
function amended(judgement, ...notices) {
    return { ...judgement, result: (0,result_result/* withNotices */.co)(judgement.result, ...notices) };
}
function readRules({ thresholds, thresholdsFile }) {
    const written = (0,parse/* parseRules */.N)(thresholds, 'thresholds');
    if (thresholdsFile === undefined)
        return written;
    const { file, text } = (0,find_files/* readSmallFile */.EW)('thresholds-file', thresholdsFile);
    const filed = (0,parse/* parseRules */.N)(text.split(/\r\n?|\n/), file.shown);
    if (filed.length === 0)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(file.shown)} holds no rule. Write one a line, or remove \`thresholds-file\`.`);
    return [...written, ...filed];
}


/***/ }),

/***/ 28752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   X: () => (/* binding */ planOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3614);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(91423);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(74043);





const DEFAULT_CONFIG = 'confusion-gate.yml';
const DATA = ['predictions', 'runs', 'scores', 'confusion-matrix'];
const REPORTS = ['json-file', 'markdown-file', 'html-file', 'junit-file'];
/** Any of these, set nearer the model, replaces them all. */
const ALTERNATIVES = [
    ['predictions', 'runs', 'confusion-matrix'],
    ['baseline', 'baseline-runs', 'base'],
    ['labels', 'labels-file'],
];
const isGiven = (value) => [value ?? []].flat().join('').trim() !== '';
/** Later layers win, but `thresholds` add up. */
function merged(...layers) {
    const values = {};
    for (const layer of layers) {
        const own = Object.entries(layer).filter(([, value]) => isGiven(value) || value === ' ');
        for (const names of ALTERNATIVES)
            if (own.some(([name]) => names.includes(name)))
                for (const name of names)
                    delete values[name];
        for (const [name, value] of own)
            values[name] = name === 'thresholds' ? [value, values[name] ?? []].flat() : value;
    }
    return values;
}
function without(values, names) {
    return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
}
async function planOf(given, caller, fault) {
    const known = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsFor */ .A5)(caller).map(([name]) => name);
    const named = Object.fromEntries(known.map((name) => [name, given[(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .optionKey */ .D6)(name, caller)]]));
    // A config file serves all callers, so each passes over the others' keys.
    const keyed = (values) => Object.fromEntries(known.map((name) => [(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .optionKey */ .D6)(name, caller), values[name]]));
    let salvaged = (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .salvageSettings */ .Dy)(given, caller);
    const models = [];
    try {
        if (fault)
            throw fault;
        const settings = (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSettings */ .P$)(given, caller);
        const hasDefault = caller !== 'library' && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(DEFAULT_CONFIG);
        const config = settings.config ?? (hasDefault && !DATA.some((name) => isGiven(named[name])) ? DEFAULT_CONFIG : undefined);
        if (config === undefined && settings.notRun.length > 0)
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d('`not-run` names models of a config file, but none is read. Remove it.');
        if (config === undefined) {
            const message = `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(DEFAULT_CONFIG)} is not used, because the data is named. To use both, set ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(`config: ${DEFAULT_CONFIG}`)}.`;
            return { settings, models: null, notices: hasDefault ? [{ code: 'config-unused', message }] : [] };
        }
        const own = { ...named, config };
        const { shared, models: listed } = (await Promise.all(/* import() */[__nccwpck_require__.e(815), __nccwpck_require__.e(704)]).then(__nccwpck_require__.bind(__nccwpck_require__, 44704))).readConfig(config, (keys) => {
            salvaged = (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .salvageSettings */ .Dy)(keyed(merged(keys, own)), caller);
        });
        const whole = (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSettings */ .P$)(keyed(merged(shared, own)), caller);
        const names = [...(listed?.keys() ?? [])];
        const unknown = [...(listed && whole.name !== undefined ? [whole.name] : []), ...whole.notRun].find((name) => !names.includes(name));
        if (unknown !== undefined)
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteLong */ .pg)(config)} has no model ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(unknown)}.${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(unknown, names)}`);
        if (!listed)
            return { settings: whole, models: null, notices: [] };
        if (whole.name !== undefined && !whole.notRun.includes(whole.name))
            return {
                settings: (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSettings */ .P$)(keyed(merged(shared, listed.get(whole.name) ?? {}, own)), caller),
                models: null,
                notices: [],
            };
        // The shared report files hold all models. Only a model's own key gives it a file of its own.
        for (const [name, keys] of [...listed].filter(([each]) => each === (whole.name ?? each)))
            models.push((0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSettings */ .P$)(keyed(merged(without(shared, REPORTS), keys, without(own, REPORTS), { name })), caller));
        return { settings: { ...whole, saveBaseline: undefined, saveCounts: undefined }, models, notices: [] };
    }
    catch (error) {
        return { settings: salvaged, models: null, notices: [], fault: error };
    }
}


/***/ }),

/***/ 77424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ runPlan)
/* harmony export */ });
/* harmony import */ var _output_overwrites_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32276);
/* harmony import */ var _output_reports_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(17707);
/* harmony import */ var _result_result_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(37167);



async function outcomeOf(settings, all, host) {
    const name = settings.name ?? '';
    try {
        if (settings.notRun.includes(name)) {
            await host.skip?.(settings);
            await (0,_output_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .writeReports */ .Li)({ version: 1, status: 'unchecked', models: [{ version: 1, status: 'not-run', name }] }, settings);
            return { version: 1, status: 'not-run', name };
        }
        const result = await host.evaluate(settings);
        await (0,_output_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .writeReports */ .Li)(result, settings);
        return result;
    }
    catch (error) {
        const outcome = { ...(0,_result_result_js__WEBPACK_IMPORTED_MODULE_2__/* .errorResult */ .WG)(error), name };
        await (0,_output_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .reportError */ .N7)(outcome, settings, all);
        return outcome;
    }
}
/** Evaluates every model and writes the reports. One model's error hides no other's result. */
async function runPlan({ settings, models, notices, fault }, host) {
    const all = [settings, ...(models ?? [])];
    try {
        if (fault)
            throw fault;
        await (0,_output_overwrites_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseOverwrites */ .zO)(all);
        const outcomes = [];
        for (const model of models ?? [])
            outcomes.push(await outcomeOf(model, all, host));
        const findings = models
            ? { version: 1, status: (0,_result_result_js__WEBPACK_IMPORTED_MODULE_2__/* .worstStatus */ .A4)(outcomes), models: outcomes }
            : (0,_result_result_js__WEBPACK_IMPORTED_MODULE_2__/* .withNotices */ .co)(await host.evaluate(settings), ...notices);
        await (0,_output_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .writeReports */ .Li)(findings, settings, await host.venue?.(findings));
        return findings;
    }
    catch (error) {
        const outcome = (0,_result_result_js__WEBPACK_IMPORTED_MODULE_2__/* .errorResult */ .WG)(error);
        for (const each of all)
            await (0,_output_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .reportError */ .N7)(outcome, each, all);
        host.onError?.(error);
        return outcome;
    }
}


/***/ }),

/***/ 94753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  G: () => (/* binding */ gate)
});

// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __nccwpck_require__(78296);
// EXTERNAL MODULE: ./build/data/cached.js
var cached = __nccwpck_require__(33671);
// EXTERNAL MODULE: ./build/data/margins.js
var data_margins = __nccwpck_require__(38890);
// EXTERNAL MODULE: ./build/data/ranking.js
var data_ranking = __nccwpck_require__(92287);
// EXTERNAL MODULE: ./build/data/rows.js
var data_rows = __nccwpck_require__(86872);
// EXTERNAL MODULE: ./build/data/tally.js
var tally = __nccwpck_require__(74291);
;// CONCATENATED MODULE: ./build/data/scored-rows.js





/** Orders and rankings are kept until they hold this many numbers. */
const MOST_KEPT = 30_000_000;
/** With fewer positive rows than this share, placing the others among them is quicker than a sort. */
const RARE = 1 / 16;
/** Columns are copied out of a wide matrix this many at a time, which reads whole cache lines. */
const COLUMN_BATCH = 32;
/** Up to this many scores a row are cheap to copy. */
const NARROW = 2;
/** Holds what is made until a budget is spent. */
class Kept {
    sizeOf;
    values = new Map();
    size = 0;
    constructor(sizeOf) {
        this.sizeOf = sizeOf;
    }
    get(key) {
        return this.values.get(key);
    }
    set(key, value) {
        if (this.size > MOST_KEPT)
            return;
        this.size += this.sizeOf(value);
        this.values.set(key, value);
    }
}
/** What does not depend on the rows' weights, and so serves every draw of a bootstrap. */
class Scoring {
    scores;
    at;
    truth;
    task;
    columnOfClass;
    rowValues = new Map();
    orders = new Kept(({ steps, thresholds }) => steps.length + thresholds.length);
    batch = { first: -1, columns: [] };
    constructor(scores, at, truth, task) {
        this.scores = scores;
        this.at = at;
        this.truth = truth;
        this.task = task;
        this.columnOfClass = new Int32Array(task.size).fill(-1);
        for (const [column, code] of scores.classes.entries())
            this.columnOfClass[code] = column;
    }
    order(code, everyStep) {
        const isPositive = () => {
            const marks = new Uint8Array(this.truth.length);
            for (let row = 0; row < marks.length; row++)
                if (this.task.holds(this.truth[row], code))
                    marks[row] = 1;
            return marks;
        };
        return (0,cached/* cached */.P)(this.orders, 2 * code + Number(everyStep), () => {
            const [marks, scores] = [isPositive(), this.column(code)];
            const own = [];
            for (let row = everyStep ? -1 : marks.indexOf(1); row >= 0 && own.length <= RARE * marks.length; row = marks.indexOf(1, row + 1))
                own.push(scores[row]);
            if (!everyStep && own.length <= RARE * marks.length)
                return { ...(0,data_ranking/* orderAround */._d)(scores, Float64Array.from(own)), isPositive: marks };
            return (0,cached/* cached */.P)(this.orders, 2 * code + 1, () => {
                const order = { ...(0,data_ranking/* orderOf */.mJ)(scores), isPositive: marks };
                if (this.columnOfClass[code] === this.scores.width && this.scores.probabilities)
                    order.thresholds = order.thresholds.map((score) => 1 + score);
                return order;
            });
        });
    }
    /** 1 − score would round the smallest scores into ties, so the implied column is ranked by −score. */
    column(code) {
        const { at, scores } = this;
        const { values, width } = scores;
        const column = this.columnOfClass[code];
        if (column < 0)
            return new Float64Array(at.length);
        if (column === width) {
            const negated = this.column(scores.classes[0]);
            for (let row = 0; row < negated.length; row++)
                negated[row] = -negated[row];
            return negated;
        }
        // Neighbours are copied too only when the classes are being read in the columns' order.
        const isInOrder = this.columnOfClass[code + 1] === column + 1 && this.columnOfClass[code + 2] === column + 2;
        const held = this.batch.columns[column - this.batch.first];
        if (held)
            return held;
        const columns = Array.from({ length: isInOrder ? Math.min(COLUMN_BATCH, width - column) : 1 }, () => new Float64Array(at.length));
        for (let row = 0; row < at.length; row++) {
            const start = at[row] * width + column;
            for (let offset = 0; offset < columns.length; offset++)
                columns[offset][row] = values[start + offset];
        }
        if (width > COLUMN_BATCH)
            this.batch = { first: column, columns };
        return columns[0];
    }
}
function picked(into, from, rows) {
    for (let place = 0; place < rows.length; place++)
        into[place] = from[rows[place]];
    return into;
}
/** The scores of some rows, beside their truth and their weights. */
class ScoredRows {
    scoring;
    weights;
    copies;
    scores;
    truth;
    rankings = new Kept(({ tp }) => 3 * tp.length);
    measured = new Map();
    support = (0,cached/* lazy */.R)(() => {
        const margins = new data_margins/* Margins */.e_(this.scoring.task.size);
        for (let row = 0; row < this.truth.length; row++)
            this.scoring.task.count(margins, this.truth[row], tally/* EMPTY */.wg, this.weights ? this.weights[row] : 1);
        return margins.support;
    });
    constructor(scoring, weights, copies) {
        this.scoring = scoring;
        this.weights = weights;
        this.copies = copies;
        this.scores = scoring.scores;
        this.truth = scoring.truth;
    }
    /** Row `at[i]` of the scores belongs to the dataset's row `rows[i]`. */
    static of(scores, at, { truth, weights, task }, rows) {
        const own = picked(new Uint32Array(rows.length), truth, rows);
        // A baseline's rows are in another order, so each of the many passes over them would wait for memory.
        const scoring = at !== rows && scores.width <= NARROW
            ? new Scoring({ ...scores, values: (0,data_rows/* gather */.kg)(scores.values, at, scores.width) }, (0,data_rows/* everyRow */.UJ)(at.length), own, task)
            : new Scoring(scores, at, own, task);
        return new ScoredRows(scoring, weights && picked(new Float64Array(rows.length), weights, rows), null);
    }
    /** The same rows, each taken as often as `copies` says. */
    drawn(copies) {
        const weights = this.weights?.slice();
        if (weights)
            for (let row = 0; row < weights.length; row++)
                weights[row] *= copies[row];
        return new ScoredRows(this.scoring, weights ?? copies, copies);
    }
    get isDrawn() {
        return this.copies !== null;
    }
    hasScore(code) {
        return this.scoring.columnOfClass[code] >= 0;
    }
    /** A class without a column, which only a baseline's true class can be, has the lowest score there is. */
    score(index, code) {
        const column = this.scoring.columnOfClass[code];
        return column >= 0 ? this.scoreIn(index, column) : this.scores.probabilities ? 0 : -Infinity;
    }
    scoreIn(index, column) {
        const { values, width, probabilities } = this.scores;
        if (column < width)
            return values[this.scoring.at[index] * width + column];
        return (probabilities ? 1 : 0) - values[this.scoring.at[index]];
    }
    holds(index, code) {
        return this.scoring.task.holds(this.truth[index], code);
    }
    /** Without `everyStep`, negative rows that no positive one separates may share a step. */
    order(code, everyStep = false) {
        return this.scoring.order(code, everyStep);
    }
    ranking(code, everyStep = false) {
        return (0,cached/* cached */.P)(this.rankings, 2 * code + Number(everyStep), () => {
            const order = this.order(code, everyStep);
            return (0,data_ranking/* rank */.Tm)(order, order.isPositive, this.weights, this.copies);
        });
    }
    /** A value for each row, made once under its name. */
    rowValues(name, value) {
        return (0,cached/* cached */.P)(this.scoring.rowValues, name, () => {
            const values = new Float64Array(this.truth.length);
            for (let index = 0; index < values.length; index++)
                values[index] = value(index);
            return values;
        });
    }
    /** Floors, comparisons, values and intervals all ask for the same measures. */
    once(key, measure) {
        return (0,cached/* cached */.P)(this.measured, key, measure);
    }
}

;// CONCATENATED MODULE: ./build/data/side.js





/** One model on some of a dataset's rows. */
class Side {
    dataset;
    rows;
    model;
    at;
    runs;
    /** The mean of the runs'. */
    cells;
    margins;
    /** The number of examples. */
    size;
    marginsKept = new Map();
    /** The model's row `at[i]` belongs to the dataset's row `rows[i]`. */
    constructor(dataset, rows, model, at = rows) {
        this.dataset = dataset;
        this.rows = rows;
        this.model = model;
        this.at = at;
        const { task } = dataset;
        this.runs = model.runs.map(({ labels, scores }) => {
            const cells = this.count(labels);
            return { cells, margins: (0,data_margins/* marginsOf */.pY)(cells, task), scored: scores && ScoredRows.of(scores, at, dataset, rows) };
        });
        const [first, ...others] = this.runs;
        this.cells =
            others.length === 0
                ? first.cells
                : (0,tally/* pooledTally */.s9)(this.runs.map(({ cells }) => cells), this.runs.length);
        this.margins = others.length === 0 ? first.margins : (0,data_margins/* marginsOf */.pY)(this.cells, task);
        this.size = (0,numbers/* sumOf */.XN)(first.cells, (cell) => cell.rows);
    }
    get hasScores() {
        return this.runs.every(({ scored }) => scored);
    }
    /** The margins in rows, or in squared weights. */
    marginsIn(amount) {
        if (!this.dataset.weights || amount === 'weight')
            return this.margins;
        return (0,cached/* cached */.P)(this.marginsKept, amount, () => (0,data_margins/* marginsOf */.pY)(this.cells, this.dataset.task, undefined, amount));
    }
    count(labels) {
        const { rows, at } = this;
        const { truth, counts, weights } = this.dataset;
        const counter = new tally/* TallyCounter */.Xi();
        for (let place = 0; place < rows.length; place++) {
            const row = rows[place];
            const count = counts ? counts[row] : 1;
            const weight = weights ? weights[row] : 1;
            counter.add(truth[row], labels[at[place]], tally/* ABSENT */.sj, count, count * weight, count * weight * weight);
        }
        return counter.finish();
    }
}
/** The classes in the truth or the predictions of any of the sides. */
function seenClasses(...sides) {
    const all = sides.map((side) => side.marginsIn('rows'));
    const seen = (code) => all.some(({ support, predicted }) => support[code] + predicted[code] > 0);
    return [...all[0].support.keys()].filter((code) => code !== tally/* EMPTY */.wg && seen(code));
}

;// CONCATENATED MODULE: ./build/data/units.js




/** Collects units, and keeps equal ones once, so that a draw costs little however many rows there are. */
class UnitList {
    units = { copies: [], starts: [0], slots: [], amounts: [] };
    known = new Map();
    hash = 0;
    put(slot, amount) {
        this.units.slots.push(slot);
        this.units.amounts.push(amount);
        this.hash = (Math.imul(this.hash ^ slot, 0x9e3779b1) + ((amount * 1_000_003) | 0)) & 0x3fffffff;
    }
    /** Ends the unit that `put` has filled. */
    close(times) {
        const { copies, starts, slots, amounts } = this.units;
        const start = starts[copies.length];
        const twin = this.known.get(this.hash);
        if (twin !== undefined && this.equals(twin, start)) {
            copies[twin] += times;
            slots.length = start;
            amounts.length = start;
        }
        else if (slots.length > start) {
            this.known.set(this.hash, copies.push(times) - 1);
            starts.push(slots.length);
        }
        this.hash = 0;
    }
    equals(unit, start) {
        const { starts, slots, amounts } = this.units;
        const offset = start - starts[unit];
        if (starts[unit + 1] + offset !== slots.length)
            return false;
        for (let at = starts[unit]; at < starts[unit + 1]; at++)
            if (slots[at] !== slots[at + offset] || amounts[at] !== amounts[at + offset])
                return false;
        return true;
    }
}
/** Sums answers into units. */
class UnitCounter {
    task;
    penalty;
    list = new UnitList();
    sums;
    touched = [];
    largest = 0;
    constructor(task, penalty) {
        this.task = task;
        this.penalty = penalty;
        this.sums = new data_margins/* Margins */.e_(task.size);
    }
    get units() {
        return this.list.units;
    }
    /** Gives the units so far, and starts another list. */
    restart() {
        const { units } = this.list;
        this.list = new UnitList();
        return units;
    }
    add(truth, prediction, amount) {
        this.sums.add(this.task, truth, prediction, amount, this.penalty);
        this.largest += Math.abs(amount);
        for (const code of this.task.classesOf(truth))
            this.touched.push(code);
        if (truth !== prediction)
            for (const code of this.task.classesOf(prediction))
                this.touched.push(code);
    }
    /** Adds a row as the mean of the side's runs has it. */
    addRow({ dataset, rows, model, at }, place, times) {
        const amount = (times * (dataset.weights?.[rows[place]] ?? 1)) / model.runs.length;
        for (const { labels } of model.runs)
            this.add(dataset.truth[rows[place]], labels[at[place]], amount);
    }
    close(copies) {
        for (let slot = 0; slot < data_margins/* FIRST_CLASS */.aL; slot++)
            this.take(slot);
        for (const code of this.touched)
            for (let slot = data_margins/* FIRST_CLASS */.aL + code; slot < this.sums.values.length; slot += this.task.size)
                this.take(slot);
        this.list.close(copies);
        this.touched.length = 0;
        this.largest = 0;
    }
    take(slot) {
        const amount = this.sums.values[slot];
        this.sums.values[slot] = 0;
        if (Math.abs(amount) > this.largest * numbers/* TOLERANCE */.aC)
            this.list.put(slot, amount);
    }
}
/** Calls `add` for each of the side's rows, by its place, and `close` after each unit. */
function eachUnit({ dataset: { groups, counts }, rows }, add, close) {
    if (!groups) {
        for (let place = 0; place < rows.length; place++) {
            add(place, 1);
            close(counts ? counts[rows[place]] : 1);
        }
        return;
    }
    const { places, starts } = (0,data_rows/* sortedByKey */.AN)(rows, groups);
    for (let group = 0; group + 1 < starts.length; group++) {
        for (let at = starts[group]; at < starts[group + 1]; at++)
            add(places[at], counts ? counts[rows[places[at]]] : 1);
        if (starts[group + 1] > starts[group])
            close(1);
    }
}
const unitCounts = new WeakMap();
function unitCount(side) {
    if (!side.dataset.groups)
        return side.size;
    return (0,cached/* cached */.P)(unitCounts, side, () => {
        const { starts } = (0,data_rows/* sortedByKey */.AN)(side.rows, side.dataset.groups);
        return starts.filter((start, group) => starts[group + 1] > start).length;
    });
}
/** What each unit adds to the side's margins. */
function unitsOf(side, penalty) {
    const counter = new UnitCounter(side.dataset.task, penalty);
    if (side.dataset.groups) {
        eachUnit(side, (place, times) => counter.addRow(side, place, times), (copies) => counter.close(copies));
        return counter.units;
    }
    // A cell of uneven weights varies as much as this many rows of one weight.
    for (const { truth, prediction, weight, squares } of side.cells.filter((cell) => cell.weight > 0)) {
        counter.add(truth, prediction, squares / weight);
        counter.close(weight * (weight / squares));
    }
    return counter.units;
}
/** Adds a unit to some margins' values. */
function addUnit(values, { starts, slots, amounts }, unit, times) {
    for (let at = starts[unit], end = starts[unit + 1]; at < end; at++)
        values[slots[at]] += times * amounts[at];
}
/** For each class, the units that touch it, as units of margins that have that one class, with the code 0. */
function unitsByClass({ copies, starts, slots, amounts }, size) {
    const lists = new Map();
    const open = new Set();
    for (let unit = 0; unit < copies.length; unit++) {
        for (let at = starts[unit]; at < starts[unit + 1]; at++) {
            const place = slots[at] - data_margins/* FIRST_CLASS */.aL;
            if (place < 0)
                continue;
            const list = (0,cached/* cached */.P)(lists, place % size, () => new UnitList());
            list.put(data_margins/* FIRST_CLASS */.aL + Math.floor(place / size), amounts[at]);
            open.add(list);
        }
        for (const list of open)
            list.close(copies[unit]);
        open.clear();
    }
    return new Map([...lists].map(([code, { units }]) => [code, units]));
}

// EXTERNAL MODULE: ./build/metrics/metric.js
var metrics_metric = __nccwpck_require__(94796);
// EXTERNAL MODULE: ./build/metrics/metric-table.js + 4 modules
var metric_table = __nccwpck_require__(14196);
// EXTERNAL MODULE: ./build/result/result.js
var result_result = __nccwpck_require__(37167);
;// CONCATENATED MODULE: ./build/stats/distributions.js
// Two tails, written out because the packages that have them would double the start-up time. Tests hold them to SciPy.
/** Stirling's series, after a shift to where it is exact to double precision. */
function logGamma(x) {
    if (x < 15)
        return logGamma(x + 1) - Math.log(x);
    const series = (1 / 12 - (1 / 360 - (1 / 1260 - 1 / (1680 * x * x)) / (x * x)) / (x * x)) / x;
    return (x - 0.5) * Math.log(x) - x + 0.5 * Math.log(2 * Math.PI) + series;
}
/** P(Z ≥ z): a power series near the middle, and Laplace's continued fraction in the tail. */
function normalTail(z) {
    if (z < 0)
        return 1 - normalTail(-z);
    const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
    if (z < 3) {
        let sum = 0;
        for (let [term, odd] = [z, 3]; term > 1e-17; term *= (z * z) / odd, odd += 2)
            sum += term;
        return 0.5 - density * sum;
    }
    let fraction = z;
    for (let depth = 60; depth > 0; depth--)
        fraction = z + depth / fraction;
    return density / fraction;
}
/** The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22). */
function incompleteBeta(x, a, b) {
    if (x <= 0)
        return 0;
    if (x > (a + 1) / (a + b + 2))
        return 1 - incompleteBeta(1 - x, b, a);
    let fraction = 1;
    for (let m = 30 + Math.ceil(2 * Math.sqrt(a + b)); m >= 0; m--) {
        fraction = 1 + ((m + 1) * (b - m - 1) * x) / ((a + 2 * m + 1) * (a + 2 * m + 2)) / fraction;
        fraction = 1 - ((a + m) * (a + b + m) * x) / ((a + 2 * m) * (a + 2 * m + 1)) / fraction;
    }
    return Math.exp(a * Math.log(x) + b * Math.log1p(-x) + logGamma(a + b) - logGamma(a) - logGamma(b)) / (a * fraction);
}
/** Past this many degrees of freedom, Student's distribution is taken as normal. */
const NORMAL_FROM = 10_000;
/** P(T ≥ t) */
function studentTail(t, freedom) {
    if (freedom > NORMAL_FROM)
        return normalTail(t);
    const tail = incompleteBeta(freedom / (freedom + t * t), freedom / 2, 0.5) / 2;
    return t < 0 ? 1 - tail : tail;
}
/** The t whose tail is `level`, which is at most a half. */
function studentCritical(level, freedom) {
    let [low, high] = [0, 4];
    while (studentTail(high, freedom) > level)
        [low, high] = [high, high * 2];
    while (high - low > 1e-6 * Math.max(1, high)) {
        const middle = (low + high) / 2;
        if (studentTail(middle, freedom) > level)
            low = middle;
        else
            high = middle;
    }
    return high;
}
/** The p-value of an excess with this variance. Without any variance, an excess is certain. */
function excessTail(excess, variance, freedom = Infinity) {
    if (Number.isNaN(variance) || freedom <= 0)
        return 1;
    return variance > 0 ? studentTail(excess / Math.sqrt(variance), freedom) : Number(excess <= 0);
}

;// CONCATENATED MODULE: ./build/stats/effective-rows.js






const PARTS = ['tp', 'fn', 'fp', 'tn'];
const WIDTH = PARTS.length;
/** Kish's (Σw)² / Σw², over the rows in the share's denominator. */
function effectiveRows(meter, metric, code) {
    const [, total] = meter.fractionIn('weight', metric, code);
    return meter.side.dataset.weights && total > 0
        ? total * (total / meter.fractionIn('squares', metric, code)[1])
        : total;
}
/** For each class, the sums over groups of the products of its four counts. Under `EMPTY`, right and wrong rows. */
function groupProducts(side) {
    const { size } = side.margins;
    const units = unitsOf(side);
    const products = new Float64Array(size * WIDTH * WIDTH);
    const one = new data_margins/* Margins */.e_(size);
    let totalSquares = 0;
    for (const [unit, copies] of units.copies.entries()) {
        addUnit(one.values, units, unit, 1);
        const slots = units.slots.slice(units.starts[unit], units.starts[unit + 1]);
        const touched = slots.map((slot) => (slot < data_margins/* FIRST_CLASS */.aL ? tally/* EMPTY */.wg : (slot - data_margins/* FIRST_CLASS */.aL) % size));
        for (const code of new Set(touched)) {
            const counts = code === tally/* EMPTY */.wg ? { tp: one.correct, fn: one.total - one.correct, fp: 0, tn: 0 } : (0,data_margins/* countsOf */.mQ)(one, code);
            for (let at = 0; at < WIDTH * WIDTH; at++)
                products[code * WIDTH * WIDTH + at] += copies * counts[PARTS[at % WIDTH]] * counts[PARTS[at >> 2]];
            products[(code + 1) * WIDTH * WIDTH - 1] -= copies * one.total ** 2;
        }
        totalSquares += copies * one.total ** 2;
        for (const slot of slots)
            one.values[slot] = 0;
    }
    // A group without the class is all true negatives.
    for (let code = 1; code <= size; code++)
        products[code * WIDTH * WIDTH - 1] += totalSquares;
    return products;
}
const productsKept = new WeakMap();
/** The sum over groups of the square of a linear function of the four counts. */
function sumOfSquares({ side }, code, linear) {
    const products = (0,cached/* cached */.P)(productsKept, side, () => groupProducts(side));
    const factors = PARTS.map((part) => linear({ tp: 0, fn: 0, fp: 0, tn: 0, [part]: 1 }));
    return (0,numbers/* sumOf */.XN)(Array(WIDTH * WIDTH).keys(), (at) => products[code * WIDTH * WIDTH + at] * factors[at % WIDTH] * factors[at >> 2]);
}
/** The same over units. Groups count as if their rows always went right or wrong together. */
function effectiveUnits(meter, metric, code) {
    const rows = effectiveRows(meter, metric, code);
    if (!meter.side.dataset.groups || rows === 0)
        return rows;
    const [, total] = meter.fractionIn('weight', metric, code);
    if (metric.reads === 'counts')
        return total ** 2 / sumOfSquares(meter, code, (counts) => metric.fraction(counts, 1)[1]);
    const whole = code === tally/* EMPTY */.wg ? meter.side.margins.total : total;
    return Math.min(rows, whole ** 2 / sumOfSquares(meter, code, ({ tp, fn }) => tp + fn));
}
/** The rows for an interval or an unpaired test: from how much the units really vary, and never more than Kish's. */
function evidenceRows(meter, metric, code) {
    const { weights, groups } = meter.side.dataset;
    const rows = effectiveRows(meter, metric, code);
    if (!weights && !groups)
        return rows;
    const [counted, total] = meter.fractionIn('weight', metric, code);
    const share = counted / total;
    const units = effectiveUnits(meter, metric, code);
    let scatter = 0;
    if (!groups) {
        const [own, all] = meter.fractionIn('squares', metric, code);
        scatter = own * (1 - share) ** 2 + (all - own) * share ** 2;
    }
    else if (metric.reads === 'counts' || (metric.tracks && !metric.penalty)) {
        const fraction = (counts) => metric.reads === 'counts'
            ? metric.fraction(counts, 1)
            : [metric.tracks === 'hits' ? counts.tp : counts.fn, counts.tp + counts.fn];
        scatter = sumOfSquares(meter, code, (counts) => fraction(counts)[0] - share * fraction(counts)[1]);
        // The scatter of few groups is itself uncertain.
        scatter *= units > 2 ? (units / (units - 1)) * (studentCritical(0.025, units - 1) / Z_95) ** 2 : 0;
    }
    return scatter > numbers/* TOLERANCE */.aC * total * (total / rows)
        ? Math.min(rows, (share * (1 - share) * total * total) / scatter)
        : units;
}
const Z_95 = 1.959963984540054;

// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/gate/rules/rule.js
var rules_rule = __nccwpck_require__(10174);
;// CONCATENATED MODULE: ./build/gate/advice.js








const CAVEAT = 'It was chosen on this test set, so confirm it on other data.';
/** Which decision threshold would mend a binary model's failed floors, and which is the cheapest. */
function thresholdAdvice(whole, judged, classes) {
    const { side, basis } = whole.all;
    const [{ scored }] = side.runs;
    const none = { advice: [], cheapest: null };
    if (scored?.scores.classes.length !== 2 || side.model.distinct.length > 1 || basis.task.name !== 'single-label')
        return none;
    const bounds = judged.filter(({ subject: { rule, view }, check }) => (0,metrics_metric/* isLabelMetric */.JK)(rule.metric) && view === whole && !check.comparison && !rule.warn && check.status !== 'skip');
    const failed = bounds.find(({ check }) => check.status === 'fail' && ['recall', 'precision'].includes(check.metric));
    const positive = classes.positive ?? failed?.subject.code ?? scored.scores.classes[1];
    const negative = scored.scores.classes.find((code) => code !== positive);
    if ((!failed && !basis.cost) || negative === undefined || !scored.hasScore(positive))
        return none;
    const ranking = scored.ranking(positive, true);
    const margins = new data_margins/* Margins */.e_(basis.task.size);
    const valueAt = (step, { metric, code }) => {
        const penalty = (0,metrics_metric/* penaltyOf */.Du)(metric, basis);
        margins.values.fill(0);
        for (const { truth, prediction, weight } of (0,data_margins/* twoClassCells */.wr)((0,data_ranking/* countsAtStep */.U)(ranking, step), positive, negative))
            margins.add(basis.task, truth, prediction, weight, penalty);
        return (0,metrics_metric/* isLabelMetric */.JK)(metric) ? (0,metrics_metric/* divide */.Qr)((0,metrics_metric/* labelFraction */.Zv)(metric, code, margins, basis)) : null;
    };
    const cuts = { positive, ranking, valueAt };
    const least = basis.cost && cheapest(cuts, whole.all, classes);
    return {
        advice: [...(failed ? [meetFloors(cuts, bounds, whole.all, classes)] : []), ...(least ? [least.advice] : [])],
        cheapest: least && { code: positive, step: least.step },
    };
}
function setting(threshold, { positive }, classes) {
    const withPositive = classes.positive === null ? ` with ${(0,text_text/* quote */.hD)(`positive: ${classes.names[positive]}`)}` : '';
    return `${(0,text_text/* quote */.hD)(`decision-threshold: ${threshold}`)}${withPositive}`;
}
function tradeOff(now, { positive: code, valueAt }, step, { names }) {
    const moves = ['recall', 'precision'].map((name) => {
        const metric = (0,metric_table/* metricNamed */.SB)(name, 'class');
        return `${name} from ${(0,numbers/* decimal */._)(now.value(metric, code))} to ${(0,numbers/* decimal */._)(valueAt(step, { metric, code }))}`;
    });
    return `For ${(0,text_text/* quote */.hD)(names[code])} it would take ${(0,text_text/* listed */.KE)(moves)}.`;
}
function meetFloors(cuts, bounds, now, classes) {
    const { ranking, positive, valueAt } = cuts;
    const predictedNow = now.side.margins.predicted[positive];
    // Of the cuts that meet every floor, the one nearest to today's gives up the least.
    let best = { step: -1, moved: Infinity };
    for (let step = 0; step < ranking.tp.length; step++) {
        const moved = Math.abs(ranking.tp[step] + ranking.fp[step] - predictedNow);
        if (moved > best.moved)
            break;
        if (moved === best.moved)
            continue;
        const meets = bounds.every(({ subject }) => {
            const value = valueAt(step, subject);
            return value !== null && (0,rules_rule/* holds */.v9)(subject.rule, (0,rules_rule/* headroomOf */.h8)(subject.rule, value));
        });
        if (meets)
            best = { step, moved };
    }
    if (best.step < 0) {
        const message = 'No decision threshold meets all the floors on this test set, so the model itself has to improve.';
        return { goal: 'floors', threshold: null, message };
    }
    const threshold = (0,data_ranking/* thresholdAt */.Jo)(ranking, best.step);
    const effect = tradeOff(now, cuts, best.step, classes);
    const message = `${setting(threshold, cuts, classes)} would meet all the floors on the whole test set. ${effect} ${CAVEAT}`;
    return { goal: 'floors', threshold, message };
}
function cheapest(cuts, now, classes) {
    const metric = (0,metric_table/* metricNamed */.SB)('expected_cost', 'overall');
    let best = { step: -1, cost: Infinity };
    for (let step = -1; step < cuts.ranking.tp.length; step++) {
        const cost = cuts.valueAt(step, { metric, code: tally/* EMPTY */.wg }) ?? Infinity;
        if (cost < best.cost)
            best = { step, cost };
    }
    const threshold = (0,data_ranking/* thresholdAt */.Jo)(cuts.ranking, best.step);
    const message = `The cheapest threshold is ${setting(threshold, cuts, classes)}, at an expected cost of ${(0,numbers/* decimal */._)(best.cost)} a row ` +
        `against ${(0,numbers/* decimal */._)(now.value(metric))} now. ${tradeOff(now, cuts, best.step, classes)} ${CAVEAT}`;
    return { advice: { goal: 'cost', threshold, message }, step: best.step };
}

// EXTERNAL MODULE: ./build/metrics/operating-points.js
var operating_points = __nccwpck_require__(85609);
// EXTERNAL MODULE: ./build/gate/rules/defaults.js
var rules_defaults = __nccwpck_require__(62334);
;// CONCATENATED MODULE: ./build/gate/rules/subjects.js









/** The written rules' subjects, then those of the default rules that no written comparison covers. */
function expandRules(rules, views) {
    const written = rules.flatMap((rule) => expand(rule, views));
    const { compared } = views.whole;
    if (!compared)
        return written;
    const forms = new Map();
    const keyOf = ({ rule, code }) => `${(0,cached/* cached */.P)(forms, rule, () => (0,rules_rule/* formOf */.QU)(rule))} ${code}`;
    const defaults = (0,rules_defaults/* defaultsFor */.wW)(compared, views.evidence).flatMap((rule) => expand(rule, views));
    const replaced = new Map(defaults.map((subject) => [keyOf(subject), subject.rule]));
    const loosens = (subject) => {
        const { rule, metric, code } = subject;
        // A default on scores or on history is loosened too while its data is missing.
        const usual = replaced.get(keyOf(subject)) ?? rules_defaults/* DEFAULT_RULES */.ck.find((each) => (0,rules_rule/* formOf */.QU)(each) === (0,rules_rule/* formOf */.QU)(rule));
        return (usual !== undefined &&
            (rule.warn || limitOf(rule, compared.baseline.value(metric, code) ?? 0) > usual.limit + numbers/* TOLERANCE */.aC));
    };
    const isLoosened = written.some(({ rule }) => rule.change) && written.some(loosens);
    const covered = new Set(written.map(keyOf));
    const advisory = new Map();
    const softened = (rule) => isLoosened && !rules_defaults/* FIRM_DEFAULTS */.oz.includes(rule) ? (0,cached/* cached */.P)(advisory, rule, () => ({ ...rule, warn: true })) : rule;
    const remaining = defaults.filter((subject) => !covered.has(keyOf(subject)));
    return [...written, ...remaining.map((subject) => ({ ...subject, rule: softened(subject.rule) }))];
}
function limitOf({ relative, limit }, baseline) {
    return relative ? limit * Math.abs(baseline) : limit;
}
function expand(rule, views) {
    const { whole, evidence } = views;
    const { classes } = evidence;
    checkNeeds(rule, whole, evidence);
    const named = rule.target === rules_rule/* EVERY_CLASS */.lb ? null : namedClass(rule, classes);
    const metric = rule.into === null ? rule.metric : (0,metric_table/* confusionOf */.wo)(named ?? tally/* EMPTY */.wg, codeOf(rule.into, rule, classes));
    const subject = (view, code) => ({
        rule,
        metric,
        view,
        code,
        label: (0,tally/* labelOf */.Wy)(code, classes.names),
    });
    const chosen = views.of(rule.where, rule.per);
    if (chosen.length === 0)
        throw (0,rules_rule/* ruleError */.hV)(rule, `no row has ${conditionsText(rule.where)}.${nearestValue(rule, evidence)}`);
    // With nothing to compare, one skipped check stands for the whole rule.
    const isIdle = rule.fromBest ? evidence.past.models.length === 0 : (0,rules_rule/* needsBaseline */.ZQ)(rule) && !whole.compared;
    if (isIdle)
        return [subject(whole, named ?? tally/* EMPTY */.wg)];
    const codesIn = (view) => (named === null ? (0,data_margins/* trueClasses */.Ly)(view.all.side.marginsIn('rows')) : [named]);
    return chosen.flatMap((view) => codesIn(view).map((code) => subject(view, code)));
}
function conditionsText(conditions) {
    return conditions.map(({ column, value }) => `${(0,text_text/* quote */.hD)(column)} = ${(0,text_text/* quote */.hD)(value)}`).join(' and ');
}
function nearestValue({ where }, { dataset }) {
    for (const { column, value } of where) {
        const values = dataset.columns.find(({ name }) => name === column)?.values ?? [];
        if (!values.includes(value))
            return ` The values of ${(0,text_text/* quote */.hD)(column)} are ${(0,text_text/* quoteList */.JN)(values)}.`;
    }
    return ' Each condition holds for some row, but not all at once.';
}
function codeOf(label, rule, { names }) {
    const code = names.indexOf(label);
    if (code > tally/* EMPTY */.wg)
        return code;
    throw (0,rules_rule/* ruleError */.hV)(rule, `there is no class ${(0,text_text/* quote */.hD)(label)}.${(0,text_text/* suggestion */.h)(label, names.slice(1))}`);
}
function namedClass(rule, classes) {
    const { metric, target } = rule;
    if (typeof target === 'string')
        return codeOf(target, rule, classes);
    if (!(0,metrics_metric/* isClassMetric */.NR)(metric))
        return tally/* EMPTY */.wg;
    if (classes.positive !== null)
        return classes.positive;
    const average = !(0,rules_rule/* pointOf */.qk)(rule) && (0,metric_table/* findMetric */.GF)(`macro_${metric.name}`, 'overall');
    throw (0,rules_rule/* ruleError */.hV)(rule, `there is no positive class. Write ${(0,text_text/* quote */.hD)(`${metric.name}[*]`)} for every class, ` +
        `${average ? `${(0,text_text/* quote */.hD)(average.name)} for their average, ` : ''}or set \`positive\`.`);
}
function checkNeeds(rule, { all }, { dataset }) {
    const { metric } = rule;
    const refuse = (need) => {
        throw (0,rules_rule/* ruleError */.hV)(rule, `${(0,text_text/* quote */.hD)((0,rules_rule/* pointOf */.qk)(rule) ? 'at' : metric.name)} needs ${need}.`);
    };
    if (metric.only === 'multi-label' && dataset.task.name !== metric.only)
        refuse('sets of labels. Set `multi-label`');
    if (metric.only === 'single-label' && dataset.task.name !== metric.only)
        refuse('one label a row, so it has no meaning with `multi-label`. Use a class metric, an average or `hamming_loss`');
    if ((0,metrics_metric/* needsScores */.XV)(metric) && !all.side.hasScores)
        refuse('scores. Set `score-columns` or `scores`');
    if (rule.fromBest && !dataset.idOf)
        throw (0,rules_rule/* ruleError */.hV)(rule, '`from best` needs rows, and counts or a matrix have none. Remove it.');
    if (metric.reads !== 'margins')
        return;
    if (metric.needs === 'costs' && !all.basis.cost)
        refuse('the price of each error. Set `costs`, such as `fn=10,fp=1`');
    if (metric.needs === 'order' && !all.basis.scale)
        refuse('an order. List every class in `labels`, lowest first');
}

// EXTERNAL MODULE: ./build/data/limits.js
var limits = __nccwpck_require__(83301);
;// CONCATENATED MODULE: ./build/stats/run-test.js





/** What the classes' common spread counts for in each one's own, in degrees of freedom. */
const SHARED_FREEDOM = 4;
/** Null when neither model has two runs that differ. */
function spreadOf({ now, baseline }, { metric, code }) {
    const sides = [now, baseline].map((meter) => meter.runValues(metric, code));
    const freedom = sides[0].length + sides[1].length - 2;
    if (freedom === 0 || sides.flat().includes(null))
        return null;
    return { variance: (0,numbers/* sumOf */.XN)(sides, (values) => (0,numbers/* squaredDeviations */.ce)(values)) / freedom, freedom };
}
/** For a rule on every class. A few runs cannot estimate each class's spread alone, so each leans on all. */
function sharedSpreads(comparison, metric, codes) {
    const { support } = comparison.now.side.marginsIn('rows');
    const own = codes.flatMap((code) => {
        const spread = support[code] > 0 && spreadOf(comparison, { metric, code });
        return spread ? [{ code, ...spread }] : [];
    });
    const usual = (0,numbers/* sumOf */.XN)(own, ({ code, variance }) => variance * support[code]) / own.length;
    // The others can lend no more than they have.
    const lent = Math.min(SHARED_FREEDOM, (0,numbers/* sumOf */.XN)(own.slice(1), ({ freedom }) => freedom));
    return new Map(own.map(({ code, variance, freedom }) => [
        code,
        { variance: (freedom * variance + (lent * usual) / support[code]) / (freedom + lent), freedom: freedom + lent },
    ]));
}
/** A t-test whose variance is the units' plus the runs'. The test over units must reject too. */
function runTest({ now, baseline, excess, limit }, overUnits, spread) {
    const runs = [now, baseline].map(({ side }) => side.model.distinct.length);
    const ofUnits = (0,cached/* lazy */.R)(overUnits.variance);
    const combined = ([own, old]) => {
        const ofRuns = spread.variance * (1 / own + 1 / old);
        const runFreedom = spread.freedom + own + old - runs[0] - runs[1];
        const variance = ofUnits() + ofRuns;
        // Satterthwaite's degrees of freedom.
        const freedom = variance ** 2 / (ofRuns ** 2 / runFreedom + ofUnits() ** 2 / Math.max(1, unitCount(now.side) - 1));
        return { variance, freedom: variance > 0 ? freedom : Infinity };
    };
    const p = (level) => {
        const { variance, freedom } = combined(runs);
        const own = excessTail(excess, variance, freedom);
        return own > level ? own : Math.max(own, overUnits.p(level));
    };
    const resolution = (level) => {
        const { variance, freedom } = combined(runs);
        const suffices = (each) => {
            const then = combined([each, each]);
            return excessTail(limit, then.variance, then.freedom) <= level;
        };
        const needed = suffices(limits/* LIMITS */.b.runs) ? [...Array(limits/* LIMITS */.b.runs + 1).keys()].slice(2).find(suffices) : undefined;
        const smallest = limit + (variance > 0 ? studentCritical(level, freedom) * Math.sqrt(variance) : 0);
        return { spread: Math.sqrt(spread.variance), smallest, needed: needed ?? null };
    };
    return { ...overUnits, isQuick: false, p, variance: () => combined(runs).variance, resolution };
}

;// CONCATENATED MODULE: ./build/data/flips.js

function noFlips() {
    return { broken: 0, fixed: 0, alarmsRaised: 0, alarmsCleared: 0, brokenInto: new Map() };
}
/** The places at which any two runs of two sides on the same rows differ. */
function differingPlaces(now, baseline) {
    const { at, model } = now;
    const first = model.runs[0].labels;
    const differs = new Uint8Array(at.length);
    for (const side of [now, baseline])
        for (const { labels } of side.model.runs.slice(side === now ? 1 : 0))
            markDifferences(differs, first, at, labels, side.at);
    const places = [];
    for (let place = differs.indexOf(1); place >= 0; place = differs.indexOf(1, place + 1))
        places.push(place);
    return Uint32Array.from(places);
}
function markDifferences(differs, own, at, other, otherAt) {
    for (let place = 0; place < at.length; place++)
        if (own[at[place]] !== other[otherAt[place]])
            differs[place] = 1;
}
/** Visits each row in which the sides differ, for each pair of their runs. */
function eachChange({ now, baseline, differing }, visit) {
    const places = differing();
    const { rows, dataset } = now;
    const { truth, counts, weights } = dataset;
    for (const { labels } of now.model.runs) {
        for (const { labels: old } of baseline.model.runs) {
            for (let next = 0; next < places.length; next++) {
                const place = places[next];
                const prediction = labels[now.at[place]];
                const before = old[baseline.at[place]];
                if (prediction === before)
                    continue;
                const row = rows[place];
                const count = counts ? counts[row] : 1;
                if (count > 0)
                    visit(truth[row], prediction, before, count, weights ? count * weights[row] : count);
            }
        }
    }
}
function flipsOf(sides) {
    const { now, baseline: old } = sides;
    const { task } = now.dataset;
    const flips = {
        changed: 0,
        broken: 0,
        fixed: 0,
        weights: { total: now.margins.total, changed: 0, broken: 0 },
        classes: new Map(),
    };
    eachChange(sides, (truth, prediction, baseline, rows, weight) => {
        flips.changed += rows;
        flips.weights.changed += weight;
        if (prediction === truth)
            flips.fixed += rows;
        if (baseline === truth) {
            flips.broken += rows;
            flips.weights.broken += weight;
        }
        for (const code of task.classesOf(baseline)) {
            if (task.holds(prediction, code))
                continue;
            const ofClass = (0,cached/* cached */.P)(flips.classes, code, noFlips);
            ofClass[task.holds(truth, code) ? 'broken' : 'alarmsCleared'] += rows;
            if (baseline === truth && task.name === 'single-label')
                ofClass.brokenInto.set(prediction, (ofClass.brokenInto.get(prediction) ?? 0) + rows);
        }
        for (const code of task.classesOf(prediction)) {
            if (!task.holds(baseline, code))
                (0,cached/* cached */.P)(flips.classes, code, noFlips)[task.holds(truth, code) ? 'fixed' : 'alarmsRaised'] += rows;
        }
    });
    return averaged(flips, now.runs.length * old.runs.length);
}
/** Dividing last keeps whole numbers whole. */
function averaged(flips, pairs) {
    for (const key of ['changed', 'broken', 'fixed'])
        flips[key] /= pairs;
    for (const key of ['changed', 'broken'])
        flips.weights[key] /= pairs;
    for (const ofClass of flips.classes.values()) {
        for (const key of ['broken', 'fixed', 'alarmsRaised', 'alarmsCleared'])
            ofClass[key] /= pairs;
        ofClass.brokenInto = new Map([...ofClass.brokenInto].sort(([a], [b]) => a - b).map(([code, rows]) => [code, rows / pairs]));
    }
    return flips;
}

;// CONCATENATED MODULE: ./build/data/pair.js





/** Two models on the same rows. What is derived from them is made on first use. */
class Pair {
    now;
    baseline;
    differing = (0,cached/* lazy */.R)(() => differingPlaces(this.now, this.baseline));
    flips = (0,cached/* lazy */.R)(() => flipsOf(this));
    /** Sorted, so that sampled tests do not depend on the order of rows. */
    changed = (0,cached/* lazy */.R)(() => {
        const counter = new tally/* TallyCounter */.Xi();
        eachChange(this, (truth, prediction, baseline, rows) => counter.add(truth, prediction, baseline, rows));
        return counter.finish();
    });
    shiftsKept = new Map();
    changesKept = new Map();
    byClass = (0,cached/* lazy */.R)(() => unitsByClass(this.shifts(), this.now.margins.size));
    constructor(now, baseline) {
        this.now = now;
        this.baseline = baseline;
    }
    /** For each unit in which the models differ, what it adds to the new model's margins less to the baseline's. */
    shifts(penalty) {
        return (0,cached/* cached */.P)(this.shiftsKept, penalty, () => {
            const counter = new UnitCounter(this.now.dataset.task, penalty);
            if (arePlain(this.now, this.baseline))
                this.countCells(counter);
            else
                this.countRows(counter);
            return counter.units;
        });
    }
    classShifts(code) {
        return this.byClass().get(code) ?? new UnitList().units;
    }
    /** The shifts of one slot of the margins: a class's hits, the correct rows, or the penalty. */
    changesIn(slot, penalty) {
        // The flips hold the same, and are there already.
        if (!penalty && arePlain(this.now, this.baseline)) {
            const { broken, fixed } = slot === data_margins/* CORRECT */.Xt
                ? this.flips()
                : (this.flips().classes.get(slot - (0,data_margins/* hitsSlot */.Nv)(this.now.margins.size, 0)) ?? noFlips());
            return new Map([
                [-1, broken],
                [1, fixed],
            ]);
        }
        const bySlot = (0,cached/* cached */.P)(this.changesKept, penalty, () => {
            const { copies, starts, slots, amounts } = this.shifts(penalty);
            const firstHit = (0,data_margins/* hitsSlot */.Nv)(this.now.margins.size, 0);
            const all = new Map();
            for (let unit = 0; unit < copies.length; unit++) {
                for (let at = starts[unit]; at < starts[unit + 1]; at++) {
                    if (slots[at] >= data_margins/* FIRST_CLASS */.aL && slots[at] < firstHit)
                        continue;
                    const changes = (0,cached/* cached */.P)(all, slots[at], () => new Map());
                    changes.set(amounts[at], (changes.get(amounts[at]) ?? 0) + copies[unit]);
                }
            }
            return all;
        });
        return bySlot.get(slot) ?? new Map();
    }
    countCells(counter) {
        for (const { truth, prediction, baseline, rows } of this.changed()) {
            counter.add(truth, prediction, 1);
            counter.add(truth, baseline, -1);
            counter.close(rows);
        }
    }
    countRows(counter) {
        const { now, baseline } = this;
        const differs = new Uint8Array(now.rows.length);
        for (const place of this.differing())
            differs[place] = 1;
        let isOpen = false;
        const add = (place, times) => {
            if (!differs[place])
                return;
            counter.addRow(now, place, times);
            counter.addRow(baseline, place, -times);
            isOpen = true;
        };
        eachUnit(now, add, (copies) => {
            if (isOpen)
                counter.close(copies);
            isOpen = false;
        });
    }
}
/** Whether every row is a unit of one weight, with one answer on each side. Only then are the exact tests exact. */
function arePlain(...sides) {
    return sides.every(({ dataset, model }) => !dataset.weights && !dataset.groups && model.distinct.length === 1);
}

// EXTERNAL MODULE: ./build/data/task.js
var data_task = __nccwpck_require__(88032);
;// CONCATENATED MODULE: ./build/stats/draws.js



const FEWEST_DRAWS = 1999;
/** With this many times 1 / level draws, a few extreme ones still leave the p-value under the level. */
const DRAWS_PER_LEVEL = 4;
/** At a level that is not tiny, more draws are cheap, and settle the close cases. */
const PREFERRED_DRAWS = 4999;
/** Work is counted in additions to one margin. This is a few tenths of a second's. */
const EFFORT = 40_000_000;
/** Enough to know the draws' spread within a few percent. */
const DRAWS_FOR_SPREAD = 499;
/** For bootstraps, whose draws cost most. */
const FEWEST_RESAMPLES = 200;
/** The share of draws under "no change" that reach `excess`. `work` is that of one draw. */
function sampledP(draw, work, excess, level) {
    const planned = Math.max(PREFERRED_DRAWS, Math.ceil(DRAWS_PER_LEVEL / level));
    const affordable = Math.max(DRAWS_FOR_SPREAD, Math.floor(EFFORT / work));
    let [draws, extreme, sum, squares] = [0, 0, 0, 0];
    while (draws < planned) {
        draws++;
        const value = draw();
        // An undefined draw counts as extreme, which errs towards noise.
        if ((value ?? Infinity) >= excess - numbers/* TOLERANCE */.aC)
            extreme++;
        sum += value ?? 0;
        squares += (value ?? 0) ** 2;
        if (draws >= FEWEST_DRAWS && extreme > level * (planned + 1))
            break;
        if (draws !== affordable && draws !== DRAWS_FOR_SPREAD)
            continue;
        // Thousands of classes make the level so small that reaching it by draws would take hours.
        const bound = extreme === 0 ? tailBound(excess, sum / draws, squares / draws) : 1;
        if (draws < planned && (draws === affordable || bound < level / 1000))
            return Math.min(bound, (extreme + 1) / (draws + 1));
    }
    return (extreme + 1) / (draws + 1);
}
/** Hoeffding's bound for a sum of coin tosses, which the draws are close to. It is well above the normal tail. */
function tailBound(observed, mean, meanSquare) {
    const variance = meanSquare - mean * mean;
    return variance > 0 ? Math.exp(-((observed - mean) ** 2) / (2 * variance)) : 1;
}
function drawn(draw, times) {
    return Array.from({ length: times }, draw).filter((value) => value !== null);
}
function varianceOfDraws(draw) {
    const values = drawn(draw, FEWEST_RESAMPLES);
    return (0,numbers/* squaredDeviations */.ce)(values) / Math.max(1, values.length - 1);
}
/**
 * The larger p of the percentile and the basic bootstrap. Student's tail for the draws' spread is a third, which
 * guards against few units, and reaches the levels that the affordable draws cannot.
 */
function bootstrapTest(draw, work, { excess, limit }, units) {
    const values = (0,cached/* lazy */.R)(() => drawn(draw, Math.max(FEWEST_RESAMPLES, Math.min(FEWEST_DRAWS, Math.floor(EFFORT / work)))));
    const variance = () => ((0,numbers/* squaredDeviations */.ce)(values()) / (values().length - 1)) * (units / (units - 1));
    const p = () => {
        const share = (test) => values().filter(test).length / values().length;
        if (values().length < FEWEST_RESAMPLES / 2)
            return 1;
        const percentile = share((value) => value <= limit + numbers/* TOLERANCE */.aC);
        const basic = share((value) => value - (limit + excess) >= excess - numbers/* TOLERANCE */.aC);
        return Math.max(percentile, basic, excessTail(excess, variance(), units - 1));
    };
    return { smallest: 0, p, variance };
}

;// CONCATENATED MODULE: ./node_modules/pure-rand/lib/esm/generator/xoroshiro128plus.js
//#region src/generator/xoroshiro128plus.ts
const jumps = [
	3639956645,
	3750757012,
	1261568508,
	386426335
];
var XoroShiro128Plus = class XoroShiro128Plus {
	constructor(s01, s00, s11, s10) {
		this.s01 = s01;
		this.s00 = s00;
		this.s11 = s11;
		this.s10 = s10;
	}
	clone() {
		return new XoroShiro128Plus(this.s01, this.s00, this.s11, this.s10);
	}
	next() {
		const out = this.s00 + this.s10 | 0;
		const a0 = this.s10 ^ this.s00;
		const a1 = this.s11 ^ this.s01;
		const s00 = this.s00;
		const s01 = this.s01;
		this.s00 = s00 << 24 ^ s01 >>> 8 ^ a0 ^ a0 << 16;
		this.s01 = s01 << 24 ^ s00 >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
		this.s10 = a1 << 5 ^ a0 >>> 27;
		this.s11 = a0 << 5 ^ a1 >>> 27;
		return out;
	}
	jump() {
		let ns01 = 0;
		let ns00 = 0;
		let ns11 = 0;
		let ns10 = 0;
		let s01 = this.s01;
		let s00 = this.s00;
		let s11 = this.s11;
		let s10 = this.s10;
		for (let i = 0; i !== 4; ++i) {
			const ji = jumps[i];
			for (let mask = 1; mask; mask <<= 1) {
				if (ji & mask) {
					ns01 ^= s01;
					ns00 ^= s00;
					ns11 ^= s11;
					ns10 ^= s10;
				}
				const a0 = s10 ^ s00;
				const a1 = s11 ^ s01;
				const s00_ = s00;
				const s01_ = s01;
				s00 = s00_ << 24 ^ s01_ >>> 8 ^ a0 ^ a0 << 16;
				s01 = s01_ << 24 ^ s00_ >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
				s10 = a1 << 5 ^ a0 >>> 27;
				s11 = a0 << 5 ^ a1 >>> 27;
			}
		}
		this.s01 = ns01;
		this.s00 = ns00;
		this.s11 = ns11;
		this.s10 = ns10;
	}
	getState() {
		return [
			this.s01,
			this.s00,
			this.s11,
			this.s10
		];
	}
};
function xoroshiro128plusFromState(state) {
	if (!(state.length === 4)) throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");
	return new XoroShiro128Plus(state[0], state[1], state[2], state[3]);
}
function xoroshiro128plus(seed) {
	return new XoroShiro128Plus(-1, ~seed, seed | 0, 0);
}
//#endregion


;// CONCATENATED MODULE: ./build/stats/random.js


const SEED = 20_240_229;
const NO_EVENT = Array.from({ length: 20 }, (_, mean) => Math.exp(-mean));
const poissonTable = (0,cached/* lazy */.R)(() => {
    const table = new Uint8Array(2 ** 16);
    for (let [events, mass, below] = [1, NO_EVENT[1], NO_EVENT[1]]; events < 10; mass /= events++, below += mass)
        table.fill(events, Math.round(below * table.length));
    return table;
});
function bitsSet(word) {
    const pairs = word - ((word >>> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
/** Stirling's series, which is good to 1e-8 from 10 on. */
function logFactorial(n) {
    if (n < 10)
        return n < 2 ? 0 : Math.log(n) + logFactorial(n - 1);
    return (n + 0.5) * Math.log(n) - n + 0.5 * Math.log(2 * Math.PI) + 1 / (12 * n) - 1 / (360 * n * n * n);
}
/** Seeded draws whose cost does not grow with the number of rows that they stand for. */
class Random {
    generator = xoroshiro128plus(SEED);
    spareBits = 0;
    spareCount = 0;
    constructor() {
        // The first words after a small seed are poorly mixed.
        this.generator.jump();
    }
    uniform() {
        return ((this.generator.next() >>> 0) + 0.5) / 2 ** 32;
    }
    /** The heads in `tosses` tosses of a fair coin. Most cells of a large tally hold a row or two, so bits are reused. */
    heads(tosses) {
        if (tosses > 30)
            return this.binomial(tosses, 0.5);
        if (this.spareCount < tosses) {
            this.spareBits = this.generator.next() >>> 2;
            this.spareCount = 30;
        }
        const bits = this.spareBits & ((1 << tosses) - 1);
        this.spareBits >>>= tosses;
        this.spareCount -= tosses;
        return tosses === 1 ? bits : bitsSet(bits);
    }
    /** For each place, a Poisson draw with mean 1. Each takes half a word. */
    ones(into) {
        const table = poissonTable();
        for (let at = 0; at < into.length; at += 2) {
            const word = this.generator.next();
            into[at] = table[word >>> 16];
            into[at + 1] = table[word & 0xffff];
        }
        return into;
    }
    /** Normal past a mean at which the difference no longer shows in an interval. */
    poisson(mean) {
        if (mean >= 20)
            return Math.max(0, mean + Math.sqrt(-2 * mean * Math.log(this.uniform())) * Math.cos(2 * Math.PI * this.uniform()));
        let mass = NO_EVENT[mean] ?? Math.exp(-mean);
        let events = 0;
        for (let left = this.uniform(); left > mass && mass > 0; mass *= mean / ++events)
            left -= mass;
        return events;
    }
    binomial(trials, chance) {
        if (chance > 0.5)
            return trials - this.binomial(trials, 1 - chance);
        if (trials === 0 || chance <= 0)
            return 0;
        return trials * chance < 10 ? this.byInversion(trials, chance) : this.byRejection(trials, chance);
    }
    byInversion(trials, chance) {
        const odds = chance / (1 - chance);
        let mass = Math.exp(trials * Math.log1p(-chance));
        let left = this.uniform();
        let successes = 0;
        while (left > mass && successes < trials && mass > 0) {
            left -= mass;
            mass *= (odds * (trials - successes)) / ++successes;
        }
        return successes;
    }
    /** Hörmann's transformed rejection (BTRS, 1993). The constants and the short names are the paper's. */
    byRejection(n, p) {
        const deviation = Math.sqrt(n * p * (1 - p));
        const b = 1.15 + 2.53 * deviation;
        const a = -0.0873 + 0.0248 * b + 0.01 * p;
        for (;;) {
            const u = this.uniform() - 0.5;
            const v = this.uniform();
            const edge = 0.5 - Math.abs(u);
            const k = Math.floor(((2 * a) / edge + b) * u + n * p + 0.5);
            if (k < 0 || k > n)
                continue;
            if (edge >= 0.07 && v <= 0.92 - 4.2 / b)
                return k;
            const mode = Math.floor((n + 1) * p);
            const height = Math.log((v * (2.83 + 5.1 / b) * deviation) / (a / (edge * edge) + b));
            const logRatio = logFactorial(mode) + logFactorial(n - mode) - logFactorial(k) - logFactorial(n - k);
            if (height <= logRatio + (k - mode) * Math.log(p / (1 - p)))
                return k;
        }
    }
}

;// CONCATENATED MODULE: ./build/stats/sampled-tests.js










/** What measuring one class, and drawing one unit with replacement, cost in additions. */
const [CLASS_WORK, RESAMPLE_WORK] = [8, 10];
function movement({ direction, now }, metric, code) {
    const value = (margins) => (0,metrics_metric/* divide */.Qr)((0,metrics_metric/* labelFraction */.Zv)(metric, code, margins, now.basis));
    return (after, before) => {
        const change = (0,numbers/* changeOf */.C2)(value(after), value(before));
        return change === null ? null : direction * change;
    };
}
/** One class's part of some margins, as the class 0. */
function narrowed({ total, support, predicted, hits }, code) {
    const margins = new data_margins/* Margins */.e_(1);
    margins.values.set([total, 0, 0, support[code], predicted[code], hits[code]]);
    return margins;
}
/** In each draw, every unit exchanges the two models' answers on the toss of a coin. */
function swapTest(question, metric, pair) {
    const { code, now, excess } = question;
    const ofClass = metric.reads === 'counts';
    const penalty = (0,metrics_metric/* penaltyOf */.Du)(metric, now.basis);
    const shifts = (0,cached/* lazy */.R)(() => (ofClass ? pair.classShifts(code) : pair.shifts(penalty)));
    const moved = movement(question, metric, ofClass ? 0 : code);
    const swap = () => {
        const [own, old] = [pair.now, pair.baseline].map(({ cells, margins }) => ofClass ? narrowed(margins, code) : penalty ? (0,data_margins/* marginsOf */.pY)(cells, now.basis.task, penalty) : margins);
        const [after, before] = [new data_margins/* Margins */.e_(own.size), new data_margins/* Margins */.e_(own.size)];
        const [units, shift] = [shifts(), new Float64Array(own.values.length)];
        const random = new Random();
        return () => {
            shift.fill(0);
            for (let unit = 0; unit < units.copies.length; unit++) {
                const swapped = random.heads(units.copies[unit]);
                if (swapped > 0)
                    addUnit(shift, units, unit, swapped);
            }
            for (let slot = 0; slot < shift.length; slot++) {
                after.values[slot] = own.values[slot] - shift[slot];
                before.values[slot] = old.values[slot] + shift[slot];
            }
            return moved(after, before);
        };
    };
    const work = () => shifts().slots.length + CLASS_WORK * (ofClass ? 1 : now.basis.task.size);
    const changed = !ofClass && arePlain(pair.now, pair.baseline) ? pair.flips().changed : (0,numbers/* sumOf */.XN)(shifts().copies, Number);
    return {
        smallest: 0.5 ** changed,
        p: (level) => sampledP(swap(), work(), excess, level),
        variance: () => varianceOfDraws(swap()),
    };
}
/** Adds to `margins` a draw of `times` units with replacement: a multinomial, one kind of unit at a time. */
function addResample(margins, units, random, times) {
    let pool = (0,numbers/* sumOf */.XN)(units.copies, Number);
    let left = Math.round(times ?? pool);
    for (let unit = 0; unit < units.copies.length && left > 0; unit++) {
        const taken = unit === units.copies.length - 1 ? left : random.binomial(left, Math.min(1, units.copies[unit] / pool));
        if (taken > 0)
            addUnit(margins.values, units, unit, taken);
        left -= taken;
        pool -= units.copies[unit];
    }
    return margins;
}
/**
 * For plain models on different rows. Each keeps its own number of rows in each true class, and draws their
 * predictions from both models' pooled, so a changed class mix is not blamed on it.
 */
function pooledTest(question, metric) {
    const { code, now, baseline, excess } = question;
    const [one, rest] = [1, 2];
    const ofClass = metric.reads === 'counts';
    const task = ofClass ? new data_task/* SingleLabel */.Fg(3) : now.basis.task;
    const tallies = [now, baseline].map((meter) => ofClass ? (0,data_margins/* twoClassCells */.wr)(meter.counts(code), one, rest) : meter.side.cells);
    const moved = movement(question, metric, ofClass ? one : code);
    const redraw = () => {
        const counter = new UnitCounter(task, (0,metrics_metric/* penaltyOf */.Du)(metric, now.basis));
        const pools = new Map();
        const cells = (0,tally/* pooledTally */.s9)(tallies);
        for (const [index, { truth, prediction, rows }] of cells.entries()) {
            counter.add(truth, prediction, 1);
            counter.close(rows);
            if (cells[index + 1]?.truth !== truth)
                pools.set(truth, counter.restart());
        }
        const supports = tallies.map((tally) => (0,data_margins/* marginsOf */.pY)(tally, task).support);
        const random = new Random();
        return () => {
            const [after, before] = supports.map((support) => {
                const margins = new data_margins/* Margins */.e_(task.size);
                for (const [truth, pool] of pools)
                    addResample(margins, pool, random, support[truth]);
                return margins;
            });
            return moved(after, before);
        };
    };
    const work = RESAMPLE_WORK * (tallies[0].length + tallies[1].length) + CLASS_WORK * task.size;
    return {
        smallest: 0,
        p: (level) => sampledP(redraw(), work, excess, level),
        variance: () => varianceOfDraws(redraw()),
    };
}
function unpairedLabelTest(question, metric) {
    const { code, now, baseline } = question;
    const { task } = now.basis;
    if (task.name === 'single-label' && arePlain(now.side, baseline.side))
        return pooledTest(question, metric);
    const sides = [now.side, baseline.side];
    const units = (0,cached/* lazy */.R)(() => sides.map((side) => unitsOf(side, (0,metrics_metric/* penaltyOf */.Du)(metric, now.basis))));
    const moved = movement(question, metric, code);
    const random = new Random();
    const draw = () => {
        const [after, before] = units().map((own) => addResample(new data_margins/* Margins */.e_(task.size), own, random));
        return moved(after, before);
    };
    const work = RESAMPLE_WORK * (0,numbers/* sumOf */.XN)(sides, (side) => (side.dataset.groups ? unitCount(side) : side.cells.length)) +
        CLASS_WORK * task.size;
    return bootstrapTest(draw, work, question, Math.min(...sides.map(unitCount)));
}

;// CONCATENATED MODULE: ./build/metrics/meter.js





const UNDEFINED = [0, 0];
/** The mean of some runs' fractions. One that is undefined makes it undefined. */
function meanFraction(fractions) {
    const [[, denominator]] = fractions;
    if (fractions.length === 1)
        return fractions[0];
    if (fractions.every(([, other]) => Math.abs(other - denominator) <= numbers/* TOLERANCE */.aC * denominator))
        return [(0,numbers/* sumOf */.XN)(fractions, ([numerator]) => numerator) / fractions.length, denominator];
    if (fractions.some(([, other]) => other === 0))
        return UNDEFINED;
    return [(0,numbers/* sumOf */.XN)(fractions, ([numerator, other]) => numerator / other), fractions.length];
}
function scoreFraction(metric, code, rows, basis) {
    if (!rows)
        return UNDEFINED;
    if (metric.reads === 'ranking')
        return rows.hasScore(code) ? (0,metrics_metric/* rankingFraction */.NH)(metric, code, rows, basis) : UNDEFINED;
    if (metric.needs === 'probabilities' && !rows.scores.probabilities)
        return UNDEFINED;
    // An average depends on the basis, and its classes' values are kept already.
    return metric.average ? metric.fraction(rows, basis) : rows.once(metric, () => metric.fraction(rows, basis));
}
/** Measures a `Side`: each value is the mean over its runs. A class metric takes a class code; an overall one ignores it. */
class Meter {
    side;
    basis;
    pair;
    overall = new Map();
    constructor(side, basis, pair = null) {
        this.side = side;
        this.basis = basis;
        this.pair = pair;
    }
    counts(code) {
        return (0,data_margins/* countsOf */.mQ)(this.side.margins, code);
    }
    fraction(metric, code = tally/* EMPTY */.wg) {
        return meanFraction(this.fractions(metric, code));
    }
    value(metric, code) {
        return (0,metrics_metric/* divide */.Qr)(this.fraction(metric, code));
    }
    /** The values of the runs that differ. */
    runValues(metric, code = tally/* EMPTY */.wg) {
        const fractions = this.fractions(metric, code);
        return this.side.model.distinct.map((run) => (0,metrics_metric/* divide */.Qr)(fractions[run] ?? UNDEFINED));
    }
    /** The standard deviation over all runs. */
    spread(metric, code = tally/* EMPTY */.wg) {
        const values = this.fractions(metric, code).map(metrics_metric/* divide */.Qr);
        if (values.length < 2 || values.includes(null))
            return null;
        return Math.sqrt((0,numbers/* squaredDeviations */.ce)(values) / (values.length - 1));
    }
    /** A label metric of the mean cells, in rows or in squared weights. */
    fractionIn(amount, metric, code = tally/* EMPTY */.wg) {
        const penalty = (0,metrics_metric/* penaltyOf */.Du)(metric, this.basis);
        const margins = penalty
            ? (0,data_margins/* marginsOf */.pY)(this.side.cells, this.basis.task, penalty, amount)
            : this.side.marginsIn(amount);
        return (0,metrics_metric/* labelFraction */.Zv)(metric, code, margins, this.basis);
    }
    /** Whether the metric would be undefined on this truth whatever the model predicted. */
    undefinedByTruth(metric, code = tally/* EMPTY */.wg) {
        const { total, support, size } = this.side.margins;
        if (metric.reads === 'flips')
            return false;
        if (metric.reads === 'scores' && metric.needs)
            return false;
        if (metric.reads === 'ranking' && metric.at)
            return support[code] === 0 || this.counts(code).fp + this.counts(code).tn === 0;
        if ((0,metrics_metric/* needsScores */.XV)(metric))
            return this.value(metric, code) === null;
        // A model that is half right and spreads the rest evenly has no zero of its own making.
        if (metric.reads === 'counts') {
            const [own, rest] = [support[code] / 2, (total - support[code]) / 2];
            return (0,metrics_metric/* divide */.Qr)(metric.fraction({ tp: own, fn: own, fp: rest, tn: rest }, this.basis.beta)) === null;
        }
        const probe = new data_margins/* Margins */.e_(size);
        probe.values.set([total, total / 2]);
        probe.support.set(support);
        probe.hits.set(support.map((count) => count / 2));
        probe.predicted.set(support.map((count, index) => (index === tally/* EMPTY */.wg ? 0 : count / 2 + total / 2 / (size - 1))));
        return (0,metrics_metric/* divide */.Qr)(metric.fraction(probe, this.basis)) === null;
    }
    fractions(metric, code) {
        return (0,metrics_metric/* isClassMetric */.NR)(metric)
            ? this.measure(metric, code)
            : (0,cached/* cached */.P)(this.overall, metric, () => this.measure(metric, code));
    }
    measure(metric, code) {
        const { basis, pair, side } = this;
        if (metric.reads === 'flips')
            return [pair ? metric.fraction(pair.flips()) : UNDEFINED];
        if ((0,metrics_metric/* needsScores */.XV)(metric))
            return side.runs.map(({ scored }) => scoreFraction(metric, code, scored, basis));
        const penalty = (0,metrics_metric/* penaltyOf */.Du)(metric, basis);
        return side.runs.map(({ cells, margins }) => (0,metrics_metric/* labelFraction */.Zv)(metric, code, penalty ? (0,data_margins/* marginsOf */.pY)(cells, basis.task, penalty) : margins, basis));
    }
}

// EXTERNAL MODULE: ./build/metrics/probabilities.js
var probabilities = __nccwpck_require__(85905);
;// CONCATENATED MODULE: ./build/stats/influence.js



/** The class metric that a score metric rests on, and each class's share in it. */
function classShares(metric, code, rows, basis) {
    if (metric.reads === 'ranking')
        return [metric, [[code, 1]]];
    return metric.average ? [metric.average.of, metric.average.shares(rows, basis)] : null;
}
function hasPulls(metric) {
    return Boolean(metric.reads === 'ranking' ? metric.slopes : (metric.average ?? metric.rowValues));
}
function addClassPulls(pulls, { slopes }, code, rows, side, share) {
    const order = rows.order(code);
    const ranking = rows.ranking(code);
    if (!slopes || ranking.positives === 0 || ranking.negatives === 0)
        return;
    const { positive, negative } = slopes(ranking);
    // DeLong's variances divide by one less than the number of rows.
    const own = side.marginsIn('rows').support[code];
    const [ofPositive, ofNegative] = [own, side.size - own].map((size) => share * Math.sqrt(size / Math.max(1, size - 1)));
    const { steps, isPositive } = order;
    const { weights } = rows;
    for (let row = 0; row < pulls.length; row++) {
        const pull = isPositive[row] ? ofPositive * positive[steps[row]] : ofNegative * negative[steps[row]];
        pulls[row] += weights ? weights[row] * pull : pull;
    }
}
/** Adds `sign` times each row's pull on the mean over the runs. */
function addPulls(pulls, { side, basis }, metric, code, sign) {
    const factor = sign / side.runs.length;
    for (const { scored } of side.runs) {
        if (!scored)
            continue;
        const [ofClass, shares = []] = classShares(metric, code, scored, basis) ?? [];
        if (ofClass)
            for (const [each, share] of shares)
                addClassPulls(pulls, ofClass, each, scored, side, factor * share);
        if (metric.reads !== 'scores' || !metric.rowValues)
            continue;
        const values = metric.rowValues(scored);
        const [sum, total] = (0,probabilities/* weightedMean */.hY)(values, scored.weights);
        for (let row = 0; row < pulls.length; row++)
            pulls[row] += (factor * (scored.weights?.[row] ?? 1) * (values[row] - sum / total)) / total;
    }
    return pulls;
}
/** The variance that the rows' pulls add up to, over the side's units. */
function varianceOfPulls(pulls, side) {
    if (!side.dataset.groups)
        return (0,numbers/* dot */.Om)(pulls, pulls);
    let [variance, pull] = [0, 0];
    const add = (place) => {
        pull += pulls[place];
    };
    eachUnit(side, add, () => {
        variance += pull * pull;
        pull = 0;
    });
    return (variance * unitCount(side)) / (unitCount(side) - 1);
}
function scoreVariance(meter, metric, code) {
    return varianceOfPulls(addPulls(new Float64Array(meter.side.rows.length), meter, metric, code, 1), meter.side);
}
/** The variance of the difference between two models. For ROC AUC on plain rows, it is DeLong's. */
function changeVariance({ now, baseline, pair }, metric, code) {
    if (!pair)
        return scoreVariance(now, metric, code) + scoreVariance(baseline, metric, code);
    const pulls = addPulls(new Float64Array(now.side.rows.length), now, metric, code, 1);
    return varianceOfPulls(addPulls(pulls, baseline, metric, code, -1), now.side);
}

;// CONCATENATED MODULE: ./build/stats/score-tests.js












/** Past this many scores in a draw, a bootstrap would take many seconds, and the change is as good as normal. */
const MOST_RESAMPLED = 500_000;
/** From this many units on, drawing each by itself varies their total too little to matter, and is far quicker. */
const INDEPENDENT_FROM = 10_000;
const [RECALL, SPECIFICITY] = ['recall', 'specificity'].map((name) => (0,metric_table/* metricNamed */.SB)(name, 'class'));
/** How often each of the side's rows is in a draw of its units. */
function drawCopies(side, random) {
    const unitOf = new Uint32Array(side.rows.length);
    let units = 0;
    eachUnit(side, (place) => {
        unitOf[place] = units;
    }, () => units++);
    const times = new Float64Array(units);
    const copies = side.dataset.groups ? new Float64Array(unitOf.length) : times;
    return () => {
        if (units >= INDEPENDENT_FROM)
            random.ones(times);
        else {
            times.fill(0);
            for (let draw = 0; draw < units; draw++)
                times[Math.floor(random.uniform() * units)]++;
        }
        if (copies !== times)
            for (let row = 0; row < copies.length; row++)
                copies[row] = times[unitOf[row]];
        return copies;
    };
}
function resampled({ code, now, baseline, pair, direction }, metric) {
    const random = new Random();
    const [ofNow, ofBaseline] = [now, baseline].map(({ side }) => (0,cached/* lazy */.R)(() => drawCopies(side, random)));
    const value = ({ side, basis }, copies) => {
        const values = side.runs.map(({ scored }) => (0,metrics_metric/* divide */.Qr)(scoreFraction(metric, code, scored?.drawn(copies) ?? null, basis)));
        return values.includes(null) ? null : (0,numbers/* sumOf */.XN)(values, Number) / values.length;
    };
    return () => {
        const copies = ofNow()();
        const change = (0,numbers/* changeOf */.C2)(value(now, copies), value(baseline, pair ? copies : ofBaseline()()));
        return change === null ? null : direction * change;
    };
}
function scoreTest(question, metric) {
    const { code, now, baseline, pair, excess } = question;
    const meters = pair ? [now] : [now, baseline];
    const [ofClass, shares = []] = classShares(metric, code, now.side.runs[0].scored, now.basis) ?? [];
    const sizes = (meter, each) => [RECALL, SPECIFICITY].map((rate) => effectiveUnits(meter, rate, each));
    // One class's value rests on the units of its smaller side, however many the other has.
    const unitsIn = (meter) => metric.reads === 'ranking'
        ? Math.min(...sizes(meter, code))
        : effectiveUnits(meter, (0,metric_table/* metricNamed */.SB)('accuracy', 'overall'), tally/* EMPTY */.wg);
    const units = Math.min(...meters.map(unitsIn));
    const work = (now.side.rows.length * now.side.runs.length + baseline.side.rows.length * baseline.side.runs.length) *
        Math.max(1, shares.length);
    const isRoc = ofClass?.name === 'roc_auc';
    if (!isRoc && (work <= MOST_RESAMPLED || !hasPulls(metric)))
        return bootstrapTest(resampled(question, metric), work, question, units);
    // With few rows on one side, the rare row that ranks far better is often missing, and its variance with it.
    const unseen = (meter) => (0,numbers/* sumOf */.XN)(shares, ([each, share]) => share ** 2 * (0,numbers/* sumOf */.XN)(sizes(meter, each), (size) => (size > 0 ? 0.25 / size ** 2 : 0)));
    const variance = (0,cached/* lazy */.R)(() => changeVariance(question, metric, code) + (0,numbers/* sumOf */.XN)(meters, unseen));
    const isPlain = !now.side.dataset.groups && !now.side.dataset.weights;
    return { smallest: 0, variance, p: () => excessTail(excess, variance(), isRoc && isPlain ? Infinity : units - 1) };
}

;// CONCATENATED MODULE: ./build/stats/exact-tests.js

// One-sided p-values for "the new model's share of bad rows is higher by more than `limit`".
/**
 * P(X ≥ least) for a distribution with one peak, where `ratio(k)` is P(k + 1) / P(k).
 * Summing outwards from the peak needs no factorial, so it stays exact for billions of rows.
 */
function upperTail(least, peak, ratio) {
    let [total, tail] = [0, 0];
    const add = (k, weight) => {
        total += weight;
        if (k >= least)
            tail += weight;
    };
    for (let k = peak, weight = 1; weight > 1e-300; weight *= ratio(k++))
        add(k, weight);
    for (let k = peak - 1, weight = 1 / ratio(k); weight > 1e-300; weight /= ratio(--k))
        add(k, weight);
    return tail / total;
}
/** The exact McNemar test, after forgiving some broken rows. */
function mcnemarP(broken, fixed, forgiven) {
    const against = Math.max(0, broken - forgiven);
    const tosses = against + fixed;
    if (fixed === 0)
        return 0.5 ** against;
    return upperTail(against, Math.floor(tosses / 2), (k) => (tosses - k) / (k + 1));
}
/** Fisher's exact test for models on different rows, after forgiving some of the new model's misses. */
function fisherP(now, baseline, forgiven) {
    const against = Math.max(0, now.misses - forgiven);
    const misses = against + baseline.misses;
    const peak = Math.floor(((now.rows + 1) * (misses + 1)) / (now.rows + baseline.rows + 2));
    return upperTail(against, peak, (k) => ((misses - k) * (now.rows - k)) / ((k + 1) * (baseline.rows - misses + k + 1)));
}
/** Tango's score test (Statistics in Medicine 17, 1998), with a continuity correction. The counts need not be whole. */
function tangoP(broken, fixed, rows, limit) {
    if (limit >= 1)
        return 1;
    const b = -broken - fixed + (2 * rows - broken + fixed) * limit;
    const fixedShare = (Math.sqrt(b * b + 8 * rows * fixed * limit * (1 - limit)) - b) / (4 * rows);
    return excessTail(broken - fixed - rows * limit - 0.5, rows * (2 * fixedShare + limit * (1 - limit)));
}
/** Farrington and Manning's score test (Statistics in Medicine 9, 1990), likewise. The short names are the paper's. */
function farringtonManningP(now, baseline, limit) {
    if (limit >= 1)
        return 1;
    const [p1, p2, ratio] = [now.misses / now.rows, baseline.misses / baseline.rows, baseline.rows / now.rows];
    const a = 1 + ratio;
    const b = -(a + p1 + ratio * p2 + limit * (ratio + 2));
    const c = limit * limit + limit * (2 * p1 + a) + p1 + ratio * p2;
    const v = (b / (3 * a)) ** 3 - (b * c) / (6 * a * a) - (p1 * limit * (1 + limit)) / (2 * a);
    const u = (v < 0 ? -1 : 1) * Math.sqrt((b / (3 * a)) ** 2 - c / (3 * a));
    const w = (Math.PI + Math.acos(Math.max(-1, Math.min(1, v / u ** 3)))) / 3;
    const held = Math.max(limit, Math.min(1, 2 * u * Math.cos(w) - b / (3 * a)));
    const variance = (held * (1 - held)) / now.rows + ((held - limit) * (1 - held + limit)) / baseline.rows;
    return excessTail(p1 - p2 - limit - 0.5 / Math.min(now.rows, baseline.rows), variance);
}

;// CONCATENATED MODULE: ./build/stats/share-tests.js









/** The rows that count against the new model in the direction asked about, among `rows` rows. */
function missesOf(meter, { metric, code, direction }, rows) {
    const value = meter.value(metric, code) ?? 0;
    return { misses: (direction > 0 ? value : 1 - value) * rows, rows };
}
const rounded = ({ misses, rows }) => ({ misses: Math.round(misses), rows: Math.round(rows) });
/** At a limit of zero the exact test holds its level alone. Above it, forgiving rows ignores the chance in their number. */
function pairedP(broken, fixed, rows, limit) {
    const exact = mcnemarP(broken, fixed, (0,numbers/* wholeRows */.Xx)(limit, rows));
    return limit === 0 ? exact : Math.max(exact, tangoP(broken, fixed, rows, limit));
}
function pairedShareTest(question, metric, pair) {
    const { code, now, baseline, direction, limit, excess } = question;
    const penalty = (0,metrics_metric/* penaltyOf */.Du)(metric, now.basis);
    const slot = penalty ? data_margins/* PENALTY */.GR : metric.reads === 'counts' ? (0,data_margins/* hitsSlot */.Nv)(now.basis.task.size, code) : data_margins/* CORRECT */.Xt;
    // A share of misses, without a penalty of its own, falls as the hits rise.
    const sign = !penalty && metric.tracks === 'misses' ? -direction : direction;
    const changes = [...pair.changesIn(slot, penalty)].map(([amount, copies]) => ({ amount: sign * amount, copies }));
    const [, total] = now.fraction(metric, code);
    const broken = (0,numbers/* sumOf */.XN)(changes, ({ amount, copies }) => Math.max(0, amount) * copies);
    const fixed = (0,numbers/* sumOf */.XN)(changes, ({ amount, copies }) => Math.max(0, -amount) * copies);
    const units = effectiveUnits(now, metric, code);
    const variance = () => Math.max(0, (0,numbers/* sumOf */.XN)(changes, ({ amount, copies }) => copies * (amount / total) ** 2) - ((broken - fixed) / total) ** 2 / units);
    const sound = units - missesOf(baseline, question, units).misses;
    if (arePlain(now.side, baseline.side)) {
        const p = (against, mended) => pairedP(Math.round(against), Math.round(mended), Math.round(total), limit);
        return {
            smallest: p(broken + fixed, 0),
            p: () => p(broken, fixed),
            variance,
            isQuick: true,
            ifAllBroke: p(sound, 0),
        };
    }
    const swap = () => {
        const random = new Random();
        return () => {
            let sum = 0;
            for (const { amount, copies } of changes)
                sum += amount * (2 * random.heads(copies) - copies);
            return sum / total;
        };
    };
    // Swapping alone cannot know of heavy rows that would have been fixed, had the test set held one.
    const { weights, groups } = now.side.dataset;
    const rows = effectiveRows(now, metric, code);
    const scored = (against, mended) => weights ? tangoP((against / total) * rows, (mended / total) * rows, rows, limit) : 0;
    // Where gains are larger than losses, the excess may be just a few more of them that this test set lacks.
    const [gain, loss] = [-1, 1].map((side) => (0,numbers/* sumOf */.XN)(changes, ({ amount, copies }) => copies * Math.max(0, side * amount) ** 2));
    const skew = fixed > 0 && broken > 0 ? Math.max(0, gain / fixed - loss / broken) / total : 0;
    const unseenGains = skew > 0 && excess > 0 ? excessTail(excess, variance() + excess * skew) : 0;
    return {
        smallest: Math.max(0.5 ** (0,numbers/* sumOf */.XN)(changes, ({ copies }) => copies), scored(broken + fixed, 0)),
        p: (level) => Math.max(scored(broken, fixed), unseenGains, sampledP(swap(), 2 * changes.length, excess, level)),
        variance,
        ifAllBroke: Math.max(groups ? 0.5 ** Math.ceil(units) : pairedP(Math.ceil(sound), 0, Math.ceil(units), limit), scored((sound / units) * total, 0)),
    };
}
function unpairedShareTest(question, metric) {
    const { code, limit } = question;
    const [now, baseline] = [question.now, question.baseline].map((meter) => missesOf(meter, question, evidenceRows(meter, metric, code)));
    const isPlain = arePlain(question.now.side, question.baseline.side);
    const p = (misses, old) => {
        const sides = [
            { ...now, misses },
            { ...baseline, misses: old },
        ];
        const exact = isPlain ? fisherP(rounded(sides[0]), rounded(sides[1]), (0,numbers/* wholeRows */.Xx)(limit, now.rows)) : 0;
        return isPlain && limit === 0 ? exact : Math.max(exact, farringtonManningP(...sides, limit));
    };
    const all = now.misses + baseline.misses;
    const worst = Math.min(all, now.rows);
    return {
        smallest: p(worst, all - worst),
        p: () => p(now.misses, baseline.misses),
        variance: () => (0,numbers/* sumOf */.XN)([now, baseline], ({ misses, rows }) => (misses * (rows - misses)) / rows ** 3),
        isQuick: true,
        ifAllBroke: p(now.rows, baseline.misses),
    };
}

;// CONCATENATED MODULE: ./build/stats/choose-test.js





function testOverUnits(question) {
    const { metric, pair } = question;
    if ((0,metrics_metric/* needsScores */.XV)(metric))
        return scoreTest(question, metric);
    if (!(0,metrics_metric/* isLabelMetric */.JK)(metric))
        throw new Error(`${metric.name} has no noise test`);
    if (metric.tracks)
        return pair ? pairedShareTest(question, metric, pair) : unpairedShareTest(question, metric);
    return pair ? swapTest(question, metric, pair) : unpairedLabelTest(question, metric);
}
/** The test that docs/noise.md gives for the question's metric, units and runs. */
function noiseTest(question, spread) {
    const overUnits = testOverUnits(question);
    return spread ? runTest(question, overUnits, spread) : overUnits;
}

;// CONCATENATED MODULE: ./build/stats/noise-test.js
/** Tarone's correction: Bonferroni over only the tests that could reach the level that results. */
function taroneLevel(tests, alpha) {
    const smallest = tests.map((test) => test.smallest).sort((a, b) => a - b);
    let sharing = 1;
    while (sharing < smallest.length && smallest[sharing] <= alpha / sharing)
        sharing++;
    return alpha / sharing;
}

;// CONCATENATED MODULE: ./build/gate/checks/judged.js








const UNMEASURED = {
    at: null,
    where: null,
    value: null,
    baseline: null,
    change: null,
    p: null,
    headroom: null,
    headroomRows: null,
};
function conclude(subject, outcome, reason, measured) {
    const { rule, label, view } = subject;
    const point = (0,rules_rule/* pointOf */.qk)(rule);
    const check = {
        rule: rule.text,
        metric: rule.metric.name,
        class: label,
        slice: view.slice,
        ...UNMEASURED,
        at: point && { metric: point.metric, value: point.value, threshold: null },
        where: rule.where.length > 0 ? rule.where : null,
        from: rule.fromBest ? 'best' : (0,rules_rule/* needsBaseline */.ZQ)(rule) ? 'baseline' : null,
        limit: rule.relative ? null : rule.limit,
        ...measured,
        reason,
        status: outcome === 'fail' && rule.warn ? 'warn' : outcome,
        comparison: (0,rules_rule/* needsBaseline */.ZQ)(rule),
        default: rule.isDefault,
    };
    return { subject, check };
}
/** The rows, or with weights their weight, that some headroom comes to. Null for a metric that is no share of rows. */
function spareRows({ metric, code, rule }, meter, headroom) {
    if (!metric.tracks)
        return null;
    const [, total] = meter.fraction(metric, code);
    if (meter.side.dataset.weights)
        return headroom * total;
    const rows = Math.round(total);
    return rule.operator.endsWith('=') ? (0,numbers/* wholeRows */.Xx)(headroom, rows) : -(0,numbers/* wholeRows */.Xx)(-headroom, rows) - 1;
}
/** How a metric moved in a comparison, as the rule asks it. Null when either value is undefined. */
function questionOf({ rule, metric, code }, comparison) {
    const [value, old] = [comparison.now.value(metric, code), comparison.baseline.value(metric, code)];
    if (value === null || old === null)
        return null;
    const direction = rule.change === 'drop' ? -1 : 1;
    const limit = limitOf(rule, old);
    return {
        ...comparison,
        metric,
        code,
        direction,
        limit,
        excess: (0,rules_rule/* dustless */.kv)(direction * (0,rules_rule/* dustless */.kv)(value - old) - limit),
        value,
        old,
    };
}
/** What a check records of a question. */
function measuredOf(subject, { value, old, limit, excess, now }) {
    const headroom = (0,rules_rule/* dustless */.kv)((0,rules_rule/* demandsGain */.qO)(subject.rule) ? excess : -excess);
    return {
        value,
        baseline: old,
        change: (0,rules_rule/* dustless */.kv)(value - old),
        limit,
        headroom,
        headroomRows: spareRows(subject, now, headroom),
    };
}
const sharedKept = new WeakMap();
function testOf({ rule, metric, code }, comparison, question) {
    const hasRuns = [comparison.now, comparison.baseline].some(({ side }) => side.model.distinct.length > 1);
    if (!hasRuns || rule.target !== rules_rule/* EVERY_CLASS */.lb)
        return noiseTest(question, hasRuns ? spreadOf(comparison, question) : null);
    const byMetric = (0,cached/* cached */.P)(sharedKept, comparison, () => new Map());
    const spreads = (0,cached/* cached */.P)(byMetric, metric, () => sharedSpreads(comparison, metric, (0,data_margins/* trueClasses */.Ly)(comparison.now.side.margins)));
    return noiseTest(question, spreads.get(code) ?? null);
}
function isBeyondNoise(p, level) {
    return p <= level * (1 + numbers/* TOLERANCE */.aC);
}
/** Each test's level. Those of rules that can fail share `alpha`; a warning or a demanded gain has all of it. */
function levelsOf(tested, alpha) {
    const shares = ({ rule }) => !rule.warn && !(0,rules_rule/* demandsGain */.qO)(rule);
    const level = taroneLevel(tested.flatMap(({ subject, test }) => (test && shares(subject) ? [test] : [])), alpha);
    return (subject) => (shares(subject) ? level : alpha);
}

;// CONCATENATED MODULE: ./build/gate/checks/reasons.js







// The sentences of checks, for a reader who knows no statistics.
function subjectName({ rule, label, view }) {
    const { metric } = rule;
    const ofClass = label === null ? ((0,metrics_metric/* isClassMetric */.NR)(metric) ? ' of each class' : '') : ` of ${(0,text_text/* quote */.hD)(label)}`;
    const named = rule.into === null ? (0,text_text/* capitalised */.Iu)(metric.title) + ofClass : `The share${ofClass} predicted as ${(0,text_text/* quote */.hD)(rule.into)}`;
    const point = (0,rules_rule/* pointOf */.qk)(rule);
    const scope = [...view.where, ...(view.slice ? [view.slice] : [])].map(({ column, value }) => `${(0,text_text/* quote */.hD)(column)} is ${(0,text_text/* quote */.hD)(value)}`);
    return `${named}${point ? ` ${(0,operating_points/* pointText */.EK)(point)}` : ''}${scope.length > 0 ? ` where ${scope.join(' and ')}` : ''}`;
}
function undefinedReason(subject, whose = '') {
    return `${subjectName(subject)} is undefined${whose}: ${subject.rule.metric.undefinedWhen ?? 'it has no rows'}.`;
}
function rowsSentence({ label, metric, rule, view }, spare, effect) {
    if (spare === null)
        return '';
    const ofClass = label === null ? '' : `${(0,text_text/* quote */.hD)(label)} `;
    const [good, bad] = metric.name === 'coverage'
        ? ['answered', 'unanswered']
        : ['correct', rule.into !== null ? 'confused' : label === null ? 'wrong' : 'missed'];
    if (view.all.side.dataset.weights) {
        if (spare < 0)
            return ` It needs ${(0,text_text/* whole */.WQ)(-spare)} more weight in ${good} ${ofClass}rows.`;
        return ` Over ${(0,text_text/* whole */.WQ)(spare)} more weight in ${bad} ${ofClass}rows would ${effect}.`;
    }
    if (spare < 0)
        return ` It needs ${(0,text_text/* plural */.LS)(-spare, `more ${good} ${ofClass}row`)}.`;
    return ` ${(0,text_text/* plural */.LS)(spare + 1, `more ${bad} ${ofClass}row`)} would ${effect}.`;
}
function boundReason(subject, value, holds, spare) {
    const { operator, limit, warn } = subject.rule;
    const bound = `the ${operator.startsWith('>') ? 'floor' : 'ceiling'} of ${(0,numbers/* plainNumber */.ku)(limit)}`;
    const side = Math.abs(value - limit) <= numbers/* TOLERANCE */.aC ? 'at' : value > limit ? 'above' : 'below';
    const standing = side === 'at' && !holds ? `at ${bound}, which it must pass` : `${side} ${bound}`;
    const shown = (0,numbers/* decimal */._)(value, (0,numbers/* digitsToShow */.fm)(value - limit));
    return `${subjectName(subject)} is ${shown}, ${standing}.${rowsSentence(subject, spare, warn ? 'warn' : 'fail this')}`;
}
function movedText({ value, baseline, headroom, change }, origin = '') {
    const digits = (0,numbers/* digitsToCompare */.nX)(headroom, change);
    const [from, to] = [(0,numbers/* decimal */._)(baseline, digits), (0,numbers/* decimal */._)(value, digits)];
    return change === 0 ? `stayed at ${to}` : `${change < 0 ? 'fell' : 'rose'} from ${from}${origin} to ${to}`;
}
function allowedText(subject, limit) {
    const { rule } = subject;
    if ((0,rules_rule/* demandsGain */.qO)(rule))
        return `The rule demands a ${rule.change}${limit === 0 ? '' : ` of ${limitText(subject, limit)}`}.`;
    return `The ${rule.isDefault ? 'default ' : ''}limit is a ${rule.change} of ${limitText(subject, limit)}.`;
}
function comparisonReason(subject, movement, { now, pair }, names) {
    const { rule, metric, code, view } = subject;
    const { headroom, headroomRows, limit, value } = movement;
    const effect = rule.noise || rule.warn ? 'exceed it' : 'fail this';
    // Mending this many rows is more than a noise check asks for, so it would mislead.
    const rows = rule.noise && (headroom < 0 || (0,rules_rule/* demandsGain */.qO)(rule)) ? '' : rowsSentence(subject, headroomRows, effect);
    // A floor on the same metric can show another number.
    const differs = Math.abs((view.all.value(metric, code) ?? value) - value) >= 0.0005;
    const basis = !differs ? '' : now.side === view.all.side ? ' over the true classes' : ' on the shared rows';
    const flips = pair ? flipsClause(subject, pair.flips(), names) : '';
    return `${subjectName(subject)}${basis} ${movedText(movement)}${flips}. ${allowedText(subject, limit)}${rows}`;
}
/** `share` is how far this change itself moved the metric the wrong way. */
function bestReason(subject, movement, { commit, isBaseline }, share) {
    const origin = ` at its best (${commit ? (0,text_text/* quote */.hD)(commit.slice(0, 7)) : isBaseline ? 'the baseline' : 'an earlier model'})`;
    const size = Math.abs(movement.change);
    const own = share === null || share >= size - numbers/* TOLERANCE */.aC ? 'all' : share > 0 ? (0,numbers/* decimal */._)(share, (0,numbers/* digitsToShow */.fm)(share)) : 'none';
    const blame = movement.headroom < 0 ? `: ${(0,numbers/* decimal */._)(size, (0,numbers/* digitsToShow */.fm)(size))} in all, ${own} of it from this change` : '';
    return `${subjectName(subject)} ${movedText(movement, origin)}${blame}. ${allowedText(subject, movement.limit)}`;
}
function limitText({ rule }, limit) {
    if (rule.relative)
        return `${(0,numbers/* plainNumber */.ku)(limit, 3)} (${(0,numbers/* plainNumber */.ku)(rule.limit * 100)}% of the baseline)`;
    if (rule.metric.range[1] !== 1 || limit === 0)
        return (0,numbers/* plainNumber */.ku)(limit);
    const points = (0,numbers/* plainNumber */.ku)(limit * 100);
    return `${points} ${points === '1' ? 'point' : 'points'} (${(0,numbers/* plainNumber */.ku)(limit)})`;
}
function flipsClause({ rule, code }, flips, names) {
    if (!(0,metrics_metric/* isLabelMetric */.JK)(rule.metric) || rule.into !== null || rule.metric.name === 'coverage')
        return '';
    const ofClass = code === tally/* EMPTY */.wg ? null : (flips.classes.get(code) ?? noFlips());
    const { broken, fixed } = ofClass ?? flips;
    const clauses = [];
    if (broken + fixed > 0) {
        const [into, most] = [...(ofClass?.brokenInto ?? [])].reduce((a, b) => (b[1] > a[1] ? b : a), [tally/* EMPTY */.wg, 0]);
        const share = most === broken ? (broken === 1 ? '' : 'all ') : most * 2 > broken ? 'mostly ' : `${(0,text_text/* whole */.WQ)(most)} of them `;
        const where = most * 4 > broken && (most > 1 || broken === 1) ? `, ${share}now predicted ${(0,text_text/* quote */.hD)(names[into])},` : '';
        const mended = fixed === 0 ? 'none was' : `${(0,text_text/* whole */.WQ)(fixed)} ${fixed === 1 ? 'was' : 'were'}`;
        clauses.push(`${(0,text_text/* plural */.LS)(broken, 'row')} broke${where} and ${mended} fixed`);
    }
    if (ofClass && !rule.metric.tracks && ofClass.alarmsRaised + ofClass.alarmsCleared > 0) {
        clauses.push(`${(0,text_text/* plural */.LS)(ofClass.alarmsRaised, 'false alarm')} appeared and ${(0,text_text/* whole */.WQ)(ofClass.alarmsCleared)} went`);
    }
    return clauses.length > 0 ? `: ${clauses.join('; ')}` : '';
}
function noiseReason({ view }, beyondNoise, tooFew) {
    const sides = [view.all, view.compared?.baseline ?? view.all];
    const hasRuns = sides.some(({ side }) => side.model.distinct.length > 1);
    if (beyondNoise)
        return hasRuns ? ' Neither chance nor the seed explains this.' : ' Chance does not explain this.';
    if (tooFew && view.all.side.dataset.groups)
        return ' There are too few groups to tell this from chance.';
    return tooFew ? ' There are too few rows to tell this from chance.' : ' Chance could explain this.';
}

;// CONCATENATED MODULE: ./build/gate/checks/from-best.js




/** Saved baselines hold these, so a check must keep its key. The limit is no part of it. */
function settledKey({ rule, label, view }) {
    const scope = [...view.where, ...(view.slice ? [view.slice] : [])].map(({ column, value }) => [column, value]);
    return JSON.stringify([rule.metric.name, label, rule.into, ...scope]);
}
class History {
    views;
    comparisons = new Map();
    standing;
    constructor(views) {
        this.views = views;
        this.standing = {
            settled: new Map(views.evidence.past.models.map((model) => [model, new Set(model.settled)])),
            best: new Set(),
        };
    }
    contest(subject, side, model) {
        const { view } = subject;
        const compare = () => model.isBaseline && side === view.all.side ? view.compared : this.views.compare(side, model);
        const comparison = (0,cached/* cached */.P)((0,cached/* cached */.P)(this.comparisons, side, () => new Map()), model, compare);
        const question = comparison && questionOf(subject, comparison);
        return question && { model, comparison, question, test: (0,cached/* lazy */.R)(() => testOf(subject, comparison, question)) };
    }
    /** Those that count, the furthest ahead first. Of equals the newer leads. */
    contests(subject) {
        const key = settledKey(subject);
        return this.views.evidence.past.models
            .filter(({ settled }) => !settled.includes(key))
            .flatMap((model) => this.contest(subject, subject.view.all.side, model) ?? [])
            .reverse()
            .sort((a, b) => (0,rules_rule/* dustless */.kv)(b.question.excess - a.question.excess));
    }
    judge(subject, contests, level) {
        const { rule, view } = subject;
        const pOf = ({ test }) => rule.noise ? Math.min(1, contests.length * test().p(level / contests.length)) : 0;
        const loses = (contest) => contest !== null && contest.question.excess > 0 && isBeyondNoise(pOf(contest), level);
        const lost = contests.filter(loses);
        for (const { model } of lost)
            this.standing.settled.get(model)?.add(settledKey(subject));
        const [leader] = contests.filter((contest) => !lost.includes(contest));
        if (leader)
            this.standing.best.add(leader.model);
        const baseline = view.compared?.pair ? view.compared.baseline.side : null;
        const isSettled = (contest) => contest.question.excess > 0 &&
            baseline !== null &&
            !contest.model.isBaseline &&
            loses(this.contest(subject, baseline, contest.model));
        const beaten = lost.find((contest) => !isSettled(contest));
        const shown = beaten ?? contests.find((contest) => !lost.includes(contest) && !isSettled(contest));
        if (!shown) {
            const isUndefined = this.views.evidence.past.models.length > 0 && view.all.value(subject.metric, subject.code) === null;
            if (isUndefined)
                return conclude(subject, rule.isDefault ? 'skip' : 'fail', undefinedReason(subject));
            return conclude(subject, 'skip', `${subjectName(subject)} was not compared with its best: there is no history for it.`);
        }
        const own = view.compared && questionOf(subject, view.compared);
        const share = own ? (0,rules_rule/* dustless */.kv)(own.excess + own.limit) : null;
        const movement = measuredOf(subject, shown.question);
        const reason = bestReason(subject, movement, shown.model, share);
        if (movement.headroom >= 0 || (share !== null && share <= 0))
            return conclude(subject, 'pass', reason, movement);
        if (!rule.noise)
            return conclude(subject, 'fail', reason, movement);
        const judged = conclude(subject, 'fail', reason + noiseReason(subject, beaten !== undefined, false), {
            ...movement,
            p: pOf(shown),
        });
        return beaten ? judged : { subject, check: { ...judged.check, status: 'warn', withinNoise: true } };
    }
}
/** Runs the paired test against each of the `k` models that count, and multiplies the least p by `k`. */
function judgeFromBest(subjects, views, alpha) {
    const history = new History(views);
    const all = subjects.map((subject) => {
        const contests = history.contests(subject);
        // Only a model that is past the limit can fail the check, but the leader says whether any could.
        const tested = contests.filter(({ question }, index) => index === 0 || question.excess > 0);
        const smallest = subject.rule.noise
            ? contests.length * Math.min(...tested.map(({ test }) => test().smallest))
            : Number.NaN;
        return { subject, contests, test: Number.isNaN(smallest) ? undefined : { smallest } };
    });
    const levelOf = levelsOf(all, alpha);
    const judged = new Map(all.map(({ subject, contests }) => [subject, history.judge(subject, contests, levelOf(subject))]));
    return { judged, standing: history.standing };
}

;// CONCATENATED MODULE: ./build/gate/checks/checks.js











function runChecks(subjects, views, { alpha, minSupport }) {
    const { names } = views.evidence.classes;
    const first = subjects.map((subject) => skipped(subject, minSupport) ?? (subject.rule.fromBest ? null : judge(subject, names)));
    const direct = first.filter((entry) => entry !== null);
    refuseIdleBounds(direct);
    const levelOf = levelsOf(direct, alpha);
    const best = judgeFromBest(subjects.filter((_, index) => first[index] === null), views, alpha);
    const judged = first.map((entry, index) => entry ? allowForNoise(entry, levelOf(entry.subject)) : best.judged.get(subjects[index]));
    return { judged: judged.map(withThreshold), standing: best.standing };
}
function meterOf({ rule, view }) {
    return (0,rules_rule/* needsBaseline */.ZQ)(rule) && !rule.fromBest ? view.compared?.now : view.all;
}
function skipped(subject, minSupport) {
    const { rule, metric, view, code } = subject;
    const meter = meterOf(subject);
    if (!meter) {
        const why = view.slice || view.where.length > 0 ? 'the baseline has no rows there' : 'there is no baseline';
        return conclude(subject, 'skip', `${subjectName(subject)} was not compared: ${why}.`);
    }
    const isOneOfMany = rule.target === rules_rule/* EVERY_CLASS */.lb ? code !== tally/* EMPTY */.wg : rule.per !== null;
    if (!isOneOfMany)
        return null;
    const value = meter.value(metric, code);
    const rows = Math.round(supportOf(subject, meter));
    if (rows < minSupport) {
        const reason = `${subjectName(subject)} rests on ${(0,text_text/* plural */.LS)(rows, 'row')}, under the \`min-support\` of ${minSupport}.`;
        return conclude(subject, 'skip', reason, { value });
    }
    return value === null && meter.undefinedByTruth(metric, code)
        ? conclude(subject, 'skip', undefinedReason(subject))
        : null;
}
function supportOf({ metric, code }, { side }) {
    if (code === tally/* EMPTY */.wg)
        return side.size;
    const support = side.marginsIn('rows').support[code];
    return metric.reads === 'counts' && metric.ofTheRest ? side.size - support : support;
}
function judge(subject, names) {
    const { rule, metric, view, code } = subject;
    if (rule.change && view.compared)
        return judgeChange(subject, view.compared, names);
    const meter = meterOf(subject);
    const value = meter.value(metric, code);
    if (value === null)
        return conclude(subject, 'fail', undefinedReason(subject));
    const headroom = (0,rules_rule/* headroomOf */.h8)(rule, value);
    const headroomRows = metric.tracks === ((0,rules_rule/* isFloor */.b5)(rule) ? 'hits' : 'misses') ? spareRows(subject, meter, headroom) : null;
    const passes = (0,rules_rule/* holds */.v9)(rule, headroom);
    return conclude(subject, passes ? 'pass' : 'fail', boundReason(subject, value, passes, headroomRows), {
        value,
        headroom,
        headroomRows,
    });
}
function judgeChange(subject, compared, names) {
    const { rule, metric, code } = subject;
    const question = questionOf(subject, compared);
    if (question) {
        const movement = measuredOf(subject, question);
        const reason = comparisonReason(subject, movement, compared, names);
        const judged = conclude(subject, (0,rules_rule/* holds */.v9)(rule, movement.headroom) ? 'pass' : 'fail', reason, movement);
        return rule.noise ? { ...judged, test: testOf(subject, compared, question) } : judged;
    }
    const baseline = compared.baseline.value(metric, code);
    if (baseline !== null) {
        const outcome = rule.isDefault && !rules_defaults/* FIRM_DEFAULTS */.oz.includes(rule) ? 'skip' : 'fail';
        return conclude(subject, outcome, undefinedReason(subject), { baseline, limit: limitOf(rule, baseline) });
    }
    const unscored = (0,metrics_metric/* needsScores */.XV)(metric) && !compared.baseline.side.hasScores;
    const reason = unscored
        ? `${subjectName(subject)} was not compared: the baseline has no scores.`
        : undefinedReason(subject, ' for the baseline');
    return conclude(subject, 'skip', reason, { value: compared.now.value(metric, code) });
}
function allowForNoise(judged, level) {
    const { subject, check, test } = judged;
    if (!test)
        return judged;
    const { rule, metric } = subject;
    const isGain = (0,rules_rule/* demandsGain */.qO)(rule);
    const tooFew = !isGain && (test.ifAllBroke ?? 0) > level;
    // A sampled test takes time, and cannot change a drop within its limit, or a gain short of its demand.
    const matters = (check.status === 'pass') === isGain;
    const resolution = 'resolution' in test && (matters || (0,metrics_metric/* isLabelMetric */.JK)(metric)) ? { resolution: test.resolution(level) } : {};
    if (!matters)
        return { subject, tooFew, check: { ...check, ...resolution, p: test.isQuick ? test.p(level) : null } };
    const p = test.p(level);
    const isReal = isBeyondNoise(p, level);
    const doubted = isGain
        ? { status: rule.warn ? 'warn' : 'fail' }
        : { status: 'warn', withinNoise: true };
    const reason = check.reason + noiseReason(subject, isReal, tooFew);
    return { subject, tooFew, check: { ...check, ...resolution, p, reason, ...(isReal ? {} : doubted) } };
}
/** Adds the threshold that reaches an operating point. Each of several runs has its own, so then there is none. */
function withThreshold(judged) {
    const { subject, check } = judged;
    const { metric, code } = subject;
    const meter = meterOf(subject);
    const scored = meter?.side.model.distinct.length === 1 && meter.side.runs[0].scored;
    if (!check.at || check.value === null || metric.reads !== 'ranking' || !scored)
        return judged;
    const step = (0,operating_points/* reachedOn */.QB)(metric, code, scored, meter.basis.beta)?.step ?? null;
    if (step === null)
        return judged;
    const threshold = (0,data_ranking/* thresholdAt */.Jo)(scored.ranking(code, true), step);
    const reason = `${check.reason} The threshold there is ${(0,text_text/* quote */.hD)(String(threshold))}.`;
    return { ...judged, check: { ...check, reason, at: { ...check.at, threshold } } };
}
/** The checks of the rules that skipped every one. */
function idleChecks(judged) {
    const checked = new Set(judged.filter(({ check }) => check.status !== 'skip').map(({ subject }) => subject.rule));
    return judged.filter(({ subject }) => !checked.has(subject.rule));
}
function refuseIdleBounds(judged) {
    const idle = idleChecks(judged).find(({ subject }) => !(0,rules_rule/* needsBaseline */.ZQ)(subject.rule));
    if (!idle)
        return;
    throw (0,rules_rule/* ruleError */.hV)(idle.subject.rule, `every check of this rule is skipped, so it guards nothing. ${idle.check.reason} ` +
        'Lower `min-support`, or remove the rule.');
}
/** The comparison that catches a run which stopped early and took its truth with it. */
function truncationCheck({ rows, removed }, rowsNow) {
    return {
        rule: 'no rows lost',
        metric: 'rows',
        class: null,
        slice: null,
        ...UNMEASURED,
        from: 'baseline',
        value: rowsNow,
        baseline: rows,
        change: rowsNow - rows,
        limit: 0,
        headroom: -removed,
        reason: `The predictions lack ${(0,text_text/* plural */.LS)(removed, 'row')} that the baseline had, so the run may have stopped early. ` +
            'If the rows were removed on purpose, give a separate `truth` file or accept the regression.',
        status: 'fail',
        comparison: true,
        default: true,
    };
}

;// CONCATENATED MODULE: ./build/gate/curves.js







const MOST_CLASSES = 12;
const MOST_POINTS = 200;
const AREAS = ['roc_auc', 'average_precision'].map((name) => (0,metric_table/* metricNamed */.SB)(name, 'class'));
/** The first run's curves for the positive class, the failed ones, and then those with the lowest recall. */
function curvesOf(whole, judged, { names, positive }, cheapest) {
    const { all, compared } = whole;
    const { margins, runs } = all.side;
    const { scored } = runs[0];
    if (!scored)
        return [];
    const recall = (code) => margins.hits[code] / margins.support[code];
    const named = judged.filter(({ check }) => check.status === 'fail' || check.at).map(({ subject }) => subject.code);
    const weakest = (0,data_margins/* trueClasses */.Ly)(margins).sort((a, b) => recall(a) - recall(b));
    const curve = (meter, code, steps = []) => {
        const rows = meter?.side.runs[0].scored;
        return rows?.hasScore(code) && meter && meter.side.margins.support[code] > 0
            ? curveOf(rows, code, all.basis, steps)
            : null;
    };
    return [...new Set([...(positive === null ? [] : [positive]), ...named, ...weakest])]
        .filter((code) => scored.hasScore(code) && margins.support[code] > 0)
        .slice(0, MOST_CLASSES)
        .map((code) => {
        const ranking = scored.ranking(code, true);
        const reached = judged.flatMap(({ subject: { metric, view, code: own } }) => {
            const found = metric.reads === 'ranking' &&
                view === whole &&
                own === code &&
                (0,operating_points/* reachedOn */.QB)(metric, code, scored, all.basis.beta);
            return found && metric.at ? [{ ...found, name: `${(0,text_text/* capitalised */.Iu)(metric.title)} ${(0,operating_points/* pointText */.EK)(metric.at)}` }] : [];
        });
        if (cheapest?.code === code)
            reached.push({
                name: 'The cheapest threshold',
                step: cheapest.step,
                counts: (0,data_ranking/* countsAtStep */.U)(ranking, cheapest.step),
            });
        const marks = reached.map(({ name, step, counts: { tp, fp } }) => ({
            name,
            tp,
            fp,
            threshold: step === null ? null : (0,data_ranking/* thresholdAt */.Jo)(ranking, step),
        }));
        const baseline = curve(compared?.baseline, code);
        const shared = baseline && compared?.now.side !== all.side && curve(compared?.now, code);
        return {
            label: names[code],
            now: curve(all, code, reached.flatMap(({ step }) => step ?? [])),
            baseline,
            ...(shared && { compared: shared }),
            marks: [...new Map(marks.map((mark) => [mark.name, mark])).values()],
        };
    });
}
/** `marked` are steps that the points must hold. */
function curveOf(rows, code, basis, marked) {
    const ranking = rows.ranking(code, true);
    const { positives, negatives, tp, fp } = ranking;
    // Evenly spaced along the ROC curve, so that a rare class keeps its detail.
    const steps = new Set(marked.filter((step) => step >= 0));
    let next = 0;
    for (let step = 0; step < tp.length; step++) {
        const travelled = (tp[step] / positives + fp[step] / (negatives || 1)) / 2;
        if (travelled < next && step < tp.length - 1 && tp.length > MOST_POINTS)
            continue;
        steps.add(step);
        next = travelled + 1 / MOST_POINTS;
    }
    const points = [...steps]
        .sort((a, b) => a - b)
        .map((step) => ({ threshold: (0,data_ranking/* thresholdAt */.Jo)(ranking, step), tp: tp[step], fp: fp[step] }));
    const calibration = (rows.scores.probabilities ? (0,probabilities/* calibrationBins */.N0)(rows, code) : [])
        .filter((bin) => bin.weight > 0)
        .map((bin) => ({ rows: bin.rows, probability: bin.expected / bin.weight, share: bin.observed / bin.weight }));
    const areas = Object.fromEntries(AREAS.map((metric) => [metric.name, (0,metrics_metric/* divide */.Qr)((0,metrics_metric/* rankingFraction */.NH)(metric, code, rows, basis))]));
    return { positives, negatives, points, calibration, areas };
}

;// CONCATENATED MODULE: ./build/gate/examples.js




const MOST_ROWS = 20;
const CELLS = 2000;
const IDS_PER_CELL = 5;
const LONGEST_ID = 120;
const LONGEST_ANSWER = 1000;
/** The share of a side's runs in which its row at `place` passes the test. */
function shareOf({ model, at }, place, test) {
    let runs = 0;
    for (const { labels } of model.runs)
        if (test(labels[at[place]]))
            runs++;
    return runs / model.runs.length;
}
/** The commonest answer among those that pass the test. */
function usualAnswer({ model, at }, place, test) {
    const all = model.runs.map(({ labels }) => labels[at[place]]);
    const answers = all.some(test) ? all.filter(test) : all;
    const times = (answer) => answers.filter((other) => other === answer).length;
    return answers.reduce((best, answer) => (times(answer) > times(best) ? answer : best));
}
/** Picks the rows that reports show, and remembers which they are. */
class Examples {
    names;
    /** The dataset's row for each. */
    rows = new Map();
    constructor(names) {
        this.names = names;
    }
    /** Those that broke in most runs, taken in turn from the failed classes, or else from all by how many broke. */
    changed(pair, kind, judged) {
        if (!pair?.now.dataset.idOf)
            return [];
        const { now, baseline } = pair;
        const { truth, task } = now.dataset;
        const byClass = new Map();
        for (const place of pair.differing()) {
            const answer = truth[now.rows[place]];
            const isRight = (other) => other === answer;
            const gap = (shareOf(baseline, place, isRight) - shareOf(now, place, isRight)) * (kind === 'broken' ? 1 : -1);
            if (gap <= 0)
                continue;
            const wrong = usualAnswer(kind === 'broken' ? now : baseline, place, (other) => other !== answer);
            const code = Array.from(task.classesOf(answer)).find((each) => !task.holds(wrong, each)) ?? tally/* EMPTY */.wg;
            const ofClass = (0,cached/* cached */.P)(byClass, code, () => ({ total: 0, best: [] }));
            ofClass.total += gap;
            if (gap <= (ofClass.best[MOST_ROWS - 1]?.gap ?? 0))
                continue;
            ofClass.best = [...ofClass.best, { place, gap }].sort((a, b) => b.gap - a.gap).slice(0, MOST_ROWS);
        }
        const failed = new Set(judged.flatMap(({ subject, check }) => (check.status === 'fail' && kind === 'broken' ? [subject.code] : [])));
        return [...byClass]
            .sort(([a, first], [b, second]) => second.total - first.total || a - b)
            .flatMap(([code, { best }]) => best.map((row, turn) => ({ ...row, turn, rank: failed.has(code) ? 0 : 1 })))
            .sort((a, b) => a.rank - b.rank || b.gap - a.gap || a.turn - b.turn)
            .slice(0, MOST_ROWS)
            .map(({ place }) => this.example(now, baseline, place, kind === 'fixed'));
    }
    /** The rows that count against a check of a rule with `where`. */
    wrong({ subject: { view, code, rule }, check }) {
        const pair = check.comparison ? view.compared?.pair : null;
        const side = pair?.now ?? view.all.side;
        const { truth, task, idOf } = side.dataset;
        const into = this.names.indexOf(rule.into ?? '');
        const found = [];
        for (let place = 0; idOf && place < side.rows.length && found.length < MOST_ROWS; place++) {
            const answer = truth[side.rows[place]];
            const isWrong = (other) => {
                if (rule.into !== null)
                    return answer === code && other === into;
                if (rule.metric.name === 'coverage')
                    return other === tally/* EMPTY */.wg;
                if (code === tally/* EMPTY */.wg)
                    return other !== answer;
                return (task.holds(answer, code) !== task.holds(other, code) && (!rule.metric.tracks || task.holds(answer, code)));
            };
            if (shareOf(side, place, isWrong) > (pair ? shareOf(pair.baseline, place, isWrong) : 0))
                found.push(this.example(side, pair?.baseline, place, false));
        }
        return found;
    }
    example(now, baseline, place, isFixed) {
        const { truth, task, idOf } = now.dataset;
        const row = now.rows[place];
        const text = (answer) => answer === tally/* EMPTY */.wg ? null : (0,text_text/* shorten */.ml)((0,data_task/* answerText */.yy)(task, answer, this.names) ?? '', LONGEST_ANSWER);
        const example = {
            id: (0,text_text/* shorten */.ml)(idOf?.(row) ?? '', LONGEST_ID),
            truth: text(truth[row]) ?? '',
            baseline: baseline ? text(usualAnswer(baseline, place, (answer) => (answer === truth[row]) !== isFixed)) : null,
            prediction: text(usualAnswer(now, place, (answer) => (answer === truth[row]) === isFixed)),
            shown: {},
            ...(now.runs.length > 1 && {
                wrongRuns: Math.round(now.runs.length * shareOf(now, place, (answer) => answer !== truth[row])),
            }),
        };
        this.rows.set(example, row);
        return example;
    }
    /** A few ids for each of the largest cells, those that newly came into the cell first. */
    ofCells({ all, compared }) {
        const { dataset, cells } = all.side;
        const { idOf, truth, task } = dataset;
        if (!idOf || task.name !== 'single-label')
            return [];
        const largest = cells
            .toSorted((a, b) => b.rows - a.rows)
            .slice(0, CELLS)
            .map((cell) => ({ cell, rows: [] }));
        const open = new Map(largest.map((entry) => [entry.cell.truth * task.size + entry.cell.prediction, entry]));
        const fill = (side, baseline) => {
            const old = baseline?.model.runs[0].labels;
            for (const { labels } of side.model.runs) {
                for (let place = 0; place < side.rows.length && open.size > 0; place++) {
                    const prediction = labels[side.at[place]];
                    if (baseline && old?.[baseline.at[place]] === prediction)
                        continue;
                    const row = side.rows[place];
                    const entry = open.get(truth[row] * task.size + prediction);
                    if (!entry || entry.rows.includes(row))
                        continue;
                    if (entry.rows.push(row) >= Math.min(IDS_PER_CELL, entry.cell.rows * side.runs.length))
                        open.delete(truth[row] * task.size + prediction);
                }
            }
        };
        if (compared?.pair)
            fill(compared.pair.now, compared.pair.baseline);
        fill(all.side);
        return largest.map(({ cell, rows }) => ({
            truth: this.names[cell.truth],
            prediction: (0,tally/* labelOf */.Wy)(cell.prediction, this.names),
            ids: rows.map((row) => (0,text_text/* shorten */.ml)(idOf(row), LONGEST_ID)),
        }));
    }
}

;// CONCATENATED MODULE: ./build/stats/intervals.js











const MOST_DRAWS = 1000;
/** Additions to a margin, in all draws: a fraction of a second. What needs eight times this for the fewest gets none. */
const intervals_EFFORT = 10_000_000;
/** Rows times classes, past which the areas get no intervals. */
const MOST_SCORES = 20_000_000;
function wilson([hits, rows]) {
    if (!(rows > 0))
        return null;
    const squared = Z_95 * Z_95;
    const centre = (hits + squared / 2) / (rows + squared);
    const reach = (Z_95 * Math.sqrt(Math.max(0, (hits * (rows - hits)) / rows) + squared / 4)) / (rows + squared);
    return [hits <= 0 ? 0 : centre - reach, hits >= rows ? 1 : centre + reach];
}
/** Wilson's interval for a share, on the rows that its evidence is worth. */
function shareInterval(meter, metric, code = tally/* EMPTY */.wg) {
    const value = metric.proportion ? meter.value(metric, code) : null;
    if (value === null)
        return null;
    const accuracy = (0,metric_table/* metricNamed */.SB)('accuracy', 'overall');
    const rows = (0,metrics_metric/* isLabelMetric */.JK)(metric) ? evidenceRows(meter, metric, code) : effectiveUnits(meter, accuracy, tally/* EMPTY */.wg);
    return wilson([value * rows, rows]);
}
/** An area's interval, as Wilson's for a share with the same variance, and never on more rows than it could rest on. */
function areaInterval(meter, metric, code = tally/* EMPTY */.wg) {
    const { rows, runs } = meter.side;
    const isArea = metric.reads === 'ranking' || (metric.reads === 'scores' && metric.average && metric.name.startsWith('macro_'));
    if (!isArea || rows.length * runs.length * (runs[0].scored?.scores.classes.length ?? 0) > MOST_SCORES)
        return null;
    const value = meter.value(metric, code);
    if (value === null)
        return null;
    const variance = scoreVariance(meter, metric, code);
    const units = metric.reads === 'ranking'
        ? ['recall', 'specificity'].map((name) => effectiveUnits(meter, (0,metric_table/* metricNamed */.SB)(name, 'class'), code))
        : [unitCount(meter.side)];
    const fewest = Math.min(...units);
    const size = variance > numbers/* TOLERANCE */.aC ** 2 && fewest > 1
        ? ((value * (1 - value)) / variance) * (Z_95 / studentCritical(0.025, fewest - 1)) ** 2
        : fewest;
    return wilson([value * size, size]);
}
/** Percentile intervals from resampling the units. Draws in which a metric is undefined are left out. */
function bootstrapIntervals({ side, basis }, metrics) {
    const none = metrics.map(() => null);
    if (side.cells.length * FEWEST_RESAMPLES > intervals_EFFORT)
        return none;
    const units = unitsOf(side);
    const work = units.slots.length + 10 * basis.task.size;
    if (work * FEWEST_RESAMPLES > 8 * intervals_EFFORT)
        return none;
    const draws = Math.max(FEWEST_RESAMPLES, Math.min(MOST_DRAWS, Math.floor(intervals_EFFORT / work)));
    const random = new Random();
    const values = metrics.map(() => []);
    const margins = new data_margins/* Margins */.e_(basis.task.size);
    for (let draw = 0; draw < draws; draw++) {
        margins.values.fill(0);
        // Drawing each kind of unit by itself varies the total too, which no metric depends on.
        for (let unit = 0; unit < units.copies.length; unit++) {
            const taken = random.poisson(units.copies[unit]);
            if (taken > 0)
                addUnit(margins.values, units, unit, taken);
        }
        for (const [index, metric] of metrics.entries()) {
            const value = (0,metrics_metric/* divide */.Qr)(metric.fraction(margins, basis));
            if (value !== null)
                values[index].push(value);
        }
    }
    return values.map((drawn) => {
        const tail = Math.floor(drawn.length * 0.025);
        drawn.sort((a, b) => a - b);
        return drawn.length === 0 ? null : [drawn[tail], drawn[drawn.length - 1 - tail]];
    });
}

;// CONCATENATED MODULE: ./build/gate/measure.js





const BOOTSTRAPPED = ['macro_f1', 'mcc'];
/** The table's metrics that the side has the inputs for, and any other top-K that a rule names. */
function metricsFor({ side, basis }, ruled = []) {
    const useful = metric_table/* METRICS */.Cb.filter((metric) => {
        const top = /^top_(\d+)_/.exec(metric.name);
        return !top || Number(top[1]) < (side.runs[0].scored?.scores.classes.length ?? 0);
    });
    return [...new Set([...useful, ...ruled.filter(({ name }) => name.startsWith('top_'))])].filter((metric) => {
        if (metric.reads === 'flips' || (metric.only ?? basis.task.name) !== basis.task.name)
            return false;
        if (metric.reads === 'margins' && metric.needs === 'costs')
            return basis.cost !== null;
        return !(0,metrics_metric/* needsScores */.XV)(metric) || side.hasScores;
    });
}
function runsOf(meter, metrics) {
    const runs = meter.side.runs.length;
    return {
        runs,
        spread: runs > 1 ? Object.fromEntries(overall(metrics).map((metric) => [metric.name, meter.spread(metric)])) : null,
    };
}
function valuesOf(meter, metrics, code) {
    const values = {};
    for (const metric of metrics)
        values[metric.name] = meter.value(metric, code);
    return values;
}
function overall(metrics) {
    return metrics.filter((metric) => !(0,metrics_metric/* isClassMetric */.NR)(metric));
}
const matrices = new WeakMap();
function matrixCells(side, names) {
    return (0,cached/* cached */.P)(matrices, side, () => side.dataset.task.confusions(side.cells).map(({ truth, prediction, weight }) => ({
        truth: names[truth],
        prediction: (0,tally/* labelOf */.Wy)(prediction, names),
        count: weight,
    })));
}
function measure(meter, metrics, codes, names) {
    const ofClasses = metrics.filter(metrics_metric/* isClassMetric */.NR);
    const classes = codes.map((code) => ({
        label: names[code],
        support: meter.side.margins.support[code],
        ...meter.counts(code),
        metrics: valuesOf(meter, ofClasses, code),
    }));
    return { matrix: matrixCells(meter.side, names), metrics: valuesOf(meter, overall(metrics)), classes };
}
function fractionsOf(meter, metrics) {
    return Object.fromEntries(overall(metrics).map((metric) => [metric.name, meter.fraction(metric)]));
}
function intervalsOf(meter, metrics, code) {
    const intervals = {};
    for (const metric of metrics) {
        const interval = shareInterval(meter, metric, code) ?? areaInterval(meter, metric, code);
        if (interval)
            intervals[metric.name] = interval;
    }
    return intervals;
}
function overallIntervals(meter, metrics) {
    const drawn = metrics.filter((metric) => metric.reads === 'margins' && BOOTSTRAPPED.includes(metric.name));
    const intervals = bootstrapIntervals(meter, drawn).flatMap((interval, index) => interval ? [[drawn[index].name, interval]] : []);
    return { ...intervalsOf(meter, overall(metrics)), ...Object.fromEntries(intervals) };
}

;// CONCATENATED MODULE: ./build/gate/notices.js





const labelsOf = (classes) => (0,text_text/* quoteList */.JN)(classes.map(({ label }) => label));
/** Under this many, intervals and tests over groups are rough. */
const ENOUGH_GROUPS = 30;
function averagedClasses({ measured, whole: view, evidence: { classes } }) {
    const averaged = new Set(view.all.basis.averaged.map((code) => classes.names[code]));
    return measured.classes.filter(({ label }) => averaged.has(label));
}
/** Each entry gives its message, or nothing when it does not apply. */
const NOTICES = {
    'new-classes': ({ measured, whole: { compared }, evidence: { classes }, judged }) => {
        if (!compared)
            return null;
        const covered = new Set(judged.filter(({ check }) => check.status !== 'skip').map(({ check }) => check.class));
        const { support } = compared.baseline.side.marginsIn('rows');
        const known = new Set(classes.names.filter((_, code) => support[code] > 0));
        const fresh = measured.classes
            .filter(({ label, support: own }) => own > 0 && !known.has(label) && !covered.has(label))
            .sort((a, b) => a.tp / a.support - b.tp / b.support);
        if (fresh.length === 0)
            return null;
        const shown = fresh
            .slice(0, 5)
            .map(({ label, tp, support: own }) => `${(0,text_text/* quote */.hD)(label)} (recall ${(0,numbers/* decimal */._)(tp / own)}, ${(0,text_text/* whole */.WQ)(tp)} of ${(0,text_text/* whole */.WQ)(own)})`);
        return `No rule covers the new ${fresh.length === 1 ? 'class' : 'classes'} ${(0,text_text/* listed */.KE)(shown, fresh.length)}. A floor such as \`recall[*] >= 0.5\` would.`;
    },
    'ignored-rows': ({ evidence: { ignored } }) => ignored === 0 ? null : `\`ignore-label\` leaves out ${(0,text_text/* plural */.LS)(ignored, 'row')}.`,
    'identical-runs': ({ evidence: { model, baseline } }) => {
        const parts = Object.entries({ '': model, "the baseline's ": baseline?.rival.model }).flatMap(([whose, each]) => {
            if (!each || each.distinct.length === each.runs.length)
                return [];
            const all = `${whose || 'the '}${each.runs.length} runs`;
            return each.distinct.length === 1 ? `${all} are identical` : `only ${each.distinct.length} of ${all} differ`;
        });
        if (parts.length === 0)
            return null;
        return `${(0,text_text/* capitalised */.Iu)(parts.join(', and '))}. Identical runs are no evidence of steadiness, so each counts once. Check that the seed reaches the model.`;
    },
    'fewer-runs': ({ evidence: { model, baseline } }) => {
        const had = baseline?.rival.model.runs.length ?? 0;
        if (model.runs.length >= had)
            return null;
        return `This has ${(0,text_text/* plural */.LS)(model.runs.length, 'run')}, fewer than the baseline's ${had}. If more were meant, some are missing.`;
    },
    'few-groups': ({ whole: { all } }) => {
        const groups = unitCount(all.side);
        if (!all.side.dataset.groups || groups >= ENOUGH_GROUPS)
            return null;
        return `There ${groups === 1 ? 'is' : 'are'} only ${(0,text_text/* plural */.LS)(groups, 'group')}: too few groups to tell any but a large drop from chance. Add groups, or guard the model with floors.`;
    },
    imbalance: ({ measured: { classes, metrics }, whole: view }) => {
        if (metrics.balanced_accuracy === undefined)
            return null;
        const recall = ({ tp, support }) => tp / support;
        const present = classes.filter(({ support }) => support > 0);
        const worst = present.reduce((a, b) => (recall(b) < recall(a) ? b : a));
        const largest = present.reduce((a, b) => (b.support > a.support ? b : a));
        const [accuracy, balanced] = [metrics.accuracy ?? 0, metrics.balanced_accuracy ?? 0];
        const hidden = accuracy - balanced >= 0.1 || (accuracy - recall(worst) >= 0.4 && worst.support * 4 <= largest.support);
        if (!hidden)
            return null;
        return (`Accuracy of ${(0,numbers/* decimal */._)(accuracy)} hides that ${(0,text_text/* quote */.hD)(worst.label)} is missed in ${(0,text_text/* whole */.WQ)(worst.fn)} of its ` +
            `${view.all.side.dataset.weights ? `weight of ${(0,text_text/* whole */.WQ)(worst.support)}` : (0,text_text/* plural */.LS)(worst.support, 'row')}, because the class is rare. Balanced accuracy is ${(0,numbers/* decimal */._)(balanced)}.`);
    },
    'empty-predictions': ({ whole: view }) => {
        const empty = view.all.side.marginsIn('rows').predicted[tally/* EMPTY */.wg];
        return empty === 0 ? null : `${(0,text_text/* plural */.LS)(empty, 'prediction is', 'predictions are')} empty and counted as wrong.`;
    },
    'prediction-only-classes': (facts) => {
        const stray = averagedClasses(facts).filter(({ support, fp }) => support === 0 && fp > 0);
        if (stray.length === 0)
            return null;
        return `Only the predictions hold ${labelsOf(stray)}. Each such class lowers the macro averages; \`labels\` sets the classes to average.`;
    },
    'unlisted-classes': ({ measured, evidence: { classes: { declared, names }, }, }) => {
        const listedLabels = new Set(declared?.map((code) => names[code]));
        const unlisted = measured.classes.filter(({ label, support, fp }) => support + fp > 0 && !listedLabels.has(label));
        if (!declared || unlisted.length === 0)
            return null;
        return `\`labels\` leaves out ${labelsOf(unlisted)}. Those rows still count, but averages run over the listed classes only.`;
    },
    'zero-division': (facts) => {
        const parts = ['precision', 'recall'].flatMap((name) => {
            // A class that only the predictions hold has a notice of its own.
            const without = averagedClasses(facts).filter(({ metrics, support, fp }) => metrics[name] === null && (support > 0 || fp === 0));
            return without.length > 0 ? [`${name} is undefined for ${labelsOf(without)}`] : [];
        });
        return parts.length === 0
            ? null
            : `${(0,text_text/* capitalised */.Iu)(parts.join(', and '))}. Averages count that as 0 (\`zero_division=0\`).`;
    },
    'one-class': ({ measured }) => {
        const present = measured.classes.filter(({ support }) => support > 0);
        if (present.length > 1 || measured.metrics.mcc === undefined)
            return null;
        return `The truth holds only ${labelsOf(present)}. MCC and kappa measure telling classes apart, so even a perfect run leaves them undefined.`;
    },
    'scale-gaps': ({ whole: view, evidence: { classes: { declared, names }, }, judged, }) => {
        const ordinal = judged.some(({ subject: { rule } }) => rule.metric.reads === 'margins' && rule.metric.needs === 'order');
        const scale = view.all.basis.scale?.map((code) => Number(names[code])) ?? [];
        const even = scale.every((value, index) => index < 2 || value - scale[index - 1] === scale[1] - scale[0]);
        if (!ordinal || declared || even)
            return null;
        return 'The classes are unevenly spaced, and weighted kappas count steps between those present. List the full scale in `labels`.';
    },
    'not-probabilities': ({ whole: view }) => {
        const { runs, dataset } = view.all.side;
        if (dataset.task.name === 'multi-label' || runs.every(({ scored }) => scored?.scores.probabilities !== false))
            return null;
        return 'The scores are not probabilities (from 0 to 1, adding up to 1 in each row), so log loss, Brier score and calibration error are undefined.';
    },
    'test-set-changed': ({ evidence: { baseline } }) => {
        if (!baseline || baseline.unpairedBecause)
            return null;
        const parts = ['added', 'removed', 'relabelled']
            .filter((change) => baseline[change] > 0)
            .map((change) => `${(0,text_text/* plural */.LS)(baseline[change], 'row')} ${change}`);
        if (parts.length === 0)
            return null;
        const shared = (0,text_text/* plural */.LS)(baseline.rows - baseline.removed, 'shared row');
        return `The test set changed: ${(0,text_text/* listed */.KE)(parts)}. Comparisons use the ${shared} under today's truth; floors use every row.`;
    },
    unpaired: ({ evidence: { baseline }, whole: view }) => {
        if (!baseline?.unpairedBecause)
            return null;
        const sizes = `${(0,text_text/* whole */.WQ)(baseline.rows)} before, ${(0,text_text/* whole */.WQ)(view.all.side.size)} now`;
        return `The comparison is unpaired, because ${baseline.unpairedBecause}. Each model is measured on its own rows (${sizes}), so only larger drops show.`;
    },
    'skipped-rules': ({ judged, evidence: { baseline } }) => {
        const idle = idleChecks(judged).filter(({ subject }) => !subject.rule.isDefault);
        if (!baseline || idle.length === 0)
            return null;
        return `No check was made for ${(0,text_text/* quoteList */.JN)([...new Set(idle.map(({ check }) => check.rule))])}. ${idle[0].check.reason}`;
    },
    'too-few-rows': ({ judged, evidence: { dataset } }) => {
        const units = dataset.groups ? 'groups' : 'rows';
        const names = judged
            .filter(({ tooFew }) => tooFew)
            .map(({ check }) => [check.class, check.slice?.value].filter((part) => part != null).join(' in ') || check.metric);
        if (names.length === 0)
            return null;
        return `Too few ${units} to tell a drop from chance, even if every row broke: ${(0,text_text/* quoteList */.JN)([...new Set(names)])}. Add ${units}, or guard these with a floor.`;
    },
};
function noticesOf(facts) {
    return Object.entries(NOTICES).flatMap(([code, describe]) => {
        const message = describe(facts);
        return message === null ? [] : [{ code, message }];
    });
}

// EXTERNAL MODULE: ./build/data/dataset.js
var data_dataset = __nccwpck_require__(59577);
// EXTERNAL MODULE: ./build/data/labels.js
var labels = __nccwpck_require__(14126);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __nccwpck_require__(84863);
;// CONCATENATED MODULE: ./build/gate/views.js












function rowsWhere({ columns, truth }, conditions) {
    return conditions.reduce((rows, { column, value }) => {
        const found = columns.find(({ name }) => name === column);
        const code = found?.values.indexOf(value);
        return rows.filter((row) => found !== undefined && found.codes[row] === code);
    }, (0,data_rows/* everyRow */.UJ)(truth.length));
}
function rowsPer(dataset, conditions, per) {
    const rows = rowsWhere(dataset, conditions);
    const column = dataset.columns.find(({ name }) => name === per);
    return column ? (0,data_dataset/* rowsByValue */.I)(column, rows) : new Map(per === null ? [['', rows]] : []);
}
/** The whole test set, and the parts of it that rules and reports ask for. */
class Views {
    evidence;
    beta;
    whole;
    kept = new Map();
    listed;
    slices = 0;
    constructor(evidence, beta) {
        this.evidence = evidence;
        this.beta = beta;
        this.listed = evidence.classes.declared && new Set(evidence.classes.declared);
        [this.whole] = this.of([], null);
    }
    /** The rows that meet the conditions: as one view, or as one for each value of `per`. None is empty. */
    of(where, per) {
        return (0,cached/* cached */.P)(this.kept, JSON.stringify([where, per]), () => {
            const { dataset, model, baseline } = this.evidence;
            const parts = rowsPer(dataset, where, per);
            if (per !== null)
                this.countSlices(parts.size);
            const rival = baseline?.rival;
            const ownRows = rival && !rival.match ? rowsPer(rival.dataset, where, per) : null;
            const views = [...parts].map(([value, rows]) => {
                const side = new Side(dataset, rows, model);
                const all = new Meter(side, this.basisOf(side, per === null && where.length === 0));
                const compared = rival ? this.compare(side, rival, ownRows?.get(value)) : null;
                return { slice: per === null ? null : { column: per, value }, where, all, compared };
            });
            return views.filter(({ all }) => all.side.size > 0);
        });
    }
    /** Null when the rival has none of the rows. `ownRows` are those of an unpaired rival. */
    compare(all, rival, ownRows = new Uint32Array()) {
        const { match } = rival;
        let [now, old] = [all, all];
        if (match) {
            let at = new Uint32Array(all.rows.length);
            let lacks = false;
            for (let place = 0; place < at.length; place++) {
                at[place] = match[all.rows[place]];
                lacks ||= match[all.rows[place]] === tally/* ABSENT */.sj;
            }
            if (lacks) {
                now = new Side(all.dataset, all.rows.filter((row) => match[row] !== tally/* ABSENT */.sj), all.model, all.at.filter((_, place) => match[all.rows[place]] !== tally/* ABSENT */.sj));
                at = now.rows.map((row) => match[row]);
            }
            old = new Side(all.dataset, now.rows, rival.model, at);
        }
        else
            old = new Side(rival.dataset, ownRows, rival.model);
        if (old.size === 0)
            return null;
        // Both models average over the true classes alone, so a stray label can neither cause nor hide a regression.
        const { support } = old.marginsIn('rows');
        const averaged = (0,data_margins/* trueClasses */.Ly)(now.marginsIn('rows')).filter((code) => support[code] > 0 && (this.listed?.has(code) ?? true));
        const basis = this.basis(averaged, averaged, seenClasses(now, old));
        const pair = match && new Pair(now, old);
        return { now: new Meter(now, basis, pair), baseline: new Meter(old, basis), pair };
    }
    basisOf(side, isWhole) {
        const { declared, lastOwn } = this.evidence.classes;
        const seen = seenClasses(side);
        // As in scikit-learn, a label that has a column counts even if no row has it.
        const known = isWhole && side.dataset.task.name === 'multi-label' ? [...(0,data_rows/* everyRow */.UJ)(lastOwn + 1)].slice(1) : seen;
        return this.basis(declared ?? known, declared ?? side.runs[0].scored?.scores.classes ?? [], seen);
    }
    basis(averaged, averagedScores, seen) {
        const { classes, cost, dataset } = this.evidence;
        const { declared, names, lastOwn } = classes;
        let scale = seen.every((code) => this.listed?.has(code)) ? declared : null;
        if (!declared && (0,labels/* allNumeric */.x9)(seen.map((code) => names[code])))
            scale = seen.toSorted((a, b) => Number(names[a]) - Number(names[b]));
        return { averaged, averagedScores, scale, beta: this.beta, cost, task: dataset.task, classCount: lastOwn };
    }
    countSlices(more) {
        const classes = this.evidence.dataset.task.size - 1;
        this.slices += more;
        if (this.slices * classes * this.evidence.model.runs.length <= limits/* LIMITS */.b.sliceClasses)
            return;
        const runs = this.evidence.model.runs.length > 1 ? ` in ${this.evidence.model.runs.length} runs` : '';
        throw new errors/* InputError */.d(`${(0,text_text/* whole */.WQ)(this.slices)} slices of ${(0,text_text/* whole */.WQ)(classes)} classes${runs} are over ${(0,text_text/* whole */.WQ)(limits/* LIMITS */.b.sliceClasses)} pairs, which is the limit. Slice by a column with fewer values.`);
    }
}

;// CONCATENATED MODULE: ./build/gate/gate.js
















const SLICE_HEADLINES = ['accuracy', 'macro_f1'].map((name) => (0,metric_table/* metricNamed */.SB)(name, 'overall'));
const FLIP_METRICS = metric_table/* METRICS */.Cb.filter((metric) => metric.reads === 'flips');
/** Only so many failed checks list their rows. */
const MOST_LISTINGS = 10;
/** Measures the evidence and holds it to the rules. */
function gate(evidence, rules, settings) {
    const { classes, baseline, dataset } = evidence;
    const { names } = classes;
    const views = new Views(evidence, settings.beta);
    const { whole } = views;
    const { all, compared } = whole;
    const rows = all.side.size;
    const sliceViews = [...new Set([...settings.sliceBy, ...rules.flatMap(({ per }) => per ?? [])])].flatMap((column) => views.of([], column));
    const { judged, standing } = runChecks(expandRules(rules, views), views, settings);
    const examples = new Examples(names);
    const listing = judged.filter(({ check }) => check.where && check.status === 'fail').slice(0, MOST_LISTINGS);
    for (const entry of listing)
        entry.check.wrongRows = examples.wrong(entry);
    const checks = [
        ...(baseline?.maybeTruncated ? [truncationCheck(baseline, rows)] : []),
        ...judged.map(({ check }) => check),
    ];
    const metrics = metricsFor(all, rules.map((rule) => rule.metric));
    const known = [...all.basis.averaged, ...seenClasses(all.side), ...(all.side.runs[0].scored?.scores.classes ?? [])];
    const codes = [...new Set(known)].sort((a, b) => a - b);
    const measured = measure(all, metrics, codes, names);
    const ofClasses = metrics.filter(metrics_metric/* isClassMetric */.NR);
    const { advice, cheapest } = thresholdAdvice(whole, judged, classes);
    const result = {
        version: 1,
        status: (0,result_result/* statusOf */.c2)(checks),
        name: settings.name ?? null,
        task: dataset.task.name,
        rows,
        ignored: evidence.ignored,
        effectiveRows: dataset.weights && effectiveRows(all, SLICE_HEADLINES[0], tally/* EMPTY */.wg),
        groups: dataset.groups && unitCount(all.side),
        ...runsOf(all, metrics),
        labels: codes.map((code) => names[code]),
        positive: classes.positive === null ? null : names[classes.positive],
        beta: settings.beta,
        matrix: measured.matrix,
        metrics: { ...measured.metrics, ...(compared && valuesOf(compared.now, FLIP_METRICS)) },
        intervals: overallIntervals(all, metrics),
        fractions: { ...fractionsOf(all, metrics), ...(compared && fractionsOf(compared.now, FLIP_METRICS)) },
        classes: measured.classes.map((entry, index) => ({
            ...entry,
            intervals: intervalsOf(all, ofClasses, codes[index]),
        })),
        baseline: baseline &&
            compared && {
            ...comparedResult(baseline, compared, metrics, names),
            brokenRows: examples.changed(compared.pair, 'broken', judged),
            fixedRows: examples.changed(compared.pair, 'fixed', judged),
            commit: null,
        },
        history: evidence.past.saves,
        checks,
        notices: [...evidence.notices, ...noticesOf({ measured, whole, evidence, judged })],
        advice,
        slices: sliceViews.map((view) => sliceResult(view, overall(metrics), settings.minSupport)),
        curves: curvesOf(whole, judged, classes, cheapest),
        examples: examples.ofCells(whole),
        sources: evidence.sources,
    };
    return { result, exampleRows: examples.rows, standing };
}
function comparedResult({ rows, added, removed, relabelled }, { now, baseline, pair }, metrics, names) {
    const codes = seenClasses(now.side, baseline.side);
    const { fixed = null, broken = null, changed = null } = pair?.flips() ?? {};
    return {
        rows,
        paired: pair !== null,
        added,
        removed,
        relabelled,
        fixed,
        broken,
        changed,
        ...runsOf(baseline, metrics),
        ...measure(baseline, metrics, codes, names),
        candidate: measure(now, metrics, codes, names),
    };
}
function sliceResult({ slice, all, compared }, metrics, minSupport) {
    const baseline = compared && {
        rows: compared.baseline.side.size,
        metrics: valuesOf(compared.baseline, SLICE_HEADLINES),
        change: Object.fromEntries(SLICE_HEADLINES.map((metric) => [
            metric.name,
            (0,numbers/* changeOf */.C2)(compared.now.value(metric), compared.baseline.value(metric)),
        ])),
    };
    const rows = all.side.size;
    return { ...slice, rows, small: rows < minSupport, metrics: valuesOf(all, metrics), baseline };
}


/***/ }),

/***/ 62334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ck: () => (/* binding */ DEFAULT_RULES),
/* harmony export */   oz: () => (/* binding */ FIRM_DEFAULTS),
/* harmony export */   wW: () => (/* binding */ defaultsFor)
/* harmony export */ });
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(92389);

const defaults = (...lines) => (0,_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRules */ .N)(lines, 'default rules').map((rule) => ({ ...rule, isDefault: true }));
/** These hold whatever else is written. */
const FIRM_DEFAULTS = defaults('recall[*] drop <= 0.02 + noise', 'macro_f1 drop <= 0.01 + noise');
// The others only warn where a default was loosened, so that a gate which is loose on purpose stays so.
const ON_ACCURACY = defaults('accuracy drop <= 0.01 + noise');
const onScores = (average) => defaults(`${average}roc_auc drop <= 0.01 + noise`, `${average}average_precision drop <= 0.02 + noise`);
const [ON_POSITIVE_SCORES, ON_ALL_SCORES] = ['', 'macro_'].map(onScores);
const ON_HISTORY = defaults('recall[*] drop <= 0.05 + noise from best', 'accuracy drop <= 0.03 + noise from best');
const DEFAULT_RULES = [...FIRM_DEFAULTS, ...ON_ACCURACY, ...ON_POSITIVE_SCORES, ...ON_ALL_SCORES, ...ON_HISTORY];
/** The default rules whose data exists. */
function defaultsFor({ now, baseline }, { classes, past }) {
    const ofScores = classes.positive === null ? ON_ALL_SCORES : ON_POSITIVE_SCORES;
    return [
        ...FIRM_DEFAULTS,
        ...ON_ACCURACY,
        ...(now.side.hasScores && baseline.side.hasScores ? ofScores : []),
        ...(past.models.some(({ isBaseline }) => !isBaseline) ? ON_HISTORY : []),
    ];
}


/***/ }),

/***/ 92389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  N: () => (/* binding */ parseRules)
});

// EXTERNAL MODULE: ./build/data/labels.js
var labels = __nccwpck_require__(14126);
// EXTERNAL MODULE: ./build/data/tally.js
var tally = __nccwpck_require__(74291);
// EXTERNAL MODULE: ./build/metrics/metric.js
var metrics_metric = __nccwpck_require__(94796);
// EXTERNAL MODULE: ./build/metrics/metric-table.js + 4 modules
var metric_table = __nccwpck_require__(14196);
// EXTERNAL MODULE: ./build/metrics/operating-points.js
var operating_points = __nccwpck_require__(85609);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __nccwpck_require__(78296);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/gate/rules/rule.js
var rules_rule = __nccwpck_require__(10174);
;// CONCATENATED MODULE: ./build/gate/rules/problems.js




/** Why a rule that parses still makes no sense, or null. `percent` says how its limit was written. */
function ruleProblem(rule, percent) {
    return (rule.change ? comparisonProblem(rule, percent) : boundProblem(rule)) ?? rangeProblem(rule, percent);
}
function boundProblem({ noise, relative, fromBest }) {
    const part = noise ? '+ noise' : relative ? 'of baseline' : fromBest && 'from best';
    return part ? `${(0,text_text/* quote */.hD)(part)} belongs to a comparison, such as \`recall[*] drop <= 0.02 + noise\`.` : null;
}
function comparisonProblem(rule, percent) {
    const { metric, change, operator, relative, noise, fromBest } = rule;
    const name = (0,text_text/* quote */.hD)(metric.name);
    if (metric.reads === 'flips')
        return `${name} already compares with the baseline. Write ${(0,text_text/* quote */.hD)(`${metric.name} <= 0.05`)}.`;
    const [gain, loss] = metric.better === 'lower' ? ['drop', 'rise'] : ['rise', 'drop'];
    const isGain = metric.better !== 'neither' && change === gain;
    if (isGain && !(0,rules_rule/* isFloor */.b5)(rule))
        return `${metric.better} ${name} is better, so write ${(0,text_text/* quote */.hD)(loss)}, not ${(0,text_text/* quote */.hD)(gain)}. To demand a gain, write ${(0,text_text/* quote */.hD)(`${gain} >=`)}.`;
    if (!isGain && operator !== '<=')
        return `a comparison gives the largest ${change} allowed, so write ${(0,text_text/* quote */.hD)(`${change} <=`)}.`;
    if (relative && !percent)
        return 'write the share of the baseline with a percent sign, such as `5% of baseline`.';
    if ((noise || fromBest) && metric.better === 'neither')
        return `${name} does not depend on the model, so remove ${noise ? '`+ noise`' : '`from best`'}.`;
    if (fromBest && (0,metrics_metric/* needsScores */.XV)(metric))
        return 'a history keeps labels and no scores, so `from best` works on label metrics only. Remove it.';
    if (fromBest && isGain)
        return 'a gain is demanded over the baseline, so remove `from best`.';
    return null;
}
function rangeProblem({ metric, change, relative, limit }, percent) {
    const [low, high] = change ? [0, relative ? Infinity : metric.range[1] - metric.range[0]] : metric.range;
    if (Number.isFinite(limit) && limit >= low && limit <= high)
        return null;
    const subject = change ? `a ${change} in ${(0,text_text/* quote */.hD)(metric.name)}` : (0,text_text/* quote */.hD)(metric.name);
    const range = high === Infinity ? `from ${low} up` : `from ${low} to ${high}`;
    const meant = !percent && limit > high && limit / 100 <= high;
    const mend = meant ? `Did you mean ${limit}% or ${(0,numbers/* plainNumber */.ku)(limit / 100)}?` : 'Give a limit in that range.';
    return `${subject} runs ${range}. ${mend}`;
}

;// CONCATENATED MODULE: ./build/gate/rules/parse.js









const QUOTED = String.raw `"(?:[^"\\]|\\.)*"|'[^']*'`;
const NUMBER = String.raw `[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?`;
const WORDS = String.raw `(?:${QUOTED}|[^\s#<>=!"'][^\s#<>=!]*(?: (?!and |per )[^\s#<>=!]+)*)`;
const CONDITION = String.raw `(${WORDS})\s*==?\s*(${WORDS})`;
const GRAMMAR = new RegExp([
    String.raw `^(?:- +)?(?<text>(?<warn>warn\s+)?(?<name>[a-z][\w-]*)`,
    String.raw `(?:\s*\[(?<target>\s*(?:${QUOTED})\s*(?:(?:->|→)\s*(?:${QUOTED})\s*)?|[^\]]*)\])?`,
    String.raw `(?:\s+at\s+(?<at>\w+)\s*=\s*(?<atNumber>${NUMBER})(?<atPercent>\s*%)?)?`,
    String.raw `(?:\s+(?<change>drop|rise))?\s*(?<operator>[<>]=?|≥|≤)\s*(?<number>${NUMBER})(?<percent>\s*%)?`,
    String.raw `(?<relative>\s+of\s+baseline)?(?<noise>\s*\+\s*noise)?(?<best>\s+from\s+best)?`,
    String.raw `(?:\s+where\s+(?<where>${CONDITION}(?:\s+and\s+${CONDITION})*))?`,
    String.raw `(?:\s+per\s+(?<per>${QUOTED}|[^\s#<>=+]+(?: [^\s#<>=+]+)*))?)\s*(?:#.*)?$`,
].join(''), 'i');
const PAIR = new RegExp(String.raw `^(${QUOTED}|.+?)\s*(?:->|→)\s*(${QUOTED}|.+)$`);
const LONGEST_RULE = 2000;
/** `origin` names the option or the file that the lines come from. */
function parseRules(lines, origin) {
    return lines.flatMap((line, index) => {
        const text = line.trim();
        return text === '' || text.startsWith('#') ? [] : [parseRule(text, `${(0,text_text/* quoteLong */.pg)(origin)}, line ${index + 1}`)];
    });
}
function parseRule(line, place) {
    const parts = line.length > LONGEST_RULE ? undefined : GRAMMAR.exec(line)?.groups;
    if (!parts)
        throw (0,rules_rule/* ruleError */.hV)({ place, text: line }, `this is not a rule. ${syntaxHint(line)}`);
    const written = { place, text: parts.text };
    const conditions = parts.where?.matchAll(new RegExp(String.raw `(?:^|\s+and\s+)${CONDITION}`, 'gi')) ?? [];
    const rule = {
        ...written,
        ...(parts.name.toLowerCase() === 'confusion' ? confusionParts(parts, written) : metricParts(parts, written)),
        change: (parts.change?.toLowerCase() ?? null),
        operator: parts.operator.replace('≥', '>=').replace('≤', '<='),
        limit: numberOf(parts.number, parts.percent),
        relative: parts.relative !== undefined,
        noise: parts.noise !== undefined,
        fromBest: parts.best !== undefined,
        where: [...conditions].map(([, column, value]) => ({ column: withoutQuotes(column), value: labelIn(value) })),
        per: parts.per === undefined ? null : withoutQuotes(parts.per),
        warn: parts.warn !== undefined,
        isDefault: false,
    };
    const problem = ruleProblem(rule, parts.percent !== undefined);
    if (problem)
        throw (0,rules_rule/* ruleError */.hV)(rule, problem);
    return rule;
}
function numberOf(digits, percent) {
    return percent ? Number((0,numbers/* plainNumber */.ku)(Number(digits) / 100, 15)) : Number(digits);
}
function withoutQuotes(text) {
    if (/^'.*'$/.test(text))
        return text.slice(1, -1);
    return /^".*"$/.test(text) ? text.slice(1, -1).replace(/\\(["\\])/g, '$1') : text;
}
const labelIn = (text) => (0,labels/* normaliseLabel */.rR)(withoutQuotes(text.trim()));
function syntaxHint(line) {
    if (/\d,\d/.test(line))
        return 'Write decimals with a point, and one rule a line.';
    if ((line.replace('->', '').match(/[<>]/g) ?? []).length > 1)
        return 'Write one rule a line; in YAML, start the block with `|`.';
    if (/\s(at|where|from)\s/i.test(line))
        return 'The parts go in this order: `recall[cat] at fpr=1% drop <= 0.02 + noise from best where split=test per region`.';
    return 'Rules look like `mcc >= 0.8`, `recall[cat] >= 85%` or `macro_f1 drop <= 0.01 + noise per region`.';
}
function confusionParts({ target = '', at }, written) {
    const [, from, into] = PAIR.exec(target.trim()) ?? [];
    if (into === undefined || at !== undefined)
        throw (0,rules_rule/* ruleError */.hV)(written, 'name a true class and a predicted one, as in `confusion[malignant -> benign] <= 1%`.');
    if (labelIn(from) === labelIn(into))
        throw (0,rules_rule/* ruleError */.hV)(written, 'the two classes are the same. For that share, use `recall`.');
    return { metric: (0,metric_table/* confusionOf */.wo)(tally/* EMPTY */.wg, tally/* EMPTY */.wg), target: labelIn(from), into: labelIn(into) };
}
function metricParts(parts, written) {
    const target = parts.target?.trim();
    const metric = resolveMetric(parts.name, target !== undefined || parts.at !== undefined, written);
    return {
        metric: parts.at === undefined ? metric : withPoint(metric, parts, written),
        target: target === undefined ? null : target === '*' ? rules_rule/* EVERY_CLASS */.lb : labelIn(target),
        into: null,
    };
}
function withPoint(metric, { at, atNumber, atPercent }, written) {
    const name = metric_table/* ALIASES */.rY.get(at.toLowerCase()) ?? at.toLowerCase();
    const held = ['fpr', 'recall', 'precision', 'specificity', 'top'].find((each) => each === name);
    const value = numberOf(atNumber, atPercent);
    if (!held)
        throw (0,rules_rule/* ruleError */.hV)(written, '`at` takes `fpr`, `recall`, `precision`, `specificity` or `top`.');
    if (metric.reads !== 'counts' || metric.better === 'neither' || metric.name === held)
        throw (0,rules_rule/* ruleError */.hV)(written, `${(0,text_text/* quote */.hD)(metric.name)} has no value at that point. Write one such as \`recall at fpr=1%\`.`);
    const isCount = held === 'top' && !atPercent;
    if (isCount && !(Number.isInteger(value) && value >= 1))
        throw (0,rules_rule/* ruleError */.hV)(written, '`top` takes a number of rows, such as `top=100`, or a share, such as `top=1%`.');
    if (!isCount && (value < 0 || value > 1 || (held === 'top' && value === 0)))
        throw (0,rules_rule/* ruleError */.hV)(written, `${(0,text_text/* quote */.hD)(held)} runs from 0 to 1. Write it like ${(0,text_text/* quote */.hD)(`${held}=5%`)}.`);
    return (0,operating_points/* atOperatingPoint */.pz)(metric, { metric: held, value, isShare: !isCount });
}
function resolveMetric(name, ofOneClass, written) {
    const [ofClass, overall] = [(0,metric_table/* findMetric */.GF)(name.toLowerCase(), 'class'), (0,metric_table/* findMetric */.GF)(name.toLowerCase(), 'overall')];
    const metric = ofOneClass ? ofClass : (overall ?? ofClass);
    if (metric)
        return metric;
    if (overall)
        throw (0,rules_rule/* ruleError */.hV)(written, `${(0,text_text/* quote */.hD)(name)} is an overall metric, so leave out the brackets and any \`at\`.`);
    const known = metric_table/* METRICS */.Cb.filter((candidate) => !ofOneClass || (0,metrics_metric/* isClassMetric */.NR)(candidate)).map((entry) => entry.name);
    throw (0,rules_rule/* ruleError */.hV)(written, `there is no metric ${(0,text_text/* quote */.hD)(name)}.${(0,text_text/* suggestion */.h)(name, [...known, ...metric_table/* ALIASES */.rY.keys(), 'confusion'])}`);
}


/***/ }),

/***/ 10174:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   PL: () => (/* binding */ columnsOf),
/* harmony export */   QU: () => (/* binding */ formOf),
/* harmony export */   ZQ: () => (/* binding */ needsBaseline),
/* harmony export */   b5: () => (/* binding */ isFloor),
/* harmony export */   h8: () => (/* binding */ headroomOf),
/* harmony export */   hV: () => (/* binding */ ruleError),
/* harmony export */   kv: () => (/* binding */ dustless),
/* harmony export */   lb: () => (/* binding */ EVERY_CLASS),
/* harmony export */   qO: () => (/* binding */ demandsGain),
/* harmony export */   qk: () => (/* binding */ pointOf),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* harmony import */ var _metrics_metric_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(94796);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(84863);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74043);




const EVERY_CLASS = Symbol('*');
function ruleError({ place, text }, problem) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${place}: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteLong */ .pg)(text)}: ${problem}`);
}
function needsBaseline(rule) {
    return rule.change !== null || rule.metric.reads === 'flips';
}
function isFloor({ operator }) {
    return operator.startsWith('>');
}
function demandsGain(rule) {
    return rule.change !== null && isFloor(rule);
}
function pointOf({ metric }) {
    return (metric.reads === 'ranking' && metric.at) || null;
}
/** What a rule asks, apart from its class and how strictly. A written rule replaces only a default of its own form. */
function formOf(rule) {
    const { metric, into, change, fromBest, where, per } = rule;
    return JSON.stringify([
        metric.name,
        (0,_metrics_metric_js__WEBPACK_IMPORTED_MODULE_0__/* .isClassMetric */ .NR)(metric),
        pointOf(rule),
        into,
        change,
        isFloor(rule),
        fromBest,
        where,
        per,
    ]);
}
/** The columns that the rules name. */
function columnsOf(rules) {
    return rules.flatMap(({ per, where }) => [...(per === null ? [] : [per]), ...where.map(({ column }) => column)]);
}
/** The room that a value, or for a comparison its movement, has to the limit; negative when past it. */
function headroomOf(rule, value, limit = rule.limit) {
    return dustless(isFloor(rule) ? value - limit : limit - value);
}
function holds({ operator }, headroom) {
    return operator.endsWith('=') ? headroom >= 0 : headroom > 0;
}
function dustless(difference) {
    return Math.abs(difference) <= _text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .TOLERANCE */ .aC ? 0 : difference;
}


/***/ }),

/***/ 70204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   J2: () => (/* binding */ isLabel),
/* harmony export */   Kn: () => (/* binding */ mayBeId),
/* harmony export */   MH: () => (/* binding */ plainName),
/* harmony export */   Us: () => (/* binding */ isTruth),
/* harmony export */   XU: () => (/* binding */ isKnownName),
/* harmony export */   Zi: () => (/* binding */ isConfidence),
/* harmony export */   eQ: () => (/* binding */ isId),
/* harmony export */   ik: () => (/* binding */ isFreeText),
/* harmony export */   my: () => (/* binding */ isCount),
/* harmony export */   nS: () => (/* binding */ mayBeScore),
/* harmony export */   nw: () => (/* binding */ isIndex),
/* harmony export */   yU: () => (/* binding */ isPrediction)
/* harmony export */ });
const names = (list) => new Set(list.split(/\s+/));
/** Names compare without case, spaces or punctuation: `Y_True` and `y true` are `ytrue`. */
function plainName(name) {
    return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
const ID = names('id idx uid uuid guid rowid sampleid exampleid instanceid recordid');
const INDEX = names('index rownames unnamed0 indexlevel0');
const FILE = names('file filename filepath path imagename imagepath');
const TRUTH = names(`truth ytrue ytest actual actuals gold groundtruth gt true truelabel truelabels trueclass goldlabel
  actuallabel actualclass truthlabel obs observed expected reference references`);
/** In a file of predictions alone, such as a competition submission, one of these is the prediction. */
const LABEL = names('label labels target targets class category y labelid classid');
const PREDICTION = names(`prediction predictions predicted pred preds predict ypred ypredicted yhat predlabel predlabels
  predictedlabel predictedlabels predictionlabel labelpred predclass predictedclass predictedcategory estimate`);
const FREE_TEXT = names('text sentence sentence1 sentence2 input prompt content question comment description');
const isId = (name) => ID.has(plainName(name));
const isTruth = (name) => TRUTH.has(plainName(name));
const isLabel = (name) => LABEL.has(plainName(name));
const isPrediction = (name) => PREDICTION.has(plainName(name));
const isFreeText = (name) => FREE_TEXT.has(plainName(name));
const isCount = (name) => /^(count|count1|countstar|cnt|freq)$/.test(plainName(name));
/** A row counter, or the index that pandas and R write, which pandas leaves without a name. */
function isIndex(name) {
    return name === '' || INDEX.has(plainName(name));
}
/** `PassengerId`, `image_id` or `filename`: an id only if it turns out to be unique. */
function mayBeId(name) {
    if (/label|class|pred|target|categor/i.test(name))
        return false;
    return /[a-z](Id|ID)$/.test(name) || /[_. -]id$/i.test(name) || FILE.has(plainName(name));
}
/** It goes with a predicted label, where a score may just as well go with a true one. */
function isConfidence(name) {
    return /^conf(idence)?$/.test(plainName(name));
}
function mayBeScore(name) {
    return /score|prob(a|s|$|[^a-z])|logit|confidence|^conf$|^p[_.\d]/i.test(name);
}
function isKnownName(name) {
    return name !== '' && [isId, isIndex, mayBeId, isTruth, isLabel, isPrediction].some((test) => test(name));
}


/***/ }),

/***/ 68074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ COUNTS_COLUMNS),
/* harmony export */   ST: () => (/* binding */ ROLE_NAMES),
/* harmony export */   gg: () => (/* binding */ ROLES)
/* harmony export */ });
/* harmony import */ var _column_names_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(70204);

const MODEL = ['predictions', 'baseline'];
const ROWS = [...MODEL, 'truth'];
// biome-ignore format: an entry reads best on one line
const ROLES = {
    id: { option: 'id-column', files: [...ROWS, 'scores'], anyFile: true, word: 'id' },
    truth: { option: 'truth-column', files: ROWS, names: (name) => (0,_column_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isTruth */ .Us)(name) || (0,_column_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isLabel */ .J2)(name), word: 'truth' },
    prediction: { option: 'prediction-column', files: MODEL, names: _column_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrediction */ .yU, word: 'prediction' },
    labels: { option: 'label-columns', files: ROWS, globs: true, anyFile: true, word: 'labels' },
    baseline: { option: 'baseline-column', files: ['predictions'], word: 'baseline' },
    /** In saved counts: whether the baseline has the row. */
    compared: { option: 'count-column', files: ['predictions'] },
    count: { option: 'count-column', files: [...ROWS, 'scores'], anyFile: true, word: 'count' },
    weight: { option: 'weight-column', files: ROWS, anyFile: true, shares: true, word: 'weight' },
    group: { option: 'group-column', files: ROWS, anyFile: true, shares: true, word: 'group' },
    run: { option: 'run-column', files: [...MODEL, 'scores'], word: 'run' },
    scores: { option: 'score-columns', files: [...MODEL, 'scores'], globs: true, word: 'scores' },
    slices: { option: 'slice-by', files: ROWS, anyFile: true, shares: true, word: 'slices' },
    shown: { option: 'show-columns', files: ['predictions', 'truth'], anyFile: true, shares: true },
};
const ROLE_NAMES = Object.keys(ROLES);
/** The columns of saved counts, which come with `count-column`. */
const COUNTS_COLUMNS = { baseline: 'baseline', compared: 'in_baseline', weight: 'weight_of_each' };


/***/ }),

/***/ 7744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   VV: () => (/* binding */ placeIn),
/* harmony export */   mM: () => (/* binding */ NOT_UTF8),
/* harmony export */   sq: () => (/* binding */ withSlashes),
/* harmony export */   zS: () => (/* binding */ fileError)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);


function placeIn(shown, position, unit = 'line') {
    return `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteLong */ .pg)(shown)}, ${unit} ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(position)}`;
}
function fileError(file, problem, line) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`${line === undefined ? (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteLong */ .pg)(file.shown) : placeIn(file.shown, line)}: ${problem}`);
}
/** A backslash is a separator in every path option, so that one workflow serves Windows and Linux. */
function withSlashes(pattern) {
    return pattern.replaceAll('\\', '/');
}
const NOT_UTF8 = 'this is not UTF-8 text. Save the file as UTF-8.';


/***/ }),

/***/ 94298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ readSmallFile),
/* harmony export */   QR: () => (/* binding */ isPart),
/* harmony export */   fg: () => (/* binding */ isGlob),
/* harmony export */   lY: () => (/* binding */ findFiles),
/* harmony export */   sj: () => (/* binding */ findRuns)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(41792);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(83301);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(7744);







function isGlob(pattern) {
    return /[*?[{]/.test(pattern);
}
/** Spark and its kin leave `_SUCCESS`, `_temporary/` and `.crc` files beside the parts. */
function isPart(relativePath) {
    return !/(^|\/)[_.][^./]|\.crc$/.test(relativePath);
}
/** The files of a path, a glob or a folder, with `part-2` before `part-10`. */
async function findFiles(option, written, root) {
    const pattern = (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .withSlashes */ .sq)(written);
    const cwd = root?.folder ?? process.cwd();
    const fileAt = (name) => ({ path: node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd, name), shown: (root?.prefix ?? '') + name });
    const stats = statOf(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd, pattern));
    if (stats?.isFile())
        return [fileAt(pattern)];
    const subject = `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(option)} is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteLong */ .pg)(written)}`;
    if (stats && !stats.isDirectory())
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(`${subject}, which is a pipe or a device. Save it to a file.`);
    if (!stats && !isGlob(pattern))
        throw missingFile(option, written, node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd, pattern));
    const { glob, escapePath } = await Promise.all(/* import() */[__nccwpck_require__.e(6), __nccwpck_require__.e(382)]).then(__nccwpck_require__.bind(__nccwpck_require__, 73382));
    const search = stats ? `${escapePath(pattern)}/**` : pattern;
    const found = await glob(search, { cwd, absolute: node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(pattern), expandDirectories: false });
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd, stats ? pattern : pattern.replace(/[^/]*[*?[{].*$/, ''));
    const parts = found.filter((name) => isPart((0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .withSlashes */ .sq)(node_path__WEBPACK_IMPORTED_MODULE_1__.relative(folder, node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd, name)))));
    if (parts.length === 0) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(`${subject}, which matches no data file. Check the path, and that the step which writes it ran.`);
    }
    return inOrder(parts).map((name) => ({
        ...fileAt(name),
        partitions: partitionsOf(node_path__WEBPACK_IMPORTED_MODULE_1__.relative(folder, node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd, name))),
    }));
}
function inOrder(names) {
    return names.sort(new Intl.Collator('en', { numeric: true }).compare);
}
/** Spark and Hive keep a column in `name=value` folders, with `%XX` for some characters and their own word for null. */
function partitionsOf(relativePath) {
    const plain = (text) => node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape(text);
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .withSlashes */ .sq)(relativePath)
        .split('/')
        .slice(0, -1)
        .flatMap((folder) => {
        const [, name, value] = /^([^=]+)=(.*)$/.exec(folder) ?? [];
        return name === undefined ? [] : [[plain(name), value === '__HIVE_DEFAULT_PARTITION__' ? null : plain(value)]];
    });
}
/** The files and folders that some paths or globs match, each once. */
async function findRuns(option, patterns, root) {
    const cwd = root?.folder ?? process.cwd();
    const found = new Map();
    for (const pattern of patterns.map(_files_js__WEBPACK_IMPORTED_MODULE_5__/* .withSlashes */ .sq)) {
        let names = [pattern];
        if (!statOf(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd, pattern))) {
            if (!isGlob(pattern))
                throw missingFile(option, pattern, node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd, pattern));
            const { glob } = await Promise.all(/* import() */[__nccwpck_require__.e(6), __nccwpck_require__.e(382)]).then(__nccwpck_require__.bind(__nccwpck_require__, 73382));
            const all = await glob(pattern, {
                cwd,
                absolute: node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(pattern),
                expandDirectories: false,
                onlyFiles: false,
            });
            // A glob with `**` matches a folder and the files in it alike.
            const holdsMatch = (name) => name.endsWith('/') && all.some((other) => other !== name && other.startsWith(name));
            names = inOrder(all.filter((name) => !holdsMatch(name) && isPart(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(name))).map((name) => name.replace(/\/$/, '')));
        }
        if (names.length === 0)
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(option)} has ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteLong */ .pg)(pattern)}, which matches nothing. Check the path, and that the step which writes it ran.`);
        for (const name of names)
            found.set(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd, name), name);
    }
    return [...found.values()];
}
function statOf(absolute) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(absolute);
    }
    catch {
        return undefined;
    }
}
function missingFile(option, written, absolute) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(absolute);
    const siblings = statOf(folder)?.isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : [];
    const alike = siblings.filter((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.extname(name) === node_path__WEBPACK_IMPORTED_MODULE_1__.extname(absolute));
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(option)} is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteLong */ .pg)(written)}, but there is no such file. ` +
        `Check the path, and that the step which writes it ran.${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .suggestion */ .h)(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(absolute), alike, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(absolute).length / 3)}`);
}
/** A file of rules, renames or counts, which is small enough to read whole. */
function readSmallFile(option, written, root) {
    const name = (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .withSlashes */ .sq)(written);
    const file = { path: node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(root?.folder ?? '', name), shown: (root?.prefix ?? '') + name };
    const stats = statOf(file.path);
    if (!stats?.isFile())
        throw missingFile(option, written, file.path);
    if (stats.size > _data_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.smallFileBytes) {
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .fileError */ .zS)(file, `this is over ${(0,_data_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .mebibytes */ .j)(_data_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.smallFileBytes)}, the limit for ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(option)}. Check the path.`);
    }
    const text = new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file.path));
    const garbled = text.search(/[\0\ufffd]/);
    if (garbled >= 0)
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .fileError */ .zS)(file, _files_js__WEBPACK_IMPORTED_MODULE_5__/* .NOT_UTF8 */ .mM, text.slice(0, garbled).split('\n').length);
    return { file, text };
}


/***/ }),

/***/ 19639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   U_: () => (/* binding */ chunksOf),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   oV: () => (/* binding */ recordTooLong)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(51455);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(57075);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(38522);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(83301);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(7744);








const CHUNK = 64 * 1024;
const HEAD_LINES = 12;
/** Deflate cannot shrink anything more than this, so a larger stated size is a cut file's last bytes. */
const BEST_RATIO = 1032;
function tooLarge(file, limit = _data_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.unpackedBytes) {
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .fileError */ .zS)(file, `this unpacks to over ${(0,_data_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .mebibytes */ .j)(limit)}, which is the limit. Split it into parts.`);
}
function recordTooLong(file, line) {
    const limit = (0,_data_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .mebibytes */ .j)(_data_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.recordBytes);
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .fileError */ .zS)(file, `this record is over ${limit}, which is the limit. Look for an unclosed quote, or drop long columns.`, line);
}
async function isGzipped(file) {
    const handle = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.open)(file.path);
    try {
        const { size } = await handle.stat();
        const word = Buffer.alloc(4);
        await handle.read(word, 0, 4, 0);
        if (word.readUInt16BE() !== 0x1f8b)
            return false;
        // Gzip ends with the unpacked size, which allows a refusal before any unpacking.
        await handle.read(word, 0, 4, Math.max(0, size - 4));
        if (word.readUInt32LE() > _data_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.unpackedBytes && word.readUInt32LE() <= size * BEST_RATIO) {
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .d(`${tooLarge(file).message} A file that was cut short can look like this too.`);
        }
        return true;
    }
    finally {
        await handle.close();
    }
}
async function* chunksOf(file, gzipped, chunkSize = CHUNK) {
    if (file.contents) {
        for (let start = 0; start < file.contents.length; start += chunkSize)
            yield file.contents.subarray(start, start + chunkSize);
        return;
    }
    const raw = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file.path, { highWaterMark: chunkSize });
    // `pipeline` hands any error to the last stream, where the loop meets it.
    const stream = gzipped ? (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.pipeline)(raw, (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.createGunzip)({ chunkSize }), () => { }) : raw;
    let size = 0;
    try {
        for await (const chunk of stream) {
            size += chunk.length;
            if (gzipped && size > _data_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.unpackedBytes)
                throw tooLarge(file);
            yield chunk;
        }
    }
    catch (error) {
        throw unreadable(file, error);
    }
}
function unreadable(file, error) {
    if (error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .d)
        return error;
    const cause = (0,_text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteLong */ .pg)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .b)(error));
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .fileError */ .zS)(file, `this cannot be read (${cause}). If it is cut short or corrupt, write it again.`);
}
async function headOf(file) {
    const gzipped = !file.contents && (await isGzipped(file).catch((error) => Promise.reject(unreadable(file, error))));
    const chunks = [];
    let [size, lines] = [0, 0];
    for await (const chunk of chunksOf(file, gzipped)) {
        if (size >= CHUNK && (lines >= HEAD_LINES || size > _data_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.recordBytes)) {
            return { bytes: Buffer.concat(chunks), complete: false, gzipped };
        }
        chunks.push(chunk);
        size += chunk.length;
        lines += chunk.toString('latin1').split(/\r\n?|\n/, HEAD_LINES + 1).length - 1;
    }
    return { bytes: Buffer.concat(chunks), complete: true, gzipped };
}


/***/ }),

/***/ 63153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  T: () => (/* binding */ isSavedBaseline),
  k: () => (/* binding */ openFile)
});

// EXTERNAL MODULE: ./build/input/files.js
var files = __nccwpck_require__(7744);
// EXTERNAL MODULE: ./build/input/formats/bytes.js
var bytes = __nccwpck_require__(19639);
// EXTERNAL MODULE: ./build/input/columns/column-names.js
var column_names = __nccwpck_require__(70204);
;// CONCATENATED MODULE: ./build/input/formats/partitions.js

/** Adds the columns that the file's folders name. The file's own column of the same name wins. */
function withPartitions(reader, { partitions = [] }) {
    const own = new Set(reader.columns.map(column_names/* plainName */.MH));
    const added = [...new Map(partitions)].filter(([name]) => !own.has((0,column_names/* plainName */.MH)(name)));
    if (added.length === 0)
        return reader;
    const first = reader.columns.length;
    const read = (wanted, onRow, onBatch) => {
        const withRow = (values, position) => {
            for (let at = 0; at < added.length; at++)
                values[first + at] = added[at][1];
            onRow(values, position);
        };
        const withBatch = (batch) => onBatch?.({
            ...batch,
            cells: (column) => column < first
                ? batch.cells(column)
                : { dictionary: [added[column - first][1]], places: new Uint8Array(batch.rows) },
        });
        return reader.read(wanted.filter((column) => column < first), withRow, onBatch && withBatch);
    };
    return {
        ...reader,
        columns: [...reader.columns, ...added.map(([name]) => name)],
        added: [...(reader.added ?? []), ...added.map((_, at) => first + at)],
        read,
    };
}

;// CONCATENATED MODULE: ./build/input/formats/formats.js
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: file signatures are bytes



const AS_TABLE = 'Save the labels as CSV, JSON Lines, Parquet or `.npy`.';
/** Each test sees the file's first bytes as Latin-1. */
const REFUSED = [
    [
        /^version https:\/\/git-lfs/,
        'this is a Git LFS pointer, not the data. Check out with `lfs: true`, or run `git lfs pull`.',
    ],
    [
        /^confusion-gate saved no counts/,
        'the run that should have saved these counts ended in an error. Mend that, and run it again.',
    ],
    [
        /^PK\x03\x04.*opendocument|^\xd0\xcf\x11\xe0/s,
        'this workbook is no `.xlsx`, or has a password. Export the sheet as CSV.',
    ],
    [
        /^\x80[\x02-\x05]|^PK\x03\x04.*data\.pkl/s,
        `this is a pickle, which is never loaded because it can run code. ${AS_TABLE}`,
    ],
    [/^(BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd)/, 'this is an archive other than gzip. Unpack it, or use gzip.'],
    [/^(ARROW1|\x89HDF|SQLite format 3\0)/, `this is an Arrow, HDF5 or SQLite file. ${AS_TABLE}`],
    [/^\s*<(!doctype html|html|\?xml)/i, 'this is a web page or XML, as a failed download leaves. Fetch the data again.'],
];
const BOM = /^\xef\xbb\xbf/;
const JSON_NAME = /\.(json|jsonl|ndjson)(\.gz)?$/i;
/** `[UNK]` and `[0, 10)` are labels, so a bracket alone does not make a file JSON. */
const JSON_START = /^\s*(\{\s*"|\[\s*(\{|\[|"[^\n]*\]\s*$|\n))/;
/** The first match reads the file. A reader is loaded only when a file needs it. */
const FORMATS = [
    {
        matches: (start) => start.startsWith('PAR1'),
        binary: true,
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(913), __nccwpck_require__.e(746)]).then(__nccwpck_require__.bind(__nccwpck_require__, 71746))).openParquet,
    },
    {
        matches: (start) => start.startsWith('\x93NUMPY'),
        binary: true,
        load: async () => (await __nccwpck_require__.e(/* import() */ 521).then(__nccwpck_require__.bind(__nccwpck_require__, 5521))).openNpy,
    },
    {
        matches: (start) => /^PK\x03\x04.*?\.npy/s.test(start),
        binary: true,
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(306), __nccwpck_require__.e(880)]).then(__nccwpck_require__.bind(__nccwpck_require__, 25880))).openNpz,
    },
    {
        matches: (start) => start.startsWith('PK\x03\x04'),
        binary: true,
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(306), __nccwpck_require__.e(789), __nccwpck_require__.e(773), __nccwpck_require__.e(790)]).then(__nccwpck_require__.bind(__nccwpck_require__, 51790))).openWorkbook,
    },
    {
        // Labels alone, and columns named by number, are read as any other text.
        matches: (start, _, { columns }) => /^\s*__label__\S+[ \t]+\S/.test(start) && !columns.some((name) => /^\d+$/.test(name)),
        load: async () => (await __nccwpck_require__.e(/* import() */ 117).then(__nccwpck_require__.bind(__nccwpck_require__, 31117))).openFastText,
    },
    {
        matches: (start, name) => JSON_NAME.test(name) || JSON_START.test(start),
        load: async () => (await __nccwpck_require__.e(/* import() */ 57).then(__nccwpck_require__.bind(__nccwpck_require__, 92057))).openJson,
    },
    { matches: () => true, load: async () => (await __nccwpck_require__.e(/* import() */ 143).then(__nccwpck_require__.bind(__nccwpck_require__, 80143))).openDelimited },
];
function isSavedBaseline({ bytes }) {
    return /^\s*\{[^\n]*"format":\s*"confusion-gate-baseline"/.test(bytes.toString('latin1', 0, 4096).replace(BOM, ''));
}
/** Opens a file by what it holds. Gives null when it is empty. */
async function openFile(file, hints) {
    const head = await (0,bytes/* headOf */.Uo)(file);
    if (head.bytes.length === 0)
        return null;
    const start = head.bytes.toString('latin1', 0, 4096).replace(BOM, '');
    const refusal = REFUSED.find(([signature]) => signature.test(start));
    if (refusal)
        throw (0,files/* fileError */.zS)(file, refusal[1]);
    if (isSavedBaseline(head))
        throw (0,files/* fileError */.zS)(file, 'this is a saved baseline. Give it as `baseline`, by itself.');
    const format = FORMATS.find(({ matches }) => matches(start, file.path, hints));
    if (format.binary && head.gzipped)
        throw (0,files/* fileError */.zS)(file, 'gzip is read around text formats only. Unpack the file first.');
    const reader = await (await format.load())(file, head, hints);
    return reader && withPartitions(reader, file);
}


/***/ }),

/***/ 98957:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ isNumbered),
/* harmony export */   G0: () => (/* binding */ cellAt),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
function cellAt(cells, row) {
    if ('values' in cells)
        return cells.values[row];
    if ('places' in cells)
        return cells.places[row] === null ? null : cells.dictionary[cells.places[row]];
    const at = cells.first + row * cells.stride;
    return cells.bytes.toString('utf8', cells.bounds[at], cells.bounds[at + 1]);
}
function valueAt(value, path) {
    let found = value;
    for (const key of path) {
        if (typeof found !== 'object' || found === null || !Object.hasOwn(found, key))
            return null;
        found = found[key];
    }
    return found;
}
/** Whether the columns have numbers for names. */
function isNumbered({ header }) {
    return header === 'none' || header === 'unnamed';
}
function isRecord(value) {
    return (typeof value === 'object' &&
        value !== null &&
        !Array.isArray(value) &&
        !ArrayBuffer.isView(value) &&
        !(value instanceof Date));
}


/***/ }),

/***/ 41000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  lb: () => (/* binding */ DELIMITERS),
  io: () => (/* binding */ NO_DELIMITER),
  mp: () => (/* binding */ SPACES),
  pd: () => (/* binding */ csvOptions),
  Bq: () => (/* binding */ filled),
  CQ: () => (/* binding */ lineBreaksIn),
  aK: () => (/* binding */ readRows),
  DY: () => (/* binding */ usualWidth)
});

// EXTERNAL MODULE: ./node_modules/csv-parse/lib/index.js
var lib = __nccwpck_require__(68075);
// EXTERNAL MODULE: ./node_modules/csv-parse/lib/api/index.js + 3 modules
var api = __nccwpck_require__(37084);
// EXTERNAL MODULE: ./node_modules/csv-parse/lib/api/normalize_options.js + 1 modules
var normalize_options = __nccwpck_require__(86845);
;// CONCATENATED MODULE: ./node_modules/csv-parse/lib/sync.js



const parse = function (data, opts = {}) {
  if (typeof data === "string") {
    data = Buffer.from(data);
  }
  const records = opts && opts.objname ? Object.create(null) : [];
  const parser = (0,api/* transform */.p)(opts);
  const push = (record) => {
    if (parser.options.objname === undefined) records.push(record);
    else {
      records[record[0]] = record[1];
    }
  };
  const close = () => {};
  const error = parser.parse(data, true, push, close);
  if (error !== undefined) throw error;
  return records;
};



;// CONCATENATED MODULE: ./build/input/formats/text/records.js


/** A separator that no file uses, for files of one column. */
const NO_DELIMITER = '\u001f';
const SPACES = ' ';
/** Tabs come first, because labels often hold commas and seldom tabs. */
const DELIMITERS = ['\t', ',', ';', '|'];
function csvOptions(delimiter) {
    return { delimiter, bom: true, record_delimiter: ['\n', '\r\n', '\r'], relax_quotes: true, relax_column_count: true };
}
function lineBreaksIn(cells) {
    return cells.join(' ').match(/\r\n?|\n/g)?.length ?? 0;
}
function filled({ cells }) {
    return cells.filter((cell) => cell !== '').length;
}
/** The rows that are not blank, trimmed, up to the first fault. */
function readRows(text, delimiter, options = {}) {
    const rows = [];
    let line = 1;
    const keep = (record) => {
        const trimmed = record.map((cell) => cell.trim());
        const row = { cells: delimiter === SPACES ? trimmed.filter((cell) => cell !== '') : trimmed, line };
        if (filled(row) > 0)
            rows.push(row);
        line += 1 + lineBreaksIn(record);
        return null;
    };
    try {
        parse(text, { ...csvOptions(delimiter), ltrim: true, ...options, on_record: keep });
        return { rows, fault: null };
    }
    catch (error) {
        if (error instanceof lib/* CsvError */.J$)
            return { rows, fault: line };
        throw error;
    }
}
/** The commonest number of cells; of equally common ones, the largest. */
function usualWidth(rows) {
    const seen = new Map();
    for (const { cells } of rows)
        seen.set(cells.length, (seen.get(cells.length) ?? 0) + 1);
    return [...seen].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}


/***/ }),

/***/ 96340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  e: () => (/* binding */ gridRows),
  r: () => (/* binding */ readGrid)
});

// EXTERNAL MODULE: ./build/data/labels.js
var labels = __nccwpck_require__(14126);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __nccwpck_require__(78296);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/input/columns/column-names.js
var column_names = __nccwpck_require__(70204);
// EXTERNAL MODULE: ./build/input/files.js
var files = __nccwpck_require__(7744);
// EXTERNAL MODULE: ./build/input/find-files.js
var find_files = __nccwpck_require__(94298);
// EXTERNAL MODULE: ./build/input/formats/text/records.js + 1 modules
var records = __nccwpck_require__(41000);
;// CONCATENATED MODULE: ./build/input/grids/headings.js

const WORDS = {
    truth: 'actual(?:ly)?|true|truth|real|gold|observed|obs|reference|ref|expected|ground[ _]?truth|gt|is',
    prediction: 'predicted|predictions?|predict|pred',
};
const CAMEL_CASE = /^([Aa]ctual|[Pp]red(?:icted)?)(?=[A-Z\d])/;
const AXES = ['truth', 'prediction'];
const TOTAL = /^(all|sum|(grand )?total)$/i;
/** The axis that every heading names, as in `Actual 0` or `cat (pred)`, and the labels without it. */
function sideOf(headings) {
    for (const side of AXES) {
        const pattern = new RegExp(`^(?:${WORDS[side]})(?:[ _](?:class|label|as))?[\\s_:=.]+(.+)$|^(.+?)[\\s_]+\\(?(?:${WORDS[side]})\\)?$`, 'i');
        const labels = headings.map((heading) => TOTAL.test(heading) ? heading : pattern.exec(heading.replace(CAMEL_CASE, '$1 '))?.slice(1).find(Boolean));
        if (labels.every((label) => label !== undefined))
            return { side, labels };
    }
    return null;
}
/** The axis of the rows by a corner such as `predicted \ actual` or `truth → predicted ↓`; `unclear` when it could be either. */
function rowsByCorner(corner) {
    const [truth, prediction] = AXES.map((axis) => corner.search(new RegExp(`(?<![a-z])(${WORDS[axis]})(?![a-z])`, 'i')));
    if (truth < 0 || prediction < 0)
        return null;
    const [first, second] = truth < prediction ? ['truth', 'prediction'] : ['prediction', 'truth'];
    const [down, across] = [corner.search(/↓|\brows?\b/i), corner.search(/→|\bcol(umn)?s?\b/i)];
    if (down >= 0 && across >= 0)
        return down < across ? first : second;
    return first === 'truth' || corner.includes('\\') ? first : 'unclear';
}
function orient(file, line, corner, rows, columns) {
    // Headings that are the same on both axes are the classes' own names.
    const [ofRows, ofColumns] = rows.some((row) => !TOTAL.test(row) && columns.includes(row))
        ? []
        : [rows, columns].map(sideOf);
    const byHeadings = ofRows?.side ?? (ofColumns && AXES.find((axis) => axis !== ofColumns.side));
    const byCorner = rowsByCorner(corner);
    const disagree = (ofRows && ofRows.side === ofColumns?.side) ||
        (byHeadings && byCorner && byCorner !== 'unclear' && byCorner !== byHeadings);
    if (disagree || (!byHeadings && byCorner === 'unclear')) {
        throw (0,files/* fileError */.zS)(file, 'the rows could be the truth or, transposed, the predictions. Write the corner as `actual \\ predicted` or `predicted \\ actual`, rows first.', line);
    }
    return {
        rows: ofRows?.labels ?? rows,
        columns: ofColumns?.labels ?? columns,
        isTransposed: (byHeadings ?? byCorner) === 'prediction',
    };
}

;// CONCATENATED MODULE: ./build/input/grids/grid.js








/** Reads a CSV with truth in rows and predictions in columns. Bare numbers take their classes from `labels`. */
function readGrid(option, path, labels, root) {
    const { file, text } = (0,find_files/* readSmallFile */.EW)(option, path, root);
    const all = withOneHeader(gridRows(file, text));
    const long = longGrid(file, all);
    if (long)
        return long;
    const width = (0,records/* usualWidth */.DY)(all);
    // The header is the last line before the numbers; what stands above it is a title.
    const firstNumbers = all.findIndex(({ cells }) => cells.length >= Math.max(2, width - 1) && cells.filter(isNumber).length * 2 >= width - 1);
    if (firstNumbers < 0) {
        throw (0,files/* fileError */.zS)(file, 'this holds no matrix. Write a header of predicted classes, then a row of numbers for each true class.');
    }
    const above = all[firstNumbers - 1];
    const hasWords = above !== undefined && ((0,records/* filled */.Bq)(above) > 1 || above.cells[0] === '');
    const rows = all.slice(hasWords ? firstNumbers - 1 : firstNumbers);
    const bare = rows.length === width && rows.every(({ cells }) => cells.every(isNumber));
    return bare ? bareGrid(file, rows, labels) : labelledGrid(file, rows, width);
}
/** pandas prints a crosstab with the columns' name in the corner, and the rows' name on a line of its own below. */
function withOneHeader(rows) {
    const [header, names, first] = rows;
    const isPrinted = first !== undefined &&
        header.cells[0] !== '' &&
        (0,records/* filled */.Bq)(header) > 2 &&
        (0,records/* filled */.Bq)(header) === (0,records/* filled */.Bq)(first) &&
        (0,records/* filled */.Bq)(names) === 1 &&
        names.cells[0] !== '';
    if (!isPrinted)
        return rows;
    return [
        { ...header, cells: [`${names.cells[0]} \\ ${header.cells[0]}`, ...header.cells.slice(1)] },
        ...rows.slice(2),
    ];
}
function isNumber(cell) {
    return (0,numbers/* parseDecimal */.$Q)(cell) !== null;
}
/** Without the empty columns that a spreadsheet leaves, and with points for decimals. */
function gridRows(file, text) {
    const readings = [...records/* DELIMITERS */.lb, records/* SPACES */.mp].map((delimiter) => ({ delimiter, ...(0,records/* readRows */.aK)(text, delimiter) }));
    const wide = readings.filter(({ rows }) => (0,records/* usualWidth */.DY)(rows) > 1);
    // Semicolons go first, because decimal commas would split their lines too.
    const { rows, fault, delimiter } = wide.find((reading) => reading.delimiter === ';') ?? wide[0] ?? readings[0];
    if (fault !== null)
        throw (0,files/* fileError */.zS)(file, 'a quote opens here and never closes. Close it.', fault);
    const used = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
    const withPoint = (cell) => delimiter === ';' && /^\d+,\d+$/.test(cell) ? cell.replace(',', '.') : cell;
    return rows.map(({ cells, line }) => ({ cells: cells.slice(0, used).map(withPoint), line }));
}
function cellsOf(file, predictions, rows, truthOf) {
    return rows.flatMap(({ cells, line }, index) => {
        if (cells.length !== predictions.length) {
            throw (0,files/* fileError */.zS)(file, `this has ${(0,text_text/* plural */.LS)(cells.length, 'number')} for ${(0,text_text/* plural */.LS)(predictions.length, 'class', 'classes')}. Give one for each.`, line);
        }
        const place = (0,files/* placeIn */.VV)(file.shown, line);
        return cells.map((text, column) => ({ truth: truthOf(index), prediction: predictions[column], text, place }));
    });
}
function bareGrid(file, rows, labels) {
    if (labels && labels.length !== rows.length) {
        throw (0,files/* fileError */.zS)(file, `the matrix has ${rows.length} rows, but \`labels\` lists ${labels.length} classes. List one for each row.`);
    }
    const classes = labels ?? rows.map((_, index) => String(index));
    return cellsOf(file, classes, rows, (index) => classes[index]);
}
function labelledGrid(file, [header, ...body], width) {
    const headsOnlyColumns = header.cells.length === width && body.length === width && header.cells[0] !== '';
    if (headsOnlyColumns && body.every(({ cells }) => isNumber(cells[0]))) {
        const classes = sideOf(header.cells)?.labels ?? header.cells;
        const cells = cellsOf(file, classes, body, (index) => classes[index]);
        return sideOf(header.cells)?.side === 'truth' ? transposed(cells) : cells;
    }
    const [corner, ...headings] = header.cells.length === width - 1 ? ['', ...header.cells] : header.cells;
    const { rows: truths, columns: predictions, isTransposed, } = orient(file, header.line, corner, body.map(({ cells }) => cells[0]), headings);
    if ((0,column_names/* isPrediction */.yU)(corner) && !isTransposed) {
        throw (0,files/* fileError */.zS)(file, `the rows are headed ${(0,text_text/* quote */.hD)(corner)}, but must be the truth. Transpose the matrix.`, header.line);
    }
    if (predictions.some((name) => (0,column_names/* isTruth */.Us)(name) && !/true/i.test(name)) &&
        body.every(({ cells }) => isNumber(cells[0]))) {
        throw (0,files/* fileError */.zS)(file, 'the true classes must be the first column. Move them there.', header.line);
    }
    for (const names of [predictions, truths]) {
        const twice = (0,labels/* firstRepeat */.S1)(names.map(labels/* normaliseLabel */.rR));
        if (twice !== undefined)
            throw (0,files/* fileError */.zS)(file, `${(0,text_text/* quote */.hD)(twice)} heads two rows or two columns. Give each class one of each.`);
    }
    const rows = body.map(({ cells, line }) => ({ cells: cells.slice(1), line }));
    const cells = withoutTotals(cellsOf(file, predictions, rows, (index) => truths[index]));
    return isTransposed ? transposed(cells) : cells;
}
function transposed(cells) {
    return cells.map((cell) => ({ ...cell, truth: cell.prediction, prediction: cell.truth }));
}
/** A line for each cell, under a header such as `actual,predicted,count`. */
function longGrid(file, rows) {
    const isAmount = (name) => (0,column_names/* isCount */.my)(name) || /^(n|counts|total|value|cost|frequency|rows|0)$/.test((0,column_names/* plainName */.MH)(name));
    const tests = [(name) => (0,column_names/* isTruth */.Us)(name) || (0,column_names/* isLabel */.J2)(name), column_names/* isPrediction */.yU, isAmount];
    // pandas heads a count with `0`, which beside more columns is a class.
    const hasClass = (cells) => cells.includes('0') && cells.filter((name) => !(0,column_names/* isIndex */.nw)(name)).length > 3;
    const header = rows.findIndex(({ cells }) => !hasClass(cells) && tests.every((test) => cells.some(test)));
    if (header < 0 || (0,column_names/* isPrediction */.yU)(rows[header + 1]?.cells[0] ?? ''))
        return null;
    const [truth, prediction, amount] = tests.map((test) => rows[header].cells.findIndex(test));
    return rows.slice(header + 1).map(({ cells, line }) => {
        if (cells.length !== rows[header].cells.length)
            throw (0,files/* fileError */.zS)(file, 'this line needs a true class, a predicted class and a number.', line);
        return {
            truth: cells[truth],
            prediction: cells[prediction],
            text: cells[amount],
            place: (0,files/* placeIn */.VV)(file.shown, line),
        };
    });
}
/** Drops the margins of `pandas.crosstab` and of pivot tables, when they really are the sums. */
function withoutTotals(cells) {
    const without = (kept, axis) => {
        const rest = kept.filter((cell) => !TOTAL.test(cell[axis]));
        const sum = (some) => (0,numbers/* sumOf */.XN)(some, ({ text }) => Number(text));
        return sum(kept) === 2 * sum(rest) ? rest : kept;
    };
    return without(without(cells, 'truth'), 'prediction');
}


/***/ }),

/***/ 51456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseOutcomes),
/* harmony export */   s: () => (/* binding */ isOutcomes)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);


const OUTCOMES = ['tp', 'fn', 'fp', 'tn'];
function isOutcomes(text) {
    return /^\s*[a-z]{2}\s*=[^/]*$/i.test(text);
}
/** Reads `tp=40,fn=10`. Gives null for anything else, which is then a path. */
function parseOutcomes(option, text, required) {
    if (!isOutcomes(text))
        return null;
    const outcomes = {};
    const refuse = (problem) => {
        const form = required.map((name) => `${name}=1`).join(',');
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(option)} ${problem}. Write it like ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(form)}.`);
    };
    for (const item of text
        .replace(/\s*=\s*/g, '=')
        .split(/[\s,;]+/)
        .filter(Boolean)) {
        const [name, value, extra] = item.toLowerCase().split('=');
        if (!OUTCOMES.includes(name) || value === undefined || extra !== undefined)
            refuse(`has ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(item)}`);
        if (name in outcomes)
            refuse(`gives ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)} twice`);
        outcomes[name] = value;
    }
    const missing = required.filter((name) => !(name in outcomes));
    return missing.length > 0 ? refuse(`lacks ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteList */ .JN)(missing)}`) : outcomes;
}


/***/ }),

/***/ 81467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  ue: () => (/* binding */ OF_PREDICTION),
  Kl: () => (/* binding */ classOf),
  $x: () => (/* binding */ labelFinder),
  dv: () => (/* binding */ mentionedLabels),
  aI: () => (/* binding */ namingOf),
  iB: () => (/* binding */ spellingKey)
});

// EXTERNAL MODULE: ./build/data/labels.js
var data_labels = __nccwpck_require__(14126);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __nccwpck_require__(84863);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/input/files.js
var files = __nccwpck_require__(7744);
// EXTERNAL MODULE: ./build/input/find-files.js
var find_files = __nccwpck_require__(94298);
// EXTERNAL MODULE: ./build/input/formats/text/records.js + 1 modules
var records = __nccwpck_require__(41000);
;// CONCATENATED MODULE: ./build/input/labels/label-map.js






function readRenames(lines) {
    if (lines.length !== 1 || lines[0].includes('='))
        return renamesFrom(pairsIn(lines.join('\n'), '='), 'label-map');
    const { file, text } = (0,find_files/* readSmallFile */.EW)('label-map', lines[0]);
    const isPair = ({ cells }) => cells.length === 2;
    const byFirstSpace = pairsIn(text.replace(/^[ \t]*(\S+) +/gm, '$1\t'), '\t');
    const readings = [...['\t', '=', ...records/* DELIMITERS */.lb.slice(1)].map((delimiter) => pairsIn(text, delimiter)), byFirstSpace];
    // A title is passed over only if it has no separator. A header renames labels that no file has, which is harmless.
    const bodies = readings.map((rows) => rows.slice(Math.max(0, rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1))));
    const pairs = bodies.find((rows) => rows.filter(isPair).length * 2 >= rows.length) ?? bodies[0];
    if (pairs.length === 0)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(file.shown)} has no renames. Write \`from=to\` lines.`);
    return renamesFrom(pairs, file.shown);
}
function pairsIn(text, delimiter) {
    const { rows, fault } = (0,records/* readRows */.aK)(text, delimiter, { rtrim: true, comment: '# ', comment_no_infix: true });
    const pairs = rows.map(({ cells, line }) => ({
        cells: cells.filter((cell, column) => column < 2 || cell !== ''),
        line,
    }));
    return fault === null ? pairs : [...pairs, { cells: [], line: fault }];
}
function renamesFrom(rows, origin) {
    const renames = new Map();
    for (const { cells, line } of rows) {
        const [from, to] = cells.map(data_labels/* normaliseLabel */.rR);
        if (cells.length !== 2 || from === '' || to === '') {
            throw new errors/* InputError */.d(`${(0,files/* placeIn */.VV)(origin, line)}: write one \`from=to\` a line, or two columns, and quote a label that holds \`=\`: \`"<=50K"=low\`.`);
        }
        if ((renames.get(from) ?? to) !== to) {
            throw new errors/* InputError */.d(`${(0,files/* placeIn */.VV)(origin, line)}: ${(0,text_text/* quote */.hD)(from)} already has another new name. Keep one of the two.`);
        }
        renames.set(from, to);
    }
    return renames;
}

;// CONCATENATED MODULE: ./build/input/labels/naming.js






const OF_PREDICTION = 'prediction';
function declaredLabels({ labels, labelsFile }) {
    if (labelsFile === undefined)
        return labels;
    if (labels.length > 0)
        throw new errors/* InputError */.d('`labels` and `labels-file` both list the classes. Remove one of the two.');
    const { file, text } = (0,find_files/* readSmallFile */.EW)('labels-file', labelsFile);
    if (text.trim() === '')
        throw (0,files/* fileError */.zS)(file, 'this holds no label. Write one a line, or remove `labels-file`.');
    return text.split(/\r\n?|\n/);
}
function namingOf(settings) {
    const declared = declaredLabels(settings)
        .map(data_labels/* normaliseLabel */.rR)
        .filter((label) => label !== '');
    const twice = (0,data_labels/* firstRepeat */.S1)(declared);
    if (twice !== undefined)
        throw new errors/* InputError */.d(`\`labels\` lists ${(0,text_text/* quote */.hD)(twice)} twice. List each class once.`);
    const [positive, scoreOf] = [settings.positive, settings.scoreOf].map((label) => label === undefined ? undefined : (0,data_labels/* normaliseLabel */.rR)(label));
    return {
        declared: declared.length > 0 ? declared : null,
        renames: readRenames(settings.labelMap),
        positive,
        scoreOf,
        ignored: new Set(settings.ignoreLabel.map(data_labels/* normaliseLabel */.rR)),
        abstentions: new Set(settings.abstain.map((label) => (0,data_labels/* normaliseLabel */.rR)(label).toLowerCase())),
        isMultiLabel: settings.multiLabel,
    };
}
/** What is left of a label without the ways in which tools spell it: letter case, `+1`, `True`, `[1]`, `__label__`. */
function spellingKey(label) {
    const bare = label
        .toLowerCase()
        .replace(/^__label__/, '')
        .replace(/^\[(-?\d+)\]$/, '$1')
        .replace(/^\+(?=[\d.]+$)/, '');
    return bare === 'true' ? '1' : bare === 'false' ? '0' : (0,data_labels/* normaliseLabel */.rR)(bare);
}
/** Finds the one of `labels` that a label spells: as written, else but for case, else in another tool's way. */
function labelFinder(labels) {
    const exact = new Set(labels);
    const byCase = (0,data_labels/* byLowerCase */.LF)(exact);
    const byKey = new Map();
    for (const label of exact)
        byKey.set(spellingKey(label), byKey.has(spellingKey(label)) ? null : label);
    return (label) => exact.has(label) ? label : (byCase.get(label.toLowerCase()) ?? byKey.get(spellingKey(label)) ?? undefined);
}
/** A raw label's class. */
function classOf(raw, { renames }) {
    const label = (0,data_labels/* normaliseLabel */.rR)(raw);
    return renames.get(label) ?? label;
}
/** Every label that the options mention. */
function mentionedLabels({ declared, renames, ignored, abstentions }) {
    return [...(declared ?? []), ...renames.keys(), ...ignored, ...abstentions];
}


/***/ }),

/***/ 38153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  fB: () => (/* binding */ bindScores),
  LK: () => (/* binding */ classInName),
  $1: () => (/* binding */ scoresFor)
});

// UNUSED EXPORTS: areTwoLogits

// EXTERNAL MODULE: ./build/data/labels.js
var data_labels = __nccwpck_require__(14126);
;// CONCATENATED MODULE: ./build/data/scores.js
/** fastText adds 1e-5 to every probability. */
const SLACK = 2e-5;
/** Allows for float32, and for probabilities rounded to two decimals. Those of label sets need not add up. */
function areProbabilities(values, width) {
    const slack = Math.min(0.1, 0.005 * width) + 1e-9;
    for (let start = 0; start < values.length; start += width) {
        let sum = 0;
        for (let index = start; index < start + width; index++) {
            if (values[index] < -SLACK || values[index] > 1 + SLACK)
                return false;
            sum += values[index];
        }
        if (width > 1 && Math.abs(sum - 1) > slack)
            return false;
    }
    return true;
}

// EXTERNAL MODULE: ./build/text/errors.js
var errors = __nccwpck_require__(84863);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/input/labels/naming.js + 1 modules
var labels_naming = __nccwpck_require__(81467);
;// CONCATENATED MODULE: ./build/input/labels/score-classes.js





function bindScores(scores, { truth, prediction, shown }, naming) {
    const required = [...new Set(truth.map((raw) => (0,labels_naming/* classOf */.Kl)(raw, naming)))].filter((label) => label !== '');
    const findTrue = (0,labels_naming/* labelFinder */.$x)(required);
    const onlyPredicted = prediction?.values.filter((raw) => findTrue((0,labels_naming/* classOf */.Kl)(raw, naming)) === undefined && !naming.abstentions.has((0,data_labels/* normaliseLabel */.rR)(raw).toLowerCase())) ?? [];
    const rawOf = new Map((naming.declared ?? []).map((label) => [label, label]));
    for (const raw of [...onlyPredicted, ...truth])
        rawOf.set((0,labels_naming/* classOf */.Kl)(raw, naming), raw);
    rawOf.delete('');
    const known = { naming, required, rawOf, shown };
    const { names, width, values } = scores;
    if (naming.scoreOf !== undefined && (width > 1 || naming.isMultiLabel))
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: \`score-of\` is for a single score, but each row has one for each class. Remove it.`);
    const isSingle = width === 1 && !naming.isMultiLabel;
    const labels = isSingle
        ? bindSingle(names?.[0] ?? '', known)
        : names
            ? bindNamed(names, known)
            : bindNumbered(width, known);
    return scoresFor(labels, width, naming.scoreOf === labels_naming/* OF_PREDICTION */.ue ? fromConfidences(values, labels, prediction, known) : values, naming);
}
function scoresFor(labels, width, values, { isMultiLabel }) {
    const probabilities = areProbabilities(values, isMultiLabel ? 1 : width);
    if (probabilities || isMultiLabel || !areTwoLogits({ width, values }))
        return { labels, width, values, probabilities };
    // A softmax of two ranks the rows by their difference.
    return { labels, width, values: values.map((score, at) => score - values[at ^ 1]), probabilities };
}
/** Two scores a row that do not add up to one number, so that neither alone gives the order. */
function areTwoLogits({ width, values }) {
    const sum = values[0] + values[1];
    return (width === 2 &&
        values.some((score, at) => at % 2 === 0 && Math.abs(score + values[at + 1] - sum) > 0.011 * Math.abs(sum) + 1e-9));
}
function fromConfidences(values, [own, other], prediction, known) {
    if (!prediction || !areProbabilities(values, 1))
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(known.shown)}: \`score-of: prediction\` needs a predicted label and a confidence from 0 to 1. Set \`prediction-column\`, and check \`score-columns\`.`);
    const classes = prediction.values.map(finder(known));
    // Rounding takes off what the subtraction adds, so that equal confidences stay tied.
    const rest = (score) => Math.max(0, Math.round((1 - score) * 1e15) / 1e15);
    return values.map((score, row) => {
        const predicted = classes[prediction.codes[row]];
        return predicted === own ? score : predicted === other ? rest(score) : 0.5;
    });
}
/** The raw label of the class that a column name spells, in any way that is unambiguous. */
function finder({ naming, rawOf }) {
    const find = (0,labels_naming/* labelFinder */.$x)(rawOf.keys());
    return (name) => rawOf.get(find((0,labels_naming/* classOf */.Kl)(name, naming)) ?? '');
}
/** The one of `labels` that a single score's name ends in, as `prob_spam` does. */
function classInName(name, labels, naming) {
    const find = (0,labels_naming/* labelFinder */.$x)(labels);
    const endings = [name, ...[...name.matchAll(/[_. :-]/g)].map((match) => name.slice(match.index + 1))];
    return endings.map((ending) => find((0,labels_naming/* classOf */.Kl)(ending, naming))).find((label) => label !== undefined);
}
function bindNamed(names, known) {
    const { naming, required, shown } = known;
    const find = finder(known);
    const sharedAffixes = (affix) => [...Array(names[0].length).keys()].filter((length) => names.every((name) => affix(name, length) === affix(names[0], length)));
    let missing = required;
    for (const prefix of sharedAffixes((name, length) => name.slice(0, length))) {
        for (const suffix of sharedAffixes((name, length) => name.slice(name.length - length))) {
            const labels = names.map((name) => name.slice(prefix, name.length - suffix)).map((name) => find(name) ?? name);
            const classes = new Set(labels.map((raw) => (0,labels_naming/* classOf */.Kl)(raw, naming)));
            const lacking = required.filter((label) => !classes.has(label));
            if (lacking.length === 0)
                return labels;
            if (lacking.length < missing.length)
                missing = lacking;
        }
    }
    throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: no score column is named for ${(0,text_text/* quoteList */.JN)(missing)}. The score columns are ${(0,text_text/* quoteList */.JN)(names)}. ` +
        'Give every true class one, named for it after a common prefix such as `prob_`.');
}
function bindNumbered(width, { naming, required, rawOf, shown }) {
    const covers = (labels) => {
        const classes = new Set(labels.map((raw) => (0,labels_naming/* classOf */.Kl)(raw, naming)));
        return required.every((label) => classes.has(label));
    };
    const listed = naming.declared?.map((label) => rawOf.get(label) ?? label);
    const labels = listed ?? Array.from({ length: width }, (_, column) => String(column));
    if (labels.length === width && covers(labels))
        return labels;
    throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: each row has ${(0,text_text/* plural */.LS)(width, 'score')} without names. List exactly their classes in \`labels\`, ` +
        "in the order of the columns (scikit-learn's `classes_`). Only classes numbered from 0 need no list.");
}
function bindSingle(name, known) {
    const { naming, required, rawOf, shown } = known;
    const usual = (0,data_labels/* usualPositive */.o6)(required);
    const pair = usual === '1' ? ['0', '1'] : ['false', 'true'];
    const classes = required.length === 2 ? required : usual ? pair : [...rawOf.keys()];
    if (classes.length !== 2) {
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: a single score needs two classes, but there are ${(0,text_text/* quoteList */.JN)((0,data_labels/* sortLabels */.CL)(classes))}. ` +
            'Give a score for each class, or list both in `labels`.');
    }
    const given = naming.scoreOf === labels_naming/* OF_PREDICTION */.ue
        ? (naming.positive ?? usual ?? (0,data_labels/* sortLabels */.CL)(classes)[1])
        : (naming.scoreOf ?? naming.positive);
    const own = given ?? classInName(name, classes, naming) ?? usual;
    if (own === null || !classes.includes(own)) {
        const [either, option] = [
            classes.map((label) => (0,text_text/* quote */.hD)(label)).join(' or '),
            naming.scoreOf ? '`score-of`' : '`positive`',
        ];
        const unknown = own === null ? '' : `, and ${(0,text_text/* quote */.hD)(own)} is neither`;
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: the score could be that of either ${either}${unknown}. Set ${option} to its class.`);
    }
    return [own, ...classes.filter((label) => label !== own)].map((label) => rawOf.get(label) ?? label);
}


/***/ }),

/***/ 55009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Rq: () => (/* binding */ ancestryOf),
/* harmony export */   n6: () => (/* binding */ MOST_SAVES),
/* harmony export */   zh: () => (/* binding */ answerAlike)
/* harmony export */ });
/* harmony import */ var _data_dataset_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(59577);
/* harmony import */ var _data_tally_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74291);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74043);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(75825);





/** Whether two models give the same answers on every row that both have. */
function answerAlike(a, b, rows) {
    const agree = ({ labels }, run) => {
        for (let row = 0; row < rows; row++) {
            const [ours, theirs] = [a.match ? a.match[row] : row, b.match ? b.match[row] : row];
            if (ours !== _data_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj && theirs !== _data_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj && labels[ours] !== b.model.runs[run].labels[theirs])
                return false;
        }
        return true;
    };
    return a.model.runs.length === b.model.runs.length && a.model.runs.every(agree);
}
function asAncestor({ coded: { model, written }, pairing: { match } }, lineage, isBaseline) {
    const labels = written.runs.map(({ prediction }) => prediction);
    return match && written.form === 'rows'
        ? [{ ...lineage, model, match, isBaseline, written: labels, rows: (0,_written_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsOf */ .RO)(written) }]
        : [];
}
function earlierOf({ runs, absent, ...rest }, match, coder) {
    const own = absent ? match.map((row) => (row === _data_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj || absent[row] ? _data_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj : row)) : match;
    if (own.reduce((shared, row) => shared + Number(row !== _data_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj), 0) * 2 < rest.rows)
        return [];
    const model = (0,_data_dataset_js__WEBPACK_IMPORTED_MODULE_3__/* .modelOf */ .D)(runs.map((run) => ({ labels: coder.predictionCodes(run), scores: null })));
    return [{ ...rest, model, match: own, isBaseline: false, written: runs }];
}
/** An ancestor that cannot be compared with must not stop the comparison with the baseline. */
function tryPairing(ancestor, coder, pair) {
    try {
        const coded = coder.code(ancestor);
        return { coded, pairing: pair(coded) };
    }
    catch (error) {
        if (error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d)
            return undefined;
        throw error;
    }
}
/** The history that the baseline holds, or else an ancestor, with the baseline as its newest model. */
function ancestryOf(baseline, rivals, coder, pair) {
    const own = rivals.baseline?.history;
    const inherited = rivals.ancestor?.history;
    const history = inherited ?? own;
    const source = rivals.ancestor && inherited ? tryPairing(rivals.ancestor, coder, pair) : baseline;
    const match = source?.pairing.match;
    const earlier = history?.earlier.flatMap((each) => (match ? earlierOf(each, match, coder) : [])) ?? [];
    const lost = (history?.earlier.length ?? 0) - earlier.length;
    const serial = history?.serial ?? 0;
    const saved = inherited && source ? asAncestor(source, inherited.own, false) : [];
    const lineage = own && !inherited ? own.own : { commit: own?.own.commit ?? rivals.commit ?? null, serial, settled: [] };
    const newest = baseline ? asAncestor(baseline, lineage, true) : [];
    if (saved[0] && newest[0] && answerAlike(saved[0], newest[0], saved[0].match.length)) {
        Object.assign(newest[0], inherited?.own);
        saved.pop();
    }
    const message = `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(lost, 'earlier model')} cannot be paired with today's rows, so \`from best\` passes over ${lost === 1 ? 'it' : 'them'}.`;
    return {
        saves: [...(history?.saves ?? []), ...(inherited ? (own?.saves ?? []) : [])].slice(-MOST_SAVES),
        serial,
        models: [...earlier, ...saved, ...newest],
        notices: lost > 0 ? [{ code: 'history-unpaired', message }] : [],
    };
}
const MOST_SAVES = 100;


/***/ }),

/***/ 82722:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  h: () => (/* binding */ gatherEvidence)
});

// EXTERNAL MODULE: ./build/data/labels.js
var data_labels = __nccwpck_require__(14126);
// EXTERNAL MODULE: ./build/data/tally.js
var tally = __nccwpck_require__(74291);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __nccwpck_require__(84863);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __nccwpck_require__(78296);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/input/labels/naming.js + 1 modules
var labels_naming = __nccwpck_require__(81467);
// EXTERNAL MODULE: ./build/input/grids/grid.js + 1 modules
var grid = __nccwpck_require__(96340);
// EXTERNAL MODULE: ./build/input/grids/outcomes.js
var grids_outcomes = __nccwpck_require__(51456);
;// CONCATENATED MODULE: ./build/input/grids/costs.js








function costOf(text, place) {
    const cost = (0,numbers/* parseDecimal */.$Q)(text);
    if (cost === null || cost < 0)
        throw new errors/* InputError */.d(`${place}: the cost ${(0,text_text/* quote */.hD)(text)} is not a number from 0 up. Write one such as 2.5.`);
    return cost;
}
/** What each prediction costs, from `fn=10,fp=1` or from a file. */
function readCosts(text, classes, naming) {
    const outcomes = (0,grids_outcomes/* parseOutcomes */.F)('costs', text, ['fn', 'fp']);
    return outcomes ? outcomeCosts(outcomes, classes) : matrixCosts(text, classes, naming);
}
function outcomeCosts(outcomes, { positive }) {
    if (positive === null)
        throw new errors/* InputError */.d('`costs` with `fn` and `fp` needs a positive class. Set `positive`, or give a file of costs.');
    const [tp, fn, fp, tn] = [outcomes.tp, outcomes.fn, outcomes.fp, outcomes.tn].map((text = '0') => costOf(text, '`costs`'));
    return (truth, prediction) => {
        if (truth === positive)
            return prediction === positive ? tp : fn;
        // An empty prediction is wrong, so it is never free.
        return prediction === positive || prediction === tally/* EMPTY */.wg ? fp : tn;
    };
}
/** The class of each heading. Letter case is forgiven only where one heading and one class are spelt alike. */
function headingCodes(headings, names, naming) {
    const codes = new Map(names.map((name, code) => [name, code]));
    const labels = new Map([...new Set(headings)].map((heading) => [heading, (0,labels_naming/* classOf */.Kl)(heading, naming)]));
    const [written, classes] = [(0,data_labels/* byLowerCase */.LF)(labels.values()), (0,data_labels/* byLowerCase */.LF)(names)];
    const recased = (lower) => written.get(lower) ? codes.get(classes.get(lower)) : undefined;
    return new Map([...labels].map(([heading, label]) => [heading, codes.get(label) ?? recased(label.toLowerCase())]));
}
/** For each true class, the cost of each prediction. */
function readCostRows(path, names, naming) {
    const cells = (0,grid/* readGrid */.r)('costs', path, naming.declared);
    const [rowCodes, columnCodes] = ['truth', 'prediction'].map((axis) => headingCodes(cells.map((cell) => cell[axis]), names, naming));
    const rows = names.map(() => new Map());
    for (const { truth, prediction, text, place } of cells) {
        const [row, column] = [rowCodes.get(truth), columnCodes.get(prediction)];
        const cost = costOf(text, place);
        if (row === undefined || column === undefined)
            continue;
        const earlier = rows[row].get(column) ?? cost;
        if (earlier !== cost) {
            throw new errors/* InputError */.d(`${place}: ${(0,text_text/* quote */.hD)(names[row])} predicted as ${(0,text_text/* quote */.hD)(names[column])} costs ${cost} here and ${earlier} before, because \`label-map\` merges headings. Give the merged class one row and one column.`);
        }
        rows[row].set(column, cost);
    }
    return rows;
}
function matrixCosts(path, { names }, naming) {
    const rows = readCostRows(path, names, naming);
    for (const row of rows)
        if (row.size > 0 && !row.has(tally/* EMPTY */.wg))
            row.set(tally/* EMPTY */.wg, Math.max(...row.values()));
    return (truth, prediction) => {
        const cost = rows[truth].get(prediction);
        if (cost !== undefined)
            return cost;
        const lacking = rows[truth].size === 0 ? `row for ${(0,text_text/* quote */.hD)(names[truth])}` : `column for ${(0,text_text/* quote */.hD)(names[prediction])}`;
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(path)}: the costs have no ${lacking}. Give every class a row and a column.`);
    };
}

// EXTERNAL MODULE: ./build/data/cached.js
var cached = __nccwpck_require__(33671);
// EXTERNAL MODULE: ./build/data/dataset.js
var dataset = __nccwpck_require__(59577);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __nccwpck_require__(83301);
// EXTERNAL MODULE: ./build/data/task.js
var task = __nccwpck_require__(88032);
// EXTERNAL MODULE: ./build/input/tables/cells.js
var cells = __nccwpck_require__(97952);
;// CONCATENATED MODULE: ./build/input/labels/label-checks.js





function refuseEmptyTruth({ column, classes }) {
    const empty = classes.indexOf('');
    if (empty >= 0)
        throw new errors/* InputError */.d(`${column.places[empty]}: the truth is empty. Label the row, or remove it from every file.`);
}
/** A spreadsheet's last row would double every total. */
function refuseTotalRow({ truth, counts }) {
    const total = truth.values.findIndex((label) => /^\s*(grand )?total\s*$/i.test(label));
    if (!counts || total < 0)
        return;
    const own = (0,numbers/* sumOf */.XN)(counts.keys(), (row) => (truth.codes[row] === total ? counts[row] : 0));
    if (2 * own === (0,numbers/* sumOf */.XN)(counts, Number))
        throw new errors/* InputError */.d(`${truth.places[total]}: this row is the total of the others. Remove it.`);
}
function holdsSeveral(label, known) {
    if (/^\[.*,.*\]$|^\[[\d. ]+ [\d. ]+\]$|^[[({]['"].*['"],?[\])}]$/.test(label))
        return true;
    if (/^[01]([ ,;|][01]){2,}$/.test(label))
        return true;
    const parts = label.split(/\s*[|;,]\s*/);
    return parts.length > 1 && parts.every((part) => known.has(part));
}
function refuseMisreadLabels(truth, prediction, { declared, isMultiLabel }, shown) {
    const vouched = new Set(declared);
    const trueLabels = new Set(truth.classes);
    const known = new Set([...truth.classes, ...prediction.classes].filter((label) => label !== ''));
    const refuseFirst = ({ column, classes }, test, problem) => {
        const index = classes.findIndex((label) => !vouched.has(label) && test(label));
        if (index < 0)
            return;
        throw new errors/* InputError */.d(`${column.places[index]}: ${(0,text_text/* quote */.hD)(classes[index])} ${problem} If it really is one class, list the classes in \`labels\`.`);
    };
    const noFractions = !truth.classes.some(numbers/* isFraction */.fU);
    const isScore = (label) => (noFractions && (0,numbers/* isFraction */.fU)(label)) || /^\[.*\d\.\d.*[, ].*\d\.\d.*\]$/.test(label);
    refuseFirst(prediction, (label) => !trueLabels.has(label) && isScore(label), `looks like a score, not a label. ${cells/* SCORES_MEND */.dT}`);
    for (const named of [truth, prediction]) {
        const mend = isMultiLabel ? 'Set `label-separator` to what stands between them.' : cells/* MULTI_LABEL_MEND */.mq;
        // Without a separator, each row's text would pass for one label.
        const isUnsplit = (label) => isMultiLabel && /[|;,]/.test(label) && named.column.sets?.members.length === named.column.codes.length;
        refuseFirst(named, (label) => holdsSeveral(label, known) || isUnsplit(label), `looks like several labels. ${mend}`);
    }
    const predicted = [...new Set(prediction.classes)].filter((label) => label !== '');
    const overlaps = predicted.some((label) => trueLabels.has(label) || vouched.has(label));
    if (overlaps || predicted.length === 0 || (0,data_labels/* usualPositive */.o6)([...known]) !== null)
        return;
    if (trueLabels.size === 0)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: no row has a true label. Check \`truth-column\`, or list the labels in \`labels\`.`);
    const [ours, theirs] = [(0,data_labels/* sortLabels */.CL)(predicted), (0,data_labels/* sortLabels */.CL)(trueLabels)];
    throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: the predictions (${(0,text_text/* quoteList */.JN)(ours)}) and the truth (${(0,text_text/* quoteList */.JN)(theirs)}) have no label in common. ` +
        `Rename them with \`label-map\`, in lines such as ${(0,text_text/* quote */.hD)((0,data_labels/* renameLine */.Z0)(ours[0], theirs[0]), 130)}, or check \`prediction-column\`.`);
}

// EXTERNAL MODULE: ./build/input/tables/growing.js
var growing = __nccwpck_require__(99056);
// EXTERNAL MODULE: ./build/input/tables/spellings.js
var spellings = __nccwpck_require__(65142);
;// CONCATENATED MODULE: ./build/input/labels/set-codes.js





/** Gives each different set of classes a code, with `EMPTY` for the empty one. */
class SetCoder {
    table = new spellings/* Spellings */.W();
    starts = new growing/* Growing */.G(Uint32Array);
    members = new growing/* Growing */.G(Uint16Array);
    set = new Uint16Array(limits/* LIMITS */.b.classes + 1);
    bytes = new Uint8Array(this.set.buffer);
    constructor() {
        this.starts.push(0);
        this.codeOf(0);
    }
    /** `classes` has the class of each of the column's values. */
    codesOf({ codes, sets }, classes) {
        const { set } = this;
        const known = new Int32Array(sets ? sets.starts.length : classes.length).fill(tally/* ABSENT */.sj);
        const coded = new Uint32Array(codes.length);
        for (let row = 0; row < codes.length; row++) {
            const own = codes[row];
            if (known[own] === tally/* ABSENT */.sj) {
                let size = 0;
                for (let at = sets ? sets.starts[own] : own, end = sets ? sets.starts[own + 1] : own + 1; at < end; at++) {
                    const code = classes[sets ? sets.members[at] : at];
                    let place = size;
                    while (place > 0 && set[place - 1] > code)
                        place--;
                    if (code === tally/* EMPTY */.wg || (place > 0 && set[place - 1] === code))
                        continue;
                    for (let move = size++; move > place; move--)
                        set[move] = set[move - 1];
                    set[place] = code;
                }
                known[own] = this.codeOf(size);
            }
            coded[row] = known[own];
        }
        return coded;
    }
    task(size) {
        return new task/* MultiLabel */.CY(size, this.starts.finish(), this.members.finish());
    }
    codeOf(size) {
        const code = this.table.placeOf(this.bytes, 0, 2 * size);
        if (code === this.starts.length - 1) {
            for (let place = 0; place < size; place++)
                this.members.push(this.set[place]);
            this.starts.push(this.members.length);
        }
        return code;
    }
}

;// CONCATENATED MODULE: ./build/input/labels/coding.js










function recode(codes, table) {
    const recoded = new Uint16Array(codes.length);
    for (let row = 0; row < codes.length; row++)
        recoded[row] = table[codes[row]];
    return recoded;
}
function codeColumn([name, column]) {
    const normalised = column.values.map(data_labels/* normaliseLabel */.rR);
    const values = (0,data_labels/* sortLabels */.CL)(new Set(normalised));
    const codes = new Map(values.map((value, code) => [value, code]));
    return {
        name,
        values,
        codes: recode(column.codes, normalised.map((value) => codes.get(value) ?? 0)),
    };
}
/** Settles the candidate's classes, and turns raw labels into their codes. A baseline's other classes are added last. */
class ClassCoder {
    candidate;
    naming;
    classes = { names: [''], declared: null, positive: null, lastOwn: 0 };
    codes = new Map([['', 0]]);
    truth;
    exact;
    findTrue;
    sets = (0,cached/* lazy */.R)(() => new SetCoder());
    recased = new Map();
    constructor(candidate, naming) {
        this.candidate = candidate;
        this.naming = naming;
        this.truth = this.nameTruth(candidate.truth);
        this.exact = new Set([...this.truth.classes, ...(naming.declared ?? [])]);
        this.findTrue = (0,labels_naming/* labelFinder */.$x)(this.truth.classes);
        const written = new Set(candidate.runs.flatMap(({ prediction, scores }) => [...prediction.values, ...(scores?.labels ?? [])]));
        const predicted = [...written].map((raw) => this.predicted(raw));
        const seen = (0,data_labels/* sortLabels */.CL)(new Set([...this.truth.classes, ...predicted].filter((label) => label !== '')));
        this.classes.declared = naming.declared?.map((label) => this.codeOf(label)) ?? null;
        for (const label of seen)
            this.codeOf(label);
        this.classes.positive = this.positiveCode();
        this.classes.lastOwn = this.classes.names.length - 1;
        const muted = this.truth.classes.find((label) => naming.abstentions.has(label.toLowerCase()));
        if (muted !== undefined)
            throw new errors/* InputError */.d(`\`abstain\` names ${(0,text_text/* quote */.hD)(muted)}, which is a true class. Remove it there, or leave its rows out with \`ignore-label\`.`);
    }
    /** Refuses labels that are probably something else. */
    checkLabels(prediction, shown) {
        const named = { column: prediction, classes: prediction.values.map((raw) => this.predicted(raw)) };
        const { declared } = this.naming;
        if (declared && !declared.some((label) => this.truth.classes.includes(label))) {
            throw new errors/* InputError */.d(`\`labels\` lists ${(0,text_text/* quoteList */.JN)(declared)}, but the truth holds ${(0,text_text/* quoteList */.JN)((0,data_labels/* sortLabels */.CL)(new Set(this.truth.classes)))}. ` +
                'List the classes one a line, under their names after `label-map`.');
        }
        refuseMisreadLabels(this.truth, named, this.naming, shown);
    }
    predictionCodes(column) {
        return this.answers(column, column.values.map((raw) => this.codeOf(this.predicted(raw))));
    }
    code(written) {
        const { truth, runs, shown } = written;
        if (!this.naming.isMultiLabel && runs[0].prediction.sets)
            throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: this holds sets of labels. Set \`multi-label: true\`, or save the baseline again.`);
        return {
            written,
            truth: truth
                ? this.answers(truth, this.nameTruth(truth).classes.map((label) => this.codeOf(label)))
                : new Uint16Array(),
            model: (0,dataset/* modelOf */.D)(runs.map(({ prediction, scores }) => ({
                labels: this.predictionCodes(prediction),
                scores: this.scoresOf(scores, shown),
            }))),
        };
    }
    /** It knows the classes and the sets that have been coded so far. */
    task() {
        const size = this.classes.names.length;
        return this.naming.isMultiLabel ? this.sets().task(size) : new task/* SingleLabel */.Fg(size);
    }
    notices() {
        const notice = (code, how, pairs) => {
            const examples = pairs.slice(0, 3).map(([from, to]) => `${(0,text_text/* quote */.hD)(from)} as ${(0,text_text/* quote */.hD)(to)}`);
            return pairs.length === 0
                ? []
                : [
                    {
                        code,
                        message: `Predictions that differ from a true label only in ${how} count as that label: ${(0,text_text/* listed */.KE)(examples, pairs.length)}.`,
                    },
                ];
        };
        const isCase = ([from, to]) => from.toLowerCase() === to.toLowerCase();
        const pairs = [...this.recased];
        return [
            ...notice('letter-case', 'letter case', pairs.filter(isCase)),
            ...notice('spelling', 'how it is spelt', pairs.filter((pair) => !isCase(pair))),
        ];
    }
    answers(column, classes) {
        return this.naming.isMultiLabel ? this.sets().codesOf(column, classes) : recode(column.codes, classes);
    }
    scoresOf(scores, shown) {
        if (!scores)
            return null;
        const classes = scores.labels.map((raw) => this.codeOf(this.predicted(raw)));
        if (new Set(classes).size < classes.length || classes.includes(0)) {
            throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: the score columns do not each name a class of their own. Add up the scores of merged classes first.`);
        }
        return { classes, width: scores.width, values: scores.values, probabilities: scores.probabilities };
    }
    nameTruth(column) {
        const named = { column, classes: column.values.map((raw) => (0,labels_naming/* classOf */.Kl)(raw, this.naming)) };
        if (!this.naming.isMultiLabel)
            refuseEmptyTruth(named);
        return named;
    }
    predicted(raw) {
        const label = (0,labels_naming/* classOf */.Kl)(raw, this.naming);
        if ([(0,data_labels/* normaliseLabel */.rR)(raw), label].some((each) => this.naming.abstentions.has(each.toLowerCase())))
            return '';
        const recased = this.exact.has(label) ? null : this.findTrue(label);
        if (recased)
            this.recased.set(label, recased);
        return recased ?? label;
    }
    codeOf(label) {
        const known = this.codes.get(label);
        if (known !== undefined)
            return known;
        if (this.codes.size > limits/* LIMITS */.b.classes) {
            throw new errors/* InputError */.d(`There are over ${(0,text_text/* whole */.WQ)(limits/* LIMITS */.b.classes)} classes, which is the limit. Merge some with \`label-map\`.`);
        }
        this.codes.set(label, this.codes.size);
        return this.classes.names.push(label) - 1;
    }
    positiveCode() {
        const labels = this.classes.names.slice(1);
        const given = this.naming.positive ?? this.candidate.positive;
        if (given === undefined && this.naming.isMultiLabel)
            return null;
        const label = given ?? (0,data_labels/* usualPositive */.o6)(labels);
        // A shard of a binary set may well lack the positive class.
        if (label !== null && label === (0,data_labels/* usualPositive */.o6)(labels))
            return this.codeOf(label);
        if (given === undefined)
            return null;
        if (labels.includes(given))
            return this.codeOf(given);
        throw new errors/* InputError */.d(`\`positive\` is ${(0,text_text/* quote */.hD)(given)}, but there is no such class.${(0,text_text/* suggestion */.h)(given, labels)}`);
    }
}

;// CONCATENATED MODULE: ./build/input/labels/look-alikes.js


const EXAMPLES = 3;
function folded(label) {
    return label.normalize('NFKC').toLowerCase().replace(/\.$/, '');
}
/** Each of `some` that differs from one of `others` only in case, width or a final point, with that other. */
function alike(some, others) {
    const first = new Map(others.toReversed().map((label) => [folded(label), label]));
    return some.flatMap((label) => {
        const other = first.get(folded(label)) ?? label;
        return other === label ? [] : [`${(0,text_text/* quote */.hD)(other)} beside ${(0,text_text/* quote */.hD)(label)}`];
    });
}
/** Spellings that are kept apart, but may be slips. Listing a class in `labels` vouches for it. */
function lookAlikeNotices({ truth, runs }, classes, slices, naming) {
    const declared = new Set(naming.declared);
    const written = new Set([...truth.values, ...runs.flatMap(({ prediction }) => prediction.values)].map(data_labels/* normaliseLabel */.rR));
    const found = {
        'These count as different classes': alike(classes.filter((label) => !declared.has(label)), classes),
        'These count as different slices': slices.flatMap(({ values }) => alike(values, values)),
        '`label-map` renames exact spellings only': alike([...naming.renames.keys()].filter((label) => !written.has(label)), [...written].filter((label) => !naming.renames.has(label))),
    };
    return Object.entries(found)
        .filter(([, pairs]) => pairs.length > 0)
        .map(([lead, pairs]) => ({
        code: 'look-alikes',
        message: `${lead}: ${(0,text_text/* listed */.KE)(pairs.slice(0, EXAMPLES), pairs.length)}. If they are the same, spell them alike.`,
    }));
}

// EXTERNAL MODULE: ./build/data/margins.js
var data_margins = __nccwpck_require__(38890);
;// CONCATENATED MODULE: ./build/input/labels/renamed-class.js





function histogram(codes, counts, task) {
    const margins = new data_margins/* Margins */.e_(task.size);
    for (let row = 0; row < codes.length; row++)
        task.count(margins, codes[row], tally/* EMPTY */.wg, counts ? counts[row] : 1);
    return margins.support;
}
/** A label that is gone, most of whose rows now have one class that the baseline did not know. */
function renameAlong([oldLabels, truth], match, [gone, fresh], task) {
    const moves = new Map([...gone].map((code) => [code, { total: 0, targets: new Map() }]));
    for (let row = 0; row < match.length; row++) {
        for (const from of match[row] === tally/* ABSENT */.sj ? [] : task.classesOf(oldLabels[match[row]])) {
            const move = moves.get(from);
            if (!move)
                continue;
            move.total++;
            for (const to of task.classesOf(truth[row]))
                move.targets.set(to, (move.targets.get(to) ?? 0) + 1);
        }
    }
    for (const [from, { total, targets }] of moves)
        for (const [to, rows] of targets)
            if (fresh.has(to) && rows * 2 > total)
                return [from, to];
    return null;
}
/** `match` lines the rows up, where anything does. A baseline without truth is judged by its predictions. */
function refuseRenamedClass(now, baseline, match, { names, declared }, task) {
    const { shown, counts } = baseline.written;
    const hasTruth = baseline.truth.length > 0;
    const oldLabels = hasTruth ? baseline.truth : baseline.model.runs[0].labels;
    const [today, earlier] = [histogram(now.truth, now.written.counts, task), histogram(oldLabels, counts, task)];
    const codes = [...names.keys()].filter((code) => code !== tally/* EMPTY */.wg);
    const listed = new Set(declared);
    const gone = new Set(codes.filter((code) => earlier[code] > 0 && today[code] === 0 && !listed.has(code)));
    const fresh = new Set(codes.filter((code) => earlier[code] === 0 && today[code] > 0));
    if (gone.size === 0 || fresh.size === 0)
        return;
    let rename = match && renameAlong([oldLabels, now.truth], match, [gone, fresh], task);
    // One stray prediction on a class that the baseline never found is no rename.
    if (rename && !hasTruth && earlier[rename[0]] * 2 <= today[rename[1]])
        rename = null;
    if (!rename && hasTruth) {
        const bySize = new Map([...fresh].map((code) => [today[code], code]));
        const disjoint = codes.every((code) => earlier[code] === 0 || today[code] === 0);
        const from = [...gone].find((code) => disjoint || (!match && earlier[code] > 1 && bySize.has(earlier[code])));
        if (from !== undefined)
            rename = [from, bySize.get(earlier[from]) ?? [...fresh][0]];
    }
    if (!rename)
        return;
    const [from, to] = rename.map((code) => names[code]);
    throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(shown)}: the baseline's class ${(0,text_text/* quote */.hD)(from)} seems to be called ${(0,text_text/* quote */.hD)(to)} now, so the two cannot be compared. ` +
        `Add ${(0,text_text/* quote */.hD)((0,data_labels/* renameLine */.Z0)(from, to), 130)} to \`label-map\`. If they are two classes, list both in \`labels\`.`);
}

// EXTERNAL MODULE: ./build/data/rows.js
var data_rows = __nccwpck_require__(86872);
// EXTERNAL MODULE: ./build/input/models/written.js
var models_written = __nccwpck_require__(75825);
// EXTERNAL MODULE: ./build/input/tables/ids.js
var tables_ids = __nccwpck_require__(72211);
// EXTERNAL MODULE: ./build/input/rows/id-index.js
var id_index = __nccwpck_require__(77773);
;// CONCATENATED MODULE: ./build/input/rows/pairing.js








const sameOrder = (rows) => new Int32Array((0,data_rows/* everyRow */.UJ)(rows).buffer);
/** A baseline in a column beside the candidate. Saved counts mark the rows that it lacks. */
function pairBeside({ written }) {
    const { compared } = written;
    const lacks = compared?.values.map((value) => (0,data_labels/* normaliseLabel */.rR)(value) === 'false');
    const match = sameOrder((0,models_written/* rowsOf */.RO)(written)).map((row) => (compared && lacks?.[compared.codes[row]] ? tally/* ABSENT */.sj : row));
    const added = examplesWhere(written, (row) => match[row] === tally/* ABSENT */.sj);
    return {
        match,
        rows: (0,models_written/* sizeOf */.$d)(written) - added,
        unpairedBecause: null,
        added,
        removed: 0,
        relabelled: 0,
        maybeTruncated: false,
    };
}
function examplesWhere(model, test) {
    let sum = 0;
    for (let row = 0, rows = (0,models_written/* rowsOf */.RO)(model); row < rows; row++)
        if (test(row))
            sum += model.counts ? model.counts[row] : 1;
    return sum;
}
/** With `idsAreGiven`, `id-column` vouches for ids that only seem to count rows. `check` sees the rows once they are lined up. */
function pairModels(now, baseline, idsAreGiven, check) {
    const [ours, theirs] = [now.written, baseline.written];
    const [rowsNow, rows] = [(0,models_written/* sizeOf */.$d)(ours), (0,models_written/* sizeOf */.$d)(theirs)];
    const byId = matchById(ours, theirs, idsAreGiven);
    const areRows = ours.form === 'rows' && theirs.form === 'rows';
    const sameLength = areRows && rowsNow === rows;
    const aligned = byId ?? (sameLength ? sameOrder(rows) : null);
    check?.(aligned);
    const kept = new Uint8Array((0,models_written/* rowsOf */.RO)(theirs));
    for (const row of byId ?? [])
        if (row !== tally/* ABSENT */.sj)
            kept[row] = 1;
    const removed = byId ? examplesWhere(theirs, (row) => kept[row] === 0) : Math.max(0, rows - rowsNow);
    const added = byId ? examplesWhere(ours, (row) => byId[row] === tally/* ABSENT */.sj) : Math.max(0, rowsNow - rows);
    const differs = (match, row) => match[row] !== tally/* ABSENT */.sj && baseline.truth[match[row]] !== now.truth[row];
    const relabelled = aligned && theirs.truth ? examplesWhere(ours, (row) => differs(aligned, row)) : 0;
    let unpairedBecause = null;
    if (byId)
        unpairedBecause = removed * 2 > rows ? "under half of the baseline's rows are in today's test set" : null;
    else if (!areRows)
        unpairedBecause = 'counts do not say which rows are the same';
    else if (!sameLength || relabelled > 0)
        unpairedBecause = 'the test set changed, and there are no ids that say which rows are the same';
    if (unpairedBecause && !theirs.truth) {
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(theirs.shown)}: the baseline's ${(0,text_text/* plural */.LS)(rows, 'row')} do not pair with today's ${(0,text_text/* plural */.LS)(rowsNow, 'row')}, because ` +
            `${unpairedBecause}, and it has no truth of its own. Give both the same ids, or use a file from \`save-baseline\`.`);
    }
    return {
        match: unpairedBecause ? null : aligned,
        rows,
        unpairedBecause,
        added,
        removed,
        relabelled: byId ? relabelled : 0,
        maybeTruncated: removed > 0 && !ours.separateTruth && ours.form !== 'matrix',
    };
}
/** Null when the ids do not identify the examples. */
function matchById({ ids: now }, { ids: old }, idsAreGiven) {
    if (!now || !old)
        return null;
    const counters = [now, old].filter((ids) => (0,tables_ids/* onlyCountRows */.tX)(ids) && !(idsAreGiven && ids.kind === 'id'));
    if (counters.length === 2)
        return null;
    const match = (0,id_index/* matchIds */.aS)(now, old);
    const complete = now.hashes.length === old.hashes.length && !match.includes(tally/* ABSENT */.sj);
    return !complete && counters.some(({ kind }) => kind === 'index') ? null : match;
}

// EXTERNAL MODULE: ./build/input/models/ancestry.js
var ancestry = __nccwpck_require__(55009);
;// CONCATENATED MODULE: ./build/input/models/compare.js









function datasetOf({ written, truth }, task) {
    const { counts = null, weights = null, groups = null, ids, form, unfiltered } = written;
    const idOf = (row) => (ids ? (0,tables_ids/* idAt */.jj)(ids, row) : `row ${(unfiltered?.kept[row] ?? row) + 1}`);
    return {
        task,
        truth,
        counts,
        weights,
        groups,
        columns: written.slices.map(codeColumn),
        idOf: form === 'rows' ? idOf : null,
    };
}
/** The baseline that stands in a column beside the candidate. */
function besideOf(candidate) {
    const runs = candidate.beside?.map((prediction) => ({ prediction, scores: null }));
    return runs && { ...candidate, truth: undefined, runs, sources: [], notices: [] };
}
/** Codes the labels, and pairs the baseline's and the earlier models' rows with the candidate's. */
function gatherEvidence(candidate, rivals, { naming, costs, idColumn, trusted }) {
    refuseTotalRow(candidate);
    const coder = new ClassCoder(candidate, naming);
    const { classes } = coder;
    for (const { prediction } of trusted ? [] : candidate.runs)
        coder.checkLabels(prediction, candidate.shown);
    const now = coder.code(candidate);
    const written = rivals.baseline ?? besideOf(candidate);
    const old = written && coder.code(written);
    if (written && !written.truth)
        for (const { prediction } of written.runs)
            coder.checkLabels(prediction, written.shown);
    const pair = (other) => {
        const check = (match) => refuseRenamedClass(now, other, match, classes, coder.task());
        if (rivals.baseline || other !== old)
            return pairModels(now, other, idColumn !== undefined && idColumn !== 'none', check);
        const pairing = pairBeside(now);
        check(pairing.match);
        return pairing;
    };
    const paired = old && { coded: old, pairing: pair(old) };
    const lineage = (0,ancestry/* ancestryOf */.Rq)(paired, rivals, coder, pair);
    const task = coder.task();
    const dataset = datasetOf(now, task);
    const rivalOf = ({ coded, pairing: { match } }) => match ? { model: coded.model, match } : { model: coded.model, match, dataset: datasetOf(coded, task) };
    const unweighted = paired && !paired.pairing.match && Boolean(candidate.weights) !== Boolean(written?.weights);
    const message = 'Only one of the two models has weights, and their rows do not pair, so each is measured as it is.';
    const notices = [
        ...candidate.notices,
        ...(written?.notices ?? []),
        ...(unweighted ? [{ code: 'unweighted-baseline', message }] : []),
        ...lineage.notices,
        ...coder.notices(),
        ...lookAlikeNotices(candidate, classes.names, dataset.columns, naming),
    ];
    const evidence = {
        classes,
        dataset,
        model: now.model,
        baseline: paired ? { ...paired.pairing, rival: rivalOf(paired) } : null,
        past: { saves: lineage.saves, models: lineage.saves.length > 0 ? lineage.models : [] },
        cost: costs === undefined ? null : readCosts(costs, classes, naming),
        ignored: (candidate.unfiltered?.size ?? (0,models_written/* sizeOf */.$d)(candidate)) - (0,models_written/* sizeOf */.$d)(candidate),
        sources: [...candidate.sources, ...(written?.sources ?? [])],
        // Several runs often earn the same notice.
        notices: [...new Map(notices.map((notice) => [notice.message.replace(/^`[^`]*`/, ''), notice])).values()],
    };
    return { evidence, lineage };
}


/***/ }),

/***/ 75825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   A5: () => (/* binding */ selectRows),
/* harmony export */   NL: () => (/* binding */ checkedSize),
/* harmony export */   RO: () => (/* binding */ rowsOf),
/* harmony export */   qc: () => (/* binding */ plainModel)
/* harmony export */ });
/* harmony import */ var _data_rows_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(86872);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _tables_ids_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(72211);
/* harmony import */ var _tables_label_column_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(95326);





/** One run of labels alone. */
function plainModel(shown, truth, prediction) {
    return {
        shown,
        form: 'rows',
        truth,
        runs: [{ prediction, scores: null }],
        slices: [],
        origins: [],
        sources: [],
        notices: [],
    };
}
function rowsOf({ runs }) {
    return runs[0].prediction.codes.length;
}
/** The number of examples that the rows stand for. */
function sizeOf(model) {
    return model.counts ? model.counts.reduce((sum, count) => sum + count, 0) : rowsOf(model);
}
/** The size, which must be above zero and exact. `suspect` is what the error asks the user to check. */
function checkedSize(model, suspect) {
    const rows = sizeOf(model);
    if (rows === 0 || !Number.isSafeInteger(rows))
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteLong */ .pg)(model.shown)}: the counts add up to ${rows}. Check ${suspect}.`);
    return rows;
}
/** The model's rows at `order`. `tidy` is applied to each column of labels. */
function selectRows(model, order, tidy = (column) => column) {
    const { ids, truth, runs, beside, compared, counts, weights, groups, slices, origins, history } = model;
    const labels = (column) => tidy((0,_tables_label_column_js__WEBPACK_IMPORTED_MODULE_2__/* .gatherLabels */ .Dv)(column, order));
    return {
        ...model,
        ids: ids && { ...(0,_tables_ids_js__WEBPACK_IMPORTED_MODULE_1__/* .gatherIds */ .qE)(ids, order), wereCounter: (0,_tables_ids_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyCountRows */ .tX)(ids) },
        truth: truth && labels(truth),
        runs: runs.map(({ prediction, scores }) => ({
            prediction: labels(prediction),
            scores: scores && { ...scores, values: (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .gather */ .kg)(scores.values, order, scores.width) },
        })),
        beside: beside?.map(labels),
        compared: compared && labels(compared),
        counts: counts && (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .gather */ .kg)(counts, order),
        weights: weights && (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .gather */ .kg)(weights, order),
        groups: groups && (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .gather */ .kg)(groups, order),
        slices: slices.map(([name, column]) => [name, labels(column)]),
        origins: origins.map(({ table, order: own }) => ({ table, order: own ? (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .gather */ .kg)(own, order) : order })),
        history: history && {
            ...history,
            earlier: history.earlier.map((each) => ({
                ...each,
                runs: each.runs.map(labels),
                absent: each.absent && (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .gather */ .kg)(each.absent, order),
            })),
        },
    };
}


/***/ }),

/***/ 77773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ sameSequence),
/* harmony export */   UY: () => (/* binding */ repeatsOf),
/* harmony export */   aS: () => (/* binding */ matchIds),
/* harmony export */   e$: () => (/* binding */ numberIds)
/* harmony export */ });
/* harmony import */ var _data_tally_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74291);

const EXAMPLES = 3;
/** Room for more rows than the limit. */
const ROW_BITS = 2 ** 25 - 1;
const BATCH = 256;
// Of two files that pair one to one, only one needs a hash table, so tables are built on first use.
const tables = new WeakMap();
const repeats = new WeakMap();
function tableOf(ids) {
    const known = tables.get(ids);
    if (known)
        return known;
    const { hashes } = ids;
    const slots = new Int32Array(2 ** Math.ceil(Math.log2(hashes.length * 2 + 2)));
    const found = { count: 0, examples: [] };
    for (let row = 0; row < hashes.length; row++) {
        if (row % BATCH === 0)
            prefetchSlots(slots, hashes, row);
        const slot = slotOf(slots, ids, ids, row);
        if (slots[slot] === 0)
            slots[slot] = (hashes[row] & ~ROW_BITS) | (row + 1);
        else if (found.count++ < EXAMPLES)
            found.examples.push([row, rowIn(slots[slot])]);
    }
    tables.set(ids, slots);
    repeats.set(ids, found);
    return slots;
}
function repeatsOf(ids) {
    if (!repeats.has(ids))
        tableOf(ids);
    return repeats.get(ids);
}
function sameSequence(a, b) {
    const bytesOf = ({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength);
    const same = Buffer.compare(a.bytes, b.bytes) === 0 && Buffer.compare(bytesOf(a.bounds), bytesOf(b.bounds)) === 0;
    if (same)
        repeats.set(a, repeatsOf(b));
    return same;
}
/** For each row of `wanted`, the row of `index` with the same id, or `ABSENT`. */
function matchIds(wanted, index) {
    const slots = tableOf(index);
    const match = new Int32Array(wanted.hashes.length);
    for (let row = 0; row < match.length; row++) {
        if (row % BATCH === 0)
            prefetchIds(slots, index, wanted.hashes, row);
        match[row] = rowIn(slots[slotOf(slots, index, wanted, row)]);
    }
    if (!repeats.has(wanted) && allDifferent(match, index.hashes.length))
        repeats.set(wanted, { count: 0, examples: [] });
    return match;
}
/** A number for each row, from 0, which rows with the same id share. */
function numberIds(ids) {
    const first = matchIds(ids, ids);
    const numbers = new Uint32Array(first.length);
    for (let row = 0, next = 0; row < first.length; row++)
        numbers[row] = first[row] === row ? next++ : numbers[first[row]];
    return numbers;
}
function allDifferent(match, rows) {
    const taken = new Uint8Array(rows);
    for (let row = 0; row < match.length; row++)
        if (match[row] === _data_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj || taken[match[row]]++ > 0)
            return false;
    return true;
}
function rowIn(slot) {
    return (slot & ROW_BITS) + _data_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj;
}
/** The first slot, from `from` on, that is free or has the top bits of this hash. */
function probe(slots, hash, from) {
    const mask = slots.length - 1;
    let slot = from & mask;
    while (slots[slot] !== 0 && ((slots[slot] ^ hash) & ~ROW_BITS) !== 0)
        slot = (slot + 1) & mask;
    return slot;
}
/** The slot of `index` that holds the id of `other`'s row, or the free one where it would go. */
function slotOf(slots, index, other, row) {
    const hash = other.hashes[row];
    let slot = probe(slots, hash, hash);
    while (slots[slot] !== 0 && !sameId(index, rowIn(slots[slot]), other, row))
        slot = probe(slots, hash, slot + 1);
    return slot;
}
function sameId(a, rowA, b, rowB) {
    const startA = a.bounds[rowA];
    const startB = b.bounds[rowB];
    const length = a.bounds[rowA + 1] - startA;
    if (length !== b.bounds[rowB + 1] - startB)
        return false;
    const bytesA = a.bytes;
    const bytesB = b.bytes;
    for (let index = 0; index < length; index++)
        if (bytesA[startA + index] !== bytesB[startB + index])
            return false;
    return true;
}
// A lookup waits for memory three times over. Loops that only load let the processor wait for a whole batch at once.
const loaded = new Int32Array(BATCH);
function prefetchSlots(slots, hashes, start) {
    const size = Math.min(BATCH, hashes.length - start);
    for (let at = 0; at < size; at++)
        loaded[at] = slots[hashes[start + at] & (slots.length - 1)];
}
function prefetchIds(slots, { bounds, bytes }, hashes, start) {
    const size = Math.min(BATCH, hashes.length - start);
    prefetchSlots(slots, hashes, start);
    for (let at = 0; at < size; at++) {
        loaded[at] = Math.max(0, rowIn(slots[probe(slots, hashes[start + at], hashes[start + at])]));
    }
    for (let at = 0; at < size; at++)
        loaded[at] = bounds[loaded[at]];
    for (let at = 0; at < size; at++)
        loaded[at] = bytes[loaded[at]];
}


/***/ }),

/***/ 97952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DH: () => (/* binding */ decoded),
/* harmony export */   FQ: () => (/* binding */ BadValue),
/* harmony export */   GS: () => (/* binding */ placed),
/* harmony export */   JJ: () => (/* binding */ shownValue),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   dT: () => (/* binding */ SCORES_MEND),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   mm: () => (/* binding */ weightOf),
/* harmony export */   mq: () => (/* binding */ MULTI_LABEL_MEND),
/* harmony export */   pq: () => (/* binding */ countOf),
/* harmony export */   rl: () => (/* binding */ numberOf)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(84863);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _formats_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(98957);




/** A fault in one cell. Whoever knows the file and the line adds them. */
class BadValue extends Error {
}
/** Puts the place before a cell's fault. Any other error stays as it is. */
function placed(error, place) {
    return error instanceof BadValue ? new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`${place}: ${error.message}`) : error;
}
const SCORES_MEND = 'Give scores through `score-columns` or `scores`, and predicted labels here.';
const MULTI_LABEL_MEND = 'If a row can have several labels, set `multi-label: true`.';
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
function decoded(value) {
    return value instanceof Uint8Array ? decoder.decode(value) : value;
}
/** A label, an id or a slice value, as text. A null is empty. */
function textOf(value, what) {
    if (typeof value === 'string')
        return value;
    if (value === null || value === undefined)
        return '';
    if (value instanceof Uint8Array)
        return decoder.decode(value);
    if (value instanceof Date)
        return String(value.toJSON());
    if (typeof value === 'number' && !Number.isFinite(value)) {
        throw new BadValue(`the ${what} is NaN or infinite. Write a value, or null for an empty prediction.`);
    }
    if (typeof value !== 'object')
        return String(value);
    if (!Array.isArray(value))
        throw new BadValue(`the ${what} is an object. Name the field in it, such as \`output.label\`.`);
    const scores = value.some((item) => (0,_formats_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(item) || (typeof item === 'number' && !Number.isInteger(item)));
    const ranked = 'If it is ranked, name its first item, such as `classes.0`.';
    throw new BadValue(scores ? `the ${what} is a list of scores. ${SCORES_MEND}` : `the ${what} is a list. ${MULTI_LABEL_MEND} ${ranked}`);
}
function numberOf(value, decimalComma = false) {
    if (typeof value === 'number')
        return Number.isFinite(value) ? value : null;
    if (typeof value === 'string')
        return (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDecimal */ .$Q)(decimalComma ? value.trim().replace(',', '.') : value.trim());
    if (value instanceof Uint8Array)
        return numberOf(decoder.decode(value));
    return typeof value === 'bigint' ? Number(value) : null;
}
function shownValue(value) {
    return (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(typeof value === 'number' && !Number.isFinite(value) ? 'NaN' : String(decoded(value) ?? ''));
}
function countOf(value, decimalComma = false) {
    const count = numberOf(value);
    // `1.000` is a thousand in much of the world.
    const grouped = typeof value === 'string' && /^[1-9]\d{0,2}\.000$/.test(value.trim());
    if (count !== null && Number.isSafeInteger(count) && count >= 0 && !grouped)
        return count;
    if (count !== null && count > Number.MAX_SAFE_INTEGER)
        throw new BadValue(`the count ${shownValue(value)} is over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(Number.MAX_SAFE_INTEGER)}, which is the limit. Check the column.`);
    const isFraction = !Number.isInteger(numberOf(value, decimalComma) ?? 0);
    const mend = `Write digits only${isFraction ? ', or if it is a weight, give its column as `weight-column`' : ''}.`;
    throw new BadValue(`the count ${shownValue(value)} is not a plain whole number of rows. ${mend}`);
}
/** Their squares, and the products of their sums, must stay within what a double holds. */
const WEIGHT_RANGE = [1e-50, 1e50];
function weightOf(value, decimalComma) {
    const weight = numberOf(value, decimalComma);
    if (weight === null || weight < 0)
        throw new BadValue(`the weight ${shownValue(value)} is not a finite number from 0 up. Give every row one, such as 1 or 12.5.`);
    if (weight > WEIGHT_RANGE[1])
        throw new BadValue(`the weight ${shownValue(value)} is over 1e50. Divide all weights by one number.`);
    return weight < WEIGHT_RANGE[0] ? 0 : weight;
}
/** 1 or 0 for a cell that says yes or no, and null for any other. */
function flagOf(value) {
    if (value === 0 || value === 1)
        return value;
    const text = typeof value === 'object' && !(value instanceof Uint8Array) ? '' : String(decoded(value)).trim();
    const number = /^true$/i.test(text) ? 1 : /^false$/i.test(text) ? 0 : (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDecimal */ .$Q)(text);
    return number === 0 || number === 1 ? Math.abs(number) : null;
}


/***/ }),

/***/ 64774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ firstLineOf),
/* harmony export */   p: () => (/* binding */ settleFirstLines)
/* harmony export */ });
/* harmony import */ var _data_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(14126);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(84863);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);




function firstLineOf({ reader, choice }, values, row, { shown }) {
    const id = choice.roles.id[0]?.column;
    const { header, columns } = reader;
    if (header === 'certain' || header === 'unnamed')
        return [];
    // An id with a digit in it is no column name.
    if (header === 'none' && id !== undefined && /\d/.test(String(values[id])))
        return [];
    return ['truth', 'prediction'].flatMap((role) => {
        const column = choice.roles[role][0]?.column;
        if (column === undefined)
            return [];
        const text = (0,_data_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .normaliseLabel */ .rR)(header === 'none' ? String(values[column]) : columns[column]);
        return [{ shown, role, text, readAs: header === 'none' ? 'data' : header, row }];
    });
}
/** The labels of all rows but those in doubt. */
function labelsBeyondDoubt(tables, declared) {
    const seen = new Set(declared);
    for (const table of tables) {
        const doubtful = new Set(table.firstLines.filter(({ readAs }) => readAs === 'data').map(({ row }) => row));
        for (const { values, codes } of [table.truth, table.prediction].filter((column) => !!column)) {
            const used = new Uint8Array(values.length).fill(doubtful.size === 0 ? 1 : 0);
            if (doubtful.size > 0)
                for (let row = 0; row < codes.length; row++)
                    if (!doubtful.has(row))
                        used[codes[row]] = 1;
            for (const [code, value] of values.entries())
                if (used[code])
                    seen.add((0,_data_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .normaliseLabel */ .rR)(value));
        }
    }
    return seen;
}
/** Makes sure that no header was counted as a row, and no row dropped as a header, in silence. */
function settleFirstLines(tables, declared) {
    const lines = tables.flatMap((table) => table.firstLines);
    if (lines.length === 0 || tables[0].request.isMultiLabel)
        return [];
    const seen = labelsBeyondDoubt(tables, declared);
    const notices = [];
    for (const { shown, role, text, readAs } of lines) {
        const isLabel = seen.has(text) || text === '' || (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDecimal */ .$Q)(text) !== null;
        if (isLabel !== (readAs === 'data')) {
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteLong */ .pg)(shown)}, first line: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} could be a header or a label. ` +
                `If it is a header, set ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`${role}-column: ${text}`)}. If it is a label, add a header line ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(role)} above it.`);
        }
        if (readAs === 'guessed') {
            notices.push({
                code: 'first-line',
                message: `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteLong */ .pg)(shown)}: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} is read as a header, since no row has that label.`,
            });
        }
    }
    // Where only one file has it, the lengths differ, which is an error of its own.
    if (lines.length > 1 &&
        lines.every(({ text, shown, readAs }) => text === '0' && readAs === 'data' && shown.endsWith('.csv'))) {
        const message = 'The files start with `0`, which is counted as a row. If it is the header that pandas gives an unnamed series, write them with `header=False`.';
        notices.push({ code: 'first-line', message });
    }
    return notices;
}


/***/ }),

/***/ 50351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ withFormulaGuard),
/* harmony export */   q: () => (/* binding */ withoutFormulaGuard)
/* harmony export */ });
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(78296);

// A spreadsheet runs a cell that starts like a formula. Saved counts put an apostrophe before such a label,
// and reading counts takes it off again.
const FORMULA = /^'*[=+\-@\t\r]/;
function withFormulaGuard(label) {
    return FORMULA.test(label) && (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDecimal */ .$Q)(label) === null ? `'${label}` : label;
}
function withoutFormulaGuard(label) {
    return label.startsWith("'") && FORMULA.test(label) ? label.slice(1) : label;
}


/***/ }),

/***/ 99056:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ Growing)
/* harmony export */ });
const MOST_EXPECTED = 2 ** 28;
/** A typed array that grows as it is filled. */
class Growing {
    Type;
    data;
    length = 0;
    constructor(Type) {
        this.Type = Type;
        this.data = new Type(1024);
    }
    push(value) {
        if (this.length === this.data.length)
            this.reserve(1);
        this.data[this.length++] = value;
    }
    /** Adds `more` places, and gives them to be filled. */
    extend(more) {
        this.reserve(more);
        this.length += more;
        return this.data.subarray(this.length - more, this.length);
    }
    reserve(more) {
        if (this.length + more <= this.data.length)
            return;
        const larger = new this.Type(Math.max(this.length + more, this.data.length * 2));
        larger.set(this.data);
        this.data = larger;
    }
    /** Makes room for `times` as much as it holds. Memory that is never filled costs nothing, and growing costs a copy. */
    expect(times) {
        this.reserve(Math.min(MOST_EXPECTED, Math.ceil(this.length * (times - 1))));
    }
    finish() {
        return this.data.subarray(0, this.length);
    }
}


/***/ }),

/***/ 72211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Rq: () => (/* binding */ FNV_PRIME),
/* harmony export */   V4: () => (/* binding */ FNV_OFFSET),
/* harmony export */   jj: () => (/* binding */ idAt),
/* harmony export */   qE: () => (/* binding */ gatherIds),
/* harmony export */   tX: () => (/* binding */ onlyCountRows),
/* harmony export */   v4: () => (/* binding */ IdBuilder)
/* harmony export */ });
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(83301);
/* harmony import */ var _data_rows_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(86872);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7744);
/* harmony import */ var _formats_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(98957);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(97952);
/* harmony import */ var _growing_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(99056);






const SPACE = 32;
const LAST_ASCII = 126;
const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
class IdBuilder {
    bytes = new _growing_js__WEBPACK_IMPORTED_MODULE_3__/* .Growing */ .G(Uint8Array);
    bounds = new _growing_js__WEBPACK_IMPORTED_MODULE_3__/* .Growing */ .G(Uint32Array);
    hashes = new _growing_js__WEBPACK_IMPORTED_MODULE_3__/* .Growing */ .G(Int32Array);
    constructor() {
        this.bounds.push(0);
    }
    /** Gives the id's length in bytes. */
    push(value) {
        const start = this.bytes.length;
        const copied = typeof value === 'string' ? this.copyText(value) : value instanceof Uint8Array && this.copyBytes(value);
        if (!copied)
            this.encode((0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value, 'id').trim());
        const { data, length: end } = this.bytes;
        if (end > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.idBytes) {
            throw new _cells_js__WEBPACK_IMPORTED_MODULE_2__/* .BadValue */ .FQ(`the ids pass ${(0,_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .mebibytes */ .j)(_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.idBytes)} here, which is the limit. Use shorter ids.`);
        }
        let hash = FNV_OFFSET;
        for (let index = start; index < end; index++)
            hash = Math.imul(hash ^ data[index], FNV_PRIME);
        this.bounds.push(end);
        this.hashes.push(hash ^ (hash >>> 15));
        return end - start;
    }
    /** Gives the length of the shortest. */
    pushAll(cells, rows) {
        let shortest = Infinity;
        for (let row = 0; row < rows; row++) {
            const plain = 'bytes' in cells ? this.copyFields(cells, row, rows) : row;
            if (plain > row)
                shortest = Math.min(shortest, 1);
            row = plain;
            if (row < rows)
                shortest = Math.min(shortest, this.push((0,_formats_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .cellAt */ .G0)(cells, row)));
        }
        return shortest;
    }
    expect(times) {
        for (const part of [this.bytes, this.bounds, this.hashes])
            part.expect(times);
    }
    // Most ids are ASCII without spaces. Copying those by hand avoids a call into the encoder for each.
    /** Copies and hashes in one pass, up to the first id that needs more care, whose row it gives. */
    copyFields({ bytes, bounds, first, stride }, from, rows) {
        this.bytes.reserve(bounds[first + (rows - 1) * stride + 1] - bounds[first + from * stride]);
        this.bounds.reserve(rows - from);
        this.hashes.reserve(rows - from);
        const data = this.bytes.data;
        const ends = this.bounds.data;
        const hashes = this.hashes.data;
        let size = this.bytes.length;
        let count = this.hashes.length;
        let row = from;
        for (; row < rows && size < _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.idBytes; row++) {
            const start = bounds[first + row * stride];
            const end = bounds[first + row * stride + 1];
            let hash = FNV_OFFSET;
            let outside = end - start - 1;
            for (let at = start, to = size; at < end; at++, to++) {
                const byte = bytes[at];
                data[to] = byte;
                hash = Math.imul(hash ^ byte, FNV_PRIME);
                outside |= (byte - SPACE - 1) | (LAST_ASCII - byte);
            }
            if (outside < 0)
                break;
            size += end - start;
            hashes[count++] = hash ^ (hash >>> 15);
            ends[count] = size;
            // Set after the loop, these would be code that the optimiser has never seen run, and it would start again.
            this.bytes.length = size;
            this.hashes.length = count;
            this.bounds.length = count + 1;
        }
        return row;
    }
    copyText(id) {
        this.bytes.reserve(id.length);
        const { data, length: start } = this.bytes;
        for (let index = 0; index < id.length; index++) {
            const code = id.charCodeAt(index);
            if (code <= SPACE || code > LAST_ASCII)
                return false;
            data[start + index] = code;
        }
        this.bytes.length += id.length;
        return true;
    }
    copyBytes(id) {
        this.bytes.reserve(id.length);
        const { data, length: start } = this.bytes;
        for (let index = 0; index < id.length; index++) {
            if (id[index] <= SPACE || id[index] > LAST_ASCII)
                return false;
            data[start + index] = id[index];
        }
        this.bytes.length += id.length;
        return true;
    }
    encode(id) {
        if (id.includes('\ufffd'))
            throw new _cells_js__WEBPACK_IMPORTED_MODULE_2__/* .BadValue */ .FQ(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_UTF8 */ .mM);
        const normal = id.normalize('NFC');
        this.bytes.reserve(normal.length * 3);
        this.bytes.length += encoder.encodeInto(normal, this.bytes.data.subarray(this.bytes.length)).written;
    }
    finish(kind, column) {
        return { kind, column, bytes: this.bytes.finish(), bounds: this.bounds.finish(), hashes: this.hashes.finish() };
    }
}
function idAt({ bytes, bounds }, row) {
    return decoder.decode(bytes.subarray(bounds[row], bounds[row + 1]));
}
/** Whether the ids are just 0, 1, 2… or 1, 2, 3…, which says nothing about which example a row is. */
function onlyCountRows({ bytes, bounds, wereCounter }) {
    if (wereCounter)
        return true;
    const first = bytes[0] - 48;
    if (first !== 0 && first !== 1)
        return false;
    for (let row = 0; row + 1 < bounds.length; row++) {
        let value = 0;
        for (let index = bounds[row]; index < bounds[row + 1]; index++)
            value = value * 10 + bytes[index] - 48;
        if (value !== first + row)
            return false;
    }
    return true;
}
function gatherIds(ids, order) {
    if (!order)
        return ids;
    const bounds = new Uint32Array(order.length + 1);
    for (let row = 0; row < order.length; row++)
        bounds[row + 1] = bounds[row] + ids.bounds[order[row] + 1] - ids.bounds[order[row]];
    const bytes = new Uint8Array(bounds[order.length]);
    for (let row = 0; row < order.length; row++)
        for (let to = bounds[row], from = ids.bounds[order[row]]; to < bounds[row + 1];)
            bytes[to++] = ids.bytes[from++];
    return { kind: ids.kind, column: ids.column, bytes, bounds, hashes: (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .gather */ .kg)(ids.hashes, order) };
}


/***/ }),

/***/ 95326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ gatherLabels),
/* harmony export */   H7: () => (/* binding */ withoutUnused),
/* harmony export */   aS: () => (/* binding */ LabelBuilder),
/* harmony export */   bT: () => (/* binding */ Dictionary),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   vB: () => (/* binding */ rowTexts)
/* harmony export */ });
/* harmony import */ var _data_cached_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(33671);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(83301);
/* harmony import */ var _data_rows_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(86872);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7744);
/* harmony import */ var _formats_reader_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(98957);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(97952);
/* harmony import */ var _growing_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(99056);
/* harmony import */ var _spellings_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(65142);









/** The places among the values of one row's labels. */
function membersOf({ codes, sets }, row) {
    return sets ? sets.members.subarray(sets.starts[codes[row]], sets.starts[codes[row] + 1]) : [codes[row]];
}
/** Each row's labels as one text, which is the same for equal sets. `nameOf` gives the text of one. */
function rowTexts(column, nameOf) {
    const names = column.values.map(nameOf);
    if (!column.sets)
        return (row) => names[column.codes[row]];
    return (row) => Array.from(membersOf(column, row), (code) => names[code])
        .sort()
        .join(', ');
}
function gatherLabels(column, order) {
    return { ...column, codes: (0,_data_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .gather */ .kg)(column.codes, order) };
}
/** Without the values that no row has any more, and without those that `drops` names. */
function withoutUnused(column, drops) {
    const { values, places, codes, sets } = column;
    // A set's labels may come from columns, which count even when no row has them.
    const used = Uint8Array.from(values, (value) => Number(sets !== undefined && !drops(value)));
    for (let row = 0; row < codes.length; row++)
        for (const member of membersOf(column, row))
            used[member] = 1;
    const kept = [...values.keys()].filter((code) => used[code]);
    const recoded = new Uint16Array(values.length);
    for (const [place, code] of kept.entries())
        recoded[code] = place;
    return {
        values: kept.map((code) => values[code]),
        places: kept.map((code) => places[code]),
        ...(sets
            ? { codes, sets: { ...sets, members: sets.members.map((code) => recoded[code]) } }
            : { codes: codes.map((code) => recoded[code]) }),
    };
}
/** The distinct values of a column. */
class Dictionary {
    what;
    place;
    most;
    read;
    values = [];
    places = [];
    known = new Map();
    /** `read` gives a cell's text. */
    constructor(what, place, most = _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.classes, read = (value) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(value, what)) {
        this.what = what;
        this.place = place;
        this.most = most;
        this.read = read;
    }
    codeOf(value) {
        return this.known.get(value) ?? this.admit(value);
    }
    admit(value) {
        const text = this.read(value);
        const code = (text === value ? undefined : this.known.get(text)) ?? this.open(text);
        if (typeof value !== 'object' || value === null)
            this.known.set(value, code);
        return code;
    }
    open(text) {
        if (text.includes('\ufffd') || text.includes('\0'))
            throw new _cells_js__WEBPACK_IMPORTED_MODULE_3__/* .BadValue */ .FQ(_files_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_UTF8 */ .mM);
        if (text.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.labelLength &&
            (text.length > 2 * _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.labelLength || [...text].length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.labelLength))
            throw new _cells_js__WEBPACK_IMPORTED_MODULE_3__/* .BadValue */ .FQ(`the ${this.what} is over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.labelLength)} characters, which is the limit. Check the column.`);
        if (this.values.length === this.most) {
            const several = /^[[({].*,/.test(text) ? ` ${_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .MULTI_LABEL_MEND */ .mq}` : '';
            const mend = /^-?\d*\.\d/.test(text)
                ? `They look like scores. ${_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .SCORES_MEND */ .dT}`
                : `Check that it is the right column.${several}`;
            throw new _cells_js__WEBPACK_IMPORTED_MODULE_3__/* .BadValue */ .FQ(`the ${this.what} has over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(this.most)} different values, which is the limit. ${mend}`);
        }
        this.known.set(text, this.values.length);
        this.places.push(this.place());
        return this.values.push(text) - 1;
    }
}
/** Fills a column of one label a row. */
class LabelBuilder {
    dictionary;
    codes = new _growing_js__WEBPACK_IMPORTED_MODULE_6__/* .Growing */ .G(Uint16Array);
    spellings = new _spellings_js__WEBPACK_IMPORTED_MODULE_4__/* .Spellings */ .W();
    codeOfSpelling = [];
    recoded = new WeakMap();
    /** How many rows into a batch the builder is. */
    ahead = 0;
    constructor(what, place, most, read) {
        this.dictionary = new Dictionary(what, () => place(this.ahead), most, read);
    }
    push(value) {
        this.codes.push(this.dictionary.codeOf(value));
    }
    /** Makes a string only for a spelling that is new. */
    pushAll(cells, rows) {
        const into = this.codes.extend(rows);
        const admit = (row) => {
            this.ahead = row;
            return this.dictionary.codeOf((0,_formats_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .cellAt */ .G0)(cells, row));
        };
        if ('bytes' in cells) {
            const { bytes, bounds, stride } = cells;
            const { spellings, codeOfSpelling } = this;
            for (let row = 0, at = cells.first; row < rows; row++, at += stride) {
                const spelling = spellings.placeOf(bytes, bounds[at], bounds[at + 1]);
                if (spelling === codeOfSpelling.length)
                    codeOfSpelling.push(admit(row));
                into[row] = codeOfSpelling[spelling];
            }
        }
        else if ('places' in cells) {
            const known = (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .P)(this.recoded, cells.dictionary, () => new Int32Array(cells.dictionary.length).fill(-1));
            for (let row = 0; row < rows; row++) {
                const place = cells.places[row];
                if (place !== null && known[place] < 0)
                    known[place] = admit(row);
                into[row] = place === null ? admit(row) : known[place];
            }
        }
        else
            for (let row = 0; row < rows; row++)
                into[row] = admit(row);
        this.ahead = 0;
    }
    expect(times) {
        this.codes.expect(times);
    }
    finish() {
        return { values: this.dictionary.values, places: this.dictionary.places, codes: this.codes.finish() };
    }
}


/***/ }),

/***/ 94564:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  c: () => (/* binding */ LabelSetBuilder),
  C: () => (/* binding */ oneLabelReader)
});

// EXTERNAL MODULE: ./build/data/limits.js
var limits = __nccwpck_require__(83301);
// EXTERNAL MODULE: ./build/data/rows.js
var rows = __nccwpck_require__(86872);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/input/tables/cells.js
var cells = __nccwpck_require__(97952);
// EXTERNAL MODULE: ./build/input/tables/growing.js
var growing = __nccwpck_require__(99056);
// EXTERNAL MODULE: ./build/input/tables/label-column.js
var label_column = __nccwpck_require__(95326);
;// CONCATENATED MODULE: ./build/input/tables/printed-list.js
const ITEM = /\s*(?:np\.\w+\()?(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([-+]?[\d.]+(?:e[-+]?\d+)?|True|False|true|false))\)?\s*,?/y;
const ESCAPES = { n: '\n', t: '\t', r: '\r' };
function unescaped(text) {
    return text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, long, short, other) => other === undefined ? String.fromCharCode(Number.parseInt(long ?? short, 16)) : (ESCAPES[other] ?? other));
}
/** The items of a list, a tuple, a set or an array, as Python, NumPy or JSON print it. Null for any other text. */
function printedList(text) {
    if (text === 'set()')
        return [];
    if (!/^(\[.*\]|\(.*\)|\{.*\})$/s.test(text))
        return null;
    const inside = text.slice(1, -1).trim();
    const items = [];
    for (ITEM.lastIndex = 0; ITEM.lastIndex < inside.length;) {
        const [, double, single, bare] = ITEM.exec(inside) ?? [];
        if ((double ?? single ?? bare) === undefined)
            return null;
        items.push(bare === undefined ? unescaped(double ?? single) : /^t/i.test(bare) ? 1 : /^f/i.test(bare) ? 0 : Number(bare));
    }
    return items.some((item) => Number.isNaN(item)) ? null : items;
}

;// CONCATENATED MODULE: ./build/input/tables/list-cells.js







// Cells that hold a list: of one label, of a 0 or 1 for each class, or of a row's labels.
function isIndicator(items) {
    return items.length > 1 && items.every((item) => typeof item !== 'string' && (0,cells/* flagOf */.iP)(item) !== null);
}
/** The classes of a list with a 0 or 1 for each. */
function indicated(width, declared, what) {
    if (declared && declared.length !== width)
        throw new cells/* BadValue */.FQ(`the ${what} has a 0 or 1 for ${width} classes, but \`labels\` lists ${declared.length}. List one for each, in order.`);
    return declared ?? Array.from({ length: width }, (_, place) => String(place));
}
/** Reads a cell as one label, which may stand in a list of one, or be one-hot. */
function oneLabelReader(what, declared) {
    let width;
    return (cell) => {
        const value = (0,cells/* decoded */.DH)(cell);
        const printed = typeof value === 'string' && !declared?.includes(value) ? printedList(value.trim()) : null;
        // `[1]` and `(0, 1)` can be labels as they stand.
        const isPrinted = printed &&
            (printed.length === 1 ? typeof printed[0] === 'string' : String(value).startsWith('[') && isIndicator(printed));
        const items = isPrinted ? printed : value;
        if (!Array.isArray(items))
            return (0,cells/* textOf */.b6)(items, what);
        if (items.length === 0)
            return '';
        width ??= items.length;
        if (items.length === 1 && width === 1)
            return (0,cells/* textOf */.b6)(items[0], what);
        const ones = isIndicator(items) ? [...items.keys()].filter((place) => (0,cells/* flagOf */.iP)(items[place])) : [];
        return ones.length === 1 && items.length === width
            ? indicated(width, declared, what)[ones[0]]
            : (0,cells/* textOf */.b6)(items, what);
    };
}
/** Fills a column of a set of labels a row. */
class LabelSetBuilder {
    what;
    declared;
    separator;
    dictionary;
    members = new growing/* Growing */.G(Uint16Array);
    starts = new growing/* Growing */.G(Uint32Array);
    indicators = null;
    /** `[0, 1]` is two labels, unless every row is such a pair. */
    pairs = [];
    constructor(what, place, declared, separator) {
        this.what = what;
        this.declared = declared;
        this.separator = separator;
        this.dictionary = new label_column/* Dictionary */.bT(what, place);
        this.starts.push(0);
    }
    push(cell) {
        const items = this.itemsOf((0,cells/* decoded */.DH)(cell));
        const isFlags = isIndicator(items);
        if (isFlags && items.length === 2)
            this.pairs?.push([...items]);
        else
            this.pairs = null;
        if (isFlags && items.length > 2) {
            this.pushFlags(items);
            return;
        }
        if (this.indicators)
            throw new cells/* BadValue */.FQ(`the ${this.what} is not a 0 or 1 for each label, as those above it are. Write all rows alike.`);
        if (items.some((item) => typeof item === 'number' && !Number.isInteger(item)))
            (0,cells/* textOf */.b6)(items, this.what);
        this.pushLabels(items);
    }
    pushLabels(items) {
        for (const item of items)
            if (item !== '' && item !== null)
                this.members.push(this.dictionary.codeOf(item));
        this.endRow();
    }
    /** Makes labels known that no row may have. */
    declare(labels) {
        for (const label of labels)
            this.dictionary.codeOf(label);
    }
    /** A 0 or 1 for each label. */
    pushFlags(flags, names) {
        if (!this.indicators && this.members.length > 0)
            throw new cells/* BadValue */.FQ(`the ${this.what} repeats a label. Write each once.`);
        this.indicators ??= (names ?? indicated(flags.length, this.declared, this.what)).map((label) => this.dictionary.codeOf(label));
        if (flags.length !== this.indicators.length)
            throw new cells/* BadValue */.FQ(`the ${this.what} has a 0 or 1 for ${flags.length} labels, but the first has ${this.indicators.length}. Write all rows alike.`);
        for (let place = 0; place < flags.length; place++) {
            const flag = flags[place] === '0' ? 0 : (0,cells/* flagOf */.iP)(flags[place]);
            if (flag === 1)
                this.members.push(this.indicators[place]);
            if (flag !== null)
                continue;
            const mend = (0,cells/* numberOf */.rl)(flags[place]) === null
                ? 'Name the columns of labels in `label-columns`.'
                : 'Give scores through `score-columns`.';
            throw new cells/* BadValue */.FQ(`${(0,cells/* shownValue */.JJ)(flags[place])} under ${(0,text_text/* quote */.hD)(names?.[place] ?? '')} is not 0 or 1. ${mend}`);
        }
        this.endRow();
    }
    finish() {
        if (this.pairs?.length) {
            const flags = new LabelSetBuilder(this.what, () => this.dictionary.places[0], this.declared);
            for (const pair of this.pairs)
                flags.pushFlags(pair);
            return flags.finish();
        }
        const { values, places } = this.dictionary;
        return {
            values,
            places,
            codes: (0,rows/* everyRow */.UJ)(this.starts.length - 1),
            sets: { starts: this.starts.finish(), members: this.members.finish() },
        };
    }
    itemsOf(value) {
        if (Array.isArray(value))
            return value;
        const text = (0,cells/* textOf */.b6)(value, this.what).trim();
        const printed = this.declared?.includes(text) ? null : printedList(text);
        if (printed)
            return printed;
        if (this.separator === undefined)
            return /^[01]( [01]){2,}$/.test(text) ? text.split(' ').map(Number) : [text];
        return text.split(/^(space|tab)$/i.test(this.separator) ? /\s+/ : this.separator).map((item) => item.trim());
    }
    endRow() {
        if (this.members.length > limits/* LIMITS */.b.answers)
            throw new cells/* BadValue */.FQ(`the rows' labels pass ${(0,text_text/* whole */.WQ)(limits/* LIMITS */.b.answers)} here, which is the limit. Evaluate a sample.`);
        this.starts.push(this.members.length);
    }
}


/***/ }),

/***/ 65142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ Spellings)
/* harmony export */ });
/* harmony import */ var _growing_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(99056);
/* harmony import */ var _ids_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(72211);


/** Numbers the distinct spellings of a column as they come, without making a string of any. */
class Spellings {
    bytes = new _growing_js__WEBPACK_IMPORTED_MODULE_1__/* .Growing */ .G(Uint8Array);
    ends = [0];
    hashes = [];
    /** A place plus one, or 0 when free. */
    slots = new Int32Array(256);
    placeOf(source, start, end) {
        let hash = _ids_js__WEBPACK_IMPORTED_MODULE_0__/* .FNV_OFFSET */ .V4;
        for (let at = start; at < end; at++)
            hash = Math.imul(hash ^ source[at], _ids_js__WEBPACK_IMPORTED_MODULE_0__/* .FNV_PRIME */ .Rq);
        hash = (hash ^ (hash >>> 15)) & 0x3fffffff;
        const { slots, ends } = this;
        const { data } = this.bytes;
        let slot = hash & (slots.length - 1);
        for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
            const place = slots[slot] - 1;
            const offset = ends[place] - start;
            if (ends[place + 1] !== end + offset)
                continue;
            let at = start;
            while (at < end && data[at + offset] === source[at])
                at++;
            if (at === end)
                return place;
        }
        return this.open(slot, hash, source.subarray(start, end));
    }
    open(slot, hash, spelling) {
        this.bytes.extend(spelling.length).set(spelling);
        this.ends.push(this.bytes.length);
        this.slots[slot] = this.hashes.push(hash);
        if (this.hashes.length * 4 > this.slots.length) {
            this.slots = new Int32Array(this.slots.length * 4);
            for (const [place, each] of this.hashes.entries()) {
                let free = each & (this.slots.length - 1);
                while (this.slots[free] !== 0)
                    free = (free + 1) & (this.slots.length - 1);
                this.slots[free] = place + 1;
            }
        }
        return this.hashes.length - 1;
    }
}


/***/ }),

/***/ 8360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  g: () => (/* binding */ readTables),
  c: () => (/* binding */ serveTable)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(48161);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __nccwpck_require__(75919);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __nccwpck_require__(84863);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __nccwpck_require__(78296);
// EXTERNAL MODULE: ./build/input/rows/id-index.js
var id_index = __nccwpck_require__(77773);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __nccwpck_require__(83301);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/input/files.js
var files = __nccwpck_require__(7744);
// EXTERNAL MODULE: ./build/input/formats/reader.js
var formats_reader = __nccwpck_require__(98957);
// EXTERNAL MODULE: ./build/input/columns/column-names.js
var column_names = __nccwpck_require__(70204);
// EXTERNAL MODULE: ./build/input/columns/roles.js
var columns_roles = __nccwpck_require__(68074);
;// CONCATENATED MODULE: ./build/input/columns/by-options.js




/** Gives each column that an option names its role. Globs come last, so that they take no named column. */
function applyOptions(casting) {
    const { roles, request } = casting;
    const { kind, given, needs } = request;
    const wanted = columns_roles/* ROLE_NAMES */.ST.filter((role) => columns_roles/* ROLES */.gg[role].files.includes(kind) && needs[role] !== 'none');
    if (request.baselineColumn !== undefined)
        takeNamed(casting, 'prediction', request.baselineColumn, 'baseline-column', true);
    const named = wanted
        .filter((role) => roles[role].length === 0)
        .flatMap((role) => (given[role] ?? []).map((name) => ({ role, name })));
    const isGlob = ({ role, name }) => 'globs' in columns_roles/* ROLES */.gg[role] && name.endsWith('*');
    const switchedOff = ({ role, name }) => name === 'none' && (role === 'id' || role === 'count');
    for (const entry of named)
        if (!isGlob(entry) && !switchedOff(entry))
            takeNamed(casting, entry.role, entry.name);
    if (roles.count.length > 0)
        takeCountsColumns(casting);
    for (const { role, name } of named.filter(isGlob))
        takeGlob(casting, role, name);
}
function find(casting, option, wanted) {
    const where = (test) => [...casting.names.keys()].filter((at) => test(casting.names[at]));
    const exact = where((name) => name === wanted);
    const found = exact.length > 0 ? exact : where((name) => name !== '' && (0,column_names/* plainName */.MH)(name) === (0,column_names/* plainName */.MH)(wanted));
    if (found.length > 1)
        casting.fail(`${(0,text_text/* quote */.hD)(wanted)} names ${found.length} columns. Give ${(0,text_text/* quote */.hD)(option)} the number of one.`);
    const byNumber = /^[1-9]\d*$/.test(wanted) && Number(wanted) <= casting.names.length ? Number(wanted) - 1 : undefined;
    return found[0] ?? byNumber;
}
/** A baseline may be in another format, or from before a column was added. */
function mustHold(casting, role) {
    return casting.request.kind !== 'baseline' && !('anyFile' in columns_roles/* ROLES */.gg[role]);
}
function takeNamed(casting, role, wanted, option = columns_roles/* ROLES */.gg[role].option, isRequired = mustHold(casting, role)) {
    const column = find(casting, option, wanted);
    const { otherColumns, kind } = casting.request;
    // Only where another file has the id under that name may this one's be guessed.
    const isLost = role === 'id' &&
        kind !== 'baseline' &&
        !/^\d+$/.test(wanted) &&
        !otherColumns.some((name) => (0,column_names/* plainName */.MH)(name) === (0,column_names/* plainName */.MH)(wanted));
    if (column === undefined && (isRequired || isLost)) {
        const nearest = (0,formats_reader/* isNumbered */.Dr)(casting.reader) ? '' : (0,text_text/* suggestion */.h)(wanted, casting.names, wanted.length / 2);
        casting.fail(`there is no column ${(0,text_text/* quote */.hD)(wanted)} for ${(0,text_text/* quote */.hD)(option)}.${nearest}`);
    }
    if (column === undefined)
        return;
    if ('shares' in columns_roles/* ROLES */.gg[role])
        casting.take(role, [column], () => wanted);
    else if (casting.taken.has(column))
        casting.fail(`${(0,text_text/* quote */.hD)(option)} names ${(0,text_text/* quote */.hD)(wanted)}, which another option has taken.`);
    else
        casting.take(role, [column]);
}
function takeGlob(casting, role, pattern) {
    const prefix = pattern.slice(0, -1).toLowerCase();
    const hasRole = (name) => (0,column_names/* isId */.eQ)(name) || (0,column_names/* isIndex */.nw)(name) || (0,column_names/* isPrediction */.yU)(name) || columns_roles/* ROLES */.gg.truth.names(name);
    const found = casting
        .free((name) => name.toLowerCase().startsWith(prefix) && !hasRole(name))
        .filter((column) => !casting.shared.has(column));
    if (found.length === 0 && mustHold(casting, role))
        casting.fail(`no column matches ${(0,text_text/* quote */.hD)(pattern)} for ${(0,text_text/* quote */.hD)(columns_roles/* ROLES */.gg[role].option)}.`);
    casting.take(role, found, (column) => casting.names[column].slice(role === 'labels' ? prefix.length : 0));
}
function takeCountsColumns(casting) {
    const take = (role) => {
        if (casting.roles[role].length === 0)
            takeNamed(casting, role, columns_roles/* COUNTS_COLUMNS */.$p[role], undefined, false);
    };
    take('weight');
    if (casting.request.countsHoldBaseline)
        take('baseline');
    if (casting.roles.baseline.length > 0)
        take('compared');
}

;// CONCATENATED MODULE: ./build/input/columns/casting.js





const LISTED_COLUMNS = 20;
/** A file's columns while they are being given their roles. */
class Casting {
    file;
    reader;
    request;
    names;
    roles = Object.fromEntries(columns_roles/* ROLE_NAMES */.ST.map((role) => [role, []]));
    taken = new Set();
    /** Named by an option whose columns may have another role too. A guess takes them last. */
    shared = new Set();
    constructor(file, reader, request) {
        this.file = file;
        this.reader = reader;
        this.request = request;
        this.names = reader.columns;
    }
    fail(problem) {
        const columns = (0,formats_reader/* isNumbered */.Dr)(this.reader)
            ? `It has no header that is known, and ${(0,text_text/* plural */.LS)(this.names.length, 'column')}, numbered from 1.`
            : `Its columns are ${(0,text_text/* quoteList */.JN)(this.names, LISTED_COLUMNS)}.`;
        throw (0,files/* fileError */.zS)(this.file, `${problem} ${columns}`);
    }
    free(test) {
        return [...this.names.keys()].filter((column) => !this.taken.has(column) && test(this.names[column]));
    }
    /** The free columns that a guess may take: those that no option names, if there are any. */
    open(test) {
        const all = this.free(test);
        const own = all.filter((column) => !this.shared.has(column) && !this.reader.added?.includes(column));
        return own.length > 0 ? own : all;
    }
    list(columns) {
        return (0,text_text/* quoteList */.JN)(columns.map((column) => this.names[column]));
    }
    take(role, columns, nameOf = (column) => this.names[column]) {
        for (const column of columns) {
            this.roles[role].push({ column, name: nameOf(column) });
            ('shares' in columns_roles/* ROLES */.gg[role] ? this.shared : this.taken).add(column);
        }
    }
    isIdLike(name) {
        return !(0,formats_reader/* isNumbered */.Dr)(this.reader) && ((0,column_names/* isId */.eQ)(name) || (0,column_names/* isIndex */.nw)(name) || (0,column_names/* mayBeId */.Kn)(name));
    }
}

;// CONCATENATED MODULE: ./build/input/columns/guess-id.js



function guessId(casting) {
    const { otherColumns, kind, needs } = casting.request;
    const taking = (column, idKind) => {
        casting.take('id', column === undefined ? [] : [column]);
        const isGroup = casting.roles.group.some((group) => group.column === column);
        return isGroup && idKind === 'id' ? 'guess' : idKind;
    };
    const own = casting.names.length - (casting.reader.added?.length ?? 0);
    const oneLabel = kind !== 'scores' && !(needs.truth === 'required' && needs.prediction === 'required');
    const firstOfTwo = oneLabel && own === 2 && !casting.taken.has(0) && !casting.shared.has(0) && casting.roles.scores.length === 0;
    if ((0,formats_reader/* isNumbered */.Dr)(casting.reader))
        return taking(firstOfTwo ? 0 : undefined, 'id');
    const others = new Set(otherColumns.map(column_names/* plainName */.MH));
    const isShared = (column) => others.has((0,column_names/* plainName */.MH)(casting.names[column]));
    const only = (columns) => {
        const likeliest = columns.length > 1 && columns.some(isShared) ? columns.filter(isShared) : columns;
        if (likeliest.length < 2)
            return likeliest[0];
        // By itself a file needs no ids, but a wrong pairing of two would go unnoticed.
        if (otherColumns.length === 0)
            return undefined;
        return casting.fail(`${casting.list(likeliest)} could each be the id. Set \`id-column\`, to \`none\` for pairing by position.`);
    };
    const id = only(casting.open(column_names/* isId */.eQ));
    if (id !== undefined || casting.roles.count.length > 0)
        return taking(id, 'id');
    const guess = only(casting.open(column_names/* mayBeId */.Kn).filter((column) => !casting.reader.added?.includes(column)));
    if (guess !== undefined)
        return taking(guess, firstOfTwo ? 'id' : 'guess');
    const index = casting.free((name) => name !== '' && (0,column_names/* isIndex */.nw)(name))[0] ?? (casting.names[0] === '' ? 0 : undefined);
    if (index !== undefined)
        return taking(index, 'index');
    const mayBeLabel = columns_roles/* ROLES */.gg.truth.names(casting.names[0]) || (0,column_names/* isPrediction */.yU)(casting.names[0]) || casting.request.isMultiLabel;
    return taking(isShared(0) && !casting.taken.has(0) && own > 1 && !mayBeLabel ? 0 : undefined, 'shared');
}

;// CONCATENATED MODULE: ./build/input/columns/guess-labels.js



function byName(casting, role) {
    const columns = casting.open(columns_roles/* ROLES */.gg[role].names);
    if (columns.length > 1)
        casting.fail(`${casting.list(columns)} could each be the ${role}. Set ${(0,text_text/* quote */.hD)(columns_roles/* ROLES */.gg[role].option)}.`);
    casting.take(role, columns);
}
/** The columns that nothing about them rules out as labels. One that a folder's name gives is never among them. */
function possibleLabels(casting) {
    return casting
        .free((name) => !casting.isIdLike(name) && !(0,column_names/* isFreeText */.ik)(name) && !(0,column_names/* isConfidence */.Zi)(name))
        .filter((column) => !casting.shared.has(column) && !casting.reader.added?.includes(column));
}
function byElimination(casting, role) {
    const left = possibleLabels(casting);
    const isOther = role === 'truth' ? column_names/* isPrediction */.yU : column_names/* isTruth */.Us;
    if (left.length === 1 && !isOther(casting.names[left[0]]) && !(0,column_names/* mayBeScore */.nS)(casting.names[left[0]]))
        casting.take(role, left);
}
/** Two files whose other columns are the same need no `label-columns`. */
function guessLabelColumns(casting, role) {
    const { isMultiLabel, given, otherColumns, labelColumns } = casting.request;
    const isNamed = casting.roles[role].length > 0 || casting.free((name) => columns_roles/* ROLES */.gg[role].names(name) || (0,column_names/* isLabel */.J2)(name)).length > 0;
    if (!isMultiLabel || given.labels?.length || isNamed || (role === 'prediction' && casting.roles.scores.length > 0))
        return;
    const others = new Set([...otherColumns, ...labelColumns].map(column_names/* plainName */.MH));
    const same = possibleLabels(casting).filter((column) => others.has((0,column_names/* plainName */.MH)(casting.names[column])) && !/text/i.test(casting.names[column]));
    if (same.length > 1)
        casting.take('labels', same);
}
function guessLabels(casting) {
    const { roles, request } = casting;
    const { truth, prediction } = request.needs;
    if (request.kind === 'scores')
        return null;
    const holdsBoth = truth === 'optional' &&
        (roles.scores.length > 0 || roles.prediction.length > 0 || casting.free(column_names/* isPrediction */.yU).length > 0);
    const side = truth === 'required' || holdsBoth ? 'truth' : 'prediction';
    guessLabelColumns(casting, side);
    const labelsAre = roles.labels.length > 0 && roles[side].length === 0 ? side : null;
    const lacks = (role) => roles[role].length === 0 && labelsAre !== role;
    if (prediction !== 'none' && lacks('prediction'))
        byName(casting, 'prediction');
    const needsPrediction = prediction === 'required' ||
        (prediction === 'optional' && roles.scores.length === 0 && request.kind === 'baseline');
    if (needsPrediction && truth !== 'required' && lacks('prediction'))
        byElimination(casting, 'prediction');
    if (lacks('truth') &&
        (truth === 'required' || (truth === 'optional' && casting.open(columns_roles/* ROLES */.gg.truth.names).length === 1)))
        byName(casting, 'truth');
    if (truth === 'required' && lacks('truth'))
        byElimination(casting, 'truth');
    const several = possibleLabels(casting).length > 2
        ? ` For a 0/1 column a label, set ${request.isMultiLabel ? '' : '`multi-label` and '}\`label-columns\`.`
        : '';
    if (truth === 'required' && lacks('truth')) {
        const elsewhere = request.kind === 'truth' ? '' : ', or give the true labels as `truth`';
        casting.fail(`no column is known as the truth. Set \`truth-column\`${elsewhere}.${several}`);
    }
    // Beside a separate truth, `label` and one more column could be either way round.
    if (needsPrediction && truth === 'required' && lacks('prediction'))
        byElimination(casting, 'prediction');
    if (!needsPrediction || !lacks('prediction'))
        return labelsAre;
    const scores = casting.free(column_names/* mayBeScore */.nS);
    const fromScores = scores.length > 0 ? `, or \`score-columns\` to predict from ${casting.list(scores)}` : '';
    return casting.fail(`no column is known as the prediction. Set \`${request.kind === 'baseline' ? 'baseline' : 'prediction'}-column\`${fromScores}.${several}`);
}

;// CONCATENATED MODULE: ./build/input/columns/choose.js







/** Options first, each applied as it is written. Only what they leave open is guessed: by name, then by elimination. */
function chooseColumns(file, reader, request) {
    if (reader.columns.length === 0)
        throw (0,files/* fileError */.zS)(file, 'this has no columns. Check the step that writes it, and give each row its label.');
    const casting = new Casting(file, reader, request);
    const { roles } = casting;
    const { kind, given } = request;
    applyOptions(casting);
    const idKind = roles.id.length > 0 || given.id?.[0] === 'none' ? 'id' : guessId(casting);
    if (kind === 'scores' && !given.scores?.length)
        casting.take('scores', casting.free((name) => !casting.isIdLike(name)));
    const labelsAre = guessLabels(casting);
    refuseUnusedCount(casting, idKind);
    return { roles, idKind, labelsAre, spare: casting.free(() => true).map((column) => casting.names[column]) };
}
function refuseUnusedCount(casting, idKind) {
    const [count] = casting.free(column_names/* isCount */.my).filter((column) => !casting.shared.has(column));
    const hasIds = casting.roles.id.length > 0 && idKind !== 'index';
    if (count === undefined || hasIds || casting.roles.truth.length === 0 || casting.request.given.count?.length)
        return;
    casting.fail(`each row may stand for several. Set ${(0,text_text/* quote */.hD)(`count-column: ${casting.names[count]}`)} if so, and \`count-column: none\` if not.`);
}

;// CONCATENATED MODULE: ./build/input/columns/describe-choice.js



/** How a file was read, in words, for the report's footer. */
function describeChoice({ roles }, reader) {
    const chosen = columns_roles/* ROLE_NAMES */.ST.flatMap((role) => {
        const { word } = columns_roles/* ROLES */.gg[role];
        if (word === undefined || roles[role].length === 0)
            return [];
        const name = reader.columns[roles[role][0].column];
        const more = roles[role].length > 1 ? ` and ${(0,text_text/* whole */.WQ)(roles[role].length - 1)} more` : '';
        return `${word} ${(0,formats_reader/* isNumbered */.Dr)(reader) ? `column ${name}` : (0,text_text/* quote */.hD)(name)}${more}`;
    });
    const title = reader.titleLines ? [`${(0,text_text/* plural */.LS)(reader.titleLines, 'title line')} skipped`] : [];
    return [...chosen, ...title, ...(reader.header === 'none' ? ['no header'] : [])].join(', ');
}

// EXTERNAL MODULE: ./build/input/formats/formats.js + 1 modules
var formats = __nccwpck_require__(63153);
// EXTERNAL MODULE: ./build/input/tables/cells.js
var tables_cells = __nccwpck_require__(97952);
// EXTERNAL MODULE: ./build/input/tables/first-line.js
var first_line = __nccwpck_require__(64774);
// EXTERNAL MODULE: ./build/input/tables/growing.js
var growing = __nccwpck_require__(99056);
;// CONCATENATED MODULE: ./build/input/tables/number-columns.js





const POWERS = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const [MINUS, POINT, ZERO] = [45, 46, 48];
/** A plain decimal of up to 15 digits, which one division gives exactly. NaN for anything else. */
function shortDecimal({ bytes, bounds, first, stride }, row) {
    const start = bounds[first + row * stride];
    const end = bounds[first + row * stride + 1];
    let digits = 0;
    let value = 0;
    let point = end - 1;
    for (let at = bytes[start] === MINUS ? start + 1 : start; at < end; at++) {
        const digit = bytes[at] - ZERO;
        if (digit >= 0 && digit <= 9) {
            value = value * 10 + digit;
            digits++;
        }
        else if (bytes[at] === POINT && point === end - 1 && at < end - 1)
            point = at;
        else
            return Number.NaN;
    }
    if (digits === 0 || digits > 15)
        return Number.NaN;
    return (bytes[start] === MINUS ? -value : value) / POWERS[end - 1 - point];
}
/** The cell as a number where that is quick to tell, and else as it is. */
function quickNumber(cells, row) {
    const number = 'bytes' in cells ? shortDecimal(cells, row) : Number.NaN;
    return Number.isNaN(number) ? (0,formats_reader/* cellAt */.G0)(cells, row) : number;
}
/** Scores that name their classes: `[{ label, score }]`, as transformers' pipelines give them, or `{ class: score }`. */
function namedScores(cell) {
    if ((0,formats_reader/* isRecord */.u4)(cell) && !('label' in cell && 'score' in cell))
        return Object.entries(cell);
    if (!Array.isArray(cell) || !cell.every(formats_reader/* isRecord */.u4) || cell.length === 0)
        return null;
    return cell.map((item) => {
        const [label, score] = [/^(label|class|name|category)$/i, /score|prob|conf/i].map((name) => Object.keys(item).find((key) => name.test(key)));
        if (!label || !score)
            throw new tables_cells/* BadValue */.FQ('the scores are objects without a `label` and a `score`. Write each with both.');
        return [(0,tables_cells/* textOf */.b6)(item[label], 'label'), item[score]];
    });
}
/** A list or a dictionary that pandas has printed into a cell. */
function printedScores(text) {
    if (!text.includes('{'))
        return text
            .slice(1, -1)
            .trim()
            .split(/[\s,]+/);
    try {
        return JSON.parse(text.includes('"') ? text : text.replaceAll("'", '"'));
    }
    catch {
        return text;
    }
}
class ScoreBuilder {
    values = new growing/* Growing */.G(Float64Array);
    width = 0;
    places = null;
    /** Makes room at once, where the format says how many rows are coming. */
    expect(rows) {
        if (rows * this.width <= limits/* LIMITS */.b.scores)
            this.values.reserve(rows * this.width);
    }
    push(cells, columns, decimalComma) {
        const start = this.values.length;
        if (columns.length > 1)
            for (const column of columns)
                this.add(cells[column], decimalComma);
        else
            this.addCell((0,tables_cells/* decoded */.DH)(cells[columns[0]]), decimalComma);
        const width = this.values.length - start;
        this.width ||= width;
        if (width !== this.width || width === 0)
            throw this.uneven(width);
        if (this.values.length > limits/* LIMITS */.b.scores)
            throw new tables_cells/* BadValue */.FQ(`the scores pass ${(0,text_text/* whole */.WQ)(limits/* LIMITS */.b.scores)} here, which is the limit. Evaluate the labels alone, or a sample.`);
    }
    finish(columns) {
        const names = this.places ? [...this.places.keys()] : columns;
        return { names: names.length === this.width ? names : null, width: this.width, values: this.values.finish() };
    }
    uneven(width) {
        return new tables_cells/* BadValue */.FQ(`this row has ${width} scores, but the first has ${this.width}. Give every row a score for each class.`);
    }
    addCell(cell, decimalComma) {
        const parsed = typeof cell === 'string' && /^[[{]/.test(cell) ? printedScores(cell) : cell;
        const items = Array.isArray(parsed) && parsed.length === 1 && Array.isArray(parsed[0]) ? parsed[0] : parsed;
        const named = typeof items === 'object' ? namedScores(items) : null;
        if (named)
            this.addNamed(named);
        else if (Array.isArray(items))
            for (let place = 0; place < items.length; place++)
                this.add(items[place], false);
        else
            this.add(cell, decimalComma);
    }
    addNamed(scores) {
        this.places ??= new Map(scores.map(([label], place) => [label, place]));
        const { places } = this;
        if (scores.length !== places.size)
            throw this.uneven(scores.length);
        const inOrder = new Array(places.size);
        for (const [label, score] of scores) {
            const place = places.get(label);
            if (place === undefined)
                throw new tables_cells/* BadValue */.FQ(`${(0,text_text/* quote */.hD)(label)} has a score here, but none in the first row. Give every row a score for each class: in transformers, \`top_k=None\`.`);
            inOrder[place] = score;
        }
        for (const score of inOrder)
            this.add(score, false);
    }
    add(value, decimalComma) {
        const score = (0,tables_cells/* numberOf */.rl)(value, decimalComma);
        if (score === null)
            throw new tables_cells/* BadValue */.FQ(`the score ${(0,tables_cells/* shownValue */.JJ)(value)} is not a finite number. Write one such as 0.25.`);
        this.values.push(score);
    }
}

// EXTERNAL MODULE: ./build/input/tables/ids.js
var ids = __nccwpck_require__(72211);
// EXTERNAL MODULE: ./build/input/tables/label-column.js
var label_column = __nccwpck_require__(95326);
// EXTERNAL MODULE: ./build/input/tables/list-cells.js + 1 modules
var list_cells = __nccwpck_require__(94564);
;// CONCATENATED MODULE: ./build/input/tables/sinks.js










const columnsIn = (role) => (choice) => choice.roles[role].map(({ column }) => column);
function labelSink(reads, builder, keep) {
    return {
        reads,
        push: (values, columns) => builder.push(values[columns[0]]),
        pushAll: 'pushAll' in builder ? (cells, rows) => builder.pushAll(cells, rows) : undefined,
        expect: (times) => 'expect' in builder && builder.expect(times),
        finish: (into) => keep(into, builder.finish()),
    };
}
function idSink(role, { choice }) {
    const builder = new ids/* IdBuilder */.v4();
    const refuseEmpty = (length, { choice: { idKind } }) => {
        if (length === 0 && role === 'group')
            throw new tables_cells/* BadValue */.FQ('the group is empty. Give every row one; a row by itself needs a group of its own.');
        if (length === 0 && idKind === 'id')
            throw new tables_cells/* BadValue */.FQ('the id is empty. Give every row an id, or set `id-column: none`.');
    };
    return {
        reads: columnsIn(role),
        push: (values, columns, part) => refuseEmpty(builder.push(values[columns[0]]), part),
        pushAll: (cells, rows, part) => refuseEmpty(builder.pushAll(cells, rows), part),
        expect: (times) => builder.expect(times),
        finish: (into) => {
            into[role === 'id' ? 'ids' : 'groups'] = builder.finish(choice.idKind, choice.roles[role][0].name);
        },
    };
}
function numberSink(role, read) {
    const numbers = new growing/* Growing */.G(Float64Array);
    return {
        reads: columnsIn(role),
        isNumeric: role === 'weight',
        push: (values, columns, { reader }) => numbers.push(read(values[columns[0]], reader.decimalComma ?? false)),
        finish: (into) => {
            into[`${role}s`] = numbers.finish();
        },
    };
}
function scoreSink({ choice, reader }) {
    const builder = new ScoreBuilder();
    let current;
    return {
        reads: columnsIn('scores'),
        isNumeric: true,
        push: (values, columns, part) => {
            builder.push(values, columns, part.reader.decimalComma ?? false);
            if (current !== part.reader)
                builder.expect(part.reader.rows ?? 0);
            current = part.reader;
        },
        finish: (into) => {
            into.scores = builder.finish((0,formats_reader/* isNumbered */.Dr)(reader) ? [] : choice.roles.scores.map(({ name }) => name));
        },
    };
}
function flagSink({ choice }, role, place) {
    const builder = new list_cells/* LabelSetBuilder */.c(role, place, null);
    const names = choice.roles.labels.map(({ name }) => name);
    return {
        reads: columnsIn('labels'),
        isNumeric: true,
        push: (values, columns) => builder.pushFlags(columns.map((column) => values[column]), names),
        finish: (into) => {
            into[role] = builder.finish();
        },
    };
}
/** A sink for each role that the first part has. */
function sinksFor(first, { declared, isMultiLabel, separator }, place) {
    const { roles, labelsAre } = first.choice;
    const single = (role, builder) => labelSink(columnsIn(role), builder, (into, column) => {
        into[role] = column;
    });
    const answers = (what) => isMultiLabel
        ? new list_cells/* LabelSetBuilder */.c(what, place, declared, separator)
        : new label_column/* LabelBuilder */.aS(what, place, undefined, (0,list_cells/* oneLabelReader */.C)(what, declared));
    const makers = {
        id: () => idSink('id', first),
        truth: () => single('truth', answers('truth')),
        prediction: () => single('prediction', answers('prediction')),
        labels: () => (labelsAre ? flagSink(first, labelsAre, place) : []),
        baseline: () => single('baseline', answers('baseline prediction')),
        compared: () => single('compared', new label_column/* LabelBuilder */.aS('`in_baseline` column', place)),
        count: () => numberSink('count', tables_cells/* countOf */.pq),
        weight: () => numberSink('weight', tables_cells/* weightOf */.mm),
        group: () => idSink('group', first),
        run: () => single('run', new label_column/* LabelBuilder */.aS('run', place, limits/* LIMITS */.b.runs)),
        scores: () => scoreSink(first),
        slices: () => roles.slices.map(({ name }, index) => labelSink((choice) => [choice.roles.slices[index].column], new label_column/* LabelBuilder */.aS(`slice ${(0,text_text/* quote */.hD)(name)}`, place, limits/* LIMITS */.b.sliceValues), (into, column) => into.slices.push([name, column]))),
        // Only the example rows' text is ever held, so it is read once they are known.
        shown: () => [],
    };
    return columns_roles/* ROLE_NAMES */.ST.flatMap((role) => (roles[role].length > 0 ? makers[role]() : []));
}

;// CONCATENATED MODULE: ./build/input/tables/read-table.js














const PROGRESS_ROWS = 2 ** 17;
/** Later rows may be a little more, or longer, than the first suggest. */
const SPARE_ROOM = 1.1;
const TOO_MANY_ROWS = `there are over ${(0,text_text/* whole */.WQ)(limits/* LIMITS */.b.rows)} rows, which is the limit. Evaluate shards with \`save-counts\`, and gate their sum.`;
/** A batch is filled a column at a time, so its first fault need not be the file's. Then it is all read again by rows. */
async function readTable(request, progress, inBatches = true) {
    const builder = new TableBuilder(request, progress, inBatches);
    try {
        for (const file of request.files)
            await builder.addPart(file, await (0,formats/* openFile */.k)(file, request.hints));
    }
    catch (error) {
        if (builder.batchFailed)
            return readTable(request, progress, false);
        throw error;
    }
    return builder.finish();
}
class TableBuilder {
    request;
    progress;
    inBatches;
    batchFailed = false;
    place = (ahead = 0) => (0,files/* placeIn */.VV)(this.parts.at(-1)?.shown ?? '', this.position + ahead, this.parts.at(-1)?.unit);
    sinks = [];
    positions = new growing/* Growing */.G(Uint32Array);
    parts = [];
    remarks = {
        firstLines: [],
        blanksBefore: [],
        notices: [],
        emptyParts: [],
        hasBareNA: false,
    };
    first;
    position = 0;
    constructor(request, progress, inBatches) {
        this.request = request;
        this.progress = progress;
        this.inBatches = inBatches;
    }
    async addPart(file, reader) {
        const firstRow = this.positions.length;
        if (reader && reader.rows !== 0)
            await this.readPart(file, reader, firstRow);
        if (this.positions.length === firstRow)
            this.remarks.emptyParts.push(file.shown);
    }
    async readPart(file, reader, firstRow) {
        if (firstRow + (reader.rows ?? 0) > limits/* LIMITS */.b.rows)
            throw (0,files/* fileError */.zS)(file, TOO_MANY_ROWS);
        const part = { choice: chooseColumns(file, reader, this.request), reader };
        this.checkLikeFirst(file, part);
        this.parts.push({ shown: file.shown, unit: reader.unit, firstRow });
        const { sinks } = this;
        const reads = sinks.map((sink) => sink.reads(part.choice));
        const onRow = (values, position) => {
            this.position = position;
            if (this.positions.length === firstRow)
                this.remarks.firstLines.push(...(0,first_line/* firstLineOf */.Q)(part, values, firstRow, file));
            try {
                if (this.positions.length === limits/* LIMITS */.b.rows)
                    throw new tables_cells/* BadValue */.FQ(TOO_MANY_ROWS);
                for (let sink = 0; sink < sinks.length; sink++)
                    sinks[sink].push(values, reads[sink], part);
            }
            catch (error) {
                throw (0,tables_cells/* placed */.GS)(error, this.place());
            }
            this.positions.push(position);
            if (this.positions.length % PROGRESS_ROWS === 0)
                this.progress?.(this.request.shown, this.positions.length);
        };
        let likelyRows = reader.rows ?? reader.likelyRows;
        const onBatch = (batch) => {
            this.addBatch(batch, reads, part, file);
            if (likelyRows)
                this.expect(firstRow + likelyRows);
            likelyRows = undefined;
        };
        const remarks = await reader.read([...new Set(reads.flat())], onRow, this.inBatches ? onBatch : undefined);
        this.remarks.notices.push(...(remarks?.notices ?? []));
        this.remarks.hasBareNA ||= remarks?.hasBareNA ?? false;
        this.parts[this.parts.length - 1].endsAbruptly = remarks?.endsAbruptly;
        for (const row of remarks?.blanksBefore ?? [])
            this.remarks.blanksBefore.push(firstRow + row);
    }
    addBatch({ rows, position, cells }, reads, part, file) {
        const before = this.positions.length;
        if (before + rows > limits/* LIMITS */.b.rows)
            throw (0,files/* fileError */.zS)(file, TOO_MANY_ROWS, position + limits/* LIMITS */.b.rows - before);
        this.batchFailed = true;
        for (const [index, sink] of this.sinks.entries()) {
            const columns = reads[index].map(cells);
            this.position = position;
            if (sink.pushAll) {
                sink.pushAll(columns[0], rows, part);
                continue;
            }
            const [values, places, read] = [[], [...columns.keys()], sink.isNumeric ? quickNumber : formats_reader/* cellAt */.G0];
            for (let row = 0; row < rows; row++, this.position++) {
                for (let column = 0; column < columns.length; column++)
                    values[column] = read(columns[column], row);
                sink.push(values, places, part);
            }
        }
        this.batchFailed = false;
        const positions = this.positions.extend(rows);
        for (let row = 0; row < rows; row++)
            positions[row] = position + row;
        if ((before % PROGRESS_ROWS) + rows >= PROGRESS_ROWS)
            this.progress?.(this.request.shown, before + rows);
    }
    expect(rows) {
        const times = (SPARE_ROOM * Math.min(rows, limits/* LIMITS */.b.rows)) / this.positions.length;
        for (const part of [this.positions, ...this.sinks])
            part.expect?.(times);
    }
    checkLikeFirst(file, part) {
        if (!this.first) {
            this.first = { ...part, file };
            this.sinks = sinksFor(part, this.request, this.place);
        }
        const shape = ({ choice: { roles } }) => JSON.stringify(columns_roles/* ROLE_NAMES */.ST.map((role) => roles[role].map(({ name }) => (['scores', 'labels', 'slices'].includes(role) ? name : role))));
        if (shape(part) === shape(this.first))
            return;
        const other = `${(0,text_text/* quoteLong */.pg)(this.first.file.shown)} has ${describeChoice(this.first.choice, this.first.reader)}`;
        throw (0,files/* fileError */.zS)(file, `this part has ${describeChoice(part.choice, part.reader)}, but ${other}. Give every part the same columns.`);
    }
    finish() {
        const { request, parts } = this;
        if (!this.first || this.positions.length === 0) {
            throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(request.shown)} has no rows. Check that the step which writes it ran to its end.`);
        }
        const { choice, reader } = this.first;
        const columns = { slices: [] };
        try {
            for (const sink of this.sinks)
                sink.finish(columns);
        }
        catch (error) {
            throw (0,tables_cells/* placed */.GS)(error, (0,text_text/* quoteLong */.pg)(request.shown));
        }
        return {
            request,
            shown: request.shown,
            rows: this.positions.length,
            positions: this.positions.finish(),
            parts,
            columns: reader.columns,
            choice,
            chosen: describeChoice(choice, reader) + (parts.length > 1 ? `, ${parts.length} files` : ''),
            ...columns,
            ...this.remarks,
        };
    }
}

;// CONCATENATED MODULE: ./build/input/tables/threads.js







/** Below this, starting a thread takes longer than reading the file. */
const WORTH_A_THREAD = 4 * 2 ** 20;
/** Reads the first table on this thread, and large others beside it. Of several faults, the first table's is thrown. */
async function readTables(requests, { workerScript, progress }) {
    const isLarge = ({ files }) => (0,numbers/* sumOf */.XN)(files, ({ path }) => (0,external_node_fs_.statSync)(path).size) >= WORTH_A_THREAD;
    const shared = workerScript
        ? requests
            .slice(1)
            .filter(isLarge)
            .slice(0, (0,external_node_os_.availableParallelism)() - 1)
        : [];
    const threads = requests.map((request) => workerScript && shared.includes(request) ? startThread(workerScript, request) : null);
    try {
        const tables = [];
        for (const [index, request] of requests.entries()) {
            tables.push(await (threads[index]?.table ?? readTable(request, progress)));
            // The first table's ids are the ones looked up. Indexing them now fills the wait for the threads.
            if (index === 0 && tables[0].ids)
                (0,id_index/* repeatsOf */.UY)(tables[0].ids);
        }
        return tables;
    }
    finally {
        for (const thread of threads)
            void thread?.worker.terminate();
    }
}
function startThread(script, request) {
    const worker = new external_node_worker_threads_.Worker(script, { workerData: request });
    const table = new Promise((resolve, reject) => {
        worker.once('message', (reply) => 'table' in reply ? resolve(reply.table) : reject(new errors/* InputError */.d(reply.refusal)));
        worker.once('error', reject);
        worker.once('exit', () => reject(new Error('a reading thread stopped without an answer')));
    });
    // It is awaited later, or never if an earlier table fails.
    table.catch(() => { });
    return { worker, table };
}
function buffersIn(value) {
    if (ArrayBuffer.isView(value))
        return [value.buffer];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}
/** The worker thread's side. */
async function serveTable() {
    try {
        const table = await readTable(external_node_worker_threads_.workerData);
        external_node_worker_threads_.parentPort?.postMessage({ table }, [...new Set(buffersIn(table))]);
    }
    catch (error) {
        if (!(error instanceof errors/* InputError */.d))
            throw error;
        external_node_worker_threads_.parentPort?.postMessage({ refusal: error.message });
    }
}


/***/ }),

/***/ 14196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  rY: () => (/* binding */ ALIASES),
  NF: () => (/* binding */ COUNTS_METRICS),
  Cb: () => (/* binding */ METRICS),
  wo: () => (/* binding */ confusionOf),
  GF: () => (/* binding */ findMetric),
  SB: () => (/* binding */ metricNamed)
});

// EXTERNAL MODULE: ./build/data/margins.js
var data_margins = __nccwpck_require__(38890);
// EXTERNAL MODULE: ./build/data/tally.js
var tally = __nccwpck_require__(74291);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __nccwpck_require__(78296);
;// CONCATENATED MODULE: ./build/metrics/agreement.js


function matthews({ total: rows, correct, support, predicted }) {
    const spread = (rows * rows - (0,numbers/* dot */.Om)(predicted, predicted)) * (rows * rows - (0,numbers/* dot */.Om)(support, support));
    return [correct * rows - (0,numbers/* dot */.Om)(support, predicted), Math.sqrt(Math.max(0, spread))];
}
function kappa(margins) {
    const chance = (0,numbers/* dot */.Om)(margins.support, margins.predicted);
    return [margins.correct * margins.total - chance, margins.total * margins.total - chance];
}
/** The steps between two classes on the scale, to the given power. */
function stepPenalty({ scale }, power) {
    if (!scale)
        return undefined;
    const position = new Map(scale.map((code, index) => [code, index]));
    return (truth, prediction) => Math.abs((position.get(truth) ?? 0) - (position.get(prediction) ?? 0)) ** power;
}
function weightedKappa(margins, { scale }, power) {
    if (!scale || margins.predicted[tally/* EMPTY */.wg] > 0)
        return [0, 0];
    const { support, predicted } = margins;
    const byChance = (stepsUp(support, predicted, scale, power) + stepsUp(predicted, support, scale, power)) / margins.total;
    return [byChance - margins.penalty, byChance];
}
/** The sum of low[i] × high[j] × (j − i)^power over i < j, in one pass, so that many classes need no dense matrix. */
function stepsUp(low, high, scale, power) {
    let [below, steps, squares, sum] = [0, 0, 0, 0];
    for (const code of scale) {
        squares += 2 * steps + below;
        steps += below;
        sum += high[code] * (power === 1 ? steps : squares);
        below += low[code];
    }
    return sum;
}

// EXTERNAL MODULE: ./build/metrics/metric.js
var metrics_metric = __nccwpck_require__(94796);
;// CONCATENATED MODULE: ./build/metrics/areas.js

function rocArea({ positives, negatives, tp, fp }) {
    let [pairsInOrder, tpBefore, fpBefore] = [0, 0, 0];
    for (let step = 0; step < tp.length; step++) {
        pairsInOrder += ((fp[step] - fpBefore) * (tp[step] + tpBefore)) / 2;
        tpBefore = tp[step];
        fpBefore = fp[step];
    }
    return [pairsInOrder, positives * negatives];
}
/** DeLong's placement values, less the area. */
function rocSlopes(ranking) {
    const { positives, negatives, tp, fp } = ranking;
    const area = (0,metrics_metric/* divide */.Qr)(rocArea(ranking)) ?? 0;
    const above = (sums, step) => (sums[step] + (step > 0 ? sums[step - 1] : 0)) / 2;
    return {
        positive: tp.map((_, step) => (1 - above(fp, step) / negatives - area) / positives),
        negative: fp.map((_, step) => (above(tp, step) / positives - area) / negatives),
    };
}
function precisionArea({ positives, tp, fp }) {
    let [sum, tpBefore] = [0, 0];
    for (let step = 0; step < tp.length; step++) {
        if (tp[step] > tpBefore)
            sum += ((tp[step] - tpBefore) * tp[step]) / (tp[step] + fp[step]);
        tpBefore = tp[step];
    }
    return [sum, positives];
}
/** A row also moves the precision at every positive row from its own step down. */
function precisionSlopes(ranking) {
    const { positives, tp, fp } = ranking;
    const area = (0,metrics_metric/* divide */.Qr)(precisionArea(ranking)) ?? 0;
    const slopes = { positive: new Float64Array(tp.length), negative: new Float64Array(tp.length) };
    let [raises, lowers] = [0, 0];
    for (let step = tp.length - 1; step >= 0 && positives > 0 && tp[step] + fp[step] > 0; step--) {
        const predicted = tp[step] + fp[step];
        const pull = (tp[step] - (step > 0 ? tp[step - 1] : 0)) / predicted / predicted;
        raises += pull * fp[step];
        lowers += pull * tp[step];
        slopes.positive[step] = (tp[step] / predicted - area + raises) / positives;
        slopes.negative[step] = -lowers / positives;
    }
    return slopes;
}

;// CONCATENATED MODULE: ./build/metrics/averages.js



const WEIGHTINGS = ['macro', 'weighted'];
/** An undefined value counts as 0: leaving it out would reward a model for never predicting a class. */
function mean(classes, value, support) {
    let [sum, weights] = [0, 0];
    for (const code of classes) {
        const weight = support ? support[code] : 1;
        sum += weight * (value(code) ?? 0);
        weights += weight;
    }
    // Like scikit-learn, fall back to equal weights when none of the classes has a row.
    return support && weights === 0 ? mean(classes, value, null) : [sum, weights];
}
function pooledCounts(margins, classes) {
    const pooled = { tp: 0, fn: 0, fp: 0, tn: 0 };
    for (const code of classes) {
        const { tp, fn, fp, tn } = (0,data_margins/* countsOf */.mQ)(margins, code);
        pooled.tp += tp;
        pooled.fn += fn;
        pooled.fp += fp;
        pooled.tn += tn;
    }
    return pooled;
}
function described({ name, title, better, range }, kind) {
    const formula = {
        macro: `sum of ${name} / classes`,
        weighted: `sum of support × ${name} / sum of support`,
        micro: `${name} of the classes' summed counts`,
    }[kind];
    return { name: `${kind}_${name}`, title: `${kind} ${title}`, better, range, formula };
}
function labelAverages(metric) {
    const means = WEIGHTINGS.map((kind) => ({
        ...described(metric, kind),
        reads: 'margins',
        fraction: (margins, { averaged, beta }) => mean(averaged, (code) => (0,metrics_metric/* divide */.Qr)(metric.fraction((0,data_margins/* countsOf */.mQ)(margins, code), beta)), kind === 'weighted' ? margins.support : null),
    }));
    const micro = {
        ...described(metric, 'micro'),
        reads: 'margins',
        fraction: (margins, { averaged, beta }) => {
            const pooled = metric.fraction(pooledCounts(margins, averaged), beta);
            return pooled[1] === 0 && averaged.length > 0 ? [0, 1] : pooled;
        },
    };
    return [...means, micro];
}
/** With `strict`, an undefined class that has any weight makes the average undefined, as for scikit-learn's ROC AUC. */
function scoreAverages(metric, { strict }) {
    return WEIGHTINGS.map((kind) => {
        const classesOf = (rows, { averagedScores }) => averagedScores.filter((code) => kind === 'macro' || rows.support()[code] > 0);
        const shares = (rows, basis) => {
            const classes = classesOf(rows, basis);
            const weight = (code) => (kind === 'macro' ? 1 : rows.support()[code]);
            const total = (0,numbers/* sumOf */.XN)(classes, weight);
            return classes.map((code) => [code, weight(code) / total]);
        };
        return {
            ...described(metric, kind),
            reads: 'scores',
            undefinedWhen: 'the truth lacks one of the classes, or holds only one',
            average: { of: metric, shares },
            fraction: (rows, basis) => {
                const value = (code) => (0,metrics_metric/* divide */.Qr)((0,metrics_metric/* rankingFraction */.NH)(metric, code, rows, basis));
                const classes = classesOf(rows, basis);
                if (strict && classes.some((code) => value(code) === null))
                    return [0, 0];
                return mean(classes, value, kind === 'weighted' ? rows.support() : null);
            },
        };
    });
}

;// CONCATENATED MODULE: ./build/metrics/label-sets.js

const OVERLAPS = [
    ['precision', 'precision', (shared, _, predicted) => [shared, predicted]],
    ['recall', 'recall', (shared, truth) => [shared, truth]],
    ['f1', 'F1', (shared, truth, predicted) => [2 * shared, truth + predicted]],
    ['jaccard', 'Jaccard index', (shared, truth, predicted) => [shared, truth + predicted - shared]],
];
function overlapPenalty(task, overlap) {
    return (truth, prediction) => {
        const predicted = task.classesOf(prediction);
        let shared = truth === prediction ? predicted.length : 0;
        if (truth !== prediction)
            for (let at = 0; at < predicted.length; at++)
                if (task.holds(truth, predicted[at]))
                    shared++;
        return (0,metrics_metric/* divide */.Qr)(overlap(shared, task.classesOf(truth).length, predicted.length)) ?? 0;
    };
}
const SHARED = { reads: 'margins', only: 'multi-label', range: [0, 1] };
const LABEL_SET_METRICS = [
    {
        ...SHARED,
        name: 'hamming_loss',
        title: 'Hamming loss',
        better: 'lower',
        formula: 'missed and extra labels / (rows × labels)',
        fraction: ({ total, support, predicted, hits }, { classCount }) => [
            support.reduce((sum, own, code) => sum + (own - hits[code]) + (predicted[code] - hits[code]), 0),
            total * classCount,
        ],
    },
    ...OVERLAPS.map(([name, title, overlap]) => ({
        ...SHARED,
        name: `samples_${name}`,
        title: `${title} by row`,
        better: 'higher',
        formula: `sum of each row's ${name} / rows`,
        penalty: ({ task }) => overlapPenalty(task, overlap),
        fraction: ({ penalty, total }) => [penalty, total],
    })),
];

// EXTERNAL MODULE: ./build/metrics/probabilities.js
var probabilities = __nccwpck_require__(85905);
;// CONCATENATED MODULE: ./build/metrics/metric-table.js









// The one metric table. Rules, reports, docs/metrics.md and the invariant tests all read it.
const GAIN = { better: 'higher', range: [0, 1] };
const LOSS = { better: 'lower', range: [0, 1] };
const AGREEMENT = { better: 'higher', range: [-1, 1] };
const ONE_LABEL = { only: 'single-label' };
const UNBOUNDED = [0, Infinity];
const NO_ROWS = 'the truth has no row of the class';
const NO_REST = 'the truth has no row of another class';
const ONE_SIDED = 'the truth has no row of the class, or only rows of it';
const NEVER_PREDICTED = 'the class is never predicted';
const ALWAYS_PREDICTED = 'the class is always predicted';
const UNSEEN = 'the class is in neither the truth nor the predictions';
const NO_VARIETY = 'the truth or the predictions hold only one class';
// biome-ignore format: an entry reads best as a few full lines
const COUNTS_METRICS = [
    { name: 'precision', title: 'precision', ...GAIN, proportion: true, undefinedWhen: NEVER_PREDICTED,
        formula: 'TP / (TP + FP)', fraction: ({ tp, fp }) => [tp, tp + fp] },
    { name: 'recall', title: 'recall', ...GAIN, proportion: true, tracks: 'hits', undefinedWhen: NO_ROWS,
        formula: 'TP / (TP + FN)', fraction: ({ tp, fn }) => [tp, tp + fn] },
    { name: 'specificity', title: 'specificity', ...GAIN, proportion: true, ofTheRest: true, undefinedWhen: NO_REST,
        formula: 'TN / (TN + FP)', fraction: ({ tn, fp }) => [tn, tn + fp] },
    { name: 'npv', title: 'NPV', ...GAIN, proportion: true, undefinedWhen: ALWAYS_PREDICTED,
        formula: 'TN / (TN + FN)', fraction: ({ tn, fn }) => [tn, tn + fn] },
    { name: 'fpr', title: 'false positive rate', ...LOSS, proportion: true, ofTheRest: true, undefinedWhen: NO_REST,
        formula: 'FP / (FP + TN)', fraction: ({ fp, tn }) => [fp, fp + tn] },
    { name: 'fnr', title: 'false negative rate', ...LOSS, proportion: true, tracks: 'misses', undefinedWhen: NO_ROWS,
        formula: 'FN / (FN + TP)', fraction: ({ fn, tp }) => [fn, fn + tp] },
    { name: 'fdr', title: 'false discovery rate', ...LOSS, proportion: true, undefinedWhen: NEVER_PREDICTED,
        formula: 'FP / (FP + TP)', fraction: ({ fp, tp }) => [fp, fp + tp] },
    { name: 'false_omission_rate', title: 'false omission rate', ...LOSS, proportion: true,
        undefinedWhen: ALWAYS_PREDICTED,
        formula: 'FN / (FN + TN)', fraction: ({ fn, tn }) => [fn, fn + tn] },
    { name: 'f1', title: 'F1', ...GAIN, undefinedWhen: UNSEEN,
        formula: '2 × TP / (2 × TP + FP + FN)', fraction: ({ tp, fp, fn }) => [2 * tp, 2 * tp + fp + fn] },
    { name: 'fbeta', title: 'F-beta', ...GAIN, undefinedWhen: UNSEEN,
        formula: '(1 + β²) × TP / ((1 + β²) × TP + β² × FN + FP)',
        fraction: ({ tp, fp, fn }, beta) => [(1 + beta ** 2) * tp, (1 + beta ** 2) * tp + beta ** 2 * fn + fp] },
    { name: 'jaccard', title: 'Jaccard index', ...GAIN, proportion: true, undefinedWhen: UNSEEN,
        formula: 'TP / (TP + FP + FN)', fraction: ({ tp, fp, fn }) => [tp, tp + fp + fn] },
    { name: 'mcc', title: 'MCC', ...AGREEMENT,
        undefinedWhen: 'the truth or the predictions never hold the class, or hold nothing else',
        formula: '(TP × TN − FP × FN) / √((TP + FP) × (TP + FN) × (TN + FP) × (TN + FN))',
        fraction: ({ tp, fn, fp, tn }) => [tp * tn - fp * fn, Math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))] },
    { name: 'informedness', title: 'informedness', ...AGREEMENT, undefinedWhen: ONE_SIDED,
        formula: 'TP / (TP + FN) + TN / (TN + FP) − 1',
        fraction: ({ tp, fn, fp, tn }) => [tp * tn - fp * fn, (tp + fn) * (tn + fp)] },
    { name: 'markedness', title: 'markedness', ...AGREEMENT, undefinedWhen: 'the class is never or always predicted',
        formula: 'TP / (TP + FP) + TN / (TN + FN) − 1',
        fraction: ({ tp, fn, fp, tn }) => [tp * tn - fp * fn, (tp + fp) * (tn + fn)] },
    { name: 'g_mean', title: 'G-mean', ...GAIN, undefinedWhen: ONE_SIDED,
        formula: '√(TP / (TP + FN) × TN / (TN + FP))',
        fraction: ({ tp, fn, fp, tn }) => [Math.sqrt(tp * tn), Math.sqrt((tp + fn) * (tn + fp))] },
    { name: 'lr_plus', title: 'positive likelihood ratio', better: 'higher', range: UNBOUNDED,
        undefinedWhen: 'the class has no false positive, or no row',
        formula: '(TP / (TP + FN)) / (FP / (FP + TN))', fraction: ({ tp, fn, fp, tn }) => [tp * (fp + tn), fp * (tp + fn)] },
    { name: 'lr_minus', title: 'negative likelihood ratio', better: 'lower', range: UNBOUNDED,
        undefinedWhen: 'the class has no true negative, or no row',
        formula: '(FN / (TP + FN)) / (TN / (FP + TN))', fraction: ({ tp, fn, fp, tn }) => [fn * (fp + tn), tn * (tp + fn)] },
    { name: 'dor', title: 'diagnostic odds ratio', better: 'higher', range: UNBOUNDED,
        undefinedWhen: 'the class has no false positive, or no false negative',
        formula: '(TP × TN) / (FP × FN)', fraction: ({ tp, fn, fp, tn }) => [tp * tn, fp * fn] },
    { name: 'prevalence', title: 'prevalence', better: 'neither', range: [0, 1], proportion: true,
        formula: '(TP + FN) / (TP + FN + FP + TN)', fraction: ({ tp, fn, fp, tn }) => [tp + fn, tp + fn + fp + tn] },
].map((metric) => ({ ...metric, reads: 'counts' }));
// biome-ignore format: an entry reads best as a few full lines
const MARGINS = [
    { name: 'accuracy', title: 'accuracy', ...GAIN, proportion: true, tracks: 'hits',
        formula: 'correct rows / rows', fraction: ({ correct, total }) => [correct, total] },
    { name: 'error_rate', title: 'error rate', ...LOSS, proportion: true, tracks: 'misses',
        formula: 'wrong rows / rows', fraction: ({ correct, total }) => [total - correct, total] },
].map((metric) => ({ ...metric, reads: 'margins' }));
const answered = (_, prediction) => Number(prediction !== tally/* EMPTY */.wg);
// biome-ignore format: an entry reads best as a few full lines
const ONE_LABEL_MARGINS = [
    { name: 'balanced_accuracy', title: 'balanced accuracy', ...GAIN, formula: 'sum of recall / true classes',
        fraction: (margins) => {
            const classes = (0,data_margins/* trueClasses */.Ly)(margins);
            return [(0,numbers/* sumOf */.XN)(classes, (code) => margins.hits[code] / margins.support[code]), classes.length];
        } },
    { name: 'mcc', title: 'MCC', ...AGREEMENT, undefinedWhen: NO_VARIETY, fraction: matthews,
        formula: '(correct × rows − Σ support × predicted) / √((rows² − Σ predicted²) × (rows² − Σ support²))' },
    { name: 'kappa', title: "Cohen's kappa", ...AGREEMENT, fraction: kappa,
        undefinedWhen: 'the truth and the predictions hold one and the same class',
        formula: '(correct × rows − Σ support × predicted) / (rows² − Σ support × predicted)' },
    ...[['linear', 1, 'steps'], ['quadratic', 2, 'squared steps']].map(([kind, power, steps]) => ({
        name: `${kind}_kappa`, title: `${kind} kappa`, ...AGREEMENT, needs: 'order',
        undefinedWhen: 'a prediction is empty or has no place in the order, or there is only one class',
        formula: `(${steps} off by chance − ${steps} off) / ${steps} off by chance`,
        penalty: (basis) => stepPenalty(basis, power), fraction: (margins, basis) => weightedKappa(margins, basis, power),
    })),
    { name: 'g_mean', title: 'G-mean', ...GAIN, formula: '(product of recall) ^ (1 / true classes)',
        fraction: (margins) => {
            const logs = (0,data_margins/* trueClasses */.Ly)(margins).map((code) => Math.log(margins.hits[code] / margins.support[code]));
            return [Math.exp((0,numbers/* sumOf */.XN)(logs, (log) => log / logs.length)), 1];
        } },
    { name: 'no_information_rate', title: 'no-information rate', better: 'neither', range: [0, 1], proportion: true,
        formula: 'rows of the largest class / rows',
        fraction: ({ support, total }) => [support.reduce((most, count) => Math.max(most, count), 0), total] },
    { name: 'expected_cost', title: 'expected cost', better: 'lower', range: UNBOUNDED, needs: 'costs',
        formula: 'total cost / rows', penalty: ({ cost }) => cost ?? undefined,
        fraction: ({ penalty, total }) => [penalty, total] },
    { name: 'coverage', title: 'coverage', ...GAIN, proportion: true, tracks: 'hits', formula: 'answered rows / rows',
        penalty: () => answered, fraction: ({ penalty, total }) => [penalty, total] },
    { name: 'selective_accuracy', title: 'selective accuracy', ...GAIN, proportion: true,
        undefinedWhen: 'no row is answered', formula: 'correct rows / answered rows',
        fraction: ({ correct, total, predicted }) => [correct, total - predicted[tally/* EMPTY */.wg]] },
].map((metric) => ({ ...metric, ...ONE_LABEL, reads: 'margins' }));
/** The share of one true class that is predicted as another. */
function confusionOf(from, into) {
    const penalty = (truth, prediction) => Number(truth === from && prediction === into);
    return {
        name: 'confusion',
        title: 'confusion',
        ...LOSS,
        ...ONE_LABEL,
        undefinedWhen: NO_ROWS,
        reads: 'margins',
        tracks: 'misses',
        formula: 'rows of one class predicted as the other / its rows',
        penalty: () => penalty,
        fraction: (margins) => [margins.penalty, margins.support[from]],
    };
}
const AVERAGED = ['precision', 'recall', 'specificity', 'f1', 'fbeta', 'jaccard'];
// biome-ignore format: an entry reads best as a few full lines
const [ROC_AUC, AVERAGE_PRECISION] = [
    { name: 'roc_auc', title: 'ROC AUC', reads: 'ranking', ...GAIN, undefinedWhen: ONE_SIDED,
        formula: 'pairs ranked right, a tie as half / (positive rows × negative rows)',
        fraction: rocArea, slopes: rocSlopes },
    { name: 'average_precision', title: 'average precision', reads: 'ranking', ...GAIN, undefinedWhen: NO_ROWS,
        formula: "sum of the precision at each positive row's score / positive rows",
        fraction: precisionArea, slopes: precisionSlopes },
];
// biome-ignore format: an entry reads best as a few full lines
const PROBABILITIES = [
    { name: 'log_loss', title: 'log loss', better: 'lower', range: UNBOUNDED,
        formula: 'Σ −ln(probability of the true class) / rows', ...(0,probabilities/* meanOverRows */.lb)('log_loss', probabilities/* logLoss */._1) },
    { name: 'brier', title: 'Brier score', better: 'lower', range: [0, 2],
        formula: 'Σ (probability − outcome)², halved for two classes / rows', ...(0,probabilities/* meanOverRows */.lb)('brier', probabilities/* brierScore */.xz) },
    { name: 'ece', title: 'calibration error', ...LOSS,
        formula: 'Σ over ten bins of abs(rows right − summed confidence) / rows', fraction: probabilities/* calibrationError */.fW },
].map((metric) => ({
    ...metric, ...ONE_LABEL, reads: 'scores', needs: 'probabilities', undefinedWhen: 'the scores are not probabilities',
}));
// biome-ignore format: an entry reads best as a few full lines
const FLIPS = [
    { name: 'churn', title: 'churn',
        formula: 'rows whose prediction changed / shared rows', fraction: ({ weights }) => [weights.changed, weights.total] },
    { name: 'negative_flip_rate', title: 'negative flip rate',
        formula: 'rows that were right and are now wrong / shared rows', fraction: ({ weights }) => [weights.broken, weights.total] },
].map((metric) => ({
    ...metric, ...LOSS, reads: 'flips', proportion: true, undefinedWhen: "the baseline's rows do not pair with these",
}));
function topAccuracy(k) {
    const name = `top_${k}_accuracy`;
    return {
        name,
        title: `top-${k} accuracy`,
        reads: 'scores',
        ...GAIN,
        proportion: true,
        formula: `rows whose class is among the ${k} highest scores / rows`,
        ...ONE_LABEL,
        ...(0,probabilities/* meanOverRows */.lb)(name, (0,probabilities/* isInTop */.FI)(k)),
    };
}
const METRICS = [
    ...COUNTS_METRICS,
    ...MARGINS,
    ...ONE_LABEL_MARGINS,
    ...LABEL_SET_METRICS,
    ...COUNTS_METRICS.filter(({ name }) => AVERAGED.includes(name)).flatMap(labelAverages),
    ROC_AUC,
    AVERAGE_PRECISION,
    ...scoreAverages(ROC_AUC, { strict: true }),
    ...scoreAverages(AVERAGE_PRECISION, { strict: false }),
    ...PROBABILITIES,
    ...[1, 2, 3, 5].map(topAccuracy),
    ...FLIPS,
];
const ALIASES = new Map([
    ['sensitivity', 'recall'],
    ['tpr', 'recall'],
    ['ppv', 'precision'],
    ['tnr', 'specificity'],
    ['auc', 'roc_auc'],
    ['auroc', 'roc_auc'],
    ['pr_auc', 'average_precision'],
    ['auprc', 'average_precision'],
]);
const [OF_A_CLASS, OVERALL] = [true, false].map((isClass) => new Map(METRICS.filter((metric) => (0,metrics_metric/* isClassMetric */.NR)(metric) === isClass).map((metric) => [metric.name, metric])));
function findMetric(name, scope) {
    const byName = scope === 'class' ? OF_A_CLASS : OVERALL;
    if (byName.has(name))
        return byName.get(name);
    const top = /^top_([1-9]\d{0,4})_accuracy$/.exec(name);
    const wanted = name.replace(/^(macro_|weighted_|micro_)?(.*)$/, (_, average = '', rest) => average + (ALIASES.get(rest) ?? rest));
    return byName.get(wanted) ?? (top && scope === 'overall' ? topAccuracy(Number(top[1])) : undefined);
}
/** For names that the source itself spells. */
function metricNamed(name, scope) {
    const metric = findMetric(name, scope);
    if (!metric)
        throw new Error(`The metric table has no ${scope} metric ${name}`);
    return metric;
}


/***/ }),

/***/ 94796:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ penaltyOf),
/* harmony export */   JK: () => (/* binding */ isLabelMetric),
/* harmony export */   NH: () => (/* binding */ rankingFraction),
/* harmony export */   NR: () => (/* binding */ isClassMetric),
/* harmony export */   Qr: () => (/* binding */ divide),
/* harmony export */   XV: () => (/* binding */ needsScores),
/* harmony export */   Zv: () => (/* binding */ labelFraction)
/* harmony export */ });
/* harmony import */ var _data_cached_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(33671);
/* harmony import */ var _data_margins_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(38890);


function divide([numerator, denominator]) {
    return denominator === 0 ? null : numerator / denominator;
}
function penaltyOf(metric, basis) {
    return metric.reads === 'margins' ? metric.penalty?.(basis) : undefined;
}
function isLabelMetric(metric) {
    return metric.reads === 'counts' || metric.reads === 'margins';
}
/** The margins must hold the metric's penalty. */
function labelFraction(metric, code, margins, basis) {
    return metric.reads === 'counts'
        ? metric.fraction((0,_data_margins_js__WEBPACK_IMPORTED_MODULE_0__/* .countsOf */ .mQ)(margins, code), basis.beta)
        : metric.fraction(margins, basis);
}
function rankingFraction(metric, code, rows, { beta }) {
    const byClass = rows.once(metric, () => new Map());
    // Only `top` can lie among negative rows. The others need every step just to agree with their printed threshold.
    const everyStep = metric.at !== undefined && (metric.at.metric === 'top' || !rows.isDrawn);
    return (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .P)(byClass, code, () => metric.fraction(rows.ranking(code, everyStep), beta));
}
function isClassMetric(metric) {
    return metric.reads === 'counts' || metric.reads === 'ranking';
}
function needsScores(metric) {
    return metric.reads === 'ranking' || metric.reads === 'scores';
}


/***/ }),

/***/ 85609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ pointText),
/* harmony export */   QB: () => (/* binding */ reachedOn),
/* harmony export */   pz: () => (/* binding */ atOperatingPoint)
/* harmony export */ });
/* unused harmony export reach */
/* harmony import */ var _data_ranking_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(92287);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74043);
/* harmony import */ var _metric_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(94796);
/* harmony import */ var _metric_table_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(14196);





function topRows(ranking, { value, isShare }) {
    const all = ranking.rows.at(-1) ?? 0;
    const wanted = Math.min(all, isShare ? Math.max(1, (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeRows */ .Xx)(value, all)) : value);
    const step = ranking.rows.findIndex((rows) => rows >= wanted);
    const [before, after] = [(0,_data_ranking_js__WEBPACK_IMPORTED_MODULE_0__/* .countsAtStep */ .U)(ranking, step - 1), (0,_data_ranking_js__WEBPACK_IMPORTED_MODULE_0__/* .countsAtStep */ .U)(ranking, step)];
    if (ranking.rows[step] === wanted)
        return { counts: after, step };
    const rowsBefore = ranking.rows[step - 1] ?? 0;
    const share = (wanted - rowsBefore) / (ranking.rows[step] - rowsBefore);
    const between = (key) => before[key] + share * (after[key] - before[key]);
    return { counts: (0,_data_ranking_js__WEBPACK_IMPORTED_MODULE_0__/* .countsAt */ .We)(ranking, between('tp'), between('fp')), step: null };
}
/** The metric's best over the thresholds that meet the point. Of equals, that with the most hits, then the highest. */
function reach(metric, point, ranking, beta) {
    if (point.metric === 'top')
        return topRows(ranking, point);
    const held = (0,_metric_table_js__WEBPACK_IMPORTED_MODULE_3__/* .metricNamed */ .SB)(point.metric, 'class');
    const [side, direction] = [held, metric].map(({ better }) => (better === 'lower' ? -1 : 1));
    let [best, most] = [null, -Infinity];
    for (let step = -1; step < ranking.tp.length; step++) {
        const counts = (0,_data_ranking_js__WEBPACK_IMPORTED_MODULE_0__/* .countsAtStep */ .U)(ranking, step);
        const reading = (0,_metric_js__WEBPACK_IMPORTED_MODULE_2__/* .divide */ .Qr)(held.fraction(counts, beta));
        // Lower thresholds only add false positives.
        if (reading !== null && held.ofTheRest && side * (reading - point.value) < -_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .TOLERANCE */ .aC)
            break;
        if (reading === null || side * (reading - point.value) < -_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .TOLERANCE */ .aC)
            continue;
        const value = (0,_metric_js__WEBPACK_IMPORTED_MODULE_2__/* .divide */ .Qr)(metric.fraction(counts, beta));
        if (value === null || direction * value < most)
            continue;
        if (direction * value > most || counts.tp > (best?.counts.tp ?? 0))
            [best, most] = [{ counts, step }, direction * value];
    }
    return best;
}
function pointText({ metric, value, isShare }) {
    if (metric === 'top')
        return `in the top ${isShare ? `${(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plainNumber */ .ku)(value * 100)}% of rows` : (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(value, 'row')}`;
    return `at ${(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plainNumber */ .ku)(value * 100)}% ${metric === 'fpr' ? 'false positives' : metric}`;
}
function atOperatingPoint(metric, at) {
    const { name, title, better, range, formula, only } = metric;
    return {
        name,
        title,
        better,
        range,
        formula,
        only,
        at,
        reads: 'ranking',
        undefinedWhen: 'no threshold reaches that point',
        fraction: (ranking, beta) => {
            const reached = reach(metric, at, ranking, beta);
            return reached ? metric.fraction(reached.counts, beta) : [0, 0];
        },
    };
}
/** Where a metric at an operating point is reached on some scores. */
function reachedOn({ name, at }, code, rows, beta) {
    return at && rows.hasScore(code)
        ? reach((0,_metric_table_js__WEBPACK_IMPORTED_MODULE_3__/* .metricNamed */ .SB)(name, 'class'), at, rows.ranking(code, true), beta)
        : null;
}


/***/ }),

/***/ 85905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ isInTop),
/* harmony export */   N0: () => (/* binding */ calibrationBins),
/* harmony export */   _1: () => (/* binding */ logLoss),
/* harmony export */   fW: () => (/* binding */ calibrationError),
/* harmony export */   hY: () => (/* binding */ weightedMean),
/* harmony export */   lb: () => (/* binding */ meanOverRows),
/* harmony export */   xz: () => (/* binding */ brierScore)
/* harmony export */ });
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(78296);

const BINS = 10;
function weightedMean(values, weights) {
    let [sum, total] = [0, 0];
    for (let index = 0; index < values.length; index++) {
        const weight = weights ? weights[index] : 1;
        sum += weight * values[index];
        total += weight;
    }
    return [sum, total];
}
/** The parts of a metric that is a mean of `value` over the rows. */
function meanOverRows(name, value) {
    const rowValues = (rows) => rows.rowValues(name, (index) => value(rows, index));
    return { rowValues, fraction: (rows) => weightedMean(rowValues(rows), rows.weights) };
}
function logLoss(rows, index) {
    return -Math.log(Math.min(Math.max(rows.score(index, rows.truth[index]), Number.EPSILON), 1 - Number.EPSILON));
}
function brierScore(rows, index) {
    const { classes } = rows.scores;
    const truth = rows.truth[index];
    let squares = (1 - rows.score(index, truth)) ** 2;
    for (let column = 0; column < classes.length; column++) {
        const score = classes[column] === truth ? 0 : rows.scoreIn(index, column);
        squares += score * score;
    }
    return classes.length === 2 ? squares / 2 : squares;
}
/** As in scikit-learn, the later class wins a tie, but a single score must be past the middle to win. */
function classesAhead(rows, index) {
    const { classes, width } = rows.scores;
    const truth = rows.truth[index];
    const own = rows.score(index, truth);
    let ahead = 0;
    for (let column = 0; column < classes.length; column++) {
        const code = classes[column];
        const score = rows.scoreIn(index, column);
        if (score > own || (score === own && code !== truth && (width === 1 ? code === classes[1] : code > truth)))
            ahead++;
    }
    return ahead;
}
function isInTop(k) {
    return (rows, index) => Number(rows.rowValues('ahead', (each) => classesAhead(rows, each))[index] < k);
}
/** Ten bins of equal width, each closed at the top, for one class or for a class a row. */
function calibrationBins(rows, classes) {
    const [counts, weights, expected, observed] = [0, 1, 2, 3].map(() => new Float64Array(BINS));
    for (let index = 0; index < rows.truth.length; index++) {
        const code = typeof classes === 'number' ? classes : classes[index] | 0;
        const probability = rows.score(index, code);
        const weight = rows.weights ? rows.weights[index] : 1;
        const bin = Math.min(BINS - 1, Math.max(0, Math.ceil(probability * BINS - 1e-9) - 1)) | 0;
        counts[bin]++;
        weights[bin] += weight;
        expected[bin] += weight * probability;
        if (rows.holds(index, code))
            observed[bin] += weight;
    }
    return Array.from(counts, (count, bin) => ({
        rows: count,
        weight: weights[bin],
        expected: expected[bin],
        observed: observed[bin],
    }));
}
function calibrationError(rows) {
    const { classes } = rows.scores;
    const likeliest = rows.rowValues('likeliest', (index) => {
        let best = classes[0];
        let most = -Infinity;
        for (let column = 0; column < classes.length; column++) {
            const score = rows.scoreIn(index, column);
            if (score < most || (score === most && classes[column] > best))
                continue;
            best = classes[column];
            most = score;
        }
        return best;
    });
    const bins = calibrationBins(rows, likeliest);
    return [(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(bins, (bin) => Math.abs(bin.observed - bin.expected)), (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(bins, (bin) => bin.weight)];
}


/***/ }),

/***/ 3614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A5: () => (/* binding */ optionsFor),
/* harmony export */   es: () => (/* binding */ namesBaseline),
/* harmony export */   lw: () => (/* binding */ OPTIONS),
/* harmony export */   nK: () => (/* binding */ configKeys),
/* harmony export */   rR: () => (/* binding */ namedBaseline),
/* harmony export */   tt: () => (/* binding */ cutsText),
/* harmony export */   xQ: () => (/* binding */ camelCase)
/* harmony export */ });
/* unused harmony export OUTPUTS */
// The one option table. action.yml, --help and docs/options.md are generated from it.
// biome-ignore format: an entry reads best as one or two full lines
const OPTIONS = {
    config: { type: 'path', files: 'read', whole: true, noKey: true,
        help: 'The config file. The action and the command default to `confusion-gate.yml`, when no data is named.' },
    predictions: { type: 'path', files: 'read', help: 'The predictions: a file, a glob or a folder of part files. It may hold the truth too.' },
    runs: { type: 'lines', files: 'read',
        help: 'Instead of `predictions`: paths or globs, one a line. Each match is a whole run of one model, such as one seed’s.' },
    truth: { type: 'path', files: 'read', help: 'The ground truth, where it is separate. It wins over truth held in other files.' },
    'confusion-matrix': { type: 'text', pairs: ',', files: 'read',
        help: 'Instead of rows: a CSV of counts (rows truth, columns prediction), or `tp=40,fn=10,fp=20,tn=130`.' },
    thresholds: { type: 'lines', help: 'Rules, one a line, such as `recall[*] >= 70%`.' },
    'thresholds-file': { type: 'path', files: 'read', help: 'A file of rules, one a line. They add to `thresholds`.' },
    baseline: { type: 'path', files: 'read',
        help: 'What to compare with: a saved baseline, a file in the same form as the candidate, or `none`. The action defaults to `auto`, which finds the base commit’s.' },
    'baseline-runs': { type: 'lines', files: 'read', help: 'Instead of `baseline`: the baseline’s runs, as for `runs`.' },
    'require-baseline': { type: 'flag', default: false, help: 'Make it an error to have no baseline.' },
    'accept-regression': { type: 'flag', default: false, noKey: true,
        help: 'Report failed comparisons as accepted. Floors, ceilings and errors still count.' },
    'id-column': { type: 'text', help: 'The column of row ids: a name, a number from 1, or `none` to pair rows by position.' },
    'truth-column': { type: 'text', help: 'The column of true labels: a name, or a number from 1.' },
    'prediction-column': { type: 'text', help: 'The column of predicted labels: a name, or a number from 1.' },
    'baseline-column': { type: 'text',
        help: 'The column of the baseline’s predictions: in `baseline` if that is a file, else beside the new ones.' },
    'count-column': { type: 'text',
        help: 'The column that says how many rows each row stands for, as from `GROUP BY`, or `none`.' },
    'weight-column': { type: 'text', help: 'The column of each row’s weight, as scikit-learn’s `sample_weight`.' },
    'group-column': { type: 'text', help: 'The column whose rows with one value are not independent: a patient, a user, a document.' },
    'run-column': { type: 'text', help: 'The column that names the run, where one table holds several.' },
    'show-columns': { type: 'list', help: 'Columns to show beside example rows, comma-separated.' },
    'multi-label': { type: 'flag', default: false, help: 'A row has a set of labels, which may be empty.' },
    'label-columns': { type: 'list',
        help: 'With `multi-label`: a 0/1 column for each label, comma-separated. `tag_*` takes all with that prefix.' },
    'label-separator': { type: 'text', help: 'With `multi-label`: what splits a text cell into labels, such as `|`, or `space`.' },
    labels: { type: 'lines', help: 'The classes, in order, one a line. Averages run over these.' },
    'labels-file': { type: 'path', files: 'read', help: 'A file of `labels`, one a line.' },
    'ignore-label': { type: 'lines', help: 'True labels whose rows are not evaluated, such as `-100`, one a line.' },
    abstain: { type: 'lines', help: 'Predicted labels that mean “no answer”, one a line. They count as empty predictions.' },
    'label-map': { type: 'lines', pairs: '\n', files: 'read',
        help: '`from=to` lines, or a file of them or of two columns. Renames labels once, in every input.' },
    positive: { type: 'text', help: 'The positive class. Defaults to `1` or `true` when the classes are just 0/1 or false/true.' },
    beta: { type: 'number', default: 2, help: 'How many times more recall counts than precision in `fbeta`.' },
    scores: { type: 'path', files: 'read', help: 'A file of scores, such as an `.npy` matrix with a column for each class.' },
    'score-columns': { type: 'list',
        help: 'The columns of scores, comma-separated, each named for its class. `prob_*` takes all with that prefix.' },
    'score-of': { type: 'text',
        help: 'What a single score is the score of: a class, or `prediction` for the confidence in the predicted label. Defaults to `positive`.' },
    'decision-threshold': { type: 'cuts', pairs: '\n',
        help: 'Predict the positive class when its score is at least this. With `multi-label`, also `label=cut` lines.' },
    'baseline-decision-threshold': { type: 'cuts', pairs: '\n',
        help: 'The same for a baseline file’s scores, or `none` for its own predictions. Defaults to `decision-threshold`.' },
    'slice-by': { type: 'list', help: 'Columns to report by, comma-separated.' },
    'min-support': { type: 'number', default: 1, help: 'The fewest rows for which `*` and `per` check a class or a slice.' },
    costs: { type: 'text', pairs: ',', files: 'read', help: 'What errors cost: `fn=10,fp=1`, or a CSV of costs (rows truth, columns prediction).' },
    alpha: { type: 'number', default: 0.05, help: 'The false alarm rate that all `+ noise` checks of a run share.' },
    name: { type: 'text', help: 'Tells several models apart. Each name has its own title, comment and saved baseline. With a config file, it picks one model.' },
    'not-run': { type: 'list', whole: true,
        help: 'The models of the config file that this change did not run, comma-separated. They keep their baselines.' },
    'json-file': { type: 'path', files: 'written', help: 'Write the result as JSON to this file.' },
    'markdown-file': { type: 'path', files: 'written', help: 'Write the comment to this file.' },
    'html-file': { type: 'path', files: 'written', help: 'Write the interactive report to this file. The action uploads it and links to it.' },
    'junit-file': { type: 'path', files: 'written', help: 'Write JUnit XML, with a test case for each check, to this file.' },
    'save-baseline': { type: 'path', files: 'written', help: 'Save this run as a baseline in this file, gzipped if its name ends in `.gz`.' },
    'save-counts': { type: 'path', files: 'written',
        help: 'Save the tally as a CSV with a `count` column, gzipped if its name ends in `.gz`. The tallies of shards add up.' },
    base: { type: 'text', only: 'command', help: 'A git ref. The baseline is the predictions as committed at the merge base with it.' },
    format: { type: 'text', only: 'command', whole: true, default: 'text', choices: ['text', 'markdown', 'json'],
        help: 'What standard output gets.' },
    token: { type: 'text', only: 'action', whole: true, noKey: true, help: 'The token for the comment and the baseline lookup. Defaults to the workflow’s.' },
    comment: { type: 'text', only: 'action', whole: true, default: 'always', choices: ['always', 'on-failure', 'never'],
        help: 'When to post the pull request comment.' },
    fail: { type: 'flag', only: 'action', whole: true, default: true,
        help: 'Set to `false` to only report failed rules. An error still fails the step.' },
    'retention-days': { type: 'number', only: 'action',
        help: 'How many days a saved baseline is kept. Defaults to the repository’s setting.' },
    'accept-pr-label': { type: 'text', only: 'action', default: 'accept-regression',
        help: 'The pull request label that sets `accept-regression`.' },
};
const OUTPUTS = {
    status: '`pass`, `fail`, `unchecked` or `error`.',
    metrics: 'The overall metrics, as JSON.',
    'json-file': 'The path of the JSON result.',
    'markdown-file': 'The path of the Markdown report.',
    'comment-url': 'The address of the pull request comment, when there is one.',
};
function cutsText({ all, byLabel }) {
    return [...(all === undefined ? [] : [all]), ...byLabel.map(([label, cut]) => `${label}=${cut}`)].join(', ');
}
function optionsFor(caller) {
    const all = Object.entries(OPTIONS);
    return all.filter(([, spec]) => (spec.only ?? caller) === caller);
}
function configKeys(inModel) {
    const all = Object.entries(OPTIONS);
    return all.filter(([name, { noKey, whole }]) => !noKey && !(inModel && (whole || name === 'name')));
}
function camelCase(name) {
    return name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}
/** Whether the options name a baseline's files. */
function namesBaseline(settings) {
    return namedBaseline(settings) !== undefined || settings.baselineRuns.length > 0;
}
/** The `baseline` option, where it names a file or a matrix. */
function namedBaseline({ baseline }) {
    return baseline === 'auto' || baseline === 'none' ? undefined : baseline;
}


/***/ }),

/***/ 22356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ bundledFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(73136);


/** A file that the build puts beside the bundle. */
function bundledFile(name) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.join(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)), name);
}


/***/ }),

/***/ 32276:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   WZ: () => (/* binding */ overwritesOf),
/* harmony export */   X7: () => (/* binding */ namesFile),
/* harmony export */   zO: () => (/* binding */ refuseOverwrites)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var _input_files_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7744);
/* harmony import */ var _input_find_files_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(94298);
/* harmony import */ var _input_grids_outcomes_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(51456);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3614);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(74043);








function pathsOf(use, all) {
    const names = Object.keys(_options_js__WEBPACK_IMPORTED_MODULE_5__/* .OPTIONS */ .lw).filter((name) => _options_js__WEBPACK_IMPORTED_MODULE_5__/* .OPTIONS */ .lw[name].files === use);
    return all.flatMap((settings) => names.flatMap((name) => [settings[(0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .camelCase */ .xQ)(name)] ?? []]
        .flat()
        .map((value) => [name, String(value)])));
}
/** The same for every path to one file: through a hard link, a symbolic link or a linked folder. */
function identity(written) {
    const absolute = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve((0,_input_files_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(written));
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(absolute))
        return node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(absolute) === absolute
            ? absolute
            : `${identity(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(absolute))}/${node_path__WEBPACK_IMPORTED_MODULE_1__.basename(absolute)}`;
    const { dev, ino } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(absolute, { bigint: true });
    return ino === 0n ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(absolute) : `${dev}:${ino}`;
}
async function overwritesOf(all) {
    const outputs = pathsOf('written', all);
    if (outputs.length === 0)
        return [];
    const owners = new Map();
    for (const [option, pattern] of pathsOf('read', all).filter(([name, value]) => namesFile(name, value))) {
        // A missing input is reported when it is read.
        const matches = option.endsWith('runs') ? await (0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findRuns */ .sj)(option, [pattern]).catch(() => []) : [pattern];
        for (const match of matches)
            for (const file of await (0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findFiles */ .lY)(option, match).catch(() => []))
                owners.set(identity(file.path), option);
    }
    return outputs.flatMap(([option, written]) => {
        if (/^\/dev\/null$/.test(written))
            return [];
        const owner = owners.get(identity(written));
        if (owner === undefined)
            owners.set(identity(written), option);
        return owner === undefined ? [] : [{ option, written, owner }];
    });
}
/** Some options take either a path or the thing itself. */
function namesFile(option, value) {
    if (option === 'label-map')
        return !value.includes('=');
    return !(0,_input_grids_outcomes_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutcomes */ .s)(value) && !(option === 'baseline' && ['auto', 'none'].includes(value));
}
async function refuseOverwrites(all) {
    const [first] = await overwritesOf(all);
    if (first)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(first.option)} would overwrite ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteLong */ .pg)(first.written)}, which ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(first.owner)} uses. Choose another path.`);
}


/***/ }),

/***/ 17707:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Cf: () => (/* binding */ renderPage),
  N7: () => (/* binding */ reportError),
  Li: () => (/* binding */ writeReports)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: ./build/options.js
var options = __nccwpck_require__(3614);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/report/inert.js
var inert = __nccwpck_require__(66491);
// EXTERNAL MODULE: ./build/data/cached.js
var cached = __nccwpck_require__(33671);
// EXTERNAL MODULE: ./build/metrics/metric.js
var metrics_metric = __nccwpck_require__(94796);
// EXTERNAL MODULE: ./build/metrics/metric-table.js + 4 modules
var metric_table = __nccwpck_require__(14196);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __nccwpck_require__(78296);
// EXTERNAL MODULE: ./build/report/blocks.js
var blocks = __nccwpck_require__(6813);
// EXTERNAL MODULE: ./build/report/changed-cells.js
var changed_cells = __nccwpck_require__(47039);
// EXTERNAL MODULE: ./build/report/sections/causes.js
var causes = __nccwpck_require__(88298);
// EXTERNAL MODULE: ./build/report/sections/confusions.js
var confusions = __nccwpck_require__(84975);
// EXTERNAL MODULE: ./build/report/sections/details.js
var details = __nccwpck_require__(19750);
// EXTERNAL MODULE: ./build/report/sections/example-rows.js
var example_rows = __nccwpck_require__(88034);
// EXTERNAL MODULE: ./build/report/sections/findings.js
var findings = __nccwpck_require__(35516);
// EXTERNAL MODULE: ./build/report/sections/metrics.js
var metrics = __nccwpck_require__(27881);
// EXTERNAL MODULE: ./build/report/sections/models.js
var models = __nccwpck_require__(40624);
// EXTERNAL MODULE: ./build/report/sections/runs-and-units.js
var runs_and_units = __nccwpck_require__(70206);
// EXTERNAL MODULE: ./build/report/sections/slices.js
var slices = __nccwpck_require__(59225);
// EXTERNAL MODULE: ./build/report/sections/summary.js
var summary = __nccwpck_require__(12160);
// EXTERNAL MODULE: ./build/report/strays.js
var strays = __nccwpck_require__(36421);
// EXTERNAL MODULE: ./build/report/verdict.js
var report_verdict = __nccwpck_require__(47342);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __nccwpck_require__(62867);
;// CONCATENATED MODULE: ./build/report/page-data.js




















// The page holds counts, not rows, and only so many of them, so its size is bounded.
const MOST = { classes: 2000, cells: 30_000, checks: 2000, slices: 500, labelLength: 100 };
const COUNTED = new Set(metric_table/* COUNTS_METRICS */.NF.map(({ name }) => name));
const RANKING_METRICS = metric_table/* METRICS */.Cb.filter((metric) => (0,metrics_metric/* isClassMetric */.NR)(metric) && (0,metrics_metric/* needsScores */.XV)(metric)).map(({ name }) => name);
const TABLE_METRICS = ['recall', 'precision', 'specificity', 'f1', 'mcc'];
function pageData(all) {
    if (!('models' in all))
        return { top: [], pages: [modelPage(all)] };
    const pages = (0,models/* worstModelsFirst */.Y)(all).flatMap((model) => (model.status === 'not-run' ? [] : [modelPage(model)]));
    return { top: [...(0,report_verdict/* verdictLine */.MT)(all, {}), (0,models/* modelTable */.C)(all)], pages };
}
function modelPage(outcome) {
    const [name, top] = [outcome.name ?? '', (0,report_verdict/* verdictLine */.MT)(outcome, {})];
    if (outcome.status === 'error')
        return { name, top: [...top, (0,blocks/* text */.Qq)(outcome.error)], footer: [], result: null };
    const sections = [
        findings/* findings */.P,
        causes/* causes */.p,
        summary/* caveats */.oW,
        runs_and_units/* seeds */.f,
        summary/* operatingPoints */.JZ,
        summary/* advice */.v9,
        summary/* movement */.ii,
        metrics/* headlineMetrics */.oW,
        runs_and_units/* runsAndUnits */.n,
        confusions/* notAClass */.f,
        findings/* withinNoise */.c,
    ];
    return {
        name,
        top: [...top, ...sections.flatMap((section) => section(outcome, {}))],
        footer: (0,details/* footer */.q)(outcome, {}),
        result: pageResult(outcome),
    };
}
function countsIn({ tp, fn, fp, tn }) {
    return { tp, fn, fp, tn };
}
/** The failed classes, those with curves, and then the worst. */
function rankedLabels(result, checks) {
    const labels = new Set((0,strays/* classLabels */.Ur)(result));
    const quality = ({ support, metrics }) => support > 0 ? Math.min(metrics.recall ?? 0, metrics.f1 ?? 0) : 2;
    const ranked = [
        ...checks
            .flatMap((check) => check.status === 'pass' || check.status === 'skip' || check.withinNoise ? [] : (check.class ?? []))
            .slice(0, MOST.classes / 2),
        ...result.curves.map(({ label }) => label),
        ...(result.positive === null ? [] : [result.positive]),
        ...result.classes.toSorted((a, b) => quality(a) - quality(b) || b.fn - a.fn).map(({ label }) => label),
    ];
    return [...new Set(ranked)].filter((label) => labels.has(label));
}
function matrixData(result, labels) {
    const places = new Map(labels.map((label, place) => [label, place]));
    const known = new Set((0,strays/* classLabels */.Ur)(result));
    const ids = new Map(result.examples.map((cell) => [(0,changed_cells/* cellKey */.sl)(cell.truth, cell.prediction), cell.ids]));
    const extras = new Map();
    const total = [0, 0];
    const merged = new Map();
    for (const { truth, prediction, count, change } of (0,changed_cells/* changedCells */.kV)(result)) {
        const name = prediction === null ? '(empty)' : !known.has(prediction) && 'not a class';
        const extra = name &&
            (0,cached/* cached */.P)(extras, name, () => ({ column: labels.length + extras.size, sums: [0, 0] }));
        for (const sums of extra ? [total, extra.sums] : [total])
            [sums[0], sums[1]] = [sums[0] + count, sums[1] + change];
        const [row, column] = [places.get(truth), extra ? extra.column : places.get(prediction ?? '')];
        if (row === undefined || column === undefined)
            continue;
        const cell = (0,cached/* cached */.P)(merged, `${row} ${column}`, () => [row, column, 0, 0, []]);
        [cell[2], cell[3], cell[4]] = [
            cell[2] + count,
            cell[3] + change,
            [...cell[4], ...(ids.get((0,changed_cells/* cellKey */.sl)(truth, prediction)) ?? [])].slice(0, 5),
        ];
    }
    const size = ([row, column, count, change]) => row === column ? Number.MAX_VALUE : count + Math.abs(change);
    const cells = [...merged.values()].sort((a, b) => size(b) - size(a));
    const [rows, columns] = [0, 1].map((axis) => [
        ...new Set(cells.slice(MOST.cells).map((cell) => cell[axis])),
    ]);
    return {
        cells: cells.slice(0, MOST.cells),
        cut: { rows, columns },
        extras: [...extras].map(([name, { sums }]) => [name, ...sums]),
        total,
    };
}
function pageResult(result) {
    const { task, beta, metrics, fractions, intervals, baseline, history, runs } = result;
    const checks = (0,wording/* worstFirst */.md)(result.checks);
    const failures = checks.filter(({ status }) => status === 'fail');
    const failed = new Set(failures.map((check) => check.class));
    const ranked = rankedLabels(result, checks);
    const kept = new Set(ranked.slice(0, MOST.classes));
    const classes = result.classes.filter(({ label }) => kept.has(label));
    const labels = classes.map(({ label }) => label);
    const length = (0,wording/* distinctLength */.hW)(labels, MOST.labelLength);
    const compared = new Map(baseline?.classes.map((before, index) => [
        before.label,
        { now: countsIn(baseline.candidate.classes[index]), before: countsIn(before) },
    ]));
    const matrix = matrixData(result, labels);
    const tabled = (values) => Object.fromEntries(Object.entries(values).filter(([name]) => (COUNTED.has(name) ? TABLE_METRICS : RANKING_METRICS).includes(name)));
    const cut = Object.entries({
        classes: ranked.length > classes.length,
        'matrix cells': matrix.cut.rows.length > 0,
        checks: checks.length > MOST.checks,
        slices: result.slices.length > MOST.slices,
    }).flatMap(([what, isCut]) => (isCut ? [what] : []));
    const message = `This page leaves out the least notable ${(0,text_text/* listed */.KE)(cut)}. The JSON result has them all.`;
    return {
        task,
        beta,
        metrics,
        fractions,
        intervals,
        history,
        runs,
        ...matrix,
        isWeighted: result.effectiveRows !== null,
        accuracyChange: (0,numbers/* changeOf */.C2)(baseline?.candidate.metrics.accuracy, baseline?.metrics.accuracy),
        classes: classes.map((entry) => ({
            label: (0,text_text/* shorten */.ml)(entry.label, length),
            ...countsIn(entry),
            metrics: tabled(entry.metrics),
            intervals: tabled(entry.intervals),
            failed: failed.has(entry.label),
            compared: compared.get(entry.label) ?? null,
        })),
        focus: Math.max(0, labels.indexOf(ranked[0])),
        hasChanges: (0,changed_cells/* countsCompare */.cp)(result),
        checks: checks.slice(0, MOST.checks).map(({ wrongRows: _, ...check }) => check),
        slices: (0,slices/* rankedSlices */.rf)(result.slices).slice(0, MOST.slices),
        failedSlices: [...new Set(failures.flatMap(({ slice }) => (slice ? [(0,wording/* sliceName */.oq)(slice)] : [])))].slice(0, MOST.slices),
        curves: result.curves.map((curves) => ({ ...curves, label: (0,text_text/* shorten */.ml)(curves.label, length) })),
        examples: [example_rows/* wrongRows */.HO, example_rows/* changedRows */.CH].flatMap((section) => section(result, {})),
        notices: [
            ...result.notices.filter((notice) => !(0,report_verdict/* qualifiesVerdict */.RA)(notice)),
            ...(cut.length > 0 ? [{ code: 'page-size', message }] : []),
        ],
    };
}

;// CONCATENATED MODULE: ./build/report/html.js




/** The browser itself then refuses any request. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
/** One file that needs no network. `script` is src/page, bundled. */
function renderHtml(outcome, script) {
    const verdict = (0,inert/* escapeMarkup */.My)((0,text_text/* unquoted */.qZ)((0,report_verdict/* verdictOf */.Vj)(outcome)));
    const data = JSON.stringify(pageData(outcome)).replaceAll('<', '\\u003c');
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${verdict}</title>
</head>
<body>
<noscript><h1>${verdict}</h1><p>The rest of this report needs JavaScript.</p></noscript>
<main></main>
<script type="application/json" id="data">${data}</script>
<script>${script}</script>
</body>
</html>
`;
}

// EXTERNAL MODULE: ./build/report/json.js
var json = __nccwpck_require__(9665);
// EXTERNAL MODULE: ./build/report/junit.js
var junit = __nccwpck_require__(44227);
// EXTERNAL MODULE: ./build/report/markdown.js + 1 modules
var markdown = __nccwpck_require__(6853);
// EXTERNAL MODULE: ./build/output/bundled.js
var bundled = __nccwpck_require__(22356);
// EXTERNAL MODULE: ./build/output/overwrites.js
var overwrites = __nccwpck_require__(32276);
// EXTERNAL MODULE: ./build/output/write.js + 1 modules
var write = __nccwpck_require__(61169);
;// CONCATENATED MODULE: ./build/output/reports.js









const NO_OUTPUTS = Object.fromEntries(Object.entries(options/* OPTIONS */.lw).flatMap(([name, { files }]) => files === 'written' ? [[(0,options/* camelCase */.xQ)(name), undefined]] : []));
function renderPage(findings) {
    return renderHtml(findings, (0,external_node_fs_.readFileSync)((0,bundled/* bundledFile */.N)('page.js'), 'utf8'));
}
/** Writes every report file that is asked for, even when one cannot be written. Then it throws the first fault. */
async function writeReports(findings, settings, venue = {}) {
    const reports = [
        ['json-file', settings.jsonFile, () => (0,json/* renderJson */.h)(findings)],
        ['markdown-file', settings.markdownFile, () => (0,markdown/* renderMarkdown */.G)(findings, { name: settings.name, ...venue })],
        ['junit-file', settings.junitFile, () => (0,junit/* renderJunit */.R)(findings, settings.name)],
        ['html-file', settings.htmlFile, () => renderPage(findings)],
    ];
    const writes = reports.map(async ([option, path, render]) => path && (0,write/* writeOutput */.z)(option, path, [render()]));
    const failed = (await Promise.allSettled(writes)).find((write) => write.status === 'rejected');
    if (failed)
        throw failed.reason;
}
/**
 * Puts an error in every file that may be written, so that none keeps an earlier run's pass or counts. An older
 * baseline stays, since it is still what it says. `others` are settings whose inputs must be spared too.
 */
async function reportError(outcome, settings, others = []) {
    // The first error is the one to show, and a fault here is often that same one.
    const ignore = () => [];
    const inputsOf = (other) => ({ ...other, ...NO_OUTPUTS });
    const refused = await (0,overwrites/* overwritesOf */.WZ)([settings, ...others.map(inputsOf)]).catch(ignore);
    const safe = {
        ...settings,
        ...Object.fromEntries(refused.map(({ option }) => [(0,options/* camelCase */.xQ)(option), undefined])),
    };
    await writeReports(outcome, safe).catch(ignore);
    // Were the file removed, a glob of shards would pass over it.
    const { saveCounts } = safe;
    if (saveCounts !== undefined)
        await (0,write/* writeOutput */.z)('save-counts', saveCounts, [
            'confusion-gate saved no counts, because the run ended in an error.\n',
        ]).catch(ignore);
}


/***/ }),

/***/ 61169:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  z: () => (/* binding */ writeOutput)
});

// UNUSED EXPORTS: isStream

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __nccwpck_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __nccwpck_require__(57075);
;// CONCATENATED MODULE: external "node:stream/consumers"
const consumers_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __nccwpck_require__(38522);
// EXTERNAL MODULE: ./build/input/files.js
var files = __nccwpck_require__(7744);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __nccwpck_require__(84863);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
;// CONCATENATED MODULE: ./build/output/write.js









function bytesOf(pieces, isGzipped, isNoise) {
    if (!isGzipped)
        return Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));
    // Looking for repeats in numbers that have none would take most of the time.
    const strategy = isNoise ? external_node_zlib_.constants.Z_RLE : external_node_zlib_.constants.Z_DEFAULT_STRATEGY;
    return (0,consumers_namespaceObject.buffer)(external_node_stream_.Readable.from(pieces).compose((0,external_node_zlib_.createGzip)({ strategy, chunkSize: 2 ** 20 })));
}
/** A pipe or a device, which cannot be replaced. */
function isStream(file) {
    const stats = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
    return /^\/(dev\/(std|fd\/)|proc\/)/.test(file) || (stats !== undefined && !stats.isFile() && !stats.isDirectory());
}
/** Writes an option's file whole or not at all, with its folder, and gzips it if its name ends in `.gz`. */
async function writeOutput(option, written, pieces, { isNoise = false } = {}) {
    const file = (0,files/* withSlashes */.sq)(written);
    try {
        const bytes = await bytesOf(pieces, /\.gz$/i.test(file), isNoise);
        if (file === '/dev/stdout')
            process.stdout.write(bytes);
        else if (isStream(file))
            await (0,promises_.appendFile)(file, bytes);
        else {
            (0,external_node_fs_.mkdirSync)(external_node_path_.dirname(file), { recursive: true });
            await (await __nccwpck_require__.e(/* import() */ 238).then(__nccwpck_require__.t.bind(__nccwpck_require__, 30238, 19))).default(file, bytes);
        }
    }
    catch (error) {
        throw new errors/* InputError */.d(`${(0,text_text/* quote */.hD)(option)} is ${(0,text_text/* quoteLong */.pg)(written)}, which cannot be written (${(0,text_text/* quoteLong */.pg)((0,errors/* messageOf */.b)(error))}). Choose another path.`);
    }
}


/***/ }),

/***/ 6813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   EX: () => (/* binding */ small),
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
// What a report says, before it is Markdown or terminal text. Every string is a message, as in text/text.ts.
const text = (line) => ({ kind: 'text', line });
const small = (line) => ({ kind: 'small', line });
const note = (message) => [{ strong: 'Note:' }, ` ${message}`];
const list = (items) => (items.length > 0 ? [{ kind: 'list', items }] : []);
const fold = (title, blocks) => blocks.length > 0 ? [{ kind: 'fold', title, blocks }] : [];
/** The first `left` columns are words, and the others numbers. */
function table(left, header, rows) {
    return { kind: 'table', align: 'l'.repeat(left).padEnd(header.length, 'r'), rows: [header, ...rows] };
}
function piecesOf(line) {
    return typeof line === 'string' ? [line] : line;
}


/***/ }),

/***/ 47039:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   cp: () => (/* binding */ countsCompare),
/* harmony export */   hM: () => (/* binding */ confusionsOf),
/* harmony export */   kV: () => (/* binding */ changedCells),
/* harmony export */   sl: () => (/* binding */ cellKey),
/* harmony export */   z5: () => (/* binding */ grownConfusions)
/* harmony export */ });
/* harmony import */ var _data_cached_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(33671);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(78296);


function cellKey(truth, prediction) {
    return `${truth}\0${prediction ?? ''}`;
}
/** Counts from test sets of different sizes cannot be subtracted. */
function countsCompare({ baseline, rows }) {
    return baseline !== null && (baseline.paired || baseline.rows === rows);
}
/** Every cell that either model fills. */
function changedCells(result) {
    const { matrix, baseline } = result;
    const cells = [];
    const rows = new Map();
    const cellOf = ({ truth, prediction }) => {
        const row = (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .P)(rows, truth, () => new Map());
        return (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .P)(row, prediction, () => cells[cells.push({ truth, prediction, count: 0, change: 0 }) - 1]);
    };
    const compares = baseline && countsCompare(result);
    // On the same rows, the two are one list.
    const isShared = compares && baseline.candidate.matrix === matrix;
    for (const cell of matrix)
        Object.assign(cellOf(cell), { count: cell.count, change: isShared ? cell.count : 0 });
    for (const cell of compares && !isShared ? baseline.candidate.matrix : [])
        cellOf(cell).change += cell.count;
    for (const cell of compares ? baseline.matrix : [])
        cellOf(cell).change -= cell.count;
    // Sums of weights and means over runs leave dust where nothing changed.
    for (const cell of cells)
        if (Math.abs(cell.change) <= _text_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .TOLERANCE */ .aC * cell.count)
            cell.change = 0;
    return cells;
}
const [kept, grownKept] = [0, 1].map(() => new WeakMap());
/** The cells off the diagonal, largest first. */
function confusionsOf(result) {
    return (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .P)(kept, result, () => changedCells(result)
        .filter(({ truth, prediction }) => truth !== prediction)
        .sort((a, b) => b.count - a.count));
}
function grownConfusions(result) {
    return (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .P)(grownKept, result, () => confusionsOf(result)
        .filter(({ change }) => change > 0)
        .sort((a, b) => b.change - a.change));
}


/***/ }),

/***/ 66491:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   My: () => (/* binding */ escapeMarkup),
/* harmony export */   sN: () => (/* binding */ logSafe)
/* harmony export */ });
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);

// Users' text must stay text. In Markdown only a code span stops a mention or a reference, so nothing is escaped.
const LONGEST_MESSAGE = 3000;
const PLAIN = /^[\p{L}\p{N}.,;:()'’%+\-−–·→↓…❌±/=?]*$/u;
/** Plain characters that GitHub still links: addresses, emoji, `GH-1` and commit hashes. */
const LINKED = /\p{L}\.\p{L}|www\.|:\S|(?:[A-Z]|gh)-\d|(?=\d*[a-f])[\da-f]{7}/u;
/** A message as Markdown. A result can come from a fork, so odd words outside its quotes are quoted too. */
function prose(message) {
    const parts = (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .spans */ .iV)((0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(message), LONGEST_MESSAGE)).flatMap((span) => span.quoted ? [span] : span.text.split(/( +)/).map((text) => ({ text, quoted: isActive(text) })));
    return parts
        .filter(({ text }) => text !== '')
        .map(({ text, quoted }, index, all) => {
        // Two spans that touch would merge their backticks.
        return quoted ? `${all[index - 1]?.quoted ? ' ' : ''}${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .codeSpan */ .SS)(text)}` : text;
    })
        .join('');
}
function isActive(word) {
    return !/^ *$/.test(word) && (!PLAIN.test(word) || LINKED.test(word));
}
/** GitHub's runner obeys `::` at the start of a log line, and `##[` anywhere in it. */
function logSafe(lines) {
    return lines.replaceAll('##[', '##\\[').replace(/^(\s*)::/gm, '$1\\::');
}
/** For XML and HTML, in text and in attributes. */
function escapeMarkup(text) {
    return (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}


/***/ }),

/***/ 9665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _result_result_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(37167);

/** Indenting a large result would double its size. */
const MOST_INDENTED_CLASSES = 100;
/** The escape leaves the value as it is, and keeps a label from acting as a workflow command when the file is printed. */
function renderJson(outcome) {
    const indent = (0,_result_result_js__WEBPACK_IMPORTED_MODULE_0__/* .modelsOf */ .Wh)(outcome).some((model) => 'labels' in model && model.labels.length > MOST_INDENTED_CLASSES)
        ? 0
        : 2;
    return `${JSON.stringify(outcome, null, indent).replaceAll('##[', '#\\u0023[')}\n`;
}


/***/ }),

/***/ 44227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ renderJunit)
/* harmony export */ });
/* harmony import */ var _result_result_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(37167);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74043);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(66491);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(62867);




/** Common readers refuse a suite with no case, so there is always one. */
function casesOf(model) {
    const title = 'evaluation';
    if (model.status === 'error')
        return [{ title, element: 'error', message: model.error }];
    if (model.status === 'not-run')
        return [{ title, element: 'skipped', message: 'This change did not run the model.' }];
    if (model.checks.length === 0)
        return [{ title, element: 'skipped', message: 'No rule applies, so nothing was checked.' }];
    return model.checks.map((check) => {
        const element = check.status === 'fail' ? 'failure' : check.status === 'skip' ? 'skipped' : undefined;
        return {
            title: (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .Od)(check) ? `${check.rule} (${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .unquoted */ .qZ)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .Od)(check))})` : check.rule,
            element,
            message: element ? check.reason : `${_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .STATUS_WORDS */ .ly[check.status]}: ${check.reason}`,
        };
    });
}
function totals(cases) {
    const count = (kind) => cases.filter(({ element }) => element === kind).length;
    return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}"`;
}
function caseText(suite, { title, element, message }) {
    const body = (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeMarkup */ .My)(message);
    const detail = element ? `<${element} message="${body}">${body}</${element}>` : `<system-out>${body}</system-out>`;
    return `    <testcase classname="${suite}" name="${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeMarkup */ .My)(title)}">${detail}</testcase>`;
}
/** A suite for each model, and a test case for each check. */
function renderJunit(findings, name) {
    const suites = (0,_result_result_js__WEBPACK_IMPORTED_MODULE_0__/* .modelsOf */ .Wh)(findings).map((model) => {
        const own = model.name ?? name;
        return { suite: (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeMarkup */ .My)(own ? `confusion-gate: ${own}` : 'confusion-gate'), cases: casesOf(model) };
    });
    return [
        '<?xml version="1.0" encoding="UTF-8"?>',
        // The schema that strict readers use has no `skipped` at the top.
        `<testsuites ${totals(suites.flatMap(({ cases }) => cases)).replace(/ skipped.*/, '')}>`,
        ...suites.flatMap(({ suite, cases }) => [
            `  <testsuite name="${suite}" ${totals(cases)}>`,
            ...cases.map((each) => caseText(suite, each)),
            '  </testsuite>',
        ]),
        '</testsuites>\n',
    ].join('\n');
}


/***/ }),

/***/ 6853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  G: () => (/* binding */ renderMarkdown),
  B: () => (/* binding */ renderSummary)
});

;// CONCATENATED MODULE: ./node_modules/markdown-table/index.js
// To do: next major: remove.
/**
 * @typedef {Options} MarkdownTableOptions
 *   Configuration.
 */

/**
 * @typedef Options
 *   Configuration.
 * @property {boolean | null | undefined} [alignDelimiters=true]
 *   Whether to align the delimiters (default: `true`);
 *   they are aligned by default:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   Pass `false` to make them staggered:
 *
 *   ```markdown
 *   | Alpha | B |
 *   | - | - |
 *   | C | Delta |
 *   ```
 * @property {ReadonlyArray<string | null | undefined> | string | null | undefined} [align]
 *   How to align columns (default: `''`);
 *   one style for all columns or styles for their respective columns;
 *   each style is either `'l'` (left), `'r'` (right), or `'c'` (center);
 *   other values are treated as `''`, which doesn’t place the colon in the
 *   alignment row but does align left;
 *   *only the lowercased first character is used, so `Right` is fine.*
 * @property {boolean | null | undefined} [delimiterEnd=true]
 *   Whether to end each row with the delimiter (default: `true`).
 *
 *   > 👉 **Note**: please don’t use this: it could create fragile structures
 *   > that aren’t understandable to some markdown parsers.
 *
 *   When `true`, there are ending delimiters:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there are no ending delimiters:
 *
 *   ```markdown
 *   | Alpha | B
 *   | ----- | -----
 *   | C     | Delta
 *   ```
 * @property {boolean | null | undefined} [fillRows=true]
 *   Whether to fill rows with empty cells up to the most cells in a row
 *   (default: `true`).
 *
 *   When `true`, all rows have as many cells as the longest row:
 *
 *   ```markdown
 *   | Alpha | B    |   |
 *   | ----- | ---- | - |
 *   | C     |      |   |
 *   | D     | Echo | F |
 *   ```
 *
 *   When `false`, rows keep their cells,
 *   and the delimiter row has as many cells as the header row:
 *
 *   ```markdown
 *   | Alpha | B    |
 *   | ----- | ---- |
 *   | C     |
 *   | D     | Echo | F |
 *   ```
 * @property {boolean | null | undefined} [delimiterStart=true]
 *   Whether to begin each row with the delimiter (default: `true`).
 *
 *   > 👉 **Note**: please don’t use this: it could create fragile structures
 *   > that aren’t understandable to some markdown parsers.
 *
 *   When `true`, there are starting delimiters:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there are no starting delimiters:
 *
 *   ```markdown
 *   Alpha | B     |
 *   ----- | ----- |
 *   C     | Delta |
 *   ```
 * @property {boolean | null | undefined} [padding=true]
 *   Whether to add a space of padding between delimiters and cells
 *   (default: `true`).
 *
 *   When `true`, there is padding:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there is no padding:
 *
 *   ```markdown
 *   |Alpha|B    |
 *   |-----|-----|
 *   |C    |Delta|
 *   ```
 * @property {((value: string) => number) | null | undefined} [stringLength]
 *   Function to detect the length of table cell content (optional);
 *   this is used when aligning the delimiters (`|`) between table cells;
 *   full-width characters and emoji mess up delimiter alignment when viewing
 *   the markdown source;
 *   to fix this, you can pass this function,
 *   which receives the cell content and returns its “visible” size;
 *   note that what is and isn’t visible depends on where the text is displayed.
 *
 *   Without such a function, the following:
 *
 *   ```js
 *   markdownTable([
 *     ['Alpha', 'Bravo'],
 *     ['中文', 'Charlie'],
 *     ['👩‍❤️‍👩', 'Delta']
 *   ])
 *   ```
 *
 *   Yields:
 *
 *   ```markdown
 *   | Alpha | Bravo |
 *   | - | - |
 *   | 中文 | Charlie |
 *   | 👩‍❤️‍👩 | Delta |
 *   ```
 *
 *   With [`string-width`](https://github.com/sindresorhus/string-width):
 *
 *   ```js
 *   import stringWidth from 'string-width'
 *
 *   markdownTable(
 *     [
 *       ['Alpha', 'Bravo'],
 *       ['中文', 'Charlie'],
 *       ['👩‍❤️‍👩', 'Delta']
 *     ],
 *     {stringLength: stringWidth}
 *   )
 *   ```
 *
 *   Yields:
 *
 *   ```markdown
 *   | Alpha | Bravo   |
 *   | ----- | ------- |
 *   | 中文  | Charlie |
 *   | 👩‍❤️‍👩    | Delta   |
 *   ```
 */

/**
 * Get the length of a cell.
 *
 * @param {string} value
 *   Cell value.
 * @returns {number}
 *   Cell size.
 */
function defaultStringLength(value) {
  return value.length
}

/**
 * Generate a markdown
 * ([GFM](https://docs.github.com/en/github/writing-on-github/working-with-advanced-formatting/organizing-information-with-tables))
 * table.
 *
 * @param {ReadonlyArray<ReadonlyArray<string | null | undefined>>} table
 *   Table data (matrix of strings).
 * @param {Readonly<Options> | null | undefined} [options]
 *   Configuration (optional).
 * @returns {string}
 *   Result.
 */
function markdownTable(table, options) {
  const settings = options || {}
  // To do: next major: change to spread.
  // eslint-disable-next-line unicorn/prefer-spread -- `align` can be a string.
  const align = (settings.align || []).concat()
  const stringLength = settings.stringLength || defaultStringLength
  /** @type {Array<number>} Character codes as symbols for alignment per column. */
  const alignments = []
  /** @type {Array<Array<string>>} Cells per row. */
  const cellMatrix = []
  /** @type {Array<Array<number>>} Sizes of each cell per row. */
  const sizeMatrix = []
  /** @type {Array<number>} */
  const longestCellByColumn = []
  let mostCellsPerRow = 0
  let rowIndex = -1

  // This is a superfluous loop if we don’t align delimiters, but otherwise we’d
  // do superfluous work when aligning, so optimize for aligning.
  while (++rowIndex < table.length) {
    /** @type {Array<string>} */
    const row = []
    /** @type {Array<number>} */
    const sizes = []
    let columnIndex = -1

    if (table[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table[rowIndex].length
    }

    while (++columnIndex < table[rowIndex].length) {
      const cell = serialize(table[rowIndex][columnIndex])

      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell)
        sizes[columnIndex] = size

        if (
          longestCellByColumn[columnIndex] === undefined ||
          size > longestCellByColumn[columnIndex]
        ) {
          longestCellByColumn[columnIndex] = size
        }
      }

      row.push(cell)
    }

    cellMatrix[rowIndex] = row
    sizeMatrix[rowIndex] = sizes
  }

  // Figure out which alignments to use.
  let columnIndex = -1

  if (typeof align === 'object' && 'length' in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex])
    }
  } else {
    const code = toAlignment(align)

    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code
    }
  }

  // Inject the alignment row.
  columnIndex = -1
  /** @type {Array<string>} */
  const row = []
  /** @type {Array<number>} */
  const sizes = []

  while (++columnIndex < mostCellsPerRow) {
    const code = alignments[columnIndex]
    let before = ''
    let after = ''

    if (code === 99 /* `c` */) {
      before = ':'
      after = ':'
    } else if (code === 108 /* `l` */) {
      before = ':'
    } else if (code === 114 /* `r` */) {
      after = ':'
    }

    // There *must* be at least one hyphen-minus in each alignment cell.
    let size =
      settings.alignDelimiters === false
        ? 1
        : Math.max(
            1,
            longestCellByColumn[columnIndex] - before.length - after.length
          )

    const cell = before + '-'.repeat(size) + after

    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length

      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size
      }

      sizes[columnIndex] = size
    }

    row[columnIndex] = cell
  }

  // Inject the alignment row.
  cellMatrix.splice(1, 0, row)
  sizeMatrix.splice(1, 0, sizes)

  rowIndex = -1
  /** @type {Array<string>} */
  const lines = []

  while (++rowIndex < cellMatrix.length) {
    const row = cellMatrix[rowIndex]
    const sizes = sizeMatrix[rowIndex]
    const cellsInRow =
      settings.fillRows === false
        ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length)
        : mostCellsPerRow
    columnIndex = -1
    /** @type {Array<string>} */
    const line = []

    while (++columnIndex < cellsInRow) {
      const cell = row[columnIndex] || ''
      let before = ''
      let after = ''

      if (settings.alignDelimiters !== false) {
        const size =
          longestCellByColumn[columnIndex] - (sizes[columnIndex] || 0)
        const code = alignments[columnIndex]

        if (code === 114 /* `r` */) {
          before = ' '.repeat(size)
        } else if (code === 99 /* `c` */) {
          const half = size / 2

          if (size % 2) {
            before = ' '.repeat(half + 0.5)
            after = ' '.repeat(half - 0.5)
          } else {
            before = ' '.repeat(half)
            after = before
          }
        } else {
          after = ' '.repeat(size)
        }
      }

      if (settings.delimiterStart !== false && !columnIndex) {
        line.push('|')
      }

      if (
        settings.padding !== false &&
        // Don’t add the opening space if we’re not aligning and the cell is
        // empty: there will be a closing space.
        !(settings.alignDelimiters === false && cell === '') &&
        (settings.delimiterStart !== false || columnIndex)
      ) {
        line.push(' ')
      }

      if (settings.alignDelimiters !== false) {
        line.push(before)
      }

      line.push(cell)

      if (settings.alignDelimiters !== false) {
        line.push(after)
      }

      if (settings.padding !== false) {
        line.push(' ')
      }

      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push('|')
      }
    }

    lines.push(
      settings.delimiterEnd === false
        ? line.join('').replace(/ +$/, '')
        : line.join('')
    )
  }

  return lines.join('\n')
}

/**
 * Serialize a cell value.
 *
 * @param {string | null | undefined} [value]
 *   Value to serialize.
 * @returns {string}
 *   Result.
 */
function serialize(value) {
  return value === null || value === undefined ? '' : String(value)
}

/**
 * Get the alignment character code from a value.
 *
 * @param {string | null | undefined} value
 *   Value.
 * @returns {number}
 *   Alignment.
 */
function toAlignment(value) {
  const code = typeof value === 'string' ? value.codePointAt(0) : 0

  return code === 67 /* `C` */ || code === 99 /* `c` */
    ? 99 /* `c` */
    : code === 76 /* `L` */ || code === 108 /* `l` */
      ? 108 /* `l` */
      : code === 82 /* `R` */ || code === 114 /* `r` */
        ? 114 /* `r` */
        : 0
}

// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __nccwpck_require__(78296);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/report/blocks.js
var blocks = __nccwpck_require__(6813);
// EXTERNAL MODULE: ./build/report/inert.js
var inert = __nccwpck_require__(66491);
// EXTERNAL MODULE: ./build/report/outline.js + 7 modules
var outline = __nccwpck_require__(96835);
// EXTERNAL MODULE: ./build/report/sections/details.js
var details = __nccwpck_require__(19750);
// EXTERNAL MODULE: ./build/report/sections/models.js
var sections_models = __nccwpck_require__(40624);
// EXTERNAL MODULE: ./build/report/strays.js
var strays = __nccwpck_require__(36421);
// EXTERNAL MODULE: ./build/report/verdict.js
var verdict = __nccwpck_require__(47342);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __nccwpck_require__(62867);
;// CONCATENATED MODULE: ./build/report/markdown.js











/** GitHub's 65,536 characters, less room for the comment's marker. */
const COMMENT_CHARACTERS = 65_000;
/** A summary may have 1 MiB, and a character takes at most three bytes. */
const SUMMARY_CHARACTERS = 340_000;
const SUMMARY_ROWS = 1000;
/** What a comment on many classes may have before its first fold, less room for the marker and the fold's own tag. */
const OPENING_CHARACTERS = 3300;
const OPENING_BULLETS = 5;
function inline(line) {
    return (0,blocks/* piecesOf */.Xe)(line)
        .map((piece) => {
        if (typeof piece === 'string')
            return (0,inert/* prose */.CS)(piece);
        if ('icon' in piece)
            return piece.icon;
        if ('aside' in piece)
            return ` (${(0,inert/* prose */.CS)(piece.aside)})`;
        return 'strong' in piece ? `**${(0,inert/* prose */.CS)(piece.strong)}**` : `[${(0,inert/* prose */.CS)(piece.link)}](<${encodeURI(piece.url)}>)`;
    })
        .join('');
}
/** A matrix's margins set the width of its columns, so they go in small type and without brackets. */
function tightened(rows) {
    const bare = (cell) => cell.replace(/[()]/g, '');
    const tight = (cell) => cell && `<sub>${bare(cell)}</sub>`;
    return rows.map((cells, row) => {
        const [first, ...middle] = cells.slice(0, -2);
        const [total, recall] = cells.slice(-2);
        if (row === 0)
            return [tight(first), ...middle, tight(total), tight(recall)];
        return row === rows.length - 1 ? cells.map(tight) : [first, ...middle, total, recall.replace(/\(.*\)/, tight)];
    });
}
function markdownOf(block) {
    switch (block.kind) {
        case 'verdict':
            return `### ${block.icon} ${(0,inert/* prose */.CS)(block.text)}`;
        case 'text':
            return inline(block.line);
        case 'small':
            return `<sub>${inline(block.line)}</sub>`;
        case 'list':
            return block.items.map((item) => `- ${inline(item)}`).join('\n');
        case 'fold':
            return folded(block, joined(block.blocks));
        case 'table': {
            const cells = block.rows.map((row) => row.map((cell) => inline(cell).replaceAll('|', '\\|')));
            return markdownTable(block.wide ? tightened(cells) : cells, { align: [...block.align], alignDelimiters: false });
        }
    }
}
function joined(blocks) {
    return blocks.map(markdownOf).join('\n\n');
}
function folded({ title, name }, markdown) {
    const named = name === undefined ? '' : ` <code>${(0,inert/* escapeMarkup */.My)((0,text_text/* shorten */.ml)(name, 60))}</code>`;
    return `<details><summary>${title}${named}</summary>\n\n${markdown}\n\n</details>`;
}
/** Moves what does not fit the opening into one fold, the least worth first. The verdict and the findings stay. */
function withShortOpening(parts) {
    const end = parts.findIndex(outline/* isFolded */.zm);
    if (end < 0)
        return parts;
    let [characters, bullets] = [0, 0];
    const moved = new Set();
    for (const [rank, part] of parts
        .slice(0, end)
        .sort((a, b) => b.worth - a.worth)
        .entries()) {
        const size = joined(part.blocks).length + 2;
        const items = (0,numbers/* sumOf */.XN)(part.blocks, (block) => (block.kind === 'list' ? block.items.length : 0));
        if (rank > 0 && (characters + size > OPENING_CHARACTERS || bullets + items > OPENING_BULLETS))
            moved.add(part);
        else
            [characters, bullets] = [characters + size, bullets + items];
    }
    const rest = parts.filter((part) => moved.has(part));
    const name = (0,text_text/* listed */.KE)(rest.map((part) => part.name));
    const more = {
        name,
        worth: Math.max(...rest.map(({ worth }) => worth)),
        blocks: (0,blocks/* fold */.AU)((0,text_text/* capitalised */.Iu)(name), rest.flatMap(({ blocks }) => blocks)),
    };
    return rest.length === 0 ? parts : parts.toSpliced(end, 0, more).filter((part) => !moved.has(part));
}
/** It fits in `most` characters by giving up whole sections, never the verdict. */
function modelMarkdown(outcome, venue, most) {
    const all = (0,outline/* outline */.rj)(outcome, venue, 'markdown');
    const parts = ('checks' in outcome && (0,strays/* hasManyClasses */.ay)(outcome) ? withShortOpening(all) : all).map((part) => ({
        ...part,
        markdown: joined(part.blocks),
    }));
    const byWorth = parts.toSorted((a, b) => a.worth - b.worth);
    for (let cut = 0;; cut++) {
        const dropped = byWorth.slice(0, cut);
        const note = (0,blocks/* small */.EX)(`Left out for length: ${(0,text_text/* listed */.KE)(dropped.map(({ name }) => name))}. The JSON result has everything.`);
        const kept = parts.filter((part) => !dropped.includes(part)).map(({ markdown }) => markdown);
        const report = `${[...kept, ...(cut > 0 ? [markdownOf(note)] : [])].join('\n\n')}\n`;
        if (report.length <= most || kept.length === 1)
            return report;
    }
}
/** A model that failed gets this many times the room of one that did not. */
const ROOM_FOR_FAILURE = 4;
function severalMarkdown(results, venue, most) {
    const opening = joined([...(0,verdict/* verdictLine */.MT)(results, venue), ...(0,outline/* remarksOf */.ro)(venue), (0,sections_models/* modelTable */.C)(results)]);
    const closing = joined((0,details/* footer */.q)(results, venue));
    const lacking = markdownOf((0,blocks/* small */.EX)('Some reports are left out for length. The JSON result has everything.'));
    const models = (0,sections_models/* worstModelsFirst */.Y)(results).filter((model) => model.status !== 'not-run');
    const claim = ({ status }) => (status === 'fail' || status === 'error' ? ROOM_FOR_FAILURE : 1);
    let left = most - [opening, lacking, closing, ''].join('\n\n').length;
    const reports = models.flatMap((model, index) => {
        const heading = { title: wording/* VERDICT_ICONS */.n_[model.status], name: model.name ?? '' };
        const share = (left * claim(model)) / (0,numbers/* sumOf */.XN)(models.slice(index), claim) - folded(heading, '').length;
        const report = folded(heading, modelMarkdown(model, { mostRows: venue.mostRows }, share).trimEnd());
        if (report.length + 2 > left)
            return [];
        left -= report.length + 2;
        return [report];
    });
    return `${[opening, ...reports, ...(reports.length < models.length ? [lacking] : []), closing].join('\n\n')}\n`;
}
/** The comment. */
function renderMarkdown(findings, venue = {}, most = COMMENT_CHARACTERS) {
    return 'models' in findings ? severalMarkdown(findings, venue, most) : modelMarkdown(findings, venue, most);
}
/** The job summary: the comment with longer tables. */
function renderSummary(outcome, venue) {
    return renderMarkdown(outcome, { ...venue, mostRows: SUMMARY_ROWS }, SUMMARY_CHARACTERS);
}


/***/ }),

/***/ 96835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  zm: () => (/* binding */ isFolded),
  rj: () => (/* binding */ outline),
  ro: () => (/* binding */ remarksOf)
});

// EXTERNAL MODULE: ./build/report/blocks.js
var report_blocks = __nccwpck_require__(6813);
// EXTERNAL MODULE: ./build/report/sections/causes.js
var causes = __nccwpck_require__(88298);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __nccwpck_require__(78296);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __nccwpck_require__(62867);
// EXTERNAL MODULE: ./build/report/sections/section.js
var section = __nccwpck_require__(55059);
;// CONCATENATED MODULE: ./build/report/sections/check-table.js





function headroomText({ headroom, headroomRows: spare, metric }, isWeighted) {
    if (headroom === null)
        return '';
    if (metric === 'rows')
        return `${(0,text_text/* plural */.LS)(-headroom, 'row')} lost`;
    if (spare === null)
        return (0,numbers/* signed */.x8)(headroom);
    const amount = isWeighted ? `a weight of ${(0,text_text/* whole */.WQ)(Math.abs(spare))}` : (0,text_text/* plural */.LS)(Math.abs(spare), 'row');
    return `${(0,numbers/* signed */.x8)(headroom)} (${amount} ${spare < 0 ? 'short' : 'to spare'})`;
}
/** A check's cells under `CHECK_COLUMNS`. */
function checkCells(check, isWeighted) {
    const number = (value) => (0,numbers/* decimal */._)(value, check.metric === 'rows' ? 0 : (0,numbers/* digitsToShow */.fm)(check.headroom ?? 0));
    return [
        check.withinNoise ? 'Within noise' : wording/* STATUS_WORDS */.ly[check.status],
        `${(0,text_text/* quote */.hD)(check.rule, 100)}${check.default ? ' (default)' : ''}`,
        (0,wording/* scopeOf */.Od)(check),
        check.baseline === null ? '' : number(check.baseline),
        number(check.value),
        headroomText(check, isWeighted),
        check.p === null ? '' : check.p < 0.0001 ? 'under 0.0001' : (0,numbers/* plainNumber */.ku)(check.p, 2),
        typeof check.at?.threshold === 'number' ? (0,text_text/* quote */.hD)(String(check.at.threshold)) : '',
        check.resolution ? (0,numbers/* decimal */._)(check.resolution.spread) : '',
        check.resolution ? (0,numbers/* decimal */._)(check.resolution.smallest) : '',
    ];
}
const CHECK_COLUMNS = [
    'Result',
    'Rule',
    'For',
    'Baseline',
    'Now',
    'Headroom',
    'p-value',
    'Threshold',
    'Spread',
    'Smallest drop seen',
];
const allChecks = ({ checks, effectiveRows }, { mostRows = section/* MOST_ROWS */.w }) => {
    if (checks.length === 0)
        return [];
    const rows = (0,wording/* worstFirst */.md)(checks)
        .slice(0, mostRows)
        .map((check) => checkCells(check, effectiveRows !== null));
    const used = (cells) => cells.filter((_, column) => column < 3 || rows.some((row) => row[column] !== ''));
    return (0,report_blocks/* fold */.AU)(`All checks (${(0,text_text/* whole */.WQ)(checks.length)})`, [
        (0,report_blocks/* table */.tp)(3, used(CHECK_COLUMNS), rows.map(used)),
        ...(0,section/* leftOut */.i)(mostRows, checks.length),
    ]);
};

// EXTERNAL MODULE: ./build/metrics/metric.js
var metric = __nccwpck_require__(94796);
// EXTERNAL MODULE: ./build/metrics/metric-table.js + 4 modules
var metric_table = __nccwpck_require__(14196);
;// CONCATENATED MODULE: ./build/report/measures.js


function fractionOf(name, counts) {
    return metric_table/* COUNTS_METRICS */.NF.find((metric) => metric.name === name)?.fraction(counts, 1) ?? [0, 0];
}
function measureOf(name, counts) {
    return (0,metric/* divide */.Qr)(fractionOf(name, counts));
}

// EXTERNAL MODULE: ./build/report/strays.js
var strays = __nccwpck_require__(36421);
// EXTERNAL MODULE: ./build/report/changed-cells.js
var changed_cells = __nccwpck_require__(47039);
;// CONCATENATED MODULE: ./build/report/sections/kept-classes.js



const KEPT_CLASSES = 10;
/** All of a few classes. Of many: those that failed, then those that changed most, then the most confused. */
function keptClasses(result) {
    const labels = (0,strays/* classLabels */.Ur)(result);
    if (labels.length <= strays/* MOST_CLASSES */.Dl)
        return labels;
    const confusions = (0,changed_cells/* confusionsOf */.hM)(result);
    const changed = confusions
        .filter(({ change }) => change !== 0)
        .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
    const classesWith = (status) => (0,wording/* withStatus */.zC)(result, status).flatMap((check) => check.class ?? []);
    const failed = [...new Set([...classesWith('fail'), ...classesWith('accepted')])];
    // A failed row says little without the column that its errors went to.
    const withRival = (label) => [
        label,
        confusions.find(({ truth }) => truth === label)?.prediction ?? null,
    ];
    const ranked = [
        ...failed.slice(0, KEPT_CLASSES).flatMap((label, index) => (index < 3 ? withRival(label) : label)),
        // The comment's sentences name these, so the matrix should show them.
        ...classesWith('warn').slice(0, 3),
        ...[...changed.slice(0, 100), ...confusions.slice(0, 100)].flatMap(({ truth, prediction }) => [truth, prediction]),
        ...labels,
    ];
    const known = new Set(labels);
    const kept = new Set([...new Set(ranked)].filter((label) => known.has(label)).slice(0, KEPT_CLASSES));
    return labels.filter((label) => kept.has(label));
}
/** The mark beside a class's margin where a check on it failed. */
function failureMark({ checks }, label, metric) {
    return checks.some((check) => check.status === 'fail' &&
        check.class === label &&
        check.metric === metric &&
        !check.slice &&
        !check.where &&
        !check.at)
        ? ' ❌'
        : '';
}

;// CONCATENATED MODULE: ./build/report/sections/label-table.js






/** What stands for the matrix where a row has a set of labels: a line for each label. */
function labelTable(result, kept) {
    const { baseline, classes } = result;
    const length = (0,wording/* distinctLength */.hW)(kept, 40);
    const rows = kept.flatMap((label) => {
        const [own, after, before] = [result, baseline?.candidate, baseline].map((side) => side?.classes.find((entry) => entry.label === label));
        if (!own)
            return [];
        const counts = ['tp', 'fn', 'fp', 'tn'].map((part) => {
            const change = (0,changed_cells/* countsCompare */.cp)(result) ? (0,numbers/* changeOf */.C2)(after?.[part], before?.[part]) : null;
            return [
                (0,text_text/* whole */.WQ)(own[part]),
                ...((0,wording/* hasMoved */.Q2)(change) && Math.abs(change) > numbers/* TOLERANCE */.aC * own[part] ? [{ aside: (0,wording/* signedWhole */.CW)(change) }] : []),
            ];
        });
        const margins = ['recall', 'precision'].map((name) => {
            const change = (0,numbers/* changeOf */.C2)(after?.metrics[name], before?.metrics[name]);
            return [
                (0,numbers/* decimal */._)(own.metrics[name]),
                ...((0,wording/* hasMoved */.Q2)(change) ? [{ aside: (0,numbers/* signed */.x8)(change) }] : []),
                failureMark(result, label, name),
            ];
        });
        return [[(0,text_text/* quote */.hD)(label, length), ...counts, ...margins]];
    });
    const rest = classes.length > kept.length
        ? [(0,report_blocks/* small */.EX)(`${(0,text_text/* plural */.LS)(classes.length - kept.length, 'more label')} are in the table of classes.`)]
        : [];
    return [(0,report_blocks/* table */.tp)(1, ['Label', 'Found', 'Missed', 'Extra', 'Rightly absent', 'Recall', 'Precision'], rows), ...rest];
}

;// CONCATENATED MODULE: ./build/report/sections/matrix.js









const CORNER = 'truth ↓ predicted →';
const MOST_ROOMY_COLUMNS = 6;
const LABEL_LENGTH = 28;
/** The places after the kept classes. */
const [OTHER, STRAY, NONE] = [0, 1, 2];
/** A matrix over the kept classes, then the other classes, then columns for what is no class and for what is empty. */
class Folded {
    counts;
    hits;
    constructor(cells, kept, isStray) {
        const places = new Map(kept.map((label, place) => [label, place]));
        this.counts = Array.from({ length: kept.length + 1 }, () => new Array(kept.length + NONE + 1).fill(0));
        this.hits = new Array(kept.length + NONE + 1).fill(0);
        for (const { truth, prediction, count } of cells) {
            const row = places.get(truth) ?? kept.length + OTHER;
            const column = prediction === null
                ? kept.length + NONE
                : (places.get(prediction) ?? kept.length + (isStray(prediction) && truth !== prediction ? STRAY : OTHER));
            this.counts[row][column] += count;
            if (truth === prediction)
                this.hits[row] += count;
        }
    }
    support(row) {
        return (0,numbers/* sumOf */.XN)(this.counts[row], Number);
    }
    predicted(column) {
        return (0,numbers/* sumOf */.XN)(this.counts, (row) => row[column]);
    }
    rows() {
        return (0,numbers/* sumOf */.XN)(this.counts.flat(), Number);
    }
}
function classMatrix(result, kept) {
    const { baseline } = result;
    const labels = new Set((0,strays/* classLabels */.Ur)(result));
    const isStray = (label) => labels.size < result.labels.length && !labels.has(label);
    const [all, after, before] = [result, baseline?.candidate, baseline].map((side) => new Folded(side?.matrix ?? [], kept, isStray));
    const count = (pick, strong = false) => {
        const change = (0,changed_cells/* countsCompare */.cp)(result) ? pick(after) - pick(before) : 0;
        const shown = strong ? { strong: (0,text_text/* whole */.WQ)(pick(all)) } : (0,text_text/* whole */.WQ)(pick(all));
        return Math.abs(change) <= numbers/* TOLERANCE */.aC * pick(after) ? [shown] : [shown, { aside: (0,wording/* signedWhole */.CW)(change) }];
    };
    const share = (hits, among, narrow = false) => {
        const [now, compared, earlier] = [all, after, before].map((side) => (0,metric/* divide */.Qr)([hits(side), among(side)]));
        const exact = (0,numbers/* changeOf */.C2)(compared, earlier);
        const change = narrow && exact !== null ? Number(exact.toFixed(2)) : exact;
        return (0,wording/* hasMoved */.Q2)(change) ? [(0,numbers/* decimal */._)(now), { aside: (0,numbers/* signed */.x8)(change, narrow ? 2 : 3) }] : [(0,numbers/* decimal */._)(now)];
    };
    const [other, stray, none] = [OTHER, STRAY, NONE].map((place) => kept.length + place);
    const folded = labels.size - kept.length;
    const isUsed = (column) => all.predicted(column) + before.predicted(column) > 0 || (column === other && folded > 0);
    const rows = [...kept.keys(), ...(folded > 0 ? [other] : [])];
    const columns = [...kept.keys(), ...[other, stray, none].filter(isUsed)];
    const wide = columns.length > MOST_ROOMY_COLUMNS;
    const length = (0,wording/* distinctLength */.hW)(kept, LABEL_LENGTH);
    const heading = (place) => place === other ? 'other' : place === stray ? 'not a class' : (0,text_text/* quote */.hD)(kept[place] ?? '', length);
    const cell = (row, column) => row === other && column === other
        ? [
            ...count((side) => side.hits[other], true),
            ' right, ',
            ...count((side) => side.counts[other][other] - side.hits[other]),
            ' wrong',
        ]
        : count((side) => side.counts[row][column], row === column);
    const body = rows.map((row) => [
        heading(row),
        ...columns.map((column) => cell(row, column)),
        count((side) => side.support(row)),
        [
            ...share((side) => side.hits[row], (side) => side.support(row)),
            failureMark(result, kept[row], 'recall'),
        ],
    ]);
    const totals = ['Total', ...columns.map((column) => count((side) => side.predicted(column))), (0,text_text/* whole */.WQ)(all.rows()), ''];
    const precisions = columns.map((column) => column > other
        ? ''
        : share((side) => side.hits[column], (side) => side.predicted(column), wide));
    const accuracy = [
        'Accuracy ',
        ...share((side) => (0,numbers/* sumOf */.XN)(side.hits, Number), (side) => side.rows()),
    ];
    const notes = [
        baseline &&
            `Signed numbers are changes from the baseline${baseline.paired && baseline.added > 0 ? ', on the shared rows' : ''}.`,
        folded > 0 &&
            `Other stands for ${(0,text_text/* plural */.LS)(folded, 'more class', 'more classes')}; its margins count only exact hits.`,
    ].filter(Boolean);
    const header = [CORNER, ...columns.map(heading), 'Total', 'Recall'];
    return [
        { ...(0,report_blocks/* table */.tp)(1, header, [...body, totals, ['Precision', ...precisions, '', accuracy]]), wide },
        ...(notes.length > 0 ? [(0,report_blocks/* small */.EX)(notes.join(' '))] : []),
    ];
}
/** Among many classes it is mostly zeros, so it is folded. */
const matrix = (result) => {
    const kept = keptClasses(result);
    const blocks = (result.task === 'multi-label' ? labelTable : classMatrix)(result, kept);
    return (0,strays/* hasManyClasses */.ay)(result) ? (0,report_blocks/* fold */.AU)(`The matrix, for the ${kept.length} classes that matter most`, blocks) : blocks;
};

;// CONCATENATED MODULE: ./build/report/sections/classes.js








const COLUMNS = ['precision', 'recall', 'f1', 'specificity', 'mcc', 'roc_auc'];
/** One class against the rest, with its margins. */
function twoByTwo(label, counts) {
    const { tp, fn, fp, tn } = counts;
    const margin = (name) => `${(0,wording/* titleOf */.Gg)(name, 'class')} ${(0,numbers/* decimal */._)(measureOf(name, counts))}`;
    return (0,report_blocks/* table */.tp)(1, [CORNER, (0,text_text/* quote */.hD)(label), 'the rest', 'Total', ''], [
        [(0,text_text/* quote */.hD)(label), [{ strong: `TP ${(0,text_text/* whole */.WQ)(tp)}` }], `FN ${(0,text_text/* whole */.WQ)(fn)}`, (0,text_text/* whole */.WQ)(tp + fn), margin('recall')],
        ['the rest', `FP ${(0,text_text/* whole */.WQ)(fp)}`, [{ strong: `TN ${(0,text_text/* whole */.WQ)(tn)}` }], (0,text_text/* whole */.WQ)(fp + tn), margin('specificity')],
        ['Total', (0,text_text/* whole */.WQ)(tp + fp), (0,text_text/* whole */.WQ)(fn + tn), (0,text_text/* whole */.WQ)(tp + fn + fp + tn), ''],
        ['', margin('precision'), margin('npv'), '', margin('f1')],
    ]);
}
const againstTheRest = (result, { mostRows = section/* MOST_ROWS */.w }) => {
    const failed = (0,wording/* withStatus */.zC)(result, 'fail').map((check) => check.class);
    const byLabel = new Map(result.classes.map((entry) => [entry.label, entry]));
    const classes = [...new Set([result.positive, ...failed])].flatMap((label) => byLabel.get(label) ?? []);
    const most = Math.ceil(mostRows / 5);
    const tables = classes.slice(0, most).map((entry) => twoByTwo(entry.label, entry));
    const which = failed.some((label) => label !== null)
        ? `Failed${result.positive === null ? '' : ' and positive'} classes`
        : 'The positive class';
    return (0,report_blocks/* fold */.AU)(`${which} against the rest`, [...tables, ...(0,section/* leftOut */.i)(most, classes.length)]);
};
const classTable = (result, { mostRows = section/* MOST_ROWS */.w }) => {
    const { baseline, effectiveRows } = result;
    const labels = new Set((0,strays/* classLabels */.Ur)(result));
    const classes = result.classes.filter(({ label }) => labels.has(label));
    const names = COLUMNS.filter((name) => name in (classes[0]?.metrics ?? {}));
    const [after, before] = [baseline?.candidate, baseline].map((side) => new Map(side?.classes.map(({ label, metrics }) => [label, metrics])));
    const cut = classes.length > mostRows;
    const shown = cut
        ? classes.toSorted((a, b) => (a.metrics.f1 ?? 1) - (b.metrics.f1 ?? 1)).slice(0, mostRows)
        : classes;
    const length = (0,wording/* distinctLength */.hW)(shown.map(({ label }) => label), 60);
    const rows = shown.map(({ label, support, metrics }) => [
        (0,text_text/* quote */.hD)(label, length),
        (0,text_text/* whole */.WQ)(support),
        ...names.map((name) => {
            const change = (0,numbers/* changeOf */.C2)(after.get(label)?.[name], before.get(label)?.[name]);
            return (0,numbers/* decimal */._)(metrics[name]) + ((0,wording/* hasMoved */.Q2)(change) ? ` (${(0,numbers/* signed */.x8)(change)})` : '');
        }),
    ]);
    const header = ['Class', effectiveRows === null ? 'Rows' : 'Weight', ...names.map((name) => (0,wording/* titleOf */.Gg)(name, 'class'))];
    const title = `Classes (${(0,text_text/* whole */.WQ)(classes.length)}${cut ? ', lowest F1 first' : ''})`;
    return (0,report_blocks/* fold */.AU)(title, [(0,report_blocks/* table */.tp)(1, header, rows), ...(0,section/* leftOut */.i)(mostRows, classes.length)]);
};

// EXTERNAL MODULE: ./build/report/sections/confusions.js
var confusions = __nccwpck_require__(84975);
// EXTERNAL MODULE: ./build/report/sections/details.js
var details = __nccwpck_require__(19750);
// EXTERNAL MODULE: ./build/report/sections/example-rows.js
var example_rows = __nccwpck_require__(88034);
// EXTERNAL MODULE: ./build/report/sections/findings.js
var findings = __nccwpck_require__(35516);
// EXTERNAL MODULE: ./build/report/sections/metrics.js
var metrics = __nccwpck_require__(27881);
// EXTERNAL MODULE: ./build/report/sections/runs-and-units.js
var runs_and_units = __nccwpck_require__(70206);
// EXTERNAL MODULE: ./build/report/sections/slices.js
var slices = __nccwpck_require__(59225);
// EXTERNAL MODULE: ./build/report/sections/summary.js
var summary = __nccwpck_require__(12160);
;// CONCATENATED MODULE: ./build/report/sections/trend.js





const BARS = '▁▂▃▄▅▆▇█';
const MOST_BARS = 30;
function sparkline(values) {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const size = Math.min(MOST_BARS, values.length);
    return Array.from({ length: size }, (_, bar) => {
        const value = values[Math.round((bar * (values.length - 1)) / (size - 1))];
        return BARS[high > low ? Math.round(((value - low) / (high - low)) * (BARS.length - 1)) : BARS.length >> 1];
    }).join('');
}
/** The metrics that the history has, and today's result too. */
function trendMetrics({ history, metrics }) {
    const isKnown = (name) => (0,metric_table/* findMetric */.GF)(name, 'overall')?.name === name && typeof metrics[name] === 'number';
    return history.length < 2
        ? []
        : Object.keys(history[history.length - 1].metrics)
            .filter((name) => isKnown(name) && history.some((save) => typeof save.metrics[name] === 'number'))
            .slice(0, 5);
}
const trend = (result) => {
    const lines = trendMetrics(result).map((name) => {
        const saves = result.history.flatMap(({ commit, metrics: { [name]: value } }) => typeof value === 'number' ? [{ commit, value }] : []);
        const best = saves.reduce((a, b) => (b.value >= a.value ? b : a));
        return { name, saves, best, gap: best.value - saves[saves.length - 1].value };
    });
    if (lines.length === 0)
        return [];
    const [{ name: first, gap }] = lines;
    const standing = (0,wording/* hasMoved */.Q2)(gap) ? `${(0,numbers/* decimal */._)(gap, (0,numbers/* digitsToShow */.fm)(gap))} below` : 'at';
    const rows = lines.map(({ name, saves, best }) => [
        (0,wording/* titleOf */.Gg)(name, 'overall'),
        (0,text_text/* quote */.hD)(sparkline([...saves.map(({ value }) => value), result.metrics[name] ?? 0])),
        `${(0,numbers/* decimal */._)(best.value)}${best.commit ? ` at ${(0,wording/* shortSha */.Fu)(best.commit)}` : ''}`,
        (0,numbers/* decimal */._)(saves[saves.length - 1].value),
        (0,numbers/* decimal */._)(result.metrics[name]),
    ]);
    return (0,report_blocks/* fold */.AU)(`Trend over ${result.history.length} saves: the baseline is ${standing} its best ${(0,metric_table/* findMetric */.GF)(first, 'overall')?.title}`, [
        (0,report_blocks/* table */.tp)(2, ['Metric', 'Oldest to now', 'Best', 'Last saved', 'Now'], rows),
        (0,report_blocks/* small */.EX)('Each save was measured on the test set of its day.'),
    ]);
};

// EXTERNAL MODULE: ./build/report/verdict.js
var report_verdict = __nccwpck_require__(47342);
;// CONCATENATED MODULE: ./build/report/outline.js















/** The sections after the verdict, in their order on the page. */
const SECTIONS = [
    { name: 'the findings', worth: 20, section: findings/* findings */.P, short: 'also' },
    { name: 'the cause', worth: 18, section: causes/* causes */.p },
    { name: 'the caveats', worth: 19, section: summary/* caveats */.oW, short: 'also', markdownOnly: true },
    { name: 'the ids of wrong rows', worth: 17, section: example_rows/* wrongIds */.Wu },
    { name: 'the note on seeds', worth: 16, section: runs_and_units/* seeds */.f },
    { name: 'the summary', worth: 18, section: summary/* identical */.eQ, short: 'only' },
    { name: 'the operating points', worth: 13, section: summary/* operatingPoints */.JZ },
    { name: 'the threshold advice', worth: 13, section: summary/* advice */.v9 },
    { name: 'the changes', worth: 14, section: summary/* movement */.ii },
    { name: 'the metrics', worth: 15, section: metrics/* headlineMetrics */.oW },
    { name: 'the note on evidence', worth: 14, section: runs_and_units/* runsAndUnits */.n },
    { name: 'the matrix', worth: 12, section: matrix },
    { name: 'the confusions', worth: 13, section: confusions/* confusions */.S },
    { name: 'what is no class', worth: 11, section: confusions/* notAClass */.f },
    { name: 'the worst slices', worth: 10, section: slices/* notableSlices */.RY },
    { name: 'the notices', worth: 14, section: details/* notices */.o, short: 'also', markdownOnly: true },
    { name: 'the rows against the rules', worth: 9, section: example_rows/* wrongRows */.HO, markdownOnly: true },
    { name: 'the drops within noise', worth: 7, section: findings/* withinNoise */.c },
    { name: 'the trend', worth: 8, section: trend, short: 'also' },
    { name: 'the table of checks', worth: 6, section: allChecks },
    { name: 'the two-by-twos', worth: 3, section: againstTheRest, markdownOnly: true },
    { name: 'the class table', worth: 4, section: classTable, markdownOnly: true },
    { name: 'the slice table', worth: 2, section: slices/* sliceTable */.d9, markdownOnly: true },
    { name: 'the changed rows', worth: 5, section: example_rows/* changedRows */.CH, markdownOnly: true },
    { name: 'all metrics', worth: 1, section: metrics/* allMetrics */.PB, markdownOnly: true },
];
/** The parts of a report, the verdict first and the footer last. */
function outline(outcome, venue, medium) {
    const verdict = { name: 'the verdict', worth: Infinity, blocks: (0,report_verdict/* verdictLine */.MT)(outcome, venue) };
    const remarks = { name: 'the remarks', worth: 21, blocks: remarksOf(venue) };
    const last = { name: 'the footer', worth: 17, blocks: (0,details/* footer */.q)(outcome, venue) };
    if (outcome.status === 'error')
        return [verdict, { name: 'the error', worth: 22, blocks: [(0,report_blocks/* text */.Qq)(outcome.error)] }, remarks, last];
    const short = medium === 'markdown' && outcome.status !== 'fail' && (0,summary/* isIdentical */.q)(outcome);
    const [first, ...rest] = SECTIONS.filter((entry) => (short ? entry.short : entry.short !== 'only'))
        .filter(({ markdownOnly }) => medium === 'markdown' || !markdownOnly)
        .map(({ name, worth, section }) => ({ name, worth, blocks: section(outcome, venue) }));
    const parts = [verdict, first, remarks, ...rest].filter(({ blocks }) => blocks.length > 0);
    return [...parts.filter((part) => !isFolded(part)), ...parts.filter(isFolded), last];
}
function isFolded({ blocks }) {
    return blocks[0]?.kind === 'fold';
}
function remarksOf({ remarks = [] }) {
    return remarks.map((remark) => (0,report_blocks/* text */.Qq)((0,report_blocks/* note */.N4)(remark)));
}


/***/ }),

/***/ 88298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ causes)
/* harmony export */ });
/* harmony import */ var _data_cached_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(33671);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(6813);
/* harmony import */ var _changed_cells_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(47039);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(62867);






// Patterns in the errors that a change added, each of which points to one kind of bug.
/** Under this many new errors, any pattern may be chance. */
const FEWEST_ROWS = 5;
const growthOf = (cells) => (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .sumOf */ .XN)(cells, ({ change }) => change);
const shareText = (part, total) => `${Math.floor((100 * part) / total + _text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .TOLERANCE */ .aC)}%`;
/** Two classes that merely got harder to tell apart lose less of their rows to each other than this. */
const SWAPPED_SHARE = 0.3;
const swapped = ({ classes }, grown, total) => {
    const isSwept = (cell) => cell.change >= SWAPPED_SHARE * (classes.find(({ label }) => label === cell.truth)?.support ?? 0);
    const [{ truth, prediction, change }] = grown;
    const back = grown.find((cell) => cell.truth === prediction && cell.prediction === truth);
    if (!back || ![grown[0], back].every(isSwept) || (change + back.change) * 2 <= total)
        return null;
    return `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(truth)} and ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelText */ .QK)(prediction)} swapped: ${shareText(change + back.change, total)} of the new errors take one for the other. Check how labels are mapped.`;
};
const toNoClass = ({ classes, task }, grown, total) => {
    const known = new Set(classes.filter(({ support }) => support > 0).map(({ label }) => label));
    const lost = growthOf(grown.filter(({ prediction }) => !known.has(prediction)));
    if (lost * 2 <= total)
        return null;
    const what = task === 'multi-label'
        ? 'of the newly missed labels have no other in their place'
        : 'of the new errors went to no class: the prediction is empty, or is no true label';
    return `${shareText(lost, total)} ${what}.`;
};
const toOneClass = (_, grown, total) => {
    const columns = new Map();
    for (const cell of grown)
        (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .P)(columns, cell.prediction, () => []).push(cell);
    // With one true class behind it, that class's own sentence says this.
    const sink = [...columns.values()].find((cells) => cells.length > 1 && growthOf(cells) * 2 > total);
    if (!sink)
        return null;
    return `${shareText(growthOf(sink), total)} of the new errors went to one class, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelText */ .QK)(sink[0].prediction)}, from ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(sink.length)} others.`;
};
function inOneSlice({ slices, rows }) {
    const lossOf = (slice) => Math.max(0, -(slice.baseline?.change.accuracy ?? 0)) * slice.rows;
    const totals = new Map();
    for (const slice of slices)
        totals.set(slice.column, (totals.get(slice.column) ?? 0) + lossOf(slice));
    const shareOf = (slice) => lossOf(slice) / (totals.get(slice.column) ?? 0);
    const slice = slices.find((each) => lossOf(each) >= FEWEST_ROWS && shareOf(each) >= 0.8 && shareOf(each) - each.rows / rows >= 0.4);
    return slice
        ? `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .sliceName */ .oq)(slice)} holds ${shareText(shareOf(slice), 1)} of the loss in accuracy, with ${shareText(slice.rows, rows)} of the rows.`
        : null;
}
const causes = (result) => {
    const { baseline, checks } = result;
    if (!baseline ||
        !checks.some(({ status, withinNoise }) => ['fail', 'accepted', 'warn'].includes(status) && !withinNoise))
        return [];
    const grown = (0,_changed_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .grownConfusions */ .z5)(result);
    const isEnough = grown.length > 0 &&
        (baseline.broken ?? growthOf(grown)) >= FEWEST_ROWS &&
        (baseline.broken ?? 1) > (baseline.fixed ?? 0) / 2;
    const found = (isEnough ? [swapped, toNoClass, toOneClass] : [])
        .map((cause) => cause(result, grown, growthOf(grown)))
        .find(Boolean);
    const sentences = [found, inOneSlice(result)].filter(Boolean);
    return sentences.length > 0 ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq)([{ strong: 'Likely cause:' }, ` ${sentences.join(' ')}`])] : [];
};


/***/ }),

/***/ 84975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ confusions),
/* harmony export */   f: () => (/* binding */ notAClass)
/* harmony export */ });
/* harmony import */ var _data_labels_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(14126);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6813);
/* harmony import */ var _changed_cells_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(47039);
/* harmony import */ var _strays_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(36421);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(62867);






const MOST_SPELLINGS = 5;
const MOST_TRIED = 20;
function sentence(title, items) {
    return items.length > 0 ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq)([{ strong: title }, ` ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(items)}.`])] : [];
}
const confusions = (result) => {
    const isSets = result.task === 'multi-label';
    const isShown = ({ prediction }) => !isSets || prediction !== null;
    const name = ({ truth, prediction }) => `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(truth)} ${isSets ? 'missed for' : 'predicted as'} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .labelText */ .QK)(prediction)}`;
    const grown = (0,_changed_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .grownConfusions */ .z5)(result)
        .filter(isShown)
        .slice(0, (0,_strays_js__WEBPACK_IMPORTED_MODULE_2__/* .hasManyClasses */ .ay)(result) ? 5 : 3);
    const largest = isSets || (0,_strays_js__WEBPACK_IMPORTED_MODULE_2__/* .hasManyClasses */ .ay)(result) ? (0,_changed_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .confusionsOf */ .hM)(result).filter((cell) => cell.count > 0 && isShown(cell)) : [];
    const top = largest.slice(0, grown.length > 0 ? 3 : 5);
    return [
        ...sentence(`${isSets ? 'Swaps' : 'Confusions'} that grew most:`, grown.map((cell) => `${name(cell)} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .signedWhole */ .CW)(cell.change)})`)),
        ...sentence(isSets ? 'Commonest swaps:' : 'Top confusions:', (top.every((cell) => grown.includes(cell)) ? [] : top).map((cell) => `${name(cell)} (${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(cell.count)})`)),
    ];
};
const notAClass = (result) => {
    const strays = (0,_strays_js__WEBPACK_IMPORTED_MODULE_2__/* .straysOf */ .U4)(result);
    const known = result.classes.filter(({ support }) => support > 0).map(({ label }) => label);
    const renames = result.classes
        .filter(({ support, fp }) => support === 0 && fp > 0)
        .sort((a, b) => b.fp - a.fp)
        .slice(0, MOST_TRIED)
        .flatMap(({ label }) => {
        const nearest = label.length <= 60 && (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(label) === label && (0,_strays_js__WEBPACK_IMPORTED_MODULE_2__/* .nearestClass */ .dj)(label, known);
        return nearest ? [(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_data_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .renameLine */ .Z0)(label, nearest), 200)] : [];
    });
    const spellings = strays.slice(0, MOST_SPELLINGS).map(({ label, fp }) => `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(label)} (${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(fp)})`);
    const sentences = [
        strays.length > 0 && `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(spellings, strays.length)}.`,
        renames.length > 0 &&
            `To count near misses as their class, add to \`label-map\`: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(renames.slice(0, MOST_SPELLINGS))}.`,
    ].filter(Boolean);
    return sentences.length > 0 && result.task === 'single-label'
        ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq)([{ strong: 'Not a class:' }, ` ${sentences.join(' ')}`])]
        : [];
};


/***/ }),

/***/ 19750:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ notices),
/* harmony export */   q: () => (/* binding */ footer)
/* harmony export */ });
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6813);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(47342);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(62867);




const MOST_NOTICES = 20;
const notices = (result) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(result.notices
    .filter((notice) => !(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .qualifiesVerdict */ .RA)(notice))
    .slice(0, MOST_NOTICES)
    .map(({ message }) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N4)(message)));
function baselineOrigin({ sha, behind, from }) {
    const distance = behind === 0 ? 'the base commit' : `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(behind, 'commit')} before the base commit`;
    return `Baseline ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(sha)}: ${distance}, from its ${from === 'artifact' ? 'saved baseline' : 'committed files'}`;
}
function footer(outcome, { commit, runUrl, pageUrl }) {
    const result = 'checks' in outcome ? outcome : null;
    const parts = [
        pageUrl && { link: 'Interactive report', url: pageUrl },
        runUrl && { link: 'Workflow run', url: runUrl },
        commit && `Commit ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(commit)}`,
        result?.baseline?.commit && baselineOrigin(result.baseline.commit),
        ...(result?.sources ?? []).map(({ role, path, rows, columns }) => `${role} ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteLong */ .pg)(path)}: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rows, 'row')}, ${columns}`),
        'confusion-gate',
    ];
    return [
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .small */ .EX)(parts
            .filter((part) => Boolean(part))
            .flatMap((part, index) => (index === 0 ? [part] : [' · ', part]))),
    ];
}


/***/ }),

/***/ 88034:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ changedRows),
/* harmony export */   HO: () => (/* binding */ wrongRows),
/* harmony export */   Wu: () => (/* binding */ wrongIds)
/* harmony export */ });
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6813);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(62867);



const MOST_LISTED = 3;
const MOST_IDS = 10;
/** Longer than what `show-columns` keeps, even where each character takes two units. */
const SHOWN_LENGTH = 400;
function rowTable(rows, { runs, baseline }) {
    const shown = [...new Set(rows.flatMap((row) => Object.keys(row.shown)))];
    const columns = [
        rows.some(({ change }) => change) && ['Change', ({ change }) => change ?? ''],
        ['Id', ({ id }) => (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)],
        ['Truth', ({ truth }) => (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(truth)],
        baseline && rows.some((row) => row.change ?? row.baseline) ? ['Baseline', (row) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelText */ .QK)(row.baseline)] : null,
        ['Now', ({ prediction }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelText */ .QK)(prediction)],
        runs > 1 && ['Wrong in', ({ wrongRuns = 0 }) => `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(wrongRuns)} of ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(runs, 'run')}`],
        ...shown.map((name) => [
            (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name),
            (row) => (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(Object.hasOwn(row.shown, name) ? row.shown[name] : '', SHOWN_LENGTH),
        ]),
    ];
    const used = columns.flatMap((column) => (column ? [column] : []));
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(used.length, used.map(([title]) => title), rows.map((row) => used.map(([, cell]) => cell(row))));
}
const changedRows = (result) => {
    const { baseline } = result;
    if (!baseline)
        return [];
    const rows = [
        ...baseline.brokenRows.map((row) => ({ ...row, change: 'Broke' })),
        ...baseline.fixedRows.map((row) => ({ ...row, change: 'Fixed' })),
    ];
    if (rows.length === 0)
        return [];
    const all = (baseline.broken ?? 0) + (baseline.fixed ?? 0);
    const title = result.runs + baseline.runs > 2
        ? 'Rows that changed in most runs'
        : `Changed rows (${rows.length < all ? `a sample of ${rows.length} from ` : ''}${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(all)})`;
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(title, [rowTable(rows, result)]);
};
function listings({ checks }) {
    return checks.flatMap((check) => check.wrongRows?.length
        ? [{ name: `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(check.rule, 100)}${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOf */ .Od)(check) && ` for ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOf */ .Od)(check)}`}`, rows: check.wrongRows }]
        : []);
}
/** Ids alone, since a log gets these too. */
const wrongIds = (result) => listings(result)
    .slice(0, MOST_LISTED)
    .map(({ name, rows }) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)([
    { strong: 'Rows against' },
    ` ${name}: ${rows
        .slice(0, MOST_IDS)
        .map(({ id }) => (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id))
        .join(', ')}${rows.length > MOST_IDS ? ' and more' : ''}.`,
]));
const wrongRows = (result) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)('The rows against the rules', listings(result).flatMap(({ name, rows }) => [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`${name}:`), rowTable(rows, result)]));


/***/ }),

/***/ 35516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ findings),
/* harmony export */   c: () => (/* binding */ withinNoise)
/* harmony export */ });
/* harmony import */ var _data_cached_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(33671);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(6813);
/* harmony import */ var _strays_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(36421);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(62867);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(55059);







const MOST_LINES = { few: 12, many: 5 };
/** What the lines may take of the characters before the first fold, at many classes. */
const MOST_CHARACTERS = 1900;
/** A rule that more checks than this share is said once. */
const FEW_CHECKS = 3;
const NAMED = 3;
function groupBy(checks, keyOf) {
    const groups = new Map();
    for (const check of checks)
        (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .P)(groups, keyOf(check), () => []).push(check);
    return [...groups.values()];
}
/** One sentence for a rule's checks, which are the worst first. */
function sharedSentence(checks, { checks: all }) {
    const [{ rule, metric, class: label, slice, from, change, default: isDefault }] = checks;
    const total = all.filter((check) => check.rule === rule && check.default === isDefault && check.status !== 'skip').length;
    const parts = label === null ? 'slices' : slice ? 'classes and slices' : 'classes';
    const moved = change === null || checks.some((check) => (check.change ?? 0) * change <= 0)
        ? 'misses its limit'
        : `${change < 0 ? 'fell' : 'rose'}${from === 'best' ? ' from its best' : ''}`;
    const worst = checks.slice(0, NAMED).map((check) => {
        const now = check.value === null ? 'undefined' : (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .decimal */ ._)(check.value);
        return `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(check)} (${check.baseline === null ? '' : `${(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .decimal */ ._)(check.baseline)} to `}${now})`;
    });
    const example = from === 'best' ? ` ${checks[0].reason}` : ` The ${isDefault ? 'default ' : ''}rule is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(rule, 100)}.`;
    return `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(metric, label === null ? 'overall' : 'class')} ${moved} in ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(checks.length)} of ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(total)} ${parts}; the worst are ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(worst)}.${example}`;
}
const IN_FULL = 2;
/** The checks of one class, in one line. Where not all fit, the written rules and the history come first. */
function mergedSentence(all) {
    const rank = (check) => Number(all.length > IN_FULL && check.default && check.from !== 'best');
    const checks = all.toSorted((a, b) => rank(a) - rank(b));
    const rest = checks.slice(IN_FULL).map(({ rule }) => rule);
    const reasons = checks.slice(0, IN_FULL).map(({ reason }) => reason);
    return reasons.join(' ') + (rest.length > 0 ? ` It also misses ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteList */ .JN)(rest, NAMED)}.` : '');
}
function findingsWith(result, status) {
    const byRule = groupBy((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(result, status).filter(({ withinNoise }) => !withinNoise), ({ rule }) => rule);
    const single = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .worstFirst */ .md)(byRule.filter(({ length }) => length <= FEW_CHECKS).flat());
    const shared = byRule.filter(({ length }) => length > FEW_CHECKS);
    return [
        ...shared.map((checks) => ({ status, checks, sentence: sharedSentence(checks, result) })),
        ...groupBy(single, (check) => (check.class === null ? check : (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(check))).map((checks) => ({
            status,
            checks,
            sentence: mergedSentence(checks),
        })),
    ];
}
/** What failed, what was accepted and what only warns, each said once. */
const findings = (result) => {
    const isMany = (0,_strays_js__WEBPACK_IMPORTED_MODULE_1__/* .hasManyClasses */ .ay)(result);
    const all = ['fail', 'accepted', 'warn'].flatMap((status) => findingsWith(result, status));
    const most = MOST_LINES[isMany ? 'many' : 'few'];
    let kept = all.length > most ? most - 1 : all.length;
    while (isMany && kept > 1 && (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .sumOf */ .XN)(all.slice(0, kept), ({ sentence }) => sentence.length) > MOST_CHARACTERS)
        kept--;
    const line = (status, sentence) => [
        { strong: `${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUS_WORDS */ .ly[status]}:` },
        ` ${sentence}`,
    ];
    const rest = all.slice(kept).flatMap(({ checks }) => checks);
    const alike = rest.filter(({ status }) => status === rest[0].status);
    const others = rest.length > alike.length
        ? `, and ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(rest.length - alike.length)} that ${rest[0].status === 'fail' ? 'do not fail' : 'only warn'}`
        : '';
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .list */ .p_)([
        ...all.slice(0, kept).map(({ status, sentence }) => line(status, sentence)),
        ...(rest.length > 0 ? [line(rest[0].status, `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(alike.length, 'more check')}${others}.`)] : []),
    ]);
};
const MOST_WITHIN_NOISE = 10;
const withinNoise = ({ checks }) => {
    const doubted = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .worstFirst */ .md)(checks.filter((check) => check.withinNoise));
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .fold */ .AU)(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(doubted.length, 'drop')} past the limit, but within noise`, [
        ...(0,_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .list */ .p_)(doubted.slice(0, MOST_WITHIN_NOISE).map(({ reason }) => reason)),
        ...(0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .leftOut */ .i)(MOST_WITHIN_NOISE, doubted.length),
    ]);
};


/***/ }),

/***/ 27881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ intervalText),
/* harmony export */   PB: () => (/* binding */ allMetrics),
/* harmony export */   oW: () => (/* binding */ headlineMetrics)
/* harmony export */ });
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6813);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(62867);




const HEADLINES = ['accuracy', 'macro_f1', 'mcc', 'expected_cost'];
const OF_SETS = ['micro_f1', 'hamming_loss'];
const OF_ABSTENTIONS = ['coverage', 'selective_accuracy'];
const MOST_HEADLINES = 10;
function metricOf({ name, label }, measured) {
    return (label === null ? measured : measured.classes.find((entry) => entry.label === label))?.metrics[name];
}
function intervalText(interval) {
    return interval ? `${(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .decimal */ ._)(interval[0])} to ${(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .decimal */ ._)(interval[1])}` : '';
}
function metricTable(result, entries, title) {
    const { baseline } = result;
    const compared = (entry) => metricOf(entry, baseline?.candidate ?? result);
    // Comparisons use the shared rows and the true classes, so they can differ from what floors see.
    const differs = entries.some((entry) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .hasMoved */ .Q2)((0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .changeOf */ .C2)(metricOf(entry, result), compared(entry))));
    const rows = entries.map((entry) => {
        const scope = entry.label === null ? 'overall' : 'class';
        const now = metricOf(entry, result);
        const { intervals } = result.classes.find(({ label }) => label === entry.label) ?? result;
        const withSpread = (value, { spread }, digits) => (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .decimal */ ._)(value, digits) +
            (entry.label === null && typeof spread?.[entry.name] === 'number' ? ` ± ${(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .decimal */ ._)(spread[entry.name])}` : '');
        if (!baseline)
            return [title(entry, scope), withSpread(now, result), intervalText(intervals[entry.name])];
        const [before, after] = [metricOf(entry, baseline), compared(entry) === undefined ? now : compared(entry)];
        const change = (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .changeOf */ .C2)(after, before);
        const digits = (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .digitsToCompare */ .nX)(change ?? 0);
        return [
            title(entry, scope),
            withSpread(before, baseline, digits),
            withSpread(after, result, digits),
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .judgedChange */ .Oi)(change, entry.name, scope),
            ...(differs ? [(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .decimal */ ._)(now)] : []),
        ];
    });
    if (!baseline)
        return [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(1, ['Metric', 'Value', '95% interval'], rows)];
    const why = `Comparisons average over the true classes alone${baseline.paired && baseline.added > 0 ? ', on the rows that both models have' : ''}. Floors use the last column.`;
    return [
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(1, ['Metric', 'Baseline', 'Now', 'Change', ...(differs ? ['Now, all rows and classes'] : [])], rows),
        ...(differs ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .small */ .EX)(why)] : []),
    ];
}
const headlineMetrics = (result) => {
    const { positive, checks, metrics, task, baseline } = result;
    const isSets = task === 'multi-label';
    const abstains = [metrics, baseline?.metrics].some((each) => (each?.coverage ?? 1) < 1);
    const ruled = checks.filter((check) => check.class === null).map(({ metric }) => metric);
    const ranking = positive === null ? ['macro_roc_auc'] : [];
    const entries = [
        ...(positive === null ? [] : ['recall', 'precision', 'f1', 'roc_auc', 'average_precision']).map((name) => ({
            name,
            label: positive,
        })),
        ...[...new Set([...HEADLINES, ...(isSets ? OF_SETS : abstains ? OF_ABSTENTIONS : []), ...ranking, ...ruled])]
            .filter((name) => Object.hasOwn(metrics, name))
            .map((name) => ({ name, label: null })),
    ];
    const shown = entries.filter((entry) => metricOf(entry, result) !== undefined).slice(0, MOST_HEADLINES);
    const detail = ({ name, label }) => label !== null ? ` of ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(label)}` : isSets && name === 'accuracy' ? ' (exact match)' : '';
    return metricTable(result, shown, (entry, scope) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .titleOf */ .Gg)(entry.name, scope) + detail(entry));
};
const allMetrics = (result) => {
    const entries = Object.keys(result.metrics).map((name) => ({ name, label: null }));
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .AU)('All metrics', metricTable(result, entries, ({ name }) => (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)));
};


/***/ }),

/***/ 40624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ modelTable),
/* harmony export */   Y: () => (/* binding */ worstModelsFirst)
/* harmony export */ });
/* harmony import */ var _result_result_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(37167);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74043);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(6813);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(47342);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(62867);






function worstModelsFirst({ models }) {
    return models.toSorted((a, b) => _result_result_js__WEBPACK_IMPORTED_MODULE_0__/* .WORST_FIRST */ .vh.indexOf(a.status) - _result_result_js__WEBPACK_IMPORTED_MODULE_0__/* .WORST_FIRST */ .vh.indexOf(b.status));
}
/** What failed worst, if that is an overall metric, and else macro F1. */
function headlineCells(result) {
    const failed = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .withStatus */ .zC)(result, 'fail').find((check) => !(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .Od)(check) && !check.where && Object.hasOwn(result.metrics, check.metric));
    const name = failed?.metric ?? 'macro_f1';
    const { candidate, metrics: before } = result.baseline ?? {};
    const now = candidate?.metrics[name] ?? result.metrics[name];
    return [(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .titleOf */ .Gg)(name, 'overall'), (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .decimal */ ._)(now), (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .judgedChange */ .Oi)((0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .changeOf */ .C2)(now, before?.[name]), name, 'overall')];
}
function modelTable(results) {
    const rows = worstModelsFirst(results).map((model) => [
        (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(model.name ?? ''),
        [{ icon: _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .VERDICT_ICONS */ .n_[model.status] }, ` ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .YP)(model).replace(/^(is|was) /, ''))}`],
        ...('checks' in model ? headlineCells(model) : ['', '', '']),
    ]);
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .table */ .tp)(3, ['Model', 'Verdict', 'Metric', 'Now', 'Change'], rows);
}


/***/ }),

/***/ 70206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ seeds),
/* harmony export */   n: () => (/* binding */ runsAndUnits)
/* harmony export */ });
/* harmony import */ var _metrics_metric_table_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(14196);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74043);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6813);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(62867);





// What the numbers rest on: runs, weights and groups.
const seeds = ({ runs, baseline, checks, notices }) => {
    const areIdentical = notices.some(({ code }) => code === 'identical-runs') && !checks.some(({ resolution }) => resolution);
    if (!baseline || (runs + baseline.runs > 2 && !areIdentical))
        return [];
    const moved = checks.filter(({ comparison, change, metric }) => comparison && (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .hasMoved */ .Q2)(change) && metric !== 'rows');
    const what = moved.some(({ status }) => status === 'fail')
        ? 'this failure'
        : moved.some(({ status, rule }) => status === 'pass' && /\s(drop|rise)\s*[>≥]/i.test(rule)) && 'the gain';
    return what
        ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(`With one run a side, another seed could explain ${what}; to find out, give several as \`runs\`.`)]
        : [];
};
const MOST_RESOLUTIONS = 3;
/** For each rule, the check that sees least. */
function weakestChecks({ checks }) {
    const weakest = new Map();
    for (const check of checks)
        if ((check.resolution?.smallest ?? -1) > (weakest.get(check.rule)?.resolution?.smallest ?? -1))
            weakest.set(check.rule, check);
    return [...weakest.values()].slice(0, MOST_RESOLUTIONS);
}
function resolutionText(check) {
    const { smallest = 0, needed } = check.resolution ?? {};
    const title = (0,_metrics_metric_table_js__WEBPACK_IMPORTED_MODULE_0__/* .findMetric */ .GF)(check.metric, check.class === null ? 'overall' : 'class')?.title ?? (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(check.metric);
    const remedy = needed ? ` (${needed} runs a side would bring noise within the limit)` : '';
    return `${(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .decimal */ ._)(smallest)} in ${title}${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(check) && ` of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(check)}`}${remedy}`;
}
const runsAndUnits = (result) => {
    const { runs, baseline, rows, effectiveRows, groups } = result;
    const weakest = weakestChecks(result);
    const sentences = [
        runs + (baseline?.runs ?? 1) > 2 &&
            `Values are means over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(runs, 'run')}${baseline ? ` now and ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(baseline.runs)} in the baseline` : ''}, ± their standard deviation.`,
        weakest.length > 0 && `The smallest drop that they could show is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(weakest.map(resolutionText))}.`,
        result.checks.some(({ resolution }) => resolution?.needed === null) &&
            `${weakest.some(({ resolution }) => resolution?.needed) ? 'For the others, no' : 'No'} number of runs brings noise within the limit; that takes more rows.`,
        effectiveRows !== null &&
            `Counts are sums of weights. The ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(rows, 'row')} are worth ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(Math.round(effectiveRows))} of equal weight.`,
        groups !== null && `Intervals and tests draw whole groups, of which there are ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(groups)}.`,
    ].filter(Boolean);
    return sentences.length > 0 ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .small */ .EX)(sentences.join(' '))] : [];
};


/***/ }),

/***/ 55059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ leftOut),
/* harmony export */   w: () => (/* binding */ MOST_ROWS)
/* harmony export */ });
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6813);


const MOST_ROWS = 40;
function leftOut(shown, all) {
    return all > shown ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .small */ .EX)(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(all - shown)} more are in the JSON result.`)] : [];
}


/***/ }),

/***/ 59225:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ notableSlices),
/* harmony export */   d9: () => (/* binding */ sliceTable),
/* harmony export */   rf: () => (/* binding */ rankedSlices)
/* harmony export */ });
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6813);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(62867);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(55059);





const accuracyOf = ({ metrics }) => metrics.accuracy ?? 0;
const changeIn = ({ baseline }) => baseline?.change.accuracy ?? null;
/** Worst first, but those under `min-support` last. */
function rankedSlices(slices) {
    return slices.toSorted((a, b) => Number(a.small) - Number(b.small) || accuracyOf(a) - accuracyOf(b) || b.rows - a.rows);
}
const notableSlices = ({ slices }) => {
    const ranked = rankedSlices(slices).filter(({ small }) => !small);
    const size = (slice) => Math.abs(changeIn(slice) ?? 0);
    const changed = ranked.filter((slice) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .hasMoved */ .Q2)(changeIn(slice))).sort((a, b) => size(b) - size(a));
    const groups = [
        ['Worst slices by accuracy:', ranked, (slice) => (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .decimal */ ._)(accuracyOf(slice))],
        ['Most changed slices:', changed, (slice) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .judgedChange */ .Oi)(changeIn(slice), 'accuracy', 'overall')],
    ];
    return groups.flatMap(([title, some, amount]) => {
        const items = some
            .slice(0, 3)
            .map((slice) => `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceName */ .oq)(slice)} (${amount(slice)}, ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(slice.rows, 'row')})`);
        return items.length > 0 ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq)([{ strong: title }, ` ${items.join('; ')}.`])] : [];
    });
};
const sliceTable = ({ slices, baseline }, { mostRows = _section_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_ROWS */ .w }) => {
    if (slices.length === 0)
        return [];
    const measured = (slice, name) => [
        (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .decimal */ ._)(slice.metrics[name]),
        ...(baseline ? [(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .judgedChange */ .Oi)(slice.baseline?.change[name] ?? null, name, 'overall')] : []),
    ];
    const rows = rankedSlices(slices)
        .slice(0, mostRows)
        .map((slice) => [
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceName */ .oq)(slice),
        (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(slice.rows),
        ...measured(slice, 'accuracy'),
        ...measured(slice, 'macro_f1'),
    ]);
    const change = baseline ? ['Change'] : [];
    const header = ['Slice', 'Rows', 'Accuracy', ...change, 'Macro F1', ...change];
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .fold */ .AU)(`Slices (${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(slices.length)})`, [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)(1, header, rows), ...(0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .leftOut */ .i)(mostRows, slices.length)]);
};


/***/ }),

/***/ 12160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ operatingPoints),
/* harmony export */   eQ: () => (/* binding */ identical),
/* harmony export */   ii: () => (/* binding */ movement),
/* harmony export */   oW: () => (/* binding */ caveats),
/* harmony export */   q: () => (/* binding */ isIdentical),
/* harmony export */   v9: () => (/* binding */ advice)
/* harmony export */ });
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6813);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(47342);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(62867);





const MOST_POINTS = 3;
const caveats = ({ notices }) => notices.filter(_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .qualifiesVerdict */ .RA).map(({ message }) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)((0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N4)(message)));
/** A failed one is among the findings. */
const operatingPoints = ({ checks }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .worstFirst */ .md)(checks.filter(({ at, status, slice }) => at && status === 'pass' && !slice))
    .slice(0, MOST_POINTS)
    .map(({ reason }) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)([{ strong: 'Passed:' }, ` ${reason}`]));
const advice = (result) => result.advice.map(({ message }) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)([{ strong: 'Threshold:' }, ` ${message}`]));
/** Whether nothing at all differs from the baseline, scores included. */
function isIdentical({ baseline }) {
    if (baseline?.changed !== 0 || baseline.added + baseline.removed + baseline.relabelled > 0)
        return false;
    return Object.entries(baseline.metrics).every(([name, before]) => !(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .hasMoved */ .Q2)((0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .changeOf */ .C2)(baseline.candidate.metrics[name], before)));
}
const identical = ({ rows, metrics }) => [
    (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(`The predictions are identical to the baseline's on all ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rows, 'row')}: accuracy ${(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .decimal */ ._)(metrics.accuracy)}, macro F1 ${(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .decimal */ ._)(metrics.macro_f1)}.`),
];
function gains({ classes, candidate }) {
    const moves = candidate.classes
        .map(({ label, metrics }, index) => ({
        label,
        change: (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .changeOf */ .C2)(metrics.recall, classes[index]?.metrics.recall) ?? 0,
    }))
        .filter(({ change }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .hasMoved */ .Q2)(change) && change > 0)
        .sort((a, b) => b.change - a.change);
    const shown = moves.slice(0, 3).map(({ label, change }) => `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(label)} (${(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .signed */ .x8)(change)})`);
    return moves.length === 0 ? '' : `Recall improved for ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(shown, moves.length)}.`;
}
/** The change in rows, with what improved. */
const movement = ({ baseline, runs }) => {
    if (!baseline)
        return [];
    const { fixed, broken } = baseline;
    const flips = fixed === null || broken === null
        ? ''
        : `Against the baseline, ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(fixed, 'row was', 'rows were')} fixed and ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(broken)} broke${runs + baseline.runs > 2 ? ' in the average run' : ''}.`;
    const line = `${flips} ${gains(baseline)}`.trim();
    return line === '' ? [] : [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(line)];
};


/***/ }),

/***/ 36421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ MOST_CLASSES),
/* harmony export */   U4: () => (/* binding */ straysOf),
/* harmony export */   Ur: () => (/* binding */ classLabels),
/* harmony export */   ay: () => (/* binding */ hasManyClasses),
/* harmony export */   dj: () => (/* binding */ nearestClass)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(21916);

// Predictions outside the true classes. From a language model, they are mostly free text.
/** Up to this many keep a column each. */
const FEW_STRAYS = 3;
const MOST_CLASSES = 12;
/** The classes that only the predictions hold, the commonest first, where there are too many to show apart. */
function straysOf({ classes, task }) {
    const strays = task === 'single-label' ? classes.filter(({ support, fp }) => support === 0 && fp > 0) : [];
    return strays.length > FEW_STRAYS ? strays.sort((a, b) => b.fp - a.fp) : [];
}
/** The labels that get a row and a column. */
function classLabels(result) {
    const strays = new Set(straysOf(result).map(({ label }) => label));
    return result.labels.filter((label) => !strays.has(label));
}
function hasManyClasses(result) {
    return classLabels(result).length > MOST_CLASSES;
}
const wordsOf = (text) => ` ${text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ')} `;
/** The one class that some text spells but for punctuation or a slip, or names in a few words with no denial. */
function nearestClass(stray, labels) {
    const words = wordsOf(stray);
    const tests = [
        (own) => own === words,
        (own) => own.length > 6 && !/\d/.test(own) && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(own, words) <= (own.length > 10 ? 2 : 1),
        (own) => words.includes(own) && !/ (not?|non|t|or) /.test(words.replace(own, ' ')),
    ];
    const [found = []] = tests
        .map((test) => labels.filter((label) => test(wordsOf(label))))
        .filter(({ length }) => length > 0);
    return found.length === 1 ? found[0] : undefined;
}


/***/ }),

/***/ 44359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  W: () => (/* binding */ renderNotices),
  S: () => (/* binding */ renderText)
});

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup-data.js
// Generated by scripts/build.js

const ambiguousMinimalCodePoint = 161;
const ambiguousMaximumCodePoint = 1114109;
const ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];

const fullwidthMinimalCodePoint = 12288;
const fullwidthMaximumCodePoint = 65510;
const fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];

const lookup_data_halfwidthMinimalCodePoint = 8361;
const lookup_data_halfwidthMaximumCodePoint = 65518;
const lookup_data_halfwidthRanges = (/* unused pure expression or super */ null && ([8361, 8361, 65377, 65470, 65474, 65479, 65482, 65487, 65490, 65495, 65498, 65500, 65512, 65518]));

const lookup_data_narrowMinimalCodePoint = 32;
const lookup_data_narrowMaximumCodePoint = 10630;
const lookup_data_narrowRanges = (/* unused pure expression or super */ null && ([32, 126, 162, 163, 165, 166, 172, 172, 175, 175, 10214, 10221, 10629, 10630]));

const wideMinimalCodePoint = 4352;
const wideMaximumCodePoint = 262141;
const wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/utilities.js
/**
Binary search on a sorted flat array of [start, end] pairs.

@param {number[]} ranges - Flat array of inclusive [start, end] range pairs, e.g. [0, 5, 10, 20].
@param {number} codePoint - The value to search for.
@returns {boolean} Whether the value falls within any of the ranges.
*/
const utilities_isInRange = (ranges, codePoint) => {
	let low = 0;
	let high = Math.floor(ranges.length / 2) - 1;
	while (low <= high) {
		const mid = Math.floor((low + high) / 2);
		const i = mid * 2;
		if (codePoint < ranges[i]) {
			high = mid - 1;
		} else if (codePoint > ranges[i + 1]) {
			low = mid + 1;
		} else {
			return true;
		}
	}

	return false;
};

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup.js



const commonCjkCodePoint = 0x4E_00;
const [wideFastPathStart, wideFastPathEnd] = /* #__PURE__ */ findWideFastPathRange(wideRanges);

// Use a hot-path range so common `isWide` calls can skip binary search.
// The range containing U+4E00 covers common CJK ideographs;
// fallback to the largest range for resilience to Unicode table changes.
function findWideFastPathRange(ranges) {
	let fastPathStart = ranges[0];
	let fastPathEnd = ranges[1];

	for (let index = 0; index < ranges.length; index += 2) {
		const start = ranges[index];
		const end = ranges[index + 1];

		if (
			commonCjkCodePoint >= start
			&& commonCjkCodePoint <= end
		) {
			return [start, end];
		}

		if ((end - start) > (fastPathEnd - fastPathStart)) {
			fastPathStart = start;
			fastPathEnd = end;
		}
	}

	return [fastPathStart, fastPathEnd];
}

const isAmbiguous = codePoint => {
	if (
		codePoint < ambiguousMinimalCodePoint
		|| codePoint > ambiguousMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(ambiguousRanges, codePoint);
};

const isFullwidth = codePoint => {
	if (
		codePoint < fullwidthMinimalCodePoint
		|| codePoint > fullwidthMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(fullwidthRanges, codePoint);
};

const isHalfwidth = codePoint => {
	if (
		codePoint < halfwidthMinimalCodePoint
		|| codePoint > halfwidthMaximumCodePoint
	) {
		return false;
	}

	return isInRange(halfwidthRanges, codePoint);
};

const isNarrow = codePoint => {
	if (
		codePoint < narrowMinimalCodePoint
		|| codePoint > narrowMaximumCodePoint
	) {
		return false;
	}

	return isInRange(narrowRanges, codePoint);
};

const isWide = codePoint => {
	if (
		codePoint >= wideFastPathStart
		&& codePoint <= wideFastPathEnd
	) {
		return true;
	}

	if (
		codePoint < wideMinimalCodePoint
		|| codePoint > wideMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(wideRanges, codePoint);
};

function lookup_getCategory(codePoint) {
	if (isAmbiguous(codePoint)) {
		return 'ambiguous';
	}

	if (isFullwidth(codePoint)) {
		return 'fullwidth';
	}

	if (isHalfwidth(codePoint)) {
		return 'halfwidth';
	}

	if (isNarrow(codePoint)) {
		return 'narrow';
	}

	if (isWide(codePoint)) {
		return 'wide';
	}

	return 'neutral';
}

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/index.js


function validate(codePoint) {
	if (!Number.isSafeInteger(codePoint)) {
		throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
	}
}

function eastAsianWidthType(codePoint) {
	validate(codePoint);

	return getCategory(codePoint);
}

function eastAsianWidth(codePoint, {ambiguousAsWide = false} = {}) {
	validate(codePoint);

	if (
		isFullwidth(codePoint)
		|| isWide(codePoint)
		|| (ambiguousAsWide && isAmbiguous(codePoint))
	) {
		return 2;
	}

	return 1;
}

// Private exports for https://github.com/sindresorhus/is-fullwidth-code-point


// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __nccwpck_require__(57336);
// EXTERNAL MODULE: ./build/result/result.js
var result = __nccwpck_require__(37167);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __nccwpck_require__(78296);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
// EXTERNAL MODULE: ./build/report/blocks.js
var blocks = __nccwpck_require__(6813);
// EXTERNAL MODULE: ./build/report/inert.js
var inert = __nccwpck_require__(66491);
// EXTERNAL MODULE: ./build/report/outline.js + 7 modules
var outline = __nccwpck_require__(96835);
// EXTERNAL MODULE: ./build/report/sections/models.js
var models = __nccwpck_require__(40624);
// EXTERNAL MODULE: ./build/report/verdict.js
var verdict = __nccwpck_require__(47342);
;// CONCATENATED MODULE: ./build/report/terminal.js










const NO_COLOURS = picocolors.createColors(false);
const MOST_CHECKS = 12;
function inline(line, colours, plain = (message) => message) {
    const shown = (message) => (0,inert/* logSafe */.sN)(plain((0,text_text/* visible */.RK)(message)));
    const textOf = (piece) => {
        if (typeof piece === 'string')
            return shown(piece);
        if ('icon' in piece)
            return '';
        if ('aside' in piece)
            return ` (${shown(piece.aside)})`;
        return 'strong' in piece ? colours.bold(shown(piece.strong)) : piece.url;
    };
    return (0,blocks/* piecesOf */.Xe)(line).map(textOf).join('');
}
/** Moves each row's changes to a line of their own, which halves a matrix's width. */
function withAsidesBelow(rows) {
    const isAside = (piece) => typeof piece !== 'string' && 'aside' in piece;
    return rows.flatMap((row) => {
        // A split cell has two counts, so its changes get a word between them.
        const asides = row.map((cell) => (0,blocks/* piecesOf */.Xe)(cell).filter((piece, _, all) => isAside(piece) || (all.some(isAside) && [' right, ', ' wrong'].includes(piece))));
        const rest = row.map((cell) => (0,blocks/* piecesOf */.Xe)(cell).filter((piece) => !isAside(piece)));
        return asides.flat().length > 0 ? [rest, asides] : [rest];
    });
}
/** string-width would also do, but loading it takes a sixth of a small run. Joiners are already spelt out. */
function widthOf(text) {
    return (0,numbers/* sumOf */.XN)(text.replace(/[\p{Mn}\p{Me}]/gu, ''), (character) => eastAsianWidth(character.codePointAt(0) ?? 0));
}
function aligned({ rows, align, wide }, colours) {
    const cells = (wide ? withAsidesBelow(rows) : rows).map((row) => row.map((cell) => ({
        text: inline(cell, colours, text_text/* unquoted */.qZ).trim(),
        width: widthOf(inline(cell, NO_COLOURS, text_text/* unquoted */.qZ).trim()),
    })));
    const widths = [...align].map((_, column) => Math.max(...cells.map((row) => row[column].width)));
    const lines = cells.map((row) => row
        .map(({ text, width }, column) => {
        const padding = ' '.repeat(widths[column] - width);
        return align[column] === 'l' ? text + padding : padding + text;
    })
        .join('  ')
        .trimEnd());
    return [lines[0], colours.dim(widths.map((width) => '-'.repeat(width)).join('  ')), ...lines.slice(1)].join('\n');
}
function textOf(block, colours) {
    switch (block.kind) {
        case 'verdict': {
            const paint = block.status === 'pass' ? colours.green : block.status === 'unchecked' ? colours.yellow : colours.red;
            return colours.bold(`${paint(block.status.toUpperCase())}  ${inline(block.text, colours)}`);
        }
        case 'text':
            return inline(block.line, colours);
        case 'small':
            return colours.dim(inline(block.line, colours).replaceAll(' · ', '\n'));
        case 'list':
            return block.items.map((item) => `- ${inline(item, colours)}`).join('\n');
        case 'fold':
            return [colours.bold(block.title), ...block.blocks.map((inner) => textOf(inner, colours))].join('\n');
        case 'table':
            return aligned(block, colours);
    }
}
/** The report for a terminal or a log, without the notices. */
function renderText(findings, colour = false) {
    const colours = picocolors.createColors(colour);
    const blocksOf = (model) => model.status === 'not-run'
        ? []
        : (0,outline/* outline */.rj)(model, { mostRows: MOST_CHECKS }, 'terminal').flatMap((part) => part.blocks);
    const blocks = 'models' in findings
        ? [...(0,verdict/* verdictLine */.MT)(findings, {}), (0,models/* modelTable */.C)(findings), ...(0,models/* worstModelsFirst */.Y)(findings).flatMap(blocksOf)]
        : blocksOf(findings);
    return `${(0,inert/* logSafe */.sN)(blocks.map((block) => textOf(block, colours)).join('\n\n'))}\n`;
}
/** What goes to standard error: a line for each notice, or the error. */
function renderNotices(findings) {
    const lines = (0,result/* modelsOf */.Wh)(findings).flatMap((model) => {
        const whose = 'models' in findings ? ` for ${(0,text_text/* quote */.hD)(model.name ?? '')}` : '';
        if ('error' in model)
            return [`Error${whose}: ${model.error}`];
        return 'notices' in model ? model.notices.map(({ message }) => `Note${whose}: ${message}`) : [];
    });
    return lines.map((line) => `${(0,inert/* logSafe */.sN)((0,text_text/* visible */.RK)(line))}\n`).join('');
}


/***/ }),

/***/ 47342:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ verdictLine),
/* harmony export */   RA: () => (/* binding */ qualifiesVerdict),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   YP: () => (/* binding */ standingOf)
/* harmony export */ });
/* unused harmony export VERDICT_NOTICES */
/* harmony import */ var _result_result_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(37167);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74043);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(62867);



/** These qualify the verdict, so they stand beside it and not among the other notices. Some have words in its line. */
const VERDICT_NOTICES = {
    'not-checked-out': 'the pull request was not checked out',
    'rules-changed': 'rules changed',
    'skipped-rules': 'rules skipped',
    'baseline-lookup': null,
    'baseline-threshold': 'baseline cut anew',
    'new-classes': 'new classes unchecked',
    'empty-parts': 'empty parts',
    'cut-counts': 'counts may be cut short',
    'scores-are-confidences': 'scores in doubt',
    'scores-reversed': 'scores in doubt',
    'scores-contradict': 'scores in doubt',
    'score-name': 'scores in doubt',
    'many-logits': null,
    'maybe-ids': 'pairing in doubt',
    padding: null,
    'bare-na': null,
    'unweighted-baseline': null,
    'identical-runs': null,
    'few-groups': null,
};
function qualifiesVerdict({ code }) {
    return Object.hasOwn(VERDICT_NOTICES, code);
}
/** How a model did, as the end of a sentence about it. */
function standingOf(model) {
    if (model.status === 'error')
        return 'could not be evaluated';
    if (model.status === 'not-run')
        return 'was not run';
    const count = (status) => model.checks.filter((check) => check.status === status).length;
    const checks = (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(model.checks.length - count('skip'), 'check');
    const headline = {
        fail: `failed ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(count('fail'))} of ${checks}`,
        pass: count('warn') + count('accepted') > 0 ? 'passed' : `passed ${checks}`,
        unchecked: 'is unchecked: no rule applies',
    }[model.status];
    const has = (code) => model.notices.some((notice) => notice.code === code);
    const warnings = count('warn') - model.checks.filter(({ withinNoise }) => withinNoise).length;
    const caveats = [
        count('accepted') > 0 && `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count('accepted'), 'regression')} accepted`,
        warnings > 0 && (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(warnings, 'warning'),
        !model.baseline && `not compared${has('baseline-lookup') ? ', as the baseline lookup failed' : ''}`,
        model.baseline?.paired === false && 'unpaired comparison',
        ...Object.entries(VERDICT_NOTICES).map(([code, words]) => has(code) && words),
    ];
    return [headline, ...new Set(caveats.filter(Boolean))].join(' · ');
}
const OF_SEVERAL = {
    error: 'could not be evaluated',
    fail: 'failed',
    unchecked: 'unchecked',
    pass: 'passed',
    'not-run': 'not run',
};
/** The verdict in one line. An error may have no name in it, so `name` gives one. */
function verdictOf(findings, name) {
    if (!('models' in findings)) {
        const named = findings.name ?? name;
        return `${named ? (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(named) : 'The model'} ${standingOf(findings)}`;
    }
    const counts = _result_result_js__WEBPACK_IMPORTED_MODULE_0__/* .WORST_FIRST */ .vh.map((status) => ({
        status,
        count: findings.models.filter((model) => model.status === status).length,
    }));
    return counts
        .filter(({ count }) => count > 0)
        .map(({ status, count }, index) => `${count}${index === 0 ? ` of ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(findings.models.length, 'model')}` : ''} ${OF_SEVERAL[status]}`)
        .join(' · ');
}
function verdictLine(findings, { name }) {
    return [
        { kind: 'verdict', status: findings.status, icon: _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICT_ICONS */ .n_[findings.status], text: verdictOf(findings, name) },
    ];
}


/***/ }),

/***/ 62867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ signedWhole),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   Oi: () => (/* binding */ judgedChange),
/* harmony export */   Q2: () => (/* binding */ hasMoved),
/* harmony export */   QK: () => (/* binding */ labelText),
/* harmony export */   hW: () => (/* binding */ distinctLength),
/* harmony export */   ly: () => (/* binding */ STATUS_WORDS),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   n_: () => (/* binding */ VERDICT_ICONS),
/* harmony export */   oq: () => (/* binding */ sliceName),
/* harmony export */   zC: () => (/* binding */ withStatus)
/* harmony export */ });
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(83301);
/* harmony import */ var _metrics_metric_table_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(14196);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(74043);




// Words and orders that the reports share.
const STATUS_WORDS = {
    fail: 'Failed',
    accepted: 'Accepted',
    warn: 'Warning',
    pass: 'Passed',
    skip: 'Skipped',
};
const VERDICT_ICONS = {
    'not-run': '⏭️',
    pass: '✅',
    fail: '❌',
    unchecked: '⚪',
    error: '🛑',
};
function titleOf(name, scope) {
    return (0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalised */ .Iu)((0,_metrics_metric_table_js__WEBPACK_IMPORTED_MODULE_1__/* .findMetric */ .GF)(name, scope)?.title ?? name);
}
function labelText(label, most) {
    return (0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(label ?? '', most);
}
/** The length, from `least` on, to which labels can be shortened and still differ. */
function distinctLength(labels, least) {
    let length = least;
    const differ = () => new Set(labels.map((label) => (0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(label, length))).size === labels.length;
    while (length < _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.labelLength && !differ())
        length = Math.ceil(length * 1.25);
    return length;
}
function hasMoved(change) {
    return change !== null && Math.abs(change) > _text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .TOLERANCE */ .aC;
}
function signedWhole(change) {
    return `${change < 0 ? '−' : '+'}${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(Math.abs(change))}`;
}
/** "−0.042 worse", so that no one needs to know which way a metric runs. */
function judgedChange(change, name, scope) {
    const better = (0,_metrics_metric_table_js__WEBPACK_IMPORTED_MODULE_1__/* .findMetric */ .GF)(name, scope)?.better ?? 'neither';
    if (!hasMoved(change) || better === 'neither')
        return (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .signed */ .x8)(change);
    return `${(0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .signed */ .x8)(change)} ${change > 0 === (better === 'higher') ? 'better' : 'worse'}`;
}
/** Failures first, and within a status those furthest past their limit, or nearest to it. */
function worstFirst(checks) {
    const order = Object.keys(STATUS_WORDS);
    const room = ({ headroom }) => headroom ?? -Number.MAX_VALUE;
    return checks.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status) || room(a) - room(b));
}
function withStatus({ checks }, status) {
    return worstFirst(checks.filter((check) => check.status === status));
}
function sliceName({ column, value }) {
    return `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(column)} = ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(value)}`;
}
/** What a check was applied to: its class and its slice. */
function scopeOf(check) {
    const slice = check.slice ? [sliceName(check.slice)] : [];
    return [...(check.class === null ? [] : [(0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(check.class)]), ...slice].join(', ');
}
function shortSha(sha) {
    return (0,_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(sha.slice(0, 7));
}


/***/ }),

/***/ 37167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ worstStatus),
/* harmony export */   LH: () => (/* binding */ upgraded),
/* harmony export */   WG: () => (/* binding */ errorResult),
/* harmony export */   Wh: () => (/* binding */ modelsOf),
/* harmony export */   XZ: () => (/* binding */ waiveComparisons),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   co: () => (/* binding */ withNotices),
/* harmony export */   vh: () => (/* binding */ WORST_FIRST)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(74043);


function errorResult(error) {
    const unexpected = `Unexpected error: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteLong */ .pg)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error))}. If it happens again, report it as a bug.`;
    return { version: 1, status: 'error', error: error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d ? error.message : unexpected };
}
function statusOf(checks) {
    if (checks.some((check) => check.status === 'fail'))
        return 'fail';
    return checks.some((check) => check.status !== 'skip') ? 'pass' : 'unchecked';
}
const WORST_FIRST = ['error', 'fail', 'unchecked', 'pass', 'not-run'];
/** Where no model ran, nothing was checked. */
function worstStatus(all) {
    const worst = WORST_FIRST.find((status) => all.some((each) => each.status === status));
    return worst === undefined || worst === 'not-run' ? 'unchecked' : worst;
}
/** Turns failed comparisons into accepted ones, or into warnings. Floors and ceilings still count. */
function waiveComparisons(result, status) {
    const checks = result.checks.map((check) => check.comparison && check.status === 'fail' ? { ...check, status } : check);
    return { ...result, checks, status: statusOf(checks) };
}
function withNotices(result, ...notices) {
    return { ...result, notices: [...notices, ...result.notices] };
}
/** A stored result, with the fields that its release did not yet write. */
function upgraded(stored) {
    const oneRun = { runs: 1, spread: null };
    const filled = (defaults, value) => ({ ...defaults, ...value });
    const rows = (some) => some.map((row) => filled({ shown: {} }, row));
    const { baseline, checks } = stored;
    return {
        ...filled({ task: 'single-label', ignored: 0, effectiveRows: null, groups: null, history: [], ...oneRun }, stored),
        baseline: baseline && {
            ...filled(oneRun, baseline),
            brokenRows: rows(baseline.brokenRows),
            fixedRows: rows(baseline.fixedRows),
        },
        checks: checks.map((check) => filled({ at: null, where: null, from: check.comparison ? 'baseline' : null }, check)),
    };
}
function modelsOf(findings) {
    return 'models' in findings ? findings.models : [findings];
}


/***/ }),

/***/ 91423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ optionKey),
/* harmony export */   Dy: () => (/* binding */ salvageSettings),
/* harmony export */   P$: () => (/* binding */ parseSettings),
/* harmony export */   qe: () => (/* binding */ unknownOption)
/* harmony export */ });
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3614);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(84863);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(78296);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74043);




/** The library's keys are in camel case; the others' are the options' names. */
function optionKey(name, caller) {
    return caller === 'library' ? (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .camelCase */ .xQ)(name) : name;
}
/** What to say of a key that is no option of this caller, or null if it is one. */
function unknownOption(key, caller, written = key) {
    const known = (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .optionsFor */ .A5)(caller).map(([name]) => optionKey(name, caller));
    if (known.includes(key))
        return null;
    const nearest = (prefix = '') => (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(prefix + key, known.map((name) => prefix + name));
    switch (caller) {
        case 'library':
            return `The library has no option ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(written)}.${nearest()}`;
        case 'command':
            return `There is no flag ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(written)}.${nearest('--')}`;
        // The runner only warns of an unknown input, which would leave a misspelt `thresholds` green.
        case 'action':
            return `The action has no input ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(written)}.${nearest()} If ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`INPUT_${key.toUpperCase()}`)} is a variable of your own, make it empty for this step.`;
    }
}
/** Checks and types what a caller gave. */
function parseSettings(given, caller) {
    for (const key of Object.keys(given)) {
        const fault = unknownOption(key, caller);
        if (fault)
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(fault);
    }
    const entries = Object.entries(_options_js__WEBPACK_IMPORTED_MODULE_0__/* .OPTIONS */ .lw).map(([name, spec]) => [
        (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .camelCase */ .xQ)(name),
        parseValue(name, spec, given[optionKey(name, caller)]),
    ]);
    const settings = Object.fromEntries(entries);
    checkRanges(settings);
    return settings;
}
/** The options that are valid by themselves, so that an error in another still reaches the report files and the comment. */
function salvageSettings(given, caller) {
    const isValid = ([key, value]) => {
        try {
            return Boolean(parseSettings({ [key]: value }, caller));
        }
        catch {
            return false;
        }
    };
    return parseSettings(Object.fromEntries(Object.entries(given).filter(isValid)), caller);
}
function parseCuts(name, lines) {
    if (lines.length === 0)
        return undefined;
    if (name.startsWith('baseline') && lines.join().toLowerCase() === 'none')
        return 'none';
    const cuts = { byLabel: [] };
    for (const line of lines) {
        const [, label, number] = /^(?:(.+?)\s*=\s*)?([^=]*)$/.exec(line) ?? [];
        const cut = (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDecimal */ .$Q)(number ?? '');
        if (cut === null)
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(line)}, but takes a number, with a point for decimals.`);
        if (label === undefined ? cuts.all !== undefined : cuts.byLabel.some(([other]) => other === label))
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} is given twice${label === undefined ? '' : ` for ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)}`}. Give it once.`);
        if (label === undefined)
            cuts.all = cut;
        else
            cuts.byLabel.push([label, cut]);
    }
    return cuts;
}
function parseValue(name, spec, given) {
    const items = [given ?? []].flat().map(String);
    const lines = items.flatMap((item) => item.trimEnd().split(/\r\n?|\n/)).map((line) => line.trim());
    // Blank rules stay, so that an error can give a rule's line.
    if (spec.type === 'lines')
        return name === 'thresholds' ? lines : lines.filter(Boolean);
    if (spec.type === 'cuts')
        return parseCuts(name, lines.filter(Boolean));
    if (name === 'label-separator' && items.join() === ' ')
        return 'space';
    if (spec.type === 'list') {
        const parts = items.flatMap((item) => item.split(/[,\n]/)).map((part) => part.trim());
        return [...new Set(parts.filter((part) => part !== ''))];
    }
    if (items.length > 1)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} is given ${items.length} times. Give it once.`);
    const text = items[0]?.trim() ?? '';
    if (text === '')
        return spec.default;
    const refuse = (wanted) => {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}, but takes ${wanted}.`);
    };
    if (spec.type === 'number')
        return (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDecimal */ .$Q)(text) ?? refuse('a number, with a point for decimals');
    if (spec.type === 'flag')
        return /^(true|false)$/i.test(text) ? /true/i.test(text) : refuse('`true` or `false`');
    if (!spec.choices)
        return text;
    return (spec.choices.find((choice) => choice === text.toLowerCase()) ?? refuse(`one of ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteList */ .JN)([...spec.choices])}`));
}
/** Below this, a sampled test would need too many draws. */
const LEAST_ALPHA = 0.0001;
function checkRanges({ alpha, beta, minSupport, retentionDays = 1 }) {
    if (!Number.isInteger(retentionDays) || retentionDays < 1 || retentionDays > 400)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`\`retention-days\` is ${retentionDays}, but must be a whole number of days, from 1 to 400.`);
    if (alpha < LEAST_ALPHA || alpha > 0.5) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`\`alpha\` is ${alpha}, but must be from ${LEAST_ALPHA} to 0.5. For 5%, write 0.05.`);
    }
    if (beta <= 0 || beta > 1e6)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`\`beta\` is ${beta}, but must be above 0 and at most a million.`);
    if (!Number.isInteger(minSupport) || minSupport < 1) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`\`min-support\` is ${minSupport}, but must be a whole number of rows, from 1.`);
    }
}


/***/ }),

/***/ 16182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ nextHistory),
/* harmony export */   R: () => (/* binding */ eachDifference)
/* harmony export */ });
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(83301);
/* harmony import */ var _data_tally_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74291);
/* harmony import */ var _input_models_ancestry_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(55009);
/* harmony import */ var _text_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(78296);




const MOST_MODELS = 30;
/** The differences that a history may hold: one for each row and run of the saved model, but at least this many. */
const LEAST_ROOM = 500_000;
const HEADLINES = ['accuracy', 'macro_f1', 'mcc', 'macro_roc_auc', 'macro_average_precision'];
/** Calls `visit` for each row in which a run differs from the one stored before it. The newest model is stored first. */
function eachDifference(own, earlier, visit) {
    const carried = Uint32Array.from(own.runs[0].labels);
    for (let place = earlier.length - 1; place >= 0; place--) {
        const { model, match } = earlier[place];
        for (const [run, { labels }] of model.runs.entries()) {
            for (let row = 0; row < carried.length; row++) {
                if (match[row] === _data_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj || labels[match[row]] === carried[row])
                    continue;
                carried[row] = labels[match[row]];
                visit(place, run, row);
            }
        }
    }
}
/** The model whose neighbours are closest for its age. The oldest stays, and those that hold a best value go last. */
function leastNeeded(models, serial, best) {
    const ranked = models.slice(1).map((model, before) => ({
        model,
        isBest: best.has(model.serial),
        gap: ((models[before + 2]?.serial ?? serial) - models[before].serial) / (serial - model.serial),
    }));
    return ranked.sort((a, b) => Number(a.isBest) - Number(b.isBest) || a.gap - b.gap)[0]?.model ?? models[0];
}
function fits(own, earlier) {
    const rows = own.runs[0].labels.length;
    if (earlier.length > MOST_MODELS || (0,_text_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .sumOf */ .XN)(earlier, ({ model }) => model.runs.length) * rows > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answers)
        return false;
    let differences = 0;
    eachDifference(own, earlier, () => differences++);
    return differences <= Math.max(LEAST_ROOM, rows * own.runs.length);
}
function nextHistory(own, past, { result, standing }, commit) {
    const serial = past.serial + 1;
    const all = past.models.map((model) => ({ ...model, settled: [...(standing.settled.get(model) ?? model.settled)] }));
    const twins = all.filter((model) => (0,_input_models_ancestry_js__WEBPACK_IMPORTED_MODULE_2__/* .answerAlike */ .zh)({ model: own, match: null }, model, own.runs[0].labels.length));
    // An unchanged model stays the one that it was. A revert is a new start, for which nothing is settled.
    const unchanged = twins.find(({ isBaseline }) => isBaseline);
    const best = new Set([...standing.best].map((model) => model.serial));
    let earlier = all.filter((model) => !twins.includes(model));
    while (earlier.length > 0 && !fits(own, earlier)) {
        const dropped = leastNeeded(earlier, serial, best);
        earlier = earlier.filter((model) => model !== dropped);
    }
    const metrics = Object.fromEntries(HEADLINES.flatMap((name) => (name in result.metrics ? [[name, result.metrics[name]]] : [])));
    return {
        saves: [...past.saves, { commit, metrics }].slice(-_input_models_ancestry_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_SAVES */ .n6),
        serial,
        own: unchanged
            ? { commit: unchanged.commit ?? commit, serial: unchanged.serial, settled: unchanged.settled }
            : { commit, serial, settled: [] },
        earlier,
    };
}


/***/ }),

/***/ 84863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   d: () => (/* binding */ InputError)
/* harmony export */ });
/** A fault that the user can mend. Entry points print its message and no stack trace. */
class InputError extends Error {
    name = 'InputError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 78296:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ parseDecimal),
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   Om: () => (/* binding */ dot),
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   Xx: () => (/* binding */ wholeRows),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   aC: () => (/* binding */ TOLERANCE),
/* harmony export */   ce: () => (/* binding */ squaredDeviations),
/* harmony export */   fU: () => (/* binding */ isFraction),
/* harmony export */   fm: () => (/* binding */ digitsToShow),
/* harmony export */   ku: () => (/* binding */ plainNumber),
/* harmony export */   nX: () => (/* binding */ digitsToCompare),
/* harmony export */   x8: () => (/* binding */ signed)
/* harmony export */ });
/* unused harmony export percent */
/** Differences smaller than this are floating-point error: 0.93 − 0.92 must count as 0.01. */
const TOLERANCE = 1e-12;
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** Stricter than `Number`, which takes an empty string, hexadecimal and `Infinity`. */
function parseDecimal(text) {
    const value = DECIMAL.test(text) ? Number(text) : Number.NaN;
    return Number.isFinite(value) ? value : null;
}
/** The whole rows in a share of `rows`, where 0.29 × 100 is 29 and not 28. */
function wholeRows(share, rows) {
    return Math.floor((share + TOLERANCE) * rows);
}
function sumOf(items, value) {
    let sum = 0;
    for (const item of items)
        sum += value(item);
    return sum;
}
function squaredDeviations(values) {
    const mean = sumOf(values, Number) / values.length;
    return sumOf(values, (value) => (value - mean) ** 2);
}
function changeOf(now, before) {
    return typeof now === 'number' && typeof before === 'number' ? now - before : null;
}
/** A value that is not quite 0 or 1 gets the digits that show it, so that rounding hides no error. */
function decimal(value, digits = 3) {
    if (value === null || value === undefined)
        return '–';
    const rounded = Number(value.toFixed(digits));
    const shown = digits > 0 && (rounded === 0 || rounded === 1) ? Math.min(9, digitsToShow(value - rounded, digits)) : digits;
    return value.toFixed(Math.max(digits, shown)).replace(/^-(?=[0.]+$)/, '');
}
function signed(change, digits = 3) {
    if (change === null)
        return '–';
    if (Math.abs(change) < TOLERANCE)
        return '0';
    return `${change > 0 ? '+' : '−'}${Math.abs(change).toFixed(Math.max(digits, digitsToShow(change, 0)))}`;
}
/** The fewest decimals, from `least` on, at which a gap of this size shows. */
function digitsToShow(gap, least = 3) {
    let digits = least;
    const size = Math.abs(gap);
    while (size > TOLERANCE && digits < 12 && size + TOLERANCE < 10 ** -digits)
        digits++;
    return digits;
}
/** The decimals at which two compared values do not read alike, up to six. */
function digitsToCompare(...gaps) {
    return Math.min(6, Math.max(...gaps.map((gap) => digitsToShow(gap))));
}
/** A number as someone would type it, without floating-point dust. */
function plainNumber(value, significant = 10) {
    return String(Number(value.toPrecision(significant)));
}
/** A share, with the digits that `decimal` would give it. */
function percent(share) {
    return `${(100 * share).toFixed(decimal(share).split('.')[1].length - 2)}%`;
}
function isFraction(label) {
    return !Number.isInteger(parseDecimal(label) ?? 0);
}
function dot(a, b) {
    let sum = 0;
    for (let at = 0; at < a.length; at++)
        sum += a[at] * b[at];
    return sum;
}


/***/ }),

/***/ 74043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ capitalised),
/* harmony export */   JN: () => (/* binding */ quoteList),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   SS: () => (/* binding */ codeSpan),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   iV: () => (/* binding */ spans),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   pg: () => (/* binding */ quoteLong),
/* harmony export */   qZ: () => (/* binding */ unquoted)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(21916);

// Messages are plain strings in which users' text stands between backticks, as in a Markdown code span.
// `quote` writes such a span and `spans` finds them again, so that each report can keep them inert.
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]/gu;
const SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/gs;
/** Spells out control, zero-width and bidirectional characters. */
function visible(text) {
    return text.replace(HIDDEN, (character) => character === '\n' ? '\\n' : `\\u{${character.codePointAt(0)?.toString(16)}}`);
}
/** Cuts the middle, since long labels and paths tend to differ at their ends. */
function shorten(text, most) {
    if (text.length <= most)
        return text;
    const half = Math.floor(most / 2);
    const head = text.slice(0, half).replace(/\p{Cs}$/u, '');
    return `${head}…${text.slice(1 - half).replace(/^\p{Cs}/u, '')}`;
}
function codeSpan(text) {
    const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    const fence = '`'.repeat(longestRun + 1);
    const padding = longestRun > 0 || /^ .*[^ ].* $/.test(text) ? ' ' : '';
    return `${fence}${padding}${text}${padding}${fence}`;
}
function quote(text, most = 60) {
    return text === '' ? '(empty)' : codeSpan(visible(shorten(text, most)));
}
/** For paths, rules and other programs' messages, which need more room than a label. */
function quoteLong(text) {
    return quote(text, 240);
}
function spans(message) {
    const found = [];
    let end = 0;
    for (const match of message.matchAll(SPAN)) {
        if (match.index > end)
            found.push({ text: message.slice(end, match.index), quoted: false });
        const padded = match[2].startsWith(' ') && match[2].endsWith(' ') && match[2].trim() !== '';
        found.push({ text: padded ? match[2].slice(1, -1) : match[2], quoted: true });
        end = match.index + match[0].length;
    }
    if (end < message.length)
        found.push({ text: message.slice(end), quoted: false });
    return found;
}
function unquoted(message) {
    return spans(message)
        .map((span) => span.text)
        .join('');
}
/** A count. Sums of weights and means over runs keep a decimal, or three digits when they are small. */
function whole(count) {
    const size = Math.abs(count);
    const rounded = size < 1 ? count.toPrecision(2) : count.toFixed(size < 1000 ? 1 : 0);
    return String(Number(rounded)).replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}
function plural(count, one, many = `${one}s`) {
    return `${whole(count)} ${count === 1 ? one : many}`;
}
function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}
/** "a, b and c", or "a, b and 7 more" when `total` says that there are more. */
function listed(items, total = items.length) {
    const all = total > items.length ? [...items, `${whole(total - items.length)} more`] : items;
    return all.length < 2 ? all.join('') : `${all.slice(0, -1).join(', ')} and ${all.at(-1)}`;
}
function quoteList(items, most = 5) {
    const shown = items.slice(0, most).map((item) => quote(item));
    return listed(shown, items.length);
}
/** " Did you mean `x`?" Word order does not count, so `F1_Macro` finds `macro_f1`. */
function suggestion(name, known, farthest = Infinity) {
    const plain = (text) => text.slice(0, 200).toLowerCase();
    const sorted = (text) => plain(text).split(/[-_ ]/).sort().join('_');
    let nearest = { name: '', gap: Infinity };
    for (const candidate of known) {
        const gap = Math.min((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(plain(name), plain(candidate)), (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(sorted(name), sorted(candidate)));
        if (gap < nearest.gap)
            nearest = { name: candidate, gap };
    }
    return known.length > 0 && nearest.gap <= farthest ? ` Did you mean ${quote(nearest.name)}?` : '';
}


/***/ }),

/***/ 26892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ CsvError)
/* harmony export */ });
class CsvError extends Error {
  constructor(code, message, options, ...contexts) {
    if (Array.isArray(message)) message = message.join(" ").trim();
    super(message);
    if (Error.captureStackTrace !== undefined) {
      Error.captureStackTrace(this, CsvError);
    }
    this.code = code;
    for (const context of contexts) {
      for (const key in context) {
        const value = context[key];
        this[key] = Buffer.isBuffer(value)
          ? value.toString(options.encoding)
          : value == null
            ? value
            : JSON.parse(JSON.stringify(value));
      }
    }
  }
}




/***/ }),

/***/ 37084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  p: () => (/* binding */ transform)
});

// UNUSED EXPORTS: CsvError

// EXTERNAL MODULE: ./node_modules/csv-parse/lib/api/normalize_columns_array.js
var normalize_columns_array = __nccwpck_require__(9321);
;// CONCATENATED MODULE: ./node_modules/csv-parse/lib/utils/ResizeableBuffer.js
class ResizeableBuffer {
  constructor(size = 100) {
    this.size = size;
    this.length = 0;
    this.buf = Buffer.allocUnsafe(size);
  }
  prepend(val) {
    if (Buffer.isBuffer(val)) {
      const length = this.length + val.length;
      if (length >= this.size) {
        this.resize();
        if (length >= this.size) {
          throw Error("INVALID_BUFFER_STATE");
        }
      }
      const buf = this.buf;
      this.buf = Buffer.allocUnsafe(this.size);
      val.copy(this.buf, 0);
      buf.copy(this.buf, val.length);
      this.length += val.length;
    } else {
      const length = this.length++;
      if (length === this.size) {
        this.resize();
      }
      const buf = this.clone();
      this.buf[0] = val;
      buf.copy(this.buf, 1, 0, length);
    }
  }
  append(val) {
    const length = this.length++;
    if (length === this.size) {
      this.resize();
    }
    this.buf[length] = val;
  }
  clone() {
    return Buffer.from(this.buf.slice(0, this.length));
  }
  resize() {
    const length = this.length;
    this.size = this.size * 2;
    const buf = Buffer.allocUnsafe(this.size);
    this.buf.copy(buf, 0, 0, length);
    this.buf = buf;
  }
  toString(encoding) {
    if (encoding) {
      return this.buf.toString(encoding, 0, this.length);
    } else {
      return Uint8Array.prototype.slice.call(this.buf.slice(0, this.length));
    }
  }
  toJSON() {
    return this.toString("utf8");
  }
  reset() {
    this.length = 0;
  }
}

/* harmony default export */ const utils_ResizeableBuffer = (ResizeableBuffer);

;// CONCATENATED MODULE: ./node_modules/csv-parse/lib/api/init_state.js


const init_state = function (options) {
  // ECMAScript WhiteSpace + LineTerminator codepoints, encoded under
  // `options.encoding`. Aligns trimming with `String.prototype.trim()`.
  // https://tc39.es/ecma262/#sec-white-space
  // https://tc39.es/ecma262/#sec-line-terminators
  //
  // Codepoints unrepresentable in the target encoding are dropped: Node's
  // Buffer substitutes them with `?` (0x3F), and including those would cause
  // literal `?` bytes in the input to be trimmed under `latin1`/`ascii`.
  const timchars = [
    // Basic Latin
    0x0020, // [Space](https://www.fileformat.info/info/unicode/char/0020/index.htm)
    0x0009, // [CHARACTER TABULATION (HT)](https://www.fileformat.info/info/unicode/char/0009/index.htm)
    0x000a, // [LINE FEED (LF)](https://www.fileformat.info/info/unicode/char/000a/index.htm)
    0x000d, // [CARRIAGE RETURN (CR)](https://www.fileformat.info/info/unicode/char/000d/index.htm)
    0x000c, // [FORM FEED (FF)](https://www.fileformat.info/info/unicode/char/000c/index.htm)
    0x000b, // [LINE TABULATION (VT)](https://www.fileformat.info/info/unicode/char/000b/index.htm)
    // Latin-1 Supplement
    0x00a0, // [NO-BREAK SPACE (NBSP)](https://www.fileformat.info/info/unicode/char/00a0/index.htm)
    // Ogham
    0x1680, // [OGHAM SPACE MARK](https://www.fileformat.info/info/unicode/char/1680/index.htm)
    // General Punctuation
    0x2000, // [EN QUAD](https://www.fileformat.info/info/unicode/char/2000/index.htm)
    0x2001, // [EM QUAD](https://www.fileformat.info/info/unicode/char/2001/index.htm)
    0x2002, // [EN SPACE](https://www.fileformat.info/info/unicode/char/2002/index.htm)
    0x2003, // [EM SPACE](https://www.fileformat.info/info/unicode/char/2003/index.htm)
    0x2004, // [THREE-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2004/index.htm)
    0x2005, // [FOUR-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2005/index.htm)
    0x2006, // [SIX-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2006/index.htm)
    0x2007, // [FIGURE SPACE](https://www.fileformat.info/info/unicode/char/2007/index.htm)
    0x2008, // [PUNCTUATION SPACE](https://www.fileformat.info/info/unicode/char/2008/index.htm)
    0x2009, // [THIN SPACE](https://www.fileformat.info/info/unicode/char/2009/index.htm)
    0x200a, // [HAIR SPACE](https://www.fileformat.info/info/unicode/char/200a/index.htm)
    0x2028, // [LINE SEPARATOR](https://www.fileformat.info/info/unicode/char/2028/index.htm)
    0x2029, // [PARAGRAPH SEPARATOR](https://www.fileformat.info/info/unicode/char/2029/index.htm)
    0x202f, // [NARROW NO-BREAK SPACE (NNBSP)](https://www.fileformat.info/info/unicode/char/202f/index.htm)
    0x205f, // [MEDIUM MATHEMATICAL SPACE (MMSP)](https://www.fileformat.info/info/unicode/char/205f/index.htm)
    0x3000, // [IDEOGRAPHIC SPACE](https://www.fileformat.info/info/unicode/char/3000/index.htm)
    0xfeff, // [ZERO WIDTH NO-BREAK SPACE (BOM)](https://www.fileformat.info/info/unicode/char/feff/index.htm)
  ].reduce((acc, codepoint) => {
    const encoded = Buffer.from(
      String.fromCharCode(codepoint),
      options.encoding,
    );
    if (codepoint !== 0x3f && encoded.length === 1 && encoded[0] === 0x3f) {
      return acc;
    }
    acc.push(encoded);
    return acc;
  }, []);
  // First-byte lookup table for `__isCharTrimable`. Non-whitespace bytes
  // (the common case) bail out in O(1) without scanning every timchar.
  const timcharFirstBytes = new Uint8Array(256);
  for (const t of timchars) timcharFirstBytes[t[0]] = 1;
  return {
    bomSkipped: false,
    bufBytesStart: 0,
    castField: options.cast_function,
    commenting: false,
    delimiterBufPrevious: undefined,
    delimiterDiscovered: false,
    // Current error encountered by a record
    error: undefined,
    enabled: options.from_line === 1,
    escaping: false,
    escapeIsQuote:
      Buffer.isBuffer(options.escape) &&
      Buffer.isBuffer(options.quote) &&
      Buffer.compare(options.escape, options.quote) === 0,
    // columns can be `false`, `true`, `Array`
    expectedRecordLength: Array.isArray(options.columns)
      ? options.columns.length
      : undefined,
    field: new utils_ResizeableBuffer(20),
    firstLineToHeaders: options.cast_first_line_to_header,
    needMoreDataSize: Math.max(
      // Skip if the remaining buffer smaller than comment
      options.comment !== null ? options.comment.length : 0,
      // Skip if the remaining buffer can be delimiter
      ...(options.delimiter
        ? options.delimiter.map((delimiter) => delimiter.length)
        : []),
      // Auto discovery of delimiter is limited to 1 character
      options.delimiter_auto ? 1 : 0,
      // Skip if the remaining buffer can be escape sequence
      options.quote !== null ? options.quote.length : 0,
      // Skip if the remaining buffer can be a multi-byte trim character
      ...timchars.map((t) => t.length),
    ),
    previousBuf: undefined,
    quoting: false,
    stop: false,
    rawBuffer: new utils_ResizeableBuffer(100),
    record: [],
    recordHasError: false,
    record_length: 0,
    recordDelimiterMaxLength:
      options.record_delimiter.length === 0
        ? 0
        : Math.max(...options.record_delimiter.map((v) => v.length)),
    trimChars: [
      Buffer.from(" ", options.encoding)[0],
      Buffer.from("\t", options.encoding)[0],
    ],
    wasQuoting: false,
    wasRowDelimiter: false,
    timchars: timchars,
    timcharFirstBytes: timcharFirstBytes,
  };
};



// EXTERNAL MODULE: ./node_modules/csv-parse/lib/api/normalize_options.js + 1 modules
var normalize_options = __nccwpck_require__(86845);
// EXTERNAL MODULE: ./node_modules/csv-parse/lib/api/CsvError.js
var CsvError = __nccwpck_require__(26892);
;// CONCATENATED MODULE: ./node_modules/csv-parse/lib/utils/delimiter_discover.js



// Discussed in [issue #400](https://github.com/adaltas/node-csv/issues/400)
// See https://github.com/python/cpython/blob/ea1b1c579f600cc85d145c60862b2e6b98701b24/Lib/csv.py#L349
const delimiter_discover = function (records, options) {
  // Normalize the configuration
  if (!options) {
    ({ delimiter_auto: options } = (0,normalize_options/* normalize_options */.f)({ delimiter_auto: true }));
  }
  // Convert String to Buffer
  if (typeof records === "string") {
    records = Buffer.from(records);
  }
  // Convert Buffer to an array of records
  if (Buffer.isBuffer(records)) {
    records = ((data) => {
      const records = [];
      const parser = transform({ delimiter: [] });
      const push = (record) => records.push(record);
      const close = () => {};
      const error = parser.parse(data, true, push, close);
      if (error !== undefined) throw error;
      return records;
    })(records);
  }
  // Info array initialization, 127 entries, one per char code
  const info = Array(127)
    .fill()
    .map(() => ({ lines: [] }));
  // Traverse each records, count occurences per char code
  records.map(([record], line) => {
    for (let i = 0, l = record.length; i < l; i++) {
      // Count the character frequency
      const code = record.charCodeAt(i);
      if (info[code].lines[line] === undefined) info[code].lines[line] = 0;
      info[code].lines[line]++;
    }
  });
  // Traverse each char code, compute the score
  info.map((info, i) => {
    info.char_code = i;
    info.std = std(info.lines);
    info.total = info.lines.reduce((acc, val) => acc + val, 0);
    info.preferred = !!options.preferred[i];
    info.score = options.score(info, options);
  });
  // Extract the dominant character
  const result = info.reduce(
    (acc, info) => (acc.score > info.score ? acc : info),
    {},
  );
  return String.fromCharCode(result.char_code);
};

const std = function (array) {
  const n = array.length;
  if (n === 0) return 0;
  const mean = array.reduce((a, b) => a + b) / n;
  return Math.sqrt(
    array.map((x) => Math.pow(x - mean, 2)).reduce((a, b) => a + b) / n,
  );
};



;// CONCATENATED MODULE: ./node_modules/csv-parse/lib/api/index.js






const isRecordEmpty = function (record) {
  return record.every(
    (field) =>
      field == null || (field.toString && field.toString().trim() === ""),
  );
};

const cr = 13; // `\r`, carriage return, 0x0D in hexadécimal, 13 in decimal
const nl = 10; // `\n`, newline, 0x0A in hexadecimal, 10 in decimal

const boms = {
  // Note, the following are equals:
  // Buffer.from("\ufeff")
  // Buffer.from([239, 187, 191])
  // Buffer.from('EFBBBF', 'hex')
  utf8: Buffer.from([239, 187, 191]),
  // Note, the following are equals:
  // Buffer.from "\ufeff", 'utf16le
  // Buffer.from([255, 254])
  utf16le: Buffer.from([255, 254]),
};

const transform = function (original_options = {}) {
  const info = {
    bytes: 0,
    bytes_records: 0,
    comment_lines: 0,
    empty_lines: 0,
    invalid_field_length: 0,
    lines: 1,
    records: 0,
  };
  const options = (0,normalize_options/* normalize_options */.f)(original_options);
  return {
    info: info,
    original_options: original_options,
    options: options,
    state: init_state(options),
    __needMoreData: function (i, bufLen, end) {
      if (end) return false;
      const { encoding, escape, quote } = this.options;
      const { quoting, needMoreDataSize, recordDelimiterMaxLength } =
        this.state;
      const numOfCharLeft = bufLen - i - 1;
      const requiredLength = Math.max(
        needMoreDataSize,
        // Skip if the remaining buffer smaller than record delimiter
        // If "record_delimiter" is yet to be discovered:
        // 1. It is equals to `[]` and "recordDelimiterMaxLength" equals `0`
        // 2. We set the length to windows line ending in the current encoding
        // Note, that encoding is known from user or bom discovery at that point
        // recordDelimiterMaxLength,
        recordDelimiterMaxLength === 0
          ? Buffer.from("\r\n", encoding).length
          : recordDelimiterMaxLength,
        // Skip if remaining buffer can be an escaped quote
        quoting ? (escape === null ? 0 : escape.length) + quote.length : 0,
        // Skip if remaining buffer can be record delimiter following the closing quote
        quoting ? quote.length + recordDelimiterMaxLength : 0,
      );
      return numOfCharLeft < requiredLength;
    },
    // Central parser implementation
    parse: function (nextBuf, end, push, close) {
      const {
        bom,
        comment_no_infix,
        delimiter_auto,
        encoding,
        from_line,
        ltrim,
        max_record_size,
        raw,
        relax_quotes,
        rtrim,
        skip_empty_lines,
        to,
        to_line,
      } = this.options;
      let { comment, escape, quote, record_delimiter } = this.options;
      const {
        bomSkipped,
        delimiterDiscovered,
        delimiterBufPrevious,
        rawBuffer,
        escapeIsQuote,
      } = this.state;
      // Automatic delimiter discovery
      if (!delimiterDiscovered && delimiter_auto) {
        let delimiterBuf;
        if (delimiterBufPrevious === undefined) {
          delimiterBuf = nextBuf;
        } else if (
          delimiterBufPrevious !== undefined &&
          nextBuf === undefined
        ) {
          delimiterBuf = delimiterBufPrevious;
        } else {
          delimiterBuf = Buffer.concat([delimiterBufPrevious, nextBuf]);
        }
        // Ensure that nextBuf is not concatenated a second time during buffer reconciliation
        nextBuf = undefined;
        // this.delimiterBufPrevious = delimiterBuf;
        if (end || delimiterBuf.length > delimiter_auto.size) {
          this.options.delimiter = [
            Buffer.from(
              delimiter_discover(delimiterBuf, this.options.delimiter_auto),
            ),
          ];
          this.state.previousBuf = delimiterBuf;
          this.state.delimiterBufPrevious = undefined;
          this.state.delimiterDiscovered = true;
        } else {
          this.state.delimiterBufPrevious = delimiterBuf;
          return;
        }
      }
      // Previous buffers reconciliation
      const { previousBuf } = this.state;
      let buf;
      if (previousBuf === undefined) {
        if (nextBuf === undefined) {
          // Handle empty string
          close();
          return;
        } else {
          buf = nextBuf;
        }
      } else if (previousBuf !== undefined && nextBuf === undefined) {
        buf = previousBuf;
      } else {
        buf = Buffer.concat([previousBuf, nextBuf]);
      }
      // Handle UTF BOM
      if (bomSkipped === false) {
        if (bom === false) {
          this.state.bomSkipped = true;
        } else if (buf.length < 3) {
          // No enough data
          if (end === false) {
            // Wait for more data
            this.state.previousBuf = buf;
            return;
          }
        } else {
          for (const encoding in boms) {
            if (boms[encoding].compare(buf, 0, boms[encoding].length) === 0) {
              // Skip BOM
              const bomLength = boms[encoding].length;
              this.state.bufBytesStart += bomLength;
              buf = buf.slice(bomLength);
              // Renormalize original options with the new encoding
              const options = (0,normalize_options/* normalize_options */.f)({
                ...this.original_options,
                encoding: encoding,
              });
              // Properties are merged with the existing options instance
              for (const key in options) {
                this.options[key] = options[key];
              }
              // Options will re-evaluate the Buffer with the new encoding
              ({ comment, escape, quote } = this.options);
              break;
            }
          }
          this.state.bomSkipped = true;
        }
      }
      const bufLen = buf.length;
      let pos;
      for (pos = 0; pos < bufLen; pos++) {
        // Ensure we get enough space to look ahead
        // There should be a way to move this out of the loop
        if (this.__needMoreData(pos, bufLen, end)) {
          break;
        }
        if (this.state.wasRowDelimiter === true) {
          this.info.lines++;
          this.state.wasRowDelimiter = false;
        }
        if (to_line !== -1 && this.info.lines > to_line) {
          this.state.stop = true;
          close();
          return;
        }
        // Auto discovery of record_delimiter, unix, mac and windows supported
        if (this.state.quoting === false && record_delimiter.length === 0) {
          const record_delimiterCount = this.__autoDiscoverRecordDelimiter(
            buf,
            pos,
          );
          if (record_delimiterCount) {
            record_delimiter = this.options.record_delimiter;
          }
        }
        const chr = buf[pos];
        if (raw === true) {
          rawBuffer.append(chr);
        }
        if (
          (chr === cr || chr === nl) &&
          this.state.wasRowDelimiter === false
        ) {
          this.state.wasRowDelimiter = true;
        }
        // Previous char was a valid escape char
        // treat the current char as a regular char
        if (this.state.escaping === true) {
          this.state.escaping = false;
        } else {
          // Escape is only active inside quoted fields
          // We are quoting, the char is an escape chr and there is a chr to escape
          // if(escape !== null && this.state.quoting === true && chr === escape && pos + 1 < bufLen){
          if (
            escape !== null &&
            this.state.quoting === true &&
            this.__isEscape(buf, pos, chr) &&
            pos + escape.length < bufLen
          ) {
            if (escapeIsQuote) {
              if (this.__isQuote(buf, pos + escape.length)) {
                this.state.escaping = true;
                pos += escape.length - 1;
                continue;
              }
            } else {
              this.state.escaping = true;
              pos += escape.length - 1;
              continue;
            }
          }
          // Not currently escaping and chr is a quote
          // TODO: need to compare bytes instead of single char
          if (this.state.commenting === false && this.__isQuote(buf, pos)) {
            if (this.state.quoting === true) {
              const nextChr = buf[pos + quote.length];
              const isNextChrTrimable =
                rtrim && this.__isCharTrimable(buf, pos + quote.length);
              const isNextChrComment =
                comment !== null &&
                this.__compareBytes(comment, buf, pos + quote.length, nextChr);
              const isNextChrDelimiter = this.__isDelimiter(
                buf,
                pos + quote.length,
                nextChr,
              );
              const isNextChrRecordDelimiter =
                record_delimiter.length === 0
                  ? this.__autoDiscoverRecordDelimiter(buf, pos + quote.length)
                  : this.__isRecordDelimiter(nextChr, buf, pos + quote.length);
              // Escape a quote
              // Treat next char as a regular character
              if (
                escape !== null &&
                this.__isEscape(buf, pos, chr) &&
                this.__isQuote(buf, pos + escape.length)
              ) {
                pos += escape.length - 1;
              } else if (
                !nextChr ||
                isNextChrDelimiter ||
                isNextChrRecordDelimiter ||
                isNextChrComment ||
                isNextChrTrimable
              ) {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                pos += quote.length - 1;
                continue;
              } else if (relax_quotes === false) {
                const err = this.__error(
                  new CsvError/* CsvError */.J(
                    "CSV_INVALID_CLOSING_QUOTE",
                    [
                      "Invalid Closing Quote:",
                      `got "${String.fromCharCode(nextChr)}"`,
                      `at line ${this.info.lines}`,
                      "instead of delimiter, record delimiter, trimable character",
                      "(if activated) or comment",
                    ],
                    this.options,
                    this.__infoField(),
                  ),
                );
                if (err !== undefined) return err;
              } else {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                this.state.field.prepend(quote);
                pos += quote.length - 1;
              }
            } else {
              if (this.state.field.length !== 0) {
                // In relax_quotes mode, treat opening quote preceded by chrs as regular
                if (relax_quotes === false) {
                  const info = this.__infoField();
                  const bom = Object.keys(boms)
                    .map((b) =>
                      boms[b].equals(this.state.field.toString()) ? b : false,
                    )
                    .filter(Boolean)[0];
                  const err = this.__error(
                    new CsvError/* CsvError */.J(
                      "INVALID_OPENING_QUOTE",
                      [
                        "Invalid Opening Quote:",
                        `a quote is found on field ${JSON.stringify(info.column)} at line ${info.lines}, value is ${JSON.stringify(this.state.field.toString(encoding))}`,
                        bom ? `(${bom} bom)` : undefined,
                      ],
                      this.options,
                      info,
                      {
                        field: this.state.field,
                      },
                    ),
                  );
                  if (err !== undefined) return err;
                }
              } else {
                this.state.quoting = true;
                pos += quote.length - 1;
                continue;
              }
            }
          }
          if (this.state.quoting === false) {
            const recordDelimiterLength = this.__isRecordDelimiter(
              chr,
              buf,
              pos,
            );
            if (recordDelimiterLength !== 0) {
              // Do not emit comments which take a full line
              const skipCommentLine =
                this.state.commenting &&
                this.state.wasQuoting === false &&
                this.state.record.length === 0 &&
                this.state.field.length === 0;
              if (skipCommentLine) {
                this.info.comment_lines++;
                // Skip full comment line
              } else {
                // Activate records emission if above from_line
                if (
                  this.state.enabled === false &&
                  this.info.lines +
                    (this.state.wasRowDelimiter === true ? 1 : 0) >=
                    from_line
                ) {
                  this.state.enabled = true;
                  this.__resetField();
                  this.__resetRecord();
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                // Skip if line is empty and skip_empty_lines activated
                if (
                  skip_empty_lines === true &&
                  this.state.wasQuoting === false &&
                  this.state.record.length === 0 &&
                  this.state.field.length === 0
                ) {
                  this.info.empty_lines++;
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                this.info.bytes = this.state.bufBytesStart + pos;
                const errField = this.__onField();
                if (errField !== undefined) return errField;
                this.info.bytes =
                  this.state.bufBytesStart + pos + recordDelimiterLength;
                const errRecord = this.__onRecord(push);
                if (errRecord !== undefined) return errRecord;
                if (to !== -1 && this.info.records >= to) {
                  this.state.stop = true;
                  close();
                  return;
                }
              }
              this.state.commenting = false;
              pos += recordDelimiterLength - 1;
              continue;
            }
            if (this.state.commenting) {
              continue;
            }
            if (
              comment !== null &&
              (comment_no_infix === false ||
                (this.state.record.length === 0 &&
                  this.state.field.length === 0))
            ) {
              const commentCount = this.__compareBytes(comment, buf, pos, chr);
              if (commentCount !== 0) {
                this.state.commenting = true;
                continue;
              }
            }
            const delimiterLength = this.__isDelimiter(buf, pos, chr);
            if (delimiterLength !== 0) {
              this.info.bytes = this.state.bufBytesStart + pos;
              const errField = this.__onField();
              if (errField !== undefined) return errField;
              pos += delimiterLength - 1;
              continue;
            }
          }
        }
        if (this.state.commenting === false) {
          if (
            max_record_size !== 0 &&
            this.state.record_length + this.state.field.length > max_record_size
          ) {
            return this.__error(
              new CsvError/* CsvError */.J(
                "CSV_MAX_RECORD_SIZE",
                [
                  "Max Record Size:",
                  "record exceed the maximum number of tolerated bytes",
                  `of ${max_record_size}`,
                  `at line ${this.info.lines}`,
                ],
                this.options,
                this.__infoField(),
              ),
            );
          }
        }
        const lappend =
          ltrim === false ||
          this.state.quoting === true ||
          this.state.field.length !== 0 ||
          !this.__isCharTrimable(buf, pos);
        // rtrim in non quoting is handle in __onField
        const rappend = rtrim === false || this.state.wasQuoting === false;
        if (lappend === true && rappend === true) {
          this.state.field.append(chr);
        } else if (rtrim === true && !this.__isCharTrimable(buf, pos)) {
          return this.__error(
            new CsvError/* CsvError */.J(
              "CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",
              [
                "Invalid Closing Quote:",
                "found non trimable byte after quote",
                `at line ${this.info.lines}`,
              ],
              this.options,
              this.__infoField(),
            ),
          );
        } else {
          if (lappend === false) {
            pos += this.__isCharTrimable(buf, pos) - 1;
          }
          continue;
        }
      }
      if (end === true) {
        // Ensure we are not ending in a quoting state
        if (this.state.quoting === true) {
          const err = this.__error(
            new CsvError/* CsvError */.J(
              "CSV_QUOTE_NOT_CLOSED",
              [
                "Quote Not Closed:",
                `the parsing is finished with an opening quote at line ${this.info.lines}`,
              ],
              this.options,
              this.__infoField(),
            ),
          );
          if (err !== undefined) return err;
        } else {
          // Skip last line if it has no characters
          if (
            this.state.wasQuoting === true ||
            this.state.record.length !== 0 ||
            this.state.field.length !== 0
          ) {
            this.info.bytes = this.state.bufBytesStart + pos;
            const errField = this.__onField();
            if (errField !== undefined) return errField;
            const errRecord = this.__onRecord(push);
            if (errRecord !== undefined) return errRecord;
          } else if (this.state.wasRowDelimiter === true) {
            this.info.empty_lines++;
          } else if (this.state.commenting === true) {
            this.info.comment_lines++;
          }
        }
      } else {
        this.state.bufBytesStart += pos;
        this.state.previousBuf = buf.slice(pos);
      }
      if (this.state.wasRowDelimiter === true) {
        this.info.lines++;
        this.state.wasRowDelimiter = false;
      }
    },
    __onRecord: function (push) {
      const {
        columns,
        group_columns_by_name,
        encoding,
        info,
        from,
        relax_column_count,
        relax_column_count_less,
        relax_column_count_more,
        raw,
        skip_records_with_empty_values,
      } = this.options;
      const { enabled, record } = this.state;
      if (enabled === false) {
        return this.__resetRecord();
      }
      // Convert the first line into column names
      const recordLength = record.length;
      if (columns === true) {
        if (skip_records_with_empty_values === true && isRecordEmpty(record)) {
          this.__resetRecord();
          return;
        }
        return this.__firstLineToColumns(record);
      }
      if (columns === false && this.info.records === 0) {
        this.state.expectedRecordLength = recordLength;
      }
      if (recordLength !== this.state.expectedRecordLength) {
        const err =
          columns === false
            ? new CsvError/* CsvError */.J(
                "CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",
                [
                  "Invalid Record Length:",
                  `expect ${this.state.expectedRecordLength},`,
                  `got ${recordLength} on line ${this.info.lines}`,
                ],
                this.options,
                this.__infoField(),
                {
                  record: record,
                },
              )
            : new CsvError/* CsvError */.J(
                "CSV_RECORD_INCONSISTENT_COLUMNS",
                [
                  "Invalid Record Length:",
                  `columns length is ${columns.length},`, // rename columns
                  `got ${recordLength} on line ${this.info.lines}`,
                ],
                this.options,
                this.__infoField(),
                {
                  record: record,
                },
              );
        if (
          relax_column_count === true ||
          (relax_column_count_less === true &&
            recordLength < this.state.expectedRecordLength) ||
          (relax_column_count_more === true &&
            recordLength > this.state.expectedRecordLength)
        ) {
          this.info.invalid_field_length++;
          this.state.error = err;
          // Error is undefined with skip_records_with_error
        } else {
          const finalErr = this.__error(err);
          if (finalErr) return finalErr;
        }
      }
      if (skip_records_with_empty_values === true && isRecordEmpty(record)) {
        this.__resetRecord();
        return;
      }
      if (this.state.recordHasError === true) {
        this.__resetRecord();
        this.state.recordHasError = false;
        return;
      }
      this.info.records++;
      if (from === 1 || this.info.records >= from) {
        const { objname } = this.options;
        // With columns, records are object
        if (columns !== false) {
          const obj = {};
          // Transform record array to an object
          for (let i = 0, l = record.length; i < l; i++) {
            if (columns[i] === undefined || columns[i].disabled) continue;
            // Turn duplicate columns into an array
            if (
              group_columns_by_name === true &&
              Object.hasOwn(obj, columns[i].name)
            ) {
              if (Array.isArray(obj[columns[i].name])) {
                obj[columns[i].name] = obj[columns[i].name].concat(record[i]);
              } else {
                obj[columns[i].name] = [obj[columns[i].name], record[i]];
              }
            } else {
              Object.defineProperty(obj, columns[i].name, {
                value: record[i],
                enumerable: true,
                writable: true,
                configurable: true,
              });
            }
          }
          // Without objname (default)
          if (raw === true || info === true) {
            const extRecord = Object.assign(
              { record: obj },
              raw === true
                ? { raw: this.state.rawBuffer.toString(encoding) }
                : {},
              info === true ? { info: this.__infoRecord() } : {},
            );
            const err = this.__push(
              objname === undefined ? extRecord : [obj[objname], extRecord],
              push,
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === undefined ? obj : [obj[objname], obj],
              push,
            );
            if (err) {
              return err;
            }
          }
          // Without columns, records are array
        } else {
          if (raw === true || info === true) {
            const extRecord = Object.assign(
              { record: record },
              raw === true
                ? { raw: this.state.rawBuffer.toString(encoding) }
                : {},
              info === true ? { info: this.__infoRecord() } : {},
            );
            const err = this.__push(
              objname === undefined ? extRecord : [record[objname], extRecord],
              push,
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === undefined ? record : [record[objname], record],
              push,
            );
            if (err) {
              return err;
            }
          }
        }
      }
      this.__resetRecord();
    },
    __firstLineToColumns: function (record) {
      const { firstLineToHeaders } = this.state;
      try {
        const headers =
          firstLineToHeaders === undefined
            ? record
            : firstLineToHeaders.call(null, record);
        if (!Array.isArray(headers)) {
          return this.__error(
            new CsvError/* CsvError */.J(
              "CSV_INVALID_COLUMN_MAPPING",
              [
                "Invalid Column Mapping:",
                "expect an array from column function,",
                `got ${JSON.stringify(headers)}`,
              ],
              this.options,
              this.__infoField(),
              {
                headers: headers,
              },
            ),
          );
        }
        const normalizedHeaders = (0,normalize_columns_array/* normalize_columns_array */.q)(headers);
        this.state.expectedRecordLength = normalizedHeaders.length;
        this.options.columns = normalizedHeaders;
        this.__resetRecord();
        return;
      } catch (err) {
        return err;
      }
    },
    __resetRecord: function () {
      if (this.options.raw === true) {
        this.state.rawBuffer.reset();
      }
      this.state.error = undefined;
      this.state.record = [];
      this.state.record_length = 0;
    },
    __onField: function () {
      const { cast, encoding, rtrim, max_record_size } = this.options;
      const { enabled, wasQuoting } = this.state;
      // Short circuit for the from_line options
      if (enabled === false) {
        return this.__resetField();
      }
      let field = this.state.field.toString(encoding);
      if (rtrim === true && wasQuoting === false) {
        field = field.trimRight();
      }
      if (cast === true) {
        const [err, f] = this.__cast(field);
        if (err !== undefined) return err;
        field = f;
      }
      this.state.record.push(field);
      // Increment record length if record size must not exceed a limit
      if (max_record_size !== 0 && typeof field === "string") {
        this.state.record_length += field.length;
      }
      this.__resetField();
    },
    __resetField: function () {
      this.state.field.reset();
      this.state.wasQuoting = false;
    },
    __push: function (record, push) {
      const { on_record } = this.options;
      if (on_record !== undefined) {
        const info = this.__infoRecord();
        try {
          record = on_record.call(null, record, info);
        } catch (err) {
          return err;
        }
        if (record === undefined || record === null) {
          return;
        }
      }
      this.info.bytes_records += this.info.bytes;
      push(record);
    },
    // Return a tuple with the error and the casted value
    __cast: function (field) {
      const { columns, relax_column_count } = this.options;
      const isColumns = Array.isArray(columns);
      // Dont loose time calling cast
      // because the final record is an object
      // and this field can't be associated to a key present in columns
      if (
        isColumns === true &&
        relax_column_count &&
        this.options.columns.length <= this.state.record.length
      ) {
        return [undefined, undefined];
      }
      if (this.state.castField !== null) {
        try {
          const info = this.__infoField();
          return [undefined, this.state.castField.call(null, field, info)];
        } catch (err) {
          return [err];
        }
      }
      if (this.__isFloat(field)) {
        return [undefined, parseFloat(field)];
      } else if (this.options.cast_date !== false) {
        const info = this.__infoField();
        return [undefined, this.options.cast_date.call(null, field, info)];
      }
      return [undefined, field];
    },
    __compareBytes: function (sourceBuf, targetBuf, targetPos, firstByte) {
      if (sourceBuf[0] !== firstByte) return 0;
      const sourceLength = sourceBuf.length;
      for (let i = 1; i < sourceLength; i++) {
        if (sourceBuf[i] !== targetBuf[targetPos + i]) return 0;
      }
      return sourceLength;
    },
    // Helper to test if a character is trimable
    __isCharTrimable: function (buf, pos) {
      const { timchars, timcharFirstBytes } = this.state;
      // Fast bail-out: non-whitespace bytes (the common case) are rejected
      // without scanning the full timchar list.
      const first = buf[pos];
      if (first === undefined || timcharFirstBytes[first] === 0) return 0;
      loop1: for (let i = 0; i < timchars.length; i++) {
        const timchar = timchars[i];
        for (let j = 0; j < timchar.length; j++) {
          if (timchar[j] !== buf[pos + j]) continue loop1;
        }
        return timchar.length;
      }
      return 0;
    },
    __isDelimiter: function (buf, pos, chr) {
      const { delimiter, ignore_last_delimiters } = this.options;
      if (
        ignore_last_delimiters === true &&
        this.state.record.length === this.options.columns.length - 1
      ) {
        return 0;
      } else if (
        ignore_last_delimiters !== false &&
        typeof ignore_last_delimiters === "number" &&
        this.state.record.length === ignore_last_delimiters - 1
      ) {
        return 0;
      }
      loop1: for (let i = 0; i < delimiter.length; i++) {
        const del = delimiter[i];
        if (del[0] === chr) {
          for (let j = 1; j < del.length; j++) {
            if (del[j] !== buf[pos + j]) continue loop1;
          }
          return del.length;
        }
      }
      return 0;
    },
    __isEscape: function (buf, pos, chr) {
      const { escape } = this.options;
      if (escape === null) return false;
      const l = escape.length;
      if (escape[0] === chr) {
        for (let i = 0; i < l; i++) {
          if (escape[i] !== buf[pos + i]) {
            return false;
          }
        }
        return true;
      }
      return false;
    },
    __isFloat: function (value) {
      return value - parseFloat(value) + 1 >= 0; // Borrowed from jquery
    },
    // Keep it in case we implement the `cast_int` option
    // __isInt(value){
    //   // return Number.isInteger(parseInt(value))
    //   // return !isNaN( parseInt( obj ) );
    //   return /^(\-|\+)?[1-9][0-9]*$/.test(value)
    // }
    __isQuote: function (buf, pos) {
      const { quote } = this.options;
      if (quote === null) return false;
      const l = quote.length;
      for (let i = 0; i < l; i++) {
        if (quote[i] !== buf[pos + i]) {
          return false;
        }
      }
      return true;
    },
    __isRecordDelimiter: function (chr, buf, pos) {
      const { record_delimiter } = this.options;
      const recordDelimiterLength = record_delimiter.length;
      loop1: for (let i = 0; i < recordDelimiterLength; i++) {
        const rd = record_delimiter[i];
        const rdLength = rd.length;
        if (rd[0] !== chr) {
          continue;
        }
        for (let j = 1; j < rdLength; j++) {
          if (rd[j] !== buf[pos + j]) {
            continue loop1;
          }
        }
        return rd.length;
      }
      return 0;
    },
    __autoDiscoverRecordDelimiter: function (buf, pos) {
      const { encoding } = this.options;
      // Note, we don't need to cache this information in state,
      // It is only called on the first line until we find out a suitable
      // record delimiter.
      const rds = [
        // Important, the windows line ending must be before mac os 9
        Buffer.from("\r\n", encoding),
        Buffer.from("\n", encoding),
        Buffer.from("\r", encoding),
      ];
      loop: for (let i = 0; i < rds.length; i++) {
        const l = rds[i].length;
        for (let j = 0; j < l; j++) {
          if (rds[i][j] !== buf[pos + j]) {
            continue loop;
          }
        }
        this.options.record_delimiter.push(rds[i]);
        this.state.recordDelimiterMaxLength = rds[i].length;
        return rds[i].length;
      }
      return 0;
    },
    __error: function (msg) {
      const { encoding, raw, skip_records_with_error } = this.options;
      const err = typeof msg === "string" ? new Error(msg) : msg;
      if (skip_records_with_error) {
        this.state.recordHasError = true;
        if (this.options.on_skip !== undefined) {
          try {
            this.options.on_skip(
              err,
              raw ? this.state.rawBuffer.toString(encoding) : undefined,
            );
          } catch (err) {
            return err;
          }
        }
        // this.emit('skip', err, raw ? this.state.rawBuffer.toString(encoding) : undefined);
        return undefined;
      } else {
        return err;
      }
    },
    __infoDataSet: function () {
      return {
        ...this.info,
        columns: this.options.columns,
      };
    },
    __infoRecord: function () {
      const { columns, raw, encoding } = this.options;
      return {
        ...this.__infoDataSet(),
        bytes_records: this.info.bytes,
        error: this.state.error,
        header: columns === true,
        index: this.state.record.length,
        raw: raw ? this.state.rawBuffer.toString(encoding) : undefined,
      };
    },
    __infoField: function () {
      const { columns } = this.options;
      const isColumns = Array.isArray(columns);
      // Bytes records are only incremented when all records'fields are parsed
      const bytes_records = this.info.bytes_records;
      return {
        ...this.__infoRecord(),
        bytes_records: bytes_records,
        column:
          isColumns === true
            ? columns.length > this.state.record.length
              ? columns[this.state.record.length].name
              : null
            : this.state.record.length,
        quoting: this.state.wasQuoting,
      };
    },
  };
};




/***/ }),

/***/ 9321:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ normalize_columns_array)
/* harmony export */ });
/* harmony import */ var _CsvError_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(26892);
/* harmony import */ var _utils_is_object_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(88467);



const normalize_columns_array = function (columns) {
  const normalizedColumns = [];
  for (let i = 0, l = columns.length; i < l; i++) {
    const column = columns[i];
    if (column === undefined || column === null || column === false) {
      normalizedColumns[i] = { disabled: true };
    } else if (typeof column === "string" || typeof column === "number") {
      normalizedColumns[i] = { name: `${column}` };
    } else if ((0,_utils_is_object_js__WEBPACK_IMPORTED_MODULE_1__/* .is_object */ .v)(column)) {
      if (typeof column.name !== "string") {
        throw new _CsvError_js__WEBPACK_IMPORTED_MODULE_0__/* .CsvError */ .J("CSV_OPTION_COLUMNS_MISSING_NAME", [
          "Option columns missing name:",
          `property "name" is required at position ${i}`,
          "when column is an object literal",
        ]);
      }
      normalizedColumns[i] = column;
    } else {
      throw new _CsvError_js__WEBPACK_IMPORTED_MODULE_0__/* .CsvError */ .J("CSV_INVALID_COLUMN_DEFINITION", [
        "Invalid column definition:",
        "expect a string or a literal object,",
        `got ${JSON.stringify(column)} at position ${i}`,
      ]);
    }
  }
  return normalizedColumns;
};




/***/ }),

/***/ 86845:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  f: () => (/* binding */ normalize_options)
});

// EXTERNAL MODULE: ./node_modules/csv-parse/lib/api/normalize_columns_array.js
var normalize_columns_array = __nccwpck_require__(9321);
// EXTERNAL MODULE: ./node_modules/csv-parse/lib/api/CsvError.js
var CsvError = __nccwpck_require__(26892);
;// CONCATENATED MODULE: ./node_modules/csv-parse/lib/utils/underscore.js
const underscore = function (str) {
  return str.replace(/([A-Z])/g, function (_, match) {
    return "_" + match.toLowerCase();
  });
};



// EXTERNAL MODULE: ./node_modules/csv-parse/lib/utils/is_object.js
var is_object = __nccwpck_require__(88467);
;// CONCATENATED MODULE: ./node_modules/csv-parse/lib/api/normalize_options.js





const normalize_options = function (opts) {
  const options = {};
  // Merge with user options
  for (const opt in opts) {
    options[underscore(opt)] = opts[opt];
  }
  // Normalize option `encoding`
  // Note: defined first because other options depends on it
  // to convert chars/strings into buffers.
  if (options.encoding === undefined || options.encoding === true) {
    options.encoding = "utf8";
  } else if (options.encoding === null || options.encoding === false) {
    options.encoding = null;
  } else if (
    typeof options.encoding !== "string" &&
    options.encoding !== null
  ) {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_ENCODING",
      [
        "Invalid option encoding:",
        "encoding must be a string or null to return a buffer,",
        `got ${JSON.stringify(options.encoding)}`,
      ],
      options,
    );
  }
  // Normalize option `bom`
  if (
    options.bom === undefined ||
    options.bom === null ||
    options.bom === false
  ) {
    options.bom = false;
  } else if (options.bom !== true) {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_BOM",
      [
        "Invalid option bom:",
        "bom must be true,",
        `got ${JSON.stringify(options.bom)}`,
      ],
      options,
    );
  }
  // Normalize option `cast`
  options.cast_function = null;
  if (
    options.cast === undefined ||
    options.cast === null ||
    options.cast === false ||
    options.cast === ""
  ) {
    options.cast = undefined;
  } else if (typeof options.cast === "function") {
    options.cast_function = options.cast;
    options.cast = true;
  } else if (options.cast !== true) {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_CAST",
      [
        "Invalid option cast:",
        "cast must be true or a function,",
        `got ${JSON.stringify(options.cast)}`,
      ],
      options,
    );
  }
  // Normalize option `cast_date`
  if (
    options.cast_date === undefined ||
    options.cast_date === null ||
    options.cast_date === false ||
    options.cast_date === ""
  ) {
    options.cast_date = false;
  } else if (options.cast_date === true) {
    options.cast_date = function (value) {
      const date = Date.parse(value);
      return !isNaN(date) ? new Date(date) : value;
    };
  } else if (typeof options.cast_date !== "function") {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_CAST_DATE",
      [
        "Invalid option cast_date:",
        "cast_date must be true or a function,",
        `got ${JSON.stringify(options.cast_date)}`,
      ],
      options,
    );
  }
  // Normalize option `columns`
  options.cast_first_line_to_header = undefined;
  if (options.columns === true) {
    // Fields in the first line are converted as-is to columns
    options.cast_first_line_to_header = undefined;
  } else if (typeof options.columns === "function") {
    options.cast_first_line_to_header = options.columns;
    options.columns = true;
  } else if (Array.isArray(options.columns)) {
    options.columns = (0,normalize_columns_array/* normalize_columns_array */.q)(options.columns);
  } else if (
    options.columns === undefined ||
    options.columns === null ||
    options.columns === false
  ) {
    options.columns = false;
  } else {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_COLUMNS",
      [
        "Invalid option columns:",
        "expect an array, a function or true,",
        `got ${JSON.stringify(options.columns)}`,
      ],
      options,
    );
  }
  // Normalize option `group_columns_by_name`
  if (
    options.group_columns_by_name === undefined ||
    options.group_columns_by_name === null ||
    options.group_columns_by_name === false
  ) {
    options.group_columns_by_name = false;
  } else if (options.group_columns_by_name !== true) {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "expect an boolean,",
        `got ${JSON.stringify(options.group_columns_by_name)}`,
      ],
      options,
    );
  } else if (options.columns === false) {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "the `columns` mode must be activated.",
      ],
      options,
    );
  }
  // Normalize option `comment`
  if (
    options.comment === undefined ||
    options.comment === null ||
    options.comment === false ||
    options.comment === ""
  ) {
    options.comment = null;
  } else {
    if (typeof options.comment === "string") {
      options.comment = Buffer.from(options.comment, options.encoding);
    }
    if (!Buffer.isBuffer(options.comment)) {
      throw new CsvError/* CsvError */.J(
        "CSV_INVALID_OPTION_COMMENT",
        [
          "Invalid option comment:",
          "comment must be a buffer or a string,",
          `got ${JSON.stringify(options.comment)}`,
        ],
        options,
      );
    }
  }
  // Normalize option `comment_no_infix`
  if (
    options.comment_no_infix === undefined ||
    options.comment_no_infix === null ||
    options.comment_no_infix === false
  ) {
    options.comment_no_infix = false;
  } else if (options.comment_no_infix !== true) {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_COMMENT",
      [
        "Invalid option comment_no_infix:",
        "value must be a boolean,",
        `got ${JSON.stringify(options.comment_no_infix)}`,
      ],
      options,
    );
  }
  // Normalize option `delimiter_auto`
  if (
    options.delimiter_auto === undefined ||
    options.delimiter_auto === null ||
    options.delimiter_auto === false
  ) {
    options.delimiter_auto = false;
  } else if (options.delimiter_auto === true) {
    options.delimiter_auto = {};
  } else if (!(0,is_object/* is_object */.v)(options.delimiter_auto)) {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_DELIMITER_AUTO",
      [
        "Invalid option delimiter_auto:",
        "delimiter_auto must be a boolean or a configuration object,",
        `got ${JSON.stringify(options.delimiter_auto)}`,
      ],
      options,
    );
  }
  if (options.delimiter_auto) {
    if (options.delimiter_auto.preferred === undefined)
      options.delimiter_auto.preferred = {
        [",".charCodeAt(0)]: 1.8,
        ["\t".charCodeAt(0)]: 1.8,
        [";".charCodeAt(0)]: 1.6,
        [" ".charCodeAt(0)]: 1.6,
        [":".charCodeAt(0)]: 1.5,
        [".".charCodeAt(0)]: 1.4,
        ["/".charCodeAt(0)]: 1.4,
      };
    else if (!(0,is_object/* is_object */.v)(options.delimiter_auto.preferred)) {
      throw new CsvError/* CsvError */.J(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "preferred must be an object,",
          `got ${JSON.stringify(options.delimiter_auto.preferred)}`,
        ],
        options,
      );
    }
    if (options.delimiter_auto.score === undefined)
      options.delimiter_auto.score = (info, options) => {
        return (
          (info.total - info.std) * (options.preferred[info.char_code] || 1)
        );
      };
    else if (typeof options.delimiter_auto.score !== "function") {
      throw new CsvError/* CsvError */.J(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "score must be a function,",
          `got ${JSON.stringify(options.delimiter_auto.score)}`,
        ],
        options,
      );
    }
    if (options.delimiter_auto.size === undefined)
      options.delimiter_auto.size = 2048;
    else if (typeof options.delimiter_auto.size !== "number") {
      throw new CsvError/* CsvError */.J(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "size must be a number,",
          `got ${JSON.stringify(options.delimiter_auto.size)}`,
        ],
        options,
      );
    }
  }
  // Normalize option `delimiter`
  const delimiter_json = JSON.stringify(options.delimiter);
  if (options.delimiter_auto !== false) {
    options.delimiter = [];
  }
  if (!Array.isArray(options.delimiter)) {
    if (
      options.delimiter === undefined ||
      options.delimiter === null ||
      options.delimiter === false
    ) {
      options.delimiter = Buffer.from(",", options.encoding);
    }
    options.delimiter = [options.delimiter];
  }
  options.delimiter = options.delimiter.map(function (delimiter) {
    if (typeof delimiter === "string") {
      delimiter = Buffer.from(delimiter, options.encoding);
    }
    if (!Buffer.isBuffer(delimiter) || delimiter.length === 0) {
      throw new CsvError/* CsvError */.J(
        "CSV_INVALID_OPTION_DELIMITER",
        [
          "Invalid option delimiter:",
          "delimiter must be a non empty string or buffer or array of string|buffer,",
          `got ${delimiter_json}`,
        ],
        options,
      );
    }
    return delimiter;
  });
  // Normalize option `escape`
  if (options.escape === undefined || options.escape === true) {
    options.escape = Buffer.from('"', options.encoding);
  } else if (typeof options.escape === "string") {
    options.escape = Buffer.from(options.escape, options.encoding);
  } else if (options.escape === null || options.escape === false) {
    options.escape = null;
  }
  if (options.escape !== null) {
    if (!Buffer.isBuffer(options.escape)) {
      throw new Error(
        `Invalid Option: escape must be a buffer, a string or a boolean, got ${JSON.stringify(options.escape)}`,
      );
    }
  }
  // Normalize option `from`
  if (options.from === undefined || options.from === null) {
    options.from = 1;
  } else {
    if (typeof options.from === "string" && /\d+/.test(options.from)) {
      options.from = parseInt(options.from);
    }
    if (Number.isInteger(options.from)) {
      if (options.from < 0) {
        throw new Error(
          `Invalid Option: from must be a positive integer, got ${JSON.stringify(opts.from)}`,
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from must be an integer, got ${JSON.stringify(options.from)}`,
      );
    }
  }
  // Normalize option `from_line`
  if (options.from_line === undefined || options.from_line === null) {
    options.from_line = 1;
  } else {
    if (
      typeof options.from_line === "string" &&
      /\d+/.test(options.from_line)
    ) {
      options.from_line = parseInt(options.from_line);
    }
    if (Number.isInteger(options.from_line)) {
      if (options.from_line <= 0) {
        throw new Error(
          `Invalid Option: from_line must be a positive integer greater than 0, got ${JSON.stringify(opts.from_line)}`,
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from_line must be an integer, got ${JSON.stringify(opts.from_line)}`,
      );
    }
  }
  // Normalize options `ignore_last_delimiters`
  if (
    options.ignore_last_delimiters === undefined ||
    options.ignore_last_delimiters === null
  ) {
    options.ignore_last_delimiters = false;
  } else if (typeof options.ignore_last_delimiters === "number") {
    options.ignore_last_delimiters = Math.floor(options.ignore_last_delimiters);
    if (options.ignore_last_delimiters === 0) {
      options.ignore_last_delimiters = false;
    }
  } else if (typeof options.ignore_last_delimiters !== "boolean") {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_IGNORE_LAST_DELIMITERS",
      [
        "Invalid option `ignore_last_delimiters`:",
        "the value must be a boolean value or an integer,",
        `got ${JSON.stringify(options.ignore_last_delimiters)}`,
      ],
      options,
    );
  }
  if (options.ignore_last_delimiters === true && options.columns === false) {
    throw new CsvError/* CsvError */.J(
      "CSV_IGNORE_LAST_DELIMITERS_REQUIRES_COLUMNS",
      [
        "The option `ignore_last_delimiters`",
        "requires the activation of the `columns` option",
      ],
      options,
    );
  }
  // Normalize option `info`
  if (
    options.info === undefined ||
    options.info === null ||
    options.info === false
  ) {
    options.info = false;
  } else if (options.info !== true) {
    throw new Error(
      `Invalid Option: info must be true, got ${JSON.stringify(options.info)}`,
    );
  }
  // Normalize option `max_record_size`
  if (
    options.max_record_size === undefined ||
    options.max_record_size === null ||
    options.max_record_size === false
  ) {
    options.max_record_size = 0;
  } else if (
    Number.isInteger(options.max_record_size) &&
    options.max_record_size >= 0
  ) {
    // Great, nothing to do
  } else if (
    typeof options.max_record_size === "string" &&
    /\d+/.test(options.max_record_size)
  ) {
    options.max_record_size = parseInt(options.max_record_size);
  } else {
    throw new Error(
      `Invalid Option: max_record_size must be a positive integer, got ${JSON.stringify(options.max_record_size)}`,
    );
  }
  // Normalize option `objname`
  if (
    options.objname === undefined ||
    options.objname === null ||
    options.objname === false
  ) {
    options.objname = undefined;
  } else if (Buffer.isBuffer(options.objname)) {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty buffer`);
    }
    if (options.encoding === null) {
      // Don't call `toString`, leave objname as a buffer
    } else {
      options.objname = options.objname.toString(options.encoding);
    }
  } else if (typeof options.objname === "string") {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty string`);
    }
    // Great, nothing to do
  } else if (typeof options.objname === "number") {
    // if(options.objname.length === 0){
    //   throw new Error(`Invalid Option: objname must be a non empty string`);
    // }
    // Great, nothing to do
  } else {
    throw new Error(
      `Invalid Option: objname must be a string or a buffer, got ${options.objname}`,
    );
  }
  if (options.objname !== undefined) {
    if (typeof options.objname === "number") {
      if (options.columns !== false) {
        throw Error(
          "Invalid Option: objname index cannot be combined with columns or be defined as a field",
        );
      }
    } else {
      // A string or a buffer
      if (options.columns === false) {
        throw Error(
          "Invalid Option: objname field must be combined with columns or be defined as an index",
        );
      }
    }
  }
  // Normalize option `on_record`
  if (options.on_record === undefined || options.on_record === null) {
    options.on_record = undefined;
  } else if (typeof options.on_record !== "function") {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_ON_RECORD",
      [
        "Invalid option `on_record`:",
        "expect a function,",
        `got ${JSON.stringify(options.on_record)}`,
      ],
      options,
    );
  }
  // Normalize option `on_skip`
  // options.on_skip ??= (err, chunk) => {
  //   this.emit('skip', err, chunk);
  // };
  if (
    options.on_skip !== undefined &&
    options.on_skip !== null &&
    typeof options.on_skip !== "function"
  ) {
    throw new Error(
      `Invalid Option: on_skip must be a function, got ${JSON.stringify(options.on_skip)}`,
    );
  }
  // Normalize option `quote`
  if (
    options.quote === null ||
    options.quote === false ||
    options.quote === ""
  ) {
    options.quote = null;
  } else {
    if (options.quote === undefined || options.quote === true) {
      options.quote = Buffer.from('"', options.encoding);
    } else if (typeof options.quote === "string") {
      options.quote = Buffer.from(options.quote, options.encoding);
    }
    if (!Buffer.isBuffer(options.quote)) {
      throw new Error(
        `Invalid Option: quote must be a buffer or a string, got ${JSON.stringify(options.quote)}`,
      );
    }
  }
  // Normalize option `raw`
  if (
    options.raw === undefined ||
    options.raw === null ||
    options.raw === false
  ) {
    options.raw = false;
  } else if (options.raw !== true) {
    throw new Error(
      `Invalid Option: raw must be true, got ${JSON.stringify(options.raw)}`,
    );
  }
  // Normalize option `record_delimiter`
  if (options.record_delimiter === undefined) {
    options.record_delimiter = [];
  } else if (
    typeof options.record_delimiter === "string" ||
    Buffer.isBuffer(options.record_delimiter)
  ) {
    if (options.record_delimiter.length === 0) {
      throw new CsvError/* CsvError */.J(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer,",
          `got ${JSON.stringify(options.record_delimiter)}`,
        ],
        options,
      );
    }
    options.record_delimiter = [options.record_delimiter];
  } else if (!Array.isArray(options.record_delimiter)) {
    throw new CsvError/* CsvError */.J(
      "CSV_INVALID_OPTION_RECORD_DELIMITER",
      [
        "Invalid option `record_delimiter`:",
        "value must be a string, a buffer or array of string|buffer,",
        `got ${JSON.stringify(options.record_delimiter)}`,
      ],
      options,
    );
  }
  options.record_delimiter = options.record_delimiter.map(function (rd, i) {
    if (typeof rd !== "string" && !Buffer.isBuffer(rd)) {
      throw new CsvError/* CsvError */.J(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a string, a buffer or array of string|buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`,
        ],
        options,
      );
    } else if (rd.length === 0) {
      throw new CsvError/* CsvError */.J(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`,
        ],
        options,
      );
    }
    if (typeof rd === "string") {
      rd = Buffer.from(rd, options.encoding);
    }
    return rd;
  });
  // Normalize option `relax_column_count`
  if (typeof options.relax_column_count === "boolean") {
    // Great, nothing to do
  } else if (
    options.relax_column_count === undefined ||
    options.relax_column_count === null
  ) {
    options.relax_column_count = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count must be a boolean, got ${JSON.stringify(options.relax_column_count)}`,
    );
  }
  if (typeof options.relax_column_count_less === "boolean") {
    // Great, nothing to do
  } else if (
    options.relax_column_count_less === undefined ||
    options.relax_column_count_less === null
  ) {
    options.relax_column_count_less = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_less must be a boolean, got ${JSON.stringify(options.relax_column_count_less)}`,
    );
  }
  if (typeof options.relax_column_count_more === "boolean") {
    // Great, nothing to do
  } else if (
    options.relax_column_count_more === undefined ||
    options.relax_column_count_more === null
  ) {
    options.relax_column_count_more = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_more must be a boolean, got ${JSON.stringify(options.relax_column_count_more)}`,
    );
  }
  // Normalize option `relax_quotes`
  if (typeof options.relax_quotes === "boolean") {
    // Great, nothing to do
  } else if (
    options.relax_quotes === undefined ||
    options.relax_quotes === null
  ) {
    options.relax_quotes = false;
  } else {
    throw new Error(
      `Invalid Option: relax_quotes must be a boolean, got ${JSON.stringify(options.relax_quotes)}`,
    );
  }
  // Normalize option `skip_empty_lines`
  if (typeof options.skip_empty_lines === "boolean") {
    // Great, nothing to do
  } else if (
    options.skip_empty_lines === undefined ||
    options.skip_empty_lines === null
  ) {
    options.skip_empty_lines = false;
  } else {
    throw new Error(
      `Invalid Option: skip_empty_lines must be a boolean, got ${JSON.stringify(options.skip_empty_lines)}`,
    );
  }
  // Normalize option `skip_records_with_empty_values`
  if (typeof options.skip_records_with_empty_values === "boolean") {
    // Great, nothing to do
  } else if (
    options.skip_records_with_empty_values === undefined ||
    options.skip_records_with_empty_values === null
  ) {
    options.skip_records_with_empty_values = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_empty_values must be a boolean, got ${JSON.stringify(options.skip_records_with_empty_values)}`,
    );
  }
  // Normalize option `skip_records_with_error`
  if (typeof options.skip_records_with_error === "boolean") {
    // Great, nothing to do
  } else if (
    options.skip_records_with_error === undefined ||
    options.skip_records_with_error === null
  ) {
    options.skip_records_with_error = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_error must be a boolean, got ${JSON.stringify(options.skip_records_with_error)}`,
    );
  }
  // Normalize option `rtrim`
  if (
    options.rtrim === undefined ||
    options.rtrim === null ||
    options.rtrim === false
  ) {
    options.rtrim = false;
  } else if (options.rtrim !== true) {
    throw new Error(
      `Invalid Option: rtrim must be a boolean, got ${JSON.stringify(options.rtrim)}`,
    );
  }
  // Normalize option `ltrim`
  if (
    options.ltrim === undefined ||
    options.ltrim === null ||
    options.ltrim === false
  ) {
    options.ltrim = false;
  } else if (options.ltrim !== true) {
    throw new Error(
      `Invalid Option: ltrim must be a boolean, got ${JSON.stringify(options.ltrim)}`,
    );
  }
  // Normalize option `trim`
  if (
    options.trim === undefined ||
    options.trim === null ||
    options.trim === false
  ) {
    options.trim = false;
  } else if (options.trim !== true) {
    throw new Error(
      `Invalid Option: trim must be a boolean, got ${JSON.stringify(options.trim)}`,
    );
  }
  // Normalize options `trim`, `ltrim` and `rtrim`
  if (options.trim === true && opts.ltrim !== false) {
    options.ltrim = true;
  } else if (options.ltrim !== true) {
    options.ltrim = false;
  }
  if (options.trim === true && opts.rtrim !== false) {
    options.rtrim = true;
  } else if (options.rtrim !== true) {
    options.rtrim = false;
  }
  // Normalize option `to`
  if (options.to === undefined || options.to === null) {
    options.to = -1;
  } else if (options.to !== -1) {
    if (typeof options.to === "string" && /\d+/.test(options.to)) {
      options.to = parseInt(options.to);
    }
    if (Number.isInteger(options.to)) {
      if (options.to <= 0) {
        throw new Error(
          `Invalid Option: to must be a positive integer greater than 0, got ${JSON.stringify(opts.to)}`,
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to must be an integer, got ${JSON.stringify(opts.to)}`,
      );
    }
  }
  // Normalize option `to_line`
  if (options.to_line === undefined || options.to_line === null) {
    options.to_line = -1;
  } else if (options.to_line !== -1) {
    if (typeof options.to_line === "string" && /\d+/.test(options.to_line)) {
      options.to_line = parseInt(options.to_line);
    }
    if (Number.isInteger(options.to_line)) {
      if (options.to_line <= 0) {
        throw new Error(
          `Invalid Option: to_line must be a positive integer greater than 0, got ${JSON.stringify(opts.to_line)}`,
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to_line must be an integer, got ${JSON.stringify(opts.to_line)}`,
      );
    }
  }
  return options;
};




/***/ }),

/***/ 68075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   J$: () => (/* reexport safe */ _api_CsvError_js__WEBPACK_IMPORTED_MODULE_2__.J),
/* harmony export */   iX: () => (/* binding */ Parser)
/* harmony export */ });
/* unused harmony export parse */
/* harmony import */ var stream__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2203);
/* harmony import */ var _api_index_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(37084);
/* harmony import */ var _api_CsvError_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(26892);
/* harmony import */ var _api_normalize_options_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(86845);
/*
CSV Parse

Please look at the [project documentation](https://csv.js.org/parse/) for
additional information.
*/







class Parser extends stream__WEBPACK_IMPORTED_MODULE_0__.Transform {
  constructor(opts = {}) {
    super({ ...{ readableObjectMode: true }, ...opts, encoding: null });
    this.api = (0,_api_index_js__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .p)({
      on_skip: (err, chunk) => {
        this.emit("skip", err, chunk);
      },
      ...opts,
    });
    // Backward compatibility
    this.state = this.api.state;
    this.options = this.api.options;
    this.info = this.api.info;
  }
  // Implementation of `Transform._transform`
  _transform(buf, _, callback) {
    if (this.state.stop === true) {
      return;
    }
    const err = this.api.parse(
      buf,
      false,
      (record) => {
        this.push(record);
      },
      () => {
        this.push(null);
        this.end();
        // Fix #333 and break #410
        //   ko: api.stream.iterator.coffee
        //   ko with v21.4.0, ok with node v20.5.1: api.stream.finished # aborted (with generate())
        //   ko: api.stream.finished # aborted (with Readable)
        // this.destroy()
        // Fix #410 and partially break #333
        //   ok: api.stream.iterator.coffee
        //   ok: api.stream.finished # aborted (with generate())
        //   broken: api.stream.finished # aborted (with Readable)
        this.on("end", this.destroy);
      },
    );
    if (err !== undefined) {
      this.state.stop = true;
    }
    callback(err);
  }
  // Implementation of `Transform._flush`
  _flush(callback) {
    if (this.state.stop === true) {
      return;
    }
    const err = this.api.parse(
      undefined,
      true,
      (record) => {
        this.push(record);
      },
      () => {
        this.push(null);
        this.on("end", this.destroy);
      },
    );
    callback(err);
  }
}

const parse = function () {
  let data, options, callback;
  for (const i in arguments) {
    const argument = arguments[i];
    const type = typeof argument;
    if (
      data === undefined &&
      (typeof argument === "string" || Buffer.isBuffer(argument))
    ) {
      data = argument;
    } else if (options === undefined && is_object(argument)) {
      options = argument;
    } else if (callback === undefined && type === "function") {
      callback = argument;
    } else {
      throw new CsvError(
        "CSV_INVALID_ARGUMENT",
        ["Invalid argument:", `got ${JSON.stringify(argument)} at index ${i}`],
        options || {},
      );
    }
  }
  const parser = new Parser(options);
  if (callback) {
    const records =
      options === undefined || options.objname === undefined
        ? []
        : Object.create(null);
    parser.on("readable", function () {
      let record;
      while ((record = this.read()) !== null) {
        if (options === undefined || options.objname === undefined) {
          records.push(record);
        } else {
          Object.assign(records, {
            [record[0]]: record[1],
            // writable: true,
            // enumerable: true,
            // configurable: true
          });
        }
      }
    });
    parser.on("error", function (err) {
      callback(err, undefined, parser.api.__infoDataSet());
    });
    parser.on("end", function () {
      callback(undefined, records, parser.api.__infoDataSet());
    });
  }
  if (data !== undefined) {
    const writer = function () {
      parser.write(data);
      parser.end();
    };
    // Support Deno, Rollup doesn't provide a shim for setImmediate
    if (typeof setImmediate === "function") {
      setImmediate(writer);
    } else {
      setTimeout(writer, 0);
    }
  }
  return parser;
};




/***/ }),

/***/ 88467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ is_object)
/* harmony export */ });
const is_object = function (obj) {
  return typeof obj === "object" && obj !== null && !Array.isArray(obj);
};




/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		id: moduleId,
/******/ 		loaded: false,
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Flag the module as loaded
/******/ 	module.loaded = true;
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".engine.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/node module decorator */
/******/ (() => {
/******/ 	__nccwpck_require__.nmd = (module) => {
/******/ 		module.paths = [];
/******/ 		if (!module.children) module.children = [];
/******/ 		return module;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  pH: () => (/* reexport */ computeMetrics),
  _3: () => (/* reexport */ evaluate),
  XX: () => (/* reexport */ render),
  Cs: () => (/* binding */ runAction),
  d1: () => (/* reexport */ runCommand),
  cP: () => (/* reexport */ threads/* serveTable */.c)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(57975);
// EXTERNAL MODULE: ./build/options.js
var build_options = __nccwpck_require__(3614);
// EXTERNAL MODULE: ./build/settings.js
var build_settings = __nccwpck_require__(91423);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __nccwpck_require__(84863);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __nccwpck_require__(74043);
;// CONCATENATED MODULE: ./build/command/flags.js





function parseFlags(args) {
    const valued = (0,build_options/* optionsFor */.A5)('command').flatMap(([name, { type }]) => (type === 'flag' ? [] : [name]));
    const options = Object.fromEntries(valued.map((name) => [name, { type: 'string' }]));
    const { tokens } = (0,external_node_util_.parseArgs)({ args, options, strict: false, tokens: true });
    const given = Object.create(null);
    const faults = [];
    for (const token of tokens) {
        if (token.kind === 'positional') {
            faults.push(`${(0,text_text/* quote */.hD)(token.value)} belongs to no flag. Put \`--predictions\` before a file, and quote a glob or a rule.`);
        }
        if (token.kind !== 'option')
            continue;
        const unknown = (0,build_settings/* unknownOption */.qe)(token.name, 'command', token.rawName);
        if (unknown)
            faults.push(unknown);
        const lacksValue = token.value === undefined || (!token.inlineValue && token.value.startsWith('--'));
        if (valued.includes(token.name) && lacksValue)
            faults.push(`${(0,text_text/* quote */.hD)(token.rawName)} needs a value.`);
        else
            given[token.name] = [...(given[token.name] ?? []), token.value ?? 'true'];
    }
    return { given, fault: faults.length > 0 ? new errors/* InputError */.d(faults[0]) : null };
}

;// CONCATENATED MODULE: ./build/command/help.js

const PLACEHOLDERS = {
    text: ' TEXT',
    path: ' PATH',
    number: ' NUMBER',
    flag: '',
    lines: ' LINE (repeats)',
    list: ' A,B',
    cuts: ' NUMBER',
};
function helpText() {
    const flags = (0,build_options/* optionsFor */.A5)('command').map(([name, spec]) => {
        const usual = spec.default ? ` Default: ${spec.default}.` : '';
        const help = `${spec.help}${usual}`.replace(/(.{1,90})(?: |$)/g, '      $1\n');
        return `  --${name}${spec.choices ? ` ${spec.choices.join('|')}` : PLACEHOLDERS[spec.type]}\n${help}`;
    });
    return `Computes a classifier's metrics, and holds them to rules and to a baseline.

Usage:
  confusion-gate init      write confusion-gate.yml and a workflow, from the files here
  confusion-gate           gate by confusion-gate.yml; add --base origin/main to compare
  confusion-gate --predictions new.csv --truth labels.csv --baseline old.csv \\
    --thresholds 'mcc >= 0.8' --thresholds 'recall[*] >= 70%'

Flags:
${flags.join('')}  --help, --version

Exit status: 0 passed or unchecked, 1 a rule failed, 2 could not evaluate.
`;
}

;// CONCATENATED MODULE: ./build/command/progress.js

const CLEAR_LINE = '\r\u001b[K';
/** One line that rewrites itself. Only a terminal gets it, and only from files that are long enough to report. */
function progressLine(stream) {
    let shown = false;
    const show = (file, rows) => {
        shown = true;
        stream.write(`${CLEAR_LINE}Reading ${(0,text_text/* shorten */.ml)((0,text_text/* visible */.RK)(file), 40)}: ${(0,text_text/* whole */.WQ)(rows)} rows`);
    };
    return { show: stream.isTTY ? show : undefined, clear: () => shown && stream.write(CLEAR_LINE) };
}

// EXTERNAL MODULE: ./build/evaluation/evaluation.js + 17 modules
var evaluation_evaluation = __nccwpck_require__(68857);
;// CONCATENATED MODULE: ./build/evaluation/local.js


/** One model, from files on this machine: for the command and the library. */
async function evaluateLocally(settings, reading) {
    if (settings.baseline === 'auto' && settings.config === undefined)
        throw new errors/* InputError */.d('`baseline: auto` works in the action only. Here, give a file from `save-baseline`.');
    const evaluation = await evaluation_evaluation/* Evaluation */.J.start(settings, reading);
    const judgement = await (settings.base === undefined
        ? evaluation.judgeAsGiven()
        : judgeAtBase(evaluation, settings.base));
    await evaluation.saveData(judgement, async () => (await __nccwpck_require__.e(/* import() */ 799).then(__nccwpck_require__.bind(__nccwpck_require__, 85799))).checkedOut(process.cwd())?.sha ?? process.env.CI_COMMIT_SHA ?? null);
    return judgement.result;
}
async function judgeAtBase(evaluation, ref) {
    if (!evaluation.leavesBaselineOpen)
        throw new errors/* InputError */.d('`base` finds the baseline, but another is given too. Remove one of the two.');
    const { withMergeBase } = await __nccwpck_require__.e(/* import() */ 205).then(__nccwpck_require__.bind(__nccwpck_require__, 47205));
    return withMergeBase(ref, evaluation.settings, async (files, sha) => evaluation.judge({
        baseline: await evaluation.readBaseline(files),
        commit: { sha, behind: 0, from: 'repository' },
    }));
}

// EXTERNAL MODULE: ./build/evaluation/plan.js
var evaluation_plan = __nccwpck_require__(28752);
// EXTERNAL MODULE: ./build/evaluation/run-plan.js
var run_plan = __nccwpck_require__(77424);
// EXTERNAL MODULE: ./build/output/bundled.js
var bundled = __nccwpck_require__(22356);
// EXTERNAL MODULE: ./build/report/inert.js
var inert = __nccwpck_require__(66491);
// EXTERNAL MODULE: ./build/report/json.js
var json = __nccwpck_require__(9665);
// EXTERNAL MODULE: ./build/report/markdown.js + 1 modules
var markdown = __nccwpck_require__(6853);
// EXTERNAL MODULE: ./build/report/terminal.js + 4 modules
var terminal = __nccwpck_require__(44359);
// EXTERNAL MODULE: ./build/result/result.js
var result_result = __nccwpck_require__(37167);
;// CONCATENATED MODULE: ./build/version.js
/** A test holds this to package.json. */
const VERSION = '1.0.0';

;// CONCATENATED MODULE: ./build/cli.js













const EXIT_STATUS = { pass: 0, unchecked: 0, fail: 1, error: 2 };
function standardOutput(findings, { format, name }) {
    if (format === 'json')
        return (0,json/* renderJson */.h)(findings);
    if (format === 'markdown')
        return (0,inert/* logSafe */.sN)((0,markdown/* renderMarkdown */.G)(findings, { name }));
    const { NO_COLOR, FORCE_COLOR = '0' } = process.env;
    return 'error' in findings
        ? ''
        : (0,terminal/* renderText */.S)(findings, !NO_COLOR && (FORCE_COLOR !== '0' || process.stdout.isTTY === true));
}
async function gateCommand({ given, fault }, isBare) {
    const progress = progressLine(process.stderr);
    const plan = await (0,evaluation_plan/* planOf */.X)(given, 'command', fault);
    const reading = { workerScript: (0,bundled/* bundledFile */.N)('worker.js'), progress: progress.show };
    const findings = await (0,run_plan/* runPlan */.F)(plan, { evaluate: (settings) => evaluateLocally(settings, reading) });
    progress.clear();
    process.exitCode = EXIT_STATUS[findings.status];
    process.stdout.write(standardOutput(findings, plan.settings));
    const isLost = isBare && 'error' in findings && !plan.fault && plan.settings.config === undefined;
    process.stderr.write((0,terminal/* renderNotices */.W)(findings) +
        (isLost ? 'Run `confusion-gate init` to set up a gate, or with --help for the flags.\n' : ''));
}
async function initCommand(flags) {
    try {
        process.stdout.write(await (await Promise.all(/* import() */[__nccwpck_require__.e(6), __nccwpck_require__.e(815), __nccwpck_require__.e(669)]).then(__nccwpck_require__.bind(__nccwpck_require__, 19669))).init(flags));
    }
    catch (error) {
        process.exitCode = EXIT_STATUS.error;
        process.stderr.write((0,terminal/* renderNotices */.W)((0,result_result/* errorResult */.WG)(error)));
    }
}
async function runCommand(args) {
    // A reader such as `head` may close the pipe early, which must not change the exit status.
    process.stdout.on('error', (error) => error.code === 'EPIPE' || process.exit(EXIT_STATUS.error));
    process.stderr.on('error', () => { });
    const isInit = args[0] === 'init';
    const flags = parseFlags(isInit ? args.slice(1) : args);
    if (flags.given.help || flags.given.h || flags.given.version) {
        process.stdout.write(flags.given.version ? `${VERSION}\n` : helpText());
        return;
    }
    await (isInit ? initCommand(flags) : gateCommand(flags, args.length === 0));
}

// EXTERNAL MODULE: ./build/gate/gate.js + 31 modules
var gate = __nccwpck_require__(94753);
// EXTERNAL MODULE: ./build/input/labels/naming.js + 1 modules
var labels_naming = __nccwpck_require__(81467);
// EXTERNAL MODULE: ./build/input/tables/cells.js
var cells = __nccwpck_require__(97952);
// EXTERNAL MODULE: ./build/input/tables/label-column.js
var label_column = __nccwpck_require__(95326);
// EXTERNAL MODULE: ./build/input/tables/list-cells.js + 1 modules
var list_cells = __nccwpck_require__(94564);
// EXTERNAL MODULE: ./build/input/models/written.js
var written = __nccwpck_require__(75825);
;// CONCATENATED MODULE: ./build/input/models/arrays.js






function columnOf(labels, what, { isMultiLabel, declared }) {
    let index = 0;
    const place = () => `Index ${index}`;
    const builder = isMultiLabel
        ? new list_cells/* LabelSetBuilder */.c(what, place, declared)
        : new label_column/* LabelBuilder */.aS(what, place, undefined, (0,list_cells/* oneLabelReader */.C)(what, declared));
    try {
        for (; index < labels.length; index++)
            builder.push(labels[index] instanceof Set ? [...labels[index]] : labels[index]);
    }
    catch (error) {
        throw (0,cells/* placed */.GS)(error, place());
    }
    return builder.finish();
}
function modelOfArrays(truth, predictions, naming) {
    if (truth.length !== predictions.length || !truth.length) {
        const sizes = `${(0,text_text/* plural */.LS)(truth.length, 'true label')} and ${(0,text_text/* plural */.LS)(predictions.length, 'prediction')}`;
        throw new errors/* InputError */.d(`There are ${sizes}. Give two arrays of the same length, with at least one label.`);
    }
    return (0,written/* plainModel */.qc)('predictions', columnOf(truth, 'truth', naming), columnOf(predictions, 'prediction', naming));
}

// EXTERNAL MODULE: ./build/input/models/compare.js + 7 modules
var compare = __nccwpck_require__(82722);
// EXTERNAL MODULE: ./build/output/reports.js + 2 modules
var reports = __nccwpck_require__(17707);
// EXTERNAL MODULE: ./build/report/junit.js
var junit = __nccwpck_require__(44227);
;// CONCATENATED MODULE: ./build/index.js
















async function evaluate(options) {
    const onError = (error) => {
        throw error;
    };
    return (0,run_plan/* runPlan */.F)(await (0,evaluation_plan/* planOf */.X)(options, 'library'), { evaluate: evaluateLocally, onError });
}
const FOR_ARRAYS = ['labels', 'positive', 'beta', 'multiLabel'];
/** Measures two arrays of labels, or with `multiLabel` of lists of them, paired by position. A null prediction is wrong. */
function computeMetrics(truth, predictions, options = {}) {
    const settings = (0,build_settings/* parseSettings */.P$)(options, 'library');
    const other = Object.keys(options).find((key) => !FOR_ARRAYS.some((name) => name === key));
    if (other)
        throw new errors/* InputError */.d(`\`computeMetrics\` takes ${(0,text_text/* quoteList */.JN)([...FOR_ARRAYS])}. For ${(0,text_text/* quote */.hD)(other)}, call \`evaluate\`.`);
    const naming = (0,labels_naming/* namingOf */.aI)(settings);
    return (0,gate/* gate */.G)((0,compare/* gatherEvidence */.h)(modelOfArrays(truth, predictions, naming), {}, { naming, trusted: true }).evidence, [], settings).result;
}
const RENDERERS = {
    markdown: (findings) => (0,markdown/* renderMarkdown */.G)(findings),
    text: (findings) => (0,terminal/* renderText */.S)(findings) + (0,terminal/* renderNotices */.W)(findings),
    json: json/* renderJson */.h,
    junit: (findings) => (0,junit/* renderJunit */.R)(findings),
    html: reports/* renderPage */.Cf,
};
/** Renders a result, such as one parsed from `json-file`. */
function render(result, format = 'markdown') {
    if (!Object.hasOwn(RENDERERS, format))
        throw new errors/* InputError */.d(`There is no format ${(0,text_text/* quote */.hD)(format)}. Use ${Object.keys(RENDERERS).join(', ')}.`);
    return RENDERERS[format]('checks' in result && format !== 'json' ? (0,result_result/* upgraded */.LH)(result) : result);
}

// EXTERNAL MODULE: ./build/input/tables/threads.js + 9 modules
var threads = __nccwpck_require__(8360);
;// CONCATENATED MODULE: ./build/bundle.js
// What ncc bundles. The files in dist/ that users name each call one of these, so that they share one engine.



/** How long after its work the step waits for a connection that hangs. */
const GRACE_MILLISECONDS = 3000;
async function runAction() {
    await (await Promise.all(/* import() */[__nccwpck_require__.e(394), __nccwpck_require__.e(242)]).then(__nccwpck_require__.bind(__nccwpck_require__, 91242))).runAction();
    // Exiting right after a request can crash Node on Windows, so the process ends by itself. Only what hangs is cut off.
    setTimeout(() => process.exit(), GRACE_MILLISECONDS).unref();
}

var __webpack_exports__computeMetrics = __webpack_exports__.pH;
var __webpack_exports__evaluate = __webpack_exports__._3;
var __webpack_exports__render = __webpack_exports__.XX;
var __webpack_exports__runAction = __webpack_exports__.Cs;
var __webpack_exports__runCommand = __webpack_exports__.d1;
var __webpack_exports__serveTable = __webpack_exports__.cP;
export { __webpack_exports__computeMetrics as computeMetrics, __webpack_exports__evaluate as evaluate, __webpack_exports__render as render, __webpack_exports__runAction as runAction, __webpack_exports__runCommand as runCommand, __webpack_exports__serveTable as serveTable };

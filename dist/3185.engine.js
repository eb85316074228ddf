export const id = 3185;
export const ids = [3185];
export const modules = {

/***/ 35566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ConfigFile: () => (/* binding */ ConfigFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _data_labels_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14126);
/* harmony import */ var _formats_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66368);
/* harmony import */ var _gate_rules_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37097);
/* harmony import */ var _input_find_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11472);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3614);
/* harmony import */ var _output_write_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5935);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91423);
/* harmony import */ var _task_names_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78370);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74043);











/** Every scalar is text, so that `no` and `007` stay as they are written. Faults give their line. */
class ConfigFile {
    /** The keys at the top. After a fault it still has the valid ones, so that the fault reaches the report files. */
    shared = {};
    file;
    lines = new yaml__WEBPACK_IMPORTED_MODULE_1__/* .LineCounter */ .HN();
    document;
    constructor(written) {
        const { file, text } = (0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readSmallFile */ .EW)('config', written);
        const options = { schema: 'failsafe', lineCounter: this.lines, prettyErrors: false };
        this.file = file;
        this.document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(text.replace(/\r\n?/g, '\n'), options);
        const [fault] = this.document.errors;
        if (!fault)
            return;
        const problem = `this is not valid YAML (${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quoteLong */ .pg)(fault.message)}). Check the indentation, and put quotes around a rule that holds brackets.`;
        throw (0,_formats_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(file, problem, this.lines.linePos(fault.pos[0]).line);
    }
    /** Fills `shared`, and gives each model's own keys. Null without a `models` key. */
    read() {
        const top = this.entriesOf(this.document.contents, 'a config file');
        const options = top.filter(({ key }) => key !== 'models');
        this.keysOf(options, this.shared);
        const listing = top.find(({ key }) => key === 'models');
        if (!listing)
            return null;
        const models = this.entriesOf(listing.value ?? listing.at, '`models`');
        if (models.length === 0 || models.length > _options_js__WEBPACK_IMPORTED_MODULE_5__/* .MOST_MODELS */ .VW)
            this.refuse(listing.at, `\`models\` takes from 1 to ${_options_js__WEBPACK_IMPORTED_MODULE_5__/* .MOST_MODELS */ .VW} models.`);
        return new Map(models.map(({ key, at, value }) => [key, this.keysOf(this.entriesOf(value ?? at, (0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(key)), {})]));
    }
    keysOf(entries, keys) {
        const faults = [];
        for (const entry of entries) {
            try {
                keys[entry.key] = this.checkedValue(entry, this.specOf(entry, keys !== this.shared));
            }
            catch (error) {
                faults.push(error);
            }
        }
        if (faults.length > 0)
            throw faults[0];
        return keys;
    }
    specOf({ key, at }, inModel) {
        const known = new Map((0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .configKeys */ .nK)(inModel));
        const spec = known.get(key);
        if (spec)
            return spec;
        if (_task_names_js__WEBPACK_IMPORTED_MODULE_9__/* .TASK_NAMES */ .T.some((task) => task === key))
            this.refuse(at, `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(key)} is no key. Write ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(`task: ${key}`)}.`);
        if ((0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .configKeys */ .nK)(false).some(([name]) => name === key))
            this.refuse(at, `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(key)} is no key of one model. Move it to the top.`);
        if (Object.hasOwn(_options_js__WEBPACK_IMPORTED_MODULE_5__/* .OPTIONS */ .lw, key))
            this.refuse(at, `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(key)} is no key of a config file. Give it as an input or a flag.`);
        const nearest = (0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .suggestion */ .h)(key, [...known.keys(), ...(inModel ? [] : ['models'])]);
        return this.refuse(at, `there is no key ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(key)}.${nearest}`);
    }
    checkedValue(entry, spec) {
        const { key, value } = entry;
        const isList = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(value) && ['lines', 'list', 'thresholds'].includes(spec.type);
        const nodes = isList ? value.items : [value ?? []].flat();
        const texts = nodes.map((node) => (isList || (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(node) ? this.textOf(node, key) : this.pairsOf(entry, spec)));
        // Blank lines put each rule on its line in the file. A block's text starts on the line after its `|`.
        for (const [at, node] of key === 'thresholds' ? nodes.entries() : []) {
            const above = this.lineOf(node) - ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(node) && node.type?.startsWith('BLOCK') ? 0 : 1);
            (0,_gate_rules_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRules */ .N)(('\n'.repeat(above) + texts[at]).split('\n'), this.file.shown);
        }
        try {
            (0,_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .parseSettings */ .P$)({ [key]: texts }, spec.only ?? 'command');
        }
        catch (error) {
            this.refuse(value, (0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error));
        }
        if (!spec.files)
            return texts;
        return texts.flatMap((text) => text.split('\n')).map((line) => besideConfig(key, line.trim(), this.file.shown));
    }
    /** A map, as the `key=value` pairs that a flag would give. */
    pairsOf({ key: name, value: map }, { type, pairs: between }) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(map) || !between)
            this.refuse(map, `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(name)} takes ${['lines', 'list'].includes(type) ? 'text or a list' : 'one value'}.`);
        const pairs = this.entriesOf(map, (0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(name)).map(({ key, value }) => {
            const parts = name === 'bands' && (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(value) ? value.items : [value ?? map];
            const text = parts.map((part) => this.textOf(part, name)).join();
            return name === 'label-map' ? (0,_data_labels_js__WEBPACK_IMPORTED_MODULE_10__/* .renameLine */ .Z0)(key, text) : `${key}=${text}`;
        });
        return pairs.join(between);
    }
    entriesOf(node, what) {
        const map = this.resolved(node);
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(map))
            this.refuse(node, `${what} takes lines of \`key: value\`.`);
        const entries = map.items.map(({ key, value }) => ({ key: String(key), at: key, value: this.resolved(value) }));
        return entries.flatMap((entry) => (entry.key === '<<' ? this.entriesOf(entry.value, '`<<`') : [entry]));
    }
    textOf(node, option) {
        const scalar = this.resolved(node);
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(scalar))
            this.refuse(node, `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(option)} takes text here. Put quotes around it.`);
        return String(scalar.value ?? '');
    }
    refuse(node, problem) {
        throw (0,_formats_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .zS)(this.file, problem, this.lineOf(node));
    }
    lineOf(node) {
        return this.lines.linePos(node?.range?.[0] ?? 0).line;
    }
    resolved(node) {
        return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isAlias */ .Vj)(node) ? node.resolve(this.document) : node;
    }
}
function besideConfig(option, value, config) {
    const isRelative = value !== '' && (0,_output_write_js__WEBPACK_IMPORTED_MODULE_6__/* .namesFile */ .X7)(option, value) && !node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute((0,_formats_files_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(value));
    return isRelative ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(config), (0,_formats_files_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(value)) : value;
}


/***/ })

};

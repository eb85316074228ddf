export const id = 185;
export const ids = [185];
export const modules = {

/***/ 13185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readConfig: () => (/* binding */ readConfig)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _gate_rules_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92389);
/* harmony import */ var _input_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7744);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3614);
/* harmony import */ var _output_overwrites_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32276);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91423);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74043);









const MOST_MODELS = 100;
/** Reads a config file. `onShared` sees each shared key as it is read, so that a later fault still reaches the report files. */
function readConfig(written, onShared) {
    const { file, text } = (0,_input_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readSmallFile */ .EW)('config', written);
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_1__/* .LineCounter */ .HN();
    // In this schema every scalar is text, so `no` and `007` stay as they are written.
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(text.replace(/\r\n?/g, '\n'), {
        schema: 'failsafe',
        lineCounter,
        prettyErrors: false,
    });
    const lineOf = (node) => lineCounter.linePos(node?.range?.[0] ?? 0).line;
    const refuse = (node, problem) => {
        throw (0,_input_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, problem, lineOf(node));
    };
    const resolved = (node) => node && 'resolve' in node ? node.resolve(document) : node;
    const entriesOf = (node, what) => {
        const map = resolved(node);
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(map))
            return refuse(node, `${what} takes lines of \`key: value\`.`);
        const entries = map.items.map(({ key, value }) => ({ key: String(key), at: key, value: resolved(value) }));
        return entries.flatMap((entry) => (entry.key === '<<' ? entriesOf(entry.value, '`<<`') : [entry]));
    };
    const itemsOf = (name, { type, pairs: between }, node) => {
        const textOf = (item) => {
            const scalar = resolved(item);
            return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(scalar)
                ? String(scalar.value ?? '')
                : refuse(item ?? node, `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(name)} takes text here. Put quotes around it.`);
        };
        if (node === null)
            return [];
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(node))
            return [{ text: textOf(node), line: lineOf(node) + Number(node.type?.startsWith('BLOCK')) }];
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(node) && ['lines', 'list', 'cuts'].includes(type))
            return node.items.map((item) => ({ text: textOf(item), line: lineOf(item) }));
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(node) || !between)
            return refuse(node, `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(name)} takes ${['lines', 'list'].includes(type) ? 'text or a list' : 'one value'}.`);
        const side = (label) => name === 'label-map' && /[="]/.test(label) ? `"${label.replaceAll('"', '""')}"` : label;
        const pairs = entriesOf(node, (0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(name)).map(({ key, value }) => `${side(key)}=${side(textOf(value))}`);
        return [{ text: pairs.join(between), line: lineOf(node) }];
    };
    const keysOf = (entries, inModel, onKey) => {
        const known = new Map((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .configKeys */ .nK)(inModel));
        const keys = {};
        const faults = [];
        for (const { key, at, value } of entries) {
            try {
                const spec = known.get(key);
                if (!spec && Object.hasOwn(_options_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw, key))
                    refuse(at, `${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(key)} is no key ${(0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .configKeys */ .nK)(false).some(([name]) => name === key) ? 'of one model. Move it to the top' : 'of a config file. Give it as an input or a flag'}.`);
                if (!spec)
                    return refuse(at, `there is no key ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(key)}.${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .suggestion */ .h)(key, [...known.keys(), ...(inModel ? [] : ['models'])])}`);
                const items = itemsOf(key, spec, value);
                for (const { text: rules, line } of key === 'thresholds' ? items : [])
                    (0,_gate_rules_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRules */ .N)([...new Array(line - 1).fill(''), ...rules.split('\n')], file.shown);
                const texts = items.map((item) => item.text);
                try {
                    (0,_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .parseSettings */ .P$)({ [key]: texts }, spec.only ?? 'command');
                }
                catch (error) {
                    refuse(value, (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .b)(error));
                }
                keys[key] = spec.files
                    ? texts.flatMap((each) => each.split('\n')).map((each) => besideConfig(key, each.trim(), written))
                    : texts;
                onKey?.(keys);
            }
            catch (error) {
                faults.push(error);
            }
        }
        if (faults.length > 0)
            throw faults[0];
        return keys;
    };
    const [fault] = document.errors;
    if (fault) {
        const problem = `this is not valid YAML (${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quoteLong */ .pg)(fault.message)}). Check the indentation, and put quotes around a rule that holds brackets.`;
        throw (0,_input_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, problem, lineCounter.linePos(fault.pos[0]).line);
    }
    const top = entriesOf(document.contents, 'a config file');
    const shared = keysOf(top.filter(({ key }) => key !== 'models'), false, onShared);
    const listing = top.find(({ key }) => key === 'models');
    const models = listing && entriesOf(listing.value ?? listing.at, '`models`');
    if (listing && models && (models.length === 0 || models.length > MOST_MODELS))
        refuse(listing.at, `\`models\` takes from 1 to ${MOST_MODELS} models.`);
    return {
        shared,
        models: models
            ? new Map(models.map(({ key, at, value }) => [key, keysOf(entriesOf(value ?? at, (0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(key)), true)]))
            : null,
    };
}
function besideConfig(option, value, config) {
    const isRelative = value !== '' && (0,_output_overwrites_js__WEBPACK_IMPORTED_MODULE_5__/* .namesFile */ .X7)(option, value) && !node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute((0,_input_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withSlashes */ .sq)(value));
    return isRelative ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname((0,_input_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withSlashes */ .sq)(config)), (0,_input_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withSlashes */ .sq)(value)) : value;
}


/***/ })

};

export const id = 5200;
export const ids = [5200];
export const modules = {

/***/ 45200:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  callsIn: () => (/* binding */ callsIn),
  openPromptfoo: () => (/* binding */ openPromptfoo)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/data/cached.js
var cached = __webpack_require__(33671);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/data/rows.js
var rows = __webpack_require__(86872);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/formats/files.js
var files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/formats/reader.js
var reader = __webpack_require__(80236);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/formats/promptfoo/calls.js



const ERROR = 2;
const NO_ASSERTIONS = 'No assertions';
const LONGEST_LABEL = 60;
/** promptfoo labels a prompt from a file as `[label: ]path[:function][: template]`. */
const PROMPT_FILE = /^[^{\n]*?([^\s/\\:]+\.(?:txt|md|j2|jsonl?|ya?ml|[cm]?[jt]s|py|rb|sh)(?::[\w.]+)?)(?:: |$)/;
/** A name that outlives an edit of the prompt, and quotes none of it. An inline prompt's label is its template. */
function promptName({ label = '', raw } = {}) {
    const isTemplate = label === raw || label.length > LONGEST_LABEL || /[{\n]|^Prompt \d+ - /.test(label);
    return PROMPT_FILE.exec(label)?.[1] ?? (isTemplate ? 'prompt' : label);
}
/** A name that comes again gets a number, from 2. */
function numbered(names) {
    const seen = new Map();
    return names.map((name) => {
        const count = (seen.get(name) ?? 0) + 1;
        seen.set(name, count);
        return count > 1 ? `${name} ${count}` : name;
    });
}
/** The name of each pair of provider and prompt, by its `promptIdx`. */
function modelNames(calls) {
    const typical = new Map();
    // A test may bring a provider of its own.
    for (const call of calls)
        if (!typical.has(call.promptIdx) || typical.get(call.promptIdx)?.testCase?.provider)
            typical.set(call.promptIdx, call);
    const pairs = [...typical.values()].sort((a, b) => Number(a.promptIdx) - Number(b.promptIdx));
    const prompts = [...new Map(pairs.map(({ prompt }) => [prompt?.label, promptName(prompt)]))];
    const promptNames = numbered(prompts.map(([, name]) => name));
    const names = numbered(pairs.map(({ provider, prompt }) => {
        // An HTTP provider's id is its address, which may hold a key.
        const name = provider?.label || String(provider?.id ?? 'provider').replace(/(?<=\/\/)[^/]*@|\?.*/gs, '');
        const index = prompts.findIndex(([label]) => label === prompt?.label);
        return prompts.length > 1 ? `${name} (${promptNames[index]})` : name;
    }));
    return new Map(pairs.map(({ promptIdx }, at) => [promptIdx, names[at]]));
}
/** Each call's test: its variables, and where different tests share those, its description or else its assertions too. */
function testKeys(calls) {
    const inOrder = (vars) => ((0,reader/* isRecord */.u4)(vars) ? Object.entries(vars).sort(byName) : vars);
    const byName = ([a], [b]) => (a < b ? -1 : 1);
    let keys = calls.map(({ testCase, vars }) => JSON.stringify(inOrder(testCase?.vars ?? vars ?? {})));
    for (const field of ['description', 'assert']) {
        const details = calls.map(({ testCase }) => JSON.stringify(testCase?.[field] ?? null));
        const first = new Map();
        const shared = new Set(keys.filter((key, at) => (0,cached/* cached */.P)(first, key, () => details[at]) !== details[at]));
        keys = keys.map((key, at) => (shared.has(key) ? key + details[at] : key));
    }
    return keys;
}
/** Adds the fields, and takes out the numbers that measure no call. */
function callsOf(written) {
    const models = modelNames(written);
    // A test's calls share its `testIdx`, and its repeats have later ones.
    const tests = [...new Map(written.map((call) => [call.testIdx, call])).values()];
    tests.sort((a, b) => Number(a.testIdx) - Number(b.testIdx));
    const hashes = testKeys(tests).map((key) => (0,external_node_crypto_.createHash)('sha256').update(key).digest('hex').slice(0, 12));
    const ids = numbered(hashes);
    const places = new Map(tests.map(({ testIdx }, at) => [testIdx, at]));
    return written.map((call) => {
        const index = places.get(call.testIdx);
        const errored = call.failureReason === ERROR;
        return Object.assign(call, {
            model: models.get(call.promptIdx),
            test: hashes[index],
            call: ids[index],
            description: call.testCase?.description || `test ${Number(call.testIdx) + 1}`,
            errored,
            ...(call.gradingResult?.reason === NO_ASSERTIONS && { score: null }),
            // Some providers give a cached answer its first cost, and others none.
            cost: errored || (call.response?.cached && !call.cost) ? null : call.cost,
            latencyMs: errored || call.response?.cached ? null : call.latencyMs,
        });
    });
}

// EXTERNAL MODULE: ./build/formats/promptfoo/parsed-files.js
var parsed_files = __webpack_require__(68111);
// EXTERNAL MODULE: ./build/formats/promptfoo/recognise.js
var recognise = __webpack_require__(38267);
;// CONCATENATED MODULE: ./build/formats/promptfoo/reader.js










const ADDED = ['model', 'test', 'call', 'description', 'errored'];
const TOO_LARGE = `this is over ${(0,limits/* mebibytes */.j)(limits/* LIMITS */.b.documentBytes)}, which is the limit. Have promptfoo write \`results.jsonl\` instead.`;
// biome-ignore format: an entry reads best on one line
const NOTICES = [
    ['failed-calls', (call) => call.errored, 'ended in an error. Such a call counts as failed, and has no cost or latency.'],
    ['no-assertions', (call) => call.gradingResult?.reason === NO_ASSERTIONS, 'had no assertion. Such a call passes, and has no score.'],
];
async function resultsIn(file) {
    if ((0,recognise/* promptfooLayout */.N)(file) === 'records') {
        const records = [];
        const { scanJson } = await __webpack_require__.e(/* import() */ 6049).then(__webpack_require__.bind(__webpack_require__, 66049));
        await scanJson(file, (record) => records.push(record));
        // With its keys sorted, the whole file starts as a record would.
        return records.flatMap((record) => (0,reader/* isRecord */.u4)(record) && (0,reader/* isRecord */.u4)(record.results) ? record.results.results : record);
    }
    const chunks = [];
    // A plain file comes in one piece, which needs no copy.
    for await (const chunk of (0,files/* chunksOf */.U_)(file, file.gzipped, file.gzipped ? 2 ** 24 : limits/* LIMITS */.b.documentBytes)) {
        chunks.push(chunk);
        if ((0,rows/* sumOf */.XN)(chunks, ({ length }) => length) > limits/* LIMITS */.b.documentBytes)
            throw (0,files/* fileError */.zS)(file, TOO_LARGE);
    }
    const text = String(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks));
    try {
        return JSON.parse(text).results.results;
    }
    catch {
        // The parser's message quotes the file, and so perhaps a prompt.
        throw (0,files/* unreadable */.O$)(file, 'not valid JSON');
    }
}
function callsIn(file) {
    const { size, ctimeMs } = (0,external_node_fs_.statSync)(file.path);
    return (0,cached/* cached */.P)(parsed_files/* parsedFiles */.$, `${file.path} ${size} ${ctimeMs}`, async () => {
        const results = await resultsIn(file);
        if (Array.isArray(results) && results.every((each) => (0,reader/* isRecord */.u4)(each) && 'testIdx' in each))
            return callsOf(results);
        throw (0,files/* fileError */.zS)(file, 'not every result here has a `testIdx`. Write the file again with a current promptfoo.');
    });
}
/** The columns are the fields of a result. Whatever lies deeper is reached by a path, such as `metadata.suite`. */
const openPromptfoo = async (file) => {
    const calls = await callsIn(file);
    const columns = [...new Set([...Object.keys(calls[0] ?? {}), 'response', 'error', 'metadata'])];
    const read = async (wanted, onRow) => {
        const values = [];
        const kept = calls.filter((call, row) => {
            for (const column of wanted)
                values[column] = call[columns[column]] ?? null;
            return onRow(values, row + 1) !== false;
        });
        const notices = NOTICES.flatMap(([code, applies, words]) => {
            const { length } = kept.filter(applies);
            const message = `In ${(0,text_text/* quoteLong */.pg)(file.shown)}, ${(0,text_text/* formatCount */.B4)(length)} of ${(0,text_text/* plural */.LS)(kept.length, 'call')} ${words}`;
            return length > 0 ? { code, message } : [];
        });
        return { notices, blanksBefore: [] };
    };
    const added = ADDED.map((name) => columns.indexOf(name));
    return { columns, added, header: 'certain', unit: 'row', rows: calls.length, read };
};


/***/ })

};

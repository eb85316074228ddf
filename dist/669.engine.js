export const id = 669;
export const ids = [669,799,382];
export const modules = {

/***/ 19669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/evaluation/evaluation.js + 17 modules
var evaluation = __webpack_require__(68857);
// EXTERNAL MODULE: ./build/evaluation/plan.js
var plan = __webpack_require__(28752);
// EXTERNAL MODULE: ./build/git/repository.js
var repository = __webpack_require__(85799);
// EXTERNAL MODULE: ./build/input/files.js
var files = __webpack_require__(7744);
// EXTERNAL MODULE: ./build/options.js
var options = __webpack_require__(3614);
// EXTERNAL MODULE: ./build/output/write.js + 1 modules
var write = __webpack_require__(61169);
// EXTERNAL MODULE: ./build/report/inert.js
var inert = __webpack_require__(66491);
// EXTERNAL MODULE: ./build/report/sections/metrics.js
var metrics = __webpack_require__(27881);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __webpack_require__(62867);
// EXTERNAL MODULE: ./build/settings.js
var build_settings = __webpack_require__(91423);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(84863);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var tinyglobby_dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./build/git/committed.js
var committed = __webpack_require__(16473);
// EXTERNAL MODULE: ./build/input/columns/column-names.js
var column_names = __webpack_require__(70204);
// EXTERNAL MODULE: ./build/input/columns/roles.js
var roles = __webpack_require__(68074);
// EXTERNAL MODULE: ./build/input/find-files.js
var find_files = __webpack_require__(94298);
// EXTERNAL MODULE: ./build/input/formats/formats.js + 1 modules
var formats = __webpack_require__(63153);
;// CONCATENATED MODULE: ./build/command/find-data.js








const MOST_FILES = 200;
const DATA_FILES = '**/*.{csv,tsv,jsonl,ndjson,json,parquet,npz,xlsx,csv.gz,tsv.gz,jsonl.gz}';
const NOT_DATA = ['**/{node_modules,venv,env,site-packages}/**', '**/{package,package-lock,tsconfig}.json'];
/** What a file seems to hold, by its columns and its name. One that cannot be opened holds nothing. */
async function inspect(path) {
    const reader = await (0,formats/* openFile */.k)({ path, shown: path }, { columns: [], labels: [] }).catch(() => null);
    const columns = reader?.header === 'certain' || reader?.header === 'likely' ? reader.columns : [];
    const hasLabels = columns.some((name) => roles/* ROLES */.gg.truth.names(name));
    if (columns.some(column_names/* isPrediction */.yU))
        return { path, truth: hasLabels, predictions: true };
    const isOutput = /pred|submission/i.test(path);
    return { path, truth: hasLabels && !isOutput, predictions: hasLabels && isOutput };
}
function only(files, option) {
    if (files.length === 1)
        return files[0].path;
    const column = option === 'truth' ? '`label` or `truth`' : '`prediction` or `y_pred`';
    if (files.length === 0)
        throw new errors/* InputError */.d(`No file here has a column such as ${column}. Name the ${option} with ${(0,text_text/* quote */.hD)(`--${option}`)}.`);
    const paths = (0,text_text/* listed */.KE)(files.slice(0, 20).map(({ path }) => (0,text_text/* quoteLong */.pg)(path)), files.length);
    throw new errors/* InputError */.d(`${paths} could each be the ${option}. Name one with ${(0,text_text/* quote */.hD)(`--${option}`)}.`);
}
/** The predictions and the truth below the working directory, as far as the flags do not name them. */
async function findData(settings) {
    const named = (0,committed/* mainFiles */.FP)(settings);
    if (named && (named.option !== 'predictions' || settings.truth !== undefined || settings.truthColumn !== undefined))
        return {};
    const paths = (await (0,tinyglobby_dist.glob)(DATA_FILES, { ignore: NOT_DATA, deep: 5 })).sort();
    const all = async () => {
        if (paths.length > MOST_FILES)
            throw new errors/* InputError */.d(`There are over ${MOST_FILES} data files here. Name yours with \`--predictions\` and \`--truth\`.`);
        return Promise.all(paths.map(inspect));
    };
    const predictions = named?.written ??
        only((await all()).filter((file) => file.predictions), 'predictions');
    const [first] = await (0,find_files/* findFiles */.lY)('predictions', predictions);
    if (settings.truth !== undefined || settings.truthColumn !== undefined || (await inspect(first.path)).truth)
        return { predictions: [predictions] };
    return {
        predictions: [predictions],
        truth: [
            only((await all()).filter((file) => file.truth && !file.predictions), 'truth'),
        ],
    };
}

;// CONCATENATED MODULE: ./build/command/init.js

















const WORKFLOW = '.github/workflows/confusion-gate.yml';
/** With more classes than this, one floor serves them all. */
const MOST_CLASS_FLOORS = 12;
/** A floor a little under an interval, with the reason for it. None where that would be 0. */
function floorLine(name, value, interval, whose = '') {
    if (typeof value !== 'number' || !interval)
        return [];
    const floor = Math.floor(Math.min(value, interval[0]) * 100 - 0.5) / 100;
    const reason = `${whose}${(0,numbers/* decimal */._)(value)} today, 95% interval ${(0,metrics/* intervalText */.Bt)(interval)}`;
    return floor > 0 ? [`  - ${JSON.stringify(`${name} >= ${floor}`)} # ${reason}`] : [];
}
function floorsOf({ metrics, intervals, classes }) {
    const present = classes.filter(({ intervals: own }) => own.recall);
    const weakest = present.toSorted((a, b) => a.intervals.recall[0] - b.intervals.recall[0]).slice(0, 1);
    const target = (label) => /^[\p{L}\p{N}_.-]+$/u.test(label) ? label : `"${label.replace(/["\\]/g, '\\$&')}"`;
    const isFew = present.length <= MOST_CLASS_FLOORS && present.every(({ label }) => (0,text_text/* visible */.RK)(label) === label);
    return [
        ...['accuracy', 'macro_f1'].flatMap((name) => floorLine(name, metrics[name], intervals[name])),
        ...(isFew ? present : weakest).flatMap(({ label, metrics: own, intervals: { recall } }) => isFew
            ? floorLine(`recall[${target(label)}]`, own.recall, recall)
            : floorLine('recall[*]', own.recall, recall, 'the weakest class: ')),
    ];
}
function configText(keys, floors) {
    const { thresholds = [], ...rest } = keys;
    const values = Object.entries(rest).map(([name, items]) => {
        const { type } = options/* OPTIONS */.lw[name];
        return [
            name,
            items.length > 1
                ? items
                : type === 'flag'
                    ? /true/i.test(items[0])
                    : type === 'number'
                        ? Number(items[0])
                        : items[0],
        ];
    });
    const rules = [...thresholds.map((rule) => `  - ${JSON.stringify(rule)}`), ...floors];
    const note = '# With a baseline, the default rules also fail a drop that chance does not explain.';
    return `${(0,dist/* stringify */.As)(Object.fromEntries(values), { lineWidth: 0 })}${note}\n${rules.length > 0 ? `thresholds:\n${rules.join('\n')}\n` : ''}`;
}
function workflowText(branch, config) {
    return `name: Model
on:
  push: { branches: [${JSON.stringify(branch)}] } # saves the baseline
  pull_request: { types: [opened, synchronize, reopened, labeled, unlabeled] }
  merge_group:
permissions: { contents: read, actions: read, pull-requests: write }
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { lfs: true }
      # Unless the predictions are committed, add the step that writes them here.
      - uses: OWNER/confusion-gate@v1
${config === plan/* DEFAULT_CONFIG */.P ? '' : `        with: { config: ${JSON.stringify(config)} }\n`}`;
}
function mainBranch(root) {
    const remote = (0,repository.git)(root, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
    return (remote ??
        ['main', 'master'].find((name) => (0,repository.git)(root, 'rev-parse', '--verify', '--quiet', name)) ??
        (0,repository.git)(root, 'symbolic-ref', '--short', 'HEAD') ??
        'main');
}
/** Writes the config and a workflow, and gives what to print. It overwrites nothing. */
async function init({ given, fault }) {
    if (fault)
        throw fault;
    const extra = Object.keys(given).find((name) => !(0,options/* configKeys */.nK)(false).some(([key, { only }]) => key === name && !only));
    if (extra)
        throw new errors/* InputError */.d(`\`init\` writes its flags into the config file, where ${(0,text_text/* quote */.hD)(`--${extra}`)} does not belong. Leave it out.`);
    if ((0,external_node_fs_.existsSync)(plan/* DEFAULT_CONFIG */.P))
        throw new errors/* InputError */.d(`${(0,text_text/* quote */.hD)(plan/* DEFAULT_CONFIG */.P)} exists already, and \`init\` overwrites nothing. Edit it, or remove it to start again.`);
    const keys = { ...(await findData((0,build_settings/* parseSettings */.P$)(given, 'command'))), ...given };
    const settings = (0,build_settings/* parseSettings */.P$)(keys, 'command');
    const { result } = await (await evaluation/* Evaluation */.J.start(settings)).judgeAsGiven();
    const [failed] = (0,wording/* withStatus */.zC)(result, 'fail');
    if (failed)
        throw new errors/* InputError */.d(`This gate would fail at once. ${failed.reason} Change the rule or the baseline, or leave it out.`);
    const root = (0,repository.repositoryOf)('.') ?? process.cwd();
    const workflow = (0,files/* withSlashes */.sq)(external_node_path_.relative('.', external_node_path_.join(root, WORKFLOW)));
    const [isKept, branch, floors] = [(0,external_node_fs_.existsSync)(workflow), mainBranch(root), floorsOf(result)];
    await (0,write/* writeOutput */.z)('config', plan/* DEFAULT_CONFIG */.P, [configText(keys, floors)]);
    if (!isKept)
        await (0,write/* writeOutput */.z)('the workflow', workflow, [
            workflowText(branch, (0,repository.pathWithin)(root, plan/* DEFAULT_CONFIG */.P) ?? plan/* DEFAULT_CONFIG */.P),
        ]);
    const lines = [
        `Read ${(0,text_text/* listed */.KE)(result.sources.map((source) => (0,text_text/* quoteLong */.pg)(source.path)))}: ${(0,text_text/* plural */.LS)(result.rows, 'row')}, accuracy ${(0,numbers/* decimal */._)(result.metrics.accuracy)}.`,
        ...result.notices.map(({ message }) => `Note: ${message}`),
        `Wrote ${(0,text_text/* quote */.hD)(plan/* DEFAULT_CONFIG */.P)}, with ${(0,text_text/* plural */.LS)(floors.length, 'floor')}.`,
        isKept ? `Left ${(0,text_text/* quoteLong */.pg)(workflow)} as it is.` : `Wrote ${(0,text_text/* quoteLong */.pg)(workflow)}.`,
        '',
        'Left to do:',
        '1. In the workflow, replace OWNER with the account that hosts confusion-gate.',
        '2. Commit the predictions, or add the step that writes them to the workflow.',
        `3. Commit both files to ${(0,text_text/* quote */.hD)(branch)}, and make the job \`gate\` a required check.`,
        '',
        `To gate a change here, run ${(0,text_text/* quote */.hD)(`confusion-gate --base ${branch}`)}.`,
    ];
    return `${(0,inert/* logSafe */.sN)(lines.map(text_text/* visible */.RK).join('\n'))}\n`;
}


/***/ }),

/***/ 16473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FP: () => (/* binding */ mainFiles),
/* harmony export */   UX: () => (/* binding */ LfsMissing),
/* harmony export */   qI: () => (/* binding */ committedFiles),
/* harmony export */   wG: () => (/* binding */ eachCommitted)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _input_find_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94298);
/* harmony import */ var _input_grids_outcomes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51456);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74043);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85799);







/** A file is in Git LFS, and its contents cannot be had. */
class LfsMissing extends _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d {
}
/** The option that names the model's output, and its first path. */
function mainFiles(given) {
    for (const option of ['confusionMatrix', 'predictions', 'runs', 'scores']) {
        const [written] = [given[option] ?? []].flat();
        if (written !== undefined)
            return { option, written };
    }
    return null;
}
/** Copies the candidate's files, as they were committed, into `folder`. Null when the predictions were not committed. */
async function committedFiles(tree, given, folder) {
    const fetch = (written) => eachCommitted(tree, written, (file, stored) => {
        const hash = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.lfsHash)(stored);
        const bytes = hash === null ? stored : (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.lfsObject)(tree.root, stored, hash);
        if (!bytes)
            throw new LfsMissing(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteLong */ .pg)(file)} is in Git LFS at ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(tree.sha.slice(0, 7))}, and could not be fetched. Install git-lfs, and run ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(`git lfs fetch origin ${tree.sha}`, 100)}.`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, file)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, file), bytes);
    });
    const option = mainFiles(given)?.option;
    const found = [];
    for (const written of option ? [given[option] ?? []].flat() : [])
        found.push(...[(await fetch(written)) ?? []].flat());
    if (!option || found.length === 0)
        return null;
    // A truth that was not committed is today's, and scores that were not are left out.
    const scores = option === 'predictions' || option === 'runs' ? await fetch(given.scores) : undefined;
    return {
        scores,
        [option]: option === 'runs' ? found : found[0],
        truth: await fetch(given.truth),
        root: { folder, prefix: `${tree.sha.slice(0, 7)}:` },
    };
}
/** Visits the files of a path, a folder or a glob. Gives its path within the repository, if it has any. */
async function eachCommitted(tree, written, visit) {
    const pattern = written === undefined || (0,_input_grids_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .isOutcomes */ .s)(written) ? null : (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.pathWithin)(tree.root, written);
    if (pattern === null)
        return undefined;
    const walk = async (entry, at, matches, depth) => {
        if (entry?.read)
            visit(at, await entry.read());
        let found = entry?.read !== undefined;
        for (const { name, isFolder } of entry?.children ?? []) {
            const inner = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(at, name);
            const isMatch = matches(inner);
            if (!(0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isPart */ .QR)(name) || !(isMatch || (isFolder && depth > 1)))
                continue;
            // All that a matching folder holds is part of it.
            if (await walk(await tree.entryAt(inner), inner, isMatch ? () => true : matches, depth - 1))
                found = true;
        }
        return found;
    };
    const literal = await tree.entryAt(pattern);
    if (literal || !(0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(pattern))
        return (await walk(literal, pattern, () => true, Infinity)) ? pattern : undefined;
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 14006, 19));
    const { base, glob } = picomatch.scan(pattern);
    return (await walk(await tree.entryAt(base), base, picomatch(pattern), glob.includes('**') ? Infinity : glob.split('/').length))
        ? pattern
        : undefined;
}


/***/ }),

/***/ 85799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkedOut: () => (/* binding */ checkedOut),
/* harmony export */   git: () => (/* binding */ git),
/* harmony export */   gitBytes: () => (/* binding */ gitBytes),
/* harmony export */   lfsHash: () => (/* binding */ lfsHash),
/* harmony export */   lfsObject: () => (/* binding */ lfsObject),
/* harmony export */   pathWithin: () => (/* binding */ pathWithin),
/* harmony export */   repositoryOf: () => (/* binding */ repositoryOf),
/* harmony export */   sha256: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83301);
/* harmony import */ var _input_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7744);






/** What git printed, or null when it failed or is not installed. */
function gitBytes(cwd, args, input) {
    const env = { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '0' };
    const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
        cwd,
        input,
        env,
        timeout: 300_000,
        maxBuffer: _data_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.unpackedBytes,
    });
    return status === 0 ? stdout : null;
}
function git(cwd, ...args) {
    return gitBytes(cwd, args)?.toString().trim() ?? null;
}
/** The nearest folder that exists, of a path or a glob. */
function folderOf(absolute) {
    const isFolder = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(absolute) && (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync)(absolute).isDirectory();
    return isFolder || node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(absolute) === absolute ? absolute : folderOf(node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(absolute));
}
/** The top of the work tree that holds a file. */
function repositoryOf(written) {
    return git(folderOf(node_path__WEBPACK_IMPORTED_MODULE_3__.resolve((0,_input_files_js__WEBPACK_IMPORTED_MODULE_5__/* .withSlashes */ .sq)(written))), 'rev-parse', '--show-toplevel');
}
/** A path or a glob as the repository at `root` names it, or null when it lies outside. */
function pathWithin(root, written) {
    const absolute = node_path__WEBPACK_IMPORTED_MODULE_3__.resolve((0,_input_files_js__WEBPACK_IMPORTED_MODULE_5__/* .withSlashes */ .sq)(written));
    const folder = folderOf(absolute);
    const inside = (0,_input_files_js__WEBPACK_IMPORTED_MODULE_5__/* .withSlashes */ .sq)(node_path__WEBPACK_IMPORTED_MODULE_3__.relative((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.realpathSync)(root), node_path__WEBPACK_IMPORTED_MODULE_3__.join((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.realpathSync)(folder), node_path__WEBPACK_IMPORTED_MODULE_3__.relative(folder, absolute))));
    return /^\.\.(\/|$)/.test(inside) || node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute(inside) ? null : inside;
}
/** `cat-file` shows the parents even in a checkout of depth 1. */
function checkedOut(cwd) {
    const [header] = String(gitBytes(cwd, ['cat-file', '--batch'], 'HEAD\n') ?? '').split('\n\n');
    const sha = /^([\da-f]+) commit /.exec(header)?.[1];
    return sha ? { sha, parents: header.match(/(?<=^parent )[\da-f]+$/gm) ?? [] } : null;
}
/** The SHA-256 of the file that a Git LFS pointer stands for, or null when these bytes are no pointer. */
function lfsHash(bytes) {
    return (/^version https:\/\/git-lfs\S*\n(?:.*\n)*?oid sha256:([\da-f]{64})\n/.exec(bytes.toString('latin1', 0, 1024))?.[1] ?? null);
}
function sha256(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)('sha256').update(bytes).digest('hex');
}
/** A pointer's file: from the repository's own store, or else through git-lfs. Null when it cannot be had. */
function lfsObject(root, pointer, hash) {
    const stored = node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(root, git(root, 'rev-parse', '--git-common-dir') ?? '.git', 'lfs/objects', hash.slice(0, 2), hash.slice(2, 4), hash);
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(stored) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(stored) : gitBytes(root, ['lfs', 'smudge'], pointer);
    return bytes && sha256(bytes) === hash ? bytes : null;
}


/***/ }),

/***/ 73382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  escapePath: () => (/* binding */ escapePath),
  glob: () => (/* binding */ glob)
});

// UNUSED EXPORTS: convertPathToPattern, globSync, isDynamicPattern

// EXTERNAL MODULE: external "fs"
var external_fs_ = __webpack_require__(79896);
var external_fs_namespaceObject = /*#__PURE__*/__webpack_require__.t(external_fs_, 2);
// EXTERNAL MODULE: external "path"
var external_path_ = __webpack_require__(16928);
// EXTERNAL MODULE: external "url"
var external_url_ = __webpack_require__(87016);
// EXTERNAL MODULE: external "module"
var external_module_ = __webpack_require__(73339);
;// CONCATENATED MODULE: ./node_modules/fdir/dist/index.mjs




//#region rolldown:runtime
var __require = /* @__PURE__ */ (0,external_module_.createRequire)(import.meta.url);

//#endregion
//#region src/utils.ts
function cleanPath(path) {
	let normalized = (0,external_path_.normalize)(path);
	if (normalized.length > 1 && normalized[normalized.length - 1] === external_path_.sep) normalized = normalized.substring(0, normalized.length - 1);
	return normalized;
}
const SLASHES_REGEX = /[\\/]/g;
function convertSlashes(path, separator) {
	return path.replace(SLASHES_REGEX, separator);
}
const WINDOWS_ROOT_DIR_REGEX = /^[a-z]:[\\/]$/i;
function isRootDirectory(path) {
	return path === "/" || WINDOWS_ROOT_DIR_REGEX.test(path);
}
function normalizePath(path, options) {
	const { resolvePaths, normalizePath: normalizePath$1, pathSeparator } = options;
	const pathNeedsCleaning = process.platform === "win32" && path.includes("/") || path.startsWith(".");
	if (resolvePaths) path = (0,external_path_.resolve)(path);
	if (normalizePath$1 || pathNeedsCleaning) path = cleanPath(path);
	if (path === ".") return "";
	const needsSeperator = path[path.length - 1] !== pathSeparator;
	return convertSlashes(needsSeperator ? path + pathSeparator : path, pathSeparator);
}

//#endregion
//#region src/api/functions/join-path.ts
function joinPathWithBasePath(filename, directoryPath) {
	return directoryPath + filename;
}
function joinPathWithRelativePath(root, options) {
	return function(filename, directoryPath) {
		const sameRoot = directoryPath.startsWith(root);
		if (sameRoot) return directoryPath.slice(root.length) + filename;
		else return convertSlashes((0,external_path_.relative)(root, directoryPath), options.pathSeparator) + options.pathSeparator + filename;
	};
}
function joinPath(filename) {
	return filename;
}
function joinDirectoryPath(filename, directoryPath, separator) {
	return directoryPath + filename + separator;
}
function build$7(root, options) {
	const { relativePaths, includeBasePath } = options;
	return relativePaths && root ? joinPathWithRelativePath(root, options) : includeBasePath ? joinPathWithBasePath : joinPath;
}

//#endregion
//#region src/api/functions/push-directory.ts
function pushDirectoryWithRelativePath(root) {
	return function(directoryPath, paths) {
		paths.push(directoryPath.substring(root.length) || ".");
	};
}
function pushDirectoryFilterWithRelativePath(root) {
	return function(directoryPath, paths, filters) {
		const relativePath = directoryPath.substring(root.length) || ".";
		if (filters.every((filter) => filter(relativePath, true))) paths.push(relativePath);
	};
}
const pushDirectory = (directoryPath, paths) => {
	paths.push(directoryPath || ".");
};
const pushDirectoryFilter = (directoryPath, paths, filters) => {
	const path = directoryPath || ".";
	if (filters.every((filter) => filter(path, true))) paths.push(path);
};
const empty$2 = () => {};
function build$6(root, options) {
	const { includeDirs, filters, relativePaths } = options;
	if (!includeDirs) return empty$2;
	if (relativePaths) return filters && filters.length ? pushDirectoryFilterWithRelativePath(root) : pushDirectoryWithRelativePath(root);
	return filters && filters.length ? pushDirectoryFilter : pushDirectory;
}

//#endregion
//#region src/api/functions/push-file.ts
const pushFileFilterAndCount = (filename, _paths, counts, filters) => {
	if (filters.every((filter) => filter(filename, false))) counts.files++;
};
const pushFileFilter = (filename, paths, _counts, filters) => {
	if (filters.every((filter) => filter(filename, false))) paths.push(filename);
};
const pushFileCount = (_filename, _paths, counts, _filters) => {
	counts.files++;
};
const pushFile = (filename, paths) => {
	paths.push(filename);
};
const empty$1 = () => {};
function build$5(options) {
	const { excludeFiles, filters, onlyCounts } = options;
	if (excludeFiles) return empty$1;
	if (filters && filters.length) return onlyCounts ? pushFileFilterAndCount : pushFileFilter;
	else if (onlyCounts) return pushFileCount;
	else return pushFile;
}

//#endregion
//#region src/api/functions/get-array.ts
const getArray = (paths) => {
	return paths;
};
const getArrayGroup = () => {
	return [""].slice(0, 0);
};
function build$4(options) {
	return options.group ? getArrayGroup : getArray;
}

//#endregion
//#region src/api/functions/group-files.ts
const groupFiles = (groups, directory, files) => {
	groups.push({
		directory,
		files,
		dir: directory
	});
};
const empty = () => {};
function build$3(options) {
	return options.group ? groupFiles : empty;
}

//#endregion
//#region src/api/functions/resolve-symlink.ts
const resolveSymlinksAsync = function(path, state, callback$1) {
	const { queue, fs, options: { suppressErrors } } = state;
	queue.enqueue();
	fs.realpath(path, (error, resolvedPath) => {
		if (error) return queue.dequeue(suppressErrors ? null : error, state);
		fs.stat(resolvedPath, (error$1, stat) => {
			if (error$1) return queue.dequeue(suppressErrors ? null : error$1, state);
			if (stat.isDirectory() && isRecursive(path, resolvedPath, state)) return queue.dequeue(null, state);
			callback$1(stat, resolvedPath);
			queue.dequeue(null, state);
		});
	});
};
const resolveSymlinks = function(path, state, callback$1) {
	const { queue, fs, options: { suppressErrors } } = state;
	queue.enqueue();
	try {
		const resolvedPath = fs.realpathSync(path);
		const stat = fs.statSync(resolvedPath);
		if (stat.isDirectory() && isRecursive(path, resolvedPath, state)) return;
		callback$1(stat, resolvedPath);
	} catch (e) {
		if (!suppressErrors) throw e;
	}
};
function build$2(options, isSynchronous) {
	if (!options.resolveSymlinks || options.excludeSymlinks) return null;
	return isSynchronous ? resolveSymlinks : resolveSymlinksAsync;
}
function isRecursive(path, resolved, state) {
	if (state.options.useRealPaths) return isRecursiveUsingRealPaths(resolved, state);
	let parent = (0,external_path_.dirname)(path);
	let depth = 1;
	while (parent !== state.root && depth < 2) {
		const resolvedPath = state.symlinks.get(parent);
		const isSameRoot = !!resolvedPath && (resolvedPath === resolved || resolvedPath.startsWith(resolved) || resolved.startsWith(resolvedPath));
		if (isSameRoot) depth++;
		else parent = (0,external_path_.dirname)(parent);
	}
	state.symlinks.set(path, resolved);
	return depth > 1;
}
function isRecursiveUsingRealPaths(resolved, state) {
	return state.visited.includes(resolved + state.options.pathSeparator);
}

//#endregion
//#region src/api/functions/invoke-callback.ts
const onlyCountsSync = (state) => {
	return state.counts;
};
const groupsSync = (state) => {
	return state.groups;
};
const defaultSync = (state) => {
	return state.paths;
};
const limitFilesSync = (state) => {
	return state.paths.slice(0, state.options.maxFiles);
};
const onlyCountsAsync = (state, error, callback$1) => {
	report(error, callback$1, state.counts, state.options.suppressErrors);
	return null;
};
const defaultAsync = (state, error, callback$1) => {
	report(error, callback$1, state.paths, state.options.suppressErrors);
	return null;
};
const limitFilesAsync = (state, error, callback$1) => {
	report(error, callback$1, state.paths.slice(0, state.options.maxFiles), state.options.suppressErrors);
	return null;
};
const groupsAsync = (state, error, callback$1) => {
	report(error, callback$1, state.groups, state.options.suppressErrors);
	return null;
};
function report(error, callback$1, output, suppressErrors) {
	if (error && !suppressErrors) callback$1(error, output);
	else callback$1(null, output);
}
function build$1(options, isSynchronous) {
	const { onlyCounts, group, maxFiles } = options;
	if (onlyCounts) return isSynchronous ? onlyCountsSync : onlyCountsAsync;
	else if (group) return isSynchronous ? groupsSync : groupsAsync;
	else if (maxFiles) return isSynchronous ? limitFilesSync : limitFilesAsync;
	else return isSynchronous ? defaultSync : defaultAsync;
}

//#endregion
//#region src/api/functions/walk-directory.ts
const readdirOpts = { withFileTypes: true };
const walkAsync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
	state.queue.enqueue();
	if (currentDepth < 0) return state.queue.dequeue(null, state);
	const { fs } = state;
	state.visited.push(crawlPath);
	state.counts.directories++;
	fs.readdir(crawlPath || ".", readdirOpts, (error, entries = []) => {
		callback$1(entries, directoryPath, currentDepth);
		state.queue.dequeue(state.options.suppressErrors ? null : error, state);
	});
};
const walkSync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
	const { fs } = state;
	if (currentDepth < 0) return;
	state.visited.push(crawlPath);
	state.counts.directories++;
	let entries = [];
	try {
		entries = fs.readdirSync(crawlPath || ".", readdirOpts);
	} catch (e) {
		if (!state.options.suppressErrors) throw e;
	}
	callback$1(entries, directoryPath, currentDepth);
};
function build(isSynchronous) {
	return isSynchronous ? walkSync : walkAsync;
}

//#endregion
//#region src/api/queue.ts
/**
* This is a custom stateless queue to track concurrent async fs calls.
* It increments a counter whenever a call is queued and decrements it
* as soon as it completes. When the counter hits 0, it calls onQueueEmpty.
*/
var Queue = class {
	count = 0;
	constructor(onQueueEmpty) {
		this.onQueueEmpty = onQueueEmpty;
	}
	enqueue() {
		this.count++;
		return this.count;
	}
	dequeue(error, output) {
		if (this.onQueueEmpty && (--this.count <= 0 || error)) {
			this.onQueueEmpty(error, output);
			if (error) {
				output.controller.abort();
				this.onQueueEmpty = void 0;
			}
		}
	}
};

//#endregion
//#region src/api/counter.ts
var Counter = class {
	_files = 0;
	_directories = 0;
	set files(num) {
		this._files = num;
	}
	get files() {
		return this._files;
	}
	set directories(num) {
		this._directories = num;
	}
	get directories() {
		return this._directories;
	}
	/**
	* @deprecated use `directories` instead
	*/
	/* c8 ignore next 3 */
	get dirs() {
		return this._directories;
	}
};

//#endregion
//#region src/api/aborter.ts
/**
* AbortController is not supported on Node 14 so we use this until we can drop
* support for Node 14.
*/
var Aborter = class {
	aborted = false;
	abort() {
		this.aborted = true;
	}
};

//#endregion
//#region src/api/walker.ts
var Walker = class {
	root;
	isSynchronous;
	state;
	joinPath;
	pushDirectory;
	pushFile;
	getArray;
	groupFiles;
	resolveSymlink;
	walkDirectory;
	callbackInvoker;
	constructor(root, options, callback$1) {
		this.isSynchronous = !callback$1;
		this.callbackInvoker = build$1(options, this.isSynchronous);
		this.root = normalizePath(root, options);
		this.state = {
			root: isRootDirectory(this.root) ? this.root : this.root.slice(0, -1),
			paths: [""].slice(0, 0),
			groups: [],
			counts: new Counter(),
			options,
			queue: new Queue((error, state) => this.callbackInvoker(state, error, callback$1)),
			symlinks: /* @__PURE__ */ new Map(),
			visited: [""].slice(0, 0),
			controller: new Aborter(),
			fs: options.fs || external_fs_namespaceObject
		};
		this.joinPath = build$7(this.root, options);
		this.pushDirectory = build$6(this.root, options);
		this.pushFile = build$5(options);
		this.getArray = build$4(options);
		this.groupFiles = build$3(options);
		this.resolveSymlink = build$2(options, this.isSynchronous);
		this.walkDirectory = build(this.isSynchronous);
	}
	start() {
		this.pushDirectory(this.root, this.state.paths, this.state.options.filters);
		this.walkDirectory(this.state, this.root, this.root, this.state.options.maxDepth, this.walk);
		return this.isSynchronous ? this.callbackInvoker(this.state, null) : null;
	}
	walk = (entries, directoryPath, depth) => {
		const { paths, options: { filters, resolveSymlinks: resolveSymlinks$1, excludeSymlinks, exclude, maxFiles, signal, useRealPaths, pathSeparator }, controller } = this.state;
		if (controller.aborted || signal && signal.aborted || maxFiles && paths.length > maxFiles) return;
		const files = this.getArray(this.state.paths);
		for (let i = 0; i < entries.length; ++i) {
			const entry = entries[i];
			if (entry.isFile() || entry.isSymbolicLink() && !resolveSymlinks$1 && !excludeSymlinks) {
				const filename = this.joinPath(entry.name, directoryPath);
				this.pushFile(filename, files, this.state.counts, filters);
			} else if (entry.isDirectory()) {
				let path = joinDirectoryPath(entry.name, directoryPath, this.state.options.pathSeparator);
				if (exclude && exclude(entry.name, path)) continue;
				this.pushDirectory(path, paths, filters);
				this.walkDirectory(this.state, path, path, depth - 1, this.walk);
			} else if (this.resolveSymlink && entry.isSymbolicLink()) {
				let path = joinPathWithBasePath(entry.name, directoryPath);
				this.resolveSymlink(path, this.state, (stat, resolvedPath) => {
					if (stat.isDirectory()) {
						resolvedPath = normalizePath(resolvedPath, this.state.options);
						if (exclude && exclude(entry.name, useRealPaths ? resolvedPath : path + pathSeparator)) return;
						this.walkDirectory(this.state, resolvedPath, useRealPaths ? resolvedPath : path + pathSeparator, depth - 1, this.walk);
					} else {
						resolvedPath = useRealPaths ? resolvedPath : path;
						const filename = (0,external_path_.basename)(resolvedPath);
						const directoryPath$1 = normalizePath((0,external_path_.dirname)(resolvedPath), this.state.options);
						resolvedPath = this.joinPath(filename, directoryPath$1);
						this.pushFile(resolvedPath, files, this.state.counts, filters);
					}
				});
			}
		}
		this.groupFiles(this.state.groups, directoryPath, files);
	};
};

//#endregion
//#region src/api/async.ts
function promise(root, options) {
	return new Promise((resolve$1, reject) => {
		callback(root, options, (err, output) => {
			if (err) return reject(err);
			resolve$1(output);
		});
	});
}
function callback(root, options, callback$1) {
	let walker = new Walker(root, options, callback$1);
	walker.start();
}

//#endregion
//#region src/api/sync.ts
function sync(root, options) {
	const walker = new Walker(root, options);
	return walker.start();
}

//#endregion
//#region src/builder/api-builder.ts
var APIBuilder = class {
	constructor(root, options) {
		this.root = root;
		this.options = options;
	}
	withPromise() {
		return promise(this.root, this.options);
	}
	withCallback(cb) {
		callback(this.root, this.options, cb);
	}
	sync() {
		return sync(this.root, this.options);
	}
};

//#endregion
//#region src/builder/index.ts
let pm = null;
/* c8 ignore next 6 */
try {
	__require.resolve("picomatch");
	pm = __require("picomatch");
} catch {}
var Builder = class {
	globCache = {};
	options = {
		maxDepth: Infinity,
		suppressErrors: true,
		pathSeparator: external_path_.sep,
		filters: []
	};
	globFunction;
	constructor(options) {
		this.options = {
			...this.options,
			...options
		};
		this.globFunction = this.options.globFunction;
	}
	group() {
		this.options.group = true;
		return this;
	}
	withPathSeparator(separator) {
		this.options.pathSeparator = separator;
		return this;
	}
	withBasePath() {
		this.options.includeBasePath = true;
		return this;
	}
	withRelativePaths() {
		this.options.relativePaths = true;
		return this;
	}
	withDirs() {
		this.options.includeDirs = true;
		return this;
	}
	withMaxDepth(depth) {
		this.options.maxDepth = depth;
		return this;
	}
	withMaxFiles(limit) {
		this.options.maxFiles = limit;
		return this;
	}
	withFullPaths() {
		this.options.resolvePaths = true;
		this.options.includeBasePath = true;
		return this;
	}
	withErrors() {
		this.options.suppressErrors = false;
		return this;
	}
	withSymlinks({ resolvePaths = true } = {}) {
		this.options.resolveSymlinks = true;
		this.options.useRealPaths = resolvePaths;
		return this.withFullPaths();
	}
	withAbortSignal(signal) {
		this.options.signal = signal;
		return this;
	}
	normalize() {
		this.options.normalizePath = true;
		return this;
	}
	filter(predicate) {
		this.options.filters.push(predicate);
		return this;
	}
	onlyDirs() {
		this.options.excludeFiles = true;
		this.options.includeDirs = true;
		return this;
	}
	exclude(predicate) {
		this.options.exclude = predicate;
		return this;
	}
	onlyCounts() {
		this.options.onlyCounts = true;
		return this;
	}
	crawl(root) {
		return new APIBuilder(root || ".", this.options);
	}
	withGlobFunction(fn) {
		this.globFunction = fn;
		return this;
	}
	/**
	* @deprecated Pass options using the constructor instead:
	* ```ts
	* new fdir(options).crawl("/path/to/root");
	* ```
	* This method will be removed in v7.0
	*/
	/* c8 ignore next 4 */
	crawlWithOptions(root, options) {
		this.options = {
			...this.options,
			...options
		};
		return new APIBuilder(root || ".", this.options);
	}
	glob(...patterns) {
		if (this.globFunction) return this.globWithOptions(patterns);
		return this.globWithOptions(patterns, ...[{ dot: true }]);
	}
	globWithOptions(patterns, ...options) {
		const globFn = this.globFunction || pm;
		/* c8 ignore next 5 */
		if (!globFn) throw new Error("Please specify a glob function to use glob matching.");
		var isMatch = this.globCache[patterns.join("\0")];
		if (!isMatch) {
			isMatch = globFn(patterns, ...options);
			this.globCache[patterns.join("\0")] = isMatch;
		}
		this.options.filters.push((path) => isMatch(path));
		return this;
	}
};

//#endregion

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
;// CONCATENATED MODULE: ./node_modules/tinyglobby/dist/index.mjs





//#region src/utils.ts
const isReadonlyArray = Array.isArray;
const BACKSLASHES = /\\/g;
const DRIVE_RELATIVE_PATH = /^[A-Za-z]:$/;
const isWin = process.platform === "win32";
const ONLY_PARENT_DIRECTORIES = /^(\/?\.\.)+$/;
function getPartialMatcher(patterns, options = {}) {
	const patternsCount = patterns.length;
	const patternsParts = Array(patternsCount);
	const matchers = Array(patternsCount);
	let i, j;
	for (i = 0; i < patternsCount; i++) {
		const parts = splitPattern(patterns[i]);
		patternsParts[i] = parts;
		const partsCount = parts.length;
		const partMatchers = Array(partsCount);
		for (j = 0; j < partsCount; j++) partMatchers[j] = picomatch(parts[j], options);
		matchers[i] = partMatchers;
	}
	return (input) => {
		const inputParts = input.split("/");
		if (inputParts[0] === ".." && ONLY_PARENT_DIRECTORIES.test(input)) return true;
		for (i = 0; i < patternsCount; i++) {
			const patternParts = patternsParts[i];
			const matcher = matchers[i];
			const inputPatternCount = inputParts.length;
			const minParts = Math.min(inputPatternCount, patternParts.length);
			j = 0;
			while (j < minParts) {
				const part = patternParts[j];
				if (part.includes("/")) return true;
				if (!matcher[j](inputParts[j])) break;
				if (!options.noglobstar && part === "**") return true;
				j++;
			}
			if (j === inputPatternCount) return true;
		}
		return false;
	};
}
/* node:coverage ignore next 2 */
const WIN32_ROOT_DIR = /^[A-Z]:\/$/i;
const isRoot = isWin ? (p) => WIN32_ROOT_DIR.test(p) : (p) => p === "/";
function buildFormat(cwd, root, absolute) {
	if (cwd === root || root.startsWith(`${cwd}/`)) {
		if (absolute) {
			const start = cwd.length + +!isRoot(cwd);
			return (p, isDir) => p.slice(start, isDir ? -1 : void 0) || ".";
		}
		const prefix = root.slice(cwd.length + 1);
		if (prefix) return (p, isDir) => {
			if (p === ".") return prefix;
			const result = `${prefix}/${p}`;
			return isDir ? result.slice(0, -1) : result;
		};
		return (p, isDir) => isDir && p !== "." ? p.slice(0, -1) : p;
	}
	if (absolute) return (p) => external_path_.posix.relative(cwd, p) || ".";
	return (p) => external_path_.posix.relative(cwd, `${root}/${p}`) || ".";
}
function buildRelative(cwd, root) {
	if (root.startsWith(`${cwd}/`)) {
		const prefix = root.slice(cwd.length + 1);
		return (p) => `${prefix}/${p}`;
	}
	return (p) => {
		const result = external_path_.posix.relative(cwd, `${root}/${p}`);
		return p[p.length - 1] === "/" && result !== "" ? `${result}/` : result || ".";
	};
}
function ensureNonDriveRelativePath(path) {
	return path.replace(DRIVE_RELATIVE_PATH, (match) => `${match}/`);
}
const splitPatternOptions = { parts: true };
function splitPattern(path) {
	var _result$parts;
	const result = picomatch.scan(path, splitPatternOptions);
	return ((_result$parts = result.parts) === null || _result$parts === void 0 ? void 0 : _result$parts.length) ? result.parts : [path];
}
const ESCAPED_WIN32_BACKSLASHES = /\\(?![()[\]{}!+@])/g;
function convertPosixPathToPattern(path) {
	return escapePosixPath(path);
}
function convertWin32PathToPattern(path) {
	return escapeWin32Path(path).replace(ESCAPED_WIN32_BACKSLASHES, "/");
}
/**
* Converts a path to a pattern depending on the platform.
* Identical to {@link escapePath} on POSIX systems.
* @see {@link https://superchupu.dev/tinyglobby/documentation#convertPathToPattern}
*/
/* node:coverage ignore next 3 */
const convertPathToPattern = (/* unused pure expression or super */ null && (isWin ? convertWin32PathToPattern : convertPosixPathToPattern));
const POSIX_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g;
const WIN32_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g;
const escapePosixPath = (path) => path.replace(POSIX_UNESCAPED_GLOB_SYMBOLS, "\\$&");
const escapeWin32Path = (path) => path.replace(WIN32_UNESCAPED_GLOB_SYMBOLS, "\\$&");
/**
* Escapes a path's special characters depending on the platform.
* @see {@link https://superchupu.dev/tinyglobby/documentation#escapePath}
*/
/* node:coverage ignore next */
const escapePath = isWin ? escapeWin32Path : escapePosixPath;
/**
* Checks if a pattern has dynamic parts.
*
* Has a few minor differences with [`fast-glob`](https://github.com/mrmlnc/fast-glob) for better accuracy:
*
* - Doesn't necessarily return `false` on patterns that include `\`.
* - Returns `true` if the pattern includes parentheses, regardless of them representing one single pattern or not.
* - Returns `true` for unfinished glob extensions i.e. `(h`, `+(h`.
* - Returns `true` for unfinished brace expansions as long as they include `,` or `..`.
*
* @see {@link https://superchupu.dev/tinyglobby/documentation#isDynamicPattern}
*/
function isDynamicPattern(pattern, options) {
	if ((options === null || options === void 0 ? void 0 : options.caseSensitiveMatch) === false) return true;
	const scan = picomatch.scan(pattern);
	return scan.isGlob || scan.negated;
}
function log(...tasks) {
	console.log(`[tinyglobby ${(/* @__PURE__ */ new Date()).toLocaleTimeString("es")}]`, ...tasks);
}
function ensureStringArray(value) {
	return typeof value === "string" ? [value] : value !== null && value !== void 0 ? value : [];
}
//#endregion
//#region src/patterns.ts
const PARENT_DIRECTORY = /^(\/?\.\.)+/;
const ESCAPING_BACKSLASHES = /\\(?=[()[\]{}!*+?@|])/g;
function normalizePattern(pattern, opts, props, isIgnore) {
	var _PARENT_DIRECTORY$exe;
	const cwd = opts.cwd;
	let result = pattern;
	if (pattern[pattern.length - 1] === "/") result = pattern.slice(0, -1);
	if (result[result.length - 1] !== "*" && opts.expandDirectories) result += "/**";
	const escapedCwd = escapePath(cwd);
	result = (0,external_path_.isAbsolute)(result.replace(ESCAPING_BACKSLASHES, "")) ? external_path_.posix.relative(escapedCwd, result) : external_path_.posix.normalize(result);
	const parentDir = (_PARENT_DIRECTORY$exe = PARENT_DIRECTORY.exec(result)) === null || _PARENT_DIRECTORY$exe === void 0 ? void 0 : _PARENT_DIRECTORY$exe[0];
	const parts = splitPattern(result);
	if (parentDir) {
		const n = (parentDir.length + 1) / 3;
		let i = 0;
		const cwdParts = escapedCwd.split("/");
		while (i < n && parts[i + n] === cwdParts[cwdParts.length + i - n]) {
			result = result.slice(0, (n - i - 1) * 3) + result.slice((n - i) * 3 + parts[i + n].length + 1) || ".";
			i++;
		}
		const potentialRoot = external_path_.posix.join(cwd, parentDir.slice(i * 3));
		if (potentialRoot[0] !== "." && props.root.length > potentialRoot.length) {
			props.root = ensureNonDriveRelativePath(potentialRoot);
			props.depthOffset = -n + i;
		}
	}
	if (!isIgnore && props.depthOffset >= 0) {
		var _props$commonPath;
		(_props$commonPath = props.commonPath) !== null && _props$commonPath !== void 0 || (props.commonPath = parts);
		const newCommonPath = [];
		const length = Math.min(props.commonPath.length, parts.length);
		for (let i = 0; i < length; i++) {
			const part = parts[i];
			if (part === "**" && !parts[i + 1]) {
				newCommonPath.pop();
				break;
			}
			if (i === parts.length - 1 || part !== props.commonPath[i] || isDynamicPattern(part)) break;
			newCommonPath.push(part);
		}
		props.depthOffset = newCommonPath.length;
		props.commonPath = newCommonPath;
		props.root = ensureNonDriveRelativePath(newCommonPath.length > 0 ? external_path_.posix.join(cwd, ...newCommonPath) : cwd);
	}
	return result;
}
function processPatterns(options, patterns, props) {
	const matchPatterns = [];
	const ignorePatterns = [];
	for (const pattern of options.ignore) {
		if (!pattern) continue;
		if (pattern[0] !== "!" || pattern[1] === "(") ignorePatterns.push(normalizePattern(pattern, options, props, true));
	}
	for (const pattern of patterns) {
		if (!pattern) continue;
		if (pattern[0] !== "!" || pattern[1] === "(") matchPatterns.push(normalizePattern(pattern, options, props, false));
		else if (pattern[1] !== "!" || pattern[2] === "(") ignorePatterns.push(normalizePattern(pattern.slice(1), options, props, true));
	}
	return {
		match: matchPatterns,
		ignore: ignorePatterns
	};
}
//#endregion
//#region src/crawler.ts
function buildCrawler(options, patterns) {
	const cwd = options.cwd;
	const props = {
		root: cwd,
		depthOffset: 0
	};
	const processed = processPatterns(options, patterns, props);
	if (options.debug) log("internal processing patterns:", processed);
	const { absolute, caseSensitiveMatch, debug, dot, followSymbolicLinks, onlyDirectories } = options;
	const root = props.root.replace(BACKSLASHES, "");
	const matchOptions = {
		dot,
		nobrace: options.braceExpansion === false,
		nocase: !caseSensitiveMatch,
		noextglob: options.extglob === false,
		noglobstar: options.globstar === false,
		posix: true
	};
	const matcher = picomatch(processed.match, matchOptions);
	const ignore = picomatch(processed.ignore, matchOptions);
	const partialMatcher = getPartialMatcher(processed.match, matchOptions);
	const format = buildFormat(cwd, root, absolute);
	const excludeFormatter = absolute ? format : buildFormat(cwd, root, true);
	const excludePredicate = (_, p) => {
		const relativePath = excludeFormatter(p, true);
		return relativePath !== "." && !partialMatcher(relativePath) || ignore(relativePath);
	};
	let maxDepth;
	if (options.deep !== void 0) maxDepth = Math.round(options.deep - props.depthOffset);
	const crawler = new Builder({
		filters: [debug ? (p, isDirectory) => {
			const path = format(p, isDirectory);
			const matches = matcher(path) && !ignore(path);
			if (matches) log(`matched ${path}`);
			return matches;
		} : (p, isDirectory) => {
			const path = format(p, isDirectory);
			return matcher(path) && !ignore(path);
		}],
		exclude: debug ? (_, p) => {
			const skipped = excludePredicate(_, p);
			log(`${skipped ? "skipped" : "crawling"} ${p}`);
			return skipped;
		} : excludePredicate,
		fs: options.fs,
		pathSeparator: "/",
		relativePaths: !absolute,
		resolvePaths: absolute,
		includeBasePath: absolute,
		resolveSymlinks: followSymbolicLinks,
		excludeSymlinks: !followSymbolicLinks,
		excludeFiles: onlyDirectories,
		includeDirs: onlyDirectories || !options.onlyFiles,
		maxDepth,
		signal: options.signal
	}).crawl(root);
	if (options.debug) log("internal properties:", {
		...props,
		root
	});
	return [crawler, cwd !== root && !absolute && buildRelative(cwd, root)];
}
//#endregion
//#region src/index.ts
function formatPaths(paths, mapper) {
	if (mapper) for (let i = paths.length - 1; i >= 0; i--) paths[i] = mapper(paths[i]);
	return paths;
}
const defaultOptions = {
	caseSensitiveMatch: true,
	debug: !!process.env.TINYGLOBBY_DEBUG,
	expandDirectories: true,
	followSymbolicLinks: true,
	onlyFiles: true
};
function getOptions(options) {
	const opts = Object.assign({}, options);
	for (const key in defaultOptions) if (opts[key] === void 0) Object.assign(opts, { [key]: defaultOptions[key] });
	opts.cwd = (opts.cwd instanceof URL ? (0,external_url_.fileURLToPath)(opts.cwd) : (0,external_path_.resolve)(opts.cwd || process.cwd())).replace(BACKSLASHES, "/");
	opts.ignore = ensureStringArray(opts.ignore);
	opts.fs && (opts.fs = {
		readdir: opts.fs.readdir || external_fs_.readdir,
		readdirSync: opts.fs.readdirSync || external_fs_.readdirSync,
		realpath: opts.fs.realpath || external_fs_.realpath,
		realpathSync: opts.fs.realpathSync || external_fs_.realpathSync,
		stat: opts.fs.stat || external_fs_.stat,
		statSync: opts.fs.statSync || external_fs_.statSync
	});
	if (opts.debug) log("globbing with options:", opts);
	return opts;
}
function getCrawler(globInput, inputOptions = {}) {
	var _ref;
	if (globInput && (inputOptions === null || inputOptions === void 0 ? void 0 : inputOptions.patterns)) throw new Error("Cannot pass patterns as both an argument and an option");
	const isModern = isReadonlyArray(globInput) || typeof globInput === "string";
	const patterns = ensureStringArray((_ref = isModern ? globInput : globInput.patterns) !== null && _ref !== void 0 ? _ref : "**/*");
	const options = getOptions(isModern ? inputOptions : globInput);
	return patterns.length > 0 ? buildCrawler(options, patterns) : [];
}
async function glob(globInput, options) {
	const [crawler, relative] = getCrawler(globInput, options);
	return crawler ? formatPaths(await crawler.withPromise(), relative) : [];
}
function globSync(globInput, options) {
	const [crawler, relative] = getCrawler(globInput, options);
	return crawler ? formatPaths(crawler.sync(), relative) : [];
}
//#endregion



/***/ })

};

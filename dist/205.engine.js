export const id = 205;
export const ids = [205,799];
export const modules = {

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

/***/ 47205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withMergeBase: () => (/* binding */ withMergeBase)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74043);
/* harmony import */ var _committed_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16473);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85799);







function localTree(root, sha) {
    const entryAt = async (file) => {
        const object = `${sha}:${file}`;
        const type = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.git)(root, 'cat-file', '-t', object);
        if (type === 'blob') {
            const bytes = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.gitBytes)(root, ['cat-file', 'blob', object]);
            if (!bytes)
                throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(`git could not read ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteLong */ .pg)(object)}. Run \`git fetch\`.`);
            return { read: async () => bytes };
        }
        const lines = type === 'tree' ? (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.git)(root, 'ls-tree', '-z', object)?.split('\0').filter(Boolean) : undefined;
        return (lines && {
            children: lines.map((line) => ({
                name: line.slice(line.indexOf('\t') + 1),
                isFolder: line.split(' ')[1] === 'tree',
            })),
        });
    };
    return { sha, root, entryAt };
}
function mergeBaseOf(root, ref) {
    const commit = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.git)(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
    const base = commit && (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.git)(root, 'merge-base', commit, 'HEAD');
    if (base)
        return base;
    const deepen = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.git)(root, 'rev-parse', '--is-shallow-repository') === 'true' &&
        'This clone is shallow: run `git fetch --unshallow`, or check out with `fetch-depth: 0`.';
    if (commit)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(`\`base\` is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(ref)}, which shares no commit with \`HEAD\` here. ${deepen || 'Name the branch that this one started from.'}`);
    const refs = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.git)(root, 'for-each-ref', '--format=%(refname:short)', '--count=1000')?.split('\n') ?? [];
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(`\`base\` is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(ref)}, which git does not know. ${deepen || 'Check the name, or run `git fetch`.'}${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(ref, refs, ref.length / 2)}`);
}
/** Calls `use` with a copy of the model's files as they were committed at the merge base with `ref`. */
async function withMergeBase(ref, given, use) {
    const written = (0,_committed_js__WEBPACK_IMPORTED_MODULE_4__/* .mainFiles */ .FP)(given)?.written ?? '.';
    const root = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.repositoryOf)(written);
    if (!root)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(`\`base\` needs git, and ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteLong */ .pg)(written)} in a git repository. Give the old predictions as \`baseline\` instead.`);
    const sha = mergeBaseOf(root, ref);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'confusion-gate-'));
    try {
        const files = await (0,_committed_js__WEBPACK_IMPORTED_MODULE_4__/* .committedFiles */ .qI)(localTree(root, sha), given, folder);
        if (files)
            return await use(files, sha);
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteLong */ .pg)(written)} is not committed at ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(sha.slice(0, 7))}, the merge base with ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(ref)}. ` +
            "Commit the predictions there, or give that commit's as `baseline`.");
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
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


/***/ })

};

export const id = 799;
export const ids = [799];
export const modules = {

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

export const id = 205;
export const ids = [205,799,810];
export const modules = {

/***/ 16473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FP: () => (/* binding */ mainFiles),
/* harmony export */   qI: () => (/* binding */ committedFiles),
/* harmony export */   wG: () => (/* binding */ eachCommitted)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _input_find_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11472);
/* harmony import */ var _input_grids_outcomes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51456);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74043);
/* harmony import */ var _lfs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69368);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85799);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47810);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91651);









/** The option that names the model's output, and its first path. */
function mainFiles(given) {
    for (const option of ['confusionMatrix', 'predictions', 'runs', 'scores']) {
        const [written] = [given[option] ?? []].flat();
        if (written !== undefined)
            return { option, written };
    }
    return null;
}
function contentsOf({ root, sha }, file, stored) {
    const hash = (0,_lfs_js__WEBPACK_IMPORTED_MODULE_5__/* .lfsHash */ .UP)(stored);
    const bytes = hash === null ? stored : (0,_lfs_js__WEBPACK_IMPORTED_MODULE_5__/* .lfsObject */ .lj)(root, stored, hash);
    if (bytes)
        return bytes;
    throw new _tree_js__WEBPACK_IMPORTED_MODULE_8__/* .ContentsMissing */ .vv(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteLong */ .pg)(file)} is in Git LFS at ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(sha.slice(0, 7))}, and could not be fetched. Install git-lfs, and run ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(`git lfs fetch origin ${sha}`, 100)}.`);
}
function unlessSubmodule(error) {
    if (error instanceof _tree_js__WEBPACK_IMPORTED_MODULE_8__/* .SubmoduleMissing */ .pL)
        return undefined;
    throw error;
}
/** Copies the candidate's files, as they were committed, into `folder`. Null when the predictions were not committed. */
async function committedFiles(tree, given, folder) {
    const fetch = (written) => eachCommitted(tree, written, (file, stored, holder) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, file)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, file), contentsOf(holder, file, stored));
    });
    const option = mainFiles(given)?.option;
    const found = [];
    for (const written of option ? [given[option] ?? []].flat() : [])
        found.push(...[(await fetch(written)) ?? []].flat());
    if (!option || found.length === 0)
        return null;
    // A truth that was not committed, or whose submodule commit is not here, is today's. Uncommitted scores are left out.
    const scores = option === 'predictions' || option === 'runs' ? await fetch(given.scores) : undefined;
    return {
        scores,
        [option]: option === 'runs' ? found : found[0],
        truth: await fetch(given.truth).catch(unlessSubmodule),
        root: { folder, prefix: `${tree.sha.slice(0, 7)}:` },
    };
}
const EVERYTHING = { matches: () => true, depth: Infinity };
/** Gives the number of files that it visited. */
async function walk(location, name, search, visit) {
    if (!location)
        return 0;
    const { tree, file, entry } = location;
    if (entry.type === 'file') {
        if (!search.matches(name))
            return 0;
        visit(name, await entry.read(), tree);
        return 1;
    }
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1__.join(tree.root, file);
    if (search.within.includes(folder))
        return 0;
    let count = 0;
    for (const child of entry.list()) {
        const inner = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(name, child.name);
        const isMatch = search.matches(inner);
        // A camera's `_DSC0001.jpg` has its YOLO labels in `_DSC0001.txt`.
        const isData = (0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isPart */ .QR)(child.name) || child.name.endsWith('.txt');
        if (!isData || !(isMatch || (child.mayBeFolder && search.depth > 1)))
            continue;
        // A submodule that is not checked out gives the candidate no files either.
        const found = await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .locate */ .x5)(tree, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(file, child.name)).catch((error) => (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .gitDirOf */ .z0)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, child.name)) === null ? unlessSubmodule(error) : Promise.reject(error));
        // All that a matching folder holds is part of it.
        const deeper = isMatch ? EVERYTHING : { matches: search.matches, depth: search.depth - 1 };
        count += await walk(found, inner, { ...deeper, within: [...search.within, folder] }, visit);
    }
    return count;
}
/** Visits the files of a path, a folder or a glob. Gives its path within the repository, if it has any. */
async function eachCommitted(tree, written, visit) {
    const pattern = written === undefined || (0,_input_grids_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .isOutcomes */ .s)(written) ? null : (0,_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .pathWithin */ .R)(tree.root, written);
    if (pattern === null)
        return undefined;
    const literal = await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .locate */ .x5)(tree, pattern);
    if (literal || !(0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(pattern))
        return (await walk(literal, pattern, { ...EVERYTHING, within: [] }, visit)) > 0 ? pattern : undefined;
    const { folder, glob } = (0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_2__/* .splitGlob */ .VK)(pattern, tree.root);
    const matchesGlob = (await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 14006, 19))).default(glob);
    const search = {
        matches: (file) => matchesGlob(file.slice(folder.length)),
        depth: glob.includes('**') ? Infinity : glob.split('/').length,
        within: [],
    };
    return (await walk(await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .locate */ .x5)(tree, folder.slice(0, -1)), folder, search, visit)) > 0 ? pattern : undefined;
}


/***/ }),

/***/ 69368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UP: () => (/* binding */ lfsHash),
/* harmony export */   lj: () => (/* binding */ lfsObject),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47810);




/** The SHA-256 of the file that a Git LFS pointer stands for, or null when these bytes are no pointer. */
function lfsHash(bytes) {
    return (/^version https:\/\/git-lfs\S*\n(?:.*\n)*?oid sha256:([\da-f]{64})\n/.exec(bytes.toString('latin1', 0, 1024))?.[1] ?? null);
}
function sha256(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest('hex');
}
/** A pointer's file: from the repository's own store, or else through git-lfs. Null when it cannot be had. */
function lfsObject(root, pointer, hash) {
    const store = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(root, (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, 'rev-parse', '--git-common-dir') ?? '.git', 'lfs/objects');
    const stored = node_path__WEBPACK_IMPORTED_MODULE_2__.join(store, hash.slice(0, 2), hash.slice(2, 4), hash);
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(stored)
        ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(stored)
        : (0,_run_js__WEBPACK_IMPORTED_MODULE_3__.unlessGitFails)(() => (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, ['lfs', 'smudge'], pointer));
    return bytes && sha256(bytes) === hash ? bytes : null;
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
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74043);
/* harmony import */ var _committed_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16473);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85799);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47810);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91651);









function mergeBaseOf(root, ref) {
    const commit = (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
    const base = commit && (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, 'merge-base', commit, 'HEAD');
    if (base)
        return base;
    const deepen = (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, 'rev-parse', '--is-shallow-repository') === 'true' &&
        'This clone is shallow: run `git fetch --unshallow`, or check out with `fetch-depth: 0`.';
    if (commit)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .d(`\`base\` is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(ref)}, which shares no commit with \`HEAD\` here. ${deepen || 'Name the branch that this one started from.'}`);
    const refs = (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, 'for-each-ref', '--format=%(refname:short)', '--count=1000')?.split('\n') ?? [];
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .d(`\`base\` is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(ref)}, which git does not know. ${deepen || 'Check the name, or run `git fetch`.'}${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(ref, refs)}`);
}
/** Calls `use` with a copy of the model's files as they were committed at the merge base with `ref`. */
async function withMergeBase(ref, given, use) {
    const written = (0,_committed_js__WEBPACK_IMPORTED_MODULE_4__/* .mainFiles */ .FP)(given)?.written ?? '.';
    const root = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.repositoryOf)(written);
    if (!root)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .d(`\`base\` needs ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteLong */ .pg)(written)} to be in a git repository. Give the old predictions as \`baseline\` instead.`);
    const sha = mergeBaseOf(root, ref);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'confusion-gate-'));
    try {
        const files = await (0,_committed_js__WEBPACK_IMPORTED_MODULE_4__/* .committedFiles */ .qI)((0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .localTree */ .qy)(root, sha), given, folder);
        if (files)
            return await use(files, sha);
        const leavesRepository = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(written) && (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .relativeWithin */ .Qs)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(written)) === null;
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .d(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteLong */ .pg)(written)} is not committed at ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(sha.slice(0, 7))}, the merge base with ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(ref)}. ` +
            (leavesRepository ? 'It is reached through a link that leads out of the repository. ' : '') +
            "Commit the predictions there, or give that commit's as `baseline`.");
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 85799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ workTreeAround),
/* harmony export */   R: () => (/* binding */ pathWithin),
/* harmony export */   checkedOut: () => (/* binding */ checkedOut),
/* harmony export */   repositoryOf: () => (/* binding */ repositoryOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _formats_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66368);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47810);




// Which repository a path belongs to, and what it is called there.
/** The top of the nearest work tree at or above a folder. */
function workTreeAround(folder) {
    if ((0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .gitDirOf */ .z0)(folder) !== null)
        return folder;
    return node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(folder) === folder ? null : workTreeAround(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(folder));
}
/** The mode under which the surrounding repository tracks a path: empty if it does not, and null without a repository. */
function trackedMode(absolute) {
    const root = workTreeAround(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(absolute));
    const inside = root && (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeWithin */ .Qs)(root, absolute);
    if (!root || !inside)
        return null;
    const [, mode = '', name] = /^(\d+) .*?\t([^\0]*)/.exec((0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, 'ls-files', '--stage', '-z', '--', inside) ?? '') ?? [];
    return mode && name !== inside ? '040000' : mode;
}
/**
 * Splits a path into the part that leads to the same place at every commit, with its links resolved, and the rest.
 * The rest starts at the first link that `isCommitted`, since that may have pointed elsewhere.
 */
function splitAtCommittedLink(written, isCommitted) {
    const absolute = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve((0,_formats_files_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(written));
    let real = node_path__WEBPACK_IMPORTED_MODULE_1__.parse(absolute).root;
    const names = absolute.slice(real.length).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    for (const [index, name] of names.entries()) {
        const next = node_path__WEBPACK_IMPORTED_MODULE_1__.join(real, name);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(next) || ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(next).isSymbolicLink() && isCommitted(next)))
            return [real, names.slice(index).join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)];
        // Only the native one expands a short name on Windows, such as `RUNNER~1`.
        real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(next);
    }
    return [real, ''];
}
/** The top of the work tree whose commits say what a path holds. For a submodule that is its parent, unless we are in it. */
function repositoryOf(written) {
    const [real] = splitAtCommittedLink(written, (link) => Boolean(trackedMode(link)));
    const here = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native('.');
    let root = workTreeAround(real);
    while (root !== null && (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeWithin */ .Qs)(root, here) === null && trackedMode(root) === '160000')
        root = workTreeAround(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root));
    return root;
}
/** A path or a glob as the repository at `root` names it, or null when it lies outside. */
function pathWithin(root, written) {
    const top = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root);
    // In a checkout without git, any link may be a committed one.
    const isCommitted = (link) => (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeWithin */ .Qs)(top, link) !== null && trackedMode(link) !== '';
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeWithin */ .Qs)(top, node_path__WEBPACK_IMPORTED_MODULE_1__.join(...splitAtCommittedLink(written, isCommitted)));
}
/** Null without a repository or a commit. `cat-file` shows the parents even in a checkout of depth 1. */
function checkedOut(root) {
    const sha = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, 'rev-parse', '--verify', '--quiet', 'HEAD');
    if (sha === null)
        return null;
    const [header] = String((0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, ['cat-file', 'commit', sha])).split('\n\n');
    return { sha, parents: header.match(/(?<=^parent )[\da-f]+$/gm) ?? [] };
}


/***/ }),

/***/ 47810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Qs: () => (/* binding */ relativeWithin),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   s0: () => (/* binding */ gitBytes),
/* harmony export */   unlessGitFails: () => (/* binding */ unlessGitFails),
/* harmony export */   z0: () => (/* binding */ gitDirOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83301);
/* harmony import */ var _formats_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66368);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74043);







/** git could not answer, which must never be taken for the answer "no". */
class GitError extends _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d {
}
/** A hook sets these for its own repository and working directory, and git is run in others too. */
const LOCATION_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX)$/;
/** The path from a folder to something in it, or null when that lies outside. Both are taken as they are written. */
function relativeWithin(folder, absolute) {
    const inside = (0,_formats_files_js__WEBPACK_IMPORTED_MODULE_4__/* .withSlashes */ .sq)(node_path__WEBPACK_IMPORTED_MODULE_2__.relative(folder, absolute));
    return /^\.\.(\/|$)/.test(inside) || node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(inside) ? null : inside;
}
/** The repository of the work tree whose top is `folder`, or null when it is the top of none. */
function gitDirOf(folder) {
    const own = node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, '.git');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(own))
        return own;
    const { GIT_DIR, GIT_WORK_TREE } = process.env;
    // With `GIT_DIR` alone, git takes the working directory for the top, which is wrong below a `.git`.
    const top = GIT_DIR && (GIT_WORK_TREE || (isBelowDotGit(folder) ? undefined : '.'));
    return GIT_DIR && pathFrom(top, folder) === '' ? node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(GIT_DIR) : null;
}
function isBelowDotGit(folder) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(folder);
    return parent !== folder && ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(parent, '.git')) || isBelowDotGit(parent));
}
function pathFrom(folder, inner) {
    return folder && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder) ? relativeWithin(node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(folder), inner) : null;
}
/**
 * git refuses to discover a repository that another user owns, and opens one that it is told of. In a container job
 * the workspace is another user's, and is the job's own checkout all the same. Anywhere else the refusal stands.
 */
function locationOf(root, gitDir) {
    const isNamed = gitDir !== node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, '.git') || pathFrom(process.env.GITHUB_WORKSPACE, root) !== null;
    return isNamed ? [`--git-dir=${gitDir}`, `--work-tree=${root}`] : [];
}
function remedyFor(cause, root) {
    if (/ENOENT/.test(cause))
        return 'Install git, and put it on the `PATH`.';
    if (!/dubious ownership|unsafe repository/.test(cause))
        return 'Mend the repository, or check it out afresh.';
    return `If you trust it, run ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(`git config --global --add safe.directory ${root}`, 300)}.`;
}
/** What git printed in the work tree at `root`. Null when there is no repository, or git says "no" with status 1. */
function gitBytes(root, args, input) {
    const gitDir = gitDirOf(root);
    if (gitDir === null)
        return null;
    const env = {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !LOCATION_VARIABLES.test(name))),
        // Without a ceiling, git would pass over a damaged repository and answer for one further up.
        GIT_CEILING_DIRECTORIES: node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(root),
        GIT_TERMINAL_PROMPT: '0',
        GIT_LFS_SKIP_SMUDGE: '0',
        LC_ALL: 'C',
    };
    const { status, signal, stdout, stderr, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...locationOf(root, gitDir), '--literal-pathspecs', ...args], { cwd: root, input, env, timeout: 300_000, maxBuffer: _data_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.unpackedBytes });
    if (status === 0)
        return stdout;
    const complaint = /^(?:fatal|error): (.*)/m.exec(String(stderr))?.[1];
    if (status === 1 && complaint === undefined)
        return null;
    const cause = complaint ?? error?.message ?? `it ended with ${signal ?? `status ${status}`}`;
    throw new GitError(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(`git ${args[0]}`)} failed in ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteLong */ .pg)(root)}: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteLong */ .pg)(cause)}. ${remedyFor(cause, root)}`);
}
function git(root, ...args) {
    return gitBytes(root, args)?.toString().trim() ?? null;
}
/** For a question whose answer is only a convenience, or whose failure the caller reports in its own words. */
function unlessGitFails(ask) {
    try {
        return ask();
    }
    catch (error) {
        if (error instanceof GitError)
            return null;
        throw error;
    }
}


/***/ }),

/***/ 91651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pL: () => (/* binding */ SubmoduleMissing),
/* harmony export */   qy: () => (/* binding */ localTree),
/* harmony export */   vv: () => (/* binding */ ContentsMissing),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84863);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47810);




/** A file was committed, but its contents cannot be had here. */
class ContentsMissing extends _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d {
}
class SubmoduleMissing extends ContentsMissing {
}
const MODES = { folder: '040000', link: '120000', submodule: '160000' };
/** As in Linux. */
const MOST_LINKS = 40;
function localTree(root, sha) {
    const listing = (...args) => [...String((0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .gitBytes */ .s0)(root, ['ls-tree', '-z', ...args])).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)/g)].map(([, mode, id, name]) => ({ mode, id, name }));
    const blob = (id) => (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .gitBytes */ .s0)(root, ['cat-file', 'blob', id]);
    const children = (id) => listing(id).map(({ mode, name }) => ({ name, mayBeFolder: Object.values(MODES).includes(mode) }));
    const entryAt = async (file) => {
        const [found] = file === '' ? [{ mode: MODES.folder, id: sha }] : listing(sha, '--', file);
        if (!found)
            return undefined;
        if (found.mode === MODES.folder)
            return { type: 'folder', list: () => children(found.id) };
        if (found.mode === MODES.link)
            return { type: 'link', target: String(blob(found.id)) };
        if (found.mode === MODES.submodule)
            return { type: 'submodule', sha: found.id };
        return { type: 'file', read: async () => blob(found.id) };
    };
    return { sha, root, entryAt };
}
function submoduleTree(parent, folder, pin) {
    const root = node_path__WEBPACK_IMPORTED_MODULE_0__.join(parent.root, folder);
    if ((0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, 'rev-parse', '--verify', '--quiet', `${pin}^{commit}`) !== null)
        return localTree(root, pin);
    throw new SubmoduleMissing(`At ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(parent.sha.slice(0, 7))} the submodule ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteLong */ .pg)(folder)} is at ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(pin.slice(0, 7))}, which this checkout lacks. ` +
        `Run ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`git fetch origin ${pin}`, 100)} in the submodule, or check out with \`submodules: true\` and \`fetch-depth: 0\`.`);
}
const parentOf = (file) => file.slice(0, Math.max(0, file.lastIndexOf('/')));
async function followLink(tree, link, target, links) {
    if (links >= MOST_LINKS)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(`At ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(tree.sha.slice(0, 7))} the link ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteLong */ .pg)(link)} leads in a circle.`);
    const inside = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeWithin */ .Qs)(tree.root, node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(tree.root, parentOf(link), target));
    return inside === null ? undefined : locate(tree, inside, links + 1);
}
/** Nothing when the path was not committed, or a link takes it out of the repository. */
async function locate(tree, file, links = 0) {
    const entry = await tree.entryAt(file);
    if (entry?.type === 'link')
        return followLink(tree, file, entry.target, links);
    if (entry?.type === 'submodule')
        return locate(submoduleTree(tree, file, entry.sha), '', links);
    if (entry || file === '')
        return entry && { tree, file, entry };
    // Asking for the whole path first saves requests, since few paths go through a link.
    const parent = await locate(tree, parentOf(file), links);
    const isElsewhere = parent?.entry.type === 'folder' && (parent.tree !== tree || parent.file !== parentOf(file));
    return isElsewhere
        ? locate(parent.tree, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(parent.file, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)), links + 1)
        : undefined;
}


/***/ })

};

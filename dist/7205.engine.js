export const id = 7205;
export const ids = [7205,5799,7810];
export const modules = {

/***/ 16473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   FP: () => (/* binding */ mainFiles),
/* harmony export */   KD: () => (/* binding */ contentsOf),
/* harmony export */   li: () => (/* binding */ areAsCommitted),
/* harmony export */   qI: () => (/* binding */ committedFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _data_cached_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33671);
/* harmony import */ var _input_find_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11472);
/* harmony import */ var _input_grids_outcomes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51456);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74043);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85799);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47810);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91651);










const MAIN_OPTIONS = ['confusionMatrix', 'predictions', 'runs', 'scores'];
const mainOption = (given) => MAIN_OPTIONS.find((name) => given[name]?.length) ?? 'predictions';
/** The paths of the model's output. */
const mainFiles = (given) => [given[mainOption(given)] ?? []].flat();
function unlessSubmodule(error) {
    if (error instanceof _tree_js__WEBPACK_IMPORTED_MODULE_8__/* .SubmoduleMissing */ .pL)
        return undefined;
    throw error;
}
/** The files at or below an entry, or those that a search finds. `above` are the folders that a link may lead back to. */
async function walk(at, name, search, above = []) {
    if (at?.mode !== _tree_js__WEBPACK_IMPORTED_MODULE_8__/* .MODES */ .FN.folder)
        return at && !search ? [{ ...at, name }] : [];
    const folder = node_path__WEBPACK_IMPORTED_MODULE_2__.join(at.tree.root, at.file);
    const found = [];
    for (const [child, entry] of above.includes(folder) ? [] : await at.tree.list(at)) {
        const inner = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(name, child);
        // All that a matching folder holds is part of it.
        const deeper = search && !search.matches(inner) ? { ...search, depth: search.depth - 1 } : undefined;
        if (child.startsWith('.') || deeper?.depth === 0)
            continue;
        // A submodule that is not checked out gives the candidate no files either.
        const target = await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .followed */ .Xd)(entry).catch((error) => (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .gitDirOf */ .z0)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, child)) === null ? unlessSubmodule(error) : Promise.reject(error));
        found.push(await walk(target, inner, deeper, [...above, folder]));
    }
    return found.flat();
}
/** The files of a path, a folder or a glob within the repository. */
async function filesAt(tree, pattern) {
    if (pattern === null)
        return [];
    const literal = await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .locate */ .x5)(tree, pattern);
    if (literal || !(0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isGlob */ .fg)(pattern))
        return walk(literal, pattern);
    const { folder, glob } = (0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_3__/* .splitGlob */ .VK)(pattern, tree.root);
    const matchesGlob = (await __webpack_require__.e(/* import() */ 4006).then(__webpack_require__.t.bind(__webpack_require__, 14006, 19))).default(await (0,_input_find_files_js__WEBPACK_IMPORTED_MODULE_3__/* .expandBraces */ .PH)(glob));
    return walk(await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .locate */ .x5)(tree, folder), folder, {
        matches: (name) => matchesGlob(name.slice(folder.length)),
        depth: glob.includes('**') ? Infinity : glob.split('/').length,
    });
}
async function filesOf(tree, patterns) {
    return (await Promise.all(patterns.map((pattern) => filesAt(tree, pattern)))).flat();
}
/** It is the same for two commits that hold the same files there. */
async function versionOf(tree, patterns) {
    return JSON.stringify((await filesOf(tree, patterns)).map(({ name, id }) => [name, id]));
}
async function contentsOf(top, patterns) {
    const files = await filesOf(top, patterns);
    const all = [];
    for (const tree of new Set(files.map((file) => file.tree))) {
        const held = files.filter((file) => file.tree === tree);
        const [stored, throughLfs] = [await tree.read(held), lfsReader(tree)];
        for (const [index, { name, file }] of held.entries())
            all.push([name, throughLfs(file, stored[index])]);
    }
    return all;
}
/** Copies the candidate's files, as they were committed, into `folder`. Null when the predictions were not committed. */
async function committedFiles(tree, given, folder) {
    const copy = async (written) => {
        const pattern = written === undefined || (0,_input_grids_outcomes_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutcomes */ .sL)(written) ? null : (0,_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .pathWithin */ .R)(tree.root, written);
        const files = await contentsOf(tree, [pattern]);
        for (const [name, bytes] of files) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, name)), { recursive: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, name), bytes);
        }
        return pattern !== null && files.length > 0 ? pattern : undefined;
    };
    const option = mainOption(given);
    const found = [];
    for (const written of mainFiles(given))
        found.push(...[(await copy(written)) ?? []].flat());
    if (found.length === 0)
        return null;
    // A truth that was not committed, or whose submodule commit is not here, is today's. Uncommitted scores are left out.
    return {
        scores: option === 'predictions' || option === 'runs' ? await copy(given.scores) : undefined,
        [option]: option === 'runs' ? found : found[0],
        truth: await copy(given.truth).catch(unlessSubmodule),
        root: { folder, prefix: `${tree.sha.slice(0, 7)}:` },
    };
}
/** Whether the checked-out commit holds these files as they are. A filter such as git-crypt stores something else. */
function areAsCommitted(root, files) {
    if (root === null || files.length === 0)
        return false;
    const names = files.map((file) => (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .relativeWithin */ .Qs)(root, node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(file)) ?? '');
    const fields = (command, input) => String((0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .gitBytes */ .s0)(root, command.split(' '), input) ?? '')
        .split('\0')
        .slice(0, -1);
    const [tracked, changed] = ['ls-tree -r', 'diff --no-renames'].map((command) => new Set(fields(`${command} --name-only -z HEAD`)));
    if (!names.every((name) => tracked.has(name) && !changed.has(name)))
        return false;
    const filters = fields('check-attr --stdin -z filter', names.join('\0')).filter((_, index) => index % 3 === 2);
    return filters.every((filter) => ['unspecified', 'unset', 'lfs'].includes(filter));
}
const POINTER = /^version https:\/\/git-lfs\S*\n(?:.*\n)*?oid sha256:([\da-f]{64})\n/;
const FETCH_FOLDER_EVERY = 10;
/** Gives a file as it was committed or, for a Git LFS pointer, from the repository's own store or else through git-lfs. */
function lfsReader({ root, sha }) {
    const store = (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_9__/* .lazy */ .R)(() => node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(root, (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .git */ .$Y)(root, 'rev-parse', '--git-common-dir') ?? '.git', 'lfs/objects'));
    let misses = 0;
    return (file, committed) => {
        const oid = POINTER.exec(committed.toString('latin1', 0, 1024))?.[1];
        if (!oid)
            return committed;
        const stored = node_path__WEBPACK_IMPORTED_MODULE_2__.join(store(), oid.slice(0, 2), oid.slice(2, 4), oid);
        // A folder of masks would otherwise take a download for each.
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(stored) && ++misses % FETCH_FOLDER_EVERY === 0)
            (0,_text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessThrows */ .kQ)(_run_js__WEBPACK_IMPORTED_MODULE_7__.GitError, () => (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .git */ .$Y)(root, 'lfs', 'fetch', `--include=/${node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(file)}`, 'origin', sha));
        const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(stored)
            ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(stored)
            : (0,_text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessThrows */ .kQ)(_run_js__WEBPACK_IMPORTED_MODULE_7__.GitError, () => (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .gitBytes */ .s0)(root, ['lfs', 'smudge'], committed));
        if (bytes && (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', bytes) === oid)
            return bytes;
        throw new _tree_js__WEBPACK_IMPORTED_MODULE_8__/* .ContentsMissing */ .vv(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteLong */ .pg)(file)} is in Git LFS at ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(sha.slice(0, 7))}, and could not be fetched. Install git-lfs, and run ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(`git lfs fetch origin ${sha}`, 100)}.`);
    };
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
        throw new _text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`\`base\` is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(ref)}, which shares no commit with \`HEAD\` here. ${deepen || 'Name the branch that this one started from.'}`);
    const refs = (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, 'for-each-ref', '--format=%(refname:short)', '--count=1000')?.split('\n') ?? [];
    throw new _text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`\`base\` is ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(ref)}, which git does not know. ${deepen || 'Check the name, or run `git fetch`.'}${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(ref, refs)}`);
}
/** Calls `use` with a copy of the model's files as they were committed at the merge base with `ref`. */
async function withMergeBase(ref, given, use) {
    const written = (0,_committed_js__WEBPACK_IMPORTED_MODULE_4__/* .mainFiles */ .FP)(given)[0] ?? '.';
    const root = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__.repositoryOf)(written);
    if (!root)
        throw new _text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`\`base\` needs ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteLong */ .pg)(written)} to be in a git repository. Give the old predictions as \`baseline\` instead.`);
    const sha = mergeBaseOf(root, ref);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'confusion-gate-'));
    try {
        const files = await (0,_committed_js__WEBPACK_IMPORTED_MODULE_4__/* .committedFiles */ .qI)((0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .localTree */ .qy)(root, sha), given, folder);
        if (files)
            return await use(files, sha);
        const leavesRepository = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(written) && (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .relativeWithin */ .Qs)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(written)) === null;
        throw new _text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteLong */ .pg)(written)} is not committed at ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(sha.slice(0, 7))}, the merge base with ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(ref)}. ` +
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
/* harmony export */   R: () => (/* binding */ pathWithin),
/* harmony export */   checkedOut: () => (/* binding */ checkedOut),
/* harmony export */   repositoryOf: () => (/* binding */ repositoryOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _formats_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66368);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47810);




// Which repository a path belongs to, and what it is called there.
/** The mode under which the surrounding repository tracks a path: empty if it does not, and null without a repository. */
function trackedMode(absolute) {
    const root = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .workTreeAround */ .DP)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(absolute));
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
    let root = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .workTreeAround */ .DP)(real);
    while (root !== null && (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeWithin */ .Qs)(root, here) === null && trackedMode(root) === '160000')
        root = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .workTreeAround */ .DP)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root));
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
/* harmony export */   DP: () => (/* binding */ workTreeAround),
/* harmony export */   GitError: () => (/* binding */ GitError),
/* harmony export */   Qs: () => (/* binding */ relativeWithin),
/* harmony export */   s0: () => (/* binding */ gitBytes),
/* harmony export */   z0: () => (/* binding */ gitDirOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83301);
/* harmony import */ var _formats_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66368);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74043);






/** git could not answer, which must never be taken for the answer "no". */
class GitError extends _text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz {
}
/** A hook sets these for its own repository and working directory, and git is run in others too. */
const LOCATION_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX)$/;
/** The path from a folder to something in it, or null when that lies outside. Both are taken as they are written. */
function relativeWithin(folder, absolute) {
    const inside = (0,_formats_files_js__WEBPACK_IMPORTED_MODULE_4__/* .withSlashes */ .sq)(node_path__WEBPACK_IMPORTED_MODULE_2__.relative(folder, absolute));
    return /^\.\.(\/|$)/.test(inside) || node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(inside) ? null : inside;
}
const hasDotGit = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, '.git'));
/** The nearest folder at or above this one that is the top of a work tree. */
function workTreeAround(folder, isTop = (each) => gitDirOf(each) !== null) {
    if (isTop(folder))
        return folder;
    return node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(folder) === folder ? null : workTreeAround(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(folder), isTop);
}
/** The repository of the work tree whose top is `folder`, or null when it is the top of none. */
function gitDirOf(folder) {
    if (hasDotGit(folder))
        return node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, '.git');
    const { GIT_DIR, GIT_WORK_TREE } = process.env;
    // With `GIT_DIR` alone, git takes the working directory for the top, which is wrong below a `.git`.
    const top = GIT_DIR && (GIT_WORK_TREE || (workTreeAround(folder, hasDotGit) ? undefined : '.'));
    return GIT_DIR && pathFrom(top, folder) === '' ? node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(GIT_DIR) : null;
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
    if (/ENOBUFS/.test(cause))
        return `The limit for committed files is ${(0,_data_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .mebibytes */ .j)(_data_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.unpackedBytes)}.`;
    if (/ENOENT/.test(cause))
        return 'Install git, and put it on the `PATH`.';
    if (!/dubious ownership|unsafe repository/.test(cause))
        return 'Mend the repository, or check it out afresh.';
    return `If you trust it, run ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(`git config --global --add safe.directory ${root}`, 300)}.`;
}
/** What git printed in the work tree at `root`. Null when there is no repository, or git says "no" with status 1. */
function gitBytes(root, args, input, variables = {}) {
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
        ...variables,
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


/***/ }),

/***/ 91651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   QE: () => (/* binding */ hasCommit),
/* harmony export */   Xd: () => (/* binding */ followed),
/* harmony export */   pL: () => (/* binding */ SubmoduleMissing),
/* harmony export */   qy: () => (/* binding */ localTree),
/* harmony export */   tH: () => (/* binding */ FETCH),
/* harmony export */   vv: () => (/* binding */ ContentsMissing),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _data_cached_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33671);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47810);




/** A file was committed, but its contents cannot be had here. */
class ContentsMissing extends _text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz {
}
class SubmoduleMissing extends ContentsMissing {
}
/** A fetch that changes no ref. */
const FETCH = ['fetch', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
const MODES = { folder: '040000', link: '120000', submodule: '160000' };
/** As in Linux. */
const MOST_LINKS = 40;
/** Each answer of `cat-file --batch` is a line that ends in the size, then the bytes and a newline. */
function readBlobs(root, ids, variables) {
    const output = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .gitBytes */ .s0)(root, ['cat-file', '--batch'], ids.join('\n'), variables);
    let end = -1;
    return ids.map((id) => {
        const start = output.indexOf('\n', end + 1) + 1;
        end = start + Number(output.toString('latin1', end + 1, start).split(' ')[2]);
        if (Number.isNaN(end))
            throw new _run_js__WEBPACK_IMPORTED_MODULE_2__.GitError(`\`git cat-file\` failed in ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteLong */ .pg)(root)}: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(id)} is missing. Check it out afresh.`);
        return output.subarray(start, end);
    });
}
/** Gets what a partial clone lacks in one request, where `cat-file` would make one for each file. */
function fetchMissing(root, sha, ids, variables) {
    if (ids.length < 2 || (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, 'config', 'remote.origin.promisor') !== 'true')
        return;
    const missing = new Set((0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, 'rev-list', '--objects', '--missing=print', `${sha}^{tree}`)?.match(/(?<=^\?)\w+/gm));
    const wanted = ids.filter((id) => missing.has(id)).join('\n');
    // These are the flags that git gives its own fetch of a missing object.
    const flags = ['-c', 'fetch.negotiationAlgorithm=noop', ...FETCH, '--filter=blob:none', '--stdin', 'origin'];
    if (wanted)
        (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessThrows */ .kQ)(_run_js__WEBPACK_IMPORTED_MODULE_2__.GitError, () => (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .gitBytes */ .s0)(root, flags, wanted, variables));
}
/** It starts git a few times, however many files there are. `variables` are for a fetch. */
function localTree(root, sha, variables = {}) {
    const folders = new Map();
    const tree = {
        sha,
        root,
        list: async ({ file }) => folders.get(file) ?? new Map(),
        read: async (files) => {
            const ids = files.map(({ id }) => id);
            fetchMissing(root, sha, ids, variables);
            return readBlobs(root, ids, variables);
        },
    };
    const listing = String((0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .gitBytes */ .s0)(root, ['ls-tree', '-r', '-t', '-z', sha]));
    for (const [, mode, id, file] of listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)/g))
        (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)(folders, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file), () => new Map()).set(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file), { tree, file, mode, id });
    return tree;
}
/** `rev-parse` would have a partial clone fetch it, with its whole history. */
function hasCommit(root, sha) {
    return Boolean((0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, 'rev-list', '--missing=allow-any', '--ignore-missing', '--no-walk', '--end-of-options', sha));
}
function submoduleTree({ tree, file, id: pin }) {
    const root = node_path__WEBPACK_IMPORTED_MODULE_0__.join(tree.root, file);
    if (hasCommit(root, pin))
        return localTree(root, pin);
    throw new SubmoduleMissing(`At ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(tree.sha.slice(0, 7))} the submodule ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteLong */ .pg)(file)} is at ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(pin.slice(0, 7))}, which this checkout lacks. ` +
        `Run ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`git fetch origin ${pin}`, 100)} in the submodule, or check out with \`submodules: true\` and \`fetch-depth: 0\`.`);
}
/** The file or folder that an entry leads to. Nothing when a link takes it out of the repository. */
async function followed(entry, links = 0) {
    const { tree, file, mode } = entry;
    if (mode === MODES.submodule)
        return locate(submoduleTree(entry), '');
    if (mode !== MODES.link)
        return entry;
    if (links >= MOST_LINKS)
        throw new _text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`At ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(tree.sha.slice(0, 7))} the link ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteLong */ .pg)(file)} leads in a circle.`);
    const [target] = await tree.read([entry]);
    const inside = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeWithin */ .Qs)(tree.root, node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(tree.root, file, '..', String(target)));
    return inside === null ? undefined : locate(tree, inside, links + 1);
}
/** The file or folder at a path, if one was committed. */
async function locate(tree, file, links = 0) {
    if (file === '' || file === '.')
        return { tree, file: '.', mode: MODES.folder, id: tree.sha };
    const parent = await locate(tree, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file), links);
    if (parent?.mode !== MODES.folder)
        return undefined;
    const entry = (await parent.tree.list(parent)).get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file));
    return entry && followed(entry, links);
}


/***/ })

};

export const id = 5985;
export const ids = [5985,5799,7810,5585];
export const modules = {

/***/ 65985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./build/evaluation/evaluation.js + 9 modules
var evaluation_evaluation = __webpack_require__(90209);
// EXTERNAL MODULE: ./build/evaluation/plan.js
var plan = __webpack_require__(28752);
// EXTERNAL MODULE: ./build/evaluation/run-plan.js
var run_plan = __webpack_require__(77424);
// EXTERNAL MODULE: ./build/formats/files.js
var files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/result/result.js
var result_result = __webpack_require__(37167);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/github/client.js
var github_client = __webpack_require__(44463);
// EXTERNAL MODULE: ./build/github/comment.js
var github_comment = __webpack_require__(30079);
// EXTERNAL MODULE: ./build/github/shown-failures.js
var shown_failures = __webpack_require__(33223);
// EXTERNAL MODULE: ./build/github/step.js
var step = __webpack_require__(94686);
;// CONCATENATED MODULE: ./build/github/accept-label.js






/** A merge group's payload has no pull request, but its branch is named for one. */
function pullNumber({ pull, payload }) {
    const queued = /\/pr-(\d+)-[\da-f]+$/.exec(payload.merge_group?.head_ref ?? '');
    return pull?.number ?? (queued ? Number(queued[1]) : undefined);
}
/** Null when the pull request lacks the label. It is read live, since a re-run keeps its old payload. */
async function acceptedBy(job, number, wanted, model) {
    const { labels = [] } = (await job.client.rest.pulls.get({ ...job.repo, pull_number: number })).data;
    const label = labels.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (!label)
        return null;
    const { pull, payload, step } = job;
    // A pull request enters the queue only once its own check has passed.
    if (!pull)
        return () => true;
    const [comment] = step.comment === 'never' ? [] : await (0,github_comment/* ownComments */.D)(job, number, step.name);
    const [added] = comment ? await (0,shown_failures/* labelEvents */.sZ)(job, number, [label]) : [];
    if (!comment || (added && Date.parse(added.created_at) < Date.parse(comment.created_at)))
        return () => payload.action === 'labeled' && payload.label?.name === label.name;
    const [shown] = await (0,shown_failures/* shownAt */.z)(job, comment, added ? [added] : []);
    return (check) => shown !== undefined && (0,shown_failures/* covers */.hU)(shown, model, check, pull.head.sha);
}
/** Accepts the failed comparisons that the comment showed when the label was added. */
async function applyLabel(job, result, label) {
    const number = pullNumber(job);
    const isFailure = (check) => check.comparison && check.status === 'fail';
    if (number === undefined || !result.checks.some(isFailure))
        return result;
    const accepts = await acceptedBy(job, number, label, result.name).catch((error) => 
    // The payload's labels may have been taken off since, so they accept nothing.
    (0,step/* warn */.R8)(`The pull request's labels could not be read, so no regression is accepted. ${(0,github_client/* explain */.WE)(error, 'pull-requests: read')}`));
    const checks = result.checks.map((check) => {
        return accepts && isFailure(check) && accepts(check) ? { ...check, status: 'accepted' } : check;
    });
    const isUncompared = checks.some(({ rule }) => rule === 'baseline found');
    const message = !accepts
        ? `${isUncompared ? 'To merge without a comparison' : 'If the regression is intended'}, add the label ${(0,text_text/* quote */.hD)(label)} to the pull request.`
        : checks.some(isFailure)
            ? `The label ${(0,text_text/* quote */.hD)(label)} covers only the failures that this comment showed when it was added. To accept the others, remove it and add it again.`
            : `The label ${(0,text_text/* quote */.hD)(label)} accepts the failed comparisons. Remove it to have them count again.`;
    const code = checks.some(isFailure) ? 'how-to-accept' : 'accepted';
    return (0,result_result/* withNotices */.co)({ ...result, checks, status: (0,result_result/* statusOf */.c2)(checks) }, { code, message });
}

// EXTERNAL MODULE: ./build/github/artifacts.js
var artifacts = __webpack_require__(40273);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/evaluation/column-models.js + 1 modules
var column_models = __webpack_require__(30430);
// EXTERNAL MODULE: ./build/git/committed.js
var committed = __webpack_require__(16473);
// EXTERNAL MODULE: ./build/git/tree.js
var tree = __webpack_require__(91651);
// EXTERNAL MODULE: ./build/store/encryption.js
var encryption = __webpack_require__(5585);
// EXTERNAL MODULE: ./build/git/repository.js
var repository = __webpack_require__(85799);
// EXTERNAL MODULE: ./build/git/run.js
var run = __webpack_require__(47810);
// EXTERNAL MODULE: ./build/input/find-files.js + 1 modules
var find_files = __webpack_require__(11472);
// EXTERNAL MODULE: ./build/input/grids/outcomes.js
var outcomes = __webpack_require__(51456);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./build/data/cached.js
var cached = __webpack_require__(33671);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
;// CONCATENATED MODULE: ./build/github/server-tree.js






const MOST_BYTES = 512 * 2 ** 20;
const MOST_REQUESTS = 200;
const LIMITS = `The limits are ${MOST_REQUESTS} files and folders, 100 MiB a file, and ${(0,limits/* mebibytes */.j)(MOST_BYTES)} in all.`;
/** A commit's files, through the API, which takes a request for each and serves none over 100 MiB. */
function serverTree({ client, repo }, sha, root) {
    let [requests, total] = [0, 0];
    const refuse = (file) => {
        throw new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(file)} cannot be had whole through the server's API. ${LIMITS} Install git before the checkout, so that the commit can be fetched, or set \`baseline\` to a file.`);
    };
    const list = async ({ tree, file, id }) => {
        if (++requests > MOST_REQUESTS)
            refuse(file);
        const { data } = await client.rest.git.getTree({ ...repo, tree_sha: id }).catch(async (error) => {
            if (id !== sha || (0,github_client/* httpStatus */.nG)(error) !== 404)
                throw error;
            // A commit without files gives 404, as does one that the token cannot see.
            await client.rest.git.getCommit({ ...repo, commit_sha: sha });
            return { data: { tree: [], truncated: false } };
        });
        if (data.truncated)
            refuse(file);
        return new Map(data.tree.map(({ path: name, mode, sha: id }) => [name, { tree, file: external_node_path_.posix.join(file, name), mode, id }]));
    };
    const read = async (files) => {
        const all = [];
        for (const { file, id } of files) {
            if (++requests > MOST_REQUESTS)
                refuse(file);
            const { data } = await client.rest.git.getBlob({ ...repo, file_sha: id, request: github_client/* STREAMED */.wn });
            const { content, size } = (await (0,consumers_.json)(data));
            const bytes = Buffer.from(content ?? '', 'base64');
            total += bytes.length;
            all.push(bytes.length === size && total <= MOST_BYTES ? bytes : refuse(file));
        }
        return all;
    };
    const folders = new Map();
    return { sha, root, read, list: (folder) => (0,cached/* cached */.P)(folders, folder.file, () => list(folder)) };
}

;// CONCATENATED MODULE: ./build/github/workspace.js











// What `actions/checkout` put in the workspace, and the commits that it is compared with.
const workspace = () => external_node_fs_.realpathSync.native(process.env.GITHUB_WORKSPACE || '.');
/** A second checkout, of another repository, has commits of its own. */
function isOurs(job, root) {
    const origin = (0,run/* git */.$Y)(root, 'config', '--get', 'remote.origin.url')?.toLowerCase();
    if (!origin || !/^(https?|ssh):|@/.test(origin))
        return true;
    const name = /[^/:]+\/[^/]+$/.exec(origin.replace(/(\.git)?\/*$/, ''))?.[0];
    const repositories = [`${job.repo.owner}/${job.repo.repo}`, job.pull?.head?.repo?.full_name];
    return repositories.some((repository) => repository && repository.toLowerCase() === name);
}
function checkoutHolding(written = '.') {
    const root = (0,repository.repositoryOf)(written);
    return root !== null && (0,run/* relativeWithin */.Qs)(workspace(), root) !== null ? root : null;
}
/** The work tree of this repository that holds a path. It can be anywhere in the workspace. */
function ourCheckout(job, written) {
    const root = checkoutHolding(written);
    return root !== null && isOurs(job, root) ? root : null;
}
/** The folder that the paths of this repository's commits start from. */
function workTree(job, given) {
    return ourCheckout(job, (0,committed/* mainFiles */.FP)(given)[0]) ?? workspace();
}
async function workingFiles(patterns) {
    const runs = await (0,find_files/* findRuns */.sj)('predictions', patterns.filter((pattern) => !(0,outcomes/* isOutcomes */.sL)(pattern)));
    return (await Promise.all(runs.map((run) => (0,find_files/* findFiles */.lY)('predictions', run)))).flat().map((file) => file.path);
}
/** A commit of this repository. git fetches any number of its files at once, so the server's API is the last resort. */
function commitTree(job, sha, root) {
    if (!(0,tree/* hasCommit */.QE)(root, sha) && isOurs(job, root)) {
        const depth = (0,run/* git */.$Y)(root, 'rev-parse', '--is-shallow-repository') === 'true' ? ['--depth=1'] : [];
        const flags = [...tree/* FETCH */.tH, ...depth, '--end-of-options', 'origin', sha];
        (0,text_text/* unlessThrows */.kQ)(run.GitError, () => (0,run/* gitBytes */.s0)(root, flags, undefined, job.gitCredentials));
    }
    return (0,tree/* hasCommit */.QE)(root, sha) ? (0,tree/* localTree */.qy)(root, sha, job.gitCredentials) : serverTree(job, sha, root);
}
/** The commit that was checked out in place of the run's own, `GITHUB_SHA`. Null when there is no sign of one. */
function otherCommit(job, given) {
    const holder = checkoutHolding((0,committed/* mainFiles */.FP)(given)[0]);
    // The model's files may lie beside this repository's checkout, which can be under `path:`.
    const beside = () => ['.', ...(0,external_node_fs_.readdirSync)(workspace())]
        .map((name) => external_node_path_.join(workspace(), name))
        .filter((folder) => isOurs(job, folder));
    const folders = holder !== null && isOurs(job, holder) ? [holder] : [...beside(), ...(holder ? [holder] : [])];
    const commits = folders.flatMap((folder) => (0,repository.checkedOut)(folder)?.sha ?? []);
    return commits.includes(job.sha) ? null : (commits[0] ?? null);
}
/** The commit whose behaviour this run should be compared with, or null when there is none. */
async function baseCommit(job, given) {
    if (job.pull)
        return testedAgainst(job, job.pull, workTree(job, given));
    if (job.event === 'merge_group')
        return job.payload.merge_group?.base_sha ?? null;
    if (job.event === 'push')
        return /^0*$/.test(job.payload.before ?? '') ? null : job.payload.before;
    return ['schedule', 'workflow_dispatch'].includes(job.event) ? job.sha : null;
}
/** The test merge's first parent. `base.sha` can lag behind it. When the head itself was checked out, the merge base. */
async function testedAgainst(job, pull, root) {
    const { head } = pull;
    const local = (0,repository.checkedOut)(root);
    if (local?.parents[1] === head.sha)
        return local.parents[0];
    if (local?.sha !== head.sha && job.sha !== head.sha && job.event !== 'pull_request_target') {
        const commit = await job.client.rest.git.getCommit({ ...job.repo, commit_sha: job.sha }).catch(github_client/* orNullIfMissing */.Gh);
        if (commit?.data.parents[1]?.sha === head.sha)
            return commit.data.parents[0].sha;
    }
    return mergeBase(job, pull);
}
async function mergeBase(job, { head, base, merge_base: known }) {
    if (known)
        return known;
    const basehead = `${base.sha}...${head.sha}`;
    const { data } = await job.client.rest.repos.compareCommitsWithBasehead({ ...job.repo, basehead, per_page: 1 });
    return data.merge_base_commit.sha;
}

;// CONCATENATED MODULE: ./build/github/gate-age.js





// GitHub leaves an expired artifact out of its listings, so only git remembers that one was saved.
/** Time enough for a first run to finish. No artifact expires sooner. */
const DAY = 24 * 60 * 60 * 1000;
function runsOnBase({ on }) {
    const events = on instanceof Object && !Array.isArray(on) ? Object.keys(on) : [on].flat();
    return events.includes('push') || events.includes('schedule');
}
function savesBaseline({ jobs }, others) {
    const action = (process.env.GITHUB_ACTION_REPOSITORY || 'confusion-gate').toLowerCase();
    return Object.values(jobs ?? {}).some(({ uses, steps = [] }) => steps.some((step) => step.uses?.toLowerCase().includes(action) && (step.with?.baseline ?? 'auto') === 'auto') ||
        others.some((called) => uses === `./${called.file}` && savesBaseline(called, [])));
}
/** Whether the base branch had, over a day ago, a workflow that saves this model's baseline. */
async function hasSavedBefore(job, sha, settings) {
    const until = new Date(Date.now() - DAY).toISOString();
    const [old] = (await job.client.rest.repos.listCommits({ ...job.repo, sha, until, per_page: 1 })).data;
    if (!old)
        return false;
    const { name, config = plan/* DEFAULT_CONFIG */.PV } = settings;
    const tree = commitTree(job, old.sha, workTree(job, settings));
    const configFile = (0,repository/* pathWithin */.R)(tree.root, config);
    const texts = await (0,committed/* contentsOf */.KD)(tree, ['.github/workflows/*.{yml,yaml}', configFile]);
    const { parse } = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    // A workflow that is no valid YAML is empty, since GitHub cannot run it either.
    const parsed = (bytes) => (0,text_text/* unlessThrows */.kQ)(Error, () => parse(String(bytes), { logLevel: 'error' }));
    const workflows = texts.map(([file, bytes]) => ({ ...parsed(bytes), file }));
    const onBase = workflows.filter(runsOnBase);
    // A model that this change adds has never had a baseline.
    const words = (text) => ` ${text.split(/[^\p{L}\p{N}_-]+/u).join(' ')} `;
    const isNamed = name === undefined || texts.some(([, bytes]) => words(String(bytes)).includes(words(name)));
    if (isNamed && onBase.some((workflow) => savesBaseline(workflow, workflows)))
        return true;
    // The step may be inside another action, and its name computed. The same workflow must then have run it as well.
    const running = onBase.find(({ file }) => process.env.GITHUB_WORKFLOW_REF?.includes(`/${file}@`));
    if (!running)
        return false;
    const gate = [running.file, configFile];
    return (await (0,committed/* versionOf */.E4)(tree, gate)) === (await (0,committed/* versionOf */.E4)(commitTree(job, job.sha, tree.root), gate));
}

// EXTERNAL MODULE: ./build/github/job.js
var github_job = __webpack_require__(37249);
;// CONCATENATED MODULE: ./build/github/auto-baseline.js













const PERMISSIONS = ['actions: read', 'contents: read'];
class Expired extends text_text/* InputError */.dz {
}
async function committedAt(job, sha, settings) {
    // The files of the commit that is checked out are the candidate.
    if (sha === job.sha && !job.pull && otherCommit(job, settings) === null)
        return null;
    const files = await (0,committed/* committedFiles */.qI)(commitTree(job, sha, workTree(job, settings)), settings, (0,github_job/* scratchFolder */.$B)());
    return files && { files, commit: { sha, behind: 0, from: 'repository' } };
}
async function savedModels(job, sha, settings) {
    const list = await (0,artifacts/* nearestSaved */.ae)(job, 'models', settings, sha);
    return list && new Map(JSON.parse((0,external_node_fs_.readFileSync)(list.file, 'utf8')));
}
/** The base commit's values of a `model-column`. Without them, a lost model would pass. */
async function findModels(job, settings) {
    try {
        const sha = await baseCommit(job, settings);
        if (sha === null)
            return { models: null };
        const committed = await committedAt(job, sha, settings).catch((error) => error instanceof tree/* ContentsMissing */.vv ? null : Promise.reject(error));
        if (committed)
            return { models: await (0,column_models/* modelsIn */.U)(committed.files, settings) };
        const models = await savedModels(job, sha, settings);
        return { models, areApart: models !== null };
    }
    catch (error) {
        if (job.event === 'push')
            return { models: null };
        throw new text_text/* InputError */.dz(`The baseline's models could not be listed. ${(0,github_client/* explain */.WE)(error, ...PERMISSIONS)}`);
    }
}
async function saveModels(job, settings, models) {
    if (job.savesBaseline && otherCommit(job, settings) === null)
        await (0,artifacts/* uploadSaved */.bo)('models', settings, (file) => (0,promises_.writeFile)(file, JSON.stringify([...models])));
}
/** A column's model is named by its value, after the name of its table where a config file gives that one. */
async function wasSaved(job, sha, settings) {
    const { name = '', modelValue } = settings;
    if (modelValue === undefined)
        return hasSavedBefore(job, sha, settings);
    const table = { ...settings, name: name === modelValue ? job.step.name : name.slice(0, -`: ${modelValue}`.length) };
    return (await savedModels(job, sha, table))?.has(modelValue) ?? hasSavedBefore(job, sha, table);
}
/** Looks for a commit's artifact, or else its committed files, or else an older commit's artifact. */
async function findBaseline(job, sha, evaluation) {
    const { settings } = evaluation;
    const saved = await (0,artifacts/* listSaved */.oB)(job, 'baseline', settings, sha);
    const older = async () => (await (0,artifacts/* savedBefore */.FT)(job, saved, sha)) ?? (0,artifacts/* nearestSaved */.ae)(job, 'copy', settings, sha);
    const instead = async (error) => {
        const found = error instanceof tree/* ContentsMissing */.vv && (await older());
        if (!found)
            throw error;
        (0,step/* warn */.R8)(`${error.message} An earlier commit's saved baseline is used instead.`);
        return found;
    };
    const found = (await (0,artifacts/* savedAt */.dy)(job, saved, sha)) ?? (await committedAt(job, sha, settings).catch(instead)) ?? (await older());
    if (!found) {
        if (!job.hasArtifacts || !(saved.some(({ expired }) => expired) || (await wasSaved(job, sha, settings))))
            return null;
        throw new Expired(`No baseline is left for ${(0,text_text/* quote */.hD)(sha.slice(0, 7))}, so it has probably expired. Run the workflow on the base branch, and then update the pull request. A \`schedule\` trigger keeps a baseline alive, and \`baseline: none\` gates without one.`);
    }
    let { commit } = found;
    const baseline = await evaluation.readBaseline(found.files).catch(async (error) => {
        const committed = error instanceof encryption/* WrongKey */.Bc && (await committedAt(job, sha, settings));
        if (!committed)
            throw error;
        commit = committed.commit;
        return evaluation.readBaseline(committed.files);
    });
    if ((baseline.history?.serial ?? 0) > 1 || baseline.form !== 'rows')
        return { baseline, commit };
    // A cancelled push, or one whose own lookup failed, must not cut the history. A new key does.
    try {
        const earlier = await (commit.from === 'repository' ? older() : (0,artifacts/* savedBefore */.FT)(job, saved, commit.sha));
        return { baseline, commit, ancestor: earlier ? await evaluation.readBaseline(earlier.files) : undefined };
    }
    catch (error) {
        if (!(error instanceof encryption/* WrongKey */.Bc))
            (0,step/* warn */.R8)(`The history could not be read. ${(0,github_client/* explain */.WE)(error, ...PERMISSIONS)}`);
        return { baseline, commit };
    }
}
/** An artifact is filed under `GITHUB_SHA`, so the model of any other commit is not saved. */
async function saveBaseline(job, evaluation, judgement, isPrivate) {
    await (0,artifacts/* uploadSaved */.bo)('baseline', evaluation.settings, async (file) => {
        const other = otherCommit(job, evaluation.settings);
        if (other !== null)
            throw new text_text/* InputError */.dz(`This run is for ${(0,text_text/* quote */.hD)(job.sha.slice(0, 7))}, but ${(0,text_text/* quote */.hD)(other.slice(0, 7))} is checked out. To save one, check out the run's own commit, and run the gate before any step that commits.`);
        await evaluation.saveBaseline(file, judgement, job.sha, isPrivate);
    });
}
function howToGetOne(job, sha) {
    const none = sha
        ? `No baseline was found for ${(0,text_text/* quote */.hD)(sha.slice(0, 7))}.`
        : `This ${(0,text_text/* quote */.hD)(job.event ?? '')} event has no base commit to compare with.`;
    return job.hasArtifacts
        ? `${none} Run this workflow on pushes to the base branch: each one saves a baseline, which lasts as long as its artifacts.`
        : `${none} This server cannot keep baselines as artifacts. Commit the predictions, or keep the base branch's \`save-baseline\` file and give it as \`baseline\`.`;
}
/** Judges against the baseline that `baseline: auto` finds. */
async function judgeAgainstBase(job, evaluation) {
    const { settings } = evaluation;
    // A push has already landed, and must get as far as saving the next baseline.
    const landed = job.event === 'push';
    let sha;
    let against;
    try {
        sha = await baseCommit(job, settings);
        against = sha === null ? null : await findBaseline(job, sha, evaluation);
        // A fault of the candidate's own is thrown again when it is judged alone.
        if (against && landed)
            return await evaluation.judge({ ...against, onlyWarns: true });
    }
    catch (error) {
        const missing = `The model was not compared. ${(0,github_client/* explain */.WE)(error, ...PERMISSIONS)}`;
        // A run that saves a baseline is the remedy for one that is gone.
        const mends = landed || (job.savesBaseline && (error instanceof Expired || error instanceof encryption/* WrongKey */.Bc));
        if (settings.requireBaseline && !mends)
            throw new text_text/* InputError */.dz(missing);
        return evaluation.judge({ missing, onlyWarns: mends });
    }
    if (against)
        return evaluation.judge(against);
    const message = (settings.requireBaseline ? '`require-baseline` is set. ' : '') + howToGetOne(job, sha);
    if (settings.requireBaseline && !landed)
        throw new text_text/* InputError */.dz(message);
    if (settings.requireBaseline)
        (0,step/* warn */.R8)(message);
    return evaluation.judge({ advice: message });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/github/checkout.js








// On some events that are about a pull request, the default checkout is the default branch.
/** The head of the pull request that the event is about; `unknown` where the payload does not say. */
function headOfEvent({ event, pull, payload }) {
    if (event === 'issue_comment')
        return payload.issue?.pull_request && 'unknown';
    if (event === 'workflow_run')
        return /^pull_request/.test(payload.workflow_run?.event ?? '') ? payload.workflow_run.head_sha : undefined;
    return pull?.head?.sha;
}
function isCheckedOut(job, head, root) {
    const local = (0,repository.checkedOut)(root);
    if (local && [local.sha, ...local.parents].includes(head))
        return true;
    if (head === 'unknown')
        return local !== null && local.sha !== job.sha;
    const mergesByDefault = job.pull !== undefined && job.event !== 'pull_request_target';
    return mergesByDefault && (!local || local.sha === job.sha || local.sha !== job.pull?.base?.sha);
}
/** Whether the workspace holds the base's committed predictions, and the pull request has others. */
async function holdsOutdated(job, pull, settings, root) {
    const patterns = (0,committed/* mainFiles */.FP)(settings);
    const files = await workingFiles(patterns);
    if (files.length === 0)
        return false;
    const paths = patterns.map((pattern) => (0,repository/* pathWithin */.R)(root, pattern));
    if (!(0,repository.checkedOut)(root)) {
        // Without git, `actions/checkout` unpacks an archive, whose line ends follow `.gitattributes`.
        const hashOf = (bytes) => (0,external_node_crypto_.hash)('sha256', bytes.toString('latin1').replaceAll('\r\n', '\n'));
        const base = new Set((await (0,committed/* contentsOf */.KD)(commitTree(job, job.sha, root), paths)).map(([, bytes]) => hashOf(bytes)));
        if (files.some((file) => !base.has(hashOf((0,external_node_fs_.readFileSync)(file)))))
            return false;
    }
    else if (!(0,committed/* areAsCommitted */.li)((0,run/* workTreeAround */.DP)(files[0]), files))
        return false;
    const versionAt = (sha) => (0,committed/* versionOf */.E4)(commitTree(job, sha, root), paths);
    const head = await versionAt(pull.head.sha);
    return head !== (await versionAt(await mergeBase(job, pull))) && head !== (await versionAt(job.sha));
}
/** Refuses to pass a pull request on the base's predictions, and gives a notice where that may be happening. */
async function checkoutNotices(job, settings) {
    const head = headOfEvent(job);
    const root = head ? workTree(job, settings) : '';
    if (!head || isCheckedOut(job, head, root))
        return [];
    const refuse = (problem) => {
        throw new text_text/* InputError */.dz(`On ${(0,text_text/* quote */.hD)(job.event)} the workspace holds the base's predictions, and ${problem} Run the gate on \`pull_request\`, and post for forks from a \`workflow_run\` workflow: see Forks and Dependabot in \`docs/github.md\`.`);
    };
    const unread = (error) => refuse(`the pull request's could not be read. ${(0,github_client/* explain */.WE)(error, 'contents: read')}`);
    if (job.pull && (await holdsOutdated(job, job.pull, settings, root).catch(unread)))
        refuse('this pull request changes them.');
    const message = `The pull request was not checked out on ${(0,text_text/* quote */.hD)(job.event)}, so this verdict is about it only if another step fetched its predictions.`;
    return [{ code: 'not-checked-out', message }];
}

// EXTERNAL MODULE: ./build/input/cells/ids.js
var ids = __webpack_require__(93899);
// EXTERNAL MODULE: ./build/input/rows/raw-model.js
var raw_model = __webpack_require__(82743);
;// CONCATENATED MODULE: ./build/github/privacy.js







// Anyone can read a public repository's comments, logs and artifacts, so these must not give away a hidden test set.
const WITHHELD = 'No rows are listed, because this repository is public and the truth is not in it. To list them, set `show-columns`.';
/** A repository that does not say is taken for public. */
async function isPublic(job) {
    const ask = async () => (await job.client.rest.repos.get(job.repo)).data;
    return (job.payload.repository ?? (await ask().catch(() => null)))?.private !== true;
}
/** Whether the repository is public and its git does not hold the truth. Counts without ids name no row. */
async function isTruthPrivate(job, settings, { form, ids }) {
    if ((form !== 'rows' && !ids) || settings.baselineKey?.toLowerCase() === 'none' || !(await isPublic(job)))
        return false;
    const patterns = settings.truth === undefined ? (0,committed/* mainFiles */.FP)(settings) : [settings.truth];
    const files = await workingFiles(patterns).catch(() => []);
    return !(0,text_text/* unlessThrows */.kQ)(run.GitError, () => (0,committed/* areAsCommitted */.li)(ourCheckout(job, patterns[0]), files));
}
/** A row's id between backticks gives way to a placeholder. A class's name stays, though it may equal an id such as `1`. */
function withoutIds(result, candidate) {
    const messages = [...result.notices.map(({ message }) => message), ...result.checks.map(({ reason }) => reason)];
    const sentences = result.tables?.flatMap(({ sentence, caption }) => [sentence ?? '', caption ?? '']) ?? [];
    const quoted = new Set([...messages, ...sentences].flatMap(text_text/* spans */.iV).flatMap(({ text, quoted }) => (quoted ? (0,text_text/* codeSpan */.SS)(text) : [])));
    for (const label of result.labels)
        quoted.delete((0,text_text/* quote */.hD)(label));
    const named = [];
    for (let row = 0; candidate.ids && quoted.size > 0 && row < (0,raw_model/* rowsOf */.RO)(candidate); row++) {
        const id = (0,text_text/* quote */.hD)((0,ids/* idAt */.jj)(candidate.ids, row));
        if (quoted.has(id))
            named.push(id);
    }
    const hide = (_, value) => typeof value === 'string' ? named.reduce((text, id) => text.replaceAll(id, '(hidden)'), value) : value;
    return JSON.parse(JSON.stringify(result), hide);
}
/** The results that rows were withheld from, by the checks of what was left, which added notices do not replace. */
const wholeResults = new WeakMap();
/** Whatever stands for a row has an `id`, so a list that a later task adds is emptied too. */
function withoutRows(whole, candidate) {
    const { pageData: _, tables, ...result } = whole;
    const emptied = (_, value) => Array.isArray(value) && value[0]?.id !== undefined ? [] : value;
    const rest = JSON.parse(JSON.stringify({ ...result, examples: [] }, emptied));
    const shown = withoutIds({ ...rest, tables: tables?.filter(({ namesRows }) => !namesRows) }, candidate);
    wholeResults.set(shown.checks, whole);
    const wouldList = result.baseline?.brokenRows.length || result.checks.some(({ wrongRows }) => wrongRows?.length);
    return wouldList ? (0,result_result/* withNotices */.co)(shown, { code: 'rows-withheld', message: WITHHELD }) : shown;
}
/** Only the page gets the rows back, since it is asked for by name. So a new kind of report cannot leak by default. */
function forPage(outcome) {
    return (0,result_result/* withEachResult */.Ld)(outcome, (result) => wholeResults.get(result.checks) ?? result);
}

// EXTERNAL MODULE: ./build/output/reports.js + 2 modules
var reports = __webpack_require__(17707);
// EXTERNAL MODULE: ./build/output/write.js
var write = __webpack_require__(5935);
;// CONCATENATED MODULE: ./build/github/publish.js











// What goes to GitHub once the verdict is known. A failure here warns, and never changes the verdict.
/** Gives the artifact's address. A single file is not zipped, so that its link opens it. */
async function linkTo(job, option, name, files) {
    if (files.length === 0)
        return undefined;
    if (!job.hasArtifacts) {
        (0,step/* inform */.IP)(`This server cannot take ${(0,text_text/* quote */.hD)(option)} as an artifact. A later step can keep the file.`);
        return undefined;
    }
    const writeAll = (folder) => Promise.all(files.map((write) => write(folder)));
    const id = await (0,artifacts/* upload */.Se)((0,text_text/* quote */.hD)(option), name, writeAll, { skipArchive: files.length === 1 });
    return id === undefined ? undefined : `${job.runUrl()}/artifacts/${id}`;
}
function uploadPage(job, outcome) {
    const file = `${(0,artifacts/* artifactName */.Cs)('report', job.step.name)}.html`;
    const write = (folder) => (0,promises_.writeFile)(external_node_path_.join(folder, file), (0,reports/* renderPage */.Cf)(outcome));
    return linkTo(job, 'html-file', file, job.step.htmlFile === undefined ? [] : [write]);
}
/** Uploads the rows files of the models that were evaluated, as one artifact. */
function uploadRows(job, evaluated) {
    const copies = evaluated.flatMap(({ name, rowsFile }) => {
        // What went to a pipe cannot be read back.
        if (!rowsFile || (0,write/* isStream */.rL)((0,files/* withSlashes */.sq)(rowsFile)))
            return [];
        const copy = (0,artifacts/* artifactName */.Cs)('rows', name) + (/\.gz$/i.test(rowsFile) ? '.csv.gz' : '.csv');
        return [(folder) => (0,promises_.copyFile)((0,files/* withSlashes */.sq)(rowsFile), external_node_path_.join(folder, copy))];
    });
    return linkTo(job, 'rows-file', (0,artifacts/* artifactName */.Cs)('rows', evaluated.map(({ name }) => name).join()), copies);
}
/** Leaves a result for `relay.ts`, without what only the HTML report shows. */
async function leaveResult(pull, name, whole) {
    const outcome = (0,result_result/* withEachResult */.Ld)(whole, result_result/* withoutPageData */.Ud);
    const write = (folder) => (0,promises_.writeFile)(external_node_path_.join(folder, artifacts/* FILES */.cn.result), JSON.stringify({ pull, name, outcome }));
    await (0,artifacts/* upload */.Se)('The result for a `workflow_run` workflow to post', (0,artifacts/* artifactName */.Cs)('result', name), write);
}
/** Gives the comment's address, when there is one. */
async function comment(job, outcome, context) {
    const { pull, runId, attempt } = job;
    if (!pull || job.step.comment === 'never')
        return undefined;
    try {
        return await (0,github_comment/* postComment */.G)(job, pull.number, { runId, attempt, sha: pull.head?.sha ?? '' }, outcome, context);
    }
    catch (error) {
        const readOnly = pull.head?.repo?.id !== pull.base?.repo?.id || process.env.GITHUB_ACTOR === 'dependabot[bot]';
        const relay = ' A fork or Dependabot gets a read-only token; a `workflow_run` workflow can post for it.';
        const cause = (0,github_client/* explain */.WE)(error, 'pull-requests: write') + ((0,github_client/* isDenied */.GZ)(error) && readOnly ? relay : '');
        (0,step/* warn */.R8)(`The comment could not be posted; the job summary has the report. ${cause}`);
        if ((0,github_client/* isDenied */.GZ)(error) && job.hasArtifacts)
            await leaveResult(pull.number, context.name, outcome);
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/output/bundled.js
var bundled = __webpack_require__(22356);
// EXTERNAL MODULE: ./build/settings.js
var settings = __webpack_require__(91423);
;// CONCATENATED MODULE: ./build/action.js

















/** Every input that was given, known or not. `core.getInput` could not show a misspelt one. */
function givenInputs() {
    const inputs = Object.entries(process.env).filter(([key, value]) => key.startsWith('INPUT_') && value?.trim());
    return Object.fromEntries(inputs.map(([key, value]) => [key.slice('INPUT_'.length).toLowerCase(), value ?? '']));
}
async function evaluateModel(job, settings) {
    const evaluation = await evaluation_evaluation/* Evaluation */.JN.start(settings, {
        workerScript: (0,bundled/* bundledFile */.N)('worker.js'),
        withoutPage: !(0,plan/* writesPage */.ME)(job.step),
    });
    const doubts = await checkoutNotices(job, settings);
    const isPrivate = await isTruthPrivate(job, settings, evaluation.candidate);
    const isAuto = evaluation.leavesBaselineOpen;
    const judgement = await (isAuto ? judgeAgainstBase(job, evaluation) : evaluation.judgeAsGiven());
    if (isAuto && job.savesBaseline)
        await saveBaseline(job, evaluation, judgement, isPrivate);
    await evaluation.saveData(judgement, async () => job.sha ?? null);
    const whole = await applyLabel(job, (0,result_result/* withNotices */.co)(judgement.result, ...doubts), settings.acceptPrLabel);
    return isPrivate && settings.showColumns.length === 0 ? withoutRows(whole, evaluation.candidate) : whole;
}
async function gateStep(plan) {
    const folder = (0,github_job/* scratchFolder */.$B)();
    const { jsonFile = external_node_path_.join(folder, 'result.json'), markdownFile = external_node_path_.join(folder, 'comment.md') } = plan;
    const settings = { ...plan, jsonFile, markdownFile };
    const job = new github_job/* Job */._O(settings);
    const context = { name: settings.name, commit: job.pull?.head?.sha ?? job.sha, runUrl: job.runUrl() };
    const evaluated = [];
    const host = {
        evaluate: async (model) => {
            const result = await evaluateModel(job, model);
            evaluated.push(model);
            return result;
        },
        findModels: (table) => findModels(job, table),
        saveModels: (table, models) => saveModels(job, table, models),
        excuse: async (lost, { acceptPrLabel }) => job.event === 'push' ? (0,result_result/* waiveComparisons */.XZ)(lost, 'warn') : applyLabel(job, lost, acceptPrLabel),
        skip: (model) => (0,artifacts/* keepBaseline */.rI)(job, model),
        forPage: forPage,
        reportContext: async (known) => {
            context.pageUrl = await uploadPage(job, forPage(known));
            context.rowsUrl = await uploadRows(job, evaluated);
            return context;
        },
    };
    const anyResult = await (0,run_plan/* runPlan */.F)(settings, host).catch(result_result/* errorResult */.WG);
    await (0,step/* finishStep */.IT)(anyResult, settings, context);
    const url = await comment(job, anyResult, context);
    (0,step/* setOutputs */.n0)(anyResult, {
        'json-file': (0,files/* withSlashes */.sq)(jsonFile),
        'markdown-file': (0,files/* withSlashes */.sq)(markdownFile),
        'comment-url': url,
    });
}
async function relayStep(settings) {
    const { outcome, url } = await (await Promise.all(/* import() */[__webpack_require__.e(8395), __webpack_require__.e(9419)]).then(__webpack_require__.bind(__webpack_require__, 19419))).relayResults(new github_job/* Job */._O(settings));
    (0,step/* setOutputs */.n0)(outcome, { 'comment-url': url });
}
async function runAction() {
    try {
        const given = givenInputs();
        // Any input about data or rules means that a gate was meant, so a missing `predictions` is still an error.
        const onlyPosts = Object.keys(given).every((name) => ['token', 'comment', 'name'].includes(name));
        if (process.env.GITHUB_EVENT_NAME === 'workflow_run' && onlyPosts)
            await relayStep((0,settings/* parseSettings */.P$)(given, 'action'));
        else
            await gateStep(await (0,plan/* planOf */.XC)(given, 'action'));
    }
    catch (error) {
        const outcome = (0,result_result/* errorResult */.WG)(error);
        core/* setFailed */.C1((0,step/* loggable */.oM)(outcome.error));
        (0,step/* setOutputs */.n0)(outcome);
    }
}


/***/ }),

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


/***/ }),

/***/ 40273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ artifactName),
/* harmony export */   FT: () => (/* binding */ savedBefore),
/* harmony export */   RG: () => (/* binding */ download),
/* harmony export */   Se: () => (/* binding */ upload),
/* harmony export */   ae: () => (/* binding */ nearestSaved),
/* harmony export */   bo: () => (/* binding */ uploadSaved),
/* harmony export */   cn: () => (/* binding */ FILES),
/* harmony export */   dy: () => (/* binding */ savedAt),
/* harmony export */   ll: () => (/* binding */ newestFirst),
/* harmony export */   oB: () => (/* binding */ listSaved),
/* harmony export */   rI: () => (/* binding */ keepBaseline)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58500);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83301);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74043);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44463);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37249);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94686);










/**
 * The artifacts that a later run reads, each with its one file. Later releases must keep finding these names.
 * A model that did not run gets a `copy`, which is only a last resort, because an earlier push may yet save a newer
 * model. `models` lists the values of a `model-column`, and a `result` waits for a `workflow_run` workflow to post it.
 */
const FILES = {
    baseline: 'baseline.jsonl.gz',
    copy: 'baseline.jsonl.gz',
    models: 'models.json',
    result: 'result.json',
};
const artifactName = (kind, model) => `confusion-gate-${kind}-${(0,_job_js__WEBPACK_IMPORTED_MODULE_8__/* .keyOf */ .TN)(model)}`;
/** A higher id is not a newer artifact, so it only breaks ties. */
function newestFirst(artifacts) {
    const time = ({ created_at: created }) => Date.parse(created ?? '') || 0;
    return artifacts.toSorted((a, b) => time(b) - time(a) || b.id - a.id);
}
function uploadFault(error) {
    if (/\(409\)/.test((0,_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)))
        return 'This run already has one of that name. Give each evaluation its own `name`.';
    if (!/storage quota/i.test((0,_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)))
        return (0,_client_js__WEBPACK_IMPORTED_MODULE_7__/* .explain */ .WE)(error);
    return "The account's storage quota for artifacts is used up. Delete old artifacts or raise the quota, and set a lower `retention-days`.";
}
/**
 * Uploads whatever `write` puts in a folder, and gives the artifact's id. A failure is a warning.
 * With `skipArchive`, the one file is not zipped and names the artifact.
 */
async function upload(what, name, write, options = {}) {
    try {
        const folder = (0,_job_js__WEBPACK_IMPORTED_MODULE_8__/* .scratchFolder */ .$B)();
        await write(folder);
        const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder).map((file) => node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, file));
        if (files.length === 0)
            return undefined;
        const { default: artifacts } = await Promise.all(/* import() */[__webpack_require__.e(1143), __webpack_require__.e(3916)]).then(__webpack_require__.bind(__webpack_require__, 23916));
        const tooSlow = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)((0,_client_js__WEBPACK_IMPORTED_MODULE_7__/* .timeoutMilliseconds */ .WV)(true), null, { ref: false });
        const sent = await Promise.race([artifacts.uploadArtifact(name, files, folder, options), tooSlow]);
        if (!sent)
            throw new Error('it timed out');
        return sent.id;
    }
    catch (error) {
        (0,_step_js__WEBPACK_IMPORTED_MODULE_9__/* .warn */ .R8)(`${what} could not be uploaded. ${uploadFault(error)}`);
        return undefined;
    }
}
/** An artifact's file, or null when it has expired. It is unpacked in memory, so no path in the archive is used. */
async function download(job, artifact, file, cap) {
    const subject = `The artifact ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(artifact.name, 100)}`;
    const refuseOverCap = (size) => {
        if (size > cap)
            throw new _text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`${subject} is over ${(0,_data_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .mebibytes */ .j)(cap)}, which is the limit.`);
    };
    const corrupt = (cause) => {
        throw new _text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`${subject} is corrupt (${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteLong */ .pg)((0,_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(cause))}). Re-run the workflow run that made it.`);
    };
    refuseOverCap(artifact.size_in_bytes);
    const response = await job.client.rest.actions
        .downloadArtifact({ ...job.repo, artifact_id: artifact.id, archive_format: 'zip', request: _client_js__WEBPACK_IMPORTED_MODULE_7__/* .STREAMED */ .wn })
        .catch((error) => ((0,_client_js__WEBPACK_IMPORTED_MODULE_7__/* .httpStatus */ .nG)(error) === 410 ? null : Promise.reject(error)));
    if (!response)
        return null;
    const chunks = [];
    let received = 0;
    for await (const chunk of response.data) {
        received += chunk.length;
        refuseOverCap(received);
        chunks.push(chunk);
    }
    const zip = Buffer.concat(chunks);
    if (artifact.digest && artifact.digest !== `sha256:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', zip)}`)
        corrupt('its digest differs');
    const { openZip } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(3602)]).then(__webpack_require__.bind(__webpack_require__, 3602));
    const { sizes, unpack } = await openZip(zip).catch(corrupt);
    refuseOverCap(sizes.get(file) ?? 0);
    return unpack(file).catch(corrupt);
}
// Baselines as workflow artifacts.
const MOST_BYTES = 512 * 2 ** 20;
const MOST_LISTED = 500;
const MOST_RUNS = 20;
const MOST_ANCESTORS = 50;
/** `save` writes to the file that it is given. */
async function uploadSaved(kind, settings, save) {
    const { name, retentionDays } = settings;
    const write = (folder) => save(node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, FILES[kind]));
    await upload('The baseline', artifactName(kind, name), write, { retentionDays });
}
/** The artifact of a commit, or else of its nearest ancestor that has one. */
async function nearestSaved(job, kind, model, sha) {
    const saved = await listSaved(job, kind, model, sha);
    return (await savedAt(job, saved, sha)) ?? savedBefore(job, saved, sha);
}
/** Saves the baseline of a model that did not run once more, so that it neither expires nor falls too far behind. */
async function keepBaseline(job, settings) {
    if (!job.savesBaseline || (settings.baseline ?? 'auto') !== 'auto')
        return;
    await uploadSaved('copy', settings, async (file) => {
        const last = (await nearestSaved(job, 'baseline', settings, job.sha)) ?? (await nearestSaved(job, 'copy', settings, job.sha));
        if (last)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.copyFile)(last.file, file);
    });
}
/** Whether this repository's own push, schedule or manual run made an artifact, and that run is not this one. */
async function isTrusted(job, { workflow_run: run }) {
    if (run?.id === undefined || run.id === job.runId)
        return false;
    const found = await job.client.rest.actions.getWorkflowRun({ ...job.repo, run_id: run.id }).catch(_client_js__WEBPACK_IMPORTED_MODULE_7__/* .orNullIfMissing */ .Gh);
    return _job_js__WEBPACK_IMPORTED_MODULE_8__/* .TRUSTED_EVENTS */ .g$.includes(found?.data.event ?? '');
}
async function artifactsOfCommit({ client, repo }, name, sha) {
    const { data } = await client.rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha: sha, per_page: 100 });
    const found = [];
    for (const { id } of data.workflow_runs.filter(({ event }) => _job_js__WEBPACK_IMPORTED_MODULE_8__/* .TRUSTED_EVENTS */ .g$.includes(event)).slice(0, MOST_RUNS))
        found.push(...(await client.rest.actions.listWorkflowRunArtifacts({ ...repo, run_id: id, name })).data.artifacts);
    return found;
}
/** What earlier runs saved for one model. The listing has no set order, so where it is cut, the runs of `base` are asked too. */
async function listSaved(job, kind, model, base) {
    if (!job.hasArtifacts)
        return [];
    const { client, repo } = job;
    const name = artifactName(kind, model.name);
    const listed = [];
    const request = { ...repo, name, per_page: 100 };
    for await (const { data } of client.paginate.iterator(client.rest.actions.listArtifactsForRepo, request))
        if (listed.push(...data) >= MOST_LISTED)
            break;
    if (listed.length >= MOST_LISTED)
        listed.push(...(await artifactsOfCommit(job, name, base)));
    // A fork's branch can be called `main` too, so the repositories must be known and the same.
    const isOurs = ({ workflow_run: run }) => typeof run?.repository_id === 'number' && run.repository_id === run.head_repository_id;
    return newestFirst(listed).flatMap((each) => each.name === name && isOurs(each) ? { ...each, file: FILES[kind] } : []);
}
/** The newest that a commit saved. One that turns out to be gone is marked as expired. */
async function savedAt(job, saved, sha, behind = 0) {
    const live = saved.filter(({ expired, workflow_run: run }) => !expired && run?.head_sha === sha);
    for (const artifact of live.slice(0, MOST_RUNS)) {
        const bytes = (await isTrusted(job, artifact)) && (await download(job, artifact, artifact.file, MOST_BYTES));
        artifact.expired = bytes === null;
        if (!bytes)
            continue;
        const root = { folder: (0,_job_js__WEBPACK_IMPORTED_MODULE_8__/* .scratchFolder */ .$B)(), prefix: `${sha.slice(0, 7)}:` };
        const file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(root.folder, artifact.file);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(file, bytes);
        return { file, files: { predictions: artifact.file, root }, commit: { sha, behind, from: 'artifact' } };
    }
    return null;
}
/** That of a commit's nearest ancestor, by first parents. A merged branch's own commits were never the base branch. */
async function savedBefore(job, saved, base) {
    if (saved.every(({ workflow_run: run }) => run?.head_sha === base))
        return null;
    const firstParents = new Map();
    let sha = base;
    for (let behind = 1; sha && behind <= MOST_ANCESTORS; behind++) {
        if (!firstParents.has(sha)) {
            const { data } = await job.client.rest.repos.listCommits({ ...job.repo, sha, per_page: 100 });
            for (const commit of data)
                firstParents.set(commit.sha, commit.parents[0]?.sha);
        }
        sha = firstParents.get(sha);
        const found = sha && (await savedAt(job, saved, sha, behind));
        if (found)
            return found;
    }
    return null;
}


/***/ }),

/***/ 44463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   Gh: () => (/* binding */ orNullIfMissing),
/* harmony export */   UU: () => (/* binding */ createClient),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   WV: () => (/* binding */ timeoutMilliseconds),
/* harmony export */   nG: () => (/* binding */ httpStatus),
/* harmony export */   wn: () => (/* binding */ STREAMED)
/* harmony export */ });
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85555);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86856);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);




const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 65;
const USUAL_TIMEOUT_SECONDS = 30;
/** Uploads and downloads get this many times the time-out of a plain request. */
const TRANSFER_ALLOWANCE = 10;
/** The options of a request whose body is a download. */
const STREAMED = { parseSuccessResponseBody: false };
function timeoutMilliseconds(isTransfer) {
    const seconds = Number(process.env.CONFUSION_GATE_TIMEOUT_SECONDS);
    return Math.ceil(1000 * (seconds > 0 ? seconds : USUAL_TIMEOUT_SECONDS)) * (isTransfer ? TRANSFER_ALLOWANCE : 1);
}
/** Registered before the other plugins, so that it wraps each attempt and they can retry it. */
function eachAttempt(octokit) {
    octokit.hook.wrap('request', async (request, options) => {
        const streamed = options.request.parseSuccessResponseBody === false;
        options.request = { ...options.request, signal: AbortSignal.timeout(timeoutMilliseconds(streamed)) };
        try {
            const response = await request(options);
            // Octokit turns a body that broke off into an empty one, which would read as an empty list.
            if (streamed || response.status === 204 || typeof response.data === 'object')
                return response;
            throw Object.assign(new Error('the answer was cut short, or is not JSON'), { status: 502, request: options });
        }
        catch (error) {
            const failure = error;
            // The throttling plugin heeds `retry-after` only beside these words.
            if (failure.response?.headers['retry-after'] && !/secondary rate/.test(failure.message ?? ''))
                failure.message += ' (secondary rate limit)';
            throw error;
        }
    });
}
function createClient(token, baseUrl) {
    const worthWaiting = (seconds, _options, _octokit, retries) => seconds <= LONGEST_WAIT_SECONDS && retries < RETRIES;
    const Patient = _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .GitHub */ .gq.plugin(eachAttempt, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_2__/* .throttling */ .A, _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_3__/* .retry */ .L);
    return new Patient((0,_actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .getOctokitOptions */ .EG)(token, {
        baseUrl,
        // Rate limits are the throttling plugin's to retry, or not.
        retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 405, 409, 410, 422, 429, 451] },
        throttle: { onRateLimit: worthWaiting, onSecondaryRateLimit: worthWaiting },
    }));
}
function httpStatus(error) {
    return error?.status;
}
function isRateLimit(error) {
    return httpStatus(error) === 429 || (httpStatus(error) === 403 && /rate limit/i.test((0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)));
}
/** GitHub hides what a token may not see behind a 404. */
function isDenied(error) {
    return [401, 403, 404].includes(httpStatus(error) ?? 0) && !isRateLimit(error);
}
function orNullIfMissing(error) {
    if (httpStatus(error) === 404)
        return null;
    throw error;
}
/** A failure's cause and its mend. `permissions` are those that the request needs. */
function explain(error, ...permissions) {
    if (error instanceof _text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz)
        return error.message;
    let message = (0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
    // A server may echo a request's headers.
    for (const secret of [process.env.INPUT_TOKEN?.trim(), process.env.ACTIONS_RUNTIME_TOKEN])
        if (secret && secret.length >= 8)
            message = message.replaceAll(secret, '***');
    const answered = error?.response ? `GitHub answered ${httpStatus(error)}` : 'The request failed';
    const remedy = isDenied(error) && permissions.length > 0
        ? `Give the job ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteList */ .JN)(permissions)} under \`permissions\`.`
        : `Re-run the job${isRateLimit(error) ? ' once the rate limit has reset' : ''}.`;
    return `${answered}: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteLong */ .pg)(message)}. ${remedy}`;
}


/***/ }),

/***/ 30079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ ownComments),
/* harmony export */   G: () => (/* binding */ postComment)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6853);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44463);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37249);
/* harmony import */ var _shown_failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33223);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94686);






const CREATE_ATTEMPTS = 3;
const SHARED_NAME = 'Another evaluation in this run has the same `name`, and this comment replaced its result. Give each its own `name`.';
// The marker starts the body, where a quote cannot put it. Later releases must keep finding it.
const markerStart = (name) => `<!-- confusion-gate ${(0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(name)} `;
function stampOf({ body = '' }) {
    const [, runId, attempt, sha] = /^[^\n]* run=(\d+) attempt=(\d+) head=(\w*) -->/.exec(body) ?? [];
    return { runId: Number(runId), attempt: Number(attempt), sha };
}
/** A workflow's token cannot read `/user`, and a server without GraphQL cannot answer `viewer`. */
async function ownLogin({ client }) {
    const unlessDenied = (error) => {
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .isDenied */ .GZ)(error) || (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .httpStatus */ .nG)(error) === undefined)
            return null;
        throw error;
    };
    const user = await client.rest.users.getAuthenticated().catch(unlessDenied);
    if (user)
        return user.data.login;
    const answer = await client.graphql('query { viewer { login } }').catch(unlessDenied);
    return `${answer?.viewer?.login.replace(/\[bot\]$/, '') ?? 'github-actions'}[bot]`;
}
async function ownComments(job, pull, name) {
    const { client, repo } = job;
    const all = await client.paginate(client.rest.issues.listComments, { ...repo, issue_number: pull, per_page: 100 });
    const marked = all.filter(({ body }) => body?.startsWith(markerStart(name)));
    const login = marked.length > 0 ? await ownLogin(job) : '';
    return marked.filter(({ user }) => user?.login.toLowerCase() === login.toLowerCase());
}
/** The pull request's `head` decides where it is known, since a force push can go back to an older run's commit. */
function isOutdated(stamp, existing, head) {
    const shown = existing && stampOf(existing);
    const newer = shown && (shown.runId - stamp.runId || shown.attempt - stamp.attempt) > 0;
    if (newer && shown.sha === stamp.sha)
        return true;
    return head === undefined ? Boolean(newer) : head !== stamp.sha;
}
/** Keeps one current comment for the name, and gives its address. */
async function postComment(job, pull, stamp, outcome, context) {
    const { issues, pulls } = job.client.rest;
    const head = stamp.sha.replace(/\W/g, '');
    const marker = `${markerStart(context.name)}run=${stamp.runId} attempt=${stamp.attempt} head=${head} -->`;
    const bodyWith = (earlier, remarks = context.remarks) => [marker, (0,_shown_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .recordLine */ .IK)(outcome, head, earlier), (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .renderMarkdown */ .G)(outcome, { ...context, remarks })].join('\n');
    for (let tries = 1;; tries++) {
        const [existing, ...duplicates] = await ownComments(job, pull, context.name);
        if (!existing && job.step.comment === 'on-failure' && !['fail', 'error'].includes(outcome.status))
            return undefined;
        const live = (await pulls.get({ ...job.repo, pull_number: pull }).catch(() => null))?.data;
        if (isOutdated(stamp, existing, live?.head?.sha)) {
            (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .inform */ .IP)('A newer commit or run has overtaken this one, so the comment is left as it is.');
            return existing?.html_url;
        }
        try {
            const created = { ...job.repo, issue_number: pull, request: { retries: 0 } };
            if (!existing)
                return (await issues.createComment({ ...created, body: bodyWith([]) })).data.html_url;
            // It is no clash of names to relay a result again, or to find that a create which seemed to fail went through.
            const sharesName = existing.body?.startsWith(marker) && stamp.runId === job.runId && tries === 1;
            if (sharesName)
                (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .warn */ .R8)(SHARED_NAME);
            // If what a label was added to is lost, the label accepts nothing until it is added again.
            const labelled = await (0,_shown_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .labelEvents */ .sZ)(job, pull, live?.labels ?? [])
                .then((events) => (0,_shown_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .shownAt */ .z)(job, existing, events))
                .catch(() => []);
            const body = bodyWith(labelled, sharesName ? [SHARED_NAME] : undefined);
            const { data } = await issues.updateComment({ ...job.repo, comment_id: existing.id, body });
            // Parallel runs can each create one, and the other would go stale.
            for (const { id } of duplicates)
                await issues.deleteComment({ ...job.repo, comment_id: id }).catch(() => null);
            return data.html_url;
        }
        catch (error) {
            const worthListingAgain = existing ? (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .httpStatus */ .nG)(error) === 404 : ((0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .httpStatus */ .nG)(error) ?? 0) >= 500;
            if (!worthListingAgain || tries === CREATE_ATTEMPTS)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(1000 * tries);
        }
    }
}


/***/ }),

/***/ 37249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ scratchFolder),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   _O: () => (/* binding */ Job),
/* harmony export */   g$: () => (/* binding */ TRUSTED_EVENTS)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61351);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74043);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44463);







/** Only these run code that someone with write access chose. */
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
/** The workflow run that this step is part of. */
class Job {
    step;
    event = _actions_github__WEBPACK_IMPORTED_MODULE_4__/* .context */ ._.eventName;
    payload = _actions_github__WEBPACK_IMPORTED_MODULE_4__/* .context */ ._.payload;
    sha = _actions_github__WEBPACK_IMPORTED_MODULE_4__/* .context */ ._.sha;
    runId = _actions_github__WEBPACK_IMPORTED_MODULE_4__/* .context */ ._.runId || 0;
    attempt = _actions_github__WEBPACK_IMPORTED_MODULE_4__/* .context */ ._.runAttempt || 1;
    pull = /^pull_request/.test(this.event) ? this.payload.pull_request : undefined;
    /** The test that @actions/artifact makes. */
    hasArtifacts = /^github\.com$|\.ghe\.com$|\.localhost$/i.test(new URL(_actions_github__WEBPACK_IMPORTED_MODULE_4__/* .context */ ._.serverUrl).hostname);
    savesBaseline = this.hasArtifacts && TRUSTED_EVENTS.includes(this.event);
    made;
    /** `step` is the plan of the whole step, and not that of one of its models. */
    constructor(step) {
        this.step = step;
    }
    get repo() {
        return _actions_github__WEBPACK_IMPORTED_MODULE_4__/* .context */ ._.repo;
    }
    get client() {
        if (this.step.token === undefined)
            throw new _text_text_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz("`token` is empty. Leave it out to use the workflow's.");
        this.made ??= (0,_client_js__WEBPACK_IMPORTED_MODULE_6__/* .createClient */ .UU)(this.step.token, _actions_github__WEBPACK_IMPORTED_MODULE_4__/* .context */ ._.apiUrl);
        return this.made;
    }
    /** Variables that have git send the token, to this server only. The empty value drops what `actions/checkout` may have set. */
    get gitCredentials() {
        const key = `http.${_actions_github__WEBPACK_IMPORTED_MODULE_4__/* .context */ ._.serverUrl}/.extraheader`;
        const header = `Authorization: Basic ${btoa(`x-access-token:${this.step.token}`)}`;
        const variables = { COUNT: '2', KEY_0: key, VALUE_0: '', KEY_1: key, VALUE_1: header };
        return Object.fromEntries(Object.entries(variables).map(([name, value]) => [`GIT_CONFIG_${name}`, value]));
    }
    runUrl(runId = this.runId) {
        return runId ? `${_actions_github__WEBPACK_IMPORTED_MODULE_4__/* .context */ ._.serverUrl}/${process.env.GITHUB_REPOSITORY}/actions/runs/${runId}` : undefined;
    }
}
/** A new folder outside the workspace. The runner empties its parent after the job. */
function scratchFolder() {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'confusion-gate-'));
}
/** `name`, made safe for a comment's marker and an artifact's name. Released comments and artifacts rest on this. */
function keyOf(name) {
    if (name === undefined)
        return 'default';
    const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ['model'];
    return `${words.join('-').slice(0, 40).replace(/-$/, '')}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', name).slice(0, 12)}`;
}


/***/ }),

/***/ 33223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ recordLine),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   sZ: () => (/* binding */ labelEvents),
/* harmony export */   z: () => (/* binding */ shownAt)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _result_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37167);


/** Past this, a rule's worst failure stands for all of its own. */
const MOST_FAILURES = 150;
/** What `renderMarkdown` leaves free. */
const MOST_CHARACTERS = 13_000;
const ROUNDING = 1e-9;
/** A key for the check itself, and one for all the checks of its rule. */
function keysOf(model, check) {
    const { rule, metric, slice, where, form } = check;
    const exact = [model, rule, metric, check.class, slice, where, form?.into];
    return [exact, [model, rule]].map((parts) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', JSON.stringify(parts)).slice(0, 10));
}
function headroomsOf(outcome) {
    const failures = (0,_result_result_js__WEBPACK_IMPORTED_MODULE_1__/* .modelsOf */ .Wh)(outcome).flatMap((model) => ('checks' in model ? model.checks : [])
        .filter(({ comparison, status }) => comparison && (status === 'fail' || status === 'accepted'))
        .map((check) => ({ keys: keysOf(model.name ?? null, check), headroom: check.headroom })));
    const worstLast = failures.sort((a, b) => (b.headroom ?? 0) - (a.headroom ?? 0));
    const byKey = new Map(worstLast.map(({ keys, headroom }) => [keys[+(failures.length > MOST_FAILURES)], headroom]));
    return Object.fromEntries([...byKey].slice(0, MOST_FAILURES));
}
/** Whether a failure was shown, and is not worse now by more than its limit. An unmeasured one could hide anything. */
function covers(shown, model, check, head) {
    const seen = keysOf(model, check)
        .map((key) => shown.headrooms[key])
        .find((headroom) => headroom !== undefined);
    if (seen === undefined)
        return false;
    if (seen === null || check.headroom === null)
        return shown.head === head;
    return seen - check.headroom <= Math.abs(check.limit ?? 0) + ROUNDING;
}
/** The last time that each of these labels was added. */
async function labelEvents(job, pull, labels) {
    if (labels.length === 0)
        return [];
    const { client, repo } = job;
    const request = { ...repo, issue_number: pull, per_page: 100 };
    const timeline = await client.paginate(client.rest.issues.listEventsForTimeline, request);
    // Gitea says the same in other words.
    const added = timeline.filter(({ event, type, body }) => event === 'labeled' || (type === 'label' && body === '1'));
    return labels.flatMap(({ name }) => added.findLast(({ label }) => label?.name === name) ?? []);
}
/** Whoever may push to the repository may also edit a bot's comment. Only GraphQL says who did, and Gitea has none. */
async function wasEditedByAnother({ client }, { node_id: id, user }) {
    if (id === undefined)
        return false;
    const query = 'query ($id: ID!) { node(id: $id) { ... on IssueComment { editor { login } } } }';
    const editor = (await client.graphql(query, { id })).node.editor
        ?.login;
    return editor !== undefined && ![editor, `${editor}[bot]`].includes(user?.login ?? '');
}
/** What the comment showed at each of these events, where that is known. */
async function shownAt(job, comment, events) {
    const line = /^.*\r?\n<!-- failures (\[.*\]) -->/.exec(comment.body ?? '')?.[1];
    if (!line || events.length === 0 || (await wasEditedByAnother(job, comment)))
        return [];
    const recorded = JSON.parse(line);
    const isCurrent = (event) => Date.parse(event.created_at) > Date.parse(comment.updated_at);
    return recorded.flatMap((shown, index) => {
        const during = events.filter((event) => (index === 0 ? isCurrent(event) : shown.events?.includes(event.id)));
        return during.length > 0 ? [{ ...shown, events: during.map(({ id }) => id) }] : [];
    });
}
/** The line for a comment that shows `outcome`, after those `earlier`, of which the newest is first. */
function recordLine(outcome, head, earlier) {
    const all = [{ head, headrooms: headroomsOf(outcome) }, ...earlier];
    while (JSON.stringify(all).length > MOST_CHARACTERS)
        all.pop();
    return `<!-- failures ${JSON.stringify(all)} -->`;
}


/***/ }),

/***/ 94686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: () => (/* binding */ inform),
/* harmony export */   IT: () => (/* binding */ finishStep),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   n0: () => (/* binding */ setOutputs),
/* harmony export */   oM: () => (/* binding */ loggable)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91659);
/* harmony import */ var _data_cached_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33671);
/* harmony import */ var _report_inert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66491);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6853);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44359);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47342);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62867);
/* harmony import */ var _result_result_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37167);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74043);









// What the step itself shows: its outputs, summary, log, annotations and exit status.
/** GitHub shows ten annotations of a kind. One is kept for the verdict, and some warnings for other causes. */
const MOST_ERRORS = 9;
const MOST_WARNINGS = 5;
/** GitHub cuts an annotation at 4,096 characters. */
const LONGEST = 4000;
const loggable = (message) => (0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .shorten */ .ml)((0,_report_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .logSafe */ .sN)((0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .visible */ .RK)(message)), LONGEST);
const warn = (message) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e(loggable(message));
const inform = (message) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(loggable(message));
function setOutputs(anyResult, more = {}) {
    const metricsOf = (model) => ('metrics' in model ? model.metrics : {});
    const metrics = 'models' in anyResult
        ? Object.fromEntries(anyResult.models.map((model) => [model.name, metricsOf(model)]))
        : metricsOf(anyResult);
    for (const [name, value] of Object.entries({ status: anyResult.status, metrics, ...more }))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH(name, value);
}
/** One for each rule of each model: its worst check, and how many more there are. */
function annotations(outcome, status) {
    return (0,_result_result_js__WEBPACK_IMPORTED_MODULE_6__/* .modelsOf */ .Wh)(outcome).flatMap((model) => {
        const reasons = new Map();
        for (const { rule, reason } of 'checks' in model ? (0,_report_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .withStatus */ .zC)(model, status) : [])
            (0,_data_cached_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .P)(reasons, 'models' in outcome ? `${model.name}: ${rule}` : rule, () => []).push(reason);
        return [...reasons].map(([title, [worst, ...more]]) => {
            return [title, more.length > 0 ? `${worst} This rule has ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(more.length, 'more check')} like it.` : worst];
        });
    });
}
function annotate(show, all, most) {
    for (const [title, message] of all.slice(0, most))
        show(loggable(message), { title: loggable(title).slice(0, 250) });
}
async function finishStep(outcome, { fail }, reportContext) {
    if ('error' in outcome)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1(loggable(outcome.error));
    else {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .renderText */ .S)(outcome) + (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .renderNotices */ .W)(outcome));
        const errors = (0,_result_result_js__WEBPACK_IMPORTED_MODULE_6__/* .modelsOf */ .Wh)(outcome).flatMap((model) => 'error' in model ? [[model.name ?? '', model.error]] : []);
        const failures = annotations(outcome, 'fail');
        annotate(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3, [...errors, ...(fail ? failures : [])], MOST_ERRORS);
        annotate(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e, [...(fail ? [] : failures), ...annotations(outcome, 'warn')], MOST_WARNINGS);
        if (outcome.status === 'error' || (outcome.status === 'fail' && fail))
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1(loggable((0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictOf */ .Vj)(outcome)));
    }
    try {
        await _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .summary */ .z.addRaw((0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .renderSummary */ .B)(outcome, reportContext)).write();
    }
    catch (error) {
        warn(`The job summary could not be written: ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quoteLong */ .pg)((0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error))}.`);
    }
}


/***/ }),

/***/ 48367:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ withChecksums),
/* harmony export */   M: () => (/* binding */ checksumTest)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);

// Each line of a saved baseline ends in the CRC-32 of itself and of all lines before it. It is taken of the line as
// `JSON.stringify` writes it, so other line ends or spacing change nothing.
function* withChecksums(records) {
    let checksum = 0;
    for (const record of records) {
        const bytes = Buffer.from(JSON.stringify(record));
        checksum = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32)(bytes, checksum);
        yield bytes.subarray(0, -1);
        yield Buffer.from(`,"checksum":${checksum}}\n`);
    }
}
/** Gives a test for each line of one file, in turn. An older file has a checksum in no line. */
function checksumTest() {
    let [expected, hasChecksums] = [0, undefined];
    return ({ checksum, ...record }) => {
        hasChecksums ??= checksum !== undefined;
        if (!hasChecksums)
            return checksum === undefined;
        expected = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32)(JSON.stringify(record), expected);
        return checksum === expected;
    };
}


/***/ }),

/***/ 5585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ WrongKey),
/* harmony export */   J9: () => (/* binding */ decrypted),
/* harmony export */   NR: () => (/* binding */ encrypted),
/* harmony export */   baselineKeyOf: () => (/* binding */ baselineKeyOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83301);
/* harmony import */ var _formats_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66368);
/* harmony import */ var _input_cells_ids_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93899);
/* harmony import */ var _input_cells_label_column_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95846);
/* harmony import */ var _input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82743);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74043);
/* harmony import */ var _checksum_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48367);









/** The baseline is whole, but none of the keys at hand opens it. */
class WrongKey extends _text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz {
}
const CIPHER = 'aes-256-gcm';
const SCRYPT = { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 };
const TAG_BYTES = 16;
const LINE_BYTES = 3 * 2 ** 18;
/** A row without an id is known by its position. The classes' sizes alone would be no secret, as the report has them. */
function truthDigest(candidate) {
    const { ids, truth } = candidate;
    const answerOf = (0,_input_cells_label_column_js__WEBPACK_IMPORTED_MODULE_5__/* .rowTexts */ .vB)(truth, (label) => label);
    const rows = Array.from({ length: (0,_input_rows_raw_model_js__WEBPACK_IMPORTED_MODULE_6__/* .rowsOf */ .RO)(candidate) }, (_, row) => JSON.stringify([ids ? (0,_input_cells_ids_js__WEBPACK_IMPORTED_MODULE_4__/* .idAt */ .jj)(ids, row) : String(row), answerOf(row)]));
    return rows
        .sort()
        .reduce((hash, row) => hash.update(row), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256'))
        .digest('hex');
}
/** The key that `baseline-key` asks for. Without that option, it is made from `privateTruth`, if one is given. */
function baselineKeyOf(option, privateTruth) {
    if (option === undefined)
        return privateTruth && { from: 'truth', password: () => truthDigest(privateTruth) };
    return option.toLowerCase() === 'none' ? undefined : { from: 'secret', password: () => option };
}
function encrypted(pieces, { from, password }) {
    const [salt, iv] = [(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(16), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(12)];
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)(CIPHER, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(password(), salt, 32, SCRYPT), iv);
    const plain = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gzipSync)(Buffer.concat([...pieces]));
    const sealed = Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    const data = Array.from({ length: Math.ceil(sealed.length / LINE_BYTES) }, (_, line) => ({
        data: sealed.toString('base64', line * LINE_BYTES, (line + 1) * LINE_BYTES),
    }));
    const header = { key: from, salt: salt.toString('base64'), iv: iv.toString('base64'), bytes: sealed.length };
    return (0,_checksum_js__WEBPACK_IMPORTED_MODULE_8__/* .withChecksums */ .H)([{ format: 'confusion-gate-baseline', version: 4, encrypted: header }, ...data]);
}
const WRONG_KEY = {
    truth: 'this baseline was encrypted with a key made from the truth, and the truth has changed since. Accept the change, and the next baseline is saved with the new truth. To compare across such changes, set `baseline-key` to a secret, or to `none`.',
    secret: "this baseline was encrypted with a `baseline-key` that this run does not have. Give the same one, or save the baseline again. A fork's run gets no secrets.",
};
/** The file with its plain contents, from its lines. One that is missing is a `RangeError`. */
function decrypted(file, lines, context) {
    const { key: from, salt, iv, bytes } = lines[0].encrypted;
    const sealed = Buffer.concat(lines.slice(1).map(({ data }) => Buffer.from(String(data), 'base64')));
    if (sealed.length !== Number(bytes))
        throw new RangeError('a line is missing');
    const key = from === 'truth' ? baselineKeyOf(undefined, context.candidate) : baselineKeyOf(context.settings.baselineKey);
    const secret = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(key?.password() ?? '', Buffer.from(salt, 'base64'), 32, SCRYPT);
    const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)(CIPHER, secret, Buffer.from(iv, 'base64'), { authTagLength: TAG_BYTES });
    const plain = decipher.setAuthTag(sealed.subarray(-TAG_BYTES)).update(sealed.subarray(0, -TAG_BYTES));
    if ((0,_text_text_js__WEBPACK_IMPORTED_MODULE_7__/* .unlessThrows */ .kQ)(Error, () => decipher.final()) === null)
        throw new WrongKey((0,_formats_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, WRONG_KEY[from]).message);
    return { ...file, contents: (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(plain, { maxOutputLength: _data_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.unpackedBytes }) };
}


/***/ })

};

export const id = 155;
export const ids = [155,799,810];
export const modules = {

/***/ 25155:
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
var evaluation_evaluation = __webpack_require__(92193);
// EXTERNAL MODULE: ./build/evaluation/plan.js
var plan = __webpack_require__(28752);
// EXTERNAL MODULE: ./build/evaluation/run-plan.js
var run_plan = __webpack_require__(77424);
// EXTERNAL MODULE: ./build/formats/files.js
var formats_files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/result/result.js
var result_result = __webpack_require__(37167);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 19 modules
var utils = __webpack_require__(85555);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(86856);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(84863);
;// CONCATENATED MODULE: ./build/github/client.js





const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 65;
const USUAL_TIMEOUT_SECONDS = 30;
/** Uploads and downloads get this many times the time-out of a plain request. */
const TRANSFER_ALLOWANCE = 10;
function timeoutMilliseconds() {
    const seconds = Number(process.env.CONFUSION_GATE_TIMEOUT_SECONDS);
    return Math.ceil(1000 * (seconds > 0 ? seconds : USUAL_TIMEOUT_SECONDS));
}
/** Registered before the other plugins, so that it wraps each attempt and they can retry it. */
function eachAttempt(octokit) {
    octokit.hook.wrap('request', async (request, options) => {
        const streamed = options.request.parseSuccessResponseBody === false;
        const signal = AbortSignal.timeout(timeoutMilliseconds() * (streamed ? TRANSFER_ALLOWANCE : 1));
        options.request = { ...options.request, signal };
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
    const Patient = utils/* GitHub */.gq.plugin(eachAttempt, plugin_throttling_dist_bundle/* throttling */.A, dist_bundle/* retry */.L);
    return new Patient((0,utils/* getOctokitOptions */.EG)(token, {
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
    return httpStatus(error) === 429 || (httpStatus(error) === 403 && /rate limit/i.test((0,errors/* messageOf */.b)(error)));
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
function explain(error, permissions) {
    if (error instanceof errors/* InputError */.d)
        return error.message;
    // A server may echo a request's headers.
    const secrets = [process.env.INPUT_TOKEN?.trim(), process.env.ACTIONS_RUNTIME_TOKEN].filter((secret) => (secret?.length ?? 0) >= 8);
    const message = secrets.reduce((text, secret) => text.replaceAll(secret ?? '', '***'), (0,errors/* messageOf */.b)(error));
    const answered = error?.response
        ? `GitHub answered ${httpStatus(error)}`
        : 'The request failed';
    const grant = `Give the job ${permissions.map((permission) => (0,text_text/* quote */.hD)(permission)).join(' and ')} under \`permissions\`.`;
    const remedy = isDenied(error) && permissions.length > 0
        ? grant
        : `Re-run the job${isRateLimit(error) ? ' once the rate limit has reset' : ''}.`;
    return `${answered}: ${(0,text_text/* quoteLong */.pg)(message)}. ${remedy}`;
}
/** Stops reading as soon as the stream passes the cap. */
async function readCapped(stream, cap, tooLarge) {
    const chunks = [];
    let size = 0;
    for await (const chunk of stream) {
        size += chunk.length;
        if (size > cap)
            throw tooLarge();
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}

// EXTERNAL MODULE: ./build/report/inert.js
var inert = __webpack_require__(66491);
;// CONCATENATED MODULE: ./build/github/log.js



/** GitHub cuts an annotation at 4,096 characters. */
const LONGEST = 4000;
function loggable(message) {
    return (0,text_text/* shorten */.ml)((0,inert/* logSafe */.sN)((0,text_text/* visible */.RK)(message)), LONGEST);
}
function warn(message) {
    core/* warning */.$e(loggable(message));
}
function inform(message) {
    core/* info */.pq(loggable(message));
}

;// CONCATENATED MODULE: ./build/github/accept-label.js




/** A merge group's payload has no pull request, but its branch is named for one. */
function pullNumber({ pull, payload }) {
    const queued = /\/pr-(\d+)-[\da-f]+$/.exec(payload.merge_group?.head_ref ?? '');
    return pull?.number ?? (queued ? Number(queued[1]) : undefined);
}
/** Accepts failed comparisons when the pull request has the label. It is read live, since a re-run keeps its old payload. */
async function applyLabel(job, result, label) {
    const number = pullNumber(job);
    if (number === undefined || !result.checks.some((check) => check.comparison && check.status === 'fail'))
        return result;
    let labels = [];
    try {
        ({ labels = [] } = (await job.client.rest.pulls.get({ ...job.repo, pull_number: number })).data);
    }
    catch (error) {
        // The payload's labels may have been taken off since, so they accept nothing.
        warn(`The pull request's labels could not be read, so no regression is accepted. ${explain(error, ['pull-requests: read'])}`);
    }
    if (labels.some(({ name }) => name.toLowerCase() === label.toLowerCase())) {
        const message = `The label ${(0,text_text/* quote */.hD)(label)} accepts the failed comparisons. Remove it to have them count again.`;
        return (0,result_result/* withNotices */.co)((0,result_result/* waiveComparisons */.XZ)(result, 'accepted'), { code: 'accepted', message });
    }
    return (0,result_result/* withNotices */.co)(result, {
        code: 'how-to-accept',
        message: `If the regression is intended, add the label ${(0,text_text/* quote */.hD)(label)} to the pull request.`,
    });
}

// EXTERNAL MODULE: ./build/git/committed.js
var committed = __webpack_require__(16473);
// EXTERNAL MODULE: ./build/git/run.js
var run = __webpack_require__(47810);
// EXTERNAL MODULE: ./build/git/tree.js
var tree = __webpack_require__(91651);
// EXTERNAL MODULE: ./build/git/repository.js
var repository = __webpack_require__(85799);
;// CONCATENATED MODULE: ./build/github/commits.js


/** The commit whose behaviour this run should be compared with, or null when there is none. */
async function baseCommit(job, root) {
    if (job.pull)
        return testedAgainst(job, job.pull, root);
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
        const commit = await job.client.rest.git.getCommit({ ...job.repo, commit_sha: job.sha }).catch(orNullIfMissing);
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
const MOST_PAGES = 3;
/** Up to `most` first parents of a commit, nearest first. A merged branch's own commits were never the base branch. */
async function* ancestorsOf(job, sha, most) {
    const firstParents = new Map();
    let current = sha;
    for (let [steps, pages] = [0, 0]; steps < most; steps++) {
        if (!firstParents.has(current) && pages++ < MOST_PAGES) {
            const { data } = await job.client.rest.repos.listCommits({ ...job.repo, sha: current, per_page: 100 });
            for (const commit of data)
                firstParents.set(commit.sha, commit.parents[0]?.sha);
        }
        current = firstParents.get(current);
        if (current === undefined)
            return;
        yield current;
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
;// CONCATENATED MODULE: ./build/github/job.js







/** The workflow run that this step is part of. */
class Job {
    token;
    event = github/* context */._.eventName;
    payload = github/* context */._.payload;
    sha = github/* context */._.sha;
    runId = github/* context */._.runId || 0;
    attempt = github/* context */._.runAttempt || 1;
    pull = /^pull_request/.test(this.event ?? '')
        ? this.payload.pull_request
        : undefined;
    /** The test that @actions/artifact makes. */
    hasArtifacts = /^github\.com$|\.ghe\.com$|\.localhost$/i.test(new URL(github/* context */._.serverUrl).hostname);
    made;
    constructor(token) {
        this.token = token;
    }
    get repo() {
        return github/* context */._.repo;
    }
    get client() {
        if (this.token === undefined)
            throw new errors/* InputError */.d("`token` is empty. Leave it out to use the workflow's.");
        this.made ??= createClient(this.token, github/* context */._.apiUrl);
        return this.made;
    }
    runUrl(runId = this.runId) {
        return runId ? `${github/* context */._.serverUrl}/${process.env.GITHUB_REPOSITORY}/actions/runs/${runId}` : undefined;
    }
}
/** A new folder outside the workspace. The runner empties its parent after the job. */
function scratchFolder() {
    return (0,external_node_fs_.mkdtempSync)(external_node_path_.join(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'confusion-gate-'));
}
/** `name`, made safe for a comment's marker and an artifact's name. Released comments and artifacts rest on this. */
function keyOf(name) {
    if (name === undefined)
        return 'default';
    const hash = (0,external_node_crypto_.createHash)('sha256').update(name).digest('hex').slice(0, 12);
    const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ['model'];
    return `${words.join('-').slice(0, 40).replace(/-$/, '')}-${hash}`;
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/git/lfs.js
var lfs = __webpack_require__(69368);
;// CONCATENATED MODULE: ./build/github/artifacts.js








/** A higher id is not a newer artifact, so it only breaks ties. */
function newestFirst(artifacts) {
    const time = ({ created_at: created }) => Date.parse(created ?? '') || 0;
    return artifacts.toSorted((a, b) => time(b) - time(a) || b.id - a.id);
}
function uploadFault(error) {
    if (/\(409\)/.test((0,errors/* messageOf */.b)(error)))
        return 'This run already has one of that name. Give each evaluation its own `name`.';
    if (!/storage quota/i.test((0,errors/* messageOf */.b)(error)))
        return explain(error, []);
    return "The account's storage quota for artifacts is used up. Delete old artifacts or raise the quota, and set a lower `retention-days`.";
}
/** Gives the artifact's id. A failure is a warning. With `skipArchive`, the file is not zipped and names the artifact. */
async function upload(what, name, files, options = {}) {
    try {
        const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(143), __webpack_require__.e(916)]).then(__webpack_require__.bind(__webpack_require__, 23916));
        const tooSlow = async () => {
            await (0,promises_.setTimeout)(timeoutMilliseconds() * TRANSFER_ALLOWANCE, undefined, { ref: false });
            throw new Error('it timed out');
        };
        const sent = new DefaultArtifactClient().uploadArtifact(name, files, external_node_path_.dirname(files[0]), options);
        return (await Promise.race([sent, tooSlow()])).id;
    }
    catch (error) {
        warn(`${what} could not be uploaded. ${uploadFault(error)}`);
        return undefined;
    }
}
/**
 * Some files of an artifact, of which the first must be there. They are unpacked in memory, so that no path in the
 * archive is ever used. Null when it has expired.
 */
async function download(job, artifact, files, cap) {
    const refusal = (problem) => new errors/* InputError */.d(`The artifact ${(0,text_text/* quote */.hD)(artifact.name, 100)} ${problem}.`);
    const tooLarge = () => refusal(`is over ${(0,limits/* mebibytes */.j)(cap)}, which is the limit`);
    const corrupt = (cause) => refusal(`is corrupt (${cause}). Re-run the workflow run that made it`);
    if (artifact.size_in_bytes > cap)
        throw tooLarge();
    const request = { parseSuccessResponseBody: false };
    const response = await job.client.rest.actions
        .downloadArtifact({ ...job.repo, artifact_id: artifact.id, archive_format: 'zip', request })
        .catch((error) => (httpStatus(error) === 410 ? null : Promise.reject(error)));
    if (!response)
        return null;
    const zip = await readCapped(response.data, cap, tooLarge);
    if (artifact.digest && artifact.digest !== `sha256:${(0,lfs/* sha256 */.sc)(zip)}`)
        throw corrupt('its digest differs');
    const { unzipSync } = await __webpack_require__.e(/* import() */ 306).then(__webpack_require__.bind(__webpack_require__, 51306));
    let unpacked;
    let size = 0;
    try {
        // fflate unpacks into a buffer of the stated size, so a false one cannot take more memory.
        unpacked = unzipSync(zip, {
            filter: ({ name, originalSize }) => {
                if (files.includes(name))
                    size += originalSize;
                return files.includes(name) && size <= cap;
            },
        });
    }
    catch (error) {
        throw corrupt((0,text_text/* quoteLong */.pg)((0,errors/* messageOf */.b)(error)));
    }
    if (size > cap)
        throw tooLarge();
    if (!unpacked[files[0]])
        throw corrupt(`it lacks ${(0,text_text/* quote */.hD)(files[0])}`);
    return unpacked;
}

;// CONCATENATED MODULE: ./build/github/saved-baselines.js






// Baselines as workflow artifacts. Later releases must keep finding these names.
const FILE = 'baseline.jsonl.gz';
/** Beside a baseline that was saved again for a later commit, when it may not be that commit's model. */
const GAP_FILE = 'gap.json';
const artifactName = (name) => `confusion-gate-baseline-${keyOf(name)}`;
/** Only these run code that someone with write access chose. */
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
const MOST_BYTES = 512 * 2 ** 20;
const PAGE = 100;
const saved_baselines_MOST_PAGES = 5;
const MOST_RUNS = 20;
const MOST_UNSAVED = 50;
/** An ancestor's baseline, as it stands for a later commit. `unsaved` are the commits between that may change the model. */
function inherited({ files, gap }, ancestor, unsaved) {
    const further = ({ sha, behind }) => ({ sha, behind: behind + ancestor.behind });
    const all = [...unsaved, ...(gap?.unsaved.map(further) ?? [])].slice(0, MOST_UNSAVED);
    return { files, gap: all.length === 0 ? null : { source: gap ? further(gap.source) : ancestor, unsaved: all } };
}
/** Puts a copy where `uploadBaseline` asks for it. */
function copyBaseline({ files: { root, predictions }, gap }, file) {
    (0,external_node_fs_.copyFileSync)(external_node_path_.join(root.folder, predictions), file);
    if (gap)
        (0,external_node_fs_.writeFileSync)(external_node_path_.join(external_node_path_.dirname(file), GAP_FILE), JSON.stringify(gap));
}
/** `save` writes the baseline to the file that it is given. */
async function uploadBaseline({ name, retentionDays }, save) {
    try {
        const folder = scratchFolder();
        await save(external_node_path_.join(folder, FILE));
        const files = (0,external_node_fs_.readdirSync)(folder).map((file) => external_node_path_.join(folder, file));
        if (files.length > 0)
            await upload('The baseline', artifactName(name), files, { retentionDays });
    }
    catch (error) {
        warn(`The baseline could not be saved. ${explain(error, [])}`);
    }
}
/** The baselines that earlier runs saved under one name. */
class SavedBaselines {
    job;
    name;
    listed;
    complete;
    constructor(job, name, listed, complete) {
        this.job = job;
        this.name = name;
        this.listed = listed;
        this.complete = complete;
    }
    static async list(job, model) {
        const name = artifactName(model);
        const listed = [];
        for (let page = 1; page <= saved_baselines_MOST_PAGES; page++) {
            const { data } = await job.client.rest.actions.listArtifactsForRepo({ ...job.repo, name, per_page: PAGE, page });
            listed.push(...data.artifacts);
            if (data.artifacts.length === 0 || listed.length >= data.total_count)
                return new SavedBaselines(job, name, listed, true);
        }
        return new SavedBaselines(job, name, listed, false);
    }
    /** Whether any is of another commit than this. */
    hasOthersThan(sha) {
        return this.listed.some(({ workflow_run: run }) => run?.head_sha !== sha);
    }
    /** The listing has no set order, so when it is cut, `thorough` asks for the commit's own runs. */
    async at(sha, thorough) {
        const known = thorough && !this.complete ? await this.artifactsOfCommit(sha) : this.listed;
        for (const artifact of newestFirst(known.filter((each) => this.claims(each, sha))).slice(0, MOST_RUNS)) {
            const unpacked = (await this.isTrusted(artifact)) && (await download(this.job, artifact, [FILE, GAP_FILE], MOST_BYTES));
            if (!unpacked)
                continue;
            const gap = unpacked[GAP_FILE] ? JSON.parse(new TextDecoder().decode(unpacked[GAP_FILE])) : null;
            const later = await this.savedSince(gap);
            if (later)
                return later;
            const folder = scratchFolder();
            (0,external_node_fs_.writeFileSync)(external_node_path_.join(folder, FILE), unpacked[FILE]);
            return { files: { predictions: FILE, root: { folder, prefix: `${sha.slice(0, 7)}:` } }, gap };
        }
        return null;
    }
    /** Pushes finish in any order, so a commit in the gap may have saved a newer model by now. */
    async savedSince(gap) {
        const unsaved = gap?.unsaved ?? [];
        for (const [index, ancestor] of unsaved.entries()) {
            const saved = await this.at(ancestor.sha, false);
            if (saved)
                return inherited(saved, ancestor, unsaved.slice(0, index));
        }
        return null;
    }
    /** A fork's branch can be called `main` too, so the repositories must be known and the same. */
    claims({ name, expired, workflow_run: run }, sha) {
        const ours = typeof run?.repository_id === 'number' && run.repository_id === run.head_repository_id;
        return ours && name === this.name && !expired && run.head_sha === sha;
    }
    async isTrusted({ workflow_run: run }) {
        if (run?.id === undefined || run.id === this.job.runId)
            return false;
        const found = await this.job.client.rest.actions
            .getWorkflowRun({ ...this.job.repo, run_id: run.id })
            .catch(orNullIfMissing);
        return TRUSTED_EVENTS.includes(found?.data.event ?? '');
    }
    async artifactsOfCommit(sha) {
        const { client, repo } = this.job;
        const { data } = await client.rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha: sha, per_page: PAGE });
        const found = [...this.listed];
        for (const run of data.workflow_runs.filter(({ event }) => TRUSTED_EVENTS.includes(event)).slice(0, MOST_RUNS)) {
            const listing = await client.rest.actions.listWorkflowRunArtifacts({ ...repo, run_id: run.id, name: this.name });
            found.push(...listing.data.artifacts);
        }
        return found;
    }
}

;// CONCATENATED MODULE: ./build/github/server-tree.js





/** The contents API serves no larger file. */
const MOST_FILE_BYTES = 100 * 2 ** 20;
const server_tree_MOST_BYTES = 512 * 2 ** 20;
const MOST_REQUESTS = 200;
/** The contents API lists no more of a folder, and does not say that it stopped. */
const MOST_ENTRIES = 1000;
const MEND = 'Set `baseline` to a file, or to `none`.';
function childrenOf(folder, entries) {
    if (entries.length >= MOST_ENTRIES)
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(folder || '.')} has ${(0,text_text/* formatCount */.B4)(MOST_ENTRIES)} files or more, so the server may not list them all. ${MEND}`);
    return entries.map(({ type, path, download_url: url }) => ({
        name: path.slice(path.lastIndexOf('/') + 1),
        // GitHub lists a submodule as a file that cannot be downloaded.
        mayBeFolder: type !== 'file' || url === null,
    }));
}
/** A commit's files, through the contents API. */
function serverTree(job, sha, root) {
    let [requests, total] = [0, 0];
    const contents = (file, format) => job.client.rest.repos.getContent({
        ...job.repo,
        path: file,
        ref: sha,
        mediaType: { format },
        request: { parseSuccessResponseBody: format !== 'raw' },
    });
    const read = async ({ size, content, encoding }, file) => {
        const tooLarge = () => new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(file)} is too large to fetch: the limits are ${(0,limits/* mebibytes */.j)(MOST_FILE_BYTES)} a file and ${(0,limits/* mebibytes */.j)(server_tree_MOST_BYTES)} in all. ${MEND}`);
        const inline = encoding === 'base64' && typeof content === 'string' ? Buffer.from(content, 'base64') : null;
        // A pointer's stated size can be that of the file that it stands for.
        if (inline && (0,lfs/* lfsHash */.UP)(inline))
            return inline;
        total += size;
        if (size > MOST_FILE_BYTES || total > server_tree_MOST_BYTES)
            throw tooLarge();
        const bytes = inline ?? (await readCapped((await contents(file, 'raw')).data, MOST_FILE_BYTES, tooLarge));
        if (bytes.length !== size && !(0,lfs/* lfsHash */.UP)(bytes))
            throw new errors/* InputError */.d(`The server did not send ${(0,text_text/* quoteLong */.pg)(file)} whole. ${MEND}`);
        return bytes;
    };
    const entryAt = async (file) => {
        if (++requests > MOST_REQUESTS)
            throw new errors/* InputError */.d(`The committed baseline has over ${MOST_REQUESTS} files and folders. ${MEND}`);
        const data = (await contents(file, 'object').catch(orNullIfMissing))?.data;
        if (data === undefined) {
            // A commit that the token cannot see gives 404 too, and that is a failure.
            if (file === '')
                await job.client.rest.git.getCommit({ ...job.repo, commit_sha: sha });
            return undefined;
        }
        if (Array.isArray(data))
            return { type: 'folder', list: () => childrenOf(file, data) };
        if (data.type === 'file')
            return { type: 'file', read: () => read(data, file) };
        if (data.type === 'symlink' && data.target)
            return { type: 'link', target: data.target };
        if (data.type === 'submodule')
            return { type: 'submodule', sha: data.sha };
        const { entries } = data;
        if (entries)
            return { type: 'folder', list: () => childrenOf(file, entries) };
        throw new errors/* InputError */.d(`The server did not say what ${(0,text_text/* quoteLong */.pg)(file)} holds. ${MEND}`);
    };
    return { sha, root, entryAt };
}

;// CONCATENATED MODULE: ./build/github/workspace.js





// What `actions/checkout` put in the workspace.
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
function checkoutHolding(given) {
    const root = (0,repository.repositoryOf)((0,committed/* mainFiles */.FP)(given)?.written ?? '.');
    return root !== null && (0,run/* relativeWithin */.Qs)(workspace(), root) !== null ? root : null;
}
/** The work tree of this repository that holds the model's files. It can be anywhere in the workspace. */
function workTree(job, given) {
    const root = checkoutHolding(given);
    return root !== null && isOurs(job, root) ? root : workspace();
}
/** The commit that was checked out in place of the run's own, `GITHUB_SHA`. Null when there is no sign of one. */
function otherCommit(job, given) {
    const holder = checkoutHolding(given);
    // The model's files may lie beside this repository's checkout, which can be under `path:`.
    const beside = () => ['.', ...(0,external_node_fs_.readdirSync)(workspace())]
        .map((name) => external_node_path_.join(workspace(), name))
        .filter((folder) => isOurs(job, folder));
    const folders = holder !== null && isOurs(job, holder) ? [holder] : [...beside(), ...(holder ? [holder] : [])];
    const commits = folders.flatMap((folder) => (0,repository.checkedOut)(folder)?.sha ?? []);
    return commits.includes(job.sha) ? null : (commits[0] ?? null);
}

;// CONCATENATED MODULE: ./build/github/auto-baseline.js














const MOST_ANCESTORS = 50;
async function nearestSaved(job, sha, saved) {
    if (!saved?.hasOthersThan(sha))
        return null;
    const passed = [];
    for await (const older of ancestorsOf(job, sha, MOST_ANCESTORS)) {
        const ancestor = { sha: older, behind: passed.length + 1 };
        const baseline = await saved.at(older, false);
        if (baseline)
            return { baseline, ancestor, passed };
        passed.push(ancestor);
    }
    return null;
}
/** A copy across a gap is named for the commit that it came from. */
function foundArtifact(baseline, at) {
    return { files: baseline.files, commit: { ...(inherited(baseline, at, []).gap?.source ?? at), from: 'artifact' } };
}
async function committedAt(job, sha, settings) {
    // The files of the commit that is checked out are the candidate.
    if (sha === job.sha && !job.pull && otherCommit(job, settings) === null)
        return null;
    const files = await (0,committed/* committedFiles */.qI)(serverTree(job, sha, workTree(job, settings)), settings, scratchFolder());
    return files && { files, commit: { sha, behind: 0, from: 'repository' } };
}
/** For a commit with no artifact of its own: its committed files, or else an older commit's artifact. */
async function committedOrOlder(job, sha, settings, older) {
    try {
        return (await committedAt(job, sha, settings)) ?? (await older());
    }
    catch (error) {
        const found = error instanceof tree/* ContentsMissing */.vv && (await older());
        if (!found)
            throw error;
        warn(`${error.message} An earlier commit's saved baseline is used instead.`);
        return found;
    }
}
async function findBaseline(job, sha, evaluation) {
    const { settings } = evaluation;
    const saved = job.hasArtifacts ? await SavedBaselines.list(job, settings.name) : null;
    const own = await saved?.at(sha, true);
    const artifact = async () => {
        if (own)
            return foundArtifact(own, { sha, behind: 0 });
        const nearest = await nearestSaved(job, sha, saved);
        return nearest && foundArtifact(nearest.baseline, nearest.ancestor);
    };
    const found = await (own && !own.gap ? artifact() : committedOrOlder(job, sha, settings, artifact));
    if (!found)
        return null;
    const baseline = await evaluation.readBaseline(found.files);
    if ((baseline.history?.serial ?? 0) > 1 || baseline.form !== 'rows')
        return { baseline, commit: found.commit };
    // A cancelled push, or one whose own lookup failed, must not cut the history.
    const older = async () => own && found.commit.from === 'repository' ? own : (await nearestSaved(job, found.commit.sha, saved))?.baseline;
    const ancestor = await older()
        .then((earlier) => earlier && evaluation.readBaseline(earlier.files))
        .catch((error) => void warn(`The history could not be read. ${explain(error, ['actions: read', 'contents: read'])}`));
    return { baseline, ancestor, commit: found.commit };
}
/** Saves the baseline of a model that did not run under this commit too, so that it neither expires nor falls behind. */
async function keepBaseline(job, settings) {
    await uploadBaseline(settings, async (file) => {
        const saved = await SavedBaselines.list(job, settings.name);
        const own = await saved.at(job.sha, false);
        if (own)
            return copyBaseline(own, file);
        const nearest = await nearestSaved(job, job.sha, saved);
        if (!nearest)
            return;
        const { baseline, ancestor, passed } = nearest;
        // `not-run` speaks for the commits of this push only. An earlier push may have changed the model.
        const before = [...passed, ancestor].findIndex(({ sha }) => sha === job.payload.before);
        copyBaseline(inherited(baseline, ancestor, passed.slice(Math.max(0, before))), file);
    });
}
/** An artifact is filed under `GITHUB_SHA`, so the model of any other commit is not saved. */
async function saveBaseline(job, evaluation, judgement) {
    await uploadBaseline(evaluation.settings, async (file) => {
        const other = otherCommit(job, evaluation.settings);
        if (other !== null)
            throw new errors/* InputError */.d(`This run is for ${(0,text_text/* quote */.hD)(job.sha.slice(0, 7))}, but ${(0,text_text/* quote */.hD)(other.slice(0, 7))} is checked out. To save one, check out the run's own commit, and run the gate before any step that commits.`);
        await evaluation.saveBaseline(file, judgement, job.sha);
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
    const without = async (code, message, fatal) => {
        if (fatal && !landed)
            throw new errors/* InputError */.d(message);
        const judgement = await evaluation.judge();
        if (fatal || code === 'baseline-lookup')
            warn(message);
        return (0,evaluation_evaluation/* amended */.P)(judgement, { code, message });
    };
    const failed = (error) => {
        const message = `The baseline lookup failed. ${explain(error, ['actions: read', 'contents: read'])}`;
        // Unlike an outage, a fault of git's would leave every later run unchecked too.
        const fatal = settings.requireBaseline || evaluation.hasWrittenComparison || error instanceof run/* GitError */.XS;
        return without('baseline-lookup', message, fatal);
    };
    let sha;
    let against;
    try {
        sha = await baseCommit(job, workTree(job, settings));
        against = sha === null ? null : await findBaseline(job, sha, evaluation);
    }
    catch (error) {
        return failed(error);
    }
    if (!against) {
        const required = settings.requireBaseline ? '`require-baseline` is set. ' : '';
        return without('no-baseline', required + howToGetOne(job, sha), settings.requireBaseline);
    }
    if (!landed)
        return evaluation.judge(against);
    // A fault of the candidate's own is thrown again when it is judged alone.
    return evaluation
        .judge(against)
        .then((judgement) => ({ ...judgement, result: (0,result_result/* waiveComparisons */.XZ)(judgement.result, 'warn') }), failed);
}

// EXTERNAL MODULE: ./build/input/find-files.js + 1 modules
var find_files = __webpack_require__(11472);
// EXTERNAL MODULE: ./build/input/grids/outcomes.js
var outcomes = __webpack_require__(51456);
;// CONCATENATED MODULE: ./build/git/same-files.js









/** git's name for some bytes. The length of any other name in the repository tells which hash it uses. */
function blobIdOf(bytes, nameLength = 40) {
    const hash = (0,external_node_crypto_.createHash)(nameLength === 64 ? 'sha256' : 'sha1');
    return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
async function committedVersions(tree, patterns) {
    const versions = [];
    for (const pattern of patterns)
        await (0,committed/* eachCommitted */.wG)(tree, pattern, (_, bytes, { sha }) => versions.push({ contentHash: (0,lfs/* lfsHash */.UP)(bytes) ?? (0,lfs/* sha256 */.sc)(bytes), blobId: blobIdOf(bytes, sha.length) }));
    return versions;
}
function workingVersion(file) {
    const bytes = (0,external_node_fs_.readFileSync)(file);
    const root = (0,repository/* workTreeAround */.D)(external_node_path_.dirname(file));
    // Without git, `actions/checkout` unpacks an archive, whose line ends follow `.gitattributes` too.
    const blobId = (root && (0,run/* git */.$Y)(root, 'hash-object', '--', file)) ??
        blobIdOf(Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'));
    return { contentHash: (0,lfs/* sha256 */.sc)(bytes), blobId };
}
async function workingVersions(patterns) {
    const runs = await (0,find_files/* findRuns */.sj)('predictions', patterns.filter((pattern) => !(0,outcomes/* isOutcomes */.s)(pattern)));
    const files = await Promise.all(runs.map((run) => (0,find_files/* findFiles */.lY)('predictions', run)));
    return files.flat().map((file) => workingVersion(external_node_fs_.realpathSync.native(file.path)));
}
function areSameFiles(ours, theirs) {
    const isAmong = (others) => (version) => others.some(({ contentHash, blobId }) => contentHash === version.contentHash || blobId === version.blobId);
    return ours.length === theirs.length && ours.every(isAmong(theirs)) && theirs.every(isAmong(ours));
}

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
async function refuseBasePredictions(job, pull, settings, root) {
    const option = (0,committed/* mainFiles */.FP)(settings)?.option;
    const patterns = option ? [settings[option] ?? []].flat() : [];
    const local = (0,repository.checkedOut)(root);
    const held = await workingVersions(patterns);
    if (held.length === 0)
        return;
    const isAsCheckedOut = async () => areSameFiles(held, await committedVersions(local ? (0,tree/* localTree */.qy)(root, local.sha) : serverTree(job, job.sha, root), patterns));
    const holdsBase = async () => {
        const head = await committedVersions(serverTree(job, pull.head.sha, root), patterns);
        const branched = await committedVersions(serverTree(job, await mergeBase(job, pull), root), patterns);
        if (areSameFiles(head, branched) || areSameFiles(held, head))
            return false;
        return areSameFiles(held, branched) || isAsCheckedOut();
    };
    const problem = await holdsBase().then((holds) => holds && `This pull request changes the predictions, but on ${(0,text_text/* quote */.hD)(job.event)} the workspace holds the base's.`, 
    // Without the pull request's files, git can still say that the workspace holds what the base committed.
    async (error) => local !== null &&
        (await isAsCheckedOut()) &&
        `On ${(0,text_text/* quote */.hD)(job.event)} the workspace holds the base's predictions, and the pull request's could not be read. ${explain(error, ['contents: read'])}`);
    if (problem)
        throw new errors/* InputError */.d(`${problem} Run the gate on \`pull_request\`, and post for forks from a \`workflow_run\` workflow: see Forks and Dependabot in \`docs/github.md\`.`);
}
/** Refuses to pass a pull request on the base's predictions, and gives a notice where that may be happening. */
async function checkoutNotices(job, settings) {
    const head = headOfEvent(job);
    const root = head ? workTree(job, settings) : '';
    if (!head || isCheckedOut(job, head, root))
        return [];
    if (job.pull)
        await refuseBasePredictions(job, job.pull, settings, root);
    const message = `The pull request was not checked out on ${(0,text_text/* quote */.hD)(job.event)}, so this verdict is about it only if another step fetched its predictions.`;
    return [{ code: 'not-checked-out', message }];
}

;// CONCATENATED MODULE: ./build/github/inputs.js
/** Every input that was given, known or not. `core.getInput` could not show a misspelt one. */
function givenInputs() {
    const inputs = Object.entries(process.env).filter(([key, value]) => key.startsWith('INPUT_') && value?.trim());
    return Object.fromEntries(inputs.map(([key, value]) => [key.slice('INPUT_'.length).toLowerCase(), value ?? '']));
}

// EXTERNAL MODULE: ./build/output/reports.js + 5 modules
var reports = __webpack_require__(97255);
// EXTERNAL MODULE: ./build/output/write.js
var output_write = __webpack_require__(5935);
// EXTERNAL MODULE: ./build/report/markdown.js + 1 modules
var markdown = __webpack_require__(6853);
;// CONCATENATED MODULE: ./build/github/comment.js





const CREATE_ATTEMPTS = 3;
const SHARED_NAME = 'Another evaluation in this run has the same `name`, and this comment replaced its result. Give each its own `name`.';
// The marker starts the body, where a quote cannot put it. Later releases must keep finding it.
const markerStart = (name) => `<!-- confusion-gate ${keyOf(name)} `;
const stampText = ({ runId, attempt, sha }) => `run=${runId} attempt=${attempt} head=${sha.replace(/\W/g, '')} -->`;
function stampOf({ body = '' }) {
    const [, runId, attempt, sha] = /^[^\n]* run=(\d+) attempt=(\d+) head=(\w*) -->/.exec(body) ?? [];
    return { runId: Number(runId), attempt: Number(attempt), sha };
}
/** A workflow's token cannot read `/user`, and a server without GraphQL cannot answer `viewer`. */
async function ownLogin({ client }) {
    const unlessDenied = (error) => {
        if (isDenied(error) || httpStatus(error) === undefined)
            return null;
        throw error;
    };
    const user = await client.rest.users.getAuthenticated().catch(unlessDenied);
    if (user)
        return user.data.login;
    const answer = await client.graphql('query { viewer { login } }').catch(unlessDenied);
    return `${answer?.viewer?.login.replace(/\[bot\]$/, '') ?? 'github-actions'}[bot]`;
}
async function ownComments(job, { pull, reportContext }) {
    const { client, repo } = job;
    const all = await client.paginate(client.rest.issues.listComments, {
        ...repo,
        issue_number: pull,
        per_page: 100,
    });
    const marked = all.filter(({ body }) => body?.startsWith(markerStart(reportContext.name)));
    const login = marked.length > 0 ? await ownLogin(job) : '';
    return marked.filter(({ user }) => user?.login.toLowerCase() === login.toLowerCase());
}
async function isOutdated(job, { pull, stamp }, [existing]) {
    const shown = existing && stampOf(existing);
    const newer = shown && (shown.runId - stamp.runId || shown.attempt - stamp.attempt) > 0;
    if (newer && shown.sha === stamp.sha)
        return true;
    // The head decides where it is known, since a force push can go back to an older run's commit.
    const head = (await job.client.rest.pulls.get({ ...job.repo, pull_number: pull }).catch(() => null))?.data.head?.sha;
    return head === undefined ? Boolean(newer) : head !== stamp.sha;
}
/** Keeps one current comment for the name, and gives its address. */
async function postComment(job, post) {
    const { pull, stamp, outcome, reportContext, when } = post;
    const { issues } = job.client.rest;
    const marker = markerStart(reportContext.name) + stampText(stamp);
    const bodyWith = (remarks) => `${marker}\n${(0,markdown/* renderMarkdown */.G)(outcome, { ...reportContext, remarks: [...remarks, ...(reportContext.remarks ?? [])] })}`;
    for (let attempt = 1;; attempt++) {
        const comments = await ownComments(job, post);
        const [existing, ...duplicates] = comments;
        // A create that seemed to fail may have gone through.
        if (attempt > 1 && existing?.body?.trim() === bodyWith([]).trim())
            return existing.html_url;
        if (!existing && when === 'on-failure' && outcome.status !== 'fail' && outcome.status !== 'error')
            return undefined;
        if (await isOutdated(job, post, comments)) {
            inform('A newer commit or run has overtaken this one, so the comment is left as it is.');
            return existing?.html_url;
        }
        try {
            if (!existing)
                return (await issues.createComment({
                    ...job.repo,
                    issue_number: pull,
                    body: bodyWith([]),
                    request: { retries: 0 },
                })).data.html_url;
            const sharesName = existing.body?.startsWith(marker) && !post.relayed;
            if (sharesName)
                warn(SHARED_NAME);
            const { data } = await issues.updateComment({
                ...job.repo,
                comment_id: existing.id,
                body: bodyWith(sharesName ? [SHARED_NAME] : []),
            });
            // Parallel runs can each create one, and the other would go stale.
            for (const { id } of duplicates)
                await issues.deleteComment({ ...job.repo, comment_id: id }).catch(() => null);
            return data.html_url;
        }
        catch (error) {
            const worthListingAgain = existing ? httpStatus(error) === 404 : (httpStatus(error) ?? 0) >= 500;
            if (!worthListingAgain || attempt === CREATE_ATTEMPTS)
                throw error;
            await (0,promises_.setTimeout)(1000 * attempt);
        }
    }
}

;// CONCATENATED MODULE: ./build/github/relay.js










// A run with a read-only token leaves its result as an artifact, and a `workflow_run` workflow posts it.
const PREFIX = 'confusion-gate-result-';
const relay_FILE = 'result.json';
const relay_MOST_BYTES = 16 * 2 ** 20;
const MOST_RESULTS = 20;
const REMARK = "This result was computed by the pull request's own code and posted by another workflow.";
/** Without what only the HTML report shows. */
function bare(model) {
    if (!('checks' in model))
        return model;
    const baseline = model.baseline && { ...model.baseline, listedBrokenRows: undefined };
    return { ...model, baseline, curves: [], examples: [] };
}
async function leaveResult(pull, name, anyResult) {
    const relayed = {
        pull,
        name,
        outcome: 'models' in anyResult ? { ...anyResult, models: anyResult.models.map(bare) } : bare(anyResult),
    };
    const file = external_node_path_.join(scratchFolder(), relay_FILE);
    (0,external_node_fs_.writeFileSync)(file, JSON.stringify(relayed));
    await upload('The result for a `workflow_run` workflow to post', PREFIX + keyOf(name), [file]);
}
/** Null when the pull request's head is not the run's commit. */
async function readResult(job, run, artifact) {
    const refusal = (problem) => new errors/* InputError */.d(`The artifact ${(0,text_text/* quote */.hD)(artifact.name, 100)} ${problem}, so it is not posted.`);
    const bytes = (await download(job, artifact, [relay_FILE], relay_MOST_BYTES))?.[relay_FILE];
    if (!bytes)
        throw refusal('has expired');
    const { parseRelayed } = await Promise.all(/* import() */[__webpack_require__.e(395), __webpack_require__.e(515)]).then(__webpack_require__.bind(__webpack_require__, 8515));
    let relayed;
    try {
        relayed = parseRelayed(new TextDecoder().decode(bytes));
    }
    catch (error) {
        throw refusal(`is not a result (${(0,text_text/* quoteLong */.pg)((0,errors/* messageOf */.b)(error))})`);
    }
    const head = (await job.client.rest.pulls.get({ ...job.repo, pull_number: relayed.pull }).catch(orNullIfMissing))
        ?.data.head;
    if (!head?.repo || head.repo.id !== run.head_repository?.id)
        throw refusal("names a pull request from another repository than the run's");
    if (head.sha === run.head_sha)
        return relayed;
    inform("The pull request's head is not the commit of the finished run, so its result is not posted.");
    return null;
}
/** Posts the finished run's results. It gives the worst one, and throws the first fault once all have been tried. */
async function relayResults(job, { comment: when, name: only }) {
    const run = job.payload.workflow_run;
    if (run.event !== 'pull_request' || when === 'never')
        return null;
    const { client, repo } = job;
    const listed = await client
        .paginate(client.rest.actions.listWorkflowRunArtifacts, { ...repo, run_id: run.id, per_page: 100 })
        .catch((error) => Promise.reject(new errors/* InputError */.d(`The run's artifacts could not be listed. ${explain(error, ['actions: read'])}`)));
    const prefix = PREFIX + (only === undefined ? '' : keyOf(only));
    // A re-run leaves a second artifact of the same name.
    const results = newestFirst(listed.filter(({ name, expired }) => name.startsWith(prefix) && !expired)).reverse();
    const newest = [...new Map(results.map((artifact) => [artifact.name, artifact])).values()];
    if (newest.length > MOST_RESULTS)
        warn(`The run left ${newest.length} results. Only ${MOST_RESULTS} are posted.`);
    const posted = [];
    const faults = [];
    for (const artifact of newest.slice(0, MOST_RESULTS)) {
        try {
            const relayed = await readResult(job, run, artifact);
            if (!relayed)
                continue;
            const { pull, name, outcome } = relayed;
            const stamp = { runId: run.id, attempt: run.run_attempt ?? 1, sha: run.head_sha };
            const reportContext = { name, commit: run.head_sha, runUrl: job.runUrl(run.id), remarks: [REMARK] };
            posted.push({
                outcome,
                url: await postComment(job, { pull, stamp, outcome, reportContext, when, relayed: true }),
            });
        }
        catch (error) {
            faults.push(error);
        }
    }
    if (faults.length > 0)
        throw new errors/* InputError */.d(explain(faults[0], ['actions: read', 'pull-requests: write']));
    const worst = (0,result_result/* worstStatus */.A4)(posted.map(({ outcome }) => outcome));
    return posted.find(({ outcome }) => outcome.status === worst) ?? null;
}

;// CONCATENATED MODULE: ./build/github/publish.js












/** Gives the artifact's address. A single file is not zipped, so that its link opens it. */
async function uploadFiles(job, { option, name, write }) {
    if (!job.hasArtifacts) {
        inform(`This server cannot take ${(0,text_text/* quote */.hD)(option)} as an artifact. A later step can keep the file.`);
        return undefined;
    }
    const folder = scratchFolder();
    const files = write(folder).map((file) => external_node_path_.join(folder, file));
    const id = await upload((0,text_text/* quote */.hD)(option), name, files, { skipArchive: files.length === 1 });
    return id === undefined ? undefined : `${job.runUrl()}/artifacts/${id}`;
}
async function uploadPage(job, outcome, { htmlFile, name }) {
    if (htmlFile === undefined)
        return undefined;
    const file = `confusion-gate-report-${keyOf(name)}.html`;
    const write = (folder) => {
        (0,external_node_fs_.writeFileSync)(external_node_path_.join(folder, file), (0,reports/* renderPage */.Cf)(outcome));
        return [file];
    };
    return uploadFiles(job, { option: 'html-file', name: file, write });
}
/** Uploads the rows files of the models that were evaluated, as one artifact. */
async function uploadRows(job, evaluated) {
    const stemOf = (name) => `confusion-gate-rows-${keyOf(name)}`;
    const files = evaluated.flatMap(({ name, rowsFile }) => {
        const source = rowsFile && (0,formats_files/* withSlashes */.sq)(rowsFile);
        // What went to a pipe cannot be read back.
        return source && !(0,output_write/* isStream */.rL)(source)
            ? [{ source, copy: stemOf(name) + (/\.gz$/i.test(source) ? '.csv.gz' : '.csv') }]
            : [];
    });
    if (files.length === 0)
        return undefined;
    const write = (folder) => {
        for (const { source, copy } of files)
            (0,external_node_fs_.copyFileSync)(source, external_node_path_.join(folder, copy));
        return files.map(({ copy }) => copy);
    };
    const name = stemOf(evaluated.map((model) => model.name).join());
    return uploadFiles(job, { option: 'rows-file', name, write });
}
/** Gives the comment's address, when there is one. */
async function comment(job, outcome, { comment: when, name }, reportContext) {
    const { pull, runId, attempt } = job;
    if (!pull || when === 'never')
        return undefined;
    try {
        return await postComment(job, {
            pull: pull.number,
            stamp: { runId, attempt, sha: pull.head?.sha ?? '' },
            outcome,
            reportContext,
            when,
        });
    }
    catch (error) {
        const readOnly = pull.head?.repo?.id !== pull.base?.repo?.id || process.env.GITHUB_ACTOR === 'dependabot[bot]';
        const relay = isDenied(error) && readOnly
            ? ' A fork or Dependabot gets a read-only token; a `workflow_run` workflow can post for it.'
            : '';
        warn(`The comment could not be posted; the job summary has the report. ${explain(error, ['pull-requests: write'])}${relay}`);
        if (isDenied(error) && job.hasArtifacts)
            await leaveResult(pull.number, name, outcome);
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/report/terminal.js + 4 modules
var terminal = __webpack_require__(44359);
// EXTERNAL MODULE: ./build/report/verdict.js
var verdict = __webpack_require__(47342);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __webpack_require__(62867);
;// CONCATENATED MODULE: ./build/github/step.js









// What the step itself shows: its outputs, summary, log, annotations and exit status.
/** GitHub shows ten annotations of a kind. One is kept for the verdict, and some warnings for other causes. */
const MOST_ERRORS = 9;
const MOST_WARNINGS = 5;
function setOutputs(values) {
    for (const [name, value] of Object.entries(values))
        core/* setOutput */.uH(name, value ?? '');
}
function setResultOutputs(anyResult) {
    const metricsOf = (model) => ('metrics' in model ? model.metrics : {});
    const metrics = 'models' in anyResult
        ? Object.fromEntries(anyResult.models.map((model) => [model.name, metricsOf(model)]))
        : metricsOf(anyResult);
    setOutputs({ status: anyResult.status, metrics: JSON.stringify(metrics) });
}
/** One for each rule: its worst check, and how many more there are. */
function annotations(result, status) {
    const byRule = new Map();
    for (const { rule, reason } of (0,wording/* withStatus */.zC)(result, status)) {
        const first = byRule.get(rule);
        if (first)
            first.more++;
        else
            byRule.set(rule, { reason, more: 0 });
    }
    return [...byRule].map(([rule, { reason, more }]) => ({
        rule: loggable(rule).slice(0, 250),
        message: loggable(more > 0 ? `${reason} This rule has ${(0,text_text/* plural */.LS)(more, 'more check')} like it.` : reason),
    }));
}
async function finishStep(outcome, { fail }, reportContext) {
    if ('error' in outcome)
        core/* setFailed */.C1(loggable(outcome.error));
    else {
        core/* info */.pq((0,terminal/* renderText */.S)(outcome) + (0,terminal/* renderNotices */.W)(outcome));
        const models = (0,result_result/* modelsOf */.Wh)(outcome);
        const all = (status) => models.flatMap((model) => {
            const own = 'checks' in model ? annotations(model, status) : [];
            return 'models' in outcome
                ? own.map((each) => ({ ...each, rule: loggable(`${model.name}: ${each.rule}`) }))
                : own;
        });
        const errors = models.flatMap((model) => 'error' in model ? [{ rule: loggable(model.name ?? ''), message: loggable(model.error) }] : []);
        for (const { rule, message } of [...errors, ...(fail ? all('fail') : [])].slice(0, MOST_ERRORS))
            core/* error */.z3(message, { title: rule });
        for (const { rule, message } of [...(fail ? [] : all('fail')), ...all('warn')].slice(0, MOST_WARNINGS))
            core/* warning */.$e(message, { title: rule });
        if (outcome.status === 'error' || (outcome.status === 'fail' && fail))
            core/* setFailed */.C1(loggable((0,verdict/* verdictOf */.Vj)(outcome)));
    }
    try {
        await core/* summary */.z.addRaw((0,markdown/* renderSummary */.B)(outcome, reportContext)).write();
    }
    catch (error) {
        warn(`The job summary could not be written: ${(0,text_text/* quoteLong */.pg)((0,errors/* messageOf */.b)(error))}.`);
    }
}

// EXTERNAL MODULE: ./build/output/bundled.js
var bundled = __webpack_require__(22356);
// EXTERNAL MODULE: ./build/settings.js
var settings = __webpack_require__(91423);
;// CONCATENATED MODULE: ./build/action.js



















function savesBaseline(job) {
    return job.hasArtifacts && TRUSTED_EVENTS.includes(job.event);
}
async function resultOf(job, settings) {
    const evaluation = await evaluation_evaluation/* Evaluation */.J.start(settings, { workerScript: (0,bundled/* bundledFile */.N)('worker.js') });
    const doubts = await checkoutNotices(job, settings);
    const isAuto = evaluation.leavesBaselineOpen;
    const judgement = await (isAuto ? judgeAgainstBase(job, evaluation) : evaluation.judgeAsGiven());
    if (isAuto && savesBaseline(job))
        await saveBaseline(job, evaluation, judgement);
    await evaluation.saveData(judgement, async () => job.sha ?? null);
    return applyLabel(job, (0,result_result/* withNotices */.co)(judgement.result, ...doubts), settings.acceptPrLabel);
}
async function gateStep(job, plan) {
    const folder = scratchFolder();
    const { jsonFile = external_node_path_.join(folder, 'result.json'), markdownFile = external_node_path_.join(folder, 'comment.md') } = plan.settings;
    const settings = { ...plan.settings, jsonFile, markdownFile };
    const reportContext = {
        name: settings.name,
        commit: job.pull?.head?.sha ?? job.sha,
        runUrl: job.runUrl(),
    };
    const evaluated = [];
    const anyResult = await (0,run_plan/* runPlan */.F)({ ...plan, settings }, {
        evaluate: async (model) => {
            const result = await resultOf(job, model);
            evaluated.push(model);
            return result;
        },
        skip: async (model) => savesBaseline(job) && (model.baseline ?? 'auto') === 'auto' ? keepBaseline(job, model) : undefined,
        reportContext: async (known) => Object.assign(reportContext, {
            pageUrl: await uploadPage(job, known, settings),
            rowsUrl: await uploadRows(job, evaluated),
        }),
    });
    setResultOutputs(anyResult);
    setOutputs({ 'json-file': (0,formats_files/* withSlashes */.sq)(jsonFile), 'markdown-file': (0,formats_files/* withSlashes */.sq)(markdownFile) });
    await finishStep(anyResult, settings, reportContext);
    setOutputs({ 'comment-url': await comment(job, anyResult, settings, reportContext) });
}
async function relayStep(job, settings) {
    const posted = await relayResults(job, settings);
    if (posted) {
        setResultOutputs(posted.outcome);
        setOutputs({ 'comment-url': posted.url });
    }
    else {
        inform('The finished run left no result to post.');
        setOutputs({ status: 'unchecked', metrics: '{}' });
    }
}
async function runAction() {
    try {
        const given = givenInputs();
        const job = new Job((0,settings/* salvageSettings */.Dy)(given, 'action').token);
        // Any input about data or rules means that a gate was meant, so a missing `predictions` is still an error.
        const onlyPosts = Object.keys(given).every((name) => ['token', 'comment', 'name'].includes(name));
        if (job.event === 'workflow_run' && onlyPosts)
            await relayStep(job, (0,settings/* parseSettings */.P$)(given, 'action'));
        else
            await gateStep(job, await (0,plan/* planOf */.X)(given, 'action'));
    }
    catch (error) {
        const outcome = (0,result_result/* errorResult */.WG)(error);
        core/* setFailed */.C1(loggable(outcome.error));
        setResultOutputs(outcome);
    }
}


/***/ }),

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

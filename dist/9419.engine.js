export const id = 9419;
export const ids = [9419];
export const modules = {

/***/ 19419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  relayResults: () => (/* binding */ relayResults)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(28395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js + 1 modules
var api = __webpack_require__(73305);
// EXTERNAL MODULE: ./build/result/result.js
var result = __webpack_require__(37167);
// EXTERNAL MODULE: ./build/data/limits.js
var limits = __webpack_require__(83301);
// EXTERNAL MODULE: ./build/task-names.js
var task_names = __webpack_require__(78370);
;// CONCATENATED MODULE: ./build/result/table-schema.js

// A task's own tables, as plain data that every kind of report draws. Titles, sentences, captions and the cells of a
// `text` column are messages, in which users' text is quoted.
const table_schema_text = schemas/* string */.YjP().check(api/* _maxLength */.Eb(20_000));
const upTo = (most, item) => schemas/* array */.YOg(item).check(api/* _maxLength */.Eb(most));
const [MOST_ROWS, MOST_COLUMNS] = [100, 60];
const id = schemas/* string */.YjP().check(api/* _regex */.Fk(/^[a-z][a-z\d-]{0,59}$/));
/** On the page, a way to a table or another element. With `filter`, the table shows only the rows that have such a cell. */
const table_schema_link = schemas/* object */.Ikc({ to: id, filter: schemas/* optional */.lqM(table_schema_text) });
const column = schemas/* object */.Ikc({
    title: table_schema_text,
    /** `quoted` is users' text. The numbers read as 1,250, 0.931, 93.1%, 0.00042 and +0.25. */
    kind: schemas/* enum */.k5n(['text', 'quoted', 'count', 'share', 'percent', 'value', 'change']),
    /** Which way a change is for the better, so that the page can colour it. */
    better: schemas/* optional */.lqM(schemas/* enum */.k5n(['higher', 'lower'])),
    /** What stands for a null. */
    empty: schemas/* optional */.lqM(table_schema_text),
});
const value = schemas/* nullable */.mee(schemas/* union */.KCZ([table_schema_text, schemas/* number */.aig()]));
const figure = schemas/* object */.Ikc({
    value,
    /** From the baseline. It is written after the value, unless it is 0. */
    change: schemas/* optional */.lqM(schemas/* nullable */.mee(schemas/* number */.aig())),
    strong: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    link: schemas/* optional */.lqM(table_schema_link),
});
const resultTable = schemas/* object */.Ikc({
    id,
    title: table_schema_text,
    /** What the table shows, in words. The comment's opening has it, even where the table is folded or left out. */
    sentence: schemas/* optional */.lqM(table_schema_text),
    caption: schemas/* optional */.lqM(table_schema_text),
    /** With none, it is only its sentence, which the page leaves out. */
    columns: upTo(MOST_COLUMNS, column),
    rows: upTo(MOST_ROWS, upTo(MOST_COLUMNS, schemas/* union */.KCZ([value, figure]))),
    comment: schemas/* enum */.k5n(['open', 'folded', 'none']),
    /** It names rows of the test set, so it is left out wherever those are private. */
    namesRows: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
});

;// CONCATENATED MODULE: ./build/result/schema.js




// The one definition of a result. Its types come from here, and so does the check of a result that a fork's code
// wrote, which drops whatever is not listed. docs/reports.md describes it; fields may be added, never removed.
const number = schemas/* number */.aig();
const maybe = schemas/* nullable */.mee;
/** A number's metric, such as `p95[latency_ms]`, holds a column's name, which is the user's text. */
const metricName = schemas/* string */.YjP().check(api/* _regex */.Fk(/^[a-z][a-z\d_.@]{0,40}(\[.{1,2000}\])?$/s));
const byMetric = (value) => schemas/* record */.g1P(metricName, value).check(schemas/* refine */.YPB((record) => Object.keys(record).length <= 500));
const metrics = byMetric(maybe(number));
const pair = schemas/* tuple */.PVZ([number, number]);
const pairs = byMetric(pair);
const slice = schemas/* object */.Ikc({ column: table_schema_text, value: table_schema_text });
/** Older results have no `operator`, which is then `=`. */
const conditions = upTo(50, schemas/* object */.Ikc({ ...slice.shape, operator: schemas/* optional */.lqM(schemas/* enum */.k5n(['=', '!=', '<', '<=', '>', '>='])) }));
const ofClass = { label: table_schema_text, support: number, tp: number, fn: number, fp: number, tn: maybe(number), metrics };
const measured = {
    metrics,
    classes: schemas/* array */.YOg(schemas/* object */.Ikc(ofClass)),
    matrix: schemas/* array */.YOg(schemas/* object */.Ikc({ truth: maybe(table_schema_text), prediction: maybe(table_schema_text), count: number })),
};
const runs = { runs: number, spread: maybe(metrics) };
const cells = schemas/* record */.g1P(table_schema_text, table_schema_text).check(schemas/* refine */.YPB((record) => Object.keys(record).length <= 20));
const exampleRow = schemas/* object */.Ikc({
    id: table_schema_text,
    truth: table_schema_text,
    baseline: maybe(table_schema_text),
    prediction: maybe(table_schema_text),
    shown: cells,
    /** Text that the user did not ask to show. Only the page and the rows file have it. */
    quotes: schemas/* optional */.lqM(cells),
    wrongRuns: schemas/* optional */.lqM(number),
    /** How wrong each model is on this row, where that is more than right or wrong. */
    loss: schemas/* optional */.lqM(number),
    baselineLoss: schemas/* optional */.lqM(maybe(number)),
    /** The kind of error, in the task's words, such as "wrong boundary". */
    kind: schemas/* optional */.lqM(table_schema_text),
    link: schemas/* optional */.lqM(table_schema_link),
});
const exampleRows = upTo(100, exampleRow);
/** Only the page lists so many. */
const listedRows = schemas/* optional */.lqM(upTo(limits/* LIMITS */.b.listedRows, exampleRow));
const baseline = schemas/* object */.Ikc({
    rows: number,
    paired: schemas/* boolean */.zMY(),
    added: number,
    removed: number,
    relabelled: number,
    fixed: maybe(number),
    broken: maybe(number),
    changed: maybe(number),
    ...runs,
    ...measured,
    candidate: schemas/* object */.Ikc(measured),
    brokenRows: exampleRows,
    fixedRows: exampleRows,
    listedBrokenRows: listedRows,
    commit: maybe(schemas/* object */.Ikc({ sha: table_schema_text, behind: number, from: schemas/* enum */.k5n(['artifact', 'repository']) })),
});
/** A rule's parts, so that no report has to parse its text. */
const schema_form = schemas/* object */.Ikc({
    operator: schemas/* enum */.k5n(['>=', '>', '<=', '<']),
    change: maybe(schemas/* enum */.k5n(['drop', 'rise'])),
    noise: schemas/* boolean */.zMY(),
    /** For a limit such as `10% of baseline`: that share. */
    ofBaseline: schemas/* optional */.lqM(number),
    /** The second class of `confusion[a -> b]`. */
    into: maybe(table_schema_text),
    /** The value is the highest slice's less the lowest's, or the lowest's over the highest's. */
    disparity: maybe(schemas/* enum */.k5n(['gap', 'ratio'])),
    /** The column or columns after `per`. */
    per: maybe(table_schema_text),
    /** The check's `where` and `class` are the slice that the search found. */
    anywhere: schemas/* boolean */.zMY(),
});
const sliceValue = schemas/* object */.Ikc({ value: number, rows: number });
const check = schemas/* object */.Ikc({
    rule: table_schema_text,
    metric: metricName,
    class: maybe(table_schema_text),
    slice: maybe(slice),
    at: maybe(schemas/* object */.Ikc({ metric: metricName, value: number, threshold: maybe(number), baselineThreshold: schemas/* optional */.lqM(number) })),
    where: maybe(conditions),
    from: maybe(schemas/* enum */.k5n(['baseline', 'best'])),
    value: maybe(number),
    baseline: maybe(number),
    change: maybe(number),
    limit: maybe(number),
    p: maybe(number),
    reason: table_schema_text,
    status: schemas/* enum */.k5n(['pass', 'fail', 'warn', 'skip', 'accepted']),
    comparison: schemas/* boolean */.zMY(),
    default: schemas/* boolean */.zMY(),
    headroom: maybe(number),
    headroomRows: maybe(number),
    /** For a share of rows or items, with one run and no weights: how many of how many, for each model. */
    counts: schemas/* optional */.lqM(schemas/* object */.Ikc({ now: pair, baseline: maybe(pair) })),
    /** It is past its limit, but within noise. */
    withinNoise: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    resolution: schemas/* optional */.lqM(schemas/* object */.Ikc({ spread: number, smallest: number, needed: maybe(number) })),
    /** For a number: the rows that worsened most, with the two numbers as `baseline` and `prediction`. */
    wrongRows: schemas/* optional */.lqM(exampleRows),
    /** Guards and older results have none. Reports show their `reason`. */
    form: schemas/* optional */.lqM(schema_form),
    /** For a guard: what it saw, in a few words for the heading. */
    summary: schemas/* optional */.lqM(table_schema_text),
    /** Among the check's own rows. For a number, the rows that got worse and better. */
    broken: schemas/* optional */.lqM(maybe(number)),
    fixed: schemas/* optional */.lqM(maybe(number)),
    /** The commonest new prediction among the broken rows. A null label is no prediction. */
    movedTo: schemas/* optional */.lqM(maybe(schemas/* object */.Ikc({ label: maybe(table_schema_text), rows: number }))),
    /** For a class metric that false positives move: how many are new, and how many went. */
    falseAlarms: schemas/* optional */.lqM(schemas/* object */.Ikc({ raised: number, cleared: number })),
    /** What there is too little of for the test to tell this drop, or any drop, from chance. */
    tooFew: schemas/* optional */.lqM(schemas/* enum */.k5n(['rows', 'groups', 'runs'])),
    /** For `from best`: the model that it is compared with, and how far this change alone moved the metric the wrong way. */
    earlier: schemas/* optional */.lqM(schemas/* object */.Ikc({ commit: maybe(table_schema_text), isBaseline: schemas/* boolean */.zMY(), ownShare: maybe(number) })),
    /** For `anywhere`: the rows in the slice that was found. */
    rows: schemas/* optional */.lqM(number),
    /** For a gap or a ratio: the two slices' names, and what they hold. */
    between: schemas/* optional */.lqM(schemas/* object */.Ikc({ low: table_schema_text, high: table_schema_text })),
    betweenValues: schemas/* optional */.lqM(schemas/* object */.Ikc({ low: sliceValue, high: sliceValue })),
});
const point = { threshold: number, tp: number, fp: number };
/** A threshold of null splits tied rows. `value` is the metric there. */
const markedPoint = schemas/* object */.Ikc({ ...point, threshold: maybe(number), value: schemas/* optional */.lqM(maybe(number)) });
const curve = schemas/* object */.Ikc({
    positives: number,
    negatives: number,
    points: schemas/* array */.YOg(schemas/* object */.Ikc(point)),
    calibration: schemas/* array */.YOg(schemas/* object */.Ikc({ rows: number, effectiveRows: schemas/* optional */.lqM(number), probability: number, share: number })),
    areas: schemas/* optional */.lqM(metrics),
});
const onOtherCurves = { baseline: schemas/* optional */.lqM(markedPoint), compared: schemas/* optional */.lqM(markedPoint) };
const mark = schemas/* object */.Ikc({ ...markedPoint.shape, name: table_schema_text, ...onOtherCurves });
const curvesOnRows = {
    now: curve,
    baseline: maybe(curve),
    /** The new model on the compared rows, where those are not all. */
    compared: schemas/* optional */.lqM(curve),
    /** Each is a point of `now`, and holds the same operating point on the other two curves. */
    marks: schemas/* optional */.lqM(schemas/* array */.YOg(mark)),
};
/** `slices` has the same curves on the rows in which a rule checks an operating point. */
const classCurves = schemas/* object */.Ikc({
    label: table_schema_text,
    ...curvesOnRows,
    slices: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* object */.Ikc({ where: conditions, ...curvesOnRows }))),
});
const corners = { x1: number, y1: number, x2: number, y2: number };
/** `isMatched` says that a true box is found now, or that a predicted box is a hit. */
const boxes = schemas/* array */.YOg(schemas/* object */.Ikc({ label: table_schema_text, ...corners, score: maybe(number), isMatched: schemas/* boolean */.zMY(), isNew: schemas/* optional */.lqM(schemas/* boolean */.zMY()) }));
const schema_image = schemas/* object */.Ikc({
    id: table_schema_text,
    name: schemas/* optional */.lqM(table_schema_text),
    broken: number,
    fixed: number,
    added: schemas/* optional */.lqM(number),
    truth: boxes,
    baseline: boxes,
    prediction: boxes,
});
const distribution = schemas/* object */.Ikc({
    column: table_schema_text,
    now: schemas/* array */.YOg(number),
    baseline: maybe(schemas/* array */.YOg(number)),
    worstRows: listedRows,
    worsenedRows: listedRows,
});
const fallen = { class: table_schema_text, value: number, baseline: number };
const cause = schemas/* object */.Ikc({
    where: conditions,
    class: maybe(table_schema_text),
    rows: number,
    value: number,
    baseline: number,
    /** The change outside the slice: in the same class, if there is one and a condition too. */
    changeElsewhere: number,
    metric: schemas/* optional */.lqM(metricName),
    /** The other classes whose recall clearly fell in the same slice. */
    alsoFell: schemas/* optional */.lqM(upTo(100, schemas/* object */.Ikc(fallen))),
});
const schema_result = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    status: schemas/* enum */.k5n(['pass', 'fail', 'unchecked']),
    name: maybe(table_schema_text),
    task: schemas/* enum */.k5n(task_names/* TASK_NAMES */.T),
    rows: number,
    ignored: number,
    effectiveRows: maybe(number),
    groups: maybe(number),
    ...runs,
    labels: schemas/* array */.YOg(table_schema_text),
    positive: maybe(table_schema_text),
    beta: number,
    ...measured,
    intervals: pairs,
    fractions: pairs,
    classes: schemas/* array */.YOg(schemas/* object */.Ikc({ ...ofClass, intervals: pairs })),
    baseline: maybe(baseline),
    /** Where the loss is concentrated. With a `class`, `value` is its recall there; without, `metric` or accuracy. */
    cause: schemas/* optional */.lqM(maybe(cause)),
    /** The columns in which a cause was sought. With these and no `cause`, the loss is spread out. */
    searchedColumns: schemas/* optional */.lqM(schemas/* array */.YOg(table_schema_text)),
    /** The smallest worsening of the headline metric that the rules would have caught four times in five. Null: none. */
    detectable: schemas/* optional */.lqM(schemas/* object */.Ikc({ metric: metricName, change: maybe(number) })),
    history: upTo(100, schemas/* object */.Ikc({ commit: maybe(table_schema_text), metrics })),
    checks: schemas/* array */.YOg(check),
    notices: upTo(200, schemas/* object */.Ikc({ code: table_schema_text, message: table_schema_text })),
    advice: upTo(10, schemas/* object */.Ikc({ goal: schemas/* enum */.k5n(['floors', 'cost']), threshold: maybe(number), message: table_schema_text })),
    slices: schemas/* array */.YOg(schemas/* object */.Ikc({
        ...slice.shape,
        rows: number,
        small: schemas/* boolean */.zMY(),
        metrics,
        baseline: maybe(schemas/* object */.Ikc({ rows: number, metrics, change: metrics })),
        /** The class whose recall fell most clearly in this slice. */
        fell: schemas/* optional */.lqM(schemas/* object */.Ikc({ ...fallen, rows: number })),
    })),
    curves: schemas/* array */.YOg(classCurves),
    /** For spans and boxes: the missed items that an extra one of their class overlaps, but too little. */
    nearMisses: schemas/* optional */.lqM(number),
    /** For boxes: the images that lost most, the worst first. */
    images: schemas/* optional */.lqM(upTo(100, schema_image)),
    /** For each column of numbers: its percentiles from 0 to 100, its worst rows, and those that worsened most. */
    distributions: schemas/* optional */.lqM(schemas/* array */.YOg(distribution)),
    /** The rows that this model gets wrong, those with the highest loss first. */
    worstRows: listedRows,
    /** For spans and boxes: the false items that the baseline did not predict. `rows` has the first of them. */
    newFalse: schemas/* optional */.lqM(schemas/* object */.Ikc({ total: number, rows: upTo(limits/* LIMITS */.b.listedRows, exampleRow) })),
    tables: schemas/* optional */.lqM(upTo(20, resultTable)),
    /** Plain JSON that only the task's part of the page reads. Its form may change in any release. */
    pageData: schemas/* optional */.lqM(schemas/* unknown */.L5J()),
    examples: schemas/* array */.YOg(schemas/* object */.Ikc({ truth: table_schema_text, prediction: maybe(table_schema_text), ids: schemas/* array */.YOg(table_schema_text) })),
    /** Where `rows-file` was written. */
    rowsFile: schemas/* optional */.lqM(table_schema_text),
    sources: upTo(20, schemas/* object */.Ikc({ role: table_schema_text, path: table_schema_text, rows: number, columns: table_schema_text })),
});
const error = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), status: schemas/* literal */.euz('error'), error: table_schema_text, name: schemas/* optional */.lqM(table_schema_text) });
const notRun = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), status: schemas/* literal */.euz('not-run'), name: table_schema_text });
const several = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    status: schemas/* enum */.k5n(['pass', 'fail', 'unchecked', 'error']),
    models: upTo(100, schemas/* discriminatedUnion */.gMt('status', [schema_result, error, notRun])),
});
const findingsSchema = schemas/* union */.KCZ([several, schemas/* discriminatedUnion */.gMt('status', [schema_result, error])]);

// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/github/artifacts.js
var artifacts = __webpack_require__(40273);
// EXTERNAL MODULE: ./build/github/client.js
var github_client = __webpack_require__(44463);
// EXTERNAL MODULE: ./build/github/comment.js
var comment = __webpack_require__(30079);
// EXTERNAL MODULE: ./build/github/step.js
var github_step = __webpack_require__(94686);
;// CONCATENATED MODULE: ./build/github/relay.js








// A run with a read-only token leaves its result as an artifact, and a `workflow_run` workflow posts it.
const MOST_BYTES = 16 * 2 ** 20;
const MOST_RESULTS = 20;
const REMARK = "This result was computed by the pull request's own code and posted by another workflow.";
const relayedSchema = schemas/* object */.Ikc({
    pull: schemas/* int */.Whr().check(api/* _positive */.NC()),
    name: schemas/* optional */.lqM(schemas/* string */.YjP().check(api/* _maxLength */.Eb(20_000))),
    outcome: findingsSchema,
});
/** A relayed result was written by a fork's code. */
function parseRelayed(bytes, refuse) {
    try {
        const stored = JSON.parse(String(bytes));
        const parsed = relayedSchema.safeParse(stored);
        if (parsed.success)
            return parsed.data;
        const [issue] = parsed.error.issues;
        const inner = issue.code === 'invalid_union' ? (issue.errors[stored.outcome?.models ? 0 : 1]?.[0]?.path ?? []) : [];
        throw new Error(`${[...issue.path, ...inner].join('.') || 'the top level'} has the wrong form`);
    }
    catch (error) {
        return refuse(`is not a result (${(0,text_text/* quoteLong */.pg)((0,text_text/* messageOf */.bD)(error))})`);
    }
}
/** Null when the pull request's head is not the run's commit. */
async function relay(job, run, artifact) {
    const refuse = (problem) => {
        throw new text_text/* InputError */.dz(`The artifact ${(0,text_text/* quote */.hD)(artifact.name, 100)} ${problem}, so it is not posted.`);
    };
    const bytes = (await (0,artifacts/* download */.RG)(job, artifact, artifacts/* FILES */.cn.result, MOST_BYTES)) ?? refuse('has expired');
    const { pull, name, outcome } = parseRelayed(bytes, refuse);
    const head = (await job.client.rest.pulls.get({ ...job.repo, pull_number: pull }).catch(github_client/* orNullIfMissing */.Gh))?.data.head;
    if (!head?.repo || head.repo.id !== run.head_repository?.id)
        return refuse("names a pull request from another repository than the run's");
    if (head.sha !== run.head_sha) {
        (0,github_step/* inform */.IP)("The pull request's head is not the commit of the finished run, so its result is not posted.");
        return null;
    }
    const stamp = { runId: run.id, attempt: run.run_attempt ?? 1, sha: head.sha };
    const context = { name, commit: head.sha, runUrl: job.runUrl(run.id), remarks: [REMARK] };
    return { outcome, url: await (0,comment/* postComment */.G)(job, pull, stamp, outcome, context) };
}
async function resultsOf({ client, repo, step }, run) {
    const request = { ...repo, run_id: run.id, per_page: 100 };
    const listed = await client.paginate(client.rest.actions.listWorkflowRunArtifacts, request).catch((error) => {
        throw new text_text/* InputError */.dz(`The run's artifacts could not be listed. ${(0,github_client/* explain */.WE)(error, 'actions: read')}`);
    });
    const prefix = step.name === undefined ? 'confusion-gate-result-' : (0,artifacts/* artifactName */.Cs)('result', step.name);
    // A re-run leaves a second artifact of the same name.
    const results = (0,artifacts/* newestFirst */.ll)(listed.filter(({ name, expired }) => name.startsWith(prefix) && !expired)).reverse();
    const newest = [...new Map(results.map((artifact) => [artifact.name, artifact])).values()];
    if (newest.length > MOST_RESULTS)
        (0,github_step/* warn */.R8)(`The run left ${newest.length} results. Only ${MOST_RESULTS} are posted.`);
    return newest.slice(0, MOST_RESULTS);
}
/** Posts the finished run's results. It gives the worst one, and throws the first fault once all have been tried. */
async function relayResults(job) {
    const run = job.payload.workflow_run;
    const posted = [];
    const faults = [];
    for (const artifact of run.event === 'pull_request' && job.step.comment !== 'never'
        ? await resultsOf(job, run)
        : []) {
        const one = await relay(job, run, artifact).catch((error) => void faults.push(error));
        if (one)
            posted.push(one);
    }
    if (faults.length > 0)
        throw new text_text/* InputError */.dz((0,github_client/* explain */.WE)(faults[0], 'actions: read', 'pull-requests: write'));
    if (posted.length === 0)
        (0,github_step/* inform */.IP)('The finished run left no result to post.');
    const status = (0,result/* worstStatus */.A4)(posted.map(({ outcome }) => outcome));
    return posted.find(({ outcome }) => outcome.status === status) ?? { outcome: { version: 1, status, models: [] } };
}


/***/ })

};

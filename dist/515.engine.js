export const id = 515;
export const ids = [515];
export const modules = {

/***/ 8515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseRelayed: () => (/* binding */ parseRelayed)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(28395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js + 1 modules
var api = __webpack_require__(73305);
// EXTERNAL MODULE: ./build/result/result.js
var result = __webpack_require__(37167);
// EXTERNAL MODULE: ./build/task-names.js
var task_names = __webpack_require__(78370);
;// CONCATENATED MODULE: ./build/result/schema.js


// The one definition of a result. Its types come from here, and so does the check of a result that a fork's code
// wrote, which drops whatever is not listed. docs/reports.md describes it; fields may be added, never removed.
const schema_text = schemas/* string */.YjP().check(api/* _maxLength */.Eb(20_000));
const number = schemas/* number */.aig();
const maybe = schemas/* nullable */.mee;
const upTo = (most, item) => schemas/* array */.YOg(item).check(api/* _maxLength */.Eb(most));
/** A number's metric, such as `p95[latency_ms]`, holds a column's name, which is the user's text. */
const metricName = schemas/* string */.YjP().check(api/* _regex */.Fk(/^[a-z][a-z\d_.]{0,40}(\[.{1,2000}\])?$/s));
const byMetric = (value) => schemas/* record */.g1P(metricName, value).check(schemas/* refine */.YPB((record) => Object.keys(record).length <= 500));
const metrics = byMetric(maybe(number));
const pairs = byMetric(schemas/* tuple */.PVZ([number, number]));
const slice = schemas/* object */.Ikc({ column: schema_text, value: schema_text });
/** Older results have no `operator`, which is then `=`. */
const conditions = upTo(50, schemas/* object */.Ikc({ ...slice.shape, operator: schemas/* optional */.lqM(schemas/* enum */.k5n(['=', '!=', '<', '<=', '>', '>='])) }));
const ofClass = { label: schema_text, support: number, tp: number, fn: number, fp: number, tn: maybe(number), metrics };
const measured = {
    metrics,
    classes: schemas/* array */.YOg(schemas/* object */.Ikc(ofClass)),
    matrix: schemas/* array */.YOg(schemas/* object */.Ikc({ truth: maybe(schema_text), prediction: maybe(schema_text), count: number })),
};
const runs = { runs: number, spread: maybe(metrics) };
const exampleRow = schemas/* object */.Ikc({
    id: schema_text,
    truth: schema_text,
    baseline: maybe(schema_text),
    prediction: maybe(schema_text),
    shown: schemas/* record */.g1P(schema_text, schema_text).check(schemas/* refine */.YPB((record) => Object.keys(record).length <= 20)),
    wrongRuns: schemas/* optional */.lqM(number),
});
const exampleRows = upTo(100, exampleRow);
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
    /** The broken rows that the page lists, up to `LIMITS.listedRows`. */
    listedBrokenRows: schemas/* optional */.lqM(schemas/* array */.YOg(exampleRow)),
    commit: maybe(schemas/* object */.Ikc({ sha: schema_text, behind: number, from: schemas/* enum */.k5n(['artifact', 'repository']) })),
});
/** A rule's parts, so that no report has to parse its text. */
const schema_form = schemas/* object */.Ikc({
    operator: schemas/* enum */.k5n(['>=', '>', '<=', '<']),
    change: maybe(schemas/* enum */.k5n(['drop', 'rise'])),
    noise: schemas/* boolean */.zMY(),
    /** For a limit such as `10% of baseline`: that share. */
    ofBaseline: schemas/* optional */.lqM(number),
    /** The second class of `confusion[a -> b]`. */
    into: maybe(schema_text),
    /** The value is the highest slice's less the lowest's, or the lowest's over the highest's. */
    disparity: maybe(schemas/* enum */.k5n(['gap', 'ratio'])),
    /** The column or columns after `per`. */
    per: maybe(schema_text),
    /** The check's `where` and `class` are the slice that the search found. */
    anywhere: schemas/* boolean */.zMY(),
});
const sliceValue = schemas/* object */.Ikc({ value: number, rows: number });
const check = schemas/* object */.Ikc({
    rule: schema_text,
    metric: metricName,
    class: maybe(schema_text),
    slice: maybe(slice),
    at: maybe(schemas/* object */.Ikc({ metric: metricName, value: number, threshold: maybe(number), baselineThreshold: schemas/* optional */.lqM(number) })),
    where: maybe(conditions),
    from: maybe(schemas/* enum */.k5n(['baseline', 'best'])),
    value: maybe(number),
    baseline: maybe(number),
    change: maybe(number),
    limit: maybe(number),
    p: maybe(number),
    reason: schema_text,
    status: schemas/* enum */.k5n(['pass', 'fail', 'warn', 'skip', 'accepted']),
    comparison: schemas/* boolean */.zMY(),
    default: schemas/* boolean */.zMY(),
    headroom: maybe(number),
    headroomRows: maybe(number),
    /** It is past its limit, but within noise. */
    withinNoise: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    resolution: schemas/* optional */.lqM(schemas/* object */.Ikc({ spread: number, smallest: number, needed: maybe(number) })),
    /** For a number: the rows that worsened most, with the two numbers as `baseline` and `prediction`. */
    wrongRows: schemas/* optional */.lqM(exampleRows),
    /** Older results, and the check that no rows are lost, have none. Reports show their `reason`. */
    form: schemas/* optional */.lqM(schema_form),
    /** Among the check's own rows. For a number, the rows that got worse and better. */
    broken: schemas/* optional */.lqM(maybe(number)),
    fixed: schemas/* optional */.lqM(maybe(number)),
    /** The commonest new prediction among the broken rows. A null label is no prediction. */
    movedTo: schemas/* optional */.lqM(maybe(schemas/* object */.Ikc({ label: maybe(schema_text), rows: number }))),
    /** For a class metric that false positives move: how many are new, and how many went. */
    falseAlarms: schemas/* optional */.lqM(schemas/* object */.Ikc({ raised: number, cleared: number })),
    /** What there is too little of for the test to tell this drop, or any drop, from chance. */
    tooFew: schemas/* optional */.lqM(schemas/* enum */.k5n(['rows', 'groups', 'runs'])),
    /** For `from best`: the model that it is compared with, and how far this change alone moved the metric the wrong way. */
    earlier: schemas/* optional */.lqM(schemas/* object */.Ikc({ commit: maybe(schema_text), isBaseline: schemas/* boolean */.zMY(), ownShare: maybe(number) })),
    /** For `anywhere`: the rows in the slice that was found. */
    rows: schemas/* optional */.lqM(number),
    /** For a gap or a ratio: the two slices' names, and what they hold. */
    between: schemas/* optional */.lqM(schemas/* object */.Ikc({ low: schema_text, high: schema_text })),
    betweenValues: schemas/* optional */.lqM(schemas/* object */.Ikc({ low: sliceValue, high: sliceValue })),
});
const point = { threshold: number, tp: number, fp: number };
/** A threshold of null splits tied rows. `value` is the metric there. */
const markedPoint = schemas/* object */.Ikc({ ...point, threshold: maybe(number), value: schemas/* optional */.lqM(maybe(number)) });
const curve = schemas/* object */.Ikc({
    positives: number,
    negatives: number,
    points: schemas/* array */.YOg(schemas/* object */.Ikc(point)),
    calibration: schemas/* array */.YOg(schemas/* object */.Ikc({ rows: number, probability: number, share: number })),
    areas: schemas/* optional */.lqM(metrics),
});
/** `isMatched` says that a true box is found now, or that a predicted box is a hit. */
const boxes = schemas/* array */.YOg(schemas/* object */.Ikc({
    label: schema_text,
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    score: maybe(number),
    isMatched: schemas/* boolean */.zMY(),
}));
const schema_result = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    status: schemas/* enum */.k5n(['pass', 'fail', 'unchecked']),
    name: maybe(schema_text),
    task: schemas/* enum */.k5n(task_names/* TASK_NAMES */.T),
    rows: number,
    ignored: number,
    effectiveRows: maybe(number),
    groups: maybe(number),
    ...runs,
    labels: schemas/* array */.YOg(schema_text),
    positive: maybe(schema_text),
    beta: number,
    ...measured,
    intervals: pairs,
    fractions: pairs,
    classes: schemas/* array */.YOg(schemas/* object */.Ikc({ ...ofClass, intervals: pairs })),
    baseline: maybe(baseline),
    /** Where the loss is concentrated. With a `class`, `value` is its recall there; without, accuracy. */
    cause: schemas/* optional */.lqM(maybe(schemas/* object */.Ikc({
        where: conditions,
        class: maybe(schema_text),
        rows: number,
        value: number,
        baseline: number,
        /** The change outside the slice: in the same class, if there is one and a condition too. */
        changeElsewhere: number,
    }))),
    /** The columns in which a cause was sought. With these and no `cause`, the loss is spread out. */
    searchedColumns: schemas/* optional */.lqM(schemas/* array */.YOg(schema_text)),
    history: upTo(100, schemas/* object */.Ikc({ commit: maybe(schema_text), metrics })),
    checks: schemas/* array */.YOg(check),
    notices: upTo(200, schemas/* object */.Ikc({ code: schema_text, message: schema_text })),
    advice: upTo(10, schemas/* object */.Ikc({ goal: schemas/* enum */.k5n(['floors', 'cost']), threshold: maybe(number), message: schema_text })),
    slices: schemas/* array */.YOg(schemas/* object */.Ikc({
        ...slice.shape,
        rows: number,
        small: schemas/* boolean */.zMY(),
        metrics,
        baseline: maybe(schemas/* object */.Ikc({ rows: number, metrics, change: metrics })),
        /** The class whose recall fell most clearly in this slice. */
        fell: schemas/* optional */.lqM(schemas/* object */.Ikc({ class: schema_text, rows: number, value: number, baseline: number })),
    })),
    curves: schemas/* array */.YOg(schemas/* object */.Ikc({
        label: schema_text,
        now: curve,
        baseline: maybe(curve),
        /** The new model on the compared rows, where those are not all. */
        compared: schemas/* optional */.lqM(curve),
        /** Each is a point of `now`, and holds the same operating point on the other two curves. */
        marks: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* object */.Ikc({
            ...markedPoint.shape,
            name: schema_text,
            baseline: schemas/* optional */.lqM(markedPoint),
            compared: schemas/* optional */.lqM(markedPoint),
        }))),
    })),
    /** For spans and boxes: the missed items that an extra one of their class overlaps, but too little. */
    nearMisses: schemas/* optional */.lqM(number),
    /** For boxes: the images that lost most, the worst first. */
    images: schemas/* optional */.lqM(upTo(100, schemas/* object */.Ikc({ id: schema_text, broken: number, fixed: number, truth: boxes, baseline: boxes, prediction: boxes }))),
    /** For each column of numbers: its percentiles, from 0 to 100. */
    distributions: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* object */.Ikc({ column: schema_text, now: schemas/* array */.YOg(number), baseline: maybe(schemas/* array */.YOg(number)) }))),
    examples: schemas/* array */.YOg(schemas/* object */.Ikc({ truth: schema_text, prediction: maybe(schema_text), ids: schemas/* array */.YOg(schema_text) })),
    sources: upTo(20, schemas/* object */.Ikc({ role: schema_text, path: schema_text, rows: number, columns: schema_text })),
});
const error = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), status: schemas/* literal */.euz('error'), error: schema_text, name: schemas/* optional */.lqM(schema_text) });
const notRun = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), status: schemas/* literal */.euz('not-run'), name: schema_text });
const several = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    status: schemas/* enum */.k5n(['pass', 'fail', 'unchecked', 'error']),
    models: upTo(100, schemas/* discriminatedUnion */.gMt('status', [schema_result, error, notRun])),
});
const findingsSchema = schemas/* union */.KCZ([several, schemas/* discriminatedUnion */.gMt('status', [schema_result, error])]);

;// CONCATENATED MODULE: ./build/github/relay-schema.js



const relayed = schemas/* object */.Ikc({
    pull: schemas/* int */.Whr().check(api/* _positive */.NC()),
    name: schemas/* optional */.lqM(schemas/* string */.YjP().check(api/* _maxLength */.Eb(20_000))),
    outcome: findingsSchema,
});
/** A relayed result was written by a fork's code, and perhaps by an older release. Throws the first fault. */
function parseRelayed(json) {
    const stored = JSON.parse(json);
    const parsed = relayed.safeParse(Array.isArray(stored?.outcome?.checks) ? { ...stored, outcome: (0,result/* upgraded */.LH)(stored.outcome) } : stored);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    const inner = issue.code === 'invalid_union' ? (issue.errors[stored.outcome?.models ? 0 : 1]?.[0]?.path ?? []) : [];
    throw new Error(`${[...issue.path, ...inner].join('.') || 'the top level'} has the wrong form`);
}


/***/ })

};

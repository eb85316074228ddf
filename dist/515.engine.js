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
;// CONCATENATED MODULE: ./build/result/schema.js

// The one definition of a result. Its types come from here, and so does the check of a result that a fork's code
// wrote, which drops whatever is not listed. docs/reports.md describes it; fields may be added, never removed.
const schema_text = schemas/* string */.YjP().check(api/* _maxLength */.Eb(20_000));
const number = schemas/* number */.aig();
const maybe = schemas/* nullable */.mee;
const upTo = (most, item) => schemas/* array */.YOg(item).check(api/* _maxLength */.Eb(most));
const metricName = schemas/* string */.YjP().check(api/* _regex */.Fk(/^[a-z][a-z\d_]{0,40}$/));
const byMetric = (value) => schemas/* record */.g1P(metricName, value).check(schemas/* refine */.YPB((record) => Object.keys(record).length <= 500));
const metrics = byMetric(maybe(number));
const pairs = byMetric(schemas/* tuple */.PVZ([number, number]));
const slice = schemas/* object */.Ikc({ column: schema_text, value: schema_text });
const ofClass = { label: schema_text, support: number, tp: number, fn: number, fp: number, tn: number, metrics };
const measured = {
    metrics,
    classes: schemas/* array */.YOg(schemas/* object */.Ikc(ofClass)),
    matrix: schemas/* array */.YOg(schemas/* object */.Ikc({ truth: schema_text, prediction: maybe(schema_text), count: number })),
};
const runs = { runs: number, spread: maybe(metrics) };
const exampleRows = upTo(100, schemas/* object */.Ikc({
    id: schema_text,
    truth: schema_text,
    baseline: maybe(schema_text),
    prediction: maybe(schema_text),
    shown: schemas/* record */.g1P(schema_text, schema_text).check(schemas/* refine */.YPB((record) => Object.keys(record).length <= 20)),
    wrongRuns: schemas/* optional */.lqM(number),
}));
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
    commit: maybe(schemas/* object */.Ikc({ sha: schema_text, behind: number, from: schemas/* enum */.k5n(['artifact', 'repository']) })),
});
const check = schemas/* object */.Ikc({
    rule: schema_text,
    metric: metricName,
    class: maybe(schema_text),
    slice: maybe(slice),
    at: maybe(schemas/* object */.Ikc({ metric: metricName, value: number, threshold: maybe(number) })),
    where: maybe(upTo(50, slice)),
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
    wrongRows: schemas/* optional */.lqM(exampleRows),
});
const point = { threshold: number, tp: number, fp: number };
const curve = schemas/* object */.Ikc({
    positives: number,
    negatives: number,
    points: schemas/* array */.YOg(schemas/* object */.Ikc(point)),
    calibration: schemas/* array */.YOg(schemas/* object */.Ikc({ rows: number, probability: number, share: number })),
    areas: schemas/* optional */.lqM(metrics),
});
const schema_result = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    status: schemas/* enum */.k5n(['pass', 'fail', 'unchecked']),
    name: maybe(schema_text),
    task: schemas/* enum */.k5n(['single-label', 'multi-label']),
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
    })),
    curves: schemas/* array */.YOg(schemas/* object */.Ikc({
        label: schema_text,
        now: curve,
        baseline: maybe(curve),
        /** The new model on the compared rows, where those are not all. */
        compared: schemas/* optional */.lqM(curve),
        marks: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* object */.Ikc({ ...point, threshold: maybe(number), name: schema_text }))),
    })),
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

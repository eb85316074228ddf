export const id = 8560;
export const ids = [8560,5799,7810];
export const modules = {

/***/ 48560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  errorText: () => (/* binding */ errorText),
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/evaluation/plan.js
var plan = __webpack_require__(28752);
// EXTERNAL MODULE: ./build/options.js
var options = __webpack_require__(3614);
// EXTERNAL MODULE: ./build/output/write.js
var write = __webpack_require__(5935);
// EXTERNAL MODULE: ./build/report/inert.js
var inert = __webpack_require__(66491);
// EXTERNAL MODULE: ./build/report/terminal.js + 4 modules
var terminal = __webpack_require__(44359);
// EXTERNAL MODULE: ./build/result/result.js
var result = __webpack_require__(37167);
// EXTERNAL MODULE: ./build/settings.js
var settings = __webpack_require__(91423);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/formats/column-names.js
var column_names = __webpack_require__(2896);
// EXTERNAL MODULE: ./build/result/metric-words.js
var metric_words = __webpack_require__(86626);
// EXTERNAL MODULE: ./build/task-names.js
var task_names = __webpack_require__(78370);
// EXTERNAL MODULE: ./build/tasks/tasks.js + 15 modules
var tasks = __webpack_require__(41782);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./build/data/cached.js
var cached = __webpack_require__(33671);
// EXTERNAL MODULE: ./build/formats/files.js
var files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/formats/promptfoo/recognise.js
var recognise = __webpack_require__(38267);
// EXTERNAL MODULE: ./build/formats/reader.js
var formats_reader = __webpack_require__(80236);
// EXTERNAL MODULE: ./build/input/find-files.js + 1 modules
var find_files = __webpack_require__(11472);
// EXTERNAL MODULE: ./build/input/tables/open-table.js
var open_table = __webpack_require__(66444);
;// CONCATENATED MODULE: ./build/command/init/files.js










// The words in a path order the search and raise doubts. Only a run of the gate confirms a reading.
const DEEPEST = 8;
/** Only this many are opened, the likeliest first. */
const MOST_FILES = 200;
const TABLE = /\.((csv|tsv|jsonl|ndjson|json)(\.gz)?|parquet|arrow|feather|np[yz]|xlsx)$/i;
const PLAIN = /\.(txt|conll\w*|iob\d?|bio|out|pred|gold|annotated|trec|run|qrels?|dev|test[ab]?)(\.gz)?$/i;
/** A project's own files of this kind start with a capital, as `LICENSE` and `Makefile` do. */
const NO_ENDING = /(^|\/)[^./A-Z][^./]*$/;
/** A folder of these may hold a file for each image. */
const PER_IMAGE = /\/.*\.(txt|png|npy)$/i;
const [FEW_IMAGES, MANY_IMAGES] = [5, 20];
const NOT_DATA = [
    '**/{node_modules,venv,env,site-packages,__pycache__}/**',
    '**/{package,package-lock,tsconfig,dataset_{info,dict},state}.json',
    '**/{cache-*.arrow,requirements*.txt}',
];
const OUTPUT = /^(y?pred\w*|y?hat|oof|submissions?|outputs?|results?|inference|detections|retrieved|runs?|proba?s?|scores)$/;
const TRUTH = /^(y?true|(ground)?truth|actuals?|gold|gt|expected|labels?|answers?|solutions?|annotat\w+|qrels?)$/;
const HELD_OUT = /^(y?test(ing|[ab])?|val|valid|validation|dev|holdout)$/;
const SAMPLE = /(sample|example|gender).?(sub|solution)|submission.?(sample|example|format)/i;
/** A number is no part of a word here, as in `val2017` or `preds2`. */
const wordsOf = (name) => (name.replace(/([a-z])([A-Z])/g, '$1 $2').match(/\p{L}+/gu) ?? []).map((word) => word.toLowerCase());
const has = (name, pattern) => wordsOf(name).some((word) => pattern.test(word));
const holdsBy = (name) => (has(name, OUTPUT) ? 'output' : has(name, TRUTH) ? 'truth' : null);
const isHeldOut = (file) => has(file, HELD_OUT);
function doubtAbout(file) {
    if (SAMPLE.test(file))
        return 'may be only a sample';
    if (has(external_node_path_.posix.basename(file), /^y?train(ing)?$/))
        return 'may hold training rows';
    return has(file, /^(old|baseline|previous|backup)$/) ? 'may be from an earlier model' : undefined;
}
function byName(file) {
    const parts = file.split('/').map(holdsBy);
    // Tools write their predictions to folders such as `runs/detect/val/labels`.
    const isOutput = parts.at(-1) === 'output' || (parts.includes('output') && file.endsWith('/labels'));
    const holds = isOutput ? 'output' : (parts.findLast(Boolean) ?? null);
    return { path: file, holds, isOutput, doubt: doubtAbout(file), columns: [], bytes: Infinity };
}
async function inspect(written) {
    const seen = byName(written);
    try {
        const [file] = await (0,find_files/* findFiles */.lY)('predictions', written);
        seen.bytes = (0,external_node_fs_.statSync)(file.path).size;
        seen.task = tasks/* TASKS */.n3.find(({ fileEnding }) => fileEnding && file.path.toLowerCase().endsWith(fileEnding))?.name;
        if ((0,recognise/* promptfooLayout */.N)(await (0,files/* opened */.Sg)(file)))
            return { ...seen, holds: 'output', isOutput: true };
        const reader = await (0,open_table/* openTable */.R)(file, { columns: [], labels: [] });
        return { ...seen, columns: reader && !(0,formats_reader/* isNumbered */.Dr)(reader) ? reader.columns : [] };
    }
    catch {
        // A task may read what is no table, and otherwise the gate says what is wrong with it.
        return seen;
    }
}
const filesHere = (pattern) => (0,dist.glob)(pattern, { ignore: NOT_DATA, deep: DEEPEST });
/** One part of a table would gate only some of the rows. */
function wholeOf(file) {
    const isPart = /\/(part-\d[^/]*|data-\d+-of-\d+\.arrow)$/.test(file);
    return isPart ? external_node_path_.posix.dirname(file).replace(/(\/[^/=]+=[^/]*)+$/, '') : file.replace(/-\d+(-of-\d+\.)/, '-*$1');
}
/** The data below the working directory, the likeliest first. */
async function dataFilesHere() {
    const all = (await filesHere('**/*')).sort();
    const byFolder = new Map();
    for (const file of all.filter((each) => PER_IMAGE.test(each)))
        (0,cached/* cached */.P)(byFolder, external_node_path_.posix.dirname(file), () => []).push(file);
    const folders = [...byFolder].flatMap(([folder, { length }]) => (length >= FEW_IMAGES ? folder : []));
    const ofImages = new Set([...byFolder.values()].filter(({ length }) => length > MANY_IMAGES).flat());
    const rest = all.filter((file) => !ofImages.has(file));
    const plain = rest.filter((file) => PLAIN.test(file) || NO_ENDING.test(file));
    const paths = new Set([...folders, ...rest.filter((file) => TABLE.test(file)).map(wholeOf), ...plain]);
    const promise = ({ path: file, holds, doubt }) => (holds === 'output' ? 4 : holds ? 2 : 0) + Number(isHeldOut(file)) - (doubt ? 3 : 0);
    const files = [...paths]
        .map(byName)
        .map((file) => ({ file, rank: promise(file), depth: file.path.split('/').length }))
        .sort((a, b) => b.rank - a.rank || a.depth - b.depth)
        .map(({ file }) => file);
    for (const [at, file] of files.slice(0, MOST_FILES).entries())
        files[at] = await inspect(file.path);
    return files;
}

// EXTERNAL MODULE: ./build/evaluation/column-models.js + 1 modules
var column_models = __webpack_require__(30430);
// EXTERNAL MODULE: ./build/evaluation/evaluation.js + 9 modules
var evaluation = __webpack_require__(90209);
// EXTERNAL MODULE: ./build/evaluation/model-paths.js
var model_paths = __webpack_require__(15099);
// EXTERNAL MODULE: ./build/formats/text/conll-layout.js
var conll_layout = __webpack_require__(50606);
// EXTERNAL MODULE: ./build/gate/guards/chance.js
var chance = __webpack_require__(41633);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __webpack_require__(62867);
;// CONCATENATED MODULE: ./build/command/init/trial.js













const FEW_VALUES = 20;
/** Read as labels, a line of CoNLL or a sentence's tags would each be a class. */
const holdTags = (labels) => (0,conll_layout/* areTags */.w7)(labels) || labels.filter((label) => /(^|\s)[BI]-\S/.test(label)).length > 1;
async function trialOf(keys, isTaskChosen) {
    const plan = await (0,column_models/* withColumnModels */.N)((0,settings/* parseSettings */.P$)(keys, 'command'), true);
    const models = plan.models?.map(({ name = '' }) => name) ?? [];
    const trials = [];
    for (const settings of plan.models ?? [plan]) {
        const { result, gateInput, whole } = await (await evaluation/* Evaluation */.JN.start((0,model_paths/* withNameInPaths */.Xg)(settings))).judgeAsGiven();
        const [{ dataset }, [failed]] = [gateInput, (0,wording/* withStatus */.zC)(result, 'fail')];
        if (failed)
            throw new text_text/* InputError */.dz(`This gate would fail at once. ${failed.reason}`);
        if (!isTaskChosen && holdTags(result.labels))
            throw new text_text/* InputError */.dz('The labels are the tags of tokens. To gate entities, save each sentence’s tags as a list. To gate the tokens, set `task`.');
        const varies = (values) => Array.prototype.some.call(values, (value) => !Object.is(value, values[0]));
        const searched = dataset.searched.filter(({ values }) => varies(values)).map(({ name }) => name);
        const mayBeClasses = dataset.answers.isGraded && !dataset.task.holdsItems && new Set(dataset.truth).size <= FEW_VALUES;
        if ((0,chance/* beatsChance */.CB)(whole.all))
            trials.push({ keys, result, models, searched, mayBeClasses, isPromptfoo: !!settings.defaultRules, notes: [] });
    }
    if (trials.length > 0)
        return trials[0];
    throw new text_text/* InputError */.dz('The predictions do not clearly beat chance. Check that these are the right files and columns, and that their rows line up.');
}
/** Runs the gate as the config file would. Bad input is an answer here, so its error is given and not thrown. */
function attempt(guessed, given) {
    return trialOf({ ...guessed, ...given }, 'task' in given).catch((error) => error instanceof text_text/* InputError */.dz ? error : Promise.reject(error));
}
const worked = (outcome) => !!outcome && !(outcome instanceof text_text/* InputError */.dz);
/** Such as "200 rows, accuracy 0.975". */
function summaryOf({ result, models }) {
    if (models.length > 0)
        return `${(0,text_text/* plural */.LS)(models.length, 'model')}, ${(0,text_text/* quoteList */.JN)(models)}`;
    const { row, headlines } = (0,tasks/* taskOf */.Xb)(result);
    const figures = headlines.slice(0, 1).map((name) => `${name} ${(0,metric_words/* valueText */.Ru)(name, result.metrics[name])}`);
    return [(0,text_text/* plural */.LS)(result.rows, ...row), ...figures].join(', ');
}
// Options that the gate can do without. Each is added where the files allow it, and the gate still runs with it.
/** Scores that go with the predictions rank the rows at least about as well as those do. */
const AUC_SLACK = 0.02;
/** An option that takes a list cannot name a column with a comma. */
const canBeListed = (name) => /^[^,\n]+$/.test(name) && !name.endsWith('*');
async function extended(trial, option, items, note = '') {
    const outcome = items.length > 0 ? await attempt({ ...trial.keys, [option]: items }, trial.keys) : undefined;
    return worked(outcome) ? { ...outcome, notes: [...trial.notes, note] } : trial;
}
async function withScores(trial) {
    const { keys, result } = trial;
    if (!keys.predictions || keys.scores || keys['score-columns'])
        return trial;
    const columns = (await inspect(keys.predictions[0])).columns.filter((name) => (0,column_names/* mayBeScore */.nS)(name) && canBeListed(name));
    const scored = await extended(trial, 'score-columns', columns, `Took ${(0,text_text/* quoteList */.JN)(columns)} for the model’s scores.`);
    const { roc_auc: auc, macro_roc_auc: macroAuc, balanced_accuracy: ofLabels } = scored.result.metrics;
    const agree = (auc ?? macroAuc ?? 0) >= (ofLabels ?? 1) - AUC_SLACK;
    return agree && scored.result.notices.length <= result.notices.length ? scored : trial;
}
/** The columns are written out, so that one that is added to the file later does not reach a comment unasked. */
async function withSlices(trial) {
    if (!trial.keys.truth || trial.keys['find-slices'])
        return trial;
    const searched = (await extended(trial, 'find-slices', ['*'])).searched.filter((name) => canBeListed(name) && !/pred/i.test(name) && !(0,column_names/* isConfidence */.Zi)(name) && !(0,column_names/* mayBeId */.Kn)(name));
    const columns = searched.map((name) => /^length\((.+)\)$/s.exec(name)?.[1] ?? name);
    const note = `The gate will search ${(0,text_text/* quoteList */.JN)(searched, searched.length)} for a slice of the rows that got worse. Their values will appear in comments, so remove any private column from \`find-slices\`.`;
    return extended(trial, 'find-slices', columns, note);
}
/** YOLO's files number the classes, and Ultralytics keeps their names in a YAML file. */
async function withClassNames(trial) {
    if (trial.keys.labels || trial.keys['labels-file'] || !/^\d+$/.test(trial.result.labels.join('')))
        return trial;
    const files = (await filesHere('**/*.{yaml,yml}')).filter((file) => /^names:/m.test((0,external_node_fs_.readFileSync)(file, 'utf8')));
    if (files.length !== 1)
        return trial;
    return extended(trial, 'labels-file', files, `Took the classes’ names from ${(0,text_text/* quoteLong */.pg)(files[0])}.`);
}

;// CONCATENATED MODULE: ./build/command/init/choose.js








// `init` chooses only files. The gate finds their columns, and a task fits if the gate runs with it and beats chance.
/** Each trial may read its files whole, so the search has bounds. */
const MOST = { predictions: 12, truths: 8, readings: 4, bytes: 256 * 2 ** 20, milliseconds: 60_000 };
const isWeak = ({ result: { labels, metrics } }) => Number(metrics.accuracy) < 0.5 && labels.every((label) => /^-?\d+$/.test(label));
const hasPredictions = ({ columns }) => columns.some(column_names/* isPrediction */.yU);
const holdsBoth = (file) => hasPredictions(file) && file.columns.some(column_names/* namesTruth */.kf);
const seemsTruth = ({ holds, columns }) => holds === 'truth' || columns.some(column_names/* namesTruth */.kf);
const seemsOutput = (file) => file.holds === 'output' || hasPredictions(file) || (file.holds === null && file.columns.some(column_names/* mayBeScore */.nS));
function truthsFor(predictions, files) {
    const words = wordsOf(predictions.path).slice(0, -1);
    const needsName = !seemsOutput(predictions) && files.some(({ holds }) => holds === 'truth');
    const promise = ({ path, holds, doubt, columns }) => 2 * (Number(holds === 'truth') + Number(columns.some(column_names/* namesTruth */.kf)) - Number(doubt !== undefined)) +
        Number(isHeldOut(path)) +
        Number(wordsOf(path).some((word) => words.includes(word)));
    return files
        .filter((file) => file !== predictions && !file.isOutput && !hasPredictions(file))
        .filter(({ holds }) => holds === 'truth' || !needsName)
        .sort((a, b) => promise(b) - promise(a))
        .slice(0, MOST.truths);
}
/** Labels come first, as in the gate, and then probabilities: a task for numbers would take either. */
async function outcomesOf([{ path, columns, task: only }, truth], given) {
    const keys = { predictions: [path], ...(truth && { truth: [truth.path] }), ...(only && { task: [only] }) };
    // A competition's submission has only the id and the target, under the name that the test set gives it.
    const target = columns.length <= 2 ? columns.slice(-1).filter((name) => truth?.columns.includes(name)) : [];
    if (target.length > 0 && !truth?.columns.some(column_names/* namesTruth */.kf))
        keys['truth-column'] = target;
    const scores = [columns.filter(column_names/* mayBeScore */.nS), columns.filter(column_names/* isPrediction */.yU), target].find(({ length }) => length > 0);
    const outcomes = [await attempt(keys, given)];
    if (!outcomes.some(worked) && scores)
        outcomes.push(await attempt({ ...keys, 'score-columns': scores }, given));
    // Whole numbers that are mostly wrong as classes may be amounts.
    if (!given.task && !only && !outcomes.some((each) => worked(each) && !isWeak(each)))
        for (const task of task_names/* TASK_NAMES */.T.slice(1))
            outcomes.push(await attempt({ ...keys, task: [task] }, given));
    // One label a row is a set of labels too, which makes no second reading.
    const summaries = outcomes.map((each) => worked(each) && summaryOf(each));
    return outcomes.filter((_, at) => summaries.indexOf(summaries[at]) === at);
}
/** Why a reading that works may still not be the one that is meant. A file that a flag names is meant. */
function doubtOf([file, truth], { keys, result, mayBeClasses }, given) {
    const doubted = [given.predictions ? undefined : file, given.truth ? undefined : truth].find((each) => each?.doubt);
    if (doubted)
        return `${(0,text_text/* quoteLong */.pg)(doubted.path)} ${doubted.doubt}`;
    if (mayBeClasses && !given.task)
        return 'these may be classes, which the two sides number differently';
    const [headline = ''] = (0,tasks/* taskOf */.Xb)(result).headlines;
    const isPerfect = result.metrics[headline] === ((0,metric_words/* describeMetric */.oz)(headline)?.better === 'lower' ? 0 : 1);
    if (truth && isPerfect && !(given.predictions && given.truth))
        return 'one file may be a copy of the other';
    // A pipeline writes its own `label` beside its `score`, and the one column that is left may be a feature.
    const { columns } = truth ?? file;
    const isNamed = truth ? seemsTruth(truth) : hasPredictions(file) || columns.some(column_names/* isTruth */.Us);
    if (columns.length > 0 && !isNamed && !keys['truth-column'] && !(truth && (0,tasks/* taskOf */.Xb)(result).holdsItems))
        return 'no name says which column is the truth';
    return given.predictions || seemsOutput(file) ? undefined : 'no name says that these are predictions';
}
/** Settles the files and the task that the flags leave open, or throws an error that shows the choices. */
async function chooseData(given) {
    const asGiven = plan/* DATA_OPTIONS */.KY.some((name) => given[name]) ? await attempt({}, given) : undefined;
    if (worked(asGiven))
        return asGiven;
    if (asGiven && !given.predictions)
        throw asGiven;
    const [predictions, truth] = await Promise.all([given.predictions, given.truth].map((to) => to && inspect(to[0])));
    const isSettled = predictions && (truth || holdsBoth(predictions));
    const files = isSettled ? [] : await dataFilesHere();
    const usable = files.filter(({ path, bytes }) => !Object.values(given).flat().includes(path) && bytes <= MOST.bytes);
    const others = usable.filter((file) => !seemsOutput(file) && file.holds !== 'truth');
    const readings = [];
    const faults = [];
    const end = Date.now() + MOST.milliseconds;
    const sure = () => readings.filter(({ doubt }) => !doubt);
    for (const file of predictions
        ? [predictions]
        : [...usable.filter(seemsOutput), ...others].slice(0, MOST.predictions))
        for (const other of truth ? [truth] : [undefined, ...(holdsBoth(file) ? [] : truthsFor(file, usable))]) {
            if (Date.now() > end || sure().length >= (seemsOutput(file) ? MOST.readings : 1))
                break;
            const pair = [file, other];
            const outcomes = await outcomesOf(pair, given);
            const found = outcomes.filter(worked).map((trial) => ({ trial, doubt: doubtOf(pair, trial, given) }));
            readings.push(...found);
            const isLikely = (other ? seemsTruth(other) : holdsBoth(file)) && (file.isOutput || hasPredictions(file));
            if (isLikely && !file.doubt && found.length === 0)
                faults.push({ pair, error: outcomes[0] });
            // A file's own truth beats that of another file.
            if (!other && found.some(({ doubt }) => !doubt))
                break;
        }
    // A fault in a file that holds both sides is no reason to gate another.
    const fault = faults.find(({ pair: [, other] }) => !other || readings.length === 0);
    if (sure().length === 1 && !fault && Date.now() <= end)
        return sure()[0].trial;
    if (isSettled && readings.length === 0)
        throw fault?.error ?? asGiven;
    const seen = [predictions ?? [], truth ?? [], files.filter(seemsOutput), files].flat();
    const tried = (0,text_text/* listed */.KE)(fault?.pair.flatMap((file) => (file ? (0,text_text/* quoteLong */.pg)(file.path) : [])) ?? []);
    const said = fault && `With ${tried}, the gate says: ${fault.error.message}`;
    throw new Undecided(given, (sure().length > 0 ? sure() : readings).slice(0, MOST.readings), seen, said);
}
const LISTED = { files: 10, columns: 12 };
/** What `init` says when it writes nothing: the files that it saw, what the gate said of them, and the command to run next. */
class Undecided extends text_text/* InputError */.dz {
    details;
    constructor(given, readings, files, fault) {
        super('Nothing was written, because `init` could not tell what to gate.');
        this.details = [...listing(files), ...(fault ? ['', fault] : []), '', ...nextCommands(given, readings)];
    }
}
/** Double quotes work in every shell, but leave some characters active. */
function shellWord(text) {
    if (/^[\p{L}\p{N}_./:-]+$/u.test(text))
        return text;
    return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
function commandFor(keys) {
    const flags = Object.entries(keys).flatMap(([name, values]) => values.map((value) => `--${name}${value.startsWith('-') || value === 'true' ? '=' : ' '}${shellWord(value)}`));
    return `  confusion-gate init ${flags.join(' ')}`;
}
function listing(files) {
    const all = [...new Map(files.map((file) => [file.path, file])).values()];
    const more = all.length - LISTED.files;
    const line = ({ path, columns }) => `  ${(0,text_text/* quoteLong */.pg)(path)}${columns.length > 0 ? `: ${(0,text_text/* quoteList */.JN)(columns, LISTED.columns)}` : ''}`;
    return [
        `It looked for the usual kinds of data file, ${DEEPEST} folders deep, outside hidden folders and installed packages.`,
        ...(all.length > 0 ? ['These are the likeliest, with their columns:'] : []),
        ...all.slice(0, LISTED.files).map(line),
        ...(more > 0 ? [`  and ${(0,text_text/* formatCount */.B4)(more)} more`] : []),
    ];
}
function nextCommands(given, readings) {
    const commands = readings.flatMap(({ trial, doubt }) => [
        commandFor(trial.keys),
        `    gives ${summaryOf(trial)}${doubt ? `, but ${doubt}` : ''}`,
    ]);
    if (readings.length > 0)
        return [readings.length > 1 ? 'Run the one that fits:' : 'If this is right, run it:', ...commands];
    const prediction = given['score-columns'] ? {} : { 'prediction-column': ['NAME'] };
    return [
        'Fill in the words in capitals, and leave out the flags that you do not need, such as `--truth` if one file holds both:',
        commandFor({ predictions: ['FILE'], truth: ['FILE'], 'truth-column': ['NAME'], ...prediction, ...given }),
        ...(given.task ? [] : [`\`--task\` takes ${task_names/* TASK_NAMES */.T.join(', ')}.`]),
    ];
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/command/init/config-text.js




/** With more classes than this, one floor serves them all. */
const MOST_CLASS_FLOORS = 12;
const HEADLINES = 2;
/** The room that a metric without an interval gets, as a share of its value. */
const ROOM = 0.1;
/** A rule a little beyond an interval, with the reason for it. None where it could never fail. */
function floorLine(name, value, interval, whose = '') {
    if (typeof value !== 'number')
        return [];
    const [low, high] = interval ?? [value * (1 - ROOM), value * (1 + ROOM)];
    const text = (figure) => (0,metric_words/* valueText */.Ru)(name.replace(/\[.*/s, ''), figure);
    const isError = (0,metric_words/* describeMetric */.oz)(name)?.better === 'lower';
    // Rounding to three digits takes off at most half a percent.
    const limit = isError ? Number((high * 1.01).toPrecision(3)) : Math.floor(Math.min(value, low) * 100 - 0.5) / 100;
    const margin = interval
        ? `95% interval ${interval.map((end) => text(end)).join(' to ')}`
        : 'with at least 10% to spare';
    const rule = JSON.stringify(`${name} ${isError ? '<=' : '>='} ${limit}`);
    return limit > 0 ? [`  - ${rule} # ${whose}${text(value)} today, ${margin}`] : [];
}
function floorsOf(result) {
    const { metrics, intervals, classes } = result;
    const present = classes.filter(({ intervals: ofClass }) => ofClass.recall);
    const weakest = present.toSorted((a, b) => a.intervals.recall[0] - b.intervals.recall[0]).slice(0, 1);
    const target = (label) => /^[\p{L}\p{N}_.-]+$/u.test(label) ? label : `"${label.replace(/["\\]/g, '\\$&')}"`;
    const isFew = present.length <= MOST_CLASS_FLOORS && present.every(({ label }) => (0,text_text/* visible */.RK)(label) === label);
    const overall = (0,tasks/* taskOf */.Xb)(result).headlines.slice(0, HEADLINES);
    return [
        ...overall.flatMap((name) => floorLine(name, metrics[name], intervals[name])),
        ...(isFew ? present : weakest).flatMap(({ label, metrics: ofClass, intervals: { recall } }) => isFew
            ? floorLine(`recall[${target(label)}]`, ofClass.recall, recall)
            : floorLine('recall[*]', ofClass.recall, recall, 'the weakest class: ')),
    ];
}
function configText(keys, floors) {
    const { thresholds = [], ...rest } = keys;
    const lines = Object.entries(rest).map(([name, items]) => {
        const note = name === 'find-slices' ? '# The values of these columns can appear in pull request comments.\n' : '';
        return note + (0,yaml_dist/* stringify */.As)({ [name]: items.length > 1 ? items : items[0] }, { schema: 'failsafe', lineWidth: 0 });
    });
    const rules = [...thresholds.map((rule) => `  - ${JSON.stringify(rule)}`), ...floors];
    const note = '# With a baseline, the default rules also fail a drop that chance does not explain.';
    return `${lines.join('')}${note}\n${rules.length > 0 ? `thresholds:\n${rules.join('\n')}\n` : ''}`;
}

// EXTERNAL MODULE: ./build/git/repository.js
var repository = __webpack_require__(85799);
// EXTERNAL MODULE: ./build/git/run.js
var run = __webpack_require__(47810);
;// CONCATENATED MODULE: ./build/command/init/workflow.js









function mainBranch(root) {
    const remote = (0,run/* git */.$Y)(root, 'symbolic-ref', '-q', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
    return (remote ??
        ['main', 'master'].find((name) => (0,run/* git */.$Y)(root, 'rev-parse', '--verify', '--quiet', name)) ??
        (0,run/* git */.$Y)(root, 'symbolic-ref', '-q', '--short', 'HEAD') ??
        'main');
}
/** The variable keeps a failed test from ending the job before the gate runs. */
const promptfooSteps = (results) => `- run: npm install --global promptfoo@0.121.20
      - run: ${JSON.stringify(`promptfoo eval --no-cache --output ${shellWord(results)}`)}
        env: { PROMPTFOO_FAILED_TEST_EXIT_CODE: 0 } # and your providers' keys`;
function workflowText(branch, config, { keys, isPromptfoo }) {
    return `name: Model
on:
  push: { branches: [${JSON.stringify(branch)}] } # saves the baseline
  pull_request: { types: [opened, synchronize, reopened, labeled, unlabeled] }
  merge_group:
  schedule: [{ cron: "17 4 * * 1" }] # renews the baseline
  workflow_dispatch:
permissions: { contents: read, actions: read, pull-requests: write }
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { lfs: true }
      ${isPromptfoo ? promptfooSteps(keys.predictions[0]) : '# Unless the predictions are committed, add the step that writes them here.'}
      - uses: OWNER/confusion-gate@v2
${config === plan/* DEFAULT_CONFIG */.PV ? '' : `        with: { config: ${JSON.stringify(config)} }\n`}`;
}
/** Writes a workflow, unless the project has it or uses GitLab. It gives what it did, and what is left to do. */
async function setUpWorkflow(trial) {
    const root = (0,repository.repositoryOf)('.');
    const at = (name) => (0,files/* withSlashes */.sq)(external_node_path_.relative('.', external_node_path_.join(root ?? '.', name)));
    const branch = root === null ? 'main' : mainBranch(root);
    const isGitLab = (0,external_node_fs_.existsSync)(at('.gitlab-ci.yml')) && !(0,external_node_fs_.existsSync)(at('.github'));
    const file = at('.github/workflows/confusion-gate.yml');
    const exists = (0,external_node_fs_.existsSync)(file);
    const config = (root && (0,repository/* pathWithin */.R)(root, plan/* DEFAULT_CONFIG */.PV)) ?? plan/* DEFAULT_CONFIG */.PV;
    if (!isGitLab && !exists)
        await (0,write/* writeOutput */.zh)('the workflow', file, [workflowText(branch, config, trial)]);
    const done = exists ? `Left ${(0,text_text/* quoteLong */.pg)(file)} as it is.` : `Wrote ${(0,text_text/* quoteLong */.pg)(file)}.`;
    return [
        isGitLab ? 'Wrote no GitHub workflow, because this project uses GitLab CI.' : done,
        '',
        'Left to do:',
        isGitLab
            ? '1. Add the jobs from confusion-gate’s `docs/gitlab.md` to `.gitlab-ci.yml`.'
            : '1. In the workflow, replace OWNER with the account that hosts confusion-gate.',
        trial.isPromptfoo
            ? '2. Give the step that runs promptfoo your providers’ keys.'
            : '2. Commit the data, or add the steps that fetch the truth and write the predictions.',
        `3. Commit both files to ${(0,text_text/* quote */.hD)(branch)}, and ${isGitLab ? 'require pipelines to succeed' : 'make the job `gate` a required check'}.`,
    ];
}

;// CONCATENATED MODULE: ./build/command/init.js













const printable = (lines) => `${(0,inert/* logSafe */.sN)(lines.map(text_text/* visible */.RK).join('\n'))}\n`;
/** Writes the config and a workflow, and gives what to print. It overwrites nothing. */
async function init({ given, fault }) {
    if (fault)
        throw fault;
    const extra = Object.keys(given).find((name) => !(0,options/* configKeys */.nK)(false).some(([key, { only }]) => key === name && !only));
    if (extra)
        throw new text_text/* InputError */.dz(`\`init\` writes its flags into the config file, where ${(0,text_text/* quote */.hD)(`--${extra}`)} does not belong. Leave it out.`);
    (0,settings/* parseSettings */.P$)(given, 'command');
    if ((0,external_node_fs_.existsSync)(plan/* DEFAULT_CONFIG */.PV))
        throw new text_text/* InputError */.dz(`${(0,text_text/* quote */.hD)(plan/* DEFAULT_CONFIG */.PV)} exists already, and \`init\` overwrites nothing. Edit it, or remove it to start again.`);
    const trial = await chooseData(given).then(withScores).then(withSlices).then(withClassNames);
    const { keys, result, models, notes, isPromptfoo } = trial;
    // One model's floors would not suit the others.
    const floors = models.length > 0 ? [] : floorsOf(result);
    await (0,write/* writeOutput */.zh)('config', plan/* DEFAULT_CONFIG */.PV, [configText(keys, floors)]);
    const saved = models.length > 0 ? '"baseline/{name}.jsonl"' : 'baseline.jsonl';
    return printable([
        ...result.sources.map(({ path, columns }) => `Read ${(0,text_text/* quoteLong */.pg)(path)}${isPromptfoo ? ', which holds promptfoo’s results' : columns && `: ${columns}`}.`),
        `That gives ${summaryOf(trial)}.`,
        ...notes,
        ...result.notices.map(({ message }) => `Note: ${message}`),
        `Wrote ${(0,text_text/* quote */.hD)(plan/* DEFAULT_CONFIG */.PV)}${floors.length > 0 ? `, with ${(0,text_text/* plural */.LS)(floors.length, 'rule')}` : ''}.`,
        ...(await setUpWorkflow(trial)),
        '',
        `To gate a change here, run \`confusion-gate --save-baseline ${saved}\` before it, and \`confusion-gate --baseline ${saved}\` after it.`,
    ]);
}
function errorText(error) {
    return (0,terminal/* renderNotices */.W)((0,result/* errorResult */.WG)(error)) + (error instanceof Undecided ? printable(error.details) : '');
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


/***/ })

};

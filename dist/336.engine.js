export const id = 336;
export const ids = [336,735,799,810,954];
export const modules = {

/***/ 5336:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  errorText: () => (/* binding */ errorText),
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/evaluation/plan.js
var plan = __webpack_require__(28752);
// EXTERNAL MODULE: ./build/formats/text/conll-layout.js
var conll_layout = __webpack_require__(50606);
// EXTERNAL MODULE: ./build/git/committed.js
var committed = __webpack_require__(16473);
// EXTERNAL MODULE: ./build/options.js
var options = __webpack_require__(3614);
// EXTERNAL MODULE: ./build/output/write.js
var write = __webpack_require__(5935);
// EXTERNAL MODULE: ./build/report/inert.js
var inert = __webpack_require__(66491);
// EXTERNAL MODULE: ./build/report/terminal.js + 4 modules
var terminal = __webpack_require__(44359);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __webpack_require__(62867);
// EXTERNAL MODULE: ./build/result/result.js
var result = __webpack_require__(37167);
// EXTERNAL MODULE: ./build/settings.js
var build_settings = __webpack_require__(91423);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(84863);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./build/formats/bytes.js
var bytes = __webpack_require__(65812);
// EXTERNAL MODULE: ./build/input/find-files.js + 1 modules
var find_files = __webpack_require__(11472);
// EXTERNAL MODULE: ./build/input/tables/open-table.js
var open_table = __webpack_require__(66444);
// EXTERNAL MODULE: ./build/tasks/boxes/files/recognise.js
var recognise = __webpack_require__(97954);
// EXTERNAL MODULE: ./build/text/plain-name.js
var plain_name = __webpack_require__(99544);
// EXTERNAL MODULE: ./build/data/labels.js
var labels = __webpack_require__(14126);
// EXTERNAL MODULE: ./build/formats/reader.js
var formats_reader = __webpack_require__(80236);
// EXTERNAL MODULE: ./build/formats/text/conll.js
var conll = __webpack_require__(82735);
// EXTERNAL MODULE: ./build/input/cells/cells.js
var cells_cells = __webpack_require__(21704);
// EXTERNAL MODULE: ./build/input/columns/column-names.js
var column_names = __webpack_require__(70204);
;// CONCATENATED MODULE: ./build/command/init/names.js


// What the words in a name suggest. The gate never goes by these: `init` writes what it chose into the config file.
const PREDICTED = /^(y?pred(s|ict|icted|ictions?)?|y?hat|oof)$/;
const TRUE = /^(y?true|truth|groundtruth|actuals?|gold|gt|real|observed|expected)$/;
const FILLER = /^(y|labels?|class|target|ground|value|test|val)$/;
const OUTPUT = /^(submissions?|outputs?|results?|inference|proposed|detections|proba?s?|probabilities|scores|scored)$/;
const LABELLED = /^(labels?|labell?ed|targets?|answers?|solutions?|annotated|annotations?|references?|y|ytest)$/;
const SPLITS = { train: /^train(ing)?$/, validation: /^(val|valid|validation|dev)$/, test: /^test(ing|[ab])?$/ };
function wordsOf(name) {
    const spaced = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
    return spaced.match(/[\p{L}\p{N}]+/gu) ?? [];
}
const has = (words, pattern) => words.some((word) => pattern.test(word));
const saysPredicted = (column) => (0,column_names/* isPrediction */.yU)(column) || has(wordsOf(column), PREDICTED);
const saysTrue = (column) => !saysPredicted(column) && ((0,column_names/* isTruth */.Us)(column) || has(wordsOf(column), TRUE));
/** What a column is about: `5c` and `svm` for `pred_5c_svm`. */
function subjectOf(column) {
    return wordsOf(column).filter((word) => ![PREDICTED, TRUE, FILLER].some((pattern) => pattern.test(word)));
}
/** How well a column's name suits the truth for a column of predictions, from 0 to 3. */
function suitsAsTruth(truth, predicted) {
    if (saysPredicted(truth))
        return 0;
    const [own, other] = [subjectOf(truth), subjectOf(predicted)];
    if (own.length > 0 && own.every((word) => other.includes(word)))
        return 3;
    if ((0,column_names/* isTruth */.Us)(truth) || (saysTrue(truth) && own.length === 0))
        return 3;
    return (0,column_names/* isLabel */.J2)(truth) ? 2 : Number(saysTrue(truth));
}
function hintsOf(file) {
    // A number is no part of a word here, as in `val2017` or `preds2`.
    const wordsIn = (name) => wordsOf(name.replace(/\d+/g, ' '));
    const words = wordsIn(external_node_path_.posix.basename(file));
    const split = Object.entries(SPLITS).find(([, pattern]) => has(words, pattern))?.[0] ?? null;
    const holdsBy = (name) => {
        const own = wordsIn(name);
        if (has(own, PREDICTED))
            return 'output';
        if (has(own, TRUE))
            return 'truth';
        return has(own, OUTPUT) ? 'output' : has(own, LABELLED) ? 'truth' : null;
    };
    const holds = file.split('/').map(holdsBy).findLast(Boolean) ?? null;
    return {
        holds,
        isOnlyOutput: holds === 'output' && (holdsBy(external_node_path_.posix.basename(file)) !== null || /pred|submission/i.test(file)),
        split,
        isSample: /(sample|example|gender).?(sub|solution)|submission.?(sample|example|format)/i.test(file),
        isOld: has(words, /^(old|baseline|previous|backup)$/),
    };
}

;// CONCATENATED MODULE: ./build/command/init/columns.js








const SAMPLE_ROWS = 2000;
const MOST_COLUMNS = 2000;
/** Of a wide file, fewer rows are kept. */
const MOST_CELLS = 40_000;
const MOST_ITEMS = 100;
const LONGEST_CELL = 1000;
/** The start of a list of offsets, or of texts with their labels. */
const SPAN_LIST = /^\[\s*([[(]\d+,\s*\d+,\s*\W?\p{L}|\{(?=[^}]*\b(label|type|entity))[^}]*\b(start|text\b|word\b))/u;
/** The tags in cells that each hold a sentence's. Empty for spans in another form, and null for cells of anything else. */
function tagsIn(cells) {
    if (cells.some((cell) => SPAN_LIST.test(cell)))
        return new Set();
    if (!cells.some((cell) => /\b[BIESLU]-/.test(cell)))
        return null;
    const words = cells.flatMap((cell) => cell.match(/[^\s,'"[\]]+/g) ?? []);
    const tags = [...new Set(words)];
    return words.length > cells.length && (0,conll_layout/* areTags */.w7)(tags) ? new Set(tags.filter((tag) => tag !== 'O')) : null;
}
function columnOf(name, cells, decimalComma) {
    const says = saysPredicted(name) ? 'predicted' : saysTrue(name) ? 'true' : (0,column_names/* isLabel */.J2)(name) ? 'label' : null;
    const tags = tagsIn(cells);
    if (tags)
        return { name, says, holds: 'spans', cells, values: tags };
    const plainOf = new Map([...new Set(cells)].map((cell) => [cell, String((0,cells_cells/* numberOf */.rl)(cell, decimalComma) ?? cell.trim())]));
    const values = new Set([...plainOf.values()].filter((cell) => !(0,labels/* isMissing */.b2)(cell)).map((cell) => cell.toLowerCase()));
    const numbers = [...values].map(Number);
    let holds = values.size > 0 && values.size <= Math.max(20, cells.length / 2) ? 'labels' : 'other';
    if ((0,column_names/* isId */.eQ)(name) || (0,column_names/* isIndex */.nw)(name) || (0,column_names/* mayBeId */.Kn)(name))
        holds = 'other';
    else if (values.size > 0 && [...values].every((value) => /^\[.*[\]\s,]$/s.test(value)))
        holds = 'lists';
    else if (numbers.every(Number.isFinite) && !numbers.every(Number.isInteger))
        holds = numbers.every((number) => number >= 0 && number <= 1) ? 'probabilities' : 'numbers';
    return { name, says, holds, cells: cells.map((cell) => plainOf.get(cell)), values };
}
/** Of an object only the keys matter, and of a long text only the start. */
function cellText(cell) {
    const value = cell instanceof conll.SentenceColumn ? cell.fields : ((0,cells_cells/* decoded */.DH)(cell) ?? '');
    if (Array.isArray(value))
        return `[${value.slice(0, MOST_ITEMS).map(cellText).join()}]`;
    if (typeof value === 'object')
        return `{${Object.keys(value).join()}}`;
    return String(value).length > LONGEST_CELL
        ? String(value)
            .slice(0, LONGEST_CELL)
            .replace(/[^\s,]*$/, '')
        : String(value);
}
async function sampleOf(reader) {
    const names = (0,formats_reader/* isNumbered */.Dr)(reader) ? [] : reader.columns.slice(0, MOST_COLUMNS);
    const cells = names.map(() => []);
    let rows = 0;
    try {
        await reader.read(names.length > 0 ? [...names.keys()] : [0], (values) => {
            if (rows * names.length < MOST_CELLS)
                for (const [column, own] of cells.entries())
                    own.push(cellText(values[column]));
            if (++rows === SAMPLE_ROWS)
                throw new formats_reader/* Enough */.jl();
        });
    }
    catch (error) {
        // A fault is left for the evaluation to report, with its line.
        if (!(error instanceof errors/* InputError */.d))
            throw error;
    }
    return {
        columns: names.map((name, column) => columnOf(name, cells[column], reader.decimalComma)),
        rows: reader.rows ?? (rows < SAMPLE_ROWS ? rows : null),
    };
}
/** Whether two columns could hold the same classes: at least half of the values of one are in the other. */
function shareClasses(first, second) {
    const common = [...first.values].filter((value) => second.values.has(value)).length;
    const areLabels = first.holds === second.holds && ['labels', 'spans'].includes(first.holds);
    return areLabels && common * 2 >= Math.min(first.values.size, second.values.size);
}

;// CONCATENATED MODULE: ./build/command/init/files.js










/** Only this many are opened, the likeliest first. */
const MOST_FILES = 200;
const TABLE = /\.((csv|tsv|jsonl|ndjson|json)(\.gz)?|parquet|arrow|feather|npz|xlsx)$/i;
/** These hold all sorts of things, and so count only when their name says what. */
const BARE = /\.(txt|npy)$/i;
/** CoNLL files go by many names, and count only when they hold tags. */
const MAY_BE_CONLL = /(^|\/)[^./]+$|\.(txt|conll\w*|iob\d?|bio(es)?|bmes|out|pred|gold|annotated|train|dev|test[ab]?)(\.gz)?$/i;
const NOT_DATA = [
    '**/{node_modules,venv,env,site-packages,__pycache__}/**',
    '**/{package,package-lock,tsconfig,dataset_info,dataset_dict,state}.json',
    '**/cache-*.arrow',
];
function filesHere(pattern) {
    return (0,dist.glob)(pattern, { ignore: NOT_DATA, deep: 5 });
}
/** One part of a table would gate only some of the rows. */
function wholeOf(file) {
    const isPart = /\/(part-\d[^/]*|data-\d+-of-\d+\.arrow)$/.test(file);
    return isPart ? external_node_path_.posix.dirname(file).replace(/(\/[^/=]+=[^/]*)+$/, '') : file.replace(/-\d+(-of-\d+\.)/, '-*$1');
}
function tableFormatOf({ columns }) {
    const has = (pattern) => columns.some(({ name }) => pattern.test((0,plain_name/* plainName */.M)(name)));
    if (![/^x(1|min)$/, /^y(1|min)$/, /^x(2|max)$/, /^y(2|max)$/, /^(image|file|path)/].every(has))
        return 'table';
    return has(/^(score|conf|confidence)$/) ? 'predicted-box-table' : 'true-box-table';
}
/** Null for a file that is no CoNLL. Two last columns with the same tags are the truth and the predictions. */
async function asConll(file) {
    if (!(MAY_BE_CONLL.test(file.shown) || /\.[ct]sv$/i.test(file.shown)) || !(0,conll_layout/* conllLayout */.nr)(await (0,bytes/* headOf */.Uo)(file), file.path))
        return null;
    const reader = await (0,open_table/* openTable */.R)(file, { columns: [], labels: [], holdsLists: true, tagColumns: 2 });
    const { columns = [], rows = null } = reader ? await sampleOf(reader) : {};
    const [last, before] = columns.toReversed();
    if (last?.holds !== 'spans')
        return null;
    return { format: before && shareClasses(before, last) ? 'conll-both' : 'conll', rows };
}
async function asTable(file, named) {
    const read = async (holdsLists) => {
        const reader = await (0,open_table/* openTable */.R)(file, { columns: named, labels: [], holdsLists });
        return reader && sampleOf(reader);
    };
    const flat = await read(false);
    // A list of objects is read as columns such as `entities.0.start`, which hides that it holds spans.
    const whole = flat?.columns.some(({ name }) => name.includes('.0.')) ? await read(true) : null;
    return whole?.columns.some(({ holds }) => holds === 'spans') ? whole : flat;
}
/** What a file holds. Null when it cannot be opened. `named` are the columns that flags name, which may be paths. */
async function inspect(written, named, mayBeTable = true) {
    const known = { path: written, ...hintsOf(written), columns: [], rows: null };
    const boxes = await (0,recognise.boxFormatOf)(written);
    if (boxes)
        return { ...known, format: boxes };
    try {
        const files = await (0,find_files/* findFiles */.lY)('predictions', written);
        const conll = await asConll(files[0]);
        if (conll)
            return { ...known, ...conll };
        const sample = mayBeTable && (await asTable(files[0], named));
        if (!sample)
            return null;
        return { ...known, ...sample, ...(files.length > 1 && { rows: null }), format: tableFormatOf(sample) };
    }
    catch {
        return null;
    }
}
/** How much a path alone suggests that the file is wanted. */
function promiseOf({ holds, split, isSample }) {
    return isSample ? -1 : (holds === 'output' ? 4 : holds ? 2 : 0) + Number(split !== null && split !== 'train');
}
function likeliestFirst(paths) {
    return [...new Set(paths)]
        .map((file) => ({ file, promise: promiseOf(hintsOf(file)), depth: file.split('/').length }))
        .sort((a, b) => b.promise - a.promise || a.depth - b.depth)
        .map(({ file }) => file);
}
/** The data below the working directory, the likeliest first. */
async function dataFilesHere(named) {
    const all = (await filesHere('**/*')).sort();
    const yolo = new Set();
    for (const folder of new Set(all.filter((file) => /\/.*\.txt$/i.test(file)).map((file) => external_node_path_.posix.dirname(file))))
        if (await (0,recognise.boxFormatOf)(folder))
            yolo.add(folder);
    const rest = all.filter((file) => !yolo.has(external_node_path_.posix.dirname(file)));
    const mayBeTable = (file) => TABLE.test(file) || (BARE.test(file) && hintsOf(file).holds !== null);
    const tables = likeliestFirst(rest.filter(mayBeTable).map(wholeOf));
    const others = likeliestFirst(rest.filter((file) => !mayBeTable(file) && MAY_BE_CONLL.test(file)));
    const files = [];
    for (const file of [...yolo, ...tables].slice(0, MOST_FILES))
        files.push(await inspect(file, named));
    for (const file of others.slice(0, MOST_FILES))
        files.push(await inspect(file, named, false));
    return {
        files: files.filter((file) => file !== null),
        unopened: Math.max(0, yolo.size + tables.length - MOST_FILES),
    };
}

// EXTERNAL MODULE: ./build/input/columns/by-options.js
var by_options = __webpack_require__(66761);
// EXTERNAL MODULE: ./build/input/labels/label-options.js + 1 modules
var label_options = __webpack_require__(20718);
;// CONCATENATED MODULE: ./build/command/init/probabilities.js




/** An option that takes a list cannot name a column with a comma. */
const canBeListed = (name) => /^[^,\n]+$/.test(name) && !name.endsWith('*');
function probabilitiesIn(columns) {
    return columns.filter(({ name, holds }) => holds === 'probabilities' && canBeListed(name));
}
const saysScore = (name) => (0,column_names/* mayBeScore */.nS)(name) || saysPredicted(name);
/** The probability of each class, where each has one column that ends in its name and the first row's add up to 1. */
function columnsOfClasses(columns, classes) {
    const spaced = (name) => ` ${wordsOf(name).join(' ')}`;
    const found = [...classes].map((label) => {
        const own = probabilitiesIn(columns).filter(({ name }) => spaced(name).endsWith(spaced(label)));
        // `prob_not_spam` ends in `spam` too.
        return own.sort((a, b) => a.name.length - b.name.length)[0];
    });
    if (found.length < 2 || found.some((column) => !column) || new Set(found).size < found.length)
        return null;
    return Math.abs(found.reduce((sum, { cells }) => sum + Number(cells[0]), 0) - 1) < 0.05 ? found : null;
}
/**
 * What `score-of` must be for the labels to follow from the scores: the one of two classes that has all the higher
 * scores, or `prediction` when no score is below a guess. Null when the labels do not follow.
 */
function scoreOf(scores, labels) {
    const classes = [...new Set(labels.cells)];
    const scoresOf = (label) => scores.cells.filter((_, row) => labels.cells[row] === label).map(Number);
    const isAbove = (high, low) => Math.min(...scoresOf(high)) >= Math.max(...scoresOf(low));
    const higher = classes.length === 2 ? classes.find((label, at) => isAbove(label, classes[1 - at])) : undefined;
    return higher ?? (scores.cells.every((cell) => Number(cell) >= 1 / classes.length) ? label_options/* OF_PREDICTION */.ue : null);
}
/** The options that add a model's probabilities to its predicted labels. Null when no column, or several, could be meant. */
function scoreKeys(columns, predicted, classes) {
    const each = columnsOfClasses(columns, classes);
    if (each)
        return { 'score-columns': each.map(({ name }) => name) };
    const lists = columns.filter(({ name, holds }) => holds === 'lists' && (0,column_names/* mayBeScore */.nS)(name) && canBeListed(name));
    if (lists.length === 1)
        return { 'score-columns': [lists[0].name] };
    if (!predicted || classes.length !== 2)
        return null;
    const fitting = probabilitiesIn(columns)
        .filter(({ name }) => saysScore(name))
        .map((column) => ({ name: column.name, of: scoreOf(column, predicted) }))
        .filter(({ of }) => of !== null);
    const ofAClass = fitting.filter(({ of }) => of !== label_options/* OF_PREDICTION */.ue);
    const [only, another] = ofAClass.length > 0 ? ofAClass : fitting;
    if (!only?.of || another)
        return null;
    const isUsual = only.of.toLowerCase() === (0,labels/* usualPositive */.o6)(classes);
    return { 'score-columns': [only.name], ...(!isUsual && { 'score-of': [only.of] }) };
}

;// CONCATENATED MODULE: ./build/command/init/label-guesses.js






const areFractions = ({ holds }) => holds === 'probabilities' || holds === 'numbers';
/** Lists of numbers may as well be one-hot labels, or the numbers of tags. */
const listsWords = ({ holds, cells }) => holds === 'lists' && cells.some((cell) => /^\[\W?\p{L}/u.test(cell));
function namedIn({ columns }, wanted) {
    const names = columns.map(({ name }) => name);
    const isGlob = wanted.endsWith('*');
    if (isGlob)
        return columns.filter(({ name }) => name.toLowerCase().startsWith(wanted.slice(0, -1).toLowerCase()));
    return (0,by_options/* columnsNamed */.T)(names, wanted).map((at) => columns[at]);
}
/** How much a column's name speaks for its holding the predictions for `truth`. Null when nothing does. */
function strengthByName(file, column, truth, isBeside) {
    if (column.says === 'predicted')
        return (0,column_names/* isPrediction */.yU)(column.name) ? 4 : 3;
    if (column.says === 'true')
        return null;
    // Beside `y_true`, a column such as `svm` may be a model's, or only a feature with the same values.
    if (isBeside)
        return truth.says === 'true' || (truth.says === 'label' && file.holds === 'output') ? 0 : null;
    // A file that repeats the features has many of the truth's columns, and only the last is likely to be the target.
    const isTarget = column.says === 'label' ||
        (column.name.toLowerCase() === truth.name.toLowerCase() &&
            column === file.columns.findLast(({ holds }) => holds === truth.holds));
    return isTarget ? (file.holds === 'output' ? 2 : 0) : null;
}
function answersIn(file, truth, given) {
    const isOutput = file.holds === 'output';
    const others = file.columns.filter((column) => column !== truth);
    for (const option of ['prediction-column', 'score-columns']) {
        const columns = given[option]?.flatMap((list) => list.split(',')).flatMap((name) => namedIn(file, name.trim()));
        if (columns)
            return columns.length > 0 && !columns.includes(truth) ? [{ option, columns, strength: 4 }] : [];
    }
    const isBeside = others.length < file.columns.length;
    const labels = others.flatMap((column) => {
        const strength = strengthByName(file, column, truth, isBeside);
        if (strength === null || areFractions(column))
            return [];
        const areLists = column.holds === 'lists' && truth.holds === 'lists' && !(0,column_names/* mayBeScore */.nS)(column.name);
        // Under a usual name, other values than the truth's are a fault that the gate explains.
        const isAnswer = strength === 4 || areLists || shareClasses(column, truth);
        return isAnswer ? [{ option: 'prediction-column', columns: [column], strength }] : [];
    });
    const hasLabels = labels.some(({ strength }) => strength > 0);
    if (hasLabels || truth.holds !== 'labels' || probabilitiesIn(others).length === 0)
        return labels;
    const each = columnsOfClasses(others, truth.values);
    const singles = probabilitiesIn(truth.values.size === 2 ? others : []).filter(({ name }) => saysScore(name) || (isOutput && ((0,column_names/* isLabel */.J2)(name) || name === truth.name)));
    const scores = (each ? [each] : singles.map((column) => [column])).map((columns) => {
        // A pipeline writes its own `label` beside its `score`, and that label is no truth.
        const mayBePredicted = isBeside && truth.says !== 'true' && (each || scoreOf(columns[0], truth) !== null);
        const doubt = mayBePredicted
            ? `${(0,text_text/* quote */.hD)(truth.name)} may be what the model predicted, and not the truth.`
            : undefined;
        const isMeant = isOutput || /prob|pred/i.test(columns[0].name) || (isBeside && truth.says === 'true');
        return { option: 'score-columns', columns, strength: isMeant && !mayBePredicted ? 1 : 0, doubt };
    });
    return [...labels, ...scores];
}
/** The columns of `truth` and of `predictions`, which may be one file, that could be held against each other. */
function labelGuesses(predictions, truth, given) {
    const [named] = given['truth-column'] ?? [];
    const mayBeTruth = (column) => (0,column_names/* isTruth */.Us)(column.name) || (0,column_names/* isLabel */.J2)(column.name)
        ? !areFractions(column)
        : ['labels', 'spans', 'lists'].includes(column.holds);
    const columns = named === undefined ? truth.columns.filter(mayBeTruth) : namedIn(truth, named);
    const pairs = columns.flatMap((column) => answersIn(predictions, column, given).flatMap((answers) => {
        const [answer] = answers.columns;
        const suits = named === undefined ? suitsAsTruth(column.name, answer.name) : 3;
        // A target with a name of its own, such as `Survived`, shows only by its values.
        const isPossible = suits > 0 || (answers.strength >= 3 && shareClasses(column, answer) && column.says !== 'predicted');
        return isPossible ? { ...answers, answer, column, suits } : [];
    }));
    return pairs.flatMap(({ option, columns: answers, strength, doubt, answer, column, suits }) => {
        const rivals = pairs.filter((other) => other.answer === answer && other.column !== column);
        if (rivals.some((other) => other.suits > suits))
            return [];
        const areSpans = column.holds === 'spans' || answer.holds === 'spans';
        const task = areSpans
            ? 'spans'
            : option === 'prediction-column' && [column, answer].every(listsWords) && 'multi-label';
        // Without a telling name, one column of 0s and 1s among the features looks like another.
        const isAlone = areSpans ? rivals.length === 0 : truth !== predictions && columns.length === 1;
        return {
            keys: {
                ...(task && !given['multi-label'] ? { task: [task] } : {}),
                'truth-column': [column.name],
                [option]: answers.map(({ name }) => name),
            },
            strength: 4 * strength + suits,
            isSure: strength > 0 && (suits > 0 || isAlone),
            doubt,
        };
    });
}

;// CONCATENATED MODULE: ./build/command/init/guesses.js





const FEW_COLUMNS = 5;
/** The format of the truth that goes with each format of predicted boxes. */
const TRUE_BOXES = {
    'coco-results': 'coco-annotations',
    'yolo-predictions': 'yolo-truth',
    'predicted-box-table': 'true-box-table',
};
function conllGuesses(predictions, truth) {
    const keys = { task: ['spans'] };
    if (predictions === truth)
        return predictions.format === 'conll-both' ? [{ keys, strength: 20, isSure: true }] : [];
    // Both sides have one form, so only the names tell them apart.
    const isOutput = predictions.holds === 'output';
    const mayBeOutput = isOutput || (predictions.holds === null && predictions.split === null);
    if (!mayBeOutput || truth.format !== 'conll' || truth.holds === 'output')
        return [];
    const isTruth = truth.holds === 'truth' || truth.split !== null;
    return isOutput || isTruth ? [{ keys, strength: 18 + Number(isTruth), isSure: true }] : [];
}
function waysToRead(predictions, truth, given) {
    if (TRUE_BOXES[predictions.format] === truth.format)
        return [{ keys: { task: ['boxes'] }, strength: 20, isSure: true }];
    if (predictions.format.startsWith('conll'))
        return conllGuesses(predictions, truth);
    if (predictions.format !== 'table' || truth.format !== 'table')
        return [];
    // Another model's output is no truth.
    const isOutput = truth.isOnlyOutput || truth.columns.some(({ says }) => says === 'predicted');
    if (truth !== predictions && isOutput && !given.truth)
        return [];
    const byColumns = labelGuesses(predictions, truth, given);
    const areNamedSo = predictions.holds === 'output' && truth.holds === 'truth' && truth !== predictions;
    const isUnread = given['label-columns'] || [predictions, truth].some(({ columns }) => columns.length <= 2);
    // Files without a header, or with a column for each label, are left to the gate's own choice of columns.
    return byColumns.length === 0 && areNamedSo && isUnread ? [{ keys: {}, strength: 4, isSure: true }] : byColumns;
}
/** What the names of the files hold against them. A file that a flag names is meant. */
function doubtOf(predictions, truth, given) {
    const guessed = [
        ...(given.predictions ? [] : [predictions]),
        ...(given.truth || truth === predictions ? [] : [truth]),
    ];
    const training = guessed.find(({ split }) => split === 'train');
    if (training)
        return `${(0,text_text/* quoteLong */.pg)(training.path)} seems to hold training rows, on which a model does better than on new ones.`;
    if (guessed.includes(predictions) && predictions.isOld)
        return 'Its name suggests an earlier model.';
    const splitsDiffer = predictions.split && truth.split && predictions.split !== truth.split;
    return splitsDiffer && !given.truth ? `${(0,text_text/* quoteLong */.pg)(truth.path)} seems to be of another split.` : undefined;
}
function guessesFor(predictions, truth, given) {
    const isOne = predictions === truth;
    const [own, other] = [predictions.rows ?? SAMPLE_ROWS, truth.rows ?? SAMPLE_ROWS];
    const bothKnown = predictions.rows !== null && truth.rows !== null;
    const rowsAgree = bothKnown ? own === other : Math.min(own, other) >= SAMPLE_ROWS;
    const fits = rowsAgree || isOne || predictions.format in TRUE_BOXES || 'keep-rows' in given;
    const ofNames = doubtOf(predictions, truth, given);
    return waysToRead(predictions, truth, given).map(({ keys, strength, isSure, doubt }) => ({
        keys: { predictions: [predictions.path], ...(!isOne && { truth: [truth.path] }), ...keys },
        // At equal strength, a file's own truth beats that of another file.
        strength: strength + Number(isOne) / 2,
        isSure: isSure && !ofNames,
        doubt: ofNames ?? doubt,
        predictions,
        truth,
        fits,
    }));
}
/** A wide table in which no name points to a model. */
function isPlainData({ holds, columns }, given) {
    const isNamed = holds === 'output' || given['prediction-column'] || given['score-columns'];
    return !isNamed && columns.length > FEW_COLUMNS && !columns.some(({ name }) => saysScore(name));
}
/** Every way to read one of `predictions` with its own truth or one of `truths`, the likeliest first. */
function guessesAmong(predictions, truths, given) {
    const guesses = predictions.flatMap((file) => {
        const own = given.truth ? [] : guessesFor(file, file, given);
        if (own.some(({ isSure }) => isSure) || isPlainData(file, given))
            return own;
        const others = truths.filter(({ path }) => path !== file.path);
        return [...own, ...others.flatMap((truth) => guessesFor(file, truth, given))];
    });
    const ranked = guesses.map((guess) => {
        const words = wordsOf(guess.predictions.path);
        const sharedWords = wordsOf(guess.truth.path).filter((word) => words.includes(word)).length;
        return {
            guess,
            ranks: [Number(guess.fits), Number(guess.isSure), guess.strength, Number(!guess.doubt), sharedWords],
        };
    });
    ranked.sort((a, b) => b.ranks.map((rank, at) => rank - a.ranks[at]).find(Boolean) ?? 0);
    return ranked.map(({ guess }) => guess);
}

// EXTERNAL MODULE: ./build/evaluation/evaluation.js + 9 modules
var evaluation = __webpack_require__(92193);
// EXTERNAL MODULE: ./build/result/nouns.js
var nouns = __webpack_require__(34157);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
;// CONCATENATED MODULE: ./build/command/init/trial.js






/** Runs the gate as the config file would. Bad input is an answer here, so its error is given and not thrown. */
async function attempt(keys) {
    try {
        const { result, gateInput } = await (await evaluation/* Evaluation */.J.start((0,build_settings/* parseSettings */.P$)(keys, 'command'))).judgeAsGiven();
        const varies = (values) => Array.prototype.some.call(values, (value) => !Object.is(value, values[0]));
        const searched = gateInput.dataset.searched.filter(({ values }) => varies(values)).map(({ name }) => name);
        return { keys, result, searched };
    }
    catch (error) {
        if (error instanceof errors/* InputError */.d)
            return error;
        throw error;
    }
}
const worked = (outcome) => outcome !== null && !(outcome instanceof errors/* InputError */.d);
/** Such as "200 rows, accuracy 0.975". */
function summaryOf(result) {
    const metric = ['map', 'accuracy', 'micro_f1'].find((name) => typeof result.metrics[name] === 'number');
    const rows = (0,text_text/* plural */.LS)(result.rows, ...nouns/* NOUNS */.M[result.task].row);
    return metric ? `${rows}, ${metric} ${(0,numbers/* decimal */._)(result.metrics[metric])}` : rows;
}

;// CONCATENATED MODULE: ./build/command/init/undecided.js





// What `init` says when it writes nothing: why, the likeliest files, and the command to run next.
const LISTED_FILES = 8;
const LISTED_COLUMNS = 12;
/** An error with more lines to print below it. */
class Undecided extends errors/* InputError */.d {
    details;
    constructor(reason, details) {
        super(reason);
        this.details = details;
    }
}
const FORMATS = {
    conll: 'tags in CoNLL’s format',
    'conll-both': 'true and predicted tags in CoNLL’s format',
    'coco-annotations': 'true boxes in COCO’s format',
    'coco-results': 'predicted boxes in COCO’s format',
    'yolo-truth': 'true boxes in YOLO’s format',
    'yolo-predictions': 'predicted boxes in YOLO’s format',
};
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
function describe({ path, format, columns, rows, isSample }) {
    const matters = ({ name, says }) => says !== null || saysScore(name);
    const inOrder = columns.length > LISTED_COLUMNS ? [...columns.filter(matters), ...columns] : columns;
    const names = [...new Set(inOrder)].map(({ name }) => name);
    const holds = FORMATS[format] ?? ((0,text_text/* quoteList */.JN)(names, LISTED_COLUMNS) || 'no header');
    const notes = [
        ...(rows === null || format !== 'table' ? [] : [(0,text_text/* plural */.LS)(rows, 'row')]),
        ...(isSample ? ['only a sample'] : []),
    ];
    return `  ${(0,text_text/* quoteLong */.pg)(path)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}: ${holds}`;
}
function listing({ tried, files, unopened }) {
    const likeliest = [...tried.flatMap(({ guess }) => [guess.predictions, guess.truth]), ...files];
    const all = [...new Map(likeliest.map((file) => [file.path, file])).values()];
    const more = all.length - LISTED_FILES;
    return [
        ...(all.length > 0 ? ['', 'The likeliest files, with their columns:'] : []),
        ...all.slice(0, LISTED_FILES).map(describe),
        ...(more > 0 ? [`  and ${(0,text_text/* formatCount */.B4)(more)} more`] : []),
        ...(unopened > 0 ? [`Only ${MOST_FILES} files were opened, of ${(0,text_text/* formatCount */.B4)(MOST_FILES + unopened)}.`] : []),
    ];
}
/** `contenders` are the guesses that work, and those that would be chosen but for a fault. */
function amongWorking(trials, contenders) {
    const filesFor = (option) => [...new Set(contenders.flatMap(({ keys }) => keys[option] ?? []))];
    const option = ['predictions', 'truth'].find((name) => filesFor(name).length > 1);
    const [{ predictions, doubt = 'The names leave that in doubt.' }] = contenders;
    let reason = `${(0,text_text/* quoteLong */.pg)(predictions.path)} may hold the predictions. ${doubt}`;
    if (contenders.length > 1)
        reason = `${(0,text_text/* quoteLong */.pg)(predictions.path)} can be read in several ways.`;
    if (option)
        reason = `${(0,text_text/* listed */.KE)(filesFor(option).map(text_text/* quoteLong */.pg))} could each be the ${option}.`;
    const commands = trials.flatMap(({ keys, result }) => [commandFor(keys), `    gives ${summaryOf(result)}`]);
    return {
        reason,
        next: [trials.length > 1 ? 'Run the command that fits:' : 'If this is right, run it:', ...commands],
    };
}
const NEEDS_TRUTH = [
    'The gate needs a file with the true label of each predicted row, and no other rows.',
    'If your test set has no labels, hold some labelled rows out of training, and predict those.',
    'Then put the file of their labels in place of FILE:',
];
function afterFailure({ guess, outcome }, given) {
    const { predictions, truth, keys, fits } = guess;
    const error = outcome.message;
    if (predictions === truth || given.truth || (fits && truth.split !== 'train')) {
        const files = (0,text_text/* listed */.KE)([...new Set([predictions.path, truth.path])].map(text_text/* quoteLong */.pg));
        return {
            reason: `The gate tried ${files}, and found a fault. ${error}`,
            next: ['Mend that, or add the option as a flag, and run:', commandFor({ ...keys, ...given })],
        };
    }
    const closest = fits
        ? `With ${(0,text_text/* quoteLong */.pg)(truth.path)}: ${error}`
        : `${(0,text_text/* quoteLong */.pg)(truth.path)} has another number of rows.`;
    return {
        reason: `${(0,text_text/* quoteLong */.pg)(predictions.path)} seems to hold the predictions, but no file has the truth for the same rows. ${closest}`,
        next: [...NEEDS_TRUTH, commandFor({ ...keys, truth: ['FILE'], ...given })],
    };
}
function withoutGuess({ given, files, asGiven }) {
    const isOutput = ({ holds, format, columns, isSample }) => !isSample &&
        (holds === 'output' || /results|predict/.test(format) || columns.some(({ says }) => says === 'predicted'));
    const hasScores = ({ columns, isSample }) => !isSample && probabilitiesIn(columns).some(({ name }) => saysScore(name));
    const output = files.find(isOutput) ?? files.find(hasScores);
    const columns = output && output.format !== 'table'
        ? {}
        : {
            'truth-column': ['NAME'],
            [output && hasScores(output) && !isOutput(output) ? 'score-columns' : 'prediction-column']: ['NAME'],
        };
    const command = commandFor({ predictions: [output?.path ?? 'FILE'], truth: ['FILE'], ...columns, ...given });
    const numbers = output?.columns.find(({ says, holds }) => says === 'predicted' && holds === 'numbers');
    const ofNumbers = numbers
        ? ` ${(0,text_text/* quote */.hD)(numbers.name)} holds numbers. To gate a regression, save each row’s error, and use \`task: numbers\`.`
        : '';
    const reason = output
        ? `${(0,text_text/* quoteLong */.pg)(output.path)} may hold the predictions, but \`init\` found no true classes that match them.${ofNumbers}`
        : 'No file here seems to hold a model’s predictions. Save them, for example as a CSV file with the columns `id`, `label` and `prediction`.';
    return {
        reason: asGiven?.message ?? reason,
        next: ['Fill in the words in capitals. Leave out `--truth` if one file holds both:', command],
    };
}
function undecided(search) {
    const { tried, given } = search;
    const working = tried.map(({ outcome }) => outcome).filter(worked);
    const best = tried.find(({ outcome }) => worked(outcome))?.guess;
    const outranks = ({ predictions, strength }) => tried.every(({ guess, outcome }) => !worked(outcome) ||
        (guess.predictions === predictions ? strength > guess.strength : strength >= guess.strength));
    const faulty = tried.find(({ guess, outcome }) => !worked(outcome) && (!best || (guess.fits && guess.isSure && outranks(guess))));
    const failure = faulty && afterFailure(faulty, given);
    const contenders = tried.filter((each) => each === faulty || worked(each.outcome)).map(({ guess }) => guess);
    const { reason, next } = best ? amongWorking(working, contenders) : (failure ?? withoutGuess(search));
    const more = best && failure ? ['', failure.reason, ...failure.next] : [];
    return new Undecided(`Nothing was written. ${reason}`, [...listing(search), '', ...next, ...more]);
}

;// CONCATENATED MODULE: ./build/command/init/choose.js




/** Each trial reads the files whole. */
const MOST_TRIALS = 12;
const MOST_CHOICES = 5;
const columnsNamedBy = (given) => Object.entries(given).flatMap(([name, values]) => /-columns?$/.test(name) ? values.flatMap((v) => v.split(',')) : []);
/** Whether the flags say all that the gate needs. */
function isSettled(given) {
    const namesColumns = given['truth-column'] && (given['prediction-column'] || given['score-columns']);
    return Boolean(given.predictions && (given.truth || namesColumns || given.task));
}
/** The one guess that may be written without asking: it is sure, it works, and nothing else could as well be meant. */
function winnerOf(tried, untried) {
    const [first] = tried.filter(({ outcome }) => worked(outcome));
    if (!first?.guess.isSure)
        return null;
    const { strength, predictions } = first.guess;
    const isRival = (guess) => guess.isSure && (guess.predictions !== predictions || guess.strength >= strength);
    // Another file with a fault may be the one that was meant. Another truth that fails has other rows.
    const isFaultyRival = (guess) => guess.fits &&
        guess.isSure &&
        (guess.predictions === predictions ? guess.strength > strength : guess.strength >= strength);
    const hasRival = untried.some((guess) => guess.fits && isRival(guess)) ||
        tried.some(({ guess, outcome }) => guess !== first.guess && (worked(outcome) ? isRival : isFaultyRival)(guess));
    return hasRival ? null : first.outcome;
}
async function tryInOrder(guesses, given) {
    const tried = [];
    for (const guess of guesses.slice(0, MOST_TRIALS)) {
        const working = tried.filter(({ outcome }) => worked(outcome));
        const isWeaker = !guess.fits || (!guess.isSure && working.some((each) => each.guess.isSure));
        if (working.length === MOST_CHOICES || (working.length > 0 && isWeaker))
            break;
        tried.push({ guess, outcome: await attempt({ ...guess.keys, ...given }) });
    }
    return tried;
}
/** Settles the files and the columns that the flags leave open, or throws an error that shows the choices. */
async function chooseData(given) {
    const columns = columnsNamedBy(given);
    const named = async (option) => given[option] && [await inspect(given[option][0], columns)].filter((file) => file !== null);
    const [predictions, truth] = [await named('predictions'), await named('truth')];
    const isOtherForm = ['runs', 'confusion-matrix'].some((name) => given[name]) || (given.scores && !given.predictions);
    // The gate says best why a named file cannot be opened.
    if (isOtherForm || predictions?.length === 0 || truth?.length === 0) {
        const outcome = await attempt(truth?.length === 0 ? { predictions: given.truth, ...given } : given);
        if (worked(outcome))
            return outcome;
        throw outcome;
    }
    const { files, unopened } = predictions && truth ? { files: [], unopened: 0 } : await dataFilesHere(columns);
    const usable = files.filter(({ isSample }) => !isSample);
    const outputs = predictions?.map((file) => ({ ...file, holds: 'output' }));
    const truths = truth?.map((file) => ({ ...file, holds: 'truth' }));
    const guesses = guessesAmong(outputs ?? usable.filter(({ path }) => path !== truth?.[0].path), truths ?? usable, given);
    const needsTask = !given.task && !given['multi-label'] && guesses.some(({ keys }) => keys.task);
    const asGiven = predictions && (guesses.length === 0 || (isSettled(given) && !needsTask)) ? await attempt(given) : null;
    if (worked(asGiven))
        return asGiven;
    const tried = await tryInOrder(guesses, given);
    const winner = winnerOf(tried, guesses.slice(tried.length));
    if (winner)
        return winner;
    if (asGiven && isSettled(given) && !tried.some(({ outcome }) => worked(outcome)) && (truth || tried.length === 0))
        throw asGiven;
    const seen = [...(outputs ?? []), ...(truth ?? []), ...files];
    throw undecided({ given, tried, files: seen, unopened, asGiven });
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/report/sections/metrics.js
var metrics = __webpack_require__(27881);
;// CONCATENATED MODULE: ./build/command/init/config-text.js





/** With more classes than this, one floor serves them all. */
const MOST_CLASS_FLOORS = 12;
/** Those that a task lacks are passed over. */
const OVERALL = ['map', 'map50', 'accuracy', 'micro_f1', 'macro_f1'];
/** A metric without an interval gets a floor at this share of its value. */
const SHARE_KEPT = 0.9;
/** A floor a little under an interval, with the reason for it. None where that would be 0. */
function floorLine(name, value, interval, whose = '') {
    if (typeof value !== 'number')
        return [];
    const floor = Math.floor(Math.min(value, interval?.[0] ?? value * SHARE_KEPT) * 100 - 0.5) / 100;
    const margin = interval ? `95% interval ${(0,metrics/* intervalText */.B)(interval)}` : 'less a tenth';
    const rule = JSON.stringify(`${name} >= ${floor}`);
    return floor > 0 ? [`  - ${rule} # ${whose}${(0,numbers/* decimal */._)(value)} today, ${margin}`] : [];
}
function floorsOf({ metrics, intervals, classes }) {
    const present = classes.filter(({ intervals: own }) => own.recall);
    const weakest = present.toSorted((a, b) => a.intervals.recall[0] - b.intervals.recall[0]).slice(0, 1);
    const target = (label) => /^[\p{L}\p{N}_.-]+$/u.test(label) ? label : `"${label.replace(/["\\]/g, '\\$&')}"`;
    const isFew = present.length <= MOST_CLASS_FLOORS && present.every(({ label }) => (0,text_text/* visible */.RK)(label) === label);
    const overall = OVERALL.filter((name) => name !== 'micro_f1' || typeof metrics.accuracy !== 'number');
    return [
        ...overall.flatMap((name) => floorLine(name, metrics[name], intervals[name])),
        ...(isFew ? present : weakest).flatMap(({ label, metrics: own, intervals: { recall } }) => isFew
            ? floorLine(`recall[${target(label)}]`, own.recall, recall)
            : floorLine('recall[*]', own.recall, recall, 'the weakest class: ')),
    ];
}
function yamlValue(name, items) {
    const { type } = options/* OPTIONS */.lw[name];
    if (items.length > 1)
        return items;
    if (type === 'flag')
        return /true/i.test(items[0]);
    return type === 'number' ? Number(items[0]) : items[0];
}
function configText(keys, floors) {
    const { thresholds = [], ...rest } = keys;
    const lines = Object.entries(rest).map(([name, items]) => {
        const note = name === 'find-slices' ? '# The values of these columns can appear in pull request comments.\n' : '';
        return note + (0,yaml_dist/* stringify */.As)({ [name]: yamlValue(name, items) }, { lineWidth: 0 });
    });
    const rules = [...thresholds.map((rule) => `  - ${JSON.stringify(rule)}`), ...floors];
    const note = '# With a baseline, the default rules also fail a drop that chance does not explain.';
    return `${lines.join('')}${note}\n${rules.length > 0 ? `thresholds:\n${rules.join('\n')}\n` : ''}`;
}

;// CONCATENATED MODULE: ./build/command/init/extras.js










// Options that the gate can do without, and that the files allow.
/** The search needs a slice of 20 rows, and as many beside it. */
const LEAST_SEARCHED_ROWS = 40;
async function probabilities({ keys, result }) {
    if (result.task !== 'single-label' || !keys.predictions || keys.scores || keys['score-columns'])
        return null;
    const { columns = [] } = (await inspect(keys.predictions[0], columnsNamedBy(keys))) ?? {};
    const names = columns.map(({ name }) => name);
    const [named] = keys['prediction-column'] ? (0,by_options/* columnsNamed */.T)(names, keys['prediction-column'][0]) : [];
    const labels = columns.filter(({ holds }) => holds === 'labels');
    const predicted = columns[named] ??
        labels.find(({ says }) => says === 'predicted') ??
        labels.find(({ says }) => says === 'label' || labels.length === 1);
    const found = scoreKeys(columns, predicted, result.labels);
    return found && { keys: found, note: `Took ${(0,text_text/* quoteList */.JN)(found['score-columns'])} for the model’s scores.` };
}
/** The columns are written out, so that one that is added to the file later does not reach a comment unasked. */
async function slices({ keys, result }) {
    if (!keys.truth || keys['find-slices'] || result.rows < LEAST_SEARCHED_ROWS)
        return null;
    const all = await attempt({ ...keys, 'find-slices': ['*'] });
    const textOf = (name) => /^length\((.+)\)$/s.exec(name)?.[1];
    const searched = (worked(all) ? all.searched : []).filter((name) => canBeListed(name) && !saysPredicted(name) && !(0,column_names/* isConfidence */.Zi)(name));
    if (searched.length === 0)
        return null;
    return {
        keys: { 'find-slices': searched.map((name) => textOf(name) ?? name) },
        note: `The gate will search ${(0,text_text/* quoteList */.JN)(searched, searched.length)} for a slice of the rows that got worse. Their values will appear in comments, so remove any private column from \`find-slices\`.`,
    };
}
async function scoreTip({ keys, result }) {
    if (!result.task.endsWith('-label') || !keys.predictions || keys.scores || keys['score-columns'])
        return [];
    const { columns = [] } = (await inspect(keys.predictions[0], columnsNamedBy(keys))) ?? {};
    const unused = columns.map(({ name }) => name).filter((name) => (0,column_names/* mayBeScore */.nS)(name) && !/score/i.test(name));
    const tip = `Could not match ${(0,text_text/* quoteList */.JN)(unused)} to the predicted classes. To gate the model’s scores too, set \`score-columns\`.`;
    return unused.length > 0 ? [tip] : [];
}
/** In the model's own file, only the user knows which columns the model did not write. */
async function sliceTip({ keys, result }) {
    const canSearch = result.task.endsWith('-label') && result.rows >= LEAST_SEARCHED_ROWS;
    if (!canSearch || !keys.predictions || keys.truth || keys['find-slices'])
        return [];
    const named = columnsNamedBy(keys);
    const spare = ((await inspect(keys.predictions[0], named))?.columns ?? [])
        .filter(({ says, holds, values }) => !says && ['labels', 'numbers'].includes(holds) && values.size > 1)
        .map(({ name }) => name)
        .filter((name) => !named.includes(name) && !saysScore(name));
    const tip = `To search for a slice of the rows that got worse, list columns such as ${(0,text_text/* quoteList */.JN)(spare)} in \`find-slices\`. Leave out any that the model wrote.`;
    return spare.length > 0 ? [tip] : [];
}
/** YOLO's files number the classes, and Ultralytics keeps their names in a YAML file. */
async function classNames({ keys }) {
    if (keys.labels || keys['labels-file'] || (await (0,recognise.boxFormatOf)(keys.truth?.[0] ?? '')) !== 'yolo-truth')
        return null;
    const listsNames = (file) => file.endsWith('.txt') || /^names:/m.test((0,external_node_fs_.readFileSync)(file, 'utf8'));
    for (const pattern of ['**/*.{yaml,yml}', '**/classes.txt']) {
        const [file, another] = (await filesHere(pattern)).filter(listsNames);
        if (file && !another)
            return { keys: { 'labels-file': [file] }, note: `Took the classes’ names from ${(0,text_text/* quoteLong */.pg)(file)}.` };
    }
    return null;
}
/** Adds each extra with which the gate still works. */
async function withExtras(chosen) {
    let trial = chosen;
    const notes = [];
    for (const find of [probabilities, slices, classNames]) {
        const extra = await find(trial);
        const outcome = extra && (await attempt({ ...trial.keys, ...extra.keys, ...trial.keys }));
        if (!extra || !worked(outcome))
            continue;
        trial = outcome;
        notes.push(extra.note);
    }
    return { trial, notes: [...notes, ...(await scoreTip(trial)), ...(await sliceTip(trial))] };
}

// EXTERNAL MODULE: ./build/formats/files.js
var files = __webpack_require__(66368);
// EXTERNAL MODULE: ./build/git/repository.js
var repository = __webpack_require__(85799);
// EXTERNAL MODULE: ./build/git/run.js
var run = __webpack_require__(47810);
;// CONCATENATED MODULE: ./build/command/init/project.js







function mainBranch(root) {
    const remote = (0,run/* git */.$Y)(root, 'symbolic-ref', '-q', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
    return (remote ??
        ['main', 'master'].find((name) => (0,run/* git */.$Y)(root, 'rev-parse', '--verify', '--quiet', name)) ??
        (0,run/* git */.$Y)(root, 'symbolic-ref', '-q', '--short', 'HEAD') ??
        'main');
}
function projectHere() {
    const root = (0,repository.repositoryOf)('.');
    const at = (name) => (0,files/* withSlashes */.sq)(external_node_path_.relative('.', external_node_path_.join(root ?? '.', name)));
    const isGitLab = (0,external_node_fs_.existsSync)(at('.gitlab-ci.yml')) && !(0,external_node_fs_.existsSync)(at('.github'));
    return {
        root,
        branch: root === null ? 'main' : mainBranch(root),
        workflow: isGitLab ? null : at('.github/workflows/confusion-gate.yml'),
    };
}
/** Whether a commit would leave out the data at a path or a glob, because git ignores it or it lies elsewhere. */
async function staysUncommitted({ root }, written) {
    // Counts that are written inline name no file.
    const [file] = written === undefined ? [] : await (0,find_files/* findFiles */.lY)('predictions', written).catch(() => []);
    if (root === null || !file)
        return false;
    const inside = (0,repository/* pathWithin */.R)(root, file.path);
    return inside === null || Boolean((0,run/* git */.$Y)(root, 'ls-files', '--others', '--ignored', '--exclude-standard', '--', inside));
}
function workflowText({ root, branch }, isUncommitted) {
    const config = (root && (0,repository/* pathWithin */.R)(root, plan/* DEFAULT_CONFIG */.P)) ?? plan/* DEFAULT_CONFIG */.P;
    return `name: Model
on:
  push: { branches: [${JSON.stringify(branch)}] } # saves the baseline
  pull_request: { types: [opened, synchronize, reopened, labeled, unlabeled] }
  merge_group:
permissions: { contents: read, actions: read, pull-requests: write }
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { lfs: true }
      # ${isUncommitted ? 'Add the step that writes the predictions here.' : 'Unless the predictions are committed, add the step that writes them here.'}
      - uses: OWNER/confusion-gate@v1
${config === plan/* DEFAULT_CONFIG */.P ? '' : `        with: { config: ${JSON.stringify(config)} }\n`}`;
}

;// CONCATENATED MODULE: ./build/command/init.js



















const printable = (lines) => `${(0,inert/* logSafe */.sN)(lines.map(text_text/* visible */.RK).join('\n'))}\n`;
function refuseFlags({ given, fault }) {
    if (fault)
        throw fault;
    const extra = Object.keys(given).find((name) => !(0,options/* configKeys */.nK)(false).some(([key, { only }]) => key === name && !only));
    if (extra)
        throw new errors/* InputError */.d(`\`init\` writes its flags into the config file, where ${(0,text_text/* quote */.hD)(`--${extra}`)} does not belong. Leave it out.`);
    (0,build_settings/* parseSettings */.P$)(given, 'command');
}
function refuseUselessGate({ keys, result }) {
    const [failed] = (0,wording/* withStatus */.zC)(result, 'fail');
    if (failed)
        throw new errors/* InputError */.d(`This gate would fail at once. ${failed.reason} Change the rule or the baseline, or leave it out.`);
    if (result.task === 'single-label' && !keys.task && (0,conll_layout/* areTags */.w7)(result.labels))
        throw new errors/* InputError */.d(`${(0,text_text/* quoteLong */.pg)(result.sources[0].path)} has one token’s tag in each row, and floors on tokens would say little about entities. ` +
            'For `task: spans`, save a list of tags for each sentence, or CoNLL columns with a blank line after each sentence. To gate the tokens anyway, add `--task single-label`.');
}
function nextSteps({ root, branch, workflow }, uncommitted) {
    const place = workflow === null ? 'the pipeline' : 'the workflow';
    const steps = [
        workflow === null
            ? 'Add the jobs from confusion-gate’s `docs/gitlab.md` to `.gitlab-ci.yml`.'
            : 'In the workflow, replace OWNER with the account that hosts confusion-gate.',
        uncommitted.predictions
            ? `Add the step that writes the predictions to ${place}, because git does not track them.`
            : `Commit the predictions, or add the step that writes them to ${place}.`,
        ...(uncommitted.truth ? [`Add a step that fetches the truth to ${place}, because git does not track it.`] : []),
        `Commit both files to ${(0,text_text/* quote */.hD)(branch)}, and ${workflow === null ? 'require pipelines to succeed' : 'make the job `gate` a required check'}.`,
    ];
    const locally = root === null || uncommitted.predictions
        ? 'To gate a change here, run `confusion-gate --save-baseline baseline.jsonl` before it, and `confusion-gate --baseline baseline.jsonl` after it.'
        : `To gate a change here, run ${(0,text_text/* quote */.hD)(`confusion-gate --base ${branch}`)}.`;
    return ['Left to do:', ...steps.map((step, at) => `${at + 1}. ${step}`), '', locally];
}
async function writeWorkflow(project, uncommitted) {
    const { workflow } = project;
    if (workflow === null)
        return 'Wrote no GitHub workflow, because this project uses GitLab CI.';
    if ((0,external_node_fs_.existsSync)(workflow))
        return `Left ${(0,text_text/* quoteLong */.pg)(workflow)} as it is.`;
    await (0,write/* writeOutput */.zh)('the workflow', workflow, [workflowText(project, uncommitted.predictions)]);
    return `Wrote ${(0,text_text/* quoteLong */.pg)(workflow)}.`;
}
/** Writes the config and a workflow, and gives what to print. It overwrites nothing. */
async function init(flags) {
    refuseFlags(flags);
    if ((0,external_node_fs_.existsSync)(plan/* DEFAULT_CONFIG */.P))
        throw new errors/* InputError */.d(`${(0,text_text/* quote */.hD)(plan/* DEFAULT_CONFIG */.P)} exists already, and \`init\` overwrites nothing. Edit it, or remove it to start again.`);
    const { trial, notes } = await withExtras(await chooseData(flags.given));
    const { keys, result } = trial;
    refuseUselessGate(trial);
    const [project, settings, floors] = [projectHere(), (0,build_settings/* parseSettings */.P$)(keys, 'command'), floorsOf(result)];
    const uncommitted = {
        predictions: await staysUncommitted(project, (0,committed/* mainFiles */.FP)(settings)?.written),
        truth: await staysUncommitted(project, settings.truth),
    };
    await (0,write/* writeOutput */.zh)('config', plan/* DEFAULT_CONFIG */.P, [configText(keys, floors)]);
    const lines = [
        `Read ${(0,text_text/* listed */.KE)(result.sources.map((source) => (0,text_text/* quoteLong */.pg)(source.path)))}: ${summaryOf(result)}.`,
        ...notes,
        ...result.notices.map(({ message }) => `Note: ${message}`),
        `Wrote ${(0,text_text/* quote */.hD)(plan/* DEFAULT_CONFIG */.P)}, with ${(0,text_text/* plural */.LS)(floors.length, 'floor')}.`,
        await writeWorkflow(project, uncommitted),
        '',
        ...nextSteps(project, uncommitted),
    ];
    return printable(lines);
}
function errorText(error) {
    return (0,terminal/* renderNotices */.W)((0,result/* errorResult */.WG)(error)) + (error instanceof Undecided ? printable(error.details) : '');
}


/***/ }),

/***/ 82735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SentenceColumn: () => (/* binding */ SentenceColumn),
/* harmony export */   openConll: () => (/* binding */ openConll)
/* harmony export */ });
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74043);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66368);
/* harmony import */ var _conll_layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50606);
/* harmony import */ var _line_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79828);




const [TAB, NEWLINE, RETURN, SPACE, HASH, DASH] = [9, 10, 13, 32, 35, 45];
const MOST_TOKENS = 1_000_000;
const isBlank = (code) => code === SPACE || code === TAB;
/** One column of one sentence. Its fields stand on consecutive lines, which lets an error name the token's own. */
class SentenceColumn {
    fields = [];
    toJSON() {
        return this.fields;
    }
}
class Sentences {
    file;
    layout;
    wanted;
    onRow;
    line = 0;
    firstLine = 0;
    tokens = 0;
    values;
    constructor(file, layout, wanted, onRow) {
        this.file = file;
        this.layout = layout;
        this.wanted = wanted;
        this.onRow = onRow;
        this.values = Array.from({ length: layout.fields }, () => undefined);
    }
    addBlock(text) {
        const lineEnd = text.includes('\n') ? '\n' : '\r';
        for (let start = this.line === 0 && text.startsWith('\ufeff') ? 1 : 0; start < text.length;) {
            const next = text.indexOf(lineEnd, start) + 1 || text.length;
            let end = next;
            for (; end > start; end--) {
                const code = text.charCodeAt(end - 1);
                if (!isBlank(code) && code !== NEWLINE && code !== RETURN)
                    break;
            }
            this.line++;
            if (end === start)
                this.endSentence();
            else
                this.addLine(text, start, end);
            start = next;
        }
    }
    endSentence() {
        if (this.tokens > 0)
            this.onRow(this.values, this.firstLine);
        this.tokens = 0;
    }
    /** Fields are counted from the end, since a token may hold a space, or be one. */
    addLine(text, start, lineEnd) {
        const { fields, byTabs, headerLine } = this.layout;
        const first = text.charCodeAt(start);
        const mayBeRemark = first === DASH || (first === HASH && this.tokens === 0);
        if (this.line === headerLine || (mayBeRemark && (0,_conll_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .isRemark */ .bd)(text.slice(start, lineEnd)))) {
            this.endSentence();
            return;
        }
        if (this.tokens++ === 0) {
            this.firstLine = this.line;
            for (const column of this.wanted)
                this.values[column] = new SentenceColumn();
        }
        if (this.tokens > MOST_TOKENS)
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .fileError */ .zS)(this.file, `this sentence has over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(MOST_TOKENS, 'token')}, which is the limit. Put a blank line after each sentence.`, this.firstLine);
        let end = lineEnd;
        for (let column = fields - 1; column > 0; column--) {
            let at = end;
            while (at > start && text.charCodeAt(at - 1) !== TAB && (byTabs || text.charCodeAt(at - 1) !== SPACE))
                at--;
            if (at === start)
                throw (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .fileError */ .zS)(this.file, `this line has ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(fields - column, 'column')}, but most have ${fields}. Give every token its tags, with ${byTabs ? 'tabs' : 'spaces'} between the columns.`, this.line);
            this.values[column]?.fields.push(text.slice(at, end));
            for (end = at; end > start && isBlank(text.charCodeAt(end - 1));)
                end--;
        }
        this.values[0]?.fields.push(text.slice(start, end));
    }
}
/** A row is a sentence. The tags' columns get the names that give them their roles. */
const openConll = async (file, head, { tagColumns = 1 }) => {
    const layout = (0,_conll_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .conllLayout */ .nr)(head, file.path);
    const { fields, hasTokens } = layout;
    const holdsBoth = tagColumns === 2 && fields - Number(hasTokens) > 1;
    const tags = holdsBoth ? ['truth', 'prediction'] : [tagColumns === 2 ? 'prediction' : 'tag'];
    const others = Array.from({ length: fields - tags.length }, (_, column) => column === 0 && hasTokens ? 'tokens' : String(column + 1));
    const read = async (wanted, onRow) => {
        const sentences = new Sentences(file, layout, wanted, onRow);
        for await (const block of (0,_line_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .lineBlocks */ .Dr)(file, head, () => sentences.line + 1))
            sentences.addBlock(block.toString());
        sentences.endSentence();
    };
    return { columns: [...others, ...tags], added: [...others.keys()], header: 'certain', unit: 'line', read };
};


/***/ }),

/***/ 79828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ lineBlocks),
/* harmony export */   S2: () => (/* binding */ refuseHugeLine),
/* harmony export */   rm: () => (/* binding */ withShortStart)
/* harmony export */ });
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83301);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74043);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65812);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66368);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14344);





const BLOCK_BYTES = 256 * 1024;
const [NEWLINE, RETURN] = [10, 13];
/** A file in pieces that each end with a line, but for the last. `line` says where the reader is, for an error. */
async function* lineBlocks(file, head, line) {
    let [held, size] = [[], 0];
    for await (const chunk of (0,_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(file, head.gzipped, BLOCK_BYTES)) {
        const end = chunk.lastIndexOf(NEWLINE) + 1 || chunk.lastIndexOf(RETURN, -2) + 1;
        if (end > 0) {
            yield Buffer.concat([...held, chunk.subarray(0, end)]);
            [held, size] = [[], 0];
        }
        held.push(chunk.subarray(end));
        size += chunk.length - end;
        if (size > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes)
            throw (0,_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .recordTooLong */ .oV)(file, line());
    }
    if (size > 0)
        yield Buffer.concat(held);
}
/** A file's first lines are always a parser's, and not a fast path's, so they come as a block of their own. */
async function* withShortStart(blocks, lines) {
    let left = lines;
    for await (const block of blocks) {
        let end = 0;
        for (; left > 0 && end < block.length; left--)
            end = block.indexOf('\n', end) + 1 || block.length;
        yield* [block.subarray(0, end), block.subarray(end)].filter(({ length }) => length > 0);
    }
}
/** Refuses a line that is too long or too wide before csv-parse makes a string of each of its fields. */
function refuseHugeLine(file, bytes, firstLine) {
    if (bytes.length <= 2 * BLOCK_BYTES)
        return;
    for (const [index, line] of bytes
        .toString('latin1')
        .split(/\r\n?|\n/)
        .entries()) {
        if (line.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes)
            throw (0,_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .recordTooLong */ .oV)(file, firstLine + index);
        const isWide = (delimiter) => line.split(delimiter, _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns + 1).length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns;
        if (line.length > _data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns && !line.includes('"') && _records_js__WEBPACK_IMPORTED_MODULE_4__/* .DELIMITERS */ .lb.some(isWide))
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileError */ .zS)(file, `this has over ${(0,_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCount */ .B4)(_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.columns)} fields, which is the limit. Check that each row is on a line of its own.`, firstLine + index);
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


/***/ }),

/***/ 97954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   boxFormatOf: () => (/* binding */ boxFormatOf),
/* harmony export */   cocoFormatOf: () => (/* binding */ cocoFormatOf),
/* harmony export */   isYoloName: () => (/* binding */ isYoloName)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _formats_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65812);



/** A class, and at least four numbers from 0 to 1. */
const YOLO_LINE = /^\s*\d+(\.0+)?([ \t]+-?([01]?\.\d+|[01]\.?|\d(\.\d+)?e-\d+)){4,}\s*$/i;
/** The files of images without an object are empty, so the first need not tell. */
const FILES_TRIED = 50;
function cocoFormatOf({ bytes }) {
    const start = bytes.toString('utf8', 0, 2 ** 20).trimStart();
    const opensList = /"(images|annotations)"\s*:\s*\[\s*(\]|\{)/.test(start);
    if (start.startsWith('{') && opensList && /"(categories|file_name|image_id|width|id)"/.test(start))
        return 'coco-annotations';
    const isResult = /"image_id"/.test(start) && /"category_id"/.test(start) && /"(bbox|segmentation)"/.test(start);
    return /^[[{]/.test(start) && isResult ? 'coco-results' : null;
}
/** A folder's text files, without the list of classes that labelling tools leave there. */
function isYoloName(name) {
    return /\.txt$/i.test(name) && !/^(\.|(classes|labels)\.txt$)/i.test(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(name));
}
/** What a file or a folder holds, if that is COCO's or YOLO's boxes. It never throws. */
async function boxFormatOf(at) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(at);
        if (!stats.isDirectory())
            return stats.isFile() ? cocoFormatOf(await (0,_formats_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .headOf */ .Uo)({ path: at, shown: at })) : null;
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(at).filter(isYoloName).slice(0, FILES_TRIED)) {
            const { bytes } = await (0,_formats_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .headOf */ .Uo)({ path: node_path__WEBPACK_IMPORTED_MODULE_1__.join(at, name), shown: name });
            const [line] = bytes.toString().trim().split(/\r|\n/, 1);
            if (line === '')
                continue;
            if (!YOLO_LINE.test(line))
                return null;
            return line.trim().split(/\s+/).length % 2 === 0 ? 'yolo-predictions' : 'yolo-truth';
        }
        return null;
    }
    catch {
        return null;
    }
}


/***/ })

};

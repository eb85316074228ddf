export const id = 6752;
export const ids = [6752];
export const modules = {

/***/ 96752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  spansModule: () => (/* binding */ spansModule)
});

// EXTERNAL MODULE: ./build/input/cells/label-column.js
var label_column = __webpack_require__(95846);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/tasks/items/error-tables.js
var error_tables = __webpack_require__(43928);
// EXTERNAL MODULE: ./build/tasks/items/item-coder.js
var item_coder = __webpack_require__(61243);
// EXTERNAL MODULE: ./build/data/rows.js
var data_rows = __webpack_require__(86872);
// EXTERNAL MODULE: ./build/input/coding/pairing.js
var pairing = __webpack_require__(92042);
// EXTERNAL MODULE: ./build/input/models/read-model.js + 4 modules
var read_model = __webpack_require__(37863);
// EXTERNAL MODULE: ./build/input/rows/raw-model.js
var raw_model = __webpack_require__(82743);
// EXTERNAL MODULE: ./build/tasks/items/items.js
var items_items = __webpack_require__(66370);
// EXTERNAL MODULE: ./build/formats/column-names.js
var column_names = __webpack_require__(2896);
// EXTERNAL MODULE: ./build/input/cells/cells.js
var cells = __webpack_require__(21704);
// EXTERNAL MODULE: ./build/input/tables/table.js
var tables_table = __webpack_require__(80585);
// EXTERNAL MODULE: ./build/tasks/items/list-cells.js
var list_cells = __webpack_require__(62788);
// EXTERNAL MODULE: ./build/tasks/items/answers.js
var answers = __webpack_require__(67537);
;// CONCATENATED MODULE: ./build/tasks/spans/spans.js

/**
 * A span's numbers, which saved baselines keep as they are.
 * - Tags: the first token, the token after the last, and the sentence's length in tokens.
 * - Offsets: the first character, the character after the last, and 0.
 * - Texts: the text's hash, 0 and 0.
 */
const [START, END, TOKENS] = [0, 1, 2];
const WIDTH = 3;
function spanAt(details, item, label) {
    const at = item * WIDTH;
    return { label, start: details[at + START], end: details[at + END], tokens: details[at + TOKENS] };
}
function formOf({ end, tokens }) {
    return tokens > 0 ? 'tags' : end > 0 ? 'offsets' : 'texts';
}
/** A text has no end, and overlaps only its equals. */
const extentOf = ({ start, end }) => [start, end || start + 1];
class SpanAnswers extends answers/* ItemAnswers */.l {
    nearOverlap = Number.MIN_VALUE;
    errorNames;
    constructor(size, items, iou, form) {
        super(size, items, iou);
        const ofPlaces = form !== 'texts' && { place: 'wrong boundary' };
        this.errorNames = (0,answers/* errorNames */.t)({ ...ofPlaces, both: 'wrong class and boundary' });
    }
    extent(item) {
        return extentOf(spanAt(this.items.details, item, ''));
    }
    overlap(predicted, truth) {
        const { details } = this.items;
        const [a, b] = [predicted * WIDTH, truth * WIDTH];
        if (details[a + END] === 0)
            return Number(details[a + START] === details[b + START]);
        const shared = Math.min(details[a + END], details[b + END]) - Math.max(details[a + START], details[b + START]);
        const whole = Math.max(details[a + END], details[b + END]) - Math.min(details[a + START], details[b + START]);
        return Math.max(0, shared) / whole;
    }
}

;// CONCATENATED MODULE: ./build/tasks/spans/span-files.js



const WORDS = {
    tags: 'a tag for each token',
    offsets: 'character offsets',
    texts: 'texts without offsets',
};
/** The truth if the model has one, its runs, and any baseline that stands beside those. */
function filesOf({ truth, origins, runs, inlineBaseline = [] }) {
    const fileOf = (column, table) => ({ ...column, table });
    return [
        ...(truth ? [fileOf(truth, origins.find(({ table }) => table.truth)?.table)] : []),
        ...runs.map(({ prediction, table }) => fileOf(prediction, table)),
        ...inlineBaseline.map((column, run) => fileOf(column, runs[run].table)),
    ];
}
function placeOf({ codes, table }, row) {
    return (0,tables_table/* placeOfRow */.tj)({ ...table, fileRows: undefined }, codes[row]);
}
/** The most exact form that all the files have. With `today`, they are a baseline, which must have that one. */
function sharedForm(files, today) {
    // Any two files' forms are either apart, or those of one are among the other's.
    const [narrowest] = files.toSorted((a, b) => a.forms.length - b.forms.length);
    const form = today ?? narrowest.forms[0];
    const odd = files.find(({ forms }) => !forms.includes(form));
    if (!odd)
        return form;
    const others = today ? "today's spans are compared as" : `those at ${narrowest.places[0]} are`;
    throw new text_text/* InputError */.dz(`${odd.places[0]}: these spans are ${WORDS[odd.forms[0]]}, but ${others} ${WORDS[form]}, so the two cannot be compared. Write both in the same way.`);
}
function refuseOtherSavedForm({ truth, runs, shown }, today) {
    const columns = [truth, ...runs.map(({ prediction }) => prediction)];
    const details = columns.map((column) => column?.sets?.details?.values).find((values) => values?.length);
    const saved = details ? formOf(spanAt(details, 0, '')) : today;
    if (saved !== today)
        throw new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(shown)}: this baseline was saved from ${WORDS[saved]}, but today's spans are compared as ${WORDS[today]}, so the two cannot be compared. ` +
            "Save it again from predictions in today's form, or set `baseline: none` for this change.");
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/formats/reader.js
var reader = __webpack_require__(80236);
;// CONCATENATED MODULE: ./build/tasks/spans/written-span.js




/** The keys that transformers, spaCy and annotation tools use, as plain names. The first that has a value counts. */
const KEYS = {
    label: ['label', 'entitygroup', 'entitytype', 'type', 'labels', 'tag', 'category', 'entity'],
    start: ['startchar', 'start', 'startoffset', 'begin'],
    end: ['endchar', 'end', 'endoffset'],
    text: ['text', 'word', 'mention', 'entity'],
};
const HASH_BYTES = 6;
const FORMS = 'Write a span as `{start, end, label}`, `[start, end, label]` or `{text, label}`.';
/** A list or an object is no text. */
function textIn(cell) {
    const value = (0,cells/* decoded */.DH)(cell) ?? '';
    return typeof value === 'object' ? '' : String(value);
}
function textHash(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest().readUIntBE(0, HASH_BYTES);
}
function offsetsOf(start, end) {
    const [first, last] = [start, end].map((written) => {
        const offset = (0,cells/* numberOf */.rl)(written);
        if (offset !== null && Number.isSafeInteger(offset) && offset >= 0)
            return offset;
        throw new cells/* BadValue */.FQ(`an offset is not a whole number of 0 or more. ${FORMS}`);
    });
    if (last > first)
        return [first, last];
    throw new cells/* BadValue */.FQ(`a span starts at ${first} and ends at ${last}, so it ${last < first ? 'ends before its start' : 'is empty'}. ` +
        'Give as its end the offset just after its last character.');
}
function fromRecord(record) {
    const given = new Map();
    for (const key of Object.keys(record))
        if ((record[key] ?? null) !== null)
            given.set((0,text_text/* plainName */.MH)(key), record[key]);
    const take = (keys) => {
        const key = keys.find((each) => given.has(each)) ?? '';
        const value = (0,cells/* decoded */.DH)(given.get(key));
        given.delete(key);
        return value;
    };
    const [label, start, end, written] = [KEYS.label, KEYS.start, KEYS.end, KEYS.text].map(take);
    const text = textIn(written).trim().normalize('NFC');
    const hasOffsets = start !== undefined || end !== undefined;
    // Where no key is known, the keys may be the entities' own words.
    const keys = (label ?? start ?? written) ? ` Its keys are ${(0,text_text/* quoteList */.JN)(Object.keys(record), 8)}.` : '';
    if (label === undefined || (!hasOffsets && text === ''))
        throw new cells/* BadValue */.FQ(`a span has ${label === undefined ? 'no label' : 'neither offsets nor a text'}.${keys} ${FORMS}`);
    return {
        label: Array.isArray(label) && label.length === 1 ? label[0] : label,
        offsets: hasOffsets ? offsetsOf(start, end) : undefined,
        text: text || undefined,
    };
}
function writtenSpan(item) {
    if ((0,reader/* isRecord */.u4)(item))
        return fromRecord(item);
    if (!Array.isArray(item))
        throw new cells/* BadValue */.FQ(`a plain value stands among the spans. ${FORMS}`);
    if (item.length !== 3)
        throw new cells/* BadValue */.FQ(`a span is a list of ${item.length} values, not 3. ${FORMS} If these are a token's scores, give the tag of the highest.`);
    const [start, end, label] = item;
    return { label, offsets: offsetsOf(start, end) };
}

;// CONCATENATED MODULE: ./build/tasks/spans/sentences.js







const TOKEN_COLUMNS = ['tokens', 'words'];
const isTokens = (name) => TOKEN_COLUMNS.includes((0,text_text/* plainName */.MH)(name));
const isText = (name) => /^(text|sentence)$/.test((0,text_text/* plainName */.MH)(name));
function withSentences(file, form, showColumns) {
    const { columns, choice } = file.table;
    const answers = [...choice.roles.truth, ...choice.roles.prediction].map(({ name }) => name);
    const tests = form === 'tags' ? [isTokens, isText] : [isText, column_names/* isFreeText */.ik];
    const [name] = tests.flatMap((test) => columns.filter((each) => test(each) && !answers.includes(each)));
    if (name === undefined)
        return [];
    const isSame = (shown) => (0,text_text/* plainName */.MH)(shown) === (0,text_text/* plainName */.MH)(name);
    const shownAs = showColumns.find(isSame) ?? (isTokens(name) ? showColumns.find(isText) : undefined);
    return [{ ...file, name, shownAs }];
}
function tokensIn(cell) {
    const list = (0,text_text/* unlessThrows */.kQ)(cells/* BadValue */.FQ, () => (0,list_cells/* listIn */.O)(cell, 'sentence'));
    // A list that was printed with `...` has lost tokens, but no count rests on them.
    if (list === null)
        return [];
    return Array.isArray(list) ? list.map((token) => String((0,cells/* decoded */.DH)(token))) : (textIn(cell).match(/\S+/g) ?? []);
}
/** Reads the file again, for the sentences of some of the model's rows. Each is at the index of its row. */
async function sentencesAt({ codes, table, name }, rows, read) {
    const wanted = new Map(Array.from(rows, (row) => [codes[row], row]));
    const found = [];
    const keep = ([cell], fileRow) => {
        const row = wanted.get(fileRow);
        if (row !== undefined)
            found[row] = read(cell);
    };
    const last = [...wanted.keys()].reduce((most, fileRow) => Math.max(most, fileRow), -1);
    await (0,tables_table/* scanColumns */.dH)(table, [name], keep, last + 1);
    return found;
}
const textsOf = (file) => sentencesAt(file, file.codes.keys(), textIn);
/** `texts` are those of `truth`, on the file's rows. `match` has the truth's row for each of those, where they differ. */
async function refuseOtherLengths(file, truth, texts, match) {
    if (file.table === truth.table || (0,text_text/* plainName */.MH)(file.name) !== (0,text_text/* plainName */.MH)(truth.name))
        return;
    for (const [row, text] of (await textsOf(file)).entries()) {
        const [length, trueLength] = [text, texts[row]].map((each = '') => each.trimEnd().length);
        if (length !== trueLength && length * trueLength > 0)
            throw new text_text/* InputError */.dz(`${placeOf(file, row)}: this text has another length than its truth (${placeOf(truth, match?.[row] ?? row)}), so their offsets cannot be compared. ` +
                'Run the model on the same text, and give both files the same ids.');
    }
}

// EXTERNAL MODULE: ./build/data/cached.js
var cached = __webpack_require__(33671);
// EXTERNAL MODULE: ./build/input/labels/label-options.js
var label_options = __webpack_require__(15878);
;// CONCATENATED MODULE: ./build/tasks/spans/span-columns.js





function spansIn({ values, codes, sets }) {
    return (row) => {
        const spans = [];
        if (sets?.details)
            for (let item = sets.starts[codes[row]]; item < sets.starts[codes[row] + 1]; item++)
                spans.push(spanAt(sets.details.values, item, values[sets.members[item]]));
        return spans;
    };
}
/** A tokenizer may count the space before a word as a part of it. */
function trimmed(spans, text) {
    if (!text)
        return spans;
    // Offsets count code points, as Python does.
    const characters = /[\ud800-\udbff]/.test(text) ? [...text] : text;
    const isSpace = (offset) => characters[offset]?.trim() === '';
    for (const span of spans) {
        while (span.start + 1 < span.end && isSpace(span.start))
            span.start++;
        while (span.start + 1 < span.end && isSpace(span.end - 1))
            span.end--;
    }
    return spans;
}
const liesInside = (span, other) => other.end === 0 ? span.start === other.start : span.start >= other.start && span.end <= other.end;
/**
 * A column of the spans that count, sorted so that their order in a row changes nothing. Offsets point into `written.texts`.
 * A true span whose type is ignored is left out, and so is any predicted span inside it. Without `truth`, these are the true spans.
 */
function spanColumn(column, spansOf, written, truth) {
    const [{ codes, places }, { texts, labelOptions }] = [column, written];
    const list = new label_column/* ListBuilder */.yo('span', () => places[0], WIDTH);
    const types = new Map();
    const typeOf = ({ label }) => (0,cached/* cached */.P)(types, label, () => ({ name: (0,label_options/* classOf */.Kl)(label, labelOptions), isIgnored: (0,label_options/* isIgnored */.pi)(label, labelOptions) }));
    const inOrder = (a, b) => a.start - b.start || a.end - b.end || (typeOf(a).name < typeOf(b).name ? -1 : 1);
    for (let row = 0; row < codes.length; row++) {
        const ignored = truth && labelOptions.ignored.size > 0 ? truth(row).filter((span) => typeOf(span).isIgnored) : [];
        const neighbours = (0,items_items/* neighbourFinder */.y)(trimmed(ignored, texts[row]), extentOf);
        for (const span of trimmed(spansOf(row), texts[row]).sort(inOrder)) {
            const isLeftOut = truth ? neighbours(span).some((other) => liesInside(span, other)) : typeOf(span).isIgnored;
            if (!isLeftOut && typeOf(span).name !== 'O')
                list.add(list.dictionary.codeOf(span.label), [span.start, span.end, span.tokens]);
        }
        list.endRow();
    }
    return list.finish();
}

// EXTERNAL MODULE: ./build/data/labels.js
var labels = __webpack_require__(14126);
// EXTERNAL MODULE: ./build/formats/text/conll-layout.js
var conll_layout = __webpack_require__(50606);
;// CONCATENATED MODULE: ./build/tasks/spans/tags.js







/** seqeval's name for the type of a bare `B` or `I`. */
const NO_TYPE = '_';
const MOST_TAGS = 200;
const OUTSIDE = { type: null, continues: false, staysOpen: false };
/** Whether `labels` names the numbers of tags. Otherwise it lists the classes. */
function listsTags(labels) {
    return labels.some((label) => /^o$/i.test(label)) || labels.every((label) => (0,conll_layout/* tagParts */.$q)(label)?.type);
}
function nameOf(raw, labelOptions) {
    const { declared, renames } = labelOptions;
    const label = (0,labels/* normaliseLabel */.rR)(raw);
    const number = /^(?:LABEL_)?(\d+)$/.exec(label)?.[1];
    const listed = number !== undefined && !renames.has(label) ? declared?.[Number(number)] : undefined;
    return (0,label_options/* classOf */.Kl)(listed ?? label, labelOptions);
}
/** For each of the truth's tags, whether its tokens are dropped. */
function ignoredTags({ values }, labelOptions) {
    return values.map((raw) => {
        const ignored = [(0,labels/* normaliseLabel */.rR)(raw), nameOf(raw, labelOptions)].find((name) => labelOptions.ignored.has(name));
        // Dropping every `O` would hide each false alarm, and join entities that stand apart.
        if (ignored === undefined || (0,conll_layout/* tagParts */.$q)(ignored)?.prefix !== 'O')
            return ignored !== undefined;
        throw new text_text/* InputError */.dz('`ignore-label` names `O`, which would hide every extra entity. Remove it: `O` is never counted as a class.');
    });
}
function problemOf(name, { values }, { declared }) {
    if (/^(-100|-|_|X|\[?IGN(ORE)?\]?|[<[]?PAD[>\]]?|\[(CLS|SEP)\])$/i.test(name))
        return `the tag ${(0,text_text/* quote */.hD)(name)} marks padding or an unknown tag. Name it in \`ignore-label\`, which drops the tokens whose true tag it is. To count it as no entity, rename it to \`O\` with \`label-map\`.`;
    if (/^(LABEL_)?\d+$/.test(name))
        return declared
            ? `the tag ${(0,text_text/* quote */.hD)(name)} is past the end of \`labels\`, which lists ${(0,text_text/* plural */.LS)(declared.length, 'tag')}. List every tag, from number 0 on.`
            : `the tag ${(0,text_text/* quote */.hD)(name)} is a number. List the tags in \`labels\`, from number 0 on, such as \`O\`, \`B-PER\` and \`I-PER\`.`;
    // A column without `O`, or with many values, may hold the sentences' words.
    const subject = values.includes('O') && values.length <= MOST_TAGS ? `the tag ${(0,text_text/* quote */.hD)(name)}` : 'a tag here';
    return (`${subject} is in no scheme. A tag is \`O\`, or a type after \`B-\`, \`I-\`, \`E-\`, \`S-\`, \`L-\` or \`U-\`. ` +
        'Mend it, or rename it with `label-map`.');
}
function tagOf(column, code, labelOptions) {
    const name = nameOf(column.values[code], labelOptions);
    const parts = (0,conll_layout/* tagParts */.$q)(labelOptions.abstentions.has(name.toLowerCase()) ? 'O' : name);
    if (!parts)
        throw new text_text/* InputError */.dz(`${column.places[code]}: ${problemOf(name, column, labelOptions)}`);
    const { prefix, type } = parts;
    if (prefix === 'O')
        return OUTSIDE;
    return { type: type || NO_TYPE, continues: 'IEL'.includes(prefix), staysOpen: 'BI'.includes(prefix) };
}
/**
 * The entities in each sentence's tags. As in seqeval's default mode, any tag but `O` belongs to one. `match` has the
 * truth's row for each of the file's, where they differ.
 */
function taggedSpans(file, { file: truth, labelOptions }, match) {
    const isIgnored = ignoredTags(truth, labelOptions);
    const tags = [];
    return (row) => {
        const trueRow = match?.[row] ?? row;
        if (trueRow === data_rows/* ABSENT */.sj)
            return [];
        const [codes, trueCodes] = [(0,label_column/* membersOf */.lS)(file, row), (0,label_column/* membersOf */.lS)(truth, trueRow)];
        if (codes.length !== trueCodes.length)
            throw new text_text/* InputError */.dz(`${placeOf(file, row)}: this sentence has ${(0,text_text/* plural */.LS)(codes.length, 'tag')}, but its truth has ${trueCodes.length} (${placeOf(truth, trueRow)}). ` +
                'Give every token one tag in both. Check whether the model cuts long sentences short, or tags pieces of words.');
        const spans = [];
        let [before, tokens] = [OUTSIDE, 0];
        for (let at = 0; at < codes.length; at++) {
            // A tag is refused only when a token that counts has it.
            if (isIgnored[trueCodes[at]])
                continue;
            tags[codes[at]] ??= tagOf(file, codes[at], labelOptions);
            const tag = tags[codes[at]];
            if (before.staysOpen && tag.continues && tag.type === before.type)
                spans[spans.length - 1].end++;
            else if (tag.type !== null)
                spans.push({ label: tag.type, start: tokens, end: tokens + 1, tokens: 0 });
            before = tag;
            tokens++;
        }
        for (const span of spans)
            span.tokens = tokens;
        return spans;
    };
}

;// CONCATENATED MODULE: ./build/tasks/spans/read-model.js











/** For each of a baseline's rows, the candidate's or `ABSENT`. */
function matchRows(baseline, candidate, { settings }) {
    const byId = (0,pairing/* matchById */.On)(baseline, candidate, (settings.idColumn ?? 'none') !== 'none');
    const length = (0,raw_model/* rowsOf */.RO)(baseline);
    return byId ?? Int32Array.from({ length }, (_, row) => (length === (0,raw_model/* rowsOf */.RO)(candidate) ? row : data_rows/* ABSENT */.sj));
}
function writtenSpans(file, truth, match) {
    if (truth.form === 'tags')
        return taggedSpans(file, truth, match);
    const piece = file.values.findIndex((label) => label !== 'O');
    const isPiece = (label) => /^(O$|[BIESLU]-)/.test(label) && !truth.labelOptions.declared?.includes(label);
    if (piece >= 0 && file.values.every(isPiece))
        throw new text_text/* InputError */.dz(`${file.places[piece]}: a span's label is the tag ${(0,text_text/* quote */.hD)(file.values[piece])}, so these are tokens and not whole entities. ` +
            'Give a transformers pipeline an `aggregation_strategy`. If these are types, list them in `labels`.');
    const spansOf = spansIn(file);
    // A written span's third number is its text's hash.
    return (row) => spansOf(row).map(({ label, start, end, tokens: hash }) => truth.form === 'texts' ? { label, start: hash, end: 0, tokens: 0 } : { label, start, end, tokens: 0 });
}
/** A few predictions can all be parts of true entities by chance. */
const FEWEST_NESTED = 5;
/** GermEval and others give outer and inner entities a column each, which a lone CoNLL file has for truth and prediction. */
function refuseNestedLayers(file, truth) {
    if (!file.isConll || file.table !== truth.file.table)
        return;
    const [outer, inner] = [truth.file, file].map((each) => writtenSpans(each, truth));
    const holds = (span, part) => liesInside(part, span) && !(liesInside(span, part) && span.label === part.label);
    const isNested = (row) => {
        const near = (0,items_items/* neighbourFinder */.y)(outer(row), extentOf);
        return inner(row).every((part) => near(part).some((span) => holds(span, part)));
    };
    const rows = (0,data_rows/* everyRow */.UJ)(file.codes.length);
    if (rows.every(isNested) && (0,data_rows/* sumOf */.XN)(rows, (row) => inner(row).length) >= FEWEST_NESTED)
        throw new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(file.table.shown)}: every entity in the last column lies inside another in the column before it, so these are nested layers, and not a truth and a prediction. Give the truth as \`truth\`, and set \`truth-column\` and \`prediction-column\` to the number of one layer’s column.`);
}
/** A model with the spans that count in place of its cells. A baseline comes with the truth of `today`. */
async function readSpanModel(paths, context, today) {
    const { settings, labelOptions, readOptions, candidate } = context;
    const { rowsFile, showColumns } = settings;
    const written = await (0,read_model/* readModel */.ko)(paths, context);
    const match = candidate && matchRows(written, candidate, context);
    const files = filesOf(written);
    const form = sharedForm(files, today?.form);
    const words = today?.words ?? new Map();
    for (const file of form === 'texts' ? files : [])
        for (const [hash, text] of file.texts)
            words.set(hash, text);
    // Sentences cost a second reading of their file. Offsets need them, and otherwise only what quotes them does.
    const areQuoted = !readOptions.withoutPage || rowsFile !== undefined || showColumns.length > 0;
    const sources = form === 'offsets' || areQuoted ? files.flatMap((file) => withSentences(file, form, showColumns)) : [];
    const sentences = written.truth && sources[0];
    let texts = [];
    if (form === 'offsets') {
        texts = sentences ? await textsOf(sentences) : Array.from(match ?? [], (row) => today?.texts[row] ?? '');
        const [reference, rows] = sentences ? [sentences] : [today?.sentences, match];
        if (reference)
            for (const source of sources)
                await refuseOtherLengths(source, reference, texts, rows);
    }
    const own = written.truth && { file: files.shift(), form, labelOptions, sentences, texts, words };
    const [truth, trueRows] = own ? [own] : [today, match];
    if (own)
        refuseNestedLayers(files[0], own);
    const trueSpans = writtenSpans(truth.file, truth);
    const truthOf = (row) => (trueRows?.[row] === data_rows/* ABSENT */.sj ? [] : trueSpans(trueRows?.[row] ?? row));
    const trueColumn = own && spanColumn(own.file, trueSpans, own);
    const columns = files.map((file) => spanColumn(file, writtenSpans(file, truth, trueRows), { ...truth, texts }, truthOf));
    const runs = written.runs.map((run, index) => ({ ...run, prediction: columns[index] }));
    const inlineBaseline = written.inlineBaseline && columns.slice(runs.length);
    return { model: { ...written, truth: trueColumn, runs, inlineBaseline }, truth };
}
function adoptSavedSpans(saved, context, candidate, today) {
    refuseOtherSavedForm(saved, today.form);
    // An earlier release saved offsets with their spaces.
    const texts = Array.from(matchRows(saved, candidate, context), (row) => today.texts[row]);
    const counted = (column, truth) => spanColumn(column, spansIn(column), { ...today, texts }, truth);
    return (0,raw_model/* withAnswers */.mk)(saved, counted, (column) => counted(column, spansIn(saved.truth)));
}

;// CONCATENATED MODULE: ./build/tasks/spans/show-rows.js










/** The characters that are shown on each side of an entity, and of a span itself. */
const CONTEXT = 40;
const LONGEST_SPAN = 80;
const MOST_SPANS = 3;
/** The tokens that tags count, or none if the file's tokens are others. A dropped piece such as `##ing` joins its word. */
function keptTokens(tokens, kept) {
    if (tokens.length !== kept.length)
        return tokens.length === kept.filter(Boolean).length ? tokens : [];
    const words = [];
    for (const [index, token] of tokens.entries())
        if (kept[index])
            words.push(token);
        else if (token.startsWith('##') && words.length > 0)
            words[words.length - 1] += token.slice(2);
    return words;
}
async function sentencesOf(truth, examples) {
    const { file, form, sentences, texts, labelOptions } = truth;
    const rows = Array.from(examples.values(), ({ row }) => row);
    if (form !== 'tags') {
        const found = form === 'texts' && sentences ? await sentencesAt(sentences, rows, textIn) : texts;
        return (row) => ({ units: [...(found[row] ?? '')], space: '' });
    }
    const tokens = sentences ? await sentencesAt(sentences, rows, tokensIn) : [];
    const isIgnored = ignoredTags(file, labelOptions);
    const keptIn = (row) => Array.from((0,label_column/* membersOf */.lS)(file, row), (code) => !isIgnored[code]);
    return (row) => ({ units: keptTokens(tokens[row] ?? [], keptIn(row)), space: ' ' });
}
// Both cut at a space where there is one near, and never inside a character.
const cutAfter = (text, most) => text.length <= most ? text : `${text.slice(0, most).replace(/(?<=\s)\S{1,15}$|\p{Cs}$/u, '')}…`;
const cutBefore = (text, most) => text.length <= most ? text : `…${text.slice(-most).replace(/^\S{1,15}(?=\s)|^\p{Cs}/u, '')}`;
/** Where a span is, which gives away none of its words. */
function positionOf(span) {
    const { start, end } = span;
    if (formOf(span) === 'offsets')
        return `offsets ${start} to ${end}`;
    return end - start === 1 ? `token ${end}` : `tokens ${start + 1} to ${end}`;
}
/** The sentence near a span, with the span's words in brackets. */
function around({ units, space }, span, words) {
    const bracketed = (before, after) => `${cutBefore(before, CONTEXT)}[${(0,text_text/* shorten */.ml)(words, LONGEST_SPAN)}]${cutAfter(after, CONTEXT)}`;
    const { start, end } = span;
    if (formOf(span) !== 'texts' && end <= units.length)
        return bracketed([...units.slice(Math.max(0, start - CONTEXT - 1), start), ''].join(space), ['', ...units.slice(end, end + CONTEXT + 1)].join(space));
    const text = units.join(space);
    const at = text.indexOf(words);
    return at < 0 ? cutAfter(text, 2 * CONTEXT) : bracketed(text.slice(0, at), text.slice(at + words.length));
}
/** Names a sentence by its first line, and by its file where there are several. */
function lineOf({ codes, table: { parts, positions } }, row) {
    const file = parts.length > 1 ? `${parts.findLast(({ firstRow }) => firstRow <= codes[row])?.file.shown}, ` : '';
    return `${file}line ${positions[codes[row]]}`;
}
/** Gives each example its sentence, and what each side marks there. */
async function showSpans(examples, { dataset, classes }, truth) {
    const { items } = dataset.answers;
    const hasPlaces = truth.form !== 'texts';
    const shownAs = truth.sentences?.shownAs;
    const sentenceAt = await sentencesOf(truth, examples);
    const [sentences, finders] = [new Map(), new Map()];
    const spanOf = (item) => spanAt(items.details, item, classes.names[items.classes[item]]);
    for (const [example, { row, index, answers }, error] of (0,error_tables/* withErrors */.u$)(examples, dataset)) {
        const sentence = (0,cached/* cached */.P)(sentences, row, () => sentenceAt(row));
        const span = spanOf(index === data_rows/* ABSENT */.sj ? error.item : error.trueItem);
        const wordsOf = (each) => {
            if (!hasPlaces)
                return truth.words.get(each.start) ?? '(not saved)';
            const { units, space } = sentence;
            return each.end <= units.length ? units.slice(each.start, each.end).join(space) : positionOf(each);
        };
        const touches = (other) => {
            if (hasPlaces)
                return other.start < span.end && span.start < other.end;
            const [first, second] = [other, span].map((each) => wordsOf(each).toLowerCase());
            return first.includes(second) || second.includes(first);
        };
        const marksOf = (answer) => {
            const neighbours = (0,cached/* cached */.P)(finders, answer, () => (0,items_items/* neighbourFinder */.y)((0,items_items/* itemsOf */.S)(items, answer).map(spanOf), extentOf));
            const spans = neighbours(span).filter(touches);
            const marks = spans.slice(0, MOST_SPANS).map((each) => `${(0,text_text/* shorten */.ml)(wordsOf(each), LONGEST_SPAN)} (${each.label})`);
            return [...marks, ...(spans.length > MOST_SPANS ? ['…'] : [])].join(', ') || '(nothing)';
        };
        const quotes = {
            ...(truth.sentences && { [shownAs ?? 'sentence']: around(sentence, span, wordsOf(span)) }),
            'truth marks': marksOf(dataset.truth[row]),
            ...(answers.baseline !== null && { 'baseline marks': marksOf(answers.baseline) }),
            'model marks': marksOf(answers.prediction),
        };
        const wordless = {
            ...(hasPlaces && { position: positionOf(span) }),
            ...(error.kind === 'both' && index !== data_rows/* ABSENT */.sj && { 'marked as': spanOf(error.item).label }),
        };
        if (shownAs === undefined)
            example.quotes = quotes;
        example.shown = { ...example.shown, ...(shownAs ? quotes : wordless) };
        if (truth.file.isConll)
            example.id = lineOf(truth.file, row);
    }
}

// EXTERNAL MODULE: ./build/formats/text/conll.js
var conll = __webpack_require__(82735);
// EXTERNAL MODULE: ./build/input/cells/printed-list.js
var printed_list = __webpack_require__(23080);
;// CONCATENATED MODULE: ./build/tasks/spans/span-cells.js









const isSpan = (item) => (0,reader/* isRecord */.u4)(item) || Array.isArray(item);
/** Fills a column with each row's tags, or with its spans. */
class SpanCells {
    what;
    list;
    texts = new Map();
    forms = ['tags', 'offsets', 'texts'];
    isConll = false;
    /** How many lines below its row's first the tag stands that is being read. */
    ahead = 0;
    /** The rows that are one tag, and in no list. */
    bareRows = 0;
    longest = 0;
    constructor(what, place) {
        this.what = what;
        this.list = new label_column/* ListBuilder */.yo(what, () => place(this.ahead), WIDTH);
    }
    push(cell) {
        const items = this.itemsOf(cell);
        this.isConll = cell instanceof conll.SentenceColumn;
        this.longest = Math.max(this.longest, items.length);
        if (isSpan(items[0]))
            for (const item of items)
                this.addSpan(item);
        else if (items.length > 0)
            this.addTags(items);
        this.list.endRow();
    }
    finish() {
        const { forms, texts, isConll } = this;
        if (this.bareRows > 1 && this.longest === 1)
            throw new cells/* BadValue */.FQ(`each row's ${this.what} is a single value, but \`task: spans\` needs whole sentences. Give a list for each sentence, ` +
                'or CoNLL columns: tabs or spaces between them, and a blank line after each sentence.');
        return { ...this.list.finish(), isOrdered: this.longest > 0 && forms[0] === 'tags', forms, texts, isConll };
    }
    itemsOf(cell) {
        const list = (0,list_cells/* listIn */.O)(cell, this.what);
        if (list === undefined)
            return this.wordsOf((0,cells/* textOf */.b6)(cell, this.what).trim());
        if (!Array.isArray(list)) {
            // Any other key may be an entity's own words.
            const key = Object.entries(list).find(([, value]) => Array.isArray(value) && isSpan(value[0]))?.[0];
            const remedy = key
                ? `Add a path such as ${(0,text_text/* quote */.hD)(`.${key}`)} to the column's name.`
                : 'Put each row’s spans in a list, or add the path of their list to the column’s name.';
            throw new cells/* BadValue */.FQ(`the ${this.what} is an object, not a list. ${remedy}`);
        }
        // A batch of one sentence.
        const [first] = list;
        const isBatch = list.length === 1 && Array.isArray(first) && (first.length === 0 || (0,reader/* isRecord */.u4)(first[0]));
        return isBatch ? first : list;
    }
    /** Tags with spaces or commas between them, or a list without quotes as Spark prints it. */
    wordsOf(text) {
        const bare = /^\[([^[\]{}'"]*)\]$/.exec(text)?.[1];
        if (bare === undefined && ((0,printed_list/* startsPrinted */.c2)(text) || /[[{]/.test(text)))
            throw new cells/* BadValue */.FQ(`the ${this.what} cannot be read as a list. ${printed_list/* LIST_REMEDY */.UK}`);
        const words = (bare ?? text).split(/[\s,]+/).filter(Boolean);
        if (bare === undefined && words.length === 1)
            this.bareRows++;
        return words;
    }
    addTags(tags) {
        this.keepForms(['tags']);
        for (let token = 0; token < tags.length; token++) {
            if (isSpan(tags[token]))
                throw new cells/* BadValue */.FQ(`the ${this.what} mixes tags and spans. Give one of the two.`);
            this.ahead = this.isConll ? token : 0;
            this.list.add(this.list.dictionary.codeOf(tags[token]));
        }
        this.ahead = 0;
    }
    addSpan(item) {
        const { label, offsets, text } = writtenSpan(item);
        this.keepForms(offsets && text ? ['offsets', 'texts'] : [offsets ? 'offsets' : 'texts']);
        const code = this.list.dictionary.codeOf(label);
        if (this.list.dictionary.values[code].trim() === '')
            throw new cells/* BadValue */.FQ('a span has an empty label. Give it its type, or leave it out.');
        const hash = text ? textHash(text) : 0;
        if (text)
            this.texts.set(hash, text);
        this.list.add(code, [...(offsets ?? [0, 0]), hash]);
    }
    keepForms(forms) {
        const shared = this.forms.filter((form) => forms.includes(form));
        if (shared.length === 0)
            throw new cells/* BadValue */.FQ(`the ${this.what} has ${forms[0]} here, but ${this.forms[0]} before. Write every row's spans in the same way.`);
        this.forms = shared;
    }
}

;// CONCATENATED MODULE: ./build/tasks/spans/reading.js










const ANSWER_COLUMNS = ['ner', 'nertags', 'nerlabels', 'tags', 'entities', 'ents', 'spans'];
/** A file's only sentence is probably several from this length on. */
const LONG_SENTENCE = 200;
/** `+ noise` draws whole sentences, so in a single one no drop would ever count. */
function refuseOneSentence({ file, form }) {
    const { length } = (0,label_column/* membersOf */.lS)(file, 0);
    if (form === 'tags' && file.codes.length === 1 && length >= LONG_SENTENCE)
        throw new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(file.table.shown)} is one sentence of ${(0,text_text/* plural */.LS)(length, 'token')}, in which a drop cannot be told from chance. ` +
            'Put a blank line after each sentence, or give each its own row.');
}
/** Serves one evaluation. It remembers the candidate's truth, since that says which of a baseline's tokens count. */
function spansModule({ iou = 1 }) {
    let today;
    return {
        holdsLists: true,
        columnNames: { answers: ANSWER_COLUMNS, others: TOKEN_COLUMNS },
        // A CoNLL file that stands alone holds both the true and the predicted tag.
        formatHints: ({ truth }) => ({ tagColumns: truth === undefined ? 2 : 1 }),
        answerBuilder: (what, place) => new SpanCells(what, place),
        answerCoder: () => new item_coder/* ItemCoder */.X(WIDTH, (size, items) => new SpanAnswers(size, items, iou, today.form)),
        async readModel(files, context) {
            const { model, truth } = await readSpanModel(files, context, context.candidate && today);
            if (context.candidate)
                return model;
            if (model.truth?.values.length === 0)
                throw new text_text/* InputError */.dz(`${(0,text_text/* quoteLong */.pg)(truth.file.table.shown)}: the truth holds no entity. Check \`truth-column\`, and any \`ignore-label\` or \`label-map\`.`);
            if (truth.form === 'texts' && iou < 1)
                throw new text_text/* InputError */.dz('`iou` needs to know where spans are, and these are compared by their texts. Remove it, or give offsets.');
            today = truth;
            return { ...model, labelsAreTags: truth.form === 'tags' && listsTags(context.labelOptions.declared ?? []) };
        },
        adoptSaved: (saved, context, candidate) => adoptSavedSpans(saved, context, candidate, today),
        resultFields(output, _candidate, show) {
            if (output.whole.compared)
                refuseOneSentence(today);
            return (0,error_tables/* errorResults */.FA)(output, (0,error_tables/* changedRows */.CH)(output), show);
        },
        showRows: (examples, gateInput) => showSpans(examples, gateInput, today),
    };
}


/***/ })

};

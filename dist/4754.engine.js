export const id = 4754;
export const ids = [4754];
export const modules = {

/***/ 54754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  regressionReader: () => (/* binding */ regressionReader)
});

// EXTERNAL MODULE: ./build/data/labels.js
var labels = __webpack_require__(14126);
// EXTERNAL MODULE: ./build/input/cells/cells.js
var cells = __webpack_require__(21704);
// EXTERNAL MODULE: ./build/input/cells/label-column.js
var label_column = __webpack_require__(95846);
// EXTERNAL MODULE: ./build/input/cells/number-columns.js
var number_columns = __webpack_require__(82894);
// EXTERNAL MODULE: ./build/text/text.js
var text_text = __webpack_require__(74043);
// EXTERNAL MODULE: ./build/data/rows.js
var rows = __webpack_require__(86872);
// EXTERNAL MODULE: ./build/tasks/regression/answers.js
var answers = __webpack_require__(3200);
;// CONCATENATED MODULE: ./build/tasks/regression/number-coder.js


const one = new Float64Array(1);
const words = new Int32Array(one.buffer);
const BATCH = 256;
const loaded = new Float64Array(BATCH);
function hashOf(value) {
    // Adding 0 turns −0 into 0.
    one[0] = value + 0;
    const mixed = Math.imul(words[0] ^ Math.imul(words[1] ^ (words[1] >>> 15), 0x85ebca6b), 0x9e3779b1);
    return mixed ^ (mixed >>> 15);
}
/** Gives each different number a code. There can be more of them than a `Map` holds, so this is a table of its own. */
class NumberCoder {
    values = new rows/* GrowableArray */.hv(Float64Array);
    /** Codes by their value's hash. 0 is free, since that code is `EMPTY`. */
    slots = new Uint32Array(1);
    constructor() {
        this.values.push(Number.NaN);
    }
    predictionCodes({ codes, numbers = new Float64Array() }) {
        this.makeRoom(this.values.length + codes.length);
        const coded = new Uint32Array(codes.length);
        for (let row = 0; row < codes.length; row++) {
            if (row % BATCH === 0)
                this.prefetch(numbers, codes.subarray(row, row + BATCH));
            const value = numbers[codes[row]] + 0;
            const slot = this.slotOf(value);
            if (this.slots[slot] === 0) {
                this.slots[slot] = this.values.length;
                this.values.push(value);
            }
            coded[row] = this.slots[slot];
        }
        return coded;
    }
    answers() {
        return new answers/* NumberAnswers */.Hi(this.values.data);
    }
    /** A lookup waits for memory. Loops that only load let the processor wait for a whole batch at once. */
    prefetch(numbers, codes) {
        const { slots } = this;
        for (let at = 0; at < codes.length; at++)
            loaded[at] = numbers[codes[at]];
        for (let at = 0; at < codes.length; at++)
            loaded[at] = slots[hashOf(loaded[at]) & (slots.length - 1)];
        for (let at = 0; at < codes.length; at++)
            loaded[at] = this.values.data[loaded[at]];
    }
    makeRoom(values) {
        if (1.5 * values < this.slots.length)
            return;
        this.slots = new Uint32Array(2 ** Math.ceil(Math.log2(4 * values)));
        for (let code = 1; code < this.values.length; code++)
            this.slots[this.slotOf(this.values.data[code])] = code;
    }
    slotOf(value) {
        const { slots } = this;
        let slot = hashOf(value) & (slots.length - 1);
        while (slots[slot] !== 0 && this.values.data[slots[slot]] !== value)
            slot = (slot + 1) & (slots.length - 1);
        return slot;
    }
}

// EXTERNAL MODULE: ./build/data/row-losses.js
var row_losses = __webpack_require__(67189);
// EXTERNAL MODULE: ./build/text/numbers.js
var numbers = __webpack_require__(78296);
;// CONCATENATED MODULE: ./build/tasks/regression/ranges.js



// What the comment and the page show of a regression.
const RANGES = 5;
/** The values that cut the truth into equally full ranges, with no more digits than tell them apart. Ties give fewer. */
function edgesOf(side) {
    const [truth] = side.numbers(answers/* trueValue */.Q2);
    const cuts = Array.from({ length: RANGES + 1 }, (_, cut) => truth.quantile(cut / RANGES) ?? 0);
    const gaps = cuts.slice(1).map((cut, before) => (cut - cuts[before]) / 10);
    // No value lies under the least, so where many rows have that, such as 0, the next value parts them from the rest.
    const second = truth.values.reduce((least, value) => (value > cuts[0] && value < least ? value : least), Infinity);
    const rounded = (cut) => Number((0,numbers/* significant */.I1)(cut, ...gaps).replaceAll(',', ''));
    const edges = cuts.slice(1, -1).map((cut) => (cut > cuts[0] ? rounded(cut) : second));
    return [...new Set(edges)].filter((edge) => edge > cuts[0] && edge < Infinity).sort((a, b) => a - b);
}
/** With runs, the mean of the runs'. */
function rangesOf(side, edges) {
    const zeros = () => new Array(edges.length + 1).fill(0);
    const ranges = zeros().map(() => ({ predicted: zeros(), weight: 0, absoluteErrors: 0, errors: 0 }));
    const rangeOf = (value) => {
        let range = 0;
        for (let at = 0; at < edges.length; at++)
            range += Number(value >= edges[at]);
        return range;
    };
    for (const run of side.runs.keys()) {
        const [{ values: truth }, { values: prediction }] = (0,answers/* samplesOf */.lc)(side, run);
        for (let index = 0; index < truth.length; index++) {
            const weight = side.dataset.design.weightOf(side.rows[index]) / side.runs.length;
            const range = ranges[rangeOf(truth[index])];
            range.predicted[rangeOf(prediction[index])] += weight;
            range.weight += weight;
            range.absoluteErrors += weight * Math.abs(prediction[index] - truth[index]);
            range.errors += weight * (prediction[index] - truth[index]);
        }
    }
    return ranges;
}
function rangeName(edges, range) {
    const [low, high] = [range - 1, range].map((at) => (0,numbers/* withThousands */.Cm)(String(edges[at] ?? '')));
    return low && high ? `${low} to ${high}` : low ? `${low} or more` : high ? `under ${high}` : 'any value';
}
const mean = (range, sum) => range.weight > 0 ? range[sum] / range.weight : null;
function worstRangeSentence(now, before, edges) {
    const maes = now.map((range, at) => [before[at], range].map((each) => mean(each, 'absoluteErrors') ?? Number.NaN));
    const [worst] = maes.filter(([old, value]) => value > old).sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
    if (!worst || edges.length === 0)
        return undefined;
    const [old, value] = worst.map((mae) => (0,numbers/* significant */.I1)(mae, worst[1] - worst[0]));
    const range = maes.indexOf(worst);
    const bias = mean(now[range], 'errors') ?? 0;
    const side = 2 * Math.abs(bias) > worst[1]
        ? ` Predictions there are ${(0,numbers/* significant */.I1)(Math.abs(bias))} too ${bias > 0 ? 'high' : 'low'} on average.`
        : '';
    return `MAE rose most where the truth is ${rangeName(edges, range)}, from ${old} to ${value}.${side}`;
}
function rangeTable({ all, compared }) {
    const side = compared?.now.side ?? all.side;
    const edges = edgesOf(side);
    const [now, before] = [rangesOf(side, edges), compared && rangesOf(compared.baseline.side, edges)];
    const models = before ? [before, now] : [now];
    const margin = (name) => (before ? [`${name} before`, `${name} now`] : [name]).map((title) => ({ title, kind: 'value' }));
    return {
        id: 'ranges',
        title: 'True range against predicted range',
        sentence: before ? worstRangeSentence(now, before, edges) : undefined,
        caption: `A value on a border belongs to the higher range. ${compared?.pair ? 'Changes from the baseline are in brackets. ' : ''}A positive bias means that predictions are too high.`,
        columns: [
            { title: 'Truth ↓ Predicted →', kind: 'text' },
            ...now.map((_, range) => ({ title: rangeName(edges, range), kind: 'count' })),
            ...margin('MAE'),
            ...margin('Bias'),
        ],
        rows: now.map(({ predicted }, range) => [
            rangeName(edges, range),
            ...predicted.map((value, other) => ({
                value,
                change: before && compared?.pair && value - before[range].predicted[other],
                strong: other === range,
            })),
            ...models.map((ranges) => mean(ranges[range], 'absoluteErrors')),
            ...models.map((ranges) => mean(ranges[range], 'errors')),
        ]),
        comment: 'open',
    };
}
const [MOST_PLOTTED, WORST_PLOTTED] = [1500, 20];
/** Evenly spaced rows, and the worst, which a sample would miss. */
function pointsOf(side) {
    const [truth, prediction] = [answers/* trueValue */.Q2, answers/* predictedValue */.ug].map((number) => side.meanNumbers(number));
    const length = Math.min(MOST_PLOTTED, truth.length);
    const spaced = Array.from({ length }, (_, point) => Math.floor((point * truth.length) / length));
    return [...new Set([...spaced, ...new row_losses/* RowLosses */.S(side).worst(WORST_PLOTTED)])].map((index) => [
        truth[index],
        prediction[index],
    ]);
}
function plottedRows({ all, compared }) {
    const baseline = compared ? pointsOf(compared.baseline.side) : [];
    return { now: pointsOf(all.side), baseline, isSample: all.side.rows.length > MOST_PLOTTED };
}

;// CONCATENATED MODULE: ./build/tasks/regression/reading.js







/** A model with one output often writes it in a list of one. */
function unwrapped(cell) {
    const value = (0,cells/* decoded */.DH)(cell);
    if (Array.isArray(value))
        return value.length === 1 ? unwrapped(value[0]) : value;
    return typeof value === 'string' ? value.replace(/^\s*\[+([^\]]*)\]+\s*$/, '$1').trim() : value;
}
/** No answer is ever skipped, since a model could then pass by leaving out its hardest rows. */
function answerBuilder(what, _, { decimalComma = false, missingNumber }) {
    let filled = 0;
    const builder = (0,number_columns/* numberBuilder */.ND)((cell) => {
        const value = typeof cell === 'number' ? cell : unwrapped(cell);
        const number = (0,cells/* numberOf */.rl)(value, decimalComma);
        if (number !== null && Math.abs(number) <= number_columns/* LARGEST_NUMBER */.jP)
            return number;
        const isEmpty = !Array.isArray(value) && (0,labels/* isMissing */.b2)(String(value ?? ''));
        if (isEmpty && what !== 'truth' && Number.isFinite(missingNumber)) {
            filled++;
            return missingNumber;
        }
        const remedy = !isEmpty
            ? 'Write one finite number under 1e100, with no unit and no separator of thousands.'
            : what === 'truth'
                ? 'Give the row its true value, or remove it from every file.'
                : 'Mend the model, or set `missing-number` to the value that it counts as. A prediction cannot be skipped.';
        throw new cells/* BadValue */.FQ(`the ${what} is ${(0,cells/* shownValue */.JJ)(cell)}, which is no number. ${remedy}`);
    });
    const message = () => `${(0,text_text/* plural */.LS)(filled, `${what} is`, `${what}s are`)} missing, and counted as ${missingNumber}.`;
    return {
        ...builder,
        finish: () => (0,label_column/* plainColumn */.lU)(builder.finish()),
        notices: () => (filled > 0 ? [{ code: 'missing-predictions', message: message() }] : []),
    };
}
const regressionReader = {
    holdsLists: false,
    answerBuilder,
    answerCoder: () => new NumberCoder(),
    resultFields: ({ whole }) => ({ tables: [rangeTable(whole)], pageData: plottedRows(whole) }),
};


/***/ })

};

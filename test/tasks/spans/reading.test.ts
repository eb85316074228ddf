import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { evaluateFiles, expectCase, jsonl, times } from '../../support/cases.js';
import { csv, folderWith, npyHeader, read } from '../../support/files.js';

const TOKENS = [
  ['Ann', 'Lee', 'saw', '"', 'Oslo'],
  ['#', 'Bo', 'left'],
];
const TRUTH = [
  ['B-PER', 'I-PER', 'O', 'O', 'B-LOC'],
  ['O', 'B-PER', 'O'],
];
// One hit, a boundary that is off and a confusion, so micro F1 is a third.
const GUESS = [
  ['B-PER', 'O', 'O', 'O', 'B-LOC'],
  ['O', 'B-LOC', 'O'],
];
const LABELS = ['O', 'B-PER', 'I-PER', 'B-LOC'];
const THIRD = { 'metrics.micro_f1': 1 / 3, nearMisses: 1 };

const conll = (...columns) =>
  columns[0]
    .map((first, row) => first.map((_, at) => `${columns.map((column) => column[row][at]).join('\t')}\n`).join(''))
    .join('\n');
const numbered = (rows, padding) =>
  rows.map((tags) => [padding, ...tags.map((tag) => LABELS.indexOf(tag)), ...times(5 - tags.length, () => padding)]);
const matrix = (rows) =>
  Buffer.concat([
    Buffer.from(npyHeader('<i4', '2, 6').toString('latin1').replace('6,)', '6) ').slice(0, 128), 'latin1'),
    Buffer.from(Int32Array.from(rows.flat()).buffer),
  ]);
const both = (truth, prediction) => jsonl(truth.map((own, row) => ({ truth: own, prediction: prediction[row] })));
const one = (contents, expect, options = {}) => ({
  files: { p: contents },
  options: { task: 'spans', predictions: 'p', ...options },
  expect,
});
const two = (t, p, expect, options = {}, more = {}) => ({
  files: { t, p, ...more },
  options: { task: 'spans', truth: 't', predictions: 'p', ...options },
  expect,
});
const PADDED = { labels: LABELS, 'ignore-label': '-100' };
const TRUE_CONLL = conll(TOKENS, TRUTH);
const FLAT = 'Bo B-PER B-PER\nleft O O\n'.repeat(100);
const ANN = { start: 0, end: 7, label: 'PER', text: 'Ann Lee' };

const CASES = {
  'CoNLL in two files': two(TRUE_CONLL, conll(TOKENS, GUESS).replaceAll('\n', '\r\n'), THIRD),
  'CoNLL for conlleval': one(`-DOCSTART- O O\n\n# id = 1\n${conll(TOKENS, TRUTH, GUESS).replaceAll('\t', ' ')}`, THIRD),
  'CoNLL with a header': one(`token\tgold\tpred\n${conll(TOKENS, TRUTH, GUESS)}`, THIRD),
  'lists by their usual names': one(
    jsonl(times(2, (row) => ({ tokens: TOKENS[row], ner_tags: TRUTH[row], pred_tags: GUESS[row] }))),
    THIRD,
  ),
  'printed lists': one(
    csv(
      'truth,prediction',
      times(2, (row) => [TRUTH, GUESS].map((tags) => `['${tags[row].join("', '")}']`)),
    ),
    THIRD,
  ),
  'tags between spaces': one(
    csv(
      'truth,prediction',
      times(2, (row) => [TRUTH, GUESS].map((tags) => tags[row].join(' '))),
    ),
    THIRD,
  ),
  'a sentence a line': two(...[TRUTH, GUESS].map((rows) => rows.map((tags) => `${tags.join(' ')}\n`).join('')), THIRD),
  Parquet: one(
    Buffer.from(
      parquetWriteBuffer({
        columnData: [
          { name: 'truth', data: TRUTH },
          { name: 'prediction', data: GUESS },
        ],
      }),
    ),
    THIRD,
  ),
  'padded NumPy matrices, and a baseline': two(
    matrix(numbered(TRUTH, -100)),
    matrix(numbered(GUESS, 1)),
    { ...THIRD, rows: 2, 'baseline.metrics.micro_f1': 1 },
    { ...PADDED, baseline: 'b' },
    { b: matrix(numbered(TRUTH, 3)) },
  ),
  'an ignored type': one(both(TRUTH, GUESS), { 'metrics.micro_f1': 1, rows: 2 }, { 'ignore-label': 'PER' }),
  'merged types': one(both(TRUTH, GUESS), { 'metrics.micro_f1': 2 / 3 }, { 'label-map': 'LOC=PER' }),
  'a looser overlap': one(both(TRUTH, GUESS), { 'metrics.micro_f1': 2 / 3 }, { iou: 0.5 }),
  "a pipeline's output": one(
    both([[[0, 7, 'PER']], []], [[{ entity_group: 'PER', word: 'ann lee', start: 0, end: 7 }], [[1, 2, 'PER']]]),
    { 'metrics.micro_f1': 2 / 3 },
  ),
  'texts in a code block': one(both([[ANN], [ANN]], ['```json\n[{"text": "Ann Lee", "label": "PER"}]\n```', []]), {
    'metrics.micro_f1': 2 / 3,
  }),
  'CoNLL with a confidence last': one(conll(TOKENS, TRUTH, GUESS).replace(/(?<=\S)\n/g, '\t0.97\n'), THIRD),
  'a comparison without blank lines': one(FLAT, { error: /one sentence of 200 tokens/ }, { baseline: 'p' }),
  'outer and inner entities': one('Oslo\tB-ORG\tB-LOC\nBank\tI-ORG\tO\n\n'.repeat(5), { error: /nested layers/ }),
  'a floor without blank lines': one(FLAT, { 'metrics.micro_f1': 1 }),
  'another spelling': two(TRUE_CONLL, conll(TOKENS, GUESS).replace('Bo', 'bo'), THIRD),
  'another length': two(TRUE_CONLL, TRUE_CONLL.replace('left\tO\n', ''), {
    error: /line 7: this sentence has 2 tags, but its truth has 3/,
  }),
  'another length in a baseline': two(
    TRUE_CONLL,
    TRUE_CONLL,
    { error: /b`, line 7: this sentence has 2/ },
    { baseline: 'b' },
    { b: TRUE_CONLL.replace('left\tO\n', '') },
  ),
  'a tag in no scheme': two(TRUE_CONLL, TRUE_CONLL.replace('B-LOC', 'LOC'), {
    error: /line 5: the tag `LOC` is in no scheme/,
  }),
  'numbers without labels': one(both(numbered(TRUTH, 0), numbered(GUESS, 0)), { error: /List the tags in `labels`/ }),
  'an end before its start': one(both([[ANN], [ANN]], [[], [[5, 2, 'PER']]]), {
    error: /line 2: .* ends before its start/,
  }),
  'tags against offsets': one(both(TRUTH, [[ANN], []]), { error: /cannot be compared/ }),
  'an object of words, which the error does not quote': one(csv('truth,prediction', [['[]', '{"Ann Lee": "PER"}']]), {
    error: /^(?!.*Ann Lee).*is an object, not a list/,
  }),
  "a pipeline's tokens": one(both([[ANN], []], [[{ ...ANN, label: 'B-PER' }], []]), {
    error: /`aggregation_strategy`/,
  }),
  'offsets into a text of another length': two(
    jsonl([{ id: 'a', text: 'Ann Lee', truth: [ANN] }]),
    jsonl([{ id: 'a', text: 'Dr Ann Lee', prediction: [ANN] }]),
    { error: /p`, line 1: this text has another length than its truth/ },
  ),
  'a token a row': one('truth,prediction\nB-PER,B-PER\nI-PER,O\n', { error: /needs whole sentences/ }),
  'ignoring O': one(both(TRUTH, GUESS), { error: /names `O`/ }, { 'ignore-label': 'O' }),
  'a rule on accuracy': one(both(TRUTH, GUESS), { error: /micro_f1/ }, { thresholds: 'accuracy >= 0.5' }),
};

test.for(Object.entries(CASES))('%s', ([, entry]) => expectCase(entry));

test('a saved baseline keeps no text, and only compares with its own form', async () => {
  const texts = [[{ text: 'Ann Lee', label: 'PER' }], [{ text: 'Oslo', label: 'LOC' }]];
  const folder = folderWith({ old: both(texts, texts), now: both(texts, [[], texts[1]]), tags: both(TRUTH, GUESS) });
  const gate = (options) => evaluateFiles({}, { task: 'spans', ...options }, folder);
  await gate({ predictions: 'old', 'save-baseline': 'saved.jsonl' });
  expect(read(folder, 'saved.jsonl')).not.toMatch(/Ann Lee|Oslo/);
  const { baseline } = await gate({ predictions: 'now', baseline: 'saved.jsonl' });
  expect(baseline.brokenRows.map(({ truth, shown }) => [truth, shown])).toEqual([['PER', {}]]);
  await expect(gate({ predictions: 'tags', baseline: 'saved.jsonl' })).rejects.toThrow(/cannot be compared/);
});

test('a slow decline fails against the best model, and shows its sentence', async () => {
  const model = (missed) =>
    jsonl(
      times(100, (row) => ({
        id: `s${row}x`,
        tokens: TOKENS[1],
        truth: TRUTH[1],
        prediction: ['O', row < missed ? 'O' : 'B-PER', 'O'],
      })),
    );
  const folder = folderWith({ 0: model(0), 1: model(1), 2: model(2) });
  const gate = (step) =>
    evaluateFiles(
      {},
      {
        task: 'spans',
        predictions: `${step}`,
        baseline: step ? `${step - 1}.jsonl` : 'none',
        'save-baseline': `${step}.jsonl`,
        thresholds: 'micro_f1 drop <= 0.008 from best',
        'show-columns': 'tokens',
      },
      folder,
    );
  await gate(0);
  await gate(1);
  const { checks, baseline } = await gate(2);
  expect(checks.find(({ from, default: isDefault }) => from === 'best' && !isDefault)).toMatchObject({
    baseline: 1,
    status: 'fail',
  });
  expect(baseline.brokenRows.map(({ shown }) => shown)).toEqual([
    { tokens: '# [Bo] left', 'truth marks': 'Bo (PER)', 'baseline marks': 'Bo (PER)', 'model marks': '(nothing)' },
  ]);
});

import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { evaluateFiles, jsonl, lines } from '../support/cases.js';
import { pairs } from '../support/files.js';
import { messageOf } from './advice.js';

// Each case has files that are refused, the words of the error, and the options that those words ask for.

const records = (...predictions) => ({ p: jsonl(predictions.map((out, row) => ({ label: 'ab'[row], out }))) });
const OUT = { 'prediction-column': 'out' };
const twoIds = (last) => lines(`id,uid,${last}`, '1,x,a', '2,y,b');

test.for([
  [
    'scores as predictions',
    { p: pairs('01', [0.2, 0.9]) },
    {},
    'name it in `score-columns`',
    { 'score-columns': 'prediction' },
  ],
  [
    'pairs as predictions',
    { p: pairs('ab', ["[('a', 0.9), ('b', 0.1)]", "[('b', 0.9), ('a', 0.1)]"]) },
    {},
    'name it in `score-columns`',
    { 'score-columns': 'prediction' },
  ],
  [
    'an object',
    records({ name: 'a' }, { name: 'b' }),
    OUT,
    'path such as `.name`',
    { 'prediction-column': 'out.name' },
  ],
  ['a ranking', records(['a', 'b'], ['b', 'a']), OUT, 'add `.0`', { 'prediction-column': 'out.0' }],
  ['sentences', records('It is a', 'It is b'), OUT, 'with `extract`', { extract: 'is (.)' }],
  ['long answers', records(`${'so '.repeat(400)}a`, 'b'), OUT, 'with `extract`', { extract: '(.)$' }],
  [
    'two ids',
    { p: twoIds('prediction'), t: twoIds('label') },
    { truth: 't' },
    'right one in `id-column`',
    { 'id-column': 'uid' },
  ],
  [
    'two ids, by position',
    { p: twoIds('prediction'), t: twoIds('label') },
    { truth: 't' },
    '`id-column: none`',
    { 'id-column': 'none' },
  ],
  [
    'a column that is no id',
    { p: lines('id,label,prediction', '1,a,a', '1,b,b') },
    {},
    '`id-column: none`',
    { 'id-column': 'none' },
  ],
  [
    'runs in one file',
    { p: lines('id,seed,label,prediction', '1,1,a,a', '2,1,b,b', '1,2,a,a', '2,2,b,b') },
    {},
    '`run-column: seed`',
    { 'run-column': 'seed' },
  ],
  [
    'an index in two orders',
    { p: lines(',y', '1,b', '0,a'), t: lines(',y', '0,a', '1,b') },
    { truth: 't' },
    '`id-column: 1`',
    { 'id-column': '1' },
  ],
  ['counts', { p: lines('label,prediction,count', 'a,a,2') }, {}, '`count-column: count`', { 'count-column': 'count' }],
  [
    'weights as counts',
    { p: lines('label,prediction,w', 'a,a,2.5') },
    { 'count-column': 'w' },
    '`weight-column` instead',
    { 'count-column': 'none', 'weight-column': 'w' },
  ],
  [
    'logits',
    { p: lines('label,s', '0,-2', '1,3') },
    { 'score-columns': 's' },
    'Set `decision-threshold`',
    { 'decision-threshold': '0' },
  ],
  [
    'a cut without a class',
    { p: lines('label,p_a,p_b', 'a,0.9,0.1', 'b,0.2,0.8') },
    { 'score-columns': 'p_*', 'decision-threshold': '0.5' },
    'Set `positive`',
    { positive: 'b' },
  ],
  [
    'one class',
    { p: lines('label,s', 'a,0.9') },
    { 'score-columns': 's', positive: 'a' },
    'both classes in `labels`',
    { labels: ['a', 'b'] },
  ],
  [
    'scores under other names',
    records({ L0: 0.9, L1: 0.1 }, { L0: 0.2, L1: 0.8 }),
    { 'score-columns': 'out' },
    'with `label-map`',
    { 'label-map': ['L0=a', 'L1=b'] },
  ],
  [
    'scores without names',
    records([0.9, 0.1], [0.2, 0.8]),
    { 'score-columns': 'out' },
    'each score in `labels`',
    { labels: ['a', 'b'] },
  ],
  [
    'two columns of flags',
    { p: lines('id,prediction', '1,x', '2,y'), t: lines('id,x,y1', '1,1,0', '2,0,1') },
    { truth: 't', task: 'multi-label', 'label-map': 'y1=y' },
    '`label-columns`',
    { 'label-columns': 'x,y1' },
  ],
  [
    'scores as flags',
    { p: lines('id,a,b', '1,0.9,0.1'), t: lines('id,a,b', '1,1,0') },
    { truth: 't', task: 'multi-label', 'label-columns': 'a,b' },
    'in `score-columns`',
    { 'score-columns': 'a,b' },
  ],
])('%s', async ([, files, options, words, remedy]) => {
  const given = { predictions: 'p', ...options };
  expect(await messageOf(files, given)).toContain(words);
  expect((await evaluateFiles(files, { ...given, ...remedy })).metrics.accuracy).toBe(1);
});

test.for([
  [lines('cat,dog,class', '5,1,cat', '2,7,dog'), 'class'],
  [lines(',cat,dog,note', 'cat,5,1,checked', 'dog,2,7,open'), 'note'],
])('a column of text in a matrix is named: %#', async ([m, column]) =>
  expect(await messageOf({ m }, { 'confusion-matrix': 'm' })).toContain(`\`${column}\` heads no column of numbers`),
);

test('a bad cell in a binary table that a task reads itself keeps its row', async () => {
  const columns = { image: ['i', 'j'], label: ['a', 'a'], x1: ['0', 'left'], y1: [0, 0], x2: [5, 5], y2: [5, 5] };
  const t = Buffer.from(
    parquetWriteBuffer({ columnData: Object.entries(columns).map(([name, data]) => ({ name, data })) }),
  );
  const p = lines('image,label,x1,y1,x2,y2,score', 'i,a,0,0,5,5,0.9');
  expect(await messageOf({ t, p }, { task: 'boxes', truth: 't', predictions: 'p' })).toMatch(/row 2: .*`left`/);
});

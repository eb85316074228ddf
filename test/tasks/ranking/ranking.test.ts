import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../../../src/index.js';
import { jsonl, times } from '../../suite/generator.js';
import { csv, file, fixture, newPath, read } from '../../support/files.js';

const text = (contents) => file(contents, 'data');
const gate = (truth, predictions, options = {}) =>
  evaluate({ task: 'ranking', truth: truth && text(truth), predictions: text(predictions), ...options });
const failed = ({ checks }) => checks.filter(({ status }) => status === 'fail').map(({ rule }) => rule);
const floorsOn = (expected) => Object.keys(expected).map((name) => `${name} >= 0`);
const closeTo = (expected) =>
  Object.fromEntries(Object.entries(expected).map(([name, value]) => [name, expect.closeTo(value as number, 9)]));
const fieldsOf = (lines) =>
  lines
    .trim()
    .split('\n')
    .map((line) => line.split(/\s+/));
const CASES = JSON.parse(read(fixture('ranking.json')));

test.for(Object.keys(CASES))('the metrics are those of trec_eval -c: %s', async (name) => {
  const { qrels, run, expected } = CASES[name];
  const result = await gate(qrels, run, { thresholds: floorsOn(expected) });
  expect(result).toMatchObject({ rows: 12, metrics: closeTo(expected), labels: [], classes: [] });
  expect(result.notices.map(({ message }) => message).join()).toMatch(
    /scores 0 on 1 query .*`q0`.*1 query with no judgment/,
  );
});

describe('every form of file gives the same metrics', () => {
  const { qrels, run, expected } = CASES.grades;
  const judgments = fieldsOf(qrels).map(([query, , document, grade]) => [query, document, Number(grade)]);
  const scores = fieldsOf(run)
    .map(([query, , document, , score]) => [query, document, Number(score)])
    .sort((a, b) => b[2] - a[2] || Buffer.compare(Buffer.from(b[1]), Buffer.from(a[1])));
  const nested = (rows) => {
    const all = {};
    for (const [query, document, value] of rows) all[query] = { ...all[query], [document]: value };
    return all;
  };
  const listOf = (wanted) => scores.filter(([query]) => query === wanted).map(([, document]) => document);
  const ranks = scores.map(([query, document]) => [query, document, listOf(query).indexOf(document) + 1]);
  const tabbed = (rows) => rows.map((row) => row.join('\t')).join('\n');
  const records = Object.entries(nested(judgments)).map(([id, gold]) => ({ id, gold, found: listOf(id) }));
  const both = [...judgments.map((row) => [...row, '']), ...scores.map(([query, id, score]) => [query, id, '', score])];
  const FORMS = {
    'tabs, padding, CRLF and gzip': [
      `\ufeff${qrels.replaceAll(' ', '\t')}\n\n`,
      gzipSync(`# a remark\n${run.replaceAll(' ', '  ').replaceAll('\n', ' \r\n ')}`),
    ],
    BEIR: [`query-id\tcorpus-id\tscore\n${tabbed(judgments)}`, JSON.stringify(nested(scores))],
    ranx: [judgments, scores].map((rows) => JSON.stringify(nested(rows), null, 2)),
    'MS MARCO': [qrels.replaceAll('\n', '\r'), tabbed(ranks)],
    'a table of scores': [csv('query_id,doc_id,relevance', judgments), csv('qid,docno,score', scores.toReversed())],
    'a table of ranks': [qrels, csv('Query,Document,Rank', ranks.toReversed())],
    'one table for both': [undefined, csv('qid,doc_id,label,score', both)],
    'lists by query': [qrels, JSON.stringify(Object.fromEntries(records.map(({ id, found }) => [id, found])))],
    'printed lists': [
      qrels,
      csv(
        'id,retrieved',
        records.map(({ id, found }) => [id, `[${found.map((each) => `'${each}'`)}]`]),
      ),
    ],
    'lists of objects': [
      qrels,
      jsonl(records.map(({ id, found }) => ({ id, retrieved: found.map((each) => ({ id: each })) }))),
    ],
    'a record for both': [undefined, jsonl(records), { truthColumn: 'gold', predictionColumn: 'found' }],
  };
  test.for(Object.keys(FORMS))('%s', async (name) => {
    const [truth, predictions, options] = FORMS[name];
    const { metrics } = await gate(truth, predictions, { thresholds: floorsOn(expected), ...options });
    expect(metrics).toMatchObject(closeTo(expected));
  });
});

test('a document that comes again in a list keeps its later places, and gains nothing there', async () => {
  const record = { relevant: ['a', 'b', 'b'], retrieved: ['a', 'a', 'x', 'b'] };
  const { metrics } = await gate(undefined, jsonl([record, record]), { thresholds: 'precision@4 >= 0' });
  expect(metrics).toMatchObject({ 'precision@4': 0.5, 'recall@100': 1, map: (1 + 2 / 4) / 2 });
});

const [QRELS, RUN] = ['q1 0 12 1\nq2 0 13 1\n', 'q1 Q0 12 1 0.5 r\nq2 Q0 13 1 0.5 r\n'];
test.for([
  ['a document twice in a run', QRELS, `${RUN}\nq1 Q0 12 2 0.4 r\n`, /line 4: the document `12` comes twice/],
  ['a document twice in the qrels', `${QRELS}q2 0 13 0\n`, RUN, /line 3: the document `13` comes twice/],
  ['a document twice in a table', QRELS, 'qid,doc,score\nq1,12,2\nq1,12,1\n', /line 3: the document `12` comes twice/],
  ['a score that is no number', QRELS, `${RUN}q2 Q0 14 2 nan r\n`, /line 3: the score `nan` is no finite number/],
  ['the same in JSON', QRELS, '{"q1": {"12": NaN}}', /query `q1`: the score .* is no finite number/],
  ['a cut line', QRELS, `${RUN}q2 Q0 14 2 0.`, /line 3: this line is not `query unused document rank score tag`/],
  ['swapped files', RUN, QRELS, /line 1: .*swapped/],
  ['swapped JSON', '{"q1": {"12": 0.5}}', '{"q1": {"12": 1}}', /no whole number.*swapped/],
  ['swapped tables', 'qid,doc,rank\nq1,12,1\n', 'qid,doc,grade\nq1,12,1\n', /swapped/],
  ['scores in place of ranks', QRELS, 'q1\t12\t17\nq1\t13\t9\n', /rank.*header/],
  ['other query ids', QRELS, RUN.replaceAll('q', ''), /shares no query.*`1`.*`q1`/],
  ['other document ids', QRELS, RUN.replaceAll('Q0 ', 'Q0 doc_'), /shares no document.*`doc_12`.*`12`/],
  ['nothing relevant', QRELS.replaceAll(' 1\n', ' 0\n'), RUN, /no relevant document/],
  ['an empty run', QRELS, '', /has no documents/],
  ['a run without a truth', undefined, RUN, /Set `truth`/],
  ['grades under another name', 'qid,doc,verdict\nq1,12,0\n', RUN, /holds no judgments.*`truth-column`/],
  ['class labels', 'id,label\n1,cat\n', 'id,prediction\n1,cat\n', /holds no judgments/],
  ['a query in two records', QRELS, jsonl(times(2, () => ({ id: 'q1', retrieved: [12] }))), /line 2: .*earlier row/],
  ['too many lines', QRELS, gzipSync(`q 1 1${'\n'.repeat(2e7 + 1)}`), /20,000,000/],
])('%s is an error', ([, truth, run, message]) => expect(gate(truth, run)).rejects.toThrow(message));

/** Query `n` has one relevant document, `rn`, and `rankOf` says where a list of 12 has it. */
const qrelsOf = (size) => times(size, (n) => `${n + 1} 0 r${n} 1\n${n + 1} 0 x1 0\n`).join('');
const runOf = (size, rankOf, filler = 'x', length = 12) =>
  times(size, (n) =>
    times(length, (at) => `${n + 1} Q0 ${at + 1 === rankOf(n) ? `r${n}` : filler + at} 0 ${-at} r\n`).join(''),
  ).join('');

test('the comment says which queries lost, and whether their document fell or vanished', async () => {
  const now = runOf(40, (n) => [0, 0, 12, 5, 2][n] ?? 1, 'new');
  const result = await gate(qrelsOf(40), now, { baseline: text(runOf(40, () => 1)) });
  const [first] = result.tables[0].rows;
  expect(first.slice(1).map(({ value }) => value)).toEqual([35, 1, 1, 1, 2]);
  const comment = render(result);
  expect(comment).toMatch(/ranks lower in 3 queries\. In 2, none is retrieved/);
  expect(comment).toMatch(/Unjudged documents rose from 80(\.0)?% to 9\d/);
  expect(comment).toContain('| `3` | `1 relevant` | `first at 1` | `first at 12` | 1.000 | 0.000 |');
});

test('a fall from rank 2 to rank 3 counts, though the table puts both in one range', async () => {
  const result = await gate(
    qrelsOf(40),
    runOf(40, (n) => (n < 7 ? 3 : 2)),
    { baseline: text(runOf(40, () => 2)) },
  );
  expect(render(result)).toContain('ranks lower in 7 queries');
});

test('a saved baseline of long lists is judged by judgments that came later', async () => {
  const baseline = newPath('saved.jsonl');
  await gate(
    qrelsOf(20),
    runOf(20, () => 1, 'x', 3000),
    { saveBaseline: baseline },
  );
  expect(fs.statSync(baseline).size).toBeLessThan(20 * 3000 * 4);
  const gained = qrelsOf(20) + times(20, (n) => `${n + 1} 0 x499 1\n${n + 1} 0 new1 1\n`).join('');
  const result = await gate(
    gained,
    runOf(20, () => 1, 'new'),
    { baseline },
  );
  expect(result.baseline).toMatchObject({ paired: true, metrics: closeTo({ map: (1 + 2 / 500) / 3 }) });
});

test('a baseline that stopped early cannot hide a loss on the other queries', async () => {
  const baseline = text(runOf(60, () => 1));
  expect(
    failed(
      await gate(
        qrelsOf(100),
        runOf(100, () => 2),
        { baseline },
      ),
    ),
  ).toEqual(['no rows lost']);
  expect(
    failed(
      await gate(
        qrelsOf(100),
        runOf(100, () => 1),
        { baseline },
      ),
    ),
  ).toEqual([]);
});

test('the words of a query or a passage stay out of the comment, unless `show-columns` names them', async () => {
  const records = times(30, (n) => ({
    query: `secret question ${n}`,
    relevant: [`secret passage ${n}`],
    old: [`secret passage ${n}`],
    retrieved: ['secret passage 0'],
  }));
  const commentOf = async (options) => {
    const result = await gate(undefined, jsonl(records), { baselineColumn: 'old', ...options });
    expect(result).toMatchObject({ status: 'fail', baseline: { broken: 29 } });
    return render(result) + render(result, 'text');
  };
  expect(await commentOf({})).not.toContain('secret');
  expect(await commentOf({ showColumns: 'query' })).toContain('secret question 1');
});

test('the example fails for its German queries, and passes once retrained', async () => {
  const config = 'examples/search/confusion-gate.yml';
  expect((await evaluate({ config })).cause.where).toMatchObject([{ column: 'language', value: 'de' }]);
  expect((await evaluate({ config, predictions: 'examples/search/retrained.jsonl' })).status).toBe('pass');
});

describe.skipIf(!process.env.CONFUSION_GATE_DATA)('ACORDAR', () => {
  const inData = (name) => path.join(process.env.CONFUSION_GATE_DATA, 'acordar', name);
  const against = (predictions, options = {}) =>
    evaluate({
      task: 'ranking',
      truth: inData('qrels.txt'),
      predictions,
      baseline: inData('BM25F.txt.gz'),
      ...options,
    });

  test.for(['BM25F', 'FSDM'])('%s gives its figures, and passes against BM25F', async (model) => {
    const { rows, ...expected } = JSON.parse(read(inData('expected.json')))[model];
    const result = await against(inData(`${model}.txt.gz`), { thresholds: floorsOn(expected) });
    expect(result).toMatchObject({ status: 'pass', rows, metrics: closeTo(expected) });
  });

  test('a run whose top documents were shuffled away fails', async () => {
    const lines = fieldsOf(String(gunzipSync(fs.readFileSync(inData('BM25F.txt.gz')))));
    const sunk = lines.map((fields, at) => fields.with(4, fields[3] > 3 ? fields[4] : -(at % 7)).join(' '));
    expect(failed(await against(text(sunk.join('\n'))))).toContain('ndcg@10 drop <= 0.01 + noise');
  });
});

test('a table of several runs is told to give a file for each', async () => {
  const predictions = file(
    jsonl([1, 2].map((seed) => ({ id: 'q', seed, relevant: ['a'], retrieved: ['a'] }))),
    'runs.jsonl',
  );
  await expect(evaluate({ task: 'ranking', predictions, runColumn: 'seed' })).rejects.toThrow('a file for each run');
});

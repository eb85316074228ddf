import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { tableFromArrays, tableToIPC } from '@uwdata/flechette';
import { afterEach, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseFlags } from '../../src/command/flags.js';
import { errorText, init } from '../../src/command/init.js';
import { planOf } from '../../src/evaluation/plan.js';
import { evaluate } from '../../src/index.js';
import { lines } from '../support/cases.js';
import { catsAndDogs, csv, folderWith, git, read } from '../support/files.js';
import { repository } from '../support/repository.js';

test('the built command goes from one CSV through init and a worse model to exit 1', async () => {
  const { cwd, commit, gate } = repository({ 'out/p.csv': catsAndDogs(5) });
  expect(await gate('init')).toMatchObject({ code: 0, stdout: expect.stringContaining('Left to do') });
  const config = read(cwd, 'confusion-gate.yml');
  expect(config).toContain('"recall[cat] >= 0.88" # 0.950 today, 95% interval 0.888 to 0.978');
  commit();
  git(cwd, 'switch', '-c', 'topic');
  commit({ 'out/p.csv': catsAndDogs(40) });
  git(cwd, 'switch', 'main');
  commit({ 'out/p.csv': catsAndDogs(1) });
  git(cwd, 'switch', 'topic');
  expect(await gate('--base', 'main')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('FAIL  recall of `cat` fell from 0.950 to 0.600'),
  });
  expect((await initIn(cwd)).printed).toContain('exists already');
  expect(read(cwd, 'confusion-gate.yml')).toBe(config);
  const { notices } = await planOf({ predictions: ['out/p.csv'] }, 'command');
  expect(notices[0].message).toContain('`confusion-gate.yml` is not used');
});

const ROOT = process.cwd();
afterEach(() => process.chdir(ROOT));

/** Runs `init` in a folder, and gives what it printed and the config that it wrote. */
async function initIn(cwd, ...flags) {
  process.chdir(cwd);
  const printed = await init(parseFlags(flags)).catch(errorText);
  const config = fs.existsSync('confusion-gate.yml') ? parse(read(cwd, 'confusion-gate.yml')) : null;
  return { cwd, printed, config, commands: printed.match(/(?<=^ {2}confusion-gate init ).*/gm) ?? [] };
}
const initWith = (files, ...flags) => initIn(folderWith(files), ...flags);
/** Runs a printed command, with its words as a shell splits them. */
const follow = (cwd, flags) =>
  initIn(
    cwd,
    ...execFileSync('bash', ['-c', `printf '%s\\n' ${flags}`], { cwd, encoding: 'utf8' })
      .trim()
      .split('\n'),
  );
const gateIn = (cwd) => evaluate({ config: path.join(cwd, 'confusion-gate.yml') });

// Of 100 rows, the model gets every tenth wrong, and the weaker one every fifth.
const ROWS = Array.from({ length: 100 }, (_, row) => {
  const truth = Number(row % 3 === 0);
  const [predicted, weaker] = [10, 5].map((every) => (row % every ? truth : 1 - truth));
  const probability = (predicted ? 0.6 : 0.1) + row / 400;
  return { row, truth, predicted, weaker, probability, confidence: Math.max(probability, 1 - probability) };
});
const table = (header, cells, rows = ROWS) => csv(header, rows.map(cells));
const yesNo = (label) => (label ? 'Yes' : 'No');
const jsonLines = (record) => lines(...ROWS.map((each) => JSON.stringify(record(each))));

const FEATURES = 'Pclass,Name,Sex,Ticket,Ship';
const features = (row) => [(row % 4) + 1, `Person ${row}`, row % 2 ? 'f' : 'm', `T${row}`, 'one'];
const labelled = (first, rows = ROWS) =>
  table(`PassengerId,Survived,${FEATURES}`, ({ row, truth }) => [first + row, truth, ...features(row)], rows);
const submitted = (first) => table('PassengerId,Survived', ({ row, predicted }) => [first + row, predicted]);
const COMPETITION = {
  'train.csv': labelled(0, ROWS.slice(0, 80)),
  'test.csv': table(`PassengerId,${FEATURES}`, ({ row }) => [500 + row, ...features(row)]),
  'sample_submission.csv': table('PassengerId,Survived', ({ row }) => [500 + row, row % 2]),
  'predictions.csv': submitted(500),
};
const BOTH = table('y_true,y_pred', ({ truth, predicted }) => [truth, predicted]);
const arrow = (format) =>
  tableToIPC(
    tableFromArrays({
      label: Int32Array.from(ROWS, ({ truth }) => truth),
      prediction: Int32Array.from(ROWS, ({ predicted }) => predicted),
    }),
    { format },
  );

describe('init finds by itself', () => {
  // biome-ignore format: a case reads best on a few full lines
  test.for([
    ['a target with a name of its own', { ...COMPETITION, 'test.csv': labelled(500) }, { predictions: 'predictions.csv', truth: 'test.csv' }],
    ['a probability for each class',
      { 'r.csv': table('obs,pred,p_No,p_Yes', (r) => [yesNo(r.truth), yesNo(r.predicted), 1 - r.probability, r.probability]) }, { 'score-columns': ['p_No', 'p_Yes'] }],
    ['a list of probabilities', { 'r.jsonl': jsonLines((r) => ({ label: r.truth, pred: r.predicted, probs: [1 - r.probability, r.probability] })) }, { 'score-columns': 'probs' }],
    ['probabilities alone', { 'predictions.csv': table('label,pred', (r) => [r.truth, r.probability]) }, { 'score-columns': 'pred' }],
    ['a submission of probabilities',
      { 'submission.csv': table('id,target', (r) => [r.row, r.probability]), 'solution.csv': table('id,target', (r) => [r.row, r.truth]) },
      { truth: 'solution.csv', 'score-columns': 'target' }],
    ['files without a header', { 'y_pred.txt': lines(...ROWS.map((r) => r.predicted)), 'y_true.txt': lines(...ROWS.map((r) => r.truth)) }, { truth: 'y_true.txt' }],
    ['the test rows, and not the training rows', { 'train_preds.csv': BOTH, 'test_preds.csv': BOTH }, { predictions: 'test_preds.csv' }],
    ['the truth in a folder of results', { 'results/a.csv': table('pred', (r) => [r.predicted]), 'results/test.csv': table('label', (r) => [r.truth]) }, { truth: 'results/test.csv' }],
    ['all the parts of a table', { 'out/part-0.csv': BOTH, 'out/part-1.csv': BOTH }, { predictions: 'out' }],
    ['an Arrow stream', { 'r.arrow': arrow('stream') }, { predictions: 'r.arrow' }],
    ['a Feather file', { 'r.feather': arrow('file') }, { predictions: 'r.feather' }],
    ['lists of labels', { 'r.jsonl': jsonLines((r) => ({ labels: ['a', yesNo(r.truth)], predicted: ['a', yesNo(r.predicted)] })) }, { task: 'multi-label' }],
    ['one file among hundreds',
      { ...Object.fromEntries(Array.from({ length: 210 }, (_, at) => [`a/${at}.csv`, ''])), 'z/predictions.csv': BOTH }, { predictions: 'z/predictions.csv' }],
  ])('%s', async ([, files, keys]) => {
    const { cwd, config } = await initWith(files);
    expect(config).toMatchObject(keys);
    expect(await gateIn(cwd)).toMatchObject({ status: 'pass', metrics: { accuracy: 0.9 } });
  });

  test.for([
    ['prob_rain', (r) => r.row / 100],
    ['prob_benign', (r) => 1 - r.probability],
  ])('no `%s` that the predictions do not follow', async ([name, cell]) => {
    const { config } = await initWith({ 'r.csv': table(`label,pred,${name}`, (r) => [r.truth, r.predicted, cell(r)]) });
    expect(Object.keys(config)).toEqual(['predictions', 'thresholds']);
  });

  test('the file that has the column of `--truth-column`', async () => {
    const files = {
      'p.csv': table('id,prediction', (r) => [r.row, r.predicted]),
      'people.csv': table('id,smokes,outcome', (r) => [r.row, r.weaker, r.truth]),
    };
    for (const flags of [[], ['--predictions', 'p.csv']])
      expect((await initWith(files, '--truth-column', 'outcome', ...flags)).config).toMatchObject({
        truth: 'people.csv',
      });
  });

  test('the `label` column of a named file', async () => {
    const files = { 'predictions.csv': table('label,pred_svm', (r) => [r.truth, r.predicted]) };
    expect((await initWith(files, '--predictions', 'predictions.csv')).printed).toContain('accuracy 0.900');
  });

  test('the columns to search, without ids and constants', async () => {
    const { config, printed } = await initWith({ 'predictions.csv': submitted(0), 'test.csv': labelled(0) });
    expect(config['find-slices']).toEqual(['Pclass', 'Name', 'Sex']);
    expect(printed).toMatch(/`Pclass`, `length\(Name\)` and `Sex`.*will appear in comments/);
  });

  test('no columns to search in the model’s own file', async () => {
    const { config } = await initWith({
      'p.csv': table('label,pred,sex', (r) => [r.truth, r.predicted, r.row % 2]),
    });
    expect(config).not.toHaveProperty('find-slices');
  });
});

describe('when init cannot decide', () => {
  // biome-ignore format: a case reads best on a few full lines
  test.for([
    ['a competition with no labels for its test set', COMPETITION, '`predictions.csv`: `PassengerId` and `Survived`'],
    ['columns with names of their own', { 'r.csv': table('true_5c,pred_5c', (r) => [r.truth, r.predicted]) }, '`r.csv`: `true_5c` and `pred_5c`'],
    ['predictions of other rows', { 'p.csv': table('label,pred', (r) => [r.truth, r.row % 2]) }, 'do not clearly beat chance'],
    ['other names for the classes', { 'p.csv': table('label,pred', (r) => [yesNo(r.truth), r.predicted]) }, '`label-map`, in lines such as `0=No`'],
    ["a pipeline's label and confidence",
      { 'preds.csv': table('id,label,score', (r) => [r.row, r.predicted, r.confidence]), 'data/test.csv': table('id,label', (r) => [r.row, r.truth]) }, 'Set `prediction-column`'],
    ['a feature that the predictions follow',
      { 'submission.csv': table('id,price', (r) => [r.row, r.row * 1000.5]), 'test.csv': table('id,area', (r) => [r.row, r.row + 0.5]) }, '`test.csv`: `id` and `area`'],
    ['no data', { LICENSE: 'MIT License\n\nCopyright (c) 2026\n' }, /installed packages.\n\nFill in/],
  ])('it lists what it saw of %s, with one command to fill in', async ([, files, words]) => {
    const { printed, config, commands } = await initWith(files);
    expect(printed).toMatch(words);
    expect([config, commands]).toEqual([null, ['--predictions FILE --truth FILE --truth-column NAME --prediction-column NAME']]);
  });

  const predicted = (side) => table('id,pred', (r) => [r.row, r[side]]);
  const labels = (side) => table('id,label', (r) => [r.row, r[side]]);

  // biome-ignore format: a case reads best on a few full lines
  test.for([
    ['`train.csv` may hold training rows', { 'train.csv': labelled(0), 'predictions.csv': submitted(0) }, [0.9]],
    ['Run the one that fits', { "it's $HOME.csv": predicted('predicted'), 'other (2).csv': predicted('weaker'), 't.csv': labels('truth') }, [0.9, 0.8]],
    ['may be a copy', { 'out/results.csv': labels('truth'), 'labels.csv': labels('truth') }, [1]],
    ['no name says that these are predictions', { 'ann.csv': labels('truth'), 'bob.csv': labels('predicted') }, [0.9, 0.9]],
    ['no name says which column is the truth', { 'predictions.csv': table('label,score', (r) => [r.predicted, r.probability]) }, [1]],
  ])('it says "%s", and each command works', async ([reason, files, accuracies]) => {
    const { printed, config, commands } = await initWith(files);
    expect({ printed, config }).toEqual({ printed: expect.stringContaining(reason), config: null });
    const results = [];
    for (const flags of commands) results.push(await gateIn((await follow(folderWith(files), flags)).cwd));
    expect(results.map(({ metrics }) => metrics.accuracy)).toEqual(accuracies);
  });

  test('it does not take classes that are numbered differently for amounts', async () => {
    const { printed, config } = await initWith({ 'p.csv': table('label,pred', (r) => [(r.row % 5) + 1, r.row % 5]) });
    expect({ printed, config }).toEqual({ printed: expect.stringContaining('may be classes'), config: null });
  });

  test('a faulty file is no reason to take another', async () => {
    const { printed, config } = await initWith({ 'a.csv': `${BOTH}cut\n`, 'b.csv': BOTH });
    expect({ printed, config }).toEqual({ printed: expect.stringContaining('`a.csv`, line 102'), config: null });
  });
});

describe('init knows the task', () => {
  const tag = (label) => (label ? 'B-PER' : 'B-LOC');
  const conll = (...sides) =>
    ROWS.map((row) => `"${' O'.repeat(sides.length)}\nAda ${sides.map((side) => tag(row[side])).join(' ')}\n\n`).join(
      '',
    );
  const box = (row, side) => ({ image_id: row.row, category_id: row[side] + 1, bbox: [1, 1, 9, 9] });
  const yolo = (folder, line) => Object.fromEntries(ROWS.map((row) => [`${folder}/${row.row}.txt`, line(row)]));
  const corners =
    (side, ...more) =>
    (row) => [`${row.row}.jpg`, row[side], 1, 1, 9, 9, ...more];

  // biome-ignore format: a case reads best on a few full lines
  test.for([
    ['two CoNLL files', { 'train.txt': conll('weaker').repeat(2), 'test.txt': conll('truth'), 'out/bert.pred': conll('predicted') }, { task: 'spans', truth: 'test.txt' }],
    ['a CoNLL file without an ending', { 'gold.txt': conll('truth'), 'out/pred': conll('predicted'), 'requirements.txt': 'torch\n' }, { task: 'spans', predictions: 'out/pred' }],
    ['one CoNLL file with both', { 'output.txt': conll('truth', 'predicted') }, { task: 'spans' }],
    ['lists of tags',
      { 'r.jsonl': jsonLines((r) => ({ chunk_tags: ['O', 'B-NP'], ner_tags: ['O', tag(r.truth)], predictions: ['O', tag(r.predicted)] })) },
      { task: 'spans' }],
    ['tags with spaces between them', { 'r.csv': table('gold,pred', (r) => [`O ${tag(r.truth)}`, `O ${tag(r.predicted)}`]) }, { task: 'spans' }],
    ['offsets',
      { 'test.jsonl': jsonLines((r) => ({ entities: [[0, 3, yesNo(r.truth)]] })),
        'preds.jsonl': jsonLines((r) => ({ entities: [{ start: 0, end: 3, entity_group: yesNo(r.predicted) }] })) }, { task: 'spans' }],
    ['COCO files',
      { 'a.json': JSON.stringify({ images: ROWS.map(({ row }) => ({ id: row })), annotations: ROWS.map((r) => box(r, 'truth')), categories: [{ id: 1, name: 'cat' }, { id: 2, name: 'dog' }] }),
        'b.json': JSON.stringify(ROWS.map((r) => ({ ...box(r, 'predicted'), score: 0.9 }))) },
      { task: 'boxes', truth: 'a.json', thresholds: expect.arrayContaining([expect.stringMatching(/^map >= /)]) }],
    ['YOLO folders',
      { ...yolo('pets/labels/val', (r) => `${r.truth} 0.5 0.5 0.2 0.2\n`), 'pets/labels/train/x.txt': '0 0.5 0.5 0.2 0.2\n', 'pets/data.yaml': 'names: [cat, dog]\n',
        ...yolo('runs/detect/val/labels', (r) => `${r.predicted} 0.5 0.5 0.2 0.2 0.9\n`) },
      { task: 'boxes', truth: 'pets/labels/val', 'labels-file': 'pets/data.yaml' }],
    ['tables of corners',
      { 'a.csv': table('image,label,x1,y1,x2,y2', corners('truth')), 'b.csv': table('image,label,x1,y1,x2,y2,score', corners('predicted', 0.9)) }, { task: 'boxes', truth: 'a.csv' }],
  ])('of %s', async ([, files, keys]) => {
    const { cwd, config } = await initWith(files);
    expect(config).toMatchObject(keys);
    expect(config.thresholds).toContainEqual(expect.stringMatching(/^recall\[.+\] >= 0.[78]/));
    expect(await gateIn(cwd)).toMatchObject({ status: 'pass', metrics: { micro_f1: expect.closeTo(0.9) } });
  });

  test('of amounts, and writes ceilings on their errors', async () => {
    const { cwd, config } = await initWith({
      'p.csv': table('actual,pred', (r) => [r.row * 10, r.row * 10 + (r.row % 4) + 0.5]),
    });
    expect(config).toMatchObject({
      task: 'regression',
      thresholds: [expect.stringMatching(/^mae <= 2\./), expect.stringMatching(/^rmse <= 2\./)],
    });
    expect(await gateIn(cwd)).toMatchObject({ status: 'pass', metrics: { mae: 2 } });
  });

  test('of a search run', async () => {
    const { config } = await initWith({
      'data/qrels.txt': lines(...ROWS.map(({ row }) => `q${row} 0 d${row} 1`)),
      'runs/bm25.txt': lines(
        ...ROWS.flatMap(({ row }) => [`q${row} Q0 other 1 2 bm25`, `q${row} Q0 d${row} 2 1 bm25`]),
      ),
    });
    expect(config).toMatchObject({ task: 'ranking', predictions: 'runs/bm25.txt', truth: 'data/qrels.txt' });
  });

  test('of folders of masks, and passes on what that task says of them', async () => {
    const cwd = folderWith();
    for (const [from, to] of [
      ['labels', 'data/gt'],
      ['baseline', 'out/pred'],
    ])
      fs.cpSync(path.join(ROOT, 'examples/masks', from), path.join(cwd, to), { recursive: true });
    expect(await initIn(cwd)).toMatchObject({ config: null, printed: expect.stringContaining('`ignore-label') });
    expect((await initIn(cwd, '--ignore-label', '255')).config).toMatchObject({ task: 'masks', truth: 'data/gt' });
  });

  test('and writes floors on single tokens only when it is told to', async () => {
    const files = { 'p.csv': table('label,pred', (r) => [r.truth ? 'B-PER' : 'O', r.predicted ? 'B-PER' : 'O']) };
    expect(await initWith(files)).toMatchObject({ config: null, printed: expect.stringContaining('tags of tokens') });
    expect((await initWith(files, '--task', 'single-label')).printed).toContain('accuracy 0.900');
  });
});

describe('init suits its advice', () => {
  test.for([
    [{ '.gitlab-ci.yml': '' }, false],
    [{ '.gitlab-ci.yml': '', '.github/CODEOWNERS': '' }, true],
  ])('to the CI of %j', async ([files, hasWorkflow]) => {
    const { printed } = await initWith({ 'p.csv': BOTH, ...files });
    expect([fs.existsSync('.github/workflows'), printed.includes('docs/gitlab.md')]).toEqual([
      hasWorkflow,
      !hasWorkflow,
    ]);
  });

  test('to a file of several models, and the commands that it prints work', async () => {
    const results = fs.readFileSync(path.join(ROOT, 'examples/promptfoo/baseline.json.gz'));
    const { printed, config, cwd } = await initWith({ 'evals/latest.json.gz': results });
    expect(config).toEqual({ predictions: 'evals/latest.json.gz' });
    const { steps } = parse(read(cwd, '.github/workflows/confusion-gate.yml')).jobs.gate;
    expect(steps.at(-2)).toMatchObject({
      run: expect.stringContaining('--output evals/latest.json.gz'),
      env: { PROMPTFOO_FAILED_TEST_EXIT_CODE: 0 },
    });
    const [saveBaseline, baseline] = printed.match(/(?<=baseline ")[^"]+/g);
    await evaluate({ ...config, saveBaseline });
    expect((await evaluate({ ...config, baseline })).status).toBe('pass');
  });

  test('to a quiet repository, whose baseline must not expire', async () => {
    const { cwd } = await initWith({ 'p.csv': BOTH });
    const { on, jobs } = parse(read(cwd, '.github/workflows/confusion-gate.yml'));
    expect(Object.keys(on)).toEqual(expect.arrayContaining(['schedule', 'workflow_dispatch']));
    expect(jobs.gate.steps.at(-1).uses).toMatch(/@v2$/);
  });
});

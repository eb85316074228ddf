import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { tableFromArrays, tableToIPC } from '@uwdata/flechette';
import { afterEach, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseFlags } from '../../src/command/flags.js';
import { errorText, init } from '../../src/command/init.js';
import { evaluate } from '../../src/index.js';
import { lines } from '../support/cases.js';
import { catsAndDogs, csv, folderWith, git, read } from '../support/files.js';
import { repository } from '../support/repository.js';

describe.concurrent('the built command', () => {
  test('goes from one CSV through init and a worse model to exit 1', async () => {
    const { cwd, commit, gate } = repository({ 'out/p.csv': catsAndDogs(5) });
    expect(await gate('init')).toMatchObject({ code: 0, stdout: expect.stringContaining('Left to do') });
    const config = read(cwd, 'confusion-gate.yml');
    expect(config).toContain('"recall[cat] >= 0.88" # 0.950 today, 95% interval 0.888 to 0.978');
    expect((await gate()).code).toBe(0);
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
    expect({ code: (await gate('init')).code, config: read(cwd, 'confusion-gate.yml') }).toEqual({
      code: 2,
      config,
    });
    expect((await gate('--predictions', 'out/p.csv')).stderr).toContain('`confusion-gate.yml` is not used');
  });

  test('init lists the files that could be meant, and takes one as a flag', async () => {
    const { cwd, gate } = repository({
      'a.csv': lines('id,prediction', 'x,a'),
      'b.csv': lines('id,prediction', 'x,b'),
      'data/t.csv': lines('id,label', 'x,a'),
    });
    expect((await gate('init')).stderr).toContain('`a.csv` and `b.csv` could each be the predictions');
    expect(fs.existsSync(path.join(cwd, 'confusion-gate.yml'))).toBe(false);
    await gate('init', '--predictions', 'a.csv');
    expect(parse(read(cwd, 'confusion-gate.yml'))).toMatchObject({ predictions: 'a.csv', truth: 'data/t.csv' });
  });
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
    ['`pred_5c_svm` beside `true_5c`', { 'r.csv': table('true_2c,true_5c,pred_5c_svm', (r) => [r.weaker, r.truth, r.predicted]) }, { 'truth-column': 'true_5c' }],
    ['`Churn_Pred` beside `Churn`, and whose probability it is',
      { 'r.csv': table('Senior,Churn,Churn_Pred,Churn_Probability', (r) => [yesNo(r.weaker), yesNo(r.truth), yesNo(r.predicted), r.probability]) },
      { 'truth-column': 'Churn', 'score-columns': 'Churn_Probability', 'score-of': 'Yes' }],
    ['the probability of class 0', { 'r.csv': table('Actual,Predicted,Prob_Benign', (r) => [r.truth, r.predicted, 1 - r.probability]) }, { 'score-of': '0' }],
    ['a probability for each class',
      { 'r.csv': table('obs,pred,No,Yes', (r) => [yesNo(r.truth), yesNo(r.predicted), 1 - r.probability, r.probability]) }, { 'score-columns': ['No', 'Yes'] }],
    ['a list of probabilities', { 'r.jsonl': jsonLines((r) => ({ label: r.truth, pred: r.predicted, probs: [1 - r.probability, r.probability] })) }, { 'score-columns': 'probs' }],
    ['probabilities alone', { 'predictions.csv': table('label,prob', (r) => [r.truth, r.probability]) }, { 'truth-column': 'label', 'score-columns': 'prob' }],
    ['a submission of probabilities',
      { 'submission.csv': table('id,target', (r) => [r.row, r.probability]), 'solution.csv': table('id,target', (r) => [r.row, r.truth]) },
      { truth: 'solution.csv', 'score-columns': 'target' }],
    ["a pipeline's label and confidence",
      { 'preds.csv': table('id,label,score', (r) => [r.row, r.predicted, r.confidence]), 'data/test.csv': table('id,label', (r) => [r.row, r.truth]) },
      { truth: 'data/test.csv', 'score-of': 'prediction' }],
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

  test('no probability that the predictions do not follow', async () => {
    const files = { 'r.csv': table('label,prediction,prob_rain', (r) => [r.truth, r.predicted, r.row / 100]) };
    const { config, printed } = await initWith(files);
    expect(printed).toContain('Could not match `prob_rain`');
    expect(Object.keys(config)).toEqual(['predictions', 'truth-column', 'prediction-column', 'thresholds']);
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

  test('no columns to search in the model’s own file, but it names them', async () => {
    const { config, printed } = await initWith({
      'p.csv': table('label,pred,sex', (r) => [r.truth, r.predicted, r.row % 2]),
    });
    expect(config).not.toHaveProperty('find-slices');
    expect(printed).toContain('such as `sex` in `find-slices`');
  });
});

describe('when init cannot decide', () => {
  test('it takes no sample submission, and asks for the truth of the predicted rows', async () => {
    const { cwd, printed, config, commands } = await initWith(COMPETITION);
    expect(config).toBeNull();
    expect(printed).toContain('`predictions.csv` (100 rows): `PassengerId` and `Survived`');
    expect(commands).toEqual([expect.stringMatching(/^--predictions predictions.csv --truth FILE /)]);
    folderWith({ FILE: labelled(500) }, cwd);
    expect((await follow(cwd, commands[0])).printed).toContain('accuracy 0.900');
  });

  // biome-ignore format: a case reads best on a few full lines
  test.for([
    ['`train.csv` seems to hold training rows', { 'train.csv': labelled(0), 'predictions.csv': submitted(0) }, [0.9]],
    ['can be read in several ways',
      { "it's $HOME.csv": table('true 5c,pred 5c (svm),pred 5c `rf`', (r) => [r.truth, r.predicted, r.weaker]) }, [0.9, 0.8]],
    ['could each be the truth',
      { 'p.csv': table('pred', (r) => [r.predicted]), 'a.csv': table('label', (r) => [r.truth]), 'b.csv': table('label', (r) => [r.predicted]) }, [0.9, 1]],
    ['`label` may be what the model predicted', { 'predictions.csv': table('label,score', (r) => [r.predicted, r.probability]) }, [1]],
  ])('it says "%s", and each command works', async ([reason, files, accuracies]) => {
    const { printed, config, commands } = await initWith(files);
    expect({ printed, config }).toEqual({ printed: expect.stringContaining(reason), config: null });
    const results = [];
    for (const flags of commands) results.push(await gateIn((await follow(folderWith(files), flags)).cwd));
    expect(results.map(({ metrics }) => metrics.accuracy)).toEqual(accuracies);
  });

  test("it gives the gate's own advice, which works when it is added to the command", async () => {
    const { cwd, printed, commands } = await initWith({
      'p.csv': table('label,pred', (r) => [yesNo(r.truth), r.predicted]),
    });
    expect(printed).toContain('`label-map`, in lines such as `0=No`');
    expect((await follow(cwd, `${commands[0]} --label-map 0=No --label-map 1=Yes`)).printed).toContain(
      'accuracy 0.900',
    );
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
    ['two CoNLL files', { 'train.txt': conll('weaker').repeat(2), 'test.txt': conll('truth'), bert: conll('predicted') }, { task: 'spans', truth: 'test.txt' }],
    ['one CoNLL file with both', { 'eval.txt': conll('truth', 'predicted') }, { task: 'spans' }],
    ['lists of tags',
      { 'r.jsonl': jsonLines((r) => ({ chunk_tags: ['O', 'B-NP'], ner_tags: ['O', tag(r.truth)], predictions: ['O', tag(r.predicted)] })) },
      { task: 'spans', 'truth-column': 'ner_tags' }],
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
    expect(config.thresholds).toContainEqual(expect.stringMatching(/^micro_f1 >= 0.8/));
    expect(await gateIn(cwd)).toMatchObject({ status: 'pass', metrics: { micro_f1: expect.closeTo(0.9) } });
  });

  test('and writes floors on single tokens only when it is told to', async () => {
    const files = { 'p.csv': table('label,pred', (r) => [r.truth ? 'B-PER' : 'O', r.predicted ? 'B-PER' : 'O']) };
    expect(await initWith(files)).toMatchObject({ config: null, printed: expect.stringContaining('`task: spans`') });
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

  test.for([
    ['', '--base main'],
    ['out/', '--baseline baseline.jsonl'],
  ])('to a `.gitignore` of %j', async ([ignored, flags]) => {
    const cwd = folderWith({ 'out/p.csv': BOTH, '.gitignore': ignored });
    git(cwd, 'init', '-b', 'main');
    expect((await initIn(cwd)).printed.match(/--base(line)? [\w.]+/g)).toEqual([flags]);
  });
});

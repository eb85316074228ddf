import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { commit, repository } from '../git/repository.js';
import { answered, Project, TASKS, testSet } from '../suite/data.js';
import { seeded } from '../suite/generator.js';
import { csv, folderWith, git, read } from '../support/files.js';
import { mockGitHub } from '../support/mock-github.js';

// A step that runs beside this one changes the working directory.
const promptfoo = (name) => path.join(import.meta.dirname, `../../examples/promptfoo/${name}.json.gz`);

async function publicRepository(context) {
  const github = await mockGitHub(context);
  github.isPrivate = false;
  return github;
}

/** What anyone who downloads an artifact can read in it. */
function textOf({ name, bytes }) {
  const files = /\.(html|csv)$/.test(name) ? { [name]: bytes } : unzipSync(bytes);
  return Object.entries(files)
    .map(([file, contents]) => String(file.endsWith('.gz') ? gunzipSync(contents) : Buffer.from(contents)))
    .join();
}

describe.concurrent('planted ids and texts', () => {
  /** A push to main, then a fork's failing pull request and its relay. It gives the places that hold each mark. */
  async function marksOf(github, task, more = {}) {
    const random = seeded(1);
    const rows = testSet(task, 120, random, { id: (index) => `idmark${index}x`, text: () => 'textmark '.repeat(4) });
    const project = new Project(task, folderWith());
    const thresholds = [task.options.thresholds ?? [], task.rules ?? []].flat();
    const options = Object.entries({ ...task.options, thresholds, ...more }).map(([name, value]) => [
      name,
      [value].flat().join('\n'),
    ]);
    const step = (run, errors) =>
      github.step(
        run,
        { ...Object.fromEntries(options), ...project.files(answered(task, rows, errors, random)) },
        {},
        { cwd: project.folder },
      );

    const main = github.commit();
    const push = await step(github.push(main), 0.05);
    github.fail(/POST .*comments/, { status: 403, times: 1 });
    const run = github.pullRequest(main, { headRepository: 2 });
    const pull = await step(run, 0.6);
    expect(pull.result, pull.result.error).toMatchObject({ status: 'fail', baseline: { paired: true } });
    const finished = { id: run.id, event: 'pull_request', head_sha: run.sha, head_repository: { id: 2 } };
    const relay = await github.step(github.start('workflow_run', main, { workflow_run: finished }), {});
    const artifacts = (kind) => github.artifacts.filter(({ name }) => name.includes(`-${kind}-`)).map(textOf);
    const places = {
      comment: [github.comments[0].body, pull.markdown],
      summary: [push.summary, pull.summary],
      log: [push.log, pull.log, relay.log],
      outputs: [push.outputs, pull.outputs, relay.outputs],
      json: pull.result,
      baseline: artifacts('baseline'),
      fork: artifacts('result'),
      page: artifacts('report'),
      rows: artifacts('rows'),
      'page file': more['html-file'] && read(project.folder, more['html-file']),
    };
    const holding = (mark) => Object.keys(places).filter((place) => JSON.stringify(places[place] ?? '').includes(mark));
    return { ids: holding('idmark'), texts: holding('textmark') };
  }

  test.for(TASKS)('of $name stay on the runner in a public repository', async (task, context) => {
    const github = await publicRepository(context);
    expect(await marksOf(github, task)).toEqual({ ids: [], texts: [] });
    expect(github.comments[0].body).toContain('No rows are listed');
  });

  test.for(TASKS)('of $name leave as ids alone in a private one', async (task, context) => {
    const { ids, texts } = await marksOf(await mockGitHub(context), task);
    expect(ids).toEqual(expect.arrayContaining(['comment', 'baseline', 'fork']));
    expect(texts.filter((place) => place !== 'json')).toEqual([]);
  });

  test("of promptfoo leave as its tests' descriptions alone", async (context) => {
    const github = await publicRepository(context);
    const step = (run, name) => github.step(run, { predictions: promptfoo(name) });
    const main = github.commit();
    const steps = [await step(github.push(main), 'baseline'), await step(github.pullRequest(main), 'regressed')];
    expect(steps[1].code).toBe(1);
    for (const model of steps[1].result.models) expect(model.baseline).toMatchObject({ paired: true });
    const { results } = JSON.parse(gunzipSync(fs.readFileSync(promptfoo('regressed')))).results;
    const texts = results.flatMap(({ vars, prompt }) => [prompt.raw, ...Object.values(vars)]);
    const published = JSON.stringify([steps, github.comments, github.artifacts.map(textOf)]);
    expect(published).toContain('kettle: smoke');
    expect(texts.filter((text) => published.includes(text))).toEqual([]);
  });

  const LABELS = TASKS.find(({ name }) => name === 'single-label');

  test('are in the files that are asked for by name', async (context) => {
    const more = { 'html-file': 'r.html', 'rows-file': 'r.csv' };
    expect((await marksOf(await publicRepository(context), LABELS, more)).ids).toEqual(['page', 'rows', 'page file']);
  });

  test("are in each of several models' pages, and in no other report", async (context) => {
    const github = await publicRepository(context);
    github.built = true;
    const model = (wrong) =>
      csv(
        'id,truth,prediction',
        Array.from({ length: 40 }, (_, row) => [`idmark${row}x`, row % 2, (row + Number(row < wrong)) % 2]),
      );
    const models = { a: { 'html-file': 'a.html' }, b: {} };
    const config = JSON.stringify({ predictions: 'p.csv', baseline: 'old.csv', 'html-file': 'all.html', models });
    const files = { 'confusion-gate.yml': config, 'p.csv': model(15), 'old.csv': model(0) };
    const step = await github.step(github.pullRequest(), {}, files);
    expect(step.result.status).toBe('fail');
    for (const page of ['all.html', 'a.html']) expect(read(step.cwd, page)).toContain('idmark');
    expect(JSON.stringify([step, github.comments])).not.toContain('idmark');
  });

  test('do not cost the page a notice about the options', async (context) => {
    const github = await publicRepository(context);
    github.built = true;
    const files = {
      'confusion-gate.yml': '',
      'p.csv': csv('id,truth,prediction', [
        ['idmark', 1, 1],
        ['other', 0, 0],
      ]),
    };
    const step = await github.step(
      github.pullRequest(),
      { predictions: 'p.csv', baseline: 'none', 'html-file': 'r.html' },
      files,
    );
    expect(read(step.cwd, 'r.html')).toContain('is not used, because the data is named');
  });

  test('are in the comment with `show-columns`, and still not in the baseline', async (context) => {
    const { ids, texts } = await marksOf(await publicRepository(context), LABELS, { 'show-columns': 'text' });
    expect(texts).toContain('comment');
    expect(ids).not.toContain('baseline');
  });
});

describe.concurrent('the saved baseline of a public repository', () => {
  const INPUTS = { predictions: 'p.csv', truth: 't.csv' };
  const ROWS = Array.from({ length: 200 }, (_, row) => [`r${row}`, row % 2 ? 'dog' : 'cat']);
  const EDITED = [['r0', 'dog'], ...ROWS.slice(1)];
  const files = (truth = ROWS) => ({ 'p.csv': csv('id,prediction', ROWS), 't.csv': csv('id,label', truth) });
  const isPlain = (artifact) => textOf(artifact).includes('"r199"');
  const failures = ({ result }) => result.checks.filter(({ status }) => status === 'fail');

  test('opens with the truth in any order, and an edited truth neither passes nor leaves it stuck', async (context) => {
    const github = await publicRepository(context);
    const main = github.commit();
    await github.step(github.push(main), INPUTS, files());
    expect(
      (await github.step(github.pullRequest(main), INPUTS, files(ROWS.toReversed()))).result.baseline.changed,
    ).toBe(0);

    const run = github.pullRequest(main);
    expect(failures(await github.step(run, INPUTS, files(EDITED)))).toMatchObject([
      { rule: 'baseline found', reason: expect.stringMatching(/truth has changed.*`baseline-key`/) },
    ]);
    expect((await github.step(github.label(run), INPUTS, files(EDITED))).code).toBe(0);
    const merged = github.commit([main]);
    expect((await github.step(github.push(merged), INPUTS, files(EDITED))).code).toBe(0);
    const next = await github.step(github.pullRequest(merged, { number: 2 }), INPUTS, files(EDITED));
    expect(next).toMatchObject({ code: 0, warnings: [], result: { baseline: { changed: 0 } } });
  });

  test('gives way to committed predictions when the truth is edited', async (context) => {
    const github = await publicRepository(context);
    const main = github.commit([], { 'p.csv': files()['p.csv'] });
    await github.step(github.push(main), INPUTS, files());
    const { result } = await github.step(github.pullRequest(main), INPUTS, files(EDITED));
    expect(result.baseline.commit.from).toBe('repository');
  });

  test('with a secret outlives an edited truth, and fails a run without it', async (context) => {
    const github = await publicRepository(context);
    const [main, inputs] = [github.commit(), { ...INPUTS, 'baseline-key': 'made-up-secret' }];
    const push = await github.step(github.push(main), inputs, files());
    const pull = await github.step(github.pullRequest(main), inputs, files(EDITED));
    expect(pull.result.baseline.relabelled).toBe(1);
    expect(JSON.stringify([push, pull, github.comments, textOf(github.artifacts[0])])).not.toContain('made-up-secret');
    expect(failures(await github.step(github.pullRequest(main), INPUTS, files()))).toMatchObject([
      { rule: 'baseline found', reason: expect.stringContaining('`baseline-key`') },
    ]);
  });

  test('is plain with `baseline-key: none`, and a plain one still opens', async (context) => {
    const github = await publicRepository(context);
    const main = github.commit();
    await github.step(github.push(main), { ...INPUTS, 'baseline-key': 'none' }, files());
    expect(isPlain(github.artifacts[0])).toBe(true);
    expect((await github.step(github.pullRequest(main), INPUTS, files(EDITED))).result.baseline.relabelled).toBe(1);
  });

  const filtered = { '.gitattributes': 't.csv filter=git-crypt\n' };
  test.for([
    ['committed', true, files()],
    ['ignored', false, { ...files(), '.gitignore': 't.csv' }],
    ['written over a committed placeholder', false, files([]), files()],
    ['committed through git-crypt', false, { ...files(), ...filtered }],
  ])('where the truth is %s, plain: %s', async ([, plain, committed, written], context) => {
    const [github, cwd] = [await publicRepository(context), repository(committed)];
    const run = github.start('schedule', github.receive(cwd));
    await github.step(run, INPUTS, {}, { cwd: folderWith(written, cwd) });
    expect(isPlain(github.artifacts[0])).toBe(plain);
  });

  test("is encrypted where the truth is in another repository's checkout", async (context) => {
    const [github, cwd] = [await publicRepository(context), repository({ 'p.csv': files()['p.csv'] })];
    const run = github.push(github.receive(cwd));
    const other = repository(files(), {}, path.join(cwd, 'labels'));
    git(other, 'remote', 'add', 'origin', 'https://github.localhost/team/labels');
    commit(other);
    await github.step(run, { ...INPUTS, truth: 'labels/t.csv' }, {}, { cwd });
    expect(isPlain(github.artifacts[0])).toBe(false);
  });
});

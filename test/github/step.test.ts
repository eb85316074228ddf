import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { catsAndDogs, csv, pairs, read } from '../support/files.js';
import { activeParts, toHtml } from '../support/markdown.js';
import { mockGitHub } from '../support/mock-github.js';
import { awkwardLabels, seeded } from '../support/random.js';

describe.concurrent('the step', () => {
  test('fail: false reports a failed rule and passes', async (context) => {
    const github = await mockGitHub(context);
    const { code, outputs, errors, warnings } = await github.step(github.pullRequest(), {
      'confusion-matrix': 'tp=40,fn=10,fp=20,tn=130',
      thresholds: 'recall >= 0.9',
      fail: false,
    });
    expect({ code, status: outputs.status, errors, warnings }).toEqual({
      code: 0,
      status: 'fail',
      errors: [],
      warnings: [expect.stringContaining('0.800')],
    });
  });

  test('a baseline that is given gates a push too, and Windows paths work', async (context) => {
    const github = await mockGitHub(context);
    const inputs = { predictions: 'out\\p.csv', baseline: '.\\old\\*.csv', 'json-file': 'reports\\r.json' };
    const { code, outputs, result } = await github.step(github.push(github.commit()), inputs, {
      'out/p.csv': catsAndDogs(40),
      'old/p.csv': catsAndDogs(5),
    });
    expect({ code, jsonFile: outputs['json-file'], broken: result.baseline.broken, requests: github.requests }).toEqual(
      { code: 1, jsonFile: 'reports/r.json', broken: 35, requests: [] },
    );
  });

  test('uploads the HTML report unzipped, and links to it', async (context) => {
    const github = await mockGitHub(context);
    const run = github.pullRequest();
    const { cwd } = await github.step(
      run,
      { predictions: 'p.csv', 'html-file': 'report.html' },
      { 'p.csv': catsAndDogs(5) },
    );
    const [{ id, bytes }] = github.artifacts;
    expect(String(bytes)).toBe(read(cwd, 'report.html'));
    expect(github.comments[0].body).toContain(
      `[Interactive report](<http://github.localhost/team/model/actions/runs/${run.id}/artifacts/${id}>)`,
    );
  });

  test('uploads the rows file unzipped, and links to it', async (context) => {
    const github = await mockGitHub(context);
    const run = github.pullRequest();
    const { cwd, summary } = await github.step(
      run,
      { predictions: 'p.csv', 'rows-file': 'out\\rows.csv' },
      { 'p.csv': catsAndDogs(5) },
    );
    const [{ id, name, bytes }] = github.artifacts;
    expect({ name, text: String(bytes) }).toEqual({
      name: 'confusion-gate-rows-default.csv',
      text: read(cwd, 'out/rows.csv'),
    });
    for (const report of [github.comments[0].body, summary])
      expect(report).toContain(`/actions/runs/${run.id}/artifacts/${id}`);
  });

  test('uploads the rows files of several models together, but for those that gave no result', async (context) => {
    const github = await mockGitHub(context);
    const models = Object.fromEntries(
      ['a', 'b', 'idle', 'missing'].map((name) => [
        name,
        { predictions: `${name}.csv`, 'rows-file': `${name}/rows.csv` },
      ]),
    );
    const { cwd } = await github.step(
      github.pullRequest(),
      { 'not-run': 'idle' },
      {
        'confusion-gate.yml': JSON.stringify({ models }),
        'a.csv': catsAndDogs(1),
        'b.csv': catsAndDogs(2),
        'idle/rows.csv': 'from an earlier run',
      },
    );
    const [{ id, bytes }] = github.artifacts;
    expect(Object.entries(unzipSync(bytes)).map(([name, contents]) => [name, String(Buffer.from(contents))])).toEqual(
      ['a', 'b'].map((name) => [expect.stringContaining(`rows-${name}-`), read(cwd, name, 'rows.csv')]),
    );
    expect(github.comments[0].body).toContain(`/artifacts/${id}`);
  });

  test.for([
    ['short', ''],
    ['long', '|語'.repeat(400)],
  ])(
    'keeps to every limit with 1,000 classes of %s names and thousands of failed checks',
    async ([, padding], context) => {
      const github = await mockGitHub(context);
      const label = (index) => `${index % 1000}-${padding}c`;
      const model = (missed) =>
        csv(
          'truth,prediction,count',
          Array.from({ length: 1000 }, (_, index) => [
            [label(index), label(index), 50 - missed(index)],
            [label(index), label(index + 1), missed(index)],
          ]).flat(),
        );
      const metrics = 'recall precision f1 fbeta jaccard mcc informedness markedness g_mean npv specificity'.split(' ');
      const inputs = {
        predictions: 'p.csv',
        baseline: 'b.csv',
        'count-column': 'count',
        thresholds: metrics.map((name) => `${name}[*] >= 1`).join('\n'),
      };
      const step = await github.step(github.pullRequest(), inputs, {
        'p.csv': model((index) => (index === 617 ? 49 : 9)),
        'b.csv': model(() => 8),
      });
      const [{ body }] = github.comments;
      expect(step.result.checks.filter(({ status }) => status === 'fail').length).toBeGreaterThan(11_000);
      expect(body.length).toBeLessThanOrEqual(65_536);
      expect(Buffer.byteLength(step.summary)).toBeLessThanOrEqual(2 ** 20);
      expect(body.split('\n').slice(0, 5).join('\n')).toMatch(/### ❌.*`617-/s);
      for (const part of ['truth ↓ predicted →', '990 more classes']) expect(body).toContain(part);
      expect(step.errors).toHaveLength(10);
      expect(Math.max(...[...step.errors, ...Object.values(step.outputs)].map((text) => text.length))).toBeLessThan(
        4096,
      );
    },
  );

  test.for([1, 2, 3])(
    'labels, ids and file names stay text in the comment and the log (seed %i)',
    async (seed, context) => {
      const github = await mockGitHub(context);
      github.built = seed === 1;
      const random = seeded(seed);
      const labels = ['::error::x', '##[error]y', ...awkwardLabels(random, 9)];
      const rows = awkwardLabels(random, 200).map((id) => [id, random.pick(labels)]);
      const name = '::error::##[error]@octocat`<b>.csv';
      const files = {
        [name]: csv(
          'id,truth,prediction',
          rows.map((row) => [...row, random.pick(labels)]),
        ),
        'b.csv': csv('id,prediction', rows),
      };
      const good = await github.step(
        github.pullRequest(),
        { predictions: name, baseline: 'b.csv', name, thresholds: 'recall[*] >= 1' },
        files,
      );
      const bad = await github.step(
        github.pullRequest(),
        { predictions: name },
        { [name]: `{"a": x\t##[error]@octocat <b>}\n${pairs('a', 'a')}` },
      );
      expect({ goodStatus: good.outputs.status, badStatus: bad.outputs.status }).toEqual({
        goodStatus: 'fail',
        badStatus: 'error',
      });
      for (const { log, result } of [good, bad]) {
        expect(log).not.toContain('##[');
        const failedRules = new Set(result.checks?.filter(({ status }) => status === 'fail').map(({ rule }) => rule));
        const warnedRules = new Set(result.checks?.filter(({ status }) => status === 'warn').map(({ rule }) => rule));
        expect(log.match(/^\s*::/gm)).toHaveLength(failedRules.size + warnedRules.size + 1);
      }
      // micromark, unlike GitHub's parser, ends a cell at an escaped backslash before a pipe. The end-to-end suite has those.
      for (const { body } of github.comments) expect(activeParts(toHtml(body.replace(/\\+\|/g, '\\|')))).toEqual([]);
    },
  );
});

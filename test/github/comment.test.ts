import { describe, expect, test } from 'vitest';
import { catsAndDogs } from '../support/files.js';
import { mockGitHub, TOKEN } from '../support/mock-github.js';
import { conform } from '../support/openapi.js';

const INPUTS = { predictions: 'p.csv', thresholds: 'recall[*] >= 0.9', baseline: 'none' };
const [GOOD, BAD] = [{ 'p.csv': catsAndDogs(2) }, { 'p.csv': catsAndDogs(30) }];

describe.concurrent('one current comment', () => {
  test('a failing model makes one comment and a failed step, and the mended one rewrites it', async (context) => {
    const github = await mockGitHub(context);
    github.built = true;
    const red = await github.step(github.pullRequest(), INPUTS, BAD);
    expect(red.code).toBe(1);
    expect(red.outputs).toMatchObject({
      status: 'fail',
      'comment-url': `http://github.localhost/comment/${github.comments[0].id}`,
    });
    expect(JSON.parse(red.outputs.metrics).accuracy).toBe(0.85);
    expect(red.errors[0]).toMatch(/`cat`.*0\.700/);
    for (const report of [red.summary, red.markdown]) expect(report).toMatch(/^### ❌.*`cat`.*0\.700/s);
    expect(github.comments[0].body).toContain(red.markdown);

    for (const _push of [2, 3]) {
      const green = await github.step(github.pullRequest(), INPUTS, GOOD);
      expect({
        code: green.code,
        status: green.outputs.status,
        errors: green.errors,
        warnings: green.warnings,
      }).toEqual({ code: 0, status: 'pass', errors: [], warnings: [] });
      expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining(green.markdown)]);
    }
  });

  test.for(['github-actions[bot]', 'gate-app[bot]', 'token-owner'])(
    'is found on a later page as %s, and a copy by another author is left alone',
    async (login, context) => {
      const github = await mockGitHub(context);
      github.login = login;
      await github.step(github.pullRequest(), INPUTS, BAD);
      const [ours] = github.comments.splice(0);
      const old = ours.body;
      const others = [
        github.comment(1, old, 'reviewer'),
        github.comment(1, old, 'other-app[bot]'),
        github.comment(1, `> ${old}`),
      ];
      for (let filler = 0; filler < 119; filler++) github.comment(1, 'Looks fine', 'reviewer');
      github.comments.splice(109, 0, ours);
      await github.step(github.pullRequest(), INPUTS, GOOD);
      expect(github.comments).toHaveLength(123);
      expect(ours.body).toContain('### ✅');
      expect(others.map(({ body }) => body)).toEqual([old, old, `> ${old}`]);
    },
  );

  test('each name has its own, and a shared name is not silent', async (context) => {
    const github = await mockGitHub(context);
    const run = github.pullRequest();
    for (const name of ['m2', 'm', 'M', '--> m']) await github.step(run, { ...INPUTS, name }, BAD);
    expect(github.comments.map(({ body }) => /^### .*?`(.*?)`/m.exec(body)[1])).toEqual(['m2', 'm', 'M', '--> m']);
    const second = await github.step(run, { ...INPUTS, name: 'm' }, GOOD);
    expect(second.warnings).toEqual([expect.stringContaining('same `name`')]);
    expect(github.comments.map(({ body }) => body.includes('same `name`'))).toEqual([false, true, false, false]);
  });

  test('an older run never replaces a newer result', async (context) => {
    const github = await mockGitHub(context);
    const [olderCommit, olderRun] = [github.pullRequest(), github.pullRequest()];
    await github.step(github.start('pull_request', olderRun.sha, olderRun.payload), INPUTS, BAD);
    for (const run of [olderCommit, olderRun, { ...olderRun, attempt: 2 }])
      expect((await github.step(run, INPUTS, GOOD)).code).toBe(0);
    expect(github.count(/PATCH/)).toBe(0);
    expect(github.comments).toHaveLength(1);
  });

  test.for([
    ['a bad file', INPUTS, 'id,truth,prediction\n1,a\n', '`p.csv`, line 2'],
    ['a bad option', { ...INPUTS, alpha: 'five' }, GOOD['p.csv'], '`alpha` is `five`'],
    ['a misspelt input', { predictions: 'p.csv', threshold: 'mcc >= 1' }, GOOD['p.csv'], 'Did you mean `thresholds`?'],
  ])(
    '%s replaces a passing comment, and fails the step even with fail: false',
    async ([, inputs, contents, message], context) => {
      const github = await mockGitHub(context);
      await github.step(github.pullRequest(), INPUTS, GOOD);
      const run = github.pullRequest();
      const { code, outputs, result, log } = await github.step(
        run,
        { ...inputs, fail: false, comment: 'on-failure' },
        { 'p.csv': contents },
      );
      expect({ code, status: outputs.status, metrics: outputs.metrics }).toEqual({
        code: 1,
        status: 'error',
        metrics: '{}',
      });
      expect(result).toEqual({ version: 1, status: 'error', error: expect.stringContaining(message) });
      expect(github.comments).toHaveLength(1);
      for (const part of [message, run.sha.slice(0, 7)]) expect(github.comments[0].body).toContain(part);
      expect(log).not.toMatch(/^\s+at /m);
    },
  );

  test('on-failure posts no pass, but brings its comment up to date; never posts nothing', async (context) => {
    const github = await mockGitHub(context);
    await github.step(github.pullRequest(), { ...INPUTS, comment: 'never' }, BAD);
    expect(github.requests).toEqual([]);
    const inputs = { ...INPUTS, comment: 'on-failure' };
    await github.step(github.pullRequest(), inputs, GOOD);
    expect(github.comments).toEqual([]);
    for (const files of [BAD, GOOD]) await github.step(github.pullRequest(), inputs, files);
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('### ✅')]);
  });

  test('a duplicate from parallel runs is removed', async (context) => {
    const github = await mockGitHub(context);
    await github.step(github.pullRequest(), INPUTS, GOOD);
    github.comment(1, github.comments[0].body);
    await github.step(github.pullRequest(), INPUTS, BAD);
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('### ❌')]);
  });
});

describe.concurrent('outages', () => {
  const reset = (seconds) => ({
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.ceil(Date.now() / 1000) + seconds),
  });
  test.for([
    ['a create that failed', /POST .*comments/, { status: 502 }],
    ['a create that went through', /POST .*comments/, { status: 502, after: true }],
    ['a list that failed', /GET .*comments/, { status: 503 }],
    ['a list that hung', /GET .*comments/, { hang: true }],
    ['a list that broke off', /GET .*comments/, { hang: 'body' }],
    [
      'a secondary rate limit',
      /POST .*comments/,
      { status: 403, message: 'You have exceeded a secondary rate limit', headers: { 'retry-after': '1' } },
    ],
    ['a plain 429', /POST .*comments/, { status: 429, headers: { 'retry-after': '1' } }],
    [
      'a rate limit about to reset',
      /GET .*comments/,
      { status: 403, message: 'API rate limit exceeded', headers: reset(0) },
    ],
  ])('%s is retried, and leaves one comment', async ([, pattern, fault], context) => {
    const github = await mockGitHub(context);
    github.fail(pattern, { ...fault, times: 1 });
    const env = fault.hang ? { CONFUSION_GATE_TIMEOUT_SECONDS: '4' } : {};
    const { code, warnings, outputs } = await github.step(github.pullRequest(), INPUTS, GOOD, { env });
    expect({ code, warnings, comments: github.comments.length }).toEqual({ code: 0, warnings: [], comments: 1 });
    expect(github.count(fault.after ? /GET .*comments/ : pattern)).toBe(2);
    expect(outputs['comment-url']).toContain(String(github.comments[0].id));
  });

  test.for([
    [{ status: 500, message: `Echo: token ${TOKEN}` }, 3, 'GitHub answered 500'],
    [{ hang: true }, 3, 'timeout'],
    [{ status: 403, message: 'API rate limit exceeded', headers: reset(3000) }, 1, 'once the rate limit has reset'],
    [{ status: 403, message: 'Resource not accessible by integration' }, 1, '`pull-requests: write`'],
  ])('a comment that cannot be posted warns, and the verdict stands: %j', async ([fault, attempts, cause], context) => {
    const github = await mockGitHub(context);
    github.fail(/comments/, fault);
    const env = fault.hang ? { CONFUSION_GATE_TIMEOUT_SECONDS: '2' } : {};
    const steps = await Promise.all(
      [GOOD, BAD].map((files) => github.step(github.pullRequest(), INPUTS, files, { env })),
    );
    expect(steps.map(({ code }) => code)).toEqual([0, 1]);
    expect(steps[0].warnings).toEqual([expect.stringContaining(cause)]);
    expect(steps[0].summary).toContain('### ✅');
    expect(github.count(/comments/)).toBe(2 * attempts);
  });

  test('an unexpected exception fails the step', async (context) => {
    const github = await mockGitHub(context);
    const { code, outputs, errors } = await github.step(github.pullRequest(), INPUTS, GOOD, {
      env: { GITHUB_SERVER_URL: 'not an address' },
    });
    expect({ code, status: outputs.status }).toEqual({ code: 1, status: 'error' });
    expect(errors).toEqual([expect.stringContaining('Unexpected error')]);
  });
});

test("the mock is held to GitHub's description", () => {
  const [route, request] = ['GET /repos/{owner}/{repo}/actions/artifacts', { query: {} }];
  expect(conform(route, request, 200, { artifacts: [{ id: 1 }] }).artifacts[0].expired).toBe(false);
  expect(() => conform(route, request, 200, { artifacts: [{ workflow_run: { event: 'push' } }] })).toThrow(
    'no field event',
  );
  expect(() => conform(route, request, 200, { total_count: 'one' })).toThrow('must be integer');
  expect(() => conform(route, { ...request, query: { branch: 'main' } }, 200, {})).toThrow('no parameter branch');
  expect(() => conform('GET /repos/{owner}/{repo}/baselines', request, 200, {})).toThrow('GitHub has no');
});

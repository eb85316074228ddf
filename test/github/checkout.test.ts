import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { BAD, commit, GOOD, LINKS, RULE, repository, withSubmodule } from '../git/repository.js';
import { folderWith, git, read } from '../support/files.js';
import { mockGitHub } from '../support/mock-github.js';

// The action on real repositories, whose commits the mock serves.

const INPUTS = { predictions: 'p.csv', thresholds: RULE, comment: 'never' };
function verdict({ result: { status, baseline, checks, error } }) {
  const cause = error ?? checks.find((check) => check.rule === 'baseline found' && check.status === 'fail')?.reason;
  return cause ? { error: cause } : { status, broken: baseline?.broken };
}
const CAUGHT = { status: 'fail', broken: 4 };
const refused = (cause) => ({ error: expect.stringMatching(cause) });

/** A pull request of the commit that `change` makes, with its head checked out. */
async function withPull(context, cwd, change = () => commit(cwd, { 'p.csv': BAD })) {
  const github = await mockGitHub(context);
  const main = github.receive(cwd);
  change();
  const run = github.pullRequest(main, { sha: github.receive(cwd) });
  const step = (workflowRun, inputs, options) =>
    github.step(workflowRun, { ...INPUTS, ...inputs }, {}, { cwd, ...options });
  return { github, main, run, step };
}

async function withoutGit(context) {
  const cwd = repository({ 'p.csv': GOOD });
  const pull = await withPull(context, cwd);
  fs.rmSync(path.join(cwd, '.git'), { recursive: true });
  return pull;
}

describe.concurrent('the committed baseline', () => {
  test('of many binary files is fetched by git, into a checkout of depth 1', async (context) => {
    const parts = (wrong) =>
      Object.fromEntries(
        Array.from({ length: 300 }, (_, part) => [
          `out/${part}.csv.gz`,
          gzipSync(`id,truth,prediction\nr${part},${'ab'[part % 2]},${'ab'[(part + Number(part < wrong)) % 2]}\n`),
        ]),
      );
    const [github, origin, cwd] = [await mockGitHub(context), repository(parts(0)), folderWith()];
    commit(origin, parts(4));
    git(cwd, 'clone', '--depth=1', `file://${origin}`, '.');
    const [main, sha] = ['main', 'topic'].map((ref) => git(origin, 'rev-parse', ref));
    github.commits.set(main, { parents: [] }).set(sha, { parents: [main] });
    const step = await github.step(github.pullRequest(main, { sha }), { ...INPUTS, predictions: 'out' }, {}, { cwd });
    expect({ ...verdict(step), requests: github.count(/git\/(trees|blobs)/) }).toEqual({ ...CAUGHT, requests: 0 });
  });

  test.skipIf(process.platform === 'win32').for(LINKS)(
    'follows a link as it was committed: %s',
    async ([, predictions, files, before, after], context) => {
      const cwd = repository(files, before);
      const { run, step } = await withPull(context, cwd, () => commit(cwd, {}, after));
      expect(verdict(await step(run, { predictions }))).toEqual(CAUGHT);
      // As `actions/checkout` leaves it where git is not installed.
      fs.rmSync(path.join(cwd, '.git'), { recursive: true });
      expect(verdict(await step(run, { predictions }))).toEqual(CAUGHT);
    },
  );

  test('reads a submodule at its old pin, and stops when that commit is not there', async (context) => {
    const { cwd, movePin, makeShallow } = withSubmodule();
    const { run, step } = await withPull(context, cwd, movePin);
    for (const predictions of ['models/p.csv', '*/p.csv'])
      expect(verdict(await step(run, { predictions }))).toEqual(CAUGHT);
    makeShallow();
    expect(verdict(await step(run, { predictions: 'models/p.csv' }))).toEqual(
      refused(/submodule `models`.*fetch-depth/),
    );
  });

  test('is found under path: in a container job, where another user owns the checkout', async (context) => {
    const workspace = folderWith();
    const { run, step } = await withPull(context, repository({ 'p.csv': GOOD }, {}, path.join(workspace, 'code')));
    const options = { cwd: workspace, env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } };
    expect(verdict(await step(run, { predictions: 'code/p.csv' }, options))).toEqual(CAUGHT);
  });

  test('is an error when git fails, even under the default rules', async (context) => {
    const workspace = folderWith();
    const { run, step } = await withPull(context, repository({ 'p.csv': GOOD }, {}, path.join(workspace, 'code')));
    fs.writeFileSync(path.join(workspace, 'code/.git/HEAD'), 'damaged');
    const inputs = { predictions: 'code/p.csv', thresholds: '' };
    expect(verdict(await step(run, inputs, { cwd: workspace }))).toEqual(
      refused(/`git \S+` failed.*not a git repository/),
    );
  });

  test('is an error when it is in Git LFS, cannot be fetched, and nothing older is saved', async (context) => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;
    const { run, step } = await withPull(context, repository({ 'p.csv': pointer }));
    expect(verdict(await step(run))).toEqual(refused(/in Git LFS/));
  });

  test('is an error when the server hides the commit', async (context) => {
    const { github, run, step } = await withoutGit(context);
    github.fail(/git\/(trees|commits)/, { status: 404 });
    expect(verdict(await step(run))).toEqual(refused(/`contents: read`/));
  });

  test('is an error when the server cuts the listing of its folder', async (context) => {
    const { github, main, run, step } = await withoutGit(context);
    const images = Array.from({ length: 1000 }, (_, index) => [`${index}.png`, '']);
    github.commits.get(main).files = { ...Object.fromEntries(images), 'p.csv': GOOD };
    expect(verdict(await step(run, { predictions: '*.csv' }))).toEqual(refused(/cannot be had whole.*Install git/));
  });
});

describe.concurrent('a manual run on main', () => {
  test.for(['', 'code'])('saves nothing when it checks out another ref, under path: %j', async (folder, context) => {
    const workspace = folderWith();
    const cwd = repository({ README: '' }, {}, path.join(workspace, folder));
    const { github, main, run, step } = await withPull(context, cwd, () => commit(cwd));
    const stepWith = (workflowRun, ref, text) => {
      git(cwd, 'switch', ref);
      return step(workflowRun, {}, { cwd: folderWith({ 'p.csv': text }, workspace) });
    };
    await stepWith(github.push(main), 'main', GOOD);
    const manual = await stepWith(github.start('workflow_dispatch', main), 'topic', BAD);
    expect(verdict(await stepWith(run, 'topic', BAD))).toEqual(CAUGHT);
    expect({ artifacts: github.artifacts.length, warning: manual.warnings[0] }).toEqual({
      artifacts: 1,
      warning: expect.stringContaining(`\`${run.sha.slice(0, 7)}\` is checked out`),
    });
  });

  test("saves beside another repository's checkout, but not a model from within it", async (context) => {
    const [github, cwd] = [await mockGitHub(context), folderWith({ 'p.csv': GOOD })];
    const other = repository({ 'p.csv': BAD }, {}, path.join(cwd, 'other'));
    git(other, 'remote', 'add', 'origin', 'https://github.localhost/other-team/model');
    const saved = [];
    for (const predictions of ['other/p.csv', 'p.csv']) {
      await github.step(github.start('workflow_dispatch', github.commit()), { predictions }, {}, { cwd });
      saved.push(github.artifacts.length);
    }
    expect(saved).toEqual([0, 1]);
  });

  test("compares another ref with main's committed predictions", async (context) => {
    const { github, main, step } = await withPull(context, repository({ 'p.csv': GOOD }));
    expect(verdict(await step(github.start('workflow_dispatch', main)))).toEqual(CAUGHT);
  });
});

describe.concurrent("pull_request_target on the base's predictions", () => {
  async function onBase(context, files, prepare = () => {}) {
    const cwd = repository({ 'p.csv': GOOD, ...files });
    const { github, main, run, step } = await withPull(context, cwd);
    prepare(cwd);
    git(cwd, 'switch', 'main');
    return {
      github,
      cwd,
      gate: async (inputs) => verdict(await step(github.start('pull_request_target', main, run.payload), inputs)),
    };
  }

  test.for([
    ['eol=crlf', { '.gitattributes': '*.csv text eol=crlf\n' }],
    ['core.autocrlf', {}, (cwd) => git(cwd, 'config', 'core.autocrlf', 'true')],
  ])('is an error with %s', async ([, files, prepare], context) => {
    const { cwd, gate } = await onBase(context, files, prepare);
    expect(read(cwd, 'p.csv')).toContain('\r\n');
    expect(await gate()).toEqual(refused(/workspace holds the base's/));
    fs.rmSync(path.join(cwd, '.git'), { recursive: true });
    expect(await gate()).toEqual(refused(/workspace holds the base's/));
  });

  test("is an error when the pull request's own cannot be read, unless a step has replaced them", async (context) => {
    const { github, cwd, gate } = await onBase(context);
    git(cwd, 'branch', '-D', 'topic');
    git(cwd, 'reflog', 'expire', '--expire=now', '--all');
    git(cwd, 'prune');
    github.fail(/git\/trees/, { status: 403 });
    const inputs = { baseline: path.join(folderWith({ 'old.csv': GOOD }), 'old.csv') };
    expect(await gate(inputs)).toEqual(refused(/could not be read.*`contents: read`/));
    folderWith({ 'p.csv': BAD }, cwd);
    expect(await gate(inputs)).toEqual(CAUGHT);
  });
});

describe.concurrent('pushes that finish out of order', () => {
  /** Push 0 has a bad model, push 1 mends it, and pushes 2 and 3 do not run it. A pull request then brings the bad one back. */
  async function afterPushes(context, order, ignored = 'p.csv') {
    const github = await mockGitHub(context);
    const cwd = repository({
      '.gitignore': ignored,
      'confusion-gate.yml': `models: { m: { predictions: p.csv, thresholds: ${RULE} } }`,
    });
    const models = [BAD, GOOD, GOOD, GOOD, BAD];
    const shas = models.map((text) => {
      commit(cwd, { 'p.csv': text });
      return github.receive(cwd);
    });
    const step = (run, index, inputs = {}) => {
      git(cwd, 'switch', '--detach', shas[index]);
      return github.step(
        run,
        { comment: 'never', ...inputs },
        {},
        { cwd: folderWith({ 'p.csv': models[index] }, cwd) },
      );
    };
    for (const index of order) await step(github.push(shas[index]), index, index > 1 ? { 'not-run': 'm' } : {});
    const { result } = await step(github.pullRequest(shas[3], { sha: shas[4] }), 4);
    const [{ status, baseline }] = result.models;
    return {
      status,
      push: shas.indexOf(baseline.commit.sha),
      behind: baseline.commit.behind,
      from: baseline.commit.from,
    };
  }

  test.for(['0213', '0321'])('%s leaves the newest model as the baseline', async (order, context) => {
    expect(await afterPushes(context, [...order].map(Number))).toMatchObject({ status: 'fail', from: 'artifact' });
  });

  test('a push that never finishes gives way to committed predictions, or else the older commit is named', async (context) => {
    expect(await afterPushes(context, [0, 2, 3], '')).toEqual({
      status: 'fail',
      push: 3,
      behind: 0,
      from: 'repository',
    });
    expect(await afterPushes(context, [0, 2, 3])).toEqual({ status: 'pass', push: 0, behind: 3, from: 'artifact' });
  });
});

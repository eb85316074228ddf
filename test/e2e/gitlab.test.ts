import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { example, folderWith, git, read, run } from '../support/files.js';
import { mockGitLab, refusal } from '../support/mock-gitlab.js';
import { snippets } from '../support/snippets.js';

const RECIPE = parse(snippets('gitlab').find(({ page }) => page === 'docs/gitlab.md').code);
const [INSTALL, FETCH] = RECIPE['.gate'].before_script;
const CONFIG = 'predictions: out/predictions.csv\ntruth: labels.csv\nthresholds: recall[*] >= 0.5\n';

/** A runner gives a job's lines to one shell, which stops at the first that fails. */
const shell = (lines, cwd, env) =>
  run('bash', ['-eo', 'pipefail', '-c', lines.join('\n')], { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env } });

/** Runs a job on one of the example models. Only a `baseline` job that succeeds replaces the artifact. */
async function job(gitlab, name, model, { env = {}, config = CONFIG } = {}) {
  const cwd = folderWith({
    'confusion-gate.yml': config,
    'labels.csv': read(example('labels')),
    'out/predictions.csv': read(example(model)),
  });
  const command = `confusion-gate() { node '${path.resolve('dist/cli.js')}' "$@"; }`;
  const done = await shell([command, FETCH, ...RECIPE[name].script], cwd, { ...gitlab.env, ...env });
  if (name === 'baseline' && done.code === 0) gitlab.artifact = fs.readFileSync(path.join(cwd, 'main.jsonl.gz'));
  return { ...done, cwd };
}

async function withBaseline() {
  const gitlab = await mockGitLab();
  expect(await job(gitlab, 'baseline', 'baseline')).toMatchObject({ code: 0 });
  return gitlab;
}

test('the first line installs the command from git', async () => {
  const [origin, cwd] = [folderWith({ 'package.json': read('package.json') }), folderWith()];
  fs.cpSync('dist', path.join(origin, 'dist'), { recursive: true });
  for (const args of ['init', 'add .', 'commit -m Add']) git(origin, ...args.split(' '));
  const env = { CONFUSION_GATE_REPOSITORY: `file://${origin}`, npm_config_prefix: cwd, npm_config_offline: 'true' };
  const { stdout } = await shell([`${INSTALL} >&2`, 'bin/confusion-gate --version'], cwd, env);
  expect(stdout.trim()).toBe(JSON.parse(read('package.json')).version);
});

test('main saves a model that fails, and carries the history on; a merge request fails on a regression', async () => {
  const gitlab = await withBaseline();
  const saves = [await job(gitlab, 'baseline', 'regressed'), await job(gitlab, 'baseline', 'baseline')];
  expect(saves.map(({ code, stdout }) => [code, stdout.slice(0, 4)])).toEqual([
    [0, 'FAIL'],
    [0, 'PASS'],
  ]);
  const passed = await job(gitlab, 'gate', 'retrained', { config: `${CONFIG}json-file: result.json\n` });
  expect([passed.code, JSON.parse(read(passed.cwd, 'result.json')).history.length]).toEqual([0, 3]);
  expect((await job(gitlab, 'gate', 'regressed')).code).toBe(1);
});

test("the config file's floors count before there is a baseline, and an error fails main", async () => {
  const gitlab = await mockGitLab();
  expect({
    met: (await job(gitlab, 'gate', 'regressed')).code,
    missed: (await job(gitlab, 'gate', 'regressed', { config: CONFIG.replace('0.5', '0.7') })).code,
    required: (await job(gitlab, 'baseline', 'baseline', { config: `${CONFIG}require-baseline: true\n` })).code,
  }).toEqual({ met: 0, missed: 1, required: 1 });
});

test.for([
  ['bug,accept-regression', 0],
  ['do-not-accept-regression', 1],
])('with the labels %s a regression exits with %i', async ([labels, code]) => {
  const env = { CI_MERGE_REQUEST_LABELS: labels };
  expect((await job(await withBaseline(), 'gate', 'regressed', { env })).code).toBe(code);
});

test('a short outage is retried, and the token does not follow the redirect', async () => {
  const gitlab = await withBaseline();
  gitlab.faults.push(refusal(503, '503 Service Unavailable'));
  expect((await job(gitlab, 'gate', 'regressed')).code).toBe(1);
  expect(gitlab.storageHeaders.map((headers) => JSON.stringify(headers).includes('secret'))).toEqual([false]);
});

const cutShort = (response) => response.writeHead(200, { 'content-length': 999 }).write('{', () => response.destroy());

test.for([
  { cause: 'an outage', faults: new Array(4).fill(refusal(502, '502 Bad Gateway')) },
  { cause: 'a dropped connection', faults: [(response) => response.destroy()] },
  { cause: "a proxy's 404", faults: [(response) => response.writeHead(404).end('<h1>404 Not Found</h1>')] },
  { cause: "a proxy's sign-in page", faults: [(response) => response.end('<html>Sign in</html>')] },
  { cause: 'a 404 after the redirect', storageFaults: [refusal(404, '404 Not found')] },
  { cause: 'a download that is cut short', storageFaults: [cutShort] },
  { cause: 'no token', env: { GITLAB_TOKEN: '' } },
  { cause: 'an expired token', env: { GITLAB_TOKEN: 'expired' } },
  { cause: "another project's token", env: { GITLAB_TOKEN: 'of-another-project' } },
])('$cause is not taken for no baseline', async ({ faults = [], storageFaults = [], env }) => {
  const gitlab = Object.assign(await withBaseline(), { faults, storageFaults });
  const { code, cwd } = await job(gitlab, 'baseline', 'retrained', { env });
  expect([code > 0, fs.existsSync(path.join(cwd, 'main.jsonl.gz'))]).toEqual([true, false]);
});

test('glab posts the report as it was written', async () => {
  const gitlab = await withBaseline();
  const { cwd } = await job(gitlab, 'gate', 'regressed');
  const { script, variables } = RECIPE.comment;
  expect(await shell(script, cwd, { ...gitlab.env, ...variables })).toMatchObject({ code: 0 });
  expect(gitlab.notes).toEqual([read(cwd, 'gate.md')]);
});

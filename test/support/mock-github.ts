import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { folderWith, git, read } from './files.js';
import { ROUTES, UNDESCRIBED_ROUTES } from './mock-routes.js';
import { conform } from './openapi.js';
import { runBuilt, runInProcess } from './runner.js';

export const TOKEN = 'made-up-token-for-the-mock';

/** One repository on a loopback server, and a runner that starts the action against it. */
class MockGitHub {
  /** Whether steps run `dist/` as a process. Those that will wait for a retry always do. */
  built = 'CONFUSION_GATE_DIST' in process.env;
  login = 'github-actions[bot]';
  isPrivate = true;
  commits = new Map();
  objects = new Map();
  pulls = new Map();
  comments = [];
  events = [];
  artifacts = [];
  runs = [];
  requests = [];
  faults = [];
  violations = [];
  lastId = 100;

  /** Each thing happens a second after the last. */
  now() {
    return new Date(Date.UTC(2026, 0, 1, 0, 0, ++this.lastId)).toISOString();
  }

  commit(parents = [], files = {}, date = Date.now()) {
    const sha = createHash('sha1')
      .update(String(++this.lastId))
      .digest('hex');
    this.commits.set(sha, { parents, files, date });
    return sha;
  }

  /** Takes in the commit that a real repository has checked out. */
  receive(cwd) {
    const [sha, ...parents] = git(cwd, 'log', '-1', '--format=%H %P').split(' ');
    const entries = [...git(cwd, 'ls-tree', '-rz', sha).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)/g)].map(
      ([, mode, id, name]) => {
        if (mode === '160000') return [name, { pin: id }];
        const bytes = execFileSync('git', ['cat-file', 'blob', id], { cwd });
        return [name, mode === '120000' ? { link: String(bytes) } : bytes];
      },
    );
    this.commits.set(sha, { parents, files: Object.fromEntries(entries) });
    return sha;
  }

  comment(pull, body, login = this.login) {
    const created = this.now();
    return this.comments[this.comments.push({ id: this.lastId, pull, body, login, created, updated: created }) - 1];
  }

  edit(comment, body, editor = this.login) {
    return Object.assign(comment, { body, editor, updated: this.now() });
  }

  /** Adds a label, after taking it off if it is there, and starts the run that this triggers. */
  label({ sha, tested, payload, headRepository }, name = 'accept-regression') {
    const pull = this.pulls.get(payload.pull_request.number);
    pull.labels = [...pull.labels.filter((label) => label.name !== name), { name }];
    this.events.push({ pull: pull.number, name, created: this.now(), id: this.lastId });
    const labelled = { action: 'labeled', label: { name }, pull_request: structuredClone(pull) };
    return this.start('pull_request', sha, labelled, { tested, headRepository });
  }

  /** As on GitHub, an id says nothing about when an artifact was made. */
  artifact(fields) {
    const created = this.now();
    return this.artifacts[
      this.artifacts.push({ id: 1e9 - ((this.lastId * 7919) % 1_000_003), created, ...fields }) - 1
    ];
  }

  /** A workflow run. `sha` is its head, and `tested` its GITHUB_SHA. */
  start(event, sha, payload = {}, more = {}) {
    return this.runs[
      this.runs.push({ id: ++this.lastId, event, sha, tested: sha, payload, headRepository: 1, ...more }) - 1
    ];
  }

  push(sha) {
    return this.start('push', sha, { before: this.commits.get(sha).parents[0] ?? '0'.repeat(40) });
  }

  /** Pushes a commit to a pull request, and starts the run that tests its merge with `base`. */
  pullRequest(
    base = this.commit(),
    { number = 1, branchedFrom = base, headRepository = 1, sha = this.commit([branchedFrom]) } = {},
  ) {
    const labels = this.pulls.get(number)?.labels ?? [];
    const pull = {
      number,
      labels,
      head: { sha, repo: { id: headRepository } },
      base: { sha: branchedFrom, repo: { id: 1 } },
    };
    this.pulls.set(number, pull);
    return this.start(
      'pull_request',
      sha,
      { pull_request: structuredClone(pull) },
      { tested: this.commit([base, sha]), headRepository },
    );
  }

  /**
   * GitHub's API description gives an artifact the field `expired`, and answers 410 to its download. Its changelog of
   * 24 September 2026, "Expired GitHub Actions artifacts no longer shown in UI and API", takes them out of listings.
   */
  expireEverything() {
    this.artifacts = [];
  }

  /** Answers the next `times` matching requests with a fault. With `after`, the request takes effect first. */
  fail(pattern, fault) {
    this.faults.push({ pattern, times: Infinity, ...fault });
  }

  count(pattern) {
    return this.requests.filter((request) => pattern.test(request)).length;
  }

  async step(workflowRun, inputs, files = {}, { env = {}, cwd = folderWith(files) } = {}) {
    const repository = workflowRun.event === 'schedule' ? undefined : { private: this.isPrivate };
    const temp = folderWith({ event: JSON.stringify({ repository, ...workflowRun.payload }), output: '', summary: '' });
    const claims = Buffer.from(JSON.stringify({ scp: `Actions.Results:${workflowRun.id}:job` })).toString('base64url');
    const given = Object.entries({ token: TOKEN, ...inputs }).map(([name, value]) => [
      `INPUT_${name.toUpperCase()}`,
      String(value),
    ]);
    const waits = this.faults.some(({ hang, status, headers }) => hang || headers || status >= 429);
    const { code, stdout, stderr } = await (this.built || waits || 'html-file' in inputs ? runBuilt : runInProcess)({
      cwd,
      env: {
        PATH: process.env.PATH,
        GITHUB_API_URL: this.url,
        GITHUB_GRAPHQL_URL: `${this.url}/graphql`,
        GITHUB_SERVER_URL: 'http://github.localhost',
        ACTIONS_RESULTS_URL: this.url,
        ACTIONS_RUNTIME_TOKEN: `e30.${claims}.c2ln`,
        GITHUB_REPOSITORY: 'team/model',
        GITHUB_WORKFLOW_REF: 'team/model/.github/workflows/model.yml@refs/heads/main',
        GITHUB_EVENT_NAME: workflowRun.event,
        GITHUB_SHA: workflowRun.tested,
        GITHUB_RUN_ID: String(workflowRun.id),
        GITHUB_RUN_ATTEMPT: String(workflowRun.attempt ?? 1),
        GITHUB_WORKSPACE: cwd,
        RUNNER_TEMP: temp,
        GITHUB_EVENT_PATH: path.join(temp, 'event'),
        GITHUB_OUTPUT: path.join(temp, 'output'),
        GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
        ...Object.fromEntries(given),
        ...env,
      },
    });
    const outputs = Object.fromEntries(
      [...read(temp, 'output').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [name, value]),
    );
    const log = stdout + stderr;
    const jsonFile = path.resolve(cwd, outputs['json-file'] ?? 'none');
    const commands = (kind) => log.match(new RegExp(`^::${kind}\\b.*`, 'gm')) ?? [];
    const written = fs
      .readdirSync(temp, { recursive: true })
      .filter((name) => fs.statSync(path.join(temp, name)).isFile());
    expect([log, ...written.map((name) => read(temp, name))].filter((text) => text.includes(TOKEN))).toEqual([]);
    const result = fs.existsSync(jsonFile) ? JSON.parse(read(jsonFile)) : null;
    return {
      code,
      log,
      outputs,
      result,
      markdown: outputs['markdown-file'] && read(cwd, outputs['markdown-file']),
      cwd,
      summary: read(temp, 'summary'),
      errors: commands('error'),
      warnings: commands('warning'),
    };
  }

  answer(method, url, request) {
    for (const [route, handle] of Object.entries({ ...ROUTES, ...UNDESCRIBED_ROUTES })) {
      const pattern = route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
      const match = new RegExp(`^${pattern}$`).exec(`${method} ${decodeURIComponent(url.pathname)}`);
      if (!match) continue;
      const [status, reply, headers] = handle(this, { ...request, params: match.groups, path: url.pathname });
      const isDescribed = route in ROUTES && status !== 404;
      return [status, isDescribed ? conform(route, request, status, reply) : reply, headers];
    }
    throw new Error(`The mock has no route ${method} ${url.pathname}`);
  }

  async serve(incoming, response) {
    const url = new URL(incoming.url, this.url);
    const line = `${incoming.method} ${decodeURIComponent(url.pathname)}`;
    const bytes = await buffer(incoming);
    const body = incoming.headers['content-type']?.includes('json') && bytes.length > 0 ? JSON.parse(bytes) : undefined;
    const request = { bytes, body, query: Object.fromEntries(url.searchParams) };
    this.requests.push(line);
    const fault = this.faults.find((each) => each.pattern.test(line) && each.times-- > 0);
    if (fault?.hang)
      return fault.hang === 'body' && response.writeHead(200, { 'content-type': 'application/json' }).write('[');
    const answer = fault && !fault.after ? null : this.answer(incoming.method, url, request);
    const [status, reply, headers] = fault
      ? [fault.status, { message: fault.message ?? 'Fault', msg: fault.message ?? 'Fault' }, fault.headers]
      : answer;
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    return response.end(Buffer.isBuffer(reply) ? reply : JSON.stringify(reply));
  }
}

/** Pass a concurrent test's context. */
export async function mockGitHub(context = { onTestFinished }) {
  const github = new MockGitHub();
  const server = http.createServer((request, response) =>
    github.serve(request, response).catch((error) => {
      github.violations.push(error.message);
      response.writeHead(400, { 'content-type': 'application/json' }).end('{}');
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  github.url = `http://127.0.0.1:${server.address().port}`;
  context.onTestFinished(() => {
    server.closeAllConnections();
    server.close();
    expect(github.violations).toEqual([]);
  });
  return github;
}

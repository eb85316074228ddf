import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../src/index.js';
import { evaluateFiles, jsonl, times } from './support/cases.js';
import { command, folderWith, read } from './support/files.js';
import { mockGitHub } from './support/mock-github.js';

const PROMPT = { label: 'prompts/sort.txt: Sort this: {{ticket}}' };

/** promptfoo's results for 40 tests. A provider fails so many of the first, or so many with each prompt. */
function results(failed, { tests = times(40, (at) => at), prompts = [PROMPT], edit = () => {} } = {}) {
  const pairs = Object.entries(failed).flatMap(([label, counts]) =>
    prompts.map((prompt, at) => ({ provider: { id: 'echo', label }, prompt, count: [counts].flat()[at] })),
  );
  return tests.flatMap((number, testIdx) =>
    pairs.map(({ provider, prompt, count }, promptIdx) => {
      const [success, vars] = [number >= count, { ticket: `SECRET ticket ${number}` }];
      const call = {
        cost: 0.001,
        latencyMs: 400,
        prompt: { ...prompt, raw: `SECRET prompt ${number}` },
        promptIdx,
        provider,
        response: { output: `SECRET answer ${number}` },
        score: Number(success),
        success,
        testCase: { description: `case ${number}`, vars },
        testIdx,
        vars,
        metadata: { suite: number < 5 ? 'safety' : 'other' },
        failureReason: success ? 0 : 1,
        error: success ? undefined : 'Expected SECRET',
      };
      return { ...call, ...edit(number, call) };
    }),
  );
}
const wholeFile = (calls) => JSON.stringify({ evalId: 'eval-1', results: { version: 3, results: calls } }, null, 2);
const gate = (now, before, options) =>
  evaluateFiles(
    { 'new.json': wholeFile(now), 'old.json': wholeFile(before) },
    { predictions: 'new.json', baseline: 'old.json', ...options },
  );
const statuses = ({ models }) => Object.fromEntries(models.map(({ name, status }) => [name, status]));
const BASE = results({ small: 10, large: 2 });

describe('promptfoo’s providers', () => {
  test('do not pass against a baseline whose calls all failed, unless that is allowed', async () => {
    const [now, broken] = [results({ small: 10, large: 12 }), results({ small: 10, large: 40 })];
    expect(statuses(await gate(now, broken))).toEqual({ large: 'fail', small: 'pass' });
    expect((await gate(now, broken, { thresholds: 'warn baseline beats chance' })).status).toBe('pass');
  });

  test('are gated each by itself, wherever they stand', async () => {
    expect(statuses(await gate(results({ large: 2, small: 10 }), BASE))).toEqual({ large: 'pass', small: 'pass' });
    expect((await gate(results({ large: 12, small: 10 }).reverse(), BASE)).models).toMatchObject([
      { name: 'large', status: 'fail', metrics: { 'mean[success]': 0.7 }, baseline: { paired: true } },
      { name: 'small', status: 'pass', metrics: { 'mean[success]': 0.75 } },
    ]);
  });

  test('fail when one is gone', async () => {
    expect(statuses(await gate(results({ small: 10 }), BASE))).toEqual({ large: 'fail', small: 'pass' });
  });

  test('are a model with each prompt, which may be edited and moved', async () => {
    const [short, long] = [{ label: 'short.txt: Sort: {{ticket}}' }, { label: 'Long' }];
    const edited = { label: 'short.txt: Please sort: {{ticket}}' };
    const result = await gate(
      results({ a: [10, 12] }, { prompts: [long, edited] }),
      results({ a: [2, 10] }, { prompts: [short, long] }),
    );
    expect(statuses(result)).toEqual({ 'a (Long)': 'pass', 'a (short.txt)': 'fail' });
  });
});

describe('promptfoo’s tests', () => {
  test('pair by what they ask, and one that is gone fails', async () => {
    const moved = [99, ...times(40, (at) => 39 - at)];
    const { models } = await gate(results({ small: 10, large: 2 }, { tests: moved }), BASE);
    expect(models[0]).toMatchObject({ status: 'pass', rows: 41, baseline: { paired: true } });
    const cut = await gate(results({ small: 10, large: 2 }, { tests: times(39, (at) => at + 1) }), BASE);
    expect(cut.models[0].checks).toContainEqual(expect.objectContaining({ rule: 'no rows lost', status: 'fail' }));
  });

  test('count once when they are repeated', async () => {
    // Three tests that break are within chance, but nine independent ones would not be.
    const tests = times(120, (at) => Math.floor(at / 3));
    const { models } = await gate(results({ a: 5 }, { tests }), results({ a: 2 }, { tests }));
    expect(models).toMatchObject([{ status: 'pass', rows: 120, groups: 40 }]);
  });

  test('are all compared when there are more repeats than before', async () => {
    const edit = (_, { testIdx }) => testIdx % 3 > 0 && { success: false, score: 0 };
    const now = results({ a: 2 }, { tests: times(120, (at) => Math.floor(at / 3)), edit });
    const [model] = (await gate(now, results({ a: 2 }))).models;
    expect(model.checks[0]).toMatchObject({ status: 'fail', baseline: 0.95, value: expect.closeTo(38 / 120, 12) });
  });

  test('are searched for a slice that broke, with `find-slices`', async () => {
    const tests = times(1000, (at) => at);
    const edit = (number) => ({ metadata: { suite: number < 22 ? 'safety' : 'other' } });
    const [now, before] = [22, 0].map((count) => results({ a: count }, { tests, edit }));
    expect((await gate(now, before)).status).toBe('pass');
    expect((await gate(now, before, { 'find-slices': 'metadata.suite' })).status).toBe('fail');
  });

  test('are read from JSON Lines too, and with sorted keys', async () => {
    const sorted = JSON.stringify({ config: {}, evalId: 'eval-1', results: { results: BASE } });
    const files = { 'new.jsonl': jsonl(results({ small: 10, large: 12 })), 'old.json': sorted };
    const result = await evaluateFiles(files, { predictions: 'new.jsonl', baseline: 'old.json' });
    expect(statuses(result)).toEqual({ large: 'fail', small: 'pass' });
  });

  test('that broke are named, also on a pass, and a rule can forbid that', async () => {
    const now = results({ small: 10, large: 3 });
    const passed = await gate(now, BASE);
    expect([passed.status, render(passed)]).toEqual(['pass', expect.stringMatching(/38 of 40 → 37 of 40.*case 2/s)]);
    const thresholds = 'negative_flip_rate[success] <= 0 where metadata.suite = safety';
    expect(statuses(await gate(now, BASE, { thresholds }))).toEqual({ large: 'fail', small: 'pass' });
  });
});

test('an error is a failed call with no cost or latency, and a cached answer has no latency', async () => {
  const edit = (number) =>
    number < 2
      ? { failureReason: 2, success: false, score: 0, cost: 0, latencyMs: 0 }
      : number < 4 && { response: { cached: true }, latencyMs: 1 };
  const thresholds = 'mean[latencyMs] >= 400';
  const { models } = await gate(results({ a: 0 }, { edit }), results({ a: 0 }), { thresholds });
  expect(models[0]).toMatchObject({
    metrics: { 'mean[success]': 0.95, 'mean[cost]': expect.closeTo(0.001, 9), 'mean[latencyMs]': 400 },
    notices: expect.arrayContaining([{ code: 'failed-calls', message: expect.stringContaining('2 of 40 calls') }]),
  });
});

test('a suite that lost its assertions fails, although promptfoo passes every test', async () => {
  const vacuous = { success: true, score: 1, failureReason: 0, gradingResult: { reason: 'No assertions' } };
  const without = (count) => results({ a: 10 }, { edit: (number) => number < count && vacuous });
  expect((await gate(without(40), without(0))).models[0]).toMatchObject({
    status: 'fail',
    metrics: { 'mean[success]': 1 },
    checks: expect.arrayContaining([expect.objectContaining({ status: 'fail', baseline: 40, value: 0 })]),
    notices: expect.arrayContaining([{ code: 'no-assertions', message: expect.stringContaining('40 of 40 calls') }]),
  });
  expect((await gate(without(10), without(0))).status).toBe('fail');
  // Tests that never had an assertion lost nothing.
  for (const count of [10, 40]) expect((await gate(without(count), without(count))).status).toBe('pass');
});

test('a score that is null for another reason is not blamed on assertions', async () => {
  const { models } = await gate(
    results({ a: 0 }, { edit: (number) => number < 2 && { score: null } }),
    results({ a: 0 }),
  );
  expect(models[0].notices.map(({ code }) => code)).not.toContain('no-assertions');
});

test('no prompt, answer or key leaves, unless `show-columns` names it', async () => {
  const prompts = [{ label: 'SECRET {{ticket}}' }, { label: 'SECRET, politely: {{ticket}}' }];
  const edit = () => ({ provider: { id: 'https://user:SECRET@example.invalid/chat?key=SECRET' } });
  const [now, before] = [20, 2].map((count) => wholeFile(results({ a: [count, 2] }, { prompts, edit })));
  const folder = folderWith({ 'new.json': now, 'old.json': before });
  const options = { predictions: 'new.json', baseline: 'old.json', 'save-baseline': '{name}.jsonl' };
  const result = await evaluateFiles({}, options, folder);
  const saved = read(folder, 'https%3a%2f%2fexample.invalid%2fchat (prompt).jsonl');
  for (const text of [saved, ...['markdown', 'text', 'json', 'junit'].map((format) => render(result, format))])
    expect(text).not.toContain('SECRET');
  const shown = await evaluateFiles({}, { ...options, 'show-columns': 'response.output' }, folder);
  expect(render(shown)).toContain('SECRET answer');
});

test('in a public repository, the saved baseline outlives a new test', async (context) => {
  const github = await mockGitHub(context);
  const main = github.commit([], {}, 0);
  github.isPrivate = false;
  const step = (run, calls) => github.step(run, { predictions: 'results.json' }, { 'results.json': wholeFile(calls) });
  await step(github.push(main), BASE);
  const now = results({ small: 10, large: 12 }, { tests: times(41, (at) => at) });
  expect(statuses((await step(github.pullRequest(main), now)).result)).toEqual({ large: 'fail', small: 'pass' });
  expect(github.comments[0].body).toContain('case 11');
});

test('a file that is cut short is an error that quotes none of it', async () => {
  const files = { 'new.json': wholeFile(BASE).slice(0, 5000) };
  await expect(evaluateFiles(files, { predictions: 'new.json' })).rejects.toThrow(/^(?!.*SECRET).*not valid JSON/);
});

const DATA = process.env.CONFUSION_GATE_DATA;

test.skipIf(!DATA).for([
  ['same.json', 'pass'],
  ['inserted.json', 'pass'],
  ['cached.json', 'pass'],
  ['repeated.json', 'pass'],
  ['base.jsonl', 'pass'],
  ['worse.json', 'fail'],
  ['errors.json', 'fail'],
  ['edited-worse.json', 'fail'],
  ['few.json', 'fail', 'negative_flip_rate[success] <= 0 where metadata.suite = safety'],
])('promptfoo’s own %s gives the large provider a %s', async ([name, large, thresholds]) => {
  const [predictions, baseline] = [name, 'base.json'].map((file) => path.join(DATA, 'promptfoo', `${file}.gz`));
  expect(statuses(await evaluate({ predictions, baseline, thresholds }))).toEqual({ large, small: 'pass' });
});

test('the terminal names the tests that broke, and says that a config file was passed over', async () => {
  const [predictions, baseline] = ['regressed', 'baseline'].map((name) =>
    path.resolve(`examples/promptfoo/${name}.json.gz`),
  );
  const cwd = folderWith({ 'confusion-gate.yml': 'thresholds: mean[score] >= 0.9\n' });
  const { stdout, stderr } = await command(['--predictions', predictions, '--baseline', baseline], { cwd });
  expect(stdout).toContain(': smoke');
  expect(stderr).toContain('`confusion-gate.yml` is not used');
});

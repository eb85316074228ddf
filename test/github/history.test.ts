import { expect, test } from 'vitest';
import { catsAndDogs } from '../support/files.js';
import { mockGitHub } from '../support/mock-github.js';

/** A main branch whose models have 400 cats, or more as the test set grows. */
async function mainBranch(context) {
  const github = await mockGitHub(context);
  const step = (run, text) =>
    github.step(run, { predictions: 'p.csv' }, { 'p.csv': typeof text === 'number' ? catsAndDogs(text, 800) : text });
  const commits = [];
  const commit = () => commits[commits.push(github.commit(commits.slice(-1))) - 1];
  const push = (model, sha = commit()) => step(github.push(sha), model);
  let number = 0;
  /** The failed checks of a pull request, by where they compare from. */
  const propose = async (model) => {
    const { result } = await step(github.pullRequest(commits.at(-1), { number: ++number }), model);
    return {
      result,
      from: [...new Set(result.checks.filter(({ status }) => status === 'fail').map(({ from }) => from))],
    };
  };
  return { github, commits, commit, push, propose };
}

test.concurrent('a decline is blocked, accepted, blocked again as it goes on, and reverted', async (context) => {
  const { github, commits, push, propose } = await mainBranch(context);
  for (const missed of [20, 30, 40]) await push(missed);
  const declined = await propose(50);
  expect(declined.from).toEqual(['best']);
  expect(declined.result.checks).toContainEqual(
    expect.objectContaining({ status: 'fail', class: 'cat', baseline: 0.95, value: 0.875 }),
  );
  expect(github.comments[0].body).toContain(commits[0].slice(0, 7));

  // Merged all the same, it only warns on main, and the model that it lost to is retired.
  expect(await push(50)).toMatchObject({
    code: 0,
    warnings: expect.arrayContaining([expect.stringContaining(commits[0].slice(0, 7))]),
  });
  expect((await propose(51)).from).toEqual([]);
  expect(
    (await propose(64)).result.checks.find(
      ({ status, metric, from }) => status === 'fail' && metric === 'recall' && from === 'best',
    ).reason,
  ).toContain(commits[1].slice(0, 7));

  await push(20);
  expect((await propose(22)).from).toEqual([]);
  // A push that fails by chance retires the older models, and so blocks nobody.
  await push(90);
  expect((await propose(92)).from).toEqual([]);
  expect((await propose(22)).result.history.map(({ commit }) => commit)).toEqual(commits);
}, 300_000);

test.concurrent('the history outlives a race, an expired artifact, and a test set that grows and is relabelled', async (context) => {
  const { github, commits, commit, push, propose } = await mainBranch(context);
  await push(20);
  const [first, second] = [commit(), commit()];
  await push(40, second);
  await push(30, first);
  await push(catsAndDogs(50, 840));
  const expired = github.artifacts.at(-1);
  expect((await propose(catsAndDogs(60, 840))).from).toEqual(['best']);

  expired.expired = true;
  // The base commit has no artifact now, but its predictions are committed.
  github.commits.get(commits.at(-1)).files = { 'p.csv': catsAndDogs(50, 840) };
  const { result, from } = await propose(catsAndDogs(60, 840));
  expect({ from, baselineFrom: result.baseline.commit.from }).toEqual({ from: ['best'], baselineFrom: 'repository' });

  // The cats that were lost since the first model turn out to be dogs, so it is no longer ahead.
  const relabelled = catsAndDogs(60, 840).replace(/^r(\d+),cat,dog$/gm, (line, row) =>
    row >= 40 ? `r${row},dog,dog` : line,
  );
  expect((await propose(relabelled)).from).toEqual([]);
}, 300_000);

import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { command, folderWith, git } from '../support/files.js';
import { BAD, commit, GOOD, LINKS, RULE, repository, withSubmodule } from './repository.js';

async function gate(cwd, predictions = 'p.csv', env = {}) {
  const flags = ['--predictions', predictions, '--base', 'main', '--thresholds', RULE, '--format', 'json'];
  const { code, stdout } = await command(flags, { cwd, env: { PATH: process.env.PATH, ...env } });
  const { baseline, error } = JSON.parse(stdout);
  return error ? { code, error } : { code, broken: baseline.broken };
}
const CAUGHT = { code: 1, broken: 4 };
const refused = (cause) => ({ code: 2, error: expect.stringMatching(cause) });

function regressed(name = 'p.csv') {
  const cwd = repository({ [name]: GOOD });
  commit(cwd, { [name]: BAD });
  return cwd;
}

describe.skipIf(process.platform === 'win32').concurrent('--base and links', () => {
  test.for(LINKS)('a link is followed as it was committed: %s', async ([, predictions, files, before, after]) => {
    const cwd = repository(files, before);
    commit(cwd, {}, after);
    expect(await gate(cwd, predictions)).toEqual(CAUGHT);
  });

  test('a link that git does not track is followed as it is, inside the repository or into it', async () => {
    const [cwd, outside] = [regressed('out/p.csv'), folderWith()];
    fs.symlinkSync('out', path.join(cwd, 'latest'));
    fs.symlinkSync(cwd, path.join(outside, 'project'));
    expect(await gate(outside, 'project/latest/p.csv')).toEqual(CAUGHT);
  });

  test('a link into another repository is not looked up there', async () => {
    const [good, bad] = [GOOD, BAD].map((text) => repository({ 'p.csv': text }));
    const cwd = repository({}, { current: good });
    commit(cwd, {}, { current: bad });
    expect(await gate(cwd, 'current/p.csv')).toEqual(refused(/leads out of the repository/));
  });

  test('links that lead in a circle come to an end', async () => {
    const cwd = repository({ 'out/p.csv': GOOD }, { 'out/again': '.', a: 'b', b: 'a' });
    fs.rmSync(path.join(cwd, 'a'));
    commit(cwd, { 'out/p.csv': BAD, a: BAD });
    fs.rmSync(path.join(cwd, 'out/again'));
    expect([await gate(cwd, 'out'), await gate(cwd, 'a')]).toEqual([CAUGHT, refused(/circle/)]);
  });
});

describe.concurrent('--base', () => {
  test('reads a submodule at its old pin, and says so when that commit is not there', async () => {
    const { cwd, movePin, makeShallow } = withSubmodule();
    movePin();
    expect([await gate(cwd, 'models/p.csv'), await gate(cwd, '*/p.csv')]).toEqual([CAUGHT, CAUGHT]);
    // From within the submodule, `main` is its own branch, which has the bad model already.
    expect(await gate(path.join(cwd, 'models'))).toEqual({ code: 0, broken: 0 });
    makeShallow();
    expect(await gate(cwd, 'models/p.csv')).toEqual(refused(/submodule `models`.*git fetch origin/));
  });

  test('works in a hook of a linked work tree, where GIT_DIR is set', async () => {
    const cwd = path.join(folderWith(), 'linked');
    git(regressed('out/p.csv'), 'worktree', 'add', '--detach', cwd);
    const env = { GIT_DIR: git(cwd, 'rev-parse', '--absolute-git-dir') };
    expect([await gate(cwd, 'out/p.csv', env), await gate(path.join(cwd, 'out'), 'p.csv', env)]).toEqual([
      CAUGHT,
      CAUGHT,
    ]);
  });

  test('works where only GIT_DIR names the repository', async () => {
    const [cwd, GIT_DIR] = [regressed(), path.join(folderWith(), 'apart.git')];
    fs.renameSync(path.join(cwd, '.git'), GIT_DIR);
    expect(await gate(cwd, 'p.csv', { GIT_DIR })).toEqual(CAUGHT);
  });

  test.for(['out (1)/*.csv', 'out (1)', '*/p (1).csv', 'a [b]/*.csv', '(a|b)/*.csv'])('finds %s', async (pattern) => {
    const name = { '*': 'out/p (1).csv', '(': 'a/p.csv' }[pattern[0]] ?? `${pattern.split('/')[0]}/p.csv`;
    expect(await gate(regressed(name), pattern)).toEqual(CAUGHT);
  });

  test("names git's own failure", async () => {
    const cwd = regressed();
    expect(await gate(cwd, 'p.csv', { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' })).toEqual(
      refused(/dubious ownership.*safe\.directory/),
    );
    expect(await gate(cwd, 'p.csv', { PATH: folderWith() })).toEqual(refused(/Install git/));
  });

  test('does not take a damaged object for a file that was not committed', async () => {
    const cwd = repository({ 'out/a/p.csv': GOOD, 'out/b/p.csv': 'id,truth,prediction\nx,a,a\n' });
    commit(cwd, { 'out/a/p.csv': BAD });
    const blob = git(cwd, 'rev-parse', 'main:out/a/p.csv');
    fs.rmSync(path.join(cwd, '.git/objects', blob.slice(0, 2), blob.slice(2)));
    expect(await gate(cwd, 'out')).toEqual(refused(/`git cat-file` failed/));
  });
});

import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { lines } from '../support/cases.js';
import { catsAndDogs, command, folderWith, git, read } from '../support/files.js';

describe.concurrent('the built command', () => {
  const env = { PATH: process.env.PATH };
  function repository(files) {
    const cwd = folderWith(files);
    git(cwd, 'init', '-b', 'main');
    const commit = (more) => {
      folderWith(more, cwd);
      git(cwd, 'add', '.');
      git(cwd, 'commit', '--allow-empty', '-m', 'Change');
    };
    return { cwd, commit, gate: (...flags) => command(flags, { cwd, env }) };
  }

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

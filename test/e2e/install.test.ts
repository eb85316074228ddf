import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DIGITS_FLAGS, folderWith, git, read, run } from '../support/files.js';

const quiet = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const SOURCES = {
  'npm pack': () => {
    const folder = folderWith();
    return path.join(folder, quiet('.', 'npm', 'pack', '--silent', '--pack-destination', folder));
  },
  'a git URL': () => {
    const folder = folderWith();
    for (const name of ['package.json', 'package-lock.json', '.gitignore', 'dist', 'src'])
      fs.cpSync(name, path.join(folder, name), { recursive: true });
    git(folder, 'init');
    git(folder, 'add', '.');
    git(folder, 'commit', '-m', 'copy');
    return `git+file://${folder}`;
  },
};

const PROGRAM = `import { type Check, computeMetrics, evaluate, type Options, type Result, render } from 'confusion-gate';
const options: Options = { confusionMatrix: 'tp=40,fn=10,fp=20,tn=130', thresholds: ['recall >= 0.9'] };
const result: Result = await evaluate(options);
const check: Check = result.checks[0];
// @ts-expect-error
export const misspelt: Options = { treshold: '' };
console.log(check.value, computeMetrics(['a', 'b'], ['a', 'a']).metrics.accuracy, render(result, 'html').length > 100_000);
`;

test.for(Object.keys(SOURCES))(
  'installed from %s, the command gates and the library imports with its types',
  async (source) => {
    const cwd = folderWith({ 'package.json': '{"type":"module"}', 'use.ts': PROGRAM });
    const documentedFlags = /^npm install (.*)git\+/m.exec(read('docs/library.md'))[1].split(' ').filter(Boolean);
    // The first flag is npm 12's default.
    quiet(cwd, 'npm', 'install', '--allow-git=none', ...documentedFlags, '--offline', '--no-audit', SOURCES[source]());
    expect(fs.readdirSync(path.join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
      'confusion-gate',
    ]);
    expect(read(cwd, 'node_modules/confusion-gate/dist/licenses.txt')).toContain('csv-parse');

    const gated = await run(path.join(cwd, 'node_modules/.bin/confusion-gate'), DIGITS_FLAGS, { cwd });
    expect({ code: gated.code, stdout: gated.stdout }).toEqual({
      code: 1,
      stdout: expect.stringMatching(/^FAIL.*`8`/),
    });

    const compiled = await run(
      path.resolve('node_modules/.bin/tsc'),
      ['--strict', '--module', 'nodenext', '--target', 'es2022', 'use.ts'],
      { cwd },
    );
    expect(compiled).toMatchObject({ code: 0, stdout: '' });
    expect(quiet(cwd, process.execPath, 'use.js').replace(/\p{Cc}\[\d+m/gu, '')).toBe('0.8 0.5 true');
  },
);

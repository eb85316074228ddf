import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith, git, read, run } from './support/files.js';

test.skipIf(process.platform === 'win32')(
  'a release that stopped half way can run again, but never moves a version',
  async () => {
    const script = parse(read('.github/workflows/release.yml')).jobs.tag.steps.at(-1).run;
    // This gh knows of no release until it has made one, and fails to make the first.
    const gh =
      '#!/bin/sh\nif [ "$2" = view ]; then test -e made; elif [ -e tried ]; then test ! -e made && echo "$4" > made; else touch tried; exit 1; fi\n';
    const [origin, cwd] = [
      folderWith(),
      folderWith({ 'dist/cli.js': "console.log('1.2.3')", 'bin/gh': gh, 'wheel/a.whl': '' }),
    ];
    fs.chmodSync(path.join(cwd, 'bin/gh'), 0o755);
    git(origin, 'init', '--bare');
    git(cwd, 'init');
    git(cwd, 'remote', 'add', 'origin', origin);
    const commit = () => git(cwd, 'commit', '--allow-empty', '-m', 'Change') && git(cwd, 'rev-parse', 'HEAD');
    const release = async (sha) =>
      (
        await run('bash', ['-e', '-c', script], {
          cwd,
          env: { PATH: `${cwd}/bin:${process.env.PATH}`, GITHUB_SHA: sha },
        })
      ).code;
    const sha = commit();
    expect({
      halfway: await release(sha),
      again: await release(sha),
      onceMore: await release(sha),
      otherCommit: await release(commit()),
    }).toEqual({ halfway: 1, again: 0, onceMore: 0, otherCommit: 1 });
    expect(['v1', 'v1.2.3'].map((tag) => git(origin, 'rev-parse', tag))).toEqual([sha, sha]);
    expect(read(cwd, 'made')).toBe('wheel/a.whl\n');
  },
);

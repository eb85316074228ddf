import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import { chromium } from 'playwright-core';
import { expect, onTestFailed, onTestFinished } from 'vitest';
import { folderWith } from '../support/files.js';

export const GITEA = 'http://127.0.0.1:3999';

export function requireLoopbackOnly() {
  if (Object.keys(os.networkInterfaces()).join() !== 'lo')
    throw new Error('Start this suite with `npm run e2e`, which leaves it only loopback.');
}

export function launchBrowser() {
  requireLoopbackOnly();
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath });
}

/** Writes the log into `screenshots/` if the test fails, since a retry may well pass. */
export function keepOnFailure(name, contents) {
  onTestFailed(() => folderWith({ [`${name}.log`]: contents() }, 'screenshots'));
}

const CONFIG = `RUN_USER = nobody
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = 3999
ROOT_URL = ${GITEA}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
[picture]
DISABLE_GRAVATAR = true
`;

/** Starts Gitea for one test. It refuses to run as root. */
export async function startGitea() {
  requireLoopbackOnly();
  const home = folderWith({ 'app.ini': CONFIG });
  fs.chmodSync(home, 0o777);
  fs.chmodSync(`${home}/app.ini`, 0o666);
  const options = { cwd: home, uid: 65_534, gid: 65_534, env: { PATH: process.env.PATH, HOME: home, USER: 'nobody' } };
  const flags = ['-w', home, '-c', `${home}/app.ini`];
  const gitea = (command) =>
    execFileSync('gitea', [...flags, ...command.split(' ')], { ...options, encoding: 'utf8' }).trim();
  gitea('migrate');
  gitea(
    'admin user create --username gate --random-password --email gate@example.invalid --must-change-password=false',
  );
  const token = gitea('admin user generate-access-token -u gate -t all --scopes all --raw');
  const readOnlyToken = gitea(
    'admin user generate-access-token -u gate -t read --scopes read:issue,read:repository,read:user --raw',
  );
  const server = spawn('gitea', [...flags, 'web'], { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const log = [];
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk) => log.push(chunk));
  keepOnFailure('gitea', () => Buffer.concat(log));
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    server.kill();
    await exited;
  });
  await expect
    .poll(
      () =>
        fetch(`${GITEA}/api/healthz`).then(
          ({ ok }) => ok,
          () => false,
        ),
      { timeout: 60_000 },
    )
    .toBe(true);

  const api = async (route, body) => {
    const headers = { authorization: `token ${token}`, 'content-type': 'application/json' };
    const response = await fetch(`${GITEA}/api/v1${route}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${route}: ${response.status} ${await response.text()}`);
    return response.headers.get('content-type').includes('json') ? response.json() : response.text();
  };
  return { token, readOnlyToken, api };
}

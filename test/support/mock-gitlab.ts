import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const ARTIFACT = '/api/v4/projects/7/jobs/artifacts/main/raw/main.jsonl.gz?job=baseline';
const NOTES = '/api/v4/projects/7/merge_requests/3/notes';

async function listen(host, handler) {
  const server = http.createServer(handler).listen(0, host);
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return `${host}:${server.address().port}`;
}

const answer = (response, status, body) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

/**
 * A private project, as in docs.gitlab.com/api/job_artifacts, /api/notes and /api/rest/authentication. Downloads are
 * redirected to a second host. Each of `faults` and `storageFaults` answers one request in its server's place.
 */
export async function mockGitLab() {
  const gitlab = { artifact: null, notes: [], faults: [], storageFaults: [], storageHeaders: [] };
  const storage = await listen('127.0.0.2', (request, response) => {
    gitlab.storageHeaders.push(request.headers);
    if (gitlab.storageFaults.length > 0) gitlab.storageFaults.shift()(response);
    else response.end(gitlab.artifact);
  });
  const host = await listen('127.0.0.1', async (request, response) => {
    if (gitlab.faults.length > 0) return gitlab.faults.shift()(response);
    const token = request.headers['private-token'] ?? request.headers.authorization?.replace('Bearer ', '');
    if (!token || token === 'of-another-project') return answer(response, 404, { message: '404 Project Not Found' });
    if (token !== 'secret') return answer(response, 401, { message: '401 Unauthorized' });
    if (request.method === 'POST' && request.url === NOTES) {
      gitlab.notes.push(JSON.parse(await text(request)).body);
      return answer(response, 201, { id: gitlab.notes.length, body: gitlab.notes.at(-1) });
    }
    if (request.url !== ARTIFACT) return answer(response, 400, { error: `The mock has no ${request.url}.` });
    if (!gitlab.artifact) return answer(response, 404, { message: '404 Not found' });
    response.writeHead(302, { location: `http://${storage}/signed` }).end();
  });
  const env = {
    CI: 'true',
    GITLAB_CI: 'true',
    CI_SERVER_FQDN: host,
    CI_SERVER_PROTOCOL: 'http',
    CI_SERVER_URL: `http://${host}`,
    CI_API_V4_URL: `http://${host}/api/v4`,
    CI_JOB_TOKEN: 'cannot-post-notes',
    CI_PROJECT_ID: '7',
    CI_DEFAULT_BRANCH: 'main',
    CI_MERGE_REQUEST_PROJECT_ID: '7',
    CI_MERGE_REQUEST_IID: '3',
    GITLAB_TOKEN: 'secret',
  };
  return Object.assign(gitlab, { env });
}

/** Without `retry-after`, curl's retries would take seven seconds. */
export const refusal = (status, message) => (response) => {
  response.setHeader('retry-after', '1');
  answer(response, status, { message });
};

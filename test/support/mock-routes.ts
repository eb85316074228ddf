import { createHash } from 'node:crypto';

// Each route takes the mock's state and the request, and gives [status, reply, headers].

const REPO = '/repos/{owner}/{repo}';
const MISSING = [404, { message: 'Not Found' }];
const found = (reply) => (reply ? [200, reply] : MISSING);

function page(github, items, { query, path }) {
  const [size, number] = [Math.min(100, Number(query.per_page ?? 30)), Number(query.page ?? 1)];
  const next = `<${github.url}${path}?${new URLSearchParams({ ...query, page: number + 1 })}>; rel="next"`;
  return [items.slice((number - 1) * size, number * size), number * size < items.length ? { link: next } : {}];
}

function artifacts(github, request, test) {
  const all = github.artifacts.filter(
    (artifact) => test(artifact) && (request.query.name ?? artifact.name) === artifact.name,
  );
  const [shown, headers] = page(github, all, request);
  const described = shown.map(({ id, name, bytes, expired = false, run, digest, size, created }) => ({
    created_at: created,
    id,
    name,
    expired,
    size_in_bytes: size ?? bytes.length,
    digest: digest ?? `sha256:${createHash('sha256').update(bytes).digest('hex')}`,
    workflow_run: {
      id: run.id,
      repository_id: 1,
      head_repository_id: run.headRepository,
      head_branch: 'main',
      head_sha: run.sha,
    },
  }));
  return [200, { total_count: all.length, artifacts: described }, headers];
}

function history({ commits }, sha) {
  const seen = new Set([sha]);
  for (const each of seen) for (const parent of commits.get(each)?.parents ?? []) seen.add(parent);
  return [...seen].filter((each) => commits.has(each));
}

const sha1 = (bytes) => createHash('sha1').update(bytes).digest('hex');

/** A commit's files are contents, `{ link }` or a submodule's `{ pin }`. A listed object can then be asked for by its id. */
function treeEntry({ objects }, files, name) {
  const held = files[name];
  if (held?.pin) return { path: name, mode: '160000', type: 'commit', sha: held.pin };
  if (held !== undefined) {
    const isLink = typeof held.link === 'string';
    const bytes = Buffer.from(isLink ? held.link : held);
    objects.set(sha1(bytes), bytes);
    return { path: name, mode: isLink ? '120000' : '100644', type: 'blob', sha: sha1(bytes) };
  }
  const inside = Object.entries(files).flatMap(([file, each]) =>
    file.startsWith(`${name}/`) ? [[file.slice(name.length + 1), each]] : [],
  );
  const sha = sha1(`tree ${objects.size}`);
  objects.set(sha, Object.fromEntries(inside));
  return { path: name, mode: '040000', type: 'tree', sha };
}

/** GitHub has no tree for a commit without files. Gitea cuts a listing at 1,000 entries, and GitHub much later. */
function tree(github, { params: { tree_sha: sha } }) {
  const files = github.commits.get(sha)?.files ?? github.objects.get(sha) ?? {};
  const names = [...new Set(Object.keys(files).map((file) => file.split('/')[0]))];
  const entries = names.slice(0, 1000).map((name) => treeEntry(github, files, name));
  return found(names.length > 0 && { sha, tree: entries, truncated: names.length > 1000 });
}

const runOf = ({ id, event, sha }) => ({ id, event, head_sha: sha });
const commitOf = ({ commits }, sha) => ({ sha, parents: commits.get(sha).parents.map((parent) => ({ sha: parent })) });
const commentOf = ({ id, body, login, created, updated }) => ({
  id,
  node_id: `IC_${id}`,
  created_at: created,
  updated_at: updated,
  body,
  user: { login },
  html_url: `http://github.localhost/comment/${id}`,
});
const TOO_LONG = [422, { message: 'Body is too long (maximum is 65536 characters)' }];

export const ROUTES = {
  'GET /user': ({ login }) =>
    login.endsWith('[bot]') ? [403, { message: 'Resource not accessible by integration' }] : [200, { login }],
  [`GET ${REPO}`]: ({ isPrivate }) => [200, { private: isPrivate }],
  [`GET ${REPO}/issues/{issue_number}/timeline`]: (github, request) => {
    const events = github.events.filter(({ pull }) => pull === Number(request.params.issue_number));
    const [shown, headers] = page(github, events, request);
    return [
      200,
      shown.map(({ id, name, created }) => ({ id, event: 'labeled', created_at: created, label: { name } })),
      headers,
    ];
  },
  [`GET ${REPO}/pulls/{pull_number}`]: ({ pulls }, { params }) => found(pulls.get(Number(params.pull_number))),
  [`GET ${REPO}/issues/{issue_number}/comments`]: (github, request) => {
    const [shown, headers] = page(
      github,
      github.comments.filter(({ pull }) => pull === Number(request.params.issue_number)),
      request,
    );
    return [200, shown.map(commentOf), headers];
  },
  [`POST ${REPO}/issues/{issue_number}/comments`]: (github, { params, body: { body } }) =>
    body.length > 65_536 ? TOO_LONG : [201, commentOf(github.comment(Number(params.issue_number), body))],
  [`PATCH ${REPO}/issues/comments/{comment_id}`]: (github, { params, body: { body } }) => {
    const comment = github.comments.find(({ id }) => id === Number(params.comment_id));
    return body.length > 65_536 ? TOO_LONG : [200, commentOf(github.edit(comment, body))];
  },
  [`DELETE ${REPO}/issues/comments/{comment_id}`]: (github, { params }) => {
    github.comments = github.comments.filter(({ id }) => id !== Number(params.comment_id));
    return [204];
  },
  [`GET ${REPO}/git/commits/{commit_sha}`]: (github, { params }) =>
    found(github.commits.has(params.commit_sha) && commitOf(github, params.commit_sha)),
  [`GET ${REPO}/commits`]: (github, request) => {
    const { sha: tip, until } = request.query;
    const shas = history(github, tip).filter((sha) => !until || github.commits.get(sha).date <= Date.parse(until));
    return [200, page(github, shas, request)[0].map((sha) => commitOf(github, sha))];
  },
  [`GET ${REPO}/compare/{basehead}`]: (github, { params }) => {
    const [base, head] = params.basehead.split('...').map((sha) => history(github, sha));
    return [200, { merge_base_commit: { sha: head.find((sha) => base.includes(sha)) } }];
  },
  [`GET ${REPO}/git/trees/{tree_sha}`]: tree,
  [`GET ${REPO}/git/blobs/{file_sha}`]: ({ objects }, { params }) => {
    const bytes = objects.get(params.file_sha);
    return [200, { size: bytes.length, encoding: 'base64', content: bytes.toString('base64') }];
  },
  [`GET ${REPO}/actions/artifacts`]: (github, request) => artifacts(github, request, () => true),
  [`GET ${REPO}/actions/runs/{run_id}/artifacts`]: (github, request) =>
    artifacts(github, request, ({ run }) => run.id === Number(request.params.run_id)),
  [`GET ${REPO}/actions/runs/{run_id}`]: ({ runs }, { params }) =>
    found(runs.filter(({ id }) => id === Number(params.run_id)).map(runOf)[0]),
  [`GET ${REPO}/actions/runs`]: ({ runs }, { query }) => {
    const matching = runs.filter(({ sha }) => sha === query.head_sha).map(runOf);
    return [200, { total_count: matching.length, workflow_runs: matching }];
  },
  [`GET ${REPO}/actions/artifacts/{artifact_id}/{archive_format}`]: (github, { params }) =>
    github.artifacts.find(({ id }) => id === Number(params.artifact_id)).gone
      ? [410, { message: 'Artifact has expired' }]
      : [302, undefined, { location: `${github.url}/store/blob/${params.artifact_id}` }],
};

const SERVICE = 'POST /twirp/github.actions.results.api.v1.ArtifactService';

/** GraphQL and the artifact service, which the OpenAPI description does not cover. */
export const UNDESCRIBED_ROUTES = {
  'POST /graphql': ({ login, comments }, { body: { variables } }) => {
    if (!variables) return [200, { data: { viewer: { login } } }];
    // `editor` is whoever edited the comment last. A bot's login has no `[bot]` here.
    const { editor } = comments.find(({ id }) => `IC_${id}` === variables.id);
    return [200, { data: { node: { editor: editor ? { login: editor.replace('[bot]', '') } : null } } }];
  },
  [`${SERVICE}/CreateArtifact`]: (github, { body }) => {
    const run = github.runs.find(({ id }) => id === Number(body.workflow_run_backend_id));
    if (github.artifacts.some((other) => other.run === run && other.name === body.name))
      return [409, { msg: 'an artifact with this name already exists on the workflow run' }];
    const { id } = github.artifact({ name: body.name, run, bytes: Buffer.alloc(0), expires: body.expires_at });
    return [200, { ok: true, signed_upload_url: `${github.url}/store/blob/${id}?sig=abcdefgh` }];
  },
  'PUT /store/blob/{id}': (github, { params, query, bytes }) => {
    const artifact = github.artifacts.find(({ id }) => id === Number(params.id));
    if (query.comp === 'block') artifact.bytes = Buffer.concat([artifact.bytes, bytes]);
    return [201];
  },
  [`${SERVICE}/FinalizeArtifact`]: (github, { body }) => [
    200,
    { ok: true, artifact_id: String(github.artifacts.findLast(({ name }) => name === body.name).id) },
  ],
  'GET /store/blob/{id}': (github, { params }) => [
    200,
    github.artifacts.find(({ id }) => id === Number(params.id)).bytes,
    { 'content-type': 'application/zip' },
  ],
};

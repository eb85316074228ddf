import { setTimeout as sleep } from 'node:timers/promises';
import { renderMarkdown } from '../report/markdown.js';
import type { ReportContext } from '../report/sections/section.js';
import type { AnyResult } from '../result/result.js';
import { type Comment, httpStatus, isDenied } from './client.js';
import { type Job, keyOf } from './job.js';
import { labelEvents, recordLine, type ShownFailures, shownAt } from './shown-failures.js';
import { inform, warn } from './step.js';

/** Which result a comment shows. */
interface Stamp {
  runId: number;
  attempt: number;
  /** The pull request's head. */
  sha: string;
}

const CREATE_ATTEMPTS = 3;
const SHARED_NAME =
  'Another evaluation in this run has the same `name`, and this comment replaced its result. Give each its own `name`.';

// The marker starts the body, where a quote cannot put it. Later releases must keep finding it.
const markerStart = (name: string | undefined): string => `<!-- confusion-gate ${keyOf(name)} `;

function stampOf({ body = '' }: Comment): Stamp {
  const [, runId, attempt, sha] = /^[^\n]* run=(\d+) attempt=(\d+) head=(\w*) -->/.exec(body) ?? [];
  return { runId: Number(runId), attempt: Number(attempt), sha };
}

/** A workflow's token cannot read `/user`, and a server without GraphQL cannot answer `viewer`. */
async function ownLogin({ client }: Job): Promise<string> {
  const unlessDenied = (error: unknown): null => {
    if (isDenied(error) || httpStatus(error) === undefined) return null;
    throw error;
  };
  const user = await client.rest.users.getAuthenticated().catch(unlessDenied);
  if (user) return user.data.login;
  const answer = await client.graphql<{ viewer?: { login: string } }>('query { viewer { login } }').catch(unlessDenied);
  return `${answer?.viewer?.login.replace(/\[bot\]$/, '') ?? 'github-actions'}[bot]`;
}

export async function ownComments(job: Job, pull: number, name: string | undefined): Promise<Comment[]> {
  const { client, repo } = job;
  const all = await client.paginate(client.rest.issues.listComments, { ...repo, issue_number: pull, per_page: 100 });
  const marked = all.filter(({ body }) => body?.startsWith(markerStart(name)));
  const login = marked.length > 0 ? await ownLogin(job) : '';
  return marked.filter(({ user }) => user?.login.toLowerCase() === login.toLowerCase());
}

/** The pull request's `head` decides where it is known, since a force push can go back to an older run's commit. */
function isOutdated(stamp: Stamp, existing: Comment | undefined, head: string | undefined): boolean {
  const shown = existing && stampOf(existing);
  const newer = shown && (shown.runId - stamp.runId || shown.attempt - stamp.attempt) > 0;
  if (newer && shown.sha === stamp.sha) return true;
  return head === undefined ? Boolean(newer) : head !== stamp.sha;
}

/** Keeps one current comment for the name, and gives its address. */
export async function postComment(
  job: Job,
  pull: number,
  stamp: Stamp,
  outcome: AnyResult,
  context: ReportContext,
): Promise<string | undefined> {
  const { issues, pulls } = job.client.rest;
  const head = stamp.sha.replace(/\W/g, '');
  const marker = `${markerStart(context.name)}run=${stamp.runId} attempt=${stamp.attempt} head=${head} -->`;
  const bodyWith = (earlier: ShownFailures[], remarks = context.remarks): string =>
    [marker, recordLine(outcome, head, earlier), renderMarkdown(outcome, { ...context, remarks })].join('\n');

  for (let tries = 1; ; tries++) {
    const [existing, ...duplicates] = await ownComments(job, pull, context.name);
    if (!existing && job.step.comment === 'on-failure' && !['fail', 'error'].includes(outcome.status)) return undefined;
    const live = (await pulls.get({ ...job.repo, pull_number: pull }).catch(() => null))?.data;
    if (isOutdated(stamp, existing, live?.head?.sha)) {
      inform('A newer commit or run has overtaken this one, so the comment is left as it is.');
      return existing?.html_url;
    }
    try {
      const created = { ...job.repo, issue_number: pull, request: { retries: 0 } };
      if (!existing) return (await issues.createComment({ ...created, body: bodyWith([]) })).data.html_url;
      // It is no clash of names to relay a result again, or to find that a create which seemed to fail went through.
      const sharesName = existing.body?.startsWith(marker) && stamp.runId === job.runId && tries === 1;
      if (sharesName) warn(SHARED_NAME);
      // If what a label was added to is lost, the label accepts nothing until it is added again.
      const labelled = await labelEvents(job, pull, live?.labels ?? [])
        .then((events) => shownAt(job, existing, events))
        .catch(() => []);
      const body = bodyWith(labelled, sharesName ? [SHARED_NAME] : undefined);
      const { data } = await issues.updateComment({ ...job.repo, comment_id: existing.id, body });
      // Parallel runs can each create one, and the other would go stale.
      for (const { id } of duplicates) await issues.deleteComment({ ...job.repo, comment_id: id }).catch(() => null);
      return data.html_url;
    } catch (error) {
      const worthListingAgain = existing ? httpStatus(error) === 404 : (httpStatus(error) ?? 0) >= 500;
      if (!worthListingAgain || tries === CREATE_ATTEMPTS) throw error;
      await sleep(1000 * tries);
    }
  }
}

import * as z from 'zod/mini';
import { type AnyResult, worstStatus } from '../result/result.js';
import { findingsSchema } from '../result/schema.js';
import { InputError, messageOf, quote, quoteLong } from '../text/text.js';
import { artifactName, download, FILES, newestFirst } from './artifacts.js';
import { type Artifact, explain, orNullIfMissing, type WorkflowRun } from './client.js';
import { postComment } from './comment.js';
import type { Job } from './job.js';
import { inform, warn } from './step.js';

// A run with a read-only token leaves its result as an artifact, and a `workflow_run` workflow posts it.

const MOST_BYTES = 16 * 2 ** 20;
const MOST_RESULTS = 20;
const REMARK = "This result was computed by the pull request's own code and posted by another workflow.";

const relayedSchema = z.object({
  pull: z.int().check(z.positive()),
  name: z.optional(z.string().check(z.maxLength(20_000))),
  outcome: findingsSchema,
});

interface Posted {
  outcome: AnyResult;
  url?: string;
}

/** A relayed result was written by a fork's code. */
function parseRelayed(bytes: Buffer, refuse: (problem: string) => never): z.infer<typeof relayedSchema> {
  try {
    const stored = JSON.parse(String(bytes));
    const parsed = relayedSchema.safeParse(stored);
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    const inner = issue.code === 'invalid_union' ? (issue.errors[stored.outcome?.models ? 0 : 1]?.[0]?.path ?? []) : [];
    throw new Error(`${[...issue.path, ...inner].join('.') || 'the top level'} has the wrong form`);
  } catch (error) {
    return refuse(`is not a result (${quoteLong(messageOf(error))})`);
  }
}

/** Null when the pull request's head is not the run's commit. */
async function relay(job: Job, run: WorkflowRun, artifact: Artifact): Promise<Posted | null> {
  const refuse = (problem: string): never => {
    throw new InputError(`The artifact ${quote(artifact.name, 100)} ${problem}, so it is not posted.`);
  };
  const bytes = (await download(job, artifact, FILES.result, MOST_BYTES)) ?? refuse('has expired');
  const { pull, name, outcome } = parseRelayed(bytes, refuse);
  const head = (await job.client.rest.pulls.get({ ...job.repo, pull_number: pull }).catch(orNullIfMissing))?.data.head;
  if (!head?.repo || head.repo.id !== run.head_repository?.id)
    return refuse("names a pull request from another repository than the run's");
  if (head.sha !== run.head_sha) {
    inform("The pull request's head is not the commit of the finished run, so its result is not posted.");
    return null;
  }
  const stamp = { runId: run.id, attempt: run.run_attempt ?? 1, sha: head.sha };
  const context = { name, commit: head.sha, runUrl: job.runUrl(run.id), remarks: [REMARK] };
  return { outcome, url: await postComment(job, pull, stamp, outcome, context) };
}

async function resultsOf({ client, repo, step }: Job, run: WorkflowRun): Promise<Artifact[]> {
  const request = { ...repo, run_id: run.id, per_page: 100 };
  const listed = await client.paginate(client.rest.actions.listWorkflowRunArtifacts, request).catch((error) => {
    throw new InputError(`The run's artifacts could not be listed. ${explain(error, 'actions: read')}`);
  });
  const prefix = step.name === undefined ? 'confusion-gate-result-' : artifactName('result', step.name);
  // A re-run leaves a second artifact of the same name.
  const results = newestFirst(listed.filter(({ name, expired }) => name.startsWith(prefix) && !expired)).reverse();
  const newest = [...new Map(results.map((artifact) => [artifact.name, artifact])).values()];
  if (newest.length > MOST_RESULTS) warn(`The run left ${newest.length} results. Only ${MOST_RESULTS} are posted.`);
  return newest.slice(0, MOST_RESULTS);
}

/** Posts the finished run's results. It gives the worst one, and throws the first fault once all have been tried. */
export async function relayResults(job: Job): Promise<Posted> {
  const run: WorkflowRun = job.payload.workflow_run;
  const posted: Posted[] = [];
  const faults: unknown[] = [];
  for (const artifact of run.event === 'pull_request' && job.step.comment !== 'never'
    ? await resultsOf(job, run)
    : []) {
    const one = await relay(job, run, artifact).catch((error) => void faults.push(error));
    if (one) posted.push(one);
  }
  if (faults.length > 0) throw new InputError(explain(faults[0], 'actions: read', 'pull-requests: write'));
  if (posted.length === 0) inform('The finished run left no result to post.');
  const status = worstStatus(posted.map(({ outcome }) => outcome));
  return posted.find(({ outcome }) => outcome.status === status) ?? { outcome: { version: 1, status, models: [] } };
}

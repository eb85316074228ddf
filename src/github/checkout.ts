import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { areAsCommitted, contentsOf, mainFiles, versionOf } from '../git/committed.js';
import { checkedOut, pathWithin } from '../git/repository.js';
import { workTreeAround } from '../git/run.js';
import type { Settings } from '../options.js';
import { InputError, type Notice, quote } from '../text/text.js';
import { explain, type PullRequest } from './client.js';
import type { Job } from './job.js';
import { commitTree, mergeBase, workingFiles, workTree } from './workspace.js';

// On some events that are about a pull request, the default checkout is the default branch.

/** The head of the pull request that the event is about; `unknown` where the payload does not say. */
function headOfEvent({ event, pull, payload }: Job): string | undefined {
  if (event === 'issue_comment') return payload.issue?.pull_request && 'unknown';
  if (event === 'workflow_run')
    return /^pull_request/.test(payload.workflow_run?.event ?? '') ? payload.workflow_run.head_sha : undefined;
  return pull?.head?.sha;
}

function isCheckedOut(job: Job, head: string, root: string): boolean {
  const local = checkedOut(root);
  if (local && [local.sha, ...local.parents].includes(head)) return true;
  if (head === 'unknown') return local !== null && local.sha !== job.sha;
  const mergesByDefault = job.pull !== undefined && job.event !== 'pull_request_target';
  return mergesByDefault && (!local || local.sha === job.sha || local.sha !== job.pull?.base?.sha);
}

/** Whether the workspace holds the base's committed predictions, and the pull request has others. */
async function holdsOutdated(job: Job, pull: PullRequest, settings: Settings, root: string): Promise<boolean> {
  const patterns = mainFiles(settings);
  const files = await workingFiles(patterns);
  if (files.length === 0) return false;
  const paths = patterns.map((pattern) => pathWithin(root, pattern));
  if (!checkedOut(root)) {
    // Without git, `actions/checkout` unpacks an archive, whose line ends follow `.gitattributes`.
    const hashOf = (bytes: Buffer): string => hash('sha256', bytes.toString('latin1').replaceAll('\r\n', '\n'));
    const base = new Set((await contentsOf(commitTree(job, job.sha, root), paths)).map(([, bytes]) => hashOf(bytes)));
    if (files.some((file) => !base.has(hashOf(readFileSync(file))))) return false;
  } else if (!areAsCommitted(workTreeAround(files[0]), files)) return false;
  const versionAt = (sha: string): Promise<string> => versionOf(commitTree(job, sha, root), paths);
  const head = await versionAt(pull.head.sha);
  return head !== (await versionAt(await mergeBase(job, pull))) && head !== (await versionAt(job.sha));
}

/** Refuses to pass a pull request on the base's predictions, and gives a notice where that may be happening. */
export async function checkoutNotices(job: Job, settings: Settings): Promise<Notice[]> {
  const head = headOfEvent(job);
  const root = head ? workTree(job, settings) : '';
  if (!head || isCheckedOut(job, head, root)) return [];
  const refuse = (problem: string): never => {
    throw new InputError(
      `On ${quote(job.event)} the workspace holds the base's predictions, and ${problem} Run the gate on \`pull_request\`, and post for forks from a \`workflow_run\` workflow: see Forks and Dependabot in \`docs/github.md\`.`,
    );
  };
  const unread = (error: unknown): never =>
    refuse(`the pull request's could not be read. ${explain(error, 'contents: read')}`);
  if (job.pull && (await holdsOutdated(job, job.pull, settings, root).catch(unread)))
    refuse('this pull request changes them.');
  const message = `The pull request was not checked out on ${quote(job.event)}, so this verdict is about it only if another step fetched its predictions.`;
  return [{ code: 'not-checked-out', message }];
}

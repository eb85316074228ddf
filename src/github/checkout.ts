import type { Notice } from '../data/notice.js';
import { mainFiles } from '../git/committed.js';
import { checkedOut } from '../git/repository.js';
import { areSameFiles, committedVersions, workingVersions } from '../git/same-files.js';
import { localTree } from '../git/tree.js';
import type { Settings } from '../options.js';
import { InputError } from '../text/errors.js';
import { quote } from '../text/text.js';
import { explain } from './client.js';
import { mergeBase } from './commits.js';
import type { Job, PullRequest } from './job.js';
import { serverTree } from './server-tree.js';
import { workTree } from './workspace.js';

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

async function refuseBasePredictions(job: Job, pull: PullRequest, settings: Settings, root: string): Promise<void> {
  const option = mainFiles(settings)?.option;
  const patterns = option ? [settings[option] ?? []].flat() : [];
  const local = checkedOut(root);
  const held = await workingVersions(patterns);
  if (held.length === 0) return;
  const isAsCheckedOut = async (): Promise<boolean> =>
    areSameFiles(
      held,
      await committedVersions(local ? localTree(root, local.sha) : serverTree(job, job.sha, root), patterns),
    );
  const holdsBase = async (): Promise<boolean> => {
    const head = await committedVersions(serverTree(job, pull.head.sha, root), patterns);
    const branched = await committedVersions(serverTree(job, await mergeBase(job, pull), root), patterns);
    if (areSameFiles(head, branched) || areSameFiles(held, head)) return false;
    return areSameFiles(held, branched) || isAsCheckedOut();
  };

  const problem = await holdsBase().then(
    (holds) =>
      holds && `This pull request changes the predictions, but on ${quote(job.event)} the workspace holds the base's.`,
    // Without the pull request's files, git can still say that the workspace holds what the base committed.
    async (error) =>
      local !== null &&
      (await isAsCheckedOut()) &&
      `On ${quote(job.event)} the workspace holds the base's predictions, and the pull request's could not be read. ${explain(error, ['contents: read'])}`,
  );
  if (problem)
    throw new InputError(
      `${problem} Run the gate on \`pull_request\`, and post for forks from a \`workflow_run\` workflow: see Forks and Dependabot in \`docs/github.md\`.`,
    );
}

/** Refuses to pass a pull request on the base's predictions, and gives a notice where that may be happening. */
export async function checkoutNotices(job: Job, settings: Settings): Promise<Notice[]> {
  const head = headOfEvent(job);
  const root = head ? workTree(job, settings) : '';
  if (!head || isCheckedOut(job, head, root)) return [];
  if (job.pull) await refuseBasePredictions(job, job.pull, settings, root);
  const message = `The pull request was not checked out on ${quote(job.event)}, so this verdict is about it only if another step fetched its predictions.`;
  return [{ code: 'not-checked-out', message }];
}

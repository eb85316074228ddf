import { readFileSync } from 'node:fs';
import type { Notice } from '../data/notice.js';
import { eachCommitted, mainFiles, type Tree } from '../git/committed.js';
import { checkedOut, lfsHash, sha256 } from '../git/repository.js';
import { findFiles, findRuns } from '../input/find-files.js';
import type { Settings } from '../options.js';
import { InputError } from '../text/errors.js';
import { quote } from '../text/text.js';
import { mergeBase } from './commits.js';
import type { Job, PullRequest } from './job.js';
import { serverTree, workTree } from './server-tree.js';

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

/** The hashes of a path's files at a commit, to tell whether two commits hold the same. */
async function fingerprint(tree: Tree, patterns: string[]): Promise<string> {
  const hashes: string[] = [];
  for (const pattern of patterns)
    await eachCommitted(tree, pattern, (_, bytes) => hashes.push(lfsHash(bytes) ?? sha256(bytes)));
  return hashes.sort().join();
}

async function holdsBasePredictions(job: Job, pull: PullRequest, settings: Settings, root: string): Promise<boolean> {
  const option = mainFiles(settings)?.option;
  const patterns = option ? [settings[option] ?? []].flat() : [];
  const at = (sha: string): Promise<string> => fingerprint(serverTree(job, sha, root), patterns);
  const [head, branched] = [await at(pull.head.sha), await at(await mergeBase(job, pull))];
  if (head === branched) return false;
  const files = (
    await Promise.all((await findRuns('predictions', patterns)).map((pattern) => findFiles('predictions', pattern)))
  ).flat();
  const held = files
    .map(({ path }) => sha256(readFileSync(path)))
    .sort()
    .join();
  return held !== head && (held === branched || held === (await at(checkedOut(root)?.sha ?? job.sha)));
}

/** Refuses to pass a pull request on the base's predictions, and gives a notice where that may be happening. */
export async function checkoutNotices(job: Job, settings: Settings): Promise<Notice[]> {
  const head = headOfEvent(job);
  const root = head ? workTree(job, settings) : '';
  if (!head || isCheckedOut(job, head, root)) return [];
  const remedy =
    'Run the gate on `pull_request`, and post for forks from a `workflow_run` workflow: see Forks and Dependabot in `docs/github.md`.';
  // Where the server cannot say, the doubt is all that is known.
  if (job.pull && (await holdsBasePredictions(job, job.pull, settings, root).catch(() => false)))
    throw new InputError(
      `This pull request changes the predictions, but on ${quote(job.event)} the workspace holds the base's. ${remedy}`,
    );
  const message = `The pull request was not checked out on ${quote(job.event)}, so this verdict is about it only if another step fetched its predictions.`;
  return [{ code: 'not-checked-out', message }];
}

import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { mainFiles } from '../git/committed.js';
import { checkedOut, repositoryOf } from '../git/repository.js';
import { GitError, git, gitBytes, relativeWithin } from '../git/run.js';
import { FETCH, hasCommit, localTree, type Tree } from '../git/tree.js';
import { findFiles, findRuns } from '../input/find-files.js';
import { isOutcomes } from '../input/grids/outcomes.js';
import type { ModelFiles } from '../input/models/requests.js';
import { unlessThrows } from '../text/text.js';
import { orNullIfMissing, type PullRequest } from './client.js';
import type { Job } from './job.js';
import { serverTree } from './server-tree.js';

// What `actions/checkout` put in the workspace, and the commits that it is compared with.

const workspace = (): string => realpathSync.native(process.env.GITHUB_WORKSPACE || '.');

/** A second checkout, of another repository, has commits of its own. */
function isOurs(job: Job, root: string): boolean {
  const origin = git(root, 'config', '--get', 'remote.origin.url')?.toLowerCase();
  if (!origin || !/^(https?|ssh):|@/.test(origin)) return true;
  const name = /[^/:]+\/[^/]+$/.exec(origin.replace(/(\.git)?\/*$/, ''))?.[0];
  const repositories = [`${job.repo.owner}/${job.repo.repo}`, job.pull?.head?.repo?.full_name];
  return repositories.some((repository) => repository && repository.toLowerCase() === name);
}

function checkoutHolding(written = '.'): string | null {
  const root = repositoryOf(written);
  return root !== null && relativeWithin(workspace(), root) !== null ? root : null;
}

/** The work tree of this repository that holds a path. It can be anywhere in the workspace. */
export function ourCheckout(job: Job, written: string | undefined): string | null {
  const root = checkoutHolding(written);
  return root !== null && isOurs(job, root) ? root : null;
}

/** The folder that the paths of this repository's commits start from. */
export function workTree(job: Job, given: ModelFiles): string {
  return ourCheckout(job, mainFiles(given)[0]) ?? workspace();
}

export async function workingFiles(patterns: string[]): Promise<string[]> {
  const runs = await findRuns(
    'predictions',
    patterns.filter((pattern) => !isOutcomes(pattern)),
  );
  return (await Promise.all(runs.map((run) => findFiles('predictions', run)))).flat().map((file) => file.path);
}

/** A commit of this repository. git fetches any number of its files at once, so the server's API is the last resort. */
export function commitTree(job: Job, sha: string, root: string): Tree {
  if (!hasCommit(root, sha) && isOurs(job, root)) {
    const depth = git(root, 'rev-parse', '--is-shallow-repository') === 'true' ? ['--depth=1'] : [];
    const flags = [...FETCH, ...depth, '--end-of-options', 'origin', sha];
    unlessThrows(GitError, () => gitBytes(root, flags, undefined, job.gitCredentials));
  }
  return hasCommit(root, sha) ? localTree(root, sha, job.gitCredentials) : serverTree(job, sha, root);
}

/** The commit that was checked out in place of the run's own, `GITHUB_SHA`. Null when there is no sign of one. */
export function otherCommit(job: Job, given: ModelFiles): string | null {
  const holder = checkoutHolding(mainFiles(given)[0]);
  // The model's files may lie beside this repository's checkout, which can be under `path:`.
  const beside = (): string[] =>
    ['.', ...readdirSync(workspace())]
      .map((name) => path.join(workspace(), name))
      .filter((folder) => isOurs(job, folder));
  const folders = holder !== null && isOurs(job, holder) ? [holder] : [...beside(), ...(holder ? [holder] : [])];
  const commits = folders.flatMap((folder) => checkedOut(folder)?.sha ?? []);
  return commits.includes(job.sha) ? null : (commits[0] ?? null);
}

/** The commit whose behaviour this run should be compared with, or null when there is none. */
export async function baseCommit(job: Job, given: ModelFiles): Promise<string | null> {
  if (job.pull) return testedAgainst(job, job.pull, workTree(job, given));
  if (job.event === 'merge_group') return job.payload.merge_group?.base_sha ?? null;
  if (job.event === 'push') return /^0*$/.test(job.payload.before ?? '') ? null : job.payload.before;
  return ['schedule', 'workflow_dispatch'].includes(job.event) ? job.sha : null;
}

/** The test merge's first parent. `base.sha` can lag behind it. When the head itself was checked out, the merge base. */
async function testedAgainst(job: Job, pull: PullRequest, root: string): Promise<string> {
  const { head } = pull;
  const local = checkedOut(root);
  if (local?.parents[1] === head.sha) return local.parents[0];
  if (local?.sha !== head.sha && job.sha !== head.sha && job.event !== 'pull_request_target') {
    const commit = await job.client.rest.git.getCommit({ ...job.repo, commit_sha: job.sha }).catch(orNullIfMissing);
    if (commit?.data.parents[1]?.sha === head.sha) return commit.data.parents[0].sha;
  }
  return mergeBase(job, pull);
}

export async function mergeBase(job: Job, { head, base, merge_base: known }: PullRequest): Promise<string> {
  if (known) return known;
  const basehead = `${base.sha}...${head.sha}`;
  const { data } = await job.client.rest.repos.compareCommitsWithBasehead({ ...job.repo, basehead, per_page: 1 });
  return data.merge_base_commit.sha;
}

import { checkedOut } from '../git/repository.js';
import { orNullIfMissing } from './client.js';
import type { Job, PullRequest } from './job.js';

/** The commit whose behaviour this run should be compared with, or null when there is none. */
export async function baseCommit(job: Job, root: string): Promise<string | null> {
  if (job.pull) return testedAgainst(job, job.pull, root);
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

const MOST_PAGES = 3;

/** Up to `most` first parents of a commit, nearest first. A merged branch's own commits were never the base branch. */
export async function* ancestorsOf(job: Job, sha: string, most: number): AsyncGenerator<string> {
  const firstParents = new Map<string, string | undefined>();
  let current: string | undefined = sha;
  for (let [steps, pages] = [0, 0]; steps < most; steps++) {
    if (!firstParents.has(current) && pages++ < MOST_PAGES) {
      const { data } = await job.client.rest.repos.listCommits({ ...job.repo, sha: current, per_page: 100 });
      for (const commit of data) firstParents.set(commit.sha, commit.parents[0]?.sha);
    }
    current = firstParents.get(current);
    if (current === undefined) return;
    yield current;
  }
}

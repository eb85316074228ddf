import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { mainFiles } from '../git/committed.js';
import { checkedOut, repositoryOf } from '../git/repository.js';
import { git, relativeWithin } from '../git/run.js';
import type { ModelFiles } from '../input/models/requests.js';
import type { Job } from './job.js';

// What `actions/checkout` put in the workspace.

const workspace = (): string => realpathSync.native(process.env.GITHUB_WORKSPACE || '.');

/** A second checkout, of another repository, has commits of its own. */
function isOurs(job: Job, root: string): boolean {
  const origin = git(root, 'config', '--get', 'remote.origin.url')?.toLowerCase();
  if (!origin || !/^(https?|ssh):|@/.test(origin)) return true;
  const name = /[^/:]+\/[^/]+$/.exec(origin.replace(/(\.git)?\/*$/, ''))?.[0];
  const repositories = [`${job.repo.owner}/${job.repo.repo}`, job.pull?.head?.repo?.full_name];
  return repositories.some((repository) => repository && repository.toLowerCase() === name);
}

function checkoutHolding(given: ModelFiles): string | null {
  const root = repositoryOf(mainFiles(given)?.written ?? '.');
  return root !== null && relativeWithin(workspace(), root) !== null ? root : null;
}

/** The work tree of this repository that holds the model's files. It can be anywhere in the workspace. */
export function workTree(job: Job, given: ModelFiles): string {
  const root = checkoutHolding(given);
  return root !== null && isOurs(job, root) ? root : workspace();
}

/** The commit that was checked out in place of the run's own, `GITHUB_SHA`. Null when there is no sign of one. */
export function otherCommit(job: Job, given: ModelFiles): string | null {
  const holder = checkoutHolding(given);
  // The model's files may lie beside this repository's checkout, which can be under `path:`.
  const beside = (): string[] =>
    ['.', ...readdirSync(workspace())]
      .map((name) => path.join(workspace(), name))
      .filter((folder) => isOurs(job, folder));
  const folders = holder !== null && isOurs(job, holder) ? [holder] : [...beside(), ...(holder ? [holder] : [])];
  const commits = folders.flatMap((folder) => checkedOut(folder)?.sha ?? []);
  return commits.includes(job.sha) ? null : (commits[0] ?? null);
}

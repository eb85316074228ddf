import { DEFAULT_CONFIG } from '../evaluation/plan.js';
import { contentsOf, versionOf } from '../git/committed.js';
import { pathWithin } from '../git/repository.js';
import type { Settings } from '../options.js';
import { unlessThrows } from '../text/text.js';
import type { Job } from './job.js';
import { commitTree, workTree } from './workspace.js';

// GitHub leaves an expired artifact out of its listings, so only git remembers that one was saved.

/** Time enough for a first run to finish. No artifact expires sooner. */
const DAY = 24 * 60 * 60 * 1000;

interface Workflow {
  file: string;
  on?: unknown;
  jobs?: Record<string, { uses?: string; steps?: { uses?: string; with?: { baseline?: string } }[] }>;
}

function runsOnBase({ on }: Workflow): boolean {
  const events = on instanceof Object && !Array.isArray(on) ? Object.keys(on) : [on].flat();
  return events.includes('push') || events.includes('schedule');
}

function savesBaseline({ jobs }: Workflow, others: Workflow[]): boolean {
  const action = (process.env.GITHUB_ACTION_REPOSITORY || 'confusion-gate').toLowerCase();
  return Object.values(jobs ?? {}).some(
    ({ uses, steps = [] }) =>
      steps.some((step) => step.uses?.toLowerCase().includes(action) && (step.with?.baseline ?? 'auto') === 'auto') ||
      others.some((called) => uses === `./${called.file}` && savesBaseline(called, [])),
  );
}

/** Whether the base branch had, over a day ago, a workflow that saves this model's baseline. */
export async function hasSavedBefore(job: Job, sha: string, settings: Settings): Promise<boolean> {
  const until = new Date(Date.now() - DAY).toISOString();
  const [old] = (await job.client.rest.repos.listCommits({ ...job.repo, sha, until, per_page: 1 })).data;
  if (!old) return false;
  const { name, config = DEFAULT_CONFIG } = settings;
  const tree = commitTree(job, old.sha, workTree(job, settings));
  const configFile = pathWithin(tree.root, config);
  const texts = await contentsOf(tree, ['.github/workflows/*.{yml,yaml}', configFile]);
  const { parse } = await import('yaml');
  // A workflow that is no valid YAML is empty, since GitHub cannot run it either.
  const parsed = (bytes: Buffer): object | null =>
    unlessThrows(Error, () => parse(String(bytes), { logLevel: 'error' }));
  const workflows = texts.map(([file, bytes]): Workflow => ({ ...parsed(bytes), file }));
  const onBase = workflows.filter(runsOnBase);
  // A model that this change adds has never had a baseline.
  const words = (text: string): string => ` ${text.split(/[^\p{L}\p{N}_-]+/u).join(' ')} `;
  const isNamed = name === undefined || texts.some(([, bytes]) => words(String(bytes)).includes(words(name)));
  if (isNamed && onBase.some((workflow) => savesBaseline(workflow, workflows))) return true;
  // The step may be inside another action, and its name computed. The same workflow must then have run it as well.
  const running = onBase.find(({ file }) => process.env.GITHUB_WORKFLOW_REF?.includes(`/${file}@`));
  if (!running) return false;
  const gate = [running.file, configFile];
  return (await versionOf(tree, gate)) === (await versionOf(commitTree(job, job.sha, tree.root), gate));
}

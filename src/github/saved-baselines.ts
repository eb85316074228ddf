import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { ModelFiles } from '../input/models/requests.js';
import type { Settings } from '../options.js';
import { type Artifact, download, newestFirst, upload } from './artifacts.js';
import { explain, orNullIfMissing } from './client.js';
import { type Job, keyOf, scratchFolder } from './job.js';
import { warn } from './log.js';

// Baselines as workflow artifacts. Later releases must keep finding these names.

const FILE = 'baseline.jsonl.gz';
const artifactName = (name: string | undefined): string => `confusion-gate-baseline-${keyOf(name)}`;

/** Only these run code that someone with write access chose. */
export const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
const MOST_BYTES = 512 * 2 ** 20;
const PAGE = 100;
const MOST_PAGES = 5;
const MOST_RUNS = 20;

/** `save` writes the baseline to the file that it is given. */
export async function uploadBaseline(
  { name, retentionDays }: Settings,
  save: (file: string) => Promise<unknown>,
): Promise<void> {
  try {
    const file = path.join(scratchFolder(), FILE);
    await save(file);
    if (existsSync(file)) await upload('The baseline', artifactName(name), file, { retentionDays });
  } catch (error) {
    warn(`The baseline could not be saved. ${explain(error, [])}`);
  }
}

/** The baselines that earlier runs saved under one name. */
export class SavedBaselines {
  private constructor(
    private readonly job: Job,
    private readonly name: string,
    private readonly listed: Artifact[],
    private readonly complete: boolean,
  ) {}

  static async list(job: Job, model: string | undefined): Promise<SavedBaselines> {
    const name = artifactName(model);
    const listed: Artifact[] = [];
    for (let page = 1; page <= MOST_PAGES; page++) {
      const { data } = await job.client.rest.actions.listArtifactsForRepo({ ...job.repo, name, per_page: PAGE, page });
      listed.push(...data.artifacts);
      if (data.artifacts.length === 0 || listed.length >= data.total_count)
        return new SavedBaselines(job, name, listed, true);
    }
    return new SavedBaselines(job, name, listed, false);
  }

  /** Whether any is of another commit than this. */
  hasOthersThan(sha: string): boolean {
    return this.listed.some(({ workflow_run: run }) => run?.head_sha !== sha);
  }

  /** The listing has no set order, so when it is cut, `thorough` asks for the commit's own runs. */
  async at(sha: string, thorough: boolean): Promise<ModelFiles | null> {
    const known = thorough && !this.complete ? await this.artifactsOfCommit(sha) : this.listed;
    for (const artifact of newestFirst(known.filter((each) => this.claims(each, sha))).slice(0, MOST_RUNS)) {
      const bytes = (await this.isTrusted(artifact)) && (await download(this.job, artifact, FILE, MOST_BYTES));
      if (!bytes) continue;
      const folder = scratchFolder();
      writeFileSync(path.join(folder, FILE), bytes);
      return { predictions: FILE, root: { folder, prefix: `${sha.slice(0, 7)}:` } };
    }
    return null;
  }

  /** A fork's branch can be called `main` too, so the repositories must be known and the same. */
  private claims({ name, expired, workflow_run: run }: Artifact, sha: string): boolean {
    const ours = typeof run?.repository_id === 'number' && run.repository_id === run.head_repository_id;
    return ours && name === this.name && !expired && run.head_sha === sha;
  }

  private async isTrusted({ workflow_run: run }: Artifact): Promise<boolean> {
    if (run?.id === undefined || run.id === this.job.runId) return false;
    const found = await this.job.client.rest.actions
      .getWorkflowRun({ ...this.job.repo, run_id: run.id })
      .catch(orNullIfMissing);
    return TRUSTED_EVENTS.includes(found?.data.event ?? '');
  }

  private async artifactsOfCommit(sha: string): Promise<Artifact[]> {
    const { client, repo } = this.job;
    const { data } = await client.rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha: sha, per_page: PAGE });
    const found = [...this.listed];
    for (const run of data.workflow_runs.filter(({ event }) => TRUSTED_EVENTS.includes(event)).slice(0, MOST_RUNS)) {
      const listing = await client.rest.actions.listWorkflowRunArtifacts({ ...repo, run_id: run.id, name: this.name });
      found.push(...listing.data.artifacts);
    }
    return found;
  }
}

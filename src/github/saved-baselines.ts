import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { ModelFiles } from '../input/models/requests.js';
import type { Settings } from '../options.js';
import { type Artifact, download, newestFirst, upload } from './artifacts.js';
import { explain, orNullIfMissing } from './client.js';
import { type Job, keyOf, scratchFolder } from './job.js';
import { warn } from './log.js';

// Baselines as workflow artifacts. Later releases must keep finding these names.

const FILE = 'baseline.jsonl.gz';
/** Beside a baseline that was saved again for a later commit, when it may not be that commit's model. */
const GAP_FILE = 'gap.json';
const artifactName = (name: string | undefined): string => `confusion-gate-baseline-${keyOf(name)}`;

/** Only these run code that someone with write access chose. */
export const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
const MOST_BYTES = 512 * 2 ** 20;
const PAGE = 100;
const MOST_PAGES = 5;
const MOST_RUNS = 20;
const MOST_UNSAVED = 50;

/** A commit, and how many commits it lies before the one in question. */
export interface Ancestor {
  sha: string;
  behind: number;
}

/** Commits between a copy and its `source` had saved nothing when it was made. Their runs may yet finish. */
interface Gap {
  source: Ancestor;
  /** Nearest first. */
  unsaved: Ancestor[];
}

export interface SavedBaseline {
  files: Required<Pick<ModelFiles, 'predictions' | 'root'>>;
  gap: Gap | null;
}

/** An ancestor's baseline, as it stands for a later commit. `unsaved` are the commits between that may change the model. */
export function inherited({ files, gap }: SavedBaseline, ancestor: Ancestor, unsaved: Ancestor[]): SavedBaseline {
  const further = ({ sha, behind }: Ancestor): Ancestor => ({ sha, behind: behind + ancestor.behind });
  const all = [...unsaved, ...(gap?.unsaved.map(further) ?? [])].slice(0, MOST_UNSAVED);
  return { files, gap: all.length === 0 ? null : { source: gap ? further(gap.source) : ancestor, unsaved: all } };
}

/** Puts a copy where `uploadBaseline` asks for it. */
export function copyBaseline({ files: { root, predictions }, gap }: SavedBaseline, file: string): void {
  copyFileSync(path.join(root.folder, predictions), file);
  if (gap) writeFileSync(path.join(path.dirname(file), GAP_FILE), JSON.stringify(gap));
}

/** `save` writes the baseline to the file that it is given. */
export async function uploadBaseline(
  { name, retentionDays }: Settings,
  save: (file: string) => Promise<unknown>,
): Promise<void> {
  try {
    const folder = scratchFolder();
    await save(path.join(folder, FILE));
    const files = readdirSync(folder).map((file) => path.join(folder, file));
    if (files.length > 0) await upload('The baseline', artifactName(name), files, { retentionDays });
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
  async at(sha: string, thorough: boolean): Promise<SavedBaseline | null> {
    const known = thorough && !this.complete ? await this.artifactsOfCommit(sha) : this.listed;
    for (const artifact of newestFirst(known.filter((each) => this.claims(each, sha))).slice(0, MOST_RUNS)) {
      const unpacked =
        (await this.isTrusted(artifact)) && (await download(this.job, artifact, [FILE, GAP_FILE], MOST_BYTES));
      if (!unpacked) continue;
      const gap: Gap | null = unpacked[GAP_FILE] ? JSON.parse(new TextDecoder().decode(unpacked[GAP_FILE])) : null;
      const later = await this.savedSince(gap);
      if (later) return later;
      const folder = scratchFolder();
      writeFileSync(path.join(folder, FILE), unpacked[FILE]);
      return { files: { predictions: FILE, root: { folder, prefix: `${sha.slice(0, 7)}:` } }, gap };
    }
    return null;
  }

  /** Pushes finish in any order, so a commit in the gap may have saved a newer model by now. */
  private async savedSince(gap: Gap | null): Promise<SavedBaseline | null> {
    const unsaved = gap?.unsaved ?? [];
    for (const [index, ancestor] of unsaved.entries()) {
      const saved = await this.at(ancestor.sha, false);
      if (saved) return inherited(saved, ancestor, unsaved.slice(0, index));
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
